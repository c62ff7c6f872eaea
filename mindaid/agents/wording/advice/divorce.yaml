# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm going through a divorce"
    - "my marriage is ending and I'm a wreck"
    - "we've separated and it's so hard"
  broad: true
  say: "Divorce asks you to grieve and make big practical decisions at the same time, which is why it's so exhausting. Try keeping the two apart. Give the practical side a set hour and a short list, and let the feelings have their own time with someone kind. Very little has to be settled on your worst day."
  ask: "Which part is weighing on you most today?"

- when:
    - "my divorce hurts so much"
    - "I'm sad about the end of my marriage"
    - "I have so many feelings about the split"
  broad: true
  say: "The end of a marriage is many losses at once: a person, a daily life and an expected future. Sadness, anger and relief can all turn up, whoever chose it, and none cancels the others. It can help to name which loss is hurting today, since one at a time is easier to comfort than everything together."
  ask: "What do you find yourself missing?"

- when:
    - "I feel alone in this divorce"
    - "I need support with my separation"
    - "how do people get through divorce"
  broad: true
  say: "You'll need different people for different things: someone who knows the law, someone who'll listen, and someone who'll just eat dinner with you. Ask for one specific thing this week. A divorce support group can be a relief too, and if sleep or daily life stays badly disrupted, it's worth seeing a doctor or counselor."
  ask: "Who has been there for you so far?"

- when:
    - "I'm scared about life after divorce"
    - "everything is changing since we separated"
    - "I don't know how I'll manage without my marriage"
  broad: true
  say: "It's hard to picture a life you haven't lived yet, so the mind shows you only what's being taken away. You don't need the whole picture. Write down what stays, including people, skills and routines, and then the one unknown that scares you most. Getting a real answer to that one often quiets several others."
  ask: "What is the biggest unknown for you?"

- when:
    - "dealing with my ex since the divorce is draining"
    - "this separation is taking over my life"
    - "I don't know how to handle the split"
  broad: true
  say: "Much of this is outside your control, including what the other person thinks and does. What stays yours is how you want to have behaved when you look back. Choose two or three words for that, such as fair and steady, and check important decisions against them. When you're upset, let a night pass before you answer."
  ask: "What matters most to you to protect through this?"

- when:
    - "how do I tell my spouse I want a divorce"
    - "I've decided to end my marriage and dread the conversation"
    - "what's the best way to ask my husband for a separation"
    - "After two years of thinking, I'm certain my marriage is over. My husband has no idea, he's browsing campervans for our retirement. He isn't a bad man. How and when do I say it?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating', 'divorc|separat|leav|over\b|end(ing)?\b|want out|done|split|finished|decided|made up my mind']
  unless: 'kids|children'
  say: "You may have had months to think about what they'll hear in a minute, so keep the first talk short and leave logistics for later. Try, \"I've thought about this for a long time, and I want to separate.\" If you fear their reaction, plan with a domestic abuse advocate first."
  ask: "How do you expect them to take it?"

- when:
    - "my wife wants a divorce and I don't"
    - "my husband moved out and I want to save our marriage"
    - "I was blindsided by divorce papers, what now"
    - "My wife sat me down last Sunday and said she's seen a lawyer. Eighteen years, and I thought we were just in a dull patch. I'd do anything to keep us together. Is there any way to turn this around?"
  needs: ['{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating', 'divorc|separat|leav|left|over\b|end(ing)?\b|wants out|done|split|lawyer|solicitor|attorney|papers|mov\w+ out|filed|save']
  say: "Panic pushes people to plead or to agree to anything, and neither tends to help. Ask once, \"Is your mind made up, or would you talk with someone together?\" Whatever they say, get legal advice before signing things, and let one friend know what's happening."
  ask: "What have they said about their reasons?"

