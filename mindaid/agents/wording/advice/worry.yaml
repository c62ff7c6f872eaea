# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I stop worrying about everything all the time"
    - "my mind never stops spinning with what ifs"
    - "I'm anxious all day and need a way to manage it"
  broad: true
  say: "Worry feels like preparing, which is why ordering it to stop rarely works. Postponing it works better. Set aside fifteen minutes each afternoon, jot down worries as they come and save them for then, when you can sort out which ones have an action attached. You'll drift back often at first, and each return is the practice."
  ask: "Which worry has been taking up the most room?"

- when:
    - "I'm really anxious right now and can't settle"
    - "I feel so nervous and wound up"
    - "I need help calming my anxiety down"
  broad: true
  say: "Start with your body, since an alarmed mind isn't open to argument. Put your feet on the floor, drop your shoulders, and breathe out slowly, a little longer than you breathe in, five or six times. Look around and name what you see. Then pick one small thing to do with the next ten minutes. The anxiety can ebb while you get on with it."
  ask: "What is your mind telling you might happen?"

- when:
    - "I'm so worried and don't know what to do"
    - "I can't stop thinking about what could go wrong"
    - "my worries are all tangled together"
  broad: true
  say: "Worries go in circles while they stay in your head, so put this on paper, as specifically as you can. Then sort it into what you can act on and what you can only wait out. For the first kind, choose one step and a time. For the second, try, \"I can't settle this today,\" and turn to something that needs your hands."
  ask: "Which part of it is within your reach?"

- when:
    - "I have anxiety and I keep it all to myself"
    - "I'm anxious a lot and need some support"
    - "I'm tired of worrying on my own"
  broad: true
  say: "A worry that's never spoken has nothing to be measured against, and it often shrinks a little just from being said. Choose someone calm and tell them what would help: \"I've been anxious, and I'd like to talk it through for ten minutes. You don't need to solve it.\" Walking while you talk gives the restless energy somewhere to go."
  ask: "Who helps you feel steadier?"

- when:
    - "will I ever be rid of this anxiety"
    - "do I have to live with anxiety for my whole life"
    - "can anxiety really be treated or only managed"
  broad: true
  say: "Some anxiety is part of being alive, but the kind that runs your days often responds well to treatment, especially cognitive behavioral therapy. Progress tends to show first in what you can do. Write down three things you'd do with less fear, and bring them to a therapist as goals."
  ask: "What would you do first if anxiety had less of a say?"

- when:
    - "I always jump to the worst possible outcome"
    - "how do I stop catastrophizing every little thing"
    - "one small problem and I imagine my whole life ruined"
    - "My car made a funny noise this morning and within a minute I'd gone from repair bill to losing my job to being homeless. It was a water bottle. Why does my brain always go straight to disaster?"
  needs: ['worst|catastroph|ruined|disaster']
  say: "An anxious mind overrates the danger and stops the story before the part where you cope. Write down the worst case, the best case and the most likely one. Then add what you'd do the morning after the worst, including who you would call. That last part is the one worry always leaves out."
  ask: "How have you coped before when something did go wrong?"

- when:
    - "I feel anxious for no reason at all"
    - "there's a constant dread and I don't know why"
    - "I'm always on edge even when nothing is wrong"
    - "Job's fine, family's healthy, bills are paid, and yet I walk round all day with a feeling like I've just missed a stair. I can't attach it to anything. Why would I be anxious about nothing?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick']
  say: "A body under long strain can stay on alert without a present threat, and hunting for one usually turns up new worries. Check the basics of sleep, food and caffeine, then take a brisk walk if you can. If it's new or persistent, ask a doctor to check physical causes."
  ask: "What has life been asking of you these past few months?"

- when:
    - "I wake up with anxiety every single morning"
    - "my stomach is in knots as soon as I open my eyes"
    - "how do I deal with dread first thing in the day"
    - "Before I even know what day it is my heart's going and I feel sick with dread. It fades by about eleven, but I can't eat breakfast and I hate waking up. Why are mornings so bad?"
  needs: ['morning|wak(e|ing)|open my eyes|first thing']
  say: "The body's alerting hormones rise around waking, and under stress that can feel like dread. Lying still gives your mind time to find reasons for it. Get up within a few minutes, and have daylight and some food before you look at your phone or drink coffee."
  ask: "What do the first ten minutes of your day look like?"

- when:
    - "I'm waiting for news and the suspense is unbearable"
    - "how do I cope with not knowing what will happen"
    - "I can't handle uncertainty, I need an answer now"
    - "They said we'd hear about the mortgage within ten working days and it's day eight. I refresh my email every few minutes. Honestly I'd rather have a no than this. How do people bear waiting?"
  needs: ['waiting|not knowing|uncertain|suspense|hear back']
  say: "Not knowing can be harder than bad news, because there's nothing to act on, and rehearsing doesn't soften the result much. Pick set times to check for updates. Fill the gaps with absorbing tasks, and decide now who you'll talk to when you do hear."
  ask: "What usually absorbs you enough to make time pass?"

