# Model-written. docs/conversation.md describes the fields.
- when: ["my parents are so controlling and critical", "I have a really hard relationship with my mom", "my dad makes me feel terrible about myself"]
  broad: true
  say: "A parent's opinion reaches deeper than almost anyone's, because you learned who you were from it before you could question it. That doesn't make it accurate, and you may never argue them into seeing you differently. What can change is how much of a vote they get. After the next hard exchange, write down what they said, and underneath it, what you think."
  ask: "What do you most wish they understood about you?"

- when: ["how do I deal with a difficult parent", "every conversation with my mother goes badly", "I don't know how to handle my father anymore"]
  broad: true
  say: "You probably know by now how the hard conversations go, and that lets you prepare. Explaining yourself tends to hand over more to pick at, so have one calm line ready, such as, \"I hear you, and I'll think about it.\" Decide beforehand how you'll bow out, and plan something kind for afterward. Staying steady counts as success, even if they don't budge."
  ask: "Which subject most reliably sets things off?"

- when: ["how do I set boundaries with my parents", "I want to tell my mom how she makes me feel", "how do I talk to my dad about how he treats me"]
  broad: true
  say: "One small, specific request usually gets further with a parent than the whole history. If it feels safe, choose a calm moment and say, \"I want us to get along, and there's one thing that would help.\" Name it, along with what you'll do if it keeps happening. They may not like it at first, and it can still work without their agreement."
  ask: "If they changed just one thing, what would you pick?"

- when: ["I love my parents but they hurt me", "will things with my mom ever get better", "I'm so tired of how my parents are"]
  broad: true
  say: "Love and hurt can sit side by side with a parent, and you don't have to settle on one. Things often ease less because they change than because more of your life rests elsewhere. Keep building the parts that don't need their approval: your own people, your own plans, your own say over your time. Each makes the next hard moment a little smaller."
  ask: "Who makes you feel accepted just as you are?"

- when: ["my parents are affecting my mental health", "the way I was raised is still messing me up", "I can't cope with my mother on my own"]
  broad: true
  say: "It's hard to judge what's reasonable from inside the family that taught you what normal is. An outside view helps, whether from a steady friend, a relative who sees it or a counselor. Try, \"Can I tell you something that happened, and hear how it sounds to you?\" If it's affecting your sleep, confidence or other relationships, that's reason enough for counseling of your own."
  ask: "Where do you notice it spilling into the rest of your life?"

- when: ["my mother criticizes everything I do and say", "nothing I achieve is ever good enough for my dad", "how do I handle my parents' constant negative comments"]
  needs: ['criti|good enough|negative|judg|nitpick|fault|comment']
  say: "Defending yourself can turn each remark into a trial where they're the judge. Try one calm line, \"I'm happy with it, and I'm not looking for feedback,\" then change the subject. Take the things you're proud of first to people who know how to be glad for you."
  ask: "What's something you're proud of that they've overlooked?"

- when: ["I'm an adult but my parents still control my life", "my mom treats me like a child and makes my decisions", "how do I get my parents to let me grow up"]
  needs: ['control|like a (child|kid|baby)|decisions|grow up']
  say: "Independence usually comes through acting on your own decisions more than through winning permission. Choose one small area and take it over fully, costs included. If it's safe, tell them afterward, \"I've thought it through and it's handled,\" and allow them to be uneasy for a while."
  ask: "Which decision would you most like to have back?"

- when: ["my mom guilt trips me whenever I say no", "my parents say I'm ungrateful after all they did for me", "I feel guilty any time I put myself before my mother"]
  needs: ['guilt|ungrateful|selfish|after (all|everything)']
  say: "Guilt can show up simply because you did something new, without your having done anything wrong. Gratitude doesn't require agreeing to everything, and a parent can be disappointed and still be all right. Offer what you can give freely and stop there: \"I love you, and I can't this time. Here's what I can do.\""
  ask: "What would you choose if guilt had no say?"

