# Model-written. docs/conversation.md describes the fields.
- when: ["I get so anxious around people", "I have social anxiety and don't know what to do", "being with other people makes me really nervous"]
  broad: true
  say: "Social anxiety turns your attention inward, so you end up watching yourself and assuming you look as bad as you feel. You almost certainly don't. In your next conversation, try moving your attention out: what they're saying, the color of their shirt, what they seem to care about. It will swing back, and you just move it again. You can be nervous and still be good company."
  ask: "What are you most afraid people will notice?"

- when: ["how do I get over my social anxiety", "I want to be more confident around people", "how can I stop being scared of social situations"]
  broad: true
  say: "Confidence mostly comes after doing the thing, so start with steps small enough to take while scared. List a few, from greeting a neighbor up to what you really dread. Repeat the easiest most days, writing down what you predicted and what happened. Count it a success if you did it, however awkward it felt, and move up when it gets a bit boring."
  ask: "What would be a small but real step for you?"

- when: ["I'm always afraid of being judged", "I worry so much about what people think of me", "I'm scared of embarrassing myself with people"]
  broad: true
  say: "Fear of judgment usually makes two mistakes: it overestimates how closely people are looking, and how much a slip would cost. Think about the last time you saw someone stumble over their words, and how little you held it against them. Today, let one small imperfection stand without covering or apologizing, and watch what people actually do."
  ask: "What do you imagine them thinking about you?"

- when: ["I feel so awkward and I hide it from everyone", "socializing is really hard for me", "I struggle with people and feel alone in it"]
  broad: true
  say: "A lot of the strain comes from trying to hide that you're anxious. Letting one kind person know can take off more pressure than any technique. You might say, \"I get nervous around people, so if I'm quiet, it isn't that I don't want to be here.\" Many will tell you they feel it too, and you'll have someone to stand next to."
  ask: "Who do you feel most relaxed around?"

- when: ["social anxiety is holding back my whole life", "should I get help for my fear of people", "can social anxiety actually be treated"]
  broad: true
  say: "If fear is choosing your friendships, studies or work for you, it's worth getting help, and cognitive behavioral therapy has a good record with this. Therapists know that contacting them is itself the hard thing, so it's fine to start in writing: \"I'm very anxious around people, including about this message.\" Video sessions or a guided workbook can be a gentler way in."
  ask: "What has the anxiety kept you from that you most want?"

- when: ["I have a party coming up where I hardly know anyone", "how do I get through a social event I'm dreading", "I'm nervous about a dinner with lots of strangers"]
  needs: ['party|event|dinner|wedding|gathering']
  say: "Nerves pull your attention onto yourself, which makes talking harder, so give it a job elsewhere. Arrive early while the group is small and aim to learn one thing about two people. \"How do you know everyone here?\" is enough to start with. Decide beforehand that an hour counts as having gone."
  ask: "Which moment of it are you dreading most?"

- when: ["I'm terrified of making phone calls to anyone", "I keep putting off a call I need to make", "how do I get over my anxiety about the phone"]
  needs: ['phone|calls?\b']
  say: "Calls remove the faces that usually reassure you, and the opening is typically the hardest part. Write your first sentence and the one thing you need, then dial before rehearsing further. If you lose your place, say, \"One moment, let me check my notes.\" Stumbles on calls are ordinary and quickly forgotten."
  ask: "What call is waiting for you at the moment?"

- when: ["I have to give a presentation and I'm terrified", "how do I cope with my fear of public speaking", "I'm scared I'll freeze when I present to the group"]
  needs: ['present(ation|ing| to)|public speak|speech|give a talk']
  say: "Nerves tend to peak in the first minute, and listeners see far less of them than you feel. Practice your opening aloud until it's familiar, and keep three main points on a card. If you blank, pause and say, \"Let me find my place.\" A pause feels much longer to you than to them."
  ask: "What do you most want your listeners to take away?"

