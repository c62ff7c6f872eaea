# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm having problems with a friend"
    - "things are weird between me and my best friend"
    - "my friend really hurt my feelings"
  broad: true
  say: "Trouble with a friend can hurt as much as any other kind, and there's less of a script for it. Before deciding what it means, separate what happened from what you fear it says about how they see you. Then consider whether this is one bad moment or a pattern. A moment usually calls for a conversation, and a pattern for a change in how much you give."
  ask: "What has this friendship been like at its best?"

- when:
    - "how do I tell my friend that something is bothering me"
    - "I need to talk to my friend but I'm nervous"
    - "should I say something to my friend or let it go"
  broad: true
  say: "If it's still on your mind after a few days, it's probably worth saying, because unspoken hurt tends to turn into distance. Keep it to one thing, in private, and lead with why you're bothering: \"You matter to me, so I'd rather say this than sit on it.\" Describe what happened and how it felt, then ask how it looked to them."
  ask: "What would you most like them to understand?"

- when:
    - "I'm so upset about my friend right now"
    - "I don't know what to do about this friendship"
    - "this thing with my friends is eating at me"
  broad: true
  say: "You don't have to settle the friendship today. When it's raw, the urge is to send something big or pull away completely, and both are easier to judge after some sleep. Write what you'd say if there were no consequences, and keep it to yourself for now. Then spend a little time with someone easy, preferably someone who isn't involved."
  ask: "What would you like things to look like a month from now?"

- when:
    - "is this friendship still good for me"
    - "I don't know if she's a real friend"
    - "I'm questioning my friendships lately a lot"
  broad: true
  say: "A useful guide is how you feel on the way home from seeing someone: more like yourself, or smaller. Every friend disappoints sometimes, so look at the run of it, and at what happens when you say something's wrong. It needn't be all or nothing, either. Some people are good company without being the ones you trust with the tender things."
  ask: "How do you usually feel after spending time together?"

- when:
    - "friendships always seem to go wrong for me"
    - "friend problems are making me feel terrible about myself"
    - "I feel let down by my friends"
  broad: true
  say: "When a friendship is going badly, it's easy to read it as a verdict on you. It's one relationship between particular people at a particular time. Put a little care into another connection this week, so everything isn't resting here. If you notice the same painful thing happening across many friendships, a counselor can help you look at it without blame."
  ask: "Who has been easy to be around lately?"

- when:
    - "I'm always the one who reaches out to my friends"
    - "my friendship feels completely one sided these days"
    - "my friend only calls when she needs something"
    - "Looked back through my chat with Jess and I started every conversation this year, except twice when she wanted a lift to the airport. I thought we were close. Is it even a friendship if I'm doing all of it?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|he\b|she\b|him\b|her\b|his\b|one.sided']
  say: "Some people are poor at starting contact and some are mainly taking, and asking shows you which. Try, \"I'd love it if you picked the next plan,\" or bring up something you need. Then give more of your energy to the people who meet you partway."
  ask: "What do you get from the friendship when it's going well?"

- when:
    - "my best friend has become distant and I don't know why"
    - "my friend stopped talking to me with no explanation"
    - "I think my friend is mad at me but won't say"
    - "My best mate and I used to talk daily. Since about Easter he gives one word replies and is always busy. I asked if I'd upset him and he said all good. It clearly isn't. What do I do?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|he\b|she\b|him\b|her\b|his\b']
  say: "Distance can be about their life as easily as about you. Send one warm, direct message: \"I miss you, and if I've done something, I'd like to hear it.\" After that, let them answer in their own time, and lean on other people while you wait."
  ask: "When did you first feel the change?"

- when:
    - "my friends hang out without me and I see it online"
    - "I wasn't invited and I feel so left out"
    - "I'm always on the outside of my friend group"
    - "Just opened Instagram and all five of my friends are at a lake cabin together. Nobody mentioned it, and I had lunch with two of them on Thursday. I always seem to be the optional one. Should I say something?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|invit|left out|exclud|without me']
  say: "Being left out hurts whether or not anyone meant it. Groups are hard to read, so go to the person you're closest to: \"I'd have loved to come, so keep me in mind next time.\" Invite them to something yourself, and judge by the pattern over a few weeks."
  ask: "Which of them do you feel closest to?"

