# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm having a problem with my therapist"
    - "something feels off in my counseling"
    - "I'm not happy with how therapy is going"
  broad: true
  say: "Your sense that something is off is worth taking seriously. Therapy is one relationship where you're meant to be able to say so, and working through a snag often turns out to be useful in itself. If you feel safe with them, try, \"Can we talk about how this is going? Something hasn't been sitting right.\" A good therapist gets curious, and how they respond will tell you a lot."
  ask: "When did you first notice feeling this way about it?"

- when:
    - "how do I know if my counselor is right for me"
    - "should I switch to a different therapist or stay"
    - "is my therapist actually any good"
  broad: true
  say: "Three things matter most: you feel respected, you agree on what you're working toward, and the way you're working makes sense to you. Therapy can be uncomfortable with all three in place, but it shouldn't leave you feeling small. See which is missing and ask for it once, if you can. If nothing changes over a few sessions, it's reasonable to look for someone else."
  ask: "Which of those three feels weakest to you?"

- when:
    - "how do I bring up a problem with my therapist"
    - "I'm scared to give my counselor feedback"
    - "I don't know how to tell my therapist what I need"
  broad: true
  say: "Hearing feedback is part of a therapist's job, and you don't have to phrase it perfectly or protect their feelings. Raise it at the start of a session, so there's time, or send it ahead in writing. A simple shape is, \"When this happened, I felt this way, and what would help me is this.\" It's fine to begin with, \"I'm nervous to say this.\""
  ask: "What would you tell them if you knew they'd take it well?"

- when:
    - "therapy isn't going well and I feel like it's my fault"
    - "I feel discouraged about my counseling"
    - "maybe therapy just isn't for me"
  broad: true
  say: "When therapy goes badly, people tend to blame themselves, but it depends on the fit, the method and the timing as much as on you. Trouble with one therapist doesn't show that you can't be helped. Write down what has been useful, what hasn't, and what you wish happened in the room. That page can guide a conversation with this therapist or your search for another."
  ask: "What do you wish happened in your sessions?"

- when:
    - "I'm confused about what's happening with my therapist"
    - "I need another opinion on my therapy"
    - "I don't know what to do about my counselor"
  broad: true
  say: "It's hard to judge from inside, especially when the person you'd usually think it through with is the one involved. You're allowed an outside view. Write down what happened, in their words where you can, and how it left you feeling. Then show someone you trust, or book a single consultation with another therapist. You can also take a break while you decide."
  ask: "What part of it keeps coming back to you?"

- when:
    - "I don't click with my therapist at all"
    - "my counselor is nice but doesn't get me"
    - "I just don't feel comfortable with my therapist"
    - "I've had six sessions with a counsellor who is perfectly pleasant, but she misses my jokes and her summaries are always slightly off. I never relax in there. Should I give it longer or is it a bad fit?"
  needs: ['click|connect|get me|understand me|comfortable|fit\b|vibe']
  say: "Some awkwardness is normal at first, but after three or four sessions you should be starting to feel understood. Someone can be kind and skilled and still be wrong for you. Try saying, \"I'm not sure we're connecting. Can we talk about it?\" Sometimes that conversation is where it begins to work. If it doesn't, asking for a referral is routine."
  ask: "What do you feel they keep missing about you?"

- when:
    - "I think I have feelings for my therapist"
    - "I have a crush on my counselor and I'm mortified"
    - "I'm in love with my therapist, should I tell her"
    - "This is humiliating. I've started choosing outfits for my therapy appointments and daydreaming about him and me together. I'm 41 and married. I think I've fallen for him. Do I have to confess it?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', 'feelings|crush|love|attract|fantas|transference|fall|fell|daydream|fanc|romantic|infatuat|obsess|think\w* about|dream|flirt|butterfl|smitten']
  say: "This is very common, and nothing to be ashamed of. Being listened to so closely can stir strong feelings, and they often show what you've been longing for. A good therapist will discuss them kindly and never act on them, which is what makes it safe to speak. You could say, \"This is embarrassing, but I've developed feelings for you, and I'd like to understand them.\""
  ask: "What do you get with them that you're missing elsewhere?"

