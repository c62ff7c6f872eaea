# Model-written. docs/conversation.md describes the fields.
- when:
    - "I can't get over someone"
    - "I can't stop thinking about him"
    - "why can't I let her go"
  broad: true
  say: "You can't make yourself stop feeling something, and trying tends to keep the person front and center. What you can change is how much you feed it. Notice your own ways of visiting them, like checking, rereading or imagining conversations, and cut back on one this week. Thoughts will still come, and you can let them pass through."
  ask: "When do they come to mind most?"

- when:
    - "I still have feelings I can't shake"
    - "I miss him all the time"
    - "I'm stuck on this one person"
  broad: true
  say: "Longing is often about a person and also about who you got to be around them, or hoped to be. Try finishing the sentence \"With them, I felt\" in as many ways as you can. Those are needs of yours, and they outlast any one person. Choose one and look for a small, real source of it now."
  ask: "What did they bring out in you?"

- when:
    - "how do I let go of someone"
    - "I want to move on but can't"
    - "my heart won't accept it"
  broad: true
  say: "Letting go doesn't require deciding they didn't matter. It's closer to allowing yourself to be sad about what won't happen, which hope can put off for a long time. You could write a letter you never send, with what you're thankful for, what hurt and what you're saying goodbye to. It may take more than one."
  ask: "What would be hardest about letting go?"

- when:
    - "I feel like my life is on hold over her"
    - "everyone has moved on but me"
    - "I'm tired of pining for him"
  broad: true
  say: "You don't have to be over someone before you start living more fully. It often works the other way around, with the feeling taking up less room as life gets bigger. Think of one thing you'd do this month if you were free of it, and do that, bringing the ache along if necessary."
  ask: "What have you been putting off?"

- when:
    - "I need help getting over someone"
    - "these feelings won't fade"
    - "I'm embarrassed I'm still hung up on him"
  broad: true
  say: "Feelings that are kept private tend to go around the same track. Telling the whole story to someone, including the unflattering parts, can shift it. Try, \"I'm still stuck on this, and I'd like to talk without being told to move on.\" If it's crowding out sleep, work or other people, a counselor can help."
  ask: "Which part of the story do you usually leave out?"

- when:
    - "my ex is already with someone new and it kills me"
    - "how did she move on so fast after me"
    - "I just found out my ex is getting married"
    - "We were together four years and he always said marriage wasn't for him. This morning I saw he's engaged, to someone he met seven months ago. I was nearly sick. How do I bear it?"
  needs: ['someone new|moved? on so|married|engaged|new (girl|boy|partner)|someone else']
  unless: 'I.?m (with|married)'
  say: "News like this can feel like a second breakup, but their pace doesn't measure what you meant or what you're worth. You're also seeing only the outside of it. Mute the updates, tell friends, \"Please don't pass on news,\" and spend this evening with someone who's glad of you."
  ask: "What did the news seem to say about you?"

- when:
    - "it's been years and I still think about my ex"
    - "why can't I get over my first love"
    - "I'm with someone new but still miss my old partner"
    - "I'm 39 and she and I split when we were 24. I've had other relationships and a decent life, yet she crosses my mind practically every day. Is it normal to carry someone for fifteen years?"
  needs: ['years|first love|still (think|miss)']
  say: "A person can come to stand for a time in your life or a version of you, and memory leaves out the dull parts. Write down exactly what you miss, along with why it ended. Then look for one way to bring that missing quality into your life now."
  ask: "What was your life like in those days?"

- when:
    - "I love someone who doesn't love me back"
    - "how do I get over a crush who rejected me"
    - "she only sees me as a friend and it hurts"
    - "I told a girl from my climbing group how I feel and she said, very nicely, that I'm like a brother. That was in spring and I'm still just as gone on her. How do I turn it off?"
  needs: ['back\b|crush|reject|friend|unrequited|the same|interested|that way|turn\w* me down|said no|like a (brother|sister)|one.sided|mutual|reciproc|feelings|how i fe|confess|doesn.?t (love|like|want|see)|in love']
  say: "Feelings like this live on small hopes, so frequent contact keeps them fed. Their answer reflects what they feel and says little about your worth. Give yourself a month with less contact, and if you need to explain, try, \"I value you, and I need some room to reset.\""
  ask: "What keeps the hope going?"

