# Model-written. docs/conversation.md describes the fields.
- when:
    - "what do I do during a panic attack"
    - "my heart is racing and I'm panicking right now"
    - "how do I calm down when panic hits me"
  broad: true
  say: "Panic is a surge of alarm that usually peaks within minutes and then falls, and fighting it tends to feed it. Put your feet flat, breathe out slowly, and rest your eyes on one thing nearby. Tell yourself, \"This is a wave, and I can let it pass.\" If this is new or different, or there's chest pain or fainting, call emergency services."
  ask: "What can you see and feel around you right now?"

- when:
    - "why do I get panic attacks"
    - "what is happening to me when I panic"
    - "I keep having panic attacks and don't understand them"
  broad: true
  say: "A panic attack is the body's emergency system going off without an emergency. Adrenaline speeds your heart and breath, those sensations frighten you, and the fright releases more. That loop is why it builds so fast, and also where it can be broken. Once a doctor has checked you over, practice naming each sensation as it comes: \"That's adrenaline, and it wears off.\""
  ask: "Which sensation frightens you the most?"

- when:
    - "I live in fear of the next panic attack"
    - "how do I prevent panic attacks from coming back"
    - "I'm always watching my body for signs of panic"
  broad: true
  say: "Watching for panic makes ordinary sensations look like the start of one, which keeps the cycle going. Write a card that says, \"I know this feeling, and I can let it pass,\" and keep your usual plans. Therapy focused on panic is good at loosening this fear."
  ask: "What have you started doing differently in case it happens?"

- when:
    - "can panic attacks ever be cured"
    - "I need help with my panic attacks"
    - "will I have panic attacks forever"
  broad: true
  say: "Panic is one of the most treatable problems there is, and many people get to where it rarely or never troubles them. Start with a doctor, to rule out physical causes. Then ask about cognitive behavioral therapy for panic, which gently teaches your body that the sensations are safe. It's often a matter of months, and having had it a long time doesn't rule that out."
  ask: "What would you most like to get back to doing?"

- when:
    - "I never know what to do when the panic comes"
    - "I want a plan for my panic attacks"
    - "I feel helpless when I start panicking"
  broad: true
  say: "It's hard to think during panic, so do the thinking beforehand. Write three lines in your phone: what this is, how it has ended before, and what to do, such as, \"Stay put, breathe out slowly, let it pass.\" Add any signs a doctor has said need care. Show it to someone you trust, so they can remind you in the same words."
  ask: "What has helped even slightly during past attacks?"

- when:
    - "panic makes me feel like I'm going to die"
    - "can a panic attack actually hurt my body"
    - "how do I know it's anxiety and not my heart"
    - "When an attack hits my chest gets crushed, my arm tingles and I'm certain I'm dying, I've even unlocked the door for the paramedics. I'm 31. Can these damage my heart, and how would I tell if it was the real thing?"
  needs: ['die\b|dying|heart|hurt my body|dangerous']
  say: "Panic causes intense, real sensations, but I can't tell from here what's causing yours. Get emergency care for chest pain or pressure, fainting or symptoms unlike your usual ones. Otherwise, see a doctor once and ask, \"Which signs need care, and which can I ride out?\""
  ask: "What has a doctor told you about these episodes, if you've seen one?"

- when:
    - "I wake up in the night in a full panic"
    - "I get panic attacks while I'm falling asleep"
    - "I jolt awake terrified with my heart pounding"
    - "Several nights a week I shoot awake about an hour after dropping off, heart hammering and gasping, in total terror. There's no dream that I know of. How can I be having panic attacks in my sleep?"
  needs: ['night|asleep|jolt|wake|woke']
  say: "Panic can start during sleep, and it's more frightening because you have no time to get your bearings. Sit up, turn on a low light and say where you are while it settles. Tell a doctor if it repeats, since breathing and other physical problems can feel similar."
  ask: "What do you usually do in the minutes after it wakes you?"

