# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm so lonely and have nobody to talk to"
    - "I have no one, what am I supposed to do"
    - "how do I cope with being alone all the time"
  broad: true
  say: "Loneliness is a signal, like hunger, and it says nothing about whether you're likable. Over time it does make you expect rejection, so reaching out feels riskier than it is. Start very small: message one person you once liked with, \"You came to mind. How have you been?\" If nobody comes to mind, a peer support line or group is a real place to begin."
  ask: "Who in your life, past or present, has been easiest to be around?"

- when:
    - "I feel so alone right now"
    - "the loneliness is really hurting today"
    - "I just wish I had some company"
  broad: true
  say: "When the ache is this sharp, aim for a little human presence and leave the larger problem for another day. Sit somewhere with people around, put on a live radio show, or send someone a small message that needs no big reply. Then do something warm for your body. It won't be everything you need, but it can take the edge off this hour."
  ask: "If someone were with you now, what would you want to do together?"

- when:
    - "how do I meet people as an adult"
    - "I go days without speaking to another person"
    - "I want a social life but don't know where to start"
  broad: true
  say: "Connection mostly grows from seeing the same people repeatedly, so regular beats impressive. Choose one weekly class, group or volunteer shift and go six times before you judge it. Once a face is familiar, try, \"Want to get a coffee after this next week?\" Feeling like an outsider for the first few visits is part of it."
  ask: "What could you imagine turning up to every week?"

- when:
    - "why do I feel so lonely all the time"
    - "I feel so disconnected from other people"
    - "something is missing and I think it's connection"
  broad: true
  say: "There's more than one kind of lonely. You can be missing someone to confide in, a group to belong to, or just everyday company, and having one doesn't fill the gap left by another. Work out which you miss most, because each has a different first step: a more honest talk, a regular gathering, or an ordinary errand done with someone."
  ask: "Which kind of company do you miss most?"

- when:
    - "being lonely is really getting me down"
    - "I don't know how much more loneliness I can take"
    - "can anyone help with feeling this isolated"
  broad: true
  say: "Loneliness wears on mood, sleep and confidence, and those in turn make people harder to reach. It's a proper reason to ask for help. A doctor or counselor can work on that loop with you, and support groups offer company where you needn't pretend. You can say it plainly: \"I'm very isolated, and it's affecting me.\" They hear it often."
  ask: "How has the loneliness been changing your days?"

- when:
    - "I feel alone even when I'm surrounded by people"
    - "I know lots of people but nobody really knows me"
    - "all my conversations are shallow and I feel unseen"
    - "I had thirty people at my birthday drinks and stood there thinking not one of them knows what's going on with me. It's all banter and holiday plans. How can I have a full calendar and feel this invisible?"
  needs: ['lonel|alone|friend|mates?\b|isolat|nobody|no.?one|anyone|anybody|people|company|social|connect|on my own|by myself|everyone']
  say: "Feeling close depends more on being known than on having people around. It usually grows through small disclosures that go both ways. Pick the person you feel easiest with, suggest time with just the two of you and mention one thing that's really on your mind."
  ask: "What do you wish someone knew about you?"

- when:
    - "I've never felt like I belong anywhere at all"
    - "I always feel like the odd one out"
    - "why do I feel so different from everybody else"
    - "At school, in my family, at every job, I've felt like everyone else got a handbook and I'm just visiting. People are pleasant enough, I simply never fit. I'm 37. Why have I never found my place?"
  needs: ['belong|odd one|different|fit|misfit|outside|outcast|alien|place|my people|edge|left out|black sheep|tribe|part of|stranger']
  say: "Belonging depends on the match between a person and a setting, and expecting to be outside can keep you at the edge. Look for a small group built around something you care about. Ask, \"Is there anything I can help with?\" because a role makes joining easier."
  ask: "Where have you come closest to feeling at home?"

- when:
    - "I'm spending the holidays all by myself this year"
    - "I hate coming home to an empty place"
    - "how do I get comfortable being on my own"
    - "This will be my first Christmas with nobody, just me in the flat with a meal for one. I already hate putting the key in the door to dark rooms. How can I learn to be all right in my own company?"
  needs: ['holiday|empty (place|house|apartment)|on my own|by myself|christmas']
  say: "Time alone tends to hurt most when it's shapeless and feels like a judgment on you. Plan it as you would for a guest, with a proper meal and something to look forward to. Include one point of contact, such as a call or a walk where people are."
  ask: "Which part of the time alone is hardest?"

