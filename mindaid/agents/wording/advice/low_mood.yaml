# Model-written. docs/conversation.md describes the fields.
- when:
    - "I feel sad all the time, what can I do"
    - "I've been down for weeks and can't shake it"
    - "how do I start climbing out of this depression"
  broad: true
  say: "Low mood makes you do less, and doing less leaves fewer things to lift it. That loop is no failure of character, and it can be turned from the outside in. Choose one small thing that used to do you good, give it a set time each day, and do it before you feel like it. If this lasts two weeks or more, tell a doctor too."
  ask: "What has dropped out of your days since you started feeling this way?"

- when:
    - "I feel so low today and don't know what to do"
    - "I'm just really sad right now"
    - "I'm depressed and I need to get through today"
  broad: true
  say: "On a day like this, make the job smaller: just the next hour. Have something to drink and a little food, wash your face, and move to a different spot, outdoors if you can. None of that answers the sadness, but it is harder to bear in a body that's running on empty. Getting through gently counts as enough for today."
  ask: "What has been the heaviest part of today?"

- when:
    - "I've been really depressed and I need to talk to someone"
    - "I feel down and I'm carrying it by myself"
    - "I don't know how to tell anyone how low I am"
  broad: true
  say: "Low mood tells you to keep it to yourself, and it tends to grow in private. You don't need an explanation ready before you let someone in. Think of whoever is easiest to be quiet with, and try, \"I've been feeling really low. You don't have to fix it, but I'd like some company.\" A text counts."
  ask: "Who would be the least difficult person to say that to?"

- when:
    - "I just want to be happy again, where do I start"
    - "how do I get back to my old self"
    - "I miss the person I used to be before this"
  broad: true
  say: "Happiness is hard to aim at directly, and it more often follows what you spend your days on. Recall an ordinary week when you felt more like yourself, including who you saw and what you did. Bring back a ten minute version of one of those things. The feeling usually comes back in patches, some time after the doing."
  ask: "What were your days like when you last felt like yourself?"

- when:
    - "I think I need help with my depression"
    - "what kind of help is there for feeling this low"
    - "I can't handle feeling this depressed on my own anymore"
  broad: true
  say: "You don't have to get worse before you qualify for help. If you're low most days, or it's reaching your sleep, appetite or daily life, see a doctor or therapist. Several treatments work well, and physical causes are worth ruling out. You can simply say, \"My mood has been low and I can't shift it,\" and let them ask the rest."
  ask: "What would make it easier to take that first step?"

- when:
    - "my life is fine so why am I so unhappy"
    - "I have no reason to be depressed but I am"
    - "nothing bad happened and I still feel awful, why"
    - "I have a good job, a kind husband and a house we love, and I sit in the driveway every evening feeling utterly miserable. I keep looking for a cause and there isn't one. How can I feel like this when nothing's wrong?"
  needs: ['depress|low\b|lows\b|down\b|sad|mood|miser|unhapp|bleak|gloom|glum|flat\b|empty|hopeless|dark|cry|cried|tears|numb|gr[ae]y|heav|struggl|awful|blue|feel\w* (like )?this|this way']
  say: "Mood depends on sleep, health, temperament and slow stress as well as events, so it can sink without an obvious cause. You don't need a reason to deserve help. For a week, note your mood beside what you did and how you slept, and look for patterns."
  ask: "What else was changing in your life around the time this began?"

- when:
    - "how do I know if I'm depressed or just sad"
    - "is this depression or only a rough patch"
    - "at what point is feeling down a real problem"
    - "I've been flat and tearful for about five weeks. I'm still going to work and can laugh sometimes, so I don't want to make a fuss. How do you tell whether it's actual depression or something that'll pass?"
  needs: ['depress|feeling down', 'how (do|can|would) (i|you) (know|tell)|is (this|it)|am i|at what point|or just|might (be|have)|think i|do i have']
  say: "Only a clinician can say, but they look at how long it lasts and how much it touches. Feeling low or losing interest most days for two weeks is reason to book a visit. Jot down changes in your sleep, appetite and concentration to bring along."
  ask: "What changes have you noticed in yourself besides the sadness?"

- when:
    - "mornings are the worst, I wake up feeling so heavy"
    - "I can't get out of bed most days"
    - "how do I face the day when I wake up miserable"
    - "The moment I open my eyes there's a weight on my chest and I lie there for an hour dreading everything. By mid afternoon it lifts a little. How can I make the start of the day less awful?"
  needs: ['morning|wak(e|ing)|woke|bed\b|get(ting)? up|open my eyes|alarm|start of|first thing|dawn|noon|early']
  say: "Low mood is often heaviest early, so how you feel on waking is a poor forecast of the day. Skip the debate about getting up and follow three fixed moves: feet on the floor, curtains open, a drink of water. Decide the rest once you're upright."
  ask: "What goes through your mind in the first minutes after waking?"

- when:
    - "I get really low every evening once things go quiet"
    - "the sadness hits me as soon as it's night"
    - "I'm okay in the daytime but fall apart after dark"
    - "I'm pretty normal at work, but around nine at night this wave of sadness rolls in and I end up crying on the sofa over nothing I can name. It's nearly every night. Why does it come after dark?"
  needs: ['evening|night|after dark']
  say: "By evening you have fewer distractions and less energy to answer painful thoughts, so they sound more convincing. Give that stretch some shape before it arrives, with food, a familiar voice and something for your hands. Leave any verdict on your life until daylight. Even one planned thing can change how those hours go."
  ask: "What are you usually doing when it starts to come over you?"

- when:
    - "every winter my mood drops, what can I do"
    - "the dark months always get me down so badly"
    - "I dread the days getting shorter because I sink"
    - "The clocks went back on Sunday and I can feel it starting already. Every year from November to March I go gloomy, eat bread and lose interest in everyone. Is there any way to head it off this time?"
  needs: ['winter|dark|shorter|season|sun|clocks|daylight|autumn|fall\b|october|november|december|january|february|cold|gr[ae]y|spring']
  say: "Shorter days can shift the body clock and take mood and energy with it. Get outside soon after sunrise, even under clouds, and keep one weekly plan with other people. If it happens most years, tell a doctor, since there are treatments for seasonal patterns."
  ask: "What is the first sign that the season is getting to you?"

- when:
    - "I was doing better and now the depression is back"
    - "I feel like I've lost all the progress I made"
    - "I'm slipping again and scared of going back there"
    - "I had eighteen good months and really thought I'd beaten it. These past two weeks I'm skipping meals and crying in the shower again, all the old signs. I'm frightened. Was all that work for nothing?"
  needs: ['back|again|relaps|slip|slid|progress|better|return|square one|old (signs|pattern|feeling)|beaten|recover|doing (so )?well|good (months|year)|creep']
  say: "Recovery commonly includes dips, and a dip doesn't erase what you learned. Write down what helped last time and what you've dropped lately, then restart the easiest one today. Tell someone early, with words like, \"I'm noticing the old signs and could use a check-in.\""
  ask: "What helped most the last time you came through this?"

