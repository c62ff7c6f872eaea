# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm really worried about my child"
    - "something is going on with my son"
    - "my daughter hasn't been herself lately"
  broad: true
  say: "You know your child well, so a sense that something's off deserves attention. You don't need to have worked it out before you reach toward them. Pick an easy moment, side by side, and offer one thing you've noticed: \"You've seemed different lately. You're not in trouble, I just care.\" Even if you get a shrug, they've learned that the door is open."
  ask: "What have you noticed that's different from usual?"

- when:
    - "how do I help my child through a hard time"
    - "I don't know what to do for my daughter"
    - "my son is struggling and I feel helpless"
  broad: true
  say: "It's painful not to be able to fix things for your child, but having one steady adult beside them is a large part of what gets children through. Keep meals, sleep and small rituals as ordinary as you can, and spend a little time together that isn't about the problem. When they do talk, listen longer than feels natural before you offer anything."
  ask: "When do they seem most like themselves?"

- when:
    - "should I get professional help for my child"
    - "how do I know if it's serious or just a phase"
    - "does my kid need to see someone"
  broad: true
  say: "Three things help tell a rough patch from something more: how long it has lasted, how many parts of life it touches, and whether it's getting worse. If it's been weeks, or sleep, eating, friends or learning are affected, see their doctor and bring a few notes. You don't have to be sure first. Anything that makes you fear for their safety needs help the same day."
  ask: "Which parts of their life are still going well?"

- when:
    - "I can't figure out what's wrong with my kid"
    - "I don't understand why my son is acting this way"
    - "I wish I knew what my daughter is going through"
  broad: true
  say: "Children often show trouble long before they can explain it, so \"I don't know\" may be an honest answer. Think back to when it began and what else changed around then. It also helps to borrow another pair of eyes. Ask an adult who sees them regularly, \"Have you noticed anything different lately?\" and keep a few notes on the better and worse days."
  ask: "What else was happening around the time this began?"

- when:
    - "I'm sick with worry about my kid"
    - "I can't stop thinking about what my son is going through"
    - "worrying about my daughter is consuming me"
  broad: true
  say: "When your child is struggling, it can feel wrong to think about anything else. But they borrow their steadiness from you, so yours needs looking after. Take your biggest fears to another adult, where you can say them unedited. Then write down the one next step that's in your hands, and let that be enough for today. How things are now isn't a forecast of their life."
  ask: "Who can you say your worst fears to?"

- when:
    - "my teenager won't talk to me and stays in his room"
    - "my daughter has shut me out and gives one word answers"
    - "how do I get my teen to open up"
    - "My son used to tell me everything. Now he's fifteen, comes in, goes upstairs and shuts the door, and I get a grunt at dinner if I'm lucky. I miss him. How do I get him talking again?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'teen|1[1-9]|(thir|four|fif|six|seven|eigh)teen|twelve|school|adolescen|shut|room|door|grunt|upstairs|puberty|one.word|grade']
  say: "Teenagers often talk more side by side, when nothing is being asked of them. Offer a drive or a snack, and when something comes out, say, \"Tell me more,\" and hold the advice. If they're also dropping friends, sleep or things they loved, check in with their doctor."
  ask: "When have they been most likely to talk in the past?"

- when:
    - "my child keeps lying to me about everything"
    - "I caught my son stealing and he denied it"
    - "how do I get my daughter to tell the truth"
    - "Twenty dollars went from my purse and I found it in my ten year old's sock drawer, and he swore blind he didn't know how. He fibs about homework, teeth, everything. How do I teach him to be honest?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'lie[sd]?\b|lying|liar|steal|stole|truth|fib|honest|dishonest|den(y|ie)|swore|swear|ma(de|kes?|king) (\w+ )?up|took|taking|sneak|stories|deceiv|missing']
  unless: 'lie awake|lying awake'
  say: "Children mostly lie to avoid trouble or shame, so make honesty the easier road. Skip questions you know the answer to and say, \"I know what happened, so let's work out how to put it right.\" Thank them whenever they tell you something hard, even if a consequence follows."
  ask: "What do you think they're afraid would happen if they told you?"

- when:
    - "my child is being bullied at school, what do I do"
    - "my daughter says the other kids are mean to her"
    - "my son is being picked on online and begs me not to tell"
    - "My nine year old came home with her coat ripped and finally admitted three girls have been calling her names and shoving her since September. I'm heartbroken and furious. What's the best way to help her?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'bull(y|ie)|pick\w* on|teas|mock|made fun|mak\w+ fun|laugh|names|called|calling|taunt|torment|humiliat|ridicul|mean\b|cruel|nasty|exclud|harass|shov|chant|target|hit|push|kick|punch|threat|rumo|left out|gang']
  unless: 'is (a|the) bully|bullying (other|another)'
  say: "Children often fear that adults will make it worse, so listen before acting. Say, \"I'm glad you told me, it isn't your fault, and we'll plan this together.\" Keep dates and screenshots, then ask the school in writing what it will do and when you'll hear back."
  ask: "What has your child said they'd like to happen?"

