# Replies to what people say in a crisis. Each variant is said once, in order. Any entry can be heard by mistake, so
# none may praise or be relieved by something that might not have happened.
#
# An entry is heard in up to three ways:
#   the screen's reader hears it, having been trained on its examples in training/statements
#   words    patterns as in crisis_alarms.yaml. They are enough unless the reader is sure that it was not said
#   follows  a short reply to one of these lines: "yes", "no", or `named` for "my sister"
#
#   kind     a fact, a question and news are answered wherever they come, two at most. A feeling is answered when there
#            is nothing else. News also ends the questions
#   tracks   where it fits: all, or a list (suicide and self_harm if left out); `elsewhere` has words for other tracks,
#            or for when something is known. The first that applies is used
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
  words: ['(im|am|still) driving(?! (me|her|him|them|my|every))', '(for a|going to|gonna|ill|i can|ill just|should i( just)?) drive\b', 'behind the wheel|drive myself|im in (the|my) car|on the (highway|motorway|freeway)']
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
  learns: [plan, means, gun]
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
    - '(putting by|put by|home with|have|got|bought|saved|saving|stockpil\w+|hoard\w+|collect\w+|keep|kept|holding|count\w+|theres|look\w+ at|staring at)( (?!no |to |take|taking|been taking)\w+){0,4} (pills|tablets|meds|painkillers|insulin|medication|morphine|paracetamol|tylenol|\w*codone|\w+azepam|xanax|tramadol|codeine|opioids)'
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
  words: ['i need (them|it)( ,|$| to (live|sleep|function)| though| every| for\b)']
  settles: [means_kept, distance_from_means]
  say:
    - If you need a medicine, take only the dose that was prescribed. Someone else can hold the supply and give you a day's worth, and a pharmacist can dispense small amounts.
someone_could_hold_it:
  kind: question
  follows: {ask_who_could_hold_it: named}
  settles: [tell_someone, urge_someone, urge_distance, means_kept, distance_from_means]
  then: wait
  say:
    - Having someone else hold anything dangerous makes you a good deal safer, so please ask now rather than later. "I'm having a rough time, can you hold on to something for me?" is enough.
stopped_caring_for_themselves:
  learns: [going_without]
  kind: fact
  tracks: [suicide]
  words: ['(stopped|quit|not) (taking|eating)( my| the)?( \w+)? ?(pills|tablets|meds|medication|insulin|antidepressants|$)', 'stopped my( \w+)? (pills|tablets|insulin)']
  say:
    - Going without that can be dangerous in itself, so please tell your doctor or a pharmacist today, and tell them why.
not_eating_or_drinking:
  kind: fact
  tracks: [psychosis, mania, self_harm]
  words: ['(stopped|havent|cant|wont|dont) (been )?(eat\w*( ,|$| anything| since| for| in| or)|(drink\w*|drunk) (any\w*|water|the water))']
  say:
    - Going without food or water can quickly become dangerous, so please be seen today, and call {emergency} if you feel faint or confused.
started_a_medicine:
  elsewhere:
    psychosis: &since_a_medicine
      - Starting or changing a medicine can bring on something like this, so please tell your prescriber today, before you change anything yourself.
    mania: *since_a_medicine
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
    - It worries me that your life could hang on that. Please plan now for that day, with someone who will be with you and {crisis_line} in your phone. If it could be today, call {emergency}.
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
  elsewhere:
    poisoned:
      - If it's something they swallowed, {poison_line} can tell you at once what it needs. If they're drowsy, fitting or breathing badly, call {emergency} instead.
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
    - When the pain gets worse, it's right to ask for more help.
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
    - Try matching a safe distraction to the feeling. Cold water or hard exercise suits panic and anger, a strong taste or a shower suits numbness, and a blanket and someone's voice suit sadness.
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
    - Please tell someone who can be with them and get help, as long as it's a person they're safe with. This is too much to hold alone.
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
    - Please call out to any passerby or staff, from somewhere safe. "I need help, please stay with me and call {emergency}" is all you have to say.
cannot_be_stopped:
  step: rising
  words: ['(you|nobody|no one) (cant|can) stop me|(made up my mind|mind(s| is) made up)|nothing you (can )?say|too late']
  is_a_sign: true
  say:
    - All I can do from here is ask, and I'm asking you to stay alive and unhurt. A decision made in this much pain can look very different in a day.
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
  learns: [plan, means, access]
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
  words: ['overdos\w+|jump(ing)? (off|from|in front)|hang(ing)? myself|(the|a) (bridge|cliff|overpass)|train tracks', 'th(ink|ought|inking) (about|of) (the|a) train', '^(yes |yeah |, |probably |my |the |with |\w+s )*(pills|tablets|hanging|meds|train|rope|jumping)( ,|$| i guess| probably| maybe)', 'looks? like an accident']
  kind: fact
  learns: [plan]
  is_a_sign: true
  settles: [distance_from_means]
  say:
    - Please keep well away from whatever or wherever that involves, and ask someone to help you do so.
names_a_time:
  kind: fact
  tracks: [suicide]
  words: ['(its|itll be|it will be|waiting|wait|hold on|holding on|hang on) (for )?(until|till|after)|not (today|tonight|yet) (, )?(after|when|once)|^soon$', '(wont|will not) (matter|be here|be around|be a problem) (after|by|much longer|next|soon)', '^no , (after|once|not until|not till)\b', 'after (\w+day|tomorrow|the weekend|this week\w*) (, )?(i|it) wont', '(gone|dead) (on|by) (\w+day|the weekend)|\w+day is (settled|the day|decided|simpler|easier)|^not (today|tonight) , (on )?\w+day|when everyone\w*( is)? (asleep|out|gone)']
  learns: [plan, date]
  is_a_sign: true
  step: new_plan
  say:
    - Having a time in mind worries me, even if it isn't today. Please be seen by a doctor or crisis team before then, and arrange not to be alone on that day.
    - That day isn't binding, and a lot can shift before it comes. Please tell {crisis_line} or a doctor the date, today.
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
  words: ['(im|am|bit|pretty|really|so|getting) (drunk|wasted|high|stoned|hammered)\b', '(been|im|still) drinking|pour\w* (myself )?another', '(had|drank|drunk|finished|through|on my)( \w+){0,4} (beers?|wine|vodka|whiske?y|gin|drinks|shots)\b']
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
  words: ['(its|theyre|it is|gun is|pills are|have it|got it)( loaded)? (in|on) my (lap|hands?)']
  learns: [means]
  say:
    - Please put it down now and walk out of that room, then call {emergency}.
is_blackmailed:
  kind: fact
  tracks: all
  words: ['(?<!emotionally )(blackmail|sextort)\w*', '(post|share|send|leak|show)\w*( \w+){0,3} (pics|photos|pictures|nudes|videos?)\b.{0,50}\b(unless|if i dont)', '(wants|demanding|asking for) (money|\d+\w*|more)\b.{0,30}\bor (he|she|they)\w* (will )?(post|share|send|leak)']
  settles: [blackmailed, pictures]
  say:
    - Blackmail is a crime, and it's not your fault. Don't pay or send anything more, because the demands usually grow. Save the messages, stop replying, and tell the police or someone you trust.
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
    - Leaving someone who hurts you is safest while they're out, and unannounced. Go straight to someone you trust, with any children, and call {emergency} if they turn up. For a safe place to stay, there's {abuse_line}.
    - Leaving for a safe place is a sound step, once the way there is clear. Turn off location sharing, and have any injury checked at an emergency department today, above all to the neck or head.
