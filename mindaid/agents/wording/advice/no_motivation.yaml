# Model-written. docs/conversation.md describes the fields.
- when:
    - "I have no motivation to do anything at all"
    - "how do I make myself do things when I don't care"
    - "I keep waiting to feel motivated and it never comes"
  broad: true
  say: "Motivation often shows up after you begin, so waiting for it can keep you stuck. Choose an action that takes two minutes, like putting on shoes or washing one cup. Do it with full permission to stop afterward, and count it even if you do stop. Each small start makes the next one slightly cheaper."
  ask: "What is one thing you wish you could get yourself to do?"

- when:
    - "why can't I get myself to do anything"
    - "I've lost all my drive and I don't know why"
    - "I just don't feel like doing anything anymore"
  broad: true
  say: "Drive tends to vanish for a reason: you're worn out, you're low, something feels too big, or it has stopped feeling worth it. Each needs something different, and scolding helps none of them. Picture a free day with no demands. If something still appeals, look at your load. If nothing does, your mood or health may need the attention first."
  ask: "What was going on in your life when the drive started fading?"

- when:
    - "I can't get going today at all"
    - "I have things to do and zero energy"
    - "how do I get something done when I'm this unmotivated"
  broad: true
  say: "Try planning for the energy you actually have. Pick one thing for your body, like eating or washing, and one thing that would make tomorrow easier. Write those two down and put the rest of the list out of sight. Once they're done, the day counts, and you can rest without arguing with yourself about it."
  ask: "Which one thing would bring the most relief if it were done?"

- when:
    - "I can't seem to push myself on my own"
    - "I need help getting motivated to do things"
    - "I have no willpower left for anything"
  broad: true
  say: "When your own engine won't turn over, it's fine to borrow someone else's. Many people can do in company what they can't start alone. Ask someone, \"Could you stay on the phone while I get one thing done?\" or take the task somewhere other people are busy. A set time and a witness often do more than willpower."
  ask: "When have you found it easiest to get started on things?"

- when:
    - "my lack of motivation just isn't going away"
    - "when should I worry about having no drive"
    - "I've had no energy or interest for ages"
  broad: true
  say: "If your drive has been gone for more than a couple of weeks, and rest doesn't bring it back, it's worth seeing a doctor. Low mood, poor sleep, low iron, thyroid problems and some medicines can all flatten it, and they can be addressed. Bring one concrete example: \"I used to do this easily, and now I can't start.\""
  ask: "What else has changed, in your sleep, appetite or mood?"

- when:
    - "I can't even manage to shower or brush my teeth"
    - "basic hygiene feels impossible and I'm ashamed of it"
    - "how do I take care of myself when washing is too much"
    - "This is embarrassing but I haven't washed in nine days and my hair is starting to mat. I stand outside the bathroom and it just seems like too many steps. How do I manage to keep clean when I have nothing in me?"
  needs: ['shower|teeth|hygiene|wash|bath']
  say: "Washing involves many small steps, and when you're depleted each one costs something. A partial version still helps. Use a warm washcloth, put on a clean shirt or brush your teeth sitting down, and let that be enough for today without grading it. Keeping wipes and a toothbrush within reach removes a few more steps."
  ask: "Which part of it feels like the most effort?"

- when:
    - "my place is a mess and I can't face cleaning"
    - "the dishes and laundry have piled up for weeks"
    - "I'm ashamed of my room but don't know where to begin"
    - "Every plate I own is dirty and there's a path through the rubbish to my bed. It's been building for two months and I look at it and just lie back down. I've no energy at all. What's the first step?"
  needs: ['mess|clean|dish|laundry|room|clutter|tidy|untidy|dirty|rubbish|trash|garbage|filth|plates|pigsty|floor|sink|housework|apartment|flat\b|house|pile']
  say: "Mess builds when energy runs short, and shame makes it harder to look at. Sort by one kind of thing so there's nothing to decide. Take a bag, collect only trash for the length of two songs, and leave dishes for another round. One clear surface where you sit is a fine result."
  ask: "Which corner would make the most difference to you?"