- when:
    - "my child refuses to go to school every morning"
    - "my daughter cries and clings at drop off"
    - "my son gets stomachaches to avoid going to school"
    - "Every school morning my eight year old has a tummy ache, then hides under the bed or clings to the car door. He's fine on weekends and has missed fourteen days. How do I get him back in?"
  needs: ['school|drop.?off|daycare', 'refus|avoid|cries|cling|won[''’]?t go|stomach|doesn[''’]?t want to go']
  say: "Staying away brings quick relief and often makes the next morning harder. Check for a cause, such as illness, bullying or trouble with the work, and plan small steps with the school. Keep goodbyes short and warm: \"I know it's hard, and I'll see you this afternoon.\""
  ask: "What do they say is the hardest part of going?"

- when:
    - "my child worries about everything and needs constant reassurance"
    - "how do I help my anxious eight year old"
    - "my kid is scared to try anything new"
    - "My daughter is seven and asks all day whether the doors are locked, whether I'll die, whether the milk's gone off. I answer and she asks again. She won't try swimming or parties. How do I help her worry less?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick|reassur|cling|asks']
  say: "Removing every worry can teach a child that they couldn't have coped. Offer understanding and confidence together: \"I can see you're scared, and I think you can handle this.\" Pick one small brave step to practice, and talk with their doctor if fear is shrinking their life."
  ask: "What have they started avoiding?"

- when:
    - "I think my teenager is depressed and I'm worried"
    - "my daughter seems so sad and has lost interest in everything"
    - "how do I help my son who seems hopeless"
    - "Our 16 year old has quit soccer, stopped seeing friends and sleeps all afternoon. Yesterday he said there's no point to anything, in this flat voice. It feels like more than teenage moods. Could it be depression, and what do we do?"
  needs: ['depress|sad\b|hopeless|lost interest|so down|unhappy']
  say: "Say what you've noticed without trying to cheer them out of it: \"You've seemed really down, and I want to understand.\" Ask directly whether they've thought about suicide, since asking doesn't plant the idea. Book a doctor's visit, and if they say yes, stay with them and call a crisis line."
  ask: "What changes have you seen in their sleep, eating or friendships?"

- when:
    - "I found out my daughter has been cutting herself"
    - "my teen is self harming and I don't know what to say"
    - "I saw marks on my son's arms, how do I respond"
    - "My daughter's sleeve rode up at breakfast and there were rows of thin cuts on her arm, some fresh. She's fourteen and doesn't know I saw. I've been shaking all day. How do I talk to her about it?"
  needs: ['cutting|cuts\b|self.?harm|marks on|hurting (him|her|them)sel|scars']
  say: "Self harm usually signals pain they don't know how else to handle, and your calm makes it easier to talk. Say, \"You're not in trouble, and I want to understand,\" and ask directly about suicide. Lock away medicines and weapons and call their doctor promptly, or emergency services for serious injury or immediate danger."
  ask: "How are they right now, and who is with them?"

- when:
    - "I found weed and a vape in my teenager's room"
    - "my son came home drunk, how do I handle it"
    - "I think my teen is using drugs with friends"
    - "Putting away laundry I found two vapes and a bag of marijuana in my fifteen year old's closet. He gets home at four and I don't want to just explode. How should I handle this?"
  needs: ['weed|vap|drunk|drinking|drug|alcohol|smok|marijuana|pills']
  unless: 'adult (son|daughter)|grown'
  say: "A calm talk when everyone is sober will tell you more than an interrogation. Try, \"I'm worried, and I want to know what it does for you.\" Be clear about your rules, ask their doctor for help if it's regular, and call emergency services if they're ever hard to wake."
  ask: "What do you know so far about how often it's happening?"

- when:
    - "I don't like my teenager's friends or boyfriend"
    - "my son has fallen in with a bad crowd"
    - "my daughter is dating someone I don't trust"
    - "Since my son started hanging around with some older lads, one already expelled, he's swearing, staying out and acting like a different boy. If I criticise them he defends them. Can I steer him away without pushing him closer?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'friend|crowd|boyfriend|girlfriend|dating|hang|lads|mates|group|gang|influence|seeing|going out|older|kids|guy|relationship|peers']
  say: "Attacking someone your child cares about usually makes them defend that person. Get to know them if you can, and talk about what you observe: \"You seem tense after you've been together.\" Keep rules focused on safety, and step in firmly if there's an adult, threats or pressure involved."
  ask: "What changes have you seen since they started spending time together?"

- when:
    - "my child has no friends and plays alone"
    - "my daughter never gets invited to anything anymore"
    - "how do I help my shy son make friends"
    - "I drove past the school at recess and saw my seven year old walking the fence by himself. He hasn't had one birthday invitation this year. He says he doesn't mind. How can I help him find a friend?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'friend|alone|invit|lonel|left out|shy|(him|her|them)self|own\b|no one|nobody|exclu|recess|play|part(y|ies)|loner|fit in']
  say: "One good friend matters more than popularity, and some children are content with little company. Ask how they feel about it before fixing anything. If they're lonely, set up short one on one time around something they love, and ask their teacher who might be a good match."
  ask: "How does your child seem to feel about it?"

- when:
    - "how do I explain a death to my young child"
    - "what do I tell my kids about grandma dying"
    - "my son keeps asking when his grandpa is coming back"
    - "My dad died on Sunday and my four year old keeps saving him biscuits and asking when Grandad's visiting. So far I've only said he's gone away. What words do I use with someone so little?"
  needs: ['{death}|dying|coming back', 'explain|tell|asking|understand']
  say: "Children do best with plain words, because phrases like gone to sleep can confuse or frighten them. Try, \"When someone dies, their body stops working and they can't come back. Nothing you did caused it.\" Expect repeated questions and quick returns to play, and let them see that sadness is allowed."
  ask: "What have they asked or said about it so far?"

