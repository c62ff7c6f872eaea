# Model-written. docs/conversation.md describes the fields.
- when: ["I feel worthless and never good enough for anyone", "no matter what I do it's never enough", "how do I stop believing that I'm not good enough"]
  broad: true
  say: "Feeling worthless is painful, and it's very convincing, but a belief can feel true simply because it's well rehearsed. It keeps every piece of evidence against you and throws out the rest. You don't have to argue yourself into the opposite. Start by putting a little space around it: \"I'm having that thought again.\" Then treat yourself, in one small way, as someone who counts."
  ask: "When does that feeling get loudest?"

- when: ["how do I build up my self-esteem from nothing", "I have no confidence in myself at all", "I want to learn to actually like myself"]
  broad: true
  say: "Self-respect tends to grow from evidence and decent treatment more than from slogans. Keep one small promise to yourself each day, and write it down at night along with anything kind or difficult you did. The record matters because a low opinion of yourself filters those things out."
  ask: "What is one small promise you could keep to yourself tomorrow?"

- when: ["I feel like I'm nothing right now", "I feel so useless and small today", "I just feel like garbage about myself"]
  broad: true
  say: "While the feeling is this strong, it's the wrong moment to reach a verdict on yourself. Pain narrows what you can remember. Put the question off until you've rested, and do what you'd do for anyone who was hurting: food, warmth, a softer voice. You don't have to feel that you deserve those things for them to help."
  ask: "What happened just before it hit this hard?"

- when: ["I can't see anything good in myself", "I have such a low opinion of myself", "I don't think I have any value"]
  broad: true
  say: "You're judging yourself from the one seat where every doubt and slip is visible, so it's worth getting another view. If there's someone whose honesty you trust, try, \"I've been down on myself. What do you see in me that I might be missing?\" Write down their answer without arguing. For now you only need to accept that they believe it."
  ask: "Who has ever made you feel that you mattered?"

- when: ["can low self-esteem really be changed", "do I need therapy for feeling worthless", "my self-worth is so low it affects everything"]
  broad: true
  say: "How you see yourself was learned, and it can change at any age, usually gradually. If it's steering your choices, or comes with low mood most days, a therapist can help; cognitive and compassion-focused approaches work on exactly this. You could open with, \"I feel worthless a lot of the time, and I want to understand where that comes from.\""
  ask: "What would you do differently if you believed you were enough?"

- when: ["I feel like a complete failure in life", "I've messed up everything I ever tried to do", "how do I stop seeing myself as a loser"]
  needs: ['fail|loser|messed up|screw']
  say: "When you hurt, memory serves up failures and skips the rest, until events start to look like an identity. Narrow the claim to one specific thing that didn't go as you hoped. Write what was in your control, what wasn't and one part that's still open."
  ask: "Which disappointment is weighing on you most?"

- when: ["I feel like a burden when I need help", "I hate bothering people with all my problems", "I worry everyone is tired of dealing with me"]
  needs: ['burden|bother|tired of (dealing|me)']
  say: "Distress makes people overestimate what they cost others and overlook what they mean to them. Make one clear request, like, \"Could you listen for ten minutes tonight?\" If this ever becomes a thought that people would be better off without you, tell me or call a crisis line right away."
  ask: "What is it like for you when someone else asks for your help?"

- when: ["I feel like nobody could ever really love me", "if people knew the real me they would leave", "deep down I believe I'm broken and unlovable"]
  needs: ['unlov|love me|real me|be loved']
  say: "This fear survives by keeping you hidden, since any warmth you get seems meant for the version you show. Test it gently with someone who has been kind. Share one small thing you'd usually conceal, then write down what they actually did in response. Being known a little at a time is enough."
  ask: "What do you fear people would find if they got close?"

- when: ["I can't accept compliments, I assume they're lying", "praise makes me so uncomfortable that I brush it off", "why don't I believe the good things people say"]
  needs: ['compliment|praise|good things people|nice things']
  say: "Praise that clashes with your view of yourself feels false, so it gets thrown out before you consider it. You don't have to agree right away. Say, \"Thank you,\" stop there, and write their words down later to see which ones keep coming up. Letting it stand is the whole exercise."
  ask: "What does your mind say back when someone praises you?"

