# Model-written. docs/conversation.md describes the fields.
- when: ["how do I get through this breakup, it hurts so much", "my relationship just ended and I can't function", "what do I do now that he has left me"]
  broad: true
  say: "A breakup removes a person and a daily routine at once, which is why even small things feel hard. Plan only as far as tomorrow, with a meal, some daylight and one person to talk to. Text them, \"I'm having a rough time. Can you keep me company?\""
  ask: "Which part of the day is hardest right now?"

- when: ["we broke up and I'm heartbroken", "my girlfriend left me", "my relationship is over and I'm so sad"]
  broad: true
  say: "This is grief, for a person and for the life you expected with them, and it tends to come in waves. Hurting this much doesn't mean you won't recover or that it has to be undone. When a wave comes, let it, and tell yourself, \"This is missing them.\" Afterward, do one small physical thing, like washing your face."
  ask: "What are you missing most?"

- when: ["how do I move on after a breakup", "I got dumped and don't know what to do", "how do I start healing from this split"]
  broad: true
  say: "Moving on is mostly made of ordinary days in which the wound isn't reopened. Give it some protection: put reminders out of sight, mute what you can, and keep contact to what's necessary. Then add one regular thing to your week that has nothing to do with them. Feelings usually follow some way behind the routine."
  ask: "What keeps bringing it all back?"

- when: ["I feel so alone since the breakup", "I need someone to talk to about my ex", "my boyfriend and I split and I'm struggling"]
  broad: true
  say: "No single person can fill the gap, but several can each take a corner. People often want to help and don't know how, so be specific: \"Evenings are hard. Could I call you tomorrow?\" If weeks pass and you still can't sleep, eat or manage your days, a doctor or counselor is a good next step."
  ask: "Who knows what you're going through?"

- when: ["I can't make sense of the breakup", "will I be okay after this relationship", "I feel lost since we ended"]
  broad: true
  say: "The story you tell about an ending changes with time, and the first draft is usually the harshest. You don't need the lesson yet. When you have the energy, write what was good, what was hard and what you'd want again. Holding all three helps you keep what mattered while slowly letting the relationship go."
  ask: "How are you explaining it to yourself at the moment?"

- when: ["how do I get my ex back after the breakup", "she left me and I want to convince her to try again", "is there anything I can say to change his mind about ending it"]
  needs: ['back|convince|change (his|her|their) mind|try again']
  unless: 'wants me back'
  say: "You can't argue someone into a relationship, and repeated appeals tend to hurt you both. Unless they've asked for no contact, you can say once, \"I'd be open to trying again, and I'll respect your answer.\" Then put your effort into getting through this week with people who care about you."
  ask: "What have they said they want?"

- when: ["I keep wanting to text my ex, how do I stop", "I broke no contact again and feel pathetic", "I can't stop checking my ex's social media"]
  needs: ['text|contact|check|social media|call']
  say: "The urge is strongest when you're lonely or tired, and each look or message tends to restart it. Mute their accounts and pick a friend to text in their place. When it hits, write what you'd say in a note and leave it until morning."
  ask: "When is the urge strongest?"

- when: ["should I stay friends with my ex after we split", "my ex wants to be friends but it hurts", "my ex keeps messaging me and giving mixed signals"]
  needs: ['be friends|stay friends|mixed signals|keeps messag']
  say: "Friendship is hard while either of you is still hoping, and occasional contact can keep the wound fresh. Check how you feel the day after you hear from them. If it sets you back, say, \"I need a few months without contact, and I'll reach out if I'm ready.\""
  ask: "How do you feel the day after you hear from them?"

- when: ["he left with no explanation and I need closure", "my girlfriend ended it out of nowhere and blocked me", "how do I move on without knowing why we broke up"]
  needs: ['closure|explanation|out of nowhere|why|blindsid']
  say: "Without a reason, the mind tends to fill the gap with self blame. Even an explanation might not feel like enough, so try writing your own account using only what you know. End it with something true, such as, \"I wanted a conversation, and they didn't give me one.\""
  ask: "What do you most wish you could ask?"

