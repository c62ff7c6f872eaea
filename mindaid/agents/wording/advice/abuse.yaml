# Model-written. docs/conversation.md describes the fields.
- when:
    - "I think I'm being abused and I don't know what to do"
    - "someone close to me treats me really badly"
    - "I'm in an abusive relationship and feel lost"
  broad: true
  say: "Nobody earns being frightened, degraded or hurt, and you don't have to be sure what to call it before it matters. Mistreatment is hardest to see clearly when you're alone with it. You needn't decide anything big today. A good first step is to tell one safe person one thing that happened, just as it happened, somewhere you can't be overheard."
  ask: "How safe do you feel where you are right now?"

- when:
    - "I don't feel safe with this person anymore"
    - "things keep getting worse and I'm scared"
    - "how do I protect myself from someone abusive"
  broad: true
  say: "You know this person's patterns better than anyone, so trust your sense of when things are turning. It helps to decide a few things while it's calm: where you could go at any hour, who you'd call, and how you'd get there. Keep your phone charged and your keys within reach. If you're ever in danger, get away if you can and call emergency services."
  ask: "Where could you go if you needed to get away quickly?"

- when:
    - "how do I tell someone I'm being abused at home"
    - "nobody would believe me because everyone loves my partner"
    - "I'm ashamed to admit what my spouse does to me"
  broad: true
  say: "Being mistreated tends to make people go quiet, and the shame ends up with the wrong person. You don't need proof or the whole story in order to tell someone. Choose a person who isn't close to the one hurting you, and say, \"Something's been happening that scares me. Please don't speak to them about it, just listen for now.\""
  ask: "Who in your life would be most likely to believe you?"

- when:
    - "where can I get help for abuse"
    - "what happens if I call a domestic violence hotline"
    - "I need help but I don't know if it's bad enough"
  broad: true
  say: "Abuse support lines are there for the unsure as much as for emergencies. You can usually call or chat for free without giving your name, and a good advocate won't push you to leave or report. They listen, help you judge the risk and lay out your options. Use a device nobody else checks, and start with, \"I'm not sure this counts, but here's what happens.\""
  ask: "When in your day would you have some real privacy?"

- when:
    - "the abuse has worn me down to nothing"
    - "I don't recognize myself after how I've been treated"
    - "I feel so small and confused all the time"
  broad: true
  say: "When so much attention goes into managing another person, there's little left for knowing what you think and want. That's an effect of the treatment, and it can ease with safety and time. If you can do it safely, take back one small thing that's yours, such as a walk, some music or a person you miss. Notice how you feel when nobody's watching you."
  ask: "What did you enjoy before all this took up so much room?"

- when:
    - "is it abuse if my partner never hits me"
    - "I can't tell if my relationship is abusive or just bad"
    - "am I overreacting about how he treats me at home"
    - "I've been with Dan six years and he's never laid a finger on me, but I feel small and nervous whenever he's home. My sister used the word abuse last week. Does that even apply, or are we just unhappy?"
  needs: ['abus|overreact|toxic|counts?\b|normal']
  say: "Mistreatment can be insults, threats or control, with no hitting at all. A useful sign is whether you change what you do because you fear their reaction. You don't need a label to call a domestic abuse line and say, \"I'm not sure this counts, but here's what happens.\""
  ask: "What happens when you disagree with them?"

- when:
    - "my husband calls me names and says I'm worthless"
    - "my girlfriend screams insults at me and puts me down"
    - "how do I cope with a verbally abusive partner"
    - "Last night I overcooked the rice and my husband told me I'm a useless cow nobody else would have. It's something like that most days, has been for nine years. How do I keep it from getting inside me?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b', 'names|insult|put\w* me down|put.?downs|worthless|stupid|useless|idiot|pathetic|moron|dumb|bitch|loser|verbal|scream|yell|shout|belittl|degrad|humiliat|demean|call\w* me|(tell\w*|told) me (that )?i|says? i.?m|swear|curs|mock|cruel']
  say: "Being degraded is harmful, and nothing you did makes it deserved. Heard often enough, insults can start to sound like facts, so you need other voices around you. Tell one trusted person or a domestic abuse advocate the actual words, somewhere you can't be overheard."
  ask: "Which of their words have been hardest to shake off?"

- when:
    - "my partner hit me and then said sorry"
    - "he shoved me once, will it happen again"
    - "my wife slaps me when she gets angry"
    - "On Saturday my boyfriend smacked me across the face during a row about parking. First time in two years together. He cried afterwards and has apologised over and over. Is this the kind of thing that repeats?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b', 'hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash']
  unless: '(never|doesn[''’]?t|hasn[''’]?t|didn[''’]?t|not) (ever |actually )?(hit|physical|violent)'
  say: "Being hurt isn't your fault, and an apology doesn't by itself make you safe. Get any injury checked, and talk privately with a domestic abuse advocate about a safety plan, whatever you decide about the relationship. If it starts again, get somewhere safer and call emergency services."
  ask: "How is your body now, and is anything still hurting?"

- when:
    - "he put his hands around my throat during a fight"
    - "my partner choked me but I seem fine now"
    - "my husband threatened to kill me and he has a gun"
    - "We were arguing on Tuesday and my fiance pinned me to the fridge by my neck until I saw spots. My voice is a bit hoarse but otherwise I feel okay. How worried should I be?"
  needs: ['chok|strangl|throat|neck|gun|knife|weapon|kill me']
  say: "Choking, weapons and threats to kill are signs that your life could be in danger, even if things are calm now. Any pressure on the neck needs emergency medical care, with or without marks. From a safe phone, call emergency services or a domestic abuse line, without telling the person."
  ask: "Where could you be tonight that they can't get to you?"

- when:
    - "my boyfriend won't let me see my friends or family"
    - "my partner decides what I wear and where I go"
    - "I have to ask my wife's permission for everything"
    - "Since I moved in with my boyfriend he has to approve my clothes, and he's said no more Sundays at my sister's. I'm 26 and caught myself asking if I could go to the shop. What's happened to me?"
  needs: ['{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b', 'let me|lets me|allow|permi|approv|decid|isolat|forbid|control|rules|ban(s|ned)|cut\w* (me )?off|stop\w* me|dictat|wear|clothes|friends|family|where i|have to ask|tells me']
  say: "Deciding who you see and what you do is control, even when it's described as love. It grows stronger as your world gets smaller. Quietly keep one connection alive if you safely can, with words like, \"I've been cut off, and I'd like to stay in touch.\""
  ask: "Who do you most miss being in touch with?"

