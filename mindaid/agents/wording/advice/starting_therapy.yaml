# Model-written. docs/conversation.md describes the fields.
- when: ["I want to start counseling but don't know where to begin", "how do I go about getting therapy", "I think I'm ready to see a therapist"]
  broad: true
  say: "The first step is smaller than it looks, since you're only asking for one conversation. Get two or three names from a doctor, an insurer or a professional directory, and send each the same note: \"I'm looking for help with this. Do you have openings, what do you charge, and could we have a short call?\" Then go with whoever you find easiest to talk to."
  ask: "What would you most like help with?"

- when: ["I'm thinking about therapy but I'm not sure", "would seeing a counselor actually help me", "I have mixed feelings about starting therapy"]
  broad: true
  say: "You don't have to be sure before you try it. Therapy helps many people, and mixed feelings at the start are nearly universal, since you'd be bringing private things to a stranger. Think of it as a trial of three or four sessions, with one thing you'd like to be different. You stay in charge of what you share and whether you go back."
  ask: "What draws you toward it, and what holds you back?"

- when: ["what is therapy actually like for people", "how does counseling work in practice", "what does a therapist do with you"]
  broad: true
  say: "Mostly it's a regular conversation, a little under an hour, with someone trained to listen and to notice patterns. Early on you agree on what you'd like to change. After that you look at what keeps the trouble going and try different ways of handling it, often between sessions too. A good therapist explains their approach, and you can always ask, \"Why are we doing this?\""
  ask: "What do you picture when you imagine being in the room?"

- when: ["what should I look for when choosing a therapist", "how do I find a good counselor for me", "how will I know I've picked the right therapist"]
  broad: true
  say: "Check that they're licensed or registered and have experience with your kind of trouble. After that, the relationship matters a great deal. Ask, \"How would you work with someone like me, and how would we know it's helping?\" Notice whether you feel listened to and get a plain answer. It's normal to try more than one, and a mismatch is nobody's failure."
  ask: "What kind of person do you find it easiest to open up to?"

- when: ["how do I get the most out of my therapy", "I'm starting counseling and want it to work", "how should I prepare for seeing a therapist"]
  broad: true
  say: "Honesty helps more than preparation, including honesty about what isn't working. Much of the change happens between sessions, so a little carryover goes a long way. During the week, note one moment that was hard and bring it in. Before leaving, ask, \"What's one thing to notice or practice this week?\" and write the answer down on the spot, because sessions fade quickly."
  ask: "If it went well, what would be different in a few months?"

- when: ["I can't afford therapy, what are my options", "counseling is too expensive and I have no insurance", "is there any free or cheap mental health help"]
  needs: ['afford|expensive|insurance|free|cheap|cost|money|pay|income']
  say: "Lower-cost help often exists without being advertised, through community clinics, university training clinics, charities, groups, and work or school programs. Many private therapists also keep a few reduced-fee places or will meet less often. Call one and ask, \"Do you have a sliding scale, or know who does?\" Meanwhile, a library workbook based on cognitive behavioral therapy is a reasonable start."
  ask: "Which of those might be within reach where you are?"

- when: ["I'm nervous about my first therapy session coming up", "what happens the first time you see a counselor", "my first appointment is tomorrow and I feel sick"]
  needs: ['first|intake|nervous']
  say: "Nerves before a first session are very common, and therapists expect them. It's mostly some paperwork, a word about privacy, and questions about what brought you and what you'd like to change. You can pass on any of them. Bring three lines of notes in case you blank. \"I'm nervous and not sure where to start\" is a perfectly good opening."
  ask: "Which part of it are you most uneasy about?"

- when: ["do I really need therapy or can I handle it myself", "are my problems serious enough to see a counselor", "I'd feel like I was wasting a therapist's time"]
  needs: ['need (therapy|counsel|help|a therap)|(serious|bad|sick) enough|wast|time to (get|see)|deserve|taking.*spot']
  say: "You don't have to be in crisis to use therapy, and problems are often easier to shift early. If something has lasted weeks, keeps returning, or affects your sleep, work or relationships, that's reason enough. Wondering whether you qualify is something therapists hear all the time. Book one consultation and ask, \"Do you think this could help me?\""
  ask: "What has made you start to consider it now?"

