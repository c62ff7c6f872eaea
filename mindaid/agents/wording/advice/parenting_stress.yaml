# Model-written. docs/conversation.md describes the fields.
- when: ["parenting is so much harder than I expected", "I'm overwhelmed being a mom right now", "I'm really struggling with my kids"]
  broad: true
  say: "Raising a child asks for patience at exactly the times you have the least, so finding it hard says little about how good a parent you are. Children don't need you to get it right all day. They need someone who keeps coming back. Pick the one stretch of the day that goes worst, and make only that a little easier, even if it means lowering a standard."
  ask: "Which part of the day takes the most out of you?"

- when: ["I'm at the end of my rope with my kid", "today was an awful day of parenting", "I have no patience left for my children"]
  broad: true
  say: "When you're running on empty, the goal for today can shrink to everyone safe and fed. Lessons and consequences will keep until tomorrow. Once your child is somewhere safe, take five minutes, drink some water and let your breath out slowly. Calm spreads from the adult down, so looking after yourself first is part of looking after them."
  ask: "What could you let slide for the rest of today?"

- when: ["I don't know how to handle my child", "every day with my son is a battle", "nothing is going right with my daughter"]
  broad: true
  say: "In a hard patch, nearly everything between a parent and child can turn into managing and correcting, and both of you feel it. It often helps to refill the good side first. Try ten minutes a day of doing whatever they enjoy, with no teaching and no phone. It won't solve everything, but children tend to cooperate more with someone they've just felt close to."
  ask: "When did you last enjoy each other, even for a moment?"

- when: ["I feel alone in raising my kids", "I can't keep parenting like this without help", "being a dad is wearing me out"]
  broad: true
  say: "Children were never meant to be raised without backup, and many parents who look fine are struggling out of sight. People respond best to a request they can picture. Try telling one person, \"I'm having a hard time. Could you give me an hour this week?\" Even an honest talk with another parent can take away the feeling that it's only you."
  ask: "Who could take even a small piece of this off you?"

- when: ["the stress of parenting is getting to me", "when should I get help with my parenting", "it's been hard with my child for so long"]
  broad: true
  say: "You don't have to wait for a crisis to get help with parenting. If most days have felt like a struggle for weeks, or you don't feel like yourself, tell your doctor or your child's. Parenting programs teach practical things that nobody is born knowing. You could say, \"Home is really hard right now, and I'd like some support for both of us.\""
  ask: "How have you been doing yourself, apart from being a parent?"

- when: ["my toddler has huge tantrums and I don't know what to do", "my two year old screams whenever I say no", "how do I handle my child's meltdowns in public"]
  needs: ['tantrum|meltdown|melts? down|scream', '{child}|year.?old|toddler|preschool|teen|little one']
  unless: 'teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen'
  say: "In a meltdown, a young child can't take in reasoning, so fewer words work better. Keep them safe, stay close, and hold the limit: \"You're mad, and the answer is still no. I'm right here.\" Afterward, look for patterns like hunger, tiredness or sudden changes of activity."
  ask: "What tends to come just before a meltdown?"

- when: ["my three year old hits and bites other kids", "my little one hits me when he's angry", "how do I stop my preschooler being aggressive"]
  needs: ['hits|hitting|bit(es|ing)|kick|aggress', 'toddler|preschool|little one|(two|three|four|five|[2-5]).year']
  unless: 'I hit|I spank'
  say: "Young children often hit because the feeling arrives faster than the words. Block it calmly and say, \"I won't let you hit. You can stomp or say help.\" Practice that at peaceful times, praise it when it happens, and ask their doctor if it's frequent or getting worse."
  ask: "When does it happen most?"

- when: ["my child won't listen unless I yell at him", "my seven year old argues and refuses everything I ask", "how do I discipline my kid without shouting or spanking"]
  needs: ['listen|argues|refuses|disciplin|defian|disobe|ignores', '{child}|year.?old|toddler|preschool|teen|little one']
  say: "Children learn to wait for whichever request you really act on. Get close, give one clear instruction, and follow through calmly with something small and related. Then catch them cooperating and name it, as in, \"You came the first time I asked,\" because attention grows what it lands on."
  ask: "Which request turns into a struggle most often?"

