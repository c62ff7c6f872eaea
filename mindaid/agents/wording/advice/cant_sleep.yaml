# Model-written. docs/conversation.md describes the fields.
- when:
    - "I can't fall asleep no matter what I do"
    - "I lie awake for hours every single night"
    - "I'm so tired but I just can't sleep"
  broad: true
  say: "Sleep is one of the few things that gets further away the harder you try, and long hours awake can teach your body that bed is a place for struggling. So take the effort out. If you've been lying there a good while, get up and do something quiet in dim light, and go back when your eyes are heavy. Resting calmly still does you some good."
  ask: "What usually happens in your mind and body as you lie there?"

- when:
    - "how do I get over this awful insomnia"
    - "I want to start sleeping properly again"
    - "what actually helps with bad sleep"
  broad: true
  say: "The most useful lever is the morning. Get up at the same time every day, even after a bad night, and get some daylight soon afterward. Go to bed only when you're sleepy, since extra hours in bed tend to spread sleep thinner. It can feel worse for a few days before it improves, so judge it after two weeks, and don't drive when drowsy."
  ask: "What do your bedtime and waking time look like at the moment?"

- when:
    - "why am I not able to sleep"
    - "my sleep has been terrible lately"
    - "I don't know why I've stopped sleeping well"
  broad: true
  say: "Poor sleep often starts with one thing, like stress, illness or a change of routine, and is kept going by another, like worrying about sleep and trying to catch up. Your ability to sleep is still there underneath. For a week, jot down rough times in and out of bed, naps, caffeine and what was on your mind. The pattern usually points to one thing worth changing."
  ask: "What else was going on when your sleep changed?"

- when:
    - "what can I do tonight to sleep better"
    - "I need help winding down for bed"
    - "how do I relax enough to sleep"
  broad: true
  say: "A body needs a slope down to sleep, and it can't be ordered there. Give it half an hour of low light and something undemanding. In bed, tighten and release your muscles one area at a time, from your feet upward, and let each breath out run a little long. Aim only at being comfortable, and let sleep turn up when it's ready."
  ask: "How do you usually spend the last hour before bed?"

- when:
    - "should I see a doctor about my sleep"
    - "not sleeping is ruining my life"
    - "I've slept badly for ages and need real help"
  broad: true
  say: "If poor sleep has lasted more than a few weeks and is costing you in the daytime, it deserves proper help. A doctor can look for causes such as pain, breathing trouble, mood or medicines. Ask too about cognitive behavioral therapy for insomnia, a short, practical treatment that is usually the first one recommended and often works even when the problem is years old."
  ask: "What is the lack of sleep affecting most?"

- when:
    - "my mind races the moment I lie down"
    - "I can't sleep because I can't stop thinking"
    - "how do I quiet my thoughts at bedtime"
    - "As soon as the light goes off my brain starts up, tomorrow's emails, the car insurance, something I said in 2014. It goes on for two hours most nights. How do I get it to shut up?"
  needs: ['rac(e|ing)|think|thoughts|mind|brain|worr']
  say: "Bed may be the first quiet moment your mind has had all day, so it brings you everything at once. Give it an earlier appointment: in the evening, write down what's unfinished and one next step for each. In bed, a mind is easier to occupy than to empty. Pick something mild, like naming a food for every letter, and start again whenever you drift back."
  ask: "What does your mind go to most at night?"

- when:
    - "I wake at three and can't get back to sleep"
    - "I keep waking up in the middle of the night"
    - "why do I wake so early and just lie there"
    - "I drop off fine at half ten, but for the last two months my eyes open at 3.15 like clockwork and that's me done until the alarm. I'm 54. Why does it happen and how do I get back off?"
  needs: ['wak(e|ing)|woke|awake|eyes (\w+ )?open|back (to sleep|off)|stay\w* asleep|sleep through|up at|[1-5]([:.]\d\d)? ?a\.?m|middle of the night|small hours|early hours|before dawn']
  say: "Brief waking is a normal part of sleep, and it's often the frustration and clock watching that stretch it out. Problems also look far bigger at that hour than they will at breakfast. Turn the clock away, tell yourself, \"Not now, in the morning,\" and if you're wide awake, read somewhere dim until you're drowsy. Tell a doctor if it persists, especially alongside low mood."
  ask: "What's the first thing that goes through your mind when you wake?"

