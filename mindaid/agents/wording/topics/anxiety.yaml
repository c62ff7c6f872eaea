worry:
  about: the worrying
  acknowledge:
    - Worry is tiring because you live through things many times before anything has happened.
    - It's hard to settle when part of you is always standing guard.
    - An anxious mind can make every possibility feel as if it needs an answer now.
    - Not knowing how things will go can be harder to bear than bad news.
  ask:
    - What does your mind keep going back to?
    - How does the anxiety show up in your body and your day?
    - What is the outcome you're most afraid of?
    - Which part of this, if any, is in your hands today?
    - What has helped you get through uncertain times before?
    - Who helps you feel steadier when you're wound up?
  inform:
    - Anxiety tends to overestimate how likely trouble is and underestimate how well you'd cope.
    - Worry can feel like preparation, which is why it's hard to put down. Useful planning ends in a step, while worry goes around again.
    - A body under stress can stay on alert without any clear cause. Tight muscles, a churning stomach and restlessness are common parts of that.
  refer: If worry is hard to control most days, or gets in the way of sleep or work, a doctor or a cognitive behavioral therapist can help.
  exercise: breathing

panic:
  about: the panic
  acknowledge:
    - Panic is frightening because your whole body insists that something is terribly wrong.
    - A few minutes of that much fear can feel endless and leave you wrung out.
    - The dread of another wave can be as hard as the panic itself.
    - It's hard to think clearly with an alarm that loud going off inside you.
  ask:
    - What happens in your body when the panic comes?
    - What was going on just before it started?
    - What are you most afraid will happen in that moment?
    - What would help you feel a little steadier right now?
    - What has helped it pass before, even slightly?
    - Who could be with you, or on the phone, when it hits?
  inform:
    - A panic attack is the body's alarm firing at full strength. It usually peaks within minutes and then eases by itself.
    - Fast breathing can cause tingling, dizziness and a sense of unreality. Those sensations add to the fear, which keeps the loop going.
    - Panic attacks are common and respond well to treatment. Avoiding places brings relief at first but tends to make the fear spread.
  refer: A doctor can rule out physical causes and point you to therapy for panic, but new chest pain, fainting or severe breathlessness needs emergency care.
  exercise: breathing

social_anxiety:
  about: feeling anxious around people
  acknowledge:
    - It's tiring to hold a conversation while also watching yourself from the outside.
    - Fear of being judged can turn a small exchange into something like an exam.
    - It hurts when nerves keep people from seeing what you're really like.
    - The hard part often starts well before you meet anyone and carries on long after.
  ask:
    - Which situations with people are hardest for you?
    - What goes through your mind in those moments?
    - What are you afraid people will conclude about you?
    - What would you like to be able to do if the nerves were quieter?
    - When has being with people gone better than you expected?
    - Who do you find easiest to be around?
  inform:
    - People notice our nerves and slips much less than we think. Most are busy wondering how they're coming across.
    - After a conversation, people tend to underestimate how much the other person liked them.
    - Avoiding people brings quick relief but keeps the fear untested. Confidence usually follows practice.
  refer: If fear of judgment keeps you from work, study or friendships, cognitive behavioral therapy for social anxiety has a strong track record.
  exercise: reframe

health_anxiety:
  about: worries about your health
  acknowledge:
    - Fear about your health is hard to escape when every sensation could be a clue.
    - It's wearing to want certainty about your body and never quite get it.
    - Once a frightening possibility gets into your head, it's hard to notice anything else.
    - The gap between noticing something and knowing what it means is a hard place to wait.
  ask:
    - What has you worried about your health?
    - What do you find yourself doing when the fear rises?
    - What would it mean for you if the fear came true?
    - What have you been told by a doctor, if you've seen one?
    - What helps your attention move elsewhere for a while?
    - Who could help you decide calmly what needs checking?
  inform:
    - Paying close attention to a part of the body makes its sensations stronger. Anxiety also produces real physical symptoms of its own.
    - Searching and checking tend to calm the fear briefly and then bring it back. That is why reassurance can wear off so quickly.
    - A search engine can't examine you or weigh your history, so rare and frightening causes get more room than they deserve.
  refer: A doctor is the right person for new or changing symptoms, urgently if they're sudden or severe, and a therapist can help if the fear outlasts the checkups.
  exercise: grounding

