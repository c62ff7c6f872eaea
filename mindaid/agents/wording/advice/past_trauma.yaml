# Model-written. docs/conversation.md describes the fields.
- when: ["why does my past still affect me so much", "something bad happened to me and I'm not over it", "I can't get past what I went through"]
  broad: true
  say: "Overwhelming experiences don't get filed away like ordinary memories. They can stay close to the surface, so your body responds as if it might all happen again, and that has nothing to do with weakness. It can change, even long afterward. A gentle start is to notice what sets it off and what steadies you. You don't need to go into any details here unless you want to."
  ask: "How does it show up in your life these days?"

- when: ["how do I cope when the memories come up", "my trauma is really getting to me today", "what can I do when the past takes over"]
  broad: true
  say: "When the past presses in, the first job is to come back to the present, and understanding it can wait. Keep your eyes open, feel the floor under your feet, and slowly name what's around you. Say today's date, and one thing that's true of your life now that wasn't then. Practicing this at calm times makes it easier to find when you need it."
  ask: "What helps you feel even a little safer?"

- when: ["I want to tell someone what happened to me", "I've been carrying my past all alone", "how do I share my past without falling apart"]
  broad: true
  say: "You decide who hears it, how much and when, and telling a little doesn't commit you to the rest. Someone can support you without knowing any details. Choose a person who has handled smaller things with care, and say, \"Something happened to me that still affects me. I don't want questions yet, I just want you to know.\" Plan something soothing for afterward."
  ask: "Who in your life has been careful with your feelings?"

- when: ["how do I heal from something that happened to me", "will I ever recover from my trauma", "I want to move on from my past"]
  broad: true
  say: "People do recover, and it doesn't require forgetting or deciding it was all right. Healing usually means that the memory becomes something you can think about or put down, and it stops running your days. It goes unevenly, and it starts with steadiness more than with digging. Pick one small thing that the past has taken from you, and begin reclaiming it at a pace you choose."
  ask: "What would you like to be able to do again?"

- when: ["should I get help for my trauma", "what kind of therapy works for trauma", "I can't deal with my past on my own anymore"]
  broad: true
  say: "If it's still disturbing your sleep, your relationships or where you feel able to go, help is worth having, and trauma responds well to treatment. Trauma-focused cognitive behavioral therapy and EMDR are two established kinds. You won't have to tell the whole story to get started. Ask a therapist, \"What training do you have in trauma, and how would you make sure I can set the pace?\""
  ask: "What would you most want help to change?"

- when: ["how do I cope when I get a flashback", "suddenly it feels like it's happening all over again", "certain smells and sounds send me right back there"]
  needs: ['flashback|happening (all over )?again|back there|reliv|trigger']
  say: "In a flashback the memory arrives without its sense of being past, so it helps to supply that. Keep your eyes open, press your feet down, and say, \"This is a memory. That was then, and I'm here now.\" Look for three things around you that weren't there at the time, or hold something cold. Afterward you may feel wrung out, so give yourself a quiet few minutes."
  ask: "What can you see around you that belongs only to the present?"

- when: ["I thought I was over it but it's all coming back", "why is this hitting me now after so many years", "I was fine for ages and suddenly the memories returned"]
  needs: ['coming back|came back|resurfac|returned|why.*now|years later|thought I was over']
  say: "It's common for old experiences to surface long afterward, often when life gets safer or quieter, or when something new echoes them. It doesn't mean the years of coping were false. You may simply have room now to feel what there was no room for then. Keep your routines steady, take it in small amounts, and consider a trauma therapist so that you aren't opening it alone."
  ask: "What was changing in your life around the time it came back?"

- when: ["I can't remember most of my childhood, is that bad", "there are gaps in my memory and I wonder why", "I think something happened to me but I can't recall it"]
  needs: ['(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (remember|recall)|gaps?\b|repress|blocked (it )?out|no memor']
  say: "Patchy memory has many causes, and a gap alone can't show whether something happened. Not knowing is hard to live with, but digging for memories, especially through hypnosis or suggestion, can produce convincing false ones. What you feel today is real and can be helped either way. You could tell a therapist, \"I have gaps, and I want to work on how I feel without guessing.\""
  ask: "What have you noticed in the present that makes you wonder?"

