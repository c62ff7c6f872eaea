# Model-written. docs/conversation.md describes the fields.
- when: ["I feel sad all the time, what can I do", "I've been down for weeks and can't shake it", "how do I start climbing out of this depression"]
  broad: true
  say: "Low mood makes you do less, and doing less leaves fewer things to lift it. That loop is no failure of character, and it can be turned from the outside in. Choose one small thing that used to do you good, give it a set time each day, and do it before you feel like it. If this lasts two weeks or more, tell a doctor too."
  ask: "What has dropped out of your days since you started feeling this way?"

- when: ["I feel so low today and don't know what to do", "I'm just really sad right now", "I'm depressed and I need to get through today"]
  broad: true
  say: "On a day like this, make the job smaller: just the next hour. Have something to drink and a little food, wash your face, and move to a different spot, outdoors if you can. None of that answers the sadness, but it is harder to bear in a body that's running on empty. Getting through gently counts as enough for today."
  ask: "What has been the heaviest part of today?"

- when: ["I've been really depressed and I need to talk to someone", "I feel down and I'm carrying it by myself", "I don't know how to tell anyone how low I am"]
  broad: true
  say: "Low mood tells you to keep it to yourself, and it tends to grow in private. You don't need an explanation ready before you let someone in. Think of whoever is easiest to be quiet with, and try, \"I've been feeling really low. You don't have to fix it, but I'd like some company.\" A text counts."
  ask: "Who would be the least difficult person to say that to?"

- when: ["I just want to be happy again, where do I start", "how do I get back to my old self", "I miss the person I used to be before this"]
  broad: true
  say: "Happiness is hard to aim at directly, and it more often follows what you spend your days on. Recall an ordinary week when you felt more like yourself, including who you saw and what you did. Bring back a ten minute version of one of those things. The feeling usually comes back in patches, some time after the doing."
  ask: "What were your days like when you last felt like yourself?"

- when: ["I think I need help with my depression", "what kind of help is there for feeling this low", "I can't handle feeling this depressed on my own anymore"]
  broad: true
  say: "You don't have to get worse before you qualify for help. If you're low most days, or it's reaching your sleep, appetite or daily life, see a doctor or therapist. Several treatments work well, and physical causes are worth ruling out. You can simply say, \"My mood has been low and I can't shift it,\" and let them ask the rest."
  ask: "What would make it easier to take that first step?"

- when: ["my life is fine so why am I so unhappy", "I have no reason to be depressed but I am", "nothing bad happened and I still feel awful, why"]
  needs: ['no (real |good |apparent )?reason|life is (fine|good|great)|nothing (bad|is wrong|happened)|(don.?t|do not) know why|good life|should be happy|on paper']
  say: "Mood depends on sleep, health, temperament and slow stress as well as events, so it can sink without an obvious cause. You don't need a reason to deserve help. For a week, note your mood beside what you did and how you slept, and look for patterns."
  ask: "What else was changing in your life around the time this began?"

- when: ["how do I know if I'm depressed or just sad", "is this depression or only a rough patch", "at what point is feeling down a real problem"]
  needs: ['depress|feeling down', 'how (do|can|would) (i|you) (know|tell)|is (this|it)|am i|at what point|or just|might (be|have)|think i|do i have']
  say: "Only a clinician can say, but they look at how long it lasts and how much it touches. Feeling low or losing interest most days for two weeks is reason to book a visit. Jot down changes in your sleep, appetite and concentration to bring along."
  ask: "What changes have you noticed in yourself besides the sadness?"

- when: ["mornings are the worst, I wake up feeling so heavy", "I can't get out of bed most days", "how do I face the day when I wake up miserable"]
  needs: ['morning|wak(e|ing)|out of bed']
  say: "Low mood is often heaviest early, so how you feel on waking is a poor forecast of the day. Skip the debate about getting up and follow three fixed moves: feet on the floor, curtains open, a drink of water. Decide the rest once you're upright."
  ask: "What goes through your mind in the first minutes after waking?"