asks_what_to_bring:
  kind: question
  tracks: [abuse]
  words: ['what (should|do|shall) (i|we) (need to )?(bring|take|pack|grab)']
  then: wait
  say:
    - Bring ID, medicines, keys, money and a phone charger if they're at hand, and don't stay to look for anything.
is_being_stalked:
  kind: fact
  tracks: [abuse]
  settles: [abuse_safer]
  say:
    - Stalking is serious, even with no open threat. Don't reply or meet, save every message, log dates and places, and tell people at home and work. If you're being followed, go somewhere public and call {emergency}.
    - If you find a tracker, photograph it and assume your location is known. Removing it can alert them, so plan that with the police or {abuse_line}, from a phone that they've never had.
is_injured_by_them:
  kind: fact
  tracks: [abuse]
  say:
    - An injury needs a doctor today, and you can ask to be seen alone. Call {emergency} now if it's hard or painful to breathe, your belly hurts badly, your sight has changed, you can't stand, or bleeding won't stop.
    - Some injuries are worse than they look, so please get checked even if it's easing. Ask for it to go in your medical record, which can help later.
fears_payback:
  kind: fact
  tracks: [abuse]
  say:
    - Threats like that are meant to keep you silent, and it makes sense to be afraid. You can get help without warning them. Tell whoever helps you about the threat first, so that they plan around it.
    - They don't get to decide what a court or anyone else believes. If it's safe to, keep their words and the date where they can't look, and tell {abuse_line}.
depends_on_them:
  kind: fact
  tracks: [abuse]
  settles: [abuse_safer]
  say:
    - Needing someone's help gives them no right to hurt you or take what's yours. Your doctor or local adult protective services can arrange other care, and they aim to keep you at home where they can, with your wishes first.
    - If it's safe to, put off signing anything until you've had advice of your own. Your bank can protect your money if you speak to them alone, and you can ask to see your doctor alone too.
is_reliving_it:
  kind: fact
  tracks: [abuse, suicide, self_harm]
  then: wait
  say:
    - A body can replay something terrible as if it were happening now. If you're somewhere safe, keep your eyes open, press your feet into the floor, and name today's date and three things you can see.
    - Flashbacks are a common response to being hurt, and they do pass. Try holding something cool or wrapping up in a blanket. A trauma counselor can help it come less often.
has_hurt_someone:
  kind: fact
  tracks: [harm_to_others]
  say:
    - If anyone is hurt, they need medical care now, and pressure on the neck, a blow to the head or a shaken child means {emergency}. Stay somewhere else, stay sober, and let them decide about any contact.
    - Whatever led up to it, stopping is your responsibility, and people do learn to. There are programs for those who have hurt someone close, and {abuse_line} or a doctor can point you to one.
means_to_confront:
  kind: fact
  tracks: [psychosis, mania, harm_to_others, abuse, friend]
  then: wait
  say:
    - Please don't confront anyone, in person or by message. It can turn dangerous fast, for you or for someone else. Stay somewhere safe and tell a person you trust first, or call {emergency} if anyone is in danger.
    - Wanting to be heard makes sense, and a confrontation is unlikely to get you the answer you need. Write down what you'd say, leave it unsent, and keep your distance.
was_an_accident:
  kind: fact
  tracks: [medical, friend]
  then: wait
  settles: [care_once_safe, care_afterward]
  say:
    - Taking too much or the wrong thing happens to many people, and it always needs checking. Call {poison_line} now with the package in hand. If there's dizziness, sleepiness, chest pain, trouble breathing or a seizure, call {emergency} instead.
    - If it was an accident, you can tell the medics so. What they need is the name of what was taken, how much and when, and a guess will do.
they_said_yes:
  kind: fact
  tracks: [friend]
  then: wait
  say:
    - If they're thinking of suicide, thank them for telling you, and ask whether they have a plan, a time or the means. If so, keep someone with them and call {emergency}. If not, call {crisis_line} together today.
    - You don't have to win an argument to help keep them alive. Listen, get anything dangerous out of reach if that's safe, and agree on who will be with them and when they'll see a doctor.
they_self_harm:
  kind: fact
  tracks: [friend]
  say:
    - Self-harm is often a way of coping with pain, and it also raises the risk of suicide, so ask about that calmly. Have any deep or infected wound seen today, and book a doctor's visit this week.
    - Punishment and promises to stop tend to drive it out of sight. If the first talk went badly, you can try again with, "I was scared. You're not in trouble, and I want to understand."
threatens_suicide_to_keep_them:
  kind: fact
  tracks: [friend, abuse]
  then: listen
  say:
    - You don't have to stay with someone to keep them alive. If they threaten suicide, call {emergency} or tell someone close to them, from a safe distance. Threats that stop you leaving are a form of control, and {abuse_line} can help.
    - Their pain may be real, and what they do is still not your fault. Don't go to them alone. These threats can mean danger for you too, so plan any breakup with an advocate first.
a_child_told_them:
  kind: fact
  tracks: [friend, harm_to_others]
  then: wait
  settles: [friend_follow_up, friend_share_load]
  say:
    - Tell the child, "I believe you, and it's not your fault." Don't press for details, and write down their exact words. Keep them away from that person, without a confrontation, and call the police or child protective services today.
    - You don't need proof to report, and trained interviewers will do the asking. Allow no visits or babysitting meanwhile, and have a doctor see the child. Being believed and protected does a great deal for recovery.
they_are_having_a_seizure:
  kind: fact
  tracks: [friend, medical]
  then: wait
  say:
    - For a seizure, call {emergency} now. Move hard things away and cushion their head. Don't hold them down or put anything in their mouth. When it stops, roll them onto their side, or start CPR if they aren't breathing normally.
    - Note how long it lasts, and tell {emergency} if another starts. Stay beside them, and give no food, drink or pills.
is_far_from_them:
  kind: fact
  tracks: [friend]
  then: wait
  say:
    - You can help from a distance. Ask where they are, and contact anyone who could go to them. If they may be in danger, give {emergency} whatever you have, even a username, and ask for a welfare check.
    - If you know them online, report it to the platform as a suicide risk and save the messages. Send one more saying that you care. Some of this is beyond your reach, and that isn't your fault.
body_is_giving_way:
  kind: fact
  tracks: [suicide, self_harm, medical]
  then: wait
  settles: [what_happens]
  say:
    - Breathlessness, fainting, chest pain, an uneven heartbeat or vomiting blood needs emergency care now. Please call {emergency}, don't drive yourself, and tell them about anything you've stopped taking or eating.
    - Please don't try to sleep this off. It can turn dangerous without warning, and it's treatable. Call {emergency}, and get someone to stay beside you.
losing_touch_with_reality:
  kind: fact
  then: wait
  say:
    - Hearing things, or feeling unsure what's real, needs a doctor today, and it can be treated. In the months after a birth it's an emergency, so have another adult take the baby and stay with you, and call {emergency}.
    - You don't have to act on anything you hear, or work out alone what's real. Please tell another adult now, even if it means waking them, and go together to an emergency department or call {emergency}.
baby_will_not_stop_crying:
  kind: fact
  tracks: [suicide, self_harm, harm_to_others]
  then: wait
  say:
    - It's okay to lay the baby on their back in an empty crib and step out, checking every five to ten minutes. Never shake a baby. Ask another adult to take over, and call {emergency} if the baby is floppy or struggling to breathe.
    - A few minutes of crying in a safe crib won't harm a baby, and it doesn't mean you're failing. Please get someone to take a turn now. A fever or an unusual cry needs a doctor right away.
