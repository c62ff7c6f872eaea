# Model-written. docs/conversation.md describes the fields.
- when:
    - "I was cheated on"
    - "my husband was unfaithful and I'm devastated"
    - "my girlfriend betrayed me"
  broad: true
  say: "Betrayal shakes your sense of what was real as well as your trust, which is why it can take over everything. Swinging between anger, longing and numbness is a normal response. You don't have to make those feelings agree or reach a verdict. For today, eat something, rest if you can, and let one steady person know."
  ask: "Which part is hurting most right now?"

- when:
    - "how do I cope with being cheated on"
    - "my wife had an affair and I feel lost"
    - "I don't know what to do about his cheating"
  broad: true
  say: "It helps to separate three questions that tend to arrive all at once: what happened, what you need now, and what you want in the long run. Only the middle one needs an answer today. Write down two things that would make this week more bearable, such as space, facts or company, and ask for one."
  ask: "What would make the next few days a little easier?"

- when:
    - "my partner cheated and I feel awful"
    - "I'm so hurt by the affair"
    - "he went behind my back with someone"
  broad: true
  say: "Someone else broke the agreement, yet it's often the person who was deceived who ends up examining themselves. Trusting a partner is what a relationship asks of you, and you did nothing wrong by doing it. When you start building a case against yourself, write what you'd say to a friend in your place, and read it back."
  ask: "What has this made you believe about yourself?"

- when:
    - "will I ever get over being cheated on"
    - "how do I heal from infidelity"
    - "I want the pain of her affair to stop"
  broad: true
  say: "Healing from this is uneven, and a terrible day after a decent week doesn't mean you're back at the start. What usually returns first is trust in yourself. You can help that along by keeping small promises to yourself and by giving time each week to people and interests that this hasn't touched."
  ask: "Which part of your life still feels like your own?"

- when:
    - "I need to talk about being cheated on"
    - "I can't handle the affair alone"
    - "where do I get help after infidelity"
  broad: true
  say: "This is a lot to think through inside one head. Choose someone who can listen without taking over, and say, \"I don't need advice yet, I just need you to know.\" If it keeps disrupting your sleep or your days, a counselor of your own can help, whatever becomes of the relationship."
  ask: "Who could hear this without telling you what to do?"

- when:
    - "I just found out my husband cheated, what do I do"
    - "my girlfriend has been having an affair and I'm in shock"
    - "I discovered the affair today and can't think straight"
    - "Three hours ago I picked up my husband's iPad and found out he's been sleeping with someone since last summer. Fourteen years married. I'm sitting in the car shaking and can't think. What do I do now?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught', 'just|today|yesterday|night|shock|hours?\b|minutes|morning|tonight|afternoon|evening|days? ago|this week|last week|weekend|(mon|tues|wednes|thurs|fri|satur|sun)day|shaking|reeling|numb']
  say: "You don't have to decide the future of the relationship while you're in shock. For the next few days, look after food and sleep, and tell one steady person who won't push you either way. To your partner, \"I'm not ready to decide anything\" is enough for now."
  ask: "Who could be with you over the next day or two?"

- when:
    - "how do I trust my wife again after she cheated"
    - "we're staying together after the affair but I can't trust him"
    - "can a relationship recover from one of us cheating"
    - "My wife had an affair last year, ended it, and we agreed to try. She's making an effort, but if she's ten minutes late I assume the worst. Can trust really come back after that?"
  needs: ['trust|recover|rebuild|staying']
  say: "Some couples do recover, and trust tends to follow a long run of honest behavior more than any decision to feel it. Write down three things you need to see, such as ended contact and straight answers. Share them, and judge by what happens over months."
  ask: "What would you need to see to feel a little safer?"

- when:
    - "should I stay with him after he cheated on me"
    - "I don't know whether to give her another chance after the affair"
    - "my partner was unfaithful and is begging me to take them back"
    - "My boyfriend of five years slept with someone on a work trip. He's at his brother's, sending long messages pleading for one more chance. Half of me wants to and half says run. How do I decide?"
  needs: ['stay|chance|take (\w+ )back|leave']
  say: "Being sorry and doing the work of repair are different things, and you can wait to see which you get. Notice whether they tell the truth unprompted and can hear your pain without blaming you. Set a private date to ask yourself, \"Do I want this, knowing what I know?\""
  ask: "What have they done since it came out?"

- when:
    - "I can't stop picturing my partner with the other person"
    - "images of the affair keep playing in my head"
    - "how do I stop obsessing about the cheating all day"
    - "Ever since I learned about my wife and him, I get this film running of them in the hotel. It comes while I'm driving, eating, reading to my son. I never even saw it. How do I make it stop?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|them together|two of them|with (him|her)|and (him|her)']
  say: "After a betrayal, the mind replays things as it tries to make sense of them. When a picture comes, tell yourself, \"That's the hurt again,\" and turn to something you can see or touch. Give the thoughts twenty minutes on paper each day, well before bedtime."
  ask: "When do the thoughts come hardest?"

- when:
    - "should I ask for all the details of the affair"
    - "I keep questioning my husband about what he did with her"
    - "how much do I need to know about the cheating"
    - "I keep my husband up at night asking where they went, how many times, what she wore. Each answer hurts and then I think of another question. Is it better to know everything or should I stop?"
  needs: ['detail|question|need to know']
  say: "Facts like how long it lasted and whether it's over help you make decisions, while sexual details often become pictures that are hard to lose. Write your questions down and wait a day. Ask the ones where you can say what the answer would help you do."
  ask: "What do you most need to know?"

