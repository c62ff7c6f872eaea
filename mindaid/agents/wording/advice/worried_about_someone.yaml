# Model-written. docs/conversation.md describes the fields.
- when: ["I'm worried about someone I love", "my friend is going through a really hard time", "how do I help someone who is struggling"]
  broad: true
  say: "You don't need the answer in order to help. What people tend to remember is that someone noticed and stayed. Find a private moment and say what you've seen, without a conclusion attached: \"You haven't seemed yourself, and I care about you. How are things, really?\" Then leave more silence than feels comfortable, and ask what would help before you suggest anything."
  ask: "What have you noticed that worries you most?"

- when: ["I feel helpless watching my sister struggle", "nothing I do seems to help him", "I wish I could fix this for my partner"]
  broad: true
  say: "Watching someone struggle when you can't do it for them is one of the hardest parts of caring. Their not being better yet doesn't mean you aren't helping. Your part is to be honest, stay in touch and make the next good step a little easier, and the step itself is theirs. Pick one small thing you could keep doing for months, and let that be your offer."
  ask: "What do they seem to respond to, even a little?"

- when: ["what can I actually do for my friend", "how can I be there for my brother", "I want to support her but don't know how"]
  broad: true
  say: "Small, definite offers work better than \"let me know if you need anything,\" which hands a struggling person one more job. Try something they only have to say yes to, like, \"I'm free on Thursday. Can I bring food or keep you company?\" Keep including them in ordinary things too. It can be a relief to be treated as themselves for an hour."
  ask: "What did the two of you normally enjoy together?"

- when: ["worrying about him is taking over my life", "I can't stop worrying about my friend", "I'm carrying so much worry for my mom"]
  broad: true
  say: "Worry can feel like a way of keeping someone safe, but it mostly wears down one of the people they have. You need support in this too. Tell someone you trust how it's been for you, and keep at least one part of your week that has nothing to do with it. Resting doesn't abandon them, and it's what lets you stay for the long run."
  ask: "How has this been affecting you?"

- when: ["how do I know when it's serious enough to step in", "I think someone close to me needs professional help", "when should I get help for my friend"]
  broad: true
  say: "It's time for more help when someone can't keep up with daily life, or things have been sliding for weeks. Offer to help arrange one appointment and go along. You can also call a helpline yourself, just for advice about another person. If they seem confused, can't look after their basic needs or might be in danger, get urgent help, even if they'd rather you didn't."
  ask: "How are they managing everyday things like eating and sleeping?"

- when: ["my husband drinks too much and says it's not a problem", "how do I talk to my mom about her drinking", "I'm worried about how much my partner drinks every night"]
  needs: ['dr[iau]nk|alcohol|beer|wine|vodka|booze|bottles']
  say: "Arguing over whether it's a problem tends to go nowhere, while one specific moment is harder to wave off. If it's safe, pick a sober time and say, \"I was scared last night, and I care about you.\" Heavy drinkers need medical advice before stopping, since withdrawal can be dangerous."
  ask: "What have you seen the drinking change?"

- when: ["my son is addicted to drugs and refuses treatment", "how do I make someone I love get sober", "my sister won't go to rehab and I'm terrified"]
  needs: ['drug|addict|using|pills|heroin|meth\b|cocaine|opioid|fentanyl|weed|rehab|sober']
  say: "You can't make someone stop, but staying connected and ready can matter when they waver. Have one treatment number at hand, and say, \"Whenever you want help, I'll go with you.\" Find a family support group for yourself, and call emergency services if they're ever hard to wake."
  ask: "When have they seemed most open to things being different?"

- when: ["am I enabling him by covering for his addiction", "I keep giving my daughter money and she spends it on drugs", "where is the line between helping and enabling someone"]
  needs: ['enabl|covering|cover for|giv\w+ .*money|bail']
  say: "A useful test is whether your help supports the person or makes the using easier. Meals, company and rides to appointments are different from cash and cover stories. Choose one thing to stop, and if it's safe, say, \"I love you, and I won't do that part anymore.\""
  ask: "Which kind of help leaves you feeling uneasy?"

- when: ["my partner relapsed after months of being sober", "I found hidden bottles again and feel betrayed", "I'm always watching for signs that my brother is using again"]
  needs: ['relaps|(using|drinking) again|bottles again|off the wagon']
  say: "A relapse doesn't erase their progress, and you're still allowed to be hurt and tired. Watching them more closely can't do the recovering for them. At a sober, safe moment, ask, \"Who are you going to call about this?\" and then call someone who supports you."
  ask: "What do you need for yourself this time around?"