- when:
    - "I miss my ex even though they treated me badly"
    - "why do I still love someone who hurt me so much"
    - "I keep wanting to go back to a toxic relationship"
    - "He lied, put me down and left me stranded at a wedding once. I can list it all. And six months on I'd probably still go if he called. Why do I pine for someone who was so rotten to me?"
  needs: ['bad|hurt|toxic|abus|treat|lie[ds]?\b|lying|cheat|me down|cruel|awful|horrible|terrible|rotten|manipul|mean\b|used me|narciss|control|gasli|humiliat|nasty|disrespect|like (dirt|crap|garbage|shit)|pain|hell']
  say: "Attachment doesn't switch off because someone hurt you, and warmth that came unpredictably can be especially hard to let go of. Write down three things that happened and how you felt afterward. When the longing comes, read them and call someone who knows the whole story."
  ask: "What do you tend to forget when you miss them?"

- when:
    - "I only remember the good times"
    - "she was perfect and I lost her"
    - "I keep idealizing my ex"
    - "My friends remind me we argued constantly, but all my brain plays is that summer in Portugal and her laughing in the kitchen. She seems flawless now. How do I remember it the way it really was?"
  needs: ['good|perfect|ideali|pedestal|remember|memor|best|flawless|happy|highlight|rose|romantici|nostalg|forget|amazing|wonderful|golden|replay']
  say: "Missing someone edits the film, keeping the best scenes and cutting the ordinary and lonely ones. You needn't turn them into a villain to correct it. Write down five times you felt unseen, uneasy or let down. When a golden memory plays, let it finish, then add what else was true around then."
  ask: "What was difficult that you rarely think about now?"

- when:
    - "I keep checking his instagram"
    - "I look at her profile every day"
    - "I watch to see if my ex views my stories"
    - "It's been ten months and I still look up my ex before I'm even out of bed. I know who he's followed, and I post things just to see whether he watches. How do I break this?"
  needs: ['instagram|insta\b|ig\b|facebook|tiktok|snapchat|social|online|feed|profile|post|stories|scroll|page|account|follow|twitter|discord|reddit|internet|dms?\b|check|look\w* (\w+ )?up|search|googl|stalk|snoop|photos|pictures|linkedin|spotify|venmo|strava|last seen|status']
  say: "Each look promises relief and delivers something new to interpret, so the person never gets to become the past. Willpower is weak against something one tap away. Mute or block, clear the search history, and try for three days to begin with. Expect the itch to rise first and then fade."
  ask: "What are you hoping to see when you look?"

- when:
    - "I keep dreaming about my ex"
    - "why is she still in my dreams"
    - "I dream about him and wake up sad"
    - "I hardly think about her in the day anymore, but two or three nights a week I dream we're back together, just doing the shopping. Then I'm flat all morning. Why does my brain keep doing that?"
  needs: ['dream']
  say: "Dreams reuse people who mattered, sometimes for years, and they aren't a message that you should act or a sign that you've failed to heal. The mood can cling, though. Get up, get some light, and tell yourself, \"That was an old memory.\" Leave any urge to make contact until at least the next day."
  ask: "What feeling does the dream leave you with?"