- when: ["my dad calls me names when he's annoyed with me", "my mother insults me and then says she was joking", "what do I say when my parent puts me down"]
  needs: ['names|insult|puts? me down|stupid|useless|worthless|mock|belittl']
  say: "Name calling hurts at any age, and you don't have to prove the name wrong. If you feel safe, say, \"I'll talk when I'm not being insulted,\" and step away. If speaking up could make things worse, leave quietly when you can and tell someone you trust."
  ask: "What do you tell yourself after one of those remarks?"

- when: ["my mom keeps commenting on my weight and looks", "my parents criticize my body at every meal", "how do I stop my family talking about what I eat"]
  needs: ['weight|fat\b|body|looks|appearance|what I eat|skinny|diet']
  say: "Even when it's meant as concern, commentary on your body tends to leave shame behind. You can close the subject without debating it: \"My body and my food aren't up for discussion.\" Use the same words each time, and take a break from the room if it carries on."
  ask: "How do those comments affect the way you treat yourself?"

- when: ["my parents want me in a career I don't want", "I'm scared to disappoint my family by choosing my own path", "how do I tell my parents I'm changing my plans"]
  needs: ['career|major|degree|path|plans|doctor|lawyer|engineer|medicine|business', 'want|disappoint|expect|pressur|chang|forc']
  say: "Pressure from parents often has fear for your security inside it, but you're the one who will live the days. Bring a plan that speaks to the fear: \"I know you want me to be okay. Here's what I'm choosing and how I'll manage.\" Their first reaction may not be their last."
  ask: "What draws you to the direction you'd choose for yourself?"

- when: ["how do I tell my parents I want to move out", "my mom says I'm abandoning her if I leave home", "I feel guilty about moving away from my family"]
  needs: ['mov(e|ing) (out|away)|leav(e|ing) home|own place']
  say: "A parent can be sad about your move without the move being wrong. Sort out the money and the date first, then share it as news with a way to stay close: \"I'm moving, and I'd love a weekly call.\" If you fear their reaction, line up support before saying anything."
  ask: "What are you most looking forward to about a place of your own?"

- when: ["living with my parents as an adult is driving me crazy", "I moved back home and we fight about rules", "I can't afford to move out and have no privacy"]
  needs: ['liv(e|ing) (with|at home)|back home|moved back|move out|their (house|roof)']
  say: "Sharing a home tends to pull everyone back into old roles. If they can be reasoned with, ask for an agreement between adults: \"Here's what I'll contribute, and I'd like a knock before anyone comes in.\" Regular hours elsewhere and a small savings goal can make the wait easier."
  ask: "What part of the day at home is hardest?"

- when: ["my mother calls ten times a day and panics if I don't answer", "my parents show up unannounced and want to know everything", "how do I get some space from my overbearing mom"]
  needs: ['calls|calling|texts|texting|unannounced|overbearing|space|smother']
  say: "Responding every time teaches someone to expect it, while a predictable rhythm can ease things for you both. Say, \"I can't be available all day, so let's pick a regular time to catch up.\" Keep that time faithfully, and expect some protest before the new pattern settles."
  ask: "How much contact would feel good to you?"

- when: ["my parents use money to control what I do", "my dad threatens to cut me off if I disobey", "every bit of help from my mother has strings attached"]
  needs: ['money|pay|financ|tuition|cut me off|strings|rent', 'control|threat|strings|hold|over my head|cut me off']
  say: "Help with conditions is a kind of deal, and it's easier to weigh when you see the terms. List what you rely on them for and what each item costs you in freedom. Start replacing the one with the most strings, beginning with a bank account only you can reach."
  ask: "Which kind of help comes at the highest price?"

- when: ["my mother won't admit she hurt me growing up", "should I confront my parents about my childhood", "I want an apology from my dad and he denies everything"]
  needs: ['growing up|childhood|as a (kid|child)|was (little|young)|an apology', 'admit|confront|apolog|den(y|ies)|acknowledg']
  say: "What happened to you doesn't depend on their admitting it. Before raising it, write what you want to say and consider how you'd cope with a denial. If it's safe and still feels worth saying, choose one example, and arrange to see someone supportive afterward."
  ask: "What would you hope to hear them say?"