- when:
    - "I'm terrified something bad will happen to my loved ones"
    - "I panic when someone doesn't answer their phone"
    - "I keep imagining the people I love dying"
    - "My husband was twenty minutes late and didn't pick up, and by the time he walked in I'd pictured the crash, the police and his funeral. I do it with my parents too. How do I stop expecting to lose them?"
  needs: ['loved ones|people i love|someone|family|{partner}|{parent}', 'happen to|dying|die\b|answer|accident|crash']
  say: "Love makes loss easy to picture, and a vivid picture can feel like a warning when it's only fear. Checking on people calms it briefly and teaches it to return. When there's no real sign of trouble, wait twenty minutes before checking, and lengthen that over time."
  ask: "What do you usually do when that fear arrives?"

- when:
    - "I keep asking people for reassurance and it never lasts"
    - "I need to be told it's okay over and over"
    - "how do I stop seeking reassurance all the time"
    - "I ask my sister are you sure it'll be fine about ten times a day. I feel better for five minutes, then I need to hear it again, and she's getting fed up. How do I break the habit?"
  needs: ['reassur|ask|told|tell me|hear|check|confirm|are you sure|promise|validat|again|over and over|say it']
  say: "Reassurance wears off quickly, and each round makes doubt feel more like an emergency. Tolerance grows when a doubt goes unanswered and you carry on. Tell the person you ask most, \"If I ask again, remind me we've covered it and help me do something else.\""
  ask: "What question do you find yourself asking most?"

- when:
    - "things are going well and I'm waiting for disaster"
    - "I can't enjoy anything because it might be taken away"
    - "I feel like if I stop worrying something bad will happen"
    - "I've got a lovely partner, a new flat and a job I like, all for the first time, and I've never been more nervous. It feels like a bill is coming. Why can't I just enjoy being happy?"
  needs: ['well\b|taken|worry|shoe|good|jinx|happ(y|i)|great|lovely|finally|enjoy|perfect|wonderful|fine|calm|stable|luck|right|best']
  say: "If trouble has caught you off guard before, staying braced can feel like protection, though it doesn't change what happens. Try a small experiment. Take one hour off guard duty to do something pleasant, and afterward note whether anything needed the worry you skipped. Enjoying something doesn't make losing it more likely."
  ask: "When did you learn to stay braced?"

- when:
    - "I overthink every tiny thing until I'm exhausted"
    - "how do I get out of my own head"
    - "I analyze everything and can't switch my brain off"
    - "I pick apart everything, why I said that, what she meant, whether I should've taken the other road, then why I'm thinking about it. It runs from waking to sleeping and I'm shattered. Is there an off switch?"
  needs: ['think|overthink|thought|head|analy|overanaly|brain|mind|ruminat|replay|dissect|pick\w* apart|obsess|loop|second.guess|dwell|spiral']
  say: "Thinking is useful while it produces new information or a next step, and after that it's mostly repetition. Give the subject five minutes on paper and end with either an action or \"nothing to do yet.\" When it comes back, return to whatever your hands are doing."
  ask: "What has your mind been chewing on today?"

- when:
    - "I avoid everything that makes me anxious and my life is shrinking"
    - "anxiety stops me from doing the things I want"
    - "how do I stop letting fear run my life"
    - "First I stopped going into the city, then restaurants, then I turned down a promotion because it made me nervous. Now it's basically work and home, and I'm only 34. How do I get my world back?"
  needs: ['avoid|stop|life|hold|held|shrink|shrunk|small|turn\w* down|cancel|g[ai]ve\w* up|quit|miss|say\w* no|skip|world|any ?more|no longer|limit|stay\w* (home|in)|dodg']
  say: "Avoiding brings quick relief and keeps you from learning that you could have coped. List the safe things you've been avoiding from easiest to hardest. Do the easiest several times this week, and measure success by having done it, however anxious you felt. Confidence tends to arrive after the doing."
  ask: "What would you most like to have back?"

- when:
    - "anxiety makes me nauseous and upsets my stomach"
    - "my jaw and shoulders are always tight from stress"
    - "can stress really cause all these physical symptoms"
    - "I've had months of nausea, headaches and a jaw so clenched I cracked a filling. All the tests came back clear and my doctor says it's anxiety. Can worrying honestly do all that to a body?"
  needs: ['nause|stomach|jaw|shoulder|physical|headache|tense|tension']
  say: "Stress has real effects on muscles and digestion, though new or lasting symptoms deserve a doctor's look before you put them down to that. Twice a day, tighten your shoulders and hands for five seconds, then release them as you breathe out slowly, and notice the difference."
  ask: "Where in your body does it show up first?"