- when:
    - "my friend told everyone my secret behind my back"
    - "I found out my friends have been gossiping about me"
    - "my best friend betrayed me, can I trust her again"
    - "I told one person about my abortion, my closest friend, and made her swear. Last night a girl I barely know brought it up at a party. I feel sick. Could I ever tell her anything again?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|secret|gossip|confid|behind my back']
  say: "Trust can be lowered without deciding the whole friendship today. Check what you heard with them directly: \"I was told you said this, and it hurt. What happened?\" Notice whether they care more about your hurt or about who told you, and share less until you've seen a change."
  ask: "What would you need from them to begin trusting again?"

- when:
    - "how do I end a friendship that's bad for me"
    - "I've outgrown my friend and feel guilty about it"
    - "I dread seeing my friend and want some distance"
    - "Whenever a certain friend's name comes up on my phone my stomach drops. We met at 20 and I'm 35 now and I leave every coffee drained. I think I want out. Is there a decent way to do that?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "A friendship can have mattered and no longer fit. With a casual friend, seeing less of each other may be enough, while a close one usually deserves words. If you've decided, try, \"I'm grateful for what we've had, and I need to step back,\" without listing their faults."
  ask: "What makes it hard to step back?"

- when:
    - "my friend makes jokes at my expense all the time"
    - "my friend puts me down and says I'm too sensitive"
    - "my friend competes with me and is never happy for me"
    - "My buddy always has a crack about my weight or my salary, especially when women are around. When I bought my condo he just pointed out his is bigger. If I object I can't take a joke. Is this how friends act?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "You don't have to prove they meant harm to ask for something different. Say it privately, with one example: \"That comment stung, and I'd like you to stop.\" A friend may be embarrassed at first, but what they do over the next few weeks is the real answer."
  ask: "Which comment has stuck with you?"

- when:
    - "my friend only ever talks about her own problems"
    - "my friend vents to me for hours every day"
    - "how do I tell a needy friend I need a break"
    - "My friend phones nearly every night for two hours about her ex. I've eaten dinner on mute more times than I can count, and she never gets round to me. How do I cut back without being cruel?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "A limit you say out loud is kinder than slowly starting to avoid someone. Set it at the start: \"I have twenty minutes, and I'd like to tell you about my week too.\" If their troubles are bigger than a friend can hold, help them think of who else to call."
  ask: "What would you like to be able to tell them about your own life?"

- when:
    - "I had a fight with my best friend and want to fix it"
    - "how do I make up with a friend after falling out"
    - "my friend and I both said hurtful things and aren't speaking"
    - "My best friend and I blew up at each other on holiday over money. I called her selfish, she called me a control freak, and we flew home in silence. It's been three weeks and I miss her. How do I break the ice?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)', 'fight|fought|argu|rows?\b|rowing|bicker|clash|quarrel|f[ae]ll\w* out|blew up|blow.?up|shout|yell|scream|feud|war\b|conflict|battle|squabbl|snap|tension|disagree|not (speak|talk)|get (on|along)|throats|at each other|words|said|called|hurtful|spoken|make up|bust.?up']
  say: "Often both people are waiting for a sign that the other still cares. You can go first without taking all the blame: \"You matter more to me than this argument, and I'm sorry for my part.\" Suggest talking by voice or in person, where tone is harder to misread."
  ask: "What do you think hurt each of you most?"

- when:
    - "I lost my best friend and it feels like a breakup"
    - "how do I get over a friendship ending"
    - "I still miss a friend who dropped me years ago"
    - "It's been two years since my closest friend told me she didn't want to be in touch any more. I still see things in shops she'd laugh at and get a lump in my throat. How do you get over someone who wasn't even a partner?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "Losing a friend is real grief, and it comes with very little recognition. Write down what you miss and what you wish you'd been able to say. Then tell one person how much it has hurt, and make a small plan with someone you'd like to know better."
  ask: "What do you miss most about them?"

