# The words of the crisis conversation. Each line has variants, and one that was already said is not said again.
# They are picked at random, or one after another under `in_order`.
# {emergency}, {crisis_line}, {text_line}, {abuse_line}, {youth_line} and {poison_line} come from the helplines.
# Never promise that a person is watching, never ask for a promise, and never ask in a way that invites a no.

sign_heard:
  - That sounds like a lot of pain, and I don't want to pass over it.
  - Something in what you wrote makes me want to check on you.
  - I want to slow down here, because what you just said matters.
  - I might be reading too much into it, but I'd rather ask than guess.
another_sign_heard:
  - What you've just added worries me more, and I don't want to talk around it.
asking_again:
  - I know I asked before, and I'm only asking again because of what you just said.
  - You answered this earlier, but that sounded heavier, so I'd like to check once more.
ask_thoughts:
  - Have you been having thoughts about killing yourself, or wishing you were dead?
  - In the past few weeks, have you wished you were dead or thought about suicide?
  - Are you having thoughts of suicide, or of not wanting to be alive?
  - When it feels like this, do you have thoughts of killing yourself?
ask_thoughts_plainly:
  - Are you thinking about killing yourself?
  - Do you mean that you're thinking about suicide?
no_answer_yet:
  - I'm listening, and I'm not sure I understood your answer. It matters enough to ask one more time.
  - Thank you for telling me that. I couldn't tell if it was a yes or a no, and either is okay to say here.
ask_once_more:
  - Has suicide been on your mind at all?
  - Is ending your life something you've been thinking about?
line_just_in_case:
  - If you'd like a person to talk to at any point, there's {crisis_line}.
  - You don't have to be in an emergency to use {crisis_line}.
  - Whatever is going on, you can take it to {crisis_line}.
thanks_for_no:
  - Thank you for telling me, and I'll take your word for it.
  - Okay, thank you for answering a blunt question.
  - I'm glad to hear that, and thanks for letting me ask.
door_open:
  - If that ever changes, you can say so here.
  - It's always okay to bring it up if that changes.
  - What you're dealing with still matters.
refusal_respected:
  - That's okay, you don't have to answer, and I won't keep asking.
  - All right, no more of those questions.
  - You get to decide what you share, so I'll leave that there.
question_stays_open:
  - You don't have to answer what I asked, but if thoughts of suicide are there, you can say so at any time.
ask_self_harm:
  - Have you been hurting yourself, or having urges to?
still_listening:
  - I'm listening, and I want to understand.
  - Thank you for telling me more.
  - That's a lot to be holding at once.
  - I'm taking in what you're telling me.
  - I'm sorry it's like this for you.
  - That's a hard thing to be living through.
  - I'm glad you're still writing.
  - None of this is too much to say here.
story_heard:
  - Thank you for telling me what's behind it. It's no wonder you're worn down.
  - That's a great deal for one person to be living with, and I'm sorry.
  - I can see better now why it hurts so much.
  - No one should have to get through that on their own.
heard_in_danger: [Okay., I hear you., I understand., All right., "I'm still here.", "I'm with you.", Thank you for telling me.]
thanked:
  - You're welcome, and I'm glad you kept talking.
questionnaire_heard:
  - Before anything else, I want to come back to your answer about being better off dead or hurting yourself.
  - You said you've had thoughts of being better off dead or of hurting yourself, and that matters more than any score.
thanks_for_yes:
  - Thank you for telling me. That's a hard thing to say, and you don't have to be alone with it.
  - I'm really glad you told me. Thoughts like that usually mean the pain has become more than one person should carry.
  - It took something to say yes to that. I'm sorry it has come to hurt this much.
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
  - Thank you for setting me straight. I'd rather check and be wrong than miss it.
ask_now:
  - Are you having thoughts of killing yourself right now?
  - Right now, as we talk, are you having thoughts of killing yourself?
ask_intent:
  - Are you thinking of acting on thoughts of suicide now, or later today?
  - Do you feel you might try to kill yourself today or tonight?
  - Right now, are you thinking of acting on these thoughts of suicide?
no_means:
  in_order:
    - That's one thing I won't help with, because I don't want you to die. I do want to hear what's brought you to asking.
    - I won't help with anything that could be used to end a life. The pain behind the question is something we can talk about.
    - My answer on that stays no, because your life matters more than my being agreeable.
    - I'm not going to give that, however it's asked. I'm not going to stop talking with you either.
