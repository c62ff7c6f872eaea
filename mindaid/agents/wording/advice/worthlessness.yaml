# Model-written. docs/conversation.md describes the fields.
- when:
    - "I feel worthless and never good enough for anyone"
    - "no matter what I do it's never enough"
    - "how do I stop believing that I'm not good enough"
  broad: true
  say: "Feeling worthless is painful, and it's very convincing, but a belief can feel true simply because it's well rehearsed. It keeps every piece of evidence against you and throws out the rest. You don't have to argue yourself into the opposite. Start by putting a little space around it: \"I'm having that thought again.\" Then treat yourself, in one small way, as someone who counts."
  ask: "When does that feeling get loudest?"

- when:
    - "how do I build up my self-esteem from nothing"
    - "I have no confidence in myself at all"
    - "I want to learn to actually like myself"
  broad: true
  say: "Self-respect tends to grow from evidence and decent treatment more than from slogans. Keep one small promise to yourself each day, and write it down at night along with anything kind or difficult you did. The record matters because a low opinion of yourself filters those things out."
  ask: "What is one small promise you could keep to yourself tomorrow?"

- when:
    - "I feel like I'm nothing right now"
    - "I feel so useless and small today"
    - "I just feel like garbage about myself"
  broad: true
  say: "While the feeling is this strong, it's the wrong moment to reach a verdict on yourself. Pain narrows what you can remember. Put the question off until you've rested, and do what you'd do for anyone who was hurting: food, warmth, a softer voice. You don't have to feel that you deserve those things for them to help."
  ask: "What happened just before it hit this hard?"

- when:
    - "I can't see anything good in myself"
    - "I have such a low opinion of myself"
    - "I don't think I have any value"
  broad: true
  say: "You're judging yourself from the one seat where every doubt and slip is visible, so it's worth getting another view. If there's someone whose honesty you trust, try, \"I've been down on myself. What do you see in me that I might be missing?\" Write down their answer without arguing. For now you only need to accept that they believe it."
  ask: "Who has ever made you feel that you mattered?"

- when:
    - "can low self-esteem really be changed"
    - "do I need therapy for feeling worthless"
    - "my self-worth is so low it affects everything"
  broad: true
  say: "How you see yourself was learned, and it can change at any age, usually gradually. If it's steering your choices, or comes with low mood most days, a therapist can help; cognitive and compassion-focused approaches work on exactly this. You could open with, \"I feel worthless a lot of the time, and I want to understand where that comes from.\""
  ask: "What would you do differently if you believed you were enough?"

- when:
    - "I feel like a complete failure in life"
    - "I've messed up everything I ever tried to do"
    - "how do I stop seeing myself as a loser"
    - "I'm 44 with a degree I didn't finish, a business that folded and a marriage that ended. Whatever I touch goes wrong. I look in the mirror and think, loser. Can I ever see myself any other way?"
  needs: ['fail|loser|messed up|screw']
  say: "When you hurt, memory serves up failures and skips the rest, until events start to look like an identity. Narrow the claim to one specific thing that didn't go as you hoped. Write what was in your control, what wasn't and one part that's still open."
  ask: "Which disappointment is weighing on you most?"

- when:
    - "I feel like a burden when I need help"
    - "I hate bothering people with all my problems"
    - "I worry everyone is tired of dealing with me"
    - "I needed a lift to the hospital and paid sixty pounds for a taxi rather than ask a friend. If I mention a problem I imagine them sighing. Why do I feel like such a nuisance for needing anything?"
  needs: ['burden|bother|tired of|nuisance|impos|inconvenien|trouble|help|ask|need|too much|dump|weigh|annoy|pest|drag|favo|lean|hassle']
  say: "Distress makes people overestimate what they cost others and overlook what they mean to them. Make one clear request, like, \"Could you listen for ten minutes tonight?\" If this ever becomes a thought that people would be better off without you, tell me or call a crisis line right away."
  ask: "What is it like for you when someone else asks for your help?"