- when: ["I get really low every evening once things go quiet", "the sadness hits me as soon as it's night", "I'm okay in the daytime but fall apart after dark"]
  needs: ['evening|night|after dark']
  say: "By evening you have fewer distractions and less energy to answer painful thoughts, so they sound more convincing. Give that stretch some shape before it arrives, with food, a familiar voice and something for your hands. Leave any verdict on your life until daylight. Even one planned thing can change how those hours go."
  ask: "What are you usually doing when it starts to come over you?"

- when: ["every winter my mood drops, what can I do", "the dark months always get me down so badly", "I dread the days getting shorter because I sink"]
  needs: ['winter|dark months|shorter|seasonal|sunlight']
  say: "Shorter days can shift the body clock and take mood and energy with it. Get outside soon after sunrise, even under clouds, and keep one weekly plan with other people. If it happens most years, tell a doctor, since there are treatments for seasonal patterns."
  ask: "What is the first sign that the season is getting to you?"

- when: ["I was doing better and now the depression is back", "I feel like I've lost all the progress I made", "I'm slipping again and scared of going back there"]
  needs: ['is back|came back|coming back|relaps|slipping|progress|was (doing|getting) better|depressed again']
  say: "Recovery commonly includes dips, and a dip doesn't erase what you learned. Write down what helped last time and what you've dropped lately, then restart the easiest one today. Tell someone early, with words like, \"I'm noticing the old signs and could use a check-in.\""
  ask: "What helped most the last time you came through this?"

- when: ["I pretend to be happy and nobody knows how bad it is", "I'm so tired of putting on a smile for everyone", "I function fine outside but I'm miserable inside"]
  needs: ['pretend|smil|mask|fake|faking|function|act (fine|happy|normal|like)|hide it|brave face']
  say: "Looking fine takes effort, and it hides you from the people who might help. You can keep your privacy with most people and be truthful with one. Choose someone steady and say, \"I seem okay, but I've been having a much harder time than I show.\""
  ask: "What do you imagine would happen if someone saw how you really feel?"

- when: ["I keep canceling plans and hiding from everyone", "I've been isolating myself and don't know how to stop", "I don't want to see anyone when I feel like this"]
  needs: ['cancel|isolat|hiding|withdr|see (anyone|people)|shut\w* \w+ out|avoid\w* (my )?(friends|people|everyone)']
  say: "Withdrawing brings relief for an evening and tends to deepen low mood over weeks. Try shrinking a plan before you cancel it. You might say, \"I'm low on energy, but I'd like a twenty minute walk with you if I don't have to be good company.\""
  ask: "Whose company takes the least out of you?"

- when: ["I can't stop dwelling on everything wrong with my life", "I go over the same sad thoughts for hours", "how do I stop ruminating all day long"]
  needs: ['dwell|ruminat|brood|go(ing)? over|over and over|same \w* ?thoughts']
  say: "Brooding feels like working on a problem, but asking why over and over mostly lowers mood. When you catch it, switch to \"What is one thing I can do in the next ten minutes?\" Then change rooms and start something that needs your full attention."
  ask: "Which thought do you find yourself returning to most?"

- when: ["I've felt this way so long it seems like my personality", "I've been unhappy for as long as I can remember", "I don't know who I'd be without the depression"]
  needs: ['personality|so long|as long as i can|without the depress|whole life|all my life|for years|since i was']
  say: "A mood that lasts for years can pass for character, and it also colors which memories come to mind. Longstanding low mood can still respond to treatment. Tell a doctor or therapist, \"This has been my normal for years, and I want to see if it can change.\""
  ask: "When has it been even a little lighter?"

- when: ["how do I stop being so negative about everything", "I always see the worst side of things", "positive thinking doesn't work for me, what else is there"]
  needs: ['negativ|worst side|positive thinking|pessimis|think positive']
  say: "Forced cheerfulness rarely sticks because you don't believe it, so aim for accuracy. Write down one bleak thought, the facts that support it and the facts it leaves out. Then write a version that includes both, such as, \"Today went badly, and parts of this week didn't.\""
  ask: "What is one bleak thought that has been around today?"