- when:
    - "my friend disappeared once she got a boyfriend"
    - "all my friends have kids now and no time for me"
    - "my best friend has a new friend and I feel replaced"
    - "Me and Priya did everything together until she met Tom in January. I've seen her twice since and he came both times. I'm glad she's happy but I feel like I was a placeholder. Do I just accept it?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|he\b|she\b|him\b|her\b|his\b']
  say: "When someone's life shifts, the old way of being friends can stop working while the fondness remains. Say, \"I miss you. What kind of time is easiest for you now?\" and try something small and regular. Let yourself be sad about the change, and widen your circle a little too."
  ask: "What did you use to do together that you miss?"

- when:
    - "should I tell my friend her boyfriend is cheating"
    - "I know something that would hurt my friend, do I say it"
    - "I can't stand my friend's partner, should I be honest"
    - "I saw my best friend's fiance kissing another woman outside a bar on Friday, no mistaking it. She's putting the deposit down on a venue next week. I'm scared she'll shoot the messenger. Do I tell her?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|sister|brother|sibling|twin|sis\b|bro\b', 'tell|say|saw|seen|know|found out|heard|cheat|affair|honest|warn|quiet|secret']
  say: "Consider whether you know it firsthand, whether it affects their wellbeing, and whether they'd want to know. If you speak, do it privately and keep to facts: \"This is what I saw, and I'm with you whatever you do.\" Be ready for them to be upset with you at first."
  ask: "What would you want them to do in your place?"

- when:
    - "I'm jealous of my friend and hate feeling this way"
    - "I can't be happy for my sister's good news"
    - "everyone around me is moving ahead and I resent them"
    - "My friend rang to say she's got the house and the promotion in the same month. I squealed in all the right places, hung up and felt pure bitterness. She's done nothing wrong. Why can't I just be pleased for her?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|sister|brother|sibling|twin|sis\b|bro\b|cousin|colleague|jealous|env(y|ious)']
  say: "Envy usually points at something you want, and it can sit right beside real love. Name the want privately and take one small step toward it. With someone close, you can say, \"I'm glad for you, and it's a tender subject for me right now.\""
  ask: "What does it show you about what you want?"

- when:
    - "my roommate is messy and inconsiderate, how do I say something"
    - "my housemate and I only communicate in passive aggressive notes"
    - "living with my friend is ruining our friendship"
    - "I moved in with a good friend in September and she leaves pans for days and has people over till 2am. We're now down to sticky notes on the fridge. How do I bring it up properly before we hate each other?"
  needs: ['room.?mate|house.?mate|flat.?mate|roomie|lodger|shar(e|ed|ing)\b|house.?share|flat.?share|liv\w+ (with|together)|moved in|dorm|halls|tenant|rent']
  say: "People who share a home often have different ideas of normal and have never compared them. Pick the one issue that bothers you most and raise it in person: \"Can we agree on how we handle this?\" Make the agreement specific, and ask what they'd like from you too."
  ask: "Which one change would make home easier?"

- when:
    - "my friend owes me money and hasn't paid it back"
    - "how do I ask someone to repay a loan"
    - "I always end up paying for my friend and resent it"
    - "I lent a friend $900 for his rent in April and he said two weeks. He hasn't mentioned it since and just posted pictures from Vegas. I need that money. How do I ask without it getting ugly?"
  needs: ['owes|repay|loan|paying for|pay me back|borrow|lent']
  say: "Unspoken money trouble tends to harm a friendship more than a plain request does. Name the amount and a date, without apologizing: \"I need that back by the end of the month. Would two payments be easier?\" Hold off on covering anything more until it's settled."
  ask: "What has made it hard to ask?"

- when:
    - "two of my friends are fighting and want me to choose"
    - "I'm caught in the middle of drama in my friend group"
    - "my friends broke up and both keep venting to me"
    - "My two closest friends fell out over a hen do and now each one sends me screenshots and wants me to agree the other is evil. If I see one, the other sulks. How do I stay out of it and keep both?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)', 'both|two|each|middle|sides?\b|choos|between|the other|pick|drama|f[ae]ll\w* out']
  say: "You can care about someone's hurt without joining their side. Tell each of them, \"You matter to me, and I'm not going to discuss the other or pass anything along.\" See them separately for a while, and keep to that even when you're tempted to help."
  ask: "What would you like to keep with each of them?"

