family_conflict:
  about: things with your family
  acknowledge:
    - Trouble in a family cuts deep because there's so much history behind every word.
    - It's hard to be at odds with people you can't easily step away from.
    - A family disagreement rarely stays between two people, which makes it harder to settle.
    - You can care about your family and still find them very hard to deal with.
  ask:
    - What has been happening in your family?
    - What part do you usually end up playing when things get tense?
    - What hurts most about it?
    - What kind of relationship would you like, given who they are?
    - What has helped calm things before?
    - Who understands the situation without being caught up in it?
  inform:
    - Families tend to fall back into old roles under stress, however much each person has grown.
    - Relatives can remember the same events very differently. Getting along doesn't always require agreeing about the past.
    - Rifts in families are more common than people let on. There are many workable distances between very close and no contact.
  refer: A family therapist or mediator can help if others are willing, and a counselor of your own can help if they aren't.
  exercise: problem

controlling_or_critical_parents:
  about: things with your parents
  acknowledge:
    - A parent's disapproval can sting at any age, however well you see it coming.
    - It's hard to hear your own mind with a parent's opinion so loud in it.
    - Wanting a parent's approval and wanting your own life can pull hard against each other.
    - It's wearing to feel you have to defend who you are to someone who raised you.
  ask:
    - What does your parent say or do that gets to you most?
    - What usually happens when you disagree?
    - How has it shaped the way you see yourself?
    - What would you most like to be free to decide?
    - What has helped you hold your ground before?
    - Who accepts you without your having to earn it?
  inform:
    - Feeling guilty after setting a limit with a parent is common. It doesn't show that you did something wrong.
    - A parent may act from worry or their own upbringing and still do harm. You can understand it without agreeing to it.
    - You can love and respect a parent while making choices they dislike.
  refer: A therapist who understands family patterns and your background can help, and if you're threatened or kept from leaving, so can an abuse advocate.
  exercise: reframe

in_laws_stepfamily:
  about: things with your in-laws or stepfamily
  acknowledge:
    - It's hard to find your place among people whose habits were set before you met.
    - These relationships come with the demands of family and often without the shared history.
    - When families join, almost anything you say can land on someone's loyalties.
    - It's a strain to be tied to someone you didn't choose through someone you love.
  ask:
    - What has been happening between you?
    - How does the person who links you respond to it?
    - Where does it leave you feeling you stand in the family?
    - What would a workable relationship look like, even if it isn't close?
    - When do things go a little better?
    - Who could back you up on this?
  inform:
    - Joined families commonly take years to settle. Courtesy is a reasonable goal, and affection may or may not follow.
    - Every family thinks its own ways are simply normal, so clashes of habit easily feel personal.
    - People caught between two loved ones often go quiet to avoid choosing. That can feel like abandonment to both sides.
  refer: A family or couples therapist with experience of blended families can help when the same clash keeps coming back.
  exercise: problem

parenting_stress:
  about: the strain of parenting
  acknowledge:
    - Parenting keeps asking for patience long after the day has used yours up.
    - You can love a child completely and still be worn down by raising one.
    - It's hard to do a job this important with so few breaks.
    - The rough moments with a child tend to stay with you longer than the good ones.
  ask:
    - What is the hardest stretch of the day with your child?
    - What tends to happen just before things boil over?
    - What do you expect of yourself as a parent?
    - What would give you a bit of breathing room this week?
    - When do you and your child get along best?
    - Who could take over for an hour or two?
  inform:
    - Children don't need a perfect parent. Being mostly warm and steady, and making up after bad moments, counts for a great deal.
    - Anger, boredom and wanting to get away are common in loving parents, especially those with little help.
    - Testing limits is part of growing up, and children often save their worst for home.
  refer: Your child's doctor can point you to parenting programs and support, and if you fear you might hurt your child, call someone right away.
  exercise: breathing

worried_about_child:
  about: your worries about your child
  acknowledge:
    - It's hard to watch your child struggle with something you can't simply fix.
    - Worry about your child tends to run underneath everything else you do.
    - Not knowing whether to step in or give room is one of a parent's hardest calls.
    - When it's your own child, even a small unknown can feel very large.
  ask:
    - What have you noticed that worries you?
    - How is this different from the way your child usually is?
    - What are you most afraid it could mean?
    - What do you think your child needs from you at the moment?
    - When does your child seem most at ease?
    - Who else sees your child often and could tell you what they notice?
  inform:
    - Children of any age may show distress through behavior, sleep or withdrawal before they can put it into words.
    - One steady, caring adult is among the strongest protections a child can have, even when they seem to push you away.
    - A child's difficulties usually have several causes. Changes that last for weeks or show up in several settings deserve a closer look.
  refer: Your child's doctor or a counselor is a good first call, and any talk of suicide or self-harm needs help the same day.
  exercise: problem

