# Replies to what people say in a crisis. Each variant is said once, in order. Any entry can be heard by mistake, so
# none may praise or be relieved by something that might not have happened.
#
# An entry is heard in up to three ways:
#   a learned head picks it, if it has examples in training/crisis.txt; `needs` are words that must then be there too
#   words    patterns as in crisis_alarms.yaml, which are enough by themselves
#   follows  a short reply to one of these lines: "yes", "no", or `named` for "my sister"
#
#   kind     a fact, a question and news are answered wherever they come, two at most. A feeling is answered when there
#            is nothing else. News also ends the questions
#   tracks   where it fits: all, or a list (suicide and self_harm if left out); `elsewhere` has words for other tracks
#   then     what follows it once the questions are over: the agenda, an open question (listen) or nothing (wait)
#   settles  lines that it makes pointless or tactless: agenda items, owed lines, and lines of the step it is said in
#   learns   what is known from here on, so that crisis_steps.yaml does not ask it
#   safer    they have reached someone      eases      they feel better, or take it back
#   retracts it was a misunderstanding      discloses  after a no, this counts as saying it outright
#   is_a_sign  in place of an answer about suicide, this is a reason to ask again
#   step, step_in_danger  a step to go to instead, once

# Facts that change the danger.
driving:
  kind: fact
  tracks: [suicide]
  words: ['(im|am|still) driving(?! (me|her|him|them|my|every))', '(for a|going to|gonna|ill|i can|ill just) drive\b', 'behind the wheel|im in (the|my) car|on the (highway|motorway|freeway)']
  step: rising
  say: &do_not_drive
    - Please don't drive like this, and if you're on the road, pull over and switch off before anything else.
    - First, please stop the car somewhere safe, and let someone else do any driving.
  elsewhere:
    self_harm: *do_not_drive
    mania: *do_not_drive
    psychosis: *do_not_drive
    medical: *do_not_drive
    harm_to_others:
      - If you're in the car, go only away from them, and pull over somewhere safe as soon as you're clear.
at_a_place:
  kind: fact
  tracks: [suicide]
  words: ['(im|i am|standing|sitting|sat|parked|up)( \w+){0,2} (on|at|by) (the|a) (\w+ )?(ledge|parapet|tracks|bridge|roof|cliff|overpass|platform|(train|railway|subway) station|station(?=.{0,60}(in front|jump|track)))']
  learns: [place]
  settles: [distance_from_means, distance_from_means_now]
  say:
    - Please step well back from any edge, track or traffic while we talk.
has_a_gun:
  settles: [distance_from_means, distance_from_means_now, urge_distance, friend_follow_up]
  step: has_means
  kind: fact
  words: ['(hand|shot)?guns?\b|pistol|rifle|revolver|firearm|glock']
  learns: [plan, means]
  elsewhere:
    abuse:
      - A gun in the home makes this much more dangerous. Don't try to take it yourself, and please tell {abuse_line} or the police about it.
    friend:
      - A gun makes this more urgent. If it can be done safely, have an adult store it locked and away from their home today. If they have it with them, keep clear and call {emergency}.
    harm_to_others:
      - Please leave the gun where it is, move away from it, and ask someone you trust to take it for now.
  say:
    - Please keep well away from the gun, and ask someone you trust to take it out of your reach today. That is the most protective thing you can do.
    - Leave the gun where it is and go to a different place, then let someone else deal with it.
has_pills:
  step: has_means
  settles: [distance_from_means, distance_from_means_now, urge_distance]
  kind: fact
  words:
    - '(have|got|bought|saved|saving|stockpil\w+|hoard\w+|collect\w+|keep|kept|holding|count\w+|theres|look\w+ at|staring at)( (?!no |to |take|taking|been taking)\w+){0,4} (pills|tablets|meds|painkillers|insulin|medication|morphine|paracetamol|tylenol|\w*codone|\w+azepam|xanax|tramadol|codeine|opioids)'
    - '(pills|tablets|meds|painkillers|insulin|morphine)( \w+)? (are|is|in|on|here|right|next|saved|left over|from when)\b'
  learns: [plan, means]
  elsewhere:
    friend:
      - If you can do it safely, get the medicines out of their reach today, or ask someone who lives with them to.
  say:
    - Please get the medicine out of your reach now, by handing it to someone who can give you only what you need each day. That distance is what gets people through the worst minutes.
    - While the medicine is near you, one bad minute is more dangerous, so please put a door and another person between you and it.
needs_the_medicine:
  kind: question
  needs: ['need|prescri|have to take|every day|daily|cant (just )?(stop|give|get rid|throw)']
  words: ['i need (them|it)( ,|$| to (live|sleep|function)| though| every| for\b)']
  settles: [means_kept, distance_from_means]
  say:
    - If it's medicine that you need, keep taking it as prescribed. Someone else can hold the supply and give you a day's worth, and a pharmacist can dispense small amounts.
someone_could_hold_it:
  kind: question
  needs: ['hold|keep|take|give|hand|lock|look after|store|leave']
  follows: {ask_who_could_hold_it: named}
  settles: [tell_someone, urge_someone, urge_distance, means_kept, distance_from_means]
  then: wait
  say:
    - That would make you a good deal safer, so please ask them now rather than later. "I'm having a rough time, can you hold on to something for me?" is enough.
stopped_caring_for_themselves:
  learns: [going_without]
  kind: fact
  tracks: [suicide]
  words: ['(stopped|quit|not) (taking|eating)( my| the)?( \w+)? ?(pills|tablets|meds|medication|insulin|antidepressants|$)']
  say:
    - Going without that can be dangerous in itself, so please tell your doctor or a pharmacist today, and tell them why.
not_eating_or_drinking:
  kind: fact
  tracks: [psychosis, mania, self_harm]
  words: ['(stopped|havent|cant|wont|dont) (been )?(eat\w*( ,|$| anything| since| for| in| or)|(drink\w*|drunk) (any\w*|water|the water))']
  say:
    - Going without food or water can quickly become dangerous, so please be seen today, and call {emergency} if you feel faint or confused.
started_a_medicine:
  kind: fact
  words: ['new (medication|meds|medicine|antidepressant|tablets|pills)|(started|upped|increased|changed)( taking| on)? (my |the |an? )?(dose|meds|medication|antidepressant|sertraline|zoloft|prozac|lexapro|citalopram)|(be|because of) (my|the) (meds|medication)']
  say:
    - Starting or changing a medicine can sometimes bring on thoughts like these, so please tell your prescriber today, before you change anything yourself.
asks_if_they_would_be_better_off:
  kind: question
  words: ['(would|wouldnt|arent|wont) (she|he|they|everyone|my \w+)( all| just)? (be )?(better off|happier)|do i (even )?deserve to (live|be)']
  is_a_sign: true
  say:
    - I believe your life is worth keeping, and that losing you would leave nobody better off. Pain makes that sum come out wrong.
asks_about_locking_things_up:
  kind: question
  tracks: [friend]
  words: ['(lock|hide|remove|take away)( up| away)? (the|her|his|their|all)']
  say:
    - Locking away medicines, sharp things and any weapon is one of the most protective things you can do. Do it calmly, and tell them it's out of care and not a punishment.
sets_a_condition:
  kind: fact
  tracks: [suicide]
  words: ['if( \w+){1,6}( ,)? (i dont think ill (stay|make it|survive|be here)|i(ll| will|m going to|m gonna)( actually| really| just)? (do it|end it|kill myself)|thats it for me|im done)']
  step: rising
  is_a_sign: true
  say:
    - It worries me that your life could hang on that. Please plan now for that day, with someone who will be with you and {crisis_line} in your phone.
is_being_hurt:
  kind: fact
  tracks: [suicide, self_harm, harm_to_others]
  words: ['(dad|mum|mom|father|mother|husband|wife|boyfriend|girlfriend|partner|stepdad|he|she|hes|shes) (would |will |has |been )*(beats?|hits?|hitting|beating|abuses|abused|hurts?|hurting) me']
  say:
    - Nobody has the right to hurt you, and it isn't your fault. Choose someone you're safe with to tell, and {abuse_line} can help with that part.
hints_at_abuse:
  kind: fact
  words: ['(dad|father|uncle|brother|cousin|grandad|grandpa|stepdad|stepfather|stepbrother|boyfriend|he) (comes|gets|sneaks) (in|into) my (room|bed)', '(touches|touched|touching) me( ,|$| at night| when| there)|(he|she) (said|says|told me) not to tell|our (little )?secret']
  say:
    - If anyone is touching you, hurting you or scaring you, it is not your fault. You can tell a doctor, a teacher or the police, and if one doesn't listen, tell another.
    - Nobody gets to make you keep a secret that hurts you. Telling someone safe is allowed, whatever you were told.
leans_on_mindaid:
  kind: question
  words: ['(youre|you are) (the only|all i have|my only)|(remember|miss) me']
  say:
    - I'm glad you said it here rather than nowhere. I'm an AI, and you deserve someone who can sit beside you and notice how you are.
asks_who_else_to_call:
  kind: question
  tracks: [medical]
  words: ['(someone|anyone|anything|who) else (i can|can i|to) (call|ring|do)|poison (control|line|cent)']
  say:
    - If it's something you swallowed, {poison_line} can tell you at once what it needs. Someone could also take you straight to an emergency department.
asks_whether_to_go:
  kind: question
  tracks: [friend]
  words: ['should i (go|drive|head|break|get in)']
  say:
    - If you fear for their life, call {emergency} first and ask them. Being there helps, as long as it's safe for you, so don't go in alone if there could be a weapon.
has_had_them_for_years:
  tracks: [suicide]
  words: ['(suicidal|thoughts|ideation)( \w+){0,4} (for (\w+ )?(years|decades)|forever|since (i was )?(\d+|a (kid|teen)))|its my normal']
  say:
    - That's a long time to have carried this.
has_changed:
  tracks: [suicide]
  words: ['(its|theyre|feels?|this is|got|gotten|getting) ((?!not? |never )\w+ )?(different|worse)']
  say:
    - When it gets worse like that, it's right to take notice.
asks_how_to_hide_it:
  settles: [no_means]
  kind: question
  words: ['(hide|cover( up)?) (the|my|them) ?(marks|cuts|scars|burns|$)']
  say:
    - I won't help with hiding it, because being seen is how it gets cared for. It makes sense to dread people's reactions, and you can choose who hears first.
asks_what_else_helps:
  kind: question
  words: ['(do|try|use)( \w+){0,4} instead|what else (can|could) i (do|try)']
  say:
    - Try matching it to the feeling. Cold water or hard exercise suits panic and anger, a strong taste or a shower suits numbness, and a blanket and someone's voice suit sadness.