- when:
    - "how do I talk to my teen about sex"
    - "I found out my child has seen porn"
    - "my daughter is sexually active and I don't know what to say"
    - "My sixteen year old has a steady boyfriend and I came across birth control in her bag. My own mother never told me a thing so I have no model for this. How do I have the sex conversation without her shutting down?"
  needs: ['sex\b|sexually active|porn|puberty']
  unless: 'abus|touched|molest'
  say: "Several short, calm talks do more than one big one, and shame mostly teaches children to hide things. Start with, \"You're not in trouble, and you can ask me anything.\" Cover consent, privacy and safety at their level, and gently check whether anyone has pressured them."
  ask: "What do you most want them to take away from the talk?"

- when:
    - "my child told me someone touched them inappropriately"
    - "I'm afraid my daughter is being abused by someone"
    - "an adult has been sending my kid sexual messages"
    - "At bath time tonight my six year old told me her babysitter's husband touches her private parts and said it's their secret. I stayed calm and she's asleep now. I can't stop shaking. What do I do first?"
  needs: ['touch|abus|molest|sex|groom|inappropriate|private|secret|naked|undress|underwear|pants|rape|assault|fondl|expos|genital|penis|vagina|down there|kiss|photos|pictures']
  say: "Stay as calm as you can and say, \"You can tell me anything, and it's not your fault.\" Don't press for details or confront the person. Keep your child away from them, save any messages, and call child protection services or the police today, since you don't need proof."
  ask: "Where is your child now, and can that person reach them?"

- when:
    - "my teenager refuses to see a therapist at all"
    - "how do I get my child to agree to counseling"
    - "my son says therapy is stupid and won't go"
    - "Our daughter is 15 and clearly struggling, so we found a counselor, but she wouldn't get out of the car. She says she's not crazy and we can't make her talk. How do we get her to give it a chance?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', '{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help']
  say: "Young people often hear therapy as a sign that they're the problem. Link it to something they want, and give them some control: \"Try three sessions, you help pick the person, and we'll ask what stays private.\" If they still refuse, a therapist can coach you, though safety concerns can't wait."
  ask: "What would they like to be different in their own life?"

- when:
    - "is my child's behavior normal for this age"
    - "my son seems behind other kids and I'm worried"
    - "the teacher says my daughter has behavior problems in class"
    - "My son is four and his teacher says he can't sit for circle time, wanders off and doesn't talk as well as the others. He's my first so I've nothing to go by. Is that typical or should I be concerned?"
  needs: ['normal|behind|behavior problem|milestone|delay|teacher says']
  say: "Children vary widely, so what matters is how long it has gone on, where it happens and how much it gets in their way. Keep two weeks of notes on what comes before and after. Bring them to their doctor or teacher and ask, \"Would an evaluation be useful?\""
  ask: "Where do you notice it most?"

- when:
    - "my ten year old has explosive anger over small things"
    - "my school age child rages and slams doors"
    - "how do I help my kid control his temper"
    - "My eleven year old lost a board game last night and flipped the table, then kicked a hole in his door. This happens several times a week over nothing, and he sobs afterwards. How can I help with his rages?"
  needs: ['anger|angry|rage|temper|explo|outburst']
  say: "Children who explode are often short of a skill, like handling frustration or a change of plan. During the storm, keep everyone safe and say little. Later try, \"That got really big. What was going on, and what could we try next time?\" and involve their doctor if it's frequent."
  ask: "What tends to come just before it?"

- when:
    - "my daughter says she's ugly and stupid and hates herself"
    - "my son has no confidence and gives up easily"
    - "how do I build up my child's self esteem"
    - "My nine year old looked in the mirror and said I'm ugly and dumb and no one should like me. She gives up on anything after one try. We praise her constantly. How do I help her feel better about herself?"
  needs: ['ugly|stupid|hates (him|her|them)sel|confidence|self.esteem']
  say: "Quickly disagreeing can end the conversation before you learn where the thought came from. Try, \"That's a painful thing to feel. What happened today?\" Give them real jobs they can get good at, notice their effort, and talk with their doctor if the harsh talk persists."
  ask: "When do you see them feeling capable?"

- when:
    - "how do I explain my illness to my kids"
    - "what do I tell my child about their dad's addiction"
    - "my daughter keeps asking what's wrong at home, what do I say"
    - "I've been diagnosed with breast cancer and start chemo in two weeks. My kids are six and ten and have noticed the whispering and appointments. How much do I tell them, and how, without terrifying them?"
  needs: ['explain|tell|asking', 'illness|addiction|cancer|sick|wrong at home|prison|jail|hospital']
  say: "Children notice when something is wrong, and their guesses are often worse than a simple truth. Give a short, honest version, then add, \"You didn't cause it, it's not your job to fix, and you can always ask me.\" Tell them who will be looking after them."
  ask: "What do you think they've already noticed?"

