# Model-written. docs/conversation.md describes the fields.
- when:
    - "I have trust issues in my relationship"
    - "I find it hard to trust my boyfriend"
    - "I feel so unsure of my partner"
  broad: true
  say: "Distrust can come from something a partner is doing, from an old fear, or from both, and they need different answers. Make two columns: what you've actually seen, and what you're afraid it means. The first is material for a calm conversation. The second needs soothing, because no amount of investigating will settle it."
  ask: "What sets the feeling off most often?"

- when:
    - "jealousy is ruining my relationship"
    - "I don't know how to handle feeling jealous"
    - "I get suspicious and it takes over"
  broad: true
  say: "A surge of doubt makes it feel urgent to do something right away, and that's when people say what they regret. Give it twenty minutes first. Put the phone down, move around and breathe out slowly. A real concern will still be there afterward, and you'll be able to put it much better."
  ask: "What do you usually do when it hits?"

- when:
    - "how do we talk about trust"
    - "trust is a problem between me and my wife"
    - "I want to tell my partner I feel insecure"
  broad: true
  say: "Conversations about trust go better when they start with the fear and leave out the charge. If it feels safe, pick a quiet time and say, \"I want us to feel sure of each other, and lately that's been hard. Can we talk about what would help?\" Aim for one small agreement that applies to you both."
  ask: "What would help you feel more secure?"

- when:
    - "how do I learn to trust"
    - "I want to feel secure with my girlfriend"
    - "can we build trust in our relationship"
  broad: true
  say: "Trust never becomes certainty. It grows from small promises kept, and from knowing you'd be able to cope if you were let down. You can work on both. Notice the times when words and actions match, and keep up the friendships and interests that remind you who you are outside the relationship."
  ask: "What helps you feel steady in yourself?"

- when:
    - "I need help with jealousy"
    - "the mistrust between us is exhausting"
    - "we can't get past our trust problems"
  broad: true
  say: "When mistrust takes up hours of the day or starts deciding where either of you can go, it has outgrown reassurance. A counselor can help with that, and you can go alone. Keep a week's note of what triggers it and what follows. If anyone feels watched or afraid, individual support should come first."
  ask: "How much of your day does this take up?"

- when:
    - "I get so jealous even though my partner has done nothing wrong"
    - "how do I stop being insecure in my relationship"
    - "I panic whenever my girlfriend goes out without me"
    - "My girlfriend has never given me a single reason to doubt her, but if she so much as laughs with a waiter my chest goes tight and I'm off for the evening. I'm 28. How do I get more secure?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'jealous|insecur|secure|cheat|trust|doubt|paranoi|suspici|threat|stray|faithful|possessive|reassur|other (wom|m[ae]n|girl|guy)|someone else|accus|flirt']
  unless: '(he|she).?s (so )?jealous|is (so )?jealous|accuses'
  say: "Jealousy can feel like evidence when it's really fear of losing someone. When it hits, write what you know beside what you're imagining, and wait twenty minutes before acting. Later you can share it without accusing: \"I felt insecure tonight, and you don't have to change your plans.\""
  ask: "What do you picture happening?"

- when:
    - "I can't stop thinking about my girlfriend's sexual past"
    - "it bothers me how many people my partner has slept with"
    - "I'm jealous of the people he was with before me"
    - "I stupidly asked my girlfriend her number and it's a lot higher than mine. That was three months ago and I get mental movies about it every day. I know it was before me. How do I stop caring?"
  needs: ['past|before me|slept with|body count']
  unless: 'my past|I slept'
  say: "More details rarely settle this, because each answer gives the mind something new to compare. Their past wasn't done to you, though it may touch a fear of not measuring up. Go two weeks without asking about it, and when the thought comes, name that fear and return to your day."
  ask: "What do you fear their past says about you?"

- when:
    - "my boyfriend judges me for my past relationships"
    - "my partner keeps asking about who I slept with before"
    - "do I have to tell my partner everything about my past"
    - "My boyfriend keeps quizzing me about men I was with before we met, names, where, how often. Then he goes cold and says he thought I was classier. I've been totally faithful. Do I owe him these answers?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'past|before|histor|ex(es)?\b|slept|body count|previous|how many|number|hook.?up|used to|earlier|younger|college|former']
  say: "Your partner needs to know what affects them now, such as sexual health, and the rest is yours to share or keep. You don't owe an apology for having had a life. If it feels safe, say, \"I'll talk about us, but I'm done going over my history.\""
  ask: "How do they react when you'd rather not say?"

- when:
    - "my partner still talks to their ex and it bothers me"
    - "my boyfriend keeps texting his ex girlfriend, should I worry"
    - "is it okay that she's still friends with her ex"
    - "My boyfriend's ex pops up on his phone most days, memes and inside jokes, and they had coffee last week. He's open about it and says they're just pals now. It's eating at me. Am I wrong to mind?"
  needs: ['ex(es)?\b|former|(first|last|previous|old|late) (wife|husband|girlfriend|boyfriend|partner|love|relationship|marriage|flame|fianc)|used to (date|be with|go out)|dated|divorce|before me|was (married|engaged) to']
  say: "Contact with an ex can be harmless, and openness usually matters more than the contact itself. Work out which part bothers you, such as the hour, the tone or the secrecy. Then ask, \"Can we agree on what feels respectful with exes, the same for both of us?\""
  ask: "Which part of the contact bothers you most?"

- when:
    - "I think my partner isn't over their ex"
    - "he compares me to his ex wife all the time"
    - "she keeps old photos of her ex and I feel second best"
    - "My husband still has his first wife's letters in his nightstand, and he'll say things like Karen always made this with more garlic. They divorced eight years ago, her choice. Am I just who he settled for?"
  needs: ['ex(es)?\b|former|(first|last|previous|old|late) (wife|husband|girlfriend|boyfriend|partner|love|relationship|marriage|flame|fianc)|used to (date|be with|go out)|dated|divorce|before me|was (married|engaged) to']
  say: "A person can have memories of someone and still choose you, but you shouldn't have to compete with them. Speak about the present: \"When your ex comes up, I wonder where I stand. What do you want with me?\" Weigh the answer alongside how you're treated day to day."
  ask: "What would show you that you're the one they want?"

