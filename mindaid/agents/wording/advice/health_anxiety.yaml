# Model-written. docs/conversation.md describes the fields.
- when: ["I'm always worried that I have a serious illness", "I have health anxiety and can't stop", "every little symptom scares me so much"]
  broad: true
  say: "Bodies make a lot of harmless noise, and fear turns up the volume: the more you listen, the more you find. Checking and searching calm it briefly, then teach it to come back. I can't tell what any symptom means, so have new or lasting ones looked at once, and urgently if severe. After that, practice putting off the next check by half an hour."
  ask: "What do you usually do right after you notice something?"

- when: ["I'm spiraling about my health right now", "I'm scared something is wrong with my body", "I can't stop thinking I'm sick"]
  broad: true
  say: "If something is sudden, severe or quickly getting worse, get medical care now. Otherwise, write down what you've noticed in plain words, leaving out what you fear it means, and decide when you'll ask a doctor or nurse about it. With that settled, there's nothing more that worrying can add today. Step away from searches and do something that occupies your hands."
  ask: "What set off the fear this time?"

- when: ["how do I know when to see a doctor and when it's anxiety", "I can't tell real symptoms from worry", "I don't trust my judgment about my health"]
  broad: true
  say: "You can't reliably tell by how frightened you are, so it helps to have a rule made on a calm day. Ask one regular doctor, \"I get very anxious about my health. What needs care right away, and what can I watch for a couple of weeks?\" Write it down and follow it. Then each new sensation doesn't have to be tried from scratch."
  ask: "How do you decide at the moment?"

- when: ["fear about my health is ruining my life", "can health anxiety actually be treated", "I want to stop being a hypochondriac"]
  broad: true
  say: "Fear about health is real suffering, and it deserves treatment in its own right. Cognitive behavioral therapy helps many people, by making uncertainty easier to live with. Asking for it doesn't mean your body will be ignored. You could tell a doctor, \"Whatever is going on physically, the worry is taking over, and I'd like help with that too.\""
  ask: "What has the worry been taking you away from?"

- when: ["I just want to be sure that I'm healthy", "I can't stop worrying about getting ill", "how do I live without knowing I'm okay"]
  broad: true
  say: "Nobody gets complete certainty about their health, and people who feel at ease haven't found it either. They've just stopped asking for it daily. Decide what reasonable care looks like, such as recommended checkups and decent sleep, and let that be your part. Then put some of the time that worry takes into the life you're so anxious to keep."
  ask: "What would you do this week if you felt sure you were well?"

- when: ["I keep googling symptoms and scaring myself to death", "how do I stop searching online about illnesses", "every time I look up a symptom I spiral"]
  needs: ['googl|search|look\w* up|webmd|online|internet']
  say: "Searching turns up the rare and frightening, and it can't examine you, so it rarely settles anything. Write down the symptom and when it began, and put the question to a doctor or nurse line once. Get prompt care for anything sudden or severe, and leave the searches closed."
  ask: "What are you hoping to find when you search?"

- when: ["my tests were normal but I still think I'm sick", "I can't believe the doctors when they say I'm fine", "I keep checking my body for signs of disease"]
  needs: ['normal|i.?m fine|checking my body|came back (clear|fine)|found nothing|missed something']
  say: "Health fear asks for a certainty no test can give, and repeated checking makes sensations more noticeable. Ask one doctor, \"What changes should bring me back, and what can I leave alone?\" Follow that plan, and mention that the worry itself is something you'd like help with."
  ask: "How long does the relief last after you're told you're okay?"

- when: ["I'm waiting for medical test results and I'm terrified", "how do I cope until I hear about my scan", "I can't think about anything but the biopsy result"]
  needs: ['result|scan\b|biopsy', 'wait|until|biopsy']
  say: "Waiting is often one of the hardest parts, and the strength of your fear says nothing about the result. Ask the office, \"When and how will I hear, and who can explain it?\" Plan absorbing things until then, and arrange for company when the news is due."
  ask: "Who could be with you when the news comes?"

- when: ["I'm avoiding the doctor because I'm scared of bad news", "I have a symptom but I'm too afraid to get checked", "I haven't had a checkup in years out of fear"]
  needs: ['avoid|afraid to get|scared to (go|get|see)|haven.?t had|putting (it )?off', 'doctor|check|appointment|screening']
  say: "Putting it off keeps you living with the worst version every day, and most problems are easier to handle early. Book today, or have someone sit with you while you do, and go urgently if anything is severe. Tell them, \"I'm very anxious and I've been avoiding this.\""
  ask: "What would make booking it a little easier?"

- when: ["I'm terrified of dying and think about it constantly", "the thought of not existing keeps me up at night", "how do I cope with my fear of death"]
  needs: ['fear of (death|dying)|of dying|not existing|mortality|of death|to die someday']
  say: "Nearly everyone meets this fear, and it grows louder with stress and late hours. Trying to solve it at night rarely helps. In daylight, write which part frightens you most, whether pain, leaving people or the unknown, and talk that part over with someone you trust."
  ask: "When did this fear start getting louder?"

- when: ["I'm scared about an operation I have coming up", "how do I calm down before a medical procedure", "I'm afraid of going under anesthesia for surgery"]
  needs: ['operation|procedure|surgery|an(a)?esthe']
  say: "Fear before a procedure is something medical teams see daily, and it eases most when the specific worry gets an answer. Write down the moment you dread. Then tell them, \"This is the part that scares me, so please explain what happens and how you'll look after me.\""
  ask: "Which moment of it do you find yourself picturing?"

