# Model-written. docs/conversation.md describes the fields.
- when:
    - "parenting is so much harder than I expected"
    - "I'm overwhelmed being a mom right now"
    - "I'm really struggling with my kids"
  broad: true
  say: "Raising a child asks for patience at exactly the times you have the least, so finding it hard says little about how good a parent you are. Children don't need you to get it right all day. They need someone who keeps coming back. Pick the one stretch of the day that goes worst, and make only that a little easier, even if it means lowering a standard."
  ask: "Which part of the day takes the most out of you?"

- when:
    - "I'm at the end of my rope with my kid"
    - "today was an awful day of parenting"
    - "I have no patience left for my children"
  broad: true
  say: "When you're running on empty, the goal for today can shrink to everyone safe and fed. Lessons and consequences will keep until tomorrow. Once your child is somewhere safe, take five minutes, drink some water and let your breath out slowly. Calm spreads from the adult down, so looking after yourself first is part of looking after them."
  ask: "What could you let slide for the rest of today?"

- when:
    - "I don't know how to handle my child"
    - "every day with my son is a battle"
    - "nothing is going right with my daughter"
  broad: true
  say: "In a hard patch, nearly everything between a parent and child can turn into managing and correcting, and both of you feel it. It often helps to refill the good side first. Try ten minutes a day of doing whatever they enjoy, with no teaching and no phone. It won't solve everything, but children tend to cooperate more with someone they've just felt close to."
  ask: "When did you last enjoy each other, even for a moment?"

- when:
    - "I feel alone in raising my kids"
    - "I can't keep parenting like this without help"
    - "being a dad is wearing me out"
  broad: true
  say: "Children were never meant to be raised without backup, and many parents who look fine are struggling out of sight. People respond best to a request they can picture. Try telling one person, \"I'm having a hard time. Could you give me an hour this week?\" Even an honest talk with another parent can take away the feeling that it's only you."
  ask: "Who could take even a small piece of this off you?"

- when:
    - "the stress of parenting is getting to me"
    - "when should I get help with my parenting"
    - "it's been hard with my child for so long"
  broad: true
  say: "You don't have to wait for a crisis to get help with parenting. If most days have felt like a struggle for weeks, or you don't feel like yourself, tell your doctor or your child's. Parenting programs teach practical things that nobody is born knowing. You could say, \"Home is really hard right now, and I'd like some support for both of us.\""
  ask: "How have you been doing yourself, apart from being a parent?"

- when:
    - "my toddler has huge tantrums and I don't know what to do"
    - "my two year old screams whenever I say no"
    - "how do I handle my child's meltdowns in public"
    - "Today my 2 year old lay on the floor of Aldi shrieking for twenty minutes because I wouldn't open the yogurts. We get three or four of these a day. What am I meant to do while it's happening?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b', 'tantrum|melt|scream|shriek|fits?\b|floor|wail|howl|loses it|cries|crying|kick|throw|outburst|terrible two|rage|yell|explo|freak']
  unless: 'teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen'
  say: "In a meltdown, a young child can't take in reasoning, so fewer words work better. Keep them safe, stay close, and hold the limit: \"You're mad, and the answer is still no. I'm right here.\" Afterward, look for patterns like hunger, tiredness or sudden changes of activity."
  ask: "What tends to come just before a meltdown?"

- when:
    - "my three year old hits and bites other kids"
    - "my little one hits me when he's angry"
    - "how do I stop my preschooler being aggressive"
    - "Preschool called again, Mason bit a little girl hard enough to leave marks. He's three and a half and he punches me too when he doesn't get his way. How do we get him to quit hurting people?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|nursery|daycare', 'hit|bit(e|ing|\b)|kick|aggress|punch|push|shov|scratch|slap|smack|pinch|hurt|throw|violent|whack|lash|pull']
  unless: 'I hit|I spank'
  say: "Young children often hit because the feeling arrives faster than the words. Block it calmly and say, \"I won't let you hit. You can stomp or say help.\" Practice that at peaceful times, praise it when it happens, and ask their doctor if it's frequent or getting worse."
  ask: "When does it happen most?"

- when:
    - "my child won't listen unless I yell at him"
    - "my seven year old argues and refuses everything I ask"
    - "how do I discipline my kid without shouting or spanking"
    - "I ask my eight year old nicely five times to put his shoes away and get backchat or nothing. He only moves once I'm bellowing. I don't want to smack like my dad did. What else gets a kid to cooperate?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b']
  say: "Children learn to wait for whichever request you really act on. Get close, give one clear instruction, and follow through calmly with something small and related. Then catch them cooperating and name it, as in, \"You came the first time I asked,\" because attention grows what it lands on."
  ask: "Which request turns into a struggle most often?"

- when:
    - "I yelled at my kids and feel like a terrible parent"
    - "I keep losing my temper with my daughter"
    - "how do I repair things after snapping at my child"
    - "My six year old knocked her cereal over my laptop this morning and I screamed right in her face. She went to school really quiet. I feel like a monster. What do I say at pickup to make it right?"
  needs: ['I (\w+ )?(yell|scream|shout|snap|lost it)|los(e|ing|t) my temper|snapping']
  say: "Coming back afterward matters a great deal to a child. Say, \"I'm sorry I yelled. That wasn't your fault, and I'm working on it.\" Then pick the time of day you most often snap and plan a pause for it, making sure they're safe while you step away."
  ask: "What was going on for you just before you snapped?"

- when:
    - "my child won't go to bed or sleep alone"
    - "bedtime is a two hour battle every night"
    - "my five year old keeps coming into our bed"
    - "We start tucking our son in at 7:30 and he's still popping out at ten for water, another story, a monster check. By 1am he's wedged between us. He's five. How do we get him staying in his own room?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|bedtime', 'bed|sleep|asleep|tuck|night|own room|lights out|settle|pajama|pyjama']
  unless: 'newborn|teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen'
  say: "Bedtime is a separation, and stalling is often a way of keeping you near. Use the same short routine each night, then say, \"I'll check on you in five minutes,\" and do. Keep returns calm and dull, and give the plan two weeks before judging it."
  ask: "How does a typical bedtime go?"