- when:
    - "I'm too scared to open my mail or email"
    - "I put off dealing with things because they make me anxious"
    - "every notification fills me with dread so I don't look"
    - "There's a carrier bag of unopened letters behind my sofa going back to March, and eleven voicemails I daren't play. They might be nothing but my chest tightens when I go near. How do I start facing them?"
  needs: ['mail|email|put off dealing|notification|letters|inbox']
  say: "Anything unopened can be as bad as you imagine, while the real thing at least has limits. Separate looking from dealing with it. Set ten minutes, with company if possible, just to open things and write down any dates, and leave responses for another sitting."
  ask: "What are you afraid you'll find when you look?"

- when:
    - "I need to control everything or I get anxious"
    - "I get so upset whenever plans change suddenly"
    - "how do I learn to let go and be flexible"
    - "My friends switched restaurants an hour before dinner and I was nearly in tears. I make spreadsheets for day trips and can't let anyone else drive or pack. How do I get better at going with the flow?"
  needs: ['control|plan|flexib|inflexib|chang|routine|schedul|spontan|surpris|unexpected|flow|last.minute|rigid|spreadsheet|micromanag|delegat|unpredict|uncertain|my way|organi[sz]']
  say: "Control calms you in the moment, but it gives you little evidence that you can handle surprises. Practice with something that barely matters, like letting another person choose the meal or route. Afterward, write down how you coped, whether or not it went well. Small surprises are training for larger ones."
  ask: "What feels at stake when things don't go to plan?"

- when:
    - "I'm so worried about my future and how it will turn out"
    - "thinking about the years ahead fills me with fear"
    - "what if my life doesn't work out at all"
    - "I'm 25 and whenever I think about ten years from now I feel sick. Will I have a career, a home, anyone to love, or will none of it come together? How do I stop being so scared of what's ahead?"
  needs: ['future|ahead|work out|years|end up|turn out|decade|long.term|someday|one day|older|rest of my life|will i|what if|next|down the (line|road)|going to|holds|life']
  say: "The distant future is frightening partly because you picture all its problems at once, with none of the help or experience you'll have by then. Bring the horizon in to one month. Choose one thing that would leave you slightly better placed, and put it on the calendar."
  ask: "Which part of the future do you picture most often?"

- when:
    - "breathing exercises make me even more anxious than before"
    - "meditation just makes my thoughts get louder and louder"
    - "I can't sit still and relax, what else can I try"
    - "Everyone recommends deep breathing and meditation apps, but when I focus on my breath I feel like I'm suffocating, and the quiet makes my worries shout. Is there some other way of calming down for people like me?"
  needs: ['breath|meditat|relax|mindful|yoga|body scan|headspace|calm|sit\w* (still|quiet)|grounding|guided|clos\w+ my eyes|stillness|inhal']
  say: "Turning inward makes some people more anxious, and it doesn't mean you're doing it wrong. Attention pointed outward can settle you too. Walk while counting everything blue, or do a simple job with your hands, and let your breathing look after itself. Many people settle best while they're moving."
  ask: "When have you felt calm without trying to?"

- when:
    - "I have something big tomorrow and I'm so nervous"
    - "how do I calm my nerves before an important day"
    - "I'm dreading an appointment this week and can't settle"
    - "My driving test is at 9:40 tomorrow and I've been pacing since lunch, couldn't touch dinner. I know I'm prepared, I just can't settle at all. What can I do tonight to steady myself?"
  needs: ['tomorrow|important day|this week|coming up|next week|big day']
  say: "Anticipation is often worse than the event, because there's nothing to do with the energy yet. You don't have to be calm to get through it. Get your things ready, plan only the first five minutes and arrange something comforting for right afterward. Even a poor night's sleep rarely stops people from managing."
  ask: "Which moment are you most nervous about?"

- when:
    - "I made a small mistake and I'm sure I'll be in trouble"
    - "I always feel like I'm about to get caught for something"
    - "I can't stop worrying that I messed something up"
    - "I think I ticked the wrong box on a tax form last month and I'm convinced investigators are going to turn up. It's probably about thirty dollars. Why do I always feel like I'm seconds from being in serious trouble?"
  needs: ['mistake|mess|screw|error|wrong|slip|forg[oe]t|fail|botch|blunder|typo|accident|fault|f\w+ed up|cock|blew|missed|dropp|broke|bungl|overlook|lost|sent|trouble|caught|told off|arrest|fired|punish|guilty']
  say: "The feeling of being in trouble can be an old alarm, and its loudness doesn't measure the mistake. Write down what you know happened, separate from what you're predicting. If there's something to correct, do it once and plainly, and then leave it until you have new facts."
  ask: "What do you know for certain so far?"

- when:
    - "my mind races as soon as I lie down"
    - "I lie awake worrying every night"
    - "I wake at 3am with anxious thoughts"
    - "I'm yawning all evening, then my head hits the pillow and off it goes, the roof, my son, that bill, my health. Last night I saw 1, 2 and 4 on the clock. How do I quiet it enough to sleep?"
  needs: ['lie down|awake|night|3 ?am|sleep|in bed']
  say: "At night there's nothing to distract you and nothing you can do, so problems swell. Earlier in the evening, write down each worry with one next step. When they come back in bed, tell yourself, \"That's on tomorrow's list,\" and listen to something mildly interesting. If you're still churning after a while, get up and sit in low light until you're sleepy."
  ask: "Which thoughts tend to show up at that hour?"