- when:
    - "how do we tell the kids we're getting divorced"
    - "what do I say to my children about our separation"
    - "my child keeps asking why daddy doesn't live here anymore"
    - "My husband moves out on the first of the month and our girls, five and nine, don't know yet. We plan to sit them down on Saturday and I feel ill. What words should we use?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|living apart']
  say: "Children mostly need to know that they didn't cause it and what will happen to them. Keep it simple and free of blame: \"This is a grown up decision, and nothing you did made it happen.\" Explain what stays the same, and expect to answer the same questions many times."
  ask: "What do you think they'll worry about most?"

- when:
    - "how do I start over after my divorce"
    - "I don't know who I am now that my marriage is over"
    - "I feel like a failure for being divorced"
    - "I was somebody's wife for sixteen years and now I'm ticking the divorced box in a one bedroom flat. It feels like I flunked the main thing in life. How do I build something new from here?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|married|wife|husband']
  say: "A marriage shapes so many small choices that it takes time to find your own preferences again, and its ending doesn't cancel what you gave. Begin with one weekly commitment that's yours and involves other people. Let the bigger questions wait until ordinary days feel steadier."
  ask: "What would you like to have room for now?"

- when:
    - "co-parenting with my ex is a constant battle"
    - "every text with my kids' father turns into a fight"
    - "how do I deal with a difficult ex when we share children"
    - "A simple message to my ex about football boots turns into thirty texts on what a bad father I am. Pickups, dentist, holidays, it's all a fight. Our youngest is six. How do I do twelve more years?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|co.?parent|custody', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit']
  say: "You can raise children with someone without settling anything between you. Keep messages written, brief and about the child, and answer only the practical part: \"Pickup is at five on Friday.\" A detailed schedule, made with a mediator or lawyer if needed, leaves less to fight over."
  ask: "Which subject sets things off most?"

- when:
    - "my ex keeps badmouthing me to our children"
    - "my kids' mother is turning them against me"
    - "my son repeats nasty things his dad says about me"
    - "My eight year old came back from his dad's and said I took all Daddy's money and only care about myself. Those aren't his words, and it's most weekends now. How do I respond without doing the same back?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit']
  say: "Answering in kind puts a child in the middle, and your steadiness is something they can see for themselves. Try, \"That sounds hard to hear. You can ask me anything, and you never have to pick a side.\" Keep dated notes, and get legal advice if your time together is affected."
  ask: "What have you been hearing from your child?"

- when:
    - "my child doesn't want to go to her dad's house"
    - "my son cries at every single custody handover"
    - "my kid says he wants to live with the other parent"
    - "Every other Friday my six year old gets a tummy ache, hides under her bed and screams that she's not going to Daddy's. There's a court order and I end up peeling her off me. What should I do?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit|court']
  say: "Switching homes is hard, and reluctance can mean anything from missing their things to a real problem. Ask calmly, \"What's the hardest part, and what's it like there?\" without suggesting answers. If you hear anything about harm or fear, contact their doctor or child protection services promptly."
  ask: "What has your child said about it?"

- when:
    - "my ex keeps canceling visits and my child is heartbroken"
    - "what do I tell my daughter about her absent father"
    - "my son asks why his mom never comes to see him"
    - "My son sat at the window with his backpack for two hours on Saturday, and his dad texted that something came up. Third time running. He asked if he'd been naughty. What do I tell him?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|{parent}|mum|mom|mother|dad|father|parent|folks']
  say: "Children tend to explain a parent's absence by finding fault with themselves. Be truthful without excusing or attacking: \"I don't know all the reasons, but it's nothing you did, and it's okay to be sad or mad.\" Say it again whenever they ask, and keep your own promises carefully."
  ask: "How does your child show the disappointment?"

- when:
    - "when should I introduce my new partner to my kids"
    - "my children are upset that I'm dating again"
    - "how do I tell my daughter I have a boyfriend after the divorce"
    - "I've been divorced two years and seeing a lovely woman for eight months. My kids are 9 and 13, and the older one has said she never wants me to date. When and how should they meet her?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'partner|dat(e|ing)|boyfriend|girlfriend|seeing|met (a|some)|someone|new (man|woman|guy|relationship)|introduc|fianc|relationship']
  say: "What feels like a beginning to you can feel like another loss to a child. Wait until the relationship is steady, and keep first meetings short and casual. Tell them, \"You don't have to feel any certain way, and our time together stays ours,\" then protect that time."
  ask: "What do they know so far?"

