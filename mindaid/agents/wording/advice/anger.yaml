# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I control my temper before I explode"
    - "I go from calm to furious in seconds"
    - "I keep yelling and then regretting what I said"
  broad: true
  say: "Anger is easiest to steer early, and the body usually signals first with heat, tightness or a louder voice. At that sign, say, \"I'm getting too angry, and I'll be back in half an hour.\" Spend the break on something calming without rehearsing your case, then return. Practice the words while you're calm, so they're there when you need them."
  ask: "What is the first thing you notice in your body when anger starts?"

- when:
    - "why am I so angry all the time"
    - "I have so much anger inside me"
    - "I don't understand where my anger comes from"
  broad: true
  say: "Anger usually stands guard over something else, such as hurt, fear, exhaustion or a sense that things are unfair. The feeling isn't wrong; what counts is what you do with it. After the next flare, finish the sentence, \"Just before I got angry, I felt,\" and write it down. A few of those tend to show what really needs attention."
  ask: "What do the things that anger you most have in common?"

- when:
    - "I am just so angry right now"
    - "I'm fuming and I need to calm down"
    - "I'm so mad I can't think straight"
  broad: true
  say: "While your body is this fired up, it's a bad time to settle anything, however right you may be. Give it at least twenty minutes away from the cause. Walk slowly, run cool water over your hands, and make each breath out long. Try not to rehearse your case, which keeps the fire fed. What matters will still be there, and you'll say it better."
  ask: "What about it got to you the most?"

- when:
    - "how do I deal with anger in a better way"
    - "I want to handle being angry without making things worse"
    - "what should I do with my anger"
  broad: true
  say: "Think of anger as a message that needs translating before you deliver it. Once you've cooled, work out what happened, why it mattered and what you want now. If the person is safe to talk to, say just that: \"When that happened, I felt dismissed. Next time, please ask me.\" If there's no one to tell, put the energy into one thing you can change."
  ask: "What would you like to be different?"

- when:
    - "I think I need help with my anger"
    - "do I have an anger problem"
    - "would anger management actually work for me"
  broad: true
  say: "It's time for help if your anger frightens anyone, costs you things you care about, or feels outside your control. Wanting to change it is a strong start, and it does respond to treatment. A counselor or anger program can teach you to catch it earlier, and a doctor can check for things that shorten a fuse. Say, \"I don't like how I act when I'm angry.\""
  ask: "What has your anger cost you so far?"

- when:
    - "I'm irritable all the time and everything annoys me"
    - "why do I snap at people over tiny things"
    - "I've become so short-tempered and I don't know why"
    - "For a couple of months everything has been getting on my nerves, the kettle, people's questions, my own shoelaces. I bit a cashier's head off over a bag today. Nothing big has happened. Why am I so cranky?"
  needs: ['ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|irritab|fuse|crank|grump|grouch|nerves|patien|tetchy|touchy|on edge|short with|ratty']
  say: "A short fuse often means something else is using up your reserves, such as poor sleep, pain, worry or low mood. For a few days, note what state you were in before each flare. Tend to the most frequent cause, and repair with, \"That was my stress, and I'm sorry.\""
  ask: "What has been using up your patience lately?"

- when:
    - "I can't let go of resentment about what they did"
    - "how do I stop being bitter about the past"
    - "I keep having angry arguments in my head"
    - "Five years ago my business partner cut me out of the shop we built. I still tell him off in my head every time I shower or drive. It's making me a sour person. How do I put it down?"
  needs: ['resent|bitter|in my head|grudge|let (it )?go']
  say: "Resentment often keeps replaying because a wrong was never acknowledged. Easing it doesn't require deciding that what happened was fine. Write down what it cost you and what you needed, then choose one way to get some of that which doesn't depend on them. It may loosen a little at a time."
  ask: "What do you wish they would acknowledge?"

- when:
    - "I punch walls and throw things when I'm mad"
    - "my rage scares me and the people around me"
    - "I'm afraid I'll hurt someone when I lose it"
    - "I put my fist through the bedroom door last night, the second one this year, and threw a plate before that. My roommate looked terrified. What if next time it's a person? I need to get control of this."
  needs: ['punch|thr[eo]w|smash|br(eak|oke)|fist|kick|slam|hit|hole|wall|hurl|shatter|destroy|wreck|violen|scar(e|ing)|frighten|terrif|hurt some']
  unless: '(he|she) (punch|throw|smash|break|hit)'
  say: "Hitting or throwing things tends to build anger, and it frightens people even when nobody is touched. Decide now that you'll leave at the first sign, without driving or drinking. Ask a doctor or counselor for anger treatment this week, and call emergency services if anyone is in danger."
  ask: "Who is usually around when it happens?"

