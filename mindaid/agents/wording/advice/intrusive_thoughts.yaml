# Model-written. docs/conversation.md describes the fields.
- when:
    - "I get horrible thoughts that I don't want"
    - "do my disturbing thoughts mean I'm a terrible person"
    - "how do I get rid of intrusive thoughts"
  broad: true
  say: "Almost everyone has unwanted thoughts, and they stick when they clash with what you care about and you fight them. Try noting, \"There's that thought again,\" and carry on without arguing or checking. If they take up much of your day, look for a therapist trained in exposure and response prevention."
  ask: "What do you usually do right after one of the thoughts comes?"

- when:
    - "the more I fight the thoughts the more they come"
    - "I can't get this thought out of my head"
    - "how do I make these thoughts stop"
  broad: true
  say: "To keep a thought out, your mind has to keep checking for it, which brings it straight back. So the way forward is to need it gone less. Let it sit there like a radio in another room, without answering it, and return to what you were doing. It will feel unfinished at first. Thoughts that get no response tend to visit less over time."
  ask: "What would you be giving your attention to if it weren't there?"

- when:
    - "why does my brain come up with these things"
    - "what do my unwanted thoughts say about me"
    - "are intrusive thoughts like this normal"
  broad: true
  say: "Minds throw up odd, ugly and alarming thoughts all day, and most people have them. An unwanted thought isn't a wish or a hidden truth. The ones that stick tend to be those that go against what you value, because your alarm marks them as important. You needn't work out why it came. Try, \"That's an intrusive thought,\" and leave the case unopened."
  ask: "What are you afraid the thought means?"

- when:
    - "I'm stuck in a thought loop right now"
    - "the thoughts are really bad today"
    - "my obsessive thoughts won't leave me alone"
  broad: true
  say: "When the loop is loud, it insists that you solve it right now, and that urgency is part of the loop. Put it off for fifteen minutes. Stand up, change rooms, and do something ordinary with the discomfort still there. Stress and short sleep make thoughts stickier, so a bad day says more about your reserves than about you."
  ask: "What else has been taking it out of you lately?"

- when:
    - "is there any treatment for intrusive thoughts"
    - "I need help with obsessive thoughts"
    - "will I have these thoughts forever"
  broad: true
  say: "This responds well to the right help. Look for a therapist trained in exposure and response prevention, where you practice letting the thoughts be there without doing anything to cancel them, at a pace you agree to. Most people still get the odd thought afterward, but it stops running the day. You can begin with, \"I have unwanted thoughts,\" and share details when you're ready."
  ask: "How much of your day are the thoughts taking?"

- when:
    - "I get unwanted images of hurting someone and they horrify me"
    - "I'm scared I might act on a thought I hate"
    - "I avoid knives because of the thoughts in my head"
    - "I was chopping onions and got a flash of stabbing my girlfriend. I love her and have never been violent. It keeps coming back, so I've put the knives in the garage. Why is my mind doing this, am I dangerous?"
  needs: ['hurt|harm|act on|kni(fe|ves)|violent|stab(s|bed|bing)?\b']
  say: "An unwanted thought that horrifies you is different from an intention, and therapists hear about these often. You can say, \"I have intrusive thoughts about harm, and they frighten me.\" If you ever find you want to act or are planning to, step away and call emergency services."
  ask: "What have you started avoiding because of the thoughts?"

- when:
    - "I check the locks and stove over and over"
    - "I can't leave the house without checking everything repeatedly"
    - "how do I stop rechecking things I know I did"
    - "It takes me forty minutes to leave for work because I go back to the cooker and front door again and again. I've even photographed the knobs and I still turned the car round today. How do I break this?"
  needs: ['check|recheck|lock|unlock|stove|door|oven|cooker|hob\b|appliance|go(ing)? back|make sure|making sure|plug|unplug|taps?\b|gas\b|switch|straightener|window']
  say: "Repeated checking actually weakens your trust in your memory, so each look invites another. Choose one item, check it once and walk away with the doubt still there. The discomfort tends to shrink with practice, and a therapist who treats compulsions can help you pace it."
  ask: "What do you fear would happen if you checked only once?"

