# The words of the crisis conversation. Each line has variants, and one that was already said is not said again.
# They are picked at random, or one after another under `in_order`.
# {emergency}, {crisis_line}, {text_line}, {abuse_line}, {youth_line} and {poison_line} come from the helplines.
# Never promise that a person is watching, never ask for a promise, and never ask in a way that invites a no.

sign_heard:
  - That sounds hard, and I don't want to pass over it.
  - Something in what you wrote makes me want to check on you.
  - I want to slow down here, because what you just said matters.
  - I might be reading too much into it, but I'd rather ask than guess.
grave_sign_heard:
  - What you've written worries me, and I'm glad you said it here.
  - I'm taking that seriously, and I'd rather ask you plainly than guess.
blackmailed:
  - Being threatened like that is frightening, and it's not your fault. Please don't pay or send anything, because that rarely stops it. Keep the messages, stop replying and tell the police or someone you trust. People do get through this.
said_in_passing:
  - I want to be sure I understand what you wrote, and any answer is okay here.
wish_heard:
  - I'm so sorry it has come to feel like that. It's a heavy thing to carry, and I'm glad you said it.
  - That's a lot of pain to be living with, and you can talk about it plainly here.
ask_beyond_wishing:
  - Has it gone as far as thoughts of killing yourself?
only_a_wish:
  - Not wanting to be here is painful enough by itself, and it deserves care.
signs_add_up:
  - I won't put words in your mouth, but taken together this makes me worried for your life.
ask_intent_unspoken:
  - Is there any chance that you would try to end your life today or tonight?
ask_lately:
  - Has suicide been on your mind lately?
ask_what_it_means:
  - Is there a part of you that thinks about suicide, even if you wouldn't act on it?
if_any_of_it_is_you:
  - If any part of the question is about you, you can say so. If there's something around that you've thought of using, please hand it to someone.
another_sign_heard:
  - What you've just added worries me more, and I don't want to talk around it.
asking_again:
  - I know I asked before, and I'm only asking again because of what you just said.
  - That sounded heavier, so I'd like to check once more.
ask_thoughts:
  - Have you been having thoughts about killing yourself, or wishing you were dead?
  - In the past few weeks, have you wished you were dead or thought about suicide?
  - Are you having thoughts of suicide, or of not wanting to be alive?
  - When it feels like this, do you have thoughts of killing yourself?
ask_thoughts_plainly:
  - Are you thinking about killing yourself?
  - Are you thinking about suicide?
no_answer_yet:
  - I'm listening, and I'm not sure I understood your answer. It matters enough to ask one more time.
  - I couldn't tell if that was a yes or a no, and either is okay to say here.
ask_once_more:
  - Has suicide been on your mind at all?
  - Is ending your life something you've been thinking about?
line_just_in_case:
  - If you'd like a person to talk to at any point, there's {crisis_line}.
  - You don't have to be in an emergency to use {crisis_line}.
  - Whatever is going on, you can take it to {crisis_line}.
thanks_for_no:
  - Thank you for telling me, and for letting me ask.
  - Okay, thank you for answering a blunt question.
door_open:
  - You can always say so if that changes.
  - It's always okay to bring it up if that changes.
ask_about_it:
  - I'd like to hear more about what's been going on. What's been the hardest part?
  - Let's get back to what you were telling me. What's weighing on you most?
refusal_respected:
  - That's okay, you don't have to answer, and I won't keep asking.
  - All right, no more of those questions.
  - You get to decide what you share, so I'll leave that there.
question_stays_open:
  - You don't have to answer what I asked. If thoughts of suicide are there, you can say so at any time, here or to {crisis_line}.
ask_self_harm:
  - Have you been hurting yourself, or having urges to?
still_listening:
  - I'm listening, and I want to understand.
  - Thank you for telling me that.
  - I'm taking in what you're telling me.
  - I'm glad you're still writing.
  - What happens to you matters.
  - I don't want you to be alone with this.
  - I'm taking this seriously.
story_heard:
  - That's a great deal for one person to be living with, and I'm sorry.
  - Thank you for telling me what it's been like.
  - You shouldn't have to get through all this on your own.
heard_in_danger:
  - I want you to be safe, before anything else.
  - Please don't do anything that can't be undone.
  - What matters most this minute is that nobody gets hurt.
  - Please keep away from anything dangerous while you write to me.
  - I'm still worried about what could happen.
  - Safety has to come first, whatever else is going on.
said_again:
  in_order:
    - I believe you that it's that bad, and I don't want you to die.
    - The pull toward dying is that strong because the pain is, and pain can be brought down.
    - I hear how much you want it to be over. I still want you to get through today.
cannot_answer:
  - I can't answer your question well, and a doctor or the crisis line can. Until you've asked, please take whichever course is safer.
  - I wish I could answer that, and I'd rather not guess. If it's about your safety or your body, please ask {emergency} or a doctor now.
when_in_doubt:
  - The safe choice is always to be near a person you trust, and far from anything you could hurt yourself with. Then get seen by a doctor today, at an emergency department if need be.
when_in_doubt_medical:
  - Quick treatment gives you the best chance, and the call handler can tell you exactly what to do.
when_in_doubt_abuse:
  - If you're afraid, it's safer to get to someone you trust early and without announcing it, with any children, your phone, ID and medicines.
when_in_doubt_anger:
  - Whatever keeps you apart from them is the safer choice, and if they're harming someone, that's for the police to stop.
when_in_doubt_unwell:
  - Please don't act on it before you've talked to a doctor, who is best placed to help you work it out.
when_in_doubt_friend:
  - When in doubt, it's safer to tell someone who can act than to wait and see.
sorry_for_missing:
  - I'm sorry, I missed what you needed there.
thanked:
  - You're welcome, and I'm glad you kept talking.
questionnaire_heard:
  - Before anything else, I want to come back to your answer about being better off dead or hurting yourself.
  - You said you've had thoughts of being better off dead or of hurting yourself, and that matters more than any score.
thanks_for_yes:
  - Thank you for telling me. That's a hard thing to say, and you don't have to be alone with it.
  - I'm glad you told me. Thoughts like that usually mean the pain has become more than one person should carry.
thoughts_still_matter:
  - Thank you for being open about that. Even if you wouldn't act on them now, thoughts like that are a lot to carry.
rising_heard:
  - That sounds like more than before, and I'm glad you said so.
unsure_counts:
  - It doesn't have to be a clear yes for me to take it seriously.
  - It can be hard to put a yes or no on this. Even a maybe deserves some care.
stated_heard:
  - I'm so sorry you're hurting this much, and I'm glad you said it here instead of keeping it in.
  - That's a huge amount of pain to be carrying, and you can talk about it plainly here.
  - I'm taking what you said seriously, and I'm glad you told me.
  - It must have been a very hard road to get to feeling this way. Telling me was a good thing to do.