- when:
    - "I pretend to be happy and nobody knows how bad it is"
    - "I'm so tired of putting on a smile for everyone"
    - "I function fine outside but I'm miserable inside"
    - "At the salon I'm the bubbly one, clients say I make their day. Then I get in my car and my face just drops and I feel dead miserable. Not a single person suspects. How long can I keep up the act?"
  needs: ['pretend|smil|mask|fak(e|ing)|function|act\b|acting|hid(e|ing)|face|front|bubbly|cheer|suspect|knows?|thinks?|outside|perform|fine|no idea|guess|show|laugh']
  say: "Looking fine takes effort, and it hides you from the people who might help. You can keep your privacy with most people and be truthful with one. Choose someone steady and say, \"I seem okay, but I've been having a much harder time than I show.\""
  ask: "What do you imagine would happen if someone saw how you really feel?"

- when:
    - "I keep canceling plans and hiding from everyone"
    - "I've been isolating myself and don't know how to stop"
    - "I don't want to see anyone when I feel like this"
    - "I've bailed on the last five things I was invited to and pretended to be out when my sister knocked. When I'm this down I can't face being seen, but hiding makes it worse. How do I come back out?"
  needs: ['cancel|isolat|hiding|withdr|see (anyone|people)|shut\w* \w+ out|avoid\w* (my )?(friends|people|everyone)']
  say: "Withdrawing brings relief for an evening and tends to deepen low mood over weeks. Try shrinking a plan before you cancel it. You might say, \"I'm low on energy, but I'd like a twenty minute walk with you if I don't have to be good company.\""
  ask: "Whose company takes the least out of you?"

- when:
    - "I can't stop dwelling on everything wrong with my life"
    - "I go over the same sad thoughts for hours"
    - "how do I stop ruminating all day long"
    - "My mind goes round the same loop all day, the failed degree, the breakup, how little I've done by 35. I lost three hours to it yesterday just staring at the wall. It never solves anything. How do I switch it off?"
  needs: ['dwell|ruminat|brood|over\b|thought|think|overthink|loop|replay|mind|head|brain|circles|spiral|stew|chew|obsess']
  say: "Brooding feels like working on a problem, but asking why over and over mostly lowers mood. When you catch it, switch to \"What is one thing I can do in the next ten minutes?\" Then change rooms and start something that needs your full attention."
  ask: "Which thought do you find yourself returning to most?"

- when:
    - "I've felt this way so long it seems like my personality"
    - "I've been unhappy for as long as I can remember"
    - "I don't know who I'd be without the depression"
    - "I was a sad child and a sad teenager and now I'm a sad 42 year old. People talk about getting back to their old self and I don't have one. Is this an illness or is it simply who I am?"
  needs: ['personality|long|life|years|since|always|who I am|decade|remember|child|teen|forever|never been|born']
  say: "A mood that lasts for years can pass for character, and it also colors which memories come to mind. Longstanding low mood can still respond to treatment. Tell a doctor or therapist, \"This has been my normal for years, and I want to see if it can change.\""
  ask: "When has it been even a little lighter?"

- when:
    - "how do I stop being so negative about everything"
    - "I always see the worst side of things"
    - "positive thinking doesn't work for me, what else is there"
    - "My wife says I could find the downside of a lottery win, and she's right. Any plan, I see how it'll go wrong. I tried gratitude lists and affirmations and felt like a fraud. Is there another way to be less gloomy?"
  needs: ['negativ|worst|positiv|pessimis|optimis|downside|gloom|cynic|bleak|wrong|bright side|glass|bad|complain|gratitude|doom|downer|dark']
  say: "Forced cheerfulness rarely sticks because you don't believe it, so aim for accuracy. Write down one bleak thought, the facts that support it and the facts it leaves out. Then write a version that includes both, such as, \"Today went badly, and parts of this week didn't.\""
  ask: "What is one bleak thought that has been around today?"

- when:
    - "weekends are when I feel the most depressed"
    - "I fall apart on my days off with nothing to do"
    - "how do I get through a long empty weekend"
    - "Monday to Friday work holds me together. Then Saturday comes and I sink like a stone, I'm in bed till two feeling hopeless. There's a three day weekend coming up and I'm dreading it. How do I get through?"
  needs: ['weekend|days? off|sunday|saturday']
  say: "Routine quietly supplies movement, company and reasons to get up, and free days remove all three. Give each day two fixed points, one that gets you outside before noon and one involving another person. Choose them the night before, so the morning needs no decisions."
  ask: "How does a free day usually unfold for you?"

- when:
    - "my birthday is coming and it makes me sad"
    - "I always get depressed around my own birthday"
    - "how do I get through a birthday I'm dreading"
    - "I turn 36 next Thursday and the gloom has set in like it does each year. It just makes me count what hasn't happened and who doesn't call. People keep asking my plans. How do I cope with the day?"
  needs: ['birthday|b.?day|turn(ing|s|ed)? (\d|twenty|thirty|forty|fifty|sixty|seventy)|year older|[2-9]0th|be \d\d']
  say: "Birthdays invite you to measure your life and count who remembers, which is a lot to put on one day. Decide beforehand on one modest thing you'd enjoy. If you want company, ask plainly: \"It's my birthday soon, and I'd like to get lunch with you.\""
  ask: "What does the day bring up for you?"

- when:
    - "the holidays make me miserable while everyone else is happy"
    - "how do I survive Christmas when I feel this low"
    - "I'm dreading the whole holiday season this year"
    - "The lights are up, there's carols in every shop, and I've never felt bleaker. I've got the office party and three days of family cheer to sit through while feeling like this. How do I make it to January?"
  needs: ['holiday|christmas|xmas|thanksgiving|new year|festive|carol|december|hanukkah|diwali|eid\b|easter|season|santa|decorations|time of year']
  say: "Holidays sharpen the gap between how you feel and how you think you should feel. You're allowed to take part in a smaller way. Pick one thing to keep and one to skip, and tell people early, \"I'm keeping things quiet this year.\" Leave yourself a way to go home or take a break."
  ask: "Which part of the season are you dreading most?"

- when:
    - "I reached my goal and now I just feel flat"
    - "why do I feel down after something good happens"
    - "the big event is over and I've completely crashed"
    - "I defended my PhD three weeks ago after six years of work. I expected to be ecstatic, and instead I've been lying on the couch feeling hollow and weepy. Why would I get so low right after finally succeeding?"
  needs: ['reach|achiev|good|big|graduat|finish|finally|goal|promot|wedding|marathon|defend|pass|won\b|succe|complet|launch|publish|dream|bought|trip|vacation|holiday|got (the|my|in)|accomplish']
  say: "A letdown after something big is common, because the anticipation and structure end just as tiredness catches up. It doesn't mean the thing was worthless. Give yourself a week of ordinary meals and sleep, and put one small, unrelated pleasure on the calendar. Let the next big aim wait until you've rested."
  ask: "How had you expected to feel once it was done?"

