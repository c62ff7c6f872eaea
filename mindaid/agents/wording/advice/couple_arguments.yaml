# Model-written. docs/conversation.md describes the fields.
- when: ["my partner and I keep arguing", "we fight all the time and I'm sick of it", "things are so tense in my marriage"]
  broad: true
  say: "Most couples who argue get caught in a loop, where the way one person protects themselves is exactly what hurts the other. Seeing the loop gives you something to tackle besides each other. If it feels safe, try at a calm moment, \"I hate what happens to us when we argue. I'd like to hear how it is for you.\""
  ask: "How does it usually start between you?"

- when: ["how do I stop fighting with my husband", "our arguments get out of hand", "my girlfriend and I can't disagree calmly"]
  broad: true
  say: "Once either of you is worked up, very little gets heard, however right it is. The most useful skill is often stopping sooner. Try, \"This matters to me, and I need half an hour so I can do it well.\" Spend the time on something that settles your body, then come back when you said you would."
  ask: "What tells you that a conversation is about to go wrong?"

- when: ["I had an argument with my wife and I'm upset", "we argued again", "I don't know what to say to my boyfriend about our fights"]
  broad: true
  say: "Before the next conversation, work out the one thing you most want understood. It's usually softer than what comes out in the moment, something like wanting to matter or to be trusted. Write it as a single sentence beginning with \"I felt,\" add one request, and save it for a time when you're both rested."
  ask: "What do you most wish your partner understood?"

- when: ["all we do is argue", "my relationship is full of conflict", "I want us to get along again"]
  broad: true
  say: "Conflict is easier to survive when there's some goodwill around it, and that's often the first thing to go. You needn't solve everything before being friendly. This week, say one specific thank you each day and suggest something small you both enjoy. The problems will still need talking about, but you'll be starting from warmer ground."
  ask: "What are the two of you like on a good day?"

- when: ["we need help with our fighting", "I don't know what to do about our arguments", "my partner and I can't work things out"]
  broad: true
  say: "If honest tries keep ending the same way, a couples counselor can slow the conversation down enough for both of you to be heard, and you needn't be near breaking up to go. The exception is fear. If you're ever scared of your partner, talk to someone on your own first, such as a domestic abuse advocate."
  ask: "What have you already tried together?"

- when: ["we keep having the same fight and nothing gets resolved, how do I get him to understand me", "my wife and I go in circles over the same issue", "why do we always end up in the same argument"]
  needs: ['same|again|circle|repeat|resolv|over and over']
  say: "A fight that repeats usually has something underneath it, like feeling unimportant or unappreciated. At a calm time, leave the details aside and try, \"When this comes up, what hurts most for you?\" Say their answer back until they agree you have it, then give yours."
  ask: "What do you think the fight is really about for you?"

- when: ["my boyfriend and I fight over every little thing", "we bicker all day about stupid stuff, how do we stop", "tiny things turn into huge arguments with my partner"]
  needs: ['little|small|tiny|stupid|bicker|petty|silly|over nothing']
  say: "Small things catch fire more easily when two people are tired or short on good moments together. For a week, notice when the fights start and let the minor ones pass. Then share what you saw: \"We seem to clash when we're worn out, and I miss getting along.\""
  ask: "When in the day do things tend to flare up?"

- when: ["my husband shuts down whenever I try to talk about problems", "she walks away in the middle of every argument", "how do I talk to a partner who avoids all conflict"]
  needs: ['shuts|shutting|walks|walk away|avoid|stonewall|leaves|won.?t talk|refuses to talk']
  say: "Shutting down often means someone is overwhelmed, and following them with more words tends to deepen it. Offer a pause that has an ending: \"We can stop for now, and I need us to come back to this. Would tomorrow after dinner work?\" Keep that talk to one subject."
  ask: "What do you usually do when they go quiet?"

- when: ["my partner gives me the silent treatment after we argue", "he hasn't spoken to me in days since our fight", "what do I do when my girlfriend ignores me because she's mad"]
  needs: ['silent|silence|ignor|spoken|speaking|not talking|cold shoulder']
  say: "Needing time to cool off is fair, but silence with no end in sight hurts. Say once, \"I'm ready to talk when you are,\" then carry on with your day without pleading. If silence is regularly used to make you give in, talk that over privately with someone you trust."
  ask: "How does the silence usually end?"

