# Model-written. docs/conversation.md describes the fields.
- when: ["I don't get along with my partner's family", "I'm really struggling with my in-laws", "being part of a blended family is so hard"]
  broad: true
  say: "When families are joined, people are expected to feel close without the years that usually make that possible. Each side has rules it thinks are just normal, and each may fear losing its place. Friction doesn't mean you've failed. It's enough to aim for courtesy and let any warmth come slowly. Pick the one situation that bothers you most, and start with only that."
  ask: "Which situation would you most like to go differently?"

- when: ["how do I talk about problems with my in-laws or stepfamily", "I need someone on my side in this new family", "how do I bring this up without causing a war"]
  broad: true
  say: "There's usually one person who links you to the rest, and that's the conversation to have first. They may feel pulled both ways, so describe a moment and leave out any verdict on someone they love. If it feels safe, try, \"I'm not asking you to choose. When that happened I felt alone, and here's what would help next time.\""
  ask: "What would feeling backed up look like to you?"

- when: ["my in-laws are stressing me out", "my stepfamily is wearing me out", "I can't relax around this side of the family"]
  broad: true
  say: "It's tiring to be on your best behavior among people who are family on paper but may not feel like it yet. You don't have to be present for everything or answer everything. Give yourself regular breaks, keep time with people who knew you before, and have one easy line for awkward moments, such as, \"I'll have a think about that.\""
  ask: "Where do you get to be completely yourself?"

- when: ["will it ever get better with my in-laws", "we still don't feel like a real family", "I thought we'd all be close by now"]
  broad: true
  say: "These relationships tend to grow over years, and they grow between two people at a time more than in a group. Some become close and some settle at polite, and both can work. It may help to let go of the picture of how it was supposed to be. Choose the person who seems most open, and share something small and ordinary with them."
  ask: "What had you hoped it would be like?"

- when: ["the family tension is affecting everything at home", "we keep having the same fight about the in-laws", "I can't take the stepfamily drama anymore"]
  broad: true
  say: "When the same trouble keeps coming back, there's often a question under it that hasn't been answered, like who gets a say or who comes first. Try putting that question into words for yourself before the next round. If talking keeps going in circles, a counselor who knows extended and blended families can help, together if that feels safe, or on your own."
  ask: "What do you think the trouble is really about?"

- when: ["my mother in law criticizes me and interferes in everything", "my in laws have no boundaries with us", "how do I deal with my husband's overbearing mother"]
  needs: ['in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)', 'critici|interfer|boundar|overbearing|meddl|control|intru|opinion']
  say: "Limits with in-laws usually hold better when they come from their own child. Agree with your partner on the one or two things that matter most, and let them say it as \"we.\" In the moment, \"Thanks, we've got it handled\" is enough, without any further defense."
  ask: "Which kind of interference bothers you most?"