- when:
    - "I feel hopeless, like nothing will ever change"
    - "I can't picture any kind of good future"
    - "how do I keep going when I've lost hope"
    - "When I try to imagine five years from now it's just grey, the same as today. I've stopped believing anything I do will make a difference. I'm 46 and very tired. How do people carry on without anything to look forward to?"
  needs: ['hope|future|never|ever\b|chang|forward|point|ahead|years from|stuck|always be|better|bleak|tunnel|way out']
  say: "Low mood makes a different future hard to imagine, and that can feel like proof there isn't one. Plan only through tomorrow and tell one person how bleak it has become. If thoughts of ending your life come with it, tell me or call a crisis line now."
  ask: "What feels most impossible to change right now?"

- when:
    - "other people have it worse so I shouldn't complain"
    - "I feel guilty for being sad when I have so much"
    - "my problems seem too small to ask for help"
    - "I almost didn't write this because there are people in war zones and I'm a healthy guy with a salary who just feels sad all the time. It seems self indulgent. Do I even deserve to take up your time?"
  needs: ['worse|guilt|small|ungrateful|grateful|complain|deserve|right to|privileg|lucky|indulg|real problems|other people|others|whin|selfish|trivial|blessed|fortunate|spoil']
  say: "Pain doesn't ease because someone else has more, and guilt only adds a second thing to bear. Gratitude and unhappiness can both be real. Describe your situation as if it belonged to a friend, then take the step you would urge them to take. There is no line of more deserving people to wait behind."
  ask: "What would you say hurts, if you didn't have to justify it?"

- when:
    - "can I get over depression without medication"
    - "I want to beat this depression naturally, no pills"
    - "is there a way to feel better without antidepressants"
    - "I've been depressed since about spring and my doctor offered sertraline, but I would really rather not take anything. I'm willing to change my diet, exercise, talk to someone. Is it realistic to recover that way?"
  needs: ['medic|meds|pill|tablet|antidepress|ssri|snri|prescri|dose|drug|sertraline|zoloft|prozac|fluoxetine|lexapro|(es)?citalopram|wellbutrin|bupropion|venlafaxine|mirtazapine|lithium|xanax|benzo|ativan|propranolol|\w+azepam|\w+zolam|beta.?block|natural']
  say: "Many people improve with talking therapy, especially when depression is on the milder side, and regular movement, steady sleep and company all add to it. When it's severe, medicine is more often part of what works. Tell a doctor, \"I'd like to understand my options besides medication,\" and agree on a date to review. Talk to them before changing anything you already take."
  ask: "What are your main concerns about medication?"

- when:
    - "how do I tell my parents I think I'm depressed"
    - "I want to tell my mom how low I've been"
    - "I'm scared to talk to my dad about my depression"
    - "im 15 and ive felt really down and empty for months. my parents think im just tired from school. i stood outside their room last night and couldnt go in. how do i tell them without them freaking out"
  needs: ['{parent}', 'tell|talk to|explain|open up']
  say: "Choose a calm moment, maybe side by side on a walk or a drive, and give one example and one request: \"I've been low for a while, it isn't passing, and I'd like help getting seen.\" Writing it down works too. A parent's first reaction is often fright, and the second is often better. If telling them doesn't feel safe, start with a doctor."
  ask: "What reaction are you most afraid of?"

- when:
    - "how do I explain my depression to my husband"
    - "my girlfriend doesn't understand why I'm so down"
    - "my partner thinks my sadness is their fault"
    - "My husband keeps asking what he's done wrong and booking treats to fix me, then looks crushed when I'm still low. It isn't about him at all, it's depression. How do I put it so he understands?"
  needs: ['{partner}', 'explain|understand|their fault|his fault|her fault|get it|personally']
  say: "Partners often take low mood as a message about them, or as a problem they're failing to solve. It helps to describe it from the inside and then give them something to do. If it feels safe, try, \"When I go quiet, everything feels heavy and words are hard. Sitting with me helps more than advice does.\" Pick one of your better hours for it."
  ask: "What do you most wish your partner understood?"

- when:
    - "my depression is ruining my relationship"
    - "I'm scared my wife will leave because I'm always down"
    - "I feel like I'm dragging my boyfriend down with me"
    - "I've been depressed for over a year and my girlfriend has gone from bubbly to worn out. We don't go anywhere or have sex, and I heard her crying on the phone to her mum. Am I going to lose her over this?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b']
  say: "Low mood can strain a relationship, and it also makes you a harsh judge of what you're like to be with. Ask before you conclude: \"How has this been for you, and what do you miss?\" Keep one small daily point of contact, like a cup of tea together, and find some support outside the two of you so it doesn't all rest in one place."
  ask: "What has your partner actually said about it?"

- when:
    - "my family tells me to just snap out of it"
    - "everyone says cheer up like it's a choice"
    - "my mom says depression isn't real and I'm being dramatic"
    - "I told my family I'm struggling with depression and Dad said in his day people just got on with it. Mum says smile more and go for a walk. As if I hadn't thought of that. How do I deal with them?"
  needs: ['snap out|cheer|dramatic|get (over|on)|attention|toughen|suck it|believe|say|said|tell|told|thinks?|lazy|choice|positive|dismiss']
  say: "If you could snap out of it, you would have already. People often say these things because they feel helpless or have never been there, and it still hurts. You could answer once: \"I know you want me to feel better. Listening helps more than telling me to.\" Then take the tender parts to someone who can hear them. You don't need anyone's agreement to get help."
  ask: "Who has come closest to taking it seriously?"

- when:
    - "I'm so depressed I can barely do my job"
    - "should I tell my boss about my depression"
    - "I keep calling in sick to work because I feel so low"
    - "I've phoned in with a fake stomach bug three times this month because I couldn't stop crying. When I'm there I get about an hour's work done. My manager's noticing. Is it safe to tell her it's depression?"
  needs: ['{work}|job|work|boss|manager|office|compan|employ|career|role\b|position|shift|colleague|co.?worker|team|nine to five']
  say: "Low mood slows thinking, so the same job really does cost more now. Choose the one or two tasks that matter each day and put them in your best hours. You can ask for help without giving a diagnosis: \"I'm dealing with a health issue and need to adjust my load for a few weeks.\" A doctor can advise on time off and back you up."
  ask: "Which part of the workday is hardest to get through?"

- when:
    - "I'm too depressed to go to class"
    - "I'm failing college because I feel so low"
    - "I've stopped doing my school assignments and I'm sinking"
    - "I haven't been to a lecture in five weeks. I feel so low I just lie in my dorm while the emails from professors stack up, and I'm about to fail three courses. Is there any way to rescue this semester?"
  needs: ['{school}', 'fail|behind|go to|going to|assignment|miss|skip|stopped']
  say: "Schools see this often, and they usually have more options before a deadline than after it. Send one short message to an advisor or teacher: \"I've been unwell and have fallen behind. Can we work out what matters most?\" Then aim for the next class only, even unprepared. Catching up on everything at once is too much to ask of yourself right now."
  ask: "Which teacher or advisor would be easiest to approach?"