- when:
    - "my partner tracks my location and reads my messages"
    - "he constantly accuses me of cheating and checks my phone"
    - "she makes me prove where I am all the time"
    - "My girlfriend put an app on my phone so she can see where I am, and she scrolls through my texts every evening. If I stop for gas I have to send a photo. I've never cheated. Is this okay?"
  needs: ['track|location|(checks?|checking|through) my (phone|messages|texts)|reads my|prove where|password|monitor|spy']
  say: "Proving yourself rarely ends this kind of suspicion, and you're entitled to privacy. Suddenly switching off tracking or changing passwords can be noticed and may raise the risk. Use a device they can't reach to ask a domestic abuse advocate how to get some privacy back safely."
  ask: "What phone or computer could you use that they've never had access to?"

- when:
    - "my husband controls all the money and gives me nothing"
    - "my partner takes my paycheck and won't let me work"
    - "a relative is taking my money and I'm afraid to object"
    - "My wages go into an account only my husband has the card for. He hands me twenty pounds a week and wants receipts. I had to beg for tampon money yesterday. Is there anything I can do?"
  needs: ['money|pay|bank|allowance|financ|wage|card|salary|account|cash|income|earn|spend|receipt|benefits|pension|dollar|pound', '{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b']
  say: "Keeping you from money takes away your choices, and it's a recognized form of abuse. A domestic abuse advocate can explain options for funds, housing and debts in your name. If you can do it unnoticed, keep copies of your ID and account details with someone you trust."
  ask: "What would you need money for first, if you had some of your own?"

- when:
    - "I walk on eggshells and I'm afraid of his temper"
    - "my partner punches walls and throws things when angry"
    - "how do I avoid setting her off at home"
    - "I can tell from how the car door shuts what kind of night it'll be. Last week he put a chair through the pantry door. I spend all day making sure nothing could upset him. How do I keep him calm?"
  needs: ['afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|eggshell|temper|wall|throw|threw|smash|slam|punch|rage|ang(er|r)|mood|explo|tiptoe|set\w* \w+ off|upset (him|her)|door|br(eak|oke)', 'he\b|she\b|him\b|his\b|her\b|they|them|{partner}|ex\b|someone|somebody|person|guy|girl|man\b|woman']
  say: "Fear is worth taking seriously even if you've never been touched, and no amount of care makes you responsible for someone's temper. Work out which way you'd get out and where you'd go. Agree on a code word with someone nearby, and call emergency services if you're in danger."
  ask: "How has it changed over time?"

- when:
    - "my partner denies things happened and says I'm crazy"
    - "I think I'm being gaslighted and I doubt my memory"
    - "he twists everything until I'm the one apologizing"
    - "My wife will say something horrible and an hour later swear she never did and that I need my head examined. I've started keeping notes because I honestly don't know anymore. Could my memory really be that bad?"
  needs: ['gaslight|gaslit|crazy|twist|denies|my memory|imagin|never happened']
  say: "Being told over and over that you're wrong about your own life can make anyone doubt themselves. You don't need their agreement for something to have happened. Keep short dated notes somewhere they can't be found, and go over them with a counselor or advocate you see alone."
  ask: "What's one thing you know happened, whatever they say?"

- when:
    - "how do I safely leave an abusive relationship"
    - "I want to get away but I'm scared of what he'll do"
    - "I'm planning to leave my controlling partner and have nowhere to go"
    - "I've made up my mind to go. I have a bag hidden at work and my passport, but he always said I'd regret it if I tried, and I believe him. How do I get out without him finding out first?"
  needs: ['leav|get away|get out|escape']
  unless: 'already left|since I left|after I left|I finally left'
  say: "The time around leaving can be the most dangerous, so you don't owe a warning or a talk in person. From a safe device, ask a domestic abuse advocate to plan timing and shelter with you. Gather ID, keys, medicines and money only if it won't be noticed."
  ask: "What feels like the biggest obstacle to getting away safely?"

- when:
    - "I still love him even though he abuses me"
    - "why do I keep going back to someone who hurts me"
    - "she is so sweet between the frightening times"
    - "I've left him three times, once with a cracked rib, and each time I was back within the month. When he's good he's the loveliest man I know. How can I still love somebody who does that?"
  needs: ['still love|but I love|going back|went back|go back|sweet|good times|good days|so (nice|kind|loving)']
  say: "Love, hope and fear can all be real at once, and the kind stretches are part of what makes this so hard. It doesn't mean you're weak. You can make a safety plan without deciding anything, by telling an advocate, \"I'm not ready for big changes, but I want to be safer.\""
  ask: "What do you find yourself hoping for during the good stretches?"

- when:
    - "can an abusive partner change if they get help"
    - "would couples counseling stop him from hurting me"
    - "he promises the abuse will never happen again"
    - "After he hurt me in March my husband signed up for an anger course, and now he wants us to see a marriage counsellor together. He swears he's finished with all that. Do men like him ever actually stop?"
  needs: ['change|counsel|therap|promis|anger management|never happen again']
  say: "Change takes full responsibility and long, specialized work on their part, and you can't do it for them. Joint counseling can be unsafe, because what you say there may be used against you later. Get support of your own from a domestic abuse advocate, and keep a safety plan through calm periods."
  ask: "What has happened after the times things seemed to be improving?"

- when:
    - "he says it's my fault that he gets violent"
    - "my partner says I provoke her into treating me this way"
    - "maybe I deserve it because I yell back"
    - "He bruised my arm on Friday and says if I'd just shut my mouth it wouldn't have happened. To be fair I was shouting too, and I do know what winds him up. Am I bringing this on myself?"
  needs: ['hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|scream|yell|shout|rage|temper|treat|hurt|provok|explo|los\w+ it']
  say: "You can be imperfect, even angry, and still not be the cause of someone frightening or hurting you. They have other choices every time. Tell a domestic abuse advocate the whole story, including the parts you feel bad about, and let someone outside it help you sort out what's yours."
  ask: "What would you say to a friend who told you this same story?"