- when: ["my mom treats me like her therapist and tells me everything", "I've always felt responsible for my parent's happiness", "my father leans on me for all his emotional needs"]
  needs: ['therapist|responsible for|leans? on|confid(es|ant)|vents?|emotional needs|(her|his) problems']
  say: "You can love a parent without being their whole support, and their happiness was never a job you could finish. Try, \"I care about you, and this is more than I can help with. Who else could you talk to?\" Then offer something you'd enjoy doing together."
  ask: "What happens to your own troubles while you're carrying theirs?"

- when: ["my family is pressuring me to get married", "my parents keep asking when I'll have children", "my relatives expect me to follow tradition and I don't want to"]
  needs: ['marr|have (children|kids)|grandchild|grandkid|tradition|settle down', 'pressur|keeps? asking|expect|push|arrang|forc']
  say: "You can honor your family and still keep the decisions you'll have to live with. Try, \"I know you want a good life for me, and I'll tell you if there's news.\" Look for one relative who'll back you, and seek confidential outside help if pressure becomes threats or force."
  ask: "What do you want for yourself, when nobody's asking?"

- when: ["how do I tell my religious parents I no longer believe", "my family forces their faith on me and I feel fake", "I changed religion and my mother is devastated"]
  needs: ['religio|faith|church|mosque|temple|god\b|atheis']
  say: "Families can hear a change of belief as losing you, so it helps to say what remains. Try, \"I see faith differently now, and I still love you and want to be part of things.\" If your home or safety depends on them, keeping it private for now is a fair choice."
  ask: "What are you most afraid of losing over this?"

- when: ["my parents don't take my mental health seriously", "how do I tell my mom I'm struggling and need help", "my dad says I'm just lazy when I say I'm depressed"]
  needs: ['mental health|depress|anxi|struggling|therap', 'serious|lazy|tell|dismiss|believe|dramatic|attention']
  say: "Some parents dismiss what frightens them, and a concrete request can get further than a label. Try, \"I've been struggling for a while, and I'd like your help getting an appointment.\" If they can't hear it, you still deserve care, and a doctor or counselor is a place to start."
  ask: "What kind of help would you most like from them?"

- when: ["my mother never showed me love and I still crave it", "my dad has no interest in my life", "how do I accept that my parents will never change"]
  needs: ['never (showed|shows|said|says|change)|no interest|crave|cold|doesn[''’]?t (love|care)|accept that|affection']
  say: "Wanting a parent's warmth doesn't end with childhood, and accepting their limits is a kind of grief. Write down what they can reliably give and what they haven't been able to. Plan contact around the first list, and take the second to people who have shown they can meet you."
  ask: "Where have you found some of the warmth you wanted from them?"

- when: ["my parents don't approve of my boyfriend", "my mom says I have to choose between her and my girlfriend", "my family won't accept the person I want to marry"]
  needs: ['{partner}|marry', 'approv|accept|choose|hates?|against|doesn[''’]?t like|don[''’]?t like']
  say: "Who you love is your decision, though it's painful to make it without their blessing. Listen once for anything real about how you're treated, and set aside objections that are only about who they'd have picked. Then, if it feels safe, say, \"I want you both in my life, and I won't keep debating it.\" Parents sometimes soften with time and short, ordinary meetings."
  ask: "What do they say their objection is?"

- when: ["my mom goes through my room and reads my messages", "my parents track my location and I'm 23", "my dad opens my mail and I have zero privacy"]
  needs: ['track|location|privacy|snoop|goes through|went through|reads? my|opens my|diary|journal']
  say: "Wanting privacy is a normal part of being your own person, and it isn't evidence of hiding something. Checking tends to feed a parent's worry more than settle it. If it feels safe, offer a trade: \"I'll let you know I'm okay, and I need the checking to stop.\" If pushing back could cost you your home or safety, build your independence quietly first."
  ask: "Where would privacy matter most to you?"

- when: ["is my mother a narcissist or am I the problem", "my dad makes everything about himself", "I think my parents are toxic and manipulative"]
  needs: ['narcissis|toxic|manipulat|about (her|him|them)sel']
  say: "Nobody can label a parent from a distance, and you don't need a label to take the effect on you seriously. Look at the pattern: what happens when you say no, have good news or say you're hurt. If those moments keep turning into being about them, plan for that. Share less of what's tender, and bring it to people who handle it with care."
  ask: "What happened the last time you told them something important?"

