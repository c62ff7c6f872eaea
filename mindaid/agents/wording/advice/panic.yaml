# Model-written. docs/conversation.md describes the fields.
- when: ["what do I do during a panic attack", "my heart is racing and I'm panicking right now", "how do I calm down when panic hits me"]
  broad: true
  say: "Panic is a surge of alarm that usually peaks within minutes and then falls, and fighting it tends to feed it. Put your feet flat, breathe out slowly, and rest your eyes on one thing nearby. Tell yourself, \"This is a wave, and I can let it pass.\" If this is new or different, or there's chest pain or fainting, call emergency services."
  ask: "What can you see and feel around you right now?"

- when: ["why do I get panic attacks", "what is happening to me when I panic", "I keep having panic attacks and don't understand them"]
  broad: true
  say: "A panic attack is the body's emergency system going off without an emergency. Adrenaline speeds your heart and breath, those sensations frighten you, and the fright releases more. That loop is why it builds so fast, and also where it can be broken. Once a doctor has checked you over, practice naming each sensation as it comes: \"That's adrenaline, and it wears off.\""
  ask: "Which sensation frightens you the most?"

- when: ["I live in fear of the next panic attack", "how do I prevent panic attacks from coming back", "I'm always watching my body for signs of panic"]
  broad: true
  say: "Watching for panic makes ordinary sensations look like the start of one, which keeps the cycle going. Write a card that says, \"I know this feeling, and I can let it pass,\" and keep your usual plans. Therapy focused on panic is good at loosening this fear."
  ask: "What have you started doing differently in case it happens?"

- when: ["can panic attacks ever be cured", "I need help with my panic attacks", "will I have panic attacks forever"]
  broad: true
  say: "Panic is one of the most treatable problems there is, and many people get to where it rarely or never troubles them. Start with a doctor, to rule out physical causes. Then ask about cognitive behavioral therapy for panic, which gently teaches your body that the sensations are safe. It's often a matter of months, and having had it a long time doesn't rule that out."
  ask: "What would you most like to get back to doing?"

- when: ["I never know what to do when the panic comes", "I want a plan for my panic attacks", "I feel helpless when I start panicking"]
  broad: true
  say: "It's hard to think during panic, so do the thinking beforehand. Write three lines in your phone: what this is, how it has ended before, and what to do, such as, \"Stay put, breathe out slowly, let it pass.\" Add any signs a doctor has said need care. Show it to someone you trust, so they can remind you in the same words."
  ask: "What has helped even slightly during past attacks?"

- when: ["panic makes me feel like I'm going to die", "can a panic attack actually hurt my body", "how do I know it's anxiety and not my heart"]
  needs: ['die\b|dying|heart|hurt my body|dangerous']
  say: "Panic causes intense, real sensations, but I can't tell from here what's causing yours. Get emergency care for chest pain or pressure, fainting or symptoms unlike your usual ones. Otherwise, see a doctor once and ask, \"Which signs need care, and which can I ride out?\""
  ask: "What has a doctor told you about these episodes, if you've seen one?"

- when: ["I wake up in the night in a full panic", "I get panic attacks while I'm falling asleep", "I jolt awake terrified with my heart pounding"]
  needs: ['night|asleep|jolt|wake|woke']
  say: "Panic can start during sleep, and it's more frightening because you have no time to get your bearings. Sit up, turn on a low light and say where you are while it settles. Tell a doctor if it repeats, since breathing and other physical problems can feel similar."
  ask: "What do you usually do in the minutes after it wakes you?"

- when: ["I'm afraid to leave the house in case I panic", "I can't go into stores or crowds anymore", "I avoid buses and anywhere I can't easily escape"]
  needs: ['leave (the|my) (house|home)|stores?|crowd|bus(es)?\b|escape|agoraphob|supermarket|train']
  say: "Each place you avoid seems to confirm that staying away saved you, so the safe area shrinks. It can widen the same way, in small steps. Pick a spot just past comfortable and go daily, staying a little while with the feeling, and consider a therapist who works by video."
  ask: "Which place would you most like to be able to go again?"

- when: ["what if I have a panic attack in front of people", "I panicked at work and I'm mortified about it", "how do I handle panic when I'm out in public"]
  needs: ['in front of|{work}|public']
  say: "Panic is usually much less visible than it feels, and people who notice mostly feel concern. Having a line ready takes away some of the fear. Say, \"I need a minute, this will pass,\" then go back to what you were doing, even briefly, once it eases."
  ask: "What do you fear people would think?"

