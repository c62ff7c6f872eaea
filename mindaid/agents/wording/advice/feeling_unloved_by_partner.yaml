# Model-written. docs/conversation.md describes the fields.
- when: ["I feel unloved by my partner", "my husband doesn't seem to care about me", "I don't feel like I matter to my girlfriend"]
  broad: true
  say: "Wanting to feel that you matter to your partner is about as basic as needs get. The ache is easier to answer once it has a shape. Think of a time you felt loved and what exactly was happening, then ask for that: \"I miss feeling close to you. It would mean a lot if we did this again.\""
  ask: "When did you last feel really cared for?"

- when: ["we don't feel close anymore", "there's a distance in my marriage", "I feel disconnected from my boyfriend"]
  broad: true
  say: "Closeness is mostly built in small moments, when one person reaches out and the other turns toward them. It can thin out without anyone deciding it should. Today, make one reach that's easy to recognize, such as, \"Come sit with me for ten minutes.\" Watch for their reaches too, which may look different from yours."
  ask: "What did you use to enjoy together?"

- when: ["how do I tell my wife I'm unhappy with how we are", "I need more from my partner", "something is missing between us"]
  broad: true
  say: "Hurt that has waited a while tends to come out as a complaint, and the longing underneath gets missed. If it feels safe, lead with the longing: \"You matter to me, and I've been feeling far from you. How have we seemed to you?\" Choose an unhurried time, and let the first talk be only about understanding."
  ask: "What do you most want them to know?"

- when: ["my relationship leaves me feeling empty", "I feel neglected by my husband", "it hurts to feel so unimportant to her"]
  broad: true
  say: "When love feels scarce, it's easy to conclude that you're hard to love. What a person gives depends a great deal on their own habits, strains and limits. While you work out what's possible together, spend time each week with people who are plainly glad to see you. It will help you ask from steadier ground."
  ask: "Who makes you feel valued at the moment?"

- when: ["can things get better between us", "I don't know how to fix the distance with my wife", "I want my relationship to feel loving again"]
  broad: true
  say: "Distance can often be mended when both people are willing, and willingness is the thing to look for. Ask for one or two clear changes and give it several weeks, counting clumsy efforts too. If you both want it and keep missing each other, couples counseling can help, provided you feel safe with them."
  ask: "What would be the first sign that things were improving?"

- when: ["we feel like roommates instead of a couple", "the spark is gone from my marriage, how do we get it back", "my partner and I have drifted apart and only talk logistics"]
  needs: ['roommate|spark|drift|logistic|grown apart|boring']
  say: "Closeness often fades through lack of attention, and it tends to return after you act more than before. Say, \"I miss you, and I'd like some time that's only ours.\" Start with fifteen minutes a day without phones or chores, and one new thing together this month."
  ask: "When did you last have fun together?"

- when: ["my husband never shows me any affection anymore", "I wish my girlfriend would hug me or say she loves me", "I feel unwanted and lonely in my relationship"]
  needs: ['affection|hug|kiss|touch|cuddl|unwanted']
  unless: 'not affectionate or|says I.?m not'
  say: "Wanting affection is a reasonable need, and asking for it doesn't make what you receive less real. A specific request is easier to meet than a general ache. Try, \"I feel close to you when you hug me hello, and I'd love more of that,\" then notice whether they try."
  ask: "What small gesture do you miss most?"

- when: ["my partner is always on the phone or gaming and ignores me", "he works all the time and never has time for me", "I feel like I come last after her friends and hobbies"]
  needs: ['phone|gam(e|ing)|time for|works|hobbies|come last']
  say: "Asking for less of something tends to start a fight about that thing, when what you want is more of them. Ask for time you can count on: \"I miss you. Can we keep two evenings this week for us?\" Whether it happens will tell you more than the reply."
  ask: "What would you like to do with time together?"

- when: ["my wife says she loves me but isn't in love with me", "my husband told me he doesn't love me anymore", "my partner says their feelings have changed, what can I do"]
  needs: ['in love with me|love me any|feelings have changed']
  say: "That's a painful thing to hear, and trying to earn love back by being perfect will exhaust you. When you're steadier, ask, \"Are you telling me you've decided, or that you're unhappy and willing to look at it?\" Tell someone close, so you have support with either answer."
  ask: "What else did they say?"

