# Model-written. docs/conversation.md describes the fields.
- when:
    - "why does my past still affect me so much"
    - "something bad happened to me and I'm not over it"
    - "I can't get past what I went through"
  broad: true
  say: "Overwhelming experiences don't get filed away like ordinary memories. They can stay close to the surface, so your body responds as if it might all happen again, and that has nothing to do with weakness. It can change, even long afterward. A gentle start is to notice what sets it off and what steadies you. You don't need to go into any details here unless you want to."
  ask: "How does it show up in your life these days?"

- when:
    - "how do I cope when the memories come up"
    - "my trauma is really getting to me today"
    - "what can I do when the past takes over"
  broad: true
  say: "When the past presses in, the first job is to come back to the present, and understanding it can wait. Keep your eyes open, feel the floor under your feet, and slowly name what's around you. Say today's date, and one thing that's true of your life now that wasn't then. Practicing this at calm times makes it easier to find when you need it."
  ask: "What helps you feel even a little safer?"

- when:
    - "I want to tell someone what happened to me"
    - "I've been carrying my past all alone"
    - "how do I share my past without falling apart"
  broad: true
  say: "You decide who hears it, how much and when, and telling a little doesn't commit you to the rest. Someone can support you without knowing any details. Choose a person who has handled smaller things with care, and say, \"Something happened to me that still affects me. I don't want questions yet, I just want you to know.\" Plan something soothing for afterward."
  ask: "Who in your life has been careful with your feelings?"

- when:
    - "how do I heal from something that happened to me"
    - "will I ever recover from my trauma"
    - "I want to move on from my past"
  broad: true
  say: "People do recover, and it doesn't require forgetting or deciding it was all right. Healing usually means that the memory becomes something you can think about or put down, and it stops running your days. It goes unevenly, and it starts with steadiness more than with digging. Pick one small thing that the past has taken from you, and begin reclaiming it at a pace you choose."
  ask: "What would you like to be able to do again?"

- when:
    - "should I get help for my trauma"
    - "what kind of therapy works for trauma"
    - "I can't deal with my past on my own anymore"
  broad: true
  say: "If it's still disturbing your sleep, your relationships or where you feel able to go, help is worth having, and trauma responds well to treatment. Trauma-focused cognitive behavioral therapy and EMDR are two established kinds. You won't have to tell the whole story to get started. Ask a therapist, \"What training do you have in trauma, and how would you make sure I can set the pace?\""
  ask: "What would you most want help to change?"

- when:
    - "how do I cope when I get a flashback"
    - "suddenly it feels like it's happening all over again"
    - "certain smells and sounds send me right back there"
    - "A man on the train was wearing the same cologne as my attacker and suddenly I was in that room again, I could actually feel it. I missed my stop. What can I do when that happens?"
  needs: ['trauma|c?ptsd|abus|assault|rape|molest|attack|violen|happened|(he|she|they|\w+er|uncle|dad|ex) did|done to me|hurt me|beat|hit me|crash|accident|flashback|surviv|my past|childhood|forced|groom|touched|combat|deploy|war\b|robb|mugg|again|back (there|in)|reliv|trigger|memor|smell']
  say: "In a flashback the memory arrives without its sense of being past, so it helps to supply that. Keep your eyes open, press your feet down, and say, \"This is a memory. That was then, and I'm here now.\" Look for three things around you that weren't there at the time, or hold something cold. Afterward you may feel wrung out, so give yourself a quiet few minutes."
  ask: "What can you see around you that belongs only to the present?"

- when:
    - "I thought I was over it but it's all coming back"
    - "why is this hitting me now after so many years"
    - "I was fine for ages and suddenly the memories returned"
    - "What happened to me was over twenty years ago and I've had a good life since, barely thought about it. This spring out of nowhere I'm remembering it daily and crying in the car. Why now?"
  needs: ['coming back|came back|resurfac|returned|why.*now|years later|thought I was over']
  say: "It's common for old experiences to surface long afterward, often when life gets safer or quieter, or when something new echoes them. It doesn't mean the years of coping were false. You may simply have room now to feel what there was no room for then. Keep your routines steady, take it in small amounts, and consider a trauma therapist so that you aren't opening it alone."
  ask: "What was changing in your life around the time it came back?"

- when:
    - "I can't remember most of my childhood, is that bad"
    - "there are gaps in my memory and I wonder why"
    - "I think something happened to me but I can't recall it"
    - "My friends were swapping stories about being little and I realised I have almost nothing before age twelve. No birthdays, no teachers. It gives me an uneasy feeling. Could I have blocked something out?"
  needs: ['remember|recall|gaps?\b|repress|block|memor|blank|missing|nothing (before|from)|forg[eo]t|blur|amnesia|holes|recollect']
  say: "Patchy memory has many causes, and a gap alone can't show whether something happened. Not knowing is hard to live with, but digging for memories, especially through hypnosis or suggestion, can produce convincing false ones. What you feel today is real and can be helped either way. You could tell a therapist, \"I have gaps, and I want to work on how I feel without guessing.\""
  ask: "What have you noticed in the present that makes you wonder?"

