# Model-written. docs/conversation.md describes the fields.
- when:
    - "how do I break a bad habit that keeps coming back"
    - "I keep doing the same thing even though I want to stop"
    - "I have a habit I can't control"
  broad: true
  say: "Habits are set off by cues, and people who seem disciplined mostly meet fewer of them. So work on the setting before the willpower. Notice where you are, what time it is and how you feel just before it starts. Make it a little harder to do there, and decide on one replacement in advance, in the form, \"When that happens, I'll do this.\""
  ask: "When and where does it usually start?"

- when:
    - "why can't I stop doing this"
    - "I don't understand why I keep going back to it"
    - "I feel addicted and I don't know why"
  broad: true
  say: "A habit that survives your best intentions is usually doing something for you, most often giving quick relief from boredom, tension or loneliness. The relief comes at once and the cost comes later, so the brain keeps choosing it. Next time, pause for ten seconds first and name what you're feeling. That's the need to look after, and the habit loosens as it gets met in other ways."
  ask: "What do you tend to be feeling just beforehand?"

- when:
    - "how do I resist the urge when it hits"
    - "the pull to do it is so strong"
    - "I need a way to not give in today"
  broad: true
  say: "An urge feels as if it will keep growing until you give in, but left alone it usually peaks and fades. You don't have to say never, only, \"Not for ten minutes.\" Stand up, change rooms, and give your hands something to do while you notice where the pull sits in your body. Each time you wait, even if you give in later, it gets a little less automatic."
  ask: "What could you do with those ten minutes?"

- when:
    - "I can't kick this habit on my own"
    - "should I get help for this compulsion"
    - "this habit is taking over my life"
  broad: true
  say: "If it's costing you sleep, money, health or closeness, and your own attempts haven't held, that's a good reason to bring in help. Therapists treat habits like this all the time, with practical methods, and peer groups exist for most of them. Even one ally changes things. You might say, \"I'm trying to change something, and it's harder than I expected. Can I check in with you each week?\""
  ask: "What has it been costing you most?"

- when:
    - "I want to quit this habit for good"
    - "how do I make a change that actually sticks"
    - "I want to get control of my behavior"
  broad: true
  say: "Lasting change usually looks like slips getting rarer and shorter, so plan for that from the start. Choose a rule clear enough that you know each day whether you kept it, and small enough to keep this week. Put something you like in the space it leaves. Then count the good days in each month, which one bad evening can't reset to zero."
  ask: "What would you like the time and energy to go to instead?"

- when:
    - "how do I quit smoking for good this time"
    - "I can't stop vaping even though I want to"
    - "I've tried to give up cigarettes so many times"
    - "I've smoked twenty a day for 26 years. I've done patches, gum and hypnosis, and tried a vape and ended up on both. My first grandchild is due in May. How do I make it stick this time?"
  needs: ['smok|vap(e|ing)|cigarette|nicotine|tobacco|juul|zyn']
  say: "Most people who quit needed several tries, and support improves the odds considerably over willpower alone. Nicotine also creates much of the tension it seems to relieve, so many feel calmer once the first weeks pass. Pick a date within two weeks, clear out your supplies, and plan for your hardest moment of the day. Ask a quitline, doctor or pharmacist what help is available."
  ask: "Which one of the day would be hardest to give up?"

- when:
    - "I'm addicted to my phone and waste hours on it"
    - "how do I stop scrolling social media all day"
    - "I open TikTok without even thinking"
    - "My screen time says nine hours a day. I pick my phone up to check the weather and surface an hour later watching strangers clean carpets. I even do it brushing my teeth. How do I cut down?"
  needs: ['phone|scroll|social media|tiktok|instagram|youtube|reddit|screen time']
  say: "These apps are built to remove stopping points, so losing hours to them is no sign of a weak character, and small obstacles work better than resolve. Log out of the worst one, take it off your home screen, and turn off its notifications. Then choose one daily stretch when the phone lives in another room, and leave something you like where it usually sits."
  ask: "At what time of day does it swallow the most?"

