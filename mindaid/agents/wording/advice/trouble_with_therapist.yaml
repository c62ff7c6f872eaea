# Model-written. docs/conversation.md describes the fields.
- when: ["I'm having a problem with my therapist", "something feels off in my counseling", "I'm not happy with how therapy is going"]
  broad: true
  say: "Your sense that something is off is worth taking seriously. Therapy is one relationship where you're meant to be able to say so, and working through a snag often turns out to be useful in itself. If you feel safe with them, try, \"Can we talk about how this is going? Something hasn't been sitting right.\" A good therapist gets curious, and how they respond will tell you a lot."
  ask: "When did you first notice feeling this way about it?"

- when: ["how do I know if my counselor is right for me", "should I switch to a different therapist or stay", "is my therapist actually any good"]
  broad: true
  say: "Three things matter most: you feel respected, you agree on what you're working toward, and the way you're working makes sense to you. Therapy can be uncomfortable with all three in place, but it shouldn't leave you feeling small. See which is missing and ask for it once, if you can. If nothing changes over a few sessions, it's reasonable to look for someone else."
  ask: "Which of those three feels weakest to you?"

- when: ["how do I bring up a problem with my therapist", "I'm scared to give my counselor feedback", "I don't know how to tell my therapist what I need"]
  broad: true
  say: "Hearing feedback is part of a therapist's job, and you don't have to phrase it perfectly or protect their feelings. Raise it at the start of a session, so there's time, or send it ahead in writing. A simple shape is, \"When this happened, I felt this way, and what would help me is this.\" It's fine to begin with, \"I'm nervous to say this.\""
  ask: "What would you tell them if you knew they'd take it well?"

- when: ["therapy isn't going well and I feel like it's my fault", "I feel discouraged about my counseling", "maybe therapy just isn't for me"]
  broad: true
  say: "When therapy goes badly, people tend to blame themselves, but it depends on the fit, the method and the timing as much as on you. Trouble with one therapist doesn't show that you can't be helped. Write down what has been useful, what hasn't, and what you wish happened in the room. That page can guide a conversation with this therapist or your search for another."
  ask: "What do you wish happened in your sessions?"

- when: ["I'm confused about what's happening with my therapist", "I need another opinion on my therapy", "I don't know what to do about my counselor"]
  broad: true
  say: "It's hard to judge from inside, especially when the person you'd usually think it through with is the one involved. You're allowed an outside view. Write down what happened, in their words where you can, and how it left you feeling. Then show someone you trust, or book a single consultation with another therapist. You can also take a break while you decide."
  ask: "What part of it keeps coming back to you?"

- when: ["I don't click with my therapist at all", "my counselor is nice but doesn't get me", "I just don't feel comfortable with my therapist"]
  needs: ['click|connect|get me|understand me|comfortable|fit\b|vibe']
  say: "Some awkwardness is normal at first, but after three or four sessions you should be starting to feel understood. Someone can be kind and skilled and still be wrong for you. Try saying, \"I'm not sure we're connecting. Can we talk about it?\" Sometimes that conversation is where it begins to work. If it doesn't, asking for a referral is routine."
  ask: "What do you feel they keep missing about you?"

- when: ["I think I have feelings for my therapist", "I have a crush on my counselor and I'm mortified", "I'm in love with my therapist, should I tell her"]
  needs: ['feelings for|crush|in love|attracted|fantas|transference']
  say: "This is very common, and nothing to be ashamed of. Being listened to so closely can stir strong feelings, and they often show what you've been longing for. A good therapist will discuss them kindly and never act on them, which is what makes it safe to speak. You could say, \"This is embarrassing, but I've developed feelings for you, and I'd like to understand them.\""
  ask: "What do you get with them that you're missing elsewhere?"

- when: ["I'm too attached to my counselor and think about them constantly", "I wish my therapist could be my friend or my mom", "I feel so dependent on my therapist between sessions"]
  needs: ['attach|depend|wish.*(friend|mom|mother|dad|father|parent)|be friends|constantly|miss (my|her|him|them)']
  say: "Getting attached to someone who is steady and attentive is natural, especially if you haven't had much of that. The limits can hurt, and they're also what keeps the hour entirely for you. It's worth saying aloud: \"You've become very important to me, and I feel awkward about it.\" Good therapy uses that bond to help you find more of the same in the rest of your life."
  ask: "What is it about being with them that means so much?"

