# Model-written. docs/conversation.md describes the fields.
- when: ["I can't get myself to do what I need to do", "I'm struggling to get anything done", "why can't I just do things"]
  broad: true
  say: "If you care about something and still can't get it done, laziness is a poor explanation. Usually the task is unclear, it stirs up a feeling you'd like to avoid, or you're running on too little rest. Pick one thing you're stuck on and imagine starting it. Whether you meet confusion, dread or tiredness tells you which of those to work on."
  ask: "What do you notice in yourself just as you're about to start?"

- when: ["I need to get something done today", "help me get started", "I can't seem to focus and get going"]
  broad: true
  say: "Make the first step so small that it's a physical action, like opening the file or putting one thing on the table. Set a timer for five minutes, with real permission to stop when it rings. Readiness tends to follow starting, so there's no need to wait for it. If you do stop, leave a note of the next step."
  ask: "What is the one thing you'd most like to have begun?"

- when: ["I can't stay on track on my own", "I have no self discipline", "I need someone to keep me accountable"]
  broad: true
  say: "Many people who seem disciplined are leaning on structure, and other people are the easiest kind to borrow. Ask someone, \"Could we both work quietly for half an hour, on a call or in the same room?\" Tell each other what you'll do, and check in at the end. A library can have a similar effect without any asking."
  ask: "When do you find it easiest to get on with things?"

- when: ["I want to be more productive", "how do I build better habits", "I want to stop wasting my time"]
  broad: true
  say: "Lasting change comes more from arranging your surroundings than from resolve. Choose one thing, tie it to something you already do daily, and make it small enough for a bad day. Put what you need in sight and your main distraction in another room. Expect to miss days, and judge it by how easily you come back."
  ask: "What has worked for you before, even briefly?"

- when: ["not being able to focus is ruining my life", "my procrastination is causing real problems", "should I get help for not getting things done"]
  broad: true
  say: "When this is costing you work, money or peace despite real effort, it's worth having someone look at why. Poor sleep, low mood, anxiety, attention differences and physical health can all be involved, and each is helped differently. Note when it began and where it shows up, and take that to a doctor or counselor. It's a legitimate reason to go."
  ask: "How far back does this go for you?"

- when: ["I procrastinate on everything until the last minute", "how do I stop putting off important things", "I keep avoiding a task and it's getting worse"]
  needs: ['procrastinat|put(ting)? (it |things |everything )?off|avoid|last minute']
  say: "Procrastination is usually a way of escaping a feeling, such as dread or self-doubt, so scolding yourself adds to it. The relief of putting things off is what keeps the habit going. Name the feeling, then do a deliberately rough five minutes of the task. Before you stop, write the next step so that returning is easier."
  ask: "What feeling comes up when you think about the task?"

- when: ["I can't concentrate on anything for more than a minute", "my brain is foggy and I keep forgetting things", "how do I get my focus back again"]
  needs: ['concentrat|fog|focus|forget|attention']
  say: "Concentration is one of the first things that stress, low mood and poor sleep take away. Lean on outside supports for now, with one written task, your phone in another room and a fifteen minute timer. See a doctor if the fog is new, lasting or getting worse."
  ask: "When in the day is your head clearest?"

- when: ["I wonder if I might have ADHD or autism", "I've always struggled with things others find easy", "should I get assessed as an adult for attention problems"]
  needs: ['adhd|autis|assess|neurodiver|attention (problem|deficit)|always struggled']
  unless: 'I have adhd|my adhd|diagnosed with'
  say: "Only a proper assessment can tell, since anxiety, sleep and other things can look similar. Assessors look for patterns that go back to childhood and appear in several settings. Gather a few examples from then and now for a doctor, and meanwhile use any strategy that helps."
  ask: "What first made you wonder about it?"

- when: ["I'm always late and so disorganized about everything", "I keep missing deadlines and appointments and letting people down", "how do I get better at managing my time"]
  needs: ['late\b|disorgani|missing (deadline|appoint)|managing my time|time (manage|blind)|track of time']
  say: "Most people underestimate how long things take, and resolving to try harder doesn't correct the estimate. Time one routine from start to finish and plan with the real number. Keep a single calendar, and set alarms for when you need to start getting ready."
  ask: "Where does the time usually slip away from you?"

- when: ["I pick up my phone and lose two hours", "I end up on YouTube whenever I try to work", "I scroll instead of doing what I should"]
  needs: ['phone|youtube|scroll|tiktok|instagram|social media|reddit|gam(es|ing)']
  say: "The reach for a screen usually comes at the moment a task gets dull or hard, and what you reach for is built to keep you. Distance works better than willpower. Put it in another room or block it for twenty minutes. When the urge comes, write down where you're stuck, and save the screen for a break with an alarm at the end."
  ask: "What is usually happening just before you reach for it?"

- when: ["if I can't do it perfectly I don't start", "I put it off because I'm scared it won't be good", "I'm so afraid of failing that I do nothing"]
  needs: ['perfect|won''?t be good|good enough|fail']
  say: "As long as it's unstarted, it can't be judged, which makes delay feel safe. The price is that you end up with less time to do it well. Give yourself a different assignment: a bad first version, in fifteen minutes, that nobody will see. Your high standards will be useful later, when there's something for them to work on."
  ask: "Who do you picture judging it?"

