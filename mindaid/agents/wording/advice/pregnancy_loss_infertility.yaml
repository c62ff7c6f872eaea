# Model-written. docs/conversation.md describes the fields.
- when: ["I'm heartbroken about the baby we don't have", "I had a miscarriage and I'm not okay", "this infertility is breaking my heart"]
  broad: true
  say: "This is real grief, even when there's little that other people can see. You can love and miss a child, and a whole future, that you never got to live with. There's no right size for it and no schedule. You don't have to find a bright side or decide what comes next. For now, let yourself expect less of your days, as you would after any deep hurt."
  ask: "What has been the hardest part to carry?"

- when: ["nobody knows what we're going through trying to have a baby", "I feel so alone since losing the pregnancy", "I can't talk to anyone about our fertility"]
  broad: true
  say: "This kind of pain is often carried in private, which makes it lonelier than it needs to be. You can tell just one person, and tell them how to help: \"I'm going through something really sad. I don't need advice or hope, just company.\" People who've been through it themselves, in a support group or your own circle, often understand with very little explaining."
  ask: "Who might be able to just listen?"

- when: ["some days I can't function with this grief about having a baby", "it hits me out of nowhere that I'm not a mom", "how do I get through the days after this"]
  broad: true
  say: "This sorrow tends to come in waves, set off by small things, and a bad day after some better ones isn't going backward. When one hits, you needn't do anything but let it pass through: step away, cry if it comes, and tell yourself, \"This hurts because it mattered so much.\" Keep today small, with some food, some air and one gentle thing."
  ask: "What has brought you even a little comfort?"

- when: ["will I ever feel okay about not having this baby", "should I see someone about my miscarriage or infertility", "this has taken over my whole life"]
  broad: true
  say: "For most people this becomes easier to carry, though it may always matter. You don't have to be falling apart to deserve help with it. If it's crowding out sleep, work or closeness week after week, ask your doctor or clinic for a counselor who knows fertility and pregnancy loss. It's fine to say, \"I need some care for the emotional side of this.\""
  ask: "How has it been affecting your everyday life?"

- when: ["I keep thinking the miscarriage was my fault", "did I do something to lose the baby", "I feel like my body has failed me"]
  needs: ['fault|did I do|blame|body (has )?(failed|betray)|broken|punish|caused']
  say: "Searching for what you did is a very human way of trying to make sense of it. But pregnancy loss and trouble conceiving mostly come from things nobody chooses or controls, and they aren't caused by an ordinary day's activity or a wrong thought. If one particular worry haunts you, put it to your doctor in those exact words, so you aren't left alone with it."
  ask: "What's the \"if only\" that keeps coming back?"

- when: ["everyone around me is pregnant and it hurts", "I can't face my sister's baby shower", "another pregnancy announcement and I cried all night"]
  needs: ['announce|shower|(everyone|friend|sister|cowork|people).* (pregnant|bab(y|ies))|jealous|env(y|ious)']
  say: "Other people's baby news can hurt sharply, and that doesn't make you bitter or unkind. It's your own longing being pressed on. You're allowed to mute, skip the event or leave early. To someone close, you might write, \"I'm happy for you, and this is tender for me, so I may be quiet for a bit.\" Ask to hear news by message, so you can react in private."
  ask: "Which situations are the hardest to be in?"

- when: ["people keep saying at least it was early", "everyone tells me to just relax and it'll happen", "my family keeps asking when we'll have kids"]
  needs: ['at least|just relax|keeps? asking|for a reason|just adopt|people (keep )?say|meant to be']
  say: "Remarks like that usually come from not knowing, or from wanting the pain to be smaller, and they can leave you more alone. You owe nobody an explanation or a brave face. For most people, \"That's a tender subject, so let's leave it\" will do. With someone who matters, you could add, \"What helps is just hearing that you're sorry it's so hard.\""
  ask: "What do you wish they would say?"

- when: ["my husband doesn't seem sad about the miscarriage", "trying for a baby is straining our marriage", "my wife and I are grieving so differently"]
  needs: ['{partner}', 'doesn[''’]?t|strain|different|fight|distan|won[''’]?t talk|moved on|apart|strong for']
  say: "Two people rarely feel this in the same way or on the same days. One may need to talk while the other goes quiet or tries to be strong, and that can look like not caring. If it feels safe, ask, \"What has this been like for you?\" and say one thing you need. Some set time to talk about it, and some time off from it, can help you both."
  ask: "What do you most need from your partner right now?"

