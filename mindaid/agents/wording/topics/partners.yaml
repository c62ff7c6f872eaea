breakup:
  about: the breakup
  acknowledge:
    - A breakup takes the person, the routines and the future you'd pictured, all at once.
    - The one you'd usually tell about something this hard may be the one who's gone.
    - An ending can hurt badly no matter who chose it or why.
    - After a relationship ends, ordinary times of day can suddenly have holes in them.
  ask:
    - How did things come to an end?
    - Which part of the day is hardest now?
    - What do you miss most, and what don't you miss?
    - What do you need to get through the next few days?
    - What has given you even a short break from it?
    - Who can you lean on while this is raw?
  inform:
    - A breakup is a real loss, and it can upset sleep, appetite and concentration the way other grief does.
    - Missing someone doesn't prove the ending was a mistake. Sadness, anger and relief can all turn up in one day.
    - People tend to overestimate how long heartbreak will stay at its worst. It usually eases unevenly, with setbacks along the way.
  refer: If weeks go by and you're struggling to eat, sleep or work, a counselor or doctor can help you through it.
  exercise: activity

cant_get_over_someone:
  about: the person you were finding it hard to let go of
  acknowledge:
    - It's painful when your feelings stay with someone you can't be with.
    - A person can be out of reach and still take up most of your thoughts.
    - Letting go is slow when a small part of you keeps the door open.
    - Longing gets lonelier when you think you ought to be past it.
  ask:
    - What do you find yourself going back to about this person?
    - What tends to bring them to mind?
    - What did they, or the hope of them, mean for your life?
    - What feels unfinished for you?
    - When do you notice you haven't thought of them for a while?
    - Who or what else would you like to have more room for?
  inform:
    - There's no set time for getting over someone. A relationship that was brief, or never quite began, can leave a long ache.
    - Memory tends to replay the best moments and skip the rest, which makes a person hard for real life to compete with.
    - Moving on rarely means forgetting. More often the thoughts come less frequently and hurt less when they do.
  refer: If thoughts of this person keep crowding out the rest of your life, a counselor can help you find what keeps you tied.
  exercise: activity

divorce:
  about: the divorce or separation
  acknowledge:
    - The end of a marriage hands you paperwork and grief at the same time.
    - It's hard to make big practical decisions while so much of your life is shifting.
    - Separating means untangling a shared life, and the threads turn up everywhere.
    - Even when it's needed, a divorce can shake your sense of home and who you are.
  ask:
    - Where do things stand with the separation?
    - What has been the hardest part to adjust to?
    - What does this ending mean for the life you'd expected?
    - What most needs settling in the next few weeks?
    - What has kept you steady so far?
    - Who is in your corner through this?
  inform:
    - Grief, relief, anger and guilt often take turns during a divorce, whoever started it.
    - For most people the upheaval is worst early on, and life gradually finds a new shape.
    - Where there are children, much depends on keeping them out of the conflict and having a steady parent. Many adjust well over time.
  refer: A family lawyer or mediator can help with the arrangements, and a counselor or divorce support group with the rest.
  exercise: problem

cheated_on:
  about: the betrayal in your relationship
  acknowledge:
    - Being cheated on can make you question the past as well as the future.
    - It's a particular hurt when it comes from someone you trusted to be careful with you.
    - Love and anger can both be there after a betrayal, and that is exhausting.
    - The deceit can cut as deeply as anything that happened with someone else.
  ask:
    - How did you come to know?
    - What has it been like for you since?
    - Which part of it hurts most?
    - What do you need before you could decide anything?
    - What has helped you get through the days?
    - Who can you talk to who won't push you one way or the other?
  inform:
    - Shock, replaying and a need to know everything are common after infidelity. They come from trying to make sense of a story that changed.
    - Whatever was going on in a relationship, cheating is the choice of the person who does it. It doesn't measure your worth.
    - Some couples rebuild and some part, and either can be a sound choice. Where trust returns, it follows a long run of honest behavior.
  refer: An individual counselor can help you find your footing, and a couples therapist can help if you both want to try repairing things.
  exercise: grounding

own_affair:
  about: the affair and what to do about it
  acknowledge:
    - It's hard to find anyone to talk to when you expect to be judged for it.
    - When feelings and commitments pull apart, every way forward can seem to hurt someone.
    - Facing your own part in something like this takes honesty, and it's rarely comfortable.
    - An affair, or even the edge of one, can leave you feeling divided against yourself.
  ask:
    - Where do things stand at the moment?
    - What were you looking for, or finding, with the other person?
    - How does this sit with the person you want to be?
    - What do you want for everyone involved, including you?
    - What would you need to face to take an honest next step?
    - Who could help you think without excusing or condemning you?
  inform:
    - Understanding why something happened is different from excusing it, and it's usually needed for anything to change.
    - A secret relationship is sheltered from bills, chores and routine, which makes it hard to compare fairly with an everyday one.
    - When a relationship recovers from an affair, it tends to take steady honesty over a long time. The hurt person sets much of the pace.
  refer: An individual therapist gives you a private place to sort this out, and a couples therapist can help if you both choose repair.
  exercise: problem