- when: ["I need constant approval to feel okay about myself", "how do I stop caring so much what people think", "my whole mood depends on whether people like me"]
  needs: ['approval|people think|others think|like me|validat']
  say: "Caring what people think is human, but it's exhausting when everyone gets an equal vote. Name the few people whose judgment you respect and two qualities you want to live by. Make one small choice today by those qualities, without asking anyone how it came across."
  ask: "Whose opinion has the most hold on you?"

- when: ["I only feel worth something when I'm being productive", "I feel guilty whenever I sit down to rest", "how do I relax without feeling I have to earn it"]
  needs: ['productiv|rest\b|resting|earn it|useful|achiev']
  say: "If being useful is how you learned to feel acceptable, rest will bring guilt at first even when you need it. Schedule twenty minutes of something with no result to show. Let the guilt be there and stay anyway, since that's how it tends to loosen."
  ask: "What do you fear it would mean about you if you stopped?"

- when: ["I feel like I don't deserve good things", "I sabotage myself whenever life starts going well", "why do I ruin things as soon as I'm happy"]
  needs: ['deserve|sabotag|ruin things']
  say: "Good things can feel risky when disappointment is more familiar, and ending them yourself removes the suspense. Write down your usual first move, such as going silent or skipping something. Next time that urge comes, wait a day and tell someone, \"This is going well and it scares me.\""
  ask: "What good thing is hardest to let yourself have?"

- when: ["my parents always told me I was useless", "nothing I did was ever good enough for my dad", "I still hear my mom saying I'd never amount to anything"]
  needs: ['{parent}', 'told me|said|saying|enough|critici|called|put me down']
  say: "Children believe what they're told about themselves, because they have nothing to compare it with. That's why it can feel like knowledge when it's really a quotation. When the line comes, name its source: \"That's what I was told.\" Then picture any child of that age hearing it, and write down what that child should have heard."
  ask: "Which words have stayed with you the most?"

- when: ["my ex completely destroyed my self-esteem", "I've felt worthless ever since she left me", "after being dumped I feel like I'm not worth loving"]
  needs: ['ex\b|left me|dumped|break ?up|broke up|divorce']
  say: "When someone who knew you closely hurts you or leaves, it's easy to take it as an expert opinion. But how a person treats you reflects their own needs and limits too, and they don't get the last word. Write down what you came to believe about yourself with them. Then spend time on the people and interests that knew you differently."
  ask: "What did you like about yourself before that relationship?"

- when: ["I feel like I'm not good enough for my girlfriend", "my husband could do so much better than me", "I don't understand why my partner is with me"]
  needs: ['{partner}', 'enough for|better than me|do better|with me|deserve|league']
  unless: '(he|she|they) (says?|tells?|calls?)'
  say: "Your partner gets to decide who they want, and they may be valuing things you don't count. Repeatedly telling them they could do better can hurt, and the reassurance fades fast. Try naming the feeling: \"I'm having an insecure day, and a hug would help.\" If the feeling comes from how they treat you, that's a different matter and worth taking seriously."
  ask: "What tends to set off the doubt?"

- when: ["my husband tells me I'm worthless and I believe it", "my girlfriend calls me stupid all the time", "my family puts me down constantly"]
  needs: ['(tells?|calls?) me|puts? me down|belittl|insult']
  say: "Hearing put-downs again and again would wear down almost anyone, and starting to believe them doesn't make them true. No shortcoming earns that treatment. You don't have to win the argument with them. Tell someone outside it the exact words that are used, and if you feel afraid or controlled, an abuse helpline can talk it through, even when nobody has been hit."
  ask: "How safe do you feel around them?"

- when: ["I feel so stupid compared to everyone", "I'm too dumb to learn anything", "I always feel like the slowest person in the room"]
  needs: ['stupid|dumb|slow|not smart|idiot']
  unless: '(calls?|called|tells?) me'
  say: "Fear of looking stupid uses up the very attention you need for thinking, so you blank, and it seems like proof. You also hear all of your own confusion and none of anyone else's. Narrow it to the actual thing: \"I haven't learned this yet.\" Ask for one explanation or example, and if certain tasks have always been unusually hard, an assessment may explain why."
  ask: "Where does that feeling come up most?"

