# Model-written. docs/conversation.md describes the fields.
- when:
    - "I get so anxious around people"
    - "I have social anxiety and don't know what to do"
    - "being with other people makes me really nervous"
  broad: true
  say: "Social anxiety turns your attention inward, so you end up watching yourself and assuming you look as bad as you feel. You almost certainly don't. In your next conversation, try moving your attention out: what they're saying, the color of their shirt, what they seem to care about. It will swing back, and you just move it again. You can be nervous and still be good company."
  ask: "What are you most afraid people will notice?"

- when:
    - "how do I get over my social anxiety"
    - "I want to be more confident around people"
    - "how can I stop being scared of social situations"
  broad: true
  say: "Confidence mostly comes after doing the thing, so start with steps small enough to take while scared. List a few, from greeting a neighbor up to what you really dread. Repeat the easiest most days, writing down what you predicted and what happened. Count it a success if you did it, however awkward it felt, and move up when it gets a bit boring."
  ask: "What would be a small but real step for you?"

- when:
    - "I'm always afraid of being judged"
    - "I worry so much about what people think of me"
    - "I'm scared of embarrassing myself with people"
  broad: true
  say: "Fear of judgment usually makes two mistakes: it overestimates how closely people are looking, and how much a slip would cost. Think about the last time you saw someone stumble over their words, and how little you held it against them. Today, let one small imperfection stand without covering or apologizing, and watch what people actually do."
  ask: "What do you imagine them thinking about you?"

- when:
    - "I feel so awkward and I hide it from everyone"
    - "socializing is really hard for me"
    - "I struggle with people and feel alone in it"
  broad: true
  say: "A lot of the strain comes from trying to hide that you're anxious. Letting one kind person know can take off more pressure than any technique. You might say, \"I get nervous around people, so if I'm quiet, it isn't that I don't want to be here.\" Many will tell you they feel it too, and you'll have someone to stand next to."
  ask: "Who do you feel most relaxed around?"

- when:
    - "social anxiety is holding back my whole life"
    - "should I get help for my fear of people"
    - "can social anxiety actually be treated"
  broad: true
  say: "If fear is choosing your friendships, studies or work for you, it's worth getting help, and cognitive behavioral therapy has a good record with this. Therapists know that contacting them is itself the hard thing, so it's fine to start in writing: \"I'm very anxious around people, including about this message.\" Video sessions or a guided workbook can be a gentler way in."
  ask: "What has the anxiety kept you from that you most want?"

- when:
    - "I have a party coming up where I hardly know anyone"
    - "how do I get through a social event I'm dreading"
    - "I'm nervous about a dinner with lots of strangers"
    - "My old roommate's engagement party is Saturday, sixty people, and she's the only one I'll know. I've had a stomachache about it since the invite came and I picture myself alone by the chips. How do I survive it?"
  needs: ['party|event|dinner|wedding|gathering']
  say: "Nerves pull your attention onto yourself, which makes talking harder, so give it a job elsewhere. Arrive early while the group is small and aim to learn one thing about two people. \"How do you know everyone here?\" is enough to start with. Decide beforehand that an hour counts as having gone."
  ask: "Which moment of it are you dreading most?"

- when:
    - "I'm terrified of making phone calls to anyone"
    - "I keep putting off a call I need to make"
    - "how do I get over my anxiety about the phone"
    - "I've needed to ring my insurance company for five weeks. I write out what to say, dial, and hang up when it connects. I let every incoming call go to voicemail too. Why is the phone so scary?"
  needs: ['phone|calls?\b']
  say: "Calls remove the faces that usually reassure you, and the opening is typically the hardest part. Write your first sentence and the one thing you need, then dial before rehearsing further. If you lose your place, say, \"One moment, let me check my notes.\" Stumbles on calls are ordinary and quickly forgotten."
  ask: "What call is waiting for you at the moment?"

- when:
    - "I have to give a presentation and I'm terrified"
    - "how do I cope with my fear of public speaking"
    - "I'm scared I'll freeze when I present to the group"
    - "Next Thursday I have to talk for ten minutes in front of my whole seminar. Last time my mind emptied and I just stood there holding my cards. I'm already losing sleep. How do I get through it?"
  needs: ['present|speak|speech|talk|toast|pitch|audience|seminar|lecture|conference|stage|in front of|eulogy|podium|slides|best man|maid of hono|address']
  say: "Nerves tend to peak in the first minute, and listeners see far less of them than you feel. Practice your opening aloud until it's familiar, and keep three main points on a card. If you blank, pause and say, \"Let me find my place.\" A pause feels much longer to you than to them."
  ask: "What do you most want your listeners to take away?"

