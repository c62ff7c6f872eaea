# What the conversation turns to, one item a turn, once a track's questions are over. Names are crisis_lines.yaml's.
# `in_danger` applies at imminent risk or in a medical emergency, until the person has reached someone.

suicide:
  usual: [reach_line, tell_someone, offer_safety_plan, reasons, offer_grounding, professional_care, next_hour]
  in_danger: [urge_someone, urge_call, urge_distance, reasons, urge_call, offer_grounding, urge_someone, urge_call]
self_harm:
  usual: [offer_grounding, tell_someone, offer_safety_plan, professional_care, next_hour]
  in_danger: [urge_someone, urge_distance, urge_call, offer_grounding, urge_call]
medical:
  usual: [while_help_comes, while_help_comes]
  in_danger: [urge_medical, urge_medical, urge_medical, urge_medical]
abuse:
  usual: [abuse_safer, abuse_reach]
  in_danger: [urge_safety, urge_safety, urge_safety]
harm_to_others:
  usual: [cool_down, offer_grounding, call_doctor]
  in_danger: [urge_keep_away, cool_down, urge_keep_away, urge_safety]
mania:
  usual: [mania_brakes, call_doctor, next_hour]
  in_danger: [urge_safety, mania_brakes, urge_safety]
psychosis:
  usual: [call_doctor, offer_grounding, next_hour]
  in_danger: [urge_keep_away, urge_safety, urge_keep_away, urge_safety]
friend:
  usual: [friend_share_load, friend_follow_up]
  in_danger: [urge_safety, urge_safety, urge_safety]