- when: ["I'm not good at anything at all", "I have no talents, I'm just average", "there's nothing special about me whatsoever"]
  needs: ['good at|talent|average|special|mediocre']
  say: "People are seldom loved for being exceptional. Think of someone you care about, and it's probably for how they listen, or what makes them laugh. Your own strengths are hard to spot because they feel like nothing to you. Notice what people come to you for, and give something you enjoy a few months of being a beginner."
  ask: "What would you like doing even if you were never great at it?"

- when: ["I feel worthless without a job", "I don't earn enough and feel like less of a person", "I can't provide for my family and I feel useless"]
  needs: ['without a job|unemploy|no job|lost my job|earn|provide|broke\b|income']
  say: "Work and money get treated as a score, so trouble with them cuts deep. Yet they depend heavily on timing, health and luck, and they miss most of what you are to people. Keep the practical problem to set hours. Outside them, do one thing each day that's of use to someone, so that money isn't the only place you look for an answer."
  ask: "What do you give people that has never appeared on a paycheck?"

- when: ["I feel useless since I got sick", "my disability makes me feel like I have nothing to offer", "I can't do what I used to because of pain and feel worthless"]
  needs: ['sick|disab|illness|chronic|pain\b|injur']
  say: "Losing things you could do is a real loss, and it deserves grief more than blame. Needing care doesn't lower anyone's worth. Look for what mattered underneath an old role, such as looking after people or making things, and find a version that fits today's body. Others living with the same limits are often the best source of ideas."
  ask: "What do you most miss being able to give?"

- when: ["I'm a disappointment to my whole family", "I've let my parents down so badly", "I feel like I let everyone down"]
  needs: ['disappoint|let \w+ (\w+ )?down|letting \w+ down']
  say: "Not matching someone's hopes is painful, and it's different from being a disappointment as a person. Write down what they've actually said, and separately what you assume they think. Then mark which of those hopes you share. Those can become small next steps; the others may be theirs to come to terms with, even if that takes them a while."
  ask: "What do you believe they expected of you?"

- when: ["my sister is the successful one and I'm nothing", "I've always lived in my brother's shadow", "my siblings are all better than me"]
  needs: ['sister|brother|sibling', 'success|shadow|better|compar|favorite|golden']
  say: "Families tend to hand out roles early, and it's easy to mistake yours for a measurement. If the yardstick was built around someone else's strengths, it will keep missing yours. Put some time into a place where nobody knows your sibling. When the comparison starts, try, \"We're living different lives,\" and name one thing that matters in yours."
  ask: "Who are you when you're away from your family?"

- when: ["I'm always the second choice for everyone", "I feel invisible, like I don't matter to anybody", "nobody ever picks me first for anything"]
  needs: ['second (choice|best)|invisible|don.?t matter|picks? me|afterthought|replaceable|priority']
  say: "Wanting to matter to someone is a basic need, and feeling passed over hurts. It can also teach you to ask for so little that people assume you're fine. Put your effort where there's been some warmth, and make one wish visible: \"I'd really like some time with you this week.\" Who overlooks you is a poor guide to what you're worth."
  ask: "When did you last feel passed over?"

- when: ["I let people treat me badly because I don't deserve better", "I keep settling for people who use me", "I put up with anything so they won't leave"]
  needs: ['treat\w* me|settl|put up with|use me|doormat|walk all over']
  say: "When you think little of yourself, poor treatment can seem like the going rate. It's still their choice, and never something you earned. You needn't wait for confidence to raise the standard. Write down three things you'd never want a friend to put up with, and start by telling someone you trust which are happening. Set limits directly only where it feels safe."
  ask: "What have you been putting up with that hurts most?"

- when: ["I was bullied and still feel like that worthless kid", "the things they called me at school never left me", "years of being picked on wrecked my confidence"]
  needs: ['bull(y|ied|ies)|picked on|teased|called me at school|made fun']
  say: "Being targeted teaches a lesson that feels as if it's about you, when it was about what others were allowed to get away with. The alarm can outlast the place by years. When it sounds, remind yourself where you are now and who is actually in the room. Writing a few lines in defense of your younger self can begin to move the blame."
  ask: "What did you need someone to say to you back then?"

