# Model-written. docs/conversation.md describes the fields.
- when: ["I can't get over someone", "I can't stop thinking about him", "why can't I let her go"]
  broad: true
  say: "You can't make yourself stop feeling something, and trying tends to keep the person front and center. What you can change is how much you feed it. Notice your own ways of visiting them, like checking, rereading or imagining conversations, and cut back on one this week. Thoughts will still come, and you can let them pass through."
  ask: "When do they come to mind most?"

- when: ["I still have feelings I can't shake", "I miss him all the time", "I'm stuck on this one person"]
  broad: true
  say: "Longing is often about a person and also about who you got to be around them, or hoped to be. Try finishing the sentence \"With them, I felt\" in as many ways as you can. Those are needs of yours, and they outlast any one person. Choose one and look for a small, real source of it now."
  ask: "What did they bring out in you?"

- when: ["how do I let go of someone", "I want to move on but can't", "my heart won't accept it"]
  broad: true
  say: "Letting go doesn't require deciding they didn't matter. It's closer to allowing yourself to be sad about what won't happen, which hope can put off for a long time. You could write a letter you never send, with what you're thankful for, what hurt and what you're saying goodbye to. It may take more than one."
  ask: "What would be hardest about letting go?"

- when: ["I feel like my life is on hold over her", "everyone has moved on but me", "I'm tired of pining for him"]
  broad: true
  say: "You don't have to be over someone before you start living more fully. It often works the other way around, with the feeling taking up less room as life gets bigger. Think of one thing you'd do this month if you were free of it, and do that, bringing the ache along if necessary."
  ask: "What have you been putting off?"

- when: ["I need help getting over someone", "these feelings won't fade", "I'm embarrassed I'm still hung up on him"]
  broad: true
  say: "Feelings that are kept private tend to go around the same track. Telling the whole story to someone, including the unflattering parts, can shift it. Try, \"I'm still stuck on this, and I'd like to talk without being told to move on.\" If it's crowding out sleep, work or other people, a counselor can help."
  ask: "Which part of the story do you usually leave out?"

- when: ["my ex is already with someone new and it kills me", "how did she move on so fast after me", "I just found out my ex is getting married"]
  needs: ['someone new|moved? on so|married|engaged|new (girl|boy|partner)|someone else']
  unless: 'I.?m (with|married)'
  say: "News like this can feel like a second breakup, but their pace doesn't measure what you meant or what you're worth. You're also seeing only the outside of it. Mute the updates, tell friends, \"Please don't pass on news,\" and spend this evening with someone who's glad of you."
  ask: "What did the news seem to say about you?"

- when: ["it's been years and I still think about my ex", "why can't I get over my first love", "I'm with someone new but still miss my old partner"]
  needs: ['years|first love|still (think|miss)']
  say: "A person can come to stand for a time in your life or a version of you, and memory leaves out the dull parts. Write down exactly what you miss, along with why it ended. Then look for one way to bring that missing quality into your life now."
  ask: "What was your life like in those days?"

- when: ["I love someone who doesn't love me back", "how do I get over a crush who rejected me", "she only sees me as a friend and it hurts"]
  needs: ['love me back|crush|reject|as a friend|unrequited|feel the same']
  say: "Feelings like this live on small hopes, so frequent contact keeps them fed. Their answer reflects what they feel and says little about your worth. Give yourself a month with less contact, and if you need to explain, try, \"I value you, and I need some room to reset.\""
  ask: "What keeps the hope going?"

- when: ["I miss my ex even though they treated me badly", "why do I still love someone who hurt me so much", "I keep wanting to go back to a toxic relationship"]
  needs: ['badly|hurt me|toxic|abus|treated me']
  say: "Attachment doesn't switch off because someone hurt you, and warmth that came unpredictably can be especially hard to let go of. Write down three things that happened and how you felt afterward. When the longing comes, read them and call someone who knows the whole story."
  ask: "What do you tend to forget when you miss them?"