- when:
    - "I hold my anger in until it bursts out"
    - "I don't feel like I'm allowed to be angry"
    - "what is a healthy way to express anger"
    - "I was brought up to be a nice girl, so I swallow everything and smile for months, then go off like a bomb over a wet towel. What are you supposed to do with anger if you don't bury it?"
  needs: ['hold\w* (my anger|it) in|bottl|allowed to be|express|suppress|swallow']
  say: "Anger often signals that something matters or a limit has been crossed, and it's easier to voice while it's small. Pick a minor irritation with someone safe and raise it within a day. Try, \"That bothered me, and next time I'd like you to ask first.\""
  ask: "What have you been holding back lately?"

- when:
    - "I'm furious right now and about to send a message"
    - "I want to get back at them so badly"
    - "how do I cool off before I do something stupid"
    - "Just found out my friend went behind my back and I've typed out a text that would absolutely destroy her. My hands are shaking and my thumb is over send. Can you talk me down?"
  needs: ['send|get back at|revenge|something stupid|make (him|her|them) pay']
  say: "Strong anger makes action feel urgent and hides what it will cost. Anything worth saying can still be said tomorrow. Put the phone in another room, keep away from the person and walk slowly until your body settles, then decide what outcome you actually want."
  ask: "What would you want to be true a week from now?"

- when:
    - "I get so angry at other drivers on the road"
    - "one rude stranger can ruin my entire day"
    - "how do I stop raging over lines and small delays"
    - "A guy cut in front of me on the freeway at eight this morning and I tailgated him for two miles, screaming. It's dinnertime and I'm still fuming. Same with slow checkouts. How do I let this stuff go?"
  needs: ['driv|road|stranger|lines?\b|queue|traffic|delay|cars?\b|freeway|highway|motorway|commut|checkout|cashier|cut\w* (me|in)|tailgat|honk|parking|train|bus\b|shop|store|public|rude']
  say: "Anger climbs when you read carelessness as a personal insult, and being rushed makes that reading more likely. Allow ten extra minutes where you can. When someone provokes you, loosen your hands, make some distance and tell yourself, \"This person doesn't get the rest of my day.\""
  ask: "What do you tell yourself about the other person in that moment?"

- when:
    - "I lost my temper and I feel terrible about it"
    - "how do I make it right after blowing up"
    - "I said awful things in anger and I'm ashamed"
    - "I completely blew my top at a barbecue yesterday and shouted some horrible things at people I care about. Woke up sick with shame and haven't dared look at my phone. How do I begin to fix it?"
  needs: ['yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|temper|said|told|tirade|meltdown|rage|my cool|my top']
  say: "A good repair names the behavior and leaves out what provoked it. Once you're calm, say, \"The way I spoke was wrong, I'm sorry, and next time I'll step away sooner.\" Give them time to respond, and work out which early sign you missed. Then tell them your plan for catching it."
  ask: "What do you think it was like on their side?"

- when:
    - "I keep yelling at my wife and I hate it"
    - "I lash out at my boyfriend over nothing"
    - "my temper is destroying my relationship"
    - "My wife asked a simple question about the bins and I roared at her. That's three times this week. She's a good woman and I can see her pulling away from me. How do I stop before I lose her?"
  needs: ['{partner}|fianc|spouse|other half|marri', 'yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|short with|tak\w+ it out|harsh|nasty|sharp']
  say: "Seeing it clearly matters, because this can change, and the changing is yours to do whatever the disagreement was. Tell your partner at a calm time, \"When I feel it rising, I'll take half an hour and then come back.\" Ask how it has affected them, and listen without defending. If they're ever afraid of you, get individual help now and respect any space they want."
  ask: "What usually happens in the minute before you lose it?"

- when:
    - "I scream at my kids and feel like a monster"
    - "I lose my temper with my toddler every day"
    - "how do I stop yelling at my son"
    - "My three year old wouldn't put his shoes on and I screamed so loud my throat hurt. Every night I promise tomorrow will be different and by breakfast I've done it again. How do I stop being this mom?"
  needs: ['{child}', 'i (\w+ ){0,2}(yell|scream|snap|shout|lose my)|my (temper|anger)']
  say: "Yelling usually comes when noise, hurry and tiredness pile up, so find the time of day it happens and take one demand out of it. When you feel it coming, make sure your child is safe and step away for a minute. Afterward, say, \"I'm sorry I yelled. That wasn't your fault.\" If you fear you could hurt them, get another adult and call a doctor today."
  ask: "Which moment of the day is the usual flashpoint?"

