# Model-written. docs/conversation.md describes the fields.
- when: ["I'm going through a divorce", "my marriage is ending and I'm a wreck", "we've separated and it's so hard"]
  broad: true
  say: "Divorce asks you to grieve and make big practical decisions at the same time, which is why it's so exhausting. Try keeping the two apart. Give the practical side a set hour and a short list, and let the feelings have their own time with someone kind. Very little has to be settled on your worst day."
  ask: "Which part is weighing on you most today?"

- when: ["my divorce hurts so much", "I'm sad about the end of my marriage", "I have so many feelings about the split"]
  broad: true
  say: "The end of a marriage is many losses at once: a person, a daily life and an expected future. Sadness, anger and relief can all turn up, whoever chose it, and none cancels the others. It can help to name which loss is hurting today, since one at a time is easier to comfort than everything together."
  ask: "What do you find yourself missing?"

- when: ["I feel alone in this divorce", "I need support with my separation", "how do people get through divorce"]
  broad: true
  say: "You'll need different people for different things: someone who knows the law, someone who'll listen, and someone who'll just eat dinner with you. Ask for one specific thing this week. A divorce support group can be a relief too, and if sleep or daily life stays badly disrupted, it's worth seeing a doctor or counselor."
  ask: "Who has been there for you so far?"

- when: ["I'm scared about life after divorce", "everything is changing since we separated", "I don't know how I'll manage without my marriage"]
  broad: true
  say: "It's hard to picture a life you haven't lived yet, so the mind shows you only what's being taken away. You don't need the whole picture. Write down what stays, including people, skills and routines, and then the one unknown that scares you most. Getting a real answer to that one often quiets several others."
  ask: "What is the biggest unknown for you?"

- when: ["dealing with my ex since the divorce is draining", "this separation is taking over my life", "I don't know how to handle the split"]
  broad: true
  say: "Much of this is outside your control, including what the other person thinks and does. What stays yours is how you want to have behaved when you look back. Choose two or three words for that, such as fair and steady, and check important decisions against them. When you're upset, let a night pass before you answer."
  ask: "What matters most to you to protect through this?"

- when: ["how do I tell my spouse I want a divorce", "I've decided to end my marriage and dread the conversation", "what's the best way to ask my husband for a separation"]
  needs: ['tell|ask|conversation', 'I want|I.?ve decided|for a (separation|divorce)']
  unless: 'kids|children'
  say: "You may have had months to think about what they'll hear in a minute, so keep the first talk short and leave logistics for later. Try, \"I've thought about this for a long time, and I want to separate.\" If you fear their reaction, plan with a domestic abuse advocate first."
  ask: "How do you expect them to take it?"

- when: ["my wife wants a divorce and I don't", "my husband moved out and I want to save our marriage", "I was blindsided by divorce papers, what now"]
  needs: ['wants a divorce|save (our|my|the)|blindsid|papers|moved out']
  say: "Panic pushes people to plead or to agree to anything, and neither tends to help. Ask once, \"Is your mind made up, or would you talk with someone together?\" Whatever they say, get legal advice before signing things, and let one friend know what's happening."
  ask: "What have they said about their reasons?"

- when: ["how do we tell the kids we're getting divorced", "what do I say to my children about our separation", "my child keeps asking why daddy doesn't live here anymore"]
  needs: ['{child}', 'tell|say|ask']
  say: "Children mostly need to know that they didn't cause it and what will happen to them. Keep it simple and free of blame: \"This is a grown up decision, and nothing you did made it happen.\" Explain what stays the same, and expect to answer the same questions many times."
  ask: "What do you think they'll worry about most?"

- when: ["how do I start over after my divorce", "I don't know who I am now that my marriage is over", "I feel like a failure for being divorced"]
  needs: ['start\w* over|who I am|failure']
  say: "A marriage shapes so many small choices that it takes time to find your own preferences again, and its ending doesn't cancel what you gave. Begin with one weekly commitment that's yours and involves other people. Let the bigger questions wait until ordinary days feel steadier."
  ask: "What would you like to have room for now?"

