# Model-written. docs/conversation.md describes the fields.
- when:
    - "the state of the world is getting to me"
    - "everything in the news is so awful"
    - "I'm scared about what's happening in the world"
  broad: true
  say: "Being troubled by troubling things is a sane response. But you can hear about far more than any one person can act on, and your body treats it all as nearby. Try sorting it into what touches your life now, what you can help with a little, and what you can only care about. Give the first two your effort, and let yourself rest from the third."
  ask: "Which part of what's happening hits closest to home?"

- when:
    - "I just saw the news and I'm so upset"
    - "I can't calm down about current events"
    - "today's headlines have me panicking"
  broad: true
  say: "For the next hour, you can stop taking in more. Early reports are often the most alarming and least reliable, and anything that matters will still be there later. If you're safe where you are, put the screen down, look around at what's actually happening in the room, and do something ordinary with your hands. Hearing a familiar voice can help too."
  ask: "What was it that stayed with you?"

- when:
    - "I feel helpless about the world"
    - "nothing I do makes any difference"
    - "I feel alone in caring about what's going on"
  broad: true
  say: "Fear about real, large problems weighs most when you hold it alone with nothing to do. No single person's part is enough, and it was never meant to be. Choose one issue and one group near you, and give it a fixed amount of time. You'll meet others who care, which helps in itself. Outside those hours, let yourself have an ordinary life."
  ask: "If you could help with just one thing, what would it be?"

- when:
    - "the future of the world looks hopeless"
    - "how do I live normally with everything going on"
    - "why plan anything when the world is falling apart"
  broad: true
  say: "Nobody can promise how things will go, and that also means the worst version isn't settled. News reports sudden harm far better than slow repair, so the picture is incomplete. People have always made homes and friendships in uncertain times. Keep making plans that would be worthwhile in many futures, and put one thing you'll enjoy in this week."
  ask: "What would you still want in your life, however things go?"

- when:
    - "worrying about the world is taking over my life"
    - "I can't function because of the news"
    - "should I get help for anxiety about world events"
  broad: true
  say: "A concern can be well founded and still be taking more from you than it should. If it's costing you sleep, work or time with people for weeks on end, a counselor can help without arguing you out of what you believe. You could say, \"I want to keep caring about this and be able to live.\" Meanwhile, keep the last hour before bed free of news."
  ask: "What has this worry been crowding out?"

- when:
    - "the news makes me so anxious but I can't stop reading"
    - "how do I quit doomscrolling every single night"
    - "I feel guilty if I look away from world events"
    - "I get into bed meaning to check the headlines and two hours later I'm still scrolling through disasters with my heart racing. Deleting the apps feels like turning my back on people. How do I cut down?"
  needs: ['scroll|stop (reading|watching|checking)|look away|feed|refresh|keep checking']
  say: "Scrolling promises a point where you'll know enough to relax, and feeds are built never to reach it. Your distress doesn't help anyone affected. Check one reliable source once a day, well before bed, and give some of the saved time to one useful act."
  ask: "When in the day is it hardest to put down?"

- when:
    - "I feel despair about climate change"
    - "I'm terrified about the planet's future"
    - "I feel guilty about my carbon footprint all the time"
    - "After this summer's fires and floods I can't see any future for the planet. I'm 24 and saving for retirement seems like a joke. I cried over plastic packaging in the shop. How do I live with this?"
  needs: ['climate|planet|warming|carbon|environment|extinct']
  say: "Grief and fear about the climate come from caring about something real. The outcome isn't all or nothing, though: every bit of warming avoided spares people and places, so effort keeps mattering. It doesn't rest on your living perfectly. Join others working on one local piece of it, and spend some time in a place you love without treating it as a goodbye."
  ask: "What are you most afraid of losing?"

- when:
    - "politics scares me so much"
    - "I can't cope since the election"
    - "I'm afraid of what this government will do to people like me"
    - "Since the election I've hardly slept. My family are immigrants and each new announcement feels aimed at us, while my coworkers carry on like it's a sport. How do I function when I'm this afraid of what's coming?"
  needs: ['politic|election|government|president|rights|laws?\b|democra']
  say: "Political fear is hardest when everything proposed, predicted and already decided arrives in one stream. Separate them. Find out from one dependable source what has actually changed for you or the people you love, and take any practical step that calls for. Then stay close to people nearby who'd look out for each other. You don't have to follow every turn."
  ask: "What are you afraid it could mean for your own life?"

- when:
    - "I'm terrified there will be a nuclear war"
    - "I can't stop thinking about world war three"
    - "the shooting on the news has me scared to go out"
    - "Every time the news mentions missiles I go cold. I've looked up blast maps for my city and when a plane flies low I think this is it. How do I stop being so frightened of a world war?"
  needs: ['war\b|nuclear|ww3|shooting|terroris|bomb']
  unless: 'my (family|country|people|relatives)|back home'
  say: "Vivid coverage makes a danger feel close whatever the actual risk where you are, and rehearsing it gives no extra protection. Check whether there's any official guidance for your area, and follow it if so. Beyond that, skip the footage and speculation, read one plain summary a day, and keep to your usual routines, which is how your body learns to stand down."
  ask: "What do you find yourself picturing?"

- when:
    - "my family is in a war zone and I'm safe here"
    - "my home country is falling apart and I can only watch"
    - "I feel guilty being safe while my people suffer"
    - "My parents and little brother are still in Sudan and I am in Manchester with a warm flat and full fridge. When their phones are off I can't breathe. How do I live normally while they are in danger?"
  needs: ['{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|home|country|my people|friends', 'war\b|wars\b|safe|bomb|apart|quake|conflict|crisis|danger|fight|shell|missile|strike|inva|militia|regime|coup|violen|flood|famine|siege|unrest|attack|kill|ukrain|gaza|sudan|syria|iran|leban|yemen|myanmar|haiti|afghan|venez']
  say: "When it's your own people, this is personal, and advice to just switch off misses that. Your being safe takes nothing from them. Where contact is possible, agree on check-in times, and share the watching with someone so that you can sleep. Seek out others with ties there, and tell those around you, \"This is my home, and I'm not at my best.\""
  ask: "Who there is most on your mind?"
