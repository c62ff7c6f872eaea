# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm having a really hard time right now"
    - "things are bad and I don't know what to do"
    - "I'm struggling and I need some help"
  broad: true
  say: "You don't have to solve all of this at once. When something hurts, the mind tends to pile today's trouble together with everything it might mean for the future, and nobody can lift both. Try finishing the sentence, \"The hardest part right now is,\" in plain words. Whatever comes out is the place to begin, and the rest can wait its turn."
  ask: "What part of this is weighing on you most today?"

- when:
    - "what can I do right now to feel a bit better"
    - "I just want some relief from feeling this way"
    - "give me one small thing that might help"
  broad: true
  say: "Aim for slightly more bearable, which is much easier to reach than fine. Feelings are harder to carry in a body that's hungry, cold or braced, so start there. Have some water or a bite to eat, let a few breaths out slowly, and move to a different spot for five minutes. The problem will be the same size, but you may have more to meet it with."
  ask: "What has given you even a few minutes of relief before?"

- when:
    - "how do I tell someone that I'm not okay"
    - "I want to open up but don't know what to say"
    - "I think I need to talk to somebody about this"
  broad: true
  say: "You don't need a full explanation to begin, and people respond better when they know what you want from them. Pick someone who has listened well before, even about something small, and text if speaking is hard. Try, \"I've been having a rough time. I don't need you to fix it, but could I tell you about it?\" The first sentence is usually the worst part."
  ask: "Who would be the least difficult person to say that to?"

- when:
    - "how do I cope with this in the long run"
    - "I don't know how to keep dealing with this"
    - "how do people get through things like this"
  broad: true
  say: "People mostly get through hard stretches by ordinary means, repeated: a little routine, a little company, and breaks from thinking about it. It rarely feels like progress while it's happening. Choose one thing that steadies you and give it a fixed place in your day, small enough to do on a bad one. Then judge how you're doing by whole weeks, since single days will swing."
  ask: "What helped you through the last hard stretch in your life?"

- when:
    - "should I get some help with this"
    - "I don't think I can handle this by myself"
    - "how do I know if this is serious"
  broad: true
  say: "A good guide is how much of your life it's taking. If it has gone on for weeks, keeps coming back, or is getting into your sleep, eating, work or relationships, that's reason enough to see a doctor or counselor. You don't need to know what to call it. \"This has been going on for a while and it isn't shifting\" is all you have to say."
  ask: "What has this been getting in the way of?"

- when:
    - "is that normal or is it just me"
    - "does anyone else go through this kind of thing"
    - "am I weird for feeling like this"
  needs: ['normal|anyone else|just me|only one|weird|common|other people feel']
  unless: 'hits? me|hit me|chok|threat|abus|forc'
  say: "Whatever you're feeling, you're very unlikely to be the only one. People keep their struggles out of sight, so you end up comparing your inside with everyone else's outside. Something can also be common and still deserve attention, so a more useful test is what it's costing you. If it's wearing on your sleep, your days or your relationships, it's worth getting support."
  ask: "What worries you most about what it might mean?"

- when:
    - "I don't know where to start"
    - "I don't even know how to explain it"
    - "it's hard to put any of this into words"
  needs: ['where to (even )?(start|begin)|how to (even )?(explain|say|put|describe|start|begin)|into words|hard to (explain|describe)']
  say: "Anywhere will do, and it doesn't have to be in order or make sense yet. People often find out what they feel by saying it badly first. You could begin with what happened today, or the thought that keeps coming back, or just a few words like \"tired, scared, fed up.\" We can work outward from whichever piece you pick up."
  ask: "What was going on just before you decided to write?"

- when:
    - "I just need someone to be kind to me"
    - "please just say something nice to me"
    - "I could really use some comfort right now"
  needs: ['kind(ness)?\b(?! of)|nice|comfort\b|hug|gentle|reassur|be (ok|alright|all right)']
  say: "I'm sorry it hurts this much. You don't have to earn gentleness by coping well or explaining yourself properly, and wanting some is no weakness. For the next few minutes there is nothing you need to fix or get right. Pull something warm around you, let your shoulders come down, and allow yourself to be a person who is having a hard time and deserves care."
  ask: "What do you most wish someone would say to you?"

- when:
    - "I haven't told anyone about this"
    - "you're the first one I've said this to"
    - "nobody in my life knows what's going on"
  needs: ['((do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t|never|not) (ever |really )?(told|tell|said|talked)|(nobody|no one).*knows?|first (one|person|time)|secret|to myself']
  say: "Then putting it into words here was a real step. Things we carry alone tend to grow heavier, partly because we never get to see someone hear them and still think well of us. You get to choose who knows and how much. When you're ready, you could test the water with one person: \"Something's been weighing on me, and I haven't said it to anyone.\""
  ask: "What has made it hard to tell someone?"

- when:
    - "I don't want advice, I just need to vent"
    - "can you just listen for a minute"
    - "I only need to get this off my chest"
  needs: ['vent|just listen|off my chest|(want|need) (any )?(advice|solutions|tips)|rant|just (want|need) to talk|stop (giving|telling)']
  say: "Go ahead, and take as much room as you need. It doesn't have to be fair, tidy or balanced, and you don't have to finish on a lesson or a plan. Some things need to be said all the way through before anything else is of use. If you want ideas later on, you can tell me, and until then this is just for saying it."
  ask: "What's the part you haven't been able to say out loud?"

- when:
    - "I have nobody to talk to about this"
    - "there's no one I can turn to"
    - "I don't have anyone who would listen"
  needs: ['(have|got|there.?s|there is) (nobody|no one)|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t have any(one|body)|no friends|(nobody|no one) (to|I can)|on my own|all alone']
  say: "Having no one to tell makes any trouble heavier, and it says nothing about whether you're worth listening to. The first listener doesn't have to be someone close. Listening lines and peer support groups exist for exactly this, and you needn't be in crisis to use them. There may also be someone you've drifted from who would welcome a simple, \"It's been a while. Could we talk?\""
  ask: "Who, at any time in your life, has been easy to talk to?"