- when:
    - "my partner cheated and says it was my fault"
    - "was I not enough, why did he cheat on me"
    - "I keep comparing myself to the woman he had an affair with"
    - "When I confronted him about the affair he said what did I expect, I'm always tired and I'd stopped making an effort. Now I keep thinking if I'd been a better wife he wouldn't have. Did I cause this?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught']
  say: "An affair is a choice made by the person who had it, and it doesn't measure your worth. Whatever was hard between you, they had honest options. When blame comes up, from them or in your own head, try, \"Our problems were shared, but that decision wasn't mine.\""
  ask: "What are you blaming yourself for?"

- when:
    - "he keeps cheating and promising it won't happen again"
    - "I caught my wife being unfaithful for the third time"
    - "will someone who has cheated over and over ever change"
    - "This is the fourth woman in nine years, that I know of. Each time there are tears and promises and six good months. He's saying it all again now. Is there any chance he means it?"
  needs: ['keeps cheat|again|(second|third|\w+th) time|over and over|twice|multiple']
  say: "Nobody can tell you whether they'll change, but a repeated promise tells you less than a repeated action. Write down what has been done differently this time, apart from words. Then decide privately what you can live with, and consider a sexual health check for your own peace of mind."
  ask: "What, if anything, is different this time?"

- when:
    - "my husband is still in contact with the woman he cheated with"
    - "she still works with the guy she had the affair with"
    - "my partner won't cut off their affair partner"
    - "My husband says the affair's finished but he still texts her, because she's going through a hard time and they're on the same team at work. He says I can't choose his friends. Am I asking too much?"
  needs: ['contact|still (works|talk|see|text)|cut off']
  say: "It's very hard to heal from something that may still be going on. You can be specific: \"For me to try, personal contact has to end, and I need to hear about anything unavoidable from you first.\" Think beforehand about what you'll do for yourself if the answer is no."
  ask: "What have you asked for so far?"

- when:
    - "I found flirty texts on my partner's phone, is that cheating"
    - "my wife is having an emotional affair and says they're just friends"
    - "my boyfriend has been sexting and using dating apps"
    - "My wife messages a man from her gym from morning till night, with hearts, and tells him things she doesn't tell me. She says nothing physical has happened so I've no right to be upset. Is this cheating?"
  needs: ['flirt|emotional|sext|apps?\b|tinder|hinge|bumble|friend|text|messag|whatsapp|imessage|dms?\b|phone|typ(e|ing)|sms|snapchat|chat|email|paragraph|on read|repl(y|ie)|emoji|sent\b|send|hearts|physical|confid|photos|pics|nudes|onlyfans|online|talk|close']
  say: "You don't need to win an argument over the word cheating for this to count. Secrecy and attention that crossed your understanding are enough to talk about. Try, \"Whatever we call it, it hurt me, and I need to know what it has been and what you want.\""
  ask: "Which part crossed the line for you?"

- when:
    - "my partner says I should be over the affair by now"
    - "it's been years since he cheated and it still hurts"
    - "why can't I get past the cheating when she's done everything right"
    - "His affair was four years ago and he's been a model husband since. Last week I got upset about it and he sighed and asked how long he has to keep paying. Why does it still feel so raw?"
  needs: ['over (it|the)|years|months|get past|move on']
  say: "Betrayal can ache long after the behavior stops, especially around reminders. Pain that lingers sometimes points to something never answered or acknowledged. Finish the sentence \"What I still need you to understand is\" on paper, then share it at a calm time or take it to a counselor."
  ask: "What do you feel has never been understood?"

- when:
    - "should I contact the person my husband cheated with"
    - "I want to message the other woman and tell her off"
    - "I want revenge on my partner for cheating on me"
    - "I've found out the name of the woman my husband was seeing, and where she works. I've written her a message and I'm tempted to copy in her family. Why should she get off free? Should I send it?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|revenge|get even|the (woman|man|guy|girl)']
  say: "Wanting someone else to feel the weight of this makes sense, but acting on it often brings new things to hurt over. Write the message somewhere it can't be sent and wait three days. Ask yourself, \"What am I hoping to get, and can this person give it?\""
  ask: "What would you hope to feel afterward?"

- when:
    - "I think my partner is cheating but I have no proof"
    - "my wife hides her phone and comes home late"
    - "how do I ask my boyfriend if he's seeing someone else"
    - "My boyfriend has changed his passcode, takes his phone into the shower and suddenly has late meetings every Thursday. I've found nothing solid, just a feeling in my stomach. How do I bring it up?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b', 'proof|prove|suspect|suspici|cheat|affair|hid(e|ing)|some(one|body)|phone|late|passcode|password|secret|gut|distant|evidence|perfume|lying|going on|unfaithful']
  say: "Suspicion can't tell you what's true, but the change you've noticed is worth discussing either way. Separate what you saw from what you fear. If it feels safe, say, \"You've seemed more distant and private lately, and I'd rather ask than guess. Is there someone else?\""
  ask: "What have you noticed that's different?"

- when:
    - "my husband cheated with my best friend"
    - "she slept with my brother"
    - "my boyfriend hooked up with my sister"
    - "The woman my husband has been sleeping with is my maid of honour. We've been friends since we were eleven, she's who I'd normally ring about this. How do I survive losing both of them at once?"
  needs: ['{friend}|friend|sister|brother|cousin|mate\b|maid of hono|best man|bridesmaid|bestie|bff|buddy|twin|sibling|godmother|godfather|my (own )?(mother|mom|mum|father|dad)|niece|nephew|aunt|uncle']
  say: "That's two betrayals, and one of them may be by the very person you'd have turned to. Each needs its own grieving and its own decision. You don't owe either of them a hearing yet. Find someone outside that circle to lean on, and tell people in between, \"Please don't carry messages for now.\""
  ask: "Who is on your side and clear of all this?"

