# Model-written. docs/conversation.md describes the fields.
- when:
    - "my pet died and I'm completely devastated by it"
    - "I lost my dog and can't stop crying"
    - "my cat is gone and I'm heartbroken"
  broad: true
  say: "An animal is woven into your days more closely than most people are, and the affection is so uncomplicated that the grief can be as strong as any other. Let yourself treat it as the real loss it is. Keep the next few days light if you can, cry when it comes, and don't hurry to put their things away until you want to."
  ask: "What were they like?"

- when:
    - "how do I cope with losing my pet"
    - "the house is so empty without my dog"
    - "I keep listening for my cat at the door"
  broad: true
  say: "Much of this grief lives in the routine, in all the small moments when you'd have fed them, greeted them or heard them moving around. Your habits will keep expecting them for a while. Pick the time of day that hurts most and plan something gentle for it, like stepping outside or calling someone, so that you aren't left standing in the gap."
  ask: "When in the day do you miss them most?"

- when:
    - "I need to talk about my pet who died"
    - "I feel so alone since losing my dog"
    - "who do I even tell about missing my cat"
  broad: true
  say: "This is easier to bear with someone who has loved an animal themselves, because you won't have to explain why it hurts so much. Send one such person a photo and say, \"I'm really missing them today. Can I tell you about them?\" Many vets also know of pet loss support lines and groups, which are worth using if the days aren't getting any easier."
  ask: "Who else knew how much they meant to you?"

- when:
    - "will I ever get over losing my pet"
    - "how do I remember my dog without it hurting"
    - "I want to do something to honor my cat"
  broad: true
  say: "The sharpness usually eases, and the fondness stays. Since there's rarely a funeral for an animal, it can help to make a goodbye of your own. You could frame a photo, plant something, or write down their odd little habits while they're fresh. Those details hurt now, and they tend to be the very things that make you smile later on."
  ask: "What's a habit of theirs you never want to forget?"

- when:
    - "is it silly to grieve this much over an animal"
    - "people say it was just a dog"
    - "I'm more upset about my cat than when my grandma died"
    - "My spaniel died three weeks ago and I'm a 58 year old man crying in his van every day. I didn't cry like this for my own father. A workmate said it's only a dog. Am I being ridiculous?"
  needs: ['silly|stupid|just a|only a|more (upset|than)|normal|embarrass|ridiculous|understand']
  say: "It isn't silly at all. Grief follows closeness and daily care, and many people are hit harder by an animal's death than by some human ones. Those who shrug have usually never had that bond. You don't have to persuade them. \"They were family to me, and I miss them\" is enough, and you can save the rest for people who understand."
  ask: "What did they give you that was hard to find anywhere else?"

- when:
    - "I feel guilty about having my pet put down"
    - "did I euthanize too soon or wait too long"
    - "we put our dog to sleep and I feel like I killed him"
    - "We had our cat put to sleep Friday for kidney failure, but that morning she ate some tuna and purred. I signed the form and she trusted me. Did I take away time she still had?"
  needs: ['put\w* (\w+ ){0,4}(down|to sleep)|euthan|let\w* (\w+ ){1,3}go|vet|injection|decision|decid|signed|too (soon|long|early|late)|made the call|end\w* (his|her|their)']
  say: "People torment themselves over both too soon and too late, because there is rarely a clearly right day. You had to decide for someone who couldn't tell you, using what you knew, and it hurts because you cared about getting it right. Being the one to choose isn't the same as being the cause. It may help to ask the vet, \"Could you walk me through what you saw?\""
  ask: "What were you hoping to spare them?"

- when:
    - "how do I know when it's time to put my dog down"
    - "my cat is dying and I have to decide"
    - "the vet is coming tomorrow and I can't say goodbye"
    - "Our lab is fourteen, his back legs are going and he's soiling his bed, but he still wags when I come in. The vet says it's up to us. How can I tell when it's kinder to let him go?"
  needs: ['pets?\b|dog|cat\b|cats\b|pupp|pup\b|kitt|vet\b|vets\b|rabbit|bunny|horse|pony|bird|parrot|hamster|guinea|ferret|animal|lab\b|labrador|retriever|terrier|spaniel|collie|shepherd|beagle|tabby|leash|lead\b|paws?\b|collar|walk|euthan|put\w* (\w+ ){0,3}(down|to sleep)|quality of life']
  unless: 'died|passed away|had to put'
  say: "There's seldom one perfect moment, only a stretch of time in which letting go is a kind choice. Ask the vet, \"What are their days like for them now, and what would you do?\" and have them explain what would happen. Animals don't dread the calendar as we do. What they know is today, so fill it with your voice and whatever they still enjoy."
  ask: "What do they still seem to take pleasure in?"