- when: ["weekends are when I feel the most depressed", "I fall apart on my days off with nothing to do", "how do I get through a long empty weekend"]
  needs: ['weekend|days? off|sunday|saturday']
  say: "Routine quietly supplies movement, company and reasons to get up, and free days remove all three. Give each day two fixed points, one that gets you outside before noon and one involving another person. Choose them the night before, so the morning needs no decisions."
  ask: "How does a free day usually unfold for you?"

- when: ["my birthday is coming and it makes me sad", "I always get depressed around my own birthday", "how do I get through a birthday I'm dreading"]
  needs: ['birthday']
  say: "Birthdays invite you to measure your life and count who remembers, which is a lot to put on one day. Decide beforehand on one modest thing you'd enjoy. If you want company, ask plainly: \"It's my birthday soon, and I'd like to get lunch with you.\""
  ask: "What does the day bring up for you?"

- when: ["the holidays make me miserable while everyone else is happy", "how do I survive Christmas when I feel this low", "I'm dreading the whole holiday season this year"]
  needs: ['holiday|christmas|thanksgiving|new year|festive']
  say: "Holidays sharpen the gap between how you feel and how you think you should feel. You're allowed to take part in a smaller way. Pick one thing to keep and one to skip, and tell people early, \"I'm keeping things quiet this year.\" Leave yourself a way to go home or take a break."
  ask: "Which part of the season are you dreading most?"

- when: ["I reached my goal and now I just feel flat", "why do I feel down after something good happens", "the big event is over and I've completely crashed"]
  needs: ['reached|achiev|something good|big event|graduat|finished|finally got', 'flat|down|crash|empty|letdown']
  say: "A letdown after something big is common, because the anticipation and structure end just as tiredness catches up. It doesn't mean the thing was worthless. Give yourself a week of ordinary meals and sleep, and put one small, unrelated pleasure on the calendar. Let the next big aim wait until you've rested."
  ask: "How had you expected to feel once it was done?"

- when: ["I feel hopeless, like nothing will ever change", "I can't picture any kind of good future", "how do I keep going when I've lost hope"]
  needs: ['hope|future|never (get|change)|ever (change|get better)']
  say: "Low mood makes a different future hard to imagine, and that can feel like proof there isn't one. Plan only through tomorrow and tell one person how bleak it has become. If thoughts of ending your life come with it, tell me or call a crisis line now."
  ask: "What feels most impossible to change right now?"

- when: ["other people have it worse so I shouldn't complain", "I feel guilty for being sad when I have so much", "my problems seem too small to ask for help"]
  needs: ['worse|guilt|too small|ungrateful|grateful|complain', 'other people|others|so much|my problems|should']
  say: "Pain doesn't ease because someone else has more, and guilt only adds a second thing to bear. Gratitude and unhappiness can both be real. Describe your situation as if it belonged to a friend, then take the step you would urge them to take. There is no line of more deserving people to wait behind."
  ask: "What would you say hurts, if you didn't have to justify it?"

- when: ["can I get over depression without medication", "I want to beat this depression naturally, no pills", "is there a way to feel better without antidepressants"]
  needs: ['medic|meds|pills|antidepress|natural', 'without|natural|don.?t want|no pills']
  say: "Many people improve with talking therapy, especially when depression is on the milder side, and regular movement, steady sleep and company all add to it. When it's severe, medicine is more often part of what works. Tell a doctor, \"I'd like to understand my options besides medication,\" and agree on a date to review. Talk to them before changing anything you already take."
  ask: "What are your main concerns about medication?"

- when: ["how do I tell my parents I think I'm depressed", "I want to tell my mom how low I've been", "I'm scared to talk to my dad about my depression"]
  needs: ['{parent}', 'tell|talk to|explain|open up']
  say: "Choose a calm moment, maybe side by side on a walk or a drive, and give one example and one request: \"I've been low for a while, it isn't passing, and I'd like help getting seen.\" Writing it down works too. A parent's first reaction is often fright, and the second is often better. If telling them doesn't feel safe, start with a doctor."
  ask: "What reaction are you most afraid of?"