- when: ["how do I tell my therapist I want to stop", "I feel guilty about leaving my counselor after so long", "can I break up with my therapist by email"]
  needs: ['stop|leav|quit|break up|end(ing)? (therapy|it|things)|switch|fire']
  say: "Ending is a normal part of therapy, and you don't have to look after your therapist's feelings or justify it. You can say or write, \"I've decided to stop here. Thank you for your help.\" If the relationship has been good, a last session is often worth having, to review what you've learned and get referrals. If it hasn't, a short message is entirely acceptable."
  ask: "What's making it hard to say?"

- when: ["how do I know when I'm done with therapy", "I have nothing left to talk about in sessions", "I feel better so should I keep seeing my counselor"]
  needs: ['done with|nothing (left )?to (talk|say)|feel better|finish|run out|graduat']
  say: "Good signs are that what brought you has eased, you handle setbacks with what you've learned, and sessions feel like catching up. Running out of things can also mean you're near something harder, so check that honestly. Say, \"I'm wondering if I'm ready to finish. Can we review?\" Spacing sessions further apart lets you test it with the door still open."
  ask: "What can you handle now that you couldn't when you began?"

- when: ["my therapist is leaving and I'm devastated about it", "my sessions are ending and I'm not ready", "my counselor is retiring and I feel abandoned"]
  needs: ['is leaving|retir|moving|ending|ran out|left the|last session|maternity']
  say: "Losing someone who knows you so well is a real loss, and it can stir up earlier ones. You're allowed to be sad and angry about it, even when the reason is nobody's fault. What you learned stays yours. If there's still time, tell them how it's affecting you, and ask, \"Could we write down what has helped, and who I can turn to next?\""
  ask: "What from your work together do you most want to keep?"

- when: ["my therapist dropped me and I feel rejected", "my counselor said she can't help me and referred me on", "am I too much even for a therapist"]
  needs: ['dropped|refer|can.?t help|terminat|too much|discharg|fired me|gave up on']
  say: "That can hurt badly, coming from the person you trusted with the most. Therapists are expected to refer on when someone needs skills or time they can't offer, so it speaks to their limits and doesn't mean you're beyond help. You're entitled to ask, \"What kind of help do you think I need, and who offers it?\" Tell the next person how this ending felt."
  ask: "What did you take it to mean about you?"

- when: ["I've been in therapy for months and nothing is changing", "we just talk every week and I'm not improving", "counseling doesn't seem to be working for me"]
  needs: ['nothing.*chang|not (improv|getting|help|work)|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (seem|help|work|improv)|no (progress|better)|stuck|circles']
  say: "Progress can be slow, but a long stretch without movement deserves a direct conversation, and good therapists welcome it. Say, \"I'm not seeing change. Can we review our goals and try something different?\" Agree on one sign of progress and a date to check. If it hasn't come by then, a different method or person is a sensible next step, and no failure of yours."
  ask: "What were you hoping would be different by now?"

- when: ["I feel worse after my therapy sessions, is that normal", "counseling is stirring up so much that I dread it", "I cry in every session and leave completely drained"]
  needs: ['worse|stirr|drain|dread|cry|wreck|raw\b']
  say: "Feeling raw for a day or so after touching painful things is common. It shouldn't keep flooding your week, though, and your therapist may not know unless you say. Tell them, \"I'm leaving more shaken than I can manage. Can we slow down and save ten minutes to settle?\" Keep the hour afterward gentle. If you're steadily getting worse, ask to rethink the plan."
  ask: "How long does it take you to feel steady again afterward?"

- when: ["I've been lying to my therapist about some things", "there's something I can't bring myself to say in therapy", "I've been hiding the real problem from my counselor"]
  needs: ['lying|lied|hid(e|ing)|bring myself|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t told|secret|hold(ing)? back|honest']
  say: "Many people hold things back in therapy, and therapists generally see it as trust growing when the rest comes out. They're unlikely to be angry. You can start with the difficulty and leave the thing itself for later. Say or write, \"There's something I haven't been open about, and I'm afraid of how you'll react.\" Do it early in the session, so there's time to feel all right again."
  ask: "What do you fear would change if they knew?"

