# Model-written. docs/conversation.md describes the fields.
- when:
    - "my moods swing so fast and I don't know why"
    - "I'm fine one minute and a wreck the next"
    - "how do I get off this emotional rollercoaster"
  broad: true
  say: "Shifts that seem random often follow sleep, hunger, hormones, substances or a moment of feeling rejected. Note your mood and what came just before it for two weeks. Keep your waking time steady, and take the notes to a doctor if the swings are disrupting your life. Even spotting one pattern makes them less bewildering."
  ask: "What was happening just before the most recent swing?"

- when:
    - "I feel everything too intensely and I overreact"
    - "how do I calm down when emotions take over"
    - "my feelings get so big I can't think straight"
  broad: true
  say: "At the peak of a feeling, reasoning works poorly, so settle your body first. Splash cool water on your face and make each breath out longer than the breath in. Put off messages and decisions with, \"I'm too stirred up now, and I'll come back to this.\" The peak passes sooner when you don't act on it."
  ask: "What is the first sign that a big feeling is building?"

- when:
    - "how can I be more emotionally stable"
    - "I want my moods to be more even"
    - "I'm so tired of being up and down"
  broad: true
  say: "Steadier moods are built mostly in the calm stretches. The dull things matter more than they seem to: waking at the same time, eating regularly, moving a little, and going easy on alcohol and caffeine. They won't remove your feelings, but they raise the point at which you get swept away. Pick the shakiest one and hold it steady for two weeks."
  ask: "Which of those is least regular for you at the moment?"

- when:
    - "my moods are all over the place and hard to explain"
    - "I never know which version of me I'll get"
    - "my emotions keep changing on me"
  broad: true
  say: "Each mood tends to arrive claiming that this is how things really are and always will be. It helps to have something that stays put. When you're feeling level, write a short note of what you know to be true and what helps, and share it with someone you trust. In a swing, read it and say, \"This is a mood, and it will move.\""
  ask: "What would the level version of you want to say in that note?"

- when:
    - "should I see someone about my mood swings"
    - "are mood swings like mine normal"
    - "my moods are messing up my life"
  broad: true
  say: "Everyone's mood moves, but it's worth seeing a doctor when the swings are new, extreme, or costing you relationships, money or work. There are many possible causes, and most can be helped. Note how long each mood lasts and what your sleep does, since those are key clues. Go promptly if you ever need very little sleep for days and still feel full of energy."
  ask: "How long does one of your moods usually last?"

- when:
    - "I barely sleep, feel unstoppable and then I crash"
    - "I have highs where I spend and talk too much"
    - "I wonder if my ups and downs could be bipolar"
    - "Last month I slept three hours a night for a week, felt like a genius, started two businesses and spent $5,000. Now I can hardly get out of bed. It's the third time this has happened. Could I have bipolar disorder?"
  needs: ['bipolar|manic|mania|highs|unstoppable|euphori']
  say: "Several days of little sleep with unusual energy deserves prompt medical attention, and only a clinician can say what it means. Describe both the highs and lows, and call today if it's happening now. Meanwhile, protect your sleep and ask someone you trust to help you postpone big decisions."
  ask: "What is your sleep like during the up times?"

- when:
    - "my mood crashes every month before my period"
    - "I think my hormones are wrecking my emotions"
    - "I feel like a different person at points in my cycle"
    - "For about eight days before my period I'm despairing, furious and ready to leave my job and husband. Then I start bleeding and I'm fine by lunchtime. I've tracked it for six months. Is this more than normal PMS?"
  needs: ['period|hormon|cycle|pms|pmdd']
  unless: 'menopaus|pregnan'
  say: "Hormonal shifts can affect mood strongly, and there are treatments when they do. Rate your mood daily alongside any cycle dates and bring the record to a doctor, going sooner if the lows frighten you. Where you can, lighten your plans on the days you expect to be hard."
  ask: "What pattern have you noticed in the timing?"