- when:
    - "I keep hoping he'll come back"
    - "should I wait for her"
    - "I can't give up hope that we'll end up together"
    - "When he left a year ago he said maybe someday. I've turned down dates and even a job in another city in case he changes his mind. Am I a fool to keep the door open?"
  needs: ['hop(e|ing)|wait|back\b|some ?day|one day|door open|in case|chang\w+ (his|her|their) mind|return|hold\w* (on|out)|reconcil|chance|end up together|meant to be|on hold|reali[sz]e']
  say: "Hope can feel like loyalty, and it also keeps you in a waiting room. You don't have to kill it, only stop making plans around it. Go by what they've actually said and done lately. Ask yourself, \"If I knew for sure it wouldn't happen, what would I do next?\" Then begin a small piece of that."
  ask: "What have they actually told you?"

- when:
    - "he was my soulmate"
    - "she's the one that got away"
    - "I believe we're meant to be"
    - "I've never believed in fate except with her. We met on a delayed train and it was like we'd always known each other. She's been gone three years and I'm still certain she was the one. What do I do with that?"
  needs: ['soul ?mate|the one\b|meant to be|twin flame|love of my life']
  say: "A connection can be rare and still not be your only chance at love. Calling it destiny honors how it felt, but it turns every day without them into a mistake. A life that never got lived also never had to disappoint you. Try saying, \"That was a great love,\" and leaving room for others."
  ask: "What made it feel so different?"

- when:
    - "I compare everyone I date to my ex"
    - "nobody measures up to her"
    - "I feel nothing for new people"
    - "I've been out with maybe a dozen perfectly nice men since Tom, and I sit there thinking he'd have got that joke. I feel nothing for any of them. Will anyone ever come close?"
  needs: ['dat(e|ing)|compar|measur|new|no ?(one|body)|any(one|body)|every(one|body)|been out|go\w* out|meet|met\b|apps?\b|men\b|women|guys|girls|others|seeing']
  say: "A new person is a stranger being measured against someone you've spent a long time feeling things for, so they'll lose at first. Depth takes time to build. Swap the test for a smaller one: whether you liked yourself in their company and are a little curious. If so, that's enough for another meeting."
  ask: "What quality are you looking for in them?"

- when:
    - "I'm married but still think about my ex"
    - "I feel guilty missing him when I have a good boyfriend"
    - "I love my wife but wonder about my old girlfriend"
    - "I have a kind husband and two kids, and I still find myself wondering about my college boyfriend while I fold laundry. I'd never act on it but I feel like a cheat. What does it mean?"
  needs: ['marri|{partner}|fianc|spouse|engaged|relationship|current|with someone|someone new|happily|seeing someone']
  say: "Thinking of someone from the past is common and isn't a betrayal. It often flares when something in the present feels flat, or when you miss a freer self. Treat it as a clue, and hold off on secret contact, which changes things quickly. Ask what the daydream gives you, and bring that wish into your life now."
  ask: "What was going on when the thoughts came back?"

- when:
    - "we never even dated and I can't get over him"
    - "it was only an almost relationship"
    - "I'm grieving something that never happened"
    - "For a year we talked every night and nearly kissed once, then he drifted off. He was never mine, so I can't even call him an ex, and I'm still stuck on him. How do I mourn a maybe?"
  needs: ['never|almost|nearly|situationship|n.t (even|really|actually|official|together|dating|a couple)|not (even|really|official)|maybe|could have|might have|what if|unofficial|talking stage|just friends|technically|no label|fling']
  say: "Something that never quite happened can be the hardest to put down, because reality never got a chance to spoil it. The loss is still real. Write what you know of them from experience, and separately what you filled in. The second list describes what you long for, and that part is yours to take elsewhere."
  ask: "What did you imagine it would be like?"

- when:
    - "I'm obsessed with someone I barely know"
    - "I think this is limerence"
    - "I daydream about my crush for hours"
    - "There's a barista I've exchanged perhaps fifty words with, and I spend most of the day imagining conversations with him and analysing how he said hello. I'm 33. It's taking over. What is going on with me?"
  needs: ['obsess|limeren|daydream|fantas|imagin|infatuat|crush|fixat|barely|hardly|stop thinking|all day|constantly|consum|analy|taking over|stranger|my (head|mind)']
  say: "Infatuation thrives on uncertainty, where each small sign gives a rush and each silence a crash. Its strength doesn't tell you how well you'd fit. Notice what you're feeling just before you drift into it, often boredom or loneliness, and tend to that. Give the person their space, and stop collecting clues about them."
  ask: "What does thinking about them take you away from?"

