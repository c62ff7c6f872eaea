# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I get through this breakup, it hurts so much"
    - "my relationship just ended and I can't function"
    - "what do I do now that he has left me"
  broad: true
  say: "A breakup removes a person and a daily routine at once, which is why even small things feel hard. Plan only as far as tomorrow, with a meal, some daylight and one person to talk to. Text them, \"I'm having a rough time. Can you keep me company?\""
  ask: "Which part of the day is hardest right now?"

- when:
    - "we broke up and I'm heartbroken"
    - "my girlfriend left me"
    - "my relationship is over and I'm so sad"
  broad: true
  say: "This is grief, for a person and for the life you expected with them, and it tends to come in waves. Hurting this much doesn't mean you won't recover or that it has to be undone. When a wave comes, let it, and tell yourself, \"This is missing them.\" Afterward, do one small physical thing, like washing your face."
  ask: "What are you missing most?"

- when:
    - "how do I move on after a breakup"
    - "I got dumped and don't know what to do"
    - "how do I start healing from this split"
  broad: true
  say: "Moving on is mostly made of ordinary days in which the wound isn't reopened. Give it some protection: put reminders out of sight, mute what you can, and keep contact to what's necessary. Then add one regular thing to your week that has nothing to do with them. Feelings usually follow some way behind the routine."
  ask: "What keeps bringing it all back?"

- when:
    - "I feel so alone since the breakup"
    - "I need someone to talk to about my ex"
    - "my boyfriend and I split and I'm struggling"
  broad: true
  say: "No single person can fill the gap, but several can each take a corner. People often want to help and don't know how, so be specific: \"Evenings are hard. Could I call you tomorrow?\" If weeks pass and you still can't sleep, eat or manage your days, a doctor or counselor is a good next step."
  ask: "Who knows what you're going through?"

- when:
    - "I can't make sense of the breakup"
    - "will I be okay after this relationship"
    - "I feel lost since we ended"
  broad: true
  say: "The story you tell about an ending changes with time, and the first draft is usually the harshest. You don't need the lesson yet. When you have the energy, write what was good, what was hard and what you'd want again. Holding all three helps you keep what mattered while slowly letting the relationship go."
  ask: "How are you explaining it to yourself at the moment?"

- when:
    - "how do I get my ex back after the breakup"
    - "she left me and I want to convince her to try again"
    - "is there anything I can say to change his mind about ending it"
    - "Jess ended it two weeks ago after three years, saying I took her for granted. She's right and I've really changed. I know we could work if she'd listen. What can I do to win her round?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|back\b|another chance|second chance']
  unless: 'wants me back'
  say: "You can't argue someone into a relationship, and repeated appeals tend to hurt you both. Unless they've asked for no contact, you can say once, \"I'd be open to trying again, and I'll respect your answer.\" Then put your effort into getting through this week with people who care about you."
  ask: "What have they said they want?"

- when:
    - "I keep wanting to text my ex, how do I stop"
    - "I broke no contact again and feel pathetic"
    - "I can't stop checking my ex's social media"
    - "I made it nine days without contacting my ex and then caved and sent hey last night. Now I'm itching to send another and refreshing his page. How do I keep my hands off my phone?"
  needs: ['text|contact|check|social media|call']
  say: "The urge is strongest when you're lonely or tired, and each look or message tends to restart it. Mute their accounts and pick a friend to text in their place. When it hits, write what you'd say in a note and leave it until morning."
  ask: "When is the urge strongest?"

- when:
    - "should I stay friends with my ex after we split"
    - "my ex wants to be friends but it hurts"
    - "my ex keeps messaging me and giving mixed signals"
    - "My girlfriend broke up with me but says she doesn't want to lose me as a mate. She sends memes daily, and each one gets my hopes up and wrecks me. Can friendship work, or should I say no?"
  needs: ['friend|mates?\b|pals?\b|platonic|in touch|contact|mixed signals|messag|text|hang\w* out|in (each other|my|his|her)\S* li[fv]e|talk|memes|calls']
  say: "Friendship is hard while either of you is still hoping, and occasional contact can keep the wound fresh. Check how you feel the day after you hear from them. If it sets you back, say, \"I need a few months without contact, and I'll reach out if I'm ready.\""
  ask: "How do you feel the day after you hear from them?"

- when:
    - "he left with no explanation and I need closure"
    - "my girlfriend ended it out of nowhere and blocked me"
    - "how do I move on without knowing why we broke up"
    - "We were picking out a holiday on Sunday, and on Wednesday he said it's over and took his things. No row, no reason, and he won't explain. Two years together. How do I get past it with no answers?"
  needs: ['closure|expla|nowhere|why|blindsid|reason|answers|warning|out of the blue|sudden|block|vanish|disappear|ghost|understand|no idea|without a word|no sign|overnight']
  say: "Without a reason, the mind tends to fill the gap with self blame. Even an explanation might not feel like enough, so try writing your own account using only what you know. End it with something true, such as, \"I wanted a conversation, and they didn't give me one.\""
  ask: "What do you most wish you could ask?"