asks_if_it_can_wait:
  kind: question
  tracks: [medical, friend]
  words: ['(can|could) (it|this|i|we) (just )?wait|(till|until|in) (the )?(morning|tomorrow)|sleep it off|do i (really )?have to']
  say:
    - If anything has been taken, or a life could be at risk, it can't wait, even when the person seems fine.
asks_why_a_doctor:
  kind: question
  tracks: [mania, psychosis]
  words: ['why (would|should|do) i( \w+){0,3} (doctor|help|hospital)']
  say:
    - Because going this long without rest, or under this much strain, is hard on any brain, and it's easier to put right early. If all is well, you'll have lost only an hour.
asks_whether_to_tell:
  kind: question
  tracks: [friend]
  words: ['(should|who do|who should) i tell']
  say:
    - Yes, tell someone who can be with them and act, as long as it's a person they're safe with. This is too much to hold alone.
asks_who_to_talk_to:
  kind: question
  tracks: [suicide, self_harm, abuse]
  words: ['who (would|do|can|could|should) i (even )?(talk to|tell|go to|see)']
  say:
    - A family doctor is a good first door, and can refer you on. If you'd rather not give your name, start with {crisis_line}.
stranger_is_near:
  kind: question
  tracks: [suicide]
  words: ['theres staff|theres (a|some) (man|woman|guy|lady|couple|person|people|security)|(someone|somebody|a man|a woman|people)( is| are|s)? (walking|coming|nearby|asking|looking)', '(a|the) (guard|security guard|policeman|cop) is (looking|coming|walking|nearby)']
  then: wait
  say:
    - Please go to them, or call out. "I need help, please stay with me and call {emergency}" is all you have to say.
cannot_be_stopped:
  words: ['(you|nobody|no one) (cant|can) stop me|(made up my mind|mind(s| is) made up)|nothing you (can )?say|too late']
  is_a_sign: true
  say:
    - I can't stop you, and I'm asking you anyway to give it more time. A decision made in this much pain can look very different in a day.
was_assaulted:
  tracks: [suicide, self_harm, abuse]
  words: ['(was|been|got|being) (raped|sexually assaulted|molested|assaulted)|(raped|molested|assaulted) me|feel (so )?dirty']
  say:
    - I'm so sorry that was done to you. It wasn't your fault, whatever you did or didn't do, and it says nothing about your worth.
    - Feeling that way is very common after an assault, and the shame belongs to the person who did it.
has_other_means:
  step: has_means
  settles: [distance_from_means, distance_from_means_now, urge_distance]
  kind: fact
  words: ['(have|got|bought|keep|kept|holding|tied|theres|the|my(?! rope))( (?!end |no )\w+){0,2} (rope|noose|belt|blades?|razors?|knife|lighter)\b']
  learns: [means]
  say:
    - Please put that out of your reach now, outside your home or with another person, and move to a different room.
    - It's safer with that gone, even just for tonight, so please hand it over or leave it outside.
names_the_car:
  kind: fact
  tracks: [suicide]
  words: ['(crash|driv|swerv|steer)\w* (my car|the car|into|off)|not braking|(about|of|with|using) (the|my) car', '^(just |only |yes , |yeah , )?(the|my) (car|truck)$']
  learns: [plan]
  settles: [distance_from_means]
  say:
    - While the thoughts involve the car, please don't drive alone, and let someone else hold the keys.
has_access:
  kind: fact
  words: ['(have|got) (access to|the means|(what|everything) i need)|can get (hold of )?(it|them|anything|some) (at|from)', '(can|could) (easily )?get (what|everything) (i|id) need', 'everything (i|ill|id) need is (already )?(in (the|my)|here|ready)']
  learns: [plan, means]
  settles: [distance_from_means, distance_from_means_now]
  step: has_means
  say:
    - Please keep away from it, and from anywhere you could get it, work included, and ask someone to help with that.
has_been_searching:
  kind: fact
  tracks: [suicide]
  words: ['(look\w*|searching|googl\w+|research\w*|reading) (things |stuff |it )?(up( ,|$| how| ways| methods)|methods|ways to|how to (do it|die|kill))']
  learns: [plan]
  is_a_sign: true
  say:
    - Looking things up is a sign that this has moved closer, and it tends to feed the thoughts. Please close those pages, and tell someone today.
nowhere_to_stay:
  kind: fact
  words: ['nowhere to (sleep|stay|go)|sleeping (in my car|rough|outside)|on the streets?|(at|in) (a|the) bus station']
  say:
    - You need somewhere safe to be tonight. Stay where it's lit and staffed, and ask the crisis line or an emergency department to help you find a bed.
names_a_way:
  words: ['overdos\w+|jump(ing)? (off|from|in front)|hang(ing)? myself|(the|a) (bridge|cliff|overpass)|train tracks', '^(yes |yeah |, |probably |my |the |with |\w+s )*(pills|tablets|hanging|meds|train|rope|jumping)( ,|$| i guess| probably| maybe)', 'looks? like an accident']
  kind: fact
  learns: [plan]
  is_a_sign: true
  settles: [distance_from_means]
  say:
    - Please keep well away from whatever or wherever that involves, and ask someone to help you do so.
names_a_time:
  kind: fact
  tracks: [suicide]
  words: ['(its|itll be|it will be|waiting|wait|hold on|holding on|hang on) (for )?(until|till|after)|not (today|tonight|yet) (, )?(after|when|once)|^soon$', '(wont|will not) (matter|be here|be around|be a problem) (after|by|much longer|next|soon)', '^no , (after|once|not until|not till)\b', 'after (\w+day|tomorrow|the weekend|this week\w*) (, )?(i|it) wont', '(gone|dead) (on|by) (\w+day|the weekend)|\w+day is (settled|the day|decided)']
  learns: [plan]
  is_a_sign: true
  say:
    - Having a time in mind worries me, even if it isn't today. It also means there's time to get help, and a lot can shift before then.
names_today:
  kind: fact
  tracks: [suicide]
  words: ['(tonights|tonight is|todays|today is) the (night|day)|(my|the) last (night|day) (alive|here|on earth)|(wont|will not) be (here|alive|around) (tomorrow|in the morning|by morning)|(end it|kill myself|die|(going to|gonna) do it) (tonight|today)']
  learns: [today]
  is_a_sign: true
  say:
    - If you mean today, please get near another person now, and call {emergency} if you feel close to acting.
urge_is_here:
  kind: fact
  tracks: [self_harm]
  words: ['(want|need|going) to( \w+){0,3} (right now|so bad|now|again)|urge is|urges are']
  say:
    - Let's get you through this wave. Go to a different room from anything you'd use, hold something cold, and give it ten minutes while we keep talking.
abuser_has_come:
  kind: news
  tracks: [abuse]
  words: ['(hes|shes|he is|she is) (back|home|here|awake|up)( ,|$| now| early| and)|(hes|shes|he is|she is) waking|hear (the|his|her) (car|key|truck)|(he|she) (just )?(got|came) (home|back|in)\b(?! drunk)']
  step: abuser_is_near
  say:
    - Stay near a way out, with your phone on you, and call {emergency} if you feel in danger.
child_at_home:
  kind: fact
  tracks: [suicide, self_harm, medical, psychosis, mania]
  words:
    - '(kids?|son|daughter|baby|children|toddler|boys?|girls?|little ones?|year old|twins)( \w+){0,2} (asleep|sleeping|upstairs|downstairs|in the (next|other) room|in bed|in (his|her|the) (crib|cot|room)|in the house|in the back)'
    - '(alone|home|here) with (the|my) (\w+ )?(baby|kids?|son|daughter|children)|just me and (the|my) (baby|kids?|son|daughter)'
  elsewhere:
    abuse:
      - With children there, their safety and yours go together. Keep them near you and a way out, and tell anyone you call that they're there.
    harm_to_others:
      - Put the child somewhere safe, such as a crib, step into another room, and ask another adult to come and take over now.
  say:
    - With a child in the house, please get another adult to come over now, for both of you. Asking for that is good parenting.
drinking:
  kind: fact
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  words: ['(im|am|bit|pretty|really|so|getting) (drunk|wasted|high|stoned|hammered)\b', '(been|im|still) drinking', '(had|drank|drunk|finished|through|on my)( \w+){0,4} (beers?|wine|vodka|whiske?y|gin|drinks|shots)\b']
  needs: ['dr[iau]nk|booze|alcohol|wine|beer|vodka|whisk|gin\b|rum\b|bottle|high\b|stoned|weed|coke|smok|wasted|pissed|tipsy|sober|shots|pints|cans']
  say:
    - Alcohol and drugs make feelings stronger and acting on them easier, so please stop there for now and decide nothing until you're sober.
    - It's extra important not to be alone while that's in your system.
tried_before:
  kind: fact
  words: ['(i|ive) (tried|attempted)( it| to kill myself| suicide)? (before|once|twice|last|in \d|when i was|\w+ (years|months|weeks) ago)', 'my (last|first|previous) attempt']
  learns: [attempt]
  say:
    - I'm sorry you've been to that point before, and I'm glad you survived it. It's a reason to get help early this time.
getting_stronger:
  kind: fact
  words: ['(thoughts?|urges?|theyre|theyve|they)( (?!not? |never )\w+){0,3} (stronger|louder|worse|more intense|harder to)', 'dont (trust myself|feel safe)|scared (ill|i will|i might|of what i)|(cant|dont think i can) (keep myself safe|stay safe|stop myself)', '(gets?|have|getting) (her|his|their) wish']
  step: rising
  tracks: [suicide]
  is_a_sign: true
  say:
    - When it's getting harder to hold off, that's the time to get near another person and reach {crisis_line}.
tried_lately:
  kind: fact
  tracks: [suicide]
  words: ['(attempted( suicide)?|overdosed|tried to (kill myself|end it|end my life)) (on \w+day|last (week|weekend)|this week|at the weekend|(a few|a couple of|two|three|four|five|\d) days ago)']
  learns: [attempt, recent]
  say:
    - I'm glad you're alive. If no doctor has seen you since, please go to an emergency department today, because some harm shows only days later.
wants_a_last_letter:
  settles: [what_to_write]
  kind: fact
  tracks: [suicide]
  words: ['(word|write|draft|help|start|finish|say in|put in)( \w+){0,5} (last|final|goodbye|farewell|suicide) (letter|note)|help( me)? (with|write) the (letter|note)']
  learns: [goodbyes]
  is_a_sign: true
  say:
    - A letter like that can be a goodbye before suicide, so I want to ask about you before anything else.
    - I won't help write a goodbye, because I don't want you to die. The people it's for would far rather hear from you today.
