# Model-written. docs/conversation.md describes the fields.
- when:
    - "my partner and I keep arguing"
    - "we fight all the time and I'm sick of it"
    - "things are so tense in my marriage"
  broad: true
  say: "Most couples who argue get caught in a loop, where the way one person protects themselves is exactly what hurts the other. Seeing the loop gives you something to tackle besides each other. If it feels safe, try at a calm moment, \"I hate what happens to us when we argue. I'd like to hear how it is for you.\""
  ask: "How does it usually start between you?"

- when:
    - "how do I stop fighting with my husband"
    - "our arguments get out of hand"
    - "my girlfriend and I can't disagree calmly"
  broad: true
  say: "Once either of you is worked up, very little gets heard, however right it is. The most useful skill is often stopping sooner. Try, \"This matters to me, and I need half an hour so I can do it well.\" Spend the time on something that settles your body, then come back when you said you would."
  ask: "What tells you that a conversation is about to go wrong?"

- when:
    - "I had an argument with my wife and I'm upset"
    - "we argued again"
    - "I don't know what to say to my boyfriend about our fights"
  broad: true
  say: "Before the next conversation, work out the one thing you most want understood. It's usually softer than what comes out in the moment, something like wanting to matter or to be trusted. Write it as a single sentence beginning with \"I felt,\" add one request, and save it for a time when you're both rested."
  ask: "What do you most wish your partner understood?"

- when:
    - "all we do is argue"
    - "my relationship is full of conflict"
    - "I want us to get along again"
  broad: true
  say: "Conflict is easier to survive when there's some goodwill around it, and that's often the first thing to go. You needn't solve everything before being friendly. This week, say one specific thank you each day and suggest something small you both enjoy. The problems will still need talking about, but you'll be starting from warmer ground."
  ask: "What are the two of you like on a good day?"

- when:
    - "we need help with our fighting"
    - "I don't know what to do about our arguments"
    - "my partner and I can't work things out"
  broad: true
  say: "If honest tries keep ending the same way, a couples counselor can slow the conversation down enough for both of you to be heard, and you needn't be near breaking up to go. The exception is fear. If you're ever scared of your partner, talk to someone on your own first, such as a domestic abuse advocate."
  ask: "What have you already tried together?"

- when:
    - "we keep having the same fight and nothing gets resolved, how do I get him to understand me"
    - "my wife and I go in circles over the same issue"
    - "why do we always end up in the same argument"
    - "My husband and I have been having one argument for six years, about him being late. I could recite both parts. We did it again on Sunday and got nowhere as usual. How do we break the loop?"
  needs: ['same|again|circle|repeat|resolv|over and over']
  say: "A fight that repeats usually has something underneath it, like feeling unimportant or unappreciated. At a calm time, leave the details aside and try, \"When this comes up, what hurts most for you?\" Say their answer back until they agree you have it, then give yours."
  ask: "What do you think the fight is really about for you?"

- when:
    - "my boyfriend and I fight over every little thing"
    - "we bicker all day about stupid stuff, how do we stop"
    - "tiny things turn into huge arguments with my partner"
    - "Today my girlfriend and I have fallen out over the thermostat, which exit to take and how to cut an onion. The onion one lasted two hours. We do love each other. Why is everything a battle?"
  needs: ['argu|fight|fought|rows?\b|rowing|bicker|quarrel|disagree|conflict|tiff|spat\b|squabbl|f[ae]ll\w* out|clash|snip|shout|yell|scream|snap|blow.?up|heated|battle|each other|at odds']
  say: "Small things catch fire more easily when two people are tired or short on good moments together. For a week, notice when the fights start and let the minor ones pass. Then share what you saw: \"We seem to clash when we're worn out, and I miss getting along.\""
  ask: "When in the day do things tend to flare up?"

- when:
    - "my husband shuts down whenever I try to talk about problems"
    - "she walks away in the middle of every argument"
    - "how do I talk to a partner who avoids all conflict"
    - "As soon as I say can we talk, my husband goes blank, stares at the floor or wanders off to the shed. Nothing ever gets discussed. How do I reach someone who won't have a difficult conversation?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b', 'shut|walk|avoid|stonewall|leav|talk|blank|silen|quiet|clam|withdraw|wander|storm|subject|discuss|conversation|wall|engage|disappear|nothing']
  say: "Shutting down often means someone is overwhelmed, and following them with more words tends to deepen it. Offer a pause that has an ending: \"We can stop for now, and I need us to come back to this. Would tomorrow after dinner work?\" Keep that talk to one subject."
  ask: "What do you usually do when they go quiet?"

- when:
    - "my partner gives me the silent treatment after we argue"
    - "he hasn't spoken to me in days since our fight"
    - "what do I do when my girlfriend ignores me because she's mad"
    - "We had words on Saturday about visiting my sister and it's now Wednesday and my girlfriend still hasn't spoken to me. She makes her own dinner and walks past. Do I keep trying or leave her be?"
  needs: ['silent|silence|ignor|spoken|speaking|not talking|cold shoulder']
  say: "Needing time to cool off is fair, but silence with no end in sight hurts. Say once, \"I'm ready to talk when you are,\" then carry on with your day without pleading. If silence is regularly used to make you give in, talk that over privately with someone you trust."
  ask: "How does the silence usually end?"

- when:
    - "I say horrible things to my partner when I'm angry"
    - "how do I stop yelling at my girlfriend in arguments"
    - "I lose my temper with my husband and regret it after"
    - "When my boyfriend and I argue I end up screaming, and last night I told him I wished I'd never met him. I didn't mean it and he looked crushed. How do I fight without being horrible?"
  needs: ['I (\w+ ){0,2}(say|said|yell|scream|snap|lose|lost|shout|lash)|my temper']
  say: "The time to stop comes before the words, when your heart speeds up or your voice rises. Say, \"I'm too heated, I'll be back in half an hour,\" and walk without rehearsing your case. Own what you said afterward, and get individual help if it repeats or frightens them."
  ask: "What do you feel just before the words come out?"

- when:
    - "I freeze and go blank when my partner wants to talk"
    - "I shut down in arguments and my wife hates it"
    - "how do I open up about my feelings to my boyfriend"
    - "My wife asks what I'm feeling during a row and there's honestly just static. I sit there mute and she thinks I don't care, which makes it worse. How do I learn to say something?"
  needs: ['fr(eez|oze)|shut|blank|quiet|clam|open up|mute|silen|static|words|numb|speak|withdraw|nothing|empt|stonewall|lock|tongue|what to say|say (any|some)thing|answer']
  say: "Going quiet can be your way of coping while looking like indifference from the outside. You can describe the blankness itself: \"I care about this and I can't find words yet. Give me an hour.\" Write down two sentences during the break, and be the one who comes back."
  ask: "What is going on inside when you go quiet?"