- when:
    - "I lost my temper at work and might get in trouble"
    - "my coworker makes me so angry I could scream"
    - "how do I stay calm when my boss infuriates me"
    - "I work in a warehouse and my supervisor changed my rota again without asking. I slammed the scanner down and swore, and now there's a meeting on Thursday. How do I keep my cool in that place?"
  needs: ['{work}']
  unless: 'at home|home and'
  say: "Anger at work often has a fair point inside it, and the point gets lost when the heat shows. Have an exit line ready: \"Let me think about that and get back to you.\" Leave written replies overnight. Then raise one specific issue with one request. If something has already spilled over, a short, prompt apology for the manner usually goes a long way."
  ask: "What is the fair point underneath your anger?"

- when:
    - "I'm nice to everyone else but awful to my family"
    - "I hold it together all day and explode at home"
    - "why do I take it out on the people I love"
    - "Customers tell me I'm the most patient man they've ever met. Then I walk through my own front door and bark at everybody within five minutes. Why do my family get the worst of me?"
  needs: ['home|family|house|door|{partner}|{child}|kid|child|son\b|sons\b|daughter|youngest|eldest|oldest|boys?\b|girls?\b|twins|toddler|baby|teen|little ones?|year.old|{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|people i love|loved ones|closest|nearest|live with']
  say: "Often the day's strain gets stored up and released where it seems least likely to cost you. That's hard on the people there, and it also shows you do have brakes. Put ten minutes between the day and the door, with a walk or something to eat, and say, \"I'm wound up, and it isn't you.\" Then look at what you keep swallowing elsewhere."
  ask: "What builds up in you during the day?"

- when:
    - "I have my father's temper and it scares me"
    - "I grew up with yelling and now I do it"
    - "I'm turning into my angry mother"
    - "Dad used to bellow until the windows shook and I swore I'd be different. Yesterday I lost it in the kitchen and heard his exact words come out of my mouth. Is this just in my blood?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|gr[eo]w\w* up|childhood|raised|as a (kid|child|boy|girl)|old man|household|inherit']
  say: "You learned what anger looks like from the people who raised you, and under pressure the earliest lesson comes out first. Learned things can be relearned, and you have something valuable: you know how it feels from the other side. Choose one thing you wish they had done, like walking away or apologizing, and make that your practice. A counselor can help with the older hurt."
  ask: "What did you wish they would do when they got angry?"

- when:
    - "I'm still so angry at my parents for my childhood"
    - "I turn into a furious teenager around my mom"
    - "everything my dad says sets me off"
    - "I'm 38, and ten minutes with my mother has me boiling. She asks if I want tea and I could scream, because I remember how she and Dad were when I was small. Why am I still this furious?"
  needs: ['{parent}', 'angry at|mad at|furious|sets me off|resent|angry with']
  say: "With a parent, a small remark can carry years of history, so the anger is rarely about today alone. You can feel it whether or not you also love them. Write out the old grievance in a letter you don't send, to learn what you're still hoping for. Meanwhile, keep contact to a length you can handle, with a way to step out."
  ask: "What are you still hoping to get from them?"

- when:
    - "I'm so angry at my ex I can't move on"
    - "I'm furious that she betrayed me"
    - "he lied to me and I'm full of rage"
    - "My ex lied to my face for a year and then walked off without a care. Eight months later I still wake up with my jaw clenched, raging at him. It's eating my whole life. How do I get rid of it?"
  needs: ['ex\b|betray|lied|cheat']
  say: "Anger after being hurt by someone close is your sense of worth objecting, and you don't have to rush it away. The trouble comes when it keeps them at the center of your days. Stop any checking up on them, and say the unsendable things on paper or to a friend. Leave room for the sadness, which is often waiting just behind."
  ask: "What did it cost you that hurts the most?"

