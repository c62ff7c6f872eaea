# Model-written. docs/conversation.md describes the fields.
- when: ["I have trust issues in my relationship", "I find it hard to trust my boyfriend", "I feel so unsure of my partner"]
  broad: true
  say: "Distrust can come from something a partner is doing, from an old fear, or from both, and they need different answers. Make two columns: what you've actually seen, and what you're afraid it means. The first is material for a calm conversation. The second needs soothing, because no amount of investigating will settle it."
  ask: "What sets the feeling off most often?"

- when: ["jealousy is ruining my relationship", "I don't know how to handle feeling jealous", "I get suspicious and it takes over"]
  broad: true
  say: "A surge of doubt makes it feel urgent to do something right away, and that's when people say what they regret. Give it twenty minutes first. Put the phone down, move around and breathe out slowly. A real concern will still be there afterward, and you'll be able to put it much better."
  ask: "What do you usually do when it hits?"

- when: ["how do we talk about trust", "trust is a problem between me and my wife", "I want to tell my partner I feel insecure"]
  broad: true
  say: "Conversations about trust go better when they start with the fear and leave out the charge. If it feels safe, pick a quiet time and say, \"I want us to feel sure of each other, and lately that's been hard. Can we talk about what would help?\" Aim for one small agreement that applies to you both."
  ask: "What would help you feel more secure?"

- when: ["how do I learn to trust", "I want to feel secure with my girlfriend", "can we build trust in our relationship"]
  broad: true
  say: "Trust never becomes certainty. It grows from small promises kept, and from knowing you'd be able to cope if you were let down. You can work on both. Notice the times when words and actions match, and keep up the friendships and interests that remind you who you are outside the relationship."
  ask: "What helps you feel steady in yourself?"

- when: ["I need help with jealousy", "the mistrust between us is exhausting", "we can't get past our trust problems"]
  broad: true
  say: "When mistrust takes up hours of the day or starts deciding where either of you can go, it has outgrown reassurance. A counselor can help with that, and you can go alone. Keep a week's note of what triggers it and what follows. If anyone feels watched or afraid, individual support should come first."
  ask: "How much of your day does this take up?"

- when: ["I get so jealous even though my partner has done nothing wrong", "how do I stop being insecure in my relationship", "I panic whenever my girlfriend goes out without me"]
  needs: ['jealous|insecur|goes out']
  unless: '(he|she).?s (so )?jealous|is (so )?jealous|accuses'
  say: "Jealousy can feel like evidence when it's really fear of losing someone. When it hits, write what you know beside what you're imagining, and wait twenty minutes before acting. Later you can share it without accusing: \"I felt insecure tonight, and you don't have to change your plans.\""
  ask: "What do you picture happening?"

- when: ["I can't stop thinking about my girlfriend's sexual past", "it bothers me how many people my partner has slept with", "I'm jealous of the people he was with before me"]
  needs: ['past|before me|slept with|body count']
  unless: 'my past|I slept'
  say: "More details rarely settle this, because each answer gives the mind something new to compare. Their past wasn't done to you, though it may touch a fear of not measuring up. Go two weeks without asking about it, and when the thought comes, name that fear and return to your day."
  ask: "What do you fear their past says about you?"

- when: ["my boyfriend judges me for my past relationships", "my partner keeps asking about who I slept with before", "do I have to tell my partner everything about my past"]
  needs: ['my past|I slept|my history|my exes']
  say: "Your partner needs to know what affects them now, such as sexual health, and the rest is yours to share or keep. You don't owe an apology for having had a life. If it feels safe, say, \"I'll talk about us, but I'm done going over my history.\""
  ask: "How do they react when you'd rather not say?"

- when: ["my partner still talks to their ex and it bothers me", "my boyfriend keeps texting his ex girlfriend, should I worry", "is it okay that she's still friends with her ex"]
  needs: ['ex\b', 'talk|text|friend|contact']
  say: "Contact with an ex can be harmless, and openness usually matters more than the contact itself. Work out which part bothers you, such as the hour, the tone or the secrecy. Then ask, \"Can we agree on what feels respectful with exes, the same for both of us?\""
  ask: "Which part of the contact bothers you most?"

- when: ["I think my partner isn't over their ex", "he compares me to his ex wife all the time", "she keeps old photos of her ex and I feel second best"]
  needs: ['ex\b', 'over|compares|photo|second best|still loves']
  say: "A person can have memories of someone and still choose you, but you shouldn't have to compete with them. Speak about the present: \"When your ex comes up, I wonder where I stand. What do you want with me?\" Weigh the answer alongside how you're treated day to day."
  ask: "What would show you that you're the one they want?"

