# Model-written. docs/conversation.md describes the fields.
- when: ["I'm really worried about my child", "something is going on with my son", "my daughter hasn't been herself lately"]
  broad: true
  say: "You know your child well, so a sense that something's off deserves attention. You don't need to have worked it out before you reach toward them. Pick an easy moment, side by side, and offer one thing you've noticed: \"You've seemed different lately. You're not in trouble, I just care.\" Even if you get a shrug, they've learned that the door is open."
  ask: "What have you noticed that's different from usual?"

- when: ["how do I help my child through a hard time", "I don't know what to do for my daughter", "my son is struggling and I feel helpless"]
  broad: true
  say: "It's painful not to be able to fix things for your child, but having one steady adult beside them is a large part of what gets children through. Keep meals, sleep and small rituals as ordinary as you can, and spend a little time together that isn't about the problem. When they do talk, listen longer than feels natural before you offer anything."
  ask: "When do they seem most like themselves?"

- when: ["should I get professional help for my child", "how do I know if it's serious or just a phase", "does my kid need to see someone"]
  broad: true
  say: "Three things help tell a rough patch from something more: how long it has lasted, how many parts of life it touches, and whether it's getting worse. If it's been weeks, or sleep, eating, friends or learning are affected, see their doctor and bring a few notes. You don't have to be sure first. Anything that makes you fear for their safety needs help the same day."
  ask: "Which parts of their life are still going well?"

- when: ["I can't figure out what's wrong with my kid", "I don't understand why my son is acting this way", "I wish I knew what my daughter is going through"]
  broad: true
  say: "Children often show trouble long before they can explain it, so \"I don't know\" may be an honest answer. Think back to when it began and what else changed around then. It also helps to borrow another pair of eyes. Ask an adult who sees them regularly, \"Have you noticed anything different lately?\" and keep a few notes on the better and worse days."
  ask: "What else was happening around the time this began?"

- when: ["I'm sick with worry about my kid", "I can't stop thinking about what my son is going through", "worrying about my daughter is consuming me"]
  broad: true
  say: "When your child is struggling, it can feel wrong to think about anything else. But they borrow their steadiness from you, so yours needs looking after. Take your biggest fears to another adult, where you can say them unedited. Then write down the one next step that's in your hands, and let that be enough for today. How things are now isn't a forecast of their life."
  ask: "Who can you say your worst fears to?"

- when: ["my teenager won't talk to me and stays in his room", "my daughter has shut me out and gives one word answers", "how do I get my teen to open up"]
  needs: ['won[''’]?t (talk|open)|shut(s|ting)? me out|(his|her|their) room|open up|one.word|withdraw', 'teen|1[2-9]\b|(thir|four|fif|six|seven)teen|high school|adolescen|shut me out|room']
  say: "Teenagers often talk more side by side, when nothing is being asked of them. Offer a drive or a snack, and when something comes out, say, \"Tell me more,\" and hold the advice. If they're also dropping friends, sleep or things they loved, check in with their doctor."
  ask: "When have they been most likely to talk in the past?"

- when: ["my child keeps lying to me about everything", "I caught my son stealing and he denied it", "how do I get my daughter to tell the truth"]
  needs: ['lie[sd]?\b|lying|steal|stole|truth']
  unless: 'lie awake|lying awake'
  say: "Children mostly lie to avoid trouble or shame, so make honesty the easier road. Skip questions you know the answer to and say, \"I know what happened, so let's work out how to put it right.\" Thank them whenever they tell you something hard, even if a consequence follows."
  ask: "What do you think they're afraid would happen if they told you?"

- when: ["my child is being bullied at school, what do I do", "my daughter says the other kids are mean to her", "my son is being picked on online and begs me not to tell"]
  needs: ['bull(y|ie)|picked on|mean to (him|her|my)|teas(ed|ing)']
  unless: 'is (a|the) bully|bullying (other|another)'
  say: "Children often fear that adults will make it worse, so listen before acting. Say, \"I'm glad you told me, it isn't your fault, and we'll plan this together.\" Keep dates and screenshots, then ask the school in writing what it will do and when you'll hear back."
  ask: "What has your child said they'd like to happen?"

- when: ["my child refuses to go to school every morning", "my daughter cries and clings at drop off", "my son gets stomachaches to avoid going to school"]
  needs: ['school|drop.?off|daycare', 'refus|avoid|cries|cling|won[''’]?t go|stomach|doesn[''’]?t want to go']
  say: "Staying away brings quick relief and often makes the next morning harder. Check for a cause, such as illness, bullying or trouble with the work, and plan small steps with the school. Keep goodbyes short and warm: \"I know it's hard, and I'll see you this afternoon.\""
  ask: "What do they say is the hardest part of going?"

