cant_sleep:
  about: your sleep
  acknowledge:
    - Sleep is one of the few things that gets further away the harder you try.
    - Lying awake can be lonely, and everything tends to look bigger at that hour.
    - A bad night costs you twice, once in the dark and again the next day.
    - It's wearing when the place meant for rest turns into a struggle.
  ask:
    - What does a typical night look like for you?
    - What is your mind doing while you're awake?
    - How is the lost sleep affecting your days?
    - What is the last hour before bed usually like?
    - What was different the last time you slept well?
    - What have you already tried, and how did it go?
  inform:
    - Sleep comes from built-up tiredness and a settled body, and effort tends to get in its way.
    - Waking briefly in the night is a normal part of sleep. Alarm about being awake is often what stretches it out.
    - After a poor night, the body usually makes up some ground by sleeping more deeply. You don't have to repay it hour for hour.
  refer: If poor sleep goes on for weeks, or you snore loudly or wake gasping, see a doctor and ask about cognitive behavioral therapy for insomnia.
  exercise: wind_down

nightmares:
  about: the bad dreams
  acknowledge:
    - A bad dream can leave real fear in your body well after you wake.
    - It's hard when sleep, which should be a break, brings trouble of its own.
    - Knowing it was a dream doesn't always stop it from following you into the day.
    - Nightmares catch you at the one time you can't brace yourself.
  ask:
    - What is it like when you wake from one?
    - What has been going on in your life around the time of these dreams?
    - What feeling stays with you afterward?
    - What would help your room feel safer at night?
    - What has helped you settle again before?
    - Who could you tell about the nights you've been having?
  inform:
    - Nightmares are common in adults, especially during stress or after something frightening. They aren't predictions or hidden wishes.
    - Short sleep, alcohol and some medicines can make dreams more intense.
    - Repeating nightmares can work like a habit of the sleeping brain, and there are treatments aimed at just that.
  refer: If nightmares come weekly, follow a trauma, or have you acting them out, a doctor or sleep specialist can help.
  exercise: grounding

exhaustion:
  about: feeling worn out
  acknowledge:
    - Being this tired makes everything cost more, including the things you enjoy.
    - It's discouraging when the day asks for energy you simply don't have.
    - Running on empty is hard to explain to people who think one early night fixes it.
    - Deep tiredness can wear down your patience and your spirits along with your body.
  ask:
    - What is the tiredness like across a day?
    - What has been taking the most out of you?
    - What have you had to give up for lack of energy?
    - What would real rest look like for you?
    - What gives you even a little energy back?
    - Who could cover something so you can stop for a while?
  inform:
    - Tiredness has many causes, and physical and emotional ones often overlap. Several of the common ones are easy for a doctor to check.
    - Long stress uses energy even when you're sitting still. Recovering usually takes more than a weekend.
    - Pushing hard on good days and crashing afterward is a common pattern. An even pace tends to go further.
  refer: If the tiredness lasts more than a few weeks or rest doesn't touch it, ask a doctor to check for physical causes as well as mood.
  exercise: wind_down

focus_procrastination:
  about: focus and getting things done
  acknowledge:
    - It's maddening to want to do something and watch your attention slide off it.
    - An unfinished task can spoil your free time without getting any closer to done.
    - Struggling to focus takes a lot of effort that never shows in the results.
    - The longer something waits, the more dread it tends to collect.
  ask:
    - What are you trying to get done?
    - What happens in the moment you sit down to it?
    - What feeling comes up when you think about the task?
    - What would count as enough progress for today?
    - When does concentrating come more easily to you?
    - Who could work alongside you or check in later?
  inform:
    - Putting things off is usually a way of dodging a feeling, like boredom, confusion or fear of doing badly. Scolding yourself tends to add to it.
    - Concentration is one of the first things to suffer with poor sleep, stress or low mood.
    - Starting is usually the most uncomfortable part. Tasks tend to feel less bad once they're under way.
  refer: If trouble focusing is long-standing or is harming your work or studies, a doctor or psychologist can assess what's behind it.
  exercise: problem

illness_pain:
  about: your health
  acknowledge:
    - When your body is unwell, there's no stepping away from it for an afternoon.
    - Illness and pain take up room that you had other plans for.
    - It's hard to deal with symptoms and with explaining them to everyone else.
    - Not being able to count on your body changes even the small decisions.
  ask:
    - What is a day like with this at the moment?
    - What has it changed most in your life?
    - What part of it do other people tend to miss?
    - What would make today a little more bearable?
    - What helps on the better days?
    - Who is helping you, with the medical side or the everyday side?
  inform:
    - Grief, anger and fear are common responses to illness or injury. You don't have to stay positive to be coping.
    - Pain, sleep and mood all affect each other. That doesn't make symptoms imaginary, and easing one can help the others.
    - Adjusting to a health problem tends to come in waves, with hard days even after good stretches.
  refer: Tell your care team how this affects your mood and ask about a health psychologist or pain service, and get urgent care for sudden or severe changes.
  exercise: null