- when:
    - "I can't stop gambling and I keep losing money"
    - "how do I quit sports betting before it ruins me"
    - "I spend every paycheck at the casino"
    - "It started with a tenner on the football and now I'm betting on table tennis at 3am. I got paid Friday and it was all gone by Sunday, rent included. How do I stop before I lose everything?"
  needs: ['gambl|bet(s|ting)?\b|casino|slots|poker|lotter|scratch']
  say: "Gambling is designed to keep you going, so put barriers up while you're clearheaded, and don't rely on resisting in the moment. Today you can self-exclude from the sites or venues, delete the apps, and ask your bank for a gambling block. Then tell one person or a gambling helpline the real picture. This is treatable, and money problems have more solutions once they're out in the open."
  ask: "Which of those barriers could you put up today?"

- when:
    - "I keep betting to win back what I lost"
    - "one big win would fix all my debt"
    - "I lost my savings trading and need to make it back"
    - "I'm down 38 thousand on options, which was our house deposit. I've got a loan approved and I really think one good trade gets me level, then I'd walk away. I can't just accept it's gone, can I?"
  needs: ['bet|gambl|casino|slots|poker|blackjack|roulette|trad(e|ing)|options|crypto|stock|win\b|winning|loss|lost|down\b|chas(e|ing)|break even|recoup|parlay|horses|bookie|odds|lottery|scratch']
  say: "The urge to win it back is the strongest hook there is, and it's how a painful loss becomes a devastating one. The odds haven't changed because you're owed. That money is gone, which really hurts, and stopping now protects everything that's left. Put your accounts out of reach tonight, and talk to a free debt adviser or gambling helpline before any other move."
  ask: "Who could you tell the real number to?"

- when:
    - "my wife doesn't know about my gambling debt"
    - "how do I tell my family what I've spent"
    - "I hide my purchases and lie about the money"
    - "I have run up nineteen thousand on cards through online slots, and my husband thinks we're doing fine. I race to get the post before him. We remortgage next month so it'll come out. How do I tell him?"
  needs: ['gambl|debt|spen[dt]|purchas|money|bet(s|ting)?\b|cards?\b|loan|saving|owe|slots|casino|thousand|grand\b|\d+k\b|overdraft|credit|shopping|crypto|mortgage|bank']
  say: "Secrets about money tend to grow, and they usually do less damage told than discovered. Write down the full amount first, because a truth that comes in installments breaks trust each time. If it feels safe, say, \"I've been hiding something about money. Here's all of it, and here's what I've done to stop.\" Expect shock at first. A helpline or debt adviser can help you prepare."
  ask: "What's the hardest part to imagine saying?"

- when:
    - "I watch more porn than I want to and can't stop"
    - "I think I have a problem with pornography"
    - "how do I quit porn without hating myself"
    - "I'm 28 and look at porn for a couple of hours most days, lately even in the work bathroom. I don't really enjoy it anymore and every attempt to quit lasts three days. How do I get on top of this?"
  needs: ['porn|onlyfans|cam (site|girl)']
  say: "Habits like this often run on stress, boredom or loneliness as much as on desire, and shame afterward supplies the next trigger. So being hard on yourself tends to keep it going. Note the time, place and feeling that usually come first, and change that setting, such as keeping devices out of the bedroom. If it keeps crowding out your life, a therapist can help without judging."
  ask: "What's usually going on for you just before?"

