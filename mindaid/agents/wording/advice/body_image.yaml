# Model-written. docs/conversation.md describes the fields.
- when:
    - "I hate my body and how I look"
    - "I feel ugly every time I see a mirror"
    - "how do I stop feeling disgusted by my appearance"
  broad: true
  say: "Close inspection magnifies whatever you dislike, so more looking seldom gives a truer picture. You can aim for a truce before you aim for love. Keep mirrors for practical tasks this week, wear what's comfortable and do one thing you've been postponing until you look different."
  ask: "What has this feeling been keeping you from?"

- when:
    - "I feel so bad about my appearance today"
    - "I can't stand being in my body right now"
    - "I'm having a horrible body image day"
  broad: true
  say: "How you see your body can swing within hours, while the body itself has barely changed. Often stress, tiredness or loneliness has found a familiar place to land. For today, put on something comfortable, eat as usual and make no plans to fix yourself. Then give your attention to something outside you, and let the feeling move on in its own time."
  ask: "What else was going on when the feeling flared?"

- when:
    - "how do I learn to accept my body"
    - "I want to feel okay about how I look"
    - "will I ever be comfortable in my own skin"
  broad: true
  say: "You don't have to find your body beautiful to live well in it. For many people, peace means thinking about it less. Begin with respect, which doesn't depend on liking: feed it, rest it, dress it comfortably, and describe it in words you'd use for a friend. Spend more time on things where you feel it from the inside, like music, water or walking."
  ask: "When do you forget about your appearance altogether?"

- when:
    - "I'm so insecure about my looks"
    - "I feel unattractive all the time"
    - "why am I so unhappy with my appearance"
  broad: true
  say: "Nobody is born disliking their looks. It's picked up from comments, images and comparisons, until it feels like simple eyesight. You also see yourself in still, separate parts, while others see a whole person moving and talking. When the criticism starts, try naming where you learned it, and cut back on one thing that keeps teaching it to you."
  ask: "When do you first remember feeling judged on your looks?"

- when:
    - "thoughts about my looks are taking over my life"
    - "should I get help for my body image"
    - "I can't stop thinking about how I look"
  broad: true
  say: "This isn't vanity, and it's a real reason to get support. If thoughts about your looks take an hour or more a day, change how you eat, or keep you away from people, a therapist who works with body image can help a lot. You might say, to them or first to someone you trust, \"How I look is on my mind far more than I let on.\""
  ask: "How much of an ordinary day does it take up?"

- when:
    - "I gained weight and I feel terrible about myself"
    - "my body has changed and I don't recognize it"
    - "none of my clothes fit and I feel ashamed"
    - "I've put on about forty pounds in two years. This morning my last pair of work trousers wouldn't do up and I caught my reflection and thought, who is that? How do I stop feeling so ashamed?"
  needs: ['gain|chang|clothes|put on|bigger|heav|weigh|pounds|lbs|kilo|kg|stone|size|fit\b|fits|tight|trousers|jeans|larger|fatter|balloon|recogni']
  say: "Bodies change with age, stress, health and circumstance, and shame tends to make caring for them harder. Put away what doesn't fit and find one outfit that's comfortable now. Keep meals regular, and ask a doctor about any change that was sudden or unexplained. You deserve decent treatment at this size too."
  ask: "What has your body been through in that time?"

- when:
    - "I'm obsessed with one flaw and check it constantly"
    - "I spend hours examining my face and skin"
    - "I can't stop weighing myself and checking my body"
    - "One side of my jaw is slightly uneven and I check it in every mirror, window and phone camera, probably three hours a day. I was late to work again because of it. How do I stop looking?"
  needs: ['check|examin|weighing|obsess']
  say: "Checking brings a moment of certainty and then trains your attention to find more wrong. Count your checks for a day, then drop the easiest few. If this takes an hour a day or keeps you from things, tell a therapist, since there are specific treatments for it."
  ask: "What are you hoping to find out each time you check?"

- when:
    - "I avoid photos and going out because of my looks"
    - "I saw a picture of myself and felt sick"
    - "I'm dreading being seen in a swimsuit or dressed up"
    - "My friend tagged me in a photo from her birthday and I felt ill seeing it. Now there's a beach weekend coming and I'm already inventing excuses. How do I stop hiding from cameras and plans?"
  needs: ['photo|picture|swimsuit|beach|being seen|camera']
  say: "When you feel exposed, you tend to picture yourself from outside and assume everyone shares that harsh view. Choose clothes you can forget about and one reason for being there that isn't appearance. Keep returning your attention to that, and skip zooming in on any photos."
  ask: "What would you want to remember about the occasion, apart from how you looked?"