- when:
    - "I ended the relationship and now I regret it"
    - "I broke up with him so why am I so sad"
    - "did I make a mistake by leaving my girlfriend"
    - "I was the one who finished it, a month ago, and I felt sure. Now I miss him constantly and can hardly remember my reasons. Does being this miserable mean I got it wrong?"
  needs: ['i(.?ve| have| had| just| finally)? (ended|broke|left|dumped|finished|called|walked|split|chose|decided|initiated|asked for)|(the one|me) (who|that|to)|my (decision|choice|idea|call)|(by|after|since|regret) (leaving|ending|breaking|dumping)']
  say: "You can grieve a relationship you had good reasons to end, so sadness alone doesn't settle it. Write down what an ordinary week together was like near the end. Give it a few weeks before reaching out, and notice whether you miss this person or miss having someone."
  ask: "What led you to end it?"

- when:
    - "we broke up but still have to live together"
    - "I have to see my ex every day at work"
    - "how do I heal when my ex is in my friend group"
    - "My boyfriend and I split in March but our lease runs until October. He's on the sofa and I hear him laughing on the phone through the wall. How am I meant to get over someone I see at breakfast?"
  needs: ['liv(e|ing)|lease|flat|apartment|house|roof|mortgage|sofa|couch|spare room|{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b|every day|daily|friend|class|school|campus|gym|church|see (him|her|them|my ex)|run\w* into|bump|neighbo']
  say: "Healing is slower when you keep seeing them, so make distance where you can. Agree on a few basics: \"Let's keep it polite and practical, and leave out our dating lives.\" Plan somewhere to go or someone to call after the encounters you know will be hard."
  ask: "Which encounters are the hardest?"

- when:
    - "how long does heartbreak last"
    - "when will the breakup stop hurting"
    - "will this pain ever end"
    - "It's been seven weeks since she ended things and it hurts as much as day one. I could stand it if I knew there was a finish line. Realistically, how long am I going to feel like this?"
  needs: ['how long|when will|ever (end|stop|get)']
  say: "There's no reliable timetable, but it doesn't stay like this. Usually the gaps between the bad spells lengthen before the spells themselves get softer, so progress is easy to miss. Look for small signs, like an hour absorbed in something else. Compare this month with last month, since single days will jump around."
  ask: "Has there been any moment when it eased a little?"

- when:
    - "I can't eat since the breakup"
    - "my chest aches and I feel sick since she left"
    - "I can't sleep since we split"
    - "Since he left ten days ago I've managed toast and not much else. There's a real pain in my chest, I'm queasy and I sleep maybe three hours. Can a breakup actually do this to your body?"
  needs: ['eat|appetite|sick|sleep|ache']
  say: "Heartbreak is physical, and it commonly upsets sleep and appetite. Treat yourself as you would with the flu: small easy food at set times, water, daylight and rest. See a doctor if you're barely eating or sleeping for days. Chest pain that's severe or comes with breathlessness needs urgent care, whatever else is happening."
  ask: "What could you manage to eat or drink now?"

- when:
    - "nights are the worst since he left"
    - "the bed feels so empty"
    - "I miss her goodnight texts"
    - "I manage in the daytime because of work. But about ten, when she always used to ring and say night, I fall to bits, and I still keep to my side of the bed. How do I get through the evenings?"
  needs: ['night|bed\b|evening']
  say: "At night the distractions stop, just at the hour that used to be shared. Give that time a new shape before it arrives: a call with someone, a shower, a familiar voice playing quietly, and the phone out of reach. Whatever you conclude about your life in the dark, leave it to be checked in daylight."
  ask: "What did your evenings use to look like?"

- when:
    - "mornings are the worst since the breakup"
    - "I wake up and remember she's gone"
    - "I can't get out of bed since he left"
    - "There are about three seconds when the alarm goes where I've forgotten he dumped me, then it lands all over again. I lie there for an hour unable to move. Why is waking up the hardest bit?"
  needs: ['morning|wak(e|ing)|woke|bed\b|alarm|open my eyes|eyes open|first thing|get(ting)? up|dawn|start of the day|sunrise|[4-7] ?am']
  say: "Waking can mean getting the news all over again, because habit takes longer to learn than you do. Lying there tends to let it build. Decide the night before on your first three moves, such as curtains, water and shower, and do them before looking at your phone. The first hour doesn't predict the day."
  ask: "What is the first thought that arrives?"

- when:
    - "he was my best friend and I have no one to tell things"
    - "I keep reaching for my phone to tell her stuff"
    - "I lost the person I talked to every day"
    - "Something funny happened at the dentist and I had the text half written before I remembered we've split up. For four years she heard every little thing. She was my best mate too. Who do I talk to now?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|best (friend|mate)|my person']
  say: "One of the cruelest parts is that the person you'd go to about this is the one who's gone. The impulse to share things will keep firing for a while. Give it somewhere to land, and ask someone, \"Can I send you the small stuff from my day for a bit?\" It won't be the same, and it helps."
  ask: "What have you been wanting to tell them?"

