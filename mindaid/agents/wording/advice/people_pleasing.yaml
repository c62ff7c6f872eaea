# Model-written. docs/conversation.md describes the fields.
- when:
    - "I can't say no to anyone and I'm worn out"
    - "how do I stop being such a people pleaser"
    - "I feel guilty whenever I put myself first"
  broad: true
  say: "An automatic yes usually comes out before you've checked what you want, so the first skill is a pause. Try, \"Let me check and get back to you,\" for every request this week. In the gap, notice whether you feel willing or just worried about their reaction. Then decline one small thing. Any guilt that follows mostly means it's unfamiliar."
  ask: "What have you agreed to lately that you wish you hadn't?"

- when:
    - "why do I always put everyone else first"
    - "I need everyone to be happy with me"
    - "I care too much about pleasing people"
  broad: true
  say: "Keeping people happy is often something a person learned because it once kept things safe or close. It makes sense, and it has a cost: others get your agreement while you go unknown. You can stay just as kind and count yourself in. Once a day, state one small preference, such as, \"I'd rather do this one,\" and watch what really happens."
  ask: "What do you fear would happen if you disappointed someone?"

- when:
    - "how do I set a boundary without being rude"
    - "I need to set limits with someone but don't know the words"
    - "what does a healthy boundary actually sound like"
  broad: true
  say: "A boundary works best when it describes what you'll do, since that's the part you control. Keep it warm and short: \"I like talking with you, and I don't take calls after nine.\" Start with one you're sure you can keep, and with someone you feel safe around."
  ask: "Where would a limit make the most difference to you?"

- when:
    - "I can't say no to anyone and I'm exhausted"
    - "I agree to things and then resent it"
    - "how do I stop being such a people pleaser"
  broad: true
  say: "Resentment is useful information, since it tends to mark the spots where you said yes and meant no. Write down what you're doing for other people this week, and mark each thing as glad, neutral or grudging. Keep the glad ones. Choose a single grudging one to shrink or hand back, with something as simple as, \"I can't keep doing this one.\""
  ask: "What would you do with the time you got back?"

- when:
    - "I've been a people pleaser my whole life"
    - "can I ever learn to stand up for myself"
    - "I'm tired of being a doormat"
  broad: true
  say: "This can change, and it changes through small repetitions more than one brave stand. Start with the safest person you know and let them in on it: \"I'm practicing saying what I really want, so bear with me.\" Expect it to feel rude before it feels normal. If the fear is too strong to try, or it goes back a long way, a counselor is a good person to practice with."
  ask: "Who would be the safest person to practice on?"

- when:
    - "I set a boundary and they keep ignoring it"
    - "what do I say if she asks again after I said no"
    - "what if he keeps pushing and won't accept my answer"
    - "I told my neighbor clearly that I can't drive her kids to school anymore. She's asked three more times since, and today she just sent them over with their backpacks. What do I say when no doesn't work?"
  needs: ['no\b|yes\b|boundar|refus|declin|turn\w* (\w+ )?down|st(oo|an)d\w* up|limit|doormat|pushover|people.pleas|told|tell|agree|favou?r|ask|foot down|can.?t|won.?t|ignor|again|push|insist|keeps?']
  say: "New explanations give a person new things to argue with. Repeat the same words calmly, \"I understand, and my answer is the same,\" then end the conversation if it continues. If holding firm makes you afraid of what they'll do, put your safety first and get outside support."
  ask: "What do they say that makes it hardest to hold firm?"

- when:
    - "I finally said no and now I feel so guilty"
    - "they got upset when I stood up for myself"
    - "am I selfish for putting my own needs first"
    - "For the first time in twelve years I told my family I'm not hosting Christmas. My mother went all quiet and hurt, and I've felt sick about it for two days. Was that selfish of me?"
  needs: ['no\b|yes\b|boundar|refus|declin|turn\w* (\w+ )?down|st(oo|an)d\w* up|limit|doormat|pushover|people.pleas|told|tell|agree|favou?r|ask|foot down|can.?t|won.?t|first|finally|cancel']
  say: "Someone's disappointment doesn't prove you wronged them, and guilt is common when you break an old habit. Ask yourself, \"Would I think badly of a friend who did this?\" Give the feeling a full day before you apologize or take anything back, and see whether it eases."
  ask: "What did saying no make room for?"

