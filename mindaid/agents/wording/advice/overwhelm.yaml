# Model-written. docs/conversation.md describes the fields.
- when:
    - "everything is piling up and I can't cope"
    - "I'm completely overwhelmed and don't know what to do first"
    - "there's just too much going on"
  broad: true
  say: "When you hold everything in your head, it all feels equally urgent, and no one can think clearly like that. Get it out onto paper, in any order. Then mark only what has real consequences in the next two days, which is usually a short list. Take one of those, name its first physical step, and do that for ten minutes with the rest out of sight."
  ask: "What's pressing on you hardest right now?"

- when:
    - "it's all too much right now"
    - "I'm so stressed I can't think"
    - "I feel like I'm drowning in everything"
  broad: true
  say: "Before sorting anything out, give your body two minutes, because a flooded mind can't plan. Sit down, put your feet flat, and let several breaths out slowly, longer than you breathe in. Have some water. Then shrink the question from how you'll manage all of it to what the next fifteen minutes need. That's the only part you have to do now."
  ask: "What, if anything, truly has to happen in the next hour?"

- when:
    - "I can't handle all of this by myself"
    - "I have too much on my plate"
    - "I'm carrying more than I can manage"
  broad: true
  say: "Feeling overwhelmed often means the load really is too big for one person, and others can't see that while you keep carrying it. People respond best to a request with edges. Pick one task and one person, and say, \"I've got more than I can manage this week. Could you take this?\" Even having someone sit with you while you sort it out can help."
  ask: "Which piece could most easily be done by someone else?"

- when:
    - "how do I manage my stress better"
    - "I'm always overwhelmed and want it to stop"
    - "life feels like too much all the time"
  broad: true
  say: "Stress does the most harm when it never lets up, so small, regular breaks in it matter more than a distant vacation. Put one short stop in each day when nothing is asked of you, and move your body a little if you can. Then look at the load itself. Once a week, choose one thing to drop, delay or do more simply."
  ask: "What has been added to your life without anything being taken away?"

- when:
    - "I think I'm heading for a breakdown from stress"
    - "I'm at my limit and not coping"
    - "when is stress bad enough to get help"
  broad: true
  say: "Feeling near your limit is a signal worth acting on, and you don't have to collapse first to deserve help. Cut back to essentials for a few days, and tell one person how close to the edge it feels. If you're not sleeping or eating properly, or can't get through ordinary tasks, see a doctor soon and say, \"I'm not coping, and I need some support.\""
  ask: "What signs tell you that you're close to your limit?"

- when:
    - "I have so much to do that I'm frozen"
    - "I stare at my list and do nothing"
    - "I'm so overwhelmed I just shut down and scroll"
    - "I've got a house move, two work deadlines and my mum's forms all due this week, and I've been sitting on the stairs looking at my phone for two hours. It's like my brain has blown a fuse. How do I unfreeze?"
  needs: ['overwhelm|too much|so much|so many|everything|every(one|body)|list|tasks?|jobs?\b|work|deadline|busy|swamp|drown|juggl|stretch|cope|coping|stress|pil(e|ing)|due\b|chores|exhaust|to.?do|demand|responsib|things|fr(o|ee)z|paraly|stuck']
  say: "Freezing is what a brain does when too many things shout at once, and it isn't laziness. Choosing is the jammed part, so skip choosing well. Stand up, pick anything that takes under five minutes, and do only that. Movement tends to bring thinking back. Then write the next single step on a scrap of paper and put the full list where you can't see it."
  ask: "What's one thing you could finish in five minutes?"