- when:
    - "I don't want to be a burden to anyone"
    - "everyone has their own problems so I keep quiet"
    - "I don't want to worry my family with this"
  needs: ['burden|bother|own (problems|stuff|lives)|want to (worry|upset)|drag.*down|dump']
  unless: 'better off'
  say: "When we're hurting, we tend to overestimate what listening costs other people. Think how you'd feel to learn that someone you love had kept quiet to spare you. You can make it easy by giving them a way out: \"Do you have room for something heavy? It's fine if today's not good.\" Then let them be the judge of what they can carry."
  ask: "How do you feel when someone trusts you with their troubles?"

- when:
    - "other people have it so much worse than me"
    - "I feel stupid being upset over something so small"
    - "I have a good life so I shouldn't complain"
  needs: ['it (so much |much |way |a lot )?worse|stupid|silly|so small|complain|ungrateful|big deal|no right|dramatic|petty|pathetic']
  say: "Pain doesn't have to win a comparison to count. Someone else's harder life doesn't make yours hurt less, and telling yourself off only adds shame to what was already there. When something hits harder than it seems it should, it has usually touched something that matters. Try swapping \"I shouldn't feel this\" for \"I do feel this,\" and see what it has to tell you."
  ask: "What does this touch on that matters to you?"

- when:
    - "I feel like I'm going crazy"
    - "am I losing my mind over this"
    - "I'm scared I'm going insane or something"
  needs: ['crazy|losing (my mind|it)|insane|going mad|nuts']
  unless: 'voices|hallucinat|being watched'
  say: "Strong feelings can be so unfamiliar that they seem like losing your mind, especially when you're short of sleep or alone with them. Feeling that way is a very common part of being under strain. Try describing what's happening in plain terms, as in, \"I'm frightened and my thoughts are fast.\" If you ever find you can't tell what's real, see a doctor that day."
  ask: "What have you noticed in yourself that scares you?"

- when:
    - "why am I like this, I don't understand myself"
    - "what is wrong with me that I keep doing this"
    - "I want to know where this pattern comes from"
  needs: ['why (am|do|can.?t) I|wrong with me|pattern|understand myself']
  say: "Most things we dislike in ourselves make sense once we see what they're for. Patterns come from some mix of temperament, experience and current stress, and many began as ways to cope. Curiosity will get you further than blame. Next time it happens, write down what came just before, what you did, and what it spared you from feeling. A few of those usually show a theme."
  ask: "When do you first remember noticing this in yourself?"

- when:
    - "will it ever get better than it is now"
    - "am I going to feel like this forever"
    - "how long until I start feeling okay again"
  needs: ['ever (get|feel|be|end|stop|go)|forever|how long|get (better|easier)|always (feel|be)']
  say: "I can't give you a date, but the sense that it will never end is something pain itself produces, and it's a poor forecast. People often improve more than they expected, especially with support. It tends to come unevenly, as a better hour and then a better afternoon, which is easy to miss. Write one line each evening, so you have something truer than today's mood to look back on."
  ask: "When was the last time it eased, even slightly?"

- when:
    - "what if I try that and it doesn't work"
    - "I'm afraid to try in case it fails too"
    - "what do I do if that doesn't help me"
  needs: ['(if|in case).*((do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (work|help)|fail)|(afraid|scared) to try']
  say: "It might not, since no single approach suits everyone, and that would tell you about the approach more than about you. Hoping can feel risky when you've been let down, so you don't have to hope. Treat it as a short experiment. Decide how long you'll try, what a slight improvement would look like, and who you'll talk to if nothing shifts."
  ask: "What would be the first small sign that something was helping?"

- when:
    - "I haven't got the energy for any of that"
    - "that sounds like too much for me right now"
    - "I'm too drained to try what you're suggesting"
  needs: ['energy|too much|too (drained|tired|exhausted|hard)|can.?t (do|manage) (that|any)']
  say: "Then the step was too big for today, and it's fine to set it down. When there's this little in the tank, even good ideas feel like more demands, and that isn't laziness. Basic care is the useful work for now. Have some water or a bite of something, get a little more comfortable, and let everything else wait until you have more to give it."
  ask: "What would make the next hour a little easier?"

- when:
    - "I've tried everything and nothing ever helps me"
    - "I already tried that and I'm no better"
    - "breathing and journaling don't work for me, what now"
  needs: ['tried|nothing (ever )?(helps|works)|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (work|help)|already (did|do)']
  say: "It's discouraging to make the effort and end up in the same place, and it doesn't mean you're beyond help. Often the usual advice is aimed at the wrong part of the problem, or the problem needs more than one person can do alone. Jot down what you tried and what happened each time. That list is worth taking to a doctor or counselor, with the words, \"I need a fresh look at this.\""
  ask: "Of the things you've tried, which came closest to helping?"

- when:
    - "I know what I should do but I can't do it"
    - "I understand it logically but still feel the same"
    - "that's a lot easier said than done for me"
  needs: ['know what I (should|need|have)|logical|rational|easier said|in my head|know (that|it).*but']
  say: "Understanding usually changes well before feelings do, because feelings learn from experience and are hardly moved by argument. That gap doesn't mean you're failing, and there's often a fear sitting in it that deserves a hearing. Choose the smallest action that fits what you know, set a time for it, and let yourself do it while still unconvinced. The feeling tends to follow later."
  ask: "What comes up in you at the moment you try?"

- when:
    - "how do I just get through tonight feeling like this"
    - "it's the middle of the night and everything feels awful"
    - "I only need to make it until morning"
  needs: ['tonight|middle of the night|(until|till|to) (the )?morning|[1-4] ?am']
  say: "Things tend to look their worst at night, when you're tired and the world is shut, so nothing about your life needs deciding before morning. Put on a soft light, get warm, and play a familiar show or voice. Take it half an hour at a time, and count resting as enough. If you start to feel unsafe, tell me or call a crisis line right away."
  ask: "What could keep you company for the next half hour?"

- when:
    - "how do I get through today when I'm barely holding on"
    - "I have to function today and I'm a mess"
    - "I've got a whole day ahead and can't face it"
  needs: ['today|day ahead|(through|face) (the|this) day']
  say: "On a day like this, doing the minimum is a sound plan. Pick the one or two things that truly can't wait, eat something, and look only as far as the next break. Other people usually see much less of the struggle than you feel. For anything else that comes up, you can say, \"I'm not at my best today, so I'll need more time.\""
  ask: "What is the one thing today that really can't be moved?"