- when: ["my parents only care about my grades", "I got a B and my dad was furious", "I'm terrified to tell my mom I failed a class"]
  needs: ['grade|exam|fail|marks|gpa|got an? [a-d]\b|results|straight a']
  say: "When approval rides on results, every grade starts to feel like a verdict on you. It measures one piece of work, and fear usually makes learning harder. If it feels safe, bring them facts and a plan together: \"Here's where things stand and what I'm doing next. Encouragement would help me most.\" An adviser or teacher can help you work out that plan first."
  ask: "How would you feel about your results if nobody else saw them?"

- when: ["my mom always compares me to my cousins", "my dad asks why I can't be more like my brother", "my parents keep bringing up their friends' successful kids"]
  needs: ['compar|more like|successful kids']
  say: "A comparison sets the best of someone else's life against the whole of yours, so it's a contest nobody could win. Parents may think it motivates, when mostly it says you aren't being seen. Skip defending your record. If it feels safe, try, \"I'm glad for them. I'd like you to ask about me without measuring me against anyone.\""
  ask: "What's going well for you that never makes it into the comparison?"

- when: ["my mom stops speaking to me when I don't do what she wants", "my dad gives me the silent treatment", "my parents freeze me out until I give in"]
  needs: ['silent treatment|stops? (speaking|talking)|freez|cold shoulder|ignores me|sulk']
  say: "A parent going silent can set off a very old panic, which is why giving in feels so urgent. But if silence gets them what they want, it's likely to come back. Reach out once, warmly: \"I love you, and I'm happy to talk when you're ready.\" Then fill the waiting with other people and let the next move be theirs."
  ask: "What do you fear would happen if you didn't chase?"

- when: ["my dad yells at me over the smallest things", "I never know what mood my mom will be in", "I walk on eggshells around my parents"]
  needs: ['yell|scream|shout|eggshell|mood|temper|explod|blows? up']
  say: "Being around an unpredictable temper keeps you on alert even on the quiet days, and that's exhausting. Their outbursts aren't something you could prevent by being more careful. Little gets heard during one, so aim only to get through it: few words, and out of the room if you safely can. If it ever turns to threats or violence, get somewhere safe and call for help."
  ask: "Where do you go to settle afterward?"

- when: ["boundaries aren't a thing in my culture", "my immigrant parents sacrificed everything so I can't say no", "in our community you never talk back to your parents"]
  needs: ['cultur|immigra|sacrific|community|tradition|asian|indian|talk back']
  say: "Advice to just draw a line can miss how much duty and belonging matter, perhaps to you as well. You can honor what they've given without handing over every choice. Quieter ways count too: sharing less, agreeing on small things while holding one big one, or asking a respected relative to speak for you. Lead with what you're keeping before you mention what will differ."
  ask: "Which parts of your family's ways do you want to keep?"

- when: ["I lie to my parents about everything just to have a life", "I'm living a double life and it's exhausting", "I hide my relationship from my mom"]
  needs: ['I (have to )?(lie|hide)|lying to|hiding|double life|secret']
  say: "People usually start hiding things when honesty has cost too much, so it doesn't make you a dishonest person at heart. Adults are also entitled to a private life. Sort what you keep back into what's simply yours and what's too heavy to go on carrying. If you share any of it, start small, and wait if your home or safety could depend on their reaction."
  ask: "Which part takes the most energy to keep hidden?"

- when: ["my parents won't let me go out or date", "I'm 20 and still have a curfew", "my mom is so overprotective I can't do anything"]
  needs: ['curfew|overprotect|strict|won[''’]?t let|don[''’]?t let|not allowed']
  say: "Tight rules often run on fear, and arguing about fairness rarely touches the fear. If it feels safe, ask what exactly they think will happen, then propose one trial: \"Let me do this once, I'll message when I arrive, and we'll see how it goes.\" If you're an adult and are being stopped from leaving, working or holding your own documents, seek confidential outside help."
  ask: "Which freedom would make the biggest difference to you?"

