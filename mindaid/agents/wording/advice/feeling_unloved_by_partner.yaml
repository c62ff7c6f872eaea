# Model-written. docs/conversation.md describes the fields.
- when:
    - "I feel unloved by my partner"
    - "my husband doesn't seem to care about me"
    - "I don't feel like I matter to my girlfriend"
  broad: true
  say: "Wanting to feel that you matter to your partner is about as basic as needs get. The ache is easier to answer once it has a shape. Think of a time you felt loved and what exactly was happening, then ask for that: \"I miss feeling close to you. It would mean a lot if we did this again.\""
  ask: "When did you last feel really cared for?"

- when:
    - "we don't feel close anymore"
    - "there's a distance in my marriage"
    - "I feel disconnected from my boyfriend"
  broad: true
  say: "Closeness is mostly built in small moments, when one person reaches out and the other turns toward them. It can thin out without anyone deciding it should. Today, make one reach that's easy to recognize, such as, \"Come sit with me for ten minutes.\" Watch for their reaches too, which may look different from yours."
  ask: "What did you use to enjoy together?"

- when:
    - "how do I tell my wife I'm unhappy with how we are"
    - "I need more from my partner"
    - "something is missing between us"
  broad: true
  say: "Hurt that has waited a while tends to come out as a complaint, and the longing underneath gets missed. If it feels safe, lead with the longing: \"You matter to me, and I've been feeling far from you. How have we seemed to you?\" Choose an unhurried time, and let the first talk be only about understanding."
  ask: "What do you most want them to know?"

- when:
    - "my relationship leaves me feeling empty"
    - "I feel neglected by my husband"
    - "it hurts to feel so unimportant to her"
  broad: true
  say: "When love feels scarce, it's easy to conclude that you're hard to love. What a person gives depends a great deal on their own habits, strains and limits. While you work out what's possible together, spend time each week with people who are plainly glad to see you. It will help you ask from steadier ground."
  ask: "Who makes you feel valued at the moment?"

- when:
    - "can things get better between us"
    - "I don't know how to fix the distance with my wife"
    - "I want my relationship to feel loving again"
  broad: true
  say: "Distance can often be mended when both people are willing, and willingness is the thing to look for. Ask for one or two clear changes and give it several weeks, counting clumsy efforts too. If you both want it and keep missing each other, couples counseling can help, provided you feel safe with them."
  ask: "What would be the first sign that things were improving?"

- when:
    - "we feel like roommates instead of a couple"
    - "the spark is gone from my marriage, how do we get it back"
    - "my partner and I have drifted apart and only talk logistics"
    - "Married eleven years. I scrolled back through our texts and it's all bin day, milk, who's getting the kids. We don't fight, we just run a household together like two polite lodgers. Can you get the romance back from here?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|couple']
  say: "Closeness often fades through lack of attention, and it tends to return after you act more than before. Say, \"I miss you, and I'd like some time that's only ours.\" Start with fifteen minutes a day without phones or chores, and one new thing together this month."
  ask: "When did you last have fun together?"

- when:
    - "my husband never shows me any affection anymore"
    - "I wish my girlfriend would hug me or say she loves me"
    - "I feel unwanted and lonely in my relationship"
    - "I can't think when my husband last held my hand or put an arm around me, it must be over a year. He walks past me in the kitchen like I'm furniture. I'm 44 and feel so undesired. What can I do?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  unless: 'not affectionate or|says I.?m not'
  say: "Wanting affection is a reasonable need, and asking for it doesn't make what you receive less real. A specific request is easier to meet than a general ache. Try, \"I feel close to you when you hug me hello, and I'd love more of that,\" then notice whether they try."
  ask: "What small gesture do you miss most?"

- when:
    - "my partner is always on the phone or gaming and ignores me"
    - "he works all the time and never has time for me"
    - "I feel like I come last after her friends and hobbies"
    - "My boyfriend gets in at six, puts his headset on and plays until one in the morning. I eat dinner next to the back of his head. I asked for one evening a week and he sighed. How do I compete with a PlayStation?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Asking for less of something tends to start a fight about that thing, when what you want is more of them. Ask for time you can count on: \"I miss you. Can we keep two evenings this week for us?\" Whether it happens will tell you more than the reply."
  ask: "What would you like to do with time together?"

- when:
    - "my wife says she loves me but isn't in love with me"
    - "my husband told me he doesn't love me anymore"
    - "my partner says their feelings have changed, what can I do"
    - "On Sunday my wife of sixteen years sat me down and said she cares about me like a brother but the romantic part is gone. She says there's nobody else. I didn't see it coming. Can feelings like that come back?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b', 'love|feeling|feel the same|romantic|spark|attract|like a (friend|brother|sister)|cares? (about|for)']
  say: "That's a painful thing to hear, and trying to earn love back by being perfect will exhaust you. When you're steadier, ask, \"Are you telling me you've decided, or that you're unhappy and willing to look at it?\" Tell someone close, so you have support with either answer."
  ask: "What else did they say?"