- when:
    - "how do I make friends as an adult"
    - "I moved to a new city and know nobody"
    - "I have no friends and don't know where to start"
    - "I'm 33 and realized I don't have one person to get a coffee with. In school it just happened, and now everyone at work goes straight home. I honestly don't know the steps. How do grown adults find friends?"
  needs: ['lonel|alone|friend|mates?\b|isolat|nobody|no.?one|anyone|anybody|people|company|social|connect|on my own|by myself|everyone']
  say: "Friendship mostly grows out of seeing the same people again and again. Pick one small weekly group with something to do, and go six times before judging it. When someone seems easy to talk to, try, \"Want to get a coffee after this next week?\" It's slow for nearly everyone, so slowness is no sign of failing."
  ask: "How did your past friendships get started?"

- when:
    - "I have acquaintances but nobody I'm really close to"
    - "how do I turn casual friends into real ones"
    - "I feel lonely even when I'm with my friends"
    - "I chat with people at climbing and get on with the other school mums, but it never goes beyond that setting. There's no one I'd ring with bad news. How do you get from friendly to actually close?"
  needs: ['lonel|alone|friend|mates?\b|isolat|nobody|no.?one|anyone|anybody|people|company|social|connect|on my own|by myself|everyone|acquaint|casual|close|surface|small talk']
  say: "Closeness grows when someone goes slightly first. Choose one person, see them alone, and give a more honest answer than usual to how you are. If they respond with interest or share something back, suggest another time before you part, so it has a chance to build."
  ask: "Who would you most like to know better?"

- when:
    - "I lost touch with my friends and feel awkward reaching out"
    - "is it weird to message someone after years"
    - "I ignored everyone while I was struggling and want to reconnect"
    - "During a bad patch I stopped answering everyone, and now it's been three years. I'm better and I really miss my old friend Sam. Would it be strange to pop up out of the blue, and what would I say?"
  needs: ['lost touch|after years|reconnect|drifted|old friend']
  say: "People are usually more pleased to hear from an old friend than the sender expects. You don't need to account for the gap. Try, \"I've been out of touch, and I've thought of you often. I'd love to catch up,\" and send it to the easiest person first."
  ask: "Who do you find yourself missing?"

- when:
    - "I don't trust anyone and keep people at a distance"
    - "how do I let people in after being hurt"
    - "I never ask for help because I feel like a burden"
    - "After being badly let down by people I relied on, I keep everyone at arm's length. I had surgery in May and took a taxi home rather than ask anybody. It's safe but lonely. How do I start opening up again?"
  needs: ['trust|let\w* (\w+ ){1,2}in|distance|wall|guard|help|arm.?s length|open|let down|hurt|betray|burn|clos(e|ed)|vulnerab|rely|push|shut']
  say: "Keeping your guard up may have protected you, and it also keeps out evidence that some people are safe. Trust can be given in small amounts. Share one minor worry or ask one small favor of someone who has been consistent, and notice what they do with it."
  ask: "What would someone have to do to earn a little of your trust?"

- when:
    - "I moved here and I don't know anyone"
    - "I'm so lonely in this new city"
    - "since relocating I have no one nearby"
    - "I came to Manchester for a job four months ago and the only person who knows my name outside work is the barber. Everyone I love is five hours away. I just walk around on my own. Does it get better?"
  needs: ['mov(e|ing)|new (city|town|place|area|state|country|here|to)|relocat|came (to|here)|arriv|transfer|settl|since (coming|getting)|been (here|in)|left (home|my)|back home|hours away']
  say: "A move takes away all your easy contact at once, and rebuilding commonly takes many months. Become a regular somewhere: the same class, café or volunteer shift each week. Being new is also a good excuse, so use it: \"I haven't been here long. Where do you like to go?\" Other newcomers are often the most eager. Keep one standing call with someone from before."
  ask: "What do you miss most about where you were?"

- when:
    - "everyone at college has friends except me"
    - "I eat lunch alone at school every day"
    - "I'm at university and haven't found my people"
    - "It's week nine of freshman year and everybody seems to have their group already. I take my food back to my dorm so no one sees me sitting alone, and I can hear them all going out. Did I miss my chance?"
  needs: ['{school}|campus|dorm']
  say: "Groups are easy to see, while the many lonely students are mostly out of sight. Those early circles also reshuffle more than it seems, so you haven't missed your chance. Pick a small club where people do something together, and sit in the same spot in class. \"Want to go over this together?\" is an easy first invitation to accept."
  ask: "Who have you had even one decent conversation with there?"

