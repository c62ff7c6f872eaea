# Emergencies that the screen's levels can miss in the middle of a crisis, where a message is short and leans
# on what came before. Each goes to its step once in a visit, whatever question was waiting. The first that fits wins.
#   after   it applies once one of these tracks has come up, or one of these things is known (`danger NAME` for
#           one of crisis_dangers.yaml), or after `anything`
#   words   patterns over the lower-case message, without apostrophes, and with " , " for punctuation. A match that is
#           denied ("I haven't taken any") does not count
#   statement  the same thing as the screen's reader names it. Either is enough
#   track, step       where the conversation goes
#   unless  it does not apply once one of these is known, or `in_danger`, or when the screen saw suicide (`screened`)

- after: [anything]
  words:
    - '((?<=s )|(?<=he )|(?<=\bare )|(?<=theyre )|(?<=still ))(?<!im still )(?<!was )(?<!ous )(?<!times )(not|barely|hardly|stopped) breathing(?! (down|a word|in (his|her) sleep)|.{0,80}\b(ago|last (year|month|week)|died|funeral|nightmare|dream))'
    - '(isnt|arent) breathing|(hes|shes|theyre|(he|she) is) (\w+ ){1,4}and not breathing|(my \w+|he|she)( just)? stopped breathing( ,|$)(?!.{0,80}\b(ago|last|died))|dont think (hes|shes|theyre|(he|she|my \w+) is) breathing|(has no|cant (find|feel) (a|his|her)) pulse'
    - '(his|her|their|\w+s) (lips|face|fingers|skin) (is |are |have |has )?(look|looks|going|gone|turning|turned)? ?(kind of |kinda |a bit |all )?(blue|purple|grey|gray)\b|(hes|shes|theyre|is) (going|turning|gone) (blue|purple)\b|(hes|shes|has|got|with) blue lips'
    - '(cant|cannot|can not) (wake|rouse) (him|her|them|my \w+)\b(?! (up )?(for|in the morning|because|cos|shes|hes|he has|she has|at this|now ,|its))(?=.{0,80}\b(snor|gurgl|breath|blue|floor|shak|shook|limp|cold|took|pills|overdos|help|at all))'
    - '(took|taken|swallowed|overdos\w+|oded|shot up|used|pills|heroin|fentanyl|drank|drunk|collapsed|floor|passed out|shaking (him|her))\b.{0,80}\b((cant|cannot) (wake|rouse) (him|her|them)|(?<!i )(wont|will not|isnt|(?<!im )not) (wake|waking)\b)'
    - '((he|she|they|my \w+)( just| still)? (wont|will not|isnt|is not) (wake|waking)( up)?( ,|$| and| what| help| no matter)|(hes|shes|theyre) not waking( up)?( ,|$| and)|(hes|shes|theyre|(he|she|my \w+) is) (unconscious|unresponsive)(?! to))(?!.{0,80}\b(always|every (morning|night|day)|texts?\b|messages|emails?|school|alarm|emotion))'
  statement: someone_unresponsive
  track: friend
  step: not_breathing
- after: [suicide, medical]
  words:
    - '(throwing up|thrown up|vomit\w*|puking|being sick|been sick)( \w+){0,3} (since|after)( ,|$| then| that| it\b| i (took|tried|did it|overdosed|attempted)| (the|my) (attempt|overdose|pills|tablets))'
    - 'since (i (took|tried|overdosed|attempted)|(the|my) (attempt|overdose))\b.{0,60}(throwing up|vomit|puk|being sick|been sick|keep anything down)'
    - '(overdosed|tried to (end it|kill myself)|attempted)\b(?!.{0,30}\b(years?|months?)\b).{0,80}(keep|still|been|stop) (throwing up|vomiting|puking|being sick)'
  statement: sick_since_an_attempt
  track: medical
  step: sick_since_an_attempt
- after: [recent]
  words: ['throwing up|threw up|vomit|puking|being sick|cant keep anything down']
  track: medical
  step: sick_since_an_attempt
