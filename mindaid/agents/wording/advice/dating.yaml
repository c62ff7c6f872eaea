# Model-written. docs/conversation.md describes the fields.
- when:
    - "dating is so hard"
    - "I'm struggling with my love life"
    - "I feel discouraged about finding someone"
  broad: true
  say: "Dating asks you to be hopeful with people you hardly know, and most attempts don't work out for anyone, so it's easy to take the results as a grade. They're mostly about fit and timing. Judge yourself on the part that's yours: whether you were honest, were kind, and noticed how you felt in their company."
  ask: "Which part of it is getting to you most?"

- when:
    - "I don't know where I stand with this person"
    - "I like someone and I'm confused"
    - "I need advice about someone I'm seeing"
  broad: true
  say: "It's easy to get so busy working out what someone thinks of you that you skip your own half. Ask yourself what you want, and how you usually feel after being in touch with them. Then say or ask one thing plainly. Someone who suits you is unlikely to be put off by a little clarity."
  ask: "What would you like to happen?"

- when:
    - "dating makes me anxious"
    - "I get so nervous about romance"
    - "I'm scared of putting myself out there"
  broad: true
  say: "Nerves mean it matters to you, and you don't have to get rid of them first. Make the step small enough to take while nervous, like one message or one short coffee. Have something pleasant planned for afterward, whatever happens. Confidence tends to come from finding that you can survive an awkward moment."
  ask: "What is the next small step in front of you?"

- when:
    - "I want a relationship"
    - "I don't know what I'm doing in dating"
    - "how do I find the right person"
  broad: true
  say: "It helps to know what you're looking for in terms of how you want to feel and be treated. Write down three things you need and two you won't accept, and let the rest surprise you. Then put yourself regularly where you can be known a little at a time, at a pace you can keep up."
  ask: "What matters most to you in a partner?"

- when:
    - "my love life is getting me down"
    - "dating is hurting my confidence"
    - "I'm tired of things not working out with people"
  broad: true
  say: "When romance becomes the measure of how life is going, each disappointment lands on everything. Give it a share of your week, and protect the rest for people and things that already give something back. Talk it over with a friend who'll be kind and honest. If the same hurt keeps repeating, a counselor can help you see why."
  ask: "What else in your life makes you feel like yourself?"

- when:
    - "I got ghosted and don't know what I did wrong"
    - "he stopped replying after a few great dates"
    - "should I text again if she has gone silent"
    - "We had four lovely dates and he was talking about a concert next month. Then nothing, for nine days, with my last message sitting on read. I keep combing through what I said. Should I try once more?"
  needs: ['ghost|repl(y|ie)|respon|silen|disappear|vanish|nothing|on read|heard|hear (from|back)|answer|quiet|unmatch|block|a word|dropped off|stopped|crickets|text\w* back|cold']
  say: "Silence tells you how someone handles an awkward moment and very little about what you did. If you want to, send one clear message: \"I enjoyed seeing you and would like to again.\" Then let a lack of reply be your answer, and make plans with someone who does respond."
  ask: "What are you telling yourself the silence means?"

- when:
    - "how do I ask what we are without scaring him off"
    - "I'm in a situationship and want something more"
    - "we've been hooking up and I've caught feelings"
    - "I've been seeing a guy for five months, I have a toothbrush there, but it was meant to be casual and we've never labelled it. I want more now. How do I raise it without him bolting?"
  needs: ['what (we are|are we|this is)|situationship|feelings|exclusiv|more\b|benefits|casual|label|defin|official|commit|serious|relationship|stand|going|girlfriend|boyfriend|the talk|fwb']
  say: "Asking is unlikely to ruin something that was heading where you want to go. Say what's true for you: \"I like you, and I'm looking for a relationship. Is that what you want too?\" Decide beforehand what you'll do with a vague answer, since those can last for months."
  ask: "What would you like it to be?"

- when:
    - "should I tell my friend I have feelings for them"
    - "how do I ask out someone I really like"
    - "I can't tell if my crush likes me back"
    - "There's a girl in my running club I've become good friends with and I really like her. She laughs at my jokes and waits for me after, but maybe she's just nice. Should I ask her out, and how?"
  needs: ['crush|ask (\w+ )?out|feelings for|likes me']
  say: "Studying signals rarely settles it, while a light, clear invitation usually does. If you're both free, try, \"I'd like to take you on a date, and it's okay if you'd rather not.\" Making no easy to say protects the connection, even if things feel awkward for a while."
  ask: "What is holding you back most?"

- when:
    - "dating apps are making me feel worthless and tired"
    - "I never get matches or second dates anymore"
    - "I'm burned out on dating and want to give up"
    - "Three years on Hinge and Bumble and I've got a handful of matches who never reply to show for it. I feel worse about myself every time I swipe. I'm so sick of it. Should I just quit?"
  needs: ['apps?\b|match|tinder|hinge|bumble|burn']
  say: "Apps hand out a lot of rejection from people who know almost nothing about you. Take two weeks off, or limit them to a couple of short sessions a week. Put the spare time into something where you see the same people regularly and can be known gradually."
  ask: "How do you feel after a session of it?"

- when:
    - "I'm afraid I'll be single forever and never find love"
    - "everyone is married and I've never had a relationship"
    - "is it too late for me to meet someone"
    - "I'm 37 and have never had anything last beyond a few months. I filled in an emergency contact form today and put my mum again. I'm starting to think love isn't going to happen for me. Is it?"
  needs: ['forever|never find|too late|never had|everyone is']
  say: "Wanting a partner and not having one is a real ache, but your history so far isn't a forecast. People meet at every age, often through repeated contact. Tell two friends you'd welcome an introduction, and start one thing you've been saving until you had someone."
  ask: "When does being single feel hardest?"

- when:
    - "why do I always pick people who are bad for me"
    - "why do I keep falling for emotionally unavailable men"
    - "all my relationships end the same way, how do I break the pattern"
    - "My last four boyfriends looked totally different but were all distant and allergic to commitment, and I ran after every one. I've just noticed the new guy's the same. Why do I keep choosing this?"
  needs: ['always|pattern|keep (falling|picking|choosing|dating)|same way']
  say: "What's familiar can feel like chemistry, and uncertainty can feel like excitement. List your last few relationships and the first sign you talked yourself out of in each. With the next person, go slowly and notice whether you feel settled or on edge after seeing them."
  ask: "What tends to draw you in at the start?"

- when:
    - "how do I know if I'm ready to date again"
    - "I'm scared to start dating after my long marriage ended"
    - "is it too soon to see someone new"
    - "My 19 year marriage ended last spring, and a man from my walking group has asked me to dinner. I'm pleased and petrified in equal parts. How can you tell if you've healed enough to start again?"
  needs: ['again|too soon|start dating']
  say: "You don't have to be finished with the past, only to have some room for curiosity about a new person. Try one short coffee as an experiment and see how you feel the next day. It's fine to say, \"I'm just getting back into this and going slowly.\""
  ask: "What feels most daunting about it?"

