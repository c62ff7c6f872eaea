# Model-written. docs/conversation.md describes the fields.
- when: ["someone at work is making my life miserable", "I'm having problems with my boss", "I don't know how to deal with my coworker"]
  broad: true
  say: "Trouble with someone at work is so wearing because you didn't choose them and can't easily avoid them. You're unlikely to change their personality, but a single behavior can sometimes shift. Write down the last two or three incidents as a camera would have recorded them. That shows you the pattern, and gives you something definite to raise if you choose to."
  ask: "What happened the most recent time?"

- when: ["I have to see them at work tomorrow", "I don't know how to act around this person at work", "how do I get through the day with them there"]
  broad: true
  say: "For the next time you see them, aim only to be brief, civil and about the work. You don't have to win or be understood that day. Have one line ready in case you're caught off guard, such as, \"Let me think about that and get back to you.\" Then plan a few minutes afterward with someone or something that steadies you."
  ask: "Which moments with them are hardest to handle?"

- when: ["should I say something to them at work", "how do I raise a problem with a colleague", "I want to talk to my manager about how I'm treated"]
  broad: true
  say: "If it feels safe to raise, a short private conversation about one recent example has the best chance. Leave their motives out, since that's what people argue with. Try, \"I'd like us to work well together. When that happened it made my job harder, and here's what would help.\" If you'd expect to be punished for it, get advice from someone you trust first."
  ask: "How have they taken it when someone disagreed with them?"

- when: ["the people at my job are getting to me", "my workplace is toxic", "I'm tired of the way I'm treated at work"]
  broad: true
  say: "A difficult working relationship can slowly become the mirror you judge yourself in. Keep other mirrors around. Save evidence of work that went well, and stay in touch with people who've seen you at your best. Decide, too, how long you'll give this to improve. Knowing that you have a limit and other options makes the days there easier to bear."
  ask: "How has this changed the way you feel about yourself at work?"

- when: ["things with my coworker keep getting worse", "I can't handle this situation at work by myself", "who can help with a problem with my boss"]
  broad: true
  say: "It's time to bring someone in when the problem keeps repeating, affects your health, or involves threats or humiliation. You don't have to start with a formal complaint. Take a few dated examples to a senior person you trust, a union or a workers' advice service, and say, \"I'd like to understand my options before I decide anything.\""
  ask: "Who there do you trust to be fair?"

- when: ["my boss criticizes and belittles me all the time", "how do I deal with a toxic manager", "my supervisor yells and makes me feel stupid"]
  needs: ['boss|manager|supervisor', 'belittl|yell|toxic|stupid|critici|scream|bull(y|ie)|insult|puts? me down']
  say: "Even where there's a real problem with someone's work, it can be raised with respect. Harsh treatment wears down your judgment of yourself, so keep an outside record. Write down dates, exact words and witnesses, and store it at home. Get a second view from someone you trust, then consider HR, a union or a move, whichever is safest for you."
  ask: "What do they say that sticks with you most?"

- when: ["my boss micromanages every little thing I do", "my manager doesn't trust me to do my job", "I never know what my boss wants from me"]
  needs: ['micro.?manag|trust me|over my shoulder|what .{0,15}wants|every little|goalposts|changes? (his|her|their) mind']
  say: "Close control and shifting demands often reflect a manager's own pressures, and predictable information can ease both. Offer it before you're asked. Try, \"Could we agree on what finished looks like, and I'll send you an update every Thursday?\" and put what you agree in writing."
  ask: "Where would a little more room matter most to you?"

- when: ["a coworker keeps taking credit for my work", "my boss presented my idea as his own", "she stole my idea and got praised for it"]
  needs: ['credit|stole|steal|as (his|her|their) own']
  say: "It's reasonable to want your name on your work, and it's easier to claim early than to win back. Share ideas and progress in writing, with more than one person. If it happens in front of you, step in evenly: \"I'm glad that came up. When I put it together, what I found was this.\" That corrects the record without an accusation."
  ask: "Who do you most want to know that it was your work?"

- when: ["I got passed over for promotion", "nobody appreciates how much I do at my job", "I feel invisible at work however hard I try"]
  needs: ['passed over|promot|appreciat|invisible|overlook|recogni|unnoticed']
  say: "Good work often goes unnoticed unless someone connects it to you, and being overlooked stings for good reason. Keep a running list of your results and share it regularly. Ask your manager, \"What would it take to move forward here?\" Specific answers give you something to aim at. If they stay vague, your effort may be worth more somewhere else."
  ask: "What would real recognition look like to you?"

