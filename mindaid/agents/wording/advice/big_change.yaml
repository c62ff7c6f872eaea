# Model-written. docs/conversation.md describes the fields.
- when:
    - "everything in my life is changing and I feel unsteady"
    - "I wanted this change so why am I sad"
    - "I'm scared of starting over from scratch again"
  broad: true
  say: "Any big change, even a chosen one, involves loss, and there's usually an awkward stretch when the old life has gone and the new one doesn't feel like yours. Feeling unsteady there doesn't mean you're handling it badly. Keep two small routines exactly as they were. Write down what you're leaving and what you're taking with you, and plan only the coming week."
  ask: "What do you most want to keep from how things were?"

- when:
    - "I'm overwhelmed by all this change"
    - "I don't know how to cope with such a big transition"
    - "nothing feels normal right now"
  broad: true
  say: "Change is tiring partly because things you did without thinking now need deciding. So expect less of yourself for a while, and make today as plain as you can. Eat something familiar, get outside, and settle one small practical matter. The larger questions about how it will all turn out can wait until you've had more time to find your feet."
  ask: "What part of your day still feels normal?"

- when:
    - "I feel alone going through this change"
    - "nobody gets how big this is for me"
    - "I'm finding this new stage of life hard to talk about"
  broad: true
  say: "Other people tend to notice the event and miss the long adjustment around it. Let someone know that you're in the middle: \"I'm finding this bigger than I expected, and I'd like to talk about it.\" If you can, also ask a person who has been through something similar what the early part was really like. Their answer may be reassuringly messy."
  ask: "Who do you know who has been through something like this?"

- when:
    - "will I ever get used to this"
    - "I'm scared about this next chapter"
    - "I don't handle change well"
  broad: true
  say: "Most people adjust more than they predict, because it's easy to picture what will be lost and impossible to picture the people and habits still to come. It tends to happen through repetition, with some backward days. Think of an earlier change you got through and what actually helped, then borrow one thing from that time for this week."
  ask: "What helped you the last time life shifted under you?"

- when:
    - "I'm not adjusting and it's getting me down"
    - "I still haven't found my feet"
    - "should I get help coping with this change"
  broad: true
  say: "There's no deadline for adjusting, so look at the direction more than the speed. If there are slightly more decent hours than a month ago, it's under way. If you're withdrawing, sleeping badly or enjoying nothing for weeks on end, talk with a doctor or counselor. A life change is a very ordinary reason to want a few conversations."
  ask: "How do your days now compare with a month ago?"

- when:
    - "I'm scared of getting old and my health declining"
    - "I hate aging and feel my best years are gone"
    - "how do I come to terms with growing older"
    - "I turned 71 in May. My knees are going, there's a new pill every checkup, and I lie there thinking it's only downhill from here. How do other people make peace with being old?"
  needs: ['old(er)?\b|aging|ageing|best years']
  say: "Aging brings real losses, yet many people find their emotional life steadier in later years than they expected. Name the specific fear, whether it's health, looks, dependence or time. Take one practical step on that, and begin something you'd like to be better at next year."
  ask: "Which part of getting older is most on your mind?"

- when:
    - "I retired and don't know what to do with myself"
    - "retirement isn't what I expected"
    - "I feel useless since I stopped working"
    - "I was a plant manager for 32 years and couldn't wait to finish. Six months in, I've read the paper by nine and just follow my wife around. Nobody needs me for anything. Is this it?"
  needs: ['retir|stopped work|pension|(gave|given) up work|finish\w* work|last day|sold (my|the|our) (business|practice|firm)|no longer work|working life|left work|career|i was an? .{0,40}years|after \w+ years']
  say: "When working life ends, it takes structure, company and the sense of being needed with it, even if the ending was welcome. Leisure alone seldom replaces those, but they can be rebuilt separately. Make one weekly commitment where people would notice your absence, and treat the first year as trying things out, with permission to drop what doesn't suit you."
  ask: "What did work give you that you hadn't expected to miss?"

