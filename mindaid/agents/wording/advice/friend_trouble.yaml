# Model-written. docs/conversation.md describes the fields.
- when: ["I'm having problems with a friend", "things are weird between me and my best friend", "my friend really hurt my feelings"]
  broad: true
  say: "Trouble with a friend can hurt as much as any other kind, and there's less of a script for it. Before deciding what it means, separate what happened from what you fear it says about how they see you. Then consider whether this is one bad moment or a pattern. A moment usually calls for a conversation, and a pattern for a change in how much you give."
  ask: "What has this friendship been like at its best?"

- when: ["how do I tell my friend that something is bothering me", "I need to talk to my friend but I'm nervous", "should I say something to my friend or let it go"]
  broad: true
  say: "If it's still on your mind after a few days, it's probably worth saying, because unspoken hurt tends to turn into distance. Keep it to one thing, in private, and lead with why you're bothering: \"You matter to me, so I'd rather say this than sit on it.\" Describe what happened and how it felt, then ask how it looked to them."
  ask: "What would you most like them to understand?"

- when: ["I'm so upset about my friend right now", "I don't know what to do about this friendship", "this thing with my friends is eating at me"]
  broad: true
  say: "You don't have to settle the friendship today. When it's raw, the urge is to send something big or pull away completely, and both are easier to judge after some sleep. Write what you'd say if there were no consequences, and keep it to yourself for now. Then spend a little time with someone easy, preferably someone who isn't involved."
  ask: "What would you like things to look like a month from now?"

- when: ["is this friendship still good for me", "I don't know if she's a real friend", "I'm questioning my friendships lately a lot"]
  broad: true
  say: "A useful guide is how you feel on the way home from seeing someone: more like yourself, or smaller. Every friend disappoints sometimes, so look at the run of it, and at what happens when you say something's wrong. It needn't be all or nothing, either. Some people are good company without being the ones you trust with the tender things."
  ask: "How do you usually feel after spending time together?"

- when: ["friendships always seem to go wrong for me", "friend problems are making me feel terrible about myself", "I feel let down by my friends"]
  broad: true
  say: "When a friendship is going badly, it's easy to read it as a verdict on you. It's one relationship between particular people at a particular time. Put a little care into another connection this week, so everything isn't resting here. If you notice the same painful thing happening across many friendships, a counselor can help you look at it without blame."
  ask: "Who has been easy to be around lately?"

- when: ["I'm always the one who reaches out to my friends", "my friendship feels completely one sided these days", "my friend only calls when she needs something"]
  needs: ['one.sided|always the one|only calls|effort|needs something|first to|initiat']
  say: "Some people are poor at starting contact and some are mainly taking, and asking shows you which. Try, \"I'd love it if you picked the next plan,\" or bring up something you need. Then give more of your energy to the people who meet you partway."
  ask: "What do you get from the friendship when it's going well?"

- when: ["my best friend has become distant and I don't know why", "my friend stopped talking to me with no explanation", "I think my friend is mad at me but won't say"]
  needs: ['distant|stopped talking|mad at me|ghost|ignor|pulling away|avoiding me|cold']
  say: "Distance can be about their life as easily as about you. Send one warm, direct message: \"I miss you, and if I've done something, I'd like to hear it.\" After that, let them answer in their own time, and lean on other people while you wait."
  ask: "When did you first feel the change?"

- when: ["my friends hang out without me and I see it online", "I wasn't invited and I feel so left out", "I'm always on the outside of my friend group"]
  needs: ['without me|invited|left out|outside|exclud|leave me out']
  say: "Being left out hurts whether or not anyone meant it. Groups are hard to read, so go to the person you're closest to: \"I'd have loved to come, so keep me in mind next time.\" Invite them to something yourself, and judge by the pattern over a few weeks."
  ask: "Which of them do you feel closest to?"

- when: ["my friend told everyone my secret behind my back", "I found out my friends have been gossiping about me", "my best friend betrayed me, can I trust her again"]
  needs: ['secret|gossip|behind my back|betray|told everyone']
  say: "Trust can be lowered without deciding the whole friendship today. Check what you heard with them directly: \"I was told you said this, and it hurt. What happened?\" Notice whether they care more about your hurt or about who told you, and share less until you've seen a change."
  ask: "What would you need from them to begin trusting again?"