- when:
    - "I'm depressed and feel like a terrible mom to my kids"
    - "I don't have the energy to play with my son"
    - "I worry my daughter sees how sad I am"
    - "My four year old brought me her teddy and said this is so you won't be sad, Mummy. I've been depressed for months and mostly put cartoons on and lie down. She deserves better. Am I damaging her?"
  needs: ['{child}', 'terrible|bad (mom|mum|dad|parent|mother|father)|energy|sees|affect|notice|deserve']
  say: "Children can do well with a parent who is struggling, especially when they get small doses of warmth and know it isn't their doing. Ten minutes on the floor beside them counts. If they're old enough, say, \"I'm having a sad time. You didn't cause it, and it's not your job to fix.\" Getting care for yourself is part of caring for them."
  ask: "Who could take over for an hour or two this week?"

- when:
    - "I've been so sad since I had my baby"
    - "I think I might have postpartum depression"
    - "I gave birth and I feel nothing but misery"
    - "My son is nine weeks old and I've cried every single day since we came home. I thought it was baby blues but it's getting darker, not lifting. Everyone says I must be so happy. Could this be postnatal depression?"
  needs: ['postpartum|postnatal|gave birth|giving birth|newborn|had (my|a|the|our) baby|baby was born']
  say: "Feeling low after a baby arrives is common and treatable, and it is no measure of your love. Tell your doctor or midwife this week, \"I'm not feeling like myself, and it isn't lifting.\" Ask someone to cover one solid stretch of sleep. If you feel confused, can't sleep even with the chance, or fear for your safety or the baby's, get help right away."
  ask: "How much rest and help are you getting?"

- when:
    - "I sleep all day and I'm still exhausted"
    - "all I want to do is sleep when I'm down"
    - "I take naps just to escape how I feel"
    - "I slept thirteen hours last night and went back to bed after lunch. It's the only time I don't feel miserable, so I look forward to it all day, yet I never wake rested. How do I stop sleeping my life away?"
  needs: ['sleep|slept|asleep|nap|oversle|bed\b|doz|snooz|hibernat|unconscious|drows|wake']
  say: "Sleep can become the one place where nothing hurts, so the pull makes sense. Past a point, though, more of it tends to leave you heavier. Hold one getting-up time, find daylight soon after, and take any rest on the couch with the curtains open. Mention it to a doctor as well, since thyroid, iron and breathing problems can all add to this."
  ask: "What is hardest about the hours you're awake?"

- when:
    - "I can't concentrate or remember anything since I got depressed"
    - "my brain feels foggy and slow all the time"
    - "I read the same page over and over, I can't focus"
    - "Since this depression started my head is like wet cement. I used to finish a novel a week and now I can't follow a recipe, and I lose words mid sentence. Is that part of it, and will my mind come back?"
  needs: ['concentrat|fog|focus|remember|memory|think|brain|head|mind|forg[eo]t|slow|read|follow|words|attention|fuzz|stupid']
  say: "Low mood often slows concentration and memory, and they usually improve as it lifts. For now, let paper do the remembering: one list, one task in front of you, ten minutes at a time. Put off big decisions where you can. Tell a doctor about the fog too, promptly if it came on suddenly or is getting worse."
  ask: "Where is the fog causing you the most trouble?"

- when:
    - "I've tried everything and I'm still depressed"
    - "I tried that already and nothing helps"
    - "therapy and meds haven't worked for me at all"
    - "Eight years, three therapists, five antidepressants, running, meditation, cutting out sugar. I did all of it properly and I feel as bad as ever. Please don't tell me to take a walk. What's left for someone like me?"
  needs: ['tried|tries|trying|nothing|(n.?t|not|never) (work|help)|{therapy}|medic|meds|pill|tablet|antidepress|ssri|snri|prescri|dose|drug|sertraline|zoloft|prozac|fluoxetine|lexapro|(es)?citalopram|wellbutrin|bupropion|venlafaxine|mirtazapine|lithium|xanax|benzo|ativan|propranolol|\w+azepam|\w+zolam|beta.?block|treatment|resistant|everything|done (it )?all']
  say: "Putting in the effort and still feeling this way is deeply discouraging, and it doesn't mean you did it wrong. Plenty of people need several different attempts before something fits. Write down what you tried, for how long, and anything that shifted even slightly. Take that to a doctor and say, \"This hasn't been enough. What haven't we looked at yet?\""
  ask: "Of all you've tried, what came closest to helping?"

- when:
    - "will I ever feel better than this"
    - "does depression ever really go away"
    - "how long is this sadness going to last"
    - "It's been ten months of feeling like this and I keep waiting to wake up and find it's lifted. Everyone says it passes but nobody says when. I just need an honest answer. Do people truly come out the other side?"
  needs: ['depress|low\b|lows\b|down\b|sad|mood|miser|unhapp|bleak|gloom|glum|flat\b|empty|hopeless|dark|cry|cried|tears|numb|gr[ae]y|heav|struggl|awful|blue|feel\w* (like )?this|this way|ever\b|how long|forever|better|lift|pass|recover']
  say: "Most people do get better, particularly with support, though nobody can give you a date. The sense that it's permanent is one of the things low mood produces. Improvement often shows first in small ways, like finishing a meal or laughing once. Jot down any such moments each evening, because from inside a bad day you won't remember them."
  ask: "What would be your first small sign that it was lifting?"

- when:
    - "I have a good day and then I crash again"
    - "the sadness comes and goes in waves"
    - "some days I'm okay so maybe I'm faking it"
    - "On Tuesday I cooked, saw a friend and thought I was over it. Wednesday I couldn't get dressed. It keeps going like that and I wonder if I'm putting it on. Can it be real depression if some days are fine?"
  needs: ['good days?|waves|comes and goes|some days']
  say: "Better days don't make the bad ones fake, and bad ones don't cancel the better. Mood commonly moves unevenly. One trap is spending a good day catching up on everything, then paying for it. Try stopping while you still have a little left, and write a few lines to yourself to read the next time it dips."
  ask: "What tends to be different about the better days?"

- when:
    - "my whole body feels heavy like lead"
    - "I'm so drained that everything takes huge effort"
    - "being this sad makes me physically ache"
    - "Since my mood dropped it feels like I'm wearing a wet overcoat. My arms and legs ache and I have to rest halfway up the stairs. The doctor's tests were all fine. Can being depressed really make your body this heavy?"
  needs: ['heavy|drained|ache|aching|exhaust|no energy|tired']
  say: "Low mood is physical too. It can weigh down your limbs and make ordinary things feel uphill, so you aren't imagining the effort. Budget as you would when getting over the flu: a few essentials, rests between them, and a little gentle movement, since total stillness tends to deepen it. If the tiredness persists, ask a doctor to check for other causes."
  ask: "What is taking most of the energy you do have?"