- when: ["I keep checking my partner's phone and location", "I went through his messages and feel awful about it", "how do I stop snooping on my girlfriend"]
  needs: ['check|went through|snoop|track']
  unless: 'my (phone|location|messages)'
  say: "Checking buys a few minutes of relief and teaches the worry to come back, while costing your partner their privacy. Remove the passwords or tracking that make it easy. If it's safe to, own it plainly: \"I looked, and that wasn't okay. I'd like to talk about what scared me.\""
  ask: "What are you hoping to find, or not find?"

- when: ["my ex cheated and now I can't trust my new partner", "I've been hurt before and I expect everyone to betray me", "how do I stop bringing old trust issues into this relationship"]
  needs: ['ex\b|before|old|last relationship|previous']
  say: "Being on guard made sense after what happened, and the alarm can't always tell one person from another. When it sounds, ask yourself, \"What has this person actually done?\" Trust them with something small, notice how it goes, and let the record build from there."
  ask: "How is this person different from the one who hurt you?"

- when: ["my partner keeps lying to me about small things", "I caught my husband in another lie and don't know what to believe", "how do I trust her when she hides things from me"]
  needs: ['lie|lying|hides']
  unless: 'I lied'
  say: "Lies do damage beyond their size because they make you doubt everything else. Skip the traps and say what you know: \"That wasn't true, and I'd rather hear something I don't like.\" Then watch whether they start volunteering the truth or only admit what you've already found."
  ask: "What happens when you point out something untrue?"

- when: ["I lied to my partner and now they don't trust me", "how do I rebuild trust after hiding something from my wife", "I've been keeping a secret from my boyfriend and want to come clean"]
  needs: ['I lied|hiding something|keeping a secret|I hid|come clean']
  say: "Truth that arrives in installments breaks trust again each time. If it's safe to, tell all of it once: \"I hid this, it was my choice, and you can ask me anything.\" After that, let them be upset, and keep small promises without expecting quick credit."
  ask: "What made the truth hard to tell?"

- when: ["my partner has a close friend of the opposite sex and I'm uneasy", "my boyfriend flirts with other girls and likes their pictures", "my wife texts her coworker constantly and it makes me uncomfortable"]
  needs: ['friend|flirt|coworker|colleague']
  say: "Couples often assume they draw the line in the same place without ever having checked. Name the particular behavior and its effect: \"When that happens, I feel pushed aside. Can we talk about what's okay for us both?\" Aim for an agreement that leaves each of you room for friends."
  ask: "Where does the line fall for you?"

- when: ["I constantly need reassurance that my partner loves me", "I'm terrified he will leave me and I get clingy", "I spiral when she doesn't text back right away"]
  needs: ['reassur|cling|text back|leave me|needy']
  say: "Reassurance wears off quickly when it's the only thing calming the fear. Ask for one dependable point of contact, like a goodnight call, and practice riding out the gaps. When the urge to check in comes, wait fifteen minutes and do something that belongs to your own life."
  ask: "What do you tell yourself in the gaps?"

- when: ["I found out my husband has been hiding debt from me", "my partner secretly spent our savings and lied", "my wife opened credit cards I didn't know about"]
  needs: ['debt|savings|credit|money|loan']
  say: "There are two problems here, the money and the secrecy, and each needs its own conversation. Start by checking your own credit report and any shared accounts. If it feels safe, say, \"I need to see all of it before we plan anything,\" and consider a nonprofit credit counselor."
  ask: "How much of the picture do you have so far?"

- when: ["my boyfriend accuses me of cheating and I'm not", "my wife is so jealous for no reason", "I'm tired of proving I'm faithful"]
  needs: ['accus|is (so |very )?jealous|.s (so )?jealous|proving|thinks I.?m cheat']
  say: "You can't prove that nothing is happening, and giving up more of your life rarely calms suspicion for long. If it feels safe, say, \"I care that you're scared, and I won't keep defending myself for things I haven't done.\" If you're dropping people or feel afraid, talk privately with a domestic abuse advocate."
  ask: "What have you stopped doing to avoid the accusations?"

