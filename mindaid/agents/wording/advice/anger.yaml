# Model-written. docs/conversation.md describes the fields.
- when: ["how do I control my temper before I explode", "I go from calm to furious in seconds", "I keep yelling and then regretting what I said"]
  broad: true
  say: "Anger is easiest to steer early, and the body usually signals first with heat, tightness or a louder voice. At that sign, say, \"I'm getting too angry, and I'll be back in half an hour.\" Spend the break on something calming without rehearsing your case, then return. Practice the words while you're calm, so they're there when you need them."
  ask: "What is the first thing you notice in your body when anger starts?"

- when: ["why am I so angry all the time", "I have so much anger inside me", "I don't understand where my anger comes from"]
  broad: true
  say: "Anger usually stands guard over something else, such as hurt, fear, exhaustion or a sense that things are unfair. The feeling isn't wrong; what counts is what you do with it. After the next flare, finish the sentence, \"Just before I got angry, I felt,\" and write it down. A few of those tend to show what really needs attention."
  ask: "What do the things that anger you most have in common?"

- when: ["I am just so angry right now", "I'm fuming and I need to calm down", "I'm so mad I can't think straight"]
  broad: true
  say: "While your body is this fired up, it's a bad time to settle anything, however right you may be. Give it at least twenty minutes away from the cause. Walk slowly, run cool water over your hands, and make each breath out long. Try not to rehearse your case, which keeps the fire fed. What matters will still be there, and you'll say it better."
  ask: "What about it got to you the most?"

- when: ["how do I deal with anger in a better way", "I want to handle being angry without making things worse", "what should I do with my anger"]
  broad: true
  say: "Think of anger as a message that needs translating before you deliver it. Once you've cooled, work out what happened, why it mattered and what you want now. If the person is safe to talk to, say just that: \"When that happened, I felt dismissed. Next time, please ask me.\" If there's no one to tell, put the energy into one thing you can change."
  ask: "What would you like to be different?"

- when: ["I think I need help with my anger", "do I have an anger problem", "would anger management actually work for me"]
  broad: true
  say: "It's time for help if your anger frightens anyone, costs you things you care about, or feels outside your control. Wanting to change it is a strong start, and it does respond to treatment. A counselor or anger program can teach you to catch it earlier, and a doctor can check for things that shorten a fuse. Say, \"I don't like how I act when I'm angry.\""
  ask: "What has your anger cost you so far?"

- when: ["I'm irritable all the time and everything annoys me", "why do I snap at people over tiny things", "I've become so short-tempered and I don't know why"]
  needs: ['irritab|annoy|snap|short.temper|short fuse|little things|tiny things']
  say: "A short fuse often means something else is using up your reserves, such as poor sleep, pain, worry or low mood. For a few days, note what state you were in before each flare. Tend to the most frequent cause, and repair with, \"That was my stress, and I'm sorry.\""
  ask: "What has been using up your patience lately?"

- when: ["I can't let go of resentment about what they did", "how do I stop being bitter about the past", "I keep having angry arguments in my head"]
  needs: ['resent|bitter|in my head|grudge|let (it )?go']
  say: "Resentment often keeps replaying because a wrong was never acknowledged. Easing it doesn't require deciding that what happened was fine. Write down what it cost you and what you needed, then choose one way to get some of that which doesn't depend on them. It may loosen a little at a time."
  ask: "What do you wish they would acknowledge?"

- when: ["I punch walls and throw things when I'm mad", "my rage scares me and the people around me", "I'm afraid I'll hurt someone when I lose it"]
  needs: ['punch|throw|scares|hurt someone|smash|break things']
  unless: '(he|she) (punch|throw|smash|break|hit)'
  say: "Hitting or throwing things tends to build anger, and it frightens people even when nobody is touched. Decide now that you'll leave at the first sign, without driving or drinking. Ask a doctor or counselor for anger treatment this week, and call emergency services if anyone is in danger."
  ask: "Who is usually around when it happens?"