- when: ["my husband never stands up for me with his family", "my wife always takes her mother's side over mine", "my partner puts his parents before our relationship"]
  needs: ['{partner}', 'stands? up|side|defend|puts? .*(before|first)|back me|stick up', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "Your partner may hear a complaint about their family as a demand to choose, and wanting their backing is still fair. If it feels safe, ask for one action they can picture: \"When I'm put in that spot, I need you to say something.\" Ask what makes that hard for them, since the habit is probably older than your relationship."
  ask: "When did you most need them beside you?"

- when: ["my partner's family doesn't accept me no matter what I do", "my in laws leave me out and treat me like an outsider", "my boyfriend's parents hate me, how do I win them over"]
  needs: ['in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)', 'accept|outsider|hates?|leave me out|exclud|win them|(doesn[''’]?t|don[''’]?t) like|good enough|cold']
  say: "Their coolness may have more to do with their expectations than with anything you could fix. Aim for courtesy, and put your effort into whichever relative is warmest. Tell your partner, \"I need you beside me at visits, and I'd like to sit some of them out.\""
  ask: "Who among them has been kindest to you?"

- when: ["the grandparents ignore our rules for the kids", "my mother undermines my parenting in front of my child", "my in laws keep telling me how to raise my baby"]
  needs: ['{child}', 'grandparent|grandm|in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)|{parent}', 'rules|undermin|raise|parenting|spoil']
  say: "Grandparents can hear new rules as criticism of how they did things. Let the small stuff go and be plain about the few things that matter: \"We love how much you care, and this one isn't optional.\" If a safety rule is ignored, stay present for visits."
  ask: "Which rule matters most to you?"

- when: ["my stepchildren don't respect me or listen to me", "my stepdaughter says I'm not her real mom", "how do I bond with my partner's kids who resent me"]
  needs: ['step.?(child|kid|son|daughter)|(his|her|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s) (kid|child|son|daughter)', 'respect|listen|real (mom|dad|mother|father)|resent|bond|hates? me|rude']
  say: "For a child, liking a stepparent can feel like betraying a parent, so trust often takes years. Leave most discipline to your partner and offer small, easy time together. You might say, \"I'm not here to replace anyone, and we can go at your speed.\""
  ask: "When have things been easiest between you?"

- when: ["I don't love my stepchild and feel guilty about it", "I feel like an outsider in my blended family", "I resent how much time my partner gives his kids"]
  needs: ['step.?(child|kid|son|daughter)|blended|(his|her|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s) (kid|child|son|daughter)', 'don[''’]?t (love|like)|outsider|I resent|jealous|guilt|left out']
  say: "Love doesn't arrive on schedule, and feeling outside a bond that came before you is common. Fairness and kindness are enough to aim for. Ask your partner for some regular time as a couple, and let them have time alone with their children while you do something of your own."
  ask: "At what moments do you feel most on the outside?"

- when: ["my new husband and my child don't get along", "I'm torn between my kids and my partner", "my son says he hates his stepdad, what do I do"]
  needs: ['my (child|kid|son|daughter|teen)', 'new (husband|wife|partner|boyfriend|girlfriend)|step.?(dad|mom|father|mother)|torn']
  say: "You chose this relationship and your child didn't, so they may need more time and more of you. Ask them alone, \"What's hardest about it, and do you ever feel unsafe?\" Take the answer seriously, keep discipline in your own hands, and expect courtesy without requiring affection."
  ask: "What has your child told you about how it feels?"

- when: ["my partner's ex keeps interfering in our life", "my boyfriend does whatever his kids' mother wants", "how do I cope with my wife's difficult ex husband"]
  needs: ['ex\b|kids[''’]? (mother|father|mom|dad)|baby (mama|daddy)', '{partner}']
  say: "You can't manage the ex, but you and your partner can decide how much reaches your home. Let your partner handle the contact, and ask for one thing: \"Please check with me before changing plans that affect us.\" Keep some evenings where the subject doesn't come up."
  ask: "Where does it intrude on your life the most?"

- when: ["my dad remarried and I can't stand his new wife", "my mom always chooses her boyfriend over me", "I feel replaced by my parent's new family"]
  needs: ['remarri|step.?(mom|dad|mother|father)|new (wife|husband|family)|(her|his) (boyfriend|girlfriend)', 'my (dad|mom|mum|mother|father|parent|step.?(mom|dad|mother|father))']
  say: "Underneath the friction there's often the loss of having your parent to yourself. Asking for time tends to go better than making a case against the new person. Try, \"I miss you, and I'd like us to do something regularly, just the two of us.\""
  ask: "What do you miss about time with your parent?"

- when: ["my mother in law lives with us and I can't take it", "my partner wants his parents to move in", "a relative has overstayed in our home and won't leave"]
  needs: ['lives? with|living with|move in|moved in|overstay|staying with']
  say: "Sharing a home gets harder when nobody has said the terms out loud. Get clear first, with your partner if you have one, about privacy, costs and how long. Then put it kindly and definitely: \"We need a plan that works for everyone, so let's set some dates.\""
  ask: "What would help home feel like yours again?"

- when: ["my mother in law makes little digs when nobody else hears", "my sister in law is so passive aggressive", "they say I'm imagining the snide comments"]
  needs: ['digs|passive.aggressive|snide|backhanded|comments|remarks|jabs']
  say: "Sideways remarks work because they can be denied, which leaves you hurt and doubting yourself. You don't have to prove intent. Bring it gently into the open with a calm, \"What did you mean by that?\" and then wait. Or take the words at face value and move on. Either way, it's fine to arrange things so you're rarely alone with that person."
  ask: "Which remark has stayed with you?"

- when: ["my in-laws drop by without calling", "my mother in law has a key and lets herself in", "we spend every single weekend with his parents"]
  needs: ['drop(s|ping)? (by|in)|unannounced|a key|every (single )?(weekend|sunday|day)|shows? up|without calling', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "What feels like closeness in one family feels like intrusion in another, and you're allowed to want time and a home that are your own. Agree with your partner on what would work, and let them deliver it along with an invitation: \"We love seeing you, and we need to plan it ahead. Come to lunch on the tenth.\" A definite next visit makes a limit easier to hear."
  ask: "How much time together would feel right to you?"

- when: ["we fight every year about whose family to spend the holidays with", "I dread staying at my in-laws for Christmas", "do I have to go on every visit to her parents"]
  needs: ['holiday|christmas|thanksgiving|visit|vacation|trip']
  say: "You don't have to attend everything to be a good member of a family. Someone may be disappointed whichever way it goes, so decide at home first, early, and announce it as settled. Shorter stays, a separate place to sleep or sitting one out are all fair. Try, \"This is what we can do this time, and we're looking forward to it.\""
  ask: "What would the occasion look like if it suited you too?"

- when: ["my husband tells his mom everything about our marriage", "my wife runs every decision past her parents", "my boyfriend talks to his mother more than to me"]
  needs: ['{partner}', 'tells? .*everything|every decision|talks to (his|her)|mama[''’]?s boy|enmesh|private']
  say: "Being close to a parent is fine, and a couple still needs some things that belong only to the two of them. Aim at the privacy and leave the closeness alone. If it feels safe, try, \"I'm glad you have each other. I need our arguments and big decisions to start with us.\" Agree on a short list of what stays private, applying to you both."
  ask: "What do you most want kept between the two of you?"

- when: ["my in-laws look down on me because of my background", "his family makes racist comments about me", "her parents want me to convert to their religion"]
  needs: ['racis|background|religio|convert|cultur|caste|language|faith', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "You can be respectful of a family's ways without accepting disrespect for your own. Curiosity and clumsiness can be worked with, while contempt isn't yours to win over. This is mainly your partner's conversation to have, in words like, \"This is who I've chosen, and I expect them to be treated well.\" Agree beforehand on what would mean it's time to leave a visit."
  ask: "What part of yourself do you feel you have to shrink around them?"

- when: ["my in-laws keep asking us for money", "his parents paid for the house and think they get a say", "my wife sends money to her family without telling me"]
  needs: ['money|paid|pay|loan|financ', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "Money between relatives usually carries unspoken ideas about duty and who gets a say, and you and your partner may have grown up with different ones. Start there: \"What does your family expect, and what feels right to you?\" Then agree on what you'll give or accept, and that neither of you says yes before checking with the other."
  ask: "What is it about the arrangement that feels unfair?"

- when: ["I do all the work for my stepkids but get no say", "my husband won't discipline his daughter", "I'm treated like the maid for his children"]
  needs: ['step.?(child|kid|son|daughter)|(his|her|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s) (kid|child|son|daughter)', 'no say|disciplin|maid|all the work|rules|gets? away|babysit']
  say: "Having the work of a parent without the say would wear anyone down. The role needs agreeing between the adults, out of the children's hearing. Choose a few house rules that your partner announces and enforces, and be honest about which jobs you'll keep. You might say, \"I want to help, and I need either a voice in this or less of the load.\""
  ask: "Which job would you hand back first?"

- when: ["my stepmom treats me worse than her own kids", "my stepdad acts like he can tell me what to do", "I can't stand living with my stepmother"]
  needs: ['my step.?(mom|mum|dad|mother|father|parent)']
  say: "You didn't choose this person, and you don't have to feel love or see them as a parent. Basic fairness is a reasonable thing to expect, in both directions. If it feels safe, take one concrete example to your own parent in private: \"This keeps happening, and I need your help with it.\" If you ever feel unsafe, tell someone you trust outside the home."
  ask: "What would make being around them more bearable?"

- when: ["my husband says that's just how she is", "my wife tells me to ignore her mom", "my partner says I'm too sensitive about his family"]
  needs: ['just how|just the way|ignore|too sensitive|overreact|doesn[''’]?t mean', '{partner}']
  say: "Someone who grew up with a behavior may have coped by tuning it out, so they honestly may not feel what you feel. It can be how that person is and still hurt. If it feels safe, try, \"You don't have to see it as I do. I need you to believe it affects me, and help me work out what we do about it.\""
  ask: "What would you like your partner to say in place of that?"

- when: ["I've tried so hard to be nice and nothing works", "I bend over backwards for them and get nothing back", "no matter what I do I'm the bad guy"]
  needs: ['tried|bend over|no matter what|nothing works|so hard to']
  say: "When a lot of effort changes nothing, the obstacle probably isn't you, and trying harder mostly builds resentment. You can ease back to a level you could keep up without thanks: friendly, fair and no longer auditioning. That isn't giving up on them. Sometimes taking the pressure off gives people room to come closer, and if not, you've kept more of yourself."
  ask: "What would you stop doing if you weren't trying to be accepted?"

- when: ["I want nothing more to do with my mother in law", "is it okay to stop seeing my in-laws", "can I go no contact with his family if he doesn't"]
  needs: ['nothing (more )?to do with|stop (seeing|visiting)|no contact|cut (\w+ )?off|never see', 'in.?laws?|[mfs]il\b|(his|her|their|partner[''’]?s|husband[''’]?s|wife[''’]?s|boyfriend[''’]?s|girlfriend[''’]?s|fianc\w+[''’]?s) (\w+ )?(family|parents|mom|mum|mother|dad|father|sister|brother)']
  say: "Yes, you can step back while your partner keeps their own relationship with their family. It tends to go better as a decision about yourself than as a demand on them: \"I won't be coming for a while, and I won't stand in your way.\" Agree on what they'll say when asked, and on what stays private. You can review it later."
  ask: "What brought you to this point?"

- when: ["his family makes me wonder if I should stay in this marriage", "I'm starting to resent my wife because of her kids", "I don't know if I can do this for the rest of my life"]
  needs: ['should stay|resent my|rest of my life|divorce|break up|leav(e|ing) (him|her)', '{partner}|rest of my life']
  say: "It's fair to ask that, and asking doesn't commit you to anything. Difficult relatives are often livable when a couple faces them together, so the thing to watch is how your partner responds when you're hurting. If it feels safe, let them know how serious it has become: \"This is making me worry about us.\" Then look at what they do over the next few months."
  ask: "How are things between you two when the family isn't involved?"

- when: ["my stepson and my daughter fight constantly", "my wife favors her own kids over mine", "our kids have different rules and it's causing resentment"]
  needs: ['step.?(son|daughter|sib|brother|sister|kid)|own (kids|children)|our kids', 'fight|favou?r|different rules|unfair|jealous']
  say: "Children in a combined home watch fairness closely, because it tells them whether they still have a place. Feelings needn't be equal, but the basic rules and everyday kindness should be. Agree on those between the adults first. Give each child something that's theirs alone, including time with their own parent, and ask for decent behavior without insisting that they feel like siblings."
  ask: "What would each of the children say is unfair?"
