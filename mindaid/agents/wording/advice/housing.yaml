# Model-written. docs/conversation.md describes the fields.
- when:
    - "my living situation is really stressing me out"
    - "I'm having housing problems"
    - "I don't feel settled where I live"
  broad: true
  say: "Home is where you'd normally recover from stress, so when it's the source, everything else gets harder. It makes sense if you're more tired or short-tempered than usual. Try separating what has a date on it from what's wearing but can wait. Deal with anything dated first, and if nothing is, start with whatever most disturbs your sleep."
  ask: "What is the hardest part of your living situation right now?"

- when:
    - "I don't know what to do about my housing"
    - "I'm overwhelmed about where I'm living"
    - "everything about my home situation feels out of control"
  broad: true
  say: "Housing problems seldom get solved in a day, so give today one job. Gather any agreement, letters and messages in one place, and write three lines: what's happening, any deadline, and what you need. That makes every later conversation easier. Then spend a little time somewhere you can breathe out, even if it's just a bench or a library."
  ask: "What would need to be different for you to feel settled?"

- when:
    - "I need help with my housing"
    - "who can I talk to about where I live"
    - "I don't know my rights about my home"
  broad: true
  say: "People often have more rights and options around housing than they realize, and these depend a lot on where they live. A local housing advice service, tenants' group or legal aid office can tell you yours, often for free. Ask, \"What are my options, and is there anything I should avoid doing?\" It's best to ask before you sign, leave or withhold anything."
  ask: "What advice have you been able to get so far?"

- when:
    - "nobody knows how bad my living situation is"
    - "I feel alone with this housing mess"
    - "I don't want to bother people about my home problems"
  broad: true
  say: "It's easy to keep housing trouble private because nobody you know can fix the whole thing. They may still be able to help with a piece of it. Ask for something definite, like an evening at their place, company during a phone call or an ear out for rooms. Start with, \"Things are hard with my housing, and one thing would really help.\""
  ask: "Who around you knows what's going on?"

- when:
    - "I feel stuck in my living situation"
    - "will I ever have a stable home"
    - "I can't live like this forever"
  broad: true
  say: "A hard living situation is easier to bear when it has some direction, even a slow one. Write down the least that a better arrangement would need to offer and what stands in the way, then take one step a week. Meanwhile, keep a small routine that's yours wherever you are. You're allowed some comfort before all this is resolved."
  ask: "What makes a place feel like home to you?"

- when:
    - "I might be evicted and I'm terrified about it"
    - "I can't pay rent and could lose my home"
    - "I have nowhere to live soon, what do I do"
    - "There was a notice taped to our door today giving us fourteen days to pay or leave. I have two kids and about $200. I've never been through this and I can't stop shaking. Where do I even start?"
  needs: ['evict|los(e|ing) (my|our|the) (home|house|apartment)|nowhere to live|foreclos|notice|kick(ed|ing)? (me |us )?out']
  say: "The threat of losing a home shakes everything, and options are widest when you ask early. A notice often starts a process in which you have rights. Keep every letter, attend any hearing and call local legal aid or housing services today, leading with the date you've been given."
  ask: "What date, if any, have you been given?"

- when:
    - "I have nowhere to sleep tonight"
    - "I'm living in my car"
    - "I just became homeless and I'm scared"
    - "I lost my room on Sunday and I've spent three nights in my Corolla behind a Walmart. Security just told me I can't park here again and it's getting cold. I'm 23 and really frightened. Where can I go tonight?"
  needs: ['homeless|nowhere|no ?where|car\b|van\b|street|shelter|rough|evict|(kick|thr[eo]w|lock|chuck)\w* (me |us )?out|sofa|couch|tent|no place|sleep|lost (my|our)|tonight|motel|roof']
  say: "A safe place for tonight comes first. Call or visit a local shelter or emergency housing service and say, \"I have nowhere safe to sleep,\" mentioning any children, health needs or danger. A library can help you find one. Ask anyone you trust for a specific night or two, and keep ID, medicines and a charger with you. If you're in danger, call emergency services."
  ask: "Where are you able to be tonight?"