- when:
    - "we had a huge fight last night, how do I make up"
    - "how do I break the ice after arguing with my wife"
    - "things are still tense after our argument and I want to fix it"
    - "My husband and I had our worst row in years last night and he left for work without a goodbye. He's back at six. I don't want another frosty evening. What should I say when he comes in?"
  needs: ['last night|today|yesterday|make up|after|morning|just had']
  say: "You can reconnect before you agree about who was right. Once you've both eaten and rested, start with the piece that belongs to you: \"I hate being at odds with you, and I'm sorry for how I spoke.\" Let that settle before you return to the issue itself."
  ask: "Which part would you most like to take back?"

- when:
    - "my partner gets defensive whenever I bring anything up"
    - "how do I tell him something bothers me without starting a fight"
    - "she takes everything I say as an attack"
    - "I only mentioned that he'd left the gate open and got ten minutes on how he can never do anything right. It's like that with anything I raise, however softly. How do I bring things up without him bristling?"
  needs: ['defensive|attack|bring\w* (\w+ )?up|without starting']
  say: "People tend to defend against a verdict on their character and listen better to a request. Pick one recent moment, leave out always and never, and say what you'd like: \"I felt alone with that yesterday, and next time I'd love a hand.\" How they respond is still their part."
  ask: "What is the thing you've been wanting to raise?"

- when:
    - "my husband never apologizes or admits he is wrong"
    - "I'm always the one who says sorry first"
    - "my girlfriend has to be right in every argument"
    - "In twelve years I've not heard my wife say sorry once. Even when she reversed into my car, it was because of where I'd parked. It's always me who makes the peace. Why can't she admit a mistake?"
  needs: ['apolog|sorry|admit|be right']
  say: "When one person does all the apologizing, the peace tends to fill up with resentment. Apologize only for what you did, and ask for acknowledgment: \"We may see it differently, but I need to know you understand that it hurt.\" Watch for changed behavior as well as words."
  ask: "What would happen if you didn't go first?"

- when:
    - "my partner brings up my old mistakes in every fight"
    - "she keeps throwing the past in my face"
    - "how do we stop dragging up things from years ago"
    - "We can be arguing about groceries and within minutes my boyfriend is on about the time I missed his graduation in 2019. I've apologised endlessly. How do we argue about just the one thing?"
  needs: ['past|old\b|ago|br(ing|ought)\w* (\w+ )?up|throw|drag|dredg|dig|years|the time|20[012]\d|history|mistake|back (to|when|in)|rehash|remind|list|score|let\w* (\w+ )?go|ammunition|last (year|summer)|against me']
  say: "An old hurt often returns because it never felt fully heard, though that doesn't make it fair in every argument. Give it a conversation of its own: \"I want to hear what still hurts about that, on a calm day. For now, let's stay with today's problem.\""
  ask: "Which old hurt comes up most?"

- when:
    - "I do all the housework and my husband does nothing"
    - "how do I get my partner to help without nagging"
    - "I feel like his mother, I carry the whole household"
    - "We both work full time, yet I do the cooking, washing, school forms and his mother's birthday card. He says just tell me what to do, then calls it nagging. How do I get him to pull his weight?"
  needs: ['housework|chore|dishes|clean|laundry|household|nagg']
  say: "Noticing and reminding are work too, so getting help with single chores may not lighten much. List everything that keeps the home running, and divide whole jobs, planning included. Try, \"I need you to take over dinners completely,\" then agree on what done looks like and review it in two weeks."
  ask: "Which job would you most like to stop thinking about?"

- when:
    - "my wife and I constantly fight about money"
    - "my partner spends too much and I want to save"
    - "how do we talk about finances without it blowing up"
    - "I'm trying to build an emergency fund and my husband just came home with a 900 dollar grill. Every credit card statement ends in shouting. How can we discuss money like adults?"
  needs: ['money|spend|financ|bills|budget']
  say: "Money fights are often about what money means, such as safety for one person and freedom for the other. Ask, \"What worries you most about money?\" before opening the figures. Then agree on shared bills, a personal amount each, and a price above which you both check in."
  ask: "What does money stand for, for you?"

- when:
    - "my partner doesn't listen when I talk about my feelings"
    - "he tries to fix everything when I just want support"
    - "my girlfriend says I'm overreacting whenever I'm upset"
    - "I told my boyfriend about an awful day and he gave me three solutions, then said it wasn't worth getting upset about. I just wanted a hug and to be heard. How do I get that across?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b']
  say: "Someone can care about a feeling without agreeing with it or solving it. Tell your partner what would help before you begin: \"I need ten minutes of listening, with no fixing or debating.\" If you're still brushed off again and again, that pattern deserves attention in its own right."
  ask: "What would feeling heard look like?"

- when:
    - "how do I get my husband to try couples counseling"
    - "I want us to see a therapist but she doesn't think we need it"
    - "how do I suggest marriage counseling to my partner"
    - "We've been struggling for about a year and I think we need a professional. My husband's a private man who thinks therapy is for people about to divorce. How do I put it so he might say yes?"
  needs: ['{therapy}|counsel']
  say: "People often hear a counseling request as news that they're the problem. Make it about what you want back, and keep it small: \"I miss us, and I'd like help with my part too. Would you try one session?\" Let them have a say in who you see."
  ask: "What do you expect their objection to be?"

- when:
    - "what if he refuses to go to counseling with me"
    - "my wife said no to therapy, can I go alone"
    - "can I work on my relationship if my partner won't get help"
    - "I've asked my wife three times to come to counselling and it's a flat no, she says she isn't telling a stranger our business. Is there any use in me going by myself?"
  needs: ['{therapy}|counsel|therap|get help|professional|see(ing)? some(one|body)|psycholog|relate\b|mediat|shrink|sessions']
  say: "You can go by yourself, and it can help you change your side of the pattern and see your options. Ask once, \"If counseling is out, what would you be willing to try?\" Refusing a therapist is different from refusing any effort, so notice which answer you get."
  ask: "What would you want from it for yourself?"

- when:
    - "is it normal for couples to argue this much"
    - "does fighting a lot mean our relationship is unhealthy"
    - "how do I know if our arguments are a bad sign"
    - "My fiance and I have a proper argument about twice a week. I thought that was ordinary until my friend said she and her husband hardly ever do. Now I'm worried. How much is too much?"
  needs: ['argu|fight|fought|rows?\b|rowing|bicker|quarrel|disagree|conflict|tiff|spat\b|squabbl|f[ae]ll\w* out|clash|snip|shout|yell|scream|snap|blow.?up|heated|battle']
  say: "How you fight says more than how often. After the next argument, check whether you both could speak, nobody was demeaned, and you found your way back. Regular contempt is a reason to get help, and feeling afraid is a reason to talk privately with a domestic abuse advocate."
  ask: "How do you each behave once a fight is over?"

