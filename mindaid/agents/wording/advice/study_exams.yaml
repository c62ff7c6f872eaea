# Model-written. docs/conversation.md describes the fields.
- when:
    - "school is really stressing me out"
    - "I'm overwhelmed by my studies"
    - "I can't cope with college right now"
  broad: true
  say: "Studying has no natural finishing point, so it can feel as if you should always be doing more, and everything blurs into one weight. Get it onto a single page, with real dates and what each thing counts for. Then circle what's both soon and important. Some things can be done just well enough, and choosing which is part of the skill."
  ask: "What is the next thing coming up for you?"

- when:
    - "I don't know where to start with my schoolwork"
    - "I have so much studying to do"
    - "I need to get through today's coursework"
  broad: true
  say: "For today, pick one piece small enough to finish, such as five questions or one rough paragraph. Give it twenty-five minutes with everything else closed, then get up and have some food or air. You don't need to feel calm or confident first. Those tend to arrive after you've begun, once the work is a real size again."
  ask: "Which piece would be the biggest relief to have started?"

- when:
    - "I'm struggling at school and nobody knows"
    - "I don't know who to talk to about my classes"
    - "I'm finding my course really hard"
  broad: true
  say: "Students who are struggling usually assume they're the only one, while the people who teach them see it every term. Choose the most approachable instructor or adviser and write two lines: \"I'm having a hard time and I want to do something about it. Could we talk this week?\" You don't need a good excuse or a plan to send that."
  ask: "Who there seems easiest to approach?"

- when:
    - "I feel like my whole future depends on school"
    - "the pressure to do well in my studies is crushing me"
    - "I'm scared I won't make it through my degree"
  broad: true
  say: "Results matter, but they seldom decide as much as it seems from inside a term. Plenty of people get where they're going by a retake, a slower pace or a different door. Write down what you'd actually do if this went badly, as far as the second step. Knowing there's a route onward frees up attention for the work itself."
  ask: "What do you fear would follow if it didn't go well?"

- when:
    - "school is wrecking my mental health"
    - "I'm falling apart over my studies"
    - "when should I get help with academic stress"
  broad: true
  say: "If studying is costing you sleep, meals or most of your peace, that's enough reason to get help, whatever your grades look like. Many schools have free counseling, and staff who can arrange extra time or a lighter load. Tell them, \"My health is affecting my studies, and I'd like to know my options.\" There are usually more of them before a deadline than after."
  ask: "What has this been costing you outside your studies?"

- when:
    - "I have exams coming and I'm so stressed out"
    - "I go blank in tests even when I've studied"
    - "how do I handle my anxiety about this exam"
    - "Finals start in nine days and I feel sick constantly. I know the material at home, but last term I turned the paper over and my head just emptied. How do I keep calm enough to think?"
  needs: ['exam|test|final|midterm|gcse|a.?level|sats?\b|mcat|lsat|boards|quiz|paper|mock|assessment|revis|the bar|resit|viva']
  say: "Anxiety competes for the attention you need for recall, and practice under similar conditions makes recall sturdier. Do short, timed sets of questions without notes, and protect your sleep. If you blank on the day, put the pen down, breathe out slowly and start with the easiest question. What you know tends to come back once you're moving."
  ask: "Which part of the exam do you picture going wrong?"

- when:
    - "I failed an exam and feel like my future is over"
    - "my grades are terrible and I'm so ashamed"
    - "I might fail this course, what do I do"
    - "Just found out I failed anatomy, 41 percent. I've wanted to be a nurse since I was little and it feels like that's all finished now. I'm too ashamed to tell my classmates. Is there any way back?"
  needs: ['fail|flunk|bombed|grades are|bad (grade|mark|result)|gpa']
  say: "A bad result feels final, but there are usually more routes onward than you can see at first. It measures how one stretch of work went, under whatever else was happening in your life. Let the first sting pass, then contact your instructor or adviser. Ask, \"Can you help me see what's going wrong and what my options are?\""
  ask: "What else was going on for you while you were studying?"