- when: ["my partner asked for space and I'm scared", "my girlfriend wants to take a break, what does that mean", "how do I give him space without losing him"]
  needs: ['space|break']
  unless: 'I need (more )?space|smother'
  say: "Space is easier to bear when it has a shape. Ask, \"How long do you need, how much contact is okay, and are we still exclusive?\" Then honor what you agree, and use the time to consider what you need too, since you also have a say."
  ask: "What have you agreed so far?"

- when: ["my boyfriend has suddenly become cold and distant", "she is pulling away and I don't know why", "my partner is hot and cold and I never know where I stand"]
  needs: ['cold|distant|pulling away|withdraw']
  say: "Distance can come from stress, hurt or doubt, and guessing usually lands on the worst one. Describe it once, gently: \"You've seemed far away lately. Is it something between us, or something else?\" Give them time to answer, and remember that needing some consistency is fair."
  ask: "When did you first notice the change?"

- when: ["I put in all the effort in this relationship", "my husband takes me for granted and never says thanks", "my partner forgot my birthday and never plans anything"]
  needs: ['effort|granted|thank|appreciat|never plans']
  say: "Giving more in the hope they'll notice often makes your effort even easier to overlook. Say what would count: \"I need to feel thought of, and I'd like you to plan something for us this month.\" Then leave room for them to do it, and see what comes back."
  ask: "What would you most like to have noticed?"

- when: ["we're long distance and I feel us growing apart", "how do I cope with a long distance relationship", "my partner lives far away and I miss them constantly"]
  needs: ['long.distance|far away|miles']
  say: "Distance takes away the ordinary moments, so calls can start to feel like reports. Share something ordinary, like cooking or walking while on the phone, and agree on a rhythm you can both keep. It also helps to have the next visit, or a talk about it, on the calendar."
  ask: "Which part of the distance is hardest?"

- when: ["since the baby my partner and I are falling apart", "we have no time as a couple after having kids", "I resent my husband since our child was born"]
  needs: ['baby|{child}', 'since|after']
  say: "Exhaustion can make two overloaded people each feel like the one doing more. Deal with rest first, by giving each of you a protected stretch of time off every week. Then take ten minutes to ask, \"What's been hardest for you lately?\" without comparing answers."
  ask: "When did either of you last get a real break?"

- when: ["my partner says I'm not affectionate or attentive enough", "my wife feels unloved and I don't know how to show it", "how can I be a better partner to him"]
  needs: ['says I.?m not|feels unloved|better (partner|husband|wife|boyfriend|girlfriend)']
  say: "Care can be real and still not arrive in a form the other person recognizes. Hold off on listing what you already do, and ask, \"When did you last feel really loved by me?\" Pick one thing from the answer and do it regularly without being reminded."
  ask: "What have they asked you for?"

- when: ["my partner wants to be together constantly and I feel smothered", "how do I ask for alone time without hurting her", "I love my boyfriend but I need more space"]
  needs: ['smother|alone time|I need (more )?space|suffocat']
  say: "Time alone is easier for a partner to accept when they know when you'll be back. Pair the request with a plan: \"I need tonight to recharge, and I'd love to spend Saturday with you.\" Ask before you're irritable, so it doesn't come out sounding like rejection."
  ask: "What does time alone give you?"

- when: ["my partner keeps our relationship a secret from everyone", "he won't introduce me to his family or friends", "why does she hide me from the people in her life"]
  needs: ['secret|introduce|hides? me']
  say: "There can be reasons that have little to do with you, and being hidden still hurts. Ask, \"What worries you about people knowing, and do you see that changing?\" Listen for a real reason and a next step, then consider how long this arrangement is workable for you."
  ask: "What reason have they given, if any?"

- when: ["he never says I love you", "I said I love you and she didn't say it back", "my husband won't tell me how he feels about me"]
  needs: ['say|said|tell me', 'love you|loves me|feels about']
  say: "Those words come easily to some people and slowly to others, so their absence needs reading alongside how you're treated. It's still fine to need them. Without asking for a recital, try, \"Hearing how you feel matters to me. What is it like for you to say it?\" The answer may tell you more than the phrase."
  ask: "How do they show care, if they do?"