- when: ["I hold my anger in until it bursts out", "I don't feel like I'm allowed to be angry", "what is a healthy way to express anger"]
  needs: ['hold\w* (my anger|it) in|bottl|allowed to be|express|suppress|swallow']
  say: "Anger often signals that something matters or a limit has been crossed, and it's easier to voice while it's small. Pick a minor irritation with someone safe and raise it within a day. Try, \"That bothered me, and next time I'd like you to ask first.\""
  ask: "What have you been holding back lately?"

- when: ["I'm furious right now and about to send a message", "I want to get back at them so badly", "how do I cool off before I do something stupid"]
  needs: ['send|get back at|revenge|something stupid|make (him|her|them) pay']
  say: "Strong anger makes action feel urgent and hides what it will cost. Anything worth saying can still be said tomorrow. Put the phone in another room, keep away from the person and walk slowly until your body settles, then decide what outcome you actually want."
  ask: "What would you want to be true a week from now?"

- when: ["I get so angry at other drivers on the road", "one rude stranger can ruin my entire day", "how do I stop raging over lines and small delays"]
  needs: ['driver|road|stranger|lines|traffic|delays']
  say: "Anger climbs when you read carelessness as a personal insult, and being rushed makes that reading more likely. Allow ten extra minutes where you can. When someone provokes you, loosen your hands, make some distance and tell yourself, \"This person doesn't get the rest of my day.\""
  ask: "What do you tell yourself about the other person in that moment?"

- when: ["I lost my temper and I feel terrible about it", "how do I make it right after blowing up", "I said awful things in anger and I'm ashamed"]
  needs: ['lost my temper|bl(ew|owing) up|said (awful|horrible|terrible|mean)|lost it|exploded']
  say: "A good repair names the behavior and leaves out what provoked it. Once you're calm, say, \"The way I spoke was wrong, I'm sorry, and next time I'll step away sooner.\" Give them time to respond, and work out which early sign you missed. Then tell them your plan for catching it."
  ask: "What do you think it was like on their side?"

- when: ["I keep yelling at my wife and I hate it", "I lash out at my boyfriend over nothing", "my temper is destroying my relationship"]
  needs: ['{partner}', 'i (\w+ ){0,2}(yell|lash|snap|scream|shout|blow)|my (temper|anger)']
  say: "Seeing it clearly matters, because this can change, and the changing is yours to do whatever the disagreement was. Tell your partner at a calm time, \"When I feel it rising, I'll take half an hour and then come back.\" Ask how it has affected them, and listen without defending. If they're ever afraid of you, get individual help now and respect any space they want."
  ask: "What usually happens in the minute before you lose it?"

- when: ["I scream at my kids and feel like a monster", "I lose my temper with my toddler every day", "how do I stop yelling at my son"]
  needs: ['{child}', 'i (\w+ ){0,2}(yell|scream|snap|shout|lose my)|my (temper|anger)']
  say: "Yelling usually comes when noise, hurry and tiredness pile up, so find the time of day it happens and take one demand out of it. When you feel it coming, make sure your child is safe and step away for a minute. Afterward, say, \"I'm sorry I yelled. That wasn't your fault.\" If you fear you could hurt them, get another adult and call a doctor today."
  ask: "Which moment of the day is the usual flashpoint?"

- when: ["I lost my temper at work and might get in trouble", "my coworker makes me so angry I could scream", "how do I stay calm when my boss infuriates me"]
  needs: ['{work}']
  unless: 'at home|home and'
  say: "Anger at work often has a fair point inside it, and the point gets lost when the heat shows. Have an exit line ready: \"Let me think about that and get back to you.\" Leave written replies overnight. Then raise one specific issue with one request. If something has already spilled over, a short, prompt apology for the manner usually goes a long way."
  ask: "What is the fair point underneath your anger?"