- when:
    - "my potty trained child has started having accidents again"
    - "my six year old is acting like a baby lately"
    - "my kid has been clingy and whiny since we moved"
    - "We moved house in the summer and since then my five year old, dry for two years, is wetting herself, using a baby voice and wanting to be carried everywhere. Why is she going backwards?"
  needs: ['accidents|like a baby|regress|clingy|bed.?wet|wetting']
  say: "Children often slip back to younger ways when something has changed or feels like too much. Keep routines steady, skip the shaming, and add a little time together each day. Mention sudden or lasting changes to their doctor, especially with toileting, since there can be a physical cause."
  ask: "What has changed in their world lately?"

- when:
    - "my daughter has stopped eating and is losing weight"
    - "I think my son is throwing up after meals"
    - "my teen is obsessed with calories"
    - "My fifteen year old says she's already eaten at every meal, logs everything in an app, and her school skirt is hanging off her. I found lunches in the bin. I'm frightened. What should I do?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'eat|ate\b|weight|throw\w* up|vomit|calorie|meal|anorexi|bulimi|food|lunch|dinner|diet|thin\b|skinny|purg|starv|laxative|sick|bing']
  say: "Changes in eating are worth acting on early, whatever a child's size and even if they insist they're fine. Book a doctor's visit this week and share what you've seen beforehand. Away from the table, say, \"Food seems really hard lately, and I'm on your side.\" Leave weight and looks out of it, and treat fainting, chest pain or refusing fluids as an emergency."
  ask: "What have you noticed around meals?"

- when:
    - "how is the divorce affecting my kids"
    - "my son has been acting out since we separated"
    - "my daughter thinks the split is her fault"
    - "Their dad moved out in January. Since then my son's been fighting at school, and my six year old asked if Daddy would come home if she was better behaved. How do I limit the damage to them?"
  needs: ['divorc|separat|split|mov\w* out|broke up|break.?up|breaking up|left\b|leaving|walked out|custody|ex\b|co.?parent|two (homes|houses)|no longer together|apart|marriage']
  unless: 'separation anxiety'
  say: "Children can come through a separation well, especially when they're kept out of the conflict and free to love both parents. Upset along the way is expected. Tell them more than once, \"This is a grown-up matter. You didn't cause it, and you don't have to fix it.\" Make the week's plan easy to see, and let them be sad or angry without cheering them up."
  ask: "What have they said or asked about the change?"

- when:
    - "my child just came out to me and I want to get it right"
    - "my teen says they're trans and I'm scared for them"
    - "I think my son might be gay"
    - "Our fourteen year old told us last night they're transgender. We hugged them and said we love them, but I lay awake scared about bullying and how hard life might be. How do I do right by them?"
  needs: ['came out|coming out|trans\b|transgender|gay|lesbian|bisexual|non.?binary|pronoun']
  say: "What matters most is that your child knows their place with you is secure, and you can give that before you understand everything. Let them set the pace and choose who's told. \"I love you, and nothing about who you are changes that\" is enough, even as a second try. Take your own fears and questions to other parents or a counselor."
  ask: "What do you most want them to feel from you?"

- when:
    - "my son does nothing but play video games"
    - "social media is making my daughter miserable"
    - "my teen is online all night and has dropped everything else"
    - "My son is 14 and games from the minute he's home until the early hours. He's given up basketball, eats at his desk and looks pale and unhappy. Is this an addiction, and how do I get him back?"
  needs: ['gam(e|ing)|social media|online|tiktok|insta|screen|phone|xbox|playstation|ps[45]|fortnite|minecraft|roblox|youtube|snapchat|computer|console|ipad|tablet|scroll|discord|device|internet|pc\b']
  say: "The hours matter less than what they're crowding out and what your child is getting there, which may be friends, escape or feeling good at something. Ask to be shown, with real interest, before changing anything. Then protect sleep first, with devices out of bedrooms overnight, and add back one thing offline. If everything else has fallen away, consider whether low mood came first."
  ask: "What did they enjoy before this took over?"

- when:
    - "the school says my son is bullying other kids"
    - "I found out my daughter has been cruel to a classmate"
    - "what if my child is the bully"
    - "The principal rang to say my daughter has been leading a group that torments another girl, and showed me the messages. They were vicious. I didn't raise her like this. What do I do with her?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'bull(y|ie)|pick\w* on|teas|mock|made fun|mak\w+ fun|laugh|names|called|calling|taunt|torment|humiliat|ridicul|mean\b|cruel|nasty|exclud|harass|shov|chant|target|vicious|unkind|hurt|hit|intimidat|ringleader|horrible|threat']
  say: "That's hard to hear, and facing it is the most useful thing you can do. It's behavior, and behavior can change. Hear their account calmly, then be clear: \"I love you, and treating someone that way isn't okay. We're going to put it right.\" Agree on a repair and a follow-up, and look underneath for pressure to fit in or hurt of their own."
  ask: "What does your child say happened?"

- when:
    - "my son was just diagnosed with autism"
    - "I think my daughter might have ADHD"
    - "I'm grieving since my child's diagnosis"
    - "We got our three year old's autism diagnosis on Tuesday. I half expected it and he's the same lovely boy, but I keep crying over the future I'd imagined for him. Is that awful, and where do we start?"
  needs: ['autis|adhd|diagnos|dyslex|learning (disab|difficult)']
  say: "Whatever name does or doesn't end up fitting, your child is the same person you already know. An assessment is mainly a way to understand what's hard for them and get the right support. Relief, fear and sadness can all come together. Write down their strengths alongside your concerns, and ask whoever assesses them, \"What one or two things would help most right now?\""
  ask: "What would you most like to be easier for them?"