- when: ["I freeze up and say I'm fine in sessions", "my mind goes blank when my therapist asks how I feel", "I just make small talk and can't open up to my counselor"]
  needs: ['fr(ee|o)z|blank|I.?m fine|small talk|open up|shut down|clam']
  say: "Going blank under someone's full attention is a protective reflex, and it isn't wasting the session. It may be the very thing that happens elsewhere in your life, showing up where it can be helped. Write a few lines during the week, when the feeling is live, and hand them over. In the moment, \"I've just gone blank\" gives your therapist plenty to work with."
  ask: "What do you find yourself wishing you'd said once you've left?"

- when: ["my therapist said something that really hurt me", "I feel judged by my counselor", "my therapist brushed off something important to me"]
  needs: ['hurt|judg|brush|dismiss|invalidat|rude|laughed|blam|minimi']
  say: "It stings more from someone you've let your guard down with. Therapists do get things wrong, and what matters most is what they do next. If you feel able, try, \"Something you said has stayed with me, and it hurt.\" A good one will listen and own their part. If they turn it back on you, or it keeps happening, that's a fair reason to look elsewhere."
  ask: "What did you need from them in that moment?"

- when: ["I think my therapist is annoyed with me", "I worry my counselor is bored of hearing the same thing", "does my therapist even care or is it just a job"]
  needs: ['annoy|bored|sick of|tired of|care|like me|hates? me|disappoint|just a job']
  say: "Many people wonder this, and therapy is a rare place where you can check. The fee pays for time and skill, and the care that grows is usually real. Going over the same ground is expected, too. Try, \"I keep worrying about what you think of me.\" If it's a worry you have with other people as well, that conversation could be one of your most useful."
  ask: "What have you noticed that gives you that impression?"

- when: ["my therapist crossed a line and I feel uncomfortable", "my counselor flirts with me and wants to meet outside", "my therapist touched me and made sexual comments"]
  needs: ['crossed|flirt|sexual|touched|kiss|meet outside|inappropriate|slept with|asked me out']
  say: "Keeping the relationship professional is always the therapist's responsibility, whatever you felt or said, and romantic or sexual advances are never acceptable. Your discomfort is reason enough to stop attending, and you don't have to explain or discuss it with them. Write down what happened, save any messages, and talk it over with another clinician or their licensing board when you're ready."
  ask: "Who could you tell, so that you're not holding this alone?"

- when: ["my therapist keeps canceling on me", "my counselor is always late and checks her phone", "my therapist forgets everything I've told him"]
  needs: ['cancel|late\b|phone|forg[eo]t|asleep|yawn|resched|distract|no.?show']
  say: "Reliability and attention are basic parts of the job, so you aren't being demanding. Anyone can slip once, but a pattern makes it hard to trust someone with what matters. You could say, \"This has happened several times, and it makes me feel unimportant. Can it change?\" Look for a plain apology and a real difference. Without those, it's reasonable to move on."
  ask: "How has it affected what you're willing to bring to them?"

- when: ["my therapist talks about herself the whole time", "I end up listening to my counselor's problems", "I know way too much about my therapist's own life"]
  needs: ['(about|of) (her|him|them)sel|(counselor|therapist).?s (own )?(problems|life)|(her|his|their) own (life|problems)']
  say: "A brief personal story can be useful when it serves you, but the hour is yours, and you shouldn't be the one doing the listening or the caring. It's fine to say, \"I find it more helpful when we stay with what I've brought.\" A good therapist will adjust right away. If it carries on, that's a problem with their practice and a sound reason to change."
  ask: "What hasn't there been room for you to talk about?"

- when: ["my therapist just nods and never says anything", "I want tools but my counselor only listens", "my therapist only gives me worksheets when I need to talk"]
  needs: ['nods|only listen|just listen|tools|worksheet|silen|advice|feedback|strateg']
  say: "Therapists vary a lot in how active and structured they are, and a style that suits one person can leave another stranded. You can ask for what you need: \"I'd get more from this if we changed the balance between talking and practical work. Could we try that?\" They should be able to adjust or explain their reasons. If they can't, ask who works in the way you want."
  ask: "What would a really useful session look like to you?"

- when: ["my therapist keeps pushing me to talk about things I'm not ready for", "my counselor is pressuring me to leave my husband", "my therapist pushes her religious views on me"]
  needs: ['push|pressur|not ready|forc|insist|views|tells me (to|what)']
  say: "A therapist can challenge you or voice a concern, but the pace, the values and the decisions remain yours. Try, \"I feel pushed, and it's making me close up. Can you tell me why this matters to you, and then let me choose?\" If they're worried for your safety, that's worth hearing out. If they keep overriding your no, you can take your trust elsewhere."
  ask: "What pace or direction would feel right to you?"

