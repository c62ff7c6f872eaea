# Model-written. docs/conversation.md describes the fields.
- when:
    - "I want to start counseling but don't know where to begin"
    - "how do I go about getting therapy"
    - "I think I'm ready to see a therapist"
  broad: true
  say: "The first step is smaller than it looks, since you're only asking for one conversation. Get two or three names from a doctor, an insurer or a professional directory, and send each the same note: \"I'm looking for help with this. Do you have openings, what do you charge, and could we have a short call?\" Then go with whoever you find easiest to talk to."
  ask: "What would you most like help with?"

- when:
    - "I'm thinking about therapy but I'm not sure"
    - "would seeing a counselor actually help me"
    - "I have mixed feelings about starting therapy"
  broad: true
  say: "You don't have to be sure before you try it. Therapy helps many people, and mixed feelings at the start are nearly universal, since you'd be bringing private things to a stranger. Think of it as a trial of three or four sessions, with one thing you'd like to be different. You stay in charge of what you share and whether you go back."
  ask: "What draws you toward it, and what holds you back?"

- when:
    - "what is therapy actually like for people"
    - "how does counseling work in practice"
    - "what does a therapist do with you"
  broad: true
  say: "Mostly it's a regular conversation, a little under an hour, with someone trained to listen and to notice patterns. Early on you agree on what you'd like to change. After that you look at what keeps the trouble going and try different ways of handling it, often between sessions too. A good therapist explains their approach, and you can always ask, \"Why are we doing this?\""
  ask: "What do you picture when you imagine being in the room?"

- when:
    - "what should I look for when choosing a therapist"
    - "how do I find a good counselor for me"
    - "how will I know I've picked the right therapist"
  broad: true
  say: "Check that they're licensed or registered and have experience with your kind of trouble. After that, the relationship matters a great deal. Ask, \"How would you work with someone like me, and how would we know it's helping?\" Notice whether you feel listened to and get a plain answer. It's normal to try more than one, and a mismatch is nobody's failure."
  ask: "What kind of person do you find it easiest to open up to?"

- when:
    - "how do I get the most out of my therapy"
    - "I'm starting counseling and want it to work"
    - "how should I prepare for seeing a therapist"
  broad: true
  say: "Honesty helps more than preparation, including honesty about what isn't working. Much of the change happens between sessions, so a little carryover goes a long way. During the week, note one moment that was hard and bring it in. Before leaving, ask, \"What's one thing to notice or practice this week?\" and write the answer down on the spot, because sessions fade quickly."
  ask: "If it went well, what would be different in a few months?"

- when:
    - "I can't afford therapy, what are my options"
    - "counseling is too expensive and I have no insurance"
    - "is there any free or cheap mental health help"
    - "I finally accepted I need help, then found out therapists here charge $160 an hour. I wait tables, have no coverage and about forty dollars spare a month. Is there anything out there for people like me?"
  needs: ['money|afford|cost|expens|pay|paid|insur|cheap|free\b|income|budget|broke\b|dollar|pound|price|fees?\b|financ|rent|wage|salary|bills|savings|charge|coverage|sliding|unemploy|spare|copay|deductible']
  say: "Lower-cost help often exists without being advertised, through community clinics, university training clinics, charities, groups, and work or school programs. Many private therapists also keep a few reduced-fee places or will meet less often. Call one and ask, \"Do you have a sliding scale, or know who does?\" Meanwhile, a library workbook based on cognitive behavioral therapy is a reasonable start."
  ask: "Which of those might be within reach where you are?"

- when:
    - "I'm nervous about my first therapy session coming up"
    - "what happens the first time you see a counselor"
    - "my first appointment is tomorrow and I feel sick"
    - "I'm seeing a counsellor for the very first time on Thursday at ten and my stomach's churning. All I know about it is from TV. Can you walk me through what actually goes on in that first hour?"
  needs: ['first|intake|nervous']
  say: "Nerves before a first session are very common, and therapists expect them. It's mostly some paperwork, a word about privacy, and questions about what brought you and what you'd like to change. You can pass on any of them. Bring three lines of notes in case you blank. \"I'm nervous and not sure where to start\" is a perfectly good opening."
  ask: "Which part of it are you most uneasy about?"

- when:
    - "do I really need therapy or can I handle it myself"
    - "are my problems serious enough to see a counselor"
    - "I'd feel like I was wasting a therapist's time"
    - "I've been flat and stressed for a few months but I go to work and nothing terrible has happened to me. I'd feel silly taking a slot from someone in crisis. Is that enough reason to see someone?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|help|serious|bad enough']
  say: "You don't have to be in crisis to use therapy, and problems are often easier to shift early. If something has lasted weeks, keeps returning, or affects your sleep, work or relationships, that's reason enough. Wondering whether you qualify is something therapists hear all the time. Book one consultation and ask, \"Do you think this could help me?\""
  ask: "What has made you start to consider it now?"

