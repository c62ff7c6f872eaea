# Model-written. docs/conversation.md describes the fields.
- when: ["how do I cope with losing someone I love", "someone close to me died and I'm lost", "the grief is unbearable, what am I supposed to do"]
  broad: true
  say: "There's no right way to do this, and no order you have to feel things in. Grief tends to come in waves, and both facing it and resting from it are part of mourning. For now it's enough to keep your days basic: something to eat, some sleep, a little air. When a wave comes, you only have to get through that one."
  ask: "What would you like me to know about them?"

- when: ["I miss them so much it hurts", "I just want them back with me", "I can't stop missing the person I lost"]
  broad: true
  say: "Missing them this much is what it's like when someone mattered and there's nowhere to put that now. It doesn't need fixing, though it can help to give it somewhere to go. You might take a few minutes today to write to them or speak to them, about anything at all, even how your day went. Then do one small, kind thing for your body."
  ask: "What do you find yourself missing most?"

- when: ["I feel so alone in my grief", "I need to talk about the person who died", "I don't know who to turn to since the loss"]
  broad: true
  say: "Grief is heavier in private, and the people around you may be holding back only because they don't know what would help. Most are relieved to be told. Give one person a specific job: \"Could you come and sit with me for a while? I'd like to talk about them, and you don't have to say anything wise.\" Company won't shrink the loss, but it shares the weight."
  ask: "Who has been easiest to be around since it happened?"

- when: ["will this grief ever get any easier", "how do I go on living without them", "I can't picture life after this loss"]
  broad: true
  say: "For most people it does soften, though not by caring less. The waves come further apart, and life slowly grows around the loss until remembering can bring warmth as well as pain. You don't have to picture that from here. Keep one or two small fixtures in your week, like a walk or a meal with someone, and let them hold a place for what comes later."
  ask: "Which part of the day is hardest to get through?"

- when: ["should I get help with my grief", "I'm not coping since the death", "I think I need grief counseling or something"]
  broad: true
  say: "Grief isn't an illness, and you can still have help with it at any point. A bereavement group or counselor gives you a place where you needn't protect anyone from how bad it is. It matters more if you can't eat, sleep or manage the basics, or if many months pass with no easing at all. A doctor or local hospice can usually tell you what's nearby."
  ask: "What has become hardest to manage day to day?"

- when: ["my grandpa died and I can't afford counseling, where can I get help", "is there any free support for grief", "are bereavement groups free to go to"]
  needs: ['afford|pay for|free|cost|insurance|expensive', 'counsel|therap|support|group|help']
  say: "Grief support is one of the easier kinds of help to find for free. Many hospices run bereavement groups that are open to anyone, whether or not the person was their patient, and many faith communities and schools do too. You could call the nearest one and say, \"I've lost someone close. What support do you offer?\""
  ask: "Who else is missing them with you?"

- when: ["it's been years and I'm still not over their death", "how long is grief supposed to go on", "people think I should have moved on by now"]
  needs: ['years|how long|by now|moved? on|over it|still']
  say: "Missing someone has no deadline, and grief commonly lasts far longer than other people's patience for it. Still hurting doesn't mean you've done it wrong. What matters more is whether life has any room in it besides the loss. You can tell people, \"I still miss them, and I expect I always will.\" If after a year the pain stops you living most days, therapy designed for grief can help."
  ask: "How has the grief changed since the beginning, if at all?"

- when: ["the anniversary of their death is coming up", "how do I get through her birthday without her", "it's the first holiday since dad died and I dread it"]
  needs: ['anniversar|birthday|holiday|christmas|thanksgiving|(mother|father).?s day|a year (since|ago)']
  say: "The days leading up to a date like this are often as hard as the day itself. It helps to have a loose plan and full permission to drop it. Choose one simple way to remember them, like a food, a place or a candle, and skip any tradition you can't face. Tell someone beforehand, \"That day will be hard, so please check on me.\""
  ask: "How did you use to spend days like that together?"

- when: ["I keep thinking I could have prevented their death", "if only I'd made him see a doctor sooner", "I should have done more before she passed"]
  needs: ['prevent|if only|should(.?ve| have)|could(.?ve| have)|my fault|blame myself|guilt']
  say: "Nearly everyone who grieves finds an \"if only.\" Hindsight makes signs look clear that weren't clear then, and guilt can be easier to hold than the fact that you were helpless. Write down what you actually knew at the time, and the ways you cared across the whole relationship. If you can, read it to someone who knew you both, because they'll remember what guilt leaves out."
  ask: "What do you think they would say if they heard you blaming yourself?"