- when: ["my child worries about everything and needs constant reassurance", "how do I help my anxious eight year old", "my kid is scared to try anything new"]
  needs: ['worries|anxious|anxiety|scared|afraid|nervous|reassur', '{child}|year.?old|toddler|preschool|teen|little one']
  say: "Removing every worry can teach a child that they couldn't have coped. Offer understanding and confidence together: \"I can see you're scared, and I think you can handle this.\" Pick one small brave step to practice, and talk with their doctor if fear is shrinking their life."
  ask: "What have they started avoiding?"

- when: ["I think my teenager is depressed and I'm worried", "my daughter seems so sad and has lost interest in everything", "how do I help my son who seems hopeless"]
  needs: ['depress|sad\b|hopeless|lost interest|so down|unhappy']
  say: "Say what you've noticed without trying to cheer them out of it: \"You've seemed really down, and I want to understand.\" Ask directly whether they've thought about suicide, since asking doesn't plant the idea. Book a doctor's visit, and if they say yes, stay with them and call a crisis line."
  ask: "What changes have you seen in their sleep, eating or friendships?"

- when: ["I found out my daughter has been cutting herself", "my teen is self harming and I don't know what to say", "I saw marks on my son's arms, how do I respond"]
  needs: ['cutting|cuts\b|self.?harm|marks on|hurting (him|her|them)sel|scars']
  say: "Self harm usually signals pain they don't know how else to handle, and your calm makes it easier to talk. Say, \"You're not in trouble, and I want to understand,\" and ask directly about suicide. Lock away medicines and weapons and call their doctor promptly, or emergency services for serious injury or immediate danger."
  ask: "How are they right now, and who is with them?"

- when: ["I found weed and a vape in my teenager's room", "my son came home drunk, how do I handle it", "I think my teen is using drugs with friends"]
  needs: ['weed|vap|drunk|drinking|drug|alcohol|smok|marijuana|pills']
  unless: 'adult (son|daughter)|grown'
  say: "A calm talk when everyone is sober will tell you more than an interrogation. Try, \"I'm worried, and I want to know what it does for you.\" Be clear about your rules, ask their doctor for help if it's regular, and call emergency services if they're ever hard to wake."
  ask: "What do you know so far about how often it's happening?"

- when: ["I don't like my teenager's friends or boyfriend", "my son has fallen in with a bad crowd", "my daughter is dating someone I don't trust"]
  needs: ['friends|crowd|boyfriend|girlfriend|dating', 'don[''’]?t (like|trust)|bad (crowd|influence)|wrong crowd|older']
  say: "Attacking someone your child cares about usually makes them defend that person. Get to know them if you can, and talk about what you observe: \"You seem tense after you've been together.\" Keep rules focused on safety, and step in firmly if there's an adult, threats or pressure involved."
  ask: "What changes have you seen since they started spending time together?"

- when: ["my child has no friends and plays alone", "my daughter never gets invited to anything anymore", "how do I help my shy son make friends"]
  needs: ['no friends|alone|invited|make friends|lonely|left out|shy']
  say: "One good friend matters more than popularity, and some children are content with little company. Ask how they feel about it before fixing anything. If they're lonely, set up short one on one time around something they love, and ask their teacher who might be a good match."
  ask: "How does your child seem to feel about it?"

- when: ["how do I explain a death to my young child", "what do I tell my kids about grandma dying", "my son keeps asking when his grandpa is coming back"]
  needs: ['{death}|dying|coming back', 'explain|tell|asking|understand']
  say: "Children do best with plain words, because phrases like gone to sleep can confuse or frighten them. Try, \"When someone dies, their body stops working and they can't come back. Nothing you did caused it.\" Expect repeated questions and quick returns to play, and let them see that sadness is allowed."
  ask: "What have they asked or said about it so far?"

- when: ["how do I talk to my teen about sex", "I found out my child has seen porn", "my daughter is sexually active and I don't know what to say"]
  needs: ['sex\b|sexually active|porn|puberty']
  unless: 'abus|touched|molest'
  say: "Several short, calm talks do more than one big one, and shame mostly teaches children to hide things. Start with, \"You're not in trouble, and you can ask me anything.\" Cover consent, privacy and safety at their level, and gently check whether anyone has pressured them."
  ask: "What do you most want them to take away from the talk?"

