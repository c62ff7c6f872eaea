# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I forgive myself for what I did"
    - "I did something bad and the guilt is eating me"
    - "I hurt someone and can't stop punishing myself"
  broad: true
  say: "Guilt is useful when it points to something you can mend, and continued punishment gives nothing back to anyone. Forgiving yourself doesn't require saying that nothing mattered. Write down what was really yours to answer for, what wasn't, and what you'd do differently now. Act on one piece of that this week, and let forgiveness follow at its own pace."
  ask: "Which part is hardest to forgive?"

- when:
    - "I feel so ashamed of myself"
    - "I'm full of shame and can't shake it"
    - "the shame makes me want to hide"
  broad: true
  say: "Guilt says something you did was wrong, while shame says that you are, and it leaves nothing to do but hide. It's also a poor judge: people feel it over things that were never their fault. Try putting what happened into one plain sentence with no labels for yourself. Something that specific can be understood, mended or mourned."
  ask: "What does the shame tell you about yourself?"

- when:
    - "the guilt is overwhelming me right now"
    - "I feel sick with guilt today"
    - "I can't stop feeling terrible about it"
  broad: true
  say: "Guilt this strong comes in waves, and it pushes you to do something drastic just to make it stop. Let this one pass before you send or decide anything. Put your feet on the floor, breathe out slowly, and tell yourself, \"I feel this because I care, and I'll look at it properly tomorrow.\" You're still allowed to eat and rest."
  ask: "What moment does your mind keep going back to?"

- when:
    - "I don't know if I should feel this guilty"
    - "I keep blaming myself for what happened"
    - "I feel like it's all my fault"
  broad: true
  say: "How guilty you feel is an unreliable measure of how responsible you are. Try listing everything that contributed, including other people, chance and what you couldn't have known, and give each a slice before you take yours. If a slice remains, own that much and no more. It's far easier to do something about a fair share than about the whole."
  ask: "What would a fair-minded witness say your part was?"

- when:
    - "I've been carrying this guilt by myself"
    - "how do I move on from guilt and shame"
    - "I need help letting go of this guilt"
  broad: true
  say: "Guilt and shame tend to stay the same size for as long as they go unspoken. Telling one steady person, and seeing that they're still there afterward, often does what months of thinking can't. That might be a friend, a faith leader or a therapist. You could start with, \"Something's weighing on me, and I need you to hear it all before you answer.\""
  ask: "Who do you know that is both honest and kind?"

- when:
    - "I feel guilty about everything even when it's not my fault"
    - "I apologize constantly and blame myself for it all"
    - "why do I always feel like I did something wrong"
    - "Today I said sorry to a man who stepped on my foot, and felt responsible when it rained on my friend's picnic. If anyone's quiet I assume I caused it. I've been like this forever. Why do I always feel at fault?"
  needs: ['everything|constantly|always|all the time', 'guilt|apolog|sorry|wrong|blame']
  say: "Guilt can become a reflex that fires whether or not you've done harm. List everything that contributed to the situation, and give each its share before you assign your own. Where there's no wrong to repair, try \"Thanks for your patience\" in place of an apology."
  ask: "When did you first learn to feel responsible for so much?"

- when:
    - "I keep cringing at embarrassing things from years ago"
    - "I humiliated myself and can't stop replaying it"
    - "how do I get over such an embarrassing moment"
    - "Six years ago I gave a toast at my boss's wedding and called the bride by his first wife's name. It still pops into my head while driving and I actually groan aloud. How do I make it stop stinging?"
  needs: ['embarrass|cring|humiliat|mortif|awkward|groan|wince|fool|stupid|idiot|laugh|blurt|in front of|gaffe|blunder|asham|replay|pops? in|tripped|called|said']
  say: "You remember your awkward moments far more vividly than other people do, because they're busy with their own. When the scene returns, say, \"That was embarrassing, and it's over.\" Then put your attention on something in the room without going back to fix the script."
  ask: "What do you imagine the others remember of it?"