- when: ["I feel like I'm losing my mind from anxiety", "I'm scared I'll lose control and go crazy", "my thoughts race so much I fear I'll snap"]
  needs: ['my mind|crazy|lose control|losing control|snap|insane']
  say: "Fear of losing your mind is one of the most common features of intense anxiety, and feeling out of control differs from being so. Stop testing your mind for a moment and do one ordinary task slowly. Then tell a doctor or therapist about this exact fear."
  ask: "What do you picture happening if you did lose control?"

- when: ["when I'm anxious I can't get a full breath", "I start hyperventilating and get dizzy and tingly", "my throat tightens up whenever I get stressed"]
  needs: ['breath|hyperventil|throat|air\b|suffocat']
  say: "Anxiety can make you breathe more than you need, which oddly feels like too little air. Take small breaths through your nose and let them out slowly through pursed lips. If breathlessness is new, severe or comes with wheezing, swelling or chest pain, get emergency help."
  ask: "What do you find yourself doing when your breathing changes?"

- when: ["I just had my first panic attack", "I think I had a panic attack, it's never happened before", "I had a panic attack for the first time and I'm shaken"]
  needs: ['first|never happened|never had']
  say: "A first one is terrifying, largely because you don't know what it is. Since other things can feel similar, get checked by a doctor soon, and right away for chest pain, fainting or trouble breathing. If it was panic, many people have one and few or no more. Go back to your usual places and plans, so that fear doesn't get to redraw the map."
  ask: "What had the days before it been like?"

- when: ["I feel wiped out after a panic attack", "the attack is over but I'm still shaky", "I feel off for a whole day afterward"]
  needs: ['after|is over|just had', 'wiped|shak|drained|exhaust|off\b|tired|weak']
  say: "Your body has just done the equivalent of a sprint, so feeling shaky, tearful or drained for a while is common. It doesn't mean another is on its way. Have some water and a little food, get warm, and do something easy and ordinary. Leave the analysis for tomorrow. If you feel worse instead of gradually better, get medical advice."
  ask: "What would feel soothing for the next hour?"

- when: ["my panic attacks come out of nowhere", "I panic even when I'm relaxing on the couch", "there's no trigger, it just hits me"]
  needs: ['nowhere|relaxing|no trigger|no reason|random|out of the blue|no warning']
  say: "Panic that seems to come from nowhere is often set off by something tiny inside, like a skipped beat or a warm flush, in a body already under strain. It commonly strikes when you finally stop. You don't need to find the trigger to get better. Look at the past month's load, sleep and caffeine, and have a doctor check for physical causes."
  ask: "What has been weighing on you in the background lately?"

- when: ["I had a panic attack while driving", "I'm scared I'll panic on the highway", "I start panicking behind the wheel at red lights"]
  needs: ['driv|highway|wheel|freeway|motorway']
  say: "If it hits while you're driving, signal, pull over somewhere safe and let it pass before going on. Knowing that's your plan takes away some of the trapped feeling. Then rebuild with short, easy routes, adding a little each time, since staying off the road tends to grow the fear. If you've ever actually blacked out, see a doctor before driving again."
  ask: "Which stretches of road feel hardest?"

- when: ["I feel like I'm going to faint when I panic", "I get so dizzy and my legs turn to jelly", "I'm scared I'll pass out during an attack"]
  needs: ['faint|dizz|pass out|jelly|lightheaded|collaps']
  say: "Feeling faint is very common in panic, but actually fainting is rare, because panic tends to raise blood pressure and fainting comes from a drop. The dizziness often comes from fast breathing. Slow your breath out, and notice that your legs are still holding you. If you have really passed out, or the dizziness is new, get medical care promptly."
  ask: "What has actually happened the other times you felt this?"

- when: ["everything feels unreal when I panic", "during attacks I feel outside my body", "the world goes dreamlike and it terrifies me"]
  needs: ['unreal|outside (of )?my body|dream|dereal|deperson|detach|not real']
  say: "That unreal feeling is a well-known part of intense anxiety, and it doesn't mean you're losing touch with reality. It fades as your system settles, and faster when you aren't testing whether it's gone. Hold something with texture, say out loud where you are, and carry on with a simple task. Tell a doctor if it lingers between attacks."
  ask: "What do you fear it means when that happens?"

