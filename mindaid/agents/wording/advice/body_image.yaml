# Model-written. docs/conversation.md describes the fields.
- when: ["I hate my body and how I look", "I feel ugly every time I see a mirror", "how do I stop feeling disgusted by my appearance"]
  broad: true
  say: "Close inspection magnifies whatever you dislike, so more looking seldom gives a truer picture. You can aim for a truce before you aim for love. Keep mirrors for practical tasks this week, wear what's comfortable and do one thing you've been postponing until you look different."
  ask: "What has this feeling been keeping you from?"

- when: ["I feel so bad about my appearance today", "I can't stand being in my body right now", "I'm having a horrible body image day"]
  broad: true
  say: "How you see your body can swing within hours, while the body itself has barely changed. Often stress, tiredness or loneliness has found a familiar place to land. For today, put on something comfortable, eat as usual and make no plans to fix yourself. Then give your attention to something outside you, and let the feeling move on in its own time."
  ask: "What else was going on when the feeling flared?"

- when: ["how do I learn to accept my body", "I want to feel okay about how I look", "will I ever be comfortable in my own skin"]
  broad: true
  say: "You don't have to find your body beautiful to live well in it. For many people, peace means thinking about it less. Begin with respect, which doesn't depend on liking: feed it, rest it, dress it comfortably, and describe it in words you'd use for a friend. Spend more time on things where you feel it from the inside, like music, water or walking."
  ask: "When do you forget about your appearance altogether?"

- when: ["I'm so insecure about my looks", "I feel unattractive all the time", "why am I so unhappy with my appearance"]
  broad: true
  say: "Nobody is born disliking their looks. It's picked up from comments, images and comparisons, until it feels like simple eyesight. You also see yourself in still, separate parts, while others see a whole person moving and talking. When the criticism starts, try naming where you learned it, and cut back on one thing that keeps teaching it to you."
  ask: "When do you first remember feeling judged on your looks?"

- when: ["thoughts about my looks are taking over my life", "should I get help for my body image", "I can't stop thinking about how I look"]
  broad: true
  say: "This isn't vanity, and it's a real reason to get support. If thoughts about your looks take an hour or more a day, change how you eat, or keep you away from people, a therapist who works with body image can help a lot. You might say, to them or first to someone you trust, \"How I look is on my mind far more than I let on.\""
  ask: "How much of an ordinary day does it take up?"

- when: ["I gained weight and I feel terrible about myself", "my body has changed and I don't recognize it", "none of my clothes fit and I feel ashamed"]
  needs: ['gain|has changed|clothes|put on weight|bigger|heavier']
  say: "Bodies change with age, stress, health and circumstance, and shame tends to make caring for them harder. Put away what doesn't fit and find one outfit that's comfortable now. Keep meals regular, and ask a doctor about any change that was sudden or unexplained. You deserve decent treatment at this size too."
  ask: "What has your body been through in that time?"

- when: ["I'm obsessed with one flaw and check it constantly", "I spend hours examining my face and skin", "I can't stop weighing myself and checking my body"]
  needs: ['check|examin|weighing|obsess']
  say: "Checking brings a moment of certainty and then trains your attention to find more wrong. Count your checks for a day, then drop the easiest few. If this takes an hour a day or keeps you from things, tell a therapist, since there are specific treatments for it."
  ask: "What are you hoping to find out each time you check?"

- when: ["I avoid photos and going out because of my looks", "I saw a picture of myself and felt sick", "I'm dreading being seen in a swimsuit or dressed up"]
  needs: ['photo|picture|swimsuit|beach|being seen|camera']
  say: "When you feel exposed, you tend to picture yourself from outside and assume everyone shares that harsh view. Choose clothes you can forget about and one reason for being there that isn't appearance. Keep returning your attention to that, and skip zooming in on any photos."
  ask: "What would you want to remember about the occasion, apart from how you looked?"

- when: ["someone commented on my weight and I can't forget it", "how do I respond when people criticize my looks", "a remark about my body is stuck in my head"]
  needs: ['comment|remark|critici[sz]e my|called me|said i']
  say: "A remark sticks when it hits a place that was already sore, and sticking doesn't make it true or important. Avoid changing how you eat or dress in reaction. Have a line ready for next time, such as, \"I don't discuss my body, so let's talk about something else.\""
  ask: "What did the remark stir up for you?"