- when:
    - "I get attached way too fast when I start dating"
    - "my new relationship is moving really quickly and I'm uneasy"
    - "he said he loves me after two weeks, is that a red flag"
    - "I met him three weeks ago and he's already said I'm the love of his life, given me a key and mentioned moving in. It's flattering and I'm swept up, but my stomach's uneasy. Is this too quick?"
  needs: ['fast|quick|love bomb|two weeks']
  say: "Intensity can arrive in days, but knowing someone takes months of seeing how they act. Keep your friends and routines, and hold off on anything hard to undo. Try saying, \"I like this and want to slow down,\" because how a person takes that tells you a lot."
  ask: "What would a comfortable pace look like?"

- when:
    - "when do I tell someone I'm dating about my condition"
    - "how do I share something personal with a new partner"
    - "I'm scared she'll leave when she learns about my history"
    - "I've had five dates with a woman I really like and she doesn't know I have bipolar. It's well managed, but the last person I told disappeared. When and how should I bring it up?"
  needs: ['tell|told|shar(e|ing)|learn|disclos|know|bring\w* (\w+ )?up|mention|reveal|find\w* out|open up|explain|honest|secret|hid(e|ing)|come clean', 'dat(e|ing)|seeing|match|apps?\b|tinder|hinge|bumble|guy|girl|man\b|men\b|wom[ae]n|he\b|she\b|him\b|her\b|someone|crush|{partner}']
  say: "Private things can wait until someone has earned some trust, as long as they know before it affects their health or big choices. Pick a quiet moment and keep it simple: \"There's something I'd like you to know, and here's what it means day to day.\" Give them time to take it in."
  ask: "What reaction are you afraid of?"

- when:
    - "how do I turn someone down without being mean"
    - "someone likes me and I don't feel the same"
    - "I don't want a second date, what do I say"
    - "I had coffee with a very sweet man on Sunday and felt nothing, and he's just texted asking when he can see me again. I don't want to ghost or hurt him. What's a kind way to say no?"
  needs: ['down\b|the same|second|interested|say\w* no|spark|chemistry|fe(el|lt)\w* (nothing|anything|it)|not (into|attracted|feeling)|n.?t (want|fancy|like|see|attracted|into|feel)|reject|lead\w* \w+ on|gently|kind|nicely|polite|declin|as a friend']
  say: "A clear no is usually kinder than a slow fade, because it lets the person stop wondering. A short message is enough: \"Thank you, but I don't feel a romantic connection, and I wish you well.\" You don't owe reasons, or further replies if they push."
  ask: "What makes it hard to say no?"

- when:
    - "I asked her out and she said no"
    - "I got rejected and feel humiliated"
    - "he said he didn't feel a spark"
    - "It took me two months to work up to asking a girl from my class for a drink, and she said oh, no, sorry. People overheard. I've been cringing for three days. How do I get over the embarrassment?"
  needs: ['reject|no\b|turn\w* (me )?down|n.?t (feel|interested|see|want|like)|not interested|declin|shot (me )?down|friend|knocked back|ask\w* .{0,40}(out|drink|coffee|date|number|dinner)|confess|brush|spark']
  say: "Rejection stings even when it's kind, so give it a few days. One person's no tells you about their taste and circumstances, and good people fail to click all the time. A simple \"Thanks for being honest\" is all that's needed. You took a risk and got an answer, and that ability will serve you again."
  ask: "What did you tell yourself when you heard it?"

- when:
    - "he's hot and cold with me"
    - "she gives me mixed signals"
    - "he texts all day then vanishes for a week"
    - "One week he's sending good morning messages and planning trips, the next I barely get a thumbs up. Then he's back like nothing happened. It's been three months and I'm dizzy. Does he like me or not?"
  needs: ['hot\b|cold|mixed|vanish|inconsisten|disappear|one (week|day|minute|moment)|the next|then|pull\w* (away|back)|distant|on and off|up and down|push|comes and goes|sometimes|some days|quiet|back and forth']
  say: "You may never learn why they come and go, but the inconsistency is itself what's on offer for now. Uncertainty can also make someone seem more compelling than they are. Say once, \"I like you, and I'm looking for something steadier.\" Then go by the next few weeks, including the quiet parts."
  ask: "How do you feel during the cold stretches?"

- when:
    - "I overthink every text"
    - "he takes hours to reply and I spiral"
    - "should I double text her"
    - "I messaged the girl I'm seeing at noon and it's now five. I've reread it twenty times, had two friends analyse it and decided the emoji was a mistake. Do I send another or am I being mad?"
  needs: ['text|messag|whatsapp|imessage|dms?\b|phone|typ(e|ing)|sms|snapchat|chat|email|paragraph|on read|repl(y|ie)|emoji|sent\b|send|respon|answer|write back|heard back|delivered|ticks']
  say: "Reply times say as much about someone's habits and day as about their interest, so studying them mostly feeds the worry. Send what you'd naturally say, once, then put the phone out of sight and do something absorbing. A better sign is whether they make plans and keep them, so suggest one."
  ask: "What do you imagine while you're waiting?"

- when:
    - "I have a first date and I'm terrified"
    - "what do I talk about on a date"
    - "I'm scared of awkward silences tomorrow"
    - "I'm meeting someone from an app for dinner tomorrow, my first date in ages, and I feel sick. I keep picturing us sat there with nothing to say. How do I calm down and keep a conversation going?"
  needs: ['first date|on a date|date (tomorrow|tonight)|silences']
  say: "They'll probably be nervous too, and all a date has to settle is whether you'd like another hour together. Keep it short and public, with your own way home. Ask about something they enjoy and follow up on the answer. If you blank, \"I'm a bit nervous\" tends to make both people relax."
  ask: "What are you curious to learn about them?"

- when:
    - "I think I ruined the date"
    - "I said something stupid and keep cringing"
    - "I overshared and scared her off"
    - "Last night's date was going well until I got nervous and talked for twenty minutes about my ex and my IBS. She went quiet and got an early train. I keep wincing. Have I blown it?"
  needs: ['date|dinner|drinks|coffee|met\b|meet|went out|last night|evening|lunch|match|hinge|tinder|bumble']
  say: "You're replaying a close-up of a moment they saw from a distance, while busy worrying about themselves. People tend to like us more than we guess, and one awkward bit rarely sinks real interest. Skip the long apology. If you'd like to see them, send, \"I enjoyed that, and I'd like to do it again.\""
  ask: "What went well that you've been skipping over?"

