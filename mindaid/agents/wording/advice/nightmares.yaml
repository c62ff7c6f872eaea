# Model-written. docs/conversation.md describes the fields.
- when: ["I keep having nightmares and they're wearing me down", "why do I have so many bad dreams", "my dreams have been horrible lately"]
  broad: true
  say: "Nightmares tend to increase with stress, painful memories and broken sleep, and then they break your sleep further, which keeps the cycle going. They aren't a sign of a bad or broken mind. For a week, note which nights they come and what the day had held, including any alcohol or late viewing. Keep the last half hour before bed dull and gentle."
  ask: "What was going on in your life when they started?"

- when: ["how do I make these bad dreams stop", "I have terrible nightmares almost every single night", "is there anything that works for nightmares"]
  broad: true
  say: "Nightmares can become a learned pattern, and rehearsing a different version while awake often weakens it. Choose one of the milder dreams, change the story in any way you like, and picture the new one for a few minutes each day. It usually takes a few weeks. If the dreams replay something that really happened, do this with a therapist beside you."
  ask: "If you could change one thing in the dream, what would it be?"

- when: ["how do I calm down after a horrible dream", "what should I do when a nightmare wakes me", "I can't get back to sleep after bad dreams"]
  broad: true
  say: "Your body reacts to a dream as if it happened, and it needs some evidence that it's over. Turn on a soft light, put your feet on the floor, and say where you are and what day it is. Have some water, and do something quiet and ordinary until your heart slows. Leave the question of what it meant for daylight."
  ask: "What usually helps you feel that you're back in your own room?"

- when: ["should I see someone about my nightmares", "bad dreams are ruining my sleep and my days", "can nightmares actually be treated by anyone"]
  broad: true
  say: "Nightmares are treatable in their own right, though many people never think to mention them. If they come most weeks, make you dread bed or spill into your days, tell a doctor or therapist, \"I'm having frequent nightmares, and I'd like help with them specifically.\" Mention any medicines you take and any snoring or gasping, since both can play a part."
  ask: "How are they affecting you in the daytime?"

- when: ["I just woke from a nightmare and I'm shaking", "I woke up terrified and my heart is pounding", "just had an awful dream and I'm scared to move"]
  needs: ['just (woke|had)|woke up|right now']
  say: "It was a dream, and it's over now. The fear is real, though, and it takes a few minutes to drain out of your body. Put a light on, sit up, and press your feet or hands against something solid. Breathe out slowly, and name five things you can see. You don't have to go back to sleep yet, so just get warm and comfortable."
  ask: "What can you see and hear around you right now?"

- when: ["I'm afraid to go to sleep because of my dreams", "I stay up to avoid having another nightmare", "bedtime fills me with dread because of what I'll see"]
  needs: ['(afraid|scared|terrified) (to|of) (go|sleep|fall|clos)|stay(ing)? (up|awake)|dread|avoid']
  say: "Putting off sleep makes sense, but being overtired tends to make dreams more intense, so it feeds the thing you're avoiding. It's easier to lie down when you have a plan for waking. Keep a regular bedtime, and set out a soft light, some water and a note saying, \"That was a dream, and I'm in my room.\" Tell a doctor too, since nightmares have their own treatments."
  ask: "What would make your bed feel a little safer tonight?"

- when: ["what does it mean that I had such a disturbing dream", "I dreamed I did something awful and feel guilty", "do my bad dreams say something about me"]
  needs: ['mean|guilt|about me|disturbing|asham|secretly']
  say: "Dreams mix memories, worries and random material, and they aren't reliable evidence of what you want or who you are. Gentle people have violent and shocking ones too. The feeling is usually more informative than the plot. Name that feeling, see whether anything in your week resembles it, and let the rest go unexplained. You aren't answerable for what your brain does while you sleep."
  ask: "What was the strongest feeling in the dream?"