- when: ["I ended the relationship and now I regret it", "I broke up with him so why am I so sad", "did I make a mistake by leaving my girlfriend"]
  needs: ['I ended|I broke|I left|by leaving']
  say: "You can grieve a relationship you had good reasons to end, so sadness alone doesn't settle it. Write down what an ordinary week together was like near the end. Give it a few weeks before reaching out, and notice whether you miss this person or miss having someone."
  ask: "What led you to end it?"

- when: ["we broke up but still have to live together", "I have to see my ex every day at work", "how do I heal when my ex is in my friend group"]
  needs: ['live together|living together|at work|every day|friend group|same (class|school)']
  say: "Healing is slower when you keep seeing them, so make distance where you can. Agree on a few basics: \"Let's keep it polite and practical, and leave out our dating lives.\" Plan somewhere to go or someone to call after the encounters you know will be hard."
  ask: "Which encounters are the hardest?"

- when: ["how long does heartbreak last", "when will the breakup stop hurting", "will this pain ever end"]
  needs: ['how long|when will|ever (end|stop|get)']
  say: "There's no reliable timetable, but it doesn't stay like this. Usually the gaps between the bad spells lengthen before the spells themselves get softer, so progress is easy to miss. Look for small signs, like an hour absorbed in something else. Compare this month with last month, since single days will jump around."
  ask: "Has there been any moment when it eased a little?"

- when: ["I can't eat since the breakup", "my chest aches and I feel sick since she left", "I can't sleep since we split"]
  needs: ['eat|appetite|sick|sleep|ache']
  say: "Heartbreak is physical, and it commonly upsets sleep and appetite. Treat yourself as you would with the flu: small easy food at set times, water, daylight and rest. See a doctor if you're barely eating or sleeping for days. Chest pain that's severe or comes with breathlessness needs urgent care, whatever else is happening."
  ask: "What could you manage to eat or drink now?"

- when: ["nights are the worst since he left", "the bed feels so empty", "I miss her goodnight texts"]
  needs: ['night|bed\b|evening']
  say: "At night the distractions stop, just at the hour that used to be shared. Give that time a new shape before it arrives: a call with someone, a shower, a familiar voice playing quietly, and the phone out of reach. Whatever you conclude about your life in the dark, leave it to be checked in daylight."
  ask: "What did your evenings use to look like?"

- when: ["mornings are the worst since the breakup", "I wake up and remember she's gone", "I can't get out of bed since he left"]
  needs: ['morning|wake up|out of bed']
  say: "Waking can mean getting the news all over again, because habit takes longer to learn than you do. Lying there tends to let it build. Decide the night before on your first three moves, such as curtains, water and shower, and do them before looking at your phone. The first hour doesn't predict the day."
  ask: "What is the first thought that arrives?"

- when: ["he was my best friend and I have no one to tell things", "I keep reaching for my phone to tell her stuff", "I lost the person I talked to every day"]
  needs: ['best friend|to tell|talked to|my person']
  say: "One of the cruelest parts is that the person you'd go to about this is the one who's gone. The impulse to share things will keep firing for a while. Give it somewhere to land, and ask someone, \"Can I send you the small stuff from my day for a bit?\" It won't be the same, and it helps."
  ask: "What have you been wanting to tell them?"

- when: ["the breakup is all my fault", "I keep thinking what I could have done differently", "if only I hadn't pushed her away"]
  needs: ['my fault|differently|if only|ruined|blame myself|messed']
  say: "Going over what you could have done keeps alive the feeling that it could still be fixed. You may have a real part to own, but you're judging with knowledge you didn't have, and two people shaped this. Write down one thing you'd do differently in future. When the replay starts, remind yourself that you've taken the lesson."
  ask: "Which moment do you keep going back to?"

- when: ["why wasn't I enough for him", "I feel worthless since she dumped me", "being left makes me feel unlovable"]
  needs: ['enough|worthless|unlovable|wrong with me']
  say: "Being left feels like a judgment from the person who knew you best. But it's one person's decision, shaped by their own needs and limits, and it can't measure you. Borrow a steadier view for now. Ask someone who loves you, \"I'm doubting myself. What do you like about having me around?\" Keep the answer."
  ask: "What has this made you believe about yourself?"