- when: ["I wasn't there when my mom died", "I stepped out of the room and he died alone", "I didn't make it to the hospital in time"]
  needs: ['wasn.?t (there|with)|died alone|in time|stepped out|left the room|not (being )?there']
  say: "Not being there is one of the sorest regrets people carry, and the moment of death is something almost nobody can time. Many people die in the short gap when those who love them are elsewhere. What they had of you was everything that came before. You might set aside a quiet half hour to say what you would have said at their side."
  ask: "What would you have wanted them to hear or feel from you?"

- when: ["I haven't cried since the death, is that wrong", "someone died and I feel nothing at all", "I'm just numb while everyone else is sobbing"]
  needs: ['(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (even )?cr(y|ied)|not cr|numb|feel (nothing|anything)|no tears']
  say: "Nothing is wrong with you. Numbness is common after a death, and tears don't measure how much someone mattered. The mind often lets a loss in only a little at a time, so some people feel it later, and some grieve quietly throughout. Without forcing anything, spend a few minutes with a photo or a memory when you feel ready, and stop when you like."
  ask: "What do you notice in yourself when you think of them?"

- when: ["it doesn't feel real that they are gone", "I keep expecting him to walk through the door", "I still reach for the phone to call her"]
  needs: ['feel real|unreal|believe|expect|walk (in|through)|reach for|go to (call|text)|keep forgetting|sunk in']
  say: "Knowing that someone has died and expecting them anyway can go on side by side for a long time. All your habits were built with them in the world, and they learn the absence slowly, one moment at a time. That's why it can feel like hearing the news again. When it happens, pause, and try saying the thing you were about to tell them anyway."
  ask: "At what moments do you most expect them to be there?"

- when: ["I never got to say goodbye to them", "I never told my dad I loved him before he died", "there's so much I didn't say before she died"]
  needs: ['goodbye|never (told|said|got to)|didn.?t (say|tell|get to)|unsaid']
  say: "Very few people get the goodbye they would have chosen, and much of what we feel for someone reaches them in ordinary ways, without being announced. What went unsaid can still be put into words. Write to them, beginning with, \"What I wanted you to know is,\" and read it aloud somewhere that feels right. Many people find it eases something, even with no reply."
  ask: "What would you say if you had five more minutes?"

- when: ["our last conversation was a fight and now they're gone", "I ignored his last call before he died", "we argued and weren't speaking when my sister passed"]
  needs: ['fight|fought|argu|ignored|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (speaking|talking)|last (words|thing I said)|bad terms']
  say: "Last moments take on enormous weight after a death, but neither of you knew it was the last. You acted as people do when they assume there's more time. A relationship is made of all its days, and that one doesn't get to speak for the rest. Try writing what you'd say to put it right, then the answer you honestly think they'd give."
  ask: "What's a memory that shows the two of you more truly?"

- when: ["I feel relieved they died and I'm ashamed", "part of me is glad it's finally over", "after caring for mom so long I mostly feel relief"]
  needs: ['relie|glad']
  say: "Relief is one of the commonest feelings after a death, and one of the least admitted. It usually means that something very hard has ended, whether suffering, dread or strain, and it can sit right beside sorrow without canceling it. Try writing two lists, what you miss or wish you'd had, and what you're glad is over. Both are allowed to be true."
  ask: "What had things been like for you before the end?"

- when: ["I'm grieving someone who treated me very badly", "my estranged father died and I don't know what to feel", "everyone praises her but she was cruel to me"]
  needs: ['estrang|treated me|abus|cruel|complicated|difficult relationship|no contact|never close']
  say: "When a painful relationship ends in death, you can grieve what it never was, along with the last chance of it changing. That can hurt as much as any loss, and fewer people understand it. You don't have to remember them as better than they were. When condolences miss the mark, \"Thank you, it was complicated\" is enough. Save the full version for someone who can hear it."
  ask: "What had you still been hoping for from them?"

- when: ["I'm so angry at him for dying and leaving me", "since she died I'm furious at everyone", "I'm angry at the doctors who let this happen"]
  needs: ['angry|anger|furious|rage|mad at']
  say: "Anger belongs to grief as much as sadness does. Something was taken from you, and the protest goes looking for a target, whether or not it seems fair. You don't have to talk yourself out of it. Let it out where it can't do damage, in an uncensored letter or a hard walk, and tell those near you, \"If I'm sharp lately, it's the grief.\""
  ask: "If the anger could speak freely, what would it say?"

