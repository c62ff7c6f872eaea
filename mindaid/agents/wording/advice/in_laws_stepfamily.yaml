# Model-written. docs/conversation.md describes the fields.
- when:
    - "I don't get along with my partner's family"
    - "I'm really struggling with my in-laws"
    - "being part of a blended family is so hard"
  broad: true
  say: "When families are joined, people are expected to feel close without the years that usually make that possible. Each side has rules it thinks are just normal, and each may fear losing its place. Friction doesn't mean you've failed. It's enough to aim for courtesy and let any warmth come slowly. Pick the one situation that bothers you most, and start with only that."
  ask: "Which situation would you most like to go differently?"

- when:
    - "how do I talk about problems with my in-laws or stepfamily"
    - "I need someone on my side in this new family"
    - "how do I bring this up without causing a war"
  broad: true
  say: "There's usually one person who links you to the rest, and that's the conversation to have first. They may feel pulled both ways, so describe a moment and leave out any verdict on someone they love. If it feels safe, try, \"I'm not asking you to choose. When that happened I felt alone, and here's what would help next time.\""
  ask: "What would feeling backed up look like to you?"

- when:
    - "my in-laws are stressing me out"
    - "my stepfamily is wearing me out"
    - "I can't relax around this side of the family"
  broad: true
  say: "It's tiring to be on your best behavior among people who are family on paper but may not feel like it yet. You don't have to be present for everything or answer everything. Give yourself regular breaks, keep time with people who knew you before, and have one easy line for awkward moments, such as, \"I'll have a think about that.\""
  ask: "Where do you get to be completely yourself?"

- when:
    - "will it ever get better with my in-laws"
    - "we still don't feel like a real family"
    - "I thought we'd all be close by now"
  broad: true
  say: "These relationships tend to grow over years, and they grow between two people at a time more than in a group. Some become close and some settle at polite, and both can work. It may help to let go of the picture of how it was supposed to be. Choose the person who seems most open, and share something small and ordinary with them."
  ask: "What had you hoped it would be like?"

- when:
    - "the family tension is affecting everything at home"
    - "we keep having the same fight about the in-laws"
    - "I can't take the stepfamily drama anymore"
  broad: true
  say: "When the same trouble keeps coming back, there's often a question under it that hasn't been answered, like who gets a say or who comes first. Try putting that question into words for yourself before the next round. If talking keeps going in circles, a counselor who knows extended and blended families can help, together if that feels safe, or on your own."
  ask: "What do you think the trouble is really about?"

- when:
    - "my mother in law criticizes me and interferes in everything"
    - "my in laws have no boundaries with us"
    - "how do I deal with my husband's overbearing mother"
    - "My mother in law rearranged my kitchen while I was at work, tells me I feed her son badly and has now phoned our bank about our mortgage. She has an opinion on all of it. How do I get her to back off?"
  needs: ['in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)', 'critici|interfer|boundar|overbearing|meddl|control|intru|opinion']
  say: "Limits with in-laws usually hold better when they come from their own child. Agree with your partner on the one or two things that matter most, and let them say it as \"we.\" In the moment, \"Thanks, we've got it handled\" is enough, without any further defense."
  ask: "Which kind of interference bothers you most?"

