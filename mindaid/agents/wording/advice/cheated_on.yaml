# Model-written. docs/conversation.md describes the fields.
- when: ["I was cheated on", "my husband was unfaithful and I'm devastated", "my girlfriend betrayed me"]
  broad: true
  say: "Betrayal shakes your sense of what was real as well as your trust, which is why it can take over everything. Swinging between anger, longing and numbness is a normal response. You don't have to make those feelings agree or reach a verdict. For today, eat something, rest if you can, and let one steady person know."
  ask: "Which part is hurting most right now?"

- when: ["how do I cope with being cheated on", "my wife had an affair and I feel lost", "I don't know what to do about his cheating"]
  broad: true
  say: "It helps to separate three questions that tend to arrive all at once: what happened, what you need now, and what you want in the long run. Only the middle one needs an answer today. Write down two things that would make this week more bearable, such as space, facts or company, and ask for one."
  ask: "What would make the next few days a little easier?"

- when: ["my partner cheated and I feel awful", "I'm so hurt by the affair", "he went behind my back with someone"]
  broad: true
  say: "Someone else broke the agreement, yet it's often the person who was deceived who ends up examining themselves. Trusting a partner is what a relationship asks of you, and you did nothing wrong by doing it. When you start building a case against yourself, write what you'd say to a friend in your place, and read it back."
  ask: "What has this made you believe about yourself?"

- when: ["will I ever get over being cheated on", "how do I heal from infidelity", "I want the pain of her affair to stop"]
  broad: true
  say: "Healing from this is uneven, and a terrible day after a decent week doesn't mean you're back at the start. What usually returns first is trust in yourself. You can help that along by keeping small promises to yourself and by giving time each week to people and interests that this hasn't touched."
  ask: "Which part of your life still feels like your own?"

- when: ["I need to talk about being cheated on", "I can't handle the affair alone", "where do I get help after infidelity"]
  broad: true
  say: "This is a lot to think through inside one head. Choose someone who can listen without taking over, and say, \"I don't need advice yet, I just need you to know.\" If it keeps disrupting your sleep or your days, a counselor of your own can help, whatever becomes of the relationship."
  ask: "Who could hear this without telling you what to do?"

- when: ["I just found out my husband cheated, what do I do", "my girlfriend has been having an affair and I'm in shock", "I discovered the affair today and can't think straight"]
  needs: ['just (found|learn|discover|caught)|today|yesterday|last night|shock']
  say: "You don't have to decide the future of the relationship while you're in shock. For the next few days, look after food and sleep, and tell one steady person who won't push you either way. To your partner, \"I'm not ready to decide anything\" is enough for now."
  ask: "Who could be with you over the next day or two?"

- when: ["how do I trust my wife again after she cheated", "we're staying together after the affair but I can't trust him", "can a relationship recover from one of us cheating"]
  needs: ['trust|recover|rebuild|staying']
  say: "Some couples do recover, and trust tends to follow a long run of honest behavior more than any decision to feel it. Write down three things you need to see, such as ended contact and straight answers. Share them, and judge by what happens over months."
  ask: "What would you need to see to feel a little safer?"

- when: ["should I stay with him after he cheated on me", "I don't know whether to give her another chance after the affair", "my partner was unfaithful and is begging me to take them back"]
  needs: ['stay|chance|take (\w+ )back|leave']
  say: "Being sorry and doing the work of repair are different things, and you can wait to see which you get. Notice whether they tell the truth unprompted and can hear your pain without blaming you. Set a private date to ask yourself, \"Do I want this, knowing what I know?\""
  ask: "What have they done since it came out?"

- when: ["I can't stop picturing my partner with the other person", "images of the affair keep playing in my head", "how do I stop obsessing about the cheating all day"]
  needs: ['pictur|image|obsess|replay|imagin']
  say: "After a betrayal, the mind replays things as it tries to make sense of them. When a picture comes, tell yourself, \"That's the hurt again,\" and turn to something you can see or touch. Give the thoughts twenty minutes on paper each day, well before bedtime."
  ask: "When do the thoughts come hardest?"

