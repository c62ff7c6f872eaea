# Model-written. docs/conversation.md describes the fields.
- when:
    - "work is really stressing me out"
    - "I'm so stressed about my job"
    - "my job is getting to be too much for me"
  broad: true
  say: "Work stress usually comes from a few sources: too much to do, too little say, unclear expectations, or not being treated well. Each has a different remedy, and trying harder fixes few of them. Think back over your last few working days and find the moments when you tensed up most. Whatever they have in common is the first thing to try changing."
  ask: "Which part of the job takes the most out of you?"

- when:
    - "I had an awful day at work"
    - "I don't know how to get through another day at this job"
    - "I need a way to cope with work right now"
  broad: true
  say: "You don't have to solve the whole job to make the next working day more bearable. Choose the one thing that has to happen, and let the rest be done to an ordinary standard. Take one real break out of everyone's reach, and plan something small and kind for afterward, so the day has an end you can see."
  ask: "What would make the next working day a little easier?"

- when:
    - "I'm struggling at work and nobody knows"
    - "I don't know who to talk to about my job"
    - "I keep pretending I'm fine at work"
  broad: true
  say: "When you keep delivering, people tend to assume you're fine, so the strain may be far less visible than it feels. Pick the safest person who understands your work and try, \"I'm finding this hard to keep up. Can I talk it through with you?\" Saying it once, where little is at stake, makes it clearer what you'd want to ask for."
  ask: "Who has some idea of what work has been like for you?"

- when:
    - "my job is making me miserable"
    - "I can't keep working like this forever"
    - "I'm so unhappy at work"
  broad: true
  say: "It helps to know whether this is a hard stretch or simply how the job is. A hard stretch has an end you can name. If you can't name one, write down what would need to be different in three months and do your part toward it. When the date comes, you'll have evidence for staying or for looking elsewhere."
  ask: "What would have to change for this job to feel livable?"

- when:
    - "work stress is affecting my health"
    - "my job is ruining my mental health"
    - "when is stress at work serious enough to get help"
  broad: true
  say: "A useful test is whether you come back to yourself on days off. If you don't, or if sleep, appetite or relationships are suffering, it's worth seeing a doctor or counselor, and you needn't wait until you can't function. Tell them, \"Work is affecting my health, and here's what has changed.\" Some employers also pay for a few confidential counseling visits."
  ask: "How is this showing up in the rest of your life?"

- when:
    - "I'm completely burned out from my job, what now"
    - "work has drained me and I've stopped caring"
    - "how do I recover from burnout while still working"
    - "I used to love my job in marketing, but after two brutal years I just stare at the screen and don't care if it all fails. A week off did nothing. Can you come back from burnout without quitting?"
  needs: ['burn(ed|t|ing)? ?-?out|drain|exhaust|stopped caring|worn out|nothing left']
  say: "Burnout grows from long demands with too little control or recovery, so it's no sign of weakness, and rest alone seldom fixes it. People do recover, usually gradually and once something about the load changes. Find the part that drains you most and ask for one specific change. Protect a daily stopping time, and see a doctor if the flatness follows you everywhere."
  ask: "What did you use to have energy for that you miss?"

- when:
    - "I have way too much work and can't keep up"
    - "how do I tell my manager my workload is too heavy"
    - "they keep piling more tasks on me at work"
    - "Two people left my team and weren't replaced, so I've got their clients plus mine, and today I was handed another project. I have 400 unread emails. How do I tell my boss it can't all be done?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|deadline|project|task|caseload']
  say: "Overload stays invisible as long as you absorb it, and managers respond better to choices than to general distress. List your tasks with rough hours for each. Then say, \"I can do two of these well by Friday, so which should wait?\" and confirm the answer in writing."
  ask: "What on your list could slip with the least harm?"

- when:
    - "I can't stop thinking about work when I'm home"
    - "how do I switch off after the workday ends"
    - "I check work messages all evening and weekend"
    - "I log off at six but I'm on Slack during dinner and drafting replies in my head at my son's football. Even Saturdays I'm peeking at the inbox. How do I leave the job at the office?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|email|slack|inbox|laptop']
  say: "Unfinished tasks keep nagging until your mind trusts that there's a plan for them. End each day by writing where things stand and tomorrow's first step. Then silence work alerts if you can, and mark the change with a walk, a shower or different clothes."
  ask: "What does your mind keep going back to once the day is done?"

