# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm always worried that I have a serious illness"
    - "I have health anxiety and can't stop"
    - "every little symptom scares me so much"
  broad: true
  say: "Bodies make a lot of harmless noise, and fear turns up the volume: the more you listen, the more you find. Checking and searching calm it briefly, then teach it to come back. I can't tell what any symptom means, so have new or lasting ones looked at once, and urgently if severe. After that, practice putting off the next check by half an hour."
  ask: "What do you usually do right after you notice something?"

- when:
    - "I'm spiraling about my health right now"
    - "I'm scared something is wrong with my body"
    - "I can't stop thinking I'm sick"
  broad: true
  say: "If something is sudden, severe or quickly getting worse, get medical care now. Otherwise, write down what you've noticed in plain words, leaving out what you fear it means, and decide when you'll ask a doctor or nurse about it. With that settled, there's nothing more that worrying can add today. Step away from searches and do something that occupies your hands."
  ask: "What set off the fear this time?"

- when:
    - "how do I know when to see a doctor and when it's anxiety"
    - "I can't tell real symptoms from worry"
    - "I don't trust my judgment about my health"
  broad: true
  say: "You can't reliably tell by how frightened you are, so it helps to have a rule made on a calm day. Ask one regular doctor, \"I get very anxious about my health. What needs care right away, and what can I watch for a couple of weeks?\" Write it down and follow it. Then each new sensation doesn't have to be tried from scratch."
  ask: "How do you decide at the moment?"

- when:
    - "fear about my health is ruining my life"
    - "can health anxiety actually be treated"
    - "I want to stop being a hypochondriac"
  broad: true
  say: "Fear about health is real suffering, and it deserves treatment in its own right. Cognitive behavioral therapy helps many people, by making uncertainty easier to live with. Asking for it doesn't mean your body will be ignored. You could tell a doctor, \"Whatever is going on physically, the worry is taking over, and I'd like help with that too.\""
  ask: "What has the worry been taking you away from?"

- when:
    - "I just want to be sure that I'm healthy"
    - "I can't stop worrying about getting ill"
    - "how do I live without knowing I'm okay"
  broad: true
  say: "Nobody gets complete certainty about their health, and people who feel at ease haven't found it either. They've just stopped asking for it daily. Decide what reasonable care looks like, such as recommended checkups and decent sleep, and let that be your part. Then put some of the time that worry takes into the life you're so anxious to keep."
  ask: "What would you do this week if you felt sure you were well?"

- when:
    - "I keep googling symptoms and scaring myself to death"
    - "how do I stop searching online about illnesses"
    - "every time I look up a symptom I spiral"
    - "I looked up a twitchy eyelid at ten last night and by 2am I was on a brain disease forum in tears. I do this several times a week and it has never once reassured me. How do I stay off Google?"
  needs: ['googl|search|look\w* up|webmd|online|internet']
  say: "Searching turns up the rare and frightening, and it can't examine you, so it rarely settles anything. Write down the symptom and when it began, and put the question to a doctor or nurse line once. Get prompt care for anything sudden or severe, and leave the searches closed."
  ask: "What are you hoping to find when you search?"

- when:
    - "my tests were normal but I still think I'm sick"
    - "I can't believe the doctors when they say I'm fine"
    - "I keep checking my body for signs of disease"
    - "I've had bloods, an ultrasound and two different doctors tell me I'm healthy. I felt better for about a day, then started wondering if the lab mixed up the samples. I'm prodding my stomach again. Why can't I accept good news?"
  needs: ['doctor|gps?\b|dr\b|specialist|consultant|physician|hospital|clinic|nurse|medical|\w+ologist|surgeon|appointment|test|scan|blood|a&e|er\b|check.?up|ecg|ekg|mri|ultrasound|results|all.clear']
  say: "Health fear asks for a certainty no test can give, and repeated checking makes sensations more noticeable. Ask one doctor, \"What changes should bring me back, and what can I leave alone?\" Follow that plan, and mention that the worry itself is something you'd like help with."
  ask: "How long does the relief last after you're told you're okay?"

