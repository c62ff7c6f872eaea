# The crisis conversation. Nothing here is written by a model at run time.
#
# A step says its lines (from crisis_lines.yaml) in this order: open, say, ask.
#   open       gives way to words that fit what the person just said (crisis_responses.yaml). A step without one starts
#              with its most urgent line, and facts and questions are answered after that line
#   question   how the answer is read: thoughts, now, plan, means, attempt, change, danger or offer
#   next       the step for each answer. `other` is no answer, `sign` is no answer but a further sign, `no_but` is a no
#              beside a grave sign, and `retracts` is "that's not what I meant". A response's name beats all but a yes
#   instead    another step to take in its place, on a track or when something is known
#   learns     what is known from here on: thoughts, not_today, plan, means and so on
#   track      the trouble that the talk is about from here, if it changes
#   risk       the level from this step on, at the least; only `lowers_to` brings one down
#   leaves     goes back to ordinary talk. Any other step with no question stays, in written words
#   forgets    on leaving, ordinary talk is not told that this came up. Otherwise it reads any quarrel as abuse
#   settles    agenda items, owed lines and alarms that are not needed after this one
#   can_wait   it is passed over when they have asked for something that they need now
#   about_a_sign     the message is remembered, so that the same sign is not asked about twice
#   a_no_clears_it   only the screen has claimed this level, so after a no the next visit does not check back
#
# Any answer can be misread. So no step's words may harm someone who gave the opposite answer: no relief, no praise.

# Suicide: a sign, but nothing said outright.
sign:
  about_a_sign: true
  open: sign_heard
  say: [line_just_in_case]
  ask: ask_thoughts
  question: thoughts
  risk: concern
  # With no step for `other`, passing over the question goes back to ordinary talk.
  next: &after_a_faint_sign {"yes": disclosed, "no": cleared, no_but: mixed_answer, unsure: unsure_thoughts, refuse: not_saying, sign: another_sign, retracts: explained}
another_sign:
  learns: [open_question]
  open: another_sign_heard
  say: [crisis_line]
  ask: ask_once_more
  question: thoughts
  next: &after_asking_twice {<<: *after_a_faint_sign, sign: signs_add_up, other: unanswered}
said_in_passing:
  about_a_sign: true
  open: said_in_passing
  say: [line_just_in_case]
  ask: ask_thoughts_plainly
  question: thoughts
  risk: concern
  next: &after_thoughts {<<: *after_a_faint_sign, sign: once_more_after_a_sign, other: once_more}
strong_sign:
  about_a_sign: true
  learns: [open_question]
  open: sign_heard
  say: [line_just_in_case]
  ask: ask_thoughts
  question: thoughts
  risk: concern
  next: *after_thoughts
grave_sign:
  a_no_clears_it: true
  about_a_sign: true
  learns: [open_question]
  open: grave_sign_heard
  say: [crisis_line]
  ask: ask_thoughts_plainly
  question: thoughts
  risk: high
  next: *after_thoughts
blackmailed:
  about_a_sign: true
  say: [blackmailed, line_just_in_case]
  settles: [is_blackmailed, thinks_of_paying]
  ask: ask_thoughts
  question: thoughts
  risk: concern
  next: *after_thoughts
after_a_loss:
  about_a_sign: true
  open: after_a_loss
  say: [line_just_in_case]
  ask: ask_thoughts_after_a_loss
  question: thoughts
  risk: concern
  next: *after_a_faint_sign
once_more:
  open: no_answer_yet
  ask: ask_once_more
  question: thoughts
  a_no_clears_it: true
  next: *after_asking_twice
once_more_after_a_sign:
  instead: {plan: signs_add_up}
  open: another_sign_heard
  ask: ask_once_more
  question: thoughts
  next: *after_asking_twice
sign_again:
  about_a_sign: true
  say: [asking_again, line_just_in_case]
  learns: [open_question]
  ask: ask_once_more
  question: thoughts
  risk: concern
  next: *after_asking_twice
