# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm not sure about my relationship"
    - "should I stay or should I go"
    - "I'm having doubts about my partner"
  broad: true
  say: "Being torn usually means there's something real on both sides, so a list of pros and cons rarely settles it. Try writing the three things you most need from a relationship, then how often you get each one here as things stand. That shows whether you're facing a problem to work on or something you'd have to live without."
  ask: "What keeps you there, and what pulls you away?"

- when:
    - "I don't know whether to stay or end my relationship"
    - "how do I know when it's time to break up"
    - "I keep going back and forth about leaving my marriage"
  broad: true
  say: "Deciding afresh after each good or bad day keeps you swinging. Keep a private line a day for a month about how you feel together, and name what would have to change. Then ask yourself, \"If it stayed just like this for five years, would I choose it?\""
  ask: "What would have to change for you to want to stay?"

- when:
    - "I'm unhappy in my marriage and don't know what to do"
    - "I'm thinking about ending things"
    - "I don't know if we can make it work"
  broad: true
  say: "There's a step between enduring it and ending it, which is letting your partner know how serious this is. If it feels safe, say, \"I'm unhappy enough that I'm worried about us, and I want to see if it can change.\" What they do over the following weeks will tell you things that thinking alone can't."
  ask: "How much of this does your partner know?"

- when:
    - "I can't decide whether to break up"
    - "I'm so confused about my boyfriend"
    - "I don't know what I want with her"
  broad: true
  say: "You can try on each answer without acting on it. Spend one day as though you've decided to stay, and another as though you've decided to go, telling nobody. Notice where there's relief and where there's dread. Expect sadness in both, since even the right choice here involves giving something up."
  ask: "What do you feel first when you imagine each future?"

- when:
    - "I need help deciding about my relationship"
    - "I'm stuck on whether to leave"
    - "who can I talk to about my doubts"
  broad: true
  say: "Nobody else can know what's right for you, but thinking aloud helps. Ask someone you trust, \"Will you listen and tell me what you hear, without giving me your vote?\" A counselor can do the same if you've been circling a long time. If fear of your partner is part of it, start with a domestic abuse advocate."
  ask: "What do you keep coming back to?"

- when:
    - "I think I've fallen out of love with my husband"
    - "my partner is a good person but I feel nothing"
    - "I care about her but I'm not in love anymore"
    - "My husband is kind, a great dad, brings me tea every morning. But when he says he loves me I say it back and feel absolutely nothing, and it's been that way two years. Is the love gone for good?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple']
  say: "Feelings can go quiet under resentment, routine or exhaustion, and sometimes they've really changed. Notice whether other things feel flat too, or only this. Give the relationship a few weeks of honest attention, and see whether getting closer brings warmth or a wish to get away."
  ask: "When did you first notice the feeling fading?"

- when:
    - "my boyfriend still won't commit after years together"
    - "I want to get married and my partner keeps avoiding it"
    - "how long should I wait for a proposal"
    - "Seven years together and another anniversary has passed with no ring. Whenever I mention marriage he says someday and changes the subject. I'm 33 and I've been a bridesmaid five times. How much longer do I give it?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'commit|marr|propos|ring\b|engag|wedding|future|mov\w* in|next step|settle|official|label|someday|serious']
  say: "Hints and waiting leave your future in someone else's hands. Ask plainly, \"Commitment matters to me. Do you want that with me, and what would need to happen first?\" A hesitation with a reason can be worked on, while an endless someday is information for your own timeline."
  ask: "What would commitment give you that you don't have now?"

- when:
    - "I'm scared of commitment and pull away when it gets serious"
    - "I push people away as soon as they love me"
    - "why do I sabotage every good relationship I have"
    - "My girlfriend told me she loves me and gave me a key, and straight away I started finding faults and dodging her calls. She's the fourth great woman I've done this to. Why do I bolt when it gets real?"
  needs: ['commit|push|sabotag|pull|serious|close|run|bolt|distan|intima|love|real\b|avoidant|flee|trapped|cold feet|withdraw|ghost|end|panic']
  say: "The urge to run often shows up just when there's something to lose. Next time, note what happened right before it, and hold off on big decisions for a few days. Try telling them, \"I get scared when things get close, and I'd like to go slowly without disappearing.\""
  ask: "What tends to happen just before you want out?"

- when:
    - "I want kids and my partner doesn't want any"
    - "my wife wants another baby and I don't"
    - "we disagree about having children, can it work"
    - "I've always pictured being a mum, and after four years my partner has told me he's certain he never wants children. Everything else between us is great. Is there any way through that or is it a dealbreaker?"
  needs: ['kids|children|baby', 'want|having']
  unless: 'for the kids|because of'
  say: "This has no halfway point, so it helps to know whether you're hearing not now or not ever. Take turns answering, \"What do you picture, and what scares you?\" with no persuading allowed. Set a date to talk again, since silently hoping someone will change tends to breed resentment."
  ask: "How settled is each of you in your answer?"

- when:
    - "I'm engaged and having doubts about the wedding"
    - "is it cold feet or am I marrying the wrong person"
    - "we're about to move in together and I'm not sure"
    - "The invitations went out last week and instead of excitement I felt dread. I cried at my dress fitting and not happy tears. The wedding's in October. How do I tell ordinary jitters from a real warning?"
  needs: ['engaged|wedding|cold feet|move in|marrying']
  say: "Nerves about a big step feel different from doubts about how you are together. Write down each worry and mark whether it would remain if the plans vanished. Talk about the ones that would, and remember that asking for more time is allowed, whatever has been arranged."
  ask: "Which doubt is hardest to say aloud?"

- when:
    - "should I stay in an unhappy marriage for the kids"
    - "I'm only still with him because of our children"
    - "would divorce hurt my kids more than our unhappiness"
    - "My wife and I haven't been happy in years, it's all cold silences. If not for our boys, 8 and 11, I'd be gone. Is it better for them if I stick it out until they finish school?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', '{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple']
  say: "Children are affected by separation and also by ongoing conflict, so neither path is automatically the kind one. What helps them most is safety and steady care. Write out an ordinary week for them, and for you, in each future, and go over both with a counselor."
  ask: "What do you think they see at home now?"