- when:
    - "my daughter falls apart if she gets one answer wrong"
    - "my son puts so much pressure on himself"
    - "my teen is making herself sick over grades"
    - "My twelve year old got 94 on a test and cried until she threw up. She redoes homework until midnight if her writing isn't neat. We've never pushed her. How do I get her to ease up on herself?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'perfect|pressure|wrong|mistake|grade|stress|test|exam|homework|marks?\b|score|hard on|redo|eras|best|fail|standard|good enough|rips|los(e|ing)|stud']
  say: "A child who is that hard on themselves may believe that doing well is what makes them acceptable, even if nobody said so. Telling them to relax seldom reaches it. Let your first question each day be about something other than results, mention your own mistakes lightly, and set a stopping time for work. Say outright, \"There's nothing you have to achieve for me to love you.\""
  ask: "What do they think would happen if they fell short?"

- when:
    - "my son is failing his classes and has given up"
    - "my daughter keeps skipping school lately"
    - "my teenager has no motivation for anything"
    - "My son's a junior and has gone from Bs to four Fs, and I've just learned he's been cutting afternoon classes. He shrugs and says he doesn't care about anything. How do I reach him before he flunks out?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', '{school}|school|college|uni|class|course|degree|stud(y|i|ent)|exam|grade|semester|term\b|major|lectur|professor|module|graduat|revis|test|final|fail|skip|flunk|truan|homework|cutting|ditch|bunk|teacher|attendance|report card']
  say: "Looking as if you don't care is often easier than trying and failing, so there's usually something under it: falling behind, poor sleep, low mood or trouble with people. Set the lecture aside and ask, \"When did it start feeling like too much?\" Then ask the school for the smallest workable way to catch up. If they've lost interest in fun too, see their doctor."
  ask: "What do they still show some spark for?"

- when:
    - "my daughter is miserable at college and calls crying"
    - "my son moved away and I think he's not coping"
    - "my adult child is struggling and I can't make them get help"
    - "Our daughter started university four hours away and rings in tears most nights. She's barely leaving her room and won't contact student support. She's 19 so they won't speak to me. Do I fetch her or leave her be?"
  needs: ['college|university|moved away|adult (child|son|daughter)|grown']
  say: "Once a child is grown, you keep all the worry and lose most of the say. Being easy to talk to is your best influence. Ask, \"Do you want ideas, or shall I just listen?\" and keep up light, regular contact. Encourage one source of support near them. If you ever fear for their safety, ask them directly and get someone to them in person."
  ask: "What do they seem to want from you when you talk?"

- when:
    - "my daughter has been talking to a stranger online"
    - "my son sent nude pictures and is being blackmailed"
    - "I found messages from someone I don't know on my kid's phone"
    - "I found weeks of messages on my thirteen year old's tablet from someone she met in a game. He claims he's fifteen, asks her to keep it secret and wants to know her school. What should I do right now?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'stranger|nude|blackmail|sext|predator|online|messag|chat|discord|snap|insta|roblox|game|photo|pic|groom|internet|dm|app\b|extort|text']
  say: "Your child needs to hear first that they're safe with you, because shame is what keeps children silent. Say, \"You're not in trouble, and we'll handle this together.\" Keep the messages and account names, don't forward any images, and don't pay or confront anyone. If an adult, threats or sexual content are involved, report it to the police today, and stay close to your child."
  ask: "How is your child doing right now?"

- when:
    - "my son hasn't been the same since the accident"
    - "my daughter saw something frightening and keeps talking about it"
    - "my child changed after her grandfather died"
    - "We were in a car crash in June. No one was badly hurt, but my seven year old has nightmares, smashes his toy cars together over and over and isn't his sunny self. How do I help him recover?"
  needs: ['accident|witness|saw|seen|trauma|{death}|fire|attack|crash|wreck|break.?in|broke in|burgl|robb|shoot|lockdown|flood|storm|tornado|quake|bit(ten)?\b|hospital|ambulance|drown|collaps|frighten|scary|hit by']
  say: "After something big, children often become clingy, irritable or oddly fine, and may go over it again and again in talk or play. That's usually how they digest it. Keep routines steady, answer questions simply and truthfully, and let them know, \"You can talk about it with me any time.\" If it isn't easing after a month or so, or is getting worse, ask their doctor."
  ask: "What seems to comfort them?"

- when:
    - "I ask what's wrong and she just says I'm fine"
    - "he shrugs and walks away when I try to talk"
    - "my kid gets angry whenever I ask"
    - "Something is obviously bothering my daughter, she comes home with red eyes. But whenever I ask I get nothing, I'm fine, and if I try again she snaps at me to leave it. Is there a better way to ask?"
  needs: ['fine\b|shrug|walks away|when(ever)? I (ask|try)|leave (me|him|her) alone|nothing[''’]?s wrong']
  say: "A direct question can feel like a spotlight, and brushing you off doesn't mean they didn't notice you cared. Try leaving a statement with no answer required: \"You don't have to talk. I'm around whenever, and a note or a text works too.\" Then be nearby at the loose times, like late evening. It also counts if they open up to another trustworthy adult."
  ask: "Which other adult do they feel at ease with?"