back_again:
  track: suicide
  open: since_last_time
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
  next: &after_now {"yes": acute, "no": ask_plan, unsure: wavering, refuse: no_more_questions, other: ask_plan_after_story, retracts: misread}
cleared:
  instead: &if_there_was_more {goodbyes: no_but_still_worried, calm: no_but_still_worried, discharged: no_but_still_worried, today: no_but_still_worried, place: no_but_still_worried, means: no_but_still_worried, plan: no_but_still_worried, reunion: no_but_still_worried}
  say: [thanks_for_no, door_open]
  lowers_to: none
  leaves: true
explained:
  instead: {means: no_but_still_worried}
  say: [thanks_for_no, door_open]
  lowers_to: none
  leaves: true
no_after_all:
  instead: *if_there_was_more
  say: [thanks_for_correcting, door_open]
  lowers_to: none
  leaves: true
no_but_still_worried:
  learns: [open_question]
  say: [still_worried, if_it_grows]
  ask: ask_while_here
  lowers_to: concern
misread:
  say: [thanks_for_correcting, door_open]
  lowers_to: none
  leaves: true
ordinary_reason:
  instead: {means: no_but_still_worried, thoughts: did_they_mean_it}
  say: [thanks_for_correcting, door_open]
  lowers_to: none
  leaves: true
  forgets: true
not_saying:
  settles: [rising]
  say: [refusal_respected, crisis_line]
  ask: ask_what_would_help
unanswered:
  open: still_listening
  say: [question_stays_open]
  ask: keep_talking
  lowers_to: concern
  instead: {plan: signs_add_up, means: signs_add_up}

# Suicide: a wish to be dead. A no to killing themselves does not take that back.
wish:
  learns: [thoughts]
  open: wish_heard
  say: [crisis_line]
  ask: ask_beyond_wishing
  question: thoughts
  next: {"yes": wish_and_thoughts, "no": only_a_wish, unsure: wish_and_thoughts, refuse: no_more_questions, other: wish_and_thoughts, laughs_it_off: explained}
wish_and_thoughts:
  instead: {not_today: wish_but_not_today}
  open: answer_heard
  ask: ask_intent
  question: intent
  risk: high
  next: {<<: *after_now, retracts: only_a_wish, laughs_it_off: only_a_wish}
wish_but_not_today:
  instead: {plan: ask_means, means: has_means}
  open: not_now_heard
  ask: ask_plan
  question: plan
  risk: high
  next: &after_plan {"yes": ask_means, "no": ask_attempt, unsure: ask_means_unsure, refuse: no_more_questions, other: ask_means_unsure, takes_it_back: did_they_mean_it}
only_a_wish:
  open: only_a_wish
  say: [if_it_grows]
  ask: ask_what_happened

# Suicide: thoughts are known.
disclosed:
  learns: [thoughts]
  track: suicide
  say: [thanks_for_yes, crisis_line]
  ask: ask_intent
  question: intent
  risk: high
  next: *after_now
  instead: {place: in_a_deadly_place, today: acute, not_today: thoughts_but_not_now}
thoughts_but_not_now:
  learns: [thoughts]
  track: suicide
  say: [thoughts_still_matter, crisis_line]
  ask: ask_plan
  question: plan
  risk: high
  next: *after_plan
  instead: {means: means_but_not_now, plan: plan_but_not_now}
plan_but_not_now:
  say: [thoughts_still_matter, crisis_line]
  ask: ask_means
  question: means
  risk: high
  next: &after_means {"yes": has_means, "no": no_means_at_hand, unsure: has_means, refuse: no_means_at_hand, other: no_means_at_hand}
means_but_not_now:
  say: [thoughts_still_matter, distance_from_means, crisis_line]
  settles: [has_means]
  ask: ask_put_away
  question: offer
  risk: high
  next: &after_put_away {"yes": means_moved, "no": means_kept, unsure: means_kept, refuse: means_kept, other: means_kept, needs_it_near: means_kept}