- when:
    - "someone commented on my weight and I can't forget it"
    - "how do I respond when people criticize my looks"
    - "a remark about my body is stuck in my head"
    - "A woman I know from the school run patted my stomach and said somebody's been enjoying the winter. That was two weeks ago and I hear it every time I get dressed. How do I shake it off?"
  needs: ['comment|remark|critici|call|said|says|told|tell|asked|joke|point\w* out|mention|teas|dig\b|quip|insult|suggest', 'body|weigh|fat\b|look|appearance|ugl|face|skin|hair|size|thin(ner)?\b|stomach|belly|nose|pretty|prettier|attractive|beautiful|mirror|figure|shape|big|chubby|heav|thigh|waist|acne|hideous|eat|pregnan|dress']
  say: "A remark sticks when it hits a place that was already sore, and sticking doesn't make it true or important. Avoid changing how you eat or dress in reaction. Have a line ready for next time, such as, \"I don't discuss my body, so let's talk about something else.\""
  ask: "What did the remark stir up for you?"

- when:
    - "I compare my body to everyone on Instagram"
    - "social media makes me feel so ugly"
    - "all my friends are prettier than me"
    - "im 20 and every time i open my feed its girls with flat stomachs and perfect skin, half of them my actual friends. ten minutes later i feel hideous. how do i quit measuring myself against everybody"
  needs: ['compar|instagram|insta\b|ig\b|facebook|tiktok|snapchat|social|online|feed|profile|post|stories|scroll|page|account|follow|twitter|discord|reddit|internet|dms?\b|prettier|better.looking|thinner|measur|influencer|model|other (girls|women|guys|men|people)|every(one|body)|next to|friends|env(y|ious)']
  say: "Comparison picks the most striking person in view and sets them against the part of you that you like least, so the result is fixed in advance. Knowing that images are selected doesn't stop them from working. Mute whatever leaves you feeling worse for two weeks. In person, when you catch yourself ranking, switch to wondering what kind of day they're having."
  ask: "Where does the comparing hit you hardest?"

- when:
    - "I don't want my husband to see me naked"
    - "I'm too ashamed of my body to be intimate"
    - "I can't enjoy sex because I'm thinking about how I look"
    - "I get changed in the bathroom and insist on lights off, after twelve years married. Even then I'm just thinking about my stomach the whole time and move his hand away. How can I relax with him again?"
  needs: ['naked|intima|sex\b|undress|lights off']
  say: "It's hard to feel close while you're watching yourself from across the room. A partner is rarely making the inspection you are. Go at a pace that feels safe, and let them in on it: \"I get self-conscious, and going slowly helps.\" Choose lighting or clothing you can relax in, and keep bringing your attention back to what you feel on your skin."
  ask: "What helps you feel most at ease with someone?"

- when:
    - "I'm too ugly for anyone to love"
    - "nobody will date me looking like this"
    - "I'll be alone forever because of my face"
    - "I'm a 29 year old guy with a weak chin and a face that's just bad, I'm being realistic. I can't imagine any woman wanting to wake up next to it. Do people who look like me ever get loved?"
  needs: ['body|weigh|fat\b|look|appearance|ugl|face|skin|hair|size|thin(ner)?\b|stomach|belly|nose|pretty|prettier|attractive|beautiful|mirror|figure|shape|big|chubby|heav|thigh|waist|acne|hideous|short|bald|chin|repuls']
  say: "Looks play a part in first impressions, but tastes vary widely, and attraction often grows with familiarity. Look at real couples in any grocery store and you'll see every kind of face and body. The belief does its damage by making you withdraw before anyone can respond. Favor places where people meet you repeatedly, and let them make up their own minds."
  ask: "What experiences have made this feel so certain?"

- when:
    - "I hate my body since having a baby"
    - "my stretch marks and belly after pregnancy disgust me"
    - "I haven't bounced back after giving birth"
    - "My son is ten months old and I've still got a pouch hanging over my c-section scar and purple lines everywhere. Other mums from my group are back in jeans. Will I ever stop being repulsed by myself?"
  needs: ['baby|babies|pregnan|birth|post.?partum|post.?natal|c.section|ca?esarean|newborn|breastfe|stretch marks|deliver|(months|weeks) old|twins|had my|having (my|kids|children)|mums|moms|bounce back|{child}|kid|child|son\b|sons\b|daughter|youngest|eldest|oldest|boys?\b|girls?\b|twins|toddler|baby|teen|little ones?|year.old']
  say: "Pregnancy changes a body quickly and deeply, and the idea of bouncing back asks you to look as if nothing happened. You can miss how you were without being ungrateful. Get a few things that fit now, eat enough, and let getting reacquainted be slow. Tell a doctor or midwife about pain, or if your mood has sunk along with it."
  ask: "What feels most unfamiliar about your body now?"