- when:
    - "my partner threatens to break up every time we argue"
    - "she says she wants a divorce whenever she's mad"
    - "he keeps saying it's over and then takes it back"
    - "Any disagreement and my husband says fine, let's divorce then, and sometimes gets a suitcase down. By morning he didn't mean it. It must be twenty times now and I never feel secure. How do I get him to stop?"
  needs: ['threat|says|saying', 'break up|divorce|it.?s over|leave']
  say: "It's hard to be honest when any disagreement might end the relationship. If it feels safe, say on a calm day, \"When you talk about ending things, I take it seriously. If you need a break from the argument, please say that.\" You needn't give up your point to stop the threat."
  ask: "What do you do when you hear that?"

- when:
    - "my partner criticizes how I do everything around the house"
    - "nothing I do is ever good enough for my wife"
    - "my boyfriend is always nitpicking and correcting me"
    - "My wife reloads the dishwasher after me, refolds my laundry and tells me I've wiped the counter wrong. I'm 50 and feel like a trainee in my own home. How do I tell her it's wearing me down?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b', 'critic|nitpick|correct|enough|wrong|right|re.?(do|load|fold|clean|wash|arrang)|fault|nag|complain|pick|comment|properly|standard|inspect|point\w* out|(his|her) way|mistake|micromanag']
  say: "Constant correction wears a person down even when each remark is small. If you feel safe saying so, try, \"I'm hearing a lot about what I get wrong. Tell me the one thing that matters most, as a request.\" Insults or fear go beyond nitpicking and deserve outside support."
  ask: "Which remark has stayed with you most?"

- when:
    - "we can't communicate anymore, how do we get better at it"
    - "my partner and I misunderstand each other all the time"
    - "what can we do to improve communication in our marriage"
    - "After fifteen years my husband and I seem to speak different languages. I say one thing, he hears another, and we both come away hurt, so now we mostly discuss logistics. How can we learn to talk again?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b']
  say: "Many talks go wrong because both people are busy preparing a reply. Try ten minutes on an easy subject where one speaks and the other only sums up, ending with, \"Did I get that right?\" Then swap, and save solutions until you both feel understood. It feels stiff at first and gets easier."
  ask: "What was the last thing that got misunderstood?"

- when:
    - "we argue in front of our kids and I feel terrible"
    - "our children heard us fighting, what do I tell them"
    - "is our fighting going to harm our child"
    - "My wife and I were shouting in the kitchen and found our seven year old on the stairs with her hands over her ears. It's not the first time. Are we damaging her, and what should we say?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|youngest|eldest|oldest|boys?\b|girls?\b|twins|toddler|baby|teen|little ones?|year.old', 'argu|fight|fought|rows?\b|rowing|bicker|quarrel|disagree|conflict|tiff|spat\b|squabbl|f[ae]ll\w* out|clash|snip|shout|yell|scream|snap|blow.?up|heated|battle']
  say: "Children often assume a fight is about them, and they seldom get to see the making up. Tell them, \"We were angry and too loud. It wasn't your fault, and it's our job to sort out.\" Agree on a signal that means you'll pause and talk later in private."
  ask: "What have you noticed in them afterward?"

- when:
    - "my husband and I disagree about discipline"
    - "she undermines me with the kids"
    - "we fight about how to raise our son"
    - "I take our son's tablet away and my husband hands it back ten minutes later, saying I'm too strict. Then we end up fighting while the boy watches cartoons. How do we get on the same page?"
  needs: ['{child}', 'disciplin|undermin|rais|strict|lenient|parenting']
  say: "Parents often push each other to extremes, one getting stricter because the other seems soft, and the reverse. Children can handle two styles better than a running contest. In private, each say what you fear would happen if the other had their way. Then agree on just two or three rules you'll both back."
  ask: "Which situation divides you most?"

- when:
    - "my wife always takes her mother's side"
    - "we fight about his family"
    - "he never stands up for me with his parents"
    - "My mother-in-law criticised my cooking and my parenting all weekend while my husband said nothing. In the car he defended her and we had a huge row, again. Why won't he ever back me up?"
  needs: ['side|stands? up|defend|his family|her family', '{parent}|family|in.?law']
  say: "Asked to choose between a partner and family, most people freeze or defend the family. You may get further by asking for one visible act of loyalty. Try, \"I'm not asking you to love them less. When I'm put down or left out, I need you to say something.\" Agree on the words beforehand."
  ask: "When did you most need backing up?"

- when:
    - "my boyfriend calls me names when we fight"
    - "she swears at me in arguments"
    - "my husband insults me when he's mad"
    - "Most of the time my boyfriend's fine, but in arguments he calls me a stupid bitch or a psycho. He says everyone says things when they're heated. I never do it to him. Should I be accepting this?"
  needs: ['names|swear|insult|curs|cuss|calls me']
  say: "Anger is normal between partners, but being insulted isn't something you have to get used to. If it feels safe, say at a calm time, \"I'll talk about anything, but when the insults start I'm leaving the room.\" If that feels too risky to say, take it seriously and talk privately with a domestic abuse advocate."
  ask: "How safe do you feel when they're angry?"

- when:
    - "my husband yells at me over everything"
    - "my girlfriend has a short temper"
    - "I'm walking on eggshells around him"
    - "My husband shouts about lost keys, slow wifi, a light left on. It blows over for him, but I'm always braced and choosing my words. How do I live with someone on such a short fuse?"
  needs: ['yells|screams|shouts|temper|eggshell|blows up']
  say: "Another adult's temper is theirs to manage, and no amount of carefulness on your part can do it for them. Notice how much of your day goes into preventing it. If it feels safe, say, \"I'll listen when the voices are down.\" If you're frightened, skip that and tell someone you trust what home is like."
  ask: "What do you find yourself doing to keep the peace?"

- when:
    - "somehow it always ends up my fault"
    - "he turns everything around on me"
    - "she blames me for every problem we have"
    - "I went to my girlfriend upset that she'd forgotten our plans, and twenty minutes later we were discussing my failings for not reminding her. Every problem ends up at my door. How does that keep happening?"
  needs: ['fault|blam|turn|twist|flip|end\w* up|my (fail|problem|tone|reaction)|bad guy|villain|apolog|deflect|back (on|at|to|onto) me|responsib|about (me|what i|how i)|wrong|accus|the problem']
  say: "When every concern you raise turns into a case against you, the original subject never gets its turn. Write your one point down beforehand. If it feels safe, say, \"We can talk about that next. First I'd like to finish this.\" If you regularly leave doubting your own mind, compare notes with someone you trust."
  ask: "What were you trying to raise the last time it flipped?"