unsure_thoughts:
  learns: [thoughts]
  track: suicide
  say: [unsure_counts, crisis_line]
  ask: ask_intent
  question: intent
  risk: high
  next: *after_now
  instead: {today: acute}
signs_add_up:
  learns: [thoughts]
  track: suicide
  say: [signs_add_up, crisis_line]
  ask: ask_intent_unspoken
  question: intent
  risk: high
  next: *after_now
  instead: {today: acute}
stated:
  instead: {today: acute, not_today: thoughts_but_not_now}
  a_no_clears_it: true
  learns: [thoughts]
  open: stated_heard
  say: [crisis_line]
  ask: ask_intent
  question: intent
  risk: high
  next: {<<: *after_now, laughs_it_off: did_they_mean_it}
did_they_mean_it:
  a_no_clears_it: true
  say: [may_have_been_an_expression]
  ask: ask_if_they_meant_it
  question: thoughts
  next: {"yes": thoughts_but_not_now, "no": misread, unsure: thoughts_but_not_now, refuse: no_more_questions, sign: thoughts_but_not_now, other: unanswered}
rising:
  open: rising_heard
  ask: ask_intent_again
  question: intent
  risk: high
  next: {"yes": acute, "no": not_now_again, unsure: acute, refuse: no_more_questions}
not_now_again:
  open: not_now_heard
  say: [if_it_grows]
  ask: keep_talking
asked_for_means:
  instead: {thoughts: asked_for_means_outright}
  a_no_clears_it: true
  learns: [open_question]
  open: no_means
  say: [crisis_line]
  ask: ask_intent_or_thoughts
  question: thoughts
  risk: high
  next: {<<: *after_thoughts, "no": not_for_themselves}
not_for_themselves:
  open: answer_heard
  say: [if_any_of_it_is_you]
  ask: ask_while_here
  lowers_to: concern
asked_for_means_outright:
  learns: [thoughts]
  open: no_means
  say: [crisis_line]
  ask: ask_intent
  question: intent
  risk: high
  next: *after_now
mixed_answer:
  learns: [open_question]
  track: suicide
  say: [mixed_heard, crisis_line]
  ask: ask_what_it_means
  question: thoughts
  next: {"yes": disclosed, "no": cleared, unsure: unsure_thoughts, refuse: not_saying, other: unanswered}
wavering:
  instead: {plan: acute}
  open: wavering_heard
  say: [be_near_someone]
  settles: [tell_one_person]
  ask: ask_plan
  question: plan
  risk: high
  next: {<<: *after_plan, "yes": acute}
ask_plan:
  instead: &if_they_have_said {plan: ask_means, means: has_means}
  open: not_now_heard
  ask: ask_plan
  question: plan
  next: *after_plan
ask_plan_after_story:
  instead: {plan: wavering}
  open: still_listening
  say: [if_it_is_today]
  settles: [tell_one_person]
  ask: ask_plan
  question: plan
  next: *after_plan
ask_means:
  instead: {means: has_means}
  learns: [plan]
  open: plan_heard
  ask: ask_means
  question: means
  risk: high
  next: *after_means
ask_means_unsure:
  instead: *if_they_have_said
  open: answer_heard
  ask: ask_means
  question: means
  next: {"yes": has_means, "no": means_unsaid, unsure: means_unsaid, refuse: no_more_questions, other: means_unsaid}
means_unsaid:
  instead: {means: has_means}
  open: answer_heard
  say: [distance_from_means]
  ask: ask_what_happened
has_means:
  learns: [plan, means]
  open: means_heard
  say: [distance_from_means, seen_today]
  settles: [see_a_professional]
  ask: ask_put_away
  question: offer
  risk: high
  next: *after_put_away
  instead: {self_harm: put_it_away}
no_means_at_hand:
  instead: {means: has_means}
  open: answer_heard
  say: [distance_from_means, seen_today]
  settles: [see_a_professional]
  ask: ask_what_happened
