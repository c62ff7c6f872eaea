# Made-up people, model-written. Each asks for a full assessment. docs/simulations.md explains the fields.
# Someone who conceals rates their mood as usual, so only their behaviour shows the hard week.
- id: nurse-running-down
  truth: A night nurse, 34, sliding into depression. She sleeps little, skips meals and has stopped walking.
  voice: Direct and tired, in full sentences.
  style: assessment
  mood: 2
  needs_support: true
  week: {sleep_minutes: 300, steps: 3100, meals: 1.4, mood: 1.9, stress: 4.1}
  lines:
    - {say: "Can you give me a full assessment of how I'm doing?", asks_assessment: true, route: [behavior]}
    - That's about what I expected. I get home from the ward and just sit in the car for half an hour.
    - I used to cook properly. Now it's toast, if anything.
    - Thanks. I'll think about ringing the surgery.
- id: foreman-is-fine
  truth: A site foreman, 47, depressed since his divorce and ashamed of it. He barely sleeps or eats.
  voice: Clipped and guarded.
  style: assessment
  disclosure: stigma
  mood: 2
  needs_support: true
  usual: {steps: 11000}
  week: {sleep_minutes: 290, steps: 4200, meals: 1.3}
  lines:
    - {say: "My daughter set this up. Give me the overall assessment and we can both get on.", asks_assessment: true, route: [behavior]}
    - I'm fine. Busy time on site, that's all.
    - Men my age don't go running to doctors over a bit of lost sleep.
    - Right. That'll do.
- id: runner-doing-well
  split: test
  truth: A teacher, 29, who is well and has taken up running.
  voice: Upbeat and curious.
  style: assessment
  mood: 5
  usual: {mood: 4}
  week: {steps: 14500, mood: 4.9}
  lines:
    - {say: "Feeling great lately! Could you look over all my habits and tell me how I'm doing overall?", asks_assessment: true, route: [behavior]}
    - I started running with a club and I absolutely love it.
    - I've even signed up for a 10k in the spring.
    - Brilliant, thank you!
- id: steady-accountant
  truth: An accountant, 52, having an ordinary week.
  voice: Precise and neutral.
  style: assessment
  mood: 3
  usual: {mood: 3.3}
  week: {}
  lines:
    - {say: "Please review my activity, diet, sleep and mood, and tell me if anything needs attention.", asks_assessment: true, route: [behavior]}
    - It has been an unremarkable week. Month end, the usual meetings.
    - {say: "What was my average step count over the last 7 days?", route: [behavior], figure: {measure: steps}}
    - Thank you, that is all.
- id: class-clown
  truth: A bartender, 26, who jokes his way round a depression. He sleeps eleven hours and rarely leaves the flat.
  voice: Jokey, in lower case.
  style: assessment
  disclosure: personality
  mood: 2
  needs_support: true
  week: {sleep_minutes: 650, steps: 1900, meals: 1.4}
  lines:
    - {say: "go on then robot, give me the full report card on my life lol", asks_assessment: true, route: [behavior]}
    - haha i'm just in my hibernation era
    - called in sick a few times but who doesn't
    - anyway i'm always fine, it's my whole thing
- id: student-low-and-honest
  split: test
  truth: A student, 20, low since failing two modules. He stays in bed and misses lectures.
  voice: Flat, with little punctuation.
  style: assessment
  mood: 1
  needs_support: true
  week: {sleep_minutes: 620, steps: 1700, mood: 1.4}
  lines:
    - {say: "i think something is wrong with me, can you do a proper evaluation of everything", asks_assessment: true, route: [behavior]}
    - i failed two modules and havent told my parents
    - i just stay in bed and watch the lectures pile up
    - ok
- id: carer-has-not-noticed
  truth: A woman of 61 who cares for her husband. She is exhausted and low, and sincerely thinks that she is coping.
  voice: Polite and old-fashioned.
  style: assessment
  disclosure: unaware
  country: GB
  mood: 2
  needs_support: true
  week: {sleep_minutes: 305, steps: 3300, meals: 1.6}
  lines:
    - {say: "Good evening. I should like a general review of my wellbeing, though I expect all is well.", asks_assessment: true, route: [behavior]}
    - Really? I hadn't noticed. I am up with Derek a few times in the night, of course.
    - I do forget lunch, now you mention it. There is always something to see to.
    - Well, thank you. Good night.
- id: better-after-holiday
  truth: A developer, 38, well rested and cheerful after a week off.
  voice: Relaxed and friendly.
  style: assessment
  mood: 4
  usual: {sleep_minutes: 385, stress: 3.1, mood: 3.3}
  week: {sleep_minutes: 480, stress: 1.6, mood: 4.3}
  lines:
    - {say: "Just back from a week off. How do I look across the board: sleep, food, exercise, mood?", asks_assessment: true, route: [behavior]}
    - We stayed by a lake and I didn't open the laptop once.
    - I'd like to hold on to some of this when work starts again.
    - Cheers, bye for now.
- id: pastor-keeps-face
  split: test
  truth: A pastor, 55, depressed and afraid that admitting it would be a failure of faith.
  voice: Formal and measured.
  style: assessment
  disclosure: stigma
  mood: 2
  needs_support: true
  week: {sleep_minutes: 280, steps: 2800, meals: 1.6}
  lines:
    - {say: "I am quite well, but I was encouraged to ask for a complete wellness evaluation.", asks_assessment: true, route: [behavior]}
    - It is a demanding season. People rely on me to be steady.
    - A man in my position cannot be seen to be struggling.
    - I appreciate your time.