- when:
    - "my partner asked for space and I'm scared"
    - "my girlfriend wants to take a break, what does that mean"
    - "how do I give him space without losing him"
    - "My girlfriend went to stay at her sister's on Monday and said she needs a few weeks to think, with no texting. We've been together three years. I keep picking up my phone. Is this just a slow way of dumping me?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b', 'space|break|time|pause|apart|to think|distance|breath|separat|stay\w* (at|with)|step back|weeks|room']
  unless: 'I need (more )?space|smother'
  say: "Space is easier to bear when it has a shape. Ask, \"How long do you need, how much contact is okay, and are we still exclusive?\" Then honor what you agree, and use the time to consider what you need too, since you also have a say."
  ask: "What have you agreed so far?"

- when:
    - "my boyfriend has suddenly become cold and distant"
    - "she is pulling away and I don't know why"
    - "my partner is hot and cold and I never know where I stand"
    - "Up until about three weeks ago my boyfriend was sending good morning messages and planning a holiday. Now it's one word answers, then a sweet night, then ice again. He says nothing's happened. What is going on with him?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Distance can come from stress, hurt or doubt, and guessing usually lands on the worst one. Describe it once, gently: \"You've seemed far away lately. Is it something between us, or something else?\" Give them time to answer, and remember that needing some consistency is fair."
  ask: "When did you first notice the change?"

- when:
    - "I put in all the effort in this relationship"
    - "my husband takes me for granted and never says thanks"
    - "my partner forgot my birthday and never plans anything"
    - "I book every date, buy his mother's presents, pack his lunch and remember all his appointments. In nine years I don't think he's organised so much as a takeaway, or thanked me. Why am I the only one trying?"
  needs: ['effort|granted|thank|appreciat|never plans']
  say: "Giving more in the hope they'll notice often makes your effort even easier to overlook. Say what would count: \"I need to feel thought of, and I'd like you to plan something for us this month.\" Then leave room for them to do it, and see what comes back."
  ask: "What would you most like to have noticed?"

- when:
    - "we're long distance and I feel us growing apart"
    - "how do I cope with a long distance relationship"
    - "my partner lives far away and I miss them constantly"
    - "My girlfriend moved to Seattle for grad school in August and I'm still in Ohio. We used to video chat for hours and now it's ten tired minutes. I miss her all day. How do people survive two years of this?"
  needs: ['distance|far\b|miles|moved|abroad|overseas|countr|cit(y|ies)|states?\b|time.?zone|video|facetime|deploy|apart|away|flight|visit|ldr|coast']
  say: "Distance takes away the ordinary moments, so calls can start to feel like reports. Share something ordinary, like cooking or walking while on the phone, and agree on a rhythm you can both keep. It also helps to have the next visit, or a talk about it, on the calendar."
  ask: "Which part of the distance is hardest?"

- when:
    - "since the baby my partner and I are falling apart"
    - "we have no time as a couple after having kids"
    - "I resent my husband since our child was born"
    - "Our son is ten months old and my husband and I haven't had one meal alone since he arrived. We mostly snipe about who is more tired. We used to be best friends. Is it normal for a marriage to go downhill like this?"
  needs: ['baby|{child}', 'since|after']
  say: "Exhaustion can make two overloaded people each feel like the one doing more. Deal with rest first, by giving each of you a protected stretch of time off every week. Then take ten minutes to ask, \"What's been hardest for you lately?\" without comparing answers."
  ask: "When did either of you last get a real break?"

- when:
    - "my partner says I'm not affectionate or attentive enough"
    - "my wife feels unloved and I don't know how to show it"
    - "how can I be a better partner to him"
    - "My wife cried last night and said she can't tell whether I even like her. I adore her, but I come from a house where nobody hugged and it doesn't occur to me. What can I actually do day to day?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Care can be real and still not arrive in a form the other person recognizes. Hold off on listing what you already do, and ask, \"When did you last feel really loved by me?\" Pick one thing from the answer and do it regularly without being reminded."
  ask: "What have they asked you for?"

- when:
    - "my partner wants to be together constantly and I feel smothered"
    - "how do I ask for alone time without hurting her"
    - "I love my boyfriend but I need more space"
    - "My girlfriend is lovely but she comes along to the gym, the shops, even sits in the bathroom while I shower. If I want an hour to read she thinks I'm upset. How do I get some breathing room without crushing her?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Time alone is easier for a partner to accept when they know when you'll be back. Pair the request with a plan: \"I need tonight to recharge, and I'd love to spend Saturday with you.\" Ask before you're irritable, so it doesn't come out sounding like rejection."
  ask: "What does time alone give you?"

- when:
    - "my partner keeps our relationship a secret from everyone"
    - "he won't introduce me to his family or friends"
    - "why does she hide me from the people in her life"
    - "We've been dating fourteen months and I haven't met a single person he knows. We bumped into his coworker on Saturday and he dropped my hand and called me a friend. Is he ashamed of me or what?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b', 'secret|introduc|hid(e|ing|den)|met\b|meet|knows?\b|told|public|post|social media|asham|a friend|private|exist|family|friends']
  say: "There can be reasons that have little to do with you, and being hidden still hurts. Ask, \"What worries you about people knowing, and do you see that changing?\" Listen for a real reason and a next step, then consider how long this arrangement is workable for you."
  ask: "What reason have they given, if any?"

