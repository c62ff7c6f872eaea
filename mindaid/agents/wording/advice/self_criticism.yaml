# Model-written. docs/conversation.md describes the fields.
- when:
    - "I hate myself and I don't know how to stop"
    - "the voice in my head is so cruel to me"
    - "how do I stop beating myself up all the time"
  broad: true
  say: "Harsh self-talk often poses as a way to improve, but it mostly drains the energy that change needs. If kindness feels false, begin with fairness. Write down the attack, then restate it as a decent coach would, naming what happened and what's next without any insults. You can keep your standards and drop the cruelty."
  ask: "What does that voice say most often?"

- when:
    - "why am I so hard on myself"
    - "I criticize myself for everything I do"
    - "I've always been my own worst enemy"
  broad: true
  say: "An inner critic usually starts as protection: find the fault first, and nobody else can hurt you with it. That's why it gets louder when you're scared or tired. Next time it starts, look for the fear underneath, and answer that: \"You're worried I'll be rejected. I can handle this without being insulted.\" It tends to ease more when understood than when fought."
  ask: "What do you think it's trying to save you from?"

- when:
    - "I'm tearing myself apart right now"
    - "I can't stop putting myself down today"
    - "I'm so angry and disgusted with myself"
  broad: true
  say: "In the middle of an attack on yourself, you won't get a fair hearing, so adjourn it. Say, \"This hurts, and I'll look at it tomorrow.\" Unclench your jaw, breathe out slowly, and do something simple with your hands. If there's a real lesson here, it will still be there when you're calmer, and much easier to use."
  ask: "What set it off this time?"

- when:
    - "how can I be kinder to myself"
    - "I want to learn some self-compassion"
    - "how do I change the way I talk to myself"
  broad: true
  say: "Kindness toward yourself is a habit more than a feeling, and it's awkward at first, like using your other hand. Once a day, take something you've scolded yourself for and write two sentences as you would to a friend, using your own name. The old voice will still speak first for a while. Progress is how soon the second one answers."
  ask: "Whose voice would you like the kinder one to sound like?"

- when:
    - "the self-criticism never lets up and I need help"
    - "I can't quiet my inner critic by myself"
    - "my negative self-talk is wearing me down"
  broad: true
  say: "These thoughts sound most reasonable when nobody else hears them. Try telling one person you trust the exact words, and notice how they land. If the attacks fill much of your day or are pulling down your mood, a therapist can help, and compassion-focused therapy was made for this. \"I'm cruel to myself and can't stop\" is enough to begin."
  ask: "What has living with that voice cost you?"

- when:
    - "I compare myself to everyone and always come up short"
    - "social media makes me feel awful about my life"
    - "how do I stop measuring myself against other people"
    - "Ten minutes on Instagram and I've decided one friend is prettier, one has a nicer kitchen and one is fitter. I even rank myself against strangers on the bus and always lose. How do I quit doing this?"
  needs: ['compar|social media|measur|instagram']
  say: "Comparison sets everything you know about yourself against the little that others show, and it usually picks whoever is ahead. Mute or step back from your most painful source for a week. Use some of that time on one thing you'd want even if nobody saw it."
  ask: "Who do you find yourself comparing with most?"

- when:
    - "everyone my age is so far ahead of me"
    - "I feel behind in life and it's too late"
    - "I thought I'd have it together by this age"
    - "I turn 32 next week, renting a room and working in a phone shop. My school friends have mortgages, careers and second babies. I really expected to be sorted by now. Have I missed the boat?"
  needs: ['my age|behind|this age|too late|by now']
  say: "The timetable you're measuring against leaves out differences in money, health and luck. It's still fair to be sad about what hasn't happened. Separate the milestones you want from those you only expected, and choose one step toward a wanted one this month. Lives rarely happen in the advertised order."
  ask: "Which of those milestones do you really want for yourself?"

