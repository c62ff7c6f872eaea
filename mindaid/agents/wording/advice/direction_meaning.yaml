# Model-written. docs/conversation.md describes the fields.
- when: ["I don't know what to do with my life", "I feel lost and have no direction at all", "how do I find my purpose or passion"]
  broad: true
  say: "You don't need to see the whole path to take a good next step. Purpose more often grows out of involvement than arrives as an insight, which is why thinking harder tends to go in circles. Recall three times you felt absorbed or useful, and look for what they share. Try one small, real version of that this month, and let how it goes suggest the next."
  ask: "When did you last feel absorbed in something?"

- when: ["something is missing from my life", "I feel unfulfilled", "I want my life to mean something"]
  broad: true
  say: "A question as large as your whole life is hard to answer, but a day is small enough to study. Each evening this week, note one moment when you felt a bit more alive and one when you felt furthest from yourself. They may be tiny. Then make a little more room for the first kind, and see what pattern starts to show."
  ask: "What was the last moment that felt worthwhile, however small?"

- when: ["I'm questioning everything about my life", "I can't figure myself out", "I keep going in circles about where I'm headed"]
  broad: true
  say: "These questions tend to go stale when they stay inside one head. People who know you have often noticed things that are too close for you to see. Ask one of them, \"When have you seen me most like myself?\" and just listen. You might also ask how they found their own way, since it's usually more accidental than it looks."
  ask: "What set these questions off for you?"

- when: ["I don't know what I want", "I have no idea where my life is going", "I feel like I'm drifting"]
  broad: true
  say: "Feeling lost often means that an old answer has stopped fitting before a new one has formed. In between, values are easier to steer by than goals. Pick two words for how you'd like to live, such as curious, kind or independent, and choose one thing each week that expresses them. That gives you a direction well before you have a destination."
  ask: "Whose way of living do you admire, and why?"

- when: ["I've felt lost for a long time", "I can't shake this empty aimless feeling", "should I talk to someone about feeling lost"]
  broad: true
  say: "It's worth checking whether this is a question about your life or a change in your mood, because low mood can make every direction look equally gray. If you still enjoy some things, follow those. If hardly anything has reached you for weeks, or sleep and energy have changed, see a doctor or counselor first. The big questions are easier with some strength back."
  ask: "What still gives you some enjoyment these days?"

- when: ["life feels meaningless, like what is the point", "every day is the same and nothing seems to matter", "I keep wondering if this is all there is"]
  needs: ['meaning|point|matter|all there is']
  say: "Meaning is usually felt through caring for people and things, and it fades when you're low or cut off. Do one thing this week that matters to another living being. If pointlessness starts turning into not wanting to be alive, tell me or call a crisis line."
  ask: "What used to feel as if it mattered?"

- when: ["I don't know who I really am anymore", "I change myself to fit whoever I'm with", "I've lived for others and don't know what I want"]
  needs: ['who I (really )?am|myself|identity|lived for others']
  say: "A sense of self is built from small preferences, and those go quiet when you've long been adapting. For a week, note each thing you like or dislike before hearing anyone else's view. Act on one a day, even if it's only what to eat."
  ask: "When do you feel most like yourself, even briefly?"

- when: ["I'm losing my faith and it frightens me", "I don't believe what I was raised to believe", "I left my religion and feel lost and guilty"]
  needs: ['faith|religio|believe|church|god\b', 'losing|lost|left|leav|doubt|don''?t believe|question']
  say: "Changing beliefs can shake community and identity too, and old fears often linger after the ideas have shifted. You don't have to reach a conclusion on a schedule. Write down the values you still hold, and find one person who can hear your doubts without steering you."
  ask: "What feels most at stake as your beliefs shift?"

- when: ["I feel like God has abandoned or is punishing me", "does being depressed mean my faith is weak", "I'm angry at God for letting this happen"]
  needs: ['god\b|faith|pray|allah', 'abandon|punish|weak|angry|silent|letting']
  say: "Many faiths have a long tradition of lament, and devout people have known despair and anger too. Suffering isn't a measure of your belief. Try putting the honest version into prayer or writing, and seek a compassionate faith leader or a counselor who respects your religion."
  ask: "What would you say in prayer if you held nothing back?"

- when: ["is it too late for me to change careers", "I want to do something different but I'm afraid to leap", "I'm successful but my work feels so empty"]
  needs: ['career|something different|my work|profession|field']
  say: "Career changes usually happen through small trials, and more of your experience carries over than you'd think. You can explore before risking anything. Ask someone doing the work, \"What is an ordinary day like, and how did you get in?\" and then try one small project."
  ask: "What kind of work do you catch yourself wondering about?"