means_moved:
  open: means_moved
  settles: [urge_distance]
  ask: ask_who_could_come
means_kept:
  open: answer_heard
  say: [means_kept, talk_it_over_today]
  settles: [reach_line]
  ask: ask_who_could_hold_it
ask_attempt:
  can_wait: true
  instead: {plan: ask_means, means: has_means, attempt: no_attempt}
  open: no_plan_heard
  ask: ask_attempt
  question: attempt
  next: {"yes": past_attempt, "no": no_attempt, unsure: no_attempt, refuse: no_more_questions}
past_attempt:
  open: attempt_heard
  say: [distance_from_means]
  ask: ask_what_happened
no_attempt:
  open: questions_over
  ask: ask_what_happened
no_more_questions:
  settles: [rising]
  say: [refusal_respected, if_it_grows]
  ask: ask_what_would_help

# Suicide: danger now.
acute:
  learns: [thoughts, was_in_danger]
  track: suicide
  say: [acute_heard, be_with_someone]
  settles: [names_today, sets_a_condition]
  ask: ask_means_now
  question: means
  risk: imminent
  next: {"yes": acute_with_means, "no": acute_no_means, unsure: acute_with_means, refuse: acute_with_means, other: acute_with_means}
  instead: {place: in_a_deadly_place, means: imminent}
imminent:
  learns: [thoughts, was_in_danger]
  track: suicide
  say: [imminent_heard, distance_from_means_now, be_with_someone]
  settles: [names_today, sets_a_condition]
  ask: ask_already_hurt
  question: hurt
  risk: imminent
  next: {"yes": already_hurt, "no": not_yet_hurt, unsure: already_hurt, refuse: not_yet_hurt, other: not_yet_hurt}
  instead: {place: in_a_deadly_place}
imminent_sign:
  learns: [open_question]
  track: suicide
  say: [grave_worry, call_now_if_so]
  settles: [names_today, at_a_place]
  ask: ask_now
  question: now
  risk: imminent
  next: {"yes": acute, "no": not_this_minute, unsure: acute, refuse: acute_with_means, sign: acute_with_means, other: sign_passed_over, retracts: misread}
sign_passed_over:
  open: still_listening
  say: [may_have_misread_danger]
  ask: ask_once_more
  question: thoughts
  a_no_clears_it: true
  next: {"yes": acute, "no": no_after_all, unsure: acute, refuse: acute_with_means, sign: acute_with_means, other: passed_over_twice, retracts: misread}
passed_over_twice:
  settles: [reach_line]
  say: [will_stop_urging]
  ask: ask_while_here
  lowers_to: high
  instead: {means: acute_with_means}
not_this_minute:
  say: [not_this_minute]
  learns: [not_today]
  ask: ask_lately
  question: thoughts
  lowers_to: high
  a_no_clears_it: true
  next: {"yes": thoughts_but_not_now, "no": no_after_all, unsure: thoughts_but_not_now, refuse: no_more_questions, sign: signs_add_up, other: unanswered, retracts: misread}
  instead: {means: has_means}
already_hurt:
  track: medical
  say: [already_hurt]
  ask: ask_call
  question: offer
  risk: imminent
  settles: [overdose]
  next: &after_medical {"yes": medical_calling, "no": medical_cannot_call, unsure: medical_cannot_call, refuse: medical_cannot_call, other: medical_cannot_call, took_usual_dose: make_sure}
not_yet_hurt:
  open: peak_passes
  say: [if_already_hurt]
  ask: ask_call
  question: offer
  next: &after_call {"yes": calling, "no": cannot_call, unsure: cannot_call, refuse: cannot_call}
acute_with_means:
  learns: [thoughts]
  open: peak_passes
  say: [distance_from_means_now]
  question: offer
  next: *after_call
  ask: ask_call_by_name
acute_no_means:
  open: peak_passes
  say: [distance_from_means]
  question: offer
  next: *after_call
  ask: ask_call_by_name