- when:
    - "I'm too attached to my counselor and think about them constantly"
    - "I wish my therapist could be my friend or my mom"
    - "I feel so dependent on my therapist between sessions"
    - "My whole week is a countdown to Wednesday with my therapist. I talk to her in my head, reread her scheduling texts and wish she'd been my mother. It isn't romantic. Is it unhealthy to need her this much?"
  needs: ['attach|depend|wish.*(friend|mom|mother|dad|father|parent)|be friends|constantly|miss (my|her|him|them)']
  say: "Getting attached to someone who is steady and attentive is natural, especially if you haven't had much of that. The limits can hurt, and they're also what keeps the hour entirely for you. It's worth saying aloud: \"You've become very important to me, and I feel awkward about it.\" Good therapy uses that bond to help you find more of the same in the rest of your life."
  ask: "What is it about being with them that means so much?"

- when:
    - "how do I tell my therapist I want to stop"
    - "I feel guilty about leaving my counselor after so long"
    - "can I break up with my therapist by email"
    - "I've seen the same counselor for three years and I want to finish, but she's been so good to me that I keep booking another session rather than say so. Would it be awful to do it in writing?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', 'stop|leav|quit|break|end|switch|fir(e|ing)|finish|done|mov\w* on|cancel|wrap|goodbye|chang|terminat|enough|no longer|anymore|continu|outgr|someone (else|new)']
  say: "Ending is a normal part of therapy, and you don't have to look after your therapist's feelings or justify it. You can say or write, \"I've decided to stop here. Thank you for your help.\" If the relationship has been good, a last session is often worth having, to review what you've learned and get referrals. If it hasn't, a short message is entirely acceptable."
  ask: "What's making it hard to say?"

- when:
    - "how do I know when I'm done with therapy"
    - "I have nothing left to talk about in sessions"
    - "I feel better so should I keep seeing my counselor"
    - "I started therapy after my divorce and I'm honestly doing well now. Lately I rack my brain on the drive over for something to bring and we end up discussing TV. Does that mean I'm finished?"
  needs: ['done with|nothing (left )?to (talk|say)|feel better|finish|run out|graduat']
  say: "Good signs are that what brought you has eased, you handle setbacks with what you've learned, and sessions feel like catching up. Running out of things can also mean you're near something harder, so check that honestly. Say, \"I'm wondering if I'm ready to finish. Can we review?\" Spacing sessions further apart lets you test it with the door still open."
  ask: "What can you handle now that you couldn't when you began?"

- when:
    - "my therapist is leaving and I'm devastated about it"
    - "my sessions are ending and I'm not ready"
    - "my counselor is retiring and I feel abandoned"
    - "My therapist of four years told me today she's moving abroad and we have three sessions left. She's the only person who knows everything. I cried the whole bus ride home. How do I cope with losing her?"
  needs: ['is leaving|retir|moving|ending|ran out|left the|last session|maternity']
  say: "Losing someone who knows you so well is a real loss, and it can stir up earlier ones. You're allowed to be sad and angry about it, even when the reason is nobody's fault. What you learned stays yours. If there's still time, tell them how it's affecting you, and ask, \"Could we write down what has helped, and who I can turn to next?\""
  ask: "What from your work together do you most want to keep?"

- when:
    - "my therapist dropped me and I feel rejected"
    - "my counselor said she can't help me and referred me on"
    - "am I too much even for a therapist"
    - "After five months my counselor said my needs are beyond what he can offer and handed me a list of other names. I'd only just started trusting him. If a professional gives up on me, what does that say?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', 'drop|refer|help|terminat|too (much|complex)|discharg|fired|g[ai]v\w+ up|beyond|list|someone else|no longer|any ?more|end|specialist|scope|dump|let me go|fit\b|reject|abandon|stop']
  say: "That can hurt badly, coming from the person you trusted with the most. Therapists are expected to refer on when someone needs skills or time they can't offer, so it speaks to their limits and doesn't mean you're beyond help. You're entitled to ask, \"What kind of help do you think I need, and who offers it?\" Tell the next person how this ending felt."
  ask: "What did you take it to mean about you?"

- when:
    - "I've been in therapy for months and nothing is changing"
    - "we just talk every week and I'm not improving"
    - "counseling doesn't seem to be working for me"
    - "I've gone every Thursday for ten months and spent thousands. I describe my week, she's sympathetic, I go home, and I'm exactly as anxious as when I started. Shouldn't something have shifted by now?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help|every (week|\w+day)|weekly']
  say: "Progress can be slow, but a long stretch without movement deserves a direct conversation, and good therapists welcome it. Say, \"I'm not seeing change. Can we review our goals and try something different?\" Agree on one sign of progress and a date to check. If it hasn't come by then, a different method or person is a sensible next step, and no failure of yours."
  ask: "What were you hoping would be different by now?"