- when: ["I'm nice to everyone else but awful to my family", "I hold it together all day and explode at home", "why do I take it out on the people I love"]
  needs: ['at home|take it out|taking it out|people i love|everyone else|closest']
  say: "Often the day's strain gets stored up and released where it seems least likely to cost you. That's hard on the people there, and it also shows you do have brakes. Put ten minutes between the day and the door, with a walk or something to eat, and say, \"I'm wound up, and it isn't you.\" Then look at what you keep swallowing elsewhere."
  ask: "What builds up in you during the day?"

- when: ["I have my father's temper and it scares me", "I grew up with yelling and now I do it", "I'm turning into my angry mother"]
  needs: ['{parent}|grew up|growing up', 'temper|turning into|just like|now i do|same way']
  say: "You learned what anger looks like from the people who raised you, and under pressure the earliest lesson comes out first. Learned things can be relearned, and you have something valuable: you know how it feels from the other side. Choose one thing you wish they had done, like walking away or apologizing, and make that your practice. A counselor can help with the older hurt."
  ask: "What did you wish they would do when they got angry?"

- when: ["I'm still so angry at my parents for my childhood", "I turn into a furious teenager around my mom", "everything my dad says sets me off"]
  needs: ['{parent}', 'angry at|mad at|furious|sets me off|resent|angry with']
  say: "With a parent, a small remark can carry years of history, so the anger is rarely about today alone. You can feel it whether or not you also love them. Write out the old grievance in a letter you don't send, to learn what you're still hoping for. Meanwhile, keep contact to a length you can handle, with a way to step out."
  ask: "What are you still hoping to get from them?"

- when: ["I'm so angry at my ex I can't move on", "I'm furious that she betrayed me", "he lied to me and I'm full of rage"]
  needs: ['ex\b|betray|lied|cheat']
  say: "Anger after being hurt by someone close is your sense of worth objecting, and you don't have to rush it away. The trouble comes when it keeps them at the center of your days. Stop any checking up on them, and say the unsendable things on paper or to a friend. Leave room for the sadness, which is often waiting just behind."
  ask: "What did it cost you that hurts the most?"

- when: ["it's over in five minutes and then I feel like garbage", "after I explode I'm drowning in guilt", "I calm down fast but everyone else is still upset"]
  needs: ['minutes|after|calm down fast|then i', 'garbage|guilt|still upset|ashamed|terrible|awful|hate myself|regret']
  say: "For you the storm passes quickly, but anyone who was there may need much longer, so let them have it. Hating yourself can feel like making up for it, though it mostly leaves you raw for next time. Put the remorse to work: apologize once without a \"but,\" then write down the ten minutes before it happened and mark where you could have left."
  ask: "Looking back, where was the last moment you could have stepped away?"

- when: ["there's no warning, I just snap", "I go from zero to a hundred instantly", "I see red before I can think"]
  needs: ['no warning|zero to|0 to|see red|instantly|before i (can|know|realize)|out of nowhere']
  say: "It can feel instant, but often you were already at seventy without knowing it. The warning is in the hours before. Three times a day, rate your tension from one to ten, checking your jaw, shoulders and stomach, and take a break at five. If you ever can't remember an outburst, or this began suddenly or after a head injury, see a doctor promptly."
  ask: "What had the day been like before the last time?"

- when: ["I get angry and mean when I drink", "I only lose my temper when I'm drunk", "alcohol turns me into someone nasty"]
  needs: ['drink|drunk|alcohol']
  unless: '(he|she) (drinks|gets|is drunk|was drunk)|(his|her) drinking'
  say: "Alcohol weakens the brakes and makes slights look bigger, and calming techniques rarely work once it's in you. So the real choice comes before the first drink. Take it seriously as a safety matter, and keep drinking away from the people and situations where it's gone wrong. Tell a doctor about both, and get their advice before stopping if you drink heavily every day."
  ask: "What have others told you about how you are at those times?"