- when: ["my husband gambles away our money and lies about it", "I think my partner has a gambling problem", "my son keeps asking me to pay his betting debts"]
  needs: ['gambl|betting|bets\b|casino']
  say: "Paying off gambling losses often clears the way for more, however sincere the promises. Protect the money for housing and food first, and check for debts in your name. A gambling helpline will talk with family too, and can help you plan what to say."
  ask: "How protected is your own money right now?"

- when: ["my partner is depressed and I don't know how to help", "how do I support a friend with depression", "my wife barely gets out of bed and nothing I say helps"]
  needs: ['depress|out of bed|so (low|down|sad)']
  say: "Steady company usually helps more than the right words. Offer something small and definite, like a walk or help booking an appointment, and say, \"You don't have to be cheerful with me.\" If they sound hopeless, ask directly about suicide, and call a crisis line together if the answer is yes."
  ask: "What are their days like at the moment?"

- when: ["my depressed boyfriend keeps pushing me away lately", "my friend is struggling and has stopped answering my messages", "how do I help someone who says to leave them alone"]
  needs: ['push\w* me away|stopped (answering|replying|responding)|leave (them|him|her) alone|withdraw|isolat|not (answering|replying)|shut']
  say: "People who are struggling often withdraw because even replying feels like too much. Send something that asks nothing of them: \"No need to answer, I'm thinking of you.\" Repeat it every so often, and if you fear for their safety, have someone check on them in person right away."
  ask: "When did you last hear from them, and how did they seem?"

- when: ["I'm exhausted from being my partner's only support", "my friend's mental health is draining me and I feel guilty", "how do I look after myself while helping someone who is struggling"]
  needs: ['exhaust|drain|only (support|one|person)|look after myself|burn(ed|t)? ?out|worn out']
  say: "One person can't be a whole support system, and running low doesn't mean you care less. Decide what you can keep giving without resentment. Then say, \"I'm in your corner, and I can't be the only one. Let's find someone else you can call too.\""
  ask: "What have you given up to keep supporting them?"

- when: ["how do I convince my brother to see a therapist", "my mom needs help but won't admit anything is wrong", "how do I suggest counseling to a friend without offending them"]
  needs: ['{therapy}|needs? help|get help|professional']
  say: "People are more open to help for what bothers them than for what bothers you. Start from their own complaint, such as sleep or stress: \"You've said how worn out you are. Would you talk to someone once if I helped set it up?\" Leave room for a later yes."
  ask: "What do they themselves complain about most?"

- when: ["what if they still refuse to get any help", "I've begged him to see a doctor and he won't", "she says she's fine and gets angry when I mention help"]
  needs: ['refus|won[''’]?t (go|get|see)|he won[''’]?t|she won[''’]?t|says? (s?he[''’]?s|they[''’]?re) fine|begged']
  say: "Pushing harder often makes a person argue for staying as they are. Ease off and leave the offer standing: \"I'll stop bringing it up, and I'm here if you change your mind.\" Get support for yourself meanwhile, and call a crisis line or emergency services if anyone is in danger."
  ask: "What reason do they give for not wanting help?"

- when: ["I'm afraid my friend might be thinking about suicide", "my brother said everyone would be better off without him", "how do I ask someone if they want to die"]
  needs: ['suicid|better off without|wants? to die|kill (him|her|them)sel|end (his|her|their) life']
  say: "Ask plainly, \"Are you thinking about suicide?\" because asking doesn't put the idea there. If they say yes, stay with them, call a crisis line together, and don't agree to keep it secret. If they have a plan for now or have already acted, call emergency services."
  ask: "Where are they right now, and is anyone with them?"

- when: ["I think my friend is in an abusive relationship", "my sister keeps going back to a man who hurts her", "how do I help my daughter whose partner controls her"]
  needs: ['abus|hurts (her|him)|hits (her|him)|controls (her|him)|controlling|bruis']
  say: "Ultimatums can leave someone more isolated, so staying in their life is real help. In person and in private, say, \"I'm worried about you, it isn't your fault, and I'm here whatever you decide.\" Don't confront the partner, and ask a domestic abuse line how to help safely."
  ask: "When are you able to talk with them alone?"

- when: ["I think my friend has stopped eating properly", "my sister is making herself sick after meals", "how do I talk to someone about their eating disorder"]
  needs: ['eating|sick after|anorexi|bulimi|purg|starv|so thin']
  say: "Comments on weight or looks tend to backfire, even kind ones. Talk privately and away from meals: \"You've seemed stressed around food, and I care about you.\" Offer to go to a doctor with them, and treat fainting, confusion or chest pain as an emergency."
  ask: "What changes have you noticed besides food?"

