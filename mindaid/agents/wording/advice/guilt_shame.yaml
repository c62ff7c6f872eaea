# Model-written. docs/conversation.md describes the fields.
- when: ["how do I forgive myself for what I did", "I did something bad and the guilt is eating me", "I hurt someone and can't stop punishing myself"]
  broad: true
  say: "Guilt is useful when it points to something you can mend, and continued punishment gives nothing back to anyone. Forgiving yourself doesn't require saying that nothing mattered. Write down what was really yours to answer for, what wasn't, and what you'd do differently now. Act on one piece of that this week, and let forgiveness follow at its own pace."
  ask: "Which part is hardest to forgive?"

- when: ["I feel so ashamed of myself", "I'm full of shame and can't shake it", "the shame makes me want to hide"]
  broad: true
  say: "Guilt says something you did was wrong, while shame says that you are, and it leaves nothing to do but hide. It's also a poor judge: people feel it over things that were never their fault. Try putting what happened into one plain sentence with no labels for yourself. Something that specific can be understood, mended or mourned."
  ask: "What does the shame tell you about yourself?"

- when: ["the guilt is overwhelming me right now", "I feel sick with guilt today", "I can't stop feeling terrible about it"]
  broad: true
  say: "Guilt this strong comes in waves, and it pushes you to do something drastic just to make it stop. Let this one pass before you send or decide anything. Put your feet on the floor, breathe out slowly, and tell yourself, \"I feel this because I care, and I'll look at it properly tomorrow.\" You're still allowed to eat and rest."
  ask: "What moment does your mind keep going back to?"

- when: ["I don't know if I should feel this guilty", "I keep blaming myself for what happened", "I feel like it's all my fault"]
  broad: true
  say: "How guilty you feel is an unreliable measure of how responsible you are. Try listing everything that contributed, including other people, chance and what you couldn't have known, and give each a slice before you take yours. If a slice remains, own that much and no more. It's far easier to do something about a fair share than about the whole."
  ask: "What would a fair-minded witness say your part was?"

- when: ["I've been carrying this guilt by myself", "how do I move on from guilt and shame", "I need help letting go of this guilt"]
  broad: true
  say: "Guilt and shame tend to stay the same size for as long as they go unspoken. Telling one steady person, and seeing that they're still there afterward, often does what months of thinking can't. That might be a friend, a faith leader or a therapist. You could start with, \"Something's weighing on me, and I need you to hear it all before you answer.\""
  ask: "Who do you know that is both honest and kind?"

- when: ["I feel guilty about everything even when it's not my fault", "I apologize constantly and blame myself for it all", "why do I always feel like I did something wrong"]
  needs: ['everything|constantly|always|all the time', 'guilt|apolog|sorry|wrong|blame']
  say: "Guilt can become a reflex that fires whether or not you've done harm. List everything that contributed to the situation, and give each its share before you assign your own. Where there's no wrong to repair, try \"Thanks for your patience\" in place of an apology."
  ask: "When did you first learn to feel responsible for so much?"

- when: ["I keep cringing at embarrassing things from years ago", "I humiliated myself and can't stop replaying it", "how do I get over such an embarrassing moment"]
  needs: ['embarrass|cring|humiliat']
  say: "You remember your awkward moments far more vividly than other people do, because they're busy with their own. When the scene returns, say, \"That was embarrassing, and it's over.\" Then put your attention on something in the room without going back to fix the script."
  ask: "What do you imagine the others remember of it?"

- when: ["I have a secret I'm too ashamed to tell anyone", "I carry so much shame about my past", "there's something I've never told anybody and it weighs on me"]
  needs: ['secret|never told|my past|tell anyone']
  say: "Shame predicts that anyone who knew would turn away, and secrecy keeps that prediction from being tested. Choose your listener carefully, perhaps a therapist who can explain confidentiality first. You can begin with, \"There's something I'm ashamed of, and I need to go slowly.\" You decide how much to say, and when."
  ask: "What has it been like to carry this alone?"

