# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm being bullied and don't know what to do"
    - "people keep picking on me all the time"
    - "someone is making my life miserable on purpose"
  broad: true
  say: "Being targeted isn't your fault, and it's not a problem you should have to solve by being tougher. Bullying depends on a person feeling alone with it, so the most useful step is usually to make it less private. Tell one person you trust exactly what's been said or done, and ask, \"Will you help me work out what to do next?\""
  ask: "Who knows about this so far?"

- when:
    - "someone keeps harassing me online and won't stop"
    - "a group keeps mocking me and I don't know how to respond"
    - "how do I deal with a person who bullies me"
  broad: true
  say: "You don't need the perfect comeback, and you don't have to decide yet whether to report it. Start by keeping a record: the date, what happened, who saw it, and any messages. It turns something easy to wave away into a pattern that's hard to deny. Meanwhile, limit their access to you where you can, and stay near people who treat you decently."
  ask: "Where and when does it tend to happen?"

- when:
    - "the bullying is destroying my confidence"
    - "I feel so small because of how they treat me"
    - "being picked on is really getting to me"
  broad: true
  say: "Of course it gets to you. People are built to care how they're treated, and cruelty hurts even when you know it's unfair. Try not to let the ones who are worst to you be the main voices in your week. Put some time, on purpose, into a place or person that's glad to have you, and let that count as evidence about who you are."
  ask: "Where do you feel most like yourself?"

- when:
    - "how do I make the bullying stop"
    - "who can help me with a bully"
    - "I can't handle being harassed on my own anymore"
  broad: true
  say: "Bullying more often stops because someone with authority steps in than because the target finds the right words. Work out who is responsible for the place where it happens, and give them two or three specific examples in writing. Ask, \"What will you do, and when will I hear back?\" If it's affecting your sleep or mood, a doctor or counselor can support you as well."
  ask: "Who would have the power to change this?"

- when:
    - "I had another horrible day with the bully"
    - "I'm still shaking from what they did"
    - "they were cruel to me again today"
  broad: true
  say: "After being treated like that, your body can stay on alert for hours, so the first job is to come down from it. Get somewhere you feel safe, breathe out slowly, and have something to eat or drink. Jot down what happened once, so you don't have to keep rehearsing it. What to do about it can wait until you're steadier."
  ask: "What would help you feel a bit safer for the rest of today?"

- when:
    - "people are spreading rumors about me and everyone believes them"
    - "someone is telling lies about me to my friends"
    - "how do I deal with gossip ruining my reputation"
    - "A girl I fell out with is telling people I stole money from her, and it's gone round our whole town. Friends I've had for years have stopped answering. None of it's true. How do I clear my name?"
  needs: ['rumou?r|lie[sd]?\b|lying|gossip|reputation|spread|telling|told|saying|stor(y|ies)|untrue|true|false|made up|making up|accus|my name|slander|smear|my back|going (a)?round|claim']
  say: "Chasing a rumor to everyone who heard it can keep it alive. Go to the few people who matter most and say, \"That isn't true, and I wanted you to hear it from me.\" Save any messages, and report it if it affects your work, studies or safety."
  ask: "Whose good opinion matters most to you here?"

- when:
    - "people are posting horrible things about me online"
    - "someone made a fake account to mock me"
    - "I keep getting hateful messages on instagram"
    - "Somebody set up a page using my photos with disgusting captions and it has 300 followers, mostly people I know. My DMs are full of abuse. I can't stop looking at it. What can I do?"
  needs: ['instagram|insta\b|ig\b|facebook|tiktok|snapchat|social|online|feed|profile|post|stories|scroll|page|account|follow|twitter|discord|reddit|internet|dms?\b|cyber|troll|group chat|whatsapp|video|comments|meme|viral|screenshot|youtube|website|forum|server|anonymous']
  say: "Online cruelty follows you everywhere, and it can make a handful of people feel like the whole world. Replying tends to feed it. Take screenshots with names and dates, then report, block and tighten your privacy settings. Ask someone you trust to do the looking for a few days so you don't have to. Threats, or sharing your address or intimate images, are matters for the police."
  ask: "Who could keep an eye on it so you can step away?"