- when: ["I only remember the good times", "she was perfect and I lost her", "I keep idealizing my ex"]
  needs: ['good (times|parts|memories)|perfect|idealiz|pedestal']
  say: "Missing someone edits the film, keeping the best scenes and cutting the ordinary and lonely ones. You needn't turn them into a villain to correct it. Write down five times you felt unseen, uneasy or let down. When a golden memory plays, let it finish, then add what else was true around then."
  ask: "What was difficult that you rarely think about now?"

- when: ["I keep checking his instagram", "I look at her profile every day", "I watch to see if my ex views my stories"]
  needs: ['instagram|profile|stories|social media|facebook|check']
  say: "Each look promises relief and delivers something new to interpret, so the person never gets to become the past. Willpower is weak against something one tap away. Mute or block, clear the search history, and try for three days to begin with. Expect the itch to rise first and then fade."
  ask: "What are you hoping to see when you look?"

- when: ["I keep dreaming about my ex", "why is she still in my dreams", "I dream about him and wake up sad"]
  needs: ['dream']
  say: "Dreams reuse people who mattered, sometimes for years, and they aren't a message that you should act or a sign that you've failed to heal. The mood can cling, though. Get up, get some light, and tell yourself, \"That was an old memory.\" Leave any urge to make contact until at least the next day."
  ask: "What feeling does the dream leave you with?"

- when: ["I keep hoping he'll come back", "should I wait for her", "I can't give up hope that we'll end up together"]
  needs: ['hop(e|ing)|wait|come back']
  say: "Hope can feel like loyalty, and it also keeps you in a waiting room. You don't have to kill it, only stop making plans around it. Go by what they've actually said and done lately. Ask yourself, \"If I knew for sure it wouldn't happen, what would I do next?\" Then begin a small piece of that."
  ask: "What have they actually told you?"

- when: ["he was my soulmate", "she's the one that got away", "I believe we're meant to be"]
  needs: ['soul ?mate|the one\b|meant to be|twin flame|love of my life']
  say: "A connection can be rare and still not be your only chance at love. Calling it destiny honors how it felt, but it turns every day without them into a mistake. A life that never got lived also never had to disappoint you. Try saying, \"That was a great love,\" and leaving room for others."
  ask: "What made it feel so different?"

- when: ["I compare everyone I date to my ex", "nobody measures up to her", "I feel nothing for new people"]
  needs: ['compar|measures? up|new people|no one else']
  say: "A new person is a stranger being measured against someone you've spent a long time feeling things for, so they'll lose at first. Depth takes time to build. Swap the test for a smaller one: whether you liked yourself in their company and are a little curious. If so, that's enough for another meeting."
  ask: "What quality are you looking for in them?"

- when: ["I'm married but still think about my ex", "I feel guilty missing him when I have a good boyfriend", "I love my wife but wonder about my old girlfriend"]
  needs: ['I.?m married|my (wife|husband)|have a (\w+ )?(boyfriend|girlfriend|partner)|new relationship|current', 'ex\b|old|missing']
  say: "Thinking of someone from the past is common and isn't a betrayal. It often flares when something in the present feels flat, or when you miss a freer self. Treat it as a clue, and hold off on secret contact, which changes things quickly. Ask what the daydream gives you, and bring that wish into your life now."
  ask: "What was going on when the thoughts came back?"

- when: ["we never even dated and I can't get over him", "it was only an almost relationship", "I'm grieving something that never happened"]
  needs: ['never (even )?(dated|together|happened|official|met)|almost|situationship']
  say: "Something that never quite happened can be the hardest to put down, because reality never got a chance to spoil it. The loss is still real. Write what you know of them from experience, and separately what you filled in. The second list describes what you long for, and that part is yours to take elsewhere."
  ask: "What did you imagine it would be like?"

- when: ["I'm obsessed with someone I barely know", "I think this is limerence", "I daydream about my crush for hours"]
  needs: ['obsess|limeren|daydream|fantas']
  say: "Infatuation thrives on uncertainty, where each small sign gives a rush and each silence a crash. Its strength doesn't tell you how well you'd fit. Notice what you're feeling just before you drift into it, often boredom or loneliness, and tend to that. Give the person their space, and stop collecting clues about them."
  ask: "What does thinking about them take you away from?"