- when:
    - "I'm in love with my best friend who doesn't feel the same"
    - "can I stay friends when I love her"
    - "it hurts hearing him talk about his dates"
    - "I've loved my closest friend for three years and she knows and doesn't feel it. Last night she spent an hour telling me about a guy she's seeing. I don't want to lose her. Can I keep doing this?"
  needs: ['friend', 'love|feelings|dates']
  say: "A friendship can survive this, but rarely while you're using it to stay close and hope. You may need to be a little less available for a while, especially as the confidant for their love life. Try, \"You matter to me, and I need some space so I can be a real friend again.\""
  ask: "How do you feel after spending time together?"

- when:
    - "I have to see my crush at work every day"
    - "I can't get over her because we share classes"
    - "he's a coworker so I can't avoid him"
    - "I'm trying to get over a man who isn't interested, but he sits two desks away. Every weekend I make progress and every Monday he says morning and it's undone. How do I manage when I can't stay away?"
  needs: ['{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b|{school}|class|lecture|course|gym|church|club|group|neighbo|every (day|week)|daily|sits|see (him|her|them)|avoid|r[au]n\w* into|same']
  say: "You can't control seeing them, but you can drop the extras, like the detours, the lingering and the messages after hours. Be as friendly as you'd be with anyone, and no more. The reviewing afterward often does more harm than the encounter, so have something ready to turn to when it's over."
  ask: "Which moments with them stay with you longest?"

- when:
    - "I'm in love with someone who's married"
    - "my crush has a girlfriend"
    - "I want someone I can never have"
    - "I've fallen hard for a man in my choir who has a wife and is clearly happy. Nothing has happened and nothing will. I just ache every Thursday. How do I stop wanting him?"
  needs: ['(who|he|she).?s married|is married|has a (girlfriend|boyfriend|wife|husband|partner)|taken|never have|unavailable']
  say: "You didn't choose the feeling, and having it does no wrong. Someone out of reach can stay flawless, which makes the wanting last. Confessing tends to hand them a problem without freeing you. Cut back on one-to-one time, tell a trusted friend, and let yourself be sad about it as you would any loss."
  ask: "What draws you to them most?"

- when:
    - "every time I move on he texts me"
    - "she keeps me on the hook"
    - "he gives me just enough to keep hoping"
    - "It's like she has a radar. I go a month, start feeling okay, and up pops thinking of you. Then she vanishes as soon as I respond. Two years of this. How do I get free of it?"
  needs: ['text|messag|whatsapp|imessage|dms?\b|phone|typ(e|ing)|sms|snapchat|chat|email|paragraph|on read|repl(y|ie)|emoji|sent\b|send|hook|breadcrumb|mixed signals|hot and cold|pops?\b|reappear|resurfac|com\w+ back|reach\w* out|in touch|call|show\w* up|turn\w* up|string|reel|pull|contact|crumbs']
  say: "Attention that comes unpredictably is very hard to walk away from, so this isn't weakness. They may like having you there without intending more. Judge the whole pattern, however sweet one message is. You could say, \"Unless you want something real, please stop getting in touch,\" and then mute them so it isn't left up to them."
  ask: "What usually follows after they get in touch?"

- when:
    - "should I reach out to my ex after all this time"
    - "I want to send her a letter"
    - "should I wish him happy birthday"
    - "My ex turns 30 on Friday. We haven't spoken for two years, and I've drafted a message, well, more of a letter. I tell myself it's just being friendly. Is sending it a bad idea?"
  needs: ['reach out|letter|birthday|contact|message']
  say: "First be honest about what you hope comes back. Then picture silence, a polite line and news that they're with someone. If you could bear all three, and they haven't asked for no contact, one short message is reasonable. If any would flatten you, write it and keep it for two weeks."
  ask: "What reply are you hoping for?"