- when:
    - "I never have a minute to myself anymore"
    - "everyone needs something from me and I'm stretched thin"
    - "I'm pulled in every direction all day long"
    - "From 6am it's the kids, then my boss, then my dad's prescriptions, then my husband wanting to talk. Someone even knocks when I'm on the toilet. There's nothing left of me. How do I get ten minutes that are mine?"
  needs: ['overwhelm|too much|so much|so many|everything|every(one|body)|list|tasks?|jobs?\b|work|deadline|busy|swamp|drown|juggl|stretch|cope|coping|stress|pil(e|ing)|due\b|chores|exhaust|to.?do|demand|responsib|things|myself|needs?|wants?|pulled|minute|mine|alone|break']
  say: "When everyone has a claim on you, your own needs are the only ones that can be put off without a complaint, so they always are. Time for yourself won't be left over, and it has to be taken first. Claim fifteen minutes at a set point and announce it: \"I'm not available until half past.\" Let small things go wrong during it."
  ask: "What would you do with a little time that was only yours?"

- when:
    - "noise and crowds overload me until I shut down"
    - "I get overstimulated so easily and then I snap"
    - "how do I cope when everything is too loud and bright"
    - "In the supermarket today the lights, the beeping and a crying child all piled up until I abandoned my trolley and barked at my partner. Open plan offices do it too. How do I manage when my senses get flooded?"
  needs: ['nois|crowd|overstimul|loud|bright|sens(ory|es)|touch|light|sound|smell|beep|overload|stimul|busy|music|supermarket|open.plan|chatter']
  say: "Sensory strain adds up through the day, so the thing that tips you over is rarely the whole cause, and breaks help most before you reach your limit. Learn your earliest sign, such as a tight jaw or trouble following speech. When it appears, say, \"I need ten quiet minutes,\" and use earplugs or a dim room. Plan some recovery time after places you know are hard."
  ask: "What's the first sign that you're getting overloaded?"

- when:
    - "one bad thing after another keeps happening to me"
    - "I can't catch a break this year"
    - "every time I get up something else goes wrong"
    - "In six months the basement flooded, my husband lost his job, I broke my wrist, and this morning someone hit our parked car. I flinch when the phone rings now. How do I cope when it just won't let up?"
  needs: ['another|break|something|keeps?|luck|at once|then|months|year|let up|crisis|crises|disaster|on top|in a row|everything|pil(e|ing)|next']
  say: "Troubles that arrive close together leave no time to recover, so each lands on someone already tired, and you start bracing for the next. Anyone would be reeling. Treat this as a season for essentials only, and let the rest be late or imperfect. Tell one person the whole list, because people often know just one piece and have no idea how much there's been."
  ask: "Which of these have you had the least chance to take in?"

- when:
    - "I'm juggling work and kids and failing at both"
    - "between school and my job I can't keep up"
    - "I can't balance everything and I'm letting everyone down"
    - "I left a meeting early to get to my son's assembly and still missed his part. My boss thinks I'm slacking and my kids say I'm always on my laptop. I'm doing two jobs badly. How does anybody manage both?"
  needs: ['juggl|balanc|between|both|keep up']
  say: "Feeling that you're failing at everything is what it's like to have several roles that each expect all of you. The sums don't work, and that isn't a flaw in you. Decide what good enough means in each for this month, in a line apiece. Some things will get dropped, so choose the ones that bounce, and tell anyone affected early."
  ask: "Which of the things you're juggling would be hardest to repair if it dropped?"

- when:
    - "I burst into tears over a tiny thing today"
    - "the smallest problem sends me over the edge"
    - "I lost it over a spilled drink"
    - "The bin bag split this morning and I sat on the floor and howled for twenty minutes. Yesterday it was a missing sock. I'm a grown woman who normally copes. Why are such little things finishing me off?"
  needs: ['tiny|small|little thing|spill|last straw|over nothing|stupid thing']
  say: "The small thing was only the last drop in a cup that was already full. A big reaction to it is a fair measure of how much you've been holding, so go easy on the embarrassment. Let your body settle first. Later, write down everything else you were carrying that day, and look there for something to lighten. If someone caught the blast, a short apology will do."
  ask: "What had already been building before that moment?"