- when: ["I'm in love with my best friend who doesn't feel the same", "can I stay friends when I love her", "it hurts hearing him talk about his dates"]
  needs: ['friend', 'love|feelings|dates']
  say: "A friendship can survive this, but rarely while you're using it to stay close and hope. You may need to be a little less available for a while, especially as the confidant for their love life. Try, \"You matter to me, and I need some space so I can be a real friend again.\""
  ask: "How do you feel after spending time together?"

- when: ["I have to see my crush at work every day", "I can't get over her because we share classes", "he's a coworker so I can't avoid him"]
  needs: ['{work}|{school}|coworker|classes', 'see|avoid|share']
  say: "You can't control seeing them, but you can drop the extras, like the detours, the lingering and the messages after hours. Be as friendly as you'd be with anyone, and no more. The reviewing afterward often does more harm than the encounter, so have something ready to turn to when it's over."
  ask: "Which moments with them stay with you longest?"

- when: ["I'm in love with someone who's married", "my crush has a girlfriend", "I want someone I can never have"]
  needs: ['(who|he|she).?s married|is married|has a (girlfriend|boyfriend|wife|husband|partner)|taken|never have|unavailable']
  say: "You didn't choose the feeling, and having it does no wrong. Someone out of reach can stay flawless, which makes the wanting last. Confessing tends to hand them a problem without freeing you. Cut back on one-to-one time, tell a trusted friend, and let yourself be sad about it as you would any loss."
  ask: "What draws you to them most?"

- when: ["every time I move on he texts me", "she keeps me on the hook", "he gives me just enough to keep hoping"]
  needs: ['every time|hook|just enough|breadcrumb|mixed signals|hot and cold']
  say: "Attention that comes unpredictably is very hard to walk away from, so this isn't weakness. They may like having you there without intending more. Judge the whole pattern, however sweet one message is. You could say, \"Unless you want something real, please stop getting in touch,\" and then mute them so it isn't left up to them."
  ask: "What usually follows after they get in touch?"

- when: ["should I reach out to my ex after all this time", "I want to send her a letter", "should I wish him happy birthday"]
  needs: ['reach out|letter|birthday|contact|message']
  say: "First be honest about what you hope comes back. Then picture silence, a polite line and news that they're with someone. If you could bear all three, and they haven't asked for no contact, one short message is reasonable. If any would flatten you, write it and keep it for two weeks."
  ask: "What reply are you hoping for?"

- when: ["I keep replaying what I did wrong with her", "what if I had told him how I felt", "I blew my chance and regret it"]
  needs: ['what if|regret|replay|did wrong|blew|if only']
  say: "The path you didn't take always turns out well in imagination, because nothing can go wrong on it. You acted with the courage and knowledge you had then. Turn the regret into one sentence about the future, such as, \"Next time I'll say what I feel,\" and use it to close the replay when it starts."
  ask: "What do you wish you had understood then?"

- when: ["why did he choose her over me", "he changed for his new girlfriend but not me", "what does her new guy have that I don't"]
  needs: ['over me|changed for|have that I|but not (for )?me|instead of me']
  say: "It's a question that can only hurt you, since it assumes love goes to whoever is best. People choose from timing, fit and their own unfinished business, and you can't see the inside of what they have. When the comparing starts, try turning it around: \"What did I need that I wasn't getting?\""
  ask: "What did you need from them that never came?"

- when: ["does she ever think about me", "I wonder if he misses me", "I just want to know I mattered to him"]
  needs: ['think\w* (about|of) me|miss(es)? me|mattered|forgot(ten)? (about )?me']
  say: "There's no way to know what's in their mind, and silence isn't proof of forgetting. Often the real wish is to know that you mattered. That doesn't depend on what they're thinking today. Recall one moment that you know was real, and let it stand as your answer when the wondering comes back."
  ask: "What would it change for you to know?"

