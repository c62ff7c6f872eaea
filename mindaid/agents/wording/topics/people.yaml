grief:
  about: your loss
  acknowledge:
    - A death leaves a gap in ordinary days, in places nobody else would think to look.
    - It's hard when the world keeps its usual pace and yours has changed so much.
    - Grief can arrive without warning, in the middle of the most everyday things.
    - Losing someone can leave you with things to say and nowhere to say them.
  ask:
    - What would you like to tell me about them?
    - What have the days been like since they died?
    - What do you find yourself thinking about most?
    - What do you need from the people around you?
    - What has brought you a little comfort, if anything has?
    - Who can you talk about them with?
  inform:
    - Grief doesn't move through tidy stages or keep to a schedule. It tends to come in waves, sometimes years later.
    - Numbness, anger, guilt and relief can all be part of grieving. So can laughing and having a good day.
    - Many people keep a bond with someone who has died, by talking to them or carrying on their ways. Living on doesn't require leaving them behind.
  refer: A bereavement counselor or grief group can help at any point, especially if many months on it's still hard to get through the day.
  exercise: null

pet_loss:
  about: your pet
  acknowledge:
    - An animal is woven into the whole day, so the loss turns up everywhere.
    - Few relationships are as constant and uncomplicated as the one with a pet.
    - Losing an animal can hurt as much as any loss, with far less said about it.
    - It's hard to have looked after a creature and not be able to keep them.
  ask:
    - What would you like to tell me about your pet?
    - What happened, if you feel like saying?
    - Which moments of the day are hardest?
    - How would you like to remember your time together?
    - What memory of them makes you smile?
    - Who understands what this animal means to you?
  inform:
    - Grief for a pet is real grief, and it can be as strong as grief for a person.
    - Guilt is very common, because we make every decision for our animals. Hindsight shows things that weren't clear at the time.
    - Listening for them or expecting them in their usual spot is normal. Habits take longer to change than facts.
  refer: Many vets can point you to a pet loss support group, and a grief counselor can help if daily life stays hard.
  exercise: null

past_trauma:
  about: what you've been through
  acknowledge:
    - Something can be over and still feel very close in your body and mind.
    - It takes a lot of energy to live around a memory that hurts.
    - What happened can shape ordinary days in ways other people never see.
    - It's no small thing to put even a few words to something like this.
  ask:
    - How is it affecting you these days, without going into anything you'd prefer not to?
    - What tends to bring it close?
    - What has it made harder that you'd like to have back?
    - What helps you feel safe, or safer, now?
    - What has helped you get this far?
    - Who, if anyone, do you trust with some of this?
  inform:
    - Jumpiness, numbness and unwanted memories are common after something overwhelming. They can show up long afterward.
    - Freezing or going along with things are automatic survival responses. They don't make what happened your fault.
    - Effective treatments for trauma exist, even many years later. You don't have to tell the whole story to begin.
  refer: A therapist trained in trauma-focused treatment can help whenever you're ready, and survivor services offer support however long ago it was.
  exercise: grounding

loneliness:
  about: feeling lonely
  acknowledge:
    - It's hard to have things to say and no one in particular to say them to.
    - Loneliness can ache just as much in a crowd as in an empty room.
    - Going without real company makes the bad days heavier and the good ones flatter.
    - Feeling alone can make reaching out seem riskier just when you need it most.
  ask:
    - When does the loneliness hit hardest?
    - What has changed, if anything, in who's around you?
    - What kind of company do you miss most?
    - What gets in the way when you think of reaching out?
    - When did you last feel at ease with someone?
    - Who might be glad to hear from you, even after a long gap?
  inform:
    - Loneliness is common at every age. Like hunger, it signals a need, and it says nothing about your worth.
    - Being lonely makes people quicker to expect rejection. Others usually welcome a message more than we predict.
    - Friendship mostly grows from seeing the same people again and again. It takes many hours, so a slow start is normal.
  refer: A community center can connect you with groups, and a counselor can help if loneliness is pulling your mood down or reaching out feels impossible.
  exercise: activity

