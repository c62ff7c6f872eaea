# Model-written. docs/conversation.md describes the fields.
- when:
    - "there's so much conflict in my family"
    - "my family is always fighting and it's wearing me down"
    - "I'm having problems with my family"
  broad: true
  say: "Family trouble cuts deep because it's rarely only about today. Old roles and old hurts come along, and no one person can fix all of that. It helps to sort it into what's yours to say or put right, and what belongs to other people. Write those two lists, choose one small thing from the first, and let the second sit for now."
  ask: "Which part of it is weighing on you most?"

- when:
    - "I had a big fight with my family"
    - "things are really tense with my relatives right now"
    - "I'm so upset with my family I can't think"
  broad: true
  say: "While feelings are running high, very little has to be settled, and what gets said then tends to be remembered longest. Give yourself a night before sending or deciding anything. Write the uncensored version somewhere private, then look for the one sentence underneath it that says what hurt. If someone wants an answer, \"I care about this, and I need a little time\" will do."
  ask: "What's the part you keep going back over?"

- when:
    - "how do I fix things with my family"
    - "how can I talk to my sister without it blowing up"
    - "I want us to get along again"
  broad: true
  say: "Families seldom mend all at once. It usually begins with two people and one subject, away from an audience. If it feels safe, choose whoever is easiest to reach and say, \"I don't like how things are between us. I'd like to hear how it looks to you, and then tell you my side.\" You can understand each other better without agreeing on everything."
  ask: "What would a slightly better version of things look like?"

- when:
    - "my family is never going to change"
    - "I don't know how to deal with my family anymore"
    - "being around my relatives just hurts"
  broad: true
  say: "You can care about family and still choose how close to stand. Often the most painful part is hoping that this time they'll be different. Try planning around how they really are: which settings go well, which subjects don't, and how long is long enough. There may be some grief in that, and it often leaves more room to enjoy whatever is good."
  ask: "When do things go best between you, even briefly?"

- when:
    - "family problems are taking over my life"
    - "would family therapy help us at all"
    - "I have no one to talk to about my family"
  broad: true
  say: "When the trouble is in the family, the people you might normally turn to are part of it, so you need someone outside. A level-headed friend is a start. If it keeps circling or is costing you sleep, a family counselor can help, and you can go alone if the others won't or it doesn't feel safe. One person responding differently can shift a pattern."
  ask: "Who could listen without having a side in it?"

- when:
    - "should I cut contact with my toxic family"
    - "I'm thinking about going no contact with my mother"
    - "is it wrong to stop speaking to my father"
    - "Every contact with my mother ends with me in pieces, and after what she did at my son's birthday I'm thinking of ending it for good. I'm 37 and have tried everything else. Is it okay to walk away from a parent?"
  needs: ['contact|cut(ting)? (\w+ )?(off|ties|out)|stop (speaking|talking|seeing)']
  unless: 'cut me|won[''’]?t speak to me'
  say: "Contact has many settings between everything and nothing, and no choice has to be permanent. Try a set period with less, such as shorter calls or messages only, and note how you sleep and feel. Guilt may come either way, so look at the whole effect on your life."
  ask: "How do you feel in the days after you've been in touch?"

- when:
    - "I cut off my parents and feel guilty and sad"
    - "relatives keep pushing me to reconcile with my mom"
    - "how do I cope with being estranged from my family"
    - "I stopped speaking to my parents a year ago, for good reasons. But Father's Day flattened me, and my aunt keeps ringing to say they won't be around forever. How do I live with the guilt and sadness?"
  needs: ['I cut|estranged|no contact|reconcile|I stopped (speaking|talking)']
  unless: 'cut me'
  say: "You can miss someone and still have had good reasons for the distance. Write those reasons down for the days you doubt them, and plan company for the hard dates. To anyone who pushes, try, \"This wasn't a quick decision, and I'm not asking you to take sides.\""
  ask: "What has the distance given you, and what has it cost?"

- when:
    - "I want to reconnect with my sister after years of silence"
    - "how do I reach out to my estranged father"
    - "we haven't spoken since the falling out and I miss my brother"
    - "My brother and I haven't spoken in seven years, over a row that seems silly now. I heard he's become a grandad and I just miss him. I have his address. How should I make the first move?"
  needs: ['reconnect|reach out|haven[''’]?t (spoken|talked)|years of silence|in touch again']
  say: "A first message only needs to open a door, and the history can wait. Unless they've asked for no contact, try, \"I've been thinking of you and would like to be in touch, at whatever pace suits you.\" Give it time, because they haven't had the chance to prepare that you have."
  ask: "What would you most want them to know?"

- when:
    - "my absent father suddenly wants to be in my life"
    - "my estranged mother is ill and I don't know whether to visit"
    - "a relative who hurt me has reached out, should I answer"
    - "My dad walked out when I was four. I'm 30, and last week he messaged on Facebook saying he's unwell and would like to meet. I've been angry and curious by turns. Should I reply?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home', 'absent|estrang|reach|contact|out of the blue|walked out|left|abandon|messag|letter|spoken|seen|cut|back in|in touch|wrote|years|disappear']
  say: "Their wish for contact doesn't oblige you, and mixed feelings make sense. Ask yourself, \"If they're exactly the same as before, what would I be glad I did?\" If you respond, start with something small that you can end easily, like a letter or a short call."
  ask: "What was your first feeling when you heard?"

- when:
    - "my adult daughter won't speak to me anymore"
    - "my son cut me off and I don't understand why"
    - "how do I repair things with my estranged grown child"
    - "Our daughter, who is 33, sent an email in February asking us not to contact her. My cards come back unopened. I have gone over everything and truly don't know what we did. How can I mend this?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'speak|spoke|talk|cut|estrang|contact|block|shut|silen|answer|repl|respond|ignor|heard|return|nothing to do|see (me|us)|space|unopened']
  say: "Being shut out is a deep grief, and explaining your side often widens the gap. If messages are welcome, send a short one: \"I want to understand what it's been like for you, and I'll listen without defending myself.\" Respect any request for space, and find support for the waiting."
  ask: "What have they said, if anything, about why?"