- when:
    - "I keep thinking this is all my fault"
    - "how did I miss that my daughter was suffering"
    - "I'm afraid I passed my anxiety on to my son"
    - "We just learned our son has been having panic attacks for a year and I never noticed. I've been anxious all my life, so he probably got it from watching me. Did I do this to him?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'fault|miss|blam|pass|should|wrong|fail|guilt|notic|caus|did i|from me|because of me|see|saw|sign|responsib|know|knew|idea']
  say: "Nearly every parent goes looking for what they did wrong, partly because blame feels more bearable than helplessness. A child's struggles usually have many causes, and children can hide things well. If there's something specific you regret, say it once: \"I wish I'd understood sooner, and I'm here now.\" After that, they need your attention more than your guilt."
  ask: "What do you understand now that could help them?"

- when:
    - "my husband thinks I'm overreacting about our son"
    - "my wife says it's just a phase"
    - "the doctor brushed off my concerns about my daughter"
    - "I'm sure something's wrong with our twelve year old, he's gone withdrawn and isn't sleeping. My husband says boys are like that and the pediatrician gave us five minutes and said hormones. Should I trust my instinct and keep pushing?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'overreact|phase|brush|dismiss|grow|serious|says?\b|said|think|told|tells|believ|listen|normal|paranoid|agree|imagin|fuss|only one']
  say: "It's lonely to be the one who's worried. You may be seeing things that others aren't placed to see, and specifics persuade better than fear does. Keep two weeks of brief, dated notes. Then ask, \"What would we need to see to act, and when shall we look again?\" You can request an assessment or a second opinion without everyone agreeing first."
  ask: "What have you seen that they haven't?"

- when:
    - "the waiting list for my child's therapy is months long"
    - "we can't afford a counselor for our son"
    - "what can I do while we wait for an appointment"
    - "My daughter's been accepted by the children's mental health service but they say it'll be at least ten months, and private is beyond us. She's eleven and getting worse. What can we do at home meanwhile?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader', 'wait|list|money|afford|cost|expens|pay|paid|insur|cheap|free\b|income|budget|broke\b|dollar|pound|price|fees?\b|financ|rent|wage|salary|bills|savings|charge|month|appointment|private|availab|camhs|booked|backlog|meantime|meanwhile']
  say: "Being ready for help and unable to get it is hard, and the time in between still counts. Ask their doctor and school what's available sooner or free, including groups and coaching for parents, and get on any cancellation list. At home, protect sleep, routine and easy time together. If things worsen, call back and say so, and use urgent care for any safety worry."
  ask: "What feels most pressing in the meantime?"

- when:
    - "I panicked and yelled when she told me"
    - "I handled it badly and now he won't tell me anything"
    - "I said the wrong thing to my kid"
    - "My son finally confided that he'd been feeling really low and I got scared and shouted that he has nothing to be sad about. His face just closed. He's avoided me for a week. Can I undo it?"
  needs: ['handl|wrong|panic|freak|yell|lost (it|my)|react|overreact|shout|scream|snap|angry|blew|badly|dismiss|lectur|cried|regret|said|undo|messed|ground']
  say: "Fear often comes out sounding like anger, and a first reaction doesn't have to be the last word. Going back can build more trust than getting it right would have. Keep it brief: \"I reacted badly because I was scared. I'm sorry, and I'd like another try at listening.\" Then let them choose when, and when they do, mostly just listen."
  ask: "What do you wish you had said?"

- when:
    - "my daughter made me promise not to tell anyone"
    - "my son begged me not to call the school"
    - "if I step in she'll never trust me again"
    - "My thirteen year old told me a boy in her class keeps harassing her, but only after I swore I wouldn't contact anyone. I think the school needs to know. How do I act without losing her trust?"
  needs: ['promis|beg|trust|not to|swor|swear|secret|confiden|my word|plead|betray|between us|doesn.?t want me|don.?t tell|wouldn.?t|behind (his|her)|forgive|keep (it|quiet)']
  say: "Their trust matters, and so does not leaving them alone with something too big. Where safety is involved you'll need to act, but it never has to be behind their back. Say, \"I can't keep this to myself if you could get hurt. You'll know who I tell, and you can help decide how.\" If it isn't about safety, try their way first, with a date to check."
  ask: "What are they afraid will happen if others find out?"

- when:
    - "the school isn't doing anything to help"
    - "I've emailed the teacher three times and nothing changed"
    - "the principal keeps brushing us off"
    - "I've had two meetings and sent five emails about my son being hit at break time. The head says they'll monitor it, and today he came home bruised again. How do I get the school to actually act?"
  needs: ['school|teacher|principal|head|staff|admin|district|senco|dean|nursery|governor|superintendent|counsel|class|iep']
  say: "Schools tend to move when a concern is written, specific and has a date attached. Send a short account of what's happened and its effect on your child, and ask for a meeting, a named contact and a written plan. Bring someone with you. If the date passes with no change, go one level up. Let your child know you're still on it."
  ask: "What's the one thing you most need the school to do?"