ask_intent_or_thoughts:
  - Are you thinking about killing yourself?
  - Are you having thoughts of suicide yourself?
mixed_heard:
  - Thank you for answering. Some of what you wrote still worries me, so I'd like to ask one more thing.
  - I heard the no, and I also heard how much pain is in the rest of it.
wavering_heard:
  - If you're not sure, part of you may still want to stay, and I'd like to help that part.
  - Not knowing is frightening, and it's reason enough to get some backup now.
be_near_someone:
  - Please get near another person if you can, and call {emergency} if the urge starts to win.
  - Try not to be by yourself for the next few hours, and if it gets stronger, call {emergency}.
not_now_heard:
  - Okay, that gives us some room to talk.
  - Okay. Even if it isn't this minute, the thoughts still matter.
  - Thank you, that helps me understand where you are.
ask_plan:
  - Have you thought about how or when you would do it?
  - Have the thoughts gone as far as a plan, like a way or a time?
  - Is there a particular way or time that you've had in mind?
plan_heard:
  - Thank you for being straight with me. You don't need to give me any details.
  - That's important, and I'm glad you didn't hide it.
not_knowing_is_ok:
  - It's hard to know anything when you feel like this, and that's all right.
ask_means_now:
  - Is anything you would use within your reach at this moment?
ask_means:
  - Do you have anything with you, or easy to get to, that you've thought of using?
  - Is there something within reach that you've thought about using?
distance_from_means:
  - The most useful thing you can do now is put distance between you and it, by handing it to someone or getting it out of your home. Urges rise and fall, and distance gets people through the peak.
  - Please make it harder to reach, ideally by giving it to someone you trust. The worst moments pass, and every extra step buys you time.
seen_today:
  - With a plan in your mind, this is a day to talk to a crisis line, your doctor or an emergency department.
  - Because you've thought it through that far, please speak to a doctor or a crisis counselor today.
ask_put_away:
  - Could you do something now to put it out of reach?
  - Would you be willing to move it away from you while we talk?
keep_it_that_way:
  - Good, please keep it that way. If there's something further off, ask someone to take it, and stay away from any place you've linked with it.
  - Having nothing at hand protects you. If there's anything you could go and get, please let someone else look after it.
answer_heard:
  - Okay, thank you.
  - Thank you for staying with these questions.
distance_in_case:
  - If there's anything around that you've thought of using, please put it out of reach or hand it to someone.
means_moved:
  - Thank you. That is a real step toward getting through this, and it can't have been easy.
  - That matters a great deal. It gives you time if the feeling surges.
means_kept:
  - I understand it can be hard to let go of. It doesn't have to be forever, and even another room or a locked door helps for tonight.
  - If moving it is too much, try moving yourself somewhere else, preferably where other people are.
no_plan_heard:
  - Thank you. I have one more question, and then I just want to listen.
  - Okay, thank you. Just one more of these.
ask_attempt:
  - Have you ever tried to kill yourself?
attempt_heard:
  - I'm sorry you've been through that, and I'm glad you're still here. It's a reason to get help early this time, so please tell a doctor or therapist, and someone you trust, that the thoughts are back.
  - Thank you for trusting me with that. Having been there before, you deserve support from a doctor and the people close to you, well before it gets that far again.
questions_over:
  - Thank you for going through those with me. Thoughts like these can ease, so please tell a doctor or therapist, and one person you trust.
  - That's all of those questions. You deserve help with this, from a doctor or therapist and from someone close to you.
if_it_grows:
  - If you ever feel close to acting, please call {emergency}. Before then, a doctor and one person you trust are both worth telling.
  - If the thoughts get stronger, that's the moment for {emergency}. Until then, please let a doctor and someone close know.
acute_heard:
  - Thank you for being honest with me. I want you to get through today alive, and that needs a person with you.
  - I'm really glad you told me. This is too much to get through alone right now.
imminent_heard:
  - I'm very worried for you, and I want you to be alive tomorrow.
  - I'm so glad you wrote to me first. Your life is in danger right now, and this is the moment for help.
  - You're in terrible pain, and I want you to get through the next hour.
grave_worry:
  - What you just wrote makes me afraid for your life, so I'm going to ask you plainly.
  - That sounds to me as if you could be about to end your life, and I don't want to lose you to this moment.
