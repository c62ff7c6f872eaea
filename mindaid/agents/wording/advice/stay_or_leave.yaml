# Model-written. docs/conversation.md describes the fields.
- when: ["I'm not sure about my relationship", "should I stay or should I go", "I'm having doubts about my partner"]
  broad: true
  say: "Being torn usually means there's something real on both sides, so a list of pros and cons rarely settles it. Try writing the three things you most need from a relationship, then how often you get each one here as things stand. That shows whether you're facing a problem to work on or something you'd have to live without."
  ask: "What keeps you there, and what pulls you away?"

- when: ["I don't know whether to stay or end my relationship", "how do I know when it's time to break up", "I keep going back and forth about leaving my marriage"]
  broad: true
  say: "Deciding afresh after each good or bad day keeps you swinging. Keep a private line a day for a month about how you feel together, and name what would have to change. Then ask yourself, \"If it stayed just like this for five years, would I choose it?\""
  ask: "What would have to change for you to want to stay?"

- when: ["I'm unhappy in my marriage and don't know what to do", "I'm thinking about ending things", "I don't know if we can make it work"]
  broad: true
  say: "There's a step between enduring it and ending it, which is letting your partner know how serious this is. If it feels safe, say, \"I'm unhappy enough that I'm worried about us, and I want to see if it can change.\" What they do over the following weeks will tell you things that thinking alone can't."
  ask: "How much of this does your partner know?"

- when: ["I can't decide whether to break up", "I'm so confused about my boyfriend", "I don't know what I want with her"]
  broad: true
  say: "You can try on each answer without acting on it. Spend one day as though you've decided to stay, and another as though you've decided to go, telling nobody. Notice where there's relief and where there's dread. Expect sadness in both, since even the right choice here involves giving something up."
  ask: "What do you feel first when you imagine each future?"

- when: ["I need help deciding about my relationship", "I'm stuck on whether to leave", "who can I talk to about my doubts"]
  broad: true
  say: "Nobody else can know what's right for you, but thinking aloud helps. Ask someone you trust, \"Will you listen and tell me what you hear, without giving me your vote?\" A counselor can do the same if you've been circling a long time. If fear of your partner is part of it, start with a domestic abuse advocate."
  ask: "What do you keep coming back to?"

- when: ["I think I've fallen out of love with my husband", "my partner is a good person but I feel nothing", "I care about her but I'm not in love anymore"]
  needs: ['out of love|in love any|feel nothing|don.?t love|lost feelings']
  say: "Feelings can go quiet under resentment, routine or exhaustion, and sometimes they've really changed. Notice whether other things feel flat too, or only this. Give the relationship a few weeks of honest attention, and see whether getting closer brings warmth or a wish to get away."
  ask: "When did you first notice the feeling fading?"

- when: ["my boyfriend still won't commit after years together", "I want to get married and my partner keeps avoiding it", "how long should I wait for a proposal"]
  needs: ['commit|marr|propos', 'won.?t|avoid|wait|not ready']
  say: "Hints and waiting leave your future in someone else's hands. Ask plainly, \"Commitment matters to me. Do you want that with me, and what would need to happen first?\" A hesitation with a reason can be worked on, while an endless someday is information for your own timeline."
  ask: "What would commitment give you that you don't have now?"

- when: ["I'm scared of commitment and pull away when it gets serious", "I push people away as soon as they love me", "why do I sabotage every good relationship I have"]
  needs: ['commitment|push people|sabotag|pull away']
  say: "The urge to run often shows up just when there's something to lose. Next time, note what happened right before it, and hold off on big decisions for a few days. Try telling them, \"I get scared when things get close, and I'd like to go slowly without disappearing.\""
  ask: "What tends to happen just before you want out?"

