# Model-written. docs/conversation.md describes the fields.
- when:
    - "I can't feel anything, good or bad, anymore"
    - "my emotions have shut off and I want them back"
    - "I'm just going through the motions like a robot"
  broad: true
  say: "Numbness often follows more strain than you could take in. The mind turns the volume down, and it can't do that to only the painful feelings. That rarely means they're gone for good, though pushing for big ones seldom works. Start with small physical ones, like warm water on your hands or a strong flavor, and name what you notice. Faint still counts."
  ask: "What was happening in your life before things went quiet inside?"

- when:
    - "I feel empty inside and don't know how to fix it"
    - "there's a hollow feeling in me that nothing fills"
    - "how do I deal with this constant emptiness"
  broad: true
  say: "Emptiness often grows when you've been cut off for a while from people, rest or things that matter to you. Notice when it's slightly less, even for a few minutes, and write down what you were doing. Repeat that on purpose, and tell someone if it stays for weeks."
  ask: "When does the emptiness ease, even slightly?"

- when:
    - "I feel totally blank right now and want to feel something"
    - "I'm numb today and it's unsettling"
    - "how do I get through feeling nothing"
  broad: true
  say: "For today, aim for contact with the world and let emotion come when it's ready. Step into the air, hold a warm mug, or play one song you used to love, giving it a full minute of attention. Keep it gentle and safe. If nothing stirs, you haven't failed; eating, moving and resting still do you good when you can't feel them working."
  ask: "Where in your body can you notice anything at all right now?"

- when:
    - "I feel numb and can't explain it to anyone"
    - "I feel cut off from everything and everyone"
    - "nobody knows how empty I feel"
  broad: true
  say: "Numbness is hard to share because there seems to be nothing to report, and from outside it can look like being fine. It's still worth saying. Try, \"I've been feeling flat and far away. I'd like to be around you, even if I'm quiet.\" Easy company, with no pressure to react, is often where feeling starts to return."
  ask: "Who could you be with and not have to perform?"

- when:
    - "should I get help for feeling numb"
    - "this flat feeling just won't lift"
    - "is feeling nothing a real problem"
  broad: true
  say: "Feeling nothing is as good a reason to get help as feeling terrible. If it has gone on for a few weeks, or is affecting how you live, tell a doctor or therapist, \"I feel flat nearly all the time.\" Low mood, long stress, painful experiences and some medicines can each cause it, and knowing which points to what will help."
  ask: "What is the numbness costing you most?"

- when:
    - "I feel like nothing is real and I'm watching myself"
    - "I keep feeling detached from my body, like a dream"
    - "the world seems foggy and fake and it scares me"
    - "For about two months it's felt like I'm behind a pane of glass, watching someone else live my life. My hands don't look like mine and my street looks like a film set. It's really frightening. What is this?"
  needs: ['real\b|unreal|surreal|reality|detach|dream|fake|dissociat|dereal|deperson|watching|glass|film|movie|outside|body|fog|simulation|float|disconnect|mirror|robot']
  say: "Feeling unreal is a common response to stress and exhaustion, and checking whether it has gone tends to prolong it. Press your feet down, name what's around you and return to a simple task. Tell a doctor if it keeps happening, and get care promptly if you're confused or losing time."
  ask: "When does the unreal feeling tend to be strongest?"

- when:
    - "I never know what I'm actually feeling inside"
    - "I can't put my emotions into words at all"
    - "how do I get more in touch with my feelings"
    - "When my girlfriend asks how I feel about something I honestly go to look and find no answer. I might notice a tight stomach but couldn't say if it's anger, nerves or hunger. How do people learn to identify their emotions?"
  needs: ['never know|don.?t know (what|how) i|into words|in touch|name|identify']
  say: "Naming feelings is a learned skill, and the body often gives the first clue. Twice a day, check your throat, chest and stomach, then guess among sad, scared, angry, ashamed and glad. A rough guess is enough, and you can refine it as you practice."
  ask: "What do you notice in your chest or stomach at the moment?"