- when:
    - "I'm so behind in school that I've stopped going"
    - "I have overdue assignments and I'm avoiding my professors"
    - "I can't face my thesis and the deadline is close"
    - "I missed one week of lectures in October and it snowballed. Now I owe five assignments, haven't been on campus in a month and take the long way to avoid my tutor's building. How do I dig myself out?"
  needs: ['behind|overdue|stopped going|skipp|missed|can''?t face|avoiding']
  say: "Falling behind breeds shame, and shame keeps you from the people who can adjust things. They have heard this many times. Send one message today saying, \"I've been struggling and fallen behind, and I'd like to make a realistic plan,\" and copy student support if you have it."
  ask: "Which piece of work is hanging over you most?"

- when:
    - "I think I chose the wrong thing to study"
    - "should I drop out of college or keep going"
    - "I'm miserable at university and want to leave"
    - "I'm in second year of accounting and I hate every module. I only picked it because it sounded safe, and I'm miserable here. But I'm already twenty grand in debt. Do I quit, switch or push through?"
  needs: ['{school}|school|college|uni|class|course|degree|stud(y|i|ent)|exam|grade|semester|term\b|major|lectur|professor|module|graduat|revis|test|final|program|subject|drop\w* out|phd|master|(first|second|third) year']
  say: "It helps to know whether the trouble is the subject, the place or how you're feeling overall, since each has a different remedy. There are usually options between staying and quitting. Before deciding, ask an adviser about a leave, a lighter load or a transfer, and what each costs."
  ask: "What would you be moving toward if you changed course?"

- when:
    - "I can't make myself sit down and study"
    - "I read the same page and nothing goes in"
    - "I keep putting off revising"
    - "My exams are in three weeks and today I cleaned my room, made a colour coded timetable and read one paragraph about nine times. Then my phone for four hours. How do I get myself to actually revise?"
  needs: ['{school}|school|college|uni|class|course|degree|stud(y|i|ent)|exam|grade|semester|term\b|major|lectur|professor|module|graduat|revis|test|final|read|homework|textbook|notes|page|chapter']
  say: "Rereading asks so little of your mind that it wanders, and a vague plan to study all day is hard for anyone to begin. Short, active sessions work better. Take one small topic for twenty minutes with your phone out of reach, close the book and write what you remember, then check it and take a real break."
  ask: "What usually happens in the first few minutes after you sit down?"

- when:
    - "I just graduated and have no idea what comes next"
    - "I feel so lost now that school is over"
    - "everyone else has a plan after college except me"
    - "Graduated in May and I'm back in my childhood bedroom while my friends start jobs and masters programs. There was always a next semester and now there's just nothing. How do I figure out what to do?"
  needs: ['graduat|school is over|after (college|uni)|finished (school|college|uni|my degree)']
  say: "School supplies goals, feedback and company, so losing all three at once is disorienting. A first step doesn't have to be a life plan. Choose something worth learning or earning from for the next six months, and give your weekdays a regular start time."
  ask: "What do you miss most about being a student?"

- when:
    - "my exam is tomorrow and I'm not ready"
    - "I have a test in the morning and haven't studied"
    - "should I pull an all-nighter"
    - "its 11pm, my stats final is at 9 and ive covered two chapters out of ten. i have three energy drinks and im freaking out. do i stay up and cram or try to sleep"
  needs: ['tomorrow|morning|nighter|tonight|hours|today|night|\d ?[ap]\.?m|at \d|midnight|cram|stay\w* up', 'exam|test|final|midterm|nighter|paper|quiz|cram|revis|stud']
  say: "You can't cover everything now, and you don't need to in order to pick up points. Choose the few topics most likely to appear that you partly know, and test yourself on those. Then stop and sleep, since a rested mind finds more of what's already there. Lay out what you need, and if sleep is slow, lying quietly is still rest."
  ask: "Which topics do you already half know?"

- when:
    - "everyone in my class seems smarter than me"
    - "I feel like I don't belong in this program"
    - "my friends get better grades without trying"
    - "I'm in my first term of a physics masters and everyone else nods along while I'm still copying the first line. They go to the pub and still beat my marks. Did admissions make a mistake with me?"
  needs: ['smarter|belong|better grades|impost|stupid|dumb|everyone else']
  say: "You hear from the people who know the answer, while everyone who's confused stays as quiet as you do. What looks like talent is often having met the material before. Measure yourself against what you understood a month ago, and try saying to one classmate, \"I found that hard. Want to go over it together?\" You may be met with relief."
  ask: "What do you understand now that once seemed impossible?"

