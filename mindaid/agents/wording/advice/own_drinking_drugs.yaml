# Model-written. docs/conversation.md describes the fields.
- when:
    - "I think I have a problem with drinking or drugs"
    - "I'm worried about how much I've been using"
    - "my substance use is getting out of hand"
  broad: true
  say: "Being honest with yourself about this is hard, and it's where change usually starts. You don't need a label or a rock bottom. For a week, note what you have, what was going on just before, and how the next day went. If it's daily or heavy, talk to a doctor before cutting down, because alcohol and some drugs are unsafe to stop suddenly."
  ask: "What has made you start to worry about it?"

- when:
    - "why do I keep doing this when I know it's bad for me"
    - "I can't seem to stop drinking or using"
    - "I keep going back to it no matter what"
  broad: true
  say: "People keep using something because it does a job, like bringing calm, sleep or a break from themselves, and with repetition the brain starts asking for it automatically. That's why willpower alone so often loses, and it doesn't make you weak. Work out what job it does for you and at what time of day. Then you can plan other help for that exact moment."
  ask: "What does it give you that's hard to get any other way?"

- when:
    - "I need to tell someone about my drinking or drug use"
    - "I can't beat this addiction alone"
    - "I want support to get sober"
  broad: true
  say: "This gets much harder in secret, and noticeably easier with even one person on your side. Choose someone who is steady and unlikely to lecture, and try, \"I've been using more than I want to, and I'm trying to change it. Could I check in with you?\" If nobody comes to mind, a peer meeting or a confidential helpline will understand without needing much explanation."
  ask: "Who would be most likely to hear it kindly?"

- when:
    - "where do I get help for addiction"
    - "I want to get clean but don't know how"
    - "what treatment is there for drinking or drugs"
  broad: true
  say: "There are more kinds of help than most people realize, including counseling, peer groups, medical treatment and programs you attend while living at home. A doctor or local addiction service can match them to you and tell you how to stop or cut down safely. All you have to say is, \"I'm using more than I can control, and I want help.\" Give them the real amounts."
  ask: "What kind of help could you imagine saying yes to?"

- when:
    - "can I really change my drinking or using"
    - "I want my life back from this addiction"
    - "how do I stay on track with recovery"
  broad: true
  say: "Many people do recover, usually after more than one attempt, and each attempt teaches something. What lasts tends to be a life with less need for it: regular meals and sleep, people who support the change, and something to do at the risky hours. Write down your own reasons, in specifics, and keep them where you'll see them. Then plan only for today."
  ask: "What would you most like to get back?"

- when:
    - "how do I know if I drink too much"
    - "am I an alcoholic if I still hold down a job"
    - "is my drinking normal or should I be concerned"
    - "I get through about a bottle of wine most nights, more at weekends. I've never missed a day of teaching and nobody's said anything, but I was embarrassed putting the recycling out. Do I have a problem?"
  needs: ['drink|alcohol|wine|beer', 'too much|alcoholic|problem|normal|concern|worr']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "I can't put a label on it, and you don't need one to make a change. Useful signs are drinking more than you meant to, needing more for the same effect, and carrying on despite the costs, all of which can happen while life looks fine from outside. Write down every drink for two weeks, along with how the next morning went, and show a doctor."
  ask: "What have you noticed that made you ask?"

- when:
    - "I want to cut back on alcohol but keep failing"
    - "I can never stop at just one or two drinks"
    - "how do I drink less than I do now"
    - "I go out meaning to have two pints and it's always eight. I've tried alternating with water and leaving my card at home. I don't want to quit, just be moderate. How do I actually stick to a limit?"
  needs: ['drink|drank|drunk|alcohol|wine|beer|booz|pints?\b|vodka|whisk|gin\b|rum\b|bourbon|tequila|liquor|cocktail|shots|bottle|glass|pub\b|bar\b|sober|wasted|hammered|tipsy|hang.?over|hung.?over']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Limits are easier to set before the first drink, since alcohol weakens the very judgment you need to keep them. Decide your days and amount ahead, eat first, and keep less at home. If the limit keeps giving way, some people find none easier than a little. If you drink heavily every day or get shaky without it, talk to a doctor before cutting down."
  ask: "What's different about the times you do manage to stop?"