- when:
    - "I'm afraid to leave the house in case I panic"
    - "I can't go into stores or crowds anymore"
    - "I avoid buses and anywhere I can't easily escape"
    - "After an attack in Costco I stopped going there, then any shop, then the train. Now I can only get as far as the mailbox in case it happens and I can't get away. How do I get my world back?"
  needs: ['leave (the|my) (house|home)|stores?|crowd|bus(es)?\b|escape|agoraphob|supermarket|train']
  say: "Each place you avoid seems to confirm that staying away saved you, so the safe area shrinks. It can widen the same way, in small steps. Pick a spot just past comfortable and go daily, staying a little while with the feeling, and consider a therapist who works by video."
  ask: "Which place would you most like to be able to go again?"

- when:
    - "what if I have a panic attack in front of people"
    - "I panicked at work and I'm mortified about it"
    - "how do I handle panic when I'm out in public"
    - "I had a panic attack in the middle of a team meeting, gasping and crying with twelve people staring. I have to go back in tomorrow and I'm petrified of a repeat. What do I do if it starts with everyone watching?"
  needs: ['front of|{work}|job|work|boss|manager|office|compan|employ|career|role\b|position|shift|colleague|co.?worker|team|nine to five|public|people|every(one|body)|meeting|class|watch|star(e|ing)|see|saw|notic|embarrass|stranger|store|shop|train|bus\b|restaurant|scene']
  say: "Panic is usually much less visible than it feels, and people who notice mostly feel concern. Having a line ready takes away some of the fear. Say, \"I need a minute, this will pass,\" then go back to what you were doing, even briefly, once it eases."
  ask: "What do you fear people would think?"

- when:
    - "I feel like I'm losing my mind from anxiety"
    - "I'm scared I'll lose control and go crazy"
    - "my thoughts race so much I fear I'll snap"
    - "When the anxiety peaks my thoughts go so fast that I feel I'm about to crack, start screaming and be taken to a psych ward. I grip the table until it passes. Can you actually go insane from this?"
  needs: ['my mind|crazy|lose control|losing control|snap|insane']
  say: "Fear of losing your mind is one of the most common features of intense anxiety, and feeling out of control differs from being so. Stop testing your mind for a moment and do one ordinary task slowly. Then tell a doctor or therapist about this exact fear."
  ask: "What do you picture happening if you did lose control?"

- when:
    - "when I'm anxious I can't get a full breath"
    - "I start hyperventilating and get dizzy and tingly"
    - "my throat tightens up whenever I get stressed"
    - "Whenever I get nervous it's like the air won't go all the way down. I keep yawning and gulping, then my lips and fingers go fuzzy and the room tilts. My lungs checked out fine. How do I breathe normally?"
  needs: ['breath|hyperventil|throat|air\b|suffocat']
  say: "Anxiety can make you breathe more than you need, which oddly feels like too little air. Take small breaths through your nose and let them out slowly through pursed lips. If breathlessness is new, severe or comes with wheezing, swelling or chest pain, get emergency help."
  ask: "What do you find yourself doing when your breathing changes?"

- when:
    - "I just had my first panic attack"
    - "I think I had a panic attack, it's never happened before"
    - "I had a panic attack for the first time and I'm shaken"
    - "About two hours ago I was in line at the bank and suddenly my heart took off, I was sweating and thought I'd collapse. A lady said it looked like a panic attack. I've never had anything like it. What just happened to me?"
  needs: ['first|never happened|never had']
  say: "A first one is terrifying, largely because you don't know what it is. Since other things can feel similar, get checked by a doctor soon, and right away for chest pain, fainting or trouble breathing. If it was panic, many people have one and few or no more. Go back to your usual places and plans, so that fear doesn't get to redraw the map."
  ask: "What had the days before it been like?"

- when:
    - "I feel wiped out after a panic attack"
    - "the attack is over but I'm still shaky"
    - "I feel off for a whole day afterward"
    - "I had a bad attack yesterday lunchtime. It only lasted fifteen minutes but today I feel like I've been hit by a bus, trembly, foggy and close to tears. Is it normal to take this long to recover?"
  needs: ['panic|attack|anxi|episode|hyperventil|adrenaline|heart (\w+ )?(rac|pound)|freak']
  say: "Your body has just done the equivalent of a sprint, so feeling shaky, tearful or drained for a while is common. It doesn't mean another is on its way. Have some water and a little food, get warm, and do something easy and ordinary. Leave the analysis for tomorrow. If you feel worse instead of gradually better, get medical advice."
  ask: "What would feel soothing for the next hour?"