- when:
    - "could my daughter be bipolar, she blows up over nothing"
    - "my son has huge outbursts, does he have a disorder"
    - "how do I tell if my child's rages are a mental illness"
    - "My child can go from calm to screaming terrible things in seconds and doesn't seem able to stop. It has been frightening, and I'm wondering whether there's a condition behind it and how I'd find out."
  needs: ['{child}', 'bipolar|borderline|disorder|mental illness|condition', 'blow|outburst|rage|scream|freak|escalat|explo|mood']
  say: "Outbursts alone can't tell you, and only an assessment can. Clinicians considering bipolar disorder look for changes in sleep, energy and mood lasting days or weeks, while sudden explosions have many other causes, including anxiety, trauma and substances. Keep dated notes. In the moment, say little and get space if you feel unsafe. Later, leave labels out: \"That seemed awful for you too. Would you see someone about it?\" You can get guidance yourself even if they won't."
  ask: "What are their sleep and mood like between outbursts?"

- when:
    - "my son wets himself when he's busy playing"
    - "should I punish my daughter for having accidents"
    - "my older kid still pees his pants"
    - "Our child is well past toilet training but still has wetting accidents, usually when absorbed in something. Taking away privileges hasn't worked, and we can't tell if it's laziness or something we should be worried about."
  needs: ['{child}', 'wets?\b|wetting|pee[sd]?\b|peeing|having accidents|soil']
  say: "Skip the punishment, since shame tends to add hiding without stopping the accidents. It's rarely laziness. Absorbed children can miss the body's signal, and constipation, bladder trouble, attention problems or stress can all contribute, so start with a doctor's visit. Then make it a private, shared problem: \"You're not in trouble. Let's work out what helps.\" Try bathroom trips before activities and on a timer, and let them handle cleanup without comment."
  ask: "How do they seem to feel about it afterward?"

- when:
    - "my daughter was abused and now she won't talk to me"
    - "does my son need therapy after the violence he saw at home"
    - "my child is scared to visit the parent who hurt us"
    - "My child went through abuse when younger and the memories are coming up now. They're angry and shut down, there are questions about who they should see or live with, and I want to do right by them."
  needs: ['{child}', 'abus|violence|who hurt', '{therapy}|won.?t talk|refus|blames|visit|memories|remember']
  unless: 'I was (?:\w+ )?abused|as a child'
  say: "A therapist trained in childhood trauma is the right step, with the aim of helping your child feel safe, never of talking them into contact with anyone. Anger or refusal can be how hurt comes out. Without pressing for details, say, \"I believe you, it wasn't your fault, and I'll listen whenever you want.\" Get legal advice before changing visits or where they live, and contact child protection services if there's any chance they're still at risk."
  ask: "Is your child safe from that person now?"

- when:
    - "my grown son never leaves his room and sleeps all day"
    - "my adult daughter has stopped taking care of herself and won't talk"
    - "how do I reach my adult child who has shut down"
    - "My grown child lives with me but hardly comes out, is awake all night and looks unwell. Every suggestion I make gets an angry response or silence, and I don't know how to get through anymore."
  needs: ['{child}', 'adult|grown|[23]0s|twenties', 'room|sleeps|shut down|comes out|care of (?:her|him)self']
  say: "What looks like not trying is often someone unwell, and both depression and physical problems such as thyroid trouble can look like this. Suggestions may be landing as criticism, so pause them for a week and offer small contact with no agenda. Then start from what bothers them: \"You seem exhausted, and I'm not angry. Could I book a checkup and take you?\" If they sound hopeless, ask directly about suicide, and call a crisis line if the answer is yes."
  ask: "When do they seem most approachable?"

- when:
    - "does my son have a learning disability, his writing is a mess"
    - "my daughter is far behind in reading"
    - "my kid struggles with handwriting and I'm worried something's wrong"
    - "My child finds some schoolwork much harder than others the same age, especially getting words down neatly or reading them. I'm worried it points to a disability and I don't know who would be able to tell us."
  needs: ['{child}', 'writ|handwrit|reading|dyslex|dysgraph|spelling|math|learning dis|motor', 'disab|behind|struggl|wrong|harder|can.t']
  say: "Trouble with one skill says very little about a child's intelligence. It can come from eyesight, hand coordination or a specific learning difference, and all of those can be helped. Only an assessment can tell. Book an eye test and a doctor's visit, bring samples of their work, and ask the school in writing, \"Can you evaluate my child for learning and motor difficulties?\" Meanwhile, tell them, \"This is hard for you, it's not your fault, and we'll find what helps.\""
  ask: "What has their teacher noticed?"

- when:
    - "the child I'm raising keeps asking for his absent mother"
    - "my daughter wants to contact the dad who never calls"
    - "my grandson acts up because he misses the parent who left"
    - "We're bringing up a child whose parent has dropped out of their life. They keep asking to get in touch and their behavior is getting worse, and we're scared they'll be let down again."
  needs: ['{child}', '{parent}', 'absent|estranged|never (?:calls|visits)|who left|abandon|dropped out|not (?:talked|seen|spoken)|hasn.?t (?:talked|seen|called)']
  say: "Wanting a missing parent is natural, and it's no verdict on your care. Acting out is often how that longing shows. If contact is safe and legally allowed, sound out the parent privately first, then start small, with a letter or short call and you nearby. Promise nothing you can't control. You might say, \"It's okay to miss them. It's nothing you did, and I'm staying.\" Plan some comfort for afterward, however it goes."
  ask: "What have they been told so far about why?"