- when:
    - "I opened up and they brushed me off"
    - "I told someone how I feel and they didn't get it"
    - "people just tell me to cheer up and move on"
  needs: ['brush|dismiss|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (get it|understand|take)|cheer up|get over it|move on|laughed|(nobody|no one) (understands|gets)']
  say: "Being brushed off after you've taken the risk can hurt as much as the problem itself. It usually reflects the listener's discomfort more than the size of what you said. If they're worth another try, say, \"I don't need a fix. I need you to hear that this is hard.\" If not, take it to someone with more room, because one poor listener doesn't speak for everyone."
  ask: "What were you hoping to hear instead?"

- when:
    - "I hate being vulnerable so I bottle everything up"
    - "I was raised to never show my feelings"
    - "asking for help makes me feel so weak"
  needs: ['vulnerab|bottl|show (my )?(feelings|emotion)|weak|(keep|hold) (it|everything|things) (all )?in|open(ing)? up']
  say: "Keeping things in may have been the sensible choice once, but it takes constant effort and leaves you alone with them. Most people see openness as courage in others and as weakness only in themselves. It can come in small amounts. Next time someone you trust asks how you are, give one true sentence, like, \"It's been a rough week, actually,\" and stop there if you want."
  ask: "What do you expect would happen if someone saw you struggling?"

- when:
    - "everyone thinks I'm fine but I'm faking it"
    - "I put on a smile all day and fall apart at home"
    - "I'm so tired of pretending to be okay"
  needs: ['pretend|fak(e|ing)|mask|(put|putting) on a|thinks? I.?m (fine|ok|happy)|brave face|act (fine|normal|happy)']
  say: "Looking fine is work, and the better you do it, the less help comes your way. That can feel as if nobody cares, when really nobody knows. You don't have to drop the act everywhere, and one place without it makes the others easier. Choose one person and try, \"I know I seem okay, but I've been finding things much harder than I let on.\""
  ask: "Where, or with whom, do you have to pretend the least?"

- when:
    - "I have so many problems I don't know which to deal with"
    - "do I have too many issues to be helped"
    - "everything is wrong at once, what do I fix first"
  needs: ['(so|too) many|everything.*(wrong|at once|falling)|fix first']
  say: "Nobody has too many problems to be helped. Troubles tend to feed each other, which is why they come in bunches, and it also means that easing one can loosen several. Start with anything affecting your safety, then sleep and food. After that, write the rest down and pick the one where a small change would make tomorrow a little easier."
  ask: "If one of them eased this week, which would bring the most relief?"

- when:
    - "I think I might have a disorder I read about"
    - "can you tell me what condition I have"
    - "an online test says I have a mental illness"
  needs: ['disorder|condition|diagnos|mental(ly)? ill|online (test|quiz)|do I have|might have']
  say: "I can't diagnose you, and online lists can't either, because very different problems share the same signs. What you recognized in yourself is still worth following up, and wanting a name for it makes sense. Write down three real examples, when they began, and what they interfere with. Then take that to a doctor or psychologist and say, \"I'd like a proper assessment.\""
  ask: "What have you noticed in yourself that made you wonder?"

- when:
    - "I just got a mental health diagnosis and feel broken"
    - "what does this label mean for the rest of my life"
    - "I'm not sure I agree with my psychiatric diagnosis"
  needs: ['diagnos|label', 'mental|psych|label|bipolar|bpd|adhd|autis|ocd|ptsd|depress|anxiety|personality|schizo']
  say: "You're the same person you were the day before it was named. A diagnosis describes a pattern in order to guide treatment, and it can be revised as more is learned. Relief, grief and doubt are all common reactions, sometimes on the same day. Ask the clinician, \"What led you to this, what else did you consider, and what tends to help people with it?\""
  ask: "Which parts of it seem to fit you, and which don't?"

- when:
    - "I'm finally doing better and want to keep it that way"
    - "I've had a good week for once, how do I keep it going"
    - "what can I do so I don't slide back again"
  needs: ['(doing|feeling|been|feel) (a bit |a lot |much )?better|good (week|day|place)|slid|keep it (going|that way|up)']
  say: "It's worth noticing what you did to get here, because the habits that helped are the easiest to drop once you feel well. Write one page with the three things that steady you most, your earliest warning signs, and who you'd contact. Expect the odd bad day, too. One of those is only a dip, and the page is there for when several come in a row."
  ask: "What do you think has made the biggest difference?"

- when:
    - "I was doing so well and now I'm back to square one"
    - "I thought I was past this but it's back"
    - "all my progress is gone after one bad week"
  needs: ['square one|was doing (so |really )?(well|better|good|fine)|progress|setback|it.?s back|backwards|where I started']
  say: "A setback can feel exactly like the beginning, but you arrive at it knowing things you didn't know then, including that it can lift. Getting better nearly always has dips in it, often after stress, illness or poor sleep. Look at what changed in the last couple of weeks. Then restart just one thing that helped before, at the easiest level you can."
  ask: "What were you doing differently when things were going better?"

- when:
    - "I never have time or space to look after myself"
    - "self-care feels selfish and I don't know how to do it"
    - "what does taking care of myself even look like"
  needs: ['self.?care|(look|looking) after myself|care (of|for) myself']
  say: "Looking after yourself is mostly plain maintenance, like food, sleep, movement and time with someone who's good for you. It takes nothing from other people, and it doesn't have to be earned by finishing everything else first. Pick whichever has slipped furthest and give it ten minutes at a fixed point in the day. Keep that as you would a promise to someone else."
  ask: "Which of your own needs is usually the first to go?"

- when:
    - "can I just talk to you instead of a real person"
    - "it's easier to tell an app than anyone I know"
    - "is it bad that you're the only one I open up to"
  needs: ['talk(ing)? to you|an app|bot\b|chatbot|ai\b|computer|you.?re the only|real person']
  say: "It makes sense that this is easier, with no face to watch and nobody to worry about. Putting things into words here can really help. I'm a program, though, and I can't know you or show up the way a person can, so you deserve both. You could use this as a rehearsal, and pick one sentence you've written here to send to someone you trust."
  ask: "What feels risky about saying it to a person?"

- when:
    - "I'm in legal trouble and sick with worry"
    - "I have a court date coming and can't cope"
    - "how do I get through months of waiting on my case"
  needs: ['legal|court|lawyer|attorney|my case|trial|charged|arrest|sued|lawsuit']
  say: "Legal processes are slow and largely out of your hands, which leaves a lot of room for imagining the worst. Facts usually shrink that room. Ask a lawyer or legal aid service, \"What are the realistic outcomes, and what should I do now?\" Keep the paperwork and the thinking to set hours, well away from bedtime, and bring someone with you on the hard days."
  ask: "Which part of the process is most unclear to you?"