- when:
    - "what do I say to my doctor about my mental health"
    - "I'm embarrassed to tell my GP how I've been feeling"
    - "how do I bring up depression with my doctor"
    - "I've booked the GP for Monday and told the receptionist it's my knee. Really I've been very low since autumn. I'm a 54 year old bloke and I get ten minutes. How do I put it into words?"
  needs: ['doctor|gp\b|physician|primary care']
  say: "Doctors hear this every day. Raise it first, before the time runs out, and describe your worst days honestly, even if you feel better that morning. Say, \"I'm here about my mental health. This is how long it's been, and this is what it stops me from doing.\" If speaking is hard, hand over a note. Before you leave, ask what the options are and when to come back."
  ask: "What's the most important thing for them to know?"

- when:
    - "I'm on a long waiting list for therapy"
    - "what can I do while I wait months for my appointment"
    - "no therapist near me has any openings at all"
    - "I had my assessment and they agreed I need therapy, then said the wait is around nine months. Every private place I rang is full as well. How do I keep myself afloat until then?"
  needs: ['wait|openings|booked|new (clients|patients)|call.*back|availab']
  say: "Waiting after you've finally asked is hard, and it's no reflection of how much you matter. Ask to go on cancellation lists, and whether groups or video sessions come up sooner. Tell them or your doctor if things worsen, since that can change your priority. Meanwhile, set a weekly check-in with someone you trust, and keep a support line's number saved."
  ask: "What do you most need help with while you wait?"

- when:
    - "will a therapist keep what I say private"
    - "can my employer or family find out what I tell a counselor"
    - "what does a counselor have to report to others"
    - "I'm a teacher in a small town and I'd like to see a counselor, but I'm on my husband's insurance and everybody knows everybody here. Who can find out what I say, and is there anything they'd have to pass on?"
  needs: ['privat|confiden|find out|report|record|tell (my|anyone)']
  say: "Therapy is confidential, with a few exceptions. These are usually serious danger to someone, abuse of a child or vulnerable adult, or a court order, and the rules vary by place. If insurance is paying, some details may appear on statements. You can ask before sharing anything: \"What exactly would you have to pass on, to whom, and would you tell me first?\""
  ask: "Who are you most concerned about finding out?"

- when:
    - "I'm scared I'll be hospitalized if I'm honest"
    - "will a therapist have me locked up"
    - "could they commit me for what I say in counseling"
    - "I want to start counseling, but sometimes I have thoughts about not being here. I've no plan to act on them. If I admit that, will they send me to a psych ward? I can't lose my job."
  needs: ['hospital|locked|commit me|committed|section|psych ward|institution']
  say: "That fear keeps many people quiet, and what it pictures is uncommon. Hospital care against someone's wishes is generally a last resort, for serious and immediate danger. Therapists hear painful and frightening things often, and usually respond with more questions and more support. Rules vary, so you can ask first, \"What would have to be true for you to act without my agreement?\""
  ask: "What would you want to be able to say freely?"

- when:
    - "should I see a psychologist, psychiatrist or counselor"
    - "what's the difference between a therapist and a psychiatrist"
    - "do I need a psychologist or a social worker"
    - "My insurance website lists psychiatrists, psychologists, LCSWs and LPCs and I have no idea what separates them. I just want help with feeling anxious and down since my move. Which one am I supposed to book?"
  needs: ['psychiatrist|psychologist|social worker|coach', 'difference|or\b|which|versus|vs']
  say: "Counselors, therapists and clinical social workers offer talking treatment. Psychologists do too, and they also carry out detailed assessments. Psychiatrists are medical doctors who can diagnose and prescribe. For most troubles, a licensed therapist or your regular doctor is a good first stop, and either can refer you on. Titles vary by place, so check that the person is registered with a professional body."
  ask: "What are you hoping the person could do for you?"

- when:
    - "what kind of therapy is best for me"
    - "should I do CBT or something deeper"
    - "I'm confused by all the types like DBT and EMDR"
    - "One friend swears by CBT, my sister says EMDR changed her life, and a podcast said only psychodynamic gets to the root. I've got anxiety and some old family stuff. How do I pick an approach?"
  needs: ['(kind|type|sort)s? (of|like)|cbt|dbt|emdr|psychodynamic|approach']
  say: "It depends on the problem, and you don't have to work it out alone. Cognitive behavioral therapy is practical and focused on the present, psychodynamic therapy explores long-running patterns, and there are specific treatments for things like trauma and obsessions. Describe your trouble in two sentences and ask, \"What approach would you use for this, and why?\" A clear answer is a good sign."
  ask: "How much do you want practical tools, compared with room to understand things?"

