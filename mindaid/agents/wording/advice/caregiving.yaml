# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm a caregiver and I'm exhausted"
    - "looking after my mom is wearing me out"
    - "caring for my sick husband is so hard"
  broad: true
  say: "Looking after someone can be several jobs at once, with no end to the shift, so being worn down is no measure of your love. It usually means the care needs more than one person can give. Write out everything you do in a week, including the worrying and arranging. Then circle one thing that doesn't have to be done by you, or done so well."
  ask: "Which part of the caring takes the most out of you?"

- when:
    - "I have no time for myself as a carer"
    - "I can't get through another day of caregiving"
    - "everything is about their needs and never mine"
  broad: true
  say: "When someone else's needs are always more urgent, yours can go unmet for a very long time. They still count, and the care depends on them too. For today, once the person is safe and settled, take fifteen minutes that aren't for chores: eat sitting down, step outside or lie flat. Try to fix it to the same point each day, so it doesn't need deciding."
  ask: "When did you last have a stretch of time that was yours?"

- when:
    - "I'm doing all the caring on my own"
    - "how do I get help looking after my dad"
    - "I need support as a caregiver"
  broad: true
  say: "Caregivers who seem to be coping tend to be left to it, so it's worth saying plainly that you need more. Tell the person's doctor or nurse, \"I can't keep this up as it is. What support is there for me?\" and ask about respite and local caregiver services. With people you know, name one job and one time, since that's easier to say yes to."
  ask: "If someone took over one task, which would you choose?"

- when:
    - "caregiving brings up so many feelings"
    - "I love her but looking after her is so hard"
    - "I feel awful about how I feel as a carer"
  broad: true
  say: "Caring for someone can bring love, irritation, sadness and guilt within the same hour, and none of those cancels the others. You don't have to feel patient to be doing something loving. It helps to have one place where you needn't edit it. Other caregivers, in a local or online group, tend to understand the things that sound terrible to anyone else."
  ask: "What's the feeling you find hardest to admit?"

- when:
    - "I don't know how long I can keep caring for him"
    - "caregiving has no end in sight"
    - "I'm worried about what's ahead as her carer"
  broad: true
  say: "An arrangement that works for a few weeks can be too much for the long haul, and changing it isn't giving up. It helps to decide ahead of a crisis what would mean more help is needed, such as broken nights or your own health slipping. Write those signs down and share them with someone. Ask the care team what to expect over the coming months."
  ask: "What would tell you that something has to change?"

- when:
    - "I resent my mother for needing so much"
    - "I snapped at my husband and he can't help being ill"
    - "I get so angry at the person I care for"
    - "Mum rang her bell for the sixth time in an hour and I shouted what now. She's had a stroke, none of it's her doing. But I'm simmering at her all day. What sort of daughter feels like this?"
  needs: ['ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|patien|sharp|short with|irritab|harsh|cross\b']
  say: "Anger is very common in caregivers, and it usually means you've gone too long without relief. If you've been sharp, a simple \"I'm sorry, I'm worn out\" is enough. When it rises, make sure they're safe and leave the room for a few minutes. If you ever fear you could be rough with them, call someone to take over and tell their doctor you need help urgently."
  ask: "What's usually happening when you reach your limit?"

- when:
    - "I feel guilty about putting my mom in a nursing home"
    - "I promised dad I'd never put him in a home"
    - "is it time for residential care for my wife"
    - "Years ago I gave Dad my word he'd always stay in his own house. Now he needs two people to move him and a place has come up at a care home. Am I betraying him if I take it?"
  needs: ['nursing home|care home|in a home|assisted living|residential|facility|memory care']
  say: "Choosing more care than one person can give is a way of looking after someone, even when it hurts and even if you once hoped never to. Guilt tends to come with every option here, so it's a poor guide. Go by what keeps you both safe and well. You remain their advocate and their familiar face, often with more left over for simply being together."
  ask: "What do they need now that's hardest to provide at home?"

- when:
    - "my mom has dementia and doesn't know me anymore"
    - "I'm grieving my husband while he's still alive"
    - "dad isn't the person he used to be"
    - "Yesterday my wife of 48 years asked me politely whether I worked here. She has Alzheimer's. She's sitting in the next room and I miss her as if she had died. Is it possible to mourn someone living?"
  needs: ['dementia|alzheimer|memory|recogni|know (me|who)|remember|forg[eo]t|stroke|brain|still (alive|here|living)|same (person|man|woman)|used to be|parkinson|declin|fad(e|ing)|slipping|stranger|lewy']
  say: "It's real grief to miss someone who's still here, and it can come fresh with each change. Few people think to offer sympathy for it, so you may need to say, \"I'm losing them a bit at a time.\" Closeness can often still be found in simple things, like familiar music or a held hand, without anything needing to be remembered or explained."
  ask: "What do you miss most about them?"