- when:
    - "my kids flinch when they come back from their dad's"
    - "I think my child is being hurt at the other parent's house"
    - "my son seems terrified of getting in trouble after visits"
    - "After time at the other house my children act frightened, cowering and apologizing over nothing. They say nothing has happened and I haven't seen injuries, but my gut says something is wrong."
  needs: ['{child}', 'flinch|dodg|cower|afraid|frighten|terrified|being (?:hurt|hit|abused)', 'back from|home from|other (?:parent|house)|visits|(?:dad|mom|father|mother).s']
  say: "You're right to take it seriously. It doesn't prove abuse, but new fear is worth checking. Avoid repeated or leading questions, and say, \"You can tell me anything, and you won't be in trouble.\" Write down dates, behavior and their exact words. Call their doctor or a child protection line this week, since you don't need proof to ask, and hold off confronting anyone. If they disclose harm or you see injuries, call the same day."
  ask: "When did you first notice the change?"

- when:
    - "my child suddenly walks differently and her handwriting got worse"
    - "my son has lost skills he used to have"
    - "my daughter became clumsy almost overnight"
    - "My child has suddenly changed in how they move and do everyday things that used to be easy. Nothing obvious has happened and I can't tell if it's a phase or something to get checked."
  needs: ['{child}', 'walk|handwriting|writing|clums|coordinat|speech|skills|how they move', 'sudden|overnight|lost|started']
  say: "Yes, get this checked, and call their doctor today. A sudden change in movement, writing or other established skills needs a physical exam before anyone puts it down to stress or a phase. Note when it began, any recent illness, injury or medicine, and take a short video. Ask your child gently whether anything hurts or feels different. Go to emergency care for weakness, severe headache, vomiting, confusion, a seizure or new loss of bladder control."
  ask: "Have you noticed any other changes, even small ones?"

- when:
    - "my son did something really disturbing and I don't know if it's normal"
    - "my child peed on someone's things on purpose"
    - "should I worry about my kid's nasty prank"
    - "My child did something deliberate and gross to a family member, and it shocked me. I can't tell whether it's a stupid prank or a sign of something seriously wrong with them."
  needs: ['{child}', 'urinat|peed|disturbing|deviant|prank|gross|smear']
  say: "One shocking act doesn't define a child. It may be a prank, something copied, or anger they can't put into words. Ask calmly and in private, \"What was going on for you just before?\" Be clear that it's not okay, and have them make amends without humiliation. Talk to their doctor if it repeats, if they seem not to care, or if there's also cruelty, fire-setting, sexual behavior or any sign that someone is hurting them."
  ask: "Has anything changed for them lately, at home or elsewhere?"

- when:
    - "my child sneaks food and lies about it"
    - "I keep finding wrappers hidden in my son's room"
    - "our teenager steals food and is gaining weight"
    - "Our kid takes food in secret and then denies it, even when we find the evidence. We have tried rules and punishments, we are worried about their weight, and it only ever turns into another fight."
  needs: ['{child}|adolescent', 'food|snack|wrapper|candy|sweets|eating', 'steal|stole|sneak|hid|secret|hoard']
  say: "Taking food in secret usually points to hunger, distress or shame more than dishonesty, and punishment or locks tend to drive it further underground. Offer regular meals and snacks for everyone, and drop all comments on weight. Then try, \"You're not in trouble about food. I wonder if things have been hard lately.\" Speak to their doctor privately first, and ask them to check for binge eating, low mood and medical causes."
  ask: "What else was changing in their life when this began?"

- when:
    - "my son's moods flip in seconds since we moved"
    - "my granddaughter has been so angry since her diagnosis"
    - "why does my child go from happy to furious after all these changes"
    - "Our child has been through some big changes, and now goes from fine to raging with no warning and demands that things go back to how they were. We can't make sense of it."
  needs: ['{child}', 'mood|angry|rag(?:e|ing)|furious|meltdown|outburst', 'moved|moving|diagnos|new (?:home|house|school)|changes']
  say: "Children often grieve through anger, and even a change for the better takes away something familiar that they had no say in. Name the loss before explaining the benefits: \"You miss how things were, and you didn't get to choose.\" Keep routines steady and hand over a few real choices. Note when the moods switch, and show their doctor, since sleep, medicines and physical things like blood sugar can drive sudden swings too."
  ask: "What tends to be happening just before the switch?"

- when:
    - "my son keeps seriously hurting his little sister"
    - "my stepchild chokes my child and punishment doesn't work"
    - "I'm afraid one of my kids will injure the other"
    - "One child in our home keeps attacking a younger one, and it goes well beyond normal squabbling. We have tried every consequence we can think of, and I am frightened that someone will be badly hurt."
  needs: ['{child}', 'chok|strangl|attack|injur|hurting|violent', 'sister|brother|sibling|step ?child|stepson|the other|younger']
  unless: 'my (?:husband|wife|boyfriend|partner|dad|father) (?:is|was|hit|chok)'
  say: "This needs protection first and outside help now. Don't leave them alone together, including at night, and tell the hurt child, \"You can always tell me, and it's my job to keep you safe.\" Any pressure on the neck needs urgent medical care, even without marks. Call their doctor today for an assessment of both children, since aggression like this often signals distress. Skip physical punishment, which tends to increase it. If you can't keep them apart, call child protection services."
  ask: "Are they both safe and supervised right now?"