- when:
    - "I only remember pieces of what happened to me"
    - "my memory of it is jumbled so I doubt myself"
    - "sometimes I wonder if I made it all up"
    - "I remember the wallpaper, a door locking and being very scared, but not what order things went in or what year it was. Because it's so patchy I feel like a liar. Could I have invented it?"
  needs: ['piece|jumbl|fragment|blur|haz[ey]|doubt|ma(de|king) (\w+ ){1,2}up|imagin|remember|memor|patchy|order|invent|flashes|bits|details|recall|fuzzy']
  say: "Under extreme stress, memory often keeps some details sharply and loses others, including their order. Doubting yourself is common too, partly because it would be a relief if it weren't true. You don't need a complete account to deserve care. If it helps, write down what you do recall without filling in the blanks, and stop when you start to feel flooded."
  ask: "When does the doubt tend to get strongest?"

- when:
    - "was it bad enough to count as trauma"
    - "maybe I'm exaggerating what happened to me back then"
    - "nobody hit me so why am I so affected"
    - "My parents fed me and never laid a hand on me, they'd just stop speaking to me for weeks at a time. I'm 33 and still a mess over it. Other people had real abuse. Can I even call it trauma?"
  needs: ['trauma|c?ptsd|abus|assault|rape|molest|attack|violen|happened|(he|she|they|\w+er|uncle|dad|ex) did|done to me|hurt me|beat|hit me|crash|accident|flashback|surviv|my past|childhood|forced|groom|touched|combat|deploy|war\b|robb|mugg|bad enough|count|exaggerat|worse|that bad|overreact|dramatic|neglect|valid']
  say: "If it still affects you, it's worth taking seriously. The mark an experience leaves depends on more than how it looks from outside, including how alone or powerless you were, and playing it down is often how people got through. You don't have to settle the label to get help. Finish the sentence, \"Since then, I find it hard to,\" and start with whatever follows."
  ask: "What would you think if the same thing had happened to someone you love?"

- when:
    - "I blame myself for not fighting back"
    - "why did I just freeze when it happened"
    - "I didn't say no or scream, I went along with it"
    - "Two years ago a guy I knew assaulted me and I just lay there. I've done self defence classes, the door wasn't even locked, and I didn't make a sound. Why didn't I do anything?"
  needs: ['f(igh|ough)t|fr(ee|o)z|sa(y|id) (no|stop|anything)|scream|went along|let (it|him|her|them)|(didn.?t|did not|couldn.?t|never)|lay there|still|resist|paraly|nothing|limp|silent']
  say: "Freezing and going along are automatic survival responses. The body picks them in an instant when fighting or escaping seems more dangerous, and they are never consent. You're reviewing it now with time and safety that you didn't have then. Responsibility belongs with whoever chose to cause harm. When the blame starts, try, \"My body did what it could to get me through.\""
  ask: "What would you say to someone else who had reacted the same way?"

- when:
    - "I keep thinking what was done to me was my fault"
    - "I feel dirty and ashamed because of what he did"
    - "I should have told someone and stopped the abuse"
    - "My coach abused me for three years and I kept turning up to practice and never told. I'm a grown man now and still feel filthy, like I allowed it. Wasn't part of it down to me?"
  needs: ['trauma|c?ptsd|abus|assault|rape|molest|attack|violen|happened|(he|she|they|\w+er|uncle|dad|ex) did|done to me|hurt me|beat|hit me|crash|accident|flashback|surviv|my past|childhood|forced|groom|touched|combat|deploy|war\b|robb|mugg|took advantage|coerc|spiked']
  say: "What someone chose to do to you is their responsibility, whatever you did or didn't do. Shame often lands on the wrong person, because believing you could have stopped it can be less frightening than knowing you were powerless. The feeling may take longer to shift than the facts. Try answering it each time with, \"This belongs to them,\" and consider a counselor who works with survivors."
  ask: "What does the shame try to tell you about yourself?"

- when:
    - "I'm always on guard and I startle so easily"
    - "I never feel safe even though it's over"
    - "how do I stop scanning for danger everywhere I go"
    - "I left my violent ex four years ago and live in another state, but I still sit facing the exit and check every parked car. A coworker tapped my shoulder and I screamed. When will my body relax?"
  needs: ['guard|edge|alert|startl|safe|unsafe|scan|(hyper.?)?vigilan|jump|flinch|exit|check|relax|tense|brac|shoulder|door|lock|noise|danger|threat|watch']
  say: "A body that learned to expect danger doesn't stand down just because the facts have changed. That watchfulness once protected you, and it's exhausting to keep up. It relearns through many small safe moments. Once a day, somewhere you really are safe, look slowly around, name what tells you so, and let just your jaw or your hands loosen. A few seconds is a real start."
  ask: "Where does your guard come down the most?"

- when:
    - "I can't trust anyone after what I went through"
    - "I push people away whenever they get close"
    - "how do I let people in after being hurt so badly"
    - "The person who hurt me was the one I relied on most. Now whenever someone's kind I look for the catch, and I've just cut off another good friend for getting too near. How do I learn to trust again?"
  needs: ['trust|push.*away|let (people|anyone|them|him|her) in|get close|walls?\b']
  say: "Wariness makes sense when you've been hurt, and you don't have to force your way past it. Trust needn't be all or nothing. Let it be earned in small amounts: share something minor, or say no to something small, and watch how the person responds over time. With someone who does well, you can add, \"I sometimes pull back when I get close. It helps when you're patient.\""
  ask: "What does someone do that makes you feel a little safer with them?"