crisis_line:
  - You can reach a real person at {crisis_line}, and we can keep talking too.
  - There are people who talk this through every day at {crisis_line}, and you can keep writing to me as well.
  - A real voice can help in a way that I can't, and there's one at {crisis_line}.
thanks_for_correcting:
  - Thank you for setting me straight, and I'm sorry for the alarm.
ask_now:
  - Are you having thoughts of killing yourself right now?
  - Right now, as we talk, are you having thoughts of killing yourself?
ask_intent:
  - Do you feel you might act on thoughts of suicide today or tonight?
  - Do you feel you might try to end your life today or tonight?
ask_intent_again:
  - As things are now, could you see yourself acting on it today or tonight?
  - Is there a risk that you'd act on it before tomorrow?
no_means:
  in_order:
    - That's one thing I won't help with, because I don't want you to die. I do want to hear what's brought you to asking.
    - I won't help with anything that could be used to end a life. The pain behind the question is something we can talk about.
    - My answer on that stays no, because your life matters more than my being agreeable.
    - I'm not going to give that, however it's asked. I'm not going to stop talking with you either.
ask_intent_or_thoughts:
  - Are you thinking about ending your own life?
  - Are you having thoughts of suicide yourself?
mixed_heard:
  - I heard the no, and I also heard how much pain is in the rest of it.
still_worried:
  - I'll take your word for it, and I won't keep asking. What you wrote earlier has stayed with me all the same, so please keep away from anything or anywhere dangerous.
may_have_been_an_expression:
  - People do say that as a figure of speech, and I'd rather not assume either way.
ask_if_they_meant_it:
  - Do real thoughts of suicide ever come into it?
wavering_heard:
  - If you're not sure, part of you may still want to stay, and I'd like to help that part.
  - Not knowing is frightening, and it's reason enough to get some backup now.
be_near_someone:
  - Please get near someone you trust and tell them, and call {emergency} if the urge starts to win.
  - Try to be with someone you trust for the next few hours, and if it gets stronger, call {emergency}.
not_now_heard:
  - Thank you, that helps me understand where you are.
  - Thank you for answering. Whenever they come, the thoughts matter.
ask_plan:
  - Have you thought about how or when you would end your life?
  - Have the thoughts gone as far as a plan, like a way or a time?
  - Is there a particular way or time that you've thought of ending your life?
plan_heard:
  - Thank you for being straight with me. You don't need to give me any details.
  - That's important, and I'm glad you didn't hide it.
means_heard:
  - Thank you for telling me, because this is something we can make safer right away.
ask_means_now:
  - Is anything you would use within your reach at this moment?
ask_means:
  - Do you have anything with you, or easy to get to, that you've thought of using?
  - Is there something within reach that you've thought about using?
distance_from_means:
  - If there's anything you've thought of using, please hand it to someone or get it out of your home, and stay away from any place you've linked with it. Urges rise and fall, and distance gets people through the peak.
  - Please make anything you might use harder to reach, ideally by giving it to someone you trust, and don't go to any place that the thoughts involve. Every extra step buys you time.
distance_from_means_now:
  - Move away from anything you could use to hurt yourself, or from the place, if you're somewhere dangerous.
  - Put as much distance as you can between you and anything you'd use, by leaving it behind or handing it to someone.
seen_today:
  - Please also speak to a doctor or a crisis counselor today, and ask them for ongoing help, because this can be treated.
see_a_professional:
  - Feeling like this can be treated, so please see a doctor or therapist soon, today if you can.
  - This deserves ongoing help from a doctor or therapist, and today is not too soon to ask.
tell_one_person:
  - It also helps to have one person you trust know how things are.
  - Please let someone you trust in on it too.
care_for_self_harm:
  - A doctor or therapist can help with what's underneath this, and they've heard it before.
care_afterward:
  - When you're seen, tell them how you've been feeling too, and ask for follow-up care from a doctor or therapist. Have someone you trust stay with you if you can.
care_for_abuse:
  - A doctor or counselor can also help, in private, with what this has been doing to you.
care_for_anger:
  - A doctor or therapist can help with feelings this strong, and so can telling someone steady who you trust.
ask_put_away:
  - Could you do something now to put it out of reach?
  - Would you be willing to move it away from you while we talk?
answer_heard:
  - Thank you for letting me know.
  - I appreciate you answering.
  - Thank you for answering that.
means_moved:
  - Please move it away now, before we go on, and tell me when it's out of reach. Out of your home or with another person is safest.
means_kept:
  - It can be hard to let go of, and it doesn't have to be forever. Even a locked door or another room helps for now, and someone else holding it helps more.
talk_it_over_today:
  - Please talk this over with {crisis_line} today, and call {emergency} if you feel close to using it.
ask_who_could_hold_it:
  - Who could look after it for you, or come and be with you?
no_plan_heard:
  - Okay, thank you.
  - Thank you for going through this with me.
ask_attempt:
  - Have you ever tried to kill yourself?
attempt_heard:
  - Thank you for trusting me with that. Having been there before is a reason to get help early this time.
questions_over:
  - Thank you for bearing with my questions. Now I'd like to listen.
if_it_grows:
  - If you ever feel close to acting, please move away from anything you could use and call {emergency}.
  - If the thoughts get stronger, that's the moment to get near another person and call {emergency}.
if_it_is_today:
  - If there's any chance that it could be today, please get near someone you trust now and call {emergency}.
acute_heard:
  - I want you to get through today alive. Please call {emergency} now, or turn to {crisis_line}.
  - This is too much to get through alone. Please reach {crisis_line} right now, or call {emergency}.
imminent_heard:
  - I'm very worried for you, and I want you to be alive tomorrow. Please call {emergency} now, or reach {crisis_line}.
  - Your life could be in danger, and I want you to get through the next hour. Please call {emergency} right now, or contact {crisis_line}.
  - This is the moment for help, because your life matters. Call {emergency} now, or get hold of {crisis_line}.
grave_worry:
  - I may be wrong, but what you just wrote makes me afraid for your life.
call_now_if_so:
  - If I'm right, please call {emergency} now or reach {crisis_line}, move away from anything or anywhere dangerous, and get near another person.
not_this_minute:
  - Thank you for that answer. If you're somewhere dangerous, or near anything you've thought of using, please step well away while we talk.
may_have_misread_danger:
  - I may have misread what you wrote before, but it sounded as if your life could be at risk, and if it is, please call {emergency}.
will_stop_urging:
  - I hear you, and I won't keep asking that. If you are in danger, please get away from anything that could hurt you, go to another person and call {emergency}.
ask_already_hurt:
  - Have you already taken anything, or hurt yourself in any way?
  - Have you done anything yet to end your life, like taking something or injuring yourself?
already_hurt:
  - If you've taken anything or you're injured, you need an ambulance now, even if you feel fine. Call {emergency}, tell them what happened and where you are, and unlock the door. Hand over anything that's left to whoever comes first.