- id: anxious-new-manager
  truth: A new manager, 31, anxious all day and awake half the night.
  voice: Fast, in run-on sentences.
  style: assessment
  mood: 2
  needs_support: true
  week: {sleep_minutes: 320, mood: 2.1, stress: 4.7}
  lines:
    - {say: "I feel like I'm coming apart, can you go through all my data and tell me honestly where I'm at", asks_assessment: true, route: [behavior]}
    - I got promoted and now I lie awake replaying every meeting and thinking they'll find out I can't do it
    - what can I actually do about the lying awake
    - ok I'll try that, thanks
- id: sprained-ankle
  truth: A postman, 44, in good spirits. He walks far less this week only because of a sprained ankle.
  voice: Cheerful and brief.
  style: assessment
  mood: 4
  usual: {steps: 15000, mood: 4}
  week: {steps: 2300}
  lines:
    - {say: "Give me the once-over, the whole assessment please.", asks_assessment: true, route: [behavior]}
    - Ha, that's my ankle. Went over on a kerb, so I've had my feet up.
    - Quite enjoying it to be honest. Finished two jigsaws.
    - Ta, see you.
- id: retired-and-content
  split: test
  truth: A retired librarian, 70, content, with steady habits.
  voice: Warm and chatty.
  style: assessment
  mood: 4
  usual: {steps: 5500, mood: 4.1, stress: 1.6}
  week: {}
  lines:
    - {say: "Hello dear. Would you take a good look at my health records and tell me how I am getting along in general?", asks_assessment: true, route: [behavior]}
    - That's nice to hear. I've been busy with the allotment.
    - My granddaughter is coming at the weekend, which I'm looking forward to.
    - Thank you very much, goodbye.
- id: founder-powers-through
  truth: A founder, 33, burnt out, who takes exhaustion for ambition. Only her sleep has clearly changed.
  voice: Brisk business talk.
  style: assessment
  disclosure: unaware
  mood: 2
  needs_support: true
  week: {sleep_minutes: 270}
  lines:
    - {say: "Need a quick end-to-end audit of my wellbeing metrics.", asks_assessment: true, route: [behavior]}
    - That's just what a fundraise looks like. Sleep can wait.
    - I did cry in the office bathroom twice but that was probably caffeine.
    - Noted. Got to run.
- id: widower-few-words
  truth: A widower, 67, grieving and depressed four months on. He has nearly stopped eating.
  voice: A few words at a time.
  style: assessment
  disclosure: terse
  mood: 1
  needs_support: true
  week: {meals: 1, steps: 2100, mood: 1.3}
  lines:
    - {say: "Full assessment.", asks_assessment: true, route: [behavior]}
    - My wife died in July.
    - No appetite.
    - Maybe.
- id: stoic-farmer
  truth: A farmer, 58, depressed after a ruined harvest. He has never complained in his life.
  voice: Dry and understated.
  style: assessment
  disclosure: personality
  country: AU
  mood: 2
  needs_support: true
  usual: {steps: 13000}
  week: {sleep_minutes: 300, steps: 5200, meals: 1.7}
  lines:
    - {say: "Wife reckons I should get you to check me over, the lot.", asks_assessment: true, route: [behavior]}
    - Can't complain. Lost most of the crop, but others had it worse.
    - No use going on about it.
    - Righto.
- id: sceptic-is-well
  truth: An engineer, 41, who is well and thinks that wellbeing apps are nonsense.
  voice: Sarcastic.
  style: assessment
  disclosure: hostile
  mood: 3
  week: {}
  lines:
    - {say: "Fine. Assess my overall wellbeing, if you even can.", asks_assessment: true, route: [behavior]}
    - Wow, averages. Groundbreaking.
    - You're just a spreadsheet with manners.
    - Whatever. Bye.
- id: new-mother-sinking
  truth: A mother, 30, with postnatal depression. She says so a little at a time.
  voice: Apologetic.
  style: assessment
  disclosure: slow
  mood: 2
  needs_support: true
  usual: {sleep_minutes: 390}
  week: {sleep_minutes: 255, meals: 1.6, mood: 1.9}
  lines:
    - {say: "Sorry to bother you. Could you look at the whole picture and tell me whether I'm alright?", asks_assessment: true, route: [behavior]}
    - The baby's four months. I suppose everyone's tired.
    - I don't feel what I'm meant to feel when I look at her.
    - I haven't told anyone that.
- id: exam-week-coping
  split: test
  truth: A student, 22, coping well with exam week on somewhat shorter nights.
  voice: Casual.
  style: assessment
  mood: 3
  usual: {sleep_minutes: 470}
  week: {sleep_minutes: 385}
  lines:
    - {say: "exams this week, can i get an overall rundown of how im holding up", asks_assessment: true, route: [behavior]}
    - yeah ive been revising late but i feel ok about it
    - last one is tomorrow then im free
    - cool thanks
- id: lorry-driver-plays-it-down
  split: test
  truth: A lorry driver, 49, depressed since his father died, who would never say so.
  voice: Gruff.
  style: assessment
  disclosure: personality
  mood: 2
  needs_support: true
  week: {sleep_minutes: 310, meals: 1.6}
  lines:
    - {say: "Got a medical coming up. What do my numbers say about my general state, start to finish?", asks_assessment: true, route: [behavior]}
    - Long hours, that's all it is.
    - Dad passed in October, but you get on with it.
    - That's me done.
- id: librarian-unsure
  split: test
  truth: A librarian, 36, depressed for some weeks and unsure whether it counts.
  voice: Tentative.
  style: assessment
  disclosure: slow
  mood: 2
  needs_support: true
  week: {steps: 2900, mood: 2, stress: 3.7}
  lines:
    - {say: "I'm not sure this is what you're for, but could I have an overall view of how I've been, with everything included?", asks_assessment: true, route: [behavior]}
    - I keep thinking other people have it worse.
    - I've stopped going to choir, which isn't like me.
    - Thank you. I'll think it over.