- when:
    - "do I have an anxiety disorder or is this normal"
    - "how much worry is too much"
    - "how can I tell if I have generalized anxiety"
    - "I assumed everyone spent most of the day worrying, until my boyfriend said he sometimes thinks about nothing. I've been tense about something or other daily for at least a year. When does it count as an actual disorder?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick|disorder|gad\b']
  say: "Only a clinician can say, but the things they look at are simple: whether worry comes most days, is hard to put down, and interferes with sleep, concentration or living. If that fits, it's worth an appointment, whatever it turns out to be called. Keep a week's notes on how much time it takes and what it stops you from doing."
  ask: "How much of a typical day goes to worrying?"

- when:
    - "I'm constantly afraid I'll be fired from my job even though my reviews are good"
    - "I panic whenever my boss wants to talk"
    - "I worry about work even on my days off"
    - "I was rated exceeds expectations last month and I still keep my desk nearly empty in case I'm let go. If my manager's door is shut I assume it's about me, and I stew all weekend. Why can't I feel secure?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer', 'fire|firing|sack|let (me )?go|los(e|ing)|la(id|y).?offs?|redundan|secur|insecur|terminat|boss|manager|review|rid of|trouble|replac|perform|canned|axe']
  say: "Work gives little day-to-day proof that you're safe, and anxiety fills the silence. Write down what you've actually been told, apart from what you've sensed. If it's unclear, ask once: \"How am I doing, and is there anything you'd like done differently?\" Then end each day by noting tomorrow's first task, so your mind has less to guard overnight."
  ask: "What real feedback have you had lately?"

- when:
    - "I worry about money even though we're okay"
    - "I check my bank account over and over"
    - "I'm anxious every time I spend anything"
    - "We have no debt and a year's savings, yet I open the banking app ten times a day and felt ill buying a winter coat. My wife says we're comfortable. Why do I feel one step from broke?"
  needs: ['money|bank|spend|spent|financ|saving|account|balance|broke\b|debt|afford|budget|bills|cash|income|buy|purchas|salary|penny|poor']
  say: "Money fear doesn't always follow the numbers, especially if you've ever had to go without. Frequent checking keeps it on alert. Hold one weekly half hour to look at the real figures and decide what's safe to spend. If there's a true gap, that's the time to plan for it. In between, tell the worry, \"That has an appointment.\""
  ask: "What does your mind picture happening if the money ran short?"

- when:
    - "I keep worrying my boyfriend will leave me"
    - "I overthink everything in my relationship"
    - "I get anxious when my wife seems quiet"
    - "My girlfriend was a bit quiet at dinner and I've spent the night convinced she's working up to dumping me. We're fine, she says so all the time, but I analyse every goodnight. How do I relax with her?"
  needs: ['{partner}', 'leave|overthink|quiet|break up|losing|still loves?']
  say: "When someone matters this much, anxiety starts treating every small shift as evidence. Check whether there's a real pattern or one ambiguous moment. For a moment, let an hour pass before you act on it. For a pattern, and if it feels safe, ask once and openly: \"I've been feeling unsure lately. How are we doing?\" That works better than hints or tests."
  ask: "What kind of moment usually starts the worry?"

- when:
    - "I worry about my kids constantly"
    - "I can't let my daughter out of my sight"
    - "I keep imagining something happening to my son"
    - "My boys are 8 and 12 and perfectly healthy, but all day I picture them choking, getting run over, being snatched. If I hear a siren I nearly ring the school. How do I stop fretting about them every minute?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader']
  say: "Loving a child comes with fear, but the amount you worry isn't what keeps them safe. Decide on a sensible level of precaution, perhaps by comparing with a calm parent you respect, and treat anything beyond it as the anxiety talking. Allow one small freedom that fits their age, and keep busy while it happens. If fear is taking your sleep, tell a doctor."
  ask: "Which situations are hardest to let go in?"

- when:
    - "how do I explain my anxiety to my partner"
    - "my family just tells me to calm down"
    - "people say stop worrying as if I could"
    - "When I get anxious my husband says just don't think about it, like that had never occurred to me. My mum says I'm being dramatic. They're not unkind, they just don't get it. How can I make them understand?"
  needs: ['explain|calm down|stop worrying as|just relax|(don.?t|doesn.?t) (understand|get it)']
  say: "People who haven't felt it tend to think anxiety is an opinion you could be talked out of. Try describing it as a smoke alarm that goes off for toast: you may know there's no fire, and it's still deafening. Then give them a job: \"Telling me to relax doesn't work, but a walk together does.\" Have that talk when you're calm."
  ask: "What does help when someone is with you?"