- when:
    - "I keep checking my partner's phone and location"
    - "I went through his messages and feel awful about it"
    - "how do I stop snooping on my girlfriend"
    - "I look at my girlfriend's location about thirty times a day, and last night I read her WhatsApp while she was in the bath. There was nothing, there never is. I feel like a creep. How do I quit?"
  needs: ['check|look|read|went (through|into)|go(ing)? through|snoop|track|spy|spied|monitor|log(ged|ging)? in|scroll|search|peek', 'phone|location|messag|text|whatsapp|e.?mail|dms?\b|insta|account|histor|laptop|find my|snap|social|password']
  unless: 'my (phone|location|messages)'
  say: "Checking buys a few minutes of relief and teaches the worry to come back, while costing your partner their privacy. Remove the passwords or tracking that make it easy. If it's safe to, own it plainly: \"I looked, and that wasn't okay. I'd like to talk about what scared me.\""
  ask: "What are you hoping to find, or not find?"

- when:
    - "my ex cheated and now I can't trust my new partner"
    - "I've been hurt before and I expect everyone to betray me"
    - "how do I stop bringing old trust issues into this relationship"
    - "My last partner had a whole second relationship for two years. Now I'm with a really decent man, but when he says he's working late I'm right back there, hunting for clues. How do I stop making him pay for someone else?"
  needs: ['ex(es)?\b|former|(first|last|previous|old|late) (wife|husband|girlfriend|boyfriend|partner|love|relationship|marriage|flame|fianc)|used to (date|be with|go out)|dated|divorce|before me|was (married|engaged) to|before|past|previous|cheated|betray|burn(ed|t)|been hurt|affair|years ago']
  say: "Being on guard made sense after what happened, and the alarm can't always tell one person from another. When it sounds, ask yourself, \"What has this person actually done?\" Trust them with something small, notice how it goes, and let the record build from there."
  ask: "How is this person different from the one who hurt you?"

- when:
    - "my partner keeps lying to me about small things"
    - "I caught my husband in another lie and don't know what to believe"
    - "how do I trust her when she hides things from me"
    - "My husband said he was at the hardware store and the receipt was from a bar. Before that it was what his bike cost, and whether he'd quit vaping. None of it's huge, but how do I believe him about anything?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'lie[sd]?\b|lying|liar|hid|secret|truth|untrue|honest|dishonest|decei|decept|behind (my|his|her|their) back|kept|cover|fib|conceal|never (told|mention|said)|didn.?t (tell|mention)|found out|caught|(c[ao]me|coming) clean|turn(s|ed) out|discover|wasn.?t true|story|stories|believe|ma[dk]es? (\w+ )?up']
  unless: 'I lied'
  say: "Lies do damage beyond their size because they make you doubt everything else. Skip the traps and say what you know: \"That wasn't true, and I'd rather hear something I don't like.\" Then watch whether they start volunteering the truth or only admit what you've already found."
  ask: "What happens when you point out something untrue?"

- when:
    - "I lied to my partner and now they don't trust me"
    - "how do I rebuild trust after hiding something from my wife"
    - "I've been keeping a secret from my boyfriend and want to come clean"
    - "I told my wife I'd quit smoking two years ago and kept it up behind her back, swearing to her face I hadn't. She found out and now questions everything I say. How do I earn her confidence again?"
  needs: ['lie[sd]?\b|lying|liar|hid|secret|truth|untrue|honest|dishonest|decei|decept|behind (my|his|her|their) back|kept|cover|fib|conceal|never (told|mention|said)|didn.?t (tell|mention)|found out|caught|(c[ao]me|coming) clean|turn(s|ed) out|discover|wasn.?t true']
  say: "Truth that arrives in installments breaks trust again each time. If it's safe to, tell all of it once: \"I hid this, it was my choice, and you can ask me anything.\" After that, let them be upset, and keep small promises without expecting quick credit."
  ask: "What made the truth hard to tell?"

- when:
    - "my partner has a close friend of the opposite sex and I'm uneasy"
    - "my boyfriend flirts with other girls and likes their pictures"
    - "my wife texts her coworker constantly and it makes me uncomfortable"
    - "My wife and a guy from her office message each other all evening, even on our vacation, and she smiles at the screen. She says he's just funny. I don't want to be that husband but it bothers me. Should I speak up?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'friend|flirt|co.?worker|colleague|guy|girl|wom[ae]n|m[ae]n\b|lik(es|ing)|messag|text|dms?\b|insta|female|male|someone|office']
  say: "Couples often assume they draw the line in the same place without ever having checked. Name the particular behavior and its effect: \"When that happens, I feel pushed aside. Can we talk about what's okay for us both?\" Aim for an agreement that leaves each of you room for friends."
  ask: "Where does the line fall for you?"

- when:
    - "I constantly need reassurance that my partner loves me"
    - "I'm terrified he will leave me and I get clingy"
    - "I spiral when she doesn't text back right away"
    - "I ask my boyfriend are we okay and do you still love me probably ten times a day. He always says yes, and an hour later the fear's back. I can see him getting tired. How do I calm down by myself?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b']
  say: "Reassurance wears off quickly when it's the only thing calming the fear. Ask for one dependable point of contact, like a goodnight call, and practice riding out the gaps. When the urge to check in comes, wait fifteen minutes and do something that belongs to your own life."
  ask: "What do you tell yourself in the gaps?"

- when:
    - "I found out my husband has been hiding debt from me"
    - "my partner secretly spent our savings and lied"
    - "my wife opened credit cards I didn't know about"
    - "We applied to remortgage and that's how I learned my husband has 31,000 on cards I'd never heard of. He'd been getting to the post before me for four years. I feel like I've been cheated on. How do I trust him now?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'money|cash|afford|broke\b|skint|bill|rent\b|debt|pay|paid|saving|bank|credit|loan|cards?\b|financ|spen[dt]|cost|dollar|pound|euro|salary|income|wage|earn|budget|overdra|mortgage|owe|expens|\d+k\b|\d,\d{3}|gambl']
  say: "There are two problems here, the money and the secrecy, and each needs its own conversation. Start by checking your own credit report and any shared accounts. If it feels safe, say, \"I need to see all of it before we plan anything,\" and consider a nonprofit credit counselor."
  ask: "How much of the picture do you have so far?"

