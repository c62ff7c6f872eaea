# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm heartbroken about the baby we don't have"
    - "I had a miscarriage and I'm not okay"
    - "this infertility is breaking my heart"
  broad: true
  say: "This is real grief, even when there's little that other people can see. You can love and miss a child, and a whole future, that you never got to live with. There's no right size for it and no schedule. You don't have to find a bright side or decide what comes next. For now, let yourself expect less of your days, as you would after any deep hurt."
  ask: "What has been the hardest part to carry?"

- when:
    - "nobody knows what we're going through trying to have a baby"
    - "I feel so alone since losing the pregnancy"
    - "I can't talk to anyone about our fertility"
  broad: true
  say: "This kind of pain is often carried in private, which makes it lonelier than it needs to be. You can tell just one person, and tell them how to help: \"I'm going through something really sad. I don't need advice or hope, just company.\" People who've been through it themselves, in a support group or your own circle, often understand with very little explaining."
  ask: "Who might be able to just listen?"

- when:
    - "some days I can't function with this grief about having a baby"
    - "it hits me out of nowhere that I'm not a mom"
    - "how do I get through the days after this"
  broad: true
  say: "This sorrow tends to come in waves, set off by small things, and a bad day after some better ones isn't going backward. When one hits, you needn't do anything but let it pass through: step away, cry if it comes, and tell yourself, \"This hurts because it mattered so much.\" Keep today small, with some food, some air and one gentle thing."
  ask: "What has brought you even a little comfort?"

- when:
    - "will I ever feel okay about not having this baby"
    - "should I see someone about my miscarriage or infertility"
    - "this has taken over my whole life"
  broad: true
  say: "For most people this becomes easier to carry, though it may always matter. You don't have to be falling apart to deserve help with it. If it's crowding out sleep, work or closeness week after week, ask your doctor or clinic for a counselor who knows fertility and pregnancy loss. It's fine to say, \"I need some care for the emotional side of this.\""
  ask: "How has it been affecting your everyday life?"

- when:
    - "I keep thinking the miscarriage was my fault"
    - "did I do something to lose the baby"
    - "I feel like my body has failed me"
    - "I miscarried at eleven weeks. The doctor says these things just happen, but I'd carried heavy boxes that weekend and was still drinking coffee. I go over it constantly. Did I cause it?"
  needs: ['miscarr|still.?b|los[ts]\w* (\w+ ){0,2}(bab|pregnanc|son|daughter|twins|him|her)|loss|ectopic|heartbeat|pregnan|chemical|d ?& ?c|bleeding|positive test|due date|\w+ weeks|born sleeping|infertil|ivf|conceiv|embryo']
  say: "Searching for what you did is a very human way of trying to make sense of it. But pregnancy loss and trouble conceiving mostly come from things nobody chooses or controls, and they aren't caused by an ordinary day's activity or a wrong thought. If one particular worry haunts you, put it to your doctor in those exact words, so you aren't left alone with it."
  ask: "What's the \"if only\" that keeps coming back?"

- when:
    - "everyone around me is pregnant and it hurts"
    - "I can't face my sister's baby shower"
    - "another pregnancy announcement and I cried all night"
    - "We've been trying for four years and my younger sister just put her scan photo in the family chat. That's the third baby this year. I typed congratulations and then sobbed. Do I have to go to her shower?"
  needs: ['announce|shower|(everyone|friend|sister|cowork|people).* (pregnant|bab(y|ies))|jealous|env(y|ious)']
  say: "Other people's baby news can hurt sharply, and that doesn't make you bitter or unkind. It's your own longing being pressed on. You're allowed to mute, skip the event or leave early. To someone close, you might write, \"I'm happy for you, and this is tender for me, so I may be quiet for a bit.\" Ask to hear news by message, so you can react in private."
  ask: "Which situations are the hardest to be in?"

