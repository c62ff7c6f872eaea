# Model-written. docs/conversation.md describes the fields.
- when:
    - "I can't get myself to do what I need to do"
    - "I'm struggling to get anything done"
    - "why can't I just do things"
  broad: true
  say: "If you care about something and still can't get it done, laziness is a poor explanation. Usually the task is unclear, it stirs up a feeling you'd like to avoid, or you're running on too little rest. Pick one thing you're stuck on and imagine starting it. Whether you meet confusion, dread or tiredness tells you which of those to work on."
  ask: "What do you notice in yourself just as you're about to start?"

- when:
    - "I need to get something done today"
    - "help me get started"
    - "I can't seem to focus and get going"
  broad: true
  say: "Make the first step so small that it's a physical action, like opening the file or putting one thing on the table. Set a timer for five minutes, with real permission to stop when it rings. Readiness tends to follow starting, so there's no need to wait for it. If you do stop, leave a note of the next step."
  ask: "What is the one thing you'd most like to have begun?"

- when:
    - "I can't stay on track on my own"
    - "I have no self discipline"
    - "I need someone to keep me accountable"
  broad: true
  say: "Many people who seem disciplined are leaning on structure, and other people are the easiest kind to borrow. Ask someone, \"Could we both work quietly for half an hour, on a call or in the same room?\" Tell each other what you'll do, and check in at the end. A library can have a similar effect without any asking."
  ask: "When do you find it easiest to get on with things?"

- when:
    - "I want to be more productive"
    - "how do I build better habits"
    - "I want to stop wasting my time"
  broad: true
  say: "Lasting change comes more from arranging your surroundings than from resolve. Choose one thing, tie it to something you already do daily, and make it small enough for a bad day. Put what you need in sight and your main distraction in another room. Expect to miss days, and judge it by how easily you come back."
  ask: "What has worked for you before, even briefly?"

- when:
    - "not being able to focus is ruining my life"
    - "my procrastination is causing real problems"
    - "should I get help for not getting things done"
  broad: true
  say: "When this is costing you work, money or peace despite real effort, it's worth having someone look at why. Poor sleep, low mood, anxiety, attention differences and physical health can all be involved, and each is helped differently. Note when it began and where it shows up, and take that to a doctor or counselor. It's a legitimate reason to go."
  ask: "How far back does this go for you?"

- when:
    - "I procrastinate on everything until the last minute"
    - "how do I stop putting off important things"
    - "I keep avoiding a task and it's getting worse"
    - "My tax return has been sitting there since January, along with the car registration and a form for my kid's school. I always say tomorrow and now there are late fees. Why do I do this with everything that matters?"
  needs: ['procrastinat|put\w* (\w+ ){0,3}off|avoid|last minute|tomorrow|later|late\b|delay|leav|postpon|overdue|deadline|start|sitting|task|to.do|get (round|around)|instead|pile']
  say: "Procrastination is usually a way of escaping a feeling, such as dread or self-doubt, so scolding yourself adds to it. The relief of putting things off is what keeps the habit going. Name the feeling, then do a deliberately rough five minutes of the task. Before you stop, write the next step so that returning is easier."
  ask: "What feeling comes up when you think about the task?"

- when:
    - "I can't concentrate on anything for more than a minute"
    - "my brain is foggy and I keep forgetting things"
    - "how do I get my focus back again"
    - "Lately I can't get to the end of an email without drifting off. I walk into rooms and forget why, and yesterday I left my card in the machine. I'm only 36 and used to be sharp. How do I clear my head?"
  needs: ['concentrat|fog|focus|forget|attention']
  say: "Concentration is one of the first things that stress, low mood and poor sleep take away. Lean on outside supports for now, with one written task, your phone in another room and a fifteen minute timer. See a doctor if the fog is new, lasting or getting worse."
  ask: "When in the day is your head clearest?"

- when:
    - "I wonder if I might have ADHD or autism"
    - "I've always struggled with things others find easy"
    - "should I get assessed as an adult for attention problems"
    - "My son was just assessed for ADHD and I ticked nearly every box on his questionnaire myself. I'm 41 and have always lost things and found ordinary life strangely hard. Is it worth getting tested at my age?"
  needs: ['adhd|autis|assess|neurodiver|attention (problem|deficit)|always struggled']
  unless: 'I have adhd|my adhd|diagnosed with'
  say: "Only a proper assessment can tell, since anxiety, sleep and other things can look similar. Assessors look for patterns that go back to childhood and appear in several settings. Gather a few examples from then and now for a doctor, and meanwhile use any strategy that helps."
  ask: "What first made you wonder about it?"

- when:
    - "I'm always late and so disorganized about everything"
    - "I keep missing deadlines and appointments and letting people down"
    - "how do I get better at managing my time"
    - "This week I missed the dentist, handed a report in two days over and left my friend sitting in a restaurant for forty minutes. I always think I have more time than I do. How do people stay on top of things?"
  needs: ['late|dis?organi|unorgani|miss|deadline|appointment|time|forg[eo]t|calendar|schedul|punctual|double.book|on top of|chao|behind']
  say: "Most people underestimate how long things take, and resolving to try harder doesn't correct the estimate. Time one routine from start to finish and plan with the real number. Keep a single calendar, and set alarms for when you need to start getting ready."
  ask: "Where does the time usually slip away from you?"