- when:
    - "my husband never stands up for me with his family"
    - "my wife always takes her mother's side over mine"
    - "my partner puts his parents before our relationship"
    - "At dinner my husband's father called me a gold digger and my husband just carried on cutting his steak. Afterwards he said I should have been friendlier. It's always their side. Why won't he ever defend me?"
  needs: ['{partner}', 'stands? up|side|defend|puts? .*(before|first)|back me|stick up', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "Your partner may hear a complaint about their family as a demand to choose, and wanting their backing is still fair. If it feels safe, ask for one action they can picture: \"When I'm put in that spot, I need you to say something.\" Ask what makes that hard for them, since the habit is probably older than your relationship."
  ask: "When did you most need them beside you?"

- when:
    - "my partner's family doesn't accept me no matter what I do"
    - "my in laws leave me out and treat me like an outsider"
    - "my boyfriend's parents hate me, how do I win them over"
    - "Seven years with my partner and his mum still asks me to take the family photo rather than be in it. There's a group chat with all the other spouses but not me. Will they ever count me as one of them?"
  needs: ['in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)']
  say: "Their coolness may have more to do with their expectations than with anything you could fix. Aim for courtesy, and put your effort into whichever relative is warmest. Tell your partner, \"I need you beside me at visits, and I'd like to sit some of them out.\""
  ask: "Who among them has been kindest to you?"

- when:
    - "the grandparents ignore our rules for the kids"
    - "my mother undermines my parenting in front of my child"
    - "my in laws keep telling me how to raise my baby"
    - "We've told my parents no sweets before dinner and no tablet. Yesterday Mom handed my four year old both and said Mommy's being silly, isn't she. Now he ignores me at her house. How do I make her respect our rules?"
  needs: ['{child}', 'grandparent|grandm|in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)|{parent}', 'rules|undermin|raise|parenting|spoil']
  say: "Grandparents can hear new rules as criticism of how they did things. Let the small stuff go and be plain about the few things that matter: \"We love how much you care, and this one isn't optional.\" If a safety rule is ignored, stay present for visits."
  ask: "Which rule matters most to you?"

- when:
    - "my stepchildren don't respect me or listen to me"
    - "my stepdaughter says I'm not her real mom"
    - "how do I bond with my partner's kids who resent me"
    - "I married a man with a 13 year old daughter. I asked her to clear her plate and got you're nobody, you can't make me. I've tried shopping trips and baking and she just glares. How do I build anything with her?"
  needs: ['step.?(child|kid|son|daughter|m[ou]m|dad|parent|mother|father|sib|brother|sister|famil)|blended|(his|her|(partner|husband|wife|boyfriend|girlfriend|fianc\w+).?s) (\w+ ){0,2}(kid|child|son|daughter|boy|girl|teen|\d+.year)|(man|woman|someone|widower|guy) with|(previous|first) (marriage|relationship)|real (m[ou]m|dad)|has (\w+ ){1,2}(kid|child|son|daughter)']
  say: "For a child, liking a stepparent can feel like betraying a parent, so trust often takes years. Leave most discipline to your partner and offer small, easy time together. You might say, \"I'm not here to replace anyone, and we can go at your speed.\""
  ask: "When have things been easiest between you?"

- when:
    - "I don't love my stepchild and feel guilty about it"
    - "I feel like an outsider in my blended family"
    - "I resent how much time my partner gives his kids"
    - "My stepson is eight and a perfectly nice kid, but I feel nothing for him and my heart sinks on the weekends he comes. He and my husband are a unit and I'm the spare. Am I a wicked person for this?"
  needs: ['step.?(child|kid|son|daughter|m[ou]m|dad|parent|mother|father|sib|brother|sister|famil)|blended|(his|her|(partner|husband|wife|boyfriend|girlfriend|fianc\w+).?s) (\w+ ){0,2}(kid|child|son|daughter|boy|girl|teen|\d+.year)|(man|woman|someone|widower|guy) with|(previous|first) (marriage|relationship)|real (m[ou]m|dad)|has (\w+ ){1,2}(kid|child|son|daughter)']
  say: "Love doesn't arrive on schedule, and feeling outside a bond that came before you is common. Fairness and kindness are enough to aim for. Ask your partner for some regular time as a couple, and let them have time alone with their children while you do something of your own."
  ask: "At what moments do you feel most on the outside?"

- when:
    - "my new husband and my child don't get along"
    - "I'm torn between my kids and my partner"
    - "my son says he hates his stepdad, what do I do"
    - "I remarried last year and my 15 year old and my husband can't be in a room together. Last night my son said it's him or me and he'll go live at his dad's. I love them both. What do I do?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', '{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|step|remarri']
  say: "You chose this relationship and your child didn't, so they may need more time and more of you. Ask them alone, \"What's hardest about it, and do you ever feel unsafe?\" Take the answer seriously, keep discipline in your own hands, and expect courtesy without requiring affection."
  ask: "What has your child told you about how it feels?"

- when:
    - "my partner's ex keeps interfering in our life"
    - "my boyfriend does whatever his kids' mother wants"
    - "how do I cope with my wife's difficult ex husband"
    - "My boyfriend's ex wife changes the custody schedule whenever she hears we have plans, and rings at 11pm about her wifi. He jumps every time to keep the peace. We've cancelled two trips. How do I live with her running things?"
  needs: ['ex\b|kids[''’]? (mother|father|mom|dad)|baby (mama|daddy)', '{partner}']
  say: "You can't manage the ex, but you and your partner can decide how much reaches your home. Let your partner handle the contact, and ask for one thing: \"Please check with me before changing plans that affect us.\" Keep some evenings where the subject doesn't come up."
  ask: "Where does it intrude on your life the most?"

- when:
    - "my dad remarried and I can't stand his new wife"
    - "my mom always chooses her boyfriend over me"
    - "I feel replaced by my parent's new family"
    - "Dad married Linda two years after the divorce and now I can't see him without her. My photos are gone from the hall and he took her kids to Florida without telling me. I'm 24. Have I just been swapped out?"
  needs: ['{parent}|mum|mom|mother|dad|father|parent|folks|stepm|stepd|stepf', 'remarri|marri|step|wife|husband|boyfriend|girlfriend|partner|new (family|man|woman|guy)|dating|seeing|fianc|met\b|lady|moved in']
  say: "Underneath the friction there's often the loss of having your parent to yourself. Asking for time tends to go better than making a case against the new person. Try, \"I miss you, and I'd like us to do something regularly, just the two of us.\""
  ask: "What do you miss about time with your parent?"

- when:
    - "my mother in law lives with us and I can't take it"
    - "my partner wants his parents to move in"
    - "a relative has overstayed in our home and won't leave"
    - "My husband's mother came to stay for a month after her hip operation. That was last February. She's taken over the living room and comments whenever I go out. I've nowhere to breathe. How do I say she has to go?"
  needs: ['in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)|famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home', 'liv(e|es|ed|ing)\b|mov(e|ed|ing)|stay|overstay|spare room|guest|roof|our (house|home)|my (house|home)|with us']
  say: "Sharing a home gets harder when nobody has said the terms out loud. Get clear first, with your partner if you have one, about privacy, costs and how long. Then put it kindly and definitely: \"We need a plan that works for everyone, so let's set some dates.\""
  ask: "What would help home feel like yours again?"

- when:
    - "my mother in law makes little digs when nobody else hears"
    - "my sister in law is so passive aggressive"
    - "they say I'm imagining the snide comments"
    - "My mother in law is sweet as pie until my husband leaves the room, then it's how brave of you to wear that at your size. When I tell him he says I must have misheard. How do I handle someone so sly?"
  needs: ['in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)|famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|digs|snide|passive.aggressive']
  say: "Sideways remarks work because they can be denied, which leaves you hurt and doubting yourself. You don't have to prove intent. Bring it gently into the open with a calm, \"What did you mean by that?\" and then wait. Or take the words at face value and move on. Either way, it's fine to arrange things so you're rarely alone with that person."
  ask: "Which remark has stayed with you?"

- when:
    - "my in-laws drop by without calling"
    - "my mother in law has a key and lets herself in"
    - "we spend every single weekend with his parents"
    - "I came out of the shower on Saturday to find my in-laws in our kitchen, unpacking groceries. We gave them a key for emergencies and they turn up three or four times a week. How do I get them to ring first?"
  needs: ['drop(s|ping)? (by|in)|unannounced|a key|every (single )?(weekend|sunday|day)|shows? up|without calling', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "What feels like closeness in one family feels like intrusion in another, and you're allowed to want time and a home that are your own. Agree with your partner on what would work, and let them deliver it along with an invitation: \"We love seeing you, and we need to plan it ahead. Come to lunch on the tenth.\" A definite next visit makes a limit easier to hear."
  ask: "How much time together would feel right to you?"

- when:
    - "we fight every year about whose family to spend the holidays with"
    - "I dread staying at my in-laws for Christmas"
    - "do I have to go on every visit to her parents"
    - "It's only October and we've already had the Christmas row. We've done five days at her parents' for six years running, on an airbed, and my own mum spends it alone. How do we work out something fair?"
  needs: ['holiday|christmas|thanksgiving|visit|vacation|trip']
  say: "You don't have to attend everything to be a good member of a family. Someone may be disappointed whichever way it goes, so decide at home first, early, and announce it as settled. Shorter stays, a separate place to sleep or sitting one out are all fair. Try, \"This is what we can do this time, and we're looking forward to it.\""
  ask: "What would the occasion look like if it suited you too?"

- when:
    - "my husband tells his mom everything about our marriage"
    - "my wife runs every decision past her parents"
    - "my boyfriend talks to his mother more than to me"
    - "My mother in law just offered me advice about a very private argument my husband and I had in bed. It turns out he calls her on every commute and tells her all of it. How do I get some privacy in my marriage?"
  needs: ['{partner}', 'tells? .*everything|every decision|talks to (his|her)|mama[''’]?s boy|enmesh|private']
  say: "Being close to a parent is fine, and a couple still needs some things that belong only to the two of them. Aim at the privacy and leave the closeness alone. If it feels safe, try, \"I'm glad you have each other. I need our arguments and big decisions to start with us.\" Agree on a short list of what stays private, applying to you both."
  ask: "What do you most want kept between the two of you?"

- when:
    - "my in-laws look down on me because of my background"
    - "his family makes racist comments about me"
    - "her parents want me to convert to their religion"
    - "I'm Nigerian and my husband's family are white. His father mimics my accent and his mother asked how dark our baby might come out. They say it's only banter. How am I meant to keep sitting at their table?"
  needs: ['in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)', 'racis|race\b|background|religio|convert|cultur|caste|language|faith|accent|white|black|asian|indian|muslim|jew|hindu|christian|catholic|class|poor|money|immigra|foreign|countr|skin|colou?r|snob|look\w* down|beneath|ethnic|heritage|from|educat']
  say: "You can be respectful of a family's ways without accepting disrespect for your own. Curiosity and clumsiness can be worked with, while contempt isn't yours to win over. This is mainly your partner's conversation to have, in words like, \"This is who I've chosen, and I expect them to be treated well.\" Agree beforehand on what would mean it's time to leave a visit."
  ask: "What part of yourself do you feel you have to shrink around them?"

- when:
    - "my in-laws keep asking us for money"
    - "his parents paid for the house and think they get a say"
    - "my wife sends money to her family without telling me"
    - "My wife's parents gave us $40,000 toward our down payment. Now they've vetoed our kitchen plans and question our vacations, always with a reminder of what they put in. I wish we'd never accepted. How do we get out from under it?"
  needs: ['money|paid|pay|loan|financ', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "Money between relatives usually carries unspoken ideas about duty and who gets a say, and you and your partner may have grown up with different ones. Start there: \"What does your family expect, and what feels right to you?\" Then agree on what you'll give or accept, and that neither of you says yes before checking with the other."
  ask: "What is it about the arrangement that feels unfair?"

- when:
    - "I do all the work for my stepkids but get no say"
    - "my husband won't discipline his daughter"
    - "I'm treated like the maid for his children"
    - "I do the school runs, packed lunches and washing for my husband's three kids. But when I suggested a bedtime he told me to leave the parenting to him. So I'm staff, basically. Is it fair to have all the chores and no voice?"
  needs: ['step.?(child|kid|son|daughter|m[ou]m|dad|parent|mother|father|sib|brother|sister|famil)|blended|(his|her|(partner|husband|wife|boyfriend|girlfriend|fianc\w+).?s) (\w+ ){0,2}(kid|child|son|daughter|boy|girl|teen|\d+.year)|(man|woman|someone|widower|guy) with|(previous|first) (marriage|relationship)|real (m[ou]m|dad)|has (\w+ ){1,2}(kid|child|son|daughter)']
  say: "Having the work of a parent without the say would wear anyone down. The role needs agreeing between the adults, out of the children's hearing. Choose a few house rules that your partner announces and enforces, and be honest about which jobs you'll keep. You might say, \"I want to help, and I need either a voice in this or less of the load.\""
  ask: "Which job would you hand back first?"

- when:
    - "my stepmom treats me worse than her own kids"
    - "my stepdad acts like he can tell me what to do"
    - "I can't stand living with my stepmother"
    - "im 16 and live at my dads. my stepmom takes her daughters out to eat and leaves me cereal, and i get grounded for stuff they do all the time. dad doesnt notice. how do i get through two more years here"
  needs: ['my step.?(mom|mum|dad|mother|father|parent)']
  say: "You didn't choose this person, and you don't have to feel love or see them as a parent. Basic fairness is a reasonable thing to expect, in both directions. If it feels safe, take one concrete example to your own parent in private: \"This keeps happening, and I need your help with it.\" If you ever feel unsafe, tell someone you trust outside the home."
  ask: "What would make being around them more bearable?"

- when:
    - "my husband says that's just how she is"
    - "my wife tells me to ignore her mom"
    - "my partner says I'm too sensitive about his family"
    - "Every time his mother says something cutting to me, my husband shrugs and says she's always been like that, don't take it to heart. So she gets to be rude and I have to adjust. Why is that the answer?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating', 'in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)|famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "Someone who grew up with a behavior may have coped by tuning it out, so they honestly may not feel what you feel. It can be how that person is and still hurt. If it feels safe, try, \"You don't have to see it as I do. I need you to believe it affects me, and help me work out what we do about it.\""
  ask: "What would you like your partner to say in place of that?"

- when:
    - "I've tried so hard to be nice and nothing works"
    - "I bend over backwards for them and get nothing back"
    - "no matter what I do I'm the bad guy"
    - "I've hosted my in-laws' anniversary, driven his dad to every eye appointment and learned his mum's recipes. I just heard she's been telling people I'm cold and stuck up. Ten years of effort. Is there any point carrying on?"
  needs: ['in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)|step.?(child|kid|son|daughter|m[ou]m|dad|parent|mother|father|sib|brother|sister|famil)|blended|(his|her|(partner|husband|wife|boyfriend|girlfriend|fianc\w+).?s) (\w+ ){0,2}(kid|child|son|daughter|boy|girl|teen|\d+.year)|(man|woman|someone|widower|guy) with|(previous|first) (marriage|relationship)|real (m[ou]m|dad)|has (\w+ ){1,2}(kid|child|son|daughter)|tried|trying|effort|bend|bent|no matter what|nothing works']
  say: "When a lot of effort changes nothing, the obstacle probably isn't you, and trying harder mostly builds resentment. You can ease back to a level you could keep up without thanks: friendly, fair and no longer auditioning. That isn't giving up on them. Sometimes taking the pressure off gives people room to come closer, and if not, you've kept more of yourself."
  ask: "What would you stop doing if you weren't trying to be accepted?"

- when:
    - "I want nothing more to do with my mother in law"
    - "is it okay to stop seeing my in-laws"
    - "can I go no contact with his family if he doesn't"
    - "After what my mother in law said at our son's christening, I'm finished. My husband can visit her whenever he likes, I just never want to see or speak to her again. Can that work in a marriage?"
  needs: ['in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)']
  say: "Yes, you can step back while your partner keeps their own relationship with their family. It tends to go better as a decision about yourself than as a demand on them: \"I won't be coming for a while, and I won't stand in your way.\" Agree on what they'll say when asked, and on what stays private. You can review it later."
  ask: "What brought you to this point?"

- when:
    - "his family makes me wonder if I should stay in this marriage"
    - "I'm starting to resent my wife because of her kids"
    - "I don't know if I can do this for the rest of my life"
    - "I love my wife but her two teenagers and the constant chaos around them have worn me down. I caught myself looking at one bedroom flats last week. It's never going to end, is it? How do I know whether to stay?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating', 'in.?law|[mfsb]il\b|(his|her|their|(partner|husband|wife|boyfriend|girlfriend|spouse|fianc\w+).?s) (\w+ )?(family|parent|mom|mum|mother|dad|father|sister|brother|folks|relative|side)|step.?(child|kid|son|daughter|m[ou]m|dad|parent|mother|father|sib|brother|sister|famil)|blended|(his|her|(partner|husband|wife|boyfriend|girlfriend|fianc\w+).?s) (\w+ ){0,2}(kid|child|son|daughter|boy|girl|teen|\d+.year)|(man|woman|someone|widower|guy) with|(previous|first) (marriage|relationship)|real (m[ou]m|dad)|has (\w+ ){1,2}(kid|child|son|daughter)|famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|kids|children|ex\b']
  say: "It's fair to ask that, and asking doesn't commit you to anything. Difficult relatives are often livable when a couple faces them together, so the thing to watch is how your partner responds when you're hurting. If it feels safe, let them know how serious it has become: \"This is making me worry about us.\" Then look at what they do over the next few months."
  ask: "How are things between you two when the family isn't involved?"

- when:
    - "my stepson and my daughter fight constantly"
    - "my wife favors her own kids over mine"
    - "our kids have different rules and it's causing resentment"
    - "We moved in together last year, my daughter is 10 and her son is 11, and they're at each other all day. Mine loses her tablet for things he gets a cuddle for. She's noticed. How do we make this fair?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|step', 'step.?(child|kid|son|daughter|m[ou]m|dad|parent|mother|father|sib|brother|sister|famil)|blended|(his|her|(partner|husband|wife|boyfriend|girlfriend|fianc\w+).?s) (\w+ ){0,2}(kid|child|son|daughter|boy|girl|teen|\d+.year)|(man|woman|someone|widower|guy) with|(previous|first) (marriage|relationship)|real (m[ou]m|dad)|has (\w+ ){1,2}(kid|child|son|daughter)|remarri|moved in|mine\b|(his|her|my) own|hers\b|both have|each have']
  say: "Children in a combined home watch fairness closely, because it tells them whether they still have a place. Feelings needn't be equal, but the basic rules and everyday kindness should be. Agree on those between the adults first. Give each child something that's theirs alone, including time with their own parent, and ask for decent behavior without insisting that they feel like siblings."
  ask: "What would each of the children say is unfair?"

- when:
    - "how do I get my adult stepson to move out"
    - "my grown daughter lives with us and ignores every rule"
    - "is it wrong to ask our adult child to leave"
    - "We let a grown child stay in our home on certain conditions and none of them are being kept. I've had enough and want them out, but I don't want to wreck the family doing it."
  needs: ['{child}', 'adult|grown|[23]0s|twenties|thirties', 'move out|kick|to leave|them out|lives with us']
  say: "It's fair to end an arrangement that isn't working, and it goes best as a plan made calmly. Agree first with anyone you run the home with, and let their own parent lead. Give a date in writing, with the help you can offer: \"We love you, and living together isn't working. We need you moved by then, and we'll help you look.\" Check local notice rules, and if a small child is involved, make safe housing part of the plan."
  ask: "Does everyone else at home see it the way you do?"

- when:
    - "my boyfriend lets his kid get away with everything"
    - "my wife won't discipline her son and I always come last"
    - "should I leave over how my partner parents his daughter"
    - "My partner has a child from before and never sets any limits, I think out of guilt. I get treated rudely, we have no time as a couple, and anything I say about it is taken as an attack."
  needs: ['{partner}', '(?:his|her) (?:kid|child|son|daughter)|has a (?:child|son|daughter|kid)|step(?:son|daughter|kid|child)', 'get away|disciplin|limits|disrespect|talks? back|spoil|parents his|rude']
  say: "Parents who see less of a child, or feel guilty about a split, often go easy, and criticism of the child makes them defend harder. Leave the discipline to your partner and ask for your own two things: \"I support your time together. I need you to step in when I'm spoken to rudely, and one evening that's ours.\" The child will always be central, so if you're weighing whether to stay, go by how your partner answers that over a few months."
  ask: "How are things between you when parenting isn't the subject?"

- when:
    - "my widowed dad is dating and I can't stand it"
    - "my mom wants to remarry so soon after dad died"
    - "my father wants to marry someone I'm close to"
    - "Since one of my parents died, the other has found somebody new and is talking about marriage. It feels wrong to me, it's changing the whole family, and I don't know how to make them see how much it hurts."
  needs: ['{parent}', '(?:dad|father|mom|mother|the other) (?:\w+ ){0,14}(?:dating|remarry|marry|somebody new|someone new)', '{death}|someone I.m close']
  say: "A parent's new relationship can feel like another loss, and being upset doesn't make you selfish. You can't decide it for them, though, and a demand to end it usually gets defended against. Your grief is easier to hear: \"I want you to have company, and this is painful for me. I'm scared of what I'll lose.\" Then ask for things they can give, like going slowly, time alone with you, and room to keep remembering."
  ask: "What are you most afraid will change?"

- when:
    - "my boyfriend's parents don't like me"
    - "my girlfriend's family believed lies about me"
    - "how do I win over my partner's mom and dad"
    - "My partner's parents have made up their minds that I am bad news, partly from things other people told them. It isn't fair or true, and I don't know whether to defend myself or keep quiet."
  needs: ['(?:partner|boy ?friend|girl ?friend|husband|wife|fianc\w+).?s (?:parents|family|mom|mother|dad|father)|his (?:parents|family)|her (?:parents|family)|in.?laws', 'like me|liking me|hate|disapprov|approve|lies|bad (?:things|news)|win over|against me']
  say: "You can't argue people out of an opinion, but steady firsthand experience often wears one down. Start with your partner, since it's their family: \"I need you to speak up for me when I'm not there.\" If they've heard something untrue, one calm line is enough, such as, \"There's more to that story, and I hope you'll get to know me yourselves.\" You don't owe anyone painful details. Keep visits short and friendly, and give it months."
  ask: "Where does your partner stand on this?"

- when:
    - "my wife and my mom keep fighting and I'm in the middle"
    - "my husband and my father can't get along"
    - "my partner and my mother both complain to me about each other"
    - "My spouse and my parent clash more and more, and each of them comes to me about the other. I love them both, anything I say upsets someone, and I don't know how to calm it down."
  needs: ['(?:wife|husband|partner|spouse|girlfriend|boyfriend) and (?:my )?(?:mom|mum|mother|dad|father|parent)|(?:mom|mother|dad|father) and (?:my )?(?:wife|husband|partner)', 'fight|argu|disagree|clash|get along|complain|middle']
  say: "Small disputes grow when they're really about who comes first and who is respected. You can't referee that, but you can settle it. Stop carrying complaints between them. Hear your partner out in private and agree on one or two limits, then deliver those yourself, warmly: \"I love you, and I won't listen to criticism of my partner.\" Give your parent some time of their own with you, keep joint visits short, and aim for courtesy."
  ask: "What do you think each of them is afraid of losing?"

- when:
    - "I don't trust my mother-in-law to babysit"
    - "how do I tell my dad he can't watch the baby alone"
    - "a relative wants to look after my child and it isn't safe"
    - "A grandparent keeps hinting that they want to take care of my child by themselves. I don't think it would be safe, and I want to say no without hurting them or starting a family fight."
  needs: ['babysit|watch (?:the|my|our)|look after my|take care of my|unsupervised', 'in.?law|{parent}|relative|grand', 'no\b|trust|safe|can.?t']
  say: "You can say no, and your child's safety matters more than avoiding disappointment. Often what a relative really wants is to belong in the child's life, and you can offer that with you present. Agree on the line with any co-parent first, and let whoever is closer say it: \"We're not doing babysitting, but we'd love you to come read stories on Sunday.\" Skip the list of reasons, which invites debate, and avoid \"maybe later\" if you mean no."
  ask: "What kind of time together would you feel comfortable with?"