- when: ["the ER said it was just anxiety but it felt so real", "my heart tests were normal and I still panic", "doctors found nothing but I keep thinking they missed something"]
  needs: ['er\b|emergency room|tests?|doctors?|ecg|ekg|hospital', 'anxiety|normal|nothing|fine|clear']
  say: "It felt real because it was: the pounding and breathlessness truly happen in panic. Normal results are good news, but they leave you with the attacks and no plan. Go back and ask, \"Which signs would need emergency care, and how do I get treatment for panic?\" Write the answer down and keep it with you for the moment when doubt returns."
  ask: "Which part of their explanation is hardest to believe?"

- when: ["breathing exercises don't stop my panic", "deep breaths make the attack worse", "I tried grounding and it didn't work"]
  needs: ['breath|grounding|technique', 'worse|(don.?t|doesn.?t|didn.?t|not|never) (stop|work|help)']
  say: "You aren't doing it wrong. Big breaths can add to the dizziness, and any technique used desperately tells your body there's something to escape. Nothing has to stop an attack; it runs down by itself. Next time, try dropping the effort. Loosen your shoulders, let your breath do as it likes, and say, \"Go ahead, I'll wait.\""
  ask: "What are you usually trying to prevent in that moment?"

- when: ["how can my husband help when I have a panic attack", "my friends don't know what to do when I panic", "my mom freaks out during my attacks and makes it worse"]
  needs: ['{partner}|{friend}|{parent}|family', 'help|what to do|freak|worse|understand|explain']
  say: "People tend to either flap or reason with you, and both come from not knowing what to do. Tell them on a calm day: \"Stay near, talk slowly, don't ask lots of questions, and remind me it passes.\" Say whether you like being touched, and agree on which signs would mean calling for help. Most are relieved to be given a job."
  ask: "What would you most want someone to do in that moment?"

- when: ["I can't go anywhere without my water bottle and my safe person", "I always sit near the exit in case I panic", "I only go out if my partner comes with me"]
  needs: ['safe person|exit|anywhere without|only go|comes? with me|just in case']
  say: "Those precautions make sense, and they've helped you keep going out. The catch is that they take the credit each time you're okay, so you never find out that you would have been anyway. Loosen the easiest one a notch, on a short and familiar outing, and repeat until it's dull. Leave anything medically prescribed as it is."
  ask: "Which precaution would be the easiest to loosen?"

- when: ["I'm scared to exercise because it feels like panic", "any time my heart speeds up I freak out", "I keep checking my pulse for an attack"]
  needs: ['exercis|heart (speeds|rate)|pulse|stairs|work(ing)? out']
  say: "After panic, a quick heartbeat can become an alarm in itself, though speeding up is what a heart is meant to do. Ask a doctor whether exercise is fine for you. If it is, raise your pulse on purpose with a minute of brisk walking, without measuring it, and let it settle by itself. Repeating that teaches your body the difference between effort and danger."
  ask: "What have you stopped doing to keep your heart quiet?"

- when: ["I've had panic attacks ever since I smoked weed", "an edible gave me a horrible panic attack", "caffeine or a hangover sets off my panic"]
  needs: ['weed|edible|cannabis|caffeine|coffee|hangover|marijuana|energy drink']
  say: "Substances can set off panic, and the fright can outlast them, because you start watching for the same sensations. That watching is often what keeps it going, and it's very treatable. Tell a doctor frankly what you had and what you've felt since, so they can check you over. If you've taken something just now and have chest pain or confusion, get emergency help."
  ask: "Which sensations have you been watching for since?"

- when: ["I panic during exams and have to leave", "I had a panic attack in class", "I'm missing school because of panic attacks"]
  needs: ['{school}|lecture']
  say: "A quiet room you aren't supposed to leave is a classic place for panic. It helps to know that you could step out, so tell a teacher or support office, \"I get panic attacks. Can we agree on a way for me to take five minutes and come back?\" Coming back is the important half. Ask about arrangements for exams too."
  ask: "What is the hardest moment for you there?"

- when: ["I'm so ashamed of having panic attacks", "I feel weak for not being able to control it", "I feel stupid after I panic over nothing"]
  needs: ['ashamed|weak|stupid|embarrass|pathetic']
  say: "Panic is a reflex, and it happens to brave, capable people in every line of life. Going about your days while knowing it might strike takes more nerve than most people ever see. Afterward, talk to yourself as you would to someone who'd just had a bad fright. If you tell one trusted person, you may find they've had one too."
  ask: "What do you say to yourself once it's over?"

- when: ["I hadn't had a panic attack in months and it came back", "I thought I was over panic and had another", "my panic attacks have returned after years"]
  needs: ['came back|returned|had another|are back|is back|coming back']
  say: "One attack after a good stretch is a bitter surprise, but it doesn't undo what you learned. Old alarms often sound when you're stressed, ill or short of sleep. What matters most is the next few days: go back to where it happened and keep your plans. If they continue, a few refresher sessions with a therapist are often enough."
  ask: "What helped you get free of them before?"

