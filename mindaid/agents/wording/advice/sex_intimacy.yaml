# Model-written. docs/conversation.md describes the fields.
- when: ["I'm having problems with sex", "our sex life isn't good", "intimacy has become difficult for me"]
  broad: true
  say: "Trouble with sex is very common, and it seldom means that anyone is broken. Desire and pleasure respond to tiredness, health, worry and how safe you feel. It helps to get curious before trying harder. Think of a time when closeness felt good or easy, and note what was different about the circumstances and about you."
  ask: "What feels hardest about it for you?"

- when: ["how do I talk about sex with my partner", "we never discuss intimacy", "I'm embarrassed to bring up our sex life"]
  broad: true
  say: "Most people find this awkward to talk about, and saying so is a good way in. Choose a relaxed time away from the bedroom, and if it feels safe, try, \"This is a bit hard to say, and I'm raising it because I want it to be good for us both.\" One small, kind conversation is plenty to start."
  ask: "What would you most like to be able to say?"

- when: ["sex has become stressful", "I feel so much pressure around intimacy", "I worry about sex all the time"]
  broad: true
  say: "Once sex starts to feel like a test, it's hard to enjoy, and each attempt carries the weight of the last. Taking the goal away for a while often helps. Think about what kind of closeness you'd welcome if nothing had to follow, and begin there, with everyone free to stop at any point."
  ask: "What kind of closeness feels easy for you?"

- when: ["is something wrong with me sexually", "I feel bad about my sex life", "I don't know what's normal in bed"]
  broad: true
  say: "People vary enormously in what they want, how often and how their bodies respond, and it shifts through life. Better measures than normal are whether it's wanted by everyone involved and whether it feels good to you. Try writing three private lists: what you like, what you're unsure about, and what you don't want."
  ask: "Where does your idea of how it should be come from?"

- when: ["where can I get help with a sexual problem", "should I see someone about our intimacy", "I don't know who to ask about sex"]
  broad: true
  say: "If there's pain or a noticeable change in how your body responds, start with a doctor. You can say, \"I have a question about sex,\" and they'll take it from there. For worry or differences between partners, a qualified sex therapist can help. The sessions are only talking, and you can go alone."
  ask: "How long has this been on your mind?"

- when: ["my partner never wants sex and I feel rejected", "we're in a sexless marriage and I don't know what to do", "my sex drive is much higher than my wife's"]
  needs: ['sexless|never wants|higher|reject|doesn.?t want|no sex|won.?t have sex']
  say: "Lower desire often has to do with stress, health or pressure, even though it feels like a verdict on you. Talk outside the bedroom: \"I miss being close, and I'm not asking for anything tonight. How has it been for you?\" Offer affection that doesn't have to lead anywhere."
  ask: "What do you miss most, beyond the sex itself?"

- when: ["I've lost interest in sex and my partner is hurt", "I love my husband but never feel in the mood", "what's wrong with me that I don't want sex anymore"]
  needs: ['I.?ve lost|I (\w+ ){0,5}(mood|don.?t want)|my (libido|sex drive|desire)|low (libido|sex)']
  say: "Desire often needs rest, ease and no obligation before it shows up, and you never owe anyone sex. Note what turns it off and tell your partner what closeness you'd welcome. If the change was sudden or bothers you, a doctor can check for physical causes."
  ask: "What else was changing when your desire did?"

- when: ["how do I tell my partner what I want in bed", "I'm not satisfied sexually and I've been faking it", "I'm embarrassed to share a fantasy with my girlfriend"]
  needs: ['what I want|satisf|faking|fantas']
  say: "This usually goes better as an invitation, at a relaxed time with your clothes on. Start with something you enjoy and add one wish: \"I love it when we take our time, and there's something I'd like to try.\" Ask about theirs, and leave room for either of you to decline."
  ask: "What makes it hard to ask?"

- when: ["my husband watches porn and it makes me feel inadequate", "I found porn on my boyfriend's phone and I'm hurt", "my partner prefers porn to being with me"]
  needs: ['porn']
  unless: 'I watch|my porn'
  say: "Their viewing isn't a measure of your body, and you're still allowed to have feelings about it. Work out whether the hurt is the secrecy, your values or lost closeness. Lead with that part: \"I've been feeling shut out, and I'd like us to agree on what's okay.\""
  ask: "Which part of it hurts most?"