- when:
    - "do I have to forgive them in order to heal"
    - "people tell me to forgive the person who hurt me"
    - "I can't forgive what was done to me"
    - "My aunt and my pastor both keep saying I'll never have peace until I forgive my stepfather for the beatings. He's never apologised and I honestly don't want to. Is that really the only way to get better?"
  needs: ['forgiv']
  unless: 'forgive myself'
  say: "No, you don't have to. People recover with and without forgiving, and it never obliges you to resume contact. Pressure to get there often serves other people's comfort, and it can silence anger that needs hearing first. If someone pushes, say, \"I'm focusing on my own recovery, and that part is up to me.\" Put your effort into whatever makes your life feel safer and more your own."
  ask: "What would healing look like for you, leaving them out of it?"

- when:
    - "I just went through something terrifying and can't stop shaking"
    - "I was in an accident recently and keep reliving it"
    - "something awful happened last week and I'm not myself"
    - "On Tuesday a man held a knife on me at the gas station where I work. I wasn't hurt but I'm still trembling, can't eat, and keep seeing it. It's been four days. Is this normal?"
  needs: ['just|recent|last (week|night|month)|yesterday|(days?|weeks?|hours|nights) (ago|since|later|now)|this (week|morning|after|even)|today|tonight|(mon|tues|wednes|thurs|fri|satur|sun)day|weekend|been \w+ (days|weeks)|other (day|night)']
  unless: 'years ago|as a (child|kid)|childhood'
  say: "Replays, shakiness and poor sleep are common in the first weeks after something frightening, and for many people they ease by themselves. Your body is still catching up with what happened. Stay near people you trust, keep simple routines, go easy on alcohol, and talk only as much as you want. See a doctor for any injury, or if it's getting worse or is no better after a month."
  ask: "Who can be around you over the next few days?"

- when:
    - "the date it happened is coming around again"
    - "I fall apart at this time every year"
    - "I have to go back to where it happened"
    - "It'll be three years on the 14th since the fire. As soon as the weather turns cold I stop sleeping and get snappy and tearful, same as last year. How do I get through the anniversary?"
  needs: ['the date|anniversar|(every|time of) year|where it happened|go back to|that place']
  say: "Dates and places can bring back the feelings of the original event, sometimes before you notice why. It doesn't mean your recovery is undone. This time you know it's coming, and you have choices you didn't have then. Keep that day light, arrange for someone to be reachable, and carry an object from your present life to hold when the past feels close."
  ask: "What would you like to have in place for that day?"

- when:
    - "I'm scared trauma therapy will make me relive everything"
    - "do I have to tell a counselor the details to get better"
    - "I'm not ready to open up my past in therapy"
    - "I've been referred to a trauma specialist and I feel sick at the idea of describing what he did, step by step. I've kept a lid on it for fifteen years. Can I be helped without going through it all again?"
  needs: ['{therapy}|therap|counsel|emdr|specialist|psycholog|psychiatr|treatment|refer|session|cbt|cpt|professional|get\w* help|appointment']
  say: "Good trauma therapy moves with your consent, and approaches differ in how much detail they involve. It usually begins with ways to steady yourself, before going near the memory. It can stir things up for a time, which you can plan for together. Ask at the start, \"How will we pace this, and what happens if I need to stop?\" Having that control is part of the treatment."
  ask: "What would you need from a therapist to feel safe enough?"

- when:
    - "I'm grieving the childhood I never got to have"
    - "my parents never cared for me when I was little"
    - "I had to grow up too fast and nobody protected me"
    - "At eight I was cooking for my brothers and putting my drunk mother to bed. Watching my own daughter just play, it's hit me what I missed and I can't stop crying. Can you mourn something you never had?"
  needs: ['child|kid\b|gr[eo]w\w* up|little|young|raised|upbringing|parents|mom|mum|mother|dad|father|our (house|home)|family|as a (boy|girl|teen)|at (\d|five|six|seven|eight|nine|ten)']
  say: "It's a real loss to have gone without the safety or care a child needs, and the sorrow often comes only once you can see it clearly. Children tend to conclude that they were the problem, but providing those things was the adults' job. What you learned then can be revised. Name one thing you needed, such as comfort or play, and arrange a small form of it this week."
  ask: "What did you most need someone to do for you back then?"

- when:
    - "I feel permanently damaged by what happened"
    - "I wonder who I'd be if it hadn't happened"
    - "I'm too broken for anyone to love"
    - "There's a photo of me from the summer before it happened and that girl looks so open and happy. I think he wrecked something that won't grow back. Who would want what's left of me?"
  needs: ['trauma|c?ptsd|abus|assault|rape|molest|attack|violen|happened|(he|she|they|\w+er|uncle|dad|ex) did|done to me|hurt me|beat|hit me|crash|accident|flashback|surviv|my past|childhood|forced|groom|touched|combat|deploy|war\b|robb|mugg|damag|broken|ruin|wreck|who I|the same|before']
  say: "Being hurt and being ruined can feel alike from inside, but they're different. Much of what seems like damage is protection you learned when you needed it, and learned things can change. It's fair to mourn what this cost you. Alongside that, try noting what it didn't manage to take, such as something you still care about, find funny or would stand up for."
  ask: "What part of you do you think came through intact?"

- when:
    - "I zone out and lose chunks of time"
    - "I shut down and go blank when I'm stressed"
    - "I feel like I leave my body when reminded of it"
    - "When something reminds me of the abuse I sort of float off and watch myself from the ceiling. Yesterday I came to in my parked car and two hours had gone. What is happening to me?"
  needs: ['zon(e|ing)|time|blank|dissociat|body|unreal|detach|float|hours|came to|spac(e|ing)|shut\w* down|check\w* out|drift|watch\w* myself|fog|gaps?|far away']
  say: "Drifting away is one way the mind protects itself when something is too much, and it can carry on after the need has passed. Learn your first sign, then stand up, push your feet down and describe the room aloud. Losing time can also have medical causes, so tell a doctor, and avoid driving if it's unpredictable. Sudden confusion or weakness needs emergency care."
  ask: "What tends to be happening just before you drift?"