- when:
    - "I keep replaying what I did wrong with her"
    - "what if I had told him how I felt"
    - "I blew my chance and regret it"
    - "The night before she moved away she asked if there was any reason to stay, and I made a joke. That was four years ago and I rerun it constantly. How do I stop thinking about what I should have said?"
  needs: ['what if|regret|replay|rerun|wrong|blew|if only|(sh|c|w)ould(n.?t|.?ve| have)|wish|if i.?d|if i had|chance|never (told|said)|mistake|differently|messed|over and over|kick\w* myself|chickened']
  say: "The path you didn't take always turns out well in imagination, because nothing can go wrong on it. You acted with the courage and knowledge you had then. Turn the regret into one sentence about the future, such as, \"Next time I'll say what I feel,\" and use it to close the replay when it starts."
  ask: "What do you wish you had understood then?"

- when:
    - "why did he choose her over me"
    - "he changed for his new girlfriend but not me"
    - "what does her new guy have that I don't"
    - "For five years I begged him to drink less and take me somewhere. Now he's sober and in Rome with her. I keep studying her trying to work it out. Why was she worth the effort and I wasn't?"
  needs: ['over me|chang|instead|new (girl|boy|wife|husband|partner|woman|man|guy|gf|bf)|with (her|him)|for (her|him)|cho(se|ose)|picked|someone (else|new)|another|other (wom|man|girl|guy)|married|engaged|next|(she|he) (has|have|gets)|replac']
  say: "It's a question that can only hurt you, since it assumes love goes to whoever is best. People choose from timing, fit and their own unfinished business, and you can't see the inside of what they have. When the comparing starts, try turning it around: \"What did I need that I wasn't getting?\""
  ask: "What did you need from them that never came?"

- when:
    - "does she ever think about me"
    - "I wonder if he misses me"
    - "I just want to know I mattered to him"
    - "Not a word from him in eighteen months. I don't even want him back exactly, I'd just like to know if he ever passes our old street and feels something. Do you think I cross his mind?"
  needs: ['he\b|she\b|him\b|his\b|her\b|they|them|{partner}|ex\b|someone|somebody|person|guy|girl|man\b|woman']
  say: "There's no way to know what's in their mind, and silence isn't proof of forgetting. Often the real wish is to know that you mattered. That doesn't depend on what they're thinking today. Recall one moment that you know was real, and let it stand as your answer when the wondering comes back."
  ask: "What would it change for you to know?"

- when:
    - "I never got closure from him"
    - "I still don't know why she left"
    - "I need one last conversation to move on"
    - "It's been over a year and I never got a real reason, just that it didn't feel right. I'm convinced that if she'd sit down with me for one hour I could finally let go. Do I need that talk?"
  needs: ['closure|why|conversation|answer|reason|expla|understand|talk|question|sense|ghost|vanish|disappear|without a word|goodbye|what (happened|went wrong)|unfinished']
  say: "It feels as if one answer would release you, but answers from the other person usually breed more questions. Closure tends to be something you settle on, with pieces still missing. Write the most likely explanation in three plain lines, add what you'd have wanted, and let that be the version you live with."
  ask: "Which question has stayed with you?"

- when:
    - "I should be over him by now"
    - "it's pathetic that I still cry about her"
    - "what's wrong with me that I haven't moved on"
    - "It's two years since we ended, longer than we were even together, and I cried over him again in the car today. Any normal person would be fine by now. Why am I so slow?"
  needs: ['by now|pathetic|wrong with me|should be over']
  say: "There's no deadline, and being ashamed of a feeling just gives you two to carry. Some attachments take long because they touched something deep. Being over someone also doesn't mean never feeling a pang. Look at whether it takes less of your day than it once did, and at what still keeps it fresh."
  ask: "What has changed since the beginning, even slightly?"

