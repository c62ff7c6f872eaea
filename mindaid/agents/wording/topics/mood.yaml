low_mood:
  about: feeling low
  acknowledge:
    - Feeling low makes ordinary things heavy, and other people rarely see the effort they take.
    - It wears on you when your mood sinks and you can't simply decide to lift it.
    - One of the hardest parts of a low spell is how permanent it feels from inside.
    - Sadness can take the color out of things that have nothing to do with it.
  ask:
    - What have your days been like since this set in?
    - What was going on in your life around the time your mood dropped?
    - What do you miss most from when you felt more like yourself?
    - What would make the next few hours a little easier to get through?
    - When does it ease, even slightly?
    - Who in your life could you tell how low you've been?
  inform:
    - Low mood doesn't always come with a reason you can point to. It can reach people whose lives look fine on paper.
    - When mood drops, memory and prediction darken with it. The future tends to look worse from here than it turns out to be.
    - Feeling low makes people pull back from the very things that would lift them. That loop is common, and small steps can loosen it.
  refer: If the low mood fills most days for two weeks or more, a doctor or therapist can help you work out why and what to try.
  exercise: activity

no_motivation:
  about: finding it hard to get going
  acknowledge:
    - It's frustrating to know what needs doing and find nothing there to do it with.
    - When the drive goes, even small tasks can feel like lifting furniture.
    - Not being able to start is hard enough without the blame that tends to follow.
    - Days get long when nothing in them pulls you forward.
  ask:
    - What does a day look like for you at the moment?
    - What else changed around the time your drive dropped?
    - What do you tell yourself when you can't get started?
    - Which one thing would be the biggest relief to have done?
    - What do you still manage to do, even on a flat day?
    - Who could keep you company while you make a start?
  inform:
    - Motivation often arrives after you begin. Waiting to feel ready can keep a person stuck for a long while.
    - Losing your drive commonly goes with low mood, long stress or poor sleep. It says little about your character.
    - When life gets narrower, there are fewer rewards in it, and that drains motivation further. Small doses of activity help turn that around.
  refer: If you've lost interest in most things for a couple of weeks, a doctor can look at both your mood and possible physical causes.
  exercise: activity

numbness:
  about: feeling numb
  acknowledge:
    - Feeling nothing can be more unsettling than feeling sad, and much harder to explain.
    - It's lonely to go through the motions while life seems to happen at a distance.
    - Numbness tends to mute the good things right along with the painful ones.
    - It's strange and tiring to know what you'd expect to feel and find it missing.
  ask:
    - What is the numbness like for you on an ordinary day?
    - What was happening in your life before things went flat?
    - What worries you most about feeling this way?
    - Which feeling would you most like to have back?
    - When did something last get through, even for a second?
    - Who could you be around without having to put on a face?
  inform:
    - Going numb is a common response when there has been too much for too long. It doesn't mean you've stopped caring.
    - Feeling unreal or far away often comes with stress, anxiety or lack of sleep. It tends to get louder the more you check for it.
    - Feeling usually returns in flickers, and forcing it rarely works.
  refer: If the numbness lingers, or began after something frightening or a change in medicine, a doctor or therapist is worth talking to.
  exercise: grounding

crying:
  about: the crying
  acknowledge:
    - It's draining when tears come on their own schedule and won't be talked out of it.
    - Being that close to tears can leave you feeling exposed wherever you are.
    - Crying takes a lot out of a body, whether or not you know the reason.
    - It's hard to be upset while also trying to hold yourself together.
  ask:
    - What tends to be happening just before the tears start?
    - What has been building up for you lately?
    - If the tears had words, what might they be about?
    - What would be comforting right now?
    - How do you usually feel once the crying has passed?
    - Who is someone you wouldn't have to hide it from?
  inform:
    - Tears come with anger, tiredness and strain as well as sadness. A small thing often sets off what bigger things have built up.
    - People differ a great deal in how easily they cry, and it's no measure of strength.
    - A bout of crying usually rises, peaks and settles by itself. Feeling shaky or worn out afterward is ordinary.
  refer: If you're crying most days for a couple of weeks, or it's a sudden change for you, check in with a doctor or counselor.
  exercise: breathing