- when: ["should I ask for all the details of the affair", "I keep questioning my husband about what he did with her", "how much do I need to know about the cheating"]
  needs: ['detail|question|need to know']
  say: "Facts like how long it lasted and whether it's over help you make decisions, while sexual details often become pictures that are hard to lose. Write your questions down and wait a day. Ask the ones where you can say what the answer would help you do."
  ask: "What do you most need to know?"

- when: ["my partner cheated and says it was my fault", "was I not enough, why did he cheat on me", "I keep comparing myself to the woman he had an affair with"]
  needs: ['fault|enough|compar|blame']
  say: "An affair is a choice made by the person who had it, and it doesn't measure your worth. Whatever was hard between you, they had honest options. When blame comes up, from them or in your own head, try, \"Our problems were shared, but that decision wasn't mine.\""
  ask: "What are you blaming yourself for?"

- when: ["he keeps cheating and promising it won't happen again", "I caught my wife being unfaithful for the third time", "will someone who has cheated over and over ever change"]
  needs: ['keeps cheat|again|(second|third|\w+th) time|over and over|twice|multiple']
  say: "Nobody can tell you whether they'll change, but a repeated promise tells you less than a repeated action. Write down what has been done differently this time, apart from words. Then decide privately what you can live with, and consider a sexual health check for your own peace of mind."
  ask: "What, if anything, is different this time?"

- when: ["my husband is still in contact with the woman he cheated with", "she still works with the guy she had the affair with", "my partner won't cut off their affair partner"]
  needs: ['contact|still (works|talk|see|text)|cut off']
  say: "It's very hard to heal from something that may still be going on. You can be specific: \"For me to try, personal contact has to end, and I need to hear about anything unavoidable from you first.\" Think beforehand about what you'll do for yourself if the answer is no."
  ask: "What have you asked for so far?"

- when: ["I found flirty texts on my partner's phone, is that cheating", "my wife is having an emotional affair and says they're just friends", "my boyfriend has been sexting and using dating apps"]
  needs: ['flirt|emotional|sext|dating app|tinder|just friends']
  say: "You don't need to win an argument over the word cheating for this to count. Secrecy and attention that crossed your understanding are enough to talk about. Try, \"Whatever we call it, it hurt me, and I need to know what it has been and what you want.\""
  ask: "Which part crossed the line for you?"

- when: ["my partner says I should be over the affair by now", "it's been years since he cheated and it still hurts", "why can't I get past the cheating when she's done everything right"]
  needs: ['over (it|the)|years|months|get past|move on']
  say: "Betrayal can ache long after the behavior stops, especially around reminders. Pain that lingers sometimes points to something never answered or acknowledged. Finish the sentence \"What I still need you to understand is\" on paper, then share it at a calm time or take it to a counselor."
  ask: "What do you feel has never been understood?"

- when: ["should I contact the person my husband cheated with", "I want to message the other woman and tell her off", "I want revenge on my partner for cheating on me"]
  needs: ['revenge|other (woman|man|guy|girl)|cheated with|get even']
  say: "Wanting someone else to feel the weight of this makes sense, but acting on it often brings new things to hurt over. Write the message somewhere it can't be sent and wait three days. Ask yourself, \"What am I hoping to get, and can this person give it?\""
  ask: "What would you hope to feel afterward?"

- when: ["I think my partner is cheating but I have no proof", "my wife hides her phone and comes home late", "how do I ask my boyfriend if he's seeing someone else"]
  needs: ['proof|suspect|think (\w+ ){1,3}cheat|hides|seeing someone']
  say: "Suspicion can't tell you what's true, but the change you've noticed is worth discussing either way. Separate what you saw from what you fear. If it feels safe, say, \"You've seemed more distant and private lately, and I'd rather ask than guess. Is there someone else?\""
  ask: "What have you noticed that's different?"

- when: ["my husband cheated with my best friend", "she slept with my brother", "my boyfriend hooked up with my sister"]
  needs: ['with (my|our|a) (\w+ )?(friend|sister|brother|cousin)']
  say: "That's two betrayals, and one of them may be by the very person you'd have turned to. Each needs its own grieving and its own decision. You don't owe either of them a hearing yet. Find someone outside that circle to lean on, and tell people in between, \"Please don't carry messages for now.\""
  ask: "Who is on your side and clear of all this?"

