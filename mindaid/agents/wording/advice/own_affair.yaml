# Model-written. docs/conversation.md describes the fields.
- when: ["I'm involved in an affair and it's a mess", "I've crossed a line with someone", "I don't know what to do about my affair"]
  broad: true
  say: "It's hard to think clearly about something you can't say out loud. Try writing the plain facts, with no excuses and no name-calling: what has happened, who knows, and who is affected. Then add what you'd want to be able to say about how you handled it from here. That usually points to the next step."
  ask: "Which part is weighing on you most?"

- when: ["I cheated and feel terrible", "I've been unfaithful", "this affair is eating at me"]
  broad: true
  say: "You can take this seriously without deciding it's the whole of who you are. Punishing yourself helps nobody, and explaining it away doesn't either. What counts now is the next choice. Pick one thing you can do today that you wouldn't need to hide from anyone, and let that set the direction."
  ask: "What would acting well look like this week?"

- when: ["how did I end up in an affair", "I never thought I'd be this person", "I don't understand my own cheating"]
  broad: true
  say: "Situations like this tend to grow through small steps, each of which seemed minor at the time. Tracing them is different from excusing them. Look back for the first thing you kept quiet about, and what you were longing for or avoiding then. That need will still want an honest answer, whatever happens next."
  ask: "What was going on in your life when it began?"

- when: ["I'm torn over this affair", "my love life is a tangle of secrets", "I can't decide what to do about the other person"]
  broad: true
  say: "Putting off a decision can feel like sparing everyone, but people go on building their lives on what they believe is true. Take each relationship on its own and ask whether you'd want it as it really is. Give yourself a date to act by, and make no new promises before then."
  ask: "What are you most afraid of losing?"

- when: ["I can't tell anyone about the affair", "I need help with my infidelity", "I'm alone with this secret relationship"]
  broad: true
  say: "You need somewhere to tell the whole story, with someone who has no stake in the ending. An individual counselor is a good fit, and they hear this often. You could open with, \"I'm in a situation I'm not proud of, and I want to handle it honestly.\" Saying it aloud often clarifies a lot."
  ask: "What haven't you been able to say to anyone?"

- when: ["I cheated on my partner, should I tell them", "I kissed someone else and the guilt is eating me", "do I confess my affair or keep it secret"]
  needs: ['tell|confess|secret|guilt|come clean']
  unless: 'found out|I told|confessed'
  say: "Telling will hurt, and silence leaves your partner making choices without the facts, including about their health. Write down whom each option protects, and consider talking it through with a counselor. If you tell and it's safe to, do it privately, with no excuses and nothing left to surface later."
  ask: "What do you fear most about telling?"

- when: ["I cheated and want to earn my wife's trust back", "how do I fix my relationship after being unfaithful", "my boyfriend can't forgive me for what I did with someone else"]
  needs: ['trust|fix|forgive|repair']
  say: "Repair goes at the pace of the person who was hurt, and they get to decide whether to try. End the other contact, answer honestly, and be reliable in small things. When the pain returns, try, \"I did that, and I'm listening,\" without asking when it will be over."
  ask: "What have they said they need from you?"

- when: ["I'm married but I have feelings for someone else", "I have a crush on a coworker and I'm in a relationship", "I'm in love with two people and can't choose"]
  needs: ['feelings for|crush|in love with|two people']
  say: "A new attraction hasn't had to survive bills and tired evenings, so the comparison is uneven. Step back from private contact for a few weeks and write down what you feel like around that person. It may show you what you're missing, which is worth knowing whatever you choose."
  ask: "What do you feel like around this other person?"

- when: ["how do I end my affair when I keep going back", "I want to stop cheating but I don't know why I do it", "I can't seem to stay faithful to anyone"]
  needs: ['stop|end|going back|faithful']
  say: "It's hard to give something up until you know what it supplies, whether that's escape, attention or feeling alive. Note what was happening just before each time. If you're ending contact, send one clear message, \"This is over and I won't be in touch,\" and tell someone who'll hold you to it."
  ask: "What tends to be happening just before?"

- when: ["I'm seeing a married man who says he'll leave his wife", "I'm the other woman and I'm tired of waiting", "the person I love is with someone else and keeps me secret"]
  needs: ['married (man|woman|guy)|other (woman|man)|mistress|with someone else|leave (his|her)']
  say: "Their feelings may be real and still never turn into a decision. Look at what has changed in practice over the last six months, and what waiting has cost you. Choose a date of your own to take stock, and keep making plans that don't depend on their call."
  ask: "What has the waiting cost you?"