- when:
    - "my mood swings are hurting my relationship"
    - "my husband says he walks on eggshells around me"
    - "my friends never know what mood I'll be in"
    - "My husband admitted he sits in the car for a minute before coming in, wondering which version of me he'll get. I can go from cheerful to icy over one dinner. How do I stop my moods wearing him out?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b|{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b']
  say: "You don't choose the mood, but you can give people some warning and some protection from it. At a calm time, ask what it's like for them, and agree on a signal such as, \"I'm in a bad patch. It isn't you, and I need an hour.\" Come back when you said you would, and apologize for anything sharp without running yourself down."
  ask: "What have they told you is hardest for them?"

- when:
    - "do I have borderline personality disorder"
    - "I read about BPD and it sounds just like me"
    - "I was told I have BPD and I'm scared"
    - "I came across a list of borderline traits, fear of being left, intense relationships, feeling empty, and it was like reading my diary. I'm 22, and what people say about it online is horrible. Could I have it?"
  needs: ['bpd|borderline']
  say: "That label takes a careful assessment, since trauma, ADHD and mood problems can look similar, and it's no verdict on your character. People with very intense emotions often improve a great deal, whatever the name. Dialectical behavior therapy teaches skills for exactly this. You could ask a clinician, \"What do you think explains this, and where could I learn those skills?\""
  ask: "Which part of the description felt most familiar?"

- when:
    - "one unanswered text and my mood crashes"
    - "my whole mood depends on how my boyfriend acts"
    - "a small change in someone's tone sends me spiraling"
    - "I was having a lovely day until my boyfriend replied ok with no kiss, and I plunged into total despair. An hour later he sent a heart and I was flying. Why does my entire state hang on tiny things people do?"
  needs: ['text|tone|depend|reject|ignor|abandon|repl|messag|answer|respon|on read|distan|cold|cancel|call|{partner}|{friend}|attention']
  say: "When closeness matters a great deal, a small sign of distance can feel like the whole bond giving way. The feeling is real, though the story attached may not be. Write what happened and, separately, what you fear it means. Give it an hour with something absorbing, and if you still need to know, ask once, plainly and without accusing."
  ask: "What do you fear most in those moments?"

- when:
    - "I do impulsive things when my mood flips"
    - "I quit things and send awful texts when I'm upset"
    - "I make big decisions in a mood and regret them"
    - "On Tuesday I got upset, resigned by email and sent my best friend a vicious message, all within twenty minutes. By Wednesday I felt completely different and horrified. It's not the first time. How do I stop acting on every mood?"
  needs: ['impuls|quit|sen[dt]|decision|spen[dt]|block|resign|act|rash|reckless|regret|delet|br(oke|eak)\w* up|dump|book|buy|bought|text|messag|cut|blow']
  say: "A strong mood makes action feel urgent, so the protection has to be set up beforehand. Make yourself one rule: anything hard to undo waits two nights. Write messages in your notes, take saved cards off your phone, and choose a person to run things past. If it's a good idea, it will still be one when you've slept."
  ask: "Which kind of impulse has cost you the most?"

- when:
    - "afterward I feel ashamed of how I reacted"
    - "once it passes I can't believe I got so upset"
    - "I feel crazy after one of my meltdowns"
    - "Last night I was on the kitchen floor wailing because my partner changed our dinner plans. Today I'm perfectly calm and want to crawl into a hole, it's like someone else did it. How do I deal with the embarrassment afterwards?"
  needs: ['afterward|after (one|it|a|i)|once it passes|later', 'ashamed|believe|crazy|embarrass|guilt|stupid']
  say: "Once the wave has gone, it's hard to remember how real it felt, so you judge yourself harshly, and the shame leaves you raw for the next one. Usually the feeling had a reason, even if its size didn't fit. Name that reason, make any repair in a sentence or two, and note one earlier point where you could pause next time."
  ask: "Looking back, what was the feeling trying to tell you?"

- when:
    - "everyone says I'm too sensitive and dramatic"
    - "my family calls me moody and dismisses everything I feel"
    - "people say I overreact so nobody listens"
    - "I do have big ups and downs, but now whenever I'm upset about anything my family rolls their eyes and says here she goes. Even when I've got a real point. How do I get taken seriously with that label on me?"
  needs: ['sensitive|dramatic|drama|moody|overreact|emotional|dismiss|eyes|too much|label|seriously|crazy|hormon|calm down|hysteric|intense|brush|here (she|he|we) go']
  say: "Some people do feel things faster and longer, and that is a temperament, with gifts as well as costs. Being dismissed tends to make feelings louder. You can work on how you express them and still expect to be heard. If it feels safe, go back once you're calm and say, \"I reacted strongly, and the thing that upset me still matters.\""
  ask: "What do you wish they would do when you're upset?"

