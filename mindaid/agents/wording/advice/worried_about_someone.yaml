# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm worried about someone I love"
    - "my friend is going through a really hard time"
    - "how do I help someone who is struggling"
  broad: true
  say: "You don't need the answer in order to help. What people tend to remember is that someone noticed and stayed. Find a private moment and say what you've seen, without a conclusion attached: \"You haven't seemed yourself, and I care about you. How are things, really?\" Then leave more silence than feels comfortable, and ask what would help before you suggest anything."
  ask: "What have you noticed that worries you most?"

- when:
    - "I feel helpless watching my sister struggle"
    - "nothing I do seems to help him"
    - "I wish I could fix this for my partner"
  broad: true
  say: "Watching someone struggle when you can't do it for them is one of the hardest parts of caring. Their not being better yet doesn't mean you aren't helping. Your part is to be honest, stay in touch and make the next good step a little easier, and the step itself is theirs. Pick one small thing you could keep doing for months, and let that be your offer."
  ask: "What do they seem to respond to, even a little?"

- when:
    - "what can I actually do for my friend"
    - "how can I be there for my brother"
    - "I want to support her but don't know how"
  broad: true
  say: "Small, definite offers work better than \"let me know if you need anything,\" which hands a struggling person one more job. Try something they only have to say yes to, like, \"I'm free on Thursday. Can I bring food or keep you company?\" Keep including them in ordinary things too. It can be a relief to be treated as themselves for an hour."
  ask: "What did the two of you normally enjoy together?"

- when:
    - "worrying about him is taking over my life"
    - "I can't stop worrying about my friend"
    - "I'm carrying so much worry for my mom"
  broad: true
  say: "Worry can feel like a way of keeping someone safe, but it mostly wears down one of the people they have. You need support in this too. Tell someone you trust how it's been for you, and keep at least one part of your week that has nothing to do with it. Resting doesn't abandon them, and it's what lets you stay for the long run."
  ask: "How has this been affecting you?"

- when:
    - "how do I know when it's serious enough to step in"
    - "I think someone close to me needs professional help"
    - "when should I get help for my friend"
  broad: true
  say: "It's time for more help when someone can't keep up with daily life, or things have been sliding for weeks. Offer to help arrange one appointment and go along. You can also call a helpline yourself, just for advice about another person. If they seem confused, can't look after their basic needs or might be in danger, get urgent help, even if they'd rather you didn't."
  ask: "How are they managing everyday things like eating and sleeping?"

- when:
    - "my husband drinks too much and says it's not a problem"
    - "how do I talk to my mom about her drinking"
    - "I'm worried about how much my partner drinks every night"
    - "My wife gets through a bottle and a half of wine every evening and doesn't remember our conversations. She says everyone does it and she never misses work. How do I get her to see I'm really worried?"
  needs: ['dr[iau]nk|alcohol|beer|wine|vodka|booze|bottles']
  say: "Arguing over whether it's a problem tends to go nowhere, while one specific moment is harder to wave off. If it's safe, pick a sober time and say, \"I was scared last night, and I care about you.\" Heavy drinkers need medical advice before stopping, since withdrawal can be dangerous."
  ask: "What have you seen the drinking change?"

- when:
    - "my son is addicted to drugs and refuses treatment"
    - "how do I make someone I love get sober"
    - "my sister won't go to rehab and I'm terrified"
    - "Our son is 26 and using fentanyl. We had a treatment bed lined up on Monday and he refused to get in the car. I'm waiting for the phone call every night. Is there any way to make him go?"
  needs: ['drug|addict|using|pills|heroin|meth\b|cocaine|opioid|fentanyl|weed|rehab|sober']
  say: "You can't make someone stop, but staying connected and ready can matter when they waver. Have one treatment number at hand, and say, \"Whenever you want help, I'll go with you.\" Find a family support group for yourself, and call emergency services if they're ever hard to wake."
  ask: "When have they seemed most open to things being different?"

- when:
    - "am I enabling him by covering for his addiction"
    - "I keep giving my daughter money and she spends it on drugs"
    - "where is the line between helping and enabling someone"
    - "I've paid my daughter's rent three times, and I ring her work to say she's got flu when she's been using. My sister says I'm keeping her addicted, but otherwise she'd be homeless. Am I helping or harming?"
  needs: ['drink|drunk|drank|alcohol|drug|relaps|gambl|bet(s|ting)\b|addict|sober|detox|rehab|using|booze|vodka|wine|beer|bottle|pills|cocaine|coke|heroin|meth\b|opi[oa]|weed|fentanyl|high\b|clean\b|habit|enabl', 'enabl|cover|money|bail|pa(y|id)|rent|cash|lend|lent|loan|lie|lying|excuse|rescu|help|call|ring|bills|buy|debt|clean|fix']
  say: "A useful test is whether your help supports the person or makes the using easier. Meals, company and rides to appointments are different from cash and cover stories. Choose one thing to stop, and if it's safe, say, \"I love you, and I won't do that part anymore.\""
  ask: "Which kind of help leaves you feeling uneasy?"

- when:
    - "my partner relapsed after months of being sober"
    - "I found hidden bottles again and feel betrayed"
    - "I'm always watching for signs that my brother is using again"
    - "My husband had eleven months sober and we were planning a dinner for the year. Today I found vodka inside his boots in the garage. He's been lying to my face. I'm devastated. What do I do now?"
  needs: ['drink|drunk|drank|alcohol|drug|relaps|gambl|bet(s|ting)\b|addict|sober|detox|rehab|using|booze|vodka|wine|beer|bottle|pills|cocaine|coke|heroin|meth\b|opi[oa]|weed|fentanyl|high\b|clean\b|habit|wagon|recovery', 'relaps|again|wagon|sober|clean|recovery|rehab|back (on|to)|slip|quit|stopped|dry\b|found|hid|started']
  say: "A relapse doesn't erase their progress, and you're still allowed to be hurt and tired. Watching them more closely can't do the recovering for them. At a sober, safe moment, ask, \"Who are you going to call about this?\" and then call someone who supports you."
  ask: "What do you need for yourself this time around?"