- when:
    - "my parents will be so disappointed in my grades"
    - "how do I tell my mom I failed"
    - "my family sacrificed everything for my education"
    - "My parents sold land back home and work two jobs so I could study here, and I've failed two subjects. They're calling Sunday to hear my results. How do I tell them without breaking their hearts?"
  needs: ['{parent}|family', 'disappoint|tell|sacrific|expect|pressur']
  say: "Carrying your family's hopes makes every result count twice. You can value what they've given without promising perfect outcomes. If it feels safe, tell them where things stand along with one next step: \"This has been harder than I've let on, and here's what I'm doing.\" If you fear how they'd react, plan it with a student adviser first."
  ask: "What do you imagine them saying?"

- when:
    - "anything less than an A feels like failing"
    - "I was always the smart kid and now I'm average"
    - "my grades are my whole identity"
    - "I was valedictorian and being clever was my whole thing. First year of college I'm getting B minuses, dead middle of the class, and I feel like nobody. Who am I if I'm not top?"
  needs: ['{school}|school|college|uni|class|course|degree|stud(y|i|ent)|exam|grade|semester|term\b|major|lectur|professor|module|graduat|revis|test|final|smart|clever|gifted|straight a|top\b|average|gpa|marks?\b|valedict|bright|an a\b|a b\b']
  say: "When doing well has been how you're known, an ordinary grade can feel like losing yourself. Yet finding things hard usually means you've reached a level with something to teach you. Set a time limit for the next piece of work and hand it in when that's reached. Keep one thing in your week that nobody grades."
  ask: "What would people who love you say they value in you?"

- when:
    - "I can't face writing my thesis"
    - "my dissertation is going nowhere"
    - "I've been stuck on my PhD for months"
    - "I'm in year five of my doctorate and chapter three hasn't grown by a page since Easter. I open the file, feel sick and reorganise my references instead. Funding ends in the summer. How do I get moving again?"
  needs: ['thes[ie]s|dissertation|ph\.?d|capstone|doctora|master|chapter|final.(year )?project|research|diss\b|dphil|viva|manuscript|write.?up|lit\w* review|grad school']
  say: "A long project gives so little feedback that being stuck starts to feel like being incapable. Shrink the unit to one rough paragraph, written as if explaining it to a friend, at the same time each working day. Show something before it's ready, saying, \"This is messy, and I need help with the direction.\" Waiting until it's impressive keeps you alone with it."
  ask: "What is the next small section that needs words?"

- when:
    - "I'm waiting for my results and can't think of anything else"
    - "I keep going over the answers I got wrong"
    - "I think I bombed the exam I just took"
    - "I sat the bar in July and results aren't out for five more weeks. I keep remembering bits I missed, looking them up and recalculating my score at night. How do I stay sane until then?"
  needs: ['wait|result|going over|took|sat\b|bombed|failed|score|marks|grades|answers|hear back|find out|finished|until|released']
  say: "Afterward, memory serves up the parts you struggled with and skips the ones that went smoothly, so your estimate is likely to be skewed. Checking answers can't change them now. Write one line about what you'd do with each outcome, choose who you'd like nearby when you hear, and fill the wait with things that absorb you."
  ask: "Who would you want with you when you find out?"

- when:
    - "I didn't get into the college I wanted"
    - "I was rejected from every grad program"
    - "my friends got accepted and I didn't"
    - "The rejection from my dream university came on Friday, the same day my two best friends got in. I worked four years for that one place and they're already picking dorms. How do I get over it?"
  needs: ['didn''?t get in|reject|accepted|waitlist|admission']
  say: "It's a real loss when you'd already pictured yourself there. Selection is a rough sorting of many able people, and it can't see most of who you are. Take some days before deciding anything. Then list what you wanted from that place, whether a subject, a career or a fresh start, and look at which other routes lead to it."
  ask: "What were you most looking forward to about it?"