- when:
    - "my parents clearly favor my brother over me"
    - "I'm always being compared to my perfect sister"
    - "I'm the scapegoat and get blamed for everything in my family"
    - "My brother got a house deposit and his photos cover the lounge. I got told to be more like him, and when anything goes wrong it's somehow down to me. I'm 34 and it still stings. Why is he the golden one?"
  needs: ['sister|brother|sibling|twin|sis\b|bro\b|famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "Family roles often get handed out early and say little about who you are. Arguing over fairness tends to bring denial, so ask for one thing directly: \"I'd like to talk about my life without comparisons.\" Spend more of your time where you're seen as you are now."
  ask: "What do they miss about who you really are?"

- when:
    - "my sister and I fight every time we talk"
    - "my brother still treats me like we're kids"
    - "how do I get along with my difficult adult sibling"
    - "My older sister and I are both in our forties and can't manage a ten minute call without a row. She bosses me like I'm still eight and I rise to it. How can we get on like adults?"
  needs: ['sister|brother|sibling|twin|sis\b|bro\b']
  say: "Siblings can slip into childhood roles within minutes, especially with the rest of the family around. Try meeting one on one, briefly, with something to do. When the old jab comes, skip your usual reply and say, \"I'd like us to do this differently now.\""
  ask: "What is it like when it's only the two of you?"

- when:
    - "I'm stuck in the middle of my parents' fights"
    - "my divorced parents make me carry messages and pick sides"
    - "I'm always the peacemaker in my family and I'm exhausted"
    - "My parents divorced years ago and still won't speak, so it's tell your father this and what did your mother say. I spend every occasion smoothing things over and I'm sick of it. How do I resign as go-between?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|both']
  say: "Carrying other people's conflict wears you out and seldom resolves it. You can step out while still caring about everyone. Tell each of them the same thing: \"I love you both, and that's something to say to them directly,\" then move to another subject each time it returns."
  ask: "What do you fear would happen if you stepped back?"

- when:
    - "I dread family gatherings because they always end badly"
    - "how do I get through the holidays with my relatives"
    - "how do I tell my family I'm not coming this year"
    - "Every Thanksgiving somebody drinks too much, somebody storms out and I drive home with a migraine. It's three weeks away and I'm already tense. How do I survive it, or can I just say I'm not going?"
  needs: ['gathering|holiday|christmas|thanksgiving|reunion|not coming|get.together|family dinner']
  say: "You get to choose how much of a gathering you take part in, including none. Decide ahead of time, and say it early and simply, as in, \"I can come for lunch,\" or, \"I won't make it this year.\" If you go, have your own way home."
  ask: "How much of it would you really like to be there for?"

- when:
    - "my brother keeps asking me for money and never repays it"
    - "my family expects me to support them financially"
    - "how do I say no to lending a relative money again"
    - "My younger brother owes me about six thousand in little loans and has just texted asking for his car payment. Mum says I should because I earn more. I've never seen a penny back. How do I refuse?"
  needs: ['money|financ|lend|loan|borrow', 'ask|expect|lend|support|borrow']
  unless: 'inherit|the will'
  say: "Giving more than you can spare tends to cost the relationship too, through resentment. Decide what, if anything, you could give without needing it back. Beyond that, say, \"I can't help with money, but I can help you look at options,\" and leave your budget out of the discussion."
  ask: "What has helping been costing you?"

- when:
    - "my siblings leave all the care of our mother to me"
    - "my brother won't help with our aging dad"
    - "how do I get my family to share the caregiving"
    - "There are four of us children, but I'm the only one who takes Dad to appointments or does his shopping. The others say they're busy, as though I'm not. How do I get them to take a turn?"
  needs: ['sister|brother|sibling|twin|sis\b|bro\b|family|the others|of us', '{parent}|mum|mom|mother|dad|father|parent|folks|grand|elderly|aging|care|caring']
  say: "When one person copes, the others can tell themselves it's covered. List the tasks and hours, and ask for something definite: \"I can't keep doing all of this. Will you take Saturdays or handle the bills?\" If they won't, ask a local caregiver service about respite."
  ask: "Which task would you be most relieved to hand over?"

- when:
    - "my family is fighting over the inheritance and the will"
    - "since mom died my siblings and I are at war"
    - "we can't agree on what to do with our parents' house"
    - "Mum died in March and left the house to the three of us. One wants to sell, one's moved in, and now there are solicitors' letters and accusations about her rings. We used to be close. How do we stop this?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|inherit|(the|his|her|their|s) will\b|estate|executor|probate|belongings']
  say: "When a family is dividing things up, money and objects can come to stand for who was loved and who did the most. That's why it gets so bitter so quickly. Slow down any decision that can wait. Ask each person, \"What matters most to you, and why?\" and let a mediator or lawyer handle the figures."
  ask: "What matters most to you in all of it?"

- when:
    - "I found out a family secret and don't know whether to tell"
    - "I know my dad is cheating on my mom"
    - "a relative asked me to hide something from the family"
    - "I borrowed my dad's phone and saw messages from a woman who is definitely not my mom. He knows I saw and begged me to keep quiet. I can barely look at her at dinner. Do I tell her?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|secret']
  say: "Knowing about something doesn't make you responsible for it or for fixing it. Before acting, think about who is harmed by silence and how sure you are. If it's safe, hand it back to the person it belongs to: \"I know, and I'm not willing to lie if I'm asked.\""
  ask: "What has it been like to carry this?"

- when:
    - "my relatives argue about politics and say offensive things"
    - "my dad makes bigoted comments and I don't know how to respond"
    - "how do I stay close to family whose views I hate"
    - "My dad has got deep into angry political videos and now every meal includes a rant about immigrants. I either argue and ruin the day or sit there feeling sick. I love him. How do I keep a relationship?"
  needs: ['politic|bigot|racis|views|offensive|vot(e|ed|ing)|conspirac']
  say: "Minds rarely change in front of an audience, but you can still say where you stand. Try, \"I see that differently, and I don't want to spend our time on it.\" Save real discussion for a private moment with someone who shows some curiosity about your view."
  ask: "What do you still enjoy together, away from those subjects?"

- when:
    - "my grown son lives at home and won't get a job"
    - "how do I get my adult daughter to move out"
    - "I keep bailing out my adult child and nothing changes"
    - "Our son is 28, hasn't worked in two years and sleeps till noon in his old bedroom. We pay for his phone and car and have cleared his cards twice. We want to retire. How do we get him on his feet?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one']
  say: "Support helps most when it has a shape and an end point. Ask what's getting in their way, since low mood or fear can look like not trying. Then state what you'll do: \"I'll cover this until June, and after that I won't,\" choosing only terms you can keep."
  ask: "What are you afraid would happen if you did less?"

- when:
    - "my adult child is making choices I think are terrible"
    - "I don't like the person my daughter is marrying"
    - "how do I give my grown son advice without pushing him away"
    - "My daughter is 26 and is giving up a good nursing job to marry a man who I think is a sponger. When I hint at it she stops calling. Do I speak my mind or bite my tongue?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one']
  say: "With a grown child, your influence depends mostly on their still wanting to talk to you. Ask, \"Would you like my thoughts, or just an ear?\" If they're open, name one concern once, then stay warm, so that coming to you later won't mean admitting you were right."
  ask: "Which of your worries matters most in the long run?"

- when:
    - "my grown daughter is rude and blames me for everything"
    - "my adult son says I was a bad parent"
    - "how do I respond when my child brings up their childhood hurts"
    - "My son is 35 and since starting therapy he tells me, quite harshly, all the ways I failed him as a boy. I was on my own and did my best. I get defensive and it goes badly. How should I answer?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one']
  say: "You can have done your best and still have hurt them, and hearing that doesn't erase the good. Find the part you can own: \"You needed something from me that you didn't get, and I'm sorry.\" Listening doesn't require accepting insults, so pause the talk if it turns cruel."
  ask: "Which part of what they say is hardest to hear?"

- when:
    - "my kids have left home and hardly ever call"
    - "I feel forgotten by my adult children lately"
    - "I barely get to see my grandchildren and it hurts"
    - "I raised three children and am lucky to get a text a month. The grandchildren live forty minutes away and I last saw them at Easter. There's been no quarrel, they're just busy. How do I stop feeling forgotten?"
  needs: ['{child}|grand(child|kid|son|daughter)', 'hardly|never (call|visit)|forgotten|barely|rarely|too busy']
  say: "Busy lives can feel like rejection from the other end, and guilt tends to make contact feel like a duty. Offer something easy and specific: \"I'd love ten minutes on Sunday to hear your news.\" Enjoy what comes without mentioning the gap, and give your week other things to lean on."
  ask: "What kind of contact do you miss most?"

- when:
    - "my elderly father refuses any help and isn't safe"
    - "how do I talk to my mom about giving up driving"
    - "my aging parent won't discuss moving into care"
    - "Dad is 87, has scraped the car twice this month and left the gas on. If I mention giving up the keys or getting some help in, he tells me to get out. How do I get through to him?"
  needs: ['{parent}|mum|mom|mother|dad|father|parent|folks|grand|nan\b|aunt|uncle|elderly|aging|ageing|[789]\d\b']
  say: "Refusing help is often a way of holding on to independence. Start from their goal: \"What do you most want to keep doing, and what would make that safer?\" Suggest one small change as a trial, and tell their doctor if you've noticed confusion, falls or danger to others."
  ask: "What have you seen that worries you most?"

- when:
    - "my parents fight all the time and I can hear everything"
    - "the yelling at home never stops"
    - "I hate listening to my mom and dad argue"
    - "im 16 and my parents scream at each other almost every night. my room is right above the kitchen so even with headphones i hear all of it. i cant do homework or sleep. what can i do"
  needs: ['parents (are )?(always |constantly |keep )?(fight|argu|scream|yell)|mom and dad|yelling at home|dad and mom']
  say: "Hearing people you love fight puts your whole body on alert, at any age. It isn't yours to stop, and you don't have to keep watch. Go out or put on headphones when you can, and message someone. At a calm time, if it feels safe, tell one of them, \"It's really hard on me to hear that.\" If anyone's in danger, call for help without stepping between them."
  ask: "Where can you go for some quiet when it starts?"

- when:
    - "my parents are divorcing and I'm an adult but it hurts"
    - "mom and dad are splitting up after thirty years"
    - "I feel like my family is over since my parents separated"
    - "Mum and Dad are separating after 34 years and selling the house I grew up in. I'm 31 with a baby of my own, yet I feel like a lost child. Why does it seem like my whole family has ended?"
  needs: ['{parent}|mum|mom|mother|dad|father|parent|folks', 'divorc|split|separat|leav|left|break\w* up|broke up|ending|mov\w+ out|apart|marriage|over\b']
  say: "Parents separating can shake you at any age. It changes what home means and can make you question memories you trusted, though the good times you had were still real. You're allowed to be their child in this, with feelings of your own. If details start coming your way, try, \"I love you both, and I need you to take that part to a friend.\""
  ask: "What are you most afraid of losing in the change?"

- when:
    - "my brother said something unforgivable to me"
    - "I can't get past what my sister did"
    - "do I have to forgive them just because they're family"
    - "During an argument my sister said my miscarriage was probably for the best. That was a year ago and I still can't be in a room with her. Everyone says but she's your sister. Must I let it go?"
  needs: ['forgiv|unforgiv|get past|let it go|move on']
  say: "You don't owe forgiveness on anyone's schedule, family included. It also helps to separate three things: feeling less consumed by it, being civil, and trusting again. You can have any one without the others. Work out what would need to be acknowledged before you could come closer, and if you're pressed, say, \"I'm not there yet, and pushing won't speed it up.\""
  ask: "What would a real repair from them look like?"

- when:
    - "I said awful things to my mom and regret it"
    - "how do I apologize to my brother"
    - "I was the one who caused the rift in my family"
    - "At Easter I lost it and told my brother he was a failure and a leech, in front of his kids. He hasn't spoken to me since and I don't blame him. It was all me. How do I make amends?"
  needs: ['regret|how (do|can|should) I apolog|I (was the one|caused|messed up)|I said (awful|terrible|horrible|some)|make amends']
  say: "A good apology is short and has no \"but\" in it. Name what you did and what it may have been like for them: \"I was out of line, and I know it hurt. I'm sorry.\" Save your own grievances for another day, even the fair ones. Then give them time, since they may need to see a difference before they can answer warmly."
  ask: "What do you most wish you'd done differently?"

- when:
    - "my family does things together and doesn't invite me"
    - "I found out about the trip from photos"
    - "I feel like an outsider in my own family"
    - "I opened Facebook and there were my parents and both sisters at a cabin for the weekend. Nobody had mentioned it. It's the third time, and they just say they assumed I'd be busy. Why am I always left out?"
  needs: ['invit|left out|exclud|outsider|photos|don[''’]?t belong|don[''’]?t fit']
  say: "Being left out by family hurts in a particular way, since it's the one place you expect to be counted without asking. Sometimes it's deliberate, and sometimes it's a habit nobody has examined. Go to the person you trust most and say, \"I'd like to be included, and it stung that I wasn't.\" Their response will show you where your effort is worth spending."
  ask: "Who in the family do you feel most yourself with?"

- when:
    - "I don't want my father at my wedding"
    - "my family is ruining my wedding with their demands"
    - "my sister says she won't come to the wedding if I invite him"
    - "I'm getting married in September and don't want my father there. Now my sister says she'll stay away if he isn't invited and Mum's rewriting the guest list. I'm starting to dread my own wedding. What do I do?"
  needs: ['wedding|bridesmaid|engagement party']
  unless: '(since|after|at) (the|my|our|her|his) wedding'
  say: "Weddings tend to put every existing family strain on a deadline, and no arrangement will please everybody. Decide on the two or three things you most want to be true of the day, and let those guide you. Give your decision early and once: \"I know this is disappointing, and it's settled.\" Ask a steady person to run interference on the day itself."
  ask: "What would you like to remember about that day in ten years?"

- when:
    - "my sister is spreading lies about me to the family"
    - "my mom turned everyone against me"
    - "my relatives talk about me behind my back"
    - "My sister has been telling our relatives I took money from Grandma, which is completely false. Cousins have unfriended me and my aunt blanked me at a funeral. How do I defend myself when they've already decided?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "It's maddening to have a story about you going around where you can't answer it. Campaigning for your side usually keeps it alive, though. Choose the one or two relatives who matter most and say, \"If you hear something about me, please ask me. I won't ask you to take sides.\" Then keep those relationships going directly, so their own experience of you has a say."
  ask: "Whose opinion in the family matters most to you?"

- when:
    - "my brother stole from me and denies it"
    - "my mom opened a credit card in my name"
    - "my cousin took my things without asking"
    - "I was turned down for a car loan and found out my mom opened two credit cards in my name and maxed them. She says she doesn't know what I'm talking about. She's my mother. What am I supposed to do?"
  needs: ['stole|steal|in my name|took my|takes my|theft']
  say: "When it's family taking from you, you lose some trust along with whatever was taken. Protecting yourself isn't disloyal, and it doesn't need their confession. Secure your belongings, change passwords and check any accounts in your name. If it feels safe, say what you need once: \"I want it returned or repaid.\" For debts or large sums, get legal advice before agreeing to anything."
  ask: "What would it take for this to feel put right?"

- when:
    - "I'm the one everyone in the family leans on"
    - "as the oldest I have to fix everything"
    - "nobody in my family ever asks how I am"
    - "I'm the eldest of five and everyone rings me, for lifts, forms, fallouts, crises. I had a biopsy last month and not one of them asked how it went. How do I stop being the family's fixer?"
  needs: ['leans? on|oldest|eldest|fix everything|asks how I|responsible one|strong one|falls on me|hold.* together']
  say: "The dependable one often gets the least care, because everyone assumes they're fine. They may not notice the load until you set some of it down. With the next problem, try, \"That sounds hard. What are you thinking of doing?\" and leave it with them. Then tell one person something true about how you are, even if it feels out of character."
  ask: "What would you like someone to do for you, for once?"

- when:
    - "my brother and I have drifted and barely talk"
    - "I'm the only one who makes an effort with my sister"
    - "my family just isn't close and it makes me sad"
    - "My brother and I shared a room for fifteen years and now it's a birthday text, if I send one first. Nothing happened, we just faded. I envy people with close families. Is it worth carrying on trying?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "Closeness in a family doesn't look after itself, and distance is often more about habit than a lack of love. Small, easy contact tends to do more than a big talk. Send a memory or a photo and add, \"I'd like us to talk more.\" Give it a few tries, then match your effort to what comes back, and let yourself be sad if it's less than you hoped."
  ask: "What did you once share, or wish you had?"

- when:
    - "my sister's partner has come between us"
    - "I can't stand my brother's wife"
    - "since he got married my brother is a different person"
    - "My brother and I were best friends until he married. His wife makes digs at me, sits in on our calls and always has a reason they can't come. He's like a stranger. How do I keep him without putting up with her?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home', 'wife|husband|partner|boyfriend|girlfriend|fianc|spouse|marri|in.?law|[sb]il\b|dating|met\b|this (guy|man|woman|girl)']
  say: "Someone who feels made to choose will usually choose their partner, so a case against that person tends to cost you. Ask for what you miss: \"I'd love some time, just us.\" Be courteous to the partner without forcing a friendship. If you suspect your relative is being cut off against their will, staying in easy, uncritical contact matters all the more."
  ask: "What do you miss most about how it was?"

- when:
    - "my family wants me to be around the relative who abused me"
    - "they still invite the uncle who hurt me"
    - "my mom tells me to get over the abuse for the family's sake"
    - "My uncle abused me when I was a child and my family knows. He's still invited to everything, and Mum has asked me to come at Christmas and not make things awkward. Am I wrong to refuse?"
  needs: ['abus|molest|assault|who hurt me', 'invit|around|get over|sake|side|pretend|believe']
  say: "You don't have to share a room with someone who harmed you so that others can feel comfortable. The harm is what damaged the family, and your refusing to pretend didn't. You could say, \"I won't be there if they are. I'd be glad to see you separately.\" A survivors' service can support you with this, and if a child could be at risk, contact child protection."
  ask: "Who has stood by you in this?"

- when:
    - "my sister won't let me see my niece anymore"
    - "my son is keeping the grandkids from me"
    - "I've been cut off from my nephews since the argument"
    - "I used to pick up my niece every Wednesday from ballet. Then her mum and I fell out in March and now I'm blocked and her birthday present came back unopened. She's only six. Is there anything I can do?"
  needs: ['niece|nephew|grand|god(son|daughter|child)|aunt|uncle|nan(a|na)?\b|(his|her|their|s) (\w+ )?(kid|child|boy|girl|baby|son|daughter)']
  say: "Losing contact with a child you love is a real grief. The way back almost always runs through their parent, and going around them tends to close the door further. If messages are welcome, try, \"I'd like to understand what you'd need from me to feel comfortable.\" Meanwhile, you could keep cards or notes in a box, so the love has somewhere to go."
  ask: "What do you think the parent would say the trouble is?"

- when:
    - "I work in the family business and it's tearing us apart"
    - "my dad is my boss and we fight constantly"
    - "I want to quit working for my brother"
    - "I've been at my father's plumbing company since I left school, I'm 34 now. He chews me out in front of customers and then it carries on at Sunday dinner. How do I hand in my notice without losing him?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home', '{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|business|farm|shop|restaurant|store|practice|customer|garage']
  say: "When family and work share the same people, a disagreement about a task can feel like one about loyalty. It helps to say which conversation you're having. Ask for a set time to put roles, pay and decisions in writing, and keep some meals free of it. You might open with, \"I want us to still be close in ten years, so something about work has to change.\""
  ask: "What would you do if this were any other job?"

- when:
    - "my brother's problems take up all my parents' attention"
    - "everything in my family revolves around my sister's crises"
    - "I resent my sibling who needs so much"
    - "My younger brother has been in and out of rehab for six years. Last week I rang Mum to say I'd been promoted and within a minute we were discussing him again. Is it awful that I'm fed up with him?"
  needs: ['sister|brother|sibling|twin|sis\b|bro\b']
  say: "When one person's needs are loud, the one who copes can go unnoticed for a long time. Resenting that doesn't mean you lack love or wish them harm. Your needs count without being emergencies. Ask a relative for something that's just yours: \"Could we spend an hour together and talk only about us? I've been needing that more than I've let on.\""
  ask: "What has gone unnoticed in your life lately?"

- when:
    - "my family doesn't support my choices"
    - "nobody in my family takes me seriously"
    - "my relatives laugh at what I want to do with my life"
    - "I told everyone at Thanksgiving I'm leaving accounting to train as a tattoo artist. My uncle nearly choked laughing and my mom asked when I'd grow up. I've saved two years for this. Why can't they back me?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "It's lonely when the people you'd most like to have behind you aren't. Families often hold an outdated picture of a person, and they update it slowly. You can stop bringing things to them for a verdict. Try, \"You don't have to agree, and I'd like you to wish me well.\" Share what's still new and fragile with people who understand it."
  ask: "Who has been encouraging, even in a small way?"

- when:
    - "my family pretends nothing happened after every fight"
    - "we never talk about anything real"
    - "everyone just sweeps it under the rug"
    - "On Saturday my dad threw a plate and my mom left in tears. Sunday morning it was pancakes and who wants coffee, not one word about it. It's been this way my whole life. How do I get them to acknowledge anything?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|house']
  say: "Some families keep the peace by acting as if nothing happened, which leaves whoever remembers feeling like the problem. Wanting it acknowledged is reasonable. They may manage a small conversation where a big one would send them running. If it feels safe, tell one person, \"I'm glad we're talking, and that's still sitting with me. Could we give it five minutes?\""
  ask: "What is it that you'd like said out loud?"

- when:
    - "it always turns into a screaming match"
    - "we start calm and end up yelling"
    - "I lose my temper every time I talk to my brother"
    - "Rang my brother last night just to sort out who's taking Dad to the dentist. Ten minutes later we were both shouting so loud my neighbour knocked. This happens on every call. How do I keep my cool with him?"
  needs: ['scream|yell|shout|temper|escalat|blows? up']
  say: "Once voices go up, nobody's taking anything in, so leaving early loses you nothing. Notice the point where it usually tips, and stop just before it: \"I want to finish this, and I can't do it well right now. Let's try tomorrow.\" Then do come back, so the pause isn't taken as walking out. If you ever feel afraid, just get somewhere safe."
  ask: "What's usually said right before it tips over?"

- when:
    - "I'm always the one who has to apologize first"
    - "they tell me to be the bigger person"
    - "my sister has never once said sorry"
    - "My sister insulted my wife at a barbecue and now Mom is phoning ME to smooth it over, because I'm the sensible one. I've been doing that for forty years and she never owns anything. Why should it be me again?"
  needs: ['apolog|sorry|bigger person|smooth|peace|first move|back down|give in|let it go|olive branch|make (it )?up|patch|rise above|high road|bend|owns?\b|reach out|mend|fix']
  say: "The person most willing to bend is usually the one who gets asked to, and that grows unfair over time. You can want peace without taking blame that isn't yours. Own any part that really is, and stop there. Or skip the apology and say, \"I'd like us to be on good terms, and I still see it differently.\" They may never say sorry, and your hurt still counts."
  ask: "What happens when you don't go first?"

- when:
    - "I keep replaying the argument in my head"
    - "I lie awake thinking of what I should have said"
    - "I can't stop thinking about what my dad said"
    - "Nine days ago my father called me a disappointment in the car and I just sat there. Now I'm in the shower, at my desk, up at 2am, rehearsing comebacks. How do I get that conversation out of my brain?"
  needs: ['fight|fought|argu|rows?\b|rowing|bicker|clash|quarrel|f[ae]ll\w* out|blew up|blow.?up|shout|yell|scream|feud|war\b|conflict|battle|squabbl|snap|tension|disagree|not (speak|talk)|get (on|along)|throats|at each other|said|say|conversation|called me|comeback|replay|rehears|told|words']
  say: "Your mind keeps reopening it because it's looking for the version where you're finally understood. Rehearsing rarely delivers that. Give it ten minutes on paper, written straight to them and not for sending, ending with, \"What I needed from you was...\" When it starts up again, remind yourself it's written down, and turn to something that uses your hands."
  ask: "What did you need them to understand?"

- when:
    - "my sister sent me a long nasty text"
    - "the family group chat is blowing up"
    - "should I reply to my mom's angry message"
    - "Woke up to eleven paragraphs from my sister listing everything I've done wrong since 2015, and she copied in our cousins. I've typed a response and my hands are shaking. Do I send it or leave it?"
  needs: ['text|messag|e.?mail|whatsapp|voice.?(mail|note)|chat|dms?\b|paragraph|phone|inbox|wrote|writes|sen[dt]|repl|thread']
  say: "A message can feel as if it demands an instant answer, but it can wait until you've slept. Mute the thread and draft somewhere you can't accidentally send. Answering point by point usually earns another round, so if you reply, keep it to one person and a line or two: \"I've read this. I'd rather talk when we're both calmer.\""
  ask: "What would you want a reply to achieve?"

- when:
    - "I've tried everything and they won't meet me halfway"
    - "I reached out and got no answer"
    - "I wrote my brother a letter and nothing changed"
    - "Since we fell out I have sent my brother two cards, left voicemails and offered to drive four hours to meet for coffee. Not a peep in fourteen months. What else can a person do when the other side won't budge?"
  needs: ['tried|trying|reach|sent|wrote|written|call|rang|rung|text|messag|letter|card|voicemail|e.?mail|offer|apolog|invit|effort|halfway|olive']
  say: "A repair takes two, and you can do your half well and still not get one. That isn't a sign you should have tried harder. It may be time to leave the door open and stop standing in it: \"I'm here if you'd like to talk.\" Choose a date some months off to think about it again, and give the time between to people who answer."
  ask: "What would you do with the energy this has been taking?"

- when:
    - "everyone says but they're your family"
    - "I feel guilty for not wanting to see them"
    - "am I a bad person for not liking my own sister"
    - "I'm 38 and honestly don't enjoy my sister's company, I come home from every visit feeling rubbish. I skipped her birthday and my coworker gave me the blood is thicker than water speech. Does this make me horrible?"
  needs: ['guilt|bad (person|daughter|son|sister|brother)|they[''’]?re (your )?family|blood']
  say: "Needing room from a relative doesn't make you a bad person. Guilt often shows up for breaking a family expectation, whether or not you've harmed anyone. Test it by finishing this sentence: \"What I actually did wrong was...\" If there's something there, you can put that right. If it only comes to having limits, you can let the feeling pass without obeying it."
  ask: "What do you think you really owe them, by your own standards?"

- when:
    - "I get so sad seeing other people's happy families"
    - "I wish I had a normal family"
    - "I'm jealous of friends who are close to their parents"
    - "Spent the weekend at my girlfriend's parents' place. They played cards and teased each other and her dad checked her tires before we left. I cried in a gas station bathroom. Why couldn't I have had that?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "There's grief in not having the family you needed, even when they're still around, and other people's closeness can press right on it. You don't have to talk yourself out of that. Try naming exactly what you long for, whether it's being checked on or having a place at a table. Pieces of that can come from other people, and they count."
  ask: "Which of those ordinary family things do you long for most?"

- when:
    - "they keep bringing up things I did years ago"
    - "my family won't let me live down my past"
    - "I've changed but my mom still sees the old me"
    - "I was a mess at 19, I stole from my parents and wrecked their car. I'm 33 now with a mortgage and a nursing degree, and Mom still jokes about hiding her purse. When do I get to be who I am today?"
  needs: ['ago\b|past\b|old me|bring\w* (it |that )?up|brought up|live (it )?down|years|used to|when I was|teen|back then|still|younger|remind|mistake|changed']
  say: "Families can keep an old picture of someone long after it stops being true. If a hurt was never really heard, offer one full conversation: \"If that still hurts, I'll listen properly. After that, I need it to stop coming up.\" If you've already done that, you don't have to stand trial again. Say, \"That was then,\" and return to the present."
  ask: "What has changed in you that you'd like them to notice?"

- when:
    - "I have to see my brother this weekend and I'm dreading it"
    - "what do I say when I see her at the funeral"
    - "we'll be in the same room for the first time since the fight"
    - "Our aunt's funeral is Friday and my sister will be there. We haven't laid eyes on each other since a huge row two Christmases ago. I feel sick thinking about it. Do I say hello or keep my distance?"
  needs: ['have to see|when I see|same room|going to see|will be there|face (him|her|them)']
  say: "You don't have to resolve anything just because you'll be in the same place. Polite and brief is a perfectly good goal. Plan your hello, have someone easy to stand near, and know how you'll leave. If the subject comes up, say, \"Not today. I'm willing to find another time.\" Stepping outside for a few minutes is always available."
  ask: "Which moment are you most uneasy about?"

- when:
    - "maybe I'm the problem in my family"
    - "am I wrong for being upset with my sister"
    - "they all say I'm overreacting and too sensitive"
    - "My sister announced her pregnancy at my engagement dinner and I got upset. Now both parents and my brother say I'm making a drama out of nothing, as usual. If all four of them agree, could it actually be me?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home']
  say: "Being upset doesn't make you wrong, and being outnumbered doesn't either. It helps to judge the feeling and the handling separately, since you can have good reason to be hurt and still wish you'd put it differently. Write down what happened as a camera would have seen it. Then show someone fair, outside the family, and ask what they'd make of it."
  ask: "How would you see it if it had happened to a friend?"

- when:
    - "my parents are getting old and I'm scared we'll never make up"
    - "what if he dies before we fix this"
    - "I don't want to regret not talking to my sister"
    - "Dad turned 84 last month and I heard through a cousin he's had a fall. We haven't spoken in seven years. Every time the phone goes late I think that's it, I've left it too long. Should I try while there's time?"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home', 'die|dying|death|old|age\b|aging|ageing|late\b|time|[6-9]\d|ill\b|sick|frail|fall|health|cancer|stroke|hospital|funeral|regret']
  say: "That fear shows the relationship matters to you, though it can't make the repair yours alone. Think about what you'd want to have said, whatever came back. It's often brief, like, \"We've had a hard time, and I love you.\" If contact is safe, you could offer just that without settling the rest. If it isn't, keeping your distance is a choice you can forgive yourself for."
  ask: "What would you most regret leaving unsaid?"

- when:
    - "I found out my dad isn't my biological father"
    - "I just learned I was adopted and they hid it"
    - "a DNA test showed I have a half sister"
    - "I did one of those ancestry kits for fun and it matched me with a stranger as my father. I'm 46. When I asked Mom she went white and left the room. How do I even begin to take this in?"
  needs: ['biolog|adopt|dna|ancestry|23andme|half.?(sister|brother|sibling)|real (dad|father|mother|m[ou]m|parent)|birth|donor|paternity|genetic|(not|n.?t) (\w+ )?my (dad|father|mother|m[ou]m)|raised me|conceiv']
  say: "Questions about where you come from can shake your sense of the whole story, and it's common to feel curious, angry and loyal all in one day. None of those cancels another. You can set the pace. Write down your questions before any big conversation, and start with the person most likely to be honest: \"I'd like to understand, and I don't need it all at once.\""
  ask: "Which question feels most important to have answered?"

- when:
    - "my mom and I argue about everything"
    - "I keep fighting with my dad over stupid things"
    - "my grown daughter and I can't talk without clashing"
    - "My daughter is 29 and we can't get through a cup of tea without bickering. Yesterday it was how I load the dishwasher, before that it was parking. I love her dearly. Why do we rub each other up like this?"
  needs: ['{parent}|mum|mom|mother|dad|father|parent|folks|daughter|sons?\b|teen']
  say: "When a parent and child clash over everything, it's often one argument in many disguises, with one asking to be respected and the other to still matter. Winning on the details won't settle that. If it feels safe, name it at a calm time: \"I don't like how much we fight. What do you wish I understood?\" Then do something together that leaves little to argue about."
  ask: "What do you think each of you is really asking for?"

- when:
    - "nobody in my family listens to me"
    - "I get talked over and ignored at home"
    - "my family dismisses my feelings every time"
    - "im 17 and at dinner i literally start a sentence and someone just talks on top of me. when i said it hurts my dad went ok anyway and asked for the salt. how do i get them to actually hear me"
  needs: ['famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|dinner|house']
  say: "Going unheard by your own family can make you either louder or silent, and neither feels like you. A group tends to stay in its habits, so try one person, alone, and tell them what you're after: \"I'd like five minutes where you just listen and don't fix or argue.\" If they can't manage it, your feelings are no less real, and they deserve a hearing elsewhere."
  ask: "What have you been trying to tell them?"

- when:
    - "every talk with my mom turns into a fight"
    - "my dad never lets me finish a sentence"
    - "how do I get along better with my mother"
    - "I'd like a decent relationship with my parent, but we can't discuss anything without it blowing up. I get talked over, my view doesn't seem to count, and we both end up angry every time."
  needs: ['{parent}', 'fight|argu|get along|blow\w* up|finish a sentence|lets? me (?:speak|talk)', 'conversation|talk|discuss|speak|sentence|get along']
  unless: 'husband|wife|boy ?friend|girl ?friend|partner|fianc'
  say: "When every talk becomes a battle, both people arrive braced and neither hears much. You can't change their half, but you can change the opening. If it feels safe, pick a peaceful moment or write a note: \"I want us to get along. I'll hear you out first, and then I'd like two minutes to finish.\" Repeat their point before making yours. Add some time together with nothing to settle, and if you still can't be heard, ask a counselor to sit in."
  ask: "Is there anything you two can still enjoy together?"

- when:
    - "should I tell my grown kids how to raise their children"
    - "I wish my son spent more time with his kids, do I say something"
    - "is it my place to comment on my daughter's parenting"
    - "I have regrets about how I raised my own children, and now I watch them making choices with my grandchildren that worry me. I'd like to say something without causing offense or being shut out."
  needs: ['grand(?:child|kid|son|daughter)|grown (?:kids|children)|(?:his|her|their) (?:kids|children)|(?:son|daughter).s parenting', 'my (?:grown|adult|son|daughter|children|own children)', 'should I|my place|is it ok|say something']
  unless: '{partner}|abus'
  say: "You can, once, and it will go better as your story than as advice. Grown children tend to hear suggestions about parenting as a grade. Check first how much of this is your own regret, since that may be the more valuable conversation: \"There are things I wish I'd done differently when you were small. What was it like for you?\" Then listen, mention something they do well, and leave the choices with them unless a child is unsafe."
  ask: "What do you most hope they'd take from it?"

- when:
    - "the relatives we live with keep overriding me as a parent"
    - "my sister acts like she's my kid's mom"
    - "my family undermines me in front of my son"
    - "My child and I share a home with relatives who help a lot but keep stepping into my role. My child is starting to turn to them instead of me, and I feel pushed out of my own parenting."
  needs: ['{child}|as a parent', 'overstep|overrid|undermin|acts? like (?:she|he|they)|my role', 'relative|sister|brother|aunt|uncle|family|grand|in.law']
  say: "A child can love other adults without your place shrinking, and they often save their hardest feelings for the parent they're surest of. Still, it needs to be clear who decides. Away from your child, try, \"I'm grateful for all you do. Rules and discipline need to come from me, so please send those my way.\" Then rebuild closeness directly, with fifteen minutes a day for just the two of you, doing what your child chooses."
  ask: "Which decisions matter most for you to have back?"

- when:
    - "is it bad that I don't love my brother"
    - "I've never liked my sister and I feel guilty"
    - "do I have to be close to someone just because we're related"
    - "I don't wish my sibling any harm, but I feel no bond and wouldn't choose their company. Everyone acts as if family must love each other, so I wonder whether something is cold or wrong in me."
  needs: ['sister|brother|sibling|related', '(?:don.?t|never) (?:really |even )?(?:love|like)|no bond|have to be close']
  say: "No, it isn't wrong. Being related gives you a shared history, and it doesn't guarantee affection; plenty of caring people feel little for a sibling. You answer for how you treat them, and courtesy is enough. There's no need to announce it or to fake more. It may be worth checking whether this is plain difference or an old hurt, since a hurt can sometimes be mended. Feelings can shift over the years, so leave the door unlocked."
  ask: "Has it always felt this way, or did something happen between you?"

- when:
    - "my sister has no time for me since she got a boyfriend"
    - "I miss my brother, we used to do everything together"
    - "my sibling and I have drifted apart"
    - "My sibling and I were always close, but now they're wrapped up in a new relationship and their own life. We hardly spend any time together, and I feel sad and a bit replaced."
  needs: ['brother|sister|sibling', 'no time|miss|drift|hangs? out|spend any time|replaced', 'close|used to|since|anymore|apart']
  unless: '{death}'
  say: "Missing them shows how good the bond is, and it probably hasn't been replaced. People absorbed in something new often assume a sibling will always be there and don't notice the gap. Tell them when you're alone together, leaving anyone else out of it: \"I miss hanging out. Could we do something this week, just us?\" Suggest a specific thing that could become a habit. It may be less time than before and still be very much yours."
  ask: "What did you two most like doing together?"

- when:
    - "what is forgiveness supposed to feel like"
    - "I want to forgive my dad but I can't"
    - "how do I know if I've really forgiven someone"
    - "Someone close to me hurt me a while ago and I'd honestly like to forgive them, but I can't bring myself to say it's all right. I don't know what it should feel like or whether I have to tell them."
  needs: ['forgiv', 'feel like|supposed to|want to|like to|how do I know|can.t seem']
  unless: 'forgive myself|forgive me'
  say: "Forgiving doesn't mean saying it was okay, which may be why the words stick. It usually feels undramatic: you remember, and it grips you less, with some days better than others. It tends to come after the hurt has been fully admitted, so write down what it cost you first. You never have to announce it, and trusting again is a separate choice. If you want to say something, \"It still hurts, and I want things to be better between us\" is honest."
  ask: "Is there a part of it they've never acknowledged?"

- when:
    - "my family blames me for everything that goes wrong"
    - "my parents say I'm the reason everyone fights"
    - "I feel like the problem in my family"
    - "Whenever there's a fight at home it somehow ends up being my fault, and they've told me so. I mostly hide away now because it feels like the whole family would be happier without my problems."
  needs: ['famil|{parent}|at home', 'blames? me|my fault|the problem|because of me|scapegoat|the reason|black sheep']
  say: "One person can't be the cause of a whole family's fighting. Families under strain often settle on someone to blame, because that's easier than looking at everyone's part, and the chosen person ends up believing it. Even real mistakes don't lower your worth. Tell someone outside the house, such as a relative or counselor, \"I keep being blamed at home, and it's getting to me.\" If it ever turns into thoughts of not being alive, tell me or a crisis line."
  ask: "Who treats you as though they're glad you're around?"

- when:
    - "I shut down and cry when my parents ask what's wrong"
    - "I can never find words when someone confronts me"
    - "my mind goes blank in serious talks and I just cry"
    - "Whenever someone at home sits me down for a serious talk, I freeze up and the tears start. They keep asking what's the matter and I can't find a single word, which only makes them more frustrated."
  needs: ['shut(?:s|ting)? down|freez|blank|find (?:the )?words|clam up', 'ask|talk|confront|trouble|argu']
  say: "Going wordless under pressure is a stress reflex. When you feel on the spot, the part of you that makes sentences goes quiet, so trying harder rarely works. Learn just one line: \"I'm not ignoring you. I need some time, and then I'll tell you.\" Once you're calmer, write what happened and the nearest feeling, even if it's only sad, scared or mad. If it feels safe, hand over the note or talk side by side."
  ask: "What do you wish they understood in those moments?"

- when:
    - "should I tell my sister I don't like her boyfriend"
    - "my brother is rushing into marriage with the wrong person"
    - "I'm worried about who my friend is dating but don't want to lose her"
    - "Someone in my family is getting serious with a partner who worries the rest of us. I want to be honest about it, but I'm afraid that speaking up will cost me the relationship."
  needs: ['brother|sister|sibling|{friend}|son\b|daughter|cousin|family', '(?:his|her|their) (?:new )?(?:boy ?friend|girl ?friend|partner|fianc)|is dating|started dating|rushing|getting serious', 'tell|speak|honest|say something|worr']
  say: "Say it once, privately, and speak only for yourself. Criticizing someone's partner tends to make them defend the choice, so start by asking what they love about the relationship. Then name one thing you've seen, with no labels: \"I want you happy, and this worried me. I'll only say it once, and I'm with you either way.\" After that, keep inviting them. If it goes wrong, they'll need someone they can come to without embarrassment."
  ask: "What have you seen yourself that worries you most?"

- when:
    - "my grown daughter and I can't talk without fighting"
    - "my adult son says I never supported him and we end up screaming"
    - "how do I repair things with my adult child"
    - "Every conversation with my grown child turns into a battle. They say hurtful things about how I raised them, I lose my temper and say things back, and I want us to be close again."
  needs: ['(?:adult|grown)(?:.up)? (?:daughter|son|child|kid)', 'fight|argu|get along|scream|names|repair|battle|war\b']
  say: "You can change the pattern from your side. Under a grown child's attacks there's often a question about whether they're loved, and defending yourself sounds like a no. At a calm time, try, \"I'm sorry for the things I've said in anger. I want to understand where I've hurt you,\" and only listen. Hold one limit for both of you: \"I love you, and I'll stop when it turns to insults. Let's try again tomorrow.\""
  ask: "What do you think they most want to hear from you?"

- when:
    - "my mom and I fight all the time and I want us to get along"
    - "how can I be more open with my dad when he's so harsh"
    - "I want a better relationship with my mother"
    - "I'd really like to be closer to my parent, but whenever we talk it ends with one of us upset. I've started avoiding them and keeping things to myself, and I wish it were different."
  needs: ['{parent}', 'better relationship|good relationship|get along|closer|open (?:and honest )?with|honest with|open up']
  say: "Start outside the arguments, since little gets mended during one. If it feels safe, pick an easy moment, side by side, and say, \"I want us to get along. When I tell you something, could you hear me out before answering?\" Ask what they'd like from you, too. Then share something small and see how it's handled, and add some time together with nothing to settle. Your half is all you can do, and it's fine to hold back if you're met with cruelty."
  ask: "When do the two of you get along best?"

- when:
    - "my relative keeps criticizing my character and I'm starting to believe it"
    - "my sister makes me feel small and says it's out of love"
    - "my cousin picks at everything I do"
    - "A family member keeps pointing out my supposed faults. I know they care about me, but I come away feeling belittled and now I'm second-guessing whether I'm really the person they describe."
  needs: ['cousin|sister|brother|aunt|uncle|relative|family member', 'critic|belittl|small|picks|faults|puts? me down|comments']
  say: "Someone can love you and still be unfair. One person's view is only one reading, so check it with somebody who knows you well, keep any specific point that's useful, and leave the verdicts on your character. Then try, privately, \"I know you care, and those comments hurt. If something bothers you, ask me for that one thing, without telling me what kind of person I am.\" If it carries on, shorter visits are reasonable."
  ask: "Which remark has stayed with you most?"

- when:
    - "my mom calls every day to complain and it drains me"
    - "how do I stop being my family's dumping ground"
    - "my sister vents to me constantly and I can't take it"
    - "A relative phones all the time to unload about the same problems. I know things are hard for them, but I dread the calls and I want some distance without being cruel."
  needs: ['{parent}|sister|brother|famil|relative', 'complain|vents?\b|venting|dump|unload']
  say: "You can limit the complaining without dropping the person. Daily venting can give just enough relief that nothing changes, so listening less isn't unkind. Try, \"I love you, and I can't talk about this every day. Let's have a proper call on Sundays.\" Let other calls wait, and when it starts up, ask, \"What would actually help?\" Point them toward support of their own. Expect some protest and some guilt, and keep the time you promised."
  ask: "How much contact would feel good to you?"

- when:
    - "how do I tell the family my unmarried daughter is pregnant"
    - "I dread what relatives will say about my son's news"
    - "how do I announce something my family will judge"
    - "My grown child has news that our relatives won't approve of, and I have my own worries about it too. I don't know how to tell everyone or how to handle their comments."
  needs: ['{child}', 'famil|relatives', 'news|announce|tell (?:the|my|our) (?:family|relatives)']
  say: "Ask your child first, since it's their news and they may want to tell it themselves. If it falls to you, keep it short and warm, because relatives take their cue from your tone. Leave out apologies and anyone's private details. For prying or criticism, \"They're an adult, and I'm behind them\" is enough. Your own worries deserve a hearing too, with one discreet friend, so that what your child remembers is that you stood by them."
  ask: "Whose reaction are you dreading most?"

- when:
    - "my son and I disagree about religion"
    - "our family clashes over religious customs at weddings and funerals"
    - "my daughter left our faith and gatherings are tense"
    - "People in my family now hold different beliefs from mine, and it comes to a head whenever there's a ceremony or holiday. I want to keep the peace without giving up what matters to me."
  needs: ['religio|faith|beliefs|church', 'famil|{child}|{parent}', 'differ|disagree|clash|tense']
  say: "You may never agree, and you can still be close. These clashes hurt because each side hears a rejection of who they are. Talk well before the next occasion: \"I'm not trying to change your mind. What can you comfortably join in, and what would you rather sit out?\" Name the one or two things that matter most to you. A workable rule is that the host's customs lead, and being there respectfully counts without anyone having to pretend."
  ask: "Which custom matters most to you?"

- when:
    - "my mom snaps at us over everything"
    - "is it normal for my dad to get angry so easily"
    - "my mother takes her work stress out on the family"
    - "My parent comes home stressed and loses their temper over tiny things, then drags up old arguments. I never know what will set it off, and I don't know how I am supposed to respond."
  needs: ['{parent}', 'mad easily|angry so|snaps|temper|takes? .{0,25}out on|short fuse|gets? (?:mad|angry)']
  unless: 'I snap|my temper|my (?:husband|wife|kids|son|daughter)'
  say: "Stress does shorten tempers, but it isn't fair for it to keep landing on you, and it's not your job to fix. Little gets heard mid-outburst, so keep your answers short and step away if you can. At a calm time, if it feels safe, try, \"I know you've got a lot on you. When you yell, I feel awful, and I miss getting along.\" Tell another adult you trust what home is like, especially if you're ever frightened."
  ask: "What is it like between you on the calmer days?"

- when:
    - "my mom loves my sister more than me"
    - "my parents treat my brothers better"
    - "why am I the least favorite child"
    - "My parent is warm and patient with my siblings and only ever seems annoyed with me. I try hard to be good and it makes no difference. I want to know why, and how to be loved the same."
  needs: ['{parent}|favorite child', 'brother|sister|sibling|favou?rite', 'more than me|more (?:love|respect|attention)|better|favou?r|not me|the same']
  say: "Being treated as less than a sibling hurts deeply, and it isn't evidence that you're less lovable. Uneven treatment usually comes from a parent's own stress and blind spots, and you shouldn't have to earn your share. If it feels safe, leave the comparison out and say, \"I feel like I mostly get your anger, and I'd love some good time with you.\" Also tell a relative, teacher or counselor. You deserve warmth now, whether or not this changes."
  ask: "Who in your life does make you feel wanted?"

- when:
    - "my sister didn't stand up for me"
    - "my brother just listened while my ex trashed me"
    - "why didn't my family defend me"
    - "Someone was saying awful things about me, and a relative I thought was on my side said nothing. Now they tell me they don't want to be involved, and their silence hurts more than the insults."
  needs: ['sister|brother|family|relative|{parent}|cousin', 'defend|st(?:an|oo)d up for|stick up|my side|had my back|just listened']
  unless: 'I (?:\w+ ){0,2}defend'
  say: "Silence from your own family can hurt more than the attack. People often freeze or stay neutral to avoid conflict, which may explain it without making it feel loyal. More proof tends to push them further away, because it sounds like being drawn into the fight. Try the hurt itself: \"I'm not asking you to judge it. I felt alone, and next time I'd like you to end that conversation.\" Let their answer guide how much you lean on them."
  ask: "What do you wish they had said?"

- when:
    - "I'm not allowed to see my ex's child anymore"
    - "since the breakup we've been cut off from a kid we helped raise"
    - "my son's ex won't let us see her little girl"
    - "We grew very attached to a child through a relationship that has now ended. The child's parent wants no more contact with us, and we miss them and worry about how they will take it."
  needs: ['{child}|little (?:girl|boy)', 'ex\b|ex-|break ?up|broke up|ended', 'see us|us see|allowed to see|cut off|no (?:more )?contact|any interaction']
  unless: 'custody|my own'
  say: "This is a real loss, even without an official title for what you were. The decision usually rests with the parent, who may be trying to make a clean break, and arguing tends to shut the door harder. Send one gentle note: \"We respect your choice. If a goodbye or a card would help, we'd be glad, and our door stays open.\" Then honor the answer, without contacting the child around them. The care you gave stays with that child."
  ask: "What do you miss most about your time with them?"

- when:
    - "I don't want to go no contact with my dad"
    - "I love my parents, I only want some room"
    - "cutting them out isn't an option for me"
    - "I want to stay close without being run by her"
  needs: ['{parent}|family|sister|brother', 'cut(?:ting)? (?:\w+ )?(?:off|out)|no contact|stay close|only want some room|lose (?:her|him|them)']
  say: "You don't have to. Limits are often what make it possible to stay close without resentment. Try giving warmth generously and decisions sparingly: keep the meals or calls you enjoy, and hold back the one area that most needs to be yours. If it feels safe, say, \"I love you, and I've got this one.\" Some protest doesn't mean the bond is breaking."
  ask: "What do you enjoy most about time with them?"

- when:
    - "I used to be able to tell my dad anything"
    - "I miss how close my mom and I were"
    - "we don't talk like we used to"
    - "keeping things from my mother has put a wall between us"
  needs: ['{parent}|sister|brother', 'used to (?:\w+ ){0,3}(?:tell|talk|be close|share)|how close|like we used to|wall between']
  say: "Missing that closeness shows how much it still matters, and they may be missing it too. One hard subject can make everything else go quiet, but the bond is usually still underneath. You needn't solve the disagreement first. If it feels safe, do something you used to enjoy together and say, \"I miss talking to you the way we did.\""
  ask: "What do you most wish you could tell them?"

- when:
    - "my daughter converted to another religion"
    - "my son left our faith"
    - "my child married into a different religion"
    - "our kid doesn't worship with us anymore"
  needs: ['{child}', 'convert|left (?:our|the) (?:faith|church)|different (?:religion|faith)|another (?:religion|faith)|worship']
  say: "When a child takes a different faith, it can feel like losing something you meant to hand on, and you're allowed to grieve that. It's seldom a rejection of you. You don't need to agree on belief to stay close. Before the next gathering, ask, \"What can you comfortably join in, and what would help your family feel welcome?\""
  ask: "What are you most afraid of losing with them?"

- when:
    - "relatives gossiped because she didn't join the prayers"
    - "my family stared when he sat out the ritual"
    - "everyone whispered at the service"
    - "I was embarrassed that he wouldn't take part in the ceremony"
  needs: ['whisper|gossip|stared|embarrass|talked about', 'pray|communion|ritual|service|ceremony|church|mass\b|temple|mosque']
  say: "It's hard to feel a roomful of eyes on someone you love. Still, coming and quietly sitting out a rite is how many traditions ask guests to show respect, and it may have been their way of honoring both you and their conscience. Others often take their cue from you. One line will do: \"I was glad to have them there.\""
  ask: "What did it mean to you that they came?"