- when:
    - "my husband gambles away our money and lies about it"
    - "I think my partner has a gambling problem"
    - "my son keeps asking me to pay his betting debts"
    - "I went to pay for our holiday and the savings account was empty. My husband finally admitted it's online sports betting, fourteen thousand, after months of stories about bank errors. He says he can win it back. What do I do?"
  needs: ['gambl|betting|bets\b|casino']
  say: "Paying off gambling losses often clears the way for more, however sincere the promises. Protect the money for housing and food first, and check for debts in your name. A gambling helpline will talk with family too, and can help you plan what to say."
  ask: "How protected is your own money right now?"

- when:
    - "my partner is depressed and I don't know how to help"
    - "how do I support a friend with depression"
    - "my wife barely gets out of bed and nothing I say helps"
    - "My wife has had depression since the winter and spends most days in bed with the curtains shut. I've tried walks, her favourite meals, pep talks, and none of it touches it. What actually helps someone like that?"
  needs: ['depress|out of bed|so (low|down|sad)']
  say: "Steady company usually helps more than the right words. Offer something small and definite, like a walk or help booking an appointment, and say, \"You don't have to be cheerful with me.\" If they sound hopeless, ask directly about suicide, and call a crisis line together if the answer is yes."
  ask: "What are their days like at the moment?"

- when:
    - "my depressed boyfriend keeps pushing me away lately"
    - "my friend is struggling and has stopped answering my messages"
    - "how do I help someone who says to leave them alone"
    - "My best friend is going through a bad depression and has left my last eight messages on read. The one reply I got said please just leave me be. Do I respect that or keep showing up?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'push|answer|repl|respon|alone|withdr|isolat|shut|on read|ignor|silen|quiet|distan|space|ghost|leave me|pull|cancel|pick up|disappear|see me|talk|messag|text']
  say: "People who are struggling often withdraw because even replying feels like too much. Send something that asks nothing of them: \"No need to answer, I'm thinking of you.\" Repeat it every so often, and if you fear for their safety, have someone check on them in person right away."
  ask: "When did you last hear from them, and how did they seem?"

- when:
    - "I'm exhausted from being my partner's only support"
    - "my friend's mental health is draining me and I feel guilty"
    - "how do I look after myself while helping someone who is struggling"
    - "For two years I've been the only person my boyfriend talks to about his mental health, often until 2am. I love him but I'm completely wrung out and feel bad saying so. How do I take care of me too?"
  needs: ['exhaust|drain|only (support|one|person)|look after myself|burn(ed|t)? ?out|worn out']
  say: "One person can't be a whole support system, and running low doesn't mean you care less. Decide what you can keep giving without resentment. Then say, \"I'm in your corner, and I can't be the only one. Let's find someone else you can call too.\""
  ask: "What have you given up to keep supporting them?"

- when:
    - "how do I convince my brother to see a therapist"
    - "my mom needs help but won't admit anything is wrong"
    - "how do I suggest counseling to a friend without offending them"
    - "My older sister has been tearful and irritable for a year and insists she's only tired. I really think a counsellor would help, but she's proud and easily insulted. How do I suggest it so she might listen?"
  needs: ['{therapy}|needs? help|get help|professional']
  say: "People are more open to help for what bothers them than for what bothers you. Start from their own complaint, such as sleep or stress: \"You've said how worn out you are. Would you talk to someone once if I helped set it up?\" Leave room for a later yes."
  ask: "What do they themselves complain about most?"

- when:
    - "what if they still refuse to get any help"
    - "I've begged him to see a doctor and he won't"
    - "she says she's fine and gets angry when I mention help"
    - "I've tried asking nicely, crying, even booking the appointment for him. My dad still says nothing's wrong and bites my head off if I say the word doctor. What do you do when someone flat out won't be helped?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague|they\b', 'refus|won.?t|will not|fine|beg|nothing|den(y|ie)|insist|resist|doesn.?t (want|think|need)|no\b|reject|tried|brush|cancel|stubborn|dismiss']
  say: "Pushing harder often makes a person argue for staying as they are. Ease off and leave the offer standing: \"I'll stop bringing it up, and I'm here if you change your mind.\" Get support for yourself meanwhile, and call a crisis line or emergency services if anyone is in danger."
  ask: "What reason do they give for not wanting help?"

- when:
    - "I'm afraid my friend might be thinking about suicide"
    - "my brother said everyone would be better off without him"
    - "how do I ask someone if they want to die"
    - "My roommate gave me his guitar yesterday and said he won't need it and we'd all be happier with him gone. Then he laughed it off. I'm scared he means to kill himself. Should I ask him directly?"
  needs: ['suicid|better off without|wants? to die|kill (him|her|them)sel|end (his|her|their) life']
  say: "Ask plainly, \"Are you thinking about suicide?\" because asking doesn't put the idea there. If they say yes, stay with them, call a crisis line together, and don't agree to keep it secret. If they have a plan for now or have already acted, call emergency services."
  ask: "Where are they right now, and is anyone with them?"

- when:
    - "I think my friend is in an abusive relationship"
    - "my sister keeps going back to a man who hurts her"
    - "how do I help my daughter whose partner controls her"
    - "My sister turned up with bruises on her arm again. Her boyfriend tracks her phone and holds her bank card. She's left twice and gone back both times. How can I help without her cutting me off?"
  needs: ['abus|hurts (her|him)|hits (her|him)|controls (her|him)|controlling|bruis']
  say: "Ultimatums can leave someone more isolated, so staying in their life is real help. In person and in private, say, \"I'm worried about you, it isn't your fault, and I'm here whatever you decide.\" Don't confront the partner, and ask a domestic abuse line how to help safely."
  ask: "When are you able to talk with them alone?"