- when: ["I say horrible things to my partner when I'm angry", "how do I stop yelling at my girlfriend in arguments", "I lose my temper with my husband and regret it after"]
  needs: ['I (\w+ ){0,2}(say|said|yell|scream|snap|lose|lost|shout|lash)|my temper']
  say: "The time to stop comes before the words, when your heart speeds up or your voice rises. Say, \"I'm too heated, I'll be back in half an hour,\" and walk without rehearsing your case. Own what you said afterward, and get individual help if it repeats or frightens them."
  ask: "What do you feel just before the words come out?"

- when: ["I freeze and go blank when my partner wants to talk", "I shut down in arguments and my wife hates it", "how do I open up about my feelings to my boyfriend"]
  needs: ['I (\w+ ){0,2}(freeze|shut|go blank|go quiet|clam|open up)']
  say: "Going quiet can be your way of coping while looking like indifference from the outside. You can describe the blankness itself: \"I care about this and I can't find words yet. Give me an hour.\" Write down two sentences during the break, and be the one who comes back."
  ask: "What is going on inside when you go quiet?"

- when: ["we had a huge fight last night, how do I make up", "how do I break the ice after arguing with my wife", "things are still tense after our argument and I want to fix it"]
  needs: ['last night|today|yesterday|make up|after|morning|just had']
  say: "You can reconnect before you agree about who was right. Once you've both eaten and rested, start with the piece that belongs to you: \"I hate being at odds with you, and I'm sorry for how I spoke.\" Let that settle before you return to the issue itself."
  ask: "Which part would you most like to take back?"

- when: ["my partner gets defensive whenever I bring anything up", "how do I tell him something bothers me without starting a fight", "she takes everything I say as an attack"]
  needs: ['defensive|attack|bring\w* (\w+ )?up|without starting']
  say: "People tend to defend against a verdict on their character and listen better to a request. Pick one recent moment, leave out always and never, and say what you'd like: \"I felt alone with that yesterday, and next time I'd love a hand.\" How they respond is still their part."
  ask: "What is the thing you've been wanting to raise?"

- when: ["my husband never apologizes or admits he is wrong", "I'm always the one who says sorry first", "my girlfriend has to be right in every argument"]
  needs: ['apolog|sorry|admit|be right']
  say: "When one person does all the apologizing, the peace tends to fill up with resentment. Apologize only for what you did, and ask for acknowledgment: \"We may see it differently, but I need to know you understand that it hurt.\" Watch for changed behavior as well as words."
  ask: "What would happen if you didn't go first?"

- when: ["my partner brings up my old mistakes in every fight", "she keeps throwing the past in my face", "how do we stop dragging up things from years ago"]
  needs: ['past|old |ago|brings up|throw']
  say: "An old hurt often returns because it never felt fully heard, though that doesn't make it fair in every argument. Give it a conversation of its own: \"I want to hear what still hurts about that, on a calm day. For now, let's stay with today's problem.\""
  ask: "Which old hurt comes up most?"

- when: ["I do all the housework and my husband does nothing", "how do I get my partner to help without nagging", "I feel like his mother, I carry the whole household"]
  needs: ['housework|chore|dishes|clean|laundry|household|nagg']
  say: "Noticing and reminding are work too, so getting help with single chores may not lighten much. List everything that keeps the home running, and divide whole jobs, planning included. Try, \"I need you to take over dinners completely,\" then agree on what done looks like and review it in two weeks."
  ask: "Which job would you most like to stop thinking about?"

- when: ["my wife and I constantly fight about money", "my partner spends too much and I want to save", "how do we talk about finances without it blowing up"]
  needs: ['money|spend|financ|bills|budget']
  say: "Money fights are often about what money means, such as safety for one person and freedom for the other. Ask, \"What worries you most about money?\" before opening the figures. Then agree on shared bills, a personal amount each, and a price above which you both check in."
  ask: "What does money stand for, for you?"

- when: ["my partner doesn't listen when I talk about my feelings", "he tries to fix everything when I just want support", "my girlfriend says I'm overreacting whenever I'm upset"]
  needs: ['listen|fix|overreact|dismiss|sensitive']
  say: "Someone can care about a feeling without agreeing with it or solving it. Tell your partner what would help before you begin: \"I need ten minutes of listening, with no fixing or debating.\" If you're still brushed off again and again, that pattern deserves attention in its own right."
  ask: "What would feeling heard look like?"