- when:
    - "people keep saying at least it was early"
    - "everyone tells me to just relax and it'll happen"
    - "my family keeps asking when we'll have kids"
    - "Since we lost the baby I've had everything happens for a reason, at least you can get pregnant, and my mother in law telling me to take a holiday and stop stressing. How do I respond to these people?"
  needs: ['at least|just relax|keeps? asking|for a reason|just adopt|people (keep )?say|meant to be']
  say: "Remarks like that usually come from not knowing, or from wanting the pain to be smaller, and they can leave you more alone. You owe nobody an explanation or a brave face. For most people, \"That's a tender subject, so let's leave it\" will do. With someone who matters, you could add, \"What helps is just hearing that you're sorry it's so hard.\""
  ask: "What do you wish they would say?"

- when:
    - "my husband doesn't seem sad about the miscarriage"
    - "trying for a baby is straining our marriage"
    - "my wife and I are grieving so differently"
    - "We lost our baby in February and my husband was back playing golf that weekend. I cry daily and he never brings it up, and now we're barely speaking. Does he not care like I do?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b|we\b']
  say: "Two people rarely feel this in the same way or on the same days. One may need to talk while the other goes quiet or tries to be strong, and that can look like not caring. If it feels safe, ask, \"What has this been like for you?\" and say one thing you need. Some set time to talk about it, and some time off from it, can help you both."
  ask: "What do you most need from your partner right now?"

- when:
    - "every month my period comes and I fall apart"
    - "another negative test this morning and I'm crushed"
    - "our IVF cycle failed again this week"
    - "The clinic rang at lunchtime, our third transfer didn't take. I'd really let myself believe it this time, I'd even worked out the birthday. How do I keep picking myself up from this month after month?"
  needs: ['period|negative|ivf|iui|every month|transfer|two week wait|embryo']
  say: "Hoping and losing that hope, over and over, is exhausting, and each time is a loss of its own with hardly any room to recover. You don't have to stay positive, and your mood didn't decide the result. Give yourself a few days before any decisions. For the next hard date, plan ahead where you'll be, who will know, and something kind that doesn't depend on the answer."
  ask: "What do you need on the days the answer comes?"

- when:
    - "I'm pregnant again after a loss and terrified"
    - "I'm scared to try again after my miscarriage"
    - "I can't let myself get attached to this pregnancy"
    - "I'm fourteen weeks along after two miscarriages and I check for blood every time I use the bathroom. I haven't bought a thing or told anyone, I don't dare love it. How do I get through six more months?"
  needs: ['again|pregnant|expecting|this (pregnancy|time|one)|another|weeks|try|trimester|rainbow|positive|scan', 'miscarr|still.?b|los[ts]|losing|ectopic|heartbeat|died|last time|tfmr|born sleeping|rainbow']
  say: "After a loss, hope and fear tend to come together, and holding back is an understandable way to protect yourself. Neither worry nor excitement can jinx anything. Take it one step at a time, and tell your doctor or midwife your history and how anxious you feel, asking what extra support they can offer. Call them promptly about any bleeding, pain or change that worries you."
  ask: "Which step ahead feels most frightening?"

- when:
    - "my due date is coming and the baby is gone"
    - "I want to do something to remember the baby I lost"
    - "my daughter was stillborn and nobody says her name"
    - "Our son Theo would have been due on the 9th of next month. We lost him at 22 weeks and everybody else seems to have forgotten he existed. I'd like to mark the day somehow. What do people do?"
  needs: ['miscarr|still.?b|los[ts]\w* (\w+ ){0,2}(bab|pregnanc|son|daughter|twins|him|her)|loss|ectopic|heartbeat|pregnan|chemical|d ?& ?c|bleeding|positive test|due date|\w+ weeks|born sleeping|baby|due\b|would have']
  say: "Your baby mattered, and remembering is allowed for as long as you want. Some people use a name, keep a box, plant something or light a candle, and others prefer to hold it privately. Dates can be hard, often most in the days before. Others may stay silent for fear of hurting you, so you could tell one, \"It helps me when you mention the baby.\""
  ask: "What would you like people to know about your baby?"