- when:
    - "I have a big day tomorrow and I can't sleep"
    - "I have to be up in four hours and I'm panicking"
    - "I keep counting how many hours I have left"
    - "My driving test is at 8 and it's now 2.30. I keep looking at the clock and working out what I'd get if I fell asleep this second, and getting more frantic. What do I do?"
  needs: ['tomorrow|up (in|at)|hours|count|interview|exam|alarm|test|morning|presentation|flight|wedding|meeting|big day|shift|surgery|race|first day|clock|tonight|today']
  say: "One short night feels rough, but people usually manage much better than they predict, and the demands of the day tend to carry them. Doing the math only wakes you further. Set your alarm, turn the clock away, and change the goal to lying comfortably, which you can do whether or not sleep comes. If you're drowsy in the morning, let someone else drive."
  ask: "What could you make easier for yourself tomorrow?"

- when:
    - "I barely slept, how will I function today"
    - "I was up all night and feel like a zombie"
    - "I got two hours of sleep and have to work"
    - "I got maybe ninety minutes last night and I have to teach thirty eight-year-olds in an hour. My eyes sting and I just put the milk in the cupboard. How do I make it to three o'clock?"
  needs: ['barely slept|up all night|didn.?t sleep|last night|hours of sleep|no sleep']
  say: "Today will probably be uncomfortable but doable. Get daylight, water and some food early, and do what matters most first. Expect your mood to be darker than the facts, and put off big conclusions. Keep caffeine to the morning, don't drive if you're drowsy, and go to bed near your usual time. The body tends to make up for it by sleeping more deeply."
  ask: "What can safely wait until you've had a better night?"

- when:
    - "I'm scared of what lack of sleep is doing to me"
    - "I dread bedtime because I know I won't sleep"
    - "what if I never sleep normally again"
    - "After a month of bad nights I start getting nervous around dinner, just seeing the bedroom does it. I've read that insomnia causes dementia and heart trouble. What if I've permanently lost the ability to sleep?"
  needs: ['scared|dread|afraid|anxious about|what if|damag|terrified']
  say: "Fear of not sleeping is one of the main things that keeps people awake, because a body on alert won't drift off. The drive to sleep doesn't break, though. It keeps building until it wins, and people with insomnia often get more than it feels like. Try lying comfortably with the gentle aim of staying awake. Removing the test often removes some of the fear."
  ask: "What do you tell yourself will happen if you don't sleep?"

- when:
    - "I stay up late scrolling even though I'm exhausted"
    - "night is my only free time so I won't go to bed"
    - "how do I make myself go to bed earlier"
    - "Once the kids are down and the kitchen's done it's ten, and that's the only bit of the day that's mine. So I watch videos till one, yawning, and hate myself at six. How do I stop?"
  needs: ['scroll|phone|time|stay\w* up|bed|put\w* off|procrastinat|watch|video|netflix|youtube|tiktok|tv\b|gam(e|ing)|episode|read|late']
  say: "Staying up is often a way to claim time that the day didn't give you, so scolding yourself rarely works. Keep that time, but choose something with a natural end, like one episode or chapter. Get ready for bed first, so stopping takes no effort, and charge your phone out of reach. Move bedtime by only fifteen minutes to start."
  ask: "What do those late hours give you that the day doesn't?"

- when:
    - "my sleep schedule is completely upside down now"
    - "I'm awake all night and asleep all day"
    - "how do I reset my body clock to normal"
    - "since i finished uni my bedtime has crept round to 7am and i get up at 4 in the afternoon. ive barely seen daylight in weeks and i start a job soon. how do i flip it back"
  needs: ['schedule|clock|all (day|night)|nocturnal|owl|noon|afternoon|jet.?lag|pattern|cycle|rhythm|flip|revers|upside|backwards|daylight|sunrise|dawn|sun (comes|is)|[3-8] ?am|[1-5] ?pm|midday|crept']
  say: "Your body clock responds more to waking time and light than to an early bedtime, which is why lying down early just leaves you staring. Get up about half an hour earlier every couple of days, weekends included, and go straight into daylight with something to eat. Keep evenings dim, and let bedtime follow as you get sleepy sooner. Staying up all night to reset rarely holds."
  ask: "What would be worth getting up a little earlier for?"