- when:
    - "I avoid conflict and bottle everything up until I explode"
    - "I'm scared to tell people when they upset me"
    - "how do I speak up for myself more"
    - "My flatmate ate my food for months and I kept saying no worries. Then on Sunday I went ballistic over a teaspoon. It's always nothing, nothing, then boom. How do I bring things up while they're small?"
  needs: ['conflict|bottl|speak|spoke|confront|tell|hold|held|explo|bl[eo]w|snap|swallow|quiet|bring|say|said|resent|build|peace|ballistic|tongue|stew|fine|avoid']
  say: "Things are easier to say while they're still small. Practice with someone safe and a minor annoyance, within a day of it happening: \"That bothered me a little, and I wanted to tell you.\" A shaky voice is fine, and each try teaches you what a relationship can hold."
  ask: "What's one small thing you've been holding back?"

- when:
    - "I feel responsible for everyone else's feelings all the time"
    - "I always think people are mad at me"
    - "I apologize constantly even when I did nothing wrong"
    - "If anyone in the room seems a bit off I assume I caused it and start trying to cheer them up. A friend counted me saying sorry fourteen times over lunch. Why do I think everybody's mood is my job?"
  needs: ['responsible for|mad at me|angry (with|at) me|apologi|sorry']
  say: "If you learned to watch moods closely, any silence can feel like your fault. Other adults can tell you when something's wrong, and you can leave that job with them. Next time, wait an hour before checking or fixing, and try \"Thanks for your patience\" in place of sorry."
  ask: "Whose mood do you find yourself watching most?"

- when:
    - "I can't say no to extra work"
    - "my coworkers dump their tasks on me"
    - "I always agree to cover shifts for my boss"
    - "I'm doing my own accounts plus two colleagues' reports because they asked nicely, and I just told my supervisor sure, I'll take Saturday too. They all went home at five. How do I start refusing?"
  needs: ['{work}|shift|manager']
  say: "Reliable people get handed more, and nobody sees the limit until you show it. At work, a no often goes down best as a question of priorities: \"I can take that on if something else moves. Which matters more?\" For things that aren't your job, \"I don't have room for that this week\" is enough. Say it early, so they can make another plan."
  ask: "Which task would you most like to give back?"

- when:
    - "I go along with whatever my boyfriend wants"
    - "I never tell my wife what I need"
    - "I lose myself in every relationship"
    - "We eat what my boyfriend likes, see his friends, and I've been camping six times though I hate it. He has no clue because I always say whatever you want. I did this with my ex too. How do I stop?"
  needs: ['{partner}']
  say: "Always going along can look like harmony while leaving your partner with no way to know you. Someone who cares would usually rather hear it. If it feels safe, say, \"I tend to agree automatically, and I'd like to be more honest,\" and begin with small things, like what to eat. If you hold back because you fear what they'd do, talk to someone outside the relationship first."
  ask: "What's one thing you'd like that you haven't asked for?"

- when:
    - "I don't even know what I want anymore"
    - "I change my personality for whoever I'm with"
    - "I have no opinions of my own"
    - "Somebody asked my favourite film and I caught myself working out what they'd like to hear. I'm a different person with each friend, even my laugh. At 31, how do I find out what I actually think?"
  needs: ['want|like|personality|opinion|who I|chameleon|mask|different|think|prefer|favou?rite|mirror|agree|identity|real me|myself|adapt|cho(o|i)']
  say: "After a long time tuning in to everyone else, your own signal gets faint, but it hasn't gone. It's easiest to hear when nobody's around to please. Spend an hour alone and make tiny choices by what appeals, such as which food or which street. Dislikes often come back first, and they count. With others, try, \"Give me a second to think what I'd like.\""
  ask: "What do you choose when nobody else is affected?"

- when:
    - "if I say no they won't like me anymore"
    - "I'm scared people will leave if I stop helping"
    - "I feel I'm only worth what I do for others"
    - "I'm the friend who does airport runs and dog sitting. I'm worn out, but I honestly believe the invitations would dry up the day I turned someone down. What if that's the only reason they keep me around?"
  needs: ['no\b|yes\b|boundar|refus|declin|turn\w* (\w+ )?down|st(oo|an)d\w* up|limit|doormat|pushover|people.pleas|told|tell|agree|favou?r|ask|foot down|can.?t|won.?t|help|useful|need|giv']
  say: "If you've always been the helpful one, you've never had the chance to find out you'd be wanted anyway. Think of someone you love who has told you no, and how little it changed. Then run a small test with a person you trust, writing down beforehand what you expect. Most will just say okay. Anyone who only stays for your yes was costing you a lot."
  ask: "Who has cared about you when you had nothing to offer?"

