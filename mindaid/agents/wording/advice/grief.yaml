# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I cope with losing someone I love"
    - "someone close to me died and I'm lost"
    - "the grief is unbearable, what am I supposed to do"
  broad: true
  say: "There's no right way to do this, and no order you have to feel things in. Grief tends to come in waves, and both facing it and resting from it are part of mourning. For now it's enough to keep your days basic: something to eat, some sleep, a little air. When a wave comes, you only have to get through that one."
  ask: "What would you like me to know about them?"

- when:
    - "I miss them so much it hurts"
    - "I just want them back with me"
    - "I can't stop missing the person I lost"
  broad: true
  say: "Missing them this much is what it's like when someone mattered and there's nowhere to put that now. It doesn't need fixing, though it can help to give it somewhere to go. You might take a few minutes today to write to them or speak to them, about anything at all, even how your day went. Then do one small, kind thing for your body."
  ask: "What do you find yourself missing most?"

- when:
    - "I feel so alone in my grief"
    - "I need to talk about the person who died"
    - "I don't know who to turn to since the loss"
  broad: true
  say: "Grief is heavier in private, and the people around you may be holding back only because they don't know what would help. Most are relieved to be told. Give one person a specific job: \"Could you come and sit with me for a while? I'd like to talk about them, and you don't have to say anything wise.\" Company won't shrink the loss, but it shares the weight."
  ask: "Who has been easiest to be around since it happened?"

- when:
    - "will this grief ever get any easier"
    - "how do I go on living without them"
    - "I can't picture life after this loss"
  broad: true
  say: "For most people it does soften, though not by caring less. The waves come further apart, and life slowly grows around the loss until remembering can bring warmth as well as pain. You don't have to picture that from here. Keep one or two small fixtures in your week, like a walk or a meal with someone, and let them hold a place for what comes later."
  ask: "Which part of the day is hardest to get through?"

- when:
    - "should I get help with my grief"
    - "I'm not coping since the death"
    - "I think I need grief counseling or something"
  broad: true
  say: "Grief isn't an illness, and you can still have help with it at any point. A bereavement group or counselor gives you a place where you needn't protect anyone from how bad it is. It matters more if you can't eat, sleep or manage the basics, or if many months pass with no easing at all. A doctor or local hospice can usually tell you what's nearby."
  ask: "What has become hardest to manage day to day?"

- when:
    - "my grandpa died and I can't afford counseling, where can I get help"
    - "is there any free support for grief"
    - "are bereavement groups free to go to"
    - "My grandad passed away in February and I'm not coping well. I rang a therapist and it's 90 a session, which I just don't have on a student budget. Are there any groups or services for bereaved people that don't charge?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', 'afford|pay|free|cost|insur|expensive|money|charge|budget|cheap|broke\b|price|fees?\b|income|session|skint']
  say: "Grief support is one of the easier kinds of help to find for free. Many hospices run bereavement groups that are open to anyone, whether or not the person was their patient, and many faith communities and schools do too. You could call the nearest one and say, \"I've lost someone close. What support do you offer?\""
  ask: "Who else is missing them with you?"

- when:
    - "it's been years and I'm still not over their death"
    - "how long is grief supposed to go on"
    - "people think I should have moved on by now"
    - "My wife died six years ago and I still cry most weeks. My son said kindly that he'd expected me to be further along by now. I thought so too. Is there something wrong with me that it's lasted this long?"
  needs: ['years|how long|by now|moved? on|over it|still']
  say: "Missing someone has no deadline, and grief commonly lasts far longer than other people's patience for it. Still hurting doesn't mean you've done it wrong. What matters more is whether life has any room in it besides the loss. You can tell people, \"I still miss them, and I expect I always will.\" If after a year the pain stops you living most days, therapy designed for grief can help."
  ask: "How has the grief changed since the beginning, if at all?"

- when:
    - "the anniversary of their death is coming up"
    - "how do I get through her birthday without her"
    - "it's the first holiday since dad died and I dread it"
    - "On the 14th it'll be one year since Mum died. I've felt it creeping up for weeks, the weather's even the same. I don't know whether to book the day off or keep busy. How do people get through it?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|without (her|him|them|my)', 'anniversar|birthday|holiday|christmas|thanksgiving|(mother|father).?s.? day|year|date\b|would have (been|turned)|easter|eid\b|diwali|hanukkah|coming up|first|the day|\d+th']
  say: "The days leading up to a date like this are often as hard as the day itself. It helps to have a loose plan and full permission to drop it. Choose one simple way to remember them, like a food, a place or a candle, and skip any tradition you can't face. Tell someone beforehand, \"That day will be hard, so please check on me.\""
  ask: "How did you use to spend days like that together?"