- when:
    - "my boyfriend accuses me of cheating and I'm not"
    - "my wife is so jealous for no reason"
    - "I'm tired of proving I'm faithful"
    - "If I'm ten minutes late from work my boyfriend asks who I was with. I've started sending photos from the supermarket to prove where I am. I have never so much as flirted. How long can I keep defending myself?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'jealous|insecur|secure|cheat|trust|doubt|paranoi|suspici|threat|stray|faithful|possessive|reassur|other (wom|m[ae]n|girl|guy)|someone else|accus|flirt|prov(e|ing)|who I|where I|defend|affair|interrogat|question|convinced|thinks I']
  say: "You can't prove that nothing is happening, and giving up more of your life rarely calms suspicion for long. If it feels safe, say, \"I care that you're scared, and I won't keep defending myself for things I haven't done.\" If you're dropping people or feel afraid, talk privately with a domestic abuse advocate."
  ask: "What have you stopped doing to avoid the accusations?"

- when:
    - "my girlfriend goes through my phone"
    - "he wants my passwords and location"
    - "is it wrong to want privacy from my husband"
    - "My girlfriend wants my passcode and live location, and I woke up to her scrolling my messages. She says if I have nothing to hide I shouldn't mind. I don't, but I do mind. Is it unreasonable to keep my phone to myself?"
  needs: ['my (phone|password|location|messages)|privacy']
  say: "Wanting privacy doesn't mean you're hiding something, and sharing only counts as trust when you're free to say no. If it feels safe, try, \"Ask me anything, but I don't want to be checked on.\" If refusing would bring anger or punishment, talk with a domestic abuse advocate from a device they can't see."
  ask: "What happens if you say no?"

- when:
    - "he likes other girls' photos on instagram"
    - "my boyfriend follows models online"
    - "she posts selfies and guys comment"
    - "I noticed my boyfriend has hearted basically every bikini picture from about forty girls on Instagram, some of them local. He didn't even like my birthday post. He says it's just an app. Am I being petty?"
  needs: ['instagram|likes|follows|posts|snapchat|social media']
  say: "The same tap can mean nothing to one person and feel like public flirting to another. You're allowed to mind, though patrolling it will make you feel worse. Say the effect once: \"When I see that, I feel compared.\" Ask for one specific change, then take a week off from looking at their activity."
  ask: "What does it seem to say about you when you see it?"

- when:
    - "my husband stares at other women"
    - "she says other men are hot"
    - "he checks out girls in front of me"
    - "We were out for our anniversary and my husband's eyes followed the waitress every time she passed, he actually lost his place mid sentence. He does it everywhere and I feel humiliated. Is it too much to ask him to stop?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'star(e|ing)|check\w* (\w+ )?out|look|eye|hot\b|ogl|gawk|glanc|attractive|sexy|gorgeous|comment|leer|head|notic|other (wom|m[ae]n|girl|guy)|fanc']
  say: "Most people in happy relationships still notice others, so that alone says little about you. Making it obvious when you're right there is a matter of consideration, and you can ask for that. Try, \"I know you'll notice people. When it's in front of me, I feel invisible, and I'd like your attention.\""
  ask: "How wanted do you feel the rest of the time?"

- when:
    - "he hides his phone from me"
    - "she deletes her messages"
    - "my husband changed his passcode"
    - "For ten years my husband left his phone lying anywhere. Now it's face down, there's a new code, and it goes into the shower room with him. He tilts it when I walk by. Should I be reading into this?"
  needs: ['hides (his|her|their) phone|delet|passcode|face down|secretive']
  say: "Guarding a phone can be ordinary privacy or a sign of something, and you can't tell from the outside. A change in behavior is fair to mention. If it feels safe, say, \"You seem more private lately, and my mind is filling in the gaps.\" Notice whether they care about your worry, as well as what they answer."
  ask: "What else has changed between you, if anything?"

- when:
    - "is it my gut or my anxiety"
    - "am I being paranoid about my boyfriend"
    - "how do I know if I'm overreacting or something's wrong"
    - "Something feels off with my boyfriend lately but I can't point to anything except a tone. I've got an anxiety disorder and have been wrong before, though once I was right. How can you tell intuition from paranoia?"
  needs: ['gut|paranoid|overreact|intuition|instinct']
  say: "A strong feeling isn't proof either way. Well-founded concern tends to point at particular things that don't add up, while anxiety jumps to a new worry as soon as one is answered. Write down only what a camera would have recorded, and ask a fair-minded friend what they'd make of it."
  ask: "What have you seen with your own eyes?"

- when:
    - "I know it's irrational but I can't stop"
    - "he's done nothing wrong and I still feel jealous"
    - "logically I trust her but I still panic"
    - "I could write you a list of reasons my wife would never stray, and I believe every one. Then she mentions a male colleague and my stomach flips anyway. Why doesn't knowing it's nonsense make the feeling go away?"
  needs: ['jealous|insecur|secure|cheat|trust|doubt|paranoi|suspici|threat|stray|faithful|possessive|reassur|other (wom|m[ae]n|girl|guy)|someone else|accus|flirt|irrational|logic|rational|no reason|nonsense|sense|silly|fear|worr|anxi']
  say: "Knowing better doesn't switch off an alarm, and arguing with it can keep it ringing. What teaches it is feeling the fear, doing nothing about it, and finding that it passes. Next time, say, \"This is the fear again,\" and carry on with your plans. Count it as a success even if you felt awful."
  ask: "What does the fear push you to do?"

- when:
    - "I feel like he could do better than me"
    - "every girl is prettier than me"
    - "I don't know why she's with me"
    - "My boyfriend is gorgeous and a doctor, and I'm a size 18 receptionist. Whenever we go out I pick out the women he'd look better with. He says he's happy. How do I stop waiting for him to upgrade?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b']
  say: "When you can't see what's lovable in you, everyone looks like a replacement. But people aren't chosen by ranking, and your partner gets to have their own reasons. The next time they say something kind, try only \"Thank you,\" with no correction. Write it down, and read it when the comparing starts."
  ask: "What have they told you they love about you?"