- when: ["I want kids and my partner doesn't want any", "my wife wants another baby and I don't", "we disagree about having children, can it work"]
  needs: ['kids|children|baby', 'want|having']
  unless: 'for the kids|because of'
  say: "This has no halfway point, so it helps to know whether you're hearing not now or not ever. Take turns answering, \"What do you picture, and what scares you?\" with no persuading allowed. Set a date to talk again, since silently hoping someone will change tends to breed resentment."
  ask: "How settled is each of you in your answer?"

- when: ["I'm engaged and having doubts about the wedding", "is it cold feet or am I marrying the wrong person", "we're about to move in together and I'm not sure"]
  needs: ['engaged|wedding|cold feet|move in|marrying']
  say: "Nerves about a big step feel different from doubts about how you are together. Write down each worry and mark whether it would remain if the plans vanished. Talk about the ones that would, and remember that asking for more time is allowed, whatever has been arranged."
  ask: "Which doubt is hardest to say aloud?"

- when: ["should I stay in an unhappy marriage for the kids", "I'm only still with him because of our children", "would divorce hurt my kids more than our unhappiness"]
  needs: ['{child}', 'stay|still with|divorce|leave']
  say: "Children are affected by separation and also by ongoing conflict, so neither path is automatically the kind one. What helps them most is safety and steady care. Write out an ordinary week for them, and for you, in each future, and go over both with a counselor."
  ask: "What do you think they see at home now?"

- when: ["how do I break up with someone without hurting them", "I want to end it but I feel so guilty", "what do I say to tell my partner it's over"]
  needs: ['how (do I|to) (break|end|tell)|want to end|it.?s over']
  say: "If you've decided, you can't make it painless, but you can spare them confusion. Try, \"I care about you, and I've decided to end our relationship,\" with one honest reason and no false hope. If you're afraid of their reaction, you don't have to do it in person."
  ask: "Which part of the conversation do you dread?"

- when: ["we keep breaking up and getting back together", "my on and off relationship is wearing me out", "should I get back together with my ex"]
  needs: ['back together|on and off|on.again']
  say: "Missing each other can bring you back together without fixing what pulled you apart. Write down why it ended, and beside each reason put what has changed in practice. Before deciding, ask them, \"What would we each do differently when that comes up again?\" Listen for something specific."
  ask: "What usually leads to the split?"

- when: ["my partner and I have different religions and it's causing problems", "I lost my faith and my spouse still believes", "he wants me to convert before we get married"]
  needs: ['religio|faith|convert|church']
  say: "Differences in belief are easier to live with when neither person is waiting for the other to change. Get specific about holidays, children and family expectations. Each of you can finish the sentences \"I need to keep\" and \"I could be flexible about,\" then compare where you stand."
  ask: "Where does the difference show up in daily life?"

- when: ["my partner wants to move away and I don't want to", "should I relocate for my boyfriend and give up my job", "we want different futures and one of us has to sacrifice"]
  needs: ['move|moving|relocat|different futures']
  say: "A sacrifice is easier to live with when it's freely chosen and openly recognized. Each write down what you'd lose and what you'd need in each version of the future. Look for a trial with a review date, and ask, \"What do we do if one of us is miserable?\""
  ask: "What would be hardest for you to give up?"

- when: ["my family and friends don't like my partner", "my parents disapprove of who I'm dating and want me to choose", "everyone tells me my boyfriend is wrong for me"]
  needs: ['family|friends|parents|everyone', 'disapprov|don.?t like|wrong for|hate|against']
  say: "Concern about how you're treated deserves a different hearing from dislike of someone's background or style. Ask the person you trust most, \"What have you seen that worries you?\" Consider the answer in private, and keep those ties if you can, since the choice is still yours."
  ask: "What do they say bothers them?"

- when: ["my partner and I clash over politics and values", "my husband's views have changed and I barely recognize him", "can we stay together when we disagree on important beliefs"]
  needs: ['politic|values|views|beliefs']
  say: "Some differences are about opinions and others are about how people should be treated, and it helps to know which this is. Ask, \"What makes this matter so much to you?\" and offer your own story. Notice whether you can both disagree without scorn, and agree on when to stop."
  ask: "Which difference troubles you most?"