- when:
    - "I drink every day and want to quit completely"
    - "I get shaky and sick when I stop drinking"
    - "is it safe to quit alcohol cold turkey"
    - "I've had around a pint of vodka daily for four years and I want to be done for good. When I tried on Sunday I was trembling and sweating by noon, so I drank. Is it dangerous to just stop at home?"
  needs: ['drink|alcohol|vodka|wine|beer|whisk', 'every (day|night)|daily|shak|cold turkey|withdraw|sweat|detox|morning']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Stopping suddenly after heavy daily drinking can be dangerous, so this needs medical help first. With that help it can be done safely, and far more comfortably. Call a doctor today and say, \"I want to stop safely, and this is how much I really drink.\" If you're already shaky or sweating, get seen now. Seizures, confusion, severe shaking or seeing things need emergency care."
  ask: "What happens in your body when you go without?"

- when:
    - "I relapsed after being sober and I hate myself"
    - "I slipped up and used again, what now"
    - "I threw away all my clean time last night"
    - "I had 14 months clean and last night I ran into an old friend and used. I woke up so disgusted I can't face calling my sponsor. My family was so proud. Is it all back to zero now?"
  needs: ['relaps|slip|laps|threw|again|wagon|broke|used|drank|caved|gave in|blew|zero|day one|reset|picked up|clean|sober|streak|messed up']
  say: "A slip doesn't erase the time you had or what you learned, and shame is often what turns one into many. What counts is the next day or so. Get away from whatever is left and tell someone, \"I slipped, and I want to get back on track.\" Tolerance drops during a break, so old amounts can be dangerous. If it's been days of heavy use, call a doctor before stopping."
  ask: "What was happening in the days before it?"

- when:
    - "I'm having a strong craving right now, help me"
    - "how do I get through an urge without giving in"
    - "I really want a drink and I'm trying not to"
    - "I'm parked outside the liquor store with 23 days sober. Had a horrible shift and every part of me is screaming to go in. I haven't got out of the car yet. Please, how do I get through the next few minutes?"
  needs: ['crav|urge|tempt|want|need|itch|dying for|giv\w+ in|cave|dealer|liquor|bottle|about to|outside|resist|sober|clean|relaps|knuckl']
  say: "Cravings rise and fall, usually faster when you're away from the cue and not debating with them. Commit to just the next twenty minutes. Change where you are, eat something, and message someone, \"I'm having an urge. Can you keep me company for a bit?\" If your mind plays you the first few minutes of giving in, run the film on through to tomorrow morning."
  ask: "What set this one off?"

- when:
    - "I drink to cope with my feelings and stress"
    - "I need something to take the edge off every night"
    - "getting high is the only way I can relax"
    - "My job's very high pressure and the first thing I do when I get in is pour a large gin, then another. If I'm upset it's the same. I don't know any other way to unwind now. What could I do instead?"
  needs: ['cope|edge off|relax|numb|forget|stress|anxi|escape|unwind']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "It makes sense to reach for something that works so quickly. The trouble is that it quiets things for a few hours and then returns them stronger, often with worse sleep, so it ends up feeding what it soothes. The feelings underneath deserve help of their own. Try one other way of easing them at your usual hour, and tell a doctor or counselor about both together."
  ask: "What's the feeling you most need a break from?"

- when:
    - "how do I turn down drinks when everyone is drinking"
    - "I'm newly sober and have a party to go to"
    - "what do I say at the wedding when people ask why I'm not drinking"
    - "I stopped drinking five weeks ago and my cousin's wedding is Saturday. I'm known as the party girl, so people will be shoving prosecco at me and asking if I'm pregnant. What do I say without telling my whole story?"
  needs: ['party|wedding|turn down|offer|event|ask why|everyone.*drink|holiday', 'drink|sober|alcohol']
  say: "The first offer is usually the hardest moment, and a short answer draws less attention than an explanation. Get something else in your hand and say, \"Not tonight, thanks.\" Most people care far less than you expect. Tell one ally beforehand, have your own way home, and leave when it stops being fun. It's also fine to skip any event that feels too risky."
  ask: "Which moment do you think will be the hardest?"