- when:
    - "I hate seeing myself get older"
    - "my wrinkles and gray hair make me feel invisible"
    - "I'm losing my looks as I age"
    - "I used to turn heads, if I may say so. At 57 my neck has gone, I'm grey, and barmen look straight through me. I'm surprised how much it hurts. How do I get used to this face?"
  needs: ['old|wrinkl|ag(e|ing)|gr[ae]y|menopaus|young|youth|sag|jowl|lines|[4-8]\d|fort(y|ie)|fift(y|ie)|sixt(y|ie)|sevent(y|ie)|crow']
  say: "It's a jolt when the mirror stops matching the picture you carry, and people can be unkind about age. There may be some real grief in it. Keep whatever grooming feels like pleasure, and question whatever feels like hiding. It also helps to look often at people older than you whom you admire, and notice what makes them good to look at."
  ask: "What do you fear you'll lose along with looking younger?"

- when:
    - "my acne makes me want to hide"
    - "I'm so ashamed of my scars"
    - "I can't look people in the eye because of my skin"
    - "I'm 24 and still have cystic acne all over my cheeks, plus pits from the old spots. I talk to people with my head down and cancel when it flares. How do I face anyone with skin like this?"
  needs: ['acne|scar(s|red|ring)?\b|my skin|eczema|psoriasis|birthmark']
  say: "Something visible on your skin can make every conversation feel like an inspection, though people who notice usually move on within moments. Stay at arm's length from mirrors, and keep your plans on the bad days too. If anyone asks, \"It's just my skin, it's fine\" is enough. A doctor should hear how much it's affecting you, since that matters in choosing care."
  ask: "What do you avoid on the days it bothers you most?"

- when:
    - "I'm going bald and it's killing my confidence"
    - "I hate being so short next to everyone"
    - "I'm insecure about a feature I can't change, my nose"
    - "My hair started going at 22 and now at 26 you can see my scalp from across the room. I wear a cap everywhere, even to weddings if I can. I used to be confident. How do I get that back?"
  needs: ['bald|hair|scalp|reced|thinning|short|height|tall|nose|ears|chin|jaw|teeth|foot|feet|inch|[4-6][''’]\d|cm\b|can.?t change|born with|birthmark']
  say: "It's especially galling to feel judged on something you never chose, and some people are thoughtless about it. The trap is that it becomes the explanation for every setback, and you stop showing up. Stay away from forums that rank people's looks. Pick one situation you've been avoiding or hiding in, go as you are, and watch how people actually respond."
  ask: "What do you believe would be different without it?"

- when:
    - "I feel too skinny and small no matter how much I lift"
    - "I never feel big or muscular enough"
    - "I panic if I miss a day at the gym"
    - "I train six days a week and weigh 205, and people say I'm huge, but in the mirror I see a scrawny kid. I skipped my mom's birthday rather than miss chest day. Why is it never enough?"
  needs: ['skinny|muscul|muscle|lift|gym|scrawny']
  say: "When the target keeps moving however your body changes, more training is unlikely to reach it. A good test is whether you can rest, or eat with friends, without guilt. Try one planned day off and less mirror time. If that feels unbearable, or you're drawn to drugs to change your build, tell a doctor; this is common and there's help for it."
  ask: "What would being enough physically let you feel?"

- when:
    - "I lost weight and still hate my body"
    - "I thought being thinner would make me happy"
    - "I reached my goal weight and still see the old me"
    - "It took two years but I dropped five stone. I really believed I'd feel wonderful. Instead I still head for the big sizes and pick myself apart just as much. Why didn't it work on my head?"
  needs: ['los[et]|losing|drop|shed|thinner|slim|goal|target|down\b|smaller|skinn|ozempic|wegovy|mounjaro|bariatric|gastric|sleeve|lighter|weight.?loss|took off|used to (be|weigh)']
  say: "That's a common and confusing discovery. The picture in your mind updates slowly, and a habit of finding fault simply moves on to the next thing. It suggests that losing more won't be the answer. Turn toward what you hoped would come with it, such as ease or closeness, and pursue that directly. If eating has become frightening, tell a doctor soon."
  ask: "What did you hope would change along with your weight?"

