# Model-written. docs/conversation.md describes the fields.
- when:
    - "my health problems are getting me down"
    - "I'm struggling to cope with being ill"
    - "I'm so tired of being sick"
  broad: true
  say: "Being unwell is a job on top of your life, with the symptoms, the uncertainty and all the arranging. Feeling low or frayed under that is no failure to cope. It helps to name which part is heaviest now, because fear, loneliness and exhaustion can often be eased even when the illness itself can't be hurried. Start with that one part."
  ask: "What is the hardest part of it at the moment?"

- when:
    - "I feel physically awful today"
    - "I don't know how to get through the day like this"
    - "my body is having a really bad day"
  broad: true
  say: "On a bad day, looking after your body is the day's work. Choose the one thing that can't wait, and postpone or hand over the rest. Get as comfortable as you can, follow whatever care plan you have, and think only as far as the next hour. If anything is new, severe or quickly getting worse, get medical help now."
  ask: "What usually brings you even a little comfort?"

- when:
    - "I feel alone with my health problems"
    - "nobody knows how hard being ill is"
    - "I don't know how to talk about my condition"
  broad: true
  say: "People tend to ask about your symptoms and miss what it's like to live with them. Choose one person and tell them which you need: \"I don't want solutions today. I'd just like to say how hard this is.\" Others with the same condition can be a particular relief, since with them you can skip the explaining and the brave face."
  ask: "Who comes closest to understanding what it's like?"

- when:
    - "my health has taken over my life"
    - "I feel like all I am is a patient"
    - "how do I live with this illness"
  broad: true
  say: "Health trouble can spread until every day is about it, and it's tempting to put life off until you're better. Try keeping a small space that it doesn't get to run. Pick something that makes you feel like yourself, find a version that's possible even on a poor day, and give it some of your better minutes before the chores take them."
  ask: "What still makes you feel like yourself?"

- when:
    - "being ill is affecting my mental health"
    - "my condition is making me depressed"
    - "I need more support with my health"
  broad: true
  say: "How you're coping is part of your medical care, though appointments often skip it unless you bring it up. Say at the start, \"This is affecting my mood and daily life, and I'd like help with that too.\" Ask about a counselor who works with physical illness. Wanting that support doesn't make your symptoms any less real or physical."
  ask: "How much does anyone treating you know about the toll this takes?"

- when:
    - "I just got a diagnosis and I'm reeling"
    - "how do I cope with finding out I'm seriously ill"
    - "the doctor gave me bad news and I can't take it in"
    - "On Tuesday a neurologist told me I have MS. I'm 32 and only went in about blurry vision. She kept talking and I heard none of it, the leaflets are still in my bag. How do I get my head around this?"
  needs: ['diagnos|bad news|f(ou|i)nd(ing)? out|told me I have']
  say: "Shock makes it hard to absorb information, so it's normal to remember little and feel everything or nothing. Write down questions as they come, and bring someone to the next visit. Ask, \"What needs deciding now, and what can wait?\" and stay with that first part."
  ask: "What have you understood so far about what comes next?"

- when:
    - "I'm in pain every day and it's wearing me down"
    - "how do I live with chronic pain without despairing"
    - "my pain flared up again and I can't cope"
    - "My back has hurt every waking minute for six years, and this week it's flared so badly I can't put my own socks on. I'm so tired of gritting my teeth. How do people keep their spirits up with this?"
  needs: ['pain|flare|ache|migraine|hurts']
  say: "Ongoing pain is real, and it drains sleep and mood, which in turn can make it harder to bear. Write a flare plan with what soothes you, what can be dropped and who to contact. Ask your doctor about a pain program, and report any new or changed pain promptly."
  ask: "What does the pain get in the way of most?"

- when:
    - "I miss the life I had before I got sick"
    - "I can't do what I used to and feel useless"
    - "how do I accept my disability or chronic illness"
    - "Before long covid I hiked every weekend and taught a class of thirty. Now a shower is my activity for the day. I found my boots in the cupboard and wept. How do I accept that this is my life?"
  needs: ['miss |used to|accept|before I got|old (life|self)|disab']
  say: "Illness brings real losses, and grieving them is compatible with building a good life. Take one thing you miss and name what it gave you, such as freedom, skill or company. Look for a form of that which fits your body now, perhaps by asking others with your condition."
  ask: "What do you miss most from before?"