- when:
    - "my kids fight with each other all day long"
    - "how do I deal with sibling rivalry between my children"
    - "my older child is jealous of the new baby"
    - "My boys are 6 and 9 and it's war from breakfast on, who got the blue cup, who sat where, who breathed on who. I'm a full time referee. How do I get them to get along?"
  needs: ['sibling|each other|one another|brother|sister|kids|boys|girls|children|sons|daughters|twins|two\b|both|older|younger|oldest|eldest']
  say: "Much of the friction between children is about their place with you. Stop any hurting, and describe the problem without picking a culprit. Give each child ten minutes alone with you most days, doing what they choose, and let them say hard things like \"I wish it was just me.\""
  ask: "What do they clash over most?"

- when:
    - "my son melts down when I take away his tablet"
    - "my teenager is on her phone all night"
    - "how do I set screen time limits without a war"
    - "We gave our nine year old an iPad in lockdown and now saying time's up gets screaming and thrown cushions. He did seven hours on Sunday. How do I cut it back without a daily showdown?"
  needs: ['screen|tablet|ipad|phone|video game|gaming|youtube|tv\b', '{child}|year.?old|toddler|preschool|teen|little one|screen time']
  unless: 'my phone'
  say: "Screens are built to be hard to stop, so a standing routine works better than a daily negotiation. Agree at a calm time on when they go off and where they charge overnight. Give your child a say in the details, and follow some of the rules yourself."
  ask: "Which time of day would you most like to get back from screens?"

- when:
    - "my partner and I disagree about how to discipline"
    - "my husband is too strict and I'm too soft"
    - "my wife overrules me in front of the kids"
    - "I grounded our son for a week and an hour later my wife told him, with me standing there, that he could go out. She says I'm harsh, I say she's a pushover. How do we get on the same page?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b|co.?parent|(his|her|their) (dad|mom|mum|father|mother)|we\b']
  say: "Parents often push each other to extremes, each making up for the other. In private, ask, \"What are you afraid will happen if we do it my way?\" Agree on three rules and what follows when they're broken, and back each other up unless a child is being frightened or hurt."
  ask: "Where do the two of you already agree?"

- when:
    - "my child is a picky eater and dinner is a fight"
    - "my toddler refuses to eat anything I make"
    - "how do I get my kid to try new foods"
    - "My four year old lives on plain pasta, crackers and one brand of nugget. I cook proper meals and she shoves the plate away and we both end up upset. How do I get her to even taste something different?"
  needs: ['picky|fussy|eat|food|meal|veg|dinner|plate|nugget|pasta|taste|bite|lunch|supper|cook|snack']
  say: "Pressure tends to make children more wary of food. You decide what's served and when, and let them decide how much, with one familiar item on the plate. Say, \"You don't have to eat it,\" and check with their doctor if growth or a shrinking range worries you."
  ask: "What are mealtimes like for you?"

- when:
    - "my teenager is rude and disrespectful to me"
    - "my fourteen year old says she hates me"
    - "every conversation with my teen son becomes a fight"
    - "I asked my 15 year old how her day was and got an eye roll and told to shut up. She speaks to me like dirt and we row about everything now. How should I deal with the attitude?"
  needs: ['teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen', 'rude|disrespect|hates me|fight|attitude|talks? back']
  say: "Teenagers often practice independence most roughly on the people closest to them, and it still stings. Decline the fight while keeping the door open: \"I want to hear this, and I will when we're both calmer.\" Hold a few important rules, and find some time together with no correcting in it."
  ask: "When are they most likely to let their guard down with you?"

- when:
    - "my teen sneaks out and breaks every rule"
    - "my sixteen year old ignores curfew and punishments don't work"
    - "how do I set consequences for my defiant teenager"
    - "Found my son's bed empty and the window open at 2am, third time this month. He's 16. We've taken his phone and car keys and he just laughs. What consequences are even left?"
  needs: ['teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen', 'sneak|curfew|rule|defian|consequence|punish']
  say: "Ever bigger punishments can leave a teenager with nothing to lose. Keep consequences short and related, and show the way back: \"Come home on time for two weeks, and we'll talk about later.\" Make it clear they can always call you for a safe ride, whatever rule they've broken."
  ask: "Which rule matters most for their safety?"

- when:
    - "I'm scared of turning into my parents with my own kids"
    - "how do I break the cycle I grew up with"
    - "I hear my mother's words coming out when I parent"
    - "Yesterday I told my little boy I'd give him something to cry about, word for word what my mum used to say. I swore I'd never be like her. How do I raise him differently when that's all I know?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b', '{parent}|parents|mom|mum|mother|dad|father|cycle|gr[eo]w\w* up|raised|childhood|upbringing|generation|when I was']
  say: "Under stress, people reach for what they heard growing up, and noticing it is how that starts to change. Choose one moment that sets you off and prepare a different line, like, \"I need a minute, and then I'll help.\" When you slip, go back and apologize."
  ask: "What do you want your child to have that you didn't?"

- when:
    - "I'm a single parent and I never get a break"
    - "I love my kids but I'm completely burned out"
    - "I don't enjoy being a mom and feel awful about it"
    - "It's been me and three kids under eight for two years with not one day off. I adore them but I'm running on empty and get no pleasure from any of it now. How do I keep going?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|parent|mom|mum|dad']
  say: "You can love your children and be worn out by the work of raising them. That usually points to too little relief. Drop one standard this week and make one exact request, such as, \"Could you take them for two hours on Saturday?\" and use the time to rest."
  ask: "What would you do with two hours that were all yours?"