- when: ["I get so anxious during sex that I can't perform", "my boyfriend has trouble keeping an erection and avoids sex", "worry about performance is ruining our sex life"]
  needs: ['perform|erecti|stay hard|get hard|impoten']
  say: "Watching for something to go wrong pulls attention away from pleasure, which makes the trouble more likely. Agree on a few times together where touch is the whole plan and nothing has to happen. If it continues, a doctor's visit is worthwhile, since physical causes are common."
  ask: "What goes through your mind when it happens?"

- when: ["sex is painful and I've started avoiding it", "I tense up and it hurts when we try", "how do I tell my partner that sex hurts"]
  needs: ['pain|hurts']
  say: "Pain is a reason to stop, and pushing through can teach the body to brace even more. Tell your partner, \"I want to be close, and this hurts, so I need to pause it for now.\" Bring it to a doctor, because many causes can be treated."
  ask: "When did the pain first start?"

- when: ["I freeze during intimacy because of what happened to me", "past assault makes it hard to be touched by my partner", "how do I explain my sexual triggers to my boyfriend"]
  needs: ['assault|abus|rape|trauma|trigger|happened to me']
  say: "A body can react to old danger even with someone safe, and that isn't your fault. You can share what you need without telling the story: \"If I go quiet, please stop and check in.\" Go at your own pace, with a trauma therapist's support if you want it."
  ask: "What helps you feel safe and present?"

- when: ["my partner wants an open relationship and I don't", "my husband keeps suggesting a threesome and I'm unsure", "how do we decide whether to try being non monogamous"]
  needs: ['open (relationship|marriage)|threesome|monogam|poly|swing']
  say: "An arrangement like this needs a real yes from both people, and agreeing out of fear of losing someone tends to hurt later. Write down what you'd want if there were no pressure. You can say, \"I'm willing to talk about it, and talking doesn't mean I've agreed.\""
  ask: "What would you want if nobody would be disappointed?"

- when: ["I'm not attracted to my partner anymore and feel guilty", "I love him but there is no physical chemistry", "can attraction come back in a long relationship"]
  needs: ['attract|chemistry']
  unless: 'attracted to me'
  say: "Attraction can shift with resentment, routine and stress, and guilt does little to revive it. Think back to when you last felt a flicker and what was different. If you raise it, talk about missing excitement together, because remarks about someone's body are hard to take back."
  ask: "When did you last feel a flicker of it?"

- when: ["I'm not ready for sex and don't know how to say it", "I'm a virgin and nervous about telling the person I'm dating", "how do I ask to take things slower physically"]
  needs: ['not ready|virgin|slow']
  say: "There's no schedule you have to meet, and you can change your mind at any point. Say it before things heat up: \"I like you, and I want to go slowly. I'll tell you when I'm ready for more.\" Someone who respects you will accept that without bargaining."
  ask: "What pace would feel right to you?"

- when: ["I have sex just to keep him happy", "he sulks when I say no", "my wife guilts me into sex"]
  needs: ['sulk|guilts|pressur\w+ me|keep (him|her) happy|say no|duty|obligat']
  say: "You never owe anyone sex, in any kind of relationship. A partner can be disappointed without making you pay for it. If it feels safe, say, \"I need to be able to say no without a bad evening following.\" If no isn't accepted or you're afraid to say it, a sexual assault or domestic abuse line can help."
  ask: "What happens when you say no?"

- when: ["I can't orgasm", "I've never been able to finish with a partner", "it takes me forever to climax"]
  needs: ['orgasm|climax|finish|come\b']
  unless: 'too (fast|quick|soon|early)'
  say: "This is common, and it doesn't mean your body is faulty. Many people need more time or a different kind of touch than intercourse gives, and monitoring your progress gets in the way. Learn what feels good without a goal, then share one thing. If it's a change, ask a doctor, since health and medicines can play a part."
  ask: "What is different when you feel most relaxed?"

- when: ["I finish too fast and I'm embarrassed", "I have premature ejaculation", "I can't last long in bed"]
  needs: ['premature|too (fast|quick|soon|early)|last long']
  say: "This is one of the commonest sexual worries, and it often improves. Anxiety speeds things up, so slowing down and pausing tends to help more than distraction. Sex also needn't end when one person finishes. Ask, \"What would feel good for you now?\" A doctor can offer treatments if it keeps bothering you."
  ask: "What do you tell yourself afterward?"

