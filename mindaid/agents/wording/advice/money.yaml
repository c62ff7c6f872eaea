# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm so stressed about money"
    - "my finances are a mess"
    - "I can't stop worrying about money"
  broad: true
  say: "Money worry takes up so much attention that it gets harder to plan, just when you most want to. It helps to turn the dread into three numbers: what's coming in, what must go out before then, and what you have. Rough figures will do. Even an unwelcome answer has edges, and it shows you which problem is really first."
  ask: "What is the most pressing money worry right now?"

- when:
    - "I don't know what to do about money"
    - "I'm panicking about my finances"
    - "money problems are overwhelming me"
  broad: true
  say: "You don't have to fix your finances today. Look only at the next two weeks, and put a roof, food, medicine and getting to work ahead of everything else, however loudly it's asking. Choose one call or one form that protects those. When that's done, put the subject down for the day, because more worrying won't add to what you've done."
  ask: "What needs paying soonest?"

- when:
    - "nobody knows about my money problems"
    - "I feel so alone with my finances"
    - "I can't talk to anyone about money"
  broad: true
  say: "People hide money trouble so well that nearly everyone who has it feels like the only one. Telling someone needn't mean asking for anything. You could say, \"I'm worried about money. I'm not asking for a loan, I'd just like company while I look at it.\" Figures are much less frightening with another person at the table."
  ask: "Who could hear about this without judging you?"

- when:
    - "I feel like I'll never be okay financially"
    - "will money always be this hard"
    - "I can't see my finances getting better"
  broad: true
  say: "Money situations tend to change slowly, so progress can be real long before you feel it. They also depend on prices, pay, health and luck, which makes them a poor measure of you. Pick one modest target, like a small cushion or one bill up to date, and check on it at a set time each week. Leave the distant future for later."
  ask: "What would a little breathing room look like for you?"

- when:
    - "I need help with my finances"
    - "where can I get advice about money"
    - "I can't sort out my money on my own"
  broad: true
  say: "You don't need to be in a crisis to get money advice, and good advice is often free. A nonprofit money counselor or community advice center can check what you're entitled to and help put things in order. Bring whatever papers you have, sorted or not. Be wary of anyone who charges up front or promises to make it all disappear."
  ask: "Which part would you most like someone to help you work out?"

- when:
    - "I'm drowning in debt and can't see a way out"
    - "I owe so much that I can't sleep"
    - "I'm too scared to look at my bills"
    - "Between four credit cards and a loan I owe $47,000, and the minimums are now more than I have left after rent. I added it up for the first time last night and threw up. Is there any way out of this?"
  needs: ['debt|owe|credit card|loan|bills']
  say: "Debt feels limitless until it's written down, and there are usually more options than fear suggests. List what you owe, with someone beside you if possible, and put housing, food and utilities first. Then contact a nonprofit debt counselor and say, \"I can't keep up and need a plan.\""
  ask: "Which payment worries you most?"

- when:
    - "I can't afford food or bills this month"
    - "I'm broke and the stress is crushing me"
    - "I work so hard and still can't make ends meet"
    - "I work full time in a care home and have eleven pounds to last until the 28th. The electric is about to run out and I've been skipping dinner. I'm at breaking point. How can I work this hard and not afford to eat?"
  needs: ['money|cash|afford|broke\b|skint|bill|rent\b|debt|pay|paid|saving|bank|credit|loan|cards?\b|financ|spen[dt]|cost|dollar|pound|euro|salary|income|wage|earn|budget|overdra|mortgage|owe|expens|\d+k\b|\d,\d{3}|food|grocer|ends meet|eat']
  say: "Money shortage takes up so much attention that everything else gets harder, and that's no reflection on your character. Ask a local assistance line or food bank what you qualify for. Call anyone you owe before the due date and say, \"What hardship options do you have?\""
  ask: "What do you need to cover in the next few days?"

- when:
    - "I worry about money even though I have enough"
    - "I feel guilty spending anything at all on myself"
    - "I check my bank balance over and over"
    - "I have a year's salary saved and no debts, but I open my banking app ten times a day and agonised for a week over replacing shoes with holes in. Why can't I feel safe about money?"
  needs: ['money|cash|afford|broke\b|skint|bill|rent\b|debt|pay|paid|saving|bank|credit|loan|cards?\b|financ|spen[dt]|cost|dollar|pound|euro|salary|income|wage|earn|budget|overdra|mortgage|owe|expens|\d+k\b|\d,\d{3}|buy']
  say: "Money fear can outlast the circumstances that taught it, so a higher balance doesn't always quiet it. Review your finances at one set time each week, and leave them alone in between. Set aside a small amount meant for enjoying, and practice spending it."
  ask: "What was money like when you were growing up?"