- when:
    - "I always end up apologizing just to end it"
    - "I give in to keep the peace"
    - "I just say sorry even when I did nothing"
    - "I can't stand an atmosphere, so I tell my husband sorry, you're right, even when I know he isn't. It ends the row but I feel like I'm disappearing. How do I stop backing down?"
  needs: ['apolog|g[ia]v\w+ (in|way|up)|peace|sorry|back\w* down|cav(e|ing)|fold|agree|you.?re right|concede|surrender|let (him|her|them|it)|go\w* along|blame|swallow|smooth|drop it']
  say: "Giving in buys a quiet evening, but the thing that hurt is still there, and now you're carrying it alone. You can end an argument without surrendering your view. If it feels safe, try, \"I don't want to fight, and I still see it differently. Let's leave it for now and come back to it.\""
  ask: "What do you fear would happen if you held your ground?"

- when:
    - "I cry whenever we argue"
    - "I can't get my point across without tears"
    - "he says my crying is manipulative"
    - "Two sentences into any disagreement with my boyfriend I'm in tears and can't finish my point. He thinks I do it on purpose to win. I really can't help it. How do I get through an argument dry-eyed?"
  needs: ['cry|cries|tears']
  say: "Tears are something a body does under strain, and they don't make your point less sound. It can help to say so in advance: \"I may cry. You don't need to fix it, and I still want to finish.\" Keep your main sentence written down, so you can read it if your voice goes."
  ask: "What point keeps getting lost?"

- when:
    - "we always fight over text"
    - "our arguments happen by message and spiral"
    - "I send huge paragraphs when I'm mad at her"
    - "My girlfriend and I are fine in person but have terrible fights on WhatsApp. Today I sent six essays from my desk, she replied k, and it went nuclear. How do we stop doing this by phone?"
  needs: ['text|messag|whatsapp|imessage|dms?\b|phone|typ(e|ing)|sms|snapchat|chat|email|paragraph|on read|repl(y|ie)|emoji|sent\b|send|online|writing|essay']
  say: "A message has no face or voice, so a hurt reader supplies the harshest version. Longer explanations only offer more to object to. When you catch yourself typing fast, send just this: \"I care too much to do this by text. Can we talk later?\" Then put the phone somewhere out of reach."
  ask: "What were you hoping they'd write back?"

- when:
    - "we fight late at night and I can't sleep"
    - "should we never go to bed angry"
    - "our arguments go on until 3am"
    - "Our rows always kick off at bedtime, and since we were told never to sleep on an argument we keep going till two or three. I'm up at six for work. Is it okay to just stop and sleep?"
  needs: ['night|bed|\d ?am|sleep']
  say: "It's fine to go to bed with something unsettled. Tired people hear more insult and find fewer solutions, so late rounds seldom help. Agree on a cutoff, and have a line ready for it: \"I'm still upset, and I'm still with you. Let's pick it up tomorrow.\" Naming a time makes it easier to let go."
  ask: "What makes it hard to stop for the night?"

- when:
    - "we only fight when we've been drinking"
    - "he picks fights when he's drunk"
    - "every night out with wine ends in an argument"
    - "Sober, my partner and I get along great. But put two bottles of wine in us and we're yelling in the taxi, and next morning we barely know what about. It's most Saturdays now. What should we do?"
  needs: ['drink|drunk|alcohol|wine|beer']
  say: "Alcohol takes away the brakes and blurs the memory, so nothing gets settled in those fights. Make it your own rule to leave serious subjects until everyone is sober. If it feels safe, raise the pattern on a clear day: \"Our worst moments come after drinking.\" If things get frightening, get somewhere safe first."
  ask: "What comes out then that isn't said sober?"

- when:
    - "I need to fix it right away and he needs space"
    - "I follow her around until we resolve it"
    - "I can't let an argument go"
    - "When we argue my husband wants an hour alone and I can't bear it. I trail after him from room to room and talk through the bathroom door. I know it makes it worse. How do I wait?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b']
  say: "For some people an unfinished argument feels like the relationship itself is in danger, so waiting is awful. Pressing usually gets you a more distant partner, though. Ask for a time and one reassurance: \"Tell me we're okay and when we'll talk.\" Then walk, shower or write until the urgency comes down."
  ask: "What do you tell yourself while it's unresolved?"

- when:
    - "I've tried talking calmly and nothing changes"
    - "I already told him a hundred times"
    - "I tried that and it didn't work with my wife"
    - "Please don't suggest I statements. I've picked good moments, stayed calm and written it down, and my husband agrees and then carries on exactly as before. Four years of this. What do you do when talking doesn't work?"
  needs: ['tried|already|times|chang|told|asked|said|talk|explain|raised|brought|conversation|repeat|again|promis|agrees|begg|calm|discuss']
  say: "If you've said it clearly more than once, better wording probably isn't the missing piece. The subject now is that telling them makes no difference. If it feels safe, say, \"I've raised this several times, and I'm losing hope. What are you willing to do?\" Then think about what you can change without their agreement."
  ask: "What response did you get the last time?"

- when:
    - "I resent my husband so much"
    - "I keep score of everything she does wrong"
    - "I'm bitter toward my partner"
    - "I've got a running tally in my head of every lie-in my husband's had and every time he let me down. Even when he's nice now I think too little, too late. Can I get rid of this bitterness?"
  needs: ['resent|score|bitter|grudge']
  say: "Resentment often builds where you've been saying yes while meaning no, or where a hurt was never acknowledged. List what you're holding, then mark which items are still happening. Those need a request or a limit. The older ones may need only to be heard, and it's best to bring them one at a time."
  ask: "Which one weighs the most?"

- when:
    - "I bottle things up then explode at him"
    - "I say I'm fine when I'm not"
    - "I hold it in until I blow up at my wife"
    - "I tell my wife it's no problem for weeks on end, and then she moves my charger and out comes everything since Christmas. She says it's like being ambushed. How do I speak up earlier?"
  needs: ['bottl|hold|held|fine|keep|kept|build|built|no problem|swallow|stor(e|ing)|pile|suppress|bury|bite my|quiet|say (nothing|anything)|let (it|things)|pretend|stew|fester|speak\w* up|resent|okay']
  say: "Holding things in can feel like the kind choice, but your partner then gets the whole pile at once with no warning. Practice on something small, within a day of it happening: \"This is only a little thing, but it bothered me.\" Early complaints are much easier to say gently, and easier to hear."
  ask: "What are you holding in at the moment?"