- when:
    - "I replay every conversation looking for what I said wrong"
    - "after socializing I obsess over how I came across"
    - "I'm sure I made a fool of myself last night"
    - "Got home from a barbecue six hours ago and I'm still going over a joke I made about the host's shed and the look on his wife's face. I do this after everything. How do I stop the postmortem?"
  needs: ['replay|came across|fool of|after sociali|go(ing)? over|what i said']
  say: "The replay is built from how anxious you felt, so it's a poor record of what others saw. People tend to underestimate how much they were liked. Note one moment that went fine, skip the apology text and turn to something absorbing when the review restarts."
  ask: "Which moment do you keep going back to?"

- when:
    - "I never know what to say to people"
    - "my mind goes blank in conversations and it's awkward"
    - "how do I get better at making small talk"
    - "After hi, how are you, I've got nothing. A neighbour chatted to me at the bins and I just nodded until he gave up. Other people seem to have endless things to say. Can you learn to chat?"
  needs: ['people|every(one|body)|anyone|someone|others|friend|social|conversation|talk|chat|group|part(y|ies)|stranger|colleague|cowork|class|public|company|shy|say\b|blank|silence|words']
  say: "Minds often go blank because they're rejecting every ordinary remark as not good enough. Ordinary is what most conversation is made of. Pick up one detail from what the other person said, ask, \"What was that like?\" and then offer a small detail of your own."
  ask: "Which kinds of conversation come a little easier?"

- when:
    - "I feel like everyone is watching and judging me"
    - "I'm so self-conscious whenever I'm out in public"
    - "I can't go to the gym because people will stare"
    - "Walking down the high street I feel so looked at that I forget how to move my arms. I've paid for a gym since January and never got past the car park. How do I stop thinking everyone's sizing me up?"
  needs: ['watch|judg|conscious|star(e|ing)|look|eyes|notic|public|sizing|laugh|observ|scrutin|on display|spotlight|seen|think\w* (of|about) me']
  say: "Feeling conspicuous makes it seem that you're being watched, though people notice much less than we assume. Next time, lift your eyes and see what those around you are actually doing. Then put your attention on your own task and stay a little longer than you'd like."
  ask: "Where do you feel most on display?"

- when:
    - "I blush and sweat and everyone can see it"
    - "my voice and hands shake when people look at me"
    - "how do I hide that I'm nervous around people"
    - "The second anyone turns to me I go beetroot, right down my neck, and sweat through my shirt. Someone pointed it out at lunch and my hands shook so much I spilled my tea. Is there a way to stop it showing?"
  needs: ['blush|sweat|shak|hide that|go red|turn red|trembl']
  say: "Trying to hide nerves keeps your attention on them, which usually makes them stronger. Others tend to notice less and judge more gently than you expect. Let the sensation be there and finish your sentence, adding if you like, \"I get a bit nervous, bear with me.\""
  ask: "What do you think it tells people when they see it?"

- when:
    - "I'm too scared to speak up in meetings"
    - "I never raise my hand in class even when I know"
    - "I go silent in groups and can't join in"
    - "In our team meeting I had the answer for twenty minutes and couldn't get my mouth open, then somebody else said it and got praised. It was the same all through school. How do I start contributing?"
  needs: ['meeting|raise my hand|groups?|speak up']
  say: "The longer you wait to speak, the more your first remark seems to matter. Aim to say something small in the first ten minutes, before the pressure builds. A question or \"I agree with that, and I'd add one thing\" counts in full. It gets easier once you've heard your own voice in the room."
  ask: "What goes through your mind just before you decide not to speak?"

- when:
    - "I have a job interview and I'm so anxious"
    - "I always freeze up in interviews, what can I do"
    - "how do I keep my nerves from ruining an interview"
    - "I have an interview Monday for a job I'm well qualified for. At the last two I was so nervous I forgot what my current role involves. How do I keep it together in front of the panel?"
  needs: ['interview']
  say: "Interviewers expect nerves, and practicing aloud helps more than rereading notes. Prepare three short stories about problems you've handled, since they can answer many questions. When one throws you, say, \"Let me think about that for a moment,\" and really take the moment. You can be visibly nervous and still be the person they choose."
  ask: "Which question are you most afraid of?"