- when:
    - "I'm waiting for medical test results and I'm terrified"
    - "how do I cope until I hear about my scan"
    - "I can't think about anything but the biopsy result"
    - "They took a sample from a lump in my breast on Monday and said up to two weeks. I'm refreshing the patient portal every ten minutes and can't follow a conversation. How do I get through the wait?"
  needs: ['result|scan|biops|test|sample|mri|ct\b|x.?ray|ultrasound|mammogram|blood|smear|patholog|lab\b|screening|\w+scopy|portal|lump']
  say: "Waiting is often one of the hardest parts, and the strength of your fear says nothing about the result. Ask the office, \"When and how will I hear, and who can explain it?\" Plan absorbing things until then, and arrange for company when the news is due."
  ask: "Who could be with you when the news comes?"

- when:
    - "I'm avoiding the doctor because I'm scared of bad news"
    - "I have a symptom but I'm too afraid to get checked"
    - "I haven't had a checkup in years out of fear"
    - "I've had a mole on my back changing shape since last summer. I've booked the doctor three times and cancelled each one, because as long as I don't go nobody can say the word. How do I make myself go?"
  needs: ['doctor|gps?\b|dr\b|specialist|consultant|physician|hospital|clinic|nurse|medical|\w+ologist|surgeon|appointment|test|scan|blood|a&e|er\b|check.?up|check|screening|smear|dentist|looked at|symptom|lump|mole']
  say: "Putting it off keeps you living with the worst version every day, and most problems are easier to handle early. Book today, or have someone sit with you while you do, and go urgently if anything is severe. Tell them, \"I'm very anxious and I've been avoiding this.\""
  ask: "What would make booking it a little easier?"

- when:
    - "I'm terrified of dying and think about it constantly"
    - "the thought of not existing keeps me up at night"
    - "how do I cope with my fear of death"
    - "I'm 29 and healthy, but most nights as I'm dropping off it hits me that one day I'll just stop, forever, and I sit bolt upright. It's started happening in the daytime too. How does anybody live with knowing that?"
  needs: ['death|dying|die\b|dead|exist|mortal|oblivion|nothingness|forever|cease|afterlife|be gone|not (be|being) here|void|eternity|life (will )?end']
  say: "Nearly everyone meets this fear, and it grows louder with stress and late hours. Trying to solve it at night rarely helps. In daylight, write which part frightens you most, whether pain, leaving people or the unknown, and talk that part over with someone you trust."
  ask: "When did this fear start getting louder?"

- when:
    - "I'm scared about an operation I have coming up"
    - "how do I calm down before a medical procedure"
    - "I'm afraid of going under anesthesia for surgery"
    - "I'm having my gallbladder out on the 9th. The surgeon says it's routine but I've never been put to sleep and I'm convinced I won't wake up. I've nearly cancelled twice. How can I steady my nerves?"
  needs: ['operat|procedure|surg|an(a)?esthe|put (to sleep|under)|going under|sedat|\w+(ectomy|scopy|plasty)|op\b|remov|replacement|c.section|bypass|transplant|theatre|knife|having my|root canal|biops|mri']
  say: "Fear before a procedure is something medical teams see daily, and it eases most when the specific worry gets an answer. Write down the moment you dread. Then tell them, \"This is the part that scares me, so please explain what happens and how you'll look after me.\""
  ask: "Which moment of it do you find yourself picturing?"

- when:
    - "I've convinced myself that I have cancer"
    - "I keep feeling for lumps all day"
    - "every headache makes me think it's a tumor"
    - "I found a pea sized gland in my neck and I've decided it's lymphoma. I press it maybe fifty times a day, it's bruised now. Last month I was sure about my bowel. I'm 25. How do I stop thinking I've got cancer?"
  needs: ['cancer|lump|tumou?r|mole\b|lymph']
  say: "Fear goes straight to the worst explanation and skips the many ordinary ones, and feeling convinced isn't evidence. A new lump or a lasting change should be seen by a doctor, so book that if you haven't. In between, leave the spot alone, since pressing and inspecting can make it sore and keep you alarmed. Ask how often checking is actually useful."
  ask: "What is the picture that comes with the fear?"

- when:
    - "I keep checking my pulse and blood pressure"
    - "I'm obsessed with my heart rate on my watch"
    - "every flutter makes me think my heart is failing"
    - "I got a smartwatch for Christmas and it's ruined my life. I look at my heart rate every few minutes and bought a blood pressure cuff too. One skipped beat and I think this is it. How do I stop monitoring?"
  needs: ['pulse|blood pressure|heart|palpitation']
  say: "Worry speeds the heart, so measuring while afraid tends to produce the number you feared. Have a doctor assess it, and ask, \"Do I need to monitor this at all?\" If not, put the device away and cut down the checks day by day. Chest pain or pressure, fainting or serious breathlessness is different, and needs emergency care."
  ask: "How many times a day do you find yourself checking?"