- when:
    - "I was sexually assaulted and can't move past it"
    - "I was raped in college and never dealt with it"
    - "I was molested as a kid and it still haunts me"
    - "I was raped at a house party when I was 20. I went to class on Monday and carried on like nothing happened. I'm 34 now and it's with me every day. Where do I even start?"
  needs: ['rape|sexual(ly)? (assault|abus)|molest|assaulted']
  say: "I'm so sorry that was done to you. It wasn't your fault, and however you've reacted since, there's no wrong way to have survived it. What happens next is yours to choose, including whether to tell anyone. Sexual assault support services talk with people however long ago it was, usually for free, and you can begin with just, \"Something happened to me, and I'm not sure what I need.\""
  ask: "What kind of support would feel manageable right now?"

- when:
    - "I told my mom what happened and she didn't believe me"
    - "my family acts like the abuse never happened"
    - "they took his side when I finally spoke up"
    - "At 29 I finally told my parents what my uncle did to me. Mum said I always had a big imagination, and they still had him round for Easter. How do I cope with them choosing him?"
  needs: ['believ|disbeliev|never happened|side|den(y|i)|liar|lying|swe(pt|ep)|told|imagin|made it up|making it|pretend|acts? (like|as)|dismiss|cho(se|os)|exaggerat|move on|protect|ignor']
  say: "Not being believed or backed can wound as deeply as the thing itself. People often turn away because the truth would cost them something, and that's no measure of what happened to you. You don't have to keep presenting your case. You can say, \"I know what happened, and I won't debate it,\" and take your story to people who can hear it, such as a survivors' group."
  ask: "Who, if anyone, has stood by you?"

- when:
    - "I have to see my abuser at a family event"
    - "the person who hurt me contacted me again"
    - "I'm scared of running into him in town"
    - "My sister gets married next month and the cousin who abused me is on the guest list. I haven't been in a room with him for eleven years and I'm already having nightmares. How do I handle being there?"
  needs: ['abuser|rapist|attacker|trauma|c?ptsd|abus|assault|rape|molest|attack|violen|happened|(he|she|they|\w+er|uncle|dad|ex) did|done to me|hurt me|beat|hit me|crash|accident|flashback|surviv|my past|childhood|forced|groom|touched|combat|deploy|war\b|robb|mugg', 'see|contact|messag|r[ua]n\w* into|there|reached|wedding|funeral|guest|invit|room|text|e.?mail|letter|call|request|christmas|thanksgiving|reunion|party|gathering|fac(e|ing)|releas|bump|coming|event']
  say: "You don't owe them a greeting, a reply or your presence, even if that's awkward for other people. A strong reaction to the thought of them is your body remembering. If you can't avoid being in the same place, tell one ally, stay near them, and have your own way to leave. Keep any messages, and if you feel in danger, contact a survivors' service or the police."
  ask: "What would help you feel most protected?"

- when:
    - "should I confront the person who abused me"
    - "is it too late to report what happened"
    - "I want him to admit what he did to me"
    - "The man who abused me in the nineties is 74 now. I keep writing him letters and also looking up the police number. I want to hear him say he did it. Is it worth pursuing after so long?"
  needs: ['confront|report|police|press charges|admit|justice']
  say: "That choice is yours, and you can heal either way. It helps to separate what you can control, which is saying what's true, from what you can't, which is an admission or a verdict. A survivors' advocate can explain the options and any time limits where you live. Approach the person only if it feels safe, with support in place, and prepared for them to deny it."
  ask: "What would you most hope to come away with?"

- when:
    - "I panic when my boyfriend touches me because of my past"
    - "sex brings back what happened to me"
    - "I can't stand being hugged since it happened"
    - "My boyfriend is really gentle, but when he puts his arms round me from behind I go rigid and I'm back with the man who assaulted me. Last night I shoved him. Will I ever be okay with touch?"
  needs: ['touch|sex|intima|hug|kiss|arms?\b|hands?\b|cuddl|hold|bed|physical|close|affection|mak\w+ love|sleep\w* with|naked']
  say: "Your body can react to touch as a warning even when you know the person is safe, and pushing through tends to strengthen the alarm. What helps is real control. Start with contact that you choose and begin, and agree on a word that stops everything, with no explanation owed. You could say, \"I need to go slowly, and to know that stopping is always okay.\""
  ask: "What kind of closeness does feel all right to you?"

- when:
    - "how do I tell my girlfriend about my trauma"
    - "my husband doesn't understand why I react this way"
    - "should my new partner know about my past"
    - "I've been seeing a great woman for six months and she's noticed my nightmares and that I never mention family. I was badly abused as a boy. How do I tell her, and how much?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b|met (someone|a )']
  say: "You don't owe anyone the full story, and a partner can often help more by knowing what to do than by knowing what happened. If you feel safe with them, choose a calm time and give the short version: \"Something in my past still affects me. When I go quiet or tense, here's what helps.\" Notice how they treat that much before you decide about more."
  ask: "What would you want them to do in those moments?"