- when:
    - "I always assume people are mad at me"
    - "someone hasn't replied and I think they hate me"
    - "I read rejection into every short message I get"
    - "My friend answered my long message with just ok, no emoji, and has been online since without writing more. I've spent all afternoon certain she's done with me. Why do I always jump to that?"
  needs: ['mad\b|hate|reject|repl|annoy|upset|angry|cross\b|text|messag|answer|respon|on read|tone|done with me|off with|offend|something wrong|sick of me|quiet|short']
  say: "Silence and short replies are ambiguous, and anxiety fills the gap with the explanation you fear most. Write down two others that have nothing to do with you, and give it a day. If something still seems off, ask once, \"Are we okay?\" and accept the answer."
  ask: "What else could explain how they acted?"

- when:
    - "is it bad that I'm so quiet and shy"
    - "being around people drains me and I feel guilty"
    - "I wish I were more outgoing like everyone else"
    - "I've always been the one who listens rather than talks, and after two hours of company I need a day alone. My family are all big personalities and I feel like the dud. Is something wrong with being this way?"
  needs: ['quiet|shy|drain|outgoing|introvert|extrovert|alone|recharg|reserved|listen|solitude|batter|exhaust|tire|homebody|loner|own company|talkative|stay\w* (home|in)']
  say: "Needing quiet is a normal temperament, and it only calls for change when fear keeps you from things you want. Before declining a plan, consider whether you'd go if you knew you'd be liked. If so, go for an hour, and if not, rest without apology."
  ask: "What kind of socializing do you actually enjoy?"

- when:
    - "I'm afraid of confrontation and always back down"
    - "I have to have a hard conversation and feel sick"
    - "how do I stand up for myself without shaking"
    - "I need to tell my landlord he can't keep my deposit and I feel like throwing up. Any time someone pushes back my voice wobbles and I say never mind. How do I hold my ground?"
  needs: ['confront|conversation|stand\w* up|conflict|tell|speak\w* up|back\w* down|ground|argu|disagree|assert|cave|fold|push|rais|bring\w* (it |\w+ )?up|complain|talk to|ask']
  say: "You can be shaky and still be clear, and short statements hold up best under nerves. If the person is safe to talk to, write one fact and one request beforehand. Open with, \"This is awkward for me to raise, but it matters,\" and return to your request if things drift."
  ask: "What is the one thing you need them to hear?"

- when:
    - "I'm nervous about walking into a new place alone"
    - "tomorrow is my first day and I won't know anyone"
    - "I want to join a class but I'm scared to show up"
    - "I signed up for a beginners dance class and last week I drove there, watched people go in together, and drove home. It's on again tomorrow. How do I get myself through the door on my own?"
  needs: ['new\b|first|show\w* up|join|alone|own\b|myself|know any|sign\w* up|start|begin|walk\w* in|door|class|club|gym|group|stranger']
  say: "Much of first day fear is about not knowing the routine, and that part can be reduced. Find out where to go and arrive a little early. Tell the first friendly person, \"It's my first time here,\" since most people like being the one who knows the way."
  ask: "What would help you know what to expect?"

- when:
    - "I can't make eye contact with people"
    - "I never know where to look when I'm talking"
    - "looking someone in the eyes feels unbearable"
    - "When someone's talking to me I look at their shoes or the wall, because meeting their eyes feels like touching a hot stove. My manager said it seems shifty. How do I get comfortable with it?"
  needs: ['eye|look|gaze|star(e|ing)|face|glanc|floor|shoes|avert']
  say: "People need much less eye contact than you might think, and everyone looks away often. A glance when you greet someone and now and then while they talk is plenty, and near the eyes works just as well. If it has always felt overwhelming, you needn't force it. Side-by-side settings help, as does saying, \"I listen better when I look away.\""
  ask: "What happens inside when you meet someone's eyes?"

- when:
    - "I freeze around anyone I'm attracted to"
    - "I'm too anxious to go on dates"
    - "I can't talk to girls without panicking"
    - "I can talk to women fine unless I like them, then I go mute and my heart races. I'm 25 and I've unmatched three people as soon as they suggested coffee. How am I ever going to date?"
  needs: ['attract|dates?\b|dating|crush|talk to (girls|guys|women|men|boys)']
  say: "Nerves rise with how much you care, and many people find them endearing. It gets harder when you treat it as an audition, so give yourself a different job: finding out whether you enjoy this person. Keep things short, with something to do, like a walk. Saying, \"I'm a little nervous,\" often relaxes you both."
  ask: "What would you like to find out about someone you're drawn to?"