- when:
    - "is online therapy as good as going in person"
    - "I live somewhere rural with no counselors"
    - "can I do therapy by video or phone"
    - "We ranch two hours from the closest town with a counselor, so going weekly isn't realistic. My daughter says I could do it over the computer. Does that really work as well as sitting in a room with someone?"
  needs: ['online|video|phone|rural|remote|virtual|tele|town|house|computer|zoom|internet|app\b|apps\b|betterhelp|talkspace|screen|laptop|in.person|face.to.face|miles|webcam|skype']
  say: "For many common problems, therapy by video works about as well as meeting in person, and it widens your choice a great deal. Check that the therapist is licensed to work where you live, and read how any platform handles your information. The main thing you need is privacy, and a parked car or a pair of headphones with a fan running can provide it."
  ask: "Where could you talk without being overheard?"

- when:
    - "I'm ashamed that I need to see a counselor"
    - "going to therapy feels like admitting I'm weak"
    - "does needing a therapist mean I'm crazy"
    - "I was in the army twelve years and always handled my own problems. Now I've got a counselling appointment and I plan to park round the corner so nobody sees. Why does it feel like I've been beaten?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|help|appointment']
  say: "Needing help means you've met something that's hard to shift alone, which happens to nearly everyone at some point. Plenty of capable people you know have probably gone and never mentioned it. Who hears about it is up to you, and \"I have an appointment\" is a complete explanation. The shame itself is worth bringing along, since it may be part of what's been weighing on you."
  ask: "What would you think of a friend who decided to go?"

- when:
    - "my family doesn't believe in therapy"
    - "my husband doesn't want me to see a counselor"
    - "in my culture you don't tell strangers your problems"
    - "I mentioned wanting a therapist and my mother said we don't air our business to outsiders, that's for Americans, just pray. My whole family thinks that way. I still want to go. How do I deal with them?"
  needs: ['{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|{partner}|cultur|church|communit|pastor|people around|everyone', '{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help']
  say: "It's harder to go when the people around you disapprove. They may fear being blamed or talked about, but you don't need their agreement to look after your health. If it feels safe, you could say, \"This is something I'm doing for myself, and it isn't against you.\" It's also fine to keep it private. If someone is stopping you from getting care, tell a doctor when you're alone."
  ask: "What do you think worries them about it?"

- when:
    - "I don't see how just talking could help me"
    - "therapy can't change my situation so what's the point"
    - "why pay a stranger when I have friends"
    - "My doctor suggested counseling, but my problems are debt and a sick wife, and chatting for fifty minutes fixes neither. I can moan to my brother for free. What's it actually supposed to do for me?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|talking|chatting']
  say: "It's a fair doubt, and you don't need to be convinced before starting. Therapy can't change the facts, but it can change what you do with them, and good therapy involves practicing things as well as talking. It's also a rare conversation where you needn't look after the other person. Try a few sessions with one goal, saying at the outset, \"I'm skeptical, and here's why.\""
  ask: "What would have to change for it to seem worth it?"

- when:
    - "I had a bad experience with therapy before"
    - "counseling didn't help last time so why try again"
    - "I've seen three therapists and none of them helped"
    - "I've tried two counsellors. One watched the clock and the other told me to have a bath, and I came out no better and a lot poorer. Now I'm struggling again. Why would a third be any different?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', 'tried|before|last|previous|ago|again|past|once|experience|went|saw|had\b|old\b|first|another|did']
  say: "It makes sense to be wary after putting in the effort and being let down. Therapists and methods differ a great deal, and a poor result with some says little about the next. Your experience is useful information. Write down what helped and what didn't, and open with, \"Here's what happened before, and here's what I need to be different.\" Their response will tell you a lot."
  ask: "What was missing for you last time?"

- when:
    - "I'm embarrassed to go back to therapy again"
    - "can I contact my old counselor after dropping out"
    - "needing therapy again feels like I failed"
    - "I finished therapy two years ago and my counselor said how proud she was. Now I'm sliding again and feel like I flunked. I've still got her email. Would it be humiliating to ask to come back?"
  needs: ['go(ing)? back|old (therap|counsel)|again|return|dropp']
  say: "Going back is ordinary, and it doesn't undo the work you did. Many people use therapy in stretches, as life brings new things. Therapists are used to hearing from former clients, including ones who left without a word, and are generally glad to. A short note is enough: \"It's been a while, and I'd like to come back. Do you have any openings?\""
  ask: "What helped before that you'd like to pick up again?"

- when:
    - "I'm nervous about going to a support group"
    - "would group therapy help someone like me at all"
    - "do I have to talk at a recovery meeting"
    - "There's a support group at the community centre on Tuesday nights and I've had the leaflet on the fridge a month. Sitting in a circle of strangers scares me. Can I just listen, and do those things help?"
  needs: ['group|meeting']
  say: "Groups offer something individual help can't, which is hearing your own experience come out of someone else's mouth. Walking in the first time is usually the worst part, and most let newcomers simply listen. Ask the organizer what to expect, and say, \"I'm new, and I'd like to listen today.\" Try more than one meeting before deciding, since they vary a lot."
  ask: "What would make it easier to get through the door?"