- when:
    - "I work night shifts and can't sleep properly"
    - "my rotating shifts are wrecking my sleep and mood"
    - "how do I sleep in the daytime after working nights"
    - "I'm a care assistant doing four nights on, then switching to earlies. I get home at eight, the sun's up, and I manage three broken hours. I'm ratty all the time. How do shift workers sleep?"
  needs: ['shift|work(ing)? nights|graveyard|on call']
  say: "Shift work asks you to sleep against your body clock, so struggling isn't a personal failing. Stop caffeine in the second half of a shift, keep light low before bed, and make your room as dark, cool and quiet as possible. Tell others, \"These hours are my night,\" and protect them as firmly. If you're drowsy at the end of a shift, nap before driving."
  ask: "Which part of your schedule is hardest on your sleep?"

- when:
    - "should I take sleeping pills for this"
    - "melatonin isn't doing anything for me"
    - "I'm worried I can't sleep without my sleep medication"
    - "My doctor gave me zopiclone for a rough patch in spring and I'm still taking it. I tried one night without and lay awake till five, and melatonin did nothing. Should I be worried about staying on tablets?"
  needs: ['pill|melatonin|medic|meds|tablet|sleep aid|ambien|zopiclone|benadryl|supplement']
  say: "That's one for a doctor or pharmacist, including anything sold over the counter, since sleep aids differ in their risks and some shouldn't be stopped suddenly or mixed with alcohol. Tell them exactly what you've been using, and don't add extra on a bad night. It's also worth asking, \"Could I try cognitive behavioral therapy for insomnia?\" because its benefits tend to last."
  ask: "What have your nights been like, with and without help?"

- when:
    - "I need a few drinks to fall asleep"
    - "I can't sleep unless I smoke weed"
    - "wine knocks me out but I wake up at four"
    - "For about two years I've had three glasses of red to get me off to sleep. It works, but then I'm up at four, sweaty. Without it I just lie there. How do I sleep without drinking?"
  needs: ['drinks|drinking|alcohol|wine|beer|weed|cannabis|edible|nightcap']
  say: "It's understandable to use what seems to work. The catch is that alcohol breaks up the second half of the night, and with either alcohol or cannabis, sleep gets worse for a while without it, which feels like proof that you need it. Tell a doctor about both the sleep and what you use. If you drink heavily every day, do that before cutting down."
  ask: "What is it that keeps you awake when you go without?"

- when:
    - "I've tried all the sleep hygiene tips and nothing works"
    - "no screens, no caffeine, and I still can't sleep"
    - "I do everything right and I'm still awake"
    - "I have blackout blinds, a cool room, no coffee since January and my phone lives in the kitchen. Same bedtime every night. And I still lie awake for hours. What's left when you've followed all the advice?"
  needs: ['tried|hygiene|everything|nothing|still|advice|tips|caffeine|coffee|screen|blackout|routine|melatonin|magnesium|chamomile|meditat|rules|white noise|follow']
  say: "Those tips alone often aren't enough once insomnia has settled in, so you haven't failed at them. A perfect routine can even become one more way of trying hard. What tends to work is retraining when and how long you're in bed, along with easing the fear of being awake. That's what cognitive behavioral therapy for insomnia does, in person or through a structured program."
  ask: "How much of your time in bed do you think you spend awake?"

- when:
    - "I'm falling asleep on the couch but wide awake in bed"
    - "I'm exhausted all day and wired at night"
    - "the second my head hits the pillow I'm alert"
    - "I can't keep my eyes open in front of the telly at nine. So I go up, clean my teeth, get in, and ping, I could run a marathon. Every single night. Why does bed wake me up?"
  needs: ['couch|sofa|awake|wired|pillow|second wind|telly|tv\b|chair|settee|recliner|alert|(in|into|to) bed|lie down|lay down|upstairs|switch\w* on|buzz']
  say: "After enough restless nights, bed itself can become a cue for alertness, the way a kitchen can make you hungry. That link can be relearned. Keep the bed for sleep, avoid dozing elsewhere in the evening, and get ready early so you can go straight there when your eyes droop. If you snap awake, get up and try again later, as many times as it takes."
  ask: "What else do you tend to do in bed besides sleep?"

