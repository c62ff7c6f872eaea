# Model-written. docs/conversation.md describes the fields.
- when: ["I'm so stressed about money", "my finances are a mess", "I can't stop worrying about money"]
  broad: true
  say: "Money worry takes up so much attention that it gets harder to plan, just when you most want to. It helps to turn the dread into three numbers: what's coming in, what must go out before then, and what you have. Rough figures will do. Even an unwelcome answer has edges, and it shows you which problem is really first."
  ask: "What is the most pressing money worry right now?"

- when: ["I don't know what to do about money", "I'm panicking about my finances", "money problems are overwhelming me"]
  broad: true
  say: "You don't have to fix your finances today. Look only at the next two weeks, and put a roof, food, medicine and getting to work ahead of everything else, however loudly it's asking. Choose one call or one form that protects those. When that's done, put the subject down for the day, because more worrying won't add to what you've done."
  ask: "What needs paying soonest?"

- when: ["nobody knows about my money problems", "I feel so alone with my finances", "I can't talk to anyone about money"]
  broad: true
  say: "People hide money trouble so well that nearly everyone who has it feels like the only one. Telling someone needn't mean asking for anything. You could say, \"I'm worried about money. I'm not asking for a loan, I'd just like company while I look at it.\" Figures are much less frightening with another person at the table."
  ask: "Who could hear about this without judging you?"

- when: ["I feel like I'll never be okay financially", "will money always be this hard", "I can't see my finances getting better"]
  broad: true
  say: "Money situations tend to change slowly, so progress can be real long before you feel it. They also depend on prices, pay, health and luck, which makes them a poor measure of you. Pick one modest target, like a small cushion or one bill up to date, and check on it at a set time each week. Leave the distant future for later."
  ask: "What would a little breathing room look like for you?"

- when: ["I need help with my finances", "where can I get advice about money", "I can't sort out my money on my own"]
  broad: true
  say: "You don't need to be in a crisis to get money advice, and good advice is often free. A nonprofit money counselor or community advice center can check what you're entitled to and help put things in order. Bring whatever papers you have, sorted or not. Be wary of anyone who charges up front or promises to make it all disappear."
  ask: "Which part would you most like someone to help you work out?"

- when: ["I'm drowning in debt and can't see a way out", "I owe so much that I can't sleep", "I'm too scared to look at my bills"]
  needs: ['debt|owe|credit card|loan|bills']
  say: "Debt feels limitless until it's written down, and there are usually more options than fear suggests. List what you owe, with someone beside you if possible, and put housing, food and utilities first. Then contact a nonprofit debt counselor and say, \"I can't keep up and need a plan.\""
  ask: "Which payment worries you most?"

- when: ["I can't afford food or bills this month", "I'm broke and the stress is crushing me", "I work so hard and still can't make ends meet"]
  needs: ['can''?t (afford|pay)|broke\b|ends meet|no money|food|groceries']
  say: "Money shortage takes up so much attention that everything else gets harder, and that's no reflection on your character. Ask a local assistance line or food bank what you qualify for. Call anyone you owe before the due date and say, \"What hardship options do you have?\""
  ask: "What do you need to cover in the next few days?"

- when: ["I worry about money even though I have enough", "I feel guilty spending anything at all on myself", "I check my bank balance over and over"]
  needs: ['have enough|guilty spending|check my (bank|balance|account)|even though|afraid to spend']
  say: "Money fear can outlast the circumstances that taught it, so a higher balance doesn't always quiet it. Review your finances at one set time each week, and leave them alone in between. Set aside a small amount meant for enjoying, and practice spending it."
  ask: "What was money like when you were growing up?"

- when: ["I lost a lot of money and feel so stupid", "I got scammed and I'm too ashamed to tell anyone", "I can't forgive myself for a bad financial decision"]
  needs: ['scam|lost .{0,20}(money|savings)|bad (financial|invest)|crypto|fraud|conned']
  say: "Capable people lose money, especially under pressure or persuasion, and shame tends to delay the steps that limit the damage. Avoid any quick attempt to get it back, including paid recovery offers. Call your bank now if fraud is possible, and tell one person you trust."
  ask: "Who knows about what happened so far?"

- when: ["I'm too scared to open my mail", "I haven't looked at my bank account in months", "I just ignore the bills and feel sick"]
  needs: ['open|look(ed|ing)? at|ignor|avoid', 'mail|letter|bank|bills|account|statement|envelope']
  say: "Not looking brings a moment's relief, and then leaves you imagining the worst all day. Make looking a separate job from fixing. Set fifteen minutes, with someone beside you if possible, and only open things and note amounts and dates, newest first. Put anything from a court or about your home on top, and get free advice on those promptly."
  ask: "Which one are you most afraid to look at?"

- when: ["debt collectors keep calling me", "I got a letter threatening legal action", "I jump every time the phone rings because I owe money"]
  needs: ['collect(or|ion)|legal action|bailiff|creditor|phone rings|sued|garnish']
  say: "Collectors rely on urgency, but many places limit what they can do, and you needn't agree to anything on the spot. Say, \"Please send me the details in writing. I'm getting debt advice.\" Don't promise money that you need for food or housing. Keep a log of contacts, and take any court papers to a free adviser right away, since those have deadlines."
  ask: "What have they told you will happen?"

- when: ["I'm hiding debt from my husband", "my girlfriend doesn't know how much I owe", "how do I tell my partner about the credit cards"]
  needs: ['{partner}', 'hiding|hid\b|doesn''?t know|secret|how do I tell|haven''?t told']
  unless: '(he|she|they) (hid|has been hiding|was hiding)'
  say: "The secrecy often hurts a partner more than the amount, and it goes better told than discovered. Get the full figure first, so it doesn't come out in installments. If it feels safe, say, \"There's something about money I've been ashamed to tell you, and I want you to see all of it.\" If you fear their reaction, talk with a counselor first."
  ask: "What are you most afraid will happen when they know?"