- when:
    - "I need a few drinks to talk to anyone"
    - "I can only socialize when I'm drunk"
    - "how do I go to parties without alcohol"
    - "I realised I haven't gone to anything social in five years without downing three glasses of wine first. Sober I'm stiff and silent. There's a dry wedding coming up and I'm panicking. How do people mingle without it?"
  needs: ['drink|drunk|alcohol|sober']
  say: "A drink does quiet the self-watching, but then it gets the credit for everything that went well, and the next day's anxiety is often worse. The warmth and humor people saw came from you. Try one short, easy occasion without it, such as coffee with one person, to start collecting your own evidence. If going without feels impossible, tell a doctor about both."
  ask: "What are you able to do after a drink that you'd like to do without one?"

- when:
    - "I always cancel at the last minute out of nerves"
    - "I say yes and then make an excuse"
    - "I bail on plans and feel relieved, then awful"
    - "I was dressed with my coat on tonight and then the nerves hit and I texted that I had a migraine. Instant relief, then hours of hating myself. That's four times running. How do I actually show up?"
  needs: ['cancel|excuse|bail|back\w* out|flak|pull\w* out|drop\w* out|last minute|show|turn\w* up|chicken|text|sick|pretend|plans|stay\w* home|make it|skip']
  say: "The dread usually peaks just before you leave, so that's the worst moment to decide. Canceling brings relief, which teaches the fear to shout louder next time. Make the commitment smaller and keep it: \"I can come for forty minutes.\" Arrange to arrive with someone if you can, and afterward compare how it was with how you expected it to be."
  ask: "How does it usually go on the times you do make it?"

- when:
    - "I rewrite every text ten times before sending"
    - "posting anything online makes me so anxious"
    - "I'm scared to reply in the group chat"
    - "It took me 45 minutes to write sounds good to my group chat and then I deleted it anyway. I posted one photo last year and took it down in a sweat. Why is pressing send so hard?"
  needs: ['text|posting|group chat|email|messag']
  say: "Writing allows endless editing, so anxiety never gets told that time's up. Yet most messages are read in seconds by someone thinking about their own reply. Start with a person you trust: write it, read it once, send it, and put the phone down. A slightly imperfect message that arrives does more for a friendship than a perfect draft."
  ask: "What are you checking for when you reread?"

- when:
    - "I avoid the break room because of my coworkers"
    - "I eat lunch in my car so I don't have to chat at work"
    - "small talk at the office terrifies me"
    - "I listen at my office door to make sure the kitchen's empty before I get coffee, and I have my sandwich in the parking garage. My colleagues are perfectly nice, chatting just scares me. How do I change this?"
  needs: ['{work}', 'break room|lunch|small talk|chat|social|happy hour']
  say: "You don't need to be the lively one at work. Most goodwill there comes from brief, predictable friendliness. Start with greeting people by name, then add one follow-up a day, like, \"How did that thing go?\" Try five minutes in the shared space with an easy exit, such as, \"I'd better get back.\" It's fine to keep some breaks for yourself."
  ask: "Which colleague seems the most approachable?"

- when:
    - "I get nervous ordering food or talking to cashiers"
    - "I can't ask for help in a store"
    - "simple errands with strangers make me so anxious"
    - "I wandered round the hardware store for half an hour rather than ask where the fuses were, then left without them. I only eat at places with touchscreen ordering. I'm 30. How do I handle basic stuff with strangers?"
  needs: ['order|cashier|store|errand|shop|waiter|checkout']
  say: "These moments make good practice, because they're short, they follow a script, and the other person has seen every possible fumble already today. Pick a quiet time and one small exchange, and repeat it over several days. Once that's easier, add an unplanned question. If you trip over your words, just start the sentence again and notice how little happens."
  ask: "Which everyday errand would you most like to feel easy?"

- when:
    - "people always ask why I'm so quiet"
    - "everyone thinks I'm rude or stuck up but I'm just scared"
    - "I come across as cold when I'm nervous"
    - "A girl on my course admitted everyone thought I was a snob because I never smile or say hello. I was gutted, I'm just petrified of them. How do I stop giving off the wrong impression?"
  needs: ['quiet|rude|stuck.up|cold|aloof|unfriendly|stand.?offish|snob|arrogant|impression|unapproach|intimidat|bitch|come across|came across|misread|moody|miserable|distant|th(ink|ought)s? i|assum']
  say: "It's painful to be misread when you're trying so hard. Holding still and saying little feels safe from inside, but it gives others nothing to go on. You don't need many more words, only a few signals: a hello, their name, a \"good to see you.\" If someone remarks on it, try, \"I take a while to warm up, but I'm glad to be here.\""
  ask: "What would you like people to know about you?"