- when:
    - "I accused him again and feel awful"
    - "I interrogate my girlfriend when she gets home"
    - "my jealousy is pushing him away"
    - "My girlfriend got back from dinner and I grilled her for an hour about who sat where, until she cried. I'd promised last time was the last. She says she can't take much more. How do I stop before I lose her?"
  needs: ['accus|interrogat|question|grill|quiz|demand|confront|cross.exam|third degree|ask|badger|hound|drill|blew up|went off|picked a fight']
  say: "Questions asked in panic rarely get an answer that satisfies, and they leave the other person feeling on trial. You can repair it without running yourself down: \"I got scared and treated you as guilty. That wasn't fair.\" Next time, write the questions down and see which still matter the next morning."
  ask: "What were you feeling just before you asked?"

- when:
    - "I can't relax when he's out with friends"
    - "my wife is going on a trip and I'm panicking"
    - "I stay up sick with worry when she's at the club"
    - "My wife leaves Friday for a bachelorette weekend in Nashville and I already can't eat. Even on her normal nights out I sit up watching the clock and imagining things. How do I get through three days without pestering her?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'out\b|trip|club|part(y|ies)|bars?\b|pub\b|away|weekend|travel|bachelor|stag|hen\b|conference|vacation|holiday|leav|without me|festival|drinks']
  say: "Empty waiting time gives the imagination the whole stage. Agree on one friendly check-in beforehand, and fill the hours with something that needs your attention, ideally with other people. When they're back, lead with \"Did you have a good time?\" Each occasion you get through without checking makes the next a little easier."
  ask: "What could you plan for yourself during that time?"

- when:
    - "I don't want my girlfriend to have guy friends"
    - "am I controlling for asking him not to go out"
    - "what's the difference between a boundary and control"
    - "I told my girlfriend I'm not comfortable with her hanging out one on one with male friends and I'd like her to stop. I called it my boundary, she called it controlling. I really don't know. Which of us is right?"
  needs: ['controlling|boundar|don.?t want (\w+ ){1,2}to|let (him|her)']
  say: "You can say how you feel and what you'd need in order to stay. It becomes control when you decide whom they see or what they wear, or make them pay for choosing. Restrictions don't cure the fear, either. Try, \"This is hard for me, and it's your decision,\" and get your own support for the discomfort."
  ask: "What are you afraid would happen otherwise?"

- when:
    - "I dreamed my husband cheated and I'm upset"
    - "I keep having dreams she leaves me"
    - "do dreams about cheating mean anything"
    - "Third time this month I've dreamt my husband was sleeping with my friend. I woke up so hurt I could barely speak to him at breakfast, poor man. Is my subconscious picking up on something?"
  needs: ['dream|nightmare']
  say: "A dream isn't evidence about what anyone is doing. It tends to borrow from whatever you fear, and the feeling can hang around for hours. Give yourself time to wake up fully before you act on it. Then you might say, \"I had a horrible dream and could use a hug. You didn't do anything.\""
  ask: "How have things felt between you in waking life?"

- when:
    - "he says I'm crazy when I ask about her"
    - "she calls me insecure whenever I raise it"
    - "my husband gets mad if I ask questions"
    - "I calmly asked my boyfriend who Megan is, since she rang at midnight. He blew up, called me psycho and said I need help. That's what happens any time I ask something, and I never get an answer. Is it really me?"
  needs: ['crazy|psycho|paranoi|insecure|insane|nuts|mental|call(s|ed)? me|(says?|said|tells me|told me) (that )?I|mad\b|angry|defensive|bl[eo]ws? up|imagin|overreact|dramatic|gaslight|turns it|controlling']
  say: "Even a mistaken worry deserves a decent answer, and a label isn't one. If it feels safe, try once, calmly: \"I may be wrong, and I still need to be able to ask.\" If you keep coming away ashamed and no clearer, write down what was said and talk it over with someone outside the relationship."
  ask: "What question hasn't been answered?"

- when:
    - "I snooped and found something"
    - "I read her messages and wish I hadn't"
    - "how do I bring up what I saw on his phone"
    - "I went on my boyfriend's iPad while he was at football, which I know I shouldn't have, and found flirty messages with a girl from his gym. Now I can't confront him without admitting I looked. How do I raise it?"
  needs: ['found|saw|read', 'phone|messag|text|snoop']
  say: "There are two things to talk about, how you looked and what you saw, and neither cancels the other. Stop searching for now, since fragments are easy to misread. If it feels safe, say, \"I looked, and I'll answer for that. I also saw something I need you to explain.\" Then let them speak."
  ask: "What did you see, apart from what you fear it means?"

- when:
    - "I'm jealous of my boyfriend's baby mama"
    - "he talks to his ex wife about the kids constantly"
    - "she co-parents with her ex and I feel left out"
    - "My boyfriend has a five year old with his ex, so they text daily and do birthday parties together like a little family. I know that's good for the child but it kills me. How do I handle her always being there?"
  needs: ['ex\b|baby mama', '{child}|co.?parent|baby']
  say: "Raising a child together means ongoing contact, and being cooperative is a different thing from being in love. It can still leave you feeling outside a family. Ask for what includes you without cutting that line: \"I'd like to hear about plans before they're settled, and have some time that's only ours.\""
  ask: "When do you feel most on the outside?"

- when:
    - "I keep looking up his ex online"
    - "I compare myself to her ex boyfriend"
    - "I'm obsessed with my husband's ex"
    - "I made a fake account to watch my husband's ex girlfriend's stories. I know her dog's name and where she gets her hair done, and I always come away feeling plain. She's never done anything to me. Why can't I stop looking?"
  needs: ['ex\b', 'look|compar|obsess|stalk']
  say: "Studying an ex feels like research, but there's no finding that would let you stop. You're comparing all of yourself with a few chosen glimpses of someone whose relationship ended. Block the profiles for a month. When the itch comes, name what you fear they had, since that's the tender spot needing care."
  ask: "What do you imagine they had that you don't?"