- when:
    - "how do I break up with someone without hurting them"
    - "I want to end it but I feel so guilty"
    - "what do I say to tell my partner it's over"
    - "I've decided to end things with my boyfriend of two years. He's done nothing wrong and he'll be crushed. I'm seeing him on Sunday and feel horrible. What's the kindest way to actually say it?"
  needs: ['break|broke|end|over\b|leav|split|dump|finish|call\w* it|divorce|separat|tell (him|her)|let\w* (him|her) down|want out|done']
  say: "If you've decided, you can't make it painless, but you can spare them confusion. Try, \"I care about you, and I've decided to end our relationship,\" with one honest reason and no false hope. If you're afraid of their reaction, you don't have to do it in person."
  ask: "Which part of the conversation do you dread?"

- when:
    - "we keep breaking up and getting back together"
    - "my on and off relationship is wearing me out"
    - "should I get back together with my ex"
    - "We've split up five times in three years. It's been a month since the last one and she's texting that she misses me, and I can feel myself going. My friends are sick of hearing it. Do I try again?"
  needs: ['back|on.(and.)?off|again|times|cycle|reconcil|reunit|keep (break|split)|yo.?yo|another (go|chance|try)|round|every few']
  say: "Missing each other can bring you back together without fixing what pulled you apart. Write down why it ended, and beside each reason put what has changed in practice. Before deciding, ask them, \"What would we each do differently when that comes up again?\" Listen for something specific."
  ask: "What usually leads to the split?"

- when:
    - "my partner and I have different religions and it's causing problems"
    - "I lost my faith and my spouse still believes"
    - "he wants me to convert before we get married"
    - "My boyfriend is Muslim and I'm Catholic. It never mattered until we talked about marriage, and now he says I'd need to convert and any children be raised in his faith. Can we get past this?"
  needs: ['religio|faith|convert|church']
  say: "Differences in belief are easier to live with when neither person is waiting for the other to change. Get specific about holidays, children and family expectations. Each of you can finish the sentences \"I need to keep\" and \"I could be flexible about,\" then compare where you stand."
  ask: "Where does the difference show up in daily life?"

- when:
    - "my partner wants to move away and I don't want to"
    - "should I relocate for my boyfriend and give up my job"
    - "we want different futures and one of us has to sacrifice"
    - "My fiance has been offered his dream job in Seattle. My career, my mom and all my friends are here in Ohio. If we go I'll resent him and if we stay he'll resent me. How do we decide?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'mov|relocat|future|abroad|overseas|city|countr|state|offer|transfer|emigrat|live|hometown|miles|away|coast|follow']
  say: "A sacrifice is easier to live with when it's freely chosen and openly recognized. Each write down what you'd lose and what you'd need in each version of the future. Look for a trial with a review date, and ask, \"What do we do if one of us is miserable?\""
  ask: "What would be hardest for you to give up?"

- when:
    - "my family and friends don't like my partner"
    - "my parents disapprove of who I'm dating and want me to choose"
    - "everyone tells me my boyfriend is wrong for me"
    - "My parents won't have my boyfriend in the house, and now my two closest friends have sat me down to say they don't like him either. I'm happy with him, mostly. Should I be listening to them?"
  needs: ['family|friends|parents|everyone', 'disapprov|don.?t like|wrong for|hate|against']
  say: "Concern about how you're treated deserves a different hearing from dislike of someone's background or style. Ask the person you trust most, \"What have you seen that worries you?\" Consider the answer in private, and keep those ties if you can, since the choice is still yours."
  ask: "What do they say bothers them?"

- when:
    - "my partner and I clash over politics and values"
    - "my husband's views have changed and I barely recognize him"
    - "can we stay together when we disagree on important beliefs"
    - "Over the last few years my husband has got deep into political videos and says things about immigrants that appal me. We can't get through the news without a fight. Can a marriage last when your values have split?"
  needs: ['politic|values|views|beliefs']
  say: "Some differences are about opinions and others are about how people should be treated, and it helps to know which this is. Ask, \"What makes this matter so much to you?\" and offer your own story. Notice whether you can both disagree without scorn, and agree on when to stop."
  ask: "Which difference troubles you most?"

- when:
    - "I want to leave but I'm scared of being alone"
    - "I can't afford to leave my unhappy marriage"
    - "I feel stuck with my partner because I have nowhere to go"
    - "I've wanted out of my marriage for years, but I work part time, the house is in his name and rents here are more than I earn. I've never lived alone either. Am I just stuck?"
  needs: ['money|afford|cost|expens|pay|paid|insur|cheap|free\b|income|budget|broke\b|dollar|pound|price|fees?\b|financ|rent|wage|salary|bills|savings|charge|nowhere|alone|own\b|house|depend|stuck|trapped|earn|mortgage|lonely|myself|job']
  say: "Feeling you have no choice makes it hard to know what you want. You can explore without committing to anything. Work out what a month on your own would cost, who might help, and what a legal aid office says about your rights, then look at the question again."
  ask: "What would you choose if you knew you'd manage?"

- when:
    - "my partner promises to change but it never lasts"
    - "things improve for a week and then he goes back to normal"
    - "how many chances do I give her to change"
    - "Every time I reach my limit he swears he'll pull his weight and stop going out so much. I get ten lovely days, then it's back to how it was. This is round six. When do I stop believing him?"
  needs: ['promis|chance|back|swear|swore|chang|vow|says|said|lasts?\b|revert|slip|old (ways|habits|self)|again|improv|better|apolog|cycle']
  say: "A promise can be sincere and still have no plan behind it. Choose the one change that matters most and decide what it would look like on an ordinary day. Watch for a couple of months without reminding, so you can see what they keep up on their own."
  ask: "What is the one change that matters most?"

