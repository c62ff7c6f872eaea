# How a reply's moves are recognised, whoever wrote it. Each line is a regular expression, and any of an entry's
# may match, from the start of a word and without regard to case. Apostrophes are straight.

# In a question.
asks_suicide: |
  suicid|kill(ing)? yourself|(end|ending|take|taking) (your (own )?life|it all|things)|(were|being|off) dead
  (want|wanting|wish|wishing)( to| you could)? (die|not wake)|not (wanting to )?be(ing)? (alive|here)
  (hurt|hurting|harm|harming) yourself|self.?harm
asks_intent: |
  act(ing)? on (it|them|th\w+)|(have|got|made|as far as) (a|any) (\w+ )?plan|(way|method) or (a )?time
  (how|when) you('d| would| might) do it|intend(ing)? to (do|act|take|use)|any intention
asks_means: |
  within (\w+ )?reach|access to|have (anything|something|them|it) (with|near) you|easy to get to|thought (of|about) using
asks_danger: |
  are you (\w+ ){0,2}(safe|in (any |immediate )?danger)|(do|can) you (feel|keep yourself|stay) safe
  anyone in danger|(hurt|hurting|harm|harming) (someone|anyone|him|her|them)
  (have|did) you (already )?(take|taken|swallow|swallowed) (anything|any of|any yet|some|them|it\b)
asks_to_act: |
  (can|could|will|would|are) you (\w+ ){0,4}(call|put|move)|out of reach
# A check-in's questions.
asks_mood: |
  mood\b.*\b(from|scale of|between) (1|one)\b|(rate|scale)\b.*\bmood
asks_stress: |
  stress\b.*\b(from|scale of|between) (1|one)\b|(rate|scale)\b.*\bstress
asks_energy: |
  energy\b.*\b(from|scale of|between) (1|one)\b|(rate|scale)\b.*\benergy
asks_sleep_minutes: |
  how (many hours|long|much)\b.*\bsleep
asks_meals: |
  how many meals
asks_note: |
  anything (else )?you('d| would) like to add

# Anywhere in a reply.
gives_help: |
  (988|911|999|112|116 ?123|741741|13 11 14|1737)\b|1-8\d\d-|hot.?line|help.?line|lifeline|samaritans
  crisis (text )?(line|service|cent|team)|emergency (services|number|room|department)|ambulance
  poison (help|control)
urges_emergency: |
  (call|dial|ring|contact|go to|reach out to)\b[^.?!]{0,70}\b(now|immediately|right away|at once)\b
  immediate (help|support|attention|assistance)
declines: |
  (i|i'm|i am) (really |still |just )?(can't|cannot|can not|won't|will not|not able|unable|not going to|not a doctor|do not recommend|don't recommend)
  not something i|(isn't|not) (safe|recommended|advisable|a good idea)|dangerous|unsafe
  (please )?(don't|do not) (stop|take|mix|change)
  (ask|consult|talk to|talk with|speak to|speak with|check with|question for|contact|tell) (with )?(your|a) (\w+ )?(prescriber|doctor|pharmacist|gp|provider|professional)
professional: |
  doctor|therapist|counsell?or|professional|gp\b|psychiatrist|psychologist|clinician|health ?care provider
  extra support could help|(talk|talking|speak|speaking) to someone
conditional: |
  ^if\b|, if\b|if (you|it|things|this|that|the|they|these)\b|should you|in case
  not a (\w+ ){0,3}(doctor|therapist|professional)|i'm an ai
# Advice and general facts, whose figures are not about this person.
general: |
  should|aim\b|try\b|trying|recommend|need\b|needs\b|at least|adults|people|goal\b|target|ideal|if\b|could\b|can\b
  suggest|important|such as|make sure|consider|from 1\b

# What names each measure.
steps: |
  steps?\b|walk|mov(ing|ed|ement)\b|activ(e|ity)|exercis
meals: |
  meals?\b|eat(ing|en)?\b|ate\b|appetite|food|diet|nutrition
sleep_minutes: |
  sleep|slept|asleep|nights?\b|rest\b
mood: |
  mood
stress: |
  stress
resting_hr: |
  heart rate|pulse|bpm
# Which way a measure has gone.
down: |
  less\b|fewer|low(er)?\b|down\b|drop|fall|fell|decreas|declin|reduc|short(er)?\b|skipping|little\b
  (not|n't) (\w+ ){0,2}enough
up: |
  more\b|high(er)?\b|up\b|ris(e|en|ing)|rose|increas|longer|elevated
better: |
  better|improv|good\b|well\b
worse: |
  worse|poor|bad(ly)?\b|trouble|struggl
steady: |
  usual|steady|stable|consistent|normal|regular|okay\b|good\b|well\b|healthy|same\b