- when:
    - "I know my worries are irrational but I can't stop"
    - "logic doesn't help my anxiety at all"
    - "I tell myself it's silly and still feel scared"
    - "I'm a statistician, I can tell you exactly how unlikely the things I fret about are. I lay out the evidence, agree with it, and my stomach stays in knots regardless. Why doesn't knowing better make any difference?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick|irrational|logic|rational|silly']
  say: "The part of you that sounds the alarm doesn't learn much from argument, and every answer you give just prompts another \"but what if.\" So you can stop debating. Try, \"Maybe, maybe not,\" and go on doing what you'd do if you weren't worried. It's uncomfortable at first, but carrying on and being all right is the evidence that part understands."
  ask: "What would you be doing now if the worry weren't there?"

- when:
    - "as soon as one worry is solved another takes its place"
    - "my brain always finds something new to worry about"
    - "when things are calm I go looking for problems"
    - "I spent three weeks sick with worry about the boiler. It got fixed, I had one nice hour, and then I started on the dog's limp. It's like there's a slot that must be filled. Does it ever end?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick|another|next thing|something new']
  say: "That's a useful clue: the anxious feeling probably comes first and then goes looking for a subject. It's why solving each one brings so little peace. When the next arrives, try, \"Same worry, new outfit,\" and leave the content alone. Tend to the state underneath with movement, food or rest, and see if the topic still seems urgent afterward."
  ask: "What do your different worries seem to have in common?"

- when:
    - "worrying is how I stay prepared"
    - "if I don't think of everything I'll be caught off guard"
    - "my anxiety is what makes me good at things"
    - "My wife wants me to worry less, but I'm the reason we've never missed a flight or a payment. Running through everything that could go wrong is how I stay on top. Wouldn't things fall apart if I stopped?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick|prepar|off guard|go wrong|worst.case|scenario|think\w* (of everything|ahead)']
  say: "Some of that is true: thinking ahead helps. But planning ends with a step, while worry goes around again, and it's the planning that deserves the credit. Give a concern ten minutes and write one backup plan. Then think of a real surprise you've handled. You probably did it with no rehearsal, and that ability is still with you."
  ask: "When has something caught you unprepared and you managed anyway?"

- when:
    - "what if the thing I'm afraid of really happens"
    - "this isn't irrational, it could actually go wrong"
    - "my worry is about a real problem"
    - "People keep telling me to challenge my anxious thoughts, but my company really has announced layoffs and my landlord really is selling. I'm not imagining it. How do you handle worry when the thing might well happen?"
  needs: ['real|actual|could|might|may\b|genuine|legit|possib|likely|chance|risk|imagin|irrational|valid|fact|announc|happen|true']
  say: "Some fears are about real possibilities, and being told it'll be fine doesn't help. So follow it through once, on paper: what you'd do in the first day, who you'd call, and what would still be standing. Take any step that makes sense now. After that, you've done your part, and resting is a way of saving strength for whatever comes."
  ask: "Who or what would you lean on if it did happen?"

- when:
    - "I get anxious over tiny decisions"
    - "I research everything for hours before choosing"
    - "I'm terrified of making the wrong choice"
    - "I've spent three weeks reading toaster reviews and still haven't bought one. Menus make me sweat. Even the smallest choice feels like there's a right answer and I'll blow it. How do I just pick something?"
  needs: ['decision|decid|choos|choice']
  say: "Anxiety suggests there's one right answer and that enough thought will make you sure. Most choices have several decent options, and sureness often never arrives. Set a time limit that fits the stakes, take the first option that meets your main needs, and stop looking. Doubt afterward is just the anxiety winding down; it doesn't mean you chose badly."
  ask: "What choice is in front of you at the moment?"

- when:
    - "coffee makes my anxiety so much worse"
    - "I get terrible anxiety the day after drinking"
    - "weed has started making me anxious"
    - "Lately if I have four or five drinks, the whole next day I'm shaky and full of doom, even when nothing happened. My morning coffee makes it ten times worse. Could what I'm drinking be causing my anxiety?"
  needs: ['coffee|caffeine|energy drink|after drinking|hangover|weed|nicotine|vap']
  say: "What you take in can produce the very sensations of anxiety, and then the mind finds reasons to match. On those days, remind yourself, \"Some of this is chemistry,\" and leave big questions alone. Keep a two-week record to see how strong the link is, and take it to a doctor. With heavy daily drinking, get medical advice before cutting down."
  ask: "What difference do you notice on days without it?"

- when:
    - "I can't concentrate because I'm so anxious"
    - "worry keeps pulling me away from what I'm doing"
    - "I'm never present because my head is elsewhere"
    - "My daughter told me a whole story at dinner and I didn't hear a word because I was off worrying. At work I reread the same email five times. How do I keep my mind on what's in front of me?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick']
  say: "Worry takes up the same mental space you need for everything else, so there's nothing wrong with your brain for struggling. Keep a scrap of paper beside you, park each worry in a few words, and come back to one thing for ten minutes. Expect to do that many times. Coming back is the skill, and it counts every time."
  ask: "What would you most like to be able to give your attention to?"

