# Model-written. docs/conversation.md describes the fields.
- when: ["dating is so hard", "I'm struggling with my love life", "I feel discouraged about finding someone"]
  broad: true
  say: "Dating asks you to be hopeful with people you hardly know, and most attempts don't work out for anyone, so it's easy to take the results as a grade. They're mostly about fit and timing. Judge yourself on the part that's yours: whether you were honest, were kind, and noticed how you felt in their company."
  ask: "Which part of it is getting to you most?"

- when: ["I don't know where I stand with this person", "I like someone and I'm confused", "I need advice about someone I'm seeing"]
  broad: true
  say: "It's easy to get so busy working out what someone thinks of you that you skip your own half. Ask yourself what you want, and how you usually feel after being in touch with them. Then say or ask one thing plainly. Someone who suits you is unlikely to be put off by a little clarity."
  ask: "What would you like to happen?"

- when: ["dating makes me anxious", "I get so nervous about romance", "I'm scared of putting myself out there"]
  broad: true
  say: "Nerves mean it matters to you, and you don't have to get rid of them first. Make the step small enough to take while nervous, like one message or one short coffee. Have something pleasant planned for afterward, whatever happens. Confidence tends to come from finding that you can survive an awkward moment."
  ask: "What is the next small step in front of you?"

- when: ["I want a relationship", "I don't know what I'm doing in dating", "how do I find the right person"]
  broad: true
  say: "It helps to know what you're looking for in terms of how you want to feel and be treated. Write down three things you need and two you won't accept, and let the rest surprise you. Then put yourself regularly where you can be known a little at a time, at a pace you can keep up."
  ask: "What matters most to you in a partner?"

- when: ["my love life is getting me down", "dating is hurting my confidence", "I'm tired of things not working out with people"]
  broad: true
  say: "When romance becomes the measure of how life is going, each disappointment lands on everything. Give it a share of your week, and protect the rest for people and things that already give something back. Talk it over with a friend who'll be kind and honest. If the same hurt keeps repeating, a counselor can help you see why."
  ask: "What else in your life makes you feel like yourself?"

- when: ["I got ghosted and don't know what I did wrong", "he stopped replying after a few great dates", "should I text again if she has gone silent"]
  needs: ['ghost|stopped (reply|text|respond)|silent|disappear']
  say: "Silence tells you how someone handles an awkward moment and very little about what you did. If you want to, send one clear message: \"I enjoyed seeing you and would like to again.\" Then let a lack of reply be your answer, and make plans with someone who does respond."
  ask: "What are you telling yourself the silence means?"

- when: ["how do I ask what we are without scaring him off", "I'm in a situationship and want something more", "we've been hooking up and I've caught feelings"]
  needs: ['what (we are|are we)|situationship|caught feelings|exclusiv|something more|benefits']
  say: "Asking is unlikely to ruin something that was heading where you want to go. Say what's true for you: \"I like you, and I'm looking for a relationship. Is that what you want too?\" Decide beforehand what you'll do with a vague answer, since those can last for months."
  ask: "What would you like it to be?"

- when: ["should I tell my friend I have feelings for them", "how do I ask out someone I really like", "I can't tell if my crush likes me back"]
  needs: ['crush|ask (\w+ )?out|feelings for|likes me']
  say: "Studying signals rarely settles it, while a light, clear invitation usually does. If you're both free, try, \"I'd like to take you on a date, and it's okay if you'd rather not.\" Making no easy to say protects the connection, even if things feel awkward for a while."
  ask: "What is holding you back most?"

- when: ["dating apps are making me feel worthless and tired", "I never get matches or second dates anymore", "I'm burned out on dating and want to give up"]
  needs: ['apps?\b|match|tinder|hinge|bumble|burn']
  say: "Apps hand out a lot of rejection from people who know almost nothing about you. Take two weeks off, or limit them to a couple of short sessions a week. Put the spare time into something where you see the same people regularly and can be known gradually."
  ask: "How do you feel after a session of it?"

