# Model-written. docs/conversation.md describes the fields.
- when:
    - "I don't know what to do with my life"
    - "I feel lost and have no direction at all"
    - "how do I find my purpose or passion"
  broad: true
  say: "You don't need to see the whole path to take a good next step. Purpose more often grows out of involvement than arrives as an insight, which is why thinking harder tends to go in circles. Recall three times you felt absorbed or useful, and look for what they share. Try one small, real version of that this month, and let how it goes suggest the next."
  ask: "When did you last feel absorbed in something?"

- when:
    - "something is missing from my life"
    - "I feel unfulfilled"
    - "I want my life to mean something"
  broad: true
  say: "A question as large as your whole life is hard to answer, but a day is small enough to study. Each evening this week, note one moment when you felt a bit more alive and one when you felt furthest from yourself. They may be tiny. Then make a little more room for the first kind, and see what pattern starts to show."
  ask: "What was the last moment that felt worthwhile, however small?"

- when:
    - "I'm questioning everything about my life"
    - "I can't figure myself out"
    - "I keep going in circles about where I'm headed"
  broad: true
  say: "These questions tend to go stale when they stay inside one head. People who know you have often noticed things that are too close for you to see. Ask one of them, \"When have you seen me most like myself?\" and just listen. You might also ask how they found their own way, since it's usually more accidental than it looks."
  ask: "What set these questions off for you?"

- when:
    - "I don't know what I want"
    - "I have no idea where my life is going"
    - "I feel like I'm drifting"
  broad: true
  say: "Feeling lost often means that an old answer has stopped fitting before a new one has formed. In between, values are easier to steer by than goals. Pick two words for how you'd like to live, such as curious, kind or independent, and choose one thing each week that expresses them. That gives you a direction well before you have a destination."
  ask: "Whose way of living do you admire, and why?"

- when:
    - "I've felt lost for a long time"
    - "I can't shake this empty aimless feeling"
    - "should I talk to someone about feeling lost"
  broad: true
  say: "It's worth checking whether this is a question about your life or a change in your mood, because low mood can make every direction look equally gray. If you still enjoy some things, follow those. If hardly anything has reached you for weeks, or sleep and energy have changed, see a doctor or counselor first. The big questions are easier with some strength back."
  ask: "What still gives you some enjoyment these days?"

- when:
    - "life feels meaningless, like what is the point"
    - "every day is the same and nothing seems to matter"
    - "I keep wondering if this is all there is"
    - "Nothing's wrong exactly. I'm 36, I've got a flat and a job. But I was waiting for the kettle the other day and thought, what is any of this for, and it hasn't left me. Is there supposed to be more?"
  needs: ['li(fe|ves?|ving)\b|years?\b|days?\b|future|everything|anything|nothing|meaning|point|matter|purpose|empty|what.{0,20} for\b|all there is']
  say: "Meaning is usually felt through caring for people and things, and it fades when you're low or cut off. Do one thing this week that matters to another living being. If pointlessness starts turning into not wanting to be alive, tell me or call a crisis line."
  ask: "What used to feel as if it mattered?"

- when:
    - "I don't know who I really am anymore"
    - "I change myself to fit whoever I'm with"
    - "I've lived for others and don't know what I want"
    - "I'm loud with one group, quiet with another, and I agree with whoever spoke last. Someone asked what music I like and I honestly didn't know. I'm 29. How do I find out who's underneath?"
  needs: ['who I|who am I|myself|self\b|identity|personalit|real me|chameleon|mask|mirror|version|opinion|underneath|adapt|fit in|agree with|what I (\w+ )?(like|want|think)|different person|copy']
  say: "A sense of self is built from small preferences, and those go quiet when you've long been adapting. For a week, note each thing you like or dislike before hearing anyone else's view. Act on one a day, even if it's only what to eat."
  ask: "When do you feel most like yourself, even briefly?"