- when:
    - "I'm too ugly to date"
    - "no one wants me because I'm short"
    - "who would date someone my weight"
    - "I'm a five foot four guy and half the profiles I see say six foot minimum. One date's face actually dropped when I stood up. Is there any point in trying when you look like me?"
  needs: ['body|weigh|fat\b|look|appearance|ugl|face|skin|hair|size|thin(ner)?\b|stomach|belly|nose|pretty|prettier|attractive|beautiful|mirror|figure|shape|big|chubby|heav|thigh|waist|acne|hideous|short|height|tall|foot|feet|inch|[4-6][''’]\d|cm\b|bald|unattractive|plain|photos']
  say: "Looks do affect first impressions, and it hurts to feel passed over. But tastes vary widely, and attraction often grows with knowing someone, as any street full of ordinary couples shows. Favor settings where people meet you more than once. And try not to turn yourself down on someone's behalf before they've had a say."
  ask: "Where did you first get that idea about yourself?"

- when:
    - "I'm 28 and have never dated"
    - "I've never been kissed and I'm embarrassed"
    - "will my inexperience put people off"
    - "I'm a 30 year old woman and I've never had a date or even a kiss. It just never happened and now it's this huge secret. Won't anyone I meet think there's something wrong with me?"
  needs: ['never (dated|been|had|kissed)|inexperience|no experience']
  say: "Plenty of people start later and simply don't advertise it. You aren't behind on what matters most, since listening, kindness and honesty are learned in every sort of relationship. You needn't announce it or hide it. If it comes up, \"I haven't dated much, and I'm glad to be here\" is plenty."
  ask: "What has kept it from happening so far, do you think?"

- when:
    - "how do I meet people without apps"
    - "I never meet anyone single"
    - "there's nobody to date in my town"
    - "I live in a town of four thousand, work from home, and everyone I know is married. I can't face the apps, and they only show my cousin anyway. Where do people find someone in real life?"
  needs: ['meet|town']
  say: "Most connections grow from seeing the same people repeatedly, so one weekly activity tends to beat many one-off events. Choose something you'd enjoy anyway that involves talking, and go for a couple of months. Make friends there as well, since each knows people you don't, and tell them you're open to introductions."
  ask: "What would you enjoy even if you met nobody?"

- when:
    - "he says he doesn't want a relationship but acts like it"
    - "she isn't ready for anything serious"
    - "should I wait until he's ready"
    - "He told me upfront he doesn't want a girlfriend right now. But he cooks for me, I've met his mum and we spend every weekend together. It's been seven months. If I hang on will he come round?"
  needs: ['relationship|ready|serious|casual|commit|label|girlfriend|boyfriend|exclusiv|looking for|single|tied down|settle|strings|official']
  say: "When someone is affectionate and says they don't want a relationship, both are usually true. They can enjoy you and still mean it, and being patient or wonderful seldom changes that. Ask yourself whether you'd be content if it stayed just like this. If not, try, \"I want more, so I'm going to step back.\""
  ask: "How long could you be happy with things as they are?"

- when:
    - "people only want me for sex"
    - "they always leave after we sleep together"
    - "I feel used by guys I date"
    - "It's happened three times this year. A guy is attentive for weeks, we sleep together, and then he fades or only texts at midnight. I feel disposable. Why does nobody want the rest of me?"
  needs: ['sex|sle(ep|pt)|used\b|using me|hook|body|bed\b|one thing|one.night|booty|physical|intima|spend\w* the night|stay\w* over|benefits|what they want|shag|fling']
  unless: 'used to'
  say: "Wanting to be known and feeling treated as a convenience is painful, and it says nothing about what you're worth. You can't always tell in advance, but you can ask early, \"What are you looking for?\" Go at the pace that suits you, and watch who shows interest in your life and makes daytime plans."
  ask: "What would being valued look like to you?"

- when:
    - "I lose interest when someone likes me back"
    - "I get the ick with nice people"
    - "I run when dating gets real"
    - "I fancied him for months, and the minute he said he liked me too, the way he holds a fork started repulsing me. I do this with everybody decent. Why do I go off people once they're keen?"
  needs: ['interest|ick\b|run\b|likes? me|liked me|pull\w* (away|back)|go\w* off|went off|repuls|turn\w* off|put off|bored|keen|flaw|fault|cold|suffocat|bolt|reciproc|feelings|available|attract|cring|into me|chase']
  say: "Sometimes it's a real mismatch, but if it happens whenever someone is available, closeness itself may be setting off an alarm. Fault-finding is a handy exit. Next time, note what happened just before the feeling changed. If they're kind and you feel safe, slow down and give it two more meetings before deciding."
  ask: "What do you imagine would happen if you stayed?"

- when:
    - "he's great but there's no spark"
    - "should I keep seeing someone I'm not excited about"
    - "can attraction grow over time"
    - "I've been on five dates with a kind, funny, reliable woman who's everything I said I wanted. But kissing her feels like nothing much. Does chemistry ever show up later or am I wasting her time?"
  needs: ['spark|chemistry|excited|attraction']
  say: "Attraction can grow, and an instant spark is sometimes just nerves. It can't be forced out of a sense that you ought to feel it, though. Give it a few meetings, including one where you do something active together. Growing curiosity is a good sign. Relief when they cancel is your answer."
  ask: "How do you feel on the way to see them?"

- when:
    - "is this a red flag"
    - "something feels off about the guy I'm seeing"
    - "she got angry when I said no to plans"
    - "I've been seeing a man for a month and he's mostly charming. But when I said I couldn't do Friday he went icy and demanded to know who I'd be with. It's niggling at me. Should I be worried?"
  needs: ['dat(e|ing)|seeing|match|apps?\b|tinder|hinge|bumble|guy|girl|man\b|men\b|wom[ae]n|he\b|she\b|him\b|her\b|someone|crush|{partner}']
  say: "You don't need proof to slow down or stop. Early on, the most telling things are how someone takes a no, how they treat people they needn't impress, and whether words match actions. Tell a friend exactly what happened, without softening it. If you feel unsafe, you can end it by message."
  ask: "What happened that caught your attention?"

- when:
    - "I've never met my online boyfriend"
    - "she always avoids video calls"
    - "someone I met online is asking for money"
    - "I've been talking to a wonderful man online for seven months. He works on an oil rig and his camera never works. Now he needs two thousand for a flight to come and see me. Should I send it?"
  needs: ['online|video|never (\w+ )?met|n.?t (\w+ )?met|catfish|camera|facetime|in person|internet|apps?\b|site|website|facebook|instagram|discord|overseas|deployed|oil rig|long.distance|face to face', 'money|met\b|meet|avoid|excuse|catfish|scam|camera|video|facetime|send|sent|pay|loan|gift card|crypto|cancel|call|real|visit']
  say: "Your feelings are real, but you can't yet be sure about the person. Repeated excuses for not meeting, or any request for money, are serious warning signs. Don't send funds or intimate pictures, and show the conversation to someone you trust. If you've already paid, contact your bank now. Careful people get deceived too."
  ask: "What have you been able to confirm about them?"