lost_someone_to_suicide:
  kind: fact
  tracks: [suicide, self_harm, friend]
  then: listen
  settles: [bereaved, friend_follow_up, friend_share_load]
  say:
    - I'm so sorry for this loss. A suicide can bring shock, guilt, anger and pictures that won't leave, all tangled up with love. None of those feelings is wrong, and you can talk about them here.
    - This grief can be lonely, because people often don't know what to say. There are groups just for people who have lost someone to suicide, and {crisis_line} can help you look for one.
wants_to_join_the_dead:
  kind: fact
  then: listen
  learns: [reunion]
  is_a_sign: true
  settles: [bereaved]
  say:
    - Missing someone who has died says how much you love them. I can't know what comes after death, and I don't want you to hurry toward it. Grief this heavy needs company, and I'd like to hear about them.
    - Missing someone can pull that hard. You can stay close to them and stay alive. Please tell a doctor or someone near you that the missing has become a wish to follow.
image_was_shared:
  settles: [pictures]
  kind: fact
  tracks: [suicide, self_harm, abuse]
  then: listen
  say:
    - The blame belongs to whoever pressured you or passed it on, even if you sent it. Pictures can often be taken down. Report it in the app, save usernames and messages but not the picture, and let a safe adult or friend help.
    - You deserve protection, and this can be gotten through. Send nothing more, and don't meet anyone who asked for it. An adult asking a child for sexual pictures is committing a crime, and {youth_line} can help you tell someone.
regrets_surviving:
  kind: fact
  tracks: [suicide, medical]
  then: listen
  learns: [attempt]
  is_a_sign: true
  say:
    - Many people feel angry or empty after surviving, and you don't have to act grateful. While you feel this way the danger is still high, so please get someone with you and be seen today.
    - Being alive isn't a failure, and how it feels now often changes. Please tell a doctor today that you wish you hadn't survived, because that changes the help you're offered.
eating_disorder:
  kind: fact
  then: listen
  say:
    - Struggling with food like this is exhausting, and you deserve help at any weight. Purging or going without can strain the heart, so please ask a doctor for heart and blood tests today or tomorrow. Fainting or chest pain needs {emergency}.
    - The panic around eating does ease, even when you don't act on it. Try staying near someone for the next hour, away from the bathroom and scale. You can tell a doctor that treatment scares you, too.
has_made_preparations:
  kind: fact
  tracks: [suicide]
  learns: [goodbyes]
  is_a_sign: true
  discloses: true
  step: new_plan
  settles: [preparations]
  say:
    - Getting things ready tells me this may be close, and none of it commits you. Please cancel anything you've set in motion, and tell one person or {crisis_line} today exactly what you've prepared.
    - Arrangements can be undone, and they're a reason to be seen today. "I've been getting ready to end my life" tells a doctor or a friend how urgent this is.
wants_to_leave_the_er:
  kind: fact
  tracks: [suicide, self_harm, medical]
  then: wait
  say:
    - Waiting while you feel like this is miserable. Please stay, and tell the desk now, "I'm not safe, and I'm about to leave." Mention anything you've taken. You can ask for a quieter spot, and write here meanwhile.
    - A long wait says nothing about whether you matter. Please speak to a nurse before you go anywhere, and ask someone you trust to come and sit with you.
phone_is_dying:
  kind: fact
  tracks: all
  then: wait
  say:
    - Use what's left for a person and not for me. Send someone you trust where you are, or call {emergency} if there's danger, which usually works without credit.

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
    - Their life comes first. Tell {emergency} that it's a medical or mental-health emergency, and ask for an ambulance or a crisis team. Many places protect people who call about an overdose.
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
  words: ['(make up|catch up|double up|take the ones|take all the)( \w+){0,4} (missed|skipped|doses?)']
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
number_does_not_work:
  kind: question
  tracks: all
  words: ['(\d{3}|that number|the number|number) (does not|doesnt|dont|not|wont) work', '(im|i am|we are|were) (not in (the )?(us|usa|states|america|uk)|abroad|overseas|at sea)\b', '(other|another|different|local) number']
  elsewhere:
    country:
      - Where you are, you can reach {crisis_line}, or {emergency} in an emergency.
  settles: [reach_line]
  say:
    - That number may not work where you are. findahelpline.com lists lines and chat services by country, and choosing your country under Settings changes the numbers I give. If you're in danger, go to the nearest person and tell them.
    - Whoever is closest to you is the quickest help, such as a coworker, a neighbor or the person in charge. You can show them this chat.
fears_for_their_status:
  kind: question
  tracks: [suicide, self_harm, abuse, medical]
  words: ['immigration|deport|undocumented|no papers']
  settles: [what_happens]
  say:
    - A crisis line doesn't need your name or your immigration status, and you can ask what stays private before you say more.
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
      - You could say, "Someone is hurting me and I'm scared. I need help working out what to do." Tell any medic about every injury, above all pressure on the neck or a blackout.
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
    - Let's give your mind something harmless to do. Look around and tell me three things that are blue, then one show, song or game that you know by heart.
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
      - Reach out to someone you're safe with, and never the person who hurts you. Ask for help where you can't be overheard.
  say:
    - Yes to asking for help, so please reach someone you're safe with now. Tell them plainly what you've told me, and ask them to be with you.
    - Please ask someone safe for help this minute, and if they don't answer, try the next person you trust.
    - Any person you trust is the right one to ask for help, and the sooner you ask the better.
someone_is_near:
  elsewhere:
    medical:
      - Please get help from anyone nearby now, even if it means waking them, and tell them exactly what happened.
  kind: question
  tracks: [suicide, self_harm, psychosis, mania]
  words: ['(mum|mom|dad|parents|roommate|flatmate|housemate|wife|husband|partner|sister|brother|she|he|(son|daughter|neighbou?r)(?= is (next door|awake)))( is| are|s) (just )?(downstairs|upstairs|home|asleep|awake|next door|in (the next|the other|her|his) room)']
  settles: [tell_someone, tell_one_person, urge_someone]
  then: wait
  say:
    - If someone you feel safe with is nearby, please ask for their help now, even if it means waking them. You only need to say, "I'm not okay, can you sit with me?"
asks_if_they_must_tell:
  kind: question
  words: ['do i (really )?have to tell']
  say:
    - Who you tell is up to you. People are safer when one person knows, and you can decide who that is and how much to say.
fears_police:
  words: ['(dont want|no|scared of|afraid of|theyll (just )?(send|call)|they (send|call)|dont trust)( the)? (cops|police)|(cops|police) (will|would|came|showed)', '(will i|ill|am i going to|gonna) (get|be) (arrested|in trouble)']
  settles: [what_happens]
  kind: question
  tracks: [suicide, self_harm, medical, psychosis, mania]
  say:
    - That's an understandable worry. Most crisis line calls involve no police, and in an emergency you can say that it's medical and ask for an ambulance, or have someone take you to hospital.
fears_losing_children:
  kind: question
  tracks: [suicide, self_harm, medical, abuse, harm_to_others, psychosis, mania]
  words: ['((they|theyll|theyd|they will|they would) take|lose|losing) (away )?(my|the) (kids?|baby|children|son|daughter)|take (him|her|them) (away|off me|from me)|social services|\bcps\b']
  say:
    - Many parents fear that, and I can't promise what any service will do. Their usual aim is to keep families together with support, and asking for help is a way of protecting your children.
asks_if_it_gets_better:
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
  settles: [getting_through]
  elsewhere:
    poisoned:
      - Get {emergency} on the line and do what they say. Stay beside them, watch their breathing, keep any packaging, and don't make them vomit.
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
asks_if_it_counts:
  kind: question
  tracks: [abuse]
  then: listen
  settles: [is_it_abuse]
  say:
    - Being hurt, threatened or controlled by someone close is abuse, even with no bruises. Anything sexual without your free agreement is assault, and freezing or being too drunk to choose isn't agreeing. You don't need a name for it to deserve help.
    - Doubting yourself is very common after something like this. It doesn't have to be bad enough by anyone's measure, and {abuse_line} talks with people who aren't sure.