- when: ["what do I say to my doctor about my mental health", "I'm embarrassed to tell my GP how I've been feeling", "how do I bring up depression with my doctor"]
  needs: ['doctor|gp\b|physician|primary care']
  say: "Doctors hear this every day. Raise it first, before the time runs out, and describe your worst days honestly, even if you feel better that morning. Say, \"I'm here about my mental health. This is how long it's been, and this is what it stops me from doing.\" If speaking is hard, hand over a note. Before you leave, ask what the options are and when to come back."
  ask: "What's the most important thing for them to know?"

- when: ["I'm on a long waiting list for therapy", "what can I do while I wait months for my appointment", "no therapist near me has any openings at all"]
  needs: ['wait|openings|booked|new (clients|patients)|call.*back|availab']
  say: "Waiting after you've finally asked is hard, and it's no reflection of how much you matter. Ask to go on cancellation lists, and whether groups or video sessions come up sooner. Tell them or your doctor if things worsen, since that can change your priority. Meanwhile, set a weekly check-in with someone you trust, and keep a support line's number saved."
  ask: "What do you most need help with while you wait?"

- when: ["will a therapist keep what I say private", "can my employer or family find out what I tell a counselor", "what does a counselor have to report to others"]
  needs: ['privat|confiden|find out|report|record|tell (my|anyone)']
  say: "Therapy is confidential, with a few exceptions. These are usually serious danger to someone, abuse of a child or vulnerable adult, or a court order, and the rules vary by place. If insurance is paying, some details may appear on statements. You can ask before sharing anything: \"What exactly would you have to pass on, to whom, and would you tell me first?\""
  ask: "Who are you most concerned about finding out?"

- when: ["I'm scared I'll be hospitalized if I'm honest", "will a therapist have me locked up", "could they commit me for what I say in counseling"]
  needs: ['hospital|locked|commit me|committed|section|psych ward|institution']
  say: "That fear keeps many people quiet, and what it pictures is uncommon. Hospital care against someone's wishes is generally a last resort, for serious and immediate danger. Therapists hear painful and frightening things often, and usually respond with more questions and more support. Rules vary, so you can ask first, \"What would have to be true for you to act without my agreement?\""
  ask: "What would you want to be able to say freely?"

- when: ["should I see a psychologist, psychiatrist or counselor", "what's the difference between a therapist and a psychiatrist", "do I need a psychologist or a social worker"]
  needs: ['psychiatrist|psychologist|social worker|coach', 'difference|or\b|which|versus|vs']
  say: "Counselors, therapists and clinical social workers offer talking treatment. Psychologists do too, and they also carry out detailed assessments. Psychiatrists are medical doctors who can diagnose and prescribe. For most troubles, a licensed therapist or your regular doctor is a good first stop, and either can refer you on. Titles vary by place, so check that the person is registered with a professional body."
  ask: "What are you hoping the person could do for you?"

- when: ["what kind of therapy is best for me", "should I do CBT or something deeper", "I'm confused by all the types like DBT and EMDR"]
  needs: ['(kind|type|sort)s? (of|like)|cbt|dbt|emdr|psychodynamic|approach']
  say: "It depends on the problem, and you don't have to work it out alone. Cognitive behavioral therapy is practical and focused on the present, psychodynamic therapy explores long-running patterns, and there are specific treatments for things like trauma and obsessions. Describe your trouble in two sentences and ask, \"What approach would you use for this, and why?\" A clear answer is a good sign."
  ask: "How much do you want practical tools, compared with room to understand things?"

- when: ["is online therapy as good as going in person", "I live somewhere rural with no counselors", "can I do therapy by video or phone"]
  needs: ['online|video|phone|rural|remote|virtual|telehealth|small town|leave the house']
  say: "For many common problems, therapy by video works about as well as meeting in person, and it widens your choice a great deal. Check that the therapist is licensed to work where you live, and read how any platform handles your information. The main thing you need is privacy, and a parked car or a pair of headphones with a fan running can provide it."
  ask: "Where could you talk without being overheard?"

- when: ["I'm ashamed that I need to see a counselor", "going to therapy feels like admitting I'm weak", "does needing a therapist mean I'm crazy"]
  needs: ['asham|weak|crazy|embarrass|fail|stigma|man up']
  say: "Needing help means you've met something that's hard to shift alone, which happens to nearly everyone at some point. Plenty of capable people you know have probably gone and never mentioned it. Who hears about it is up to you, and \"I have an appointment\" is a complete explanation. The shame itself is worth bringing along, since it may be part of what's been weighing on you."
  ask: "What would you think of a friend who decided to go?"