- when: ["I want to leave but I'm scared of being alone", "I can't afford to leave my unhappy marriage", "I feel stuck with my partner because I have nowhere to go"]
  needs: ['afford|nowhere|scared of being alone|financially']
  say: "Feeling you have no choice makes it hard to know what you want. You can explore without committing to anything. Work out what a month on your own would cost, who might help, and what a legal aid office says about your rights, then look at the question again."
  ask: "What would you choose if you knew you'd manage?"

- when: ["my partner promises to change but it never lasts", "things improve for a week and then he goes back to normal", "how many chances do I give her to change"]
  needs: ['promis|chances|goes back']
  say: "A promise can be sincere and still have no plan behind it. Choose the one change that matters most and decide what it would look like on an ordinary day. Watch for a couple of months without reminding, so you can see what they keep up on their own."
  ask: "What is the one change that matters most?"

- when: ["we've been together ten years and I don't want to waste it", "I've invested so much in him", "I can't throw away all our history"]
  needs: ['wast|invest|throw|history']
  say: "The time you've had stays yours whichever way you go, along with what it gave and taught you. Staying can't make it count more, and leaving can't erase it. The only years you can still choose about are ahead. Ask yourself, \"Knowing all I know, would I begin this relationship today?\""
  ask: "What do you want the coming years to feel like?"

- when: ["I'm scared I'll regret leaving", "what if I never find anyone better", "what if I make the wrong choice about her"]
  needs: ['regret|never find|wrong (choice|decision)|mistake']
  say: "You'd probably have moments of regret on either path, so their absence can't be the test. What people tend to make peace with is a choice made carefully and for honest reasons. Write down what you'd want to have tried or said first. Do those things, and keep the page for the doubting days."
  ask: "What would you need to have tried to feel at peace?"

- when: ["I love him but I'm not happy", "is love enough to stay", "I love her but we're wrong for each other"]
  needs: ['love (him|her|them|my \w+) but|love enough|still love']
  say: "Love can be entirely real and still not be enough to make a good life together. That also takes respect, effort and wanting compatible things. So you needn't stop loving someone in order to question staying. Set love aside as settled, and look at what an ordinary week with them does to you."
  ask: "What is missing, even with the love there?"

- when: ["he's a good man and I have no reason to leave", "nothing is wrong but I want out", "is it selfish to leave a nice person"]
  needs: ['no (good |real )?reason|nothing is wrong|selfish|good (man|woman|guy|person)|nice|on paper']
  say: "Nobody has to be the villain for a relationship to be wrong for you, and you don't need a case that would convince a jury. It's worth checking whether the unhappiness belongs to this or to your life more widely. If it's this, remember that a good person also deserves to be wholeheartedly chosen."
  ask: "How long has the feeling been with you?"

- when: ["when it's good it's amazing but the bad is awful", "every time I decide to go he's sweet again", "we have great days and terrible days"]
  needs: ['good (days|times)|it.?s good|sweet|great days|highs']
  say: "The good times are real, and so are the bad ones, and staying means getting both. Judge by whether you can live with the worst, since the best is easy. Mark the days privately on a calendar for a month. If the bad ones involve fear, talk with a domestic abuse advocate, however lovely the rest."
  ask: "What are the bad days like?"

- when: ["I'm afraid he'll fall apart if I leave", "she depends on me for everything", "I'm only staying out of guilt"]
  needs: ['fall apart|depends on me|out of guilt|pity|needs me|no one else']
  say: "Caring what happens to them speaks well of you, but being someone's only support is too much for one person, and guilt can't stand in for wanting to be there. If you go, you can do it considerately, with a clear message and a word to someone who can support them. Their recovery will be theirs to lead."
  ask: "What would you want if you knew they'd be okay?"