- when:
    - "he left me for the other woman"
    - "my wife left me for her affair partner"
    - "she cheated and now they're together"
    - "My wife didn't just cheat, she packed up and moved in with him. They live across town and I see her car on his drive. Seventeen years and I've been swapped. How do I get through this?"
  needs: ['left|leav|together|chose|moved (in|out)|liv(es|ing) with|walked out|ran off|run off|gone|packed|dump|replac|swap|traded|to be with|divorc|now with|with (her|him) now|picked']
  say: "Being left for someone can feel like losing a contest, but you were never told there was one, and real life was being compared with something new and untested. It's no ranking of your worth. Cut off your view of them wherever you can, and keep any necessary contact short and practical."
  ask: "What is hardest about the days now?"

- when:
    - "I still love him even though he cheated"
    - "how can I miss her after the affair"
    - "I hate him and want him to hold me"
    - "I threw him out when I found out about her, and now the only person I want comforting me is him. I'm disgusted by him and I still adore him. How can both be true?"
  needs: ['still love|miss|hold me|comfort']
  say: "Love doesn't switch off on learning something terrible, and it's natural to want comfort from the person who always gave it. That isn't weakness, and it doesn't commit you to anything. You can tell yourself, \"I love them, and what they did is not okay.\" Let someone else do part of the comforting for now."
  ask: "What do you miss most?"

- when:
    - "I feel so stupid for not seeing the affair"
    - "everyone knew but me"
    - "I'm humiliated that I believed his lies"
    - "It went on for two years and apparently the whole rugby club knew. I used to pack his bag for those weekends away. I can't show my face, I feel such a mug. How did I miss it?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|everyone knew|went on|going on|signs|under my nose']
  say: "The signs look obvious now because you know the ending. At the time, you were believing someone you had every reason to believe, while they were keeping it from you. Most people who hear of it will judge the deceiving, not the trusting. If anyone pries, \"I'm not discussing it yet\" is enough."
  ask: "Whose opinion are you most worried about?"

- when:
    - "was our whole marriage a lie"
    - "all my memories are ruined by the affair"
    - "I don't know what was real anymore"
    - "I've worked out that her affair was going on during our anniversary trip to Greece, which I thought was our happiest time. Now I look at twenty years of photos and wonder. Was any of it genuine?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|double life|secret|lie\b|lying']
  say: "What you felt and gave was real, and nobody's secret can reach back and change that. Their side may have held both real affection and real deceit, which is very hard to take in. You needn't sort every memory now. Put the reminders in a box, and leave what they mean for later."
  ask: "Which memory keeps coming back?"

- when:
    - "I'm so angry about the affair I could scream"
    - "I rage at him every day for cheating"
    - "I hate her for what she did"
    - "I found out six weeks ago that he cheated and I've turned into someone who screams in the driveway. I go at him every night until I'm hoarse. I've never felt fury like it. Will it ever burn out?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught', 'ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off']
  say: "Anger is the part of you that knows you deserved better, and it's right about that. It needs somewhere to go that won't cost you later. Walk hard, write the unsendable version, or say it all to a friend. When it's at its peak, step away from messages and from the person until it drops."
  ask: "What is the anger most wanting to say?"

- when:
    - "I can't eat or sleep since I found out"
    - "the affair makes me feel physically sick"
    - "I can't focus at work since his cheating"
    - "It's been eight days since I learned about my wife's affair. I've lost nine pounds, I throw up in the mornings, and I stare at my screen at work doing nothing. How do I get my body functioning?"
  needs: ['eat|sleep|sick|focus|nause|function']
  say: "A betrayal can put the body on full alert, so appetite, sleep and concentration suffer. Aim low for now: small plain snacks, water, and lying down even if you don't sleep. Keep painful talks and searching away from bedtime. If you can't keep food down or barely sleep for several days, see a doctor."
  ask: "What have you managed to eat today?"

- when:
    - "I keep finding out more about the affair"
    - "her story keeps changing"
    - "he only admits what I can prove"
    - "First it was only texts. Then I found a receipt and it was one night. Now it turns out it was eight months. Each time he swears that's everything. How will I ever know I've got the full truth?"
  needs: ['find|found|story|admit|lie|lying|truth|detail|turn\w* out|first|more|version|trickle|drip|chang|swears|swore|everything|com\w+ out|reveal|confess']
  say: "Each new piece restarts the shock, and the continued hiding can do more harm than the facts. It makes sense that you can't settle. If it feels safe, say, \"I need the whole truth once. Anything I find out later will count as a new lie.\" Give them a day or two, then listen."
  ask: "What still doesn't add up for you?"

- when:
    - "he denies cheating even though I have proof"
    - "she says I'm crazy but I saw the messages"
    - "my husband won't admit the affair"
    - "I have screenshots and a hotel booking in his name, and my husband looks me in the eye and says nothing happened and I'm paranoid. I'm almost starting to doubt it myself. What do I do if he never admits it?"
  needs: ['den(y|ie)|crazy|admit|paranoid|imagin|nothing (happened|is|was)|gasli|lie[sd]?\b|lying|insist|swears|swore|confess|own up|making (it|things) up|delusion|insane|refus|in my head|claims|innocent']
  say: "You don't need a confession before you're allowed to act on what you know. Chasing one can keep you stuck for a long time. Write down what you saw, apart from what you suspect, and show someone level-headed. If it feels safe, say once, \"I know what I saw, and I won't keep debating it.\""
  ask: "What would you do next if they did admit it?"

