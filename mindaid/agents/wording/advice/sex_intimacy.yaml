# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm having problems with sex"
    - "our sex life isn't good"
    - "intimacy has become difficult for me"
  broad: true
  say: "Trouble with sex is very common, and it seldom means that anyone is broken. Desire and pleasure respond to tiredness, health, worry and how safe you feel. It helps to get curious before trying harder. Think of a time when closeness felt good or easy, and note what was different about the circumstances and about you."
  ask: "What feels hardest about it for you?"

- when:
    - "how do I talk about sex with my partner"
    - "we never discuss intimacy"
    - "I'm embarrassed to bring up our sex life"
  broad: true
  say: "Most people find this awkward to talk about, and saying so is a good way in. Choose a relaxed time away from the bedroom, and if it feels safe, try, \"This is a bit hard to say, and I'm raising it because I want it to be good for us both.\" One small, kind conversation is plenty to start."
  ask: "What would you most like to be able to say?"

- when:
    - "sex has become stressful"
    - "I feel so much pressure around intimacy"
    - "I worry about sex all the time"
  broad: true
  say: "Once sex starts to feel like a test, it's hard to enjoy, and each attempt carries the weight of the last. Taking the goal away for a while often helps. Think about what kind of closeness you'd welcome if nothing had to follow, and begin there, with everyone free to stop at any point."
  ask: "What kind of closeness feels easy for you?"

- when:
    - "is something wrong with me sexually"
    - "I feel bad about my sex life"
    - "I don't know what's normal in bed"
  broad: true
  say: "People vary enormously in what they want, how often and how their bodies respond, and it shifts through life. Better measures than normal are whether it's wanted by everyone involved and whether it feels good to you. Try writing three private lists: what you like, what you're unsure about, and what you don't want."
  ask: "Where does your idea of how it should be come from?"

- when:
    - "where can I get help with a sexual problem"
    - "should I see someone about our intimacy"
    - "I don't know who to ask about sex"
  broad: true
  say: "If there's pain or a noticeable change in how your body responds, start with a doctor. You can say, \"I have a question about sex,\" and they'll take it from there. For worry or differences between partners, a qualified sex therapist can help. The sessions are only talking, and you can go alone."
  ask: "How long has this been on your mind?"

- when:
    - "my partner never wants sex and I feel rejected"
    - "we're in a sexless marriage and I don't know what to do"
    - "my sex drive is much higher than my wife's"
    - "My wife and I have had sex twice in the past year. I'd happily do it weekly, she says she could go without forever. I love her but I feel so unwanted. What do I do?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|dead bedroom|reject|unwanted']
  say: "Lower desire often has to do with stress, health or pressure, even though it feels like a verdict on you. Talk outside the bedroom: \"I miss being close, and I'm not asking for anything tonight. How has it been for you?\" Offer affection that doesn't have to lead anywhere."
  ask: "What do you miss most, beyond the sex itself?"

- when:
    - "I've lost interest in sex and my partner is hurt"
    - "I love my husband but never feel in the mood"
    - "what's wrong with me that I don't want sex anymore"
    - "I'm 34 and adore my husband, but my desire has just vanished, I'd rather fold laundry. Last night he asked sadly if it was something he did. I used to love it. What's happened to me?"
  needs: ['I.?ve lost|I (\w+ ){0,5}(mood|don.?t want)|my (libido|sex drive|desire)|low (libido|sex)']
  say: "Desire often needs rest, ease and no obligation before it shows up, and you never owe anyone sex. Note what turns it off and tell your partner what closeness you'd welcome. If the change was sudden or bothers you, a doctor can check for physical causes."
  ask: "What else was changing when your desire did?"

- when:
    - "how do I tell my partner what I want in bed"
    - "I'm not satisfied sexually and I've been faking it"
    - "I'm embarrassed to share a fantasy with my girlfriend"
    - "I've been pretending to enjoy what my boyfriend does in bed for two years, so he thinks it's perfect. I know what would work for me but I go red imagining saying it. How do I bring it up?"
  needs: ['sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|satisf|fak(e|ing)|fantas|climax|pleasur']
  say: "This usually goes better as an invitation, at a relaxed time with your clothes on. Start with something you enjoy and add one wish: \"I love it when we take our time, and there's something I'd like to try.\" Ask about theirs, and leave room for either of you to decline."
  ask: "What makes it hard to ask?"

- when:
    - "my husband watches porn and it makes me feel inadequate"
    - "I found porn on my boyfriend's phone and I'm hurt"
    - "my partner prefers porn to being with me"
    - "I borrowed my husband's tablet for a recipe and the history was full of porn, most days of the week. None of those women look like me. I feel sick and second best. Am I not enough?"
  needs: ['porn']
  unless: 'I watch|my porn'
  say: "Their viewing isn't a measure of your body, and you're still allowed to have feelings about it. Work out whether the hurt is the secrecy, your values or lost closeness. Lead with that part: \"I've been feeling shut out, and I'd like us to agree on what's okay.\""
  ask: "Which part of it hurts most?"

- when:
    - "I get so anxious during sex that I can't perform"
    - "my boyfriend has trouble keeping an erection and avoids sex"
    - "worry about performance is ruining our sex life"
    - "I lost my erection once in January and now I'm so busy worrying it'll happen that it does, every time. The doctor says I'm physically fine, I'm 29. How do I get out of this cycle?"
  needs: ['perform|erecti|stay hard|get hard|impoten']
  say: "Watching for something to go wrong pulls attention away from pleasure, which makes the trouble more likely. Agree on a few times together where touch is the whole plan and nothing has to happen. If it continues, a doctor's visit is worthwhile, since physical causes are common."
  ask: "What goes through your mind when it happens?"

- when:
    - "sex is painful and I've started avoiding it"
    - "I tense up and it hurts when we try"
    - "how do I tell my partner that sex hurts"
    - "For about a year intercourse has burned so much that I clench before he even starts. I've been making excuses about headaches and he doesn't know the real reason. How do I tell him it's painful?"
  needs: ['pain|hurts']
  say: "Pain is a reason to stop, and pushing through can teach the body to brace even more. Tell your partner, \"I want to be close, and this hurts, so I need to pause it for now.\" Bring it to a doctor, because many causes can be treated."
  ask: "When did the pain first start?"