- when: ["I'm afraid I'll be single forever and never find love", "everyone is married and I've never had a relationship", "is it too late for me to meet someone"]
  needs: ['forever|never find|too late|never had|everyone is']
  say: "Wanting a partner and not having one is a real ache, but your history so far isn't a forecast. People meet at every age, often through repeated contact. Tell two friends you'd welcome an introduction, and start one thing you've been saving until you had someone."
  ask: "When does being single feel hardest?"

- when: ["why do I always pick people who are bad for me", "why do I keep falling for emotionally unavailable men", "all my relationships end the same way, how do I break the pattern"]
  needs: ['always|pattern|keep (falling|picking|choosing|dating)|same way']
  say: "What's familiar can feel like chemistry, and uncertainty can feel like excitement. List your last few relationships and the first sign you talked yourself out of in each. With the next person, go slowly and notice whether you feel settled or on edge after seeing them."
  ask: "What tends to draw you in at the start?"

- when: ["how do I know if I'm ready to date again", "I'm scared to start dating after my long marriage ended", "is it too soon to see someone new"]
  needs: ['again|too soon|start dating']
  say: "You don't have to be finished with the past, only to have some room for curiosity about a new person. Try one short coffee as an experiment and see how you feel the next day. It's fine to say, \"I'm just getting back into this and going slowly.\""
  ask: "What feels most daunting about it?"

- when: ["I get attached way too fast when I start dating", "my new relationship is moving really quickly and I'm uneasy", "he said he loves me after two weeks, is that a red flag"]
  needs: ['fast|quick|love bomb|two weeks']
  say: "Intensity can arrive in days, but knowing someone takes months of seeing how they act. Keep your friends and routines, and hold off on anything hard to undo. Try saying, \"I like this and want to slow down,\" because how a person takes that tells you a lot."
  ask: "What would a comfortable pace look like?"

- when: ["when do I tell someone I'm dating about my condition", "how do I share something personal with a new partner", "I'm scared she'll leave when she learns about my history"]
  needs: ['tell|share|learns', 'condition|personal|history|diagnos|illness']
  say: "Private things can wait until someone has earned some trust, as long as they know before it affects their health or big choices. Pick a quiet moment and keep it simple: \"There's something I'd like you to know, and here's what it means day to day.\" Give them time to take it in."
  ask: "What reaction are you afraid of?"

- when: ["how do I turn someone down without being mean", "someone likes me and I don't feel the same", "I don't want a second date, what do I say"]
  needs: ['turn (\w+ )?down|I don.?t feel the same|don.?t want a second|I.?m not interested']
  say: "A clear no is usually kinder than a slow fade, because it lets the person stop wondering. A short message is enough: \"Thank you, but I don't feel a romantic connection, and I wish you well.\" You don't owe reasons, or further replies if they push."
  ask: "What makes it hard to say no?"

- when: ["I asked her out and she said no", "I got rejected and feel humiliated", "he said he didn't feel a spark"]
  needs: ['reject|said no|turned me down|didn.?t feel']
  say: "Rejection stings even when it's kind, so give it a few days. One person's no tells you about their taste and circumstances, and good people fail to click all the time. A simple \"Thanks for being honest\" is all that's needed. You took a risk and got an answer, and that ability will serve you again."
  ask: "What did you tell yourself when you heard it?"

- when: ["he's hot and cold with me", "she gives me mixed signals", "he texts all day then vanishes for a week"]
  needs: ['hot and cold|mixed signals|vanish|inconsistent']
  say: "You may never learn why they come and go, but the inconsistency is itself what's on offer for now. Uncertainty can also make someone seem more compelling than they are. Say once, \"I like you, and I'm looking for something steadier.\" Then go by the next few weeks, including the quiet parts."
  ask: "How do you feel during the cold stretches?"