- when:
    - "my dad with dementia asks the same question all day"
    - "my mother has Alzheimer's and accuses me of stealing"
    - "my wife is confused and keeps asking to go home"
    - "My mother has dementia and asks what day it is every few minutes. Now she hides her purse and tells people I took it. Explaining only upsets her. What am I supposed to say to her?"
  needs: ['dementia|alzheimer|confus|memory|forget|remember|cognitive|lewy|senil|sundown|same (question|thing)|repeat|muddled']
  say: "When memory is failing, correcting the facts rarely sticks, while the feeling of the exchange does. Answer the worry underneath, with something like, \"You're safe, and I'll help you sort it out,\" then move gently to a snack or a simple task. It's wearing, and you won't manage it every time. A sudden worsening needs a doctor that day, since pain or infection can cause it."
  ask: "At what time of day is it hardest?"

- when:
    - "sometimes I wish it would just be over for her"
    - "I catch myself wishing my father would die"
    - "I'd feel relieved when he's gone and I hate myself for it"
    - "I've never said this aloud. I've nursed my father for six years, and some mornings when I hear him cough I'm disappointed he's still here. I do love him. Does that make me a monster?"
  needs: ['wish|relie|over\b|die\b|dies|dying|death|dead|end\b|pass|hop(e|ing)|disappoint|slip away|wake up|still (here|alive|breathing)|let go|gone|free']
  say: "Many devoted caregivers have that thought, and most never tell anyone. It's usually a wish for the suffering and the strain to end, and it can sit right beside love. Take it as a sign of how much you're carrying, and tell a nurse or counselor that you need relief. If it ever turns toward acting on it, get someone to take over and call for help at once."
  ask: "How long has it been since you had a real break?"

- when:
    - "my brother does nothing while I care for mom"
    - "my siblings criticize but never help"
    - "the rest of the family left it all to me"
    - "I do all of Mom's meals, meds and appointments. My brother lives twenty minutes away, turns up at Easter, and tells me her hair needs cutting. How did this all become mine, and how do I get help?"
  needs: ['brother|sister|sibling|family|relative|in.law|cousin|the others|rest of them|bro\b|sis\b|other (kids|children)|one of (three|four|five)']
  say: "It's unfair, and the one who steps up often makes it easy for the rest not to see. Hints seldom work. Send the actual list of tasks and hours, with a choice: \"I need you to take one weekend a month, the paperwork, or the cost of some help.\" If they still won't, it's fair to be angry, and to put your energy into outside support."
  ask: "What have you asked them for so far?"

- when:
    - "I feel guilty whenever I take a break"
    - "I can't enjoy anything when I'm away from him"
    - "it never feels like I'm doing enough for my mom"
    - "My daughter sat with my husband so I could have one afternoon at the garden centre. I felt so wicked for leaving him that I came home after forty minutes. How do I take time off without feeling dreadful?"
  needs: ['guilt|enough|selfish|enjoy|wicked|dreadful|bad\b|awful|terrible|wrong|asham|abandon|break|time (off|away|for|to)|respite|relax|leav|away']
  unless: 'nursing home|care home'
  say: "Caregiver guilt often comes from measuring yourself against making it all better, which no amount of effort could do. It will probably turn up whether you rest or not, so you needn't wait for it to leave first. Take a short, regular break and let the feeling come along. You might tell yourself, \"This is part of how I keep going.\""
  ask: "What would you tell someone else who was doing all that you do?"

- when:
    - "my mother won't accept care from anyone but me"
    - "dad fires every aide we hire"
    - "my husband refuses to let strangers help him"
    - "We're on our fourth home aide since June. Dad locks them out or tells them they're not needed, because his daughter does it. I can't do it all. How do I get him to accept somebody else?"
  needs: ['anyone|only|fire[sd]|refus|stranger|won.?t|aide|carer|caregiver|helper|nurse|agency|outside|some(one|body) else|no ?(one|body) else|sends|sack|reject|insist|accept']
  say: "Refusing help is often about fear and dignity, and it can be understood without having the last word. Your limits are part of the picture too. Try presenting it as being for you: \"I need this so I can keep going.\" Start with a short trial and an impersonal job, stay for the first visits, and give them a choice about who and when."
  ask: "What do you think they're afraid of losing?"

