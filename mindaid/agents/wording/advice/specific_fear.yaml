# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I get over a phobia I've had forever"
    - "I know my fear is irrational but I can't help it"
    - "I want to face my fear but don't know how"
  broad: true
  say: "Fear learns from experience far better than from logic, which is why knowing better hasn't fixed it. List safe steps toward the thing, from barely uncomfortable to hardest. Repeat the first until it's manageable, noting what you expected and what happened, then move up one. You set the pace, and nothing should be sprung on you."
  ask: "What would the very first step look like for you?"

- when:
    - "why am I so scared of this one thing"
    - "I have a fear that makes no sense"
    - "where does a phobia even come from"
  broad: true
  say: "Strong fears can come from a bad experience, from someone else's fear, or from nowhere you can trace, and you don't need the origin to get better. What keeps one alive is mostly avoidance: each escape brings relief, and the relief convinces your body that the danger was real. Begin by writing down exactly what you expect would happen. That gives you something to test gently."
  ask: "What is the worst moment you picture?"

- when:
    - "I have to face the thing I'm afraid of soon"
    - "how do I cope in the moment when I'm terrified"
    - "I freeze up when my fear hits"
  broad: true
  say: "You don't have to stop being afraid to get through it. Fear rises, levels off and comes down, even when it feels as if it will climb forever. Let your breath out slowly, loosen your hands, and think only as far as the next small step. If someone's with you, tell them, \"I'm scared of this, so please let me go at my own pace.\""
  ask: "What has helped you get through frightening moments before?"

- when:
    - "my phobia is taking over my life"
    - "can a phobia really be cured"
    - "should I see someone about this fear"
  broad: true
  say: "Phobias are among the most treatable problems, sometimes in just a few sessions, even after many years. It's worth getting help once a fear is making decisions for you. Ask for a therapist who does exposure therapy. A good one explains everything first, starts with what you can manage, and never tricks or forces you. You can say that you're nervous about the treatment too."
  ask: "What would open up for you without this fear?"

- when:
    - "I'm embarrassed by how scared I get"
    - "I feel silly having this fear"
    - "people don't understand how frightened I am"
  broad: true
  say: "A fear like this has nothing to do with how sensible or brave you are. The alarm fires before thinking gets a turn, and a great many people have one they keep quiet about. Hiding it adds a second strain. Try telling someone, \"I know it may seem small, but it's real for me. Patience helps, and surprises don't.\""
  ask: "What have you had to do to work around it?"

- when:
    - "I have a flight coming up and I'm terrified"
    - "how do I cope with my fear of flying"
    - "I panic on planes whenever there's any turbulence"
    - "My daughter's graduation is in Denver in twelve days and it means a four hour flight. Last time we hit bumps I grabbed a stranger and cried. I feel ill just seeing the ticket. How do I get on that plane?"
  needs: ['fl(y|ying|ight)|plane|turbulence']
  say: "Flying takes away control, so your body can sound an alarm that says nothing about the plane. Bring something absorbing, go easy on caffeine and alcohol, and let your body move with any bumps. As you board, tell the crew, \"I'm a nervous flyer,\" since they're used to helping."
  ask: "Which part of a flight is hardest for you?"

- when:
    - "I'm too anxious to drive, especially on highways"
    - "I've been scared to get behind the wheel"
    - "how do I get my confidence back with driving"
    - "I have a license but haven't been on the interstate in three years. Merging makes my hands go slick, so I take back roads or beg rides. My new job is thirty miles away. How do I get my nerve back?"
  needs: ['driv|drove|wheel|highway|motorway|freeway|interstate|car\b|cars\b|licen[cs]e|road|traffic|merg|lane|roundabout']
  say: "Driving confidence comes from many uneventful trips, and long gaps let the fear grow. Repeat one short, quiet route until it's dull, then add a single new challenge. Bring a calm passenger or instructor at first, and pull over safely if you feel unable to concentrate."
  ask: "Which route would feel manageable to start with?"