- when:
    - "I drink at night to take the edge off the sadness"
    - "smoking weed is the only thing that lifts my mood"
    - "I've been using alcohol to cope with feeling down"
    - "I've been very down since the autumn and the only relief I get is three or four whiskies after dinner. For two hours it doesn't hurt, then mornings are blacker. I know it's not smart. What else would give me a break?"
  needs: ['drink|drank|drunk|alcohol|wine|beer|booz|pints?\b|vodka|whisk|gin\b|rum\b|bourbon|tequila|liquor|cocktail|shots|bottle|glass|pub\b|bar\b|sober|wasted|hammered|tipsy|hang.?over|hung.?over|drug|using|used\b|weed|cannabis|marijuana|pot\b|joint|edible|smok|high\b|stoned|coke|cocaine|meth\b|heroin|opi[oa]|pills|clean\b|sobriety|addict|relaps|recovery|vap|nicotine']
  unless: '(his|her|their) drinking|(he|she) drinks'
  say: "It makes sense to reach for what brings quick relief. The catch is that it often disturbs sleep and leaves the next day lower, which makes you want it again. For a week, note what you have and your mood the following morning, and be frank with a doctor about both. If heavy daily drinking is involved, get medical advice before cutting down."
  ask: "What does it give you a break from?"

- when:
    - "I just lie there scrolling on my phone for hours"
    - "all I do is watch TV and feel worse"
    - "I waste the whole day on videos because I'm so down"
    - "My screen time was eleven hours yesterday. I feel so low that I just lie on my side watching clips I don't even enjoy, and then feel emptier. How do I put it down when I have no energy for anything else?"
  needs: ['scroll|doom.?scroll|tv\b|video|netflix|tik.?tok|youtube|gam(e|ing)|screen|phone|clips|reels|insta|reddit|watch|shows|telly|televis|binge|laptop|social media|stream']
  say: "A screen asks nothing of you, which is why it wins when you're low. It dulls the feeling without giving much back. You needn't ban it. Move it to a different room or chair, and put one small real thing between stretches, like a shower or two minutes at the door. Notice which leaves you a little less flat."
  ask: "How do you usually feel at the moment you put it down?"

- when:
    - "I don't know what to say to my doctor about feeling depressed"
    - "I'm scared the doctor won't take me seriously"
    - "I always tell my GP I'm fine when I'm not"
    - "I've booked the GP for Thursday to talk about my mood. Last time I lost my nerve and asked about my knee instead. I only get ten minutes and I'm worried he'll think I'm exaggerating. What words do I use?"
  needs: ['doctor|doc\b|dr\b|gp\b|physician|psychiatr|prescriber|nurse|clinic|provider|pcp|appointment|check.?up|physical|primary care']
  say: "Doctors hear about low mood every day, but it's easy to play it down once you're in the room. Write three lines first: how long it's been, what you can no longer do, and what the worst day is like. Read them out or hand them over at the start. Before you leave, ask, \"What's the plan, and when do I come back?\""
  ask: "What would you put down for the worst day?"

- when:
    - "I'm depressed and can't afford therapy"
    - "what can I do about low mood with no money for help"
    - "I don't have insurance and I feel awful"
    - "I'm pretty sure I'm depressed, but I wait tables, have no health coverage, and the cheapest therapist near me is $120. I make slightly too much for Medicaid. What can someone do to get better with basically no money?"
  needs: ['afford|insurance|no money|expensive|cost']
  say: "Cost is a real barrier, but there are often cheaper doors. Look for community clinics, university training clinics and free peer groups, and ask, \"Do you have a sliding scale?\" Meanwhile, borrow a library workbook on behavioral activation, a practical approach to low mood that many people can use on their own. A few pages a week is enough."
  ask: "Which of those seems most within reach where you live?"

- when:
    - "I'm on a waiting list and don't know how to hold on"
    - "my first therapy appointment is months away"
    - "what do I do while I wait to be seen"
    - "I finally asked for help with my depression and was told the wait for counselling is about seven months. It took everything I had to make that call. How am I meant to manage between now and then?"
  needs: ['wait|(weeks|months) (away|from|out|until)|list|queue|refer|appointment|opening|earliest|until|till|availab|booked|backlog']
  say: "Asking for help and then having to wait is hard. Call and ask, \"Can I go on the cancellation list, and is there anything available in the meantime?\" Keep three things steady until then: a waking time, a daily trip outside and a regular check-in with someone. If you get worse, tell them or a doctor straight away, since that can change the timing."
  ask: "What part of the wait worries you most?"

- when:
    - "nobody has even noticed how depressed I am"
    - "no one checks on me when I go quiet"
    - "I'm always there for others but nobody asks how I am"
    - "I've lost a stone, stopped posting and barely spoken in the group chat for two months, and not one person has asked if I'm okay. I always spot it when they're down. How can nobody see how low I am?"
  needs: ['notic|check|ask|nobody|no.?one|not one|not a single|anyone|invisible|sees?\b|care|reach|realis|realiz']
  say: "It hurts to be struggling and have no one come looking. People often read quiet as busy, though, so their silence is a poor measure of whether they care. It's unfair that the asking falls to you, and it may still be worth one plain message: \"I'm not doing well. Could you check on me this week?\""
  ask: "Who were you most hoping would notice?"

- when:
    - "everyone else seems happy and I'm stuck like this"
    - "I watch other people living their lives while I can't"
    - "why is life so easy for everyone but me"
    - "I sit on the bus looking at people chatting and making plans, and online it's all engagements and marathons. Meanwhile it takes all I've got to brush my hair. Why does everyone else get to just be happy?"
  needs: ['everyone|other people|others', 'happy|living|easy|enjoy|moving on']
  say: "From inside low mood, other people's lives look lit up, partly because they hide their bad days much as you might. And if ordinary things are costing you more right now, the comparison was never level. Step back from wherever you do the most watching, and measure today only against what you had the strength for."
  ask: "What do you see in their lives that you miss most?"

- when:
    - "I feel weak for being depressed"
    - "I'm ashamed that I can't just handle this"
    - "as a man I'm not supposed to feel this way"
    - "I'm a 48 year old builder and ex army, and I've been crying in my van at lunchtime. My father would have been disgusted. I ought to be able to sort myself out. Does having depression mean I'm soft?"
  needs: ['weak|asham|shame|man\b|men\b|strong|pathetic|embarrass|soft|tough|fail|handle|cope|ought|should|willpower|wimp|pride|stigma|sort myself']
  say: "Low mood happens to tough, capable people, and willpower has little say in who gets it. Carrying it while blaming yourself is twice the load. Try treating it as you would an injury: take it seriously, adjust for it, and get it looked at. If feelings are hard to say, start with facts, like, \"I haven't been myself lately.\""
  ask: "Where did you learn that you should handle everything alone?"