friend_trouble:
  about: the trouble with your friend
  acknowledge:
    - Trouble with a friend can hurt as much as any romance, with less sympathy on offer.
    - It's unsettling not to know where you stand with someone who matters to you.
    - Friendships have few rules for raising a problem, so hurts often go unspoken.
    - When a friendship is strained, you can lose ease in the very place you went for it.
  ask:
    - What has happened between you?
    - What was the friendship like at its best?
    - Which part of this bothers you most?
    - What would you like to happen with the friendship?
    - How have you two handled rough patches before?
    - Who else can you be yourself with at the moment?
  inform:
    - Good friendships can survive an awkward conversation, and many are closer afterward.
    - Friendships often shift as lives change, without anyone having done wrong. It's still a loss when they do.
    - Silence is easy to read as rejection, though it has many causes. A pattern over time tells you more than one incident.
  refer: If the hurt lingers or the same thing keeps happening in your friendships, a counselor can help you look at it.
  exercise: problem

bullying:
  about: the way you were being treated
  acknowledge:
    - Being targeted wears you down, both when it happens and while you wait for it.
    - Cruelty can get under your skin even when you know it's unfair.
    - It's lonely to be treated badly, especially if others see it and say nothing.
    - Being picked on can make ordinary places feel like somewhere you have to brace yourself.
  ask:
    - What has been said or done to you?
    - How has it affected your days?
    - What has it made you think about yourself?
    - What would help you feel safer?
    - What has happened if you've told anyone?
    - Who could stand beside you in this?
  inform:
    - Bullying is a choice made by the person doing it. Nothing about you makes it deserved.
    - Freezing, or thinking of a reply only later, is a common response to being attacked.
    - Bullying tends to thrive on silence and uneven power, which is why allies usually help more than a perfect comeback. Its effects can last, and they can also heal.
  refer: A manager, union or student support office can act on bullying, a counselor can help with its effects, and threats are a matter for the police.
  exercise: grounding

sexuality_gender:
  about: sexuality or gender
  acknowledge:
    - Something this personal is harder when other people's reactions get mixed up in it.
    - It takes energy to keep judging how much of yourself to show, and to whom.
    - Questions about who you are can touch nearly every relationship you have.
    - Wanting to be known and wanting to be safe can pull in different directions.
  ask:
    - What has been on your mind about this?
    - How does it feel when you set other people's opinions aside?
    - What do you hope for, and what do you fear?
    - What would feel like the right pace for you?
    - Where do you feel most like yourself?
    - Who feels safe to talk to about it?
  inform:
    - Differences in sexuality and gender are a normal part of human variety. People come to understand theirs at every age.
    - You don't need a label or a deadline, and the words you use can change.
    - Much of the strain people feel here comes from stigma and hiding. Even one accepting person can make a real difference.
  refer: An affirming counselor or LGBTQ peer group can help you think it through without steering you toward any answer.
  exercise: null

discrimination:
  about: the unfair treatment you've faced
  acknowledge:
    - It cuts deep to be treated as a category by people who don't know you.
    - Deciding each time whether to speak up or let it pass is its own tiring work.
    - Unfair treatment hurts once when it happens and again if you have to prove it.
    - Staying alert for prejudice takes energy that other people get to spend elsewhere.
  ask:
    - What happened, if you're willing to go over it?
    - How has it stayed with you since?
    - What has it changed about how you go through your day?
    - What would you like to see happen now?
    - What helps you feel grounded in who you are?
    - Who understands this without needing it explained?
  inform:
    - Discrimination is a well-documented strain on both mental and physical health. Anger and exhaustion are understandable responses to it.
    - Subtle slights can be especially draining, because you're left to wonder about them afterward.
    - Educating people isn't your duty. Speaking up and saving your energy are both reasonable choices.
  refer: A civil rights organization or legal aid office can explain your options, and a therapist who understands your community can help with the toll.
  exercise: grounding

people_pleasing:
  about: finding it hard to say no
  acknowledge:
    - Keeping everyone else comfortable can leave very little room for you.
    - It's tiring when a yes comes out before you've had a chance to ask yourself.
    - When someone's disappointment feels like danger, even a small no takes courage.
    - Being the easy one often means nobody sees what it costs you.
  ask:
    - When did you last go along with something you didn't want?
    - What do you feel in the moment before you agree?
    - What do you fear would happen if you said no?
    - What would you want if nobody would be upset?
    - When have you spoken up and had it go all right?
    - Who would be the safest person to practice with?
  inform:
    - Pleasing people is often learned somewhere it kept the peace. It can outlast the situation that called for it.
    - Guilt commonly shows up when you first set limits, and it tends to shrink with practice.
    - People usually take a refusal better than we expect. Resentment is often a sign that a limit is overdue.
  refer: A counselor or an assertiveness course can help if saying no feels impossible or keeps leaving you used up.
  exercise: reframe