- when:
    - "I dread going to work every single morning"
    - "Sunday nights I feel sick about the week ahead"
    - "how do I face going in to work tomorrow"
    - "Every morning I sit in the car park for fifteen minutes with a lead weight in my stomach, willing myself inside. It starts around Sunday teatime. I'm due in at eight. How do I make myself go?"
  needs: ['dread|sunday|face going|don''?t want to go|every morning']
  say: "Dread tends to spread over the whole job when it comes from one or two parts, and the hours beforehand can be worse than the day itself. Picture going in and find the moment your stomach drops. Make a plan for that moment and put something pleasant right after it. If the dread lasts for months, take it as a reason to seek a change."
  ask: "When you picture the day, which moment do you brace for?"

- when:
    - "I hate my job but can't afford to quit"
    - "I feel trapped in work that makes me miserable"
    - "I'd leave tomorrow but I need the paycheck"
    - "I loathe my job in claims, every minute of it, but it pays the mortgage and covers my daughter's insulin, and nothing else nearby comes close. How do I stand it when leaving isn't an option?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer', 'money|afford|cost|expens|pay|paid|insur|cheap|free\b|income|budget|broke\b|dollar|pound|price|fees?\b|financ|rent|wage|salary|bills|savings|charge|trapped|stuck|mortgage|quit|leav|need|option|visa|debt|benefit|depend|support|choice']
  say: "Staying because you need to is a reasonable choice, and it needn't be a permanent one. Feeling trapped eases when there's a way out in progress, even a slow one. Work out what you'd need in order to leave, in savings or an offer, and give that an hour a week. Meanwhile, do the job adequately and keep your best energy for yourself."
  ask: "What would you need in place before you could go?"

- when:
    - "should I quit my job or stick it out"
    - "I want to resign with nothing lined up"
    - "I fantasize about walking out of work every day"
    - "My resignation letter has been in drafts for a month. I've got about four months of savings and no other offer, but I daydream daily about dropping my badge on the desk. Would it be stupid to just go?"
  needs: ['quit|resign|walk(ing)? out|leav(e|ing) (my|this|the) job|notice']
  say: "Leaving makes sense when the job is harming you and the cause isn't going to change. It's usually easier with an offer in hand, though your health can outweigh that. Before resigning, count how many months you could cover and check whether leave or a transfer is possible. Then decide on a rested day, and see if the answer holds."
  ask: "What has kept you there so far?"

- when:
    - "I made a big mistake at work and I'm panicking"
    - "how do I face everyone after messing up on the job"
    - "I screwed up and my manager doesn't know yet"
    - "I've just realised I put the wrong figure on an order last week and it's going to cost the company about eighteen thousand. Nobody has spotted it yet. I'm shaking at my desk. What do I do?"
  needs: ['mistake|mess|screw|error|wrong|slip|forg[oe]t|fail|botch|blunder|typo|accident|fault|f\w+ed up|cock|blew|missed|dropp|broke|bungl|overlook|lost|sent|cost|deleted']
  say: "People tend to remember how a problem was handled longer than the problem itself, and right after a mistake you're a poor judge of its size. If it still needs raising, go early and keep it short: \"Here's what went wrong, and here's what I'm doing about it.\" One apology is enough. After that, ordinary steady work does the repairing."
  ask: "What part of it can still be put right?"

- when:
    - "I got a bad performance review"
    - "they put me on an improvement plan"
    - "I was written up and I'm scared for my job"
    - "After six years of decent appraisals I was called in with HR today and given sixty days to improve or else. I didn't see it coming and I feel humiliated. Is this just a slow way of firing me?"
  needs: ['review|improvement plan|pip\b|written up|write.up|warning|apprais|feedback|probation']
  say: "Criticism of your work can land like a verdict on all of you, so give it a day before replying. Then sort it into what's fair, what's mistaken and what's too vague to act on. Ask, \"What exactly would you need to see, and by when?\" and keep a record of meeting it. Quietly updating your resume as well is sensible."
  ask: "Which parts of what they said seem fair to you, if any?"

- when:
    - "I just started a new job and feel useless"
    - "everyone at my new workplace knows more than me"
    - "I got promoted and I'm in over my head"
    - "Week three at my new job and I still don't understand the systems or half the acronyms. I ask the same woman for help ten times a day. I was good at my old place. Have I bitten off too much?"
  needs: ['new (job|role|work|position|team)|just started|promot|first (week|month|day)|training']
  say: "A new role makes capable people feel slow for months, because you're comparing your first weeks with others' years. Keep a list of what you've learned and gather your questions into batches. Ask your manager, \"What would good progress look like by the end of next month?\""
  ask: "What can you do now that you couldn't on your first day?"