- when: ["my husband forgot my birthday", "she did nothing for our anniversary", "he ignored Valentine's day again"]
  needs: ['birthday|anniversary|valentine|(mother|father).?s day']
  say: "The hurt is seldom about a present. You wanted evidence of being thought about, and that isn't childish. Tell them without brushing it off: \"That day matters to me, and I felt forgotten. I'd like us to do it over.\" Then see what they do with a clear chance to put it right."
  ask: "What had you been hoping for?"

- when: ["I shouldn't have to ask for love", "if I have to tell him it doesn't count", "I'm tired of begging for attention"]
  needs: ['have to (ask|tell)|begg|should (just )?know']
  say: "Being thought of without prompting is part of what you want, so of course asking feels like a lesser version. Still, telling someone once is giving them a map, and using it is their own act of care. Having to ask over and over is different. Say it clearly one time, then watch what they remember."
  ask: "What have you already asked for?"

- when: ["am I too needy", "he says I ask for too much", "maybe my expectations of my wife are too high"]
  needs: ['needy|too much|expectation|too sensitive']
  say: "Wanting attention, warmth and some reliability is ordinary. Two people can need different amounts without either being defective. Write down what you're asking for in plain terms, and imagine a friend asking the same. If it would sound fair from them, try, \"This is what helps me feel close. Which part can you do?\""
  ask: "What exactly have you been asking for?"

- when: ["I feel lonelier with him than alone", "I lie next to my wife and feel so alone", "I'm married and lonely"]
  needs: ['lonel|alone']
  say: "Loneliness beside someone has a particular sting, because what you want is in sight and other people assume you have it. It deserves to be said aloud. If it feels safe, try, \"I feel lonely, even when we're together, and I want to find you again.\" Let a friend know too, so it isn't a secret."
  ask: "When in the day do you feel it most?"

- when: ["my husband isn't there for me when I'm struggling", "she didn't support me when my dad was sick", "he was cold when I needed him most"]
  needs: ['there for me|support|needed (him|her|them)|comfort']
  say: "Being let down when you most need someone leaves a mark. Some people back away because they feel helpless, which explains it without making it enough. If it feels safe, be very concrete: \"I don't need solutions. I need you to sit with me and ask how I am.\" Let other people help carry this too."
  ask: "What did you most need from them?"

- when: ["he never asks about my day", "my girlfriend only talks about herself", "my wife shows no interest in my life"]
  needs: ['never asks|about (him|her)self|interest in|my day']
  say: "Curiosity is one of the main ways people feel loved, so going without it can make you feel invisible. Some people assume you'll just speak up. Try, \"There's something I want to tell you, and I'd love you to ask me about it.\" Notice whether they can stay with your subject once invited."
  ask: "What have you been wanting to tell them about?"

- when: ["my husband won't open up", "she's emotionally unavailable", "we never talk about anything deep"]
  needs: ['open up|unavailable|deep|emotions|closed off']
  say: "Someone who isn't used to talking about feelings can hear an invitation as an exam. It often goes better side by side, on a walk or a drive, with a small question like, \"What was the best part of your week?\" Welcome short answers. You can make it easier, but they have to choose to try."
  ask: "When have they let you in, even a little?"

- when: ["he was so romantic at first", "she used to be excited to see me", "my boyfriend stopped trying once we got serious"]
  needs: ['at first|used to|beginning|stopped trying|honeymoon']
  say: "The early rush settles for nearly everyone, but care is meant to carry on in a quieter form. It's fair to miss it. A memory makes a warmer request than a comparison does: \"I loved it when we did that. Can we bring it back?\" Pick one thing, and see whether they meet you."
  ask: "What from those days do you miss most?"

- when: ["I've told him how I feel and nothing changes", "she tries for a week then stops", "I already talked to my husband about it many times"]
  needs: ['nothing changes|for a (week|few days)|already|many times|tried']
  say: "When you've been clear and little lasts, the trouble probably isn't how you asked. They may not grasp how serious it is, or may not be able to give more. If it feels safe, say, \"This is affecting whether I can be happy here.\" Then stop reminding for a month and see what's really on offer."
  ask: "What would it mean for you if it stayed this way?"