- when:
    - "I pick up my phone and lose two hours"
    - "I end up on YouTube whenever I try to work"
    - "I scroll instead of doing what I should"
    - "I sat down at nine to write a cover letter, checked one notification, and suddenly it was lunchtime and I was watching a man restore a rusty axe. This is every day. How do I leave my phone alone and work?"
  needs: ['phone|youtube|scroll|tiktok|instagram|social media|reddit|gam(es|ing)']
  say: "The reach for a screen usually comes at the moment a task gets dull or hard, and what you reach for is built to keep you. Distance works better than willpower. Put it in another room or block it for twenty minutes. When the urge comes, write down where you're stuck, and save the screen for a break with an alarm at the end."
  ask: "What is usually happening just before you reach for it?"

- when:
    - "if I can't do it perfectly I don't start"
    - "I put it off because I'm scared it won't be good"
    - "I'm so afraid of failing that I do nothing"
    - "I've had six months to put my design portfolio together and haven't made a page. In my head it's brilliant and I know the real thing will fall short, so I don't open the file. How do I get past that?"
  needs: ['perfect|good|fail|fall short|standard|judg|bad|wrong|mediocre|rubbish|terrible|brilliant|flaw|right|scared|afraid|fear|disappoint']
  say: "As long as it's unstarted, it can't be judged, which makes delay feel safe. The price is that you end up with less time to do it well. Give yourself a different assignment: a bad first version, in fifteen minutes, that nobody will see. Your high standards will be useful later, when there's something for them to work on."
  ask: "Who do you picture judging it?"

- when:
    - "I only work when the deadline panic hits"
    - "I can't start until the night before"
    - "I always pull it off at the last minute but it's killing me"
    - "I had five weeks for my last paper and wrote it between midnight and 7am on energy drinks. Got an A, which doesn't help. I'm wrecked after every one of these. Why can't I work without being terrified first?"
  needs: ['deadline|night before|last.(minute|second|moment)|pressure|panic|due\b|all.?nighter|midnight|cram|eleventh|adrenalin|urgen|day before|hours before|terrif']
  say: "A close deadline makes the choice for you and lets you stop being fussy, which is why it works. You can get some of that without the panic. Promise someone a rough piece by an earlier date, and set a short timer with permission to be imperfect. Aim to move just the first hour of work earlier, and leave the rest for now."
  ask: "What does the final rush cost you afterward?"

- when:
    - "I've ignored this email for weeks and now it's too awkward"
    - "it's a five minute call and I've put it off for months"
    - "the longer I leave it the worse it gets"
    - "A former client sent me a simple question in February. It would have taken two lines to answer. It's now May and I feel ill whenever I see her name in my inbox. How do I reply after this long?"
  needs: ['text|messag|e.?mail|whatsapp|voice.?(mail|note)|chat|dms?\b|paragraph|phone|inbox|wrote|writes|sen[dt]|repl|thread|call|form\b|letter|answer|respond|ring|task|book|thank|get back|minutes?\b|put\w* (\w+ )?off']
  say: "By now the task is probably small and the embarrassment is the big part. You don't have to make up for the delay with a perfect explanation. If someone's waiting, \"Sorry for the slow reply, here's where things stand\" is enough, and most people are simply glad to hear. Do it with someone beside you if that helps, and let it be plain."
  ask: "What do you expect to happen when you finally do it?"

- when:
    - "I wasted the whole day again and hate myself"
    - "I'm just lazy"
    - "I did nothing today and feel like garbage"
    - "It's 9pm and I'm still in pajamas. I had the whole day free to work on my application and I didn't write a word, same as yesterday. I'm disgusted with myself. Am I just a useless lazy person?"
  needs: ['wasted|lazy|hate myself|did nothing|garbage|useless']
  say: "A day spent avoiding something is rarely restful, so you've probably paid for it already. Adding contempt makes the task more painful to go near tomorrow. Let today be closed, with no debt to make up. Take two minutes to set out what you'll need and write the first step, then give yourself some real rest."
  ask: "What would you say to a friend who'd had the same day?"

- when:
    - "I have so much to do that I freeze"
    - "I look at my list and do none of it"
    - "I can't work out what to do first"
    - "There are 23 things on my list, from invoices to booking the vet. I start to pick one, think another is more important, and end up sitting there for an hour doing neither. How do I choose where to begin?"
  needs: ['so much|list|freez|paraly|do first|overwhelm|where to start']
  say: "When everything seems urgent, choosing one thing feels like neglecting the rest, so you stall. Almost any order beats none. Pick whatever would cause real trouble if it waited until next week, or failing that, the quickest. Write it on its own piece of paper and put the list out of sight until that one thing is done."
  ask: "Which one has a real consequence if it waits?"