- when:
    - "I'm terrified of needles and need a blood test"
    - "I feel faint whenever I have to get a shot"
    - "how do I get through an injection without panicking"
    - "My doctor ordered bloodwork in March and I've rebooked it four times. I'm a six foot builder and the sight of a needle makes me go grey and want to bolt. It's Friday now. How do I go through with it?"
  needs: ['needle|shots?\b|inject|blood (test|draw)|vaccin']
  say: "Needle fear is common, and staff can do a lot if they know. Say, \"I'm scared of needles, so I'd like to lie down and look away.\" If you tend to faint, tensing your legs and stomach in short bursts can help keep your blood pressure up."
  ask: "Which part bothers you most, the sight, the pain or the waiting?"

- when:
    - "I'm so scared of the dentist that I never go"
    - "I have a dental appointment and I'm panicking"
    - "I'm ashamed and afraid to let a dentist see my teeth"
    - "I haven't seen a dentist in fourteen years and now a back tooth has broken. The thought of the chair and the drill makes me shake, and I dread what they'll say about my mouth. How do I make myself go?"
  needs: ['dentist|dental']
  say: "Much of dental fear comes from feeling trapped or judged, and both can be addressed ahead of time. Ask for a first visit that's only a talk and a look. Say, \"I'm very nervous, and I'd like us to agree that you'll stop when I raise my hand.\""
  ask: "What would you want a dentist to know before starting?"

- when:
    - "I'm terrified of throwing up or seeing someone vomit"
    - "my fear of being sick controls what I eat"
    - "I avoid places in case I get nauseous there"
    - "I haven't vomited since I was eleven and my whole life is arranged to keep it that way. No chicken, no restaurants, no boats. There's a stomach bug at work and I'm beside myself. Can this fear be treated?"
  needs: ['throw\w* up|vomit|being sick|nause|emetophob']
  say: "Anxiety itself causes nausea, so watching your stomach can produce the very sign you dread. Precautions then get the credit for keeping you well. Drop one small precaution that other people don't take, and consider exposure therapy, especially if the fear is limiting what you eat."
  ask: "What precautions have you built into your days?"

- when:
    - "I'm so scared of spiders and bugs that I can't relax"
    - "I panic whenever a dog comes near me"
    - "how do I deal with my fear of an animal"
    - "There was a spider on my bedroom ceiling on Monday and it disappeared, so I've slept on the sofa since. I check my shoes and towels every time. I'm 37. How do I get over this?"
  needs: ['spider|bugs?\b|dogs?\b|animal|snake|insect|birds?\b|bees?\b|wasp|mice|rats?\b|cockroach|cats?\b']
  say: "Escaping quickly means you only ever meet the animal at the peak of your fear. Start where you have full control, with a photo and then a video, and keep looking until you're more curious than alarmed. Move on to a harmless real one at a distance when ready."
  ask: "What do you fear the animal will do?"

- when:
    - "I panic in elevators and small enclosed spaces"
    - "I'm afraid of heights and it limits where I go"
    - "how do I handle feeling trapped in tight places"
    - "My office has moved to the nineteenth floor and I'm taking the stairs because as soon as elevator doors shut I feel there's no air. Small windowless bathrooms do it too. How can I cope with closed in places?"
  needs: ['elevator|enclosed|height|tight places|claustro|small spaces|bridge|tunnel']
  say: "In places like these, the fear is often of the feeling itself and what you might do. Choose a safe, mild version, and stay for a short, set time without rushing out. Repeat it over several days, noting each time whether what you predicted happened."
  ask: "What do you expect would happen if you stayed?"

- when:
    - "I'm scared to be home alone at night"
    - "I'm an adult and still afraid of the dark"
    - "every noise at night makes me think someone broke in"
    - "I'm 39 and when my partner's away for work I sleep with every light on and a chair against the door. The boiler clicks and I'm sure it's an intruder. How do I feel okay in my own house at night?"
  needs: ['alone at night|the dark|noise at night|broke in|home alone|intruder']
  say: "In the dark your mind fills in what it can't see, and listening hard makes every creak significant. If there's no specific threat, lock up once, leave a low light on and play some steady sound. Resist further rounds of checking, since they keep you on alert."
  ask: "What do you find yourself listening or looking for?"