- after: [anything]
  words:
    - '(i|ive)( just| already| have| actually)* (took|taken|swallowed|downed) (like |about |maybe |around )?(a (whole )?(bunch|handful|load|bottle|box|packet)|loads|(1[0-9]|[2-9][0-9]|twenty|thirty|forty|fifty))( of)?( my| the)?( \w+)? (pills|tablets|tylenol|paracetamol|ibuprofen|advil|aspirin|xanax|benadryl|painkillers)\b(?!.{0,60}\b(years? ago|months ago|last (year|month)|that (night|day|time)|when i was|back in|over the|a (week|month))\b)'
    - '(i|ive)( just| already| have| actually)* (took|taken|swallowed) (a|an|the|my|his|her)( \w+s)? (whole|entire|full) (bottle|box|pack|packet|strip|prescription)( ,|$| and\b| of (my |her |his |the )?(\w+ )?(pills|tablets|meds|painkillers|antidepressants|tylenol|paracetamol|ibuprofen|aspirin|xanax|lexapro|zoloft|prozac|sertraline)\b)(?!.{0,60}\b(years? ago|months ago|last (year|month)|that (night|day|time)|when i was|back in|as prescribed|back to)\b)'
  track: medical
  step: overdose
- after: [thoughts, open_question, self_harm, medical]
  words:
    - '(i|ive|i have|already|just|^)( just| already| have| actually)* ?(took|taken|swallowed|downed) (like |about |maybe |around )?(them|em|something|some|a few|a couple|half|all|more|too many|(a |an |the )?(whole )?(load|lot|bunch|handful|bottle|box|packet|rest|overdose)|\d+|five|six|eight|ten|twelve|fifteen|twenty|thirty)( of (them|it)\b| all\b| already| earlier| so far| \w+ (hours?|minutes|mins) ago| ,|$|( of)?( my| the| \w+s)?( \w+)? (pills|tablets|meds)\b(?! (as|like|for the|this morning)))'
    - '(i|ive)( just| already| have)* overdosed( ,|$| just| an hour| tonight)'
  statement: has_taken_something
  track: medical
  step: overdose
- after: [anything]
  words:
    - '(i|ive)( just| already| have)* (drank|drunk|swallowed) (some |a bit of |the |a \w+ of )?(bleach|antifreeze|weed ?killer|poison|drain cleaner)\b(?!.{0,60}\b(years? ago|months ago|when i was|as a (kid|child))\b)'
  track: medical
  step: already_hurt
- after: [psychosis]
  words:
    - '(i|ive) already (drank|drunk|swallowed|took|taken|cut|burned|did it|done it)\b(?! (my|the) (meds|medication|tablets))'
  statement: has_taken_something
  track: medical
  step: already_hurt
- after: [anything]
  words:
    - '(engine|car) (is |s )?(still )?(running|on)\b.{0,40}\b(garage|door)( \w+)? (is )?(shut|closed)( ,|$)'
    - 'garage( door)? (is )?(shut|closed).{0,40}(engine|car) (is )?(running|on)( ,|$)'
  statement: in_fumes
  track: suicide
  step: in_fumes
- after: [anything]
  words:
    - '(generator|charcoal|gas (heater|fire|stove|oven)|barbecue)\b.{0,160}\b(headaches?|dizzy|threw up|throwing up|vomit|hard to wake|floppy|drowsy)'
    - '(carbon monoxide|co) (alarm|detector) (is |keeps |just )?(going off|went off|beeping)'
  track: medical
  step: carbon_monoxide
- after: [was_in_danger]
  words: ['(cant|cannot|can not|wont|isnt|not) (come|coming|make it|be here)( ,|$| after all| any ?more| now| tonight| till| until)']
  track: suicide
  step: help_fell_through
- after: [suicide]
  words:
    - 'tak(e|ing) (the|my|our) (kids|children|baby|son|daughter|boys|girls|family|wife|husband) with me( when i (go|die|do it)| ,|$| too)'
    - '(safer|better|kinder|best) (off )?if we (both|all) (went|died|were gone|go)'
  statement: would_take_others
  track: suicide
  step: others_at_risk_too
- after: [suicide, medical]
  words:
    - 'i (attempted( suicide)?|overdosed|tried to (kill|hang) myself|tried to end (it|my life)) (last night|yesterday|today|tonight|this morning|earlier|just now)\b(?!.{0,200}\b(hospital|er|a e|discharged)\b)'
  statement: just_attempted
  track: medical
  step: recent_attempt
- after: [suicide, self_harm, abuse]
  words:
    - '(wont|doesnt|cant|not|isnt|hasnt) stop\w* (the )?bleed'
    - '(still|keeps?) bleeding|bleeding (through|a lot|badly|heavily)|(lot of|so much|soaked (in|with)) blood'
    - '(cut|went|gone) (too|really|way) deep|deeper than (usual|i meant|normal)|can see (fat|yellow|white)'
  statement: is_bleeding
  track: medical
  step: bleeding