- when:
    - "I'm so envious of other people's success and I hate it"
    - "I feel bitter when good things happen to others"
    - "why can't I just be happy for people"
    - "My best friend got a book deal and my first feeling was pure spite. I hugged her and then stewed all night. It happens with anyone's good news and it disgusts me. Why am I like this?"
  needs: ['env(y|i)|jealous|bitter|happy for|spite|resent|compar|succe|good news|sting|begrudg|sour|pang|congratulat|unfair|why not me|promot|stew|wins?\b']
  say: "Envy usually points to something you long for, and it can exist alongside real goodwill. Name precisely what they have that stings, whether that's security, recognition or company. Then take one small step toward that need, and keep your congratulations short and sincere. Feeling it doesn't make you a bad person."
  ask: "What do they have that you long for most?"

- when:
    - "I'm a perfectionist and it's wearing me out"
    - "if I can't do it perfectly I won't do it"
    - "how do I stop being terrified of making mistakes"
    - "I spent two hours on a three line email and rewrapped a birthday present four times. I quit piano because I couldn't play it flawlessly. It's exhausting. How do I learn to live with good enough?"
  needs: ['perfect|mistake|flaw|good enough|standard|just right|exactly|redo|rewr|re-|over and over|hours|best|100|all or nothing|polish|tweak|error|wrong']
  say: "Perfectionism lasts because you rarely get to find out what happens when something is merely good. Pick a task with low stakes, decide beforehand what finished means and stop there. Write down what you fear will follow, then compare it with what really does. Expect it to feel uncomfortable the first few times."
  ask: "Where would good enough be easiest to try?"

- when:
    - "I feel like a fraud and they'll find me out"
    - "I have imposter syndrome, how do I handle it"
    - "I think I only got here through luck"
    - "I got onto a really competitive fellowship and I'm convinced it was a fluke or they were short of applicants. Any day someone will ask a question that exposes me. How do I shake this feeling?"
  needs: ['fraud|impost|luck|fluke|fake|faking|phon(e)?y|expos|f(ou|i)nd\w* (me )?out|deserve|belong|bluff|fool|qualified|mistake|reali[sz]e|winging|trick|good enough']
  say: "Feeling like a fraud persists when you credit every success to luck and every mistake to yourself. List three things that went well and what you did to bring each about. Then ask someone whose judgment you trust, \"What am I doing well, and what should I work on?\""
  ask: "What are you afraid they'll discover?"

- when:
    - "I fall apart whenever anyone criticizes me even slightly"
    - "why am I so sensitive to negative feedback"
    - "one critical comment ruins my whole entire week"
    - "My choir leader mentioned, quite kindly, that I was a little flat in one bar. That was six days ago and I've cried twice and thought about leaving. Why can't I take the smallest correction?"
  needs: ['feedback|critic|correct|comment|remark|review|point\w* out|mention|suggest|notes?\b|told|tells|said|says|sensitive|thin.skin|defensive']
  unless: 'self.critic'
  say: "Criticism hurts most when a remark about one thing lands as a verdict on all of you. Buy time with, \"Thanks, I'd like to think about that.\" The next day, write their exact words apart from what you took them to mean, and keep only what's useful."
  ask: "What did you take the last remark to mean about you?"

- when:
    - "I got rejected and I can't stop taking it personally"
    - "how do I bounce back after being turned down"
    - "I didn't get picked and I feel crushed"
    - "I trained all year for the first team and the list went up today without my name. Coach says it's nothing personal but it feels like a verdict on all of me. How do I get past it?"
  needs: ['reject|turn\w* (me )?down|pick|(didn.?t|did not) (get|make)|said no|cut\b|passed over|chose|select|declin|denied|unsuccessful|audition|appl(y|ie|ic)|interview|team|ghost|someone else|personal|asked']
  say: "Rejection hurts, and it rarely comes with full reasons, so the mind fills the gap with your worst fears. Hold off on analyzing it for a couple of days and spend time where you're welcome. Afterward, pick at most one thing to do differently. One no is a small sample of the world."
  ask: "What had you been hoping it would lead to?"