- when:
    - "homework ends in tears every night at our house"
    - "my son's grades are dropping and he doesn't care"
    - "how do I motivate my child to do schoolwork"
    - "One math worksheet took us ninety minutes tonight and finished with my fifth grader sobbing under the table. His marks have slid all year and he says so what. How do I get him to make an effort?"
  needs: ['homework|grade|school|stud(y|i)|worksheet|marks|math|reading|assignment|report card|teacher|spelling|tests?\b|exam|class|revis']
  say: "Not caring is sometimes a cover for not being able to do it. Ask, \"Which part is hardest?\" and try short work periods with a clear end. Tell the teacher what you're seeing, since trouble with learning, attention or friends can all show up this way."
  ask: "What does your child say about the work?"

- when:
    - "I feel like I'm failing as a mother"
    - "I'm scared I'm messing up my kids"
    - "am I a bad dad for struggling this much"
    - "I forgot picture day, we've had toast for dinner twice this week and I can't remember when I last read to them. I keep thinking they'll be in therapy because of me. Am I just no good at this?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|mom|mum|mother|dad|father|parent|them\b']
  say: "A hard moment or a hard season doesn't define a childhood. Children are shaped by the overall pattern, including all the ordinary care you no longer notice yourself giving. Guilt is useful only when it points at something specific, so name one thing you'd like to do differently. Then, tonight, list three things your child got from you today, however plain they seem."
  ask: "What would your child say they like about being with you?"

- when:
    - "I spanked my son and I feel sick about it"
    - "I grabbed my daughter too hard"
    - "I slapped my kid in anger"
    - "I always said I would never hit my children. Tonight my four year old spat at me and I smacked his leg so hard it left a red mark. He looked so shocked. I feel ill. What do I do now?"
  needs: ['I (\w+ )?(spank|slap|hit|grab|smack)']
  say: "It's right to take this seriously, and you can act on it. Check that your child isn't hurt, and get medical care if there's any doubt. Then say, \"That was wrong of me, and it wasn't your fault.\" Decide now that at the first surge of anger you'll leave them somewhere safe and step away. Tell a doctor or parenting helpline, so you have help keeping to that."
  ask: "What was building up in you before it happened?"

- when:
    - "I get so angry at my kids it scares me"
    - "I'm afraid I'll lose control with my toddler"
    - "the mom rage comes out of nowhere"
    - "I was a calm person before children. Now my two year old whines and this fury shoots through me, yesterday I had to shut myself in the garage shaking. I haven't hurt her but what if one day I snap?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b', 'rag(e|ing)|ang(er|ry)|control|furious|fury|see red|snap|temper|los(e|t|ing) it|scream|yell|explo|boil|hurt|mad\b|shak|seeth']
  say: "Anger that big usually builds from too much noise, too little rest and no way out, and it's a signal to get distance before doing anything else. Make sure your child is safe, go to another room and run cold water over your hands. If you think you might hurt them, call someone to take over right away. If it keeps coming, tell a doctor, because it can be helped."
  ask: "What's the first sign in your body that it's coming?"

- when:
    - "sometimes I regret having kids at all"
    - "I love my son but I hate being a parent"
    - "I fantasize about running away from my family"
    - "I've never said this to anyone. My twins are five and I love them, but if I could go back I wouldn't become a mother. Sometimes I imagine driving past our exit and not stopping. Do other people feel this?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|mother|father|parent']
  say: "More parents feel this than ever say it aloud. It's possible to love a child and hate what the job has done to your days, and the thought by itself harms nobody. It often points to something you've lost, like rest, freedom or being a person in your own right. Name which it is, and tell one adult who won't flinch. Keep it between adults."
  ask: "What do you miss most from before?"

- when:
    - "I do everything for the kids while my husband relaxes"
    - "my wife doesn't help with the children"
    - "I'm the default parent and I resent it"
    - "We both work full time but I do the lunches, baths, dentist, every school form, while he lies on the sofa with his phone. The kids walk past him to ask me things. How do I deal with how bitter I'm getting?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b|default parent|their (dad|mom|mum|father|mother)']
  say: "Resentment makes sense when you're carrying both the tasks and the remembering. Asking for help still leaves you as the manager, so hand over something whole. If it feels safe, say at a calm time, \"I'm worn out. I need you to own one part of the day completely, planning included.\" Then let it be done their way, and compare how much real time off you each get."
  ask: "Which job would you most like never to think about again?"

- when:
    - "I'm raising my kids completely on my own"
    - "being a single dad is so lonely"
    - "there's nobody to take over when I'm done"
    - "Since their mum left it's only me and my two girls. Last week I had flu and still had to do tea and baths because who else is there. Evenings are dead quiet. How do people do this alone?"
  needs: ['single|own\b|myself|solo|nobody|no.?one|alone|(only|just) me|left|widow|divorc|died|passed|sole|lone|walked out|custody|picture|only (parent|adult)']
  say: "You're covering a job that stretches two people, so some things will go undone, and that's arithmetic more than failure. One steady, loving parent gives a child a great deal. Look for backup that repeats, so you only have to ask once, like a weekly swap with another parent or a standing meal with someone. Keep one person you can message at the end of a bad day."
  ask: "Who has offered help that you haven't taken up yet?"

- when:
    - "I feel guilty for working so much and missing my kids"
    - "I'm failing at both my job and being a mom"
    - "I cry after daycare drop off on the way to work"
    - "My son is first in at daycare and last picked up, and his teacher saw his first steps, not me. I sob in the car, then I'm useless in meetings too. How do working moms live with the guilt?"
  needs: ['{work}|working|daycare', 'guilt|both|missing|cry|juggl|balanc']
  say: "Feeling short in both places usually means the demands add up to more than one person. Providing for a child is caring for them, and children can thrive with several loving adults. What they tend to hold on to is small and dependable. Choose one daily ritual, like the first ten minutes after you're back together, and protect that without trying to make up for every hour."
  ask: "Which moment with your child do you most want to protect?"