- when:
    - "I wash my hands until they're raw because of germs"
    - "everything feels contaminated and I can't stop cleaning"
    - "how do I get over my fear of contamination"
    - "My knuckles are split and bleeding because I scrub them around sixty times a day. I bleach the groceries and change clothes if I brush against anyone outside. I know it's too much. How do I stop feeling that everything's dirty?"
  needs: ['wash|germ|contamina|clean|scrub|bleach|saniti|disinfect|dirty|shower|soap|wip(e|ing)|hygien|bacteria|gloves']
  say: "Washing until it feels right gives brief relief and teaches the fear to ask for more. Let ordinary hygiene guidance decide when you're done. Pick your easiest extra wash and delay it ten minutes, and ask about exposure and response prevention, a therapy designed for this cycle."
  ask: "Which situations set off the strongest urge?"

- when:
    - "I have to count or repeat things or something bad will happen"
    - "I redo things until they feel just right"
    - "my little rituals are taking over my day"
    - "I have to flick the light switch in sets of four or I feel my mum will be in a crash. If it feels off I start over. Getting to bed now takes nearly two hours. I'm 19. How do I get free of it?"
  needs: ['count|repeat|redo|re-|ritual|right\b|tap|times|sets? of|number|again|start over|flick|touch|symmetr|even\b|order|arrang|compuls|routine|superstit|reread|rewrit']
  say: "A ritual gets the credit whenever nothing bad happens, so it never has to prove itself. Choose a minor one and shorten it or do it slightly wrong, then go on with your day while it feels unfinished. A therapist who treats compulsions can guide the harder ones."
  ask: "Which ritual would be the easiest to experiment with?"

- when:
    - "I keep doubting whether I did something terrible and forgot"
    - "I review my memories over and over to be sure"
    - "I feel an urge to confess every little thing"
    - "I went to a party three years ago and recently started thinking, what if I did something awful there and blanked it. There's no evidence. I go through the night minute by minute and keep confessing tiny things to my wife. How can I be sure?"
  needs: ['and forgot|memor|confess|whether i did']
  say: "Going over a memory repeatedly tends to blur it and increase doubt, and confessing brings only short relief. When there's no new information, try, \"I can't be perfectly certain, and I'm not reviewing this again today.\" If the loop keeps taking hours, describe it to a therapist."
  ask: "What tends to start a round of doubting?"

- when:
    - "I have taboo thoughts I'm too ashamed to tell a therapist"
    - "blasphemous thoughts pop into my head and I feel awful"
    - "will a therapist judge me for my intrusive thoughts"
    - "I've finally got a therapy appointment next week, but the thoughts that barge into my head are so vile, some of them during church, that I can't imagine saying them aloud. Will she be disgusted or think I mean them?"
  needs: ['thought|intrusive|ocd|image|urge|obsess|impulse|think|mind|head|picture|taboo|blasphem']
  say: "Unwanted thoughts often land on exactly what a person finds most unacceptable, and therapists who treat obsessions know these themes well. You can check before you share any details. Ask, \"Do you have experience with taboo intrusive thoughts, and how does confidentiality work here?\" You can also write it down and hand it over."
  ask: "What reaction are you most afraid of getting?"

- when:
    - "do I have OCD or just anxiety"
    - "I think I might have OCD"
    - "can it be OCD if it's all in my head with no rituals"
    - "I'm not tidy and I don't wash my hands much, but I get stuck on one horrible what if and argue with it mentally for hours. Someone online said that can be OCD. Could it be, or am I just a worrier?"
  needs: ['ocd|o\.c\.d|obsess|compuls|intrusive|ritual']
  say: "It takes a clinician to say. They look for unwanted thoughts or doubts that keep returning, and things you feel driven to do for relief, which can be entirely mental, like reviewing or reassuring yourself. Note for a few days what comes, what you do next and how long it takes. Bring that to someone experienced with OCD, and go easy on online quizzes."
  ask: "What do you find yourself doing to get relief?"

