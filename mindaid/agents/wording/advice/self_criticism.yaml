# Model-written. docs/conversation.md describes the fields.
- when: ["I hate myself and I don't know how to stop", "the voice in my head is so cruel to me", "how do I stop beating myself up all the time"]
  broad: true
  say: "Harsh self-talk often poses as a way to improve, but it mostly drains the energy that change needs. If kindness feels false, begin with fairness. Write down the attack, then restate it as a decent coach would, naming what happened and what's next without any insults. You can keep your standards and drop the cruelty."
  ask: "What does that voice say most often?"

- when: ["why am I so hard on myself", "I criticize myself for everything I do", "I've always been my own worst enemy"]
  broad: true
  say: "An inner critic usually starts as protection: find the fault first, and nobody else can hurt you with it. That's why it gets louder when you're scared or tired. Next time it starts, look for the fear underneath, and answer that: \"You're worried I'll be rejected. I can handle this without being insulted.\" It tends to ease more when understood than when fought."
  ask: "What do you think it's trying to save you from?"

- when: ["I'm tearing myself apart right now", "I can't stop putting myself down today", "I'm so angry and disgusted with myself"]
  broad: true
  say: "In the middle of an attack on yourself, you won't get a fair hearing, so adjourn it. Say, \"This hurts, and I'll look at it tomorrow.\" Unclench your jaw, breathe out slowly, and do something simple with your hands. If there's a real lesson here, it will still be there when you're calmer, and much easier to use."
  ask: "What set it off this time?"

- when: ["how can I be kinder to myself", "I want to learn some self-compassion", "how do I change the way I talk to myself"]
  broad: true
  say: "Kindness toward yourself is a habit more than a feeling, and it's awkward at first, like using your other hand. Once a day, take something you've scolded yourself for and write two sentences as you would to a friend, using your own name. The old voice will still speak first for a while. Progress is how soon the second one answers."
  ask: "Whose voice would you like the kinder one to sound like?"

- when: ["the self-criticism never lets up and I need help", "I can't quiet my inner critic by myself", "my negative self-talk is wearing me down"]
  broad: true
  say: "These thoughts sound most reasonable when nobody else hears them. Try telling one person you trust the exact words, and notice how they land. If the attacks fill much of your day or are pulling down your mood, a therapist can help, and compassion-focused therapy was made for this. \"I'm cruel to myself and can't stop\" is enough to begin."
  ask: "What has living with that voice cost you?"

- when: ["I compare myself to everyone and always come up short", "social media makes me feel awful about my life", "how do I stop measuring myself against other people"]
  needs: ['compar|social media|measur|instagram']
  say: "Comparison sets everything you know about yourself against the little that others show, and it usually picks whoever is ahead. Mute or step back from your most painful source for a week. Use some of that time on one thing you'd want even if nobody saw it."
  ask: "Who do you find yourself comparing with most?"

- when: ["everyone my age is so far ahead of me", "I feel behind in life and it's too late", "I thought I'd have it together by this age"]
  needs: ['my age|behind|this age|too late|by now']
  say: "The timetable you're measuring against leaves out differences in money, health and luck. It's still fair to be sad about what hasn't happened. Separate the milestones you want from those you only expected, and choose one step toward a wanted one this month. Lives rarely happen in the advertised order."
  ask: "Which of those milestones do you really want for yourself?"

- when: ["I'm so envious of other people's success and I hate it", "I feel bitter when good things happen to others", "why can't I just be happy for people"]
  needs: ['env(y|ious)|jealous|bitter|happy for']
  say: "Envy usually points to something you long for, and it can exist alongside real goodwill. Name precisely what they have that stings, whether that's security, recognition or company. Then take one small step toward that need, and keep your congratulations short and sincere. Feeling it doesn't make you a bad person."
  ask: "What do they have that you long for most?"

- when: ["I'm a perfectionist and it's wearing me out", "if I can't do it perfectly I won't do it", "how do I stop being terrified of making mistakes"]
  needs: ['perfect|mistakes']
  say: "Perfectionism lasts because you rarely get to find out what happens when something is merely good. Pick a task with low stakes, decide beforehand what finished means and stop there. Write down what you fear will follow, then compare it with what really does. Expect it to feel uncomfortable the first few times."
  ask: "Where would good enough be easiest to try?"

- when: ["I feel like a fraud and they'll find me out", "I have imposter syndrome, how do I handle it", "I think I only got here through luck"]
  needs: ['fraud|impost[eo]r|luck']
  say: "Feeling like a fraud persists when you credit every success to luck and every mistake to yourself. List three things that went well and what you did to bring each about. Then ask someone whose judgment you trust, \"What am I doing well, and what should I work on?\""
  ask: "What are you afraid they'll discover?"