- when: ["I'll never find anyone like her", "I'm scared I'll be alone forever now", "no one will love me like he did"]
  needs: ['never find|alone forever|no one will|never love|anyone like']
  say: "Grief is a poor forecaster, because it can only picture the future with this hole in it. You won't find the same person again, and that's a real loss. But your ability to love and be close came from you, and it leaves with you. You needn't imagine anyone new yet, only the next few days."
  ask: "What did you have with them that you fear losing for good?"

- when: ["we had our whole future planned", "he called off the wedding", "I thought I'd marry her"]
  needs: ['future|wedding|marry|engage|plans']
  say: "You're mourning things that hadn't happened yet, and those losses count even though other people can't see them. Write down what you'd been looking forward to. Some of it belonged to this person, and some is still what you want from life. If there are arrangements to undo, ask someone else to make those calls."
  ask: "Which part of that future is hardest to let go?"

- when: ["she seems totally fine after our breakup", "he's out partying like I meant nothing", "did he ever even love me"]
  needs: ['seems? (\w+ )?(fine|happy)|meant nothing|ever (even |really )?(love|care)|partying']
  say: "How someone looks afterward is a poor guide to what they felt. People hide it, outrun it, or began letting go earlier in private. An ending doesn't make what came before false. You were there, and you can trust your memory of it. Spare yourself the updates, which will only keep reopening the question."
  ask: "What have you been seeing or hearing about them?"

- when: ["I'm so angry at my ex", "I want him to hurt like I do", "I hate her for how she ended it"]
  needs: ['angry|hate|furious|revenge|hurt like']
  say: "Anger is a normal part of this, and sometimes it's your self-respect coming back. You can feel all of it without delivering it. Write the uncensored version on paper, move until you're tired, and give any message or post two days' wait. Underneath there's often one sentence that most needs saying to someone who'll listen."
  ask: "What feels most unfair?"

- when: ["I begged him to stay and I'm humiliated", "I drunk texted my ex", "I sent her fifty messages and feel pathetic"]
  needs: ['begg|drunk|pathetic|humiliat|embarrass']
  say: "People reach out frantically when a bond is breaking, and it doesn't define you. You don't need to send another message to explain the last ones. Leaving things quiet from here respects both of you. Make it harder next time by taking the number out of easy reach and choosing someone else to contact."
  ask: "What were you feeling just before you reached out?"

- when: ["my ex blocked me everywhere", "she won't answer any of my messages", "he told me never to contact him again"]
  needs: ['blocked|won.?t (answer|reply|respond)|(never|not) to contact']
  say: "Being shut out hurts badly, especially with things left to say. It may be how they're coping, and it doesn't erase what you had. It does need respecting, so don't try other numbers or go through friends. Put what's unsaid into a letter you keep, and read it to someone who cares about you."
  ask: "What did you not get to say?"

- when: ["should I block my ex", "is no contact cruel", "should I delete our photos"]
  needs: ['block|no contact|delete|unfollow']
  unless: 'blocked me'
  say: "Making distance is a way to heal, and it needn't be a punishment or forever. If seeing them sets you back, that's reason enough. Start with what can be undone, like muting and moving photos out of sight. If it suits, send one line first: \"I need some time without contact to get through this.\""
  ask: "What happens in you when they pop up?"

- when: ["what do I do with his stuff", "everything in the apartment reminds me of her", "I can't listen to our songs"]
  needs: ['stuff|remind|song|belongings|photos']
  say: "Reminders hit hardest the first few times, and most fade as new days get laid over them. You don't have to throw anything away. Box up the sharpest things, let a friend handle anything that needs returning, and change one corner of your space so it looks like yours. The rest can wait."
  ask: "Which reminder is hardest to be around?"

- when: ["we still love each other but had to break up", "right person, wrong time", "it was mutual and it still hurts"]
  needs: ['love each other|wrong time|timing|mutual|amicabl']
  say: "An ending with no villain can be harder, since there's no anger to push off from. The love can be real and the reasons real too. Write the reasons down for the days when only the love is visible. And try not to be each other's main comfort, as that keeps the goodbye going."
  ask: "What made it impossible to carry on?"