- when:
    - "am I just lazy or is something wrong"
    - "I want to do things but can't make myself move"
    - "I waste whole days and hate how lazy I am"
    - "I really do want to go out, cook, sort my life, and I sit on the edge of the bed telling myself get up, and nothing happens. Hours go by. Is that plain laziness or could something actually be the matter with me?"
  needs: ['lazy|laziness|make myself']
  say: "Laziness doesn't usually hurt this much. Wanting to act and being distressed that you can't points to something in the way, such as exhaustion, fear or low mood. Pick one stalled task and notice the exact moment you get stuck, then work on that obstacle alone. If everything feels this way, it's worth telling a doctor."
  ask: "What happens inside you just as you're about to start?"

- when:
    - "I don't enjoy any of my hobbies anymore"
    - "nothing is fun, even things I used to love"
    - "how do I get my interest in things back"
    - "I used to spend every weekend painting miniatures or out on my bike. Now I set the paints up, feel nothing, and pack them away. Even my favourite shows bore me. How do I start enjoying things again?"
  needs: ['enjoy|hobb|fun\b|interest|used to love|pleasure']
  say: "Enjoyment often returns later than activity does, so early attempts can feel flat and still be useful. Spend ten minutes on an old interest a few times this week, looking only for slight absorption. If nothing has felt good for weeks, mention that to a doctor."
  ask: "What did you used to lose track of time doing?"

- when:
    - "I start new habits and always give up after a week"
    - "how do I stick with anything for once"
    - "I can never keep a routine going for long"
    - "Journaling lasted five days, running lasted eight, getting up early lasted two. I always begin really keen, miss one day and that's the end of it. I'm 35 and sick of restarting. How do people keep things up?"
  needs: ['habit|stick|routine|g[ia]v\w+ up|consisten|inconsisten|keep|start|restart|quit|last|streak|resolution|drop|fizzl|abandon|follow through|fall off']
  say: "Plans made on a good day tend to be too big for a bad one. Set a minimum you could manage at your most tired, and attach it to something you already do, like making coffee. When you miss a day, resume without making up for it."
  ask: "What usually happens on the day it falls apart?"

- when:
    - "I know exercise would help but I can't get started"
    - "everyone tells me to work out and I just can't"
    - "how do I get moving when I feel this heavy"
    - "My doctor and my sister both say exercise would lift me, and I believe them. I've been paying for a gym since January and been once. My body feels like sandbags. How do I begin when I can't face it?"
  needs: ['exercis|work(ing)? ?out|gym|get moving']
  say: "Movement can help mood in much smaller amounts than a workout, and knowing that doesn't make starting easy. Walk or move however your body allows for five minutes, in whatever you're wearing. Notice how you feel before and after, and let that guide the next try."
  ask: "What kind of movement have you minded least in the past?"

- when:
    - "I have unanswered messages piling up and I feel terrible"
    - "I haven't replied to anyone in weeks, what do I say"
    - "it's been so long that texting back feels impossible"
    - "I have 43 unread texts, some from a month ago, from people I really love. One just says are you alive. I haven't had the energy, and now each needs an apology too. What can I send after so long?"
  needs: ['messag|repl(y|ied)|text']
  say: "The longer a reply waits, the better it seems it has to be, though most people are simply glad to hear from you. Pick the easiest person and send, \"Sorry I went quiet, I've had a hard stretch and I've been thinking of you.\" That is a complete reply, and one is enough for today."
  ask: "Whose message is weighing on you most?"

- when:
    - "I lie in bed for hours and can't get up"
    - "I keep hitting snooze because there's no reason to get up"
    - "I spend the entire day in bed"
    - "My alarm goes at eight and I'm usually still under the duvet at two, not even asleep, just lying there needing the toilet. Nothing seems worth standing up for. How do I get myself out of bed?"
  needs: ['bed\b|snooze|get up']
  say: "From under the covers, getting up seems to mean taking on the entire day. Make it mean less. Sit up, put your feet down, and go as far as one thing you like, such as a hot drink by a window. Set it up the night before, with your phone out of reach. Moving from the bed to the couch is real progress."
  ask: "What about the day makes you want to stay where you are?"