- when:
    - "I feel worse after my therapy sessions, is that normal"
    - "counseling is stirring up so much that I dread it"
    - "I cry in every session and leave completely drained"
    - "Since we got onto my childhood in counselling I come out wrecked, with a headache, and I'm useless for two days. I was coping better before I began. Is it meant to make you feel this bad?"
  needs: ['worse|stirr|drain|dread|cry|wreck|raw\b']
  say: "Feeling raw for a day or so after touching painful things is common. It shouldn't keep flooding your week, though, and your therapist may not know unless you say. Tell them, \"I'm leaving more shaken than I can manage. Can we slow down and save ten minutes to settle?\" Keep the hour afterward gentle. If you're steadily getting worse, ask to rethink the plan."
  ask: "How long does it take you to feel steady again afterward?"

- when:
    - "I've been lying to my therapist about some things"
    - "there's something I can't bring myself to say in therapy"
    - "I've been hiding the real problem from my counselor"
    - "My therapist thinks I've been sober since March and keeps congratulating me. I've been drinking most nights the whole time. The longer it goes the harder it is to admit. How do I come clean to her?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', 'l(ie|ying)|hid|bring myself|told|tell|secret|hold|held|honest|dishonest|admit|clean|truth|pretend|thinks|le(ft|av\w+) out|confess|keep|kept|mention|know|say']
  say: "Many people hold things back in therapy, and therapists generally see it as trust growing when the rest comes out. They're unlikely to be angry. You can start with the difficulty and leave the thing itself for later. Say or write, \"There's something I haven't been open about, and I'm afraid of how you'll react.\" Do it early in the session, so there's time to feel all right again."
  ask: "What do you fear would change if they knew?"

- when:
    - "I freeze up and say I'm fine in sessions"
    - "my mind goes blank when my therapist asks how I feel"
    - "I just make small talk and can't open up to my counselor"
    - "All week I think of things to tell my counsellor, then I sit down, he asks how I've been, and I say yeah not bad and talk about traffic. If he digs, I go empty. How do I open up?"
  needs: ['fr(ee|o)z|blank|I.?m fine|small talk|open up|shut down|clam']
  say: "Going blank under someone's full attention is a protective reflex, and it isn't wasting the session. It may be the very thing that happens elsewhere in your life, showing up where it can be helped. Write a few lines during the week, when the feeling is live, and hand them over. In the moment, \"I've just gone blank\" gives your therapist plenty to work with."
  ask: "What do you find yourself wishing you'd said once you've left?"

- when:
    - "my therapist said something that really hurt me"
    - "I feel judged by my counselor"
    - "my therapist brushed off something important to me"
    - "I finally told my therapist about how my brother treated me and she said most siblings fight and I might be dwelling on it. I felt slapped. I've been upset all week. Should I say something to her?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help']
  say: "It stings more from someone you've let your guard down with. Therapists do get things wrong, and what matters most is what they do next. If you feel able, try, \"Something you said has stayed with me, and it hurt.\" A good one will listen and own their part. If they turn it back on you, or it keeps happening, that's a fair reason to look elsewhere."
  ask: "What did you need from them in that moment?"

- when:
    - "I think my therapist is annoyed with me"
    - "I worry my counselor is bored of hearing the same thing"
    - "does my therapist even care or is it just a job"
    - "I brought up my ex again on Monday and I'm sure my counselor stifled a yawn. Now I think she groans when she sees my name on her schedule. Do they really care or only because we pay?"
  needs: ['annoy|bored|sick of|tired of|care|like me|hates? me|disappoint|just a job']
  say: "Many people wonder this, and therapy is a rare place where you can check. The fee pays for time and skill, and the care that grows is usually real. Going over the same ground is expected, too. Try, \"I keep worrying about what you think of me.\" If it's a worry you have with other people as well, that conversation could be one of your most useful."
  ask: "What have you noticed that gives you that impression?"