- when:
    - "the kids are gone and I have no purpose"
    - "my daughter left for college and the house is so quiet"
    - "I'm dreading the empty nest"
    - "We dropped our youngest at university three weeks ago. I keep buying too much milk and standing in his tidy bedroom. Twenty-four years of noise and now nothing. What am I supposed to do with myself?"
  needs: ['empty.nest|{child}|kid|child|son\b|sons\b|daughter|youngest|eldest|oldest|boys?\b|girls?\b|twins|toddler|baby|teen|little ones?|year.old', 'nest|gone|left|leav|mov(ed|ing)|college|uni|dorm|flown|grown|dropp|empty|quiet|went off|away|own place|married']
  say: "You can be proud of a child's independence and still grieve the daily life you had together. They go on needing you, in a less constant way. Agree on a rhythm of contact, so that you aren't always waiting for it. Then find the hour when the quiet is worst and give it something of your own, ideally with other people."
  ask: "What time of day do you feel it most?"

- when:
    - "I moved somewhere new and I'm so homesick"
    - "I feel like an outsider in this new country"
    - "I think moving here was a huge mistake"
    - "I came to Toronto from Ireland in January and I still don't know a soul properly. I cried in the supermarket because the bread's wrong. I miss home so badly. Have I made a terrible mistake?"
  needs: ['mov(e|ing)|homesick|new (country|city|town|place|state|area)|relocat|came (to|here|over)|arriv|emigra|immigra|abroad|miss\w* home|back home|transferr|expat|overseas|left (my )?home|been here|living in']
  say: "A move removes many small familiar things at once, and missing them doesn't prove you chose wrong. Become a regular somewhere by going to the same place at the same time weekly. Keep one ritual from home, and set a date some months off to judge the move."
  ask: "What do you miss most about where you were?"

- when:
    - "I'm losing my independence and I hate needing help"
    - "I can't manage on my own like I used to"
    - "I worry about who will look after me when I'm old"
    - "I am 82 and have always done for myself. Since my fall I need a girl in to help me wash and my neighbour fetches the shopping. I loathe it. What becomes of me when I can do even less?"
  needs: ['independen|help|manage|look\w* after|assist|driv|care|aide|rely|reliant|depend|burden|myself|on my own|walker|wheelchair|frail|fall|licen[cs]e']
  say: "Needing help is hardest when it seems to mean losing your say, and planning early protects that say. Write down what you most want to keep doing yourself. Share it with a doctor or someone you trust, along with one task where help would make that possible."
  ask: "What do you most want to keep doing for yourself?"

- when:
    - "I wanted this change so why am I sad"
    - "I got what I wanted and feel awful"
    - "everyone thinks I should be excited but I'm not"
    - "We saved for seven years and finally got the house in the country. Everyone keeps saying I must be thrilled, and I've cried most days since we got the keys. I chose this. Why do I feel so low?"
  needs: ['wanted|should be (happy|excited)|supposed to be (happy|excited)|my (own )?choice|chose']
  say: "Sadness doesn't mean you chose wrong. Getting something you wanted still ends something else, and the losses often arrive before the rewards. It's harder when you feel you have to look delighted. Give the old life a proper goodbye, even just on paper, and tell one person, \"I'm glad about this and I'm also finding it hard.\""
  ask: "What did you have to leave behind for this?"

- when:
    - "I'm moving away next month and I'm scared"
    - "I'm about to leave everyone I know"
    - "I'm moving out for the first time"
    - "In three weeks I leave for a job in Denver. I'm 22 and have only ever lived at my parents' house in one small town. The boxes are half packed and I feel sick. How do I calm down about going?"
  needs: ['mov(e|ing)|leav|relocat|emigrat|pack|boxes|flight|fly|abroad|new (city|town|country|state)|heading|off to|going (away|to)|transfer|goodbye']
  say: "Before a move you can see everything you're giving up and none of what you'll find, so doubts often peak now. Make the landing softer. Say the goodbyes that matter, put a call with someone familiar in the first week, and pack one box of comforts to open first. Choose one place you'll go in the first few days."
  ask: "What are you most afraid of about the first weeks?"