- when:
    - "I test my boyfriend to see if he cares"
    - "I try to make her jealous"
    - "I pull away to see if he'll chase me"
    - "Sometimes I ignore my boyfriend for a whole day, or mention a guy hit on me, just to see how he reacts. Last week I said maybe we should split up, hoping he'd beg. Why do I keep setting these traps?"
  needs: ['test|jealous|chase|trap|(to )?see (if|how|whether|what)|on purpose|deliberate|pretend|games?\b|provok|hoping|bait|prove|pick\w* fights|threaten|reaction']
  say: "A test lets you ask for love without the risk of asking, but your partner doesn't know the question, and even a pass doesn't soothe for long. Try the direct version once: \"I'm feeling unsure today, and I'd love to hear that you want me.\" It's scarier, and the answer is worth far more."
  ask: "What are you hoping they'll show you?"

- when:
    - "my dad left and now I expect everyone to"
    - "I think I have anxious attachment"
    - "my abandonment issues affect my relationship"
    - "My father walked out when I was seven and never said goodbye. I'm 30 now and any time my partner is a bit quiet I'm sure he's packing in his head. I read about attachment styles and cried. Can this be changed?"
  needs: ['abandon|attachment|(dad|mom|father|mother) left|childhood']
  say: "If closeness has felt unreliable, it makes sense that you watch for signs of losing it. That's a learned pattern, and it can change. When a reaction feels bigger than the moment, ask yourself how much belongs to today. Then tell your partner the small present part, and comfort the older part as you would a child."
  ask: "What small thing most easily feels like being left?"

- when:
    - "things are good and I'm waiting for it to go wrong"
    - "he's so kind and it makes me suspicious"
    - "it feels too good to be true with her"
    - "I've been seeing someone for six months who's kind, turns up on time and never plays games. Instead of enjoying it I lie there wondering what the catch is. Why am I braced for disaster when nothing's wrong?"
  needs: ['good|great|kind|nice|happy|happiest|lovely|well\b|wonderful|perfect|healthy|calm|sweet|stable|steady|decent|amazing|catch|other shoe']
  say: "Having something good means having something to lose, so calm can feel oddly unsafe. Rehearsing the loss wouldn't make it hurt less, though, and it takes you out of what you have. When you catch yourself bracing, name one thing that's true today, and let today be all you have to judge."
  ask: "What has been good lately that you'd like to trust?"

- when:
    - "my partner keeps breaking promises"
    - "I can't rely on my husband for anything"
    - "she says she'll do things and never does"
    - "My husband swore he'd be at our daughter's recital, and that he'd pay the gas bill, and that he'd book counselling. None of it happened. I now make a backup plan for everything he says. How do you stay with someone you can't count on?"
  needs: ['promis|rely|reliab|unreliab|never does|lets? (me|us) down|sw(ore|ear)|count on|depend|follow.? ?through|flak|forg[eo]t|sa(ys|id) (he|she|they)|word|cancel|agree|bail']
  say: "Reliability is a big part of trust, so it makes sense that this has worn yours down. Some people say yes to escape a hard moment. Ask for fewer, truer commitments: \"I'd rather hear no than count on something that doesn't happen.\" Then base your plans on what they actually tend to do."
  ask: "Which broken promise hurt most?"

- when:
    - "I'm jealous of my wife's success"
    - "I envy my boyfriend's social life"
    - "my partner is doing better than me and I resent it"
    - "My wife and I started in the same field and she just made director, on double my salary. I organized the celebration dinner and sat through it feeling sour and small. I love her. How do I get over envying my own wife?"
  needs: ['success|envy|envious|career|earns|doing better']
  say: "You can love someone and still feel a sting when life goes well for them. Envy usually points at something you want for yourself. Work out what that is and take one small step toward it. It may help to say, \"I'm glad for you, and it's stirring up how stuck I feel.\""
  ask: "What do they have that you're longing for?"

- when:
    - "I'm jealous in our open relationship"
    - "my poly partner has a new girlfriend and it hurts"
    - "I agreed to nonmonogamy but feel sick on date nights"
    - "We opened our marriage a year ago and I did agree to it. Now my husband has someone he's really smitten with, and every Thursday when he stays over there I feel like throwing up. Does this get easier or am I not cut out for it?"
  needs: ['open|poly|non.?monog|enm\b|metamour|other (partner|people)|swing|monogam|primary|nesting|agreed?']
  say: "Jealousy doesn't mean you're failing at this, and agreeing once doesn't bind you forever. See whether it's about lost time, a broken agreement, fear of being replaced, or not wanting the arrangement. The first three can be met with specific requests. The last deserves to be said plainly, even if it's unwelcome."
  ask: "Which moment is hardest for you?"

- when:
    - "my husband has a work wife"
    - "she's very close with a male best friend"
    - "he tells his female friend everything before me"
    - "There's a woman at my husband's office who brings him lunch, and everyone jokes they're married. I found out she knew about his promotion two days before I did. I don't think it's physical. Why does it feel like I'm sharing him?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'friend|work (wife|husband|spouse)|co.?worker|colleague|office|bestie|mate\b|close|confid|(woman|guy|girl|man) (at|from)']
  say: "A close friendship can sit comfortably beside a relationship when it's out in the open and you don't come second. Ask for your place, without asking them to lose a friend: \"I miss being the one you tell things to.\" Meeting the person can help too, since imagined rivals tend to be larger than real ones."
  ask: "What does the friend get that you're missing?"

- when:
    - "I panic when he leaves me on read"
    - "she's online but not answering me"
    - "I call over and over when he doesn't reply"
    - "My boyfriend opened my message at 2 and didn't answer, and I could see he was active. By 4 I'd rung him seventeen times. He was just in a training session. How do I stop going into meltdown over a late reply?"
  needs: ['on read|online|answer|repl(y|ie)|respond']
  say: "A gap in replies holds almost no information, so the mind fills it with whatever it fears most. More messages tend to raise the stakes. Send one, put the phone in another room, and set a timer for something absorbing. Later, when you're calm, compare what each of you considers a normal time to answer."
  ask: "What has the reason usually turned out to be?"