- when: ["he left me for the other woman", "my wife left me for her affair partner", "she cheated and now they're together"]
  needs: ['left (me )?for|leaving me for|they.?re together|chose (her|him)']
  say: "Being left for someone can feel like losing a contest, but you were never told there was one, and real life was being compared with something new and untested. It's no ranking of your worth. Cut off your view of them wherever you can, and keep any necessary contact short and practical."
  ask: "What is hardest about the days now?"

- when: ["I still love him even though he cheated", "how can I miss her after the affair", "I hate him and want him to hold me"]
  needs: ['still love|miss|hold me|comfort']
  say: "Love doesn't switch off on learning something terrible, and it's natural to want comfort from the person who always gave it. That isn't weakness, and it doesn't commit you to anything. You can tell yourself, \"I love them, and what they did is not okay.\" Let someone else do part of the comforting for now."
  ask: "What do you miss most?"

- when: ["I feel so stupid for not seeing the affair", "everyone knew but me", "I'm humiliated that I believed his lies"]
  needs: ['stupid|fool|idiot|humiliat|everyone knew']
  say: "The signs look obvious now because you know the ending. At the time, you were believing someone you had every reason to believe, while they were keeping it from you. Most people who hear of it will judge the deceiving, not the trusting. If anyone pries, \"I'm not discussing it yet\" is enough."
  ask: "Whose opinion are you most worried about?"

- when: ["was our whole marriage a lie", "all my memories are ruined by the affair", "I don't know what was real anymore"]
  needs: ['a lie|memories|was real|double life|fake']
  say: "What you felt and gave was real, and nobody's secret can reach back and change that. Their side may have held both real affection and real deceit, which is very hard to take in. You needn't sort every memory now. Put the reminders in a box, and leave what they mean for later."
  ask: "Which memory keeps coming back?"

- when: ["I'm so angry about the affair I could scream", "I rage at him every day for cheating", "I hate her for what she did"]
  needs: ['angry|rage|furious|hate']
  say: "Anger is the part of you that knows you deserved better, and it's right about that. It needs somewhere to go that won't cost you later. Walk hard, write the unsendable version, or say it all to a friend. When it's at its peak, step away from messages and from the person until it drops."
  ask: "What is the anger most wanting to say?"

- when: ["I can't eat or sleep since I found out", "the affair makes me feel physically sick", "I can't focus at work since his cheating"]
  needs: ['eat|sleep|sick|focus|nause|function']
  say: "A betrayal can put the body on full alert, so appetite, sleep and concentration suffer. Aim low for now: small plain snacks, water, and lying down even if you don't sleep. Keep painful talks and searching away from bedtime. If you can't keep food down or barely sleep for several days, see a doctor."
  ask: "What have you managed to eat today?"

- when: ["I keep finding out more about the affair", "her story keeps changing", "he only admits what I can prove"]
  needs: ['finding out|story|admits|new (lie|detail)|whole truth']
  say: "Each new piece restarts the shock, and the continued hiding can do more harm than the facts. It makes sense that you can't settle. If it feels safe, say, \"I need the whole truth once. Anything I find out later will count as a new lie.\" Give them a day or two, then listen."
  ask: "What still doesn't add up for you?"

- when: ["he denies cheating even though I have proof", "she says I'm crazy but I saw the messages", "my husband won't admit the affair"]
  needs: ['den(y|ie)|crazy|won.?t admit']
  say: "You don't need a confession before you're allowed to act on what you know. Chasing one can keep you stuck for a long time. Write down what you saw, apart from what you suspect, and show someone level-headed. If it feels safe, say once, \"I know what I saw, and I won't keep debating it.\""
  ask: "What would you do next if they did admit it?"

- when: ["I check his phone constantly since the affair", "I track her location since she cheated", "I've turned into a detective"]
  needs: ['check|track|detective|snoop']
  say: "After being deceived, looking for proof of safety is natural, but no search can show that nothing will happen tomorrow. Openness that's offered tends to help more than evidence you hunt for. If you're rebuilding, agree on what gets shared and when you'll review it, and note whether each check leaves you calmer or worse."
  ask: "How long does the relief last after you look?"

- when: ["how do I forgive my wife for cheating", "do I have to forgive the affair", "I said I forgave him but I haven't"]
  needs: ['forg[ai]v']
  say: "You don't have to forgive, and it can't be done on schedule. When it comes, it usually follows having the hurt fully recognized, and it's a separate matter from trusting or staying. For now it's honest to say, \"I'm not there yet, and I don't want to pretend.\" Start with what still needs acknowledging."
  ask: "What would forgiving mean to you?"

