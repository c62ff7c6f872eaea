# Model-written. docs/conversation.md describes the fields.
- when:
    - "I have worries about my mental health medication"
    - "I'm not sure what to do about my meds"
    - "I have questions about taking psychiatric medicine"
  broad: true
  say: "Worries about medication deserve real answers, and your prescriber or a pharmacist can give ones that fit you, which I can't. A pharmacist will usually talk without an appointment. Write down the name of the medicine, what you've noticed or fear, and your biggest question. Lead with that question, and talk to them before changing anything, since some medicines cause problems when altered suddenly."
  ask: "What's the worry that's biggest for you?"

- when:
    - "should I take antidepressants or try without them"
    - "I have mixed feelings about being on medication"
    - "how do I decide whether meds are right for me"
  broad: true
  say: "Mixed feelings are common, and this is a decision to make with a prescriber, in which your own priorities count. It helps to weigh the downsides of a medicine against the cost of how things are without it. Ask, \"What benefits and side effects should I expect, what are the alternatives, and when will we review it?\" You can take time to think before answering."
  ask: "What would you most want a treatment to change?"

- when:
    - "how do I talk to my doctor about my meds"
    - "I never know what to say at medication appointments"
    - "I want my prescription to be reviewed"
  broad: true
  say: "Appointments are short, so a little preparation goes a long way. For a week or two, note your mood, your sleep and anything unusual, and list everything you take, including supplements and alcohol. Open with, \"Here's what's better, here's what isn't, and here's what I'm worried about.\" You don't have to wait for the next scheduled visit if something is bothering you now."
  ask: "What would you most want your prescriber to understand?"

- when:
    - "I'm scared to start medication for my mental health"
    - "the pills are sitting there and I'm afraid to take them"
    - "I read the side effects and now I'm terrified to begin"
    - "I picked up my escitalopram twelve days ago and the box is still sealed on the counter. I made the mistake of reading the leaflet and some forums. Every morning I say tomorrow. How do I get brave enough to take the first one?"
  needs: ['medic|meds|pill|tablet|antidepress|ssri|snri|prescri|dose|drug|sertraline|zoloft|prozac|fluoxetine|lexapro|(es)?citalopram|wellbutrin|bupropion|venlafaxine|mirtazapine|lithium|xanax|benzo|ativan|propranolol|\w+azepam|\w+zolam|beta.?block']
  say: "Lots of people hesitate at this point. Leaflets list everything that's been reported, and online stories lean toward the worst, so neither tells you what's likely for you. Tell your prescriber or pharmacist that you're frightened, and ask, \"Which effects are common, which usually pass, and which mean I should call you?\" Knowing who to contact, and when you'll be checked on, often makes the decision easier."
  ask: "What exactly are you afraid might happen?"

- when:
    - "will medication change who I am as a person"
    - "I feel like a zombie on my meds"
    - "my antidepressant makes me feel flat and numb"
    - "Four months on sertraline and I don't cry anymore, but I don't really laugh either, and I've stopped writing songs. My girlfriend says it's like I'm behind glass. Are these tablets taking away my personality?"
  needs: ['who I am|personality|zombie|flat|numb|myself|blunt|creativ']
  say: "The aim of treatment is for you to feel more like yourself. Some people do feel flattened on a particular medicine, and that's a side effect worth reporting, never a price you simply have to pay. Low mood can cause flatness too, so timing is a useful clue. Tell your prescriber, \"Feeling like myself matters to me. What can we do if this dulls me?\""
  ask: "Which parts of yourself do you most want to protect?"

- when:
    - "I want to stop taking my medication now"
    - "I feel better so do I still need my pills"
    - "how do I come off my antidepressants"
    - "I've been on citalopram for two years and have felt steady for most of the last one. Life's calmer now and I'd like to see how I do without it. Is it okay to stop, and how do people go about it?"
  needs: ['stop|come off|get off|quit|still need|wean|taper']
  unless: 'stopped|ran out'
  say: "Wanting to stop is a reasonable thing to raise, and it's one to plan with your prescriber first. Some medicines cause withdrawal effects or a return of symptoms when stopped suddenly, and feeling well can be a sign that they're working. Say, \"I'd like to talk about coming off this. Is the timing right, how would we do it, and what should I watch for?\""
  ask: "What's behind your wish to stop?"