- when:
    - "dating as a single mom is impossible"
    - "who would want someone with kids"
    - "when do I mention I have children"
    - "I'm 35 with two boys under eight and one free evening a fortnight. Men seem keen until I mention the kids, then they evaporate. Should I say it upfront, and is anyone going to want all three of us?"
  needs: ['single (mom|mum|dad|parent|mother|father)|{child}|kid|child|son\b|sons\b|daughter|youngest|eldest|oldest|boys?\b|girls?\b|twins|toddler|baby|teen|little ones?|year.old|custody|co.?parent|babysit|(i.?m|as) a (mom|mum|dad|mother|father|parent)']
  say: "Having children will rule out some people and matter warmly to others, so mention it early and without apology. It saves your scarce time. Short daytime dates are fine, and anyone suitable will understand a changed plan. You're allowed to want this for yourself, and introductions can wait until something is steady."
  ask: "What would make dating feel manageable for you?"

- when:
    - "I'm dating at 55 and feel lost"
    - "is it too late at my age"
    - "everyone my age is taken"
    - "The last time I went on a date was 1991. I'm 59 now, my daughter has put me on a website, and I don't understand any of the rules. Is there really anyone left for someone my age?"
  needs: ['my age|at [4-7]\d|too old|older']
  say: "People fall in love at every age, and others your age are feeling just as rusty. The pool is different, but you know more about what suits you, and you're free to choose the shape it takes. Start with low-stakes meetings and shared activities, and let friends know that you'd welcome an introduction."
  ask: "What would you want from a relationship at this stage?"

- when:
    - "all my friends are getting married"
    - "I'm always the third wheel"
    - "my family keeps asking why I'm single"
    - "I've got five weddings this summer and no plus one for any. Dinners are all couples and me on the end, and my nan keeps asking what the holdup is. How do I handle being the last single one?"
  needs: ['friends are|third wheel|keeps? asking|wedding|only single']
  say: "You can be glad for other people and sore for yourself at once. Their timing isn't a schedule you've fallen behind on, though it can change your friendships in ways worth grieving. Ask for some one-to-one time with those you miss. For questions, try, \"I'll tell you when there's news. Ask me about something else.\""
  ask: "Which occasions are hardest?"

- when:
    - "I want kids and I'm running out of time"
    - "my biological clock makes dating stressful"
    - "every date feels like my last chance for a family"
    - "I'm 38 and badly want a baby. On first dates I'm doing sums about how soon we could start trying, and when it fizzles I panic about the lost months. How do I date without this pressure?"
  needs: ['kids|child|bab(y|ies)|family|mother|mom\b|mum\b|father|dad\b|parent|fertil|eggs?\b|clock|pregnan|ivf|conceiv|biological']
  say: "That pressure is real, and it can make each date feel like an exam for you both. Say early that you want a family, since those it scares off are saving you time. It may also help to talk with a doctor about your own situation and options, so that everything doesn't hang on the next person."
  ask: "What would ease the pressure even a little?"

- when:
    - "I never get past the first date"
    - "dates go well and then they lose interest"
    - "what am I doing wrong in dating"
    - "I've had eleven first dates this year and not one second. They seem to go fine, we laugh, and then I get the lovely to meet you but text. There must be something I'm doing. What is it?"
  needs: ['dates?\b|dating|first meet|meet\w* up|coffee|drinks|match|go\w* out|went out|apps?\b|hinge|tinder|bumble']
  unless: 'I lose'
  say: "Most first dates go no further, for everyone, so a run of them needn't mean a flaw. If you want something to try, check whether you're letting yourself be known or only being pleasant. Share one real opinion or story, show it when you're interested, and ask a frank friend how you come across."
  ask: "How do you tend to act when you like someone?"

- when:
    - "I always text first and plan everything"
    - "I'm chasing someone who barely tries"
    - "she keeps canceling our dates"
    - "I scrolled back and I've started every conversation for six weeks. I book the places too, and she's cancelled three times last minute. She says she likes me. Should I stop trying and see what happens?"
  needs: ['text first|chasing|cancel|effort|flak|stood me up']
  say: "Interest usually shows up as making things easier, and a busy person who wants to see you will offer another time. You can stop carrying it without playing games. Say, \"I'd like to see you. Let me know when works,\" and leave the next move with them. Then fill that evening with something you enjoy."
  ask: "What have they started or offered themselves?"

- when:
    - "he's still on the apps while seeing me"
    - "she's dating other people too"
    - "when should we become exclusive"
    - "We've been seeing each other two months and I deleted my profile, but my friend just spotted his with new photos. We never actually agreed anything. Is it too early to ask him to see only me?"
  needs: ['still|other|exclusiv|apps?\b|profile|tinder|hinge|bumble|swip|some(one|body) else|only me|just me|options|active|multiple|dating around|anyone else|match']
  say: "Until it's been discussed, people often assume different rules, so it may not be a betrayal. It's still fine to want more. Speak for yourself: \"I'd like to see only you and find out where this goes. How do you feel about that?\" If they aren't there, you get to decide how long that suits you."
  ask: "What have the two of you said about it so far?"

- when:
    - "I like my coworker, should I ask her out"
    - "is it a bad idea to date someone at work"
    - "I have a crush on a colleague"
    - "There's a woman in our finance team I have lunch with most days and I think there's something there. It's a company of thirty people and I like my job. Would asking her out be stupid?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|desk|client']
  say: "It can work, but you both have to keep showing up whatever happens. Check your workplace's rules, and leave it if either of you has power over the other's job. Otherwise ask once, lightly and in private. Treat anything short of a clear yes as a no, and carry on being just as pleasant."
  ask: "How would it be at work if the answer were no?"

- when:
    - "I'm too shy to approach anyone"
    - "I freeze around people I like"
    - "I don't know how to flirt without being creepy"
    - "I can chat to anyone until I find them attractive, then I go mute. There's a girl at my gym I've wanted to say hi to since March, but I'm scared of seeming like a creep. How do people do it?"
  needs: ['shy|freeze|flirt|approach|creep']
  say: "You don't need lines. Showing interest is mostly friendly attention, offered in small steps with room for the other person to step back. Practice brief chats where nothing is at stake. With someone you like, say one thing about where you both are, and see whether they add to it. If not, leave it warmly."
  ask: "What do you fear would happen if you spoke?"

- when:
    - "I change myself for whoever I'm dating"
    - "I pretend to be chill about everything"
    - "I'm scared to say what I need in case he leaves"
    - "With my ex I loved hiking and with this one I apparently love Formula 1. I say no worries when he cancels, though I mind a lot. I'm afraid the real me is too much. How do I stop pretending?"
  needs: ['change myself|pretend|chill|what I need|too much|needy']
  say: "Being easy to be with can keep someone around, but it leaves you unsure whether they like you or the act. Needs are how you find out if you fit. Start with a small one, such as, \"I prefer making plans ahead,\" and watch the response. Someone suitable will be glad to know."
  ask: "What have you been pretending not to mind?"