- when: ["my partner's anxiety is taking over our lives", "how do I help my girlfriend during a panic attack", "my husband asks me for reassurance all day long"]
  needs: ['anxi|panic|reassur|ocd']
  say: "Your calm presence helps, though answering every fear or avoiding everything for them can keep the worry going. In the moment, try, \"I know this feels awful, and I'm with you.\" At a quieter time, agree together on what you'll say when the same fear comes around again."
  ask: "What do you usually do when their fear rises?"

- when: ["what do I say to a friend who is grieving", "my partner lost a parent and I don't know how to help", "someone close to me got terrible news and I'm afraid of saying the wrong thing"]
  needs: ['griev|grief|lost (a|his|her|their)|{death}|terrible news|cancer']
  say: "No words will fix it, and silence from friends usually hurts more than clumsiness. Say, \"I don't know what to say, but I'm here,\" and offer something definite, like dinner on Thursday. Put a reminder in your calendar for a month from now, when others may have gone quiet."
  ask: "What practical thing could you take off their hands?"

- when: ["my brother believes people are following him and won't listen", "my mother is saying strange paranoid things lately", "how do I talk to someone who has lost touch with reality"]
  needs: ['paranoi|following (him|her)|reality|delusion|voices|psychos|hallucinat']
  say: "Arguing with the belief tends to cost trust, and you don't have to agree with it either. Speak to the feeling: \"That sounds frightening, and I want to help.\" Call their doctor or a crisis line today, and use emergency services if they're suddenly confused or anyone is in danger."
  ask: "How quickly has this come on?"

- when: ["my friend told me she was sexually assaulted", "my partner opened up about childhood abuse, how do I respond", "how do I support someone after a traumatic experience"]
  needs: ['assault|rape|childhood abuse|was abused|trauma']
  say: "Being believed and having choices matter a great deal after something like that. Say, \"I believe you, it wasn't your fault, and you decide what happens next.\" Leave the details for them to offer, and ask whether they'd like company, practical help or an ordinary evening."
  ask: "What have they said they need, if anything?"

- when: ["my sister lies constantly, even when there's no reason", "how do I deal with a relative who makes things up", "I can't believe anything my friend tells me anymore"]
  needs: ['lies|lying|liar|makes things up|believe anything']
  say: "Trying to get a confession can take over the whole relationship. You can say once, \"That doesn't match what I know,\" and leave it there. Then match your trust to their record, by checking anything important and keeping money and private matters out of their hands."
  ask: "Which untruth has affected you most?"

- when: ["my brother has barely slept and is spending wildly", "I think my wife is manic again", "my friend is talking nonstop about huge plans and isn't herself"]
  needs: ['manic|mania|bipolar|spending wildly|talking nonstop|barely slept']
  say: "A sharp change in sleep, energy and judgment needs a doctor soon, within a day or so, even if the person feels wonderful. Debating their ideas tends to wind things up. Keep your voice low and lead with something concrete: \"I'm worried about how little rest you're getting.\" Encourage putting off big decisions, and call a crisis line or emergency services if anyone's at risk."
  ask: "How much have they been sleeping?"

- when: ["my husband stopped taking his medication", "my sister won't take her meds and is getting worse", "should I make my mom take her pills"]
  needs: ['medic(ation|ine)|meds|pills|antidepress', 'stopped|won[''’]?t take|off (his|her|their)|make .* take|quit|skip']
  say: "People usually have a reason for going off a medicine, like side effects or feeling better, and policing it tends to hide the reason. Ask, \"What was it like for you, being on it?\" Then encourage them to tell the prescriber just that, soon, since changes are safest made together. You can share what you've seen with their clinician even if they can't share anything back."
  ask: "What differences have you noticed in them?"

- when: ["my mom keeps forgetting things and repeating herself", "I think my dad might have dementia", "my husband got lost driving home"]
  needs: ['forget|memory|dementia|alzheimer|repeating|got lost']
  say: "Memory changes have many causes, some of them treatable, so a checkup is better than guessing. The person may have noticed too and be frightened, which can come out as denial. Avoid testing them. Suggest a general health visit, and send the doctor a few dated examples beforehand. Confusion that comes on over hours or days needs medical care right away."
  ask: "What was the first change you noticed?"