- when: ["my ex wants me back and I'm confused", "he says he misses me now", "she texted just as I was feeling better"]
  needs: ['wants me back|misses me|reached out|(he|she|ex) texted|came back']
  say: "Hearing from them can stir up everything at once, and you don't have to answer today. Missing you is different from being ready to do things differently. If you're open to it, ask, \"What are you hoping for, and what has changed?\" If you aren't, a short no or no reply at all is allowed."
  ask: "How had you been doing before you heard from them?"

- when: ["I keep sleeping with my ex", "we broke up but still act like a couple", "we hooked up again and now I feel worse"]
  needs: ['sleep\w* with|slept with|hook|like a couple']
  say: "It's understandable to go back to someone familiar when you're hurting. The catch is that it eases the loss for a night and then restarts it, especially for whoever is still hoping. Be honest with yourself about what you want it to mean. If they don't mean the same, try, \"I can't do halfway.\""
  ask: "How do you feel the following day?"

- when: ["we only dated two months, why does it hurt so much", "we were never official but I'm heartbroken", "I feel silly grieving a situationship"]
  needs: ['only (dated|together|been)|official|situationship|silly|short']
  say: "Pain doesn't go by length or labels. Something brief often ends at the height of hope, before ordinary flaws have had time to show, so you lose the best possible version. You're allowed to call it heartbreak. Try separating what you actually had from what you were imagining, and be gentle about both."
  ask: "What had you begun to hope for?"

- when: ["we were together eight years and I don't know who I am", "my whole life revolved around him", "I don't know how to be single"]
  needs: ['who I am|revolved|be single|lost myself|whole life']
  say: "When life has been built around two, even choosing dinner can feel strange. That blankness is a stage, and it fills in through small experiments. Go back to one thing you liked before, and try one thing they'd never have picked. You don't need to love either. You're only finding out what's yours."
  ask: "What did you set aside during the relationship?"

- when: ["I lost our mutual friends in the breakup", "I miss his family too", "she kept the dog and I miss him"]
  needs: ['mutual|(his|her|their) (family|friends|mom|kids)|dog|cat\b|sides']
  say: "A breakup takes more than one relationship with it, and these other losses deserve their own sadness. Some ties can survive in a new form. If there's a person you'd like to keep, try, \"You matter to me in your own right, and I won't put you in the middle.\" Others may need time."
  ask: "Whom are you missing most, apart from your ex?"

- when: ["I can't focus at work since the breakup", "I keep crying at my desk", "I have exams and just got dumped"]
  needs: ['{work}|{school}|desk|exam', 'focus|cry|concentrat|dumped']
  say: "Concentration drops after a loss, so aim for good enough. Choose the one or two things that must be done, and work in short stretches with your phone away. Promise the sadness some time later in the day. If there's someone in charge you trust, \"I'm dealing with something personal\" is all they need."
  ask: "What really has to get done this week?"

- when: ["I feel guilty for breaking her heart", "I hurt him so much by leaving", "should I check on my ex after I dumped him"]
  needs: ['guilt|breaking (his|her) heart|I hurt|check on']
  say: "Causing pain isn't always doing wrong, and staying without wanting to would have hurt them too. The urge to check on them is kind, but comfort from you can feel like hope. Apologize once for anything you handled badly, then let their own people look after them, and let yours look after you."
  ask: "What do you feel most responsible for?"

- when: ["I feel relieved after the breakup, is that bad", "I feel nothing since we split", "why am I not sad that it ended"]
  needs: ['relie|nothing|numb|not sad']
  unless: 'meant nothing'
  say: "There's no required way to feel. Relief can mean you did much of the grieving before the end, and numbness can mean it hasn't landed yet. Neither shows that you didn't care. Take the calm while it's here, and if sadness turns up later, don't read it as proof of a mistake."
  ask: "What feels different in your days now?"

- when: ["I was doing better and now I'm a mess again", "I saw my ex and I'm back to square one", "it's our anniversary and it hurts all over"]
  needs: ['doing (better|fine|okay|well)|square one|anniversary|birthday|ran into|saw my ex']
  say: "A bad day after better ones can feel like losing everything you'd gained, but those days happened and they still count. A flare usually passes faster than the first pain did. Go back to the basics that helped before, make no contact decisions today, and notice how long it takes to find your feet this time."
  ask: "What helped you get to the better days?"