- when:
    - "I don't feel love for my husband or anyone anymore"
    - "I look at my kids and feel nothing"
    - "I know I love my family but I can't feel it"
    - "My little girl ran up and hugged me after school and I felt nothing, like holding a parcel. It's the same with my husband. I'd do anything for them but the warmth has gone missing. Where has it gone?"
  needs: ['love|{partner}|{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people']
  say: "When everything is muted, love is muted with it, so this is a poor time to judge what anyone means to you. Being troubled by its absence says something in itself. Keep up small acts of care without checking what you feel during them, and hold off on big decisions. If the flatness reaches most of your life, tell a doctor or therapist."
  ask: "Where else have you noticed the feeling missing?"

- when:
    - "someone died and I feel nothing at all"
    - "something terrible happened and I had no reaction"
    - "I didn't feel anything at the funeral, is that wrong"
    - "My grandmother, who half raised me, died last month. I took the call, said okay, and finished my sandwich. At the service I was just blank, waiting for something to hit. It still hasn't. Is that abnormal?"
  needs: ['{death}|terrible|bad news|accident|shock']
  say: "Feeling nothing after something huge is a common reaction, and it's no measure of how much it matters. The mind often lets things in a little at a time. Feelings may come later, set off by something small, or stay quieter than you expected. You don't owe anyone a display. Keep to simple routines, and stay near people who let you be as you are."
  ask: "What have the days since been like?"

- when:
    - "I've felt flat ever since starting my antidepressant"
    - "my meds took away the lows but also everything else"
    - "could my medication be making me numb"
    - "Since going on Lexapro in the spring the despair has gone, but so has everything else. I sat through my son's graduation like it was a bus ride, and I can't cry even when I want to. Is it the tablets?"
  needs: ['medic|meds|antidepress|ssri|pills|sertraline|zoloft|lexapro|prozac']
  say: "Some medicines can blunt emotions, and so can the conditions they treat, so the timing is a useful clue. You don't have to accept flatness as the price without asking. Tell your prescriber, \"I feel muted, and I'd like to talk about options.\" Note when it began and what you miss feeling, and leave any changes until you've spoken with them."
  ask: "How is this different from how you felt before the medicine?"

- when:
    - "am I a psychopath for not feeling anything"
    - "I feel like a cold, heartless person"
    - "I don't have empathy anymore and it scares me"
    - "My friend was sobbing about her divorce and I sat there thinking about what to have for dinner. I used to feel things for people and now there's just nothing. I've been taking sociopath quizzes. Am I one?"
  needs: ['psychopath|sociopath|heartless|cold\b|empathy|monster']
  say: "Going numb is different from being heartless. Empathy takes energy, and it's often one of the first things to dim when someone is overloaded or low. Look at whether this is a change from how you once were, and at how you still choose to treat people. You can act kindly while the feeling is offline, and a therapist can help you find why it went."
  ask: "When do you last remember being moved by something?"

- when:
    - "I fake emotions so people don't notice"
    - "I laugh along but feel nothing inside"
    - "I'm tired of acting like I have feelings"
    - "I've got good at doing the faces. Big gasp for a coworker's engagement, sad eyes for bad news, laughing half a second after everybody else. Inside it's totally blank and the performing wears me out. Do I have to keep pretending?"
  needs: ['fak|pretend|laugh along|acting|perform']
  say: "Supplying the expected reaction all day is tiring, and it can leave you feeling even further away. It doesn't make you a fraud; it's usually an attempt to stay connected. Try turning the performance down with one person: \"I'm a bit flat these days, so I may not react much. I still want to be here.\""
  ask: "Where do you have to act the most?"