- when: ["my wife and I keep fighting about money", "my boyfriend spends and I save", "every talk about bills with my partner becomes an argument"]
  needs: ['{partner}', 'fight|argu|spends']
  say: "Money arguments are often about what it stands for, such as safety to one person and freedom to the other. If it feels safe, pick a calm time and each finish the sentence, \"What scares me about money is...\" Then agree on the shared costs and a sum each can spend unquestioned. If you're kept from money or afraid to ask, get advice privately."
  ask: "What does money seem to mean to each of you?"

- when: ["I keep spending money I don't have", "I shop when I'm sad and regret it", "I can't stop impulse buying"]
  needs: ['shop|impuls|keep (spending|buying)|overspend|stop (spending|buying)']
  say: "Buying gives a quick lift, so it's often doing an emotional job that a budget can't touch. Put time between the urge and the purchase. Remove saved cards, leave things on a list for two days, and note how you felt when you wanted them. Keep a small amount for treats, too, since total bans tend to end in a splurge."
  ask: "What kind of day usually comes before the spending?"

- when: ["my family keeps asking me for money", "I'm supporting my parents and going under", "my brother borrows and never pays me back"]
  needs: ['ask\w* (me )?for money|supporting my|borrows|pays? me back|lend|lent|send(ing)? money|owes me']
  say: "You can care about someone and still have a limit. Work out privately what you could give without missing your own essentials or resenting it, and treat that as the whole amount. Then keep it simple: \"This is what I can do, and I can't go beyond it.\" Long explanations invite bargaining. They may be disappointed without your having done anything wrong."
  ask: "What happens when you hesitate or say no?"

- when: ["I'm ashamed to ask my parents for money", "I had to use a food bank and feel humiliated", "I hate needing benefits"]
  needs: ['asham|humiliat|embarrass|hate (need|ask)|proud|pride', 'ask|food bank|benefits|borrow|welfare|charity|assistance']
  say: "Needing help for a while is part of most lives, and accepting it is a responsible way to handle a shortfall. You probably wouldn't think less of someone else for it. Keep any request plain: \"I'm short right now, and this is what would help.\" You don't owe your whole story. If it's a loan, agree on the terms so it doesn't hang over you."
  ask: "What do you fear it says about you?"

- when: ["my friends all have more money than me", "I can't afford to go out and keep making excuses", "everyone my age is buying houses and I have nothing"]
  needs: ['friends|everyone|people my age|peers', 'more money|afford|buying|ahead|earn|vacation']
  say: "You see what other people spend, but seldom their debts or the help they've had. The gap can still hurt, especially if it starts costing you company. Excuses are easily mistaken for lack of interest, so try the plain version: \"That's outside my budget, but I'd love to see you. How about a walk?\" Someone else may be relieved you said it."
  ask: "When do you feel the difference most?"

- when: ["I can't give my kids what other kids have", "I can't afford presents for my daughter", "I feel like a bad dad because we're broke"]
  needs: ['{child}', 'afford|broke\b|can''?t give|presents|gifts']
  say: "It hurts to say no when you'd love to say yes, and that hurt comes from caring. Children can handle disappointment when they feel secure with you. Keep it calm and simple: \"That's not in our budget, and it's my job to take care of that, not yours.\" Schools and community groups often have quiet funds for extras, so it's worth asking."
  ask: "What do they most enjoy doing with you?"

- when: ["my car broke down and I can't pay for it", "I got a huge medical bill", "every time I save a little something wipes it out"]
  needs: ['broke down|medical bill|hospital bill|unexpected|wipe|repair|vet bill|emergency']
  say: "With little margin, one surprise can undo months of care, and that doesn't mean the care was wasted. A first figure is often negotiable. Ask for it itemized, then say, \"I can't pay this at once. Is there a hardship reduction or an interest-free plan?\" Try that and local emergency funds before any high-interest loan, which can outlast the problem."
  ask: "How soon does it have to be dealt with?"

- when: ["I'm thinking about filing for bankruptcy", "I'll never pay off my student loans", "I pay every month and the balance never goes down"]
  needs: ['bankrupt|never (pay|goes down)|student loan|interest|minimum payment|insolven']
  say: "When a balance won't move despite your efforts, the terms may need to change, and that's a matter of arithmetic with no moral in it. Reduced payments, frozen interest and formal debt relief exist because this happens to so many people. Ask a nonprofit debt adviser to compare what applies to you before you borrow more or touch retirement savings."
  ask: "What have you been going without to keep up?"

- when: ["I have nothing saved for retirement", "I'm fifty with no savings", "I'm scared I'll be poor when I'm old"]
  needs: ['retire|pension|no savings|nothing saved|when I''?m old']
  say: "Many people arrive here because earlier years needed the money, and the big targets you read about can make starting seem useless. It still helps. Find out what you'd actually receive from public and workplace pensions, including old jobs, since fear tends to assume zero. Then go over it with a free, impartial adviser and choose one change you can keep up."
  ask: "What do you picture when you think about those years?"

- when: ["I lie awake doing sums in my head", "I wake up at night panicking about bills", "I can't sleep because of money"]
  needs: ['awake|sleep|at night|wake']
  say: "At night nothing is open and nobody can be called, so the sums just go around without an answer. Write down the one thing you'll do and the time you'll do it, and leave your accounts closed until then. When the numbers start again, tell yourself, \"That has an appointment.\" Something quiet to listen to can give your mind another place to rest."
  ask: "Which figure or date keeps coming back to you?"