- when:
    - "I lost a lot of money and feel so stupid"
    - "I got scammed and I'm too ashamed to tell anyone"
    - "I can't forgive myself for a bad financial decision"
    - "I am 68 and a man claiming to be from my bank talked me into transferring 19,000 pounds. It's gone. I was a bookkeeper, of all things, and I can't bring myself to tell my children. How could I have been such a fool?"
  needs: ['scam|fraud|conned|swindl|trick|crypto|invest|stock|trad(e|ing)|transfer|wired|fell for|los[ts]|gone|blew|stole|ripped|duped|wiped', 'money|cash|afford|broke\b|skint|bill|rent\b|debt|pay|paid|saving|bank|credit|loan|cards?\b|financ|spen[dt]|cost|dollar|pound|euro|salary|income|wage|earn|budget|overdra|mortgage|owe|expens|\d+k\b|\d,\d{3}|scam|fraud|crypto|invest|thousand']
  say: "Capable people lose money, especially under pressure or persuasion, and shame tends to delay the steps that limit the damage. Avoid any quick attempt to get it back, including paid recovery offers. Call your bank now if fraud is possible, and tell one person you trust."
  ask: "Who knows about what happened so far?"

- when:
    - "I'm too scared to open my mail"
    - "I haven't looked at my bank account in months"
    - "I just ignore the bills and feel sick"
    - "There's a carrier bag of unopened envelopes in my wardrobe, some with red writing. I haven't seen my balance since summer, I just tap my card and pray. How do I make myself look?"
  needs: ['mail|post\b|letter|bank|bill|account|statement|envelope|balance|debt|financ|tax|credit|notices|owe|money']
  say: "Not looking brings a moment's relief, and then leaves you imagining the worst all day. Make looking a separate job from fixing. Set fifteen minutes, with someone beside you if possible, and only open things and note amounts and dates, newest first. Put anything from a court or about your home on top, and get free advice on those promptly."
  ask: "Which one are you most afraid to look at?"

- when:
    - "debt collectors keep calling me"
    - "I got a letter threatening legal action"
    - "I jump every time the phone rings because I owe money"
    - "A collection agency rings me six or seven times a day, even at work, and this morning a letter came mentioning court. My heart pounds whenever the phone buzzes. I don't have what they want. How do I deal with them?"
  needs: ['collect(or|ion)|legal action|bailiff|creditor|phone rings|sued|garnish']
  say: "Collectors rely on urgency, but many places limit what they can do, and you needn't agree to anything on the spot. Say, \"Please send me the details in writing. I'm getting debt advice.\" Don't promise money that you need for food or housing. Keep a log of contacts, and take any court papers to a free adviser right away, since those have deadlines."
  ask: "What have they told you will happen?"

- when:
    - "I'm hiding debt from my husband"
    - "my girlfriend doesn't know how much I owe"
    - "how do I tell my partner about the credit cards"
    - "My fiancee thinks we're saving for a house. She doesn't know I've got $22,000 on cards from before and during our relationship. We see the mortgage broker in two weeks and it'll all show. How do I tell her first?"
  needs: ['{partner}', 'hiding|hid\b|doesn''?t know|secret|how do I tell|haven''?t told']
  unless: '(he|she|they) (hid|has been hiding|was hiding)'
  say: "The secrecy often hurts a partner more than the amount, and it goes better told than discovered. Get the full figure first, so it doesn't come out in installments. If it feels safe, say, \"There's something about money I've been ashamed to tell you, and I want you to see all of it.\" If you fear their reaction, talk with a counselor first."
  ask: "What are you most afraid will happen when they know?"

- when:
    - "my wife and I keep fighting about money"
    - "my boyfriend spends and I save"
    - "every talk about bills with my partner becomes an argument"
    - "I put away every spare penny and my husband just came home with a 900 dollar grill. We can't look at the budget without him calling me tight and me calling him a child. How do we discuss money without a fight?"
  needs: ['{partner}', 'fight|argu|spends']
  say: "Money arguments are often about what it stands for, such as safety to one person and freedom to the other. If it feels safe, pick a calm time and each finish the sentence, \"What scares me about money is...\" Then agree on the shared costs and a sum each can spend unquestioned. If you're kept from money or afraid to ask, get advice privately."
  ask: "What does money seem to mean to each of you?"

- when:
    - "I keep spending money I don't have"
    - "I shop when I'm sad and regret it"
    - "I can't stop impulse buying"
    - "Whenever I've had a bad day I order stuff in bed. Five parcels came this week and I can't remember what's in them, all on Klarna, and I'm overdrawn. The buzz lasts ten minutes. How do I stop?"
  needs: ['shop|impuls|spen[dt]|buy|bought|overspen|order|parcel|package|amazon|klarna|afterpay|purchas|cart|basket|splurg|retail|haul']
  say: "Buying gives a quick lift, so it's often doing an emotional job that a budget can't touch. Put time between the urge and the purchase. Remove saved cards, leave things on a list for two days, and note how you felt when you wanted them. Keep a small amount for treats, too, since total bans tend to end in a splurge."
  ask: "What kind of day usually comes before the spending?"