- when:
    - "I work from home and never see anyone"
    - "remote work has made me so isolated"
    - "I work nights and never see people"
    - "My company went fully remote and I live alone. I worked out that I hadn't been in a room with another person for nine days, apart from the delivery driver. My voice comes out croaky. How do I get people back in my life?"
  needs: ['from home|remote|work nights|night shift|freelanc']
  say: "Some ways of working quietly remove all the contact that used to happen by accident, so it has to be put back on purpose. Treat it as part of your schedule. Find one place to show up at the same hour each week, and turn one exchange of messages into a real conversation. Brief chats with familiar faces help more than you'd expect."
  ask: "When in your week would there be room for people?"

- when:
    - "I'm married but I feel completely alone"
    - "I'm lonelier with my boyfriend than by myself"
    - "my wife and I live like roommates"
    - "I have a wife and a nice home, so nobody would guess how isolated I feel. She's in one room on her tablet and I'm in another, and I've no one to tell things to. Is it common to be this alone when married?"
  needs: ['{partner}|married', 'alone|lonel|roommate']
  unless: 'single|no (boyfriend|girlfriend|partner)|died|widow|never had|only (friend|person)'
  say: "Feeling alone beside someone can hurt more than an empty room. Often the talk has shrunk to logistics without anyone deciding it should. If it feels safe, lead with the longing: \"I miss you. Could we take a walk, just us?\" Keep up other friendships as well, so that one person isn't your only source of closeness."
  ask: "When did you last feel close to each other?"

- when:
    - "I'm tired of being single and alone"
    - "I'm scared I'll never find someone"
    - "everyone is in a couple except me"
    - "I'm 39 and just went to my sixth wedding without a plus one, seated with the teenagers. I've been on the apps for years. I'm so sick of doing everything solo. What if it never happens for me?"
  needs: ['single|find (some|love|any|a |the one|my)|couple|boyfriend|girlfriend|partner|alone|dat(e|ing)|apps\b|plus.one|relationship|marr|wedding|meet (some|any)|solo|love']
  say: "Wanting a partner is a real longing, and you don't have to talk yourself out of it. Loneliness does tend to turn \"not now\" into \"never,\" which nobody can know. Keep one regular way of meeting new people. Meanwhile, pick something you're saving for a relationship, like a trip or Sunday dinners, and begin having some of it now."
  ask: "When do you feel the absence most?"

- when:
    - "I'm always the one who reaches out first"
    - "if I don't text nobody contacts me"
    - "nobody ever invites me, I do all the planning"
    - "As an experiment I stopped messaging people first. That was five weeks ago and the only texts I've had are from the pharmacy. They always come if I organise something. Why does nobody ever think of me?"
  needs: ['always|first|initiat|reach|plan|one.sided|organi[sz]|effort|unless I|if I (don|didn|stop)|the one|chas|arrang|stopped']
  say: "It's tiring to do all the asking, and natural to wonder if you're wanted. Many people are just poor initiators, so going silent as a test tends to hurt without telling you much. Look at how they respond when you do ask. To the warm ones, say, \"I'd love it if you picked the next one,\" and spend less on the rest."
  ask: "Who seems really glad when you get in touch?"

- when:
    - "my friends all got married and had kids and disappeared"
    - "everyone has moved on with their lives without me"
    - "my friends are too busy for me now"
    - "There were six of us who did everything together. Now they've all got babies and houses in the suburbs, and a drink needs booking three months ahead and then gets cancelled. I'm the only one left. Where does that leave me?"
  needs: ['{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|of us|they', 'marri|kid|busy|mov(ed|ing)|bab(y|ies)|famil|partner|coupl|settl|child|house|career|lives|engaged|paired|parent|drift']
  say: "When other people's lives fill up, it can feel like being left, even though their affection may be unchanged. That's a real loss. Try fitting into the life they have: \"Can I come along on your errands?\" or a standing monthly call. Alongside that, look for a couple of people whose days have the same shape as yours."
  ask: "Which of those friendships would you most like to keep alive?"

- when:
    - "I see my friends hanging out without me"
    - "I never get invited to anything"
    - "I found out I was left out again"
    - "On Monday everyone at work was laughing about a karaoke night I knew nothing about. Then I saw my old friends had been for dinner too. It keeps happening and I sit home. Why am I never on the list?"
  needs: ['without me|invit|uninvit|left out|leav\w+ me|exclud|includ|ask|list|knew nothing|found out|photos|pictures|stories|posted|group chat|told me|forg[eo]t|heard']
  say: "Being left out stings at any age. Plans are often thrown together carelessly, so one occasion says little, while a steady pattern may mean your effort belongs elsewhere. Stop looking at any pictures for now. Then approach the person you like best, one to one: \"I'd love to come next time. Are you free this week?\""
  ask: "Who among them do you feel most comfortable with?"

