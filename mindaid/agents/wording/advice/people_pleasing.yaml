# Model-written. docs/conversation.md describes the fields.
- when: ["I can't say no to anyone and I'm worn out", "how do I stop being such a people pleaser", "I feel guilty whenever I put myself first"]
  broad: true
  say: "An automatic yes usually comes out before you've checked what you want, so the first skill is a pause. Try, \"Let me check and get back to you,\" for every request this week. In the gap, notice whether you feel willing or just worried about their reaction. Then decline one small thing. Any guilt that follows mostly means it's unfamiliar."
  ask: "What have you agreed to lately that you wish you hadn't?"

- when: ["why do I always put everyone else first", "I need everyone to be happy with me", "I care too much about pleasing people"]
  broad: true
  say: "Keeping people happy is often something a person learned because it once kept things safe or close. It makes sense, and it has a cost: others get your agreement while you go unknown. You can stay just as kind and count yourself in. Once a day, state one small preference, such as, \"I'd rather do this one,\" and watch what really happens."
  ask: "What do you fear would happen if you disappointed someone?"

- when: ["how do I set a boundary without being rude", "I need to set limits with someone but don't know the words", "what does a healthy boundary actually sound like"]
  broad: true
  say: "A boundary works best when it describes what you'll do, since that's the part you control. Keep it warm and short: \"I like talking with you, and I don't take calls after nine.\" Start with one you're sure you can keep, and with someone you feel safe around."
  ask: "Where would a limit make the most difference to you?"

- when: ["I can't say no to anyone and I'm exhausted", "I agree to things and then resent it", "how do I stop being such a people pleaser"]
  broad: true
  say: "Resentment is useful information, since it tends to mark the spots where you said yes and meant no. Write down what you're doing for other people this week, and mark each thing as glad, neutral or grudging. Keep the glad ones. Choose a single grudging one to shrink or hand back, with something as simple as, \"I can't keep doing this one.\""
  ask: "What would you do with the time you got back?"

- when: ["I've been a people pleaser my whole life", "can I ever learn to stand up for myself", "I'm tired of being a doormat"]
  broad: true
  say: "This can change, and it changes through small repetitions more than one brave stand. Start with the safest person you know and let them in on it: \"I'm practicing saying what I really want, so bear with me.\" Expect it to feel rude before it feels normal. If the fear is too strong to try, or it goes back a long way, a counselor is a good person to practice with."
  ask: "Who would be the safest person to practice on?"

- when: ["I set a boundary and they keep ignoring it", "what do I say if she asks again after I said no", "what if he keeps pushing and won't accept my answer"]
  needs: ['ignor|asks? again|push|won[''’]?t (accept|take)|insist']
  say: "New explanations give a person new things to argue with. Repeat the same words calmly, \"I understand, and my answer is the same,\" then end the conversation if it continues. If holding firm makes you afraid of what they'll do, put your safety first and get outside support."
  ask: "What do they say that makes it hardest to hold firm?"

- when: ["I finally said no and now I feel so guilty", "they got upset when I stood up for myself", "am I selfish for putting my own needs first"]
  needs: ['guilt|selfish|upset|feel bad', 'said no|stood up|needs first|boundar|say(ing)? no']
  say: "Someone's disappointment doesn't prove you wronged them, and guilt is common when you break an old habit. Ask yourself, \"Would I think badly of a friend who did this?\" Give the feeling a full day before you apologize or take anything back, and see whether it eases."
  ask: "What did saying no make room for?"

- when: ["I avoid conflict and bottle everything up until I explode", "I'm scared to tell people when they upset me", "how do I speak up for myself more"]
  needs: ['conflict|bottle|speak up|confront|scared to tell|hold it in']
  say: "Things are easier to say while they're still small. Practice with someone safe and a minor annoyance, within a day of it happening: \"That bothered me a little, and I wanted to tell you.\" A shaky voice is fine, and each try teaches you what a relationship can hold."
  ask: "What's one small thing you've been holding back?"

- when: ["I feel responsible for everyone else's feelings all the time", "I always think people are mad at me", "I apologize constantly even when I did nothing wrong"]
  needs: ['responsible for|mad at me|angry (with|at) me|apologi|sorry']
  say: "If you learned to watch moods closely, any silence can feel like your fault. Other adults can tell you when something's wrong, and you can leave that job with them. Next time, wait an hour before checking or fixing, and try \"Thanks for your patience\" in place of sorry."
  ask: "Whose mood do you find yourself watching most?"

- when: ["I can't say no to extra work", "my coworkers dump their tasks on me", "I always agree to cover shifts for my boss"]
  needs: ['{work}|shift|manager']
  say: "Reliable people get handed more, and nobody sees the limit until you show it. At work, a no often goes down best as a question of priorities: \"I can take that on if something else moves. Which matters more?\" For things that aren't your job, \"I don't have room for that this week\" is enough. Say it early, so they can make another plan."
  ask: "Which task would you most like to give back?"

- when: ["I go along with whatever my boyfriend wants", "I never tell my wife what I need", "I lose myself in every relationship"]
  needs: ['{partner}']
  say: "Always going along can look like harmony while leaving your partner with no way to know you. Someone who cares would usually rather hear it. If it feels safe, say, \"I tend to agree automatically, and I'd like to be more honest,\" and begin with small things, like what to eat. If you hold back because you fear what they'd do, talk to someone outside the relationship first."
  ask: "What's one thing you'd like that you haven't asked for?"