- when:
    - "I've stopped caring about my job completely"
    - "I do the bare minimum at work now"
    - "I stare at my screen at work and can't start"
    - "I used to take pride in my work. Now I jiggle the mouse, do just enough not to get noticed, and feel nothing when a deadline slips. It's been about six months. How do I make myself care again?"
  needs: ['{work}', 'caring|care|minimum|start|motivat|stare']
  say: "Caring often switches off after a long stretch of effort that brought little rest, say or recognition. Notice whether you come back to life away from work. If you do, pick one thing about the job to ask to change. Meanwhile, choose one task each morning and give it twenty minutes before messages, so you aren't also carrying the dread of falling behind."
  ask: "What was different when you last cared about it?"

- when:
    - "I have no motivation to study anymore"
    - "I used to be a good student and now I don't care"
    - "I can't make myself do my school work"
    - "I had straight As until this year. Now exams are three weeks away, I haven't opened a book, and the weird part is I'm not even stressed. I just can't be bothered. How do I get my drive to study back?"
  needs: ['{school}|study|student|homework']
  say: "Studying pays off far in the future, so it's often first to go when you're depleted. Bring the finish line close: one problem or one paragraph, in a place where other people are working. If you've slipped behind, tell a teacher early: \"I've been struggling to keep up. What should I do first?\" A short list is much easier to face."
  ask: "Which piece of work is hanging over you most?"

- when:
    - "I get through work but do nothing once I'm home"
    - "I collapse on the couch every evening after my job"
    - "I have no energy left for my own life after work"
    - "I'm perfectly competent from nine to five. Then I come home, sit down with my coat still on, and that's it until bedtime. No cooking, no friends, no hobbies. How do I have something left over for myself?"
  needs: ['{work}|job|work|boss|manager|office|compan|employ|career|role\b|position|shift|colleague|co.?worker|team|nine to five']
  say: "If work takes everything you have, an empty evening is the bill for that, and it's no sign of laziness. Let some evenings be rest on purpose. On one or two others, do a small thing for yourself before you sit down, since restarting is the hard part. Look too for one place at work where you could give slightly less."
  ask: "What would you most like to have energy left for?"

- when:
    - "what's the point of trying when nothing pays off"
    - "I can't see why I should bother with anything"
    - "everything feels pointless so I don't start"
    - "I worked hard for a degree and got nowhere, saved up and prices doubled, got fit and got injured. Now when I think of starting anything a voice says why bother. How do you try when effort never seems to count?"
  needs: ['point|bother']
  say: "When effort hasn't seemed to lead anywhere, the mind stops offering it. You don't have to find a big reason first. Try something with a result you can see today, like feeding someone or fixing one small thing. If the pointlessness ever spreads to being alive at all, please tell me or someone near you, because that needs care right away."
  ask: "When did trying begin to feel useless?"

- when:
    - "I make to-do lists and never do any of it"
    - "I plan everything at night and do nothing the next day"
    - "my list is so long that I freeze"
    - "Each night at eleven I write a beautiful plan for tomorrow, gym, emails, meal prep, and I truly believe it. Then I wake up and do none of it and copy it onto the next page. Why does the will vanish overnight?"
  needs: ['lists?\b|plan(s|ning|ned)?\b|schedule']
  say: "Planning gives a little of the relief of doing, and it's usually done on behalf of a future you with far more energy. Keep the long list as storage. Each day, copy just one item onto a scrap of paper, written as a physical move, like \"open the form,\" and attach it to a time. Add another only once it's done."
  ask: "Which item keeps getting carried over?"

- when:
    - "I can do things for other people but not for myself"
    - "I only get things done when someone else needs it"
    - "I show up for everyone else and neglect my own life"
    - "I spent Saturday deep cleaning my friend's kitchen and did my mum's tax forms on Sunday. My own laundry has sat for three weeks and I'm two years overdue at the dentist. Why can I only get moving when it's for somebody else?"
  needs: ['other|every(one|body)|some(one|body)|any(one|body)|friend|people|boss|family|for (my|them|him|her)|help|client']
  say: "That shows the ability is still there. Other people supply a deadline, a clear request and a thank-you, while your own needs come with none of those. Give one of yours the same treatment: name it, set a time, and tell someone you'll report back. It's also worth checking whether you're simply spent by the time your turn comes."
  ask: "What would you do first if your life belonged to someone you were helping?"

