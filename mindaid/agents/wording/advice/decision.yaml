# Model-written. docs/conversation.md describes the fields.
- when:
    - "I can't decide between two options and I'm stuck"
    - "I have a big decision and keep going back and forth"
    - "how do I know which choice is the right one"
  broad: true
  say: "When a choice stays hard after real thought, it's often because each option has something you value, and any of them involves a loss. More thinking won't turn up a version with no cost. Spend a day living as if you'd chosen one way, then a day with the other. Note which difficulties you're more willing to have, and set a date to decide."
  ask: "What would be hardest to give up on each side?"

- when:
    - "I don't know what to do about this decision"
    - "I'm overwhelmed trying to decide"
    - "I can't think straight about this choice"
  broad: true
  say: "Take it out of your head and put it on one page. Write the choice in a sentence, when it really has to be made, and the two or three things that matter most to you in it. Long lists of pros and cons bury those. If one missing fact would change your answer, finding it out is your only job for today."
  ask: "What matters most to you in how this turns out?"

- when:
    - "just tell me what I should do"
    - "I need help making a decision"
    - "I wish someone would choose for me"
  broad: true
  say: "Wanting to hand it over is natural when you've been carrying it. You know things about your life that I can't, but here's a way to hear them. Imagine that someone you trust has just decided for you, and notice whether you feel relief or want to argue. Then talk that reaction through with a person who has no stake in the answer."
  ask: "Which answer would you be secretly hoping to hear?"

- when:
    - "I'm scared of making the wrong choice"
    - "what if I regret my decision"
    - "this choice feels like it decides everything"
  broad: true
  say: "A good decision is one that's reasonable on what you can know now, and nobody gets to be certain first. Much of how it turns out depends on what you do afterward. For each option, write how you'd notice it wasn't working and what you'd do then. Most choices have more ways back, or onward, than they seem to beforehand."
  ask: "If it went badly, what would you do next?"

- when:
    - "I've been stuck on this decision for ages"
    - "deciding is making me ill"
    - "I keep putting off making up my mind"
  broad: true
  say: "Staying undecided has costs too, and they're easy to miss because they arrive a little at a time. If you haven't learned anything new lately, more time alone with it probably won't help. Take it to someone who knows the territory, or to a counselor if fear keeps stopping you, and say, \"I'd like to leave with one next step.\""
  ask: "What is not deciding costing you?"

- when:
    - "I can't make even small decisions without agonizing"
    - "I always need someone else to choose for me"
    - "how do I learn to trust my own judgment"
    - "I spent 25 minutes choosing a shampoo today and then texted my sister to pick. Menus are torture. I'm 33 and don't seem able to settle anything by myself. How do I start trusting my own choices?"
  needs: ['decid|decision|indecis|choos|chose|choice|pick|option|offer|accept|turn\w* down|say yes|said yes|answer|sign|commit|whether|mind|settle|torn|judg']
  say: "Trust in your judgment comes from making choices and finding you can live with them. For small matters, give yourself two minutes and take the first option that's good enough. Don't poll anyone or reopen it, and notice a day later how much it mattered."
  ask: "What is one small choice that's waiting on you now?"

- when:
    - "I made a decision and now I keep second guessing it"
    - "what if I chose wrong and ruined everything"
    - "I can't stop doubting the choice I just made"
    - "I accepted a place at one university last week and turned down the other, and ever since I've been on the other one's website feeling sick. It's done now. How do I stop wondering if I blew it?"
  needs: ['decid|decision|indecis|choos|chose|choice|pick|option|offer|accept|turn\w* down|say yes|said yes|answer|sign|commit|whether|mind|settle|torn|took|bought|went with|quit|moved|second.guess']
  say: "Doubt after a decision is common, because you now feel the costs of your choice and only imagine the benefits of the other. Write down why you chose as you did. Set a review date, and until then reopen it only for new facts."
  ask: "What were your reasons at the time?"

- when:
    - "is this my gut talking or just my anxiety"
    - "I can't tell if I don't want it or I'm only scared"
    - "should I take the risk or play it safe"
    - "I've been offered a share in a friend's cafe and each time I go to say yes my stomach knots. But I get that about everything new. How can I tell a real warning from plain nerves?"
  needs: ['decid|decision|indecis|choos|chose|choice|pick|option|offer|accept|turn\w* down|say yes|said yes|answer|sign|commit|whether|mind|settle|torn|gut|intuiti|instinct|hesita|nerves|fear|scared|anxi|warning|risk']
  say: "A feeling's strength doesn't tell you whether it's right, so look at what it rests on. Write down the specific facts behind your hesitation, and whether you'd want this if you knew you could cope. Then find the smallest reversible step that would teach you more."
  ask: "What exactly is the hesitation warning you about?"

- when:
    - "should I take the new job or stay where I am"
    - "I have two offers and can't pick"
    - "one job pays more but the other would make me happier"
    - "I've been offered a position paying fifteen thousand more, with longer hours and a boss I'm unsure about. Where I am now is comfortable and I love my team. I change my mind daily. How do I choose?"
  needs: ['job|offer|position|promotion']
  unless: 'quit'
  say: "Pay and titles are easy to compare, so they tend to crowd out what you'll feel every day: the manager, the hours, the travel and the tasks themselves. Check that each option covers what you need, then picture an ordinary Tuesday six months in. If you can't, ask someone who works there, \"What's the hardest thing about this place?\""
  ask: "Which ordinary day would you prefer to wake up to?"