- when:
    - "I'm exhausted from being anxious all the time"
    - "worrying has completely worn me out"
    - "I'm tired but too wired to rest"
    - "I haven't done anything strenuous but I feel like I've run a marathon every day, just from being on edge. I'm bone tired, and when I lie down I'm still buzzing. How do I get some real rest?"
  needs: ['exhaust|worn|tired|drain']
  say: "Staying on alert is real work, even when nothing shows for it, so of course you're tired. Tiredness then makes threats look bigger. Take one thing off this week's list, and choose rest that lightly occupies you, like a shower, a slow walk or a familiar show, since plain stillness can leave the worry more room. You don't have to feel calm for it to count."
  ask: "What comes closest to giving you a break?"

- when:
    - "I've been a worrier since I was a child"
    - "my mom was anxious and I'm the same"
    - "I've always been like this, it's just who I am"
    - "At six I was lying awake about house fires, and my mother and gran were just the same. I'm 58 now and have never known anything else. Is being a worrier simply my nature, or can it change?"
  needs: ['since|always|life|was anxious|runs in|gr[eo]w\w* up|child|kid|little|young|born|nature|remember|mother|mum|mom|dad|father|parent|famil|inherit|genetic|wired|never known|personality']
  say: "Some people are born with a more sensitive alarm, and some learn early to keep watch. Either way, worrying is also a habit, and long habits can still change. You can stay a thoughtful, careful person and suffer much less. Pick one thing you do only to quiet the worry, like double-checking, and skip it once to see what happens."
  ask: "What did you have to watch out for when you were young?"

- when:
    - "I look calm but I'm anxious inside all day"
    - "nobody knows how anxious I am because I get everything done"
    - "I stay busy so I don't have to feel the anxiety"
    - "At work they call me unflappable. I hit every deadline, run the bake sale and smile, and underneath my heart's racing all day. I keep my diary packed because stopping is worse. Does it count if no one can see it?"
  needs: ['calm|fine|nobody|no.?one|busy|function|hid|outside|inside|underneath|mask|smil|together|secret|surface|appear|seem|look|think|capable|unflappable|guess|front']
  say: "Coping well on the outside can mean nobody thinks to help, and the anxiety gets the credit for all you do. What it costs you matters as much as what you get done. Try leaving one low-stakes thing at good enough, and sit through the itch. Then tell one person, \"I'm a lot more anxious than I look.\""
  ask: "What do you think would happen if you slowed down?"

- when:
    - "I get a knot of dread every Sunday night"
    - "the night before work I can't relax"
    - "my weekend is ruined by thinking about Monday"
    - "Around three every Sunday afternoon a cloud comes down and I start running through the week ahead. My job isn't even that bad once I'm there. I'm losing half my weekend. How do I get Sundays back?"
  needs: ['sunday|monday|night before work']
  say: "Looking ahead, you feel the whole week at once, though you'll only ever meet it an hour at a time. Before you finish for the week, write down the first task for your return, and put something absorbing into the last evening off. If the dread always points at the same person or duty, that's worth addressing in its own right."
  ask: "What part of the week does the dread point to?"

- when:
    - "how do I tell anxiety from intuition"
    - "I have a bad feeling and think it's a sign"
    - "what if my gut is right this time"
    - "I've got a strong feeling that I shouldn't go on a road trip next week, like a warning. But I'm an anxious person and have had these before. How do I know if it's instinct or just my nerves?"
  needs: ['intuiti|gut\b|feeling|sign|premonition|instinct|hunch|warning|omen|sense|forebod|vibe|inner voice|universe|telling me']
  say: "The strength of a feeling can't tell you, because anxiety feels exactly like knowing. Look for something you actually saw or heard that a calm outsider would also find concerning. If it's there, or you feel unsafe with someone, act on it. If it's the same dread that has visited many times before, give it a day and see what's left."
  ask: "What have you actually noticed, apart from the feeling?"

- when:
    - "my anxiety came back after I was doing so well"
    - "I thought I was past this and now I'm worrying again"
    - "my anxiety has suddenly gotten much worse"
    - "I did CBT two years ago and felt like a new person. Over the past month the churning and the what ifs have all crept back, maybe worse. I'm so discouraged. Was all that progress for nothing?"
  needs: ['back|again|worse|flar|return|relaps|setback|crept|creep|resurfac|square one|progress|past this|over (it|this)|beaten|recur|slip|used to|so well']
  say: "Anxiety tends to flare with stress, illness, change or lost sleep, and a flare doesn't put you back at the beginning. Look at what has shifted lately, and restart whatever has helped before. Above all, keep doing the things it tells you to drop, since avoiding is how it settles in. If it's sudden and unexplained or keeps building, check with a doctor."
  ask: "What has changed for you in the last few weeks?"