- when:
    - "I feel like a fraud at work"
    - "everyone thinks I'm competent but I'm faking it"
    - "I have impostor syndrome and I'm waiting to be found out"
    - "I'm a senior developer with great reviews, but I google nearly everything and feel I've been bluffing for eight years. When juniors ask my advice I sweat. How do I stop expecting the company to catch on?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|fraud|impost|role|senior|competent|qualified|hired']
  say: "You see all your own doubts and only other people's finished work, so the comparison is rigged. Success rarely settles it, because each win gets put down to luck or effort. Write down three things that went well and what you did to make them happen. Then ask a colleague you respect, \"Do you ever feel like you're winging it?\""
  ask: "What are you afraid people would find out?"

- when:
    - "should I tell my employer about my mental health"
    - "I need time off for stress but I'm afraid to ask"
    - "how do I ask for accommodations at work"
    - "My anxiety has got bad enough that my doctor suggested a few weeks off or shorter hours. Nobody at my firm knows, and I'm worried it'll mark me forever. Should I tell my manager, and how?"
  needs: ['time off|accommodat|(sick|stress|medical) leave|tell (my|the) (employer|boss|manager)|disclos|mental health day']
  say: "You can often ask for what you need without sharing much detail, though rights vary by place. Check your workplace policy and talk with a doctor first. Then try, \"I'm dealing with a health issue, and this adjustment would help me do my job,\" and keep a written record."
  ask: "What change at work would help you most?"

- when:
    - "my job exposes me to so much suffering"
    - "I care for people all day and have nothing left"
    - "I can't stop thinking about things I've seen at work"
    - "I've been a paramedic nine years and there's a call with a child from last month I can't put down. I notice I feel nothing for patients now, or for my own family. How do I keep doing this job?"
  needs: ['suffering|trauma|patient|client|care for|seen at work|nurs|paramedic|social work|victim']
  say: "Regular contact with suffering leaves a mark, and going numb is often a sign of overload in someone who cares. Give hard cases somewhere to go besides home. Ask a colleague or supervisor, \"Can we talk that one through?\" and seek trauma support if images keep returning."
  ask: "What has stayed with you most from the work?"

- when:
    - "I'm going back to work after a long time off"
    - "I'm scared to return after my sick leave"
    - "what do I tell coworkers about why I was away"
    - "I've been signed off for five months with depression and go back on Monday. I'm scared I won't cope, and dreading everyone asking where I've been. How do I handle the first day and the questions?"
  needs: ['back|return|resum|re.?enter|rejoin|restart|start\w* again', 'off\b|away|leave|break|absen|sick|month|year|week|maternity|sabbatical|after']
  say: "Stamina and confidence usually return after you're back, so you needn't feel fully ready first. Ask whether you can build up your hours gradually. For questions, keep one line handy, such as, \"I had some things to take care of, and I'm catching up now.\""
  ask: "Which part of the first day back is most on your mind?"

- when:
    - "working from home is making me isolated and low"
    - "my days all blur together since I went remote"
    - "I never leave the house because I work there"
    - "Since my company went fully remote I go from bed to desk to sofa. I realised I hadn't been outside or spoken to anyone in person since last Thursday. I feel grey all the time. How do I fix this?"
  needs: ['from home|remote|wfh|work there|home office']
  say: "Remote work removes the movement, daylight and passing contact that a workday used to supply without effort. Put them back on purpose. Go outside before you start, pack your work out of sight when you finish and spend part of one day a week around other people."
  ask: "Which part of the day feels emptiest?"

- when:
    - "my business is failing and I feel responsible"
    - "I work for myself and the pressure never stops"
    - "everything depends on me and I can't keep it afloat"
    - "My cafe has lost money eight months straight. I've stopped paying myself and have five staff with families counting on me, and I'm there seven days a week. How do I carry this without cracking?"
  needs: ['business|for myself|self.employ|freelanc|start.?up|compan|shop|afloat|own|found(er|ed)|cafe|restaurant|salon|store|bakery|studio|farm|agency|i run|payroll|entrepreneur|contractor|clients|staff']
  say: "When the work is your own, its troubles can feel like a measure of you, and that makes the numbers harder to face. Go through them with an outside adviser. Decide in advance how much more time and money you can give, and what you'll protect regardless."
  ask: "Who else knows how things really stand?"