- when: ["how do I get my husband to try couples counseling", "I want us to see a therapist but she doesn't think we need it", "how do I suggest marriage counseling to my partner"]
  needs: ['{therapy}|counsel']
  say: "People often hear a counseling request as news that they're the problem. Make it about what you want back, and keep it small: \"I miss us, and I'd like help with my part too. Would you try one session?\" Let them have a say in who you see."
  ask: "What do you expect their objection to be?"

- when: ["what if he refuses to go to counseling with me", "my wife said no to therapy, can I go alone", "can I work on my relationship if my partner won't get help"]
  needs: ['{therapy}|counsel|get help', 'refus|won.?t|said no|doesn.?t want']
  say: "You can go by yourself, and it can help you change your side of the pattern and see your options. Ask once, \"If counseling is out, what would you be willing to try?\" Refusing a therapist is different from refusing any effort, so notice which answer you get."
  ask: "What would you want from it for yourself?"

- when: ["is it normal for couples to argue this much", "does fighting a lot mean our relationship is unhealthy", "how do I know if our arguments are a bad sign"]
  needs: ['normal|healthy|unhealthy|bad sign']
  say: "How you fight says more than how often. After the next argument, check whether you both could speak, nobody was demeaned, and you found your way back. Regular contempt is a reason to get help, and feeling afraid is a reason to talk privately with a domestic abuse advocate."
  ask: "How do you each behave once a fight is over?"

- when: ["my partner threatens to break up every time we argue", "she says she wants a divorce whenever she's mad", "he keeps saying it's over and then takes it back"]
  needs: ['threat|says|saying', 'break up|divorce|it.?s over|leave']
  say: "It's hard to be honest when any disagreement might end the relationship. If it feels safe, say on a calm day, \"When you talk about ending things, I take it seriously. If you need a break from the argument, please say that.\" You needn't give up your point to stop the threat."
  ask: "What do you do when you hear that?"

- when: ["my partner criticizes how I do everything around the house", "nothing I do is ever good enough for my wife", "my boyfriend is always nitpicking and correcting me"]
  needs: ['critici|nitpick|correct|good enough']
  say: "Constant correction wears a person down even when each remark is small. If you feel safe saying so, try, \"I'm hearing a lot about what I get wrong. Tell me the one thing that matters most, as a request.\" Insults or fear go beyond nitpicking and deserve outside support."
  ask: "Which remark has stayed with you most?"

- when: ["we can't communicate anymore, how do we get better at it", "my partner and I misunderstand each other all the time", "what can we do to improve communication in our marriage"]
  needs: ['communicat|misunderst']
  say: "Many talks go wrong because both people are busy preparing a reply. Try ten minutes on an easy subject where one speaks and the other only sums up, ending with, \"Did I get that right?\" Then swap, and save solutions until you both feel understood. It feels stiff at first and gets easier."
  ask: "What was the last thing that got misunderstood?"

- when: ["we argue in front of our kids and I feel terrible", "our children heard us fighting, what do I tell them", "is our fighting going to harm our child"]
  needs: ['{child}', 'front of|hear|saw|see|harm|affect']
  say: "Children often assume a fight is about them, and they seldom get to see the making up. Tell them, \"We were angry and too loud. It wasn't your fault, and it's our job to sort out.\" Agree on a signal that means you'll pause and talk later in private."
  ask: "What have you noticed in them afterward?"

- when: ["my husband and I disagree about discipline", "she undermines me with the kids", "we fight about how to raise our son"]
  needs: ['{child}', 'disciplin|undermin|rais|strict|lenient|parenting']
  say: "Parents often push each other to extremes, one getting stricter because the other seems soft, and the reverse. Children can handle two styles better than a running contest. In private, each say what you fear would happen if the other had their way. Then agree on just two or three rules you'll both back."
  ask: "Which situation divides you most?"

- when: ["my wife always takes her mother's side", "we fight about his family", "he never stands up for me with his parents"]
  needs: ['side|stands? up|defend|his family|her family', '{parent}|family|in.?law']
  say: "Asked to choose between a partner and family, most people freeze or defend the family. You may get further by asking for one visible act of loyalty. Try, \"I'm not asking you to love them less. When I'm put down or left out, I need you to say something.\" Agree on the words beforehand."
  ask: "When did you most need backing up?"

- when: ["my boyfriend calls me names when we fight", "she swears at me in arguments", "my husband insults me when he's mad"]
  needs: ['names|swear|insult|curs|cuss|calls me']
  say: "Anger is normal between partners, but being insulted isn't something you have to get used to. If it feels safe, say at a calm time, \"I'll talk about anything, but when the insults start I'm leaving the room.\" If that feels too risky to say, take it seriously and talk privately with a domestic abuse advocate."
  ask: "How safe do you feel when they're angry?"