- when:
    - "I feel like I've lost my faith since getting depressed"
    - "I pray and pray and I'm still so low"
    - "people at church say I just need to trust God more"
    - "I've been a Christian all my life, but since this depression came my prayers seem to hit the ceiling. A lady in my Bible study said I'd have joy if my faith were stronger. Has God left me, or have I failed Him?"
  needs: ['faith|pray|church|god\b|mosque|temple']
  say: "Deeply faithful people go through this too, and many traditions have whole prayers of lament for it. Low mood can dull every kind of closeness, including the spiritual kind, so it's no proof that you believe too little. Prayer and treatment can sit side by side. Look for one gentle person in your community and ask them to keep you company without explaining it."
  ask: "What has your faith given you in other hard times?"

- when:
    - "I've felt low and useless since I retired"
    - "now that I'm older my days feel pointless and sad"
    - "retirement has left me depressed with nothing to do"
    - "I finished work last April after 41 years on the railway and was looking forward to it. Now I've read the paper by nine and sit there feeling glum and no use to anybody. Is this all that's left?"
  needs: ['retire|older|old\b|elderly|pension|(finished|stopped|gave up|left) work|my age|senior|[6-9]\d\b|sixt|sevent|eight(y|ies)|ninet|ag(e)?ing|grand(child|kid)']
  say: "Feeling low isn't something you have to accept as part of later life, and it responds to help at any age. Often what has gone missing is being expected somewhere. Look for one weekly commitment where someone would notice your absence. Ask a doctor to review your health and any medicines as well, since both can affect mood."
  ask: "What used to give your week its shape?"

- when:
    - "every day is the same and I'm just existing"
    - "I feel stuck in a rut and so gray"
    - "my life is just work, eat, sleep, repeat"
    - "Alarm, commute, spreadsheet, microwave dinner, bed. I couldn't tell you one thing that made this month different from last. Nothing's terrible, it's just all colourless and I'm going through the motions. How do I feel like I'm living again?"
  needs: ['same|rut\b|exist|repe[at]|monoton|groundhog|motions|routine|blur|colou?rless|gr[ae]y|autopilot|stuck|dull|bor(ed|ing)|treadmill|hamster|loop|every day|identical']
  say: "When days hold only what has to be done, they blur, and mood goes gray with them. It rarely takes an overhaul to start shifting that. Check which is scarcest: pleasure, company or a sense of getting somewhere. Put half an hour of that one on this week's calendar, preferably in a place you don't usually go."
  ask: "What was the last thing you looked forward to?"

- when:
    - "I don't even know where to start, it's all too much"
    - "even small steps feel impossible right now"
    - "I know what I should do but I can't do it"
    - "I know the list for depression, get outside, eat properly, phone someone. I could teach it. But I looked at my shoes for half an hour today and couldn't put them on. Where do you begin when even that's too big?"
  needs: ['start|begin|too (much|big|hard)|impossible|should|can.?t|cannot|couldn|even|step|overwhelm|mountain|beyond me']
  say: "Then the step needs to be smaller, and that's no failure of yours. The gap between knowing and doing is exactly where low mood does its work. Go down until you find something almost silly: sitting up, opening a window, one sip of water. If even the basics have been out of reach for days, ask someone to help you contact a doctor."
  ask: "What is the smallest thing that feels possible from where you are?"

- when:
    - "I don't know what to say when people ask how I am"
    - "I just say I'm fine because I can't explain it"
    - "I can't put this sadness into words for anyone"
    - "My sister asked how I'm really doing and I opened my mouth and out came oh, just tired. I wanted to tell her, but this low feeling has no shape I can describe. How do I answer that question truthfully?"
  needs: ['ask\w* how|i.?m fine|explain|into words|describe']
  say: "You don't have to choose between \"fine\" and the whole story. Keep a middle answer ready, such as, \"Not great, honestly. It's hard to explain, but thanks for asking.\" It's true, it's short, and it shows you who leans in. With those people, a picture can do the work of an explanation, like wading through mud or living behind glass."
  ask: "If the feeling were a kind of weather, what would it be?"

- when:
    - "I told someone I was depressed and they brushed it off"
    - "I opened up to my friend and it went badly"
    - "I finally reached out and they changed the subject"
    - "It took me months to tell my best friend I've been depressed. He said yeah, everyone's stressed lately, and started showing me a video. I felt about two inches tall. Should I just keep it to myself from now on?"
  needs: ['told|tell|open(ed|ing) up|reached out|confid|admit|shared|said|mention|confess|talk|brought|texted|explain']
  say: "It took something to say it, and you deserved a better response. Many people freeze or get awkward around pain, which tells you about their skill more than about whether you should have spoken. If they're usually kind, try once more with, \"I meant what I said, and I just need you to listen.\" Otherwise, choose another listener before you give up on telling."
  ask: "What were you hoping they would say?"

- when:
    - "so many bad things have happened and I'm worn down"
    - "it's been one thing after another all year"
    - "I can't catch a break and now I'm depressed"
    - "Since January I've had a breakup, a burglary, shingles, and then my dog was put down. I kept bouncing back until now, and I just haven't. I feel flat and beaten all the time. How do I recover from a year like this?"
  needs: ['after another|break|so (many|much)|everything|pil(e|ing)|year|months|then|on top|in a row|back to back|blow|since|string|series|keeps?']
  say: "When blows come with no time between them, sinking is an understandable response. Each one gets shelved so you can face the next, and the weight adds up. Write them all down in one place, to see what you've actually been carrying. Mark which need action and which need grieving, and ask for help with just one."
  ask: "Which of them have you had the least chance to take in?"

- when:
    - "I was just diagnosed with depression, what now"
    - "my doctor says I have depression and I don't know how to feel"
    - "does a depression diagnosis mean I'm broken"
    - "I went in about being tired and came out with major depressive disorder written on my notes. I'm partly relieved and partly feel like I've been stamped defective. I'm 26. What does this mean for me and what happens next?"
  needs: ['diagnos|doctor|doc\b|dr\b|gp\b|physician|psychiatr|prescriber|nurse|clinic|provider|pcp|appointment|check.?up|physical|primary care|{therapy}|assess|notes|chart|official|told', 'depress|mdd|dysthymi']
  unless: 'undiagnos|never been diagnos|not (been )?diagnos'
  say: "Hearing it named can bring relief and fear together. The word describes what you're going through and points toward treatments; it doesn't sum up who you are or settle your future. At your next visit, ask, \"What are my options, when might I notice a change, and who do I call if it gets worse?\" You can take your time deciding who to tell."
  ask: "What went through your mind when you first heard it?"