- when: ["I overthink every text", "he takes hours to reply and I spiral", "should I double text her"]
  needs: ['text|repl(y|ie)|on read']
  say: "Reply times say as much about someone's habits and day as about their interest, so studying them mostly feeds the worry. Send what you'd naturally say, once, then put the phone out of sight and do something absorbing. A better sign is whether they make plans and keep them, so suggest one."
  ask: "What do you imagine while you're waiting?"

- when: ["I have a first date and I'm terrified", "what do I talk about on a date", "I'm scared of awkward silences tomorrow"]
  needs: ['first date|on a date|date (tomorrow|tonight)|silences']
  say: "They'll probably be nervous too, and all a date has to settle is whether you'd like another hour together. Keep it short and public, with your own way home. Ask about something they enjoy and follow up on the answer. If you blank, \"I'm a bit nervous\" tends to make both people relax."
  ask: "What are you curious to learn about them?"

- when: ["I think I ruined the date", "I said something stupid and keep cringing", "I overshared and scared her off"]
  needs: ['ruined|stupid|cring|overshar|scared (him|her|them) off|blew']
  say: "You're replaying a close-up of a moment they saw from a distance, while busy worrying about themselves. People tend to like us more than we guess, and one awkward bit rarely sinks real interest. Skip the long apology. If you'd like to see them, send, \"I enjoyed that, and I'd like to do it again.\""
  ask: "What went well that you've been skipping over?"

- when: ["I'm too ugly to date", "no one wants me because I'm short", "who would date someone my weight"]
  needs: ['ugly|short|weight|fat\b|unattractive|looks|bald']
  say: "Looks do affect first impressions, and it hurts to feel passed over. But tastes vary widely, and attraction often grows with knowing someone, as any street full of ordinary couples shows. Favor settings where people meet you more than once. And try not to turn yourself down on someone's behalf before they've had a say."
  ask: "Where did you first get that idea about yourself?"

- when: ["I'm 28 and have never dated", "I've never been kissed and I'm embarrassed", "will my inexperience put people off"]
  needs: ['never (dated|been|had|kissed)|inexperience|no experience']
  say: "Plenty of people start later and simply don't advertise it. You aren't behind on what matters most, since listening, kindness and honesty are learned in every sort of relationship. You needn't announce it or hide it. If it comes up, \"I haven't dated much, and I'm glad to be here\" is plenty."
  ask: "What has kept it from happening so far, do you think?"

- when: ["how do I meet people without apps", "I never meet anyone single", "there's nobody to date in my town"]
  needs: ['meet|town']
  say: "Most connections grow from seeing the same people repeatedly, so one weekly activity tends to beat many one-off events. Choose something you'd enjoy anyway that involves talking, and go for a couple of months. Make friends there as well, since each knows people you don't, and tell them you're open to introductions."
  ask: "What would you enjoy even if you met nobody?"

- when: ["he says he doesn't want a relationship but acts like it", "she isn't ready for anything serious", "should I wait until he's ready"]
  needs: ['n.t (want a relationship|ready)|not ready|anything serious|casual']
  say: "When someone is affectionate and says they don't want a relationship, both are usually true. They can enjoy you and still mean it, and being patient or wonderful seldom changes that. Ask yourself whether you'd be content if it stayed just like this. If not, try, \"I want more, so I'm going to step back.\""
  ask: "How long could you be happy with things as they are?"

- when: ["people only want me for sex", "they always leave after we sleep together", "I feel used by guys I date"]
  needs: ['used\b|only want|after we sle|for sex']
  unless: 'used to'
  say: "Wanting to be known and feeling treated as a convenience is painful, and it says nothing about what you're worth. You can't always tell in advance, but you can ask early, \"What are you looking for?\" Go at the pace that suits you, and watch who shows interest in your life and makes daytime plans."
  ask: "What would being valued look like to you?"