- when:
    - "it's over in five minutes and then I feel like garbage"
    - "after I explode I'm drowning in guilt"
    - "I calm down fast but everyone else is still upset"
    - "My blowups are really short. I shout, it passes, and I'm ready for dinner, except everyone else has gone quiet for the evening and then the guilt hits me like a truck. What do I do with that part?"
  needs: ['yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|meltdown|flare|tantrum|episode']
  say: "For you the storm passes quickly, but anyone who was there may need much longer, so let them have it. Hating yourself can feel like making up for it, though it mostly leaves you raw for next time. Put the remorse to work: apologize once without a \"but,\" then write down the ten minutes before it happened and mark where you could have left."
  ask: "Looking back, where was the last moment you could have stepped away?"

- when:
    - "there's no warning, I just snap"
    - "I go from zero to a hundred instantly"
    - "I see red before I can think"
    - "People keep telling me to notice my warning signs but I don't get any. One second I'm fine making a sandwich and the next I'm shouting the place down. How do you catch something that fast?"
  needs: ['yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|zero to|0 to|fuse|switch']
  say: "It can feel instant, but often you were already at seventy without knowing it. The warning is in the hours before. Three times a day, rate your tension from one to ten, checking your jaw, shoulders and stomach, and take a break at five. If you ever can't remember an outburst, or this began suddenly or after a head injury, see a doctor promptly."
  ask: "What had the day been like before the last time?"

- when:
    - "I get angry and mean when I drink"
    - "I only lose my temper when I'm drunk"
    - "alcohol turns me into someone nasty"
    - "Normally I'm pretty laid back, but after five or six pints I turn vicious. At my cousin's wedding I apparently started on two people and made one cry. Why does drink do that to me?"
  needs: ['drink|drunk|alcohol']
  unless: '(he|she) (drinks|gets|is drunk|was drunk)|(his|her) drinking'
  say: "Alcohol weakens the brakes and makes slights look bigger, and calming techniques rarely work once it's in you. So the real choice comes before the first drink. Take it seriously as a safety matter, and keep drinking away from the people and situations where it's gone wrong. Tell a doctor about both, and get their advice before stopping if you drink heavily every day."
  ask: "What have others told you about how you are at those times?"

- when:
    - "I say the cruelest things when I'm mad"
    - "I go for the jugular in arguments"
    - "I call people names and don't mean it"
    - "When I'm angry I find the thing that will hurt most and say it. I told my sister no wonder her husband left. I don't even believe that. Why do I get so vicious with my words?"
  needs: ['say|said|words|told|tell|tongue|mouth|cruel|jugular|names|hurtful|nasty|insult|vicious|below the belt|remark|comment']
  unless: 'calls me'
  say: "In the heat of it, wounding someone can seem like the only way to make them feel how hurt you are. They remember the words and miss the hurt. Decide now what's off limits, such as names, threats and anything told to you in trust. When one is on your tongue, say, \"I'm about to say something I'll regret,\" and leave the room."
  ask: "What are you really trying to get across in those moments?"

- when:
    - "I give people the silent treatment when I'm angry"
    - "I get passive-aggressive instead of saying it"
    - "I sulk for days and say I'm fine"
    - "I never shout. If someone upsets me I go cold, give one word answers and tell them nothing's wrong, and I can keep it up for a week. I know it's childish. How do I just say I'm mad?"
  needs: ['silen|passive|sulk|cold|shut|quiet|withdraw|ignor|fr(eez|oze)|one.word|stop\w* (talk|speak)|stonewall|nothing.?s wrong|i.?m fine|clam|icy|pout|distant|snide']
  say: "Going quiet can seem safer than saying it, but the anger still gets through, with no way for anyone to answer it. Taking space is fine when you label it. If it feels safe, try, \"I'm upset and not ready to talk. Can we try tomorrow?\" Use the time to find one sentence about what hurt, and then be the one to come back."
  ask: "What do you fear would happen if you said it directly?"

- when:
    - "I try to walk away but they follow me"
    - "my wife won't let me take a break in a fight"
    - "leaving the room just makes him angrier"
    - "I'm trying to do the right thing and step out to the garage when I feel my temper going. But my wife comes after me, still talking, and then I blow. How can I cool down if she won't let me?"
  needs: ['walk|break|leav|step\w* (out|away|back)|cool|space|time.?out|another room|get away|go outside|calm down|pause|retreat|remove myself', '{partner}|fianc|spouse|marri|relationship|couple|other half|he\b|she\b|him\b|her\b|we\b|they|follow']
  say: "To the other person, a break can feel like being abandoned mid-sentence. If it feels safe, agree on it at a calm time, with a promise attached: \"I'll be back in thirty minutes, and we will finish this.\" Then always return. If someone blocks the door, grabs you or frightens you, don't push past or argue; that's a safety issue to get outside help with."
  ask: "What happens when you try to step away?"