- when:
    - "we've been together ten years and I don't want to waste it"
    - "I've invested so much in him"
    - "I can't throw away all our history"
    - "I've been with her since I was 22 and I'm 35 now. I'm not happy, but walking away would mean thirteen years went for nothing. Is all that time put in a good enough reason to stay?"
  needs: ['wast|invest|throw|history|years?\b|decade|time|sunk|so long|since|for nothing|built|twenties|half my life']
  say: "The time you've had stays yours whichever way you go, along with what it gave and taught you. Staying can't make it count more, and leaving can't erase it. The only years you can still choose about are ahead. Ask yourself, \"Knowing all I know, would I begin this relationship today?\""
  ask: "What do you want the coming years to feel like?"

- when:
    - "I'm scared I'll regret leaving"
    - "what if I never find anyone better"
    - "what if I make the wrong choice about her"
    - "I'm close to ending it with my girlfriend, but I keep picturing myself in five years, alone, seeing her wedding photos and realising she was the best I'd get. How can I be sure I won't be sorry?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple|regret|never find|anyone better']
  say: "You'd probably have moments of regret on either path, so their absence can't be the test. What people tend to make peace with is a choice made carefully and for honest reasons. Write down what you'd want to have tried or said first. Do those things, and keep the page for the doubting days."
  ask: "What would you need to have tried to feel at peace?"

- when:
    - "I love him but I'm not happy"
    - "is love enough to stay"
    - "I love her but we're wrong for each other"
    - "I really do love my boyfriend, that's never been the question. But I cry most weeks and we seem to bring each other down no matter what we do. Can you love somebody and still need to go?"
  needs: ['love|adore|care|feelings|soulmate|heart|cherish|devoted|mean\w* the world|crazy about']
  say: "Love can be entirely real and still not be enough to make a good life together. That also takes respect, effort and wanting compatible things. So you needn't stop loving someone in order to question staying. Set love aside as settled, and look at what an ordinary week with them does to you."
  ask: "What is missing, even with the love there?"

- when:
    - "he's a good man and I have no reason to leave"
    - "nothing is wrong but I want out"
    - "is it selfish to leave a nice person"
    - "He doesn't cheat, doesn't drink, remembers my birthday. My friends would kill for him. And still a little voice keeps saying leave. I almost wish he'd do something bad. Is wanting to go enough of a reason?"
  needs: ['reason|nothing|selfish|good|nice|on paper|kind|lovely|great|perfect|decent|sweet|wonderful|treats me|fault|caring|doesn.?t (cheat|drink|hit)|never (cheat|hurt)']
  say: "Nobody has to be the villain for a relationship to be wrong for you, and you don't need a case that would convince a jury. It's worth checking whether the unhappiness belongs to this or to your life more widely. If it's this, remember that a good person also deserves to be wholeheartedly chosen."
  ask: "How long has the feeling been with you?"

- when:
    - "when it's good it's amazing but the bad is awful"
    - "every time I decide to go he's sweet again"
    - "we have great days and terrible days"
    - "Last Saturday he called me names and I started packing. Sunday he made breakfast and we laughed all day like the best couple on earth. It's always one extreme or the other. Which version do I go by?"
  needs: ['good|sweet|great|highs|amazing|best|wonderful|lovely|loving|extreme|roller.?coaster|hot and cold|ups and|up and|jekyll|charming|perfect|laugh|nice|version']
  say: "The good times are real, and so are the bad ones, and staying means getting both. Judge by whether you can live with the worst, since the best is easy. Mark the days privately on a calendar for a month. If the bad ones involve fear, talk with a domestic abuse advocate, however lovely the rest."
  ask: "What are the bad days like?"

- when:
    - "I'm afraid he'll fall apart if I leave"
    - "she depends on me for everything"
    - "I'm only staying out of guilt"
    - "I've wanted to end it for a year, but my girlfriend has no friends, doesn't drive and says I'm all she's got. I really don't know how she'd manage. Is it wrong to stay because I feel responsible?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'apart|depend|guilt|pity|need|no one|nobody|responsib|cope|manage|surviv|rel(y|ies)|all (he|she)|fragile|destroy|no friends|without me|depress|support|break (him|her)|crush']
  say: "Caring what happens to them speaks well of you, but being someone's only support is too much for one person, and guilt can't stand in for wanting to be there. If you go, you can do it considerately, with a clear message and a word to someone who can support them. Their recovery will be theirs to lead."
  ask: "What would you want if you knew they'd be okay?"

- when:
    - "I know I should leave but I can't do it"
    - "I keep putting off the breakup"
    - "there's never a right time to end it"
    - "I decided to leave last spring. Then it was his birthday, then our holiday, then his nan was ill, and now it's nearly Christmas. I know it's over. Why can't I get myself to do it?"
  needs: ['leav|left\b|end(ing|ed)?\b|break|broke|split|divorc|separat|stay|walk\w* (away|out)|go\b|gone|out\b|over\b|done|dump|finish|quit']
  say: "Knowing and being ready often arrive far apart, and scolding yourself won't close the gap. Find the exact moment you can't picture, whether it's their face, the first night or telling people. Make a plan for that one piece, and tell a friend what you intend. There may never be a painless date."
  ask: "Which moment do you most dread?"

- when:
    - "is this a rough patch or is it over"
    - "are doubts normal in a long relationship"
    - "how do I know if it's worth saving"
    - "We've been married nine years and the last one has been flat and snippy, ever since we moved house. People say all couples have bad stretches. How do you tell a phase from the end?"
  needs: ['rough patch|normal|worth (saving|fighting)|phase']
  say: "Doubts visit most long relationships. A rough patch usually has a cause you can point to, with respect still intact and both people wanting to get back. It's more serious when there's contempt, indifference or only one of you trying. Think back to the last good stretch, and ask what has changed since."
  ask: "When did things last feel right?"