- when:
    - "the breakup is all my fault"
    - "I keep thinking what I could have done differently"
    - "if only I hadn't pushed her away"
    - "He left last month and I keep making lists of what I did, being moody, working late, that fight at Easter. If I'd been easier he would still be here. How do I live with having wrecked it?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|lost (him|her)|(drove|pushed) (him|her|them) away']
  say: "Going over what you could have done keeps alive the feeling that it could still be fixed. You may have a real part to own, but you're judging with knowledge you didn't have, and two people shaped this. Write down one thing you'd do differently in future. When the replay starts, remind yourself that you've taken the lesson."
  ask: "Which moment do you keep going back to?"

- when:
    - "why wasn't I enough for him"
    - "I feel worthless since she dumped me"
    - "being left makes me feel unlovable"
    - "She knew me better than anyone ever has, and after three years she looked at all of it and decided no thanks. I feel like something left out for the bins. What is it I'm lacking?"
  needs: ['dump|left|leav|ended|br(oke|eak)|reject|walked|finished|decided|chose|want me|discard|thr[eo]wn?|enough|out of love|ex\b|split|gave up on']
  say: "Being left feels like a judgment from the person who knew you best. But it's one person's decision, shaped by their own needs and limits, and it can't measure you. Borrow a steadier view for now. Ask someone who loves you, \"I'm doubting myself. What do you like about having me around?\" Keep the answer."
  ask: "What has this made you believe about yourself?"

- when:
    - "I'll never find anyone like her"
    - "I'm scared I'll be alone forever now"
    - "no one will love me like he did"
    - "I'm 34 and my boyfriend just ended it. He put up with all my quirks and I can't picture anybody else doing that. I keep seeing myself at sixty on my own. What if he was my only chance?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|lost (him|her)|single|like (him|her)']
  say: "Grief is a poor forecaster, because it can only picture the future with this hole in it. You won't find the same person again, and that's a real loss. But your ability to love and be close came from you, and it leaves with you. You needn't imagine anyone new yet, only the next few days."
  ask: "What did you have with them that you fear losing for good?"

- when:
    - "we had our whole future planned"
    - "he called off the wedding"
    - "I thought I'd marry her"
    - "We had the venue booked for June and names picked for our kids. Last week my fiance said he can't go through with it. I'm cancelling caterers. How do I let go of a whole life I thought I'd have?"
  needs: ['future|wedding|marr|engage|plan|fianc|venue|ring\b|kids|children|baby|house|grow\w* old|forever|supposed to|going to|dream|pictured|imagined|rest of (my|our)']
  say: "You're mourning things that hadn't happened yet, and those losses count even though other people can't see them. Write down what you'd been looking forward to. Some of it belonged to this person, and some is still what you want from life. If there are arrangements to undo, ask someone else to make those calls."
  ask: "Which part of that future is hardest to let go?"

- when:
    - "she seems totally fine after our breakup"
    - "he's out partying like I meant nothing"
    - "did he ever even love me"
    - "We split twelve days ago and I can barely get dressed, while he's at a festival with his arms in the air, grinning. Three years together. How is he okay already? Was I nothing to him?"
  needs: ['fine|happy|happier|nothing|ever (even |really )?(love|care)|party|ok\b|okay|moved on|smil|grin|laugh|unbothered|unaffected|fun\b|best life|post|thriving|festival|holiday|going out|doesn.?t (seem|care)|already|time of (his|her)']
  say: "How someone looks afterward is a poor guide to what they felt. People hide it, outrun it, or began letting go earlier in private. An ending doesn't make what came before false. You were there, and you can trust your memory of it. Spare yourself the updates, which will only keep reopening the question."
  ask: "What have you been seeing or hearing about them?"

- when:
    - "I'm so angry at my ex"
    - "I want him to hurt like I do"
    - "I hate her for how she ended it"
    - "She let me pay for our whole holiday and dumped me the day we landed. That was two weeks ago and I'm not even sad, I'm raging. I want her to be as miserable as me. Is that awful?"
  needs: ['ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|revenge|hurt like|suffer|pay\b|miserable|get (back at|even)|karma|punish']
  say: "Anger is a normal part of this, and sometimes it's your self-respect coming back. You can feel all of it without delivering it. Write the uncensored version on paper, move until you're tired, and give any message or post two days' wait. Underneath there's often one sentence that most needs saying to someone who'll listen."
  ask: "What feels most unfair?"

- when:
    - "I begged him to stay and I'm humiliated"
    - "I drunk texted my ex"
    - "I sent her fifty messages and feel pathetic"
    - "After four wines on Saturday I left my ex eleven voicemails, crying and pleading for him to take me back. He replied with please stop. I want to crawl into a hole. How do I get my dignity back?"
  needs: ['beg|plead|drunk|text|messag|voicemail|call|rang|phoned|sent|show\w* up|turn\w* up|grovel|email|letter|wrote|knees|chas']
  say: "People reach out frantically when a bond is breaking, and it doesn't define you. You don't need to send another message to explain the last ones. Leaving things quiet from here respects both of you. Make it harder next time by taking the number out of easy reach and choosing someone else to contact."
  ask: "What were you feeling just before you reached out?"