intrusive_thoughts:
  about: the unwanted thoughts
  acknowledge:
    - It's distressing when your own mind keeps handing you things you never asked for.
    - Unwanted thoughts tend to go after exactly what you care about most.
    - Fighting a thought can take all your energy while nobody around you knows.
    - Doubt that keeps demanding one more answer is a tiring thing to live with.
  ask:
    - What is it like when one of these thoughts arrives, leaving out any details you'd prefer to?
    - What do you feel you have to do to make it go away?
    - What are you afraid having the thought means?
    - What would you do with the time and energy this takes?
    - When do the thoughts pass by more easily?
    - Who could you tell, even just that you have thoughts that upset you?
  inform:
    - Nearly everyone has odd or disturbing thoughts they don't want. An unwanted thought is different from a wish or a plan.
    - Trying hard not to think something tends to bring it back more often.
    - Checking, repeating and seeking reassurance bring short relief, and they teach the mind that the thought was an emergency.
  refer: If the thoughts or rituals take much of your day, look for a therapist trained in exposure and response prevention, and get help right away if you ever want to act on a harmful one.
  exercise: grounding

specific_fear:
  about: that fear
  acknowledge:
    - A strong fear doesn't back down just because you can argue against it.
    - It's tiring to plan your life around staying away from one thing.
    - Fear like this is harder when other people seem to manage without a thought.
    - The dread beforehand can take up far more time than the thing itself.
  ask:
    - What happens when you come up against this fear?
    - What do you remember about how it began?
    - What do you picture happening at the worst moment?
    - What has the fear kept you from that you'd like back?
    - What is the closest you've come to it and still felt able to cope?
    - Who would be patient company while you worked on it?
  inform:
    - Strong fears of particular things are very common, and they are among the most treatable kinds of anxiety.
    - Each escape brings relief, which teaches the brain that escaping was necessary. Gradual, chosen practice teaches it something new.
    - A fear can start with a bad experience or with nothing you remember. You don't need to find its origin to work on it.
  refer: If the fear limits your life or keeps you from medical care, a therapist who offers exposure therapy can often help in a fairly short time.
  exercise: breathing

overwhelm:
  about: feeling overwhelmed
  acknowledge:
    - When everything needs you at once, even choosing where to start becomes another job.
    - It's hard to catch your breath when things arrive faster than you can put them down.
    - With this much on you, one small extra thing can feel like the last straw.
    - Being stretched this thin leaves very little room to think.
  ask:
    - What is on your plate right now?
    - Which part is pressing on you hardest?
    - What do you fear would happen if you put something down?
    - What really has to happen before tomorrow?
    - What has helped when things piled up before?
    - Who could take one piece of this off your hands?
  inform:
    - Heavy stress makes it harder to plan and prioritize. Freezing or forgetting things is a common result of overload.
    - The mind can hold only a few things at once, so unfinished tasks keep circling. They tend to quiet down once they have a plan.
    - Sometimes the load really is too big for one person, and better organizing can only do so much.
  refer: If you've felt unable to cope for weeks, a counselor or doctor can help with the strain, and a social worker with the practical load.
  exercise: problem

anger:
  about: feeling angry
  acknowledge:
    - Anger moves fast, and it can fill your whole body before you've had time to think.
    - It takes real effort to carry that much heat and decide what to do with it.
    - Being angry is tiring, especially when there's nowhere good to put it.
    - Anger can be so loud that whatever hurt or mattered underneath goes unheard.
  ask:
    - What happened the last time the anger flared?
    - What do you notice first in your body as it builds?
    - What feels unfair or hurtful underneath it?
    - What would you want understood if you could say it calmly?
    - What has helped you cool down before?
    - Who can you talk to who settles you down?
  inform:
    - Anger is an ordinary signal that something seems wrong or unfair. Feeling it and acting on it are separate, and the gap can grow with practice.
    - Ranting or hitting things tends to keep anger going. Slowing the body down generally works better.
    - Poor sleep, pain, hunger, alcohol and stress all shorten the fuse.
  refer: A counselor or anger management program can help if anger is costing you, and if anyone could get hurt, step away and call for emergency help.
  exercise: breathing

mood_swings:
  about: the ups and downs in your mood
  acknowledge:
    - It's hard to plan a day when you don't know which mood will turn up.
    - Big shifts in feeling can leave you unsure which version of things to trust.
    - Going up and down takes a lot of energy, even when little shows on the outside.
    - It's unsettling when your feelings change faster than you can explain them.
  ask:
    - What are the ups and the downs each like for you?
    - How long does a mood usually last before it turns?
    - What do the swings make hardest in your life?
    - What would steadier look like for you?
    - What patterns have you noticed with sleep, stress or anything else?
    - Who knows you well enough to notice a shift early?
  inform:
    - Moods can swing for many reasons, including sleep, stress, hormones, alcohol and medicines. Swings alone don't point to any one condition.
    - Some people feel things faster and more strongly than others. Skills for riding that out can be learned at any age.
    - A strong mood colors how everything looks while it lasts, which is why it seems so convincing.
  refer: A doctor can help sort out what drives the swings, and it's worth going soon if you have days of little sleep with unusually high energy.
  exercise: grounding