- when: ["my panic seems to last for hours", "I get wave after wave all day", "I'm having panic attacks every day now"]
  needs: ['hours|wave after|all day|every day|daily|several|back to back']
  say: "The sharp peak of panic is short, but dread of the next can keep you close to the edge, so it comes in waves that feel like one long attack. That's exhausting, and a good reason to see a doctor this week. Between waves, eat something, skip caffeine and move gently. If symptoms are unrelenting or unlike your usual ones, get care today."
  ask: "What are the gaps between the waves like?"

- when: ["I feel like I'll throw up when I panic", "I'm scared I won't reach a bathroom during an attack", "panic goes straight to my stomach"]
  needs: ['throw up|vomit|nause|bathroom|toilet|stomach']
  say: "The gut reacts quickly to alarm, so those feelings are real, and fearing them makes them stronger. Think back over how often the feeling has come and how often the dreaded thing followed. Keep eating regularly, since an empty stomach can add to queasiness, and practice waiting a minute before rushing off. Have a doctor look at any ongoing digestive trouble."
  ask: "What have you been avoiding because of it?"

- when: ["I'm terrified of having a panic attack when I'm alone", "what if I panic and nobody is there to help", "I can't be home by myself because of panic"]
  needs: ['alone|by myself|nobody is there|no one is there']
  say: "Company is comforting, but an attack ends because the adrenaline runs down, and your body does that whether or not anyone is there. Build up gradually, starting with a short stretch alone and something to do. Keep a note of what you'd want someone to say to you. If a real emergency ever came, help would still be a phone call away."
  ask: "What does another person do that helps you most?"

- when: ["I panic when I feel trapped in a meeting or a line", "I can't sit through a haircut without panicking", "anywhere I can't just leave sets it off"]
  needs: ['trapped|stuck|can.?t (just )?leave|haircut|in line|queue|sit through']
  say: "In those places the fear is usually of panicking with no graceful way out. In truth you can nearly always say, \"Excuse me a moment.\" Knowing that, see if you can put off leaving by one minute, and then another. Staying while the wave falls, even once, teaches you something that getting out never can. Practice where the stakes are lowest."
  ask: "What do you imagine would happen if you stayed?"

- when: ["I can feel a panic attack coming on", "how do I stop it when I notice the first signs", "it's starting to build and I'm scared"]
  needs: ['coming on|first signs|starting|build|about to']
  say: "Those first signs don't have to become a full attack, and what tips it is usually the thought \"oh no.\" Try meeting them with, \"I know what this is.\" Slow everything down a little, let your jaw and hands go loose, and keep on with what you were doing. If it comes anyway, it will peak and pass. Anything new or severe needs medical care."
  ask: "What is the first sign you usually notice?"

- when: ["I panic when someone yells at me", "certain smells or reminders send me into panic", "arguments at home trigger my panic attacks"]
  needs: ['yell|shout|remind|argu|flashback|raised voice']
  say: "When panic has a particular trigger, your body may be reacting to something it learned was dangerous. First get to somewhere you are really safe. Then look around, say where you are and what day it is, and let it settle. If it connects to the past, a trauma therapist can help. If someone frightens you now, your safety comes before any calming technique."
  ask: "How safe are you in the situations where it happens?"

- when: ["should I take medication for panic attacks", "I'm scared to take the pills I was given for panic", "I worry I rely on my Xanax too much"]
  needs: ['medic|meds|pills|xanax|benzo|ativan|propranolol']
  say: "That's one to decide with a prescriber, and mixed feelings are worth saying out loud. Medicines for panic differ a lot in how they work and how long they're meant to be used, and therapy is effective as well. Ask, \"What should I expect, can it be habit-forming, and what's the longer plan?\" Talk to them before changing anything, since sudden changes can be unsafe."
  ask: "What is your biggest concern about it?"

- when: ["I have a wedding coming up and I'm scared I'll panic", "what if I have an attack on my trip", "I want to cancel an event in case I panic"]
  needs: ['wedding|trip|event|concert|vacation|ceremony|flight']
  say: "Needing a guarantee that you won't panic puts on the very pressure that brings it closer. Plan instead for going even if you do: where you'd pause, who would know, and how you'd rejoin. Eat beforehand and go easy on caffeine and alcohol. An attack would be a bad few minutes inside a much longer day, and the rest would still be yours."
  ask: "What do you most want to be there for?"