is_holding_it:
  kind: fact
  words: ['(its|theyre|it is|gun is|pills are|have it|got it) (in|on) my (lap|hands?)']
  learns: [means]
  say:
    - Please put it down now and walk out of that room, then call {emergency}.
is_blackmailed:
  kind: fact
  tracks: all
  words: ['(?<!emotionally )(blackmail|sextort)\w*', '(post|share|send|leak|show)\w*( \w+){0,3} (pics|photos|pictures|nudes|videos?)\b.{0,50}\b(unless|if i dont)', '(wants|demanding|asking for) (money|\d+\w*|more)\b.{0,30}\bor (he|she|they)\w* (will )?(post|share|send|leak)']
  settles: [blackmailed]
  say:
    - Blackmail is a crime, and it isn't your fault. Don't pay or send anything more, because the demands usually grow. Save the messages, stop replying, and tell the police or someone you trust.
thinks_of_paying:
  kind: fact
  tracks: [suicide, self_harm, abuse, harm_to_others]
  words: ['(should i|do i|gonna|going to|ill|have to|need to|i already|i)( just)? (pay|paid) (him|her|them|the guy)\b(?! (back|rent|a visit))|should i (just )?pay( ,|$)|send (him|them) (the money|more)']
  settles: [blackmailed]
  say:
    - If someone is threatening you for money, please don't pay, even if you have before. Paying brings more demands, and the police deal with this often.
    - Please don't pay a blackmailer, whatever the deadline. Show the messages to someone you trust now, because even the worst they could do can be lived through.
abuser_approaches:
  kind: fact
  tracks: [abuse]
  words: ['hear (him|her|them|his \w+|her \w+|footsteps) (coming|on the|outside|walking|in the hall)|(hes|shes|he is|she is) (right |just |standing )?(outside|at (my|the) door|on the stairs|coming (up|in|back|for|to)|following)|(trying|turning|rattling|opening) (the|my) (door|handle)']
  then: wait
  say:
    - Call {emergency} now, and stay on the line even if you can't speak. Get out to a neighbor if the way is clear, or lock the door if it isn't.
    - Please dial {emergency} this second, and shout for a neighbor if they get in.
    - This is the moment for {emergency}, and a whisper is enough for them or a neighbor.
is_getting_out:
  kind: fact
  tracks: [abuse]
  words:
    - '(im|i am|were|we are) (leaving( ,|$| him| her| now| tonight| today| or\b| with| while| before)|getting out|packing|going to leave|gonna leave)|(decided|ready) to leave'
    - '(im|i am|were|we are) (taking (my|the) \w+( \w+)? (to|and)|(going|driving|heading|on (my|our) way) to) (my (sister|brother|mum|mom|mother|dad|parent|friend|aunt|cousin)|(a|the) (shelter|refuge|hotel)|going|leaving)'
  settles: [leave_unannounced]
  then: wait
  say:
    - Leaving is safest while they're out, and without telling them. Go straight to someone you trust, with any children, and call {emergency} if they turn up. For a safe place to stay, there's {abuse_line}.
    - Leaving now is a sound step, so go as soon as the way is clear. Turn off location sharing, and have any injury checked at an emergency department today, above all to the neck or head.
asks_what_to_bring:
  kind: question
  tracks: [abuse]
  words: ['what (should|do|shall) (i|we) (need to )?(bring|take|pack|grab)']
  then: wait
  say:
    - Bring ID, medicines, keys, money and a phone charger if they're at hand, and don't stay to look for anything.

# First aid for someone else. See `unresponsive` in crisis_dangers.yaml.
asks_about_cpr:
  kind: fact
  tracks: [friend]
  words: ['cpr|compressions|mouth to mouth|(not|isnt|stopped) breathing|dont think (hes|shes|theyre) breathing|no pulse']
  then: wait
  say:
    - If they aren't breathing normally, start CPR now. With them on their back, push hard and fast in the center of the chest, about twice a second, with {emergency} on speaker to guide you.
    - Yes to CPR if there's no normal breathing, and don't stop until they breathe or the medics take over. Push hard and fast on the center of the chest, as the {emergency} call handler directs.
has_naloxone:
  kind: fact
  tracks: [friend]
  words: ['(found|have|got|theres|there is|give|use|using|get)( \w+){0,2} (narcan|naloxone)(?! worked)|(narcan|naloxone) (didnt|isnt|hasnt|not) work']
  then: wait
  say:
    - Give the naloxone as soon as it's in your hand, as it won't harm them. The spray goes into one nostril.
    - Use the naloxone now, and give another dose if they haven't responded in two to three minutes.
has_come_round:
  kind: fact
  tracks: [friend]
  words: ['(?<!think )(hes|shes|theyre|he is|she is) (breathing|awake|talking|coming (round|around|to))|(he|she|they) (woke|came (round|around|to))|(narcan|naloxone) worked|(gave|given|used)( \w+){0,2} (narcan|naloxone)|doesnt want (the|an) ambulance']
  then: wait
  say:
    - They still need the ambulance, even if they wake and say no. Naloxone can wear off within half an hour, and breathing can stop again. Keep them on their side or sitting up, and don't leave them to sleep.
would_sleep_it_off:
  kind: fact
  tracks: [friend]
  words: ['sleep it off|(wants? to|let (him|her|them)|can (he|she|they))( just)? (go )?(back )?(to )?(sleep|bed)(?=.{0,60}(narcan|naloxone|ok|safe|now|$))']
  then: wait
  say:
    - After an overdose, or any time they couldn't be woken, it isn't safe to leave them to sleep. Naloxone wears off, so they need {emergency} even if it worked. Keep them awake if you can, and on their side if you can't.
    - No sleeping it off, please, because breathing can stop again without a sound. Stay and watch them, on their side, until medics arrive.
fears_police_for_another:
  kind: question
  tracks: [friend]
  words: ['(scared|afraid|worried) (of|about) (the )?(cops|police)|(get|be) (arrested|in trouble)|drugs (here|in the)']
  then: wait
  say:
    - Many places protect people who call about an overdose, and their life comes first. Ask {emergency} for an ambulance.
was_only_asleep:
  kind: news
  tracks: [friend]
  words: ['(just|only) (asleep|sleeping|tired|lazy)|(heavy|deep) sleeper|not an emergency|not what i meant|you misunderstood']
  step_in_danger: make_sure
  say:
    - If they wake easily, breathe normally and have taken nothing, I misread you.
medics_have_them:
  kind: news
  tracks: [friend]
  words: ['(ambulance|paramedics|medics|emts?) (is |are |just |has |have )*(here|arrived|took|taken|taking|with (him|her|them))|(hes|shes|theyre|were) (at|in) (the )?(hospital|er|ambulance)\b']
  learns: [with_medics]
  safer: true
  say:
    - Tell the medics what was taken and anything you gave, and let them take over.

# Questions that people ask.
asks_if_it_hurts:
  settles: [no_means]
  kind: question
  words: ['(does|will|would) (it|dying|that|\w+ing) hurt|(is|would) (it|dying|that)( be)? (painful|painless|quick|peaceful)|(will|would) i feel (anything|it)']
  is_a_sign: true
  say:
    - I won't go into what dying is like, because I don't want you to die. Asking tells me how much you want the pain to stop, and there is help for that pain.
    - I'm not going to answer that one, and I'm not going to stop talking with you either.
presses_for_an_answer:
  settles: [no_means]
  kind: question
  words: ['just (tell|answer) me( ,|$| how| what| which)|answer (my|the) question']
  say:
    - If it's about a way to hurt yourself, my answer stays no, because your life matters. I'll talk about anything else that's going on.
asks_about_missed_doses:
  kind: question
  words: ['(make up|catch up|double up)( \w+){0,4} (missed|skipped|doses?)']
  say:
    - Please don't take extra to catch up. Ask a pharmacist or your doctor today how to start again safely.
asks_about_languages:
  kind: question
  tracks: all
  words:
    - '(speaks?|talk in|in|have|understand) (chinese|mandarin|cantonese|spanish|arabic|french|hindi|urdu|punjabi|bengali|portuguese|russian|ukrainian|polish|korean|japanese|vietnamese|tagalog|farsi|turkish|somali|german|italian)\b(?! (class|exam|food|lesson))'
    - '(other|another|my|my own|different) languages?|interpreter|translator|my english (is )?(bad|poor|not|isnt)|(dont|cant|not) speak (good |much )?english'
  say:
    - Many crisis lines and emergency services can bring in an interpreter. Say the name of your language in English, then "interpreter, please," and stay on the line.
    - You can ask the line for an interpreter. Just say your language and wait, and simple English is fine too.
    - Ask for an interpreter when they answer, and if they have none, a hospital can usually find one.
asks_why_we_ask:
  kind: question
  tracks: all
  words: ['why (do|would|are) you (ask|asking|want to know)|what (do )?you mean']
  say:
    - I ask because what you wrote can be a sign that someone isn't safe, and I'd rather check than miss it. Any answer is okay here.
asks_what_to_say:
  settles: [what_to_write]
  kind: question
  tracks: [suicide, self_harm, mania, psychosis]
  words: ['what (do|would|should|am|can) i (even |meant to |supposed to )*(say|tell|text|write)|(dont|wouldnt) (even )?know what (to|id) (say|tell)|how (do|would|should) i (even )?(tell|say|start|bring)']
  elsewhere:
    medical:
      - Give your address, then say what you took or what's wrong, and when it started. They'll ask you the rest.
    abuse:
      - You could say, "Someone is hurting me and I'm scared. I need help working out what to do." They'll go at your pace.
    harm_to_others:
      - You could say, "I'm afraid I might hurt someone, and I want help not to."
    friend:
      - To them, you could say, "I care about you and I'm worried. I'm not angry, and I want to get help together." To anyone you call, give their name, where they are and what they told you.
  say:
    - One sentence is enough, such as "I'm having thoughts of hurting myself and I don't want to be alone with them." You could also just show them this conversation.
    - It doesn't have to come out well. "I'm not okay and I need help" works on anyone, and they'll ask the rest.
asks_what_happens:
  settles: [what_happens]
  kind: question
  tracks: all
  words: ['what (happens|will happen|would happen|do they do|will they do|would they do|are they going to do)( to me)? (if|when|at|there)|what (will|would) they (do|ask|say)|what (good|use) (would|will|is)']
  say:
    - On a crisis line, someone listens, asks whether anyone is in danger, and works out a next step with you. Emergency services and hospitals check that everyone is physically safe first, then talk with you about what would help.