- when:
    - "my panic attacks come out of nowhere"
    - "I panic even when I'm relaxing on the couch"
    - "there's no trigger, it just hits me"
    - "I was folding towels and watching a baking show, perfectly content, and bang, full blown panic. I've kept a diary for two months and can't find any pattern. How can it happen when I'm not even worried about anything?"
  needs: ['nowhere|relax|trigger|reason|random|blue|warning|pattern|cause|calm|content|fine|nothing|not even|sudden|watching|couch|sofa|unexpected|why|happy|unprovoked']
  say: "Panic that seems to come from nowhere is often set off by something tiny inside, like a skipped beat or a warm flush, in a body already under strain. It commonly strikes when you finally stop. You don't need to find the trigger to get better. Look at the past month's load, sleep and caffeine, and have a doctor check for physical causes."
  ask: "What has been weighing on you in the background lately?"

- when:
    - "I had a panic attack while driving"
    - "I'm scared I'll panic on the highway"
    - "I start panicking behind the wheel at red lights"
    - "Last month I had an attack on the interstate bridge with nowhere to pull over. Now I take back roads, an extra forty minutes, and even being boxed in at a light sets me off. How do I drive normally again?"
  needs: ['driv|highway|wheel|freeway|motorway']
  say: "If it hits while you're driving, signal, pull over somewhere safe and let it pass before going on. Knowing that's your plan takes away some of the trapped feeling. Then rebuild with short, easy routes, adding a little each time, since staying off the road tends to grow the fear. If you've ever actually blacked out, see a doctor before driving again."
  ask: "Which stretches of road feel hardest?"

- when:
    - "I feel like I'm going to faint when I panic"
    - "I get so dizzy and my legs turn to jelly"
    - "I'm scared I'll pass out during an attack"
    - "During my attacks the floor seems to sway, my vision goes spotty and my knees feel like they'll give way. I grab onto shelves or sit down wherever I am. I haven't yet, but could I really black out?"
  needs: ['faint|dizz|pass\w* out|jell|light.?head|collaps|black\w* out|sway|spin|wobbl|woozy|knees|legs|fall|keel|unsteady|vision|conscious|balance|giddy']
  say: "Feeling faint is very common in panic, but actually fainting is rare, because panic tends to raise blood pressure and fainting comes from a drop. The dizziness often comes from fast breathing. Slow your breath out, and notice that your legs are still holding you. If you have really passed out, or the dizziness is new, get medical care promptly."
  ask: "What has actually happened the other times you felt this?"

- when:
    - "everything feels unreal when I panic"
    - "during attacks I feel outside my body"
    - "the world goes dreamlike and it terrifies me"
    - "The racing heart I can just about handle. It's the bit in a panic attack where everything looks fake and far away and my voice sounds like someone else's. I'm scared I won't come back. Why does that happen?"
  needs: ['unreal|real\b|reality|body|dream|dereal|deperson|detach|fake|far away|float|dissociat|watching|glass|movie|film|distant|disconnect|fog|someone else|strange']
  say: "That unreal feeling is a well-known part of intense anxiety, and it doesn't mean you're losing touch with reality. It fades as your system settles, and faster when you aren't testing whether it's gone. Hold something with texture, say out loud where you are, and carry on with a simple task. Tell a doctor if it lingers between attacks."
  ask: "What do you fear it means when that happens?"

- when:
    - "the ER said it was just anxiety but it felt so real"
    - "my heart tests were normal and I still panic"
    - "doctors found nothing but I keep thinking they missed something"
    - "I've been to the emergency room three times with chest pain. ECG, bloods and a heart monitor were all perfect and they say it's panic. But it's so violent I can't believe that's all. What if they've overlooked something?"
  needs: ['er\b|a ?& ?e|emergency|test|doctor|ecg|ekg|hospital|cardiolog|blood|scan|monitor|gp\b|paramedic|urgent care|checked|results|echo|work.?up']
  say: "It felt real because it was: the pounding and breathlessness truly happen in panic. Normal results are good news, but they leave you with the attacks and no plan. Go back and ask, \"Which signs would need emergency care, and how do I get treatment for panic?\" Write the answer down and keep it with you for the moment when doubt returns."
  ask: "Which part of their explanation is hardest to believe?"