- when: ["I compare my body to everyone on Instagram", "social media makes me feel so ugly", "all my friends are prettier than me"]
  needs: ['compar|instagram|social media|tiktok|prettier|better looking|thinner than']
  say: "Comparison picks the most striking person in view and sets them against the part of you that you like least, so the result is fixed in advance. Knowing that images are selected doesn't stop them from working. Mute whatever leaves you feeling worse for two weeks. In person, when you catch yourself ranking, switch to wondering what kind of day they're having."
  ask: "Where does the comparing hit you hardest?"

- when: ["I don't want my husband to see me naked", "I'm too ashamed of my body to be intimate", "I can't enjoy sex because I'm thinking about how I look"]
  needs: ['naked|intima|sex\b|undress|lights off']
  say: "It's hard to feel close while you're watching yourself from across the room. A partner is rarely making the inspection you are. Go at a pace that feels safe, and let them in on it: \"I get self-conscious, and going slowly helps.\" Choose lighting or clothing you can relax in, and keep bringing your attention back to what you feel on your skin."
  ask: "What helps you feel most at ease with someone?"

- when: ["I'm too ugly for anyone to love", "nobody will date me looking like this", "I'll be alone forever because of my face"]
  needs: ['date|dating|anyone to love|love me|alone forever|want me']
  say: "Looks play a part in first impressions, but tastes vary widely, and attraction often grows with familiarity. Look at real couples in any grocery store and you'll see every kind of face and body. The belief does its damage by making you withdraw before anyone can respond. Favor places where people meet you repeatedly, and let them make up their own minds."
  ask: "What experiences have made this feel so certain?"

- when: ["I hate my body since having a baby", "my stretch marks and belly after pregnancy disgust me", "I haven't bounced back after giving birth"]
  needs: ['baby|pregnan|birth|postpartum']
  say: "Pregnancy changes a body quickly and deeply, and the idea of bouncing back asks you to look as if nothing happened. You can miss how you were without being ungrateful. Get a few things that fit now, eat enough, and let getting reacquainted be slow. Tell a doctor or midwife about pain, or if your mood has sunk along with it."
  ask: "What feels most unfamiliar about your body now?"

- when: ["I hate seeing myself get older", "my wrinkles and gray hair make me feel invisible", "I'm losing my looks as I age"]
  needs: ['older|wrinkl|aging|ageing|as i age|gr[ae]y hair|menopaus']
  say: "It's a jolt when the mirror stops matching the picture you carry, and people can be unkind about age. There may be some real grief in it. Keep whatever grooming feels like pleasure, and question whatever feels like hiding. It also helps to look often at people older than you whom you admire, and notice what makes them good to look at."
  ask: "What do you fear you'll lose along with looking younger?"

- when: ["my acne makes me want to hide", "I'm so ashamed of my scars", "I can't look people in the eye because of my skin"]
  needs: ['acne|scar(s|red|ring)?\b|my skin|eczema|psoriasis|birthmark']
  say: "Something visible on your skin can make every conversation feel like an inspection, though people who notice usually move on within moments. Stay at arm's length from mirrors, and keep your plans on the bad days too. If anyone asks, \"It's just my skin, it's fine\" is enough. A doctor should hear how much it's affecting you, since that matters in choosing care."
  ask: "What do you avoid on the days it bothers you most?"

- when: ["I'm going bald and it's killing my confidence", "I hate being so short next to everyone", "I'm insecure about a feature I can't change, my nose"]
  needs: ['bald|hair loss|losing my hair|short\b|height|tall\b|nose|can.?t change']
  say: "It's especially galling to feel judged on something you never chose, and some people are thoughtless about it. The trap is that it becomes the explanation for every setback, and you stop showing up. Stay away from forums that rank people's looks. Pick one situation you've been avoiding or hiding in, go as you are, and watch how people actually respond."
  ask: "What do you believe would be different without it?"

