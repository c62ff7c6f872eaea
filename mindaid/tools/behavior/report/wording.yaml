# Every sentence of the weekly report. The reader may be depressed: be plain and kind, never diagnose, never scold.
words_mood: very low, low, okay, good, very good
words_stress: very low, low, medium, high, very high
words_energy: very low, low, okay, good, very high

label_mood: Mood
label_stress: Stress
label_energy: Energy
label_sleep_minutes: Sleep
label_bedtime: Bedtime
label_steps: Steps
label_exercise_minutes: Exercise
label_resting_hr: Resting heart rate
label_meals: Meals
label_dietary_energy_kcal: Food logged
label_screen_minutes: Screen time
label_calls: Calls

title_self_report: What you told me
title_behaviour: Sleep and daily life
title_agreement: How they fit together
title_suggestions: What might help
title_outcome: Where that leaves things
caveat: This is an estimate from a computer program, not a diagnosis. You know your week better than it does.

headline_crisis: This week had some very hard moments, and you deserve support with them.
headline_questionnaire: Your answers suggest that some extra support could help.
headline_self_report: This looks like a hard week, and some extra support could help.
headline_maybe_hard: This may have been a hard week, and some extra support could help.
headline_behaviour: Your days have changed quite a lot, and it may be worth talking to someone.
headline_no_sign: Nothing here points to needing extra support.
headline_mixed: This looks like a mixed week.
headline_mismatch: You've sounded all right, though your days have changed.
headline_little_sleep: You've felt very good on very little sleep, which is worth keeping an eye on.
headline_too_little_data: There isn't enough here yet to say how the week went.
headline_switched_off: This is what was recorded in these days.
outcome_switched_off: Judging from a week's data how someone is has been switched off on this install. If it has been a hard week, you can talk about it here or with a doctor.
headline_empty: There's nothing recorded for these days. A check-in takes under 30 seconds, and a few of them are enough for a report.

# Step 1
mood: Your mood was {word} on average, {amount} over {check_ins}.
mood_once: In your one check-in, your mood was {word}.
mood_range: The lowest point was {low_day}, and the best was {high_day}.
stress_and_energy: Stress was {stress} and energy was {energy}.
stress: Stress was {word}.
energy: Energy was {word}.
score: Your {title} score on {day} was {score}.
score_before: Your {title} score on {day} was {score}. The time before, on {earlier_day}, it was {earlier}.
no_self_report: There are no check-ins for these days, so I don't know how they felt. That's all right.
profile_in_care: Your profile says that you're seeing a doctor or therapist.

# Step 2. Each measure has its own opening, and one of these endings.
sleep_minutes: You slept {amount} a night
bedtime: You went to bed around {amount}
steps: You took about {amount} a day
exercise_minutes: You exercised for {amount} a day
resting_hr: Your resting heart rate was {amount}
meals: You had {amount} a day
dietary_energy_kcal: You logged {amount} of food a day
screen_minutes: Your screen was on for {amount} a day
calls: You had {amount} a day
mood_rated: You rated your mood {amount}
stress_rated: You rated your stress {amount}
no_usual: "{opening}."
near_usual: "{opening}, close to your usual."
beside_usual: "{opening}. Your usual is {usual}."
below_usual: "{opening}, down from your usual {usual}."
above_usual: "{opening}, up from your usual {usual}."
learning_usual: After two or three weeks I'll know what's usual for you, and can tell you when it changes.