- when:
    - "I'm terrified of thunderstorms and check the forecast constantly"
    - "I panic whenever there's strong wind"
    - "I'm so scared of earthquakes and tornadoes"
    - "I have five weather apps and refresh the radar all day from April to September. At the first rumble I'm in the basement closet shaking, and I've missed work over a forecast. How do I get less scared of storms?"
  needs: ['storm|thunder|wind\b|earthquake|tornado|lightning|hurricane']
  say: "Nature can be dangerous, so the aim is to keep sensible precautions and drop the extras. Make one safety plan, switch on official alerts, and let them do the watching, since constant checking keeps your body braced. When there's no warning in force, practice carrying on with something ordinary. Recordings, played quietly at first, are a gentle way to get used to the sounds."
  ask: "What do you do at the moment when you think one is coming?"

- when:
    - "I'm afraid of water and never learned to swim"
    - "I panic when I can't touch the bottom"
    - "I'm terrified of drowning in deep water"
    - "I am 52 and cannot swim. Once water gets above my waist I gasp and grab for the side, certain I'm going under. We've booked a lake holiday with the family. Can I beat this at my age?"
  needs: ['water|swim|drown|the bottom|ocean|pool']
  say: "Caution around water is sensible, so this is a fear to work on with real safety in place. Many pools have lessons for nervous adults, where standing in the shallow end is a fine first session. Tell the instructor, \"I'm frightened, and I need to choose each step.\" Practice only where there's a lifeguard, and never let anyone surprise you into it."
  ask: "What would you like to be able to do in or near the water?"

- when:
    - "I've been scared of cars ever since my accident"
    - "I was bitten once and now I'm terrified"
    - "my fear started after I got stuck in an elevator"
    - "A German shepherd bit my arm while I was jogging last summer. I grew up with dogs and loved them, but now a collar jingling sends me across the street. How do I get back to how I was?"
  needs: ['accident|bit\b|bitten|bite|crash|after|since|attack|stung|fell|drown|trapped|stuck|hit\b|wreck|rear.end|happened|ago|nearly|almost|turbulen|chok|last (year|summer|month|winter)']
  say: "Your body learned from something that really happened, and now it reacts to anything similar. That's protection working too broadly. Go back in small, safe steps, deliberately noticing what's different from that day. If you also have nightmares, or moments when it seems to be happening again, look for a trauma therapist, since the memory itself may need attention first."
  ask: "What reminders bring it back most strongly?"

- when:
    - "I faint at the sight of blood"
    - "just walking into a hospital makes me panic"
    - "I get woozy when people talk about injuries"
    - "I passed out cold when my wife cut her finger, and I go lightheaded just at the smell of a hospital corridor. My dad's having surgery and I want to visit. How do I stay on my feet?"
  needs: ['sight of blood|see blood|seeing blood|hospital|woozy|injur|gore']
  say: "Medical sights and places frighten many people, and for some they cause a drop in blood pressure, which is a reflex and no weakness. If you get lightheaded, sit or lie down, and tense your legs and stomach for about ten seconds at a time. Tell any staff beforehand. You can build tolerance gradually, starting with words and pictures while safely seated."
  ask: "What happens in your body when you're faced with it?"

- when:
    - "I need an MRI and I'm claustrophobic"
    - "I'm terrified of being inside the scanner"
    - "I couldn't finish my MRI last time"
    - "They need to scan my spine next Wednesday. Last attempt I lasted two minutes in the MRI tube before squeezing the buzzer and begging to be let out. I really need these results. How do I stay in there?"
  needs: ['mri|scanner']
  say: "Scanning staff help frightened people every day, so call ahead and say, \"I struggle with enclosed spaces. What can you offer?\" There may be a wider machine, music or a chance to look first, and you'll have a way to signal them throughout. Many people find it helps to close their eyes before going in and ask for updates on the time."
  ask: "Which part of the scan do you dread most?"