- when: ["affirmations just feel like lying to myself", "I tried saying nice things in the mirror and felt worse", "people say love yourself but I don't know how"]
  needs: ['affirmation|mirror|love (your|my)self|self.love|positive']
  say: "Glowing statements can backfire when they're far from what you believe, because your mind rushes to argue. You can skip loving yourself for now and aim for being fair. Find a sentence you can actually sign, like, \"I'm having a hard time and I'm still trying.\" Then back it up with one decent act toward yourself each day."
  ask: "What is the kindest thing about yourself that you could honestly agree with?"

- when: ["I know logically I'm not worthless but I still feel it", "my head knows it isn't true but my gut doesn't", "I understand it rationally and nothing changes"]
  needs: ['logical|rational|head knows|intellectual|know it.?s not true']
  say: "That gap is normal, and it doesn't mean you're stuck. Old beliefs were learned through experience, so they give way to experience more than to argument. Choose one small thing you'd do if you felt your worth, such as stating a preference or accepting help, and do it while the feeling still objects. The feeling tends to be last to update."
  ask: "What does the feeling stop you from doing?"

- when: ["it's not just a feeling, I really am worthless", "you don't know me, it's simply the truth", "I have proof that I'm no good"]
  needs: ['really am|the truth|proof|it.?s (a fact|true)|don.?t know me|evidence']
  say: "I can't see your whole life, and I won't wave away the things you're thinking of. Some may be real regrets. But even true facts about what happened can't add up to a whole person having no worth. Take the strongest one and write it as a camera would record it, with no labels. What's left is usually something that can be grieved or worked on."
  ask: "What feels like the strongest evidence to you?"

- when: ["I don't apply for things because I know I'll fail", "I never try anything since I'm not good enough", "my lack of confidence makes me pass up chances"]
  needs: ['apply|never try|don.?t (even )?try|pass up|chances|opportunit|hold\w* (me )?back']
  say: "Ruling yourself out avoids the sting of a no, but it also means the belief never gets tested. Confidence mostly comes after the attempt. Choose one modest chance and let the other side do the deciding. Count it a success once you've put yourself forward, and plan something kind for afterward, whichever way it goes."
  ask: "What would you go for if nobody would know the result?"

- when: ["I second-guess every decision I make", "I don't trust my own judgment at all", "I always assume other people know better than me"]
  needs: ['second.guess|trust my|know better|doubt myself|self.doubt']
  say: "Trust in yourself grows the way it does with anyone, by being given small responsibilities. Each time you hand a choice over, you miss a round of that. Make one minor decision a day without consulting anyone, and let it stand. If it turns out imperfectly, notice that you coped, since that is the part you can come to rely on."
  ask: "What decision are you doubting at the moment?"

- when: ["I feel like I'm taking up space", "I say sorry for just existing", "I feel like my needs and opinions don't count"]
  needs: ['space|existing|my (needs|opinions?|feelings)']
  say: "Making yourself small may once have been the best way to keep things calm. It doesn't mean you were given less right to be here than anyone else. Practice with someone easy: say what you'd like to eat, or finish your sentence without an apology. It will probably feel rude at first, and that's only the feeling of something new."
  ask: "Where do you find yourself shrinking most?"

- when: ["I'm boring and have nothing to offer anyone", "why would anybody want to be around me", "I feel like I have no personality"]
  needs: ['boring|to offer|be around me|personality|uninteresting']
  say: "People who fear they're dull often edit out their opinions and enthusiasms before anyone hears them, then take what's left as the real thing. Most people want attention and ease from company more than entertainment. Let one unedited thing through each day, like a small opinion or something you liked, and see who picks it up."
  ask: "What could you talk about happily if you knew you wouldn't be judged?"

- when: ["I feel like I'm damaged beyond repair", "something is fundamentally wrong with me", "I'm broken and everyone else is normal"]
  needs: ['damaged|broken|wrong with me|defective']
  say: "Feeling broken is often what being hurt feels like from the inside, especially when nobody helped you make sense of it. Many things that look like defects began as ways of coping. Pick one that you hold against yourself and consider what it may have protected you from. That tends to make it both less shameful and easier to change."
  ask: "When do you first remember feeling this way?"