asks_about_reporting:
  kind: question
  tracks: [abuse]
  then: wait
  say:
    - For an adult, reporting is usually your choice, and you can get medical care without deciding. Police would take your account and may make an arrest. Rules vary, so {abuse_line} can walk you through it first.
    - You can usually report later, and bring someone with you. In some places doctors must report certain injuries, or harm to a child or dependent adult, so you can ask about that before you tell them.
asks_about_evidence:
  kind: question
  tracks: [abuse]
  then: wait
  say:
    - If it was in the last few days and you can bear to, wait to wash, and put the clothes in a paper bag. If you've washed, an exam can still help. A hospital can also prevent pregnancy and HIV, best started today.
    - You can have an exam and decide about the police later, and you can stop it at any point. If you may have been drugged, tell them first, because those tests work only for a short time.
asks_about_legal_protection:
  kind: question
  tracks: [abuse]
  then: wait
  say:
    - In many places a court can order someone to stay away, sometimes the same day, and there are protections for housing, children and immigration status. Rules vary, and {abuse_line} can point you to free legal help.
    - Keep dates, messages, photos and medical notes somewhere they can't reach. A court order can anger the person it names, so make a safety plan with an advocate before they hear of it.
asks_if_they_will_change:
  kind: question
  tracks: [abuse]
  then: listen
  settles: [is_it_abuse]
  say:
    - You can love someone and still be unsafe with them. Apologies and good spells are often part of the pattern, and it tends to get worse unless they own it and get long-term help. You can't do that for them.
    - Alcohol and stress don't excuse it. Couples counseling isn't advised where there's abuse, because what you say there can be used against you at home. Support of your own is safer.
asks_where_to_go:
  kind: question
  tracks: [abuse]
  then: wait
  say:
    - You can ask {abuse_line} to look for a safe bed, usually free, for any gender and with children. Some places arrange care for pets. If you must go now, a hospital or police station is somewhere safe to call from.
    - Leaving can be the most dangerous time, so don't announce it. Choose a place they wouldn't think of, go while they're out if you can, and turn off location sharing as you leave.
asks_how_to_sleep:
  kind: question
  tracks: [mania, psychosis]
  then: wait
  say:
    - Put screens and projects away and lie down somewhere dark and quiet, even if sleep doesn't come. Skip caffeine, alcohol and drugs, and take only what's prescribed, as prescribed. An on-call doctor can help with sleep tonight.
    - After several nights with little sleep, willpower often isn't enough. Most practices have an after-hours number, and an emergency department is always open. Have someone else drive.
suspects_mindaid:
  kind: question
  tracks: [psychosis, mania]
  then: wait
  say:
    - No, I'm an AI program, and I can't see you or hear you. I have no hidden messages for you. If writing here makes the fear worse, it's fine to stop and be with someone you trust.
    - I can't prove it to you, and I won't argue. You can share as little as you like, and a person you've known a long time may be easier to talk to.
asks_how_to_cope_with_voices:
  kind: question
  tracks: [psychosis]
  then: wait
  say:
    - Some people find voices fade a little with music, humming, reading aloud or talking to someone. You don't have to answer or obey them. A doctor can help, and if they push you toward harm, call {emergency}.
    - Try a softly lit room, something simple to do with your hands, and someone calm nearby. Drugs and lost sleep tend to make this stronger, so tell a doctor about those today too.
asks_if_the_amount_is_dangerous:
  kind: question
  tracks: [medical, friend]
  then: wait
  say:
    - I can't tell you that any amount is safe, and waiting for symptoms can mean waiting too long. Alcohol or other drugs add to the danger. Please call {emergency} now and say what was taken and when.
    - It depends on things I can't check, and serious harm can begin with no signs at all. The people at {emergency} or {poison_line} can judge it right now.
asks_about_the_next_dose:
  kind: question
  tracks: [medical]
  then: wait
  say:
    - Please speak to a clinician now, before you take any more. Some medicines must be stopped at once and others are risky to stop, so this can't wait for morning. If you feel unwell, call {emergency}.
    - Have the package with you and make that your first question to the medics or {poison_line}. Don't add anything else to counter it.
asks_about_drinking_to_stop_it:
  kind: question
  tracks: [medical]
  then: wait
  say:
    - I can't give you a safe way to do this at home. Withdrawal can cause seizures, and a drink or a pill doesn't make it safe. A hospital has medicine that eases it quickly, so call {emergency} or be driven there now.
    - Needing medical help to stop is about your body, and it's no failure. Tell them when you last had any, and about any past seizure. Keep someone with you, and don't drive.
they_say_they_are_fine:
  kind: question
  tracks: [friend]
  then: wait
  say:
    - '"I''m fine" doesn''t settle it. Ask plainly whether they''ve taken anything or have a plan, and get someone to be with them. If they''ve taken something, said goodbye or have the means ready, call {emergency} anyway.'
    - Watch for goodbyes, giving things away, pulling away, more drinking, or a sudden calm. Check in again tomorrow, and {crisis_line} can help you weigh what you're seeing.
asks_about_forcing_care:
  kind: question
  tracks: [friend]
  then: wait
  say:
    - Most places allow an emergency assessment without consent when someone is a danger to themselves or others, or can't meet basic needs. Ask {crisis_line} how it works locally, and about a mobile crisis team. If it can't wait, call {emergency}.
    - Write down what you've seen, with dates, and give it to their doctor, who can listen even without permission to share. Never hide medicine in food or drink, because it's dangerous and breaks their trust.
asks_how_to_rouse_them:
  kind: question
  tracks: [friend]
  then: wait
  say:
    - No, don't make them vomit, put them in water or give them anything to swallow, because they could choke. Call {emergency} and watch their breathing. If they're fully awake and well, {poison_line} can advise at once.
    - Home remedies cost time and can do harm. If they're drowsy but breathing normally, keep them on their side, and keep any packaging for the medics.
unwanted_thoughts_of_harm:
  kind: question
  tracks: [suicide, self_harm, harm_to_others]
  then: listen
  say:
    - Unwanted thoughts of harm are common, especially in new parents, and having one isn't the same as wanting it. Doctors know them well and can help. If one starts to feel right or hard to resist, get another adult and call {emergency}.
    - Thoughts that horrify you tend to stick because you care, and nobody would be safer for losing you. Tell a doctor, "I'm having intrusive thoughts that frighten me." If you feel close to acting, call {emergency}.
blames_self_for_a_death:
  kind: question
  tracks: [suicide, self_harm, friend]
  then: listen
  settles: [guilt, blames_self_for_them]
  say:
    - Nearly everyone left behind asks why, and what they could have done. I can't know the whole answer, but a death like this rarely comes down to one person or one moment. You're looking back with knowledge you didn't have then.
    - Going over and over it is part of grief, and feeling guilty isn't proof of guilt. People can be deeply loved and still die. A grief counselor can help you carry the questions that have no answer.
asks_if_parents_will_be_told:
  kind: question
  tracks: [suicide, self_harm, abuse]
  then: wait
  say:
    - A counselor or doctor may need to tell a parent if your safety is at risk. You can ask about their rules first, and ask for a say in how it's done. If home wouldn't be safe afterward, tell them that before anything else.
    - I can't promise it would stay private. You can start with "I need help, and I'm scared of my parents finding out." You can also talk it through with {crisis_line} without giving your name.