- when:
    - "my ex has no rules at his house and I'm the bad guy"
    - "the kids come back from their mom's out of control"
    - "we have totally different parenting in our two homes"
    - "At their dad's it's pizza, Xbox till midnight and no homework. I get them back on Sunday feral and they call me the mean one for having a bedtime. How do I manage with two such different houses?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|them\b', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit']
  say: "Children can learn that two homes work differently, and you only get to run one. Say, \"That's how it goes there, and this is how we do it here,\" without criticism. Keep the first evening back quiet, and save your requests to the other parent for health and safety."
  ask: "Which difference worries you most?"

- when:
    - "I miss my kids when they're with their dad"
    - "the house is so quiet on her weeks"
    - "I hate only seeing my children half the time"
    - "We do week on, week off. After I drop them at their mum's I come home and can't even go past their bedrooms. I never signed up to miss half their childhood. How do I get through the empty weeks?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|custody|them\b', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit|half|50.50']
  say: "Missing them this much is one of the hardest parts, and you're no less their parent on the days between. The first hours after goodbye are often the worst, so plan something for exactly then. Keep a small, predictable way of being in touch, and tell them, \"Have a good time,\" so they needn't worry about you."
  ask: "What are the first hours like after they leave?"

- when:
    - "have I ruined my kids by divorcing"
    - "I feel guilty for breaking up our family"
    - "will the divorce damage my daughter"
    - "I saw my seven year old carefully packing her little bag to switch houses and it broke me. She didn't ask for any of this. Has our divorce messed her up for life?"
  needs: ['{child}|family', 'ruin|guilt|damage|harm|mess']
  say: "Divorce is painful for children, and most go on to do well. What matters most is being kept out of the conflict and having a warm, dependable parent, and you have real influence over both. Let them be sad without rushing to fix it. Regular, unhurried time with you does more than treats or apologies."
  ask: "How do they seem to be doing?"

- when:
    - "I'm terrified of losing custody"
    - "my ex threatens to take the kids"
    - "the custody battle is destroying me"
    - "My ex has filed for full custody and has a far more expensive lawyer. He says he'll make sure I only get weekends. I can't eat, I just picture them being driven away. How do I cope with the fear?"
  needs: ['custody|take the kids|take my']
  say: "Few fears go deeper than this one. What an ex says will happen isn't a ruling, so get advice from a family lawyer or legal aid about what's realistic where you live. Keep a plain, dated record of your care, and write each message as though a judge might read it. Take the panic to a friend."
  ask: "What has actually been decided so far?"

- when:
    - "I don't know how I'll afford life after divorce"
    - "I was a stay at home mom and have no income"
    - "I'm going to lose the house in the divorce"
    - "I've been home with the children for thirteen years and now we're divorcing. I did the sums last night and can't cover the mortgage, or even rent nearby. Who would hire me? How am I going to manage?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|alimony|maintenance']
  say: "Money fear grows in the absence of figures. Gather what you can on income, debts, savings and pensions, and sketch a bare monthly budget. Then get legal advice, free if necessary, before agreeing to anything, since you may have rights you don't know about. Avoid giving things up just to make the discomfort end."
  ask: "Which expense worries you most?"

- when:
    - "the divorce is dragging on forever"
    - "every lawyer email makes me panic"
    - "I'm dreading court next week"
    - "We're twenty months into this divorce and the hearing has been moved twice. It's now next Wednesday. Just seeing my solicitor's name in my inbox makes my hands go numb. How do I hold up until it ends?"
  needs: ['divorc|lawyer|solicitor|attorney|court|mediat|hearing|legal|judge|barrister|custody|settlement|proceedings|trial']
  say: "The legal process is slow, and its language can make your own life sound like an accusation. Keep it in a container: one folder, one time of day for reading, and never at bedtime. Ask whoever advises you what happens next and what's worth contesting. Arrange some company for after the hard dates."
  ask: "What is the next step you're facing?"