- when:
    - "my meds aren't working at all"
    - "I've been on antidepressants for three weeks and feel no different"
    - "I've tried four medications and nothing helps"
    - "It's day 25 on fluoxetine and I feel exactly as bad as before. It's the third one I've been put on, and I take it religiously. Should something have happened by now, or do these just not work on me?"
  needs: ['(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (work|help)|not (work|help)|no differen|nothing (helps|works)|stopped working|how long|kick in']
  say: "That's discouraging, and it doesn't mean nothing will work. Many of these medicines take several weeks to show their effect, and it's common to need more than one try. Keep brief notes on sleep, appetite and mood, since early changes are easy to miss. Then ask your prescriber, \"When should we expect a difference, and what's the next option if it doesn't come?\""
  ask: "What changes, good or bad, have you noticed so far?"

- when:
    - "the side effects of my meds are awful"
    - "I've gained so much weight on this medication"
    - "my antidepressant has killed my sex drive"
    - "My antidepressant has really helped my mood, but I've put on 30 pounds and have zero interest in sex, which is hurting my marriage. It feels like swapping one misery for another. Do I just have to put up with it?"
  needs: ['side.?effect|weight|sex|libido|nause|drows|dizz|headache|orgasm']
  say: "Side effects are a legitimate reason to go back, including the embarrassing ones, and prescribers hear about them all the time. Some fade, and for those that don't there are often other options. Note what you've noticed and when it began, then say, \"This is affecting my life. What can we do?\" A rash, swelling, high fever or trouble breathing needs urgent care."
  ask: "Which effect is bothering you most?"

- when:
    - "I feel worse since starting my new medication"
    - "I'm so agitated and restless since my dose changed"
    - "these new pills are making my anxiety worse"
    - "My doctor doubled my dose last Monday and since then I can't sit still. I'm pacing the flat at 4am feeling like I want to climb out of my skin, much worse than before I started. Is this meant to happen?"
  needs: ['worse|agitat|restless|wired|can.?t sit', 'since|new|start|dose|chang']
  say: "Please contact your prescriber or a pharmacist today. Feeling worse after starting or changing a medicine does happen, and they need to know so they can tell you what to do next. Say when it began, and mention any restlessness, racing thoughts or going without sleep. If you feel unsafe or have a severe reaction, use emergency services. Let someone close know too."
  ask: "What has changed since you started it?"

- when:
    - "taking medication makes me feel weak"
    - "I'm ashamed that I need pills to be normal"
    - "my family says antidepressants are a crutch"
    - "I keep my antidepressants in a vitamin bottle because my dad says they're for people who can't handle life. They do help, but each morning I swallow one and feel like he's right. Why can't I manage on my own like everybody else?"
  needs: ['medic|meds|pill|tablet|antidepress|ssri|snri|prescri|dose|drug|sertraline|zoloft|prozac|fluoxetine|lexapro|(es)?citalopram|wellbutrin|bupropion|venlafaxine|mirtazapine|lithium|xanax|benzo|ativan|propranolol|\w+azepam|\w+zolam|beta.?block']
  say: "Using a treatment says nothing bad about your character. These troubles don't yield to willpower alone, and whatever you do with a steadier footing is still your own doing. The useful question is whether it helps you live your life, and that's between you and your prescriber. You needn't tell anyone, and to those with opinions you can say, \"My doctor and I have it in hand.\""
  ask: "Whose voice do you hear when you feel that way?"

- when:
    - "will I get addicted to my medication"
    - "I don't want to be on pills forever"
    - "I'm scared of becoming dependent on my meds"
    - "My GP wants to start me on something for anxiety. My aunt has been on hers for 25 years and says she can't get off them. I'm only 23. If I begin, will I end up hooked for life?"
  needs: ['addict|depend|forever|rest of my life|hooked|long.?term']
  say: "It depends a lot on the medicine. Some can be habit-forming, while many others don't cause cravings but still need to be reduced gradually because the body adjusts. Some people take them for a season and others for much longer. Ask your prescriber, \"Can this one cause dependence, how long do you expect me to need it, and what would coming off involve?\""
  ask: "What troubles you most about the idea of needing it?"

- when:
    - "I ran out of my meds and feel awful"
    - "I keep forgetting to take my pills"
    - "I stopped my medication and haven't told my doctor"
    - "I forgot to reorder my venlafaxine and have had none since Thursday. I'm dizzy, weepy and getting weird electric zaps in my head. I miss doses a lot and haven't admitted that to my doctor. What should I do?"
  needs: ['r[au]n(ning)? out|forg[eo]t|missed|stopped|skipp|refill|afford']
  say: "This happens often, and it's worth a call to a pharmacist or your prescriber today, since gaps can make you feel quite unwell and some medicines need care when restarting. Tell them what you take and when you last had it, and don't try to make up for missed ones yourself. Mention whatever got in the way, whether cost, memory or side effects, because each has solutions."
  ask: "How have you been feeling since the gap?"