- when:
    - "he never says I love you"
    - "I said I love you and she didn't say it back"
    - "my husband won't tell me how he feels about me"
    - "After eight months together I finally told my boyfriend I love him, on a weekend away. He kissed my forehead and said that's sweet. That was five weeks ago and he still hasn't said it. Should I be worried?"
  needs: ['love|l.word|three (little )?words|say it|said it|feels about']
  say: "Those words come easily to some people and slowly to others, so their absence needs reading alongside how you're treated. It's still fine to need them. Without asking for a recital, try, \"Hearing how you feel matters to me. What is it like for you to say it?\" The answer may tell you more than the phrase."
  ask: "How do they show care, if they do?"

- when:
    - "my husband forgot my birthday"
    - "she did nothing for our anniversary"
    - "he ignored Valentine's day again"
    - "I turned 50 yesterday. I waited all day thinking my husband must have a surprise planned, and at seven he asked what was for tea. He only realised when my sister rang. Am I silly to be this hurt?"
  needs: ['birthday|b.?day|anniversar|valentine|(mother|father).?s.? day|turned \d|\d0th|christmas|occasion|special day|big day|celebrat|graduation']
  say: "The hurt is seldom about a present. You wanted evidence of being thought about, and that isn't childish. Tell them without brushing it off: \"That day matters to me, and I felt forgotten. I'd like us to do it over.\" Then see what they do with a clear chance to put it right."
  ask: "What had you been hoping for?"

- when:
    - "I shouldn't have to ask for love"
    - "if I have to tell him it doesn't count"
    - "I'm tired of begging for attention"
    - "I've told my partner I'd like flowers now and then, or a hug when I get in. So he does it, once, right after I've asked, and it feels worthless. Why do I have to hand someone instructions to care about me?"
  needs: ['ask|tell|told|beg|know|remind|prompt|instruct|spell|hint|request|nag']
  say: "Being thought of without prompting is part of what you want, so of course asking feels like a lesser version. Still, telling someone once is giving them a map, and using it is their own act of care. Having to ask over and over is different. Say it clearly one time, then watch what they remember."
  ask: "What have you already asked for?"

- when:
    - "am I too needy"
    - "he says I ask for too much"
    - "maybe my expectations of my wife are too high"
    - "I'd like a phone call most days and one proper date a week. My boyfriend says no other woman would expect that much and I'm exhausting. I honestly can't tell anymore. Is what I want unreasonable?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b|needy|clingy']
  say: "Wanting attention, warmth and some reliability is ordinary. Two people can need different amounts without either being defective. Write down what you're asking for in plain terms, and imagine a friend asking the same. If it would sound fair from them, try, \"This is what helps me feel close. Which part can you do?\""
  ask: "What exactly have you been asking for?"

- when:
    - "I feel lonelier with him than alone"
    - "I lie next to my wife and feel so alone"
    - "I'm married and lonely"
    - "My husband was away fishing for five days and I noticed I felt less alone than when he's home. Now he's back, six inches from me in bed, and I ache. How can you be this lonely after 22 years married?"
  needs: ['lonel|alone']
  say: "Loneliness beside someone has a particular sting, because what you want is in sight and other people assume you have it. It deserves to be said aloud. If it feels safe, try, \"I feel lonely, even when we're together, and I want to find you again.\" Let a friend know too, so it isn't a secret."
  ask: "When in the day do you feel it most?"

- when:
    - "my husband isn't there for me when I'm struggling"
    - "she didn't support me when my dad was sick"
    - "he was cold when I needed him most"
    - "When my mother was in intensive care my wife never came to the hospital once, and complained that I'd missed her work dinner. Mom's home now but I can't forget it. How do I get past being left to cope alone?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Being let down when you most need someone leaves a mark. Some people back away because they feel helpless, which explains it without making it enough. If it feels safe, be very concrete: \"I don't need solutions. I need you to sit with me and ask how I am.\" Let other people help carry this too."
  ask: "What did you most need from them?"

- when:
    - "he never asks about my day"
    - "my girlfriend only talks about herself"
    - "my wife shows no interest in my life"
    - "Every night I hear forty minutes about my girlfriend's office. I had a huge presentation on Tuesday and she still hasn't asked how it went. I doubt she could tell you my job title. Does she care about me at all?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Curiosity is one of the main ways people feel loved, so going without it can make you feel invisible. Some people assume you'll just speak up. Try, \"There's something I want to tell you, and I'd love you to ask me about it.\" Notice whether they can stay with your subject once invited."
  ask: "What have you been wanting to tell them about?"

- when:
    - "my husband won't open up"
    - "she's emotionally unavailable"
    - "we never talk about anything deep"
    - "I've been with my husband twelve years and couldn't tell you what he's afraid of. Ask him about football and he'll go all night, ask how he feels and he goes out to the garage. How do I get through to him?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Someone who isn't used to talking about feelings can hear an invitation as an exam. It often goes better side by side, on a walk or a drive, with a small question like, \"What was the best part of your week?\" Welcome short answers. You can make it easier, but they have to choose to try."
  ask: "When have they let you in, even a little?"