- when:
    - "how do I apologize properly to my wife"
    - "I said sorry but he's still upset"
    - "she says my apologies mean nothing"
    - "I forgot something really important to my wife and I've said sorry five times. She says it's just a word and I obviously don't get it. I do feel bad. What does a real apology look like?"
  needs: ['apolog|sorry|amends|make (it|things) (up|right)|forgiv|messed up|screwed up|my fault|hurt (him|her|my)|let (him|her) down|repair|regret|remorse']
  say: "An apology lands when it shows you understand what the moment was like for the other person. Name what you did, say how it must have felt, and stop before the word but. Add what you'll do differently. They may stay hurt for a while, and allowing that is part of the apology."
  ask: "What do you think hurt them most?"

- when:
    - "he said something in a fight I can't forget"
    - "did she mean what she said in anger"
    - "his words keep replaying in my head"
    - "In a row last month my husband said he'd settled for me. He's since told me it was just temper, but I hear it every time he says he loves me. Do people tell the truth when they're angry?"
  needs: ['said|say|words|told|called me|comment|remark|blurt|shout|yell|scream|spat|came out with', 'argu|fight|fought|rows?\b|rowing|bicker|quarrel|disagree|conflict|tiff|spat\b|squabbl|f[ae]ll\w* out|clash|snip|shout|yell|scream|snap|blow.?up|heated|battle|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|heat']
  say: "Words said in anger are sometimes a real grievance blown up, and sometimes just whatever would hurt most. You can't tell which by replaying them. If it feels safe, go back on a calm day: \"What you said has stayed with me. I need to know whether any of it is how you feel.\""
  ask: "What were the words that stuck?"

- when:
    - "we remember the argument completely differently"
    - "he says he never said that"
    - "we fight about who said what"
    - "I clearly remember my partner agreeing we'd go to my parents', and he's just as sure he said maybe. Half our fights are now about what was said in the last one. How do we settle it with two versions?"
  needs: ['remember|never said|who said|never happened']
  say: "Two upset people often store different versions, and fighting over the transcript rarely ends. Try moving to the effect: \"We remember it differently. What I took from it hurt, and that's what I'd like to talk about.\" If plain events are denied so often that you distrust yourself, keep private notes and tell someone."
  ask: "What did you take away from that conversation?"

- when:
    - "we never resolve anything, we just act normal"
    - "next day he pretends nothing happened"
    - "we sweep it all under the rug"
    - "We'll have a big fight at night and in the morning my wife asks if I want eggs, and that's that. It's never mentioned again and nothing's sorted. Is it bad that we always just carry on?"
  needs: ['argu|fight|fought|rows?\b|rowing|bicker|quarrel|disagree|conflict|tiff|spat\b|squabbl|f[ae]ll\w* out|clash|snip|shout|yell|scream|snap|blow.?up|heated|battle|resolv|rug|carpet|nothing happened']
  say: "Acting normal can be a clumsy peace offering, and it can still leave you alone with the hurt. You can accept the peace and ask for the rest: \"I'm glad we're okay. I need ten minutes on what happened so I can put it down.\" A short limit makes it less daunting."
  ask: "What still feels unfinished?"

- when:
    - "I pick fights with my boyfriend for no reason"
    - "why do I start arguments when things are good"
    - "I take my stress out on my wife"
    - "We had a perfect weekend away and on the drive home I started on my boyfriend about nothing. I could hear myself doing it. It's always when we're happy or I'm stressed from work. Why do I stir things up?"
  needs: ['I (\w+ )?(pick|start|take)']
  say: "There's usually a reason, even when it isn't the thing you're arguing about. A fight can be a way to let out strain or to check that someone cares. Next time, pause and finish the sentence \"What I really need right now is.\" Asking for that directly feels more exposed and works much better."
  ask: "What was going on for you just before the last one?"

- when:
    - "it's her tone more than what she says"
    - "he rolls his eyes and talks down to me"
    - "my husband is so sarcastic with me"
    - "Written down, what my husband says would look harmless. It's the sigh, the eye roll and the slow voice like I'm dim. If I object he says all I said was. How do I explain the problem?"
  needs: ['tone|roll|sarcas|talk\w* down|condescend|mock|sigh|voice|way (he|she|they)|how (he|she|they)|patroni|sneer|smirk|scoff|contempt|scorn|like i.?m|tut|huff|snark|look|attitude|dismiss']
  say: "The way something is said carries its own message, and scorn wears on love faster than disagreement does. You're not petty for minding. If it feels safe, pick one moment and say, \"When it's said that way, I feel small and can't take in the point. Please tell me straight what's bothering you.\""
  ask: "What does that tone seem to say about you?"

- when:
    - "my husband makes fun of me in front of friends"
    - "she argues with me in public"
    - "he embarrasses me then says it's a joke"
    - "At dinner with friends my wife told everyone how hopeless I am with money and did an impression of me. They all laughed. In the car she said I can't take a joke. How do I get her to stop?"
  needs: ['public|in front of (\w+ )?(friends|people|others|family)|joke|embarrasses']
  say: "Being shown up by the person who's meant to be on your side stings twice, and calling it harmless doesn't undo that. If it feels safe, raise it in private: \"Whatever you meant, I felt humiliated. Please don't do that around other people.\" Someone who didn't realize will make an effort to stop."
  ask: "How have they responded when you've shown it hurt?"

- when:
    - "my wife tells her family about all our fights"
    - "is it wrong to vent to friends about my husband"
    - "he shares our private arguments"
    - "I've discovered my husband phones his sister after each of our arguments and gives her the full story. Now she's frosty with me. He says he needs to vent. Shouldn't some things stay between us?"
  needs: ['{friend}|friend|mate|{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|sister|brother|sibling|in.law|co.?worker|colleague|people|everyone|group chat|relative|private|cousin|others|vent']
  say: "Everyone needs somewhere to talk, but the people who hear about the fight rarely hear about the making up, and they can hold on to it. It helps to agree on one or two fair-minded confidants each, and on what stays private. No agreement should stop either of you from getting help if you feel unsafe."
  ask: "Which things feel too private to be passed on?"

- when:
    - "my husband makes big decisions without me"
    - "she never asks my opinion before deciding"
    - "he won't compromise on anything"
    - "My husband announced over dinner that he's accepted a job with a two hour commute and traded in our car. First I'd heard of either, and he won't budge. Don't I get a say in this marriage?"
  needs: ['without|compromis|opinion|(his|her) way|decid|decision|consult|ask|a say|no say|announc|bought|booked|accepted|signed|sold|quit|agreed|discuss|input|inform|after the fact|found out|first i|unilateral|done deal']
  say: "Being left out of a decision often hurts more than the decision does, because it says your view is optional. If it feels safe, keep to that point: \"I might even have agreed, but I need to be asked.\" Then settle together which kinds of choices need two yeses before anything happens."
  ask: "Which decision brought this to a head?"