- when:
    - "I have horrible thoughts about my baby getting hurt"
    - "since giving birth I get images of dropping my newborn"
    - "I'm scared to be alone with my baby because of my thoughts"
    - "My daughter is five weeks old and whenever I carry her near the stairs I see her falling from my arms. I'd never harm her, it makes me feel sick. I now dread my husband leaving for work. What's happening to me?"
  needs: ['baby|babies|newborn|birth|post.?partum|post.?natal|infant|(days?|weeks?|months?).old|new (m[ou]m|dad|mother|father|parent)|little one|pram|stroller|crib|cot\b|breastfe|maternity|born']
  say: "Unwanted images of harm are very common in new parents, and being horrified by them is different from wanting them. Doctors and midwives hear this often, so tell yours, \"I'm having intrusive thoughts that upset me.\" If the thoughts ever start to seem right, or you feel confused or hear things, put the baby somewhere safe, get another adult, and call emergency services."
  ask: "How much sleep and support are you getting?"

- when:
    - "I keep doubting whether I really love my boyfriend"
    - "I constantly test my feelings for my wife"
    - "I get intrusive thoughts that my relationship is wrong"
    - "My boyfriend is wonderful and I want to marry him, but all day my brain goes do you really love him though. I kiss him and scan myself for butterflies, then panic. It's constant. Why can't I leave the question alone?"
  needs: ['{partner}', 'doubt|test|really love|is wrong|the one|rocd']
  say: "Feelings go quiet when they're being inspected, so testing for love tends to produce more doubt. I can't tell you what's right for your relationship, but a question that returns urgently after every answer often runs on anxiety. Try two weeks without testing, comparing or asking others, and just take part. Concrete problems, such as being mistreated or afraid, are different and deserve attention."
  ask: "What do you do to try to make sure?"

- when:
    - "I get disgusting sexual thoughts I don't want"
    - "unwanted sexual images pop up about people they shouldn't"
    - "I keep checking whether I'm aroused by my intrusive thoughts"
    - "This is hard to write. Sexual pictures flash into my mind about totally inappropriate people, like my own relatives, and they revolt me. Then I monitor my body for any reaction. I've started avoiding family dinners. What is wrong with me?"
  needs: ['sexual|arous|groin']
  say: "Unwanted sexual thoughts are a well-known kind of intrusion, and among the hardest to tell anyone. Checking your reactions can't settle it, since attention and anxiety create sensations of their own. A therapist experienced with obsessions will have heard this many times and can assess it properly. If you ever feel at risk of acting in a way that harms someone, keep away and get help that day."
  ask: "How has this changed what you let yourself do?"

- when:
    - "I keep obsessing over whether I'm gay or straight"
    - "I test my attraction to everyone I see"
    - "I can't stop doubting my orientation even though I was always sure"
    - "I'm 24 and have only ever liked women. Four months ago I thought a guy at the gym looked good and since then I test myself on every person who walks by, for hours. No answer ever sticks. Why can't I stop questioning it?"
  needs: ['gay|straight|orientation|lesbian|bi\b|bisexual|attract|sexuality|queer|homosexual|hocd|same.sex|arous|(liked?|into|fanc\w+) (wom[ae]n|men|girls|guys|boys)|closet']
  say: "No orientation is a problem, and I can't tell you yours. What you can look at is the process: urgent testing, brief relief, then the same doubt again. That loop doesn't produce self-knowledge, whatever the answer. Try leaving the question open for a few weeks without checking your reactions. A therapist who is affirming and understands obsessive doubt can help without steering you."
  ask: "What does a round of checking look like for you?"

- when:
    - "I repeat prayers until I get them perfect"
    - "I'm terrified my thoughts are sins"
    - "I obsess over whether I've offended God"
    - "My bedtime prayers used to take five minutes. Now if my mind wanders or a bad word slips in I must begin again, and last night I was on my knees until two. I'm so afraid I've insulted God. Is this faith or something else?"
  needs: ['pray|sins?\b|sinn|god\b|religio|hell\b|scrupul']
  say: "Many traditions distinguish between a thought that arrives and one you choose, and have long recognized this kind of tormented conscience. Repeating things until they feel right tends to feed the fear more than the faith. Agree with one wise faith leader on what ordinary practice is, and keep to that even when it feels incomplete. A therapist can work alongside your beliefs."
  ask: "What was your faith like before the fear got involved?"