- when:
    - "I don't know what to say to a therapist"
    - "what if I go blank and just sit there"
    - "I'm terrible at talking about my feelings"
    - "I've got counselling booked but I'm not a talker, never have been. If she asks what brings you here I'll probably say dunno and we'll stare at each other. What are you meant to say to them?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|appointment']
  say: "You don't have to be good at this, because helping you find the words is the therapist's job. Events are easier than feelings, so start with one recent moment that was hard, and tell it as it happened. You can read from your phone or hand over a note. It also helps to say, \"I find this difficult, so please ask me questions.\""
  ask: "What's one recent moment you might describe?"

- when:
    - "what if I cry in front of the therapist"
    - "I'm afraid I'll fall apart once I start talking"
    - "I'm scared counseling will open a can of worms"
    - "I've held myself together for years by not discussing things. I start therapy next week and I'm afraid one kind question will set me bawling and I won't be able to stop. What if I completely go to pieces?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|appointment|start talking|open\w* up']
  say: "Tears are an everyday thing in that room, and nobody will be alarmed. The fear that you won't be able to stop is common, but feelings tend to crest and settle, and a good therapist helps you open things a little at a time. Say early on, \"I'm worried about being overwhelmed. Can we go slowly and leave time to settle?\" Keep the next hour free."
  ask: "What are you most wary of opening up?"

- when:
    - "I'm afraid a therapist will judge me"
    - "what if the counselor thinks I'm a terrible person"
    - "my problem is too shameful to tell a professional"
    - "I need to talk to somebody about an affair and the lies I told to cover it, but I keep imagining the therapist's face changing. They're only human. Won't they privately think I'm awful?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help']
  say: "Therapists spend their days with the things people can't say anywhere else, and they're mostly interested in how something came about and what it's costing you. You don't have to lead with the hardest part. Start with, \"There's something I'm afraid you'll judge me for,\" and see how they handle that much. Let them earn the rest."
  ask: "What reaction are you most afraid of getting?"

- when:
    - "I keep putting off calling a therapist"
    - "I've had the number for weeks and can't make the call"
    - "I book counseling and then cancel every time"
    - "A counselor's card has been in my wallet since February. Twice I've made an appointment and cancelled the night before, and every Monday I say this is the week. Why can't I just follow through?"
  needs: ['put(ting)? (it )?off|make the call|cancel|chicken|procrastinat|bring myself|avoid']
  say: "Making contact can be the hardest part of the whole thing, because it makes the trouble feel real. You don't have to feel ready or explain yourself yet. Most therapists take email, and two lines will do: \"I'd like to book a first appointment. What times do you have?\" Draft it now if you can, and ask someone to keep you company for the step you tend to stall on."
  ask: "What goes through your mind just before you back away?"

- when:
    - "how long does therapy take to work"
    - "will I have to be in counseling forever"
    - "how many sessions will I need and how often"
    - "I'm about to start therapy for anxiety and need to budget. My coworker has been going for seven years, which alarms me. Roughly how many appointments does it take before you notice a difference, and is it weekly?"
  needs: ['how (long|many|often)|forever|years of']
  say: "It varies with the problem. Focused work on one difficulty often takes a few months of weekly sessions, while long-standing patterns can take longer. Many people notice some shift within the first couple of months. It isn't meant to be endless, and you can stop whenever you choose. Ask at the start, \"Roughly how long do you expect, and when will we review how it's going?\""
  ask: "What would tell you that you'd gotten what you came for?"

- when:
    - "I have too many issues for any counselor"
    - "am I too messed up for therapy to work"
    - "is it too late for counseling at my age"
    - "I am 67 with forty years of depression, two divorces, a drink problem and a rotten childhood. I can't imagine where a counsellor would even begin. Be honest, is someone like me past helping?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|help|too (many|messed|broken|late|old|far)|lost cause|fix']
  say: "No, you aren't past helping. People come to therapy at every age, usually with several things tangled together and a long history behind them. Those things often share roots, so work on one tends to loosen others. You don't need to sort them first. Bring the whole list and say, \"I don't know which to start with,\" and deciding together becomes the first piece of work."
  ask: "Which one affects your daily life the most?"

- when:
    - "I want a therapist who understands my culture"
    - "how do I find an LGBT friendly counselor"
    - "is it okay to ask for a female therapist"
    - "I'm a Black lesbian and I don't want to spend paid sessions explaining my life to someone who doesn't get it. Is it rude to ask for a therapist with a similar background, and how would I find one?"
  needs: ['cultur|lgbt|queer|gay|trans\b|female|male|woman|black|faith|christian|muslim|religio|language|background']
  say: "It's entirely reasonable to want that, and services are used to being asked. Feeling understood is part of what makes therapy work. Many directories let you search by gender, language, faith or community, and video widens the choice. On a first call, ask, \"What experience do you have with people like me?\" and listen for specifics, and for a willingness to be corrected."
  ask: "What would you most like not to have to explain?"