- when: ["he's nice to everyone but me", "my wife lights up for her friends and not me", "he gives the dog more love than me"]
  needs: ['everyone (but|else|except)|lights up|more (love|attention|affection)']
  say: "Seeing the warmth go elsewhere hurts because it shows that it exists. People sometimes bring home only their leftovers, but you needn't settle for those. If it feels safe, say, \"I see that side of you with others, and I miss it.\" If what you get in private is cruelty, tell someone you trust."
  ask: "What are they like when it's just the two of you?"

- when: ["my husband never compliments me", "I dressed up and he didn't notice", "I don't think she finds me attractive anymore"]
  needs: ['compliment|notice|attractive|beautiful|desired']
  say: "Wanting to be seen and admired by your partner isn't vanity. Familiarity makes many people stop saying what they still think, and silence is easy to read as a verdict. Before changing anything about yourself, try, \"I miss hearing what you like about me. When you think it, please say it out loud.\""
  ask: "What would you love to hear?"

- when: ["my partner is depressed and has nothing left for me", "he's so stressed he ignores me", "since her illness I feel unloved and guilty"]
  needs: ['depress|stress|illness|burn|griev']
  unless: 'I.?m (so )?(depress|stress)'
  say: "Someone who is struggling can have little to give while still loving you, and you can understand that and still be lonely. Neither of you is the villain. Ask for something small enough to manage: \"I know you're running on empty. Could we just sit together for a bit?\" Find some support that's yours, too."
  ask: "What is still possible between you on better days?"

- when: ["his family always comes before me", "my wife puts her mother first", "I'm never my boyfriend's priority"]
  needs: ['priority|comes? before|first|come (last|second)']
  say: "Nobody can come first every time, but never coming first wears you down. Arguing about rank tends to make people defend everything else they love. Ask for something protected: \"I need some time that doesn't get given away when someone else asks.\" Whether they guard it will show you a good deal."
  ask: "When did you last feel pushed down the list?"

- when: ["he says he loves me but doesn't show it", "she says everything's fine but I don't feel it", "his words and actions don't match"]
  needs: ['says (he|she|they) loves?|fine|actions|show it']
  say: "They may mean what they say, and you may still be going without. Debating whether the love exists leads nowhere, so move to how it reaches you: \"I'm not calling you a liar. I feel it when you do things like this, and I need more of them.\" Give one or two real examples."
  ask: "What would make it believable?"

- when: ["we have different love languages", "he shows love by fixing things but I need words", "she buys gifts but I want time"]
  needs: ['love language|shows? love|gifts|provid']
  say: "Care given in a form you don't feel is still care, and it's still fair to want some in your own form. Start by naming theirs: \"I see what you do for me.\" Then trade one small habit each, something the other would love. It may feel awkward at first, which doesn't make it false."
  ask: "Which gesture would mean the most to you?"

- when: ["my boyfriend barely texts me", "I always have to call first", "she goes days without contacting me"]
  needs: ['text|call|contact|messag']
  say: "People differ a lot in how much contact feels natural, so the count alone doesn't measure love. Always being the one to reach out is tiring, though. Skip the silent test and say, \"I'd love to hear from you first sometimes. What rhythm would work for you?\" Then see whether it holds."
  ask: "How do things feel when you're together in person?"

- when: ["she pulls away when I hug her", "he flinches when I try to cuddle", "my wife turns her cheek when I kiss her"]
  needs: ['pulls away|flinch|turns|pushes me|reject', 'hug|cuddl|kiss|touch']
  say: "A small turning away can hurt for hours. It may come from tiredness, unspoken hurt or worry that touch has to lead further, and only they can say. Ask at another time, gently: \"I've noticed touch doesn't seem welcome lately. What feels good to you, and what doesn't?\" Respect the answer, and share your sadness too."
  ask: "When did touch last feel easy between you?"

- when: ["what's wrong with me that he doesn't love me", "maybe if I lost weight she'd want me", "I keep trying to be the perfect wife"]
  needs: ['wrong with me|if I (lost|was|were)|perfect|unlovable|not enough']
  say: "Blaming yourself offers a kind of hope, since it suggests you could fix this alone. But warmth that has to be earned by constant improvement never feels safe. Notice one thing you do only to win them over, and put that energy into something you enjoy. You're worth caring for as you are now."
  ask: "What have you given up while trying so hard?"