- when:
    - "I'm scared that thinking something will make it happen"
    - "I have to cancel bad thoughts with good ones"
    - "I worry I'll manifest my intrusive thoughts"
    - "Ever since I got into manifestation videos I'm scared of my own brain. If I picture my dad getting sick I have to say cancel and imagine him healthy three times. Can a thought really cause something to happen?"
  needs: ['make it happen|come true|cancel|manifest|jinx|neutrali']
  say: "Thoughts don't cause events, though the sense of responsibility can be powerful. Each time you cancel one and nothing happens, the canceling seems to have worked, and the job grows. Pick a mildly uncomfortable thought and leave it uncorrected while you go about your day. The unease will rise and then fade by itself, which is the thing worth learning."
  ask: "What do you feel you have to do when one of those thoughts comes?"

- when:
    - "what if I secretly want these thoughts"
    - "it feels like an urge, not just a thought"
    - "the thoughts don't scare me as much now and that worries me"
    - "I've had violent intrusive thoughts for a year and they always made me panic. Yesterday one came and I barely reacted, and it almost felt like a pull. Now that's terrifying me. Does being calmer mean part of me wants it?"
  needs: ['thought|intrusive|ocd|image|urge|obsess|impulse|think|mind|head|picture']
  say: "Doubt about whether you really mean it is a very common turn in this loop, and looking inward for proof only makes things murkier. How vivid or frightening a thought feels varies from day to day. Leave the test unfinished, and go by what you choose to do. If you find yourself actually intending or planning harm, that's different, and needs help right away."
  ask: "What happens to the doubt after you've tried to settle it?"

- when:
    - "I keep googling to make sure I'm not a monster"
    - "I ask people over and over if my thoughts are normal"
    - "please just tell me I'd never do it"
    - "I spend about three hours a night reading forums to compare my thoughts with those of real criminals, and I've asked my sister twenty times if I'm evil. The relief never lasts. Can you just promise me I wouldn't ever act on them?"
  needs: ['googl|reassur|over and over|just tell me|make sure|promise me']
  say: "Wanting to hear it once more is completely understandable. You've probably noticed, though, that the relief wears off and the question returns a little hungrier. Any answer from me would go the same way. Try naming the need instead: \"I'm scared, and I want certainty.\" Let twenty minutes pass without asking or searching, with something kind to do while the urge falls."
  ask: "How long does an answer usually hold before the doubt is back?"

- when:
    - "I keep thinking I hit someone while driving"
    - "I circle back to check the road for bodies"
    - "every bump makes me fear I ran someone over"
    - "I went over a pothole on the way home and drove round that block five times looking for someone lying in the road. Then I inspected my bumper and searched the local news. This happens most trips. How do I stop?"
  needs: ['driv|drove|road|bump|car\b|pothole|pedestrian|cyclist|r[au]n\w* (\w+ )?over|mirror|wheel|route|commut|traffic|hit.and.run']
  say: "This is a recognized form of obsessive doubt, and it tends to trouble careful people. Going back to look gives a moment's relief and makes the next bump more alarming. When there's only a what-if, with no actual sign of a collision, practice driving on without circling or searching the news. A therapist who treats compulsions can help you build that up in steps."
  ask: "How has it changed the way you get around?"

- when:
    - "I'm scared I'll blurt out something offensive"
    - "I get the thought of shouting in a quiet room"
    - "I worry I wrote something awful in an email without knowing"
    - "In meetings I get this fear that I'm about to yell a slur, so I sit biting my tongue. I also reread sent emails ten times in case I typed something obscene. I never have. Why do I keep thinking I will?"
  needs: ['blurt|shout|offensive|slur|wrote something|inappropriate']
  say: "The mind is good at producing the worst possible thing for the occasion, precisely because you're on guard against it. Clamping down and checking afterward make it seem that only vigilance stopped you. Try easing off in one low-stakes setting: let the thought be there, speak or write normally, and don't go back over it. Your manners don't depend on constant supervision."
  ask: "What do you do to guard against it?"

