# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm involved in an affair and it's a mess"
    - "I've crossed a line with someone"
    - "I don't know what to do about my affair"
  broad: true
  say: "It's hard to think clearly about something you can't say out loud. Try writing the plain facts, with no excuses and no name-calling: what has happened, who knows, and who is affected. Then add what you'd want to be able to say about how you handled it from here. That usually points to the next step."
  ask: "Which part is weighing on you most?"

- when:
    - "I cheated and feel terrible"
    - "I've been unfaithful"
    - "this affair is eating at me"
  broad: true
  say: "You can take this seriously without deciding it's the whole of who you are. Punishing yourself helps nobody, and explaining it away doesn't either. What counts now is the next choice. Pick one thing you can do today that you wouldn't need to hide from anyone, and let that set the direction."
  ask: "What would acting well look like this week?"

- when:
    - "how did I end up in an affair"
    - "I never thought I'd be this person"
    - "I don't understand my own cheating"
  broad: true
  say: "Situations like this tend to grow through small steps, each of which seemed minor at the time. Tracing them is different from excusing them. Look back for the first thing you kept quiet about, and what you were longing for or avoiding then. That need will still want an honest answer, whatever happens next."
  ask: "What was going on in your life when it began?"

- when:
    - "I'm torn over this affair"
    - "my love life is a tangle of secrets"
    - "I can't decide what to do about the other person"
  broad: true
  say: "Putting off a decision can feel like sparing everyone, but people go on building their lives on what they believe is true. Take each relationship on its own and ask whether you'd want it as it really is. Give yourself a date to act by, and make no new promises before then."
  ask: "What are you most afraid of losing?"

- when:
    - "I can't tell anyone about the affair"
    - "I need help with my infidelity"
    - "I'm alone with this secret relationship"
  broad: true
  say: "You need somewhere to tell the whole story, with someone who has no stake in the ending. An individual counselor is a good fit, and they hear this often. You could open with, \"I'm in a situation I'm not proud of, and I want to handle it honestly.\" Saying it aloud often clarifies a lot."
  ask: "What haven't you been able to say to anyone?"

- when:
    - "I cheated on my partner, should I tell them"
    - "I kissed someone else and the guilt is eating me"
    - "do I confess my affair or keep it secret"
    - "I slept with someone at a conference last month. It's over and my husband would never find out, but I can't eat and he keeps being so nice to me. Is telling him the right thing or just dumping my guilt on him?"
  needs: ['tell|confess|secret|guilt|come clean']
  unless: 'found out|I told|confessed'
  say: "Telling will hurt, and silence leaves your partner making choices without the facts, including about their health. Write down whom each option protects, and consider talking it through with a counselor. If you tell and it's safe to, do it privately, with no excuses and nothing left to surface later."
  ask: "What do you fear most about telling?"

- when:
    - "I cheated and want to earn my wife's trust back"
    - "how do I fix my relationship after being unfaithful"
    - "my boyfriend can't forgive me for what I did with someone else"
    - "I had a three month affair which my wife learned about in January. I ended it and she's agreed to stay for now, but she can barely look at me. I'll do whatever it takes. How do I rebuild what I broke?"
  needs: ['affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back']
  say: "Repair goes at the pace of the person who was hurt, and they get to decide whether to try. End the other contact, answer honestly, and be reliable in small things. When the pain returns, try, \"I did that, and I'm listening,\" without asking when it will be over."
  ask: "What have they said they need from you?"

- when:
    - "I'm married but I have feelings for someone else"
    - "I have a crush on a coworker and I'm in a relationship"
    - "I'm in love with two people and can't choose"
    - "I've been happily married nine years, or thought so, but I've fallen hard for a man in my choir. Nothing has happened. I pick my outfits for him and think about him constantly. What do I do with these feelings?"
  needs: ['{partner}|relationship|marri|dating|seeing (someone|a )|fianc|other half|hubby|couple|my (man|girl|guy)\b|he\b|she\b', 'feelings|crush|in love|two people|fall|fell|attract|think\w* about|fanc|someone else|another|chemistry|spark|drawn|infatuat|smitten|flirt|butterflies|obsess']
  say: "A new attraction hasn't had to survive bills and tired evenings, so the comparison is uneven. Step back from private contact for a few weeks and write down what you feel like around that person. It may show you what you're missing, which is worth knowing whatever you choose."
  ask: "What do you feel like around this other person?"