- when: ["my friend made me promise not to tell anyone", "should I tell her parents what's going on", "I'd be betraying him if I told someone"]
  needs: ['promise|secret|betray|should I tell|not to tell|behind (his|her|their) back']
  say: "Privacy is worth respecting right up to the point where someone's safety is at stake, and then it's right to tell, even after a promise. Where you can, do it openly: \"I care too much to be the only one who knows. Who should we go to?\" They may be angry for a while. If you're unsure how serious it is, a helpline can advise without names."
  ask: "What do you fear could happen if nobody else knows?"

- when: ["I want to leave but he's depressed and I feel guilty", "is it wrong to step away from someone who is ill", "I can't stay with her addiction anymore"]
  needs: ['want to leave|step away|walk away|can[''’]?t stay|break up|give up on']
  say: "You're allowed to reach your limit with someone who is unwell. Their struggle is real, and it doesn't cancel your life or make you their treatment. If you do step back, be clear and kind, and let another person in their life know they could use support. If you're afraid of how they'll react, plan it with a counselor or helpline first."
  ask: "What would you choose if you knew they'd be looked after?"

- when: ["my wife takes her depression out on me", "he's so mean when he's struggling", "I know she's ill but the things she says hurt"]
  needs: ['out on me|so mean|lash(es|ing) out|snaps at|cruel|says hurt|yells at me']
  say: "Struggling can explain why someone is harsh, and it still isn't something you have to absorb. A limit is compatible with love. If it feels safe, say at a calm time, \"I know you're hurting, and I want to be here. When it turns on me, I'll step away and come back later.\" If you feel afraid of them, your own safety comes first."
  ask: "What happens afterward, once they've calmed down?"

- when: ["I'm so angry at him and then I feel guilty", "I'm starting to resent my sister for not trying", "I'm losing patience with my depressed partner"]
  needs: ['resent|so angry|patience|frustrat|fed up|sick of']
  say: "Anger is a common part of loving someone who isn't getting better, and it usually has fear and tiredness underneath. It doesn't make you unkind. Say the unfiltered version to someone outside the situation, so it doesn't come out sideways. Then treat it as a sign you're giving more than you have, and cut back one thing before the warmth runs out."
  ask: "What do you miss about how things used to be?"

- when: ["I panic whenever she doesn't text back", "I keep my phone on all night in case he calls", "I'm constantly checking that my brother is okay"]
  needs: ['text back|all night|checking|check on|doesn[''’]?t (answer|reply|pick up)|waiting for the (call|phone)']
  say: "Being on watch all the time is exhausting, and no one person can keep it up. A plan does the job better. At a calm moment, agree on a simple check-in, who else they can reach at night, and what you'll do if you don't hear: \"If there's nothing by noon, I'll send someone over.\" If you have reason to think they're in danger now, call emergency services."
  ask: "Who could share the checking in with you?"

- when: ["I'm scared I'll say the wrong thing and make it worse", "how do I even bring it up with him", "what do I say to start the conversation"]
  needs: ['wrong thing|bring it up|what (do|should|can) I (even )?say|start the conversation|make it worse']
  say: "Caring and clumsy does far more good than saying nothing, and you can admit the awkwardness. Choose somewhere private and unhurried, perhaps walking, and try, \"I might get this wrong, but I've been thinking about you and wanted to check in.\" Mention one thing you've noticed, then stop. If they don't want to talk, \"That's okay, the offer stands\" is a good ending."
  ask: "When are the two of you most relaxed together?"

- when: ["she shoots down every suggestion I make", "he complains but never takes my advice", "we have the same conversation over and over"]
  needs: ['suggestion|advice|same conversation|yes,? but|shoots down']
  say: "When one person keeps supplying solutions, the other often ends up supplying the reasons they won't work. You can put down your end. Try, \"That sounds really stuck. What do you think you'll do?\" and let the pause be. People are more persuaded by their own ideas. It's also fine to listen for a while and then suggest doing something else together."
  ask: "What do you think they're hoping for when they tell you?"

- when: ["I brought it up and he got furious with me", "I told her I was worried and now she's not speaking to me", "I tried to help and it backfired"]
  needs: ['brought it up|told (him|her|them)|tried', 'furious|angry|mad\b|not speaking|backfir|defensive|blew up']
  say: "A defensive reaction often means it touched something frightening, and people can think for weeks about words they rejected on the spot. It doesn't mean you were wrong to speak. You can mend the connection without taking back the concern: \"I'm sorry if that felt like an attack. I said it because you matter to me.\" Then let your next contact be about something ordinary."
  ask: "What would you like the next conversation to be like?"

