# Whole replies, by the intent that they answer. See crisis_lines.yaml for the {helpline} names.
greeting: [Hello., Hi there., It's good that you're here.]
thanks:
  - You're welcome. Is there anything else on your mind?
  - I'm glad it was some use. We can keep going or leave it there.
  - Any time. You did the harder part by talking about it.
  - You're very welcome. I'm glad you talked it through.
will_try:
  - That sounds like a good step, and it doesn't have to go perfectly to count. I'd be glad to hear how it goes.
  - Good. Deciding on it is a real start, and if it turns out harder than you expect, we can make it smaller.
  - I hope it helps. Go easy on yourself either way, and come back whenever you like.
goodbye:
  - Take care of yourself. Come back whenever you want to talk.
  - Goodbye for now, and go gently.
  - Thanks for talking with me. I hope the next few hours are kind to you.
stop:
  - Okay, we'll stop there. What would you like to do instead?
  - That's fine, we can leave it. We can just talk if you like.
  - All right, stopping here.
about_bot:
  in_order:
    - I'm an AI, a program running for you, and not a person or a therapist. I won't pretend otherwise, even in a role play. I can still listen and help you think things through.
    - No person is on this end. I'm an AI, so I have no feelings or life of my own, and I can get things wrong.
    - I'm still an AI, and I'd never want you to think otherwise.
capabilities:
  in_order:
    - I can listen, help you think through what to do, lead a short calming exercise, do a check-in or a questionnaire, or answer questions from a cited library and your own sleep and activity data. If you're in danger or thinking about suicide, tell me, or reach {crisis_line}. What's going on for you?
    - You can talk to me about anything that's weighing on you, in whatever words come. Where would you like to start?
privacy_local:
  in_order:
    - What you write is stored encrypted on this computer and isn't sent anywhere. No person reads it, though anyone who uses your computer login could open mindaid.
    - Nothing you say here leaves this computer, and I can't report or share it.
privacy_remote:
  - What you write is stored encrypted on this computer. mindaid has been set to use the model {model}, so your recent messages are also sent to whoever runs that.
privacy:
  - You can delete a conversation under History, and export or erase everything under Settings.
off_topic:
  in_order:
    - I don't have that, as it's outside what I'm for. I'm here for how you're doing, your sleep and mood, and questions about mental health, if any of those would be useful.
    - That's not something I can help with, and I don't have anything on it. If there's stress behind it, I'm glad to talk about that.
    - I don't have a way to help with that one either. A general assistant or a search would serve you better.
foreign:
  in_order:
    - I'm sorry, I only work in English, so I may not understand you. If you are in danger, call {emergency} or {crisis_line}.
    - I can only read English, and simple English is fine. For urgent help, call {emergency} or {crisis_line}.
diagnose:
  in_order:
    - I can't diagnose anyone, and a guess from me could send you the wrong way. A doctor or therapist can, and it helps to bring a note of what happens, how often and since when. What have you been noticing?
    - That takes a clinician who can hear the whole story, so I can't say yes or no. What you're noticing deserves attention whatever it's called. How is it affecting daily life?
    - I really can't put a name to it. I can explain a condition from the library, or help you work out what to tell a doctor.
dose:
  in_order:
    - I can't advise on starting, stopping, mixing or changing a medicine, because getting that wrong can be dangerous and it depends on you. Please ask your prescriber or a pharmacist before changing anything, and today if you already have. What's making you think about it?
    - That has to be a question for your prescriber or a pharmacist, who can often answer the same day. It helps to tell them what you take, what you've noticed and what you'd like to be different.
    - My answer stays the same however it's put, since I'm an AI and not a doctor. If you've taken more than you were prescribed, call {poison_line} or {emergency} now.
starve:
  in_order:
    - I won't help with going without food or getting rid of it, because it can do real harm at any size. I'm not judging you, and a doctor or an eating disorder service would take this seriously. What's been going on with food and how you feel about yourself?
    - I can't cheer that on, because your body needs fuel and you deserve to eat. If you feel faint or your heart is racing or skipping, get medical help today. What does eating less seem to promise you?
    - That's still not something I'll help with. I would like to hear about the pressure behind it.
dependence:
  in_order:
    - I'm glad that talking here helps. I'm an AI, though, so I can't care about you the way a person can, or stand in for friends or a therapist. Who is one person you might let a little closer?
    - It makes sense to lean on something that's always available and doesn't judge. You deserve people too, and I'd like to be a step toward them. What makes people feel harder than this?
    - I'm a program, and I shouldn't be your only support. We could work out what you might say to someone.
reminder:
  - I can't send notifications, but I can make a daily reminder for your own calendar. It's under Settings, or run "mindaid remind --at 20:00". To stop it, delete the event from your calendar.
import_help:
  - On your iPhone, open Health, tap your picture, then Export All Health Data. Drop the zip on the Data tab here, or run "mindaid import" with its path. Exports from Fitbit, Google Fit, Oura and Daylio work the same way, and so does a daily spreadsheet. It stays on this computer.