- when: ["my child told me someone touched them inappropriately", "I'm afraid my daughter is being abused by someone", "an adult has been sending my kid sexual messages"]
  needs: ['touched|abus|molest|sexual messages|groom|inappropriate']
  say: "Stay as calm as you can and say, \"You can tell me anything, and it's not your fault.\" Don't press for details or confront the person. Keep your child away from them, save any messages, and call child protection services or the police today, since you don't need proof."
  ask: "Where is your child now, and can that person reach them?"

- when: ["my teenager refuses to see a therapist at all", "how do I get my child to agree to counseling", "my son says therapy is stupid and won't go"]
  needs: ['{therapy}', 'refus|won[''’]?t|agree|stupid|doesn[''’]?t want']
  say: "Young people often hear therapy as a sign that they're the problem. Link it to something they want, and give them some control: \"Try three sessions, you help pick the person, and we'll ask what stays private.\" If they still refuse, a therapist can coach you, though safety concerns can't wait."
  ask: "What would they like to be different in their own life?"

- when: ["is my child's behavior normal for this age", "my son seems behind other kids and I'm worried", "the teacher says my daughter has behavior problems in class"]
  needs: ['normal|behind|behavior problem|milestone|delay|teacher says']
  say: "Children vary widely, so what matters is how long it has gone on, where it happens and how much it gets in their way. Keep two weeks of notes on what comes before and after. Bring them to their doctor or teacher and ask, \"Would an evaluation be useful?\""
  ask: "Where do you notice it most?"

- when: ["my ten year old has explosive anger over small things", "my school age child rages and slams doors", "how do I help my kid control his temper"]
  needs: ['anger|angry|rage|temper|explo|outburst']
  say: "Children who explode are often short of a skill, like handling frustration or a change of plan. During the storm, keep everyone safe and say little. Later try, \"That got really big. What was going on, and what could we try next time?\" and involve their doctor if it's frequent."
  ask: "What tends to come just before it?"

- when: ["my daughter says she's ugly and stupid and hates herself", "my son has no confidence and gives up easily", "how do I build up my child's self esteem"]
  needs: ['ugly|stupid|hates (him|her|them)sel|confidence|self.esteem']
  say: "Quickly disagreeing can end the conversation before you learn where the thought came from. Try, \"That's a painful thing to feel. What happened today?\" Give them real jobs they can get good at, notice their effort, and talk with their doctor if the harsh talk persists."
  ask: "When do you see them feeling capable?"

- when: ["how do I explain my illness to my kids", "what do I tell my child about their dad's addiction", "my daughter keeps asking what's wrong at home, what do I say"]
  needs: ['explain|tell|asking', 'illness|addiction|cancer|sick|wrong at home|prison|jail|hospital']
  say: "Children notice when something is wrong, and their guesses are often worse than a simple truth. Give a short, honest version, then add, \"You didn't cause it, it's not your job to fix, and you can always ask me.\" Tell them who will be looking after them."
  ask: "What do you think they've already noticed?"

- when: ["my potty trained child has started having accidents again", "my six year old is acting like a baby lately", "my kid has been clingy and whiny since we moved"]
  needs: ['accidents|like a baby|regress|clingy|bed.?wet|wetting']
  say: "Children often slip back to younger ways when something has changed or feels like too much. Keep routines steady, skip the shaming, and add a little time together each day. Mention sudden or lasting changes to their doctor, especially with toileting, since there can be a physical cause."
  ask: "What has changed in their world lately?"

- when: ["my daughter has stopped eating and is losing weight", "I think my son is throwing up after meals", "my teen is obsessed with calories"]
  needs: ['stopped eating|not eating|losing weight|lost weight|throwing up|calorie|skip\w* meals|anorexi|bulimi|eating disorder']
  say: "Changes in eating are worth acting on early, whatever a child's size and even if they insist they're fine. Book a doctor's visit this week and share what you've seen beforehand. Away from the table, say, \"Food seems really hard lately, and I'm on your side.\" Leave weight and looks out of it, and treat fainting, chest pain or refusing fluids as an emergency."
  ask: "What have you noticed around meals?"

- when: ["how is the divorce affecting my kids", "my son has been acting out since we separated", "my daughter thinks the split is her fault"]
  needs: ['divorc|separat(ed|ing|ion\b)|split']
  unless: 'separation anxiety'
  say: "Children can come through a separation well, especially when they're kept out of the conflict and free to love both parents. Upset along the way is expected. Tell them more than once, \"This is a grown-up matter. You didn't cause it, and you don't have to fix it.\" Make the week's plan easy to see, and let them be sad or angry without cheering them up."
  ask: "What have they said or asked about the change?"