- when:
    - "I've tried everything to forget her"
    - "no contact isn't working"
    - "I stay busy but still think about him"
    - "I've done the gym, a new job, travelling and 200 days without speaking to her. Everything the internet says. She's still the first thing in my head each morning. What else is there?"
  needs: ['tried|trying|work|busy|help|done|did\b|no.contact|block|delet|gym|therapy|hobb|travel|distract|everything|advice|without (speak|talk|contact)']
  say: "Staying away and keeping busy stop new hurt, but they don't do the grieving, and checking whether you've forgotten is a way of remembering. Try the opposite for a week. Give it fifteen minutes a day on purpose, with a pen, then stop and do something ordinary. Feelings often loosen once they have a place."
  ask: "What do you feel when you stop trying to push it away?"

- when:
    - "I keep rereading our old messages"
    - "I can't delete her photos"
    - "I still sleep in his hoodie"
    - "Most nights I scroll to the top of our chat and read it like a book, wearing his old sweatshirt. It's been nearly a year. I know it isn't helping but I can't delete anything. How do I stop?"
  needs: ['reread|old (messages|texts)|photos|pictures|hoodie|delete']
  say: "Going back to these things is a way of visiting, and it makes sense that you don't want to lose them. You needn't destroy anything. Move them somewhere that takes effort to reach, so looking becomes a decision. Afterward, check whether you feel comforted or hollow, and let that guide how often you go."
  ask: "Which one do you return to most?"

- when:
    - "I miss him most when I'm lonely"
    - "do I miss her or just having someone"
    - "I think about my ex late at night"
    - "When I'm busy I barely think of my ex. It's rainy Sundays or one in the morning with nobody to talk to that I want her back. Is it really her I miss, or just company?"
  needs: ['lonel|alone|some(one|body)|night|company|no ?(one|body)|empty|evening|weekend|sunday|bored|quiet|myself|on my own|single|isolat|companion']
  say: "Loneliness tends to borrow the face of the last person who eased it. One way to tell is to notice whether you still want them in the middle of a good day with friends. If it's mostly the empty hours, then those are what need help, and a regular call or plan can go right there."
  ask: "How do you feel about them on your better days?"

- when:
    - "he's the only one who ever understood me"
    - "I've never felt that way with anyone else"
    - "she was the only person who really saw me"
    - "I've always felt like the odd one out, even in my family, and then he came along and just got me without any explaining. It ended two years ago. What if no one ever knows me like that again?"
  needs: ['only|never felt|underst|saw me|seen|got me|gets me|kn[eo]w|connect|myself|soul.?mate|accept|click|no ?(one|body)|anyone else|real me']
  say: "Being really known is precious, and of course you don't want to let go of where you found it. But what they saw in you is still there, and you did half the work by letting it show. Try showing a little of that side to one other person. It will be slower, and it can happen again."
  ask: "What did they see that others miss?"

- when:
    - "I still have imaginary arguments with my ex"
    - "I want him to admit what he did"
    - "I can't move on without an apology from her"
    - "Three years on I'm still making speeches to my ex while I wash up, where he finally owns up to how he treated me. He never will in real life. How do I move on without hearing sorry?"
  needs: ['apolog|admit|imagin|argu|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|sorry|own\w* up|acknowledg|speech|my head|rehears|confront|responsib|accountab|what (he|she|they) did|treated|hurt|remorse']
  say: "Wanting the hurt acknowledged is fair, but waiting for it leaves your peace with the person least likely to supply it. What happened is true without their agreement. Write the apology you deserved, in full, and tell the story to someone who will believe you. Being heard by anyone can take some of the heat out."
  ask: "What do you most want them to admit?"