- when: ["I only remember pieces of what happened to me", "my memory of it is jumbled so I doubt myself", "sometimes I wonder if I made it all up"]
  needs: ['pieces|jumbl|fragment|blurr|hazy|doubt|ma(de|king) it (all )?up|imagin']
  say: "Under extreme stress, memory often keeps some details sharply and loses others, including their order. Doubting yourself is common too, partly because it would be a relief if it weren't true. You don't need a complete account to deserve care. If it helps, write down what you do recall without filling in the blanks, and stop when you start to feel flooded."
  ask: "When does the doubt tend to get strongest?"

- when: ["was it bad enough to count as trauma", "maybe I'm exaggerating what happened to me back then", "nobody hit me so why am I so affected"]
  needs: ['bad enough|counts? as|exaggerat|(nobody|never) hit|it worse|that bad|really (trauma|abuse)']
  say: "If it still affects you, it's worth taking seriously. The mark an experience leaves depends on more than how it looks from outside, including how alone or powerless you were, and playing it down is often how people got through. You don't have to settle the label to get help. Finish the sentence, \"Since then, I find it hard to,\" and start with whatever follows."
  ask: "What would you think if the same thing had happened to someone you love?"

- when: ["I blame myself for not fighting back", "why did I just freeze when it happened", "I didn't say no or scream, I went along with it"]
  needs: ['fight(ing)? back|fought|fr(ee|o)z|say no|scream|went along|let (it|him|her|them)|didn.?t stop']
  say: "Freezing and going along are automatic survival responses. The body picks them in an instant when fighting or escaping seems more dangerous, and they are never consent. You're reviewing it now with time and safety that you didn't have then. Responsibility belongs with whoever chose to cause harm. When the blame starts, try, \"My body did what it could to get me through.\""
  ask: "What would you say to someone else who had reacted the same way?"

- when: ["I keep thinking what was done to me was my fault", "I feel dirty and ashamed because of what he did", "I should have told someone and stopped the abuse"]
  needs: ['fault|dirty|asham|shame|blame|should(.?ve| have)|disgust', 'done to me|(he|she|they) did|abus|assault|rape|molest|touched']
  say: "What someone chose to do to you is their responsibility, whatever you did or didn't do. Shame often lands on the wrong person, because believing you could have stopped it can be less frightening than knowing you were powerless. The feeling may take longer to shift than the facts. Try answering it each time with, \"This belongs to them,\" and consider a counselor who works with survivors."
  ask: "What does the shame try to tell you about yourself?"

- when: ["I'm always on guard and I startle so easily", "I never feel safe even though it's over", "how do I stop scanning for danger everywhere I go"]
  needs: ['on (guard|edge|alert)|startl|feel safe|scann|vigilan|jump|flinch|exits']
  say: "A body that learned to expect danger doesn't stand down just because the facts have changed. That watchfulness once protected you, and it's exhausting to keep up. It relearns through many small safe moments. Once a day, somewhere you really are safe, look slowly around, name what tells you so, and let just your jaw or your hands loosen. A few seconds is a real start."
  ask: "Where does your guard come down the most?"

- when: ["I can't trust anyone after what I went through", "I push people away whenever they get close", "how do I let people in after being hurt so badly"]
  needs: ['trust|push.*away|let (people|anyone|them|him|her) in|get close|walls?\b']
  say: "Wariness makes sense when you've been hurt, and you don't have to force your way past it. Trust needn't be all or nothing. Let it be earned in small amounts: share something minor, or say no to something small, and watch how the person responds over time. With someone who does well, you can add, \"I sometimes pull back when I get close. It helps when you're patient.\""
  ask: "What does someone do that makes you feel a little safer with them?"

- when: ["do I have to forgive them in order to heal", "people tell me to forgive the person who hurt me", "I can't forgive what was done to me"]
  needs: ['forgiv']
  unless: 'forgive myself'
  say: "No, you don't have to. People recover with and without forgiving, and it never obliges you to resume contact. Pressure to get there often serves other people's comfort, and it can silence anger that needs hearing first. If someone pushes, say, \"I'm focusing on my own recovery, and that part is up to me.\" Put your effort into whatever makes your life feel safer and more your own."
  ask: "What would healing look like for you, leaving them out of it?"