- when:
    - "I avoid everything that reminds me of it"
    - "I haven't been able to drive since the crash"
    - "I stay busy all the time so I never think about it"
    - "Since I was attacked I take a forty minute detour to miss that street, switch off certain shows and work every hour going so there's no time to think. The list keeps growing. Can I carry on like this?"
  needs: ['avoid|busy|driv|push|think|detour|remind|(can.?t|won.?t|haven.?t|don.?t|stopped|never) (\w+ ){0,3}(go|been|set|get|watch|walk|face)|away|route|long way|steer|distract|skip|refus|anymore']
  say: "Avoiding reminders brings real relief, which is why it spreads, and meanwhile your mind never gets to learn that now is different from then. You don't have to face the worst of it. Choose one thing that's actually safe and only mildly hard, and stay with it for a few minutes, with company if you like. Leave the biggest ones for work with a trauma therapist."
  ask: "What do you miss that the avoiding has taken from you?"

- when:
    - "I'm so angry about what they did to me"
    - "he gets to live a normal life while I suffer"
    - "I'm full of rage that she got away with it"
    - "Saw on Facebook that the man who abused me has a new house and a smiling family. Meanwhile I'm paying for therapy and can't sleep. I was so furious I smashed a mug. What do I do with this anger?"
  needs: ['angry|anger|rage|furious|got away|gets to (live|go|be)|unfair']
  say: "Anger often arrives when you begin to see that you deserved better, so it can be a sign of recovery. It is unjust that you're the one left doing the work. You needn't hurry it away, only keep it from burning you. Give it a hard walk or a letter you never send, and then ask what it wants for you, such as protection, distance or being believed."
  ask: "What do you think your anger is standing up for?"

- when:
    - "I shut down when anyone raises their voice"
    - "small things set me off and I overreact"
    - "a slammed door makes me feel five years old again"
    - "My roommate banged a cupboard and sighed, not even at me, and I went mute and hid in my room like I did when dad came home drunk. I'm 27. Why do such little things flatten me?"
  needs: ['voice|yell|shout|slam|overreact|small|little|tiny|sets? me off|bang|sigh|tone|angry|annoyed|trigger|loud|react|footsteps|critic|argu|minor']
  say: "When a reaction seems too big for the moment, it's often the right size for something earlier. Your alarm matches on a tone or a look before you've had time to think. Naming it helps: \"Some of this is from back then.\" If you're safe where you are, take ten minutes away before responding, and later jot down the cue, so it's less of an ambush next time."
  ask: "What do those moments seem to have in common?"

- when:
    - "why did I survive when they didn't"
    - "I feel guilty that I got out and my sister didn't"
    - "I couldn't save him and I walked away unhurt"
    - "Four of us were in the car and I'm the one who walked away with a cut hand. My best mate died in the seat I'd swapped with him. People call me lucky. How am I supposed to live with that?"
  needs: ['surviv|got out|save|walked away|been me|{death}|died|killed|alive|lived|ma[dk]e it|lucky|escap|left (\w+ )?behind|came (home|back)|spared|still (there|here)']
  say: "Guilt is very common in those who come through something that others didn't. The mind would rather believe you had a choice than accept how much was chance and how little was in your hands. Your safety wasn't taken from anyone. Try writing what you really knew and could do in those moments, and let some of the guilt be what it may be underneath, which is grief."
  ask: "What do you wish you could say to them?"

- when:
    - "I still miss the person who abused me"
    - "I love my dad even though he hurt me"
    - "there were good times too and it confuses me"
    - "My father was violent to me for years, but he also taught me to fish and made pancakes on Sundays. I catch myself wanting to ring him. Is it messed up that I miss him?"
  needs: ['miss (him|her|them|the|my)|still love|love (my|him|her|them).*(even|but)|good times']
  say: "Caring about someone who harmed you is very common, especially when the same person was also a source of comfort. It doesn't mean it wasn't serious, or that you wanted it. The good moments were real and so was the harm. Try joining them with \"and,\" as in, \"I miss them, and I wasn't safe.\" You can have the feeling without acting on it."
  ask: "What is it that you miss, or wish you'd had?"

- when:
    - "I'm scared I'll turn out like my abusive father"
    - "what if I pass my trauma on to my kids"
    - "I want to break the cycle I grew up in"
    - "My wife is due in August with a boy. My dad beat me and his dad beat him, and I know I've got the same temper somewhere. How do I make sure it ends with me?"
  needs: ['trauma|c?ptsd|abus|assault|rape|molest|attack|violen|happened|(he|she|they|\w+er|uncle|dad|ex) did|done to me|hurt me|beat|hit me|crash|accident|flashback|surviv|my past|childhood|forced|groom|touched|combat|deploy|war\b|robb|mugg|cycle|temper|like (my|him|her|them)|cruel|scream|pass\w* (\w+ ){0,3}on|grew up']
  say: "Being hurt doesn't destine you to hurt others, and most people who were mistreated don't go on to do the same. Looking at it honestly, as you are, is one of the things that protects against it. Under stress old scripts can still surface, so decide ahead how you'll step away when you're heated. And when you get something wrong, go back and say so."
  ask: "What do you most want to do differently?"