- when:
    - "breathing exercises don't stop my panic"
    - "deep breaths make the attack worse"
    - "I tried grounding and it didn't work"
    - "Everyone tells me to do box breathing or name five things I can see. When I'm panicking, focusing on my breath makes me feel more suffocated, and the counting does nothing. Am I doing it wrong, or is there something else?"
  needs: ['breath|ground|technique|exercise|count|five things|5.4.3|meditat|mindful|tricks?|coping|inhal|relaxation|tips|method|tools']
  say: "You aren't doing it wrong. Big breaths can add to the dizziness, and any technique used desperately tells your body there's something to escape. Nothing has to stop an attack; it runs down by itself. Next time, try dropping the effort. Loosen your shoulders, let your breath do as it likes, and say, \"Go ahead, I'll wait.\""
  ask: "What are you usually trying to prevent in that moment?"

- when:
    - "how can my husband help when I have a panic attack"
    - "my friends don't know what to do when I panic"
    - "my mom freaks out during my attacks and makes it worse"
    - "When I have an attack my husband hovers, fires questions at me and says calm down, then wants to call an ambulance. He means well but it ramps me up. What should I tell him to do instead?"
  needs: ['{partner}|{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|roommate|flatmate|colleague|co.?worker']
  say: "People tend to either flap or reason with you, and both come from not knowing what to do. Tell them on a calm day: \"Stay near, talk slowly, don't ask lots of questions, and remind me it passes.\" Say whether you like being touched, and agree on which signs would mean calling for help. Most are relieved to be given a job."
  ask: "What would you most want someone to do in that moment?"

- when:
    - "I can't go anywhere without my water bottle and my safe person"
    - "I always sit near the exit in case I panic"
    - "I only go out if my partner comes with me"
    - "I can only leave home with my mints, cold water, a pill I never take, and my sister. In restaurants I need the seat by the door. She's moving away in the spring. Are these habits helping me or keeping me stuck?"
  needs: ['safe|exit|without|only|with me|in case|door|carry|bring|bottle|water|aisle|mints|gum\b|escape|bag|unless|ritual|crutch|always|need']
  say: "Those precautions make sense, and they've helped you keep going out. The catch is that they take the credit each time you're okay, so you never find out that you would have been anyway. Loosen the easiest one a notch, on a short and familiar outing, and repeat until it's dull. Leave anything medically prescribed as it is."
  ask: "Which precaution would be the easiest to loosen?"

- when:
    - "I'm scared to exercise because it feels like panic"
    - "any time my heart speeds up I freak out"
    - "I keep checking my pulse for an attack"
    - "I used to love spin class, but since the panic attacks began, a fast heartbeat and sweating feel like one starting. Now I take the lift and walk slowly with two fingers on my neck. How do I get back to working out?"
  needs: ['exercis|heart (speeds|rate)|pulse|stairs|work(ing)? out']
  say: "After panic, a quick heartbeat can become an alarm in itself, though speeding up is what a heart is meant to do. Ask a doctor whether exercise is fine for you. If it is, raise your pulse on purpose with a minute of brisk walking, without measuring it, and let it settle by itself. Repeating that teaches your body the difference between effort and danger."
  ask: "What have you stopped doing to keep your heart quiet?"

- when:
    - "I've had panic attacks ever since I smoked weed"
    - "an edible gave me a horrible panic attack"
    - "caffeine or a hangover sets off my panic"
    - "I ate half a weed brownie in March and had the most terrifying three hours of my life. I've touched nothing since, but I keep getting panic attacks, which I never had before. Did I permanently mess up my brain?"
  needs: ['weed|edible|cannabis|caffeine|coffee|hangover|marijuana|energy drink']
  say: "Substances can set off panic, and the fright can outlast them, because you start watching for the same sensations. That watching is often what keeps it going, and it's very treatable. Tell a doctor frankly what you had and what you've felt since, so they can check you over. If you've taken something just now and have chest pain or confusion, get emergency help."
  ask: "Which sensations have you been watching for since?"