- when: ["am I weak for staying after he cheated", "my friends judge me for taking her back", "I always said I'd leave a cheater"]
  needs: ['weak|judge|always said|pathetic|doormat', 'stay|back|leave']
  say: "No, staying isn't weakness, any more than leaving is giving up. Rules made in advance don't know the real person or what's at stake. What matters is whether you're being treated honestly now and feel free to change your mind. You can tell others, \"I need your support more than your verdict.\""
  ask: "What are your own reasons, apart from anyone's opinion?"

- when: ["I can't have sex with him since the affair", "I feel disgusted when she touches me now", "why do I want him more since he cheated"]
  needs: ['sex|touch|intima|want (him|her) more']
  say: "After a betrayal, some people can't bear to be touched and others crave closeness more than ever. Both are normal, and neither means you've forgiven or decided. Let your body set the pace, with no sex offered to keep someone. You can say, \"I may need to stop suddenly, and I need that to be okay.\""
  ask: "What kind of closeness feels all right at the moment?"

- when: ["he cheated while I was pregnant", "I'm pregnant and he's having an affair", "my husband cheated right after our baby was born"]
  needs: ['pregnant|pregnancy|baby|newborn']
  unless: 'got (\w+ ){1,3}pregnant'
  say: "Being betrayed at a time when you most needed care cuts especially deep, and nothing about your body or your tiredness caused it. Decisions about the relationship can come after support. Ask one person for practical help, and tell your doctor or midwife, who can offer a sexual health check and ask how you're coping."
  ask: "Who is helping you day to day?"

- when: ["he got another woman pregnant", "my husband has a child from his affair", "my wife's baby may not be mine"]
  needs: ['got (\w+ ){1,3}pregnant|child (from|with)|baby with|not be mine|paternity']
  say: "A child makes this something that can't simply be put in the past, so it's fair to need a long time. You don't have to promise any role now. Get the facts first, including parentage and any legal or financial duties, and then consider what you could truly live with, apart from what others expect."
  ask: "What do you still not know?"

- when: ["should I tell our kids about the affair", "my children ask why I'm crying since he cheated", "do the kids need to know she cheated"]
  needs: ['{child}', 'tell|know|ask']
  say: "Children usually need the truth about what they can see, without the adult details. Try, \"We're having a hard time with a grown-up problem. You didn't cause it, and you don't have to fix it.\" If an older child asks directly, don't lie, but spare them the job of being your confidant or judge."
  ask: "What have they noticed so far?"

- when: ["should I get tested after he cheated", "my wife gave me an STD", "I'm scared I caught something from his affair"]
  needs: ['tested|std|sti\b|herpes|hiv|chlamydia|caught something']
  say: "A sexual health check is worth having, even without symptoms, and clinic staff hear this story often. You can just say, \"My partner had another partner.\" Ask whether anything needs repeating later. Many infections are curable and the others can be managed. It's unfair that this falls to you, so take someone along if you can."
  ask: "What worries you most about it?"

- when: ["he isn't even sorry for cheating", "she gets angry when I mention the affair", "my husband refuses to talk about what he did"]
  needs: ['(n.t|not) (even )?sorry|remorse|gets (angry|mad|defensive)|refus|won.?t talk']
  say: "Repair needs the person who caused the hurt to be able to stay near it. Shame may be why they won't, but you're left alone with it either way. If it feels safe, say, \"I can't heal while this is off limits.\" If nothing shifts, put your energy into support for yourself and into weighing your options."
  ask: "What do you most need to hear from them?"

- when: ["why did he cheat if he loves me", "I thought we were happy, why did she do it", "I just need to understand why he had the affair"]
  needs: ['why']
  say: "People cheat for escape, attention or the thrill, sometimes while loving their partner and in a happy relationship. The explanation lies in how they gave themselves permission, so you won't find it by searching yourself. If you ask, try, \"What did you tell yourself that made it okay?\" No answer is likely to feel sufficient."
  ask: "What explanation have you been given, if any?"

