work_stress:
  about: work
  acknowledge:
    - Work takes so much of the week that strain there seeps into everything else.
    - It's hard to recover when the job follows you home in your head.
    - Pressure is harder to bear when it comes from the thing that pays the bills.
    - It wears you down to keep giving a job more than it gives back.
  ask:
    - What is a working day like for you at the moment?
    - Which part of the job weighs on you most?
    - What is it costing you outside of work?
    - What one change would make the biggest difference?
    - What helps you switch off, when you manage to?
    - Who at work or outside it could you be frank with?
  inform:
    - Work is most stressful when demands are high and you have little say or support. That is about conditions more than toughness.
    - Exhaustion, cynicism and doubting your ability often arrive together after long strain at work.
    - Time when your mind is fully off the job is a large part of how people recover from it.
  refer: If work is affecting your sleep or health, talk with a doctor, and see whether your employer or union offers confidential counseling.
  exercise: problem

boss_or_colleague:
  about: the trouble with someone at work
  acknowledge:
    - One difficult working relationship can set the tone for your entire day.
    - It's hard to speak freely with someone when your livelihood is in the room.
    - Having to stay professional while you're upset is a second job of its own.
    - You don't get to choose who you work with, and you can't easily avoid them.
  ask:
    - What has been happening with this person?
    - How do you usually respond in the moment?
    - What bothers you most about it?
    - What would need to change for work to feel manageable?
    - What have you tried so far?
    - Who at work do you trust to give you a straight view?
  inform:
    - How people are treated by managers and coworkers is one of the biggest influences on how they feel about a job.
    - Steady criticism or undermining can make capable people doubt themselves.
    - Asking for a change in one specific behavior tends to go better than raising someone's attitude or character.
  refer: A union representative, HR or an employment adviser can help if it continues, especially where there's harassment or retaliation.
  exercise: problem

job_loss:
  about: your job situation
  acknowledge:
    - A job holds income, routine and a place among people, so a lot is shaken at once.
    - It's hard to sell yourself to employers just when your confidence has taken a knock.
    - Not knowing where the next paycheck will come from makes it hard to rest.
    - Being without secure work can feel personal, even when the reasons have little to do with you.
  ask:
    - What has happened with work?
    - How have your days been since?
    - What has hit harder, the practical side or the personal one?
    - What most needs sorting out in the next couple of weeks?
    - What are you good at that this hasn't changed?
    - Who could help, with leads or just with company?
  inform:
    - Losing work is a real loss, and shock, anger and shame are common responses.
    - Hiring involves a lot of luck, timing and silence. Many rejections are usual even for strong candidates.
    - Work supplies structure and company as well as pay. Replacing some of those helps protect your mood while you look.
  refer: A public employment service can help with benefits and the search, and a doctor or counselor if your mood keeps sinking.
  exercise: problem

study_exams:
  about: your studies
  acknowledge:
    - Studying has no clear finish line, so even rest can feel like falling behind.
    - It's a lot of pressure when a grade seems to stand for your whole future.
    - Being measured again and again can make it hard to remember you're more than the results.
    - It's hard to learn with worry taking up so much of the same head.
  ask:
    - Where do things stand with your studies?
    - Which part is weighing on you most?
    - What do you fear a poor result would mean?
    - What would be a realistic goal for the next day or two?
    - What way of working has suited you before?
    - Who at your school or in your course could you talk to?
  inform:
    - Some nerves can sharpen performance, while a lot of stress gets in the way of recall. Going blank doesn't mean the knowledge is gone.
    - Sleep is part of how learning sticks, so trading it for more hours often backfires.
    - Many people fail an exam or change course along the way. There are usually more routes forward than are visible at the time.
  refer: An academic adviser or student counseling service can help, and it's worth going before a deadline passes if you can.
  exercise: problem

money:
  about: money worries
  acknowledge:
    - Money worry is hard to put down because nearly everything has a price on it.
    - It's exhausting to keep doing the same sums and hoping they come out differently.
    - Financial strain often comes with silence, which leaves you carrying it alone.
    - When money is tight, even small decisions take a lot out of you.
  ask:
    - What is the money situation at the moment?
    - Which bill or cost is most pressing?
    - How is the worry affecting the rest of your life?
    - What would give you a little breathing room this month?
    - What help or options have you looked into so far?
    - Who could sit down and go through it with you?
  inform:
    - Money trouble takes up mental room, which makes planning harder for anyone. Avoiding the mail is a very common response.
    - Financial problems often come from costs, wages and bad luck. They're no measure of a person.
    - Money advisers see situations like this every day, and there are often more options than people expect.
  refer: A nonprofit credit counselor or benefits adviser can go through your options for free, and sooner is better if you've had legal notices.
  exercise: problem