- when:
    - "I'm more nurse than wife now"
    - "caring for my husband has changed our marriage"
    - "I miss having a partner who looks after me too"
    - "My husband has had MS for nine years. I do his catheter and cut up his food, and I can't recall when we were last just a couple. Nobody brings me a cup of tea. Is it selfish to miss that?"
  needs: ['{partner}']
  say: "When the person you care for is also the one you'd normally lean on, there's a particular loneliness in it. Missing what you had isn't disloyal. If you can, hand some of the hands-on tasks to someone else, and keep one small daily ritual where you're just the two of you and care isn't discussed. Let them give you something too, even if it's only an opinion."
  ask: "When do you still feel like a couple?"

- when:
    - "I'm caring for a parent who was never good to me"
    - "my father is cruel and ungrateful no matter what I do"
    - "mom criticizes everything while I look after her"
    - "My mother was cold and spiteful all through my childhood, and now I'm the one making her meals while she tells me they're slop. Never a thank you. How do I keep caring for someone who never cared for me?"
  needs: ['never|cruel|grateful|critic|abus|mean\b|thank|nasty|cold|spite|neglect|horrible|awful|insult|belittl|unkind|harsh|vicious|hit\b|beat|narciss|toxic|rude|complain|treat|childhood|bull(y|ie)']
  say: "It's especially hard to give care and get hurt in return. Illness may explain some of it, and you still get to decide how close you stand. Seeing that someone is cared for doesn't have to mean doing it all yourself. When it turns harsh and they're safe, say, \"I'll come back in a little while,\" and go. Tell their doctor if the behavior is new."
  ask: "How much could you give without it harming you?"

- when:
    - "I'm juggling my job, my kids and my sick mom"
    - "I may have to quit work to care for dad"
    - "caregiving is draining all my money"
    - "I work full time, have two kids under twelve, and drive to my sick father's every evening. His costs have eaten our savings and my boss is losing patience. Do I have to give up my job?"
  needs: ['{work}|money|afford|financ|juggl|savings']
  say: "When care competes with earning and everything else, feeling behind everywhere is a sign of the load. Before giving up work or savings, find out what exists, because those steps are hard to undo. Ask a social worker or caregiver organization about benefits and paid help, and any employer about leave or flexible hours. Your own future belongs in the plan too."
  ask: "Which pressure feels closest to breaking point?"

- when:
    - "I'm up with him all night and never sleep"
    - "my own health is falling apart from caregiving"
    - "I hurt my back lifting my mother"
    - "I get up three or four times a night to turn my wife, and I've done something to my back hoisting her. I'm 74 and have cancelled my own heart appointment twice. How long can I go on like this?"
  needs: ['all night|sleep|my (own )?health|my back|lifting|my own (doctor|appointment)']
  say: "Your body is telling you the load is beyond one person, and it needs treating as part of the care. Book your own appointment and say, \"I'm a caregiver, and it's affecting my health.\" Ask their team about night cover, equipment and what might be disturbing their rest. It's also worth writing down who would step in if you were ill for a few days."
  ask: "What have you been putting off for your own health?"

- when:
    - "my life is on hold while everyone else moves on"
    - "my friends stopped calling since I became a carer"
    - "I feel trapped and lonely in this house"
    - "I'm 32 and have looked after my mum for five years. My friends are getting promoted and having babies and they've given up inviting me. Some weeks I only see the pharmacist. When does my life get to start?"
  needs: ['on hold|friends|trapped|lonely|isolat|my own life|missing out']
  say: "Caring can shrink a life so gradually that nobody notices you've disappeared from it. You can mourn what you're missing without blaming the person you look after. Keep one thread going, in whatever size fits. Tell someone, \"I can't get out much, and I still want to be asked. Could you come here, or call on Sundays?\" People often just don't know how to fit in."
  ask: "Which part of your own life would you most like back?"

- when:
    - "my dad is dying and I don't know what to do for him"
    - "my wife is in hospice and I'm scared"
    - "how do I care for someone at the end"
    - "The hospice nurse says Dad has perhaps two weeks. He's in a bed in our front room, mostly sleeping, and I sit there not knowing whether to talk or what to expect. How do I do this right?"
  needs: ['dying|hospice|terminal|at the end|end of life|palliative|(weeks|months) (left|to live)']
  say: "Near the end of a life, your presence matters more than doing everything right. Sitting quietly counts, and so do plain words like \"thank you\" and \"I love you.\" Ask the nurses or a palliative team what changes to expect and who to call at night, since knowing tends to ease the fear. You're allowed to sleep and step out. Love isn't measured by being there every minute."
  ask: "What would you like to say or share while there's time?"