- when:
    - "if I stop being hard on myself I'll get lazy"
    - "being kind to myself feels like making excuses"
    - "my inner critic is the only reason I achieve anything"
    - "People keep telling me to go easier on myself, but calling myself pathetic is what got me through law school and gets me running at 5am. If I drop that, won't I just turn into a slob?"
  needs: ['lazy|excuse|hook|complacent|motivat|eas(y|ier)|kind|compassion|hard on|harsh|soft|slack|slob|disciplin|driv|edge|critic|gentl|push|standard']
  say: "That's a very common fear, and it tends to work the other way. When mistakes don't bring a beating, it's easier to look at them and try again. You may have achieved things in spite of the critic. Test it on one task for a week, speaking to yourself like a demanding teacher who likes you, and compare what gets done."
  ask: "Who has brought out your best work, and how did they talk to you?"

- when:
    - "I made a mistake at work and can't stop beating myself up"
    - "I messed up one thing and keep replaying it"
    - "I can't let go of a stupid error I made"
    - "Two weeks ago I sent a client the wrong attachment. It was fixed in five minutes and my boss has forgotten, but I'm still kicking myself in the shower every morning. How do I drop it?"
  needs: ['mistake|mess|screw|error|wrong|slip|forg[oe]t|fail|botch|blunder|typo|accident|fault|f\w+ed up|cock|blew|missed|dropp|broke|bungl|overlook|lost|sent|replay|kicking myself|beating myself']
  say: "Replaying it feels responsible, but the lesson usually takes about five minutes and the rest is just pain. Write three lines: what happened, what needs fixing, and what you'll do next time. Do the fixing if there is any. When it comes back, tell yourself, \"I've dealt with that,\" and return to what's in front of you."
  ask: "What would you think if someone you respect had done the same?"

- when:
    - "the voice in my head sounds just like my mother"
    - "I talk to myself the way my dad talked to me"
    - "my parents were so critical and now I do it to myself"
    - "I burned some rice and thought, typical, can't you do anything right, and realized that's my father's exact phrase. He's been dead six years and I've taken over for him. How do I get his voice out?"
  needs: ['{parent}']
  say: "Recognizing the voice is a real step, because what was learned from someone can be questioned. You took it in before you were old enough to judge whether it was fair. When it speaks, try, \"That's their line, and I don't have to agree.\" Then add what you would say to a child in the same spot, even if it feels stiff."
  ask: "Which of their phrases do you hear most?"

- when:
    - "I'm kind to everyone except myself"
    - "I'd never talk to a friend the way I talk to me"
    - "I forgive other people but hold myself to a different standard"
    - "When my friend scraped her car I told her it happens to everyone. When I did the same thing I tore into myself for a week. Why do I have patience for everybody but me?"
  needs: ['friend|others|other people|every(one|body)|any(one|body)|someone else|people|stranger|sister|brother|colleague|double standard|except']
  say: "Then you already have the skill, and you've made one exception. Usually that's because you see others in context, with their tiredness and their history, and see yourself only as the result. Put your context back in. Describe the situation in the third person, including everything that person was dealing with, and notice what you would want to tell them."
  ask: "What makes you feel you should be the exception?"

- when:
    - "I call myself stupid all day long"
    - "I mutter I'm an idiot whenever I slip up"
    - "I keep calling myself names without thinking"
    - "Dropped my keys today and said you useless moron out loud, and my nephew asked who I was talking to. I must do it fifty times a day without noticing. How do I break the habit?"
  needs: ['call|idiot|stupid|names|moron|useless|dumb|loser|pathetic|insult|mutter|swear|curs|fool|worthless|(say|tell)\w* (to )?myself']
  say: "Insults repeated that often become a reflex, and they still sting even when you barely notice them. Stopping a reflex is hard; adding to it is easier. Each time one slips out, follow it with the plain version: \"I mean, I forgot something.\" You don't have to catch them all. A few corrections a day begin to wear a different groove."
  ask: "Which moments tend to trigger the name-calling?"