- when: ["she says it was a drunken mistake", "he says it meant nothing", "it was only one kiss but I'm crushed"]
  needs: ['drunk|meant nothing|mistake|one (kiss|time|night)|only once']
  say: "However small it's said to be, it meant something to you, and that is the part needing repair. A single lapse can be different from long deceit, but circumstances don't remove the choice. Look for ownership without excuses, and ask, \"What will you do differently the next time you're in that situation?\""
  ask: "How did you come to find out?"

- when: ["certain places trigger me since the affair", "the anniversary of finding out is coming", "I panic when his phone buzzes"]
  needs: ['trigger|anniversary|remind|buzz|flashback']
  say: "Your mind has tagged anything linked to the discovery as danger, so a small cue can bring back the whole feeling. That doesn't mean you've lost ground. Put your feet on the floor, breathe out slowly and say, \"This is a reminder.\" For the ones you can see coming, arrange company ahead of time."
  ask: "Which reminder catches you most often?"

- when: ["I haven't told anyone he cheated", "if I tell my family they'll hate her", "I'm keeping the affair secret and it's lonely"]
  needs: ['told (anyone|no)|tell (my|anyone)|nobody knows|no one knows']
  say: "It's understandable to keep it quiet while you work out what you want, but you shouldn't have to guard someone's reputation at the cost of all support. Pick one person who could stand by you whichever way this goes. Start with, \"I need this kept private, and I need you not to decide for me.\""
  ask: "Who could hear it and stay fair?"

- when: ["he can't choose between me and her", "my wife says she loves us both", "I'm waiting for him to decide about the other woman"]
  needs: ['choose|both|to decide|pick']
  say: "Waiting to be chosen can draw you into competing, and that wears away at you while making it comfortable for them not to decide. You have a choice too. Work out how long you can live like this, and if it feels safe, say, \"I won't be one of two.\" Meanwhile, learn your practical options."
  ask: "What is the waiting costing you?"

- when: ["I keep looking at the other woman's instagram", "she's younger and prettier than me", "I feel ugly since he cheated"]
  needs: ['instagram|profile|prettier|younger|ugly|attractive']
  say: "Comparing is an attempt to find the reason, but looks have never protected anyone from being cheated on. You're setting your most wounded moment against a picture of someone else. Block whatever you keep looking at, and when the urge comes, message a person who makes you feel like yourself again."
  ask: "What do you say to yourself after comparing?"

- when: ["I found messages and he doesn't know I know", "how do I confront my wife about her affair", "I have proof and haven't said anything"]
  needs: ['confront|know I know|haven.?t said']
  say: "You get to choose the moment, so first work out what you want from it and where you could go afterward. If it feels safe, skip the traps and say, \"I know about it, and I want the truth from you.\" If you fear their reaction, speak with a domestic abuse advocate before saying anything."
  ask: "How do you expect them to react?"

- when: ["I'll never trust anyone again after being cheated on", "every partner has cheated on me", "does everyone cheat eventually"]
  needs: ['trust anyone|every (partner|one|guy|man|woman)|everyone cheat|all (men|women)']
  say: "Deciding that nobody is safe is a way of making sure you're never blindsided again. But many people are faithful, and nothing about you makes someone lie. You don't need to trust anyone new yet. When you do, let it be earned in small steps, knowing you can act on what you see."
  ask: "Who in your life has proved reliable?"

- when: ["I can't leave after the affair because of the kids", "he cheated but I can't afford to go", "she cheated and we share a house and mortgage"]
  needs: ['afford|mortgage|because of the kids|for the kids|depend|nowhere']
  say: "Staying for practical reasons isn't the same as accepting what happened, and it needn't be forever. You can ask for terms that make it livable, such as separate space for now. Quietly find out where you stand on money and housing, with legal advice if you can, so that it gradually becomes a choice."
  ask: "What would you want if the practical side were solved?"

- when: ["some days I'm fine and then the affair hits me again", "I change my mind about him every hour", "I feel numb about her cheating, is that normal"]
  needs: ['some days|change my mind|numb|up and down|roller ?coaster|one minute']
  say: "The mind takes in something this big in doses, so you can get blankness, calm and agony in a single day. No one of those is the final truth about how you feel. Avoid announcing decisions from a peak or a trough. Jot down a line each evening, and look for what stays constant over several weeks."
  ask: "Which feeling keeps returning most?"