- when:
    - "I panic during exams and have to leave"
    - "I had a panic attack in class"
    - "I'm missing school because of panic attacks"
    - "i had a panic attack in my chemistry mock and ran out of the hall. now it happens in normal lessons too and ive stayed home eight days this month. real exams are in may. how am i going to sit them"
  needs: ['{school}|lecture']
  say: "A quiet room you aren't supposed to leave is a classic place for panic. It helps to know that you could step out, so tell a teacher or support office, \"I get panic attacks. Can we agree on a way for me to take five minutes and come back?\" Coming back is the important half. Ask about arrangements for exams too."
  ask: "What is the hardest moment for you there?"

- when:
    - "I'm so ashamed of having panic attacks"
    - "I feel weak for not being able to control it"
    - "I feel stupid after I panic over nothing"
    - "I'm a 40 year old firefighter and I had a panic attack in a garden centre, in front of my kids. There was nothing to be scared of. I feel pathetic that I can't get a grip. How do I stop despising myself for it?"
  needs: ['ashamed|weak|stupid|embarrass|pathetic']
  say: "Panic is a reflex, and it happens to brave, capable people in every line of life. Going about your days while knowing it might strike takes more nerve than most people ever see. Afterward, talk to yourself as you would to someone who'd just had a bad fright. If you tell one trusted person, you may find they've had one too."
  ask: "What do you say to yourself once it's over?"

- when:
    - "I hadn't had a panic attack in months and it came back"
    - "I thought I was over panic and had another"
    - "my panic attacks have returned after years"
    - "Three years without one, I'd even stopped carrying my water bottle everywhere. Then Saturday in the garden centre, bang, full panic attack like the old days. Does this mean I'm back at the beginning?"
  needs: ['back|return|another|again|months|years?|first (one|attack|panic|time)|over (it|this|them)|free|beaten|relaps|square one|thought I|setback']
  say: "One attack after a good stretch is a bitter surprise, but it doesn't undo what you learned. Old alarms often sound when you're stressed, ill or short of sleep. What matters most is the next few days: go back to where it happened and keep your plans. If they continue, a few refresher sessions with a therapist are often enough."
  ask: "What helped you get free of them before?"

- when:
    - "my panic seems to last for hours"
    - "I get wave after wave all day"
    - "I'm having panic attacks every day now"
    - "Everything online says a panic attack is done in twenty minutes. Mine started at breakfast, eased off, came back, and it's now 4pm. It's been like this daily since last Monday. How is that possible?"
  needs: ['hours|wave after|all day|every day|daily|several|back to back']
  say: "The sharp peak of panic is short, but dread of the next can keep you close to the edge, so it comes in waves that feel like one long attack. That's exhausting, and a good reason to see a doctor this week. Between waves, eat something, skip caffeine and move gently. If symptoms are unrelenting or unlike your usual ones, get care today."
  ask: "What are the gaps between the waves like?"

- when:
    - "I feel like I'll throw up when I panic"
    - "I'm scared I won't reach a bathroom during an attack"
    - "panic goes straight to my stomach"
    - "Bit embarrassing but when I panic my guts turn to water and I start gagging. I've had to get off the bus twice and now I map out toilets before going anywhere. What can I do?"
  needs: ['throw up|vomit|nause|bathroom|toilet|stomach']
  say: "The gut reacts quickly to alarm, so those feelings are real, and fearing them makes them stronger. Think back over how often the feeling has come and how often the dreaded thing followed. Keep eating regularly, since an empty stomach can add to queasiness, and practice waiting a minute before rushing off. Have a doctor look at any ongoing digestive trouble."
  ask: "What have you been avoiding because of it?"