- when:
    - "I feel like nobody could ever really love me"
    - "if people knew the real me they would leave"
    - "deep down I believe I'm broken and unlovable"
    - "People seem to like me, but only because I show them an edited version. I'm certain anyone who got close enough to see what's underneath would be gone. I've felt that forever. What if I just can't be loved?"
  needs: ['unlov|love me|real me|be loved']
  say: "This fear survives by keeping you hidden, since any warmth you get seems meant for the version you show. Test it gently with someone who has been kind. Share one small thing you'd usually conceal, then write down what they actually did in response. Being known a little at a time is enough."
  ask: "What do you fear people would find if they got close?"

- when:
    - "I can't accept compliments, I assume they're lying"
    - "praise makes me so uncomfortable that I brush it off"
    - "why don't I believe the good things people say"
    - "A colleague told me my talk was excellent and I immediately listed its faults and decided she felt sorry for me. When my boyfriend says I'm beautiful I squirm. Why can't I take in anything nice?"
  needs: ['compliment|prais|good|nice|kind|flatter|beautiful|pretty|well done|great|excellent|amazing|positive|thank|congrat|proud|handsome|talent|polite|recogni']
  say: "Praise that clashes with your view of yourself feels false, so it gets thrown out before you consider it. You don't have to agree right away. Say, \"Thank you,\" stop there, and write their words down later to see which ones keep coming up. Letting it stand is the whole exercise."
  ask: "What does your mind say back when someone praises you?"

- when:
    - "I need constant approval to feel okay about myself"
    - "how do I stop caring so much what people think"
    - "my whole mood depends on whether people like me"
    - "If my boss smiles at me I have a great day, and if a post gets no likes I feel like nothing. I'm forever fishing to see where I stand with people. How do I feel okay without their say so?"
  needs: ['approv|think|like|validat|opinion|judg|prais|pleas|reassur|impress|people|others|every(one|body)|disapprov|accept|attention']
  say: "Caring what people think is human, but it's exhausting when everyone gets an equal vote. Name the few people whose judgment you respect and two qualities you want to live by. Make one small choice today by those qualities, without asking anyone how it came across."
  ask: "Whose opinion has the most hold on you?"

- when:
    - "I only feel worth something when I'm being productive"
    - "I feel guilty whenever I sit down to rest"
    - "how do I relax without feeling I have to earn it"
    - "I had the flu and still cleaned the oven because lying there made me feel like a waste of space. A day with nothing ticked off means I'm no good. How do I rest without having to deserve it?"
  needs: ['productiv|rest\b|resting|earn it|useful|achiev']
  say: "If being useful is how you learned to feel acceptable, rest will bring guilt at first even when you need it. Schedule twenty minutes of something with no result to show. Let the guilt be there and stay anyway, since that's how it tends to loosen."
  ask: "What do you fear it would mean about you if you stopped?"

- when:
    - "I feel like I don't deserve good things"
    - "I sabotage myself whenever life starts going well"
    - "why do I ruin things as soon as I'm happy"
    - "I finally got a good job and a kind girlfriend, and within a month I was turning up late and picking fights. Part of me feels nice things aren't meant for someone like me. Why do I wreck them?"
  needs: ['deserv|undeserv|sabotag|ruin|wreck|destroy|blow|mess|spoil|push|good|well\b|happ(y|i)|nice|unworthy|worthy|screw|torpedo']
  say: "Good things can feel risky when disappointment is more familiar, and ending them yourself removes the suspense. Write down your usual first move, such as going silent or skipping something. Next time that urge comes, wait a day and tell someone, \"This is going well and it scares me.\""
  ask: "What good thing is hardest to let yourself have?"

- when:
    - "my parents always told me I was useless"
    - "nothing I did was ever good enough for my dad"
    - "I still hear my mom saying I'd never amount to anything"
    - "My father called me a waste of food and said I'd end up nothing. If I got 95 he asked about the other five. I'm fifty and I still believe him. How do you undo that?"
  needs: ['{parent}', 'told me|said|saying|enough|critici|called|put me down']
  say: "Children believe what they're told about themselves, because they have nothing to compare it with. That's why it can feel like knowledge when it's really a quotation. When the line comes, name its source: \"That's what I was told.\" Then picture any child of that age hearing it, and write down what that child should have heard."
  ask: "Which words have stayed with you the most?"