- when:
    - "I have a secret I'm too ashamed to tell anyone"
    - "I carry so much shame about my past"
    - "there's something I've never told anybody and it weighs on me"
    - "Something happened in my twenties that I have never said out loud, not even to my husband of thirty years. I'm not sure I can type it here. It's getting heavier as I get older. Would telling someone really help?"
  needs: ['secret|never (\w+ )?(told|said|spoken|shared|admitted)|past\b|tell|told|out loud|shame|asham|hid(e|den|ing)|(nobody|no.?one) knows|confess|kept|carr(y|ied)']
  say: "Shame predicts that anyone who knew would turn away, and secrecy keeps that prediction from being tested. Choose your listener carefully, perhaps a therapist who can explain confidentiality first. You can begin with, \"There's something I'm ashamed of, and I need to go slowly.\" You decide how much to say, and when."
  ask: "What has it been like to carry this alone?"

- when:
    - "I regret my choices and keep thinking what if"
    - "I wasted so many years and can't get them back"
    - "how do I live with a decision I regret"
    - "At 24 I turned down a place at medical school to stay with a man who left anyway. I'm 45 now, doing admin, and I think daily about the life I'd have had. How do I make peace with that choice?"
  needs: ['regret|wast|what if|if only|wish|choice|chose|decision|turned down|(should|could|would|might)(.?ve| have)|d have|gave up|path|mistake|stayed|missed|look\w* back']
  say: "Regret judges you with knowledge you only gained later, and it imagines the other path with no troubles of its own. Write what you knew and were coping with then. Next, name what the regret shows you care about, and give that an hour this week."
  ask: "What do you imagine the other path would have given you?"

- when:
    - "I keep wondering whether I'm a bad person"
    - "I'm afraid I'm toxic or selfish deep down"
    - "how do I know if I'm a good person"
    - "People say I'm kind but I notice I like getting credit for it, and sometimes I have really mean thoughts about friends. I watched a video on toxic people and recognised bits. What if underneath I'm actually rotten?"
  needs: ['(bad|good|terrible|horrible|awful) person|toxic|selfish|evil']
  say: "A verdict on your whole character can't be settled by thinking harder, but particular actions can be looked at and changed. Name one specific thing that troubles you and decide whether it needs repair. If you find only dread, leave the question open and do something you value."
  ask: "What first made you start asking that?"

- when:
    - "I want to make amends but I can't contact them"
    - "it's too late to apologize for what I did"
    - "how do I make peace when I can't say sorry"
    - "I let my old business partner take the blame for my mistake in 2009. I finally looked him up to apologise and learned he'd emigrated and wants no contact from anyone back then. What do you do with a sorry you can't deliver?"
  needs: ['amends|apolog|sorry', 'can.?t (contact|say|reach|apolog)|too late|blocked|no contact|gone']
  say: "When an apology isn't possible or welcome, you can still take responsibility through how you live. Write a letter you won't send, naming what you did and its effect without excuses. End it with one commitment about how you'll treat people, and start on that."
  ask: "What would you most want them to know?"

- when:
    - "I lie all the time and I don't know why"
    - "how do I stop lying about little things"
    - "I keep making things up to look better"
    - "Yesterday I told a coworker I've run a marathon. I haven't. I even fib about what I had for lunch, it's out before I think, and I'm losing track of my stories. Why do I do it and how do I quit?"
  needs: ['lie[ds]?\b|lying|liar|fib|ma[dk]\w+ (\w+ )?up|exaggerat|embellish|truth|untrue|true|dishonest|invent|fabricat|stories|honest']
  unless: '(he|she|they) (lies|lied|keeps?)'
  say: "Habitual lying often dodges a moment of shame or conflict, and the quick relief keeps it going. Notice what you feared just before each one. Practice correcting small lies on the spot with, \"Actually, that's not right, let me say what really happened.\" Each correction shows you the truth is survivable."
  ask: "What kind of thing do you most often lie about?"

- when:
    - "I told a big lie and need to come clean"
    - "how do I admit something I've been hiding"
    - "I have to own up and I'm scared to"
    - "My parents think I'm graduating in June. I actually dropped out over a year ago and have been inventing classes ever since. They've just booked a hotel for the ceremony. How on earth do I tell them the truth?"
  needs: ['come clean|admit|own up|confess|tell (him|her|them) the truth']
  say: "Owning up usually goes better when the truth comes all at once, without excuses. If it's safe to do so, choose a private time and say, \"I wasn't honest about something, and I want to correct it.\" Then allow them their reaction without asking for quick forgiveness."
  ask: "What are you most afraid will happen once it's out?"

