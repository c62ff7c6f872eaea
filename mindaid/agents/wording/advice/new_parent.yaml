# Model-written. docs/conversation.md describes the fields.
- when:
    - "I just had a baby and I'm overwhelmed"
    - "being a new parent is so much harder than I thought"
    - "I'm really struggling with my newborn"
  broad: true
  say: "Life with a new baby can be a shock, with constant need, broken sleep and no time to learn the job. Finding it hard, or not enjoying much of it, is common and doesn't mean you're the wrong person for this. For now, a day when you're both fed and safe is a successful day. Let everything else be optional, and think only as far as the next few hours."
  ask: "Which part of the day or night is hardest?"

- when:
    - "I can't do this alone with the baby"
    - "I need help but everyone thinks I'm fine"
    - "I'm a new mom and running on empty"
  broad: true
  say: "Someone caring for a baby needs caring for too, and people often assume you're fine unless told otherwise. Pick one person and be more honest than feels polite: \"I'm finding this really hard. Could you bring a meal and hold the baby while I sleep?\" Many are glad to be given a real job. Accepting it is good for your baby as well as for you."
  ask: "Who would come if you asked?"

- when:
    - "I haven't felt like myself since the baby"
    - "is this baby blues or postpartum depression"
    - "I cry all the time since giving birth"
  broad: true
  say: "Feeling tearful and up and down is common in the first two weeks with a baby. If low mood, worry or numbness lasts longer or feels heavy, tell a doctor or midwife, because it's common in any new parent and very treatable. \"I don't feel like myself\" is enough to say. Confusion, being unable to sleep for days or feeling unsafe needs emergency care right away."
  ask: "How have you been feeling in the quieter moments?"

- when:
    - "I don't know what I'm doing with this baby"
    - "I feel like a bad mother already"
    - "everyone else seems like a natural parent"
  broad: true
  say: "Very little of this is instinct. It's mostly learned by guessing, missing and trying again, and babies are built for parents who are learning. Yours doesn't need you to get it right first time, just to keep responding. Choose one or two sources you trust and let the other advice go by. Notice one thing you know about your baby now that you didn't at the start."
  ask: "What have you already figured out about your baby?"

- when:
    - "will it ever get easier with a baby"
    - "every day with my newborn feels endless"
    - "I'm just surviving since becoming a dad"
  broad: true
  say: "It does change, though unevenly, and it's hard to believe that from inside a long day. Babies gradually sleep longer and give more back, so this stage isn't what parenthood will always be. Until then, give each day one small anchor that's for you, such as a shower, ten minutes of daylight or a message to a friend, and do it before any chores."
  ask: "What small thing helps you feel most like yourself?"

- when:
    - "the baby wakes every hour and I'm so tired"
    - "I haven't slept properly since she was born"
    - "the sleep deprivation is breaking me"
    - "My daughter is four months old and has never slept more than ninety minutes in a row. Today I poured orange juice in my coffee and then sobbed. I feel like I'm coming apart. How do people survive on this little sleep?"
  needs: ['sleep|slept|wakes|tired|exhaust|up all night']
  say: "Sleep this broken makes everything look darker, so don't trust the verdicts you reach at night. One unbroken stretch of about four hours can help a great deal, and it's worth asking someone to cover a shift for it. If you're nodding off, put the baby on their back in their own clear sleep space first. Tell a doctor if you can't sleep even when you have the chance."
  ask: "Who could cover one stretch so you can sleep?"

- when:
    - "my baby won't stop crying no matter what I do"
    - "the colic is pushing me over the edge"
    - "I get so angry when he screams for hours"
    - "Our six week old screams from five until midnight every night. Fed, changed, rocked, driven around, nothing works. Tonight I felt such rage I had to put him in the crib and stand outside. How do I get through this?"
  needs: ['stop crying|colic|scream|cries|baby (is|keeps) crying']
  say: "Crying you can't soothe is one of the hardest things to bear, and it doesn't mean you're failing. If you feel close to the edge, lay the baby on their back in the crib and step out for a few minutes. That's safe, while shaking never is. Call someone to take a turn. Get medical help promptly for fever, poor feeding, floppiness or a cry that sounds different."
  ask: "How are you holding up at this moment?"