- when:
    - "can a person really change at my age"
    - "I'm afraid I'll always be stuck being this way"
    - "how do I become a better version of myself"
  needs: ['change|this way|better (version|person)|too late|too old']
  say: "People do keep changing all through adulthood, mostly by way of what they repeatedly do, and it's rarely as sudden as they hoped. A whole personality is too big to work on, so pick one situation that comes up every week. Decide exactly how you'd like to act in it, and practice that, expecting some misses. Catching yourself afterward is the first stage of catching yourself in time."
  ask: "In what everyday moment would you most like to be different?"

- when:
    - "I hear or see things that other people don't"
    - "I feel like I'm being watched and can't tell what's real"
    - "I've started hearing voices and I'm scared to tell anyone"
  needs: ['voices|hallucinat|(hear|see|hearing|seeing) things|being (watched|followed)|what.?s real|paranoi']
  say: "Experiences like these can be frightening, and they have many causes, including lost sleep, substances, stress and illness. Early help makes a real difference. Contact a doctor today and describe what you've been noticing, just as you have here. Stay near someone you trust in the meantime, and call emergency services if you feel pushed to harm yourself or anyone else."
  ask: "Who could be with you while you arrange that?"

- when:
    - "how do I forgive someone who isn't sorry"
    - "I can't let go of my resentment toward them"
    - "do I have to forgive to be able to move on"
  needs: ['forgiv|resent|grudge|bitter']
  unless: 'forgive myself'
  say: "Forgiving is optional, and it's separate from excusing someone or trusting them again. Resentment often stays because the harm was never acknowledged, so it keeps making the case. You can aim simply for this to take up less of your day. Write a letter you won't send, saying what they did and what it cost you, so that it has been stated in full at least once."
  ask: "What would you most want them to admit?"

- when:
    - "they apologized but I'm still hurt and angry"
    - "I said I forgave her but I keep thinking about it"
    - "should I give someone a second chance after they let me down"
  needs: ['apologi[sz]ed|said (he|she|they).*sorry|said sorry|forgave|(second|another) chance']
  unless: 'hits? me|chok|abus|violen|I apologi'
  say: "An apology can be sincere and still arrive before you're done hurting. You can accept it without being back to normal: \"Thank you for saying that, and I need some time.\" Trust comes back through what happens next, more than through anything said. Offer it in small amounts, and let what they do decide how much more follows."
  ask: "What would you need to see from them to feel easier?"

- when:
    - "how do I bring it up with them"
    - "I don't know how to start this difficult conversation"
    - "what do I even say to her about it"
  needs: ['bring (it|this|that) up|conversation|what (do|should|would|can) I (even )?say|how (do|should|can) I (tell|talk|ask|approach)']
  say: "Hard talks go better when nobody is ambushed, tired or rushing. If you feel safe with them, ask first: \"There's something on my mind, and I'm a bit nervous about it. When's a good time?\" Prepare one sentence on what's been happening for you and one on what you hope for. Then stop and listen, because you only need to plan the opening."
  ask: "If they took in just one thing, what would you want it to be?"

- when:
    - "what if they get angry when I tell them"
    - "I'm worried the conversation will go really badly"
    - "what do I do if he gets defensive or walks off"
  needs: ['if (he|she|they).*(angry|mad|upset|defensive|react|walk)|go (really )?(badly|wrong)|how (he|she|they).*react']
  say: "A first reaction is often the roughest one, and you don't have to finish in one sitting. Someone being upset doesn't prove you were wrong to speak. Have an exit line ready: \"I can see this is a lot, so let's come back to it.\" If you're afraid they might hurt or punish you, that's different, so skip the talk and get private support first."
  ask: "How have they reacted to hard things in the past?"

- when:
    - "I already tried talking to them and nothing changed"
    - "I've told him how I feel so many times"
    - "what else can I do when she just won't listen"
  needs: ['tried (talking|telling|to talk|to tell)|told (him|her|them)|(won.?t|doesn.?t|don.?t|never) listen|nothing change']
  say: "If you've been clear several times, better wording probably isn't what's missing, and you can stop blaming your delivery. That's painful to see, but it frees you to turn to the part that doesn't need their agreement. Finish the sentence, \"If this stays the same, I will look after myself by,\" with one thing you can safely do, and start on it this week."
  ask: "What would you do differently if you knew it wasn't going to change?"

- when:
    - "should I say it by text or in person"
    - "is it okay to write a letter instead of talking"
    - "I always cry and lose my words when I try to explain"
  needs: ['in person|letter|by text|over text|lose my words|face to face|write it']
  say: "Either is fine, and the best way is the one that gets it said. Writing lets you finish your thought without being interrupted or overcome, while a voice carries warmth that text can lose. You can use both, with a short note that ends, \"I wrote this so I'd get it right, and I'd like to talk when you're ready.\" Sleep on it before sending."
  ask: "What would the first line be?"

- when:
    - "should I tell them how I feel or let it go"
    - "I can't decide whether it's worth bringing up"
    - "is it better to say something or keep the peace"
  needs: ['should I (tell|say|bring|mention)|worth (bringing|saying|mentioning)|say something|keep the peace']
  say: "If you're still rehearsing it after a week, or pulling away because of it, it's probably already affecting things, and silence has a price too. Write down what you'd hope to get from speaking. If it's something they could give, and you feel safe with them, begin with, \"This has stayed with me, and I'd rather say it than let it sit between us.\""
  ask: "What would you hope is different after you've said it?"

- when:
    - "I sent the message and they haven't replied"
    - "I opened up and got no response, what now"
    - "how long should I wait before reaching out again"
  needs: ['(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (replied|responded|answered|texted|written)|no (response|reply|answer)|on read|reach(ing)? out again']
  say: "Waiting invites you to write their answer for them, usually the harshest version. All you know so far is that they haven't replied, and people often take longest over the messages that matter. Choose a day next week for a single follow-up, unless they've asked for space. Until then, put your phone out of reach for an hour at a time, since each check stings afresh."
  ask: "What are you telling yourself the silence means?"