- when: ["how do I end a friendship that's bad for me", "I've outgrown my friend and feel guilty about it", "I dread seeing my friend and want some distance"]
  needs: ['end (a|the|this|our) friendship|outgrow|distance|dread|cut (\w+ )?off|stop being friends']
  say: "A friendship can have mattered and no longer fit. With a casual friend, seeing less of each other may be enough, while a close one usually deserves words. If you've decided, try, \"I'm grateful for what we've had, and I need to step back,\" without listing their faults."
  ask: "What makes it hard to step back?"

- when: ["my friend makes jokes at my expense all the time", "my friend puts me down and says I'm too sensitive", "my friend competes with me and is never happy for me"]
  needs: ['jokes|puts? me down|compet|never happy|makes fun|digs|teas|mock']
  say: "You don't have to prove they meant harm to ask for something different. Say it privately, with one example: \"That comment stung, and I'd like you to stop.\" A friend may be embarrassed at first, but what they do over the next few weeks is the real answer."
  ask: "Which comment has stuck with you?"

- when: ["my friend only ever talks about her own problems", "my friend vents to me for hours every day", "how do I tell a needy friend I need a break"]
  needs: ['vent|own problems|needy|about (her|him|them)sel|therapist|drain|dump']
  say: "A limit you say out loud is kinder than slowly starting to avoid someone. Set it at the start: \"I have twenty minutes, and I'd like to tell you about my week too.\" If their troubles are bigger than a friend can hold, help them think of who else to call."
  ask: "What would you like to be able to tell them about your own life?"

- when: ["I had a fight with my best friend and want to fix it", "how do I make up with a friend after falling out", "my friend and I both said hurtful things and aren't speaking"]
  needs: ['fight|fought|falling out|fell out|argu|hurtful things']
  say: "Often both people are waiting for a sign that the other still cares. You can go first without taking all the blame: \"You matter more to me than this argument, and I'm sorry for my part.\" Suggest talking by voice or in person, where tone is harder to misread."
  ask: "What do you think hurt each of you most?"

- when: ["I lost my best friend and it feels like a breakup", "how do I get over a friendship ending", "I still miss a friend who dropped me years ago"]
  needs: ['lost my|ending|ended|dropped me|no longer friends|not friends anymore']
  say: "Losing a friend is real grief, and it comes with very little recognition. Write down what you miss and what you wish you'd been able to say. Then tell one person how much it has hurt, and make a small plan with someone you'd like to know better."
  ask: "What do you miss most about them?"

- when: ["my friend disappeared once she got a boyfriend", "all my friends have kids now and no time for me", "my best friend has a new friend and I feel replaced"]
  needs: ['replaced|no time|new friend|got a (boy|girl)friend|have kids|had a baby|got married|too busy']
  say: "When someone's life shifts, the old way of being friends can stop working while the fondness remains. Say, \"I miss you. What kind of time is easiest for you now?\" and try something small and regular. Let yourself be sad about the change, and widen your circle a little too."
  ask: "What did you use to do together that you miss?"

- when: ["should I tell my friend her boyfriend is cheating", "I know something that would hurt my friend, do I say it", "I can't stand my friend's partner, should I be honest"]
  needs: ['should I (tell|be honest)|do I (say|tell)', 'cheat|know something|partner|boyfriend|girlfriend|husband|wife']
  say: "Consider whether you know it firsthand, whether it affects their wellbeing, and whether they'd want to know. If you speak, do it privately and keep to facts: \"This is what I saw, and I'm with you whatever you do.\" Be ready for them to be upset with you at first."
  ask: "What would you want them to do in your place?"

- when: ["I'm jealous of my friend and hate feeling this way", "I can't be happy for my sister's good news", "everyone around me is moving ahead and I resent them"]
  needs: ['I[''’]?m (so )?jealous|I envy|envious|can[''’]?t be happy|moving ahead|I resent']
  say: "Envy usually points at something you want, and it can sit right beside real love. Name the want privately and take one small step toward it. With someone close, you can say, \"I'm glad for you, and it's a tender subject for me right now.\""
  ask: "What does it show you about what you want?"