- when:
    - "I don't feel bonded with my baby"
    - "I thought I'd feel a rush of love and I don't"
    - "my son feels like a stranger to me"
    - "Everyone told me I'd be overwhelmed with love when they handed her over. She's two months now and I look after her properly, but it's like minding somebody else's child. I haven't told anyone. Will the feeling ever come?"
  needs: ['baby|babies|newborn|infant|birth|born|(week|month)s?.old|postpartum|postnatal|new (mom|mum|mother|dad|father|parent)|son\b|daughter|twins|little one|feeds|maternity|{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|bond|(weeks|months) now']
  say: "For many parents love arrives slowly, over weeks or months, the way it does with anyone new. The care you give counts for your baby even when the feeling lags behind. Take the pressure off and try small things, like holding them against your skin or telling them what you're doing. If you feel flat about most other things too, tell a doctor, since that's treatable."
  ask: "Which moments with your baby feel a little easier?"

- when:
    - "I keep having horrible thoughts of something happening to the baby"
    - "I get images of dropping her and they terrify me"
    - "I have intrusive thoughts since the birth"
    - "Since my son was born I get these awful flashes, him slipping under the bathwater or the pram rolling into traffic. I don't want them and they make me go cold. I'm afraid to tell the health visitor. Do other mums get this?"
  needs: ['baby|babies|newborn|infant|birth|born|(week|month)s?.old|postpartum|postnatal|new (mom|mum|mother|dad|father|parent)|son\b|daughter|twins|little one|feeds|maternity', 'intrusive|imag|thought|flash|pictur|vision|what if|see(ing)?\b|scene|head|mind|think']
  say: "Unwanted, horrifying thoughts about a baby are very common in new parents, and having one is different from wanting it. They tend to stick harder when fought, so try naming it, \"That's a scary thought,\" and carrying on. Doctors and midwives hear this often and can help. If a thought ever feels like an urge, a command or a good idea, hand the baby to someone and get emergency help."
  ask: "What have you been doing or avoiding because of the thoughts?"

- when:
    - "I check if the baby is breathing all night"
    - "I'm constantly terrified something is wrong with my newborn"
    - "I can't let anyone else hold him"
    - "My baby is three weeks old and actually sleeps well, but I don't, because I'm up every fifteen minutes with my hand on her chest. I won't even let my mom carry her. How do I stop being so afraid?"
  needs: ['baby|babies|newborn|infant|birth|born|(week|month)s?.old|postpartum|postnatal|new (mom|mum|mother|dad|father|parent)|son\b|daughter|twins|little one|feeds|maternity|sids|crib|cot\b|bassinet']
  say: "Some watchfulness comes with a new baby, but each extra check or search tends to buy only a few minutes of calm. Ask your baby's doctor which signs really need action, keep that short list, and call whenever you see one. Beyond that, try stretching the gaps a little. If worry stops you resting or accepting help, tell your own doctor, because it responds well to treatment."
  ask: "What's the fear that comes back most?"

- when:
    - "breastfeeding isn't working and I feel like a failure"
    - "I feel guilty about switching to formula"
    - "pumping around the clock is destroying me"
    - "I've seen two lactation consultants and I pump every three hours for barely an ounce. He's not gaining and the doctor says use formula. I cried in the store holding the can. Why can't I do this one basic thing for him?"
  needs: ['breast.?fe|formula|pump|latch|milk|nursing']
  say: "Feeding can be really hard, and how it goes isn't a test of love or effort. Babies thrive on breast milk, formula or both, and your wellbeing belongs in the decision. If you want to keep going, ask a feeding specialist to watch a whole feed. If you change course, you can be sad and relieved at once. Check with their doctor promptly about weight or fewer wet diapers."
  ask: "What would you want to do if nobody were judging?"

- when:
    - "my husband sleeps while I do every night feed"
    - "we fight constantly since the baby came"
    - "I resent my partner because their life hasn't changed"
    - "I was up four times with the baby last night while my husband snored, and this morning he said he was tired and went to the gym. He still has football and lunch breaks. I could throttle him. How do I get him to share this?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b|we\b', 'baby|babies|newborn|infant|birth|born|(week|month)s?.old|postpartum|postnatal|new (mom|mum|mother|dad|father|parent)|son\b|daughter|twins|little one|feeds|maternity|feed|night|napp|diaper']
  say: "A baby strains most couples, and two tired people easily end up competing over who has it worse. The imbalance may be real, and it's better raised in daylight. If it feels safe, try, \"I'm not coping, and I need us to split this differently.\" Agree on set shifts where one of you is fully in charge and the other fully off, so rest doesn't have to be requested."
  ask: "What would a fair day look like to you?"