- when:
    - "I'm losing my faith and it frightens me"
    - "I don't believe what I was raised to believe"
    - "I left my religion and feel lost and guilty"
    - "I've been a devout Catholic for forty years, and over the past months I kneel at Mass and feel that nobody is there. It terrifies me, my whole life rests on this. What do I do if it's gone?"
  needs: ['faith|religio|belie[fv]|church|god\b|catholic|christian|muslim|islam|jew|mormon|hindu|sikh|pray|mosque|temple|synagogue|bible|evangel|atheis|devout|spiritual']
  say: "Changing beliefs can shake community and identity too, and old fears often linger after the ideas have shifted. You don't have to reach a conclusion on a schedule. Write down the values you still hold, and find one person who can hear your doubts without steering you."
  ask: "What feels most at stake as your beliefs shift?"

- when:
    - "I feel like God has abandoned or is punishing me"
    - "does being depressed mean my faith is weak"
    - "I'm angry at God for letting this happen"
    - "I've prayed and served faithfully all my life, and in one year I lost my baby and my job. Now there's only silence when I pray and I'm furious with Him. Is God punishing me for something?"
  needs: ['god\b|faith|pray|allah', 'abandon|punish|weak|angry|silent|letting']
  say: "Many faiths have a long tradition of lament, and devout people have known despair and anger too. Suffering isn't a measure of your belief. Try putting the honest version into prayer or writing, and seek a compassionate faith leader or a counselor who respects your religion."
  ask: "What would you say in prayer if you held nothing back?"

- when:
    - "is it too late for me to change careers"
    - "I want to do something different but I'm afraid to leap"
    - "I'm successful but my work feels so empty"
    - "I'm 44 and a senior tax accountant, well paid and completely hollow about it. I keep looking at paramedic training, then at my mortgage. Would it be crazy to switch at this stage?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|field|industry|retrain|train|salary|paid|teach|nurs|lawyer|accountan|engineer|switch']
  say: "Career changes usually happen through small trials, and more of your experience carries over than you'd think. You can explore before risking anything. Ask someone doing the work, \"What is an ordinary day like, and how did you get in?\" and then try one small project."
  ask: "What kind of work do you catch yourself wondering about?"

- when:
    - "I have to give up on my dream"
    - "my life didn't turn out how I planned"
    - "how do I accept that it's never going to happen"
    - "I've been trying to make it as an actor for sixteen years, and at 38 I can see it isn't going to happen. I've never pictured any other life. How do I let it go without being bitter forever?"
  needs: ['dream|plan|hope|ambition|always (wanted|thought|imagined|assumed)|pictur|imagin|make it|made it|(going to|gonna|never) happen|turn\w* out|giv\w+ up|let\w* (it )?go|supposed to|career|goal|trying']
  say: "Losing a hoped for future is a real grief, even though others may not see it. People tend to recover as they find new places for the same care. Mark the ending in some way, then write what the dream was meant to give you and where else that exists."
  ask: "What did that future mean to you?"

- when:
    - "I feel stuck in a rut and can't get out"
    - "my life is on autopilot and I'm so bored"
    - "I want things to change but I never do anything"
    - "Same job for eleven years, same sandwich, same programmes at night. Each January I say I'll shake things up and then suddenly it's December. I'm bored stiff. How do I get myself moving?"
  needs: ['rut\b|stuck|autopilot|bored|never do anything|same']
  say: "Ruts last because the familiar is comfortable enough and change is imagined as enormous. New information comes from doing something different, however small. Book one unfamiliar thing for this week, with a time and ideally another person, and notice whether it leaves you more awake."
  ask: "What would you try if it only had to be once?"

- when:
    - "I feel caught between two cultures and fit neither"
    - "I'm not enough of one thing or the other"
    - "my background and my own values pull me in different directions"
    - "I was born in Leeds to Pakistani parents. Here I get treated as foreign, and in Lahore my cousins laugh at my accent and my opinions. I feel like half of two things. Where do I belong?"
  needs: ['cultur|heritage|background|mixed|biracial|race|immigra|born|raised|grew up|accent|language|countr|foreign|half|ethnic|roots|generation|white|black|asian|american|british|worlds']
  say: "Living between worlds can bring pressure to prove yourself in both, though many people come to a blend that's fully their own. List what you want to keep from each and what you'd set down. Then seek out others with mixed belonging, who often understand without explanation."
  ask: "Where do you feel least need to explain yourself?"