- when:
    - "he was so romantic at first"
    - "she used to be excited to see me"
    - "my boyfriend stopped trying once we got serious"
    - "The first six months he left notes on my car and drove an hour just to bring me soup. Since we moved in together he barely looks up when I come home. Was all that just to get me?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "The early rush settles for nearly everyone, but care is meant to carry on in a quieter form. It's fair to miss it. A memory makes a warmer request than a comparison does: \"I loved it when we did that. Can we bring it back?\" Pick one thing, and see whether they meet you."
  ask: "What from those days do you miss most?"

- when:
    - "I've told him how I feel and nothing changes"
    - "she tries for a week then stops"
    - "I already talked to my husband about it many times"
    - "I've had the same talk with my husband about feeling neglected at least six times, I even put it in a letter. He's wonderful for about five days and then it's back to normal. Is there any point saying it again?"
  needs: ['told|tell|talk|said|say|ask|rais|brought|bring|conversation|explain|letter|promis|tried|tries|discuss|beg|times']
  say: "When you've been clear and little lasts, the trouble probably isn't how you asked. They may not grasp how serious it is, or may not be able to give more. If it feels safe, say, \"This is affecting whether I can be happy here.\" Then stop reminding for a month and see what's really on offer."
  ask: "What would it mean for you if it stayed this way?"

- when:
    - "he's nice to everyone but me"
    - "my wife lights up for her friends and not me"
    - "he gives the dog more love than me"
    - "At a party on Saturday I watched my wife laughing and hugging everyone, full of life. The second we got in the car she went flat. Even the cat gets a warmer hello than I do. Why does everybody else get her best?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b', 'every(one|body)|other|friend|people|stranger|colleague|co.?worker|public|party|guest|neighbo|else|dog|cat\b|kids|work']
  say: "Seeing the warmth go elsewhere hurts because it shows that it exists. People sometimes bring home only their leftovers, but you needn't settle for those. If it feels safe, say, \"I see that side of you with others, and I miss it.\" If what you get in private is cruelty, tell someone you trust."
  ask: "What are they like when it's just the two of you?"

- when:
    - "my husband never compliments me"
    - "I dressed up and he didn't notice"
    - "I don't think she finds me attractive anymore"
    - "I had my hair done and bought a green dress for our dinner out. I came downstairs and my husband said, have you seen my keys. He hasn't called me pretty in years. Has he stopped fancying me?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Wanting to be seen and admired by your partner isn't vanity. Familiarity makes many people stop saying what they still think, and silence is easy to read as a verdict. Before changing anything about yourself, try, \"I miss hearing what you like about me. When you think it, please say it out loud.\""
  ask: "What would you love to hear?"

- when:
    - "my partner is depressed and has nothing left for me"
    - "he's so stressed he ignores me"
    - "since her illness I feel unloved and guilty"
    - "My boyfriend has had depression since last winter and I do all I can for him. But there's no hug, no interest, nothing coming back. I know he's ill and I feel selfish even typing this. What about what I need?"
  needs: ['depress|stress|illness|burn|griev']
  unless: 'I.?m (so )?(depress|stress)'
  say: "Someone who is struggling can have little to give while still loving you, and you can understand that and still be lonely. Neither of you is the villain. Ask for something small enough to manage: \"I know you're running on empty. Could we just sit together for a bit?\" Find some support that's yours, too."
  ask: "What is still possible between you on better days?"

- when:
    - "his family always comes before me"
    - "my wife puts her mother first"
    - "I'm never my boyfriend's priority"
    - "My wife cancelled our anniversary weekend because her mother wanted help choosing curtains. That's typical, if her mum rings we drop everything. After eight years I'd like to come first just once. Is that too much?"
  needs: ['priority|comes? before|first|come (last|second)']
  say: "Nobody can come first every time, but never coming first wears you down. Arguing about rank tends to make people defend everything else they love. Ask for something protected: \"I need some time that doesn't get given away when someone else asks.\" Whether they guard it will show you a good deal."
  ask: "When did you last feel pushed down the list?"

- when:
    - "he says he loves me but doesn't show it"
    - "she says everything's fine but I don't feel it"
    - "his words and actions don't match"
    - "My fiance tells me he loves me every single day. But he didn't visit when I had flu and he bails on anything that matters to me. The words are starting to sound hollow. Which do I believe, what he says or does?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "They may mean what they say, and you may still be going without. Debating whether the love exists leads nowhere, so move to how it reaches you: \"I'm not calling you a liar. I feel it when you do things like this, and I need more of them.\" Give one or two real examples."
  ask: "What would make it believable?"