- when:
    - "at night I list everything I did wrong"
    - "I lie in bed going over all my flaws"
    - "every evening I review the day and hate myself"
    - "Soon as the light's off I start a sort of report card. Skipped the gym, was short with mum, said something dumb at lunch. By midnight I loathe myself. How do I stop the nightly review?"
  needs: ['night|in bed|evening']
  say: "A tired brain makes a harsh reviewer, and in the dark there's nothing to interrupt it. Hold the review earlier, on paper, with fair rules: one thing to do differently, and two you handled decently. If it reopens in bed, say, \"That's done for today,\" and give your mind something else to follow, like a quiet audiobook."
  ask: "What usually tops the list?"

- when:
    - "now I'm beating myself up for beating myself up"
    - "I even fail at being kind to myself"
    - "I tried self-compassion and it felt fake"
    - "I bought a self compassion workbook and felt like a phony doing the exercises. Now when I catch a mean thought I go, great, you can't even get this right. How have I managed to make it worse?"
  needs: ['compassion|kind|nice|gentl|self.(love|care|talk)|affirm|beating|critic|tried|trying|workbook|exercise|positive|fake|forced|hard on']
  say: "The critic is good at taking over any project, including this one. Warmth often feels false, or even upsetting, when you aren't used to it, and that's no sign you're doing it wrong. Go for neutral: \"There's that voice again.\" Or skip words altogether and do something considerate, like eating a proper lunch. Noticing it at all is the practice."
  ask: "What happens inside when you try to be gentle?"

- when:
    - "I end up hating everything I create"
    - "I look at my work and see only flaws"
    - "I delete my writing because it's never good enough"
    - "I paint, and I like a piece for about an hour before all I can see is what's wrong. I've binned or covered over everything from this year, even ones people wanted to buy. Why do I turn on my work?"
  needs: ['creat|my (work|art|writing|music|drawing)|paint']
  say: "You see what you made next to what you imagined, and nobody else has that comparison. Taste also tends to run ahead of skill, so the gap hurts most in people who care. Keep making and judging on separate days, and throw nothing away for a week. Then name one part that works before choosing one to improve."
  ask: "What drew you to making things in the first place?"

- when:
    - "I got a bad grade and I hate myself"
    - "anything less than an A feels like failure"
    - "I failed a test and can't stop calling myself dumb"
    - "got a 71 on my chem midterm and i've been calling myself brainless ever since. my roommate says it's one test but i honestly can't stand myself right now. how do i stop feeling like this over a grade"
  needs: ['grade|test|exam|than an a\b|marks|gpa']
  say: "A grade records how one piece of work went under one set of conditions. When a lot of your identity rests on it, it feels like much more. Let yourself be disappointed for a day. Then look at where the points actually went, and ask the teacher, \"What one change would help most?\" That gives you something to use, which self-attack never does."
  ask: "What does it feel like the grade says about you?"

- when:
    - "I never give myself credit for anything"
    - "when I do well I think anyone could have done it"
    - "I only notice what I got wrong"
    - "I ran my first marathon on Sunday and all I've thought is that I walked at mile 22 and thousands of people finish those anyway. Same when I got my degree. Why does nothing I do count with me?"
  needs: ['credit|anyone|proud|pride|count|achiev|accomplish|success|well\b|won\b|wins?\b|finish|passed|dismiss|downplay|discount|big deal|luck|celebrat|promot|degree']
  say: "If successes are filed as easy and slips are filed as character, the books can never balance. Try using one rule for both. Each evening, write one thing that went all right and what you did to make it so, and stop the sentence before the word \"but.\" You don't have to feel proud yet; just keep the record accurate."
  ask: "What did you manage recently that took more effort than anyone saw?"

- when:
    - "I keep making the same mistakes and hate myself for it"
    - "I should know better by now"
    - "I promised I'd change and I did it again"
    - "I swore after last time I'd never blow my paycheck in the first week, and here I am overdrawn again at 41. I'm so disgusted with myself. Why do I never learn from anything?"
  needs: ['same mistake|know better|did it again|keep doing|never learn']
  say: "Knowing better and doing differently are separate skills, and habits tend to win when you're tired or upset. Attacking yourself adds exactly the kind of distress that sends people back to them. Get curious about the ten minutes before it last happened, and change one thing there. A repeat shows you where the plan needs support."
  ask: "What was going on just before the last time?"