- when:
    - "if I move on it means it's really over"
    - "part of me doesn't want to get over her"
    - "the pain is all I have left of him"
    - "I noticed I'd gone a whole day without thinking of her and I panicked and got the photos out. Hurting is the last connection we have. Is it strange that I don't really want to recover?"
  needs: ['over\b|mov\w+ on|let\w* (\w+ )?go|forget|all i have|recover|heal|hold\w* on|cling|last|connection|pain|hurt|better|fad(e|ing)|betray|griev|sad']
  say: "Sometimes the hurt feels like the last thread to a person, so easing it seems like losing them again. You can keep what they meant without keeping the pain at full strength. Choose something to carry forward, perhaps a thing they taught you or a taste they gave you, and let that be the thread."
  ask: "What would you want to keep from knowing them?"

- when:
    - "everything reminds me of her"
    - "a song came on and I fell apart over him"
    - "I avoid places we used to go"
    - "Our song came on in the supermarket and I abandoned a full trolley. I already drive the long way to avoid our cafe and the park. It's been a year and he's everywhere. How do I get my town back?"
  needs: ['remind|song|places']
  say: "A reminder can bring the whole feeling back in a second, and that's memory doing its job, with no message in it. Avoiding everything keeps the links strong. Choose one mild reminder and meet it on purpose, in good company, a few times. It will slowly gather other meanings alongside the old one."
  ask: "What would you most like to have back as your own?"

- when:
    - "it's been a year and I'm still heartbroken"
    - "I still love my ex just as much after all this time"
    - "two years since the breakup and I can't connect with anyone new"
    - "We split up a long while ago and everyone assumes I've moved on, but I miss them as much as I did at the start. I've been low ever since and nobody else gets through to me."
  needs: ['year|months|all this time|long (?:time|while)', 'broke up|break ?up|split|left me|my ex|heartbr', 'still|can.?t .{0,15}(?:over|move on|connect)|miss']
  say: "Heartbreak can last this long, and it doesn't prove they were the only one for you. It often stays fresh because part of you is still waiting, or because memory plays only the best scenes. Write the whole story, including how it ended, and name the future you lost along with the person. Then drop one habit that keeps the waiting alive. If your sleep, interest or closeness to others has stayed low, a therapist can help that lift."
  ask: "Is there a part of you that's still waiting for something from them?"

- when:
    - "I never told her how I felt and I still think about it"
    - "I can't get over someone I never even dated"
    - "I regret not asking him out years ago"
    - "There was someone I really clicked with, but I never worked up the nerve to say so and then our lives went separate ways. It's been ages and I still wonder what would have happened."
  needs: ['never (?:even )?(?:told|dated|asked|gained|had the|worked up|said)|not asking', 'over|still|regret|wonder', 'ask\w* (?:her|him|them) out|dated|how I felt|crush|clicked']
  say: "What never started can be harder to get over than what ended, because it never had the chance to disappoint you. Part of what you miss is a possibility, and part may be regret at staying quiet. If they're reachable and it would be welcome, one light hello can swap the daydream for a real answer. Otherwise, write down what you liked about them as a guide to what you want, and let the regret make you a little braver next time."
  ask: "What do you imagine would have happened if you'd spoken?"

- when:
    - "I'm still sleeping with my ex and can't move on"
    - "we broke up but I still do everything for her"
    - "we aren't a couple anymore but act like one when it suits him"
    - "We're officially over, yet I still help them out and we still end up in bed. They give very little back, and every time I think I'm ready to let go I get pulled in again."
  needs: ['ex\b|broke up|not together|aren.t (?:a couple|together)|officially over', 'still (?:\w+ ){0,3}(?:sleep|sex|intimate|hook|do\b|doing|help|in bed)|act like one']
  say: "It's very hard to move on from something that's still partly happening. Each night or favor renews the hope, while they get the comforts of a relationship without its responsibilities, and giving more rarely changes that. Try a month without either. If it feels safe, say, \"I can't keep doing this halfway.\" If you share a child, keep contact to the child and handle support formally. Expect it to hurt more at first, and line up someone to call."
  ask: "What are you hoping will happen if you keep it going?"