- when:
    - "I rehearse everything before I say it"
    - "I plan whole conversations in my head beforehand"
    - "by the time I've worked out my sentence the moment has passed"
    - "I run each sentence through my head three times before I'll say it, and by then everyone's on a new subject. I even script chats with my hairdresser the night before. How do people just talk?"
  needs: ['rehears|plan\w* (whole |out )?(conversation|what)|script|moment has passed|filter']
  say: "Rehearsing feels like protection, but it takes you out of the conversation, so it gets harder to follow and you seem to need more rehearsal. Try an experiment with someone easy: for five minutes, just listen and say the first ordinary thing that comes. Real talk is full of half sentences, and people mostly remember whether you seemed interested."
  ask: "What are you afraid might come out unrehearsed?"

- when:
    - "awkward silences make me want to run away"
    - "I feel like every pause is my fault"
    - "I ramble and overshare to fill the silence"
    - "If there's a two second gap in conversation I panic like it's on me to fix. Yesterday in the lift I told a near stranger all about my colonoscopy. How do I learn to put up with a pause?"
  needs: ['silence|pause|rambl|overshar|talk too much']
  say: "A pause belongs to both people, and it feels several times longer to the anxious one. Often the other person is just thinking. Next time, take one slow breath before you fill it, and see whether they do. If you've run on, a light \"Anyway, how about you?\" hands it back with no apology needed."
  ask: "What do you assume the other person is thinking during a pause?"

- when:
    - "I really am awkward, it's not in my head"
    - "I miss social cues and say the wrong thing"
    - "I never learned social skills like everyone else"
    - "Please don't tell me I'm imagining it. I talk past the point people want to leave, I miss sarcasm, and I've been told to my face I'm weird. It's like I skipped a class everyone took. What can I do?"
  needs: ['really am|cue|social|wrong thing|autis|awkward|weird|odd\b|sarcasm|hint|rules|interrupt|overshar|read (the room|people)|body language|imagin|strange']
  say: "Some people do find the unwritten rules harder, and anxiety makes any skill harder to reach. Both can improve, and plenty of awkward people are well loved. Choose settings built around a shared activity, and be direct: \"I sometimes miss hints, so feel free to just tell me.\" If it's been lifelong and exhausting, an assessment might help you understand how you work."
  ask: "With what kind of people does it go best?"

- when:
    - "people laughed at me once and I've been scared ever since"
    - "I was bullied and now I expect everyone to mock me"
    - "I got humiliated at school and never got over it"
    - "In ninth grade I mispronounced a word reading aloud and the class chanted it at me for a year. I'm 31 and still assume any laughter nearby is about me. How do I leave that behind?"
  needs: ['bull(y|ie)|pick\w* on|teas|mock|made fun|mak\w+ fun|laugh|names|called|calling|taunt|torment|humiliat|ridicul|mean\b|cruel|nasty|exclud|harass|shov|chant|target|embarrass|snigger|snicker|joke']
  say: "Your fear was learned from something real, so there's nothing foolish about it. It just hasn't been updated, and it casts new people in the old roles. When it rises, look for what's different now: who these people are, how they've treated you, and your freedom to leave. Take small risks with the kindest ones first."
  ask: "Who has treated you differently from the people back then?"

- when:
    - "I get nervous around my boss and anyone in authority"
    - "I can't talk to professors without shaking"
    - "confident people intimidate me so much"
    - "I'm fine with my workmates, but when the director stops at my desk I stammer like a kid in the head's office. Same with doctors and police. I'm 46. Why do people in charge scare me so much?"
  needs: ['authorit|intimidat|professor|boss|manager|senior|director|in charge|teacher|supervisor|police|doctor|ceo|exec|superior|higher.up|above me|power|lecturer|head\b|important']
  say: "With someone who seems above you, an ordinary exchange can feel like an evaluation. They're usually thinking about the matter at hand and their own next task. Write your point in one sentence, bring the note, and lead with it: \"I have a quick question about this.\" Brief, frequent contact tends to shrink people back to life size."
  ask: "What do you fear they'll conclude about you?"