- when: ["I know I should leave but I can't do it", "I keep putting off the breakup", "there's never a right time to end it"]
  needs: ['should leave|putting (it )?off|right time|can.?t (do it|bring myself|leave)|courage']
  say: "Knowing and being ready often arrive far apart, and scolding yourself won't close the gap. Find the exact moment you can't picture, whether it's their face, the first night or telling people. Make a plan for that one piece, and tell a friend what you intend. There may never be a painless date."
  ask: "Which moment do you most dread?"

- when: ["is this a rough patch or is it over", "are doubts normal in a long relationship", "how do I know if it's worth saving"]
  needs: ['rough patch|normal|worth (saving|fighting)|phase']
  say: "Doubts visit most long relationships. A rough patch usually has a cause you can point to, with respect still intact and both people wanting to get back. It's more serious when there's contempt, indifference or only one of you trying. Think back to the last good stretch, and ask what has changed since."
  ask: "When did things last feel right?"

- when: ["I constantly check whether I really love him", "I obsess over whether she's the one", "I keep googling signs I should break up"]
  needs: ['obsess|the one\b|googl|check|really love']
  say: "Feelings tend to vanish when they're inspected, so checking produces more doubt. No relationship comes with certainty. If you're treated well, try two weeks without quizzes, comparing or asking others, and answer the thought with, \"Maybe, maybe not.\" If it takes hours of your day, a therapist who works with obsessive doubt can help."
  ask: "How are things when you aren't analyzing them?"

- when: ["am I settling", "I wonder if there's someone better out there", "he's my first and I feel I'm missing out"]
  needs: ['settl|someone better|missing out|grass']
  say: "Every real person loses to an imagined one, and choosing anyone closes some doors. Accepting imperfections is different from going without something central, like respect, laughter or desire. Write down what you picture having elsewhere. Then mark what could be built here or by yourself, and look honestly at whatever is left."
  ask: "What do you imagine you're missing?"

- when: ["should I give him an ultimatum", "I told her to change or I'm gone", "is it fair to set a deadline"]
  needs: ['ultimatum|deadline|or I.?m (gone|leaving|done)']
  say: "It's fair to tell someone what you need in order to stay, provided you mean it. Used to scare them into changing, it tends to win a short burst and some resentment. Decide first what you'll really do. Then, if it feels safe, say it once: \"I need this to be different, or I can't continue.\""
  ask: "What would you do if the answer were no?"

- when: ["would a trial separation help", "should we take a break to figure things out", "I want time apart to think"]
  needs: ['trial|take a break|time apart|separat']
  say: "Time apart can bring clarity when it has a purpose, and mostly brings limbo when it doesn't. If it feels safe, agree on how long, how much contact, whether you'll see other people, and what each of you will work on. Expect to miss them at first either way, and pay attention to how the later weeks feel."
  ask: "What would you hope to find out?"

- when: ["should I leave my husband over his drinking", "my girlfriend keeps relapsing and I'm done", "I can't take his gambling anymore"]
  needs: ['drink|alcohol|drug|relaps|gambl|addict']
  unless: 'my (drinking|addiction|gambling)'
  say: "You can believe it's an illness and still decide you can't live with it. Neither staying nor leaving will control whether they stop. Go by what they're doing about it now, and decide what you need for your own safety and money. A support group for families can help you think with people who understand."
  ask: "What has living with it been costing you?"

- when: ["is it wrong to leave someone who's depressed", "my wife is ill and I want out", "he won't get help for his mental health"]
  needs: ['depress|ill\b|illness|sick|mental health|bipolar|disab']
  unless: 'I.?m (so )?depress|my depression'
  say: "Having this thought doesn't make you heartless. It often means you've been carrying too much for too long. Try to separate the condition from how you're treated and whether help is being accepted. Getting real relief first can show whether you want out of the relationship or out of the load. Your life counts as well."
  ask: "How much of this are you carrying alone?"