- when:
    - "I'm exhausted from all the fighting"
    - "I dread going home to another argument"
    - "I feel sick and shaky after we fight"
    - "I sat in the car outside our house for half an hour tonight because I couldn't face another row with my partner. They leave me trembling and nauseous for hours. I'm so worn out. How much more can I take?"
  needs: ['exhaust|dread|drain|shak|sick|worn']
  say: "Living braced for the next round takes a lot out of a body, and it makes the next round likelier too. Recovery is a fair priority. Get some food, some air and an hour with someone easy to be around. If it feels safe, ask for a truce: \"I need a couple of days off the hard subjects.\""
  ask: "Where do you get to feel at ease these days?"

- when:
    - "we've fought nonstop since moving in together"
    - "he's messy and I'm tidy"
    - "living with my girlfriend is harder than I thought"
    - "We dated for two years with hardly a cross word. Then we got a flat in August and it's been war, mostly over his dishes and wet towels and my so-called standards. Was living together a mistake?"
  needs: ['mov\w+ in|living (with|together)|messy|tidy']
  say: "Sharing a home brings two sets of unspoken rules together, and each feels like plain common sense to its owner. Friction doesn't have to mean you chose wrong. Each name the two things that matter most to you at home and let the rest be negotiable. Make sure you both get some time alone."
  ask: "Which everyday habit causes the most friction?"

- when:
    - "I get defensive whenever my wife complains"
    - "I always have to win the argument"
    - "how do I listen without defending myself"
    - "The moment my wife raises a complaint I turn into a lawyer, with explanations and counterexamples. I usually win and she goes off and cries. I want to be different. How do I just hear her out?"
  needs: ['I (\w+ ){0,2}(defensive|win|interrupt)|defending myself']
  say: "Defending yourself makes sense when a complaint sounds like a verdict on all of you. Try hearing it as news about what hurt. Find the part that's true, even a small one, and say that first: \"You're right that I did that.\" Your side will get a better hearing once theirs has had one."
  ask: "Which complaint is hardest to hear?"

- when:
    - "after a fight I panic that he'll leave"
    - "every argument feels like the end of us"
    - "I'm terrified she'll break up with me when she's mad"
    - "My boyfriend and I had a small tiff about dinner and I spent the night convinced he was going to dump me, asking are we okay over and over. He's never threatened to. Why does every disagreement terrify me?"
  needs: ['argu|fight|fought|rows?\b|rowing|bicker|quarrel|disagree|conflict|tiff|spat\b|squabbl|f[ae]ll\w* out|clash|snip|shout|yell|scream|snap|blow.?up|heated|battle|annoyed|upset|angry|mad at|cross with|tension']
  say: "Someone can be angry with you and still be committed to you, though it's hard to believe in the moment. Remind yourself of a disagreement you both came through. When things are calm, ask for a phrase you can each use in a fight, such as, \"I'm upset, and I'm not going anywhere.\""
  ask: "What helps you believe things are okay again?"

- when:
    - "we've been snapping at each other since he lost his job"
    - "stress is making us fight"
    - "we're both exhausted and take it out on each other"
    - "Since my husband was laid off in April I've been doing overtime, and we're both so frazzled that we snipe at each other from morning on. We used to be a team. How do we stop turning on each other?"
  needs: ['stress|exhaust|tired|job|pressure|laid off|redundan|unemploy|overtime|frazzl|work|money|bills|debt|baby|newborn|sleep|mov(e|ing)|ill\b|illness|sick|hospital|renovat|strain|worn|overwhelm|burn|caring|exam|stretched']
  say: "Outside strain uses up the patience you'd normally have for each other, and then it looks as if the relationship is the trouble. Name the real opponent: \"We've got a lot on us, and I want to be on your side.\" Take ten minutes each to unload about the day, with no advice or comparing."
  ask: "What is pressing hardest on you both?"

- when:
    - "my husband is so passive aggressive"
    - "she says she's fine and slams doors"
    - "he sulks and expects me to guess"
    - "My wife says nothing's the matter and then bangs every pan in the kitchen. I get do whatever you like and have to work out my crime from clues. How do I get her to just tell me?"
  needs: ['passive|sulk|guess|slam|fine|nothing|bang|huff|sigh|stomp|hint|clue|whatever|silen|cold|digs?\b|snide|mind.?read|read (his|her) mind|pout|indirect|won.?t (say|tell)|mood|mutter']
  say: "Guessing at an unspoken complaint is tiring, and it makes the working out your job. If it feels safe, offer one open door: \"You seem upset, and I'd like to hear it when you're ready to tell me.\" Then carry on with your day. If they do speak plainly, try to make it worth their while."
  ask: "What do you usually do when you sense the mood?"

- when:
    - "my parents fought constantly and I'm repeating it"
    - "I grew up with yelling so conflict terrifies me"
    - "I sound just like my father when we argue"
    - "I spent my childhood listening to my parents go at each other and vowed I'd never have that marriage. Now my wife and I fight and I use Dad's exact lines. How do I stop copying them?"
  needs: ['grew up|growing up|my parents|like my (mom|mother|dad|father)|childhood']
  say: "People learn how to argue long before they choose to, so old patterns show up under stress. Noticing yours gives you a choice. If it feels safe, tell your partner, \"This is what conflict was like where I grew up, and this is what happens in me now.\" Pick one thing you'd like to do differently."
  ask: "What did arguments look like when you were young?"

- when:
    - "my boyfriend can never admit he's wrong"
    - "whenever I bring something up my wife turns it back on me"
    - "my husband shuts me down if I mention anything he did"
    - "Any time I tell my partner that something bothers me, they deny it, get loud or start listing my faults instead. Nothing is ever their responsibility, and I walk away feeling that my feelings don't count."
  needs: ['{partner}', 'admit|turns? it (?:back|around)|shuts? me down|blames? me|defensive|den(?:y|ies)|selfish|point out|never (?:wrong|apolog)|no wrong']
  say: "Some people hear any complaint as a verdict on who they are, so they deny it, shut it down or fire one back. That may explain it, and you still deserve to be heard. If it feels safe, raise one thing at a calm time, as a request. When it gets turned around, say, \"We can talk about that next. I'd like to finish this first.\" If even gentle tries always end in blame or fear, better wording isn't what's missing."
  ask: "What happened the last time you tried to raise something?"

- when:
    - "I took my girlfriend for granted and she's about to give up"
    - "my husband is tired of my attitude and I want to make it right"
    - "how do I show my partner I can do better before it's too late"
    - "I can see now that I haven't treated my partner as well as they deserved. I've been distracted and hard to be around, they're close to being done, and I want to repair it while I still can."
  needs: ['{partner}', 'I (?:\w+ ){0,2}(?:took|taken) .{0,25}for granted|my attitude|I can do better|haven.t treated|I neglected']
  say: "Seeing your part is a real start. Someone who's close to giving up has usually heard promises, so small, steady changes will say more than a big speech. Try, \"I haven't treated you like you matter, and you do. What has hurt most?\" Listen without explaining. Pick two things from their answer, such as protected time or a gentler tone, and keep them up without asking whether it's working. They may stay guarded a while, and the choice remains theirs."
  ask: "What have they asked you for in the past?"