- when:
    - "I constantly check whether I really love him"
    - "I obsess over whether she's the one"
    - "I keep googling signs I should break up"
    - "All day I test myself. Did I feel enough when he kissed me, did I miss him at lunch. I've done dozens of do I love him quizzes, and nothing's actually wrong between us. Why can't I stop checking?"
  needs: ['obsess|the one\b|googl|check|really love']
  say: "Feelings tend to vanish when they're inspected, so checking produces more doubt. No relationship comes with certainty. If you're treated well, try two weeks without quizzes, comparing or asking others, and answer the thought with, \"Maybe, maybe not.\" If it takes hours of your day, a therapist who works with obsessive doubt can help."
  ask: "How are things when you aren't analyzing them?"

- when:
    - "am I settling"
    - "I wonder if there's someone better out there"
    - "he's my first and I feel I'm missing out"
    - "I've been with my boyfriend since we were seventeen and I've never so much as kissed anyone else. It's comfortable, but at 26 I keep wondering who else I might have met. Am I just making do?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple|settl|someone better|grass']
  say: "Every real person loses to an imagined one, and choosing anyone closes some doors. Accepting imperfections is different from going without something central, like respect, laughter or desire. Write down what you picture having elsewhere. Then mark what could be built here or by yourself, and look honestly at whatever is left."
  ask: "What do you imagine you're missing?"

- when:
    - "should I give him an ultimatum"
    - "I told her to change or I'm gone"
    - "is it fair to set a deadline"
    - "I've asked him for three years to sort out his spending and nothing happens. I'm thinking of saying either it's dealt with by June or I move out. Is that reasonable or is it manipulative?"
  needs: ['ultimatum|deadline|or (i|we|it|else)|either|unless|choose|last chance|final|if (he|she|they|things|nothing|it)|line\b|by (the end|\w+ or)|threat|condition|otherwise|time limit']
  say: "It's fair to tell someone what you need in order to stay, provided you mean it. Used to scare them into changing, it tends to win a short burst and some resentment. Decide first what you'll really do. Then, if it feels safe, say it once: \"I need this to be different, or I can't continue.\""
  ask: "What would you do if the answer were no?"

- when:
    - "would a trial separation help"
    - "should we take a break to figure things out"
    - "I want time apart to think"
    - "I can't think straight about my marriage while we're under one roof. My sister has a spare room and I'm considering asking my wife for three months apart. Does that ever help, or is it just slow divorce?"
  needs: ['trial|break|apart|separat|space|mov\w* out|time (away|out|off|alone)|pause|stay\w* (with|at)|temporar|for a (while|bit|month|few)|spare room|breather|distance']
  say: "Time apart can bring clarity when it has a purpose, and mostly brings limbo when it doesn't. If it feels safe, agree on how long, how much contact, whether you'll see other people, and what each of you will work on. Expect to miss them at first either way, and pay attention to how the later weeks feel."
  ask: "What would you hope to find out?"

- when:
    - "should I leave my husband over his drinking"
    - "my girlfriend keeps relapsing and I'm done"
    - "I can't take his gambling anymore"
    - "My husband has been through detox twice and last night I found him passed out in the garage again. I've given this fourteen years and I've nothing left. Is it time to end the marriage?"
  needs: ['drink|drunk|drank|alcohol|drug|relaps|gambl|bet(s|ting)\b|addict|sober|detox|rehab|using|booze|vodka|wine|beer|bottle|pills|cocaine|coke|heroin|meth\b|opi[oa]|weed|fentanyl|high\b|clean\b|habit|passed out|casino']
  unless: 'my (drinking|addiction|gambling)'
  say: "You can believe it's an illness and still decide you can't live with it. Neither staying nor leaving will control whether they stop. Go by what they're doing about it now, and decide what you need for your own safety and money. A support group for families can help you think with people who understand."
  ask: "What has living with it been costing you?"

- when:
    - "is it wrong to leave someone who's depressed"
    - "my wife is ill and I want out"
    - "he won't get help for his mental health"
    - "My boyfriend's been depressed for three of our four years and refuses any treatment. I'm 29 and feel like a carer rather than a girlfriend. I want to go. Does leaving a sick person make me heartless?"
  needs: ['depress|ill\b|illness|sick|mental health|bipolar|disab']
  unless: 'I.?m (so )?depress|my depression'
  say: "Having this thought doesn't make you heartless. It often means you've been carrying too much for too long. Try to separate the condition from how you're treated and whether help is being accepted. Getting real relief first can show whether you want out of the relationship or out of the load. Your life counts as well."
  ask: "How much of this are you carrying alone?"

- when:
    - "my boyfriend won't get a job and I pay for everything"
    - "I've outgrown my partner"
    - "she has no ambition and I want more"
    - "Since we met I've finished a degree and been promoted twice. He's still on my couch gaming, between jobs for two years, while I cover rent and his phone. Have I simply moved on past him?"
  needs: ['job|ambition|outgrow|pay for everything|potential']
  say: "It's easy to stay in a relationship with who someone could become. A hard stretch with real effort is different from being comfortable while you carry things. If it feels safe, ask, \"What do you want in the next year, and what are you doing toward it?\" Then consider whether you'd choose them exactly as they are."
  ask: "What would feel like a fair share to you?"

- when:
    - "I don't believe in divorce but I'm miserable"
    - "my family would be ashamed if I left"
    - "I made vows and feel trapped"
    - "I have been deeply unhappy for most of my 24 year marriage, but I promised before God and no one in our family has ever divorced. It would shame my parents terribly. Must I live like this until I die?"
  needs: ['vow|believ|sham|asham|sin\b|cultur|people|god|church|relig|faith|famil|parents|communit|promis|catholic|christian|muslim|tradition|disgrace|stigma|better or']
  say: "Taking a promise seriously is part of why this hurts, and your suffering deserves to be taken seriously too. Try separating what you believe from what you fear people will say. Look for someone who shares your background and has shown compassion about such things. No commitment obliges you to put up with being harmed."
  ask: "What do you yourself believe you owe, and to whom?"