new_parent:
  about: becoming a parent
  acknowledge:
    - A baby changes nearly everything at once, with very little time to catch up.
    - It's hard to struggle at a time when everyone expects you to be glowing.
    - Becoming a parent is a huge thing to learn while your own needs wait.
    - So much attention goes to the baby that how you're doing can get missed.
  ask:
    - How have the days and nights been for you?
    - What has been most different from what you expected?
    - What feels hard to say out loud about it?
    - What do you most need that you aren't getting?
    - When do you feel a little more like yourself?
    - Who could give you some practical help this week?
  inform:
    - Love for a baby often grows over weeks or months. Missing your old life is common and can sit alongside it.
    - Depression and anxiety are common during pregnancy and the year after, in either parent, and they're treatable.
    - Broken sleep alone can make anyone tearful, irritable and doubtful of themselves.
  refer: Tell a doctor or midwife if low mood or anxiety lasts two weeks, and get help at once for confusion, seeing or hearing things, or urges to harm yourself or the baby.
  exercise: breathing

pregnancy_loss_infertility:
  about: what you've been through around pregnancy
  acknowledge:
    - This kind of grief is often invisible, so the world carries on as if nothing happened.
    - It hurts deeply when something so personal turns out to be beyond your control.
    - Reminders of pregnancy and babies are everywhere, and they arrive without warning.
    - A future you've pictured can be mourned as deeply as anything you've held.
  ask:
    - What would you like to tell me about what you've been through?
    - What are the days like for you at the moment?
    - What had you been hoping for or picturing?
    - What do you wish people would say, or stop saying?
    - What has brought you any comfort?
    - Who knows what you're going through?
  inform:
    - Many people search for something they did wrong. Most pregnancy loss and infertility come from causes outside anyone's control.
    - Envy and anger at other people's baby news are common parts of this pain. They don't make you unkind.
    - There's no right amount to grieve here, and two people can go through the same thing very differently.
  refer: A counselor or support group for pregnancy loss or fertility can help, and heavy bleeding, fever or severe pain needs urgent medical care.
  exercise: null

caregiving:
  about: looking after someone
  acknowledge:
    - Looking after someone can fill every corner of the day and still feel unfinished.
    - Love, tiredness and resentment can all live in the same act of caring.
    - People tend to ask how they're doing and forget to ask about you.
    - It's hard to rest when part of you is always listening out for someone else.
  ask:
    - What does looking after them involve for you?
    - Which part takes the most out of you?
    - How has it changed things between the two of you?
    - What have you had to set aside that you miss?
    - What gives you a real break, even a short one?
    - Who else could carry some of this?
  inform:
    - Resentment, guilt and wishing it were over are common among devoted caregivers. They usually signal too much load and too little relief.
    - It's possible to grieve for someone who is still here, as illness changes them or the life you shared.
    - Care needs can outgrow what any one person can give. Bringing in help is one way of continuing to care.
  refer: A social worker or caregiver support service can help you find relief and benefits, and your own doctor should know how much you're carrying.
  exercise: problem

worried_about_someone:
  about: the person you were worried about
  acknowledge:
    - It's hard to watch someone struggle when you can't make the choices for them.
    - Worrying about another person can keep you on call even when nothing is happening.
    - It's difficult to know how much to say when you don't want to push them away.
    - Caring about someone in trouble can leave you feeling both responsible and powerless.
  ask:
    - What have you seen that has you worried?
    - How have they responded if anyone has brought it up?
    - What are you most afraid could happen?
    - How is this affecting you?
    - What kind of help have they been willing to take before?
    - Who else knows and could share this with you?
  inform:
    - You can make it easier for someone to get help, but you can't do their changing for them.
    - People often brush off concern the first time and remember it later. Calm, repeated care tends to go further than one big confrontation.
    - Listening without rushing to fix things is real help. You don't need the perfect words.
  refer: A doctor or a support group for families and friends can advise you, and if anyone is in immediate danger, call emergency services.
  exercise: problem