- when:
    - "my ex blocked me everywhere"
    - "she won't answer any of my messages"
    - "he told me never to contact him again"
    - "This morning I found she's blocked my number, WhatsApp, even Spotify. Her last message said not to get in touch again. We spoke every day for two years. How do I cope with being shut out completely?"
  needs: ['blocked|won.?t (answer|reply|respond)|(never|not) to contact']
  say: "Being shut out hurts badly, especially with things left to say. It may be how they're coping, and it doesn't erase what you had. It does need respecting, so don't try other numbers or go through friends. Put what's unsaid into a letter you keep, and read it to someone who cares about you."
  ask: "What did you not get to say?"

- when:
    - "should I block my ex"
    - "is no contact cruel"
    - "should I delete our photos"
    - "We broke up three weeks ago and seeing his name pop up sets me back each time. My friends say block him and wipe the pictures, but he wasn't a bad person and it feels harsh. Should I?"
  needs: ['block|no contact|delete|unfollow']
  unless: 'blocked me'
  say: "Making distance is a way to heal, and it needn't be a punishment or forever. If seeing them sets you back, that's reason enough. Start with what can be undone, like muting and moving photos out of sight. If it suits, send one line first: \"I need some time without contact to get through this.\""
  ask: "What happens in you when they pop up?"

- when:
    - "what do I do with his stuff"
    - "everything in the apartment reminds me of her"
    - "I can't listen to our songs"
    - "Her boots are still by the door and her mug's on the rack, a month after she moved out. Every room has something. I can't look at it and can't box it up. What do I do with it all?"
  needs: ['stuff|remind|song|belong|photo|picture|things|clothes|hoodie|shirt|jumper|sweater|mug|toothbrush|gift|box|room|apartment|flat|house|everywhere|letters|shoes|boots|side of the bed']
  say: "Reminders hit hardest the first few times, and most fade as new days get laid over them. You don't have to throw anything away. Box up the sharpest things, let a friend handle anything that needs returning, and change one corner of your space so it looks like yours. The rest can wait."
  ask: "Which reminder is hardest to be around?"

- when:
    - "we still love each other but had to break up"
    - "right person, wrong time"
    - "it was mutual and it still hurts"
    - "Nobody did anything wrong. He got a post in New Zealand, I can't leave my mum, and we agreed to end it, both crying at the airport. How do you get over someone when the love's still there?"
  needs: ['love|timing|wrong time|mutual|amicabl|agreed|both|care (about|for) each|good terms|no(body| one) did|distance|different things|circumstance|right person']
  say: "An ending with no villain can be harder, since there's no anger to push off from. The love can be real and the reasons real too. Write the reasons down for the days when only the love is visible. And try not to be each other's main comfort, as that keeps the goodbye going."
  ask: "What made it impossible to carry on?"

- when:
    - "my ex wants me back and I'm confused"
    - "he says he misses me now"
    - "she texted just as I was feeling better"
    - "Four months after dumping me, just when I'd started sleeping properly, my ex has written to say he made a mistake and wants another go. I've read it thirty times and my head's spinning. What do I do?"
  needs: ['back\b|miss(es|ed|ing)|reach\w* out|text|messag|writ|wrote|call|rang|in touch|contact|another (go|chance|try|shot)|second chance|try again|mistake|show\w* up|turn\w* up|email|reconcil']
  say: "Hearing from them can stir up everything at once, and you don't have to answer today. Missing you is different from being ready to do things differently. If you're open to it, ask, \"What are you hoping for, and what has changed?\" If you aren't, a short no or no reply at all is allowed."
  ask: "How had you been doing before you heard from them?"

- when:
    - "I keep sleeping with my ex"
    - "we broke up but still act like a couple"
    - "we hooked up again and now I feel worse"
    - "We officially split in February but I end up at hers most Fridays. We get takeaway, I stay over, and then I drive home feeling hollow because nothing's changed. Why do I keep doing this?"
  needs: ['sle(ep|pt)|hook|couple|sex|bed\b|stay\w* (over|the night)|spend\w* the night|end\w* up|kiss|cuddl|benefits|com\w+ over|go\w* (over|round)|still (see|hang|act|meet)|keep (seeing|going|meeting)|intima|booty']
  say: "It's understandable to go back to someone familiar when you're hurting. The catch is that it eases the loss for a night and then restarts it, especially for whoever is still hoping. Be honest with yourself about what you want it to mean. If they don't mean the same, try, \"I can't do halfway.\""
  ask: "How do you feel the following day?"

- when:
    - "we only dated two months, why does it hurt so much"
    - "we were never official but I'm heartbroken"
    - "I feel silly grieving a situationship"
    - "It was only about nine weeks and he never called me his girlfriend. He ended it Sunday and I'm more wrecked than after my three year relationship. I feel ridiculous. Why is it hitting this hard?"
  needs: ['only|official|situationship|short|brief|weeks|months|dates|label|casual|fling|barely|never (even|really|called|actually)|summer|not even|technically|n.t even']
  say: "Pain doesn't go by length or labels. Something brief often ends at the height of hope, before ordinary flaws have had time to show, so you lose the best possible version. You're allowed to call it heartbreak. Try separating what you actually had from what you were imagining, and be gentle about both."
  ask: "What had you begun to hope for?"