- when: ["I lose interest when someone likes me back", "I get the ick with nice people", "I run when dating gets real"]
  needs: ['lose interest|ick\b|I run|likes me back|pull away']
  say: "Sometimes it's a real mismatch, but if it happens whenever someone is available, closeness itself may be setting off an alarm. Fault-finding is a handy exit. Next time, note what happened just before the feeling changed. If they're kind and you feel safe, slow down and give it two more meetings before deciding."
  ask: "What do you imagine would happen if you stayed?"

- when: ["he's great but there's no spark", "should I keep seeing someone I'm not excited about", "can attraction grow over time"]
  needs: ['spark|chemistry|excited|attraction']
  say: "Attraction can grow, and an instant spark is sometimes just nerves. It can't be forced out of a sense that you ought to feel it, though. Give it a few meetings, including one where you do something active together. Growing curiosity is a good sign. Relief when they cancel is your answer."
  ask: "How do you feel on the way to see them?"

- when: ["is this a red flag", "something feels off about the guy I'm seeing", "she got angry when I said no to plans"]
  needs: ['red flag|feels off|uneasy|got (angry|mad)|pushy']
  say: "You don't need proof to slow down or stop. Early on, the most telling things are how someone takes a no, how they treat people they needn't impress, and whether words match actions. Tell a friend exactly what happened, without softening it. If you feel unsafe, you can end it by message."
  ask: "What happened that caught your attention?"

- when: ["I've never met my online boyfriend", "she always avoids video calls", "someone I met online is asking for money"]
  needs: ['online|video call|never met|catfish', 'money|never met|avoid|excuse|catfish|scam']
  say: "Your feelings are real, but you can't yet be sure about the person. Repeated excuses for not meeting, or any request for money, are serious warning signs. Don't send funds or intimate pictures, and show the conversation to someone you trust. If you've already paid, contact your bank now. Careful people get deceived too."
  ask: "What have you been able to confirm about them?"

- when: ["dating as a single mom is impossible", "who would want someone with kids", "when do I mention I have children"]
  needs: ['single (mom|dad|parent|mother|father)|with kids|have (kids|children)']
  say: "Having children will rule out some people and matter warmly to others, so mention it early and without apology. It saves your scarce time. Short daytime dates are fine, and anyone suitable will understand a changed plan. You're allowed to want this for yourself, and introductions can wait until something is steady."
  ask: "What would make dating feel manageable for you?"

- when: ["I'm dating at 55 and feel lost", "is it too late at my age", "everyone my age is taken"]
  needs: ['my age|at [4-7]\d|too old|older']
  say: "People fall in love at every age, and others your age are feeling just as rusty. The pool is different, but you know more about what suits you, and you're free to choose the shape it takes. Start with low-stakes meetings and shared activities, and let friends know that you'd welcome an introduction."
  ask: "What would you want from a relationship at this stage?"

- when: ["all my friends are getting married", "I'm always the third wheel", "my family keeps asking why I'm single"]
  needs: ['friends are|third wheel|keeps? asking|wedding|only single']
  say: "You can be glad for other people and sore for yourself at once. Their timing isn't a schedule you've fallen behind on, though it can change your friendships in ways worth grieving. Ask for some one-to-one time with those you miss. For questions, try, \"I'll tell you when there's news. Ask me about something else.\""
  ask: "Which occasions are hardest?"

- when: ["I want kids and I'm running out of time", "my biological clock makes dating stressful", "every date feels like my last chance for a family"]
  needs: ['running out|clock|last chance']
  say: "That pressure is real, and it can make each date feel like an exam for you both. Say early that you want a family, since those it scares off are saving you time. It may also help to talk with a doctor about your own situation and options, so that everything doesn't hang on the next person."
  ask: "What would ease the pressure even a little?"