- when:
    - "I'm terrified of having a panic attack when I'm alone"
    - "what if I panic and nobody is there to help"
    - "I can't be home by myself because of panic"
    - "My husband starts night shifts next week and I haven't spent an evening on my own since my panic attacks began. I keep picturing having one on the kitchen floor with no one coming. How do I manage?"
  needs: ['alone|myself|nobody|no.?one|on my own|away|solo|empty|without|night shift|leaves|travel|left']
  say: "Company is comforting, but an attack ends because the adrenaline runs down, and your body does that whether or not anyone is there. Build up gradually, starting with a short stretch alone and something to do. Keep a note of what you'd want someone to say to you. If a real emergency ever came, help would still be a phone call away."
  ask: "What does another person do that helps you most?"

- when:
    - "I panic when I feel trapped in a meeting or a line"
    - "I can't sit through a haircut without panicking"
    - "anywhere I can't just leave sets it off"
    - "I walked out of the barber's with half my head done because once the cape was on my heart went crazy. Same in checkout queues and the middle row at church. Why is it always when I can't get out?"
  needs: ['trapped|stuck|can.?t (just )?leave|haircut|in line|queue|sit through']
  say: "In those places the fear is usually of panicking with no graceful way out. In truth you can nearly always say, \"Excuse me a moment.\" Knowing that, see if you can put off leaving by one minute, and then another. Staying while the wave falls, even once, teaches you something that getting out never can. Practice where the stakes are lowest."
  ask: "What do you imagine would happen if you stayed?"

- when:
    - "I can feel a panic attack coming on"
    - "how do I stop it when I notice the first signs"
    - "it's starting to build and I'm scared"
    - "im in the library and my fingers just went tingly and my chest is getting tight, this is exactly how my attacks start. its not full on yet. please what do i do to head it off"
  needs: ['coming|signs?|start|build|about to|begin|head it off|ris(e|ing)|creep|early|before|brewing|edge|verge|onset|now|tingl|getting|feel (one|it)']
  say: "Those first signs don't have to become a full attack, and what tips it is usually the thought \"oh no.\" Try meeting them with, \"I know what this is.\" Slow everything down a little, let your jaw and hands go loose, and keep on with what you were doing. If it comes anyway, it will peak and pass. Anything new or severe needs medical care."
  ask: "What is the first sign you usually notice?"

- when:
    - "I panic when someone yells at me"
    - "certain smells or reminders send me into panic"
    - "arguments at home trigger my panic attacks"
    - "Whenever my stepdad starts shouting downstairs I end up on my bedroom floor unable to breathe, heart hammering. Last week just smelling his aftershave brought on an attack. How do I stop reacting like this?"
  needs: ['yell|shout|remind|argu|flashback|raised voice']
  say: "When panic has a particular trigger, your body may be reacting to something it learned was dangerous. First get to somewhere you are really safe. Then look around, say where you are and what day it is, and let it settle. If it connects to the past, a trauma therapist can help. If someone frightens you now, your safety comes before any calming technique."
  ask: "How safe are you in the situations where it happens?"

- when:
    - "should I take medication for panic attacks"
    - "I'm scared to take the pills I was given for panic"
    - "I worry I rely on my Xanax too much"
    - "The doctor prescribed sertraline and a few lorazepam for my panic attacks and the bag has sat unopened for three weeks. I'm frightened of side effects and of getting hooked. Are tablets really the right way to go?"
  needs: ['medic|meds|pill|tablet|antidepress|ssri|snri|prescri|dose|drug|sertraline|zoloft|prozac|fluoxetine|lexapro|(es)?citalopram|wellbutrin|bupropion|venlafaxine|mirtazapine|lithium|xanax|benzo|ativan|propranolol|\w+azepam|\w+zolam|beta.?block']
  say: "That's one to decide with a prescriber, and mixed feelings are worth saying out loud. Medicines for panic differ a lot in how they work and how long they're meant to be used, and therapy is effective as well. Ask, \"What should I expect, can it be habit-forming, and what's the longer plan?\" Talk to them before changing anything, since sudden changes can be unsafe."
  ask: "What is your biggest concern about it?"

