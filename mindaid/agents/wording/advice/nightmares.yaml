# Model-written. docs/conversation.md describes the fields.
- when:
    - "I keep having nightmares and they're wearing me down"
    - "why do I have so many bad dreams"
    - "my dreams have been horrible lately"
  broad: true
  say: "Nightmares tend to increase with stress, painful memories and broken sleep, and then they break your sleep further, which keeps the cycle going. They aren't a sign of a bad or broken mind. For a week, note which nights they come and what the day had held, including any alcohol or late viewing. Keep the last half hour before bed dull and gentle."
  ask: "What was going on in your life when they started?"

- when:
    - "how do I make these bad dreams stop"
    - "I have terrible nightmares almost every single night"
    - "is there anything that works for nightmares"
  broad: true
  say: "Nightmares can become a learned pattern, and rehearsing a different version while awake often weakens it. Choose one of the milder dreams, change the story in any way you like, and picture the new one for a few minutes each day. It usually takes a few weeks. If the dreams replay something that really happened, do this with a therapist beside you."
  ask: "If you could change one thing in the dream, what would it be?"

- when:
    - "how do I calm down after a horrible dream"
    - "what should I do when a nightmare wakes me"
    - "I can't get back to sleep after bad dreams"
  broad: true
  say: "Your body reacts to a dream as if it happened, and it needs some evidence that it's over. Turn on a soft light, put your feet on the floor, and say where you are and what day it is. Have some water, and do something quiet and ordinary until your heart slows. Leave the question of what it meant for daylight."
  ask: "What usually helps you feel that you're back in your own room?"

- when:
    - "should I see someone about my nightmares"
    - "bad dreams are ruining my sleep and my days"
    - "can nightmares actually be treated by anyone"
  broad: true
  say: "Nightmares are treatable in their own right, though many people never think to mention them. If they come most weeks, make you dread bed or spill into your days, tell a doctor or therapist, \"I'm having frequent nightmares, and I'd like help with them specifically.\" Mention any medicines you take and any snoring or gasping, since both can play a part."
  ask: "How are they affecting you in the daytime?"

- when:
    - "I just woke from a nightmare and I'm shaking"
    - "I woke up terrified and my heart is pounding"
    - "just had an awful dream and I'm scared to move"
    - "It's 3:40am and I just dreamed a man was standing in my hallway coming for me. I'm drenched in sweat, all the lights are on and I daren't get out of bed. I live alone. Can you help me calm down?"
  needs: ['dream|nightmare|night terror|sleep|asleep|woke|wak(e|ing)|awake', 'just|woke|now|\d ?a\.?m|\d:\d\d|tonight|middle of|minutes|awake|still|calm']
  say: "It was a dream, and it's over now. The fear is real, though, and it takes a few minutes to drain out of your body. Put a light on, sit up, and press your feet or hands against something solid. Breathe out slowly, and name five things you can see. You don't have to go back to sleep yet, so just get warm and comfortable."
  ask: "What can you see and hear around you right now?"

- when:
    - "I'm afraid to go to sleep because of my dreams"
    - "I stay up to avoid having another nightmare"
    - "bedtime fills me with dread because of what I'll see"
    - "My dreams have been so horrible lately that I drink coffee at midnight and watch shows until I pass out around five. I get a knot in my stomach just seeing the bed. How do I stop being frightened of sleeping?"
  needs: ['dream|nightmare|terrors']
  say: "Putting off sleep makes sense, but being overtired tends to make dreams more intense, so it feeds the thing you're avoiding. It's easier to lie down when you have a plan for waking. Keep a regular bedtime, and set out a soft light, some water and a note saying, \"That was a dream, and I'm in my room.\" Tell a doctor too, since nightmares have their own treatments."
  ask: "What would make your bed feel a little safer tonight?"

- when:
    - "what does it mean that I had such a disturbing dream"
    - "I dreamed I did something awful and feel guilty"
    - "do my bad dreams say something about me"
    - "Last night I dreamt I killed my brother and calmly hid the body. We get along great and I've never hurt anyone. I felt so guilty I couldn't answer his text. Does dreaming that mean there's something dark in me?"
  needs: ['mean|guilt|about me|disturbing|asham|secretly']
  say: "Dreams mix memories, worries and random material, and they aren't reliable evidence of what you want or who you are. Gentle people have violent and shocking ones too. The feeling is usually more informative than the plot. Name that feeling, see whether anything in your week resembles it, and let the rest go unexplained. You aren't answerable for what your brain does while you sleep."
  ask: "What was the strongest feeling in the dream?"