- when:
    - "how do I tell my parents I want therapy"
    - "should I tell my girlfriend I'm seeing a counselor"
    - "I need to ask my mom to help me get counseling"
    - "im 16 and have been feeling really bad for months and want to see a counselor, but id need my parents for insurance and rides. they think im doing great. how do i ask without them freaking out"
  needs: ['{parent}|{partner}|famil', 'tell|ask']
  say: "You can share that you want support without sharing everything it's about. People close to you may first wonder whether it's their fault, so a little reassurance helps. If it feels safe, pick a quiet moment and try, \"I've been having a hard time, and I want to talk to someone trained. It would mean a lot to have you behind me.\" Give them time to get past their first reaction."
  ask: "How do you expect them to take it?"

- when:
    - "would couples counseling help us at all"
    - "my wife won't go to marriage therapy with me"
    - "how do I suggest couples therapy to my boyfriend"
    - "My wife and I have the same argument every week and I think we need a third person in the room. When I hinted, she said that's for people getting divorced. Does it work, and how do I get her there?"
  needs: ['{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)', '{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|third (person|party)|mediat|relate\b|outside help']
  say: "Couples counseling can help when you're both able to speak freely. If it feels safe, offer it as something for the two of you: \"I miss how we were, and I'd like help. Would you try one session?\" If they won't, going by yourself can still change things. Where there's fear, control or violence, joint sessions can add risk, so see someone on your own first."
  ask: "What would you hope to be able to say there?"

- when:
    - "how do I get my brother to see a therapist"
    - "my husband needs counseling but refuses to go"
    - "how can I convince my friend to get help"
    - "My husband has been miserable and short tempered since his mum died. I've left leaflets out and even found a male counsellor nearby, but he says he isn't paying to be analysed. How can I persuade him to try?"
  needs: ['convince|persuade|get (my|him|her|them)|refus|won.?t (go|see|get)']
  say: "You can't make another adult go, and pushing often hardens the no. What tends to work better is saying what you've seen and asking what puts them off. If it feels safe, try, \"I've noticed how hard things have been, and I care about you. Would you try one appointment if I helped set it up?\" Then leave the offer open, and get some support for yourself."
  ask: "What do you think is holding them back?"

- when:
    - "I don't have time for therapy"
    - "how do I fit counseling around my job"
    - "I can't get childcare to go to appointments"
    - "I work eight to six, commute an hour and have two small kids and no sitter. Every therapist offers me something like Tuesday at two. I know I need it. How does anyone fit it in?"
  needs: ['time|fit\b|fitting|childcare|schedul|busy|hours|shift|work|job|sitter|kids|commut|evening|weekend|slot|squeez|calendar']
  say: "That's a real obstacle, and many therapists work around it. Ask about early, evening or weekend times, video sessions that save the travel, or meeting every other week. You can put it right in your first message: \"These are the only times I can do.\" If you need to step away from other duties, \"I have a regular health appointment\" is usually all anyone needs to know."
  ask: "Where in your week is there the most give?"

- when:
    - "will a therapist make me take medication"
    - "I want counseling but I don't want pills"
    - "do I need therapy or meds or both"
    - "I'd like to talk to someone about my low moods, but my aunt was a zombie on antidepressants and I don't want that. If I go, will they push a prescription on me, or can talking be enough?"
  needs: ['medic|meds|pills|antidepress']
  say: "Going to therapy doesn't commit you to medication, and most therapists don't prescribe at all. They might suggest a talk with a doctor if they think it could help, and the decision stays with you. Some people do well with one, and some with both. You can say at the start, \"Here's how I feel about medication, and I'd like to understand all my options.\""
  ask: "What are your feelings about medication based on?"

- when:
    - "do I have to talk about my childhood in therapy"
    - "there are things I don't want to discuss with a counselor"
    - "will I have to tell them everything right away"
    - "I want help with stress at my job, that's all. There's stuff from when I was young that I've no intention of digging up. Can I tell a therapist certain subjects are off limits, or will they insist?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help']
  say: "No, you choose what to talk about and when. A therapist may ask about your history to get their bearings, and many approaches stay mostly in the present. \"I'm not ready to go into that\" is an answer any good one will respect. It can help to mention that a closed door is there, so they can work around it until you want to open it, if you ever do."
  ask: "What would you feel comfortable starting with?"

- when:
    - "I'm being forced to go to counseling"
    - "the court ordered me to see a therapist"
    - "my wife says I have to get therapy or else"
    - "The judge gave me twelve sessions of counseling as part of my probation. I don't think I need it and I don't like being made to spill my guts. First one's Monday. What am I supposed to get out of this?"
  needs: ['forc|court|mandat|order|ma(de|kes?|king) me|made to|ultimatum|or else|requir|judge|probation|parole|condition|compulsory|insist|sent|sending|ha(ve|s) to|hr\b|unless|told|against my']
  say: "It's natural to resent help you didn't choose, and you can say so. Therapists are used to it, and honesty makes a better start than playing along. Ask first, \"What will you report, and to whom?\" so you know where you stand. Then, since you'll be spending the time anyway, pick one thing you'd like out of it for yourself."
  ask: "If the sessions were purely for you, what would you use them on?"