housing:
  about: your housing situation
  acknowledge:
    - It's hard to feel steady about anything when home itself is the worry.
    - Home is where you'd normally recover from stress, so trouble there leaves no break.
    - Housing problems can put a basic need in other people's hands.
    - It takes a lot to keep daily life going when your living situation isn't right.
  ask:
    - What is happening with your living situation?
    - How soon does anything have to be decided or done?
    - What is the hardest part of it day to day?
    - What do you most need from a place right now?
    - What have you tried, or who have you contacted so far?
    - Who could help, even for a short while?
  inform:
    - Insecure or poor housing is a heavy strain on sleep, mood and health. Feeling on edge about it makes sense.
    - Renters often have more rights than they realize, though the rules vary by place.
    - Housing trouble happens to all sorts of people, and help generally has more to work with when it's asked for early.
  refer: A housing adviser, tenants' group or legal aid office can help, and it's best to call as soon as any notice arrives.
  exercise: problem

big_change:
  about: the big change in your life
  acknowledge:
    - A big change takes away the small familiar things you never knew you leaned on.
    - It's tiring when so little in your day runs on habit.
    - Being between one life and the next can leave you feeling at home in neither.
    - Even a change you wanted can bring real loss along with it.
  ask:
    - What is changing for you?
    - How does it compare with what you expected?
    - What do you miss, or expect to miss, the most?
    - What would help you feel more settled?
    - What got you through the last big change in your life?
    - Who from before, or from now, can you talk to about it?
  inform:
    - Adjusting to a major change commonly takes months, and a dip after the first weeks is usual.
    - Missing what you had doesn't prove you chose wrongly. People can grieve one life while building another.
    - Routines and roles tell us who we are, so feeling unlike yourself for a while is part of losing them.
  refer: If you still feel unmoored after a few months, or it's getting worse, a counselor can help you find your footing.
  exercise: activity

direction_meaning:
  about: where your life is heading
  acknowledge:
    - It's hard to keep putting in effort when you can't see what it's adding up to.
    - Feeling lost is lonelier when everyone else appears to have a map.
    - Questions about what your life is for don't go quiet just because you're busy.
    - It's an uneasy thing to want something more without being able to name it.
  ask:
    - What has brought these questions up for you?
    - How does your life now differ from what you'd pictured?
    - What has mattered to you, even when nobody was watching?
    - What would you like more of in an ordinary week?
    - When did you last feel absorbed or useful?
    - Whose way of living do you admire?
  inform:
    - Purpose is more often built through doing things than discovered by thinking. Interest tends to grow after you get involved.
    - Times of questioning are common at every age, especially after reaching a goal or losing one.
    - Most people find meaning in fairly ordinary places, like caring for someone, making something or belonging somewhere.
  refer: A counselor or career adviser can help you explore this, and if life starts to feel not worth living, contact a crisis line or doctor right away.
  exercise: activity

decision:
  about: the decision you were facing
  acknowledge:
    - Choosing is hard when every option means letting go of something.
    - It's tiring to argue both sides and have to be the judge as well.
    - You're being asked to decide now with things you can only know later.
    - An unmade decision can sit in the background of everything else you do.
  ask:
    - What are the options in front of you?
    - What draws you toward each one?
    - What are you most afraid of getting wrong?
    - What matters most to you in how this turns out?
    - How have you made good decisions before?
    - Who could help you think without pushing their own answer?
  inform:
    - When a choice is very hard, it's often because the options are close in value. There may be more than one good answer.
    - People tend to adapt to how things turn out better than they predict, and many choices can be adjusted later.
    - A sound decision can still turn out badly. All anyone can do is choose well with what they know.
  refer: A counselor can help if you stay stuck, and for legal, medical or financial choices it's worth getting a qualified opinion first.
  exercise: problem

world_news:
  about: what's happening in the world
  acknowledge:
    - It's hard to care about things so large and have so little say in them.
    - The news can bring more suffering into one morning than anyone can take in.
    - Going about an ordinary day feels strange when the wider world seems so wrong.
    - Fear about where things are heading can make it hard to plan your own life.
  ask:
    - What in the news has been weighing on you most?
    - How close does it come to you or people you love?
    - What does it threaten that you care about?
    - How much news feels like enough for you?
    - What helps you feel less powerless?
    - Who can you talk with about it and come away steadier?
  inform:
    - Distress about world events is an understandable response to real things, and many people share it.
    - Feeds favor whatever is most alarming, and repeated viewing raises stress without adding much understanding.
    - Taking some action with other people tends to ease helplessness. Resting doesn't mean you've stopped caring.
  refer: If fear about events is disturbing your sleep or daily life for weeks, a counselor can help without dismissing the concern.
  exercise: grounding