- when:
    - "I think my friend has stopped eating properly"
    - "my sister is making herself sick after meals"
    - "how do I talk to someone about their eating disorder"
    - "My housemate has got very thin, and after we eat she goes straight to the bathroom and runs the tap. I've heard her being sick. I don't want to shame her. How do I raise it?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'eat|ate\b|sick|anorexi|bulimi|purg|starv|thin\b|weight|food|meal|calorie|vomit|throw\w* up|skinny|laxative|diet|bing|lunch|dinner']
  say: "Comments on weight or looks tend to backfire, even kind ones. Talk privately and away from meals: \"You've seemed stressed around food, and I care about you.\" Offer to go to a doctor with them, and treat fainting, confusion or chest pain as an emergency."
  ask: "What changes have you noticed besides food?"

- when:
    - "my partner's anxiety is taking over our lives"
    - "how do I help my girlfriend during a panic attack"
    - "my husband asks me for reassurance all day long"
    - "My husband's anxiety means we don't travel or eat out anymore, and he texts me twenty times a day asking if things are okay. I always answer but it's getting worse. How do I support him without it running our home?"
  needs: ['anxi|panic|reassur|ocd']
  say: "Your calm presence helps, though answering every fear or avoiding everything for them can keep the worry going. In the moment, try, \"I know this feels awful, and I'm with you.\" At a quieter time, agree together on what you'll say when the same fear comes around again."
  ask: "What do you usually do when their fear rises?"

- when:
    - "what do I say to a friend who is grieving"
    - "my partner lost a parent and I don't know how to help"
    - "someone close to me got terrible news and I'm afraid of saying the wrong thing"
    - "My closest friend's husband died suddenly on Thursday, he was only 44. I'm going round tomorrow with a lasagne and everything I think of saying sounds stupid or hollow. What do people really need to hear?"
  needs: ['griev|grief|lost (a|his|her|their)|{death}|terrible news|cancer']
  say: "No words will fix it, and silence from friends usually hurts more than clumsiness. Say, \"I don't know what to say, but I'm here,\" and offer something definite, like dinner on Thursday. Put a reminder in your calendar for a month from now, when others may have gone quiet."
  ask: "What practical thing could you take off their hands?"

- when:
    - "my brother believes people are following him and won't listen"
    - "my mother is saying strange paranoid things lately"
    - "how do I talk to someone who has lost touch with reality"
    - "My brother has taped over his windows and says the neighbours are recording him through the light fittings. When I told him it's not real he accused me of being in on it. How should I talk to him?"
  needs: ['paranoi|follow|realit|delusion|voices|psycho[st]|hallucinat|spy|spie|watch|record|camera|bugg|poison|track|plot|conspir|government|convinced|believ|out to get|not real|(seeing|hearing) things|thinks|strange|bizarre']
  say: "Arguing with the belief tends to cost trust, and you don't have to agree with it either. Speak to the feeling: \"That sounds frightening, and I want to help.\" Call their doctor or a crisis line today, and use emergency services if they're suddenly confused or anyone is in danger."
  ask: "How quickly has this come on?"

- when:
    - "my friend told me she was sexually assaulted"
    - "my partner opened up about childhood abuse, how do I respond"
    - "how do I support someone after a traumatic experience"
    - "Last night my best friend told me she was raped by a date in the spring. I'm the only one who knows. I just held her and had no idea what to say. How do I be there for her properly?"
  needs: ['assault|rape|childhood abuse|was abused|trauma']
  say: "Being believed and having choices matter a great deal after something like that. Say, \"I believe you, it wasn't your fault, and you decide what happens next.\" Leave the details for them to offer, and ask whether they'd like company, practical help or an ordinary evening."
  ask: "What have they said they need, if anything?"

- when:
    - "my sister lies constantly, even when there's no reason"
    - "how do I deal with a relative who makes things up"
    - "I can't believe anything my friend tells me anymore"
    - "My brother lies about everything, what he had for lunch, jobs he never had, once even a cancer scare. He gains nothing by it and doubles down when caught. How do I have a relationship with someone like that?"
  needs: ['lies|lying|liar|makes things up|believe anything']
  say: "Trying to get a confession can take over the whole relationship. You can say once, \"That doesn't match what I know,\" and leave it there. Then match your trust to their record, by checking anything important and keeping money and private matters out of their hands."
  ask: "Which untruth has affected you most?"

- when:
    - "my brother has barely slept and is spending wildly"
    - "I think my wife is manic again"
    - "my friend is talking nonstop about huge plans and isn't herself"
    - "My wife has slept maybe six hours all week, ordered nine thousand dollars of equipment for a business she thought up Tuesday, and talks so fast I can't follow. She says she's never felt better. Is this mania, what do I do?"
  needs: ['manic|mania|bipolar|spending wildly|talking nonstop|barely slept']
  say: "A sharp change in sleep, energy and judgment needs a doctor soon, within a day or so, even if the person feels wonderful. Debating their ideas tends to wind things up. Keep your voice low and lead with something concrete: \"I'm worried about how little rest you're getting.\" Encourage putting off big decisions, and call a crisis line or emergency services if anyone's at risk."
  ask: "How much have they been sleeping?"