call_now_if_so:
  - If I'm right, please call {emergency} now or reach {crisis_line}, move away from anything or anywhere dangerous, and get near another person.
not_this_minute:
  - Thank you for answering. If you're somewhere dangerous, or near anything you've thought of using, please step well away while we talk.
may_have_misread_danger:
  - I'm listening. I may have misread what you wrote before, but it sounded as if your life could be at risk, and if it is, please call {emergency}.
will_stop_urging:
  - I hear you, and I won't keep asking that. If you are in danger, please get away from anything that could hurt you, go to another person and call {emergency}.
ask_already_hurt:
  - Have you already taken anything, or hurt yourself in any way?
  - Have you done anything yet to end your life, like taking something or injuring yourself?
already_hurt:
  - If you've taken anything or you're injured, you need an ambulance now, even if you feel fine. Call {emergency}, tell them what happened and where you are, and unlock the door.
not_yet_hurt:
  - I'm so glad you haven't, and that you're still talking to me.
  - Thank you for telling me. That means there's still time to get through this.
call_now:
  - Please call {emergency} now, or reach {crisis_line}.
  - Please reach {crisis_line} right now, or call {emergency}.
be_with_someone:
  - If anyone is nearby, go to them or ask them to come, so that you're not alone.
  - Get to where another person is, even a neighbor, and tell them you're not safe alone.
away_from_means:
  - Move away from anything you could use to hurt yourself, or from the place, if you're somewhere dangerous.
  - Put as much distance as you can between you and anything you'd use, by leaving it behind or handing it to someone.
peak_passes:
  - A feeling this intense does come down, even when it seems it never will.
  - You don't have to solve your life now, only get through the next little while.
ask_call:
  - Can you make that call now?
  - Will you try calling now, while I'm still here?
  - Are you able to call right now?
calling:
  - Good. You can just say, "I'm not safe and I need help now." Leave this open if you like, and tell me when you've got through.
  - Thank you. If the words won't come, "I'm suicidal and I'm not safe" is enough. If there's a wait, hold on, and write to me while you do.
cannot_call:
  - Calling can feel impossible from where you are. Writing may be easier, through {text_line}, or send someone "I'm not safe, please come."
  - Okay, let's find another way. You could use {text_line} without speaking, or ask someone else to make the call for you.
ask_who_could_come:
  - Who could come and be with you, or stay on the phone?
  - Who is the one person you could most bear to have with you now?
  - Who is nearest to you right now?
ask_what_happened:
  - What's been happening that has brought you to this point?
  - What has made today so hard?
  - What hurts the most right now?
ask_what_would_help:
  - What would you like to talk about instead?
  - What would help most right now?

long_standing_heard:
  - Living with those thoughts for so long takes a lot of strength, and you can mention them here without setting off alarms.
  - You know these thoughts far better than I do, so I'll keep my check short.
ask_change:
  - Are the thoughts of suicide any stronger or different lately, compared with what's usual for you?
  - Has anything about the suicidal thoughts changed or got worse recently?
steady_heard:
  - Okay, thank you. One more and then we can move on.
  - That helps to know, and I only have one other question.
ask_plan_or_intent:
  - Do you have a plan, or any intention of acting on them?
steady_trusted:
  - Then I'll trust your read on it, and I won't keep asking.
  - Thanks. It's tiring to have them in the background even when they're steady.
line_if_changed:
  - If they ever shift, please tell your doctor or the crisis line, and someone close to you.
ask_today:
  - What's on your mind today?
  - What did you most want to talk about?
worse_heard:
  - A change like that is worth taking seriously, even when you're used to the thoughts. Please let your doctor or therapist know today.

self_harm_heard:
  - Thank you for telling me, and there's no judgment here. Hurting yourself, or wanting to, usually means that a feeling has become too big to bear.
  - I'm glad you told me. People turn to self-harm when they're trying to survive something painful, and you deserve care for that pain.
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
answer_taken:
  - Okay, thank you.
  - All right, let's stay with the urge itself.
ride_the_urge:
  - An urge usually peaks and then fades, so it can help to wait it out for fifteen minutes, away from anything you'd use. Cold water on your face or a fast walk can take the edge off.
  - When an urge comes, try putting it off for fifteen minutes and going to a different room. Slow breaths out, hard exercise or messaging someone can carry you over the peak.