- when:
    - "I study so hard and still get bad grades"
    - "I put in hours and nothing sticks"
    - "I failed again even though I tried my best"
    - "I did five hours a day for six weeks, flashcards, past papers, a tutor, and I've failed the same accountancy exam a second time. I really couldn't have tried harder. Why doesn't the effort pay off?"
  needs: ['so hard|hours|tried|again|second time|third time', 'still|nothing sticks|fail']
  say: "When effort isn't paying off, the method or something unnoticed is a likelier cause than your intelligence. More of the same hours probably won't help. Go through a marked paper with an instructor and sort lost points into didn't know, misread and ran out of time. If reading or attention has always been a struggle, ask about a learning assessment too."
  ask: "What does a typical hour of studying look like for you?"

- when:
    - "I feel guilty whenever I'm not studying"
    - "I can't take a break without panicking"
    - "I study all day and I'm burned out"
    - "I'm in the library twelve hours a day and eat over my notes. I tried to watch one episode of something last night and felt so guilty I got my books back out. I'm fried. How do I let myself stop?"
  needs: ['guilt|break|burn(ed|t)? ?out|all day|rest\b']
  say: "Rest is when much of what you've studied settles in, so it belongs in the plan. A break spent feeling guilty gives you neither rest nor progress. Decide in the morning what counts as enough and when you'll stop, then put something with another person at that time. The guilt may turn up anyway, and you can still keep the appointment."
  ask: "What would count as enough for one day?"

- when:
    - "I'm working full time and going to school"
    - "I can't juggle classes and my kids"
    - "between my job and my degree I have no time"
    - "I work forty hours at a clinic, have two kids, and do my degree coursework from ten at night until one. I'm behind on all three and fell asleep at a red light. How do people manage this?"
  needs: ['{school}|school|college|uni|class|course|degree|stud(y|i|ent)|exam|grade|semester|term\b|major|lectur|professor|module|graduat|revis|test|final|assignment', 'job|work|time|shift|kid|child|caring|care|baby|son\b|daughter|parent|mum|mom|famil']
  say: "Courses are often designed for people with nothing else to carry, so feeling stretched reflects the arithmetic. Count the hours you really have and give them to whatever counts for most, letting the rest be adequate. Tell instructors your situation before a crunch, and ask about a lighter load. Finishing a little later gets you the same qualification."
  ask: "Where in your week does it most often come apart?"

- when:
    - "how do I ask my professor for an extension"
    - "I'm too embarrassed to email my teacher"
    - "I don't know what to write to my tutor"
    - "My essay's due Friday and with my mum being in hospital I've hardly started. I need another week but I've been staring at a blank email to my lecturer, cringing. How should I word it?"
  needs: ['extension|e-?mail|write to|office hours|ask my (prof|teach|tutor|lectur)']
  say: "Instructors get these messages all the time, and a short one works best. You could write, \"I've been dealing with some difficulties and need help with this work. Could we agree on a new date or a time to talk?\" Private details are optional. If you suggest a date, pick one later than your hopeful guess, and send it before you start polishing."
  ask: "What do you need most from them?"

- when:
    - "I got caught cheating on an exam"
    - "I've been accused of plagiarism"
    - "my professor says I used AI on my essay"
    - "I've been called to an academic misconduct meeting next Tuesday because the software flagged my history paper as AI written. I've never been in trouble in my life and I can't eat. What's going to happen to me?"
  needs: ['cheat|plagiar|misconduct|used ai|integrity']
  say: "This is frightening, and there's normally a process with a range of outcomes and a chance to be heard. Read the policy, keep your drafts and messages unchanged, and speak to a student advocate before you respond. Be truthful: own anything you did, and don't admit to what you didn't just to end it. One episode doesn't define your character."
  ask: "What have you been told happens next?"

- when:
    - "I'm on academic probation"
    - "I might lose my scholarship"
    - "they could kick me out of my program"
    - "Got a letter saying my GPA has dropped to 1.8 and I have one semester to raise it or I'm out and the scholarship goes too. I can't pay without it. How do I study with that hanging over me?"
  needs: ['probation|scholarship|kick(ed)? (me )?out|dismiss|financial aid|suspend']
  say: "With so much at stake, it's worth replacing dread with the exact rules. Ask an adviser, \"What do I need, by when, and is there an appeal?\" If health, money or family trouble played a part, say so and bring any evidence, because it can change the options. Then plan the lightest load that still meets the requirement."
  ask: "What got in the way when things began to slip?"