- when:
    - "I keep thinking I could have prevented their death"
    - "if only I'd made him see a doctor sooner"
    - "I should have done more before she passed"
    - "My husband complained of indigestion for a week and I bought him antacids. It was his heart. If I had driven him to the hospital that Monday he'd be here. How do I live with knowing that?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|be (here|alive)|saved|suicide']
  say: "Nearly everyone who grieves finds an \"if only.\" Hindsight makes signs look clear that weren't clear then, and guilt can be easier to hold than the fact that you were helpless. Write down what you actually knew at the time, and the ways you cared across the whole relationship. If you can, read it to someone who knew you both, because they'll remember what guilt leaves out."
  ask: "What do you think they would say if they heard you blaming yourself?"

- when:
    - "I wasn't there when my mom died"
    - "I stepped out of the room and he died alone"
    - "I didn't make it to the hospital in time"
    - "I sat with my father for four days straight in the hospice. I went down to move the car, fifteen minutes, and that's when he went. I'd promised he wouldn't be on his own. How do I forgive myself?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|he went|she went|the end|last breath|goodbye|slipped away']
  say: "Not being there is one of the sorest regrets people carry, and the moment of death is something almost nobody can time. Many people die in the short gap when those who love them are elsewhere. What they had of you was everything that came before. You might set aside a quiet half hour to say what you would have said at their side."
  ask: "What would you have wanted them to hear or feel from you?"

- when:
    - "I haven't cried since the death, is that wrong"
    - "someone died and I feel nothing at all"
    - "I'm just numb while everyone else is sobbing"
    - "My mom's funeral was two weeks ago and I haven't shed a tear. My sisters could hardly stand up and I was thinking about the parking. We were close, I really loved her. What's the matter with me?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "Nothing is wrong with you. Numbness is common after a death, and tears don't measure how much someone mattered. The mind often lets a loss in only a little at a time, so some people feel it later, and some grieve quietly throughout. Without forcing anything, spend a few minutes with a photo or a memory when you feel ready, and stop when you like."
  ask: "What do you notice in yourself when you think of them?"

- when:
    - "it doesn't feel real that they are gone"
    - "I keep expecting him to walk through the door"
    - "I still reach for the phone to call her"
    - "My husband died in October but at ten past six I still listen for his van. Yesterday I bought his yogurts. I was at the funeral, I know it happened, yet it feels like he's just away. When does it sink in?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "Knowing that someone has died and expecting them anyway can go on side by side for a long time. All your habits were built with them in the world, and they learn the absence slowly, one moment at a time. That's why it can feel like hearing the news again. When it happens, pause, and try saying the thing you were about to tell them anyway."
  ask: "At what moments do you most expect them to be there?"

- when:
    - "I never got to say goodbye to them"
    - "I never told my dad I loved him before he died"
    - "there's so much I didn't say before she died"
    - "Dad and I only ever talked about cars and the weather. I always meant to tell him what he meant to me, and then he had a stroke and never woke up. What do I do with everything I didn't say?"
  needs: ['goodbye|never (told|said|got to)|didn.?t (say|tell|get to)|unsaid']
  say: "Very few people get the goodbye they would have chosen, and much of what we feel for someone reaches them in ordinary ways, without being announced. What went unsaid can still be put into words. Write to them, beginning with, \"What I wanted you to know is,\" and read it aloud somewhere that feels right. Many people find it eases something, even with no reply."
  ask: "What would you say if you had five more minutes?"

- when:
    - "our last conversation was a fight and now they're gone"
    - "I ignored his last call before he died"
    - "we argued and weren't speaking when my sister passed"
    - "The last thing I said to my sister was don't bother calling me, over a stupid argument about Christmas. She rang once that week and I let it ring. Nine days later she was dead. How can I live with that ending?"
  needs: ['fight|fought|argu|ignored|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (speaking|talking)|last (words|thing I said)|bad terms']
  say: "Last moments take on enormous weight after a death, but neither of you knew it was the last. You acted as people do when they assume there's more time. A relationship is made of all its days, and that one doesn't get to speak for the rest. Try writing what you'd say to put it right, then the answer you honestly think they'd give."
  ask: "What's a memory that shows the two of you more truly?"