worthlessness:
  about: how you've been feeling about yourself
  acknowledge:
    - Doubting your own worth hurts in a way that follows you into every room.
    - It's painful when a harsh opinion of yourself starts to feel like plain fact.
    - Feeling that you aren't enough can make even kindness hard to take in.
    - That is a heavy verdict to live under, especially when it comes from inside.
  ask:
    - What has brought this feeling close to the surface?
    - Where do you think you first learned to see yourself this way?
    - What do you feel you'd have to be in order to count?
    - What do you most wish someone understood about this?
    - When does that feeling loosen its grip a little?
    - Who sees you more kindly than you see yourself?
  inform:
    - A belief can feel completely true because it has been repeated often. How strong it feels is a poor guide to how accurate it is.
    - Low self-worth works like a filter that keeps every failure and explains away anything good.
    - People learn their view of themselves, often from how they were treated or from a hard stretch. What was learned can be revised.
  refer: A therapist can help with low self-worth, and if it ever turns into thoughts of not wanting to be alive, contact a crisis line right away.
  exercise: reframe

guilt_shame:
  about: the guilt or shame you were feeling
  acknowledge:
    - It's hard to rest when your mind keeps taking you back to the same thing.
    - Shame tells you to hide, which makes it a lonely thing to carry.
    - Guilt can keep a trial going long after everyone else has left the room.
    - It hurts to feel at odds with the person you want to be.
  ask:
    - What is weighing on you, as much as you care to say?
    - What did you know, and what were you dealing with, at the time?
    - What are you afraid this says about you?
    - What would being more at peace with it look like?
    - How would you see it if someone you loved were in your place?
    - Who could hear about this and still be fair to you?
  inform:
    - Guilt is about something you did, and shame is about who you think you are. The first can guide repair, while the second mostly makes people hide.
    - Hindsight makes things look more foreseeable than they were. People can also feel guilty for things that were never in their control.
    - Forgiving yourself can sit alongside taking responsibility. Ongoing self-punishment doesn't repay anyone.
  refer: If guilt or shame keeps circling whatever you do, a counselor, or a faith leader you trust, can help you sort through it.
  exercise: reframe

self_criticism:
  about: being hard on yourself
  acknowledge:
    - It's tiring to live with a critic who sees everything and never takes a day off.
    - When the bar keeps moving, even doing well brings very little rest.
    - Being hard on yourself turns one difficult moment into two.
    - It takes a lot of energy to do things while grading yourself the whole time.
  ask:
    - What does the critical voice say, in its own words?
    - Whose standards does it remind you of?
    - What do you fear would happen if you eased up?
    - What would good enough look like here?
    - What would you say to a friend in the same spot?
    - Who has a way of correcting you that really helps?
  inform:
    - Harsh self-talk is often an attempt to stay safe from failure or judgment. It tends to produce more dread than improvement.
    - People who treat their mistakes with some kindness generally keep their standards, and find it easier to try again.
    - You see all your own doubts and drafts, but only other people's finished work. That makes for a crooked comparison.
  refer: If self-criticism is costing you sleep or stopping you from trying things, a therapist who uses cognitive or compassion-focused methods can help.
  exercise: reframe

body_image:
  about: how you feel about your body
  acknowledge:
    - It's hard to be at odds with your body when you can't take a break from it.
    - Worry about how you look can steal your attention from moments you wanted to enjoy.
    - A mirror or a photo can change the whole day when this is a sore spot.
    - Feeling judged on sight makes simply being around people a kind of work.
  ask:
    - When do these feelings about your appearance get loudest?
    - What messages have you picked up about how you should look?
    - What do you fear other people see or think?
    - What would you do if this took up less of your mind?
    - When do you forget about your looks for a while?
    - Who do you feel comfortable around just as you are?
  inform:
    - How you feel about your body shifts with mood and stress, even when your body hasn't changed at all.
    - Staring at one feature makes it loom larger. Other people generally take in a whole person, moving and talking.
    - You don't have to love how you look to feel better. Many people find that aiming for neutral is more within reach.
  refer: If thoughts about your appearance take an hour or more a day, or change how you eat, a therapist who works with body image can help.
  exercise: reframe

eating:
  about: food and eating
  acknowledge:
    - Trouble with food is hard to get away from, because every day brings more meals.
    - It's wearing when something as everyday as eating takes up so much thought.
    - Struggles with eating often stay out of sight, which can make them lonely.
    - When food and feelings get tangled, simple advice from other people rarely fits.
  ask:
    - What has eating been like for you lately?
    - What tends to be going on before the hardest moments with food?
    - How is this affecting your body and the rest of your life?
    - What would an easier relationship with food look like?
    - What is different on the days when eating goes more smoothly?
    - Who could you tell about this without getting a lecture?
  inform:
    - Eating problems affect people of every size, age and gender. You can't tell how serious one is by looking.
    - Going without food makes both preoccupation and overeating more likely. That is biology doing its job, whatever your willpower.
    - Stress can push appetite in either direction. Getting help early tends to make eating problems easier to turn around.
  refer: See a doctor soon if you're restricting, bingeing, purging or losing weight, and the same day if you feel faint or your heartbeat is irregular.
  exercise: grounding