- when:
    - "I hate my personality and wish I were someone else"
    - "I'm too much and too annoying"
    - "I can't stand the way I am around people"
    - "I'm loud, I interrupt, I get overexcited about stupid things, and I come home from every night out wishing I'd been born one of those calm people. What do you do when it's your own character you can't stand?"
  needs: ['personalit|someone else|too \w+|annoy|way i am|who i am|character|trait|loud|quiet|intense|wish|different|nature|(kind|sort|type) of person|can.?t stand|hate']
  say: "Traits usually have two sides: intense is also wholehearted, and quiet is also observant. When you're down on yourself, you see only the cost. Pick the one you dislike most and write down a time it did someone good. If a particular habit really does cause trouble, work on that habit. The whole of you doesn't need replacing."
  ask: "Around whom do you feel least like you need editing?"

- when:
    - "my girlfriend is tired of hearing me put myself down"
    - "my friends say I'm too hard on myself"
    - "my husband gets upset when I insult myself"
    - "I made another crack about being a fat idiot and my fiancee got tearful and said she can't keep listening to someone insult the man she loves. I hardly notice I'm doing it. How do I cut it out?"
  needs: ['{partner}|{friend}|{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|fianc|mates?\b|people|every(one|body)|colleague|cowork|he\b|she\b|they\b']
  say: "It's painful to hear someone you care about being run down, even when they're the one doing it. Try not to turn this into another charge against yourself. A put-down is often a request in disguise, so see if you can make it directly: \"I'm feeling shaky about this and could use some encouragement.\" That gives them something they can answer."
  ask: "What are you usually needing in those moments?"

- when:
    - "I feel like I should always be doing more"
    - "no matter how much I get done I feel behind"
    - "my head is full of things I should be"
    - "Today I worked, cleaned the flat, went to the gym and rang my nan, and I'm sat here thinking I ought to be learning Spanish and starting a side business. Why does it never feel like enough?"
  needs: ['should|ought|more\b|done|enough|behind|productiv|to.?do|rest|relax|lazy|accomplish|achiev|wast|guilt']
  say: "A standard with no finish line will find you short every day, however much you do. Set the line in advance: in the morning, write what would be enough for a person with your actual energy and obligations. When you reach it, say so and stop. For any leftover \"should,\" check whether you want it or just inherited it."
  ask: "Which should is the loudest one?"

- when:
    - "I hate myself for struggling with things others find easy"
    - "I'm so frustrated that my ADHD makes me forget things"
    - "why can't I just be normal and cope"
    - "I have ADHD and today I missed the dentist again and found laundry I washed on Monday still in the machine. Other adults just do these things. I'm so angry with myself. Why is basic life beyond me?"
  needs: ['find easy|adhd|autis|be normal|simple things|basic things']
  say: "The same task can cost two people very different amounts, and from outside you only see the result. If it's harder for you, then you've been working harder, which is the opposite of what the critic claims. Pick one recurring snag and give it a support, like an alarm, a shortcut or another person. Using what works is a perfectly good way to cope."
  ask: "Which everyday thing costs you the most?"

- when:
    - "I punish myself when I mess up by skipping things I like"
    - "I don't let myself have fun after I fail"
    - "I feel I have to suffer for my mistakes"
    - "I botched a presentation so I gave away my concert ticket, because I didn't think I should get to enjoy myself. I do it a lot, no dessert, no seeing friends, until I've paid. Is that unhealthy?"
  needs: ['punish|let myself|allow|suffer|deserve|den(y|ie)|depriv|skip|cancel|earn|penance|pa(y|id)|withh|g[ai]ve (up|away)|ban\b|go without|enjoy']
  say: "Punishment can feel like settling a debt, but nobody receives the payment, and it leaves you with less strength to do better. Keep food, sleep and company off the table as penalties. If something needs putting right, choose one act that actually helps, and let that close it. If the punishing ever turns to hurting your body, please tell me or someone you trust."
  ask: "What have you been denying yourself?"