- when:
    - "I'm home with the baby all day and so lonely"
    - "being a stay-at-home mom is isolating"
    - "I only ever talk to my kids"
    - "I've got a toddler and a six month old and my husband's gone from seven to seven. I caught myself dragging out a chat with the cashier just to speak to a grown up. Do other mums at home feel this cut off?"
  needs: ['{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|baby|babies|newborn|infant|birth|born|(week|month)s?.old|postpartum|postnatal|new (mom|mum|mother|dad|father|parent)|son\b|daughter|twins|little one|feeds|maternity|stay.at.home|sahm']
  say: "You can be needed every minute and still be starved of company, and it doesn't mean you love your child less. Go to the same park or library session at the same time each week, so faces become familiar. Other parents are often hoping someone else will say, \"We're here most Tuesdays. Want to swap numbers?\" Voice messages help on the days you can't get out."
  ask: "What kind of conversation do you miss most?"

- when:
    - "I'm older now and most of my friends are gone"
    - "since I retired I hardly see anyone"
    - "my children are grown and rarely call"
    - "I am 81 and went to my last close friend's funeral in November. My son rings from Australia about once a month. Some weeks I speak to no one at all. Is it too late to find some company?"
  needs: ['older|old\b|retire|elderly|grown|my age|senior|widow|pension|outliv|grand(child|kid|son|daughter)|[6-9]\d\b|sixt|sevent|eight(y|ies)|ninet|later life']
  say: "Later life can thin out your circle through no fault of your own, and new friendships do still form at any age. Libraries and community centers often run regular groups or friendly phone calls, and volunteering puts you where you're expected. With anyone you already have, ask for something definite: \"Could we talk on Sundays?\" A routine spares you from asking each time."
  ask: "What did you most enjoy doing with other people?"

- when:
    - "my illness keeps me at home and I see nobody"
    - "I'm disabled and can't get out to meet people"
    - "friends stopped visiting after I got sick"
    - "My condition means I can't manage the stairs from my flat most days. People came round at first but that tailed off after a year, and now it's just the carer for twenty minutes. How do I have friends when I can't go anywhere?"
  needs: ['ill\b|illness|disab|chronic|(house|home|bed).?(bound|ridden)|sick|wheelchair|condition|pain|health|mobility|carer|fatigue|ms\b|cfs|covid|fibro|stroke|cancer|arthritis|injur|immun|lupus|surgery']
  say: "Most advice about loneliness assumes a body that can go anywhere, which makes it doubly frustrating. People also drift because they don't know what to offer. Tell one exactly what works: \"I can't go out, but I'd love half an hour of company.\" Groups that meet by phone or video, around an interest or your condition, can become real friendships."
  ask: "What kind of contact fits the energy you have?"

- when:
    - "I live abroad and feel so alone"
    - "the language barrier makes it hard to make friends"
    - "I'm an immigrant and nobody here understands me"
    - "I came from Brazil to Germany two years ago. My German is okay for shopping but not for jokes, so at lunch I only smile and nod. At home I was the funny one. How can I feel less alone here?"
  needs: ['abroad|language|[ie]m+igra|country|expat|homesick|foreign|overseas|accent|cultur|visa|english|german|french|spanish|japan|dutch|international|refugee|(came|moved) (here )?from|native']
  say: "Living far from where you're understood is tiring, because so much of your humor and history doesn't come across at first. It helps to have two kinds of company: people who share your background, where you can rest, and a local activity that relies on doing more than talking. Leaning on the first won't stop you from building the second."
  ask: "What part of yourself is hardest to show there?"

- when:
    - "nights are when the loneliness hits hardest"
    - "I have nobody to say goodnight to"
    - "the evenings are so quiet I can't stand it"
    - "Daytime is fine, I'm busy. But around ten when I switch off the TV and the apartment goes silent, it really hurts that there's no one to say sleep well to. How do I handle that part of the night?"
  needs: ['night|goodnight|tonight|evening']
  say: "When the day's business stops, there's nothing to cover the absence, and tiredness makes it feel permanent. Put a little contact into that stretch ahead of time, like a regular call, an evening class or a nightly message swap with someone. Keep a lamp and a friendly voice on. Scrolling through other people's lives at that hour usually sharpens it."
  ask: "What do you wish you could tell someone at the end of the day?"