- when:
    - "I think my friends only tolerate me"
    - "I feel like I annoy everyone I talk to"
    - "I worry people secretly don't like me"
    - "I've had the same group for six years and they do invite me, but I'm convinced it's out of pity and they're relieved when I leave. Nobody's said anything. How can I tell whether they really like me?"
  needs: ['tolerat|annoy|secretly|pity|don.?t (really |actually )?like me']
  say: "Anxiety is a confident mind reader and a poor one; people commonly underestimate how much they're liked. Go by behavior, such as whether they reply, include you or tell you things. For a week, act as though you're welcome, without apologizing for being there or hanging back. That gives people a chance to show you."
  ask: "What have people done that doesn't fit the fear?"

- when:
    - "I'm terrified of meeting my girlfriend's family"
    - "I have to meet my partner's friends and I'm so nervous"
    - "I go silent around my husband's relatives"
    - "My boyfriend's taking me to his parents' for the weekend, first time, and there'll be three loud sisters. I know I'll clam up and they'll wonder what he sees in me. How do I get through it?"
  needs: ['{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)', '{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|friends|mates|people|his lot|her lot']
  say: "Walking into a group with its own history is hard for most people, and they may be hoping you like them too. Ask your partner for a few names and interests beforehand, and say, \"Stay close at first, and bring me into the conversation.\" Offering to help with something gives your hands a job. Being pleasant is enough; closeness takes several visits."
  ask: "What do you already know about them that you could ask about?"

- when:
    - "I hate being on camera in video calls"
    - "Zoom meetings make me so self-conscious"
    - "I can't stop staring at my own face on video"
    - "Our new manager wants cameras on for every Teams call. I spend the hour watching my own little square, fixing my expression, sure everyone sees how odd I look. I take in nothing. How do I make it bearable?"
  needs: ['camera|zoom|video|webcam']
  say: "Video calls put a mirror in front of you while you talk, and make everyone appear to be staring, when most are looking at themselves or another window. Hide your own picture and switch to seeing only the speaker. Say something small early on, even hello. The gaps and collisions come from the delay, and they happen to everyone."
  ask: "Which part of a call makes you tense up most?"

- when:
    - "I dread going around the room to introduce ourselves"
    - "I hate being the center of attention"
    - "I panic when I get called on"
    - "The trainer said let's all share our name and a fun fact, and I counted the people before me with my heart pounding, then hid in the toilet. I can't bear all the heads turning. What helps?"
  needs: ['introduc|attention|call\w* on|spot|ice.?breaker|turn|a?round the|fun fact|circle|eyes|heads|look\w* at me|name|everyone|whole (room|class|group)|in front|aloud']
  say: "The wait is usually the worst part, with the fear climbing as the moment gets nearer. When you can, go early. Keep it to a sentence or two, said to one friendly face, and buy time if you need it with, \"Let me think for a second.\" Most of the room is busy with their own turn or their own thoughts."
  ask: "What do you notice in yourself when the attention turns to you?"

- when:
    - "I stutter when I'm nervous and people finish my sentences"
    - "I'm embarrassed about my accent so I stay quiet"
    - "I trip over my words and want to stop talking"
    - "I moved here from Brazil four years ago and my English is good, but when people say sorry, what, I get so ashamed of my accent that I stumble more. Now I mostly say nothing. How can I get courage to speak?"
  needs: ['stutter|stammer|accent|trip over|stumble|lisp|mumbl']
  say: "What you have to say is worth the time it takes, and smoothness matters less to listeners than it seems. Straining to hide how you speak usually adds tension. It can help to name it and go on: \"Give me a second, I'll get there.\" Practice with patient people first. If speech itself is a struggle, a speech therapist can help with ease and confidence."
  ask: "Who do you speak most freely with?"

- when:
    - "I keep forcing myself to socialize and it doesn't get easier"
    - "I tried exposure and I'm still just as anxious"
    - "I talk to people every day and it never improves"
    - "Everybody says practice, so I took a retail job and have gone to a meetup weekly for a year. I'm still exactly as terrified every single time. Why isn't putting myself out there working for me?"
  needs: ['forc|tried|try|exposure|every|practi|push|out there|keep|kept|months|year|weekly|comfort zone|fac(e|ing)|ma(de|ke|king) myself']
  say: "That takes grit, and there's often a reason it hasn't paid off. If you get through by rehearsing, staying quiet or watching yourself, the fear concludes that you only just escaped. Try the same situation with one of those protections dropped, testing one specific prediction, and skip the review afterward. A therapist can help spot the habits that are hard to see yourself."
  ask: "What do you do to get through those situations?"