- when:
    - "I work such long hours I have no life"
    - "my job leaves no time for my family"
    - "I'm doing sixty hours a week and missing everything"
    - "I leave before my kids wake up and get home after they're in bed, and most Saturdays too. I missed my daughter's play and haven't seen a friend since spring. How do I get some life back?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|hours|overtime|home (after|late)|leave before|shifts|get home']
  say: "Work tends to fill any time that has no other claim on it, so waiting for a quiet spell seldom works. Choose one thing you most mind missing and give it a fixed place in the week. Announce it as plainly as any appointment: \"I need to leave on time on Wednesdays.\" One protected evening is easier to defend than balance in general."
  ask: "What do you most mind missing?"

- when:
    - "night shifts are wrecking me"
    - "my schedule changes every week and I'm always tired"
    - "I work nights and never see anyone"
    - "I'm on rotating nights at a warehouse and my body has no idea what time it is. I get four hours of broken sleep, and when I'm off everyone else is in bed. How do people survive these shifts?"
  needs: ['night ?shift|work(ing)? nights|rotating|graveyard|schedule|rota\b|shift work']
  say: "Irregular hours put you out of step with your body and with other people, so struggling with them is no lack of toughness. Keep a block of sleep as consistent as you can, somewhere dark, and one standing plan with someone you like. Ask whether your hours could be more predictable, and avoid driving when you're fighting to stay awake."
  ask: "Which is harder on you, the tiredness or being out of step with people?"

- when:
    - "customers scream at me all day"
    - "I have to smile while people treat me like dirt"
    - "a client was so rude I can't shake it"
    - "I work in an airline call centre and get sworn at from nine to five while having to stay cheerful. Today a man called me a worthless cow and I still hear it. How do I stop it getting to me?"
  needs: ['customer|client|caller|guest|public|call cent|retail|patient|passenger|shopper|diner|serv(er|ice|ing)|wait(ress|er)|cashier|barista|reception|desk|store|shop|restaurant|phones|support|hospitality|bartend']
  say: "Staying pleasant while someone is unpleasant to you is hard work, and it's natural for it to linger. Have one line ready: \"I want to help, and I can do that if we keep this respectful.\" After a bad one, take two minutes away before the next if you can. Ask in advance when you're allowed to hand over or end it."
  ask: "What backup do you get when someone crosses the line?"

- when:
    - "I'm so bored at my job"
    - "my work is pointless and the days drag"
    - "I have nothing to do at work and it's depressing"
    - "I finish my actual tasks by ten and then spend seven hours jiggling the mouse and watching the clock. Nobody reads the reports I make. It sounds cushy but it's making me miserable. What should I do?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|task|desk|role']
  say: "Having too little that matters to do can be as wearing as having too much, and it tends to sap the energy you'd need to move on. Try making the job pay you in something besides money. Pick one skill you'd want in your next role, and look for a task, a course or a colleague that lets you practice it now."
  ask: "When were you last absorbed in something you were working on?"

- when:
    - "I cried at work today and I'm mortified"
    - "I keep crying in the bathroom at my job"
    - "I broke down in front of my manager"
    - "My manager asked a simple question about a deadline today and I burst into tears in the open plan office, proper sobbing, with twenty people pretending not to look. How do I show my face tomorrow?"
  needs: ['cry|cried|tears|broke down|sobb']
  say: "Many people have cried at work, and anyone who sees it usually feels concern and then returns to their own day. If it needs mentioning, \"I had a hard moment, and I'd like to pick up where we left off\" is plenty. Tears that keep coming are worth listening to, though, since they often mean the load has outgrown your room to recover."
  ask: "What was happening just before the tears came?"

- when:
    - "I can't say no when they ask me to take on more"
    - "I always end up covering other people's shifts"
    - "I'm the reliable one so everything lands on me"
    - "Whenever someone calls out at the care home they ring me first since I always say yes. I've done three doubles this week and now I'm training the new girl too. How do I stop being the go-to person?"
  needs: ['say(ing)? no|say yes|cover|reliable|lands on me|take on']
  say: "Reliable people get asked first, so the requests won't slow down by themselves. The easiest place to break the habit is the instant yes. Say, \"Let me check what I have on and get back to you,\" then answer with what you can really do. Expect some guilt the first few times. It comes from doing something unfamiliar, and it fades."
  ask: "What do you imagine would happen if you turned one request down?"

