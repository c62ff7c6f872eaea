# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm exhausted from being treated differently for who I am"
    - "how do I cope with racism and prejudice every day"
    - "I keep wondering if I'm imagining the bias"
  broad: true
  say: "Facing prejudice is a real strain, and so is the work around it: staying alert, judging what was meant, deciding whether to speak. None of that is a flaw in you, and fixing it isn't your job alone. You can choose which incidents get your energy. Write down the ones that matter, and talk them over with people who don't need convincing."
  ask: "What has been happening that weighs on you most?"

- when:
    - "I was discriminated against and I'm shaken"
    - "someone treated me badly because of who I am"
    - "I can't stop thinking about the way they judged me"
  broad: true
  say: "Being treated as a category can stay in your body long after the moment, as anger, shakiness or going over it again. You don't have to decide today what to do about it. Note what happened while it's clear, so you can stop holding the details. Then spend some time with a person or in a place where you're simply yourself."
  ask: "What do you need most right now, after that?"

- when:
    - "I feel alone dealing with prejudice"
    - "nobody around me understands what it's like to be treated this way"
    - "I have no one to talk to about discrimination"
  broad: true
  say: "It's lonely to go through something that the people nearby may never see. Even one person who knows it firsthand can change that, whether a friend, a community group or a well-run space online. With anyone else, it's fair to set the terms first: \"I want to tell you something, and I need you to listen without looking for another explanation.\""
  ask: "Where do you feel able to let your guard down?"

- when:
    - "I'm tired of being judged for who I am"
    - "will people always treat me like this"
    - "prejudice is wearing me down"
  broad: true
  say: "It would be untrue to promise that it won't happen again, and it's reasonable to be tired. People who keep going through this usually have somewhere to be restored, where who they are is ordinary or celebrated. Treat that as a need and give it regular time. You're allowed to push back on some days and simply live your life on others."
  ask: "What do you value about the part of you that they misjudge?"

- when:
    - "discrimination is affecting my mental health"
    - "where can I get help with being discriminated against"
    - "I can't handle this unfair treatment alone"
  broad: true
  say: "You can get help with both the unfairness and its toll. An advocacy group or legal advice service can explain your options without committing you to anything. If it's affecting your sleep or where you feel able to go, a counselor can help too, and you're entitled to ask first, \"What experience do you have with people who face this?\""
  ask: "How has this changed the way you go about your days?"

- when:
    - "was that racist or am I overreacting"
    - "I can't tell if it's bias or just me"
    - "people say I'm too sensitive about these comments"
    - "A client told me I was surprisingly well spoken, then asked if I was really the one in charge. I'm Black. My colleagues say he meant nothing by it, but I've stewed all week. Am I reading too much in?"
  needs: ['racis|race\b|racial|bias|sexis|discriminat|prejudic|micro.?aggress|black|asian|brown|latin|muslim|jew|indian|woman|female|gay|trans\b|disab|accent|colou?r|minorit|immigrant|homophob|ableis|ageis|white|really from|stereotyp|ethnic']
  say: "Subtle bias is deniable, which leaves you with both the sting and the detective work. You may never know what someone intended, and you don't need to in order to say it affected you. Look at the pattern: what was said or done, how often, and how others are treated in the same spot. Then check it with someone who knows the experience."
  ask: "What was it that made you stop and wonder?"

- when:
    - "I'm being discriminated against at work"
    - "my boss treats me differently because I'm a woman"
    - "I keep getting passed over because of my race"
    - "I'm the only woman engineer on my team. I'm always asked to take notes, and three men I trained have been promoted over me. My boss said he assumed I'd be having kids soon. What can I do?"
  needs: ['{work}|passed over|promot']
  say: "Unfair treatment at work is especially hard when your income depends on the same people. Keep a private, dated record of what happened, who saw it and how others were treated, along with your good reviews. Ask for the reasons behind decisions in writing. Then talk with a union or employment adviser before complaining or resigning, as time limits can be short."
  ask: "What would a fair outcome look like to you?"

- when:
    - "my friend makes racist jokes and says I should lighten up"
    - "people keep asking where I'm really from"
    - "how do I respond to offensive comments"
    - "A mate I've had for years keeps doing a mock Chinese accent at me and making dog-eating jokes. When I don't laugh he says I used to be fun. What do I say to make him get it?"
  needs: ['joke|comment|really from|remark|microaggress']
  say: "You don't owe anyone a laugh or a lesson. If it feels safe and worth it, something short is enough: \"I don't find that funny,\" or, \"What do you mean by that?\" Then let the silence be theirs. With someone who matters, you can raise it later in private. Whether they stop will tell you more than whether they meant it."
  ask: "How do they react when you don't go along with it?"