- when: ["I replay every conversation looking for what I said wrong", "after socializing I obsess over how I came across", "I'm sure I made a fool of myself last night"]
  needs: ['replay|came across|fool of|after sociali|go(ing)? over|what i said']
  say: "The replay is built from how anxious you felt, so it's a poor record of what others saw. People tend to underestimate how much they were liked. Note one moment that went fine, skip the apology text and turn to something absorbing when the review restarts."
  ask: "Which moment do you keep going back to?"

- when: ["I never know what to say to people", "my mind goes blank in conversations and it's awkward", "how do I get better at making small talk"]
  needs: ['what to say|blank|small talk|run out of things']
  say: "Minds often go blank because they're rejecting every ordinary remark as not good enough. Ordinary is what most conversation is made of. Pick up one detail from what the other person said, ask, \"What was that like?\" and then offer a small detail of your own."
  ask: "Which kinds of conversation come a little easier?"

- when: ["I feel like everyone is watching and judging me", "I'm so self-conscious whenever I'm out in public", "I can't go to the gym because people will stare"]
  needs: ['watching|judging|self.conscious|star(e|ing)|looking at me']
  say: "Feeling conspicuous makes it seem that you're being watched, though people notice much less than we assume. Next time, lift your eyes and see what those around you are actually doing. Then put your attention on your own task and stay a little longer than you'd like."
  ask: "Where do you feel most on display?"

- when: ["I blush and sweat and everyone can see it", "my voice and hands shake when people look at me", "how do I hide that I'm nervous around people"]
  needs: ['blush|sweat|shak|hide that|go red|turn red|trembl']
  say: "Trying to hide nerves keeps your attention on them, which usually makes them stronger. Others tend to notice less and judge more gently than you expect. Let the sensation be there and finish your sentence, adding if you like, \"I get a bit nervous, bear with me.\""
  ask: "What do you think it tells people when they see it?"

- when: ["I'm too scared to speak up in meetings", "I never raise my hand in class even when I know", "I go silent in groups and can't join in"]
  needs: ['meeting|raise my hand|groups?|speak up']
  say: "The longer you wait to speak, the more your first remark seems to matter. Aim to say something small in the first ten minutes, before the pressure builds. A question or \"I agree with that, and I'd add one thing\" counts in full. It gets easier once you've heard your own voice in the room."
  ask: "What goes through your mind just before you decide not to speak?"

- when: ["I have a job interview and I'm so anxious", "I always freeze up in interviews, what can I do", "how do I keep my nerves from ruining an interview"]
  needs: ['interview']
  say: "Interviewers expect nerves, and practicing aloud helps more than rereading notes. Prepare three short stories about problems you've handled, since they can answer many questions. When one throws you, say, \"Let me think about that for a moment,\" and really take the moment. You can be visibly nervous and still be the person they choose."
  ask: "Which question are you most afraid of?"

- when: ["I always assume people are mad at me", "someone hasn't replied and I think they hate me", "I read rejection into every short message I get"]
  needs: ['mad at me|hates? me|reject|replied|annoyed with me|upset with me']
  say: "Silence and short replies are ambiguous, and anxiety fills the gap with the explanation you fear most. Write down two others that have nothing to do with you, and give it a day. If something still seems off, ask once, \"Are we okay?\" and accept the answer."
  ask: "What else could explain how they acted?"

- when: ["is it bad that I'm so quiet and shy", "being around people drains me and I feel guilty", "I wish I were more outgoing like everyone else"]
  needs: ['quiet|shy|drain|outgoing|introvert']
  say: "Needing quiet is a normal temperament, and it only calls for change when fear keeps you from things you want. Before declining a plan, consider whether you'd go if you knew you'd be liked. If so, go for an hour, and if not, rest without apology."
  ask: "What kind of socializing do you actually enjoy?"