- when:
    - "counting to ten doesn't work for me"
    - "I've tried deep breaths and I still explode"
    - "I know the techniques but forget them in the moment"
    - "I did a six week anger class and could teach it, the breathing, the counting, all of it. None of it enters my head when I'm actually mad. I went off again Tuesday. Is there anything else?"
  needs: ['counting|count to|tried|technique|deep breath']
  say: "Those tools are too small for full-blown anger, which takes far longer than ten seconds to drain, especially if you spend them building your case. They work early, or hardly at all. Keep just one move for the peak, which is leaving. Practice the rest on minor annoyances, daily, so they become automatic. If it still isn't shifting, a counselor can coach you through it."
  ask: "How far along is the anger when you usually try them?"

- when:
    - "nobody listens to me unless I yell"
    - "I only get taken seriously when I blow up"
    - "I ask nicely ten times and then I lose it"
    - "I asked politely all week for someone to clear the hallway. Nothing. I screamed once and it was done in four minutes. I hate being like that, but what am I meant to do when only shouting works?"
  needs: ['yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|loud|volume|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer']
  say: "Being ignored is maddening, and yelling does get a response, which is why it sticks. It also teaches people to wait for the volume. Try asking once, up close, with a specific request and what you'll do otherwise, and then calmly follow through. If it feels safe, raise the larger matter separately: \"I feel like I don't count until I shout.\""
  ask: "What is it you keep having to ask for?"

- when:
    - "I see red when I feel disrespected"
    - "I get defensive and angry at any criticism"
    - "I explode when someone talks down to me"
    - "A guy at the parts counter explained something to me like I was five and I nearly went over the desk. Any hint that someone looks down on me or is finding fault and I ignite. Why does it hit so hard?"
  needs: ['disrespect|respect|defensive|critici|talk\w* down|belittl|condescend|look\w* down|patroni|fault|correct|feedback|slight|insult|stupid|dismiss|mock|like i.?(m| was| am)|question|undermin|wrong']
  say: "Feeling looked down on stings, and anger arrives so fast that you may never notice the sting. Sometimes the slight is real, and sometimes it has hit an old sore spot. Buy a moment by asking, \"What do you mean by that?\" If it was meant, a level \"Don't speak to me that way\" keeps more of your dignity than an explosion, where it's safe to say."
  ask: "What does it feel like they're saying about you?"

- when:
    - "I'm angry at how unfair life has been"
    - "I'm mad at the whole world"
    - "I'm furious about something I can't change"
    - "I did everything right, worked hard, never smoked, and at 41 I've got a lifelong illness and no savings while awful people sail along. I'm livid at everything and there's nobody to blame. Where do I put it?"
  needs: ['ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|unfair|not fair|injustice|unjust|why me|cheated|robbed']
  say: "Some things really are unfair, and anger is a sane response. When there's no one to take it to, it tends to spill over everything, and there's often grief inside it. Name exactly what was taken or denied, to someone who won't hurry you toward the bright side. Then pick one small place where your effort can still make something fairer."
  ask: "What should have happened instead?"

- when:
    - "do I have to forgive them to move on"
    - "everyone tells me to forgive but I'm not ready"
    - "they never apologized and I'm still angry"
    - "My old friend did something that cost me dearly and has never once said sorry. People at church keep saying I must forgive her for my own sake. I'm still fuming. Can't I get better without doing that?"
  needs: ['forgiv|never apologi|no apology|never said sorry']
  say: "You don't have to forgive in order to heal, and nobody else gets to set the date. Forgiving, trusting again and simply thinking about it less are three separate things, and you can aim for the last alone. Write the acknowledgment you were owed, in full, and let someone you trust hear it. That way your peace isn't waiting on them."
  ask: "What would moving on look like, if it didn't require excusing anything?"

- when:
    - "I rage at video games and break controllers"
    - "I get furious when technology doesn't work"
    - "I lose it when I drop or lose something"
    - "smashed my third controller last night after losing a ranked match, and last month i punched the printer. im 27, its embarrassing and getting expensive. why do i get this mad at objects"
  needs: ['games?\b|gaming|technolog|computer|printer|controller|drop']
  say: "Small frustrations hit hardest when you're already keyed up, or when they seem to say you're incompetent. Pushing on at that point makes you clumsier and angrier. Set a rule beforehand: at the second failure or the first curse, stand up and leave it for five minutes. Notice too whether it's worse on days when something else is wrong."
  ask: "What do you say to yourself just as it goes wrong?"