- when: ["I wake up and can't move and it's terrifying", "how do I deal with episodes of sleep paralysis", "I feel a presence in the room while frozen in bed"]
  needs: ['paraly|can.?t move|frozen|presence']
  say: "Waking briefly unable to move can happen when the stillness of dream sleep lingers, sometimes with frightening images or a weight on the chest. It's terrifying, but it passes by itself, and your breathing carries on. Tell yourself, \"This ends in a moment,\" and try moving one finger. Regular sleep often makes it rarer. A doctor should know if it's frequent or you're very sleepy by day."
  ask: "How has your sleep been on the nights it happens?"

- when: ["I relive what happened to me in my dreams", "I have nightmares about the assault every night", "my dreams keep replaying the accident I was in"]
  needs: ['reliv|trauma|ptsd|assault|abus|accident|what happened|combat|deploy|attack']
  say: "Dreams that return to something real are among the most common aftereffects of a frightening experience, and they don't mean you're going backward. On waking, reach for something that belongs only to your life now, and say, \"That was then. I'm here.\" These nightmares respond to treatment, so it's well worth telling a trauma therapist or doctor. You can ask for help without describing them."
  ask: "What could you keep by the bed to remind you of the present?"

- when: ["I keep having the same nightmare over and over", "I've had a recurring dream of being chased for years", "it's always the same dream where I can't escape"]
  needs: ['same (nightmare|dream|one)|recurr|over and over|repeat']
  say: "A dream that repeats can be a groove your sleeping mind has worn, and it may carry on after whatever started it. That sameness gives you something to work with. In daylight, write a version that takes a different turn before the worst part, and picture it for a few minutes daily. If it replays a real event, or this stirs up too much, try it with a therapist."
  ask: "At what point in the dream would you like it to turn?"

- when: ["a bad dream stays with me the whole day", "it felt so real that I can't shake it", "I wake up drained and the feeling lingers for hours"]
  needs: ['(whole|all) day|so real|shake|linger|for hours|stays with']
  say: "The emotion in a dream is real even though the events aren't, so it can hang around like a mood after an argument. Going over the plot tends to top it up. Give it one sentence, on paper or to someone, such as, \"I had an awful dream and I'm still rattled.\" Then get daylight, movement and something to eat, so your senses have newer news."
  ask: "What feeling does it leave behind?"

- when: ["I keep dreaming that my kids die", "I dreamed my mom died and I'm scared it will come true", "what if my nightmare is a warning"]
  needs: ['come true|warning|premonition|omen|dream.*(die|dying|dead|killed)']
  say: "Dreams don't predict what will happen. They tend to borrow whatever you'd least bear to lose, which is why they so often go for the people and things you care about most. The dread afterward is left over from the dream and isn't information. Try not to check or seek reassurance more than once, and turn the feeling into a bit of ordinary warmth toward someone you love."
  ask: "What has been making you feel protective or uneasy lately?"

- when: ["I scream and thrash in my sleep", "my wife says I punch and kick during nightmares", "I have night terrors that I don't remember"]
  needs: ['scream|thrash|punch|kick|night terror|sleepwalk|act(ing)? out']
  say: "What you do while asleep isn't a choice, and it's nothing to be ashamed of. Shouting or moving a lot in sleep is worth a doctor's visit, though, because several treatable sleep conditions can cause it. Bring a description from anyone who has seen it. Until then, clear hard or sharp things from around the bed, and sleep separately if someone could get hurt."
  ask: "What have you noticed, or been told, about those nights?"

- when: ["I've had vivid nightmares since starting a new medication", "since I quit weed my dreams are insane", "the bad dreams began when I stopped drinking"]
  needs: ['medic|meds|pills|antidepress|weed|cannabis|drinking|alcohol|melatonin']
  say: "Medicines, alcohol and cannabis can all affect dreaming, and vivid dreams are common after a change in any of them. They often settle over some weeks. Note when yours began, and ask a doctor or pharmacist, \"Could this be connected, and what are my options?\" before altering anything prescribed. If you've stopped heavy drinking and feel shaky or confused, get medical help right away."
  ask: "How soon after the change did the dreams begin?"
