# Words that answer a check-in's questions, in lower case and without apostrophes.
# "Very" and "not" before a word are understood, so "very low" and "not great" need no entry.
mood:
  1: [awful, terrible, horrible, dreadful, miserable, hopeless, devastated, worst, rock bottom, lowest]
  2: [low, down, bad, sad, flat, blue, rough, poor, crap, crappy, shit, shitty, rubbish, depressed, numb, empty, unhappy,
      lousy, gloomy, anxious, heavy, struggling, been better, could be better]
  3: [ok, okay, alright, all right, fine, meh, so so, so-so, average, middling, neutral, normal, mixed, up and down,
      could be worse]
  4: [good, well, happy, decent, cheerful, content, positive, upbeat, nice]
  5: [great, amazing, fantastic, wonderful, excellent, brilliant, awesome, incredible, best, on top of the world]
stress:
  1: [none, no stress, not at all, not stressed at all, minimal]
  2: [low, calm, relaxed, chill, mild, a little, a bit, slight, not much, not really, not very, fine, good]
  3: [moderate, medium, some, average, ok, okay, alright, manageable, middling, so so, so-so, normal, meh, a bit stressed,
      a little stressed, a bit tense]
  4: [high, stressed, stressful, tense, anxious, a lot, lots, bad, on edge, worried, quite, pretty stressed]
  5: [overwhelmed, overwhelming, extreme, through the roof, maxed out, unbearable, awful, terrible, off the charts]
energy:
  1: [none, no energy, exhausted, drained, shattered, wiped out, wiped, knackered, empty, awful, terrible, nonexistent]
  2: [low, tired, sluggish, sleepy, flat, weak, poor, bad, not much, little, meh, worn out]
  3: [ok, okay, alright, all right, fine, average, normal, medium, moderate, middling, so so, so-so, some]
  4: [good, high, energetic, decent, rested, fresh, lively, plenty, lots]
  5: [great, amazing, wired, buzzing, through the roof, full of energy, endless]

# The rest are regular expressions.
none: [none, nothing, not at all, not a wink, nada, really, yet, just snacks, only snacks, snacks]
no_sleep: [no sleep, '(?:didnt sleep|havent slept)(?= at all|\W*$)', up all night, 'all[ -]nighter']
no_meals: ['no meals?', ate nothing, '(?:havent eaten|didnt eat)(?= anything| at all| today| yet|\W*$)']
skip: ['skip(?: it| that| this)?(?: one| question)?', pass, 'next(?: question)?', '(?:i )?dont (?:know|remember)',
       '(?:i )?cant remember', idk, dunno, '(?:im )?not sure', no idea, '(?:id )?rather not(?: say)?', prefer not to say,
       please, sorry]
nothing_to_add: ["no", nope, nah, 'nothing(?: else| more)?(?: to add)?', none, 'not (?:really|today)', 'thats (?:all|it)',
                 all good, im good, done, 'save(?: it)?', skip, pass, next, thanks, thank you, ok, okay]
wired: [wired, racing, buzzing, sped up, unstoppable, '(?:dont|do not) need (?:it|(?:any |much |to )?sleep)', no need,
        not tired, not even tired, never felt better, full of energy]
tired: [tired, exhausted, sleepy, shattered, knackered, baby, late night, night shift]

# Words that show which part of their own life someone is talking about.
about_sleep_minutes: ['sleep\w*', slept, asleep, awake, insomnia, tired, exhausted, knackered, shattered, 'nights?', bed, rest]
about_steps: ['walk\w*', 'exercis\w*', gym, 'runs?', running, steps, active, 'workouts?', sofa, couch, indoors, outside, moving, sitting]
about_meals: ['eat\w*', ate, 'meals?', food, appetite, hungry, breakfast, lunch, dinner, 'cook\w*']
about_mood: [mood, low, down, flat, sad, depressed, miserable, happy, happier, brighter]
about_stress: ['stress\w*', pressure, overwhelmed, tense, frazzled, calmer]
# Words that ask for the report, and do not only answer it.
report: [report, summary, recap, review, assessment, overview, again]