- when: ["my husband yells at me over everything", "my girlfriend has a short temper", "I'm walking on eggshells around him"]
  needs: ['yells|screams|shouts|temper|eggshell|blows up']
  say: "Another adult's temper is theirs to manage, and no amount of carefulness on your part can do it for them. Notice how much of your day goes into preventing it. If it feels safe, say, \"I'll listen when the voices are down.\" If you're frightened, skip that and tell someone you trust what home is like."
  ask: "What do you find yourself doing to keep the peace?"

- when: ["somehow it always ends up my fault", "he turns everything around on me", "she blames me for every problem we have"]
  needs: ['fault|blames|turns? (\w+ )?around|twist|flips']
  say: "When every concern you raise turns into a case against you, the original subject never gets its turn. Write your one point down beforehand. If it feels safe, say, \"We can talk about that next. First I'd like to finish this.\" If you regularly leave doubting your own mind, compare notes with someone you trust."
  ask: "What were you trying to raise the last time it flipped?"

- when: ["I always end up apologizing just to end it", "I give in to keep the peace", "I just say sorry even when I did nothing"]
  needs: ['end up apolog|give in|keep the peace|say sorry|back down']
  say: "Giving in buys a quiet evening, but the thing that hurt is still there, and now you're carrying it alone. You can end an argument without surrendering your view. If it feels safe, try, \"I don't want to fight, and I still see it differently. Let's leave it for now and come back to it.\""
  ask: "What do you fear would happen if you held your ground?"

- when: ["I cry whenever we argue", "I can't get my point across without tears", "he says my crying is manipulative"]
  needs: ['cry|cries|tears']
  say: "Tears are something a body does under strain, and they don't make your point less sound. It can help to say so in advance: \"I may cry. You don't need to fix it, and I still want to finish.\" Keep your main sentence written down, so you can read it if your voice goes."
  ask: "What point keeps getting lost?"

- when: ["we always fight over text", "our arguments happen by message and spiral", "I send huge paragraphs when I'm mad at her"]
  needs: ['text|messag|paragraph']
  say: "A message has no face or voice, so a hurt reader supplies the harshest version. Longer explanations only offer more to object to. When you catch yourself typing fast, send just this: \"I care too much to do this by text. Can we talk later?\" Then put the phone somewhere out of reach."
  ask: "What were you hoping they'd write back?"

- when: ["we fight late at night and I can't sleep", "should we never go to bed angry", "our arguments go on until 3am"]
  needs: ['night|bed|\d ?am|sleep']
  say: "It's fine to go to bed with something unsettled. Tired people hear more insult and find fewer solutions, so late rounds seldom help. Agree on a cutoff, and have a line ready for it: \"I'm still upset, and I'm still with you. Let's pick it up tomorrow.\" Naming a time makes it easier to let go."
  ask: "What makes it hard to stop for the night?"

- when: ["we only fight when we've been drinking", "he picks fights when he's drunk", "every night out with wine ends in an argument"]
  needs: ['drink|drunk|alcohol|wine|beer']
  say: "Alcohol takes away the brakes and blurs the memory, so nothing gets settled in those fights. Make it your own rule to leave serious subjects until everyone is sober. If it feels safe, raise the pattern on a clear day: \"Our worst moments come after drinking.\" If things get frightening, get somewhere safe first."
  ask: "What comes out then that isn't said sober?"

- when: ["I need to fix it right away and he needs space", "I follow her around until we resolve it", "I can't let an argument go"]
  needs: ['right away|follow|let (\w+ ){1,2}go|drop it|keep pushing|chase']
  say: "For some people an unfinished argument feels like the relationship itself is in danger, so waiting is awful. Pressing usually gets you a more distant partner, though. Ask for a time and one reassurance: \"Tell me we're okay and when we'll talk.\" Then walk, shower or write until the urgency comes down."
  ask: "What do you tell yourself while it's unresolved?"

- when: ["I've tried talking calmly and nothing changes", "I already told him a hundred times", "I tried that and it didn't work with my wife"]
  needs: ['tried|already|times|nothing changes']
  say: "If you've said it clearly more than once, better wording probably isn't the missing piece. The subject now is that telling them makes no difference. If it feels safe, say, \"I've raised this several times, and I'm losing hope. What are you willing to do?\" Then think about what you can change without their agreement."
  ask: "What response did you get the last time?"