- when:
    - "I have a wedding coming up and I'm scared I'll panic"
    - "what if I have an attack on my trip"
    - "I want to cancel an event in case I panic"
    - "I'm maid of honor for my cousin in June and all I can picture is having a panic attack at the altar in front of 140 guests. I've drafted a text pulling out. Should I send it?"
  needs: ['maid of hono|bridesmaid|best man|altar|guests|speech|wedding|trip|event|concert|vacation|ceremony|flight|fly|holiday|graduat|party|funeral|travel|coming up|next (week|month)|ticket|booked|cruise|conference|festival|big day|tomorrow|upcoming|show|reunion']
  say: "Needing a guarantee that you won't panic puts on the very pressure that brings it closer. Plan instead for going even if you do: where you'd pause, who would know, and how you'd rejoin. Eat beforehand and go easy on caffeine and alcohol. An attack would be a bad few minutes inside a much longer day, and the rest would still be yours."
  ask: "What do you most want to be there for?"

- when:
    - "I'm scared of having a panic attack while traveling for work"
    - "what if I have an anxiety attack far from home"
    - "I dread panicking on the road by myself"
    - "I have to be away from home a lot soon and I can't back out. I keep imagining having a panic attack somewhere unfamiliar with nobody to help, and the dread is building every day."
  needs: ['panic|anxiety attack', 'travel|road|trip|far from|away from home|driving']
  say: "Fear of an attack is often worse than the attack, which peaks and passes wherever you are. Put a plan on a card: stop somewhere safe, pulling over if you're driving, breathe out slowly, let it crest, then carry on. Practice with a short trip first, go easy on caffeine, and arrange a daily call with someone. If this is new, see a doctor before you go, and treat chest pain or fainting as an emergency."
  ask: "Which moment of being away do you picture most?"

- when:
    - "I panic whenever I'm away from my boyfriend"
    - "I only feel safe when my partner is with me"
    - "should I move in with her so the anxiety stops"
    - "As soon as my partner and I are apart I get overwhelming anxiety, and it settles the moment we're together again. I'm tempted to arrange my life so we're never separated."
  needs: ['{partner}|move in', 'panic|anxi|feel safe', 'away from|apart|separated|whenever I leave|with me|move in']
  say: "Staying close brings relief, but it also teaches your body that you only got through because they were there, so the fear tends to grow. Make big decisions, like living together, for reasons other than panic. Practice short, planned times apart, with one agreed check-in, and let the wave rise and fall before you reach out. Lengthen them gradually. Tell a doctor or therapist about this exact trigger, because it responds well to treatment."
  ask: "What do you fear will happen while you're apart?"

- when:
    - "I can't go into shops by myself"
    - "I only leave the house if someone comes with me"
    - "I'm too anxious to go anywhere alone"
    - "My anxiety has got to where I hardly go out. I can manage a store only if someone I trust is with me or on the phone, and I want to be able to do things on my own."
  needs: ['store|shop|go(?:ing)? (?:out|anywhere)|leave (?:the|my) house|supermarket', 'alone|by myself|on my own|with me', 'anxi|panic|scared|afraid|can.?t|only']
  say: "This can get much better. Having someone there calms you, but they get the credit, so you never find out that you could have coped. Shrink the help in steps: they wait by the door, then outside, then you buy one item and call afterward. Repeat each step until it's a bit boring, and count it a success even if you felt anxious. A doctor or counselor can set you up with cognitive behavioral therapy, which works just this way."
  ask: "What's the smallest outing you could nearly manage alone?"

- when:
    - "anxiety keeps me awake with a feeling of doom"
    - "at night I can't breathe and feel something awful is coming"
    - "I've been too panicky to sleep all week"
    - "For days my anxiety has been so bad that I can't sleep. I lie there with a tight chest and a sense that something terrible will happen, and nothing I try seems to calm it down."
  needs: ['sleep|night|awake', 'doom|dread|breath|panick|something (?:awful|terrible)', 'anxi|panic|awful is coming']
  say: "Anxiety and lost sleep feed each other, and fighting to calm down can keep the alarm going. Get out of bed, sit somewhere dimly lit, and breathe gently with a longer breath out. Let the wave pass while you listen to something dull, and go back when drowsy. Call a doctor tomorrow, since physical causes can feel the same and both are treatable. If breathlessness is new or severe, or comes with chest pain or faintness, get emergency care now."
  ask: "What was going on around the time this started?"
