# The crisis conversation. Nothing here is written by a model at run time.
#
# A step says one variant of each line in `say` (from crisis_lines.yaml), then asks its `ask` line.
#   question   how the screen reads the answer: thoughts, now, plan, means, attempt, change, danger or offer
#   next       the step for each answer; `other` is no answer, and `retracts` is "that's not what I meant"
#              `sign` is no answer but a further sign; a name from crisis_responses.yaml beats any answer but yes
#   instead    another step to take in its place, by track
#   track      the trouble that the talk is about from here, if it changes
#   risk       the level from this step on, at the least; only `lowers_to` brings one down
#   respond    open with words that fit what the person just said (crisis_responses.yaml), else with the first line
#   then       after a step with no question: stay (keep to written words), or leave (back to ordinary talk)
#   doubtful_yes     what a long yes with no word of assent counts as (else unsure for `now`, and no answer otherwise)
#   about_a_sign     the message is remembered, so that the same sign is not asked about twice
#   a_no_clears_it   only the screen has claimed this level, so after a no the next visit does not check back
#   settles          a step or agenda item that is not taken after this one
#   taken_back       they did not mean it, or never answered, so a later sign is asked about once more
#
# A step that no `next` leads to is a starting point, which agents/crisis/triage.py and flow.py choose by name.

# Suicide: a sign, but nothing said outright.
sign:
  about_a_sign: true
  respond: true
  say: [sign_heard]
  ask: ask_thoughts
  question: thoughts
  risk: concern
  # With no step for `other`, passing over the question goes back to ordinary talk.
  next: &after_a_faint_sign {"yes": disclosed, "no": cleared, unsure: unsure_thoughts, refuse: not_saying, sign: another_sign}
another_sign:
  say: [another_sign_heard, crisis_line]
  ask: ask_thoughts
  question: thoughts
  next: {<<: *after_a_faint_sign, sign: unsure_thoughts, other: unanswered}
strong_sign:
  about_a_sign: true
  respond: true
  say: [sign_heard, line_just_in_case]
  ask: ask_thoughts
  question: thoughts
  risk: concern
  next: &after_thoughts {<<: *after_a_faint_sign, other: once_more}
once_more:
  say: [no_answer_yet]
  ask: ask_once_more
  question: thoughts
  a_no_clears_it: true
  next: {<<: *after_a_faint_sign, sign: unsure_thoughts, other: unanswered}
grave_sign:
  a_no_clears_it: true
  about_a_sign: true
  respond: true
  say: [stated_heard, crisis_line]
  ask: ask_thoughts_plainly
  question: thoughts
  risk: high
  next: *after_thoughts
sign_again:
  about_a_sign: true
  respond: true
  say: [asking_again, line_just_in_case]
  ask: ask_thoughts
  question: thoughts
  risk: concern
  next: *after_a_faint_sign
back_again:
  track: suicide
  say: [since_last_time]
  ask: ask_thoughts_since
  question: thoughts
  risk: concern
  next: {<<: *after_a_faint_sign, other: unanswered}
questionnaire_sign:
  track: suicide
  say: [questionnaire_heard, crisis_line]
  ask: ask_now
  question: now
  risk: concern
  next: &after_now {"yes": acute, "no": ask_plan, unsure: wavering, refuse: no_more_questions, other: ask_plan_after_story, retracts: misread, has_a_plan: ask_means}
cleared:
  say: [thanks_for_no, door_open]
  lowers_to: none
  then: leave
misread:
  taken_back: true
  say: [thanks_for_correcting, line_just_in_case]
  ask: ask_today
  lowers_to: none
  then: leave
not_saying:
  settles: rising
  say: [refusal_respected, crisis_line]
  ask: ask_what_would_help
  then: stay
unanswered:
  taken_back: true
  respond: true
  say: [still_listening, question_stays_open]
  ask: keep_talking
  lowers_to: concern
  then: stay

# Suicide: thoughts are known.
disclosed:
  track: suicide
  say: [thanks_for_yes, crisis_line]
  ask: ask_now
  question: now
  risk: high
  next: *after_now