- when:
    - "everything is urgent and I can't drop any of it"
    - "how do I prioritize when it all matters"
    - "there's nothing on my list I can let go"
    - "People say just let something slide, but which? My father's care, my job, my daughter's medical appointments, or the tax bill? They're all due now and all have real consequences. How do I rank things when none are optional?"
  needs: ['overwhelm|too much|so much|so many|everything|every(one|body)|list|tasks?|jobs?\b|work|deadline|busy|swamp|drown|juggl|stretch|cope|coping|stress|pil(e|ing)|due\b|chores|exhaust|to.?do|demand|responsib|things|urgent|priorit|drop|important|rank|first']
  say: "When it all matters, sort by what happens if it's a week late. Things touching health, safety, housing or income go first. Many of the others turn out to cost only some awkwardness, and can be moved with a line like, \"I can't get this to you by then. Would next week work?\" What can't be dropped can often still be done more roughly."
  ask: "What would actually happen if the least urgent one waited a week?"

- when:
    - "I have hundreds of unread emails and can't look"
    - "I'm avoiding my mail and all my messages"
    - "I'm so behind on paperwork that I hide from it"
    - "My inbox is at 1,900 unread, the voicemail's full and there's a stack of forms under a tea towel so I don't have to see them. I know there's important stuff in there. How do I face a backlog this size?"
  needs: ['email|mail|messages|paperwork|inbox|texts|admin|forms']
  say: "Unopened things grow in the imagination, and the shame of being late makes them harder to open each day. Separate looking from dealing. Set ten minutes, with company if possible, just to open and sort, and pull out anything with a deadline. For late replies, \"Sorry for the delay, I've had a lot going on\" is all the explanation most people need."
  ask: "Which one are you most afraid to open?"

- when:
    - "my house is such a mess I don't know where to begin"
    - "the laundry and dishes never end"
    - "the clutter stresses me out but I can't face it"
    - "With three kids every surface in this house is covered in stuff. I pick up one thing, see ten more, and walk out of the room with my chest tight. The washing never ends. Where do I start when it's everywhere?"
  needs: ['house|apartment|laundry|dishes|clutter|clean|chores|my room']
  say: "Mess is a sign that you've had more to do than energy to do it with, and it's no verdict on you. Looking at all of it is what stops you. Take one bag and collect only trash, then only dishes, and stop after fifteen minutes. Aim for one clear spot where you can sit or eat in peace, and let the rest wait."
  ask: "Which corner would give you the most relief if it were clear?"

- when:
    - "I keep saying yes and now I'm overcommitted"
    - "I took on too much and can't back out"
    - "how do I get out of things I agreed to"
    - "Somehow I'm now PTA treasurer, running a work committee, making a wedding cake and dog sitting, all this month. I agreed to each with a smile. I can't do it all. How do I pull out without everyone hating me?"
  needs: ['say(ing)? yes|said yes|overcommit|t(ook|aken|ake) on|agreed|back out|say no|signed up']
  say: "You're allowed to revise a yes, and people would much rather hear early than be let down late. Choose the commitment you dread most that someone else could cover, and say, \"I took on more than I can do well, and I need to step back.\" For new requests, make \"Let me check and get back to you\" your automatic answer."
  ask: "Which commitment would you be most relieved to be free of?"

- when:
    - "I have to remember everything for the whole family"
    - "my husband only helps if I tell him what to do"
    - "the mental load at home is all on me"
    - "I'm the one who knows the shoe sizes, the dentist dates and that we're low on toilet roll. My husband says just give me a list, but making the list is the job. My head's bursting. How do I hand over the thinking?"
  needs: ['mental load|remember|all on me|help|everything|falls|list|track|plan|organi[sz]|the one|remind|manag|appointments|default|household|invisible']
  say: "Noticing, planning and remembering are real work, and they're invisible to anyone who isn't doing them. Handing out tasks still leaves you as the manager. Write down everything you track in a week. If there's someone you can safely ask, give them a whole area: \"I need you to own this, including remembering it.\" Then let them do it their own way."
  ask: "Which responsibility would you most like never to think about again?"