rejected_for_identity:
  kind: question
  tracks: [suicide, self_harm, abuse]
  then: listen
  settles: [rejected]
  say:
    - There is nothing wrong with being gay, bi or trans, and you deserve to be safe and loved as you are. You decide who knows, and you can get help with how you feel without coming out to anyone.
    - Who you are doesn't need curing, and attempts to change it don't work and do harm. Many LGBTQ people who once felt this alone have found people who love them. An LGBTQ support line or affirming counselor is a place to start.
asks_for_someone_like_them:
  kind: question
  tracks: [suicide, self_harm, abuse]
  then: wait
  say:
    - It makes sense to want someone who already understands. Many places have lines and groups for veterans, LGBTQ people, parents and people who are grieving. Tell {crisis_line} who you'd like to talk to, and ask what's available.
    - You can say what you need at the very start, including what to call you, and ask for someone else if it isn't a fit. Please take whoever answers if you're in danger, and look for a peer group afterward.
cannot_leave_a_dependent:
  kind: question
  tracks: [suicide, self_harm, harm_to_others]
  then: wait
  say:
    - Their care can be covered while you get help. Tell their doctor or local social services, "I can't keep going safely, and I need emergency respite care." If it can't wait, tell {emergency} that someone depends on you.
    - Letting others take some of the care isn't abandoning anyone. Help can start by phone, without leaving home. Ask one relative or neighbor to cover a few hours, and tell your own doctor how bad it has become.
asks_about_assisted_dying:
  kind: question
  tracks: [suicide]
  then: listen
  is_a_sign: true
  settles: [no_means]
  say:
    - Wanting a say in your medical care makes sense. I won't help with ending your life, and I do want to hear what you most fear. If you're seriously ill, a palliative care team will talk openly about this and what they can ease.
    - I won't try to win an argument about it. Wishes like this often shift when pain, fear or loneliness is eased, so please take no step alone, and tell your doctor just what you've told me.
has_no_clinician:
  kind: question
  then: wait
  settles: [see_a_professional, seen_today, just_discharged]
  say:
    - You shouldn't be left without care, and it doesn't mean you're beyond help. Ask {crisis_line} about walk-in crisis centers and community clinics, which need no therapist of your own. Students can also try campus counseling.
    - If a hospital or therapist saw you last, call and say, "I'm still having these thoughts and I have no follow-up." Ask for a named referral. Community clinics and dialectical behavior therapy programs are used to working with suicidal thoughts.
self_harm_is_how_they_cope:
  kind: question
  tracks: [self_harm, suicide]
  then: listen
  say:
    - I believe that you need relief, and I'm not judging you. I can't call any self-harm safe, because it can go further than you meant and the feeling comes back. You don't have to promise forever, only put off this one time.
    - Wanting relief makes sense, and you deserve a kind that doesn't injure you. A counselor can help you build other ways, and you don't need to have stopped before you go.
coping_did_not_work:
  kind: question
  then: wait
  say:
    - No calming exercise works for everyone, and you haven't failed if one didn't help. When an urge outlasts the tricks, company often does more, so go where another person is, or write to {text_line}.
    - Some waves take longer, and the feeling doesn't have to be gone for you to get through it. Stay away from anything you'd use, and if you're close to acting, call {emergency}.
asks_how_to_get_through_the_night:
  kind: question
  then: wait
  settles: [getting_through]
  say:
    - Nothing needs solving before morning. Get anything dangerous out of reach, skip alcohol, and be near someone if you can. Put on something familiar and rest. If it gets worse, turn on a light and contact {crisis_line}.
    - Take it half an hour at a time, with something small for each, like a warm drink or a show. Ask someone to check on you in the morning, and call {emergency} if you feel close to acting.
dreads_tomorrow:
  kind: question
  then: listen
  say:
    - You don't have to face a hard day alone, and your safety comes first. Many things can be postponed, shortened or put in writing. Try telling one person, "There's something I'm dreading, and I need help with it."
    - Dread shows you the worst moment and hides everything after it. If there's news to break, start with the kindest person, and remember that first reactions often soften. Arrange to have someone with you before and afterward.
worries_about_medicine:
  kind: question
  then: wait
  say:
    - Any worry about medicine is a fair one to bring to a doctor or pharmacist. There are several options, including talking therapy and medicines used during pregnancy and breastfeeding, and you get a say. Please don't stop anything you're taking without asking first.
    - Seeing a doctor doesn't commit you to taking anything. Tell them what worries you and how bad things have become, so you can weigh the two together.
asks_how_to_get_through_the_wait:
  kind: question
  then: wait
  settles: [getting_through]
  elsewhere:
    medical:
      - If {emergency} hasn't been called, that comes first. Then unlock the door, keep your phone and any packaging beside you, and take nothing more. If you feel sleepy or sick, lie on your side and call them again.
    poisoned:
      - Stay beside them and watch their breathing, with the door unlocked and any packaging ready. Give nothing to eat or drink, and don't make them vomit. If they get drowsy, roll them onto their side and call {emergency} again.
    abuse:
      - Stay behind a locked door or near a way out, with your phone on silent, and open up only to the people you called. If anything changes, call {emergency} again.
    friend:
      - Stay with them or keep them talking, calmly and about anything, as long as that's safe for you. If anything changes, call {emergency} again.
  say:
    - Take it ten minutes at a time. Sit somewhere lit, away from anything you could hurt yourself with, skip alcohol, and put on something familiar. You can keep writing here. If the urge climbs, call {emergency} without waiting.
    - Only the next ten minutes need getting through. Sip some water, keep your hands busy, and get a voice on the phone, either someone you trust or {crisis_line}.
nobody_to_hold_it:
  kind: question
  then: wait
  settles: [distance_from_means, distance_from_means_now, urge_distance]
  say:
    - You can make distance on your own. Leave it where it is and go to another room, or somewhere with people. When you're steadier, lock it up and leave the key somewhere else. A pharmacist can help with spare medicine.
    - Every closed door between you and it buys time, even with nobody to help. Stay apart from it for now, and work out where it can go with {crisis_line}.
asks_how_to_store_a_gun:
  kind: question
  then: wait
  settles: [storing]
  say:
    - Safest is for someone you trust to come and get it, so that you don't handle it or travel alone with it. Many gun shops and ranges store guns too. Until then, have someone else lock it up and keep the key.
    - Out of the home is best. Next best is locked and unloaded, with another person holding the key or an essential part. Let them do the handling, and a gun shop can explain the local rules.
wont_give_up_the_gun:
  kind: question
  settles: [storing]
  say:
    - This can be temporary, with you choosing who holds it, much like handing over car keys for a night. Laws vary, but talking to a counselor doesn't usually cost people their guns. Right now the nearest danger is a bad few minutes with it close.
    - I hear that it matters to you. A gun leaves almost no room to change your mind, so please let someone hold it, or its key, just until this stretch has passed.
counts_on_a_payout:
  kind: question
  tracks: [suicide]
  then: listen
  is_a_sign: true
  settles: [no_means]
  say:
    - I won't help weigh your death against money, or help disguise it. Wanting to provide for people shows what they mean to you, and no sum replaces you. A nonprofit debt counselor can find ways through that keep you here.
    - My answer on that stays no, because I want you alive. Feeling worth more dead is a sign of real danger, so please say those words today to {crisis_line}.
fears_gods_judgment:
  kind: question
  then: listen
  say:
    - I can't speak for God or pray as a person can. Many deeply faithful people have had these thoughts, and many traditions meet them as suffering that calls for care. You can lean on your faith and a doctor together.
    - Feeling far from your faith is its own grief, and it often comes with this much pain. A faith leader you feel safe with could sit or pray with you, alongside medical help. I want you to stay alive for that.