- when:
    - "my partner threatens suicide if I leave the relationship"
    - "he says he'll hurt himself if I break up with him"
    - "I feel trapped because she says she'll die without me"
    - "I've wanted to end things with my girlfriend since Christmas, but whenever I start the conversation she says she'll kill herself and it'll be on me. So I stay. I'm 24. How can I ever go?"
  needs: ['suicid|(kill|hurt|harm|cut|top)\w* (him|her|them)sel|die\b|overdos|end (it all|(his|her|their) (own )?life)|take (his|her|their) (own )?life|(live|go on) without|self.harm|pills|something stupid|won.?t be (here|alive|around)', 'leav|br(eak|oke)\w* up|without me|end|split|stay|go\b|divorc|dump|finish|walk']
  say: "A threat like that deserves to be taken seriously, and it doesn't make you responsible for keeping someone alive by staying. If they seem in danger, call emergency services or a crisis line from somewhere safe. Talk with a domestic abuse advocate too, since these threats can signal risk to you."
  ask: "Who else knows that they've been saying this?"

- when:
    - "my partner pressures me into sex when I say no"
    - "he gets angry until I give in and sleep with him"
    - "my husband does sexual things I haven't agreed to"
    - "This is embarrassing to type. If I tell my husband not tonight he keeps on at me and slams around until I let him, sometimes at two in the morning. I just lie there. Is that normal in a marriage?"
  needs: ['sex|sleep\w* with|slept with|rape|intima|in bed|bedroom|not tonight|in the mood|touch|lie there|consent|intercourse|make love|my body|his needs|her needs|on top of']
  say: "Being in a relationship never means owing sex, and giving in to pressure or fear isn't freely agreeing. This isn't your fault. A sexual assault or domestic abuse line can talk it over and help you find medical care, and you don't have to know what to call it first."
  ask: "What kind of support would feel bearable right now?"

- when:
    - "my kids see how my partner abuses me"
    - "he threatens to take the children if I go"
    - "I'm scared for my children when their father rages"
    - "My six year old took her little brother into the closet last night while their dad was screaming and pushing me. He says if I walk out I'll never see them again. How do I protect them?"
  needs: ['{child}']
  say: "Abuse is even harder to face when children are involved, and the person causing it doesn't get to decide what happens to them. Your steadiness matters to them more than you may see. Ask a domestic abuse advocate about legal help and a safety plan that includes them. If they're old enough, teach them to get somewhere safe and call for help without stepping in."
  ask: "Which other adult could they safely go to?"

- when:
    - "my parent hits me and I still live at home"
    - "my brother threatens me and I'm scared in my own house"
    - "my grown son gets violent and I'm afraid of him"
    - "My son is 34 and moved back in after losing his job. Twice now he's knocked me into the wall when I wouldn't do as he said. I am 68 and I lock my bedroom at night. What can I do?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|brother|sister|sibling|sons?\b|daughter|uncle|aunt|relative|cousin|grand|step|nephew|niece|in.law', 'hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner']
  say: "Violence or threats from a relative count as abuse, and being family doesn't oblige you to bear it. Domestic abuse lines help with this too. Pick a place you could go at any hour, tell one person outside the home, and call emergency services if you're in danger."
  ask: "Who outside the family could take you in for a night?"

- when:
    - "my mother calls me worthless and screams at me daily"
    - "my dad is verbally abusive and I can't move out"
    - "how do I survive living with emotionally abusive parents"
    - "im 19 and live with my mom and pretty much every day she screams that im a waste of space and she wishes she never had me. i dont earn enough for rent anywhere. how do i get through this"
  needs: ['{parent}', 'worthless|scream|verbal|emotional|names|insult|yell|cruel']
  say: "Cruel words from a parent go deep, but they aren't an accurate account of you. You don't have to argue back to reject them. Keep replies short when that's safer, spend regular time in places where you're treated well, and tell a counselor or abuse advocate what's being said."
  ask: "Where do you get to feel at ease, even for an hour?"

- when:
    - "my ex keeps showing up and won't leave me alone"
    - "my abusive ex sends threats from new numbers"
    - "my ex is threatening to share private pictures of me"
    - "I finished with him in June and he's still parking outside my work. I block one number and the threats come from another, and now he says he'll send my nudes to my dad. How do I make it stop?"
  needs: ['ex\b|br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|former|used to date', 'show\w* up|turn\w* up|threat|stalk|follow|harass|alone|picture|photo|nudes|outside|block|number|messag|text|call|park|wait|watch|track|driv']
  say: "Harassment and threats are serious, and you don't owe a reply, a meeting or anything they demand. Save the messages and log each incident with its date. A domestic abuse advocate can explain protective orders and reporting, and if you're being followed or feel in danger, call emergency services."
  ask: "Who around you knows to look out for you?"

- when:
    - "I left my abuser and I miss him so much"
    - "I got out but I feel worse than before"
    - "why do I want to call my abusive ex"
    - "Three weeks ago I finally got away from a man who hurt me for years. Everyone's so proud. Meanwhile I'm on my cousin's sofa aching to hear his voice and feeling lower than I ever did there. Why?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|got (out|away)|escap|fled|shelter|refuge|free of', 'hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|hurt|control|toxic|cruel|treat|horrible|awful|bad']
  say: "Missing someone who hurt you is common, and it doesn't mean ending it was a mistake. When the same person brings both the pain and the relief, the pull can be fierce. Write down three things that really happened, and read them when memory offers only the good parts. Pick someone else to message when the urge comes, and let it crest."
  ask: "When is the pull to get in touch strongest?"

- when:
    - "should I report him to the police"
    - "I'm thinking about getting a restraining order"
    - "I don't want her arrested, I just want it to stop"
    - "I've got photos of the bruises and my neighbour keeps telling me to go to the police or get a court order. I don't want him in prison, I only want him to stop. Should I go through with it?"
  needs: ['police|cops|report|restraining|protective order|protection order|arrest|charges']
  say: "Whether to report is your decision, and you can get support either way. What follows a report varies from place to place, so ask an abuse advocate to walk you through it first, including how to stay safe once the person finds out. Meanwhile, keep dates, messages and photos somewhere they can't reach. In immediate danger, call emergency services without waiting to decide."
  ask: "What worries you most about involving the law?"

- when:
    - "I feel so stupid for staying this long"
    - "I can't believe I let this happen to me"
    - "I'm ashamed I didn't see the red flags"
    - "I'm a nurse, I've literally handed out the domestic violence leaflets, and I spent eleven years with a man who treated me like dirt. The signs were there from month one. How could I have been such an idiot?"
  needs: ['stupid for|feel (so )?(stupid|weak|dumb)|ashamed|let (this|it|him|her)|red flag|embarrass|idiot']
  say: "You're judging yourself with knowledge you didn't have at the start. Mistreatment usually arrives gradually, mixed with affection and explanations, and it catches capable, perceptive people all the time. Trusting and hoping weren't the wrongdoing here. When the blame starts up, try answering it with, \"I did what I could with what I knew, and I know more now.\""
  ask: "What has helped you get through it so far?"