- when:
    - "we were together eight years and I don't know who I am"
    - "my whole life revolved around him"
    - "I don't know how to be single"
    - "I was with him from 19 to 30. His friends, his football, his favourite food. Now it's over and I stood in the shop not knowing what I like for dinner. How do I be a person on my own?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|single|on my own']
  say: "When life has been built around two, even choosing dinner can feel strange. That blankness is a stage, and it fills in through small experiments. Go back to one thing you liked before, and try one thing they'd never have picked. You don't need to love either. You're only finding out what's yours."
  ask: "What did you set aside during the relationship?"

- when:
    - "I lost our mutual friends in the breakup"
    - "I miss his family too"
    - "she kept the dog and I miss him"
    - "Nobody warned me I'd lose everything around her too. She has our beagle, the quiz team went with her, and her mum, who was like my own, has stopped ringing. How do I deal with missing all of them?"
  needs: ['mutual|family|friend|mom|mum|mother|dad|father|parents|kids|sister|brother|in.laws|niece|nephew|dog|cats?\b|pets?\b|sides|group|circle|team|everyone|community|son\b|daughter']
  say: "A breakup takes more than one relationship with it, and these other losses deserve their own sadness. Some ties can survive in a new form. If there's a person you'd like to keep, try, \"You matter to me in your own right, and I won't put you in the middle.\" Others may need time."
  ask: "Whom are you missing most, apart from your ex?"

- when:
    - "I can't focus at work since the breakup"
    - "I keep crying at my desk"
    - "I have exams and just got dumped"
    - "My boyfriend finished with me on Monday and my finals start in nine days. I've read the same page forty times and keep crying in the library. How do I get my brain to work?"
  needs: ['{work}|{school}|desk|exam', 'focus|cry|concentrat|dumped']
  say: "Concentration drops after a loss, so aim for good enough. Choose the one or two things that must be done, and work in short stretches with your phone away. Promise the sadness some time later in the day. If there's someone in charge you trust, \"I'm dealing with something personal\" is all they need."
  ask: "What really has to get done this week?"

- when:
    - "I feel guilty for breaking her heart"
    - "I hurt him so much by leaving"
    - "should I check on my ex after I dumped him"
    - "I ended it with a really sweet guy last week and he sobbed on my doorstep. It was the right call, but I can't get his face out of my mind. Would it be wrong to message and see how he is?"
  needs: ['i(.?ve| have| had| just| finally)? (ended|broke|left|dumped|finished|called|walked|split|hurt|told|decided|asked for)|(the one|me) (who|that|to)|my (decision|choice|idea|call)|leaving|ending|breaking|dumping']
  say: "Causing pain isn't always doing wrong, and staying without wanting to would have hurt them too. The urge to check on them is kind, but comfort from you can feel like hope. Apologize once for anything you handled badly, then let their own people look after them, and let yours look after you."
  ask: "What do you feel most responsible for?"

- when:
    - "I feel relieved after the breakup, is that bad"
    - "I feel nothing since we split"
    - "why am I not sad that it ended"
    - "My five year relationship ended two weeks ago and I haven't shed a tear. I've been sleeping great and singing in the car. People keep bringing me ice cream. Does this make me cold?"
  needs: ['relie|nothing|numb|sad|tear|cr(y|ie)|fine|free|light|happ|calm|peace|great|okay|ok\b|better|empty|blank|flat|cold|glad|upset|miss']
  unless: 'meant nothing'
  say: "There's no required way to feel. Relief can mean you did much of the grieving before the end, and numbness can mean it hasn't landed yet. Neither shows that you didn't care. Take the calm while it's here, and if sadness turns up later, don't read it as proof of a mistake."
  ask: "What feels different in your days now?"

- when:
    - "I was doing better and now I'm a mess again"
    - "I saw my ex and I'm back to square one"
    - "it's our anniversary and it hurts all over"
    - "I'd had a good couple of months, really thought I'd turned a corner. Then I spotted my ex in the pharmacy yesterday and I've been crying ever since like it's the first week. Have I lost all my progress?"
  needs: ['better|fine|okay|ok\b|well\b|good|square one|progress|corner|over (him|her|it)|heal|moving on|moved on|setback|again|anniversary|birthday|r[au]n into|bump|saw|spotted|day one|relaps']
  say: "A bad day after better ones can feel like losing everything you'd gained, but those days happened and they still count. A flare usually passes faster than the first pain did. Go back to the basics that helped before, make no contact decisions today, and notice how long it takes to find your feet this time."
  ask: "What helped you get to the better days?"

- when:
    - "my friends are sick of hearing about my breakup"
    - "everyone says just move on"
    - "people tell me there are plenty of fish"
    - "It's three months since we split and I saw my best friend roll her eyes when I said his name. Mum just says there'll be others. I'm still hurting and now I can't mention it. Who am I supposed to talk to?"
  needs: ['friend|mate|family|every(one|body)|people|{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|sister|brother|no ?(one|body)|colleague|co.?worker|others|they|burden']
  say: "People hurry you because they hate seeing you hurt, but grief usually outlasts other people's sense of the schedule. Tell them what helps: \"I don't need fixing. Give me ten minutes to be sad, then let's do something else.\" Spreading it among a few people, and a notebook, makes it easier on everyone."
  ask: "What do you wish someone would say?"