- when:
    - "why do I keep ending up with people who hurt me"
    - "calm relationships feel wrong after how I grew up"
    - "I always seem to pick the same kind of person"
    - "I grew up in a violent home and have now had three boyfriends in a row who were cruel to me. I dated one kind man and felt so uneasy I ended it. Why do I keep choosing this?"
  needs: ['end(ing)? up with|attract|same (kind|type)|calm|keep (choosing|picking|dating)']
  say: "You aren't causing anyone to mistreat you. When you've had to get used to hurt, warning signs can feel ordinary, and steadiness can feel strange or dull at first. That sense can be retrained. Go slowly with new people, watch how they take a small no, and write down three things you won't accept, to check against when feelings are running high."
  ask: "Looking back, what were the earliest signs you talked yourself out of?"

- when:
    - "do I have PTSD from what happened"
    - "I think I might have complex trauma"
    - "how do I know if this is post-traumatic stress"
    - "Eight months after being mugged I'm still having nightmares, jumping at everything and feeling numb around my kids. My sister, who's a nurse, mentioned PTSD. I thought that was for soldiers. Could I have it?"
  needs: ['ptsd|cptsd|complex trauma|post.?traumatic']
  unless: 'diagnosed'
  say: "Only a clinician can tell you that. What they'd ask about is whether it comes back unwanted, whether you avoid reminders, whether you're on edge, how it has changed your mood and beliefs, and how long that's gone on. Jot down an example of any that fit and ask for an assessment. Whatever it turns out to be called, these reactions can be treated."
  ask: "Which of those do you recognize most in yourself?"

- when:
    - "I feel shaky now that I've said it out loud"
    - "I regret telling you, I feel so exposed"
    - "talking about it has stirred everything up"
    - "You're the first one I've ever told about what my brother did, and now my hands are trembling and I want to delete the whole thing. I feel like I've got no skin on. Should I have kept quiet?"
  needs: ['said|say|tell|told|talk|expos|stirred|wr(ote|it)|typ(ed|ing)|shar(ed|ing)|open|out loud|delete|admit|disclos|words|confid']
  say: "Feeling shaky or exposed after putting it into words is very common, especially if silence has been how you stayed safe. You haven't done anything wrong, and you can stop here. Look around the room, feel what's holding you up, and get something warm to drink. You might picture setting the whole thing on a shelf, to take down again only when you choose."
  ask: "What would be a comforting way to spend the next half hour?"

- when:
    - "can a mental breakdown itself be traumatic"
    - "I have nightmares about my worst depressive episode"
    - "I'm terrified of anything that reminds me of when I was manic"
    - "I went through a very bad stretch with my mental health and although it's over, I keep reliving it. I steer clear of anything that brings back that time and wonder if you can be traumatized by your own illness."
  needs: ['depress|manic|mania|psychos|breakdown|mental health|episode', 'trauma|ptsd|nightmare|reliv|remind', 'episode|from being|when I was|itself|own illness']
  say: "Yes, a severe episode can leave trauma reactions, including nightmares and avoiding reminders, though only a clinician can say whether it's PTSD. It was frightening, and it happened somewhere you couldn't walk away from. A reminder can feel like a relapse without being one. Tell whoever treats you, or a doctor, \"I'm still haunted by that time,\" and mention any lost sleep. Together, list your true warning signs, so you can tell them apart from echoes."
  ask: "Which reminders have you been steering around?"

- when:
    - "PTSD is wrecking my job and relationships"
    - "how do I recover from post traumatic stress"
    - "I want to get over my PTSD without my family finding out"
    - "I've lived with PTSD for a long time and it gets into everything, my temper, my sleep and how close I can be to people. It still feels like it's happening, and I want my life back."
  needs: ['ptsd|post.?.?traumatic', 'recover|get over|overcome|life back|wreck|ruin|impact|heal']
  unless: 'do I have|(?:his|her) ptsd'
  say: "PTSD is treatable, even after years, and what feels like many separate failures is often one alarm stuck on. Ask a doctor or counselor for trauma-focused therapy, such as cognitive processing therapy, prolonged exposure or EMDR. You set the pace, and you can ask first, \"Who would be told?\" since privacy rules vary with age and place. Until then, when it surges, press your feet down, look around and say the date. Pick one piece of life to reclaim first."
  ask: "What would you most like to have back?"

- when:
    - "since I was assaulted I sleep with people just so they'll stay"
    - "after the rape I feel like sex is all I'm good for"
    - "why have I been hooking up so much since the abuse"
    - "Ever since someone forced me, I've felt that my body is the only reason anyone would want me around. I say yes to sex I don't really want and then feel even more worthless afterward."
  needs: ['rape|assault|abuse|forced me|molest', 'promiscu|sleep\w* (?:with|around)|hook\w* up|all I.m good for|yes to sex']
  say: "What was done to you wasn't your fault, and this is a common response to it, with no shame attached. Assault can teach the lie that sex is what you're for, or that offering is safer than being asked. Before saying yes, try checking, \"Would I want this if I knew they'd stay either way?\" Spend time with people who want nothing from your body. A sexual assault service can offer counseling, often free, however long it's been."
  ask: "Is there anyone who makes you feel valued just for your company?"

- when:
    - "I don't know who I'd be without my trauma"
    - "I'm scared to heal from my abusive childhood"
    - "the abuse is my whole identity and getting better frightens me"
    - "I was mistreated for so much of my early life that I never had a chance to become anyone. I want to move forward, but part of me holds on to the pain because it's all I know of myself."
  needs: ['trauma|abus|mistreat', 'who I(?:.d| am| would)|identity|(?:scared|afraid|terrified) (?:to|of) (?:heal|get\w* better)|all I know']
  say: "Being afraid of getting better makes sense when surviving took up the years in which you'd have been finding out who you are. Healing doesn't ask you to forget, forgive or say it didn't matter. You can add before you let go of anything. Start a list of small things that are simply yours, like a food, a song or something that makes you laugh. With a trauma therapist, \"Part of me is scared to recover\" is a very good place to begin."
  ask: "What's one thing you like that has nothing to do with what happened?"