jealousy_trust:
  about: trust in your relationship
  acknowledge:
    - It's hard to relax into a relationship while part of you is watching for trouble.
    - Doubt about someone you care for can turn small things into evidence.
    - Not knowing whether to trust them or your own unease is a tiring place to be.
    - The more someone matters, the more frightening it is to feel unsure of them.
  ask:
    - What tends to set off the doubt?
    - What do you know for sure, and what are you having to guess?
    - What are you most afraid it would mean?
    - What would help you feel more secure?
    - When has trust felt easier for you?
    - How does it go when you try to talk about it?
  inform:
    - Jealousy usually has a fear of loss under it. It can come from the present, from old hurts or from both.
    - Checking up on someone tends to soothe for a moment and then feed the doubt.
    - Trust grows from many small occasions when words and actions match. It can't be built by one person alone.
  refer: A counselor can help if mistrust keeps returning, and a domestic abuse advocate if jealousy has turned into monitoring, control or fear.
  exercise: reframe

couple_arguments:
  about: the arguments with your partner
  acknowledge:
    - Fighting with the person closest to you can leave nowhere that feels restful.
    - It's painful when you set out to be understood and end up further apart.
    - An argument can go on in your head long after the talking has stopped.
    - It hurts to feel on opposite sides from someone you want beside you.
  ask:
    - How did the most recent argument start?
    - What does each of you tend to do once it heats up?
    - What were you hoping they'd understand?
    - What do you think they were trying to get across?
    - What has helped you two come back together before?
    - How safe do you feel saying what you think?
  inform:
    - Many arguments about small things are also about respect, fairness or mattering to each other.
    - Once people are worked up, they take in very little. A break often does more than a better argument.
    - Close couples disagree too, and much depends on how they repair afterward. Being afraid of a partner is a different matter from ordinary conflict.
  refer: A couples therapist can help with fights that keep repeating, but if you ever feel afraid, talk privately with a domestic abuse advocate first.
  exercise: breathing

feeling_unloved_by_partner:
  about: feeling distant from your partner
  acknowledge:
    - Feeling alone inside a relationship is its own kind of loneliness.
    - It hurts to reach for someone and not feel them reaching back.
    - Going without warmth is hard to point to, but you can feel it every day.
    - It's painful to have to ask for what you'd hoped would be freely given.
  ask:
    - What have you noticed between the two of you?
    - How was it when you felt closest?
    - What do you find yourself concluding when the warmth isn't there?
    - What would make you feel cared for, in everyday terms?
    - What has happened when you've tried to bring it up?
    - Where else in your life do you feel valued?
  inform:
    - Wanting affection and attention from a partner is an ordinary need. Having it doesn't make you needy.
    - Distance can come from stress, habit, low mood or changed feelings. It's hard to tell which without asking.
    - Closeness is mostly built in small moments of noticing each other, and it takes both people.
  refer: A couples therapist can help with growing distance, and seeing a counselor alone is worthwhile if your partner won't go.
  exercise: problem

stay_or_leave:
  about: whether to stay in your relationship
  acknowledge:
    - It's tiring to live in a relationship while also weighing whether to be in it.
    - When staying and leaving both cost something, no answer feels clean.
    - Doubts like these can be lonely, since saying them aloud makes them feel more real.
    - It's hard to think clearly about something so much of your life is built around.
  ask:
    - What has brought you to this question?
    - What keeps you there, and what pulls you away?
    - How would you feel if things were just the same in a year?
    - What would have to change for you to want to stay?
    - What has already been tried between you?
    - Who could listen without deciding for you?
  inform:
    - Going back and forth is common before a decision this big. Few people get complete certainty in either direction.
    - You can love someone and still not be well in the relationship. Doubts can also turn up in relationships that are worth repairing.
    - Time already spent and fear of being alone both pull hard, but neither tells you what the years ahead would be like.
  refer: A counselor can help you decide without taking sides, and a domestic abuse advocate is the one to call if fear or control is involved.
  exercise: problem

sex_intimacy:
  about: intimacy
  acknowledge:
    - Difficulties with sex can be hard to mention, even to the person they involve.
    - When intimacy gets complicated, it can touch your confidence and your closeness at once.
    - It's hard to feel at ease when something so personal has worry attached.
    - People rarely talk honestly about sex, so it's easy to think you're the only one.
  ask:
    - What has been difficult, in as much or as little detail as you like?
    - What else was going on when you first noticed it?
    - What do you worry it means?
    - What kind of closeness would you like for yourself?
    - What helps you feel relaxed and unpressured?
    - Who have you been able to talk with about it, if anyone?
  inform:
    - Desire varies widely between people and across a life. There's no correct amount, and differences between partners are very common.
    - Stress, tiredness, health, medicines and past experience all affect sex. Pressure to perform tends to make things harder.
    - Nobody owes sex, and anyone can stop at any point. Pain is a reason to pause and get it checked.
  refer: A doctor can check physical causes, and a certified sex therapist can help with the rest, alone or with a partner.
  exercise: null

dating:
  about: dating
  acknowledge:
    - Dating asks you to stay open while giving you very little to count on.
    - It takes nerve to let someone see you're interested without knowing the answer.
    - Looking for someone can make a stranger's response feel like a verdict on you.
    - Hope and uncertainty come together in dating, and that mix can be tiring.
  ask:
    - What has dating been like for you lately?
    - Which part of it do you find hardest?
    - What do you tell yourself when it doesn't go as you hoped?
    - What are you really looking for in someone?
    - When have you felt most like yourself with another person?
    - Who helps you keep your perspective about all this?
  inform:
    - Most first meetings don't turn into relationships, for anyone. Fit and timing account for a great deal.
    - Apps encourage fast judgments on very little information, so they're a poor measure of what you have to offer.
    - People find partners at all ages and with all amounts of experience. There's no schedule you have to keep.
  refer: If fear of rejection or a repeating pattern keeps getting in the way, a counselor can help you understand it.
  exercise: reframe