- when:
    - "I feel relieved they died and I'm ashamed"
    - "part of me is glad it's finally over"
    - "after caring for mom so long I mostly feel relief"
    - "I nursed my mother through seven years of dementia. When the home rang to say she'd gone, my first feeling was thank God, and I slept ten hours. I can't tell anybody that. What kind of daughter feels that way?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "Relief is one of the commonest feelings after a death, and one of the least admitted. It usually means that something very hard has ended, whether suffering, dread or strain, and it can sit right beside sorrow without canceling it. Try writing two lists, what you miss or wish you'd had, and what you're glad is over. Both are allowed to be true."
  ask: "What had things been like for you before the end?"

- when:
    - "I'm grieving someone who treated me very badly"
    - "my estranged father died and I don't know what to feel"
    - "everyone praises her but she was cruel to me"
    - "My father died last week. He beat us as kids and I hadn't seen him in twelve years, yet I keep crying, and then I'm furious reading tributes about what a gentleman he was. Why am I grieving a man like that?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', 'estrang|treat|abus|cruel|complicat|difficult|contact|close|beat|hit\b|violen|drunk|drank|alcoholic|spoken|seen|hurt|awful|horrible|nasty|toxic|hate|abandon|walked out|mean\b|bull|neglect|narciss|never|monster|terrible']
  say: "When a painful relationship ends in death, you can grieve what it never was, along with the last chance of it changing. That can hurt as much as any loss, and fewer people understand it. You don't have to remember them as better than they were. When condolences miss the mark, \"Thank you, it was complicated\" is enough. Save the full version for someone who can hear it."
  ask: "What had you still been hoping for from them?"

- when:
    - "I'm so angry at him for dying and leaving me"
    - "since she died I'm furious at everyone"
    - "I'm angry at the doctors who let this happen"
    - "My husband ignored every warning about his blood pressure and now I'm a widow at 47 with two boys. I expected sadness but I'm raging. I screamed at his photo last night. Is it normal to be this mad at a dead person?"
  needs: ['angry|anger|furious|rage|mad at']
  say: "Anger belongs to grief as much as sadness does. Something was taken from you, and the protest goes looking for a target, whether or not it seems fair. You don't have to talk yourself out of it. Let it out where it can't do damage, in an uncensored letter or a hard walk, and tell those near you, \"If I'm sharp lately, it's the grief.\""
  ask: "If the anger could speak freely, what would it say?"

- when:
    - "I feel guilty for laughing since the death"
    - "moving forward feels like betraying the one I lost"
    - "I had a happy day and then felt terrible about it"
    - "I went to a quiz night on Thursday, first time out since my brother died, and laughed until my sides hurt. For two hours I didn't think of him. I felt like a traitor all the way home. Is it wrong to enjoy things?"
  needs: ['laugh|happy|enjoy|betray|good day|fun\b|smil']
  say: "A moment of ease takes nothing away from them. It can seem as though the pain is your last way of being loyal, but your bond doesn't depend on hurting, and breaks are part of how anyone bears a loss. Next time the guilt follows a good moment, try bringing them into it, with something like, \"You would have liked this.\""
  ask: "What used to make the two of you laugh?"

- when:
    - "I'm scared I'll forget their voice and face"
    - "my memories of her are already fading"
    - "I can't remember what his laugh sounded like"
    - "Mom died three years ago when I was 16, and this morning I tried to hear how she said my name and couldn't. We hardly have any videos. It's like losing her twice. How do I hold on to what's left?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|voice']
  say: "That fear can feel like losing them a second time. Memories often go out of reach when you strain for them, then return unasked with a smell or a phrase. Some details may blur, but what they meant to you is held much more deeply. Start a notebook of their sayings, habits and stories, and ask others who knew them to add one."
  ask: "What's one small thing about them you want to be sure to keep?"

- when:
    - "I can't bring myself to sort through their things"
    - "when should I clear out his room and clothes"
    - "I don't know what to do with mom's belongings"
    - "My wife's coats are still on the hooks and her glasses are by the bed, eighteen months on. My daughter brought boxes round but I got as far as one drawer. Is there a right time to do this?"
  needs: ['belonging|things|stuff|room|house|cloth|closet|wardrobe|clear|coat|shoes|drawer|box|possession|sort|donat|charity|shed|garage|shirt|pack|get rid|flat|apartment']
  say: "There's no correct time, and belongings can feel like the last physical link. If nothing forces a date, you can wait. When you do begin, bring someone along, do one drawer, and keep a box marked \"not yet\" so that no decision has to be final. Photograph what you part with. Often a few ordinary objects turn out to hold the most of them."
  ask: "Which of their things means the most to you?"