- when: ["my roommate is messy and inconsiderate, how do I say something", "my housemate and I only communicate in passive aggressive notes", "living with my friend is ruining our friendship"]
  needs: ['roommate|housemate|flatmate|living with']
  say: "People who share a home often have different ideas of normal and have never compared them. Pick the one issue that bothers you most and raise it in person: \"Can we agree on how we handle this?\" Make the agreement specific, and ask what they'd like from you too."
  ask: "Which one change would make home easier?"

- when: ["my friend owes me money and hasn't paid it back", "how do I ask someone to repay a loan", "I always end up paying for my friend and resent it"]
  needs: ['owes|repay|loan|paying for|pay me back|borrow|lent']
  say: "Unspoken money trouble tends to harm a friendship more than a plain request does. Name the amount and a date, without apologizing: \"I need that back by the end of the month. Would two payments be easier?\" Hold off on covering anything more until it's settled."
  ask: "What has made it hard to ask?"

- when: ["two of my friends are fighting and want me to choose", "I'm caught in the middle of drama in my friend group", "my friends broke up and both keep venting to me"]
  needs: ['middle|choose|sides|both keep']
  say: "You can care about someone's hurt without joining their side. Tell each of them, \"You matter to me, and I'm not going to discuss the other or pass anything along.\" See them separately for a while, and keep to that even when you're tempted to help."
  ask: "What would you like to keep with each of them?"

- when: ["my friend always cancels at the last minute", "she flaked on me again today", "he makes plans and never shows up"]
  needs: ['cancel|flak|bail|never shows|stood me up']
  say: "Repeated canceling may come from their own overload or anxiety, and it still costs you time and stings. You can be curious and honest at once: \"I look forward to seeing you, so it's hard when plans fall through. Is something going on?\" Until it changes, invite them to things you'd enjoy anyway, and let them do the rescheduling."
  ask: "How do they usually act after canceling?"

- when: ["my friends disappeared when I needed them most", "my best friend wasn't there when my dad died", "nobody checked on me when I was sick"]
  needs: ['(wasn[''’]?t|weren[''’]?t|not) there|disappeared|checked (on|in)|when I needed|show up for me']
  say: "Being let down when you most needed someone is a loss on top of the hard thing itself. People often go quiet because they don't know what to say, which explains it without undoing it. If the friendship matters, try, \"I really missed you during that, and I could still use you now.\" Notice, too, who did turn up, even if they weren't who you expected."
  ask: "What did you most need from them?"

- when: ["I have feelings for my best friend", "my friend confessed he likes me and now it's awkward", "we hooked up and the friendship is weird now"]
  needs: ['feelings for|in love with|crush|confessed|hooked up|slept (with|together)|kissed']
  say: "Friendships can survive romantic feelings, and usually do better with one honest, slightly awkward conversation than with months of guessing. Get clear first on what you want and what you could live with. Then try, \"I care about our friendship, so can we talk about where we stand?\" If you want different things, some time apart can be what lets it continue."
  ask: "What are you hoping for, if you're honest with yourself?"

- when: ["my best friend is dating my ex", "my friend went after the guy I liked", "my friends still hang out with the person who hurt me"]
  needs: ['my ex\b|I liked|person who hurt|my crush|still (hang|friends with)']
  say: "It can hurt a lot even if nobody broke a rule, because you hoped your feelings would weigh more with a friend. You can't choose who they see, but you can say what it's like and what you need: \"This is painful for me. I'd rather not hear about it, and I may need some room.\" How they treat that request will tell you a good deal."
  ask: "Which hurts more, what they did or how they went about it?"

- when: ["I hurt my friend and she won't forgive me", "I messed up and now he won't answer", "I've been a bad friend lately"]
  needs: ['I (really )?(hurt|messed up|screwed up|let .* down)|bad friend|forgive me']
  say: "One full apology does more than many anxious ones. Say what you did and what it cost them, without explaining it away: \"I let you down, and I understand why you're hurt. I'm sorry, and I'm here if you want to talk.\" If you've said that already, giving them time is the next kind thing. You can regret this and still be someone worth being friends with."
  ask: "What would you do differently if you had it over?"