- when:
    - "I don't know when to stop fertility treatment"
    - "I may never have children and can't accept it"
    - "we're thinking about giving up on trying"
    - "I'm 43, we've had six rounds of IVF and the savings are gone. The clinic is offering another go. Stopping means accepting I'll never be a mum. How does anyone know when enough is enough?"
  needs: ['stop\w* (\w+ )?(treatment|trying|ivf)|when to stop|never (have|be a)|giv(e|ing) up|childless|donor|adopt']
  unless: 'can[''’]?t stop'
  say: "There's no amount you have to go through to prove you wanted this. Going on, pausing, taking another route and stopping are all real choices, and each can hold both grief and relief. Ask your doctor for a frank picture of your chances, and consider a set break before deciding. A good life is still possible, though you don't have to be able to picture it yet."
  ask: "What do you feel when you imagine a few months off from it?"

- when:
    - "it was so early, do I even have the right to grieve"
    - "I miscarried months ago and should be over it"
    - "I only knew I was pregnant for a week"
    - "I got a positive test on a Monday and was bleeding by the next. There wasn't even a heartbeat yet. That was five months ago and I still cry about it. Am I allowed to be this sad?"
  needs: ['miscarr|still.?b|los[ts]\w* (\w+ ){0,2}(bab|pregnanc|son|daughter|twins|him|her)|loss|ectopic|heartbeat|pregnan|chemical|d ?& ?c|bleeding|positive test|due date|\w+ weeks|born sleeping|baby|embryo']
  say: "Yes, you're entitled to grieve, and for as long as it takes. Attachment isn't counted in weeks, since a future can take shape the moment you know. Other people moving on doesn't set your pace. It may help to give it a form, such as a letter saying what you had hoped for, or telling one person, \"I still think about it a lot.\""
  ask: "What had you started to imagine?"

- when:
    - "we ended a wanted pregnancy for medical reasons"
    - "I had to terminate after the scan and I'm devastated"
    - "I had an abortion and I'm grieving more than I expected"
    - "Our twenty week scan showed her heart and brain hadn't formed properly and we chose to end the pregnancy. We wanted her so much, the nursery was painted. How do I grieve when I signed the papers?"
  needs: ['terminat|abort|medical reasons|tfmr|end\w* (\w+ ){0,3}(pregnancy|it)|not to (continue|carry)|(couldn.?t|not) continue|induc|interrupt|cho(se|ice)|deci[ds]|incompatible|let (him|her) go']
  say: "Having had a decision to make doesn't take away your right to grieve. Sadness, relief, guilt and love can all be there, and pain afterward doesn't prove the choice was wrong. You decided with what you knew, in circumstances you didn't pick. Share only as much as you want to, and look for a counselor or group that supports people after ending a pregnancy without judgment."
  ask: "What have you not been able to say to anyone?"

- when:
    - "our marriage has never recovered since our child died"
    - "my wife pulls away every year around the date we lost our son"
    - "I think my husband is leaving because of grief over our baby"
    - "We lost a child years ago and never really found a way to talk about it. Each time that season comes around my partner goes cold or talks about leaving, and I'm afraid I'm about to lose them too."
  needs: ['{partner}', '(?:buried|lost|losing|death of) (?:our|a) (?:child|son|daughter|baby|first)|(?:child|son|daughter|baby) (?:died|passed)|grief over our', 'leav|pull\w* away|marriage|apart|cold|distant']
  say: "Grief for a child can press on a relationship for many years, and the person who shares the loss can also be its strongest reminder. That may be part of this, but telling your partner so can sound like dismissing what they feel. Try asking instead: \"I miss our child too. I want to hear what it's been like for you, and what's been missing with us.\" A couples counselor who knows bereavement can help, and your own grief deserves room there."
  ask: "Who has been there for your grief?"