- when: ["my girlfriend goes through my phone", "he wants my passwords and location", "is it wrong to want privacy from my husband"]
  needs: ['my (phone|password|location|messages)|privacy']
  say: "Wanting privacy doesn't mean you're hiding something, and sharing only counts as trust when you're free to say no. If it feels safe, try, \"Ask me anything, but I don't want to be checked on.\" If refusing would bring anger or punishment, talk with a domestic abuse advocate from a device they can't see."
  ask: "What happens if you say no?"

- when: ["he likes other girls' photos on instagram", "my boyfriend follows models online", "she posts selfies and guys comment"]
  needs: ['instagram|likes|follows|posts|snapchat|social media']
  say: "The same tap can mean nothing to one person and feel like public flirting to another. You're allowed to mind, though patrolling it will make you feel worse. Say the effect once: \"When I see that, I feel compared.\" Ask for one specific change, then take a week off from looking at their activity."
  ask: "What does it seem to say about you when you see it?"

- when: ["my husband stares at other women", "she says other men are hot", "he checks out girls in front of me"]
  needs: ['stares|checks out|looks at other|hot\b|ogl']
  say: "Most people in happy relationships still notice others, so that alone says little about you. Making it obvious when you're right there is a matter of consideration, and you can ask for that. Try, \"I know you'll notice people. When it's in front of me, I feel invisible, and I'd like your attention.\""
  ask: "How wanted do you feel the rest of the time?"

- when: ["he hides his phone from me", "she deletes her messages", "my husband changed his passcode"]
  needs: ['hides (his|her|their) phone|delet|passcode|face down|secretive']
  say: "Guarding a phone can be ordinary privacy or a sign of something, and you can't tell from the outside. A change in behavior is fair to mention. If it feels safe, say, \"You seem more private lately, and my mind is filling in the gaps.\" Notice whether they care about your worry, as well as what they answer."
  ask: "What else has changed between you, if anything?"

- when: ["is it my gut or my anxiety", "am I being paranoid about my boyfriend", "how do I know if I'm overreacting or something's wrong"]
  needs: ['gut|paranoid|overreact|intuition|instinct']
  say: "A strong feeling isn't proof either way. Well-founded concern tends to point at particular things that don't add up, while anxiety jumps to a new worry as soon as one is answered. Write down only what a camera would have recorded, and ask a fair-minded friend what they'd make of it."
  ask: "What have you seen with your own eyes?"

- when: ["I know it's irrational but I can't stop", "he's done nothing wrong and I still feel jealous", "logically I trust her but I still panic"]
  needs: ['irrational|logical|nothing wrong|no reason|makes no sense']
  say: "Knowing better doesn't switch off an alarm, and arguing with it can keep it ringing. What teaches it is feeling the fear, doing nothing about it, and finding that it passes. Next time, say, \"This is the fear again,\" and carry on with your plans. Count it as a success even if you felt awful."
  ask: "What does the fear push you to do?"

- when: ["I feel like he could do better than me", "every girl is prettier than me", "I don't know why she's with me"]
  needs: ['do better|prettier|good enough|why (he|she).?s with|my league|ugly']
  say: "When you can't see what's lovable in you, everyone looks like a replacement. But people aren't chosen by ranking, and your partner gets to have their own reasons. The next time they say something kind, try only \"Thank you,\" with no correction. Write it down, and read it when the comparing starts."
  ask: "What have they told you they love about you?"

- when: ["I accused him again and feel awful", "I interrogate my girlfriend when she gets home", "my jealousy is pushing him away"]
  needs: ['I (\w+ )?(accus|interrogat|question)|pushing (him|her|them) away']
  say: "Questions asked in panic rarely get an answer that satisfies, and they leave the other person feeling on trial. You can repair it without running yourself down: \"I got scared and treated you as guilty. That wasn't fair.\" Next time, write the questions down and see which still matter the next morning."
  ask: "What were you feeling just before you asked?"

- when: ["I can't relax when he's out with friends", "my wife is going on a trip and I'm panicking", "I stay up sick with worry when she's at the club"]
  needs: ['out with|goes out|trip|club|party|night out|bar\b']
  say: "Empty waiting time gives the imagination the whole stage. Agree on one friendly check-in beforehand, and fill the hours with something that needs your attention, ideally with other people. When they're back, lead with \"Did you have a good time?\" Each occasion you get through without checking makes the next a little easier."
  ask: "What could you plan for yourself during that time?"