- when:
    - "is my partner or my mother a narcissist"
    - "I think someone close to me is toxic and manipulative"
    - "how can I tell if I'm being manipulated"
  needs: ['narciss|toxic|manipulat|gaslight|sociopath']
  say: "Nobody can diagnose a person from a description, and you don't need a label to take your experience seriously. What matters is how you're treated, especially when you say no or tell them you're hurt. Keep a private note of what happens at those times. If the pattern is blame, punishment or fear, go over it with someone you trust or a counselor, on your own."
  ask: "How do you usually feel after spending time with them?"

- when:
    - "how do I get them to change their behavior"
    - "why does he act this way when he knows it hurts me"
    - "I keep trying to fix her and it isn't working"
  needs: ['(get|make) (him|her|them)|why (does|do|would) (he|she|they)|(fix|change) (him|her|them)']
  say: "You may never fully know why, and even understanding someone doesn't give you the power to change them. A great deal of energy can go into that puzzle while your own needs wait. What you do have is a clear request, if it feels safe to make one, and your own response. Write two lists, what's theirs to decide and what's yours, and pick one step from the second."
  ask: "What has all this trying been costing you?"

- when:
    - "am I wrong to be upset about what they did"
    - "I can't tell if I'm being too sensitive"
    - "am I overreacting or asking too much here"
  needs: ['am I (wrong|being|the)|too sensitive|overreact|asking (for )?too much|unreasonable']
  say: "You can be hurt even if nobody meant harm, and the feeling doesn't need anyone's approval. What to do about it is a separate question that you can take slowly. Write down what happened as a camera would have seen it, then what it meant to you. Imagine a friend showing you that page, and notice what you'd say they could fairly ask for."
  ask: "What would you think if this had happened to a friend?"

- when:
    - "people keep asking personal questions I don't want to answer"
    - "what do I say when they ask what happened"
    - "how do I tell relatives it's none of their business politely"
  needs: ['(people|they|everyone|relatives).*ask|questions|their business|nosy|prying']
  say: "A question doesn't oblige you to answer it, and a prepared line saves you from deciding on the spot. Try, \"It's been a lot, and I'd rather not get into it, but thanks for caring.\" Follow it with a question about them, which most people take gratefully. If they circle back, use the very same words again, with no new explanation."
  ask: "Which question do you dread the most?"

- when:
    - "how do I tell the people close to me what I need"
    - "I want support but they only give advice"
    - "nobody notices I'm struggling and I don't know how to ask"
  needs: ['what I need|support|notice|how to ask|ask for help|checks? (on|in)']
  say: "People who care often guess wrong, or miss it entirely when you seem to be coping. It's lonely, and it's natural to wish they'd just know. Pick one person and give them a clear job: \"I'm having a hard time. Could you listen for a bit, and check on me in a few days?\" Needing to ask doesn't make their care count for less."
  ask: "What kind of support would actually feel good to you?"

- when:
    - "someone told me I hurt them and I got defensive"
    - "how do I take criticism from people I love"
    - "I get defensive and push people away with how I react"
  needs: ['I (got|get|was|am|became|always get) (so |really )?defensive|take (criticism|feedback)|I.?m (so |too )?defensive']
  say: "Defensiveness often comes from hearing a complaint about one act as a judgment of your whole self, so you fight as if everything were at stake. You can nearly always have a second try: \"I got defensive earlier, and I'd like to hear it again.\" Repeat back the part that's true before you explain anything of your own. People tend to soften once they know it landed."
  ask: "What do you hear them saying about you in those moments?"

- when:
    - "just tell me what I should do"
    - "what would you do if you were me"
    - "I wish somebody would decide for me"
  needs: ['tell me what|what would you do|were me|decide for me|what should I do']
  say: "It's natural to want someone to take the wheel when you're worn out from thinking. I only see part of your life, so I'd be guessing at the big answer, but the next step is usually easier to find. Look for one that's small, can be undone, and would tell you something new, like one conversation or one question asked. Leave anything permanent for a rested day."
  ask: "Which way do you find yourself leaning, even slightly?"

- when:
    - "I don't know what I'm feeling, just off"
    - "I feel bad and I have no idea why"
    - "nothing happened but something feels wrong with me today"
  needs: ['know (what I.?m feeling|what I feel|how I feel|why)|no (idea why|reason)|feel(ing|s)? off|just off|nothing happened']
  say: "Feelings often show up before their reasons do, and they're real either way. Sometimes the cause is several small things, or something as plain as sleep, hunger or too long without company. Try a few words on for size, such as sad, tense, lonely, angry or worn out, and notice which one gets a small yes. That's often enough to suggest what you need."
  ask: "When did you last feel like yourself?"

- when:
    - "I'm crying as I type this"
    - "I can't stop crying right now, sorry"
    - "talking about this is making me tear up"
  needs: ['cry|tear|sobb']
  say: "Let the tears come, and take as long as you need between messages. Crying often starts when you finally stop holding something up, and it usually crests and eases by itself if you don't fight it. There's nothing to apologize for or tidy away here. When it slows, have a sip of water and let one long breath out, and go on only if you want to."
  ask: "What was the thought that brought the tears?"

- when:
    - "this isn't helping me at all"
    - "you don't understand what I'm saying"
    - "that's just generic advice, you're not listening"
  needs: ['(this|that|you).*((do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t|not) (help|listen|understand|get)|generic|useless|not what I']
  say: "I'm sorry I missed it, and it helps that you said so. Being handed the wrong thing when you're already hurting is frustrating. I'm a program and I do misread people, so the fault isn't in how you explained. Tell me the part I skipped over, as bluntly as you like, and whether you'd rather have ideas or simply room to talk."
  ask: "What did I miss that matters most?"

- when:
    - "I'm embarrassed to even say this"
    - "please don't judge me for what I'm about to tell you"
    - "there's something I'm too ashamed to admit"
  needs: ['embarrass|judge|ashamed', 'say|tell|admit|talk']
  say: "You can go at your own pace, and say only as much as you want. Shame tends to insist that something is unspeakable, and it often loosens a little once the thing is in plain words. It may be easier to start at the edge, with what it's roughly about, or what you're afraid it says about you. You can stop at any point."
  ask: "What would be the easiest piece of it to say first?"