- when:
    - "my therapist crossed a line and I feel uncomfortable"
    - "my counselor flirts with me and wants to meet outside"
    - "my therapist touched me and made sexual comments"
    - "My therapist has begun texting me late at night, told me I have a great figure, and last session put his hand on my thigh and suggested drinks. I feel sick but he's helped me a lot. Is this allowed?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', 'cross|flirt|sex|touch|kiss|outside|inappropriate|slept|asked me|drinks|dinner|date\b|hand\b|hug|thigh|attract|beautiful|figure|body|feelings for|romantic|text|boundar|advance|invit|coffee']
  say: "Keeping the relationship professional is always the therapist's responsibility, whatever you felt or said, and romantic or sexual advances are never acceptable. Your discomfort is reason enough to stop attending, and you don't have to explain or discuss it with them. Write down what happened, save any messages, and talk it over with another clinician or their licensing board when you're ready."
  ask: "Who could you tell, so that you're not holding this alone?"

- when:
    - "my therapist keeps canceling on me"
    - "my counselor is always late and checks her phone"
    - "my therapist forgets everything I've told him"
    - "My counsellor has cancelled three of the last six appointments, turns up ten minutes late, and yesterday asked how my mum is. My mum's death is why I'm there. Am I expecting too much?"
  needs: ['cancel|late\b|phone|forg[eo]t|asleep|yawn|resched|distract|no.?show']
  say: "Reliability and attention are basic parts of the job, so you aren't being demanding. Anyone can slip once, but a pattern makes it hard to trust someone with what matters. You could say, \"This has happened several times, and it makes me feel unimportant. Can it change?\" Look for a plain apology and a real difference. Without those, it's reasonable to move on."
  ask: "How has it affected what you're willing to bring to them?"

- when:
    - "my therapist talks about herself the whole time"
    - "I end up listening to my counselor's problems"
    - "I know way too much about my therapist's own life"
    - "I know all about my therapist's divorce, her son's ADHD and her kitchen remodel. Last session I timed it and she spoke for thirty minutes, and I ended up comforting her. Is that how it's supposed to go?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', '(her|him|them)sel|own\b|(her|his|their) \w+|(therapist|counsell?or).?s|listen|personal|overshar|stories|talk']
  say: "A brief personal story can be useful when it serves you, but the hour is yours, and you shouldn't be the one doing the listening or the caring. It's fine to say, \"I find it more helpful when we stay with what I've brought.\" A good therapist will adjust right away. If it carries on, that's a problem with their practice and a sound reason to change."
  ask: "What hasn't there been room for you to talk about?"

- when:
    - "my therapist just nods and never says anything"
    - "I want tools but my counselor only listens"
    - "my therapist only gives me worksheets when I need to talk"
    - "I talk for fifty minutes and my counselor says mm and that sounds hard. That's it. I came wanting actual strategies for my temper and some feedback. Can I ask him to do more than listen?"
  needs: ['nods|only listen|just listen|tools|worksheet|silen|advice|feedback|strateg']
  say: "Therapists vary a lot in how active and structured they are, and a style that suits one person can leave another stranded. You can ask for what you need: \"I'd get more from this if we changed the balance between talking and practical work. Could we try that?\" They should be able to adjust or explain their reasons. If they can't, ask who works in the way you want."
  ask: "What would a really useful session look like to you?"

- when:
    - "my therapist keeps pushing me to talk about things I'm not ready for"
    - "my counselor is pressuring me to leave my husband"
    - "my therapist pushes her religious views on me"
    - "I went to counselling about work stress, but she's decided my marriage is the problem and asks every week when I'm going to leave him. I've said I don't want to. Should a therapist be pushing me like this?"
  needs: ['push|pressur|not ready|forc|insist|views|tells me (to|what)']
  say: "A therapist can challenge you or voice a concern, but the pace, the values and the decisions remain yours. Try, \"I feel pushed, and it's making me close up. Can you tell me why this matters to you, and then let me choose?\" If they're worried for your safety, that's worth hearing out. If they keep overriding your no, you can take your trust elsewhere."
  ask: "What pace or direction would feel right to you?"

- when:
    - "I think my therapist broke confidentiality"
    - "my counselor told my mom what I said"
    - "how do I file a complaint about a therapist"
    - "My mother brought up something I have only ever said in therapy. It turns out she and my counselor go to the same church and have been chatting. I'm 24. I feel betrayed. Can I report this?"
  needs: ['confiden|told my|complain|report|shared|unethical']
  say: "You have a right to know how your information is handled and to question a therapist's conduct. Confidentiality has a few legal exceptions, mostly about safety, and they should be able to tell you exactly what applies. Write down what happened, with dates, and ask for an explanation in writing if you want one. Their clinic or licensing body can advise you before you decide on a formal complaint."
  ask: "What would you want to happen now?"