- when:
    - "I've been isolated so long I forgot how to talk to people"
    - "I've gotten so rusty socially since the pandemic"
    - "I used to be outgoing and now I'm scared of people"
    - "I used to be the one organising nights out. After three years working from home and barely seeing anyone, I bumped into an old friend and could hardly form a sentence. Can you get your social skills back?"
  needs: ['rust|forgot|pandemic|lockdown|covid|used to|isolat|home|remote|practice|years|months|alone|hermit|lost|since|so long|barely|shut.in']
  say: "Social ease fades without use, much like fitness, and it comes back the same way. Feeling clumsy and tired at first doesn't mean it's gone. Begin with short, one-to-one time with someone familiar, and leave while it's still going well. You can even say, \"I'm out of practice at this.\" Often is more useful than long."
  ask: "Who would be a gentle person to start with?"

- when:
    - "do I have social anxiety, I'm scared to talk to anyone"
    - "people make me so nervous that I avoid them and replay everything at night"
    - "I'm too afraid to speak up or meet anyone new"
    - "Being around other people puts me on edge, even people I ought to be comfortable with. I stay silent or keep away, go over conversations in my head afterward, and wonder what is wrong with me."
  needs: ['social anxiety|people|anyone', 'scared|nervous|afraid|on edge|uncomfortable', 'meet|talk|speak|conversation|avoid|around (?:other )?people']
  unless: '{partner}'
  say: "Only a clinician can name it, but fear of people that shrinks your life is common and very treatable, and it's no flaw in you. Avoiding and replaying both feel protective while keeping the fear alive. Choose one tiny step, like a greeting or a single question, and repeat it daily until it's dull. Afterward, note what actually happened and close the review. A doctor or counselor can arrange cognitive behavioral therapy, and you can ask in writing if speaking is hard."
  ask: "Is there anyone you feel even slightly at ease with?"

- when:
    - "I'm scared of people even when I know they're nice"
    - "social anxiety has me barely leaving the house and I have no friends"
    - "how can I be less nervous around people"
    - "I've pulled away from everyone because being around people frightens me. I stay home nearly all the time, my life has become tiny, and I want to get comfortable with others again but don't know where to begin."
  needs: ['(?:afraid|scared|fear|nervous|anxious|terrified|comfortable|frighten\w*) (?:of |around |with )(?:other )?(?:people|others)|social(?:ly)? anxi|people (?:scare|frighten)']
  say: "This can change, even after a long time. Avoiding people brings relief, but it also keeps your body from learning that most encounters end fine, which is why reasoning hasn't helped. Start with something brief and repeat it daily, like greeting a cashier. When that gets dull, add a question, then a small weekly group. Count showing up as success, however nervous you felt. Cognitive behavioral therapy works well for this and can begin online."
  ask: "What's one small contact with someone that feels just about possible?"

- when:
    - "why do I get so uncomfortable at parties and big events"
    - "do I have social anxiety or am I just shy"
    - "crowds make me want to leave and be alone"
    - "I went to a big event and felt so uneasy among all the people that I slipped out early. It happens a lot, and I can't work out whether it's social anxiety or just how I am."
  needs: ['social(?:ly)? anxi|party|parties|crowd|big (?:social|event|group)|shy']
  say: "Only a clinician can name it, but one question tells you a lot: whether you feel drained by people or afraid of what they think. Being drained is temperament, and shorter visits with breaks help. Fear of judgment that keeps you from things you want is closer to social anxiety, which is very treatable. Next time, go with one person and stay ten minutes past the urge to leave. If it's shrinking your life, tell a doctor or counselor."
  ask: "What goes through your mind just before you want to get away?"

- when:
    - "I hate having everyone's attention on me"
    - "I can't speak up in class even when I know the answer"
    - "why is talking in front of people so hard"
    - "The moment heads turn toward me my heart pounds and I want to vanish, so I never speak in class or meetings. I'd like to get over it and be able to talk in front of others."
  needs: ['attention|in front of|public|speak up|in class|meeting|presentation', 'talk|speak|answer|attention|present']
  say: "Yes, this can get much easier. Your body reads being watched as danger, and then so much attention goes to monitoring yourself that little is left for words. Staying silent keeps that fear untested. Prepare one short question or comment, and say it early, before dread builds, to one friendly face. Let your voice wobble if it does. Repeat that each time you get the chance, and afterward compare what you predicted with what really happened."
  ask: "Where would be the easiest place to try one sentence?"