- when:
    - "I'm behind on rent"
    - "my rent went up and I can't afford it"
    - "I'm going to miss my mortgage payment"
    - "My landlord put the rent up by 300 in the same month my hours got cut. I'm already five weeks short and the next payment is due Friday. I've never missed bills before. What should I do?"
  needs: ['rent\b|mortgage', 'behind|afford|miss|can''?t pay|went up|short|late|rais']
  say: "Getting in touch early usually keeps more options open, since a plan often costs the other side less than losing you. Work out what you can really manage, then write, \"I can pay this much on this date. Can we agree on the rest?\" Keep the reply. Ask a housing adviser about emergency help too, before turning to an expensive loan."
  ask: "How big is the gap this month?"

- when:
    - "my roommate never cleans and I'm sick of it"
    - "I can't stand living with my housemates"
    - "I hide in my room to avoid my flatmate"
    - "I share with three guys who leave the bin overflowing and have never once cleaned the toilet. I've started keeping a kettle in my bedroom and listening at the door so I don't run into them. How do I last until July?"
  needs: ['room.?mate|house.?mate|flat.?mate|roomie|lodger|shar(e|ed|ing)\b|house.?share|flat.?share|liv\w+ (with|together)|moved in|dorm|halls|tenant|rent']
  say: "Sharing a home turns small differences into daily ones, and hints seldom get through. If it feels safe, choose a calm moment and just one issue: \"I'd like this to work for both of us. Can we agree on how we handle it?\" Make the agreement specific enough to check. If you feel intimidated, put your effort into outside support and a way to move."
  ask: "Which one change would make the most difference at home?"

- when:
    - "my neighbors are so loud I can't sleep"
    - "the noise upstairs is driving me crazy"
    - "my neighbor is making my life miserable"
    - "The couple above me play bass and drag furniture around until 3am most nights. I've knocked, I've left a polite note, and it got louder. I start work at six and I'm close to tears. How do I cope?"
  needs: ['neighbo|upstairs|downstairs|next.door|above|below|walls?\b|ceiling|building|across the|apartment|flat\b|unit\b|street|tenant|block']
  say: "Trouble you can't shut the door on keeps you braced even in the quiet spells. Keep a short log of dates and times. If it feels safe, try one polite, specific request when nothing is happening, and otherwise take the log to a landlord, mediator or local authority. Avoid retaliating, and make one spot at home as restful as you can."
  ask: "When does it affect you most?"

- when:
    - "my landlord won't fix anything"
    - "there's mold in my apartment and nobody cares"
    - "we've had no heat for weeks"
    - "Our boiler packed up five weeks ago and there's black mould spreading behind my daughter's bed. I've emailed the landlord nine times and all I get is someone will be in touch. I'm worn out. How do I make him act?"
  needs: ['mou?ld|repair|fix|no (heat|hot water)|leak|roach|bed ?bugs|mice|damp']
  say: "Wanting a safe, working home isn't being difficult. Take dated photos, and if you rent, report it in writing with a reasonable date for repair. If nothing happens, a tenants' group or local housing inspector can push further. Get advice before holding back rent, since that can put your home at risk. Anything involving gas, fumes or sparking needs emergency help."
  ask: "How is it affecting your health and sleep?"

- when:
    - "I had to move back home and feel like a failure"
    - "I'm an adult and still can't afford my own place"
    - "I'm embarrassed about my living situation at my age"
    - "I'm 34 and back in my childhood bedroom, single bed and swimming trophies, because I couldn't manage rent. A date asked where I live and I lied. How do I stop feeling like I've flunked adulthood?"
  needs: ['{parent}|mum|mom|mother|dad|father|parent|folks|back (home|in|with)|own place|at home|childhood|old (bed)?room|basement|spare room|mov\w+ (back|home|out)|afford|rent']
  say: "Where people live depends heavily on costs and timing, though it's easy to take as a personal grade. Decide what this period is for, such as saving or recovering. Set a date to review it, and keep one part of your routine entirely your own."
  ask: "What would you like this period to make possible?"

- when:
    - "I hate where I live but I can't move"
    - "my roommates or neighbors make home so stressful"
    - "I have no privacy or peace in my own place"
    - "I'm locked into a lease for ten more months in a place I loathe. Paper thin walls, a housemate who walks in without knocking, never a quiet minute. I sit in the car to put off going inside. How do I stay sane here?"
  needs: ['home|house|flat|apartment|room|place|rent|lease|liv(e|ing)|landlord|neighbo|housing|condo|tenan|propert']
  say: "Having no place to let your guard down is a steady strain, and small areas of control help. Make one corner yours, and find a regular refuge outside, like a library or park. Then choose the single worst problem and make one specific request about it."
  ask: "Where do you go when you need a moment to yourself?"