- when:
    - "we're separated but living in the same house"
    - "neither of us can move out yet"
    - "sharing a home during divorce is unbearable"
    - "We agreed to divorce in January but the house hasn't sold, so I'm in the box room and we have separate fridge shelves. I listen for her before I go to the kitchen. How do people stand this?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|over\b|ended', 'house|roof|home|flat|apartment|room|liv(e|ing)|mov\w+ out|kitchen|sofa|couch|basement|lease|mortgage|upstairs']
  say: "It's hard to grieve someone who's still in the kitchen. If it feels safe, agree on housemate terms in writing, covering rooms, bills, chores and one weekly time for divorce talk. Make one space fully yours and get out regularly. If things turn frightening, safety comes first, and a domestic abuse advocate can help you plan."
  ask: "Which time of day is most tense?"

- when:
    - "I wanted the divorce so why am I sad"
    - "I feel guilty for leaving my husband"
    - "did I make a mistake ending my marriage"
    - "I'm the one who filed, after years of being unhappy. So why am I crying over his old coffee mug? He looks so lost and I feel like a criminal. Does this mean I should have stayed?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|ended', 'I (\w+ )?(wanted|left|filed|ended|chose|asked|decided|initiated|walked|moved|told)|leaving|the one (who|that)|my (own )?(choice|decision|idea|call)|was me|ending|mistake']
  say: "Choosing it doesn't spare you the grief, though it often means you get less sympathy. Sadness shows that the marriage mattered, and by itself it can't tell you the decision was wrong. Write down why you chose this, as you saw it then. Read it on lonely days, and tell someone that you're hurting too."
  ask: "What do you remember about why you decided?"

- when:
    - "my ex husband already has a girlfriend"
    - "my ex wife is remarrying"
    - "another woman is playing mom to my kids"
    - "Our divorce is barely four months old and my ex has moved his girlfriend in. My daughter came home with her hair in braids that she did. I smiled and then cried in the pantry. How do I handle being replaced?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement', 'remarr|marrying|married|wedding|engaged|girlfriend|boyfriend|partner|someone|somebody|wom[ae]n|man\b|guy|new\b|dating|seeing|replac|moved on|fianc']
  unless: 'my new'
  say: "Seeing someone else in what was your place can hurt even if you wouldn't want it back. Their speed says little about what the marriage meant, and nobody new can take over your history or your own bonds. Ask to hear only what affects you practically, and plan company for the days you know will sting."
  ask: "What about it stings most?"

- when:
    - "I'm divorcing after thirty years"
    - "I'm 60 and suddenly alone"
    - "I gave him my best years"
    - "My husband has left after 36 years. I am 63 and have never lived alone, I went from my parents' house to ours. I thought we'd be growing old together. What does one do now?"
  needs: ['(twenty|thirty|forty|[2-5]\d) years|I.?m [5-8]\d|best years|decades|my age']
  say: "After so long, a marriage is woven into nearly everything, so expect the untangling to take time. Those years still hold all that you did and loved in them. Get advice early on housing and retirement money, then look for one regular gathering where people will come to know you in your own right."
  ask: "What part of daily life feels strangest now?"

- when:
    - "the divorce was finalized today"
    - "I signed the papers and fell apart"
    - "I thought I'd feel better once it was final"
    - "The final order came by email at 11 this morning while I was at my desk. Fourteen years ended in a PDF. I expected relief and instead I've been howling. Why is it hitting me now?"
  needs: ['final|signed']
  say: "The official ending can hit hard, even when it's been coming for a long time. With the tasks done, feelings that were waiting get their turn, and there's no ceremony for this. You could make a small one: a walk, a letter you keep, or a meal with someone who knows what it took."
  ask: "What would you like to mark or say goodbye to?"