- when:
    - "how do I apologize to someone I really hurt"
    - "I messed up and want to say sorry properly"
    - "what should I say to make amends for what I did"
    - "In an argument I told my sister it's no wonder her husband left. I saw her face crumple. I'm seeing her Saturday and want to give a real apology with no excuses in it. How should I word it?"
  needs: ['apolog|sorry|amends|forgiv|make (it|things) (up|right)|made up|own(ed)? (up|it)|put (it|things) right|patch|hurt|messed up|repair|fix']
  say: "A good apology names the act and its effect, and leaves out the word but. Try, \"I did this, it hurt you, and I'm sorry. Here's what I'll do differently.\" Then listen without defending yourself, and don't ask for forgiveness in the same breath. What you do afterward will carry the most weight."
  ask: "What do you think it was like for them?"

- when:
    - "I apologized and they still won't forgive me"
    - "what if she doesn't accept my apology at all"
    - "how many times do I have to say sorry"
    - "I missed my daughter's graduation for a work trip and I have apologised in person, by letter and on the phone. A year later she still says she's not ready to forgive me. Do I keep saying it or stop?"
  needs: ['apolog|sorry|amends|forgiv|make (it|things) (up|right)|made up|own(ed)? (up|it)|put (it|things) right|patch']
  say: "They get to take their own time, and repeated apologies can start to feel like pressure to comfort you. Say once, \"I understand, and I'm here if you ever want to talk.\" Then put your regret into acting differently, which is worth doing whether or not they come back."
  ask: "What have they said they need from you?"

- when:
    - "should I apologize to someone I hurt years ago"
    - "I treated my ex badly and can't forgive myself"
    - "I was cruel to someone and it still haunts me"
    - "I was horrible to a girlfriend I had ten years ago, I belittled her and then vanished. I'm a different man now and it bothers me a lot. I've found her on Facebook. Would writing to her be right or just selfish?"
  needs: ['guilt|asham|shame|regret|forgiv|haunt|fault|blame|sorry|apolog|terrible|awful|horrible|cruel|hurt|wrong|rotten|bull(y|ie)|badly|treated|ghost|cheat', 'ago\b|years|ex\b|back then|school|college|universit|younger|past\b|when (I|we) w|decade|old\b|used to|twenties|still']
  say: "Regret shows that your standards have grown, and it's most useful when it serves the person who was hurt. Write the apology first, then consider whether receiving it would help them or reopen something. If contact would be unwelcome, make your amends in how you treat people now."
  ask: "What would you hope an apology would do for them?"

- when:
    - "they forgave me but I can't forgive myself"
    - "my wife has moved on and I still feel guilty"
    - "everyone says it's fine but I keep apologizing"
    - "I lost $8,000 of our savings on a dumb scheme three years ago. My wife forgave me and never mentions it. I'm the one who keeps bringing it up, and she's begged me to stop. Why can't I let it go when she has?"
  needs: ['forgave|forgiven me|moved on|it.?s (fine|okay|ok)']
  say: "Their forgiveness can arrive well before your own, and that lag is normal. Apologizing again, though, asks them to revisit it and comfort you. Try believing that they meant it. When the guilt rises, turn it into thanks or one considerate act, and tell yourself, \"They've put this down, and I'm learning to.\""
  ask: "What do you feel would have to happen before you could let it rest?"

- when:
    - "I don't deserve to forgive myself"
    - "if I stop feeling guilty it means I don't care"
    - "moving on feels like letting myself off the hook"
    - "My counsellor at college keeps talking about self forgiveness, but I abandoned a friend when she really needed me. Feeling terrible seems like the least I can do. If I stop, isn't that just getting away with it?"
  needs: ['guilt|asham|shame|regret|forgiv|haunt|fault|blame|sorry|apolog|terrible|awful|horrible|cruel|hurt|wrong|rotten|bull(y|ie)|badly|deserve|punish|off the hook|suffer']
  say: "Holding on to the pain can feel like the last decent thing you can do. But your suffering repays no one, and it keeps your attention on yourself. You can remember, and stay changed, without hurting every day. Choose one ongoing way to live out what you learned, and let that be how you show it mattered."
  ask: "What are you afraid would happen if the guilt eased?"

- when:
    - "I feel guilty every time I say no"
    - "putting myself first makes me feel selfish"
    - "I set a boundary and now I feel awful"
    - "I told my sister I couldn't babysit this Saturday, first time I've ever refused, because I wanted a day to rest. She said no problem. I've felt sick ever since and nearly rung back twice. Why does it feel like a crime?"
  needs: ['say(ing)? no|said no|boundar|myself first']
  say: "Guilt shows up when you break an old rule, even a rule that was unfair to you. Someone being disappointed doesn't mean you've wronged them. Expect the feeling, and give it a day before you explain further or take anything back. If you need words, \"I care about you, and I can't do this one\" is complete."
  ask: "What would saying yes have cost you?"

