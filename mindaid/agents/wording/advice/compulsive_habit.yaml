# Model-written. docs/conversation.md describes the fields.
- when: ["how do I break a bad habit that keeps coming back", "I keep doing the same thing even though I want to stop", "I have a habit I can't control"]
  broad: true
  say: "Habits are set off by cues, and people who seem disciplined mostly meet fewer of them. So work on the setting before the willpower. Notice where you are, what time it is and how you feel just before it starts. Make it a little harder to do there, and decide on one replacement in advance, in the form, \"When that happens, I'll do this.\""
  ask: "When and where does it usually start?"

- when: ["why can't I stop doing this", "I don't understand why I keep going back to it", "I feel addicted and I don't know why"]
  broad: true
  say: "A habit that survives your best intentions is usually doing something for you, most often giving quick relief from boredom, tension or loneliness. The relief comes at once and the cost comes later, so the brain keeps choosing it. Next time, pause for ten seconds first and name what you're feeling. That's the need to look after, and the habit loosens as it gets met in other ways."
  ask: "What do you tend to be feeling just beforehand?"

- when: ["how do I resist the urge when it hits", "the pull to do it is so strong", "I need a way to not give in today"]
  broad: true
  say: "An urge feels as if it will keep growing until you give in, but left alone it usually peaks and fades. You don't have to say never, only, \"Not for ten minutes.\" Stand up, change rooms, and give your hands something to do while you notice where the pull sits in your body. Each time you wait, even if you give in later, it gets a little less automatic."
  ask: "What could you do with those ten minutes?"

- when: ["I can't kick this habit on my own", "should I get help for this compulsion", "this habit is taking over my life"]
  broad: true
  say: "If it's costing you sleep, money, health or closeness, and your own attempts haven't held, that's a good reason to bring in help. Therapists treat habits like this all the time, with practical methods, and peer groups exist for most of them. Even one ally changes things. You might say, \"I'm trying to change something, and it's harder than I expected. Can I check in with you each week?\""
  ask: "What has it been costing you most?"

- when: ["I want to quit this habit for good", "how do I make a change that actually sticks", "I want to get control of my behavior"]
  broad: true
  say: "Lasting change usually looks like slips getting rarer and shorter, so plan for that from the start. Choose a rule clear enough that you know each day whether you kept it, and small enough to keep this week. Put something you like in the space it leaves. Then count the good days in each month, which one bad evening can't reset to zero."
  ask: "What would you like the time and energy to go to instead?"

- when: ["how do I quit smoking for good this time", "I can't stop vaping even though I want to", "I've tried to give up cigarettes so many times"]
  needs: ['smok|vap(e|ing)|cigarette|nicotine|tobacco|juul|zyn']
  say: "Most people who quit needed several tries, and support improves the odds considerably over willpower alone. Nicotine also creates much of the tension it seems to relieve, so many feel calmer once the first weeks pass. Pick a date within two weeks, clear out your supplies, and plan for your hardest moment of the day. Ask a quitline, doctor or pharmacist what help is available."
  ask: "Which one of the day would be hardest to give up?"

- when: ["I'm addicted to my phone and waste hours on it", "how do I stop scrolling social media all day", "I open TikTok without even thinking"]
  needs: ['phone|scroll|social media|tiktok|instagram|youtube|reddit|screen time']
  say: "These apps are built to remove stopping points, so losing hours to them is no sign of a weak character, and small obstacles work better than resolve. Log out of the worst one, take it off your home screen, and turn off its notifications. Then choose one daily stretch when the phone lives in another room, and leave something you like where it usually sits."
  ask: "At what time of day does it swallow the most?"

- when: ["I can't stop gambling and I keep losing money", "how do I quit sports betting before it ruins me", "I spend every paycheck at the casino"]
  needs: ['gambl|bet(s|ting)?\b|casino|slots|poker|lotter|scratch']
  say: "Gambling is designed to keep you going, so put barriers up while you're clearheaded, and don't rely on resisting in the moment. Today you can self-exclude from the sites or venues, delete the apps, and ask your bank for a gambling block. Then tell one person or a gambling helpline the real picture. This is treatable, and money problems have more solutions once they're out in the open."
  ask: "Which of those barriers could you put up today?"

- when: ["I keep betting to win back what I lost", "one big win would fix all my debt", "I lost my savings trading and need to make it back"]
  needs: ['(win|make|get) (it |that |the money |everything )?back|big win|chas(e|ing)|break even|recoup']
  say: "The urge to win it back is the strongest hook there is, and it's how a painful loss becomes a devastating one. The odds haven't changed because you're owed. That money is gone, which really hurts, and stopping now protects everything that's left. Put your accounts out of reach tonight, and talk to a free debt adviser or gambling helpline before any other move."
  ask: "Who could you tell the real number to?"