- when:
    - "how do I get through the funeral without falling apart"
    - "I'm dreading the memorial service and all the people"
    - "I have to give the eulogy and I'm scared"
    - "We bury my dad on Thursday and I've been asked to speak. I can't get past the second line in my kitchen without breaking down, and there will be 150 people there. How am I going to make it through?"
  needs: ['funeral|memorial|eulogy|the wake|buri(al|ed)|bury|service|cremat|celebration of life|viewing|graveside|to rest|send.?off|shiva|casket|coffin']
  unless: '(after|since|missed) the funeral|funeral was'
  say: "Nobody at a funeral needs you to be composed, and tears or numbness are both ordinary there. Ask one person to stay near you, step out with you, or take over if you're speaking and can't go on. When people approach, \"Thank you for being here\" is all you need to say. Eat something first, and keep the next day as empty as you can."
  ask: "Which moment of the day are you dreading most?"

- when:
    - "someone I love is dying and I can't bear it"
    - "my dad is in hospice and I'm already grieving"
    - "how do I prepare when her illness is terminal"
    - "The doctors have given my mum about two months. She's still here, asking about my day, and I'm already crying for her every night in the hospice car park. How do you get ready to lose someone?"
  needs: ['is dying|hospice|terminal|(weeks|months|days|long) (left|to live)|going to die|end of life']
  unless: 'died|passed away'
  say: "Grief often starts before a death, and feeling it doesn't mean you've given up on them. Nobody manages to be fully ready. Ordinary time together counts as much as big conversations, even just sitting in the room. Say one thing you want them to know, if only, \"Thank you for being in my life,\" and ask their care team what to expect and what support there is for you."
  ask: "What would you most like the time you have together to hold?"

- when:
    - "I lost my brother to suicide and keep asking why"
    - "she took her own life and I blame myself"
    - "how do I grieve after a loved one's suicide"
    - "My brother ended his life in April. He was 28 and left no note, and we'd been joking about football two days before. I go through it constantly looking for the reason and what I missed. Will I ever understand?"
  needs: ['suicide|(took|taken|ended) (his|her|their) (own )?life|killed (him|her|them)sel']
  say: "A death like this has many causes acting together, and no single conversation or missed sign explains it. Loving someone doesn't give you the power to see everything inside them. Searching for why is part of this grief, and it's exhausting to do alone. A group for people bereaved in the same way can be a great relief, because there you won't need to soften anything."
  ask: "What do you want remembered about them, apart from how they died?"

- when:
    - "grief hits me out of nowhere in public"
    - "a song reminds me of him and I break down"
    - "I was fine and then burst into tears at the store"
    - "I thought I was doing all right, then today I saw Dad's brand of marmalade in the supermarket and sobbed so hard a stranger fetched me a chair. It's been eight months. How do I handle being ambushed like that?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|(dad|m[ou]m|mother|father|husband|wife).s|remind|miss']
  say: "Sudden waves don't mean you're going backward. The person is woven into hundreds of small things, and you meet each one for the first time without them. The sharpest part usually passes within minutes if you let it through. Step aside somewhere, breathe out, and say to yourself, \"I'm missing them.\" If anyone asks, \"I've lost someone, I just need a minute\" is plenty."
  ask: "What brought on the most recent wave?"

- when:
    - "I still talk to the person who died"
    - "I sometimes sense my husband in the room"
    - "I dream she's alive and then wake up and remember"
    - "I tell my late husband about my day every evening, out loud, and sometimes I'd swear I feel the bed dip on his side. I'm 72 and otherwise quite sensible. Should I be concerned that I do this?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice|grave|ashes|presence']
  say: "Many bereaved people talk to, dream of or briefly sense the person they lost, and it isn't a sign that something is wrong. A bond carries on after a death. These moments can comfort you and also leave you aching afterward, so go gently when one has passed. Keep whatever steadies you, and if any of it frightens you, tell a counselor or doctor."
  ask: "How do you feel after those moments?"