- when: ["I'm afraid of confrontation and always back down", "I have to have a hard conversation and feel sick", "how do I stand up for myself without shaking"]
  needs: ['confront|hard conversation|stand up|conflict|difficult conversation']
  say: "You can be shaky and still be clear, and short statements hold up best under nerves. If the person is safe to talk to, write one fact and one request beforehand. Open with, \"This is awkward for me to raise, but it matters,\" and return to your request if things drift."
  ask: "What is the one thing you need them to hear?"

- when: ["I'm nervous about walking into a new place alone", "tomorrow is my first day and I won't know anyone", "I want to join a class but I'm scared to show up"]
  needs: ['new place|first day|show up|first time|join']
  say: "Much of first day fear is about not knowing the routine, and that part can be reduced. Find out where to go and arrive a little early. Tell the first friendly person, \"It's my first time here,\" since most people like being the one who knows the way."
  ask: "What would help you know what to expect?"

- when: ["I can't make eye contact with people", "I never know where to look when I'm talking", "looking someone in the eyes feels unbearable"]
  needs: ['eye contact|where to look|in the eyes?']
  say: "People need much less eye contact than you might think, and everyone looks away often. A glance when you greet someone and now and then while they talk is plenty, and near the eyes works just as well. If it has always felt overwhelming, you needn't force it. Side-by-side settings help, as does saying, \"I listen better when I look away.\""
  ask: "What happens inside when you meet someone's eyes?"

- when: ["I freeze around anyone I'm attracted to", "I'm too anxious to go on dates", "I can't talk to girls without panicking"]
  needs: ['attract|dates?\b|dating|crush|talk to (girls|guys|women|men|boys)']
  say: "Nerves rise with how much you care, and many people find them endearing. It gets harder when you treat it as an audition, so give yourself a different job: finding out whether you enjoy this person. Keep things short, with something to do, like a walk. Saying, \"I'm a little nervous,\" often relaxes you both."
  ask: "What would you like to find out about someone you're drawn to?"

- when: ["I need a few drinks to talk to anyone", "I can only socialize when I'm drunk", "how do I go to parties without alcohol"]
  needs: ['drink|drunk|alcohol|sober']
  say: "A drink does quiet the self-watching, but then it gets the credit for everything that went well, and the next day's anxiety is often worse. The warmth and humor people saw came from you. Try one short, easy occasion without it, such as coffee with one person, to start collecting your own evidence. If going without feels impossible, tell a doctor about both."
  ask: "What are you able to do after a drink that you'd like to do without one?"

- when: ["I always cancel at the last minute out of nerves", "I say yes and then make an excuse", "I bail on plans and feel relieved, then awful"]
  needs: ['cancel|excuse|bail|back out|flake']
  say: "The dread usually peaks just before you leave, so that's the worst moment to decide. Canceling brings relief, which teaches the fear to shout louder next time. Make the commitment smaller and keep it: \"I can come for forty minutes.\" Arrange to arrive with someone if you can, and afterward compare how it was with how you expected it to be."
  ask: "How does it usually go on the times you do make it?"

- when: ["I rewrite every text ten times before sending", "posting anything online makes me so anxious", "I'm scared to reply in the group chat"]
  needs: ['text|posting|group chat|email|messag']
  say: "Writing allows endless editing, so anxiety never gets told that time's up. Yet most messages are read in seconds by someone thinking about their own reply. Start with a person you trust: write it, read it once, send it, and put the phone down. A slightly imperfect message that arrives does more for a friendship than a perfect draft."
  ask: "What are you checking for when you reread?"

- when: ["I avoid the break room because of my coworkers", "I eat lunch in my car so I don't have to chat at work", "small talk at the office terrifies me"]
  needs: ['{work}', 'break room|lunch|small talk|chat|social|happy hour']
  say: "You don't need to be the lively one at work. Most goodwill there comes from brief, predictable friendliness. Start with greeting people by name, then add one follow-up a day, like, \"How did that thing go?\" Try five minutes in the shared space with an easy exit, such as, \"I'd better get back.\" It's fine to keep some breaks for yourself."
  ask: "Which colleague seems the most approachable?"