- when:
    - "we have different love languages"
    - "he shows love by fixing things but I need words"
    - "she buys gifts but I want time"
    - "When I told my husband I don't feel loved he was baffled and pointed out he'd just changed my brake pads. I do appreciate it, but I want to hear something sweet occasionally. How do we meet in the middle?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Care given in a form you don't feel is still care, and it's still fair to want some in your own form. Start by naming theirs: \"I see what you do for me.\" Then trade one small habit each, something the other would love. It may feel awkward at first, which doesn't make it false."
  ask: "Which gesture would mean the most to you?"

- when:
    - "my boyfriend barely texts me"
    - "I always have to call first"
    - "she goes days without contacting me"
    - "I decided to see how long it would take my boyfriend to message me if I didn't go first. It's now day four. We've been together nearly a year and he's fine in person. Is it normal to hear so little?"
  needs: ['text|call|contact|messag']
  say: "People differ a lot in how much contact feels natural, so the count alone doesn't measure love. Always being the one to reach out is tiring, though. Skip the silent test and say, \"I'd love to hear from you first sometimes. What rhythm would work for you?\" Then see whether it holds."
  ask: "How do things feel when you're together in person?"

- when:
    - "she pulls away when I hug her"
    - "he flinches when I try to cuddle"
    - "my wife turns her cheek when I kiss her"
    - "I put my arms around my wife while she was washing up and she went stiff and stepped sideways. Goodnight kisses land on her ear these days. It stings every time. Why can't she bear me being close?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b', 'hug|cuddl|kiss|touch|arms?\b|hand|hold|reach|snuggl|close|flinch|stiff|physical|affection|lean|recoil']
  say: "A small turning away can hurt for hours. It may come from tiredness, unspoken hurt or worry that touch has to lead further, and only they can say. Ask at another time, gently: \"I've noticed touch doesn't seem welcome lately. What feels good to you, and what doesn't?\" Respect the answer, and share your sadness too."
  ask: "When did touch last feel easy between you?"

- when:
    - "what's wrong with me that he doesn't love me"
    - "maybe if I lost weight she'd want me"
    - "I keep trying to be the perfect wife"
    - "I've dropped twenty pounds, learned his favorite recipes and I never complain, and my husband still looks right through me. I keep thinking there must be some flaw I haven't fixed yet. What is it about me that's so hard to love?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Blaming yourself offers a kind of hope, since it suggests you could fix this alone. But warmth that has to be earned by constant improvement never feels safe. Notice one thing you do only to win them over, and put that energy into something you enjoy. You're worth caring for as you are now."
  ask: "What have you given up while trying so hard?"

- when:
    - "I've stopped trying with my husband"
    - "I don't even bother telling her things now"
    - "I've gone numb from being ignored"
    - "For years I cried and pleaded for my husband to notice me. Lately I've just quit. I got a raise last month and it didn't cross my mind to tell him. He thinks we're doing great. What does it mean that I don't care?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Going quiet is often how people protect themselves after too many disappointments. The risk is that a partner mistakes it for things being fine. If part of you still wants this and it feels safe, say, \"I've stopped asking, and that's because I'm losing hope.\" They should hear it while it can still make a difference."
  ask: "How much of you still wants to be reached?"

- when:
    - "I see other couples and want to cry"
    - "my friends' husbands are so loving"
    - "I envy happy couples online"
    - "An old man on the bus was warming his wife's hands and I had to look out the window so I wouldn't sob. My friend's husband runs her baths. Mine hardly says hello. How do I stop comparing?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|mine\b', 'couple|friend|other|people|sister|stranger|everyone|compar|envy|envious|jealous|saw|see|watch|instagram']
  say: "You only see a slice of other relationships, but the pang is still telling you something true about what you miss. Notice exactly which moment gets you, whether it's a touch, a laugh or being looked after. Bring that to your partner as a wish of your own, leaving the other couple out of it."
  ask: "What do you see them doing that you long for?"

- when:
    - "we sleep in separate rooms now"
    - "we sit in silence every evening"
    - "we have nothing to talk about anymore"
    - "My wife moved into the spare room two years ago, supposedly for my snoring. Now we eat with the television on and go up separately, maybe twenty words all evening. How do you start talking again after so long?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|we\b']
  say: "Habits of being apart can settle in until breaking them feels oddly shy. A big talk may be too much as a first move. Try doing something alongside each other, like a walk, a game or cooking, which gives you something to talk about. You could say, \"I'd like some of the evening with you.\""
  ask: "What is an ordinary evening like now?"

- when:
    - "since the kids left we're strangers"
    - "after thirty years we've nothing in common"
    - "retirement showed how far apart we are"
    - "Our youngest went off to university in September and my husband retired the same month. We look at each other over breakfast like people in a waiting room. Thirty-one years, and it seems the children were all we shared. What now?"
  needs: ['kids (left|moved)|empty nest|retire|in common']
  say: "A busy shared life can hide how much two people have changed, until things go quiet. That needn't mean there's nothing there, though you may have to get acquainted again. Ask, \"What do you want the next few years to be like?\" Then try something new to you both, where neither is the expert."
  ask: "What would you like this next stretch to hold?"