- when:
    - "I'm graduating late and feel so behind my friends"
    - "I have to repeat a year"
    - "I'm the oldest person in my classes"
    - "My friends are all posting cap and gown pictures and I've got to redo third year with people I don't know, all younger than me. I feel so left behind. How do I face going back in September?"
  needs: ['late|repeat|old|extra|mature|redo|retak|resit|behind|held back|another (year|semester|term)|(fifth|sixth|5th|6th) year|longer|delay|younger|again|still|gap|defer']
  say: "Being off the usual schedule is very visible while you're studying and matters remarkably little afterward. Few people will ever ask how long it took. It's fair to feel sad about being out of step, though. Look for others on a different timeline, since there are usually more than you'd guess, and keep a simple line ready: \"I'm taking my own route.\""
  ask: "What has kept you going with it?"

- when:
    - "my advisor tears apart everything I write"
    - "my professor made me feel stupid"
    - "my supervisor ignores me and I'm lost"
    - "My supervisor took two months to read my draft, then returned it covered in red and asked in front of the lab whether I'd ever read a paper. Now I shake before our meetings. How do I keep working with him?"
  needs: ['advis[eo]r|prof|supervisor|teacher|lecturer|tutor|instructor|pi\b|mentor|committee|chair|faculty|examiner|ta\b|preceptor']
  say: "When one person both teaches and judges you, their manner can feel like the truth about your ability. Rewrite any comments as plain tasks and leave the tone behind. Ask, \"Which two changes matter most?\" Find a second reader as well, and if you're being demeaned or left without guidance, ask a program head or student advocate about your options."
  ask: "Who else could give you a fair view of your work?"

- when:
    - "I stare at the blank page and can't start my essay"
    - "I delete every sentence I write"
    - "my paper is due and I have nothing"
    - "I have 2500 words due Monday and so far I've got my name and the title. I've done the reading, but I type an opening line, hate it and backspace, for hours. How do I get something down?"
  needs: ['essay|paper|page|sentence|assignment|writ|wrote|words|paragraph|draft|doc|cursor|report|coursework|typ(e|ing)|intro']
  say: "Writing and judging at the same time will stall almost anyone. Separate them. Say aloud what you'd tell a friend the answer is, type that as it comes, and add three points underneath. Begin with the easiest, leave the introduction for last and delete nothing for twenty minutes. A clumsy draft can be improved, and can earn credit too."
  ask: "What would you say the main point is, in everyday words?"

- when:
    - "can I bring my emotional support dog to class"
    - "how do I get my support animal approved at college"
    - "my support cat is the only thing that calms me and I need her on campus"
    - "My anxiety is really bad and my emotional support animal is what gets me through the day. I want to have them with me at school, but I don't know who to ask or what's allowed."
  needs: ['(?:support|therapy|service|comfort) (?:animal|dog|cat|pet)', '{school}|dorm']
  say: "Start with the school's disability or student support office, and ask for its policy in writing. Rules vary, and support animals often have fewer access rights than trained service animals, especially in classrooms. A letter from your own clinician explaining how the animal helps carries more weight than an online certificate. Ask for a backup in the same meeting: \"If not, could I have breaks, a quiet room or a flexible schedule?\""
  ask: "Which part of the school day is hardest without them?"

- when:
    - "my exams are coming and I can't concentrate"
    - "I keep rereading the same paragraph"
    - "finals are close and my mind won't stay on it"
    - "I sit down to study and drift off right away"
  needs: ['exam|finals|test|stud(?:y|ies)|revis', 'concentrat|focus|page|paragraph|drift|distract|mind won']
  say: "Reading leaves a busy mind plenty of room to wander, so give it a more active job. Answer one practice question, or close the book and write what you remember, for just fifteen minutes. When other thoughts arrive, note \"later\" and come back without scolding yourself. Working near other people helps, and short rounds add up faster than you'd think."
  ask: "Which subject would be easiest to try that with?"