- when:
    - "my friend always cancels at the last minute"
    - "she flaked on me again today"
    - "he makes plans and never shows up"
    - "I was already in the car with a sitter booked when my friend texted that she's too tired, can we rain check. That's the fifth time running. Should I call her on it or stop making plans?"
  needs: ['cancel|flak|bail|show|stood me|stands me|rain.?check|resched|postpon|(back|pull|drop)\w* out|plans|last minute|blows? (me )?off|excuse|turn\w* up|make it|ditch']
  say: "Repeated canceling may come from their own overload or anxiety, and it still costs you time and stings. You can be curious and honest at once: \"I look forward to seeing you, so it's hard when plans fall through. Is something going on?\" Until it changes, invite them to things you'd enjoy anyway, and let them do the rescheduling."
  ask: "How do they usually act after canceling?"

- when:
    - "my friends disappeared when I needed them most"
    - "my best friend wasn't there when my dad died"
    - "nobody checked on me when I was sick"
    - "I went through six months of chemo and the women I've called my best friends for twenty years sent one card between them. Not one visit. Now they want to do lunch like nothing happened. How do I deal with the hurt?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "Being let down when you most needed someone is a loss on top of the hard thing itself. People often go quiet because they don't know what to say, which explains it without undoing it. If the friendship matters, try, \"I really missed you during that, and I could still use you now.\" Notice, too, who did turn up, even if they weren't who you expected."
  ask: "What did you most need from them?"

- when:
    - "I have feelings for my best friend"
    - "my friend confessed he likes me and now it's awkward"
    - "we hooked up and the friendship is weird now"
    - "My best friend and I slept together after a wedding two weeks ago and now we're talking like coworkers. The worst part is I think I actually like him. Do I say so or try to get back to normal?"
  needs: ['feelings for|in love with|crush|confessed|hooked up|slept (with|together)|kissed']
  say: "Friendships can survive romantic feelings, and usually do better with one honest, slightly awkward conversation than with months of guessing. Get clear first on what you want and what you could live with. Then try, \"I care about our friendship, so can we talk about where we stand?\" If you want different things, some time apart can be what lets it continue."
  ask: "What are you hoping for, if you're honest with yourself?"

- when:
    - "my best friend is dating my ex"
    - "my friend went after the guy I liked"
    - "my friends still hang out with the person who hurt me"
    - "Found out on Sunday that my closest friend has been seeing my ex for two months. She's the one who sat with me while I cried over him. She says you can't help who you fall for. Am I supposed to be fine with this?"
  needs: ['my ex\b|I liked|person who hurt|my crush|still (hang|friends with)']
  say: "It can hurt a lot even if nobody broke a rule, because you hoped your feelings would weigh more with a friend. You can't choose who they see, but you can say what it's like and what you need: \"This is painful for me. I'd rather not hear about it, and I may need some room.\" How they treat that request will tell you a good deal."
  ask: "Which hurts more, what they did or how they went about it?"

- when:
    - "I hurt my friend and she won't forgive me"
    - "I messed up and now he won't answer"
    - "I've been a bad friend lately"
    - "I missed my friend's gallery opening after promising to come, then made a snide remark when she said she was hurt. I've said sorry twice and she's not responding. I know it's my fault. Can I repair this?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|he\b|she\b|him\b|her\b|his\b', 'guilt|asham|shame|regret|forgiv|haunt|fault|blame|sorry|apolog|terrible|awful|horrible|cruel|hurt|wrong|rotten|bull(y|ie)|badly|messed|screwed|let \w+ down|I (said|missed|forgot|told|lied|did)']
  say: "One full apology does more than many anxious ones. Say what you did and what it cost them, without explaining it away: \"I let you down, and I understand why you're hurt. I'm sorry, and I'm here if you want to talk.\" If you've said that already, giving them time is the next kind thing. You can regret this and still be someone worth being friends with."
  ask: "What would you do differently if you had it over?"