- when: ["I yelled at my kids and feel like a terrible parent", "I keep losing my temper with my daughter", "how do I repair things after snapping at my child"]
  needs: ['I (\w+ )?(yell|scream|shout|snap|lost it)|los(e|ing|t) my temper|snapping']
  say: "Coming back afterward matters a great deal to a child. Say, \"I'm sorry I yelled. That wasn't your fault, and I'm working on it.\" Then pick the time of day you most often snap and plan a pause for it, making sure they're safe while you step away."
  ask: "What was going on for you just before you snapped?"

- when: ["my child won't go to bed or sleep alone", "bedtime is a two hour battle every night", "my five year old keeps coming into our bed"]
  needs: ['bed|sleep alone', '{child}|year.?old|toddler|preschool|teen|little one|bedtime']
  unless: 'newborn|teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen'
  say: "Bedtime is a separation, and stalling is often a way of keeping you near. Use the same short routine each night, then say, \"I'll check on you in five minutes,\" and do. Keep returns calm and dull, and give the plan two weeks before judging it."
  ask: "How does a typical bedtime go?"

- when: ["my kids fight with each other all day long", "how do I deal with sibling rivalry between my children", "my older child is jealous of the new baby"]
  needs: ['sibling|each other|jealous|(kids|boys|girls|children) (\w+ )?fight']
  say: "Much of the friction between children is about their place with you. Stop any hurting, and describe the problem without picking a culprit. Give each child ten minutes alone with you most days, doing what they choose, and let them say hard things like \"I wish it was just me.\""
  ask: "What do they clash over most?"

- when: ["my son melts down when I take away his tablet", "my teenager is on her phone all night", "how do I set screen time limits without a war"]
  needs: ['screen|tablet|ipad|phone|video game|gaming|youtube|tv\b', '{child}|year.?old|toddler|preschool|teen|little one|screen time']
  unless: 'my phone'
  say: "Screens are built to be hard to stop, so a standing routine works better than a daily negotiation. Agree at a calm time on when they go off and where they charge overnight. Give your child a say in the details, and follow some of the rules yourself."
  ask: "Which time of day would you most like to get back from screens?"

- when: ["my partner and I disagree about how to discipline", "my husband is too strict and I'm too soft", "my wife overrules me in front of the kids"]
  needs: ['{partner}', 'disagree|strict|soft|overrul|undermin|disciplin|lenient']
  say: "Parents often push each other to extremes, each making up for the other. In private, ask, \"What are you afraid will happen if we do it my way?\" Agree on three rules and what follows when they're broken, and back each other up unless a child is being frightened or hurt."
  ask: "Where do the two of you already agree?"

- when: ["my child is a picky eater and dinner is a fight", "my toddler refuses to eat anything I make", "how do I get my kid to try new foods"]
  needs: ['picky|(won[''’]?t|refuses to) eat|foods?\b|mealtime|vegetable']
  say: "Pressure tends to make children more wary of food. You decide what's served and when, and let them decide how much, with one familiar item on the plate. Say, \"You don't have to eat it,\" and check with their doctor if growth or a shrinking range worries you."
  ask: "What are mealtimes like for you?"

- when: ["my teenager is rude and disrespectful to me", "my fourteen year old says she hates me", "every conversation with my teen son becomes a fight"]
  needs: ['teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen', 'rude|disrespect|hates me|fight|attitude|talks? back']
  say: "Teenagers often practice independence most roughly on the people closest to them, and it still stings. Decline the fight while keeping the door open: \"I want to hear this, and I will when we're both calmer.\" Hold a few important rules, and find some time together with no correcting in it."
  ask: "When are they most likely to let their guard down with you?"

- when: ["my teen sneaks out and breaks every rule", "my sixteen year old ignores curfew and punishments don't work", "how do I set consequences for my defiant teenager"]
  needs: ['teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen', 'sneak|curfew|rule|defian|consequence|punish']
  say: "Ever bigger punishments can leave a teenager with nothing to lose. Keep consequences short and related, and show the way back: \"Come home on time for two weeks, and we'll talk about later.\" Make it clear they can always call you for a safe ride, whatever rule they've broken."
  ask: "Which rule matters most for their safety?"

- when: ["I'm scared of turning into my parents with my own kids", "how do I break the cycle I grew up with", "I hear my mother's words coming out when I parent"]
  needs: ['turning into|cycle|grew up|my (mother|father|mom|dad)[''’]?s words|like my (own )?(parents|mom|dad|mother|father)|was raised']
  say: "Under stress, people reach for what they heard growing up, and noticing it is how that starts to change. Choose one moment that sets you off and prepare a different line, like, \"I need a minute, and then I'll help.\" When you slip, go back and apologize."
  ask: "What do you want your child to have that you didn't?"