- when:
    - "everyone my age is ahead of me"
    - "my friends have careers and families and I have nothing"
    - "I feel so behind in life"
    - "I'm 31, working retail and living with roommates, while people I went to school with are posting house keys and second babies. It's as if I missed the starting gun. Will I ever catch up?"
  needs: ['behind|ahead|age\b|friend|everyone|everybody|people|peers|classmate|others|by now|catch up|compar|milestone|cousin|sibling|sister|brother']
  say: "Feeling behind assumes one route and one timetable, and you're probably comparing yourself with a blend of several people's best parts. Lives diverge far more than that. Ask which of their milestones you'd want if nobody could see you reach it. Take one step toward that one, and give yourself a break from the feeds that keep score of the rest."
  ask: "Which of those things do you actually want for yourself?"

- when:
    - "I've wasted my life"
    - "I threw away my twenties"
    - "I look back and regret all those lost years"
    - "From 21 to 33 I basically sat in my room, did dead end temp work and let everything pass. No travel, no degree, no memories. It makes me feel ill. How do I forgive myself for all those years?"
  needs: ['wast|thr[eo]w\w* away|years|decade|twenties|thirties|forties|[2-5]0s|youth|regret|squander|lost|time|look\w* back']
  say: "Regret judges those years with what you know now, and some of that you learned only by living them. It's fair to mourn the time. It's also worth remembering what you were coping with then. Finish the sentence \"I wish I had...\" and treat the answer as news about what matters to you today, then give that one hour this week."
  ask: "What do you wish you'd given more time to?"

- when:
    - "I don't have a passion"
    - "nothing interests me enough to build a life on"
    - "I'm not especially good at anything"
    - "Everyone says follow your passion but I haven't got one. I quite like cooking and telly, and I'm average at everything I've tried. I'm 26. What do you build a life around if nothing grabs you?"
  needs: ['passion|interests me|good at anything|talent|calling']
  say: "Plenty of people live well without one great passion. Strong interest usually comes after you've become a bit good at something and found people to do it with, so waiting to feel it first keeps you stuck. Lower the bar to mild curiosity. Pick one thing that clears it and give it six tries before you judge."
  ask: "What are you even slightly curious about?"

- when:
    - "I have too many interests to pick one"
    - "I'm scared of choosing the wrong path"
    - "I keep changing my mind about what to do with my life"
    - "This year alone I've been set on nursing, carpentry, coding and marine biology. As soon as I commit to one I mourn the rest and switch. I'm 25 with three unfinished courses. How do I pick?"
  needs: ['interest|path|option|pick|choos|choice|commit|switch|direction|career|passion|course|major|so many|too many|decid|settle|mind']
  say: "Choosing feels like giving up all the other lives, but staying undecided means you don't get any of them. Think in chapters. Pick what gets the next year, favoring whatever is hardest to do later, and keep one other interest as a hobby. The rest can wait on a list. Much of what you learn will travel with you if you switch."
  ask: "Which would you be sorriest never to have tried?"

- when:
    - "I have everything I wanted and feel empty"
    - "I reached my goal and now what"
    - "my life looks great on paper but I'm not happy"
    - "I spent ten years working to become a consultant and got there in June. Nice house, lovely family. I felt pleased for about a day and since then, nothing. Why aren't I happy, and what comes next?"
  needs: ['everything I|reach|achiev|on paper|success|goal|finally|got (there|the|it|everything)|made (it|partner)|promot|finish|dream|accomplish|sold|won\b|qualif|worked|wanted|paid off|ticked']
  say: "Goals organize your days, and the glow of reaching them fades faster than anyone expects. Feeling flat doesn't make you ungrateful. It may be that achievement was standing in for something else, like rest, closeness or feeling like enough. Before setting another target, spend some time on a thing you'd do even if you could never tell anyone about it."
  ask: "How did you expect to feel once you got here?"

- when:
    - "I'm living the life my parents chose for me"
    - "I only became a lawyer to please my family"
    - "I've always done what was expected of me"
    - "I'm a dentist because my father was a dentist. I live in the town they liked and married when they said it was time. At 39 I realise I never chose any of it. Whose life is this?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|expect|pleas|supposed to|wanted me|approv|other people']
  say: "Following other people's hopes is often how we keep their love or repay it, so there's no need to scorn yourself for it. You also needn't overturn everything. Go through your life and mark what you'd choose again freely, since some of it may be yours by now. Then make one modest choice without asking for approval first."
  ask: "What would you try if nobody would be disappointed?"