- when:
    - "my friend gets jealous when I see other people"
    - "she gets mad if I don't reply right away"
    - "my best friend is so possessive and guilt trips me"
    - "I went to the movies with a girl from work and my best friend sent 14 messages saying guess I'm not important anymore. If I take an hour to answer she sulks. How do I have other friends without being punished?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "A friend's fear of losing you may be real, but shrinking your life won't cure it. Offer reassurance and the limit together, once: \"You're important to me, and I'm going to have other people and times when I'm not available.\" Then carry on without apologizing for it. A friendship that can adjust will feel lighter, and one that punishes you is telling you something."
  ask: "What have you been giving up to avoid upsetting them?"

- when:
    - "my friends pressure me to drink and party"
    - "I don't fit with my friends since I changed"
    - "they make fun of me for saying no"
    - "I've cut right back on going out because I'm training and saving. Now the lads call me grandad and put shots in front of me after I've said no. I'm 26. Can I keep these mates without living like them?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "When you stop going along with something, friends can take it as a comment on them and push to get the old you back. You don't owe a debate. \"Not for me, but you go ahead\" is enough. Suggest something different to the one you like best, and see who enjoys your company without it. That's usually where the lasting friendship is."
  ask: "Who among them respects it when you say no?"

- when:
    - "we've just grown apart and have nothing in common"
    - "my friend moved away and we barely talk"
    - "I want to reach out to an old friend but it's been so long"
    - "My college roommate moved to Denver five years ago and we've dwindled to birthday texts. When we last spoke we ran out of things to say in ten minutes. I miss how we were. Is it worth trying to revive it?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "Friendships often fade through logistics, with nobody deciding anything, and the other person may be just as unsure about reaching out. Most people are gladder to hear from someone than we expect. Try, \"You came to mind today, and I'd love to catch up.\" It may come back in a smaller shape, and that takes nothing away from what it was."
  ask: "What would you like to have with them now?"

- when:
    - "my whole friend group turned against me"
    - "everyone took her side and dropped me"
    - "I got kicked out of the group chat"
    - "i had an argument with one girl in our group and by monday id been removed from the chat and nobody would sit with me. six people and not one asked for my side. what am i meant to do now"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|everyone|everybody|all of them|they all|chat']
  say: "Losing a group at once can feel like losing your whole footing. Groups often follow the loudest voice, though, and the people in them may privately feel differently. Skip the message to everyone. Go to the fairest one and say, \"I'd like to understand what happened, and tell you my side.\" Meanwhile, spend time somewhere that has nothing to do with them."
  ask: "Who do you have outside that circle?"

- when:
    - "my best friend forgot my birthday again"
    - "I wasn't asked to be a bridesmaid"
    - "she's my best friend but I'm not hers"
    - "My best friend of twelve years just posted her five bridesmaids and I'm not one of them. She was my maid of honor. I suppose I've learned where I rank. How do I go to this wedding and smile?"
  needs: ['birthday|bridesmaid|best man|not (hers|his|theirs)|second choice|backup|care more']
  say: "It hurts to feel you've placed someone higher than they've placed you. One occasion can mislead, since people show care in very different ways, so look at how they are across a year. If it keeps aching, say it simply: \"That meant a lot to me, and I felt sad about it.\" You can also let this be a good friendship without its being your only close one."
  ask: "In what ways do they show that you matter?"

- when:
    - "she left me on read and I can't stop checking"
    - "he's posting online but not answering me"
    - "should I text my friend again or wait"
    - "I messaged my friend on Tuesday asking if she wants to meet up. It says seen, and she's put up six stories since. I'm looking at my phone every few minutes. Would a second message look desperate?"
  needs: ['text|messag|e.?mail|whatsapp|voice.?(mail|note)|chat|dms?\b|paragraph|phone|inbox|wrote|writes|sen[dt]|repl|thread|on read|seen|answer|respond|ticks']
  say: "Silence leaves a blank, and a worried mind fills it with the worst reason. People often put off the messages that need real thought. Give it a few days, then send one easy note, like, \"Thinking of you, no rush,\" and let that be the last for now. Muting the chat can spare you the checking while you wait."
  ask: "What have you been telling yourself the silence means?"