- when: ["I feel too skinny and small no matter how much I lift", "I never feel big or muscular enough", "I panic if I miss a day at the gym"]
  needs: ['skinny|muscul|muscle|lift|gym|scrawny']
  say: "When the target keeps moving however your body changes, more training is unlikely to reach it. A good test is whether you can rest, or eat with friends, without guilt. Try one planned day off and less mirror time. If that feels unbearable, or you're drawn to drugs to change your build, tell a doctor; this is common and there's help for it."
  ask: "What would being enough physically let you feel?"

- when: ["I lost weight and still hate my body", "I thought being thinner would make me happy", "I reached my goal weight and still see the old me"]
  needs: ['lost (\w+ ){0,3}(weight|pounds|kilos)|thinner|goal weight']
  say: "That's a common and confusing discovery. The picture in your mind updates slowly, and a habit of finding fault simply moves on to the next thing. It suggests that losing more won't be the answer. Turn toward what you hoped would come with it, such as ease or closeness, and pursue that directly. If eating has become frightening, tell a doctor soon."
  ask: "What did you hope would change along with your weight?"

- when: ["should I get plastic surgery to feel better", "I'm saving for a nose job because I hate my face", "I keep thinking fillers would fix how I feel"]
  needs: ['plastic surg|cosmetic|nose job|filler|botox|implant|lipo']
  say: "That's your decision, and it's worth taking slowly. People tend to be happier with the result when the concern is specific and they expect a modest change. When the worry fills hours a day or has moved between features, it often survives the procedure. Write down what you expect to be different afterward, and talk it through with a therapist who has nothing to sell you."
  ask: "What are you hoping it would change in your life?"

- when: ["my boyfriend says I'm beautiful but I don't believe him", "people tell me I look fine and it doesn't help", "I keep asking my wife if I look fat"]
  needs: ['beautiful|look fine|pretty|handsome|attractive|if i look', 'believe|doesn.?t help|keep asking|lying|just being nice']
  say: "Reassurance slides off because it's up against a feeling, and asking again only buys a few minutes. You needn't see what they see. Try allowing that they're honestly reporting their own view. When the urge to ask comes, say what's underneath it: \"I'm having a rough day with my body. Can you help me think about something else?\""
  ask: "What do you tell yourself when they say something kind?"

- when: ["my mom always criticized my weight growing up", "my family comments on my body at every meal", "my dad put me on diets as a kid"]
  needs: ['{parent}|family', 'critici|comment|diet|teas|fat\b']
  say: "When family treats your body as open for discussion, it sinks in deep, even if they call it concern. Often they're passing along their own fears. You can decline the inheritance. If it still happens and it feels safe, say, \"My body isn't a topic anymore,\" and change the subject or leave the room. Expect to repeat it, and plan something kind for afterward."
  ask: "What did you need to hear from them instead?"

- when: ["getting dressed makes me cry every morning", "I change outfits ten times and hate them all", "shopping for clothes ruins my whole day"]
  needs: ['dressed|outfit|shopping|fitting room|dressing room|wear']
  say: "Each change of clothes is another round of inspection, so you feel worse by the fifth than the first. Choose two or three reliable outfits on a calm day, by how they feel when you sit and move. On hard days, put one on, look once and go. Sizes vary wildly, and when something doesn't fit, the garment is what's wrong."
  ask: "What do you own that you feel most like yourself in?"

- when: ["people treat me worse because I'm fat", "doctors blame everything on my weight", "strangers judge me for my size"]
  needs: ['treat|doctor|judge|stare|stranger', 'fat\b|weight|size|obese']
  say: "Weight prejudice is real, so you aren't being oversensitive, and you're owed respect at any size. It helps to keep the fault where it belongs and not finish their work for them in your own head. Seek out people and places where you can relax. In a medical visit, you can ask, \"What would you check in a thinner person with this symptom?\""
  ask: "Where do you feel accepted as you are?"

- when: ["I'll start living once I lose the weight", "I'm putting everything off until I look better", "I won't see old friends until I'm thinner"]
  needs: ['until i|once i|when i (lose|look)|putting \w+ off']
  say: "Waiting can feel like motivation, but it mostly takes away the things that would make you feel better now. The people who want you there want you as you are this month. Write down three things you've put on hold, and do the smallest within the next couple of weeks. Self-consciousness may come along, and it usually fades once you're absorbed."
  ask: "What is first on the list of things you're waiting to do?"