- when: ["my child just came out to me and I want to get it right", "my teen says they're trans and I'm scared for them", "I think my son might be gay"]
  needs: ['came out|coming out|trans\b|transgender|gay|lesbian|bisexual|non.?binary|pronoun']
  say: "What matters most is that your child knows their place with you is secure, and you can give that before you understand everything. Let them set the pace and choose who's told. \"I love you, and nothing about who you are changes that\" is enough, even as a second try. Take your own fears and questions to other parents or a counselor."
  ask: "What do you most want them to feel from you?"

- when: ["my son does nothing but play video games", "social media is making my daughter miserable", "my teen is online all night and has dropped everything else"]
  needs: ['video game|gaming|social media|online|tiktok|instagram|screen|phone']
  say: "The hours matter less than what they're crowding out and what your child is getting there, which may be friends, escape or feeling good at something. Ask to be shown, with real interest, before changing anything. Then protect sleep first, with devices out of bedrooms overnight, and add back one thing offline. If everything else has fallen away, consider whether low mood came first."
  ask: "What did they enjoy before this took over?"

- when: ["the school says my son is bullying other kids", "I found out my daughter has been cruel to a classmate", "what if my child is the bully"]
  needs: ['is (a|the) bully|bullying (other|another|a )|cruel to|been bullying']
  say: "That's hard to hear, and facing it is the most useful thing you can do. It's behavior, and behavior can change. Hear their account calmly, then be clear: \"I love you, and treating someone that way isn't okay. We're going to put it right.\" Agree on a repair and a follow-up, and look underneath for pressure to fit in or hurt of their own."
  ask: "What does your child say happened?"

- when: ["my son was just diagnosed with autism", "I think my daughter might have ADHD", "I'm grieving since my child's diagnosis"]
  needs: ['autis|adhd|diagnos|dyslex|learning (disab|difficult)']
  say: "Whatever name does or doesn't end up fitting, your child is the same person you already know. An assessment is mainly a way to understand what's hard for them and get the right support. Relief, fear and sadness can all come together. Write down their strengths alongside your concerns, and ask whoever assesses them, \"What one or two things would help most right now?\""
  ask: "What would you most like to be easier for them?"

- when: ["my daughter falls apart if she gets one answer wrong", "my son puts so much pressure on himself", "my teen is making herself sick over grades"]
  needs: ['perfect|pressure on|answer wrong|mistake|over grades|stressed about (school|exam|grades)']
  say: "A child who is that hard on themselves may believe that doing well is what makes them acceptable, even if nobody said so. Telling them to relax seldom reaches it. Let your first question each day be about something other than results, mention your own mistakes lightly, and set a stopping time for work. Say outright, \"There's nothing you have to achieve for me to love you.\""
  ask: "What do they think would happen if they fell short?"

- when: ["my son is failing his classes and has given up", "my daughter keeps skipping school lately", "my teenager has no motivation for anything"]
  needs: ['failing|skipping|given up|no motivation|grades (are |have )?(dropp|slipp)|drop(ping)? out']
  say: "Looking as if you don't care is often easier than trying and failing, so there's usually something under it: falling behind, poor sleep, low mood or trouble with people. Set the lecture aside and ask, \"When did it start feeling like too much?\" Then ask the school for the smallest workable way to catch up. If they've lost interest in fun too, see their doctor."
  ask: "What do they still show some spark for?"

- when: ["my daughter is miserable at college and calls crying", "my son moved away and I think he's not coping", "my adult child is struggling and I can't make them get help"]
  needs: ['college|university|moved away|adult (child|son|daughter)|grown']
  say: "Once a child is grown, you keep all the worry and lose most of the say. Being easy to talk to is your best influence. Ask, \"Do you want ideas, or shall I just listen?\" and keep up light, regular contact. Encourage one source of support near them. If you ever fear for their safety, ask them directly and get someone to them in person."
  ask: "What do they seem to want from you when you talk?"

- when: ["my daughter has been talking to a stranger online", "my son sent nude pictures and is being blackmailed", "I found messages from someone I don't know on my kid's phone"]
  needs: ['stranger|nude|blackmail|sext|predator|someone I don[''’]?t know|met online']
  say: "Your child needs to hear first that they're safe with you, because shame is what keeps children silent. Say, \"You're not in trouble, and we'll handle this together.\" Keep the messages and account names, don't forward any images, and don't pay or confront anyone. If an adult, threats or sexual content are involved, report it to the police today, and stay close to your child."
  ask: "How is your child doing right now?"