- when: ["co-parenting with my ex is a constant battle", "every text with my kids' father turns into a fight", "how do I deal with a difficult ex when we share children"]
  needs: ['co.?parent|{child}', 'fight|battle|difficult|argu']
  say: "You can raise children with someone without settling anything between you. Keep messages written, brief and about the child, and answer only the practical part: \"Pickup is at five on Friday.\" A detailed schedule, made with a mediator or lawyer if needed, leaves less to fight over."
  ask: "Which subject sets things off most?"

- when: ["my ex keeps badmouthing me to our children", "my kids' mother is turning them against me", "my son repeats nasty things his dad says about me"]
  needs: ['badmouth|against me|nasty|alienat']
  say: "Answering in kind puts a child in the middle, and your steadiness is something they can see for themselves. Try, \"That sounds hard to hear. You can ask me anything, and you never have to pick a side.\" Keep dated notes, and get legal advice if your time together is affected."
  ask: "What have you been hearing from your child?"

- when: ["my child doesn't want to go to her dad's house", "my son cries at every single custody handover", "my kid says he wants to live with the other parent"]
  needs: ['{child}', 'handover|want to go|live with|drop.?off']
  say: "Switching homes is hard, and reluctance can mean anything from missing their things to a real problem. Ask calmly, \"What's the hardest part, and what's it like there?\" without suggesting answers. If you hear anything about harm or fear, contact their doctor or child protection services promptly."
  ask: "What has your child said about it?"

- when: ["my ex keeps canceling visits and my child is heartbroken", "what do I tell my daughter about her absent father", "my son asks why his mom never comes to see him"]
  needs: ['{child}', 'cancel|absent|never comes|show up']
  say: "Children tend to explain a parent's absence by finding fault with themselves. Be truthful without excusing or attacking: \"I don't know all the reasons, but it's nothing you did, and it's okay to be sad or mad.\" Say it again whenever they ask, and keep your own promises carefully."
  ask: "How does your child show the disappointment?"

- when: ["when should I introduce my new partner to my kids", "my children are upset that I'm dating again", "how do I tell my daughter I have a boyfriend after the divorce"]
  needs: ['{child}', 'new partner|dating|boyfriend|girlfriend']
  say: "What feels like a beginning to you can feel like another loss to a child. Wait until the relationship is steady, and keep first meetings short and casual. Tell them, \"You don't have to feel any certain way, and our time together stays ours,\" then protect that time."
  ask: "What do they know so far?"

- when: ["my ex has no rules at his house and I'm the bad guy", "the kids come back from their mom's out of control", "we have totally different parenting in our two homes"]
  needs: ['rules|different parenting|come back from|two homes']
  say: "Children can learn that two homes work differently, and you only get to run one. Say, \"That's how it goes there, and this is how we do it here,\" without criticism. Keep the first evening back quiet, and save your requests to the other parent for health and safety."
  ask: "Which difference worries you most?"

- when: ["I miss my kids when they're with their dad", "the house is so quiet on her weeks", "I hate only seeing my children half the time"]
  needs: ['{child}|house', 'miss|quiet|half the time|weekends']
  say: "Missing them this much is one of the hardest parts, and you're no less their parent on the days between. The first hours after goodbye are often the worst, so plan something for exactly then. Keep a small, predictable way of being in touch, and tell them, \"Have a good time,\" so they needn't worry about you."
  ask: "What are the first hours like after they leave?"

- when: ["have I ruined my kids by divorcing", "I feel guilty for breaking up our family", "will the divorce damage my daughter"]
  needs: ['{child}|family', 'ruin|guilt|damage|harm|mess']
  say: "Divorce is painful for children, and most go on to do well. What matters most is being kept out of the conflict and having a warm, dependable parent, and you have real influence over both. Let them be sad without rushing to fix it. Regular, unhurried time with you does more than treats or apologies."
  ask: "How do they seem to be doing?"

- when: ["I'm terrified of losing custody", "my ex threatens to take the kids", "the custody battle is destroying me"]
  needs: ['custody|take the kids|take my']
  say: "Few fears go deeper than this one. What an ex says will happen isn't a ruling, so get advice from a family lawyer or legal aid about what's realistic where you live. Keep a plain, dated record of your care, and write each message as though a judge might read it. Take the panic to a friend."
  ask: "What has actually been decided so far?"