- when:
    - "is my ex only with someone new to make me jealous"
    - "she moved in with someone else but I think she still wants me"
    - "I keep looking for signs his new relationship isn't real"
    - "The person I love is with somebody else now, and part of me is convinced it's just to get a reaction out of me. I keep trying to find out what's really going on between them."
  needs: ['some(?:one|body) (?:new|else)|another (?:\w+)|new (?:relationship|girl|guy|boy|partner)|rebound', 'make me (?:jealous|miss)|still wants me|isn.?t real|get a reaction|get back at me']
  say: "You can't know their motives from outside, and investigating will mostly keep the wound open. Believing it's aimed at you can hurt less than believing they've gone, so be gentle with that hope and go by what they're doing. If contact is welcome, ask once: \"Is it over between us? I need a plain answer.\" Treat anything short of a clear wish to return as a no for now, and let someone keep you company through it."
  ask: "What would be hardest about it being real?"

- when:
    - "my ex says it's over but keeps coming around"
    - "he's with someone else but still acts like he loves me"
    - "my ex sends mixed signals and I can't move on"
    - "We are supposedly finished, but my ex still gets in touch and acts as if we are together, then goes cold again. I still love them, and the hope is hurting me more than an ending would."
  needs: ['ex\b|broken up|broke up|it.?s over|is done|finished|someone else', 'still (?:acts|shows|talks|texts|calls|visits|gets)|mixed signals|keeps coming|acts like']
  unless: 'stalk|harass|threat'
  say: "Someone can have real feelings for you and still not be choosing you. This arrangement gives them closeness without commitment, while each warm moment restarts your grief. Go by what's actually on offer. You could say, \"I can't do halfway. Unless we're properly together, I need the affection and visits to stop.\" Keep any necessary contact brief and practical. It will hurt at first, but it's the kind of hurt that can end."
  ask: "If nothing changed for another year, how would that be for you?"

- when:
    - "I watch clips of this celebrity every night"
    - "I can't stop rewatching scenes with one actor"
    - "my crush on a singer is taking over my evenings"
    - "I keep replaying the same videos of her"
  needs: ['actor|actress|celebrit|singer|streamer|idol|famous|character|influencer', 'rewatch|watch|replay|clips|videos|episode']
  say: "Intense crushes on someone on a screen are common, and each viewing both soothes the longing and tops it up. The useful measure is what it's crowding out. Rather than banning it, choose a few nights off and plan something absorbing for that hour, ideally with people. Notice what you feel just before you press play, since that may be the real need."
  ask: "What were your evenings like before this began?"

- when:
    - "I'm not a stalker, I'd never approach them"
    - "I know it's only a fantasy"
    - "I would never message this celebrity"
    - "I'm not going to act on the crush"
  needs: ['crush|attract|fantas|obsess|celebrit|stalker', 'never (?:\w+ ){0,2}(?:contact|approach|messag|act|bother)|not a stalker|not going to act|only a fantasy']
  say: "There's a real difference between a private fascination and intruding on someone, and you're drawing that line clearly. Having the feeling doesn't make you a bad person. That leaves a gentler question, which is what it costs you in time, sleep or peace. When the thought comes, let it be there without a trial, and go back to what you were doing."
  ask: "What does thinking about them give you that's scarce elsewhere?"

- when:
    - "my ex messages me daily and I look forward to it"
    - "I hate that I still light up when she texts"
    - "I keep waiting for his message even after what he did"
    - "I know I shouldn't want to hear from my ex"
  needs: ['ex\b|broke up|what (?:he|she) did', 'text|messag|calls|hear from', 'wait|look forward|light up|want to hear']
  say: "Waiting for it doesn't mean you're weak or that you should go back. A regular message becomes a small dose of being wanted, and it keeps the attachment fed at very little cost to them. Try muting them for two weeks, and ask a friend to check in at that hour. Expect the pull to rise before it eases."
  ask: "How do you feel an hour after the message comes?"