- when:
    - "I check his phone constantly since the affair"
    - "I track her location since she cheated"
    - "I've turned into a detective"
    - "Since her affair I go through her phone while she showers, watch her dot on the map and even note the car mileage. I'm calm for an hour, then I need to look again. How do I quit this?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught', 'check|track|detective|snoop|phone|location|go\w* through|monitor|spy|watch|search|read|look|gps|email|messages|statement|history|map']
  say: "After being deceived, looking for proof of safety is natural, but no search can show that nothing will happen tomorrow. Openness that's offered tends to help more than evidence you hunt for. If you're rebuilding, agree on what gets shared and when you'll review it, and note whether each check leaves you calmer or worse."
  ask: "How long does the relief last after you look?"

- when:
    - "how do I forgive my wife for cheating"
    - "do I have to forgive the affair"
    - "I said I forgave him but I haven't"
    - "I told my husband I forgave him for the affair because I wanted it to be true. A year later I still look at him across the table and resent him. How do you really forgive something like that?"
  needs: ['forg[ai]v']
  say: "You don't have to forgive, and it can't be done on schedule. When it comes, it usually follows having the hurt fully recognized, and it's a separate matter from trusting or staying. For now it's honest to say, \"I'm not there yet, and I don't want to pretend.\" Start with what still needs acknowledging."
  ask: "What would forgiving mean to you?"

- when:
    - "am I weak for staying after he cheated"
    - "my friends judge me for taking her back"
    - "I always said I'd leave a cheater"
    - "I was always the one telling friends to dump a cheat. Then it happened to me and I stayed, and now my sister looks at me with pity. Does staying mean I have no self-respect?"
  needs: ['stay|back\b|leav|left|forg[ai]v|chance|still (with|together|here|married)|reconcil|work\w* (it|on|things|through)|stick|stuck|remain|rebuild|try']
  say: "No, staying isn't weakness, any more than leaving is giving up. Rules made in advance don't know the real person or what's at stake. What matters is whether you're being treated honestly now and feel free to change your mind. You can tell others, \"I need your support more than your verdict.\""
  ask: "What are your own reasons, apart from anyone's opinion?"

- when:
    - "I can't have sex with him since the affair"
    - "I feel disgusted when she touches me now"
    - "why do I want him more since he cheated"
    - "We're trying to repair things after his affair, but whenever he reaches for me in bed I think of where his hands have been and my skin crawls. It's been five months. Will I ever want him again?"
  needs: ['sex|touch|intima|want (him|her)|bed|kiss|sleep\w* with|mak\w+ love|naked|physical|hands|hug|cuddl|desire|libido|recoil|flinch|skin|body|reach']
  say: "After a betrayal, some people can't bear to be touched and others crave closeness more than ever. Both are normal, and neither means you've forgiven or decided. Let your body set the pace, with no sex offered to keep someone. You can say, \"I may need to stop suddenly, and I need that to be okay.\""
  ask: "What kind of closeness feels all right at the moment?"

- when:
    - "he cheated while I was pregnant"
    - "I'm pregnant and he's having an affair"
    - "my husband cheated right after our baby was born"
    - "I'm 33 weeks pregnant and just found out my partner has been seeing someone since around my first scan. The cot's built and I was counting on him for the birth. What on earth do I do?"
  needs: ['pregnant|pregnancy|baby|newborn']
  unless: 'got (\w+ ){1,3}pregnant'
  say: "Being betrayed at a time when you most needed care cuts especially deep, and nothing about your body or your tiredness caused it. Decisions about the relationship can come after support. Ask one person for practical help, and tell your doctor or midwife, who can offer a sexual health check and ask how you're coping."
  ask: "Who is helping you day to day?"

- when:
    - "he got another woman pregnant"
    - "my husband has a child from his affair"
    - "my wife's baby may not be mine"
    - "My husband confessed to an affair last night, and only because she's four months along and keeping it. There's going to be a child in our lives forever. How does anyone deal with this?"
  needs: ['pregnan|child|baby|babies|paternity|expecting|months along|keeping it|due\b|father|dna|son\b|daughter|kid|knocked up|birth|be mine|carrying']
  say: "A child makes this something that can't simply be put in the past, so it's fair to need a long time. You don't have to promise any role now. Get the facts first, including parentage and any legal or financial duties, and then consider what you could truly live with, apart from what others expect."
  ask: "What do you still not know?"

- when:
    - "should I tell our kids about the affair"
    - "my children ask why I'm crying since he cheated"
    - "do the kids need to know she cheated"
    - "Our kids are 10 and 14 and know something's wrong, since their dad's in the spare room and I keep crying. He had an affair. The older one asked me outright what he did. Should I tell them?"
  needs: ['{child}', 'tell|know|ask']
  say: "Children usually need the truth about what they can see, without the adult details. Try, \"We're having a hard time with a grown-up problem. You didn't cause it, and you don't have to fix it.\" If an older child asks directly, don't lie, but spare them the job of being your confidant or judge."
  ask: "What have they noticed so far?"