- when: ["I have to give up on my dream", "my life didn't turn out how I planned", "how do I accept that it's never going to happen"]
  needs: ['dream|turn out|never going to happen|planned']
  say: "Losing a hoped for future is a real grief, even though others may not see it. People tend to recover as they find new places for the same care. Mark the ending in some way, then write what the dream was meant to give you and where else that exists."
  ask: "What did that future mean to you?"

- when: ["I feel stuck in a rut and can't get out", "my life is on autopilot and I'm so bored", "I want things to change but I never do anything"]
  needs: ['rut\b|stuck|autopilot|bored|never do anything|same']
  say: "Ruts last because the familiar is comfortable enough and change is imagined as enormous. New information comes from doing something different, however small. Book one unfamiliar thing for this week, with a time and ideally another person, and notice whether it leaves you more awake."
  ask: "What would you try if it only had to be once?"

- when: ["I feel caught between two cultures and fit neither", "I'm not enough of one thing or the other", "my background and my own values pull me in different directions"]
  needs: ['culture|heritage|background|mixed|biracial|one thing or the other']
  say: "Living between worlds can bring pressure to prove yourself in both, though many people come to a blend that's fully their own. List what you want to keep from each and what you'd set down. Then seek out others with mixed belonging, who often understand without explanation."
  ask: "Where do you feel least need to explain yourself?"

- when: ["everyone my age is ahead of me", "my friends have careers and families and I have nothing", "I feel so behind in life"]
  needs: ['behind|ahead|my age|friends (have|are)|everyone else|by now']
  say: "Feeling behind assumes one route and one timetable, and you're probably comparing yourself with a blend of several people's best parts. Lives diverge far more than that. Ask which of their milestones you'd want if nobody could see you reach it. Take one step toward that one, and give yourself a break from the feeds that keep score of the rest."
  ask: "Which of those things do you actually want for yourself?"

- when: ["I've wasted my life", "I threw away my twenties", "I look back and regret all those lost years"]
  needs: ['wast|threw away|lost years|regret']
  say: "Regret judges those years with what you know now, and some of that you learned only by living them. It's fair to mourn the time. It's also worth remembering what you were coping with then. Finish the sentence \"I wish I had...\" and treat the answer as news about what matters to you today, then give that one hour this week."
  ask: "What do you wish you'd given more time to?"

- when: ["I don't have a passion", "nothing interests me enough to build a life on", "I'm not especially good at anything"]
  needs: ['passion|interests me|good at anything|talent|calling']
  say: "Plenty of people live well without one great passion. Strong interest usually comes after you've become a bit good at something and found people to do it with, so waiting to feel it first keeps you stuck. Lower the bar to mild curiosity. Pick one thing that clears it and give it six tries before you judge."
  ask: "What are you even slightly curious about?"

- when: ["I have too many interests to pick one", "I'm scared of choosing the wrong path", "I keep changing my mind about what to do with my life"]
  needs: ['too many|wrong path|changing my mind|pick one|so many (options|things)']
  say: "Choosing feels like giving up all the other lives, but staying undecided means you don't get any of them. Think in chapters. Pick what gets the next year, favoring whatever is hardest to do later, and keep one other interest as a hobby. The rest can wait on a list. Much of what you learn will travel with you if you switch."
  ask: "Which would you be sorriest never to have tried?"

- when: ["I have everything I wanted and feel empty", "I reached my goal and now what", "my life looks great on paper but I'm not happy"]
  needs: ['everything I|reached|achiev|on paper|success|should be happy']
  say: "Goals organize your days, and the glow of reaching them fades faster than anyone expects. Feeling flat doesn't make you ungrateful. It may be that achievement was standing in for something else, like rest, closeness or feeling like enough. Before setting another target, spend some time on a thing you'd do even if you could never tell anyone about it."
  ask: "How did you expect to feel once you got here?"

- when: ["I'm living the life my parents chose for me", "I only became a lawyer to please my family", "I've always done what was expected of me"]
  needs: ['chose for me|please|expect|supposed to|wanted me to']
  say: "Following other people's hopes is often how we keep their love or repay it, so there's no need to scorn yourself for it. You also needn't overturn everything. Go through your life and mark what you'd choose again freely, since some of it may be yours by now. Then make one modest choice without asking for approval first."
  ask: "What would you try if nobody would be disappointed?"