- when:
    - "since my dad died of cancer I fear every symptom"
    - "my friend got diagnosed and now I'm terrified for myself"
    - "the disease runs in my family and I feel doomed"
    - "My mother died of ovarian cancer at 51 and her sister had it too. I turn 48 this year, and any bit of bloating has me planning my funeral. How do I live without feeling it's coming for me?"
  needs: ['{death}|diagnosed|runs in|family history', '{parent}|{friend}|family|sister|brother|grand|aunt|uncle']
  say: "When illness comes close, it stops being something that happens to other people, and fear for yourself often gets mixed with sorrow. Their story isn't a forecast of yours. Ask a doctor once, \"Given my history, what checks do you recommend, and when?\" and let that schedule do the watching. Give what you witnessed some room to be talked about too."
  ask: "What has stayed with you most from their illness?"

- when:
    - "I was seriously ill before and I'm terrified it will return"
    - "I'm in remission and every ache scares me"
    - "since my health scare I don't trust my body"
    - "I've been clear of testicular cancer for two years. This week my back aches, probably from gardening, and I've barely slept for thinking it has spread. Every twinge does this to me. Will I ever feel safe in my body?"
  needs: ['remission|cancer|chemo|radiother|radiation|tumou?r|treatment|all.clear|surviv|recover|recur|relaps|heart attack|stroke|surgery|lymphoma|leuk|melanoma|sepsis|clot|scare\b|ill(ness)?\b|intensive care|hospital']
  say: "After your body has given you a real fright, listening hard to it is natural, and the fear often spikes around checkups and anniversaries. Ask your team for a short list of what to report and how soon, so that you aren't judging every twinge alone. Tell them about the fear as well. It's a common part of recovering, and there's support for it."
  ask: "When does the fear tend to be strongest?"

- when:
    - "can anxiety really cause tingling and twitching"
    - "the symptoms feel too real to be anxiety"
    - "the more I focus on it the worse it feels"
    - "For a month I've had pins and needles in my hands and little jumps in my calf muscles. The doctor says it's nerves. It does get stronger when I pay attention, but it's so physical. Can worry honestly do all that?"
  needs: ['tingl|twitch|pins and|numb|dizz|ache|pain|symptom|sensation|physical|buzz|chest|muscle|body|palpitat|trembl|shak|nause|tight|light.?head']
  say: "Anxiety produces real sensations, including tingling, twitches, dizziness and aches, and attention makes them stronger. So you aren't imagining it. Let a doctor look at anything new or persistent, and get emergency care for sudden weakness, a drooping face or trouble speaking. Once you've been checked, let the sensation be in the background while you do something absorbing, without testing it."
  ask: "What happens to it when you're caught up in something else?"

- when:
    - "I keep asking my wife if she thinks I'm okay"
    - "my family is sick of my health worries"
    - "I make my boyfriend check my symptoms over and over"
    - "I had my husband look at the same freckle with a flashlight four times last night. He finally said he can't do this anymore. His telling me it's fine only lasts about an hour. How do I stop asking him?"
  needs: ['{partner}|family|{parent}|{friend}', 'asking|sick of|tired of|check|reassur|fed up']
  say: "Asking makes sense when you're frightened, but the relief is short, and you both end up worn out. You can still have their comfort without their medical opinion. Agree on it in a calm moment: \"When I ask if I'm ill, just say you can see I'm scared, and sit with me.\" It will be harder for a few days, and then usually easier."
  ask: "What do you need from them underneath the question?"

- when:
    - "whenever I hear about a disease I think I have it"
    - "I saw a video about ALS and now I have the symptoms"
    - "stories about illness set me off for days"
    - "A TikTok came up about a guy my age with motor neurone disease and by evening my left hand felt weak. Last month it was MS after a podcast. Why do I catch everything I hear about?"
  needs: ['hear about|heard about|video|stories|read about|article|tiktok']
  say: "Hearing about an illness sends your attention searching, and any body searched that closely will turn something up. The stories that spread are also the rare ones. Notice the order, and say it to yourself: \"I heard the story first, and then I felt this.\" Skip the follow-up reading, and ask a doctor about anything that persists or is severe."
  ask: "What was it about that story that caught hold of you?"