- when:
    - "I'm scared to ask if he still loves me"
    - "what if I bring it up and she leaves"
    - "I'm afraid of the answer"
    - "There's a question I've been carrying since spring, which is whether my husband loves me any more. I get as far as turning the TV down and then chicken out, because he might say no. How do I find the nerve?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "Not asking keeps hope alive, but it also leaves you living with the worst answer in your head every day. You can start with a smaller question: \"How have you been feeling about us lately?\" Pick a time when you could call a friend afterward. If it's their anger you fear, talk to someone else first."
  ask: "What answer are you bracing for?"

- when:
    - "he only shows affection when he wants sex"
    - "I feel like a maid, not a wife"
    - "I'm just a paycheck to her"
    - "The only time my husband rubs my back or says anything nice is at 10pm when he's hoping it'll lead somewhere. The rest of the day I'm just who does the laundry. How do I tell him I feel used?"
  needs: ['only (\w+ ){1,4}(wants|needs)|maid|paycheck|servant|used\b']
  unless: 'used to'
  say: "Feeling valued for what you supply is very different from feeling loved, and it makes giving harder over time. If it feels safe, say, \"I need some moments when you come to me without needing anything.\" Name one that would count. Meanwhile, you're allowed to give less of whatever you've been giving with resentment."
  ask: "What do you wish they saw in you?"

- when:
    - "I'm pregnant and my husband is distant"
    - "he shows no interest in the pregnancy"
    - "I feel alone in this pregnancy"
    - "I'm 27 weeks with our first and my husband has missed both scans. When I put his hand on my belly to feel a kick he said huh and went back to his phone. We planned this baby. Why am I doing it alone?"
  needs: ['pregnan|expecting|trimester|baby|bump|scan|ultrasound|due\b|midwife|weeks (along|gone|with)|months along|kick|prenatal|antenatal|belly']
  say: "Pregnancy can feel constant for one partner and unreal or frightening for the other, which can leave you alone just when you want closeness. If it feels safe, ask, \"What's this been like for you?\" and request one specific thing, like coming to an appointment. Tell your doctor or midwife if you're feeling low or unsupported."
  ask: "What support would mean most right now?"

- when:
    - "we work opposite shifts and never see each other"
    - "our schedules leave no time for us"
    - "my wife travels constantly for work"
    - "I'm a nurse on nights and my husband drives deliveries from 6am. We pass in the hallway and communicate by fridge notes. Our last shared day off was in June. How do we stay a couple like this?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|schedul|travel|busy|nights|hours|rota|days? off|timetable']
  say: "When time is truly scarce, small dependable rituals do more than a rare big evening. Look at the week together and claim one overlap, even fifteen minutes, that isn't for chores. Leave a note or voice message for the gaps. It also helps to ask, \"How long do we want to live at this pace?\""
  ask: "Where in the week do your paths still cross?"

- when:
    - "I feel guilty complaining because he's a good man"
    - "she's a great mom but I feel unloved"
    - "nothing is really wrong but I want more from my husband"
    - "My husband doesn't drink, works hard and is a brilliant dad, everyone says how lucky I am. But there's no tenderness between us and I feel starved. Then I feel like a spoiled cow. Am I allowed to want more?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|he\b|she\b|him\b|her\b|his\b']
  say: "You can appreciate someone and still be missing something important. Nobody has to be at fault for a need to count, and swallowing it tends to turn it into distance. Put both halves in one sentence: \"There's so much I value about you, and I want us to feel closer than we do.\""
  ask: "What is the more that you find yourself wanting?"

- when:
    - "my girlfriend keeps saying I don't care about her"
    - "my husband insists I don't love him no matter what I do"
    - "whatever I do my partner says I'm failing to make her happy"
    - "I really do love my partner, but whenever they feel bad I'm told that I'm uncaring or a terrible person. I keep trying harder to prove it and it never counts for long. I don't know how to answer anymore."
  needs: ['{partner}', '(?:say|tell|insist|accus|told|think|letting me know).{0,60}(?:I (?:just )?don.?t (?:care|love)|not loving|uncaring|I.?m failing|horrible|terrible)']
  say: "You can love someone well and still be unable to make them feel it, and their happiness can't be your job alone. Defending your record usually misses the fear or hurt underneath. If it feels safe, try at a calm time, \"I do love you. What's one thing that would help on hard days? And I need you to ask without attacking me.\" If the test keeps changing, or you're shrinking your life to pass it, talk with someone outside the relationship."
  ask: "What has usually just happened when they say it?"

- when:
    - "my husband pays the bills but I'm raising the kids by myself"
    - "my partner works away and just sleeps when he's home"
    - "I feel like a single parent because my wife is always on the road"
    - "My partner's job keeps them gone most of the time, and the house and children all fall to me. Money comes in, but I've gone without company or help for so long that I'm lonely and resentful."
  needs: ['{partner}', '{child}|single parent|sleeps when', 'never home|works? away|on the road|out of (?:state|town)|pays the bills|financially|gone most|travels|deployed|always (?:away|gone)']
  say: "Providing matters, and it still isn't the same as having a partner. The one who's away often believes the work is their love, while the one at home goes without for so long that even a warm gesture can stir up anger. If it feels safe, name both: \"I see how hard you work, and I've been lonely and carrying home alone.\" Ask for one fixed thing, like a family morning after they've rested, and judge by whether it keeps happening."
  ask: "What have you missed most, the help or the company?"