- when: ["my family doesn't believe in therapy", "my husband doesn't want me to see a counselor", "in my culture you don't tell strangers your problems"]
  needs: ['famil|{parent}|{partner}|culture|church|community', 'believe in|want me to|against|culture|approve|let me|for the weak|waste']
  say: "It's harder to go when the people around you disapprove. They may fear being blamed or talked about, but you don't need their agreement to look after your health. If it feels safe, you could say, \"This is something I'm doing for myself, and it isn't against you.\" It's also fine to keep it private. If someone is stopping you from getting care, tell a doctor when you're alone."
  ask: "What do you think worries them about it?"

- when: ["I don't see how just talking could help me", "therapy can't change my situation so what's the point", "why pay a stranger when I have friends"]
  needs: ['just talk|point|stranger|skeptic|scam|paid to|see how']
  say: "It's a fair doubt, and you don't need to be convinced before starting. Therapy can't change the facts, but it can change what you do with them, and good therapy involves practicing things as well as talking. It's also a rare conversation where you needn't look after the other person. Try a few sessions with one goal, saying at the outset, \"I'm skeptical, and here's why.\""
  ask: "What would have to change for it to seem worth it?"

- when: ["I had a bad experience with therapy before", "counseling didn't help last time so why try again", "I've seen three therapists and none of them helped"]
  needs: ['bad experience|last time|didn.?t (help|work)|none of|tried (therapy|counsel)']
  say: "It makes sense to be wary after putting in the effort and being let down. Therapists and methods differ a great deal, and a poor result with some says little about the next. Your experience is useful information. Write down what helped and what didn't, and open with, \"Here's what happened before, and here's what I need to be different.\" Their response will tell you a lot."
  ask: "What was missing for you last time?"

- when: ["I'm embarrassed to go back to therapy again", "can I contact my old counselor after dropping out", "needing therapy again feels like I failed"]
  needs: ['go(ing)? back|old (therap|counsel)|again|return|dropp']
  say: "Going back is ordinary, and it doesn't undo the work you did. Many people use therapy in stretches, as life brings new things. Therapists are used to hearing from former clients, including ones who left without a word, and are generally glad to. A short note is enough: \"It's been a while, and I'd like to come back. Do you have any openings?\""
  ask: "What helped before that you'd like to pick up again?"

- when: ["I'm nervous about going to a support group", "would group therapy help someone like me at all", "do I have to talk at a recovery meeting"]
  needs: ['group|meeting']
  say: "Groups offer something individual help can't, which is hearing your own experience come out of someone else's mouth. Walking in the first time is usually the worst part, and most let newcomers simply listen. Ask the organizer what to expect, and say, \"I'm new, and I'd like to listen today.\" Try more than one meeting before deciding, since they vary a lot."
  ask: "What would make it easier to get through the door?"

- when: ["I don't know what to say to a therapist", "what if I go blank and just sit there", "I'm terrible at talking about my feelings"]
  needs: ['what to (say|talk)|blank|sit there|talking about (my )?(feelings|myself)|open(ing)? up|silence|explain']
  say: "You don't have to be good at this, because helping you find the words is the therapist's job. Events are easier than feelings, so start with one recent moment that was hard, and tell it as it happened. You can read from your phone or hand over a note. It also helps to say, \"I find this difficult, so please ask me questions.\""
  ask: "What's one recent moment you might describe?"

- when: ["what if I cry in front of the therapist", "I'm afraid I'll fall apart once I start talking", "I'm scared counseling will open a can of worms"]
  needs: ['cry|fall apart|can of worms|floodgate|break down|dredg|stir|make (it|things) worse']
  say: "Tears are an everyday thing in that room, and nobody will be alarmed. The fear that you won't be able to stop is common, but feelings tend to crest and settle, and a good therapist helps you open things a little at a time. Say early on, \"I'm worried about being overwhelmed. Can we go slowly and leave time to settle?\" Keep the next hour free."
  ask: "What are you most wary of opening up?"

- when: ["I'm afraid a therapist will judge me", "what if the counselor thinks I'm a terrible person", "my problem is too shameful to tell a professional"]
  needs: ['judg|terrible person|bad person|shameful|shock|disgust|think of me']
  say: "Therapists spend their days with the things people can't say anywhere else, and they're mostly interested in how something came about and what it's costing you. You don't have to lead with the hardest part. Start with, \"There's something I'm afraid you'll judge me for,\" and see how they handle that much. Let them earn the rest."
  ask: "What reaction are you most afraid of getting?"