- when:
    - "he said it's not you it's me"
    - "she needs to work on herself"
    - "he says he isn't ready for a relationship and left"
    - "After a year together my girlfriend said I'm wonderful and did nothing wrong, she just has to be alone and sort herself out. Then she left. What does that even mean? Is it just a line?"
  needs: ['not you|n.t (you|me)\b|not me|(him|her|them|my)sel|ready|space|alone|own\b|single|nothing wrong|deserve (better|more|some)|too good|head.?space|right (place|now)|figure|sort|time|issues']
  say: "A reason like that is hard because it leaves nothing to fix and seems to leave the door ajar. It may well be true. The part you can rely on is that they aren't choosing the relationship now. Plan your life on that, without waiting, and let any change be theirs to come and tell you."
  ask: "What did you take it to mean?"

- when:
    - "he dumped me by text"
    - "she ended it in such a cruel way"
    - "he said horrible things when he left"
    - "Three years, and I got a two line WhatsApp while I was at work. When I rang he said he'd been bored of me for ages and hung up. How could anyone end it so nastily?"
  needs: ['text|messag|whatsapp|imessage|dms?\b|phone|typ(e|ing)|sms|snapchat|chat|email|paragraph|on read|repl(y|ie)|emoji|sent\b|send|cruel|horrible|cold|nast|brutal|callous|heartless|harsh|note\b|voicemail|hung up|in front|public|birthday|laugh|vicious|awful|bored|never loved|the way|to my face|mean\b']
  say: "How it was done can be a wound of its own. You deserved more care than that, and the manner of it reflects how they handle hard things. What's said on the way out is often meant to make leaving easier. Tell someone who knows you exactly what happened, and let them answer it."
  ask: "Which part keeps replaying?"

- when:
    - "should I date someone new to get over him"
    - "is a rebound a bad idea"
    - "I went on a date and cried after"
    - "I've been single six weeks and my mates say the cure is someone new. I tried drinks with a nice girl on Thursday and wept in the car after. Should I push on with it or is it too soon?"
  needs: ['rebound|someone new|on a date|dating again|apps']
  say: "There's no required waiting time, and new company can be good for you. It just can't do the grieving in your place. Notice whether you're curious about the person or mainly trying not to feel something. Be honest that you're recently out of a relationship, and if it leaves you emptier, it's fine to wait."
  ask: "What are you hoping it would give you?"

- when:
    - "weekends are so empty since we split"
    - "I hate coming home to an empty apartment"
    - "I don't know what to do with myself without her"
    - "Weekdays I have work, but since the split Saturday comes and there's just hours. We used to do the market and cook. Last weekend I didn't speak aloud until Monday. How do I fill the time?"
  needs: ['weekend|empty|quiet|do with myself']
  say: "Unplanned time shows the gap most, since it used to fill itself. You don't need to be busy every hour. Put one fixed thing in each free day, preferably with people and early enough to get you out the door. Leave a lamp on and something ready to eat, so coming back feels a little kinder."
  ask: "Which stretch of the week feels longest?"

- when:
    - "this is my first breakup and it's unbearable"
    - "I've never had my heart broken before"
    - "she was my first love and it's over"
    - "im 18 and my girlfriend of two years just ended it. shes the only person ive ever been with and i had no idea anything could hurt this bad. how do people actually survive this"
  needs: ['first|1st|never (had|been|felt|gone|experienced|dated|loved)|only (person|one|girl|guy|boy|man|woman|relationship)|ever (been|had|loved|dated)|new to|no idea|(i.?m|i am) 1\d']
  say: "A first heartbreak is especially frightening because you have no memory of recovering from one. It's real grief, whatever anyone says. You can borrow that memory from others. Ask someone you trust, \"What was your worst breakup like, and when did it ease?\" Meanwhile, keep to meals, sleep and company as best you can."
  ask: "What has surprised you most about how it feels?"

- when:
    - "I wasted years on him"
    - "all that time with her was for nothing"
    - "I gave everything and it still ended"
    - "I gave that man from 27 to 35. I supported him through his degree and waited for a ring, and now it's finished and I have nothing to show. How do I accept that all that time is gone?"
  needs: ['wast|nothing|gave|given|years|decade|twenties|thirties|[234]0s|time|invest|youth|spent|thr[eo]wn? away|down the drain']
  say: "It's natural to grieve the time as well as the person. But you were living during it, and you chose with what you knew then. What you gave shows what you're capable of, and that stays with you. You needn't find a silver lining yet. When you're ready, write down what you now know you need."
  ask: "What do you feel you missed out on?"

- when:
    - "I'm worried about my ex since we split"
    - "she keeps calling me for comfort after the breakup"
    - "he still leans on me though it's over"
    - "We split up two months ago but she still phones me crying most nights because she has nobody else. I care about her and worry how she's coping, but I can't move on. Is she still my responsibility?"
  needs: ['worr|comfort|lean|call|phon|ring|text|messag|cry|cop(e|ing)|support|responsib|struggl|depress|rel(y|ies)|needs me|fall\w* apart|check|concern|turns to|not doing well']
  say: "Caring doesn't stop when a relationship does, but it's very hard to help someone get over you, and it holds up your own healing. You can hand the job on kindly: \"I care about you, and I can't be your support for this. Please call someone close.\" If you fear for their safety, contact emergency services."
  ask: "What is staying involved doing to you?"