- when:
    - "all my friends drink and use, I'll lose them if I stop"
    - "my boyfriend still drinks around me while I'm trying to quit"
    - "my whole social life revolves around getting wasted"
    - "Every friend I have, I know from the pub or from doing lines at someone's flat after. I need to stop, but when I took a month off nobody rang. Do I have to choose between getting clean and having mates?"
  needs: ['{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|{partner}|social|roommate|flatmate|housemate|family']
  say: "Changing is much harder when it's what you share with people, and fearing the loneliness is reasonable. Some will adjust, and some may push back because it raises questions for them. If it feels safe, ask for something specific: \"I'm taking a break from it. Could we do something without it?\" Meanwhile, start adding a person or two for whom not using is ordinary."
  ask: "Who among them would still want your company without it?"

- when:
    - "I blacked out and I'm full of shame and dread"
    - "I get terrible anxiety the day after drinking"
    - "I did something embarrassing while I was drunk"
    - "I remember nothing after about ten at last night's work do. I've got a bruise, a missing shoe and a text from a colleague saying are you ok?? My heart's been racing all day. How do I handle this dread?"
  needs: ['drink|drank|drunk|alcohol|wine|beer|booz|pints?\b|vodka|whisk|gin\b|rum\b|bourbon|tequila|liquor|cocktail|shots|bottle|glass|pub\b|bar\b|sober|wasted|hammered|tipsy|hang.?over|hung.?over|black\w* ?out|hangxiety|last night|night out']
  say: "Alcohol's rebound heightens anxiety, so the day after is a poor time to judge yourself, and the dread is usually bigger than the facts. Eat, drink water, and ask one trusted person what happened if you're unsure. Apologize once where it's needed. When you're steadier, look at what you'd change. Blackouts are worth telling a doctor about, right away if you may have been hurt."
  ask: "How often have you had mornings like this?"

- when:
    - "I smoke weed every day and want to stop"
    - "I think cannabis is making me anxious and unmotivated"
    - "how do I take a break from marijuana"
    - "I've been getting stoned from morning to night since I was 17 and I'm 26 now. It used to chill me out but now I'm just paranoid and going nowhere. I want to quit. How do I go about it?"
  needs: ['weed|cannabis|marijuana|pot\b|thc|edible|stoned|joint']
  say: "Cannabis can be harder to stop than its reputation suggests. After regular use, stopping often brings irritability, poor sleep and vivid dreams for a few weeks, which is easily mistaken for needing it. Pick a date, clear out your supplies, and plan the hours when you'd usually use. Give it a month before judging how you feel. A doctor or counselor can help if you keep getting pulled back."
  ask: "Which time of day would be hardest without it?"

- when:
    - "I think I'm addicted to my painkillers"
    - "I can't stop using fentanyl and I'm scared"
    - "I take oxy just to avoid getting sick"
    - "I was given oxycodone after back surgery two years ago. The prescription ended and I've been buying pills since, not to get high, only so I'm not sweating and vomiting. I'm a mom with a job and I'm scared. How do I get off them?"
  needs: ['painkiller|pain (pill|med)|opi(oid|ate)|fentanyl|heroin|oxy|percocet|codeine|tramadol|vicodin']
  say: "Opioid dependence is a medical problem with effective treatments that ease both withdrawal and craving, so you don't have to tough it out. Ask a doctor or addiction service about them this week. Until then, keep naloxone nearby, avoid using alone, and don't mix with alcohol or sedatives. Tolerance falls quickly after any break. Slow breathing, or being hard to wake, is an emergency."
  ask: "Who around you knows, and could help in an emergency?"

- when:
    - "I'm taking more Xanax than I'm prescribed"
    - "I can't get through a day without benzos"
    - "I think I'm hooked on sleeping pills"
    - "I'm supposed to take one alprazolam when needed and I'm up to four or five a day. My month's supply ran out in nine days last time, and I count them constantly. Am I dependent, and what should I do?"
  needs: ['xan|benzo|valium|klonopin|ativan|\w+azepam|\w+zolam|sleep\w* (pill|tablet|med)|ambien|sedative|pregabalin|gabapentin|lyrica|zopiclone|zolpidem|lunesta|tranquil|librium|anxiety (pill|med|tablet)']
  say: "The body can come to depend on these medicines even when they began as a prescription, and it's no moral failing. Stopping suddenly can be dangerous, including seizures, so any change needs a doctor's plan. Tell one soon, before you run short: \"I've come to rely on these, and I need help doing this safely.\" Mixing them with alcohol or opioids can stop your breathing."
  ask: "What makes it hard to tell a doctor how much you're taking?"