- when:
    - "I hate asking for help, it's easier to do it myself"
    - "if I don't do it, it won't be done right"
    - "I feel like asking for help means I've failed"
    - "I'm drowning at home and work, and when my sister offered to help I heard myself say no, I've got it. She'd do it wrong, and accepting feels like admitting I can't cope. How do I learn to let people pitch in?"
  needs: ['help|myself|done (right|properly)|delegat|rely|control|hand\w* (\w+ )?(over|off)|offer|pitch in|redo|my way|accept|let (people|anyone|others)|own']
  say: "Doing it yourself is quicker each time, and exhausting over a year. Needing help says something about the size of the load and nothing about your worth. Start with a job where a so-so result wouldn't matter, hand it over fully, and sit through the itch to correct it. Most people like being asked for something specific that they can actually do."
  ask: "What do you worry people would think if you asked?"

- when:
    - "I just want to run away from everything"
    - "I fantasize about getting in the car and driving off"
    - "I wish I could pause my life for a week"
    - "On the way home I keep imagining missing my exit and just going until I reach some motel by the sea where nobody needs me. I love my family, I only want it all to stop for a few days. Is that normal?"
  needs: ['run|driv|pause|escap|away|leav|disappear|vanish|[hm]otel|cabin|fantas|daydream|imagin|train|plane|ticket|walk\w* out|pack|island|somewhere']
  say: "Wanting to get away is a common sign of having had no real break for too long, and it doesn't mean you don't care. The daydream is worth reading closely, because it usually shows what's missing, like quiet, sleep or nobody needing you. Arrange a small real portion of that this week, even two hours. If it ever turns into not wanting to be alive, please tell me."
  ask: "When you picture getting away, what's the best part?"

- when:
    - "other people handle way more than me"
    - "why can't I cope with normal life like everyone else"
    - "I get overwhelmed by basic adult things"
    - "My colleague has three kids and is doing a masters. I have a regular job and a cat, and needing to do groceries and a phone call on the same day tips me over. Why is ordinary life so much for me?"
  needs: ['other|every(one|body)|normal|basic|adult|should|ordinary|people|colleague|friend|sister|simple|everyday|compar|small|co.?worker']
  say: "You see what other people get done, but not their help, their shortcuts or what they let slide. Capacity also shifts with sleep, health, worry and how your mind works, so the same task can cost you much more. Plan for the energy you really have. If everyday things have always been this hard, or have recently become so, it's worth telling a doctor."
  ask: "What are you carrying that wouldn't show from the outside?"

- when:
    - "stress is giving me headaches and stomach aches"
    - "my shoulders and jaw are always tense"
    - "I'm so stressed I feel sick all the time"
    - "Things have been nonstop for months and now I get a headache every afternoon, my gut's in knots and the dentist says I'm grinding my teeth. The doctor puts it down to stress. How do I get my body to unclench?"
  needs: ['headache|stomach|tense|jaw|sick|nause|chest|shoulders']
  say: "Stress is physical, and a body kept braced for long enough starts to complain. It helps to give it a clear signal, a few times a day, that it can stand down: a brisk walk, a stretch, or a minute of slow breaths out. Have new or lasting symptoms checked, without assuming they're only stress, and treat chest pain or trouble breathing as an emergency."
  ask: "When in the day does your body feel most at ease?"

- when:
    - "I wake up already dreading everything I have to do"
    - "even when I sit down I can't switch off"
    - "my to-do list runs through my head all evening"
    - "I finally sit down at nine and my brain keeps going, email the school, defrost the chicken, finish the slides. Then I open my eyes at six and it's already reciting. How do I ever get to feel off duty?"
  needs: ['wak(e|ing)|switch|to.?do|relax|unwind|head|brain|mind|list|off\b|rest|sit|dread|morning|racing|think']
  say: "Your mind keeps reciting the list because it doesn't trust that anything else is holding it. Give the day a closing time. Spend five minutes writing what's left and the first thing you'll do tomorrow, then say, \"That's it for today.\" When an item pops up, answer, \"It's on the list.\" In the morning, begin with that one thing before looking at the rest."
  ask: "Which item does your mind bring up most often?"