- when:
    - "I feel guilty for not doing enough for my mom"
    - "I moved away and feel like I abandoned my parents"
    - "I should visit my dad more and it eats at me"
    - "I moved to Canada nine years ago and my mother is now 79 and on her own in Manila. I send money and call Sundays, but she always says the house is quiet. How do I cope with feeling I deserted her?"
  needs: ['{parent}', 'enough|abandon|visit|moved|nursing home|care home|be there']
  say: "With a parent there's always more that could be done, so guilt can't tell you when you've done enough. Some of it may really be sadness at what you can't fix. Decide what you can keep up without wearing out, such as one regular call, and do that wholeheartedly. Having a life of your own is no betrayal."
  ask: "What would enough look like, if you were the one to define it?"

- when:
    - "I feel guilty about how I raised my kids"
    - "I wasn't there for my son when he was little"
    - "I made so many mistakes with my daughter"
    - "My children are in their thirties now. When they were small I worked all hours and shouted far too much. My son has anxiety and I lie awake sure that I caused it. What can a father do about it this late?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one']
  say: "Nearly every parent has things they'd give a lot to do over, and repair counts at any age. What children tend to want is to have it acknowledged without needing to comfort you. You might say, \"I wish I'd done that differently, and I'm sorry. I'd like to hear how it was for you.\" Then listen, and be steady in small ways."
  ask: "What would you like things to be like between you now?"

- when:
    - "I did something awful when I was drunk"
    - "I blacked out and I'm so ashamed of how I acted"
    - "I'm ashamed of what I did while I was using"
    - "Apparently at my cousin's wedding I screamed at my mum and was sick on the dance floor. I remember nothing after the speeches, my boyfriend had to tell me. I can't look at anyone. How do I live this down?"
  needs: ['drunk|drank|drink|black\w* ?out|using|high\b|addict|wasted|hammered|alcohol|booze|wine|vodka|beer|shots|tequila|hung.?over|hangover|sober|pissed|smashed|drug|coke|intoxicat|too many|remember (nothing|any|much)|(n.?t|not) remember']
  say: "Shame after being intoxicated is fierce, and it fills any gaps with the worst. Get the facts from someone you trust, then apologize once for what actually happened, without offering the state you were in as an excuse. If it has happened more than once, the most convincing amends is changing what led there, and a doctor or support group can help with that."
  ask: "What do you know for sure about what happened?"

- when:
    - "I'm ashamed of my sexual past"
    - "I feel dirty about a hookup I had"
    - "I feel so much shame about sex and masturbation"
    - "In my first two years of college I slept with a lot of people, some I didn't even like. Now I'm with someone lovely and I feel grubby whenever I remember it. How do I stop feeling like damaged goods?"
  needs: ['sex|hook ?up|masturbat|porn|slept with']
  unless: 'assault|rape|abus|forced|child|minor|cheat|affair'
  say: "Sexual shame often comes from rules absorbed long before you could weigh them. Among consenting adults, neither desire nor history makes a person dirty. Sort out whether this went against a value you hold today or against someone else's voice. If it's your own value, let it guide your next choice, with no need to sentence yourself for the last one."
  ask: "Whose judgment do you hear when the shame comes?"

- when:
    - "I feel like God can't forgive me"
    - "I've sinned and the guilt won't leave"
    - "my religious upbringing makes me feel guilty for everything"
    - "I was raised in a strict church and five years ago I broke a vow I'd made before God. I've confessed it three times and still can't take communion without feeling like a fraud. What if I'm beyond His mercy?"
  needs: ['god\b|sin(s|ned|ful)?\b|religio|church|hell\b|pray']
  say: "Most faiths teach mercy at least as strongly as they teach wrongdoing, yet guilt tends to hear only one half. It may help to talk with someone who knows your tradition and is known for gentleness. If you find yourself confessing or praying over the same thing repeatedly without relief, anxiety may be involved, and a therapist who respects your beliefs can help."
  ask: "What do you believe about forgiveness when it's for other people?"