- when:
    - "I moved for my husband's job and lost my whole life"
    - "I followed my girlfriend here and I resent it"
    - "my partner is thriving here and I have nothing"
    - "We relocated to Singapore for my wife's promotion. She has colleagues and dinners and is glowing. I gave up my job, my band and my friends, and I sit in the flat. How do I stop holding it against her?"
  needs: ['{partner}', 'moved|followed|thriving here|relocat']
  say: "When a move is built around one person, they get a ready-made life and the other has to make one from nothing. Resentment often means that cost hasn't been recognized. If it feels safe, say, \"I gave up a lot for this, and I need us to work on my life here too.\" Find one thing that's only yours, and agree when you'll review it."
  ask: "What did you have there that you most need here?"

- when:
    - "I feel stupid in this language"
    - "I immigrated and I'm not myself here"
    - "everything is so hard in a foreign country"
    - "In Brazil I was teacher and people said I am funny. Here after two years I still sound like a child, even to call the dentist I must practice first. Will I ever feel like me again?"
  needs: ['language|immigra|emigra|foreign|abroad|accent|cultur|expat|english|german|french|spanish|dutch|japanese|country|translat|fluen|native|speak|sound like|back home|moved (to|here)|came (to|here)']
  say: "Living in another culture makes a capable adult work hard at simple things, and your humor and ease may not translate yet. They haven't gone. Give yourself regular time with people or things from home, where you can be effortless. Alongside that, try a shared activity, like sport or volunteering, where belonging depends less on finding the right words."
  ask: "Which side of you do people here not get to see?"

- when:
    - "I feel guilty living so far from my parents"
    - "life back home is going on without me"
    - "I'm missing everything since I moved away"
    - "I moved to Australia four years ago. I've missed my niece being born and Dad's seventieth, and on every video call my parents look older. I like it here but feel so selfish. How do I live with the distance?"
  needs: ['far\b|back home|moved|away|distance|abroad|overseas|emigrat|immigra|miles|another (country|state|city)|other side|flight|time ?zone|video call|facetime|behind|relocat|across the']
  say: "Distance has real costs, and feeling them shows how much those people matter. It doesn't prove you were wrong to go. Closeness survives best on ordinary things, so send the small photo or call while you cook, without waiting for news. Having the next visit penciled in, even far ahead, can make it easier to be where you are."
  ask: "Which moments are hardest to be away for?"

- when:
    - "should I move back home"
    - "I want to give up and go back"
    - "would going back mean I failed"
    - "I've given London eighteen months and I keep looking up flats in my hometown. I made such a big thing of leaving though, there was a party and everything. If I go back is that just giving up?"
  needs: ['(move|moving|go|going) back']
  say: "Going back is a legitimate choice, and learning where you don't want to be isn't failure. Check first whether you miss the place or a time in your life, since only one will still be there. Give yourself a set period of really trying where you are, if you can bear it, and then decide on an ordinary day."
  ask: "What do you picture an ordinary week back there being like?"

- when:
    - "I'm turning 30 and freaking out"
    - "I think I'm having a midlife crisis"
    - "my fortieth birthday has me questioning everything"
    - "My 40th is in two weeks and I've gone a bit strange. I'm lying awake doubting my job, my marriage, all of it, and pricing motorbikes. Why is a number throwing me this much?"
  needs: ['turn(ing|ed|s)?\b|mid.?life|quarter.?life|birthday|[2-8]0|[2-7]9\b|thirt|fort(y|ie)|fift(y|ie)|sixt(y|ie)|sevent(y|ie)|milestone|big \w+.(0|oh)|decade|middle.age|my age']
  say: "Milestone ages invite an audit, usually against a plan made by someone much younger who knew less than you do. The unease can still be useful if it points to something neglected. Write down what you want more of and less of in the next few years, and try one small change before any drastic one. Nothing expires on a birthday."
  ask: "What did you imagine would be true by this age?"

- when:
    - "I have to start over from scratch"
    - "I'm rebuilding my whole life at 45"
    - "I lost everything and I'm back at zero"
    - "In one year the business went under, the house was sold and my relationship ended. I'm 47 in a rented room with two suitcases. How does a person begin again from nothing at this age?"
  needs: ['start|begin|scratch|rebuild|zero|square one|lost|nothing|from the (ground|bottom)|all over|fell apart|collaps|bankrupt|divorc|went under|reset|clean slate']
  say: "Starting again is tiring, and it's fair to wish you didn't have to. You do bring things that you lacked the first time, including skills and a sharper sense of what you won't accept. Build in order: somewhere steady to sleep, some income, one or two people. Choose just the next of those, and let this version of life be temporary and plain."
  ask: "What have you still got that you can build on?"