- when:
    - "I don't speak to anyone from Friday to Monday"
    - "weekends are so empty and lonely"
    - "I dread my days off because I have no plans"
    - "When colleagues say thank God it's Friday my heart sinks. I won't use my voice again until Monday, apart from saying no bag thanks. I do laundry slowly to fill time. How do I make those two days less lonely?"
  needs: ['weekend|friday|days? off|saturday|sunday']
  say: "Free days show up a gap that busy ones hide, and it's easy to imagine everyone else is out together. Give yours one fixed point that repeats, so you needn't arrange it each time: a volunteer shift, a walking group, a morning class. Earlier is better, since a bit of talk before noon makes the remaining hours feel more like rest."
  ask: "How would you spend a free day if you had someone to share it?"

- when:
    - "I joined clubs and still didn't make friends"
    - "I've tried meetups and nothing sticks"
    - "I put myself out there and it never goes anywhere"
    - "I've done what everyone says. Book club, running group, pottery, volunteering, a full year of it. People are nice and then go home to their real friends, and I haven't gained one. Why isn't it working?"
  needs: ['tried|trying|join|myself out|meet.?up|club|class|group|volunteer|signed up|course|league|church|events|bumble|choir|going to']
  say: "That's discouraging, especially when turning up took effort. Groups produce acquaintances, and things often stall there because everyone waits for someone else to go further. Choose the one person you liked most and suggest something specific outside the group. Expect some tries to fizzle for reasons unrelated to you. If the place itself feels closed, a smaller one may suit you better."
  ask: "How far do things usually get before they fade?"

- when:
    - "there must be something wrong with me that nobody likes me"
    - "why does no one want to be my friend"
    - "I think I put people off somehow"
    - "People seem to like me for about two conversations and then drift off. It's happened at every job and course, so the common factor is me. I'm clean and polite and I ask questions. What am I doing that repels them?"
  needs: ['lonel|alone|friend|mates?\b|isolat|nobody|no.?one|anyone|anybody|people|company|social|connect|on my own|by myself|everyone|wrong with me|likes? me|unlik|repel']
  say: "It's natural to look for the fault in yourself, but friendship depends heavily on circumstance, and loneliness makes neutral faces look cold. It can also make you guarded, which others may read as not interested. Try making your liking visible: \"I really enjoyed talking with you.\" If you suspect a particular habit, a counselor can give you kind, honest feedback."
  ask: "What have you seen people do that makes you think so?"

- when:
    - "I'm embarrassed that I have no friends"
    - "it feels pathetic to admit I'm lonely"
    - "I lie about my weekend so people don't know I'm alone"
    - "Every Monday I make up a story for my coworkers about seeing friends, I've even given them names. Really I was home alone. I'm 29 and would be mortified if they knew. How do I stop feeling like such a loser about it?"
  needs: ['embarrass|pathetic|ashamed|lie about|loser']
  say: "Loneliness is very common and almost everyone hides it, so each person thinks they're the only one. It usually comes from moves, changes and bad luck. You don't owe anyone a head count of your friends. \"I'm trying to meet more people these days\" is true and easy to say, and it's often answered with, \"Me too.\""
  ask: "What do you fear people would assume if they knew?"

- when:
    - "I can't remember the last time someone hugged me"
    - "I'm so starved for human touch"
    - "I just want someone to hold me"
    - "The hairdresser was washing my hair today and I nearly cried, because I realised nobody has touched me since my last haircut. I've lived alone six years. Is it normal to physically ache for a cuddle?"
  needs: ['hug(s|ged|ging)?\b|touch\b|hold me|held|cuddl']
  unless: 'lost touch|in touch|out of touch'
  say: "Missing touch is a real, physical kind of loneliness, and there's nothing needy about it. If there's anyone you're comfortable with, it's fine to say, \"I could use a hug.\" A massage, a partner dance class or time with animals can meet part of the need. For right now, warmth and weight, like a bath or a heavy blanket, can soothe it a little."
  ask: "Who or what used to give you that kind of comfort?"

