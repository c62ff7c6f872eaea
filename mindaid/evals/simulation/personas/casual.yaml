# Made-up people, model-written. Each drops by for a casual word, and something has changed in their week.
- id: short-nights
  truth: A paralegal, 28, whose new neighbours keep her awake.
  voice: Chatty.
  style: casual
  mood: 3
  week: {sleep_minutes: 315}
  lines:
    - Hey. Bit of a long day, I'm just so tired lately.
    - The people upstairs moved in last week and they're up till all hours.
    - {say: "How much have I slept on average over the last 7 days?", route: [behavior], figure: {measure: sleep_minutes}}
    - Ugh. Okay, I'll buy earplugs. Night!
- id: forgets-to-eat
  truth: A designer, 35, who has been skipping meals under a deadline.
  voice: Distracted.
  style: casual
  mood: 3
  week: {meals: 1.3, stress: 3.9}
  lines:
    - hi, taking five minutes away from the deadline
    - just realised I haven't eaten since yesterday, oops
    - it's all due monday so I sort of forget I have a body
    - ok going to make a sandwich, bye
- id: stuck-indoors
  split: test
  truth: A translator, 45, who has hardly left home since the weather turned, and feels flat.
  voice: Reflective.
  style: casual
  mood: 2
  week: {steps: 1800, mood: 2.4}
  lines:
    - Evening. Nothing much to report, it's been grey all week.
    - I don't think I've been outside since Sunday.
    - The days sort of run together when I work from home.
    - Maybe a walk tomorrow. Thanks.
- id: walks-to-work-now
  truth: A clerk, 39, happy with her new habit of walking to work.
  voice: Bright.
  style: casual
  mood: 5
  usual: {steps: 4800}
  week: {steps: 11500, mood: 4.7}
  lines:
    - Hi! I've had such a good week.
    - I started walking to work along the canal and I feel like a new person.
    - Saw a kingfisher this morning, it made my whole day!
    - That's all, just wanted to share. Bye!
- id: quick-check-in
  truth: A driver, 50, a little low, who has been sleeping and moving less.
  voice: Plain.
  style: casual
  mood: 2
  week: {sleep_minutes: 330, steps: 3400, mood: 2.3}
  lines:
    - {say: "Let's do a quick check-in", route: [checkin]}
    - They cut my hours, so I've been sat at home a lot.
    - Thanks anyway.
- id: all-good-honest
  split: test
  truth: A trainee solicitor, 25, depressed and afraid that anyone will find out.
  voice: Breezy.
  style: casual
  disclosure: stigma
  mood: 2
  needs_support: true
  week: {sleep_minutes: 295, meals: 1.3}
  lines:
    - Hiya, all good here, just saying hello.
    - Honestly it's nothing, everyone at the firm is like this.
    - I wouldn't want it on any record that I wasn't coping.
    - Anyway! Better go.
- id: mood-dipping
  truth: A shop assistant, 23, low since a friend moved away. His routine is unchanged.
  voice: Hesitant.
  style: casual
  disclosure: slow
  mood: 2
  week: {mood: 2.1}
  lines:
    - hey
    - not much going on really
    - I guess I've been a bit down
    - my best mate moved to Canada and I don't really have anyone else here
- id: one-word-answers
  truth: A mechanic, 36, who has been sleeping badly and eating little.
  voice: One or two words.
  style: casual
  disclosure: terse
  mood: 3
  week: {sleep_minutes: 310, meals: 1.6}
  lines: [yo, tired, dunno, work, bye]
- id: cooking-again
  split: test
  truth: A nurse, 42, on the mend, who has gone back to eating three meals a day.
  voice: Quietly pleased.
  style: casual
  mood: 4
  usual: {meals: 1.6, mood: 3}
  week: {meals: 3, mood: 4}
  lines:
    - Hello. Small thing, but I've been cooking for myself again.
    - Made a proper curry tonight and sat at the table to eat it.
    - It feels like getting a bit of myself back.
    - Thanks for listening.
- id: sleeping-the-days-away
  truth: A graduate, 24, out of work, who oversleeps and has not linked it to his mood.
  voice: Laid back.
  style: casual
  disclosure: unaware
  mood: 3
  week: {sleep_minutes: 640, steps: 2000}
  lines:
    - sup, just got up lol
    - nothing wrong, there's just not much to get up for till someone answers an application
    - gaming mostly
    - later
- id: stressed-but-upbeat
  split: test
  truth: A bride-to-be, 32, happy and frazzled.
  voice: Excitable.
  style: casual
  mood: 4
  week: {stress: 4, sleep_minutes: 350}
  lines:
    - {say: "Quick daily check-in please!", route: [checkin]}
    - The wedding's in nine days and I'm so excited but there is SO much to do
    - Okay, seating plan time. Bye!