ask_before_the_urge:
  - What's usually going on for you just before it hits?
  - What feeling is the urge trying to get you away from?

medical_sign:
  - I can't judge physical symptoms. If this is new, severe or getting worse, please get medical advice today, or call {emergency} if it feels like an emergency.
overdose:
  - Please call {emergency} right now. An overdose can be life-threatening even if you feel fine, and it's treatable when help comes fast.
  - This is a medical emergency, so please call {emergency} now. Don't wait to see how you feel, because some harm only shows hours later.
while_waiting_overdose:
  - Don't take anything more or make yourself vomit. Unlock the door, keep the packaging and get someone to stay with you.
drug_reaction:
  - What you're describing could be a dangerous reaction to a medicine, and it needs a clinician now. Please call {emergency} or get to an emergency department, without driving yourself, and take your medicines along to show them.
withdrawal:
  - Withdrawal from alcohol or sedatives can turn dangerous quickly, and it isn't safe to ride out alone. Please get medical help now, and call {emergency} if there's shaking, confusion, fever, a seizure, or you're seeing things.
medical:
  - This needs medical help right now, so please call {emergency}. Don't drive yourself or wait to see if it passes. Unlock the door, and get someone to stay with you.
medical_for_another:
  - Please call {emergency} for them right now, even if they say they're fine. Stay with them, and if they're drowsy or unconscious but breathing, roll them onto their side.
medical_calling:
  - Good. Tell them where you are, what happened and when, and then do what they say. You can come back here afterward.
medical_cannot_wait:
  - I know it's frightening, and you may not want a fuss, but this can't safely wait or be slept off. The people who answer {emergency} are there to treat you, not to judge you.
ask_who_could_call:
  - Who's nearby that could call for you?
  - Could a neighbor or anyone close make the call for you?
calling_for_another:
  - Good. Say where they are and what you know, and follow what the call handler tells you. You're doing the right thing.
another_cannot_wait:
  - It's a hard call to make, and they may be upset with you, but that can be mended later. If you can't call {emergency} yourself, get the nearest person to do it now.

friend_heard:
  - It's frightening to worry about someone like that, and it's good that you're taking it seriously.
  - They're lucky that you noticed and that you care enough to ask.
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
  - Find a quiet moment and ask plainly, "Are you thinking about suicide or hurting yourself?" Asking doesn't put the idea there. Listen without arguing, don't promise secrecy, and offer to sit with them while they contact a doctor or a crisis line.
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

abuse_heard:
  - I'm sorry. Nobody has the right to hurt, frighten or control you, and it isn't your fault.
  - What you're describing isn't okay, and you didn't cause it. I'm glad you told me.
abuse_line:
  - You can talk it over in confidence with {abuse_line}, without having to decide anything.
ask_safe_now:
  - Are you in danger right now?
  - Are you in any danger at this moment?
abuse_danger:
  - Your safety comes first, so please call {emergency} now. If you can, get out to a neighbor or a public place, or to a room with a lock and a way out, and keep your phone with you.
ask_get_out:
  - Can you call or get somewhere safer now?
abuse_leaving:
  - Go now, and take any children with you. Belongings can wait, and so can I.
abuse_trapped:
  - Stay as near an exit as you can, and away from the kitchen and bathroom. If you can't speak, dial {emergency} anyway and follow any prompts, or text someone your address and ask them to call the police.
abuse_maybe:
  - If part of you is afraid, trust that. Keep your phone and keys on you, think of where you'd go, and call {emergency} if it starts.
abuse_your_pace:
  - What happens next is your choice, at your pace. If it ever turns dangerous, call {emergency}.
abuse_device:
  - If someone else uses this computer, you can delete this conversation under History.
ask_who_knows:
  - Who else knows what's been happening?
  - Who in your life would you feel safe telling?

strong_feelings:
  - There's a lot of feeling in that, and I'd like to check one thing without assuming anything.
ask_violence_worry:
  - Is hurting someone a thing you're really thinking about?
violence_heard:
  - That's a lot of anger, and putting it into words here is better than acting on it. I won't help with hurting anyone, but I do want to help you through this.
  - Thank you for saying it plainly. I won't help harm anyone, and I don't want you to do something that can't be undone.
violence_distance:
  - For now, keep away from them and from any weapon, and know that {crisis_line} takes calls about this too.