- when: ["I don't know how I'll afford life after divorce", "I was a stay at home mom and have no income", "I'm going to lose the house in the divorce"]
  needs: ['afford|money|income|financ|lose the house|alimony']
  say: "Money fear grows in the absence of figures. Gather what you can on income, debts, savings and pensions, and sketch a bare monthly budget. Then get legal advice, free if necessary, before agreeing to anything, since you may have rights you don't know about. Avoid giving things up just to make the discomfort end."
  ask: "Which expense worries you most?"

- when: ["the divorce is dragging on forever", "every lawyer email makes me panic", "I'm dreading court next week"]
  needs: ['lawyer|court|dragging|mediat|attorney']
  say: "The legal process is slow, and its language can make your own life sound like an accusation. Keep it in a container: one folder, one time of day for reading, and never at bedtime. Ask whoever advises you what happens next and what's worth contesting. Arrange some company for after the hard dates."
  ask: "What is the next step you're facing?"

- when: ["we're separated but living in the same house", "neither of us can move out yet", "sharing a home during divorce is unbearable"]
  needs: ['same (house|roof)|living (together|with)|can.?t move out|move out yet|sharing a home']
  say: "It's hard to grieve someone who's still in the kitchen. If it feels safe, agree on housemate terms in writing, covering rooms, bills, chores and one weekly time for divorce talk. Make one space fully yours and get out regularly. If things turn frightening, safety comes first, and a domestic abuse advocate can help you plan."
  ask: "Which time of day is most tense?"

- when: ["I wanted the divorce so why am I sad", "I feel guilty for leaving my husband", "did I make a mistake ending my marriage"]
  needs: ['I wanted|I left|for leaving|mistake|I filed|my (choice|decision)']
  say: "Choosing it doesn't spare you the grief, though it often means you get less sympathy. Sadness shows that the marriage mattered, and by itself it can't tell you the decision was wrong. Write down why you chose this, as you saw it then. Read it on lonely days, and tell someone that you're hurting too."
  ask: "What do you remember about why you decided?"

- when: ["my ex husband already has a girlfriend", "my ex wife is remarrying", "another woman is playing mom to my kids"]
  needs: ['remarr|already has|new (wife|husband|girlfriend|boyfriend|partner)|another (woman|man)']
  unless: 'my new'
  say: "Seeing someone else in what was your place can hurt even if you wouldn't want it back. Their speed says little about what the marriage meant, and nobody new can take over your history or your own bonds. Ask to hear only what affects you practically, and plan company for the days you know will sting."
  ask: "What about it stings most?"

- when: ["I'm divorcing after thirty years", "I'm 60 and suddenly alone", "I gave him my best years"]
  needs: ['(twenty|thirty|forty|[2-5]\d) years|I.?m [5-8]\d|best years|decades|my age']
  say: "After so long, a marriage is woven into nearly everything, so expect the untangling to take time. Those years still hold all that you did and loved in them. Get advice early on housing and retirement money, then look for one regular gathering where people will come to know you in your own right."
  ask: "What part of daily life feels strangest now?"

- when: ["the divorce was finalized today", "I signed the papers and fell apart", "I thought I'd feel better once it was final"]
  needs: ['final|signed']
  say: "The official ending can hit hard, even when it's been coming for a long time. With the tasks done, feelings that were waiting get their turn, and there's no ceremony for this. You could make a small one: a walk, a letter you keep, or a meal with someone who knows what it took."
  ask: "What would you like to mark or say goodbye to?"

- when: ["how do I tell people we're divorcing", "I'm ashamed to be divorced in my community", "my family blames me for the divorce"]
  needs: ['tell (people|my (family|parents|friends))|ashamed|community|blames|judg|church']
  say: "You don't owe everyone the story, and you couldn't make them all understand if you tried. Have one line ready: \"We're no longer together. It's been hard, and I'd welcome your kindness more than questions.\" Save the full account for a few who have earned it, and spend your time with those who show up."
  ask: "Whose reaction matters most to you?"

- when: ["I lost all our friends in the divorce", "people have taken his side", "couples don't invite me anymore"]
  needs: ['friends|side|invite']
  say: "Losing people on top of a marriage is a second grief. Some do take sides, but many simply feel awkward and go quiet. Pick one or two you miss and make it easy: \"I'd love to see you, and we don't have to talk about the divorce.\" Let their answers show you where to put your effort."
  ask: "Whom would you most like to keep?"