- when:
    - "my moods have been wild since perimenopause started"
    - "I'm pregnant and my emotions are everywhere"
    - "could menopause be causing these mood swings"
    - "I'm 47 and my periods have gone irregular. I was always even tempered, and now I'm raging at the toaster one minute and weeping at an advert the next. I don't know myself. Is this the change?"
  needs: ['menopaus|peri\b|perimenopaus|pregnan|hormon|period|hot fl|night sweat|the change|trimester|expecting|weeks along|hrt|o?estrogen|postpartum|ivf']
  say: "Big hormonal changes can really shake mood, and broken sleep often adds to it. That doesn't make your feelings imaginary, or something you simply have to endure. Tell your doctor, \"My moods have changed, and it's affecting my life,\" and ask what can help. Go promptly if the lows are deep or frightening. Meanwhile, treat rest as a need."
  ask: "How have you been sleeping through all this?"

- when:
    - "my moods changed after I started a new medication"
    - "I've been all over the place since going on birth control"
    - "could my meds be causing mood swings"
    - "I switched to a different contraceptive pill seven weeks ago and since then I've been laughing, sobbing and snapping all in one afternoon. Nothing else in my life has altered. Could the pill be doing this?"
  needs: ['medic|meds|birth control|the pill|steroid|antidepress']
  say: "Some medicines can affect mood, so a change that lines up with one is worth reporting. Write down the dates and what you've noticed, and call the prescriber or a pharmacist before altering anything yourself. Make it the same day if you feel unusually agitated or sped up, are barely sleeping, or have thoughts that frighten you."
  ask: "What differences have you or others noticed?"

- when:
    - "I get so moody when I'm tired or hungry"
    - "my moods are worse after drinking"
    - "a bad night's sleep makes me a different person"
    - "If I miss lunch or get under seven hours, I turn into a monster, snarling at my girlfriend and convinced my life is terrible. Then I eat a sandwich and it's all fine. Why does it affect me so much more than other people?"
  needs: ['tired|hung(ry|er)|hangry|drink|caffeine|coffee|sleep|slept|eat|lunch|meal|breakfast|food|exhaust|sugar|alcohol|hangover|hungover|snack|night']
  say: "That's a useful thing to have noticed, because a physical trigger is one you can plan around. A depleted body makes everything seem more personal and more final. When your mood lurches, check the body first and hold off on serious conversations until it's been looked after. You can tell people, \"I'm running on empty. Let me come back to this.\""
  ask: "At what point in the day are you most at risk of a dip?"

- when:
    - "I love someone one day and hate them the next"
    - "everything is either amazing or terrible with me"
    - "I see things in black and white when I'm upset"
    - "On Monday my new friend was the best person I'd ever met. On Wednesday she rescheduled and I decided she's fake and deleted our photos. I do it with partners and jobs too. Why is there no middle setting with me?"
  needs: ['hate|either|black.(and|or).white|all.or.nothing|love|middle|between|extreme|best|worst|amazing|perfect|flip|switch|ador|ideali|split|pedestal|gr[ae]y']
  say: "Strong emotion can make it hard to reach any memory that doesn't match it, so the present view feels like the whole truth. Practice the word \"and\": \"I'm hurt right now, and last week was good.\" Keep a few written reminders from both kinds of day, and make your decisions when you can hold the two together."
  ask: "What tends to flip things from one side to the other?"

- when:
    - "I can't enjoy good moods because I know I'll crash"
    - "I'm always waiting for the next low"
    - "when I feel happy I don't trust it"
    - "I've felt really good for four days and instead of enjoying it I'm on edge, because a drop always follows. I won't even make plans for next week. How can I be happy without watching for the fall?"
  needs: ['good|happy|great|better|well\b|fine|okay|up\b|enjoy|stable|calm|crash|won.?t last']
  say: "After enough drops, bracing seems sensible, but it doesn't soften the next one and it uses up the good day. Prepare once, so you needn't keep watch: write a short plan for low days, with easy food and someone to text. Then let this be a decent afternoon without asking it to last. Keep your usual bedtime even when you feel great."
  ask: "What would you like to do with the next good stretch?"