- when:
    - "I start things and never finish them"
    - "I get excited about a project then drop it"
    - "I stick with things for a week and then quit"
    - "In my closet there's a guitar, half a knitted sweater, a podcast mic and a Spanish course. I'm obsessed for about ten days and then never touch it again. I'm 31. How do I see one thing through?"
  needs: ['finish|unfinish|drop|quit|g[ai]ve up|giving up|interest|stick|abandon|start|project|hobb|through|half|bored|complet|novelty|fizzl']
  say: "Beginnings run on novelty, and nearly everything has a dull middle where that runs out. Reaching it doesn't mean you chose wrong. Let most of your open projects go without guilt, and pick one to finish in a smaller form than you first imagined. Tell someone when you'll show them, and park new ideas on a list until then."
  ask: "Which one would you be gladdest to have finished?"

- when:
    - "I've tried planners and timers and nothing sticks"
    - "I make schedules and never follow them"
    - "every productivity system works for three days"
    - "I own five planners, each filled in until about page four. I've done pomodoro, time blocking, and an app that grows trees. They all work until Thursday. Is there anything for someone who can't follow their own system?"
  needs: ['planner|timer|schedule|system|pomodoro|apps?\b|to.do list']
  say: "Plans tend to be written for your best day and then handed to you on an ordinary one. And a tool can't help much if the obstacle is dread or exhaustion. Set the system aside and look closely at one moment when you didn't follow it. Then plan a single task a day, with that obstacle in mind. Restarting counts as using it."
  ask: "What was going on the last time a plan fell apart?"

- when:
    - "I have ADHD and can't start anything"
    - "my ADHD makes simple chores impossible"
    - "I was diagnosed with ADHD and still can't keep up"
    - "Got my ADHD diagnosis last year and thought knowing would fix it. But I've been sitting here two hours trying to make myself put one load of washing on. I want to, I just can't launch. What helps with that?"
  needs: ['(have|my|with|got) adhd']
  unless: 'might have adhd|if I have adhd|think I have adhd'
  say: "With ADHD, knowing that something matters often isn't enough to get it moving, while interest, urgency and company can be. Use those on purpose. Race a timer, add music or have someone nearby, and put reminders in the spot where the task happens. Needing these isn't cheating. If daily life is still a struggle, tell whoever treats you which parts."
  ask: "What kinds of things do you find easy to get absorbed in?"

- when:
    - "my room is a disaster and I can't start cleaning"
    - "the dishes and laundry keep piling up"
    - "I'm ashamed of how messy my place is"
    - "There are pans in my sink from two weeks ago and I sleep next to a heap of clothes. I keep saying I'll tackle it Saturday. My friend asked to come up and I lied about a leak. How do I get started?"
  needs: ['clean|dish|laundry|mess|chore|clutter|tidy|untidy|sink|clothes|trash|rubbish|garbage|pile|floor|washing|filth|dirty|room|flat|apartment|house|kitchen']
  say: "Mess builds up when life takes more than you have, and it's no measure of you as a person. It's hard to start because every object is a decision. Take one category only, such as trash, and go around with a bag for ten minutes. Aim for one usable spot, like a clear bed or sink, and let that be today's result."
  ask: "Which spot would make the most difference to have clear?"

- when:
    - "I keep letting people down by not following through"
    - "my wife thinks I don't care because I forget"
    - "my boss is losing patience with my delays"
    - "I promised my wife three times I'd call the insurance company and the policy lapsed. She says if she mattered I would remember. My manager's getting short with me for similar reasons. I do mean it when I promise. How do I become reliable?"
  needs: ['let(ting)? \w+ down|don''?t care|patience|follow(ing)? through|unreliable|promis']
  say: "Other people see what got done and can't see how much you meant to do it. Bigger promises won't close that gap, but smaller ones and early warnings can. Try, \"I know this affects you. Here's what I can really do, and I'll tell you ahead if it slips.\" Then set the reminder right there, before the conversation ends."
  ask: "Which commitment matters most to put right?"

- when:
    - "I get furious with myself when I can't concentrate"
    - "I try to force myself to work and end up feeling stupid"
    - "not being able to focus makes me hate myself"
    - "I sit down to get things done and my mind won't stay on it no matter how hard I push. Then I get so frustrated I could scream and start calling myself useless, which makes it even worse."
  needs: ['focus|concentrat|force myself|mind won.?t stay', 'stupid|worthless|pathetic|useless|hate myself|furious|frustrat']
  say: "Trouble focusing isn't stupidity, and force tends to backfire, because anger at yourself uses up the very attention you're trying to find. When you're boiling, stop and move for five minutes. Come back to one tiny written step and a ten minute timer, and count each return from drifting as the work. If this keeps happening, ask a doctor to look at sleep, mood, anxiety and attention problems, since each can cause it and each can be helped."
  ask: "Has focusing always been hard, or is this new?"