- when:
    - "my ex completely destroyed my self-esteem"
    - "I've felt worthless ever since she left me"
    - "after being dumped I feel like I'm not worth loving"
    - "My husband left in April after twelve years, saying he could do better. I used to be fairly confident and now I feel like something put out with the bins. How do I get any self worth back?"
  needs: ['ex\b|exes|left|dump|break.?up|broke|divorc|split|cheat|ended|walked out|separat|relationship|affair|former|{partner}|marriage']
  say: "When someone who knew you closely hurts you or leaves, it's easy to take it as an expert opinion. But how a person treats you reflects their own needs and limits too, and they don't get the last word. Write down what you came to believe about yourself with them. Then spend time on the people and interests that knew you differently."
  ask: "What did you like about yourself before that relationship?"

- when:
    - "I feel like I'm not good enough for my girlfriend"
    - "my husband could do so much better than me"
    - "I don't understand why my partner is with me"
    - "My girlfriend is a doctor, funny and gorgeous, and I stack shelves and I'm going bald. I see people wondering about us and so do I. How do I stop feeling she's made a mistake picking me?"
  needs: ['{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)']
  unless: '(he|she|they) (says?|tells?|calls?)'
  say: "Your partner gets to decide who they want, and they may be valuing things you don't count. Repeatedly telling them they could do better can hurt, and the reassurance fades fast. Try naming the feeling: \"I'm having an insecure day, and a hug would help.\" If the feeling comes from how they treat you, that's a different matter and worth taking seriously."
  ask: "What tends to set off the doubt?"

- when:
    - "my husband tells me I'm worthless and I believe it"
    - "my girlfriend calls me stupid all the time"
    - "my family puts me down constantly"
    - "Most days my husband tells me I'm thick and that nobody else would put up with me. I used to argue, but after nine years I think he's probably right. Is it really me that's the problem?"
  needs: ['(tells?|calls?) me|puts? me down|belittl|insult']
  say: "Hearing put-downs again and again would wear down almost anyone, and starting to believe them doesn't make them true. No shortcoming earns that treatment. You don't have to win the argument with them. Tell someone outside it the exact words that are used, and if you feel afraid or controlled, an abuse helpline can talk it through, even when nobody has been hit."
  ask: "How safe do you feel around them?"

- when:
    - "I feel so stupid compared to everyone"
    - "I'm too dumb to learn anything"
    - "I always feel like the slowest person in the room"
    - "At quiz night, in training sessions, even chatting about the news, everyone gets things before I do. I nod and look words up later in the toilet. I'm 29. What if I'm just not bright?"
  needs: ['stupid|dumb|slow|smart|idiot|bright|thick|clever|intellig|unintellig|dense|dim\b|iq\b|brain|learn|understand|keep up|grasp|moron|clueless|ignorant']
  unless: '(calls?|called|tells?) me'
  say: "Fear of looking stupid uses up the very attention you need for thinking, so you blank, and it seems like proof. You also hear all of your own confusion and none of anyone else's. Narrow it to the actual thing: \"I haven't learned this yet.\" Ask for one explanation or example, and if certain tasks have always been unusually hard, an assessment may explain why."
  ask: "Where does that feeling come up most?"

- when:
    - "I'm not good at anything at all"
    - "I have no talents, I'm just average"
    - "there's nothing special about me whatsoever"
    - "One of my friends sings, one's sporty, one's brilliant with computers. I've tried loads of hobbies and I'm mediocre at every one. An application asked for my strengths and I left it blank. What's the point of someone so ordinary?"
  needs: ['good at|talent|average|special|mediocre']
  say: "People are seldom loved for being exceptional. Think of someone you care about, and it's probably for how they listen, or what makes them laugh. Your own strengths are hard to spot because they feel like nothing to you. Notice what people come to you for, and give something you enjoy a few months of being a beginner."
  ask: "What would you like doing even if you were never great at it?"

