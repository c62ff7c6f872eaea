# Model-written. docs/conversation.md describes the fields.
- when: ["I think I'm being abused and I don't know what to do", "someone close to me treats me really badly", "I'm in an abusive relationship and feel lost"]
  broad: true
  say: "Nobody earns being frightened, degraded or hurt, and you don't have to be sure what to call it before it matters. Mistreatment is hardest to see clearly when you're alone with it. You needn't decide anything big today. A good first step is to tell one safe person one thing that happened, just as it happened, somewhere you can't be overheard."
  ask: "How safe do you feel where you are right now?"

- when: ["I don't feel safe with this person anymore", "things keep getting worse and I'm scared", "how do I protect myself from someone abusive"]
  broad: true
  say: "You know this person's patterns better than anyone, so trust your sense of when things are turning. It helps to decide a few things while it's calm: where you could go at any hour, who you'd call, and how you'd get there. Keep your phone charged and your keys within reach. If you're ever in danger, get away if you can and call emergency services."
  ask: "Where could you go if you needed to get away quickly?"

- when: ["how do I tell someone I'm being abused at home", "nobody would believe me because everyone loves my partner", "I'm ashamed to admit what my spouse does to me"]
  broad: true
  say: "Being mistreated tends to make people go quiet, and the shame ends up with the wrong person. You don't need proof or the whole story in order to tell someone. Choose a person who isn't close to the one hurting you, and say, \"Something's been happening that scares me. Please don't speak to them about it, just listen for now.\""
  ask: "Who in your life would be most likely to believe you?"

- when: ["where can I get help for abuse", "what happens if I call a domestic violence hotline", "I need help but I don't know if it's bad enough"]
  broad: true
  say: "Abuse support lines are there for the unsure as much as for emergencies. You can usually call or chat for free without giving your name, and a good advocate won't push you to leave or report. They listen, help you judge the risk and lay out your options. Use a device nobody else checks, and start with, \"I'm not sure this counts, but here's what happens.\""
  ask: "When in your day would you have some real privacy?"

- when: ["the abuse has worn me down to nothing", "I don't recognize myself after how I've been treated", "I feel so small and confused all the time"]
  broad: true
  say: "When so much attention goes into managing another person, there's little left for knowing what you think and want. That's an effect of the treatment, and it can ease with safety and time. If you can do it safely, take back one small thing that's yours, such as a walk, some music or a person you miss. Notice how you feel when nobody's watching you."
  ask: "What did you enjoy before all this took up so much room?"

- when: ["is it abuse if my partner never hits me", "I can't tell if my relationship is abusive or just bad", "am I overreacting about how he treats me at home"]
  needs: ['abus|overreact|toxic|counts?\b|normal']
  say: "Mistreatment can be insults, threats or control, with no hitting at all. A useful sign is whether you change what you do because you fear their reaction. You don't need a label to call a domestic abuse line and say, \"I'm not sure this counts, but here's what happens.\""
  ask: "What happens when you disagree with them?"

- when: ["my husband calls me names and says I'm worthless", "my girlfriend screams insults at me and puts me down", "how do I cope with a verbally abusive partner"]
  needs: ['{partner}', 'names|insult|puts? me down|worthless|stupid|verbal|scream|yell|belittl|degrad|calls me|swear|curs']
  say: "Being degraded is harmful, and nothing you did makes it deserved. Heard often enough, insults can start to sound like facts, so you need other voices around you. Tell one trusted person or a domestic abuse advocate the actual words, somewhere you can't be overheard."
  ask: "Which of their words have been hardest to shake off?"

- when: ["my partner hit me and then said sorry", "he shoved me once, will it happen again", "my wife slaps me when she gets angry"]
  needs: ['{partner}|s?he (\w+ )?(hit|shov|slap|punch|push|kick|grab|beat)', 'hit|shov|slap|punch|push|kick|grab|beat|violen|bruis']
  unless: '(never|doesn[''’]?t|hasn[''’]?t|didn[''’]?t|not) (ever |actually )?(hit|physical|violent)'
  say: "Being hurt isn't your fault, and an apology doesn't by itself make you safe. Get any injury checked, and talk privately with a domestic abuse advocate about a safety plan, whatever you decide about the relationship. If it starts again, get somewhere safer and call emergency services."
  ask: "How is your body now, and is anything still hurting?"

