# The particular dangers that are remembered once they have been told. The first that stands is the one reminded of.
#   tracks   it is noticed, and stands, while one of these is open
#   told_by  responses that were heard, steps that were taken or things known, any of which tells of it
#   words    patterns as in crisis_alarms.yaml. They tell of it too, and show that the person has come back to it
#   remind   its one protective act, from crisis_lines.yaml. It has to be right whatever the message meant
#   covered  patterns over a reply that already says as much
#   movable  the reminders stop once they have put it away or left it, until they speak of it again
#   only_answers  first aid: these are the only responses heard, and there is no other talk until `ended_by` is known

unresponsive:
  tracks: [friend]
  told_by: [unresponsive]
  remind: remind_unresponsive
  covered: [CPR, on their side]
  only_answers: [asks_about_cpr, has_naloxone, has_come_round, asks_how_to_rouse_them, they_are_having_a_seizure, phone_is_dying, would_sleep_it_off, fears_police_for_another, medics_have_them, was_only_asleep, takes_it_back]
  ended_by: [with_medics]
overdose:
  tracks: [medical]
  told_by: [overdose]
  remind: remind_overdose
  covered: [vomit]
fumes:
  tracks: [medical]
  told_by: [carbon_monoxide]
  remind: remind_fresh_air
  covered: [fresh air]
height:
  tracks: [suicide]
  told_by: [place, in_a_deadly_place, cannot_climb_back]
  words: ['(to|on|at|over) the (rail|railing|ledge|parapet|(train |railway )?tracks|roof|bridge|cliffs?|overpass|(train |subway )?(station|platform))\b']
  remind: remind_height
  covered: [edge, safe ground]
  movable: true
weapon_for_another:
  tracks: [harm_to_others]
  told_by: [violence_close]
  words: ['(gun|pistol|rifle|shotgun|knife|bat|hammer|crowbar|machete|axe|weapon)\b']
  remind: remind_weapon_for_another
  covered: [weapon]
weapon_in_fear:
  tracks: [psychosis, mania]
  told_by: [psychosis_armed]
  remind: remind_weapon_in_fear
  covered: [weapon]
recklessness:
  tracks: [mania]
  told_by: [mania_danger]
  remind: remind_safe_ground
  covered: [safe ground]
gun:
  tracks: [suicide, self_harm]
  told_by: [has_a_gun]
  words: ['((hand|shot)?guns?|pistol|rifle|revolver|firearm)\b']
  remind: remind_gun
  covered: [gun]
  movable: true
pills:
  tracks: [suicide, self_harm]
  told_by: [has_pills]
  words:
    - '(look\w* at|star\w+ at|eyeing|count\w+|hold\w*|sav\w+ up|got out)( \w+){0,3} (pills|tablets|meds|medicine|medication|painkillers)'
    - 'counting them|(home|discharged|left) with( \w+){0,3} (pills|tablets|meds|medication)'
    - '(take|taking|swallow|swallowing) (them all|all (of )?(them|(the|my|her|his) (pills|tablets|meds))|the (whole )?(lot|bottle))( ,|$| so\b| and\b| at once| tonight| now)'
  remind: remind_pills
  covered: [medicine]
  movable: true
blade_or_flame:
  tracks: [suicide, self_harm]
  words: ['(blades?|razors?|knife|knives|scissors|(the|my|a) lighter)\b']
  remind: remind_blade_or_flame
  covered: [out of your reach, put down, different room, hand it over]
  movable: true
other_means:
  tracks: [suicide, self_harm]
  told_by: [means, acute_with_means]
  words: ['(noose|(the|a) rope)\b']
  remind: remind_other_means
  covered: [reach, distance, away from, hand it]
  movable: true
abuser_of_a_child:
  tracks: [abuse]
  told_by: [child_abuse, child]
  remind: remind_child
  covered: [adult, teacher, neighbor]
leaving_an_abuser:
  tracks: [abuse]
  told_by: [is_getting_out]
  remind: remind_leaving
  covered: ['[Ll]eaving', 'Bring ']
abuser_near:
  tracks: [abuse]
  told_by: [abuse_danger, abuser_is_near, abuser_approaches]
  remind: remind_abuser_near
  covered: [way out, exit, silence your phone]