- when:
    - "I'm a stay at home mom and I'm losing myself"
    - "I'm so bored at home with the kids all day"
    - "I'm nobody but someone's parent now"
    - "I gave up my job as a pharmacist four years ago to be home with the kids. It's snacks, laundry, park, repeat. Someone asked what I'm into and I had no answer. Where did I go?"
  needs: ['home|sah[md]|(gave up|quit|left) (my |a )?(job|work|career)|full.time (mom|mum|dad|parent|mother)|maternity|housewife|all day|myself|bored|identity']
  say: "Days with children can be relentless and dull at once, and wanting more doesn't mean you love them less. The rest of you is still there, just unused. Claim one regular slot that's yours, treat it like an appointment, and don't spend it on errands. Try to have one adult conversation a day as well, even if it's short."
  ask: "What did you love doing before, that you'd like a little of again?"

- when:
    - "I'm so touched out I want to scream"
    - "the constant noise from my kids is unbearable"
    - "someone always needs me every second"
    - "There's a baby on my hip, a three year old pulling my hair, the TV blaring and mum mum mum all day long. When the dog leaned on me I nearly screamed. Why does my skin crawl like this?"
  needs: ['touch|nois|overstimulat|needs? me|climb|loud|skin|crawl|cling|pull|grab|blar|sensory|overload|scream|whin|hang|paw|space|body|sound|quiet']
  say: "A body can only take so much noise, touch and interruption before everything feels like an attack. That's overload, and it happens to loving parents. Turn down whatever you can: background sound off, lights lower, everyone outdoors. It's fine to say, \"I love you, and my body needs a little space,\" and take a few quiet minutes before you reach your limit."
  ask: "When does it usually become too much?"

- when:
    - "mornings with my kids are pure chaos"
    - "we're late every day because she won't get dressed"
    - "getting out the door always ends in yelling"
    - "We've had nine late slips this term. At 8:20 my daughter is still in pajamas crying about socks, my son has lost a shoe and I'm hollering by the car. How do other families leave the house on time?"
  needs: ['morning|dress|door|ready|late\b|school run|leav\w+ the house|on time|breakfast|shoes?|bus\b|drop.?off|tard|p[ay]jama|\d ?am\b']
  say: "Mornings put an adult's deadline on someone who has little sense of time, so they go badly in a lot of homes. Move whatever you can to the night before, and let a list or a row of pictures give the orders in your place. Two minutes of closeness on waking often saves ten of resistance. Keep the fun thing for after they're ready."
  ask: "Which step is where it usually stalls?"

- when:
    - "by dinner time I have nothing left"
    - "evenings with the kids are the worst"
    - "he falls apart as soon as we get home from school"
    - "From five until seven our house is hell. My six year old starts wailing the second his school bag hits the floor, I'm trying to cook, and my patience is already used up. How do I survive that stretch?"
  needs: ['evening|dinner|after (school|work|daycare|nursery)|home|end of|witching|five|six|[4-7] ?pm|tea.?time|supper|afternoon|pick.?up|bedtime|bath|cook']
  say: "Late in the day, a child has used up their self-control just as you've used up yours. It helps to plan for that hour as a low point. Offer food early, ask few questions, and let there be some quiet or some running around before any demands. Make the meal as easy as you like, and take two minutes for yourself before it all begins."
  ask: "What could come out of that part of the day altogether?"

- when:
    - "my child behaves for everyone except me"
    - "the teacher says she's an angel but at home she's awful"
    - "why does my son save his worst for me"
    - "At parents evening they described a polite helpful little girl and I honestly thought they had the wrong child. She's lovely for her gran too. With me it's screaming and kicking. Why am I the only one who gets that?"
  needs: ['except|angel|only|for me|with me|school|every(one|body) else|teacher|daycare|nursery|gran|sitter|nanny|other people|at home|elsewhere']
  say: "Children often hold it together elsewhere and let go with the person they're surest of. That's hard on you, and it doesn't show you're doing it wrong. It also tells you they have the skills, and run out of fuel. Allow some time to unwind when you're back together, and keep one clear line: \"You can be upset with me, and you can't be hurtful.\""
  ask: "What are the first few minutes like when you're back together?"

- when:
    - "I've tried time outs and sticker charts and nothing works"
    - "gentle parenting isn't working for us"
    - "I've read all the books and he still does it"
    - "We've done the naughty step, reward jars, naming his feelings, counting to three, even a $200 online course. Our five year old acts exactly the same as before. Is there anything left that we haven't tried?"
  needs: ['tried|nothing works|isn[''’]?t working|doesn[''’]?t work|all the books']
  say: "When nothing seems to work, it's tempting to keep switching methods, yet behavior often flares before a new approach takes hold. Choose one behavior and one calm response, and stay with them for two weeks while noting what comes just before. If that changes nothing, bring the notes to your child's doctor, since sleep, worry or a lagging skill could be behind it."
  ask: "What has helped even slightly, even once?"

- when:
    - "I always give in because I can't take the whining"
    - "I say no and then cave five minutes later"
    - "I feel too guilty to enforce any rules"
    - "I told my daughter no candy at the store, she whined for two aisles, and guess what went in the cart. It's the same with every rule because I feel mean. How do I make my no stick?"
  needs: ['give in|giving in|cave|whin|enforce|consisten|pushover']
  say: "Giving in buys peace when you badly need it, and it also teaches a child to keep going. The way out is fewer limits, held more surely. Pause before answering, and say yes straight away if you'd end up there anyway. When it's a no, try, \"You really wanted that, and the answer's the same.\" They can be upset without anything having gone wrong."
  ask: "Which one limit would be most worth holding?"