- when:
    - "my husband stopped taking his medication"
    - "my sister won't take her meds and is getting worse"
    - "should I make my mom take her pills"
    - "My son has bipolar and was stable for two years. I've discovered he quit his lithium last month because he feels cured, and I can see him slipping. He's 30. How do I get him back on it?"
  needs: ['medic|meds|pill|tablet|antidepress|anti.depress|antipsychot|ssri|snri|prescri|dose|drug|lexapro|zoloft|prozac|sertraline|\w*citalopram|fluoxetine|parox|paxil|effexor|venlafax|cymbalta|lithium|abilify|seroquel|quetiap|olanzap|inject|treatment|taking', 'stop|won.?t|off\b|take|taking|quit|skip|refus|flush|thr[eo]w|miss|ditch|untouched|refill|gave up|no longer']
  say: "People usually have a reason for going off a medicine, like side effects or feeling better, and policing it tends to hide the reason. Ask, \"What was it like for you, being on it?\" Then encourage them to tell the prescriber just that, soon, since changes are safest made together. You can share what you've seen with their clinician even if they can't share anything back."
  ask: "What differences have you noticed in them?"

- when:
    - "my mom keeps forgetting things and repeating herself"
    - "I think my dad might have dementia"
    - "my husband got lost driving home"
    - "Mum is 76 and asked me the same question four times in one phone call. Last week she left the hob on and couldn't find her way back from her usual shop. Could this be dementia, and what's my next step?"
  needs: ['forget|memory|dementia|alzheimer|repeating|got lost']
  say: "Memory changes have many causes, some of them treatable, so a checkup is better than guessing. The person may have noticed too and be frightened, which can come out as denial. Avoid testing them. Suggest a general health visit, and send the doctor a few dated examples beforehand. Confusion that comes on over hours or days needs medical care right away."
  ask: "What was the first change you noticed?"

- when:
    - "my friend made me promise not to tell anyone"
    - "should I tell her parents what's going on"
    - "I'd be betraying him if I told someone"
    - "my friend showed me that shes been hurting herself and made me swear on my life not to say anything. were both 15. its getting worse and im scared but shell hate me. should i tell her mum"
  needs: ['promise|secret|betray|should I tell|not to tell|behind (his|her|their) back']
  say: "Privacy is worth respecting right up to the point where someone's safety is at stake, and then it's right to tell, even after a promise. Where you can, do it openly: \"I care too much to be the only one who knows. Who should we go to?\" They may be angry for a while. If you're unsure how serious it is, a helpline can advise without names."
  ask: "What do you fear could happen if nobody else knows?"

- when:
    - "I want to leave but he's depressed and I feel guilty"
    - "is it wrong to step away from someone who is ill"
    - "I can't stay with her addiction anymore"
    - "I've stood by my girlfriend through four years of depression and pills and I can't do it anymore. But whenever I think of going I feel like I'm abandoning someone who's drowning. Am I allowed to walk away?"
  needs: ['want to leave|step away|walk away|can[''’]?t stay|break up|give up on']
  say: "You're allowed to reach your limit with someone who is unwell. Their struggle is real, and it doesn't cancel your life or make you their treatment. If you do step back, be clear and kind, and let another person in their life know they could use support. If you're afraid of how they'll react, plan it with a counselor or helpline first."
  ask: "What would you choose if you knew they'd be looked after?"

- when:
    - "my wife takes her depression out on me"
    - "he's so mean when he's struggling"
    - "I know she's ill but the things she says hurt"
    - "When my husband's depression is bad he turns nasty, says I'm stupid and that marrying me ruined his life. Later he says it's the illness talking. I know he's suffering, but do I just have to take it?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'out on|mean\b|lash|snap|cruel|hurt|yell|nasty|shout|scream|insult|blam|angry|anger|rage|names|vicious|horrible|irritab|critici|punching bag|harsh|stupid|attack|awful|temper|rude']
  say: "Struggling can explain why someone is harsh, and it still isn't something you have to absorb. A limit is compatible with love. If it feels safe, say at a calm time, \"I know you're hurting, and I want to be here. When it turns on me, I'll step away and come back later.\" If you feel afraid of them, your own safety comes first."
  ask: "What happens afterward, once they've calmed down?"

- when:
    - "I'm so angry at him and then I feel guilty"
    - "I'm starting to resent my sister for not trying"
    - "I'm losing patience with my depressed partner"
    - "I came home from a ten hour shift to my depressed boyfriend in the same spot, dishes untouched, and I wanted to scream just try. Then I felt like a horrible person. Is it normal to get this resentful?"
  needs: ['resent|so angry|patience|frustrat|fed up|sick of']
  say: "Anger is a common part of loving someone who isn't getting better, and it usually has fear and tiredness underneath. It doesn't make you unkind. Say the unfiltered version to someone outside the situation, so it doesn't come out sideways. Then treat it as a sign you're giving more than you have, and cut back one thing before the warmth runs out."
  ask: "What do you miss about how things used to be?"

- when:
    - "I panic whenever she doesn't text back"
    - "I keep my phone on all night in case he calls"
    - "I'm constantly checking that my brother is okay"
    - "Ever since my brother's crisis last year I sleep with my ringer on full and check when he was last online. If he takes an hour to answer I'm driving over there. How do I stop living on alert?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'text|night|check|answer|repl|pick\w* up|call|phone|ring|alert|online|messag|location|hear|respon|watch|vigil']
  say: "Being on watch all the time is exhausting, and no one person can keep it up. A plan does the job better. At a calm moment, agree on a simple check-in, who else they can reach at night, and what you'll do if you don't hear: \"If there's nothing by noon, I'll send someone over.\" If you have reason to think they're in danger now, call emergency services."
  ask: "Who could share the checking in with you?"

- when:
    - "I'm scared I'll say the wrong thing and make it worse"
    - "how do I even bring it up with him"
    - "what do I say to start the conversation"
    - "A good mate of mine hasn't seemed right for weeks and we're going fishing on Saturday. We only ever talk football. I want to ask if he's okay but I'm scared of botching it. How do I open?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague|them\b']
  say: "Caring and clumsy does far more good than saying nothing, and you can admit the awkwardness. Choose somewhere private and unhurried, perhaps walking, and try, \"I might get this wrong, but I've been thinking about you and wanted to check in.\" Mention one thing you've noticed, then stop. If they don't want to talk, \"That's okay, the offer stands\" is a good ending."
  ask: "When are the two of you most relaxed together?"

