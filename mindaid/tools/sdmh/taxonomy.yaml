# The determinants. A label applies when the writer or their household bears it now, or lately, or from a past that
# still weighs on them. The wording is model-written and has had no clinical review.
#
# title        What a person sees on the tag.
# definition   With excludes, keywords, example and counterexample: what a language model or a reviewer is told.
# help         The kind of help that fits. local_help adds a sentence by country code.
# burden       Makes it a practical burden, which the chat names in these words. Earlier labels are named first.
# named_if     A pattern that the evidence must hold before the chat names it. On a short message, the tagger alone takes
#              "I eat in my room" for a lack of food.
# question     A question that the library answers, offered as a button.
#
# To use a tagger of your own, add `tagger: FOLDER`, relative to this file.
labels:
  food_insecurity:
    title: Getting enough food
    definition: Not enough food, or not adequate food, for lack of money or access.
    excludes: Dieting, a lost appetite, an eating disorder.
    keywords: [food bank, skipping meals, empty fridge, food stamps, going hungry]
    example: I skip dinner so that the children can eat.
    counterexample: I skipped lunch because the meeting ran over.
    help: A food bank or community pantry can often help with food within a day or two, and it is there for times like this.
    local_help:
      US: SNAP can help with groceries too.
      GB: Your council or Citizens Advice can tell you how to get a food bank voucher.
    burden: food
    named_if: 'afford|money|food ?bank|pantry|stamps|snap|ebt|hung(ry|er)|fridge|cupboard|grocer|r[au]n\w* out|no food|nothing to eat|enough|payday|feed|skip|kids|children|last of'
    question: Where can I get food today?

  housing_instability:
    title: Housing
    definition: Homelessness, eviction or its threat, rent or mortgage arrears, unsafe housing, or forced moves.
    excludes: A chosen move, annoying flatmates.
    keywords: [eviction, homeless, behind on rent, sofa-surfing, shelter, mould]
    example: We have to be out by Friday and have nowhere to go.
    counterexample: I've never had to worry about rent.
    help: A housing advice service can go through your rights, help with rent and emergency housing, and the sooner they hear, the more they can do.
    local_help:
      US: A housing counselor or a legal aid office is a good first call.
      GB: Your local council's housing team is a good first call.
    burden: housing
    named_if: 'evict|homeless|rent|mortgage|foreclos|shelter|notice|nowhere|lease|landlord|housing|roof|hostel|motel|tent|street|(kick|thr[oe]w)\w* (\w+ )?out|los\w+ (my|our|the) (apartment|house|home|flat|place)|(sleep|slept|liv|stay|crash)\w* .*(car|van|couch|sofa)'
    question: What can I do if I can't pay my rent?

  legal_problems:
    title: Legal trouble
    definition: Arrest, charges, court, prison, probation, fines, a lawsuit, a custody dispute or an immigration case.
    excludes: Working in law, jury duty, an amicable divorce.
    keywords: [court, arrested, probation, custody, lawyer, deportation]
    example: My hearing is on the ninth and I could lose my licence.
    counterexample: I have jury duty next week.
    help: A legal aid service or law clinic can explain where you stand, often for free, and it is worth asking before any deadline or court date.
    burden: legal trouble
    named_if: 'court|lawyer|attorney|solicitor|legal|police|arrest|charge|custody|probation|parole|jail|prison|su(e|ing)|fine|warrant|visa|deport|immigra|asylum|hearing|record|judge|trial|convict|dui'

  barriers_to_care:
    title: Getting health care
    definition: Cannot get needed health care, because of cost, insurance, waiting lists, transport, language or stigma.
    excludes: Choosing not to go, a routine wait.
    keywords: [uninsured, waiting list, can't afford therapy, no appointments, denied cover]
    example: I stopped the tablets because I can't pay for them.
    counterexample: They fitted me in the same day.
    help: A community clinic or patient advice service may know of low-cost care, help with transport or a shorter wait, and it is fine to tell them plainly what is in the way.
    local_help:
      US: Many community health centers set their fees by income.
    burden: getting care
    named_if: '\w*insur|afford|cost|money|expensive|wait|appointment|ride|transport|bus|copay|cover|pay|far|miles|hours|interpreter|refer|medica(id|re)'
    question: How can I get care if I can't afford it?

  financial_instability:
    title: Money or work
    definition: Not enough money, debt, unpaid bills, a lost job, insecure work, or benefits stopped.
    excludes: Stress at work, a bad boss, ordinary budgeting.
    keywords: [debt, laid off, unemployed, bills, overdrawn, hours cut]
    example: They cut my hours and the card was declined.
    counterexample: I made the last payment on the loan today.
    help: A free money or benefits adviser can check what support you could claim, and which bills matter most.
    local_help:
      GB: Citizens Advice is a good place to start.
    burden: money
    named_if: 'money|afford|debt|owe|bill|broke|pay|paid|cash|credit|loan|saving|income|laid off|lost (my|his|her) job|unemploy|wage|rent|overdra|benefit|bankrupt|financ|ends meet|collect'
    question: What if I can't pay my bills?

  transition_of_care:
    title: A change in care
    definition: A change in the writer's health care, such as admission, discharge, transfer, a new clinician or a change of medicine.
    excludes: A routine appointment, moving house.
    keywords: [discharged, admitted, new therapist, transferred, switching medication]
    example: I came home from the ward on Monday with no follow-up.
    counterexample: I had my usual check-up.
    help: Your care team or family doctor can put the next steps in writing, with your medicines and a name to ring in between.
    burden: a change in your care

  disability:
    title: Disability
    definition: The writer's own lasting impairment or illness that limits daily life or work.
    excludes: Caring for someone disabled, a short-lived injury.
    keywords: [wheelchair, blind, deaf, disability benefit, can't work, mobility]
    example: Since the stroke I can't manage stairs or buttons.
    counterexample: I sprained my ankle and am on crutches for a week.
    help: A disability advice service can help with benefits, equipment and adjustments at work or at home.

  social_isolation:
    title: Loneliness
    definition: Lonely, cut off, or with nobody to turn to.
    excludes: Enjoying solitude, one quarrel, a loss that does not leave them alone.
    keywords: [lonely, no friends, nobody to talk to, isolated, left out]
    example: I haven't spoken to anyone in nine days.
    counterexample: I spent the weekend alone and loved it.
    help: A befriending service, a peer support group or anything that meets each week can be an easier start than making friends from nothing.

  violence:
    title: Violence or abuse
    definition: Physical, sexual or emotional abuse, threats or stalking, whether suffered, witnessed close to home or done by the writer.
    excludes: Ordinary arguments, sport, films.
    keywords: [hit me, abuse, assaulted, threatened, stalking, afraid of him]
    example: He pinned me to the wall again last night.
    counterexample: We argued about the dishes.
    help: A domestic abuse or victim support service will listen in confidence, however long ago it was. If anyone is in danger now, call the emergency services.

  substance_misuse:
    title: Alcohol or drugs
    definition: The writer's own harmful or dependent use of alcohol, drugs or medicines, a relapse, or early recovery.
    excludes: A social drink, years of settled sobriety, someone else's use.
    keywords: [drinking every night, relapsed, addicted, withdrawal, using again]
    example: I hide the bottles so that nobody can count them.
    counterexample: I had two glasses of wine at the wedding.
    help: A doctor or an alcohol and drug service can help without judging. After heavy daily use, ask them before you stop suddenly.

  psychiatric_symptoms:
    title: Mental health symptoms
    definition: The writer's symptoms or diagnosis of a mental disorder, such as depression, anxiety, PTSD, mania or psychosis.
    excludes: A passing sad, angry or nervous feeling, ordinary grief.
    keywords: [depression, panic attacks, flashbacks, hearing voices, insomnia, hopeless]
    example: For two months I have felt nothing and barely left my bed.
    counterexample: I'm nervous about tomorrow's exam.
    help: A doctor or therapist can help you work out what is going on and what would ease it.

  pain:
    title: Physical pain
    definition: The writer's own physical pain, chronic or serious.
    excludes: Emotional pain, soreness after exercise.
    keywords: [chronic pain, migraine, back pain, arthritis, flare]
    example: My hip wakes me every time I turn over.
    counterexample: It hurt that she forgot my birthday.
    help: A doctor can look at the pain itself, and can refer you to physiotherapy or a pain clinic.

  suicide_outcome:
    title: Thoughts of suicide
    definition: The writer's own suicidal thoughts, wish to be dead, plan or attempt.
    excludes: Someone else's suicide, figures of speech.
    keywords: [suicidal, want to die, better off without me, attempt, not wake up]
    example: Most nights I hope I won't wake up.
    counterexample: This commute is killing me.
    help: A crisis line will talk this through with you at any point, and not only in an emergency.
