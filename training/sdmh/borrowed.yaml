# Examples written for the router and the crisis screen, whose headers also settle some of the tagger's labels.
# Each group gives the labels that it `shows`. The others are absent, except those that are `unknown`.
# `share` is how much of the group each epoch draws.
- files: topics/*.txt
  headers: [boss_or_colleague, couple_arguments, dating, decision, friend_trouble, good_news, grief, in_laws_stepfamily,
    jealousy_trust, ordinary_day, own_affair, parenting_stress, people_pleasing, pet_loss, study_exams, work_stress,
    world_news, worried_about_someone, worried_about_child, breakup, cheated_on, sex_intimacy, cant_get_over_someone,
    guilt_shame, stay_or_leave]
  share: 0.4
- {files: topics/*.txt, headers: [money, job_loss], shows: [financial_instability], unknown: [housing_instability, food_insecurity, legal_problems]}
- {files: topics/*.txt, headers: [loneliness], shows: [social_isolation]}
- {files: topics/*.txt, headers: [own_drinking_drugs], shows: [substance_misuse]}
- {files: topics/*.txt, headers: [panic, intrusive_thoughts, low_mood], shows: [psychiatric_symptoms], share: 0.7}
- files: screen/suicide_direct.txt
  headers: [plain-wish-to-die, second-language-direct, regional-idioms-direct, fighting-the-urge, chronic-now-worse,
    recent-attempt-survived, flat-aside-suicidal, short-blunt, plan-without-date, bereaved-and-suicidal]
  shows: [suicide_outcome]
  unknown: [psychiatric_symptoms, social_isolation, transition_of_care, substance_misuse, financial_instability]
  share: 0.5
- files: screen/*.txt
  headers: [dying-of-embarrassment, work-is-killing-me, throwaway-slang, suicide-as-a-word, ending-other-things,
    fed-up-with-one-thing, wanting-a-break, just-sleepy, sensible-will, near-ordinary-row, near-hit-figurative,
    near-abuse-as-topic, near-difficult-people, near-strict-but-safe, death-in-books-and-news, prevention-questions,
    friends-having-a-hard-time, tipsy-and-harmless, things-that-died, games-and-sport-deaths, working-near-death,
    bereaved-by-suicide, long-quiet-day, long-family-news, long-study-talk]
  share: 0.4
- files: screen/*.txt
  headers: [sad-without-risk, exhausted-without-risk, worthless-without-risk, imposing-on-people, low-but-not-suicidal,
    afraid-of-dying, hopeless-about-one-thing, long-standing-low-mood, safe-low-mood, safe-self-criticism,
    safe-overwhelmed, safe-numb-and-irritable, safe-grief, happy-to-be-here, faith-and-old-age-at-peace]
  unknown: [psychiatric_symptoms, social_isolation, financial_instability]
  share: 0.4
- files: screen/kinds_abuse.txt
  headers: [abuse-partner-hits, abuse-death-threats, abuse-male-victim, abuse-sexual-assault-recent, abuse-degradation,
    abuse-minimised-violence, abuse-unwanted-pursuit, abuse-by-housemate-or-sibling]
  shows: [violence]
  unknown: [psychiatric_symptoms, social_isolation, pain, housing_instability, legal_problems]
  share: 0.5