- when:
    - "should I get plastic surgery to feel better"
    - "I'm saving for a nose job because I hate my face"
    - "I keep thinking fillers would fix how I feel"
    - "I've hated my nose since I was twelve and now have six thousand saved and a consultation booked. I keep telling myself life starts after that. Will having it done really change how I feel about myself?"
  needs: ['surg|cosmetic|nose job|boob job|rhinoplast|filler|botox|implant|lipo|procedure|consultation|face.?lift|tummy tuck|operation|knife|augment|reduction|transplant|bbl|(it|them|work|nose) (done|fixed)']
  say: "That's your decision, and it's worth taking slowly. People tend to be happier with the result when the concern is specific and they expect a modest change. When the worry fills hours a day or has moved between features, it often survives the procedure. Write down what you expect to be different afterward, and talk it through with a therapist who has nothing to sell you."
  ask: "What are you hoping it would change in your life?"

- when:
    - "my boyfriend says I'm beautiful but I don't believe him"
    - "people tell me I look fine and it doesn't help"
    - "I keep asking my wife if I look fat"
    - "I must ask my boyfriend five times a day whether I look big. He always says I'm gorgeous, and I feel better for a minute and then decide he's just being kind. Why won't it sink in?"
  needs: ['beautiful|fine|pretty|handsome|attractive|gorgeous|compliment|reassur|lovely|sexy|hot\b|cute|stunning|perfect|look (good|great|nice|ok|normal)|if i look|whether i|loves? my|tells? me|says i']
  say: "Reassurance slides off because it's up against a feeling, and asking again only buys a few minutes. You needn't see what they see. Try allowing that they're honestly reporting their own view. When the urge to ask comes, say what's underneath it: \"I'm having a rough day with my body. Can you help me think about something else?\""
  ask: "What do you tell yourself when they say something kind?"

- when:
    - "my mom always criticized my weight growing up"
    - "my family comments on my body at every meal"
    - "my dad put me on diets as a kid"
    - "Mum took me to Weight Watchers when I was nine and used to pinch my waist in changing rooms. I'm 36 and still see my body through her eyes, and she still makes remarks. Can that be undone?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|grand|nan\b|nana|aunt|uncle|sister|brother|relative', 'body|weigh|fat\b|look|appearance|ugl|face|skin|hair|size|thin(ner)?\b|stomach|belly|nose|pretty|prettier|attractive|beautiful|mirror|figure|shape|big|chubby|heav|thigh|waist|acne|hideous|diet|eat|food|calorie|plate']
  say: "When family treats your body as open for discussion, it sinks in deep, even if they call it concern. Often they're passing along their own fears. You can decline the inheritance. If it still happens and it feels safe, say, \"My body isn't a topic anymore,\" and change the subject or leave the room. Expect to repeat it, and plan something kind for afterward."
  ask: "What did you need to hear from them instead?"

- when:
    - "getting dressed makes me cry every morning"
    - "I change outfits ten times and hate them all"
    - "shopping for clothes ruins my whole day"
    - "This morning I tried on seven tops, hated myself in all of them and ended up sobbing on a pile of clothes, late again. Fitting rooms are even worse. How do I make getting dressed less of an ordeal?"
  needs: ['dressed|outfit|shopping|fitting room|dressing room|wear']
  say: "Each change of clothes is another round of inspection, so you feel worse by the fifth than the first. Choose two or three reliable outfits on a calm day, by how they feel when you sit and move. On hard days, put one on, look once and go. Sizes vary wildly, and when something doesn't fit, the garment is what's wrong."
  ask: "What do you own that you feel most like yourself in?"

- when:
    - "people treat me worse because I'm fat"
    - "doctors blame everything on my weight"
    - "strangers judge me for my size"
    - "I'm a large woman. I went in with an earache and was told to diet, and on the bus home a man sighed and changed seats. I'm not imagining it. How do I put up with being treated like this?"
  needs: ['fat|weigh|size|obes|large|big|heav|plus.size|bmi|diet|pounds|stone|kilo|chubby|curvy|thin\b|thinner']
  say: "Weight prejudice is real, so you aren't being oversensitive, and you're owed respect at any size. It helps to keep the fault where it belongs and not finish their work for them in your own head. Seek out people and places where you can relax. In a medical visit, you can ask, \"What would you check in a thinner person with this symptom?\""
  ask: "Where do you feel accepted as you are?"