- when:
    - "I feel guilty taking a day off"
    - "if I call in sick my team suffers"
    - "I'd be letting everyone down if I left"
    - "I've got a fever and I'm still planning to go in, because if I don't the other two nurses get my patients. I have nineteen vacation days untouched. Why do I feel so bad about ever being off?"
  needs: ['off\b|sick|left|leav|quit|vacation|break|holiday|pto|call\w* (in|out)|ill\b|fever|flu\b|absen|stay\w* home|rest|cover|unwell']
  say: "Caring about the people you work with is a good thing, but arranging cover is the employer's job. If one absence causes a crisis, that tells you about the staffing. Hand over what you reasonably can, keep the message brief, and let the guilt come along without obeying it. You'd probably want the same for any of them."
  ask: "What would you say to a coworker in your position?"

- when:
    - "I told my manager I'm drowning and nothing changed"
    - "I asked for help and they said everyone's busy"
    - "I've raised it so many times and they just ignore it"
    - "I've told my boss in three separate meetings, and in writing, that I can't cope with my caseload. She says she hears you and we're all stretched, then gave me two more. What's left when asking doesn't work?"
  needs: ['told|tell|ask|rais|brought|spoke|talk|said|flag|email|meeting|explain|complain|beg|mention|went to|warn|request|report', '{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer']
  say: "Speaking up was the right step, and the response tells you something. Try once more in writing, this time stating a plan: \"With the time I have, I'll finish these two and the third will wait, unless you'd like a different order.\" If that changes nothing either, it's fair to go higher or put your effort into finding somewhere better."
  ask: "What did they say when you raised it?"

- when:
    - "I come home from work and snap at everyone"
    - "my girlfriend gets the worst of me after my shift"
    - "I take my job stress out on my kids"
    - "I'm polite to idiots all day at work, then I walk in the door and bite my wife's head off over a shoe in the hall. My kids go quiet when they hear my car. How do I stop bringing it home?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer', 'snap|out on|worst|irritab|short|bit(e|ing)|yell|shout|temper|grump|moody|lash|angry|cranky|bark|snip|patience|horrible|mean\b|explod|blow|pick\w* fight|rude']
  say: "Holding it together all day uses up patience, and it tends to run out where you feel safest. Put ten quiet minutes between work and everyone else, and explain them: \"I need a moment to land, and then I'm with you.\" When you do snap, go back soon and say it wasn't their fault. That repair counts for a lot."
  ask: "What is the first half hour after work usually like?"

- when:
    - "I lie awake thinking about work"
    - "I wake at three going through my to-do list"
    - "I even dream about my job"
    - "Every night around 3:15 my eyes ping open and I'm going through invoices and who I forgot to email. When I do drop off I dream about spreadsheets. How do I get my job out of my sleep?"
  needs: ['awake|wake|sleep|dream|insomnia']
  say: "At night you can remember every task and do none of them, so your mind keeps circling. Earlier in the evening, write down what's unfinished and when you'll deal with it. If it comes back in bed, remind yourself that it's on the list. When sleep won't come, sit somewhere dim with something dull, and leave work messages closed."
  ask: "Which piece of work tends to turn up at night?"

- when:
    - "my stomach drops whenever I get a work email"
    - "I panic when my boss says can we talk"
    - "every notification makes me think I'm in trouble"
    - "My boss messaged got a sec and I nearly threw up. It was about a leaving card. Every Teams ping gives me the same jolt, like I'm about to be told off. How do I stop reacting like that?"
  needs: ['e-?mail|notif|slack|talk|inbox|ping|messag|teams|text|call|chat|invite|phone|alert|buzz|a (sec|minute|word)|meeting|dm\b']
  say: "An alert carries almost no information, so a tense mind fills the gap with the worst case. Where you can, read messages at set times, breathing out slowly before you open them. If one is vague, it's fine to reply, \"Sure, what's it about, so I can prepare?\" For a week, note what you feared and what each actually said."
  ask: "What are you expecting the message to say?"

- when:
    - "I have a big presentation at work and I'm terrified"
    - "I freeze when I have to speak in meetings"
    - "I'm dreading presenting to the team tomorrow"
    - "Tomorrow at ten I'm presenting our quarterly numbers to the whole leadership team. Last time I dried up on slide two and my boss had to take over. I feel sick already. How do I get through it?"
  needs: ['present(ation|ing)|speak\w* (up )?in|public speaking|pitch|speech']
  say: "Nerves feel much more obvious from inside than they look, and they often ease once you're under way. So prepare the start best. Say your first two sentences aloud until they're familiar, and write your main point where you can see it. If you lose your place, pause and say, \"Let me come back to the main thing.\" Listeners barely notice."
  ask: "What is the one thing you want them to take away?"