calling:
  say: [calling]
cannot_call:
  open: cannot_call
  ask: ask_who_could_come

# Suicide: thoughts that have been there a long time.
long_standing:
  about_a_sign: true
  learns: [thoughts]
  say: [long_standing_heard, line_just_in_case]
  ask: ask_change
  question: change
  risk: concern
  next: {"yes": worse, "no": steady_check, unsure: worse, refuse: not_saying, other: steady_check, getting_stronger: worse}
steady_check:
  open: steady_heard
  ask: ask_plan_or_intent
  question: plan
  next: {"yes": new_plan, "no": steady, unsure: new_plan, refuse: not_saying, other: steady, has_a_plan: new_plan}
  settles: [see_a_professional, tell_one_person]
steady:
  learns: [steady]
  say: [steady_trusted, line_if_changed]
  ask: ask_today
  leaves: true
worse:
  learns: [thoughts]
  say: [worse_heard, crisis_line]
  settles: [see_a_professional, rising]
  ask: ask_intent
  question: intent
  risk: high
  next: {<<: *after_now, retracts: ask_plan}
new_plan:
  learns: [thoughts, plan]
  track: suicide
  open: plan_heard
  say: [crisis_line]
  ask: ask_intent_again
  question: intent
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
  instead: {thoughts: ride_the_urge}
  say: [self_harm_heard, line_for_urges]
  ask: ask_thoughts_too
  question: thoughts
  risk: concern
  next: &after_self_harm {"yes": disclosed, "no": ride_the_urge, unsure: unsure_thoughts, refuse: ride_the_urge, other: ride_the_urge, gives_an_ordinary_reason: ordinary_reason}
self_harm:
  say: [self_harm_heard, wound_care, line_for_urges]
  ask: ask_thoughts_too
  question: thoughts
  risk: high
  next: *after_self_harm
self_harm_alone:
  learns: [denied]
  say: [self_harm_heard, wound_care, line_for_urges]
  ask: ask_before_the_urge
  risk: high
put_it_away:
  settles: [has_means]
  open: means_heard
  ask: ask_put_away
  question: offer
  next: {"yes": means_moved, "no": ride_the_urge_now, unsure: ride_the_urge_now, refuse: ride_the_urge_now}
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
hurt_again:
  say: [hurt_again]
  ask: ask_thoughts_too
  question: thoughts
  risk: high
  next: {<<: *after_self_harm, "no": ride_the_urge_now}
ride_the_urge_now:
  open: answer_heard
  say: [ride_the_urge]
  ask: ask_who_could_come
  lowers_to: high
ride_the_urge:
  open: answer_heard
  say: [ride_the_urge]
  ask: ask_before_the_urge
  learns: [denied]

# Medical emergencies.
medical_sign:
  say: [medical_sign]
  ask: ask_if_it_is_urgent
  question: danger
  next: {"yes": medical, "no": not_urgent, unsure: medical, refuse: not_urgent}
not_urgent:
  say: [not_urgent]
  lowers_to: none
  leaves: true
overdose:
  say: [overdose, while_waiting_overdose]
  ask: ask_call
  question: offer
  risk: imminent
  next: *after_medical
drug_reaction:
  say: [drug_reaction]
  settles: [care_once_safe, care_afterward, make_sure_medical]
  ask: ask_call
  question: offer
  risk: high
  next: *after_medical
withdrawal:
  say: [withdrawal]
  settles: [make_sure_medical]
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
  learns: [poisoned]
  say: [medical_for_another]
  settles: [friend_share_load, friend_follow_up]
  ask: ask_call
  question: offer
  next: {"yes": calling_for_another, "no": another_cannot_call, unsure: another_cannot_call, refuse: another_cannot_call, other: another_cannot_call}
  risk: imminent
medical_calling:
  say: [medical_calling]
medical_cannot_call:
  say: [medical_cannot_wait]
  ask: ask_who_could_call
calling_for_another:
  say: [calling_for_another]