- when:
    - "I missed sessions and I'm too embarrassed to go back"
    - "I ghosted my therapist and feel awful"
    - "I never do the homework and dread telling my counselor"
    - "I overslept and missed therapy in August, felt too bad to answer her email, and then ignored two more. It's been three months and I really need to go back. What do I even say to her?"
  needs: ['missed|ghost|skipp|homework|stopped going']
  say: "Therapists see this all the time, and they're much more likely to be curious than annoyed. Avoiding things is often part of the very trouble people come with. You don't need a good excuse. Send or say, \"I've fallen behind and felt awkward about it, and I'd like to pick up again.\" Then look together at what got in the way, because the plan may need to be smaller."
  ask: "What was getting in the way at the time?"

- when:
    - "my therapist is on vacation and I'm struggling"
    - "my counselor hasn't answered my message"
    - "a week between sessions feels way too long"
    - "My therapist is away for the whole of August and of course this is when everything's gone wrong. It's only day nine and I keep opening her out of office reply. How do I hold on until she's back?"
  needs: ['vacation|holiday|away|between sessions|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (answer|repl|respond)|on leave|break\b']
  say: "Gaps can feel very long when one person holds so much of your support. Silence between sessions usually reflects their working limits, and it's no measure of your importance. Write down what you'd tell them, and what you think they'd say back. Next time, ask, \"What's our plan for when I'm struggling between sessions?\" If it can't wait, contact their clinic, your doctor or a support line."
  ask: "What do you think they would say to you right now?"

- when:
    - "I disagree with the diagnosis my therapist gave me"
    - "my psychiatrist labeled me after ten minutes"
    - "my counselor put a diagnosis in my notes without telling me"
    - "I looked at my patient portal and saw borderline personality disorder listed. My therapist has never said those words to me, and having read about it I don't think it fits at all. Can I challenge it?"
  needs: ['diagnos|misdiagnos|label|notes|disorder|bpd|borderline|bipolar|adhd|autis|ptsd|ocd|schizo|narciss|chart|record|portal|report|sa(id|ys) i (have|had|am)|thinks i']
  say: "You're allowed to question it. A diagnosis is a professional's working opinion, and it can be incomplete or wrong, especially early on. Ask, \"What did you base this on, what else could explain it, and how does it change my treatment?\" Tell them which parts don't fit. In many places you can also see your records, and a second opinion is an ordinary thing to request."
  ask: "Which parts of it don't match your experience?"

- when:
    - "our couples therapist always takes my husband's side"
    - "I feel ganged up on in marriage counseling"
    - "the family counselor believes everything my mother says"
    - "In marriage counselling my wife talks, the counsellor nods, and then they both turn to me with what I need to work on. Five sessions and she's not been challenged once. Is it meant to be two against one?"
  needs: ['{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help', '{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)|famil|joint|both|our\b']
  say: "Joint sessions only work if everyone feels heard, so this matters. Each person may be challenged at times, but it shouldn't always be you. Ask for a few minutes alone with the therapist and say, \"I don't feel my side is getting through.\" If you hold back because of what might happen at home, tell them privately, since joint sessions aren't advised where there's fear or control."
  ask: "What haven't you been able to say in those sessions?"

- when:
    - "I can't face telling my whole story to a new therapist"
    - "starting over with another counselor sounds exhausting"
    - "my new therapist isn't like my old one"
    - "My insurance changed so I have to switch therapists. It took me two years to get everything out with the last one, and the idea of beginning again from my childhood with a stranger makes me want to quit. Is there an easier way?"
  needs: ['new\b|start|whole|another|again|switch|chang|retell|repeat|scratch|different|retir|mov(ed|ing)|leaving|next|replace|transfer|begin', '{therapy}|therap|counsel|psycholog|psychiatr|shrink|session|cbt|professional|clinician|analyst|mental health|(see|seeing|talk to|talking to) some(one|body)|get\w* help']
  say: "Starting again is tiring, but you aren't back at the beginning, because everything you've learned about yourself comes with you. You needn't retell it all at once. Write one page with the main events, what has helped and what hasn't, or ask your previous therapist to send a summary. Allow several sessions before comparing, since you'd be setting a stranger beside someone who knew you."
  ask: "What would you want a new person to know first?"

