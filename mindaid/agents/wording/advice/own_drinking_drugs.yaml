# Model-written. docs/conversation.md describes the fields.
- when: ["I think I have a problem with drinking or drugs", "I'm worried about how much I've been using", "my substance use is getting out of hand"]
  broad: true
  say: "Being honest with yourself about this is hard, and it's where change usually starts. You don't need a label or a rock bottom. For a week, note what you have, what was going on just before, and how the next day went. If it's daily or heavy, talk to a doctor before cutting down, because alcohol and some drugs are unsafe to stop suddenly."
  ask: "What has made you start to worry about it?"

- when: ["why do I keep doing this when I know it's bad for me", "I can't seem to stop drinking or using", "I keep going back to it no matter what"]
  broad: true
  say: "People keep using something because it does a job, like bringing calm, sleep or a break from themselves, and with repetition the brain starts asking for it automatically. That's why willpower alone so often loses, and it doesn't make you weak. Work out what job it does for you and at what time of day. Then you can plan other help for that exact moment."
  ask: "What does it give you that's hard to get any other way?"

- when: ["I need to tell someone about my drinking or drug use", "I can't beat this addiction alone", "I want support to get sober"]
  broad: true
  say: "This gets much harder in secret, and noticeably easier with even one person on your side. Choose someone who is steady and unlikely to lecture, and try, \"I've been using more than I want to, and I'm trying to change it. Could I check in with you?\" If nobody comes to mind, a peer meeting or a confidential helpline will understand without needing much explanation."
  ask: "Who would be most likely to hear it kindly?"

- when: ["where do I get help for addiction", "I want to get clean but don't know how", "what treatment is there for drinking or drugs"]
  broad: true
  say: "There are more kinds of help than most people realize, including counseling, peer groups, medical treatment and programs you attend while living at home. A doctor or local addiction service can match them to you and tell you how to stop or cut down safely. All you have to say is, \"I'm using more than I can control, and I want help.\" Give them the real amounts."
  ask: "What kind of help could you imagine saying yes to?"

- when: ["can I really change my drinking or using", "I want my life back from this addiction", "how do I stay on track with recovery"]
  broad: true
  say: "Many people do recover, usually after more than one attempt, and each attempt teaches something. What lasts tends to be a life with less need for it: regular meals and sleep, people who support the change, and something to do at the risky hours. Write down your own reasons, in specifics, and keep them where you'll see them. Then plan only for today."
  ask: "What would you most like to get back?"

- when: ["how do I know if I drink too much", "am I an alcoholic if I still hold down a job", "is my drinking normal or should I be concerned"]
  needs: ['drink|alcohol|wine|beer', 'too much|alcoholic|problem|normal|concern|worr']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "I can't put a label on it, and you don't need one to make a change. Useful signs are drinking more than you meant to, needing more for the same effect, and carrying on despite the costs, all of which can happen while life looks fine from outside. Write down every drink for two weeks, along with how the next morning went, and show a doctor."
  ask: "What have you noticed that made you ask?"

- when: ["I want to cut back on alcohol but keep failing", "I can never stop at just one or two drinks", "how do I drink less than I do now"]
  needs: ['drink|alcohol|wine|beer', 'cut|less|stop at|moderat|limit|binge|once I start']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Limits are easier to set before the first drink, since alcohol weakens the very judgment you need to keep them. Decide your days and amount ahead, eat first, and keep less at home. If the limit keeps giving way, some people find none easier than a little. If you drink heavily every day or get shaky without it, talk to a doctor before cutting down."
  ask: "What's different about the times you do manage to stop?"

- when: ["I drink every day and want to quit completely", "I get shaky and sick when I stop drinking", "is it safe to quit alcohol cold turkey"]
  needs: ['drink|alcohol|vodka|wine|beer|whisk', 'every (day|night)|daily|shak|cold turkey|withdraw|sweat|detox|morning']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Stopping suddenly after heavy daily drinking can be dangerous, so this needs medical help first. With that help it can be done safely, and far more comfortably. Call a doctor today and say, \"I want to stop safely, and this is how much I really drink.\" If you're already shaky or sweating, get seen now. Seizures, confusion, severe shaking or seeing things need emergency care."
  ask: "What happens in your body when you go without?"