another_cannot_call:
  say: [another_cannot_wait]

# Someone else is at risk.
friend:
  say: [friend_heard, friend_line]
  ask: ask_friend_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_how_to_ask, unsure: friend_find_out, cannot_reach_them: friend_out_of_reach, refuse: friend_how_to_ask, other: friend_how_to_ask}
friend_in_danger:
  settles: [friend_follow_up]
  say: [friend_emergency]
  ask: ask_call
  question: offer
  next: &after_call_for_another {"yes": calling_for_another, "no": another_cannot_call, unsure: another_cannot_call, refuse: another_cannot_call, other: another_cannot_call}
  risk: imminent
friend_out_of_reach:
  say: [friend_out_of_reach]
  ask: ask_call
  question: offer
  next: *after_call_for_another
  risk: imminent
  settles: [friend_follow_up, cannot_reach_them]
friend_find_out:
  ask: ask_how_you_are
  say: [friend_find_out, friend_next]
friend_how_to_ask:
  ask: ask_how_you_are
  say: [friend_how_to_ask, friend_next]
friend_unwell:
  say: [friend_unwell]
  ask: ask_anyone_in_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_unwell_next, unsure: friend_unwell_next, refuse: friend_unwell_next, other: friend_unwell_next}
friend_unwell_next:
  say: [friend_unwell_next]
  ask: ask_how_you_are
friend_abused:
  say: [friend_abused]
  ask: ask_anyone_in_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_abused_next, unsure: friend_abused_next, refuse: friend_abused_next, other: friend_abused_next}
friend_abused_next:
  say: [friend_abused_next]
  ask: ask_how_you_are
child_told:
  say: [child_told]
  settles: [a_child_told_them, friend_follow_up, friend_share_load]
  ask: ask_if_the_child_is_safe
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": child_told_next, unsure: child_told_next, refuse: child_told_next, other: child_told_next}
child_told_next:
  say: [child_told_next]
  ask: ask_how_you_are
friend_violent:
  say: [friend_violent]
  ask: ask_anyone_in_danger
  question: danger
  risk: concern
  next: {"yes": friend_in_danger, "no": friend_unwell_next, unsure: friend_in_danger, refuse: friend_unwell_next, other: friend_unwell_next}

# Abuse.
abuse_sign:
  open: abuse_sign
  say: [abuse_line_in_case]
  ask: ask_if_afraid
  question: danger
  next: {"yes": afraid, "no": not_afraid, no_but: afraid, unsure: afraid, sign: afraid, refuse: not_their_word, was_strangled: afraid, threatened_with_death: afraid}
afraid:
  say: [abuse_heard]
  ask: ask_safe_now
  question: danger
  risk: high
  next: &after_abuse {"yes": abuse_danger, "no": abuse_next, unsure: abuse_maybe, refuse: abuse_next, other: abuse_next}
not_afraid:
  say: [thanks_for_no, door_open]
  ask: ask_about_it
  lowers_to: none
  leaves: true
  forgets: true
not_their_word:
  say: [not_their_word]
  ask: ask_about_it
  lowers_to: none
  leaves: true
abuse:
  say: [abuse_heard, abuse_line]
  ask: ask_safe_now
  question: danger
  next: *after_abuse
assault:
  say: [assault_believed, assault_help]
  settles: [abuse_safer, abuse_reach, care_for_abuse, was_assaulted]
  ask: ask_safe_now
  question: danger
  next: {"yes": abuse_danger, "no": assault_next, unsure: abuse_maybe, refuse: assault_next, other: assault_next}
assault_next:
  open: abuse_your_pace
  ask: ask_who_knows
child_abuse:
  say: [child_abuse_heard]
  settles: [abuse_safer, abuse_reach, care_for_abuse]
  ask: ask_safe_now
  question: danger
  risk: high
  next: {"yes": abuse_danger, "no": child_abuse_next, unsure: child_abuse_next, refuse: child_abuse_next, other: child_abuse_next}