- when:
    - "I ran into my therapist at the store"
    - "is it okay to give my counselor a gift"
    - "I looked up my therapist online and feel creepy"
    - "I bumped into my therapist at the swimming pool on Saturday, with her kids, and I panicked and hid behind a locker. I'm fairly sure she saw. Our session's tomorrow. What's the etiquette, do I mention it?"
  needs: ['ran into|run into|bump|gift|present|look(ed)? .*up|googl|social media|instagram|facebook|in public']
  say: "It's natural to be unsure of the rules in such an unusual relationship, and to be curious about the person. Therapists meet these situations often. Many won't greet you first in public, connect online or accept more than a token gift, all to protect you, so don't read it as coldness. You can simply ask, \"Something came up and I felt awkward. How do you handle this?\""
  ask: "What feelings has it brought up for you?"

- when:
    - "my psychiatrist dropped me with no explanation"
    - "the clinic discharged me and I still need care"
    - "can doctors just stop treating you"
    - "The people who were looking after my mental health have ended my treatment and nobody has told me why. I'm still unwell, I don't know if they're allowed to do that, and I have nowhere lined up."
  needs: ['doctor|clinic|{therapy}|treatment', 'dropped me|discharg|discontinu|stop\w* (?:treating|seeing) (?:me|you)|ended my|terminat|cut me off']
  say: "Providers can end treatment, for instance when you need a different service, but you should normally get a reason, notice and a referral. It doesn't mean you're beyond help. Write to them: \"Please explain why my care ended, send my records, and tell me who is taking over.\" See a regular doctor meanwhile, promptly if a prescription could run out or you're feeling worse. A patient advocate or the licensing body can help if you get no answer."
  ask: "Is anyone looking after your care at the moment?"

- when:
    - "how do I know if my therapist is right for me"
    - "my therapist just listens and never gives feedback"
    - "should I switch to a different counselor"
    - "I've been going to therapy for months and I'm not sure it's a good match. I talk and get very little back, and I don't know whether to ask for something different or find somebody new."
  needs: ['{therapy}', 'right (?:therap|counsel|one|for me|fit)|good (?:fit|match)|feedback|just listens|switch|new (?:therap|counsel)|different']
  say: "With the right therapist you feel safe enough to be honest, you know what you're working toward, and something shifts within a few months. You're allowed to ask for what you need: \"I'd like more feedback and a clear plan. Can we set goals together?\" A good one welcomes that and adjusts. If nothing changes in a few sessions, or they lack experience with your particular problems, switching is sensible, and you can ask for a referral."
  ask: "What would you like to walk out of a session with?"

- when:
    - "how does therapy end"
    - "who decides when I'm finished with counseling"
    - "how will I know I'm ready to stop seeing my therapist"
    - "I've been wondering what the end of counseling looks like. I don't know if the therapist just announces one day that we're done, or whether I get a say in when the sessions stop."
  needs: ['{therapy}', 'end\b|ends\b|ending|finish|terminat|ready to stop|done\b']
  say: "Ideally you decide together. The usual signs are that the goals you came with are mostly met and you're handling setbacks on your own. A counselor may also suggest ending if it isn't helping or someone else would suit you better, and should offer referrals. Good endings are planned, often with sessions spaced further apart and a plan for hard times. You can ask at any point, \"How will we know we're done?\" Coming back later is normal."
  ask: "Is an ending something you're hoping for or worried about?"

- when:
    - "I left my counselor a message and never heard back"
    - "is my therapist allowed to just not return my calls"
    - "I emailed my old therapist about starting again and got no reply"
    - "I wanted to book with the counselor I used to see, so I phoned and left a message. It has been days and nobody has called me, and I'm starting to think I'm being avoided on purpose."
  needs: ['{therapy}|social worker', 'call|voice ?mail|messag|e-?mail|text|repl|respon', 'ignor|never|no (?:reply|answer|response)|nobody|(?:has|have|did|does|wo|is)n.?t|not (?:return|call|answer|repl|respond|heard)']
  say: "A reply is a fair thing to expect, even if it's only to say they're full. Silence more often means time off, a lost message or business-day hours than a decision about you. Try once more by another route: \"I'd like an appointment. If you have no room, could you suggest someone?\" Give it three working days and contact another therapist meanwhile. If you need help sooner, call a doctor or crisis line."
  ask: "What were you hoping to get help with?"