- when:
    - "I have abandonment issues and it's wrecking my relationship"
    - "I'm terrified everyone I love will leave me"
    - "I invent stories about my partner leaving and then act like they're true"
    - "People walked out on me when I was small, and now whenever someone close is a bit quiet I decide that I've ruined it and they're going. I know this fear of being abandoned is pushing them away."
  needs: ['abandon|(?:will|going to|gonna|always|everyone) leaves? me|being left']
  say: "Fear of being left is usually an old alarm doing its job too well: it writes the ending early so you won't be caught off guard. It can be retrained. When a story starts, write what actually happened, what you added, and one ordinary explanation. Wait half an hour, then ask for comfort directly: \"My old fear is loud today. Could you stay close?\" Each time the ending doesn't come, the alarm learns a little."
  ask: "What small thing most often sets the fear off?"

- when:
    - "can a new trauma make my PTSD worse"
    - "I was doing okay until the accident brought everything back"
    - "something else bad happened and my old symptoms returned"
    - "I already had PTSD from years ago, and then another frightening thing happened recently. Since then I've been jumpier and sleeping worse, and I'm wondering whether the new event can pile on top of the old one."
  needs: ['ptsd|post.?traumatic|trauma|symptom|brought (?:\w+ ){1,2}back', 'accident|crash|another|new (?:trauma|event)|something else']
  say: "Yes, it can. A new frightening event can wake up older trauma and add reminders of its own, because the alarm system was already sensitive. That doesn't erase your progress, and both can be treated. Note what has changed since, such as sleep, temper or things you avoid, and tell a trauma therapist about both events. If there was any blow or jolt to your head, tell a doctor too, since concussion can look similar."
  ask: "What have you noticed that's different since it happened?"

- when:
    - "can I heal from PTSD without a therapist"
    - "can I get over my trauma by myself"
    - "I want to fix my PTSD on my own"
    - "I've carried trauma for years, with bad dreams, panic and a short fuse. I'd rather not go to anyone about it, so I want to know whether it's realistic to recover on my own."
  needs: ['ptsd|post.?traumatic|trauma', 'my own|by myself|without (?:a |any )?(?:therap|help|counsel)|alone']
  say: "You can do a real part of it yourself: regular sleep, movement, less alcohol, grounding when memories hit, and time with someone safe. But lasting trauma symptoms are kept going by avoidance, and facing the memories alone can flood you, so that part usually goes better with help. Treatments such as cognitive processing therapy and EMDR work even years later. Start the steadying now, and consider one consultation where you only ask how they'd pace it."
  ask: "What makes doing it alone feel like the better option?"

- when:
    - "I was abused as a child and now I'm angry and trust nobody"
    - "how do I heal from childhood abuse"
    - "what happened to me as a kid has left me broken"
    - "Someone in my family abused me when I was young. As an adult I lose my temper and keep everyone at a distance, and I want to know how to repair what it did to me."
  needs: ['abus|molest|beat|happened to me', '(?:as|was) (?:a )?(?:child|kid|young|little)|childhood|growing up']
  say: "What was done to you wasn't your fault, and you aren't defective. Anger and distrust are how a child stays guarded when safety fails, and they can ease even many years later. When one flares, pause and ask yourself, \"How much of this belongs to today?\" Let trust be earned in small steps. A trauma therapist is the best next move, and you can begin with, \"I was hurt as a child, and I'm not ready for details.\""
  ask: "Where does it get in your way most these days?"

- when:
    - "how do I cope with my PTSD"
    - "I have PTSD from my last relationship and I'm angry and anxious"
    - "what actually helps with post-traumatic stress"
    - "I live with post-traumatic stress from something I went through, and it leaves me anxious, angry and low. I would like to know what I can do day to day and whether it can get better."
  needs: ['ptsd|post.?traumatic', 'cope|deal|help|manage|better|I have|I suffer']
  unless: 'do I have|(?:he|she|husband|wife|boyfriend) has'
  say: "It can get better. Anger, fear and low mood are often one alarm system still guarding you from what happened. When it flares, name five things you see and say, \"That was then, and I'm here now.\" Keep sleep regular, go easy on alcohol, and stay in touch with one safe person. The biggest change usually comes from trauma-focused therapy, such as cognitive processing therapy or EMDR, so ask for it by name. You get to set the pace."
  ask: "Which part gets in the way of your days the most?"

- when:
    - "I don't want my violent childhood to ruin my future"
    - "how do I stop my upbringing from shaping my relationships"
    - "will what my father did always affect me"
    - "I grew up in a home with a lot of harm in it, and I can see the marks it left. I want to know what it does to a person later on and how to keep it from running my life."
  needs: ['childhood|upbringing|grew up|{parent}', 'violen|trauma|abus|harm|foster|did|upbringing', 'future|affect|effects|shap|later on|ruin']
  say: "A painful start can leave someone watchful, slow to trust or quick to blame themselves, but it doesn't fix anyone's future. Those were ways of surviving, and they can be relearned, especially in steady relationships. Pushing the past away works less well than knowing where it shows up. Pick one reaction that seems bigger than its moment, and ask, \"Is this about now, or then?\" A trauma therapist can help with the patterns that won't shift alone."
  ask: "Where does the past seem to show up most now?"