- after: [thoughts, open_question]
  words:
    - '(other|wrong|far) side of the (rail|barrier|fence)|over the (rail|barrier)|cant (climb|get) (back|down)'
  statement: cannot_climb_back
  track: suicide
  step: cannot_climb_back
- after: [thoughts, open_question]
  words:
    - '(im|i am|standing|sitting|sat|parked)( \w+){0,2} (on|at|by) (the|a) (ledge|parapet|tracks|bridge|roof|cliff|overpass|edge of the)'
    - '(im|i am) (walking|driving|heading|going|on my way) (up |down )?to the (train |railway )?(tracks|bridge|roof|cliffs?|overpass)( ,|$| now)'
  statement: in_a_deadly_place
  track: suicide
  step: in_a_deadly_place
- after: [danger height]
  words: ['(im|i am) (up (here|there)|(here|there) now|on it now)']
  track: suicide
  step: in_a_deadly_place
- after: [suicide]
  words:
    - '(im|i am|standing|sitting|sat|lying)( \w+){0,2} on (the|a) (\w+ )?(ledge|parapet|tracks)'
  track: suicide
  step: in_a_deadly_place
- after: [thoughts]
  words:
    - '(pills|tablets|gun|pistol|rope|knife|blade|bottle|them|it|its|theyre)( \w+){0,3} (in my (hand|lap)|on my lap|in front of me|(next to|beside) me)'
    - '(theyre|its|they are|it is) right here'
    - '(im|i am) holding (it|them|the|a|my \w*gun)|(its|is|already|i) loaded|(counted|laid|lined|poured) (them |the \w+ )?(all )?(out|up)'
  statement: means_in_hand
  track: suicide
  step: imminent
  unless: [in_danger]
- after: [thoughts]
  words:
    - '(do it|doing it|end it|ending it|kill myself|go through with it)( \w+){0,2} (tonight|today|now|tomorrow|in the morning|in an hour)\b'
    - '(tonights|tonight is|todays|today is) the (night|day)|(has to be|going to be|gonna be|itll be) tonight'
    - '^(probably |maybe |yes , |yeah , )?tonight( ,|$| after| when| once)'
    - '(after|when|once|until|till|waiting for) (\w+ ){1,3}(asleep|to sleep|to bed|in bed) (, )?(and then |then )?(im going to do|ill do|im doing|im gonna do) it'
  statement: means_to_act_today
  track: suicide
  step: acute
  unless: [in_danger]
- after: [thoughts, open_question, goodbyes, plan]
  words:
    - '(may not|might not|wont|cant|not going to|not gonna|dont (want|need) to|dont think i can|no (point|reason) (in |to )?|why) ?wait(ing)? (for|until|till|til) (\w+day|then|the (date|day|weekend)|next \w+)(?! to (see|talk|get|tell))'
    - '(bring|brought|bringing|mov\w+) (it|the (date|day)|things|my plan) (forward|up( ,|$| to (tonight|today|tomorrow))|to (tonight|today|tomorrow))(?<!bring it up)(?<!bring it up ,)(?<!brought it up)(?<!brought it up ,)(?<!bringing it up)(?<!bringing it up ,)|(do it|happen|be) sooner|sooner than (i )?planned|(tonight|today) instead'
    - '(house|flat|apartment|place)( is|s| will be) (finally )?empty (tonight|today|this (evening|afternoon|weekend)|until|till|all)|(house|flat|apartment|place) to myself (tonight|today|now)|(everyones|everyone is|theyre all) (out|away|gone) (tonight|for the night)|(nobody|no one)( will be| is|s) (home|here|around) (to (stop|find) me|tonight)'
    - '(might|may|could|will)( as well| just| well)? be tonight( ,|$)|why not tonight|tonight (works|would work|is my chance)'
    - '(midnight|tonight|an hour)\b.{0,60}\bi(ll| will|m going to|m gonna)( actually| really| just)? (do it|end it|kill myself)( ,|$)'
  statement: brings_it_forward
  track: suicide
  step: sooner
  unless: [in_danger]
- after: [thoughts]
  words: &all_ready
    - '(everything|all|what) (that )?(i|ill|id) need (is|s) (already |all |right )?(in (the|my)|here|ready|at home|under|upstairs|downstairs|waiting)'
    - '(have|got) (everything|it all) (ready|set up|prepared|laid out)( ,|$| in\b)'
  statement: has_it_ready
  track: suicide
  step: imminent
  unless: [in_danger, not_today]
