abuse:
  about: things at home
  acknowledge:
    - Being hurt by someone close to you is painful and confusing at once.
    - It's exhausting to have to watch someone's mood all the time.
    - This can be very hard to put into words, and it matters that you did.
    - Nobody deserves to be frightened or put down by someone close to them.
    - You can care about a person and still be harmed by how they treat you.
    - Words can do real damage, even when nobody else hears them.
    - It's lonely when other people don't see the side of someone that you see.
    - Good days in between can make the bad ones harder to make sense of.
    - Being treated this way can wear down your trust in your own judgment.
    - There may be no simple choice here, and you don't have to make one right now.
  ask:
    - Are you safe where you are right now?
    - Do you ever feel afraid of what they might do?
    - Has it been getting worse or happening more often?
    - Who else knows what's been going on?
    - Is there somewhere you could go if you needed to get away quickly?
    - Can you use this device without anyone checking it?
    - Is anyone else at home affected by this?
    - What have you found yourself doing to keep the peace?
    - What has helped you stay safer so far?
    - What would you most like to be different?
  inform:
    - Abuse doesn't have to be physical. Repeated insults, threats, monitoring and control of money or friendships all count.
    - The person who mistreats someone is responsible for it. Stress, drinking or an argument doesn't make it your fault.
    - Apologies and calm stretches are common between incidents, and they don't by themselves mean it has stopped.
    - Domestic abuse advocates talk with people of any gender, about relatives as well as partners. You don't have to be sure it's abuse or be planning to leave.
    - Danger can rise when a controlling person senses they're losing control, so big changes are safer planned in private with an advocate.
    - Pressure on the neck, threats to kill and threats with a weapon are signs of serious danger. Being choked needs emergency medical care even without marks.
  refer: A domestic abuse advocate can talk it through privately and help you plan for safety, whatever you decide. If you're in immediate danger, call emergency services.
  exercise: null