- when: ["I have a coworker who is rude to me", "my colleague makes snide passive aggressive comments", "a guy at work keeps making digs and calling it a joke"]
  needs: ['rude|snide|passive.aggress|digs|sarcas|condescend|remarks|comments']
  say: "You need a workable arrangement with the people at work, which is a lower bar than being liked. Cutting remarks rely on nobody examining them, so a calm \"What do you mean by that?\" often does more than a comeback. If it feels safe, add in private, \"If there's a problem with my work, please tell me directly.\" Keep notes if it continues."
  ask: "Who else is around when they talk to you that way?"

- when: ["my coworkers leave me out of everything", "they all go to lunch without me", "there's a clique at work and I'm not in it"]
  needs: ['(leave|left|leaving) (me )?out|without me|clique|exclu|ignor|fit in|invit']
  say: "Being left out hurts at any age, and at work you have to watch it happen. Groups are hard to enter all at once, so start with the friendliest person on their own and suggest a coffee. If you're also missing information that you need for the job, raise that part as a work problem: \"Please include me on these from now on.\""
  ask: "Who there has been even a little warm toward you?"

- when: ["my colleagues gossip about me", "someone is spreading rumors about me at work", "I found out my coworker talks behind my back"]
  needs: ['gossip|rumou?r|behind my back|talk(ing|s)? about me|badmouth']
  say: "It's unsettling not to know who has heard what, but chasing every version tends to keep a story alive. Correct anything false once, with the few people who matter: \"You may have heard something about me, and I'd like you to have the facts.\" Share less with whoever passed it on. If it threatens your job, record it and take it higher."
  ask: "Whose opinion there matters most to you?"

- when: ["my coworker does nothing and I pick up the slack", "I'm doing my colleague's job as well as mine", "she's lazy and I always have to cover for her"]
  needs: ['slack|lazy|cover for|does nothing|(his|her|their) (weight|share)|doing (my \w+''?s|his|her|their) (job|work)']
  say: "As long as you quietly fill the gap, nobody else has a reason to see it. Get clear in writing about who owns what, then do your part and let theirs stay theirs, as far as that's safe. With a manager, talk about the load and leave character out: \"I've been doing these extra tasks. Which should I keep?\""
  ask: "What would happen if you did only your own share?"

- when: ["my boss plays favorites", "my manager is nice to everyone except me", "I get singled out for things others get away with"]
  needs: ['favou?rit|singled? |except me|get away with|double standard|picks? on']
  say: "Uneven treatment can set you working ever harder for approval that may have little to do with your work. Move things onto measurable ground by asking, \"What are the criteria, and where do I stand against them?\" Note specific differences with dates, and build ties with other senior people, so that one person's view isn't the only one on record."
  ask: "Where is the difference in treatment clearest?"

- when: ["my boss keeps making sexual comments", "a coworker touches me and won't stop asking me out", "I think I'm being sexually harassed at work"]
  needs: ['sexual|touch|grop|asking me out|hit(s|ting) on|creep|my body']
  say: "Unwanted sexual attention at work isn't your fault, even if you froze, laughed or stayed polite. You don't have to confront them. Write down what happened with dates, keep any messages somewhere private, and avoid being alone with them where you can. A union, an employment adviser or a sexual harassment support line can explain your options before you decide about reporting."
  ask: "How safe do you feel when you're at work?"

- when: ["should I go to HR about this", "I'm scared of retaliation if I report my boss", "is it worth making a formal complaint"]
  needs: ['hr\b|human resources|report|complain|grievance|retaliat']
  say: "Reporting can help, and it's sensible to go in prepared, since HR works for the employer and may not keep everything private. Bring dates, exact words, the effect on your work and the outcome you want. Ask, \"Who will be told, and how am I protected from retaliation?\" A union or independent adviser can look it over with you first."
  ask: "What outcome would you want from reporting it?"

- when: ["I went to HR and they did nothing", "I reported him and now it's worse", "I complained and management took her side"]
  needs: ['went to hr|reported|complained|told (hr|management)', 'nothing|worse|side|ignor|retaliat|didn''?t']
  say: "Being let down after speaking up can hurt more than the original problem, and it doesn't show that you were wrong. Ask for the outcome in writing, and keep a dated record of anything that has changed since. Take both to a union or employment adviser soon, because time limits can apply, and ideally before you resign or sign anything."
  ask: "What has it been like there since you spoke up?"

- when: ["my boss humiliated me in front of everyone", "I got called out in a meeting and wanted to disappear", "she told me off with the whole team watching"]
  needs: ['in front of|called out|watching|public|humiliat']
  say: "People who watch someone being shown up mostly feel uncomfortable, and often think less of the one doing it. You don't owe them an explanation. Once you're steadier, and if it feels safe, you could say privately, \"I want to hear about problems, and I'd like that to be one to one.\" Write down what was said while it's fresh."
  ask: "How did the others there respond?"