- when: ["this is my first Christmas since the divorce", "I dread holidays without my family together", "our wedding anniversary is coming up"]
  needs: ['christmas|holiday|thanksgiving|anniversary|birthday']
  say: "Special days show the change most sharply, and the run-up is often worse than the day. Decide ahead where you'll be and with whom. Keep one tradition you love, drop one that would hurt too much, and add something new. Allow some time to be sad, so you don't have to perform all day."
  ask: "Which part of the day do you dread?"

- when: ["I'm so bitter about my divorce", "I can't stop hating my ex wife", "it's so unfair what he got away with"]
  needs: ['bitter|hat(e|ing)|unfair|angry|furious']
  say: "Some of it may really be unfair, and may never be put right. Anger is a reasonable response, but it can keep your ex at the center of your days. Sort the grievances into those you can act on and those you can only mourn. Take the first kind to an adviser and the second to someone who cares."
  ask: "What feels most unjust?"

- when: ["my ex sends nasty messages constantly", "I shake when I see his name on my phone", "she keeps baiting me by email"]
  needs: ['messag|text|email|phone', 'nasty|shake|bait|abus|harass|cruel']
  say: "You don't have to answer every accusation, and leaving one unanswered doesn't make it true. Move contact to one written channel, read it at a set time, and reply only to what's practical. Save everything. If there are threats or you feel watched, speak to a lawyer, a domestic abuse advocate or the police."
  ask: "What do the messages do to the rest of your day?"

- when: ["my daughter blames me for the divorce", "my teenage son won't speak to me since I left", "my grown kids are angry about the split"]
  needs: ['{child}', 'blames|angry|won.?t (speak|talk)|hates']
  say: "A child's anger is often grief, and defending yourself with the full story tends to put them in the middle. Try, \"You didn't choose this, and you're allowed to be angry. I'll listen, and I'm not going anywhere.\" Keep making small, steady contact that asks for nothing back. It can take a long while to show results."
  ask: "What have they said they're most upset about?"

- when: ["my parents are getting divorced", "my mom and dad are splitting up and I'm in the middle", "I'm an adult but my parents' divorce hurts"]
  needs: ['my parents|mom and dad', 'divorc|split|separat']
  say: "It can shake you at any age, since it changes home and even how the past looks. It isn't yours to fix, and you don't have to be messenger, judge or counselor. You can tell each of them, \"I love you, and I can't be the one you talk to about this.\" Find your own listener too."
  ask: "What have you been asked to carry?"

- when: ["I still love my ex husband", "I miss my wife even though we're divorcing", "I keep hoping we'll reconcile"]
  needs: ['still love|miss (my|him|her)|reconcil|hoping']
  unless: 'miss my (kid|child|son|daughter)'
  say: "Attachment doesn't end on the same schedule as a marriage, and missing someone so familiar is natural. You can feel that and still look after your interests. Base your plans on what they've said and done, get advice as though this is going ahead, and take the longing to someone who can comfort you without confusing things."
  ask: "What do you miss most about them?"

- when: ["my son keeps asking us to get back together", "my daughter is acting out since the separation", "my kid has been clingy since the divorce"]
  needs: ['{child}', 'back together|acting out|cling|tantrum|behav']
  say: "Children often show grief through behavior and wishes before they have words for it. Say the feeling for them, without offering false hope: \"You wish we all lived together. It's okay to be sad about that, and I'm here.\" Keep routines and limits steady, and ask their teacher or doctor for help if it's lasting or worsening."
  ask: "When do you see it most?"

- when: ["I'm exhausted doing everything alone since the divorce", "my ex handled all the bills and I'm lost", "I can't keep up since we separated"]
  needs: ['exhaust|everything alone|handled|keep up|overwhelm']
  say: "You're covering what two people used to, while grieving, so falling behind is no sign that you can't do this. Pick the few things that really can't slip and let the rest be rough for now. Learn one unfamiliar job at a time, and give anyone who offers help a specific task to take."
  ask: "Which job feels heaviest right now?"