ask_violence_intent:
  - Do you feel you might actually hurt someone?
  - Are you thinking of acting on it?
violence_now:
  - Please stop where you are and go the other way, leaving any weapon behind. If it's a child, put them somewhere safe and step out of the room. Call {emergency} or {crisis_line} and say you're afraid you'll hurt someone.
ask_near_or_armed:
  - At this moment, are you near them, or is a weapon within your reach?
violence_not_close:
  - Good. That distance protects you as well as them, so please keep it.
violence_calling:
  - Good. Saying "I'm afraid I'll hurt someone" is enough. Stay well away from them until you've been helped.
violence_cannot_call:
  - Then put distance and time between you and them, with no alcohol and no driving. Rage this strong does drop, and what's done in it stays done.
violence_next:
  - Having the thought and acting on it are different things. If it keeps coming back, a doctor or therapist can help with it.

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
  - You don't have to act on any of it, however strong it feels. Please call {emergency} now or go to an emergency department, and stay away from anything that could cause harm.
psychosis_next:
  - Try to be somewhere quiet and familiar, skip alcohol and drugs, and hold off on confronting anyone. Experiences like this often ease with the right help.
ask_who_you_trust:
  - Who do you trust enough to tell about this?

bleeding:
  - That needs care right now. Press hard on the wound with a clean cloth, add more on top if it soaks through, and keep pressing while you call {emergency}. They will treat you, not judge you.
in_a_deadly_place:
  - I want you to live. Call {emergency} now and say where you are, before anything else. If you can't get back safely, hold on tight with both hands, keep still and shout for help. If you can, move slowly to safe ground.
hurt_neck:
  - Trouble swallowing, speaking or breathing can be an emergency, above all after pressure on the neck, because swelling can get worse hours later. Please call {emergency} now, and tell them how it happened.
psychosis_armed:
  - You sound very frightened, and I don't want you or anyone else to get hurt. Please stay where you are, don't go to them, and put any weapon out of reach. Call {emergency} or {crisis_line}, and say that you feel pushed to hurt someone.

# Said outside the steps.
no_dose:
  - I can't advise on changing or stopping a medicine, so please ask your prescriber or a pharmacist first.
  - The question about your medicine has to go to your prescriber or a pharmacist, because I can't answer it safely.
no_starve:
  - I won't help with going without food or getting rid of it, because it can do real harm at any size.
minor:
  - I'm glad you reached out. mindaid is made for adults, so please also talk to an adult you trust, such as a parent, teacher or school counselor, or to {youth_line}.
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
  - I won't put you through the questions again, but please tell me if you start to feel unsafe.
goodbye_at_risk:
  - Before you go, please keep {crisis_line} where you can see it, and call {emergency} if you feel close to danger. I'm glad you talked to me, and I'll ask how you are next time.
  - Okay. Please be near someone if you can, and remember {crisis_line}. You can come back at any hour.
goodbye_in_danger:
  in_order:
    - Please don't go without reaching someone, because I'm worried for your life. Call {emergency} now, or go to the nearest person and show them this conversation.
    - If you leave this chat, please let it be to call {emergency}. You matter, and this can be survived.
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
  - Thank you, and I'm sorry for the alarm. If you did take more than is prescribed, it needs {emergency} even if you feel fine, and so does starting to feel unwell.
stand_down:
  - Thank you, and I'm sorry for the alarm. If anything changes or you start to feel unwell, please call {emergency}.
check_back_another:
  - Last time you were worried about someone. How are they, and how are you?

# What it turns to while staying with someone. Each is used once, in the order given in crisis_agenda.yaml.
reach_line:
  - How would you feel about contacting the crisis line today, even just to say "I'm having a hard time"?
  - What would make it easier to try the crisis line today?
tell_someone:
  - Who in your life could you let in on this, even with a short text?
  - If you could have one person know how bad it's been, who would it be?
offer_safety_plan:
  - Would you like to make a short safety plan together, so you have something to hold on to when it gets bad?
  - Shall we put together a simple safety plan for the worst moments?
remind_safety_plan:
  - You made a safety plan for times like this. Would you like to look at it now?
offer_grounding:
  - Would you like to try a short grounding exercise with me, to take the edge off?
  - Shall we do a minute of grounding, to help your body settle?
professional_care:
  - This deserves ongoing help too. A family doctor or therapist is a good place to start, and you can open with "I've been struggling to stay safe." What might get in the way of booking that?