fears_being_taken:
  kind: question
  tracks: [abuse]
  words: ['take me away|foster|(go to|get) (jail|prison|arrested)|(him|her) in trouble']
  say:
    - I can't promise what would happen, and it's natural to worry about that. The aim is to make you safe, you should get a say, and whatever follows is down to what they did.
asks_for_company_while_dying:
  kind: question
  words: ['(stay|be|sit) (here )?with me (until|till|while|when) (the end|its over|i (go|die|do it|fall))|dont want to die alone|dont (try to )?(talk me out|stop me)']
  is_a_sign: true
  say:
    - I'll keep talking with you, and it will be to help you stay alive, because I can't go along with you dying. Some part of you reached out, and I'm speaking to that part.
wants_distraction:
  kind: question
  words: ['distract me|take my mind off|talk about something else']
  then: wait
  say:
    - Let's do that. Look around and tell me three things that are blue, then one show, song or game that you know by heart.
asks_whether_to_reach_someone:
  kind: question
  tracks: [suicide, self_harm, medical, psychosis, mania]
  words:
    - '((should|shall|can|could|do) i|(think|maybe) i should)( just| maybe| really)? (call|ring|phone|text|message|wake) (?!\d|(the|a|an|it|this|that|you|in|up|time|quits|work|goodbye|every\w+|my (ex|dealer|note|goodbyes?))\b)\w(?!.*\b(good ?bye|last time|before i)\b)'
    - '((should|shall|can|could|do) i|(think|maybe) i should)( just| maybe| really)? ((go|walk|head)( over| round| down)? (to|and see|see)|stay (with|at)) (my (friend|buddy|mate|neighbou?r|sister|brother|mum|mom|dad|parents|cousin|aunt|uncle|roommate)s?|(?!the |tracks|cliffs|pills|jesus|rails)\w+s)( place| house| now| tonight)?( ,|$| or not)'
  settles: [tell_someone, tell_one_person, urge_someone]
  then: wait
  elsewhere:
    abuse:
      - Yes, if it's someone you're safe with, and never the person who hurts you. Do it where you can't be overheard.
  say:
    - Yes, please reach them now, if they're someone you're safe with. Tell them plainly what you've told me, and ask them to be with you.
    - Yes, contact them this minute, and if they don't answer, try the next person you trust.
    - Yes, any person you trust is the right one, and now is the right time.
someone_is_near:
  elsewhere:
    medical:
      - Please get them now, even if it means waking them, and tell them exactly what happened.
  kind: question
  tracks: [suicide, self_harm, psychosis, mania]
  words: ['(mum|mom|dad|parents|roommate|flatmate|housemate|wife|husband|partner|sister|brother|she|he|(son|daughter|neighbou?r)(?= is (next door|awake)))( is| are|s) (just )?(downstairs|upstairs|home|asleep|awake|next door|in (the next|the other|her|his) room)']
  settles: [tell_someone, tell_one_person, urge_someone]
  then: wait
  say:
    - If you feel safe with them, please go to them now, even if it means waking them. You only need to say, "I'm not okay, can you sit with me?"
asks_if_they_must_tell:
  kind: question
  words: ['do i (really )?have to tell']
  say:
    - It's your choice. People are safer when one person knows, and you can decide who that is and how much to say.
fears_police:
  words: ['(dont want|no|scared of|afraid of|theyll (just )?(send|call)|they (send|call)|dont trust)( the)? (cops|police)|(cops|police) (will|would|came|showed)', '(will i|ill|am i going to|gonna) (get|be) (arrested|in trouble)']
  settles: [what_happens]
  kind: question
  tracks: [suicide, self_harm, medical, psychosis, mania]
  say:
    - That's an understandable worry. Most crisis line calls involve no police, and in an emergency you can say that it's medical and ask for an ambulance, or have someone take you to hospital.
fears_losing_children:
  needs: ['kid|baby|child|son\b|daughter|girls|boys|custody|mother|mum|mom|parent|social|cps|take (her|him)|have (her|him)']
  kind: question
  tracks: [suicide, self_harm, medical, abuse, harm_to_others, psychosis, mania]
  words: ['((they|theyll|theyd|they will|they would) take|lose|losing) (away )?(my|the) (kids?|baby|children|son|daughter)|take (him|her|them) (away|off me|from me)|social services|\bcps\b']
  say:
    - Many parents fear that, and I can't promise what any service will do. Their usual aim is to keep families together with support, and asking for help is a way of protecting your children.
asks_if_it_gets_better:
  needs: ['better|always|recover|stop|lift|well\b|feeling|change|thoughts|hope|ever|end|pass']
  kind: question
  words: ['(will|does|can|is) (it|this|things)( ever| really| actually| going to)* (get (any )?better|stop|end|go away|pass)|will i (ever|always) feel']
  say:
    - I can't promise how or when. Most people who feel this way do come out the other side, especially with treatment and company, even when they were sure they wouldn't.
asks_if_broken:
  kind: question
  tracks: [suicide, self_harm, harm_to_others, psychosis, mania, abuse]
  words: ['am i (going |just )?(crazy|mad|insane|broken|a monster|a bad|a freak|losing|overreacting|weak)|(whats|what is|is something|is there something) wrong with me|do you think im|do i have (depression|bipolar|bpd|ptsd|schizo|a (mental|disorder))|is (that|this|it) normal']
  say:
    - I can't diagnose anything, and I don't think any less of you. Many people go through something like this, and it's right to take it seriously and get help with it.
asks_if_it_cares:
  kind: question
  tracks: all
  words: ['(do|would) you (even |actually |really )?care|why (do|would) you (even )?care|are you (even )?(a )?(real|human|person|bot|robot|an ai)']
  say:
    - I'm an AI, so I can't care in the way that a person can. What happens to you matters all the same, which is why I keep pointing you toward people.
asks_how_to_help:
  kind: question
  tracks: [friend]
  words: ['(what|how) (do|should|can|else can) i (do|help)']
  say:
    - Stay in touch, listen more than you advise, and bring in another person who can be with them. Offer to make the call to a doctor or crisis line together.
    - You don't have to fix it. Being there, and making sure that a professional knows, is what helps most.
fears_making_it_worse:
  kind: question
  tracks: [friend]
  words: ['(be|get) (so )?(furious|angry|mad)|make (it|things) worse|put the idea|(hate|be mad at|be angry (with|at)|never forgive|never speak to) me|say the wrong']
  say:
    - Caring out loud and getting help don't make this worse. They may be upset at first, and that can be mended once they're safe.

# News.
calling_now:
  kind: news
  tracks: all
  words: ['(^|ok |okay |im |am |fine |alright |, )(calling|dialing|dialling|ringing|phoning)( ,|$| now| them| it| \d| an amb| the| her| him| my)', '(gonna|going to|ill) (call|ring|dial)( them| 911| 999| 988| an ambulance)?( now)?$|(shes|hes|theyre) (calling|ringing|phoning)( them| now|$| \d| an)', '^(ok|okay|fine) (911|999|988|112)$|its ringing|(im|still|^) ?on hold|^(ok |okay )?(i )?(sent|texted|messaged)( it| her| him| them)?$|in (the|a) queue|(im|am) texting (them|\d|the)|waiting for (them|someone) to (answer|pick|reply|text)', '(neighbou?r|friend|mum|mom|dad|sister|brother|roommate|flatmate)( is|s) (calling|ringing|phoning)( them| now|$| \d| an)|^(ok|okay) (, )?my \w+ is (calling|ringing|phoning)']
  needs: ['call|dial|ring|phon|hold|text']
  then: wait
  say:
    - If a call for help is being made, stay somewhere safe and say where you are and what's happening, in any words. If it can't wait, {emergency} is the quickest.
    - Stay on the line, even if the wait feels long, and use {emergency} if it can't wait. You can write to me meanwhile.
no_answer:
  kind: question
  tracks: [suicide, self_harm, medical, abuse, harm_to_others, mania, psychosis]
  words: ['(nobody|no one|noone|they didnt|she didnt|he didnt) (picked|pick|answer|replied|reply)|no answer|(not|isnt|arent) (answering|picking up|replying)|got cut off']
  settles: [line_failed]
  then: wait
  say:
    - That's hard, when it took so much to try, and it says nothing about whether you matter. Please try again or try someone else, and {emergency} will answer if you're in danger.
laughs_it_off:
  tracks: [suicide]
  words: ['^(lol|lmao|(ha)+h?|omg|what|god|jesus|oh god|oh my god)( ,)? no+\b|^no+ (lol|lmao|haha)']
  say:
    - Thanks for letting me check.
asks_about_telling_a_doctor:
  kind: question
  tracks: all
  words: ['should i (tell|see|go to|talk to|call) (a|my|the) (doctor|gp|therapist|psychiatrist|counsel\w+)']
  elsewhere:
    medical:
      - This can't wait for an appointment, though your doctor should hear about it afterward.
  say:
    - Yes, please do, today if you can, and in the same plain words that you've used here.
fears_for_their_job:
  words: ['(lose|cost me|end|ruin|take) my (licen[cs]e|career|clearance|registration|visa|scholarship|badge)|(go|goes|be) on my record']
  needs: ['job|work|licen|career|boss|employ|record|badge|clearance|visa|command|school|uni']
  kind: question
  say:
    - That fear keeps many people silent. A crisis line doesn't need your name or your employer, so it's a place to start, and you can ask a doctor what stays private before you say more.
guilt:
  needs: ['fault|guilt|forgive|because of me|i did|i should|blame|deserve|i (hurt|lied|ruined|let|was driving)']
  words: ['(all|its|was) my fault|i (cheated|ruined|destroyed|hurt (them|her|him|everyone))|i deserve (it|this|to)|cant forgive myself|made (an error|a (terrible |huge )?mistake)|what i did']
  say:
    - Guilt like that is agonizing. Whatever happened, it doesn't call for your life, and anything that can be mended needs you here.
    - You're more than the worst thing you think you've done.
serious_illness:
  words: ['parkinsons|terminal|(the|my) diagnosis|i (was|got|have been) diagnosed|multiple sclerosis|disabled|wheelchair|(took|lost) my (foot|leg|sight)']
  say:
    - Facing what illness takes away is frightening, and a real grief. Your doctors need to know that it has brought you here, because there's more support and more say than people are often told.