- when:
    - "it's 3am and I'm still awake"
    - "I'm lying here right now and can't sleep"
    - "everyone is asleep and I'm staring at the ceiling"
    - "Hi, it's ten past three and I've been turning over since eleven. The whole house is asleep and I can hear the fridge humming. Nothing's even wrong, I'm just awake. What should I do right now?"
  needs: ['[1-5](:\d\d)? ?am|right now|lying here|ceiling|still (awake|up)|everyone.*asleep']
  say: "This is a lonely hour, and it makes everything seem worse than it will in daylight. You can stop trying to sleep for now. Dim your screen, get warm, and put on something quiet and familiar to listen to, somewhere other than bed if you're restless. Nothing needs solving tonight. When your eyes get heavy, let that be your signal to lie back down."
  ask: "What's keeping you company in your head tonight?"

- when:
    - "my husband's snoring keeps me awake"
    - "my neighbors are so loud I can't sleep"
    - "every little noise wakes me and I get furious"
    - "My husband snores like a chainsaw and earplugs don't touch it. I lie next to him for hours getting angrier and angrier while he has a lovely rest. How am I supposed to get any sleep?"
  needs: ['snor|nois|loud|neighbo|roommate']
  unless: 'I snore'
  say: "Noise you can't control keeps you awake twice over, first with the sound and then with the waiting and the anger. A steady sound like a fan, along with earplugs, blunts both. If it's someone you can safely talk to, raise it in the daytime as a shared problem, and consider sleeping in another room. Loud snoring with pauses or gasps is something a doctor should check."
  ask: "What have you been able to try about the noise so far?"

- when:
    - "I can't sleep even when the baby sleeps"
    - "my toddler wakes me all night and I'm wrecked"
    - "I lie awake listening for my newborn"
    - "My baby's nine weeks and finally does a four hour stretch, and I spend it wide awake listening to every snuffle. Then she's up again. I'm so tired I feel drunk. Why can't I drop off when I get the chance?"
  needs: ['baby|newborn|toddler|infant|postpartum|feeds']
  say: "Being on call all night keeps part of your brain listening, so even the gaps don't feel like rest. One protected stretch helps more than scattered minutes. If anyone can take over, ask, \"Could you cover four hours, so I can sleep out of earshot?\" If you can't sleep even then, or you feel very low, anxious or wired, tell a doctor promptly, because that's treatable."
  ask: "Who could take over for a stretch, even once?"

- when:
    - "I can't sleep alone since he left"
    - "the bed feels so empty without her"
    - "I get scared at night when I'm by myself"
    - "I shared a bed for 22 years and since he's been gone I can't settle. Every creak has me sitting up, and I leave the landing light and radio on. How do I learn to sleep by myself?"
  needs: ['alone|empty|by myself|without (him|her|them)']
  say: "We sleep most easily when we feel accompanied and safe, so being alone can keep the body listening out. That isn't childish. Borrow some signs of company, like a low voice playing, a small light, or a pillow against your back. Check the door once and let that be final. Trading a goodnight message with someone can also help the day feel closed."
  ask: "What would make the room feel less empty?"

- when:
    - "pain keeps me awake most nights"
    - "hot flashes wake me over and over"
    - "my legs get so restless I can't sleep"
    - "I'm 52 and wake drenched and boiling four or five times a night, and once I'm awake my bad hip starts throbbing. It's been like this since autumn. How do I get any rest when my body won't allow it?"
  needs: ['pain|ach(e|ing|y)|flash|flush|sweat|legs|tinnitus|reflux|menopaus|perimenopaus|pregnan|hurt|throb|arthritis|hip\b|knee|shoulder|my back|sciatica|cramp|itch|drench|boiling|bladder|pee\b|cough|heartburn|migraine|fibro|sore|neuropath|discomfort']
  say: "When your body is what wakes you, ordinary sleep tips only go so far, and poor sleep then makes discomfort harder to bear. Raise the nights with your doctor as a problem of their own: \"This is waking me, and I need a plan for nighttime.\" Meanwhile, set out what soothes you before bed, and give your attention something gentle to rest on, like an audiobook."
  ask: "What makes you even slightly more comfortable at night?"