- when: ["he put his hands around my throat during a fight", "my partner choked me but I seem fine now", "my husband threatened to kill me and he has a gun"]
  needs: ['chok|strangl|throat|neck|gun|knife|weapon|kill me']
  say: "Choking, weapons and threats to kill are signs that your life could be in danger, even if things are calm now. Any pressure on the neck needs emergency medical care, with or without marks. From a safe phone, call emergency services or a domestic abuse line, without telling the person."
  ask: "Where could you be tonight that they can't get to you?"

- when: ["my boyfriend won't let me see my friends or family", "my partner decides what I wear and where I go", "I have to ask my wife's permission for everything"]
  needs: ['{partner}', 'won[''’]?t let|doesn[''’]?t let|not allowed|permission|decides|isolat|forbid|control']
  say: "Deciding who you see and what you do is control, even when it's described as love. It grows stronger as your world gets smaller. Quietly keep one connection alive if you safely can, with words like, \"I've been cut off, and I'd like to stay in touch.\""
  ask: "Who do you most miss being in touch with?"

- when: ["my partner tracks my location and reads my messages", "he constantly accuses me of cheating and checks my phone", "she makes me prove where I am all the time"]
  needs: ['track|location|(checks?|checking|through) my (phone|messages|texts)|reads my|prove where|password|monitor|spy']
  say: "Proving yourself rarely ends this kind of suspicion, and you're entitled to privacy. Suddenly switching off tracking or changing passwords can be noticed and may raise the risk. Use a device they can't reach to ask a domestic abuse advocate how to get some privacy back safely."
  ask: "What phone or computer could you use that they've never had access to?"

- when: ["my husband controls all the money and gives me nothing", "my partner takes my paycheck and won't let me work", "a relative is taking my money and I'm afraid to object"]
  needs: ['money|paycheck|bank|allowance|financ|wages|card', 'control|tak(es|ing)|took|won[''’]?t let|gives me nothing|steal|access']
  say: "Keeping you from money takes away your choices, and it's a recognized form of abuse. A domestic abuse advocate can explain options for funds, housing and debts in your name. If you can do it unnoticed, keep copies of your ID and account details with someone you trust."
  ask: "What would you need money for first, if you had some of your own?"

- when: ["I walk on eggshells and I'm afraid of his temper", "my partner punches walls and throws things when angry", "how do I avoid setting her off at home"]
  needs: ['eggshell|temper|wall|throw|threw|smash|set(ting)? (him|her|them) off|rage']
  say: "Fear is worth taking seriously even if you've never been touched, and no amount of care makes you responsible for someone's temper. Work out which way you'd get out and where you'd go. Agree on a code word with someone nearby, and call emergency services if you're in danger."
  ask: "How has it changed over time?"

- when: ["my partner denies things happened and says I'm crazy", "I think I'm being gaslighted and I doubt my memory", "he twists everything until I'm the one apologizing"]
  needs: ['gaslight|gaslit|crazy|twist|denies|my memory|imagin|never happened']
  say: "Being told over and over that you're wrong about your own life can make anyone doubt themselves. You don't need their agreement for something to have happened. Keep short dated notes somewhere they can't be found, and go over them with a counselor or advocate you see alone."
  ask: "What's one thing you know happened, whatever they say?"

- when: ["how do I safely leave an abusive relationship", "I want to get away but I'm scared of what he'll do", "I'm planning to leave my controlling partner and have nowhere to go"]
  needs: ['leav|get away|get out|escape']
  unless: 'already left|since I left|after I left|I finally left'
  say: "The time around leaving can be the most dangerous, so you don't owe a warning or a talk in person. From a safe device, ask a domestic abuse advocate to plan timing and shelter with you. Gather ID, keys, medicines and money only if it won't be noticed."
  ask: "What feels like the biggest obstacle to getting away safely?"