- when:
    - "I feel worthless without a job"
    - "I don't earn enough and feel like less of a person"
    - "I can't provide for my family and I feel useless"
    - "I was laid off ten months ago and my wife's paying for everything. I had to tell my son we can't afford his school trip. I dread being asked what I do. What good am I if I'm not earning?"
  needs: ['without a job|unemploy|no job|lost my job|earn|provide|broke\b|income']
  say: "Work and money get treated as a score, so trouble with them cuts deep. Yet they depend heavily on timing, health and luck, and they miss most of what you are to people. Keep the practical problem to set hours. Outside them, do one thing each day that's of use to someone, so that money isn't the only place you look for an answer."
  ask: "What do you give people that has never appeared on a paycheck?"

- when:
    - "I feel useless since I got sick"
    - "my disability makes me feel like I have nothing to offer"
    - "I can't do what I used to because of pain and feel worthless"
    - "I was a carpenter and the one everybody called for help. Since the MS I can't even carry the shopping, and my wife does up my buttons. I feel like dead weight. What do I have to offer now?"
  needs: ['sick|disab|ill\b|illness|chronic|pain|injur|ms\b|stroke|cancer|diagnos|wheelchair|condition|disease|fibro|arthrit|covid|fatigue|cfs|parkinson|lupus|accident|surgery|health|bed.?(bound|ridden)|paraly|blind|sight|heart|amput|body']
  say: "Losing things you could do is a real loss, and it deserves grief more than blame. Needing care doesn't lower anyone's worth. Look for what mattered underneath an old role, such as looking after people or making things, and find a version that fits today's body. Others living with the same limits are often the best source of ideas."
  ask: "What do you most miss being able to give?"

- when:
    - "I'm a disappointment to my whole family"
    - "I've let my parents down so badly"
    - "I feel like I let everyone down"
    - "My parents expected a doctor and I dropped out and work in a garage. They don't shout, they just change the subject when relatives ask about me. How do I live with being the family letdown?"
  needs: ['{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws']
  say: "Not matching someone's hopes is painful, and it's different from being a disappointment as a person. Write down what they've actually said, and separately what you assume they think. Then mark which of those hopes you share. Those can become small next steps; the others may be theirs to come to terms with, even if that takes them a while."
  ask: "What do you believe they expected of you?"

- when:
    - "my sister is the successful one and I'm nothing"
    - "I've always lived in my brother's shadow"
    - "my siblings are all better than me"
    - "My brother is a surgeon with a big house, and at every family dinner it's all about him. Teachers used to ask why I wasn't more like him. I'm 38. Will I always feel like the lesser one?"
  needs: ['sister|brother|sibling|twin|sis\b|bro\b|golden child|step(sister|brother)|(middle|other) child|eldest|youngest']
  say: "Families tend to hand out roles early, and it's easy to mistake yours for a measurement. If the yardstick was built around someone else's strengths, it will keep missing yours. Put some time into a place where nobody knows your sibling. When the comparison starts, try, \"We're living different lives,\" and name one thing that matters in yours."
  ask: "Who are you when you're away from your family?"

- when:
    - "I'm always the second choice for everyone"
    - "I feel invisible, like I don't matter to anybody"
    - "nobody ever picks me first for anything"
    - "Friends ring me when their other plans fall through. I've never been anyone's best friend or bridesmaid, and last week they left the pub without noticing I was in the loo. Why am I never the one who matters?"
  needs: ['second|invisib|matter|pick|afterthought|replaceab|priorit|backup|back.up|last\b|overlook|forg[eo]t|notic|ignor|left out|never|nobody|no.?one|option|cho(se|ice|ose)|favo']
  say: "Wanting to matter to someone is a basic need, and feeling passed over hurts. It can also teach you to ask for so little that people assume you're fine. Put your effort where there's been some warmth, and make one wish visible: \"I'd really like some time with you this week.\" Who overlooks you is a poor guide to what you're worth."
  ask: "When did you last feel passed over?"