- when:
    - "how do I tell people we're divorcing"
    - "I'm ashamed to be divorced in my community"
    - "my family blames me for the divorce"
    - "Nobody in my family or our temple has ever divorced. We separated three months ago and I'm still saying he's travelling for work. My mother says I've disgraced them. How do I face telling people?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement']
  say: "You don't owe everyone the story, and you couldn't make them all understand if you tried. Have one line ready: \"We're no longer together. It's been hard, and I'd welcome your kindness more than questions.\" Save the full account for a few who have earned it, and spend your time with those who show up."
  ask: "Whose reaction matters most to you?"

- when:
    - "I lost all our friends in the divorce"
    - "people have taken his side"
    - "couples don't invite me anymore"
    - "For twenty years we had the same four couples for dinners and camping. Since the divorce they still have my ex over and I find out on Facebook. Nobody's rung. Did I lose them as well?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement']
  say: "Losing people on top of a marriage is a second grief. Some do take sides, but many simply feel awkward and go quiet. Pick one or two you miss and make it easy: \"I'd love to see you, and we don't have to talk about the divorce.\" Let their answers show you where to put your effort."
  ask: "Whom would you most like to keep?"

- when:
    - "this is my first Christmas since the divorce"
    - "I dread holidays without my family together"
    - "our wedding anniversary is coming up"
    - "This will be the first Christmas morning I don't wake up with my family, as the kids are with my ex-wife until the 27th. The decorations in shops already make me feel sick. How do I get through it?"
  needs: ['christmas|holiday|thanksgiving|anniversary|birthday']
  say: "Special days show the change most sharply, and the run-up is often worse than the day. Decide ahead where you'll be and with whom. Keep one tradition you love, drop one that would hurt too much, and add something new. Allow some time to be sad, so you don't have to perform all day."
  ask: "Which part of the day do you dread?"

- when:
    - "I'm so bitter about my divorce"
    - "I can't stop hating my ex wife"
    - "it's so unfair what he got away with"
    - "He hid money, kept the house and came out of the divorce looking like the nice guy, while I rent over a takeaway. Three years later I still seethe daily. How do I stop it poisoning me?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement']
  say: "Some of it may really be unfair, and may never be put right. Anger is a reasonable response, but it can keep your ex at the center of your days. Sort the grievances into those you can act on and those you can only mourn. Take the first kind to an adviser and the second to someone who cares."
  ask: "What feels most unjust?"

- when:
    - "my ex sends nasty messages constantly"
    - "I shake when I see his name on my phone"
    - "she keeps baiting me by email"
    - "My ex-wife sends long emails at all hours calling me a deadbeat and a loser, clearly hoping I'll bite. My chest tightens whenever the phone pings. We're still settling things so I can't block her. How do I handle them?"
  needs: ['divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit|{partner}|husband|wife|partner|boyfriend|girlfriend|fianc|spouse|married|marriage|relationship|hubby|other half|bf\b|gf\b|together|dating', 'text|messag|e.?mail|whatsapp|voice.?(mail|note)|chat|dms?\b|paragraph|phone|inbox|wrote|writes|sen[dt]|repl|thread']
  say: "You don't have to answer every accusation, and leaving one unanswered doesn't make it true. Move contact to one written channel, read it at a set time, and reply only to what's practical. Save everything. If there are threats or you feel watched, speak to a lawyer, a domestic abuse advocate or the police."
  ask: "What do the messages do to the rest of your day?"

- when:
    - "my daughter blames me for the divorce"
    - "my teenage son won't speak to me since I left"
    - "my grown kids are angry about the split"
    - "I left my marriage in the spring and my fifteen year old says I destroyed our family. She won't come to my flat or answer texts. She doesn't know the full story. How do I get her back?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|ended']
  say: "A child's anger is often grief, and defending yourself with the full story tends to put them in the middle. Try, \"You didn't choose this, and you're allowed to be angry. I'll listen, and I'm not going anywhere.\" Keep making small, steady contact that asks for nothing back. It can take a long while to show results."
  ask: "What have they said they're most upset about?"

