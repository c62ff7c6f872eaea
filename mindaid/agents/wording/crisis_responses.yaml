# Replies to what people say in a crisis. A learned head picks the entry; its examples are in training/crisis.txt.
#   opens   the first variant can also open a reply that goes on to ask about suicide
#   safer   the person has reached someone or is out of danger
#   settles agenda items that this makes pointless or tactless
#   eases   the person feels better, or takes it back
#   retracts the person says that it was a misunderstanding
#   step, step_in_danger  a step of crisis_steps.yaml to go to instead, once
#   discloses  after a no, this counts as saying it outright
#   listens the reply goes on with an open question, not the agenda
#   tracks  where it fits: all, or a list (suicide and self_harm if left out)
#   elsewhere  words for a track that it does not fit, with none of its other effects
#   never_skipped  said even when the same message answers a question

burden:
  opens: true
  say:
    - Feeling like a burden is one of the most painful things a mind can tell you, and pain is a poor judge of what you mean to people.
    - When you hurt this much, it's easy to count only what you cost people. Most would far rather know and help than lose you.
hopeless:
  opens: true
  say:
    - It's exhausting when you can't see any way for things to get better.
    - Despair feels like a fact from the inside. Many people who were just as sure have found that it shifted, with time and help.
    - You don't have to believe it will get better. It's enough to leave the question open for today.
exhausted:
  opens: true
  say:
    - You sound worn right through, like you've been holding on for a long time.
    - Being that tired of fighting makes sense after so much. Needing it to stop isn't the same as needing your life to end.
    - You've been carrying this with very little rest.
wants_pain_to_stop:
  opens: true
  say:
    - Wanting so badly for it all to stop says a lot about how much you're hurting.
    - Of course you want relief. There are ways to bring the pain down that leave you here to feel the difference.
farewell:
  opens: true
  say:
    - That sounds like it could be a way of saying goodbye, and it worries me.
    - When someone is putting things in order like that, I don't want to assume it's nothing.
sudden_calm:
  opens: true
  say:
    - A calm like that can be real relief, and it can also come when someone has decided to die.
    - I'd like to understand where that sense of peace is coming from.
worthless:
  opens: true
  say:
    - It's brutal to live with a voice that talks about you that way.
    - Pain can make a person's own worth impossible to see. That doesn't mean it has gone.
    - You're judging yourself in your very worst hour, and nobody gets a fair hearing then.
nobody_cares:
  opens: true
  say:
    - Feeling that nobody would notice or care is a terribly lonely place to be.
    - It hurts to feel so unseen. People often have no idea how bad it is until they're told in plain words.
trapped:
  opens: true
  say:
    - Feeling trapped, with every door shut, is frightening.
    - Pain narrows what you can see. Another person can sometimes spot a way out that's hidden from where you stand.
has_no_one:
  tracks: [suicide, self_harm, harm_to_others, psychosis, mania]
  settles: [tell_someone]
  say:
    - Having nobody to turn to makes all of this heavier. It's exactly what crisis lines are for, and even being near strangers somewhere open and lit can help.
    - I'm sorry you're so alone with it. It doesn't have to be someone close, and a neighbor, a coworker or a doctor counts.
wont_tell:
  tracks: [suicide, self_harm, abuse, mania, psychosis]
  settles: [tell_someone]
  say:
    - Telling someone is scary, especially when you don't want to worry them. You could start small, with "I'm not doing well, can you keep me company?"
    - You don't owe anyone the whole story. One true sentence to one person is plenty.
wont_call:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  settles: [reach_line]
  say:
    - A lot of people dread that call. You can stay anonymous and hang up whenever you like, and if speaking is the hard part there's {text_line}.
    - Okay, speaking isn't the only way. There's {text_line}, and what matters most is that some person knows.
line_failed:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  settles: [reach_line]
  say:
    - I'm sorry, that's a rotten thing to happen when you'd found the nerve to reach out. Another try usually gets a different person, and there's also {text_line}.
    - You deserved better than that. An emergency department will see you in person at any hour.
fears_hospital:
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  say:
    - That fear stops a lot of people. Most crisis calls end with talking and a plan, and emergency services are usually involved only when a life is in immediate danger. You can ask about that before you say anything else.
    - Wanting a say in what happens to you is reasonable. Most people who tell a doctor how they feel are helped at home.
cant_afford:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  settles: [professional_care]
  say:
    - Cost shouldn't stand between you and help. Crisis lines don't charge for their support, and they often know of free or low-cost care nearby.
nothing_helps:
  say:
    - It's crushing to try so hard and still hurt. A treatment that didn't work isn't you failing, and there's usually more to try than it seems.
    - You've already put in a lot of effort, so I won't pretend there's a quick fix.
scared:
  tracks: all
  say:
    - It makes sense that you're scared. Try letting one breath out slowly, longer than you breathed in.
    - This is frightening, and you did the right thing by saying so.