- when:
    - "I can't leave because I have no money"
    - "I have nowhere else to go so I'm stuck here"
    - "I depend on my wife for everything and can't just walk out"
    - "People say just leave him, but I haven't worked since 2015, the lease and car are his, and my only family is overseas. I have forty dollars. I know how he treats me is wrong, but where would I even go?"
  needs: ['money|nowhere|anywhere|afford|depend|job|work|trap|stuck|income|saving|lease|rent|dollar|pound|penny|financ|homeless|visa|where (would|could|do|can) i|no (family|car|place)|can.?t (just )?leave']
  say: "Having no clear way out is a real obstacle, and staying for now isn't agreeing to any of this. A plan can be slow and quiet. Abuse advocates often know of shelter, emergency funds and legal help that aren't advertised, and they'll also help you stay safer where you are. From a private device, you could ask, \"What's possible for someone in my position?\""
  ask: "If one practical thing were solved, which would change the most?"

- when:
    - "it's only when he drinks that he gets like this"
    - "she had a terrible childhood so it's not really her fault"
    - "my partner is just under a lot of stress"
    - "Sober, my husband wouldn't hurt a fly. It's after the whisky that he gets rough with me, and he's had a dreadful year at work, plus his own dad beat him. It isn't really him doing it, is it?"
  needs: ['hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|hurt|cruel|nasty|mean\b|yell|scream|shout|rage|temper|ang(er|r)|like this|treat|turns|different person']
  say: "There may be real reasons they struggle, and the harm to you is the same whatever the reason. Plenty of people carry heavy things without frightening those close to them. You can feel for them and still protect yourself. If you know the signs that a bad spell is coming, plan to be elsewhere then, and don't try to reason with them in the middle of it."
  ask: "How do they behave around other people at those times?"

- when:
    - "it doesn't happen that often, other people have it worse"
    - "it was only once and it wasn't that bad"
    - "maybe I'm making it sound worse than it is"
    - "I feel a bit of a fraud writing in. My partner has grabbed me maybe twice in four years and it barely left a mark. Some women end up in hospital. Am I blowing this out of proportion?"
  needs: ['hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|hurt|scream|yell|shout|temper|mark|happen|incident|names|control']
  say: "It doesn't have to be constant or the worst case to count. A single frightening moment can shape every day afterward, because you know it's possible. Shrinking it is also a very human way of getting through. Try describing what happened in plain facts, without the reasons or the word \"only,\" and notice how it sounds to you then."
  ask: "What do you do differently now, to keep it from happening again?"

- when:
    - "I just freeze when it starts and can't speak"
    - "I go blank and do whatever he says"
    - "I hate that I never stand up to her"
    - "When my boyfriend starts shouting in my face my whole body locks up. No words come, I just nod and do what I'm told. Afterwards I'm disgusted with myself. Why can't I ever fight back?"
  needs: ['freez|froze|blank|stand up|fight back|go quiet|shut down']
  say: "Freezing or going along with things is the body's way of getting you through a threat, and it happens faster than choice. It isn't weakness or permission. You don't have to stand up to someone who scares you, and it can be safer not to. Save your strength for afterward, when you can get somewhere private, breathe, and tell someone what happened."
  ask: "What helps you come back to yourself afterward?"

- when:
    - "I told my mom and she said to just work it out"
    - "nobody believes me because he's so charming"
    - "I tried telling someone and they took her side"
    - "It took me two years to tell my mother what my husband does to me. She said he's always been lovely to her and all marriages take effort. Everybody adores him. Who is ever going to believe me?"
  needs: ['believe|charming|work it out|(his|her|their) side|brushed|dismiss']
  say: "Not being taken seriously is a second hurt, and it doesn't make what happened less true. People who mistreat someone in private are often pleasant in public, and others may find it easier not to know. Please let there be another try, this time with someone trained for it, like an abuse advocate or a doctor you see alone. You won't need to prove anything."
  ask: "What do you most wish someone would say to you about it?"

- when:
    - "my husband gives me the silent treatment for days"
    - "she ignores me until I beg and apologize"
    - "he acts like I don't exist to punish me"
    - "I went for coffee with a friend on Monday and my husband hasn't looked at me or said a word since. He talks to the dog. It usually lasts until I grovel, once it was three weeks. Why does he do this?"
  needs: ['silen|ignor|exist|speak|spoke|talk|stonewall|a word|cold shoulder|fr(eez|oze)|blank|shut\w* me out|acknowledg|look\w* (at|through) me|invisible|sulk']
  say: "Needing time to cool off comes with some word about coming back. Silence that lasts until you give in works as punishment, and it hurts because it's meant to be felt. You don't have to earn your way back. If it feels safe, say once, \"I'm here when you want to talk,\" then turn toward people who do speak to you."
  ask: "What usually has to happen before the silence ends?"

- when:
    - "I'm a man and my wife abuses me"
    - "nobody takes it seriously when a guy gets hit"
    - "as a man I feel pathetic being scared of my partner"
    - "I'm a six foot bricklayer and my wife scratches and punches me. I hinted at it to a mate and he laughed. I'm honestly frightened of her and feel like a joke. Is there any help for blokes?"
  needs: ['(i.?m|i am|as|being|when) an? ([\w''-]+,? ){0,5}(man|guy|bloke|male|dude|lad|husband|dad|father)\b|male|men\b|blokes|guys|man up|manly|masculin|of a man|\d\d ?m\b|six foot|twice her size|bigger than her', 'hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|hurt|humiliat|control|scream|belittl']
  say: "Men are abused too, and size or strength is no protection against being threatened, humiliated or hit by someone you love. It says nothing about your worth as a man. Many abuse services support men, and some are just for them. Keep a private, dated record, get away when things escalate if you can, and tell a doctor or advocate what's been happening."
  ask: "What has made it hardest to tell anyone?"

- when:
    - "I got out a year ago and I'm still jumpy"
    - "I flinch even though I'm safe now"
    - "how do I trust anyone after an abusive relationship"
    - "It's been fourteen months since I escaped my ex and I have my own flat and good locks. Yet a colleague reached past me for a mug and I ducked. When will my body understand it's over?"
  needs: ['br(eak|oke|oken)\w*[ -]?(it |things )?(up|off)|split|dump|ex\b|end(ed|ing)|left|leav|finished|separat|divorc|moved out|walked (out|away)|(it.?s|is|was|were|are) over|called (it )?off|heartbr|broke my heart|no longer together|parted|gone|got (out|away)|escap|fled|safe now|was abus|surviv|free\b|years? (ago|since)|months (ago|since)']
  say: "A body that learned to watch for danger doesn't stand down the day things end. That wariness protected you, and it can soften with enough ordinary, safe days. When it flares, look around and name what's different now. Let people earn trust slowly, by how they take a small no. If it keeps running your life, therapy focused on trauma can help a great deal."
  ask: "What tends to set off the old alarm?"

