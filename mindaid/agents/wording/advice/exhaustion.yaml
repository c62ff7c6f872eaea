# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm exhausted all of the time"
    - "I have no energy left for anything"
    - "I'm so tired and worn out"
  broad: true
  say: "Being this tired usually means more has been going out than coming in for a long while, and pushing harder only deepens it. Treat your energy as a small budget for now. Choose the one or two things that matter today, do them at your best hour, and rest before you're completely empty. You don't have to finish everything to be allowed to stop."
  ask: "What takes the most out of you in a typical day?"

- when:
    - "why do I never have any energy at all"
    - "I feel drained and I don't know why"
    - "what is making me so tired lately"
  broad: true
  say: "Tiredness comes in different kinds, and they need different things. Sleepiness needs sleep, a strained mind needs quiet, and the weariness of worry or caring needs relief and company. For a few days, note when your energy dips and anything that lifts it even slightly. If nothing does, or it has lasted weeks, have a doctor check for a physical cause."
  ask: "Where do you feel it most, in your body, your thinking or your feelings?"

- when:
    - "I'm running on empty and need a break"
    - "I can't keep going at this pace"
    - "I'm worn down and nobody sees it"
  broad: true
  say: "People tend to assume you're fine for as long as you keep delivering, so relief rarely comes until you ask. Make it small and definite: \"I'm more worn out than I've let on. Could you take this one thing for the next two weeks?\" Then keep the freed time empty. If there's no one to ask, choose something to leave undone on purpose."
  ask: "What would you put down first if you could?"

- when:
    - "how do I get my energy back"
    - "I want to stop feeling so depleted"
    - "how do I recover from being this run down"
  broad: true
  say: "Energy tends to come back slowly, through steady basics more than one big rest. Start with a regular waking time, real meals and a few minutes outdoors. Add one small thing that you enjoy, because a life of only duties and collapse doesn't refill anyone. When a better day comes, resist spending it all on catching up, and stop with a little left."
  ask: "What used to leave you feeling restored?"

- when:
    - "I'm tired all the time no matter how much I sleep"
    - "I sleep ten hours and still feel awful"
    - "I wake up exhausted every day, what should I do"
    - "I get nine or ten hours a night and wake up feeling like I haven't been to bed. It's been six months and I'm yawning by mid morning. I'm only 33. Why doesn't sleep refresh me?"
  needs: ['sleep|slept|hours|wake|woke|waking|nap|bed\b|rest|night|lie.in|refresh']
  say: "Tiredness that sleep doesn't fix can come from mood or stress, and also from things like anemia, thyroid trouble, medicines or disrupted breathing at night. It's worth checking before you blame yourself. Keep a week of notes, including any snoring or other changes in your body, then tell a doctor, \"I'm exhausted despite sleeping, and here's what it stops me from doing.\""
  ask: "What else have you noticed changing since the tiredness began?"

- when:
    - "I sleep all day just to escape from everything"
    - "I can't stop napping and oversleeping these days"
    - "all I want to do is stay in bed"
    - "On days off I sleep until two, eat something and go back for a nap. I'm not sure I'm even tired, it's just that being asleep means I don't have to deal with anything. Is that a problem?"
  needs: ['sleep(ing)? (all day|too much|so much)|nap|oversle|stay (in bed|asleep)|want to do is sleep']
  say: "Sleep can become a refuge when being awake is hard, but the extra hours often leave you heavier. Set one waking time, with a small reason to be up, and open the curtains straight away. Take daytime rests somewhere other than bed. Sleeping much more than usual can go with low mood or a physical problem, so tell a doctor about the change and how you've been feeling."
  ask: "What feels hardest about being up?"

- when:
    - "I feel guilty whenever I try to rest"
    - "am I just lazy for being this tired"
    - "I can't relax until everything is done"
    - "I'm worn out, but if I sit down on a Sunday I last five minutes before a voice says you lazy thing, the ironing's not done. The list is never finished. How do I rest without feeling bad?"
  needs: ['guilt|lazy|relax|unproductive|earn']
  say: "Tiredness isn't laziness, and the list will never be finished enough to give you permission. Rest spent scolding yourself doesn't restore much, either. Try scheduling twenty minutes with a start and an end, as you would any other commitment. Expect the guilt to turn up, and let it sit there without obeying it. It usually quiets with practice."
  ask: "Where did you learn that rest has to be earned?"

- when:
    - "I'm emotionally drained from looking after everyone"
    - "I have nothing left to give anybody"
    - "caring for my mom has worn me out"
    - "I'm the one holding up my mum, my teenagers and a friend going through a divorce. Yesterday my son started telling me a problem and I felt absolutely nothing. I'm running on empty. How do I refill?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|everyone|everybody|others|people|caring|carer|caregiv|look\w* after|care of|support|friend|left to give']
  say: "Looking after others uses energy even when you're sitting still, because part of you is always on duty. Running dry, or feeling resentful, doesn't mean you've stopped caring. It means you need time when someone else is responsible. Ask for one regular slot, even an hour a week, and practice saying, \"I want to help, and I can't today.\""
  ask: "Who looks after you?"