- when: ["I don't want sex since having the baby", "I'm touched out from the kids", "we haven't been intimate since she gave birth"]
  needs: ['baby|birth|postpartum|breastfe|touched out']
  say: "Healing, broken sleep and being needed all day can leave very little room for desire, often for much longer than people expect. Being medically cleared isn't the same as being ready. Start with rest and with affection that asks for nothing. Pain or lasting low mood is worth taking to a doctor, as both can be treated."
  ask: "How much rest are you each getting?"

- when: ["menopause killed my sex drive", "sex has changed as we've gotten older", "my wife lost interest after menopause"]
  needs: ['menopaus|older|aging|hormon']
  say: "Bodies change with age and hormones, and desire may come more slowly, often only after touch has begun. That doesn't have to be the end of a sex life. More time and a wider idea of what counts both help. Dryness, pain and erection changes are often treatable, so they're worth raising with a doctor."
  ask: "What would you like intimacy to be like now?"

- when: ["my antidepressants ruined my libido", "since starting birth control I have no desire", "his medication affects our sex life"]
  needs: ['antidepress|medic|meds|birth control|ssri|pill']
  say: "Some medicines do affect desire and arousal, and it's a legitimate thing to raise with whoever prescribes them. They hear it often and may have options, so that conversation comes before any change. Note when it began and what's different. It can also spare hurt feelings to say plainly that this may be physical."
  ask: "What changes have you noticed, and when?"

- when: ["I hate my body and can't relax during sex", "I won't let him see me naked", "I'm insecure about my size in bed"]
  needs: ['body|naked|weight|size|fat\b|lights']
  say: "When you're watching yourself from outside, there's little attention left for what you feel. You don't have to love your body before it's allowed pleasure. Choose lighting or clothing that puts you at ease, and keep returning to one sensation, like warmth or breath. A partner is seldom running the inspection you are."
  ask: "What do you fear is being noticed?"

- when: ["I feel guilty after sex", "I was raised to think sex is dirty", "my religious upbringing makes intimacy shameful"]
  needs: ['guilt|dirty|sham|sin\b', 'rais|religio|after|upbringing|taught']
  say: "Lessons learned early can keep firing long after your beliefs have moved on, so guilt alone doesn't show you did wrong. Write down what you were taught, and beside it what you believe now. Go at a pace that fits the second column, and when the old voice speaks, notice whose it is."
  ask: "What were you taught about sex?"

- when: ["I'm always the one who initiates", "I stopped asking because rejection hurts", "my wife never starts anything"]
  needs: ['initiat|stopped asking|never starts|first move']
  say: "Always being the one to ask can leave you wondering if you're wanted at all. Some people rarely feel desire out of the blue and warm up only once things begin, so it may not mean that. Try, \"I'd love to feel wanted sometimes. What makes it easier for you to come toward me?\""
  ask: "How do they respond when you are close?"

- when: ["I feel ugly because he doesn't want me", "she turns me down and I feel worthless", "is he not attracted to me anymore"]
  needs: ['ugly|worthless|undesir|unwanted|attracted to me|unattractive']
  say: "Feeling unwanted by someone you want goes very deep. But a person's desire is shaped by their own stress, health and fears, much of it unrelated to how you look. Share the meaning you've been giving it: \"When we aren't close, I start believing I'm unattractive. I need to hear what's really going on.\""
  ask: "What have they said about it, if anything?"

- when: ["how often should a couple have sex", "is once a month normal", "everyone else seems to have more sex than us"]
  needs: ['how often|once a|normal|everyone else|times a']
  say: "There's no right amount. Happy couples range from very often to hardly ever, and most go through quiet spells. It's only a problem if one of you is unhappy with it. Leave the numbers out and ask each other, \"If nobody else's life were the measure, what would you like ours to be?\""
  ask: "How would you feel about it if you weren't comparing?"

- when: ["sex has become boring", "it's the same routine every time", "how do we bring back passion"]
  needs: ['boring|routine|passion|spice|spark']
  say: "Couples tend to settle on what works and then wear a groove in it. That's familiarity, and it needn't mean the attraction is gone. Each privately list things under yes, maybe and no, then compare only where you overlap. Small changes in time, place or pace often do more than anything dramatic."
  ask: "What was different when it felt exciting?"

