# Pieces of everyday replies. Lines for particular situations are in topics/.
disclose:
  - I'm mindaid, an AI, not a person or a therapist.
disclose_again:
  - A reminder, since it's been a while, that I'm an AI and not a person.
  - Just so it stays clear, you're talking to an AI.
welcome:
  - You can tell me what's going on in your own words, ask a question or check in. Whenever you like, there are also short questionnaires on low mood (PHQ-9) and anxiety (GAD-7).
welcome_back:
  - Welcome back. How are you today?
  - It's good to see you again. What's on your mind?
  - Hello again. How have things been?
invite:
  - How are you doing today?
  - What's on your mind?
  - What would you like to talk about?
  - What has today been like?
heard:
  - That sounds hard to be in the middle of.
  - I can see why that stays with you.
  - That's a real thing to be dealing with.
  - It makes sense that this is on your mind.
  - That can't be easy.
  - That's a lot to have on your plate.
# For when it is not clear that what they said is a trouble.
heard_evenly:
  - Thank you for telling me that.
  - That helps me see it more clearly.
  - Thanks for filling me in.
  - That's useful to know.
  - I'm following you.
assault_heard:
  - I'm so sorry. Abuse and assault are never the fault of the person they were done to, and you don't have to share any details here.
heard_good:
  - That's good to hear.
  - I'm so glad to hear that.
  - That's lovely, and worth enjoying.
  - What a good thing to have in your day.
heard_little: [Okay., All right., I see., Understood., Fair enough.]
not_knowing:
  - It's okay not to know.
  - That can be hard to put into words.
  - No need to have an answer to that one.
no_hurry:
  - There's no hurry.
  - We can go at whatever pace suits you.
  - You don't have to say much.
go_on:
  - I'm listening.
  - Say more if you want to.
  - Go on, there's room for all of it.
  - Take your time.
  - Keep going if there's more.
  - You don't have to tidy it up for me.
back_to_it:
  - What's been weighing on you most?
  - Where would you like to pick things up?
  - What's been the hardest part lately?
declined:
  - That's fine.
  - No problem, we'll leave that.
  - Okay, not now.
will_just_listen:
  in_order:
    - Okay, no advice and no fixing. Say it however it comes, and I'll listen.
    - Understood, I'll just listen. Go ahead.
    - You're right, I'll hold back. The floor is yours.
sorry_missed:
  in_order:
    - You're right, and I'm sorry. That wasn't what you needed.
    - Sorry, I missed the mark, and that's frustrating when you've made the effort to explain.
    - I'm sorry. I'm a small AI and I do get it wrong.
which_way:
  in_order:
    - Would it help more to get some practical ideas, or just to be heard?
    - Shall I try something concrete instead?
    - Would a different suggestion be any use?
need_to_know_more:
  - I'd like to help with that, and it will fit better if I know a little more. What's going on?
  - Tell me a bit about the situation first. What's happened?
already_tried:
  in_order:
    - It's discouraging when you've already tried the obvious thing, so here's a different angle.
    - Fair enough, you know what doesn't work for you. Here's something else.
    - Okay, let's cross that one off too.
no_advice:
  - I don't have advice that I trust for exactly this, and you know the people and the details far better than I do. It often helps to set out your options, and what matters most to you about each.
out_of_ideas:
  - I've given you the ideas I have for this, and I'd rather say so than repeat myself.
offer_ideas:
  - Would a practical idea or two be useful, if you're ready for that?
  - Would you like some ideas for this?
offer_exercise_breathing: ["Would you like to try a minute of slow breathing with me?"]
offer_exercise_grounding: ["Would you like to try a short grounding exercise together?"]
offer_exercise_reframe: ["Would you like to take one of those thoughts and look at it together, step by step?"]
offer_exercise_problem: ["Would you like to break this down into steps together?"]
offer_exercise_wind_down: ["Would you like me to lead a short wind-down?"]
offer_exercise_activity: ["Would you like to plan one small, doable thing together?"]
exercise_helped:
  - I'm glad. That was your doing, and you can use it anywhere, with or without me.
  - Good, even a small shift counts. It tends to work faster with practice.
exercise_did_not_help:
  - Thanks for giving it a go. It doesn't work every time or for everyone, and that's no failure of yours.
  - That's okay, and it was worth the try.
exercise_too_hard:
  - This is hard to do when you're feeling this way, so let's leave it for now. We can just talk.
what_now:
  - What's loudest for you right now?
  - Would you rather talk about what's going on?

still_no_data:
  - I can't answer that one either until you've imported some data or done a check-in.
  - That needs data too, and there's none here yet.

# The library.
# For a general question in the middle of their story.
no_source:
  - That's a fair thing to wonder. I don't have a source for it, and I'd rather not guess.
  - I don't have an answer to that one that I'd trust.
why_they_ask:
  - What has you wondering about it?
  - What would the answer change for you?
not_in_library:
  in_order:
    - I don't have that in my library, and I'd rather not guess. For a health question, a doctor or pharmacist is a good person to ask.
    - I don't have that one, so I can't give you an answer I'd trust.
    - I don't have anything reliable on that, I'm sorry.
nothing_more:
  in_order:
    - I don't have more on that in my library. You're welcome to ask about something related.
    - I don't have that, beyond what I've already shared.

# Memory and return visits.
helped_before:
  - There's also something from an earlier visit, “{what}”.
remembered: ["Here's what I've kept."]
nothing_remembered:
  - I haven't kept anything about you so far. As we talk I note people, goals and what helps, and you can see it all under Memory.
memory_is_yours: ["You can correct or delete any of it under Memory."]
remember_what: ["What would you like me to remember? Start with \"Remember that\"."]
will_remember: ["I'll remember that: “{what}”."]
nothing_to_forget:
  - I haven't kept a memory of that. You can delete whole conversations under History, or everything under Settings.
confirm_forgetting: ["Shall I forget that for good?"]
forgotten:
  - Done, it's gone from my memory. The conversation itself stays until you delete it under History.
ask_about_plan:
  - Last time you planned “{what}”. Did you get a chance to do it?
ask_about_topic:
  - Last time we talked about {what}. How has that been since?
  - When you were last here we talked about {what}. How are things with that now?
activity_done:
  - You followed through, and that's not a small thing when energy is short. What did you notice during it or afterward?
  - Good for you for doing it. How did you feel afterward?
activity_not_done:
  - That's okay. It usually means the step was too big for the day, not that you failed. Would you like to plan a smaller one?

# When something goes wrong.
too_long:
  - That's more than I can read at once, so please send it in parts of under {limit} characters. If you're in danger or thinking about suicide, call {emergency} or reach {crisis_line}.
not_saved:
  - This message could not be saved. {cause}