- when:
    - "depression runs in my family and I'm scared I'm next"
    - "my mom was depressed and I'm turning into her"
    - "is depression genetic, am I stuck with it"
    - "My mother spent most of my childhood in a dark bedroom and her father was the same. Last weekend I didn't get up, and heard myself use her exact words to my kids. Is it in my genes to end up like her?"
  needs: ['{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|runs in|gene|heredit|inherit']
  say: "Family history can raise the chances, but it doesn't decide how your life goes, and treatment can work whether or not depression runs in a family. You also have the advantage of knowing what to watch for. Write down your own early signs and who you'd tell, and mention the history to a doctor so they can act sooner."
  ask: "What did you see in your family that you'd want to go differently for you?"

- when:
    - "part of me doesn't want to get better"
    - "the sadness is almost comfortable at this point"
    - "I'm scared of who I'd be if I got better"
    - "This sounds bad, but I've been skipping the things my therapist suggests because I'm not sure I want to recover. Being depressed is familiar and nobody expects anything of me. Why would I cling to something that hurts?"
  needs: ['better|comfort|recover|familiar|well\b|heal|cling|let\w* (it )?go|safe|happy|identity|without|hold\w* on|sabotag|improv']
  say: "Many people feel this and rarely admit it. What's familiar can feel safer than hoping, and getting better may seem to bring expectations or the risk of falling again. It doesn't mean you chose this. Finish the sentence \"If I felt better, I'd have to,\" and see what comes. You can aim for slightly easier without signing up for all of that."
  ask: "What might you lose if things improved?"

- when:
    - "I haven't left the house in days"
    - "I stay in my room with the curtains closed"
    - "I can't remember the last time I went outside"
    - "I think I last went out of the front door nine days ago. The blinds are down, I get food delivered and wait until the driver's gone. I feel so low and it gets harder each day. How do I get myself outside?"
  needs: ['left (the|my) (house|room|apartment|bed)|leave (the|my) (house|room|apartment)|in my room|outside|curtains']
  say: "The longer you're indoors, the bigger going out starts to look, so take it in pieces. Open a window first. Later, stand at the door for two minutes in whatever you're wearing, with no need to go anywhere or speak to anyone. Do it at about the same time tomorrow, and add a few steps only when you're ready."
  ask: "What feels hardest about stepping out?"

- when:
    - "I'm feeling a bit better and want to keep it that way"
    - "how do I stop the depression from coming back"
    - "today was a little lighter and I'm afraid to trust it"
    - "After a really dark year I've had three decent weeks, I even caught myself singing in the car. I'm nervous to say it in case I jinx it. What should I be doing now so I don't slide back?"
  needs: ['better|lighter|back|prevent|good|decent|lift|improv|recover|myself again|relaps|well\b|okay|brighter|corner|out of|stable']
  say: "A lighter stretch is worth having even without a guarantee. It's also the best time to write yourself a short note: what's helping, what your earliest warning signs are, and who to tell if they show up. Keep the helpful things going after you seem not to need them, and add demands back slowly."
  ask: "What do you think has been making the difference?"

- when:
    - "I keep snapping at people because I'm so down"
    - "my depression comes out as irritability more than sadness"
    - "I'm miserable and grumpy with everyone around me"
    - "I bit my son's head off for chewing loudly and was rude to a cashier, all before ten. I don't cry, I just feel bleak and everything grates. My wife thinks I'm depressed. Can it show up as being a grouch?"
  needs: ['snap|irrita|grump|temper|cranky|grouch|ang(er|ry)|head off|rude|short|fuse|annoy|grates|lash|yell|shout|bark|mean\b|rage|impatien|nasty']
  say: "Low mood doesn't always look like sadness. When everything already takes effort, one more request can feel like an attack, and the guilt afterward sinks you further. Give people a little warning: \"I'm running very low today, and it isn't you.\" If you do snap, a short apology is enough. Mention the irritability to a doctor too, since it's part of the picture."
  ask: "What do you most need at the moments when you snap?"

- when:
    - "I feel like I've lost years of my life to depression"
    - "I've missed so much while I've been this low"
    - "my twenties were wasted being depressed"
    - "I'm 32 and only now surfacing from a depression that began at 21. While others were travelling and building careers I was in bed. I barely have memories of that decade. How do I come to terms with all that lost time?"
  needs: ['lost|los(e|ing)|miss|wast|stole|years|decade|twenties|thirties|teens|[2-4]0s|youth|robbed|behind|time']
  say: "That's a real loss, and you're allowed to grieve it. Be careful with the word wasted, though, because it suggests you had the energy and threw it away, when much of it went into getting through. You don't have to make up for it all. Choose one thing you missed that still matters to you, and look for its smallest present-day version."
  ask: "What do you most wish you'd had the chance to do?"

- when:
    - "I don't want to bring my friends down by talking about it"
    - "I'm afraid people are sick of hearing that I'm sad"
    - "I don't want to worry my family with how low I am"
    - "My friends were great when I first got depressed, but it's been a year and I can hear them bracing when they ask how I am. So now I say better. How do I get support without being a constant downer?"
  needs: ['{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|{partner}|burden|downer|bother|anyone|sick of|tired of']
  say: "Low mood makes you overestimate how heavy you are to be around. Most people who care would rather know than find out later that you went through it alone. You can make it easy to answer honestly: \"Do you have room for something heavy today?\" Spread it across more than one listener if you can, and let some visits be plain company."
  ask: "How would you feel if someone you love kept this from you?"

- when:
    - "stress builds up until I get depressed again"
    - "I overreact to problems and then sink for days"
    - "my depression keeps coming back whenever life gets stressful"
    - "I go through the same cycle over and over. Something stressful happens, I react too strongly with the people I love, then I feel terrible about it and slide into another low that seems like it won't end."
  needs: ['depress|sink|another low', 'stress|overreact', 'again|coming back|re-?o?ccur|cycle|leads to|and then']
  say: "A cycle like this has several places to break it, and blaming yourself for reacting is often the link that turns stress into a low. Write out your last round: the pressure, the first body sign, the reaction, what you told yourself. Next time, say early, \"I'm overloaded, give me twenty minutes,\" and afterward apologize once without the self-attack. Lows that keep returning deserve a doctor or therapist too, since some therapies are designed to prevent the next one."
  ask: "What's the earliest sign that it's building?"

- when:
    - "I feel down whenever I go home"
    - "being around one person always ruins my mood"
    - "am I making up my sadness or is something really wrong"
    - "My mood drops in certain places and around certain people, and then it lifts again. Because it comes and goes I keep wondering if I'm inventing the whole thing or whether it's a real problem."
  needs: ['sad|down\b|mood|irritat', 'making (?:\w+ )?up|inventing|in my head|go home|around (?:a|one|certain|that)']
  say: "A feeling doesn't have to be constant to be real. When it follows certain people or places, it's often a response to something there, such as criticism, tension or having to hide yourself. For a week, note where you are when it drops, what just happened, and where it lifts. Give yourself more of wherever it lifts. If it's there most days for two weeks, or you feel unsafe with anyone, tell a doctor or counselor."
  ask: "What's it like just before your mood changes?"