- when: ["I resent my husband so much", "I keep score of everything she does wrong", "I'm bitter toward my partner"]
  needs: ['resent|score|bitter|grudge']
  say: "Resentment often builds where you've been saying yes while meaning no, or where a hurt was never acknowledged. List what you're holding, then mark which items are still happening. Those need a request or a limit. The older ones may need only to be heard, and it's best to bring them one at a time."
  ask: "Which one weighs the most?"

- when: ["I bottle things up then explode at him", "I say I'm fine when I'm not", "I hold it in until I blow up at my wife"]
  needs: ['bottle|hold it in|I.?m fine|keep it in|builds up']
  say: "Holding things in can feel like the kind choice, but your partner then gets the whole pile at once with no warning. Practice on something small, within a day of it happening: \"This is only a little thing, but it bothered me.\" Early complaints are much easier to say gently, and easier to hear."
  ask: "What are you holding in at the moment?"

- when: ["how do I apologize properly to my wife", "I said sorry but he's still upset", "she says my apologies mean nothing"]
  needs: ['apolog|sorry', 'still|how do I|how to|nothing|accept|enough']
  say: "An apology lands when it shows you understand what the moment was like for the other person. Name what you did, say how it must have felt, and stop before the word but. Add what you'll do differently. They may stay hurt for a while, and allowing that is part of the apology."
  ask: "What do you think hurt them most?"

- when: ["he said something in a fight I can't forget", "did she mean what she said in anger", "his words keep replaying in my head"]
  needs: ['said|words', 'forget|mean|replay|stuck']
  say: "Words said in anger are sometimes a real grievance blown up, and sometimes just whatever would hurt most. You can't tell which by replaying them. If it feels safe, go back on a calm day: \"What you said has stayed with me. I need to know whether any of it is how you feel.\""
  ask: "What were the words that stuck?"

- when: ["we remember the argument completely differently", "he says he never said that", "we fight about who said what"]
  needs: ['remember|never said|who said|never happened']
  say: "Two upset people often store different versions, and fighting over the transcript rarely ends. Try moving to the effect: \"We remember it differently. What I took from it hurt, and that's what I'd like to talk about.\" If plain events are denied so often that you distrust yourself, keep private notes and tell someone."
  ask: "What did you take away from that conversation?"

- when: ["we never resolve anything, we just act normal", "next day he pretends nothing happened", "we sweep it all under the rug"]
  needs: ['pretend|act\w* (normal|like)|rug|nothing happened']
  say: "Acting normal can be a clumsy peace offering, and it can still leave you alone with the hurt. You can accept the peace and ask for the rest: \"I'm glad we're okay. I need ten minutes on what happened so I can put it down.\" A short limit makes it less daunting."
  ask: "What still feels unfinished?"

- when: ["I pick fights with my boyfriend for no reason", "why do I start arguments when things are good", "I take my stress out on my wife"]
  needs: ['I (\w+ )?(pick|start|take)']
  say: "There's usually a reason, even when it isn't the thing you're arguing about. A fight can be a way to let out strain or to check that someone cares. Next time, pause and finish the sentence \"What I really need right now is.\" Asking for that directly feels more exposed and works much better."
  ask: "What was going on for you just before the last one?"

- when: ["it's her tone more than what she says", "he rolls his eyes and talks down to me", "my husband is so sarcastic with me"]
  needs: ['tone|rolls|sarcas|talks down|condescend|mock']
  say: "The way something is said carries its own message, and scorn wears on love faster than disagreement does. You're not petty for minding. If it feels safe, pick one moment and say, \"When it's said that way, I feel small and can't take in the point. Please tell me straight what's bothering you.\""
  ask: "What does that tone seem to say about you?"

- when: ["my husband makes fun of me in front of friends", "she argues with me in public", "he embarrasses me then says it's a joke"]
  needs: ['public|in front of (\w+ )?(friends|people|others|family)|joke|embarrasses']
  say: "Being shown up by the person who's meant to be on your side stings twice, and calling it harmless doesn't undo that. If it feels safe, raise it in private: \"Whatever you meant, I felt humiliated. Please don't do that around other people.\" Someone who didn't realize will make an effort to stop."
  ask: "How have they responded when you've shown it hurt?"

