# Model-written. docs/conversation.md describes the fields.
- when:
    - "someone at work is making my life miserable"
    - "I'm having problems with my boss"
    - "I don't know how to deal with my coworker"
  broad: true
  say: "Trouble with someone at work is so wearing because you didn't choose them and can't easily avoid them. You're unlikely to change their personality, but a single behavior can sometimes shift. Write down the last two or three incidents as a camera would have recorded them. That shows you the pattern, and gives you something definite to raise if you choose to."
  ask: "What happened the most recent time?"

- when:
    - "I have to see them at work tomorrow"
    - "I don't know how to act around this person at work"
    - "how do I get through the day with them there"
  broad: true
  say: "For the next time you see them, aim only to be brief, civil and about the work. You don't have to win or be understood that day. Have one line ready in case you're caught off guard, such as, \"Let me think about that and get back to you.\" Then plan a few minutes afterward with someone or something that steadies you."
  ask: "Which moments with them are hardest to handle?"

- when:
    - "should I say something to them at work"
    - "how do I raise a problem with a colleague"
    - "I want to talk to my manager about how I'm treated"
  broad: true
  say: "If it feels safe to raise, a short private conversation about one recent example has the best chance. Leave their motives out, since that's what people argue with. Try, \"I'd like us to work well together. When that happened it made my job harder, and here's what would help.\" If you'd expect to be punished for it, get advice from someone you trust first."
  ask: "How have they taken it when someone disagreed with them?"

- when:
    - "the people at my job are getting to me"
    - "my workplace is toxic"
    - "I'm tired of the way I'm treated at work"
  broad: true
  say: "A difficult working relationship can slowly become the mirror you judge yourself in. Keep other mirrors around. Save evidence of work that went well, and stay in touch with people who've seen you at your best. Decide, too, how long you'll give this to improve. Knowing that you have a limit and other options makes the days there easier to bear."
  ask: "How has this changed the way you feel about yourself at work?"

- when:
    - "things with my coworker keep getting worse"
    - "I can't handle this situation at work by myself"
    - "who can help with a problem with my boss"
  broad: true
  say: "It's time to bring someone in when the problem keeps repeating, affects your health, or involves threats or humiliation. You don't have to start with a formal complaint. Take a few dated examples to a senior person you trust, a union or a workers' advice service, and say, \"I'd like to understand my options before I decide anything.\""
  ask: "Who there do you trust to be fair?"

- when:
    - "my boss criticizes and belittles me all the time"
    - "how do I deal with a toxic manager"
    - "my supervisor yells and makes me feel stupid"
    - "I've been at a dental office for a year and my manager finds something to tear into daily. Today she asked, loudly, whether I'd actually finished school. I used to think I was capable. How do I handle her?"
  needs: ['boss|manag|supervis|lead\b|leader|director|owner|foreman|head\b|chef|employer|superior|principal|ceo|report to|work for|in charge']
  say: "Even where there's a real problem with someone's work, it can be raised with respect. Harsh treatment wears down your judgment of yourself, so keep an outside record. Write down dates, exact words and witnesses, and store it at home. Get a second view from someone you trust, then consider HR, a union or a move, whichever is safest for you."
  ask: "What do they say that sticks with you most?"

- when:
    - "my boss micromanages every little thing I do"
    - "my manager doesn't trust me to do my job"
    - "I never know what my boss wants from me"
    - "I have fifteen years in accounts and my new manager wants to approve every email before I send it. He asks for updates hourly and then changes what he asked for. How can I get him to back off?"
  needs: ['boss|manag|micro.?manag|supervis|lead\b|leader|director|owner|foreman|head\b|employer|superior|ceo|report to|work for|in charge']
  say: "Close control and shifting demands often reflect a manager's own pressures, and predictable information can ease both. Offer it before you're asked. Try, \"Could we agree on what finished looks like, and I'll send you an update every Thursday?\" and put what you agree in writing."
  ask: "Where would a little more room matter most to you?"

- when:
    - "a coworker keeps taking credit for my work"
    - "my boss presented my idea as his own"
    - "she stole my idea and got praised for it"
    - "I spent three weeks building a new scheduling system and my teammate showed it to the director as hers. She got a shout-out in the newsletter. It's not the first time either. Should I say something?"
  needs: ['credit|stol|steal|as (his|her|their)|my (idea|work|name|report|slides|project|design)|pass\w* (it )?off|claim|present|praise|shout.?out|own idea|(his|her|their) name|recogni|thank']
  say: "It's reasonable to want your name on your work, and it's easier to claim early than to win back. Share ideas and progress in writing, with more than one person. If it happens in front of you, step in evenly: \"I'm glad that came up. When I put it together, what I found was this.\" That corrects the record without an accusation."
  ask: "Who do you most want to know that it was your work?"

