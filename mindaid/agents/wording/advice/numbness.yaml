# Model-written. docs/conversation.md describes the fields.
- when: ["I can't feel anything, good or bad, anymore", "my emotions have shut off and I want them back", "I'm just going through the motions like a robot"]
  broad: true
  say: "Numbness often follows more strain than you could take in. The mind turns the volume down, and it can't do that to only the painful feelings. That rarely means they're gone for good, though pushing for big ones seldom works. Start with small physical ones, like warm water on your hands or a strong flavor, and name what you notice. Faint still counts."
  ask: "What was happening in your life before things went quiet inside?"

- when: ["I feel empty inside and don't know how to fix it", "there's a hollow feeling in me that nothing fills", "how do I deal with this constant emptiness"]
  broad: true
  say: "Emptiness often grows when you've been cut off for a while from people, rest or things that matter to you. Notice when it's slightly less, even for a few minutes, and write down what you were doing. Repeat that on purpose, and tell someone if it stays for weeks."
  ask: "When does the emptiness ease, even slightly?"

- when: ["I feel totally blank right now and want to feel something", "I'm numb today and it's unsettling", "how do I get through feeling nothing"]
  broad: true
  say: "For today, aim for contact with the world and let emotion come when it's ready. Step into the air, hold a warm mug, or play one song you used to love, giving it a full minute of attention. Keep it gentle and safe. If nothing stirs, you haven't failed; eating, moving and resting still do you good when you can't feel them working."
  ask: "Where in your body can you notice anything at all right now?"

- when: ["I feel numb and can't explain it to anyone", "I feel cut off from everything and everyone", "nobody knows how empty I feel"]
  broad: true
  say: "Numbness is hard to share because there seems to be nothing to report, and from outside it can look like being fine. It's still worth saying. Try, \"I've been feeling flat and far away. I'd like to be around you, even if I'm quiet.\" Easy company, with no pressure to react, is often where feeling starts to return."
  ask: "Who could you be with and not have to perform?"

- when: ["should I get help for feeling numb", "this flat feeling just won't lift", "is feeling nothing a real problem"]
  broad: true
  say: "Feeling nothing is as good a reason to get help as feeling terrible. If it has gone on for a few weeks, or is affecting how you live, tell a doctor or therapist, \"I feel flat nearly all the time.\" Low mood, long stress, painful experiences and some medicines can each cause it, and knowing which points to what will help."
  ask: "What is the numbness costing you most?"

- when: ["I feel like nothing is real and I'm watching myself", "I keep feeling detached from my body, like a dream", "the world seems foggy and fake and it scares me"]
  needs: ['real\b|unreal|detach|dream|fake|dissociat|dereal|deperson|watching myself']
  say: "Feeling unreal is a common response to stress and exhaustion, and checking whether it has gone tends to prolong it. Press your feet down, name what's around you and return to a simple task. Tell a doctor if it keeps happening, and get care promptly if you're confused or losing time."
  ask: "When does the unreal feeling tend to be strongest?"

- when: ["I never know what I'm actually feeling inside", "I can't put my emotions into words at all", "how do I get more in touch with my feelings"]
  needs: ['never know|don.?t know (what|how) i|into words|in touch|name|identify']
  say: "Naming feelings is a learned skill, and the body often gives the first clue. Twice a day, check your throat, chest and stomach, then guess among sad, scared, angry, ashamed and glad. A rough guess is enough, and you can refine it as you practice."
  ask: "What do you notice in your chest or stomach at the moment?"

- when: ["I don't feel love for my husband or anyone anymore", "I look at my kids and feel nothing", "I know I love my family but I can't feel it"]
  needs: ['love|{partner}|{child}|family', 'feel nothing|(can.?t|don.?t) feel|numb']
  say: "When everything is muted, love is muted with it, so this is a poor time to judge what anyone means to you. Being troubled by its absence says something in itself. Keep up small acts of care without checking what you feel during them, and hold off on big decisions. If the flatness reaches most of your life, tell a doctor or therapist."
  ask: "Where else have you noticed the feeling missing?"

- when: ["someone died and I feel nothing at all", "something terrible happened and I had no reaction", "I didn't feel anything at the funeral, is that wrong"]
  needs: ['{death}|terrible|bad news|accident|shock']
  say: "Feeling nothing after something huge is a common reaction, and it's no measure of how much it matters. The mind often lets things in a little at a time. Feelings may come later, set off by something small, or stay quieter than you expected. You don't owe anyone a display. Keep to simple routines, and stay near people who let you be as you are."
  ask: "What have the days since been like?"

- when: ["I've felt flat ever since starting my antidepressant", "my meds took away the lows but also everything else", "could my medication be making me numb"]
  needs: ['medic|meds|antidepress|ssri|pills|sertraline|zoloft|lexapro|prozac']
  say: "Some medicines can blunt emotions, and so can the conditions they treat, so the timing is a useful clue. You don't have to accept flatness as the price without asking. Tell your prescriber, \"I feel muted, and I'd like to talk about options.\" Note when it began and what you miss feeling, and leave any changes until you've spoken with them."
  ask: "How is this different from how you felt before the medicine?"

