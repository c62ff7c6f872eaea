# Said when a practical burden is named. The help for each burden is in tools/sdmh/taxonomy.yaml.
burden_named:
  - "Anyone would be worn down by having to worry about {burdens}, and you don't have to sort it out alone."
  - "Worry about {burdens} is a real load, and no failing of yours."
  - "It is hard to feel steady while you have {burdens} to worry about, and there is practical help for that."
  - "It sounds as if you are carrying real worry about {burdens}, and some of that can be shared."
burden_ask:
  - "What feels most pressing this week?"
  - "Is anyone helping you with this so far?"
  - "How are you holding up, with all that going on?"
tags_noted:
  - "I've noted this in your Journal, where you can keep the note or remove it."
entry_heavy:
  - "That is a lot to carry, and I'm glad you wrote it down."
  - "Some of that sounds heavy. Thank you for putting it into words."