- when:
    - "I'm sleeping on my friend's couch and feel like a burden"
    - "I'm staying with relatives and wearing out my welcome"
    - "I've been couch surfing for months"
    - "My friend and her husband said I could have their sofa for two weeks, and that was in August. I hear them whispering in the kitchen. I clean and stay out all day but have nowhere else. How do I handle being in the way?"
  needs: ['couch|sofa|staying (with|at)|welcome|crashing']
  say: "Being a guest all the time is tiring, because you can never quite stop being considerate. Guessing at how welcome you are makes it worse, so ask: \"Can we agree on how long works and how I can pitch in?\" Tell a housing service as well. Staying with others for lack of a home often counts toward getting help."
  ask: "What has been said about how long you can stay?"

- when:
    - "every apartment application gets rejected"
    - "I can't find anywhere I can afford"
    - "I've been on the housing waiting list forever"
    - "I've viewed 26 apartments since spring and paid a fee for half of them. Each time it goes to someone with better credit. The housing authority says maybe three years. How do I keep looking when it's always no?"
  needs: ['home|house|flat|apartment|room|place|rent|lease|liv(e|ing)|landlord|neighbo|housing|condo|tenan|propert|application|viewing|wait\w* ?list']
  say: "Being turned down for a home feels personal, though it mostly reflects too many people after too few places. Keep your documents and a reference ready, search at set times, and tell everyone you know what you need. Keep any waiting list updated if your situation worsens. However urgent it feels, don't send money for a place you haven't verified."
  ask: "What seems to be the main obstacle so far?"

- when:
    - "we lost our house and I can't get over it"
    - "our home burned down"
    - "I had to sell the home I loved"
    - "The bank took our house last year, the one where we raised all three kids and marked their heights on the pantry door. I still drive past and cry at the new curtains. Why can't I move on from a building?"
  needs: ['home|house|flat|apartment|room|place|rent|lease|liv(e|ing)|landlord|neighbo|housing|condo|tenan|propert|farm', 'lost|los(e|ing)|burn|fire|sell|sold|leave|flood|foreclos|repossess|bank|evict|destroy|hurricane|tornado|storm|took|taken|gone|forced|demolish|give up|earthquake']
  say: "Losing a home is a real grief. It held your routines and memories, and you may keep reaching for things that aren't there. You don't have to be consoled by hearing that it was only a building. Write down or gather pictures of what you want to remember, and set up one familiar corner or ritual wherever you're staying now."
  ask: "What do you miss most about it?"

- when:
    - "my mom kicked me out and I have a new baby"
    - "my parents threw me out when I got pregnant"
    - "I'm in a shelter with my newborn because my family won't have us"
    - "Right when I needed my family most, with a baby to look after, I was told to go. I'm staying somewhere temporary and trying to arrange everything, but the rejection has left me very low."
  needs: ['kick\w* (?:me|us) out|thr[eo]w\w* (?:me|us) out|told (?:me )?to (?:leave|go)|shelter', 'baby|newborn|pregnan|infant|having a child', '{parent}|family']
  say: "Being turned away just when you needed looking after yourself is a real loss, and it says nothing about your worth as a parent. You don't have to repair that relationship now. Tell a midwife, doctor or support worker this week, \"I'm feeling low and I have very little help,\" since depression around a birth is common and treatable, and they may know of housing support and parent groups. Ask one person for a regular visit, so company is something you can count on."
  ask: "Who has been kind to you since it happened?"

- when:
    - "I want to move out but only work part time"
    - "I'm an adult but can't afford to leave home yet"
    - "my job doesn't pay enough to get away from my parents"
    - "how do I save up to get my own place"
  needs: ['move out|leave home|get away|own place', 'part.time|afford|pay|save|wage|job|work']
  say: "Leaving may take stages, and having a plan can make the meantime more bearable. Price a room in a shared home, which is usually the nearest exit, and save toward it in an account only you can reach. Gather your documents, and ask about more hours. If home becomes unsafe, a housing or abuse helpline can help before the money's ready."
  ask: "Is there anyone you could stay with for a while if you needed to?"