- when:
    - "we all die anyway so why does anything matter"
    - "I can't stop thinking about how insignificant we are"
    - "I'm having an existential crisis"
    - "I watched a video about the sun burning out and haven't been right since. In a hundred years nobody will know I existed, and I think about it in the middle of conversations. How does anyone care about anything?"
  needs: ['existen|exist|insignifican|die\b|dies|dying|death|dead|universe|nihilis|mortal|cosm|meaning|pointless|matter|forgotten|speck|space|planet|billion|sun\b']
  say: "People have wrestled with this for as long as there have been people, and many live fully without settling it. Something needn't last forever to matter to whoever is there for it. Give the question some daylight hours, with a book or a friend. When it circles without anything new, come back to what's near: a meal, a task, another person."
  ask: "When do these thoughts tend to take hold?"

- when:
    - "all I do is work eat and sleep"
    - "is life just paying bills until you die"
    - "I'm only existing and not living"
    - "Up at six, commute, work, microwave something, bed. Saturday is chores and the pay all goes on rent. I'm 28 and there's forty more years of this. Is that really all adult life is?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|bills|rent|chores|commut|grind|routine|surviv|existing|hamster|treadmill|repeat']
  say: "When upkeep takes nearly everything, life can feel like maintenance with nothing being maintained for. Wanting more is a healthy sign. Claim one small piece of the week that has no use except that you like it, and put it before the chores, since leftover time rarely comes. If it involves making something or seeing someone, so much the better."
  ask: "What would you do with two hours that were entirely yours?"

- when:
    - "I'm afraid I'll never do anything important"
    - "I feel so ordinary and mediocre"
    - "I want to make a difference but I'm nobody"
    - "I was the gifted kid who was going to change the world, and I'm 35 and process insurance claims. It scares me that I'll leave no mark at all. How do I accept being nobody special?"
  needs: ['important|ordinary|mediocre|difference|legacy|potential|special']
  say: "Think of the people who have mattered most in your own life. Probably few were remarkable to the world, and what they did was close up and repeated. Ambition is fine, but it's a harsh condition to set on being worth something. Choose one person or place that would be better for an hour of your attention, and begin there."
  ask: "Who has made a difference to you, and how did they do it?"

- when:
    - "I've only ever been a mom and don't know what else I am"
    - "I spent years caring for everyone else"
    - "nobody needs me anymore"
    - "I had my first at 21, raised four, then nursed my mother. Now I'm 56 and they're all sorted, and a form asked for my interests and I had nothing to put. Who am I if I'm not looking after somebody?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|m[ou]m|mother|dad|father|wife|caring|cared|carer|caregiv|look\w* after|care of|raised|raising|nursed|needs me|everyone else']
  say: "When your attention has gone to other people for a long time, your own wants can go quiet from lack of use. A blank at first doesn't mean nothing is there. Go back to something you liked before that role, just to see how it feels now. Put it on the calendar with the same seriousness you'd give someone else's appointment."
  ask: "What did you enjoy before so much was asked of you?"

- when:
    - "I know what I want but I'm too scared to go for it"
    - "I keep dreaming and never start"
    - "what if I try and find out I'm not good enough"
    - "I've wanted to write a novel for twelve years. I have the notebooks and the whole plot and haven't done page one, because while I don't try I might still be good. How do I get the nerve?"
  needs: ['want|dream|wish|idea|plan|always|love to|meaning to|ambition|scared|afraid|fear|nerve|courage|start']
  say: "While it stays a dream it can't disappoint you, so the fear is partly a measure of how much you care. Confidence usually comes after the first attempts. Design one that's small enough to survive going badly, like one class, one page or one conversation. Give it a date, and count it a success if you learn something."
  ask: "What would the smallest real attempt look like?"