- when: ["I should have noticed sooner that she was struggling", "is it my fault my husband is depressed", "if something happens to him I'll blame myself"]
  needs: ['my fault|should have|blame myself|responsible|not enough']
  say: "Signs look much clearer afterward than they did at the time, and people often work hard to hide them. Another person's struggle has many roots, and it isn't a measure of how well you've loved them. You can matter a great deal without being in control of how it goes. Try writing down what you have done, as you'd list it for a friend."
  ask: "What are you asking of yourself that you wouldn't ask of anyone else?"

- when: ["I feel guilty being happy when my partner is suffering", "I've stopped seeing friends because she needs me", "is it okay to go out while he's so low"]
  needs: ['guilt\w* (for )?(being|having|going|enjoy)|stopped (seeing|going)|okay to go|my own life|being happy']
  say: "Yes, you're allowed good hours while someone you love is having bad ones. Going without doesn't transfer anything to them, and many struggling people feel worse seeing another life shrink around theirs. Unless they're unsafe alone, keep your plans and be plain about it: \"I'm going out, I'll be back at nine, and I'm looking forward to seeing you.\""
  ask: "What would you like to start doing again?"

- when: ["he keeps promising to stop and never does", "she gets better for a week and then it starts again", "I don't know whether to believe him this time"]
  needs: ['promis|starts again|this time|get my hopes']
  say: "They may mean it each time, and meaning it isn't the same as having a way to do it. You can stop trying to judge the sincerity and look for actions, like an appointment kept or someone else brought in. Try, \"I hope so too. What will be different this time?\" Meanwhile, make your own plans around how things have actually been."
  ask: "What would you need to see to start trusting it?"

- when: ["my sister is coming home from the psychiatric hospital", "my friend just got out of rehab, how should I act", "how do I support him after being discharged"]
  needs: ['hospital|out of rehab|discharg|inpatient|psych ward']
  say: "The first weeks after a stay can be fragile, even when someone looks better, so steady contact matters. Be warm and ordinary, and ask, \"What would help, and what would feel like hovering?\" If they're willing, go over their follow-up appointments, their warning signs and who to call. Share the support among a few people, and let their team know promptly if things slip."
  ask: "What are you most unsure about as they settle back in?"

- when: ["my friend drives after drinking and I'm scared", "my sister gets high while looking after her kids", "I'm afraid he'll overdose one of these nights"]
  needs: ['driv(es|ing)|overdos|looking after (his|her) (kid|child|baby)|passed out|passes out', 'dr[iau]nk|alcohol|beer|wine|vodka|booze|bottles|drug|addict|using|pills|heroin|meth\b|cocaine|opioid|fentanyl|weed|rehab|sober|high\b|overdos']
  say: "When someone could be badly hurt, safety comes before keeping the peace. Don't ride with an impaired driver or leave a child in an impaired person's care, and call for help if either is happening. If they're ever hard to wake or breathing slowly, call emergency services, roll them on their side and stay. If opioids may be involved, ask a pharmacist about keeping naloxone nearby."
  ask: "What's the situation you're most afraid of?"

- when: ["my dad is so lonely since he retired", "my mom never leaves the house anymore", "my grandfather has given up on everything"]
  needs: ['lonely|retired|never leaves|given up|widow', '{parent}|grand|elderly']
  say: "Withdrawing isn't simply part of getting older, and low mood can show up as tiredness, aches or irritability. A checkup is worthwhile, including hearing. People who refuse help will often accept being needed, so ask for their advice or a hand with something. One regular outing, with you along the first time, tends to do more than a list of suggestions."
  ask: "What used to give their days a shape?"

- when: ["my husband is working himself into the ground", "my girlfriend is so stressed she's not sleeping", "my boyfriend lost his job and has shut down"]
  needs: ['{work}|working|stress|laid off|unemploy', 'into the ground|stress|shut down|burn|lost (his|her)']
  say: "Someone under that kind of strain can hear even kind advice as one more thing they're failing at. Start with being on their side: \"You're carrying a lot, and I don't think any less of you for feeling it.\" Take one small job off them, and offer some time when the subject is off limits. If it goes on for weeks, suggest a doctor's visit."
  ask: "When do you see them relax, even a little?"

- when: ["I'm struggling too and can't carry her problems", "helping my friend is triggering my own depression", "we're both in a bad place right now"]
  needs: ['struggling too|my own (depress|anxi|mental|problems)|trigger|both']
  say: "It's hard to hold someone up when your own footing is shaky, and saying so isn't letting them down. You can offer the kind of closeness you can afford: \"I care about you, and I'm not doing well myself. I can keep you company, but I can't take the heavy talks right now.\" Make sure each of you has someone else to lean on."
  ask: "Who is looking out for you?"