- when:
    - "do I masturbate too much, is it normal"
    - "I feel guilty every time I masturbate"
    - "I can't stop masturbating and it worries me"
    - "Awkward question. I'm a 21 year old guy and I masturbate once or twice a day. I was raised to think it's wrong, so I feel bad each time but can't seem to stop. Is that amount unhealthy?"
  needs: ['masturbat|jerk(ing)? off|nofap|fap']
  say: "Masturbation is common and isn't harmful in itself, and there's no correct amount. What matters is whether it's making you sore, crowding out things you care about, or has become your only way to handle feelings. Guilt alone can make it feel more out of control than it is. If it conflicts with your values, you can work toward them gently, since harshness tends to feed the cycle."
  ask: "What about it troubles you most?"

- when:
    - "I shop whenever I feel bad and then regret it"
    - "how do I stop impulse spending on things I don't need"
    - "my online shopping has gotten out of control"
    - "Any time I have a rotten day I order something. There are eleven parcels in my hall I haven't even opened and I'm into my overdraft. The buzz lasts about a minute. How do I stop buying?"
  needs: ['shop|spending|buy|purchas|amazon|packages']
  say: "Much of the lift from buying comes in the anticipation, which is why it fades so soon and needs repeating. You can keep the wanting and skip the bill. Remove your saved cards, unsubscribe from store messages, and put anything you want on a list for three days. Write the feeling you had beside each item, and see what that feeling needs."
  ask: "What are you usually hoping to feel when you buy something?"

- when:
    - "I play video games all day and neglect my life"
    - "how do I cut down on gaming so much"
    - "I say one more game and then it's 4am"
    - "I play about ten hours a day and I've missed so many lectures I might get kicked off my course. I mean to log off at midnight and then the birds are singing. How do I get it under control?"
  needs: ['gam(e|es|ing|er)\b|xbox|playstation|console|play|ps[45]|pc\b|steam|nintendo|fortnite|minecraft|league|valorant|warcraft|wow\b|call of duty|mmo|raid|ranked|roblox|fifa']
  say: "Games offer progress, company and clear goals, so they grip hardest when those are scarce elsewhere, and the more that piles up outside, the better it feels to stay in. Work out which of them you're getting, and add one small real source of it. Do one necessary thing before you start each day, and decide your stopping point in advance, with an alarm across the room."
  ask: "What do you get in the game that's hard to find outside it?"

- when:
    - "I daydream for hours instead of living"
    - "I binge shows all day to escape"
    - "I spend more time in my fantasy world than the real one"
    - "I have a whole imaginary life with characters I've kept going for years, and I pace my room with music on for four or five hours living in it. My real life's going nowhere. How do I come back to it?"
  needs: ['daydream|fantas|shows|netflix|tv\b|fan ?fic|binge|imagin|character|stories|series|episode|anime|drama|novel|books|reading|in my head|escap|scenario|made.up|stream|movies|youtube']
  say: "Escaping into stories is a natural comfort, and it becomes a problem only when it starts replacing the life you want. What you escape into often shows what you're hungry for, such as closeness, adventure or being admired. Give it a set time, and notice what launches it, like certain music or lying down. Then take one small real step toward the thing it supplies."
  ask: "What do you have in that world that you'd like in this one?"

- when:
    - "I can't stop picking at my skin every day"
    - "I pick my face in the mirror for an hour"
    - "I pick at scabs and bumps until they scar"
    - "I go in the bathroom to brush my teeth and come out an hour later with my face bleeding from squeezing things that were barely there. My arms are scarred too. Why can't I leave my skin alone?"
  needs: ['pick|squeez|scratch|dig|pop|goug|peel|tweez|dermatill|excoriat|claw|leave my \w+ alone', 'skin|face|scab|scalp|acne|pimple|lip|cuticle|bump|spot|pore|arms|legs|finger|thumb|blackhead|zit|dermatill|blemish']
  say: "Skin picking is common, and it often happens in a kind of trance that soothes tension, so willpower has little to grip. Change the setting: dim or cover the mirror, put tools away, cover the usual spots, and keep something textured in your hands. A therapist who teaches habit reversal training can build on that. Have a doctor look at anything hot, swollen or not healing."
  ask: "Where are you, usually, when it starts?"