- when:
    - "chewing noises make me instantly furious"
    - "too much noise makes me want to scream"
    - "I get enraged when I'm overstimulated"
    - "When someone eats cereal near me I feel pure rage, instantly. Add the TV and the dog barking and I have to leave before I scream. I know they're doing nothing wrong. What is this?"
  needs: ['chew|nois|overstimul|sound|misophon|touched out|eat(s|ing)|slurp|crunch|breath|sniff|tap|click|loud|bark|sensory|overload|smack|snor|racket']
  say: "For some people, certain sounds or too much input set off a jolt of rage before any thought, and it isn't pettiness. Act early: add background sound, take a quiet break, or use earplugs for the worst stretches. Explain it at a calm time: \"My system gets overloaded. It's not your fault, and I may step out.\" A therapist can help if it's shrinking your life."
  ask: "Which situations overload you the fastest?"

- when:
    - "I never used to be an angry person"
    - "I've had so much rage since having my baby"
    - "this anger is new and it isn't like me"
    - "I was always the calm one. Since my daughter was born five months ago I get these waves of fury, I kicked the laundry basket across the room today. I don't recognise myself. Where has it come from?"
  needs: ['never used to|is new|(isn.?t|not) like me|since (having|starting|my|the)']
  say: "When anger is out of character, it's often a sign of something else. Low mood, anxiety, grief, lost sleep, pain, hormones and medicines can all show up as a short fuse. Work out roughly when it began and what changed around then, and tell a doctor, \"I'm much angrier than I used to be.\" Until then, step away early when you feel it rise."
  ask: "What else changed around the time it began?"

- when:
    - "should I punch a pillow to get my anger out"
    - "venting about it just makes me angrier"
    - "do rage rooms or screaming help"
    - "My friend booked us into one of those places where you smash plates, because I've been so wound up. But whenever I rant or thump cushions I seem to end up more worked up. Does letting it out really help?"
  needs: ['pillow|cushion|vent|rage room|(it|anger|rage) (all )?out|punch|smash|rant|scream|thump|hit|box|steam|cathar|releas|br(eak|oke)']
  say: "Letting it rip can feel good briefly, but it tends to keep the body wound up and rehearse the anger. What usually helps is bringing the heat down, with slow breathing, an easy walk or a shower. Talking is useful when it goes somewhere new, so ask your listener, \"Help me work out what really bothered me and what to do next.\""
  ask: "What has left you actually calmer afterward?"

- when:
    - "am I wrong to be this angry"
    - "I can't tell if I'm overreacting or they're out of line"
    - "they push my buttons and then blame me for reacting"
    - "My brother-in-law needles me all through dinner, and when I finally raise my voice everyone says I've got a problem. Now I honestly don't know. Is my anger reasonable here, or is it me?"
  needs: ['ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|overreact|react|buttons|provok|upset|needl|justif|out of line']
  say: "Whether the anger makes sense and whether you handled it well are separate questions, and the answers can differ. Write down just what was said and done, and imagine it happening to a friend. You can own your reaction and still object to what came before it. If someone keeps needling you and then points at your response, describe that pattern to a person you trust."
  ask: "What happened just before you reacted?"

- when:
    - "my girlfriend says she's scared of me when I'm angry"
    - "my kids flinch when I raise my voice"
    - "I shoved my husband during a fight"
    - "During an argument last week I pushed my girlfriend out of the doorway, and afterwards she told me she's been afraid of me for a while. I never thought I was that guy. What do I do now?"
  needs: ['(scared|afraid|frightened) of me|flinch|i (shoved|hit|pushed|slapped|grabbed)']
  say: "This is serious, and facing it is the right thing to do. Their safety comes first, whatever you intended. Leave at the first sign of anger, stay away from alcohol, and give them any distance they want without pressing for forgiveness. This week, contact a counselor or a program for people who want to stop frightening or hurting others. If anyone is in danger, call emergency services."
  ask: "Where could you go next time to keep everyone safe?"