- when: ["I still love him even though he abuses me", "why do I keep going back to someone who hurts me", "she is so sweet between the frightening times"]
  needs: ['still love|but I love|going back|went back|go back|sweet|good times|good days|so (nice|kind|loving)']
  say: "Love, hope and fear can all be real at once, and the kind stretches are part of what makes this so hard. It doesn't mean you're weak. You can make a safety plan without deciding anything, by telling an advocate, \"I'm not ready for big changes, but I want to be safer.\""
  ask: "What do you find yourself hoping for during the good stretches?"

- when: ["can an abusive partner change if they get help", "would couples counseling stop him from hurting me", "he promises the abuse will never happen again"]
  needs: ['change|counsel|therap|promis|anger management|never happen again']
  say: "Change takes full responsibility and long, specialized work on their part, and you can't do it for them. Joint counseling can be unsafe, because what you say there may be used against you later. Get support of your own from a domestic abuse advocate, and keep a safety plan through calm periods."
  ask: "What has happened after the times things seemed to be improving?"

- when: ["he says it's my fault that he gets violent", "my partner says I provoke her into treating me this way", "maybe I deserve it because I yell back"]
  needs: ['my fault|provok|deserve|blames? me|made (him|her|them)|make (him|her|them)']
  say: "You can be imperfect, even angry, and still not be the cause of someone frightening or hurting you. They have other choices every time. Tell a domestic abuse advocate the whole story, including the parts you feel bad about, and let someone outside it help you sort out what's yours."
  ask: "What would you say to a friend who told you this same story?"

- when: ["my partner threatens suicide if I leave the relationship", "he says he'll hurt himself if I break up with him", "I feel trapped because she says she'll die without me"]
  needs: ['(threat\w*|says?|said) .*(suicid|(kill|hurt) (him|her|them)sel|die without)', 'leav|break up|without me']
  say: "A threat like that deserves to be taken seriously, and it doesn't make you responsible for keeping someone alive by staying. If they seem in danger, call emergency services or a crisis line from somewhere safe. Talk with a domestic abuse advocate too, since these threats can signal risk to you."
  ask: "Who else knows that they've been saying this?"

- when: ["my partner pressures me into sex when I say no", "he gets angry until I give in and sleep with him", "my husband does sexual things I haven't agreed to"]
  needs: ['sex|sleep with|rape', 'pressur|forc|give in|agreed|say no|said no|consent|rape|makes me']
  say: "Being in a relationship never means owing sex, and giving in to pressure or fear isn't freely agreeing. This isn't your fault. A sexual assault or domestic abuse line can talk it over and help you find medical care, and you don't have to know what to call it first."
  ask: "What kind of support would feel bearable right now?"

- when: ["my kids see how my partner abuses me", "he threatens to take the children if I go", "I'm scared for my children when their father rages"]
  needs: ['{child}']
  say: "Abuse is even harder to face when children are involved, and the person causing it doesn't get to decide what happens to them. Your steadiness matters to them more than you may see. Ask a domestic abuse advocate about legal help and a safety plan that includes them. If they're old enough, teach them to get somewhere safe and call for help without stepping in."
  ask: "Which other adult could they safely go to?"

- when: ["my parent hits me and I still live at home", "my brother threatens me and I'm scared in my own house", "my grown son gets violent and I'm afraid of him"]
  needs: ['{parent}|brother|sister|son\b|daughter|uncle|aunt|relative', 'hit|threat|violen|beat|shov|slap|punch|choke']
  say: "Violence or threats from a relative count as abuse, and being family doesn't oblige you to bear it. Domestic abuse lines help with this too. Pick a place you could go at any hour, tell one person outside the home, and call emergency services if you're in danger."
  ask: "Who outside the family could take you in for a night?"