- when: ["I don't want my girlfriend to have guy friends", "am I controlling for asking him not to go out", "what's the difference between a boundary and control"]
  needs: ['controlling|boundar|don.?t want (\w+ ){1,2}to|let (him|her)']
  say: "You can say how you feel and what you'd need in order to stay. It becomes control when you decide whom they see or what they wear, or make them pay for choosing. Restrictions don't cure the fear, either. Try, \"This is hard for me, and it's your decision,\" and get your own support for the discomfort."
  ask: "What are you afraid would happen otherwise?"

- when: ["I dreamed my husband cheated and I'm upset", "I keep having dreams she leaves me", "do dreams about cheating mean anything"]
  needs: ['dream|nightmare']
  say: "A dream isn't evidence about what anyone is doing. It tends to borrow from whatever you fear, and the feeling can hang around for hours. Give yourself time to wake up fully before you act on it. Then you might say, \"I had a horrible dream and could use a hug. You didn't do anything.\""
  ask: "How have things felt between you in waking life?"

- when: ["he says I'm crazy when I ask about her", "she calls me insecure whenever I raise it", "my husband gets mad if I ask questions"]
  needs: ['crazy|calls me|says I.?m|gets (mad|angry|defensive)']
  say: "Even a mistaken worry deserves a decent answer, and a label isn't one. If it feels safe, try once, calmly: \"I may be wrong, and I still need to be able to ask.\" If you keep coming away ashamed and no clearer, write down what was said and talk it over with someone outside the relationship."
  ask: "What question hasn't been answered?"

- when: ["I snooped and found something", "I read her messages and wish I hadn't", "how do I bring up what I saw on his phone"]
  needs: ['found|saw|read', 'phone|messag|text|snoop']
  say: "There are two things to talk about, how you looked and what you saw, and neither cancels the other. Stop searching for now, since fragments are easy to misread. If it feels safe, say, \"I looked, and I'll answer for that. I also saw something I need you to explain.\" Then let them speak."
  ask: "What did you see, apart from what you fear it means?"

- when: ["I'm jealous of my boyfriend's baby mama", "he talks to his ex wife about the kids constantly", "she co-parents with her ex and I feel left out"]
  needs: ['ex\b|baby mama', '{child}|co.?parent|baby']
  say: "Raising a child together means ongoing contact, and being cooperative is a different thing from being in love. It can still leave you feeling outside a family. Ask for what includes you without cutting that line: \"I'd like to hear about plans before they're settled, and have some time that's only ours.\""
  ask: "When do you feel most on the outside?"

- when: ["I keep looking up his ex online", "I compare myself to her ex boyfriend", "I'm obsessed with my husband's ex"]
  needs: ['ex\b', 'look|compar|obsess|stalk']
  say: "Studying an ex feels like research, but there's no finding that would let you stop. You're comparing all of yourself with a few chosen glimpses of someone whose relationship ended. Block the profiles for a month. When the itch comes, name what you fear they had, since that's the tender spot needing care."
  ask: "What do you imagine they had that you don't?"

- when: ["I test my boyfriend to see if he cares", "I try to make her jealous", "I pull away to see if he'll chase me"]
  needs: ['test|make (him|her|them) jealous|chase']
  say: "A test lets you ask for love without the risk of asking, but your partner doesn't know the question, and even a pass doesn't soothe for long. Try the direct version once: \"I'm feeling unsure today, and I'd love to hear that you want me.\" It's scarier, and the answer is worth far more."
  ask: "What are you hoping they'll show you?"

- when: ["my dad left and now I expect everyone to", "I think I have anxious attachment", "my abandonment issues affect my relationship"]
  needs: ['abandon|attachment|(dad|mom|father|mother) left|childhood']
  say: "If closeness has felt unreliable, it makes sense that you watch for signs of losing it. That's a learned pattern, and it can change. When a reaction feels bigger than the moment, ask yourself how much belongs to today. Then tell your partner the small present part, and comfort the older part as you would a child."
  ask: "What small thing most easily feels like being left?"

- when: ["things are good and I'm waiting for it to go wrong", "he's so kind and it makes me suspicious", "it feels too good to be true with her"]
  needs: ['too good|go wrong|other shoe|suspicious|waiting for']
  say: "Having something good means having something to lose, so calm can feel oddly unsafe. Rehearsing the loss wouldn't make it hurt less, though, and it takes you out of what you have. When you catch yourself bracing, name one thing that's true today, and let today be all you have to judge."
  ask: "What has been good lately that you'd like to trust?"