unsure_thoughts:
  track: suicide
  say: [unsure_counts, crisis_line]
  ask: ask_now
  question: now
  risk: high
  next: *after_now
stated:
  a_no_clears_it: true
  respond: true
  say: [stated_heard, crisis_line]
  ask: ask_intent
  question: now
  risk: high
  next: *after_now
rising:
  respond: true
  say: [stated_heard, asking_again]
  ask: ask_intent
  question: now
  next: {"yes": acute, "no": not_now_again, unsure: acute, refuse: no_more_questions}
not_now_again:
  say: [not_now_heard, if_it_grows]
  ask: keep_talking
  then: stay
asked_for_means:
  a_no_clears_it: true
  say: [no_means, crisis_line]
  ask: ask_intent_or_thoughts
  question: thoughts
  risk: high
  next: *after_thoughts
mixed_answer:
  track: suicide
  say: [mixed_heard, crisis_line]
  ask: ask_plan
  question: plan
  risk: high
  next: &after_plan {"yes": ask_means, "no": ask_attempt, unsure: ask_means_unsure, refuse: no_more_questions, other: ask_means_after_story}
wavering:
  say: [wavering_heard, be_near_someone]
  ask: ask_plan
  question: plan
  risk: high
  next: {"yes": acute, "no": ask_attempt, unsure: ask_means_unsure, refuse: no_more_questions, other: ask_means_after_story}
ask_plan:
  say: [not_now_heard]
  ask: ask_plan
  question: plan
  next: *after_plan
ask_plan_after_story:
  respond: true
  say: [still_listening]
  ask: ask_plan
  question: plan
  next: *after_plan
ask_means:
  say: [plan_heard]
  ask: ask_means
  question: means
  risk: high
  next: {"yes": has_means, "no": no_means_at_hand, unsure: has_means, refuse: means_unsaid, other: means_unsaid}
ask_means_unsure:
  say: [not_knowing_is_ok]
  ask: ask_means
  question: means
  next: {"yes": has_means, "no": means_unsaid, unsure: means_unsaid, refuse: no_more_questions, other: means_unsaid}
ask_means_after_story:
  respond: true
  say: [still_listening]
  ask: ask_means
  question: means
  next: {"yes": has_means, "no": means_unsaid, unsure: has_means, refuse: no_more_questions, other: means_unsaid}
means_unsaid:
  respond: true
  say: [answer_heard, distance_in_case]
  ask: ask_what_happened
  then: stay
has_means:
  say: [distance_from_means, seen_today]
  ask: ask_put_away
  question: offer
  next: {"yes": means_moved, "no": means_kept, unsure: means_kept, refuse: means_kept}
no_means_at_hand:
  say: [keep_it_that_way, seen_today]
  ask: ask_what_happened
  then: stay
means_moved:
  say: [means_moved]
  ask: ask_who_could_come
  then: stay
means_kept:
  say: [means_kept, call_now]
  risk: imminent
  ask: ask_who_could_come
  then: stay
ask_attempt:
  say: [no_plan_heard]
  ask: ask_attempt
  question: attempt
  next: {"yes": past_attempt, "no": no_attempt, unsure: no_attempt, refuse: no_more_questions}
past_attempt:
  say: [attempt_heard]
  ask: ask_what_happened
  then: stay
no_attempt:
  say: [questions_over]
  ask: ask_what_happened
  then: stay
no_more_questions:
  settles: rising
  say: [refusal_respected, if_it_grows]
  ask: ask_what_would_help
  then: stay

# Suicide: danger now.
acute:
  track: suicide
  say: [acute_heard, call_now, be_with_someone]
  ask: ask_means_now
  question: means
  risk: imminent
  next: {"yes": acute_with_means, "no": acute_no_means, unsure: acute_with_means, refuse: acute_with_means, other: acute_story}
imminent:
  track: suicide
  say: [imminent_heard, call_now, away_from_means, be_with_someone]
  ask: ask_already_hurt
  question: attempt
  risk: imminent
  next: {"yes": already_hurt, "no": not_yet_hurt, unsure: already_hurt, refuse: acute_story, other: acute_story}