- when:
    - "I keep thinking it's all my fault"
    - "maybe I brought this on myself"
    - "I should have seen it coming and done something"
  needs: ['my (own )?fault|on myself|blame myself|should(.?ve| have)']
  say: "Blaming yourself can feel like an explanation, and even like control, but it's rarely the whole account. You're looking back with knowledge you didn't have then. Try listing everything that played a part, including other people's choices, the circumstances and plain luck, and put yourself last. If a share is still yours, it will be a size you can do something with."
  ask: "What did you know at the time, before you saw how it turned out?"

- when:
    - "I can't stop thinking about it"
    - "it keeps going round and round in my head"
    - "I replay the whole thing over and over"
  needs: ['stop thinking|round and round|replay|over and over|out of my head|dwell|ruminat']
  say: "The mind returns to whatever feels unfinished, and ordering it to stop tends to make it louder. A useful check is whether the last ten minutes of thinking produced anything new. If they did, write it down. If not, say to yourself, \"That's the loop again,\" and turn to something that uses your hands and eyes. You'll have to do that many times, and each one counts."
  ask: "Which moment or question does your mind keep landing on?"

- when:
    - "it's just so unfair that this happened"
    - "why does this have to happen to me"
    - "I did nothing to deserve any of this"
  needs: ['unfair|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t fair|not fair|why me|happen to me|deserve (any of )?this']
  say: "Painful things don't get handed out according to what people deserve, and it's natural to be angry about that. You don't have to find a lesson or a bright side. The protest is a way of saying that something mattered and should have gone differently. Give it somewhere to go, on paper, on a fast walk, or with someone who can simply agree that it's unfair."
  ask: "How should it have gone, if things were fair?"

- when:
    - "I feel completely stuck with no good options"
    - "I'm trapped and nothing I do will change it"
    - "I can't see any way to fix this"
  needs: ['stuck|trapped|no (good )?(options|choice)|any way to']
  say: "Feeling stuck often means every option costs something, so you keep searching for one that doesn't. Stress also narrows the view to two choices, putting up with it all or changing everything. Try writing down a few in between, including partial, temporary and unappealing ones. Then show the list to someone outside the situation, since they can often see a door you've stopped noticing."
  ask: "What would make things a little more livable, even if nothing big changed?"

- when:
    - "I'm really scared about what happens next"
    - "not knowing how this will turn out is the worst part"
    - "I hate the waiting and the uncertainty"
  needs: ['what (happens|comes|will happen)|not knowing|uncertain|waiting|turn out|the future']
  say: "Not knowing can be harder than bad news, because you end up living through every version at once. Fear is also good at picturing the trouble while leaving out the help and the coping that would come with it. Write down what you know for certain, and the next point at which you'll know more. Until then, your job only runs as far as today."
  ask: "Which possibility does your mind go to most?"

- when:
    - "thanks, I feel a bit better now"
    - "it helped to get that out"
    - "okay, I think I'll give that a try"
  needs: ['thank|helped|(give|giving) (that|it) a (try|go|shot)|I.?ll try']
  say: "I'm glad you gave it some room. If the heaviness comes back later, that won't mean this was wasted, since most things ease in rounds. Before you go, pick the one thought or step you'd like to keep, and write it somewhere you'll see it. If it's a step, choose when you'll take it, and keep it small enough for a tired day."
  ask: "What's the one thing you'd like to take with you from this?"

- when:
    - "is it weird that I talk to an imaginary friend"
    - "I made up a character in my head who comforts me"
    - "is it unhealthy to have pretend conversations with someone I invented"
    - "When I'm stressed I imagine a kind person talking me through it and giving me advice. I know I made them up and it really helps, but I worry it's abnormal or could turn into something serious."
  needs: ['imaginary|made (?:them |her |him )?up|invented|pretend', 'friend|character|conversation|voice|person', 'normal|weird|unhealthy|dangerous|comfort|abnormal']
  say: "It isn't weird. Many people find kindness easier to hear in another voice, and some therapies teach this on purpose. Knowing that you made them up and choosing when to call on them is ordinary imagination, and the good advice is yours. Keep some real people in the picture as well. It would be worth telling a doctor or counselor if the voice ever felt outside your control, turned cruel or commanding, or you began losing stretches of time."
  ask: "What do they say that you most need to hear?"

- when:
    - "what are the signs of psychosis"
    - "sometimes I think I hear people say things about me and I'm not sure they did"
    - "am I hallucinating or is it just anxiety"
    - "Now and then I catch what sounds like my name or a remark about me, and I can't tell if it was real. I'm worried this means I'm losing touch with reality and I want to know what to look for."
  needs: ['psychos[ie]s|psychotic|hallucinat|think I hear|hearing things|touch with reality', 'sign|symptom|anxi|sure|know|real']
  say: "Anxiety and poor sleep can make anyone mishear things or doubt their mind. Psychosis usually means something more persistent: hearing or seeing what others don't, strong beliefs that others find impossible, or thinking that's hard to follow, often with withdrawal. I can't tell which this is, and neither makes you crazy. Note examples, your sleep and any substances, and see a doctor this week, since early help works well. Go today if it's growing, or anything urges you toward harm."
  ask: "What have you noticed that made you wonder?"

- when:
    - "is it okay to diagnose myself"
    - "I've read everything and I'm sure I have this disorder"
    - "does self diagnosis count if I've done the research"
    - "I've done a lot of reading and the description of one condition fits me exactly. No professional has said so, but I feel certain, and I want to know whether I can trust my own conclusion."
  needs: ['self.?diagnos|diagnos\w* myself|(?:sure|certain|convinced) (?:that )?I have|fits me']
  say: "Treat it as a good lead that still needs checking. You're the expert on what you feel, but conditions overlap so much that even clinicians don't diagnose themselves, and a wrong label can point to the wrong help. Write real examples of each trait you recognize, plus any that don't fit. Then ask, \"I see myself in this. Can we assess it, and what else could explain it?\" You can start learning coping skills without any label."
  ask: "What did you read that felt most like you?"

- when:
    - "my doctor used a term I didn't understand and now I'm scared"
    - "I forgot to ask my psychiatrist what she meant"
    - "what did my doctor mean when he said I'm at risk"
    - "At my last appointment the doctor said I could be at risk of something, and I was too thrown to ask what it meant. I've been worrying about it since and searching hasn't made it clearer."
  needs: ['doctor|psychiatrist|nurse', '(?:forgot|neglected|didn.?t|thrown|afraid) to ask|(?:didn.?t|don.?t) understand|meant?\b']
  say: "Call and ask, without waiting for the next visit. Terms get used loosely or misheard, and I'd only be guessing at something that matters. Try, \"Could you write down the name, what it would look like in me, and what I should do if it starts?\" Share the answer with someone close, and keep to your treatment meanwhile. Get urgent care for a seizure, sudden confusion, days without sleep, or seeing or hearing things others don't."
  ask: "What do you remember them saying around it?"