- when:
    - "I freeze during intimacy because of what happened to me"
    - "past assault makes it hard to be touched by my partner"
    - "how do I explain my sexual triggers to my boyfriend"
    - "I was assaulted years before I met my girlfriend. Things will be going fine in bed, then she holds my wrist and I lock up and can't speak. She thinks it's her. How do I explain what sets it off?"
  needs: ['assault|abus|rape|trauma|trigger|happened to me']
  say: "A body can react to old danger even with someone safe, and that isn't your fault. You can share what you need without telling the story: \"If I go quiet, please stop and check in.\" Go at your own pace, with a trauma therapist's support if you want it."
  ask: "What helps you feel safe and present?"

- when:
    - "my partner wants an open relationship and I don't"
    - "my husband keeps suggesting a threesome and I'm unsure"
    - "how do we decide whether to try being non monogamous"
    - "After nine years married my husband has announced he'd like us both to be free to sleep with other people. He keeps sending me podcasts. I only want him, but I'm scared to refuse. How do we settle this?"
  needs: ['open|threesome|threeway|monogam|non.?monog|poly|swing|other (people|men|women|partners|couples)|third|another (man|woman|couple|person|guy|girl)|someone else|enm\b|hall pass|exclusiv|shar(e|ing)']
  say: "An arrangement like this needs a real yes from both people, and agreeing out of fear of losing someone tends to hurt later. Write down what you'd want if there were no pressure. You can say, \"I'm willing to talk about it, and talking doesn't mean I've agreed.\""
  ask: "What would you want if nobody would be disappointed?"

- when:
    - "I'm not attracted to my partner anymore and feel guilty"
    - "I love him but there is no physical chemistry"
    - "can attraction come back in a long relationship"
    - "My partner is my best friend and a lovely man, but when he kisses me I feel nothing, like he's my brother. We've been together eight years and I feel awful. Can you start fancying someone again?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'attract|chemistry|fanc|spark|desire|physical|kiss|touch|sex|turn\w* (me )?(on|off)|lust|passion|brother|sister|roommate|body|looks']
  unless: 'attracted to me'
  say: "Attraction can shift with resentment, routine and stress, and guilt does little to revive it. Think back to when you last felt a flicker and what was different. If you raise it, talk about missing excitement together, because remarks about someone's body are hard to take back."
  ask: "When did you last feel a flicker of it?"

- when:
    - "I'm not ready for sex and don't know how to say it"
    - "I'm a virgin and nervous about telling the person I'm dating"
    - "how do I ask to take things slower physically"
    - "I'm 22 and have been dating a guy for five weeks. He's invited me to stay over Saturday and I know what he's expecting, but I'm not there yet. How do I say I want to wait?"
  needs: ['sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|ready|virgin|slow|wait|stay\w* (over|the night)|first time|all the way|further|next step']
  say: "There's no schedule you have to meet, and you can change your mind at any point. Say it before things heat up: \"I like you, and I want to go slowly. I'll tell you when I'm ready for more.\" Someone who respects you will accept that without bargaining."
  ask: "What pace would feel right to you?"

- when:
    - "I have sex just to keep him happy"
    - "he sulks when I say no"
    - "my wife guilts me into sex"
    - "If I turn my husband down he huffs and barely speaks to me for two days, so mostly I let him and stare at the ceiling. It's easier than the mood. Is that just how marriage is?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|say\w* no|turn\w* (him|her) down|give in|let him|duty|refus']
  say: "You never owe anyone sex, in any kind of relationship. A partner can be disappointed without making you pay for it. If it feels safe, say, \"I need to be able to say no without a bad evening following.\" If no isn't accepted or you're afraid to say it, a sexual assault or domestic abuse line can help."
  ask: "What happens when you say no?"

- when:
    - "I can't orgasm"
    - "I've never been able to finish with a partner"
    - "it takes me forever to climax"
    - "I'm a 28 year old woman and have had three partners, all patient, and I've never had an orgasm with any of them. I get close and it just fades. Is there something wrong with me?"
  needs: ['orgasm|climax|finish|come\b']
  unless: 'too (fast|quick|soon|early)'
  say: "This is common, and it doesn't mean your body is faulty. Many people need more time or a different kind of touch than intercourse gives, and monitoring your progress gets in the way. Learn what feels good without a goal, then share one thing. If it's a change, ask a doctor, since health and medicines can play a part."
  ask: "What is different when you feel most relaxed?"

- when:
    - "I finish too fast and I'm embarrassed"
    - "I have premature ejaculation"
    - "I can't last long in bed"
    - "This is hard to type. I'm usually done in under a minute, and though my new girlfriend says it's fine I can see she's let down. I'm 31 and mortified. Can anything be done about it?"
  needs: ['premature|ejacul|fast|quick|soon|early|last|minute|seconds|finish|climax|orgasm|cum|stamina|pe\b']
  say: "This is one of the commonest sexual worries, and it often improves. Anxiety speeds things up, so slowing down and pausing tends to help more than distraction. Sex also needn't end when one person finishes. Ask, \"What would feel good for you now?\" A doctor can offer treatments if it keeps bothering you."
  ask: "What do you tell yourself afterward?"

- when:
    - "I don't want sex since having the baby"
    - "I'm touched out from the kids"
    - "we haven't been intimate since she gave birth"
    - "Our daughter is ten months old and we've not had sex since she arrived. After breastfeeding and being climbed on all day the last thing I want is more hands on me. Will the urge ever come back?"
  needs: ['baby|birth|postpartum|breastfe|touched out']
  say: "Healing, broken sleep and being needed all day can leave very little room for desire, often for much longer than people expect. Being medically cleared isn't the same as being ready. Start with rest and with affection that asks for nothing. Pain or lasting low mood is worth taking to a doctor, as both can be treated."
  ask: "How much rest are you each getting?"