- when: ["I freeze and think of what to say hours later", "I never stand up for myself with my boss", "my mind goes blank when she confronts me"]
  needs: ['freez|froze|blank|stand up for|hours later|tongue.tied']
  say: "Freezing is a common reflex when someone has power over your day, and it isn't cowardice. You don't need to be quick, because at work you can nearly always go back. Learn one holding line, such as, \"I'd like a moment to think about that.\" Later, if it feels safe, reopen it with, \"About earlier, there's something I want to add.\""
  ask: "What do you wish you'd been able to say?"

- when: ["I keep replaying what my boss said", "I argue with my coworker in my head all evening", "I can't stop thinking about that conversation at work"]
  needs: ['replay|in my head|stop thinking|over and over|ruminat|stew']
  say: "Replaying is your mind trying to get a fairer ending, and the result is that they get your free time as well. Give it ten minutes on paper: what happened, what you wish you'd said, and whether there's anything to do. When it starts up again, tell yourself, \"That's for work hours,\" and turn to something that needs your hands."
  ask: "Which part does your mind keep catching on?"

- when: ["I never know what mood my boss will be in", "I walk on eggshells around my manager", "he's friendly one day and explodes the next"]
  needs: ['mood|eggshell|explod|unpredict|hot and cold|temper']
  say: "Unpredictability keeps you on alert even on good days, which is why it's so tiring. It also tempts you to believe that getting everything right would prevent the bad ones. Their moods are theirs to manage. Keep your own manner steady, confirm decisions in writing, and if things flare, step away with, \"I'll come back to this a bit later.\""
  ask: "How much of your day goes into reading their mood?"

- when: ["I think my boss hates me", "my manager has gone cold and I don't know why", "my coworker seems annoyed with me lately"]
  needs: ['hates me|cold|annoyed|doesn''?t like me|mad at me|distant|short with me']
  say: "You may be picking up something real, but a person's manner says little about its cause, and guessing tends to land on the worst one. Separate what you've seen from what you've concluded. Then ask a question that's easy to answer, such as, \"Is there anything you'd like me to do differently?\" Even an awkward reply gives you something to work with."
  ask: "What have you noticed them doing differently?"

- when: ["I lost my temper with a coworker", "I snapped at my boss and now it's awkward", "I sent an angry email at work and regret it"]
  needs: ['I (lost my (temper|cool)|snapped|yelled|blew up|swore|sent)']
  say: "One heated moment is usually repairable, and sooner is easier. You can apologize for the way you said it without withdrawing the point. Try, \"I'm sorry for how I spoke. I'd like to go over the issue properly when you have time.\" Leave out any \"but,\" and allow things to be a little stiff for a few days."
  ask: "What had been building up before that moment?"

- when: ["my boss texts me at all hours", "my manager calls on my days off", "I'm expected to answer messages at night"]
  needs: ['text|call|messag|e-?mail', 'all hours|days? off|night|weekend|vacation|after (work|hours)']
  say: "Time off doesn't restore you much if it can be interrupted at any moment. Check what your role really requires, then offer a clear arrangement: \"I'll answer messages when I'm next in. What counts as urgent enough for a call?\" After that, consistency matters most, since each quick reply teaches people to expect another one."
  ask: "What has happened when you haven't answered right away?"

- when: ["my boss wants me to lie to customers", "I found out something illegal is going on at work", "I'm being pressured to do something unethical"]
  needs: ['lie to|illegal|unethical|falsif|fraud|whistle|cover.? ?up|unsafe']
  say: "That unease deserves to be taken seriously. You can slow things down by saying, \"I'm not comfortable with that. Could you put the request in writing?\" if it feels safe. Keep your own dated notes, and get independent legal or union advice before copying files or reporting, since protections often depend on how and where you raise it."
  ask: "Where is the line that you know you won't cross?"

- when: ["I left that job but my old boss still haunts me", "my last manager destroyed my confidence", "I keep expecting my new boss to treat me like the old one"]
  needs: ['(old|last|former|previous|ex).(boss|manager|job|workplace|supervisor)']
  say: "The watchfulness you learned there was useful, and it doesn't switch off on your last day. When it flares, ask yourself whether the evidence comes from now or from then. Keep a note of times when people respond reasonably, because your expectations change through repetition. If it's still affecting your sleep or work months on, a counselor can help."
  ask: "What did that place teach you to believe about yourself?"