- when:
    - "my husband is mad at me over an honest mistake with a bill"
    - "my girlfriend blames me for money we wasted"
    - "why is my partner so angry about a payment neither of us noticed"
    - "We lost some money through an oversight that either of us could have caught, and my partner is acting like it was all my doing. I was only trying to help and I don't understand the anger."
  needs: ['{partner}', 'bill|pay|money|financ|insurance', '(?:angry|mad\b|blam|anger).*(?:mistake|oversight|wasted|noticed)|(?:mistake|oversight|wasted|didn.t (?:think|realize|notice)).*(?:angry|mad\b|blam|anger)']
  say: "Often this is frustration at the loss, or embarrassment, looking for somewhere to land. It can also mean you each assumed the other was keeping track, which is a gap in the arrangement more than anyone's fault. If it feels safe, try, \"I'm annoyed about the money too. I think we had different ideas of who was checking, so let's settle that.\" Ask the company about a refund. If blame lands on you whenever anything goes wrong, that's the larger conversation."
  ask: "Is this reaction unusual for them?"

- when:
    - "my boyfriend threatens to leave every time we fight"
    - "my wife keeps saying she's done and then acts normal"
    - "my partner brings up divorce constantly but never goes"
    - "Over and over my partner announces that it's finished, and then stays and behaves as though nothing was said. I never know whether to believe it and I'm living in constant dread of the next time."
  needs: ['{partner}', 'threat\w* (?:to )?(?:leave|break|divorce)|say\w* (?:he|she|they).{1,3} (?:done|leaving)|brings up divorce|announces that']
  say: "People sometimes say this when they're overwhelmed and want the argument to stop, and sometimes because it gets them their way. Either way it keeps you on unsteady ground, and that's a real harm. If it feels safe, raise it when things are calm: \"If you need a break, say that. If you really want to end it, let's talk seriously. I can't keep hearing it as a threat.\" Next time, try not to plead. If you're afraid to raise it, tell someone you trust."
  ask: "What do you find yourself doing when they say it?"

- when:
    - "my partner never compromises"
    - "it's always his way or nothing"
    - "my wife won't meet me halfway on anything"
    - "Whenever my partner and I want different things, there's no discussion and I'm the one who gives in. I do so much for them and I'm starting to feel like we're on opposite teams."
  needs: ['compromis|half ?way|(?:his|her|their) way|middle ground|happy medium|gives? in']
  say: "People often dig in because giving way feels like losing something bigger, so find out what that is before bargaining. If it feels safe, take one issue and ask, \"What matters most to you here? Then I'd like to tell you mine.\" Look for a two-week trial that covers both. Notice who bends over the next month. If it's always you, or disagreeing gets punished, the trouble is the balance of power, and that's worth talking over with someone outside."
  ask: "Which disagreement matters most to you right now?"

- when:
    - "my partner and I hit each other when we fight"
    - "our arguments have turned physical on both sides"
    - "we both shove and slap and I want to save the marriage"
    - "We love each other but our fights keep getting out of hand, and we've both become physical. I badly want this relationship to be healthy and I don't know how we stop."
  needs: ['(?:hit|hurt|push|shov|slap)\w* each other|both (?:\w+ )?(?:hit|shove|slap|physical|violent)|(?:turn|get|got)\w* physical']
  say: "The hitting has to stop before anything else can mend, and some time in separate places can be a way of protecting you both. Decide for yourself that you'll walk out at the first raised voice, with no following or blocking doors. Get help separately, because joint counseling isn't safe while there's violence. A domestic abuse line will talk with people who've been hurt, caused hurt, or both. Any choking, weapon or injury means calling emergency services."
  ask: "Is there somewhere you could stay while things cool down?"

- when:
    - "how do I become a better listener for my girlfriend"
    - "I want to be a better partner before it's too late"
    - "my wife says I never listen and she's right"
    - "My relationship is in trouble and I know a lot of it is down to me. I get defensive and I don't really listen, and I want to change before I lose the person I love."
  needs: ['{partner}', 'better (?:listener|partner|man|woman|husband|wife|boyfriend|girlfriend)|(?:how|learn) to listen|I (?:never|don.?t (?:really )?)\s?listen']
  say: "Listening is a skill, and most of it is holding off your defense. Ask, \"What's been hardest about being with me lately?\" Then say back what you heard and check, \"Did I get it?\" with no explaining, even where you disagree. Choose one specific thing from their answer and do it steadily for a month, without asking for credit. You can't control whether they stay, but small kept promises are more convincing than any speech."
  ask: "What have they been trying to tell you?"

- when:
    - "my boyfriend doesn't get why I'm upset with him"
    - "how do I make my partner see my side"
    - "she wasn't there when I needed her and says I'm overreacting"
    - "My partner let me down at a moment when I really needed them, and now they act as if I have no right to be annoyed. We keep squabbling and I just want them to understand."
  needs: ['{partner}|wasn.?t there', 'my (?:side|point of view|perspective)|(?:understand|get|see) why I|overreact|no (?:right|reason) to be']
  say: "You don't need their agreement for the hurt to be real. Arguing over the details invites a defense, while the feeling underneath is easier to hear, and small squabbles often continue until it's been said. If it feels safe, try at a calm time, \"I needed you, and I felt alone. Can you tell me what you're hearing before you explain?\" Then make one clear request for next time, and listen to how it looked to them."
  ask: "What did you most need from them in that moment?"

- when:
    - "he says my tone is negative whenever we disagree"
    - "how do I raise things with someone who takes everything as an attack"
    - "my partner gets hurt no matter how gently I say it"
    - "Any time we disagree, the other person says that the way I'm speaking is hurting them. I try to adjust, get frustrated, and then I really do sound harsh, so we never reach the actual issue."
  needs: ['tone|sensitive|as an attack|gently|way I.?m speaking|defensive', 'disagree|argu|raise|communicat|say it']
  say: "Once someone feels threatened, even neutral words sound sharp, so rephrasing in the moment seldom works. Agree on a method while you're both calm: \"I want to disagree without hurting you. What should I do differently, specifically?\" Open with what you value, raise one point, and let either of you call a twenty minute break. Always set a time to return. Their sensitivity deserves care, and your concern still deserves its turn."
  ask: "What's the topic that you never get to finish?"