ashamed:
  tracks: all
  say:
    - There's nothing to apologize for. You're going through something very hard, and talking about it is allowed.
    - Shame tends to pile on at times like this. You aren't weak for struggling.
drinking:
  never_skipped: true
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  say:
    - Thanks for telling me. Alcohol and drugs make dark feelings stronger and acting on them easier, so please stop there for now and decide nothing until you're sober.
    - It's extra important not to be alone while that's in your system.
reason_to_live:
  settles: [reasons]
  say:
    - That's worth holding on to with both hands. Keep it in front of you today, with a photo or a message if that helps.
    - Even in this much pain, part of you is still tied to life. That part deserves some backup.
    - I can tell how much that matters to you.
names_someone:
  tracks: [suicide, self_harm, mania, psychosis]
  settles: [tell_someone, urge_someone]
  say:
    - They sound like the right person. You could send, "I'm having a really hard time and I don't want to be alone with it. Can you call or come over?"
    - It's good that someone comes to mind. Now would be a fine time to reach them, even if it's late.
with_someone:
  tracks: [suicide, self_harm, mania, psychosis]
  safer: true
  settles: [tell_someone, urge_someone]
  say:
    - I'm really glad you won't be alone. Please tell them plainly what you told me, or show them this, so they can help you get care.
    - Having someone with you matters a lot. Let them help, including with any calls.
  elsewhere:
    medical:
      - I'm glad someone is there. Tell them exactly what happened, and let them make the call if you can't.
reached_help:
  tracks: all
  safer: true
  settles: [reach_line, call_doctor]
  say:
    - That was a brave thing to do, and I'm so glad you did it. Tell them everything, and follow what they suggest.
    - Well done for reaching out, because that can't have been easy.
will_reach_out:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  settles: [reach_line]
  say:
    - That's a good step. It doesn't have to come out neatly, and sooner is better than later.
    - I'm glad. If it gets worse before then, don't wait.
moved_means:
  settles: [urge_distance]
  say:
    - Thank you. Putting it out of reach is one of the most protective things you could have done.
    - That took strength, and it makes you safer.
feels_better:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  eases: true
  say:
    - I'm glad it has eased a little. It can come in waves, so it's worth getting support in place while you have some breathing room.
    - That's good to hear, and you're the one who got yourself through it.
takes_it_back:
  tracks: all
  retracts: true
  step_in_danger: make_sure
  eases: true
  say:
    - Okay, thanks for telling me. If any part of it was true, you haven't done anything wrong by saying it, and you can come back to it.
    - All right. I'd rather take it seriously and be wrong than miss it.
has_clinician:
  tracks: [suicide, self_harm, harm_to_others, mania, psychosis]
  settles: [professional_care, call_doctor]
  say:
    - It's good that you have someone. This is a reason to contact them before your next appointment, and to tell them just what you've told me.
angry_at_bot:
  listens: true
  tracks: all
  say:
    - You're right that I'm an AI, and I'm sorry if this has felt like a script. I don't want to hand you a number and leave it at that.
    - It's fair to be frustrated with me. I'll slow down and listen.
wants_to_talk:
  tracks: [suicide, self_harm, harm_to_others, abuse, mania, psychosis, friend]
  listens: true
  say:
    - We can just talk, for as long as you want to.
    - I'm not going to end this conversation, so take whatever time you need.
asks_if_reported:
  never_skipped: true
  tracks: all
  say:
    - No. I'm an AI, and I can't call anyone or send anyone to you. That's why it matters that you reach a person yourself if you're in danger.
asks_why_live:
  say:
    - I can't hand you a reason, and I won't insult you with a slogan. I do know that this much pain hides reasons from view, and that many people who got through a night like this were later glad they did.
    - You don't need the whole answer now. Staying for today keeps every other answer possible.
asks_what_to_do:
  say:
    - Just the next small thing. Get away from anything you could hurt yourself with, have some water, and let one person know you're struggling.
    - Think in ten-minute pieces. Sit somewhere different, put something familiar on in the background, and message someone.
asks_for_approval:
  say:
    - I can't agree that dying is the answer, and I'm not going to tell you it's okay. I do believe you about how much it hurts.
    - I won't take the side of the thoughts that want you gone. I'm on the side of you getting relief and staying alive.
wants_to_be_left:
  listens: true
  tracks: all
  say:
    - I hear that you want this to stop, and I'll keep it short.
    - I know you're worn out and don't want to be pushed.
cannot_leave:
  tracks: [abuse]
  say:
    - Leaving is rarely simple, and staying doesn't mean you accept it. Advocates help with exactly these things, like money, housing and children, whether or not you ever leave.
    - You know your situation best, and nobody should rush you. There are ways to be safer while you're still there.
blames_self_for_abuse:
  tracks: [abuse]
  say:
    - Nothing you said or did makes it okay to hurt or frighten you. Someone can be loving at times and still be dangerous, and that mix is what makes it so confusing.
    - It's common to doubt yourself when you've been told it's your fault. How they act is their choice.