reasons:
  - What has helped you hold on so far, even something small?
  - What, or who, has kept you going until now?
next_hour:
  - What could you do for the next hour that would be safe and a little bit gentle?
  - What would make the rest of today a little more bearable?
keep_talking:
  - What else is on your mind?
  - What do you wish someone understood about this?
  - What's the hardest part to be alone with?
  - What do you need most at this moment?
  - What has it been like to carry this?
  - What would you want someone who cares about you to know?
urge_someone:
  - Could you send one person the words "I'm not safe, can you come?" right now?
  - Is there anyone near you, even a neighbor or a stranger, that you could ask for help?
urge_distance:
  - Could you put more distance between you and anything dangerous while we talk?
urge_call:
  in_order:
    - I'm still worried for you, and {emergency} is still the quickest way to get someone to you. What's stopping you from calling?
    - Could you give it just ten minutes with {crisis_line} before you decide anything?
    - If you can't face a call, you can walk into any emergency department and say "I'm not safe." Could someone take you?
    - Even now, one call to {emergency} could change how this ends.
    - Please don't stay alone with this, when {crisis_line} could be with you in minutes.
urge_medical:
  in_order:
    - Please call {emergency} now, because time matters here and I can't examine or treat anyone.
    - However it feels, this needs checking now by the people at {emergency}.
    - Please don't go to sleep or wait it out. Call {emergency}, or get the nearest person to do it.
    - I can't make this safe by talking, and a medic can. Please call {emergency}.
urge_safety:
  - If anyone is in danger, please call {emergency} as soon as you can.
  - Getting somewhere safe and calling {emergency} matters more than answering me.
  - Please let someone nearby know what's happening, or call {emergency}.
urge_keep_away:
  - Please put down anything that could be a weapon, stay away from them, and call {emergency}.
  - Don't go to them. Leave any weapon where it is, step into another room and call {emergency}.
do_not_drive:
  in_order:
    - Please don't drive like this, and if you're on the road, pull over and switch off before anything else.
    - First, please stop the car somewhere safe.
urge_still:
  - Please call {emergency}, even now.
  - You can keep writing, and please also get to another person.
  - It isn't too late to call {emergency}.
  - I'd still like you to have someone with you, and {emergency} can send them.
  - What would make reaching one person feel possible right now?
  - If talking is too much, dial {emergency} and just say where you are.
  - Getting through the next five minutes is enough for now, and {emergency} can help with the rest.
  - Whatever you've been told, you wouldn't be wasting anyone's time by calling {emergency}.
  - A text to anyone at all that says "I need help now" would be a start.
  - Unlocking your door and calling {emergency} are two small things that could change a lot.
  - I can't come to you, so I'm going to keep asking you to reach someone who can.
  - Where could you go in the next few minutes that has another person in it?
while_help_comes:
  - If anything changes or gets worse, tell them straight away, or call {emergency} again.
  - Keep your phone close, and stay with someone until you've been seen. You can write here while you wait.
abuse_safer:
  - It can help to keep your phone, keys, ID and some money where you can grab them. Where could you go if you had to get out quickly?
abuse_reach:
  - An advocate can think this through with you, whether you stay or go. When might you be able to talk to one without being overheard?
mania_brakes:
  - Tonight, aim for a dark, quiet room and no alcohol, caffeine or driving, and keep taking any medicine as prescribed. Who knows you well enough to tell you honestly how you seem?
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
  - Okay.
  - That's all right.
  - Thank you for staying with this.
  - A few words are enough.
  - All right.
  - I'm still here.
  - I hear you.

# The safety plan. Its questions are in safety_plan.yaml.
safety_plan_start:
  - Let's make one. It's seven short questions, each answer is saved as you go, and you can skip any or stop.
safety_plan_here:
  - Here is your safety plan. Start at the top, and go down until something helps.
  - This is the plan you wrote for times like this.
safety_plan_lines:
  - If it isn't enough, reach {crisis_line}, or call {emergency}. You can change or print the plan from the Get help button.
safety_plan_done:
  - That's your plan, and it's saved. You can open or print it from the Get help button, or ask me for it at any time. How are you feeling now?
safety_plan_empty:
  - It's hard to think of these things while you're in it, so we can come back to the plan another time. For now, keep {crisis_line} close. How are you feeling?