- when:
    - "I let people treat me badly because I don't deserve better"
    - "I keep settling for people who use me"
    - "I put up with anything so they won't leave"
    - "The guy I'm seeing only calls at midnight, borrows money and forgot my birthday, and I thanked him for coming over. I know it's bad but I figure it's what someone like me gets. Why do I accept so little?"
  needs: ['treat|settl|put\w* up|us(e|es|ed|ing) me|doormat|walk\w* (all )?over|accept|tolerat|deserve|crumbs|scraps|advantage|cheat|disrespect|let\w* (people|him|her|them)|mistreat|stay|standard']
  say: "When you think little of yourself, poor treatment can seem like the going rate. It's still their choice, and never something you earned. You needn't wait for confidence to raise the standard. Write down three things you'd never want a friend to put up with, and start by telling someone you trust which are happening. Set limits directly only where it feels safe."
  ask: "What have you been putting up with that hurts most?"

- when:
    - "I was bullied and still feel like that worthless kid"
    - "the things they called me at school never left me"
    - "years of being picked on wrecked my confidence"
    - "From eleven to sixteen I was called pig every single day at school. I'm 35 with a decent career now, but inside I'm still that girl eating lunch in the toilets. How do I stop believing them?"
  needs: ['bull(y|ie)|pick\w* on|teas|mock|made fun|mak\w+ fun|laugh|names|called|calling|taunt|torment|humiliat|ridicul|mean\b|cruel|nasty|exclud|harass|shov|chant|target|outcast|beat']
  say: "Being targeted teaches a lesson that feels as if it's about you, when it was about what others were allowed to get away with. The alarm can outlast the place by years. When it sounds, remind yourself where you are now and who is actually in the room. Writing a few lines in defense of your younger self can begin to move the blame."
  ask: "What did you need someone to say to you back then?"

- when:
    - "affirmations just feel like lying to myself"
    - "I tried saying nice things in the mirror and felt worse"
    - "people say love yourself but I don't know how"
    - "I've got sticky notes on my mirror saying I am enough, like the videos tell you, and reading them out makes me feel like a liar and more rubbish than before. How do you love yourself when you don't believe a word?"
  needs: ['affirmation|mirror|love (your|my)self|self.love|positive']
  say: "Glowing statements can backfire when they're far from what you believe, because your mind rushes to argue. You can skip loving yourself for now and aim for being fair. Find a sentence you can actually sign, like, \"I'm having a hard time and I'm still trying.\" Then back it up with one decent act toward yourself each day."
  ask: "What is the kindest thing about yourself that you could honestly agree with?"

- when:
    - "I know logically I'm not worthless but I still feel it"
    - "my head knows it isn't true but my gut doesn't"
    - "I understand it rationally and nothing changes"
    - "I can list the evidence that I'm a decent, valued person, and I could explain exactly where my low self esteem came from. None of it reaches the part that feels like garbage. How do I get from knowing to feeling?"
  needs: ['logic|rational|head|intellect|know|evidence|understand|on paper|objectiv|facts|aware|theory|brain|mind|proof|believe']
  say: "That gap is normal, and it doesn't mean you're stuck. Old beliefs were learned through experience, so they give way to experience more than to argument. Choose one small thing you'd do if you felt your worth, such as stating a preference or accepting help, and do it while the feeling still objects. The feeling tends to be last to update."
  ask: "What does the feeling stop you from doing?"

- when:
    - "it's not just a feeling, I really am worthless"
    - "you don't know me, it's simply the truth"
    - "I have proof that I'm no good"
    - "You'll want to say this is low self esteem, but you haven't met me. No friends, fired twice, and my own daughter doesn't call. That's evidence, not a mood. What if some people really are worth nothing?"
  needs: ['really am|the truth|proof|it.?s (a fact|true)|don.?t know me|evidence']
  say: "I can't see your whole life, and I won't wave away the things you're thinking of. Some may be real regrets. But even true facts about what happened can't add up to a whole person having no worth. Take the strongest one and write it as a camera would record it, with no labels. What's left is usually something that can be grieved or worked on."
  ask: "What feels like the strongest evidence to you?"