- when: ["I keep putting off calling a therapist", "I've had the number for weeks and can't make the call", "I book counseling and then cancel every time"]
  needs: ['put(ting)? (it )?off|make the call|cancel|chicken|procrastinat|bring myself|avoid']
  say: "Making contact can be the hardest part of the whole thing, because it makes the trouble feel real. You don't have to feel ready or explain yourself yet. Most therapists take email, and two lines will do: \"I'd like to book a first appointment. What times do you have?\" Draft it now if you can, and ask someone to keep you company for the step you tend to stall on."
  ask: "What goes through your mind just before you back away?"

- when: ["how long does therapy take to work", "will I have to be in counseling forever", "how many sessions will I need and how often"]
  needs: ['how (long|many|often)|forever|years of']
  say: "It varies with the problem. Focused work on one difficulty often takes a few months of weekly sessions, while long-standing patterns can take longer. Many people notice some shift within the first couple of months. It isn't meant to be endless, and you can stop whenever you choose. Ask at the start, \"Roughly how long do you expect, and when will we review how it's going?\""
  ask: "What would tell you that you'd gotten what you came for?"

- when: ["I have too many issues for any counselor", "am I too messed up for therapy to work", "is it too late for counseling at my age"]
  needs: ['too (many|messed|much|broken|late|old|far|complicated)|beyond help|so many']
  say: "No, you aren't past helping. People come to therapy at every age, usually with several things tangled together and a long history behind them. Those things often share roots, so work on one tends to loosen others. You don't need to sort them first. Bring the whole list and say, \"I don't know which to start with,\" and deciding together becomes the first piece of work."
  ask: "Which one affects your daily life the most?"

- when: ["I want a therapist who understands my culture", "how do I find an LGBT friendly counselor", "is it okay to ask for a female therapist"]
  needs: ['cultur|lgbt|queer|gay|trans\b|female|male|woman|black|faith|christian|muslim|religio|language|background']
  say: "It's entirely reasonable to want that, and services are used to being asked. Feeling understood is part of what makes therapy work. Many directories let you search by gender, language, faith or community, and video widens the choice. On a first call, ask, \"What experience do you have with people like me?\" and listen for specifics, and for a willingness to be corrected."
  ask: "What would you most like not to have to explain?"

- when: ["how do I tell my parents I want therapy", "should I tell my girlfriend I'm seeing a counselor", "I need to ask my mom to help me get counseling"]
  needs: ['{parent}|{partner}|famil', 'tell|ask']
  say: "You can share that you want support without sharing everything it's about. People close to you may first wonder whether it's their fault, so a little reassurance helps. If it feels safe, pick a quiet moment and try, \"I've been having a hard time, and I want to talk to someone trained. It would mean a lot to have you behind me.\" Give them time to get past their first reaction."
  ask: "How do you expect them to take it?"

- when: ["would couples counseling help us at all", "my wife won't go to marriage therapy with me", "how do I suggest couples therapy to my boyfriend"]
  needs: ['couples?|marriage (counsel|therap)|together|with me', '{partner}|couple']
  say: "Couples counseling can help when you're both able to speak freely. If it feels safe, offer it as something for the two of you: \"I miss how we were, and I'd like help. Would you try one session?\" If they won't, going by yourself can still change things. Where there's fear, control or violence, joint sessions can add risk, so see someone on your own first."
  ask: "What would you hope to be able to say there?"

- when: ["how do I get my brother to see a therapist", "my husband needs counseling but refuses to go", "how can I convince my friend to get help"]
  needs: ['convince|persuade|get (my|him|her|them)|refus|won.?t (go|see|get)']
  say: "You can't make another adult go, and pushing often hardens the no. What tends to work better is saying what you've seen and asking what puts them off. If it feels safe, try, \"I've noticed how hard things have been, and I care about you. Would you try one appointment if I helped set it up?\" Then leave the offer open, and get some support for yourself."
  ask: "What do you think is holding them back?"

- when: ["I don't have time for therapy", "how do I fit counseling around my job", "I can't get childcare to go to appointments"]
  needs: ['have (the )?time|no time|fit .*around|childcare|time off|schedule|busy']
  say: "That's a real obstacle, and many therapists work around it. Ask about early, evening or weekend times, video sessions that save the travel, or meeting every other week. You can put it right in your first message: \"These are the only times I can do.\" If you need to step away from other duties, \"I have a regular health appointment\" is usually all anyone needs to know."
  ask: "Where in your week is there the most give?"