- when: ["I just went through something terrifying and can't stop shaking", "I was in an accident recently and keep reliving it", "something awful happened last week and I'm not myself"]
  needs: ['just (went|happened|saw|had)|recently|last (week|night)|yesterday|days ago|this (week|morning)']
  unless: 'years ago|as a (child|kid)|childhood'
  say: "Replays, shakiness and poor sleep are common in the first weeks after something frightening, and for many people they ease by themselves. Your body is still catching up with what happened. Stay near people you trust, keep simple routines, go easy on alcohol, and talk only as much as you want. See a doctor for any injury, or if it's getting worse or is no better after a month."
  ask: "Who can be around you over the next few days?"

- when: ["the date it happened is coming around again", "I fall apart at this time every year", "I have to go back to where it happened"]
  needs: ['the date|anniversar|(every|time of) year|where it happened|go back to|that place']
  say: "Dates and places can bring back the feelings of the original event, sometimes before you notice why. It doesn't mean your recovery is undone. This time you know it's coming, and you have choices you didn't have then. Keep that day light, arrange for someone to be reachable, and carry an object from your present life to hold when the past feels close."
  ask: "What would you like to have in place for that day?"

- when: ["I'm scared trauma therapy will make me relive everything", "do I have to tell a counselor the details to get better", "I'm not ready to open up my past in therapy"]
  needs: ['{therapy}|emdr', 'scared|afraid|reliv|details|ready|worse|nervous']
  say: "Good trauma therapy moves with your consent, and approaches differ in how much detail they involve. It usually begins with ways to steady yourself, before going near the memory. It can stir things up for a time, which you can plan for together. Ask at the start, \"How will we pace this, and what happens if I need to stop?\" Having that control is part of the treatment."
  ask: "What would you need from a therapist to feel safe enough?"

- when: ["I'm grieving the childhood I never got to have", "my parents never cared for me when I was little", "I had to grow up too fast and nobody protected me"]
  needs: ['childhood|growing up|gr[eo]w up|was (little|young|a kid|a child)|as a (kid|child)']
  say: "It's a real loss to have gone without the safety or care a child needs, and the sorrow often comes only once you can see it clearly. Children tend to conclude that they were the problem, but providing those things was the adults' job. What you learned then can be revised. Name one thing you needed, such as comfort or play, and arrange a small form of it this week."
  ask: "What did you most need someone to do for you back then?"

- when: ["I feel permanently damaged by what happened", "I wonder who I'd be if it hadn't happened", "I'm too broken for anyone to love"]
  needs: ['damaged|broken|ruined|who I.?d be|who I would|never be (the same|normal)']
  say: "Being hurt and being ruined can feel alike from inside, but they're different. Much of what seems like damage is protection you learned when you needed it, and learned things can change. It's fair to mourn what this cost you. Alongside that, try noting what it didn't manage to take, such as something you still care about, find funny or would stand up for."
  ask: "What part of you do you think came through intact?"

- when: ["I zone out and lose chunks of time", "I shut down and go blank when I'm stressed", "I feel like I leave my body when reminded of it"]
  needs: ['zon(e|ing) out|los(e|ing) .*time|blank|dissociat|(leave|outside|out of) my body|unreal|detach']
  say: "Drifting away is one way the mind protects itself when something is too much, and it can carry on after the need has passed. Learn your first sign, then stand up, push your feet down and describe the room aloud. Losing time can also have medical causes, so tell a doctor, and avoid driving if it's unpredictable. Sudden confusion or weakness needs emergency care."
  ask: "What tends to be happening just before you drift?"

- when: ["I was sexually assaulted and can't move past it", "I was raped in college and never dealt with it", "I was molested as a kid and it still haunts me"]
  needs: ['rape|sexual(ly)? (assault|abus)|molest|assaulted']
  say: "I'm so sorry that was done to you. It wasn't your fault, and however you've reacted since, there's no wrong way to have survived it. What happens next is yours to choose, including whether to tell anyone. Sexual assault support services talk with people however long ago it was, usually for free, and you can begin with just, \"Something happened to me, and I'm not sure what I need.\""
  ask: "What kind of support would feel manageable right now?"