- when: ["I'm ashamed of my kink", "is my fetish normal", "my fantasies worry me"]
  needs: ['kink|fetish|fantas|bdsm', 'sham|normal|worr|wrong|weird']
  unless: 'child|minor|underage|kid'
  say: "Fantasies are far more varied than people admit, and imagining something is different from wanting it in life. What matters in practice is that it involves only consenting adults and harms nobody. You can keep it private or share it with someone trusted. If it distresses you or feels hard to control, a sex therapist can help."
  ask: "What worries you about what it means?"

- when: ["he wants me to do things in bed I don't like", "my partner has a kink I'm not into", "she keeps asking for something I'm uncomfortable with"]
  needs: ['not into|uncomfortable|wants me to|keeps asking']
  say: "You can accept that a partner wants something and still not want it yourself. No is a complete answer, and having tried it before doesn't change that. If it feels safe, say, \"I'm not judging you, and it isn't for me. Please don't keep asking.\" Continued pushing after that is a problem of respect."
  ask: "How have they taken it when you've hesitated?"

- when: ["I think about someone else during sex", "is it wrong to fantasize about other people", "I had a sex dream about my ex"]
  needs: ['someone else|other people|dream', 'think|fantas|dream']
  say: "This is very common, including among people who love their partners, and a passing image isn't a plan or a betrayal. Fighting it tends to make it stickier. Let it pass and return to what you can feel. It's worth a closer look only if it has become your way of not being there."
  ask: "What are you afraid it says about you?"

- when: ["is it normal to masturbate when married", "my husband masturbates instead of coming to me", "I feel bad about touching myself"]
  needs: ['masturbat|touching myself']
  say: "Masturbation is common, in and out of relationships, and isn't harmful in itself. It often meets a different need from sex with someone, like winding down. It deserves attention if it's crowding out things that matter or clashing with your values. If the real worry is lost closeness, that's the thing to talk about."
  ask: "What about it troubles you most?"

- when: ["I watch too much porn and can't get aroused with her", "my porn use is hurting my marriage", "I watch porn and hide it from my girlfriend"]
  needs: ['porn', 'I watch|my porn|I use|I look|addict']
  say: "Shame tends to keep this going, so look at it practically. Notice when you turn to it and what it relieves, such as stress, boredom or fear of disappointing someone. Try a few weeks' break, with something else planned for those moments. If arousal problems continue or cutting back feels impossible, a doctor or therapist can help."
  ask: "What is usually going on when you reach for it?"

- when: ["I've never wanted sex, am I asexual", "my partner is asexual and I'm not", "I love her but feel no sexual desire for anyone"]
  needs: ['asexual|ace\b|never wanted|for anyone']
  say: "Some people feel little or no sexual attraction, and that is a way of being, with nothing to cure. It can sit alongside deep love. Where partners differ, neither should have to pretend. It helps to talk specifically about which kinds of touch are enjoyed, which are neutral and which are unwanted, and build from there."
  ask: "What kinds of closeness matter most to you?"

- when: ["I'm 30 and still a virgin", "I'm embarrassed by my lack of experience", "I'm scared I'll be bad in bed"]
  needs: ['virgin|experience|bad in bed|first time']
  say: "More adults are inexperienced than let on, and it says nothing about your worth. Being good with someone comes mostly from paying attention, and everyone starts over with a new person. When it matters, you can say simply, \"This is new for me, so I'd like to go slowly.\" A kind person will take that well."
  ask: "What do you fear someone would think?"

- when: ["we haven't had sex in years and it's awkward", "how do we start again after so long", "it's been months and neither of us mentions it"]
  needs: ['haven.?t had sex|so long|been (months|years)|start again']
  say: "The longer the gap, the more the first move seems to carry, and both people can end up waiting. Name it lightly: \"It's been a while, and I feel shy about it. I'd like to find our way back.\" Begin with lying close or kissing, agreeing that nothing more is expected, and let it be clumsy."
  ask: "What touch is still part of your life together?"

- when: ["I avoid hugs in case he wants sex", "every cuddle turns into him wanting more", "I go to bed late to avoid it"]
  needs: ['avoid|turns into|lead to', 'hug|cuddl|touch|bed|kiss']
  say: "When every touch might be a request, it's natural to dodge all of it, and then you lose the affection you did want. If it feels safe, propose a clear deal: \"I miss cuddling. Can we have times when it definitely goes no further?\" Being able to rely on that often lets a body relax again."
  ask: "What touch would you enjoy if it stopped there?"