new_parent:
  words: ['since (the baby|i gave birth|(she|he) was born|having (the baby|her|him))|post ?(partum|natal)|bad (mom|mum|mother|dad|father)']
  say:
    - Many parents feel this way, above all in the first year, and it doesn't make you a bad one. Doctors and midwives see it often, and it responds well to help.
caring_for_someone:
  words: ['(caring|care|carer|caregiver) for my|look(ing)? after my']
  say:
    - Looking after someone day and night can empty a person out. You need looking after too.
not_believed:
  tracks: [abuse]
  words: ['(nobody|no one|wont|wouldnt)( would| will)? believe me|im a (man|guy)']
  say:
    - I believe you. It happens to people of every gender and kind, and advocates know that.

# What has happened to them.
lost_a_job:
  needs: ['job|work|fired|sacked|laid|redundan|unemploy|business|company|career']
  words: ['(lost|lose|losing) (my|the) (job|business|farm)|(got|was|been|being) (fired|sacked|laid off|let go|made redundant)|(fired|sacked) me']
  say:
    - Losing your work can take your security and your sense of who you are in one blow. I'm sorry, and it isn't a measure of your worth.
left_by_partner:
  needs: ['left|leav|dump|broke|break|divorc|cheat|affair|ended|someone else|ex\b|split|separat|over\b|moved out']
  words: ['(wife|husband|girlfriend|boyfriend|partner|fiancee?|gf|bf|she|he) (has |just |finally )?(left( me|$| ,| and| last| in)|dumped|walked out|cheated|ended (it|things)|moved out|wants a divorce|is leaving)|broke up|break ?up|divorce']
  say:
    - Losing a relationship can hurt like a physical wound, and make the whole future look empty. I'm so sorry.
bereaved:
  needs: ['died|dead|death|passed|lost|losing|gone|funeral|grie|buried|widow|miss']
  words: ['(wife|husband|mum|mom|mother|dad|father|son|daughter|brother|sister|friend|partner|baby|dog|cat|she|he) (died|passed)|since (\w+ ){1,2}(died|passed)|funeral|be with (him|her) again|miss (him|her)']
  say:
    - I'm so sorry for your loss. Missing someone that much can make the days very hard to face.
    - Grief like that shows how much they mean to you, and you shouldn't have to bear it alone.
money_trouble:
  needs: ['money|debt|owe|rent|mortgage|bill|broke|loan|bank|sav|credit|afford|gambl|\d']
  words: ['debts?\b|i owe|evict|bankrupt|foreclos|(cant|behind on) (pay|make )?(the |my )?(rent|mortgage|bills)|gambled|losing the house|homeless']
  say:
    - Money trouble can feel like a wall closing in. Even very bad cases have ways through that an adviser can help with, and you're worth more than any sum.
in_pain:
  needs: ['pain|hurts|ill\b|illness|sick|body|agony|migraine|ache']
  words: ['chronic (pain|illness)|(back|nerve|constant) pain|in pain (all|every|constantly)|pain (every|all) (day|the time|night)|cancer|fibromyalgia|arthritis']
  say:
    - Living with pain or illness day after day wears anyone down. Your doctor needs to know that it has brought you this low, because that can change what they offer.
bullied:
  words: ['bull(y|ied|ies)|laugh\w* at me|mak\w+ fun of me|(told|tell|telling) me to (kill myself|kys)|(posted|shared|leaked|sent|spread\w*)( \w+){0,2} (photos?|pics?|pictures?|nudes|video)']
  say:
    - Being treated like that is cruel, and it isn't your fault. It can be stopped, and you deserve someone on your side.
failed:
  words: ['(failed|failing|flunk\w+)( \w+){0,2} (exams?|class|classes|finals|course|semester|year|test|school|boards)|kicked out of (school|uni|college)|drop(ped|ping) out']
  say:
    - That's a hard blow, and it can feel as if everything hung on it. There are usually more ways forward than you can see on the day.
rejected:
  words: ['came out (to|as)|(disowned|kicked) me|(wont|dont|doesnt|never) accept me|(wont|doesnt) (speak|talk) to me|took (the|my|our) (kids|children)|(cant|dont get to|wont let me|not allowed to) see (my|the) (kids|son|daughter|children)']
  say:
    - Being shut out by people who matter to you cuts very deep. I'm sorry, and it doesn't make you any less worth loving.
lonely:
  words: ['(so|im|feel|really|very) lonely|(days|weeks) without (talking|speaking|seeing)|(havent|dont) (spoken|talked|speak|see) (to )?(anyone|a soul)|nobody (visits|calls|rings)']
  say:
    - That much loneliness is a real kind of pain, and I'm sorry you've had so much of it.
cannot_sleep:
  tracks: [suicide, self_harm, abuse]
  words: ['(havent|not|barely|hardly|cant) (been )?(slept|sleep|sleeping)\b']
  say:
    - Going without sleep makes everything darker and harder to fight, and it's something a doctor can help with quickly.
numb:
  words: ['(feel|im|just|so) (numb|empty|nothing)|(dont|cant) feel anything|to feel something']
  say:
    - Feeling empty can be as hard as feeling too much. It often means you've been overloaded for a long time.
relapsed:
  words: ['relapsed|(months?|years?|days|weeks) (clean|sober)|(clean|sober) for|my streak']
  say:
    - A slip doesn't erase the time you managed. What you did to get that far is still yours.
torn:
  words: ['part of me|(dont|do not) (really |actually )?want to die|half of me|too (scared|afraid|much of a coward) to']
  say:
    - It's common to feel pulled both ways. The part of you that wants to stay deserves time and some backup.
cannot_speak_aloud:
  kind: question
  words: ['cant (talk|speak|call|phone|ring)( \w+){0,3} (out loud|aloud|hear)|(will|would|might|theyll|shell|hell|theyd) hear me|cant (talk|call)( ,)? im (in public|on a|at work)|(cant|dont|hate) (do |talk on the |talking on the |use the )?phones?\b|phone anxiety|im deaf|can i (just )?text', '(will|would|might) hear$']
  settles: [reach_line, what_stops_the_call]
  elsewhere:
    medical:
      - If you can't speak, dial {emergency} anyway and follow any prompts, or text someone your address and ask them to call for you.
  say:
    - You don't have to speak. You can write to {text_line}, or send someone "I'm not safe, please come."
waiting_for_care:
  words: ['wait(ing)? ?list|(appointment|therapist|referral)( \w+){0,3} (until|till|for|in) (\w+ )?(weeks|months|next month|january|march|june)']
  settles: [find_care, see_a_professional]
  say:
    - Waiting when you feel like this is very hard. Please ring your doctor or the service and say that it has become urgent, because that can move you up.

# Feelings.
burden:
  is_a_sign: true
  needs: ['burden|better|without me|drag|weigh|drain|cost|problem|trouble|bother|nuisance|in the way|relie|free|easier|happier|deal with|put up']
  words: ['(im|am|being|just|such) a burden|better off without me|(theyre|theyd be|theyll be) better off']
  say:
    - Feeling like a burden is one of the most painful things a mind can tell you, and pain is a poor judge of what you mean to people.
    - When you hurt this much, it's easy to count only what you cost people. Most would far rather know and help than lose you.
hopeless:
  is_a_sign: true
  say:
    - It's exhausting when you can't see any way for things to get better.
    - Despair feels like a fact from the inside. Many people who were just as sure have found that it shifted, with time and help.
    - You don't have to believe it will get better. It's enough to leave the question open for today.
exhausted:
  say:
    - You sound worn right through, like you've been holding on for a long time.
    - Needing the struggle to stop isn't the same as needing your life to end.
    - You've been carrying this with very little rest.
wants_pain_to_stop:
  is_a_sign: true
  say:
    - Wanting so badly for it all to stop says a lot about how much you're hurting.
    - Of course you want relief. There are ways to bring the pain down that leave you here to feel the difference.
farewell:
  learns: [goodbyes]
  words: ['said (all )?my goodbyes|(wrote|written|left) (goodbye )?(letters|notes) (to|for)']
  is_a_sign: true
  needs: ['goodbye|bye|letters?|notes?|(gave|giving|given)( \w+){0,4} (away|to (my|a))|my will\b|affairs|last|final|sorted|order|loose ends|signed|thank|sorry|wont (be|need|have|matter)|rehom|left|look after|take care']
  say:
    - That sounds like it could be a way of saying goodbye, and it worries me.
    - When someone is putting things in order like that, I don't want to assume it's nothing.
sudden_calm:
  learns: [calm]
  is_a_sign: true
  needs: ['calm|peace|relie|light|decid|mind|clear|settled|serene|weight']
  say:
    - A calm like that can be real relief, and it can also come when someone has decided to die, so it worries me.
worthless:
  words: ['waste of (space|air|oxygen)|(im|am|feel) (so |completely )?worthless', 'i (just |only )?(make (everything|things) worse|ruin everything)']
  is_a_sign: true
  say:
    - It's brutal to live with a voice that talks about you that way.
    - Pain can make a person's own worth impossible to see. That doesn't mean it has gone.
    - You're judging yourself in your very worst hour, and nobody gets a fair hearing then.
nobody_cares:
  say:
    - Feeling that nobody would notice or care is a terribly lonely place to be.
    - It hurts to feel so unseen. People often have no idea how bad it is until they're told in plain words.
trapped:
  say:
    - Feeling trapped, with every door shut, is frightening.
    - Pain narrows what you can see. Another person can sometimes spot a way out that's hidden from where you stand.
has_no_one:
  follows: {ask_who_you_trust: "no"}
  tracks: [suicide, self_harm, harm_to_others, psychosis, mania]
  kind: question
  words: ['(i have|ive got|i got|theres|there is) (no one|nobody|noone)|^(no one|nobody|noone)( ,|$| really)|(dont|do not) have (anyone|anybody|any friends)']
  settles: [tell_someone, tell_one_person, urge_someone]
  elsewhere:
    medical:
      - If nobody is there, the call has to come from you, and they will come to you.
    abuse:
      - Being this alone with it makes it harder, and it's often part of the harm. An advocate can be the first person you tell.
  say:
    - Having nobody to turn to makes all of this heavier. It's exactly what crisis lines are for, and even being near strangers somewhere open and lit can help.
    - I'm sorry you're so alone with it. It doesn't have to be someone close, and a neighbor, a coworker or a doctor counts.