- when: ["I hear my mom's voice in my head criticizing me", "I talk to myself the way my dad talked to me", "even when they're not around I feel judged"]
  needs: ['voice|in my head|talk to myself|not around|inner critic']
  say: "Something heard often enough starts to play by itself, and it can pass for your own opinion. It helps to name the source when it starts: \"That's their line.\" You don't have to win an argument with it. Add one sentence that a fair, fond person would say about the same moment, and act on that one, even before you believe it."
  ask: "What does that voice say most often?"

- when: ["I've tried talking to her and she never listens", "I told my dad how I feel and nothing changed", "I've explained it a hundred times already"]
  needs: ['tried|never listen|(doesn[''’]?t|don[''’]?t|won[''’]?t) listen|nothing chang|explained']
  say: "If you've said it clearly, the trouble probably isn't your wording, and you can stop hunting for the perfect explanation. What's left is what you do. Pick one response that needs no cooperation from them, like ending a conversation kindly when it turns, and repeat it each time it's safe to. It's fair to feel sad that telling them wasn't enough."
  ask: "What could you do differently even if they stay the same?"

- when: ["whenever I bring it up my mom cries and plays the victim", "she says I guess I'm just the worst mother", "I end up comforting my dad when I'm the one who's hurt"]
  needs: ['victim|cries|starts crying|worst (mother|mom|father|dad|parent)|comforting|turns it (around|on)']
  say: "When your hurt turns into their hurt, the original subject quietly disappears. Their distress may be real, and you still don't have to take back what you said. Try, \"I'm not saying you're a bad parent. I'm talking about this one thing, and we can come back to it.\" Then let them have their feelings without rushing in to repair them."
  ask: "What were you trying to get across before it turned?"

- when: ["I always end up apologizing just to keep the peace", "I cave every time my mother gets upset", "I say yes to my dad and then hate myself"]
  needs: ['apologiz|cave|give in|giving in|keep the peace|say yes|back down']
  say: "Giving way probably kept things calm when you had few other options, so it's no wonder it comes automatically. You can start by slowing it down. Say, \"I need to think about that,\" and answer later, away from their face and voice. When an apology rises, check whether you did something wrong or they're just displeased. \"I can see you're upset\" is often enough."
  ask: "What would you have liked to say the last time?"

- when: ["I turn into a teenager the second I'm around them", "I snap at my mom and then feel awful", "I get so angry with my dad and then I'm the bad guy"]
  needs: ['snap|teenager|so angry|lose my temper|lost it|bad guy|yell(ed)? back|like a kid again']
  say: "A small remark from a parent can carry the weight of every earlier one, which is why your reaction can surprise you. It doesn't undo your growing up. Learn your first signal, maybe a tight jaw or a hot face, and step out then. If you do snap, you can own the delivery and keep the point: \"I'm sorry for my tone. That did hurt, though.\""
  ask: "What's usually said just before you feel it rise?"

- when: ["my stomach drops when I see her name on my phone", "I dread visiting my parents for weeks", "I'm wrecked for days after talking to my dad"]
  needs: ['dread|stomach|drained|wrecked|for days|anxious (before|when)|name on my phone']
  say: "Your body is bracing for something it has learned to expect, and that's worth listening to. Contact is easier when it has edges. Choose the time yourself where you can, say at the start when you'll need to go, and line up a walk or a friendly voice for afterward. Shorter contact that you can recover from is a fair thing to offer."
  ask: "How long can you usually be with them before it starts to cost you?"

- when: ["I'm 35 and still desperate for my dad's approval", "I just want my mom to say she's proud of me", "why do I still care what my parents think"]
  needs: ['approv|proud|still care|validat|disappoint']
  say: "Wanting a parent to be proud of you doesn't expire at any age. But if the bar moves whenever you reach it, the shortage is in what they're able to give, and more achieving won't fill it. Write down the exact words you've been waiting for. Then think about who has already said something like them, and let that count."
  ask: "What would you do differently if you weren't trying to win them over?"