- when:
    - "how do I end my affair when I keep going back"
    - "I want to stop cheating but I don't know why I do it"
    - "I can't seem to stay faithful to anyone"
    - "I've broken it off with the other woman four times and within two weeks I'm always at her door again. I strayed in my first marriage too. I love my wife and hate this. Why can't I stop?"
  needs: ['stop|end|going back|faithful']
  say: "It's hard to give something up until you know what it supplies, whether that's escape, attention or feeling alive. Note what was happening just before each time. If you're ending contact, send one clear message, \"This is over and I won't be in touch,\" and tell someone who'll hold you to it."
  ask: "What tends to be happening just before?"

- when:
    - "I'm seeing a married man who says he'll leave his wife"
    - "I'm the other woman and I'm tired of waiting"
    - "the person I love is with someone else and keeps me secret"
    - "For three years he's been about to leave his wife, first after Christmas, then after his son's exams. I get Tuesday evenings and can't ring him. I'm 38 and want a family. Is he ever going to do it?"
  needs: ['married (man|woman|guy)|other (woman|man)|mistress|with someone else|leave (his|her)']
  say: "Their feelings may be real and still never turn into a decision. Look at what has changed in practice over the last six months, and what waiting has cost you. Choose a date of your own to take stock, and keep making plans that don't depend on their call."
  ask: "What has the waiting cost you?"

- when:
    - "my wife just found out about my affair"
    - "I got caught cheating"
    - "I confessed and he's devastated"
    - "Last night my wife found the hotel receipts and I admitted everything. She was sick in the sink and now she's locked in the bedroom. The kids get home at three. I've no idea what to say. What do I do right now?"
  needs: ['affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back|hotel|messages|texts', 'found|find|caught|confess|told|admit|discover|knows|saw|seen|read|c[ao]me (clean|out)|confront|learn|exposed|walked in']
  say: "The urge now will be to shrink the story or beg for an answer, and both add to the damage. Tell the truth, leave out blame, and give them whatever room they ask for. Try, \"I did this, and you don't have to decide anything now.\" Take your own panic to someone else, and leave if you feel unsafe."
  ask: "What have they asked of you so far?"

- when:
    - "I hate myself for cheating"
    - "am I a terrible person for having an affair"
    - "how do I forgive myself for being unfaithful"
    - "I always despised people who cheat, and then last year I did it to the kindest man I know. It's finished but I can't look in the mirror without feeling disgust. Does this define who I am now?"
  needs: ['affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back']
  say: "Doing something hurtful doesn't make you only that, and feeling this bad shows it goes against your values. Self-hatred keeps the attention on you, though, while remorse turns toward repair. Write down what you did, whom it hurt and what you're changing. Forgiving yourself tends to follow living by that for a while."
  ask: "What would making amends look like?"

- when:
    - "I ended the affair but miss him so much"
    - "I'm grieving my affair partner in secret"
    - "I can't stop thinking about her since I broke it off"
    - "I finished things with my lover six weeks ago to save my marriage. It was the right decision but I'm heartbroken, and I have to cry in the shower since no one knew he existed. How do I get over him?"
  needs: ['affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back|married|marriage|secret', 'end|broke|over\b|finish|stop|cut|left|called it|no contact|gave|walked|miss|goodbye|block']
  say: "Missing someone doesn't mean ending it was wrong. This is grief with nowhere to go, and each bit of contact starts it over. Remove the ways you check on them, and expect waves for a while. Take the sadness to a counselor or a discreet friend, since anyone hurt by the affair can't comfort you about it."
  ask: "When does the pull get strongest?"

- when:
    - "I cheated and she left me"
    - "I lost my marriage because of my affair"
    - "he won't take me back after I cheated"
    - "My wife filed for divorce after finding out about me and a woman from the gym. I'm in a rented studio, seeing my kids alternate weekends, and she says there's no chance. I did this. How do I live with it?"
  needs: ['left me|lost|take me back|broke up with me|divorc']
  say: "You're allowed to grieve a loss you had a hand in. The most caring thing left may be to respect their answer. If they're open to hearing from you, offer one apology that asks for nothing. Then work on understanding how it happened, for the sake of who you'll be, whether or not they ever see it."
  ask: "Who is supporting you through this?"

- when:
    - "my husband still punishes me for cheating years ago"
    - "how long do I have to pay for my affair"
    - "she brings up my cheating in every fight"
    - "I was unfaithful once, seven years ago, and have been spotless since. My husband still throws it at me, last night in a row about the dishwasher. I know I caused the hurt, but is this a life sentence?"
  needs: ['punish|pay for|brings (it )?up|throws']
  say: "Their pain may last a long time and deserves patience, but what you did doesn't make humiliation or control acceptable. If it feels safe, say, \"I'll keep answering for what I did, and I need us to find a way to talk that isn't punishment.\" If you're afraid of them, get support on your own."
  ask: "What happens when it comes up?"