- when: ["my boyfriend won't get a job and I pay for everything", "I've outgrown my partner", "she has no ambition and I want more"]
  needs: ['job|ambition|outgrow|pay for everything|potential']
  say: "It's easy to stay in a relationship with who someone could become. A hard stretch with real effort is different from being comfortable while you carry things. If it feels safe, ask, \"What do you want in the next year, and what are you doing toward it?\" Then consider whether you'd choose them exactly as they are."
  ask: "What would feel like a fair share to you?"

- when: ["I don't believe in divorce but I'm miserable", "my family would be ashamed if I left", "I made vows and feel trapped"]
  needs: ['vow|believe in divorce|ashamed|sin\b|culture|people (will )?(say|think)']
  say: "Taking a promise seriously is part of why this hurts, and your suffering deserves to be taken seriously too. Try separating what you believe from what you fear people will say. Look for someone who shares your background and has shown compassion about such things. No commitment obliges you to put up with being harmed."
  ask: "What do you yourself believe you owe, and to whom?"

- when: ["now that I'm leaving he's finally trying", "she changed but it feels too late", "he's doing everything I asked and I feel nothing"]
  needs: ['too late|finally|everything I asked']
  say: "It can be maddening to get what you asked for only after you've stopped hoping. Their effort may be sincere, and it doesn't oblige your feelings to return. If there's any curiosity left, watch whether it lasts once the alarm has passed. If there's none, it's kinder to say so than to let them keep auditioning."
  ask: "What do you feel when you see them trying?"

- when: ["I feel relieved when my husband is away", "I daydream about living alone", "I dread her coming home"]
  needs: ['relie|daydream|fantasi|dread|happier']
  say: "That's worth listening to, though it could mean more than one thing. You might be starved of time to yourself, or you might be unable to be yourself around them. Notice what you do when they're gone, and what stops you when they're there. If the answer is fear, tell someone you trust."
  ask: "What is different about you when you're on your own?"

- when: ["I've lost myself in this relationship", "I don't like who I am with him", "I gave up everything for her"]
  needs: ['lost myself|who I am|gave up|not myself']
  say: "You can start getting yourself back before deciding anything. Pick up one friendship, interest or opinion that you let go, and watch what happens. A relationship with room for you will adjust, perhaps with some grumbling. If being more yourself is met with punishment, that's important to know and worth telling someone."
  ask: "What do you miss about who you were?"

- when: ["is my relationship toxic", "are these red flags", "how do I know if this is unhealthy"]
  needs: ['toxic|red flag|unhealthy|healthy']
  say: "The label matters less than a few plain tests. Consider whether you can say no without paying for it, whether hurts get repaired, and whether your life has grown or shrunk. If you're often afraid, belittled or cut off from people, that's beyond ordinary trouble, and a domestic abuse advocate will talk it through without pressure."
  ask: "What happened that made you start wondering?"

- when: ["I'm 35 and scared to start over", "if I leave I may never have kids", "I'm too old to be single again"]
  needs: ['too old|start\w* over|never have (kids|children)|running out|my age']
  say: "Time matters, and it's understandable to weigh it. It also passes while you stay undecided. Take the fears one at a time and get real information, from a doctor if having children is part of it, or from someone who began again. Then ask whether you'd choose this person if you felt no hurry."
  ask: "What are you most afraid of missing?"

- when: ["every time I try to break up he talks me out of it", "she cries and I take it back", "he won't accept that it's over"]
  needs: ['talks me|take it back|won.?t accept|begs|won.?t let me']
  say: "Ending a relationship doesn't need both people to agree, and each reason you give can become something to argue with. Use one sentence and repeat it: \"I know this hurts, and my decision is made.\" Arrange somewhere to be afterward. If you're threatened or scared, do it from a distance, with an advocate's help."
  ask: "What do they say that makes you waver?"

- when: ["we've tried everything including counseling", "I'm the only one working on this marriage", "how do I know I've tried enough"]
  needs: ['tried (everything|enough)|only one|done everything']
  say: "There will always be one more thing that could be tried, so enough is something you decide. One person can improve their half, but can't supply the other half. Write down what you've done and what came back. If that page would satisfy you coming from a friend, you can let it count for you."
  ask: "What has your partner put in, as you see it?"