- when: ["my friend gets jealous when I see other people", "she gets mad if I don't reply right away", "my best friend is so possessive and guilt trips me"]
  needs: ['possessive|gets (jealous|mad|upset|angry)|guilt.?trip|clingy|controlling|smother']
  say: "A friend's fear of losing you may be real, but shrinking your life won't cure it. Offer reassurance and the limit together, once: \"You're important to me, and I'm going to have other people and times when I'm not available.\" Then carry on without apologizing for it. A friendship that can adjust will feel lighter, and one that punishes you is telling you something."
  ask: "What have you been giving up to avoid upsetting them?"

- when: ["my friends pressure me to drink and party", "I don't fit with my friends since I changed", "they make fun of me for saying no"]
  needs: ['pressur|don[''’]?t fit|for saying no|party|since I (changed|quit|stopped)']
  say: "When you stop going along with something, friends can take it as a comment on them and push to get the old you back. You don't owe a debate. \"Not for me, but you go ahead\" is enough. Suggest something different to the one you like best, and see who enjoys your company without it. That's usually where the lasting friendship is."
  ask: "Who among them respects it when you say no?"

- when: ["we've just grown apart and have nothing in common", "my friend moved away and we barely talk", "I want to reach out to an old friend but it's been so long"]
  needs: ['grown apart|drift|in common|moved away|been so long|lost touch|old friend']
  say: "Friendships often fade through logistics, with nobody deciding anything, and the other person may be just as unsure about reaching out. Most people are gladder to hear from someone than we expect. Try, \"You came to mind today, and I'd love to catch up.\" It may come back in a smaller shape, and that takes nothing away from what it was."
  ask: "What would you like to have with them now?"

- when: ["my whole friend group turned against me", "everyone took her side and dropped me", "I got kicked out of the group chat"]
  needs: ['turned (against|on)|took (his|her|their) side|kicked out|whole (friend )?group|all (stopped|hate|dropped)']
  say: "Losing a group at once can feel like losing your whole footing. Groups often follow the loudest voice, though, and the people in them may privately feel differently. Skip the message to everyone. Go to the fairest one and say, \"I'd like to understand what happened, and tell you my side.\" Meanwhile, spend time somewhere that has nothing to do with them."
  ask: "Who do you have outside that circle?"

- when: ["my best friend forgot my birthday again", "I wasn't asked to be a bridesmaid", "she's my best friend but I'm not hers"]
  needs: ['birthday|bridesmaid|best man|not (hers|his|theirs)|second choice|backup|care more']
  say: "It hurts to feel you've placed someone higher than they've placed you. One occasion can mislead, since people show care in very different ways, so look at how they are across a year. If it keeps aching, say it simply: \"That meant a lot to me, and I felt sad about it.\" You can also let this be a good friendship without its being your only close one."
  ask: "In what ways do they show that you matter?"

- when: ["she left me on read and I can't stop checking", "he's posting online but not answering me", "should I text my friend again or wait"]
  needs: ['on read|not (answering|replying|responding)|text .*again|hasn[''’]?t (replied|answered|responded)|double text|no reply']
  say: "Silence leaves a blank, and a worried mind fills it with the worst reason. People often put off the messages that need real thought. Give it a few days, then send one easy note, like, \"Thinking of you, no rush,\" and let that be the last for now. Muting the chat can spare you the checking while you wait."
  ask: "What have you been telling yourself the silence means?"

- when: ["I keep wondering what I did wrong", "I go over our last conversation looking for clues", "maybe I'm just too much for people"]
  needs: ['did wrong|what I did|clues|too much|wrong with me|is it me|my fault']
  say: "Without an explanation, blaming yourself can feel better than not knowing. But if you've looked honestly and found nothing, more searching will only turn up ordinary imperfections and put them on trial. A friend who is upset has a part too, which is to tell you. When the review starts again, try, \"I'm willing to hear it, and I can't guess it.\""
  ask: "What else might be going on in their life?"