- when:
    - "is it too late for me to start"
    - "I'm 40 and still don't know what I want to be"
    - "I feel too old to change direction"
    - "I'm 46 and have drifted from job to job waiting to discover what I'm meant to do. If I retrained now I'd be fifty and sat with teenagers. Have I missed the boat?"
  needs: ['late\b|old|age\b|[2-7]\d|thirt|fort(y|ie)|fift|sixt|missed the boat|middle.age|midlife|years|ship has']
  say: "Some doors do close with time, but far fewer than it feels like, and the coming years will pass whichever way you spend them. Later starters also tend to know themselves better and waste less. Find one person who began something similar at your age or beyond, and ask what it really took. That gives you facts to weigh."
  ask: "What would you begin if age weren't part of it?"

- when:
    - "I dread being asked about my plans"
    - "my family keeps asking what I'm doing with my life"
    - "everyone expects me to have it figured out"
    - "I graduated a year ago and there's a family party Saturday where every uncle will ask so what's next. I have no idea and the question makes me want to hide in the bathroom. What do I tell them?"
  needs: ['ask|question|quiz|grill|interrogat|wants? to know|what.?s next|plans?\b|pressur|nag|figured out|doing with']
  say: "Those questions can make an honest stretch of not knowing feel like a failed test, though people are often just making conversation or soothing their own worry. You can answer with the present: \"I'm exploring a few things, and right now I'm focused on this one.\" Then ask how they ended up where they are. Keep half-formed ideas for gentle listeners."
  ask: "What would you say if you knew they wouldn't judge?"

- when:
    - "I want to drop everything and disappear to another country"
    - "I fantasize about quitting and traveling"
    - "I keep wanting to run away and start a new life"
    - "Most lunch breaks I look up one way flights. I picture selling everything, handing in my notice and working in a bar in Portugal where nobody knows me. I'm 34. Should I take this urge seriously?"
  needs: ['travel|run\w* away|new life|country|abroad|flight|escap|disappear|vanish|fantas|daydream|quit|sell|one.way|pack|drop everything|leav|van\b|start\w* (over|again)|notice|cabin']
  say: "An escape fantasy is good information, even if you never act on it. Look at what's absent in it and what's present: perhaps no demands, or nobody who already knows you. Some of that may be available closer by, and some troubles would travel with you. Try a short, reversible version first, and notice what actually lifts."
  ask: "In that other life, what is the first thing that's different?"

- when:
    - "I've tried new hobbies and nothing clicks"
    - "I've read all the self help books and I'm still lost"
    - "I tried volunteering and still feel empty"
    - "In two years I've done pottery, running, a meditation retreat and Saturdays at the food bank, plus a shelf of books on purpose. It's all fine and none of it fills the hole. What am I missing?"
  needs: ['tried|trying|read|self.help|hobb|books?\b|class|course|retreat|volunteer|meditat|podcast|done|joined|taken up|took up|signed up']
  say: "All that trying shows how much you want this, and it can become tiring when everything is an audition for your purpose. Meaning tends to build slowly, through familiarity and being counted on. Go back to whichever thing was least bad, and stay long enough for people to know your name. If nothing at all gives pleasure, mention that to a doctor."
  ask: "Which of the things you tried came closest?"

- when:
    - "nothing is wrong with my life but it feels empty and meaningless"
    - "is this all there is, you just work and then die"
    - "I have a normal life and feel hollow, what's it all for"
    - "On paper everything is okay, but I feel empty, as if I've already seen how life goes and there's no deeper reason for any of it. I don't understand how I can feel this way with nothing wrong."
  needs: ['empty|hollow|all there is', 'meaning|why I.m alive|all for|all there is|deeper reason|purpose']
  unless: 'suicid|kill myself|want to die'
  say: "Emptiness can come at any age and in a life where nothing's wrong. Sometimes it's a real question about meaning, and sometimes low mood drains the color first and the bleak explanation follows. Either way, meaning is usually felt while caring about something, more than reasoned out beforehand. Give an hour this week to making something or helping someone. Tell a person you trust how empty it's been, and if it lasts, or you start wishing you weren't alive, get help promptly."
  ask: "When did you last feel absorbed in something?"