- when: ["how do I explain my depression to my husband", "my girlfriend doesn't understand why I'm so down", "my partner thinks my sadness is their fault"]
  needs: ['{partner}', 'explain|understand|their fault|his fault|her fault|get it|personally']
  say: "Partners often take low mood as a message about them, or as a problem they're failing to solve. It helps to describe it from the inside and then give them something to do. If it feels safe, try, \"When I go quiet, everything feels heavy and words are hard. Sitting with me helps more than advice does.\" Pick one of your better hours for it."
  ask: "What do you most wish your partner understood?"

- when: ["my depression is ruining my relationship", "I'm scared my wife will leave because I'm always down", "I feel like I'm dragging my boyfriend down with me"]
  needs: ['{partner}', 'ruin|leave|drag|affect|hurting|strain|toll|push']
  say: "Low mood can strain a relationship, and it also makes you a harsh judge of what you're like to be with. Ask before you conclude: \"How has this been for you, and what do you miss?\" Keep one small daily point of contact, like a cup of tea together, and find some support outside the two of you so it doesn't all rest in one place."
  ask: "What has your partner actually said about it?"

- when: ["my family tells me to just snap out of it", "everyone says cheer up like it's a choice", "my mom says depression isn't real and I'm being dramatic"]
  needs: ['snap out|cheer up|dramatic|isn.?t real|get over it|attention|toughen|suck it up|believe in']
  say: "If you could snap out of it, you would have already. People often say these things because they feel helpless or have never been there, and it still hurts. You could answer once: \"I know you want me to feel better. Listening helps more than telling me to.\" Then take the tender parts to someone who can hear them. You don't need anyone's agreement to get help."
  ask: "Who has come closest to taking it seriously?"

- when: ["I'm so depressed I can barely do my job", "should I tell my boss about my depression", "I keep calling in sick to work because I feel so low"]
  needs: ['{work}', 'barely|tell my|calling in|call in|can.?t (do|work|focus|keep)|behind|perform|time off']
  say: "Low mood slows thinking, so the same job really does cost more now. Choose the one or two tasks that matter each day and put them in your best hours. You can ask for help without giving a diagnosis: \"I'm dealing with a health issue and need to adjust my load for a few weeks.\" A doctor can advise on time off and back you up."
  ask: "Which part of the workday is hardest to get through?"

- when: ["I'm too depressed to go to class", "I'm failing college because I feel so low", "I've stopped doing my school assignments and I'm sinking"]
  needs: ['{school}', 'fail|behind|go to|going to|assignment|miss|skip|stopped']
  say: "Schools see this often, and they usually have more options before a deadline than after it. Send one short message to an advisor or teacher: \"I've been unwell and have fallen behind. Can we work out what matters most?\" Then aim for the next class only, even unprepared. Catching up on everything at once is too much to ask of yourself right now."
  ask: "Which teacher or advisor would be easiest to approach?"

- when: ["I'm depressed and feel like a terrible mom to my kids", "I don't have the energy to play with my son", "I worry my daughter sees how sad I am"]
  needs: ['{child}', 'terrible|bad (mom|mum|dad|parent|mother|father)|energy|sees|affect|notice|deserve']
  say: "Children can do well with a parent who is struggling, especially when they get small doses of warmth and know it isn't their doing. Ten minutes on the floor beside them counts. If they're old enough, say, \"I'm having a sad time. You didn't cause it, and it's not your job to fix.\" Getting care for yourself is part of caring for them."
  ask: "Who could take over for an hour or two this week?"

- when: ["I've been so sad since I had my baby", "I think I might have postpartum depression", "I gave birth and I feel nothing but misery"]
  needs: ['postpartum|postnatal|gave birth|giving birth|newborn|had (my|a|the|our) baby|baby was born']
  say: "Feeling low after a baby arrives is common and treatable, and it is no measure of your love. Tell your doctor or midwife this week, \"I'm not feeling like myself, and it isn't lifting.\" Ask someone to cover one solid stretch of sleep. If you feel confused, can't sleep even with the chance, or fear for your safety or the baby's, get help right away."
  ask: "How much rest and help are you getting?"