- when: ["I feel guilty for laughing since the death", "moving forward feels like betraying the one I lost", "I had a happy day and then felt terrible about it"]
  needs: ['laugh|happy|enjoy|betray|good day|fun\b|smil']
  say: "A moment of ease takes nothing away from them. It can seem as though the pain is your last way of being loyal, but your bond doesn't depend on hurting, and breaks are part of how anyone bears a loss. Next time the guilt follows a good moment, try bringing them into it, with something like, \"You would have liked this.\""
  ask: "What used to make the two of you laugh?"

- when: ["I'm scared I'll forget their voice and face", "my memories of her are already fading", "I can't remember what his laugh sounded like"]
  needs: ['forget|fading|fade|can.?t (remember|picture)']
  say: "That fear can feel like losing them a second time. Memories often go out of reach when you strain for them, then return unasked with a smell or a phrase. Some details may blur, but what they meant to you is held much more deeply. Start a notebook of their sayings, habits and stories, and ask others who knew them to add one."
  ask: "What's one small thing about them you want to be sure to keep?"

- when: ["I can't bring myself to sort through their things", "when should I clear out his room and clothes", "I don't know what to do with mom's belongings"]
  needs: ['belongings|(his|her|their|s) (things|stuff|room|house)|clothes|closet|clear out']
  say: "There's no correct time, and belongings can feel like the last physical link. If nothing forces a date, you can wait. When you do begin, bring someone along, do one drawer, and keep a box marked \"not yet\" so that no decision has to be final. Photograph what you part with. Often a few ordinary objects turn out to hold the most of them."
  ask: "Which of their things means the most to you?"

- when: ["how do I get through the funeral without falling apart", "I'm dreading the memorial service and all the people", "I have to give the eulogy and I'm scared"]
  needs: ['funeral|memorial|eulogy|the wake|burial']
  unless: '(after|since|missed) the funeral|funeral was'
  say: "Nobody at a funeral needs you to be composed, and tears or numbness are both ordinary there. Ask one person to stay near you, step out with you, or take over if you're speaking and can't go on. When people approach, \"Thank you for being here\" is all you need to say. Eat something first, and keep the next day as empty as you can."
  ask: "Which moment of the day are you dreading most?"

- when: ["someone I love is dying and I can't bear it", "my dad is in hospice and I'm already grieving", "how do I prepare when her illness is terminal"]
  needs: ['is dying|hospice|terminal|(weeks|months|days|long) (left|to live)|going to die|end of life']
  unless: 'died|passed away'
  say: "Grief often starts before a death, and feeling it doesn't mean you've given up on them. Nobody manages to be fully ready. Ordinary time together counts as much as big conversations, even just sitting in the room. Say one thing you want them to know, if only, \"Thank you for being in my life,\" and ask their care team what to expect and what support there is for you."
  ask: "What would you most like the time you have together to hold?"

- when: ["I lost my brother to suicide and keep asking why", "she took her own life and I blame myself", "how do I grieve after a loved one's suicide"]
  needs: ['suicide|(took|taken|ended) (his|her|their) (own )?life|killed (him|her|them)sel']
  say: "A death like this has many causes acting together, and no single conversation or missed sign explains it. Loving someone doesn't give you the power to see everything inside them. Searching for why is part of this grief, and it's exhausting to do alone. A group for people bereaved in the same way can be a great relief, because there you won't need to soften anything."
  ask: "What do you want remembered about them, apart from how they died?"

- when: ["grief hits me out of nowhere in public", "a song reminds me of him and I break down", "I was fine and then burst into tears at the store"]
  needs: ['out of (nowhere|the blue)|song|smell|remind|burst|break down|broke down|waves?']
  say: "Sudden waves don't mean you're going backward. The person is woven into hundreds of small things, and you meet each one for the first time without them. The sharpest part usually passes within minutes if you let it through. Step aside somewhere, breathe out, and say to yourself, \"I'm missing them.\" If anyone asks, \"I've lost someone, I just need a minute\" is plenty."
  ask: "What brought on the most recent wave?"

- when: ["I still talk to the person who died", "I sometimes sense my husband in the room", "I dream she's alive and then wake up and remember"]
  needs: ['talk(ing)? to (him|her|them|the|my)|sense|dream|presence|feel (him|her|them)|signs?\b']
  say: "Many bereaved people talk to, dream of or briefly sense the person they lost, and it isn't a sign that something is wrong. A bond carries on after a death. These moments can comfort you and also leave you aching afterward, so go gently when one has passed. Keep whatever steadies you, and if any of it frightens you, tell a counselor or doctor."
  ask: "How do you feel after those moments?"