- when:
    - "I cheated because I was lonely in my marriage"
    - "my wife ignored me for years so I strayed"
    - "he made me feel wanted when my husband didn't"
    - "My husband hadn't touched me or asked me a question in about five years. Then a man at work started really listening and it became an affair. I know it's no excuse, but I was so starved. How do I make sense of what I did?"
  needs: ['affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back']
  say: "The unhappiness can be real and the choice still yours. They need two separate conversations, because offered together they sound like blame. Take responsibility first, with no because attached. Then ask yourself what you needed and what stopped you from insisting on it or leaving, since that problem is still waiting for you."
  ask: "What had you been missing?"

- when:
    - "is texting someone else cheating"
    - "am I having an emotional affair"
    - "I delete our messages so my wife won't see"
    - "I've been messaging an old classmate every day for months, things I don't tell my wife. We've never met up or said anything sexual, but I clear the chat before I get home. Does that count as being unfaithful?"
  needs: ['text|emotional|messag|flirt|sext']
  say: "A useful test is whether you'd be comfortable with your partner reading it all. If you're hiding it, part of you already thinks it crosses a line. It's easier to step back now than later. You could say, \"This has become more than I'm okay with, and I need to stop,\" then notice what you miss."
  ask: "What do those conversations give you?"

- when:
    - "my affair is with a coworker I see daily"
    - "I slept with my boss and I'm married"
    - "how do I end it when we work together"
    - "I'm married and have been sleeping with my manager since the Christmas party. I want it to stop, but he sits across from me and does my appraisals, and I can't afford to leave. How do I finish it and keep working there?"
  needs: ['co.?worker|colleague|boss|work|manager|supervisor|office|team|job|desk|shift|employee|client|department']
  say: "When you can't avoid someone, the limits have to be specific. Keep to work subjects, work channels and rooms with other people in them, and skip the one last talk. Say once, \"From now on this is only professional.\" If they have power over your job, keep records and get confidential advice."
  ask: "Which moments at work are the hardest?"

- when:
    - "should I leave my husband for my lover"
    - "I want to be with my affair partner"
    - "is it crazy to end my marriage for her"
    - "I've been seeing someone for a year and feel alive with him in a way I never have in fourteen years of marriage. He's asked me to move in. I have two children and a decent husband. Would I be mad to go?"
  needs: ['affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back|in love|in years|move in|be with|leav\w+ (\w+ ){1,3}for|met (someone|a )|fallen']
  say: "Try it as two decisions. First, ask whether you'd leave if the other person vanished tomorrow. Then consider how little you may know of them in ordinary daylight, with chores and fallout. Some time without contact makes both answers clearer, and it's fairer to end one relationship honestly before building on another."
  ask: "What would you do if there were no one else?"

- when:
    - "I cheated while drunk"
    - "I had a one night stand and regret it"
    - "I kissed someone at a party and I'm in a relationship"
    - "I got wasted on a stag weekend and woke up next to a woman whose name I don't know. I've been with my girlfriend four years and never even looked at anyone. I feel sick with regret. What do I do?"
  needs: ['drink|drank|drunk|alcohol|wine|beer|booz|pints?\b|vodka|whisk|gin\b|rum\b|bourbon|tequila|liquor|cocktail|shots|bottle|glass|pub\b|bar\b|sober|wasted|hammered|tipsy|hang.?over|hung.?over|affair|cheat|unfaithful|infidel|slept with|sleeping with|lover|mistress|fling|stray|betray|kissed|hook\w* up|one.night|someone else|(an)?other (man|woman|guy|girl)|seeing (someone|a )|sext|had sex|on the side|behind (his|her|their|my \w+) back|party|woke up|stag|bachelor']
  say: "One night doesn't have to become a pattern, but it helps to look at the choices that led there, and to change those. Get a sexual health check if there was any risk. And if you were too impaired to agree to what happened, that wasn't cheating, and a sexual assault support line can help."
  ask: "What do you make of it, looking back?"

- when:
    - "should I tell my wife that someone else is having my baby"
    - "my new girlfriend is pregnant and my ex doesn't know"
    - "how do I break it to my ex that I'm expecting with my new partner"
    - "My spouse and I are living apart but nothing is final. I've been seeing another person and there's now a baby on the way. I can't decide whether to say anything or how I would even put it."
  needs: ['pregnan|expecting|having (?:a|my) baby|baby on the way', 'separated|my ex|living apart|someone else|other woman|affair', 'tell|mention|break it|know|say anything']
  unless: 'cheated on me|(?:he|she) cheated'
  say: "If it's safe to, yes, tell them, and soon. A baby can't stay a secret, so the real choice is whether they hear it from you or from someone else. First be clear with yourself about where that relationship stands, since leaving hope open would add a second hurt. Then say it privately: \"There's something you should hear from me. I'm having a child with someone else.\" Let them react, and get legal advice if a marriage or custody is involved."
  ask: "What are you most afraid will happen once they know?"