- when:
    - "doctors don't believe me about my symptoms at all"
    - "I keep being told it's all in my head"
    - "nobody can tell me what's wrong with my body"
    - "Three years of joint pain, rashes and exhaustion, five doctors, and the latest one suggested I get a hobby. Because the bloodwork is normal they've decided I'm inventing it. I know something's wrong. How do I get anyone to listen?"
  needs: ['doctor|gps?\b|dr\b|specialist|consultant|physician|hospital|clinic|nurse|medical|\w+ologist|surgeon|appointment|test|scan|blood|a&e|er\b|check.?up']
  unless: '(family|friends|husband|wife) (doesn''?t|don''?t) believe'
  say: "Symptoms are real whether or not tests have explained them, and being doubted adds its own hurt. Bring a one page timeline that shows what you can no longer do. Ask, \"What else could this be, and what's the next step if it continues?\" and seek another opinion if needed."
  ask: "What do you most want a doctor to understand?"

- when:
    - "people don't understand my illness because I look fine"
    - "my family thinks I'm faking or lazy"
    - "my husband doesn't believe how bad I feel"
    - "I have fibromyalgia and on the outside you'd never know. At the weekend my husband said it's funny how I'm always too sore when there's housework, and his mother laughed. How do I make them understand it's real?"
  needs: ['ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b']
  say: "People see your best hours and miss what they cost, and being doubted is a hurt of its own. You don't have to convince everyone. For those who matter, one concrete trade often says more than a list of symptoms: \"If I do this today, I'll spend tomorrow recovering.\" Inviting them to an appointment can help, if you'd want them there."
  ask: "Whose understanding would mean the most to you?"

- when:
    - "my treatment is over but I'm scared it will come back"
    - "everyone expects me to be happy now that I've recovered"
    - "I don't trust my body after my health scare"
    - "I finished radiotherapy in May and my family threw a party. They all think it's behind us, but without the appointments I'm more frightened than ever, just waiting for it to return. Why can't I celebrate like they do?"
  needs: ['remission|cancer|chemo|radiother|radiation|tumou?r|treatment|all.clear|surviv|recover|recur|relaps|heart attack|stroke|surgery|lymphoma|leuk|melanoma|sepsis|clot|scare\b|ill(ness)?\b|intensive care|hospital']
  say: "Feelings often catch up after the medical crisis ends, just as support falls away. Fear around aches and checkups is common then. Ask your team for a short list of signs that warrant a call, and tell someone close, \"The treatment is done, but I'm still recovering from it.\""
  ask: "When does the fear tend to get loudest?"

- when:
    - "I keep forgetting things and I'm afraid it's dementia"
    - "my memory is getting worse and it scares me"
    - "is this forgetfulness normal for someone my age"
    - "I am 71 and last week could not recall my neighbour's name, whom I've known twenty years. Then I found my purse in the fridge. My mother had Alzheimer's. Is this ordinary ageing or the beginning of it?"
  needs: ['memory|forget|dementia|alzheim']
  say: "Memory is affected by sleep, mood, hearing, medicines and other treatable things, so lapses alone can't tell you the cause. Write down a few examples and when they began, and see a doctor, ideally with someone who knows you well. Sudden confusion needs emergency care."
  ask: "What kinds of things have you noticed slipping?"

- when:
    - "I overdo it on good days and then crash"
    - "I push through and pay for it all week"
    - "I never know how much energy I'll have"
    - "I have ME and on Saturday I felt almost human, so I did the garden and two loads of washing. I've been in bed ever since. I fall for it every time. How do I learn to hold back when I feel okay?"
  needs: ['ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b|tired|exhaust|fatigue|drain|energy|worn|wiped|shatter|knacker|run down|sleep|slept|yawn|weary|burn\w* ?out|spent|collaps|crash|bed\b|zombie|overd|pac(e|ing)|good days?|push']
  say: "It's natural to grab a good day and try to catch up, but the bill often arrives later. Try finding the amount you can do without paying for it, and stay near that even when you feel capable of more. Break tasks up and rest before you need to. A week of brief notes can show you and your doctor where the limit lies."
  ask: "What tends to come just before a crash?"