- when:
    - "I'm so far behind I'll never catch up"
    - "no matter how much I do it's never enough"
    - "the list just gets longer every day"
    - "I worked all weekend to get on top of things, crossed off twelve jobs, and by Monday lunch there were fifteen new ones. It's like bailing a boat with a spoon. Will I ever be caught up?"
  needs: ['behind|ca(tch|ught)\w* up|never|longer|backlog|on top|pil(e|ing)|list|keep up|inbox|more|endless|overdue|ahead|enough|grow']
  say: "You may not need to catch up on all of it. Some of any backlog has quietly expired, and a list that refills daily can't be a fair test of you. Cross off what no longer matters, keep today's things from joining the pile, and give the old ones a short daily slot. Each evening, note what you did do, since that part vanishes from view."
  ask: "What on the list could you simply decide not to do?"

- when:
    - "everything in my life is falling apart at once"
    - "I lost my job, my home and my relationship in one year"
    - "it's one blow after another and I feel like I'm losing everything"
    - "In a short time I've had trouble with work, money, where I live and the people closest to me. I haven't recovered from one thing before the next hits, I'm low, and I'm handling it all alone."
  needs: ['falling apart|losing everything|lost (?:my|everything)|one (?:blow|thing) after|out of control|next hits|chaos', 'job|work|home|place to live|nowhere|money|everything']
  say: "Anyone would be struggling under this many blows, and it's no proof that you're failing. They also can't be solved together. Take them in order: a safe place to sleep, food and health, then income, with the big life questions later. Choose one call for tomorrow, to a doctor, social worker or community advice service, and say, \"Several things have collapsed at once, and I need help sorting them.\" Tell one person the whole list, so you aren't its only keeper."
  ask: "Which of these can't wait past this week?"

- when:
    - "I'm juggling work and school and my dad is seriously ill"
    - "there's a family crisis on top of everything else and I keep breaking down"
    - "I can't keep up with my job and everything at home"
    - "I was already stretched between my job and my studies, and then someone in my family got very sick. Home is tense all the time now and I keep falling apart under the stress."
  needs: ['{work}|{school}', 'famil|{parent}|home', 'stress|break(?:ing)? down|falling apart|keep up|juggl|overwhelm']
  say: "Breaking down under this much is a sign of the load, and no technique makes it all fit. Something has to be set down for a while. Tell one person with the power to ease it, such as a manager or adviser, \"There's a crisis at home. What can be reduced or postponed?\" Then protect sleep, and find one place outside the house where you can be off duty. You don't have to attend every family argument."
  ask: "Which demand would bring the most relief if it paused?"

- when:
    - "I lost my job and my home and someone died all in one year"
    - "everything fell apart at once and all I do is eat and watch TV"
    - "one loss after another and I feel like a failure"
    - "So many bad things have happened close together that I've stopped functioning. I've lost work and people I relied on, I spend the days numbing out, and I'm disgusted with myself for not bouncing back."
  needs: ['lost|loss|fell apart|died|passed', 'job|home|work|at once|after another', 'fail|binge|numb|all I do|meaningless|one year']
  say: "Several losses at once would flatten nearly anyone, and numbing out is what an overloaded mind does for relief. That's injury, and calling it failure only adds weight. Give the day three fixed points: a set time to get up, regular meals, and ten minutes outside. Add one practical step each morning, then rest without guilt. Tell one person how much has happened, and a doctor if the heaviness isn't lifting or life starts to feel pointless."
  ask: "Which of the losses has had the least room to be felt?"
