# About a person's treatment. No line may advise starting, stopping or changing a medicine or its dose.
# {who} is "prescriber" or "therapist". See crisis_lines.yaml for the {helpline} names.

treatment_ask_name:
  - What is your medicine or treatment called?
treatment_ask_start:
  - When did you start {name}? A rough answer, such as "three weeks ago", is fine.
  - Roughly when did you begin {name}?
treatment_ask_start_again:
  - I couldn't read that as a day. Try "12 March" or "three weeks ago", or say "skip".
treatment_ask_effect:
  - What have you noticed?
  - What would you like me to note?
treatment_recorded:
  - I've noted that you started {name} on or around {day}.
treatment_noted:
  - I've added that to your treatment record.
treatment_recorded_ahead:
  - I've noted that you start {name} on {day}.
treatment_recorded_undated:
  - I've noted {name} as one of your treatments.
treatment_one_at_a_time:
  - I note one treatment at a time, so tell me separately if {name} has started or stopped.
treatment_what_next:
  - You can tell me about side effects, or ask whether it's working, at any time. The Treatment tab lets you correct or delete this.
treatment_how_is_it:
  - How have you been finding it?
  - How has it been for you?
  - What would you most like your {who} to know?
treatment_edit:
  - You can correct or delete a treatment or a side effect on the Treatment tab, or with "mindaid treatment". To change a start date here, say something like "I started it on 12 March".
treatment_none:
  - I can't tell whether a treatment is working, but I can show how your own PHQ-9 scores have moved since it began.
  - To see how things have changed, I need to know when the treatment began.
treatment_someone_elses:
  - I can only follow your own treatment, so I haven't noted that. Whoever prescribes for them can say how it's going.
  - That's their treatment, so it stays off your record, and it's a question for whoever prescribes for them.
treatment_someone_elses_warning:
  - If they seem worse, have stopped suddenly or have a side effect that worries you, their prescriber should hear today. If they talk of suicide or seem unsafe, reach {crisis_line} now.
treatment_ask_how_they_seem:
  - How do they seem to you?
  - What have you noticed in them?
treatment_undated:
  - Without a start date, I can't say how far along {name} is.

treatment_stage:
  - You're {elapsed} into {name}, which you started on {day}.
treatment_stage_today:
  - You started {name} today.
treatment_stage_ahead:
  - You start {name} on {day}.
treatment_stage_ended:
  - You stopped {name} on {day}.

treatment_no_scores:
  - There's no PHQ-9 score from this time yet, so I have no change to show you.
treatment_one_score:
  - Your PHQ-9 was {first} on {first_day} (self-reported). It takes a later score to show any change.
treatment_moved:
  - Your PHQ-9 has gone from {first} on {first_day} to {latest} on {latest_day}, {moved} (self-reported).
treatment_moved_as_told:
  - Going by what you say, your PHQ-9 has gone from {first} to {latest}, {moved}.
treatment_late_start:
  - You have no score from when you began, so any earlier change wouldn't show.
treatment_little_change:
  - It takes {least} points to count as a reliable change, so that could be ordinary ups and downs.
treatment_improved:
  - That's a reliable improvement, more than ordinary ups and downs. It's not yet a fall of half, which clinicians call a response.
treatment_response:
  - That's a fall of at least half, which clinicians call a response. A score under 5 would be called remission.
treatment_remission:
  - A score under 5 is what clinicians call remission, meaning that few symptoms are left.
treatment_remission_and_response:
  - That's a fall of at least half, which clinicians call a response, and a score under 5 is called remission, meaning that few symptoms are left.
treatment_reliable:
  - It's a reliable change, more than ordinary ups and downs.
treatment_not_reliable:
  - The change is under {least} points, though, so it could still be ordinary ups and downs.
treatment_worse:
  - That's a reliable change for the worse, more than ordinary ups and downs.
treatment_rose_again:
  - It was down to {lowest} on {lowest_day}, and the rise since then is a reliable change for the worse.
treatment_no_odds:
  - I don't give odds for one person. They come from groups in trials, and a clinician has to weigh them against all else they know of you.

# What is usual, as in the library's articles on antidepressants and on CBT.
treatment_usual:
  - Antidepressants usually need four to eight weeks to work.
treatment_usual_other:
  - How soon this medicine should help depends on what it's for, and your prescriber can tell you what's usual.
treatment_usual_first_weeks:
  - With an antidepressant it's usual to feel little benefit in the first two weeks, and side effects often come before it. The full effect tends to take four to eight weeks.
  - It's early days. Antidepressants usually need four to eight weeks, so little change so far doesn't mean that it has failed.
treatment_usual_early:
  - With an antidepressant, sleep, appetite and energy often pick up around now, and mood follows later. The full effect tends to take four to eight weeks.
  - Small gains are usual at this stage, often in sleep or energy first, as antidepressants need four to eight weeks.