- when:
    - "I feel guilty all day for doing nothing"
    - "I beat myself up for wasting another day"
    - "I can't even relax because I should be doing something"
    - "I don't get anything done, but I don't rest either. I sit on the sofa all day with a voice going you should be doing something, and by night I'm exhausted from telling myself off. How do I get out of this guilt?"
  needs: ['guilt|beat\w* myself|wast|should be doing']
  say: "Hours spent telling yourself to get up are neither work nor rest, which is why you end them so tired. Separate the two. Give one task ten minutes, then take an hour off that you've actually agreed to. The day doesn't have to have started well for that to work; late afternoon is as good a time as any."
  ask: "What do you say to yourself during those hours?"

- when:
    - "I used to be so driven and ambitious"
    - "I don't recognize myself, I used to get so much done"
    - "I was a high achiever and now I can't do anything"
    - "Three years ago I was running a team, doing triathlons and studying at night. Now answering one email is a big day. I look at my old LinkedIn like it's a stranger's. Where did that person go?"
  needs: ['used to|was\b|once|ago|before|old (me|self)|anymore|any more|former|no longer|lost|driven|ambiti']
  say: "Losing a drive you were known for can feel like losing yourself. Sometimes it ran on pressure for so long that it gave out, and the abilities are still there underneath. Using your peak as today's standard will make every effort look like nothing. Measure against last week, and notice what draws you when nobody is keeping score."
  ask: "What was fueling you back then?"

- when:
    - "I don't have any goals or anything I want"
    - "nothing excites me enough to work toward it"
    - "I have no passion for anything in life"
    - "My careers adviser asked what I'd do if I could do anything and I had no answer. I'm 24 and there's no job, place or dream that pulls at me. Everyone else seems to want things. How do you find something to aim for?"
  needs: ['goals?|passion|excites|ambition|dream']
  say: "Passion more often grows out of doing something than arrives beforehand, and it's especially quiet when you're tired or low. Lower the bar to mild curiosity. Pick one thing you wouldn't mind trying, give it three short goes, and notice only whether the time passed a little faster. That's enough of a signal to follow."
  ask: "What has caught your attention lately, even for a minute?"

- when:
    - "my wife thinks I'm lazy and keeps nagging me"
    - "my parents are on my case for doing nothing"
    - "the more they push me the less I do"
    - "I'm 22, living at home, and my parents start on me at breakfast about sitting around. Thing is, I'll be about to do something, then Mom tells me to and all desire dies. Why does being nagged make me shut down more?"
  needs: ['nag|on my case|push(es|ing)? me|(thinks?|calls?|says?) (i.?m|me) lazy|pressur']
  say: "Being pushed tends to add shame, and shame makes starting harder, so everyone ends up more stuck. From outside, they can't see the effort. If it feels safe, say, \"I'm struggling to get going, and reminders make me freeze. I'll do this one thing by Friday, and company would help.\" Choose something small enough that you can keep your word."
  ask: "What kind of help from them would actually be useful?"

- when:
    - "I end up on my phone instead of doing anything"
    - "I only have energy for video games"
    - "I scroll for hours when I mean to get up"
    - "I can play Xbox for seven hours straight but can't summon the energy to take the bins out or go for a walk. I say one more game and the day's gone. Why is a screen the only thing I can manage?"
  needs: ['phone|games?\b|gaming|scroll|tv\b|youtube']
  say: "Having energy for a screen doesn't prove you could do the rest if you tried. It offers a reward with no starting cost, and most tasks are the reverse. Even things out a bit: leave the device in another room until one small job is done, and lay out what that job needs in advance. Then enjoy it without the guilt."
  ask: "What are you usually about to do when you reach for it?"