- when:
    - "my weekend cocaine use is creeping into the week"
    - "I can't stop doing meth and the crashes are awful"
    - "I'm abusing Adderall to keep up"
    - "Coke used to be a Saturday thing. Then it was Thursdays too, and yesterday I did some in the office toilets at 11am to get over the comedown. It's costing 300 a week. How do I rein this in?"
  needs: ['cocaine|coke|meth\b|adderall|speed|crack|stimulant|amphetamine|mdma']
  say: "Stimulants borrow energy and confidence from the days that follow, and the crash then makes the case for more. Try not to believe what you think about your life during a comedown. Eat, sleep, and cut the links that lead there, such as the contact in your phone or drinking first. An addiction service can help a lot. Chest pain, overheating or severe paranoia needs emergency care."
  ask: "What usually happens in the hour before you use?"

- when:
    - "I hide bottles so nobody knows how much I drink"
    - "I've been lying to my wife about using"
    - "I drink in secret and I'm so ashamed"
    - "There's vodka in my winter boots and in a water bottle in the car. My husband thinks I have one glass with dinner. I rotate shops so the cashiers don't notice. I've never told anyone this. How do I stop living a lie?"
  needs: ['hid(e|ing)|lying|lie\b|lied|secret|sneak|(nobody|no one) knows']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Hiding usually grows out of shame, and then it adds more shame and leaves you alone with the problem. Keeping track of it all is exhausting too. Telling one person tends to bring more relief than people expect. If someone close feels like too much, start with a doctor or helpline: \"It's more than I've been letting on, and I don't want to hide it anymore.\""
  ask: "What do you fear would happen if someone knew the real amount?"

- when:
    - "I got sober and life feels flat and boring"
    - "I quit using so why do I feel worse"
    - "I don't know who I am without drinking"
    - "Four months without alcohol and everyone said I'd feel amazing. Really I'm bored stiff, parties are tedious and I don't seem to be funny any more. Is this what the rest of my life is going to be like?"
  needs: ['sober|quit|stopped|without|clean', 'flat|bor(ed|ing)|worse|who I am|empty|fun\b|miss|depress']
  say: "Early sobriety often feels flat, because pleasure takes time to readjust and the feelings you were muting come back. It's fair to miss it, too, even though it hurt you. This stage usually lifts gradually. Put something regular in your old using time, ideally with other people, and do it before you feel like it. Tell a doctor if the low mood deepens or lingers."
  ask: "What did you enjoy before it took up so much room?"

- when:
    - "my drinking has hurt my family and I feel so guilty"
    - "my wife doesn't trust me even though I'm sober now"
    - "how do I make up for what I did while using"
    - "I've been sober a year, but my drinking took up most of my daughters' childhood. My wife still sniffs my breath when I come in and the eldest barely speaks to me. How do I begin to put it right?"
  needs: ['{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|{partner}|{friend}|people|every(one|body)|amends|trust|hurt']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "The guilt shows that you care about them, and it's most useful as fuel for change, since punishing yourself tends to lead back to using. Trust usually returns more slowly than you'd like, through many ordinary days of doing what you said. You could tell them, \"I know I hurt you. I don't expect you to take my word, and I'll listen when you want to talk.\""
  ask: "What's one promise small enough to be sure of keeping this week?"

- when:
    - "my girlfriend says I drink too much but I don't think so"
    - "everyone keeps nagging me about my using"
    - "my husband gave me an ultimatum about my drinking"
    - "My wife says either I quit drinking or she's taking the kids to her mother's. I have five or six beers a night like every guy I know, and I pay all the bills. Isn't she blowing this out of proportion?"
  needs: ['drink|drank|drunk|alcohol|wine|beer|booz|pints?\b|vodka|whisk|gin\b|rum\b|bourbon|tequila|liquor|cocktail|shots|bottle|glass|pub\b|bar\b|sober|wasted|hammered|tipsy|hang.?over|hung.?over|drug|using|used\b|weed|cannabis|marijuana|pot\b|joint|edible|smok|high\b|stoned|coke|cocaine|meth\b|heroin|opi[oa]|pills|clean\b|sobriety|addict|relaps|recovery|vap|nicotine', 'say|said|nag|ultimatum|think|on my (case|back)|tell|told|worr|concern|complain|wants me|threat|intervention|calls|comment|going on|keeps']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Being told makes nearly anyone defensive, and the decision is still yours. People nearby do sometimes see effects that are hard to see from inside. You could ask, \"What have you noticed that worries you?\" and just listen. Then test it for yourself by keeping an honest record for two weeks. If you try a break and you use heavily or daily, check with a doctor first."
  ask: "Which part of what they say, if any, rings a little true?"