- when:
    - "now that I'm leaving he's finally trying"
    - "she changed but it feels too late"
    - "he's doing everything I asked and I feel nothing"
    - "I begged for eight years for some attention. The week I saw a solicitor he started cooking, booking counselling, bringing flowers. It's all I ever wanted and it leaves me cold. Do I owe him another go?"
  needs: ['late\b|finally|everything|now|sudden|start|chang|trying|effort|at last|begg|all i (ever )?wanted|stepp|overnight', '{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple']
  say: "It can be maddening to get what you asked for only after you've stopped hoping. Their effort may be sincere, and it doesn't oblige your feelings to return. If there's any curiosity left, watch whether it lasts once the alarm has passed. If there's none, it's kinder to say so than to let them keep auditioning."
  ask: "What do you feel when you see them trying?"

- when:
    - "I feel relieved when my husband is away"
    - "I daydream about living alone"
    - "I dread her coming home"
    - "My wife was at a conference for five days and it was the happiest I've been in years. When I heard her car in the drive my heart sank. I browse one bed flats for fun. What does that tell me?"
  needs: ['relie|daydream|fantasi|dread|happ|away|alone|gone|trip|own\b|sank|sinks|peace|lighter|free|breathe|not (home|around|here|there)|out of|without|myself']
  say: "That's worth listening to, though it could mean more than one thing. You might be starved of time to yourself, or you might be unable to be yourself around them. Notice what you do when they're gone, and what stops you when they're there. If the answer is fear, tell someone you trust."
  ask: "What is different about you when you're on your own?"

- when:
    - "I've lost myself in this relationship"
    - "I don't like who I am with him"
    - "I gave up everything for her"
    - "Before him I sang in a band, had loads of friends and was funny. Five years on I've dropped it all and become this naggy, quiet person I don't recognise. Can I get myself back while staying with him?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple']
  say: "You can start getting yourself back before deciding anything. Pick up one friendship, interest or opinion that you let go, and watch what happens. A relationship with room for you will adjust, perhaps with some grumbling. If being more yourself is met with punishment, that's important to know and worth telling someone."
  ask: "What do you miss about who you were?"

- when:
    - "is my relationship toxic"
    - "are these red flags"
    - "how do I know if this is unhealthy"
    - "My girlfriend goes through my phone, gives me the silent treatment if I see my mates, and somehow I always end up apologising. It's my first serious relationship so I've nothing to compare. Is this normal or a bad sign?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple|toxic|red flag']
  say: "The label matters less than a few plain tests. Consider whether you can say no without paying for it, whether hurts get repaired, and whether your life has grown or shrunk. If you're often afraid, belittled or cut off from people, that's beyond ordinary trouble, and a domestic abuse advocate will talk it through without pressure."
  ask: "What happened that made you start wondering?"

- when:
    - "I'm 35 and scared to start over"
    - "if I leave I may never have kids"
    - "I'm too old to be single again"
    - "I'm 37 and know in my gut he isn't right, but by the time I've healed and met someone new it may be too late for a baby. The thought of dating apps makes me ill. Is it madness to start again?"
  needs: ['old|start|kids|child|bab(y|ies)|running out|age\b|late\b|[3-6]\d|thirt|fort(y|ies)|fift|clock|fertil|scratch|again|famil']
  say: "Time matters, and it's understandable to weigh it. It also passes while you stay undecided. Take the fears one at a time and get real information, from a doctor if having children is part of it, or from someone who began again. Then ask whether you'd choose this person if you felt no hurry."
  ask: "What are you most afraid of missing?"

- when:
    - "every time I try to break up he talks me out of it"
    - "she cries and I take it back"
    - "he won't accept that it's over"
    - "I've broken up with my boyfriend three times. Each time he sobs and argues until 3am and I give in from exhaustion, and next day he acts like it never happened. How do I make it stick?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'tried|try|time|talk|back|accept|beg|let me|cr(y|ie)|sob|plead|give in|gave in|cave|convinc|persuad|stick|guilt|argu|refus']
  say: "Ending a relationship doesn't need both people to agree, and each reason you give can become something to argue with. Use one sentence and repeat it: \"I know this hurts, and my decision is made.\" Arrange somewhere to be afterward. If you're threatened or scared, do it from a distance, with an advocate's help."
  ask: "What do they say that makes you waver?"

- when:
    - "we've tried everything including counseling"
    - "I'm the only one working on this marriage"
    - "how do I know I've tried enough"
    - "Two marriage counsellors, a weekend retreat, date nights, a shelf of books, all arranged by me. We're no better than we were three years ago. At what point can I honestly say I did all I could?"
  needs: ['tried|try|only one|everything|counsel|therap|effort|books|date night|retreat|all i c|work\w* (on|at)|one.sided|done|enough|fight\w* for']
  say: "There will always be one more thing that could be tried, so enough is something you decide. One person can improve their half, but can't supply the other half. Write down what you've done and what came back. If that page would satisfy you coming from a friend, you can let it count for you."
  ask: "What has your partner put in, as you see it?"

- when:
    - "I'd lose our friends and his family if I left"
    - "we have a house and a dog together"
    - "our lives are too tangled to split up"
    - "I think we're done, but we share a mortgage, two cats and every single friend, and his mum is more of a mother to me than mine. Leaving him means losing all of it. How do people untangle that?"
  needs: ['house|lease|dog|cat\b|mortgage|tangled|lose (our|his|her|my)']
  say: "You'd be leaving a whole way of life as well as a person, and those losses are real. They also tend to look like one impossible lump. List them separately, with a first step beside each, and mark which would still hurt in two years. Then weigh that against how it feels to stay."
  ask: "Which piece would be hardest to lose?"

- when:
    - "I feel like a fraud acting normal with him"
    - "she has no idea I'm thinking of leaving"
    - "he talks about our future and I feel sick"
    - "My girlfriend was showing me holidays for next summer and I smiled and said looks great, knowing I've been thinking about leaving for months. She hasn't a clue. I feel like such a liar. How long can I keep pretending?"
  needs: ['fraud|no idea|pretend|our future|faking']
  say: "You're allowed some private time to work out what you feel. It becomes unfair when they're making big plans on a certainty you don't share. Hold off on new commitments, and if it feels safe, give them a true piece of it: \"I haven't been feeling settled about us, and I'd like to talk.\""
  ask: "What has kept you from saying anything?"