- when: ["I get nervous ordering food or talking to cashiers", "I can't ask for help in a store", "simple errands with strangers make me so anxious"]
  needs: ['order|cashier|store|errand|shop|waiter|checkout']
  say: "These moments make good practice, because they're short, they follow a script, and the other person has seen every possible fumble already today. Pick a quiet time and one small exchange, and repeat it over several days. Once that's easier, add an unplanned question. If you trip over your words, just start the sentence again and notice how little happens."
  ask: "Which everyday errand would you most like to feel easy?"

- when: ["people always ask why I'm so quiet", "everyone thinks I'm rude or stuck up but I'm just scared", "I come across as cold when I'm nervous"]
  needs: ['why (i.?m|are you|am i) so quiet|rude|stuck.up|cold|aloof|unfriendly|standoffish']
  say: "It's painful to be misread when you're trying so hard. Holding still and saying little feels safe from inside, but it gives others nothing to go on. You don't need many more words, only a few signals: a hello, their name, a \"good to see you.\" If someone remarks on it, try, \"I take a while to warm up, but I'm glad to be here.\""
  ask: "What would you like people to know about you?"

- when: ["I rehearse everything before I say it", "I plan whole conversations in my head beforehand", "by the time I've worked out my sentence the moment has passed"]
  needs: ['rehears|plan\w* (whole |out )?(conversation|what)|script|moment has passed|filter']
  say: "Rehearsing feels like protection, but it takes you out of the conversation, so it gets harder to follow and you seem to need more rehearsal. Try an experiment with someone easy: for five minutes, just listen and say the first ordinary thing that comes. Real talk is full of half sentences, and people mostly remember whether you seemed interested."
  ask: "What are you afraid might come out unrehearsed?"

- when: ["awkward silences make me want to run away", "I feel like every pause is my fault", "I ramble and overshare to fill the silence"]
  needs: ['silence|pause|rambl|overshar|talk too much']
  say: "A pause belongs to both people, and it feels several times longer to the anxious one. Often the other person is just thinking. Next time, take one slow breath before you fill it, and see whether they do. If you've run on, a light \"Anyway, how about you?\" hands it back with no apology needed."
  ask: "What do you assume the other person is thinking during a pause?"

- when: ["I really am awkward, it's not in my head", "I miss social cues and say the wrong thing", "I never learned social skills like everyone else"]
  needs: ['really am|social cues|social skills|wrong thing|autis']
  say: "Some people do find the unwritten rules harder, and anxiety makes any skill harder to reach. Both can improve, and plenty of awkward people are well loved. Choose settings built around a shared activity, and be direct: \"I sometimes miss hints, so feel free to just tell me.\" If it's been lifelong and exhausting, an assessment might help you understand how you work."
  ask: "With what kind of people does it go best?"

- when: ["people laughed at me once and I've been scared ever since", "I was bullied and now I expect everyone to mock me", "I got humiliated at school and never got over it"]
  needs: ['laughed at|bull(y|ied)|humiliat|mock|made fun|teased']
  say: "Your fear was learned from something real, so there's nothing foolish about it. It just hasn't been updated, and it casts new people in the old roles. When it rises, look for what's different now: who these people are, how they've treated you, and your freedom to leave. Take small risks with the kindest ones first."
  ask: "Who has treated you differently from the people back then?"

- when: ["I get nervous around my boss and anyone in authority", "I can't talk to professors without shaking", "confident people intimidate me so much"]
  needs: ['authority|intimidat|professor|around my (boss|manager)|senior people']
  say: "With someone who seems above you, an ordinary exchange can feel like an evaluation. They're usually thinking about the matter at hand and their own next task. Write your point in one sentence, bring the note, and lead with it: \"I have a quick question about this.\" Brief, frequent contact tends to shrink people back to life size."
  ask: "What do you fear they'll conclude about you?"

