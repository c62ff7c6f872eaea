# Model-written. docs/conversation.md describes the fields.
- when: ["I'm being bullied and don't know what to do", "people keep picking on me all the time", "someone is making my life miserable on purpose"]
  broad: true
  say: "Being targeted isn't your fault, and it's not a problem you should have to solve by being tougher. Bullying depends on a person feeling alone with it, so the most useful step is usually to make it less private. Tell one person you trust exactly what's been said or done, and ask, \"Will you help me work out what to do next?\""
  ask: "Who knows about this so far?"

- when: ["someone keeps harassing me online and won't stop", "a group keeps mocking me and I don't know how to respond", "how do I deal with a person who bullies me"]
  broad: true
  say: "You don't need the perfect comeback, and you don't have to decide yet whether to report it. Start by keeping a record: the date, what happened, who saw it, and any messages. It turns something easy to wave away into a pattern that's hard to deny. Meanwhile, limit their access to you where you can, and stay near people who treat you decently."
  ask: "Where and when does it tend to happen?"

- when: ["the bullying is destroying my confidence", "I feel so small because of how they treat me", "being picked on is really getting to me"]
  broad: true
  say: "Of course it gets to you. People are built to care how they're treated, and cruelty hurts even when you know it's unfair. Try not to let the ones who are worst to you be the main voices in your week. Put some time, on purpose, into a place or person that's glad to have you, and let that count as evidence about who you are."
  ask: "Where do you feel most like yourself?"

- when: ["how do I make the bullying stop", "who can help me with a bully", "I can't handle being harassed on my own anymore"]
  broad: true
  say: "Bullying more often stops because someone with authority steps in than because the target finds the right words. Work out who is responsible for the place where it happens, and give them two or three specific examples in writing. Ask, \"What will you do, and when will I hear back?\" If it's affecting your sleep or mood, a doctor or counselor can support you as well."
  ask: "Who would have the power to change this?"

- when: ["I had another horrible day with the bully", "I'm still shaking from what they did", "they were cruel to me again today"]
  broad: true
  say: "After being treated like that, your body can stay on alert for hours, so the first job is to come down from it. Get somewhere you feel safe, breathe out slowly, and have something to eat or drink. Jot down what happened once, so you don't have to keep rehearsing it. What to do about it can wait until you're steadier."
  ask: "What would help you feel a bit safer for the rest of today?"

- when: ["people are spreading rumors about me and everyone believes them", "someone is telling lies about me to my friends", "how do I deal with gossip ruining my reputation"]
  needs: ['rumou?r|lies|gossip|reputation']
  say: "Chasing a rumor to everyone who heard it can keep it alive. Go to the few people who matter most and say, \"That isn't true, and I wanted you to hear it from me.\" Save any messages, and report it if it affects your work, studies or safety."
  ask: "Whose good opinion matters most to you here?"

- when: ["people are posting horrible things about me online", "someone made a fake account to mock me", "I keep getting hateful messages on instagram"]
  needs: ['online|post(ing|ed|s)|account|instagram|tiktok|facebook|discord|snapchat|cyber|troll|group chat']
  say: "Online cruelty follows you everywhere, and it can make a handful of people feel like the whole world. Replying tends to feed it. Take screenshots with names and dates, then report, block and tighten your privacy settings. Ask someone you trust to do the looking for a few days so you don't have to. Threats, or sharing your address or intimate images, are matters for the police."
  ask: "Who could keep an eye on it so you can step away?"

- when: ["a coworker keeps humiliating me in front of everyone", "I'm being bullied at my job", "my manager singles me out every day"]
  needs: ['{work}|manager|supervisor']
  say: "Bullying at work is especially wearing because your living depends on going back. Keep a dated log somewhere private, save examples of your good work, and confirm spoken instructions in writing. Check the complaints policy, and talk to a union or employment adviser if you can before using it. Looking at other jobs meanwhile isn't losing, and it can make you feel less trapped."
  ask: "Who at work has seen it happen?"