- when: ["I'm a single parent and I never get a break", "I love my kids but I'm completely burned out", "I don't enjoy being a mom and feel awful about it"]
  needs: ['break|burn(ed|t)? ?out|exhaust|don[''’]?t enjoy|worn out']
  say: "You can love your children and be worn out by the work of raising them. That usually points to too little relief. Drop one standard this week and make one exact request, such as, \"Could you take them for two hours on Saturday?\" and use the time to rest."
  ask: "What would you do with two hours that were all yours?"

- when: ["homework ends in tears every night at our house", "my son's grades are dropping and he doesn't care", "how do I motivate my child to do schoolwork"]
  needs: ['homework|grades|schoolwork|studying']
  say: "Not caring is sometimes a cover for not being able to do it. Ask, \"Which part is hardest?\" and try short work periods with a clear end. Tell the teacher what you're seeing, since trouble with learning, attention or friends can all show up this way."
  ask: "What does your child say about the work?"

- when: ["I feel like I'm failing as a mother", "I'm scared I'm messing up my kids", "am I a bad dad for struggling this much"]
  needs: ['failing|failure|(bad|terrible|awful|horrible) (mom|mum|mother|dad|father|parent)|mess(ing|ed) (\w+ )?up|ruin|damag']
  say: "A hard moment or a hard season doesn't define a childhood. Children are shaped by the overall pattern, including all the ordinary care you no longer notice yourself giving. Guilt is useful only when it points at something specific, so name one thing you'd like to do differently. Then, tonight, list three things your child got from you today, however plain they seem."
  ask: "What would your child say they like about being with you?"

- when: ["I spanked my son and I feel sick about it", "I grabbed my daughter too hard", "I slapped my kid in anger"]
  needs: ['I (\w+ )?(spank|slap|hit|grab|smack)']
  say: "It's right to take this seriously, and you can act on it. Check that your child isn't hurt, and get medical care if there's any doubt. Then say, \"That was wrong of me, and it wasn't your fault.\" Decide now that at the first surge of anger you'll leave them somewhere safe and step away. Tell a doctor or parenting helpline, so you have help keeping to that."
  ask: "What was building up in you before it happened?"

- when: ["I get so angry at my kids it scares me", "I'm afraid I'll lose control with my toddler", "the mom rage comes out of nowhere"]
  needs: ['rage|so angry|lose control|furious|see red']
  say: "Anger that big usually builds from too much noise, too little rest and no way out, and it's a signal to get distance before doing anything else. Make sure your child is safe, go to another room and run cold water over your hands. If you think you might hurt them, call someone to take over right away. If it keeps coming, tell a doctor, because it can be helped."
  ask: "What's the first sign in your body that it's coming?"

- when: ["sometimes I regret having kids at all", "I love my son but I hate being a parent", "I fantasize about running away from my family"]
  needs: ['regret|hate being|running away|run away|wish I (had )?never|old life']
  say: "More parents feel this than ever say it aloud. It's possible to love a child and hate what the job has done to your days, and the thought by itself harms nobody. It often points to something you've lost, like rest, freedom or being a person in your own right. Name which it is, and tell one adult who won't flinch. Keep it between adults."
  ask: "What do you miss most from before?"

- when: ["I do everything for the kids while my husband relaxes", "my wife doesn't help with the children", "I'm the default parent and I resent it"]
  needs: ['{partner}|default parent', 'everything|(doesn[''’]?t|never|won[''’]?t) help|default|mental load|all on me|all the work']
  say: "Resentment makes sense when you're carrying both the tasks and the remembering. Asking for help still leaves you as the manager, so hand over something whole. If it feels safe, say at a calm time, \"I'm worn out. I need you to own one part of the day completely, planning included.\" Then let it be done their way, and compare how much real time off you each get."
  ask: "Which job would you most like never to think about again?"

- when: ["I'm raising my kids completely on my own", "being a single dad is so lonely", "there's nobody to take over when I'm done"]
  needs: ['single (mom|mum|dad|parent|mother|father)|on my own|by myself|solo|nobody to take over']
  say: "You're covering a job that stretches two people, so some things will go undone, and that's arithmetic more than failure. One steady, loving parent gives a child a great deal. Look for backup that repeats, so you only have to ask once, like a weekly swap with another parent or a standing meal with someone. Keep one person you can message at the end of a bad day."
  ask: "Who has offered help that you haven't taken up yet?"