- when:
    - "should I get tested after he cheated"
    - "my wife gave me an STD"
    - "I'm scared I caught something from his affair"
    - "I've just learned my husband was with other women and didn't use protection. I'm 51, I've only ever been with him, and I'm frightened and humiliated at the thought of a clinic. Do I need to be checked?"
  needs: ['test|std|stis?\b|herpes|hiv|chlamydia|gonorr|syphilis|hpv|caught|clinic|protect|unprotected|condom|infect|disease|checked|screen|symptom|sexual health|gave me|exposed|warts']
  say: "A sexual health check is worth having, even without symptoms, and clinic staff hear this story often. You can just say, \"My partner had another partner.\" Ask whether anything needs repeating later. Many infections are curable and the others can be managed. It's unfair that this falls to you, so take someone along if you can."
  ask: "What worries you most about it?"

- when:
    - "he isn't even sorry for cheating"
    - "she gets angry when I mention the affair"
    - "my husband refuses to talk about what he did"
    - "My wife cheated and has never once apologised properly. If I raise it she snaps that she's not doing this again and leaves the room. I'm the one tiptoeing. How do I heal when she shows no remorse?"
  needs: ['(n.t|not) (even )?sorry|remorse|gets (angry|mad|defensive)|refus|won.?t talk']
  say: "Repair needs the person who caused the hurt to be able to stay near it. Shame may be why they won't, but you're left alone with it either way. If it feels safe, say, \"I can't heal while this is off limits.\" If nothing shifts, put your energy into support for yourself and into weighing your options."
  ask: "What do you most need to hear from them?"

- when:
    - "why did he cheat if he loves me"
    - "I thought we were happy, why did she do it"
    - "I just need to understand why he had the affair"
    - "We laughed, we had sex, we'd just booked a holiday. He says he was happy and never stopped loving me, and he still had an affair. I can't make it add up. Why would someone do that?"
  needs: ['why']
  say: "People cheat for escape, attention or the thrill, sometimes while loving their partner and in a happy relationship. The explanation lies in how they gave themselves permission, so you won't find it by searching yourself. If you ask, try, \"What did you tell yourself that made it okay?\" No answer is likely to feel sufficient."
  ask: "What explanation have you been given, if any?"

- when:
    - "she says it was a drunken mistake"
    - "he says it meant nothing"
    - "it was only one kiss but I'm crushed"
    - "My girlfriend admitted she kissed a guy at a hen do. She says she was hammered and it was nothing, ten seconds. But I feel like the floor's gone. Am I wrong to be this gutted?"
  needs: ['dr[iau]nk|nothing|mistake|one.(kiss|time|night|off)|once|kiss|hammered|wasted|tipsy|mean anything|meaningless|just sex|slip|lapse|moment|big deal|accident|stupid']
  say: "However small it's said to be, it meant something to you, and that is the part needing repair. A single lapse can be different from long deceit, but circumstances don't remove the choice. Look for ownership without excuses, and ask, \"What will you do differently the next time you're in that situation?\""
  ask: "How did you come to find out?"

- when:
    - "certain places trigger me since the affair"
    - "the anniversary of finding out is coming"
    - "I panic when his phone buzzes"
    - "It'll be a year on the 14th since I discovered his affair. I still can't drive past that hotel, and his text tone makes my heart race like it's happening again. How do I handle these moments?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|d.?day|finding out']
  say: "Your mind has tagged anything linked to the discovery as danger, so a small cue can bring back the whole feeling. That doesn't mean you've lost ground. Put your feet on the floor, breathe out slowly and say, \"This is a reminder.\" For the ones you can see coming, arrange company ahead of time."
  ask: "Which reminder catches you most often?"

- when:
    - "I haven't told anyone he cheated"
    - "if I tell my family they'll hate her"
    - "I'm keeping the affair secret and it's lonely"
    - "My husband cheated in the spring and not one person knows. If I told my parents they'd never have him in the house again, and I might stay. So I smile through Sunday lunch. How do I carry this alone?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught', 'tell|told|kn[eo]w|secret|myself|alone|quiet|hid(e|ing)|private|pretend|confid|a soul|no idea|a word']
  say: "It's understandable to keep it quiet while you work out what you want, but you shouldn't have to guard someone's reputation at the cost of all support. Pick one person who could stand by you whichever way this goes. Start with, \"I need this kept private, and I need you not to decide for me.\""
  ask: "Who could hear it and stay fair?"

- when:
    - "he can't choose between me and her"
    - "my wife says she loves us both"
    - "I'm waiting for him to decide about the other woman"
    - "My wife has been seeing another man and says she's in love with the two of us and needs time. That was three months ago. I'm being on my best behaviour like it's an audition. How long do I wait?"
  needs: ['cho(os|ic|se)|both|decid|decision|pick|two of us|between|torn|mind|time|confus|in love|wait|still see|give (her|him) up|fence|back and forth|doesn.?t know (what|who)|end it']
  say: "Waiting to be chosen can draw you into competing, and that wears away at you while making it comfortable for them not to decide. You have a choice too. Work out how long you can live like this, and if it feels safe, say, \"I won't be one of two.\" Meanwhile, learn your practical options."
  ask: "What is the waiting costing you?"