- when: ["we all die anyway so why does anything matter", "I can't stop thinking about how insignificant we are", "I'm having an existential crisis"]
  needs: ['existential|insignifican|all die|universe|nihilis|mortality']
  say: "People have wrestled with this for as long as there have been people, and many live fully without settling it. Something needn't last forever to matter to whoever is there for it. Give the question some daylight hours, with a book or a friend. When it circles without anything new, come back to what's near: a meal, a task, another person."
  ask: "When do these thoughts tend to take hold?"

- when: ["all I do is work eat and sleep", "is life just paying bills until you die", "I'm only existing and not living"]
  needs: ['eat,? (and )?sleep|paying bills|existing|grind|surviving|hamster']
  say: "When upkeep takes nearly everything, life can feel like maintenance with nothing being maintained for. Wanting more is a healthy sign. Claim one small piece of the week that has no use except that you like it, and put it before the chores, since leftover time rarely comes. If it involves making something or seeing someone, so much the better."
  ask: "What would you do with two hours that were entirely yours?"

- when: ["I'm afraid I'll never do anything important", "I feel so ordinary and mediocre", "I want to make a difference but I'm nobody"]
  needs: ['important|ordinary|mediocre|difference|legacy|potential|special']
  say: "Think of the people who have mattered most in your own life. Probably few were remarkable to the world, and what they did was close up and repeated. Ambition is fine, but it's a harsh condition to set on being worth something. Choose one person or place that would be better for an hour of your attention, and begin there."
  ask: "Who has made a difference to you, and how did they do it?"

- when: ["I've only ever been a mom and don't know what else I am", "I spent years caring for everyone else", "nobody needs me anymore"]
  needs: ['only ever been|just a (mom|mum|dad|wife)|caring for|needs me|taking care of every']
  say: "When your attention has gone to other people for a long time, your own wants can go quiet from lack of use. A blank at first doesn't mean nothing is there. Go back to something you liked before that role, just to see how it feels now. Put it on the calendar with the same seriousness you'd give someone else's appointment."
  ask: "What did you enjoy before so much was asked of you?"

- when: ["I know what I want but I'm too scared to go for it", "I keep dreaming and never start", "what if I try and find out I'm not good enough"]
  needs: ['scared|afraid|never start|what if I (try|fail)|fear']
  say: "While it stays a dream it can't disappoint you, so the fear is partly a measure of how much you care. Confidence usually comes after the first attempts. Design one that's small enough to survive going badly, like one class, one page or one conversation. Give it a date, and count it a success if you learn something."
  ask: "What would the smallest real attempt look like?"

- when: ["is it too late for me to start", "I'm 40 and still don't know what I want to be", "I feel too old to change direction"]
  needs: ['too late|too old|still don''?t know']
  say: "Some doors do close with time, but far fewer than it feels like, and the coming years will pass whichever way you spend them. Later starters also tend to know themselves better and waste less. Find one person who began something similar at your age or beyond, and ask what it really took. That gives you facts to weigh."
  ask: "What would you begin if age weren't part of it?"

- when: ["I dread being asked about my plans", "my family keeps asking what I'm doing with my life", "everyone expects me to have it figured out"]
  needs: ['asked|asking|figured out|pressur']
  say: "Those questions can make an honest stretch of not knowing feel like a failed test, though people are often just making conversation or soothing their own worry. You can answer with the present: \"I'm exploring a few things, and right now I'm focused on this one.\" Then ask how they ended up where they are. Keep half-formed ideas for gentle listeners."
  ask: "What would you say if you knew they wouldn't judge?"

- when: ["I want to drop everything and disappear to another country", "I fantasize about quitting and traveling", "I keep wanting to run away and start a new life"]
  needs: ['drop everything|travel|run away|new life|another country']
  say: "An escape fantasy is good information, even if you never act on it. Look at what's absent in it and what's present: perhaps no demands, or nobody who already knows you. Some of that may be available closer by, and some troubles would travel with you. Try a short, reversible version first, and notice what actually lifts."
  ask: "In that other life, what is the first thing that's different?"

- when: ["I've tried new hobbies and nothing clicks", "I've read all the self help books and I'm still lost", "I tried volunteering and still feel empty"]
  needs: ['tried|read all|self.help', 'nothing|still']
  say: "All that trying shows how much you want this, and it can become tiring when everything is an audition for your purpose. Meaning tends to build slowly, through familiarity and being counted on. Go back to whichever thing was least bad, and stay long enough for people to know your name. If nothing at all gives pleasure, mention that to a doctor."
  ask: "Which of the things you tried came closest?"