- when:
    - "I cringe at who I used to be"
    - "I hate my younger self for being so naive"
    - "I'm angry at myself for not seeing it sooner"
    - "I found my diaries from my twenties and wanted to shake that stupid girl. She believed every lie he told and ignored all her friends. I'm 44 now. How do I stop despising who I was?"
  needs: ['used to|young|past|naive|sooner|ago|back then|look\w* back|old (me|self|photo|post|diar|messag)|teen|twenties|20s|i was|earlier|former|cringe']
  say: "You can see it now because of what you've learned since, much of it from that very experience. The earlier you had to act without that. Write down what you knew then, what you needed, and who was or wasn't helping. The choices often make more sense in that light, and the wince becomes a measure of how far you've come."
  ask: "What was that earlier you trying to get or protect?"

- when:
    - "but the things I say about myself are true"
    - "I'm not being harsh, I'm just being honest"
    - "what if my inner critic is right"
    - "My sister says I've got negative self talk, but I am lazy, I did drop out, and I am forty pounds overweight. Those are facts. Why should I challenge thoughts that happen to be accurate?"
  needs: ['true|truth|honest|right|realis|reality|fact|accura|objectiv|really am|actually|evidence|correct|i am\b|lying|deserve']
  say: "There may be a grain of truth in it, which is what makes it stick. But honesty is specific and includes the whole picture, while the critic deals in \"always,\" \"never\" and names. Pull out the grain, such as, \"I put that off and it caused a problem.\" That you can act on. The contempt wrapped around it adds no information."
  ask: "What would the charge be with the insults taken out?"

- when:
    - "I feel like I annoy everyone even though my boyfriend says I don't"
    - "I'm so insecure around the girl I'm dating that I go quiet"
    - "my partner says I'm fine but I'm convinced I'm too much"
    - "I really like the person I'm with, and they haven't complained, but I'm always in my head about whether I'm a nuisance or not good enough. It makes me tense and awkward when we're together."
  needs: ['{partner}|person I.m with', 'annoy|bother|too much|nuisance|insecure|self.esteem', 'says? I|in my (?:own )?(?:head|thoughts)|go quiet|loss for words|convinced']
  say: "When someone matters, insecurity can turn you into a monitor of yourself, scanning for signs that you're too much or not enough. That's tiring, it crowds out your natural self, and it makes a guess feel like a fact. Try taking their word as the better evidence for a week. Say once, \"I get in my head because I care. Will you tell me if something's really wrong?\" Then, whenever you catch yourself checking, get curious about them instead."
  ask: "When do you feel most at ease with them?"

- when:
    - "I always feel like I've disappointed people"
    - "whatever I do I assume they wish they'd asked someone else"
    - "why do I never feel I've done well enough for anyone"
    - "Each time I finish something for somebody I'm convinced it wasn't what they wanted and that they think less of me. Nobody actually says so, but I feel I always fall short."
  needs: ['expectation|disappoint|fall short|well enough|someone else|let\w* (?:\w+ )?down', 'always|never|every|each time|whatever']
  say: "That feeling often comes from a standard inside you, heard in other people's voices. If approval was once hard to get, a neutral face can look like disappointment. Test it. Before a task, ask, \"What would a good result look like?\" and afterward, \"Is that what you needed?\" Write down their actual words beside what you predicted, and let the answer stand. Being asked again is evidence too, since people seldom return to someone they regret choosing."
  ask: "Whose approval was hardest to get when you were younger?"

- when:
    - "my brother is good at everything and I'm not"
    - "I'll never measure up to my sister"
    - "my sibling is the smart one"
    - "everything comes so easily to my twin"
  needs: ['sister|brother|sibling|twin', 'good at|measure up|smart|eas(?:y|ily)|perfect|straight a|better than|golden']
  say: "A sibling is the hardest comparison to escape, because it's there every day. But you see their results and your own struggle, and their strengths were never the measure of you. Needing more effort doesn't make you less. Keep one thing that's yours alone, and if it feels safe, tell someone at home, \"I feel like I never measure up, and it's getting to me.\""
  ask: "Does the comparing come from other people, or mostly from inside?"