- when:
    - "I got passed over for promotion"
    - "nobody appreciates how much I do at my job"
    - "I feel invisible at work however hard I try"
    - "Six years of staying late and never calling in sick, and the team lead job just went to someone I trained. Nobody even told me in person. Why does no one there notice what I do?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b|promot|raise|role|position|career']
  say: "Good work often goes unnoticed unless someone connects it to you, and being overlooked stings for good reason. Keep a running list of your results and share it regularly. Ask your manager, \"What would it take to move forward here?\" Specific answers give you something to aim at. If they stay vague, your effort may be worth more somewhere else."
  ask: "What would real recognition look like to you?"

- when:
    - "I have a coworker who is rude to me"
    - "my colleague makes snide passive aggressive comments"
    - "a guy at work keeps making digs and calling it a joke"
    - "The woman at the next desk has a little remark for everything, like nice of you to join us when I'm two minutes early. Always with a smile, always just kidding. What do I say back to her?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "You need a workable arrangement with the people at work, which is a lower bar than being liked. Cutting remarks rely on nobody examining them, so a calm \"What do you mean by that?\" often does more than a comeback. If it feels safe, add in private, \"If there's a problem with my work, please tell me directly.\" Keep notes if it continues."
  ask: "Who else is around when they talk to you that way?"

- when:
    - "my coworkers leave me out of everything"
    - "they all go to lunch without me"
    - "there's a clique at work and I'm not in it"
    - "There are six of us in the office and five have a group chat and go for tacos on Fridays. They get their coats on right in front of me. I'm 44 and it feels like school. What do I do?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "Being left out hurts at any age, and at work you have to watch it happen. Groups are hard to enter all at once, so start with the friendliest person on their own and suggest a coffee. If you're also missing information that you need for the job, raise that part as a work problem: \"Please include me on these from now on.\""
  ask: "Who there has been even a little warm toward you?"

- when:
    - "my colleagues gossip about me"
    - "someone is spreading rumors about me at work"
    - "I found out my coworker talks behind my back"
    - "A girl on my ward let slip that someone's been telling the staff I only got my shifts by flirting with the charge nurse. Now the break room goes quiet when I enter. How do I deal with it?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b', 'gossip|rumou?r|my back|about me|bad.?mouth|spread|telling|saying|whisper|stor(y|ies)|lies?\b|going (a)?round|told|heard|reputation|talk']
  say: "It's unsettling not to know who has heard what, but chasing every version tends to keep a story alive. Correct anything false once, with the few people who matter: \"You may have heard something about me, and I'd like you to have the facts.\" Share less with whoever passed it on. If it threatens your job, record it and take it higher."
  ask: "Whose opinion there matters most to you?"

- when:
    - "my coworker does nothing and I pick up the slack"
    - "I'm doing my colleague's job as well as mine"
    - "she's lazy and I always have to cover for her"
    - "There are two of us on the front desk and my colleague spends the day on his phone or on long smoke breaks. I end up doing his half so we don't get complaints. How do I stop carrying him?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b|slack|project']
  say: "As long as you quietly fill the gap, nobody else has a reason to see it. Get clear in writing about who owns what, then do your part and let theirs stay theirs, as far as that's safe. With a manager, talk about the load and leave character out: \"I've been doing these extra tasks. Which should I keep?\""
  ask: "What would happen if you did only your own share?"

- when:
    - "my boss plays favorites"
    - "my manager is nice to everyone except me"
    - "I get singled out for things others get away with"
    - "Others stroll in twenty minutes late and my manager jokes with them. I was three minutes late once and got written up. Her pets get all the good shifts too. Why are the rules different for me?"
  needs: ['boss|manag|supervis|lead\b|leader|director|owner|foreman|head\b|chef|employer|superior|principal|report to|in charge']
  say: "Uneven treatment can set you working ever harder for approval that may have little to do with your work. Move things onto measurable ground by asking, \"What are the criteria, and where do I stand against them?\" Note specific differences with dates, and build ties with other senior people, so that one person's view isn't the only one on record."
  ask: "Where is the difference in treatment clearest?"