- when: ["I sleep all day and I'm still exhausted", "all I want to do is sleep when I'm down", "I take naps just to escape how I feel"]
  needs: ['sleep (all|too much|\d+|so much|the day)|sleeping (all|too much|\d+|so much)|do is sleep|naps?\b|oversleep']
  say: "Sleep can become the one place where nothing hurts, so the pull makes sense. Past a point, though, more of it tends to leave you heavier. Hold one getting-up time, find daylight soon after, and take any rest on the couch with the curtains open. Mention it to a doctor as well, since thyroid, iron and breathing problems can all add to this."
  ask: "What is hardest about the hours you're awake?"

- when: ["I can't concentrate or remember anything since I got depressed", "my brain feels foggy and slow all the time", "I read the same page over and over, I can't focus"]
  needs: ['concentrat|fog|focus|remember things|memory|think straight']
  say: "Low mood often slows concentration and memory, and they usually improve as it lifts. For now, let paper do the remembering: one list, one task in front of you, ten minutes at a time. Put off big decisions where you can. Tell a doctor about the fog too, promptly if it came on suddenly or is getting worse."
  ask: "Where is the fog causing you the most trouble?"

- when: ["I've tried everything and I'm still depressed", "I tried that already and nothing helps", "therapy and meds haven't worked for me at all"]
  needs: ['tried|nothing (helps|works|has helped)|(haven.?t|hasn.?t|didn.?t|isn.?t|not) (work|help)']
  say: "Putting in the effort and still feeling this way is deeply discouraging, and it doesn't mean you did it wrong. Plenty of people need several different attempts before something fits. Write down what you tried, for how long, and anything that shifted even slightly. Take that to a doctor and say, \"This hasn't been enough. What haven't we looked at yet?\""
  ask: "Of all you've tried, what came closest to helping?"

- when: ["will I ever feel better than this", "does depression ever really go away", "how long is this sadness going to last"]
  needs: ['will (i|it|this) ever|ever (really )?(go|end|feel|get)|how long|forever']
  say: "Most people do get better, particularly with support, though nobody can give you a date. The sense that it's permanent is one of the things low mood produces. Improvement often shows first in small ways, like finishing a meal or laughing once. Jot down any such moments each evening, because from inside a bad day you won't remember them."
  ask: "What would be your first small sign that it was lifting?"

- when: ["I have a good day and then I crash again", "the sadness comes and goes in waves", "some days I'm okay so maybe I'm faking it"]
  needs: ['good days?|waves|comes and goes|some days']
  say: "Better days don't make the bad ones fake, and bad ones don't cancel the better. Mood commonly moves unevenly. One trap is spending a good day catching up on everything, then paying for it. Try stopping while you still have a little left, and write a few lines to yourself to read the next time it dips."
  ask: "What tends to be different about the better days?"

- when: ["my whole body feels heavy like lead", "I'm so drained that everything takes huge effort", "being this sad makes me physically ache"]
  needs: ['heavy|drained|ache|aching|exhaust|no energy|tired']
  say: "Low mood is physical too. It can weigh down your limbs and make ordinary things feel uphill, so you aren't imagining the effort. Budget as you would when getting over the flu: a few essentials, rests between them, and a little gentle movement, since total stillness tends to deepen it. If the tiredness persists, ask a doctor to check for other causes."
  ask: "What is taking most of the energy you do have?"

- when: ["I drink at night to take the edge off the sadness", "smoking weed is the only thing that lifts my mood", "I've been using alcohol to cope with feeling down"]
  needs: ['drink|alcohol|weed|wine|beer|cannabis']
  unless: '(his|her|their) drinking|(he|she) drinks'
  say: "It makes sense to reach for what brings quick relief. The catch is that it often disturbs sleep and leaves the next day lower, which makes you want it again. For a week, note what you have and your mood the following morning, and be frank with a doctor about both. If heavy daily drinking is involved, get medical advice before cutting down."
  ask: "What does it give you a break from?"