- when: ["my son hasn't been the same since the accident", "my daughter saw something frightening and keeps talking about it", "my child changed after her grandfather died"]
  needs: ['accident\b|witness|saw something|trauma|{death}|the fire|attack']
  say: "After something big, children often become clingy, irritable or oddly fine, and may go over it again and again in talk or play. That's usually how they digest it. Keep routines steady, answer questions simply and truthfully, and let them know, \"You can talk about it with me any time.\" If it isn't easing after a month or so, or is getting worse, ask their doctor."
  ask: "What seems to comfort them?"

- when: ["I ask what's wrong and she just says I'm fine", "he shrugs and walks away when I try to talk", "my kid gets angry whenever I ask"]
  needs: ['fine\b|shrug|walks away|when(ever)? I (ask|try)|leave (me|him|her) alone|nothing[''’]?s wrong']
  say: "A direct question can feel like a spotlight, and brushing you off doesn't mean they didn't notice you cared. Try leaving a statement with no answer required: \"You don't have to talk. I'm around whenever, and a note or a text works too.\" Then be nearby at the loose times, like late evening. It also counts if they open up to another trustworthy adult."
  ask: "Which other adult do they feel at ease with?"

- when: ["I keep thinking this is all my fault", "how did I miss that my daughter was suffering", "I'm afraid I passed my anxiety on to my son"]
  needs: ['my fault|did I miss|blame myself|passed (\w+ )*on|should have (seen|known|noticed)|did (I do )?wrong|failed']
  say: "Nearly every parent goes looking for what they did wrong, partly because blame feels more bearable than helplessness. A child's struggles usually have many causes, and children can hide things well. If there's something specific you regret, say it once: \"I wish I'd understood sooner, and I'm here now.\" After that, they need your attention more than your guilt."
  ask: "What do you understand now that could help them?"

- when: ["my husband thinks I'm overreacting about our son", "my wife says it's just a phase", "the doctor brushed off my concerns about my daughter"]
  needs: ['overreact|just a phase|brushed|dismiss|grow out|won[''’]?t take .*serious']
  say: "It's lonely to be the one who's worried. You may be seeing things that others aren't placed to see, and specifics persuade better than fear does. Keep two weeks of brief, dated notes. Then ask, \"What would we need to see to act, and when shall we look again?\" You can request an assessment or a second opinion without everyone agreeing first."
  ask: "What have you seen that they haven't?"

- when: ["the waiting list for my child's therapy is months long", "we can't afford a counselor for our son", "what can I do while we wait for an appointment"]
  needs: ['wait(ing)? ?list|afford|while we wait|months (long|away)|no appointments']
  say: "Being ready for help and unable to get it is hard, and the time in between still counts. Ask their doctor and school what's available sooner or free, including groups and coaching for parents, and get on any cancellation list. At home, protect sleep, routine and easy time together. If things worsen, call back and say so, and use urgent care for any safety worry."
  ask: "What feels most pressing in the meantime?"

- when: ["I panicked and yelled when she told me", "I handled it badly and now he won't tell me anything", "I said the wrong thing to my kid"]
  needs: ['handled it|wrong thing|panicked|freaked out|I (yelled|lost it|overreacted|reacted)']
  say: "Fear often comes out sounding like anger, and a first reaction doesn't have to be the last word. Going back can build more trust than getting it right would have. Keep it brief: \"I reacted badly because I was scared. I'm sorry, and I'd like another try at listening.\" Then let them choose when, and when they do, mostly just listen."
  ask: "What do you wish you had said?"

- when: ["my daughter made me promise not to tell anyone", "my son begged me not to call the school", "if I step in she'll never trust me again"]
  needs: ['promise|begg?(ed|s)|never trust|not to tell']
  say: "Their trust matters, and so does not leaving them alone with something too big. Where safety is involved you'll need to act, but it never has to be behind their back. Say, \"I can't keep this to myself if you could get hurt. You'll know who I tell, and you can help decide how.\" If it isn't about safety, try their way first, with a date to check."
  ask: "What are they afraid will happen if others find out?"

- when: ["the school isn't doing anything to help", "I've emailed the teacher three times and nothing changed", "the principal keeps brushing us off"]
  needs: ['school|teacher|principal', '(isn[''’]?t|not|won[''’]?t|aren[''’]?t) (do|help)|nothing|brush|ignor']
  say: "Schools tend to move when a concern is written, specific and has a date attached. Send a short account of what's happened and its effect on your child, and ask for a meeting, a named contact and a written plan. Bring someone with you. If the date passes with no change, go one level up. Let your child know you're still on it."
  ask: "What's the one thing you most need the school to do?"