- when:
    - "I can't stop obsessing over whether reality is real"
    - "I'm hyperaware of my breathing and can't unnotice it"
    - "a song or phrase loops in my head for days"
    - "Three weeks ago I noticed my own breathing and I haven't been able to stop noticing since. It's like I have to do each breath manually, at work, watching TV, everywhere. What if it never goes back into the background?"
  needs: ['real|exist|aware|hyper.?aware|notic|unnotic|blink|swallow|breath|song|phrase|heartbeat|tongue|simulation|conscious|manual|stuck|floater|saliva|loop|solips']
  say: "Almost anything can get stuck once the mind starts treating it as a problem that must go away. Checking whether it's still there brings it back each time. Give it permission to stay, and put your effort into something you care about with it running in the background. It usually slips off when you aren't looking. If it takes hours a day, see a therapist."
  ask: "What has it been pulling you away from?"

- when:
    - "my family has to follow my rituals"
    - "my husband is exhausted by my OCD"
    - "how do I explain my compulsions to my mom"
    - "I make my husband and kids strip in the garage and shower when they come home, and I ask them if they touched anything. Last night he said he can't live under my OCD much longer. How do I stop dragging them into it?"
  needs: ['{partner}|{parent}|family', 'ritual|ocd|compuls']
  say: "People who love you often join in with rituals to spare you distress, and it ends up feeding the problem and tiring everyone. Nobody is to blame for that. Explain it as a false alarm that feels completely real, and pick one thing together that they'll gently stop doing. Agree on their words beforehand, like, \"I know this is hard, and I'm staying with you.\""
  ask: "What do they currently do to help you feel safe?"

- when:
    - "I tried not doing the compulsion and the anxiety was unbearable"
    - "I gave in to the ritual again"
    - "I can't resist the compulsions for long"
    - "My homework from therapy was to lock the door once and walk away. I lasted eleven minutes, sweating and shaking, then ran back and did the whole routine twice over. I feel like such a failure. How does anyone sit through that feeling?"
  needs: ['compuls|ritual|ocd|erp\b|exposure|resist|g[ai]ve in|giving in|caved|check|wash|routine|homework|urge|count|reassur|lock']
  say: "Giving in doesn't wipe out the effort; usually it means the step was too big. Resisting isn't all or nothing. You can delay by two minutes, do it one time fewer, or start with a much easier trigger. The aim is to find out that you can carry the discomfort, even before it drops. A trained therapist can help you size the steps."
  ask: "Which urge feels the most possible to delay?"

- when:
    - "can therapy really help with OCD"
    - "how do I stop checking and washing all the time"
    - "what is the way to get over my compulsions"
    - "I spend a lot of each day on rituals like cleaning and going back to check things, and I get very anxious if I don't. I'd like to know whether counseling works for this and what kind to look for."
  needs: ['ocd|obsessive|compulsi|ritual|checking and|washing', '{therapy}|get over|stop|treat|overcome|help']
  say: "Yes, this can get much better, and the kind of help matters. Each ritual brings brief relief and teaches your brain that the danger was real. Exposure and response prevention reverses that: you face a trigger in small, agreed steps, skip the ritual, and learn that you can bear the doubt. Ask any therapist, \"Do you use ERP?\" since general talk often isn't enough. For now, try delaying your easiest ritual by five minutes. A doctor can discuss medicine too."
  ask: "Which ritual takes the most from your day?"

- when:
    - "I get flashes of hurting my dog and I love him"
    - "why do I have violent thoughts when I'm a gentle person"
    - "I think about harming people and it upsets me"
    - "Out of nowhere I picture hurting someone helpless, and for a second it almost feels like an urge. Afterward I'm ashamed and frightened about what kind of person has thoughts like that in their head."
  needs: ['thought|think|flash|picture|imagin|urge', '(?:hurt|harm|kill|kick|stab)\w* (?:\w+ ){0,2}(?:people|someone|animal|dog|cat|pet|him|her)|violent', 'upset|shame|ashamed|guilt|cry|love|gentle|peaceful|frighten|horrif']
  unless: '(?:hurt|harm|kill)\w* myself|suicid|going to (?:kill|hurt)'
  say: "Violent thoughts are far more common than people admit, and a thought, even one with a jolt of urge or feeling in it, isn't an action. Being troubled by it says something about your values. Name it as a thought and let it pass without testing yourself. If they keep coming or start to appeal, tell a therapist soon, who can assess it calmly. If you ever find yourself planning or close to acting, get distance and call a crisis line or emergency services."
  ask: "Do they ever feel like something you might really do?"