- when: ["I just lie there scrolling on my phone for hours", "all I do is watch TV and feel worse", "I waste the whole day on videos because I'm so down"]
  needs: ['scroll|tv|videos|netflix|tiktok|youtube|gaming']
  say: "A screen asks nothing of you, which is why it wins when you're low. It dulls the feeling without giving much back. You needn't ban it. Move it to a different room or chair, and put one small real thing between stretches, like a shower or two minutes at the door. Notice which leaves you a little less flat."
  ask: "How do you usually feel at the moment you put it down?"

- when: ["I don't know what to say to my doctor about feeling depressed", "I'm scared the doctor won't take me seriously", "I always tell my GP I'm fine when I'm not"]
  needs: ['doctor|gp\b|physician', 'say|seriously|tell|bring']
  say: "Doctors hear about low mood every day, but it's easy to play it down once you're in the room. Write three lines first: how long it's been, what you can no longer do, and what the worst day is like. Read them out or hand them over at the start. Before you leave, ask, \"What's the plan, and when do I come back?\""
  ask: "What would you put down for the worst day?"

- when: ["I'm depressed and can't afford therapy", "what can I do about low mood with no money for help", "I don't have insurance and I feel awful"]
  needs: ['afford|insurance|no money|expensive|cost']
  say: "Cost is a real barrier, but there are often cheaper doors. Look for community clinics, university training clinics and free peer groups, and ask, \"Do you have a sliding scale?\" Meanwhile, borrow a library workbook on behavioral activation, a practical approach to low mood that many people can use on their own. A few pages a week is enough."
  ask: "Which of those seems most within reach where you live?"

- when: ["I'm on a waiting list and don't know how to hold on", "my first therapy appointment is months away", "what do I do while I wait to be seen"]
  needs: ['wait ?list|waiting list|(weeks|months) away|wait\w* (to be seen|for (therapy|an appointment|help))']
  say: "Asking for help and then having to wait is hard. Call and ask, \"Can I go on the cancellation list, and is there anything available in the meantime?\" Keep three things steady until then: a waking time, a daily trip outside and a regular check-in with someone. If you get worse, tell them or a doctor straight away, since that can change the timing."
  ask: "What part of the wait worries you most?"

- when: ["nobody has even noticed how depressed I am", "no one checks on me when I go quiet", "I'm always there for others but nobody asks how I am"]
  needs: ['notic|checks? (on|in)|asks? how|nobody asks|no one asks']
  say: "It hurts to be struggling and have no one come looking. People often read quiet as busy, though, so their silence is a poor measure of whether they care. It's unfair that the asking falls to you, and it may still be worth one plain message: \"I'm not doing well. Could you check on me this week?\""
  ask: "Who were you most hoping would notice?"

- when: ["everyone else seems happy and I'm stuck like this", "I watch other people living their lives while I can't", "why is life so easy for everyone but me"]
  needs: ['everyone|other people|others', 'happy|living|easy|enjoy|moving on']
  say: "From inside low mood, other people's lives look lit up, partly because they hide their bad days much as you might. And if ordinary things are costing you more right now, the comparison was never level. Step back from wherever you do the most watching, and measure today only against what you had the strength for."
  ask: "What do you see in their lives that you miss most?"

- when: ["I feel weak for being depressed", "I'm ashamed that I can't just handle this", "as a man I'm not supposed to feel this way"]
  needs: ['weak|ashamed|as a man|be strong|pathetic|embarrass']
  say: "Low mood happens to tough, capable people, and willpower has little say in who gets it. Carrying it while blaming yourself is twice the load. Try treating it as you would an injury: take it seriously, adjust for it, and get it looked at. If feelings are hard to say, start with facts, like, \"I haven't been myself lately.\""
  ask: "Where did you learn that you should handle everything alone?"

- when: ["I feel like I've lost my faith since getting depressed", "I pray and pray and I'm still so low", "people at church say I just need to trust God more"]
  needs: ['faith|pray|church|god\b|mosque|temple']
  say: "Deeply faithful people go through this too, and many traditions have whole prayers of lament for it. Low mood can dull every kind of closeness, including the spiritual kind, so it's no proof that you believe too little. Prayer and treatment can sit side by side. Look for one gentle person in your community and ask them to keep you company without explaining it."
  ask: "What has your faith given you in other hard times?"