- when: ["I feel guilty for working so much and missing my kids", "I'm failing at both my job and being a mom", "I cry after daycare drop off on the way to work"]
  needs: ['{work}|working|daycare', 'guilt|both|missing|cry|juggl|balanc']
  say: "Feeling short in both places usually means the demands add up to more than one person. Providing for a child is caring for them, and children can thrive with several loving adults. What they tend to hold on to is small and dependable. Choose one daily ritual, like the first ten minutes after you're back together, and protect that without trying to make up for every hour."
  ask: "Which moment with your child do you most want to protect?"

- when: ["I'm a stay at home mom and I'm losing myself", "I'm so bored at home with the kids all day", "I'm nobody but someone's parent now"]
  needs: ['stay.at.home|sahm|losing myself|lost myself|bored|identity|someone[''’]?s (parent|mom|dad)']
  say: "Days with children can be relentless and dull at once, and wanting more doesn't mean you love them less. The rest of you is still there, just unused. Claim one regular slot that's yours, treat it like an appointment, and don't spend it on errands. Try to have one adult conversation a day as well, even if it's short."
  ask: "What did you love doing before, that you'd like a little of again?"

- when: ["I'm so touched out I want to scream", "the constant noise from my kids is unbearable", "someone always needs me every second"]
  needs: ['touched out|noise|overstimulat|needs? me|climb|loud']
  say: "A body can only take so much noise, touch and interruption before everything feels like an attack. That's overload, and it happens to loving parents. Turn down whatever you can: background sound off, lights lower, everyone outdoors. It's fine to say, \"I love you, and my body needs a little space,\" and take a few quiet minutes before you reach your limit."
  ask: "When does it usually become too much?"

- when: ["mornings with my kids are pure chaos", "we're late every day because she won't get dressed", "getting out the door always ends in yelling"]
  needs: ['morning|get(ting)? dressed|out the door|getting ready']
  say: "Mornings put an adult's deadline on someone who has little sense of time, so they go badly in a lot of homes. Move whatever you can to the night before, and let a list or a row of pictures give the orders in your place. Two minutes of closeness on waking often saves ten of resistance. Keep the fun thing for after they're ready."
  ask: "Which step is where it usually stalls?"

- when: ["by dinner time I have nothing left", "evenings with the kids are the worst", "he falls apart as soon as we get home from school"]
  needs: ['evening|dinner ?time|after school|get home|end of the day|witching']
  say: "Late in the day, a child has used up their self-control just as you've used up yours. It helps to plan for that hour as a low point. Offer food early, ask few questions, and let there be some quiet or some running around before any demands. Make the meal as easy as you like, and take two minutes for yourself before it all begins."
  ask: "What could come out of that part of the day altogether?"

- when: ["my child behaves for everyone except me", "the teacher says she's an angel but at home she's awful", "why does my son save his worst for me"]
  needs: ['except me|angel|only (with|for) me|worst for me|fine at school|good at school|everyone else']
  say: "Children often hold it together elsewhere and let go with the person they're surest of. That's hard on you, and it doesn't show you're doing it wrong. It also tells you they have the skills, and run out of fuel. Allow some time to unwind when you're back together, and keep one clear line: \"You can be upset with me, and you can't be hurtful.\""
  ask: "What are the first few minutes like when you're back together?"

- when: ["I've tried time outs and sticker charts and nothing works", "gentle parenting isn't working for us", "I've read all the books and he still does it"]
  needs: ['tried|nothing works|isn[''’]?t working|doesn[''’]?t work|all the books']
  say: "When nothing seems to work, it's tempting to keep switching methods, yet behavior often flares before a new approach takes hold. Choose one behavior and one calm response, and stay with them for two weeks while noting what comes just before. If that changes nothing, bring the notes to your child's doctor, since sleep, worry or a lagging skill could be behind it."
  ask: "What has helped even slightly, even once?"

- when: ["I always give in because I can't take the whining", "I say no and then cave five minutes later", "I feel too guilty to enforce any rules"]
  needs: ['give in|giving in|cave|whin|enforce|consisten|pushover']
  say: "Giving in buys peace when you badly need it, and it also teaches a child to keep going. The way out is fewer limits, held more surely. Pause before answering, and say yes straight away if you'd end up there anyway. When it's a no, try, \"You really wanted that, and the answer's the same.\" They can be upset without anything having gone wrong."
  ask: "Which one limit would be most worth holding?"