- when:
    - "my parents are getting divorced"
    - "my mom and dad are splitting up and I'm in the middle"
    - "I'm an adult but my parents' divorce hurts"
    - "I'm 27 and my parents just told me they're splitting up. Both keep ringing to tell me their side. I've got my own home, so I feel silly being this devastated. Is it normal at my age?"
  needs: ['my parents|mom and dad', 'divorc|split|separat']
  say: "It can shake you at any age, since it changes home and even how the past looks. It isn't yours to fix, and you don't have to be messenger, judge or counselor. You can tell each of them, \"I love you, and I can't be the one you talk to about this.\" Find your own listener too."
  ask: "What have you been asked to carry?"

- when:
    - "I still love my ex husband"
    - "I miss my wife even though we're divorcing"
    - "I keep hoping we'll reconcile"
    - "The divorce is nearly through and I'm still in love with my wife. When she's friendly at drop-off I live on it for days, thinking she might call it off. How do I stop hoping?"
  needs: ['still love|miss (my|him|her)|reconcil|hoping']
  unless: 'miss my (kid|child|son|daughter)'
  say: "Attachment doesn't end on the same schedule as a marriage, and missing someone so familiar is natural. You can feel that and still look after your interests. Base your plans on what they've said and done, get advice as though this is going ahead, and take the longing to someone who can comfort you without confusing things."
  ask: "What do you miss most about them?"

- when:
    - "my son keeps asking us to get back together"
    - "my daughter is acting out since the separation"
    - "my kid has been clingy since the divorce"
    - "Since we separated my six year old has been wetting the bed, hitting at school and won't let me out of his sight. He keeps trying to make his dad and me hold hands. How do I help him?"
  needs: ['{child}|child|kid|sons?\b|daughter|boys?\b|girls?\b|teen|toddler|twins|year.old|eldest|oldest|youngest|little one|back together', 'divorc|separat|split|ex\b|marriage|custody|broke up|break.?up|mov\w+ out|left|leav|walked out|co.?parent|filed|settlement|(dad|daddy|father|m[ou]m|m[ou]mmy|mother).?s|(his|her|their|.s?) (dad|father|m[ou]m|mother)|hand.?over|drop.?off|pick.?up|weekends?|other parent|(two|both|other|his|her) (house|home|place)|week on|visit']
  say: "Children often show grief through behavior and wishes before they have words for it. Say the feeling for them, without offering false hope: \"You wish we all lived together. It's okay to be sad about that, and I'm here.\" Keep routines and limits steady, and ask their teacher or doctor for help if it's lasting or worsening."
  ask: "When do you see it most?"

- when:
    - "I'm exhausted doing everything alone since the divorce"
    - "my ex handled all the bills and I'm lost"
    - "I can't keep up since we separated"
    - "Since the split it's all me, work, school runs, the leaking gutter, and taxes, which he always did and I don't understand. I found a red bill under the fruit bowl. I'm shattered. How do people keep up?"
  needs: ['exhaust|everything alone|handled|keep up|overwhelm']
  say: "You're covering what two people used to, while grieving, so falling behind is no sign that you can't do this. Pick the few things that really can't slip and let the rest be rough for now. Learn one unfamiliar job at a time, and give anyone who offers help a specific task to take."
  ask: "Which job feels heaviest right now?"

- when:
    - "my kids side with the ex who abused me"
    - "my grown daughter adores her father and treats me like dirt"
    - "I raised them alone and now they prefer their mom"
    - "I got out of a bad marriage and did all the hard years of parenting myself. Now my children are close to the parent who caused the harm and are rude to me, and it cuts very deep."
  needs: ['{child}|raised them', 'favors?|prefers?|sides? with|siding|adores?|takes? (?:his|her) side|close to the parent', 'ex\b|divorc|their (?:dad|mom|father|mother)|her (?:dad|father)|his (?:dad|father|mom)|other parent|marriage']
  say: "It's a deep unfairness, and it's no verdict on what you gave. Children often chase the parent whose love feels uncertain and are roughest with the one they know will stay. Making the case against your ex tends to push them to defend that parent. Keep your limit about you: \"Your relationship with them is yours. I love you, and I won't stay in a conversation where I'm insulted.\" Take the rest to someone who knows what you lived through."
  ask: "When do you and they get along best?"