- when: ["will a therapist make me take medication", "I want counseling but I don't want pills", "do I need therapy or meds or both"]
  needs: ['medic|meds|pills|antidepress']
  say: "Going to therapy doesn't commit you to medication, and most therapists don't prescribe at all. They might suggest a talk with a doctor if they think it could help, and the decision stays with you. Some people do well with one, and some with both. You can say at the start, \"Here's how I feel about medication, and I'd like to understand all my options.\""
  ask: "What are your feelings about medication based on?"

- when: ["do I have to talk about my childhood in therapy", "there are things I don't want to discuss with a counselor", "will I have to tell them everything right away"]
  needs: ['have to (talk|tell|share|discuss)|childhood|want to (discuss|talk about)|everything right']
  say: "No, you choose what to talk about and when. A therapist may ask about your history to get their bearings, and many approaches stay mostly in the present. \"I'm not ready to go into that\" is an answer any good one will respect. It can help to mention that a closed door is there, so they can work around it until you want to open it, if you ever do."
  ask: "What would you feel comfortable starting with?"

- when: ["I'm being forced to go to counseling", "the court ordered me to see a therapist", "my wife says I have to get therapy or else"]
  needs: ['forc|court|mandat|ordered|making me|ultimatum|or else|required']
  say: "It's natural to resent help you didn't choose, and you can say so. Therapists are used to it, and honesty makes a better start than playing along. Ask first, \"What will you report, and to whom?\" so you know where you stand. Then, since you'll be spending the time anyway, pick one thing you'd like out of it for yourself."
  ask: "If the sessions were purely for you, what would you use them on?"

- when: ["I had my first session and it felt awkward", "my first therapy appointment was just a lot of questions", "I feel exposed after my first time with the counselor"]
  needs: ['first', 'had|was|after|went|felt']
  say: "First sessions are often odd. You tell a stranger a great deal, mostly in answer to background questions, and leave before any real help has begun. Feeling flat, raw or unsure afterward is common. Unless you felt disrespected or unsafe, give it two or three more. You could open the next with, \"I left feeling unsure. Can you tell me how we'll work from here?\""
  ask: "How did you feel with them as a person?"

- when: ["I booked therapy but now I feel fine", "what if I'm having a good day at my appointment", "I feel like a fraud going to counseling when I seem okay"]
  needs: ['feel(ing)? (fine|better|ok)|good day|fraud|seem (ok|fine)|faking']
  say: "It's worth keeping the appointment. Feeling better once help is arranged is common, partly from relief, and troubles that come and go are still real. A steadier day can be a good one for looking at them. Write a few lines about your last bad stretch and bring them, saying, \"Today's a good day, but this is what the other days are like.\""
  ask: "What does one of the bad days look like?"

- when: ["there are so many therapists listed that I gave up", "searching directories for a counselor is overwhelming", "I emailed five therapists and I'm too worn out to keep looking"]
  needs: ['so many|director|search|looking|emailed|profiles|listed']
  say: "It's a cruel part of this that the search takes energy just when you have the least. You don't need the best one, only someone good enough to meet once. Filter by cost, availability and your main concern, and send the same two lines to the first three who seem kind. This is also an ideal job to hand to anyone who has asked how they can help."
  ask: "Who could take over part of the search for you?"

- when: ["is my college counseling center any good", "can I get counseling through my employer", "should I use the free sessions my work offers"]
  needs: ['college|campus|universit|student|school|employer|eap\b|my work|through work']
  say: "Services through a school or employer are often a good first step, since they tend to be free and quicker to reach. They're usually short-term, so bring one main concern. They're normally confidential too, but ask, \"What, if anything, gets shared, and how many sessions can I have?\" If you need more, they can help you find it, which saves you searching alone."
  ask: "What would you want to use those first sessions for?"

- when: ["can I get better without going to therapy", "I'd rather work on this by myself first", "are self-help books enough instead of a counselor"]
  needs: ['without (going to )?(therapy|counsel|a therap)|by myself|on my own|self.?help|workbook|books']
  say: "Many people do improve on their own, especially with milder troubles. It works best with some structure: one well-regarded workbook, a regular time for the exercises, and someone who asks how it's going. Set a date about six weeks away to take stock. If you're no better by then, or you get worse or can't manage daily life sooner, that's the time to bring someone in."
  ask: "What would you like to work on first?"