- when:
    - "every morning I swear I'll stop and by evening I'm drinking"
    - "I've tried to quit so many times"
    - "I only ever last a few days before I cave"
    - "I wake at 4am and promise myself never again, and sometimes I pour it all down the sink. By five that afternoon I'm buying more. My record this year is three days. Why can't I keep my own word?"
  needs: ['swear|promise|so many times|tried to (quit|stop)|few days|cave|by (the )?evening|every time']
  say: "The morning promise is sincere. It's just made by a rested person, and has to be kept by a tired one with a craving. So give your later self a plan: food, somewhere to be, and someone expecting to hear from you at the hard hour. Repeated tries usually mean you need more support, and a doctor can offer treatments that reduce craving and make stopping safe."
  ask: "At what point does the decision usually flip?"

- when:
    - "part of me doesn't want to give it up"
    - "I can't imagine never drinking again"
    - "I know I should quit but I'm not ready"
    - "My liver results weren't good and I know what I'm supposed to do. But honestly I love wine, it's the best part of my day, and the idea of never having it again makes me want to cry. What if I don't want to stop?"
  needs: ['part of me|imagine|never (drink|us)|not ready|want to (give|quit|stop).*but|don.?t want to (quit|stop|give)|forever']
  say: "Wanting to change and wanting to keep it is how nearly everyone starts, and you don't have to decide about forever. Write down honestly what it gives you and what it takes, and which side has been growing. Meanwhile, you can make it safer by not mixing substances, not driving, and not using alone. A counselor can talk it through without requiring you to quit."
  ask: "What would tell you that it had started costing too much?"

- when:
    - "AA isn't for me, is there anything else"
    - "do I have to go to rehab to get better"
    - "I don't like the religious side of twelve step meetings"
    - "I went to three AA meetings and the higher power and hand holding put me right off, I'm an atheist. I can't take a month away for a clinic either. I do want to quit. What other options are there?"
  needs: ['aa\b|na\b|rehab|twelve|12.?step|meetings?|sponsor']
  say: "There's more than one route. Twelve-step groups help many people and vary a lot from room to room, and there are also nonreligious peer groups, online meetings, counseling and medical treatment. Many people recover while living at home, though some need supervised withdrawal first. Ask a doctor or addiction service, \"What level of help fits me?\" The best one is something you'll keep showing up to."
  ask: "What would a kind of help that suited you look like?"

- when:
    - "I've been sober six months and think I could have just one"
    - "can I ever drink normally again"
    - "I'm doing so well that maybe I never had a problem"
    - "I haven't had a drink in seven months and it's been easier than expected, which makes me think I overreacted. We're off to France soon and I'd like a glass with dinner. Could I handle just the odd one now?"
  needs: ['sober|sobriety|clean|quit|stopped|gave up|dry\b|(haven.?t|not) (had|touched|used|drunk)|without|off (the|it|alcohol)|recovery|abstain|alcohol.free|since|again|teetotal']
  say: "That thought visits most people once things are going well, because the bad memories fade faster than the good ones. Feeling in control now may be the result of not having any. Before acting on it, write down how your past attempts at just a little ended, and say the thought aloud to someone who knew you then. Waiting a month to decide costs you nothing."
  ask: "What has become possible since you stopped?"

- when:
    - "I got a DUI and I'm so ashamed"
    - "I drove drunk last night and scared myself"
    - "I got caught drinking at work"
    - "I was pulled over on Saturday at nearly twice the limit and spent the night in a cell. I'm a 45 year old school secretary. I keep thinking I could have killed somebody. How do I face what I've done?"
  needs: ['dui|dwi|owi|dr(ove|iv)|caught|arrest|test|fired|pulled over|limit|police|cops?\b|cell\b|jail|court|breathal|licen[sc]e|wheel|crash|charged']
  say: "A scare like this can become a turning point if you use it before it fades. Shame will want you to hide, but action helps more. Book an assessment with a doctor or addiction service this week, and get proper advice on any legal or job consequences. Make one firm arrangement now, while you're clearheaded, such as never having your car keys with you when you drink or use."
  ask: "What has this shown you that you'd been able to overlook?"