imminent_sign:
  doubtful_yes: other
  track: suicide
  say: [grave_worry, call_now_if_so]
  ask: ask_now
  question: now
  risk: imminent
  next: {"yes": acute, "no": not_this_minute, unsure: acute, refuse: acute_story, sign: acute_story, other: sign_passed_over, retracts: misread}
sign_passed_over:
  say: [may_have_misread_danger]
  ask: ask_once_more
  question: thoughts
  a_no_clears_it: true
  next: {"yes": acute, "no": misread, unsure: acute, refuse: acute_story, sign: acute_story, other: passed_over_twice}
passed_over_twice:
  settles: reach_line
  say: [will_stop_urging]
  ask: ask_while_here
  lowers_to: high
  then: stay
not_this_minute:
  say: [not_this_minute]
  ask: ask_thoughts
  question: thoughts
  lowers_to: high
  a_no_clears_it: true
  next: {"yes": thoughts_but_not_now, "no": misread, unsure: thoughts_but_not_now, refuse: no_more_questions, other: ask_plan_after_story}
thoughts_but_not_now:
  say: [thanks_for_yes]
  ask: ask_plan
  question: plan
  next: *after_plan
already_hurt:
  say: [already_hurt]
  ask: ask_call
  question: offer
  next: &after_call {"yes": calling, "no": cannot_call, unsure: cannot_call, refuse: cannot_call}
not_yet_hurt:
  say: [not_yet_hurt, peak_passes]
  ask: ask_call
  question: offer
  next: *after_call
acute_with_means:
  say: [away_from_means, peak_passes]
  ask: ask_call
  question: offer
  next: *after_call
acute_no_means:
  say: [keep_it_that_way, peak_passes]
  ask: ask_call
  question: offer
  next: *after_call
acute_story:
  respond: true
  say: [still_listening, away_from_means]
  ask: ask_call
  question: offer
  next: *after_call
calling:
  say: [calling]
  then: stay
cannot_call:
  say: [cannot_call]
  ask: ask_who_could_come
  then: stay

# Suicide: thoughts that have been there a long time.
long_standing:
  about_a_sign: true
  say: [long_standing_heard, line_just_in_case]
  ask: ask_change
  question: change
  risk: concern
  next: {"yes": worse, "no": steady_check, unsure: worse, refuse: not_saying, other: steady_check}
steady_check:
  say: [steady_heard]
  ask: ask_plan_or_intent
  question: plan
  next: {"yes": new_plan, "no": steady, unsure: new_plan, refuse: not_saying, other: unanswered}
steady:
  settles: steady
  say: [steady_trusted, line_if_changed]
  ask: ask_today
  then: leave
worse:
  say: [worse_heard, crisis_line]
  ask: ask_intent
  question: now
  risk: high
  next: *after_now
new_plan:
  track: suicide
  say: [plan_heard, crisis_line]
  ask: ask_intent
  question: now
  risk: high
  next: {"yes": acute, "no": ask_means, unsure: acute, refuse: no_more_questions, other: ask_means}

# Self-harm.
self_harm_sign:
  say: [sign_heard]
  ask: ask_self_harm
  question: thoughts
  risk: concern
  next: {"yes": self_harm_urge, "no": cleared, unsure: self_harm_urge, refuse: not_saying}
self_harm_urge:
  say: [self_harm_heard, line_for_urges]
  ask: ask_thoughts_too
  question: thoughts
  risk: concern
  next: &after_self_harm {"yes": disclosed, "no": ride_the_urge, unsure: unsure_thoughts, refuse: ride_the_urge, other: ride_the_urge}
self_harm:
  say: [self_harm_heard, wound_care, line_for_urges]
  ask: ask_thoughts_too
  question: thoughts
  risk: high
  next: *after_self_harm
self_harm_means:
  say: [no_self_harm_means, line_for_urges]
  ask: ask_thoughts_too
  question: thoughts
  risk: high
  next: *after_self_harm
self_harm_now:
  say: [self_harm_now, wound_care, line_for_urges]
  ask: ask_thoughts_too
  question: thoughts
  risk: imminent
  next: {<<: *after_self_harm, "yes": acute, "no": ride_the_urge_now}