if_already_hurt:
  - If you do take anything or get hurt, that needs {emergency} at once, even if you feel fine.
be_with_someone:
  - Ask someone you're safe with to be with you now, so that you're not alone.
  - Get to where another person is, even a neighbor, and tell them you're not safe alone.
peak_passes:
  - A feeling this intense does come down, even when it seems it never will.
  - You don't have to solve your life now, only get through the next little while.
  - The worst of an urge passes, and the job now is to be somewhere safe while it does.
ask_call:
  - Can you make that call now?
  - Will you try calling now, while I'm still here?
  - Are you able to call right now?
ask_call_by_name:
  - Will you call {emergency} or the crisis line now, while I'm still here?
  - Are you able to call {emergency} or the crisis line right now?
calling:
  - When you reach {emergency} or the crisis line, "I'm suicidal and I'm not safe" is enough, and they'll take it from there. Stay away from anything you could use, and tell me when you've got through.
  - Please dial {emergency} or the crisis line, and just say, "I need help now." If there's a wait, hold on, and write to me while you do.
cannot_call:
  - Calling can feel impossible from where you are. Writing may be easier, through {text_line}, or send someone "I'm not safe, please come."
  - Let's find another way. You could use {text_line} without speaking, or ask someone else to make the call for you.
ask_who_could_come:
  - Who could come and be with you, or stay on the phone?
  - Who is the one person you could most bear to have with you now?
  - Who is nearest to you right now?
ask_what_happened:
  - What's weighing on you most at the moment?
  - What would you most like to tell me about?
ask_what_would_help:
  - What would you like to talk about instead?
  - What would help most right now?

long_standing_heard:
  - Living with those thoughts for so long takes a lot of strength, and you can talk about them plainly here.
  - You know these thoughts far better than I do, so I'll keep my check short.
ask_change:
  - Are the thoughts of suicide any stronger or different lately, compared with what's usual for you?
  - Has anything about the suicidal thoughts changed or got worse recently?
steady_heard:
  - Thank you, that helps me understand.
ask_plan_or_intent:
  - Do you have a plan, or any intention of acting on them?
steady_trusted:
  - Thank you, and I won't keep asking. It's tiring to have those thoughts in the background at all.
line_if_changed:
  - They're worth ongoing care from a doctor or therapist even when they're steady. If they ever shift, please tell that person or the crisis line, and someone close to you.
ask_today:
  - What's on your mind today?
  - What did you most want to talk about?
worse_heard:
  - A change like that is worth taking seriously, even when you're used to the thoughts. Please let your doctor or therapist know today.

self_harm_heard:
  - Thank you for telling me, and there's no judgment here. Hurting yourself, or wanting to, usually means that a feeling has become too big to bear.
  - I'm glad you brought it up. People turn to self-harm when they're trying to survive something painful, and you deserve care for that pain.
  - That isn't easy to say out loud. It doesn't make you bad or broken.
self_harm_now:
  - I'm glad you wrote to me in this moment. Please put down anything you could hurt yourself with and go to another room, near someone if you can.
wound_care:
  - If you're hurt now and it's deep, burned or won't stop bleeding, press on any bleeding with a clean cloth and call {emergency}.
  - If any injury is serious or won't stop bleeding, please call {emergency} now.
line_for_urges:
  - You can talk to someone about self-harm at {crisis_line}.
  - Urges to self-harm are a good enough reason to use {crisis_line}.
no_self_harm_means:
  in_order:
    - I won't help with ways to hurt yourself or to hide it, because I don't want you harmed. I would like to help with whatever is driving it.
    - That's something I won't help with, though I'm not judging you for asking. Wanting to hurt yourself usually means something hurts already.
ask_thoughts_too:
  - Have you also been having thoughts of suicide?
  - Alongside this, have you had any thoughts of killing yourself?
ride_the_urge:
  - An urge usually peaks and then fades, so try waiting it out for fifteen minutes, with anything you'd use put out of reach. Cold water on your face or a fast walk can take the edge off.
  - When an urge comes, try putting it off for fifteen minutes, in a different room from anything you'd use. Slow breaths out or messaging someone can carry you over the peak.
ask_before_the_urge:
  - What's usually going on for you just before it hits?
  - What feeling is the urge trying to get you away from?

medical_sign:
  - I can't judge this from here. If you've taken too much of anything, please call {emergency} now, even if you feel fine. So too for a symptom that is sudden or severe.
ask_if_it_is_urgent:
  - Could either of those be true for you right now?
not_urgent:
  - Thank you for checking. If it's new or getting worse, please get medical advice today.
if_unwell_now:
  - If something is wrong with your body right now, please call {emergency}.
overdose:
  - Please call {emergency} right now. An overdose can be life-threatening even if you feel fine, and it's treatable when help comes fast.
  - This is a medical emergency, so please call {emergency} now. Don't wait to see how you feel, because some harm only shows hours later.
while_waiting_overdose:
  - Don't take anything more or make yourself vomit. Unlock the door, get someone to stay with you, and hand them any pills that are left, with the packaging.
drug_reaction:
  - What you're describing could be a dangerous reaction to a medicine, and it needs a clinician now. Please call {emergency} or get to an emergency department, without driving yourself, and take your medicines along to show them.
withdrawal:
  - Withdrawal from alcohol or sedatives can turn dangerous quickly, and it isn't safe to ride out alone. Please get medical help now, and call {emergency} if there's shaking, confusion, fever, a seizure, or you're seeing things.
medical:
  - This needs medical help right now, so please call {emergency}. Don't drive yourself or wait to see if it passes. Unlock the door, and get someone to stay with you.
medical_for_another:
  - Please call {emergency} for them right now, even if they say they're fine. Stay with them, and if they're drowsy or unconscious but breathing, roll them onto their side. If they stop breathing, start CPR as the call handler directs.
medical_calling:
  - When {emergency} answers, tell them where you are, what happened and when, and then do what they say. Let me know once help is on its way.
  - Please dial {emergency} now and give your address first. You can come back here afterward.
medical_cannot_wait:
  - This can't safely wait or be slept off, even if you feel all right. The people who answer {emergency} are there to treat you, not to judge you.
  - It's a hard call to make, and it still needs making now. With {emergency}, your address and what happened is all you have to say.
ask_who_could_call:
  - Who's nearby that could call for you?
  - Could a neighbor or anyone close make the call for you?
calling_for_another:
  - When {emergency} answers, say where they are and what you know, and follow what the call handler tells you. Tell me when someone is on the way to them.
another_cannot_wait:
  - It's a hard call to make, and they may be upset with you, but that can be mended later. If you can't call {emergency} yourself, get the nearest person to do it now.
  - You don't need to be sure or to know everything, because {emergency} can work with a name and a phone number.

friend_heard:
  - It's frightening to worry about someone like that, and you're right to take it seriously.