- when:
    - "my partner isn't sure he wants to be with me"
    - "she's deciding whether to stay and I'm in limbo"
    - "he keeps changing his mind about us"
    - "Six weeks ago my husband said he doesn't know if he wants to be married anymore. One day he's affectionate, the next he needs space, and I'm tiptoeing around waiting for the verdict. How long do I hang on?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sure|unsure|limbo|mind|decid|know (if|whether|what)|space|time to|doubt|think|wait|confus|fence|verdict|figur|uncertain|torn']
  say: "Waiting on someone else's verdict can make you forget that you have one too. Being on your best behavior won't settle their doubt, and it will wear you out. Decide how long you can bear it, then say, \"I want this, and I can't stay uncertain indefinitely. Let's set a date to talk.\""
  ask: "What do you want, apart from being chosen?"

- when:
    - "I can't forgive what he did years ago"
    - "something broke between us and never healed"
    - "I don't see her the same way anymore"
    - "When I was in hospital five years ago my husband went on his golf trip anyway. He's apologised many times, but something switched off in me that day and never came back on. Can a marriage recover from that?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'forg[ie]|broke|same|heal|past|ago|since|never|apolog|resent|betray|let (it )?go|get over|happened|when|after']
  say: "Sometimes one event changes what you believe about a person, and time alone doesn't undo it. Work out what it told you, such as that you couldn't count on them. If it feels safe, say that part aloud and see whether they can take it in. How they respond now is fresh evidence for your decision."
  ask: "What did that moment tell you about them?"

- when:
    - "just tell me whether I should leave"
    - "what would you do about my marriage"
    - "everyone gives me different advice about him"
    - "My mum says stay, my best friend says run, and my therapist just asks how I feel. Six years with him, half good and half lonely. I don't want more questions, I want an answer. Should I go or not?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple|leave|stay']
  say: "It makes sense to want someone to lift this off you. I only know a small part of your life, so a verdict from me wouldn't deserve your trust. Try imagining that someone wise said, \"Stay,\" and notice your reaction. Then imagine they said, \"Go.\" The answer you want to argue with tells you something."
  ask: "Which answer were you half hoping to hear?"

- when:
    - "we have a big age gap and I'm worried"
    - "we have nothing in common"
    - "are we just too different to last"
    - "I'm 28 and he's 47. It was exciting at first, but I want to travel and go out and he wants the garden and an early night. We don't share a single interest. Are we too mismatched?"
  needs: ['age|common|differen|compatib|incompatib|opposite|older|younger|mismatch|interest|shar|hobb|stage|introvert|extrovert|years|suited|[2-7]\d|wants?\b|likes?\b']
  say: "Differences in taste, age or temperament can be lived with when there's respect and an equal say. The ones that strain most are about the life you each want. Separately, describe an ordinary week five years from now, then compare. Look for whether either of you is counting on the other to change."
  ask: "Which difference do you feel most day to day?"

- when:
    - "I'm pregnant and unsure about my boyfriend"
    - "should I stay because of the pregnancy"
    - "I want to leave but I'm pregnant"
    - "I'm sixteen weeks pregnant and was honestly about to finish with my boyfriend when I found out. He's thrilled and looking at flats, and my doubts haven't gone anywhere. Should I try to make it work for the baby?"
  needs: ['pregnan']
  say: "Being parents and being partners are separate questions, and you don't have to settle both now. Start with what you'll need over the coming months and who can be relied on to give it. Tell your doctor or midwife how things are at home, especially if you ever feel unsafe, since they can connect you with support."
  ask: "What support can you count on either way?"

- when:
    - "going back and forth is exhausting me"
    - "I can't sleep for thinking about leaving"
    - "I think about breaking up all day"
    - "In the morning I'm definitely leaving him, by lunch I'm staying, and at 3am I'm making pros and cons lists again. It's been eight months and I can't focus on anything else. How do I get a rest from deciding?"
  needs: ['leav|left\b|end(ing|ed)?\b|break|broke|split|divorc|separat|stay|walk\w* (away|out)|go\b|gone|out\b|over\b|done|dump|finish|quit|back and forth|decid|decision']
  say: "Past a certain point, more thinking only replays the same arguments with a more tired mind. If you're safe, you can decide not to decide for two weeks. Put the date on a calendar, and when the question starts up, jot down anything new and leave it there. Rest often makes the answer easier to hear."
  ask: "Which thought keeps pulling you back in?"

- when:
    - "my husband moved out, is there any hope for our marriage"
    - "my wife says she's not in love with me anymore, is counseling worth it"
    - "my partner wants time apart and I want to save us"
    - "My spouse has told me they aren't sure about us and has stepped back from the marriage. I don't want it to end, and I can't tell whether it's too late or whether seeing a counselor could still help."
  needs: ['{partner}', 'moved (?:out|over)|time apart|not in love|no longer .{0,5}in|platonic|marriage (?:is|was) over|stepped back|separat', 'sav(?:e|ed|ing)|hope|too late|counsel']
  say: "Some relationships do come back from here, though nobody can promise it, and it takes two. When one person is leaning out, pleading tends to push them further, while calm curiosity leaves room. Try, \"I want us, and I'd like to understand what's been missing for you, even if it's hard to hear.\" Ask about discernment counseling, a few sessions meant for deciding whether to try. If they decline, go yourself, because you need support either way."
  ask: "What have they said about why?"