- when: ["my friends are sick of hearing about my breakup", "everyone says just move on", "people tell me there are plenty of fish"]
  needs: ['sick of hearing|tired of hearing|just move on|get over it|plenty of fish|burden']
  say: "People hurry you because they hate seeing you hurt, but grief usually outlasts other people's sense of the schedule. Tell them what helps: \"I don't need fixing. Give me ten minutes to be sad, then let's do something else.\" Spreading it among a few people, and a notebook, makes it easier on everyone."
  ask: "What do you wish someone would say?"

- when: ["he said it's not you it's me", "she needs to work on herself", "he says he isn't ready for a relationship and left"]
  needs: ['not you|work on (him|her|them)sel|find (him|her)self|n.t ready|not ready']
  say: "A reason like that is hard because it leaves nothing to fix and seems to leave the door ajar. It may well be true. The part you can rely on is that they aren't choosing the relationship now. Plan your life on that, without waiting, and let any change be theirs to come and tell you."
  ask: "What did you take it to mean?"

- when: ["he dumped me by text", "she ended it in such a cruel way", "he said horrible things when he left"]
  needs: ['by text|over text|cruel|horrible|cold']
  say: "How it was done can be a wound of its own. You deserved more care than that, and the manner of it reflects how they handle hard things. What's said on the way out is often meant to make leaving easier. Tell someone who knows you exactly what happened, and let them answer it."
  ask: "Which part keeps replaying?"

- when: ["should I date someone new to get over him", "is a rebound a bad idea", "I went on a date and cried after"]
  needs: ['rebound|someone new|on a date|dating again|apps']
  say: "There's no required waiting time, and new company can be good for you. It just can't do the grieving in your place. Notice whether you're curious about the person or mainly trying not to feel something. Be honest that you're recently out of a relationship, and if it leaves you emptier, it's fine to wait."
  ask: "What are you hoping it would give you?"

- when: ["weekends are so empty since we split", "I hate coming home to an empty apartment", "I don't know what to do with myself without her"]
  needs: ['weekend|empty|quiet|do with myself']
  say: "Unplanned time shows the gap most, since it used to fill itself. You don't need to be busy every hour. Put one fixed thing in each free day, preferably with people and early enough to get you out the door. Leave a lamp on and something ready to eat, so coming back feels a little kinder."
  ask: "Which stretch of the week feels longest?"

- when: ["this is my first breakup and it's unbearable", "I've never had my heart broken before", "she was my first love and it's over"]
  needs: ['first (real )?(breakup|love|relationship|heartbreak|girlfriend|boyfriend)|never had my heart']
  say: "A first heartbreak is especially frightening because you have no memory of recovering from one. It's real grief, whatever anyone says. You can borrow that memory from others. Ask someone you trust, \"What was your worst breakup like, and when did it ease?\" Meanwhile, keep to meals, sleep and company as best you can."
  ask: "What has surprised you most about how it feels?"

- when: ["I wasted years on him", "all that time with her was for nothing", "I gave everything and it still ended"]
  needs: ['wast|for nothing|gave everything']
  say: "It's natural to grieve the time as well as the person. But you were living during it, and you chose with what you knew then. What you gave shows what you're capable of, and that stays with you. You needn't find a silver lining yet. When you're ready, write down what you now know you need."
  ask: "What do you feel you missed out on?"

- when: ["I'm worried about my ex since we split", "she keeps calling me for comfort after the breakup", "he still leans on me though it's over"]
  needs: ['worried about|comfort|leans on']
  say: "Caring doesn't stop when a relationship does, but it's very hard to help someone get over you, and it holds up your own healing. You can hand the job on kindly: \"I care about you, and I can't be your support for this. Please call someone close.\" If you fear for their safety, contact emergency services."
  ask: "What is staying involved doing to you?"

- when: ["I'm drinking to get through the breakup", "I get drunk every night since she left", "I keep getting high so I don't miss him"]
  needs: ['drinking|get drunk|getting high|weed|alcohol']
  say: "Wanting a few hours off from this makes sense. The trouble is that numbing it tends to spoil sleep and bring the sadness back heavier. Notice the hour when you most want to, and put some company or a plan right there. If it has become daily or hard to control, talk with a doctor about it."
  ask: "Which feeling are you most trying to get away from?"