- when: ["I regret my choices and keep thinking what if", "I wasted so many years and can't get them back", "how do I live with a decision I regret"]
  needs: ['regret|wasted|what if']
  say: "Regret judges you with knowledge you only gained later, and it imagines the other path with no troubles of its own. Write what you knew and were coping with then. Next, name what the regret shows you care about, and give that an hour this week."
  ask: "What do you imagine the other path would have given you?"

- when: ["I keep wondering whether I'm a bad person", "I'm afraid I'm toxic or selfish deep down", "how do I know if I'm a good person"]
  needs: ['(bad|good|terrible|horrible|awful) person|toxic|selfish|evil']
  say: "A verdict on your whole character can't be settled by thinking harder, but particular actions can be looked at and changed. Name one specific thing that troubles you and decide whether it needs repair. If you find only dread, leave the question open and do something you value."
  ask: "What first made you start asking that?"

- when: ["I want to make amends but I can't contact them", "it's too late to apologize for what I did", "how do I make peace when I can't say sorry"]
  needs: ['amends|apolog|sorry', 'can.?t (contact|say|reach|apolog)|too late|blocked|no contact|gone']
  say: "When an apology isn't possible or welcome, you can still take responsibility through how you live. Write a letter you won't send, naming what you did and its effect without excuses. End it with one commitment about how you'll treat people, and start on that."
  ask: "What would you most want them to know?"

- when: ["I lie all the time and I don't know why", "how do I stop lying about little things", "I keep making things up to look better"]
  needs: ['lie\b|lying|lies|making things up', 'all the time|little|keep|habit|compulsi|stop lying']
  unless: '(he|she|they) (lies|lied|keeps?)'
  say: "Habitual lying often dodges a moment of shame or conflict, and the quick relief keeps it going. Notice what you feared just before each one. Practice correcting small lies on the spot with, \"Actually, that's not right, let me say what really happened.\" Each correction shows you the truth is survivable."
  ask: "What kind of thing do you most often lie about?"

- when: ["I told a big lie and need to come clean", "how do I admit something I've been hiding", "I have to own up and I'm scared to"]
  needs: ['come clean|admit|own up|confess|tell (him|her|them) the truth']
  say: "Owning up usually goes better when the truth comes all at once, without excuses. If it's safe to do so, choose a private time and say, \"I wasn't honest about something, and I want to correct it.\" Then allow them their reaction without asking for quick forgiveness."
  ask: "What are you most afraid will happen once it's out?"

- when: ["how do I apologize to someone I really hurt", "I messed up and want to say sorry properly", "what should I say to make amends for what I did"]
  needs: ['apologi[sz]e|say sorry|amends']
  say: "A good apology names the act and its effect, and leaves out the word but. Try, \"I did this, it hurt you, and I'm sorry. Here's what I'll do differently.\" Then listen without defending yourself, and don't ask for forgiveness in the same breath. What you do afterward will carry the most weight."
  ask: "What do you think it was like for them?"

- when: ["I apologized and they still won't forgive me", "what if she doesn't accept my apology at all", "how many times do I have to say sorry"]
  needs: ['won.?t forgive|accept my apolog|how many times|not forgiv|hasn.?t forgiven']
  say: "They get to take their own time, and repeated apologies can start to feel like pressure to comfort you. Say once, \"I understand, and I'm here if you ever want to talk.\" Then put your regret into acting differently, which is worth doing whether or not they come back."
  ask: "What have they said they need from you?"

- when: ["should I apologize to someone I hurt years ago", "I treated my ex badly and can't forgive myself", "I was cruel to someone and it still haunts me"]
  needs: ['years ago|my ex|still haunts|long ago|back then', 'hurt|badly|cruel|bull|mean to']
  say: "Regret shows that your standards have grown, and it's most useful when it serves the person who was hurt. Write the apology first, then consider whether receiving it would help them or reopen something. If contact would be unwelcome, make your amends in how you treat people now."
  ask: "What would you hope an apology would do for them?"