- when:
    - "things are calm right now and I wonder if I imagined it"
    - "he acts like nothing happened the next morning"
    - "she bought me flowers and now I feel guilty for being upset"
    - "Sunday night he had me cornered in the bathroom, terrified. Monday he made pancakes and brought home tulips, whistling. It's been lovely all week and now I feel mean for still being shaken. Did I dream it?"
  needs: ['hit|shov|slap|smack|punch|push|kick|grab|beat|violen|bruis|chok|strangl|struck|strik|knock|thr[eo]w|pinn|slam|attack|assault|physical|hurts? me|hands? on|rough|black eye|drag|scratch|lash|afraid|scar(e|y|ing)|frighten|terrif|fear|threat|intimidat|abus|unsafe|corner|scream|yell|shout|rage|shaken|explo|hurt|smash|awful|horrible|incident|temper|nothing happened|bl[eo]w']
  say: "A calm or loving spell can make the bad time seem unreal, and it's natural to want to rest in it. What happened still happened. You can take the relief without dropping your guard. Quiet stretches are often the best chance to write things down somewhere private, talk to an advocate and work out what you'd do if it turned again."
  ask: "How long do the calm stretches usually last?"

- when:
    - "I've lost all my confidence since leaving my controlling ex"
    - "after my toxic marriage I keep to myself and trust nobody"
    - "why can't I be around people after being with a narcissist"
    - "I got away from a partner who controlled me and wore me down for years. I used to be happy and outgoing, but now I avoid everyone, doubt myself constantly and don't recognize the person I've turned into."
  needs: ['controll|narciss|toxic|abus|manipulat', 'ex\b|left (?:him|her|them)|leaving|was (?:married|in a relationship)|after|got away', 'confiden|social|believe in myself|loner|trust|around people|doubt myself|keep to myself|spirit']
  say: "This is what being worn down by someone does, and it isn't your new personality. You learned to watch yourself and expect closeness to cost you, and that caution stays on after you're out. Confidence returns through evidence. Bring back one thing you loved before them, see one safe person briefly each week, and keep any contact with your ex as small as you can. Abuse support services also help people long after leaving, often for free."
  ask: "What did you enjoy before that relationship?"

- when:
    - "how can I help my boyfriend with his rage"
    - "my husband's temper is getting worse and now I'm yelling too"
    - "can I fix my partner's anger problem"
    - "My partner explodes, shouts over me and sometimes says sorry afterward. The fights are getting bigger, I'm becoming someone I don't like, and I keep looking for a way to help them calm down so our home can be peaceful."
  needs: ['{partner}', '(?:his|her|their|(?:boyfriend|girlfriend|husband|wife|partner).s) (?:\w+ ){0,2}(?:anger|rage|temper)|partner explodes']
  say: "You can't do this work for them. Their temper changes only if they own it and get help individually, and joint counseling can backfire where there's fear. Living with it also keeps your body on alert, so feeling jumpy or short-fused yourself makes sense. Put your effort into your safety and that of any children: somewhere to go, someone who knows, and a private call to a domestic abuse line. You don't have to be hit, or leaving, to call."
  ask: "Do you ever feel afraid of what they might do?"

- when:
    - "my boyfriend says he'll leave if I see my family"
    - "my wife makes me choose between her and my mom"
    - "my partner gave me an ultimatum about visiting my parents"
    - "My partner had a falling out with someone in my family and now says that if I go and see them, we're finished. I love them both, we keep arguing about it, and I feel torn in half."
  needs: ['{partner}', '{parent}|family|sister|brother', 'ultimatum|choose between|if I (?:\w+ ){0,2}(?:go|see|visit)']
  say: "Your partner can avoid your family, but can't choose that for you. There may be real hurt behind it, and an ultimatum is still control; giving in tends to invite another. If it feels safe, say, \"You don't have to come, and I'll stand up for you if you're treated badly. I am going to keep seeing them.\" If you're scared to say that, or other people are being cut off too, talk privately with a domestic abuse advocate."
  ask: "Are there other people you've been seeing less of?"

- when:
    - "I'm a kid and no one believes what's happening at home"
    - "where can a teenager get help without a parent"
    - "I told an adult about my relative and they didn't believe me"
    - "I'm underage and someone in my family is treating me badly. I've tried telling people and they brush it off because of my age, and I can't get a counselor by myself. I don't know who else to go to."
  needs: ['I(?:.m| am) (?:only |just )?(?:a (?:kid|child|minor|teen)|underage|1[0-7]\b)|a (?:teenager|child) (?:get|go)|told an adult', 'believe|brush|get help|go for help', 'home|relative|family|parent|police|abus|hurt']
  say: "You deserve to be taken seriously, and not being believed doesn't make it untrue. Keep telling until someone acts. A teacher, school counselor, nurse or doctor usually has a duty to help, and you can go to them by yourself. Say, \"Something is happening, and I need help to be safe,\" or hand them a note. Many countries also have a free children's helpline you can call or message. If you're in danger right now, call emergency services."
  ask: "Are you safe where you are tonight?"

- when:
    - "my boyfriend got physical when I confronted him, should I give up on us"
    - "my wife shoved me during a fight and blamed me"
    - "he hurt me and isn't sorry, when is it time to leave"
    - "I challenged my partner about something they'd done, and they turned it on me and ended up physically hurting me. There was no real apology. We have a long history and I don't know if this is where I walk away."
  needs: ['{partner}|he hurt me', 'got physical|shoved|pushed me (?:down|into|against|out)|thr[eo]w me|grabbed|slammed|physically|on my (?:finger|hand|arm)|hurt me and', 'give up|leave|walk away|blamed|stay']
  say: "Being physically hurt is reason enough to leave, and nothing you said or did earned it. When someone harms you and then blames you, it tends to happen again, however good the history. You don't have to decide today, but avoid confronting them or ending it alone in person. Get any injury seen, keep a record somewhere private, and talk with a domestic abuse advocate about a safe plan. If it starts again, get away and call emergency services."
  ask: "Are you safe from them right now?"