- when:
    - "can I drink alcohol on my antidepressants"
    - "is my medication safe if I get pregnant"
    - "can I take supplements along with my meds"
    - "I started Zoloft a month ago and my sister's wedding is on Saturday with an open bar. The label says avoid alcohol, but my friend drinks on hers. Would two or three glasses of champagne be dangerous?"
  needs: ['alcohol|drink|pregnan|breastfe|supplement|weed|mix|interact|along with']
  say: "That depends on the exact medicine and on you, so it needs a pharmacist or prescriber, and they're asked this every day. Be frank about everything you take and any plans you have, and ask before combining or stopping anything. If there's a pregnancy, call promptly, since both options carry things to weigh. If you've already mixed something and feel very drowsy or unwell, get emergency help."
  ask: "What would you need to know to feel settled about it?"

- when:
    - "my psychiatrist doesn't listen to my concerns about meds"
    - "my doctor just throws pills at me"
    - "I feel pressured to take medication I don't want"
    - "My psychiatrist gives me ten minutes and types the whole time. I said the tablets make me groggy and he added a second one on top, which I don't want. How do I get a say in my own treatment?"
  needs: ['doctor|doc\b|dr\b|gp\b|physician|psychiatr|prescriber|nurse|clinic|provider|pcp|appointment|check.?up|physical|primary care|shrink|consultant']
  say: "You're the one who lives with the medicine, so your experience should count in the decision. Bring your main concern in writing, and someone to back you up if you can. Try, \"I don't feel this has been heard yet. Can you explain your reasoning and my other options?\" If that gets nowhere, a pharmacist's review or a second opinion is a normal next step."
  ask: "What have you been trying to tell them?"

- when:
    - "how do I ask for a higher dose without looking like a drug seeker"
    - "my anxiety pills aren't working at this dose"
    - "I'm scared to tell my doctor I took extra"
    - "The amount I've been prescribed isn't touching my symptoms, and I want to ask about more. I'm worried my doctor will think I'm misusing it or will take it away from me altogether."
  needs: ['dose|dosage|mg\b|extra|prescribed', 'higher|up(?:ping)? (?:the|my)|increas|more\b|extra|(?:isn.?t|aren.?t|not) (?:work|help)']
  say: "Tell your prescriber exactly what's happening, including any time you've taken more than directed. Openness is what reassures them. Lead with the problem and leave the solution open: \"This isn't controlling my symptoms. Here's how often they come and what I've taken. What are my options?\" Say you're afraid of losing it, too. A different plan wouldn't be a punishment. Don't raise or stop it yourself, since with some medicines either can be dangerous."
  ask: "How soon could you get to speak with them?"

- when:
    - "should I go back on my antidepressant"
    - "I stopped my meds and now I feel foggy and flat"
    - "do I restart medication or give it more time"
    - "I came off my medication a little while ago and I'm mostly managing, but some days I have no interest in anything. I can't decide whether to keep going with healthy habits or start again."
  needs: ['medic|meds|antidepress|pills', 'back on|restart|start\w* (?:\w+ )?again|stopped|came off']
  say: "That's a decision to make with your prescriber, and soon. How you feel after stopping could be your body adjusting, leftover symptoms or an early return, and they need different answers. It also isn't just the same medicine or nothing: there are other medicines, and therapy aimed at preventing relapse. Bring your stop date, past episodes and side effects, and ask, \"What signs would mean we should act?\" Keep up the good habits, and don't restart on your own."
  ask: "What made you want to come off it?"

- when:
    - "I only have a few days of my medication left"
    - "my prescription runs out next week and I can't see my doctor"
    - "I'm almost out of my pills"
    - "I have no refills and nobody to prescribe"
  needs: ['medic|meds|pills|prescri|tablets|refill', 'left\b|runs? out|running (?:out|low)|ran out|almost out|no refill']
  say: "Make this your next phone call, since a gap in some medicines can cause withdrawal or bring symptoms back. Tell your pharmacist and whoever last prescribed it, \"I'm about to run out. Can you arrange a bridging supply?\" If they can't, try another doctor or urgent care, and bring the labeled package. Ask them before skipping or stretching any doses."
  ask: "Which of those could you reach first?"