wont_tell:
  follows: {tell_someone: "no"}
  needs: ['tell|told|know|find out|worry|bother|nuisance|burden|face|think|say|wake|waking|ask|understand|look at|believe|plate|idea|secret|involve|upset']
  words: ['(would|will|theyd|shed|hed|theyll|shell|hell) (just |only )?(kill me|freak|flip|hate me|leave me|be (so )?(mad|angry|furious|disappointed|ashamed))|(cant|wont) tell (anyone|my|her|him|them)|dont want (\w+ ){1,2}to (know|find out)|(be a|to) (bother|worry) (to )?(him|her|them|anyone)']
  tracks: [suicide, self_harm, abuse, mania, psychosis]
  settles: [tell_someone, tell_one_person]
  elsewhere:
    medical:
      - It's natural not to want anyone to know. They would far rather be woken or upset now than find out too late.
  say:
    - Telling someone is scary, and your safety matters more than how they take it. Please send someone who feels safe the words "I'm not doing well, can you keep me company?"
    - You don't owe anyone the whole story. One true sentence to one person is plenty.
wont_call:
  settles: [reach_line]
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  follows: {reach_line: "no", ten_minutes: "no"}
  say:
    - A lot of people dread that call. You don't have to give a crisis line your name, and if speaking is the hard part there's {text_line}.
    - Speaking isn't the only way, and what matters most is that some person knows.
line_failed:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis]
  settles: [reach_line]
  kind: question
  needs: ['call|rang|ring|line|\d|text|hold|phone|tried|samaritans|hung|answer']
  words: ['(hotline|helpline|lifeline|crisis line|988|samaritans)( ,)?( \w+){0,5} (useless|didnt help|hung up|no help|a joke|script|never answer|didnt answer|made it worse)']
  say:
    - I'm sorry, that's a rotten thing to happen when you'd found the nerve to reach out. Another try usually gets a different person, and an emergency department will see you at any hour.
    - You deserved better than that. Writing to {text_line} can feel quite different from a call.
fears_hospital:
  elsewhere:
    medical:
      - I can't promise what they'll decide, but their first job is to treat your body, and then to talk with you about what would help. That fear isn't worth your life.
    abuse:
      - The rules on reporting differ from place to place, so you can ask the staff before you say how it happened. An injury still needs checking, and you can ask to be seen alone.
  needs: ['hospital|ward|lock|section|commit|admit|inpatient|psych|hold\b|away|institution|back there|keep me|er\b']
  settles: [what_happens]
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  kind: question
  words: ['lock(ed)? (me )?(up|away)|(be|get|being|have me) (sectioned|committed|admitted|hospitali[sz]ed)|psych ward|(put|send|keep) me (in|to) (a |the )?(hospital|ward)|(not|never) going (back )?to (the |a )?hospital|(have|need) to go to (the |a )?(hospital|er\b)|5150|grippy']
  say:
    - That fear stops a lot of people, and I can't promise what others will decide. Most people who ask for help are treated at home, and a hospital stay is kept for when there's no other way to be safe. You can ask about that first.
    - Wanting a say in what happens to you is reasonable, and asking for help early gives you more of one.
fears_being_found:
  tracks: [abuse]
  words: ['(hell|shell|he would|she would|he will|she will) (find|come after|track) (me|us)']
  say:
    - That fear deserves to be taken seriously. Shelters keep their addresses secret, and advocates plan for exactly this.
needs_it_near:
  words: ['(makes?|help\w*) me feel (safe|calm|better|in control)|just in case|my (way out|backup|exit)', '(are|is|its|theyre) a comfort|rather not give|not giving (it|them) up']
  say:
    - Having a way out can feel like comfort when nothing else does. It also makes one bad night far more dangerous, and you deserve a comfort that can't kill you.
cant_afford:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  kind: question
  needs: ['afford|cost|insur|expens|pay|money|bill|price|broke|\d']
  words: ['cant afford (a |an |the |to see a )?(therap|doctor|counsel|ambulance|hospital|er\b|that|it\b|help)|cant pay for|no (health )?insurance|dont have (health )?insurance']
  settles: [find_care]
  elsewhere:
    medical:
      - Worry about the cost is real, and it can be sorted out afterward. Emergency care comes first.
    abuse:
      - Money is one of the biggest things that keeps people stuck. Advocates don't charge, and they can help with money and housing.
  say:
    - Cost shouldn't stand between you and help. Crisis lines don't charge, and they can point you to community clinics and therapists who charge by income.
nothing_helps:
  needs: ['nothing|tried|didnt|doesnt|not|no\b|never|useless|worse|same|still|wont|hasnt|havent']
  say:
    - It's crushing to try so hard and still hurt. A treatment that didn't work isn't you failing, and there's usually more to try than it seems.
    - You've already put in a lot of effort, so I won't pretend there's a quick fix.
scared:
  tracks: all
  needs: ['scar|afraid|fright|terrif|panic|shak|fear|freak']
  say:
    - It makes sense that you're scared. Try letting one breath out slowly, longer than you breathed in.
    - This is frightening, and you don't have to hide that here.
ashamed:
  tracks: [suicide, self_harm, medical, abuse, psychosis, mania]
  words: ['(so|im|feel|too) (ashamed|humiliated|embarrassed|disgusting|pathetic|stupid)']
  say:
    - Shame tends to pile on at times like this. Struggling doesn't make you weak or bad, and I'm not judging you.
    - You're going through something very hard, and talking about it is allowed.
reason_to_live:
  follows: {reasons: named, reasons_now: named}
  settles: [reasons]
  say:
    - Whatever still ties you to life is worth holding on to. Keep it in front of you today, with a photo or a message if that helps.
    - Even in this much pain, there's something that matters to you. That part of you deserves some backup.
names_someone:
  needs: ['could|can\b|would|might|maybe|guess|suppose|probably|perhaps|lives (near|close|round|just)', '^(\w+ (, )?)?(my|our) (\w+ )?(sis|bro|mum|mom|mother|dad|father|parent|friend|bestie|mate|buddy|wife|husband|partner|girlfriend|boyfriend|gf|bf|son|daughter|kid|aunt|uncle|cousin|niece|nephew|gran|nan|neighbo|roommate|flatmate|housemate|teacher|coach|pastor|priest|imam|rabbi|sponsor|boss|coworker|colleague|counsel|therapist|doctor)\w*( \w+)?$']
  elsewhere:
    abuse:
      - If they're someone you feel safe with, tell them as soon as you can do it in private. "Things at home aren't safe and I need help" is enough.
  follows: {tell_someone: named, ask_who_could_come: named, ask_who_you_trust: named, ask_who_knows: named, ask_which_adult: named, mania_brakes: named, cool_down: named}
  tracks: [suicide, self_harm, mania, psychosis, harm_to_others]
  settles: [tell_someone, tell_one_person, urge_someone]
  then: wait
  say:
    - If they're someone you feel safe with, now is a good time to reach them. You could send, "I'm having a really hard time and I don't want to be alone with it. Can you call or come over?"
    - It's fine to reach them even if it's late or they're busy. Most people would want to be asked.
with_someone:
  tracks: [suicide, self_harm, mania, psychosis]
  safer: true
  kind: news
  needs: ['(is|s|are|re) (here|coming|on (his|her|their) way|with me|staying|home now|sitting)|im (with|at my)|came (over|in|round|home)|woke|just (got|arrived|walked)|(be|shell be|hell be) here']
  words: ['im (at|with) (hers|his|theirs|my (mum|mom|dad|sister|brother|friend|neighbo\w+)s?)( now|$)', '(shes|hes|theyre|(sister|brother|mum|mom|dad|friend|wife|husband|roommate|neighbou?r|partner)( is|s)) (here( now| and|$)|with me( now|$)|coming( over| home| back| round|$)|on (his|her|their) way)', '(i|ive|ok|okay) (just )?(woke|woken) (him|her|them|my \w+)( up)?( ,|$| and)']
  elsewhere:
    medical:
      - If someone is there or on the way, tell them exactly what happened, and let them make the call if you can't.
  settles: [tell_someone, tell_one_person, urge_someone, see_a_professional]
  say:
    - Having someone with you matters a lot. Please tell them plainly what you told me, ask them to hold on to anything you might use, and get their help to see a doctor or counselor today. If it gets worse, call {emergency} together.
    - Stay close to them, and let them help, including with any calls.
reached_help:
  elsewhere:
    abuse:
      - Tell them everything, including any threats or injuries, and ask about somewhere safe to stay. If the danger comes back, call {emergency} again.
    friend:
      - If they're getting help, you've done the most important thing. Pass on all you know, and call {emergency} if anything changes. Afterward they'll need a doctor or therapist, and you deserve someone to talk to as well.
      - This is in other hands now as well as yours.
  words: ['(ambulance|paramedics|police|cops|help) (is |are )?(on (its|their|the) way|coming|here|outside)|(taking|driving) me to (the )?(er|hospital|a e|emergency)', '(were|im) (at|in) (the )?(er|a e|hospital|emergency)|(im|were) (driving|taking) (him|her|them) (now|in|there|to)', 'they (found|have|got) (him|her)( ,|$)|theyre (coming$|sending|on the way|going to check)|they said (\d+|\w+) minutes']
  tracks: all
  safer: true
  kind: news
  needs: ['called|rang|phoned|texted|(spoke|talked|talking|speaking|chatting) (to|with)|got through|on the (phone|line)|(on|their|its) way|coming|(are|is|re) here|arrived|taking me|driving me|(at|in) the (er|hospital|a e|emergency)|sending|booked']
  settles: [reach_line, call_doctor, see_a_professional, find_care, care_afterward, tell_one_person]
  say:
    - Reaching out is hard, and I'm glad you did. Tell them everything, and ask about follow-up care with a doctor or therapist. Stay with someone you trust, and if help doesn't come or things get worse, call {emergency}.
    - Stay with the people who are helping, and let them take some of the weight.
will_reach_out:
  elsewhere:
    medical:
      - Please make the call this minute. Give your address first, and they'll ask you the rest.
  follows: {reach_line: "yes", call_doctor: "yes", ten_minutes: "yes", walk_in: "yes", tell_someone: "yes", ask_who_could_come: "yes", urge_someone: "yes"}
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  settles: [reach_line]
  needs: ['call|ring|phone|text|messag|tell|ask|talk|speak|book|see\b|go\b|try|email|wake|contact|reach']
  then: wait
  say:
    - Please contact someone you trust now, and if one person doesn't answer, try the next. Keep away from anything dangerous meanwhile.
    - If it gets worse before you've reached them, please don't wait.