- when:
    - "my doctor dismisses everything as anxiety"
    - "I'm afraid they won't take me seriously anymore"
    - "I feel embarrassed going back to the doctor again"
    - "I've been to my GP seven times this year and now she mentions my anxiety before I've even sat down. I've got a new pain and I'm too mortified to book. What if one day it's real and nobody listens?"
  needs: ['doctor|gps?\b|dr\b|specialist|consultant|physician|hospital|clinic|nurse|medical|\w+ologist|surgeon|appointment|test|scan|blood|a&e|er\b|check.?up']
  say: "You can be anxious and still deserve a careful look. It often helps to name both: \"I know I worry, and I'd like to understand why you think this is harmless and what would change your mind.\" Bring a short written timeline, and try to see the same person each time. If things are worsening and you aren't being heard, a second opinion is reasonable."
  ask: "What do you feel hasn't been answered yet?"

- when:
    - "I'm terrified I caught an STD even though I tested negative"
    - "I keep worrying I was exposed to HIV"
    - "I'm scared I got rabies or an infection from something I touched"
    - "I had one protected encounter five months ago and have since taken four HIV tests, all negative. The clinic says it's conclusive and to stop coming. I still check my throat every morning. Why can't I believe I'm in the clear?"
  needs: ['std|sti\b|hiv|rabies|infect|exposed|herpes']
  say: "For a possible recent exposure or an animal bite, call a clinician today, since some preventive treatments are time-sensitive. Ask, \"Do I need a test, and when is the result final?\" Once you have that final answer, further tests mostly feed the doubt. If the fear carries on past it, or is tangled with guilt, that's the part to bring to a therapist."
  ask: "What have you been told so far about the actual risk?"

- when:
    - "I nearly died and now I'm terrified it will happen again"
    - "since my medical emergency I'm scared all the time"
    - "after a traumatic birth I can't stop fearing death"
    - "I came through a life-threatening health crisis and everyone says I'm lucky, but I'm consumed by fear that it will come back. I watch my body day and night and keep imagining my family without me."
  needs: ['nearly died|almost died|close call|medical emergency|traumatic birth|life.threatening|heart attack|stroke|icu\b|intensive care', 'afraid|scared|terrif|fear|anxi']
  say: "Your body really was in danger, so it makes sense that the alarm is still ringing. This is common after a medical emergency, and it can be treated. Ask your medical team, \"What is my risk now, and exactly which signs mean I should call?\" Write that down and act on it promptly. For fears that aren't on the list, try, \"That was then, and I'm being looked after.\" Tell them how constant the fear is, and ask for trauma-focused support."
  ask: "Have you been able to tell anyone the whole story of that day?"

- when:
    - "I get short spells where I feel outside my body and can't stop swallowing"
    - "I have odd episodes where I blank out for a minute"
    - "every so often I get strange deja vu attacks with twitching"
    - "Now and then I have a strange episode that lasts a minute or two. I feel detached, my body does something repetitive that I can't control, and then it passes. It is the same every time."
  needs: ['out.of.body|outside my body|blank out|d.j. vu|detached|black out', 'minute|seconds|spell|episode|attack', 'swallow|twitch|jerk|repetitive|smack|blank out|tumou?r']
  say: "Brief spells that repeat the same way need a medical look before anyone puts them down to stress. I can't tell the cause, but some kinds of seizure can feel like this, so ask a doctor soon, \"Could I see a neurologist about these?\" Log each one, and have someone film it if possible. Ask whether driving or swimming is safe meanwhile. Call emergency services if one lasts five minutes, or brings collapse, weakness or a severe headache."
  ask: "Has anyone seen one happen, and what did they notice?"

- when:
    - "I feel sick and dizzy every time I stand up"
    - "is it just nerves that I get nauseous when I get up"
    - "I'm lightheaded on standing after a really stressful few days"
    - "I have been under a lot of stress, and now whenever I get to my feet I feel sick or faint. It settles when I sit down. I assumed it was nerves, but I'm not sure."
  needs: ['stand|get up|to my feet', 'sick|nause|dizz|light.?headed|faint']
  unless: 'can.?t stand|stand up (?:to|for)'
  say: "Stress can upset your stomach, but feeling ill specifically on standing can also come from dehydration, missed meals, blood pressure, an ear problem or pregnancy, so call a doctor or nurse today. Meanwhile sip fluids, eat something plain, rise slowly and don't drive. Have someone stay with you if you can. Get emergency help if you faint, or have chest pain, a severe headache, bleeding or any recent injury to your head or neck."
  ask: "Are you somewhere safe, with someone you could call?"