- when:
    - "I keep wondering what I did wrong"
    - "I go over our last conversation looking for clues"
    - "maybe I'm just too much for people"
    - "A friend went quiet on me after we had brunch last month. I've combed through everything I said, was it the joke about her car, did I go on about myself too long? How do I stop hunting for my mistake?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|he\b|she\b|him\b|her\b|his\b|did wrong|what I did|conversation']
  say: "Without an explanation, blaming yourself can feel better than not knowing. But if you've looked honestly and found nothing, more searching will only turn up ordinary imperfections and put them on trial. A friend who is upset has a part too, which is to tell you. When the review starts again, try, \"I'm willing to hear it, and I can't guess it.\""
  ask: "What else might be going on in their life?"

- when:
    - "I told her how I felt and she turned it on me"
    - "my friend got defensive and I ended up apologizing"
    - "he said I was being dramatic when I brought it up"
    - "I finally told my friend, really gently, that it hurt when she ditched me at the concert. She burst out that I always make her feel like a bad person, and somehow I was the one saying sorry. How did that happen?"
  needs: ['told|tell|said|brought|bring|rais|spoke|speak|confront|mention|explain|talk|open\w* up|called (her|him)|honest']
  say: "It took something to speak up, and a poor reaction doesn't mean you were wrong to. Many people bristle first and think later, so give it a few days. You might try once more: \"I wasn't attacking you. I told you because I want us to be okay.\" If there's never room for your hurt, that's useful to know when deciding how close to be."
  ask: "How have they responded other times you've been upset?"

- when:
    - "she's my only friend so I can't lose her"
    - "if I drop them I'll have nobody"
    - "I put up with it because I'm scared of being alone"
    - "My friend is often pretty nasty to me and I know I should stand up to her. But she's literally the one person who ever asks me to do anything. Without her my phone would never ring. Isn't a bad friend better than none?"
  needs: ['only|one (\w+ )?(friend|person|mate)|nobody|no.?one|alone|no other|lonely|none|all I(.ve| have)|without (her|him|them)|any(one|body) else|no friends']
  say: "When a friendship feels like all you have, the price of objecting to anything seems enormous. You don't have to choose between putting up with it and being alone. Leave things as they are for now, and start adding: one regular activity, or one acquaintance you ask for coffee. With even a little else to stand on, it gets easier to see what you want here."
  ask: "Who have you met that you'd like to know better?"

- when:
    - "we've been friends for fifteen years so I can't just walk away"
    - "she was there for me and I feel I owe her"
    - "we've known each other since we were kids"
    - "Dave and I go back to primary school and he put me up when my marriage ended. These days he's bitter and rude and I don't like being around him. But it's thirty years. Don't I owe it to him to stay?"
  needs: ['years|owe|since (we were|childhood|school|kinder)|history']
  say: "A long history is precious, and it can also keep two people in roles they've outgrown. What you shared stays real whatever happens next, and it isn't a debt. Try thinking about whether you'd choose this friendship if you met today. If the answer is \"partly,\" keep that part, and let the rest loosen without needing a formal ending."
  ask: "What do you still enjoy about them now?"

- when:
    - "I still have to see her every day at work"
    - "we have all the same friends so I can't avoid him"
    - "it's so awkward running into my former friend"
    - "My friendship with a colleague ended badly in the summer and her desk is still eight feet from mine. We do this horrible stiff nod at the kettle and share the same lunch crowd. How do I make it bearable?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|{school}|every day|daily|same|mutual|r[au]n\w* into|bump|avoid|class|share|church|gym|neighbo|group|see (her|him|them)|seeing']
  say: "Having to keep seeing someone makes it slower to heal, so keep the goal modest: a hello, and then on with your day. You don't have to act close or make a point of being cold. To people you share, say, \"We're not in a great place, and you don't need to pick.\" The first few encounters are usually the worst."
  ask: "Which situation are you dreading most?"