- when: ["my mother calls me worthless and screams at me daily", "my dad is verbally abusive and I can't move out", "how do I survive living with emotionally abusive parents"]
  needs: ['{parent}', 'worthless|scream|verbal|emotional|names|insult|yell|cruel']
  say: "Cruel words from a parent go deep, but they aren't an accurate account of you. You don't have to argue back to reject them. Keep replies short when that's safer, spend regular time in places where you're treated well, and tell a counselor or abuse advocate what's being said."
  ask: "Where do you get to feel at ease, even for an hour?"

- when: ["my ex keeps showing up and won't leave me alone", "my abusive ex sends threats from new numbers", "my ex is threatening to share private pictures of me"]
  needs: ['ex\b', 'show(s|ing|ed)? up|threat|stalk|follow|harass|leave me alone|pictures|photos']
  say: "Harassment and threats are serious, and you don't owe a reply, a meeting or anything they demand. Save the messages and log each incident with its date. A domestic abuse advocate can explain protective orders and reporting, and if you're being followed or feel in danger, call emergency services."
  ask: "Who around you knows to look out for you?"

- when: ["I left my abuser and I miss him so much", "I got out but I feel worse than before", "why do I want to call my abusive ex"]
  needs: ['left|got out|ex\b|ended it|broke up', 'miss|worse|want to (call|text|go back)|lonely']
  say: "Missing someone who hurt you is common, and it doesn't mean ending it was a mistake. When the same person brings both the pain and the relief, the pull can be fierce. Write down three things that really happened, and read them when memory offers only the good parts. Pick someone else to message when the urge comes, and let it crest."
  ask: "When is the pull to get in touch strongest?"

- when: ["should I report him to the police", "I'm thinking about getting a restraining order", "I don't want her arrested, I just want it to stop"]
  needs: ['police|cops|report|restraining|protective order|protection order|arrest|charges']
  say: "Whether to report is your decision, and you can get support either way. What follows a report varies from place to place, so ask an abuse advocate to walk you through it first, including how to stay safe once the person finds out. Meanwhile, keep dates, messages and photos somewhere they can't reach. In immediate danger, call emergency services without waiting to decide."
  ask: "What worries you most about involving the law?"

- when: ["I feel so stupid for staying this long", "I can't believe I let this happen to me", "I'm ashamed I didn't see the red flags"]
  needs: ['stupid for|feel (so )?(stupid|weak|dumb)|ashamed|let (this|it|him|her)|red flag|embarrass|idiot']
  say: "You're judging yourself with knowledge you didn't have at the start. Mistreatment usually arrives gradually, mixed with affection and explanations, and it catches capable, perceptive people all the time. Trusting and hoping weren't the wrongdoing here. When the blame starts up, try answering it with, \"I did what I could with what I knew, and I know more now.\""
  ask: "What has helped you get through it so far?"

- when: ["I can't leave because I have no money", "I have nowhere else to go so I'm stuck here", "I depend on my wife for everything and can't just walk out"]
  needs: ['no money|nowhere|afford|depend|no job|can[''’]?t (just )?leave|trapped|stuck']
  say: "Having no clear way out is a real obstacle, and staying for now isn't agreeing to any of this. A plan can be slow and quiet. Abuse advocates often know of shelter, emergency funds and legal help that aren't advertised, and they'll also help you stay safer where you are. From a private device, you could ask, \"What's possible for someone in my position?\""
  ask: "If one practical thing were solved, which would change the most?"

- when: ["it's only when he drinks that he gets like this", "she had a terrible childhood so it's not really her fault", "my partner is just under a lot of stress"]
  needs: ['dr[iau]nk|childhood|stress|high\b|not (really )?(his|her|their) fault|doesn[''’]?t mean (it|to)']
  say: "There may be real reasons they struggle, and the harm to you is the same whatever the reason. Plenty of people carry heavy things without frightening those close to them. You can feel for them and still protect yourself. If you know the signs that a bad spell is coming, plan to be elsewhere then, and don't try to reason with them in the middle of it."
  ask: "How do they behave around other people at those times?"