- when: ["they gave me everything so I feel bad complaining", "my mom means well and she's not a bad person", "maybe I'm just too sensitive about my parents"]
  needs: ['means? well|gave me everything|feel bad (complain|saying)|too sensitive|not a bad|good parents|overreact']
  say: "A parent can mean well, provide a great deal and still hurt you. You don't have to prove they're bad for your feelings to be legitimate, and talking about it isn't disloyal. Try putting both halves in one sentence: \"I'm grateful for what they've done, and this part hurts.\" That's often closer to the truth, and easier to act on, than either half alone."
  ask: "Which part is it that keeps hurting?"

- when: ["I can't make any decision without asking my mom", "I second guess everything because they always chose for me", "I don't even know what I want"]
  needs: ['second.guess|decision|decide|know what I want|trust myself']
  say: "Trusting your own judgment comes from using it, and you may not have been given much room to practice. Start where a mistake would be cheap. Make one small choice a day without asking anyone or imagining their reaction, and see how it sits with you. Feeling uneasy afterward usually just means it's new, and a wrong pick is something you can survive."
  ask: "What's one small thing you know you like, whatever they think?"

- when: ["my dad just sits there while my mom tears into me", "my mother never protected me from him", "my other parent always says that's just how she is"]
  needs: ['sits there|never (protect|defend|st(ood|ands) up|step)|just how (s?he|they)|stays (quiet|silent|out)|does nothing']
  say: "Having someone see it and stay out of it is its own hurt, and it can be harder to admit. Their silence may come from fear or habit, but it doesn't mean you weren't worth defending. If it feels safe, tell them privately, \"I don't need you to fix it. I need to hear that you see it.\" Look for backing outside the family too."
  ask: "What do you wish they would do in those moments?"

- when: ["I finally set a boundary and my mom got even worse", "I said no and now the whole family is calling me", "my dad blew up when I stood up to him"]
  needs: ['boundar|said no|stood up', 'worse|blew up|furious|calling me|angry|mad\b|upset']
  say: "Pushback often gets louder just after you change an old pattern, and it doesn't show that you got it wrong. You needn't answer every protest or justify yourself again. Keep to one warm line: \"I love you, and this is what I've decided.\" Lean on someone who backs you while it settles, and if it turns to threats, put your safety first."
  ask: "What made you decide it was time?"

- when: ["what do I even say when she starts in on me", "I go blank when my dad criticizes me", "give me something to say next time it happens"]
  needs: ['what (do|should|can|could) I (even )?say|blank|something to say|respond|freeze']
  say: "Short and a little dull works best, because it leaves nothing to argue with. For an opinion, try, \"You might see it that way.\" For a push, \"I've decided, thanks.\" And if it keeps going, \"I'm going to take a break, and we can talk later.\" Pick the one that feels safe and sounds like you, and say it aloud a few times beforehand."
  ask: "What's the remark you most want to be ready for?"

- when: ["I'm scared I'm turning into my mother", "I catch myself criticizing people just like my dad", "I don't want to end up like my parents"]
  needs: ['turning into|end up like|just like my|becom(e|ing) (like )?(my|her|him)|sound like']
  say: "Everyone picks up some of the habits they were raised with, and they surface most under stress. Noticing and minding is already a real difference. Choose the one habit you least want to carry on, and decide what you'll do in its place. When it slips out anyway, go back and say, \"That was harsh, and I'm sorry.\" Repair is how a pattern changes."
  ask: "Which habit of theirs do you most want to leave behind?"

- when: ["I can't move out for another two years", "I'm stuck living with them until I graduate", "I can't afford to leave so I just have to take it"]
  needs: ['can[''’]?t (afford to )?(move|leave)|stuck (living|here|at home|with)|until I|depend on them']
  say: "While you depend on them, choosing your battles is good sense, and going along on the outside doesn't mean agreeing on the inside. Spend regular hours somewhere you can be yourself, and keep your important documents where you can reach them. Then give the wait a direction with one small step each month, like saving a little or pricing rooms, so it has an end you can see."
  ask: "What's one step toward your own life that's possible from where you are?"