- when:
    - "I miss my old life so much"
    - "sometimes I think having a baby was a mistake"
    - "I don't know who I am since becoming a mom"
    - "I love my five month old, but I keep looking at old photos of me out with friends, with a career and clean hair, and wishing I could go back. Sometimes I think we shouldn't have done it. Is that unforgivable?"
  needs: ['baby|babies|newborn|infant|birth|born|(week|month)s?.old|postpartum|postnatal|new (mom|mum|mother|dad|father|parent)|son\b|daughter|twins|little one|feeds|maternity|{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b']
  say: "You can miss your old life badly and still be a loving parent. A great deal went at once, and thinking \"what have I done\" is a more common part of that than people admit. It's no prediction of how you'll feel later. Bring back one small piece of who you were this week. If the feeling is there most of every day, tell a doctor."
  ask: "What do you miss the most?"

- when:
    - "the birth was traumatic and I keep reliving it"
    - "I had an emergency c-section and can't stop thinking about it"
    - "everyone says at least the baby is healthy but my labor was terrifying"
    - "My labour ended with alarms going and being run down a corridor to theatre, and I lost two litres of blood. Three months on I still get flashbacks. People just say she's here safe, that's what matters. Why can't I move past it?"
  needs: ['birth|labou?r|c.?section|deliver|nicu', 'trauma|reliv|emergency|terrif|flashback|scary|thinking about']
  say: "A birth can be frightening or worse whatever the outcome, and being grateful for your baby doesn't erase what happened to you. It wasn't a failure on your part. When you're ready, you can ask the maternity team to go through the record and answer your questions. If it keeps replaying or you avoid reminders after a month or so, therapy for trauma can really help."
  ask: "What do you wish people understood about that day?"

- when:
    - "I'm so lonely at home with the baby all day"
    - "my friends vanished after I gave birth"
    - "I haven't talked to another adult in days"
    - "My partner went back to work and now it's me and a ten week old from eight till six. My friends came once for a photo and never again. I watch for the postman just to say hello. How do I cope with the isolation?"
  needs: ['lonely|alone|isolat|friends|another adult']
  say: "It's a strange loneliness, never being by yourself and hardly ever having company. Small, repeated contact helps more than big plans. Try the same baby group, library hour or walk each week, where arriving late and frazzled is normal. And tell one friend, \"I miss you. Come sit in my mess for an hour.\" They may be holding back so as not to bother you."
  ask: "Who would you most like to hear from?"

- when:
    - "everyone keeps telling me what I'm doing wrong with the baby"
    - "I don't want visitors but feel rude saying so"
    - "my mother in law takes over with my newborn"
    - "We've been home nine days and my mother in law is here constantly, lifting him out of my arms and saying I feed him too often. More relatives are due Sunday. I just want them all gone. How do I say so politely?"
  needs: ['visitor|advice|telling me|takes over|in.?law|opinions|critici']
  say: "You get to decide who comes and how things are done, even while you're still learning. People's excitement doesn't outrank your rest. For advice, \"Thanks, we're trying it this way\" is a full answer. For visits, give a time and a job: \"Come at two for an hour, and lunch would be wonderful.\" If someone can deliver those messages for you, let them."
  ask: "What kind of help would really feel like help?"

- when:
    - "I dread going back to work and leaving my baby"
    - "my maternity leave is ending and I can't stop crying"
    - "I feel guilty for wanting to go back to my job"
    - "I'm due back at the office in two weeks and my daughter starts daycare at four months old. I labelled her little bottles today and wept. She won't know where I've gone. How am I going to hand her over?"
  needs: ['back to (work|my job)|(maternity|paternity|parental) leave|daycare|childcare']
  say: "Dread, relief or both at once are all normal here, and none of them measures your love. Babies can grow attached to other caring adults without it taking anything from you. The run-up is often worse than the routine that follows. If you can, try a few short practice days and start back midweek, and hold off judging the arrangement until you've had a month of it."
  ask: "Which part of the change is most on your mind?"

- when:
    - "I don't recognize my body after giving birth"
    - "I'm still in pain weeks after delivery"
    - "I don't want to be touched since the baby"
    - "I'm eight weeks postpartum, my stitches still hurt and I avoid the mirror because that stomach isn't mine. When my husband reaches for me I cringe, after being clung to all day. Will I ever feel at home in myself again?"
  needs: ['my body|in pain|touched|stitches|sex\b|weight|recover']
  say: "A body takes many months to settle after a baby arrives, and it's being asked to do that on little rest. Feeling like a stranger in it, or wanting it left alone, is common. Aim for comfort first. Ongoing pain or leaking deserves treatment, so do bring it up. After a birth, heavy bleeding, fever, chest pain, breathlessness or a severe headache needs urgent care."
  ask: "What does your body most need at the moment?"