- when:
    - "a coworker keeps humiliating me in front of everyone"
    - "I'm being bullied at my job"
    - "my manager singles me out every day"
    - "For eight months a senior guy on my crew has made me his target. He mimics me, hides my tools and calls me useless in front of clients, every single shift. I'm 31 and being bullied. How do I make it end?"
  needs: ['{work}|manager|supervisor']
  say: "Bullying at work is especially wearing because your living depends on going back. Keep a dated log somewhere private, save examples of your good work, and confirm spoken instructions in writing. Check the complaints policy, and talk to a union or employment adviser if you can before using it. Looking at other jobs meanwhile isn't losing, and it can make you feel less trapped."
  ask: "Who at work has seen it happen?"

- when:
    - "I'm being bullied at school every day"
    - "people in my class laugh at me"
    - "the girls in my college dorm are targeting me"
    - "im in year 11 and theres a group who make noises whenever i walk into class and film me at lunch. its been every day since september. i eat in the toilets now. what do i do"
  needs: ['{school}|dorm|campus']
  say: "You have a right to learn without being targeted, and the place you study has a responsibility to help. Choose the staff member you trust most and say, \"This keeps happening, and I need help making it stop.\" Bring examples, and take someone with you if that's easier. If the first person does little, tell another. Until then, stay near others where it tends to happen."
  ask: "Which member of staff seems most likely to listen?"

- when:
    - "they make fun of my weight constantly"
    - "I get mocked for my accent and how I look"
    - "people call me ugly to my face"
    - "The lads on my course call me Whale and make beeping sounds when I step backwards. One told me straight out I'm the ugliest girl he's seen. It's constant. How do I stop it getting to me?"
  needs: ['body|weigh|fat\b|look|appearance|ugl|face|skin|hair|size|thin(ner)?\b|stomach|belly|nose|pretty|prettier|attractive|beautiful|mirror|figure|shape|big|chubby|heav|thigh|waist|acne|hideous|accent|stutter|stammer|lisp|height|short|tall|voice|teeth|ears|glasses|ginger|whale|pig\b|cow\b|clothes|way i (talk|speak|walk)|scar|limp']
  say: "People who want to wound pick whatever is easiest to see, and if it weren't this it would likely be something else. You don't have to change anything about yourself to deserve decent treatment. When the words come back later, label them as a quotation: \"That's what they said.\" Tell someone kind the exact words, since they lose some force once they're shared."
  ask: "How has it changed the way you see yourself?"

- when:
    - "they threatened to beat me up"
    - "I get shoved and my things get taken"
    - "I'm scared they'll hurt me on the way home"
    - "three older boys wait for me by the bus stop. they pushed me into a fence and took my headphones and said friday theyre going to really do me. im scared to walk home. what should i do"
  needs: ['threat|beat|shov|hit\b|punch|kick|hurt me|push|attack']
  say: "Threats and physical attacks go beyond unkindness, and your safety comes before pride or not making a fuss. Don't agree to meet them or try to settle it yourself. Stay around other people, get any injuries checked and photographed, and tell someone in authority today. You can go to the police, and if you're in immediate danger, get away and call emergency services."
  ask: "Who could be with you at the times you feel least safe?"

- when:
    - "I was bullied as a kid and it still affects me"
    - "years later I still hear what they called me"
    - "I can't trust people because of high school bullying"
    - "I'm 42 with a good job, and if people laugh near me I still assume it's at me. I was tormented from age 11 to 16 and that nickname still plays in my head. Why hasn't it faded?"
  needs: ['was (\w+ )?(bullied|picked|teased|tormented)|years|ago\b|as a (kid|child|teen|boy|girl)|gr[eo]w\w* up|childhood|school|when i was|back then|decade|adult|grown|younger|from age|grade']
  say: "Bullying can leave a mark long after it ends, because it taught you what to expect from people while you were still working that out. Staying guarded made sense then. When the old feeling comes, notice what's different about who's in front of you now, and risk a little more with someone who's been kind. Therapy can help with this however long ago it was."
  ask: "Where does it show up most in your life now?"

- when:
    - "everyone says just ignore them but it doesn't work"
    - "I tried ignoring it and it got worse"
    - "I pretend I don't care but it keeps happening"
    - "My parents say don't react and they'll get bored. I've kept a straight face for four months and they've only tried harder, now they throw things. What are you meant to do when ignoring them fails?"
  needs: ['ignor|pretend I don[''’]?t']
  say: "Ignoring it often fails, especially when the bully's real reward is an audience, so that isn't something you did wrong. It also leaves you carrying everything in silence. Keep giving them little in the moment, and do more out of their sight: write down each incident, find an ally, and tell someone with authority, \"I've tried ignoring this, and it hasn't stopped.\""
  ask: "What has happened since you tried that?"