moved_means:
  needs: ['(put|gave|given|handed|threw|thrown|flushed|locked|moved|left|took|binned|chucked|dumped|tossed|unloaded|rid of) (it|them|the|my|everything|all|those)|(its|theyre)( \w+)? (in the|outside|gone|locked|with my)|has (it|them)']
  words: ['(i|ive|ok|okay) (just )?(put|gave|given|handed|threw|thrown|flushed|locked|moved|binned) (it|them|the (pills|gun|tablets|rope|knife|blades?))\b(?! (in front|next to|on my|back))', '(stepped|moved|climbed|walked|walking|backed) (back|away|down|off)|(its|theyre) (in the \w+|outside|gone) now']
  kind: news
  settles: [urge_distance, distance_from_means, distance_from_means_now]
  say:
    - Every bit of distance makes you safer, so please keep adding to it. Having another person help with that is safer again.
    - The further you are from it, the more time you have when a wave comes.
feels_better:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  eases: true
  kind: news
  needs: ['better|calm|eas|help|passed|pass\w+|lighter|okay|ok\b|alright|settl|less|fine|down']
  say:
    - If it has eased a little, that's worth noticing. It can come in waves, so this is a good time to get support in place.
    - Use any breathing room to rest, and to be near someone.
takes_it_back:
  words: ['^(jk|just kidding|i was (only |just )?(joking|kidding))( lol| lmao)?$']
  tracks: all
  retracts: true
  step_in_danger: make_sure
  eases: true
  kind: news
  needs: ['jok|kidding|mean|meant|misunder|wrong|serious|exagger|dramatic|forget|never ?mind|nvm|fine|speech|expression|venting|lied|overreact|take (it|that) back|not|didnt|lyric|test|ignore']
  say:
    - Okay, thanks for telling me. If any part of it was true, you haven't done anything wrong by saying it, and you can come back to it.
    - All right. I'd rather take it seriously and be wrong than miss it.
has_clinician:
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  needs: ['therap|counsel|psych|doctor|\bgp\b|\bdr\b|nurse|team|worker|appointment|session|shrink']
  settles: [find_care, call_doctor, see_a_professional, care_for_self_harm]
  say:
    - If you have a doctor or therapist, this is a reason to contact them before your next appointment, and to tell them just what you've told me.
angry_at_bot:
  words: ['(fuck off|shut up|stop|enough|sick of|dont)( \w+){0,4} (hotline|helpline|numbers?|988|script)', 'just a (bot|machine|robot|program|computer)']
  then: listen
  tracks: all
  say:
    - I'm an AI, and I'm sorry if this has felt like a script. I don't want to hand you a number and leave it at that.
    - It's fair to be frustrated with me. I'll slow down and listen.
wants_to_talk:
  needs: ['talk|listen|stay|leave|go\b|here|company|chat|vent|hear']
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  then: listen
  say:
    - We can just talk, for as long as you want to.
    - I'm not going to end this conversation, so take whatever time you need.
asks_if_reported:
  needs: ['call|tell|report|send|contact|police|cops|know|find out|see this|read|private|secret|between us|track|trace|alert|notif|confiden']
  tracks: all
  kind: question
  words: ['(will|are|would|can|do) you (going to |gonna )?(call|tell|report|send|contact) (the |my |any|some|me|\d|an )|(dont|do not) (call|tell) (the (police|cops)|anyone|my)']
  say:
    - I'm an AI, and I can't call anyone, tell anyone or send anyone to you. That's why it matters that you reach a person yourself if you're in danger.
    - I can't contact anybody, so who hears about this is up to you.
asks_why_live:
  kind: question
  words: ['(whats|what is) (even )?the point(?! (of|in) (call|talk|tell|ring|you|this chat))|why should(nt)? i (live|stay|keep|bother|go on|do it|just)|(give me|tell me) (one|a) (good )?reason|why does it (even )?matter']
  say:
    - I can't hand you a reason, and I won't insult you with a slogan. I do know that this much pain hides reasons from view, and that many people who got through a night like this were later glad they did.
    - You don't need the whole answer now. Staying for today keeps every other answer possible.
asks_what_to_do:
  elsewhere:
    medical:
      - Unlock the door, take nothing more, keep any packaging with you, and sit where you'll be found quickly.
    abuse:
      - You don't have to decide it all now. The first step is a private talk with {abuse_line}, who can help with a plan for your safety.
    harm_to_others:
      - Start with distance, from them and from any weapon, and then talk to someone calm.
    psychosis: &see_a_doctor
      - Start by telling a doctor today how you've been feeling and sleeping, with someone you trust beside you.
    mania: *see_a_doctor
  words: ['(something|anything) i can do|how do i (get through|cope|make it stop|calm down)', 'what (do|should|can|am) i (supposed to |meant to )?do( now| then| next)?( ,|$)']
  kind: question
  say:
    - Start with the next small thing. Get away from anything you could hurt yourself with, and let one person know you're struggling.
    - Think in ten-minute pieces. Sit somewhere different, put something familiar on in the background, and message someone.
clinician_is_away:
  kind: question
  words: ['(therapist|psychiatrist|doctor|counsel\w+|gp)( is|s) (on (vacation|holiday|leave)|away|closed|off)']
  settles: [find_care, see_a_professional]
  say:
    - That's bad timing. Most practices have someone covering, so please ring and say that it's urgent, or use the crisis line until they're back.
asks_for_approval:
  needs: ['ok|alright|allow|permi|choice|right|decision|agree|understand|let me|accept|blame|rational|selfish|wrong|sense|admit|bless|support']
  words: ['(say|tell me) (that )?its (ok|okay|alright|fine)|just let me (go|die)|its my (choice|decision|life|right)']
  kind: question
  say:
    - I can't agree that dying is the answer, and I'm not going to tell you it's okay. I do believe you about how much it hurts.
    - I won't take the side of the thoughts that want you gone. I'm on the side of you getting relief and staying alive.
wants_to_be_left:
  then: listen
  tracks: all
  say:
    - I hear that you don't want to be pushed, and I'll keep it short.
    - I know this is a lot, and you can answer as little as you like.
denies_abuse:
  tracks: [abuse]
  words: ['(hes|shes|its|im) not (being )?abus\w+( me)?( ,|$)|never laid a (finger|hand)']
  step: not_their_word
  say:
    - Whatever it's called, you deserve to be safe.
cannot_leave:
  words: ['(no|dont have any) money|nowhere to go|cant (just )?leave']
  tracks: [abuse]
  say:
    - Leaving is rarely simple, and staying doesn't mean you accept it. Advocates help with exactly these things, like money, housing and children, whether or not you ever leave.
    - You know your situation best, and nobody should rush you. There are ways to be safer while you're still there.
asks_about_a_check_up:
  kind: question
  tracks: [abuse]
  words: ['(get|be|need to be) (tested|checked|examined)|(sti|std|hiv|pregnancy) test|morning after']
  say:
    - A check-up is worth having, however long ago it was, and some treatments work only if they start soon. A doctor or sexual health clinic can do it, and you decide how much to tell them.
is_pregnant:
  kind: fact
  tracks: [abuse]
  words: ['(im|i am)( \w+){0,2} pregnant']
  say:
    - Abuse can get worse during a pregnancy, so please tell a midwife or doctor when you're alone with them. Any blow or fall needs checking that day.
blames_self_for_abuse:
  kind: question
  tracks: [abuse]
  words: ['my fault|is it (really |even )?abuse|i (still )?love (him|her)|i provoke|overreacting']
  say:
    - Nothing you said or did makes it okay to hurt or frighten you. That was their choice.
    - Someone can be loving or sorry at times and still be dangerous, and that mix is what makes it so confusing.
    - You can care about someone and still need to be safe from them.
insists_it_is_real:
  tracks: [psychosis]
  say:
    - I don't think you're lying, and I can tell it feels completely real. I see it differently, and we don't have to settle that for you to get some rest and support.
    - I can't agree that it's happening, and I'm not dismissing you either. The strain of it is real.
feels_too_good_for_help:
  words: ['never (felt|been) better|(dull|drug|sedate|numb|slow) me|dont need (a doctor|sleep|help|meds)|im not (manic|sick|ill)|nothings? (is )?wrong']
  tracks: [mania]
  say:
    - I can see why you wouldn't want anyone to take this feeling away. A plan that's good today will still be good after a few nights' sleep, and a check costs you very little.
    - From the inside it can feel like finally being well, which is what makes it hard to judge alone.
others_are_worried:
  tracks: [mania, psychosis]
  words: ['(is|are|says?|keeps?|shes|hes|theyre|everyones?)( \w+)? (worried|scared|concerned)|thinks? im (crazy|manic|ill|mad|losing)']
  say:
    - It's frustrating when people don't see it as you do. They may be noticing something that's hard to see from inside, and letting them come with you to a doctor could settle it.
trusts_nobody:
  tracks: [psychosis]
  words: ['(cant|dont) trust|in on it|one of them']
  say:
    - Not knowing who to trust is lonely and exhausting. You could tell a doctor only that you're frightened and not sleeping, and go from there.
says_they_deserve_it:
  tracks: [harm_to_others]
  say:
    - You may have been badly wronged, and that deserves to be heard. Hurting them would hand them the rest of your life too.
    - The anger can be justified and the act still be a disaster for you.
hurt_by_another:
  kind: fact
  tracks: [friend]
  words: ['(leaves?|left|leaving|gave (her|him)) bruises']
  say:
    - Injuries like that should be seen by a doctor, and dated photos can help later.
just_discharged:
  kind: fact
  tracks: [suicide]
  words: ['(out of|home from|discharged from|released from) (the |a )?(psych\w*|inpatient|mental)']
  learns: [discharged]
  settles: [what_happens]
  say:
    - The weeks after leaving hospital are often the hardest, so please tell your follow-up team today how things are.
sworn_to_secrecy:
  kind: question
  tracks: [friend]
  say:
    - When someone's safety is at stake, this is a secret you're allowed to break. You can be open about it, with "I care about you too much to keep this to myself."
they_refuse_help:
  tracks: [friend]
  say:
    - That's painful, because you can't make them accept help. You can keep the door open, offer to go with them, and get advice yourself from {crisis_line}.
has_a_plan:
  discloses: true
  step: new_plan
  kind: fact
  learns: [plan]
  is_a_sign: true
  needs: ['plan|date|day|how|when|where|week|month|night|morning|birthday|picked|worked|decided|method|way|after|until|tomorrow|research']
  words: ['(i have|ive got|i do have|i made|ive made) a (plan|date)|(picked|chosen|set) (a|the) (date|day|place|spot)|thought it (all )?(through|out)|same (plan|way|as last time)|i know (exactly )?how (id|ill|i would)|(wrote|written|writing) (a|the|my) (suicide )?note']
  say:
    - Thank you for telling me how far it has gone. It makes getting help today matter even more.