- when:
    - "menopause killed my sex drive"
    - "sex has changed as we've gotten older"
    - "my wife lost interest after menopause"
    - "I am 56 and since the change I have had no interest in sex whatsoever, and it's uncomfortable besides. We always had a good love life and my husband misses it. Is that part of our marriage finished?"
  needs: ['menopaus|perimenop|postmenop|old|age|aging|hormon|the change|hrt|[4-8]\d|fifties|sixties|seventies|forties|retire|hot fl|dryness']
  say: "Bodies change with age and hormones, and desire may come more slowly, often only after touch has begun. That doesn't have to be the end of a sex life. More time and a wider idea of what counts both help. Dryness, pain and erection changes are often treatable, so they're worth raising with a doctor."
  ask: "What would you like intimacy to be like now?"

- when:
    - "my antidepressants ruined my libido"
    - "since starting birth control I have no desire"
    - "his medication affects our sex life"
    - "Lexapro has really helped my mood, but since I started it six months ago I've got zero sex drive and hardly feel anything. My boyfriend's trying to be understanding. Do I have to choose between the two?"
  needs: ['medic|meds|pill|tablet|antidepress|anti.depress|antipsychot|ssri|snri|prescri|dose|drug|lexapro|zoloft|prozac|sertraline|\w*citalopram|fluoxetine|parox|paxil|effexor|venlafax|cymbalta|lithium|abilify|seroquel|quetiap|olanzap|inject|birth control|contracept|iud|coil|implant|depo|side.effect|taking']
  say: "Some medicines do affect desire and arousal, and it's a legitimate thing to raise with whoever prescribes them. They hear it often and may have options, so that conversation comes before any change. Note when it began and what's different. It can also spare hurt feelings to say plainly that this may be physical."
  ask: "What changes have you noticed, and when?"

- when:
    - "I hate my body and can't relax during sex"
    - "I won't let him see me naked"
    - "I'm insecure about my size in bed"
    - "I've put on three stone and now I only have sex with the lights off and a t-shirt on. The whole time I'm thinking about my stomach. He says I'm gorgeous. How do I stop hiding?"
  needs: ['body|naked|weight|size|fat\b|lights']
  say: "When you're watching yourself from outside, there's little attention left for what you feel. You don't have to love your body before it's allowed pleasure. Choose lighting or clothing that puts you at ease, and keep returning to one sensation, like warmth or breath. A partner is seldom running the inspection you are."
  ask: "What do you fear is being noticed?"

- when:
    - "I feel guilty after sex"
    - "I was raised to think sex is dirty"
    - "my religious upbringing makes intimacy shameful"
    - "I grew up with purity rings and waited until my wedding night. Two years married and I still feel like I've sinned every time and want to shower and pray. How do I unlearn that?"
  needs: ['rais|religio|upbring|taught|grew up|grow\w* up|brought up|purity|church|catholic|christian|muslim|mormon|faith|strict|conservative|sin(s|ful|ned|ning)?\b|dirty|parents|cultur|god|guilt|sham|asham']
  say: "Lessons learned early can keep firing long after your beliefs have moved on, so guilt alone doesn't show you did wrong. Write down what you were taught, and beside it what you believe now. Go at a pace that fits the second column, and when the old voice speaks, notice whose it is."
  ask: "What were you taught about sex?"

- when:
    - "I'm always the one who initiates"
    - "I stopped asking because rejection hurts"
    - "my wife never starts anything"
    - "In eleven years I can't recall my wife making the first move. I stopped trying in April to see if she would, and nothing's happened since. I'm tired of always asking. How do I tell her?"
  needs: ['initiat|stopped asking|never starts|first move']
  say: "Always being the one to ask can leave you wondering if you're wanted at all. Some people rarely feel desire out of the blue and warm up only once things begin, so it may not mean that. Try, \"I'd love to feel wanted sometimes. What makes it easier for you to come toward me?\""
  ask: "How do they respond when you are close?"

- when:
    - "I feel ugly because he doesn't want me"
    - "she turns me down and I feel worthless"
    - "is he not attracted to me anymore"
    - "I bought new lingerie and my boyfriend glanced up and said he was tired. That's the fifth knockback in a row. I stood in the bathroom picking apart my face and body. Has he stopped finding me attractive?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|want|reject|turn\w* (me )?down|attract|lingerie|advances|knockback|interest']
  say: "Feeling unwanted by someone you want goes very deep. But a person's desire is shaped by their own stress, health and fears, much of it unrelated to how you look. Share the meaning you've been giving it: \"When we aren't close, I start believing I'm unattractive. I need to hear what's really going on.\""
  ask: "What have they said about it, if anything?"

- when:
    - "how often should a couple have sex"
    - "is once a month normal"
    - "everyone else seems to have more sex than us"
    - "At a girls dinner my friends all said they do it two or three times a week. My husband and I manage maybe every five weeks and I'd thought we were fine. What's the usual amount?"
  needs: ['how often|once a|normal|everyone else|times a']
  say: "There's no right amount. Happy couples range from very often to hardly ever, and most go through quiet spells. It's only a problem if one of you is unhappy with it. Leave the numbers out and ask each other, \"If nobody else's life were the measure, what would you like ours to be?\""
  ask: "How would you feel about it if you weren't comparing?"

- when:
    - "sex has become boring"
    - "it's the same routine every time"
    - "how do we bring back passion"
    - "Married sixteen years and it's Saturday night, same side of the bed, same order, twelve minutes. I could set a watch by it. We still love each other. How do we make it exciting again?"
  needs: ['sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|spice|spark|passion']
  say: "Couples tend to settle on what works and then wear a groove in it. That's familiarity, and it needn't mean the attraction is gone. Each privately list things under yes, maybe and no, then compare only where you overlap. Small changes in time, place or pace often do more than anything dramatic."
  ask: "What was different when it felt exciting?"