- when: ["no achievement ever makes me feel good enough", "I get top grades and still feel worthless", "I'm successful on paper but feel like nothing"]
  needs: ['achiev|grades|success|accomplish|promot', 'still|ever|but|never']
  say: "If achievement could settle this, it probably would have by now. Each success brings a short reprieve, and then the bar moves, because the doubt was never about your ability. Before the next goal, stop and tell someone about the last one. Then make room for a person or pastime where you're welcome without being impressive."
  ask: "Who do you hope will finally be satisfied?"

- when: ["being single makes me feel like nobody wants me", "I've never had a girlfriend and feel worthless", "no one I like ever wants to date me"]
  needs: ['single|never had a (girlfriend|boyfriend|relationship|partner)|date me|virgin|dating apps?']
  say: "Wanting to be chosen and not having it happen hurts, and the mind is quick to explain it as a flaw in you. Pairing up depends a great deal on circumstance, timing and how many people you meet. Step back from anything that feels like being rated daily, and put time into places where people get to know you gradually."
  ask: "What have you been telling yourself is the reason?"

- when: ["I feel like a worthless mother", "my kids deserve a better dad than me", "I'm failing as a parent at everything"]
  needs: ['{child}|(worthless|bad|terrible|useless) (mother|mom|mum|dad|father)|as a (parent|mother|mom|dad|father)', 'deserve|fail|worthless|bad|terrible|useless']
  unless: 'my (mom|mother|dad|father|parents)'
  say: "Children don't need a flawless parent. They need their own one, turning up and making repairs after the bad moments. Exhaustion hides how much of that you already do, so list today's ordinary acts of care, down to the smallest. If you ever start to think they'd be better off without you, tell me or someone close right away."
  ask: "When does your child seem most at ease with you?"

- when: ["one small mistake and I feel totally worthless", "any little thing sends me spiraling about myself", "a single bad moment wipes out all my confidence"]
  needs: ['mistake|spiral|little thing|bad moment|small thing']
  say: "When something small hurts that much, it has usually landed on an old bruise. The slide from \"that went badly\" to \"I'm no good\" is so quick it feels like a single thought. Slow it down by saying only the first half, with the specifics. Then give yourself twenty minutes of something physical before deciding what, if anything, it means."
  ask: "What was the latest thing that set it off?"

- when: ["I don't know why my self-esteem is so low", "I had a good childhood so why do I feel worthless", "where does this feeling of not being enough come from"]
  needs: ['why|where does|come from', 'esteem|worth|enough|confiden']
  say: "There isn't always one big cause. A low opinion of yourself can build from small things: being a sensitive child, feeling different, or being noticed mainly for doing well. Low mood can also produce it from scratch. Notice whether it has always been there or comes and goes with your mood. You can begin treating yourself better before you know the answer."
  ask: "How far back can you trace the feeling?"

- when: ["I act confident but inside I feel worthless", "I put myself down as a joke before anyone else can", "everyone thinks I'm so sure of myself and it's a front"]
  needs: ['act confident|joke|a front|facade|seem confident|mask']
  say: "A good front gets you through the day, but it keeps warmth from reaching you, because you credit it all to the act. You don't have to drop it everywhere. With one safe person, leave out the usual cover and say, \"I'm less sure of myself than I come across.\" You may well hear that they know the feeling."
  ask: "What is the front protecting you from?"

- when: ["I feel like people only want me when I'm useful", "I have to keep giving or nobody would stay", "I think I have to earn love by helping everyone"]
  needs: ['only (want|like|love|need|keep)s? me|keep giving|earn (love|their|my place)|nobody would stay|what i can do for']
  say: "If you've always paid your way in relationships, you've never had the chance to learn who would want you anyway. Generosity is a good thing in you, and it needn't be rent. With someone who has been kind, try turning up with nothing to offer, or accepting a favor without returning it. The discomfort will pass, and what they do next is worth noticing."
  ask: "What is it like for you when someone gives you something for nothing?"