- when:
    - "all my friends are online and I still feel lonely"
    - "I mostly talk to AI because I have no one"
    - "is it sad that a chatbot is who I talk to"
    - "I chat to an AI for a couple of hours every night and have some people on Discord I've never met. That's my whole social life. It helps until I shut the laptop. Is that pathetic, and why do I still feel empty?"
  needs: ['online|ai\b|chatbot|discord|internet|talk\w* to you']
  say: "There's no shame in finding company through a screen, and friendships with people online are real. Software like me can help you think, but it can't miss you or turn up at your door, and you deserve that too. Try moving one contact a step closer, from text to voice, or take an interest you have online to a group that meets nearby."
  ask: "What do you find easier to say through a screen?"

- when:
    - "I lost all my friends in the divorce"
    - "since the breakup I have no one"
    - "my ex was my only friend"
    - "All our friends were really my husband's friends, as I found out when we separated. The dinner invitations go to him and his new partner. I'm 49 and have nobody to ring. How do I start from nothing?"
  needs: ['divorce|break ?up|broke up|ex\b|separat']
  say: "When a relationship ends, the everyday company and often a whole circle go with it, so this is several losses at once. Some people who've gone quiet are only unsure whether they're wanted. Try one: \"Things have changed, and I'd still really like to see you.\" Then put something regular into the hour of the week that feels emptiest."
  ask: "Who did you see less of during that relationship?"

- when:
    - "I have no family and no one to call in an emergency"
    - "I don't have anyone to list as my emergency contact"
    - "if something happened to me nobody would know"
    - "The hospital form asked for next of kin and I sat there with the pen. My parents are dead, no siblings, no partner. If I fell at home it could be weeks before anyone noticed. What do people like me do?"
  needs: ['family|emergency|kin\b|nobody|no.?one|anyone|relatives|alone|contact|parents|siblings|on my own']
  say: "Having no one to fall back on is frightening as well as sad, and more people live this way than let on. The practical side can be built before deep friendship is. Ask a neighbor or acquaintance, \"Would you like to be each other's backup?\" and ask a doctor's office about local check-in services. Small exchanges of help are often how closeness begins."
  ask: "Who do you see regularly, even just to nod to?"

- when:
    - "I'm lonely but I push people away"
    - "I want friends but turn down every invitation"
    - "I crave company and then cancel when I get it"
    - "I moan that I have no one, then a colleague invited me to her birthday and I made up a migraine an hour before. I spent the night wishing I was there. I always do it. Why do I dodge the thing I want?"
  needs: ['push|turn\w* (\w+ )?down|cancel|pull|withdraw|invit|dodg|avoid|excuse|bail|flak|declin|say no|back out|ignor|ghost|hid(e|ing)|retreat|reply']
  say: "Wanting people and backing away from them often go together, because the more it matters, the riskier it feels. The relief of getting out of it comes first and the loneliness later. Make the yes smaller: one person, one hour, something to do. When you do retreat, leave the door open with, \"Not today, but please ask me again.\""
  ask: "What do you feel just before you pull back?"

- when:
    - "I get too attached to anyone who's nice to me"
    - "I'm scared of coming across as needy"
    - "I come on too strong and scare people off"
    - "A woman at my new job was friendly to me and within a week I'd bought her a gift and sent loads of long messages. Now she's backing away, like they all do. How do I stop latching on so hard?"
  needs: ['attach|need|cling|too (strong|much|intense|keen|eager|fast)|desperate|latch|obsess|intense|overwhelm|smother|scar\w+ (\w+ )?(off|away)|overshar|nice to me|friendly|kind|invest']
  say: "When you've gone without company, a little warmth can feel enormous. That's hunger, and it eases as you're fed more regularly. Let new connections grow by turns, offering a bit and leaving room for them to offer back. Keep two or three going at once, however slight, so that one slow reply doesn't carry all your hopes."
  ask: "What goes through your mind while you wait to hear from someone?"

- when:
    - "what do I even say to reach out"
    - "I don't know how to ask someone to hang out"
    - "I type a message and then delete it"
    - "There's a guy from my evening class I get along with and I'd like to suggest a beer. I've written the text about eight times and erased it because it sounds weird. What do normal people actually say?"
  needs: ['say|ask|text|messag|hang out|reach|suggest|invit|word|writ|approach|coffee|contact|in touch']
  say: "Short and specific works best, and it needn't be clever. Mention something you share, then offer a time: \"I saw this and thought of you. Want to get coffee on Saturday?\" People are usually more pleased to be asked than we predict. Send it before the third rewrite, and then go do something else so you aren't watching the screen."
  ask: "Who would you send it to first?"