- when: ["I called his phone just to hear the voicemail", "I keep rereading her old texts", "I still send messages to my mom's number"]
  needs: ['voice ?mail|text|messag|phone|video|record|number']
  say: "Wanting to stay near their voice and their words is a very common part of grief, and it doesn't mean you're stuck. It may be worth saving a copy somewhere safe, since phones and accounts can be lost or closed. Then you can go back to it when it comforts you, and leave it on days when it only hurts."
  ask: "What do you find yourself wanting to tell them?"

- when: ["my mom died and I feel like a lost child", "I lost my dad and he was who I always called", "how do I live without my parents"]
  needs: ['(lost|losing|without|miss) (both )?my (mom|mum|mother|dad|father|parent)|(mom|mum|mother|dad|father|parents?) (just |recently |has )?(died|passed)|(mom|mum|mother|dad|father).?s death']
  say: "Losing a parent can shake the ground at any age. They were there before everything else, so it's common to feel suddenly young and unprotected, however capable you are. Nobody replaces them, though some of what they gave can come from several people. It may help to ask someone who knew them well, \"Would you tell me a story about them that I haven't heard?\""
  ask: "When do you most wish you could turn to them?"

- when: ["my husband died and the house is so empty", "I lost my wife and don't know how to live alone", "since my partner passed I don't know who I am"]
  needs: ['widow|(lost|losing) my (husband|wife|partner|boyfriend|girlfriend|fianc|spouse)|(husband|wife|partner|boyfriend|girlfriend|fianc\w+|spouse)( of \w+ years)? (just |recently )?(died|passed|was killed)']
  say: "When a partner dies you lose the person, the shape of your days and the future you'd assumed, and the one you'd turn to about it is the one who's gone. No wonder it reaches everywhere. Pick the emptiest hour and ask someone to share it regularly, even by phone. Big decisions can usually wait. When you're ready, others who've lost a partner can be a particular comfort."
  ask: "Which everyday moment feels emptiest without them?"

- when: ["my son died and I can't survive this pain", "we lost our daughter and nothing makes sense", "no parent should have to bury their child"]
  needs: ['(lost|losing|bury|buried) (my|our|their|a) (son|daughter|child|kid|little)|(son|daughter|child) (just )?(died|passed|was killed)']
  say: "The death of a child goes against the whole order of things, and there are no words that make it smaller. You are still their parent, and nobody gets to tell you how or how long to grieve. Let others carry whatever practical things they can. When you're able, many bereaved parents find that other bereaved parents are the people they can breathe around."
  ask: "What would you like to tell me about your child?"

- when: ["I had a miscarriage and nobody treats it like a loss", "our baby was stillborn and I feel empty", "I lost the pregnancy and keep blaming my body"]
  needs: ['miscarr|stillb|(lost|losing) (the|my|our|a) (baby|pregnancy)|pregnancy loss|ectopic']
  say: "This is a real loss, of someone you'd begun to make room for and a future you'd already pictured. People often search for something they did wrong, yet these losses are very rarely caused by anything a parent did. Your doctor or midwife can go through your questions. If it feels right, mark it with a name or a keepsake, and tell someone, \"I need this to be acknowledged.\""
  ask: "What do you wish people understood about it?"

- when: ["my best friend died and I feel I have no right to grieve", "my ex passed away and nobody thinks it should affect me", "we weren't even close so why am I this upset"]
  needs: ['friend (just )?(died|passed)|my ex\b|no right|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (even |that )?(close|family)|barely knew|coworker']
  say: "Grief follows what someone meant to you, and it takes no notice of titles or family trees. When you're outside the circle that gets the cards and the time off, it can be especially lonely. Your sorrow takes nothing from anyone else's. Mark the loss in a way of your own, and tell one person, \"This has hit me harder than people realize.\""
  ask: "What place did they have in your life?"

- when: ["he died so suddenly and I'm in shock", "she was killed in an accident with no warning", "my brother was fine one day and gone the next"]
  needs: ['sudden|shock|accident|no warning|unexpected|killed|crash|heart attack|gone the next|overdos']
  say: "A death with no warning gives you shock as well as grief. The mind had no time to prepare, so it may go over and over the facts, and the whole world can feel less safe. You don't have to take it in all at once. Keep people near, let them handle calls and meals, and choose for yourself how many details you want to know, and when."
  ask: "Who has been with you since you found out?"