- when:
    - "I'm drinking to get through the breakup"
    - "I get drunk every night since she left"
    - "I keep getting high so I don't miss him"
    - "Since my girlfriend moved out I've been getting through most of a bottle of rum each evening, because it's the only time I don't miss her. It's been five weeks. I was never a drinker. Is this becoming a problem?"
  needs: ['dr[iau]nk|high\b|weed|alcohol|wine|beer|vodka|whisk|rum\b|gin\b|tequila|bottle|booz|pints?|pub\b|bars?\b|stoned|smok|pills|drugs|coke|hungover|hangover|wasted|sober|black\w* out|edible|cans\b']
  say: "Wanting a few hours off from this makes sense. The trouble is that numbing it tends to spoil sleep and bring the sadness back heavier. Notice the hour when you most want to, and put some company or a plan right there. If it has become daily or hard to control, talk with a doctor about it."
  ask: "Which feeling are you most trying to get away from?"

- when:
    - "was I wrong to dump him for calling me names"
    - "did I overreact by ending it after she swore at me again"
    - "I broke up over an insult and now I'm second guessing"
    - "I had told my partner more than once that a certain way of speaking to me was not okay. It happened again, so I ended the relationship, and now I wonder whether I made too much of it."
  needs: ['broke up|breaking up|dump|end(?:ed|ing) (?:it|the relationship)', 'call\w* me|swore|insult|profan|curs|speaking to me', 'over.?.?react|wrong|second.guess|too much']
  say: "No, being spoken to with contempt is a fair reason to leave, especially once you've said it hurts. At that point it's about whether your limits count, more than about a word. Doubt afterward is usually the missing talking, and it doesn't mean you misjudged. Write down what happened while it's clear. If you're pressed to reconsider, \"I told you what I couldn't accept, and I meant it\" is enough. You don't need their agreement."
  ask: "What's making you doubt yourself?"

- when:
    - "my girlfriend ended it out of the blue and I want her back"
    - "he left with no warning when I thought we were happy"
    - "I was blindsided by the breakup and can't accept it"
    - "I believed we were solid and was planning our future, and then my partner suddenly said the feelings were gone. I did nothing wrong that I can see, I'm in shock, and all I want is to undo it."
  needs: ['broke up|break ?up|ended it|left|feelings were gone', 'out of (?:the blue|nowhere)|no warning|blindsid|sudden']
  say: "Being blindsided is a shock, partly because they had time to get used to the idea and you had none. It doesn't mean the good times were false. Pleading tends to harden a decision, so say once, \"I'd like to work on this, and I'll respect your answer,\" then give real space. Keep anything you must still share, like a home or a child, as a separate, practical conversation. This week, let someone stay close and help you eat and sleep."
  ask: "Who knows what you're going through?"

- when:
    - "how do I be happy without the person who made me happy"
    - "I don't know how to be okay on my own now they're gone"
    - "all my joy came from people who aren't in my life anymore"
    - "The people I leaned on aren't around anymore, and months later I still can't stay cheerful by myself. I feel I ought to be more independent but everything is flat without them."
  needs: ['happy|okay|joy|cheerful', 'without|gone|aren.?t (?:in my life|around)']
  say: "Still being sad means they mattered, and needing people isn't a failure of independence. Some of that happiness was your own capacity, which they brought out and you still have. Write down what you got with them, such as laughter, routine or being listened to. Find a small separate source for one of those this week, and do it before you feel like it. Aim for a few okay hours at first, and let the missing come along."
  ask: "What did you enjoy about yourself when you were with them?"

- when:
    - "everything reminds me of my ex"
    - "I can't stop replaying the breakup"
    - "how do I stop obsessing over the end of my relationship"
    - "Since we broke up I can't think about anything else. Songs, streets and little everyday things all bring it back, and I go over what happened again and again when I just want to move on."
  needs: ['break ?-?up|broke up|my ex\b|dumped|split|end of my relationship', 'remind|obsess|replay|bring it back|can.?t stop thinking']
  say: "Your mind linked this person to hundreds of ordinary things, and each link has to be met a few times before it fades. So reminders don't mean you're going backward. Remove the ones you control: mute their accounts and box up photos and gifts. Give the replaying twenty minutes on paper each day, and outside that, tell it, \"Later.\" Then take back one place or routine you like, with good company, so it gains a newer memory."
  ask: "Which part does your mind keep returning to?"

- when:
    - "did I make a mistake by breaking up with him"
    - "I ended it and now I'm second-guessing myself"
    - "was I wrong to leave my girlfriend"
    - "I was the one who ended the relationship, over something that really hurt me. Now that some time has passed I miss them, and I keep wondering whether I overreacted and threw away something good."
  needs: ['(?:breaking|broke) up with (?!me)|I ended|I left|to leave|one who ended', 'mistake|wrong|regret|second.?guess|overreact']
  say: "Doubt follows most breakups, including sound ones, because you feel the loss now while the reasons fade. Missing someone can't settle it. Write down what ended it, and whether that was one painful moment or part of feeling that way often. Then ask, \"If we got back together and that stayed the same, could I be content?\" If yes, one honest conversation may be worth having. If no, you're grieving a decision that made sense."
  ask: "How did you feel in the relationship on an ordinary day?"