- when: ["I relapsed after being sober and I hate myself", "I slipped up and used again, what now", "I threw away all my clean time last night"]
  needs: ['relaps|slip|threw away|(used|drank|drinking|using) again|wagon|broke my']
  say: "A slip doesn't erase the time you had or what you learned, and shame is often what turns one into many. What counts is the next day or so. Get away from whatever is left and tell someone, \"I slipped, and I want to get back on track.\" Tolerance drops during a break, so old amounts can be dangerous. If it's been days of heavy use, call a doctor before stopping."
  ask: "What was happening in the days before it?"

- when: ["I'm having a strong craving right now, help me", "how do I get through an urge without giving in", "I really want a drink and I'm trying not to"]
  needs: ['crav|urge|tempt|want (a drink|to (drink|use|get high))']
  say: "Cravings rise and fall, usually faster when you're away from the cue and not debating with them. Commit to just the next twenty minutes. Change where you are, eat something, and message someone, \"I'm having an urge. Can you keep me company for a bit?\" If your mind plays you the first few minutes of giving in, run the film on through to tomorrow morning."
  ask: "What set this one off?"

- when: ["I drink to cope with my feelings and stress", "I need something to take the edge off every night", "getting high is the only way I can relax"]
  needs: ['cope|edge off|relax|numb|forget|stress|anxi|escape|unwind']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "It makes sense to reach for something that works so quickly. The trouble is that it quiets things for a few hours and then returns them stronger, often with worse sleep, so it ends up feeding what it soothes. The feelings underneath deserve help of their own. Try one other way of easing them at your usual hour, and tell a doctor or counselor about both together."
  ask: "What's the feeling you most need a break from?"

- when: ["how do I turn down drinks when everyone is drinking", "I'm newly sober and have a party to go to", "what do I say at the wedding when people ask why I'm not drinking"]
  needs: ['party|wedding|turn down|offer|event|ask why|everyone.*drink|holiday', 'drink|sober|alcohol']
  say: "The first offer is usually the hardest moment, and a short answer draws less attention than an explanation. Get something else in your hand and say, \"Not tonight, thanks.\" Most people care far less than you expect. Tell one ally beforehand, have your own way home, and leave when it stops being fun. It's also fine to skip any event that feels too risky."
  ask: "Which moment do you think will be the hardest?"

- when: ["all my friends drink and use, I'll lose them if I stop", "my boyfriend still drinks around me while I'm trying to quit", "my whole social life revolves around getting wasted"]
  needs: ['{friend}|{partner}|social life|roommate', 'all my|around me|revolves|lose them|still (drink|us|smok)|pressur|together']
  say: "Changing is much harder when it's what you share with people, and fearing the loneliness is reasonable. Some will adjust, and some may push back because it raises questions for them. If it feels safe, ask for something specific: \"I'm taking a break from it. Could we do something without it?\" Meanwhile, start adding a person or two for whom not using is ordinary."
  ask: "Who among them would still want your company without it?"

- when: ["I blacked out and I'm full of shame and dread", "I get terrible anxiety the day after drinking", "I did something embarrassing while I was drunk"]
  needs: ['black(ed)? ?out|day after|hang(over|xiety)|hungover|embarrass|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t remember', 'drink|drunk|drank|black|hang|hung']
  say: "Alcohol's rebound heightens anxiety, so the day after is a poor time to judge yourself, and the dread is usually bigger than the facts. Eat, drink water, and ask one trusted person what happened if you're unsure. Apologize once where it's needed. When you're steadier, look at what you'd change. Blackouts are worth telling a doctor about, right away if you may have been hurt."
  ask: "How often have you had mornings like this?"

- when: ["I smoke weed every day and want to stop", "I think cannabis is making me anxious and unmotivated", "how do I take a break from marijuana"]
  needs: ['weed|cannabis|marijuana|pot\b|thc|edible|stoned|joint']
  say: "Cannabis can be harder to stop than its reputation suggests. After regular use, stopping often brings irritability, poor sleep and vivid dreams for a few weeks, which is easily mistaken for needing it. Pick a date, clear out your supplies, and plan the hours when you'd usually use. Give it a month before judging how you feel. A doctor or counselor can help if you keep getting pulled back."
  ask: "Which time of day would be hardest without it?"

- when: ["I think I'm addicted to my painkillers", "I can't stop using fentanyl and I'm scared", "I take oxy just to avoid getting sick"]
  needs: ['painkiller|pain (pill|med)|opi(oid|ate)|fentanyl|heroin|oxy|percocet|codeine|tramadol|vicodin']
  say: "Opioid dependence is a medical problem with effective treatments that ease both withdrawal and craving, so you don't have to tough it out. Ask a doctor or addiction service about them this week. Until then, keep naloxone nearby, avoid using alone, and don't mix with alcohol or sedatives. Tolerance falls quickly after any break. Slow breathing, or being hard to wake, is an emergency."
  ask: "Who around you knows, and could help in an emergency?"