- when:
    - "something good happened and I felt nothing"
    - "I should be excited but I'm just blank"
    - "I got what I wanted and can't feel happy"
    - "We got the keys to our first house on Friday after seven years of saving. My wife was crying with joy and I stood in the hall feeling absolutely zero. I wanted this so much. Why can't I feel it?"
  needs: ['good|excit|wanted|happy|promot|wedding|joy|thrill|keys|graduat|engag|finally|won\b|dream|celebrat|passed|offer|born|trip|holiday|vacation|accept|should|birthday']
  say: "It's a lonely thing to reach a good moment and find no feeling there. It doesn't by itself mean you wanted the wrong thing. Strain can mute joy, and checking for it tends to crowd it out further. Mark the occasion in some small way anyway, and keep a photo or a few lines. Sometimes the gladness arrives late."
  ask: "What had the weeks leading up to it been like?"

- when:
    - "I shut down whenever there's an argument"
    - "I go blank when things get emotional"
    - "I freeze and can't speak when someone is upset with me"
    - "As soon as my partner raises her voice or gets upset, my mind goes white and I can't get a word out. I just stare at the floor. She thinks I don't care. Why do I switch off like that?"
  needs: ['argu|emotional|upset|conflict|fight|yell|voice|shout|confront|row\b|rows\b|disagree|heated|tense|serious|angry|cries|critic|conversation|feelings|talk']
  say: "Going blank under pressure is often a sign of feeling too much at once, even though it looks like not caring. Forcing words seldom works. With someone who is safe, explain at a calm time: \"When I go silent, I'm overloaded. Give me half an hour and I'll come back.\" Then move around, and write a first sentence before you return."
  ask: "What do you notice just before you shut down?"

- when:
    - "I'm scared of what I'll feel if the numbness lifts"
    - "being numb is safer than hurting"
    - "if I let myself feel I'll fall apart"
    - "I haven't really felt anything since a terrible year in 2021, and honestly it's let me function. My therapist wants to work on that, but I think if the lid comes off I'll never stop crying. Isn't it better to leave it?"
  needs: ['numb|nothing|blank|empty|hollow|flat\b|void|zero|dead inside|feel|felt|emotion|detach|mute|switched off|shut (down|off)|lid|flood|safer']
  say: "The numbness may have been doing an important job, and you don't have to tear it down. Feeling can come back in portions. Try five minutes with a page or a song, with something ordinary planned right after, so you learn that you can go in and come out again. If what's underneath seems very big, do this with a therapist beside you."
  ask: "What would help you feel safe enough for a little of it?"

- when:
    - "I keep buying things to fill the void"
    - "I drink and hook up just to feel something"
    - "I take risks because nothing else gets through"
    - "Lately I've been driving too fast, going home with strangers and blowing money on things I don't want. It's not fun exactly, it's that for a few minutes I feel something instead of hollow. How else can I get that?"
  needs: ['buy|drink|hook|risk|reckless|shop|spend|drug|fast|speed|stranger|money|sex|gambl|binge|thrill|danger|adrenaline|fight|high\b|eat|order|part(y|ies)|sleep\w* (with|around)']
  say: "Wanting something to break through makes sense. Intense things work briefly, then make ordinary life seem even flatter, so it takes more next time. When the urge comes, try something vivid that costs you nothing afterward, like loud music, a brisk walk or calling someone. If you're getting into danger, tell a doctor or therapist soon, in just those words."
  ask: "What is the moment like just before you reach for it?"

- when:
    - "I've been numb since I was a kid"
    - "we never showed feelings in my family growing up"
    - "I learned to switch off my emotions in childhood"
    - "In our house crying got you sent to your room, so by about eight I'd learned not to have feelings. I'm 45 now and don't think I've had a strong one since. Can you turn them back on after that long?"
  needs: ['child|kid\b|gr[eo]w\w* up|little|young|raised|upbringing|parents|mom|mum|mother|dad|father|our (house|home)|family|as a (boy|girl|teen)']
  say: "When feelings aren't welcome or safe early on, switching them off is a sensible thing for a child to learn. It can be relearned in adulthood, slowly. Begin with preferences, which are feelings in their smallest form: a few times a day, notice whether you want more or less of what's happening. A therapist can be good company for the deeper layers."
  ask: "What happened when someone got upset in the home you grew up in?"