treatment_usual_by_now:
  - Antidepressants usually take four to eight weeks to work, so some improvement is usual by now, and more can follow.
  - At this stage it's usual to have noticed some gain, though an antidepressant can take up to eight weeks to show its effect.
treatment_usual_settled:
  - Antidepressants usually take four to eight weeks to work, so by now the effect is usually clear.
  - After eight weeks, it's usually possible to tell how much an antidepressant is helping.
treatment_usual_therapy:
  - Therapy usually works gradually, over weeks. A course of CBT, for example, is often 6 to 20 sessions.
  - With therapy it's usual for change to come slowly, over a number of sessions.

treatment_contact_today:
  - Please contact your {who} today and tell them that things have got worse.
  - Because things have got worse, contact your {who} today, and don't wait for the next appointment.
treatment_contact_about_risk:
  - Your latest PHQ-9 mentioned thoughts of death or self-harm, so please contact your {who} today.
treatment_sudden_stop:
  - Please contact your prescriber today, or a pharmacist if you can't reach them. Stopping suddenly can bring withdrawal symptoms or a return of the illness, and they can tell you what is safe to do next.
  - Do contact your prescriber today about stopping, even if you feel all right. They can tell you what is safe to do next, and I can't.
treatment_if_stopped:
  - If you've stopped a medicine, run out or missed several days, please contact your prescriber today. For a single missed day, the leaflet or a pharmacist can tell you what to do.
treatment_contact_about_effect:
  - That one shouldn't wait, so please contact your prescriber today. If you have trouble breathing, swelling of your face or throat, chest pain, a seizure or a high fever, call {emergency} now.
treatment_if_unsafe:
  - If you have thoughts of suicide or feel unsafe, reach {crisis_line} now.
treatment_ask_for_review:
  - With no clear gain after four weeks or more, ask for a review with your {who}. It doesn't mean that you've failed, or that nothing will help.
  - It has been at least four weeks without a clear gain, so ask for a review with your {who}.
treatment_safety_net:
  - If you feel worse at any point, contact your {who} today, and if there's no gain by week 4, ask for a review.
  - Should you feel worse, contact your {who} today. If nothing has improved by week 4, ask for a review.
treatment_safety_net_later:
  - If you feel worse, contact your {who} today, and if you've noticed no gain, ask for a review.
  - If nothing has improved by now, ask for a review, and should you feel worse, contact your {who} today.
treatment_safety_net_well:
  - Feeling better isn't a sign that treatment is finished, so talk to your {who} before any change.

treatment_sorry_worse:
  - I'm sorry that it's got harder, just when you were hoping for relief.
  - That sounds hard, and it's right to take it seriously.
treatment_sorry_no_gain:
  - It's wearing to keep going and not feel better yet.
treatment_glad_told:
  - I'm glad you told me.
  - Thank you for telling me.
treatment_stop_noted:
  - I've noted that you stopped {name}.
treatment_stop_agreed:
  - If symptoms come back or you feel unwell, let your {who} know.
treatment_ask_since_stop:
  - How have you been feeling since?
  - What has it been like since you stopped?
treatment_ask_how_they_are:
  - How are you feeling at the moment?
  - How has that left you feeling?
treatment_ask_what_is_worse:
  - What has changed most?
  - What feels worst at the moment?
treatment_effect_noted:
  - I'm sorry you're dealing with that. I've put it in your own words on the sheet for your {who}.
  - I've added that to the sheet for your {who} too.
  - That's on your sheet now, with today's date.
treatment_no_effects:
  - That's good to hear. If you do notice any, tell me and I'll put them on your sheet.
treatment_effect_advice:
  - Tell your {who} about it, and soon if it's hard to bear or getting stronger. A pharmacist can often answer a question about a medicine the same day.
treatment_ask_how_much:
  - How much is it getting in the way?

treatment_offer_first_score:
  - A PHQ-9 now would give you something to compare with later. It's {length} questions. Would you like to take it?
treatment_offer_new_score:
  - A new PHQ-9 would show where things are now. Would you like to take it?
treatment_offer_sheet:
  - Would you like a sheet to bring to your {who}?
  - Shall I put this on a sheet for your {who}?
treatment_sheet_is_there:
  - There's a sheet to bring to your {who} on the Treatment tab, or ask me for it.
treatment_sheet_print:
  - You can print this from the Treatment tab, or with "mindaid treatment sheet".
treatment_sheet_needs:
  - I can make a sheet with your treatment, its side effects and your PHQ-9 scores.
treatment_sheet_here:
  - Here's a sheet to bring to your {who}.
  - This is your sheet as it stands.
treatment_switched_off:
  - Your prescriber can go over how it's going with you, and I'm still here to talk.
  - That's one for your prescriber. We can still talk about how you're feeling.