- when: ["I fall apart whenever anyone criticizes me even slightly", "why am I so sensitive to negative feedback", "one critical comment ruins my whole entire week"]
  needs: ['feedback|critici[sz]es me|critical comment|criticism|criticized']
  unless: 'self.critic'
  say: "Criticism hurts most when a remark about one thing lands as a verdict on all of you. Buy time with, \"Thanks, I'd like to think about that.\" The next day, write their exact words apart from what you took them to mean, and keep only what's useful."
  ask: "What did you take the last remark to mean about you?"

- when: ["I got rejected and I can't stop taking it personally", "how do I bounce back after being turned down", "I didn't get picked and I feel crushed"]
  needs: ['reject|turned down|picked|didn.?t get']
  say: "Rejection hurts, and it rarely comes with full reasons, so the mind fills the gap with your worst fears. Hold off on analyzing it for a couple of days and spend time where you're welcome. Afterward, pick at most one thing to do differently. One no is a small sample of the world."
  ask: "What had you been hoping it would lead to?"

- when: ["if I stop being hard on myself I'll get lazy", "being kind to myself feels like making excuses", "my inner critic is the only reason I achieve anything"]
  needs: ['lazy|excuses|only reason|off the hook|complacent|motivat']
  say: "That's a very common fear, and it tends to work the other way. When mistakes don't bring a beating, it's easier to look at them and try again. You may have achieved things in spite of the critic. Test it on one task for a week, speaking to yourself like a demanding teacher who likes you, and compare what gets done."
  ask: "Who has brought out your best work, and how did they talk to you?"

- when: ["I made a mistake at work and can't stop beating myself up", "I messed up one thing and keep replaying it", "I can't let go of a stupid error I made"]
  needs: ['mistake|messed up|error|screwed up']
  say: "Replaying it feels responsible, but the lesson usually takes about five minutes and the rest is just pain. Write three lines: what happened, what needs fixing, and what you'll do next time. Do the fixing if there is any. When it comes back, tell yourself, \"I've dealt with that,\" and return to what's in front of you."
  ask: "What would you think if someone you respect had done the same?"

- when: ["the voice in my head sounds just like my mother", "I talk to myself the way my dad talked to me", "my parents were so critical and now I do it to myself"]
  needs: ['{parent}']
  say: "Recognizing the voice is a real step, because what was learned from someone can be questioned. You took it in before you were old enough to judge whether it was fair. When it speaks, try, \"That's their line, and I don't have to agree.\" Then add what you would say to a child in the same spot, even if it feels stiff."
  ask: "Which of their phrases do you hear most?"

- when: ["I'm kind to everyone except myself", "I'd never talk to a friend the way I talk to me", "I forgive other people but hold myself to a different standard"]
  needs: ['except myself|never (talk|say|speak|treat)|different standard|double standard|forgive other']
  say: "Then you already have the skill, and you've made one exception. Usually that's because you see others in context, with their tiredness and their history, and see yourself only as the result. Put your context back in. Describe the situation in the third person, including everything that person was dealing with, and notice what you would want to tell them."
  ask: "What makes you feel you should be the exception?"

- when: ["I call myself stupid all day long", "I mutter I'm an idiot whenever I slip up", "I keep calling myself names without thinking"]
  needs: ['call\w* myself|idiot|stupid|names']
  say: "Insults repeated that often become a reflex, and they still sting even when you barely notice them. Stopping a reflex is hard; adding to it is easier. Each time one slips out, follow it with the plain version: \"I mean, I forgot something.\" You don't have to catch them all. A few corrections a day begin to wear a different groove."
  ask: "Which moments tend to trigger the name-calling?"

- when: ["at night I list everything I did wrong", "I lie in bed going over all my flaws", "every evening I review the day and hate myself"]
  needs: ['night|in bed|evening']
  say: "A tired brain makes a harsh reviewer, and in the dark there's nothing to interrupt it. Hold the review earlier, on paper, with fair rules: one thing to do differently, and two you handled decently. If it reopens in bed, say, \"That's done for today,\" and give your mind something else to follow, like a quiet audiobook."
  ask: "What usually tops the list?"

- when: ["now I'm beating myself up for beating myself up", "I even fail at being kind to myself", "I tried self-compassion and it felt fake"]
  needs: ['for beating|even fail|fake|tried|cheesy|forced']
  say: "The critic is good at taking over any project, including this one. Warmth often feels false, or even upsetting, when you aren't used to it, and that's no sign you're doing it wrong. Go for neutral: \"There's that voice again.\" Or skip words altogether and do something considerate, like eating a proper lunch. Noticing it at all is the practice."
  ask: "What happens inside when you try to be gentle?"

- when: ["I end up hating everything I create", "I look at my work and see only flaws", "I delete my writing because it's never good enough"]
  needs: ['creat|my (work|art|writing|music|drawing)|paint']
  say: "You see what you made next to what you imagined, and nobody else has that comparison. Taste also tends to run ahead of skill, so the gap hurts most in people who care. Keep making and judging on separate days, and throw nothing away for a week. Then name one part that works before choosing one to improve."
  ask: "What drew you to making things in the first place?"