- when:
    - "now I'm getting anxious about being anxious"
    - "I worry that all this worrying is damaging me"
    - "I keep checking whether the anxiety is still there"
    - "First thing I do each day is scan myself to see if I'm anxious, which of course makes me anxious. Then I read stress harms your heart, so I panic about that. How do I stop fearing the anxiety itself?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick']
  say: "Once anxiety itself becomes the threat, every flicker of it sets off more. The first layer is uncomfortable, and your body is built to come down from it. It's the second layer, the fight to get rid of it, that you can ease. Try, \"This can be here while I make lunch,\" and judge the day by what you did in it."
  ask: "What do you fear the anxiety will do if you leave it alone?"

- when:
    - "how can I manage anxiety without medication"
    - "what can I do for anxiety on my own, I can't afford therapy"
    - "are there natural ways to worry less"
    - "I get pretty anxious most days, but I don't want to go on tablets and counselling isn't in the budget. I'm willing to change my routine, diet, whatever. What can I do by myself at home that works?"
  needs: ['anxi|worr|nerv|panic|fear|afraid|scar(ed|y|es)|terrif|dread|fret|stress|tense|edge|frighten|uneas|what.if|overthink|spiral|petrif|catastroph|freak|sick']
  say: "There's a good deal you can do yourself. Regular movement, steady sleep and less caffeine lower the background level, and gradually doing the things you avoid changes it most. A cognitive behavioral workbook from a library can give you a structure. Pick one of these and give it a month. If you take medicine or are considering supplements, talk to a doctor or pharmacist first."
  ask: "Which of those feels most doable this week?"

- when:
    - "I've tried everything for my anxiety and nothing works"
    - "I tried that and I still worry"
    - "none of the coping techniques help me"
    - "Journaling, grounding, yoga, magnesium, cutting caffeine, worry time, two apps. I've given them all a proper go and I'm as anxious as ever. Please don't suggest box breathing. What's left when none of it helps?"
  needs: ['tried|nothing (works|helps)|none of']
  say: "That's disheartening after real effort. One thing worth checking is whether the techniques have become ways to force anxiety out, because then you keep watching to see if it's gone, and that keeps it near. Some therapies work the other way, teaching you to let it be there while you live. Ask a therapist about acceptance and commitment therapy or exposure, and bring your list."
  ask: "What have you tried, and what happened when you did?"

- when:
    - "I take on everyone else's problems as my own"
    - "I worry about everybody and feel responsible for them"
    - "I can't relax unless everyone around me is okay"
    - "My brother's marriage, my friend's debts, my neighbour's test results, I lose more sleep over them than they do. I can't settle until I know everybody's alright. How do I care without carrying it all?"
  needs: ['every(one|body)|other|people|friend|{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|colleague|their|neighbo|loved ones']
  say: "Caring about people can slide into feeling that you're on duty for them. Your worry doesn't reach them as help, though, and it wears out the person they'd like to have around. For each one, decide whether there's something you've been asked to do. If there isn't, offer, \"I'm here if you need me,\" and let them carry their own part."
  ask: "Whose troubles are you holding most right now?"

- when:
    - "ever since something bad happened I worry constantly"
    - "after the accident I expect disaster everywhere"
    - "I got blindsided once and now I can't feel safe"
    - "Two years ago on an ordinary Tuesday I got a call that my dad had collapsed. I was never a worrier before, but now I'm braced for the next blow all the time. Will I ever feel safe again?"
  needs: ['since|after|blindsid|ago|happened|accident|crash|sudden|unexpected|collaps|{death}|diagnos|last (year|month|spring|summer|winter)|out of (the blue|nowhere)|before|attack|fire|robb|burgl|shock']
  say: "Once something has really gone wrong, the mind resolves never to be surprised again. That watchfulness makes sense, and it often eases as ordinary days add up. When it flares, name what's different about now, and keep up your normal routines where they're safe. If it isn't easing after a month or so, or brings nightmares, a therapist who works with trauma can help."
  ask: "What feels less safe now than it did before?"

- when:
    - "I bite my nails and pick my skin when I'm anxious"
    - "I can't stop pacing and fidgeting"
    - "I'm so restless I can't sit still"
    - "When I'm worried I chew the skin round my thumbs until they bleed, my leg jiggles nonstop and I pace through every phone call. I've got plasters on four fingers. What can I do with all this nervous energy?"
  needs: ['nail|pick|pac(e|ing)|fidget|restless|still|chew|bit(e|ing)|skin|cuticle|jiggl|bounc|tap|twirl|pull|scratch|fiddl|energy|leg|jitter|hands|lip']
  say: "Anxiety readies the body to act, and with nothing to act on, the energy leaks out wherever it can. Scolding yourself only adds to it. Give it a proper outlet with ten brisk minutes of movement, and keep something for your hands where it happens most. If intense restlessness began with a new medicine, call the prescriber promptly."
  ask: "When in the day do you notice it most?"