- when:
    - "I keep looking at the other woman's instagram"
    - "she's younger and prettier than me"
    - "I feel ugly since he cheated"
    - "The girl he cheated with is 26 and teaches pilates. I'm 44. I go through her pictures every night and then look at myself in the mirror and feel like an old sack. How do I stop?"
  needs: ['instagram|insta\b|ig\b|facebook|tiktok|snapchat|social|online|feed|profile|post|stories|scroll|page|account|follow|twitter|discord|reddit|internet|dms?\b|prett|young|ugly|attractive|picture|photo|look|compar|thinner|beautiful|gorgeous|fitter|hotter|body|mirror|taller|handsome', 'cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|with\b|she\b']
  say: "Comparing is an attempt to find the reason, but looks have never protected anyone from being cheated on. You're setting your most wounded moment against a picture of someone else. Block whatever you keep looking at, and when the urge comes, message a person who makes you feel like yourself again."
  ask: "What do you say to yourself after comparing?"

- when:
    - "I found messages and he doesn't know I know"
    - "how do I confront my wife about her affair"
    - "I have proof and haven't said anything"
    - "On Tuesday I saw messages on my wife's laptop that leave no doubt. I photographed them and have been making dinner and acting normal ever since. She has no idea. How do I start that conversation?"
  needs: ['confront|know|knew|said|say|no idea|no clue|unaware|normal|pretend|bring (it|this) up|conversation|told|tell|raise|yet|quiet|approach', 'cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|found|saw|seen|proof|evidence|messages|texts']
  say: "You get to choose the moment, so first work out what you want from it and where you could go afterward. If it feels safe, skip the traps and say, \"I know about it, and I want the truth from you.\" If you fear their reaction, speak with a domestic abuse advocate before saying anything."
  ask: "How do you expect them to react?"

- when:
    - "I'll never trust anyone again after being cheated on"
    - "every partner has cheated on me"
    - "does everyone cheat eventually"
    - "That's three boyfriends out of three who've gone behind my back, and the last was supposed to be the safe one. I can't see myself believing a word anyone says again. Is anybody actually faithful?"
  needs: ['cheat|affair|unfaithful|infidel|betray|sle(pt|eping) with|other (wom[ae]n|m[ae]n|guy|girl)|another (wom[ae]n|man|guy|girl)|(someone|somebody) else|behind my back|mistress|lover|fling|stray|hook(ed|ing)? up|been seeing|was seeing|kissed|one.night|sext|found out|learn(ed|t) about|discover|caught|faithful|loyal|lied']
  say: "Deciding that nobody is safe is a way of making sure you're never blindsided again. But many people are faithful, and nothing about you makes someone lie. You don't need to trust anyone new yet. When you do, let it be earned in small steps, knowing you can act on what you see."
  ask: "Who in your life has proved reliable?"

- when:
    - "I can't leave after the affair because of the kids"
    - "he cheated but I can't afford to go"
    - "she cheated and we share a house and mortgage"
    - "If it were just me I'd have gone the day I found out about her. But we have three children, a joint mortgage and I earn part time money. How do I live with a cheating husband I can't leave?"
  needs: ['afford|mortgage|because of the kids|for the kids|depend|nowhere']
  say: "Staying for practical reasons isn't the same as accepting what happened, and it needn't be forever. You can ask for terms that make it livable, such as separate space for now. Quietly find out where you stand on money and housing, with legal advice if you can, so that it gradually becomes a choice."
  ask: "What would you want if the practical side were solved?"

- when:
    - "some days I'm fine and then the affair hits me again"
    - "I change my mind about him every hour"
    - "I feel numb about her cheating, is that normal"
    - "It's two months since he confessed. At breakfast I think we'll make it, by lunch I want a divorce, and some days I feel nothing at all until it floors me again. Is this up and down normal?"
  needs: ['some days|change my mind|numb|up and down|roller ?coaster|one minute']
  say: "The mind takes in something this big in doses, so you can get blankness, calm and agony in a single day. No one of those is the final truth about how you feel. Avoid announcing decisions from a peak or a trough. Jot down a line each evening, and look for what stays constant over several weeks."
  ask: "Which feeling keeps returning most?"

- when:
    - "we've both cheated and now we can barely talk"
    - "my husband had an affair so I had one to get even"
    - "she was unfaithful and I hurt her back, can we fix this"
    - "My partner betrayed me and when I was at rock bottom I did the same in return. Now each of us has something to throw at the other, I feel very low, and every conversation goes nowhere."
  needs: ['cheat|affair|unfaithful|betray', 'both (?:cheated|had|been)|hurt (?:him|her|them) back|get even|got even|revenge|did the same|cheated (?:back|too)']
  say: "Two hurts don't cancel out, and talking stalls because each one gets answered with the other. They need separate hearings. If it feels safe, take one evening for what your partner did and another for what you did, where the listener only says what they've understood. Start with, \"Do we both want to repair this?\" A couples counselor can hold that structure, and if your own mood has sunk, get help for that whatever happens between you."
  ask: "What do you most need them to understand about your side?"

- when:
    - "my ex cheated and I still can't stop thinking about him"
    - "she was unfaithful, we broke up, and I still want her approval"
    - "how do I get over a breakup with someone who cheated"
    - "The relationship is over and I know I was cheated on, so I feel I ought to be glad. Instead I miss them, look for news of them and keep wondering what I could have done differently."
  needs: ['cheat|unfaithful|affair', 'ex\b|broke (?:up|off)|break ?(?:up|off)|is over|left me', 'over|thinking|think about|miss|deal|approval|move on']
  unless: 'I cheated|back together'
  say: "Missing someone who betrayed you is normal. Cheating leaves a question about your worth, and it can feel as if only they can answer it, so you keep going back. But it was their choice, and it didn't measure you. Give yourself a month without messages or looking them up, as far as life allows. Write down how it really felt to be deceived, read that when the longing comes, and have one friend you contact in their place."
  ask: "What do you find yourself wishing they'd say?"