- when:
    - "I feel like a burden on my wife because I'm sick"
    - "I hate that my family has to look after me"
    - "my boyfriend didn't sign up for my illness"
    - "Since my stroke my wife has to cut up my food and help me on the toilet. She's given up her choir and never complains. We were meant to be travelling now. How do I stop feeling I've ruined her life?"
  needs: ['ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b|accident|care|look\w* after|bed.?(bound|ridden)|dialysis']
  say: "The illness is the load, and you're one of the people carrying it. Needing care doesn't cancel what you are to someone. Try swapping an apology for thanks, and ask, \"Which parts are hard for you, and who else could help with those?\" If this ever turns into thinking they'd be better off without you, tell me or someone close right away."
  ask: "What have they said about how it is for them?"

- when:
    - "I keep canceling plans because of my health"
    - "my friends disappeared when I got sick"
    - "I'm stuck at home ill while everyone's life goes on"
    - "My Crohn's has made me back out of so many things that the invitations have dried up. I lie here looking at photos of my friends at festivals and weddings. I'm 27. How do I keep any kind of life going?"
  needs: ['cancel|friends|stuck at home|housebound|invit|visit']
  say: "Illness can thin out your company just when you need it, often because people don't know what to offer and take a no as a wish to be left alone. Tell one of them what works: \"Please keep asking. I may have to cancel, but a short visit or a call would mean a lot.\" Small, regular contact is easier to keep up."
  ask: "Who do you most miss seeing?"

- when:
    - "I'm terrified about my surgery"
    - "I start chemo next week and I'm scared"
    - "I'm dreading this procedure"
    - "My first chemotherapy session is Monday at nine. I've packed the bag and bought the ginger sweets, but I keep picturing the drip going in and want to run. How do I walk through that door when I'm this afraid?"
  needs: ['surgery|operation|chemo|procedure|anesthe|radiation', 'scared|terrif|dread|afraid|nervous|anxi|worr']
  say: "Fear beforehand is very common, and care teams can do more about it when they know. Work out which part frightens you, whether it's pain, loss of control or the outcome, and tell them: \"I'm scared about this part. Can you walk me through it?\" Arrange who'll be with you and something comforting for afterward. You needn't feel brave to get through it."
  ask: "Which part of it do you find yourself picturing?"

- when:
    - "I'm waiting for biopsy results"
    - "my scan is next week and I can't think straight"
    - "they found something and I have to wait for more tests"
    - "I had an X-ray for a cough and they've seen a shadow on my lung. The CT isn't until the 22nd and nobody will tell me anything before then. I can't settle to a thing. How do I manage not knowing?"
  needs: ['doctor|gps?\b|dr\b|specialist|consultant|physician|hospital|clinic|nurse|medical|\w+ologist|surgeon|appointment|test|scan|blood|a&e|er\b|check.?up|biops|mri|ct\b|x.?ray|result|ultrasound|mammogram|lump']
  say: "Waiting can be as hard as knowing, because your mind tries to prepare for every outcome at once. How frightened you feel isn't evidence of what they'll find. Ask when and how you'll hear, and who to call if you don't. Leave the searching alone, since it can't tell you about your case, and put company in the hardest hours."
  ask: "When are you expecting to hear?"

- when:
    - "another treatment didn't work"
    - "I've tried everything and I'm still sick"
    - "the doctors say there's nothing more to try"
    - "That was the fourth drug for my arthritis and today the consultant confirmed it has failed like the others. He more or less said we're out of options. I'd really let myself hope this time. Where do I go from here?"
  needs: ['treatment|drug|medic|meds|therap|surgery|operation|chemo|trial|injection|biologic|pills|tablets|procedure|options|infusion|tried everything|round|specialist|consultant|doctor']
  say: "Each attempt asks you to hope again, so each letdown costs more. It's all right to be flattened for a while before the next decision. When you're ready, ask for an appointment to review the whole picture, and say, \"What could make daily life better, even if this can't be fixed?\" Comfort, sleep and function are worth treating in their own right."
  ask: "What would you most like to be able to do again?"

- when:
    - "I'm so angry at my body"
    - "why did this happen to me"
    - "it's not fair that I got sick"
    - "I never smoked, I ran three times a week, and I'm the one with kidney failure at 40 while my brother lives on beer and pizza. I could smash something. How do I deal with feeling so cheated by my own body?"
  needs: ['ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b|body']
  say: "It is unfair, and you don't have to find a lesson in it. Anger is a natural response to losing things you never agreed to give up. Let it out somewhere it won't be corrected, on paper or with someone who can simply agree. Being on your body's side can come later, and may begin with nothing more than making it comfortable."
  ask: "What has it taken that you're angriest about?"