- when:
    - "I called his phone just to hear the voicemail"
    - "I keep rereading her old texts"
    - "I still send messages to my mom's number"
    - "I'm still paying my mom's phone bill a year after she died so I can ring and hear her greeting. I text her too, just little things about the kids. Is this unhealthy, do I need to stop?"
  needs: ['voice ?mail|text|messag|phone|video|record|number']
  say: "Wanting to stay near their voice and their words is a very common part of grief, and it doesn't mean you're stuck. It may be worth saving a copy somewhere safe, since phones and accounts can be lost or closed. Then you can go back to it when it comforts you, and leave it on days when it only hurts."
  ask: "What do you find yourself wanting to tell them?"

- when:
    - "my mom died and I feel like a lost child"
    - "I lost my dad and he was who I always called"
    - "how do I live without my parents"
    - "I'm 52 with grown children, but since Mum died in January I feel about five years old and left in a shop. The boiler broke and I had no one to ring. How do you manage with no parent in the world?"
  needs: ['(lost|losing|without|miss) (both )?my (mom|mum|mother|dad|father|parent)|(mom|mum|mother|dad|father|parents?) (just |recently |has )?(died|passed)|(mom|mum|mother|dad|father).?s death']
  say: "Losing a parent can shake the ground at any age. They were there before everything else, so it's common to feel suddenly young and unprotected, however capable you are. Nobody replaces them, though some of what they gave can come from several people. It may help to ask someone who knew them well, \"Would you tell me a story about them that I haven't heard?\""
  ask: "When do you most wish you could turn to them?"

- when:
    - "my husband died and the house is so empty"
    - "I lost my wife and don't know how to live alone"
    - "since my partner passed I don't know who I am"
    - "Margaret and I were married 48 years and she passed in the spring. I still get two cups down. I've never lived by myself and the quiet in this house is dreadful. How does a man carry on alone?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', '{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|widow|soul.?mate|love of my life']
  say: "When a partner dies you lose the person, the shape of your days and the future you'd assumed, and the one you'd turn to about it is the one who's gone. No wonder it reaches everywhere. Pick the emptiest hour and ask someone to share it regularly, even by phone. Big decisions can usually wait. When you're ready, others who've lost a partner can be a particular comfort."
  ask: "Which everyday moment feels emptiest without them?"

- when:
    - "my son died and I can't survive this pain"
    - "we lost our daughter and nothing makes sense"
    - "no parent should have to bury their child"
    - "Our boy Daniel died eleven weeks ago. He was nineteen. His trainers are still by the door and I wake each morning unable to believe I have to do another day of this. How does any mother bear it?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', '{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|baby']
  say: "The death of a child goes against the whole order of things, and there are no words that make it smaller. You are still their parent, and nobody gets to tell you how or how long to grieve. Let others carry whatever practical things they can. When you're able, many bereaved parents find that other bereaved parents are the people they can breathe around."
  ask: "What would you like to tell me about your child?"

- when:
    - "I had a miscarriage and nobody treats it like a loss"
    - "our baby was stillborn and I feel empty"
    - "I lost the pregnancy and keep blaming my body"
    - "I lost our baby at 13 weeks. We had a name picked. Work expected me back on Monday and my mother in law said at least it was early. I keep wondering what my body did wrong. Why does nobody see I'm grieving?"
  needs: ['miscarr|stillb|(lost|losing) (the|my|our|a) (baby|pregnancy)|pregnancy loss|ectopic']
  say: "This is a real loss, of someone you'd begun to make room for and a future you'd already pictured. People often search for something they did wrong, yet these losses are very rarely caused by anything a parent did. Your doctor or midwife can go through your questions. If it feels right, mark it with a name or a keepsake, and tell someone, \"I need this to be acknowledged.\""
  ask: "What do you wish people understood about it?"

- when:
    - "my best friend died and I feel I have no right to grieve"
    - "my ex passed away and nobody thinks it should affect me"
    - "we weren't even close so why am I this upset"
    - "A man I dated for three years in my twenties died last month. I'm married now and we hadn't spoken in ages, so nobody even thought to tell me about the funeral. I'm in pieces. Do I have any right to be?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "Grief follows what someone meant to you, and it takes no notice of titles or family trees. When you're outside the circle that gets the cards and the time off, it can be especially lonely. Your sorrow takes nothing from anyone else's. Mark the loss in a way of your own, and tell one person, \"This has hit me harder than people realize.\""
  ask: "What place did they have in your life?"