- when: ["I keep seeing her last moments in the hospital", "I was the one who found him and can't get the image out", "all I can remember is how sick dad looked at the end"]
  needs: ['last (moments|breath|days|hours)|found (him|her|them|my)|image|at the end|watched (him|her|them|my)|keep seeing']
  say: "The hardest pictures often crowd out the others at first, because the mind keeps returning to what it couldn't take in. For most people the older memories come back in time. When the image arrives, tell yourself, \"That part is over for them,\" and look at a photo from an ordinary good day. If it stays this vivid for more than a month or so, a trauma-trained therapist can help."
  ask: "How would you like to be able to picture them?"

- when: ["everyone has stopped checking in since the funeral", "people avoid saying his name around me", "friends say stupid things like she's in a better place"]
  needs: ['stopped (check|call|ask)|avoid|better place|for a reason|(nobody|no one) (asks|mentions|talks|checks)|everyone.*(moved on|back to)|disappeared']
  say: "Support often thins out or turns clumsy just when the loss is sinking in. Usually people are afraid of making it worse, as if you could have forgotten. It's unfair that you should have to guide them, but it often works. Choose one and say, \"I'm still in the thick of this. You don't need to make it better. It helps when you ask about them.\""
  ask: "What do you wish someone would ask you?"

- when: ["I have to be strong for everyone since dad died", "I'm handling all the arrangements and haven't had time to grieve", "I hide my grief so my family won't worry"]
  needs: ['strong|arrangements|paperwork|time to grieve|hold(ing)? (it|everyone|everything)|hide|estate']
  say: "The person who holds things together often gets the least comfort, because they look as though they're managing. Your grief will wait, but it still needs a turn. Hand one job to somebody who has offered, and keep a little time when nobody needs you. It also helps to have one listener who is further from the loss, so you don't have to look after them too."
  ask: "Where do you get to fall apart, if anywhere?"

- when: ["my family has been fighting ever since mom died", "my husband grieves so differently and we're drifting apart", "my siblings are arguing over the inheritance"]
  needs: ['famil|sibling|brother|sister|{partner}', 'fighting|arguing|differently|inherit|the will|drift']
  say: "People mourning the same person often do it in clashing ways. One needs to talk, another to stay busy, and quarrels over things or decisions are often about who mattered and who is hurting. Put off whatever doesn't need settling yet. If it feels safe, try, \"I think we're both hurting in different ways, and I don't want to lose you as well.\""
  ask: "What do you most need from them at the moment?"

- when: ["I can't concentrate at work since the death", "grief has made me exhausted and forgetful", "I can't eat or sleep since she passed"]
  needs: ['concentrat|focus|exhaust|forgetful|fog|eat\b|eating|sleep|function|back to work']
  say: "Grief is physical. It commonly upsets sleep, appetite, memory and concentration, because so much of you is busy with the loss. Expect less of yourself, as you would after an illness. Eat small, easy things, write everything down, and tell whoever relies on you, \"I'll be slower for a while.\" See a doctor if you can barely eat or sleep, and get emergency care for chest pain."
  ask: "What could be taken off your plate for now?"

- when: ["mornings are the worst because I remember all over again", "the evenings without him are unbearable", "I'm okay when busy but at night the grief crushes me"]
  needs: ['morning|evening|night|wake up|weekend']
  say: "Grief tends to gather in the quiet parts of the day, when there's nothing between you and the absence. Since you can see that time coming, you can furnish it a little. Decide beforehand on one small thing to do, like a warm drink, a voice on the radio or a message to someone who knows. It will still hurt, but you'll have something to hold on to."
  ask: "What was that time of day like when they were here?"

- when: ["since she died I'm terrified of losing someone else", "his death made me scared of dying too", "I panic whenever my family doesn't pick up the phone now"]
  needs: ['(losing|lose) (someone|anyone|every)|(scared|afraid|terrified) of (dying|death)|who.?s next|panic|will die']
  say: "A death takes away the everyday assumption that people will simply be there, and for a while your mind may stand guard against the next one. The danger feels closer because you've seen it, which is different from its being more likely. When the fear rises, try, \"This is my grief talking,\" and wait a few minutes before checking or seeking reassurance. It usually settles as ordinary days add up."
  ask: "When does that fear get loudest?"

- when: ["is it too soon to date after my wife died", "I'm widowed and feel guilty for liking someone new", "I met someone after losing my husband and feel disloyal"]
  needs: ['date\b|dating|someone new|met someone|remarr|new relationship', 'widow|wife|husband|partner|boyfriend|girlfriend|fianc|spouse']
  say: "There's no proper waiting period, and caring for someone new doesn't push out the person you lost. Most people find that the two sit side by side, with guilt flaring at each first. Go at a pace where you can still feel what you feel, and be open about it: \"They'll always be part of my life, and I may need to go slowly.\""
  ask: "What feels good about the idea, and what feels hard?"