- when:
    - "I wake up and can't move and it's terrifying"
    - "how do I deal with episodes of sleep paralysis"
    - "I feel a presence in the room while frozen in bed"
    - "About twice a week I come awake but my body's locked, I can't shout, and there's a dark figure by the wardrobe. It lasts maybe a minute and it's the scariest thing I've known. What is it and how do I stop it?"
  needs: ['paraly|(can.?t|cannot|couldn.?t|unable to|not|won.?t) (\w+ )?(move|scream|speak|shout)|frozen|presence|locked|pinned|figure|stuck|held down|chest|trapped|shadow|immobil']
  say: "Waking briefly unable to move can happen when the stillness of dream sleep lingers, sometimes with frightening images or a weight on the chest. It's terrifying, but it passes by itself, and your breathing carries on. Tell yourself, \"This ends in a moment,\" and try moving one finger. Regular sleep often makes it rarer. A doctor should know if it's frequent or you're very sleepy by day."
  ask: "How has your sleep been on the nights it happens?"

- when:
    - "I relive what happened to me in my dreams"
    - "I have nightmares about the assault every night"
    - "my dreams keep replaying the accident I was in"
    - "I was in a motorway crash last November. Physically I've healed, but nearly every night I'm back in that car with the glass and the smell, and I wake at the moment of impact. How do I stop reliving it in my sleep?"
  needs: ['reliv|trauma|ptsd|assault|abus|accident|what happened|combat|deploy|attack']
  say: "Dreams that return to something real are among the most common aftereffects of a frightening experience, and they don't mean you're going backward. On waking, reach for something that belongs only to your life now, and say, \"That was then. I'm here.\" These nightmares respond to treatment, so it's well worth telling a trauma therapist or doctor. You can ask for help without describing them."
  ask: "What could you keep by the bed to remind you of the present?"

- when:
    - "I keep having the same nightmare over and over"
    - "I've had a recurring dream of being chased for years"
    - "it's always the same dream where I can't escape"
    - "Since my teens I've had one dream, where something's following me through my old school and every door is locked. I'm 40 and it still comes weekly, identical each time. Why does it repeat and can I get rid of it?"
  needs: ['same (nightmare|dream|one)|recurr|over and over|repeat']
  say: "A dream that repeats can be a groove your sleeping mind has worn, and it may carry on after whatever started it. That sameness gives you something to work with. In daylight, write a version that takes a different turn before the worst part, and picture it for a few minutes daily. If it replays a real event, or this stirs up too much, try it with a therapist."
  ask: "At what point in the dream would you like it to turn?"

- when:
    - "a bad dream stays with me the whole day"
    - "it felt so real that I can't shake it"
    - "I wake up drained and the feeling lingers for hours"
    - "I had a horrible dream this morning and it's now four in the afternoon and I still feel upset and shaky, as though it really happened. I've been useless at work. This happens a lot. How do I shrug it off?"
  needs: ['dream|nightmare']
  say: "The emotion in a dream is real even though the events aren't, so it can hang around like a mood after an argument. Going over the plot tends to top it up. Give it one sentence, on paper or to someone, such as, \"I had an awful dream and I'm still rattled.\" Then get daylight, movement and something to eat, so your senses have newer news."
  ask: "What feeling does it leave behind?"

- when:
    - "I keep dreaming that my kids die"
    - "I dreamed my mom died and I'm scared it will come true"
    - "what if my nightmare is a warning"
    - "Three times now I've dreamt my little boy drowns and I can't reach him. He has a swimming party on Saturday and I want to keep him home. My gran believed dreams foretell things. What if it's a sign?"
  needs: ['dream|nightmare|premonition']
  say: "Dreams don't predict what will happen. They tend to borrow whatever you'd least bear to lose, which is why they so often go for the people and things you care about most. The dread afterward is left over from the dream and isn't information. Try not to check or seek reassurance more than once, and turn the feeling into a bit of ordinary warmth toward someone you love."
  ask: "What has been making you feel protective or uneasy lately?"

- when:
    - "I scream and thrash in my sleep"
    - "my wife says I punch and kick during nightmares"
    - "I have night terrors that I don't remember"
    - "My wife has a bruise on her arm because I lashed out in my sleep again. She says I yell and fight like I'm being attacked, and I recall nothing in the morning. I'm horrified. What can I do about it?"
  needs: ['scream|thrash|punch|kick|terror|sleep.?walk|act\w* out|lash|yell|shout|hit|fight|flail|bruis|swing|grab|jump|violent|elbow|f[ae]ll out', 'dream|nightmare|night terror|sleep|asleep|woke|wak(e|ing)|awake|night|bed']
  say: "What you do while asleep isn't a choice, and it's nothing to be ashamed of. Shouting or moving a lot in sleep is worth a doctor's visit, though, because several treatable sleep conditions can cause it. Bring a description from anyone who has seen it. Until then, clear hard or sharp things from around the bed, and sleep separately if someone could get hurt."
  ask: "What have you noticed, or been told, about those nights?"