- when: ["I need to feel close before sex and he's the opposite", "I'm too resentful to want her", "I can't be intimate when we've been fighting"]
  needs: ['resent|fight|feel close|emotional|connect']
  say: "It's hard to want someone while you feel hurt or far from them. Often one partner needs closeness to want sex while the other reaches closeness through it, and both end up waiting. Explain it as a way in: \"I want you more when I feel we're on good terms. Here's what would help.\""
  ask: "What helps you feel close outside the bedroom?"

- when: ["I cry after sex", "I feel empty after we sleep together", "he rolls over afterward and I feel used"]
  needs: ['after', 'cry|empty|sad|used']
  say: "A wave of sadness after sex happens to many people, even when it was wanted. It can be simple release, or a sign that something was missing or didn't feel right. Notice which fits, and ask for what would help, like being held for a while. If it brings up old memories, a counselor can help."
  ask: "What do you find yourself needing in those minutes?"

- when: ["how do I tell someone I have herpes", "I feel dirty since my STI diagnosis", "will anyone want me with HPV"]
  needs: ['herpes|sti\b|std|hpv|hiv']
  say: "An infection is a health matter and says nothing about your character. Many people who have one go on to loving relationships and good sex. Ask a clinician how to lower the risk of passing it on. Then tell a partner before sex, simply: \"I have this, here's how I manage it, and you can ask me anything.\""
  ask: "What reaction are you most afraid of?"

- when: ["sex has stopped since my surgery", "chronic illness has ruined our intimacy", "my husband's cancer changed our sex life"]
  needs: ['surgery|illness|cancer|disab|chronic']
  say: "Illness can change what a body can do and turn lovers into patient and helper, and it's fair to grieve that. Often each is holding back to protect the other. Try, \"I miss you. Can we find out what feels good now?\" The medical team can say what's safe, though you may have to ask first."
  ask: "What do you miss most from before?"

- when: ["trying for a baby has made sex a chore", "timed sex is killing our intimacy", "infertility has ruined sex for us"]
  needs: ['trying for|conceiv|fertil|infertil|ovulat|timed']
  say: "When sex has a job to do, and each month brings a result, desire often suffers on both sides. That doesn't mean something is wrong between you. It can help to admit that some occasions are just practical, even to laugh about it, and to keep other times for closeness with no calendar involved."
  ask: "How has each of you been taking the strain?"

- when: ["he said I'm bad in bed", "she compared me to her ex sexually", "my husband made a comment about my body during sex"]
  needs: ['said|told me|compared|comment', 'bad in bed|ex\b|body|boring|small']
  say: "A remark made where you're that exposed can echo for a long time. Good sex is something two people work out together, so it can't be a grade on you. If it feels safe, say, \"That hurt, and it's made it hard to relax. I can hear requests, but not put-downs.\" Take whatever time you need."
  ask: "What has changed for you since hearing it?"

- when: ["he refuses to talk about our sex life", "she gets angry when I bring up sex", "my husband won't see a doctor about it"]
  needs: ['refus|won.?t (talk|see|discuss)|gets (angry|mad|defensive)|shuts']
  say: "People often shut this subject down out of shame or fear of failing. You can't require sex, but it's fair to ask for a conversation. If it feels safe, try a short note: \"I'm not blaming you. The silence is harder for me than the problem.\" If it stays closed, a counselor can help you weigh your options."
  ask: "What happened the last time you raised it?"

- when: ["I regret hooking up with him", "I feel awful after a one night stand", "casual sex leaves me feeling bad"]
  needs: ['hook|one night|casual']
  say: "Regret can teach you what you want without being a verdict on you, and your worth hasn't changed. Think about what you were hoping for and what you'd choose next time. If there was a health risk, contact a clinic promptly. If you were pressured or couldn't really agree, that wasn't your fault, and support lines can help."
  ask: "Which part is sitting badly with you?"

- when: ["I can't switch my brain off during sex", "I get stuck in my head in bed", "I'm too stressed to enjoy intimacy"]
  needs: ['my head|brain|distract|stress|switch']
  say: "A busy mind doesn't change gear on command, and wandering attention doesn't mean you don't care. Allow some time to wind down first, with nothing expected. When you notice you've drifted, come back to one physical sensation without scolding yourself. It's also fine to say, \"I'm in my head. Can we slow down for a minute?\""
  ask: "Where does your mind tend to go?"