- when:
    - "I did something bad as a kid and it haunts me"
    - "I can't forgive what I did as a teenager"
    - "I keep remembering something I did when I was young"
    - "When I was twelve I joined in tormenting a boy in my class until he changed schools. I'm 39 and now my own son is that age, I think about it daily. Should I still be judging myself for what I did then?"
  needs: ['kid|child|teen|young|little|school|grade|boy\b|girl\b|adolescen|growing up|(was|were|at|aged?) (about |only |around |maybe )?(1?\d\b|six|seven|eight|nine|ten|eleven|twelve|\w+teen)']
  say: "You're looking back with an adult's understanding at someone who didn't have it yet. That doesn't erase any harm, but it does change what's fair to expect. Picture a real young person of that age, and how you'd want them corrected and helped. If it keeps haunting you, a therapist can help you weigh it and decide whether any repair is called for."
  ask: "What was going on in your life at that age?"

- when:
    - "I should have seen it coming and stopped it"
    - "if only I had done something differently"
    - "I keep thinking I could have prevented it"
    - "My elderly dad was conned out of his savings by a roofer I actually met. I had a funny feeling about the man and said nothing. One phone call would have stopped it. How do I quit going over what I should have done?"
  needs: ['should have|should.?ve|if only|could have|could.?ve']
  say: "Once you know how something ends, the signs look obvious, but at the time they were mixed in with a hundred things that meant nothing. Blaming yourself can also be easier to bear than having been powerless. Write down only what you knew at that moment. Then try changing \"I should have\" to \"I wish I could have,\" and see which is truer."
  ask: "What did the situation look like to you at the time?"

- when:
    - "I feel guilty for being happy when they're suffering"
    - "why did I make it when others didn't"
    - "I feel bad that my life is better than my family's"
    - "I got out, went to university and have a warm flat and holidays. My mum and brothers are still choosing between heating and food. I can't enjoy a meal out without feeling rotten. Why should I get this life when they didn't?"
  needs: ['guilt|asham|shame|regret|forgiv|haunt|fault|blame|sorry|apolog|terrible|awful|horrible|cruel|hurt|wrong|rotten|bull(y|ie)|badly|surviv|deserve|why (me|did I|should I|do I)|unfair|feel bad|enjoy|selfish']
  say: "This kind of guilt is often love and sorrow with nowhere to go. What happened to others wasn't caused by your being all right, and having less yourself wouldn't give them more. Let it be unfair without making it your crime. Choose one way to help or honor them that you can sustain, and let your good moments stand."
  ask: "Who comes to mind when the guilt arrives?"

- when:
    - "I hurt someone by accident and can't get over it"
    - "I didn't mean to but I caused real harm"
    - "it was an accident but I feel like a monster"
    - "In March I was backing out of my driveway and knocked down my neighbor. She broke her hip and still uses a walker. Everyone agrees I couldn't have seen her, but I feel like a criminal. How do I carry this?"
  needs: ['accident|mean to|meant|unintention|inten[dt]|on purpose|mistake|error|crash|knock|hit\b|ran over|driv|drop|slip|didn.?t (see|know|reali|notice)|fault|careless|inadvert|forgot|injur']
  say: "Causing harm you never intended is its own kind of pain, and hearing \"it wasn't on purpose\" rarely reaches it. Both things are true: it mattered, and you didn't choose it. Offer whatever care or repair is welcome, without asking to be absolved. If the scene keeps replaying or you can't sleep, a therapist who works with trauma can help."
  ask: "What support have you had since it happened?"

- when:
    - "everyone found out what I did and I can't face them"
    - "people are talking about me and I'm so ashamed"
    - "I can't show my face after what happened"
    - "I got caught taking money from the football club kitty. I've paid it back but it's a small town and it's all over Facebook. I now drive twenty miles to do my shopping. How do I ever face people again?"
  needs: ['found out|face (them|anyone|people)|show my face|talking about me|everyone knows|reputation']
  say: "Being exposed makes it feel as if this is all anyone will ever know about you. People's attention moves on sooner than shame predicts, and hiding keeps it fresh. Start with the one person most likely to be decent. For everyone else, have a single line ready, like, \"It's been hard, and I'm dealing with it.\" Ordinary days will gradually do the rest."
  ask: "Who has treated you the same as before?"