- when: ["I think my therapist broke confidentiality", "my counselor told my mom what I said", "how do I file a complaint about a therapist"]
  needs: ['confiden|told my|complain|report|shared|unethical']
  say: "You have a right to know how your information is handled and to question a therapist's conduct. Confidentiality has a few legal exceptions, mostly about safety, and they should be able to tell you exactly what applies. Write down what happened, with dates, and ask for an explanation in writing if you want one. Their clinic or licensing body can advise you before you decide on a formal complaint."
  ask: "What would you want to happen now?"

- when: ["I missed sessions and I'm too embarrassed to go back", "I ghosted my therapist and feel awful", "I never do the homework and dread telling my counselor"]
  needs: ['missed|ghost|skipp|homework|stopped going']
  say: "Therapists see this all the time, and they're much more likely to be curious than annoyed. Avoiding things is often part of the very trouble people come with. You don't need a good excuse. Send or say, \"I've fallen behind and felt awkward about it, and I'd like to pick up again.\" Then look together at what got in the way, because the plan may need to be smaller."
  ask: "What was getting in the way at the time?"

- when: ["my therapist is on vacation and I'm struggling", "my counselor hasn't answered my message", "a week between sessions feels way too long"]
  needs: ['vacation|holiday|away|between sessions|(do|does|did|is|are|was|were|have|has|had|ca|wo|could|would)n.?t (answer|repl|respond)|on leave|break\b']
  say: "Gaps can feel very long when one person holds so much of your support. Silence between sessions usually reflects their working limits, and it's no measure of your importance. Write down what you'd tell them, and what you think they'd say back. Next time, ask, \"What's our plan for when I'm struggling between sessions?\" If it can't wait, contact their clinic, your doctor or a support line."
  ask: "What do you think they would say to you right now?"

- when: ["I disagree with the diagnosis my therapist gave me", "my psychiatrist labeled me after ten minutes", "my counselor put a diagnosis in my notes without telling me"]
  needs: ['diagnos|label|notes']
  say: "You're allowed to question it. A diagnosis is a professional's working opinion, and it can be incomplete or wrong, especially early on. Ask, \"What did you base this on, what else could explain it, and how does it change my treatment?\" Tell them which parts don't fit. In many places you can also see your records, and a second opinion is an ordinary thing to request."
  ask: "Which parts of it don't match your experience?"

- when: ["our couples therapist always takes my husband's side", "I feel ganged up on in marriage counseling", "the family counselor believes everything my mother says"]
  needs: ['side|gang|believes|blames me', 'couple|marriage|family|{partner}']
  say: "Joint sessions only work if everyone feels heard, so this matters. Each person may be challenged at times, but it shouldn't always be you. Ask for a few minutes alone with the therapist and say, \"I don't feel my side is getting through.\" If you hold back because of what might happen at home, tell them privately, since joint sessions aren't advised where there's fear or control."
  ask: "What haven't you been able to say in those sessions?"

- when: ["I can't face telling my whole story to a new therapist", "starting over with another counselor sounds exhausting", "my new therapist isn't like my old one"]
  needs: ['new (therap|counsel)|start(ing)? (over|again)|whole story|another (therap|counsel)']
  say: "Starting again is tiring, but you aren't back at the beginning, because everything you've learned about yourself comes with you. You needn't retell it all at once. Write one page with the main events, what has helped and what hasn't, or ask your previous therapist to send a summary. Allow several sessions before comparing, since you'd be setting a stranger beside someone who knew you."
  ask: "What would you want a new person to know first?"

- when: ["I ran into my therapist at the store", "is it okay to give my counselor a gift", "I looked up my therapist online and feel creepy"]
  needs: ['ran into|run into|bump|gift|present|look(ed)? .*up|googl|social media|instagram|facebook|in public']
  say: "It's natural to be unsure of the rules in such an unusual relationship, and to be curious about the person. Therapists meet these situations often. Many won't greet you first in public, connect online or accept more than a token gift, all to protect you, so don't read it as coldness. You can simply ask, \"Something came up and I felt awkward. How do you handle this?\""
  ask: "What feelings has it brought up for you?"