- when:
    - "I fly into a rage over the tiniest things"
    - "why do I explode over stupid little stuff when my life is fine"
    - "dropping something is enough to make me furious"
    - "Several times a week some trivial thing goes wrong and I'm instantly overwhelmed with fury. Nothing is really bad in my life, so I can't explain it, and other people have started to notice."
  needs: ['rage|anger|angry|furious|fury|explod|snap', 'tin(?:y|iest)|little|small|petty|stupid|trivial|dropping|over nothing']
  say: "The small thing is usually the last drop. Tiredness, hunger, hormones, anxiety or swallowed feelings fill the glass first, and that can happen in a good life too. When the surge hits, put down whatever you're holding, step away and run cold water over your face or hands until it crests. Afterward, note what the day had held. If it's happening weekly, or you ever turn it on yourself or others, show those notes to a doctor, since it's treatable."
  ask: "What's the first sign in your body that it's coming?"

- when:
    - "my roommate never says sorry and I'm angry all the time"
    - "I live with someone inconsiderate and finally blew up"
    - "my housemate doesn't care who she upsets and it makes me furious"
    - "The person I share a home with keeps doing hurtful things and never takes responsibility. I've been simmering for ages, I finally lost it, and I don't want to go around feeling this angry."
  needs: ['room ?mate|housemate|flatmate|live with|share a home', 'angry|temper|furious|blew up|lost it', 'apolog|sorry|inconsiderate|doesn.?t care|responsibility']
  say: "Anger stays switched on while you're waiting for an apology that isn't coming, because each new slight joins the unpaid bill. Try giving up on the sorry and asking for the behavior. If it feels safe, say early, while it's still small, \"Please don't do that again. If it happens, I'm leaving the room.\" Own any blowup of yours without taking back the point. Spend more hours elsewhere, and if nothing shifts, planning a different living arrangement is fair."
  ask: "Which thing they do gets to you most?"

- when:
    - "I have urges to really hurt someone"
    - "I get so angry I fantasize about making a person suffer"
    - "part of me wants to be violent and it's getting stronger"
    - "I'm full of rage nearly all the time and I've started imagining hurting somebody and liking the idea. I haven't done it, but the urge is strong and I want to know what's happening to me."
  needs: ['urge|fantasi[sz]|want|imagin', 'hurt\w* some|suffer|violent', 'ang(?:er|ry)|rage|furious|violent']
  say: "Saying this out loud matters, and it needs professional help today. I can't tell you the cause, but urges like these can be treated, and you still choose what you do. Stay away from anyone they're about, avoid alcohol and drugs, and put anything you could use as a weapon out of reach. Call a crisis line or doctor and say, \"I'm having urges to hurt someone.\" If you feel close to acting, call emergency services now."
  ask: "Is there a particular person at risk, and are you near them now?"

- when:
    - "why do I get furious over tiny things"
    - "I blow up when I can't find my keys"
    - "little annoyances make me throw stuff"
    - "The smallest thing going wrong sends me into a rage that's completely out of proportion. Afterward I feel ridiculous, and I'm starting to wonder why it happens and whether I have a real problem."
  needs: ['ang(?:er|ry)|furious|rage|blow up|mad\b|throw|temper', 'small|tiny|little|easily|simplest|keys']
  say: "The small thing is usually the last drop. When stress, poor sleep or unspoken hurt keeps you near the top, almost anything spills over. It's worth taking seriously, and it's very changeable. At the first rush of heat, empty your hands, step away and breathe out slowly until it drops. Later, note what you were already carrying that day. If things get thrown or anyone is frightened, ask a counselor or doctor for help with anger."
  ask: "What else has been weighing on you lately?"

- when:
    - "I'm mean to my friends and I don't know why"
    - "do I lash out because my parents treated me badly"
    - "I snap at the people who are nicest to me"
    - "I keep saying unkind things to someone I really care about, and I feel terrible after. I get treated that way myself, and I wonder whether I am passing it on without meaning to."
  needs: ['(?:I.?m|I am|being|I get) (?:so )?(?:mean|nasty|cruel) to (?!me)|I (?:\w+ )?(?:lash|snap)|saying unkind', 'why|because|cause|treated|nicest']
  say: "Hurt that can't be answered where it started often spills onto whoever feels safest, and harshness you've lived with can become a reflex. That can explain it, and it can also be unlearned. Start with repair: \"I've been unkind, and you didn't deserve it. I'm working on it.\" Notice what happened in the hours before each time, and take space when you're raw. If someone is hurting you, tell a person you trust, because you deserve help too."
  ask: "What are you usually feeling just before it comes out?"

