# Model-written. docs/conversation.md describes the fields.
- when: ["my moods swing so fast and I don't know why", "I'm fine one minute and a wreck the next", "how do I get off this emotional rollercoaster"]
  broad: true
  say: "Shifts that seem random often follow sleep, hunger, hormones, substances or a moment of feeling rejected. Note your mood and what came just before it for two weeks. Keep your waking time steady, and take the notes to a doctor if the swings are disrupting your life. Even spotting one pattern makes them less bewildering."
  ask: "What was happening just before the most recent swing?"

- when: ["I feel everything too intensely and I overreact", "how do I calm down when emotions take over", "my feelings get so big I can't think straight"]
  broad: true
  say: "At the peak of a feeling, reasoning works poorly, so settle your body first. Splash cool water on your face and make each breath out longer than the breath in. Put off messages and decisions with, \"I'm too stirred up now, and I'll come back to this.\" The peak passes sooner when you don't act on it."
  ask: "What is the first sign that a big feeling is building?"

- when: ["how can I be more emotionally stable", "I want my moods to be more even", "I'm so tired of being up and down"]
  broad: true
  say: "Steadier moods are built mostly in the calm stretches. The dull things matter more than they seem to: waking at the same time, eating regularly, moving a little, and going easy on alcohol and caffeine. They won't remove your feelings, but they raise the point at which you get swept away. Pick the shakiest one and hold it steady for two weeks."
  ask: "Which of those is least regular for you at the moment?"

- when: ["my moods are all over the place and hard to explain", "I never know which version of me I'll get", "my emotions keep changing on me"]
  broad: true
  say: "Each mood tends to arrive claiming that this is how things really are and always will be. It helps to have something that stays put. When you're feeling level, write a short note of what you know to be true and what helps, and share it with someone you trust. In a swing, read it and say, \"This is a mood, and it will move.\""
  ask: "What would the level version of you want to say in that note?"

- when: ["should I see someone about my mood swings", "are mood swings like mine normal", "my moods are messing up my life"]
  broad: true
  say: "Everyone's mood moves, but it's worth seeing a doctor when the swings are new, extreme, or costing you relationships, money or work. There are many possible causes, and most can be helped. Note how long each mood lasts and what your sleep does, since those are key clues. Go promptly if you ever need very little sleep for days and still feel full of energy."
  ask: "How long does one of your moods usually last?"

- when: ["I barely sleep, feel unstoppable and then I crash", "I have highs where I spend and talk too much", "I wonder if my ups and downs could be bipolar"]
  needs: ['bipolar|manic|mania|highs|unstoppable|euphori']
  say: "Several days of little sleep with unusual energy deserves prompt medical attention, and only a clinician can say what it means. Describe both the highs and lows, and call today if it's happening now. Meanwhile, protect your sleep and ask someone you trust to help you postpone big decisions."
  ask: "What is your sleep like during the up times?"

- when: ["my mood crashes every month before my period", "I think my hormones are wrecking my emotions", "I feel like a different person at points in my cycle"]
  needs: ['period|hormon|cycle|pms|pmdd']
  unless: 'menopaus|pregnan'
  say: "Hormonal shifts can affect mood strongly, and there are treatments when they do. Rate your mood daily alongside any cycle dates and bring the record to a doctor, going sooner if the lows frighten you. Where you can, lighten your plans on the days you expect to be hard."
  ask: "What pattern have you noticed in the timing?"

- when: ["my mood swings are hurting my relationship", "my husband says he walks on eggshells around me", "my friends never know what mood I'll be in"]
  needs: ['{partner}|{friend}|family', 'hurting|eggshell|never know|ruin|take it out|affect']
  say: "You don't choose the mood, but you can give people some warning and some protection from it. At a calm time, ask what it's like for them, and agree on a signal such as, \"I'm in a bad patch. It isn't you, and I need an hour.\" Come back when you said you would, and apologize for anything sharp without running yourself down."
  ask: "What have they told you is hardest for them?"

- when: ["do I have borderline personality disorder", "I read about BPD and it sounds just like me", "I was told I have BPD and I'm scared"]
  needs: ['bpd|borderline']
  say: "That label takes a careful assessment, since trauma, ADHD and mood problems can look similar, and it's no verdict on your character. People with very intense emotions often improve a great deal, whatever the name. Dialectical behavior therapy teaches skills for exactly this. You could ask a clinician, \"What do you think explains this, and where could I learn those skills?\""
  ask: "Which part of the description felt most familiar?"