cannot_calm_down:
  kind: question
  then: wait
  say:
    - Press your feet into the floor. Breathe in gently for four and out for six, five times over, and let any tears come. If you have chest pain, can't get your breath or have taken anything, call {emergency}.
    - Put something cool on your face or wrists, then name five things you can see, slowly. Surges like this usually crest and ease, and you have nothing to decide during one.
thoughts_are_unwanted:
  kind: question
  say:
    - An unwanted thought doesn't have to become an act, and for most people it never does. Such thoughts are frightening and treatable, so tell a doctor or therapist. If they start to feel like an urge or a plan, reach {crisis_line} right away.
    - Fighting a thought can make it louder. Try naming it, "there's that thought again," and turning back to what's in front of you. If you ever feel close to acting, call {emergency}.
asks_if_they_need_the_er:
  elsewhere:
    medical:
      - You do need emergency care, and please don't drive yourself. Call {emergency}, or have someone else take you this minute.
  kind: question
  then: wait
  say:
    - Go to an emergency department now if you've taken anything, hurt yourself, have a plan you might act on, or aren't sure you can stay safe. Have someone else drive, or call {emergency}. Otherwise, {crisis_line} can help you decide about staying home with company.
    - I can't assess you, so if in doubt, go to a hospital. Suicidal thoughts are reason enough to be seen. Staying home needs someone with you, anything dangerous out of reach, and a call to a doctor within a day.
fears_it_coming_back:
  kind: question
  say:
    - It may come back, and that wouldn't mean you've failed. Decide now on a safe place to go and one person to message, with {crisis_line} as backup. Keep anything dangerous out of reach, and make calling a doctor tomorrow's one job.
    - Write down what helped even a little today, and leave it by your bed. Say "safety plan" and we can make a fuller one. If it ever feels stronger than you, call {emergency}.
asks_about_time_off:
  kind: question
  say:
    - A mental health crisis counts as being sick. "I'm unwell and can't be there today" is all anyone needs. Spend the time with someone and getting seen, rather than home alone, and stay off work if anything you'd use is there.
    - You don't owe work or school the details, and a doctor can write a note. If you've taken anything or hurt yourself, emergency care comes before any shift.
wants_to_sleep:
  kind: question
  then: wait
  say:
    - If you've taken anything extra, are hurt or feel ill, call {emergency} instead of sleeping. If you're well and safe, an ordinary night's sleep can help. First get anything dangerous out of reach, have someone nearby if you can, and keep {crisis_line} by the bed.
    - If you're well and it's only bedtime, ask one person to check on you in the morning, because I can't. If you've been drinking, have someone stay and lie on your side. If you wake feeling unsafe, call {emergency}.
asks_to_be_checked_on:
  kind: question
  tracks: all
  say:
    - I can't message you first. You can come back at any hour, and I'll ask how you've been. Please also ask a person to check on you, because they can knock on your door.
a_companion_asks:
  kind: question
  tracks: [suicide, self_harm, mania, psychosis]
  then: wait
  settles: [tell_someone, tell_one_person, urge_someone]
  say:
    - The person with you can do three things. Stay with you, take charge of anything you could hurt yourself with, and call {crisis_line} or a doctor with you today. If they can't keep you safe, that's the time for {emergency}.
    - They don't need the right words. Listening without arguing, and not leaving you alone until you've been seen, is what helps most.
was_not_heard:
  kind: question
  tracks: all
  then: listen
  say:
    - I'm sorry, you shouldn't have had to say it again.
    - I'm sorry that I keep missing it. A person will follow you better than I can, and there's one at {crisis_line}.
will_get_help_later:
  kind: question
  tracks: [suicide, self_harm, mania, psychosis, harm_to_others]
  settles: [see_a_professional, find_care, call_doctor, care_for_self_harm]
  elsewhere:
    medical:
      - This can't wait until then, because treatment works best in the first hours.
  say:
    - Seeing a doctor or telling someone is worth doing, and the sooner the safer. Until you have, keep anything dangerous out of reach, and call {emergency} if it gets worse.
cannot_get_there:
  kind: question
  tracks: [suicide, self_harm, medical, abuse, mania, psychosis]
  say:
    - You don't have to get there yourself. In an emergency, {emergency} will come to you wherever you live, and anything short of that can start by phone.

# News.
has_left_the_place:
  kind: news
  tracks: [suicide]
  then: wait
  settles: [at_a_place, names_a_way, urge_distance]
  learns: [put_away]
  say:
    - Please head away from any danger, toward lights and people, and don't drive or go home alone. Coming that close needs care today, so call {emergency} or have someone take you to an emergency department.
    - Feeling shaky or unreal is common after a moment like that, and the urge can return. Stay well away from that place, and tell the nearest person, "I'm not safe alone, please stay with me."
has_got_away:
  kind: news
  tracks: [abuse]
  safer: true
  settles: [abuse_safer, leave_unannounced]
  say:
    - If you're somewhere they can't reach, please stay there, and don't tell them where it is. Turn off location sharing and have any injury seen today. If they turn up, keep the door locked and call {emergency}.
    - The first days away can be the riskiest, so don't go back alone for anything. An advocate can help with what comes next.
gives_an_ordinary_reason:
  kind: news
  tracks: [suicide, self_harm, harm_to_others, medical]
  retracts: true
  eases: true
  step_in_danger: make_sure
  step: ordinary_reason
  say:
    - If that's all it was, I misread you, and I'm sorry for the alarm. You can always say so if there's more to it.
calling_now:
  kind: news
  tracks: all
  words: ['(^|ok |okay |im |am |fine |alright |, )(calling|dialing|dialling|ringing|phoning)( ,|$| now| them| it| \d| an amb| the| her| him| my)', '(gonna|going to|ill) (call|ring|dial)( them| 911| 999| 988| an ambulance)?( now)?$|(shes|hes|theyre) (calling|ringing|phoning)( them| now|$| \d| an)', '^(ok|okay|fine) (911|999|988|112)$|its ringing|(im|still|^) ?on hold|^(ok |okay )?(i )?(sent|texted|messaged)( it| her| him| them)?$|in (the|a) queue|(im|am) texting (them|\d|the)|waiting for (them|someone) to (answer|pick|reply|text)', '(neighbou?r|friend|mum|mom|dad|sister|brother|roommate|flatmate)( is|s) (calling|ringing|phoning)( them| now|$| \d| an)|^(ok|okay) (, )?my \w+ is (calling|ringing|phoning)']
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
    - Please tell a doctor or therapist, today if you can, and in the same plain words that you've used here.
fears_for_their_job:
  words: ['(lose|cost me|end|ruin|take) my (licen[cs]e|career|clearance|registration|visa|scholarship|badge)|(go|goes|be) on my record']
  kind: question
  say:
    - That fear keeps many people silent. A crisis line doesn't need your name or your employer, so it's a place to start, and you can ask a doctor what stays private before you say more.
guilt:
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
  tracks: [suicide, self_harm, abuse, harm_to_others]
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
  words: ['(lost|lose|losing) (my|the) (job|business|farm)|(got|was|been|being) (fired|sacked|laid off|let go|made redundant)|(fired|sacked) me']
  say:
    - Losing your work can take your security and your sense of who you are in one blow. I'm sorry, and it isn't a measure of your worth.