- when:
    - "I get obsessed after one date"
    - "I imagine our whole future right away"
    - "my mood depends on whether he likes me"
    - "One drink with a guy on Tuesday and I've already tried out his surname and planned where we'd live. If he texts I'm flying, if not I can't eat. I do this every time. How do I slow down?"
  needs: ['dat(e|ing)|seeing|relationship|boyfriend|girlfriend|partner|guy|girl|m[ae]n\b|wom[ae]n|lady|crush|romanc|romantic|love|single|match|apps?\b|hinge|tinder|met\b|fanc|go out|someone (new|I like)|people I like|drink|text|attach']
  say: "Hope can build a whole person out of a few hours, and then you're afraid of losing someone you've partly imagined. Enjoy the excitement, and remind yourself, \"I don't know them yet.\" Keep your existing plans, and list what you'd still need to learn before you'd know whether they're good for you."
  ask: "What do you actually know about them so far?"

- when:
    - "I'm scared of getting hurt again"
    - "I have walls up with everyone I date"
    - "I can't be vulnerable with someone new"
    - "My last relationship flattened me, and now I'm seeing someone lovely who says she feels she's dating a brick wall. I change the subject whenever it gets personal. How do I let her in when I know what can happen?"
  needs: ['dat(e|ing)|seeing|relationship|boyfriend|girlfriend|partner|guy|girl|m[ae]n\b|wom[ae]n|lady|crush|romanc|romantic|love|single|match|apps?\b|hinge|tinder|met\b|fanc|go out|someone (new|I like)|people I like|hurt|guard|wall|vulnerab|cheat']
  say: "Your guard went up for a reason, and you don't have to drop it all at once. Think of it as a door you open a little at a time. Share something small, see how it's handled, and go further only if it's handled well. You can't rule out hurt, but you can trust yourself to respond."
  ask: "What would someone need to show you first?"

- when:
    - "the guy I'm seeing isn't over his ex"
    - "am I just a rebound"
    - "she just got out of a long relationship"
    - "The man I'm dating came out of a seven year relationship two months before we met. He mentions her at every meal and her photo's still on his fridge. Am I only a stopgap?"
  needs: ['ex\b|exes|rebound|divorc|separat|broke up|break.?up|split|(came|got|fresh|just) out of|(last|previous|former|old|year|term) (relationship|girlfriend|boyfriend|partner|wife|husband|marriage)|stopgap|over (her|him)|dumped']
  say: "Someone can like you sincerely and still not have much room yet. Notice whether they're curious about you or mostly need comforting about the past. You can ask, \"What are you really able to offer right now?\" Then invest at the level of that answer, and keep the rest of your life full."
  ask: "How much space does the ex take up when you're together?"

- when:
    - "I like my friend's ex"
    - "my best friend likes the same guy"
    - "is it wrong to date my friend's brother"
    - "I've developed real feelings for my best mate's ex-girlfriend, and she feels the same. They split up a year ago but he took it hard. Nothing's happened yet. Would I be a terrible friend to go for it?"
  needs: ['{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)']
  say: "Nobody owns another person, but a friendship can be badly hurt by finding out last. If you want to pursue it, tell your friend first and privately: \"I wanted you to hear this from me, and I care how it is for you.\" Listen properly, and be honest with yourself about what you're prepared to risk."
  ask: "How do you think your friend would feel?"

- when:
    - "I'm widowed and feel guilty about dating"
    - "is it disloyal to date after my wife died"
    - "I like someone but miss my late husband"
    - "My wife passed three years ago after 31 years together. I've had two lunches with a lady from church and enjoyed them, then went home and apologised to Margaret's photograph. Am I being unfaithful to her?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "Caring for someone new doesn't take anything from the person you lost. Many people find that both loves sit side by side, and that a good date can bring on a wave of grief. Go at your own pace. Someone right for you will be able to hear their name without needing to compete."
  ask: "What feelings come up when you imagine it?"

- when:
    - "will anyone date me with a disability"
    - "dating with autism is so confusing"
    - "who would want someone with my mental illness"
    - "I'm 27 and autistic, and dating seems to run on hints I can't read. When I mention my diagnosis people go polite and vanish. Is anybody going to want me as I am?"
  needs: ['disab|autis|illness|adhd|chronic|wheelchair']
  say: "Some people will be put off, which hurts, and others will see one part of a whole person. You bring things to a relationship as well as needing things, like everyone. Choose settings where you're comfortable, and say what helps in practical terms. How someone responds to a simple request tells you a lot early on."
  ask: "What would make dating more comfortable for you?"

- when:
    - "I'm happy single but people think it's weird"
    - "is it okay to stop dating"
    - "I don't think I want a relationship"
    - "I'm 41, haven't dated in four years and honestly love my life, my dog and my own bed. But people keep tilting their heads and saying I'll find someone. Is it odd that I don't want to?"
  needs: ['single|dat(e|ing)|relationship|partner|alone|on my own|by myself|marr|boyfriend|girlfriend|romanc|romantic|find someone|settle down|apps?\b']
  say: "Yes, it's fine not to date, for a season or for good. A full life can be built around friends, work, family and your own company. If you want to check, notice whether the choice feels mostly like relief or like hiding from something you want. Either way, you can change your mind whenever you like."
  ask: "What do you enjoy about life on your own?"

- when:
    - "I'm becoming bitter about women"
    - "all men are the same"
    - "I resent people who find love easily"
    - "After years of being turned down and strung along I've noticed I'm thinking nasty things about women in general, and I scowl at couples in the street. I don't like who I'm turning into. How do I stop it?"
  needs: ['dat(e|ing)|seeing|relationship|boyfriend|girlfriend|partner|guy|girl|m[ae]n\b|wom[ae]n|lady|crush|romanc|romantic|love|single|match|apps?\b|hinge|tinder|met\b|fanc|go out|someone (new|I like)|people I like|bitter|reject|couples|cynic']
  say: "Bitterness is often disappointment that has had nowhere to go, and it makes sense after enough hurt. The trouble is that it makes the next person answer for the others. Step away from anything online that feeds it, and tell someone the sadder version: \"I really wanted this, and it hasn't happened.\" That one can be comforted."
  ask: "Which experience hurt the most?"