- when:
    - "he died so suddenly and I'm in shock"
    - "she was killed in an accident with no warning"
    - "my brother was fine one day and gone the next"
    - "My sister left for work ten days ago and a truck hit her car. We'd been texting about dinner that morning. The police came to the door and I've been walking around dazed ever since. How can someone just be gone?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', 'sudden|shock|accident|warning|unexpect|killed|crash|heart attack|overdos|collaps|aneurysm|hit\b|police|dropped dead|out of (the blue|nowhere)|cardiac|stroke|drown|murder|fine|healthy|one minute|sleep|goodbye|found (him|her)']
  say: "A death with no warning gives you shock as well as grief. The mind had no time to prepare, so it may go over and over the facts, and the whole world can feel less safe. You don't have to take it in all at once. Keep people near, let them handle calls and meals, and choose for yourself how many details you want to know, and when."
  ask: "Who has been with you since you found out?"

- when:
    - "I keep seeing her last moments in the hospital"
    - "I was the one who found him and can't get the image out"
    - "all I can remember is how sick dad looked at the end"
    - "I let myself into Dad's flat with his shopping and found him on the bathroom floor. That was in June and I see it whenever I close my eyes. I can't picture him alive any more. Will that image fade?"
  needs: ['last (moments|breath|days|hours)|found (him|her|them|my)|image|at the end|watched (him|her|them|my)|keep seeing']
  say: "The hardest pictures often crowd out the others at first, because the mind keeps returning to what it couldn't take in. For most people the older memories come back in time. When the image arrives, tell yourself, \"That part is over for them,\" and look at a photo from an ordinary good day. If it stays this vivid for more than a month or so, a trauma-trained therapist can help."
  ask: "How would you like to be able to picture them?"

- when:
    - "everyone has stopped checking in since the funeral"
    - "people avoid saying his name around me"
    - "friends say stupid things like she's in a better place"
    - "For two weeks after my wife died the house was full of casseroles. Four months on nobody calls, and if I mention her people study their shoes or tell me everything happens for a reason. Where did they all go?"
  needs: ['stopped (check|call|ask)|avoid|better place|for a reason|(nobody|no one) (asks|mentions|talks|checks)|everyone.*(moved on|back to)|disappeared']
  say: "Support often thins out or turns clumsy just when the loss is sinking in. Usually people are afraid of making it worse, as if you could have forgotten. It's unfair that you should have to guide them, but it often works. Choose one and say, \"I'm still in the thick of this. You don't need to make it better. It helps when you ask about them.\""
  ask: "What do you wish someone would ask you?"

- when:
    - "I have to be strong for everyone since dad died"
    - "I'm handling all the arrangements and haven't had time to grieve"
    - "I hide my grief so my family won't worry"
    - "Since Dad passed I've done the funeral, the bank, the pension people, and I sit with Mom each night. Everyone says I'm their rock. I've cried once, in a car wash. When is it my turn to fall apart?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "The person who holds things together often gets the least comfort, because they look as though they're managing. Your grief will wait, but it still needs a turn. Hand one job to somebody who has offered, and keep a little time when nobody needs you. It also helps to have one listener who is further from the loss, so you don't have to look after them too."
  ask: "Where do you get to fall apart, if anywhere?"

- when:
    - "my family has been fighting ever since mom died"
    - "my husband grieves so differently and we're drifting apart"
    - "my siblings are arguing over the inheritance"
    - "Mum's only been gone three months and my brothers are communicating through solicitors about her bungalow. My sister took the rings without asking. We used to be close and I feel I'm losing all of them too. Can we come back from this?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', 'famil|relative|parent|mum|mom|mother|dad|father|sister|brother|sibling|aunt|uncle|cousin|grand|sons?\b|daughter|in.?law|folks|at home|{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating']
  say: "People mourning the same person often do it in clashing ways. One needs to talk, another to stay busy, and quarrels over things or decisions are often about who mattered and who is hurting. Put off whatever doesn't need settling yet. If it feels safe, try, \"I think we're both hurting in different ways, and I don't want to lose you as well.\""
  ask: "What do you most need from them at the moment?"

- when:
    - "I can't concentrate at work since the death"
    - "grief has made me exhausted and forgetful"
    - "I can't eat or sleep since she passed"
    - "I went back to the office three weeks after my partner's funeral and I'm useless. I forget meetings, live on toast and sleep four hours. I'm tired right through to my bones. Can bereavement really do this to your brain?"
  needs: ['concentrat|focus|exhaust|forgetful|fog|eat\b|eating|sleep|function|back to work']
  say: "Grief is physical. It commonly upsets sleep, appetite, memory and concentration, because so much of you is busy with the loss. Expect less of yourself, as you would after an illness. Eat small, easy things, write everything down, and tell whoever relies on you, \"I'll be slower for a while.\" See a doctor if you can barely eat or sleep, and get emergency care for chest pain."
  ask: "What could be taken off your plate for now?"