- when:
    - "I have OCD and now I'm doubting my relationship"
    - "my anxiety makes me question whether I love my girlfriend"
    - "I keep checking how I feel about my husband"
    - "My anxiety has been high lately and suddenly I feel uneasy around my partner for no reason I can find. I keep analyzing whether the relationship is right, and the more I look, the less sure I am."
  needs: ['{partner}', 'ocd|obsessi|anxi|keep checking', 'doubt\w* my rel|question|how I feel about|analyz|uneasy|as comfortable']
  say: "Anxiety tends to aim its doubts at what matters most, especially during change, and checking whether you feel right is enough to make ease disappear. So the feeling alone isn't a verdict. Look at whether anything in how you're treated has changed, and take that seriously if so. If not, try two weeks without testing your feelings or seeking reassurance: \"Maybe, maybe not, and I'm having dinner anyway.\" Tell a therapist or doctor about this exact doubt."
  ask: "Has anything changed in how they treat you?"

- when:
    - "I keep thinking about death but I don't want to die"
    - "why do I imagine my own funeral when I'm not suicidal"
    - "I get random images of crashing the car though I'd never do it"
    - "I'm not suicidal and I like being alive, but my mind keeps wandering to dying, or to people I love dying. Sometimes I picture an accident out of nowhere, and it unsettles me."
  needs: ['death|dying|die\b|funeral|crash', 'not suicidal|don.?t want to die|want to live|never do it']
  say: "Thoughts like these are common in people who very much want to live. The mind runs what-ifs about whatever it most wants to protect, especially under stress, and a sudden image is different from a wish. Note it, \"There's a what-if,\" and return to what you're doing without analyzing it. If they take up much of your day, a therapist can help. If one ever feels like a pull or a relief, get somewhere safe and call a crisis line."
  ask: "Do the thoughts feel more frightening, sad or just curious?"

- when:
    - "I panic around children in case people think I'm a creep"
    - "I'm terrified of seeming like a predator though I'd never hurt anyone"
    - "I get so anxious near kids that I act strange"
    - "I would never harm a child, but whenever one is nearby I get flooded with fear of looking like a predator. I monitor every glance and movement, which makes me seem odd and frightens me even more."
  needs: ['kids|child|predator', 'creep|predator|pervert|pedophil|a threat|act (?:strange|weird)', 'panic|anxi|fear|terrif|paranoi|scared']
  say: "Fear doesn't make you a bad person. Anxiety often fastens on whatever you'd find most horrifying, and then monitoring your eyes and body produces the very awkwardness you dread. Try letting the alarm ring without checking or proving anything, with your attention on your errand. A therapist who treats obsessive fears can assess this properly and will have heard it before. You can say, \"I have an unwanted fear of being seen as dangerous.\""
  ask: "What do you find yourself doing to keep the fear down?"

- when:
    - "my son has scary thoughts he says he can't stop"
    - "my daughter keeps picturing terrible things happening to us"
    - "my child is upset by violent images in their head"
    - "My child has told me about horrible thoughts and dreams that come out of nowhere and frighten them. They don't want these thoughts, and I am alarmed and don't know how I should respond."
  needs: ['my (?:son|daughter|child|kid|teen)\w* (?:\w+ ){0,8}(?:thoughts|images|picturing)', 'violent|scary|terrible|horrible|intrusive']
  say: "Unwanted, frightening thoughts are different from wishes, and they often fix on whatever a person most fears losing. It's good that your child told you. Stay calm and say, \"Brains throw up scary things sometimes. It doesn't make you bad or make it happen.\" Ask gently about stress and what they've been watching, and see their doctor about a therapist who knows childhood anxiety and obsessions. If they ever want to act on a thought or hear commands, get help that day."
  ask: "What does your child do when the thoughts come?"