- when:
    - "my mom guilt-trips me about everything"
    - "my partner makes me feel like it's always my fault"
    - "I always end up apologizing even when I was the one hurt"
    - "If I can't come for Sunday lunch my mother says never mind, I won't be around forever. When I told her that upsets me she cried, and I ended up bringing her flowers. How does everything always become my fault?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|{friend}|friend|mates?\b|buddy|buddies|bestie|bff|pals?\b|lads|the girls|the guys|group|roommate|circle|known (her|him|each other)|he\b|she\b|him\b|her\b|his\b']
  say: "Guilt that someone else keeps handing you deserves a second look before you accept it. Away from them, write down what you actually did and whether a fair outsider would call it wrong. If it feels safe, try, \"I can see you're upset, and I need time to think.\" If you apologize mainly out of fear of their reaction, talk that over with someone you trust."
  ask: "What happens when you don't take the blame?"

- when:
    - "I did something cruel on impulse and I don't know why"
    - "I hurt an animal once and I can't get over it"
    - "I did one awful thing, does it mean I'm messed up"
    - "In a single moment I did something nasty that shocked the people with me and shocked me too. I can't explain it, I feel sick whenever it's mentioned, and I'm scared it shows what I really am."
  needs: ['I (?:\w+ ){0,4}(?:did|hurt|killed|stabbed|kicked|hit)\b', 'cruel|awful|nasty|animal|shock|impulse', 'why|get over|wrong with me|messed up|explain']
  say: "One act can be wrong without being the truth about you, and feeling this bad suggests it went against your values. People sometimes act on an impulse before empathy catches up. The panic tends to ease once you stop dodging it: \"That was wrong, I regret it, and I won't do it again.\" Then do something caring that answers it. If urges to hurt come back, or it keeps haunting you, tell a counselor plainly what happened."
  ask: "What do you remember feeling just before it?"

- when:
    - "I have a secret that's eating at me"
    - "should I tell my family something that would hurt them"
    - "keeping this from my wife is making me anxious"
    - "There's something I've never told the people closest to me because I don't want to cause them pain. Holding it in is getting harder and harder, and I can't decide whether to come out with it."
  needs: ['I have (?:a )?secret|keeping (?:this|it|secrets?)|never told|something that would hurt|my secret', 'eating|hurt|anxi|pain|guilt|harder']
  say: "Secrets wear on you mostly through being alone with them, and there are more options than confessing or silence. Ask whether it affects their health, money or choices. If so, they probably need to know, and you can plan how. If it's a private thought or part of your own history, you may mainly need a listener. Write it out, then say it first to someone outside, like a counselor. You can tell me as much or as little as you like."
  ask: "Is it something that affects them, or mainly something you carry?"

- when:
    - "I feel ashamed about experimenting with a friend when we were young"
    - "a sexual memory from my teens has come back and bothers me"
    - "does fooling around with a same sex friend years ago mean anything"
    - "When we were teenagers a friend and I did some sexual things together out of curiosity. I'd buried it, but it has come back to mind and I feel embarrassed and confused about what it says about me."
  needs: ['experiment|sexual|masturbat|fool\w* around', 'young|teen|high school|years ago|kids', 'asham|regret|bother|embarrass|weird|closure']
  say: "Sexual curiosity between peers while growing up is far more common than people admit, and it doesn't decide your orientation or your character. If you were close in age and both willing, there's nothing to atone for. Pushing a memory away keeps it charged, so try letting it be plain: \"We were young and curious, and it's over.\" If there was pressure, or it keeps intruding, a counselor can hear it without surprise."
  ask: "What are you afraid it means about you?"

- when:
    - "I lied to my mom and now she doesn't trust me"
    - "I confessed and I feel horrible about how hurt they were"
    - "how do I earn back my parents' trust after lying"
    - "I told a lie to someone I love and then owned up. Seeing how upset they were has made me feel sick with myself, and I'm afraid they'll never trust me again."
  needs: ['I (?:\w+ )?lied|my lie|told a lie|after lying|confess|owned up', 'trust|hurt|upset']
  say: "Telling the truth was the first piece of repair, and feeling this bad shows how much they matter. You did a wrong thing, which is different from being a bad person. What's said in the first hurt is seldom the final word. Apologize once, without excuses: \"I'm sorry I lied. I know trust will take time, and I'll work for it.\" Then be reliable in small, boring ways. Punishing yourself won't speed it up."
  ask: "What made the truth hard to tell at first?"