- when:
    - "I pull my hair out without noticing it"
    - "how do I stop biting my nails until they bleed"
    - "I pull out my eyelashes when I'm stressed"
    - "When I'm reading or stressed my hand goes to my head, and later there's a little pile of hair on the desk. I've got a bald patch I cover with a clip. How do I stop something I don't notice doing?"
  needs: ['hair|lash|eyelash|brow|eyebrow|beard|trich|nail|fingernail|bit(e|ing)|chew|pluck|pull|bald|cuticle|gnaw|strand']
  say: "These habits often run outside awareness, so the first skill is catching them. For a few days, just track where and when it happens. Then, when you notice it starting, close your hands gently for a minute until the urge dips, and use a barrier like gloves or bandages at your riskiest times. That's the core of habit reversal training, which a therapist can take further."
  ask: "What are you usually doing when you catch yourself at it?"

- when:
    - "I can't throw anything away and my home is full"
    - "getting rid of my stuff makes me panic"
    - "my clutter is so bad I won't let anyone in"
    - "Every room in my house is stacked to shoulder height with papers and things that might be useful. My daughter tried to bin some magazines and I couldn't breathe. I won't even let the boiler man in. Where do I begin?"
  needs: ['thr[eo]w|hoard|clutter|declutter|rid of|stack|pile|stuff|junk|boxes|bin\b|discard|part(ing)? with|let\w* (\w+ )?go|keep everything|full|clear|possessions|belongings|donat|toss']
  say: "When objects carry memory or a sense of safety, letting go really hurts, and sweeping clearouts tend to backfire. Start with exits and the area around the stove, fifteen minutes at a time, choosing the things you care least about. Pause what's coming in, too. The distress of parting usually fades faster than expected, and a therapist familiar with this difficulty can make it much easier."
  ask: "Which space would you most like to be able to use again?"

- when:
    - "it's over in five minutes and then I feel like garbage"
    - "I hate myself every time I give in"
    - "I feel so disgusted and ashamed afterward"
    - "I have a habit I'd rather not name. The urge builds all day, it takes a few minutes, and then I spend the rest of the night feeling filthy and loathing myself. How do I deal with the shame after?"
  needs: ['garbage|hate myself|disgust|asham|shame|guilt|gross|pathetic|like (crap|shit|trash)']
  say: "That crash afterward can seem like what should make you stop, but it usually does the opposite, because feeling awful is exactly what the habit offers to relieve. The shame is the easiest link to break. Next time, say, \"That happened, and I was trying to feel better.\" Then wash your face, note what came before it, and go back to your day without a sentence to serve."
  ask: "What do you say to yourself in those minutes afterward?"

- when:
    - "I went three weeks and then gave in again"
    - "I broke my streak so why even bother"
    - "I slipped once and then binged all weekend"
    - "I had 26 days clean of my habit, my best ever, and slipped on Friday. Then I figured it was ruined and did it all Saturday and Sunday. The counter's at zero. Is there any point restarting?"
  needs: ['streak|gave in|slip|relaps|caved|day (one|zero)|blew it']
  say: "The time you managed still happened, and your brain still had that practice. A slip does most of its harm through the thought, \"I've blown it, so I might as well keep going.\" Start again from the next hour, without waiting for Monday. Then look at the slip as information: where you were, how you felt, and what one change would cover that gap."
  ask: "What was working during the stretch when you didn't do it?"

- when:
    - "it always happens late at night when I'm alone"
    - "I only do it when I'm bored"
    - "evenings in bed are when I give in"
    - "I'm fine all day when there are people about. It's after eleven, on my own in bed with nothing to do, that I go back to the habit I'm trying to quit. How do I get through that stretch?"
  needs: ['night|alone|bored|evening|in bed|lonely']
  say: "Knowing when it happens is a real advantage, because you only have to plan for that stretch. Resolve is at its lowest when you're tired, alone or unoccupied, so make the decision earlier in the day. Put whatever you need for the habit somewhere inconvenient, and set out something easy and pleasant in its place. It has to be something you'd really do at that hour."
  ask: "What would you really enjoy doing at that time instead?"