- when:
    - "I'm ashamed of my kink"
    - "is my fetish normal"
    - "my fantasies worry me"
    - "I'm a 38 year old man and have always been turned on by feet and being bossed around. I've never told a partner and I feel like a freak afterwards. Is it abnormal to be into this?"
  needs: ['kink|fetish|fantas|bdsm|turn\w* (me )?on|arous|domina|submiss|bondage|spank|feet|role.?play|tied|into\b|sexual|get off|excite']
  unless: 'child|minor|underage|kid'
  say: "Fantasies are far more varied than people admit, and imagining something is different from wanting it in life. What matters in practice is that it involves only consenting adults and harms nobody. You can keep it private or share it with someone trusted. If it distresses you or feels hard to control, a sex therapist can help."
  ask: "What worries you about what it means?"

- when:
    - "he wants me to do things in bed I don't like"
    - "my partner has a kink I'm not into"
    - "she keeps asking for something I'm uncomfortable with"
    - "My boyfriend is really into tying up and rough stuff. I tried it once for him and hated it, but he brings it up most weeks. I don't want to seem boring. What do I do?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|kink|fetish|fantas|rough|anal\b|oral|chok|t(ie|ying)|bdsm|porn|role.?play|spank|toys|film']
  say: "You can accept that a partner wants something and still not want it yourself. No is a complete answer, and having tried it before doesn't change that. If it feels safe, say, \"I'm not judging you, and it isn't for me. Please don't keep asking.\" Continued pushing after that is a problem of respect."
  ask: "How have they taken it when you've hesitated?"

- when:
    - "I think about someone else during sex"
    - "is it wrong to fantasize about other people"
    - "I had a sex dream about my ex"
    - "I'm happily married, but lately when we're making love my mind drifts to a man from my running club. I'd never act on it. I feel guilty looking at my husband after. Does it count as cheating?"
  needs: ['someone|somebody|other|another|else|dream|fantas|imagin|pictur|ex\b|celebrit|cowork|colleague|friend|crush|drift|a (man|woman|guy|girl)']
  say: "This is very common, including among people who love their partners, and a passing image isn't a plan or a betrayal. Fighting it tends to make it stickier. Let it pass and return to what you can feel. It's worth a closer look only if it has become your way of not being there."
  ask: "What are you afraid it says about you?"

- when:
    - "is it normal to masturbate when married"
    - "my husband masturbates instead of coming to me"
    - "I feel bad about touching myself"
    - "I've been married six years and our sex life is decent, but I still masturbate a couple of times a week in the shower. I feel sneaky about it. Are you supposed to stop once you have a wife?"
  needs: ['masturbat|touching myself']
  say: "Masturbation is common, in and out of relationships, and isn't harmful in itself. It often meets a different need from sex with someone, like winding down. It deserves attention if it's crowding out things that matter or clashing with your values. If the real worry is lost closeness, that's the thing to talk about."
  ask: "What about it troubles you most?"

- when:
    - "I watch too much porn and can't get aroused with her"
    - "my porn use is hurting my marriage"
    - "I watch porn and hide it from my girlfriend"
    - "I watch porn every night after my girlfriend's asleep and wipe the history. Now when I'm actually with her my body doesn't respond, and she's blaming herself. I'm 27. Have I done this to us?"
  needs: ['porn', 'I watch|my porn|I use|I look|addict']
  say: "Shame tends to keep this going, so look at it practically. Notice when you turn to it and what it relieves, such as stress, boredom or fear of disappointing someone. Try a few weeks' break, with something else planned for those moments. If arousal problems continue or cutting back feels impossible, a doctor or therapist can help."
  ask: "What is usually going on when you reach for it?"

- when:
    - "I've never wanted sex, am I asexual"
    - "my partner is asexual and I'm not"
    - "I love her but feel no sexual desire for anyone"
    - "I love my girlfriend and like cuddling, but I have never once wanted sex, with her or anyone before. I assumed everybody was exaggerating. She's starting to ask questions. Could I be asexual, and where does that leave us?"
  needs: ['asexual|ace\b|never wanted|for anyone']
  say: "Some people feel little or no sexual attraction, and that is a way of being, with nothing to cure. It can sit alongside deep love. Where partners differ, neither should have to pretend. It helps to talk specifically about which kinds of touch are enjoyed, which are neutral and which are unwanted, and build from there."
  ask: "What kinds of closeness matter most to you?"

- when:
    - "I'm 30 and still a virgin"
    - "I'm embarrassed by my lack of experience"
    - "I'm scared I'll be bad in bed"
    - "I'm a 33 year old guy and have never slept with anyone, it just never happened. Now I've got a third date coming and I'm sure she'll be able to tell I'm clueless. How do I get over the embarrassment?"
  needs: ['virgin|experience|inexperience|first time|never|haven.?t|have not|clueless|late bloomer|no idea|only (ever|been|slept|had)|still not']
  say: "More adults are inexperienced than let on, and it says nothing about your worth. Being good with someone comes mostly from paying attention, and everyone starts over with a new person. When it matters, you can say simply, \"This is new for me, so I'd like to go slowly.\" A kind person will take that well."
  ask: "What do you fear someone would think?"

- when:
    - "we haven't had sex in years and it's awkward"
    - "how do we start again after so long"
    - "it's been months and neither of us mentions it"
    - "It's been about four years since my husband and I were intimate. There was no row, it just stopped, and neither of us has said a word. I'd like to again but feel shy as a stranger. How do we begin?"
  needs: ['sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch', 'year|month|long|ages|since|again|stopped|dry spell|forever|decade|while|restart']
  say: "The longer the gap, the more the first move seems to carry, and both people can end up waiting. Name it lightly: \"It's been a while, and I feel shy about it. I'd like to find our way back.\" Begin with lying close or kissing, agreeing that nothing more is expected, and let it be clumsy."
  ask: "What touch is still part of your life together?"

- when:
    - "I avoid hugs in case he wants sex"
    - "every cuddle turns into him wanting more"
    - "I go to bed late to avoid it"
    - "I can't hug my husband in the kitchen without his hands wandering, so I've stopped touching him at all and I stay up until he's snoring. I miss plain affection. How do I get a cuddle that's only a cuddle?"
  needs: ['hug|cuddl|touch|bed|kiss|affection|snuggl|hold|back ?rub|massage|spoon|grop|hands|close|contact']
  say: "When every touch might be a request, it's natural to dodge all of it, and then you lose the affection you did want. If it feels safe, propose a clear deal: \"I miss cuddling. Can we have times when it definitely goes no further?\" Being able to rely on that often lets a body relax again."
  ask: "What touch would you enjoy if it stopped there?"