- when:
    - "my husband walked out and says he never loved me"
    - "is my wife having a midlife crisis, she's a different person"
    - "my spouse left for someone else and blames me for it all"
    - "After many years my spouse suddenly left, turned cold and now tells a story where our whole marriage was a mistake and it's my fault. I'm left holding everything and trying to understand what happened to them."
  needs: ['husband|wife|spouse|marri', 'never loved me|mid.?life|walked out|abandon|left (?:me )?for|suddenly left']
  say: "It might be a crisis of some kind, but no label would tell you whether they'll come back. People who leave often rewrite the past to make leaving easier to live with, and that doesn't make their version true or their choices your fault. Look after yourself on the facts as they stand. Get legal advice now about money and any children, since support can often be arranged before anyone files, and tell two people who'll show up for you."
  ask: "What do you most need help with this week?"

- when:
    - "how do I tell my dad I want to live with my mom"
    - "I want to move to my other parent's house but I'm scared to say so"
    - "I feel guilty choosing which parent to live with"
    - "My parents aren't together and I'd be happier living with the other one. I'm afraid the parent I'm with now will be furious or stop loving me if I say it, so I keep putting it off."
  needs: ['(?:want to|rather|which parent to|happier) (?:live|living|move)', '{parent}', 'other (?:one|parent)|which parent|(?:dad|father).*(?:mom|mother)|(?:mom|mother).*(?:dad|father)']
  say: "Wanting to live where you feel better isn't a betrayal, and a parent's reaction isn't yours to manage. You also shouldn't have to do this alone. Tell a school counselor or another adult you trust first, since there may be custody rules and the adults need to handle those. If it feels safe, say with someone beside you, \"I love you, and I'd like to change where I live.\" If you're afraid of their anger, tell that adult so, and let them raise it."
  ask: "What do you think would happen if you said it?"

- when:
    - "my ex uses our child to punish me"
    - "my ex cancels my time with the kids whenever she's angry"
    - "should I see my son less to avoid the drama with his mother"
    - "My ex treats our child like a bargaining chip and changes the visits whenever we disagree. I'm so worn out that I wonder if stepping back would be kinder, but I know my kid misses me."
  needs: ['ex\b|custody|co.?parent', '{child}', 'pawn|punish|weapon|bargain|against me|cancel|withh|(?:won.?t|wouldn.?t|doesn.?t) let me|see (?:my|our|the)']
  say: "Stay in your child's life as steadily as you can. Children cope with two homes far better than with a parent fading away, and you can step back from your ex without stepping back from them. Get the schedule in writing through a mediator or family lawyer, so it doesn't depend on anyone's mood. Keep messages brief, log missed visits, and tell your child, \"I always want to see you, and none of this is your fault.\""
  ask: "What is the arrangement supposed to be at the moment?"

- when:
    - "I don't want to keep switching between my mom's and dad's houses"
    - "how do I tell my dad I want to live with my mom"
    - "living in two homes is wearing me out"
    - "My parents are split up and I move between their houses every week. It's making me anxious and I'd like to stay in one home, but I'm afraid of hurting one of them by asking."
  needs: ['{parent}', 'back and forth|two (?:homes|houses)|between (?:\S+ ){1,4}(?:houses|homes)|live with my']
  say: "Wanting one home base is reasonable, and it isn't choosing whom you love. Start with whichever parent listens better, or a school counselor, and describe the effect: \"The switching is hurting me. Could we try one main home for a month, with regular visits?\" A trial is easier to agree to than forever. Older children's wishes often count in custody arrangements, too. If you ever feel unsafe, with someone or with yourself, tell an adult or crisis line that day."
  ask: "Which adult would be easiest to tell first?"