- when:
    - "I've been a mom so long I don't know who I am"
    - "I lost myself raising my kids"
    - "my children are growing up and I have no identity of my own"
    - "I have put everything into my children for years and never had the chance to find out what I like or want. Now I look at my life and realize I don't really know myself at all."
  needs: ['{child}|mom|mother|parent', 'lost myself|know (?:myself|who I am)|identity|find myself', 'my (?:kids|child)|been a (?:mom|mum|dad|mother)|raising|having (?:kids|children)']
  say: "When years go into looking after others, there's little room to ask what you want, so that part of you is unpracticed. It's still there, and it shows up through trying things more than through thinking. Claim one hour a week for something that serves nobody else, and note afterward, \"More of this, or less.\" Notice what you envy, too, since that's a clue. If old hurts surface in the quiet, they deserve a counselor's care."
  ask: "What did you once enjoy, or always want to try?"

- when:
    - "I don't feel like myself anymore and want the old me back"
    - "anxiety has made me lose who I am"
    - "how do I find myself again"
    - "I used to know who I was, but stress and anxiety have taken over so much that I can't concentrate or enjoy anything. I feel like I have lost myself and I don't know how to get back."
  needs: ['lost myself|myself again|like myself anymore|old me|lose who I am']
  unless: '{child}|{partner}'
  say: "When your mind is busy getting through the day, the parts that feel like you, such as humor and curiosity, go quiet first. They tend to return as the strain comes down, so start there and leave the big questions for later. Keep regular sleep and meals, and bring back ten minutes of something the old you did, even if it feels flat. See someone who knew you then. If anxiety or low mood is running most days, a therapist can help."
  ask: "What do you miss most about how you used to be?"

- when:
    - "I feel like I'm wasting my potential"
    - "I should have achieved so much more by now"
    - "I know I'm capable of more but everything is stalled"
    - "I have always felt I could do something real with my abilities, but the years are passing and my work and personal life are stuck. I keep trying to fix myself and nothing actually moves."
  needs: ['potential|capable of more|achieved|my abilities']
  say: "Potential is a cruel yardstick, because an imagined life never has to deal with money, luck or bad drafts. It can also make every real step look too small to take. Swap it for one modest thing you can finish in a month, with a date and a person expecting to see it. Give it a set hour before any more work on improving yourself. Finished, imperfect things create the contacts and confidence that waiting can't."
  ask: "What would you make or try if it only had to be decent?"

- when:
    - "life is flying by and I'm not enjoying it"
    - "how do I slow down and be in the moment"
    - "the weeks all blur together"
    - "It feels like time keeps speeding up. Whole months go past while I rush from one thing to the next, and I would like to slow down and actually enjoy my life while it's happening."
  needs: ['time|life|weeks|months|years|moment', 'too fast|flying|speeding|blur|slow down']
  unless: 'sex|{partner}'
  say: "Time seems to race when days are alike and attention is on the next thing, because little gets stored to look back on. Novelty and noticing both stretch it. Do one unfamiliar thing each week, even a different walk. Give one daily pleasure your full attention, with your phone elsewhere, and write a line each night about a moment you'd like to keep. If your days are simply too full, dropping one commitment will do more than any technique."
  ask: "What would you like to have more time for?"

- when:
    - "I'm taking psychology and want to make it my career"
    - "how do I become a therapist"
    - "I'm a student hoping to be a counselor someday"
    - "what should I study to be a psychologist"
  needs: ['(?:be|become|becoming) an? (?:psycholog|therapist|counsel|psychiatr)|psych\w*.{0,30}career']
  say: "A psychology class is a good place to start, and you needn't pick a specialty yet. The usual path is a degree followed by several years of graduate training, depending on the role and country. Statistics, writing and volunteering all help. Ask a teacher to introduce you to someone in the field for fifteen minutes of questions."
  ask: "Which part of the subject interests you most?"

- when:
    - "a leader at my church turned out to be a fraud"
    - "the congregation covered up what the priest did"
    - "I lost faith after the scandal"
    - "the people who taught me right from wrong were lying"
  needs: ['pastor|priest|church|imam|rabbi|congregation|minister|temple|faith|taught me', 'caught|cover|scandal|fraud|steal|lying|lied|hypocri']
  say: "When people who taught you what's true turn out to have hidden something, it makes sense to question everything they said. That's a betrayal, and doubt is a reasonable response. It may help to separate three questions: whether to trust those people, whether to stay in that community, and what you believe. They can have different answers, and none is due yet."
  ask: "Which of those weighs on you most?"