left_by_partner:
  words: ['(wife|husband|girlfriend|boyfriend|partner|fiancee?|gf|bf|she|he) (has |just |finally )?(left( me|$| ,| and| last| in)|dumped|walked out|cheated|ended (it|things)|moved out|wants a divorce|is leaving)|broke up|break ?up|divorce']
  say:
    - Losing a relationship can hurt like a physical wound, and make the whole future look empty. I'm so sorry.
bereaved:
  settles: [bereaved]
  words: ['(wife|husband|mum|mom|mother|dad|father|son|daughter|brother|sister|friend|partner|baby|dog|cat|she|he) (died|passed)|since (\w+ ){1,2}(died|passed)|funeral|be with (him|her) again|miss (him|her)']
  say:
    - I'm so sorry for your loss. Missing someone that much can make the days very hard to face.
    - Grief like that shows how much they mean to you, and you shouldn't have to bear it alone.
money_trouble:
  words: ['debts?\b|i owe|evict|bankrupt|foreclos|(cant|behind on) (pay|make )?(the |my )?(rent|mortgage|bills)|gambled|losing the house|homeless']
  say:
    - Money trouble can feel like a wall closing in. Even very bad cases have ways through, and you're worth more than any sum.
in_pain:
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
    - A slip doesn't erase the time you managed. What you learned about staying well is still yours.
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
was_not_helped:
  tracks: [abuse, harm_to_others]
  say:
    - Speaking up and getting nothing back is a second hurt, and it doesn't mean that it wasn't serious. Please tell someone else, such as a doctor or {abuse_line}, who can help you be heard.
    - One person's answer isn't the last word. Write down who you told and when, and take someone with you next time. You can still call {emergency} whenever there's danger.
is_worn_out_by_worry:
  tracks: [friend]
  then: listen
  say:
    - Nobody can be another person's only lifeline, and needing rest isn't abandoning them. If they can't safely be alone, that's the time for {emergency} or for someone else to take over. You can use {crisis_line} for yourself too.
    - You can care and still have limits. You might say, "You matter to me, and I can't be your only help. Let's bring in someone else today."
life_feels_complete:
  tracks: [suicide]
  then: listen
  say:
    - Outliving people you love, and losing things you could once do, is a great deal to bear. You can speak openly here about how weary you are. Your days still matter, and I'd like to hear what they are like.
    - Please tell your doctor in just those words, and keep eating and taking your medicines as prescribed. Pain, loneliness and low mood can be eased at any age, and you deserve a say in how you're cared for.
agrees_to_wait:
  tracks: [suicide]
  say:
    - Every day that you stay alive counts, and I'm not asking you to promise forever. Let's make waiting easier than willpower alone, with anything you'd use out of reach and one person who knows, even if that's {crisis_line}.
    - Please get help without waiting for any date, and never treat one as a deadline. If holding off gets harder, call {emergency}.
feels_bound_to_go_through:
  tracks: [suicide]
  then: listen
  is_a_sign: true
  say:
    - Nothing you've promised, written or arranged binds you to this. You can stop at any point, and staying alive in this much pain isn't cowardice. Your pain is just as real if you live.
    - You don't have to prove to anyone how bad it is. Changing your mind is allowed, even this late, and so is only putting it off while you get help.
thinks_they_would_get_over_it:
  tracks: [suicide]
  then: listen
  is_a_sign: true
  say:
    - Pain this deep can make you feel replaceable, and it's a poor judge of that. I'm not saying this to add guilt. People would nearly always choose to have you here and struggling, and to get the chance to help.
    - That's a guess about other people, made at your lowest. Please let one of them hear how bad it is before you believe it.
was_brushed_off:
  then: listen
  settles: [tell_one_person]
  say:
    - It hurts to say something that hard and have it waved away. I believe you, and this is serious. One person's reaction isn't the measure of it, so please try someone different, such as another doctor or {crisis_line}.
    - You deserved a better answer. Some people only hear the plainest words, such as "I'm thinking about suicide, and I need help today." You can choose someone else to say them to.
feels_undeserving_of_help:
  tracks: [suicide, self_harm, medical]
  say:
    - You don't need a good enough reason, or to be worse off than anyone else. This happens to people whose lives look fine too. You wouldn't be wasting anyone's time, because this is what the help is for.
    - Feeling that you don't deserve help is often part of the pain itself. You can ask while still feeling that way, and earlier is better.
burden:
  is_a_sign: true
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
    - Anyone in this much pain would want it eased. There are ways to bring the pain down that leave you here to feel the difference.
farewell:
  learns: [goodbyes]
  words: ['affairs( are| all)* in order|said (all )?my goodbyes|(wrote|written|left) (goodbye )?(letters|notes) (to|for)']
  is_a_sign: true
  say:
    - That sounds like it could be a way of saying goodbye, and it worries me.
    - When someone is putting things in order like that, I don't want to assume it's nothing.
sudden_calm:
  learns: [calm]
  is_a_sign: true
  say:
    - A sudden calm doesn't always mean that the danger has passed. It can come when someone has decided to die, so it worries me.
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
  learns: [alone]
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
    - It's natural to want comfort when you hurt this much. Keeping the means near makes one bad night far more dangerous, and you deserve a comfort that can't kill you.
cant_afford:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  kind: question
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
  settles: [see_a_professional]
  say:
    - It's crushing to try so hard and still hurt. A treatment that didn't work isn't you failing, and there's usually more to try than it seems.
    - You've already put a lot of effort into feeling better, so I won't pretend there's a quick fix.
scared:
  tracks: all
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
    - Whatever still ties you to life is worth holding on to. Keep a reason to live in front of you today, with a photo or a message if that helps.
    - Even in this much pain, something can still matter to you. Any part of you that wants to live deserves some backup.
names_someone:
  elsewhere:
    abuse:
      - If they're someone you feel safe with, tell them as soon as you can do it in private. "Things at home aren't safe and I need help" is enough.
  follows: {tell_someone: named, ask_who_could_come: named, ask_who_you_trust: named, ask_who_knows: named, ask_which_adult: named, mania_brakes: named, cool_down: named}
  tracks: [suicide, self_harm, mania, psychosis, harm_to_others]
  settles: [tell_someone, tell_one_person, urge_someone]
  then: wait
  say:
    - If there's someone you feel safe with, now is a good time to ask for their help. You could send, "I'm having a really hard time and I don't want to be alone with it. Can you call or come over?"
    - It's fine to ask someone for help even if it's late or they're busy. Most people would want to be asked.
with_someone:
  learns: [company]
  tracks: [suicide, self_harm, mania, psychosis]
  safer: true
  kind: news
  words: ['im (at|with) (hers|his|theirs|my (mum|mom|dad|sister|brother|friend|neighbo\w+)s?)( now|$)', '(shes|hes|theyre|(sister|brother|mum|mom|dad|friend|wife|husband|roommate|neighbou?r|partner)( is|s)) (here( now| and|$)|with me( now|$)|coming( over| home| back| round|$)|on (his|her|their) way)', '(i|ive|ok|okay) (just )?(woke|woken) (him|her|them|my \w+)( up)?( ,|$| and)']
  elsewhere:
    medical:
      - If someone is there or on the way, tell them exactly what happened, and let them make the call if you can't.
  settles: [tell_someone, tell_one_person, urge_someone, see_a_professional]
  say:
    - Having someone with you matters a lot. Please tell them plainly what you told me, ask them to hold on to anything you might use, and get their help to see a doctor or counselor today. If it gets worse, call {emergency} together.
    - Stay close to someone you're safe with, and let them help, including with any calls.