- when: ["my wife just found out about my affair", "I got caught cheating", "I confessed and he's devastated"]
  needs: ['found out|caught|confessed|I told']
  say: "The urge now will be to shrink the story or beg for an answer, and both add to the damage. Tell the truth, leave out blame, and give them whatever room they ask for. Try, \"I did this, and you don't have to decide anything now.\" Take your own panic to someone else, and leave if you feel unsafe."
  ask: "What have they asked of you so far?"

- when: ["I hate myself for cheating", "am I a terrible person for having an affair", "how do I forgive myself for being unfaithful"]
  needs: ['hate myself|terrible person|bad person|forgive myself|monster|ashamed']
  say: "Doing something hurtful doesn't make you only that, and feeling this bad shows it goes against your values. Self-hatred keeps the attention on you, though, while remorse turns toward repair. Write down what you did, whom it hurt and what you're changing. Forgiving yourself tends to follow living by that for a while."
  ask: "What would making amends look like?"

- when: ["I ended the affair but miss him so much", "I'm grieving my affair partner in secret", "I can't stop thinking about her since I broke it off"]
  needs: ['miss|griev|thinking about', 'ended|broke|over|affair']
  say: "Missing someone doesn't mean ending it was wrong. This is grief with nowhere to go, and each bit of contact starts it over. Remove the ways you check on them, and expect waves for a while. Take the sadness to a counselor or a discreet friend, since anyone hurt by the affair can't comfort you about it."
  ask: "When does the pull get strongest?"

- when: ["I cheated and she left me", "I lost my marriage because of my affair", "he won't take me back after I cheated"]
  needs: ['left me|lost|take me back|broke up with me|divorc']
  say: "You're allowed to grieve a loss you had a hand in. The most caring thing left may be to respect their answer. If they're open to hearing from you, offer one apology that asks for nothing. Then work on understanding how it happened, for the sake of who you'll be, whether or not they ever see it."
  ask: "Who is supporting you through this?"

- when: ["my husband still punishes me for cheating years ago", "how long do I have to pay for my affair", "she brings up my cheating in every fight"]
  needs: ['punish|pay for|brings (it )?up|throws']
  say: "Their pain may last a long time and deserves patience, but what you did doesn't make humiliation or control acceptable. If it feels safe, say, \"I'll keep answering for what I did, and I need us to find a way to talk that isn't punishment.\" If you're afraid of them, get support on your own."
  ask: "What happens when it comes up?"

- when: ["I cheated because I was lonely in my marriage", "my wife ignored me for years so I strayed", "he made me feel wanted when my husband didn't"]
  needs: ['lonely|ignored|wanted|neglect|sexless|unhappy']
  say: "The unhappiness can be real and the choice still yours. They need two separate conversations, because offered together they sound like blame. Take responsibility first, with no because attached. Then ask yourself what you needed and what stopped you from insisting on it or leaving, since that problem is still waiting for you."
  ask: "What had you been missing?"

- when: ["is texting someone else cheating", "am I having an emotional affair", "I delete our messages so my wife won't see"]
  needs: ['text|emotional|messag|flirt|sext']
  say: "A useful test is whether you'd be comfortable with your partner reading it all. If you're hiding it, part of you already thinks it crosses a line. It's easier to step back now than later. You could say, \"This has become more than I'm okay with, and I need to stop,\" then notice what you miss."
  ask: "What do those conversations give you?"

- when: ["my affair is with a coworker I see daily", "I slept with my boss and I'm married", "how do I end it when we work together"]
  needs: ['coworker|co-worker|colleague|boss|work together']
  say: "When you can't avoid someone, the limits have to be specific. Keep to work subjects, work channels and rooms with other people in them, and skip the one last talk. Say once, \"From now on this is only professional.\" If they have power over your job, keep records and get confidential advice."
  ask: "Which moments at work are the hardest?"

- when: ["should I leave my husband for my lover", "I want to be with my affair partner", "is it crazy to end my marriage for her"]
  needs: ['(leave|leaving|end) (\w+ ){1,2}for|be with my']
  say: "Try it as two decisions. First, ask whether you'd leave if the other person vanished tomorrow. Then consider how little you may know of them in ordinary daylight, with chores and fallout. Some time without contact makes both answers clearer, and it's fairer to end one relationship honestly before building on another."
  ask: "What would you do if there were no one else?"

- when: ["I cheated while drunk", "I had a one night stand and regret it", "I kissed someone at a party and I'm in a relationship"]
  needs: ['drunk|one night|party|drinking']
  say: "One night doesn't have to become a pattern, but it helps to look at the choices that led there, and to change those. Get a sexual health check if there was any risk. And if you were too impaired to agree to what happened, that wasn't cheating, and a sexual assault support line can help."
  ask: "What do you make of it, looking back?"