- when:
    - "a stranger shouted a slur at me"
    - "I was harassed on the bus for wearing a hijab"
    - "I'm scared to go out after being threatened"
    - "On Monday a man on the train screamed at me to go back to my country and grabbed at my headscarf. I haven't left the flat since and I shake thinking about commuting. How do I feel safe again?"
  needs: ['slur|harass|threat|attack|shout|spat|spit|follow|scream|yell|grab|abus|called me|go back to|shov|push|assault|hate|swore|threw|insult|corner']
  say: "That kind of hostility is frightening, and you did nothing to earn it. Feeling jumpy afterward is a normal reaction. Write down what you remember and tell someone today. Go out with company at first if that helps. A community or victim support group can help whether or not you report it, and if you're in danger, call emergency services."
  ask: "How safe do you feel where you are now?"

- when:
    - "I froze and didn't say anything and I hate that"
    - "I just laughed along when they said it"
    - "nobody stood up for me"
    - "At a dinner someone made a vile remark about Jews, not knowing I am one, and I sort of smiled. The rest of the table said nothing either. I'm angrier at myself than him. Why didn't I speak?"
  needs: ['froze|didn''?t say|laughed along|stood up|stayed (quiet|silent)|said nothing|should have said']
  say: "In a moment like that you have seconds to weigh up safety and consequences, and silence isn't agreement. The responsibility stays with the person who did it. If others were there, their quiet can hurt as well. You can still say something later if it feels safe, or ask one ally, \"If that happens again, will you speak first?\""
  ask: "What do you wish someone had said?"

- when:
    - "I'm the only Black person in my office"
    - "I have to work twice as hard and watch how I talk"
    - "I'm tired of code switching and educating everyone"
    - "I'm the one Latina in a firm of eighty. I flatten my accent, triple check everything, and get asked to explain every news story and sit on every diversity panel. I come home drained. How do I keep this up?"
  needs: ['the only|the one|only (black|wom|asian|brown|person)|twice as|code.?switch|represent|token|divers|minorit|black|latin|asian|white|colou?r|accent|all.male|muslim|indigenous']
  say: "Monitoring yourself and standing in for a whole group is a second job that others don't see, so of course it's tiring. Adapting to get by doesn't make you fake. See if there's one part you can put down, perhaps with, \"I'd rather not be the one to explain that.\" A mentor or peer who shares the experience is worth seeking, even elsewhere."
  ask: "What would you stop doing if you felt fully accepted there?"

- when:
    - "I've started to hate my own skin"
    - "sometimes I wish I wasn't who I am"
    - "I'm beginning to believe what they say about people like me"
    - "After years of comments about how dark I am, I've caught myself pricing lightening creams and wishing I'd been born white. I was raised to be proud, so I'm ashamed. How do I stop agreeing with them?"
  needs: ['hate my|wish I (was|were)|believe what|asham|internali']
  say: "Hear a message often enough and it can start speaking in your own voice. That's an effect of prejudice, and no betrayal on your part. Wishing life were easier is understandable. When the thought comes, ask who taught it to you and whether you'd say it to a child like you. Seek out people and stories that show you whole."
  ask: "Where do you think you first picked up that message?"

- when:
    - "my boyfriend's family is racist toward me and he says nothing"
    - "my own relatives say bigoted things about people like me"
    - "my wife doesn't get the prejudice I face"
    - "My husband's parents are white and make remarks about my people at every visit. He looks at his plate and later tells me they're just old fashioned. I feel alone in my own marriage. How do I make him understand?"
  needs: ['{partner}|family|relatives|{parent}|in.laws']
  say: "Prejudice cuts deeper when it comes from, or is overlooked by, people close to you. It's reasonable to expect their backing even where they don't fully understand. If it feels safe, ask the most receptive one for something definite: \"When that happens, I need you to believe me and speak up.\" You can also shorten or skip occasions where you're demeaned."
  ask: "What would it look like for them to be on your side?"

- when:
    - "people talk down to me because I'm disabled"
    - "they refuse to make accommodations for me"
    - "I'm treated like a nuisance for using a wheelchair"
    - "I use a wheelchair. Waiters ask my friend what I'd like, and my college has sighed at me for a year about moving one class downstairs. I have a perfectly good brain. How do I deal with being treated as a bother?"
  needs: ['disab|wheelchair|accommodat|ableis|deaf|blind|autis']
  say: "Access and ordinary respect aren't favors, though having to keep asking can make them feel that way. Put requests in writing, naming the barrier and what would remove it, and ask for any refusal in writing too. A disability advocacy group can take on some of the pushing. In the moment, \"Please ask me what I need\" is a complete response."
  ask: "Which barrier costs you the most energy?"