- when: ["I say the cruelest things when I'm mad", "I go for the jugular in arguments", "I call people names and don't mean it"]
  needs: ['cruel|jugular|names|hurtful|nasty|insult|don.?t mean']
  unless: 'calls me'
  say: "In the heat of it, wounding someone can seem like the only way to make them feel how hurt you are. They remember the words and miss the hurt. Decide now what's off limits, such as names, threats and anything told to you in trust. When one is on your tongue, say, \"I'm about to say something I'll regret,\" and leave the room."
  ask: "What are you really trying to get across in those moments?"

- when: ["I give people the silent treatment when I'm angry", "I get passive-aggressive instead of saying it", "I sulk for days and say I'm fine"]
  needs: ['silent|passive.aggress|sulk|cold shoulder|shut down']
  say: "Going quiet can seem safer than saying it, but the anger still gets through, with no way for anyone to answer it. Taking space is fine when you label it. If it feels safe, try, \"I'm upset and not ready to talk. Can we try tomorrow?\" Use the time to find one sentence about what hurt, and then be the one to come back."
  ask: "What do you fear would happen if you said it directly?"

- when: ["I try to walk away but they follow me", "my wife won't let me take a break in a fight", "leaving the room just makes him angrier"]
  needs: ['walk\w* away|take a break|leaving the room|leave the room', 'follow|won.?t let|angrier|worse']
  say: "To the other person, a break can feel like being abandoned mid-sentence. If it feels safe, agree on it at a calm time, with a promise attached: \"I'll be back in thirty minutes, and we will finish this.\" Then always return. If someone blocks the door, grabs you or frightens you, don't push past or argue; that's a safety issue to get outside help with."
  ask: "What happens when you try to step away?"

- when: ["counting to ten doesn't work for me", "I've tried deep breaths and I still explode", "I know the techniques but forget them in the moment"]
  needs: ['counting|count to|tried|technique|deep breath']
  say: "Those tools are too small for full-blown anger, which takes far longer than ten seconds to drain, especially if you spend them building your case. They work early, or hardly at all. Keep just one move for the peak, which is leaving. Practice the rest on minor annoyances, daily, so they become automatic. If it still isn't shifting, a counselor can coach you through it."
  ask: "How far along is the anger when you usually try them?"

- when: ["nobody listens to me unless I yell", "I only get taken seriously when I blow up", "I ask nicely ten times and then I lose it"]
  needs: ['unless i|only get|ask\w* nicely|listens?|ignored|unheard']
  say: "Being ignored is maddening, and yelling does get a response, which is why it sticks. It also teaches people to wait for the volume. Try asking once, up close, with a specific request and what you'll do otherwise, and then calmly follow through. If it feels safe, raise the larger matter separately: \"I feel like I don't count until I shout.\""
  ask: "What is it you keep having to ask for?"

- when: ["I see red when I feel disrespected", "I get defensive and angry at any criticism", "I explode when someone talks down to me"]
  needs: ['disrespect|defensive|critici|talks? down|belittl|condescend']
  say: "Feeling looked down on stings, and anger arrives so fast that you may never notice the sting. Sometimes the slight is real, and sometimes it has hit an old sore spot. Buy a moment by asking, \"What do you mean by that?\" If it was meant, a level \"Don't speak to me that way\" keeps more of your dignity than an explosion, where it's safe to say."
  ask: "What does it feel like they're saying about you?"

- when: ["I'm angry at how unfair life has been", "I'm mad at the whole world", "I'm furious about something I can't change"]
  needs: ['unfair|whole world|the world|can.?t change|injustice|why me|at god']
  say: "Some things really are unfair, and anger is a sane response. When there's no one to take it to, it tends to spill over everything, and there's often grief inside it. Name exactly what was taken or denied, to someone who won't hurry you toward the bright side. Then pick one small place where your effort can still make something fairer."
  ask: "What should have happened instead?"