- when:
    - "someone is putting thoughts into my head"
    - "I'm being controlled with secret technology"
    - "how do I get rid of thoughts that were planted in my mind"
    - "I believe that people have been interfering with my mind and putting in thoughts that are not mine. It has cost me a great deal, I don't trust professionals anymore, and I just want it to stop."
  needs: ['implant|planted|putting (?:in )?thoughts|mind control|controlled with|insert', 'thought|mind|head|technolog']
  say: "Having thoughts that don't feel like your own is frightening. I don't know of any technology that can do that, but the experience is one doctors recognize, and it often eases with treatment. You needn't agree about the cause to get relief. See a regular doctor today or tomorrow, with someone you trust, and say, \"These thoughts don't feel like mine, and I want things explained before anything is done.\" If you feel pushed to hurt anyone, including yourself, call emergency services."
  ask: "Who do you still feel safe with?"

- when:
    - "how do I stop living in the past"
    - "I want to let go of old hurts and be present"
    - "how can I take life one day at a time"
    - "I spend a lot of time going over things that happened long ago, and it gets in the way of the people in my life now. I'd like to learn to let it go and live in the present."
  needs: ['past|old hurts|long ago|day at a time', 'let (?:it )?go|present|living in|day at a time']
  unless: 'nostalg|abus|trauma|violen|{death}'
  say: "Letting go is something you do many times, in small ways. The past usually keeps returning because it wants something: to be mourned, put right or learned from. Choose one old hurt, write down which it needs, and do that much. When it comes back, say, \"That was then,\" and turn to one thing in front of you. With people, check whether you're responding to what they just did or to what someone else once did."
  ask: "Which piece of the past shows up most in your life now?"

- when:
    - "I feel other people's pain as if it were mine"
    - "is it possible to have too much empathy"
    - "I absorb everyone's emotions and it wears me out"
    - "When I see someone suffering, even in a film, I feel it so strongly that it hurts. It makes ordinary life exhausting, and I wonder whether there's a name for it or a way to turn it down."
  needs: ['empath|absorb|other people.?s pain|someone suffering', 'too much|hyper|strongly|wears|as if|physical']
  say: "Some people do feel others' distress intensely, even physically. It isn't a standard diagnosis by itself, though anxiety, past hurt or sensory sensitivity can turn it up, and a psychologist can help sort that out. You can learn to care without merging. When it hits, press your feet down and tell yourself, \"That's their pain, and I'm over here.\" Then shift to wishing them well or doing one useful thing. It's fine to skip harrowing stories, too."
  ask: "Which situations leave you most drained?"

- when:
    - "I'm sitting in my car because I can't face going in"
    - "I don't want to go home tonight"
    - "I keep putting off going back to the house"
    - "I've been parked outside for ages"
  needs: ['(?:don.?t|do not) want to go (?:back )?(?:home|in\b|inside)|dread\w* going (?:back )?home|face going|putting off going|sitting in (?:my|the) car|parked']
  say: "If you're somewhere safe, it's fine to take a few more minutes where nobody needs anything from you. Have some water, or call someone who's easy to talk to. Then notice whether you're too drained to go back or afraid to. If it's fear, go to someone you trust instead, or call an abuse helpline. If you're drained, ask for quiet before any talking."
  ask: "What do you expect when you walk in?"

- when:
    - "my partner is deployed and I can't reach them"
    - "he's away on training with no way to call"
    - "I can't contact my wife's unit and I need something signed"
    - "I'm handling everything alone while he's in the field"
  needs: ['deploy|military|on base|army|navy|air force|marine|in the field|unit\b', 'reach|contact|no phone|no way|away|alone']
  say: "Military families run into this often, and there's usually a route that doesn't depend on reaching the person who's away. Call the unit's family contact or the base's family support office and say, \"They can't be reached, and this can't wait.\" Ask what they can authorize or pass along. If health care is involved, phone the clinic directly too."
  ask: "What's the most urgent thing that needs sorting out?"

- when:
    - "I don't have time for self-care"
    - "people keep telling me to meditate, as if I had a spare hour"
    - "please don't suggest yoga"
    - "relaxing is just one more thing on my list"
  needs: ['(?:no|have|spare|got) time|spare (?:hour|minute)|too busy|one more thing|don.?t suggest', 'yoga|self.?care|meditat|bath|relax|mindful|spa\b|journal']
  say: "Fair enough. When the trouble is too much to do, another activity is no cure. Look for something to subtract: one task to drop, do roughly or hand to someone this week. Then use moments that already exist, like three slow breaths out with your shoulders loose while you wait for something. That adds nothing to the list."
  ask: "What's one thing that could slide without real harm?"

- when:
    - "I bring up what they did and end up saying sorry myself"
    - "somehow it always gets turned around on me"
    - "it becomes about how I found out"
    - "every time I raise it I'm the bad guy"
  needs: ['end up (?:\w+ ){0,4}(?:apolog|sorry)|turn\w* (?:it |things )?(?:around|back)|bad guy|becomes about|flips?\b']
  say: "When raising a hurt ends with your apology, the subject has been switched, and your question never got answered. You can own your part once without giving up the rest. If it feels safe, try, \"We can come to what I did. First I need an answer to what I asked.\" If that never comes, it tells you something too."
  ask: "What's the question that still hasn't been answered?"

- when:
    - "deep down I know the answer"
    - "I think I've known for a while"
    - "I suppose I already know what's true"
    - "part of me knows and doesn't want to admit it"
  needs: ['already know|deep down|known for a|part of me knows|know the answer']
  say: "Knowing something and being ready to act on it often arrive at different times, and the stretch between them can hurt. You don't have to do anything about it today. Try putting it into one plain sentence, here or on paper, and see how it sits. Then tell someone you trust, so you aren't holding it alone."
  ask: "If you said it plainly, what is it that you know?"