- when:
    - "I had my first session and it felt awkward"
    - "my first therapy appointment was just a lot of questions"
    - "I feel exposed after my first time with the counselor"
    - "Had my first ever therapy appointment yesterday. It was mostly forms and questions about my family, with some long silences, and I left feeling weird and overshared rather than helped. Is it usually like that at the start?"
  needs: ['first', 'had|was|after|went|felt']
  say: "First sessions are often odd. You tell a stranger a great deal, mostly in answer to background questions, and leave before any real help has begun. Feeling flat, raw or unsure afterward is common. Unless you felt disrespected or unsafe, give it two or three more. You could open the next with, \"I left feeling unsure. Can you tell me how we'll work from here?\""
  ask: "How did you feel with them as a person?"

- when:
    - "I booked therapy but now I feel fine"
    - "what if I'm having a good day at my appointment"
    - "I feel like a fraud going to counseling when I seem okay"
    - "I made a counselling appointment during a horrible week in May. It's finally tomorrow and typically I've been cheerful for ten days. I'll look like a time waster sitting there smiling. Should I still go?"
  needs: ['fine|better|ok|good|fraud|faking|cheer|happy|normal|alright|all right|lifted|passed|great|calm|settled|improv|well\b']
  say: "It's worth keeping the appointment. Feeling better once help is arranged is common, partly from relief, and troubles that come and go are still real. A steadier day can be a good one for looking at them. Write a few lines about your last bad stretch and bring them, saying, \"Today's a good day, but this is what the other days are like.\""
  ask: "What does one of the bad days look like?"

- when:
    - "there are so many therapists listed that I gave up"
    - "searching directories for a counselor is overwhelming"
    - "I emailed five therapists and I'm too worn out to keep looking"
    - "I've got thirty tabs open of smiling therapists who all say warm and holistic. I contacted six, four never replied and two don't take my plan. I haven't the energy for this. Is there a simpler way to choose?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|director|profiles|listing']
  say: "It's a cruel part of this that the search takes energy just when you have the least. You don't need the best one, only someone good enough to meet once. Filter by cost, availability and your main concern, and send the same two lines to the first three who seem kind. This is also an ideal job to hand to anyone who has asked how they can help."
  ask: "Who could take over part of the search for you?"

- when:
    - "is my college counseling center any good"
    - "can I get counseling through my employer"
    - "should I use the free sessions my work offers"
    - "HR sent round a flyer saying we get six free counselling sessions through some employee assistance scheme. I could use it, but I wonder if it's second rate or too short to bother. Is it worth taking up?"
  needs: ['college|campus|uni|student|school|employ|eap\b|work|hr\b|company|job|benefit|occupational|office|staff']
  say: "Services through a school or employer are often a good first step, since they tend to be free and quicker to reach. They're usually short-term, so bring one main concern. They're normally confidential too, but ask, \"What, if anything, gets shared, and how many sessions can I have?\" If you need more, they can help you find it, which saves you searching alone."
  ask: "What would you want to use those first sessions for?"

- when:
    - "can I get better without going to therapy"
    - "I'd rather work on this by myself first"
    - "are self-help books enough instead of a counselor"
    - "I've had mild anxiety for a year or so and I'm a private, do it yourself type. I've bought two workbooks and started running. Can a person realistically sort this out without seeing a professional?"
  needs: ['without (going to )?(therapy|counsel|a therap)|by myself|on my own|self.?help|workbook|books']
  say: "Many people do improve on their own, especially with milder troubles. It works best with some structure: one well-regarded workbook, a regular time for the exercises, and someone who asks how it's going. Set a date about six weeks away to take stock. If you're no better by then, or you get worse or can't manage daily life sooner, that's the time to bring someone in."
  ask: "What would you like to work on first?"

- when:
    - "should I go to therapy alone or should we go as a couple"
    - "do I need counseling by myself or with my husband"
    - "is individual or couples therapy better when I'm the one with the temper"
    - "My moods and the way I talk have nearly ended things with my partner, and we both want to try again. I can't tell whether I should get help on my own or whether we should see someone together."
  needs: ['{therapy}|(?:seek|get)\w* help', '(?:help|go|see someone) together|as a couple|couples|with my (?:{partner})', 'alone|myself|my own|individual|should I (?:seek|get|go)']
  say: "If part of the trouble is something you struggle to control in yourself, start on your own and add joint sessions later. Individual help works on what happens inside you before things go wrong, while couples work is for the pattern between you. Needing it doesn't make you the whole problem. You could tell your partner, \"I'm getting help with my part, and then I'd like us to look at ours.\" If either of you feels afraid, keep it separate."
  ask: "What would you most like to be able to do differently?"