- when: ["other moms seem to have it all together", "people stare and judge when my kid acts up", "everyone has an opinion about my parenting"]
  needs: ['other (moms|mums|parents|dads)|judg|stare|opinion|instagram|compar']
  say: "You see other families' public minutes and your own family's every hour, so the comparison is tilted from the start. Anyone judging is working from a glimpse too. Choose two people whose view of your parenting you trust, and let the rest pass with, \"This is what works for us.\" In a hard moment, keep your eyes on your child and off the audience."
  ask: "What do you know about your child that onlookers don't?"

- when: ["my daughter said she hates me and it broke my heart", "my son told me he wishes he had a different mom", "my kid says I'm the worst parent ever"]
  needs: ['hates? (me|you)|different (mom|mum|dad|parent)|worst (parent|mom|dad)|doesn[''’]?t love me']
  say: "Those words hurt, even when you know they came out of a storm. Children reach for the biggest thing they can say, usually with someone they trust to stay. Answer the feeling and leave the verdict alone: \"You're really angry with me, and I love you.\" Later, when it's calm, you can say it stung and help them find other words."
  ask: "What had just happened when they said it?"

- when: ["my toddler only wants her dad and pushes me away", "my son prefers his mother and it hurts", "I feel rejected by my own child"]
  needs: ['only wants|prefers|pushes me away|rejected|favorite parent']
  say: "Children often go through spells of favoring one person, and it isn't a ranking of who loves them best. It still stings. Try not to withdraw or ask them for reassurance. Say lightly, \"You wish it were someone else. It's me right now, and I'm glad to be with you.\" One small routine that belongs to just you two gives closeness a way back."
  ask: "What's something the two of you enjoy together?"

- when: ["I find one of my kids much harder to like", "I love my daughter but I don't like her right now", "I feel guilty that I have a favorite child"]
  needs: ['harder to (like|love)|don[''’]?t (even )?like (my|her|him)|favou?rite child|a favou?rite']
  say: "Love can be steady while liking comes and goes, especially with a child whose temperament grates on yours or reminds you of something. Admitting it privately helps you keep it from leaking out. For a week, look for one thing a day that you enjoy in them, and tell them. Spend a little time together in whatever setting brings out their best."
  ask: "What is it in them that's hardest for you?"

- when: ["raising my autistic son is exhausting me", "my daughter has ADHD and normal parenting advice doesn't work", "nobody understands life with a special needs child"]
  needs: ['autis|adhd|special needs|disab|neurodiver|sensory']
  say: "Ordinary parenting advice often wasn't written for your child, so its not working is no reflection on you. You can adore them and be worn down by the extra planning, explaining and advocating. Keep what works in your home, however it looks from outside. Ask their care team directly about breaks for you, and look for parents of similar children, who won't need it explained."
  ask: "What do you wish other people understood about your days?"

- when: ["my toddler follows me everywhere and won't let me leave", "my son is so clingy I can't even shower", "my daughter won't play by herself for a minute"]
  needs: ['cling|follows me|play (by|alone)|won[''’]?t let me (leave|go)|velcro']
  say: "Being needed that constantly is wearing, even when it's sweet. Pushing a child off tends to tighten their grip, so fill them up first with a few minutes of full attention. Then practice tiny, predictable gaps: \"I'm going to the kitchen, and I'll be right back.\" Return when you said, avoid slipping away unseen, and stretch the time little by little."
  ask: "When are they most able to manage without you?"

- when: ["potty training is a total nightmare for us", "my three year old refuses to use the toilet", "I get so frustrated about the accidents"]
  needs: ['potty|toilet|accidents|diaper|wets']
  say: "Toileting is one of the few things a child fully controls, so pressure tends to slow it down. If it's become a battle, it's fine to ease off for a few weeks. Keep accidents dull, with a simple \"Let's get you dry,\" and notice the tries. Check with their doctor if there's pain, holding on or hard stools, since constipation is a common hidden cause."
  ask: "How does your child react when it's time to try?"

- when: ["my ex has no rules and I'm always the bad guy", "the kids come back from their dad's impossible", "co-parenting with my ex is exhausting"]
  needs: ['ex\b|co.?parent|(their|his|her) (dad|mom|father|mother)[''’]?s|custody']
  say: "You can't run the other household, and children can learn that two homes have two sets of ways. Your steadiness counts even when it isn't thanked. Expect a wobble around handovers and keep that time simple. Say, \"That's how it is there, and this is how we do it here,\" and keep messages between the adults brief, practical and away from the child."
  ask: "What is the first hour like after a handover?"