- when:
    - "my family keeps asking me for money"
    - "I'm supporting my parents and going under"
    - "my brother borrows and never pays me back"
    - "I'm the first in my family with a decent salary, so I pay my parents' rent and my brother asks for something most months. I'm now putting my own groceries on credit. How do I tell them I can't keep it up?"
  needs: ['money|cash|afford|broke\b|skint|bill|rent\b|debt|pay|paid|saving|bank|credit|loan|cards?\b|financ|spen[dt]|cost|dollar|pound|euro|salary|income|wage|earn|budget|overdra|mortgage|owe|expens|\d+k\b|\d,\d{3}|borrow|lend|lent|support', '{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|{child}|kid|child|son\b|sons\b|daughter|toddler|baby|boys?\b|girls?\b|twins|year.?old|little one|preschool|grader|eldest|oldest|youngest|parenting|motherhood|(a|as) (mom|mum|mother|dad|father|parent)\b|{partner}']
  say: "You can care about someone and still have a limit. Work out privately what you could give without missing your own essentials or resenting it, and treat that as the whole amount. Then keep it simple: \"This is what I can do, and I can't go beyond it.\" Long explanations invite bargaining. They may be disappointed without your having done anything wrong."
  ask: "What happens when you hesitate or say no?"

- when:
    - "I'm ashamed to ask my parents for money"
    - "I had to use a food bank and feel humiliated"
    - "I hate needing benefits"
    - "I went to a food bank for the first time today and parked two streets away so nobody would see. I used to donate to it. They were very kind and I cried all the way home. How do I get over the humiliation?"
  needs: ['asham|humiliat|embarrass|hate (need|ask)|proud|pride', 'ask|food bank|benefits|borrow|welfare|charity|assistance']
  say: "Needing help for a while is part of most lives, and accepting it is a responsible way to handle a shortfall. You probably wouldn't think less of someone else for it. Keep any request plain: \"I'm short right now, and this is what would help.\" You don't owe your whole story. If it's a loan, agree on the terms so it doesn't hang over you."
  ask: "What do you fear it says about you?"

- when:
    - "my friends all have more money than me"
    - "I can't afford to go out and keep making excuses"
    - "everyone my age is buying houses and I have nothing"
    - "My friends are planning a villa in Italy and talking about their kitchen extensions, and I can't cover my share of brunch. I keep pretending I'm busy. We're all 32. How do I stop feeling like the poor relation?"
  needs: ['{friend}|friend|mates?\b|pals?\b|budd|bestie|everyone|everybody|group|circle|peers|people|colleague|co.?worker|classmate', 'money|cash|afford|broke\b|skint|bill|rent\b|debt|pay|paid|saving|bank|credit|loan|cards?\b|financ|spen[dt]|cost|dollar|pound|euro|salary|income|wage|earn|budget|overdra|mortgage|owe|expens|\d+k\b|\d,\d{3}|buying|ahead|vacation|holiday|rich|poor|wealth|well.off|pric']
  say: "You see what other people spend, but seldom their debts or the help they've had. The gap can still hurt, especially if it starts costing you company. Excuses are easily mistaken for lack of interest, so try the plain version: \"That's outside my budget, but I'd love to see you. How about a walk?\" Someone else may be relieved you said it."
  ask: "When do you feel the difference most?"

- when:
    - "I can't give my kids what other kids have"
    - "I can't afford presents for my daughter"
    - "I feel like a bad dad because we're broke"
    - "My son turns nine next week and asked for a bike, then said it's okay Dad, I know we can't. He already missed the school trip. That broke me. How do I stop feeling like I'm letting him down?"
  needs: ['{child}', 'afford|broke\b|can''?t give|presents|gifts']
  say: "It hurts to say no when you'd love to say yes, and that hurt comes from caring. Children can handle disappointment when they feel secure with you. Keep it calm and simple: \"That's not in our budget, and it's my job to take care of that, not yours.\" Schools and community groups often have quiet funds for extras, so it's worth asking."
  ask: "What do they most enjoy doing with you?"

- when:
    - "my car broke down and I can't pay for it"
    - "I got a huge medical bill"
    - "every time I save a little something wipes it out"
    - "It took me a year to save $800 and yesterday the transmission went, $2,400 to fix. I need the car to get to work. Last time it was a root canal. What's the use of trying when something always takes it?"
  needs: ['broke|bill|unexpected|wipe|repair|vet|emergency|fix|car\b|transmission|boiler|furnace|roof|dent(ist|al)|hospital|medical|surprise|replac|quote|mechanic|leak|surgery']
  say: "With little margin, one surprise can undo months of care, and that doesn't mean the care was wasted. A first figure is often negotiable. Ask for it itemized, then say, \"I can't pay this at once. Is there a hardship reduction or an interest-free plan?\" Try that and local emergency funds before any high-interest loan, which can outlast the problem."
  ask: "How soon does it have to be dealt with?"