own_drinking_drugs:
  about: drinking or drug use
  acknowledge:
    - It takes some nerve to look squarely at your own drinking or drug use.
    - It's hard when the same thing that brings relief also brings trouble.
    - Part of you can want a change while another part dreads going without.
    - This is hard to talk about when you expect a lecture in return.
  ask:
    - What does your use look like at the moment?
    - What does it do for you that's hard to get another way?
    - What has it been costing you?
    - What change, if any, would you like to make?
    - What was different at times when you used less or not at all?
    - Who could you be honest with about this?
  inform:
    - Mixed feelings are a normal part of changing a habit. You don't need a label or a disaster to get help.
    - Cravings tend to build, peak and fade. Slips are common, and many people make several attempts before a change holds.
    - Stopping suddenly after heavy or daily use of alcohol or sedatives can be dangerous. After any break, tolerance drops and overdose becomes more likely.
  refer: A doctor or addiction service can help at any stage, and shaking, confusion or a seizure after cutting down needs emergency care.
  exercise: problem

compulsive_habit:
  about: the habit you want to change
  acknowledge:
    - It's discouraging to keep returning to something you'd decided to do less of.
    - A habit is hard to shake when it's always within reach and works for a moment.
    - The relief tends to be brief, and the feeling afterward can last much longer.
    - It's unsettling when something that began as a choice stops feeling like one.
  ask:
    - What usually leads up to it?
    - What does it give you, or get you away from, in the moment?
    - What is it taking from you that you want back?
    - What would being in charge of it look like?
    - When is the urge easiest to let pass?
    - Who could know about this and be on your side?
  inform:
    - Many games, feeds and betting products are designed to be hard to stop. Changing what's within reach usually works better than willpower alone.
    - Urges rise and fall even when you don't act on them.
    - Shame tends to feed a habit, because feeling bad is often what sets it off.
  refer: If the habit is costing you money, sleep or relationships, a counselor who works with compulsive behavior or a peer support group can help.
  exercise: problem

starting_therapy:
  about: starting therapy
  acknowledge:
    - Looking for help asks for energy at the very time you may have least.
    - It's a lot to consider telling a stranger things you may rarely say aloud.
    - Therapy can be hard to picture from the outside, which makes the first step bigger.
    - Working out where to go and what to expect can be a job in itself.
  ask:
    - What has you thinking about therapy now?
    - What do you imagine it will be like?
    - What gives you the most pause about it?
    - What would you hope was different after a few months?
    - What kind of person do you find it easiest to open up to?
    - Who could help you with the next practical step?
  inform:
    - You don't have to be in crisis or have a diagnosis to see a therapist. Feeling stuck is reason enough.
    - How well you and a therapist work together is one of the better predictors of whether it helps. Trying more than one is common.
    - A first session is mostly questions about what brings you and what you'd like to change. Nerves are usual, and you choose how much to share.
  refer: A primary care doctor or community mental health service is a good first stop for finding a licensed therapist.
  exercise: problem

trouble_with_therapist:
  about: how things are going with your therapist
  acknowledge:
    - It's hard when the place you go for help becomes something you need help with.
    - Therapy asks for a lot of trust, so trouble there can cut deep.
    - Speaking up is awkward when the other person is supposed to be the expert.
    - After putting so much into therapy, any doubt or change there carries weight.
  ask:
    - What has been happening with your therapist?
    - How do you usually feel when you leave a session?
    - What has this stirred up for you?
    - What do you need from therapy that you aren't getting?
    - What, if anything, has been useful in the work so far?
    - What would you say to them if it couldn't go badly?
  inform:
    - Strains between client and therapist are common, and talking them through often improves the work. A good therapist wants to know.
    - A poor fit with one therapist says little about whether therapy can help you. You're free to change at any point.
    - Strong feelings toward a therapist, including attachment, are common. Keeping the boundaries safe is always the therapist's job.
  refer: Another licensed therapist can give a second opinion, and a clinic manager or licensing board can look into conduct that crossed a line.
  exercise: problem

medication_worries:
  about: your questions about medication
  acknowledge:
    - It's hard to weigh up a medicine when you're the one who has to live with it.
    - Questions about medication have a way of turning up between appointments, with nobody there to ask.
    - Wanting to feel better and feeling wary of a medicine can both be true.
    - Not knowing how something will affect you is an uncomfortable place to be.
  ask:
    - What is on your mind about the medication?
    - What have you noticed or heard that concerns you?
    - What does taking medicine for this mean to you?
    - What would you most like a prescriber to answer?
    - How have conversations with your prescriber or pharmacist gone so far?
    - Who could help you get your questions heard?
  inform:
    - People respond differently to the same medicine, so someone else's story can't tell you how yours will go.
    - Mixed feelings about medication are common, and needing it says nothing about your strength.
    - Side effects, cost and wanting to stop are all ordinary things to bring to a prescriber. You're entitled to a say in the plan.
  refer: Your prescriber or a pharmacist is the right person for any question about starting, stopping, doses or side effects.
  exercise: null