- when:
    - "other moms seem to have it all together"
    - "people stare and judge when my kid acts up"
    - "everyone has an opinion about my parenting"
    - "At toddler group the other mums turn up with homemade snacks and children who sit nicely. Mine threw a train and the whole room looked at me, then someone offered me tips. How do I stop feeling so judged?"
  needs: ['other (moms|mums|parents|dads)|judg|stare|opinion|instagram|compar']
  say: "You see other families' public minutes and your own family's every hour, so the comparison is tilted from the start. Anyone judging is working from a glimpse too. Choose two people whose view of your parenting you trust, and let the rest pass with, \"This is what works for us.\" In a hard moment, keep your eyes on your child and off the audience."
  ask: "What do you know about your child that onlookers don't?"

- when:
    - "my daughter said she hates me and it broke my heart"
    - "my son told me he wishes he had a different mom"
    - "my kid says I'm the worst parent ever"
    - "I said no to a sleepover and my seven year old looked right at me and said she hates me and wants her friend's mom instead. I cried in the laundry room. Does she actually mean it?"
  needs: ['hates? (me|you)|different (mom|mum|dad|parent)|worst (parent|mom|dad)|doesn[''’]?t love me']
  say: "Those words hurt, even when you know they came out of a storm. Children reach for the biggest thing they can say, usually with someone they trust to stay. Answer the feeling and leave the verdict alone: \"You're really angry with me, and I love you.\" Later, when it's calm, you can say it stung and help them find other words."
  ask: "What had just happened when they said it?"

- when:
    - "my toddler only wants her dad and pushes me away"
    - "my son prefers his mother and it hurts"
    - "I feel rejected by my own child"
    - "Every time I go to pick up my two year old he yells no, not you, Mummy do it. I rush home from work to see him and he shuts the door on me. Why doesn't he want me?"
  needs: ['only|prefer|push|reject|favou?rite|wants?|not (you|me)|go away|daddy|mummy|mommy|choos|instead|second|won.?t let|runs to|refus']
  say: "Children often go through spells of favoring one person, and it isn't a ranking of who loves them best. It still stings. Try not to withdraw or ask them for reassurance. Say lightly, \"You wish it were someone else. It's me right now, and I'm glad to be with you.\" One small routine that belongs to just you two gives closeness a way back."
  ask: "What's something the two of you enjoy together?"

- when:
    - "I find one of my kids much harder to like"
    - "I love my daughter but I don't like her right now"
    - "I feel guilty that I have a favorite child"
    - "I have two daughters. The younger one is a joy, but when the older one walks in I feel myself tense and I have to fake the warmth. I'm so ashamed. What kind of mother prefers one child?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b', 'like|liking|dislike|favou?r|prefer|stand|harder|easier|warm|irritat|annoy|grate|tense|closer|connect|enjoy|click|dread|resent']
  say: "Love can be steady while liking comes and goes, especially with a child whose temperament grates on yours or reminds you of something. Admitting it privately helps you keep it from leaking out. For a week, look for one thing a day that you enjoy in them, and tell them. Spend a little time together in whatever setting brings out their best."
  ask: "What is it in them that's hardest for you?"

- when:
    - "raising my autistic son is exhausting me"
    - "my daughter has ADHD and normal parenting advice doesn't work"
    - "nobody understands life with a special needs child"
    - "My son is nine, autistic and mostly nonverbal. Between meltdowns, appointments and fighting for services I'm wrecked, and my sister's advice is to be firmer. No one around us gets it. How do parents like me last?"
  needs: ['autis|adhd|special needs|disab|neurodiver|sensory']
  say: "Ordinary parenting advice often wasn't written for your child, so its not working is no reflection on you. You can adore them and be worn down by the extra planning, explaining and advocating. Keep what works in your home, however it looks from outside. Ask their care team directly about breaks for you, and look for parents of similar children, who won't need it explained."
  ask: "What do you wish other people understood about your days?"

- when:
    - "my toddler follows me everywhere and won't let me leave"
    - "my son is so clingy I can't even shower"
    - "my daughter won't play by herself for a minute"
    - "I'm typing this on the toilet with my 2 year old on my lap because she howls if I shut a door. She has a room full of toys and won't touch them without me. How do I get ten minutes?"
  needs: ['cling|clung|follow|play|let me|velcro|lap\b|toilet|bathroom|shower|leav|glued|attach|shadow|separat|held|put (\w+ )?down|sight|legs?\b|without me|hip\b']
  say: "Being needed that constantly is wearing, even when it's sweet. Pushing a child off tends to tighten their grip, so fill them up first with a few minutes of full attention. Then practice tiny, predictable gaps: \"I'm going to the kitchen, and I'll be right back.\" Return when you said, avoid slipping away unseen, and stretch the time little by little."
  ask: "When are they most able to manage without you?"

- when:
    - "potty training is a total nightmare for us"
    - "my three year old refuses to use the toilet"
    - "I get so frustrated about the accidents"
    - "Five months into toilet training and my son, nearly four, will sit there for ages, get up, then wet the sofa. I washed six pairs of pants today and got really cross. What are we doing wrong?"
  needs: ['potty|toilet|accidents|diaper|wets']
  say: "Toileting is one of the few things a child fully controls, so pressure tends to slow it down. If it's become a battle, it's fine to ease off for a few weeks. Keep accidents dull, with a simple \"Let's get you dry,\" and notice the tries. Check with their doctor if there's pain, holding on or hard stools, since constipation is a common hidden cause."
  ask: "How does your child react when it's time to try?"