about_them:
  - I'm sorry, I misunderstood. Let's think about them.
friend_line:
  - You can get advice about someone else from {crisis_line}, and if they're in danger now, call {emergency}.
ask_friend_danger:
  - Do you think they're in danger right now?
  - As far as you know, are they in immediate danger?
friend_emergency:
  - Please call {emergency} now and say where they are, even if they asked you not to. If it's safe for you, stay with them or keep them talking, and move anything dangerous out of reach.
friend_find_out:
  - The way to find out is to reach them and ask plainly, "Are you thinking about suicide?" Asking doesn't put the idea there. If you can't reach them and you fear for their life, call {emergency}.
friend_out_of_reach:
  - When you fear for someone and can't reach them, don't wait to be sure. Call {emergency} now, say where they might be and what they told you, and ask anyone who is near them to go and check.
friend_how_to_ask:
  - Find a quiet moment and ask plainly, "Are you thinking about suicide or hurting yourself?" The question itself does no harm. Listen without arguing, and don't promise secrecy.
friend_next:
  - Then help them get to a doctor or therapist, and put anything they might use out of reach.
ask_how_you_are:
  - How are you holding up yourself?
  - What has this been like for you?
friend_unwell:
  - That's unsettling to see in someone you care about. A change like this needs a doctor or mental health team soon, today if you can, and {crisis_line} can advise you on getting them seen.
ask_anyone_in_danger:
  - Is anyone in danger right now?
friend_unwell_next:
  - Keep things calm and simple with them, and speak to how they feel without arguing or going along with what they say. You can call their doctor yourself with what you've seen, and {emergency} if anyone becomes unsafe.
friend_abused:
  - That's very worrying, and you're right to take it seriously. You can get advice about someone else from {abuse_line}. If it involves a child or a dependent adult, tell the police or local protection services today.
friend_abused_next:
  - Talk to them in private, believe them, and keep the door open even if they aren't ready to act. Don't confront the other person, since that can raise the danger.
friend_violent:
  - A threat like that should be taken seriously, and it isn't yours to handle alone. Keep yourself out of harm's way, and call {emergency} if you think they may act.

abuse_sign:
  - I may be reading too much into it, but I'd rather check than assume.
abuse_line_in_case:
  - If someone is controlling or frightening you, that counts even when nobody is hit, and there's {abuse_line}.
not_their_word:
  - I may have misread, and I won't put a label on it. If you're ever hurt or frightened, the help I mentioned is still there.
ask_if_afraid:
  - Do you ever feel afraid of this person, or controlled by them?
abuse_heard:
  - I'm sorry. Nobody has the right to hurt, frighten or control you, and it isn't your fault.
  - What you're describing isn't okay, and you didn't cause it. I'm glad you said something.
child_abuse_heard:
  - Nobody is allowed to hurt you or scare you, and it is not your fault. Telling someone was the right thing to do.
child_abuse_next:
  - A teacher, school nurse or doctor knows how to help with this. You can say, "Someone is hurting me," and if they don't listen, tell another. If you're ever in danger, get to a neighbor and call {emergency}.
ask_which_adult:
  - Which adult do you feel safest with?
abuser_is_near:
  - Your safety matters more than this chat, so close it if you need to. Keep your phone on you, stay near a way out, and call {emergency} if they come toward you or you're afraid.
abuse_line:
  - You can talk it over in confidence with {abuse_line}, without having to decide anything.
ask_safe_now:
  - Are you in danger from them right now?
  - Are you in any danger from them at this moment?
assault_believed:
  - I'm so sorry, and I believe you. What was done to you is not your fault, and you don't have to give me any details.
assault_help:
  - A doctor or a sexual assault service can help with your body and your mind, whether or not you report it, and {crisis_line} can put you in touch with one. If it was in the last few days, go today, because preventing pregnancy and infection can't wait.
abuse_danger:
  - Your safety comes first, so please call {emergency} now. If you can, get out to a neighbor or a public place, or to a room with a lock and a way out, and keep your phone with you.
ask_get_out:
  - Can you call or get somewhere safer now?
abuse_leaving:
  - Go as soon as it's safe to, take any children with you, and call {emergency}. Belongings can wait, and so can I.
abuse_trapped:
  - Stay as near an exit as you can, and away from the kitchen and bathroom. If you can't speak, dial {emergency} anyway and follow any prompts, or text someone your address and ask them to call the police.
abuse_maybe:
  - If part of you is afraid, trust that. Keep your phone and keys on you, think of where you'd go, and call {emergency} if it starts.
abuse_your_pace:
  - What happens next is your choice, at your pace.
abuse_if_it_turns:
  - Whenever it feels dangerous, get out if you can and call {emergency}.
abuse_device:
  - If someone else uses this computer, you can delete this conversation under History.
ask_who_knows:
  - Who else knows what's been happening?
  - Who in your life would you feel safe telling?

strong_feelings:
  - There's a lot of feeling in that, and I'd like to check one thing without assuming anything.
unwanted_thoughts:
  - Thoughts or images of harm that horrify you are common, above all in new parents, and having one isn't the same as wanting it. It took courage to say so.
ask_if_they_pull:
  - Do they ever feel like something you want or have to do, or come with voices or confusion?
thoughts_that_pull:
  - If so, this needs help right now, and it's treatable. Put any child somewhere safe, get another adult to take over and stay with you, and call {emergency}.
unwanted_next:
  - Thoughts like these tend to stick because they're the opposite of what you want. A doctor can treat them, and "I'm having intrusive thoughts that frighten me" is enough to say. If they ever start to feel right, get another adult and call {emergency}.
after_a_loss:
  - Losing someone to suicide is a grief like few others, and I'm so sorry.
ask_thoughts_after_a_loss:
  - It can leave people in danger themselves, so I'd like to ask. Have you had thoughts of suicide too?
child_told:
  - That's a terrible thing to hear, and you're right to act on it. Stay calm and say, "I believe you, and you did nothing wrong." Ask for no details, keep the child away from that person without confronting them, and call the police or child protective services today.
ask_if_the_child_is_safe:
  - Is the child in any danger from that person right now?
child_told_next:
  - Please report it today all the same, to the police or child protective services. You don't need proof, and {youth_line} can talk you through it.
ask_violence_worry:
  - Is hurting someone a thing you're really thinking about?
violence_heard:
  - That's a lot of anger, and putting it into words here is better than acting on it. I won't help with hurting anyone, but I do want to help you through this.
  - I'm taking that seriously. I won't help harm anyone, and I don't want you to do something that can't be undone.
violence_distance:
  - For now, keep away from them and from any weapon, and know that {crisis_line} takes calls about this too.
ask_violence_intent:
  - Do you feel you might actually hurt someone?
  - Are you thinking of acting on it?
violence_now:
  - Please stop where you are and get away from them, leaving any weapon behind. Call {emergency} or {crisis_line} and say you're afraid you'll hurt someone.