- when:
    - "I'm scared of choking so I chew forever"
    - "I can't swallow pills without panicking"
    - "I'm afraid food will get stuck in my throat"
    - "Ever since a bit of steak went down wrong, dinner takes me an hour because I chew everything to paste. I crush my tablets and won't eat if I'm alone. Doctors say my throat's fine. How do I swallow normally again?"
  needs: ['chok|swallow|my throat']
  say: "Fear tightens the throat, and concentrating on swallowing makes an automatic thing feel clumsy, which seems to confirm the danger. Have a doctor check first, soon if food really sticks or you're losing weight. If all is well, work up from easy textures, with company and conversation. For pills, ask a pharmacist about other forms before crushing or splitting anything."
  ask: "What can you swallow comfortably at the moment?"

- when:
    - "I'm absolutely terrified of giving birth"
    - "I want kids but childbirth scares me too much"
    - "I'm pregnant and panicking about labor"
    - "I'm 31 weeks and while everyone coos over baby clothes I'm in sheer terror about the delivery. I had to leave the antenatal class when they showed the video. It has to come out somehow. How do I face it?"
  needs: ['birth|labou?r|childbirth|tokophob|deliver|pregnan|c.?section|ca?esarean|contraction|epidural|due\b|midwi|antenatal|prenatal|baby|tearing']
  say: "Intense fear of birth is well recognized, and it says nothing about what kind of parent you'd be. It helps to find the exact fear, whether pain, losing control or not being listened to, because each has different answers. Tell a midwife or doctor early, \"I'm very frightened, and I'd like time to go through my options.\" You can decline other people's birth stories."
  ask: "Which part frightens you the most?"

- when:
    - "I tried facing my fear and it got worse"
    - "someone forced me into it and I panicked"
    - "even pictures are too much for me"
    - "My boyfriend thought he'd cure my snake phobia by surprising me with the reptile house and blocking the exit. I had a total meltdown and now I can't even look at a photo. Wasn't facing it meant to help?"
  needs: ['tried|try|forc|even|worse|fac(e|ed|ing)|exposure|made me|push|surpris|cure|backfir|confront|deep end|trick|drag|attempt']
  say: "Being overwhelmed teaches fear, so a step that's too big or not your choice can backfire. It doesn't mean you can't improve. Start far lower, with something that's only mildly uncomfortable, such as a written word or a cartoon, and stay in charge of when it stops. Repeat it until it's dull. If no step feels small enough, a therapist can help find one."
  ask: "What is the mildest version you could imagine tolerating?"

- when:
    - "I don't want to pass my phobia on to my kids"
    - "my son saw me scream and now he's scared too"
    - "my fear stops me from doing things with my daughter"
    - "A wasp came near us at the park and I ran off shrieking. Now my four year old, who used to love bugs, cries if anything buzzes. How do I stop her catching my fear?"
  needs: ['{child}|son\b|sons\b|daughter|kid|child|teen|boys?\b|girls?\b|(year|yr)s?.?old|toddler|bab(y|ies)|little one|twins|(my|our) (eldest|oldest|youngest|\d+)|step(son|daughter)|grader']
  say: "Children can pick up fears, and they can pick up courage from the same person. You don't need to be fearless for that. Try, \"This makes me nervous even though it's safe, and I'm practicing being brave.\" Let them see you take one small step, and let another calm adult enjoy the thing with them in the meantime."
  ask: "What would you most like to be able to do together?"

- when:
    - "I'm constantly afraid of being raped"
    - "I'm terrified someone will attack me whenever I go out"
    - "how do I stop being so scared of assault"
    - "I think about being attacked or assaulted all the time, even in places that are probably safe. It's limiting where I go, and I don't understand why the fear has such a grip on me."
  needs: ['(?:afraid|scared|fear|terrified) of (?:being |getting )?(?:rape|assault|attack|kidnap|sexual)|will attack me|about being attacked']
  say: "It's an understandable fear of something real, and it can grow from warnings, news, other people's stories or your own experience. The aim is to bring it down to a size you can live with. Choose a few sensible precautions and let those be enough, since endless checking feeds it. Cut back on crime stories, and return gradually to ordinary places. If a particular person or memory is behind it, a sexual assault support line will listen."
  ask: "Is the fear about someone in particular, or more general?"