- when:
    - "should I move to another city or stay near family"
    - "I can't decide whether to move abroad"
    - "I'm torn about relocating"
    - "I've got the chance to live in Berlin, which I've always fancied. But my parents and little nephews are ten minutes away here and I see them every week. I'm completely split. Should I go or stay?"
  needs: ['mov(e|ing)|relocat|abroad|emigrat|overseas|city|country|town|live in|living in|go or stay|stay or go|transfer|coast|back home|miles|leav']
  say: "Be careful not to compare the best of one place with the worst of the other. Picture a dull, rainy week in each: who you'd see, what you'd do and what it would cost. Then ask whether this could be a trial, with a review date and enough put by to return. Deciding on a year is easier than deciding on forever."
  ask: "What would you be going toward, and what would you be leaving?"

- when:
    - "whatever I choose someone gets hurt"
    - "my parents want one thing and I want another"
    - "I know what I want but it would disappoint everyone"
    - "Deep down I know I want to sell my half of the family farm. It would crush my dad, but staying is making my wife miserable. There's no option where everyone's okay. How do I choose who to let down?"
  needs: ['hurt|disappoint|parents want|selfish|let .{0,12}down|guilt']
  say: "It may help to separate two questions: what you want, and how you'd bear other people's reactions. Answer the first in private. Their feelings count, but disappointment is different from harm, and you'll be the one living the choice daily. If it feels safe, you can tell them, \"I know this isn't what you hoped, and I've thought about it carefully.\""
  ask: "What would you choose if you knew they'd be all right?"

- when:
    - "I have to decide by tomorrow"
    - "they need an answer tonight and I'm panicking"
    - "I'm being pressured to decide right now"
    - "The agent says I have until nine tomorrow morning to say yes or it goes to someone else. I only saw the place today and my heart's pounding, I can't think. How do I make a big decision this fast?"
  needs: ['tomorrow|tonight|today|deadline|hours?\b|\w+day\b|morning|midnight|noon|until|end of|by the|fast|quick|right now|time|pressur|rush|urgent']
  say: "First check whether the deadline is real, since \"I'm taking this seriously. Could I have two more days?\" often works. Be wary of anyone who won't let you think. If it's fixed, eat something, step away for a bit, and choose on the one thing that matters most. When it's still a tie, lean toward the option that's easier to undo."
  ask: "Which way were you leaning before the pressure started?"

- when:
    - "I've made pros and cons lists and I'm still stuck"
    - "I've asked everyone and they all say different things"
    - "I keep researching and get more confused"
    - "I have a colour coded spreadsheet, forty open tabs and opinions from eleven people about which course to take. After two months I'm less sure than when I began. Why isn't more information helping?"
  needs: ['pros and cons|asked every|research|different things|opinions|advice']
  say: "Past a certain point, gathering more becomes a way of postponing the moment of choosing. Other people's answers also tell you mostly what they would value. Take three days with no asking and no searching. Then write, quickly, \"If it were only up to me, I would...\" If the options really are that close, either is probably a reasonable choice."
  ask: "Which piece of advice did you find yourself wanting to argue with?"

- when:
    - "I can't decide whether to have kids"
    - "I don't know if I want a baby"
    - "I'm on the fence about having another child"
    - "I'm 35 and my husband says he's happy either way, so it's down to me whether we have a child. Some days I melt at babies and others I love our quiet life. How does anyone know?"
  needs: ['(have|having|want) (a |another )?(kids|baby|child)']
  unless: 'pregnant|abortion'
  say: "Many thoughtful people never feel sure about this, and good lives lie on both sides, each with something to mourn. Set other people's wishes aside for a moment and picture ordinary days, at several ages, in each life. Notice what you want separately from what you fear, since fears about money or support can sometimes be worked on. Talk with people content with each choice."
  ask: "When you picture each life, what do you feel first?"

- when:
    - "I'm 16 and I want a baby"
    - "we're still in high school but want to get pregnant"
    - "I'm a teen and my girlfriend and I want to start a family"
    - "I am still a teenager, but my partner and I are in love and have been talking about having a baby. We don't have our own money yet and haven't told any adults. Should we go ahead?"
  needs: ['I.?(?:m| am) (?:still )?(?:a )?(?:teen|1[3-8]\b)|still in high school', 'want\w* (?:to have )?a baby|get pregnant|start a family|having a baby']
  unless: 'I.?m pregnant|I am pregnant'
  say: "Waiting is the wiser choice, and it doesn't mean giving up the wish. A baby needs money, a home and constant care, and those are much easier to give once you've had time to build them. Ask yourself what you hope a baby would bring, like love, security or a fresh start, because that need matters now. Talk with a nurse or trusted adult, including about contraception, and tell them if anyone is pressuring you."
  ask: "When you imagine having a baby, what feels best about it?"

- when:
    - "should we wait to have a baby until my partner is better"
    - "is it okay to start a family while my wife is in therapy"
    - "my husband has mental health problems and I'm unsure about kids"
    - "My partner is working through some difficult things in therapy, and we have been talking about having children. I don't know if we should hold off until they are well or if that day never comes."
  needs: ['{partner}', '{therapy}|mental|is better|depress', 'put off (?:kids|having)|hav\w+ (?:a baby|kids|children)|start a family|about kids']
  say: "Cured may not be the best test, since many good parents are still working on things. Look for steadiness: whether they handle stress without frightening or shutting out others, stick with help, and follow through on responsibilities. A baby magnifies whatever is already there. Ask, \"What would we each need to see to feel ready?\" and set a date to revisit it, perhaps in a joint session. If something about their past worries you, get a clear answer first."
  ask: "What would you need to see to feel confident?"