- when:
    - "an online test said I have several disorders"
    - "I haven't been diagnosed, I only did a quiz"
    - "I matched all the symptoms in a video"
    - "can I trust internet tests about mental health"
  needs: ['quiz|online test|internet test|test online|tests online|tiktok|self.?diagnos|symptoms in a video']
  say: "Quizzes can show that you're struggling, but they can't tell why. Many conditions share the same signs, and stress or poor sleep can make you score high on several at once. What led you to look still matters. Write down three things you've noticed and for how long, and take that to a doctor or counselor. You don't need a label first."
  ask: "What made you go looking in the first place?"

- when:
    - "nobody in my family talks about emotions"
    - "we just don't do feelings at home"
    - "I grew up where you kept things to yourself"
    - "you don't discuss personal stuff in our house"
  needs: ['family|home|house|grew up|{parent}', '(?:don.?t|never|nobody|no one|not)\b.{0,30}(?:talk|discuss|do feelings)|kept things']
  say: "When feelings go unspoken at home, it's easy to conclude that yours are too much, when really nobody has had the practice. You can learn it somewhere else first. Try naming one feeling a day on paper, then say one to a friend or counselor: \"I'm not used to talking about this, but something's been on my mind.\""
  ask: "Who outside your home is easiest to be honest with?"

- when:
    - "my parents think it's all over now"
    - "my family has no idea it's still going on"
    - "I let them believe things got better"
    - "everyone at home assumes it stopped"
  needs: ['thinks? (?:it|that|things|i).{0,20}(?:stopped|over|better|ended)|no idea.{0,20}still|let them believe|assumes? it stopped']
  say: "It's common to let people believe something is over, to spare them or because telling was hard enough once. But it leaves you alone with it, and they can't help with what they don't know. If they're safe to tell, a message is enough: \"It never really stopped. Please listen first, and let's decide together what to do.\""
  ask: "What do you worry would happen if they knew?"

- when:
    - "my teacher asked if I was alright and I said I'm fine"
    - "someone noticed and I brushed it off"
    - "a coworker checked on me and I lied"
    - "I wish I'd told the truth when they asked how I was"
  needs: ['asked|noticed|checked on', 'said (?:i.?m |i was )?(?:yeah|yes|fine|ok)|brushed|lied|wish i.?d']
  say: "Saying you're fine is almost a reflex, and it hasn't closed the door. Someone who asked has probably noticed something and would be glad if you came back. Try, in person or by message, \"You asked if I was okay. I'm not really. Could we talk?\" You can ask first what they'd be able to keep private."
  ask: "What would you have liked to say instead?"

- when:
    - "I plan every sentence so I don't set him off"
    - "I walk on eggshells at home"
    - "I practice simple questions before I ask her"
    - "I'm always checking their mood before I speak"
  needs: ['eggshell|rehears|practice|plan every|careful|their mood|watch what i say', 'set (?:him|her|them) off|angry|anger|temper|mad\b|eggshell|mood']
  say: "Having to prepare ordinary sentences means you're living on alert, and that's exhausting. No wording is good enough to manage another person's temper, so it isn't a skill you're lacking. Take it seriously as a sign of how things are. Tell someone you trust, and if there's fear in it, an abuse helpline will talk it through without needing a label."
  ask: "What are you afraid will happen if it comes out wrong?"

- when:
    - "one slip and I give up for the week"
    - "I figure I've already ruined it so why bother"
    - "if I miss a day I quit altogether"
    - "I'm all or nothing about it"
  needs: ['blew it|blown it|ruined it|all.or.nothing|slip|miss a day|why bother|start (?:again|over) (?:on )?monday']
  say: "The slip itself costs very little. It's the thought \"I've ruined it\" that turns one moment into a lost week. People who keep habits miss plenty, and just come back sooner. Make your rule that the next chance is an ordinary one, with nothing to make up, and keep a five-minute version ready for days when you feel you've failed."
  ask: "What would the five-minute version be for you?"

- when:
    - "I'm so tired of going around in the same loop"
    - "I'm safe, just fed up with repeating this"
    - "I keep ending up back in the same pattern"
    - "I'm sick of this cycle"
  needs: ['cycle|loop|pattern|repeating', 'sick of|tired of|fed up|keep ending|exhaust']
  say: "Being worn out by it is reason enough to get help, with no emergency required. Cycles often run on the same fuel: a hard feeling, quick relief, then shame that brings the feeling back. You only need to loosen one link. Write down what came just before the last time, and consider a free peer group, many of which meet online daily."
  ask: "Where does the cycle usually begin for you?"

- when:
    - "I'm stuck between two people I love"
    - "whatever I choose someone gets hurt"
    - "I can't please one without upsetting the other"
    - "I feel torn between them"
  needs: ['between (?:two|them|my)|one of them|someone gets hurt|the other|in the middle|both of them', 'hurt|upset|torn|stuck|please|disappoint']
  say: "Being pulled between people you care about can make every choice feel like a betrayal. But someone being disappointed is different from you wronging them, and keeping both happy may not be in your power. Aim for what you could be honest about with each. If it's safe, tell them, \"I care about you both, and being in the middle hurts.\""
  ask: "Leaving their wishes aside for a moment, what do you want?"

- when:
    - "I don't want to talk about the details"
    - "please don't ask me what happened"
    - "I'm not ready to go into it"
    - "I'd prefer to leave that part out"
  needs: ['(?:don.?t|do not) want to (?:go into|talk about|get into|say)|don.?t ask|not ready to (?:go into|talk|say)|rather not|leave that']
  say: "You don't have to, and I won't push. What you tell, and when, is yours to decide. We can stay with how things are for you now, like sleep, getting through the day, or what brings a little ease. The same goes for any counselor, who can help without the story if you say, \"I'm not ready for details.\""
  ask: "What would feel most useful to talk about instead?"

- when:
    - "I'm still doing well so no one can tell"
    - "I keep up at work and nobody notices I'm struggling"
    - "on the outside everything looks fine"
    - "maybe it's not serious since I'm still functioning"
  needs: ['no(?:body| one) (?:notic|can tell|sees|would)|looks? fine|still function|on the outside', 'still|keep up|outside|grades']
  say: "Keeping up doesn't mean you're okay. It often means all your energy goes into the part people can see, so they have no reason to ask. You don't have to fall apart to deserve help. It may take saying it outright to one person: \"I know I look fine, but I've been struggling, and it's taking everything I have.\""
  ask: "What would people see if they saw the rest of your day?"