- when:
    - "I jolt awake in a panic as I drift off"
    - "my heart pounds when I try to sleep"
    - "I wake up gasping in the night"
    - "Right as I'm dozing off I shoot upright, heart hammering, gulping for air like something terrible's happened. It can be three or four times a night. It really frightens me. What is it?"
  needs: ['jolt|panic|heart|gasp|chok|breath']
  say: "Being jolted by your own body is frightening, and it soon makes you wary of drifting off. Stress can do this, and so can treatable things like reflux or interrupted breathing, so describe it to a doctor. In the moment, sit up, put on a low light and breathe out slowly until it passes. Chest pain, or breathlessness that doesn't ease, needs emergency care."
  ask: "What do you notice first when it happens?"

- when:
    - "I haven't slept in three days"
    - "I've barely slept all week but I'm not even tired"
    - "it's been days with no sleep and I feel strange"
    - "I've had about four hours total since Monday and it's now Friday. The odd thing is I'm not sleepy, I'm sort of buzzing, and things look a bit too bright. Should I be concerned?"
  needs: ['days|nights|week|since (mon|tue|wed|thu|fri|sat|sun)|(48|72|96|\d{3}) hours', 'n.?t (\w+ )?(slept|sleep|tired|need)|not (\w+ )?(slept|sleep|tired)|no sleep|without (\w+ )?sleep|barely|hardly|hours|awake|been up|zero|wink']
  say: "Several days with almost no sleep is a reason to speak to a doctor today. It's especially urgent if you feel energized despite it, your thoughts are racing, or you're seeing or hearing unusual things. Tell them how many nights it's been and anything you've taken. In the meantime, don't drive, skip caffeine, put off big decisions, and let someone close know what's going on."
  ask: "How are your energy and your thoughts compared with usual?"

- when:
    - "should I nap after a bad night"
    - "I sleep in on weekends to catch up"
    - "I crash every afternoon and then can't sleep at night"
    - "I sleep badly in the week, so I conk out for two hours after work and stay in bed till noon on Saturdays. Then I can't drop off at night again. Is catching up helping or making it worse?"
  needs: ['nap|sle(ep|pt)\w* (in|late|till|until)\b|catch\w* up|afternoon|lie.?in|weekend|saturday|sunday|noon|doz|snooz|siesta|days? off|make up|conk|crash|daytime|during the day']
  say: "Catching up feels sensible, but it works like snacking before dinner, taking the edge off the appetite for sleep that you need at night. If you must nap, keep it to about twenty minutes, early in the afternoon. Try to get up within an hour of your usual time on days off. The exception is safety, so always rest before driving if you're drowsy."
  ask: "When in the day does the tiredness hit hardest?"

- when:
    - "my sleep tracker says I get no deep sleep"
    - "I obsess over my sleep score every morning"
    - "I never get eight hours and it worries me"
    - "I got a smartwatch for Christmas and now the first thing I do is check my number. It says 34 minutes of deep sleep and never over seven hours total, and that spoils my day. How bad is that?"
  needs: ['track|score|deep sleep|(eight|8) hours|fitbit|oura|my watch']
  say: "Sleep needs vary from person to person, and wearables only estimate, especially when it comes to sleep stages. A poor number can make you feel more tired than the night itself did. How you function across a week is the better guide. Try noting how you feel before you look at any figures, or take a couple of weeks off from measuring and see what changes."
  ask: "How do you feel on mornings when you haven't checked or counted?"

- when:
    - "I'm scared to fall asleep"
    - "just as I drift off I jolt awake and have to get up"
    - "why am I afraid of going to sleep"
    - "Every night I get right to the edge of sleep and then something in me panics and I'm up and pacing. I'm worn out, but letting go feels frightening and I have no idea why."
  needs: ['a?sleep|drift', '(?:fear|afraid|scared|terrified|dread)\w* (?:of |to )?(?:go\w* to |fall\w* )?a?sleep|jolt|jerk|edge of sleep']
  say: "Falling asleep means letting go of control, and a body on alert can mistake that drop for danger and pull you back. After a few nights, you start dreading the moment itself. Go to bed only when sleepy, with a quiet voice playing, and when it happens tell yourself, \"That's my alarm misfiring. I'm only resting.\" Mention it to a doctor, especially if you gasp or your legs have to move, since those have treatable physical causes."
  ask: "What do you notice in your body at that moment?"