- when:
    - "will my feelings ever come back"
    - "I'm scared I'll be numb forever"
    - "what if this emptiness is permanent"
    - "It's been over a year since I felt joy, sadness or anything much. I keep playing songs that used to wreck me, to check, and nothing. I'm only 27. What if that part of me is gone for good?"
  needs: ['numb|nothing|blank|empty|hollow|flat\b|void|zero|dead inside|feel|felt|emotion|detach|mute|switched off|shut (down|off)']
  say: "For most people feeling does return, as whatever is behind the numbness gets attention. It tends to come in flickers, and the first may be irritation or sadness, which can be mistaken for getting worse. Try not to test yourself all day. Just note any flicker in the evening, and if weeks pass with none, let a doctor help look for why."
  ask: "What was the last flicker of anything that you noticed?"

- when:
    - "I keep zoning out and missing whole conversations"
    - "I'm on autopilot and the days blur together"
    - "I space out and can't remember my day"
    - "I drove to work today and don't remember any of the journey. My wife says we had a whole discussion on Sunday and I nodded along, but I wasn't there. Weeks are vanishing like that. Why do I keep checking out?"
  needs: ['zon(e|ed|ing)|auto.?pilot|spac(e|ed|ing)|blur|check\w* out|drift|remember|tun(e|ing) out|miss|present|wasn.?t there|vanish|daze|wander|elsewhere|blank|fog|los(e|ing)']
  say: "Drifting off is one way a tired or stressed mind takes a break. When you catch it, come back gently: press your feet down, look around and name three things you see. Notice what was happening just before, since there's often a pattern. If you lose stretches of time or it happens while driving, stay off the road and see a doctor promptly."
  ask: "In which situations do you drift the most?"

- when:
    - "the only thing I can feel is anger"
    - "I'm either numb or irritated, nothing else"
    - "I go from feeling nothing to feeling everything at once"
    - "I seem to have two settings now, blank and furious. I felt nothing at my daughter's school play and then exploded over a jammed drawer. No happiness, no sadness. Why is temper the only thing that gets through?"
  needs: ['ang(er|ry)|irrita|at once|overwhelm|furious|fury|rage|temper|explo|snap|mad\b|annoy|frustrat|blow|blew|lash|pissed|erupt']
  say: "Numbness and sudden strong feeling often belong to the same pattern: things are held down until something forces its way through. What breaks through is worth listening to. Once it has passed, write a line about what set it off and what softer feeling might be behind it. A few minutes of that each day can let the pressure out more gradually."
  ask: "What most recently got through the numbness?"

- when:
    - "I used to be so fun and now nothing makes me laugh"
    - "I'm not the person I was and I want my old self back"
    - "where did my personality go, I used to be outgoing"
    - "People knew me as cheerful and easy to be around. These days jokes don't reach me, talking feels like effort and I'm flat or irritable most of the time. I miss who I was and can't find my way back."
  needs: ['used? to (?:be|laugh)|not the (?:same|person)|old self|who I (?:was|am)|personality', 'laugh|fun|flat|dead inside|empty|numb|sad|tired|outgoing|old self|joy']
  say: "The person you were is much more likely muffled than gone. Humor, ease and interest run on spare energy, so they're the first things that low mood, long stress or poor sleep switch off, and forcing them only makes you feel further away. Spend time with one person you don't have to entertain, and say, \"I haven't felt like me lately.\" If it's been two weeks or more, tell a doctor too, because this kind of flatness is treatable."
  ask: "What was going on in your life around the time it changed?"