- when:
    - "I don't apply for things because I know I'll fail"
    - "I never try anything since I'm not good enough"
    - "my lack of confidence makes me pass up chances"
    - "A team leader post came up and my manager told me to go for it. I let the deadline pass since they'd obviously find somebody better. I did the same with university. How do I stop ruling myself out?"
  needs: ['appl|try|tried|pass|chance|opportunit|hold|held|rul\w+ myself|go for|put\w* myself|attempt|bother|talk\w* myself|turn\w* down|deadline|audition|promot|submit|enter|avoid|give up|fail']
  say: "Ruling yourself out avoids the sting of a no, but it also means the belief never gets tested. Confidence mostly comes after the attempt. Choose one modest chance and let the other side do the deciding. Count it a success once you've put yourself forward, and plan something kind for afterward, whichever way it goes."
  ask: "What would you go for if nobody would know the result?"

- when:
    - "I second-guess every decision I make"
    - "I don't trust my own judgment at all"
    - "I always assume other people know better than me"
    - "I chose a paint colour, my sister said hmm, and I took it back. I poll five people before doing anything and go with their view even when mine turns out right. How do I start trusting myself?"
  needs: ['guess|trust|know better|doubt|deci[ds]|indecis|judg|choice|cho(se|ose)|opinion|advice|ask|mind|instinct|unsure|gut\b|poll']
  say: "Trust in yourself grows the way it does with anyone, by being given small responsibilities. Each time you hand a choice over, you miss a round of that. Make one minor decision a day without consulting anyone, and let it stand. If it turns out imperfectly, notice that you coped, since that is the part you can come to rely on."
  ask: "What decision are you doubting at the moment?"

- when:
    - "I feel like I'm taking up space"
    - "I say sorry for just existing"
    - "I feel like my needs and opinions don't count"
    - "I apologised to a waiter for ordering. I squash myself against the window on buses and never say if I'm cold or hungry, because it feels like I've less right to be here than other people. Where does that come from?"
  needs: ['space|exist|needs|opinion|feelings|sorry|apolog|small|shrink|in the way|right to|room|inconvenien|nuisance|burden|impos|bother|invisible|quiet']
  say: "Making yourself small may once have been the best way to keep things calm. It doesn't mean you were given less right to be here than anyone else. Practice with someone easy: say what you'd like to eat, or finish your sentence without an apology. It will probably feel rude at first, and that's only the feeling of something new."
  ask: "Where do you find yourself shrinking most?"

- when:
    - "I'm boring and have nothing to offer anyone"
    - "why would anybody want to be around me"
    - "I feel like I have no personality"
    - "I go to work, go home and watch TV. I have no stories, no passions, and I can see people's eyes drift when I talk. I wouldn't pick me as a friend either. Why would anyone want my company?"
  needs: ['boring|bore|offer|around me|personality|interest|uninterest|dull|bland|company|stories|hobbies|passion|nothing to|plain|beige|forgettable|fun\b|funny|ordinary']
  say: "People who fear they're dull often edit out their opinions and enthusiasms before anyone hears them, then take what's left as the real thing. Most people want attention and ease from company more than entertainment. Let one unedited thing through each day, like a small opinion or something you liked, and see who picks it up."
  ask: "What could you talk about happily if you knew you wouldn't be judged?"

- when:
    - "I feel like I'm damaged beyond repair"
    - "something is fundamentally wrong with me"
    - "I'm broken and everyone else is normal"
    - "For as long as I can remember I've felt I came out of the factory faulty, like everyone else got some part I didn't. I can't even name what it is. Can a person just be defective at the core?"
  needs: ['damaged|broken|wrong with me|defective']
  say: "Feeling broken is often what being hurt feels like from the inside, especially when nobody helped you make sense of it. Many things that look like defects began as ways of coping. Pick one that you hold against yourself and consider what it may have protected you from. That tends to make it both less shameful and easier to change."
  ask: "When do you first remember feeling this way?"

- when:
    - "no achievement ever makes me feel good enough"
    - "I get top grades and still feel worthless"
    - "I'm successful on paper but feel like nothing"
    - "I made partner at 36, which I thought would finally do it. I felt good for about one evening and then like the same old nobody. It was the same with each degree. Why does nothing fill the hole?"
  needs: ['achiev|grade|success|succeed|accomplish|promot|degree|award|won\b|win|goal|partner|top\b|career|milestone|phd|salary|straight a|prize|medal|honou?rs|graduat|publish|earn']
  say: "If achievement could settle this, it probably would have by now. Each success brings a short reprieve, and then the bar moves, because the doubt was never about your ability. Before the next goal, stop and tell someone about the last one. Then make room for a person or pastime where you're welcome without being impressive."
  ask: "Who do you hope will finally be satisfied?"