- when:
    - "I can't make myself cook or buy groceries"
    - "making food feels like too much effort"
    - "I live on snacks because I can't face the kitchen"
    - "Dinner tonight was crackers and a spoon of peanut butter, again. The fridge is empty and the thought of going to the shop, chopping and washing up is beyond me. How do I feed myself when I can't be bothered to do any of it?"
  needs: ['cook|grocer|food|kitchen|meal|eat|dinner|lunch|fridge|feed|take.?(out|away)|cereal|toast|snack|hungry|supermarket']
  say: "Being fed matters much more than cooking does. Stock a few things that take no steps, like yogurt, bread and peanut butter, fruit or a frozen meal, and keep something where you usually sit. Eating straight from the container is fine. A little fuel often returns some of the energy that everything else has been waiting on."
  ask: "What do you have nearby that you could eat as it is?"

- when:
    - "I tried starting small and it didn't work"
    - "even five minutes feels like too much"
    - "I've tried timers and rewards and all the tricks"
    - "Everyone says just do two minutes or wash one cup. I've tried that, plus sticker charts and bribing myself with chocolate, and I still sit there. What do you do when even the tiny version is too hard?"
  needs: ['tried|even (five|two|ten|\d+|small|that)|tricks|didn.?t (work|help)']
  say: "When even tiny steps won't go, the trouble probably isn't your technique. Tricks help with reluctance, but they do little for real depletion. Take that as information. Cut back to food, water and any essentials, ask someone to do one task alongside you, and tell a doctor, \"I can't start even small things, and I've really tried.\""
  ask: "What happens in your body when you try to begin?"

- when:
    - "I get a burst of energy and then do nothing for days"
    - "I do everything in one day and then crash"
    - "my motivation comes in spurts and disappears"
    - "About once a fortnight I wake up raring to go and clean the whole flat, batch cook and answer everything. Then I'm a slug for ten days. How do I get a steady amount of motivation instead of all or nothing?"
  needs: ['burst|spurt|crash|comes and goes|all.or.nothing|then|one (good )?day|steady|wave|cycle|boom|sprint|surge|energy|consisten']
  say: "When energy is rare, it's tempting to spend every drop, and the crash that follows is partly the cost. Next time, stop while you still feel able to do more, and leave an easy first step ready for tomorrow. If the bursts come with little need for sleep or with risky choices, mention that to a doctor."
  ask: "What do you notice just before a burst arrives?"

- when:
    - "I have no structure so the days just slip away"
    - "with nowhere to be I do nothing at all"
    - "since I've been home all day I can't get going"
    - "My course ended in June and I don't have to be anywhere until January. I thought I'd do so much, but with no timetable I drift about and suddenly it's dark again. How do I get going when nothing's making me?"
  needs: ['structur|unstructur|nowhere|anywhere|all day|unemploy|free|from home|timetable|schedul|routine|drift|slip|deadline|freelanc|between jobs|off\b|break|summer|retire|empty|own boss|self.employ']
  say: "When something can be done at any time, no moment is ever the moment. Most people rely on outside structure more than they realize. Build just two posts: a regular time to be up and dressed, and a daily reason to step outside. Put your one important task straight after the second, while you're already moving."
  ask: "Which part of the day tends to disappear first?"

- when:
    - "I know what I need to change but I never do it"
    - "I have goals and don't take a single step toward them"
    - "why can't I make myself change when I want to so badly"
    - "I keep promising myself I'll turn my life around and I have a fair idea how. Then I do nothing, partly because I don't believe it would work for me, and I end up feeling like I'll never get anywhere."
  needs: ['chang|goals?|plans|turn my life', 'never do|do nothing|can.?t (?:seem|force|make)|don.?t take|can.?t I|never (?:start|follow)']
  say: "Wanting it badly isn't the missing ingredient, so more self-scolding won't help. Staying put usually protects you from something, often from trying and finding out you failed. And belief tends to come after action. Choose one change and shrink it to a step too small to be a test of you, like one phone call or one form. Give it a day and time, tell someone, and notice what feeling shows up just before. That feeling is the real obstacle."
  ask: "Which one change would matter most to you?"