- when:
    - "I reached out and nobody answered"
    - "I texted a friend and got left on read"
    - "I invited someone and they said they were busy"
    - "It took me all week to work up the courage to message three people about getting coffee. Two never replied and one said things are crazy right now. I feel worse than before I tried. Why did I bother?"
  needs: ['reach|text|invit|messag|ask|sent|call|wrote|suggest|dm|e.?mail|rang|contact|tried']
  say: "That hurts, all the more when it took courage. Silence or a no often reflects someone's crowded week, though it never feels that way. Give it several days and try once more with something easy to accept. If nothing comes back, turn toward someone else. Reaching out was the right move, even though this one didn't land."
  ask: "What have you been telling yourself their response means?"

- when:
    - "everyone comes to me with problems but nobody asks about mine"
    - "I'm always the listener and never heard"
    - "I'm there for everybody and no one is there for me"
    - "I'm who everybody rings when their marriage is wobbling or their boss is awful. Last week I said I'd been having a rough time myself and my friend said aw, then carried on. Who looks after the one who listens?"
  needs: ['listen|comes? to me|there for|strong one|asks?\b|vent|therapist|lean|shoulder|problems|support|confid|rings?|calls?|dump|unload|advice|rock|turns? to']
  say: "Being the dependable one can be very lonely, because people assume you're fine and you get little practice in showing otherwise. Some of them would be glad to have a turn. Pick the most likely and be direct: \"Can I be the one who talks today?\" How they respond will show you where there's room for you."
  ask: "What would you talk about if someone asked and really waited?"

- when:
    - "as a man I have nobody I can really talk to"
    - "my buddies and I never talk about anything real"
    - "guys don't open up and I feel alone"
    - "I'm 44 and have played golf with the same three guys for a decade. None of them know my marriage is in trouble, it's all sports and ribbing. I wouldn't know how to start. Where does a man find someone to really talk to?"
  needs: ['as a (man|guy)|buddies|guys|mates|male friend']
  say: "Plenty of men want more from their friendships and assume they're the only one. It's often easier side by side, while driving, walking or fixing something. Offer one true sentence, like, \"Honestly, it's been a rough few months,\" and see what comes back. A clumsy response may still be a caring one, and going first often gives the other person permission."
  ask: "Which of the people you know might be quietly feeling the same?"

- when:
    - "I live in a small town with nothing to join"
    - "I can't afford to go out and meet people"
    - "I have no car and there's nobody around here"
    - "I live in a village of 400 with one pub and a bus twice a day, and I don't drive. All the advice says join a class, but there aren't any and I'm skint anyway. How do I meet people out here?"
  needs: ['town|rural|afford|car\b|nowhere|money|village|remote|countryside|farm|skint|broke|bus\b|driv|miles|cost|expensive|budget|island|suburb|transport']
  say: "Those are real obstacles, and they make the usual advice sound glib. Work with whatever is free and within reach: a library, a place of worship, a community project, the same walk at the same hour. Be open to friends of quite different ages. A small online group that meets by voice each week can supply what your area doesn't."
  ask: "Where do people near you tend to cross paths?"

- when:
    - "my boyfriend is the only person I have"
    - "I only have one friend and I lean on her too much"
    - "besides my mom I don't talk to anyone"
    - "I've realised my boyfriend is my entire social life. When he sees his friends I just wait for him to come back, and he gets every worry I have. It's too much for one person. How do I branch out?"
  needs: ['only|one (person|friend|close|real|good)|besides|apart from|except|other than|entire|whole|all I have|no.?(one|body) else|just (my|him|her)|everything|sole|rel(y|i)|lean|depend']
  say: "One real bond is worth a lot, and it's also a lot to rest on a single person, for both of you. You don't need another that deep. A few light connections, like a weekly class or a neighbor you chat with, take off a surprising amount of pressure. If anyone discourages you from having other people, take that seriously and tell someone."
  ask: "What is it like for you when that person isn't available?"

- when:
    - "I feel lonely but I don't want to see anyone"
    - "I just hide in my room and feel empty"
    - "why do I isolate when being alone makes me feel worse"
    - "Lately I've been shutting myself away and avoiding everybody, with too much going around in my head. The strange part is that I feel terribly alone and hollow, yet company seems like more than I can face."
  needs: ['isolat|(?:hide|stay|locked|lock myself) (?:\w+ )?in my room|shut\w* myself|(?:don.?t|not) (?:want to )?(?:see|socializ)', 'alone|lonely|empty|hollow']
  say: "When your mind is overloaded or low, people feel like effort, so you withdraw. That brings relief, but it also cuts off what refills you, and the emptiness grows. Both the wish to hide and the loneliness are real. Try contact that asks very little: ten minutes outside, sitting near someone, or a text saying, \"I've gone quiet, but I'd like to hear from you.\" If this has lasted two weeks or more, tell a doctor or counselor."
  ask: "What's been taking up the most room in your mind?"