- when:
    - "I need to feel close before sex and he's the opposite"
    - "I'm too resentful to want her"
    - "I can't be intimate when we've been fighting"
    - "He ignores me all day, we bicker about money, then at eleven he's reaching for me. He says sex is how he reconnects but I can't want it until we're okay. How do we break the stalemate?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|want (him|her|it)|reach\w* for']
  say: "It's hard to want someone while you feel hurt or far from them. Often one partner needs closeness to want sex while the other reaches closeness through it, and both end up waiting. Explain it as a way in: \"I want you more when I feel we're on good terms. Here's what would help.\""
  ask: "What helps you feel close outside the bedroom?"

- when:
    - "I cry after sex"
    - "I feel empty after we sleep together"
    - "he rolls over afterward and I feel used"
    - "The last few times my partner and I have had sex I've ended up in tears right afterwards, with this hollow lonely feeling, while he falls straight asleep. It's fine during. Why do I feel so low after?"
  needs: ['after|post|finish|over\b|done|end|once|then|following', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|climax']
  say: "A wave of sadness after sex happens to many people, even when it was wanted. It can be simple release, or a sign that something was missing or didn't feel right. Notice which fits, and ask for what would help, like being held for a while. If it brings up old memories, a counselor can help."
  ask: "What do you find yourself needing in those minutes?"

- when:
    - "how do I tell someone I have herpes"
    - "I feel dirty since my STI diagnosis"
    - "will anyone want me with HPV"
    - "I was diagnosed with genital herpes in the spring and have felt contaminated ever since. Now I've met someone I really like and need to tell him before things go further. How do I say it without him running?"
  needs: ['herpes|sti\b|std|hpv|hiv']
  say: "An infection is a health matter and says nothing about your character. Many people who have one go on to loving relationships and good sex. Ask a clinician how to lower the risk of passing it on. Then tell a partner before sex, simply: \"I have this, here's how I manage it, and you can ask me anything.\""
  ask: "What reaction are you most afraid of?"

- when:
    - "sex has stopped since my surgery"
    - "chronic illness has ruined our intimacy"
    - "my husband's cancer changed our sex life"
    - "My husband had his prostate removed last year. Thank God the cancer's gone, but so is our sex life, and I feel more like his nurse now. We're only 61. How do we find closeness again?"
  needs: ['surgery|illness|cancer|disab|chronic']
  say: "Illness can change what a body can do and turn lovers into patient and helper, and it's fair to grieve that. Often each is holding back to protect the other. Try, \"I miss you. Can we find out what feels good now?\" The medical team can say what's safe, though you may have to ask first."
  ask: "What do you miss most from before?"

- when:
    - "trying for a baby has made sex a chore"
    - "timed sex is killing our intimacy"
    - "infertility has ruined sex for us"
    - "Eighteen months of ovulation sticks and my wife texting tonight's the night. It's like clocking in for a shift and neither of us touches the other the rest of the month. Can we enjoy it again while still trying?"
  needs: ['trying for|conceiv|fertil|infertil|ovulat|timed']
  say: "When sex has a job to do, and each month brings a result, desire often suffers on both sides. That doesn't mean something is wrong between you. It can help to admit that some occasions are just practical, even to laugh about it, and to keep other times for closeness with no calendar involved."
  ask: "How has each of you been taking the strain?"

- when:
    - "he said I'm bad in bed"
    - "she compared me to her ex sexually"
    - "my husband made a comment about my body during sex"
    - "Lying in bed afterwards my girlfriend casually mentioned that her ex was better at it and lasted longer. She says she was joking. That was three weeks ago and I haven't gone near her. How do I get over it?"
  needs: ['said|say|told|tell|compar|comment|mention|remark|jok|laugh|called|critici|complain|admit|rated|blurt', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|ex\b|body|small|size|lover|perform']
  say: "A remark made where you're that exposed can echo for a long time. Good sex is something two people work out together, so it can't be a grade on you. If it feels safe, say, \"That hurt, and it's made it hard to relax. I can hear requests, but not put-downs.\" Take whatever time you need."
  ask: "What has changed for you since hearing it?"

- when:
    - "he refuses to talk about our sex life"
    - "she gets angry when I bring up sex"
    - "my husband won't see a doctor about it"
    - "Things haven't been right in the bedroom for two years, and any time I gently raise it my husband snaps or leaves the room. He won't hear of going to the GP. How do I get him to discuss it?"
  needs: ['{partner}|he\b|she\b|him\b|her\b|we\b|relationship|marri|together|fianc|spouse|dating|couple', 'sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch|erect|ed\b']
  say: "People often shut this subject down out of shame or fear of failing. You can't require sex, but it's fair to ask for a conversation. If it feels safe, try a short note: \"I'm not blaming you. The silence is harder for me than the problem.\" If it stays closed, a counselor can help you weigh your options."
  ask: "What happened the last time you raised it?"

- when:
    - "I regret hooking up with him"
    - "I feel awful after a one night stand"
    - "casual sex leaves me feeling bad"
    - "I went home with a guy from a bar on Friday. I wanted to at the time and he was nice enough, but I've felt gross and sad all weekend. My friends do this no problem. Why can't I?"
  needs: ['hook|one.night|casual|slept|sleep\w* with|had sex|went (home|back)|fling|stranger|tinder|last night|shag|woke up|in bed|just met|barely kn']
  say: "Regret can teach you what you want without being a verdict on you, and your worth hasn't changed. Think about what you were hoping for and what you'd choose next time. If there was a health risk, contact a clinic promptly. If you were pressured or couldn't really agree, that wasn't your fault, and support lines can help."
  ask: "Which part is sitting badly with you?"

- when:
    - "I can't switch my brain off during sex"
    - "I get stuck in my head in bed"
    - "I'm too stressed to enjoy intimacy"
    - "Right in the middle of sex I'm thinking about tomorrow's meeting, whether I defrosted the chicken, whether I'm taking too long. I want to be there with my wife but I'm miles away. How do I stay in the moment?"
  needs: ['sex|bed|intima|mak\w+ love|made love|lovemaking|love life|sle(ep|pt)\w* (with|together)|libido|desire|orgasm|arous|turn\w* (me )?on|initiat|physical|foreplay|naked|in the mood|touch']
  say: "A busy mind doesn't change gear on command, and wandering attention doesn't mean you don't care. Allow some time to wind down first, with nothing expected. When you notice you've drifted, come back to one physical sensation without scolding yourself. It's also fine to say, \"I'm in my head. Can we slow down for a minute?\""
  ask: "Where does your mind tend to go?"

- when:
    - "I get really nervous before sex"
    - "I doubt myself so much in bed that I dread it"
    - "how do I stop being anxious about being intimate"
    - "Whenever things start heading toward sex I tense up and start worrying that I'll be bad at it or that something will go wrong. I'd like to enjoy it, but the nerves take over every time."
  needs: ['sex|intima|in bed', 'nervous|nerves|anxi|scared|doubt|dread']
  unless: 'rape|assault|molest|forc'
  say: "Nerves about sex are common, and they grow when it feels like a performance you could fail. Confidence comes more from feeling safe than from skill. Say beforehand, with clothes on, \"I get nervous, so I'd like to go slowly and be able to pause.\" Agree on times when touch needn't lead anywhere, and keep returning your attention to what feels good. If the fear comes from pain, pressure or a bad experience, don't push through; a doctor or therapist can help."
  ask: "What does the doubt say will happen?"

- when:
    - "I'm ashamed of my kink"
    - "I have a fantasy that turns me on and disgusts me"
    - "should I act on a fetish I feel bad about"
    - "For years I've had a sexual fantasy involving other consenting adults that I can't shake. It excites me and then I feel sick about it, and I can't decide whether to try it or try to get rid of it."
  needs: ['kink|fetish|fantas', 'asham|shame|disgust|feel (?:bad|sick)|guilt']
  unless: 'child|minor|underage|animal|kids'
  say: "Fantasies about consenting adults are very varied, and having one obliges you neither to act nor to be ashamed. Fighting it tends to make it louder, so there's a third option: let it stay a fantasy. Work out whether the disgust comes from your own values or from fear of what it says about you. Don't act while you're this torn, or if a partner would only be agreeing to please you. A sex therapist can help you sort it out without judgment."
  ask: "What do you fear it says about you?"

- when:
    - "my boyfriend is into BDSM and it scares me"
    - "my wife wants to try something in bed that I don't"
    - "my partner has a kink I'm not comfortable with"
    - "My partner told me about a sexual interest that frightens me. We haven't done it, but now I keep wondering if that's what they really want and whether I'll be expected to go along with it."
  needs: ['{partner}', 'bdsm|kink|fetish|rough|in bed|sexual interest|threesome', 'scare|frighten|afraid|comfortable|I don.t']
  unless: 'my (?:own )?(?:fetish|kink)'
  say: "You never have to try anything that scares you. An interest like this doesn't by itself mean they want to harm you, since it's only okay when both people really want it. If it feels safe, talk outside the bedroom: \"I've been anxious since you told me. It's a no for me right now. Can you be okay with that?\" A safe partner accepts that without sulking or pushing. If they pressure you or try anything without asking, trust your fear and get support."
  ask: "Have they done anything that made you feel unsafe?"

- when:
    - "I like foreplay but I hate penetration"
    - "why don't I enjoy intercourse when everyone else does"
    - "I love my partner but during sex I just wait for it to end"
    - "I'm attracted to my partner and enjoy kissing and touching, but once we get to actual intercourse I feel upset and want it finished. I don't understand why, and it makes me feel faulty."
  needs: ['sex|intercourse|penetrat', 'hate|(?:don.?t|not|never) (?:I )?(?:like|enjoy)|be over|to end|finished']
  say: "Plenty of people love closeness and dislike intercourse, and it doesn't mean you're broken. Pain, tense muscles, too little arousal, anxiety, past experiences or simple preference can all be behind it. Enduring it tends to deepen the dread, so you can stop while you find out. Try, \"I love being close to you. I want to leave that part out for now and stay with what feels good.\" If it hurts, a doctor can often treat the cause."
  ask: "Does it feel more like physical discomfort or an emotion rising?"

- when:
    - "my wife won't do the things in bed she used to"
    - "my partner said he'd try something sexual and now refuses"
    - "I feel rejected because she's stopped doing what I like"
    - "Early on my partner was adventurous in bed, and now certain things are off the table. I take it personally, I dwell on it constantly, and it's making me doubt the whole relationship."
  needs: ['sex|intima|in bed|bedroom|stopped doing', 'used to|early|anymore|agreed|now refuses|stopped', 'won.?t|will not|refus|off the table|stopped']
  say: "It's fair to miss it, and your partner is still free to change their mind. What people enjoy shifts with comfort, health and time, and it's rarely a measure of love. Pressing tends to shrink desire further. Work out what those things meant to you, perhaps feeling wanted, and talk about that outside the bedroom: \"I'm not asking for anything you don't like. I miss feeling desired. What feels good to you these days?\""
  ask: "What do you tell yourself their no means?"

- when:
    - "my wife hasn't wanted sex since her surgery"
    - "I'm scared of hurting my partner in bed after his operation"
    - "my husband's health problems ended our sex life and I miss it"
    - "Since my partner's medical trouble we've stopped being physical at all. I miss the closeness badly, but I don't want to cause pain or seem selfish, so I have no idea how to bring it up."
  needs: ['sex|intima|in bed|physical|make love', 'surger|operation|ectomy|removed|medical|health problem|illness|cancer|injur|chronic pain']
  say: "Missing sex isn't selfish, and after a medical problem couples often stop touching altogether because each is afraid of where it leads. Separate the two. Try, \"I miss being close, and I don't want anything that hurts. What would feel good, even just holding each other?\" Let your partner set the pace. Their doctor can say what's safe and when, and can often treat pain or hormonal changes, but usually only if someone asks."
  ask: "What kind of closeness do you miss most?"

- when:
    - "should I let my partner sleep with other people because I can't perform"
    - "I offered an open relationship out of guilt"
    - "I have ED and told my wife she can find someone else for sex"
    - "I can't give my partner the sex life they want, so I said they could see other people. I thought it was the loving thing to do, but I'm not sure I can really live with it."
  needs: ['open (?:relationship|marriage)|(?:sex|sleep) with other|see other people|someone else for', 'erectile|ed\b|perform|can.?t|guilt|libido']
  say: "It can be okay when both people truly want it, but an offer made from guilt tends to hurt later. Picture the actual evening and notice your reaction. You can still say, \"I offered because I felt I was failing you. Can we talk first about what you miss?\" It may be touch and feeling wanted, which can take many forms. A specialist doctor or sex therapist often has options even after the first treatments have failed."
  ask: "How did your partner respond to the idea?"

- when:
    - "I can't stop fantasizing about sex and it's distracting"
    - "is it normal to think about sex this much"
    - "sexual daydreams keep me from concentrating"
    - "I find myself having sexual daydreams about lots of people I meet, and it gets in the way of what I'm meant to be doing. I feel as if something must be wrong with me."
  needs: ['sex', 'fantas|daydream|think\w* about|imagin', 'distract|concentrat|interfer|this much|in the way|can.?t stop']
  say: "Frequent thoughts like these are a normal part of having a body, and they don't oblige you to do anything. Fighting them makes them stickier, and they often grow when you're bored or lonely. When one arrives, note it without scolding and return to your task, working in short stretches with movement in between. Give any loneliness its own answer through time with friends. If it keeps distressing you, a doctor or counselor can talk it over."
  ask: "When do you notice your mind drifting most?"

- when:
    - "my partner is rough in bed and ignores what I want"
    - "my husband prefers porn and treats me like an object"
    - "sex is only ever about his pleasure"
    - "When we have sex it's all about my partner, with no tenderness and things I don't enjoy. They seem more interested in porn than in me, and I end up feeling used and lonely."
  needs: ['sex|in bed|porn', 'rough|object|selfish|(?:his|her|their) (?:own )?(?:needs|pleasure)|feel\w* used|never touches']
  say: "Your comfort and pleasure count equally, and you can refuse anything that hurts or feels degrading. Debating whether they have an addiction will probably stall, so talk about how you're treated. If it feels safe, say outside the bedroom, \"I want sex that's for both of us. I'm not doing that anymore, and here's what I'd like.\" A caring partner adjusts. If your no is ignored or punished, that's serious, and a sexual assault or abuse line can help."
  ask: "What happens when you say you don't like something?"

- when:
    - "I have no desire since my trauma and my husband keeps pushing"
    - "my partner doesn't understand that depression killed my sex drive"
    - "I'm grieving and feel pressured about sex"
    - "I've been through something terrible and I'm very low, so sex is the last thing I want. My partner takes it personally and keeps bringing it up, which makes me want it even less."
  needs: ['sex|desire|libido', 'depress|trauma|griev|grief|very low', 'push|pressur|understand|uncomfortable|bringing it up']
  say: "Desire commonly shuts down under depression, grief or trauma, and you never owe anyone sex. Pressure only pushes it further away. If it feels safe, try, \"This is about what I'm carrying. I need closeness that doesn't have to lead anywhere, and I need to be the one who starts.\" What you're carrying deserves care for your own sake, from a therapist or doctor who could also explain it to your partner. If your no isn't respected, tell them that too."
  ask: "What kind of comfort would you welcome?"

- when:
    - "I'm too scared of getting pregnant to have sex"
    - "even with condoms and the pill I panic about pregnancy"
    - "fear of getting my girlfriend pregnant is ruining sex"
    - "I want to be intimate with my partner, but I am so frightened of an accidental pregnancy that I avoid it. We are careful and use protection, and it still never feels safe enough."
  needs: ['pregnan', 'sex|intima|condom|protection|pill', 'scared|fear|terrif|panic|afraid|frighten|paranoi']
  unless: 'I.?m pregnant|I am pregnant|miscarr|trying (?:for|to conceive)'
  say: "Reliable contraception used properly makes pregnancy very unlikely, especially with two methods, but fear asks for zero and keeps moving the line. Get the facts once from a sexual health clinician, and agree with your partner on what you'd do if a method failed. Then rebuild with closeness that carries no risk, at your pace, without repeated testing or searching. You never owe sex while frightened. If the facts don't help, a therapist can treat the fear itself."
  ask: "What do you picture happening if the worst came true?"

- when:
    - "my partner says sex with me has become boring"
    - "my boyfriend loves me but loses desire once the novelty goes"
    - "can attraction come back when it's the same person for years"
    - "Our relationship is loving and solid, but my partner has admitted that they no longer feel much desire because everything is so familiar. It hurt to hear, and I want to know if it can change."
  needs: ['sex|intima|desire|attraction', 'bor(?:ed|ing)|novelty|same person|familiar|routine']
  say: "Early desire runs on novelty and fades for most couples, so this isn't a measure of your appeal. The lasting kind tends to come after you make room for it, through time apart, play and honest talk. It can return, though you can't do that work for them. Try, \"What helps you feel desire, and are you willing to explore this with me?\" If it's happened in their other relationships too, a sex therapist is a good step for them."
  ask: "How has hearing that affected you?"

- when:
    - "I've never really enjoyed sex but I love my husband"
    - "I don't like sex and want to feel close to my wife"
    - "we've hardly ever had sex and I don't know what I like"
    - "I have never had much interest in sex, and my partner and I rarely have it. I worry that something is wrong with me, and I would like us to feel more connected without forcing myself."
  needs: ['(?:don.?t|never|not) (?:\w+ ){0,3}(?:like|enjoy|enjoyed|interest in) sex|I have a low (?:sex drive|libido)|don.?t know what I like', '{partner}|we.?ve']
  say: "You aren't broken, and other people don't get to set the right amount. Some people feel desire only once pleasant touch is under way, some haven't found what they like, and some simply want little. Forcing it teaches dread. Try, \"I'd like to be closer. Could we explore touch with sex off the table for now?\" Tell each other what feels good. A doctor can check for pain or medical causes, and a sex therapist can guide you both."
  ask: "What kinds of closeness do you enjoy?"

- when:
    - "I can't keep an erection and it's so frustrating"
    - "what can I do about erectile dysfunction"
    - "I want sex but can't get hard"
    - "I have started having trouble with erections even though the desire is still there. It is getting me down, I haven't had any useful advice, and I would like to know what I can do."
  needs: ['erecti|impoten|(?:get|stay) hard|get it up']
  unless: '(?:he|husband|boyfriend) (?:can.?t|has)'
  say: "This is common and usually treatable, and it deserves a proper checkup, because it can be an early sign of blood pressure, heart, hormone or blood sugar trouble. If a doctor brushes it off, see another or ask for a urologist. Mention your medicines, drinking and whether you still get morning erections. Avoid unregulated pills sold online. Worry makes it worse, so for now let intimacy be about touch and pleasure, with nothing you have to achieve."
  ask: "Did it come on gradually, or all at once?"

- when:
    - "I want a threesome but feel uneasy when it gets close"
    - "we tried bringing someone else in and I have mixed feelings"
    - "opening our marriage excites me and makes me feel sick"
    - "My partner and I have talked about including another person in our sex life. Part of me really wants it, but as it becomes real I get a sinking feeling, and I don't know which to listen to."
  needs: ['threesome|swing|open\w* (?:our |up our )?(?:marriage|relationship)|another person in|someone else in', 'nervous|uneasy|mixed|empty|sick|jealous|sinking']
  say: "Both feelings can be true. The idea can excite you while another part fears being left out or mattering less, and that part deserves a hearing before anything happens. Pause until you can name it. Talk sober and well ahead: \"I'm drawn to this, and I'm scared of feeling second.\" Agree on limits, protection and a word that lets anyone stop. It's also fine to keep it as a fantasy, even if you've said yes before."
  ask: "Which moment are you picturing when the uneasy feeling comes?"

- when:
    - "I think my girlfriend is faking it in bed"
    - "my wife denies faking orgasms"
    - "how do I talk to my partner about pretending to enjoy sex"
    - "I am fairly sure my partner pretends to enjoy sex more than they do. When I raised it they got defensive. I only want us to be honest, and I don't know how to bring it up again."
  needs: ['fak(?:e|ing)|pretend', 'orgasm|sex|in bed|climax']
  unless: 'I (?:\w+ )?(?:fake|pretend)'
  say: "You can't know for sure, and pressing for an admission makes honesty harder. When people do pretend, it's usually to protect a partner or escape pressure, and even \"I need you to enjoy it\" can feel like a test. Try, \"I'm sorry I put you on the spot. Nothing has to happen for me to love being close to you.\" Then make room for touch with no goal. If medicine might be affecting things, that's theirs to raise with the prescriber."
  ask: "When do the two of you feel closest outside of sex?"

- when:
    - "my partner did things with exes that he won't do with me"
    - "my girlfriend won't kiss me during sex"
    - "why won't my husband do certain things in bed"
    - "There are kinds of intimacy I would love that my partner avoids, though I know they have done them with other people. I can't help taking it personally and I don't know how to ask."
  needs: ['{partner}', 'sex|in bed|intima|oral|with exes', 'won.?t (?:\w+ ){0,2}(?:do|kiss|touch|go down)|avoids|does not do']
  say: "It's natural to take that personally, but having done something before doesn't mean they liked it, and reasons often involve anxiety or a bad experience. Leave the comparison out and ask away from bed: \"I miss this kind of closeness, and I'm not pushing. What's it like for you?\" They get to say no, and you get to need affection and an honest conversation. Look for what you'd both enjoy, then consider whether that's enough for you."
  ask: "What would it mean to you if they did want to?"

- when:
    - "I think my partner only agreed to please me"
    - "she said yes but I don't think she means it"
    - "he's just going along with my fantasy"
    - "my wife would do it only for my sake"
  needs: ['{partner}', 'sex|fantas|fetish|kink|threesome', 'please me|me happy|my sake|going along|really wants?|means it']
  say: "That doubt is worth trusting. A yes given to keep someone happy can turn into hurt for you both, so hold off unless you each want it for yourselves. Make refusing easy: \"You matter more to me than this, and no is a completely good answer.\" A fantasy can stay a fantasy without anyone having failed."
  ask: "What have you noticed that makes you unsure?"

- when:
    - "I'm scared this fantasy will ruin my relationship"
    - "we're happy and I don't want to spoil it over a kink"
    - "what if acting on it destroys my marriage"
    - "I don't want to lose her over a fetish"
  needs: ['{partner}|lose (?:her|him)', 'fantas|fetish|kink|threesome', 'ruin|wreck|spoil|destroy|lose|damag']
  say: "Having a fantasy doesn't damage a relationship by itself, and you never have to act on one. The risks come from pressure, secrecy or rushing into something that can't be undone. You could say, \"What we have comes first, so let's leave this off the table for now.\" A sex therapist can help you make peace with it either way."
  ask: "What do you most want to protect between you?"

- when:
    - "we use two kinds of birth control and I'm still scared"
    - "I panic about pregnancy even with protection"
    - "I keep searching pregnancy signs after we have sex"
    - "I can't relax until the period arrives"
  needs: ['pregnan|period', 'condom|pill|birth control|protection|contracep|iud|search|googl|relax', 'scared|fear|terrif|panic|worr|anxi|relax']
  say: "Reliable contraception, used properly, makes pregnancy unlikely, and two methods even more so. When fear outlasts the facts, it's asking for total certainty, and each search or check feeds it. Go over your contraception once with a clinician, agree on when a test would be warranted, and leave it there. Take sex at your own pace, and consider a therapist who treats anxiety."
  ask: "What does the fear say would happen next?"