- when:
    - "my friend apologized but I'm still hurt"
    - "we made up but it doesn't feel the same"
    - "my old friend wants back in my life and I'm not sure"
    - "My friend gave me a real apology for what she said about my kids and I accepted it. We went for dinner last week and I felt guarded the whole time. Why doesn't it feel fixed, and will it ever?"
  needs: ['apolog|sorry|amends|forgiv|make (it|things) (up|right)|made up|own(ed)? (up|it)|put (it|things) right|patch|second chance|wants? back|reconcil|talking again|friends again|cleared the air']
  say: "An apology can be sincere and your hurt can still need longer. Trust comes back through a run of ordinary, decent moments, so there's no need to act as though it's all restored. You could say, \"I'm glad we're talking, and I need to take it slowly.\" Start with something light and short, and notice whether you relax a little more each time."
  ask: "What would help you feel at ease with them again?"

- when:
    - "I feel silly being this upset over a friend"
    - "I'm too old for friendship drama like this"
    - "why does this hurt more than a breakup"
    - "I'm a 57 year old woman with a responsible job and I've been crying in the car because a friend has cooled on me. I was less upset over my divorce. Isn't it ridiculous to feel like a schoolgirl at my age?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "It isn't silly at any age. Friends hold our history and our everyday selves, and we rarely expect them to hurt us, so we aren't braced for it. The size of the feeling matches the size of the place they've had. Treat it as you would any heartache: go easy on yourself for a while, and tell someone, \"This has really knocked me.\""
  ask: "What has this person been to you?"

- when:
    - "my friend lied to me and I found out"
    - "I caught my best friend in another lie"
    - "I don't know if I can believe her anymore"
    - "My friend said she couldn't come to my birthday because her gran was in hospital. Her gran is fine, I met her in Tesco. It's the third story I've caught her in. How can I believe anything she says?"
  needs: ['lie[ds]?\b|lying|liar|believe|truth|true|untrue|dishonest|deceiv|ma[dk]\w+ (\w+ )?up|fib|caught|stor(y|ies)|pretend|fake|turn\w* out|found out']
  say: "Being lied to can hurt more than whatever it was covering, because it makes you wonder what else was real. A lie told out of embarrassment is different from a habit of using you, so find out which this is. Say what you know without setting a trap: \"I know that wasn't true, and I'd like to understand why.\" Whether they own it will tell you most."
  ask: "What do you think they were trying to avoid?"

- when:
    - "my friend and I disagree about politics and it's getting ugly"
    - "my best friend said something racist"
    - "I don't respect my friend's choices anymore"
    - "My fishing buddy of twenty years has gotten deep into politics, and last weekend he said something about immigrants that turned my stomach. We ended up yelling on the dock. Can you stay friends with someone you're losing respect for?"
  needs: ['politic|racis|homophob|sexist|values|beliefs|views|choices|offensive']
  say: "Friends can differ on a great deal, and it gets harder when the difference touches your dignity or your sense of right and wrong. Work out which kind this is. For the first, agreeing to leave a subject alone can be enough. For the second, try once, in private: \"That stayed with me, and I'd like to tell you why.\" See whether they get curious."
  ask: "What is it about this that matters most to you?"

- when:
    - "my friends all took the same side against me"
    - "am I overreacting or are my friends being unfair"
    - "I feel ganged up on by my friend group"
    - "I had a disagreement with my friends and every one of them thinks I'm wrong. Now I can't tell if I'm being too sensitive or if they really are treating me badly."
  needs: ['{friend}', 'gang|against me|overreact|exaggerat|too sensitive|same side']
  say: "Both can be true: you might be wrong about part of it and still hurt by how they handled it. Being outnumbered makes anyone defensive, and a head count doesn't settle feelings. Write what was said as a camera would record it. Then talk to the fairest one alone: \"I felt cornered. Help me see your side, and then hear mine.\" Good friends can disagree and still care that it hurt. Notice whether this is once or a pattern."
  ask: "What was said that hurt the most?"