- when: ["they forgave me but I can't forgive myself", "my wife has moved on and I still feel guilty", "everyone says it's fine but I keep apologizing"]
  needs: ['forgave|forgiven me|moved on|it.?s (fine|okay|ok)']
  say: "Their forgiveness can arrive well before your own, and that lag is normal. Apologizing again, though, asks them to revisit it and comfort you. Try believing that they meant it. When the guilt rises, turn it into thanks or one considerate act, and tell yourself, \"They've put this down, and I'm learning to.\""
  ask: "What do you feel would have to happen before you could let it rest?"

- when: ["I don't deserve to forgive myself", "if I stop feeling guilty it means I don't care", "moving on feels like letting myself off the hook"]
  needs: ['deserve|off the hook|stop feeling guilty|should suffer']
  say: "Holding on to the pain can feel like the last decent thing you can do. But your suffering repays no one, and it keeps your attention on yourself. You can remember, and stay changed, without hurting every day. Choose one ongoing way to live out what you learned, and let that be how you show it mattered."
  ask: "What are you afraid would happen if the guilt eased?"

- when: ["I feel guilty every time I say no", "putting myself first makes me feel selfish", "I set a boundary and now I feel awful"]
  needs: ['say(ing)? no|said no|boundar|myself first']
  say: "Guilt shows up when you break an old rule, even a rule that was unfair to you. Someone being disappointed doesn't mean you've wronged them. Expect the feeling, and give it a day before you explain further or take anything back. If you need words, \"I care about you, and I can't do this one\" is complete."
  ask: "What would saying yes have cost you?"

- when: ["I feel guilty for not doing enough for my mom", "I moved away and feel like I abandoned my parents", "I should visit my dad more and it eats at me"]
  needs: ['{parent}', 'enough|abandon|visit|moved|nursing home|care home|be there']
  say: "With a parent there's always more that could be done, so guilt can't tell you when you've done enough. Some of it may really be sadness at what you can't fix. Decide what you can keep up without wearing out, such as one regular call, and do that wholeheartedly. Having a life of your own is no betrayal."
  ask: "What would enough look like, if you were the one to define it?"

- when: ["I feel guilty about how I raised my kids", "I wasn't there for my son when he was little", "I made so many mistakes with my daughter"]
  needs: ['{child}', 'raised|wasn.?t there|mistakes|failed|damag|ruined']
  say: "Nearly every parent has things they'd give a lot to do over, and repair counts at any age. What children tend to want is to have it acknowledged without needing to comfort you. You might say, \"I wish I'd done that differently, and I'm sorry. I'd like to hear how it was for you.\" Then listen, and be steady in small ways."
  ask: "What would you like things to be like between you now?"

- when: ["I did something awful when I was drunk", "I blacked out and I'm so ashamed of how I acted", "I'm ashamed of what I did while I was using"]
  needs: ['drunk|blacked out|drinking|was using|was high|addict']
  say: "Shame after being intoxicated is fierce, and it fills any gaps with the worst. Get the facts from someone you trust, then apologize once for what actually happened, without offering the state you were in as an excuse. If it has happened more than once, the most convincing amends is changing what led there, and a doctor or support group can help with that."
  ask: "What do you know for sure about what happened?"

- when: ["I'm ashamed of my sexual past", "I feel dirty about a hookup I had", "I feel so much shame about sex and masturbation"]
  needs: ['sex|hook ?up|masturbat|porn|slept with']
  unless: 'assault|rape|abus|forced|child|minor|cheat|affair'
  say: "Sexual shame often comes from rules absorbed long before you could weigh them. Among consenting adults, neither desire nor history makes a person dirty. Sort out whether this went against a value you hold today or against someone else's voice. If it's your own value, let it guide your next choice, with no need to sentence yourself for the last one."
  ask: "Whose judgment do you hear when the shame comes?"