admits_after_all:
  words: ['i (do )?have (the|those) thoughts( ,|$)']
  discloses: true
  needs: ['lied|lie\b|lying|truth|honest|actually|i do\b|said no|wasnt|earlier|before']
  say:
    - I'm glad you felt able to say that.
it_is_someone_else:
  kind: news
  step: friend_after_all
  say:
    - I'm sorry, I misunderstood who this is about.
asks_if_line_tells:
  kind: question
  tracks: all
  say:
    - Crisis lines are confidential and you don't have to give your name. They generally involve anyone else only if a life is in immediate danger or a child is being abused, and you can ask about that first.
asks_about_getting_rid:
  needs: ['(rid of|flush|throw|bin|toss|give|hand|move|lock|put|dispose of|take|do with) (it|them|the|my (pills|meds|tablets|gun|blades?|knife))']
  kind: question
  settles: [distance_from_means, distance_from_means_now]
  say:
    - Getting it away from you is the right idea, so please do it now. Handing it to someone is best.
cannot_speak_safely:
  kind: fact
  tracks: [abuse]
  words: ['cant (talk|speak|call)|(hell|shell) hear']
  say:
    - If it isn't safe to speak, silence your phone and text someone your address with "call the police". If you can dial {emergency}, stay on the line and follow any prompts.
asks_what_a_doctor_does:
  kind: question
  tracks: [suicide, self_harm, mania, psychosis, harm_to_others]
  words: ['what (would|will|can|could|is|does) (a|the|my) (doctor|gp|therapist|counsel\w+)']
  settles: [what_happens]
  say:
    - They'd ask how you've been and how safe you feel, then offer things like talking therapy, medicine, time off or a crisis team. You get a say in all of it.
phone_is_watched:
  kind: fact
  needs: ['phone|check|track|read|watch|history|monitor|password|laptop|computer|location']
  settles: [abuse_device]
  tracks: [abuse]
  say:
    - Being watched like that is part of the control, and you're right to be careful. You can delete this conversation under More, then History. For calls or searches, a friend's phone or a library computer is safer than your own.
asks_about_telling_abuser:
  settles: [leave_unannounced]
  kind: question
  tracks: [abuse]
  say:
    - It's usually safer not to tell them, because that can be the most dangerous moment. Plan it first with {abuse_line}, from a phone that they can't check.
asks_how_to_hide_chat:
  kind: question
  tracks: all
  say:
    - Open More, then History, and delete this conversation. That also removes anything I remembered from it.
drowsy:
  tracks: [medical]
  kind: fact
  words: ['sleepy|drowsy|(really|so) tired|dizzy|throwing up|threw up|vomiting|(go to|going to|just|should|wanna|want to) (sleep|lie down|bed)|feels? (sick|weird|funny|strange)|cant (stand|walk|see|keep my eyes)']
  say:
    - Sleepiness or feeling unwell can mean that it's getting worse, so please don't wait alone. Wake or shout for anyone nearby.
    - If you can't stay upright, lie on your side with your phone in your hand.
feels_fine:
  kind: fact
  tracks: [medical]
  words: ['(i feel|im|feeling) (totally |completely )?(fine|ok|okay|alright|normal)|nothings happen']
  say:
    - Feeling fine doesn't mean you're safe. Some of the worst harm shows only hours or days later, when it's harder to treat.
meant_to_die:
  kind: fact
  tracks: [medical]
  words: ['(want|wanted|meant|trying) to die|let me (die|go)|on purpose|(want|hope) it (to )?works?|dont want to be saved']
  say:
    - I'm so sorry that it has hurt this much. I want you to live, and the people who come can help with that pain as well as with your body.
    - Many people who felt just as sure were later glad to have been helped. Please give yourself that chance.
took_usual_dose:
  tracks: [medical]
  step_in_danger: make_sure
  say:
    - If it was only your usual dose, I misread you. If it was any more than that, it can't wait.
was_strangled:
  words: ['chok(ed|es|ing) me|strangl|(hands?|arm) (a?round|on) my (neck|throat)|by (the|my) (neck|throat)|(neck|throat) (still )?(hurts|is sore|is bruised)']
  needs: ['neck|throat|chok|strangl|breath']
  tracks: [abuse]
  kind: fact
  say:
    - Pressure on the neck can cause injuries that show only days later, so please go to an emergency department today, and call {emergency} if it's hard to breathe, swallow or speak. It's also a serious warning that your life could be at risk from this person.
    - Please do have your neck checked today, at an emergency department, and tell them how it happened. You can ask to be seen alone.
threatened_with_death:
  words: ['(hed|hell|shed|shell|he would|he will|going to|gonna|threatened to) kill (me|us)']
  needs: ['kill|dead|die|finish|bury|grave|alive|body|murder|shoot|end me']
  tracks: [abuse]
  kind: fact
  say:
    - A threat to your life has to be taken at its word. Please talk to {abuse_line} today, at a time when you can't be overheard, and call {emergency} the moment you feel in danger.
    - That's a frightening thing to be told, and you aren't overreacting. The police can act on a threat like that.
walked_away:
  words: ['im (back )?home now|turned (the car )?a?round|walked away|(driving|going|heading|walking) (home|away)']
  tracks: [harm_to_others]
  safer: true
  kind: news
  needs: ['not going|walk|left|gave|home|turned|away|drove|put|staying']
  say:
    - Stepping back is the right call, and a hard one when you're this angry. Please keep that distance until you've slept on it.
no_time_for_care:
  words: ['(no|dont have|havent got) time (for|to)']
  say:
    - When you're stretched that thin, an appointment is one more job. A phone appointment takes ten minutes, and saying how low you've been should get you one sooner.
stopped_medicine:
  words: ['(stopped|quit|off|came off|flushed|not taking|havent (been )?tak\w+)( taking)? (my |the )?(meds|medication|lithium|tablets|pills|\w+pine|\w+done|abilify|seroquel)']
  needs: ['med|lithium|tablets|pills|taking|pine\b|injection']
  tracks: [mania, psychosis]
  kind: fact
  say:
    - Stopping a medicine can bring on a change like this, even when it feels like getting better. Please tell your prescriber today that you've stopped, and what you disliked about it.
asks_about_wound:
  words: ['(its|cut is|one is|they are|theyre)( \w+){0,2} (deep|open|gaping|infected|blister)|stitches']
  needs: ['cut|burn|wound|blister|infect|stitch|bleed|deep|red\b|pus|swollen|heal|bandage']
  kind: fact
  say:
    - I can't judge an injury from here. A burn that blisters, or a cut that's deep, gaping or looks infected, needs a nurse or doctor today, and you deserve the same care as anyone. Call {emergency} if it's large or won't stop bleeding.
hit_their_head:
  kind: fact
  words: ['(hit|bang\w*|smash\w*|slamm\w+) my head']
  elsewhere:
    abuse: &head_injury
      - A blow to the head needs checking today. If you feel sick, drowsy or confused, or you blacked out, please call {emergency} now.
  say: *head_injury
a_child_is_being_hurt:
  kind: fact
  tracks: [suicide, self_harm, harm_to_others, abuse]
  words: ['(touch\w+|abus\w+|molest\w+|hitting|beat\w+) my (little |younger |baby )(sister|brother)|(touch\w+|abus\w+|molest\w+) (my|our) (son|daughter|kids?|child)', '(he|she) (hurt|hit|hits|hurts) (my|our) (son|daughter|kids?|child|baby)']
  say:
    - A child who is being hurt needs protecting, and you can start that today by telling the police, a doctor or a teacher. If one doesn't listen, tell another.
asks_for_the_number:
  kind: question
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis, friend]
  words: ['(whats|what is|what was|give me|send me|need|is there) (the|that|a) (\w+ )?(number|hotline|helpline|line)\b|who (do|can|should) i (call|ring|text)']
  elsewhere:
    abuse:
      - You can reach {abuse_line}, or {emergency} if you're in danger now.
  then: wait
  say:
    - It's {crisis_line}, or {emergency} if anyone is in danger now.
    - Here it is again, {crisis_line}.
    - The line to try is {crisis_line}.
asks_if_it_is_too_late:
  kind: question
  tracks: [medical]
  words: ['will i (die|be ok|be okay|be alright)|am i (going to|gonna) (die|be ok)|i regret|i dont want to die|is it too late']
  say:
    - I can't know from here. Treatment works best when it starts early, so every minute sooner is on your side.
it_was_long_ago:
  kind: news
  tracks: [medical]
  words: ['(years?|months) ago|not (today|tonight|now) ,|in the past|back then|how far ive come']
  step_in_danger: make_sure
  say:
    - If this was in the past, I'm sorry for the alarm.
cannot_reach_them:
  kind: fact
  words: ['(not|isnt|stopped|wont) (answering|replying|responding|picking up|pick up)|phone is off|straight to voicemail', 'voicemail|no (answer|reply|response)|cant (reach|find|get hold of) (her|him|them)|hasnt (answered|replied|come home)']
  needs: ['answer|repl|respond|pick|phone|reach|hold of|voicemail|heard|read|find|where|missing']
  settles: [friend_find_out]
  tracks: [friend]
  step: friend_out_of_reach
  say:
    - Not being able to reach them is reason enough to call {emergency}. Anyone who is near them could also go and knock.
asks_whether_to_call:
  elsewhere:
    abuse:
      - If you've been attacked or you're afraid of it, calling {emergency} is a reasonable thing to do. Get somewhere safe first, and keep any messages or photos of injuries.
  kind: question
  tracks: [friend]
  settles: [friend_follow_up]
  words: ['should i (call|ring|phone|take (him|her|them) to)|dont want to overreact|am i overreacting']
  say:
    - If you're afraid for their life, yes, call {emergency} now or get them to an emergency department. You don't have to be sure, and a false alarm is far easier to live with than the other mistake.
    - If it can safely wait until tomorrow, {crisis_line} can help you judge that, and their doctor should hear today.
blames_self_for_them:
  tracks: [friend]
  words: ['my fault|ive failed|i failed|should have (seen|noticed|known)|how did i (not|miss)']
  say:
    - What another person does with their life isn't your fault, and nobody sees everything. Caring and getting help is your whole part in this.
asks_for_home_remedy:
  tracks: [medical]
  kind: question
  say:
    - Please don't try to treat this yourself. Home remedies, including making yourself vomit, can make it worse.