- when:
    - "why do I lie about small things for no reason"
    - "I want to stop lying to my partner"
    - "lies just come out before I think"
    - "I keep telling little lies that I don't even need to tell, and it's damaging my closest relationship. I want to understand what sets it off and become somebody who is honest."
  needs: ['I (?:\w+ ){0,2}(?:lie|lied|lying)\b|myself lying|stop lying|lies just|telling (?:little )?lies', 'stop|honest|why|small|little|before I think']
  say: "Small automatic lies are usually protection, a quick way to dodge disapproval or conflict, often learned when honesty was costly. For a week, note each one and what you feared just before it. Buy yourself a breath with \"Let me think.\" When one slips out, correct it on the spot: \"That wasn't right. What really happened is this.\" The correction is what retrains you. If a bigger lie is standing, tell it whole, once, when it's safe to."
  ask: "What do you expect would happen if you told the plain truth?"

- when:
    - "I had sex before marriage and feel I've let God down"
    - "I broke my promise to wait and feel so guilty"
    - "does going too far mean our relationship is wrong in God's eyes"
    - "My faith matters to me and I meant to wait, but my partner and I went further than I planned. Now I feel guilty and wonder whether it has spoiled us or my standing with God."
  needs: ['god|christian|faith|sin\b|religio|muslim|catholic|promise to wait', 'sex|virgin|too far|went further|to wait']
  say: "I can't speak for God, but most traditions put mercy near the center, and one choice doesn't settle your worth or a relationship's future. You still get to choose from here, including waiting again. Say what you want at a calm time: \"This matters to me, and I'd like us to agree on limits.\" How your partner treats that tells you a great deal. A gentle person in your faith can help, and pressure from anyone is never your fault."
  ask: "What would you want from here, if guilt weren't deciding?"

- when:
    - "I lied to my parents about where I was"
    - "I snuck out and told them I was studying"
    - "nothing bad happened but my mom is still so hurt"
    - "I said I was at a friend's and went somewhere else"
  needs: ['{parent}', 'i lied|snuck|sneak|i said i was|told them i was']
  say: "For a parent, the fright is often that they didn't know where you were, even if nothing went wrong. It's a common mistake, and trust does grow back. Skip arguing that it turned out fine, and try, \"I understand why that scared you. What would help you trust me again?\" Then be where you say you'll be, over and over."
  ask: "What made it hard to tell the truth beforehand?"

- when:
    - "I confessed even though I'd have gotten away with it"
    - "I owned up because the guilt was eating me"
    - "nobody caught me, I told them myself"
    - "now I wonder if I should have kept quiet"
  needs: ['confess|owned up|came clean|told (?:\w+ ){1,2}(?:truth|myself)|kept quiet', 'found out|find out|away with|caught|guilt|stand it|kept quiet']
  say: "Telling the truth when you could have stayed hidden says something real about you, and it's part of this story as much as the mistake is. Their hurt right now doesn't mean honesty was the wrong choice. Once the first shock passes, it's often what trust regrows from. Give them time, keep small promises, and let the self-punishment stop there."
  ask: "What would you say to a friend who had owned up like that?"

- when:
    - "I looked away for a second and the child got hurt"
    - "it happened while I was supposed to be watching him"
    - "I got distracted and she nearly had a terrible accident"
    - "the baby fell on my watch"
  needs: ['watching|my watch|looked away|distracted|babysit', 'fell|hurt|accident|drown|pool|chok|road', '{child}|niece|nephew|she\b|him\b']
  say: "That must have been terrifying, and it's hard to say. Attention lapses in every adult who looks after children, and you never meant harm. You can take the lapse seriously without making it the truth about who you are. Decide on the one rule you'll keep from now on, and when the scene returns, answer with that rule instead of another sentence on yourself."
  ask: "Which moment does your mind keep going back to?"

- when:
    - "everyone's okay but I keep thinking what could have happened"
    - "it was a near miss and I can't let it go"
    - "he wasn't hurt and I still feel sick about it"
    - "I got there in time but I keep replaying it"
  needs: ['fine|okay|ok\b|wasn.?t hurt|near miss|in time|unharmed', 'could have|near miss|replay|got (?:her|him|them) out|accident|fell|sick about']
  say: "After a near miss, the mind often reacts to what almost happened as though it had, and the guilt grows to that size. But the real story includes how it ended and whatever you did to help. When it replays, run it all the way through to everyone being safe. If it keeps intruding for more than a month, a therapist can help."
  ask: "Where does the replay usually stop?"