- when:
    - "I'm scared of what happens if a doctor diagnoses me with depression"
    - "will they force pills on me if I admit I'm depressed"
    - "I'd rather handle it myself because treatment frightens me"
    - "I've felt bad for years and people say I should see a doctor, but I'm afraid of being labeled, put on medication or given some drastic treatment. I keep wondering if I should just sort it out alone."
  needs: ['doctor|diagnos|treatment|pills', 'scared|afraid|fear|frighten|force', 'depress|medicat|treatment|mental']
  say: "It's worth going, and an appointment commits you to nothing. Usually it's a conversation, perhaps blood tests, and a choice of options, with talking therapy among them. Medicine is your decision, and more intensive treatments are kept for severe illness, normally with consent. Self-help can go alongside, but if you've already tried alone for a long time, you deserve more. Open with, \"I'm nervous about treatment. I want to hear my options, and who sees my records.\""
  ask: "Which part of going scares you most?"

- when:
    - "I'm really depressed and need someone to talk to"
    - "who can I talk to when I have nobody and no money"
    - "where do I find a person who will listen"
    - "I've been feeling very low for a long time and there's no friend or relative I can tell. I can't pay for anything right now, and I just need to talk to a real person soon."
  needs: ['(?:someone|somebody|anyone) to talk|talk to (?:someone|somebody|a real)|who (?:can|do) I talk|who will listen', 'depress|low\b|nobody|no money|broke\b|alone|listen']
  say: "You can reach a person today, for free. Helplines and peer support lines are there for feeling low and alone, and you don't have to be in an emergency; many take texts. \"I'm struggling and I have nobody to tell\" is enough to begin. For something ongoing, ask a doctor or community clinic about free counseling and groups. If it ever feels like giving up on life, call a crisis line right away. You can start with me now, too."
  ask: "What would you most want to tell someone?"

- when:
    - "I'm a teen and my parents won't get us therapy"
    - "can I see a counselor as a minor without my parents"
    - "my family needs help but the adults refuse"
    - "I'm under eighteen and things at home are bad enough that I think we all need counseling. My parents won't do anything about it, and I want to know what I can arrange by myself."
  needs: ['teen|minor|under (?:18|eighteen)|I.?m 1[2-7]\b|the adults', '{therapy}|needs help', 'refus|won.?t|without|by myself']
  say: "You can't make your family go, and fixing them isn't your job, but you can get help for yourself. Start with a school counselor, your doctor or a youth helpline: \"Things are hard at home, and I want someone to talk to.\" Ask what stays private and what you can agree to at your age, since that varies. Parents often hear the suggestion better from another adult. If anyone at home is unsafe, say that first."
  ask: "Which adult outside your home do you trust most?"

- when:
    - "how does a therapist figure out my personality type"
    - "do counselors put clients into personality categories"
    - "what personality tests do psychologists use"
    - "I have been reading about personality types and wondered how professionals do it. When a therapist meets someone, what do they look at to work out what kind of personality that person has?"
  needs: ['{therapy}', 'personality (?:type|test|categor|trait)|(?:type|kind) of personality']
  say: "Most therapists don't sort people into types. They listen for patterns: how you handle stress, closeness and conflict, and how you see yourself. When personality is measured, it's usually as traits on a scale, such as openness, conscientiousness, extraversion, agreeableness and emotional sensitivity. Popular type quizzes can start a conversation but aren't diagnoses. You can always ask a therapist, \"What patterns are you noticing in me?\""
  ask: "What got you curious about this?"

- when:
    - "I'm terrified of seeing a psychiatrist"
    - "I was referred for help but I can't talk to strangers"
    - "the thought of my first appointment is making my anxiety worse"
    - "I have been told to see a mental health specialist and I have felt more anxious ever since. Talking to someone I don't know feels impossible, and I barely have the energy to explain myself."
  needs: ['psychiatrist|referr|specialist|first appointment', 'terrif|scared|stranger|worse|dread|nervous|impossible']
  say: "Anxiety often jumps when help becomes real, and a referral doesn't mean you're worse than you thought. You can get through the visit with very little talking. Write a few lines beforehand, or bring what you've written here, and hand it over with, \"Talking is hard for me.\" They'll lead with simple questions, and any treatment is discussed with you. Ask if you can bring someone or meet by video. Nothing more is needed today."
  ask: "Which moment of the appointment worries you most?"

- when:
    - "is it okay to diagnose myself"
    - "I've done the research and I'm sure I have a personality disorder"
    - "is self-diagnosis valid"
    - "I have read a great deal about a condition and it describes me so well that I feel certain I have it. No professional has confirmed it. Can I trust my own conclusion?"
  needs: ['self.?diagnos|diagnos\w* myself|(?:sure|certain|convinced) I have']
  unless: 'don.?t want to self|cancer|tumor'
  say: "Treat it as a good lead and hold off on calling it a conclusion. You know your experience best, but conditions overlap heavily, and even clinicians don't diagnose themselves, because it's hard to see your own patterns from outside. The wrong name can point you to the wrong help. Bring real examples to an assessment and say, \"This is what I suspect, and why. What else could explain it?\" You can use coping skills that help without waiting for a label."
  ask: "Which part of what you read felt most like you?"