- when: ["I told her how I felt and she turned it on me", "my friend got defensive and I ended up apologizing", "he said I was being dramatic when I brought it up"]
  needs: ['defensive|turned it|ended up apolog|dramatic|brought it up|overreact']
  say: "It took something to speak up, and a poor reaction doesn't mean you were wrong to. Many people bristle first and think later, so give it a few days. You might try once more: \"I wasn't attacking you. I told you because I want us to be okay.\" If there's never room for your hurt, that's useful to know when deciding how close to be."
  ask: "How have they responded other times you've been upset?"

- when: ["she's my only friend so I can't lose her", "if I drop them I'll have nobody", "I put up with it because I'm scared of being alone"]
  needs: ['only friends?|have (nobody|no one)|being alone|no other friends']
  say: "When a friendship feels like all you have, the price of objecting to anything seems enormous. You don't have to choose between putting up with it and being alone. Leave things as they are for now, and start adding: one regular activity, or one acquaintance you ask for coffee. With even a little else to stand on, it gets easier to see what you want here."
  ask: "Who have you met that you'd like to know better?"

- when: ["we've been friends for fifteen years so I can't just walk away", "she was there for me and I feel I owe her", "we've known each other since we were kids"]
  needs: ['years|owe|since (we were|childhood|school|kinder)|history']
  say: "A long history is precious, and it can also keep two people in roles they've outgrown. What you shared stays real whatever happens next, and it isn't a debt. Try thinking about whether you'd choose this friendship if you met today. If the answer is \"partly,\" keep that part, and let the rest loosen without needing a formal ending."
  ask: "What do you still enjoy about them now?"

- when: ["I still have to see her every day at work", "we have all the same friends so I can't avoid him", "it's so awkward running into my former friend"]
  needs: ['every day|same friends|mutual|running into|run into|avoid (him|her|them)|same class']
  say: "Having to keep seeing someone makes it slower to heal, so keep the goal modest: a hello, and then on with your day. You don't have to act close or make a point of being cold. To people you share, say, \"We're not in a great place, and you don't need to pick.\" The first few encounters are usually the worst."
  ask: "Which situation are you dreading most?"

- when: ["my friend apologized but I'm still hurt", "we made up but it doesn't feel the same", "my old friend wants back in my life and I'm not sure"]
  needs: ['apologized|made up|said sorry|feel the same|wants? back|second chance']
  say: "An apology can be sincere and your hurt can still need longer. Trust comes back through a run of ordinary, decent moments, so there's no need to act as though it's all restored. You could say, \"I'm glad we're talking, and I need to take it slowly.\" Start with something light and short, and notice whether you relax a little more each time."
  ask: "What would help you feel at ease with them again?"

- when: ["I feel silly being this upset over a friend", "I'm too old for friendship drama like this", "why does this hurt more than a breakup"]
  needs: ['silly|too old|childish|pathetic|more than a breakup|stupid for|this upset']
  say: "It isn't silly at any age. Friends hold our history and our everyday selves, and we rarely expect them to hurt us, so we aren't braced for it. The size of the feeling matches the size of the place they've had. Treat it as you would any heartache: go easy on yourself for a while, and tell someone, \"This has really knocked me.\""
  ask: "What has this person been to you?"

- when: ["my friend lied to me and I found out", "I caught my best friend in another lie", "I don't know if I can believe her anymore"]
  needs: ['lied|lie\b|lies|lying|liar|believe (him|her|them)']
  say: "Being lied to can hurt more than whatever it was covering, because it makes you wonder what else was real. A lie told out of embarrassment is different from a habit of using you, so find out which this is. Say what you know without setting a trap: \"I know that wasn't true, and I'd like to understand why.\" Whether they own it will tell you most."
  ask: "What do you think they were trying to avoid?"

- when: ["my friend and I disagree about politics and it's getting ugly", "my best friend said something racist", "I don't respect my friend's choices anymore"]
  needs: ['politic|racis|homophob|sexist|values|beliefs|views|choices|offensive']
  say: "Friends can differ on a great deal, and it gets harder when the difference touches your dignity or your sense of right and wrong. Work out which kind this is. For the first, agreeing to leave a subject alone can be enough. For the second, try once, in private: \"That stayed with me, and I'd like to tell you why.\" See whether they get curious."
  ask: "What is it about this that matters most to you?"