- when:
    - "why am I angry all the time"
    - "why is my rage so out of proportion to what happens"
    - "tiny things make me furious and I don't know why"
    - "There is anger in me nearly all the time, even on good days. Something small happens and what I feel is enormous. I don't want to be like this, and I can't work out where it comes from."
  needs: ['ang(?:er|ry)|rage|mad\b|furious', 'all the time|constant|always|proportion|disproportion|tiny|little(?:st)? thing|small', 'why|where it comes']
  unless: '(?:he|she|husband|wife|mom|dad|partner)(?:.s| is| gets) (?:always |so )?(?:angry|mad)'
  say: "When anger is far bigger than its trigger, the trigger is usually landing on something already full: old hurt, long stress, poor sleep, or low mood, which can show up as irritability. For a week, note each flare and finish the sentence, \"It felt as if they were telling me...\" A theme like being dismissed often appears. Take that to a therapist or doctor. Get any chest pain checked promptly, and seek help at once if you might hurt someone."
  ask: "How far back can you remember feeling this way?"

- when:
    - "I threw my phone because it froze"
    - "I slammed the door over something tiny"
    - "I broke a plate when I lost my temper"
    - "I punched the wall over nothing"
  needs: ['(?:i|i.?ve) (?:\w+ )?(?:threw|throw|thrown|slam|punch|broke|smash|kick)', 'anger|angry|temper|rage|furious|explo|mad\b']
  say: "A small trigger usually lands on pressure that was already high, so look at the hours before: sleep, hunger, anything swallowed. Taking it out on objects tends to rehearse anger more than release it, and it can frighten others. Practice one rule while calm: at the first heat, hands empty, and walk out of the room for ten minutes."
  ask: "What had the day been like before that moment?"

- when:
    - "my cat runs off when I start shouting"
    - "the dog cowers when I get angry"
    - "even my pet is scared of my temper"
    - "my puppy flinches when I yell"
  needs: ['dog|cat\b|cats\b|pets?\b|puppy|kitten', 'hid(?:e|ing)|cower|flinch|scared|afraid|runs|shak', 'yell|shout|voice|temper|anger|angry']
  say: "That's painful to see, and it's honest feedback about how big the anger feels from outside. Animals can relearn safety through many calm days. Let them keep their hiding place and come out by choice. Make their reaction your cue to leave the room, and consider an anger course. If you ever fear you'd hurt them, have someone else look after them."
  ask: "What do you notice in your body just before your voice rises?"

- when:
    - "everyone thinks I'm easygoing but I'm seething inside"
    - "no one would guess how angry I am"
    - "I hide my rage really well"
    - "I look calm and I'm boiling underneath"
  needs: ['anger|angry|rage|fury|furious|seeth|boiling', 'calm|easygoing|nobody knows|no one (?:knows|would)|hide']
  say: "Holding it in takes real control, and it's lonely when nobody sees the effort. It may also be part of the problem, since irritations that never get voiced pile up until something tiny tips them over. Try saying one small, true objection a day, while it's still small. And let one person, perhaps a therapist, know what the calm costs."
  ask: "What do you put up with that you never mention?"

- when:
    - "I only shout because otherwise nobody listens"
    - "I raise my voice to get through to him"
    - "I don't want to yell but she won't hear me"
    - "getting loud is the only way I'm heard"
  needs: ['yell|shout|raise my voice|loud', 'hear|listen|get through|point across', 'i (?:\w+ ){0,3}(?:yell|shout|raise)|only way i']
  say: "Wanting to be heard is fair, but volume works against it. Once a voice rises, the other person mostly hears threat, and it can frighten them more than you intend. Try saying their point back first, since people listen better after being understood. When you feel yourself getting loud, say, \"I need twenty minutes, and I'll come back,\" and do."
  ask: "What's the one thing you most want them to understand?"

- when:
    - "I'm ashamed I lost it in front of the kids"
    - "my little sister saw me screaming"
    - "I swore in front of my family and feel awful"
    - "I hate that a child watched me blow up"
  needs: ['in front of|saw me|watched me', 'temper|swear|swore|scream|yell|blow up|blew up|lost it', 'embarrass|ashamed|awful|hate that|guilt|regret']
  say: "One outburst won't define you to the people who saw it, and what you do next can teach more than staying calm would have. Keep it simple, especially with a child: \"I was angry, and I handled it badly. It wasn't your fault, and I'm sorry.\" You can regret how you said it and still have had a fair complaint."
  ask: "How did they seem afterward?"