- when:
    - "I do everything for everyone and nobody does the same for me"
    - "people always take advantage of my kindness"
    - "no one notices when I need help"
    - "I've cooked, lent money and helped half my friends move house. When I had my operation last month not one of them visited or even texted. Why am I always the giver and never get anything back?"
  needs: ['advantage|same|nobody|no.?one|not one|none|granted|used|back\b|giv|return|recipro|one.(sided|way)|help|everyone|everything|always|favou?r']
  say: "It's lonely to notice everyone's needs and have yours missed. Some people are takers, and others simply believe you when you seem fine. A direct request sorts one from the other. Ask for one specific thing this week, like, \"I've had a rough time. Could you call me tonight?\" Then give more of yourself to whoever comes through."
  ask: "What do you wish someone would offer you?"

- when:
    - "I already said yes and now I want to back out"
    - "I agreed to something I really can't do"
    - "how do I cancel without letting them down"
    - "In a weak moment I told the PTA I'd run the spring fundraiser. With my job and my dad in hospital there's just no way, but they've printed my name on the flyers. How do I get out of it?"
  needs: ['already (said|agreed)|back out|agreed to|cancel|get out of']
  say: "You're allowed to change an answer, and the sooner you do, the easier it is on them. Keep it honest and short: \"I said yes too quickly, and I can't do it after all. I'm sorry for the trouble.\" Offer a smaller piece only if you really want to. A few uncomfortable minutes usually cost less than days of dreading it."
  ask: "What would going through with it cost you?"

- when:
    - "I always over-explain or make up excuses"
    - "what do I actually say to turn someone down"
    - "I feel like I need a good reason to say no"
    - "A friend invited me for a weekend away and I simply don't fancy it. So far I've written four paragraphs and invented a sick aunt. Is there a short way to decline that doesn't need an excuse?"
  needs: ['explain|excuse|reason|what do I (\w+ )?say|turn (\w+ )?down|how (do I|to) say no']
  say: "Not wanting to, or not having room, is reason enough. Long explanations invite people to solve the obstacle, so warmth works better than detail: \"Thanks for thinking of me. I can't this time, and I hope it goes well.\" Then stop, even if the silence itches. It's fine to send it as a message while you're getting used to it."
  ask: "What's the request you'd like to turn down?"

- when:
    - "the yes comes out before I can think"
    - "my heart pounds when I try to refuse"
    - "I plan to say no and then I cave"
    - "I practised all the way there how I'd tell Dave he can't borrow my van again. He asked, my chest started thumping, and I heard myself say course you can mate. Why does my mouth do that?"
  needs: ['no\b|yes\b|boundar|refus|declin|turn\w* (\w+ )?down|st(oo|an)d\w* up|limit|doormat|pushover|people.pleas|told|tell|agree|favou?r|ask|foot down|can.?t|won.?t|cave|give in|automatic|sure|of course']
  say: "In that moment your body is treating someone's disappointment as danger, and it moves faster than your plans do. So don't ask yourself for a no on the spot. Learn one line by heart, \"I'll let you know,\" and give the real answer later, in writing if you like. Even catching it afterward and going back to correct it is real progress."
  ask: "With whom does it happen fastest?"

- when:
    - "people say I've changed since I started saying no"
    - "I tried setting boundaries and came off too harsh"
    - "my family says I'm being difficult now"
    - "After forty years as a doormat I've begun turning things down, and now my sisters say I've gone cold and they miss the old me. I admit I was a bit blunt once. Have I overdone it?"
  needs: ['no\b|yes\b|boundar|refus|declin|turn\w* (\w+ )?down|st(oo|an)d\w* up|limit|doormat|pushover|people.pleas|told|tell|agree|favou?r|ask|foot down|can.?t|won.?t|changed|harsh|blunt|cold|selfish|rude|old me|assertive']
  say: "When you start having limits, people who were comfortable with the old arrangement will notice, and your first tries may come out stiffer than you meant. Neither is a reason to go back. You can soften the tone and keep the answer: \"I'm still getting used to saying this. I care about you, and it's still a no.\" Most people adjust with a little time."
  ask: "Who has taken the change well?"

- when:
    - "I had to keep my mom happy growing up"
    - "I was always the good easy child"
    - "as a kid it wasn't safe to upset my dad"
    - "As a child I could tell my mom's mood from how she put down her keys, and it was on me to fix it. Everyone said I was no trouble. Is that why at 36 I can't displease anybody?"
  needs: ['growing up|as a (kid|child)|childhood|easy child|was (little|young)|raised']
  say: "A child who has to watch the adults' moods gets very good at it, and that skill deserves some respect for getting you through. It just hasn't heard that you have more choices now. When the urge to smooth things over rises, try telling yourself, \"That's the old rule. I can survive someone being displeased.\" Then wait one breath longer than usual before you respond."
  ask: "What happened back then when you said what you wanted?"