- when: ["I'm taking more Xanax than I'm prescribed", "I can't get through a day without benzos", "I think I'm hooked on sleeping pills"]
  needs: ['xanax|benzo|valium|klonopin|ativan|diazepam|sleeping (pill|tablet)|ambien|sedative|pregabalin|gabapentin']
  say: "The body can come to depend on these medicines even when they began as a prescription, and it's no moral failing. Stopping suddenly can be dangerous, including seizures, so any change needs a doctor's plan. Tell one soon, before you run short: \"I've come to rely on these, and I need help doing this safely.\" Mixing them with alcohol or opioids can stop your breathing."
  ask: "What makes it hard to tell a doctor how much you're taking?"

- when: ["my weekend cocaine use is creeping into the week", "I can't stop doing meth and the crashes are awful", "I'm abusing Adderall to keep up"]
  needs: ['cocaine|coke|meth\b|adderall|speed|crack|stimulant|amphetamine|mdma']
  say: "Stimulants borrow energy and confidence from the days that follow, and the crash then makes the case for more. Try not to believe what you think about your life during a comedown. Eat, sleep, and cut the links that lead there, such as the contact in your phone or drinking first. An addiction service can help a lot. Chest pain, overheating or severe paranoia needs emergency care."
  ask: "What usually happens in the hour before you use?"

- when: ["I hide bottles so nobody knows how much I drink", "I've been lying to my wife about using", "I drink in secret and I'm so ashamed"]
  needs: ['hid(e|ing)|lying|lie\b|lied|secret|sneak|(nobody|no one) knows']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Hiding usually grows out of shame, and then it adds more shame and leaves you alone with the problem. Keeping track of it all is exhausting too. Telling one person tends to bring more relief than people expect. If someone close feels like too much, start with a doctor or helpline: \"It's more than I've been letting on, and I don't want to hide it anymore.\""
  ask: "What do you fear would happen if someone knew the real amount?"

- when: ["I got sober and life feels flat and boring", "I quit using so why do I feel worse", "I don't know who I am without drinking"]
  needs: ['sober|quit|stopped|without|clean', 'flat|bor(ed|ing)|worse|who I am|empty|fun\b|miss|depress']
  say: "Early sobriety often feels flat, because pleasure takes time to readjust and the feelings you were muting come back. It's fair to miss it, too, even though it hurt you. This stage usually lifts gradually. Put something regular in your old using time, ideally with other people, and do it before you feel like it. Tell a doctor if the low mood deepens or lingers."
  ask: "What did you enjoy before it took up so much room?"

- when: ["my drinking has hurt my family and I feel so guilty", "my wife doesn't trust me even though I'm sober now", "how do I make up for what I did while using"]
  needs: ['trust|hurt (my|the|people|every)|guilt|make up for|amends|let .*down|my kids']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "The guilt shows that you care about them, and it's most useful as fuel for change, since punishing yourself tends to lead back to using. Trust usually returns more slowly than you'd like, through many ordinary days of doing what you said. You could tell them, \"I know I hurt you. I don't expect you to take my word, and I'll listen when you want to talk.\""
  ask: "What's one promise small enough to be sure of keeping this week?"

- when: ["my girlfriend says I drink too much but I don't think so", "everyone keeps nagging me about my using", "my husband gave me an ultimatum about my drinking"]
  needs: ['says? I|nag|ultimatum|thinks? I|on my (case|back)|tell(s|ing) me|worried about (me|my)']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "Being told makes nearly anyone defensive, and the decision is still yours. People nearby do sometimes see effects that are hard to see from inside. You could ask, \"What have you noticed that worries you?\" and just listen. Then test it for yourself by keeping an honest record for two weeks. If you try a break and you use heavily or daily, check with a doctor first."
  ask: "Which part of what they say, if any, rings a little true?"

- when: ["every morning I swear I'll stop and by evening I'm drinking", "I've tried to quit so many times", "I only ever last a few days before I cave"]
  needs: ['swear|promise|so many times|tried to (quit|stop)|few days|cave|by (the )?evening|every time']
  say: "The morning promise is sincere. It's just made by a rested person, and has to be kept by a tired one with a craving. So give your later self a plan: food, somewhere to be, and someone expecting to hear from you at the hard hour. Repeated tries usually mean you need more support, and a doctor can offer treatments that reduce craving and make stopping safe."
  ask: "At what point does the decision usually flip?"

