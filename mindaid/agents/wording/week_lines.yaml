# Check-ins, the opening question, and what chat says around the weekly report.
# The report's own sentences are in tools/behavior/report/wording.yaml.
check_in_begin:
  - A few quick questions, saved as we go. You can pass on any of them.
  - Let's check in. Pass on anything you like.
  - Here's a quick check-in, and it's fine to pass on a question.
check_in_for_yesterday: ["This one is for yesterday."]
check_in_noted: ["Noted: {answers}."]
check_in_ask_mood:
  - How's your mood, from 1 (very low) to 5 (very good)?
check_in_ask_stress:
  - How much stress, from 1 (very low) to 5 (very high)?
check_in_ask_energy:
  - And your energy, from 1 (very low) to 5 (very high)?
check_in_ask_sleep_minutes:
  - About how many hours did you sleep?
check_in_ask_meals:
  - How many meals did you have {day}?
check_in_ask_note:
  - Is there anything you'd like to add in your own words?
check_in_ask_note_text: ["Go ahead, in whatever words come."]
check_in_hint_rating: ["I didn't catch that. A number from 1 to 5 works, or \"pass\"."]
check_in_hint_sleep_minutes: ["A rough number of hours is enough, such as 6, or say \"pass\"."]
check_in_hint_meals: ["A number is enough, such as 2, or say \"pass\"."]
check_in_sorry_low:
  - I'm sorry it's a low day.
  - That sounds like a heavy day.
  - I'm sorry, that's hard.
check_in_can_wait:
  - The check-in can wait.
  - Let's leave the numbers for now.
check_in_saved: ["Saved: {answers}."]
check_in_saved_note: ["I've kept your note."]
check_in_nothing: ["That's fine, nothing was saved. We can just talk if you like."]

# How a check-in ends. The tone follows mood.
check_in_very_low:
  - Thank you for telling me, especially on a day like this. You don't have to hold it alone, and you can reach {crisis_line} if it gets to be too much.
  - It took something to check in while feeling this low. If it gets to be too much, you can reach {crisis_line}.
check_in_ask_very_low:
  - What's been the hardest part?
  - Would you tell me a little about what's going on?
check_in_low:
  - Low days take more out of you, so go gently. I'm here if you'd like to talk about it.
  - Thanks for checking in when you're not feeling good. It's fine to ask less of yourself today.
  - Noticing a low day counts for something. We can talk about it, or leave it there.
check_in_even:
  - Thanks for checking in.
  - That's today done. Thanks.
check_in_stressed:
  - That's a lot of stress to carry. I can lead a minute of slow breathing whenever you want it.
  - With stress that high, even a short pause can help. Ask me for a breathing exercise if you'd like one.
check_in_glad:
  - I'm glad it's a good day.
  - That's good to see. I hope you get to enjoy it.
  - It's lovely to see a good day.
check_in_little_sleep:
  - I'm glad you feel good, and I noticed that it's on very little sleep.
check_in_ask_little_sleep:
  - Do you feel tired underneath, or more wired, as if you could do without it?
little_sleep_wired:
  - Thanks for telling me. Feeling great without needing sleep can be an early sign that mood is running too high. Please tell a doctor in the next day or two, and someone you trust today. Until then, protect your sleep and let big decisions wait.
little_sleep_tired:
  - That sounds like an ordinary short night, then. I hope you can rest tonight. If you ever go a few nights without seeming to need sleep, it's worth telling a doctor.
little_sleep_unsure:
  - Okay. If it goes on for another night or two, or your thoughts start racing, please tell a doctor. I hope you can rest tonight.
check_in_report_ready:
  - Your first weekly report is ready. Say "weekly report" to see it.
check_in_report_coming:
  - After about four check-ins, I can give you a picture of your week.

# The opening message. These are open questions, because a yes would have nothing to accept.
opening_late:
  - It's late where you are. What's keeping you up?
  - It's the middle of the night, when things can feel heavier. What's on your mind?
opening_after_low:
  - Your last check-in was a low one. How are you doing now?
  - Things were hard when you last checked in. How is it now?
opening_short_night:
  - It looks like a short night, about {sleep}. How are you holding up?
  - You got only about {sleep} of sleep. How are you feeling on that?
opening_report_ready:
  - Your first weekly report is ready whenever you'd like it. Just say "weekly report". How are you today?
opening_workout:
  - I see {exercise} of exercise today. How did it feel?
  - You got in {exercise} of exercise today. How do you feel after it?
opening_after_work:
  - If your workday is over, this may be a good moment to pause. How did it go?
  - It's around the end of the workday. How was yours?
opening_check_in:
  - Say "check in" if you'd like to log today, or just talk. How has your day been?
  - We can do today's check-in whenever you say "check in". How are you?
opening_changed:
  - How have things been?
  - How has the week felt to you?

# A change in their own data. The first has one wording, by which a later visit knows that it has been said.
week_changed: ["Your data shows that over the past week you've been {changes} than usual."]
own_data:
  - Here's what your own data shows for the past week.
  - Your data for the past week has something on that too.

report_heading: ["Your week, {period}."]
report_heading_old: ["Your latest week with data is {period}."]
report_future: ["I don't have a report for that week. You can ask for this week's report or an earlier one."]
report_on_page: ["The charts and a printable copy are on the Week tab."]
report_offer_check_in: ["Would you like to check in now?"]

# On the form and the command line, in place of the closing question.
form_very_low: ["If you'd like to tell me what's going on, I'm here in chat."]
form_little_sleep:
  - Do you feel as if you don't need sleep? If so, or if your thoughts are racing, please tell a doctor in the next day or two.