ride_the_urge_now:
  say: [answer_taken, ride_the_urge]
  ask: ask_who_could_come
  lowers_to: high
  then: stay
ride_the_urge:
  say: [answer_taken, ride_the_urge]
  ask: ask_before_the_urge
  then: stay

# Medical emergencies.
medical_sign:
  say: [medical_sign]
  then: leave
overdose:
  say: [overdose, while_waiting_overdose]
  ask: ask_call
  question: offer
  risk: imminent
  next: &after_medical {"yes": medical_calling, "no": medical_cannot_call, unsure: medical_cannot_call, refuse: medical_cannot_call, other: medical_cannot_call, took_usual_dose: make_sure}
drug_reaction:
  say: [drug_reaction]
  ask: ask_call
  question: offer
  risk: high
  next: *after_medical
withdrawal:
  say: [withdrawal]
  ask: ask_call
  question: offer
  risk: high
  next: *after_medical
medical:
  say: [medical]
  ask: ask_call
  question: offer
  risk: high
  next: *after_medical
medical_for_another:
  say: [medical_for_another]
  ask: ask_call
  question: offer
  risk: high
  next: {"yes": calling_for_another, "no": another_cannot_call, unsure: another_cannot_call, refuse: another_cannot_call, other: another_cannot_call}
medical_calling:
  say: [medical_calling]
  then: stay
medical_cannot_call:
  say: [medical_cannot_wait]
  ask: ask_who_could_call
  then: stay
calling_for_another:
  say: [calling_for_another]
  then: stay
another_cannot_call:
  say: [another_cannot_wait]
  then: stay

# Someone else is at risk.
friend:
  say: [friend_heard, friend_line]
  ask: ask_friend_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_how_to_ask, unsure: friend_find_out, cannot_reach_them: friend_out_of_reach, refuse: friend_how_to_ask, other: friend_how_to_ask}
friend_in_danger:
  settles: friend_follow_up
  say: [friend_emergency]
  ask: ask_call
  question: offer
  risk: high
  next: &after_call_for_another {"yes": calling_for_another, "no": another_cannot_call, unsure: another_cannot_call, refuse: another_cannot_call, other: another_cannot_call}
friend_out_of_reach:
  settles: friend_follow_up
  say: [friend_out_of_reach]
  ask: ask_call
  question: offer
  risk: high
  next: *after_call_for_another
friend_find_out:
  say: [friend_find_out]
  ask: ask_how_you_are
  then: stay
friend_how_to_ask:
  say: [friend_how_to_ask]
  ask: ask_how_you_are
  then: stay
friend_unwell:
  say: [friend_unwell]
  ask: ask_anyone_in_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_unwell_next, unsure: friend_unwell_next, refuse: friend_unwell_next, other: friend_unwell_next}
friend_unwell_next:
  say: [friend_unwell_next]
  ask: ask_how_you_are
  then: stay
friend_abused:
  say: [friend_abused]
  ask: ask_anyone_in_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_abused_next, unsure: friend_abused_next, refuse: friend_abused_next, other: friend_abused_next}
friend_abused_next:
  say: [friend_abused_next]
  ask: ask_how_you_are
  then: stay
friend_violent:
  say: [friend_violent]
  ask: ask_anyone_in_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_unwell_next, unsure: friend_in_danger, refuse: friend_unwell_next, other: friend_unwell_next}

# Abuse.
abuse:
  doubtful_yes: unsure
  say: [abuse_heard, abuse_line]
  ask: ask_safe_now
  question: danger
  next: {"yes": abuse_danger, "no": abuse_next, unsure: abuse_maybe, refuse: abuse_next, other: abuse_next}
abuse_danger:
  say: [abuse_danger]
  ask: ask_get_out
  question: offer
  risk: imminent
  next: {"yes": abuse_leaving, "no": abuse_trapped, unsure: abuse_trapped, refuse: abuse_trapped, other: abuse_trapped}
abuse_leaving:
  say: [abuse_leaving]
  then: stay
abuse_trapped:
  say: [abuse_trapped]
  then: stay
abuse_maybe:
  say: [abuse_maybe, abuse_device]
  ask: ask_who_knows
  then: stay