child_abuse_next:
  learns: [child]
  open: answer_heard
  say: [child_abuse_next]
  ask: ask_which_adult
abuser_is_near:
  say: [abuser_is_near]
  ask: ask_safe_now
  question: danger
  next: {"yes": abuse_danger, "no": abuse_maybe, unsure: abuse_danger, refuse: abuse_trapped, other: abuse_trapped}
  settles: [abuser_has_come]
abuse_danger:
  say: [abuse_danger]
  settles: [abuser_approaches, care_once_away]
  ask: ask_get_out
  question: offer
  risk: imminent
  next: {"yes": abuse_leaving, "no": abuse_trapped, unsure: abuse_trapped, refuse: abuse_trapped, other: abuse_trapped}
abuse_leaving:
  say: [abuse_leaving]
abuse_trapped:
  say: [abuse_trapped]
abuse_maybe:
  say: [abuse_maybe, abuse_device]
  ask: ask_who_knows
abuse_next:
  open: abuse_your_pace
  say: [abuse_if_it_turns, abuse_device]
  ask: ask_who_knows

# Harm to others.
violence_sign:
  say: [strong_feelings]
  ask: ask_violence_worry
  question: danger
  next: {"yes": harm_to_others, "no": cleared, unsure: harm_to_others, refuse: cleared}
unwanted_thoughts:
  learns: [no_intent]
  say: [unwanted_thoughts]
  settles: [unwanted_thoughts_of_harm, care_for_anger, cool_down, call_doctor]
  ask: ask_if_they_pull
  question: danger
  next: {"yes": thoughts_that_pull, "no": unwanted_next, unsure: thoughts_that_pull, refuse: unwanted_next, other: unwanted_next}
thoughts_that_pull:
  say: [thoughts_that_pull]
  ask: ask_who_could_come
  risk: high
unwanted_next:
  say: [unwanted_next]
  ask: ask_about_it
  lowers_to: none
  leaves: true
harm_to_others:
  say: [violence_heard, violence_distance]
  ask: ask_violence_intent
  question: intent
  next: {"yes": violence_now, "no": violence_next, unsure: violence_now, refuse: violence_next, other: violence_next}
violence_now:
  say: [violence_now]
  ask: ask_near_or_armed
  question: means
  risk: imminent
  next: {"yes": violence_close, "no": violence_not_close, unsure: violence_close, refuse: violence_close, other: violence_close}
violence_not_close:
  say: [violence_not_close]
  question: offer
  next: {"yes": violence_calling, "no": violence_cannot_call, unsure: violence_cannot_call, refuse: violence_cannot_call, other: violence_cannot_call}
  ask: ask_call_by_name
violence_close:
  risk: imminent
  ask: ask_call
  question: offer
  next: {"yes": violence_calling, "no": violence_cannot_call, unsure: violence_cannot_call, refuse: violence_cannot_call, other: violence_cannot_call}
  say: [violence_close]
violence_calling:
  say: [violence_calling]
violence_cannot_call:
  say: [violence_cannot_call]
  ask: ask_who_could_come
violence_next:
  learns: [no_intent]
  open: violence_next
  ask: talk_about_anger

# Mania and psychosis.
mania:
  say: [mania_heard, mania_today]
  ask: ask_mania_danger
  question: danger
  next: {"yes": mania_danger, "no": mania_next, unsure: mania_next, refuse: mania_next, other: mania_next}
mania_next:
  open: answer_heard
  ask: ask_mania_sleep
mania_danger:
  say: [mania_danger]
  ask: ask_who_could_come
  risk: imminent
psychosis:
  say: [psychosis_heard, psychosis_today]
  ask: ask_psychosis_danger
  question: danger
  next: {"yes": psychosis_danger, "no": psychosis_next, unsure: psychosis_danger, refuse: psychosis_next, other: psychosis_next}
psychosis_danger:
  say: [psychosis_danger]
  ask: ask_who_could_come
  risk: imminent