- when:
    - "I can't say no to my family"
    - "my sister expects me to drop everything for her"
    - "my friend keeps asking for favors and I always do them"
    - "My sister rang at seven this morning needing a babysitter and I cancelled my own hospital appointment to go. Mum and my brother are the same, they call and I run. How do you refuse your own family?"
  needs: ['{parent}|family|families|relative|sister|brother|sibling|parent|mom|mum|dad|mother|father|aunt|uncle|cousin|grand|in.laws?|folks|{friend}|friend|{partner}|son\b|daughter']
  say: "It's hardest to refuse the people closest to you, because a no can feel like saying you don't love them. It helps to say both things out loud: \"I care about you, and I can't do this one.\" Decide ahead of time what you're happy to give, and offer that. They may be surprised at first, and close relationships can usually bear far more honesty than we fear."
  ask: "What would you be glad to keep giving, if the rest could stop?"

- when:
    - "why am I always the one who defends everybody"
    - "my family calls me whenever there's a fight to sort out"
    - "I feel I have to protect everyone even when they wouldn't do it for me"
    - "Whenever people close to me have a conflict I jump in and take it on. They've come to expect it, I'm not sure they'd ever do the same for me, and I wonder why I can't stay out of it."
  needs: ['protect|defend|steps? in|jump in|rescu|calls? me', 'everyone|everybody|family|friends|people', 'always|whenever|any ?time|have to']
  unless: '(?:mom|dad|parents?) (?:is|are) .{0,10}protective'
  say: "People often become the protector because they once needed one, or because being needed feels safer than hoping to be loved. It shows loyalty, and it can leave you taking the risks while nobody looks after you. Next time you're called in, wait ten minutes and check whether anyone is really in danger; if so, call emergency services. Otherwise try, \"I'm on your side, and I'm staying out of this one.\" Notice who stays close anyway."
  ask: "Who steps in for you?"

- when:
    - "how do I deal with judgmental people"
    - "people criticize me without knowing anything about me"
    - "why is everyone so quick to judge"
    - "I'm tired of being around people who make up their minds about others in two seconds and say rude things. They judge without trying to understand, and I never know whether to answer back or let it go."
  needs: ['judg|criticiz']
  say: "You can't make people fair, but you can choose how much access they get. A quick judgment is built on very little, so it mostly shows the speaker's own fears and rules. With someone who matters, try once: \"There's more to it than that, if you'd like to hear.\" With anyone else, \"I see it differently\" and a change of subject is plenty. Save your explanations, and your time, for people who ask questions."
  ask: "Whose judgment has stung the most lately?"

- when:
    - "I never know how to put my feelings into words"
    - "why is it so hard to tell people how I feel"
    - "I freeze when I try to express myself"
    - "I feel things strongly, but when it's time to tell someone, the words won't come or they come out wrong. I would like to get better at saying what is going on inside me."
  needs: ['express|into words|how I feel|words won.?t|my feelings', 'hard|don.?t know|never know|can.?t|freeze|struggl|better at']
  say: "Saying a feeling takes two skills, finding the word and risking the reaction, and many people never got to practice either. Work on them separately. Once a day, write, \"When this happened, I felt this,\" using plain words like glad, hurt or scared. Then say a small one to someone easy. For the bigger ones, begin with, \"I'm not good at this, but I want you to know.\" Clumsy and sincere is enough, and a note counts."
  ask: "Is it harder to know what you feel, or to say it aloud?"

- when:
    - "my girlfriend says I never speak up or plan anything"
    - "how do I take more initiative with my partner"
    - "my husband is frustrated that I never say what I want"
    - "I tend to go along with things and keep quiet when something bothers me. My partner is much more direct and is tired of guessing and making all the plans. I want to get better at it."
  needs: ['{partner}', 'initiative|speak up|say what I want|keep quiet|go along']
  unless: 'afraid of (?:him|her)|abus|hit'
  say: "Staying quiet may feel considerate to you, while to your partner it can feel like guessing alone. Make the change small and regular. Plan one thing a week from start to finish, and state one preference a day before hearing theirs. When something bothers you and words won't come, say, \"Something's off, and I'll tell you tonight,\" then do. Ask them to leave you a little silence and to welcome your first attempts, since pressure makes speaking harder."
  ask: "What do you expect will happen if you say what you want?"