- when:
    - "I've had vivid nightmares since starting a new medication"
    - "since I quit weed my dreams are insane"
    - "the bad dreams began when I stopped drinking"
    - "I gave up smoking weed two weeks ago after eight years, and now every night I get intense, gory, movie length nightmares. I hardly dreamed at all before. Is it because I stopped, and how long does it go on?"
  needs: ['medic|meds|pills|antidepress|weed|cannabis|drinking|alcohol|melatonin']
  say: "Medicines, alcohol and cannabis can all affect dreaming, and vivid dreams are common after a change in any of them. They often settle over some weeks. Note when yours began, and ask a doctor or pharmacist, \"Could this be connected, and what are my options?\" before altering anything prescribed. If you've stopped heavy drinking and feel shaky or confused, get medical help right away."
  ask: "How soon after the change did the dreams begin?"

- when:
    - "why do I dream so much every night"
    - "I have vivid dreams all night and wake up tired"
    - "is it normal to have several dreams a night"
    - "Lately I remember dream after dream every single night. They aren't exactly scary, just vivid and constant, and I wake up feeling like my brain never switched off. I'm wondering if something is wrong."
  needs: ['dream', 'so much|a lot|vivid|several|every night|all night|times a night|constant']
  say: "Everyone dreams several times a night, so what has probably changed is how much you remember. Dreams stick when you wake during or just after them, and stress, alcohol, irregular hours and some medicines all make sleep lighter. It's usually harmless. Keep a steady waking time for two weeks and wind down before bed. See a doctor if you're exhausted by day, wake gasping, act dreams out, or it began with a new medicine."
  ask: "How rested do you feel in the morning?"

- when:
    - "how do I make my nightmares stop"
    - "I've had awful nightmares for weeks"
    - "my nightmares and bad sleep have come back"
    - "I keep having terrible nightmares and wake up frightened, and then it takes ages to drop off again. It's been going on for a long while and I want something that will actually get rid of them."
  needs: ['nightmare|bad dream|terrible dream']
  say: "Nightmares can be reduced, and one of the best methods happens in daytime. Choose a milder one, rewrite it so it turns out any way you like, and picture the new version for ten minutes daily. Give that a few weeks, with a steady waking time and little alcohol. If the dreams replay something real, do this with a therapist. Tell a doctor if they persist, began with a medicine, or you wake short of breath."
  ask: "What was going on in your life when they picked up?"

- when:
    - "I wake up terrified but can't remember the dream"
    - "I wake up crying and don't know why"
    - "why do I panic in my sleep with no memory of it"
    - "Every so often I wake in a panic, sobbing or shouting, with the sense that I have had the same dream again. I can never recall what happened in it, and I wonder if I should try."
  needs: ['dream|sleep|wake|woke', 'remember|recall|no memory|don.?t know why', 'panic|terrif|cry|scream|sob']
  say: "Fear can wake you from deep sleep with little or no story attached, and dreams fade within moments anyway. Not remembering doesn't mean something is buried, and straining to recover it can create memories that aren't accurate. When it happens, turn on a low light, say where you are and breathe out slowly. Jot down any fragment, along with that day's stress and sleep. Regular hours often reduce these. If they're frequent or you move violently, tell a doctor."
  ask: "Have you noticed anything about the days before it happens?"

- when:
    - "I still have nightmares about my abusive ex"
    - "how do I stop dreaming about what was done to me"
    - "trauma nightmares wake me up drenched years later"
    - "The abuse ended a long time ago, but I still dream about it. The nightmares feel completely real, I wake up terrified, and I want to know whether they will ever stop."
  needs: ['nightmare|dream', 'abus|violen|trauma|assault|ptsd|rape|done to me']
  unless: 'my (?:son|daughter|child)'
  say: "Nightmares can outlast danger by years, and they don't mean you've failed to heal. They also respond to treatment. When you wake, turn on a light, put your feet down and say the date and \"That's over, and I'm here.\" Keep something by the bed that belongs only to your life now. Ask a trauma therapist about imagery rehearsal, where you practice a changed version of the dream while awake, and tell a doctor how your sleep is affected."
  ask: "What helps you come back to the present after one?"

- when:
    - "I already exercise and I still can't sleep"
    - "the things that fixed my sleep before aren't working now"
    - "I've kept up my good habits but the bad dreams came back"
    - "I do everything right and still lie awake"
  needs: ['sleep|insomnia|nightmare|dream|awake', 'exercis|run\b|running|gym|work(?:ing)? out|habits|everything right|before']
  say: "Good habits are worth keeping, and sleep can still unravel despite them, so this isn't a failure of effort. When trouble returns, look at what changed in the weeks just before, including news you thought you'd shrugged off. Ask a doctor about therapy designed for insomnia or nightmares, and mention any snoring or waking short of breath."
  ask: "What else was happening around the time it got worse?"