- when: ["do I have to forgive them to move on", "everyone tells me to forgive but I'm not ready", "they never apologized and I'm still angry"]
  needs: ['forgiv|never apologi|no apology|never said sorry']
  say: "You don't have to forgive in order to heal, and nobody else gets to set the date. Forgiving, trusting again and simply thinking about it less are three separate things, and you can aim for the last alone. Write the acknowledgment you were owed, in full, and let someone you trust hear it. That way your peace isn't waiting on them."
  ask: "What would moving on look like, if it didn't require excusing anything?"

- when: ["I rage at video games and break controllers", "I get furious when technology doesn't work", "I lose it when I drop or lose something"]
  needs: ['games?\b|gaming|technolog|computer|printer|controller|drop']
  say: "Small frustrations hit hardest when you're already keyed up, or when they seem to say you're incompetent. Pushing on at that point makes you clumsier and angrier. Set a rule beforehand: at the second failure or the first curse, stand up and leave it for five minutes. Notice too whether it's worse on days when something else is wrong."
  ask: "What do you say to yourself just as it goes wrong?"

- when: ["chewing noises make me instantly furious", "too much noise makes me want to scream", "I get enraged when I'm overstimulated"]
  needs: ['chew|noise|overstimul|sounds?\b|misophon|touched out']
  say: "For some people, certain sounds or too much input set off a jolt of rage before any thought, and it isn't pettiness. Act early: add background sound, take a quiet break, or use earplugs for the worst stretches. Explain it at a calm time: \"My system gets overloaded. It's not your fault, and I may step out.\" A therapist can help if it's shrinking your life."
  ask: "Which situations overload you the fastest?"

- when: ["I never used to be an angry person", "I've had so much rage since having my baby", "this anger is new and it isn't like me"]
  needs: ['never used to|is new|(isn.?t|not) like me|since (having|starting|my|the)']
  say: "When anger is out of character, it's often a sign of something else. Low mood, anxiety, grief, lost sleep, pain, hormones and medicines can all show up as a short fuse. Work out roughly when it began and what changed around then, and tell a doctor, \"I'm much angrier than I used to be.\" Until then, step away early when you feel it rise."
  ask: "What else changed around the time it began?"

- when: ["should I punch a pillow to get my anger out", "venting about it just makes me angrier", "do rage rooms or screaming help"]
  needs: ['pillow|vent|rage room|get (my anger|it) out|let it out|punching bag']
  say: "Letting it rip can feel good briefly, but it tends to keep the body wound up and rehearse the anger. What usually helps is bringing the heat down, with slow breathing, an easy walk or a shower. Talking is useful when it goes somewhere new, so ask your listener, \"Help me work out what really bothered me and what to do next.\""
  ask: "What has left you actually calmer afterward?"

- when: ["am I wrong to be this angry", "I can't tell if I'm overreacting or they're out of line", "they push my buttons and then blame me for reacting"]
  needs: ['wrong to be|overreact|buttons|justified|right to be|provok']
  say: "Whether the anger makes sense and whether you handled it well are separate questions, and the answers can differ. Write down just what was said and done, and imagine it happening to a friend. You can own your reaction and still object to what came before it. If someone keeps needling you and then points at your response, describe that pattern to a person you trust."
  ask: "What happened just before you reacted?"

- when: ["my girlfriend says she's scared of me when I'm angry", "my kids flinch when I raise my voice", "I shoved my husband during a fight"]
  needs: ['(scared|afraid|frightened) of me|flinch|i (shoved|hit|pushed|slapped|grabbed)']
  say: "This is serious, and facing it is the right thing to do. Their safety comes first, whatever you intended. Leave at the first sign of anger, stay away from alcohol, and give them any distance they want without pressing for forgiveness. This week, contact a counselor or a program for people who want to stop frightening or hurting others. If anyone is in danger, call emergency services."
  ask: "Where could you go next time to keep everyone safe?"