- when:
    - "I'm on day three sober and it's so hard"
    - "I just quit and I'm irritable and can't sleep"
    - "it's my first week without drinking"
    - "This is my fourth day with no alcohol after years of nightly beers. I've slept maybe three hours, everything annoys me and the evenings go on forever. I thought I'd feel better by now. When does it ease up?"
  needs: ['days?\b|week|just (quit|stopped|gave)|hours|quit|stopped|withdraw|detox|cold turkey|since|newly|early|night']
  say: "The first days are often the hardest, and each one you've done counts. Poor sleep, irritability and strong cravings are common, and they usually ease. Eat regularly, keep your evenings planned, and ask little else of yourself. If you've stopped alcohol or sedatives after heavy use, speak to a doctor today, and treat bad shaking, confusion, seeing things or a seizure as an emergency."
  ask: "How is your body feeling today?"

- when:
    - "I drink alone every night because I'm lonely"
    - "I only use because I'm bored and there's nothing else"
    - "wine is my reward once the day is over"
    - "Since my divorce it's just me in the house, and opening a bottle at six is the only thing I look forward to. It's sort of company. It's become every night, the whole bottle. What else would I do with the evenings?"
  needs: ['alone|lonely|bored|reward|treat|nothing else|look forward']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "When it's the company or the one treat in your day, taking it away just leaves a hole, so it helps to fill the hole first. Keep the ritual of marking that hour, and put something else in it on one or two days, like a call, a class or food you love. If you drink heavily every day, check with a doctor before skipping days."
  ask: "What else could be worth looking forward to at that time?"

- when:
    - "I'm scared to tell my doctor how much I really drink"
    - "will I get in trouble if I admit my drug use to a doctor"
    - "I'm afraid a counselor will judge me for using"
    - "I have a physical next week and always say a few drinks a week. The truth is more like fifty, plus some pills. I want help but I'm afraid of the lecture and what goes on my record. What happens if I'm honest?"
  needs: ['doctor|doc\b|dr\b|gp\b|physician|psychiatr|prescriber|nurse|clinic|provider|pcp|appointment|check.?up|physical|primary care|{therapy}|medical|surgeon|midwife']
  say: "Clinicians hear this every day, and they need the true amounts to keep you safe. What you say is generally confidential, with exceptions that vary by place, mostly about serious risk to someone. You can ask first, \"If I talk about alcohol or drugs, who could see it?\" An anonymous helpline is a good place to rehearse, and writing the numbers down saves having to say them."
  ask: "What's the outcome you're most worried about?"

- when:
    - "how do I stop drinking when I have bipolar"
    - "I'm an alcoholic with depression and I can't quit"
    - "I keep drinking even though it's wrecking my mental health"
    - "I have a mental health condition and I'm also dependent on alcohol. I can see the damage it's doing to me and the people around me, but I carry on anyway and I'm losing hope of stopping."
  needs: ['drink|alcohol', 'bipolar|depress|ptsd|mental|anxiety', 'stop|quit|keep drinking']
  unless: '(?:his|her|their) drinking'
  say: "Carrying on despite the harm is how dependence works, and it doesn't make you hopeless. Drinking and mental health each worsen the other, so they're best treated together. Don't stop suddenly on your own if you drink heavily, since withdrawal can be dangerous. Call a doctor this week and say, \"I need help with both, and here's how much I really use.\" Ask about supported withdrawal and help with cravings. Today, tell one person or join a recovery meeting, even just to listen."
  ask: "What does drinking give you relief from?"

- when:
    - "my job says I can't attend my recovery meetings"
    - "work is getting in the way of my AA meetings"
    - "I might run into clients at my twelve step group"
    - "I'm in recovery and my meetings keep me well, but my employer has a problem with me going. I don't want to lose the job and I can't afford to put my sobriety at risk."
  needs: ['{work}|organization', 'meeting|aa\b|na\b|(?:12|twelve).step', 'recovery|sober|sobriety|aa\b|(?:12|twelve).step']
  say: "Your recovery comes first, and it's reasonable to question this. Ask for the rule in writing, then offer a way to meet the concern: \"Meetings are part of my health care. Can we agree on how I'd handle any overlap?\" An employment adviser can tell you your rights, since recovery is protected in some places. Don't go without while it's being sorted out. Tell a sponsor or supporter, and use online or out-of-town meetings as a bridge."
  ask: "What support do you have in place for this week?"