- when:
    - "I'm thinking about filing for bankruptcy"
    - "I'll never pay off my student loans"
    - "I pay every month and the balance never goes down"
    - "I borrowed 58,000 for college, have paid faithfully for eleven years, and now owe 63,000. With my other debts I've started reading about going bankrupt. Is that giving up, or will I otherwise be paying until I die?"
  needs: ['bankrupt|never (pay|goes down)|student loan|interest|minimum payment|insolven']
  say: "When a balance won't move despite your efforts, the terms may need to change, and that's a matter of arithmetic with no moral in it. Reduced payments, frozen interest and formal debt relief exist because this happens to so many people. Ask a nonprofit debt adviser to compare what applies to you before you borrow more or touch retirement savings."
  ask: "What have you been going without to keep up?"

- when:
    - "I have nothing saved for retirement"
    - "I'm fifty with no savings"
    - "I'm scared I'll be poor when I'm old"
    - "I'm 56, divorced, renting, and have about four thousand dollars to my name. Coworkers are discussing their retirement dates and I go cold. I picture myself at 80 with nowhere to live. Is it too late for me?"
  needs: ['retire|pension|no savings|nothing saved|when I''?m old']
  say: "Many people arrive here because earlier years needed the money, and the big targets you read about can make starting seem useless. It still helps. Find out what you'd actually receive from public and workplace pensions, including old jobs, since fear tends to assume zero. Then go over it with a free, impartial adviser and choose one change you can keep up."
  ask: "What do you picture when you think about those years?"

- when:
    - "I lie awake doing sums in my head"
    - "I wake up at night panicking about bills"
    - "I can't sleep because of money"
    - "Every night at about three my eyes open and I start adding up rent, gas, the car, what if I pay this one late. The total never changes and then I'm shattered for work. How do I get my brain to stop and sleep?"
  needs: ['awake|sleep|at night|wake']
  say: "At night nothing is open and nobody can be called, so the sums just go around without an answer. Write down the one thing you'll do and the time you'll do it, and leave your accounts closed until then. When the numbers start again, tell yourself, \"That has an appointment.\" Something quiet to listen to can give your mind another place to rest."
  ask: "Which figure or date keeps coming back to you?"

- when:
    - "I feel guilty that I can't pay for my grown son"
    - "should I cover my adult daughter's share of the trip"
    - "I can't afford to help my adult child"
    - "My grown child can't afford something the rest of us are doing, and I don't have the money to cover them. I know they're an adult, but I still feel like a bad parent."
  needs: ['adult (?:child|son|daughter|kid)|grown', 'afford|pay|cover|money', 'guilt|bad parent|should I|can.?t afford']
  say: "You haven't done anything wrong by having a limit. What feels like guilt may be sadness that you can't give them everything, and an adult can be disappointed and still know they're loved. Say it directly, so silence isn't read as indifference: \"I wish I could cover this, and I can't. I'd love to plan something we can both afford.\" Give plenty of notice next time so they can save, and don't borrow to quiet the feeling."
  ask: "How have they taken it so far?"

- when:
    - "I'm behind on bills with kids to feed and no job"
    - "I'm scared I can't provide for my children"
    - "out of work, broke and nobody helps me with the kids"
    - "I have children, no income and bills piling up. I spend all my energy on everyone else, nothing I try works out, and I am frightened of letting my kids down. I need some support."
  needs: ['{child}', 'bills|broke\b|no (?:job|income|money)|provide|rent\b']
  unless: 'broke up|adult (?:child|son|daughter)'
  say: "Being short of money isn't failing your children, and this is too much to carry alone. Put food, housing and power first, and let other debts wait for advice. Make one call, to a family support center or free benefits adviser: \"I have children and I'm behind on bills. What can I get?\" Ask about childcare and counseling in the same call. Then ask one person for two hours off. You're one of the people this family needs looked after."
  ask: "Which bill or worry is most pressing this week?"

- when:
    - "two big bills are due at the same time"
    - "the car needs repairs and rent is due"
    - "I can't cover both payments this month"
    - "everything is due the same week"
  needs: ['bill|rent|tuition|payment|repair|due\b', 'same (?:time|week|day|month)|both|at once|and \w+ is due']
  say: "When two bills collide, one is often more movable than it looks. Put first whatever keeps you safe, housed and able to earn. Then call the other before its due date and ask, \"Can I split this or move the date, and is there any hardship help?\" Get the answer in writing, and try that before any high-interest loan."
  ask: "Which of the two have you been able to talk to?"