- when: ["part of me doesn't want to give it up", "I can't imagine never drinking again", "I know I should quit but I'm not ready"]
  needs: ['part of me|imagine|never (drink|us)|not ready|want to (give|quit|stop).*but|don.?t want to (quit|stop|give)|forever']
  say: "Wanting to change and wanting to keep it is how nearly everyone starts, and you don't have to decide about forever. Write down honestly what it gives you and what it takes, and which side has been growing. Meanwhile, you can make it safer by not mixing substances, not driving, and not using alone. A counselor can talk it through without requiring you to quit."
  ask: "What would tell you that it had started costing too much?"

- when: ["AA isn't for me, is there anything else", "do I have to go to rehab to get better", "I don't like the religious side of twelve step meetings"]
  needs: ['aa\b|na\b|rehab|twelve|12.?step|meetings?|sponsor']
  say: "There's more than one route. Twelve-step groups help many people and vary a lot from room to room, and there are also nonreligious peer groups, online meetings, counseling and medical treatment. Many people recover while living at home, though some need supervised withdrawal first. Ask a doctor or addiction service, \"What level of help fits me?\" The best one is something you'll keep showing up to."
  ask: "What would a kind of help that suited you look like?"

- when: ["I've been sober six months and think I could have just one", "can I ever drink normally again", "I'm doing so well that maybe I never had a problem"]
  needs: ['just one|normally|moderat|never (really )?had a problem|handle (it|one)', 'sober|again|clean|quit|doing (so )?well']
  say: "That thought visits most people once things are going well, because the bad memories fade faster than the good ones. Feeling in control now may be the result of not having any. Before acting on it, write down how your past attempts at just a little ended, and say the thought aloud to someone who knew you then. Waiting a month to decide costs you nothing."
  ask: "What has become possible since you stopped?"

- when: ["I got a DUI and I'm so ashamed", "I drove drunk last night and scared myself", "I got caught drinking at work"]
  needs: ['dui|dwi|dr(ove|iving) (home )?(drunk|high)|drunk driv|caught|arrest|drug test|fired']
  say: "A scare like this can become a turning point if you use it before it fades. Shame will want you to hide, but action helps more. Book an assessment with a doctor or addiction service this week, and get proper advice on any legal or job consequences. Make one firm arrangement now, while you're clearheaded, such as never having your car keys with you when you drink or use."
  ask: "What has this shown you that you'd been able to overlook?"

- when: ["I'm on day three sober and it's so hard", "I just quit and I'm irritable and can't sleep", "it's my first week without drinking"]
  needs: ['day (\d|one|two|three|four|five|six)|first (week|few days)|just (quit|stopped)|days (sober|clean)']
  say: "The first days are often the hardest, and each one you've done counts. Poor sleep, irritability and strong cravings are common, and they usually ease. Eat regularly, keep your evenings planned, and ask little else of yourself. If you've stopped alcohol or sedatives after heavy use, speak to a doctor today, and treat bad shaking, confusion, seeing things or a seizure as an emergency."
  ask: "How is your body feeling today?"

- when: ["I drink alone every night because I'm lonely", "I only use because I'm bored and there's nothing else", "wine is my reward once the day is over"]
  needs: ['alone|lonely|bored|reward|treat|nothing else|look forward']
  unless: '(his|her|their|(husband|wife|boyfriend|girlfriend|partner|son|daughter|mom|dad|mother|father|brother|sister).?s) (drinking|drug|addiction)'
  say: "When it's the company or the one treat in your day, taking it away just leaves a hole, so it helps to fill the hole first. Keep the ritual of marking that hour, and put something else in it on one or two days, like a call, a class or food you love. If you drink heavily every day, check with a doctor before skipping days."
  ask: "What else could be worth looking forward to at that time?"

- when: ["I'm scared to tell my doctor how much I really drink", "will I get in trouble if I admit my drug use to a doctor", "I'm afraid a counselor will judge me for using"]
  needs: ['doctor|gp\b|{therapy}', 'scared|afraid|trouble|judge|embarrass|admit|record|asham']
  say: "Clinicians hear this every day, and they need the true amounts to keep you safe. What you say is generally confidential, with exceptions that vary by place, mostly about serious risk to someone. You can ask first, \"If I talk about alcohol or drugs, who could see it?\" An anonymous helpline is a good place to rehearse, and writing the numbers down saves having to say them."
  ask: "What's the outcome you're most worried about?"