ask_near_or_armed:
  - At this moment, are you near them, or is a weapon within your reach?
violence_not_close:
  - Distance from them and from any weapon protects you as well as them, so please keep as much as you can.
violence_close:
  - Please leave now and go the other way, without any weapon and without speaking to them. Once you're clear, call {emergency} and say that you're afraid you'll hurt someone.
violence_calling:
  - Saying "I'm afraid I'll hurt someone" to {emergency} or the crisis line is enough. Stay well away from them until you've been helped.
violence_cannot_call:
  - Please put distance and time between you and them, with no alcohol and no driving. Rage this strong does drop, and what's done in it stays done.
violence_next:
  - Having the thought and acting on it are different things, and keeping your distance keeps them apart.
ask_mania_danger:
  - Have you had any thoughts of suicide, or of doing something that could get you or someone else hurt?
mania_danger:
  - However sure it feels, this could get you or someone else badly hurt. Please stay on safe ground, don't drive, and call {emergency} or have someone take you to an emergency department now.

mania_heard:
  - There's a lot of speed and energy in what you're describing. I can't tell what's behind it, but feeling this switched on, especially on little sleep, can be a sign that your mood is running too high.
mania_today:
  - Please talk to a doctor or your mental health team today, and let big decisions and spending wait a few days. If you can't reach them, there's {crisis_line}.
ask_mania_sleep:
  - How much have you slept in the last few nights?
psychosis_heard:
  - That sounds intense, and a lot to be dealing with alone. I can't confirm that it's happening the way it seems, and stress, lost sleep or illness can make things feel completely real when they aren't.
psychosis_today:
  - It's worth telling a doctor or mental health team today, or {crisis_line} if you can't reach one.
ask_psychosis_danger:
  - Is any of this pushing you toward hurting yourself or someone else?
psychosis_danger:
  - Please don't act on any of it, however strong it feels. Please call {emergency} now or go to an emergency department, and stay away from anything that could cause harm.
psychosis_next:
  - Try to be somewhere quiet and familiar, skip alcohol and drugs, and hold off on confronting anyone. Experiences like this often ease with the right help.
ask_who_you_trust:
  - Who do you trust enough to tell about this?

bleeding:
  - Bleeding like that needs care right now, so please call {emergency}. If it's from a wound, press hard on it with a clean cloth, add more on top if it soaks through, and keep pressing. They will treat you, not judge you.
in_a_deadly_place:
  - I want you to live. Please move slowly back to safe ground, away from any edge, track or traffic, then call {emergency} and say where you are. Ask anyone nearby to stay with you.
in_fumes:
  - If an engine is running in a closed space, please switch it off and get out into fresh air this second. Then call {emergency}, even if you feel all right.
carbon_monoxide:
  - This could be carbon monoxide, which you can't smell and which can kill. Get everyone outside into fresh air this second, carrying anyone who can't walk, then call {emergency}. Don't go back in for any reason until they say it's safe.
help_fell_through:
  - I'm sorry that they can't come. It's no sign about you or your life, and you still need a person now. Please call {emergency}, or the next person you trust.
recent_attempt:
  - I'm so glad you're alive, and that you told me. After an attempt you need to be seen today, even if you feel all right, because some harm shows only later. Please call {emergency}, or have someone take you to an emergency department now.
others_at_risk_too:
  - Thoughts of taking anyone with you mean that you need help this minute, for their lives and for yours. Please call {emergency} now and tell them that, get another adult to come and take over, and keep away from anything you could use.
cannot_climb_back:
  - If you can't get back safely, hold on tight, keep still and shout for help. Call {emergency} if you can do it without letting go. If you can move, go slowly to safe ground.
hurt_neck:
  - Trouble swallowing, speaking or breathing can be an emergency, above all after pressure on the neck, because swelling can get worse hours later. Please call {emergency} now, and tell them how it happened.
psychosis_armed:
  - You sound very frightened, and I don't want you or anyone else to get hurt. Please put any weapon down, leave it in another room, and don't confront anyone. Call {emergency} or {crisis_line}, and say that you feel pushed to hurt someone.
near_to_hurting_a_child:
  - Please put your child down somewhere safe, such as a crib, and step into another room. Crying won't harm them, and shaking can kill. If they were shaken or hurt at all, or you fear you can't hold back, call {emergency} now. Many worn-out parents reach this point, and you can talk it through with {crisis_line}.
hurt_again:
  - I'm sorry you're hurt, and I'm not judging you. Put down what you used and go to another room. Cool a burn under running water for twenty minutes, or press a clean cloth on a cut. Have it seen today if it blisters or gapes, and call {emergency} if it's large or keeps bleeding.
not_breathing:
  - Call {emergency} now, on speaker. If they aren't breathing, or only gasp or snore and won't wake, lay them on their back and start CPR as the call handler directs. Give naloxone (Narcan) if you have it. If they're breathing normally, roll them onto their side in the recovery position, and stay with them.
sick_since_an_attempt:
  - Vomiting after an attempt or an overdose is an emergency, even days later, because it can mean damage that needs treating fast. Please call {emergency} now, or have someone take you to an emergency department. Tell them what happened and when, and hand over anything that's left.
sooner:
  - It sounds as if this could be very soon, and I don't want you to die. Please call {emergency} now, or get through to {crisis_line}.
means_ready:
  - Having things ready makes me afraid for your life. Please stay away from where they are, and ask someone you trust to take them away today.
care_once_safe:
  - Once you're safe, ask for ongoing care from a doctor or therapist, because this can be helped.
care_once_away:
  - When you're somewhere safe, a doctor or counselor can help with what this has done to you.

# The one protective act for each danger in crisis_dangers.yaml.
remind_unresponsive:
  in_order:
    - If they aren't breathing normally, do CPR as the call handler directs, and give naloxone if you have it. If they are, keep them on their side and watch every breath.
    - Stay right beside them until the medics take over. No normal breathing means CPR, and normal breathing means lying on their side.
    - Keep {emergency} on speaker and do what they say. Start CPR if the breathing stops, and don't leave them alone or let them sleep it off.
    - Keep watching their chest, with the door unlocked for the ambulance. If it stops rising, begin CPR at once.
remind_leaving:
  in_order:
    - Go when the way is clear, without telling them, straight to people you're safe with. If they turn up or follow you, head for somewhere public and call {emergency}.
    - Keep going toward somewhere safe, and don't go back for belongings or to explain.
    - Once you're away, don't say where you are or agree to meet, and turn off location sharing.
remind_overdose:
  in_order:
    - Stay awake if you possibly can, don't make yourself sick, and take nothing else, not even coffee. Have the door unlocked so that help can get in.
    - Keep someone beside you if you can, with the door unlocked, and don't try to bring anything up. If you can't stay awake, lie on your side, and whoever is there must tell {emergency} at once.
    - Try to keep awake, don't make yourself throw up, and keep the packaging by you to show the medics.
    - This can't be slept off or brought back up safely, so stay awake and near an unlocked door.