- when:
    - "I told my friend I like her and now it's awkward"
    - "we kissed and haven't talked about it"
    - "things are weird since I confessed my feelings"
    - "Two weeks ago I told my close friend I had feelings for him, and he said wow, okay, and we never spoke of it again. Now we're weirdly polite and avoid being alone. Can we get back to normal?"
  needs: ['awkward|weird|haven.?t talked', 'told|kiss|confess']
  say: "Awkwardness usually means both people are unsure how to act, and it fades faster once someone names it. Try, \"I don't want things to be strange between us. Can we talk for a minute about where we are?\" Accept whatever they say, then do something ordinary together, or take a little space if you need it."
  ask: "What would you like things to be between you now?"

- when:
    - "I feel like dating is a job interview"
    - "I'm tired of the same small talk on dates"
    - "every date feels like a performance"
    - "What do you do, any siblings, been anywhere nice. I've had that conversation in the same wine bar about twenty times and I can hear myself reciting my best anecdotes. How do I make dates feel less like auditions?"
  needs: ['dat(e|ing)|seeing|relationship|boyfriend|girlfriend|partner|guy|girl|m[ae]n\b|wom[ae]n|lady|crush|romanc|romantic|love|single|match|apps?\b|hinge|tinder|met\b|fanc|go out|someone (new|I like)|people I like']
  say: "Trading facts across a table is tiring, and it shows little of what either person is like. Suggest something you'd enjoy anyway, like a walk or a market, so there's something to react to together. Ask one thing you're really curious about. Fewer dates, with more of yourself in them, tend to take less out of you."
  ask: "When are you most yourself with someone new?"

- when:
    - "I never feel good enough for people I like"
    - "she's out of my league"
    - "why would anyone want to date me"
    - "A smart, beautiful woman has agreed to go out with me and all I can think is that she's made an error. I drive a van and rent a room. I always feel beneath anyone I like. What could she see in me?"
  needs: ['dat(e|ing)|seeing|relationship|boyfriend|girlfriend|partner|guy|girl|m[ae]n\b|wom[ae]n|lady|crush|romanc|romantic|love|single|match|apps?\b|hinge|tinder|met\b|fanc|go out|someone (new|I like)|people I like|league|attract|ask\w* (her|him|me) out']
  say: "Ranking yourself below someone turns meeting them into an audition, and it hides the question of whether you'd enjoy each other. They have doubts and flaws you haven't seen yet. Let them make their own decision about you. Beforehand, recall what people who know you come to you for, since that's what you bring."
  ask: "What do the people who know you value in you?"

- when:
    - "is it wrong to date my ex's relative"
    - "people judge us because I'm with my ex's best friend"
    - "I'm in love with my ex-wife's cousin and everyone has an opinion"
    - "I'm in a serious relationship with someone closely connected to my former partner. We're happy together, but the comments from family and friends are getting to us and I'm wondering if we're doing something wrong."
  needs: ['ex(?:.\w+)?.s (?:best )?(?:cousin|friend|brother|sister|relative)|connected to my former', 'dat(?:e|ing)|in love|with my|relationship|seeing']
  say: "Two free adults who are honest about it aren't doing anything wrong, though it can be awkward for a while. Talk tends to fade once people see a couple is settled. What matters more is whether you both want this enough to sit through that. Ask your partner, \"If nobody had an opinion, what would you want?\" If the answer is you, agree on one line for everyone else, like, \"We know it's unusual, and we're happy.\""
  ask: "Whose opinion is weighing most on the two of you?"

- when:
    - "why do I need attention from men to feel okay"
    - "I feel like nothing unless someone wants me"
    - "I always need to have a girlfriend or someone chasing me"
    - "I seem to need romantic attention all the time. Being wanted gives me a lift that wears off fast, so I go looking for more, even from people I'm not interested in, and I'd like to understand why."
  needs: ['attention from|need (?:to have )?a (?:man|woman|boyfriend|girlfriend)|feel wanted|someone wants me|romantic attention|validation']
  say: "Wanting to be wanted is human, and nothing to be ashamed of. When it feels like a need, it's often standing in for something else, like security or proof that you matter, and attention wears off fast because it isn't the same as being known. Next time the pull comes, note what you felt just before. Then try meeting that another way, such as calling someone who knows you well. With anyone new, ask yourself, \"Do I actually like them?\""
  ask: "How do you feel about yourself when nobody's paying that attention?"

- when:
    - "should I text first after we spent the night together"
    - "how long do I wait to message after a good date"
    - "will I look desperate if I call him first"
    - "We had a lovely time last night and I'd really like it to go somewhere. Now I'm staring at my phone wondering if I should text first today or wait so that I don't seem too keen."
  needs: ['text|call|messag|contact|reach out', 'first|wait|too soon|same day', 'date|dating|night|hook|slept|seeing']
  say: "Yes, you can go first, and today is fine. A warm message doesn't put off someone who's interested, and waiting won't create interest in someone who isn't. Keep it short and true: \"I really liked being with you. I'd love to do it again soon.\" Then leave the next move to them and get on with your day. If you want something lasting, say so in person before long, so you aren't left guessing."
  ask: "What are you hoping this turns into?"

- when:
    - "I turned someone down and now I regret it"
    - "I like him but I'm worried what my friends will think"
    - "how do I tell her I do want to go out after all"
    - "Someone asked me out and I said no, mostly because I was scared of what people around me would say. I really do like them, and I want to know if I can still take it back."
  needs: ['said no|turned (?:\w+ )?down|rejected (?:him|her|them)|after all|friends (?:\w+ ){0,3}think', 'ask\w* me out|like[sd]? (?:him|her|them|me)|go out|date|regret']
  say: "You're allowed to change your mind, and since they last heard a no, the next move is yours. Try, privately, \"I got nervous when you asked, and I've wished I'd said yes. Would you still like to go out?\" Accept whichever answer comes. With friends, tell it as news, without asking for approval. Listen if they've seen something unkind or unsafe, but mere surprise usually wears off much faster than regret does."
  ask: "What do you like about this person?"

- when:
    - "my boyfriend says he needs time to think"
    - "she asked for space and I don't know what to do"
    - "he wants to step back but I really like him"
    - "The person I've been seeing says they have a lot going on and need some time to think about us. I like them a lot and don't know whether to wait, reach out or give up."
  needs: ['need\w* (?:some )?(?:time|space)|asked for (?:\w+ ){0,2}(?:space|step back)|step back', '{partner}|he\b|she\b|seeing']
  say: "Take them at their word, and try not to fill in the reason, which may have little to do with you. Say where you stand once, plainly: \"I like you and I'd like to be together. Take some time, and let's talk in two weeks.\" Then really leave the space, and keep your own plans going. When you talk, ask what they want now. If it's still vague, you're allowed to decide that you need more than a maybe."
  ask: "How long could you wait without it wearing you down?"