- when:
    - "my ex doesn't want me but gets jealous if I talk to anyone"
    - "my husband says we're over yet still acts like he owns me"
    - "why is she possessive when she's the one who ended it"
    - "My partner has made it clear they don't want me anymore and can be cruel about it, but they get furious if anyone else shows interest in me. The mixed messages keep me confused and stuck."
  needs: ['jealous|possessive|owns me|furious if', '(?:do(?:es)?n.?t|not|no longer) want\w* me|we.re over|who ended it|separated']
  say: "Jealousy isn't proof of love. Someone can reject you and still want to keep their hold on you, and trying to decode it can keep you stuck for a long time. Go by how you're treated. You don't owe an account of who you talk to, so keep exchanges brief and practical, and build up your own people, money and plans. Possessiveness can become dangerous around a separation, so talk privately with a domestic abuse advocate before any big move."
  ask: "What would you want for yourself if their reaction weren't a factor?"

- when:
    - "someone everyone respects manipulated me and nobody believes it"
    - "he's charming in public and a different person in private"
    - "people think I'm making it up when I say how she treated me"
    - "A person I looked up to twisted things and lied to me for a long time. They're so well liked that when I spoke up nobody believed me, and now I wonder whether I imagined it."
  needs: ['manipulat|lied|lying|abus|treated|charming|two.faced|controll', 'believe|making it up|in public|no ?(?:one|body) (?:else )?(?:\w+ )?(?:sees|suspects)']
  say: "A person can be lovely in public and harmful in private, so other people's good experience doesn't cancel yours. You don't need a diagnosis to be sure of what happened. Write a dated account of what they said and did, leaving out labels, and show it to someone outside their circle. If they have authority over others, that record is what an oversight body can act on. Whether to report is your choice, and you needn't confront them."
  ask: "Who do you know that has no tie to this person?"

- when:
    - "I froze and went along with it even though I didn't want to"
    - "I was too scared to say no and now I feel guilty"
    - "why didn't I stop him when he came on to me"
    - "Someone I trusted started touching me and I was so frightened that I just let it happen. I never said no out loud, and now I feel ashamed and keep asking what's wrong with me."
  needs: ['froze|gave in|went along|let it happen|(?:didn.?t|couldn.?t|never) (?:say no|said no|stop)|(?:scared|afraid|terrified) to say no', 'sex|came on|advances|touch|kiss|slept|didn.?t want']
  say: "Nothing is wrong with you. Freezing or going along is an automatic way the body gets through fear, especially with someone you trusted, and giving in while frightened isn't the same as choosing. It was their job to make sure you wanted it. You don't have to name what happened or be alone with them again. A sexual assault support line will talk it through, including any medical care, and \"I'm not sure this counts\" is enough to begin."
  ask: "Do you feel safe from this person now?"

- when:
    - "my husband is mean to me and I don't know why I stay"
    - "my partner badmouths me to other people"
    - "why do I still love someone who treats me badly"
    - "My partner is cold to me and puts me down, sometimes to other people. I still love them and I keep asking myself why I'm putting up with it and what that says about me."
  needs: ['{partner}|someone who', 'mean\b|badmouth|badly|puts? me down|cruel|belittl', 'why']
  say: "People stay because of love, history and hope that the kinder version will return, and none of that is foolish. But being put down slowly lowers what you think you can expect. You needn't decide today. For two weeks, privately note how you're treated, and show someone you trust. If it feels safe, say once, \"I won't be spoken about or to that way,\" and watch what changes. If you're afraid to, talk with a domestic abuse advocate first."
  ask: "What would you tell a friend who was treated like this?"

- when:
    - "why do I keep ending up with abusive partners"
    - "every man I date ends up mistreating me"
    - "how do I stop choosing people who hurt me"
    - "I grew up being treated badly and one relationship after another has gone the same way. I can see the pattern, I blame myself for it, and I want to know how to break it."
  needs: ['abus|mistreat|hurt me|treated badly', 'keep (?:\w+ ){0,2}(?:with|choosing|picking|dating|attracting)|every (?:man|woman|guy|partner|relationship)|pattern|stop choosing']
  say: "You didn't cause the abuse, and people who mistreat others rarely show it at first. When hurt is familiar, though, early warnings can feel like normal life. That can be relearned. List the first signs from past relationships, and decide now which mean you'll leave. With anyone new, go slowly, keep your friends and money, and say a small no early to see how it's taken. An abuse advocate or trauma therapist can help you rebuild."
  ask: "Looking back, what was the first sign you noticed?"

- when:
    - "my boyfriend gets violent when he drinks"
    - "my wife had a terrible childhood and has frightening drunken rages"
    - "how do I handle an alcoholic partner's outbursts"
    - "My partner drinks heavily and sometimes explodes in a way that scares me. I know they've been through a lot and I want to help, but I don't know what to do when it happens."
  needs: ['{partner}', 'drink|drunk|alcohol', 'violen|rage|outburst|hits?\b|explode|scares me']
  say: "Your safety comes before helping them. Alcohol and old pain may be part of the story, but neither excuses violence, and you can't love or manage it away. Don't reason with them when they've been drinking. Leave early, avoid rooms with one exit, and keep keys and a phone on you. Call a domestic abuse line privately to make a plan, even if you want to stay, and call emergency services if you're in danger."
  ask: "Are you safe at the moment?"

- when:
    - "my partner is emotionally abusive but I don't want to leave our child"
    - "I stay home with the baby and she constantly belittles me"
    - "he puts me down and I have nobody left but I can't break up the family"
    - "My partner insults me and threatens to throw me out, and I've lost touch with everyone else. We have a child together and I don't want to go, but I can't keep living like this."
  needs: ['abus|belittl|put\w* me down|insult', '{child}|the family', '(?:don.?t want to|can.?t) (?:leave|go|break)|stay']
  say: "Constant put-downs aren't something you earn, and caring for a child is real work. You can get help without leaving. Start by loosening the isolation: message one person you've lost touch with. Domestic abuse lines support people of any gender, including those who stay. Keep a private, dated record of what's said and the care you give, and get advice on your housing and parental rights before any move, so threats have less hold on you."
  ask: "Who would be glad to hear from you again?"