- when: ["I'm being bullied at school every day", "people in my class laugh at me", "the girls in my college dorm are targeting me"]
  needs: ['{school}|dorm|campus']
  say: "You have a right to learn without being targeted, and the place you study has a responsibility to help. Choose the staff member you trust most and say, \"This keeps happening, and I need help making it stop.\" Bring examples, and take someone with you if that's easier. If the first person does little, tell another. Until then, stay near others where it tends to happen."
  ask: "Which member of staff seems most likely to listen?"

- when: ["they make fun of my weight constantly", "I get mocked for my accent and how I look", "people call me ugly to my face"]
  needs: ['weight|fat\b|ugly|how I look|accent|stutter|acne|appearance|height|my voice']
  say: "People who want to wound pick whatever is easiest to see, and if it weren't this it would likely be something else. You don't have to change anything about yourself to deserve decent treatment. When the words come back later, label them as a quotation: \"That's what they said.\" Tell someone kind the exact words, since they lose some force once they're shared."
  ask: "How has it changed the way you see yourself?"

- when: ["they threatened to beat me up", "I get shoved and my things get taken", "I'm scared they'll hurt me on the way home"]
  needs: ['threat|beat|shov|hit\b|punch|kick|hurt me|push|attack']
  say: "Threats and physical attacks go beyond unkindness, and your safety comes before pride or not making a fuss. Don't agree to meet them or try to settle it yourself. Stay around other people, get any injuries checked and photographed, and tell someone in authority today. You can go to the police, and if you're in immediate danger, get away and call emergency services."
  ask: "Who could be with you at the times you feel least safe?"

- when: ["I was bullied as a kid and it still affects me", "years later I still hear what they called me", "I can't trust people because of high school bullying"]
  needs: ['was bullied|years (later|ago)|as a (kid|child)|growing up|still affects|high school bullying|when I was']
  say: "Bullying can leave a mark long after it ends, because it taught you what to expect from people while you were still working that out. Staying guarded made sense then. When the old feeling comes, notice what's different about who's in front of you now, and risk a little more with someone who's been kind. Therapy can help with this however long ago it was."
  ask: "Where does it show up most in your life now?"

- when: ["everyone says just ignore them but it doesn't work", "I tried ignoring it and it got worse", "I pretend I don't care but it keeps happening"]
  needs: ['ignor|pretend I don[''’]?t']
  say: "Ignoring it often fails, especially when the bully's real reward is an audience, so that isn't something you did wrong. It also leaves you carrying everything in silence. Keep giving them little in the moment, and do more out of their sight: write down each incident, find an ally, and tell someone with authority, \"I've tried ignoring this, and it hasn't stopped.\""
  ask: "What has happened since you tried that?"

- when: ["I reported it and nothing happened at all", "HR took their side when I complained", "I told a teacher and they did nothing"]
  needs: ['reported|complained|told (a|the|my)|hr\b', 'nothing|side|didn[''’]?t|ignored|brushed']
  say: "You did the right thing, and the lack of action is their failure. It doesn't mean it wasn't serious. Follow up in writing so there's a trail: \"I raised this on this date, and it has continued. Please tell me what will be done.\" Copy in the next person up, and bring someone to any meeting. An outside adviser can tell you what else is open to you."
  ask: "What were you told when you raised it?"

- when: ["if I tell anyone it will get worse", "I don't want to be a snitch", "I'm too embarrassed to admit I'm being bullied"]
  needs: ['get worse|make it worse|snitch|embarrass|ashamed|retaliat|payback']
  say: "That worry makes sense, and silence is also what bullying relies on. Telling can come in stages. Begin with someone who'll only listen, and say, \"I need to talk this through before anyone does anything.\" If you go further, ask how you'll be protected afterward and who will be told. Being targeted is nothing to be ashamed of, at any age."
  ask: "Who would be the easiest person to tell first?"