- when:
    - "my ex has no rules and I'm always the bad guy"
    - "the kids come back from their dad's impossible"
    - "co-parenting with my ex is exhausting"
    - "At their father's it's takeout, Xbox until midnight and no homework. I get them back Sunday, feral, and I'm the witch for having a bedtime. He just laughs when I raise it. How do I parent alongside that?"
  needs: ['ex\b|co.?parent|(their|his|her) (dad|mom|father|mother)[''’]?s|custody']
  say: "You can't run the other household, and children can learn that two homes have two sets of ways. Your steadiness counts even when it isn't thanked. Expect a wobble around handovers and keep that time simple. Say, \"That's how it is there, and this is how we do it here,\" and keep messages between the adults brief, practical and away from the child."
  ask: "What is the first hour like after a handover?"

- when:
    - "I'm depressed and can barely look after my kids"
    - "my children saw me crying again today"
    - "how do I parent when I'm sick and have no energy"
    - "My depression is bad again and my kids have had cereal and cartoons for days while I lie on the couch. My five year old brought me a tissue this morning. How do I care for them feeling like this?"
  needs: ['I[''’]?m (so |really )?(depress|sick|ill\b)|my (depression|anxiety|illness)|(saw|see) me cry|no energy']
  say: "On low days, parenting from the couch still counts: easy food, a film, a child leaning on you. Seeing you struggle needn't harm them, particularly when it's explained. Try, \"I'm having a hard day. It's not because of you, and it's a grown-up's job to sort out.\" Getting care for yourself is part of caring for them, so tell a doctor or someone close how things are."
  ask: "Who could step in on your hardest days?"

- when:
    - "I lie awake feeling guilty after they're asleep"
    - "I promise I'll be calmer tomorrow and then I'm not"
    - "every night I feel awful about how I acted"
    - "Every night I look in on my boys sleeping and go over each time I was short with them. I swear tomorrow will be different and by breakfast I'm snapping again. How do I get out of this loop?"
  needs: ['night|sleep|asleep|tomorrow|awake|bed|evening|tuck|next (day|morning)|quiet|promis|swear|vow']
  say: "It's easy to see what you should have done once the house is quiet and nobody needs you. But a promise to be more patient has to survive the same conditions tomorrow. Change one condition, like eating before the hard hour or starting ten minutes earlier. Then close the review for tonight, since rest will do more for your patience than guilt will."
  ask: "What's usually going on around you when it goes wrong?"

- when:
    - "we have no time as a couple since having kids"
    - "my husband and I are just roommates running a daycare"
    - "all my wife and I talk about is the children"
    - "Scrolled back through texts with my wife and it's all pickups, nappies and who's buying Calpol. We haven't been out alone since our second was born three years ago. How do we get back to being a couple?"
  needs: ['{partner}|couple|marri|relationship|we\b|us\b']
  say: "Many couples turn into shift workers for a while, and it usually reflects tiredness more than lost love. You needn't wait for a night out. Try ten minutes after the children are settled, with no logistics allowed, and start with, \"I miss you.\" Thanking each other for one specific thing a day also helps you feel like you're on the same side."
  ask: "What do you miss doing together?"

- when:
    - "I'm constantly terrified something will happen to my child"
    - "I can't let my kids out of my sight"
    - "I think I'm too overprotective as a mom"
    - "My daughter is nine and I still won't allow playdates or school trips because I picture her being hurt or taken. I check her breathing at night. My husband says I'm smothering her. Am I?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b']
  say: "Loving someone this much with so little control is frightening, and checking or preventing calms it only briefly. Take the sensible precautions once, then treat the rest as worry to be carried without acting on it. Allow one small freedom that other careful parents allow, and let yourself be uneasy through it. If fear is shaping most days, therapy for anxiety can help a lot."
  ask: "What would you like to be able to let them do?"

- when:
    - "my kids never help and expect everything done for them"
    - "my son is so ungrateful and entitled"
    - "I have to nag constantly about chores"
    - "My kids are 11 and 13 and step over their own wet towels. I ask six times for the dishwasher to be emptied, never get a thank you, then they want new trainers. How do I stop being the maid?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|teen']
  say: "Children rarely notice work that has always just happened, and gratitude tends to come after they've done some of it. Give one or two jobs that are truly theirs, teach them alongside you, and tie them to the routine: \"When that's done, you're free to go.\" Say it once and let the routine do the reminding. Accept a rough job, and thank them for it."
  ask: "Which job would make the most difference to you?"

- when:
    - "I'm raising my grandchildren and I'm too old for this"
    - "our foster child pushes every limit"
    - "we adopted and it's harder than anyone said"
    - "I am 68 and have had custody of my daughter's two boys since March. They are seven and four and test me all day long, and my knees are bad. I thought these years were behind me. How will I manage?"
  needs: ['grand|niece|nephew|foster|adopt|kinship|custody|guardian|t(oo|a)k\w* (\w+ )?in\b|placed|placement|(daughter|son|sister|brother).?s|came to (live|us)|social (worker|services)|in care']
  say: "Taking on a child who has been through a big upheaval is a different job from ordinary parenting. They may test hardest just as they begin to hope you'll stay. Predictable days and calm returns matter more than clever consequences: \"That wasn't okay, and I'm still here.\" Ask about support for families like yours, including breaks, and allow your own mixed feelings about how life has changed."
  ask: "What has been the biggest adjustment for you?"

- when:
    - "I'm so tired because my toddler still wakes every night"
    - "my son is up at five every day and I'm a zombie"
    - "I haven't had a full night's sleep in years"
    - "My daughter is nearly three and has never once slept through. Up at midnight, up at two, ready for the day at 4:50. Today I put my keys in the fridge. How do I function this tired?"
  needs: ['wak(e|ing)|woke|up (at|all|every|\w+ times)|night|sleep|slept|zombie|[1-5] ?a\.?m|dawn|early|tired|exhaust']
  say: "Patience is largely made of sleep, so being short of one when you're short of the other isn't a character flaw. Treat your rest as a family need. Trade a night or a morning with someone if you can, and go to bed early twice a week, even though it costs your only quiet time. If your child snores, seems uncomfortable or is exhausted by day, ask their doctor."
  ask: "What would it take for you to get one decent night?"