- when: ["I'd lose our friends and his family if I left", "we have a house and a dog together", "our lives are too tangled to split up"]
  needs: ['house|lease|dog|cat\b|mortgage|tangled|lose (our|his|her|my)']
  say: "You'd be leaving a whole way of life as well as a person, and those losses are real. They also tend to look like one impossible lump. List them separately, with a first step beside each, and mark which would still hurt in two years. Then weigh that against how it feels to stay."
  ask: "Which piece would be hardest to lose?"

- when: ["I feel like a fraud acting normal with him", "she has no idea I'm thinking of leaving", "he talks about our future and I feel sick"]
  needs: ['fraud|no idea|pretend|our future|faking']
  say: "You're allowed some private time to work out what you feel. It becomes unfair when they're making big plans on a certainty you don't share. Hold off on new commitments, and if it feels safe, give them a true piece of it: \"I haven't been feeling settled about us, and I'd like to talk.\""
  ask: "What has kept you from saying anything?"

- when: ["my partner isn't sure he wants to be with me", "she's deciding whether to stay and I'm in limbo", "he keeps changing his mind about us"]
  needs: ['(he|she|partner) ?(isn.?t|is not|.s not) sure|limbo|(his|her) mind|(he|she).?s deciding']
  say: "Waiting on someone else's verdict can make you forget that you have one too. Being on your best behavior won't settle their doubt, and it will wear you out. Decide how long you can bear it, then say, \"I want this, and I can't stay uncertain indefinitely. Let's set a date to talk.\""
  ask: "What do you want, apart from being chosen?"

- when: ["I can't forgive what he did years ago", "something broke between us and never healed", "I don't see her the same way anymore"]
  needs: ['forgive|broke between|same way|never healed|get past']
  say: "Sometimes one event changes what you believe about a person, and time alone doesn't undo it. Work out what it told you, such as that you couldn't count on them. If it feels safe, say that part aloud and see whether they can take it in. How they respond now is fresh evidence for your decision."
  ask: "What did that moment tell you about them?"

- when: ["just tell me whether I should leave", "what would you do about my marriage", "everyone gives me different advice about him"]
  needs: ['just tell me|would you do|advice|do you think']
  say: "It makes sense to want someone to lift this off you. I only know a small part of your life, so a verdict from me wouldn't deserve your trust. Try imagining that someone wise said, \"Stay,\" and notice your reaction. Then imagine they said, \"Go.\" The answer you want to argue with tells you something."
  ask: "Which answer were you half hoping to hear?"

- when: ["we have a big age gap and I'm worried", "we have nothing in common", "are we just too different to last"]
  needs: ['age gap|in common|too different|compatib|opposite']
  say: "Differences in taste, age or temperament can be lived with when there's respect and an equal say. The ones that strain most are about the life you each want. Separately, describe an ordinary week five years from now, then compare. Look for whether either of you is counting on the other to change."
  ask: "Which difference do you feel most day to day?"

- when: ["I'm pregnant and unsure about my boyfriend", "should I stay because of the pregnancy", "I want to leave but I'm pregnant"]
  needs: ['pregnan']
  say: "Being parents and being partners are separate questions, and you don't have to settle both now. Start with what you'll need over the coming months and who can be relied on to give it. Tell your doctor or midwife how things are at home, especially if you ever feel unsafe, since they can connect you with support."
  ask: "What support can you count on either way?"

- when: ["going back and forth is exhausting me", "I can't sleep for thinking about leaving", "I think about breaking up all day"]
  needs: ['exhaust|sleep|all day|back and forth']
  say: "Past a certain point, more thinking only replays the same arguments with a more tired mind. If you're safe, you can decide not to decide for two weeks. Put the date on a calendar, and when the question starts up, jot down anything new and leave it there. Rest often makes the answer easier to hear."
  ask: "Which thought keeps pulling you back in?"