- when:
    - "my mom calls me stupid and worthless"
    - "is it emotional abuse if my dad yells at me every day"
    - "my parents say I'm lazy and will never be anything"
    - "My parent shouts at me and calls me names nearly every day, about my looks, my grades and who I am. I've started to believe it, and I don't know if it counts as abuse."
  needs: ['{parent}', 'stupid|worthless|worth nothing|lazy|names|yell|shout|scream|emotional(?:ly)? abus', '(?:calls?|called|at|tells?|told) me|said I|says? I']
  say: "Nothing about you earns that. Repeated yelling, insults or shaming from a parent can be emotional abuse, and it hurts whether or not anyone names it. Struggling with something, or being different from what they expected, doesn't lower your worth. You needn't win the argument; keep replies short and get some space when it's safe. Tell a counselor, relative or helpline the exact words, and add, \"This happens a lot, and I need help with it.\""
  ask: "Is there an adult or friend who makes you feel safe?"

- when:
    - "my husband says every problem we have is my fault"
    - "my wife blames me for everything and runs me down to the kids"
    - "how do I live with a narcissistic partner who never takes responsibility"
    - "Whenever something goes wrong between us, my partner says I caused it. They put me down to other people too, and I keep looking for the right way to handle them so that it will stop."
  needs: ['{partner}', 'my fault|says I caused|blames? me|blaming me|narcissis']
  unless: 'is it my fault|was my fault|divorce|my ex\b'
  say: "No way of handling someone will make them take responsibility, and no condition or label makes constant blame yours to absorb. What you can change is how much you stand trial. If it feels safe, say, \"I see it differently,\" and leave the argument there. Keep private notes of what happens, and talk with a counselor or domestic abuse advocate on your own, especially if substances, fear or children are part of the picture."
  ask: "What happens when you disagree with them?"

- when:
    - "my stepfather touches me in ways that feel wrong"
    - "my uncle keeps commenting on my body, is that normal"
    - "my mom's boyfriend stares at me and makes me uncomfortable"
    - "An adult in my family keeps looking at my body and finding playful reasons to touch me. They act like it's a joke, so I can't tell whether it is normal or I'm making too much of it."
  needs: ['step ?-?(?:dad|father|mom|mother|brother)|uncle|mom.?s boyfriend|my (?:dad|father|grand\w+|coach|teacher)|adult in my', 'touch(?:es|ing)? me|butt\b|breast|thigh|grop|stares?|looks? me up|(?:comment|look)\w* (?:on|at) my (?:body|chest)', 'normal|uncomfortable|wrong|weird|creep|okay|ok\b']
  say: "No, it isn't okay for an adult in that role to touch or look at you in ways that feel sexual, even as a joke. Your unease is worth trusting, and you did nothing to cause it. You don't need proof or a confrontation. Tell a safe adult, like a school counselor or doctor, exactly what happens, and tell another if they brush it off. Avoid being alone with this person where you can. An abuse helpline can help you plan."
  ask: "Who is one adult you'd feel safe telling?"

- when:
    - "I left my husband, and now he's in therapy and wants me to come back"
    - "how do I know if he's really changed after how he treated me"
    - "I left because of her cruelty and now she promises it's different"
    - "I moved out because of the way my partner spoke to me and treated me. Now they say they are getting help and want another chance, and I can't tell whether it is safe to believe it."
  needs: ['{partner}|he.?s|she', 'another chance|second chance|come back|really changed|promises|old ways', 'moved out|I left|abus|cruel|treated me|hurt me']
  say: "You don't have to decide yet, and you're allowed to say no even if they do change. Starting counseling is only a beginning. Real change shows over many months: they name what they did without blaming you, stay respectful when angry, and accept your pace. Try, if it feels safe, \"I'm not ready, and I can't promise I will be.\" Their response will tell you a lot. Keep your own place meanwhile, and talk with a counselor or advocate alone."
  ask: "How have you felt in yourself since you've had some distance?"

- when:
    - "I walk on eggshells so my boyfriend won't blow up"
    - "I try to be perfect and my wife still screams at me"
    - "what can I do about my partner's verbal abuse"
    - "I watch everything I say and do so that my partner won't get angry, and it never works. I feel anxious all the time waiting for the next outburst, and I don't know what else to try."
  needs: ['{partner}', 'eggshell|verbal\w* abus|everything right|be perfect|watch everything']
  say: "Being more careful can't fix this, because you aren't the cause. Lashing out is their choice, whatever their stress or habits, and your anxiety is a natural response to living on alert. Put your effort into yourself: tell one person what really happens, and know where you'd go if it escalated. A domestic abuse advocate helps with verbal abuse too, and won't push you to leave. Call from somewhere private, and use emergency services if you're in danger."
  ask: "Has it ever made you afraid for your safety?"

- when:
    - "I got out but my little brother still lives with our abusive mom"
    - "how can I protect my siblings from our dad"
    - "I feel guilty leaving my sister in that house"
    - "I have moved away from an abusive parent, but my younger siblings are still at home and being treated badly. I feel helpless from here and want to know what I can actually do for them."
  needs: ['sibling|brother|sister', 'abus|protect|violent|that house', 'still|escape|protect|leaving|help my']
  say: "You can help, and getting out yourself wasn't abandoning them. One steady person who believes them matters a great deal, so keep in touch and say, \"It isn't your fault, and you can call me any time.\" Agree on a code word and a safe adult nearby. Write down incidents with dates. A child abuse helpline can explain reporting, often without taking your name. Avoid confronting your parent, which could rebound on them, and call emergency services if they're in danger."
  ask: "Is there an adult near them whom you trust?"

- when:
    - "I'm getting feelings again for the ex who hit me"
    - "my abusive ex wants me back and I'm tempted"
    - "why do I still want someone who hurt me physically"
    - "My ex was violent with me, and we split up. Now they are being sweet and asking for another chance, and I can feel myself falling for them again even though I remember what happened."
  needs: ['ex\b|broke up|split|someone who', 'abusi|hit me|hands on me|violen|physically', 'falling|fall for|feelings again|wants me back|tempted|still (?:want|love)']
  say: "Feelings can return without the person having become safe, and there's no shame in having them. The loving side is real to you, but it was there before, and it didn't prevent the harm. Violence often resumes after a reunion. You can feel this and not act on it. Write down what happened and what going back could cost, including for any children. Before meeting or deciding, talk with a domestic abuse advocate, who won't judge you for being torn."
  ask: "What are you missing most when the pull is strongest?"

- when:
    - "my husband threatened me when I stood up for our child"
    - "my partner made a threat and I believe it"
    - "my wife threatened me tonight and I'm scared"
    - "My partner got angry and threatened me, and I could tell it was serious. I am shaken and frightened, and I don't know what to do next or whether I brought it on myself."
  needs: ['{partner}', 'threatened me|threatens me|made a threat|threatening me']
  say: "Take your fear seriously. Nothing you did makes a threat acceptable, and this isn't one to talk out with them right now. If you might be in danger, get yourself and any children out and call emergency services. Otherwise, keep your phone and keys close, and tell one person what was said. Call a domestic abuse line from somewhere private to make a safety plan. You can do that without deciding anything about the relationship."
  ask: "Are you safe where you are at the moment?"