- when:
    - "I keep cheating on my husband and I don't know why"
    - "is it wrong to sleep with other people if it means nothing"
    - "I've been unfaithful over and over, should I just end my marriage"
    - "I've gone outside my relationship a number of times, often when things are bad at home, and I cover it up. I can't work out whether I want to stay or what makes me keep doing it."
  needs: ['I(?:.ve| have)? (?:keep |been |always )?(?:cheat|unfaithful)|gone outside my|wrong to (?:cheat|sleep)', 'keep|times|over and over|when we|constantly|again|means nothing']
  say: "If your partner hasn't agreed to it, it breaks their trust, however little it means to you. Repeating it usually does a job, such as escape, revenge or feeling wanted, and that need would follow you out of the relationship too. Stop outside contact for now, get a sexual health check, and note what came just before each time. Then, ideally with your own therapist, answer honestly, \"Do I want this relationship on terms we'd both know about?\""
  ask: "What are you usually feeling just before it happens?"

- when:
    - "my wife found out about my old affair and wants to leave"
    - "how do I earn back my husband's trust after what I did"
    - "I've changed but my partner can't trust me after my addiction"
    - "I did something that badly broke my partner's trust. It's behind me now and I love them, but they're deeply hurt and not sure they can stay. I want to know what I can do to save us."
  needs: ['{partner}', 'I had an affair|my (?:\w+ )?(?:affair|addiction)|what I did|I (?:destroyed|broke|cheated)|I did something', 'trust|save|wants to leave']
  say: "Trust can sometimes be rebuilt, but at their pace. For you this may be in the past, while for them it's still raw, so pointing out how long ago it was or how you've changed can sound like dismissal. Try, \"I did this, and I want to hear what it's cost you.\" Answer honestly, offer openness before it's asked for, and don't recruit others to plead for you. Suggest counseling, and keep being reliable without asking for a verdict."
  ask: "What have they said they need from you?"

- when:
    - "I cheated and I don't feel as guilty as I should"
    - "should I feel bad about sleeping with someone else"
    - "part of me regrets the affair and part of me doesn't"
    - "I slept with somebody outside my relationship and my feelings are mixed. Some of me feels guilty and some of me feels entitled to it, and I don't know which to listen to."
  needs: ['I (?:\w+ )?(?:cheated|slept with|had sex with)|the affair|sleeping with someone', 'guilt|feel bad|regret', 'not guilty|don.?t (?:feel|know)|should I|need to feel|mixed|part of me']
  say: "Both feelings may be telling you something. Your body is yours, and if you'd agreed to be exclusive, your partner is also relying on a promise that no longer holds. The guilt points to that, and the rest may point to something you've been missing. Pause the outside contact while you work out whether you want to recommit, renegotiate or leave. Get a sexual health check, and consider what you'd want to know in their place."
  ask: "What did it give you that you've been going without?"

- when:
    - "I confessed everything but my wife thinks there's more"
    - "how do I prove I've told the whole truth about my affair"
    - "my boyfriend doesn't believe that's all that happened"
    - "I was unfaithful and I have now told my partner all of it. Because it came out late, they are sure I am still holding something back, and I don't know how to convince them."
  needs: ['I (?:\w+ )?cheated|my affair|I had an affair|I was unfaithful|I confessed|all that happened', 'believ|prove|convince|there.?s more|holding']
  say: "You can't prove there's nothing left, and from their side, the last version also seemed complete. Belief comes from a story that stops changing. Check honestly for anything you've trimmed, and offer it now, all at once. Then answer repeated questions patiently: \"I understand why you doubt me. Ask as often as you need.\" It may be old to you, but it's new to them. Offer a written timeline if they want one, and a counselor's help."
  ask: "What happens between you when the questions come up?"

- when:
    - "the person I love is married"
    - "I was the other woman and I can't tell anyone"
    - "she has a husband, that's the secret"
    - "I fell for someone who's already taken"
  needs: ['(?:he|she|they).?(?:s|re| is| are) married|is married|other (?:woman|man)|has a (?:wife|husband)|already taken|married (?:man|woman)', 'love|fell for|feelings|secret|other (?:woman|man)']
  say: "That's hard to say, and I'm not here to judge you. The feelings can be real and the situation still be one that hurts people, including you. Secrecy makes it heavier, because you get none of the comfort that heartache usually brings. A counselor is one place to say all of it. When you miss the best moments, remember the waiting and hiding too."
  ask: "What has it been like carrying this alone?"