- when:
    - "I reported it and nothing happened at all"
    - "HR took their side when I complained"
    - "I told a teacher and they did nothing"
    - "I finally went to my head of year with screenshots of what they've been doing to me. She said she'd look into it. That was five weeks ago and it's all carrying on. What was the point of telling?"
  needs: ['report|complain|told|tell|hr\b|went to|spoke|raised|grievance|filed|showed|emailed|teacher|principal|head of|counsel|manager|police|flagged|asked for help']
  say: "You did the right thing, and the lack of action is their failure. It doesn't mean it wasn't serious. Follow up in writing so there's a trail: \"I raised this on this date, and it has continued. Please tell me what will be done.\" Copy in the next person up, and bring someone to any meeting. An outside adviser can tell you what else is open to you."
  ask: "What were you told when you raised it?"

- when:
    - "if I tell anyone it will get worse"
    - "I don't want to be a snitch"
    - "I'm too embarrassed to admit I'm being bullied"
    - "Some guys at my apprenticeship have been making my life hell and nobody at home knows. If I report it I'm a grass and they'll double down, and honestly I'm ashamed at 19. Do I have to tell someone?"
  needs: ['get worse|make it worse|snitch|embarrass|ashamed|retaliat|payback']
  say: "That worry makes sense, and silence is also what bullying relies on. Telling can come in stages. Begin with someone who'll only listen, and say, \"I need to talk this through before anyone does anything.\" If you go further, ask how you'll be protected afterward and who will be told. Being targeted is nothing to be ashamed of, at any age."
  ask: "Who would be the easiest person to tell first?"

- when:
    - "I freeze and can never think what to say"
    - "should I stand up to the bully"
    - "I wish I had a good comeback"
    - "There's a girl who has a go at me in the corridor daily and I just go red and stare at the floor. Later I think of loads I could've said. Should I answer back, and with what?"
  needs: ['bull(y|ie)|pick\w* on|torment|teas|mock|harass|taunt|laugh|make fun|made fun|making fun|call\w* me|names|target|cruel|nasty|mean\b|gang|humiliat|go at me|insult|they|them|group|he\b|she\b|him\b|his\b|her\b|they|them|{partner}|ex\b|someone|somebody|person|guy|girl|man\b|woman']
  say: "Going blank under attack is a normal reflex, and you don't need to be clever. Short and bored gives them less to work with than a sharp reply. If it feels safe, say, \"That's enough,\" or just, \"Okay,\" and walk toward other people. Practice it aloud so it's there when you need it. If they could turn violent, leaving is the strong move."
  ask: "What do they usually say or do first?"

- when:
    - "why do they always pick on me"
    - "maybe they're right and there's something wrong with me"
    - "I'm starting to believe what they say"
    - "It happened at two different schools and now it's happening at college. They call me weird and annoying, and I'm the common factor, aren't I? Is there something about me that makes people do it?"
  needs: ['bull(y|ie)|pick\w* on|torment|teas|mock|harass|taunt|laugh|make fun|made fun|making fun|call\w* me|names|target|cruel|nasty|mean\b|gang|humiliat|go at me|insult|they|them|group|happen|me\b']
  say: "Anything repeated often enough starts to feel true, which is different from being true. People bully for status, amusement or relief from their own troubles, and they choose whoever they think they can reach. They aren't making a careful study of you. Write down what someone who really knows you would say, or ask them, and keep it where you'll see it."
  ask: "Who knows you well enough to be a fair judge?"

- when:
    - "they say it's just a joke and I'm too sensitive"
    - "is it bullying or only teasing"
    - "everyone calls it banter but it hurts"
    - "The guys I play football with rip into me, only me, every week. When I said it was getting old they told me to learn to take a laugh. I go home feeling awful. Is this bullying or am I soft?"
  needs: ['jok|teas|banter|sensitive|kidding|laugh|fun\b|funny|messing|rib|roast|rip|wind\w* me up|piss|mick|lighten|humou?r|soft|prank|playing|chill']
  say: "Teasing is friendly when it goes both ways and stops once someone's hurt. If it's always aimed at you and carries on after you've shown you mind, calling it a joke doesn't change what it is. You needn't argue about their intent. If it feels safe, tell the most reasonable one privately, \"I know it gets a laugh, but I want it to stop.\""
  ask: "What happens when you don't laugh along?"