- when:
    - "I found out she lied about her past"
    - "he never told me he was married before"
    - "my partner hid something big from me for years"
    - "While sorting papers for our visa I found a divorce certificate. My partner of six years had a whole marriage he never mentioned. He says it didn't seem relevant. I feel like I'm living with a stranger. What else don't I know?"
  needs: ['lie[sd]?\b|lying|liar|hid|secret|truth|untrue|honest|dishonest|decei|decept|behind (my|his|her|their) back|kept|cover|fib|conceal|never (told|mention|said)|didn.?t (tell|mention)|found out|caught|(c[ao]me|coming) clean|turn(s|ed) out|discover|wasn.?t true|learn|no idea|never knew|left out']
  say: "There's the thing itself, and there's having been kept from it, and often the second hurts more. People hide things out of shame as well as calculation, which matters but doesn't erase it. Take some time, then ask, \"What stopped you from telling me, and is there anything else I should hear now?\""
  ask: "Which hurts more, the fact or the hiding?"

- when:
    - "will I ever trust him again after the lies"
    - "she's changed but I still doubt her"
    - "how long does rebuilding trust take"
    - "It's been a year since I found out about my wife's lying, and to be fair she's been an open book ever since. Yet I still catch myself double checking her stories. Will that ever go, and how long should it take?"
  needs: ['lie[sd]?\b|lying|liar|hid|secret|truth|untrue|honest|dishonest|decei|decept|behind (my|his|her|their) back|kept|cover|fib|conceal|never (told|mention|said)|didn.?t (tell|mention)|found out|caught|(c[ao]me|coming) clean|turn(s|ed) out|discover|wasn.?t true|trust|betray|cheat|affair|doubt|believe']
  say: "Trust can come back, though usually more slowly than either person wants, and it needs repeated proof in ordinary life. You don't have to fake it meanwhile. Name two things that would help you believe them, and look back each month at whether they happened. Notice the kept promises as carefully as the slips."
  ask: "What have they done that helped, even slightly?"

- when:
    - "I'm long distance and can't stop worrying he'll cheat"
    - "she moved away and has new friends I don't know"
    - "how do I trust someone who lives so far away"
    - "My boyfriend took a job in Dublin and his photos are full of girls I've never met. When he doesn't call at night I assume the worst and I'm five hundred miles away with no way to know. How do I trust him from here?"
  needs: ['distance|mov(ed|ing)|away|deploy|miles|abroad|overseas|(another|different|other) (city|state|country|side)|time.?zone|ldr\b|apart|job in|stationed|visit|college|uni|flight']
  say: "Distance leaves blanks, and worry is quick to fill them. Constant contact can't close the gap, but predictable contact helps a lot. Agree on when you'll talk and on what being faithful means to each of you. Ask about their days out of interest, so the people in their life become familiar names."
  ask: "Which hours are hardest not knowing about?"

- when:
    - "I'm ashamed of how jealous I get"
    - "I hate being this insecure person"
    - "I feel like a crazy girlfriend"
    - "I'm a calm, reasonable person everywhere else, but last night I found myself smelling my boyfriend's jacket for perfume. I'd die if my friends knew. I can't stand who I turn into. How do I deal with the shame of being like this?"
  needs: ['jealous|insecur|secure|cheat|trust|doubt|paranoi|suspici|threat|stray|faithful|possessive|reassur|other (wom|m[ae]n|girl|guy)|someone else|accus|flirt|{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b']
  say: "Jealousy is one of the most ordinary feelings there is, and having it doesn't make you a bad partner. Shame adds to it, by telling you you're now even easier to leave. Judge yourself by what you do next. Try saying inwardly, \"I'm scared because this matters,\" then choose one action you'll respect tomorrow."
  ask: "What are you like when you feel secure?"

- when:
    - "my husband hid something big from his past and I doubt I've heard all of it"
    - "my girlfriend lied early on, she's been honest since but I still have doubts"
    - "can I trust my partner again after finding out their secret"
    - "I learned that the person I'm with had been hiding something important about their life. They say it's all behind them, and maybe it is, but I keep wondering what else there is and whether I should stay."
  needs: ['{partner}|person I.m with', 'secret|lied|hid\b|hiding|kept .{0,20}from me', 'trust|doubt|stay|whole (?:story|truth)']
  unless: 'I (?:have )?(?:lied|hid|kept)|my secret'
  say: "You don't have to decide to trust them yet. Doubt after concealment is reasonable, because you learned both the fact and that they could keep it from you. What counts now is whether the truth gets offered or has to be dragged out. If it feels safe, ask once, \"Is there anything else I'd want to know? Finding it later would be worse.\" Then give it a set time. You're also allowed to understand it all and still not want to stay."
  ask: "Which is harder to live with, what happened or that it was hidden?"

- when:
    - "my boyfriend holds my past against me"
    - "my wife doesn't trust me because of things from years ago"
    - "my fiancé can't accept that I had other partners before him"
    - "My partner keeps bringing up my history, asking questions and getting upset or suspicious. I'm faithful and I've answered everything, but it never settles and I'm getting tired of being on trial for who I used to be."
  needs: ['{partner}', 'past|history|years ago|before (?:I met|we met|him|her)|virgin', 'against me|(?:doesn.?t|won.?t|can.?t|not|no) trust|accept|penaliz|punish|angry|bring\w* up|judg']
  unless: '(?:his|her|their) past|cheated on me|I don.t trust'
  say: "Your past isn't something to be punished for indefinitely, and what came before you met was never done to them. More details and reassurance rarely help, because the insecurity is theirs to work through. If it feels safe, say, \"I'll talk about what you're afraid of and what we need now. I won't keep standing trial.\" Counseling can help if they own their part. If it turns to shaming, monitoring or fear, talk privately with someone you trust."
  ask: "What happens after you've tried to reassure them?"