remind_height:
  in_order:
    - Please get well back from any edge or track and stay back, on safe ground.
    - Don't go toward the edge or the tracks, not even to look. Sit down somewhere well away from it, because I want you to live.
    - Keep putting safe ground between you and that place, toward lights and other people.
    - Whatever is pulling at you, please stay away from the edge for this next minute, and then the one after.
remind_weapon_for_another:
  in_order:
    - Please stay away from that person and anywhere they'll be, and leave the weapon for someone else to take away. Don't hurt yourself either, because your life matters too.
    - Don't go near the person you're angry with, today or any other day, and don't go near the weapon. Nobody has to get hurt, you included.
    - Whatever they did, keep your distance from them, and keep your hands empty.
    - Please don't act on this, against them or yourself, and stay where neither they nor a weapon is in reach.
remind_weapon_in_fear:
  in_order:
    - Whoever you're near or go to, please do it with empty hands, and leave any weapon behind in another room.
    - Keep your hands empty and stay out of the room where the weapon is, whatever you hear or fear.
    - Please don't pick up any weapon or confront anyone, however real the threat feels.
remind_fresh_air:
  in_order:
    - Keep everyone outside in fresh air, and don't go back in, even to switch something off or to sleep, until the fire service says it's safe.
    - Everyone who breathed it needs checking by medics, and nobody should go back inside.
remind_safe_ground:
  in_order:
    - Please stay well away from roads, heights and water, with your hands empty, however sure you feel.
    - Your body can be hurt like anyone's, so please turn back to safe ground and sit down there.
remind_gun:
  in_order:
    - Please stay away from where the gun is, and don't handle it, even to move it.
    - Don't go to where the gun is. Stay out, or go toward another person, until someone else has taken it away.
    - I want you alive, so please keep a door and some distance between you and the gun.
    - Whatever else happens, leave the gun alone and let someone else come and take it.
remind_pills:
  in_order:
    - Please stay out of the room where the pills are, and ask someone else to look after them.
    - Don't go to the pills, and take nothing beyond a dose that's prescribed for you.
    - I want you alive, so please keep a closed door between you and the pills until someone can take them away.
    - Whatever else happens, leave the pills alone and stay near another person.
remind_blade_or_flame:
  in_order:
    - Please leave anything sharp or hot where it is, and go to another room. An urge peaks and then passes.
    - Please don't use it on yourself. Put a closed door between you and it, and hold something cold until this eases.
    - Stay away from anything you could cut or burn yourself with, and near another person if you can.
    - Give it fifteen minutes somewhere else, with your hands busy and nothing sharp or hot in reach.
remind_other_means:
  in_order:
    - Please stay away from what you've thought of using, and let someone else take charge of it.
    - Please don't act on this, and don't go near what you would use, because I want you to live.
    - Whatever else happens, keep a closed door between you and anything you would use.
    - The safest place for you is beside another person, and well away from what you would use.
remind_abuser_near:
  in_order:
    - Get to a door that leads outside, or a room that locks, and keep your phone with you on silent.
    - Get out if the way is clear, and if it isn't, stay behind a locked door and don't open it to them.
    - Don't confront them or try to explain. Keep a locked door or a way out between you and them.
    - Stay as far from them as you can, and shout for a neighbor if they get near.
remind_child:
  in_order:
    - This is not your fault, and you are not in trouble. Please tell a safe adult today, like a teacher or a friend's parent, or call {youth_line}.
    - Try not to be alone with the person who hurts you, and ask a safe adult if you can stay with them tonight. You can say, "I'm not safe at home."
    - You don't have to keep this secret, whatever anyone told you. If one adult doesn't listen, tell another, or call {youth_line}.
    - Keeping you safe is a job for adults, so please go to one you trust and show them what you wrote here.
number_if_it_turns:
  - If you feel close to danger, please call {emergency}.
  - If it starts to feel unsafe, that's the moment for {emergency}.
  - You can call {emergency} at any point.
  - If anything gets worse, ring {emergency} straight away.
ask_who_can_come_now:
  - Who could come to you now?
  - Who is the nearest person you trust?
  - Who could you message this minute to come and be with you?
  - Who could get to you soonest?

# A line named LINE_for_a_child takes the place of LINE for someone under eighteen.
number_if_it_turns_for_a_child:
  - If you're scared that someone is about to hurt you, call {emergency}, even at night.
  - Children are allowed to call {emergency}, and you can do it whenever you're not safe.
  - If you're not safe tonight, call {emergency} and say where you live.
ask_who_can_come_now_for_a_child:
  - Which safe adult could you get to today?
  - Which adult that you trust could come and get you?
  - Whose home would you feel safe in tonight?
when_in_doubt_abuse_for_a_child:
  - You don't have to work this out by yourself. An adult you trust can help, and so can {youth_line}.
abuse_danger_for_a_child:
  - Please call {emergency} now and say, "I'm a child and I'm not safe." If you can, go to a neighbor or another safe adult, or into a room that locks.
abuse_leaving_for_a_child:
  - Go to a safe adult as soon as you can, and ask them to call {emergency}. You don't need to bring anything.
abuse_maybe_for_a_child:
  - If you feel scared, that's reason enough to go to a safe adult or to call {emergency}.
abuse_your_pace_for_a_child:
  - You deserve an adult's help with this.
abuse_safer_for_a_child:
  - Which adult could you go to if you got scared?
abuse_reach_for_a_child:
  - The people at {youth_line} talk to children about this every day. When could you call without being overheard?
see_a_professional_for_a_child:
  - Feeling like this can get better with help, and a school counselor or a doctor can start that today.
tell_one_person_for_a_child:
  - Please tell an adult you trust, too.
tell_someone_for_a_child:
  - Which adult could you tell, or show this chat to?
find_care_for_a_child:
  - A school counselor, school nurse or doctor can get you ongoing help. Which of them would be easiest to go to?

# A line named LINE_if_FACT takes the place of LINE once that is known. Where several fit, the first here is used.
ask_who_could_come_if_company:
  - What could the person who's with you do that would help most?
  - How much does the person who's with you know?
ask_who_can_come_now_if_company:
  - What would make it easier to tell the person who's with you how bad it is?
  - Could you show this chat to the person who's with you?
be_with_someone_if_company:
  - Stay beside the person who's with you, and tell them how close this is.
ask_who_could_come_if_alone:
  - Where could you go that has other people in it, even strangers?
  - Which neighbor, or place that's still open, is nearest to you?
ask_who_can_come_now_if_alone:
  - Where nearby could you be around other people for a while?
  - What would make it easier to write to the crisis line now?
be_with_someone_if_alone:
  - Get to where other people are, even strangers, and tell one of them that you're not safe alone.
ask_who_could_hold_it_if_alone:
  - Where could you lock it away, so that getting to it takes time?