- when: ["I've stopped trying with my husband", "I don't even bother telling her things now", "I've gone numb from being ignored"]
  needs: ['stopped (trying|asking)|bother|numb|given up|gave up']
  say: "Going quiet is often how people protect themselves after too many disappointments. The risk is that a partner mistakes it for things being fine. If part of you still wants this and it feels safe, say, \"I've stopped asking, and that's because I'm losing hope.\" They should hear it while it can still make a difference."
  ask: "How much of you still wants to be reached?"

- when: ["I see other couples and want to cry", "my friends' husbands are so loving", "I envy happy couples online"]
  needs: ['other couples|happy couples|friends.? (husband|boyfriend|wi|partner)']
  say: "You only see a slice of other relationships, but the pang is still telling you something true about what you miss. Notice exactly which moment gets you, whether it's a touch, a laugh or being looked after. Bring that to your partner as a wish of your own, leaving the other couple out of it."
  ask: "What do you see them doing that you long for?"

- when: ["we sleep in separate rooms now", "we sit in silence every evening", "we have nothing to talk about anymore"]
  needs: ['separate (room|bed)|silence|nothing to (talk|say)|couch']
  say: "Habits of being apart can settle in until breaking them feels oddly shy. A big talk may be too much as a first move. Try doing something alongside each other, like a walk, a game or cooking, which gives you something to talk about. You could say, \"I'd like some of the evening with you.\""
  ask: "What is an ordinary evening like now?"

- when: ["since the kids left we're strangers", "after thirty years we've nothing in common", "retirement showed how far apart we are"]
  needs: ['kids (left|moved)|empty nest|retire|in common']
  say: "A busy shared life can hide how much two people have changed, until things go quiet. That needn't mean there's nothing there, though you may have to get acquainted again. Ask, \"What do you want the next few years to be like?\" Then try something new to you both, where neither is the expert."
  ask: "What would you like this next stretch to hold?"

- when: ["I'm scared to ask if he still loves me", "what if I bring it up and she leaves", "I'm afraid of the answer"]
  needs: ['scared|afraid|what if', 'ask|bring it up|answer']
  say: "Not asking keeps hope alive, but it also leaves you living with the worst answer in your head every day. You can start with a smaller question: \"How have you been feeling about us lately?\" Pick a time when you could call a friend afterward. If it's their anger you fear, talk to someone else first."
  ask: "What answer are you bracing for?"

- when: ["he only shows affection when he wants sex", "I feel like a maid, not a wife", "I'm just a paycheck to her"]
  needs: ['only (\w+ ){1,4}(wants|needs)|maid|paycheck|servant|used\b']
  unless: 'used to'
  say: "Feeling valued for what you supply is very different from feeling loved, and it makes giving harder over time. If it feels safe, say, \"I need some moments when you come to me without needing anything.\" Name one that would count. Meanwhile, you're allowed to give less of whatever you've been giving with resentment."
  ask: "What do you wish they saw in you?"

- when: ["I'm pregnant and my husband is distant", "he shows no interest in the pregnancy", "I feel alone in this pregnancy"]
  needs: ['pregnan']
  say: "Pregnancy can feel constant for one partner and unreal or frightening for the other, which can leave you alone just when you want closeness. If it feels safe, ask, \"What's this been like for you?\" and request one specific thing, like coming to an appointment. Tell your doctor or midwife if you're feeling low or unsupported."
  ask: "What support would mean most right now?"

- when: ["we work opposite shifts and never see each other", "our schedules leave no time for us", "my wife travels constantly for work"]
  needs: ['shift|schedul|travel|busy']
  say: "When time is truly scarce, small dependable rituals do more than a rare big evening. Look at the week together and claim one overlap, even fifteen minutes, that isn't for chores. Leave a note or voice message for the gaps. It also helps to ask, \"How long do we want to live at this pace?\""
  ask: "Where in the week do your paths still cross?"

- when: ["I feel guilty complaining because he's a good man", "she's a great mom but I feel unloved", "nothing is really wrong but I want more from my husband"]
  needs: ['guilty|ungrateful|good (man|woman|person|guy|dad|father)|great (mom|dad)|nothing is']
  say: "You can appreciate someone and still be missing something important. Nobody has to be at fault for a need to count, and swallowing it tends to turn it into distance. Put both halves in one sentence: \"There's so much I value about you, and I want us to feel closer than we do.\""
  ask: "What is the more that you find yourself wanting?"