- when: ["one unanswered text and my mood crashes", "my whole mood depends on how my boyfriend acts", "a small change in someone's tone sends me spiraling"]
  needs: ['text|tone|depends on|reject|ignored|abandon']
  say: "When closeness matters a great deal, a small sign of distance can feel like the whole bond giving way. The feeling is real, though the story attached may not be. Write what happened and, separately, what you fear it means. Give it an hour with something absorbing, and if you still need to know, ask once, plainly and without accusing."
  ask: "What do you fear most in those moments?"

- when: ["I do impulsive things when my mood flips", "I quit things and send awful texts when I'm upset", "I make big decisions in a mood and regret them"]
  needs: ['impuls|quit|send|decision|spend|block']
  say: "A strong mood makes action feel urgent, so the protection has to be set up beforehand. Make yourself one rule: anything hard to undo waits two nights. Write messages in your notes, take saved cards off your phone, and choose a person to run things past. If it's a good idea, it will still be one when you've slept."
  ask: "Which kind of impulse has cost you the most?"

- when: ["afterward I feel ashamed of how I reacted", "once it passes I can't believe I got so upset", "I feel crazy after one of my meltdowns"]
  needs: ['afterward|after (one|it|a|i)|once it passes|later', 'ashamed|believe|crazy|embarrass|guilt|stupid']
  say: "Once the wave has gone, it's hard to remember how real it felt, so you judge yourself harshly, and the shame leaves you raw for the next one. Usually the feeling had a reason, even if its size didn't fit. Name that reason, make any repair in a sentence or two, and note one earlier point where you could pause next time."
  ask: "Looking back, what was the feeling trying to tell you?"

- when: ["everyone says I'm too sensitive and dramatic", "my family calls me moody and dismisses everything I feel", "people say I overreact so nobody listens"]
  needs: ['too sensitive|dramatic|calls? me moody|say\w* i.?m? overreact|too emotional|dismiss']
  say: "Some people do feel things faster and longer, and that is a temperament, with gifts as well as costs. Being dismissed tends to make feelings louder. You can work on how you express them and still expect to be heard. If it feels safe, go back once you're calm and say, \"I reacted strongly, and the thing that upset me still matters.\""
  ask: "What do you wish they would do when you're upset?"

- when: ["my moods have been wild since perimenopause started", "I'm pregnant and my emotions are everywhere", "could menopause be causing these mood swings"]
  needs: ['menopaus|perimenopaus|pregnan']
  say: "Big hormonal changes can really shake mood, and broken sleep often adds to it. That doesn't make your feelings imaginary, or something you simply have to endure. Tell your doctor, \"My moods have changed, and it's affecting my life,\" and ask what can help. Go promptly if the lows are deep or frightening. Meanwhile, treat rest as a need."
  ask: "How have you been sleeping through all this?"

- when: ["my moods changed after I started a new medication", "I've been all over the place since going on birth control", "could my meds be causing mood swings"]
  needs: ['medic|meds|birth control|the pill|steroid|antidepress']
  say: "Some medicines can affect mood, so a change that lines up with one is worth reporting. Write down the dates and what you've noticed, and call the prescriber or a pharmacist before altering anything yourself. Make it the same day if you feel unusually agitated or sped up, are barely sleeping, or have thoughts that frighten you."
  ask: "What differences have you or others noticed?"

- when: ["I get so moody when I'm tired or hungry", "my moods are worse after drinking", "a bad night's sleep makes me a different person"]
  needs: ['tired|hungry|hangry|drinking|caffeine|sleep']
  say: "That's a useful thing to have noticed, because a physical trigger is one you can plan around. A depleted body makes everything seem more personal and more final. When your mood lurches, check the body first and hold off on serious conversations until it's been looked after. You can tell people, \"I'm running on empty. Let me come back to this.\""
  ask: "At what point in the day are you most at risk of a dip?"

- when: ["I love someone one day and hate them the next", "everything is either amazing or terrible with me", "I see things in black and white when I'm upset"]
  needs: ['hate (them|him|her) the next|either|black and white|all or nothing|love.{0,30}hate']
  say: "Strong emotion can make it hard to reach any memory that doesn't match it, so the present view feels like the whole truth. Practice the word \"and\": \"I'm hurt right now, and last week was good.\" Keep a few written reminders from both kinds of day, and make your decisions when you can hold the two together."
  ask: "What tends to flip things from one side to the other?"

- when: ["I can't enjoy good moods because I know I'll crash", "I'm always waiting for the next low", "when I feel happy I don't trust it"]
  needs: ['trust it|waiting for|know i.?ll|won.?t last|next (low|crash)']
  say: "After enough drops, bracing seems sensible, but it doesn't soften the next one and it uses up the good day. Prepare once, so you needn't keep watch: write a short plan for low days, with easy food and someone to text. Then let this be a decent afternoon without asking it to last. Keep your usual bedtime even when you feel great."
  ask: "What would you like to do with the next good stretch?"