- when:
    - "she shoots down every suggestion I make"
    - "he complains but never takes my advice"
    - "we have the same conversation over and over"
    - "My friend rings every night about how miserable she is. I suggest a doctor, a new job, a walk, and it's always yes but. Then the next night we do it all again. What am I supposed to say anymore?"
  needs: ['suggestion|advice|same conversation|yes,? but|shoots down']
  say: "When one person keeps supplying solutions, the other often ends up supplying the reasons they won't work. You can put down your end. Try, \"That sounds really stuck. What do you think you'll do?\" and let the pause be. People are more persuaded by their own ideas. It's also fine to listen for a while and then suggest doing something else together."
  ask: "What do you think they're hoping for when they tell you?"

- when:
    - "I brought it up and he got furious with me"
    - "I told her I was worried and now she's not speaking to me"
    - "I tried to help and it backfired"
    - "I told my sister as gently as I could that I was concerned about how she's been lately. She screamed that I'm judgmental and has blocked my number. It's been two weeks. Did I ruin everything?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'furious|angr|mad\b|speak|backfir|defensive|blew|scream|shout|yell|block|storm|hung up|snap|explod|silent|ignor|offend|upset|cut me|talk|lash|accus|business|badly|cold']
  say: "A defensive reaction often means it touched something frightening, and people can think for weeks about words they rejected on the spot. It doesn't mean you were wrong to speak. You can mend the connection without taking back the concern: \"I'm sorry if that felt like an attack. I said it because you matter to me.\" Then let your next contact be about something ordinary."
  ask: "What would you like the next conversation to be like?"

- when:
    - "I should have noticed sooner that she was struggling"
    - "is it my fault my husband is depressed"
    - "if something happens to him I'll blame myself"
    - "My wife has just been diagnosed with severe depression and says it's been building for two years. I was right there, working late and complaining she was no fun. How did I not see it, and did I cause it?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'fault|should|blam|responsib|enough|caus|notic|miss|see|saw|sign|guilt|because of me|fail|idea|kn[eo]w|reali[sz]|oblivious|did i']
  say: "Signs look much clearer afterward than they did at the time, and people often work hard to hide them. Another person's struggle has many roots, and it isn't a measure of how well you've loved them. You can matter a great deal without being in control of how it goes. Try writing down what you have done, as you'd list it for a friend."
  ask: "What are you asking of yourself that you wouldn't ask of anyone else?"

- when:
    - "I feel guilty being happy when my partner is suffering"
    - "I've stopped seeing friends because she needs me"
    - "is it okay to go out while he's so low"
    - "My friends have invited me for a birthday weekend but my boyfriend is really depressed and I've turned down everything since March. I even feel bad laughing at the TV. Would it be cruel to go and enjoy myself?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', 'guilt|stop|okay|ok\b|own life|happy|enjoy|fun\b|selfish|cruel|bad\b|wrong|turn\w* down|cancel|friends|laugh|g[ai]ve\w* up|go\w* out|allowed|plans|hobb']
  say: "Yes, you're allowed good hours while someone you love is having bad ones. Going without doesn't transfer anything to them, and many struggling people feel worse seeing another life shrink around theirs. Unless they're unsafe alone, keep your plans and be plain about it: \"I'm going out, I'll be back at nine, and I'm looking forward to seeing you.\""
  ask: "What would you like to start doing again?"

- when:
    - "he keeps promising to stop and never does"
    - "she gets better for a week and then it starts again"
    - "I don't know whether to believe him this time"
    - "My dad cried on Sunday and swore he's had his last drink. He said the same at Christmas and at my graduation, and it lasted about ten days. I want to hope. How do I know if this time's real?"
  needs: ['promis|starts again|this time|get my hopes']
  say: "They may mean it each time, and meaning it isn't the same as having a way to do it. You can stop trying to judge the sincerity and look for actions, like an appointment kept or someone else brought in. Try, \"I hope so too. What will be different this time?\" Meanwhile, make your own plans around how things have actually been."
  ask: "What would you need to see to start trusting it?"

- when:
    - "my sister is coming home from the psychiatric hospital"
    - "my friend just got out of rehab, how should I act"
    - "how do I support him after being discharged"
    - "My younger brother is being discharged on Friday after five weeks on a mental health ward and he'll be staying with me. I don't know whether to watch him, ask about it or act normal. What will he need?"
  needs: ['hospital|out of rehab|discharg|inpatient|psych ward']
  say: "The first weeks after a stay can be fragile, even when someone looks better, so steady contact matters. Be warm and ordinary, and ask, \"What would help, and what would feel like hovering?\" If they're willing, go over their follow-up appointments, their warning signs and who to call. Share the support among a few people, and let their team know promptly if things slip."
  ask: "What are you most unsure about as they settle back in?"

- when:
    - "my friend drives after drinking and I'm scared"
    - "my sister gets high while looking after her kids"
    - "I'm afraid he'll overdose one of these nights"
    - "I dropped by my sister's at noon and she was so high she could hardly stand, with her two year old wandering near the stove. She drives him around like that too. I'm terrified someone will die. What should I do?"
  needs: ['driv(es|ing)|overdos|looking after (his|her) (kid|child|baby)|passed out|passes out', 'dr[iau]nk|alcohol|beer|wine|vodka|booze|bottles|drug|addict|using|pills|heroin|meth\b|cocaine|opioid|fentanyl|weed|rehab|sober|high\b|overdos']
  say: "When someone could be badly hurt, safety comes before keeping the peace. Don't ride with an impaired driver or leave a child in an impaired person's care, and call for help if either is happening. If they're ever hard to wake or breathing slowly, call emergency services, roll them on their side and stay. If opioids may be involved, ask a pharmacist about keeping naloxone nearby."
  ask: "What's the situation you're most afraid of?"