- when:
    - "mornings are the worst because I remember all over again"
    - "the evenings without him are unbearable"
    - "I'm okay when busy but at night the grief crushes me"
    - "I manage through the day because the shop keeps me busy. Then about eight o'clock, when Ron and I would have sat down to our programmes, it flattens me. It's been five months since he died. How do I get through the nights?"
  needs: ['morning|evening|night|wake up|weekend']
  say: "Grief tends to gather in the quiet parts of the day, when there's nothing between you and the absence. Since you can see that time coming, you can furnish it a little. Decide beforehand on one small thing to do, like a warm drink, a voice on the radio or a message to someone who knows. It will still hurt, but you'll have something to hold on to."
  ask: "What was that time of day like when they were here?"

- when:
    - "since she died I'm terrified of losing someone else"
    - "his death made me scared of dying too"
    - "I panic whenever my family doesn't pick up the phone now"
    - "Ever since my mom died I'm convinced someone else is next. My husband didn't answer for twenty minutes yesterday and I was looking up crash reports and shaking. I was never like this. How do I stop expecting another death?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice']
  say: "A death takes away the everyday assumption that people will simply be there, and for a while your mind may stand guard against the next one. The danger feels closer because you've seen it, which is different from its being more likely. When the fear rises, try, \"This is my grief talking,\" and wait a few minutes before checking or seeking reassurance. It usually settles as ordinary days add up."
  ask: "When does that fear get loudest?"

- when:
    - "is it too soon to date after my wife died"
    - "I'm widowed and feel guilty for liking someone new"
    - "I met someone after losing my husband and feel disloyal"
    - "I lost my wife to cancer sixteen months ago. A lady from my walking group asked me to dinner and I found I wanted to go, then felt like an adulterer. I still wear my ring. Is it too early?"
  needs: ['{death}|died|death|dead|passed|passing|lost|loss|losing|funeral|grie[fv]|widow|bereave|killed|gone|buri|bury|late (husband|wife|partner|m[ou]m|dad|mother|father)|hospice', '{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating|widow']
  say: "There's no proper waiting period, and caring for someone new doesn't push out the person you lost. Most people find that the two sit side by side, with guilt flaring at each first. Go at a pace where you can still feel what you feel, and be open about it: \"They'll always be part of my life, and I may need to go slowly.\""
  ask: "What feels good about the idea, and what feels hard?"

- when:
    - "my brother overdosed and I think the rehab failed him"
    - "could the hospital be held responsible for my mom's death"
    - "my son died and nobody at the clinic warned us"
    - "Someone in my family died while they were supposed to be getting care, and we weren't told things that might have made a difference. I want to know whether anyone is accountable and if we have a case."
  needs: ['{death}|overdos', 'rehab|hospital|clinic|doctor|{therapy}|care\b', 'lawsuit|sue\b|legal|accountab|responsible|negligen|failed|warned']
  say: "I'm so sorry. Wanting answers is part of loving them. I can't say whether there's a case: privacy rules often stop providers from telling an adult's family, but they still have duties around safe care and discharge. Write a timeline, have the next of kin request the records, and see a malpractice lawyer soon, as deadlines apply. The licensing body can also investigate. Let the grief have its own support meanwhile, so it isn't waiting on a ruling."
  ask: "What would you want people to know about them?"

- when:
    - "my boyfriend has been distant since his dad died"
    - "my wife is grieving and doesn't want to be touched"
    - "my partner shut down after a death and I'm scared it's about us"
    - "My partner lost someone very close a while ago and has gone quiet and flat, with no interest in affection. They tell me it's nothing I did, but I feel shut out and I'm starting to imagine the worst."
  needs: ['{partner}', '(?:his|her|their|\w+.s) \w+ (?:died|passed)|is grieving|after a death|partner lost', 'distant|shut|touch|quiet|connect|withdraw|pull\w* away']
  say: "Grief often hits hardest months later, and it can flatten talk, desire and the ability to feel close to anyone. So this may well be about the loss more than about you, even though it's lonely. Asking for reassurance can feel like one more demand. Try, \"You don't have to be okay with me. I'd like to hear about them, or just sit with you.\" Take your own fears to a friend, and if the numbness deepens, gently suggest a doctor or grief counselor."
  ask: "What kind of company do they still seem to welcome?"