- when: ["I never get past the first date", "dates go well and then they lose interest", "what am I doing wrong in dating"]
  needs: ['second date|past the first|lose interest|doing wrong']
  unless: 'I lose'
  say: "Most first dates go no further, for everyone, so a run of them needn't mean a flaw. If you want something to try, check whether you're letting yourself be known or only being pleasant. Share one real opinion or story, show it when you're interested, and ask a frank friend how you come across."
  ask: "How do you tend to act when you like someone?"

- when: ["I always text first and plan everything", "I'm chasing someone who barely tries", "she keeps canceling our dates"]
  needs: ['text first|chasing|cancel|effort|flak|stood me up']
  say: "Interest usually shows up as making things easier, and a busy person who wants to see you will offer another time. You can stop carrying it without playing games. Say, \"I'd like to see you. Let me know when works,\" and leave the next move with them. Then fill that evening with something you enjoy."
  ask: "What have they started or offered themselves?"

- when: ["he's still on the apps while seeing me", "she's dating other people too", "when should we become exclusive"]
  needs: ['still on|other people|exclusiv']
  say: "Until it's been discussed, people often assume different rules, so it may not be a betrayal. It's still fine to want more. Speak for yourself: \"I'd like to see only you and find out where this goes. How do you feel about that?\" If they aren't there, you get to decide how long that suits you."
  ask: "What have the two of you said about it so far?"

- when: ["I like my coworker, should I ask her out", "is it a bad idea to date someone at work", "I have a crush on a colleague"]
  needs: ['coworker|co-worker|colleague|at work|boss']
  say: "It can work, but you both have to keep showing up whatever happens. Check your workplace's rules, and leave it if either of you has power over the other's job. Otherwise ask once, lightly and in private. Treat anything short of a clear yes as a no, and carry on being just as pleasant."
  ask: "How would it be at work if the answer were no?"

- when: ["I'm too shy to approach anyone", "I freeze around people I like", "I don't know how to flirt without being creepy"]
  needs: ['shy|freeze|flirt|approach|creep']
  say: "You don't need lines. Showing interest is mostly friendly attention, offered in small steps with room for the other person to step back. Practice brief chats where nothing is at stake. With someone you like, say one thing about where you both are, and see whether they add to it. If not, leave it warmly."
  ask: "What do you fear would happen if you spoke?"

- when: ["I change myself for whoever I'm dating", "I pretend to be chill about everything", "I'm scared to say what I need in case he leaves"]
  needs: ['change myself|pretend|chill|what I need|too much|needy']
  say: "Being easy to be with can keep someone around, but it leaves you unsure whether they like you or the act. Needs are how you find out if you fit. Start with a small one, such as, \"I prefer making plans ahead,\" and watch the response. Someone suitable will be glad to know."
  ask: "What have you been pretending not to mind?"

- when: ["I get obsessed after one date", "I imagine our whole future right away", "my mood depends on whether he likes me"]
  needs: ['obsess|whole future|mood depends|attached']
  say: "Hope can build a whole person out of a few hours, and then you're afraid of losing someone you've partly imagined. Enjoy the excitement, and remind yourself, \"I don't know them yet.\" Keep your existing plans, and list what you'd still need to learn before you'd know whether they're good for you."
  ask: "What do you actually know about them so far?"

- when: ["I'm scared of getting hurt again", "I have walls up with everyone I date", "I can't be vulnerable with someone new"]
  needs: ['hurt again|walls|vulnerab|guard']
  say: "Your guard went up for a reason, and you don't have to drop it all at once. Think of it as a door you open a little at a time. Share something small, see how it's handled, and go further only if it's handled well. You can't rule out hurt, but you can trust yourself to respond."
  ask: "What would someone need to show you first?"

- when: ["the guy I'm seeing isn't over his ex", "am I just a rebound", "she just got out of a long relationship"]
  needs: ['rebound|over (his|her|their) ex|just got out']
  say: "Someone can like you sincerely and still not have much room yet. Notice whether they're curious about you or mostly need comforting about the past. You can ask, \"What are you really able to offer right now?\" Then invest at the level of that answer, and keep the rest of your life full."
  ask: "How much space does the ex take up when you're together?"