- when: ["I don't even know what I want anymore", "I change my personality for whoever I'm with", "I have no opinions of my own"]
  needs: ['know what I (want|like|need)|personality|opinions|who I am|chameleon|mask']
  say: "After a long time tuning in to everyone else, your own signal gets faint, but it hasn't gone. It's easiest to hear when nobody's around to please. Spend an hour alone and make tiny choices by what appeals, such as which food or which street. Dislikes often come back first, and they count. With others, try, \"Give me a second to think what I'd like.\""
  ask: "What do you choose when nobody else is affected?"

- when: ["if I say no they won't like me anymore", "I'm scared people will leave if I stop helping", "I feel I'm only worth what I do for others"]
  needs: ['like me|leave|hate me|only worth|reject|abandon|useful']
  say: "If you've always been the helpful one, you've never had the chance to find out you'd be wanted anyway. Think of someone you love who has told you no, and how little it changed. Then run a small test with a person you trust, writing down beforehand what you expect. Most will just say okay. Anyone who only stays for your yes was costing you a lot."
  ask: "Who has cared about you when you had nothing to offer?"

- when: ["I do everything for everyone and nobody does the same for me", "people always take advantage of my kindness", "no one notices when I need help"]
  needs: ['advantage|the same for me|no ?(one|body) (notices|asks|helps)|for granted|(feel|being|get) used|nothing back']
  say: "It's lonely to notice everyone's needs and have yours missed. Some people are takers, and others simply believe you when you seem fine. A direct request sorts one from the other. Ask for one specific thing this week, like, \"I've had a rough time. Could you call me tonight?\" Then give more of yourself to whoever comes through."
  ask: "What do you wish someone would offer you?"

- when: ["I already said yes and now I want to back out", "I agreed to something I really can't do", "how do I cancel without letting them down"]
  needs: ['already (said|agreed)|back out|agreed to|cancel|get out of']
  say: "You're allowed to change an answer, and the sooner you do, the easier it is on them. Keep it honest and short: \"I said yes too quickly, and I can't do it after all. I'm sorry for the trouble.\" Offer a smaller piece only if you really want to. A few uncomfortable minutes usually cost less than days of dreading it."
  ask: "What would going through with it cost you?"

- when: ["I always over-explain or make up excuses", "what do I actually say to turn someone down", "I feel like I need a good reason to say no"]
  needs: ['explain|excuse|reason|what do I (\w+ )?say|turn (\w+ )?down|how (do I|to) say no']
  say: "Not wanting to, or not having room, is reason enough. Long explanations invite people to solve the obstacle, so warmth works better than detail: \"Thanks for thinking of me. I can't this time, and I hope it goes well.\" Then stop, even if the silence itches. It's fine to send it as a message while you're getting used to it."
  ask: "What's the request you'd like to turn down?"

- when: ["the yes comes out before I can think", "my heart pounds when I try to refuse", "I plan to say no and then I cave"]
  needs: ['before I can|heart (pound|rac)|cave|panic|freez|automatic|shak|give in']
  say: "In that moment your body is treating someone's disappointment as danger, and it moves faster than your plans do. So don't ask yourself for a no on the spot. Learn one line by heart, \"I'll let you know,\" and give the real answer later, in writing if you like. Even catching it afterward and going back to correct it is real progress."
  ask: "With whom does it happen fastest?"

- when: ["people say I've changed since I started saying no", "I tried setting boundaries and came off too harsh", "my family says I'm being difficult now"]
  needs: ['I[''’]?ve changed|harsh|difficult|too (blunt|far)|mean now|rude']
  say: "When you start having limits, people who were comfortable with the old arrangement will notice, and your first tries may come out stiffer than you meant. Neither is a reason to go back. You can soften the tone and keep the answer: \"I'm still getting used to saying this. I care about you, and it's still a no.\" Most people adjust with a little time."
  ask: "Who has taken the change well?"

- when: ["I had to keep my mom happy growing up", "I was always the good easy child", "as a kid it wasn't safe to upset my dad"]
  needs: ['growing up|as a (kid|child)|childhood|easy child|was (little|young)|raised']
  say: "A child who has to watch the adults' moods gets very good at it, and that skill deserves some respect for getting you through. It just hasn't heard that you have more choices now. When the urge to smooth things over rises, try telling yourself, \"That's the old rule. I can survive someone being displeased.\" Then wait one breath longer than usual before you respond."
  ask: "What happened back then when you said what you wanted?"

- when: ["I can't say no to my family", "my sister expects me to drop everything for her", "my friend keeps asking for favors and I always do them"]
  needs: ['family|sister|brother|{parent}|{friend}', 'say no|favou?rs?\b|drop everything|expects']
  say: "It's hardest to refuse the people closest to you, because a no can feel like saying you don't love them. It helps to say both things out loud: \"I care about you, and I can't do this one.\" Decide ahead of time what you're happy to give, and offer that. They may be surprised at first, and close relationships can usually bear far more honesty than we fear."
  ask: "What would you be glad to keep giving, if the rest could stop?"