- when:
    - "I'm terrified mom will fall when I'm not there"
    - "I jump every time the phone rings"
    - "I live far away and worry about dad constantly"
    - "My mother is 86 and lives alone five hours from me. She's had one fall already. If she doesn't pick up by the fourth ring I picture her on the bathroom floor. How do I live with the constant worry?"
  needs: ['fall|fell|phone|ring|far\b|away|not there|alone|on (her|his|their) own|floor|happen|pick up|answer|stove|wander|emergency|accident|stairs|hip\b|call|leave (him|her)']
  say: "Being always on call keeps your body braced even in quiet hours. No arrangement removes every risk, and a mishap wouldn't prove you'd failed. Put the worry into a plan once: a home safety check, a way for them to call for help, and someone nearby with a key. When the fear returns, remind yourself what's in place and who else is watching."
  ask: "Who lives close enough to look in on them?"

- when:
    - "I can't cope with bathing and toileting my father"
    - "changing my mom's diapers makes me gag"
    - "I'm embarrassed doing personal care for him"
    - "Since he came out of hospital I have to wash my father and clean him after the toilet. I retch, he stares at the wall, and we're both mortified. Does this ever get easier?"
  needs: ['bath|toilet|diaper|incontinen|personal care|wip(e|ing)|shower']
  say: "Intimate care crosses lines that may have stood for a lifetime, and embarrassment or disgust is a reflex that says nothing about your love. It may be hard for them too. A matter-of-fact tone, a towel for cover and letting them do what they can all help. Ask a nurse to show you easier ways. It's also a very reasonable task to hand to someone trained."
  ask: "Which task do you dread most?"

- when:
    - "I'm drowning in appointments and paperwork for my mom"
    - "the doctors don't listen to me about dad"
    - "I'm scared of making the wrong medical decision for him"
    - "Mom has five specialists who don't talk to each other and I've got a binder of insurance forms I don't understand. Now they want me to decide about surgery and brush off my questions. What if I get it wrong?"
  needs: ['appointments|paperwork|doctors|insurance|decision|forms']
  say: "You've been handed a complicated job with no training, and nobody does it without missing things. Keep one notebook, bring your top three questions to each visit, and ask, \"Who is the one person I should call?\" For hard choices, ask what each option would mean day to day, and think about what the person has always valued. A careful decision is all anyone can make."
  ask: "What's the next thing that has to be decided?"

- when:
    - "my dad needs a care home and my siblings won't help"
    - "I'm left to handle my mother's care alone"
    - "how do I get my family to share looking after our parent"
    - "My parent is going to need a lot more care, and the rest of the family has drifted away. I am afraid all the decisions and work will fall on me, and I don't know how to ask for help."
  needs: ['{parent}', 'nursing home|care\b|looking after|assisted living', 'on my own|alone|won.?t help|fall on me|share|family.?s help']
  say: "Ask before the crisis, and ask for specifics, since relatives who dodge \"I need help\" will sometimes take one clear job. Send everyone the same short update: \"Here's what's coming. Could you take on the paperwork, or visit two homes with me?\" Leave old hurts for another conversation. Build support that doesn't depend on them as well. Your parent's doctor can point you to a social worker or caregiver service, and your parent's own wishes are worth recording now."
  ask: "Which relative is most likely to say yes to something small?"

- when:
    - "how do I tell my mom with dementia I have to leave"
    - "my elderly father gets upset when I keep visits short"
    - "I feel guilty that I can't stay longer with my mother"
    - "My aging parent always wants me to stay longer and doesn't seem to take in my reasons. I know they can't help it, but I get frustrated and then guilty, and I need visits to be shorter."
  needs: ['{parent}|grand', 'dementia|alzheimer|elderly|aging|care home|nursing home|stay longer', 'visit|stay|leave']
  say: "Short, warm visits are a good way to love someone, and frustration doesn't cancel that. If memory or reasoning is failing, explanations may not stick, though the feeling of the visit often does. So you needn't win their agreement. Time your leaving for just before a meal or activity, and use the same kind words each time: \"I've loved seeing you, and I'll be back.\" Answer any protest with, \"I'll miss you too,\" then go without lingering."
  ask: "What usually happens when you start to say goodbye?"

- when:
    - "my mom looked so frail in the hospital"
    - "I barely recognized him with all the tubes"
    - "I've never seen her so weak"
    - "I can't get the picture of him lying there out of my head"
  needs: ['hospital|icu\b|hospice|cancer|ill\b|illness|sick|diagnos|stroke', 'frail|fragile|small|tiny|weak|tubes|thin\b|recogni|lying there|helpless']
  say: "Seeing someone you love changed by illness can make it real in a way no explanation does, and the picture tends to follow you out of the room. It's love and fright together. You needn't be composed about it. Tell one person what you saw, and next time, know that sitting close or holding a hand is plenty."
  ask: "What are they like when they're most themselves?"