- when: ["my partner keeps breaking promises", "I can't rely on my husband for anything", "she says she'll do things and never does"]
  needs: ['promis|rely|reliab|never does|lets me down']
  say: "Reliability is a big part of trust, so it makes sense that this has worn yours down. Some people say yes to escape a hard moment. Ask for fewer, truer commitments: \"I'd rather hear no than count on something that doesn't happen.\" Then base your plans on what they actually tend to do."
  ask: "Which broken promise hurt most?"

- when: ["I'm jealous of my wife's success", "I envy my boyfriend's social life", "my partner is doing better than me and I resent it"]
  needs: ['success|envy|envious|career|earns|doing better']
  say: "You can love someone and still feel a sting when life goes well for them. Envy usually points at something you want for yourself. Work out what that is and take one small step toward it. It may help to say, \"I'm glad for you, and it's stirring up how stuck I feel.\""
  ask: "What do they have that you're longing for?"

- when: ["I'm jealous in our open relationship", "my poly partner has a new girlfriend and it hurts", "I agreed to nonmonogamy but feel sick on date nights"]
  needs: ['open (relationship|marriage)|poly|non.?monog']
  say: "Jealousy doesn't mean you're failing at this, and agreeing once doesn't bind you forever. See whether it's about lost time, a broken agreement, fear of being replaced, or not wanting the arrangement. The first three can be met with specific requests. The last deserves to be said plainly, even if it's unwelcome."
  ask: "Which moment is hardest for you?"

- when: ["my husband has a work wife", "she's very close with a male best friend", "he tells his female friend everything before me"]
  needs: ['best friend|work (wife|husband)|female friend|male friend|(guy|girl) friend']
  say: "A close friendship can sit comfortably beside a relationship when it's out in the open and you don't come second. Ask for your place, without asking them to lose a friend: \"I miss being the one you tell things to.\" Meeting the person can help too, since imagined rivals tend to be larger than real ones."
  ask: "What does the friend get that you're missing?"

- when: ["I panic when he leaves me on read", "she's online but not answering me", "I call over and over when he doesn't reply"]
  needs: ['on read|online|answer|repl(y|ie)|respond']
  say: "A gap in replies holds almost no information, so the mind fills it with whatever it fears most. More messages tend to raise the stakes. Send one, put the phone in another room, and set a timer for something absorbing. Later, when you're calm, compare what each of you considers a normal time to answer."
  ask: "What has the reason usually turned out to be?"

- when: ["I found out she lied about her past", "he never told me he was married before", "my partner hid something big from me for years"]
  needs: ['lied about|never told|hid\b|kept (\w+ )from']
  say: "There's the thing itself, and there's having been kept from it, and often the second hurts more. People hide things out of shame as well as calculation, which matters but doesn't erase it. Take some time, then ask, \"What stopped you from telling me, and is there anything else I should hear now?\""
  ask: "Which hurts more, the fact or the hiding?"

- when: ["will I ever trust him again after the lies", "she's changed but I still doubt her", "how long does rebuilding trust take"]
  needs: ['trust (\w+ )?again|rebuild|still doubt']
  say: "Trust can come back, though usually more slowly than either person wants, and it needs repeated proof in ordinary life. You don't have to fake it meanwhile. Name two things that would help you believe them, and look back each month at whether they happened. Notice the kept promises as carefully as the slips."
  ask: "What have they done that helped, even slightly?"

- when: ["I'm long distance and can't stop worrying he'll cheat", "she moved away and has new friends I don't know", "how do I trust someone who lives so far away"]
  needs: ['long.distance|moved away|far away|deploy']
  say: "Distance leaves blanks, and worry is quick to fill them. Constant contact can't close the gap, but predictable contact helps a lot. Agree on when you'll talk and on what being faithful means to each of you. Ask about their days out of interest, so the people in their life become familiar names."
  ask: "Which hours are hardest not knowing about?"

- when: ["I'm ashamed of how jealous I get", "I hate being this insecure person", "I feel like a crazy girlfriend"]
  needs: ['ashamed|hate (being|myself|that I|feeling)|embarrass|feel like a']
  say: "Jealousy is one of the most ordinary feelings there is, and having it doesn't make you a bad partner. Shame adds to it, by telling you you're now even easier to leave. Judge yourself by what you do next. Try saying inwardly, \"I'm scared because this matters,\" then choose one action you'll respect tomorrow."
  ask: "What are you like when you feel secure?"