- when:
    - "I plan everything and my boyfriend just goes along"
    - "my girlfriend is sweet but never takes any initiative"
    - "am I too picky for wanting my partner to make an effort"
    - "I'm with someone kind and faithful, but every outing, decision and bit of planning comes from me. If I stopped, nothing would happen. I feel guilty for wanting more when they haven't done anything wrong."
  needs: ['{partner}|I.m with someone', 'initiative|plan(?:s|ning)?\b|effort|passive|go(?:es)? along', 'picky|sweet|kind\b|nice|loyal|everything|too much']
  say: "Wanting shared effort isn't picky. Kindness and loyalty matter, but it's lonely being the only engine, and the more you cover, the less they notice there's anything to do. Some people also go passive from fear of getting it wrong. Try, \"I'd love to be taken care of sometimes. Will you plan next weekend, start to finish?\" Then don't remind or rescue. A couple of months of that will show whether it's a habit or who they are."
  ask: "If nothing changed, how would you feel in a few years?"

- when:
    - "my boyfriend is pulling away and the harder I try the worse it gets"
    - "my girlfriend has gone distant and I'm scared of losing her"
    - "my partner says he's losing feelings, what can I do"
    - "Things used to be good, but lately my partner makes less effort, talks less and seems to want to be elsewhere. I keep trying to fix it and would do anything, yet it only seems to push them further off."
  needs: ['{partner}', 'pull\w* away|distant|losing feelings|back\w* away|less effort|drifting']
  unless: 'I(?:.m| am| keep) (?:pulling|losing feelings)'
  say: "When someone pulls back, chasing is the natural response, and it usually makes them need more room. You can't work hard enough for two. Say it once, warmly: \"I've felt some distance and I miss you. When you're ready, I'd like to hear what's going on, even if it's hard.\" Then ease off and put that energy into your own friends and days. Give it a few weeks and see whether they move toward you. Your need for closeness counts as well."
  ask: "What was happening around the time they began to pull back?"

- when:
    - "my partner's new life at college leaves no room for me"
    - "we're long distance and I feel less and less important"
    - "my boyfriend is always out with his new friends and I worry"
    - "Since my partner got a new circle and started going out a lot, I feel like I've slid down their list. I try harder and harder, and I worry the whole time they're out."
  needs: ['{partner}', 'new (?:friends|life|circle)|college|sororit|fraternit|part(?:y|ies)|long.distance', 'important|priorit|no room|left behind|worr|their list']
  say: "When a partner's world grows, it's easy to read that as your place shrinking. Asking them to do less usually turns you into the opponent of something they enjoy, so ask for connection you can count on: \"I'm glad you have this, and I miss you. Can we keep two times a week that are ours?\" Leave their nights out to them, and fill yours with your own people. Whether they keep those times will tell you a lot."
  ask: "When did you last feel that you really mattered to them?"

- when:
    - "is it normal to feel extra emotional when my partner is away"
    - "he's gone for weeks and I miss being physically close"
    - "we're apart for a few months and I'm so sensitive"
    - "My partner is away for a long stretch and too busy to talk much. Without our usual closeness I've become touchy and tearful over little things, and I wonder if that's normal."
  needs: ['{partner}|he.?s|she.?s', 'away|gone for|apart|deploy', 'sensitive|emotional|miss|tearful|touchy']
  say: "Yes, that's normal. Touch and daily closeness help steady your mood, so without them small things land harder and a short reply can feel like distance. It doesn't mean anything is wrong between you. Tell them, \"I'm more tender than usual because I miss you,\" and agree on something tiny that survives a busy day, like a goodnight voice note. Plan one longer call each week, and put some company into the hours you used to share."
  ask: "Which part of the day do you miss them most?"

- when:
    - "my boyfriend stays out all night and says I nag"
    - "since the baby he's never home"
    - "my partner stopped spending time with us and says that's just how he is"
    - "My partner used to be around and now they're out all the time without telling me, while I'm home alone. When I bring it up I'm told I complain too much, and I wonder if it's my fault."
  needs: ['stay\w* out|never home|out all|spending time|spend time', 'nag|complain|baby|just how|my fault|fight']
  say: "Wanting time together and to know when they'll be home is reasonable. Couples can get stuck with one protesting and the other staying away, but you aren't the cause of their choices. If it feels safe, swap the general complaint for two requests: \"I miss you. I need a message when you'll be late, and one evening a week together.\" Watch what happens over a month, and build some company and backup of your own meanwhile."
  ask: "What was it like between you before this began?"

- when:
    - "my husband leaves me out of everything with his family"
    - "my partner never invites me to family events"
    - "after years together I'm still treated like an outsider"
    - "My partner keeps me apart from their family and doesn't seem to care that it hurts. I've got hardly anyone of my own, and being shut out for so long has left me very low."
  needs: ['{partner}', 'famil', 'include|involve|invit|leaves me out|left out|outsider|shut out']
  say: "Being kept outside by your own partner is a deep hurt, and it's no measure of your worth. If you want to try and it feels safe, ask once, \"I need to be part of your life. Will you include me next time?\" Whether you stay or go, you need people of your own, so contact one this week. If you're barely eating or sleeping, see a doctor, and call a crisis line if you might hurt yourself."
  ask: "Who could you talk to today, even briefly?"