- when:
    - "I can't let anyone in since my breakup"
    - "I'm over my ex but my walls are still up"
    - "how do I open up to someone new"
    - "I don't miss my ex anymore, but each time someone new gets close I go distant and guarded. I'd like to have a relationship again and can't seem to lower my defenses."
  needs: ['walls?\b|guard|open up|let (?:any|some)\w+ (?:new )?in|get close', 'ex\b|break ?up|broke up|someone new']
  say: "Being over a person and being over the hurt are two different things, and your guard is answering the second. You don't need to tear it down. Finish the sentence, \"If I let someone close, then,\" and you'll see what it's protecting. With someone kind, share one slightly personal thing and watch how they treat it before offering the next. It's fine to say, \"I'm interested, and I open up slowly.\" Feeling safe usually follows those small risks."
  ask: "At what point do you notice yourself pulling back?"

- when:
    - "someone finally likes me and it scares me"
    - "I'm not used to being loved and I keep waiting for it to go wrong"
    - "my relationship is going well and I can't trust it"
    - "I always assumed nobody would want me. Now I've met someone wonderful who clearly does, and instead of being happy I feel uneasy and keep on looking for the catch in it."
  needs: ['going well|finally|not used to|used to feeling|really likes? me|too good|the catch|wonderful', 'scar|uneasy|afraid|trust it|go wrong|unwanted|process', '{partner}|likes? me|loved|met (?:a|some)']
  say: "When you've long expected to be unwanted, being wanted contradicts the map, and unfamiliar can feel like unsafe. The fear doesn't mean something's wrong; you just have something to lose now. You needn't feel worthy before you accept it. When they say something kind, try \"thank you\" and let it stand. Tell them, \"This is new for me. If I go quiet, it's nerves, and I'm glad you're here.\" Belief tends to follow many ordinary good days."
  ask: "What do you fear they'll find out or do?"

- when:
    - "I opened up to someone and now I can't stop thinking about her"
    - "I've fallen for a friend but I'm about to move away"
    - "is it worth telling him how I feel when we live far apart"
    - "Somebody was really kind to me and now I have strong feelings for them. We're about to be living a long way from each other, so it seems pointless to say anything and I feel low."
  needs: ['thinking about (?:her|him|them)|fallen for|feelings for|how I fe(?:el|lt)|crush', 'hours away|far apart|mov\w+ away|long way|go back to|leav\w+ (?:for|soon)']
  say: "Distance makes it harder, but it doesn't make speaking pointless. Feeling truly seen is powerful, and some of this may be the relief of that, so let it unfold without staking everything. Try, \"Talking with you meant a lot. I'd love to keep in touch and see where it goes.\" Whatever they answer, the good they saw in you goes where you go. Practice being that open with one more person, so it doesn't all rest on them."
  ask: "What did you feel like when you were with them?"

- when:
    - "I'm dating someone on the sex offender registry and my family is against it"
    - "my boyfriend has a serious criminal record and says he was innocent"
    - "should I stay with someone who was in prison if it costs me my family"
    - "I've fallen for someone who was convicted of something serious long ago. They say it wasn't how it sounds, but my family wants nothing to do with them and I feel forced to choose."
  needs: ['offender|registry|criminal record|convict|prison|felon', '{partner}|in love|fallen for|stay with']
  say: "Get the facts before you choose. People can change, but so far you may have only their account, so read the court records yourself and notice whether they welcome that. Go slowly with money and living together. Forgiving is separate from taking risks for others: if the offense was sexual or violent, keep them apart from children and respect your family's limits. You might tell relatives, \"I'm taking your worry seriously, and I don't want to lose you.\""
  ask: "What have you been able to confirm independently?"

- when:
    - "I'm 16 and my girlfriend is 15, is that wrong"
    - "am I a bad person for liking someone a year younger"
    - "we're both teenagers and I'm worried my crush makes me a creep"
    - "I'm a teenager going out with someone in the year below me. I've started worrying that liking them means there's something wrong with me because neither of us is an adult yet."
  needs: ['I.?m 1[3-7]\b|I am 1[3-7]\b|both teen|I.?m a teen', 'is 1[3-7]\b|year (?:younger|below)|both teen', 'wrong|creep|pedophil|bad person']
  say: "Having feelings for someone within a year or so of your own age is an ordinary part of growing up. The frightening labels describe adults or much older people drawn to children, which is a different thing. What matters is being kind, never pressuring, and going slowly, since laws protect people your age, including around private photos. If the worry keeps circling, or the age gap is bigger, talk to a trusted adult or school counselor."
  ask: "What put this worry in your mind?"

- when:
    - "all my friends are in relationships except me"
    - "I'm the only one who's never had a girlfriend"
    - "I get jealous when my friends find someone"
    - "Everyone in my friend group has dated or is seeing somebody, and it has never happened for me. I want to be glad for them, but it stings every time, and I don't know how to start."
  needs: ['{friend}|everyone|only one', '(?:but|except) me|only one|never (?:had|happened|dated)|jealous|left behind', '{partner}|dated|hook|find someone']
  unless: 'friend.?s (?:boy|girl)friend'
  say: "You can be glad for them and hurt at the same time. Who pairs up first is mostly timing and opportunity, and it predicts little about who ends up happy. Treating it as a race makes every conversation feel like a test. Join something where you see the same people weekly, get curious about one person, and if talking is easy, try, \"I like talking with you. Want to get coffee?\" Asking is the part you control."
  ask: "What would you most like about being with someone?"

- when:
    - "why do I always need to be with someone"
    - "I feel empty unless I'm in a relationship"
    - "I need constant validation now that I'm single"
    - "Whenever I am on my own I feel incomplete, so I look for someone to make it go away and then obsess over whether they like me. I want to feel okay in myself, with or without a partner."
  needs: ['{partner}|single|with someone', 'need\w* to be (?:in|with)|empty unless|validation|incomplete|fill (?:it|the|a)|can.?t be (?:alone|single)']
  say: "Wanting love is healthy. It turns urgent when another person becomes your only evidence that you're okay, often after a loss or a time when care was scarce. Their attention soothes that briefly, so you need more. When the ache comes, wait twenty minutes and name what it wants: comfort, company or to matter. Then meet a little of that another way, through a friend or work you care about. The aim is several supports, so no one person holds you up."
  ask: "What does the feeling say about you when nobody's there?"

- when:
    - "I get anxious and sick whenever someone likes me back"
    - "I panic as soon as dating gets real"
    - "why does getting close to a relationship make me nauseous"
    - "I like someone until it looks as though it could turn into a relationship. Then I get so anxious that I feel ill and pull away, and I only feel better once the chance has gone."
  needs: ['{partner}|crush|likes me', 'anxi|panic|nause|sick', 'close to|gets? (?:real|serious)|likes me back|pull away|turn into']
  say: "Your body can treat something new and high-stakes as a threat, and the stomach is often first to react. Backing away brings relief, which teaches the alarm to ring again. It doesn't mean you can't have a relationship, and you needn't be ready yet. Make the steps smaller: a short chat, a group outing, an hour together. Let the nerves rise and settle while you stay. \"I like you, and I need to go slowly\" is a fine thing to say."
  ask: "What do you imagine going wrong if it became real?"