- when:
    - "my dad is so lonely since he retired"
    - "my mom never leaves the house anymore"
    - "my grandfather has given up on everything"
    - "Since Dad retired from the post office he sits in his chair all day with the TV on. He's dropped bowls, sees nobody and says he's just in the way now. I live three hours off. How can I help him?"
  needs: ['lonely|retired|never leaves|given up|widow', '{parent}|grand|elderly']
  say: "Withdrawing isn't simply part of getting older, and low mood can show up as tiredness, aches or irritability. A checkup is worthwhile, including hearing. People who refuse help will often accept being needed, so ask for their advice or a hand with something. One regular outing, with you along the first time, tends to do more than a list of suggestions."
  ask: "What used to give their days a shape?"

- when:
    - "my husband is working himself into the ground"
    - "my girlfriend is so stressed she's not sleeping"
    - "my boyfriend lost his job and has shut down"
    - "My wife is doing seventy hour weeks, living on coffee and answering emails at 4am. She's lost weight and I found her crying in the shower, but she says she can't slow down. How do I help before she collapses?"
  needs: ['{partner}|{friend}|{parent}|{child}|he\b|she\b|him\b|her\b|brother|sister|mate|cousin|roommate|housemate|flatmate|loved one|someone|colleague', '{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|stress|laid off|unemploy|hour|burn|pressure|exhaust|overw|deadline|business|redundan|exam|slow down']
  say: "Someone under that kind of strain can hear even kind advice as one more thing they're failing at. Start with being on their side: \"You're carrying a lot, and I don't think any less of you for feeling it.\" Take one small job off them, and offer some time when the subject is off limits. If it goes on for weeks, suggest a doctor's visit."
  ask: "When do you see them relax, even a little?"

- when:
    - "I'm struggling too and can't carry her problems"
    - "helping my friend is triggering my own depression"
    - "we're both in a bad place right now"
    - "My best friend leans on me daily about her depression, but mine has come back too and after her calls I can't get out of bed. She doesn't know. How do I tell her I can't hold us both up?"
  needs: ['struggling too|my own (depress|anxi|mental|problems)|trigger|both']
  say: "It's hard to hold someone up when your own footing is shaky, and saying so isn't letting them down. You can offer the kind of closeness you can afford: \"I care about you, and I'm not doing well myself. I can keep you company, but I can't take the heavy talks right now.\" Make sure each of you has someone else to lean on."
  ask: "Who is looking out for you?"

- when:
    - "should I hide my friend's pills"
    - "my mom is misusing her prescription, can I take it away"
    - "would it help to flush my boyfriend's drugs"
    - "Someone close to me is taking much more of their medication than they should and lying about it. I know where they keep it and I'm tempted to take it so they can't do any more damage."
  needs: ['pills|prescription|medic|drugs', 'hide|tak\w+ .{0,25}away|flush|throw|confiscat|tempted to take', '{friend}|{parent}|{partner}|someone|brother|sister|{child}']
  unless: 'suicid|kill'
  say: "It's best not to take them secretly. Stopping some drugs suddenly, including certain anxiety medicines, can cause seizures or other dangerous withdrawal, and it tends to drive the use out of sight. At a clear-headed moment, say, \"I'm scared by what I've seen. Will you talk to a doctor if I come too?\" You can also tell their prescriber your concern. If they're hard to wake, breathing slowly or might overdose on purpose, call emergency services."
  ask: "What have you seen that worries you most?"

- when:
    - "how do I help my friend through a breakup"
    - "my best friend is heartbroken and I don't know what to say"
    - "my sister got dumped and thinks she'll never love again"
    - "Someone I care about has just had their heart broken and is convinced they'll never be happy with anyone. I want to be there for them and make it better without saying the wrong thing or pushing."
  needs: ['{friend}|sister|brother|someone I care', 'break ?up|heart.?.?broken|dumped', 'help (?:my|him|her|them)|support (?:him|her|them)|what to say|be there|got dumped']
  say: "You can't speed it up, but steady company really helps. When they say they'll never love again, they're describing how much it hurts, so skip the debate and try, \"I know it feels that way. I'm around.\" Invite them to ordinary things, let them repeat themselves, and go easy on criticizing the ex. If you have feelings of your own for them, let those wait. If they seem hopeless about life itself, ask directly and bring in more help."
  ask: "What seems to help them, even a little?"

- when:
    - "my brother's addiction is destroying our family"
    - "my addict sister lives with our mom and takes everything"
    - "I'm sick of what my son's drug use does to all of us"
    - "A relative has been using for years and the whole household revolves around it. They take from us, cause scenes and won't leave or get help. I'm angry and worn out and don't know how to live with it."
  needs: ['addict|heroin|meth\b|drug|alcoholic|been using', 'brother|sister|son\b|son.s|daughter|relative|sibling', 'destroy|ruin|sick of|cope|takes?\b|taken|steal|worn out']
  say: "Anger after all this doesn't make you a bad relative. You can't make them stop, or make the rest of the family hold a line, so start with your own: no money, no covering up, and valuables locked away. A group for families of people with addiction can help you hold it. If they need to move out, whoever owns the home should get legal advice. Call emergency services for threats or overdose, and ask a pharmacist about naloxone if opioids are involved."
  ask: "Is everyone in the home safe at the moment?"