- when: ["I've convinced myself that I have cancer", "I keep feeling for lumps all day", "every headache makes me think it's a tumor"]
  needs: ['cancer|lump|tumou?r|mole\b|lymph']
  say: "Fear goes straight to the worst explanation and skips the many ordinary ones, and feeling convinced isn't evidence. A new lump or a lasting change should be seen by a doctor, so book that if you haven't. In between, leave the spot alone, since pressing and inspecting can make it sore and keep you alarmed. Ask how often checking is actually useful."
  ask: "What is the picture that comes with the fear?"

- when: ["I keep checking my pulse and blood pressure", "I'm obsessed with my heart rate on my watch", "every flutter makes me think my heart is failing"]
  needs: ['pulse|blood pressure|heart|palpitation']
  say: "Worry speeds the heart, so measuring while afraid tends to produce the number you feared. Have a doctor assess it, and ask, \"Do I need to monitor this at all?\" If not, put the device away and cut down the checks day by day. Chest pain or pressure, fainting or serious breathlessness is different, and needs emergency care."
  ask: "How many times a day do you find yourself checking?"

- when: ["since my dad died of cancer I fear every symptom", "my friend got diagnosed and now I'm terrified for myself", "the disease runs in my family and I feel doomed"]
  needs: ['{death}|diagnosed|runs in|family history', '{parent}|{friend}|family|sister|brother|grand|aunt|uncle']
  say: "When illness comes close, it stops being something that happens to other people, and fear for yourself often gets mixed with sorrow. Their story isn't a forecast of yours. Ask a doctor once, \"Given my history, what checks do you recommend, and when?\" and let that schedule do the watching. Give what you witnessed some room to be talked about too."
  ask: "What has stayed with you most from their illness?"

- when: ["I was seriously ill before and I'm terrified it will return", "I'm in remission and every ache scares me", "since my health scare I don't trust my body"]
  needs: ['remission|recurr|will return|come back|health scare|ill before|survivor']
  say: "After your body has given you a real fright, listening hard to it is natural, and the fear often spikes around checkups and anniversaries. Ask your team for a short list of what to report and how soon, so that you aren't judging every twinge alone. Tell them about the fear as well. It's a common part of recovering, and there's support for it."
  ask: "When does the fear tend to be strongest?"

- when: ["can anxiety really cause tingling and twitching", "the symptoms feel too real to be anxiety", "the more I focus on it the worse it feels"]
  needs: ['tingl|twitch|too real|focus on it|anxiety (really )?cause|in my head|imagining']
  say: "Anxiety produces real sensations, including tingling, twitches, dizziness and aches, and attention makes them stronger. So you aren't imagining it. Let a doctor look at anything new or persistent, and get emergency care for sudden weakness, a drooping face or trouble speaking. Once you've been checked, let the sensation be in the background while you do something absorbing, without testing it."
  ask: "What happens to it when you're caught up in something else?"

- when: ["I keep asking my wife if she thinks I'm okay", "my family is sick of my health worries", "I make my boyfriend check my symptoms over and over"]
  needs: ['{partner}|family|{parent}|{friend}', 'asking|sick of|tired of|check|reassur|fed up']
  say: "Asking makes sense when you're frightened, but the relief is short, and you both end up worn out. You can still have their comfort without their medical opinion. Agree on it in a calm moment: \"When I ask if I'm ill, just say you can see I'm scared, and sit with me.\" It will be harder for a few days, and then usually easier."
  ask: "What do you need from them underneath the question?"

- when: ["whenever I hear about a disease I think I have it", "I saw a video about ALS and now I have the symptoms", "stories about illness set me off for days"]
  needs: ['hear about|heard about|video|stories|read about|article|tiktok']
  say: "Hearing about an illness sends your attention searching, and any body searched that closely will turn something up. The stories that spread are also the rare ones. Notice the order, and say it to yourself: \"I heard the story first, and then I felt this.\" Skip the follow-up reading, and ask a doctor about anything that persists or is severe."
  ask: "What was it about that story that caught hold of you?"

- when: ["my doctor dismisses everything as anxiety", "I'm afraid they won't take me seriously anymore", "I feel embarrassed going back to the doctor again"]
  needs: ['doctor|they', 'dismiss|seriously|embarrass|brush|wasting|hypochondriac']
  say: "You can be anxious and still deserve a careful look. It often helps to name both: \"I know I worry, and I'd like to understand why you think this is harmless and what would change your mind.\" Bring a short written timeline, and try to see the same person each time. If things are worsening and you aren't being heard, a second opinion is reasonable."
  ask: "What do you feel hasn't been answered yet?"

- when: ["I'm terrified I caught an STD even though I tested negative", "I keep worrying I was exposed to HIV", "I'm scared I got rabies or an infection from something I touched"]
  needs: ['std|sti\b|hiv|rabies|infect|exposed|herpes']
  say: "For a possible recent exposure or an animal bite, call a clinician today, since some preventive treatments are time-sensitive. Ask, \"Do I need a test, and when is the result final?\" Once you have that final answer, further tests mostly feed the doubt. If the fear carries on past it, or is tangled with guilt, that's the part to bring to a therapist."
  ask: "What have you been told so far about the actual risk?"