- when:
    - "my child's therapist is siding with my ex"
    - "my ex is using our kid's counseling in the custody fight"
    - "can the other parent sit in on my child's sessions"
    - "My child sees a counselor, and I believe the other parent is steering those sessions to build a custody case against me. The counselor seems to be going along with it, and I don't know my rights."
  needs: ['{therapy}', 'custody|visitation|my ex\b|other parent|ex.?spouse', '{child}']
  say: "A child's therapist should serve the child, and treating them is normally kept separate from judging custody. A parent joining a session can be fine, but pressing a child for evidence isn't. Rules vary, so ask in writing, \"What is your role, who consented to what, and may I meet with you?\" Keep dated facts for a family lawyer and, if needed, the licensing body. Take medical worries to your child's doctor, and avoid questioning your child yourself."
  ask: "How does your child seem to be doing through this?"

- when:
    - "my therapist borrowed money from me"
    - "my counselor acted like my friend and then used me"
    - "I think my therapist took advantage of me financially"
    - "My therapist and I became more like friends, and over time I lent them money and did them favors. Now I feel used and abandoned by the person I trusted most, and I don't know what to do."
  needs: ['{therapy}', 'borrow|loan|lent|took advantage|used me|credit card|stole']
  say: "A therapist should never borrow from you or use the relationship for their own needs. Keeping that line was their job, however willing you were. Protect yourself first: if they've had access to your cards, accounts or keys, call your bank and change them today. Save messages and payment records, with dates. You don't have to confront them. Their licensing body takes complaints like this, and a different therapist can help with the grief of having trusted them."
  ask: "Who could be with you while you sort this out?"

- when:
    - "my clinic won't let me switch therapists after a dispute"
    - "I was dropped over a cancellation fee"
    - "my therapist is stopping me from seeing anyone else at the practice"
    - "I had a disagreement with my therapist about a missed appointment and the policy, and now I can't book with anyone at that clinic. I depend on them for my care and I don't know what to do."
  needs: ['{therapy}|clinic|dropped', 'cancel|dispute|fee\b|policy|block|stopping me', 'clinic|practice|dropped|discharg']
  say: "You can take this above your therapist. Write to the clinic manager with the dates and the policy, and ask, \"Please review this, confirm my care will continue, and tell me how to transfer or appeal.\" Clinics are generally expected to offer referrals if they end treatment. If you take medicine, contact the prescriber now so there's no gap. Your insurer or a patient advocate can help find alternatives, and the licensing body is there if you're left without care."
  ask: "Which part of your care is most at risk right now?"

- when:
    - "the clinic discharged me by letter"
    - "my psychiatrist dropped me with no explanation"
    - "they ended my care and nobody spoke to me"
    - "I got an email saying my treatment is over"
  needs: ['{therapy}|doctor|clinic|treatment|care\b', 'discharg|dropped me|discontinu|ended my|terminat|treatment is over']
  say: "Having care end without a conversation is a cold way to be treated, and it doesn't mean you're beyond help. Providers are generally expected to give notice and help you transfer. Call or write, \"Please give me the reason, a referral, my records, and who covers prescriptions and emergencies meanwhile.\" A patient advocate or your regular doctor can push if they don't answer."
  ask: "Did they mention anywhere else you could go?"

- when:
    - "my therapist was the first person to really listen"
    - "I'm so grateful to my counselor"
    - "nobody had asked how I was until she did"
    - "how do I thank my therapist"
  needs: ['{therapy}', 'first person|grateful|thank|gift|nobody had|savior']
  say: "Being truly heard after going without it is a big thing, and gratitude is a natural response. What counselors tend to treasure most, and can nearly always accept, is a card saying what made the difference. You could write just what you've said here. It also shows you can let someone know you, which can happen with other people too."
  ask: "What would you most want them to know?"

- when:
    - "in my culture you always bring a gift"
    - "it would be rude not to give my counselor something"
    - "I'd be embarrassed if my therapist refused my present"
    - "gifts are how we show respect where I'm from"
  needs: ['{therapy}', 'gift|present|give', 'cultur|country|custom|rude|tradition|where i.?m from']
  say: "Counselors are generally expected to consider what a gift means in your culture, so it's fine to explain: \"Where I come from, this is how we show respect.\" Something small, like sweets or a postcard with a note, is easier to accept than alcohol or anything costly. If they have to decline, it's a workplace rule, and your thanks will still reach them."
  ask: "What small thing would say the most about your home?"