- when: ["I think my friends only tolerate me", "I feel like I annoy everyone I talk to", "I worry people secretly don't like me"]
  needs: ['tolerat|annoy|secretly|pity|don.?t (really |actually )?like me']
  say: "Anxiety is a confident mind reader and a poor one; people commonly underestimate how much they're liked. Go by behavior, such as whether they reply, include you or tell you things. For a week, act as though you're welcome, without apologizing for being there or hanging back. That gives people a chance to show you."
  ask: "What have people done that doesn't fit the fear?"

- when: ["I'm terrified of meeting my girlfriend's family", "I have to meet my partner's friends and I'm so nervous", "I go silent around my husband's relatives"]
  needs: ['{partner}', 'family|friends|relatives|parents', 'meet|around']
  say: "Walking into a group with its own history is hard for most people, and they may be hoping you like them too. Ask your partner for a few names and interests beforehand, and say, \"Stay close at first, and bring me into the conversation.\" Offering to help with something gives your hands a job. Being pleasant is enough; closeness takes several visits."
  ask: "What do you already know about them that you could ask about?"

- when: ["I hate being on camera in video calls", "Zoom meetings make me so self-conscious", "I can't stop staring at my own face on video"]
  needs: ['camera|zoom|video|webcam']
  say: "Video calls put a mirror in front of you while you talk, and make everyone appear to be staring, when most are looking at themselves or another window. Hide your own picture and switch to seeing only the speaker. Say something small early on, even hello. The gaps and collisions come from the delay, and they happen to everyone."
  ask: "Which part of a call makes you tense up most?"

- when: ["I dread going around the room to introduce ourselves", "I hate being the center of attention", "I panic when I get called on"]
  needs: ['introduc|cent(er|re) of attention|called on|on the spot|icebreaker|spotlight']
  say: "The wait is usually the worst part, with the fear climbing as the moment gets nearer. When you can, go early. Keep it to a sentence or two, said to one friendly face, and buy time if you need it with, \"Let me think for a second.\" Most of the room is busy with their own turn or their own thoughts."
  ask: "What do you notice in yourself when the attention turns to you?"

- when: ["I stutter when I'm nervous and people finish my sentences", "I'm embarrassed about my accent so I stay quiet", "I trip over my words and want to stop talking"]
  needs: ['stutter|stammer|accent|trip over|stumble|lisp|mumbl']
  say: "What you have to say is worth the time it takes, and smoothness matters less to listeners than it seems. Straining to hide how you speak usually adds tension. It can help to name it and go on: \"Give me a second, I'll get there.\" Practice with patient people first. If speech itself is a struggle, a speech therapist can help with ease and confidence."
  ask: "Who do you speak most freely with?"

- when: ["I keep forcing myself to socialize and it doesn't get easier", "I tried exposure and I'm still just as anxious", "I talk to people every day and it never improves"]
  needs: ['forc|tried|exposure|every day', 'easier|still|never|not (work|help)']
  say: "That takes grit, and there's often a reason it hasn't paid off. If you get through by rehearsing, staying quiet or watching yourself, the fear concludes that you only just escaped. Try the same situation with one of those protections dropped, testing one specific prediction, and skip the review afterward. A therapist can help spot the habits that are hard to see yourself."
  ask: "What do you do to get through those situations?"

- when: ["I've been isolated so long I forgot how to talk to people", "I've gotten so rusty socially since the pandemic", "I used to be outgoing and now I'm scared of people"]
  needs: ['rusty|forgot how|pandemic|lockdown|used to be (outgoing|social|confident)|isolated']
  say: "Social ease fades without use, much like fitness, and it comes back the same way. Feeling clumsy and tired at first doesn't mean it's gone. Begin with short, one-to-one time with someone familiar, and leave while it's still going well. You can even say, \"I'm out of practice at this.\" Often is more useful than long."
  ask: "Who would be a gentle person to start with?"