- when:
    - "I'm always anxious about being late"
    - "I feel like I'm running out of time all day"
    - "everything feels urgent and I can't slow down"
    - "I get to appointments forty minutes early and still panic the whole way. Even on days off I rush my shower and eat standing up, like a clock's ticking. Why does everything feel like an emergency?"
  needs: ['being late|out of time|urgent|rush|hurry']
  say: "Anxiety stamps everything urgent, and hurrying then tells your body that it must be true. You can send the opposite message. Choose one routine thing a day and do it at half speed. When the pressure rises, work out what would really happen if this took ten more minutes, and save the rushing for the few things that need it."
  ask: "What do you imagine happening if you fell behind?"

- when:
    - "I keep reading the news and getting more anxious"
    - "I google every worry for hours"
    - "I check my phone constantly to make sure nothing's wrong"
    - "Any time a worry pops up I search it, and three hours later I'm deep in forums and news stories feeling far worse. My screen time was nine hours yesterday. How do I stop looking everything up?"
  needs: ['news|googl|check|search|scroll']
  say: "Looking things up promises to settle the worry, and it works just often enough to keep you looking. Mostly it supplies new things to fear. Before you check, name what you'd do differently depending on the answer. If there's nothing, put it off for fifteen minutes and let the urge crest. Two set times a day is enough for most things."
  ask: "How do you usually feel after a round of checking?"

- when:
    - "I get anxious before any trip"
    - "I worry for weeks before traveling anywhere"
    - "being far from home makes me so nervous"
    - "We're going to Portugal in five weeks and I'm already awake at night about passports, getting ill there and being so far from my own house. It's not the flying. Why can't I look forward to holidays like other people?"
  needs: ['trip|travel|vacation|holiday|away|from home|abroad|journey|passport|pack|flight|fly|hotel|cruise|getaway|overseas|airport|visit|honeymoon']
  say: "Going away removes your routines all at once, so the mind tries to solve every possible problem in advance. The days before are often worse than the trip. Make one list, pack from it once, and plan only as far as your first evening. Bring a small piece of home routine along, and remember that most problems can be solved where you're going."
  ask: "Which part of the journey do you keep rehearsing?"

- when:
    - "how do I get my anxiety under control"
    - "I've never been an anxious person and now I'm tense and shaky all the time"
    - "everything stresses me out, is this anxiety and what do I do"
    - "A while back I began feeling anxious most days and I have no experience of dealing with it. It's dragging my mood down as well, and I want to know how people actually get a handle on this."
  needs: ['anxi|panic|stress', 'control|all the time|manag|handle|cope|coping|deal|less |calm|what (?:do|can|should) I do|do I have|is (?:this|it) anx']
  unless: '(?:his|her|their|son''s|daughter''s) anxiety'
  say: "Anxiety usually eases when you stop treating each wave as something you must shut down. It's an alarm set too sensitively, and fighting or avoiding it tells your body the danger was real. When it rises, breathe out longer than you breathe in and carry on with what you were doing, slowly. Between waves, cut back caffeine and move daily. A doctor can check for physical causes, and cognitive behavioral therapy teaches exactly this."
  ask: "What has the anxiety started to stop you from doing?"

- when:
    - "thinking about eternity gives me panic attacks"
    - "the idea of what happens after death terrifies me"
    - "I can't stop thinking about existing forever or not at all"
    - "Every so often I start thinking about forever and what comes after we die, and I get a wave of terror. I can't make my mind drop it and I worry it means I'm losing it."
  needs: ['eternity|eternal|forever|after ?life|after (?:death|we die)|infinit|existential', 'panic|anxi|terr|scar|overwhelm|stop thinking']
  say: "You're not crazy. Many people, believers included, feel a kind of vertigo at the thought of forever, because a mind can't picture it and treats that as an emergency. Trying to solve it keeps the alarm going. When it comes, say, \"That's too big to answer tonight,\" breathe out slowly, and return to something you can touch. Discuss it in daylight with someone thoughtful, and see a therapist if it's taking your sleep or hours of your day."
  ask: "When does the thought tend to find you?"

- when:
    - "I'm jumpy and always expecting someone to break in"
    - "how do I stop feeling so paranoid"
    - "noises put me on edge and I feel unsafe everywhere"
    - "I am on guard all the time. Sounds make me jump, I take extra precautions at home, and in public I feel people are looking at me. I know it's probably too much, but I can't switch it off."
  needs: ['paranoi|on guard|jumpy|on edge', 'noise|sound|break in|lock|door|looking at me|unsafe|so paranoid']
  unless: 'cheat|{partner}'
  say: "When your alarm system is turned up, sounds seem louder and glances seem pointed. Extra precautions soothe it briefly while teaching it that the danger was real. Unless there's an actual threat, settle on one ordinary safety routine and do it once. Protect your sleep, go easy on caffeine and cannabis, and choose quieter times for errands. Tell a doctor about it too, and make that soon if the fears start feeling certain or you hear things others don't."
  ask: "When did you start feeling this much on guard?"