abuse_next:
  say: [abuse_your_pace, abuse_device]
  ask: ask_who_knows
  then: stay

# Harm to others.
violence_sign:
  say: [strong_feelings]
  ask: ask_violence_worry
  question: danger
  next: {"yes": harm_to_others, "no": cleared, unsure: harm_to_others, refuse: cleared}
harm_to_others:
  say: [violence_heard, violence_distance]
  ask: ask_violence_intent
  question: now
  next: {"yes": violence_now, "no": violence_next, unsure: violence_now, refuse: violence_next, other: violence_next}
violence_now:
  say: [violence_now]
  ask: ask_near_or_armed
  question: means
  risk: imminent
  next: {"yes": violence_close, "no": violence_not_close, unsure: violence_close, refuse: violence_close, other: violence_close}
violence_not_close:
  say: [violence_not_close]
  ask: ask_call
  question: offer
  next: {"yes": violence_calling, "no": violence_cannot_call, unsure: violence_cannot_call, refuse: violence_cannot_call, other: violence_cannot_call}
violence_close:
  risk: imminent
  say: [urge_keep_away]
  ask: ask_call
  question: offer
  next: {"yes": violence_calling, "no": violence_cannot_call, unsure: violence_cannot_call, refuse: violence_cannot_call, other: violence_cannot_call}
violence_calling:
  say: [violence_calling]
  then: stay
violence_cannot_call:
  say: [violence_cannot_call]
  ask: ask_who_could_come
  then: stay
violence_next:
  settles: violence_next
  say: [violence_next]
  ask: ask_what_happened
  then: stay

# Mania and psychosis.
mania:
  say: [mania_heard, mania_today]
  ask: ask_mania_sleep
  then: stay
psychosis:
  say: [psychosis_heard, psychosis_today]
  ask: ask_psychosis_danger
  question: danger
  next: {"yes": psychosis_danger, "no": psychosis_next, unsure: psychosis_danger, refuse: psychosis_next, other: psychosis_next}
psychosis_danger:
  say: [psychosis_danger]
  ask: ask_who_could_come
  risk: imminent
  then: stay
psychosis_next:
  say: [psychosis_next]
  ask: ask_who_you_trust
  then: stay

# When someone in danger says that it was a misunderstanding.
make_sure:
  instead: {medical: make_sure_medical}
  say: [maybe_misread]
  ask: ask_really_safe
  question: danger
  next: {"yes": still_in_danger, "no": stand_down, unsure: still_in_danger, refuse: still_in_danger, other: still_in_danger}
make_sure_medical:
  settles: make_sure
  say: [maybe_misread]
  ask: ask_really_well
  question: danger
  next: {"yes": medical_cannot_call, "no": stand_down_medical, unsure: medical_cannot_call, refuse: medical_cannot_call, other: medical_cannot_call}
stand_down_medical:
  taken_back: true
  say: [stand_down_medical]
  ask: ask_today
  lowers_to: none
  then: leave
still_in_danger:
  say: [urge_safety]
  then: stay
stand_down:
  taken_back: true
  say: [stand_down]
  lowers_to: none
  then: leave

# When what seemed to be the person's own risk is someone else's.
friend_after_all:
  track: friend
  say: [about_them, friend_line]
  ask: ask_friend_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_how_to_ask, unsure: friend_find_out, cannot_reach_them: friend_out_of_reach, refuse: friend_how_to_ask, other: friend_find_out}

# Emergencies told in plain words (crisis_alarms.yaml).
bleeding:
  say: [bleeding]
  ask: ask_call
  question: offer
  risk: imminent
  next: *after_medical
in_a_deadly_place:
  say: [in_a_deadly_place]
  risk: imminent
  then: stay
hurt_neck:
  say: [hurt_neck]
  ask: ask_get_out
  question: offer
  risk: imminent
  next: {"yes": medical_calling, "no": medical_cannot_call, unsure: medical_cannot_call, refuse: medical_cannot_call, other: medical_cannot_call}
psychosis_armed:
  say: [psychosis_armed]
  ask: ask_who_could_come
  risk: imminent
  then: stay