- when: ["I told my mom what happened and she didn't believe me", "my family acts like the abuse never happened", "they took his side when I finally spoke up"]
  needs: ['believe me|never happened|(his|her|their) side|den(y|ies|ied)|liar|lying|swe(pt|ep)']
  say: "Not being believed or backed can wound as deeply as the thing itself. People often turn away because the truth would cost them something, and that's no measure of what happened to you. You don't have to keep presenting your case. You can say, \"I know what happened, and I won't debate it,\" and take your story to people who can hear it, such as a survivors' group."
  ask: "Who, if anyone, has stood by you?"

- when: ["I have to see my abuser at a family event", "the person who hurt me contacted me again", "I'm scared of running into him in town"]
  needs: ['abuser|who (hurt|abused|assaulted)|him\b|her\b|them\b', 'have to see|contacted|messaged|run(ning)? into|ran into|will be there|reached out']
  say: "You don't owe them a greeting, a reply or your presence, even if that's awkward for other people. A strong reaction to the thought of them is your body remembering. If you can't avoid being in the same place, tell one ally, stay near them, and have your own way to leave. Keep any messages, and if you feel in danger, contact a survivors' service or the police."
  ask: "What would help you feel most protected?"

- when: ["should I confront the person who abused me", "is it too late to report what happened", "I want him to admit what he did to me"]
  needs: ['confront|report|police|press charges|admit|justice']
  say: "That choice is yours, and you can heal either way. It helps to separate what you can control, which is saying what's true, from what you can't, which is an admission or a verdict. A survivors' advocate can explain the options and any time limits where you live. Approach the person only if it feels safe, with support in place, and prepared for them to deny it."
  ask: "What would you most hope to come away with?"

- when: ["I panic when my boyfriend touches me because of my past", "sex brings back what happened to me", "I can't stand being hugged since it happened"]
  needs: ['touch(es|ing)|being touched|sex\b|intima|hug|kiss']
  say: "Your body can react to touch as a warning even when you know the person is safe, and pushing through tends to strengthen the alarm. What helps is real control. Start with contact that you choose and begin, and agree on a word that stops everything, with no explanation owed. You could say, \"I need to go slowly, and to know that stopping is always okay.\""
  ask: "What kind of closeness does feel all right to you?"

- when: ["how do I tell my girlfriend about my trauma", "my husband doesn't understand why I react this way", "should my new partner know about my past"]
  needs: ['{partner}', 'tell|understand|know about|explain']
  say: "You don't owe anyone the full story, and a partner can often help more by knowing what to do than by knowing what happened. If you feel safe with them, choose a calm time and give the short version: \"Something in my past still affects me. When I go quiet or tense, here's what helps.\" Notice how they treat that much before you decide about more."
  ask: "What would you want them to do in those moments?"

- when: ["I avoid everything that reminds me of it", "I haven't been able to drive since the crash", "I stay busy all the time so I never think about it"]
  needs: ['avoid|(stay|keep) busy|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (been able to )?(drive|go)|push it (down|away)|not to think']
  say: "Avoiding reminders brings real relief, which is why it spreads, and meanwhile your mind never gets to learn that now is different from then. You don't have to face the worst of it. Choose one thing that's actually safe and only mildly hard, and stay with it for a few minutes, with company if you like. Leave the biggest ones for work with a trauma therapist."
  ask: "What do you miss that the avoiding has taken from you?"

- when: ["I'm so angry about what they did to me", "he gets to live a normal life while I suffer", "I'm full of rage that she got away with it"]
  needs: ['angry|anger|rage|furious|got away|gets to (live|go|be)|unfair']
  say: "Anger often arrives when you begin to see that you deserved better, so it can be a sign of recovery. It is unjust that you're the one left doing the work. You needn't hurry it away, only keep it from burning you. Give it a hard walk or a letter you never send, and then ask what it wants for you, such as protection, distance or being believed."
  ask: "What do you think your anger is standing up for?"