- when:
    - "does my husband have a disorder that made him leave"
    - "my ex has walked out of every relationship the same way"
    - "I keep researching why she suddenly left us"
    - "My spouse ended things out of nowhere, and I've learned they did the same to others before me. I spend my nights reading about conditions that might explain it because I need it to make sense."
  needs: ['{partner}|ex\b|left us', 'disorder|research|narcissis|condition|every relationship', 'leave|left|walked|divorce|end(?:s|ed)\b']
  say: "Nobody can diagnose them from a distance, and a name wouldn't give you a way to change them. Searching is often grief looking for something to hold. If this is a pattern, it does tell you something useful: it began before you, and you didn't cause it. Give the reading a time limit, and move the rest of that energy to legal advice, practical help and one person who can hear how much this hurts."
  ask: "What do you hope an explanation would give you?"

- when:
    - "my husband wants to leave because of my depression"
    - "my partner keeps changing his mind about staying since I got ill"
    - "my wife says she can't handle my mental health"
    - "Since my diagnosis my spouse has been talking about leaving, then saying they'll try, then pulling away again. The uncertainty is making me sicker and I feel abandoned when I need them most."
  needs: ['{partner}', 'depress|diagnos|ill\b|illness|mental health|anxiety', 'divorce|leav|can.?t handle|staying']
  say: "You didn't choose to be ill, and it doesn't make you less worth staying for. You can't stop someone from leaving, but accepting that doesn't mean approving of it or waiting indefinitely. Try, \"The back and forth is hurting me. Let's set a date to decide, with a counselor if you're willing.\" Tell whoever treats you what's happening, and line up someone else for the hard nights. If hopelessness deepens, call a crisis line."
  ask: "Who else could you lean on this week?"

- when:
    - "we're separated and I don't know whether to wait or move on"
    - "my wife says she wants a divorce but hasn't filed"
    - "my husband keeps changing his mind about splitting up"
    - "My spouse and I are living apart and nothing has been decided. One day it sounds like it's over and the next there seems to be hope, and I don't know how long to keep my life on hold."
  needs: ['separat|divorce|living apart|time apart|splitting', 'wait|filed|limbo|chang\w+ (?:his|her|their) mind|on hold|undecided|back and forth']
  unless: 'my parents|abus'
  say: "Mixed signals can mean doubt, fear or plain avoidance, so they aren't a promise either way. Waiting is reasonable when it has terms. If it feels safe, ask, \"Are we working on this or ending it? If you're unsure, can we agree on contact, seeing other people and a date to decide?\" Go by what they do, and choose your own limit too. Learning your legal and financial position now commits you to nothing."
  ask: "Setting aside what they want, what are you hoping for?"

- when:
    - "I have to choose which parent to live with"
    - "should I live with my mom or my dad"
    - "I don't want to hurt either parent by picking a house"
    - "My parents aren't together and I am being asked where I want to live. I love them both, there are good things about each home, and whatever I say feels like letting one of them down."
  needs: ['{parent}', 'live|house|home', 'choose|pick|which|mom or|dad or|where I want']
  unless: 'nursing|care home|my (?:husband|wife|kids|son|daughter)'
  say: "Choosing where to live isn't choosing who you love, and the final responsibility belongs to the adults. Picture an ordinary school day in each home: friends, travel, sleep, and where you feel most at ease. It's fine to say, \"I love you both and I don't want to pick. Can we try one plan for a few months, with plenty of time at the other home?\" A school counselor can help you think without taking a side."
  ask: "What would you miss most about each place?"

- when:
    - "my divorce is destroying me and I hate myself"
    - "I can't stop crying since my wife filed"
    - "I'm so depressed going through this divorce"
    - "I am in the middle of a painful divorce and I am not coping. I cry all the time, I feel like a failure, and every new message or demand knocks me down again. I need help."
  needs: ['divorc|filed', 'cry|hate myself|depress|failure|heart ?broken|not coping']
  unless: 'my parents|my partner seems|his kids'
  say: "Divorce can make you feel on trial as a person, but a marriage ending isn't a verdict on your worth. You need people around you for this. Tell one today, \"I'm not doing well. Can you check on me this week?\" and book a doctor or counselor. Read divorce messages once a day, and let a lawyer or mediator carry the disputes, including any about seeing children. If you start thinking of ending your life, tell me or call a crisis line now."
  ask: "Which part is hurting most today?"