- when:
    - "why am I sad every day when nothing is wrong"
    - "I just want to feel content"
    - "I'm down all the time for no reason"
    - "Nothing bad is happening in my life, and yet I wake up low nearly every day. I can't point to a cause, and I'd just like to feel reasonably okay from one day to the next."
  needs: ['sad|down\b|low\b|upset|content|unhappy', 'no reason|nothing (?:is |bad |.s )|content\b|a cause']
  say: "Mood doesn't need an event. It also follows sleep, health, old stress and what's missing from your days, which is harder to spot than what's wrong. Contentment tends to be built from small repeats, so try a daily dose of three things: daylight with movement, contact with someone, and one finished task. Note which helps. If you've been low most days for two weeks, see a doctor, since depression and physical causes are both treatable."
  ask: "What was different the last time you felt content?"

- when:
    - "I'm out of the psych hospital and still struggling"
    - "I'm on medication but my depression is getting worse"
    - "would counseling help when pills aren't enough"
    - "I've been treated for depression and anxiety for a while and I take my medication, but the dark thoughts and loneliness are still there. I want to know what else I can do."
  needs: ['medic|meds|pills|hospital', 'depress|anxi|psych', 'worse|still|struggl|enough']
  say: "There's more to try, and struggling on treatment doesn't mean you've failed it. Tell your prescriber this week, \"This isn't enough, and here's what's still hard.\" Counseling does help, often more alongside medicine than either alone, because it works on the thoughts and withdrawal that pills may not reach. A peer group adds people who understand. Meanwhile, keep one small outing and one human contact in each day, and call a crisis line if you start feeling unsafe."
  ask: "Which part is hardest to get through at the moment?"

- when:
    - "how do I tell my parents I might be depressed"
    - "I want to talk to my mom about my depression but don't know how"
    - "I'm scared to bring up my mental health with my dad"
    - "I have been feeling low for a while and think it could be depression. I want my parents to know so I can get help, but every time I try to start the conversation I can't."
  needs: ['{parent}', 'depress|mental health|feeling low', 'tell|bring (?:it |this )?up|talk to|to know']
  unless: 'my (?:son|daughter)|(?:mom|dad|mother|father) (?:is|has) depress'
  say: "You don't have to be sure it's depression before you tell them. Pick the easier parent and a quiet moment, or send a text if speaking is too much: \"I've been feeling low for a while and it isn't passing. Could you help me see a doctor?\" Add one example. A clumsy first reaction is often worry, and the second talk tends to go better. If telling them doesn't feel safe, a school counselor or doctor is a good first person."
  ask: "What are you afraid they might say?"

- when:
    - "I've stopped wanting to leave the house"
    - "why don't I like going out anymore"
    - "I just stay indoors all the time now"
    - "I used to go out without thinking about it, and lately I avoid it whenever I can. I don't really understand what changed or why staying inside feels so much easier than it did."
  needs: ['go(?:ing)? out|outside|leave (?:the|my) house|indoors|inside', 'anymore|stopped|used to|now|lately']
  say: "This usually comes from one of two places. If going out feels pointless or like too much effort, low mood or exhaustion may be behind it. If it brings dread, it's more likely anxiety. Either way, staying in gives relief and makes the next time harder. Step outside for five minutes at the same time each day, and notice which feeling shows up. If it's lasted a couple of weeks, tell a doctor, by phone if that's easier."
  ask: "What do you feel just as you're about to go out?"

- when:
    - "can I get over depression by myself"
    - "I don't want anyone to know I'm depressed"
    - "how do I handle depression privately"
    - "I know I am depressed and need to do something, but I can't face telling my family, my friends or anybody else. I want to know what I can do about it on my own."
  needs: ['depress', 'without telling|by myself|on my own|anyone to know|(?:want to|face) tell|privately']
  say: "You can make a real start privately. Get up at a steady time, go outside daily, and schedule one small activity before you feel like it. A workbook on behavioral activation gives that structure. Depression does feed on secrecy, though, and telling a doctor or an anonymous helpline doesn't mean telling the people in your life. Give it two weeks, and take that step if nothing shifts. If thoughts of suicide come, don't keep those private: call a crisis line."
  ask: "What worries you about someone knowing?"

- when:
    - "I'm depressed and don't know who to talk to"
    - "where do I turn when I feel this low"
    - "I can't stop crying and I need someone to talk to"
    - "I am in a really low place right now and crying a lot. I know I need to talk to somebody, but I have no idea who to go to or where to begin."
  needs: ['depress|low\b|crying', 'who (?:can|do|to)|where (?:to|do I|can I)|someone to talk']
  say: "You can start here, and there are people for this too. A crisis or listening line will talk with you today, and you don't have to be suicidal to call. Next, book a doctor, who can look at your mood and any physical pain or illness together. Then text one person: \"I'm having a really hard time. Could you call me?\" Just pick the easiest of those for now. If you're having thoughts of ending your life, please tell me."
  ask: "What has today been like?"

- when:
    - "I'm always sad and my family won't let me be myself"
    - "feeling controlled at home is making me miserable"
    - "my parents decide everything and I feel down all the time"
    - "I feel low nearly every day, and being at home makes it worse. My family has a say in everything I do, there's no room to become my own person, and I have started resenting them all."
  needs: ['sad|miserable|down\b|low\b|depress', 'control|won.?t let me|decide everything|no room|suffocat', 'family|{parent}|home']
  say: "Having little say in your own life can wear your mood down, and anger that has nowhere to go often turns into sadness. Wanting room to grow is healthy. Choose one area to make yours, like an activity or a few hours away, and if it feels safe, ask for just that: \"I'd like to handle this myself.\" If the sadness has lasted weeks or follows you everywhere, tell a doctor or counselor, since it may need care of its own."
  ask: "What would you do first if you had more freedom?"

- when:
    - "I haven't cared about anything for months"
    - "nothing has interested me in a long while"
    - "I've felt flat for weeks now"
    - "I stopped enjoying things a while ago"
  needs: ['care[d]? about anything|interest|flat|enjoy', 'months|weeks|while|year']
  say: "Losing interest for that long is worth taking seriously. It isn't laziness, and it can be a sign of depression even without much sadness, though only a clinician can say. You needn't be sure before you speak up. Tell someone close, aloud or by text, \"I haven't felt like myself for a while, and I'd like help seeing a doctor.\""
  ask: "Who would be the easiest person to say that to?"

- when:
    - "what are the symptoms of depression"
    - "how can you tell if it's depression"
    - "what does being depressed actually look like"
    - "how is depression different from sadness"
  needs: ['depress', 'signs?\b|symptom|how (?:can|do) (?:you|i) (?:tell|know)|look like|differen']
  say: "The main signs are low mood or loss of interest, most of the day, for two weeks or more. Often there are changes in sleep, appetite, energy or concentration, along with irritability, worthlessness or thoughts of death. Only a clinician can diagnose it, so note which fit and show a doctor. If thoughts of death are among them, tell someone today."
  ask: "Which of those sound like you?"