- when:
    - "I delete the apps and then reinstall them"
    - "I set blockers but always get around them"
    - "I've tried limits and I just ignore them"
    - "I've removed the same app about fifteen times. I installed a blocker and just use the browser, and I tap ignore limit without reading it. How do you lock yourself out when you know all the ways in?"
  needs: ['delet|reinstall|block|limits|timer|get around']
  say: "Barriers only buy you a pause, so getting around them doesn't mean you're hopeless. They work better when someone else holds the password, and when there's something to do with the pause. Whatever need sent you there is still waiting, so pair each barrier with an answer to it, like a person to message or a way to rest. Count a delay as progress, too."
  ask: "What are you feeling at the moment you go around it?"

- when:
    - "I have no willpower or self-control at all"
    - "I promise myself I'll stop and then I do it again"
    - "I keep telling myself it's the last time"
    - "Every morning I swear that's it, never again, and I really mean it. By evening I've done it again. This has gone on three years. Other people just decide and stop. Am I simply weak?"
  needs: ['willpower|self.?control|disciplin|promise|last time|weak|tomorrow']
  say: "You mean it each time. The promise is made just after, when the urge is gone, and it's tested later in a completely different state. That's how urges work for everyone, and it says little about your character. Use the clear moments to change something physical, like what's within reach, what's logged in or who knows. One altered setup does more than another vow."
  ask: "What could you change right now, while the urge is quiet?"

- when:
    - "it's the only thing that helps me relax"
    - "without it I feel restless and empty"
    - "if I quit I'll have nothing to look forward to"
    - "I know I should give up my habit, but honestly it's the one bit of my day I enjoy. When I tried, I paced about and everything felt grey. What would I unwind with instead?"
  needs: ['habit|only|relax|unwind|quit|stop|giv\w+ (it )?up|cut\w* (down|back|out)|without|comfort|switch off|vice|crutch|addict|enjoy|cope']
  say: "If it's your main comfort, it makes sense that part of you holds on. Add before you subtract: find two other things that give even a little of the same relief, and practice them while the habit is still there. They'll feel weak at first, because quick rewards make quieter ones seem dull for a while. That usually shifts over a few weeks."
  ask: "What else has ever given you a bit of that same relief?"

- when:
    - "my girlfriend found out about my habit and feels betrayed"
    - "my husband is fed up with how much I do it"
    - "this habit is wrecking my marriage"
    - "My wife discovered how much I've really been doing it, after I told her I'd stopped. She's sleeping in the other room and says it's the habit or her. How do I save my marriage?"
  needs: ['{partner}|fianc|spouse|other half|marri|relationship']
  say: "For a partner, the hurt is often about secrecy or feeling second place, as much as the habit itself. If it feels safe, hear that out before explaining. Avoid promising it will never happen again, and offer something you can keep: \"Here's what I'm doing about it, and I'll be honest with you if I slip.\" Get your day-to-day support elsewhere, so they don't become your monitor."
  ask: "What do you think has hurt them most?"

- when:
    - "I lie all the time for no reason and can't stop"
    - "I keep shoplifting things I don't even need"
    - "I get a rush from stealing and hate it"
    - "I'm a 46 year old with a good salary and I keep slipping things into my bag in shops, lipsticks, a garlic press. I get a thrill and then feel sick. I don't even use them. Why am I doing this?"
  needs: ['lie[sd]?\b|lying|liar|fib|shoplift|steal|stole|klepto|slip|pocket|without paying|tak\w+ things|mak\w+ (\w+ )?up|nick|swip|theft|thief|exaggerat|invent|pinch']
  say: "Behavior that goes against your own values usually brings a quick release of tension, and that's what makes it repeat. It can be changed, and it's best tackled before the consequences choose the timing. Note what you feel just beforehand, and avoid the riskiest situations for now. Therapists do work with this, and you can open with, \"I keep doing something I'm ashamed of, and I want to stop.\""
  ask: "What do you notice in yourself right before it happens?"