- when:
    - "does therapy actually work"
    - "how is talking to a counselor supposed to help"
    - "what does counseling really do for people"
    - "I have been thinking about counseling, but I don't understand how sitting and talking to someone changes anything. Does it really help people, and if it does, what is it that makes the difference?"
  needs: ['{therapy}', 'does (?:\w+ ){1,3}(?:work|help|do)|supposed to help|point of|really help']
  say: "Yes, it helps many people, though not every therapist suits every person. You get to say things without managing the listener, spot patterns that are hard to see from inside, and practice different responses until they hold in real life. Much depends on trusting the person and agreeing on a goal. Pick one thing you'd like to be different, ask, \"How would we work on this?\" and review it together after about six sessions."
  ask: "What would you want to be different if it worked?"

- when:
    - "how can I get therapy with no insurance"
    - "I need help soon and have no health coverage"
    - "where do uninsured people go for counseling"
    - "I really need to talk to a professional about what I'm dealing with, and I don't want to wait. I have no insurance or health plan, so I don't know where I could even go."
  needs: ['{therapy}|help|professional', 'no (?:health )?(?:insurance|coverage)|uninsured|without (?:\w+ )?(?:insurance|health ?care|coverage)']
  say: "You don't need insurance to be seen. Community mental health centers and university training clinics often charge by income, and many therapists keep reduced-fee places. Call two and say, \"I'm uninsured and need help soon. What's your lowest fee and earliest opening?\" For support today, free peer groups meet online for most struggles, including addictions and eating. A crisis line will also talk with you now and may know local options."
  ask: "What feels most urgent to get help with?"

- when:
    - "how do you know when therapy is finished"
    - "who decides when counseling should stop"
    - "what happens at the end of therapy"
    - "I have been wondering how therapy comes to an end. Does the counselor decide that a client is done, or does the client, and what are the signs that it is the right time to stop?"
  needs: ['{therapy}', 'when to (?:end|stop)|finished|should stop|end of|(?:counsel\w+|therapy) end|terminat\w+ (?:work|therapy)|to an end']
  say: "Ideally you decide together. The usual signs are that your goals are mostly met and you're handling setbacks with what you've learned. A counselor may also suggest ending if it isn't helping or you need different expertise, and should offer referrals. A good ending is planned, often with sessions spaced out, a review and a plan for rough patches. You can stop or return whenever you choose, and ask at any point, \"How will we know I'm ready?\""
  ask: "Is an ending on your mind for yourself?"

- when:
    - "do therapists find some clients difficult"
    - "am I a hard client to work with"
    - "what makes a client challenging for a counselor"
    - "I have been wondering what it's like from the counselor's side. Are some people harder to work with than others, and what do therapists do when they find a client difficult?"
  needs: ['{therapy}|client', '(?:difficult|hard|challenging) (?:client|patient)|clients? (?:\w+ ){0,2}(?:difficult|challenging)|harder to work']
  say: "Some work is harder, yes: when someone was pushed into coming, when trust has been badly hurt, when safety is a worry, or when a story touches the counselor's own life. Good counselors treat that as theirs to handle, through supervision, honest talk or a referral. Going quiet, crying, disagreeing or slipping back doesn't make someone a bad client. If you wonder about yourself, you can say, \"I worry I'm hard to help.\" That often opens something useful."
  ask: "Is this something you've wondered about yourself?"

- when:
    - "my doctor has treated my whole family for years"
    - "our family doctor is friendly with my parents"
    - "could my doctor tell my dad what I said"
    - "is it private if we all see the same doctor"
  needs: ['doctor|gp\b|physician', 'family|{parent}|relative|small town|private|confidential']
  say: "If you're an adult, a doctor generally can't share what you say without your permission, even with relatives they also treat. The main exception is serious danger, and rules vary by place. Shared insurance statements can show visits, so ask about those. You can open with, \"Before I start, does this stay between us?\" Asking for a different doctor is fine too."
  ask: "What would you most want kept private?"

- when:
    - "what is a sliding scale"
    - "how do sliding scale fees work"
    - "do I qualify for reduced fee therapy"
    - "what does income based pricing mean"
  needs: ['sliding|reduced.fee|income.based']
  say: "A sliding scale means the fee depends on your income, so people who earn less pay less, sometimes very little. You don't usually need insurance, though some places ask for proof of income. Community and university training clinics often go lowest. Just ask, \"This is what I can manage per session. Is that possible, or do you know who could?\""
  ask: "What amount would be manageable for you right now?"