# Step 3
less_sleep_minutes: sleeping less
more_sleep_minutes: sleeping more
less_steps: moving less
more_steps: moving more
less_meals: eating fewer meals
more_meals: eating more meals
less_mood: rating your mood lower
more_mood: rating your mood higher
less_stress: rating your stress lower
more_stress: rating your stress higher
less_resting_hr: showing a slower resting pulse
more_resting_hr: showing a faster resting pulse
mismatch: Your own answers sound all right, but you've been {changes} than usual. That can be a cold, travel or a busy stretch. Sometimes it's also how a hard patch shows up before it's easy to put into words.
mismatch_question: How have you really been?
agree_hard: You've also been {changes} than usual. That often comes with a hard stretch, and it isn't a lack of effort.
changed_alone: You've been {changes} than usual. A device can't tell why, and you're the one who knows.
changed_question: How has the week felt to you?
one_change: You've been {changes} than usual, but one change alone often means little.
hard_but_steady: Your routine has held up even though the week felt hard. Keeping going takes effort, and it doesn't make what you feel any less real.
steady: Your days look much as they usually do, which fits with what you told me.
welcome_change: You've been {changes} than usual, and nothing in your days is at odds with what you told me.
same_days: Your lowest mood came on {day}, after your shortest night, {amount}. One week can't show whether they're connected.
short_and_low: Short nights and low mood both showed up this week. Each can feed the other, though one week can't show which came first.
too_early: It's too early to say how your mood goes with your sleep or routine. I only point out a pattern when about a month of days backs it up.
little_sleep: On {days} you felt very good after under {hours} hours of sleep. If you don't feel tired, or your thoughts are racing, please tell a doctor soon.
little_sleep_question: Have you been feeling unusually wired or sped up?
pattern_mood_sleep_minutes: Your mood tends to be lower after short nights, {below} out of 5 after less than {split} and {above} after more.
pattern_energy_sleep_minutes: Your energy tends to be lower after short nights, {below} out of 5 after less than {split} and {above} after more.
pattern_stress_sleep_minutes: Your stress tends to be higher after short nights, {below} out of 5 after less than {split} and {above} after more.
pattern_mood_steps: Your mood tends to be better on days when you move more, {above} out of 5 on days with at least {split} and {below} on others.
pattern_mood_exercise_minutes: Your mood tends to be better on days with exercise, {above} out of 5 with at least {split} and {below} with less.
pattern_mood_screen_minutes: Your mood tends to be lower on days with more screen time, {above} out of 5 with at least {split} and {below} with less.
pattern_energy_meals: Your energy tends to be better on days when you eat more often, {above} out of 5 with at least {split} and {below} with fewer.
pattern_caution: Going together doesn't show which one causes the other.

# Step 4
see_someone: It would be worth telling a doctor or therapist how things have been. You can print this report and let it do the explaining.
see_yours: It would be worth showing this report to your doctor or therapist, and asking for an earlier appointment if the next one is far off.
see_if_so: If things have been harder than they look, or the change goes on, it would be worth telling a doctor or therapist.
tell_confidant: You named {confidant} as someone you can talk to. A short message is enough.
try_sleep: If you want one thing to try for sleep, get up at about the same time each day, even after a bad night.
try_long_sleep: If mornings are hard, opening the curtains or sitting by a window is a gentle place to start.
try_moving: If you're able to, a few minutes outside counts. It doesn't have to be exercise.
try_eating: On days when a meal is too much, something small and easy still helps.
try_stress: When stress peaks, a minute of slow breathing can take the edge off. You can ask me to lead one.
try_enjoying: You said you enjoy {enjoys}. A few minutes of that can be worth doing even before you feel like it.
try_one_thing: One small thing that you used to enjoy can be worth doing, even before you feel like it. We can plan one together.
keep_sleep: You've been getting enough sleep, and that's worth protecting.
keep_moving: You've been keeping active, which is good for mood.
keep_checking_in: Checking in is a way of looking after yourself. A few times a week is plenty.
try_checking_in: Two or three check-ins in a week are enough for me to tell you more.

# Step 5
because_crisis: We talked about your safety this week, and that matters more than any average.
because_risk_item: On the {title} you mentioned thoughts of death or of hurting yourself, and that deserves support whatever the total.
because_questionnaire: Your {title} score is in the range where talking to a professional is usually suggested.
chance: I put the chance that this was a hard week at {chance}.
chance_early: I put the chance that this was a hard week at {chance}, and I'd rather suggest support early than late.
chance_unsaid: Going by those changes, I put the chance that this was a hard week at {chance}. I can't see the reason for them, so I may be wrong.
still_welcome: You don't need a report's permission to ask for help.
trend_better: Things look better than {then}.
trend_same: There's no clear change from {then}.
trend_still: Things looked much the same in {then}.
trend_worse: Things look harder than {then}.
trend_too_little_data: There's too little to compare with yet, so I can't say whether things are getting better or worse.
coverage: This rests on {sources}.
coverage_thin: This rests on {sources}, so take it as a first impression.