- when:
    - "how do I rebuild after leaving an abusive marriage"
    - "I got away from my abuser and now I have nobody"
    - "why am I not stronger now that the abuse is over"
    - "I am finally out of a long abusive relationship, but I have lost money, friends and my sense of myself. I thought I would feel free, and instead I am exhausted and alone and don't know where to begin."
  needs: ['abus', 'rebuild|start(?:ing)? over|got away|finally out|after (?:leaving|ending)|is over']
  say: "It's common to feel worse once it's over, because surviving used everything you had and the grief was waiting. Abuse also thins out friendships and money, so having little now is part of the damage and no measure of your worth. Domestic abuse services help afterward too, often with emergency funds, legal advice and groups. Call and say, \"I'm out, and I'm starting from nothing.\" Take it in order: safety, income and sleep, then one person who understands."
  ask: "What do you most need to get through this week?"

- when:
    - "he says awful things and then denies ever saying them"
    - "she tells me it never happened"
    - "I write things down because I doubt my own memory"
    - "they swear I made it up"
  needs: ['den(?:y|ies|ied)|never (?:said|happened)|made it up|gaslight|doubt my (?:own )?memory|imagin\w+ it']
  say: "Having what you heard flatly denied, again and again, can make anyone doubt their mind. That confusion is an effect of the treatment. You don't need their admission to trust your memory. Dated notes, kept where they can't be found, are a sound way to hold on to it. Show them to someone outside that person's circle, rather than arguing the record."
  ask: "When you look back over it all, what pattern do you see?"

- when:
    - "he's lovely for a few days after he promises to change"
    - "the good behavior never lasts"
    - "she swears it'll be different and then it starts again"
    - "after every apology I get one good week"
  needs: ['abus|manipulat|cruel|hits?\b|hurts? me|control|yell', 'promis|swears|apolog|never lasts']
  say: "A short kind spell after each promise is often part of the pattern itself, and it's what keeps hope alive. Hoping doesn't make you foolish. Real change lasts many months, with full responsibility and specialist help they seek themselves. Judge by the whole year, and use a calm stretch to talk privately with a domestic abuse advocate."
  ask: "Looking over the past year, has anything stayed better?"

- when:
    - "my son has started talking to me the way his father does"
    - "my little one repeats the insults she hears"
    - "the kids are copying how he treats me"
    - "my child called me the same name my partner uses"
  needs: ['{child}', 'abus|insult|names?\b|cruel|treats me', 'cop(?:y|ies|ied)|repeat|same|exact|the way|voice|mimic']
  say: "Hearing those words from your child cuts deep. Children copy what they hear, so it isn't their verdict on you, and it can be unlearned. It does show that this is reaching them, which isn't your fault. Say calmly, \"Those words hurt, and nobody should be called that.\" A domestic abuse advocate can help you find safe support for you both."
  ask: "What went through your mind when you heard it?"

- when:
    - "I can't leave because I have no income"
    - "he controls all the money"
    - "I don't even have my own bank account"
    - "I depend on her for everything financially"
  needs: ['abus|manipulat|controll?|afraid of|violen|can.?t leave', 'money|income|bank|financ|afford']
  say: "Having no money of your own is one of the commonest things that keep people stuck, and help doesn't depend on it. Domestic abuse advocates are usually free and know about emergency funds, housing and legal aid. You needn't have decided anything. Contact one from a device that isn't monitored, and ask before moving money, since changes can be noticed."
  ask: "Is there a time when you could make a call privately?"

- when:
    - "he blew up because I got the wrong brand"
    - "she screamed at me over a dish in the sink"
    - "the tiniest mistake sets my partner off"
    - "this time it was because dinner was late"
  needs: ['abus|scream|names|blew up|blows up|insult|sets? (?:\w+ ){1,2}off', 'wrong|tin(?:y|iest)|small|mistake|because|over a']
  say: "An ordinary slip doesn't cause that kind of treatment. When anything can set it off, getting everything right won't stop it, because the reason just moves. How they handle frustration is their responsibility. Keep a private note of what happens, and tell someone you trust or a domestic abuse advocate, especially if it's getting worse."
  ask: "How much of your day goes into trying to prevent the next one?"

- when:
    - "my dad just watches when she does it"
    - "my mother never stands up for me"
    - "nobody in the house says anything when he starts"
    - "my other parent pretends not to hear"
  needs: ['{parent}|nobody in the house', 'goes quiet|stays? (?:quiet|silent)|leaves the room|stands? up for|watches|pretends|says (?:nothing|anything)|does nothing|defend']
  say: "When someone who could step in stays silent, it's a second hurt, and it can feel like agreement. More often it's fear or long habit. It doesn't mean you deserve any of it, and you can understand them and still be angry. Since they may not be able to protect you, tell someone outside the house exactly what happens."
  ask: "What do you wish they would do in those moments?"

- when:
    - "my younger siblings still live with him"
    - "my little brother messages me when it gets bad at home"
    - "my sister hides in her room and calls me"
    - "they're still kids and I'm not there to protect them"
  needs: ['sibling|brother|sister', 'abus|violen|yell|hits?\b|scream|gets bad|protect', 'younger|little|still (?:live|kids|there|at home)|is \d|escape|texts me|calls me']
  say: "Being someone they can reach matters a great deal. Tell them it isn't their fault, and agree on a plan: a code word, a nearby adult, and emergency services if anyone's in danger. Save messages with dates, and don't confront the person. A child abuse helpline or child protection service can advise you, often anonymously, and emotional abuse counts."
  ask: "Is there an adult near them whom you trust?"

- when:
    - "I feel guilty that I escaped and they didn't"
    - "I left my siblings behind in that house"
    - "I got out and my brother is still there"
    - "how can I enjoy my life when they're stuck at home"
  needs: ['guilt|behind|how can i enjoy|still there', 'g[eo]t(?:ting)? out|escap|left|stuck at home', 'sibling|brother|sister|they']
  say: "Getting out wasn't abandoning them. The harm belongs to the person doing it, and staying would have left one more person inside it. From outside you can offer what you couldn't before: a steady voice, proof that it ends, and a link to help. Keep one regular call, and get some support for yourself, since you lived through it too."
  ask: "Who knows what you're carrying?"