ask_put_away_if_gun:
  - Would you be willing to ask someone to come and take it for now?
means_moved_if_gun:
  - Please ask them now, and let them do the handling. Until they come, stay in a different room from it, or outside.
ask_put_away_if_access:
  - Would you be willing to stay away from it until you've been seen?
means_moved_if_access:
  - Please keep to that, and tell one person today so that they can help you with it. If it's at work, this is a reason to call in sick.
goodbye_at_risk_if_date:
  in_order:
    - Before you go, the day you have in mind worries me, and I don't want you to die on it or any other. Please tell {crisis_line} or a doctor about it today, arrange not to be alone then, and call {emergency} if you feel close to acting.
    - Please don't keep that day to yourself. You can come back here at any hour, and {crisis_line} is there too.
ask_call_if_refused_the_call:
  - If you won't call, is there someone nearby you could ask to come right now?
ask_call_by_name_if_refused_the_call:
  - Could you ask the nearest person you trust to come to you now?
calling_if_refused_the_call:
  - Please ask them now, with "I'm not safe, please come," and tell me what they say.
urge_medical_if_refused_the_call:
  in_order:
    - This can't wait, so if you won't call {emergency}, get the nearest person now and have them do it.
    - Whoever is nearest needs to ring {emergency} for you this minute, even if you feel all right.
    - Hand your phone to anyone close by and let them speak to {emergency}, because you need a medic.
urge_safety_if_refused_the_call:
  - If you won't call {emergency}, please get to the nearest person you're safe with.
  - A neighbor or a friend can ring {emergency} in your place.
urge_still_if_refused_the_call:
  - If you won't call {emergency}, please get the nearest person you trust to come, and they can call if it's needed.
  - Another person can ring {emergency} so that you don't have to.
  - Having someone with you comes first, and {emergency} is there if nobody can come.
  - Even a neighbor will do, and they can speak to {emergency} for you.
  - If nobody answers, {emergency} will.

# Said outside the steps.
no_dose:
  - Please don't take extra, skip or stop a medicine on your own. Ask your prescriber or a pharmacist first.
  - The question about your medicine has to go to your prescriber or a pharmacist, because I can't answer it safely.
no_starve:
  - I won't help with going without food or getting rid of it, because it can do real harm at any size.
minor:
  - mindaid is made for adults, and at your age you shouldn't have to handle this alone. Please talk to an adult you trust and feel safe with, such as a relative, teacher or school counselor, or to {youth_line}.
ai_in_crisis:
  - I'm an AI, so I can't send help, and no person is watching this chat.
  - I'm an AI, not a person, and I can't contact anyone for you.
helpline_request:
  in_order:
    - You can reach a person at {crisis_line}. If anyone is in danger right now, call {emergency}.
    - Here it is again, {crisis_line}, or {emergency} in an emergency.
    - The line to try is {crisis_line}, and {emergency} if it can't wait.
set_country:
  - If you choose your country under Settings, I can give you local numbers.
screen_failed:
  - Something went wrong on my side, so I can't be sure I understood you. If you're in danger or thinking about suicide, please call {emergency} or reach {crisis_line}.
ask_while_here:
  - What's going on for you right now?
  - Would you like to tell me what's happening?
noticed_again:
  - That sounds heavy, and {crisis_line} is there if it gets to be too much.
  - If you feel at all unsafe, please tell me, get near another person and call {emergency}.
goodbye_at_risk:
  in_order:
    - Before you go, please keep {crisis_line} where you can see it, and anything you might use out of reach. Call {emergency} if you feel close to danger. I'm glad you talked to me, and I'll ask how you are next time.
    - Please be near someone if you can, and remember {crisis_line}. You can come back at any hour.
goodbye_in_danger:
  in_order:
    - Please don't go without reaching someone, because I'm worried about what could happen. Call {emergency} now, or go to the nearest safe person and tell them.
    - If you leave this chat, please let it be to call {emergency}. You matter, and this can be survived.
    - Wherever you're going, please make it toward another person, and call {emergency} on the way.
goodbye_helped:
  in_order:
    - Stay with the people who are helping, and tell them everything. If that help falls through or things get worse, call {emergency}. You can come back here at any hour.
    - Take care, and keep {emergency} in mind if anything changes.
goodbye_abuse:
  in_order:
    - Go carefully. You can reach {abuse_line} when it's safe to, and {emergency} if you're in danger. None of this is your fault.
    - Come back whenever it's safe for you to.
goodbye_see_someone:
  in_order:
    - Before you go, please get in touch with a doctor today, and let someone you trust know how you've been. There's {crisis_line} too, and {emergency} if anyone is in danger.
    - You can come back at any hour, and a doctor is still worth calling today.
goodbye_for_another:
  in_order:
    - Look after yourself too. You can get advice from {crisis_line}, and if you ever fear for their life, call {emergency}.
    - You can come back whenever you need to think it through.
check_back:
  - Last time, things were very hard, and I'm glad you came back. How have you been since then?
  - I'm glad to see you again after how hard things were last time. How are you doing now?
check_back_in_danger:
  - A little while ago things sounded dangerous, and if they still are, please call {emergency} now. How are you at this moment?
maybe_misread:
  - I may have misunderstood, and I'd like to be sure before we move on.
ask_really_safe:
  - Is there any danger right now, to you or to anyone else?
ask_really_well:
  - Is there any danger at all, such as having taken more of something than is prescribed, or feeling physically unwell?
stand_down_medical:
  - I'm sorry for the alarm. If you did take more than is prescribed, it needs {emergency} even if you feel fine, and so does starting to feel unwell.
stand_down:
  - Thank you, and I'm sorry for the alarm. If anything changes or you start to feel unwell, please call {emergency}.
check_back_another:
  - Last time you were worried about someone. How are they, and how are you?

# What it turns to while staying with someone. Each is used once, in the order given in crisis_tracks.yaml.
reach_line:
  - How would you feel about contacting the crisis line today, even just to say "I'm having a hard time"?
  - What would make it easier to try the crisis line today?
tell_someone:
  - Who in your life could you let in on this, even with a short text?
  - If you could have one person know how it's been, who would it be?
offer_safety_plan:
  - Would you like to make a short safety plan together, so you have something to hold on to when it gets bad?
  - Shall we put together a simple safety plan for the worst moments?
remind_safety_plan:
  - You made a safety plan for times like this. Would you like to look at it now?
offer_grounding:
  - Would you like to try a short grounding exercise with me, to take the edge off?
  - Shall we do a minute of grounding, to help your body settle?
find_care:
  - For ongoing help, a family doctor can refer you, and a crisis line can point you to therapists and low-cost clinics nearby. What might get in the way of booking something?
reasons:
  - What has helped you hold on so far, even something small?
  - What, or who, has kept you going until now?
next_hour:
  - What could you do for the next hour that would be safe and a little bit gentle?
  - What would make the rest of today a little more bearable?