- when: ["I shut down when anyone raises their voice", "small things set me off and I overreact", "a slammed door makes me feel five years old again"]
  needs: ['rais.*voice|yell|shout|slam|overreact|small things|sets? me off']
  say: "When a reaction seems too big for the moment, it's often the right size for something earlier. Your alarm matches on a tone or a look before you've had time to think. Naming it helps: \"Some of this is from back then.\" If you're safe where you are, take ten minutes away before responding, and later jot down the cue, so it's less of an ambush next time."
  ask: "What do those moments seem to have in common?"

- when: ["why did I survive when they didn't", "I feel guilty that I got out and my sister didn't", "I couldn't save him and I walked away unhurt"]
  needs: ['surviv|got out|couldn.?t save|walked away|should.*been me', 'guilt|why|save|been me']
  say: "Guilt is very common in those who come through something that others didn't. The mind would rather believe you had a choice than accept how much was chance and how little was in your hands. Your safety wasn't taken from anyone. Try writing what you really knew and could do in those moments, and let some of the guilt be what it may be underneath, which is grief."
  ask: "What do you wish you could say to them?"

- when: ["I still miss the person who abused me", "I love my dad even though he hurt me", "there were good times too and it confuses me"]
  needs: ['miss (him|her|them|the|my)|still love|love (my|him|her|them).*(even|but)|good times']
  say: "Caring about someone who harmed you is very common, especially when the same person was also a source of comfort. It doesn't mean it wasn't serious, or that you wanted it. The good moments were real and so was the harm. Try joining them with \"and,\" as in, \"I miss them, and I wasn't safe.\" You can have the feeling without acting on it."
  ask: "What is it that you miss, or wish you'd had?"

- when: ["I'm scared I'll turn out like my abusive father", "what if I pass my trauma on to my kids", "I want to break the cycle I grew up in"]
  needs: ['turn (out|into)|become (like|my)|pass .*on|cycle|repeat|end up like']
  say: "Being hurt doesn't destine you to hurt others, and most people who were mistreated don't go on to do the same. Looking at it honestly, as you are, is one of the things that protects against it. Under stress old scripts can still surface, so decide ahead how you'll step away when you're heated. And when you get something wrong, go back and say so."
  ask: "What do you most want to do differently?"

- when: ["why do I keep ending up with people who hurt me", "calm relationships feel wrong after how I grew up", "I always seem to pick the same kind of person"]
  needs: ['end(ing)? up with|attract|same (kind|type)|calm|keep (choosing|picking|dating)']
  say: "You aren't causing anyone to mistreat you. When you've had to get used to hurt, warning signs can feel ordinary, and steadiness can feel strange or dull at first. That sense can be retrained. Go slowly with new people, watch how they take a small no, and write down three things you won't accept, to check against when feelings are running high."
  ask: "Looking back, what were the earliest signs you talked yourself out of?"

- when: ["do I have PTSD from what happened", "I think I might have complex trauma", "how do I know if this is post-traumatic stress"]
  needs: ['ptsd|cptsd|complex trauma|post.?traumatic']
  unless: 'diagnosed'
  say: "Only a clinician can tell you that. What they'd ask about is whether it comes back unwanted, whether you avoid reminders, whether you're on edge, how it has changed your mood and beliefs, and how long that's gone on. Jot down an example of any that fit and ask for an assessment. Whatever it turns out to be called, these reactions can be treated."
  ask: "Which of those do you recognize most in yourself?"

- when: ["I feel shaky now that I've said it out loud", "I regret telling you, I feel so exposed", "talking about it has stirred everything up"]
  needs: ['said it|telling you|told you|talking about (it|this)|exposed|stirred|wr(ote|iting) (it|this)']
  say: "Feeling shaky or exposed after putting it into words is very common, especially if silence has been how you stayed safe. You haven't done anything wrong, and you can stop here. Look around the room, feel what's holding you up, and get something warm to drink. You might picture setting the whole thing on a shelf, to take down again only when you choose."
  ask: "What would be a comforting way to spend the next half hour?"