- when: ["I'm depressed and can barely look after my kids", "my children saw me crying again today", "how do I parent when I'm sick and have no energy"]
  needs: ['I[''’]?m (so |really )?(depress|sick|ill\b)|my (depression|anxiety|illness)|(saw|see) me cry|no energy']
  say: "On low days, parenting from the couch still counts: easy food, a film, a child leaning on you. Seeing you struggle needn't harm them, particularly when it's explained. Try, \"I'm having a hard day. It's not because of you, and it's a grown-up's job to sort out.\" Getting care for yourself is part of caring for them, so tell a doctor or someone close how things are."
  ask: "Who could step in on your hardest days?"

- when: ["I lie awake feeling guilty after they're asleep", "I promise I'll be calmer tomorrow and then I'm not", "every night I feel awful about how I acted"]
  needs: ['guilt|awful|promise', 'night|asleep|tomorrow|awake']
  say: "It's easy to see what you should have done once the house is quiet and nobody needs you. But a promise to be more patient has to survive the same conditions tomorrow. Change one condition, like eating before the hard hour or starting ten minutes earlier. Then close the review for tonight, since rest will do more for your patience than guilt will."
  ask: "What's usually going on around you when it goes wrong?"

- when: ["we have no time as a couple since having kids", "my husband and I are just roommates running a daycare", "all my wife and I talk about is the children"]
  needs: ['{partner}|couple', 'no time|roommates|talk about is|drift|disconnect|date night']
  say: "Many couples turn into shift workers for a while, and it usually reflects tiredness more than lost love. You needn't wait for a night out. Try ten minutes after the children are settled, with no logistics allowed, and start with, \"I miss you.\" Thanking each other for one specific thing a day also helps you feel like you're on the same side."
  ask: "What do you miss doing together?"

- when: ["I'm constantly terrified something will happen to my child", "I can't let my kids out of my sight", "I think I'm too overprotective as a mom"]
  needs: ['something (bad )?(will|might|could) happen|out of my sight|overprotect|helicopter']
  say: "Loving someone this much with so little control is frightening, and checking or preventing calms it only briefly. Take the sensible precautions once, then treat the rest as worry to be carried without acting on it. Allow one small freedom that other careful parents allow, and let yourself be uneasy through it. If fear is shaping most days, therapy for anxiety can help a lot."
  ask: "What would you like to be able to let them do?"

- when: ["my kids never help and expect everything done for them", "my son is so ungrateful and entitled", "I have to nag constantly about chores"]
  needs: ['chores|ungrateful|entitled|spoil|never help|nag|mess\b|clean']
  say: "Children rarely notice work that has always just happened, and gratitude tends to come after they've done some of it. Give one or two jobs that are truly theirs, teach them alongside you, and tie them to the routine: \"When that's done, you're free to go.\" Say it once and let the routine do the reminding. Accept a rough job, and thank them for it."
  ask: "Which job would make the most difference to you?"

- when: ["I'm raising my grandchildren and I'm too old for this", "our foster child pushes every limit", "we adopted and it's harder than anyone said"]
  needs: ['raising my (grand|niece|nephew)|foster|adopt|kinship']
  say: "Taking on a child who has been through a big upheaval is a different job from ordinary parenting. They may test hardest just as they begin to hope you'll stay. Predictable days and calm returns matter more than clever consequences: \"That wasn't okay, and I'm still here.\" Ask about support for families like yours, including breaks, and allow your own mixed feelings about how life has changed."
  ask: "What has been the biggest adjustment for you?"

- when: ["I'm so tired because my toddler still wakes every night", "my son is up at five every day and I'm a zombie", "I haven't had a full night's sleep in years"]
  needs: ['wakes|up at (four|five|[45])|night[''’]?s sleep|sleep.depriv|no sleep|zombie']
  say: "Patience is largely made of sleep, so being short of one when you're short of the other isn't a character flaw. Treat your rest as a family need. Trade a night or a morning with someone if you can, and go to bed early twice a week, even though it costs your only quiet time. If your child snores, seems uncomfortable or is exhausted by day, ask their doctor."
  ask: "What would it take for you to get one decent night?"