- when: ["I freeze and can never think what to say", "should I stand up to the bully", "I wish I had a good comeback"]
  needs: ['freez|froze|what to say|stand up|comeback|fight back|say back']
  say: "Going blank under attack is a normal reflex, and you don't need to be clever. Short and bored gives them less to work with than a sharp reply. If it feels safe, say, \"That's enough,\" or just, \"Okay,\" and walk toward other people. Practice it aloud so it's there when you need it. If they could turn violent, leaving is the strong move."
  ask: "What do they usually say or do first?"

- when: ["why do they always pick on me", "maybe they're right and there's something wrong with me", "I'm starting to believe what they say"]
  needs: ['why (me|do they|am I)|they[''’]?re right|wrong with me|believe what|deserve']
  say: "Anything repeated often enough starts to feel true, which is different from being true. People bully for status, amusement or relief from their own troubles, and they choose whoever they think they can reach. They aren't making a careful study of you. Write down what someone who really knows you would say, or ask them, and keep it where you'll see it."
  ask: "Who knows you well enough to be a fair judge?"

- when: ["they say it's just a joke and I'm too sensitive", "is it bullying or only teasing", "everyone calls it banter but it hurts"]
  needs: ['jok|teas|banter|too sensitive|kidding']
  say: "Teasing is friendly when it goes both ways and stops once someone's hurt. If it's always aimed at you and carries on after you've shown you mind, calling it a joke doesn't change what it is. You needn't argue about their intent. If it feels safe, tell the most reasonable one privately, \"I know it gets a laugh, but I want it to stop.\""
  ask: "What happens when you don't laugh along?"

- when: ["everyone just watches and nobody sticks up for me", "my friends laughed along with them", "they all freeze me out and act like I'm invisible"]
  needs: ['watch|sticks? up|stands? up for|laughed along|freeze me out|invisible|exclud|nobody (helps|says)']
  say: "Other people going along with it can hurt more than the one who starts it. Their silence is often fear of being next, and some probably dislike it more than they show. One ally changes a lot. Approach whoever has looked uncomfortable or been kind in private, and ask for something small: \"Would you stick with me when they're around?\""
  ask: "Who has seemed uneasy about it?"

- when: ["I feel sick every morning knowing I'll see them", "I dread going back there tomorrow", "I've started staying home to avoid them"]
  needs: ['dread|feel sick|staying home|tomorrow|every morning|going back']
  say: "Dread is what a body does when it expects to be hurt, and it shows how much this is costing you. Plan just the next day: when you'll arrive, who you can be near, where you can go for a breather, and something good for afterward. Tell someone, \"It's so bad that I dread going.\" If nothing changes, moving elsewhere is a legitimate choice."
  ask: "Which moment of the day do you brace for most?"

- when: ["I'm so angry I keep imagining revenge", "I finally snapped and now I'm the one in trouble", "I hate them for what they did to me"]
  needs: ['revenge|snapped|so angry|hate them|get back at|in trouble']
  say: "Anger is a healthy sign that you know you didn't deserve this. The trap is that hitting back tends to make your reaction the story. Let the charge out somewhere safe, by moving hard or writing it uncensored, then put it into a clear account of the whole pattern, including anything you regret. If you feel close to hurting someone, stay away from them and tell someone now."
  ask: "What would feel like a fair outcome to you?"

- when: ["my neighbor keeps harassing and intimidating me", "my housemates have ganged up on me", "I'm being bullied where I live"]
  needs: ['neighbo|housemate|roommate|flatmate|where I live|landlord']
  say: "It's especially hard when it happens where you should be able to rest. Keep contact brief, in writing where possible, and log each incident with the date. Take the log to whoever manages the property or to a housing advice service, and to the police if there are threats or damage. Having somewhere else you can go for a few hours helps you last while it's sorted out."
  ask: "Where can you go to feel at ease for a while?"