- when:
    - "is this grief or am I depressed"
    - "I was already low and then my mom died"
    - "since the death I feel hopeless about everything"
    - "I wasn't doing well even before the loss, and since they died I've sunk much further. Nothing feels hopeful and I can't tell whether it's normal grieving or depression that needs treating."
  needs: ['{death}', 'depress|hopeless|already low']
  say: "It can be both. Grief usually comes in waves and centers on the person, while depression is flatter and spreads to how you see yourself and the future. If hopelessness came before the loss or never lifts, see a doctor now, without waiting for mourning to end. Nobody else gets to measure your right to grieve. Choose one gentle person and say, \"I'm doing worse than I look.\" If you have thoughts of dying, tell me or a crisis line."
  ask: "Are there any moments in the day when it eases?"

- when:
    - "I feel like my dad would be alive if I'd been there"
    - "I blame myself for my mother's death"
    - "if only I hadn't left she might not have died"
    - "I had stepped back from looking after someone in my family, and then they died. I keep going over it and thinking that if I had stayed or done more they would still be here."
  needs: ['{death}', 'guilt|blame myself|my fault|if (?:only|I had|I.d)|should have']
  say: "Guilt after a death often comes because feeling responsible is easier to bear than having been powerless. You're judging your choices with an ending you couldn't see, and assuming a different choice would have changed it. Write down what you knew then, what you were coping with, and everything you did give. Read it as though a friend wrote it. Having limits is not the same as causing a death, and a grief counselor can help you hold that."
  ask: "What was life like for you at the time you keep returning to?"

- when:
    - "my grandma was more like a mother to me"
    - "he's the one who brought me up"
    - "she raised me and now she's gone"
    - "my uncle was the only real parent I had"
  needs: ['{death}', 'raised me|brought me up|like a (?:second )?(?:mom|mum|mother|dad|father|parent)|real parent|grew up with']
  say: "Then this is much like losing a parent, whatever the family tree says, and it makes sense that it goes so deep. Other people may not realize, and offer less than you need. It can help to tell them, \"This is the person who raised me.\" When you're ready, write down a few things they taught you, in their own words."
  ask: "What's something of them that you carry in you?"

- when:
    - "I was only a kid when she died"
    - "I lost my dad when I was twelve"
    - "I never got to grieve because everyone else was falling apart"
    - "nobody noticed me after the funeral, I was so young"
  needs: ['{death}', 'i was (?:only |just |so )?(?:a (?:kid|child|teen)|young|little|\d\b|1\d\b|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)|back then|never got to grieve']
  say: "Young people often put grief away, because it's too big or the adults are overwhelmed, and it waits until there's room. Feeling it now doesn't mean you've gone backward. It may be your turn at last. Try writing what you needed someone to say to you then, and share it with a person you trust. Grief counseling helps even many years later."
  ask: "Who looked after you during that time?"

- when:
    - "I'm now older than my sister ever got to be"
    - "I'm the same age my dad was when he died"
    - "this birthday I reach the age she was"
    - "it feels wrong to outlive him"
  needs: ['{death}|outliv|got to be', '(?:the|same) age|older than|outliv']
  say: "Reaching the age someone was when they died often brings grief back hard. You can see from the inside how much life they still had ahead, and going on past them can feel lonely, frightening or disloyal. It takes nothing from them. You might mark it by writing to them about this year, or doing something they'd have loved."
  ask: "What do you understand about them now that you couldn't before?"

- when:
    - "my brother keeps saying I wasn't there for Dad"
    - "my family throws it in my face that we weren't close"
    - "my sister made a cruel remark while we cleared the house"
    - "relatives act like I have no right to grieve"
  needs: ['{death}', 'sister|brother|sibling|relative|family|aunt', 'close|wasn.?t there|no right|remark|in my face|brings up']
  say: "Grief can come out as keeping score, and that hurts most when you're already raw. Nobody else gets to measure your relationship or your right to mourn it. If it feels safe, say, \"I lost them too, and I can't keep hearing that.\" It's fine to do the practical jobs in shorter stretches, separately, or with someone kind beside you."
  ask: "What do you wish your family understood about your side?"