- when:
    - "the only emotion I ever feel is anger"
    - "I can never tell what I'm feeling"
    - "how do I learn to name and express my emotions"
    - "When people ask how I feel I honestly don't know. Everything comes out as irritation or as a blank, and I'd like to be able to recognize the other feelings and put them into words."
  needs: ['feel|emotion', 'only (?:one|emotion|feeling)|besides anger|tell what I|name|recogniz|identify|express|notice']
  say: "Knowing what you feel is a skill, and it can be learned at any age. If anger is the one that gets through, it's often covering something more exposed, like hurt, fear or embarrassment. Twice a day, notice your chest, throat and stomach, then pick the nearest of five words: sad, scared, angry, ashamed, glad. Guessing counts. After a flare, finish the sentence, \"Just before that, I felt...\" Saying \"I'm not sure, but something's up\" is expressing it too."
  ask: "Which feelings were okay to show when you were growing up?"

- when:
    - "I feel like I'm watching myself from outside"
    - "it's like there's glass between me and my life"
    - "I feel detached and foggy like I'm not really here"
    - "I go through the day as though I'm a spectator, with my thoughts scrambled and my memory patchy. I don't feel like me, it gets worse when I'm nervous, and it scares me that I can't explain it."
  needs: ['watching (?:myself|my life)|outside (?:of )?my|glass|detached|spectator|not really here|unreal|dissociat|depersonal|dereal']
  say: "Feeling like an observer of your own life is often the mind's way of stepping back from too much stress or anxiety. It's frightening, it's common, and checking on it tends to keep it going. Press your feet down, hold something cold, and describe the room aloud, then return to one simple task. Do tell a doctor soon, especially about memory gaps or changes in speech, since there can be other causes. Sudden confusion, slurring or weakness needs emergency care."
  ask: "When does it tend to be strongest?"

- when:
    - "I look calm but inside I'm screaming"
    - "I feel something intense all the time and can't name it"
    - "I'm not sad exactly, just trapped and far away from my feelings"
    - "On the outside I seem fine, but underneath there's a constant pressure that I can't put a name to. My real emotions feel out of reach or fake, and I wonder whether this could be depression."
  needs: ['scream\w* inside|in(?:side|ternal)\w* (?:\S+ )?scream|can.?t (?:name|identify|put a name)|unidentif|trapped|caged|(?:true|real) (?:emotions|feelings)']
  say: "It could be depression, which doesn't always feel like sadness, though anxiety and long-held stress can feel this way too. Only a clinician can sort that out, and it's worth asking. Feelings that stay hidden often blur together until none seems like your own. Twice a day, note where it sits in your body and finish the line, \"If this could talk, it would say.\" Take those notes to a doctor or therapist, along with any changes in sleep."
  ask: "When did you first notice feeling this way?"

- when:
    - "does depersonalization ever go away"
    - "I feel like I'm watching myself from outside my body"
    - "nothing feels real and I'm on autopilot"
    - "For a long time I've felt detached, like a passenger in my own life while my body goes through the motions. I keep checking whether it's still there and I'm scared I'll never feel normal again."
  needs: ['depersonal|dereali|dissociat|unreal|(?:feels?|seems?) real|watching my|outside (?:of )?my|autopilot|detached']
  say: "That watching-yourself feeling is often called depersonalization, and for many people it does fade, even after a long time. It's commonly the mind's response to stress, panic or exhaustion. Checking whether it's still there keeps it in view, so let it sit in the background while you do absorbing things with your hands or with people. Protect your sleep and avoid cannabis. Have a doctor rule out physical causes, and ask about therapy if it lingers."
  ask: "When do you notice it least?"

- when:
    - "I feel like I'm behind glass"
    - "it's as if I'm watching myself from outside"
    - "nothing feels real, like a movie"
    - "I'm there but not really there"
  needs: ['glass|window|watching (?:my|it)|outside (?:my|of)|movie|unreal|feels real|not really there|fog|detached']
  say: "That distant feeling is often called dissociation, and it's a common way the mind protects you when things have been too much. It doesn't mean you're broken or uncaring, and it usually eases. Don't force emotion. Come back through the senses: hold something warm, press your feet down, name what you see. If it persists, a therapist can help gently."
  ask: "Are there moments when things feel even slightly closer?"