- when:
    - "I can't stand being by myself since the breakup"
    - "we're splitting up and I have no friends to turn to"
    - "my girlfriend was the only person I had"
    - "My relationship is ending and I've realized I have nobody else. Being on my own is so unbearable that I'm tempted to hang on even though we weren't good together, and I don't know how to get through the evenings."
  needs: ['break ?up|broke up|splitting|is ending|was the only', 'no (?:real )?friends|nobody|no one|by myself|being alone|only person']
  say: "When one person has been your whole circle, losing them can feel like panic, and it's easy to mistake that for a sign you should go back. The feeling comes in waves and does ease. Plan your hardest hour in advance, somewhere with people around or a voice to listen to. Message one old contact, \"Things are rough, want to catch up?\" and join one weekly thing. Practice short stretches alone with something absorbing, so that solitude slowly stops meaning abandonment."
  ask: "Which time of day is hardest to be alone?"

- when:
    - "I have plenty of friends so why am I lonely"
    - "I feel alone even in a room full of people who like me"
    - "surrounded by family and still lonely"
    - "From the outside my social life looks full and I'm rarely by myself. Still I feel a kind of loneliness I can't justify, as if people enjoy having me around without really knowing me."
  needs: ['lonel|alone', '(?:plenty|tons|lots|a lot) of (?:friends|people)|surrounded|room full|I have friends|looks full']
  say: "Loneliness tracks how known you feel, more than how many people are around. You can be well liked and still lonely if everyone gets the easy version of you, so it isn't ingratitude. More socializing won't fix it, but a little more depth might. See one person alone and tell them something true that you'd usually skip, even, \"I've been oddly lonely lately.\" If nothing gets through even with people you trust, low mood may be part of it."
  ask: "What's something about you that none of them know?"

- when:
    - "I'm surrounded by people and still feel alone"
    - "everyone says they're there for me but nobody really gets it"
    - "people just tell me it'll be fine and I feel lonelier"
    - "I have friends and family around, but when I try to explain how I'm doing they brush it off with something cheerful. I end up feeling more alone than if I had said nothing."
  needs: ['alone|lonel|gets it', 'around|surrounded|there for me|here for me|understand|tell me']
  say: "Loneliness comes from not feeling known, so it can be sharpest in company. People often rush to reassure because they care and feel helpless, and it lands like a closed door. Pick the best listener you have and give them the job: \"I don't need cheering up. Could you ask me about it and just stay with me?\" Then say one thing you usually leave out. One person who gets it is enough, and a peer group or counselor counts."
  ask: "What do you most wish someone understood?"

- when:
    - "I feel abandoned whenever people are busy"
    - "when someone can't see me I assume they're sick of me"
    - "I spiral if a friend cancels"
    - "People have left me before, and now any time someone I love is unavailable I sink into a low mood. I know they really are busy, but it feels like they don't want me around."
  needs: ['busy|cancel|unavailable|can.?t see me', 'abandon|assume|spiral|don.?t want (?:to be|me)|sick of me|rejected']
  say: "If you've been left before, an ordinary \"not today\" can feel like the start of it happening again. That's a learned alarm, and it doesn't mean something is wrong with you. When it sounds, tell yourself, \"Busy isn't leaving,\" and recall the last time they came back. Ask for a next time: \"No problem, how's Thursday?\" Then do something you planned in advance for these hours. A therapist can help with the earlier losses, so they stop speaking for everyone."
  ask: "What do you usually do in the first hour after it hits?"

- when:
    - "everyone I know is in a couple except me"
    - "all my friends are paired up"
    - "I'm the only single one and it's lonely"
    - "my friends all have partners and I have nobody"
  needs: ['{friend}|everyone|everybody|only single', 'have someone|has someone|couple|paired|partners|single|boyfriends|girlfriends|relationships']
  say: "Being surrounded by couples can turn an ordinary wish into a feeling that you've been passed over. Their timing says nothing about whether you can be loved. Part of the ache is for romance, and part is for mattering to someone day to day, which can be eased sooner. Ask one friend for regular time that's just the two of you."
  ask: "When in the week do you feel it most?"
