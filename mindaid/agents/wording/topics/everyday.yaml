good_news:
  about: your good news
  acknowledge:
    - That is good news, and it deserves a moment before the day moves on.
    - It's worth stopping to notice when something goes right.
    - Good things count just as much as the hard ones, whatever their size.
    - A bright spot like that is worth enjoying for as long as you can.
  ask:
    - How did it come about?
    - What was the best moment of it?
    - What does it mean to you?
    - What did you do that helped it happen?
    - How would you like to mark it?
    - Who else would enjoy hearing about it?
  inform:
    - Good moments slip from memory faster than bad ones, so lingering on them helps them stick.
    - Sharing good news with someone who's glad for you tends to make it last longer.
    - Small good things, coming often, do a lot for how life feels overall.
  refer: null
  exercise: null

ordinary_day:
  about: how your day was going
  acknowledge:
    - Plenty of life happens on the days with nothing much to report.
    - An ordinary day is as good a reason to talk as any.
    - There's something to be said for a day that just goes along.
    - The small everyday things are a fair part of how a week feels.
  ask:
    - How has the rest of your day been?
    - What has been the best part so far?
    - What has been on your mind in the quiet moments?
    - What would make the rest of today a good one?
    - What are you looking forward to this week?
    - Who have you enjoyed talking to lately?
  inform:
    - Feeling somewhere in the middle is how most people spend much of their time.
    - Everyday routines like meals, movement and sleep do a lot of quiet work for mood.
    - Knowing what your ordinary days are like makes it easier to notice when something shifts.
  refer: null
  exercise: null

general:
  about: what was on your mind
  acknowledge:
    - That is a lot to be dealing with alongside everything else in a day.
    - Some things are hard to put into words, and a rough version is fine.
    - It makes sense that this has been on your mind.
    - There may be no quick answer to this, and it still deserves some time.
    - It takes effort to keep going while something is weighing on you.
    - Things like this are often harder to live with than they look from outside.
    - You don't have to have it sorted out before you talk about it.
    - It's hard when you can't yet see what would make things better.
    - This matters to you, and that's reason enough to give it attention.
    - We can take this one piece at a time, at whatever pace suits you.
  ask:
    - What has been going on?
    - What is it like for you when it's at its hardest?
    - When did you first notice it?
    - What does a recent example look like?
    - What tends to make it worse?
    - How is it affecting your everyday life?
    - What goes through your mind when it happens?
    - Which part of it matters most to you?
    - What do you wish other people understood about it?
    - What would be most useful from this conversation?
    - What would be different if things were a little better?
    - What have you tried so far?
    - When is it a bit easier?
    - What has gotten you through hard times before?
    - Who in your life knows about this?
    - What is one small thing you could do for yourself today?
  inform:
    - Putting a difficulty into words often makes it a little easier to handle, even before anything changes.
    - It's common to feel several things at once, including some that seem to contradict each other.
    - Problems tend to look bigger when you're tired, hungry or alone with them.
    - A problem doesn't have to be the worst one anyone has had to deserve attention.
    - Progress is usually uneven, and a bad day doesn't erase the ground you've gained.
    - Different things help different people. When one approach doesn't work, that tells you something about what to try next.
  refer: If this keeps weighing on you or gets in the way of daily life, a doctor or counselor is a good place to start.
  exercise: breathing