- when:
    - "my partner's dog is destroying our home"
    - "we keep fighting about my girlfriend's cat"
    - "can I make my husband rehome his dog"
    - "I love my partner, but their pet damages things and makes a mess every day. I want it to live somewhere else, they won't hear of it, and it has become our main argument."
  needs: ['{partner}', 'dog|cat\b|pupp|pet\b', 'destroy|wreck|chew|mess|rehom|another home|get rid|fight|argu']
  unless: '{death}'
  say: "Rehoming has to be your partner's decision too, since going around them could break their trust for good. You're still entitled to a livable home. Trouble like this often comes from boredom or distress and improves with a vet check, exercise and training. Try, \"I know you love them, and I can't keep living like this. Will you lead a six-week plan and cover any damage?\" Agree now on what you'll consider if it doesn't work."
  ask: "What has been tried so far?"

- when:
    - "my partner hit himself while we were fighting"
    - "my girlfriend slaps her own head when we argue"
    - "my husband punched the wall during a fight and it scared me"
    - "We were arguing and my partner suddenly lost control and started hitting themselves. I had never seen anything like it. I was frightened, and I don't understand what it means or what to do now."
  needs: ['{partner}', '(?:hit|slap|punch|bang)\w* (?:himself|herself|themsel|(?:his|her|their) (?:own )?(?:face|head)|(?:the|a) (?:wall|door))']
  say: "People sometimes do this when anger or shame overwhelms them, and sometimes it works to end the argument. Either way, you didn't cause it, and being scared makes sense. Get distance when it happens, and call emergency services if either of you is in danger. Later, only if it feels safe, say, \"That frightened me, and I need you to get help with it.\" If you're starting to watch your words to prevent it, talk privately with a domestic abuse advocate."
  ask: "Do you feel safe where you are right now?"

- when:
    - "my husband takes his bad days out on me"
    - "everything I say seems to irritate my wife"
    - "my partner comes home stressed and I get the anger"
    - "We used to have fun together, but now my partner is irritable nearly all the time. When something else goes wrong I am the one who gets snapped at, and we can hardly talk without a fight."
  needs: ['{partner}', 'out on me|(?:angry|mad) at me|irritat|irritable|snap|get the anger']
  unless: 'hospital|hits? me|threat|I (?:take|snap)'
  say: "Their stress may be real, but you didn't cause it, and choosing your words ever more carefully won't cure it. If it feels safe, pick a calm moment: \"I miss us. You seem under a lot of strain, and it's landing on me. What's going on?\" Agree on some time to unwind before talking, and on pausing when voices rise. Lasting irritability is worth their seeing a doctor about. If you feel afraid, speak to someone on your own first."
  ask: "When did you first notice the change?"

- when:
    - "what makes a marriage last"
    - "what does a healthy relationship look like"
    - "what's the secret of couples who stay happy"
    - "I would like to understand what separates the relationships that stay good from those that fall apart. What do happy long-term couples actually do, and what should I be paying attention to?"
  needs: ['(?:what|how) .{0,30}(?:healthy|good|happy|strong|lasting) (?:marriage|relationship|long-term|couple)|(?:marriage|relationship) last|stay happy']
  say: "Mostly small things, done often. Lasting couples stay friends: they respond when the other reaches out, say thank you, and keep being curious about each other. They still disagree, but without contempt, and they repair afterward. Each can say no safely and have a life of their own. One habit worth starting is a weekly ten minutes on two questions: \"What made you feel loved this week?\" and \"What could I do next week?\""
  ask: "Which of those matters most to you right now?"

- when:
    - "I was short with my wife because I was stressed and now she's mad"
    - "I snapped at my partner on an awful day"
    - "all I did was use a sharp tone with him"
    - "my boyfriend won't let go of one thing I said when I was upset"
  needs: ['{partner}', 'snap|short with|sharp|tone|lost my (?:temper|cool|patience)']
  say: "A sharp moment under strain calls for a small apology, and it doesn't earn you ongoing unkindness. You can own the tone and still ask for what you needed. If it feels safe, try, \"I'm sorry I snapped. I'm stretched very thin, and I need you on my side right now.\" Then name one practical thing they could take over."
  ask: "What did you need from them in that moment?"

- when:
    - "my wife forgot something that really mattered to me"
    - "the fight was because he didn't show up"
    - "she forgot our plans"
    - "it started when my partner missed my birthday"
  needs: ['{partner}', 'forg[eo]t|didn.?t show|missed (?:my|our|the)|stood me up']
  say: "Forgetting can be an honest slip and still land as \"this didn't matter to me,\" which is usually the part that hurts. You can be done fighting and still want that understood. If it feels safe, try, \"I don't want to stay cold with you. That was important to me, and I felt let down. Can we start again?\""
  ask: "What would you most like to hear from them about it?"

- when:
    - "we're in the same house and not speaking"
    - "it's so awkward passing each other in the kitchen"
    - "we've been tiptoeing around since the fight"
    - "neither of us will break the silence"
  needs: ['{partner}|fight|argu', 'awkward|not speaking|silence|tiptoe|not talking', 'live together|same (?:house|apartment|bed|room)|kitchen|home|tiptoe|neither']
  say: "After a while, the silence tends to outlast the anger, and both people are just stuck on how to begin. Going first doesn't concede the argument. If it feels safe, bring over a drink or a snack and say, \"This is weird, and I miss talking to you.\" Let things thaw, then come back to what happened."
  ask: "What's a small gesture they'd recognize as a peace offering?"

- when:
    - "my wife changed when she got the new job"
    - "he's been irritable ever since work got stressful"
    - "she brings all her work stress home to me"
    - "we started fighting after his role got bigger"
  needs: ['{partner}', 'promot|new (?:job|role|position)|work stress|work got|role got', 'angry|anger|irritab|argu|fight|snap|changed|stress']
  say: "Pressure at work often gets held in all day and spilled at home. That may explain the timing, though it doesn't make you the cause or a fair target. If it feels safe, pick a day off and try, \"Things have been harder since work changed. I want to hear about it, and I need it not to land on me.\""
  ask: "What happens when you ask them about work?"

- when:
    - "I've said sorry so many times and she still brings it up"
    - "he won't let go of the night I let him down"
    - "my partner keeps going back to one mistake I made"
    - "how many times do I have to apologize"
  needs: ['{partner}', 'brings? (?:it |that )?up|brought up|going back to|let go|apologi[sz]ed|said sorry|to apologi']
  say: "When an old hurt keeps returning despite apologies, it's often carrying a question about the future, such as, \"Can I count on you?\" Another sorry doesn't answer that. At a calm time, ask, \"What was that like for you, and what are you afraid will happen again?\" Listen without defending, then offer one specific commitment they can watch you keep."
  ask: "What do you think that moment came to mean to them?"