- when:
    - "how do I discipline an autistic child"
    - "the other kids say it's unfair that my autistic son gets different rules"
    - "what do I do when a student with autism acts out"
    - "I look after a child on the spectrum and ordinary consequences don't work. We use a gentler approach, but the other children think it's special treatment and I'm unsure how to set limits fairly."
  needs: ['autis|spectrum|asd\b', 'disciplin|unfair|act(?:s|ing) (?:out|up)|punish|limits|behav']
  say: "Think of it as teaching more than punishing. Difficult behavior in an autistic child often signals overload or a need they can't put into words, so staying calm is right. Look at what comes just before, warn ahead of changes, offer a quiet spot, and show what to do instead. Ask whoever knows them best what works. To other children, you can say, \"Fair means everyone gets what they need, and that goes for you too.\""
  ask: "What tends to be happening just before the hard moments?"

- when:
    - "is it okay to humiliate a kid as discipline"
    - "my ex shames our son to punish him"
    - "my granddaughter gets embarrassed in public as a punishment"
    - "An adult in a child's life has been using embarrassment to teach them a lesson, in front of other people. It doesn't sit right with me and I want to know if it's harmful and what I can do."
  needs: ['{child}', 'humiliat|sham(?:e|es|ing)\b|embarrass', 'punish|disciplin|lesson']
  say: "No, humiliation isn't healthy discipline. It teaches a child that they are bad without teaching what to do differently, and it can damage trust and invite bullying. Good consequences are private, brief and related to the behavior. If someone else is doing it, approach the most receptive parent calmly: \"I'm worried this is hurting more than teaching. Can we try something else?\" Let the child know they're loved. If it's part of wider cruelty, tell their school, doctor or child protection services."
  ask: "How does the child seem to be taking it?"

- when:
    - "my kids fight constantly"
    - "how do I stop my son and daughter from bickering"
    - "sibling rivalry is wearing me out"
    - "My children are at each other all day long over everything, and I'm forever being called in to decide who's right. I'm exhausted by it and I just want them to be able to get along."
  needs: ['kids|children|son and daughter|sibling rivalry|sons|daughters|boys|twins', '(?:kids|children|sons|daughters|boys|twins) (?:\w+ ){0,2}(?:fight|argu|get along|at each other)|bicker|rivalry']
  say: "You can't make them like each other, but you can require respect, and resigning as judge helps, since every verdict creates a loser with a reason for a rematch. At a calm time, set a few rules, such as no hitting, insults or taking things. For the rest, say, \"You two work it out, or you both take a break.\" Give each a little regular time alone with you, without comparisons. Do step in if one is always the target or is afraid."
  ask: "What do most of the fights start over?"

- when:
    - "the toddler I look after screams for his mom when I come in"
    - "my little one only wants the other parent"
    - "the child I babysit pushes me away after naps"
    - "A small child I care for is happy with me most of the day, but at certain moments they scream for a parent and won't let me near. I'm starting to take it personally."
  needs: ['{child}|nanny|babysit|little one', '(?:wants?|for) (?:his|her|their|the other|a) (?:mom|mum|dad|parent)|only wants|pushes me away']
  say: "This isn't dislike. Small children want their main person most when they're sleepy or unsettled, and they protest at whoever turns up instead. Make it predictable: agree with the family who comes when, and tell the child beforehand. In the moment, stay a little way off and say, \"You wanted someone else. I'm here when you're ready,\" then start something quietly interesting. Keep the routine the same for a couple of weeks, since getting the parent by screaming prolongs it."
  ask: "What usually helps them come around?"

- when:
    - "my kids found out Santa isn't real, do I keep pretending"
    - "should I tell my child the truth about Santa"
    - "someone told my daughter the tooth fairy is made up"
    - "Somebody spoiled Santa for my children and now they're asking me directly. They clearly want to keep believing, and I don't want to take the magic away or be caught lying to them."
  needs: ['santa|father christmas|tooth fairy|easter bunny']
  say: "If they're really asking, tell the truth, because you can keep both their trust and the fun. Start with, \"What do you think?\" to hear what they're ready for. Then try, \"It's something people do for each other out of love, and now you get to be in on it.\" Let them be sad, keep the rituals, and give them someone to surprise in secret. Leave any annoyance with whoever told them for a talk between adults."
  ask: "Which part of the tradition do they love most?"

- when:
    - "my addicted son blames me for everything"
    - "my kids say their drug use is my fault"
    - "did I cause my daughter's addiction"
    - "My grown child is addicted and blames me, saying it's because of how I raised them. I feel guilty and sometimes frightened of them, and I don't know how much of it I should accept."
  needs: ['{child}', 'addict|drug|alcohol|overdos', 'blam|my fault|I cause']
  say: "Addiction has many causes, and no parent creates or cures it alone. You can own real mistakes without accepting the whole bill: \"I love you, and I'll support treatment. I won't stay to be blamed.\" A group for families will help you hold that. If opioids may be involved, ask a pharmacist about naloxone. And if you're afraid of them, especially if you rely on them for care, tell your doctor or an abuse helpline privately."
  ask: "Who is looking out for you in all this?"