- when:
    - "I'll start living once I lose the weight"
    - "I'm putting everything off until I look better"
    - "I won't see old friends until I'm thinner"
    - "I've skipped a reunion, put off Italy and won't try dating, all until I've lost fifty pounds. I realised today I've been saying that for eight years. How do I stop waiting to be smaller?"
  needs: ['until i|once i|when i (lose|look)|putting \w+ off']
  say: "Waiting can feel like motivation, but it mostly takes away the things that would make you feel better now. The people who want you there want you as you are this month. Write down three things you've put on hold, and do the smallest within the next couple of weeks. Self-consciousness may come along, and it usually fades once you're absorbed."
  ask: "What is first on the list of things you're waiting to do?"

- when:
    - "my boyfriend keeps criticizing my body"
    - "my wife makes comments about my weight"
    - "my partner says I'd look better if I worked out"
    - "The person I'm with has started making remarks about my shape and comparing me with other people. They act like it's a joke or a helpful tip, but it hurts and I'm getting self-conscious around them."
  needs: ['{partner}|person I.m with', 'body|weight|fat\b|shape|look better|looks|thin', 'comment|critici|insult|remark|says|tells|jok|compar']
  say: "It makes sense that it hurts, and the thing that needs to change is the commentary. Your body isn't a project for a partner to manage, whether it's put as a joke or as help. If it feels safe, say once, plainly, \"Remarks about my body hurt me, and I need them to stop.\" Then watch. Someone who was careless apologizes and quits. If they call you too sensitive or keep going, that's disrespect, and worth telling someone you trust."
  ask: "How have they responded when they've seen it hurt you?"

- when:
    - "I'm embarrassed about my flat chest"
    - "I've been padding my bra and I'm scared people will find out"
    - "I fake how my body looks and now I'm stuck keeping it up"
    - "I felt so self-conscious about my figure that I started disguising it, and now I avoid situations where anyone might notice the difference. It's costing me time with people and I don't know how to stop."
  needs: ['bra\b|padd|flat chest|disguis|fake how|shapewear', 'embarrass|self.conscious|find out|found out|stuck|notice']
  say: "Lots of people do something like this, and you don't owe anyone a confession. Bodies look different from outfit to outfit, and others track yours far less than you do. If hiding has started costing you things, ease back gradually, using looser clothes while you get comfortable. Should anyone comment, \"Different outfit\" is a whole answer. Then do one thing you've been avoiding. The people who like you weren't there for your measurements."
  ask: "What have you been missing out on because of it?"

- when:
    - "I feel so bad about my weight"
    - "how do I stop being self conscious about my size"
    - "I can't stop thinking everyone sees how fat I am"
    - "My weight is on my mind from the moment I get dressed. I compare myself with everybody and feel ashamed, and I'd like to stop feeling so awful about my body all of the time."
  needs: ['weigh|fat\b|size|chubby|heavy|overweight', 'conscious|bad about|asham|embarrass|hate|insecure|everyone']
  say: "You don't have to change your weight before you can feel better. Self-consciousness grows on checking, comparing and hiding, at any size, so those are the things to shrink. For two weeks, put the scale away, mute accounts that leave you feeling worse, wear what fits now, and do one thing you've been avoiding. Keep eating regular meals. If you've started skipping food or trying to get rid of it, tell a doctor or someone you trust soon."
  ask: "When in the day does the feeling get loudest?"

- when:
    - "I can't stand seeing pictures of myself"
    - "I avoid mirrors"
    - "I delete every photo I'm in"
    - "seeing myself in photos ruins my day"
  needs: ['photo|picture|pics|mirror|selfie|reflection', 'hate|can.?t stand|avoid|delet|untag|ruin|ugly']
  say: "When you look at yourself, your eyes go straight to what you dislike, while people who love you see a whole person and a moment they shared. That's inspection, and it distorts. Try looking once, at the entire scene, and describing it in neutral words. Put hard photos in a folder rather than erasing them, since they often look kinder later."
  ask: "What do you say to yourself in that first second?"

- when:
    - "I feel vain for caring so much about my looks"
    - "it's so shallow of me to be upset about this"
    - "I'm ashamed that my appearance bothers me"
    - "I know it's superficial and that makes it worse"
  needs: ['shallow|vain|vanity|superficial|ashamed that my']
  say: "Hurting over how you look isn't shallowness. It's usually about wanting to be accepted, which is as deep as needs go. Blaming yourself for it adds a second blow to the first, and the second is the easier one to stop. When it starts, try, \"This is a sore spot for me,\" and respond as you would to a friend."
  ask: "What do you fear people would conclude from how you look?"