- when:
    - "sometimes I'm full of energy and then I crash and feel nothing"
    - "I swing from excited and talkative to not leaving my bed"
    - "I have great stretches and then a slump where I feel worthless"
    - "There are times I'm buzzing, chatty and full of plans, and other times, like now, when I sleep at odd hours, lose interest in everything and shut myself away. I don't understand why I'm like this."
  needs: ['energy|excited|talk\w* fast|talkative|buzzing|great stretches|hyper', 'crash|slump|nothing|worthless|interest|bed\b|depress', 'sometimes|times|swing|and then']
  say: "A slump like this is something happening to you, and it can lift. I can't say what's behind it, but it's worth seeing a doctor, and do describe the energetic times as well as the low ones, since that can change which help fits. Until then, anchor your days with one fixed waking time, daylight soon after, and one small thing outside your room before you feel like it. Jot down sleep and mood daily, and let one person know."
  ask: "How long do the up times and the low times usually last?"

- when:
    - "I get so emotional over nothing since starting high school"
    - "are these mood swings normal for a teenager"
    - "I go from excited to furious in minutes and I'm 16"
    - "I'm a teen and this year my feelings have become huge. I'm up one minute and crying or snapping the next over things that shouldn't matter, and I don't understand what's happening to me."
  needs: ['teen|high school|middle school|puberty|I.?m 1[3-9]\b', 'emotional|mood|feelings|furious']
  say: "In the teen years, feelings get stronger before the brakes catch up, and short sleep and new pressures turn them up further. It doesn't mean you're broken. When one hits, name it and wait ten minutes before saying or deciding anything. Track your sleep and moods for two weeks to spot the pattern. Tell a trusted adult or doctor if lows last that long, or if highs go on for days with little need for sleep."
  ask: "What set it off the last time?"

- when:
    - "do my mood swings mean I'm bipolar"
    - "I go from crying to fine to angry, is that bipolar"
    - "how can I tell if I have bipolar disorder"
    - "My emotions have been up and down for a long time. I can be very sad, then okay, then snapping at people, and I have started to wonder whether I might have bipolar disorder."
  needs: ['bipolar', 'do I|am I|mean I|is th(?:at|is)|if I|might|whether']
  unless: 'diagnosed'
  say: "I can't tell you that, but quick mood changes alone don't mean bipolar disorder. Clinicians look for stretches of days or longer with unusually high energy and much less need for sleep. Shifts within a day have many other causes, including stress, depression, hormones and poor sleep. Track your mood, sleep and triggers for two weeks, and take that to a doctor. Go sooner if you're barely sleeping yet full of energy. Whatever the name, this can be helped."
  ask: "How long does one of these moods usually last?"

- when:
    - "can I ever be happy with all these diagnoses"
    - "is a good life possible with bipolar and ADHD"
    - "I have so many mental illnesses I feel doomed"
    - "I have been given several different diagnoses over the years, and it feels like a list of everything wrong with me. I want to know whether a person with my problems can ever really be happy."
  needs: ['diagnos|bipolar|mental illness|disorder', 'be (?:\w+ )?happy|good life|normal life|doomed']
  say: "Yes, people with several diagnoses build good lives. Labels overlap, so a long list may be a few difficulties described many ways, and none of them describes what you love or are good at. Ask one clinician to review it all: \"Which of these still fit, and what should we treat first?\" Steady sleep is often the best foundation. Then aim for something more reachable than constant happiness, like one person and one activity each week that make you glad."
  ask: "When did you last feel even a little content?"

- when:
    - "does it mean I'm bipolar if my mood flips all day"
    - "what is bipolar exactly"
    - "are fast mood changes the same as bipolar"
    - "how is bipolar different from being moody"
  needs: ['bi.?polar|manic depress']
  say: "Usually, quick shifts within a day aren't what that word means. Bipolar disorder involves stretches of days or weeks, including highs with unusual energy and little need for sleep. Faster swings have many causes, such as stress, sleep and hormones. Only a clinician can tell, so track your mood and sleep for two weeks, and go promptly if you're barely sleeping yet energized."
  ask: "How long does one mood tend to last for you?"