- when:
    - "my mom is on drugs and I can't see her anymore"
    - "my dad's addiction makes me so angry and sad"
    - "what can I do about my parent using"
    - "One of my parents has a serious drug or drink problem and isn't safe to be around. I miss them and I'm furious with them at the same time, and I keep feeling that I should be able to do something."
  needs: ['(?:mom|mum|mother|dad|father|parent)(?:s|.s)? (?:\w+ ){0,6}(?:drug|addict|using|alcoholic|drink)']
  unless: 'my (?:drinking|addiction|drug)'
  say: "You didn't cause this and you can't cure it, and their using doesn't measure how much you matter. It's normal to miss a parent and be furious with them at once. Keeping a safe distance isn't abandoning them. What you can do is get support for your side of it: tell a counselor or someone you trust, \"This is affecting me more than I show,\" and look for a group for children of people with addiction. An unsent letter can hold the rest."
  ask: "What do you wish you could say to them?"

- when:
    - "can I have my brother committed to a psychiatric hospital"
    - "my adult son is psychotic and refuses treatment"
    - "how do I get someone hospitalized against their will"
    - "A relative with a serious mental illness has stopped treatment and is putting themselves in real danger. They won't accept help, and I need to know whether family can have them admitted somewhere."
  needs: ['committed|involuntar|against (?:his|her|their) will|sign (?:\w+ ){1,2}in|section|admitted|refus\w* (?:treatment|help|med)', 'psych|schizo|mental|bipolar|manic|hospital']
  say: "Family usually can't admit an adult on their own say, but in most places you can request an emergency assessment when someone is a danger or can't meet basic needs. Call the local mental health crisis service today and ask, \"How do I request an involuntary evaluation?\" Give dated facts about unsafe behavior, missed treatment and any substance use. If they're in danger right now, call emergency services and say it's a psychiatric emergency."
  ask: "Do you know where they are and whether they're safe tonight?"

- when:
    - "I found drugs in my mom's room"
    - "I think my dad is secretly using pills"
    - "should I tell anyone that my parent is hiding drugs"
    - "I came across drugs that belong to one of my parents, and I don't think anyone else in the house knows. I'm scared and not sure whether to say something or keep quiet."
  needs: ['{parent}', 'drugs|pills|needle|cocaine|meth\b', 'found|hiding|secret|came across']
  say: "This isn't yours to fix or to keep secret. Leave what you found where it is, and don't confront them alone. Tell one steady adult, such as another parent, a relative or a counselor, sticking to what you saw: \"I found something that worries me, and I need help with it.\" That's care, even if it feels like betrayal. Don't ride with them if they seem impaired, and call emergency services if they're ever hard to wake."
  ask: "Do you feel safe at home?"

- when:
    - "is my ex using again"
    - "he suddenly cut me off and I think he relapsed"
    - "does addiction make people lie and push you away"
    - "Someone I love has a history of addiction and has abruptly changed, lying and shutting me out. They say they're clean, but I keep wondering whether they've gone back to using."
  needs: ['using|relaps|addict', 'again|relaps|gone back|make people', 'ex\b|he\b|she\b|they\b|{partner}']
  say: "It's possible, though neither of us can tell from outside. Addiction does change priorities and often brings secrecy and sudden withdrawal, but people also pull away for other reasons. Either way, you didn't cause it and detective work won't control it. If contact is welcome, say once, \"I care about you, and I'll help you find treatment if you want it.\" Tell someone close to them if you fear an overdose, then get support for your own hurt."
  ask: "What would knowing change for you?"

- when:
    - "my daughter is smoking weed while pregnant"
    - "my pregnant friend is still drinking, should I say something"
    - "how do I talk to a relative who's using during pregnancy"
    - "Someone in my family told me they're using something during their pregnancy to cope with feeling ill. I'm worried for the baby, but I don't want to lecture and ruin our relationship."
  needs: ['pregnan', 'weed|marijuana|cannabis|smok|drink|using|vap', 'daughter|sister|friend|relative|family|wife|she\b']
  say: "Your concern is reasonable, since cannabis, alcohol and tobacco are all advised against in pregnancy. Shame tends to drive it out of sight, though, so begin with what they're trying to relieve. Try, \"I can see you're having a rough time, and I'm a bit worried. Would you ask your doctor or midwife about safer options?\" Offer a ride or a meal, and say it only once. Being unable to keep fluids down needs care the same day."
  ask: "How do the two of you usually handle delicate things?"

- when:
    - "would a service dog help my partner's anxiety"
    - "should I get an emotional support animal"
    - "she's so much calmer with a dog, could that replace treatment"
    - "Someone I love has severe anxiety and is noticeably better around animals. I'm wondering if a support dog would be the answer, since I'd prefer that to them relying on medication."
  needs: ['(?:service|support|therapy) (?:dog|animal)|calmer with a (?:dog|cat)']
  say: "A dog can be a real help, and it works best alongside treatment. A service dog is trained for specific tasks and can be costly, while a support animal offers comfort with fewer rights, and rules vary by place. Severe anxiety responds well to therapy that gradually rebuilds confidence. Ask a clinician, \"How could a dog fit into the plan?\" Choices about medicine belong to the person taking it and their prescriber, so start with what they want."
  ask: "What is hardest to manage day to day right now?"

- when:
    - "my husband talks to himself a lot"
    - "I hear my mom having conversations when nobody is there"
    - "is it normal that my partner talks out loud to no one"
    - "I keep overhearing someone I live with talking as though another person were in the room. When I ask, they say it was nothing, and I don't know whether it's a harmless habit or something worse."
  needs: ['talk\w* to (?:him|her|them)sel|(?:nobody|no one) is there|to no one|as though another']
  say: "Many people think aloud or rehearse whole conversations, and deny it out of embarrassment. On its own it's usually harmless, and repeated questioning makes it harder to admit. Ask once, lightly: \"I sometimes hear you talking. Is that how you think things through?\" What matters more is change. If they seem to be answering voices, or are newly fearful, confused or not sleeping, help them see a doctor promptly. If you keep doubting your own senses, confide in someone too."
  ask: "Have you noticed anything else that's different about them?"