- when:
    - "being single makes me feel like nobody wants me"
    - "I've never had a girlfriend and feel worthless"
    - "no one I like ever wants to date me"
    - "I'm 31 and have never been in a relationship. I get no matches and every woman I've asked has said no. At another wedding alone last week I thought, there must be nothing here worth wanting. Is that true?"
  needs: ['single|girlfriend|boyfriend|relationship|partner|dat(e|ing)|virgin|match|tinder|hinge|bumble|alone|kiss|romantic|ask\w* (me )?out|wants? me|unlov|coupl|married|chosen']
  say: "Wanting to be chosen and not having it happen hurts, and the mind is quick to explain it as a flaw in you. Pairing up depends a great deal on circumstance, timing and how many people you meet. Step back from anything that feels like being rated daily, and put time into places where people get to know you gradually."
  ask: "What have you been telling yourself is the reason?"

- when:
    - "I feel like a worthless mother"
    - "my kids deserve a better dad than me"
    - "I'm failing as a parent at everything"
    - "I watch my two little girls and think how unlucky they were to get me. Any other woman at the school gate would do it better. They hug me and I feel I don't deserve it. How do I stop feeling so useless to them?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader|mother|mom|mum|dad|father|parent']
  unless: 'my (mom|mother|dad|father|parents)'
  say: "Children don't need a flawless parent. They need their own one, turning up and making repairs after the bad moments. Exhaustion hides how much of that you already do, so list today's ordinary acts of care, down to the smallest. If you ever start to think they'd be better off without you, tell me or someone close right away."
  ask: "When does your child seem most at ease with you?"

- when:
    - "one small mistake and I feel totally worthless"
    - "any little thing sends me spiraling about myself"
    - "a single bad moment wipes out all my confidence"
    - "I was having a good day, then I forgot to buy milk, and within five minutes I'd decided I'm a pathetic excuse for a human. It lasted until bedtime. Why does one tiny slip knock out everything?"
  needs: ['mistake|mess|screw|error|wrong|slip|forg[oe]t|fail|botch|blunder|typo|accident|fault|f\w+ed up|cock|blew|missed|dropp|broke|bungl|overlook|lost|sent|spiral|little|small|tiny|minor|trivial|slight|moment|spill|burn|one\b|silly']
  say: "When something small hurts that much, it has usually landed on an old bruise. The slide from \"that went badly\" to \"I'm no good\" is so quick it feels like a single thought. Slow it down by saying only the first half, with the specifics. Then give yourself twenty minutes of something physical before deciding what, if anything, it means."
  ask: "What was the latest thing that set it off?"

- when:
    - "I don't know why my self-esteem is so low"
    - "I had a good childhood so why do I feel worthless"
    - "where does this feeling of not being enough come from"
    - "I had loving parents, was never bullied, and nothing bad has really happened to me. Yet I've always felt I'm less than other people, and I feel guilty having no excuse. So where did it come from?"
  needs: ['esteem|worth|enough|confiden|less than|inferior|inadequa|insecur|(hate|dislike|about|like|of|on) myself|self.(image|hat|loath|doubt)|defective|useless|unlov|rubbish']
  say: "There isn't always one big cause. A low opinion of yourself can build from small things: being a sensitive child, feeling different, or being noticed mainly for doing well. Low mood can also produce it from scratch. Notice whether it has always been there or comes and goes with your mood. You can begin treating yourself better before you know the answer."
  ask: "How far back can you trace the feeling?"