- when:
    - "I found my boyfriend on a dating app"
    - "my husband has been asking other women for photos"
    - "my girlfriend was sexting someone and says it was nothing"
    - "I discovered my partner has been flirting with other people online. They have an excuse and say they love me, but I don't believe the explanation and it has left me feeling unattractive and unsure of everything."
  needs: ['{partner}', 'dating (?:app|site|website|profile)|tinder|sext|nudes|naked pic|for (?:photos|pictures)|flirting .{0,30}online', 'found|discover|caught|has been|was sext']
  unless: 'found (?:me|my profile)\b|caught me'
  say: "It counts as a breach of trust even if they never met anyone, and it reflects their choices, not your looks or worth. You don't need a confession to believe what you saw. Repair can only start once they stop explaining it away. If it feels safe, say, \"I know what I found. I need the truth and for it to end.\" Decide privately what you'll do if it happens again, and weigh their actions over their declarations."
  ask: "What would you need to see before you could believe them?"

- when:
    - "I want to stay but I keep picturing my wife with him"
    - "how do we rebuild after my partner's affair"
    - "I can't get the images of the cheating out of my head"
    - "I recently learned my partner was unfaithful and I've decided I want us to get through it. But my mind keeps showing me the two of them together, and I have no idea where repair even starts."
  needs: ['cheat|affair|unfaithful|pictur\w* .{0,20}with (?:him|her)', 'pictur|images|think about is|rebuild|mend|repair']
  unless: 'my affair'
  say: "Couples do mend after this, and the replaying is a normal shock reaction that usually fades as you feel safer. Repair starts with the affair fully ended, honest answers, and your hurt being heard without hurry. Skip sexual details, which become new pictures. When an image comes, name it, \"That's the injury,\" and turn to something physical. Set regular times to talk so it doesn't fill every hour, and look for a couples counselor experienced with infidelity."
  ask: "What has your partner done so far to help you feel safe?"

- when:
    - "my husband's story about that night keeps changing"
    - "how can I know if she really slept with him"
    - "I get a different version every time I ask what happened"
    - "Something happened while my partner was away, and every time I ask I hear a different account. I can't prove anything and it's driving me to distraction not knowing whether they cheated."
  needs: ['versions?|story|stories|account|really (?:slept|happened)', 'chang|different|multiple|know if']
  say: "You may never get proof, and I can't tell you what happened. You do know that you haven't had an account you can rely on, and that is a real injury in itself. If it feels safe, say, \"The uncertainty is hurting me more than the truth would. I need the whole story, once.\" Look after your sexual health either way. Then consider what you'd need in order to stay if you never found out more."
  ask: "What would change for you if you knew for certain?"

- when:
    - "why do I keep taking back someone who cheats"
    - "he's cheated more than once, should I let him go"
    - "my husband cheated before and now he flirts in front of me"
    - "I forgave my partner for cheating, and they keep crossing lines. I've explained how much it hurts and nothing changes, yet I stay, and I'm losing confidence in myself and my judgment."
  needs: ['cheat|unfaithful|affair', 'again|twice|more than once|keep|repeated|numerous|flirts|times\b']
  say: "Their cheating is their choice, and staying usually comes from love, hope or a shared life, so go easy on yourself. Forgiving once didn't sign you up for more. Since explaining the hurt hasn't been enough, decide privately what you need to see, by when, and what you'll do otherwise. If it feels safe, say it once. Meanwhile, tell a friend the whole story and learn your practical options, so that staying or going is a real choice."
  ask: "What makes leaving hardest to imagine?"

- when:
    - "my husband wants to keep both me and the other woman"
    - "my partner says accept an open relationship or it's over"
    - "do I share her or walk away"
    - "My partner has told me they love someone else as well and want us both. I never wanted that, but I'm afraid of losing them, and I feel pushed to give an answer quickly."
  needs: ['shar(?:e|ing) (?:him|her|them|my)|(?:keep|wants?) (?:us )?both|open (?:relationship|marriage)|poly', '{partner}|walk away']
  say: "You don't have to answer on their timetable. Sharing a partner can work when everyone freely wants it, and agreeing so as not to lose someone is a different thing. Try, \"I haven't agreed to this, and I won't decide in a rush.\" Both paths may hurt, so picture an ordinary week a year into each, and notice which pain would be healing and which repeating. Tell someone who's on your side, and get legal advice if you share a home."
  ask: "If you weren't afraid of losing them, what would you want?"

- when:
    - "an affair from years ago is hurting all over again"
    - "seeing her happy online brought the betrayal back"
    - "I thought I was over the cheating and now I'm furious again"
    - "The affair was a long time ago and I believed I'd dealt with it. Then I saw something about the other person doing well, and all of the anger has come flooding back."
  needs: ['affair|cheat|betray', 'years ago|long time ago|resurfac|over again|(?:come|came|brought|flooding) (?:\w+ ){0,2}back|was over']
  say: "Old betrayals can reopen, and it doesn't mean you never healed. A reminder can stir the part that was never put right, especially if they seem to have paid nothing. Mute or block whatever keeps showing you their life, which is an edited version anyway. Then write a letter you won't send, naming everything it cost you. Whatever still burns on that page is worth taking to a friend or counselor. You don't have to forgive to get your peace back."
  ask: "What was never acknowledged at the time?"