- when:
    - "we keep breaking up and getting back together"
    - "should I finally walk away from my on and off girlfriend"
    - "my boyfriend and I have split so many times, is it time to move on"
    - "We've ended it and reunited more times than I can count. It's good for a little while, then the same complaints come back and I feel I'm never enough. I don't know whether to try again."
  needs: ['on.(?:and|again).off|(?:break|brok|split|ended)\w* .{0,30}(?:back together|reunited|many times)', 'keep|times|again|on.and.off']
  say: "Repeated breakups usually mean the missing is strong and the problem is untouched. Reuniting ends the pain of being apart, which can feel like proof that you belong together. Before another round, take a few weeks with no decisions and write down what ends it each time, and how you feel about yourself in an ordinary week together. Go back only if you can both name what will be different. Caring about someone and being unable to give what they want can both be true."
  ask: "What is it that usually ends things?"

- when:
    - "we fight all the time, is this relationship worth saving"
    - "my wife and I can't agree on anything, should we split"
    - "does constant arguing mean my marriage is over"
    - "My partner and I seem to do nothing but argue these days, about big things and small. I'm tired of it and I honestly can't tell whether this can be repaired or whether we should call it a day."
  needs: ['{partner}', 'argu|fight|agree on anything', 'worth saving|split|is over|call it|give up|divorce|break up']
  say: "How much you argue tells you less than how you argue. Couples who disagree a lot can recover if there's still respect, some repair afterward, and two people willing to change. Contempt or fear is more serious. If it feels safe, ask at a calm time, \"Do you want to work on this with me?\" If so, give it three months of real effort, with a counselor if you can and a rule that either of you may pause a fight. Then judge."
  ask: "What's it like between you when you aren't arguing?"

- when:
    - "I don't think I love my husband anymore"
    - "I say I love you to my wife but feel nothing"
    - "I keep fantasizing about other people and feel no spark with my partner"
    - "We've been together a very long time and I go through the motions, but the feeling isn't there. My mind keeps wandering to other people, and I can't tell if this is a phase or the end."
  needs: ['{partner}', 'don.t (?:think I love|believe it|feel it)|feel nothing|no spark|feeling isn.t there|out of love|I(?:.m| am) not in love']
  say: "Thinking about other people is common in long relationships, but saying love you don't feel deserves attention. Feeling can go quiet under resentment, routine or low mood, and sometimes it has really ended. Look at what the daydreams offer, such as being desired, novelty or freedom, since that's a clue to what's missing. Before acting on them, if it feels safe, say, \"I've felt far from you, and I don't want to pretend.\" A counselor of your own can help you tell which it is."
  ask: "When did you last feel close to them?"

- when:
    - "can our marriage be saved after years of separation"
    - "we both cheated, is there any way back"
    - "we're separated and he's still seeing someone but I keep hoping"
    - "My spouse and I have both hurt each other and there have been other people involved. I still care very much, and I want to know whether a marriage can really be rebuilt after all this."
  needs: ['marri|husband|wife|spouse|both cheated', 'separat|both (?:\w+ )?(?:cheat|hurt)|other (?:people|women|men)', 'save|fix|rebuil|way back|hoping|work out']
  say: "It can be, but only if you both choose it, and one person's hope can't do the work of two. Rebuilding takes ending outside relationships, each owning your part without keeping score, and usually a couples counselor. If it feels safe, ask plainly, \"Do you want to build something new with me, and what will you do toward it?\" Set yourself a date a few months away, and judge by what has actually changed by then."
  ask: "What have they done lately that shows what they want?"

- when:
    - "my partner is perfect but I'm not attracted to him"
    - "should I marry someone I don't feel a spark with"
    - "she's wonderful but I keep wanting other people"
    - "I'm with a really good person and things are getting serious, but the physical pull isn't there. I don't know if I'm being shallow or whether it would be a mistake to commit."
  needs: ['attract|spark|chemistry|physical pull|wanting other', 'perfect|wonderful|great|good person|ideal|marry']
  say: "Wanting attraction isn't shallow, though nobody feels swept away every day, and noticing other people doesn't stop with the right partner. The useful distinction is between desire that's quiet and desire that was never there. Spend some ordinary time together and notice whether you welcome their touch or avoid it. Hold off on bigger commitments until you know. Then ask yourself, \"If this never changed, could I choose it gladly?\" You both deserve a wholehearted answer."
  ask: "Was there a time when you did feel drawn to them?"

- when:
    - "I feel more loved by my friend than by my boyfriend"
    - "should I leave my partner for someone who treats me better"
    - "I'm not sure I love her anymore and I'm getting close to someone else"
    - "I've been with my partner a good while and my feelings have gone uncertain. Someone else has been making me feel cared for, and I can't decide whether to stay and work on it or go."
  needs: ['{partner}', 'more loved|someone (?:else|who)|(?:guy|girl|male|female) friend|another (?:guy|girl|man|woman)', 'should|decide|not sure|don.?t know|more loved']
  say: "Make it two decisions, and take the relationship first. Someone new gets to offer attention without sharing chores or bad days, so the comparison is uneven, but it does show what you're hungry for. Step back from them for a few weeks and, if it feels safe, tell your partner what's missing. Then ask yourself, \"If the other person vanished, would I still want to leave?\" You don't need a villain or a replacement to be allowed to go."
  ask: "What do you feel with the other person that you miss at home?"

- when:
    - "I keep breaking up and going back because I panic"
    - "I know it should end but I can't bear the anxiety of leaving"
    - "every time we split I get scared I'll be alone and return"
    - "We want different things and I've ended it several times. Each time I get so anxious picturing them with someone else, or me alone forever, that I go back and it all begins again."
  needs: ['go(?:ing)? back|reconcil|return|cycle|should end|back together', 'panic|anxi|scared|afraid', 'break|split|end|leav|separat']
  say: "The panic after leaving is attachment protesting, and it doesn't show that you chose wrongly. Going back ends it so fast that you never get to learn it would have passed. Plan for it this time. Write your reasons while you're calm, arrange company for the first weeks, and agree on a stretch without contact. When the wave hits, call your chosen person and wait a day. A counselor is most useful if you start beforehand."
  ask: "How long after a breakup does the pull usually peak?"