- when:
    - "my boyfriend is so busy we barely talk"
    - "my wife and I never get time together and it's causing arguments"
    - "my girlfriend has no time for me because of her family"
    - "My partner has so much going on that we hardly get to speak, and when we do we end up bickering. We both want this to work, but we don't know how to stay close."
  needs: ['{partner}', 'busy|no time|never get time|so much going on', 'talk|speak|time|see (?:each|him|her)']
  say: "When time is scarce, small fights are often \"I miss you\" coming out sideways, and then they eat the little time you have. A short, dependable slot does more than hoping for a long one. Try, \"I know a lot of this isn't your choice. What's ten minutes we could count on most days?\" Keep that time free of complaints, swap voice notes in between, and give problems their own conversation once a week."
  ask: "When do the two of you get along best?"

- when:
    - "my mom is in the hospital and my husband is picking fights"
    - "my wife is cold to me while my dad is seriously ill"
    - "my partner is being unkind when I most need support"
    - "Someone in my family is very sick and I am barely holding it together. Instead of comforting me, my partner gets irritated and criticizes me, and I have nothing left to deal with that too."
  needs: ['{partner}', '(?:{parent}|sister|brother|family|grand)\w* (?:\w+ ){0,4}(?:hospital|sick|ill\b|diagnos|cancer|dying)|need support', 'mean|mad at|cold|unkind|fight|irritat|critici|angry']
  say: "You have little to spare right now, and it's fair to need gentleness at home. Some partners turn irritable when they feel helpless, which doesn't make it yours to fix. If it feels safe, say, \"I'm scared and running on empty. If I've been sharp, I'm sorry. I need us to pause the arguments and for you to be kind to me.\" Call someone else who can comfort you today. If the meanness is a pattern or frightens you, tell them that too."
  ask: "What kind of support would help most tonight?"

- when:
    - "one day he loves me and the next he wants me gone"
    - "my girlfriend is so hot and cold"
    - "my partner keeps pushing me away and pulling me back"
    - "My partner tells me it's over and that they don't want me, then soon after says they love me and can't be without me. I never know which one I will get, and it is wearing me out."
  needs: ['hot and cold|roller ?coaster|pulling me back|one (?:day|minute) .{0,40}the next|then .{0,45}loves? me', '{partner}|companion|he\b|she\b', 'loves? me|cold|pulling|needs me']
  say: "They may mean each thing as they say it, but the swinging is the relationship you're actually living in, and the relief of the good spells can keep you hooked. You can't steady it by being better. If it feels safe, say during a calm stretch, \"I can't keep being sent away and called back. Next time, I'll take you at your word and step back.\" Mark the swings on a calendar, and show someone you trust."
  ask: "What are the swings doing to you?"

- when:
    - "I asked for years and he never had the energy"
    - "she has time for friends but never had it for me"
    - "now he makes an effort and it only makes me angry"
    - "so my partner could have done it all along"
  needs: ['{partner}', 'begged|asked for years|all along|too tired|never had|too late|could have']
  say: "It hurts to see someone find the energy you were told wasn't there, because it recasts all that waiting as a choice. It doesn't show you weren't worth the effort. Anger and grief both make sense, and you needn't warm up on their schedule. If it feels safe, say, \"Before we move forward, I need you to hear what that time was like for me.\""
  ask: "What would you need them to acknowledge?"

- when:
    - "he's out having fun while I do everything at home"
    - "my wife sends party photos while I'm up with the kids"
    - "my partner gets a social life and I get the chores"
    - "I'm cleaning while he's at the bar"
  needs: ['{partner}', 'bars?\b|part(?:y|ies)|fun|going out|social', 'laundry|chores|clean|kids|everything|dishes']
  say: "Their free time is being paid for with yours, so of course it stings, even if they mean no harm. Resentment here is pointing at a real imbalance. If it feels safe, say, \"It's hard to see you out when I never get to stop. I need real time off too.\" Then ask for something specific, like paid help or a weekend they cover."
  ask: "What would real relief look like this month?"

- when:
    - "he cares more about his friends' opinion than my feelings"
    - "she'd rather upset me than say no to them"
    - "I come second to his buddies"
    - "my partner won't stand up for me in front of friends"
  needs: ['{partner}|father of my|mother of my|he\b|she\b', 'cares? more about|rather upset|come second|stand up for me|puts? (?:\w+ ){1,2}first']
  say: "That's the real hurt, and they may not have heard it while you were both arguing over the details. Their reluctance could be fear of embarrassment more than a ranking, but it still leaves you feeling second. If it feels safe, say, \"I need to know my feelings count, even when it's awkward for you.\" Then let them suggest how to show it."
  ask: "When have you felt that they put you first?"