- when:
    - "I'm too possessive of my friends"
    - "why do I get so clingy and territorial with people I love"
    - "I can't stand it when my partner is close to anyone else"
    - "Whenever someone I care about spends time with other people I feel threatened and try to hold on tighter. I know it's driving them away, and I want to understand where it comes from and stop."
  needs: ['I(?:.m| am| get| feel) (?:\w+ ){0,2}(?:possessive|clingy|territorial|threatened)|I can.t stand it when .{0,40}else']
  say: "Possessiveness is usually fear of being replaced, often learned when closeness felt unreliable. Holding tighter calms it for a moment, but you never get to find out that people come back freely. When it flares, name it, \"I'm scared of mattering less,\" and wait half an hour before messaging. Then ask for time together without limiting their time with anyone else. Spread your own weight across more people, and take the older fear to a therapist if it stays strong."
  ask: "When do you first remember fearing you'd be replaced?"

- when:
    - "my girlfriend is upset that I'm friends with my ex"
    - "was I wrong to hang out with a guy friend when I have a boyfriend"
    - "my husband doesn't like how close I am to an old flame"
    - "I'm still good friends with someone I once dated and there's nothing going on. We spent some time together and my partner is hurt about it. I can't tell whether I crossed a line or they're being unfair."
  needs: ['friend|old flame', '(?:boyfriend|girlfriend|husband|wife|partner) (?:is|was|gets|got) (?:upset|hurt|jealous|mad)|upset my (?:{partner})|was I wrong.{0,80}(?:{partner})|(?:{partner}) doesn.t like how', 'my ex|guy friend|another (?:guy|girl)|old flame|once dated|used to|male friend']
  say: "The friendship isn't wrong in itself, and your partner's unease can be reasonable too. Useful tests are whether you were open about it beforehand and how you'd feel with the roles reversed. If it feels safe, hear them before defending it: \"I can see why that was hard. Which part bothered you most?\" Then agree on limits that apply to you both, such as overnights or advance notice. That's different from being told who you may have as friends."
  ask: "Had the two of you ever talked about where the line is?"

- when:
    - "is my ex a pathological liar"
    - "my boyfriend lies about everything but can be so kind"
    - "why does my brother lie constantly, is he a bad person"
    - "Someone in my life lies all the time, about big and small things, and has taken advantage of people. They can also be thoughtful and generous, so I can't work out who they really are."
  needs: ['pathological|compulsive liar|lies? (?:about everything|constantly|all the time)']
  unless: 'I lie|I.m a .{0,15}liar'
  say: "I can't diagnose them, and you may never learn why they do it. The kindness can be real and so can the lying; one doesn't cancel the other, and good moments don't make someone reliable. A more useful question is what you can safely depend on them for. Go by what you can verify, don't lend money or cover for them, and reduce anything you rely on them to provide. Change would look like admitting it unprompted and putting things right."
  ask: "What has their lying cost you so far?"

- when:
    - "I'm jealous of my partner's dog"
    - "my girlfriend got a cat and I can't stand it"
    - "my husband gives the pet more affection than me"
    - "My partner brought home a pet even though I've never liked animals. Watching it get all the cuddles makes me resentful and a bit jealous, and I don't know how to live with it."
  needs: ['{partner}', 'cats?\b|dogs?\b|pets?\b|kitt|pupp', 'jealous|hate|stand|resent|more (?:affection|attention)']
  say: "You don't have to love the animal, only to live decently alongside it. Often the real sting is feeling unconsulted or second in line for affection, and that's something to raise with your partner: \"I'm not asking you to choose. I need some time and space that's just ours.\" Agree on one pet-free area, and try a few calm minutes near it on your terms. If anger rises, leave the room, and never take it out on the animal."
  ask: "What do you find yourself wanting when you see them together?"

- when:
    - "my girlfriend admitted she has a crush on someone else"
    - "my partner says he loves me but keeps talking to another woman"
    - "she told me she has feelings for another guy"
    - "My partner says they still love me, but they've been getting close to someone else and admit that there's something there. I'm hurt and confused and I don't know what I'm allowed to ask for."
  needs: ['(?:she|he|they|partner|friend|wife|husband)(?:\S*) (?:\w+ ){0,4}(?:crush|feelings for|talking to|close to)', 'some(?:one|body) else|another|other (?:guy|girl|man|woman)|a (?:\w+ )?(?:guy|girl)']
  say: "It's reasonable to be hurt. Being drawn to someone else happens even in good relationships, and what counts is whether it gets fed or given limits. Competing or monitoring won't settle that. Ask calmly, \"Do you want to work on us, and what are you willing to do about that contact?\" Say what you need, and ask what's been missing between you. Then give it a few weeks and go by what they do."
  ask: "What would help you feel chosen again?"

- when:
    - "I don't like my girlfriend posting revealing photos"
    - "my partner's sexy pictures online make me uncomfortable"
    - "how do I bring up his shirtless posts without sounding controlling"
    - "My partner posts photos that show a lot of their body, and it bothers me. Whenever I mention it they feel judged and we fight, and I don't know how to handle the feeling."
  needs: ['post|social media|instagram|online', 'revealing|sexy|shirtless|bikini|show\w* (?:\w+ ){0,4}body|thirst']
  say: "What they post is their decision, and your discomfort is still worth understanding. Work out what's under it, such as fear of losing them or wanting something to be just yours. Talk about that, since any comment on the photos will sound like a verdict: \"You're not doing anything wrong. I get insecure, and I'd like to tell you about it.\" Stop reading the comments. If your values really differ, that's a question of fit."
  ask: "What goes through your mind when you see one?"

- when:
    - "my partner and I disagree about porn"
    - "his friends send him explicit videos and he won't tell them to stop"
    - "adult content goes against my beliefs and my husband doesn't get it"
    - "I have strong beliefs about explicit material and my partner said they'd respect that. Now it has come up again and we're arguing over what the promise covered and whether I'm asking too much."
  needs: ['porn|explicit|adult content|inappropriate (?:content|video|picture)', 'belie|disagree|values|agreed|promise|send']
  say: "Your values matter, and it helps to separate what your partner chooses from what other people do. You may each have heard a different promise. Say what it touches in you, then ask for something within their control: \"I need to know we're on the same side. What are you honestly willing to do when this comes up?\" An agreement they help shape is more likely to hold than one accepted to end a fight."
  ask: "What would being respected look like to you here?"