- when: ["I got a bad grade and I hate myself", "anything less than an A feels like failure", "I failed a test and can't stop calling myself dumb"]
  needs: ['grade|test|exam|than an a\b|marks|gpa']
  say: "A grade records how one piece of work went under one set of conditions. When a lot of your identity rests on it, it feels like much more. Let yourself be disappointed for a day. Then look at where the points actually went, and ask the teacher, \"What one change would help most?\" That gives you something to use, which self-attack never does."
  ask: "What does it feel like the grade says about you?"

- when: ["I never give myself credit for anything", "when I do well I think anyone could have done it", "I only notice what I got wrong"]
  needs: ['credit|anyone could|only (notice|see|focus|remember)|proud|doesn.?t count']
  say: "If successes are filed as easy and slips are filed as character, the books can never balance. Try using one rule for both. Each evening, write one thing that went all right and what you did to make it so, and stop the sentence before the word \"but.\" You don't have to feel proud yet; just keep the record accurate."
  ask: "What did you manage recently that took more effort than anyone saw?"

- when: ["I keep making the same mistakes and hate myself for it", "I should know better by now", "I promised I'd change and I did it again"]
  needs: ['same mistake|know better|did it again|keep doing|never learn']
  say: "Knowing better and doing differently are separate skills, and habits tend to win when you're tired or upset. Attacking yourself adds exactly the kind of distress that sends people back to them. Get curious about the ten minutes before it last happened, and change one thing there. A repeat shows you where the plan needs support."
  ask: "What was going on just before the last time?"

- when: ["I hate my personality and wish I were someone else", "I'm too much and too annoying", "I can't stand the way I am around people"]
  needs: ['personality|someone else|too much|annoying|the way i am']
  say: "Traits usually have two sides: intense is also wholehearted, and quiet is also observant. When you're down on yourself, you see only the cost. Pick the one you dislike most and write down a time it did someone good. If a particular habit really does cause trouble, work on that habit. The whole of you doesn't need replacing."
  ask: "Around whom do you feel least like you need editing?"

- when: ["my girlfriend is tired of hearing me put myself down", "my friends say I'm too hard on myself", "my husband gets upset when I insult myself"]
  needs: ['{partner}|{friend}|people say|everyone says', 'myself', 'tired|upset|too hard|frustrat']
  say: "It's painful to hear someone you care about being run down, even when they're the one doing it. Try not to turn this into another charge against yourself. A put-down is often a request in disguise, so see if you can make it directly: \"I'm feeling shaky about this and could use some encouragement.\" That gives them something they can answer."
  ask: "What are you usually needing in those moments?"

- when: ["I feel like I should always be doing more", "no matter how much I get done I feel behind", "my head is full of things I should be"]
  needs: ['should|doing more|get done|never enough']
  say: "A standard with no finish line will find you short every day, however much you do. Set the line in advance: in the morning, write what would be enough for a person with your actual energy and obligations. When you reach it, say so and stop. For any leftover \"should,\" check whether you want it or just inherited it."
  ask: "Which should is the loudest one?"

- when: ["I hate myself for struggling with things others find easy", "I'm so frustrated that my ADHD makes me forget things", "why can't I just be normal and cope"]
  needs: ['find easy|adhd|autis|be normal|simple things|basic things']
  say: "The same task can cost two people very different amounts, and from outside you only see the result. If it's harder for you, then you've been working harder, which is the opposite of what the critic claims. Pick one recurring snag and give it a support, like an alarm, a shortcut or another person. Using what works is a perfectly good way to cope."
  ask: "Which everyday thing costs you the most?"

- when: ["I punish myself when I mess up by skipping things I like", "I don't let myself have fun after I fail", "I feel I have to suffer for my mistakes"]
  needs: ['punish|let myself|suffer']
  say: "Punishment can feel like settling a debt, but nobody receives the payment, and it leaves you with less strength to do better. Keep food, sleep and company off the table as penalties. If something needs putting right, choose one act that actually helps, and let that close it. If the punishing ever turns to hurting your body, please tell me or someone you trust."
  ask: "What have you been denying yourself?"

- when: ["I cringe at who I used to be", "I hate my younger self for being so naive", "I'm angry at myself for not seeing it sooner"]
  needs: ['used to be|younger self|past self|naive|sooner']
  say: "You can see it now because of what you've learned since, much of it from that very experience. The earlier you had to act without that. Write down what you knew then, what you needed, and who was or wasn't helping. The choices often make more sense in that light, and the wince becomes a measure of how far you've come."
  ask: "What was that earlier you trying to get or protect?"

- when: ["but the things I say about myself are true", "I'm not being harsh, I'm just being honest", "what if my inner critic is right"]
  needs: ['true|honest|is right|realistic']
  say: "There may be a grain of truth in it, which is what makes it stick. But honesty is specific and includes the whole picture, while the critic deals in \"always,\" \"never\" and names. Pull out the grain, such as, \"I put that off and it caused a problem.\" That you can act on. The contempt wrapped around it adds no information."
  ask: "What would the charge be with the insults taken out?"