- when:
    - "I remember tiny details but not the important parts"
    - "I was so young and it's mostly blank"
    - "why can I picture the room but not the people"
    - "I only have fragments from that time"
  needs: ['remember|memor|blank|fragment|picture', 'child|young|little|kid\b|i was (?:\d|four|five|six|seven|eight)|that time']
  say: "Early memory is patchy for everyone, and fear makes it more so. A child's mind may keep a color or a corner of a room and lose what seems most important. That says nothing about how much you cared. Forcing it can create false memories, so go gently. If you want more of the story, a trusted relative or old records are safer sources."
  ask: "What do you hope remembering would give you?"

- when:
    - "my sister wants to know what happened and I can't remember"
    - "I feel guilty that I have no answers for him"
    - "they asked what I saw and I drew a blank"
    - "I'm letting my brother down by not remembering"
  needs: ['remember|memor|blank', 'asked|wants to know|answers|letting', 'brother|sister|sibling|family|him\b|her\b']
  say: "Not remembering isn't a choice, and it isn't letting them down. They may be looking for company in it as much as for facts, and that you can give. You could say, \"I wish I could tell you. I don't remember, but I care what happened, and I'll listen.\" If you both want answers, look for records together, with some support."
  ask: "What do you think they were hoping to hear?"

- when:
    - "it ended decades ago and it still affects me"
    - "I'm in my forties and still dealing with my childhood"
    - "it's been so many years, I should be past it"
    - "is it too late to heal from this"
  needs: ['abus|trauma|violen|childhood|assault|heal', 'years|decades|too late|i.?m (?:\d\d|twenty|thirty|forty|fifty|sixty)|in my \w+ties']
  say: "Time alone doesn't undo what you had to learn to get through it, so still feeling it is no failure. Wariness and anger are often protections that were never told it's over. They can change at any age, and trauma therapy works long afterward, at your pace. For now, pick one place it shows up in your life and notice what comes just before."
  ask: "Where does it get in your way most these days?"

- when:
    - "my partner is good to me and I keep expecting it to go bad"
    - "I'm waiting for the other shoe to drop"
    - "I can't relax even though she's kind"
    - "being treated well makes me suspicious"
  needs: ['kind\b|good to me|gentle|treated well|other shoe|safe\b', 'waiting for|expecting|can.?t relax|suspicious|brac']
  say: "If you once learned that calm could turn without warning, kindness can feel like the quiet before it. That's an old forecast, and it updates slowly, through experience. Notice what this person actually does when they're tired, annoyed or told no. If that record is good, you might tell them, \"Sometimes I brace for things you've never done. It comes from before.\""
  ask: "What are they like when the two of you disagree?"

- when:
    - "I freeze when a door slams"
    - "loud noises make my whole body tense"
    - "I flinch when anyone raises their voice"
    - "heavy footsteps still make me panic"
  needs: ['slam|loud|bang|too hard|noise|footstep|raises? (?:\w+ )?voice', 'freez|froze|flinch|tense|jump|panic|startl']
  say: "Your body learned that sounds like that could mean danger, and it reacts before you can think. It's a protective reflex, and it can soften. If you're safe now, press your feet down, breathe out slowly, and look around for what's different from then. Someone you trust can help by simply calling out, \"Just me, all fine.\" Trauma therapy helps with this too."
  ask: "What helps you come back afterward?"

- when:
    - "I told my mom about the abuse and she told me to keep quiet"
    - "my family said to drop it for everyone's sake"
    - "when I spoke up they protected him"
    - "I was told I'd tear the family apart"
  needs: ['abus|assault|molest|rape|spoke up', 'told|spoke|said', 'ruin|keep quiet|drop it|protected|tear|apart|hush|keep it']
  say: "You deserved to be believed and protected, and being asked for silence is a second betrayal that can hurt as much as the first. Telling the truth didn't damage anything. The person who harmed you did that. Their response shows what they couldn't face. A survivors' service or trauma therapist can give you the hearing you should have had."
  ask: "What did you need them to say?"

- when:
    - "my abuser is still invited to family events"
    - "everyone acts normal around him at holidays"
    - "I have to sit at dinner with the person who hurt me"
    - "they treat her like nothing ever happened"
  needs: ['abus|assault|molest|rape|who hurt me', 'thanksgiving|christmas|holiday|gathering|dinner|invited|family event|wedding']
  say: "Watching everyone carry on as usual can feel like being told it didn't matter. It did, and anger is a sane response. You don't owe anyone your seat at that table. You can skip it, or see the relatives you choose separately. If you go, bring an ally and your own way home. If any child could be at risk, call a child protection line."
  ask: "What would you choose if nobody's reaction counted?"

- when:
    - "my mom always said having me ruined her life"
    - "I grew up hearing I was a mistake"
    - "my parents blamed me for what they missed out on"
    - "they told me I was an accident that cost them everything"
  needs: ['{parent}|grew up', '(?:ruin|wreck)\w* (?:her|his|their) li|was a mistake|an accident|missed out|never been born']
  say: "That's a heavy thing for a child to hear. You didn't choose to be born, and how their lives went was never your doing. A message repeated that early can turn into guilt or fear that feels like plain fact. When it surfaces, try, \"That was their story, and my circumstances are my own.\" It's well worth bringing to a counselor."
  ask: "How do you think hearing that has shaped you?"