- when:
    - "I don't feel bonded to one of my children"
    - "is it normal to like one of my kids less"
    - "I love my older child but feel little for the baby"
    - "I feel close to one of my children in a way I just don't with another. I find myself wanting time away from them, and I am ashamed and worried about what that says about me."
  needs: ['{child}', 'bond|attat?ch|dislike|like .{0,20}less|feel (?:little|close)|favou?rite', 'one (?:of my|child)|youngest|older|oldest|other']
  say: "More parents feel this than say so, and it can change. Bonds grow at different speeds, depending on temperament and how depleted you were when that child needed you. Closeness often follows action: spend ten minutes a day alone with them, follow their lead, and notice one thing you like. Tell a doctor too, since low mood can block bonding, even long after a birth, and is treatable. If you ever fear being rough, put them somewhere safe and call someone."
  ask: "What was life like for you when this child arrived?"

- when:
    - "I'm a single mom with no friends and constant anxiety"
    - "raising little kids alone and I'm always on edge"
    - "how do I manage anxiety when it's just me and the children"
    - "I look after my young children by myself after a very hard few years. I have no one to talk to or take a turn, and I feel anxious from the moment I wake up."
  needs: ['{child}|single (?:mom|mum|dad|mother|father|parent)', 'alone|by myself|no friends|just me|single', 'anxi|on edge|panic']
  say: "Being the only one on duty keeps a body on alert, especially after hard years with no time to recover. So the remedy has to include backup. When anxiety spikes, put the children somewhere safe and take five slow breaths out. Go to one playgroup or library session at the same time weekly, so faces become familiar. And tell your doctor or theirs, \"I'm doing this alone and I'm anxious most days.\" Ask about video counseling and family support."
  ask: "When in the day does the anxiety peak?"

- when:
    - "my three-year-old said she wishes I was dead"
    - "my toddler says he wants his dad to die"
    - "my preschooler says horrible things when angry"
    - "When my small child gets upset they say they want a parent to die or go away forever. I have tried explaining what that means, and it shocks me that they keep saying it."
  needs: ['toddler|preschool|small child|little one|(?:[2-6]|two|three|four|five).year', 'to die|dead|hates? (?:me|you)|horrible things|go away']
  unless: 'died|passed|funeral|(?:want|wish)\w* (?:to die|(?:he|she) was dead)'
  say: "Small children don't grasp that death is permanent. Words like that usually mean \"I'm furious and I want this to stop,\" and a big reaction makes them more powerful. Skip the explanation and translate: \"You're really mad. You can say, I'm mad.\" Keep whatever limit caused it, and reconnect once they're calm. It usually passes. If they seem afraid of that person, or avoid them when they aren't angry, take it seriously and talk with their doctor."
  ask: "What's usually happening just before they say it?"

- when:
    - "my toddler says no to everything"
    - "my two-year-old won't listen and I get so tense"
    - "how do I stop power struggles with my preschooler"
    - "My little one refuses everything I ask, and I feel I have no authority at all. I get anxious and try to control more, which makes it worse, and I would like to be calmer about it."
  needs: ['toddler|preschool|little one|(?:[2-4]|two|three|four).year', 'says no|defi|won.?t listen|refus|power struggle']
  say: "Saying no is how small children practice being a person, and they do it most with whoever feels safe. It doesn't mean you've lost authority. Keep a few firm rules for safety and let the small things go. Offer two choices you can live with: \"Red cup or blue?\" When you tense up, breathe out and think, \"This isn't an emergency.\" You don't need their agreement to hold a limit kindly, and a protest doesn't mean it failed."
  ask: "Which moment of the day turns into the biggest battle?"

- when:
    - "the toddler I babysit only wants her mom"
    - "is it normal for a little one to push the nanny away"
    - "he screams for his parents when I go to him"
    - "I've looked after her for months and she still cries for daddy"
  needs: ['nann(?:y|ies)|babysit|sitter|au pair|childmind|daycare', 'cr(?:y|ies)|scream|upset|wants|refus|push']
  say: "It's very typical for young children to want a parent when they're sleepy or upset, even after months with a caregiver they love. It says little about your bond. Stay calm, give a bit of room, and say, \"You wish it were them. I'm here when you're ready.\" The same small ritual each time, like a song or a favorite toy, helps."
  ask: "What usually wins them over in the end?"

- when:
    - "my teens fight over the smallest things"
    - "the kids were screaming about whose turn it was"
    - "my two argue over every little item"
    - "today's battle between my children was about the remote"
  needs: ['{child}', 'fight|argu|bicker|battle|scream|squabbl', 'each other|get along|between|siblings|son and daughter|my (?:two|teens|kids)|the kids']
  say: "The object is rarely the point. Sibling fights are mostly about fairness, territory and whose side you'll take, so judging them tends to keep them going. Step out of the referee job: \"I'm not picking a winner. It stays with me until you both agree on a plan.\" Step in firmly for hitting or cruelty, or if one is always the target."
  ask: "What do you usually do when it starts?"

- when:
    - "my kids used to be so close"
    - "they played together all the time when they were small"
    - "I miss when my children liked each other"
    - "will my son and daughter ever be friends again"
  needs: ['{child}', 'used to be|when they were|liked each other|friends again', 'fight|argu|close|together|get along|each other|friends']
  say: "It's sad to watch, and that early bond isn't erased. Siblings often push apart while each works out who they are, and many come back together later. Closeness can't be ordered, so ask only for basic respect. Give each some time alone with you, avoid comparisons, and leave room for easy shared things, without remarking on it when they get along."
  ask: "Are there still moments when you glimpse it?"

- when:
    - "I've tried every punishment and nothing works"
    - "grounding, charts, talks, none of it helps"
    - "we've taken everything away and the kids don't care"
    - "I'm out of ideas with my children"
  needs: ['{child}', 'tried|nothing works|none of it|out of ideas|taken everything']
  say: "After that much effort, it's no wonder you're worn down. Consequences can stop a moment without touching what drives it, and changing tactics often makes any one hard to judge. Try a week of listening first, one child at a time: \"What's this like from your side?\" Then hold a single rule for a month, and notice aloud whenever things go better."
  ask: "Was anything different around the time it began?"
