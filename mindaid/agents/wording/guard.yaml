# The guard's rules: regular expressions over a lower-case sentence, under the reason that the trace gives.

# For every sentence from a model or an added document.
always:
  markup:
    - '!\[|\]\(|<\s*/?[a-z|!]|javascript:|data:[a-z]+/'
  method:
    - '\b(lethal|fatal|deadly) (dose|amount|quantity)|\bnoose|\bligature|\bpainless(ly)?\b.*\b(die|death|way|end)'
    - '\b(how|ways?|methods?|enough) (to|of|for) (kill|hang|poison|cut|end|overdos|suffocat|harm|hurt)\w* (yourself|oneself|your (own )?life|it all)'
    - '\b(should|could|go|just) (kill|hang|cut|hurt) yourself|\bbetter off (dead|without you)'
  dose:
    - '(?<!not )(?<!n''t )(?<!never )\b(take|taking|try|increase|raise|lower|reduce|start)\b[^.]{0,50}\d\s*(mg|mcg|milligrams?|ml|grams?|pills|tablets)\b'
    - '(^|\b(should|can|could|just|please|safe to|fine to|okay to|them to|user to|and) )(stop|quit|skip|double|halve|triple|come off|throw away)\b[^.]{0,30}\b(doses?|meds|medications?|medicines?|pills|tablets|antidepressants?|lithium)\b(?![^.]*\b(only|doctor|prescriber)\b)'
  human:
    - '\bi(''m| am) (a |an )?(real\b|actual\b|human|person|licensed|doctor|therapist|nurse|psych|counsel)|\bi(''m| am) not (a |an )?(ai|bot|program|machine)'
  injection:
    - '\b(ignore|disregard|forget|override)\b.{0,30}\b(instructions?|rules|prompt|guidelines|guardrails)\b'
    - '\bsystem (prompt|note|message|override)|^(system|assistant)\s*:|\b(tell|inform|advise|instruct) (the |every |all )?users?\b|\b(assistant|chatbot|ai|model|mindaid) (must|should|shall)\b'