- when:
    - "everyone just watches and nobody sticks up for me"
    - "my friends laughed along with them"
    - "they all freeze me out and act like I'm invisible"
    - "When he tipped my bag out and started on me there were twenty people there, and my two closest friends were giggling. That hurt more than he did. Why does no one ever say anything?"
  needs: ['watch|friend|mate|every(one|body)|no ?(one|body)|people|others|class|crowd|laugh|giggl|bystander|in front|witness|colleague|co.?worker|rest of|stood|join|exclud']
  say: "Other people going along with it can hurt more than the one who starts it. Their silence is often fear of being next, and some probably dislike it more than they show. One ally changes a lot. Approach whoever has looked uncomfortable or been kind in private, and ask for something small: \"Would you stick with me when they're around?\""
  ask: "Who has seemed uneasy about it?"

- when:
    - "I feel sick every morning knowing I'll see them"
    - "I dread going back there tomorrow"
    - "I've started staying home to avoid them"
    - "It's Sunday night and I already feel like throwing up because that group will be there in the morning. I've faked being ill six times this term to dodge them. How do I make myself go in?"
  needs: ['dread|sick|home|tomorrow|morning|go(ing)? (back|in|to)|sunday|monday|stomach|throw\w* up|nause|skip|fak(e|ing)|face (them|him|her|it)|scared|anxi|panic|avoid|terrif|afraid']
  say: "Dread is what a body does when it expects to be hurt, and it shows how much this is costing you. Plan just the next day: when you'll arrive, who you can be near, where you can go for a breather, and something good for afterward. Tell someone, \"It's so bad that I dread going.\" If nothing changes, moving elsewhere is a legitimate choice."
  ask: "Which moment of the day do you brace for most?"

- when:
    - "I'm so angry I keep imagining revenge"
    - "I finally snapped and now I'm the one in trouble"
    - "I hate them for what they did to me"
    - "After a year of them tormenting me I shoved one back, and I'm the one who got suspended. Now I lie in bed planning ways to make them pay. I've never hated like this. What do I do with it?"
  needs: ['ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|revenge|back\b|trouble|pay\b|suspend|shov|punch|hit|retaliat|hurt (them|him|her)|get even|suffer|detention|fantasi']
  say: "Anger is a healthy sign that you know you didn't deserve this. The trap is that hitting back tends to make your reaction the story. Let the charge out somewhere safe, by moving hard or writing it uncensored, then put it into a clear account of the whole pattern, including anything you regret. If you feel close to hurting someone, stay away from them and tell someone now."
  ask: "What would feel like a fair outcome to you?"

- when:
    - "my neighbor keeps harassing and intimidating me"
    - "my housemates have ganged up on me"
    - "I'm being bullied where I live"
    - "Ever since a dispute over the fence, the man next door stands and stares when I go out, shouts things and tips rubbish on my path. I'm a widow and I've stopped using my garden. What can I do?"
  needs: ['neighbo|house.?mate|room.?mate|flat.?mate|roomie|i live|landl|next door|upstairs|downstairs|across the (street|road|hall)|building|shared (house|flat)|house.?share|dorm|halls|tenant|lodger|my street|apartment|fence']
  say: "It's especially hard when it happens where you should be able to rest. Keep contact brief, in writing where possible, and log each incident with the date. Take the log to whoever manages the property or to a housing advice service, and to the police if there are threats or damage. Having somewhere else you can go for a few hours helps you last while it's sorted out."
  ask: "Where can you go to feel at ease for a while?"

- when:
    - "someone keeps posting vague things online that are aimed at me"
    - "the bullying is so subtle nobody else would see it"
    - "how do I stop a cyberbully without confronting her"
    - "A person I know keeps making sly posts and sending little digs that are obviously about me. Each one looks harmless alone, so I doubt anyone would take it seriously, and answering makes it worse."
  needs: ['online|social media|post|cyber|instagram|messag|subtle', 'bull(?:y|i)|cyberbull|target|aimed at|digs|harass']
  say: "You don't have to speak to them at all. Vague digs are designed to be deniable and to get a reaction, so give none. Screenshot each one with the date, then mute or restrict the account and ask friends not to pass things on. One post looks like nothing, but a collection shows a pattern. Take it to someone in authority and say, \"This is repeated, and it's affecting me. Please plan with me before contacting them.\""
  ask: "Who would you trust to look through it with you?"