- when:
    - "I think my boyfriend still has feelings for his ex"
    - "does my wife wish I were more like her ex"
    - "something he said made me wonder if he's over his ex"
    - "My partner said something that reminded me of their ex, and now I can't stop wondering whether they are still in love with that person and I am only a stand-in. Am I reading too much into it?"
  needs: ['(?:his|her|their) ex\b', 'still (?:in love|loves?|has feelings|wants|thinks)|over (?:his|her|their)|like (?:his|her|their) ex|compar|stand-in']
  say: "It's understandable that this stung, but one detail can't tell you who someone loves. People keep tastes and memories from old relationships without wanting them back. Look for a pattern, such as secret contact, frequent comparisons or holding back from a future with you. Then ask about the feeling underneath: \"That left me wondering if I'm being compared. Can you tell me where you are with it?\" A caring answer takes your worry seriously."
  ask: "Apart from this, how chosen do you feel day to day?"

- when:
    - "I accused my girlfriend of cheating and I was wrong"
    - "I snooped on my husband, found nothing, and now he's hurt"
    - "how do I make up for not trusting my wife"
    - "I got suspicious about someone my partner was talking to and went digging. It turned out to be completely innocent. Now they are hurt that I doubted them, we keep arguing, and I want to be forgiven."
  needs: ['{partner}', 'I (?:\w+ )?(?:accused|snooped|investigated|checked|spied|went through|doubted)|didn.?t trust|not trusting|went digging', 'wrong|nothing|innocent|forgive|make up']
  say: "For you the scare is over, but for your partner it began when they learned you doubted them. Explaining why you were suspicious will sound like accusing them again. Try, \"You'd done nothing wrong, and I treated you as if you had. I'm sorry. What was that like for you?\" Then listen without defending. Promise one thing you can keep, like asking directly and never checking, and let forgiveness take the time it takes."
  ask: "What were you most afraid of when the doubt took hold?"

- when:
    - "I fall apart whenever my boyfriend is away"
    - "my wife travels and I can't cope with missing her"
    - "how do I handle separation anxiety from my partner"
    - "Whenever my partner and I have to be apart I am a mess. I cry, watch my phone and start to think they are forgetting me, and I want to get through these stretches without falling to pieces."
  needs: ['{partner}', 'apart|away|travel|out of town|trip|separation anxiety|not with my|miss\w* my', 'miss|cope|anxi|wreck|breakdown|mess|cry|fall']
  unless: 'died|passed away|broke up with me|divorce|separated|cheat|push'
  say: "You don't have to stop missing them, only keep it from filling the whole day. Distance can set off an alarm that reads \"away\" as \"losing them,\" and watching your phone keeps it ringing. Agree on one dependable contact: \"Could we have a goodnight call, even a short one?\" Then plan something for your hardest hour each day, ideally with other people. Every wave you ride out teaches your body that you can be apart and still be loved."
  ask: "What time of day is hardest when you're apart?"

- when:
    - "why do I always think my boyfriend is cheating"
    - "I get suspicious any time my wife talks to another man"
    - "I constantly imagine my girlfriend being unfaithful"
    - "I have no real proof, but I keep thinking that my partner is cheating. A coworker or a glance at someone is enough to set it off, and I want to know why my mind does this."
  needs: ['cheat|unfaithful|suspicious', 'I (?:always|constantly|keep|get) (?:think|imagin|suspect|worry|assum|suspicious)']
  say: "Usually it's fear of being replaced, often learned from an earlier hurt or from doubting you're enough. Once that fear is on, ordinary things like a glance or a coworker look like clues, and each check makes it stronger. Ask yourself, \"What did I see, and what did I add?\" If it's mostly added, let the urge to question pass for half an hour. Later, share the feeling without a charge: \"I get scared of losing you sometimes.\""
  ask: "Has this fear shown up before this relationship?"

- when:
    - "my boyfriend hid messages from another girl and says it was nothing"
    - "she lied about texting her ex and I can't let it go"
    - "how do I trust him after he hid who he was talking to"
    - "My partner has lied more than once about who they were messaging. They insist nothing happened and promise to do better. I want to move past it, but I keep wondering what else is hidden."
  needs: ['lie[ds]|lying|hid|secret|deleted', 'text|messag|talking to|contact|dm', '{partner}|ex\b|him\b']
  unless: 'I (?:have )?(?:lied|hid)'
  say: "Even if nothing else happened, the hiding was real, so your doubt is a reasonable response and you needn't rush past it. Trust returns through openness you didn't have to chase. Try, \"I can handle an awkward truth better than a cover story. Why did you hide it, and what will you do differently?\" Agree on what you'll each mention unprompted. Then watch for a few months without playing detective. Another lie would be information too."
  ask: "What have they done differently since you found out?"

- when:
    - "my partner said my past was fine and now holds it against me"
    - "I was honest from the start and he's still upset"
    - "she knew my history before we got serious"
    - "he said he accepted it but keeps bringing it up"
  needs: ['{partner}', 'past|history|virgin|exes', 'honest|told (?:him|her|them)|knew|said (?:it|he|she|my)|accepted']
  say: "You were honest, and it's fair to feel the ground has been moved. They may have meant it then and be struggling now, but that struggle is theirs to work on, and more explaining or apologizing won't settle it. If it feels safe, say, \"I told you the truth, and I can't keep being tried for it. Will you get some help with this?\""
  ask: "How do you feel about yourself after those conversations?"

- when:
    - "I saw something explicit on my partner's phone by accident"
    - "his friends send him porn and he says it's not his fault"
    - "she says she can't control what people send her"
    - "a dirty video popped up in his group chat"
  needs: ['porn|explicit|inappropriate|dirty|nude', 'sen[dt]|popped|pop up|group chat|accident']
  say: "Coming across that is jarring. Your partner may not have chosen what arrived, and they do have a say in what happens next. Separating those can end the argument over fault. If it feels safe, try, \"I don't blame you for receiving it. I'd like us to agree on what you do about it,\" whether that's deleting, muting or a quiet word."
  ask: "What would help you feel your agreement is respected?"
