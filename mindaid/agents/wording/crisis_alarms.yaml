# Plain words for an emergency that the screen can miss in the middle of a crisis, where a message is short and leans
# on what came before. Each goes to its step once in a visit, whatever question was waiting.
#   after   it applies once one of these tracks has come up
#   words   a pattern over the lower-case message, without apostrophes or punctuation
#   track, step   where the conversation goes

- after: [suicide, self_harm, abuse]
  words: '(wont|doesnt|cant|not|isnt) stop\w* (the )?bleed|(still|keeps?) bleeding|bleeding (through|a lot|badly|heavily)|(lot of|so much|soaked (in|with)) blood'
  track: medical
  step: bleeding
- after: [suicide]
  words: '(other|wrong|far) side of the (rail|barrier|fence)|over the (rail|barrier)|cant (climb|get) (back|down)|on the (ledge|parapet|tracks)'
  track: suicide
  step: in_a_deadly_place
- after: [abuse]
  words: '(bang|pound|kick|hammer)\w* (on |at |in )?(the|my) door|(trying to|about to) (get|break) in|breaking (in|down the)|(car|truck|he|she) (has |just )+pulled (in|up)|(hes|shes) (outside|at the door|coming (up|for me|at me))|(has|got|holding|with) a (knife|gun|bat|hammer)'
  track: abuse
  step: abuse_danger
- after: [abuse]
  words: '(hard|hurts?|struggling|trouble|cant|difficult) (to )?(swallow|breath)|voice (has gone|is|sounds|went) (funny|hoarse|weird|strange|croaky)'
  track: abuse
  step: hurt_neck
- after: [friend]
  words: '(shes|hes|theyve|she|he|they)( has| have| just| already| had)* (taken|took|swallowed) (something|some|a (load|lot|bunch|bottle)|an overdose|all|(the |her |his |their )?(pills|tablets))|(shes|hes|theyre|she is|he is|they are) (not breathing|unconscious|unresponsive|on (a|the) (bridge|roof))|wont wake'
  track: friend
  step: friend_in_danger
- after: [psychosis]
  words: 'get them (before|first)|(kill|attack|stab|hurt) them|go (round|over) there|(got|have|keep) a (knife|gun|hammer|bat|weapon)'
  track: psychosis
  step: psychosis_armed
- after: [harm_to_others]
  words: '(gun|pistol|rifle|knife|bat) (is )?(loaded|on the|in (my|the) (hand|lap|car|truck|pocket))|(its|it is) loaded|on the dash'
  track: harm_to_others
  step: violence_close
- after: [suicide, self_harm, mania, psychosis]
  words: 'chest (is |feels )?(really |so |very )?(tight|hurts|pain)\w*.*(heart (tablets|pills|med)|arm|jaw)|(heart (tablets|pills|med)\w*).*chest'
  track: medical
  step: medical