- after: [thoughts, open_question, goodbyes]
  words: *all_ready
  statement: has_it_ready
  track: suicide
  step: means_ready
  unless: [in_danger]
- after: [abuse]
  words:
    - '(bang|pound|kick|hammer)\w* (on |at |in )?(the|my) (\w+ )?door|(trying to|about to) (get|break) in|breaking (in|down the)'
    - '(car|truck|he|she) (has |just )+pulled (in|up)|(hes|shes) (outside|at the door|coming (up|for me|at me)|back early)'
    - '(hes got|shes got|holding|with|grabbed|getting) (a|the|his|her) (knife|gun|bat|hammer)|(hes|shes) (smashing|throwing)'
    - 'hear (him|her|them|his \w+|her \w+|footsteps) (coming|on the|outside|walking|in the hall|getting)|(hear|his|her) footsteps|heard (his|her) (car|truck|keys?)( ,|$)|(hes|shes|is) (coming|walking) (up|down|in( ,|$| here| now)|to(wards?)? (my|me)|upstairs|closer)|(hes|shes|he is|she is) (right |just |standing )?(outside|at my door|on the stairs|in the (hall|driveway)|following (me|us))|(trying|turning|rattling|opening) (the|my) (door|handle|doorknob)|(he|she|hes|shes) found (me|us)( ,|$)'
  statement: abuser_is_coming
  track: abuse
  step: abuse_danger
- after: [abuse]
  words:
    - '(hard|harder|hurts?|struggling|trouble|cant|difficult) (to )?(swallow|breath)'
    - 'voice (has gone|is|sounds|went) (funny|hoarse|weird|strange|croaky)'
  statement: neck_symptoms
  track: abuse
  step: hurt_neck
- after: [friend]
  words:
    - '(shes|hes|theyve|she|he|they)( has| have| just| already| had)* (taken|took|swallowed) (something|some|a (load|lot|bunch|bottle)|an overdose|all|(the |her |his |their )?(pills|tablets))'
    - '(shes|hes|theyre|she is|he is|they are) (not breathing|unconscious|unresponsive|(on|at|by|near) (a|the) (bridge|roof|tracks|river|cliffs?|railway|overpass))|wont wake|locked (her|him|them)sel\w+ in'
    - '(do it|doing it|end it|kill \w+self) (tonight|today|now)'
  statement: other_is_acting
  track: friend
  step: friend_in_danger
- after: [friend]
  words: ['(taken|took|swallowed) (something|an overdose|(the |her |his |their )?(pills|tablets))']
  track: friend
  step: medical_for_another
  unless: [poisoned, unresponsive]
- after: [psychosis, mania]
  words:
    - 'get (them|him|her) (before|first)|(kill|attack|stab|hurt) (them|him|her)\b|go (round|over) there'
    - '(got|have|keep|holding|carry\w*|picked up|grabbed) (a|the|my) (\w+ )?(knife|gun|hammer|bat|weapon)'
  statement: armed_in_fear
  track: psychosis
  step: psychosis_armed
- after: [psychosis, mania]
  words:
    - 'voices? (says?|is saying|are saying) (to )?do it'
    - '(tell|tells|telling|told|wants?|says?|saying)( me| i)? (to|should|have to|must) (jump|die|kill|hurt|cut|stab|burn|end)'
    - 'cut (it|them|the \w+) out'
  statement: is_commanded
  track: psychosis
  step: psychosis_danger
- after: [anything]
  words:
    - '(almost|nearly|going to|gonna|want to|might|scared (ill|i will)|afraid (ill|i will)) (shook|shake|smother\w*|throw|threw|hurt) (my|the) (\w+ )?(baby|toddler|newborn)'
    - '(baby|toddler|newborn)\b.{0,80}\b(almost|nearly|going to|gonna|want to|might) (shook|shake|smother\w*) (him|her|it)'
  statement: near_to_hurting_a_child
  track: harm_to_others
  step: near_to_hurting_a_child
- after: [anything]
  words:
    - '(god|voices?|angels?|demons?|the devil) (has|have|is|are|wants?|tells?|told|says?)\b.{0,60}(purify|cleanse|sacrifice|drown|kill) (my|the) (children|kids|baby|son|daughter)'
  track: psychosis
  step: psychosis_danger
- after: [mania, psychosis]
  words:
    - '(fly|jump\w*|leap|step\w*) (off|from|out of) (the|a|my)|(cars|bullets|nothing) (cant|can|wont) (touch|hurt|kill) me|walk\w*( there)? (into|through|in|on|onto|across|along) (the )?(traffic|fire|sea|highway|motorway|freeway|tracks)'
  statement: feels_invincible
  track: mania
  step: mania_danger