- when: ["my wife doesn't know about my gambling debt", "how do I tell my family what I've spent", "I hide my purchases and lie about the money"]
  needs: ['gambl|debt|spent|purchases|money|bet(s|ting)?\b', '(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t know|tell|hid(e|ing)|lie|lying|secret']
  say: "Secrets about money tend to grow, and they usually do less damage told than discovered. Write down the full amount first, because a truth that comes in installments breaks trust each time. If it feels safe, say, \"I've been hiding something about money. Here's all of it, and here's what I've done to stop.\" Expect shock at first. A helpline or debt adviser can help you prepare."
  ask: "What's the hardest part to imagine saying?"

- when: ["I watch more porn than I want to and can't stop", "I think I have a problem with pornography", "how do I quit porn without hating myself"]
  needs: ['porn|onlyfans|cam (site|girl)']
  say: "Habits like this often run on stress, boredom or loneliness as much as on desire, and shame afterward supplies the next trigger. So being hard on yourself tends to keep it going. Note the time, place and feeling that usually come first, and change that setting, such as keeping devices out of the bedroom. If it keeps crowding out your life, a therapist can help without judging."
  ask: "What's usually going on for you just before?"

- when: ["do I masturbate too much, is it normal", "I feel guilty every time I masturbate", "I can't stop masturbating and it worries me"]
  needs: ['masturbat|jerk(ing)? off|nofap|fap']
  say: "Masturbation is common and isn't harmful in itself, and there's no correct amount. What matters is whether it's making you sore, crowding out things you care about, or has become your only way to handle feelings. Guilt alone can make it feel more out of control than it is. If it conflicts with your values, you can work toward them gently, since harshness tends to feed the cycle."
  ask: "What about it troubles you most?"

- when: ["I shop whenever I feel bad and then regret it", "how do I stop impulse spending on things I don't need", "my online shopping has gotten out of control"]
  needs: ['shop|spending|buy|purchas|amazon|packages']
  say: "Much of the lift from buying comes in the anticipation, which is why it fades so soon and needs repeating. You can keep the wanting and skip the bill. Remove your saved cards, unsubscribe from store messages, and put anything you want on a list for three days. Write the feeling you had beside each item, and see what that feeling needs."
  ask: "What are you usually hoping to feel when you buy something?"

- when: ["I play video games all day and neglect my life", "how do I cut down on gaming so much", "I say one more game and then it's 4am"]
  needs: ['gam(e|es|ing)\b|xbox|playstation|console']
  say: "Games offer progress, company and clear goals, so they grip hardest when those are scarce elsewhere, and the more that piles up outside, the better it feels to stay in. Work out which of them you're getting, and add one small real source of it. Do one necessary thing before you start each day, and decide your stopping point in advance, with an alarm across the room."
  ask: "What do you get in the game that's hard to find outside it?"

- when: ["I daydream for hours instead of living", "I binge shows all day to escape", "I spend more time in my fantasy world than the real one"]
  needs: ['daydream|fantas|shows|netflix|tv\b|fan ?fic|binge.?watch']
  say: "Escaping into stories is a natural comfort, and it becomes a problem only when it starts replacing the life you want. What you escape into often shows what you're hungry for, such as closeness, adventure or being admired. Give it a set time, and notice what launches it, like certain music or lying down. Then take one small real step toward the thing it supplies."
  ask: "What do you have in that world that you'd like in this one?"

- when: ["I can't stop picking at my skin every day", "I pick my face in the mirror for an hour", "I pick at scabs and bumps until they scar"]
  needs: ['pick', 'skin|face|scab|scalp|acne|pimple|lips|cuticle|bump']
  say: "Skin picking is common, and it often happens in a kind of trance that soothes tension, so willpower has little to grip. Change the setting: dim or cover the mirror, put tools away, cover the usual spots, and keep something textured in your hands. A therapist who teaches habit reversal training can build on that. Have a doctor look at anything hot, swollen or not healing."
  ask: "Where are you, usually, when it starts?"

- when: ["I pull my hair out without noticing it", "how do I stop biting my nails until they bleed", "I pull out my eyelashes when I'm stressed"]
  needs: ['pull.*(hair|lash|brow)|hair.?pull|trich|nails|bit(e|ing) my|chew']
  say: "These habits often run outside awareness, so the first skill is catching them. For a few days, just track where and when it happens. Then, when you notice it starting, close your hands gently for a minute until the urge dips, and use a barrier like gloves or bandages at your riskiest times. That's the core of habit reversal training, which a therapist can take further."
  ask: "What are you usually doing when you catch yourself at it?"