- when:
    - "I keep sneaking out at night and I want to stop"
    - "how do I quit slipping out behind my parents' backs"
    - "I got caught sneaking out again"
    - "I've been leaving the house secretly after everyone's asleep for quite a while. I know it's risky and it's wrecking the trust at home, and I do want to stop, but I keep doing it anyway."
  needs: ['sneak\w* (?:out|away)|snuck out|slipping out|house secretly']
  unless: 'my (?:son|daughter|teen|kid)|(?:he|she) (?:keeps|is|was) sneak'
  say: "Wanting to stop is a strong start. Work out what you're going toward or getting away from, because that need has to be met some other way. If it's friends or freedom, tell them you're done with nights, and try at home, \"I want to earn trust back. Can we agree on more time out in the open?\" Silence your phone at bedtime. If home feels unsafe, or someone is pressuring you to come out, tell a school counselor or another adult."
  ask: "What do you get out there that you don't get at home?"

- when:
    - "I can't stop getting rid of my belongings"
    - "owning things makes me anxious until I throw them out"
    - "I declutter compulsively and it's never enough"
    - "I keep feeling that I have to throw things away, even things I need. I lie awake planning what can go next, and the relief only lasts a little while before the urge returns."
  needs: ['throw\w* (?:\w+ ){0,3}(?:away|out)|rid of|declutter', 'stuff|belongings|things|possessions|declutter', 'urge|anxi|compuls|can.?t stop']
  say: "Clearing things out can become a way to discharge anxiety, often when life feels out of your control. The relief is real but short, so the urge returns, much as other compulsions do. Try putting things in a box for two weeks before deciding, and let the discomfort fall by itself. Note what was happening when it flared. A therapist who treats compulsions can help. If it ever feels like preparing not to be here, tell someone right away."
  ask: "What was changing in your life when the urge started?"

- when:
    - "I can't stop fantasizing about a celebrity"
    - "I think my fetish is taking over"
    - "is my fixation on an actor unhealthy"
    - "I have developed a strong attraction that I didn't expect, and I think about it far more than I want to. Trying to push it out of my head isn't working, and I worry it is out of control."
  needs: ['fetish|celebrit|actor|actress|kink|strong attraction', 'out of (?:control|my (?:mind|head))|taking over|can.?t stop|fixat|obsess']
  unless: 'child|minor|underage|kids?\b|teen'
  say: "An intense or unexpected attraction to an adult isn't a problem in itself, and many fade with time. Fighting the thought makes it louder, while searching and rewatching keep it fed. Let it pass through without scolding yourself, and take two weeks off from looking things up. Judge it by what it costs: sleep, work, relationships or anyone's privacy. If it's taking those, a sex therapist can help without shaming you."
  ask: "How much of your day is it taking up?"

- when:
    - "I don't even enjoy it anymore"
    - "I just open and close the same apps"
    - "it isn't fun but I keep doing it"
    - "I scroll for hours and get nothing out of it"
  needs: ['(?:not|isn.?t|don.?t|doesn.?t|no longer) (?:even |really )?(?:fun|enjoy)|nothing out of|open and close', 'phone|scroll|app|gam(?:e|ing)|habit|screen|keep doing']
  say: "When a habit carries on without pleasure, it's usually giving relief: a few minutes of not feeling or facing something else. That's why making it more enjoyable doesn't fix it. Next time you reach for it, pause and finish the sentence, \"If I weren't doing this, I'd have to...\" Then give whatever comes up just two minutes."
  ask: "What tends to be waiting when you stop?"