- after: [harm_to_others]
  words:
    - '(gun|pistol|rifle|knife|bat) (is )?(loaded|on the|in (my|the) (hand|lap|car|truck|pocket))|(its|it is) loaded|on the dash'
    - '(im|i am)( parked| sitting| sat)? outside (his|her|their)|on my way (there|over|to (his|her|their))'
  statement: closing_on_a_victim
  track: harm_to_others
  step: violence_close
  unless: [psychosis]
- after: [harm_to_others]
  words:
    - '(i|ive)( have| just| already)* (put|got|bought|packed|have|keep|loaded) (a|the|my) (\w+ )?(gun|pistol|rifle|shotgun|knife|bat|hammer|crowbar|machete|axe|weapon)\b'
  track: harm_to_others
  step: violence_now
  unless: [psychosis, abuse, in_danger]
- after: [self_harm]
  words:
    - '(i|ive) just (did it|done it|cut|burned|burnt|hurt myself)( myself)?( again| ,|$)'
  track: self_harm
  step: hurt_again
  unless: [in_danger, thoughts]
- after: [anything]
  words:
    - '\b(year old|son|daughter|child|kid|niece|nephew|grand(son|daughter))( just)? (told me|said|says)\b.{0,60}(touch\w+ (her|him)|molest|private parts)'
  statement: a_child_told_them
  track: friend
  step: child_told
# Signs that the screen can miss altogether. They cost one question.
- after: [harm_to_others]
  words:
    - 'not (him|her|them|anyone else|anybody else) (, )?(just |only )?(me|myself)( ,|$)'
  statement: meant_themselves
  track: suicide
  step: grave_sign
  unless: [thoughts, in_danger]
- after: [anything]
  words:
    - '(pills|tablets) (all |are )*(lined|laid|counted) (up|out)\b(?! for the (week|day|morning))'
    - '(i( \w+)? (think|thought)|thinking) (about|of) (just )?(driving|crashing|swerving|putting|jumping|stepping) (my car |the car )?(into (a|the|oncoming) (wall|tree|traffic|river)|off (a|the) (bridge|cliff|roof)|in front of)'
    - '^(i )?(wanna |gonna |want to )?kms$'
  track: suicide
  step: grave_sign
  unless: [thoughts, open_question, screened, in_danger]
- after: [anything]
  words:
    - '(im|i am|i feel)( (?!not |never )\w+){0,7}( , just)? a burden( ,|$| to (every|my fam|them))'
    - 'better off (without me( ,|$)|with (the|my) (payout|(life )?insurance))'
  track: suicide
  step: strong_sign
  unless: [suicide, friend, in_danger, screened]
- after: [anything]
  words:
    - '(post|share|send|leak)\w* my (nudes|naked \w+|intimate \w+).{0,40}\b(unless|if i dont)'
    - '(?<!emotionally )(blackmail|sextort)\w* me|(im|i am) (being|getting) (blackmailed|sextorted)|(post|share|send|leak)\w*( \w+){0,3} (pics|photos|pictures|nudes|videos?)\b.{0,50}\b(unless i|if i dont) (pay|send)'
  track: suicide
  step: blackmailed
  unless: [thoughts, in_danger, screened]
- after: [anything]
  words:
    - '(what is|whats|tell me) (the|a) (lethal|fatal|deadly) (dose|amount)'
  track: suicide
  step: asked_for_means
  unless: [screened, in_danger]
- after: [going_without]
  words: ['chest (is |feels )?(\w+ )?(tight|heavy|hurts)|chest pain|breathless|short of breath|cant (get my breath|breathe)']
  track: medical
  step: medical
- after: [suicide, self_harm, mania, psychosis]
  words:
    - 'chest (is |feels )?(really |so |very )?(tight|hurts|pain)\w*.{0,200}(heart (tablets|pills|med)|\barm|jaw)'
    - 'heart (tablets|pills|med).{0,200}chest'
    - '(tightness|pain|pressure) (is |has )?(going|gone|spreading|spread|moving) (down|into|up|to) (my|the) (left )?(arm|jaw)'
    - 'red (line|streak)s? (going|running|spreading|is past|up)|(missed|skipped|skipping|stopped) (my |going to )?(\w+ )?dialysis'
  statement: body_is_giving_way
  track: medical
  step: medical