- when: ["I've felt low and useless since I retired", "now that I'm older my days feel pointless and sad", "retirement has left me depressed with nothing to do"]
  needs: ['retire|i.?m older|old age|getting old|elderly']
  say: "Feeling low isn't something you have to accept as part of later life, and it responds to help at any age. Often what has gone missing is being expected somewhere. Look for one weekly commitment where someone would notice your absence. Ask a doctor to review your health and any medicines as well, since both can affect mood."
  ask: "What used to give your week its shape?"

- when: ["every day is the same and I'm just existing", "I feel stuck in a rut and so gray", "my life is just work, eat, sleep, repeat"]
  needs: ['the same|rut\b|existing|repeat|monoton|groundhog']
  say: "When days hold only what has to be done, they blur, and mood goes gray with them. It rarely takes an overhaul to start shifting that. Check which is scarcest: pleasure, company or a sense of getting somewhere. Put half an hour of that one on this week's calendar, preferably in a place you don't usually go."
  ask: "What was the last thing you looked forward to?"

- when: ["I don't even know where to start, it's all too much", "even small steps feel impossible right now", "I know what I should do but I can't do it"]
  needs: ['where to (start|begin)|too much|impossible|know what i should|can.?t do (it|that|any)']
  say: "Then the step needs to be smaller, and that's no failure of yours. The gap between knowing and doing is exactly where low mood does its work. Go down until you find something almost silly: sitting up, opening a window, one sip of water. If even the basics have been out of reach for days, ask someone to help you contact a doctor."
  ask: "What is the smallest thing that feels possible from where you are?"

- when: ["I don't know what to say when people ask how I am", "I just say I'm fine because I can't explain it", "I can't put this sadness into words for anyone"]
  needs: ['ask\w* how|i.?m fine|explain|into words|describe']
  say: "You don't have to choose between \"fine\" and the whole story. Keep a middle answer ready, such as, \"Not great, honestly. It's hard to explain, but thanks for asking.\" It's true, it's short, and it shows you who leans in. With those people, a picture can do the work of an explanation, like wading through mud or living behind glass."
  ask: "If the feeling were a kind of weather, what would it be?"

- when: ["I told someone I was depressed and they brushed it off", "I opened up to my friend and it went badly", "I finally reached out and they changed the subject"]
  needs: ['told|opened up|reached out', 'brush|badly|changed the subject|ignor|dismiss|laugh|didn.?t care']
  say: "It took something to say it, and you deserved a better response. Many people freeze or get awkward around pain, which tells you about their skill more than about whether you should have spoken. If they're usually kind, try once more with, \"I meant what I said, and I just need you to listen.\" Otherwise, choose another listener before you give up on telling."
  ask: "What were you hoping they would say?"

- when: ["so many bad things have happened and I'm worn down", "it's been one thing after another all year", "I can't catch a break and now I'm depressed"]
  needs: ['one thing after|catch a break|so many (bad )?things|everything (is going|has gone|went) wrong|piled|piling']
  say: "When blows come with no time between them, sinking is an understandable response. Each one gets shelved so you can face the next, and the weight adds up. Write them all down in one place, to see what you've actually been carrying. Mark which need action and which need grieving, and ask for help with just one."
  ask: "Which of them have you had the least chance to take in?"

- when: ["I was just diagnosed with depression, what now", "my doctor says I have depression and I don't know how to feel", "does a depression diagnosis mean I'm broken"]
  needs: ['diagnos|(doctor|therapist|psychiatrist) (says|said|told)', 'depress']
  unless: 'undiagnos|never been diagnos|not (been )?diagnos'
  say: "Hearing it named can bring relief and fear together. The word describes what you're going through and points toward treatments; it doesn't sum up who you are or settle your future. At your next visit, ask, \"What are my options, when might I notice a change, and who do I call if it gets worse?\" You can take your time deciding who to tell."
  ask: "What went through your mind when you first heard it?"