- when: ["I only work when the deadline panic hits", "I can't start until the night before", "I always pull it off at the last minute but it's killing me"]
  needs: ['deadline|night before|last minute|under pressure']
  say: "A close deadline makes the choice for you and lets you stop being fussy, which is why it works. You can get some of that without the panic. Promise someone a rough piece by an earlier date, and set a short timer with permission to be imperfect. Aim to move just the first hour of work earlier, and leave the rest for now."
  ask: "What does the final rush cost you afterward?"

- when: ["I've ignored this email for weeks and now it's too awkward", "it's a five minute call and I've put it off for months", "the longer I leave it the worse it gets"]
  needs: ['weeks|months|the longer|so long', 'e-?mail|call|repl|form|messag|leave it|left it']
  say: "By now the task is probably small and the embarrassment is the big part. You don't have to make up for the delay with a perfect explanation. If someone's waiting, \"Sorry for the slow reply, here's where things stand\" is enough, and most people are simply glad to hear. Do it with someone beside you if that helps, and let it be plain."
  ask: "What do you expect to happen when you finally do it?"

- when: ["I wasted the whole day again and hate myself", "I'm just lazy", "I did nothing today and feel like garbage"]
  needs: ['wasted|lazy|hate myself|did nothing|garbage|useless']
  say: "A day spent avoiding something is rarely restful, so you've probably paid for it already. Adding contempt makes the task more painful to go near tomorrow. Let today be closed, with no debt to make up. Take two minutes to set out what you'll need and write the first step, then give yourself some real rest."
  ask: "What would you say to a friend who'd had the same day?"

- when: ["I have so much to do that I freeze", "I look at my list and do none of it", "I can't work out what to do first"]
  needs: ['so much|list|freez|paraly|do first|overwhelm|where to start']
  say: "When everything seems urgent, choosing one thing feels like neglecting the rest, so you stall. Almost any order beats none. Pick whatever would cause real trouble if it waited until next week, or failing that, the quickest. Write it on its own piece of paper and put the list out of sight until that one thing is done."
  ask: "Which one has a real consequence if it waits?"

- when: ["I start things and never finish them", "I get excited about a project then drop it", "I stick with things for a week and then quit"]
  needs: ['never finish|drop it|then (quit|stop|give up)|unfinished|lose interest|stick (with|to)|abandon']
  say: "Beginnings run on novelty, and nearly everything has a dull middle where that runs out. Reaching it doesn't mean you chose wrong. Let most of your open projects go without guilt, and pick one to finish in a smaller form than you first imagined. Tell someone when you'll show them, and park new ideas on a list until then."
  ask: "Which one would you be gladdest to have finished?"

- when: ["I've tried planners and timers and nothing sticks", "I make schedules and never follow them", "every productivity system works for three days"]
  needs: ['planner|timer|schedule|system|pomodoro|apps?\b|to.do list']
  say: "Plans tend to be written for your best day and then handed to you on an ordinary one. And a tool can't help much if the obstacle is dread or exhaustion. Set the system aside and look closely at one moment when you didn't follow it. Then plan a single task a day, with that obstacle in mind. Restarting counts as using it."
  ask: "What was going on the last time a plan fell apart?"

- when: ["I have ADHD and can't start anything", "my ADHD makes simple chores impossible", "I was diagnosed with ADHD and still can't keep up"]
  needs: ['(have|my|with|got) adhd']
  unless: 'might have adhd|if I have adhd|think I have adhd'
  say: "With ADHD, knowing that something matters often isn't enough to get it moving, while interest, urgency and company can be. Use those on purpose. Race a timer, add music or have someone nearby, and put reminders in the spot where the task happens. Needing these isn't cheating. If daily life is still a struggle, tell whoever treats you which parts."
  ask: "What kinds of things do you find easy to get absorbed in?"

- when: ["my room is a disaster and I can't start cleaning", "the dishes and laundry keep piling up", "I'm ashamed of how messy my place is"]
  needs: ['clean|dishes|laundry|mess(y|\b)|chores|clutter|tidy']
  say: "Mess builds up when life takes more than you have, and it's no measure of you as a person. It's hard to start because every object is a decision. Take one category only, such as trash, and go around with a bag for ten minutes. Aim for one usable spot, like a clear bed or sink, and let that be today's result."
  ask: "Which spot would make the most difference to have clear?"

- when: ["I keep letting people down by not following through", "my wife thinks I don't care because I forget", "my boss is losing patience with my delays"]
  needs: ['let(ting)? \w+ down|don''?t care|patience|follow(ing)? through|unreliable|promis']
  say: "Other people see what got done and can't see how much you meant to do it. Bigger promises won't close that gap, but smaller ones and early warnings can. Try, \"I know this affects you. Here's what I can really do, and I'll tell you ahead if it slips.\" Then set the reminder right there, before the conversation ends."
  ask: "Which commitment matters most to put right?"