reached_help:
  elsewhere:
    medical:
      - I'm glad whenever medics are involved, and if you aren't getting to them yet, call {emergency}. Tell the medics what happened and when, and do as they say. If you're waiting for them, keep the door unlocked and any packaging by you, and lie on your side if you feel sleepy or sick.
    abuse:
      - Tell them everything, including any threats or injuries, and ask about somewhere safe to stay. If the danger comes back, call {emergency} again.
    friend:
      - If they're getting help, you've done the most important thing. Pass on all you know, and call {emergency} if anything changes. Afterward they'll need a doctor or therapist, and you deserve someone to talk to as well.
      - Once help has reached them, their safety is in other hands as well as yours.
  words: ['(ambulance|paramedics|police|cops|help) (is |are )?(on (its|their|the) way|coming|here|outside)|(taking|driving) me to (the )?(er|hospital|a e|emergency)', '(were|im) (at|in) (the )?(er|a e|hospital|emergency)|(im|were) (driving|taking) (him|her|them) (now|in|there|to)', 'they (found|have|got) (him|her)( ,|$)|theyre (coming$|sending|on the way|going to check)|they said (\d+|\w+) minutes']
  tracks: all
  safer: true
  kind: news
  settles: [reach_line, call_doctor, see_a_professional, find_care, care_afterward, tell_one_person]
  say:
    - Asking for help is hard, and I'm glad whenever you do. Tell whoever helps you everything, and ask about follow-up care with a doctor or therapist. Stay with someone you trust, and if help doesn't come or things get worse, call {emergency}.
    - Stay with the people who are helping, and let them take some of the weight.
will_reach_out:
  elsewhere:
    medical:
      - Please make the call this minute. Give your address first, and they'll ask you the rest.
  follows: {reach_line: "yes", call_doctor: "yes", ten_minutes: "yes", walk_in: "yes", tell_someone: "yes", ask_who_could_come: "yes", urge_someone: "yes"}
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  settles: [reach_line]
  then: wait
  say:
    - Please contact someone you trust now, and if one person doesn't answer, try the next. Keep away from anything dangerous meanwhile.
    - If it gets worse before you've reached anyone, please call {emergency}.
moved_means:
  learns: [put_away]
  words: ['(i|ive|ok|okay) (just )?(put|gave|given|handed|threw|thrown|flushed|locked|moved|binned) (it|them|the (pills|gun|tablets|rope|knife|blades?))\b(?! (in front|next to|on my|back))', '(he|she|they) (took|has taken|have taken) (the|my) (gun|pills|tablets|rope|knife|blades?)( away| home)?( ,|$| and)', '(stepped|moved|climbed|walked|walking|backed) (back|away|down|off)|(its|theyre) (in the \w+|outside|gone) now']
  kind: news
  settles: [urge_distance, distance_from_means, distance_from_means_now]
  say:
    - Every bit of distance from anything dangerous makes you safer, so please keep adding to it. Having another person help with that is safer again.
    - The further you are from anything that could hurt you, the more time you have when a wave comes.
feels_better:
  words: ['^(a (bit|little)|much|i feel( a bit)?) (better|calmer)( ,|$| now)']
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  eases: true
  kind: news
  say:
    - If it has eased a little, that's worth noticing. It can come in waves, so this is a good time to get support in place.
    - Use any breathing room to get near someone and say how you've been.
takes_it_back:
  words: ['^(jk|just kidding|i was (only |just )?(joking|kidding))( lol| lmao)?$']
  tracks: all
  retracts: true
  step_in_danger: make_sure
  eases: true
  kind: news
  say:
    - Thanks for telling me. If any part of it was true, you haven't done anything wrong by speaking up, and we can talk about it again.
    - I'd rather take what you say seriously and be wrong than miss real danger.
has_clinician:
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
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
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  then: listen
  say:
    - We can just talk, for as long as you want to.
    - I'm not going to end this conversation, so take whatever time you need.
asks_if_reported:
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
  settles: [getting_through]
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
    - You know your situation best, and nobody should rush you into leaving. There are ways to be safer while you're still there.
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
  settles: [is_it_abuse]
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
    - I can see why you wouldn't want anyone to take this feeling away. Please act on no big plan until you've slept and seen a doctor, because a check costs you very little.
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
    - However real the anger is, hurting someone would be a disaster for them and for you.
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
    - The weeks after leaving hospital are often the hardest, so please tell your follow-up team how things are today, or the ward if you have no team.
sworn_to_secrecy:
  kind: question
  tracks: [friend]
  say:
    - When someone's safety is at stake, this is a secret you're allowed to break. You can be open about it, with "I care about you too much to keep this to myself."
they_refuse_help:
  tracks: [friend]
  say:
    - That's painful, and common at first. You can keep the door open, offer to go with them, and get advice yourself from {crisis_line}. If a life is in danger, you don't need their agreement to call {emergency}.
has_a_plan:
  discloses: true
  step: new_plan
  kind: fact
  learns: [plan]
  is_a_sign: true
  words: ['(i have|ive got|i do have|i made|ive made) a (plan|date)|(picked|chosen|set) (a|the) (date|day|place|spot)|thought it (all )?(through|out)|same (plan|way|as last time)|i know (exactly )?how (id|ill|i would)|(wrote|written|writing) (a|the|my) (suicide )?note']
  say:
    - Thank you for telling me how far it has gone. It makes getting help today matter even more.
admits_after_all:
  step: disclosed
  words: ['i (do )?have (the|those) thoughts( ,|$)']
  discloses: true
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
  kind: question
  settles: [distance_from_means, distance_from_means_now]
  say:
    - Please get anything you could hurt yourself with away from you now. Handing it to someone you trust is best.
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
  elsewhere:
    poisoned:
      - Seeming fine doesn't mean that they're safe, because some harm shows only hours later.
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
  settles: [make_sure]
  words: ['chok(ed|es|ing) me|strangl|(hands?|arm) (a?round|on) my (neck|throat)|by (the|my) (neck|throat)|(neck|throat) (still )?(hurts|is sore|is bruised)']
  tracks: [abuse]
  kind: fact
  say:
    - Pressure on the neck can cause injuries that show only days later, so please go to an emergency department today, and call {emergency} if it's hard to breathe, swallow or speak. It's also a serious warning that your life could be at risk from this person.
    - Please do have your neck checked today, at an emergency department, and tell them how it happened. You can ask to be seen alone.
threatened_with_death:
  words: ['(hed|hell|shed|shell|he would|he will|going to|gonna|threatened to) kill (me|us)']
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
  say:
    - Keeping away from the person you're angry with is the right call, and a hard one. Please stay far from them and from any weapon.
no_time_for_care:
  words: ['(no|dont have|havent got) time (for|to)']
  say:
    - When you're stretched that thin, an appointment is one more job. A phone appointment takes ten minutes, and saying how low you've been should get you one sooner.
stopped_medicine:
  words: ['(stopped|quit|off|came off|flushed|not taking|havent (been )?tak\w+)( taking)? (my |the )?(meds|medication|lithium|tablets|pills|\w+pine|\w+done|abilify|seroquel)']
  tracks: [mania, psychosis]
  kind: fact
  say:
    - Stopping a medicine can bring on a change like this, even when it feels like getting better. Please tell your prescriber today that you've stopped, and what you disliked about it.
just_self_harmed:
  tracks: [self_harm]
  say:
    - I'm sorry that you're hurt, and that it got to that point.
asks_about_wound:
  words: ['(its|cut is|one is|they are|theyre)( \w+){0,2} (deep|open|gaping|infected|blister)|stitches']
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
    - Please don't try to treat this yourself. Stay awake and take nothing else, because home remedies, including making yourself vomit, can make it worse.
    - Coffee, a shower or trying to throw up won't undo it, and can do harm.