- when:
    - "my boyfriend is depressed because he misses his kids"
    - "how do I support my partner through a custody battle"
    - "my girlfriend is so low when her children are with her ex"
    - "My partner doesn't get to see their children as much since the divorce, and it is making them miserable. I want to help, but sometimes I feel as though I am the thing in the way."
  needs: ['{partner}', '(?:his|her|their) (?:kids|child|son|daughter)|custody', 'depress|miss|low\b|miserable|sad|support']
  unless: 'I miss|my kids'
  say: "Missing their children is grief, and it can sit right beside loving you. You can't lift it, and stepping aside wouldn't necessarily mend it. Ask, \"On the hard days, would you like company, distraction or space?\" Support regular calls and time with the children, and stay out of exchanges with the ex. If the low mood fills most days, encourage a doctor or counselor. Say your own fear plainly too: \"Sometimes I wonder if there's room for me.\""
  ask: "How is all this affecting you?"

- when:
    - "my mom drinks and I feel like it's my fault"
    - "I'm a teenager and my dad drives me around drunk"
    - "living with an alcoholic parent is wearing me out"
    - "My parent drinks a lot and I never know what state they will be in. Home is stressful, I don't always feel safe, and part of me keeps thinking I should be able to stop it."
  needs: ['(?:{parent})\w* (?:\w+ ){0,4}(?:drink|drunk|alcoholic)|alcoholic (?:parent|dad|mom|father|mother)', 'fault|blame|teen|home|living with|drives']
  say: "Blaming yourself is very common when a parent drinks, but you didn't cause it and you can't control it. Your job is your own safety. Never ride with them if you think they've been drinking, and arrange a backup person to call. Tell a counselor, doctor or other adult you trust, \"My parent drinks, and I need some help.\" That isn't betrayal. Groups for families of drinkers meet online too, including ones for young people."
  ask: "Who could you call if you needed a ride or somewhere to go?"

- when:
    - "my brother keeps nodding off and I think it's the pills"
    - "she was slurring and dozing at the table"
    - "my friend passed out mid conversation"
    - "he seems sedated a lot lately"
  needs: ['pills|drug|medic|meds|prescri|using|sedat', 'nod(?:ding|ded|s)|asleep|doz(?:e|ing)|slur|passed out|sedat|drowsy', '{friend}|{partner}|{parent}|brother|sister|son\b|daughter|he\b|she\b']
  say: "Drifting off like that can mean too much of something sedating, even if they seem well later. If they're ever hard to wake or breathing slowly, call emergency services and roll them onto their side. Don't let them drive drowsy. When they're clearheaded, try, \"What I saw scared me. Can we talk to a doctor together?\""
  ask: "Do you know whether they drink or take anything else?"

- when:
    - "my sister gets benzos from more than one doctor"
    - "is it dangerous for him to quit Xanax all at once"
    - "should I hide my friend's sedatives"
    - "what happens if she suddenly stops the Valium"
  needs: ['xanax|benzo|valium|klonopin|ativan|alprazolam|diazepam|lorazepam|clonazepam|sedative', '{friend}|{partner}|{parent}|brother|sister|son\b|daughter|him\b|her\b|she\b']
  say: "Stopping that kind of medicine suddenly can be dangerous, including seizures, so please don't take or hide their supply. Extra doses are risky too, especially with alcohol or opioids. They need one doctor who knows everything they take, and you could offer to go along. Call emergency services for a seizure, slow breathing, or if they're hard to wake."
  ask: "How do you think they'd take an offer to go together?"

- when:
    - "maybe my mom drinks because of me"
    - "if I behaved better he'd stay sober"
    - "I feel like her drinking is my fault"
    - "I keep thinking I drive him to drink"
  needs: ['drink|drunk|alcohol|sober|using|addict', 'my fault|because of me|if i (?:was|were|behaved|had)|blame myself|drive (?:him|her|them)']
  say: "You aren't the reason. Nobody can make another person drink or use, or be good enough to make them stop. Blaming yourself is common because it offers a hope that you could fix it. When the thought comes, try, \"I didn't cause this, and I can't control it.\" Groups for relatives, including online ones for young people, are full of others learning that."
  ask: "Has anyone told you it was your fault, or is it something you concluded?"

- when:
    - "I check the bottles to see how much she's had"
    - "I count his empties every morning"
    - "I listen to how my dad walks in to tell if he's drunk"
    - "I'm always monitoring my wife's drinking"
  needs: ['drink|drunk|alcohol|bottle|empties|beer', 'count|check|monitor|listen|mark|smell', '{parent}|{partner}|his\b|her\b|she\b|he\b']
  say: "Keeping track is a way of trying to know what kind of day is coming, and many people who live with a drinker do it. It's a heavy job that shouldn't be yours, and it can't change the amount. Put some of that watchfulness into your own safety: another ride, somewhere to go, and one trusted person who knows."
  ask: "Where could you go if things felt unsafe at home?"

- when:
    - "my partner was abused in the past and can't bear being touched"
    - "she freezes when I hug her because of what happened to her as a child"
    - "how do I help my boyfriend feel safe with me after his trauma"
    - "My wife was assaulted years before we met. Lately she flinches when I reach for her and says it brings it all back. I would never hurt her and I don't know what to do."
  needs: ['abus|assault|rape|molest|trauma', 'touch|hug|sex|intima|flinch|freez|safe with']
  say: "After abuse, the body can react to touch as danger even when the mind knows it's loved, so this is unlikely to be a verdict on you. What helps most is that they're in control. Ask before you touch, stop the moment they tense, and show that a no costs them nothing. At a calm time, try, \"What feels okay, and what doesn't?\" A trauma therapist can help when they're ready, and you're allowed support too."
  ask: "What kinds of closeness still feel good to you both?"