- when: ["I like my friend's ex", "my best friend likes the same guy", "is it wrong to date my friend's brother"]
  needs: ['friend.?s (ex|brother|sister)|same (guy|girl|person)']
  say: "Nobody owns another person, but a friendship can be badly hurt by finding out last. If you want to pursue it, tell your friend first and privately: \"I wanted you to hear this from me, and I care how it is for you.\" Listen properly, and be honest with yourself about what you're prepared to risk."
  ask: "How do you think your friend would feel?"

- when: ["I'm widowed and feel guilty about dating", "is it disloyal to date after my wife died", "I like someone but miss my late husband"]
  needs: ['widow|late (husband|wife|partner)|died|passed away']
  say: "Caring for someone new doesn't take anything from the person you lost. Many people find that both loves sit side by side, and that a good date can bring on a wave of grief. Go at your own pace. Someone right for you will be able to hear their name without needing to compete."
  ask: "What feelings come up when you imagine it?"

- when: ["will anyone date me with a disability", "dating with autism is so confusing", "who would want someone with my mental illness"]
  needs: ['disab|autis|illness|adhd|chronic|wheelchair']
  say: "Some people will be put off, which hurts, and others will see one part of a whole person. You bring things to a relationship as well as needing things, like everyone. Choose settings where you're comfortable, and say what helps in practical terms. How someone responds to a simple request tells you a lot early on."
  ask: "What would make dating more comfortable for you?"

- when: ["I'm happy single but people think it's weird", "is it okay to stop dating", "I don't think I want a relationship"]
  needs: ['happy (being )?(single|alone)|stop dating|I don.?t (think I )?want a relationship|break from']
  say: "Yes, it's fine not to date, for a season or for good. A full life can be built around friends, work, family and your own company. If you want to check, notice whether the choice feels mostly like relief or like hiding from something you want. Either way, you can change your mind whenever you like."
  ask: "What do you enjoy about life on your own?"

- when: ["I'm becoming bitter about women", "all men are the same", "I resent people who find love easily"]
  needs: ['bitter|all (men|women|guys|girls)|resent|cynic']
  say: "Bitterness is often disappointment that has had nowhere to go, and it makes sense after enough hurt. The trouble is that it makes the next person answer for the others. Step away from anything online that feeds it, and tell someone the sadder version: \"I really wanted this, and it hasn't happened.\" That one can be comforted."
  ask: "Which experience hurt the most?"

- when: ["I told my friend I like her and now it's awkward", "we kissed and haven't talked about it", "things are weird since I confessed my feelings"]
  needs: ['awkward|weird|haven.?t talked', 'told|kiss|confess']
  say: "Awkwardness usually means both people are unsure how to act, and it fades faster once someone names it. Try, \"I don't want things to be strange between us. Can we talk for a minute about where we are?\" Accept whatever they say, then do something ordinary together, or take a little space if you need it."
  ask: "What would you like things to be between you now?"

- when: ["I feel like dating is a job interview", "I'm tired of the same small talk on dates", "every date feels like a performance"]
  needs: ['interview|small talk|perform']
  say: "Trading facts across a table is tiring, and it shows little of what either person is like. Suggest something you'd enjoy anyway, like a walk or a market, so there's something to react to together. Ask one thing you're really curious about. Fewer dates, with more of yourself in them, tend to take less out of you."
  ask: "When are you most yourself with someone new?"

- when: ["I never feel good enough for people I like", "she's out of my league", "why would anyone want to date me"]
  needs: ['good enough|league|why would anyone']
  say: "Ranking yourself below someone turns meeting them into an audition, and it hides the question of whether you'd enjoy each other. They have doubts and flaws you haven't seen yet. Let them make their own decision about you. Beforehand, recall what people who know you come to you for, since that's what you bring."
  ask: "What do the people who know you value in you?"