- when: ["I never got closure from him", "I still don't know why she left", "I need one last conversation to move on"]
  needs: ['closure|know why|last conversation|answers']
  say: "It feels as if one answer would release you, but answers from the other person usually breed more questions. Closure tends to be something you settle on, with pieces still missing. Write the most likely explanation in three plain lines, add what you'd have wanted, and let that be the version you live with."
  ask: "Which question has stayed with you?"

- when: ["I should be over him by now", "it's pathetic that I still cry about her", "what's wrong with me that I haven't moved on"]
  needs: ['by now|pathetic|wrong with me|should be over']
  say: "There's no deadline, and being ashamed of a feeling just gives you two to carry. Some attachments take long because they touched something deep. Being over someone also doesn't mean never feeling a pang. Look at whether it takes less of your day than it once did, and at what still keeps it fresh."
  ask: "What has changed since the beginning, even slightly?"

- when: ["I've tried everything to forget her", "no contact isn't working", "I stay busy but still think about him"]
  needs: ['tried|isn.?t working|stay busy|keep busy|doesn.?t (work|help)']
  say: "Staying away and keeping busy stop new hurt, but they don't do the grieving, and checking whether you've forgotten is a way of remembering. Try the opposite for a week. Give it fifteen minutes a day on purpose, with a pen, then stop and do something ordinary. Feelings often loosen once they have a place."
  ask: "What do you feel when you stop trying to push it away?"

- when: ["I keep rereading our old messages", "I can't delete her photos", "I still sleep in his hoodie"]
  needs: ['reread|old (messages|texts)|photos|pictures|hoodie|delete']
  say: "Going back to these things is a way of visiting, and it makes sense that you don't want to lose them. You needn't destroy anything. Move them somewhere that takes effort to reach, so looking becomes a decision. Afterward, check whether you feel comforted or hollow, and let that guide how often you go."
  ask: "Which one do you return to most?"

- when: ["I miss him most when I'm lonely", "do I miss her or just having someone", "I think about my ex late at night"]
  needs: ['lonel|having someone|night|alone']
  say: "Loneliness tends to borrow the face of the last person who eased it. One way to tell is to notice whether you still want them in the middle of a good day with friends. If it's mostly the empty hours, then those are what need help, and a regular call or plan can go right there."
  ask: "How do you feel about them on your better days?"

- when: ["he's the only one who ever understood me", "I've never felt that way with anyone else", "she was the only person who really saw me"]
  needs: ['only (one|person)|never felt|understood me|saw me']
  say: "Being really known is precious, and of course you don't want to let go of where you found it. But what they saw in you is still there, and you did half the work by letting it show. Try showing a little of that side to one other person. It will be slower, and it can happen again."
  ask: "What did they see that others miss?"

- when: ["I still have imaginary arguments with my ex", "I want him to admit what he did", "I can't move on without an apology from her"]
  needs: ['apolog|admit|imaginary|argu|angry']
  say: "Wanting the hurt acknowledged is fair, but waiting for it leaves your peace with the person least likely to supply it. What happened is true without their agreement. Write the apology you deserved, in full, and tell the story to someone who will believe you. Being heard by anyone can take some of the heat out."
  ask: "What do you most want them to admit?"

- when: ["if I move on it means it's really over", "part of me doesn't want to get over her", "the pain is all I have left of him"]
  needs: ['really over|(doesn.?t|don.?t) want to (get over|move on|let go|forget)|all I have']
  say: "Sometimes the hurt feels like the last thread to a person, so easing it seems like losing them again. You can keep what they meant without keeping the pain at full strength. Choose something to carry forward, perhaps a thing they taught you or a taste they gave you, and let that be the thread."
  ask: "What would you want to keep from knowing them?"

- when: ["everything reminds me of her", "a song came on and I fell apart over him", "I avoid places we used to go"]
  needs: ['remind|song|places']
  say: "A reminder can bring the whole feeling back in a second, and that's memory doing its job, with no message in it. Avoiding everything keeps the links strong. Choose one mild reminder and meet it on purpose, in good company, a few times. It will slowly gather other meanings alongside the old one."
  ask: "What would you most like to have back as your own?"