- when: ["I feel like God can't forgive me", "I've sinned and the guilt won't leave", "my religious upbringing makes me feel guilty for everything"]
  needs: ['god\b|sin(s|ned|ful)?\b|religio|church|hell\b|pray']
  say: "Most faiths teach mercy at least as strongly as they teach wrongdoing, yet guilt tends to hear only one half. It may help to talk with someone who knows your tradition and is known for gentleness. If you find yourself confessing or praying over the same thing repeatedly without relief, anxiety may be involved, and a therapist who respects your beliefs can help."
  ask: "What do you believe about forgiveness when it's for other people?"

- when: ["I did something bad as a kid and it haunts me", "I can't forgive what I did as a teenager", "I keep remembering something I did when I was young"]
  needs: ['as a (kid|child|teen)|when i was (young|little|a (kid|child|teen)|1?\d\b)', 'i did']
  say: "You're looking back with an adult's understanding at someone who didn't have it yet. That doesn't erase any harm, but it does change what's fair to expect. Picture a real young person of that age, and how you'd want them corrected and helped. If it keeps haunting you, a therapist can help you weigh it and decide whether any repair is called for."
  ask: "What was going on in your life at that age?"

- when: ["I should have seen it coming and stopped it", "if only I had done something differently", "I keep thinking I could have prevented it"]
  needs: ['should have|should.?ve|if only|could have|could.?ve']
  say: "Once you know how something ends, the signs look obvious, but at the time they were mixed in with a hundred things that meant nothing. Blaming yourself can also be easier to bear than having been powerless. Write down only what you knew at that moment. Then try changing \"I should have\" to \"I wish I could have,\" and see which is truer."
  ask: "What did the situation look like to you at the time?"

- when: ["I feel guilty for being happy when they're suffering", "why did I make it when others didn't", "I feel bad that my life is better than my family's"]
  needs: ['being happy|make it when|surviv|life is better|doing better than|have it better']
  say: "This kind of guilt is often love and sorrow with nowhere to go. What happened to others wasn't caused by your being all right, and having less yourself wouldn't give them more. Let it be unfair without making it your crime. Choose one way to help or honor them that you can sustain, and let your good moments stand."
  ask: "Who comes to mind when the guilt arrives?"

- when: ["I hurt someone by accident and can't get over it", "I didn't mean to but I caused real harm", "it was an accident but I feel like a monster"]
  needs: ['accident|didn.?t mean|unintention|never meant']
  say: "Causing harm you never intended is its own kind of pain, and hearing \"it wasn't on purpose\" rarely reaches it. Both things are true: it mattered, and you didn't choose it. Offer whatever care or repair is welcome, without asking to be absolved. If the scene keeps replaying or you can't sleep, a therapist who works with trauma can help."
  ask: "What support have you had since it happened?"

- when: ["everyone found out what I did and I can't face them", "people are talking about me and I'm so ashamed", "I can't show my face after what happened"]
  needs: ['found out|face (them|anyone|people)|show my face|talking about me|everyone knows|reputation']
  say: "Being exposed makes it feel as if this is all anyone will ever know about you. People's attention moves on sooner than shame predicts, and hiding keeps it fresh. Start with the one person most likely to be decent. For everyone else, have a single line ready, like, \"It's been hard, and I'm dealing with it.\" Ordinary days will gradually do the rest."
  ask: "Who has treated you the same as before?"

- when: ["my mom guilt-trips me about everything", "my partner makes me feel like it's always my fault", "I always end up apologizing even when I was the one hurt"]
  needs: ['guilt.?trip|makes? me feel|end up apolog|blames? me']
  say: "Guilt that someone else keeps handing you deserves a second look before you accept it. Away from them, write down what you actually did and whether a fair outsider would call it wrong. If it feels safe, try, \"I can see you're upset, and I need time to think.\" If you apologize mainly out of fear of their reaction, talk that over with someone you trust."
  ask: "What happens when you don't take the blame?"