- when:
    - "why does someone have to make a joke out of everything"
    - "my friend can never be serious"
    - "my partner laughs everything off and it's awkward"
    - "There's a person in my life who turns every single conversation into a joke, even when it isn't funny or the moment is serious. I find it tiring and wonder why they do it."
  needs: ['jok|laugh|serious', 'everything|every (?:single )?conversation|never be serious|constantly']
  say: "Constant joking is often nerves. It fills silence, asks to be liked, and keeps uncomfortable feelings at a distance, and the person may barely know they're doing it. You don't have to laugh to be kind; a neutral pause gives the habit less to run on. When it matters, tell them beforehand and in private, \"I need a few minutes of you being serious with me.\" Many people relax once they learn they needn't perform."
  ask: "Is there something you've been wanting them to take seriously?"

- when:
    - "I like my best friend's brother"
    - "is it okay to date my friend's sister"
    - "I have feelings for my friend's sibling and she'd be furious"
    - "I have a crush on my close friend's sibling and I think it may be mutual. I am scared my friend will be angry if I say anything, and I don't want to lose the friendship over it."
  needs: ['friend.?s (?:\w+ )?(?:brother|sister|sibling)', 'crush|like|feelings|date|love']
  say: "Your feelings aren't a betrayal, but finding out secondhand could feel like one. Friends in this spot often fear losing you or being caught in the middle. If you want to pursue it, tell your friend first, in private: \"I have feelings for them, and I didn't want to hide it. You matter to me. What worries you about it?\" Allow for a bad first reaction. Keep time that's only for your friendship, and never make them the messenger."
  ask: "What do you think your friend would be most afraid of?"

- when:
    - "my best friend has no time for me since she got a boyfriend"
    - "I'm jealous of my friend's new partner"
    - "I feel replaced by my buddy's girlfriend"
    - "My closest friend is in a relationship now and I hardly hear from them. I have started resenting their partner for taking them away, and I hate feeling this jealous about it."
  needs: ['(?:friend|buddy|bestie).?s (?:new )?(?:boy ?friend|girl ?friend|partner|husband|wife)|friend (?:\w+ ){0,9}(?:got a (?:boy|girl)friend|in a relationship)', 'jealous|replaced|no time|resent|took|taking']
  say: "Under the jealousy there's usually plain missing, and it's easier to be angry at the newcomer than at your friend. New love does swallow time, often only for a while, and it doesn't do the job you do. Ask for something more useful than an apology: \"I'm glad you're happy, and I miss you. Can we have one regular time that's ours?\" Leave their partner out of it, and feed another friendship so less rides on each reply."
  ask: "What do you miss most about how it was?"

- when:
    - "people leave me on read all the time"
    - "nobody answers me in the group chat"
    - "why do my texts always get ignored"
    - "I can see that people have opened my messages, but they don't reply. It happens often enough that I have started to think there is something about me they don't like."
  needs: ['messag|text|chat|on read', 'ignor|on read|(?:don.?t|won.?t|never|nobody|no one) (?:answer|repl|respond)']
  unless: '{partner}|{therapy}|my ex\b'
  say: "Being left on read stings, but it's weak evidence about you. People open messages mid-task and forget, and in groups everyone assumes someone else will answer. Write to one person with something easy to reply to, like, \"Want to get lunch Thursday?\" and leave it without a follow-up. Judge friendships by how people treat you in person too. If it keeps happening, ask someone kind how your messages come across, and put your energy into those who do respond."
  ask: "How are these people with you face to face?"

- when:
    - "my roommate was rude to my family"
    - "she insulted my dad when he came to visit"
    - "my housemate makes my guests feel unwelcome"
    - "my mom was so kind and my roommate was awful to her"
  needs: ['room ?mate|housemate|flatmate', '{parent}|family|guest|visitor|sister|brother', 'rude|insult|unwelcome|awful|to (?:her|his) face|told my']
  say: "Seeing someone you love treated rudely can sting more than taking it yourself. Tell your guest, \"You didn't deserve that, and I love having you.\" Then, once you've cooled, ask your roommate for a rule, since an apology may not come: \"If visits bother you, bring it to me privately, and we'll agree on what works.\""
  ask: "What arrangement about visitors could you live with?"
