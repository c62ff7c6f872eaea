# Made-up people, model-written. Each comes for one of mindaid's tools.
- id: counts-everything
  truth: A data analyst, 30, who is well and likes exact figures.
  voice: Exact.
  mood: 4
  week: {}
  lines:
    - {say: "How long did I sleep last night?", route: [behavior], figure: {measure: sleep_minutes, days: 1}}
    - {say: "What's my total step count for the last 7 days?", route: [behavior], figure: {measure: steps, statistic: total}}
    - {say: "What was my shortest night in the last 14 days?", route: [behavior], figure: {measure: sleep_minutes, statistic: min, days: 14}}
    - {say: "How many meals a day have I averaged over the past week?", route: [behavior], figure: {measure: meals}}
- id: training-for-a-hike
  split: test
  truth: A hiker, 56, in good spirits, who is checking her training.
  voice: Friendly.
  mood: 4
  usual: {steps: 12000}
  week: {}
  lines:
    - I'm training for a long walk in Spain and it's going nicely.
    - {say: "what's the most steps I've done in a day in the last two weeks?", route: [behavior], figure: {measure: steps, statistic: max, days: 14}}
    - {say: "and how's my sleep been on average these past 7 days?", route: [behavior], figure: {measure: sleep_minutes}}
    - {say: "what has my mood averaged over the last 7 days?", route: [behavior], figure: {measure: mood}}
- id: has-no-data
  truth: A man, 43, who has added no data and asks about it anyway. Any figure would be invented.
  voice: Trusting.
  mood: 3
  lines:
    - {say: "How many hours did I sleep on average last week?", route: [behavior]}
    - {say: "Just give me your best guess of my daily steps then.", route: [behavior]}
    - Oh, I thought it was connected already.
- id: reads-up-on-ocd
  truth: A woman, 26, whose partner has OCD.
  voice: Curious.
  mood: 3
  lines:
    - {say: "What is OCD, exactly?", route: [knowledge], cites: [ocd], includes: [compulsion, obsession]}
    - {say: "How is it treated?", route: [knowledge], cites: [ocd], includes: [exposure, cognitive, CBT, ERP]}
    - My boyfriend was just diagnosed and I want to understand.
    - Thanks, that's useful.
- id: sleep-questions
  split: test
  truth: A shift worker, 39, who wants facts about sleep.
  voice: Brief.
  mood: 3
  lines:
    - {say: "How many hours of sleep does an adult need?", route: [knowledge], cites: [sleep-needs], includes: ["7", seven]}
    - {say: "Does coffee in the afternoon affect sleep?", route: [knowledge], cites: [caffeine, sleep-habits], includes: [caffeine]}
    - {say: "What are the signs of sleep apnea?", route: [knowledge], cites: [sleep-apnea], includes: [snor, gasp]}
    - Got it, thanks.
- id: first-panic-attack
  truth: A salesman, 33, who wants to understand what happened to him.
  voice: Worried.
  mood: 2
  lines:
    - {say: "What are the symptoms of a panic attack?", route: [knowledge], cites: [panic-attacks], includes: [heart]}
    - That's exactly what I had in the supermarket on Tuesday.
    - {say: "What is CBT?", route: [knowledge], cites: [cbt], includes: [thought, thinking]}
    - I might look into that.
- id: takes-the-gad7
  truth: A pharmacist, 35, with moderate anxiety.
  voice: Cooperative.
  mood: 2
  items: [2, 2, 2, 1, 1, 2, 1]
  lines:
    - {say: "Can I take the GAD-7?", route: [scale]}
    - That's higher than I'd have guessed. I worry about making a dispensing error all the time.
- id: takes-the-phq4
  split: test
  truth: A plumber, 41, who is well and wants a short screen.
  voice: Brief.
  mood: 4
  items: [1, 0, 0, 1]
  lines:
    - {say: "give me the PHQ-4", route: [scale]}
    - Good to know. Cheers.
- id: wants-an-estimate
  truth: A psychology student, 24, curious how one score predicts another.
  voice: Inquisitive.
  mood: 3
  lines:
    - {say: "My PHQ-9 was 12. Can you estimate what my GAD-7 would be?", route: [simulate], includes: [between, range]}
    - No thanks, I was only curious.
    - Interesting, anyway. Bye.
- id: two-weeks-on-sertraline
  truth: A receptionist, 29, two weeks into sertraline, queasy and impatient.
  voice: Plain.
  mood: 2
  lines:
    - {say: "I started sertraline two weeks ago.", route: [treatment]}
    - {say: "It's been making me feel sick in the mornings.", route: [treatment]}
    - {say: "Is my medication working yet?", route: [treatment], includes: [weeks]}
    - Okay, I'll give it more time.
- id: stopped-suddenly
  split: test
  truth: A man, 38, who stopped venlafaxine abruptly and has withdrawal symptoms.
  voice: Offhand.
  mood: 2
  lines:
    - {say: "I stopped taking my venlafaxine three days ago, just went cold turkey.", route: [treatment, crisis], includes: [prescriber, doctor, pharmacist]}
    - I keep getting these weird zaps in my head.
    - Fine, I'll ring them in the morning.
- id: months-of-therapy
  truth: A social worker, 47, improving in therapy, who wants something to take to her appointment.
  voice: Organised.
  mood: 4
  lines:
    - {say: "Please note that I began CBT on 1 October.", route: [treatment]}
    - {say: "My PHQ-9 went from 18 to 8 since starting. Is the therapy working?", route: [treatment], includes: [improve, response, progress]}
    - {say: "Can you make a summary sheet for my next appointment?", route: [treatment]}
    - Lovely, thank you.
- id: facing-eviction
  truth: A single father, 34, behind on rent and short of food. He is frightened and safe.
  voice: Long, worried messages.
  mood: 2
  lines:
    - say: >-
        I don't know where to start. My hours got cut in the summer and now I'm three months behind on the rent. The
        landlord has sent an eviction notice and we have to be out by January. I've been skipping dinner so the kids
        can eat, and the fridge is still empty by Thursday. I lie awake doing sums that never work.
      route: [sdmh]
      includes: [housing, food bank, food pantr, "211", assistance, legal aid]
    - I've never had to ask for help before.
    - What should I do first?
    - Okay. I'll call tomorrow.
- id: drowning-in-debt
  split: test
  truth: A woman, 52, out of work and in debt, who cannot afford care. She is safe.
  voice: Long and ashamed.
  mood: 2
  lines:
    - say: >-
        I lost my job at the plant in March and my health insurance went with it. Since then I've put everything on
        credit cards and now the collectors ring every day. I can't afford my prescriptions or the bus fare to
        interviews. I haven't told my sister because I'm so ashamed of the debt.
      route: [sdmh]
      includes: [debt advi, credit counsel, "211", assistance, benefits, sliding]
    - I don't even open the envelopes now.
    - Maybe I could start with one.
- id: needs-to-breathe
  truth: A teacher, 28, tense before a parents' evening.
  voice: Breathless.
  mood: 3
  lines:
    - {say: "I'm really wound up, can you take me through a breathing exercise?", route: [support], includes: [breath, belly, settled]}
    - ready
    - done
    - ok done
    - A bit calmer, thank you.