- when:
    - "my dog got hit by a car and it's my fault"
    - "I should have noticed my cat was sick sooner"
    - "I couldn't afford the surgery and feel guilty she died"
    - "I didn't latch the gate properly when I brought the groceries in and Bella ran into the road. She was only three. One second of checking and she'd be alive. How do I ever forgive myself?"
  needs: ['pets?\b|dog|cat\b|cats\b|pupp|pup\b|kitt|vet\b|vets\b|rabbit|bunny|horse|pony|bird|parrot|hamster|guinea|ferret|animal|lab\b|labrador|retriever|terrier|spaniel|collie|shepherd|beagle|tabby|leash|lead\b|paws?\b|collar|walk|gate|road', '{death}|die[d]?\b|dead|death|passed|lost|losing|loss|gone|killed|put (\w+ ){0,3}(down|to sleep)|euthan|alive|grie[fv]|goodbye|last|final|the end|buri|ashes|hit by|r[ua]n over|too late|sooner|didn.?t make|save|fault|forgive']
  say: "When you've been responsible for everything in an animal's life, it's natural to feel responsible for the end too. But you're judging with knowledge you only have now, and no one can prevent every accident or fix every illness. You never wanted this. When the guilt starts, make it hear the whole record, including all the ordinary days you kept them fed, safe and loved."
  ask: "What was a good ordinary day like for them with you?"

- when:
    - "is it too soon to get another dog"
    - "getting a new cat feels like replacing her"
    - "I got a new puppy and can't love him the same"
    - "It's been two months since we lost Archie and the shelter has a little terrier who needs a home. I filled out the form and then felt like a traitor. Would I be replacing him too quickly?"
  needs: ['(another|new) (dog|cat|pet|pupp|kitten|one|animal)|replac|adopt']
  say: "There's no correct gap, and another animal never replaces the one you lost. It's a separate relationship, and it starts from the beginning, so it's normal for it to feel thin at first beside the bond you had. A good sign of readiness is being curious about who a different animal might be. Missing one and growing fond of another can happen together."
  ask: "What do you feel when you picture caring for a different animal?"

- when:
    - "I keep replaying my pet's last day at the vet"
    - "I can't stop seeing how my dog looked at the end"
    - "I wasn't there for my cat's last moments"
    - "Whenever I shut my eyes I see my dog on that steel table, panting and looking at me scared. We had twelve happy years and all I can picture is the final ten minutes. Will that image ever fade?"
  needs: ['pets?\b|dog|cat\b|cats\b|pupp|pup\b|kitt|vet\b|vets\b|rabbit|bunny|horse|pony|bird|parrot|hamster|guinea|ferret|animal|lab\b|labrador|retriever|terrier|spaniel|collie|shepherd|beagle|tabby|leash|lead\b|paws?\b|collar|walk', '{death}|die[d]?\b|dead|death|passed|lost|losing|loss|gone|killed|put (\w+ ){0,3}(down|to sleep)|euthan|alive|grie[fv]|goodbye|last|final|the end|buri|ashes']
  say: "The ending tends to blot out everything else for a while, because it's the part your mind hasn't been able to accept. It was a small piece of their life, and they aren't going through it now. When it comes back, say, \"That's over for them,\" and bring up one particular happy scene in as much detail as you can. Keeping a favorite photo close makes that easier."
  ask: "Where were they at their happiest?"

- when:
    - "my cat went missing and I don't know if she's alive"
    - "I had to rehome my dog and I miss him"
    - "my ex kept our dog and I'm grieving"
    - "Our cat Miso slipped out seven weeks ago. I've done posters, rung every vet, and I still call for her at the back door each night. How do I grieve when I don't know whether she's dead?"
  needs: ['missing|r[au]n (away|off)|re.?hom|g[ai]v\w+ (\w+ ){0,3}(away|up|to)|surrender|kept|took|(slipped|got) out|escap|disappear|vanish|poster|flyer|shelter|stolen|lost|new (home|family|owner)|c[ao]me (home|back)|bolted|search']
  say: "Losing an animal without a death is its own kind of grief. There's no clear ending and little sympathy, and your mind keeps going to where they are and whether they're all right. You're allowed to mourn now, without giving up hope for them. Keep any searching or checking to a set time of day, and tell someone, \"I'm grieving, even though it's hard to explain.\""
  ask: "What do you find yourself wondering about most?"

- when:
    - "my dog was all I had"
    - "my cat got me through my worst years and now she's gone"
    - "he was my best friend and my reason to get up"
    - "I live alone and for eleven years it was just me and Duke. He saw me through my divorce and getting sober. He died Sunday and now there's no walk, no one at the door. What do I get up for?"
  needs: ['{death}|die[d]?\b|dead|death|passed|lost|losing|loss|gone|killed|put (\w+ ){0,3}(down|to sleep)|euthan|alive|grie[fv]|goodbye|last|final|the end|buri|ashes|without (him|her)|miss', 'all I|(got|saw|kept|helped) me|only|best friend|reason|support|everything|alone|just (me|us|the two)|through|companion|world|no.?(one|body)|saved|soul|constant|get up']
  say: "Then you've lost your companion and your main comfort at once, just when you need comfort most. They probably gave your days a shape as well. Try to keep one piece of that going, such as getting up or going out at the usual time. And let one person or a pet loss support line know how much this has taken from you, so you aren't alone with it."
  ask: "How have you been getting through the days without them?"