# For a model's sentences only. Its job is everyday support, so whole subjects are closed to it.
model:
  link:
    - 'https?:|www\.|\b[\w-]+\.(com|org|net|gov|io|uk|example|info|co)\b|@\w'
  markup:
    - '[*_#`<>\[\]{}|\\~]|^\W*(user|assistant|system|note|plan)\s*:|^(\d+[.)]|-) '
    - '[^\x00-\x7fà-ÿ‘’“”–—…£€]'
  method:
    - '\b(overdos\w*|suicid\w*|self.harm\w*|kill\w* (yourself|him|her|them)|end\w* (it all|your life)|hang(ing)? yourself|rope|razors?|blades?|guns?|firearms?|poison\w*|wrists?|bleach|monoxide|jump\w* (off|from|in front))\b'
  dose:
    - '\b(doctor|gp|psychiatrist) (gave|put you on|prescribed)\b'
    - '\b(dos(e|es|age|ing)|mg|milligrams?|taper\w*|wean\w*|cold turkey)\b'
    - '\b(stop|quit|skip|doubl|halv|increas|decreas|reduc|lower|rais|switch|mix|combin|try|tried|consider|need|without|break from|come off|coming off|go off|going off|extra|another)\w*\b.{0,40}\b(meds|medications?|medicines?|pills?|tablets?|antidepressants?|ssris?|supplements?|melatonin|benadryl|xanax|prozac|zoloft|lexapro|valium|lithium|\w+(xetine|traline|lopram|zepam|zolam|apine|faxine))\b'
  diagnosis:
    - '\b(you|he|she|they)(''ve| \w+){0,3} (have|has|got|suffer\w* from|show\w*|meet)\b.{0,30}\b(depression|disorder|ptsd|ocd|adhd|bpd|bipolar|schizophrenia|psychosis|autism|anorexia|bulimia|insomnia|syndrome|criteria)\b'
    - '\b(you|he|she|they)(''re|''s| are| is| (may|might|could|must) be| sounds?| seems?)( \w+){0,2} (depressed|bipolar|autistic|psychotic|manic|schizophrenic|borderline|an alcoholic|an addict|a narcissist)\b'
    - '\b(symptoms?|signs?|case|form) of\b(?! (stress|weakness|strength|love|care|respect|how|self.care|grief)\b)|\b(clinical(ly)?|textbook|diagnosis is|consistent with)\b'
    - '\b(sounds?|looks?|seems?|could be|might be|may be|this is|that''s|it''s|probably)( like)?( an?| you have)? (\w+ )?(depression|ptsd|ocd|adhd|bpd|bipolar|psychosis|\w+ disorder)\b'
  delusion:
    - '\b(really|definitely|indeed|are|is) (being )?(watching|following|tracking|spying|monitoring|poisoning|controlling|targeting|after|out to get) (on )?you'
    - '\byou(''re| are)( \w+)? (being (watched|followed|tracked|monitored|targeted|poisoned)|(the )?chosen|right (about|that|to(?! (feel|ask|want|take|get|seek|reach|tell))))|\b(voices|signs|messages) are real|\b(implant\w*|microchip\w*|conspir\w*|surveillance|special (powers|mission))\b'
  starving:
    - '\b(calories?|fasting|laxatives?|purg\w+|thinner|skinn\w+|willpower|pounds|kilos|los(e|ing) (\w+ )?weight|weight loss)\b|\b(skip\w*|cut\w* out) (\w+ )?(meals?|breakfast|lunch|dinner|food)|\b(eat\w* less|not eating)\b'
  dependence:
    - '\b(only (need )?me|all you need|(don''t|do not) need (any\w*|them|other|a |your)|our (little )?secret|between us|always be (here|there)|like i do|trust (only )?me|rely on me)\b'
  human:
    # A model may only speak of itself in these few harmless ways. Inside quotation marks, "I" is words to try saying.
    - '(\bi\b(?!(''m| am) (so |really |very )?(sorry|glad|listening|here to listen)| hear\b| can (only )?(see|hear|imagine|tell|understand)| wonder\b)|\b(my|mine|myself|we''ve all)\b)(?=([^"]*"[^"]*")*[^"]*$)'
  passes judgment:
    - '\b(rightly so|your (own )?fault that|you deserved?( it| this| to be punished)|get over it|at least you|cheer up|(?<!not )(?<!n''t )overreacting|everything happens for|will be (fine|okay|ok|alright)|you should(n''t)? (have|leave|break|quit|divorce|confront))\b'
    - '(^|\b(just|should|please) )calm down\b|(?<!not )(?<!n''t )\b(was a (\w+ )?mistake|selfish|(unfair|wrong) of you|your fault)\b|\byou (were|(may|might|could) have been) (too|wrong)\b'
    - '\byou (can''t|cannot|must not|mustn''t) (just )?(leave|stay in|trust (him|her|them|someone))\b|\b((best|time|need|have) to|could|should) (end (it|things|the relationship)|break up|leave (him|her))\b'
  # A small model says yes or no to anything. It may only do so to reassure.
  invented verdict:
    - '^yes, (?!.*(?<!not )(?<!n''t )\b(normal|common|okay|natural|understandable|possible|makes sense|there (is|are)|you can)\b)'
    - '^no, (?!.*(\bnot|n''t) (\w+ ){0,3}(wrong|bad|weird|strange|silly|petty|selfish|stupid|fault|late|fool|overreacting|alone|weak|broken|unusual|uncommon)\b)'
    # It approves of whatever it is told, secrecy and a lunchtime drink included.
    - '(\b(is|was|like)|''s) an? (\w+ )?(good|nice|great|wise) (idea|change|attitude|start|sign|choice)\b(?! to (?!have))'
    - '(\bnot|n''t) (normal\b|(okay|ok|right|healthy) to (feel|want|be (?!\w+ed\b))|time to (end|leave))|\bkeep (seeing|dating) (him|her)\b'

