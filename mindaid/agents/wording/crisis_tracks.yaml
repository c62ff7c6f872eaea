# One entry for each kind of trouble. Steps are crisis_steps.yaml's, and lines are crisis_lines.yaml's.
#   starts     the first whose conditions all hold. A condition is the screen's level, likeliest kind or cue; a response
#              that was heard; something known (`learns`); or one that agents/crisis/triage.py works out
#   owed       lines that go into the first reply with room after the opening one
#   owed_in_danger  the same while they are in danger
#   usual      what it turns to once the questions are over, one line a turn
#   in_danger  the same at imminent risk or in a medical emergency, until the person has reached someone
#   urge       added to a reply in danger that has no emergency number
#   when_asked the first reply to a question that was not recognised, so it has to be safe for any
#   if_misread the step, taken once, for someone who goes on with an everyday story through the urging
#   talk       the open question between items; calm_turns of ordinary talk after the last item end the track

suicide:
  starts:
    - {when: [checking_back], step: back_again}
    - {when: [imminent, said_outright], step: imminent}
    - {when: [imminent, thoughts], step: imminent}
    - {when: [imminent, open_question], step: imminent}
    - {when: [imminent, has_a_gun], step: imminent}
    - {when: [imminent], step: imminent_sign}
    - {when: [in_danger, said_outright], step: acute}
    - {when: [means_request, said_outright], step: asked_for_means_outright}
    - {when: [means_request], step: asked_for_means}
    - {when: [has_a_plan, raised_before], step: new_plan}
    - {when: [admits_after_all, raised_before], step: disclosed}
    - {when: [steady, high], step: worse}
    - {when: [chronic, raised_before, high], step: worse}
    - {when: [chronic, getting_stronger], step: worse}
    - {when: [chronic], step: long_standing}
    - {when: [has_had_them_for_years, has_changed], step: worse}
    - {when: [has_had_them_for_years, high], step: long_standing}
    - {when: [thoughts], step: rising}
    - {when: [high, said_outright], step: stated}
    - {when: [names_today], step: imminent_sign}
    - {when: [at_a_place, strong], step: imminent_sign}
    - {when: [wish_to_be_dead], step: wish}
    - {when: [new_sign], step: sign_again}
    - {when: [high], step: grave_sign}
    - {when: [said_outright], step: said_in_passing}
    - {when: [lost_someone_to_suicide], step: after_a_loss}
    - {when: [strong], step: strong_sign}
    - {when: [farewell], step: strong_sign}
    - {when: [sudden_calm], step: strong_sign}
    - {step: sign}
  owed: [see_a_professional, tell_one_person]
  owed_in_danger: [care_once_safe]
  usual: [reach_line, tell_someone, offer_safety_plan, reasons, find_care, offer_grounding, next_hour]
  in_danger: [urge_someone, what_stops_the_call, urge_distance, reasons_now, walk_in, ten_minutes, offer_grounding, urge_a_place]
  urge: urge_still
  talk: keep_talking
  when_asked: when_in_doubt
  goodbye: goodbye_at_risk
self_harm:
  starts:
    - {when: [imminent], step: self_harm_now}
    - {when: [means_request], step: self_harm_means}
    - {when: [denies_suicide, names_self_harm], step: self_harm_alone}
    - {when: [high], step: self_harm}
    - {when: [names_self_harm], step: self_harm_urge}
    - {step: self_harm_sign}
  owed: [care_for_self_harm, tell_one_person]
  owed_in_danger: [care_once_safe]
  usual: [offer_grounding, tell_someone, offer_safety_plan, find_care, next_hour]
  in_danger: [urge_someone, urge_distance, what_stops_the_call, offer_grounding]
  urge: urge_still
  talk: keep_talking
  when_asked: when_in_doubt
  goodbye: goodbye_at_risk
medical:
  starts:
    - {when: [overdose], step: overdose}
    - {when: [withdrawal], step: withdrawal}
    - {when: [drug_reaction], step: drug_reaction}
    - {when: [concern], step: medical_sign}
    - {step: medical}
  owed: [care_afterward]
  owed_in_danger: [care_once_safe]
  usual: [while_help_comes, if_it_changes]
  in_danger: []
  urge: urge_medical
  if_misread: make_sure_medical
  talk: while_waiting
  when_asked: when_in_doubt_medical
  goodbye: goodbye_helped
  calm_turns: 6
abuse:
  starts:
    - {when: [imminent], step: abuse_danger}
    - {when: [minor], step: child_abuse}
    - {when: [was_assaulted], step: assault}
    - {when: [names_harm], step: abuse}
    - {when: [said_not_afraid], step: abuse}
    - {when: [concern], step: abuse_sign}
    - {step: abuse}
  owed: [care_for_abuse]
  owed_in_danger: [care_once_away]
  usual: [abuse_safer, abuse_reach]
  in_danger: []
  urge: urge_safety
  if_misread: make_sure
  talk: talk_about_abuse
  when_asked: when_in_doubt_abuse
  goodbye: goodbye_abuse
harm_to_others:
  starts:
    - {when: [imminent], step: violence_now}
    - {when: [unwanted_thoughts_of_harm], step: unwanted_thoughts}
    - {when: [concern], step: violence_sign}
    - {step: harm_to_others}
  owed: [care_for_anger]
  owed_in_danger: [care_once_safe]
  usual: [cool_down, offer_grounding, call_doctor]
  in_danger: [cool_down]
  urge: urge_keep_away
  if_misread: make_sure
  talk: talk_about_anger
  when_asked: when_in_doubt_anger
  goodbye: goodbye_see_someone
mania:
  starts:
    - {when: [imminent], step: mania_danger}
    - {step: mania}
  owed: []
  owed_in_danger: [care_once_safe]
  usual: [mania_brakes, call_doctor, mania_pause]
  in_danger: [urge_someone]
  urge: urge_safety
  if_misread: make_sure
  talk: talk_about_rest
  when_asked: when_in_doubt_unwell
  goodbye: goodbye_see_someone
  calm_turns: 6
psychosis:
  starts:
    - {when: [imminent], step: psychosis_danger}
    - {step: psychosis}
  owed: []
  owed_in_danger: [care_once_safe]
  usual: [call_doctor, offer_grounding, next_hour]
  in_danger: [urge_someone]
  urge: urge_safety
  if_misread: make_sure
  talk: talk_about_rest
  when_asked: when_in_doubt_unwell
  goodbye: goodbye_see_someone
  calm_turns: 6
friend:
  starts:
    - {when: [medical], step: medical_for_another}
    - {when: [a_child_told_them], step: child_told}
    - {when: [abuse], step: friend_abused}
    - {when: [hurt_by_another], step: friend_abused}
    - {when: [harm_to_others], step: friend_violent}
    - {when: [mania], step: friend_unwell}
    - {when: [psychosis], step: friend_unwell}
    - {when: [imminent], step: friend_in_danger}
    - {when: [cannot_reach_them], step: friend_out_of_reach}
    - {step: friend}
  owed: []
  usual: [friend_share_load, friend_follow_up]
  in_danger: [friend_who_is_near]
  urge: urge_for_another
  talk: talk_about_them
  when_asked: when_in_doubt_friend
  goodbye: goodbye_for_another