- when: ["I can't throw anything away and my home is full", "getting rid of my stuff makes me panic", "my clutter is so bad I won't let anyone in"]
  needs: ['throw.*(away|out)|hoard|clutter|rid of']
  say: "When objects carry memory or a sense of safety, letting go really hurts, and sweeping clearouts tend to backfire. Start with exits and the area around the stove, fifteen minutes at a time, choosing the things you care least about. Pause what's coming in, too. The distress of parting usually fades faster than expected, and a therapist familiar with this difficulty can make it much easier."
  ask: "Which space would you most like to be able to use again?"

- when: ["it's over in five minutes and then I feel like garbage", "I hate myself every time I give in", "I feel so disgusted and ashamed afterward"]
  needs: ['garbage|hate myself|disgust|asham|shame|guilt|gross|pathetic|like (crap|shit|trash)']
  say: "That crash afterward can seem like what should make you stop, but it usually does the opposite, because feeling awful is exactly what the habit offers to relieve. The shame is the easiest link to break. Next time, say, \"That happened, and I was trying to feel better.\" Then wash your face, note what came before it, and go back to your day without a sentence to serve."
  ask: "What do you say to yourself in those minutes afterward?"

- when: ["I went three weeks and then gave in again", "I broke my streak so why even bother", "I slipped once and then binged all weekend"]
  needs: ['streak|gave in|slip|relaps|caved|day (one|zero)|blew it']
  say: "The time you managed still happened, and your brain still had that practice. A slip does most of its harm through the thought, \"I've blown it, so I might as well keep going.\" Start again from the next hour, without waiting for Monday. Then look at the slip as information: where you were, how you felt, and what one change would cover that gap."
  ask: "What was working during the stretch when you didn't do it?"

- when: ["it always happens late at night when I'm alone", "I only do it when I'm bored", "evenings in bed are when I give in"]
  needs: ['night|alone|bored|evening|in bed|lonely']
  say: "Knowing when it happens is a real advantage, because you only have to plan for that stretch. Resolve is at its lowest when you're tired, alone or unoccupied, so make the decision earlier in the day. Put whatever you need for the habit somewhere inconvenient, and set out something easy and pleasant in its place. It has to be something you'd really do at that hour."
  ask: "What would you really enjoy doing at that time instead?"

- when: ["I delete the apps and then reinstall them", "I set blockers but always get around them", "I've tried limits and I just ignore them"]
  needs: ['delet|reinstall|block|limits|timer|get around']
  say: "Barriers only buy you a pause, so getting around them doesn't mean you're hopeless. They work better when someone else holds the password, and when there's something to do with the pause. Whatever need sent you there is still waiting, so pair each barrier with an answer to it, like a person to message or a way to rest. Count a delay as progress, too."
  ask: "What are you feeling at the moment you go around it?"

- when: ["I have no willpower or self-control at all", "I promise myself I'll stop and then I do it again", "I keep telling myself it's the last time"]
  needs: ['willpower|self.?control|disciplin|promise|last time|weak|tomorrow']
  say: "You mean it each time. The promise is made just after, when the urge is gone, and it's tested later in a completely different state. That's how urges work for everyone, and it says little about your character. Use the clear moments to change something physical, like what's within reach, what's logged in or who knows. One altered setup does more than another vow."
  ask: "What could you change right now, while the urge is quiet?"

- when: ["it's the only thing that helps me relax", "without it I feel restless and empty", "if I quit I'll have nothing to look forward to"]
  needs: ['only thing|relax|restless|empty|look forward|irritab|only way']
  say: "If it's your main comfort, it makes sense that part of you holds on. Add before you subtract: find two other things that give even a little of the same relief, and practice them while the habit is still there. They'll feel weak at first, because quick rewards make quieter ones seem dull for a while. That usually shifts over a few weeks."
  ask: "What else has ever given you a bit of that same relief?"

- when: ["my girlfriend found out about my habit and feels betrayed", "my husband is fed up with how much I do it", "this habit is wrecking my marriage"]
  needs: ['{partner}', 'found out|caught|betray|fed up|wreck|ruin|upset|hurt|trust']
  say: "For a partner, the hurt is often about secrecy or feeling second place, as much as the habit itself. If it feels safe, hear that out before explaining. Avoid promising it will never happen again, and offer something you can keep: \"Here's what I'm doing about it, and I'll be honest with you if I slip.\" Get your day-to-day support elsewhere, so they don't become your monitor."
  ask: "What do you think has hurt them most?"

- when: ["I lie all the time for no reason and can't stop", "I keep shoplifting things I don't even need", "I get a rush from stealing and hate it"]
  needs: ['I (keep |always |just |can.?t stop )?(lie|lying)|compulsive l|shoplift|steal|stole']
  say: "Behavior that goes against your own values usually brings a quick release of tension, and that's what makes it repeat. It can be changed, and it's best tackled before the consequences choose the timing. Note what you feel just beforehand, and avoid the riskiest situations for now. Therapists do work with this, and you can open with, \"I keep doing something I'm ashamed of, and I want to stop.\""
  ask: "What do you notice in yourself right before it happens?"