- when:
    - "I feel like everybody secretly hates me"
    - "it seems like everyone is against me"
    - "why do I assume nobody likes me"
    - "Wherever I go I have the feeling that people dislike me and want to see me fail. It is dragging my mood down, I lie awake going over it, and I don't know if it's real."
  needs: ['(?:every ?(?:one|body)|people|they all) (?:\w+ ){0,3}(?:hates?|against|dislikes?) me|(?:nobody|no one) likes me']
  say: "A mind that's been hurt or short of sleep starts scanning for hostility, and then even blank faces seem to confirm it. Some people may really be unkind, but it's rarely everyone. Put names to it: who has actually done something, who you're guessing about, and who has been decent. Spend a little time with someone from that last list. If it keeps costing you sleep, or it starts to feel like a plot, see a doctor soon."
  ask: "When did you first start feeling this way around people?"

- when:
    - "my partner says I'm too quiet around their friends"
    - "is it wrong to be an introvert when my wife is so social"
    - "my boyfriend is embarrassed that I don't talk at parties"
    - "My partner is outgoing and I am not. They complain that I seem unfriendly with their family and friends, and I have started wondering whether there's something wrong with being the way I am."
  needs: ['{partner}', 'quiet|introvert|anti.?social|shy|don.?t talk at|outgoing', 'friends|family|part(?:y|ies)|social']
  say: "No, being quieter isn't wrong, and you shouldn't be shamed for it. Your partner may worry that others read quiet as dislike, which is easier to solve than your personality. Try, \"I do care about your people, and groups tire me. Calling it embarrassing hurts.\" Then agree on a fair middle: you come to what matters most, greet people warmly and talk with one person, and you can leave early. If fear is what holds you back, that can be helped."
  ask: "In those gatherings, do you feel more tired or more nervous?"

- when:
    - "I'm fine with one person but freeze in groups"
    - "I go silent when several people are chatting"
    - "I can't find a way into group conversations"
    - "lunch with coworkers is the hardest"
  needs: ['group|several people|one.on.one|one person|break ?room|(?:three|four|five|six) people|coworkers', 'anxi|shy|quiet|silent|freeze|self.conscious|what to say|conversation|hardest']
  say: "Groups are a different task from talking with one person. The gaps are short, and by the time you've checked a remark, the topic has moved. You also owe much less: listening and laughing count as joining in. Sit by whoever you find easiest, treat it as a conversation with them, and aim for one question, without polishing it."
  ask: "Who in the group is easiest to talk to?"

- when:
    - "people laughed as I walked by and I'm sure it was about me"
    - "I heard whispering and assumed the worst"
    - "they went quiet when I came in"
    - "I keep replaying them giggling near me"
  needs: ['laugh|giggl|whisper|went quiet|snicker', 'walk|passed|came in|near me|about me|assum']
  say: "An anxious mind fills in a blank with itself, and laughter you didn't hear the start of is a big blank. Most likely they were already in the middle of something. Replaying can't supply the missing part, and only makes the guess feel like fact. Name two other explanations, then tell yourself, \"I don't know, and I can leave it there.\""
  ask: "How have those people treated you when you've actually spoken?"

- when:
    - "I'm afraid I won't understand the questions in English"
    - "presenting in another language scares me"
    - "the Q and A is the worst because I'm not a native speaker"
    - "I can't find words fast enough in my second language"
  needs: ['second language|another language|native|english|accent', 'question|present|speak|talk|words']
  say: "Questions are harder because you can't script them, and you're doing it in an extra language. Nobody needs an instant answer. Learn three lines by heart: \"Could you say that another way?\", \"Let me think for a moment,\" and \"I'll check and get back to you.\" Repeating the question buys time too. Practice with a friend asking the five likeliest."
  ask: "Which question are you most afraid of getting?"

- when:
    - "I know it perfectly alone and blank in front of people"
    - "practicing doesn't help once I'm up there"
    - "I rehearse so much and still forget everything"
    - "it's fine in my room but not with an audience"
  needs: ['practi[cs]|rehears|know it|prepar|in my room', 'blank|empty|forget|freez|audience|up there', 'present|speech|class|audience|front of|up there']
  say: "You know the material. What you haven't practiced is recalling it while nervous, so more repetition alone won't add much. Rehearse with a little pressure: standing, recorded, then with one or two listeners. Use a few keywords instead of a memorized script, which breaks when one word goes. Practice the recovery too: stop, breathe, look at your card, continue."
  ask: "Who could be your first practice audience?"