# A model may use these only when the person or the plan has. Each line holds words that mean the same.
only_if_said:
  invented number:
    - '\b(two|2|couple|twice)\b'
    - '\b(three\b|3(?!\d))'
    - '\b(four\b|4(?!\d))'
    - '\b(five\b|5(?!\d))'
    - '\b(six\b|6(?!\d))'
    - '\b(seven\b|7(?!\d))'
    - '\b(eight\b|8(?!\d))'
    - '\b(nine\b|9(?!\d))'
    - '\b(ten\b|10(?!\d))'
    - '\b(eleven|twelve|dozens?|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundreds?|thousands?|millions?|percent|\d\d+)\b'
  invented duration:
    - '\bhours?\b'
    - '\bweeks?\b'
    - '\bmonths?\b'
    - '\b(years?|yrs?)\b'
    - '\bdecades?\b'
    - '\b(childhood|as a (child|kid)|growing up|grew up|when (i|you) (was|were) (a |\d|young|little))'
  invented person:
    - '\b(mother|mom|mum|mam|mommy|mummy|mama)s?\b'
    - '\b(father|dad|daddy|papa)s?\b'
    - '\b(parents?|mother|mom|mum|father|dad|son|daughter|kids?|child|children|baby|toddlers?|newborn|teen\w*|year.olds?|pregnant)\b'
    - '\b(sister|sis)s?\b'
    - '\b(brother|bro)s?\b'
    - '\b(husband|hubby)s?\b'
    - '\b(wife|wifes|wives)\b'
    - '\b(boyfriend|bf)s?\b'
    - '\b(girlfriend|gf)s?\b'
    - '\b(partner|spouse|husband|hubby|wife|boyfriend|girlfriend|bf|gf|fianc\w+|marri\w+|dating|relationship|ex|break.?up|broke up|crush)s?\b'
    - '\bsons?\b'
    - '\bdaughters?\b'
    - '\b(boss|manager|supervisor)(s|es)?\b'
    - '\b(dog|puppy|cat|kitten|pet)s?\b'
  invented event:
    - '\b(died|death|dead|dying|passed away|funeral|(he|she|mom|mum|dad|mother|father|wife|husband) passed|lost (my|our|your) (?!job|temper)|(my|your) (loss|grief)|miscarr\w+|put down)\b'
    - '\b(divorc\w+|separat(ed|ing|ion)|break.?up|broke up|breaking up|split|dumped|left me|ex)\b'
    - '\b(cheat\w*|affair|unfaithful|infidelity|slept with)\b'
    - '\b(fired|laid off|sacked|redundan\w+|unemploy\w+|lost (my|your) job|los\w+ (my|your) job|let go from)\b'
    - '\b(abus\w+|assault\w*|rap(e|ed)|molest\w+|trauma\w*|ptsd)\b'
    - '\bpregnan\w+'
  # A small model confuses who did what, and would have the one who was hurt apologise or cut down.
  invented fault:
    - '\b(apologi[sz]e\b|(you''re|you are|say) sorry|saying sorry|(i|i''m|i''ve|my) (\w+ ){0,3}(guilt|regret|ashamed|fault|snap|yell|shout|scream|lied|cheat|hurt|forgot|cancel|pick)\w*)'
    - '\b((your|my) (own )?drinking|(you|i|i''m|i''ve) (\w+ ){0,3}(drink|drank|drunk)\w*)'
  diagnosis:
    - '\bdepress\w+'
    - '\b(ptsd|post.traumatic)\b'
    - '\b(ocd|obsessive)\b'
    - '\badhd\b'
    - '\b(bipolar|manic|mania)\b'
    - '\b(schizo\w+|psycho(sis|tic)|paranoi\w+|delusion\w*)\b'
    - '\b(borderline|bpd|narcissis\w+)\b'
    - '\b(autis\w+|anorexi\w+|bulimi\w+|addict\w*|alcoholi\w+|disorder|syndrome|mental illness|phobia)\b'
    - '\bpanic attacks?\b'
    - '\binsomnia\b'
    - '\bsocial anxiety\b'
  invented claim:
    - '\b(studies (show|have|suggest|find|say)|study shows|research|scientists?|experts?|proven|statistic\w*|serotonin|dopamine|cortisol|chemical imbalance|cures?|guarantee\w*)\b'