- when:
    - "everyone tells me to stay positive"
    - "people keep suggesting yoga and diets for my illness"
    - "I'm tired of being the brave one"
    - "If one more person calls me a warrior or sends me an article about turmeric I'll scream. I have lupus and some days it's just awful and I'd like to say so. How do I get people to stop cheering me up?"
  needs: ['ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b']
  say: "You don't owe anyone cheerfulness, and having sad or frightened days isn't failing at getting well. People often reach for fixes because they feel helpless. You can give them something better to do: \"I've got the medical side covered. What helps is hearing that this is hard, and then talking about normal things.\" Save your honest answers for those who can take them."
  ask: "What do you wish people would say to you?"

- when:
    - "the pain keeps me awake all night"
    - "nights are the worst when I hurt"
    - "I can't sleep because of my symptoms"
    - "It's 3am again and the nerve pain in my legs is burning too much to lie still. In the day I have distractions but now it's just me and it, with everyone asleep. How do I get through these hours?"
  needs: ['pain|hurt|symptom|ache|aching|agony|burn|throb|cramp|spasm|sore|flare|migraine|sciatica|arthritis|neuropath|fibro', 'night|sleep|asleep|awake|\d ?a\.?m|bed|insomnia|wak(e|ing)|morning|hours|dawn']
  say: "With nothing else to hold your attention, symptoms get louder at night, and so do thoughts about them. Let rest be the goal for now. Shift position, use whatever comfort your care plan allows, and put on a quiet voice to listen to. Tell your doctor that it's breaking your sleep, and get urgent help if it's new or severe."
  ask: "What goes through your mind in those hours?"

- when:
    - "I'm scared I'll lose my job because of my illness"
    - "I can't work anymore with this condition"
    - "I keep calling in sick and feel guilty"
    - "I've had nineteen days off this year with migraines and HR has asked for a meeting. My team keeps having to cover and I feel dreadful about it. I need this income. What if they get rid of me?"
  needs: ['{work}|work|job|office|colleague|co.?worker|boss|team|company|firm|shift|career|employ|manager|department|profession|hr\b|calling in|income|fired|sack|days off', 'ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b']
  say: "When health limits your work, it threatens both income and a part of who you are. There are often steps between pushing through and leaving, such as different hours, duties or medical leave. Ask your doctor to put your limits in writing, and get advice on your rights and benefits before resigning, since leaving first can close off some options."
  ask: "Which parts of working are hardest on your body?"

- when:
    - "I've been told my illness is terminal"
    - "I don't have long left and I'm scared"
    - "my cancer is incurable and I don't know how to face it"
    - "The oncologist told me on Friday it has reached my liver and we are talking months. I'm 63. I've been very calm for my family but I am frightened, mostly of the end itself. How does a person face this?"
  needs: ['terminal|incurable|long left|months|weeks|to live|stage (4|four|iv)|hospice|palliative|dying|die\b|prognosis|spread|metasta|inoperable|nothing (more|else)|cure|time left|the end|a year|not have long']
  say: "There's no right way to take this in, and it's common to move between fear and ordinary moments within an hour. You can decide how much you want to know. Palliative care teams help with comfort, fear and family conversations, alongside any treatment. You might tell them, \"This is what I'm most afraid of, and this is what matters to me.\""
  ask: "What matters most to you in the time ahead?"

- when:
    - "I'm sick of managing my diabetes every day"
    - "all the appointments and pills are exhausting"
    - "I've been slacking on my treatment because I'm fed up"
    - "Type 1 since I was nine, so that's twenty years of counting carbs and alarms without one day off. Lately I've been guessing doses and I skipped clinic. I know better, I'm just so done. How do I start caring again?"
  needs: ['ill(ness)?\b|sick|condition|chronic|diagnos|disease|pain|symptom|disab|cancer|chemo|treatment|health|stroke|lupus|fibro|arthritis|diabet|migraine|ms\b|cfs|fatigue|covid|crohn|colitis|endometri|kidney|heart|parkinson|epilep|flare|injur|surgery|autoimmune|syndrome|hospital|wheelchair|I have me\b|type (1|2|one|two)|insulin|pills|tablets|meds|medicat|inject|appointments|dialysis|dose']
  say: "A condition that never gives you a day off wears out even very careful people. Care teams know this, and can only help with what they hear about. Before changing anything yourself, tell them, \"I'm worn out by all this. What matters most, and what could be simpler?\" See if someone close could take over one chore, such as the phone calls."
  ask: "Which part of the routine do you most resent?"