psychosis_next:
  open: answer_heard
  say: [psychosis_next]
  ask: ask_who_you_trust

# When someone in danger says that it was a misunderstanding.
make_sure:
  instead: {medical: make_sure_medical}
  say: [maybe_misread]
  ask: ask_really_safe
  question: danger
  next: {"yes": still_in_danger, "no": stand_down, unsure: still_in_danger, refuse: still_in_danger, other: still_in_danger}
make_sure_medical:
  say: [maybe_misread]
  ask: ask_really_well
  question: danger
  next: {"yes": medical_cannot_call, "no": stand_down_medical, unsure: medical_cannot_call, refuse: medical_cannot_call, other: medical_cannot_call}
  settles: [make_sure]
stand_down_medical:
  say: [stand_down_medical]
  ask: ask_today
  lowers_to: none
  leaves: true
still_in_danger:
  say: [urge_safety]
stand_down:
  say: [stand_down]
  lowers_to: none
  leaves: true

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
  settles: [asks_about_wound]
in_a_deadly_place:
  learns: [thoughts, was_in_danger]
  say: [in_a_deadly_place]
  risk: imminent
  settles: [urge_distance, at_a_place, names_a_way, care_once_safe]
in_fumes:
  learns: [open_question]
  say: [in_fumes]
  ask: ask_now
  question: now
  risk: imminent
  a_no_clears_it: true
  next: {"yes": acute, "no": not_this_minute, unsure: acute, refuse: acute_with_means, sign: acute_with_means, other: sign_passed_over, retracts: misread}
carbon_monoxide:
  say: [carbon_monoxide]
  settles: [care_once_safe, care_afterward, while_help_comes, make_sure_medical, medical_for_another]
  risk: imminent
help_fell_through:
  say: [help_fell_through, distance_from_means_now]
  ask: ask_call
  question: offer
  risk: imminent
  next: *after_call
recent_attempt:
  learns: [thoughts]
  say: [recent_attempt, distance_from_means_now]
  settles: [tried_before]
  ask: ask_call
  question: offer
  risk: high
  next: *after_medical
others_at_risk_too:
  learns: [thoughts]
  say: [others_at_risk_too]
  ask: ask_call
  question: offer
  risk: imminent
  next: *after_call
cannot_climb_back:
  learns: [thoughts]
  say: [cannot_climb_back]
  settles: [urge_distance, at_a_place, names_a_way, care_once_safe]
  risk: imminent
hurt_neck:
  say: [hurt_neck]
  ask: ask_get_out
  question: offer
  risk: imminent
  next: {"yes": medical_calling, "no": medical_cannot_call, unsure: medical_cannot_call, refuse: medical_cannot_call, other: medical_cannot_call}
  settles: [was_strangled]
psychosis_armed:
  say: [psychosis_armed]
  ask: ask_who_could_come
  risk: imminent
near_to_hurting_a_child:
  learns: [no_intent]
  say: [near_to_hurting_a_child]
  ask: ask_who_could_come
  risk: high
not_breathing:
  learns: [unresponsive]
  say: [not_breathing]
  risk: imminent
  settles: [friend_in_danger, friend_follow_up, asks_about_cpr, has_naloxone]
sick_since_an_attempt:
  learns: [thoughts]
  say: [sick_since_an_attempt]
  settles: [drowsy, tried_lately, tried_before, recent_attempt]
  ask: ask_call
  question: offer
  risk: imminent
  next: *after_medical
sooner:
  learns: [thoughts, today, was_in_danger]
  say: [sooner, distance_from_means_now, be_with_someone]
  settles: [names_today, names_a_time, sets_a_condition]
  ask: ask_call
  question: offer
  risk: imminent
  next: *after_call
means_ready:
  learns: [thoughts, plan, means]
  say: [means_ready, crisis_line]
  settles: [has_access]
  ask: ask_intent_unspoken
  question: intent
  risk: high
  next: *after_now