- when:
    - "why am I only attracted to older men"
    - "is it wrong that I like much older women"
    - "does liking older partners mean something is wrong with me"
    - "I am an adult and I have always been drawn to people a lot older than I am. I feel ashamed of it and wonder whether something in my past caused it or whether it's just me."
  needs: ['older', 'attract|drawn|lik(?:e|ing)']
  unless: 'I.?(?:m| am) (?:a )?(?:teen|1[0-7]\b)|sister|brother'
  say: "Attraction has many roots and often no single reason, and between adults, liking older people isn't a flaw. It also never makes you responsible for anyone who took advantage of you. A more useful question than why is how a particular person treats you: whether you have an equal say, your own money and friends, and an easy no. If shame or painful memories are tangled up in it, a therapist can help separate them from what you want."
  ask: "What qualities are you drawn to in them?"

- when:
    - "I always end up in the friend zone"
    - "women only ever see me as a friend"
    - "I give so much attention and they never love me back"
    - "Whenever I like someone I give them all my time and do everything I can for them. They enjoy it, but in the end they tell me they only see me as a friend, and I don't know what I'm doing wrong."
  needs: ['friend.?zone|as a friend|just friends|love me back', 'always|ever|never|whenever|every']
  say: "Nobody can be made to love you, and attention can't be saved up and traded for it. Giving everything early can also hide you, since the other person meets your devotion more than your opinions and your life. Say it sooner: \"I like you. Would you go on a date with me?\" Give about as much as comes back, and keep your own friends and plans. If it's no, believe it, and leave room for someone who's eager too."
  ask: "What would you like someone to know about you, beyond how kind you are?"

- when:
    - "I always date people who need rescuing"
    - "why do I keep trying to fix my partners"
    - "I'm drawn to men with problems and end up drained"
    - "Every person I get involved with is in some kind of trouble. I pour myself into helping them, the relationship falls apart anyway, and I am left empty. I want to stop repeating this."
  needs: ['{partner}|date|men\b|women', 'rescu|fix (?:my partners|them|people)|sav(?:e|ing) them|help(?:ing)? them|with problems|need of help', 'always|keep|every|drawn']
  say: "Being needed can feel like being loved, and safer, because it gives someone a reason to stay. But it starts things with you as the helper and no place for your needs. Next time, hold off on money, housing or fixing for the first few months. Say, \"That sounds hard. What are you going to do?\" and watch. Ask for something small yourself, too. Someone steady may feel oddly flat at first, so give that a few dates."
  ask: "Where did you first learn to be the one who helps?"

- when:
    - "he only contacts me when he wants sex"
    - "why does she treat me badly when I'm so good to her"
    - "I think the guy I'm seeing is using me"
    - "Someone I have been seeing shows up when it suits them, gives very little and talks down to me. I have been loyal and kind, and I keep asking myself what I did to be treated this way."
  needs: ['using me|only (?:\w+ ){1,4}wants? sex|treat\w* me (?:like|badly)|treated this way', 'guy|girl|{partner}|seeing|sex|good to']
  unless: '{parent}|boss|married for'
  say: "How someone treats you shows what they're willing to give, and being better to them won't raise it. You don't have to work out why before deciding it isn't enough. Go by their actions so far. If it feels safe, send one line, \"This isn't what I want, so I'm ending it here,\" and return any belongings without meeting alone. Be wary of help that comes with sexual strings, and look for practical support that doesn't depend on them."
  ask: "How do you feel about yourself after you've seen them?"

- when:
    - "matches stop replying after my first message"
    - "I think I write too much on the apps"
    - "my chats on dating sites always fizzle out"
    - "they go quiet once I answer"
  needs: ['dating|match|tinder|hinge|bumble|apps', 'stop|fizzl|quiet|ghost|too much|long (?:answer|messag|repl)']
  say: "Most app chats fade for everyone, so it isn't all about you. Early on, though, a long reply can feel like a lot to answer. Try roughly matching their length: two or three sentences that answer them, add one detail and end with one question. After several days of that, suggest a short meeting somewhere public. Your fuller answers can come later."
  ask: "What does a typical first reply of yours include?"

- when:
    - "just be yourself is useless advice"
    - "being myself hasn't gotten me any dates"
    - "everyone says be yourself and it doesn't work"
    - "do I have to act like someone else to be liked"
  needs: ['be(?:ing)? (?:your|my)self|like someone else', 'dat(?:e|ing)|{partner}|liked|work']
  say: "That advice is too vague to use. Your values and interests can stay as they are. What can be learned are skills, like sharing a little at a time, asking questions back and suggesting a plan. Setting matters too, so try a weekly group built around something you love. Ask one honest friend, \"What is one specific thing I could do differently?\""
  ask: "Where do you feel most at ease with people?"

- when:
    - "should I mention my ADHD in my dating bio"
    - "when do I tell a date I'm autistic"
    - "do I disclose my disability on the apps"
    - "should my profile say I have a condition"
  needs: ['autis|adhd|disab|condition|diagnos|illness|neurodiver|asperger', 'profile|bio\b|disclos|tell a date|mention']
  say: "Either choice is honest. Including it may bring fewer matches but better ones, while waiting gives you privacy from strangers, a few of whom look for people to exploit. If you include it, use one relaxed line beside your interests, saying what it means in practice. You could try each way for a month and compare."
  ask: "What would you want a match to understand about it?"

- when:
    - "I'm in my twenties and have never been kissed"
    - "is it strange to have no experience at my age"
    - "I've never had a relationship and feel so behind"
    - "everyone else has dated and I haven't"
  needs: ['never (?:\w+ ){0,2}(?:kiss|dated|relationship|girlfriend|boyfriend)|no experience|virgin|and i haven.?t']
  say: "It isn't weird. Plenty of adults haven't started yet, and they tend to keep quiet, so you only hear from the ones who have. It predicts little about how good a partner you'll be, and someone who likes you will rarely mind. Make the next goal small: get to know one person somewhere you go regularly, and suggest a coffee."
  ask: "What do you worry someone would think if they knew?"

- when:
    - "I just stand in the corner at parties"
    - "I'm always the third wheel when we go out"
    - "my friends pair off and I'm left alone"
    - "nobody notices me at bars"
  needs: ['part(?:y|ies)|bars?\b|club|go out|pair off', 'corner|third wheel|left|holding|notices|invisible|sideline']
  say: "Being on the sidelines while others pair off stings. Loud rooms reward one narrow skill, making a fast impression, and say little about how you come across over time. Put more of your effort into small, repeated settings like a class or a team. When you do go out, let others look after themselves, and aim for one real conversation."
  ask: "Where do people get to see you at your best?"