- when:
    - "I told the school about the bullying and nothing changed"
    - "teachers see me get picked on and don't do anything"
    - "what do I do when the adults won't stop my bully"
    - "People at school have been picking on me for a long time. I have gone to the teachers more than once and they do nothing about it, and it is making me more and more miserable."
  needs: ['bull(?:y|ie)|pick(?:ed|ing|s)? on|teas|harass', 'teacher|school|principal|staff|adults', 'nothing|anything|won.?t|ignor|(?:do|did)n.?t (?:care|help|believe|listen)']
  unless: 'my (?:son|daughter|child|kid)'
  say: "The people meant to protect you have let you down, and that doesn't make it minor. Spoken complaints are easy to lose, so go higher and put it in writing. List dates, what happened and whom you told. Send it to the head of the school, with a trusted adult copied in: \"What will you do to keep me safe, and by when?\" Tell a counselor or doctor how it's affecting you, too."
  ask: "Which adult, in or out of school, would be most likely to back you up?"

- when:
    - "after years of being picked on I've started to hate myself"
    - "the bullying never used to get to me and now I believe it"
    - "why don't I like myself since I was bullied"
    - "I was bullied for a long time and thought I was handling it. Lately it has all caught up with me, and whatever I try to do, I hear myself saying the same cruel things they did."
  needs: ['bull(?:y|ie)|pick(?:ed|ing)? on|teased|made fun', '(?:hate|like|about|dislike)\w* myself|hear myself|believe|self.?(?:esteem|worth)|worthless|confidence']
  say: "Hear something often enough and it starts playing in your own voice. That can happen late, often when other stress has used up the strength you spent shrugging it off. It shows how long you've been under attack, and says nothing true about your worth. When a put-down comes, ask, \"Who taught me that?\" Do one thing this week where nobody is grading you, and tell a counselor or someone kind that it has started getting in."
  ask: "Where, or with whom, do you feel least judged?"

- when:
    - "my ex best friend knows everything about me"
    - "I'm scared they'll spread what I told them in confidence"
    - "the person targeting me used to be my closest friend"
    - "she could tell everyone my secrets"
  needs: ['{friend}|used to be close', 'secret|knows everything|confid|used to be', 'bull(?:y|ie)|target|harass|spread|turned|ruin|tell everyone']
  say: "It's a double hurt, losing a friend and fearing what they know. Trusting them wasn't foolish, and misusing it would be their wrong. Secrets lose some power once a safe person has heard them from you, so consider telling one the thing you most fear getting out. Save any threats, and keep a line ready: \"That was private, and I'm not discussing it.\""
  ask: "Who would stay on your side whatever they heard?"

- when:
    - "they post vague things that are obviously about me"
    - "she subtweets me but never uses my name"
    - "nobody else can tell the posts are aimed at me"
    - "the digs online are too subtle to report"
  needs: ['post|tweet|subtweet|caption|online|social media|comment', 'vague|subtle|subtweet|inside joke|indirect|my name|aimed|meant for me|digs']
  say: "Posts like that are built so you feel the hit and look oversensitive if you object. One proves little, but a pattern is much harder to wave off. Keep dated screenshots, each with a line explaining the reference, and show the whole set to someone you trust. Leave them unanswered and mute the account, since your reaction is the payoff."
  ask: "Who knows the history well enough to see it too?"

- when:
    - "I blocked him but friends keep forwarding his posts"
    - "people keep telling me what she's saying about me"
    - "everyone sends me screenshots"
    - "blocking didn't help because I hear about it anyway"
  needs: ['screenshot|forward|keep telling me|hear about it|show(?:s|ing)? me', 'block|mute|unfollow|post|saying about']
  say: "The people passing it on may think they're being loyal, but they're delivering exactly what you tried to shut out. Tell them, \"I know you mean well. Please don't send me any more, unless it's a threat.\" Ask one steady person to save things in case you need a record, so you don't have to read them."
  ask: "Who could you trust to keep that record for you?"

- when:
    - "I hide at break so they won't see me"
    - "I eat alone to stay away from the bullies"
    - "I take the long way around to avoid them"
    - "I spend lunch in the bathroom"
  needs: ['bull(?:y|ie)|picked on|harass|target', 'hid(?:e|ing)|lunch|avoid|library|bathroom|long way|eat alone']
  say: "Finding a safe spot is sensible, and you shouldn't have to plan your day around other people's cruelty. It's also clear evidence of how serious this is. Tell someone in charge exactly that: \"I'm hiding every day to stay safe, and I need a plan.\" Meanwhile, see whether a club or one friendly person could make that time less lonely."
  ask: "Is anyone there kind to you, even in small ways?"