- when: ["it doesn't happen that often, other people have it worse", "it was only once and it wasn't that bad", "maybe I'm making it sound worse than it is"]
  needs: ['have it worse|not that bad|wasn[''’]?t that bad|only (once|happened)|that often|sound worse|exaggerat|dramatic|big deal']
  say: "It doesn't have to be constant or the worst case to count. A single frightening moment can shape every day afterward, because you know it's possible. Shrinking it is also a very human way of getting through. Try describing what happened in plain facts, without the reasons or the word \"only,\" and notice how it sounds to you then."
  ask: "What do you do differently now, to keep it from happening again?"

- when: ["I just freeze when it starts and can't speak", "I go blank and do whatever he says", "I hate that I never stand up to her"]
  needs: ['freez|froze|blank|stand up|fight back|go quiet|shut down']
  say: "Freezing or going along with things is the body's way of getting you through a threat, and it happens faster than choice. It isn't weakness or permission. You don't have to stand up to someone who scares you, and it can be safer not to. Save your strength for afterward, when you can get somewhere private, breathe, and tell someone what happened."
  ask: "What helps you come back to yourself afterward?"

- when: ["I told my mom and she said to just work it out", "nobody believes me because he's so charming", "I tried telling someone and they took her side"]
  needs: ['believe|charming|work it out|(his|her|their) side|brushed|dismiss']
  say: "Not being taken seriously is a second hurt, and it doesn't make what happened less true. People who mistreat someone in private are often pleasant in public, and others may find it easier not to know. Please let there be another try, this time with someone trained for it, like an abuse advocate or a doctor you see alone. You won't need to prove anything."
  ask: "What do you most wish someone would say to you about it?"

- when: ["my husband gives me the silent treatment for days", "she ignores me until I beg and apologize", "he acts like I don't exist to punish me"]
  needs: ['silent treatment|ignor|don[''’]?t exist|won[''’]?t (speak|talk)|stonewall']
  say: "Needing time to cool off comes with some word about coming back. Silence that lasts until you give in works as punishment, and it hurts because it's meant to be felt. You don't have to earn your way back. If it feels safe, say once, \"I'm here when you want to talk,\" then turn toward people who do speak to you."
  ask: "What usually has to happen before the silence ends?"

- when: ["I'm a man and my wife abuses me", "nobody takes it seriously when a guy gets hit", "as a man I feel pathetic being scared of my partner"]
  needs: ['I[''’]?m a (man|guy)|I am a (man|guy)|as a (man|guy)|when a (man|guy)|male victim|men (can|don[''’]?t|aren[''’]?t)']
  say: "Men are abused too, and size or strength is no protection against being threatened, humiliated or hit by someone you love. It says nothing about your worth as a man. Many abuse services support men, and some are just for them. Keep a private, dated record, get away when things escalate if you can, and tell a doctor or advocate what's been happening."
  ask: "What has made it hardest to tell anyone?"

- when: ["I got out a year ago and I'm still jumpy", "I flinch even though I'm safe now", "how do I trust anyone after an abusive relationship"]
  needs: ['got out|left|ex\b|safe now|after an? abus|was abus', 'jump|flinch|trust|on edge|still|heal|nightmare']
  say: "A body that learned to watch for danger doesn't stand down the day things end. That wariness protected you, and it can soften with enough ordinary, safe days. When it flares, look around and name what's different now. Let people earn trust slowly, by how they take a small no. If it keeps running your life, therapy focused on trauma can help a great deal."
  ask: "What tends to set off the old alarm?"

- when: ["things are calm right now and I wonder if I imagined it", "he acts like nothing happened the next morning", "she bought me flowers and now I feel guilty for being upset"]
  needs: ['calm (right )?now|like nothing|nothing happened|flowers|gifts|being (so )?nice|next (morning|day)']
  say: "A calm or loving spell can make the bad time seem unreal, and it's natural to want to rest in it. What happened still happened. You can take the relief without dropping your guard. Quiet stretches are often the best chance to write things down somewhere private, talk to an advocate and work out what you'd do if it turned again."
  ask: "How long do the calm stretches usually last?"