- when:
    - "I have proof and he still denies the affair"
    - "my girlfriend cheated and gets furious when I ask her to admit it"
    - "why won't my husband just confess to cheating"
    - "I know my partner has been cheating because I have seen the messages. Every time I ask for honesty I get denial or shouting, and I keep pleading because I need to hear them admit it."
  needs: ['cheat|affair|unfaithful', 'den(?:y|ie|ial)|won.?t (?:\w+ ){0,3}(?:admit|confess|truth)|to admit|refus', 'proof|evidence|caught|saw|seen|found|know|confess|admit']
  say: "You don't need a confession to trust what you know. Denial and anger move the subject from what they did to the fact that you're asking, and pleading tends to leave you more hurt. If it feels safe, say once, \"I know what I found. I'll talk when you're ready to be honest,\" and stop presenting the case. Tell one steady person today. Big decisions can wait, though repair can't begin until the truth does."
  ask: "If they did admit it, what would you need next?"

- when:
    - "sex hasn't been the same since he cheated"
    - "my wife seems distant in bed after her affair"
    - "is he thinking about the other woman when we're intimate"
    - "My partner's affair is over and we stayed together, but things in bed have changed. They seem less interested or less able, and I can't help thinking it is because they still want the other person."
  needs: ['cheat|affair|other (?:woman|man|girl|guy)', 'sex|in bed|intima', 'the same|changed|distant|perform|thinking about|less interested']
  unless: 'I cheated|my affair'
  say: "It doesn't have to mean they want someone else. Guilt, fear of your reaction and feeling watched can all shut desire down, and only they can tell you which it is. It isn't a score of how you compare. Raise it away from bed: \"Things feel different, and I'm filling in the reason with my worst fear. What's it like for you?\" Let affection come back without a test attached, and get a sexual health check if you haven't."
  ask: "How much have you two been able to talk about what happened?"

- when:
    - "I can't sleep in the bed where he cheated"
    - "am I wrong to avoid the place where my wife's affair happened"
    - "I want to get rid of things that remind me of the cheating"
    - "I chose to stay after my partner cheated and I am mostly doing okay. There is one thing in our home tied to what happened that I can't stand to use, and they think I should get over it."
  needs: ['cheat|affair|sex with (?:another|someone)', 'couch|sofa|bed\b|car\b|furniture|room\b|place where|remind|in our home']
  unless: 'I cheated|my affair'
  say: "No, you aren't wrong. Objects and places hold memories, and you can be sincerely rebuilding while still not wanting that reminder. Your partner may see it as proof they aren't forgiven, but easing it is a small thing to ask of them. Try, \"I'm choosing us, and this takes me straight back. I'd like us to replace it or leave it behind.\" Picking something new together can become part of the repair."
  ask: "What do they say when you explain it?"

- when:
    - "I've felt ugly ever since I was cheated on"
    - "my ex's affair destroyed my confidence in my looks"
    - "I still feel unattractive years after she cheated"
    - "Since a partner cheated on me I haven't been able to see myself as attractive. Even when someone tells me I look good I don't believe it, and I avoid mirrors and photos."
  needs: ['cheat|affair|unfaithful', 'ugly|unattractive|my looks|as attractive|not pretty']
  say: "After betrayal the mind hunts for a reason, and blaming your looks can feel safer than accepting that you couldn't have prevented it. But cheating was their choice, and no face or body protects anyone from it. When \"ugly\" arrives, try answering, \"That's the hurt talking.\" Compliments may not stick yet, so aim for neutral: stay in one photo and keep it without inspecting it. If it still rules your days, a therapist can help with the original wound."
  ask: "How did you see yourself before it happened?"

- when:
    - "he says the dating profile is fake but it has his photos"
    - "my girlfriend claims she was hacked"
    - "the account had details only he would know"
    - "I have proof and my partner still denies it"
  needs: ['{partner}', 'hack|fake|den(?:y|ies|ied)|wasn.?t (?:him|her|them)', 'profile|account|app\b|apps\b|site|website|messag|proof']
  say: "When an explanation has to stretch further with each new detail, it's reasonable to believe what you saw. You don't need a confession before you're allowed to act, and waiting for one leaves the decision with them. Write down the plain facts. Then consider what you'd need in order to stay, beginning with an honest account."
  ask: "What would you tell a friend who found the same thing?"

- when:
    - "I found out about the affair on social media"
    - "I learned it from a post"
    - "he never told me, I saw it online"
    - "I discovered the cheating from a photo"
  needs: ['affair|cheat|betray|unfaithful', 'found out|learned|discover|saw', 'facebook|instagram|online|social media|post|photo|picture']
  say: "Finding out that way is an injury of its own. You got no warning and no honesty, and the image can stay sharp for a long time. Not knowing sooner doesn't make you foolish, because it was kept from you. Block the places where you might see more, and tell someone who cares about you the story of that moment."
  ask: "Who was there for you when you found out?"

- when:
    - "he had a child with her while we were trying"
    - "she got the baby I wanted"
    - "we were planning a family when he cheated"
    - "the affair happened while we were trying to conceive"
  needs: ['affair|cheat|betray|other woman|with her|she got', 'trying (?:for|to conceive|to get preg)|were trying|planning a family|baby i wanted']
  say: "That's two losses at once: the person you trusted, and the family you were hoping for. No wonder this is the part that stays. It says nothing about your body or what you deserved. Some of what feels like longing for them may be grief for that future. Give it its own mourning, in a letter or with a counselor."
  ask: "What had you pictured for that life?"