- when:
    - "my boss keeps making sexual comments"
    - "a coworker touches me and won't stop asking me out"
    - "I think I'm being sexually harassed at work"
    - "The owner of the restaurant where I waitress keeps remarking on my chest and puts his hands on my hips when he passes. I've turned down drinks four times. I need this job. Does this count as harassment?"
  needs: ['sex|touch|grop|ask\w* me out|hit(s|ting) on|creep|body|chest|breast|legs|hips|bum\b|butt\b|ass\b|hands? on|kiss|flirt|inappropriate|leer|advances|massag|rub|hug|proposition|suggestive|innuendo|lewd|drinks|harass|dirty', '{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "Unwanted sexual attention at work isn't your fault, even if you froze, laughed or stayed polite. You don't have to confront them. Write down what happened with dates, keep any messages somewhere private, and avoid being alone with them where you can. A union, an employment adviser or a sexual harassment support line can explain your options before you decide about reporting."
  ask: "How safe do you feel when you're at work?"

- when:
    - "should I go to HR about this"
    - "I'm scared of retaliation if I report my boss"
    - "is it worth making a formal complaint"
    - "I've got three months of notes on how my supervisor treats me and the complaint form is filled in. But he's friends with half of senior management and does my review. Will reporting him just backfire?"
  needs: ['hr\b|human resources|report|complain|grievance|retaliat']
  say: "Reporting can help, and it's sensible to go in prepared, since HR works for the employer and may not keep everything private. Bring dates, exact words, the effect on your work and the outcome you want. Ask, \"Who will be told, and how am I protected from retaliation?\" A union or independent adviser can look it over with you first."
  ask: "What outcome would you want from reporting it?"

- when:
    - "I went to HR and they did nothing"
    - "I reported him and now it's worse"
    - "I complained and management took her side"
    - "I did it by the book and put in a grievance about my team leader. After six weeks they called it a personality clash. She knows it was me and now I get all the worst jobs. What's left to try?"
  needs: ['hr\b|human resources|report|complain|grievance|told|raised|filed|spoke (up|to)|went to|escalat|flagged|formal|investigat|speaking up']
  say: "Being let down after speaking up can hurt more than the original problem, and it doesn't show that you were wrong. Ask for the outcome in writing, and keep a dated record of anything that has changed since. Take both to a union or employment adviser soon, because time limits can apply, and ideally before you resign or sign anything."
  ask: "What has it been like there since you spoke up?"

- when:
    - "my boss humiliated me in front of everyone"
    - "I got called out in a meeting and wanted to disappear"
    - "she told me off with the whole team watching"
    - "In this morning's meeting my director put my spreadsheet on the big screen and went through my mistakes in front of fourteen people. My face was burning. How do I walk back in there tomorrow?"
  needs: ['in front of|called out|watching|public|humiliat']
  say: "People who watch someone being shown up mostly feel uncomfortable, and often think less of the one doing it. You don't owe them an explanation. Once you're steadier, and if it feels safe, you could say privately, \"I want to hear about problems, and I'd like that to be one to one.\" Write down what was said while it's fresh."
  ask: "How did the others there respond?"

- when:
    - "I freeze and think of what to say hours later"
    - "I never stand up for myself with my boss"
    - "my mind goes blank when she confronts me"
    - "My manager blamed me for a late order that wasn't mine and I just stood there and said okay. The perfect answer came to me on the bus home, as usual. How do I find my voice at the time?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "Freezing is a common reflex when someone has power over your day, and it isn't cowardice. You don't need to be quick, because at work you can nearly always go back. Learn one holding line, such as, \"I'd like a moment to think about that.\" Later, if it feels safe, reopen it with, \"About earlier, there's something I want to add.\""
  ask: "What do you wish you'd been able to say?"

- when:
    - "I keep replaying what my boss said"
    - "I argue with my coworker in my head all evening"
    - "I can't stop thinking about that conversation at work"
    - "On Friday my boss said she'd expected more from me. One sentence. I've gone over it all weekend, rehearsing replies while my kids were talking to me. How do I switch it off?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "Replaying is your mind trying to get a fairer ending, and the result is that they get your free time as well. Give it ten minutes on paper: what happened, what you wish you'd said, and whether there's anything to do. When it starts up again, tell yourself, \"That's for work hours,\" and turn to something that needs your hands."
  ask: "Which part does your mind keep catching on?"

- when:
    - "I never know what mood my boss will be in"
    - "I walk on eggshells around my manager"
    - "he's friendly one day and explodes the next"
    - "Our head chef brought in doughnuts on Monday and on Tuesday screamed at us about a lid. We text each other a weather report when he arrives. I'm tense all shift. How do you work for someone so unpredictable?"
  needs: ['mood|eggshell|explod|unpredict|hot and cold|temper']
  say: "Unpredictability keeps you on alert even on good days, which is why it's so tiring. It also tempts you to believe that getting everything right would prevent the bad ones. Their moods are theirs to manage. Keep your own manner steady, confirm decisions in writing, and if things flare, step away with, \"I'll come back to this a bit later.\""
  ask: "How much of your day goes into reading their mood?"

- when:
    - "I think my boss hates me"
    - "my manager has gone cold and I don't know why"
    - "my coworker seems annoyed with me lately"
    - "My manager used to chat with me every morning. For two weeks it's been short emails and no eye contact, and she cancelled our catch-up. I can't think what I did. Has she turned against me?"
  needs: ['boss|manag|supervis|lead\b|leader|director|owner|foreman|head\b|employer|superior|principal|report to|work for']
  say: "You may be picking up something real, but a person's manner says little about its cause, and guessing tends to land on the worst one. Separate what you've seen from what you've concluded. Then ask a question that's easy to answer, such as, \"Is there anything you'd like me to do differently?\" Even an awkward reply gives you something to work with."
  ask: "What have you noticed them doing differently?"

- when:
    - "I lost my temper with a coworker"
    - "I snapped at my boss and now it's awkward"
    - "I sent an angry email at work and regret it"
    - "I hit reply all yesterday and told a colleague exactly what I thought of his planning, in capitals. Today nobody's mentioning it and he's avoiding me. I wish I could take it back. How do I smooth this over?"
  needs: ['yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|temper|cool\b|sent|reply.all|told|said|rude|sharp|heated|storm|called (him|her)|fired off|email', '{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "One heated moment is usually repairable, and sooner is easier. You can apologize for the way you said it without withdrawing the point. Try, \"I'm sorry for how I spoke. I'd like to go over the issue properly when you have time.\" Leave out any \"but,\" and allow things to be a little stiff for a few days."
  ask: "What had been building up before that moment?"

- when:
    - "my boss texts me at all hours"
    - "my manager calls on my days off"
    - "I'm expected to answer messages at night"
    - "My boss messaged at 10.40 last night and then rang twice during my daughter's swimming lesson on Sunday. None of it was urgent. If I don't answer I get question marks. How do I get my time back?"
  needs: ['text|call|messag|e-?mail', 'all hours|days? off|night|weekend|vacation|after (work|hours)']
  say: "Time off doesn't restore you much if it can be interrupted at any moment. Check what your role really requires, then offer a clear arrangement: \"I'll answer messages when I'm next in. What counts as urgent enough for a call?\" After that, consistency matters most, since each quick reply teaches people to expect another one."
  ask: "What has happened when you haven't answered right away?"

- when:
    - "my boss wants me to lie to customers"
    - "I found out something illegal is going on at work"
    - "I'm being pressured to do something unethical"
    - "I work at a garage and the manager's told me to tell people they need brakes when they don't. Yesterday it was a pensioner. I feel sick about it but I've got a mortgage. What should I do?"
  needs: ['lie|lying|illegal|ethic|falsif|fraud|whistle|cover|unsafe|fake|forg|mislead|dishonest|dodgy|shady|wrong|law|overcharg|backdat|fudg|fiddl|scam|cheat|steal|safety|tell (people|customers|clients)|books|sign off|violat', '{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b']
  say: "That unease deserves to be taken seriously. You can slow things down by saying, \"I'm not comfortable with that. Could you put the request in writing?\" if it feels safe. Keep your own dated notes, and get independent legal or union advice before copying files or reporting, since protections often depend on how and where you raise it."
  ask: "Where is the line that you know you won't cross?"

- when:
    - "I left that job but my old boss still haunts me"
    - "my last manager destroyed my confidence"
    - "I keep expecting my new boss to treat me like the old one"
    - "I quit a year ago because of a horrible manager, and my new one is kind. But whenever she says got a minute, my stomach drops and I check everything five times. Why is he still in my head?"
  needs: ['(old|last|former|previous|ex).(\w+ )?(boss|manager|job|work|supervisor|company|employer|place|role)|quit|left|resign|new (job|boss|manager|one|place|role|company)|fired|ago|changed jobs|got out|used to work|moved on']
  say: "The watchfulness you learned there was useful, and it doesn't switch off on your last day. When it flares, ask yourself whether the evidence comes from now or from then. Keep a note of times when people respond reasonably, because your expectations change through repetition. If it's still affecting your sleep or work months on, a counselor can help."
  ask: "What did that place teach you to believe about yourself?"

- when:
    - "my manager called me needy when I asked for feedback"
    - "my boss made a personal remark about me, how do I respond"
    - "how do I stand up to a supervisor who labels me"
    - "I raised a reasonable question about my work and my boss answered with a comment about my personality. It stung, I still don't know where I stand, and I want to respond without making things worse."
  needs: ['boss|manager|supervisor', 'called me|label|personal remark|personality|said (?:I|this) was']
  say: "A label about your personality isn't useful feedback, and asking where you stand is reasonable. You'll get further by steering back to the work than by disputing the word. Keep it short, without apologizing: \"I'd like to keep feedback to specifics. Is there anything you want done differently?\" Suggest a regular check-in so you aren't left guessing, and confirm the answer by email. If personal remarks continue, keep dated notes and take them higher."
  ask: "How does your boss usually respond to directness?"

- when:
    - "my coworkers are telling the boss lies about me"
    - "colleagues reported me as unstable and it isn't true"
    - "can my job force me to get a psychological evaluation"
    - "People at work have been complaining to management about my behavior, and what they're saying is false. Now I'm worried about my job and about what my employer is allowed to make me do."
  needs: ['{work}', 'false|lies|lying about|accus|reported me|isn.?t true|rumor|force me|make me see']
  say: "A calm paper trail is your best protection. Ask in writing, \"Could you give me specific examples, and the policy behind anything you're asking of me?\" Keep dated notes and good reviews at home, and don't confront the people involved. What an employer can require, including any assessment, depends on where you live, so check with a union or employment adviser before signing or refusing, and ask who would see the results."
  ask: "What has your manager actually said to you so far?"

- when:
    - "the parents step in whenever the kid I nanny cries"
    - "I think the mom I babysit for is judging me"
    - "the dad takes over and I feel useless as their sitter"
    - "I feel watched by the family I nanny for"
  needs: ['nann(?:y|ies)|babysit|sitter|au pair|childmind', 'judg|steps? in|takes? over|comes? (?:running|in)|watched|hover|rush']
  say: "A parent who hears their child cry usually comes by reflex, and may be feeling guilty more than critical. It can teach the child to hold out for them, though. At a quiet time, try, \"Could we agree on a plan for those moments? Either you do that part and hand over, or you give me five minutes first.\""
  ask: "Have they said anything about how they think it's going?"

- when:
    - "they turned on me after I reported something"
    - "the complaints began once I spoke up"
    - "I think this is payback for going to my manager"
    - "ever since I raised a concern my coworkers have targeted me"
  needs: ['{work}', 'reported|spoke up|raised a|payback|retaliat|whistle|complained']
  say: "That timing matters, because it may be retaliation, which many workplaces prohibit. Write a dated timeline of what you reported, who knew, and what followed, and keep it at home with any good reviews. Stay courteous and don't confront anyone. Then put it in writing: \"These problems began after my report.\" A union or employment adviser can explain your rights locally."
  ask: "Who knew that it was you who spoke up?"

- when:
    - "HR has called me in for a meeting"
    - "I have a disciplinary meeting this week"
    - "how do I prepare for talking to human resources"
    - "my boss and HR want to see me"
  needs: ['hr\b|human resources|disciplinary', 'meet|called me in|see me|talking to|hearing']
  say: "A meeting isn't a verdict, and preparing will steady you. Ask beforehand what it's about and whether you can bring someone. Take a one-page timeline, ask for specific examples, and keep to facts. You needn't volunteer health details or sign anything on the spot: \"I'd like that in writing, and time to respond.\" Afterward, email your own summary."
  ask: "What are you most worried they'll raise?"

- when:
    - "I cried at work once and now it's being used against me"
    - "will one tearful day count against me"
    - "they call me unstable because I got upset after a loss"
    - "I teared up in the office during a terrible week"
  needs: ['{work}|desk', 'cr(?:y|ied)|tear|upset', 'once|one (?:time|day|tearful)|against me|unstable|week']
  say: "Crying once in a painful stretch is an ordinary human response, and it doesn't make a pattern. You don't need to confess it or defend it. If someone raises it, one calm line is enough: \"That was a single hard day, for a personal reason.\" Then bring it back to your work, and ask whether they have any specific concerns about that."
  ask: "How have you been doing since that time?"