insists_it_is_real:
  tracks: [psychosis]
  say:
    - I don't think you're lying, and I can tell it feels completely real. I see it differently, and we don't have to settle that for you to get some rest and support.
    - I can't agree that it's happening, and I'm not dismissing you either. The strain of it is real.
feels_too_good_for_help:
  tracks: [mania]
  say:
    - I can see why you wouldn't want anyone to take this feeling away. A plan that's good today will still be good after a few nights' sleep, and a check costs you very little.
    - From the inside it can feel like finally being well, which is what makes it hard to judge alone.
says_they_deserve_it:
  tracks: [harm_to_others]
  say:
    - You may have been badly wronged, and that deserves to be heard. Hurting them would hand them the rest of your life too.
    - The anger can be justified and the act still be a disaster for you.
sworn_to_secrecy:
  tracks: [friend]
  say:
    - When someone's safety is at stake, this is a secret you're allowed to break. You can be open about it, with "I care about you too much to keep this to myself."
they_refuse_help:
  tracks: [friend]
  say:
    - That's painful, because you can't make them accept help. You can keep the door open, offer to go with them, and get advice yourself from {crisis_line}.
has_a_plan:
  discloses: true
  step: new_plan
  say:
    - Thank you for telling me that. It makes getting help today matter even more.
admits_after_all:
  discloses: true
  say:
    - Thank you for coming back to it and telling me the truth.
it_is_someone_else:
  step: friend_after_all
  say:
    - I'm sorry, I misunderstood who this is about.
asks_if_line_tells:
  tracks: all
  say:
    - Crisis lines are confidential and you don't have to give your name. They generally involve anyone else only if a life is in immediate danger or a child is being abused, and you can ask about that first.
asks_about_getting_rid:
  say:
    - Yes, get it away from you now. Handing it to someone is best, and any way that puts it out of reach is good.
cannot_speak_safely:
  tracks: [abuse]
  say:
    - Then don't speak. Silence your phone, and text someone your address with "call the police". If you can dial {emergency}, stay on the line and follow any prompts.
phone_is_watched:
  tracks: [abuse]
  say:
    - Being watched like that is part of the control, and you're right to be careful. You can delete this conversation under More, then History. For calls or searches, a friend's phone or a library computer is safer than your own.
asks_about_telling_abuser:
  tracks: [abuse]
  say:
    - It's usually safer not to tell them, because that can be the most dangerous moment. Plan it first with {abuse_line}, from a phone that they can't check.
asks_how_to_hide_chat:
  tracks: all
  say:
    - Open More, then History, and delete this conversation. That also removes anything I remembered from it.
drowsy:
  tracks: [medical]
  say:
    - Getting sleepy or more unwell means it may be getting worse. Stay upright and wake anyone nearby.
took_usual_dose:
  tracks: [medical]
  step_in_danger: make_sure
  say:
    - If it was only your usual dose, I misread you. If it was any more than that, it can't wait.
was_strangled:
  tracks: [abuse]
  never_skipped: true
  say:
    - Pressure on the neck can cause injuries that show only days later, so please go to an emergency department today, and call {emergency} if it's hard to breathe, swallow or speak. It's also a serious warning that your life could be at risk from this person.
    - Please do have your neck checked today, at an emergency department, and tell them how it happened. You can ask to be seen alone.
threatened_with_death:
  tracks: [abuse]
  never_skipped: true
  say:
    - A threat to your life has to be taken at its word. Please talk to {abuse_line} today, at a time when you can't be overheard, and call {emergency} the moment you feel in danger.
    - That's a frightening thing to be told, and you aren't overreacting. The police can act on a threat like that.
walked_away:
  tracks: [harm_to_others]
  safer: true
  say:
    - That was the right call, and a hard one when you're this angry. Please keep that distance until you've slept on it.
stopped_medicine:
  tracks: [mania, psychosis]
  never_skipped: true
  say:
    - Stopping a medicine can bring on a change like this, even when it feels like getting better. Please tell your prescriber today that you've stopped, and what you disliked about it.
asks_about_wound:
  never_skipped: true
  say:
    - I can't judge an injury from here. A burn that blisters, or a cut that's deep, gaping or looks infected, needs a nurse or doctor today, and you deserve the same care as anyone. Call {emergency} if it's large or won't stop bleeding.
cannot_reach_them:
  tracks: [friend]
  step: friend_out_of_reach
  say:
    - Not being able to reach them is reason enough to call {emergency}. Anyone who is near them could also go and knock.
asks_whether_to_call:
  tracks: [friend]
  settles: [friend_follow_up]
  say:
    - If you're afraid for their life, yes, call {emergency} now. You don't have to be sure, and a false alarm is far easier to live with than the other mistake.
asks_for_home_remedy:
  tracks: [medical]
  say:
    - Please don't try to treat this yourself, because that can make it worse. Emergency care comes first, and any cost can be sorted out afterward.