- when:
    - "I keep wishing I could have my old life back"
    - "I look at old photos and cry"
    - "I can't stop comparing now to how it used to be"
    - "Everything changed for us two years ago, new town, new jobs. Most nights I scroll back to pictures of our old kitchen and street and end up in tears. Nothing now measures up. How do I stop living back there?"
  needs: ['old\b|used to|nostalg|(things|life) w(ere|as)|miss|back|before|past|photo|picture|memor|ago|those (days|years)|changed|former|reminisc']
  say: "Missing a time in your life is a kind of grief, and it says that you had something good. Memory does edit, though, so the present ends up competing with highlights. Let yourself look back on purpose for a while, then name one ingredient you miss, like being known or feeling free. That ingredient can often be found again in another form."
  ask: "What was it about that time that suited you so well?"

- when:
    - "I'm getting married and I'm more scared than happy"
    - "we're moving in together and I'm panicking"
    - "the wedding is close and I have cold feet"
    - "The wedding's in five weeks and when the dress arrived I had to sit on the floor and breathe. He's a good man and I love him, but all I feel is fear. Are nerves this bad normal?"
  needs: ['getting married|wedding|moving in|engaged|cold feet']
  say: "Nerves before a big commitment are common, since even a good one closes some doors. It helps to sort them. Worries about change and lost independence usually ease when talked through. Worries about how you're treated, or feeling afraid of the person, deserve a pause and a private talk with someone you trust. Write yours down and see which kind they are."
  ask: "When you picture an ordinary day afterward, how does it feel?"

- when:
    - "I left the military and don't fit in civilian life"
    - "I just got out of prison and everything is strange"
    - "my athletic career ended and I don't know who I am"
    - "I did sixteen years in the Army and got out last fall. Now I'm in an office where people get upset about the coffee machine, and I don't understand any of them. Who am I without the uniform?"
  needs: ['military|army|navy|civilian|veteran|prison|jail|athlet']
  say: "Leaving a world that set your schedule and told you where you stood can make ordinary freedom feel strangely hard. Many people miss parts of it, even parts they disliked. Give your days a simple timetable of your own, and look for a group of people who've made the same transition. They'll know the practical steps and won't need it explained."
  ask: "What has been the strangest part of life outside it?"

- when:
    - "everything is up in the air and I can't plan"
    - "I'm in limbo waiting to find out where I'll be"
    - "I hate not knowing what happens next"
    - "We've been waiting seven months on a visa decision that settles which country we live in. I can't sign a lease, book anything or even buy a sofa. How do I cope with having no idea what's coming?"
  needs: ['limbo|in the air|know|uncertain|plan|wait|no idea|pending|decision|on hold|unknown|hear back|find out|unsettled|undecided|depends']
  say: "Not knowing can be more tiring than bad news, because you keep living several futures at once. Shorten the horizon to the stretch you can see, even if that's a week, and make real plans inside it. Do anything that would help whichever way things go, then pick a date to look again, so you needn't check every day."
  ask: "What do you know will stay the same, whatever happens?"

- when:
    - "I run away and start over whenever things get hard"
    - "I quit every job as soon as it gets difficult"
    - "why do I always want to leave when there's a problem"
    - "Whenever life gets uncomfortable I move, quit or switch to something else. It feels great for a while and then the same thing happens, and now I've got the urge to start over again."
  needs: ['run\w* away|start\w* over|quit|chang|leave|switch', 'whenever|every|always|keep', 'tough|hard|difficult|problem|uncomfortable']
  say: "Leaving brings quick relief, which is why it becomes a habit, and sometimes it's also the right call. The test is whether the trouble belongs to this place or has followed you. List your last few exits and what you felt just before each. If the same thing appears, give yourself a month to try what you usually skip, like asking for help or having the awkward talk. If you're being mistreated, you needn't wait."
  ask: "What's the hard part you'd be getting away from this time?"