- when: ["am I a psychopath for not feeling anything", "I feel like a cold, heartless person", "I don't have empathy anymore and it scares me"]
  needs: ['psychopath|sociopath|heartless|cold\b|empathy|monster']
  say: "Going numb is different from being heartless. Empathy takes energy, and it's often one of the first things to dim when someone is overloaded or low. Look at whether this is a change from how you once were, and at how you still choose to treat people. You can act kindly while the feeling is offline, and a therapist can help you find why it went."
  ask: "When do you last remember being moved by something?"

- when: ["I fake emotions so people don't notice", "I laugh along but feel nothing inside", "I'm tired of acting like I have feelings"]
  needs: ['fak|pretend|laugh along|acting|perform']
  say: "Supplying the expected reaction all day is tiring, and it can leave you feeling even further away. It doesn't make you a fraud; it's usually an attempt to stay connected. Try turning the performance down with one person: \"I'm a bit flat these days, so I may not react much. I still want to be here.\""
  ask: "Where do you have to act the most?"

- when: ["something good happened and I felt nothing", "I should be excited but I'm just blank", "I got what I wanted and can't feel happy"]
  needs: ['something good|good news|excited|got what i wanted|should (be|feel) happy|promot|wedding']
  say: "It's a lonely thing to reach a good moment and find no feeling there. It doesn't by itself mean you wanted the wrong thing. Strain can mute joy, and checking for it tends to crowd it out further. Mark the occasion in some small way anyway, and keep a photo or a few lines. Sometimes the gladness arrives late."
  ask: "What had the weeks leading up to it been like?"

- when: ["I shut down whenever there's an argument", "I go blank when things get emotional", "I freeze and can't speak when someone is upset with me"]
  needs: ['shut\w* down|go blank|freez', 'argu|emotional|upset|conflict|fight|yell']
  say: "Going blank under pressure is often a sign of feeling too much at once, even though it looks like not caring. Forcing words seldom works. With someone who is safe, explain at a calm time: \"When I go silent, I'm overloaded. Give me half an hour and I'll come back.\" Then move around, and write a first sentence before you return."
  ask: "What do you notice just before you shut down?"

- when: ["I'm scared of what I'll feel if the numbness lifts", "being numb is safer than hurting", "if I let myself feel I'll fall apart"]
  needs: ['safer|if i let|if the numb|fall apart|flood|rather (be numb|feel nothing)']
  say: "The numbness may have been doing an important job, and you don't have to tear it down. Feeling can come back in portions. Try five minutes with a page or a song, with something ordinary planned right after, so you learn that you can go in and come out again. If what's underneath seems very big, do this with a therapist beside you."
  ask: "What would help you feel safe enough for a little of it?"

- when: ["I keep buying things to fill the void", "I drink and hook up just to feel something", "I take risks because nothing else gets through"]
  needs: ['fill the|feel something|risks?|reckless', 'buy|drink|hook|risk|reckless|shop|spend|drugs']
  say: "Wanting something to break through makes sense. Intense things work briefly, then make ordinary life seem even flatter, so it takes more next time. When the urge comes, try something vivid that costs you nothing afterward, like loud music, a brisk walk or calling someone. If you're getting into danger, tell a doctor or therapist soon, in just those words."
  ask: "What is the moment like just before you reach for it?"

- when: ["I've been numb since I was a kid", "we never showed feelings in my family growing up", "I learned to switch off my emotions in childhood"]
  needs: ['was a (kid|child)|growing up|grew up|childhood']
  say: "When feelings aren't welcome or safe early on, switching them off is a sensible thing for a child to learn. It can be relearned in adulthood, slowly. Begin with preferences, which are feelings in their smallest form: a few times a day, notice whether you want more or less of what's happening. A therapist can be good company for the deeper layers."
  ask: "What happened when someone got upset in the home you grew up in?"

- when: ["will my feelings ever come back", "I'm scared I'll be numb forever", "what if this emptiness is permanent"]
  needs: ['come back|forever|permanent|ever feel']
  say: "For most people feeling does return, as whatever is behind the numbness gets attention. It tends to come in flickers, and the first may be irritation or sadness, which can be mistaken for getting worse. Try not to test yourself all day. Just note any flicker in the evening, and if weeks pass with none, let a doctor help look for why."
  ask: "What was the last flicker of anything that you noticed?"

- when: ["I keep zoning out and missing whole conversations", "I'm on autopilot and the days blur together", "I space out and can't remember my day"]
  needs: ['zon(e|ing) out|autopilot|spac(e|ing) out|blur']
  say: "Drifting off is one way a tired or stressed mind takes a break. When you catch it, come back gently: press your feet down, look around and name three things you see. Notice what was happening just before, since there's often a pattern. If you lose stretches of time or it happens while driving, stay off the road and see a doctor promptly."
  ask: "In which situations do you drift the most?"

- when: ["the only thing I can feel is anger", "I'm either numb or irritated, nothing else", "I go from feeling nothing to feeling everything at once"]
  needs: ['anger|angry|irritat|everything at once|overwhelm']
  say: "Numbness and sudden strong feeling often belong to the same pattern: things are held down until something forces its way through. What breaks through is worth listening to. Once it has passed, write a line about what set it off and what softer feeling might be behind it. A few minutes of that each day can let the pressure out more gradually."
  ask: "What most recently got through the numbness?"