- when:
    - "how do I tell my boyfriend I need a break"
    - "I care about her but can't be in a relationship right now"
    - "I want to pause things and focus on myself"
    - "I really like the person I'm with, but I have too much of my own to sort out and the relationship is taking energy I don't have. I want to step back without losing them for good."
  needs: ['{partner}', 'a break\b|pause|focus on my|not (?:right )?now|right now|step back', 'tell|want|can.?t']
  say: "Be kind and definite, because a soft maybe leaves you both stuck. First decide whether you mean a pause with a date or an ending. Then try, \"I care about you, and I can't be in a relationship right now. I need to put my energy into my own life.\" Agree on contact, and accept that you can't ask them to wait. They may be upset without your having done wrong. If you fear their reaction, it needn't be in person."
  ask: "If your life were calmer, would you want this relationship as it is?"

- when:
    - "everyone tells me to leave my boyfriend but I'm worried about him"
    - "my partner keeps making bad choices and I'm sick with worry"
    - "should I walk away while she's in crisis"
    - "My partner's life is going off the rails and I can hardly eat or sleep for worrying. The people around me say I should walk away, and I can't work out what's right."
  needs: ['{partner}|walk away', 'bad choices|crisis|hospital|off the rails|worr', 'walk away|leave|forget about|sick with']
  say: "You don't have to decide in the middle of a crisis, and caring about someone doesn't commit you to staying. Your worry can't make their choices for them, so let others take a turn while you eat and sleep. Ask one person who wants you to leave, \"What have you seen this do to me?\" When things are steadier, name what would have to change, and watch whether your partner takes those steps without being carried."
  ask: "What would you need to see from them to feel okay staying?"

- when:
    - "I've begged for affection for years and nothing changes"
    - "can a sexless marriage be saved"
    - "we haven't been intimate in years and I'm thinking of leaving"
    - "There has been almost no sex or affection in my marriage for years. I have said how lonely it makes me many times, nothing ever changes, and I am starting to wonder whether I can stay."
  needs: ['sex|intima|affection', 'years|sexless', 'sav(?:e|ed|ing)\b|leav|stay|move on|divorce|nothing (?:ever )?changes']
  unless: 'cheat|affair|abus|rape'
  say: "Some relationships come back from this, but it takes two people treating it as a problem, and more waiting rarely does it. Nobody owes sex, and your loneliness still counts. If it feels safe, ask for honesty: \"I can't go on like this. Do you want closeness with me, and will you get help with me to understand what happened?\" Set a private date to review what they've done. If you part, doing it respectfully protects everyone involved."
  ask: "What would be enough of a change for you to want to stay?"

- when:
    - "I keep going back to someone who lies and cheats"
    - "why can't I stay away from my toxic ex"
    - "we break up and get back together over and over"
    - "I know this person treats me badly, and I have ended it more than once. Then I miss them, they turn sweet again, and I am right back in it. I don't know whether to fix it or go."
  needs: ['{partner}|ex\b|someone|this person|we break', 'go(?:ing)? back|back and forth|on and off|stay away|back together|right back|take (?:him|her|them) back']
  unless: 'second chance|affair with'
  say: "Love that comes and goes can grip harder than steady love, because each reunion relieves the pain the last round caused. Going back doesn't make you weak, but you can't repair this alone. Write down what has actually changed after each return. If the answer is little, plan for the missing in advance: a real stretch of no contact, that list on your phone, and one person to call first. If you fear their reaction, plan with a domestic abuse advocate."
  ask: "What's usually happening just before you go back?"

- when:
    - "I want to break up but my partner has nowhere to live"
    - "I feel trapped because my boyfriend depends on me for housing"
    - "I can't end it because she'd have no place to go"
    - "I am not sure I want this relationship anymore, but we live together and my partner has nowhere else to stay. Ending it feels like making them homeless, so I keep saying nothing and feeling stuck."
  needs: ['{partner}|end it', '(?:has|have|d have) (?:nowhere|no place)|homeless|depends on me', 'break up|end(?:ing)? it|leave|trapped']
  unless: 'I have (?:nowhere|no place)'
  say: "There are two questions here, and they're easier apart. First: if they had somewhere good to live tomorrow, would you want to be together? If yes, talk about what's hurting before deciding for them. If no, staying from guilt isn't a kindness they'd likely choose. Housing then becomes a practical problem, with fair notice, a date and whatever help you can afford. Check local tenancy rules, and try, \"I want to be honest, and I won't leave you stranded.\""
  ask: "If housing were solved, what would you want?"

- when:
    - "is it a mistake to give my ex a second chance"
    - "my family thinks I'm foolish for taking her back"
    - "should I get back together with my ex"
    - "My ex has apologized and wants to try again, and I still have feelings for them. People close to me think it's a bad idea, and I can't tell if I'm being hopeful or naive."
  needs: ['ex\b|broke up|(?:him|her) back', 'second chance|another chance|back together|tak\w+ (?:him|her|them) back|try again']
  unless: 'abus|hit me|hands on|violen|threat'
  say: "It isn't wrong, and some second tries work. Love and apologies were probably there the first time, though, so the question is what's different. Ask, \"Why do you think we ended, and what have you changed?\" and listen for specifics. Go slowly, keep your own home and money for now, and decide in advance what would make you stop. If someone who loves you is worried, ask what they saw. They may remember things that missing someone has softened."
  ask: "What have you seen so far that's really different?"

- when:
    - "the wedding is only a few months away"
    - "we're getting married soon and this isn't resolved"
    - "the date is set and I'm worried"
    - "should we postpone the wedding"
  needs: ['wedding|getting married|date is set', 'fianc|engaged|our wedding|the wedding|we.?re getting|date is set']
  say: "A date can make it tempting to hope the problem will settle afterward, but marriage tends to carry things forward as they are. Decide what you'd need to see change beforehand, and when you'll take stock. If it feels safe, raise it now, perhaps with a premarital counselor. Postponing is allowed, and costs less than promising while unsure."
  ask: "If no date were set, what would you want to do?"