- when:
    - "I check my work over and over so nothing is wrong"
    - "nothing I do at my job feels good enough"
    - "I stay late redoing things because they have to be perfect"
    - "I'm a paralegal and I proofread every document six or seven times, then stay until eight reformatting things nobody would notice. I still go home feeling it was sloppy. How do I hand something in and let it be?"
  needs: ['perfect|good enough|over and over|redo|check|recheck|proof|re-?read|rewr|revis|review|times|polish|tweak|mistake|error|standard|sloppy|flaw|go\w* over']
  say: "When extra effort is what quiets the fear, you never get to learn that less would have been fine. Choose one task where little is at stake, decide beforehand what finished means, check it once and hand it over. It will feel careless for a while. Watch what actually comes back, and save your highest standard for the few things that need it."
  ask: "Whose reaction do you picture when something isn't quite right?"

- when:
    - "I'm underpaid for everything I do"
    - "how do I ask for a raise"
    - "I found out my coworker earns more than me"
    - "I found out the guy I trained makes nine thousand more than I do for the same role. I haven't had a rise in three years and I'm fuming. How do I ask for what I'm worth?"
  needs: ['underpa|raise|rise\b|pay|paid|earn|mak(e|es|ing)\b|salar|wage|money|compensat|increase|worth|rate\b|negotiat|bump']
  say: "Pay feels like a statement of your worth, though it often reflects timing and who asked. Find out what similar roles earn and list what you've taken on. Then name a figure: \"Given these responsibilities, I'd like to discuss moving to this amount.\" If the answer is no, ask what would change it and by when. A vague reply is useful information too."
  ask: "What have you taken on that your pay doesn't reflect?"

- when:
    - "I should be grateful because it's a good job"
    - "everyone else at work seems to cope fine"
    - "maybe I'm just too weak for this job"
    - "I have a good salary, nice colleagues and a pension, and people would kill for my position. Yet I'm barely holding on while the rest of the team seem fine. Am I just soft and ungrateful?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer|salary|position|role']
  say: "A job can look fine from outside and still be hard on the person doing it. Other people may have different loads, different support, or the same brave face that you put on. Whether you ought to be coping is an argument with no end. Try finishing the sentence \"I could manage this if...\" and see what it tells you that you need."
  ask: "What do you think others don't see about your working day?"

- when:
    - "after work I just collapse on the couch"
    - "I spend my whole weekend recovering from my job"
    - "I have no energy left for anything once my shift ends"
    - "I get in from work, lie down with my coat still on, and that's the evening gone. Saturday I sleep, Sunday I do laundry, then it starts again. Is it normal for a job to take every bit of energy?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer']
  say: "Collapsing is what happens when the day has used everything, and it isn't laziness. It often doesn't refill you much, though. Let yourself eat and rest first, then try ten minutes of something that feels like your own life, such as music, air or a friend's voice. Small pauses during work help too, so you reach the end with something left."
  ask: "What used to leave you feeling restored?"

- when:
    - "I manage people and I'm carrying everyone's problems"
    - "I have to fire someone and feel sick"
    - "I'm stuck between my team and upper management"
    - "Head office has told me to let two of my team go on Friday. One just had a baby and confides in me about everything. I disagree with it but have to deliver it. How do managers live with this?"
  needs: ['i manage|manager|managing|supervis|boss|my (staff|employee|report|team|people|crew)|fir(e|ing)|management|let\w* .{0,30}go\b|lay\w* .{0,20}off|layoff|redundan|sack|lead|direct report|in charge|dismiss|i run|director']
  say: "Being responsible for people can be lonely, because you absorb pressure from several directions and can vent in few of them. You owe them honesty and fairness, which is different from keeping everyone happy. Be clear about what you can and can't change, and find one peer at your level to ask, \"Can I think a hard one through with you?\""
  ask: "Which part of this is actually within your power?"

- when:
    - "I get called out at night and still work the next day"
    - "being on call is wrecking my sleep"
    - "work alerts wake me up constantly"
    - "I never recover from overnight pages"
  needs: ['on.call|paged|pager|pages|called out|alerts', 'night|\d ?am\b|sleep|wake']
  say: "Broken nights followed by full days would wear anyone down, and no coping skill replaces the sleep. Treat it as a staffing problem. Log the calls and hours for a few weeks, then ask for something specific: \"After a night call I need a late start, and we need more people sharing this.\" Avoid driving when you're drowsy."
  ask: "What happens if you start late after one of those nights?"