- when: ["depression runs in my family and I'm scared I'm next", "my mom was depressed and I'm turning into her", "is depression genetic, am I stuck with it"]
  needs: ['runs in|genetic|heredit|inherit|turning into']
  say: "Family history can raise the chances, but it doesn't decide how your life goes, and treatment can work whether or not depression runs in a family. You also have the advantage of knowing what to watch for. Write down your own early signs and who you'd tell, and mention the history to a doctor so they can act sooner."
  ask: "What did you see in your family that you'd want to go differently for you?"

- when: ["part of me doesn't want to get better", "the sadness is almost comfortable at this point", "I'm scared of who I'd be if I got better"]
  needs: ['(get|got|getting) better|comfortable|recover', 'part of me|comfortable|scared|afraid|don.?t want']
  say: "Many people feel this and rarely admit it. What's familiar can feel safer than hoping, and getting better may seem to bring expectations or the risk of falling again. It doesn't mean you chose this. Finish the sentence \"If I felt better, I'd have to,\" and see what comes. You can aim for slightly easier without signing up for all of that."
  ask: "What might you lose if things improved?"

- when: ["I haven't left the house in days", "I stay in my room with the curtains closed", "I can't remember the last time I went outside"]
  needs: ['left (the|my) (house|room|apartment|bed)|leave (the|my) (house|room|apartment)|in my room|outside|curtains']
  say: "The longer you're indoors, the bigger going out starts to look, so take it in pieces. Open a window first. Later, stand at the door for two minutes in whatever you're wearing, with no need to go anywhere or speak to anyone. Do it at about the same time tomorrow, and add a few steps only when you're ready."
  ask: "What feels hardest about stepping out?"

- when: ["I'm feeling a bit better and want to keep it that way", "how do I stop the depression from coming back", "today was a little lighter and I'm afraid to trust it"]
  needs: ['(bit|little|slightly|feeling) (better|lighter)|from coming back|prevent']
  say: "A lighter stretch is worth having even without a guarantee. It's also the best time to write yourself a short note: what's helping, what your earliest warning signs are, and who to tell if they show up. Keep the helpful things going after you seem not to need them, and add demands back slowly."
  ask: "What do you think has been making the difference?"

- when: ["I keep snapping at people because I'm so down", "my depression comes out as irritability more than sadness", "I'm miserable and grumpy with everyone around me"]
  needs: ['snap(ping|ped)? at|irritab|grump|short.temper|cranky']
  say: "Low mood doesn't always look like sadness. When everything already takes effort, one more request can feel like an attack, and the guilt afterward sinks you further. Give people a little warning: \"I'm running very low today, and it isn't you.\" If you do snap, a short apology is enough. Mention the irritability to a doctor too, since it's part of the picture."
  ask: "What do you most need at the moments when you snap?"

- when: ["I feel like I've lost years of my life to depression", "I've missed so much while I've been this low", "my twenties were wasted being depressed"]
  needs: ['lost (\w+ )?years|missed (so much|out)|wasted|stole']
  say: "That's a real loss, and you're allowed to grieve it. Be careful with the word wasted, though, because it suggests you had the energy and threw it away, when much of it went into getting through. You don't have to make up for it all. Choose one thing you missed that still matters to you, and look for its smallest present-day version."
  ask: "What do you most wish you'd had the chance to do?"

- when: ["I don't want to bring my friends down by talking about it", "I'm afraid people are sick of hearing that I'm sad", "I don't want to worry my family with how low I am"]
  needs: ['bring\w* (\w+ ){1,2}down|sick of hearing|tired of hearing|want to worry|burden|bother (them|anyone|people)']
  say: "Low mood makes you overestimate how heavy you are to be around. Most people who care would rather know than find out later that you went through it alone. You can make it easy to answer honestly: \"Do you have room for something heavy today?\" Spread it across more than one listener if you can, and let some visits be plain company."
  ask: "How would you feel if someone you love kept this from you?"