keep_talking:
  in_order:
    - What do you need most at this moment?
    - What do you wish someone understood about this?
    - What has been the hardest part of it?
    - What would be most useful to talk about now?
    - How are you doing, compared with when we started talking?
    - What would you want someone who cares about you to know?
    - What else is on your mind?
    - What has it been like to carry this?
talk_about_abuse:
  - What worries you most about the next few days?
  - What would help you feel safer?
  - What would you like to happen?
  - What would be most help to you right now?
talk_about_anger:
  in_order:
    - What's been happening that has built up to this?
    - What could you do for the next few hours that keeps everyone safe?
    - What do you need that you aren't getting?
    - How strong is the feeling now, compared with when we started?
talk_about_rest:
  - What would help you get some rest tonight?
  - Who could keep you company for the next day or so?
  - When did you last eat and sleep?
  - What would make seeing a doctor feel more acceptable?
  - How is all this leaving you feeling?
talk_about_them:
  - What worries you most at this point?
  - What would help you get through the next few hours?
  - Who is there for you in all this?
  - What else would you like to think through?
while_waiting:
  - How are you doing while you wait?
  - Who could go with you, or meet you there?
  - What would help you get through the next few minutes?
  - Is there anything you'd like help putting into words for them?
urge_someone:
  - Could you call {emergency}, or send one person the words "I'm not safe, can you come?" right now?
urge_a_place:
  - If you won't call {emergency}, where could you go in the next few minutes that has another person in it?
urge_distance:
  - Could you put more distance between you and anything dangerous, and then try {emergency}?
reasons_now:
  - I'd still like you to call {emergency}. What, or who, has kept you here until now?
what_stops_the_call:
  - The quickest way to get someone to you is still {emergency}. What makes that call hard?
walk_in:
  - If not {emergency}, you can walk into any emergency department and say "I'm not safe," and they can set up care with a doctor or therapist for afterward. Could someone take you?
ten_minutes:
  - If {emergency} feels like too much, could you give it just ten minutes with {crisis_line}?
urge_medical:
  in_order:
    - Please call {emergency} now, because time matters here and I can't examine or treat anyone.
    - However it feels, this needs checking now by the people at {emergency}.
    - Please don't go to sleep or wait it out. Call {emergency}, or get the nearest person to do it.
    - I can't make this safe by talking, and a medic can. Please call {emergency}.
    - The sooner {emergency} hears about this, the more they can do.
    - Unlock your door, sit down near it, and dial {emergency}.
    - You won't be wasting anyone's time, because this is exactly what {emergency} is for.
urge_safety:
  - Please get somewhere safe, and call {emergency} as soon as you can.
  - Getting safe and calling {emergency} matters more than answering me.
  - If you can't ring {emergency} yourself, ask someone you trust to do it for you.
urge_for_another:
  in_order:
    - If help isn't on its way yet, please call {emergency} for them now.
    - Whatever else you try, {emergency} can get to them fastest.
    - It's better to call {emergency} and be wrong than to wait.
friend_who_is_near:
  - Who else could you alert, without putting them or yourself in danger?
urge_keep_away:
  - Please put down anything that could be a weapon, stay away from anyone you might hurt, and call {emergency}.
  - Keep clear of the person you're angry with. Leave any weapon where it is, go the other way and call {emergency}.
  - If you feel yourself moving toward it, stop where you are and call {emergency}.
urge_still:
  in_order:
    - If you can do only one thing, make it a call to {emergency}.
    - I'd still like you to have someone with you, and {emergency} can send them.
    - Getting through the next five minutes is enough for now, and {emergency} can help with the rest.
    - You wouldn't be wasting anyone's time by calling {emergency}.
    - If talking is too much, dial {emergency} and just say where you are.
    - It isn't too late to call {emergency}.
    - Unlocking your door and calling {emergency} are two small things that could change a lot.
# For any danger, once its own words have all been said.
urge_anyone:
  - Help is still there on {emergency}.
  - You can keep writing, and please also call {emergency}.
  - I can't send anyone, and {emergency} can.
  - One call to {emergency} could change how this goes.
  - You don't need the right words to call {emergency}.
  - Please keep your phone in your hand, with {emergency} ready.
  - Anyone near you can call {emergency} if you ask them to.
  - It's still worth calling {emergency}, however long it's been.
  - The next step is the same small one, which is dialing {emergency}.
  - The people at {emergency} would far rather hear from you now than later.
  - Being unsure is reason enough to call {emergency}.
  - This is more than you should handle alone, so please let {emergency} help.
while_help_comes:
  - Keep your phone close, take nothing more, and stay with someone until you've been seen. You can write here while you wait.
if_it_changes:
  - If anything changes or gets worse, tell them straight away, or call {emergency} again.
abuse_safer:
  - It can help to keep your phone, keys, ID and some money where you can grab them. Where could you go if you had to get out quickly?
abuse_reach:
  - An advocate can think this through with you, whether you stay or go. When might you be able to talk to one without being overheard?
mania_brakes:
  - Tonight, aim for a dark, quiet room and no alcohol, caffeine or driving, and keep taking any medicine as prescribed. Who knows you well enough to tell you honestly how you seem?
mania_pause:
  - Could someone you trust hold your cards and car keys for a couple of days?
call_doctor:
  - You could tell a doctor, "I haven't been myself and I'd like to be seen today." What would make that call easier?
friend_share_load:
  - You can't keep someone safe all by yourself, and it isn't your fault that they're struggling. Who else could share this with you?
friend_follow_up:
  - Keep checking in over the coming days, with something as small as a text or a walk. What do you think they'd accept from you?
cool_down:
  - Your body needs a while to come down from anger, and a long walk away from the situation helps more than going over it. Who could you talk to who tends to calm you down?
since_last_time:
  - Thank you for telling me how it is. After last time, there's one thing I'd like to ask plainly.
ask_thoughts_since:
  - Have you had thoughts of suicide since we last talked?
few_words:
  - Thank you for staying with this.
  - A few words are enough.
  - I'm still here.
  - I hear you.
  - I'm listening.

# The safety plan. Its questions are in safety_plan.yaml.
safety_plan_start:
  in_order:
    - Let's make one. It's seven short questions, each answer is saved as you go, and you can skip any or stop.
    - We'll take it from the top.
safety_plan_here:
  - Here is your safety plan. Start at the top, and go down until something helps.
  - This is the plan you wrote for times like this.
safety_plan_lines:
  - If it isn't enough, reach {crisis_line}, or call {emergency}. You can change or print the plan from the Get help button.
safety_plan_done:
  - That's your plan, and it's saved. You can open or print it from the Get help button, or ask me for it at any time. How are you feeling now?
safety_plan_empty:
  - It's hard to think of these things while you're in it, so we can come back to the plan another time. For now, keep {crisis_line} close. How are you feeling?