- when: ["my wife tells her family about all our fights", "is it wrong to vent to friends about my husband", "he shares our private arguments"]
  needs: ['vent|tells|shares|telling', '{friend}|family|{parent}|private']
  say: "Everyone needs somewhere to talk, but the people who hear about the fight rarely hear about the making up, and they can hold on to it. It helps to agree on one or two fair-minded confidants each, and on what stays private. No agreement should stop either of you from getting help if you feel unsafe."
  ask: "Which things feel too private to be passed on?"

- when: ["my husband makes big decisions without me", "she never asks my opinion before deciding", "he won't compromise on anything"]
  needs: ['without (me|asking|telling)|compromis|opinion|(his|her) way']
  say: "Being left out of a decision often hurts more than the decision does, because it says your view is optional. If it feels safe, keep to that point: \"I might even have agreed, but I need to be asked.\" Then settle together which kinds of choices need two yeses before anything happens."
  ask: "Which decision brought this to a head?"

- when: ["I'm exhausted from all the fighting", "I dread going home to another argument", "I feel sick and shaky after we fight"]
  needs: ['exhaust|dread|drain|shak|sick|worn']
  say: "Living braced for the next round takes a lot out of a body, and it makes the next round likelier too. Recovery is a fair priority. Get some food, some air and an hour with someone easy to be around. If it feels safe, ask for a truce: \"I need a couple of days off the hard subjects.\""
  ask: "Where do you get to feel at ease these days?"

- when: ["we've fought nonstop since moving in together", "he's messy and I'm tidy", "living with my girlfriend is harder than I thought"]
  needs: ['mov\w+ in|living (with|together)|messy|tidy']
  say: "Sharing a home brings two sets of unspoken rules together, and each feels like plain common sense to its owner. Friction doesn't have to mean you chose wrong. Each name the two things that matter most to you at home and let the rest be negotiable. Make sure you both get some time alone."
  ask: "Which everyday habit causes the most friction?"

- when: ["I get defensive whenever my wife complains", "I always have to win the argument", "how do I listen without defending myself"]
  needs: ['I (\w+ ){0,2}(defensive|win|interrupt)|defending myself']
  say: "Defending yourself makes sense when a complaint sounds like a verdict on all of you. Try hearing it as news about what hurt. Find the part that's true, even a small one, and say that first: \"You're right that I did that.\" Your side will get a better hearing once theirs has had one."
  ask: "Which complaint is hardest to hear?"

- when: ["after a fight I panic that he'll leave", "every argument feels like the end of us", "I'm terrified she'll break up with me when she's mad"]
  needs: ['panic|terrified|scared|afraid|feels like', 'leave|the end|break up']
  say: "Someone can be angry with you and still be committed to you, though it's hard to believe in the moment. Remind yourself of a disagreement you both came through. When things are calm, ask for a phrase you can each use in a fight, such as, \"I'm upset, and I'm not going anywhere.\""
  ask: "What helps you believe things are okay again?"

- when: ["we've been snapping at each other since he lost his job", "stress is making us fight", "we're both exhausted and take it out on each other"]
  needs: ['stress|exhausted|tired|lost (his|her|my) job|pressure']
  say: "Outside strain uses up the patience you'd normally have for each other, and then it looks as if the relationship is the trouble. Name the real opponent: \"We've got a lot on us, and I want to be on your side.\" Take ten minutes each to unload about the day, with no advice or comparing."
  ask: "What is pressing hardest on you both?"

- when: ["my husband is so passive aggressive", "she says she's fine and slams doors", "he sulks and expects me to guess"]
  needs: ['passive|sulk|guess|slams|says (he|she).?s fine']
  say: "Guessing at an unspoken complaint is tiring, and it makes the working out your job. If it feels safe, offer one open door: \"You seem upset, and I'd like to hear it when you're ready to tell me.\" Then carry on with your day. If they do speak plainly, try to make it worth their while."
  ask: "What do you usually do when you sense the mood?"

- when: ["my parents fought constantly and I'm repeating it", "I grew up with yelling so conflict terrifies me", "I sound just like my father when we argue"]
  needs: ['grew up|growing up|my parents|like my (mom|mother|dad|father)|childhood']
  say: "People learn how to argue long before they choose to, so old patterns show up under stress. Noticing yours gives you a choice. If it feels safe, tell your partner, \"This is what conflict was like where I grew up, and this is what happens in me now.\" Pick one thing you'd like to do differently."
  ask: "What did arguments look like when you were young?"