- when: ["every month my period comes and I fall apart", "another negative test this morning and I'm crushed", "our IVF cycle failed again this week"]
  needs: ['period|negative|ivf|iui|every month|transfer|two week wait|embryo']
  say: "Hoping and losing that hope, over and over, is exhausting, and each time is a loss of its own with hardly any room to recover. You don't have to stay positive, and your mood didn't decide the result. Give yourself a few days before any decisions. For the next hard date, plan ahead where you'll be, who will know, and something kind that doesn't depend on the answer."
  ask: "What do you need on the days the answer comes?"

- when: ["I'm pregnant again after a loss and terrified", "I'm scared to try again after my miscarriage", "I can't let myself get attached to this pregnancy"]
  needs: ['pregnant again|try(ing)? again|this pregnancy|happen again|another loss', 'miscarr|stillb|lost (the|my|our|a) (baby|pregnancy)|ectopic|no heartbeat|pregnancy loss|loss|attached']
  say: "After a loss, hope and fear tend to come together, and holding back is an understandable way to protect yourself. Neither worry nor excitement can jinx anything. Take it one step at a time, and tell your doctor or midwife your history and how anxious you feel, asking what extra support they can offer. Call them promptly about any bleeding, pain or change that worries you."
  ask: "Which step ahead feels most frightening?"

- when: ["my due date is coming and the baby is gone", "I want to do something to remember the baby I lost", "my daughter was stillborn and nobody says her name"]
  needs: ['due date|remember|stillb|anniversary|memorial|(her|his|their) name']
  say: "Your baby mattered, and remembering is allowed for as long as you want. Some people use a name, keep a box, plant something or light a candle, and others prefer to hold it privately. Dates can be hard, often most in the days before. Others may stay silent for fear of hurting you, so you could tell one, \"It helps me when you mention the baby.\""
  ask: "What would you like people to know about your baby?"

- when: ["I don't know when to stop fertility treatment", "I may never have children and can't accept it", "we're thinking about giving up on trying"]
  needs: ['stop\w* (\w+ )?(treatment|trying|ivf)|when to stop|never (have|be a)|giv(e|ing) up|childless|donor|adopt']
  unless: 'can[''’]?t stop'
  say: "There's no amount you have to go through to prove you wanted this. Going on, pausing, taking another route and stopping are all real choices, and each can hold both grief and relief. Ask your doctor for a frank picture of your chances, and consider a set break before deciding. A good life is still possible, though you don't have to be able to picture it yet."
  ask: "What do you feel when you imagine a few months off from it?"

- when: ["it was so early, do I even have the right to grieve", "I miscarried months ago and should be over it", "I only knew I was pregnant for a week"]
  needs: ['early|right to|over it|only (knew|\w+ weeks)|months ago|years ago|chemical', 'miscarr|stillb|lost (the|my|our|a) (baby|pregnancy)|ectopic|no heartbeat|pregnancy loss|pregnant|grieve']
  say: "Yes, you're entitled to grieve, and for as long as it takes. Attachment isn't counted in weeks, since a future can take shape the moment you know. Other people moving on doesn't set your pace. It may help to give it a form, such as a letter saying what you had hoped for, or telling one person, \"I still think about it a lot.\""
  ask: "What had you started to imagine?"

- when: ["we ended a wanted pregnancy for medical reasons", "I had to terminate after the scan and I'm devastated", "I had an abortion and I'm grieving more than I expected"]
  needs: ['terminat|abortion|medical reasons|tfmr|ended (a|the|my|our) (\w+ )?pregnancy']
  say: "Having had a decision to make doesn't take away your right to grieve. Sadness, relief, guilt and love can all be there, and pain afterward doesn't prove the choice was wrong. You decided with what you knew, in circumstances you didn't pick. Share only as much as you want to, and look for a counselor or group that supports people after ending a pregnancy without judgment."
  ask: "What have you not been able to say to anyone?"