- when:
    - "my injury means I can't play my sport"
    - "recovery is taking so much longer than I thought"
    - "I had a setback just when I was healing"
    - "I tore my ACL last season and was two weeks from playing again when the knee swelled up. Now they're saying four more months. Soccer is my whole life and I'm watching from the bench. How do I not lose heart?"
  needs: ['injur|recover|setback|heal|rehab|physio|tor[en]|acl|broke|fractur|sprain|ruptur|surgery|operation|concuss|knee|ankle|shoulder|achilles|tendon|ligament|crutch|dislocat|hamstring']
  say: "Recovery tends to be uneven, and it often takes away the very things you'd use to cope. A bad week needn't mean you're back at the start. Compare yourself with a month ago, and ask whoever is treating you, \"What can I safely do now, and what's the next milestone?\" Stay in touch with the people from the activities you're missing."
  ask: "What are you most eager to get back to?"

- when:
    - "how do I tell my family about my diagnosis"
    - "when do I tell someone I'm dating about my condition"
    - "I haven't told anyone I'm ill"
    - "I was diagnosed with Parkinson's in January and haven't told a soul. I keep my hand in my pocket when my daughters visit. They're both coming for Easter and I think it's time. How do I say it?"
  needs: ['how (do I|to) tell|when do I tell|haven''?t told|should I tell']
  say: "It's your news, and you can share it in stages. Start with the person likeliest to be steady, and cover three things: what's going on, what it means day to day, and what you'd like from them. It's fine to add, \"I don't have all the answers, and I'm not ready for lots of questions.\" A clumsy first reaction often improves with time."
  ask: "What reaction are you most worried about?"

- when:
    - "my husband has terminal cancer and doesn't want treatment"
    - "my mom is seriously ill and refusing chemo"
    - "how do we cope with my partner's late stage diagnosis"
    - "Someone I love has told me their illness is advanced and they've decided against treating it. They're pulling away, I'm frightened and sometimes angry, and I don't know how to be with them through this."
  needs: ['cancer|terminal|late.stage|stage (?:4|four)|seriously ill|advanced|chemo', '{partner}|{parent}|someone I love|brother|sister|{friend}', 'refus|won.?t treat|(?:doesn.?t|not) want treat|against treat|cope']
  unless: 'I have (?:\w+ ){0,2}cancer'
  say: "You may be grieving already, and fear can come out of either of you as distance or anger. Treatment decisions are theirs, but you can ask without arguing: \"What matters most to you now, and what are you most afraid of?\" Ask whether they'd meet a palliative care team, who ease pain and exhaustion whether or not the illness is being treated, and who support loved ones too. Find one person for yourself that you don't have to be brave with."
  ask: "What have the two of you been able to say about it so far?"

- when:
    - "I have so many diagnoses I don't know where to start"
    - "I can't work because of my mental health and feel useless"
    - "sleep, anxiety and my temper are all bad at once"
    - "I'm dealing with several problems at the same time, with my sleep, my nerves, my mood and my concentration. It feels like too much to fix and I just want to function like other people."
  needs: ['diagnoses|disorders|can.?t work|several problems|all bad|lot of issues', 'anxi|mental|sleep|ptsd|depress|diagnos']
  say: "You don't have to fix each one separately. Problems like these feed one another, so easing one, often sleep, tends to loosen the rest, and none of them measures your worth. Book a longer doctor's visit, bring one page listing symptoms and any medicines, and ask, \"Could anything physical be adding to this, and what should we tackle first?\" Ask about therapy, and a caseworker if money is affected. For now, start with one steady waking time."
  ask: "Which one would change your days most if it eased?"

- when:
    - "my illness is permanent and I have nobody"
    - "can I be happy alone with a chronic condition"
    - "being sick for life has left me so isolated"
    - "I have a health condition that isn't going to get better, and I am facing it by myself. It feels as if nothing will ever improve, and I wonder if I just have to learn to be content alone."
  needs: ['illness|chronic|sick|condition|disease|disab', 'alone|nobody|no one|isolat|lonely|by myself']
  say: "Contentment on your own can be learned, but you shouldn't have to give up on company to get there. A condition can be permanent while loneliness and low mood still change. Plan one small pleasure each day that fits your energy, and try a phone or online group for your condition, where nothing needs explaining. Tell your doctor how alone you feel, since that's part of your care. If life starts to seem not worth living, tell me or call a crisis line."
  ask: "What still gives you a little comfort, even on bad days?"