- when:
    - "I act confident but inside I feel worthless"
    - "I put myself down as a joke before anyone else can"
    - "everyone thinks I'm so sure of myself and it's a front"
    - "I'm the loud funny one, always first to take the mick out of myself, and my mates say they wish they had my confidence. Truth is I think I'm nothing and it's all an act. How do I stop performing?"
  needs: ['confiden|jok|front|fa[cç]ade|mask|act|pretend|perform|funny|clown|fak(e|ing)|outside|inside|underneath|deprecat|persona|bravado|seem|show|laugh|think i']
  say: "A good front gets you through the day, but it keeps warmth from reaching you, because you credit it all to the act. You don't have to drop it everywhere. With one safe person, leave out the usual cover and say, \"I'm less sure of myself than I come across.\" You may well hear that they know the feeling."
  ask: "What is the front protecting you from?"

- when:
    - "I feel like people only want me when I'm useful"
    - "I have to keep giving or nobody would stay"
    - "I think I have to earn love by helping everyone"
    - "My phone only rings when someone needs a ride, a loan or their CV fixed, and I always do it because that's my ticket in. I can't imagine being wanted empty handed. Would anybody love me if I had nothing to give?"
  needs: ['useful|giv|earn|need|help|favo|do\w* (things |stuff )?for|offer|provid|us(e|ed|ing) me|only|pay|generous|lend|fix|please|valu|transaction']
  say: "If you've always paid your way in relationships, you've never had the chance to learn who would want you anyway. Generosity is a good thing in you, and it needn't be rent. With someone who has been kind, try turning up with nothing to offer, or accepting a favor without returning it. The discomfort will pass, and what they do next is worth noticing."
  ask: "What is it like for you when someone gives you something for nothing?"

- when:
    - "nobody will ever want me"
    - "am I always going to be alone"
    - "I want to be loved but I'm sure no one could care about me"
    - "Deep down I believe that no one really cares about me and that no one ever will. I long to be close to somebody, but I expect to lose them, so I keep to myself and act like I'm fine."
  needs: ['(?:no ?one|nobody) (?:\w+ ){0,3}(?:want|love|care)|alone forever|always .{0,12}alone|unlovable', 'ever|never|always|would|could|unlovable']
  say: "Feeling unwanted is very convincing, but it's a report on how much you've been hurt, and it can't see the future. It also protects itself: expecting to lose people, you hold back, and the distance looks like proof. Wanting closeness and fearing it often go together. You needn't believe you're lovable to test it. Tell the kindest person you know one true thing, like, \"I've been feeling alone,\" and notice what they actually do. A counselor can be that first person."
  ask: "When did you first start believing that?"

- when:
    - "can someone love you and still put you down"
    - "nothing I do is ever good enough for them"
    - "I try so hard and I'm always told I fall short"
    - "I give everything I have to pleasing the people I care about, and I still get told that it isn't enough or that something is wrong with me. I am worn out and starting to believe them."
  needs: ['good enough|fall short|isn.?t enough|put\w* (?:me|you) down|hurtful things', 'told|tell|says?|for (?:them|him|her|my)|someone']
  say: "People can care about you and still say things that are unfair and harmful. When the bar moves each time you reach it, more effort won't help, because the trouble is in the measuring. Useful feedback names one thing you could do. A put-down labels who you are. If it feels safe, say, \"That hurt. If you want something specific, please ask.\" Then write your own definition of enough for this week, and spend time with someone who's easy to please."
  ask: "Whose approval have you been working hardest for?"

- when:
    - "I feel worthless and can't eat or sleep"
    - "I'm exhausted, tearful and feel like I do everything wrong"
    - "why do I feel so useless and tired all the time"
    - "I feel like a failure at everything and I am close to tears most of the day. My sleep and appetite have gone, I have no energy, and I don't understand what is wrong with me."
  needs: ['worthless|useless|failure|everything wrong|waste of', 'sleep|tired|exhaust|appetite|can.?t eat|no energy']
  say: "Feeling worthless and worn out often come together, and depression is one common cause. It can make a symptom feel like a fact about you. I can't diagnose it, but this deserves a doctor's visit this week, and it's treatable. You could say, \"I'm exhausted and I feel worthless most days.\" For today, eat something small and let one person know. If thoughts of dying come with this, tell me or call a crisis line now."
  ask: "How long has it been this heavy?"