- when:
    - "I pushed my husband away and now I want him back"
    - "I asked for a divorce and didn't mean it"
    - "how do I show my wife I'm serious about trying again"
    - "I shut my partner out while I was struggling and even said I wanted to end it. Now I want to repair things, but they don't believe I mean it and I don't know how to show them."
  needs: ['{partner}|divorce', 'pushed|shut|closed|I asked for|I wanted (?:a divorce|to end)|serious about', 'back|mean it|work things out|repair|trying again']
  say: "They believed you when you pulled away, so it will take more than one conversation to believe this. Explain what was really going on: \"I shut you out because I was hurting and scared. I'm sorry, and I'd like to try.\" Then take a step that doesn't depend on their answer, like getting help for what made you withdraw. Steadiness persuades more than pleading, and you needn't offer anything you don't want as proof. The choice is theirs too."
  ask: "What were you unable to tell them at the time?"

- when:
    - "she left me to try again with her ex"
    - "the man I love went back to his wife"
    - "my partner is going back to their child's other parent"
    - "The person I am in love with has decided to give their previous relationship another try. They say they care about me and it might not work out, so I am in agony and half waiting for them."
  needs: ['(?:go(?:ing|ne)?|went|getting|got) back (?:together )?(?:to|with) (?:his|her|their)|again with (?:his|her|their)|divorce on hold|previous relationship another']
  say: "What you had can have been real and still lose out to history, family or guilt. That isn't a ranking of your worth. The hardest part is the maybe, because hope keeps grief from starting. Treat it as over for now, and step out of the role of comforter: \"I care too much to wait nearby. Please only get in touch if you're free and sure.\" Mute their updates, and tell one person the whole story so you aren't mourning alone."
  ask: "Who can you lean on while this is so raw?"

- when:
    - "my girlfriend broke up with me after her mom died"
    - "my grieving partner has shut me out completely"
    - "why did he end things after losing his brother"
    - "We were happy until my partner lost someone close. Now they say they have nothing to give and can't be with me, though I did nothing wrong. I don't understand it and I want to help."
  needs: ['{partner}|end things', '(?:his|her|their) (?:\w+ )?(?:died|death|passed|suicide)|(?:lost|losing) (?:his|her|their|someone)|grieving', 'broke up|shut me|end\w* things|nothing to do with|be with me|push\w* me']
  say: "A devastating loss can leave someone numb, or afraid to love anyone else they could lose. You can believe that it isn't about you, though nobody can promise they'll return. Say once, \"I care about you, and I'll respect what you've asked,\" then give the space. If they sound hopeless or talk of dying, tell someone close to them or call a crisis line right away. You've lost someone too, and you deserve comfort without putting your life on hold."
  ask: "Who is looking after you in all this?"

- when:
    - "my ex moved out and says she's with someone new"
    - "he has a new girlfriend but I think he's doing it to get to me"
    - "she says it's serious with them and I can't believe it"
    - "is my ex only trying to make me jealous"
  needs: ['moved (?:out|in with|on)|my ex|broke up|left me', 'someone new|new (?:girl|boy|partner)|(?:girlfriend|boyfriend) now|another|jealous|serious']
  say: "This is painful to hear, but when someone has left and says they're with another person, the kindest thing for you is to take them at their word. Hoping it's a message to you holds off the grief, and keeps you waiting. Try living this month as though it's true, without investigating, and let a friend know how much it hurts."
  ask: "What would be hardest about it really being over?"

- when:
    - "why does my ex still like my posts"
    - "he watches all my stories after leaving"
    - "she left but keeps reacting to my photos"
    - "does a like mean they want me back"
  needs: ['ex\b|left|leaving|moved out|broke up|want me back|was in a relationship', 'likes?\b|liking|watch|react|view', 'post|stor(?:y|ies)|photo|picture|pics|a like']
  say: "A like can mean habit, fondness, guilt or nothing much, and it takes one second. Someone who wants to come back can say so in words. Go by what they're doing with their life, since decoding small signals reopens the hope each time. Consider hiding your posts from them for a month, so your phone stops delivering these jolts."
  ask: "What happens to the rest of your day when you see one?"

- when:
    - "I ended it myself so why does it hurt this much"
    - "I'm the one who walked away and I miss him"
    - "I broke it off a few weeks ago"
    - "it was my decision and I'm still heartbroken"
  needs: ['i (?:ended|broke it off|broke up|walked away)|one who (?:ended|left|walked|broke)|my decision']
  say: "Being the one who ended it doesn't spare you the grief, and it adds the strain of having to keep choosing it. Missing them isn't evidence that you were wrong, especially early on. Write down why you did it, in plain words, and read that when the pull comes. Keep contact as low as you can, so the healing doesn't keep restarting."
  ask: "What made you sure enough to do it?"