- when:
    - "my blood tests are normal but I'm still exhausted"
    - "the doctor says nothing is wrong with me"
    - "I crash for days after any small effort"
    - "I've had thyroid, iron, the lot checked, and the GP says I'm perfectly healthy. Yet one trip to the shops puts me in bed for three days. It's been a year. If nothing's wrong, why do I feel like this?"
  needs: ['doctor|gps?\b|dr\b|specialist|consultant|physician|hospital|clinic|nurse|medical|\w+ologist|surgeon|appointment|test|scan|blood|a&e|er\b|check.?up|lab|results|thyroid|iron|checked']
  say: "Normal tests rule some things out, but they don't make the tiredness imaginary. Keep a two-week record of activity, sleep and how you feel, then ask a doctor, \"What else could explain this, and what's the next step?\" Be sure to say if small efforts flatten you a day or two later. With that pattern, pushing through can make things worse, and pacing yourself matters."
  ask: "What happens in the day or two after you do more than usual?"

- when:
    - "I get home from work and just collapse"
    - "I spend the whole weekend recovering from the week"
    - "after my job I have no energy for a life"
    - "I get in at six, lie on the sofa in my coat and that's the evening gone. Saturday and Sunday go on getting fit for Monday. I've dropped friends and hobbies. How do people have energy left after work?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|week|get (in|home)|commut']
  say: "When all your free time goes on recovering, the week is costing more than you have, and that's no failure of discipline. See if you can spend a little less during the day, with a real break and one task done to a merely decent standard. At home, eat and rest for half an hour on purpose, then do one tiny thing that's only for you."
  ask: "What do you wish you had energy left for?"

- when:
    - "I'm too tired to cook or shower"
    - "even basic chores feel impossible, I'm so drained"
    - "the dishes and laundry pile up because I'm exhausted"
    - "I haven't washed my hair in nine days and I'm eating crackers off kitchen roll because every plate is dirty. I look at the sink and my arms feel like lead. How do I manage basics with no energy?"
  needs: ['cook|shower|chores|dishes|laundry|brush|clean|basic']
  say: "When energy is this low, the easy version counts. Toast or cereal is a meal, a washcloth is a wash, and one clean plate is enough. Do things sitting down if you can, and begin with food and water, since they pay a little back. If the basics have been out of reach for more than a couple of weeks, tell a doctor exactly that."
  ask: "Which one thing would make you feel most human today?"

- when:
    - "I'm so tired I snap at everyone"
    - "I'm too exhausted to think straight and keep forgetting things"
    - "I cry over nothing because I'm so worn out"
    - "I'm so run down that I forgot my own PIN, barked at my kids and then wept because I dropped a yoghurt, all before nine. My brain's like porridge. Can tiredness alone do this to a person?"
  needs: ['tired|exhaust|fatigue|drain|energy|worn|wiped|shatter|knacker|run down|sleep|slept|yawn|weary|burn\w* ?out|spent|collaps|crash|bed\b|zombie|fumes|on empty']
  say: "Patience, memory and steady emotions all run on energy, and they're among the first things to go when it's short. This is tiredness showing, and it doesn't mean you've become a worse person. Write things down, leave big decisions for your best hour, and warn people kindly: \"I'm running very low, and it isn't about you.\" Take the next slip as a signal to pause."
  ask: "At what point in the day do you notice it most?"

- when:
    - "I live on coffee just to get through the day"
    - "I need energy drinks to function at all"
    - "caffeine doesn't even touch my tiredness anymore"
    - "I'm up to five coffees and two Monsters a day, and that only gets me to barely awake. Lately I can down one and nod off straight after. How do I get by without all this caffeine?"
  needs: ['coffee|caffeine|energy drink']
  say: "Caffeine hides tiredness without paying any of it off, and it lingers for hours, so the afternoon's rescue can thin out that night's sleep. Start by moving your last one earlier, and cut down gradually to spare yourself headaches. Meet the slump with food, water or five minutes outside. If you're nodding off in the daytime, see a doctor and avoid driving."
  ask: "What do you think your body would ask for without it?"

- when:
    - "I can't rest, there's nobody else to do it"
    - "taking time off just isn't an option for me"
    - "I work two jobs and can't afford to slow down"
    - "Please don't tell me to take a break. I'm a single dad, I do deliveries by day and clean offices at night, and one missed shift means short rent. I'm wrecked. What can you do when stopping isn't possible?"
  needs: ['(nobody|no one) else|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t an option|two jobs|can.?t (afford|rest|stop|take)|no time|single (mom|dad|parent|mum)']
  say: "Being told to rest is no use when there's no slack, and being this tired is a fair response to the load. So look for scraps. Drop the standard on anything that isn't about safety or income, repeat the same easy meals, and take five minutes with your eyes shut in place of five on your phone. Accept any practical help going, without waiting until you're desperate."
  ask: "Which of your tasks could be done badly without real harm?"
