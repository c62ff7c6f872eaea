# Model-written. docs/conversation.md describes the fields.
- when:
    - "I have a bad relationship with food"
    - "my eating feels messed up and I don't know how to fix it"
    - "I struggle with food every single day"
  broad: true
  say: "Trouble with eating is rarely about willpower. Food gets tangled up with stress, rules and how you feel about yourself, and an irregularly fed body makes all of those louder. The usual first step, whichever way the trouble runs, is rhythm: something to eat every three or four hours, whatever happened earlier. If that feels impossible or frightening, it's a good reason to see a doctor."
  ask: "What does an ordinary day of eating look like for you?"

- when:
    - "today was a really bad day with food"
    - "I feel awful about my eating right now"
    - "I don't know what to do about eating today"
  broad: true
  say: "Whatever has happened with food today, you don't have to make up for it or solve it all now. The next ordinary meal or snack is the only step. Keep it simple, sit down for it, and line up something gentle for the half hour after, like a show or a call. You need and deserve food on the hard days too."
  ask: "Which time of day is hardest around food?"

- when:
    - "I've never told anyone about my eating problems"
    - "I want to talk to someone about my eating"
    - "I'm dealing with food issues all alone"
  broad: true
  say: "Eating struggles thrive on privacy, and telling one person often loosens them a little. You don't need a label or the details. Choose someone who doesn't talk much about diets, pick a time away from meals, and try, \"Food has become hard for me. I don't need advice, but I don't want to be alone with it.\""
  ask: "What would you want that person to do, or not do?"

- when:
    - "why is eating so complicated for me"
    - "I want to understand my problems with food"
    - "I just want to eat like a normal person"
  broad: true
  say: "An eating pattern that hurts usually also helps with something, such as soothing, numbing or feeling in control, which is why it's hard to just drop. For a few days, note the time, the situation and the feeling around difficult moments, leaving out calories and weights. Once you can see what job it's doing, you can start finding other help with that job."
  ask: "What tends to be going on in your life when eating gets harder?"

- when:
    - "should I get help for my eating"
    - "is my eating bad enough to see someone"
    - "where do I start getting support with food"
  broad: true
  say: "If food is taking up a lot of your mind or causing you distress, that's enough to ask for help, at any size. Starting earlier tends to make it easier. Tell a doctor, \"I'm struggling with eating, and I'd like a checkup and someone who specializes in this.\" Fainting, chest pain or an irregular heartbeat needs urgent care."
  ask: "How is this affecting the rest of your life?"

- when:
    - "I binge at night and feel out of control"
    - "how do I stop binge eating once and for all"
    - "I eat until I feel sick and then hate myself"
    - "Three or four nights a week I go into a sort of trance and eat everything, a loaf of toast, cereal, ice cream, until my stomach hurts. I can't stop once it starts. It's been years. How do I end this?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi']
  say: "Binges are often fed by going without, so making up for one tends to set up the next. Eat your next meal as usual, and aim for something every three or four hours. If it keeps happening, tell a doctor, \"I sometimes feel out of control with food.\""
  ask: "What have you usually eaten in the hours before it happens?"

- when:
    - "I eat whenever I'm stressed, bored or sad"
    - "food is my only comfort, how do I change that"
    - "how can I get a handle on emotional eating"
    - "Bad email, biscuits. Lonely evening, takeaway. I'm hardly ever actually hungry, it's just the only thing that soothes me, and has been since I was small. How do I deal with feelings some other way?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|biscuit|cookie|crisps|chips|ice cream|sweets|junk']
  unless: 'can.?t eat|appetite'
  say: "Eating for comfort is common, and it's mainly a problem when it's the only comfort available. First make sure you're eating enough through the day. When the urge comes, name the feeling and try five minutes of something else that answers it, with food still allowed afterward."
  ask: "Which feeling most often sends you toward food?"

- when:
    - "I'm scared to eat and keep cutting back more"
    - "I feel guilty after every single thing I eat"
    - "counting calories has taken over my whole life"
    - "It began as a bit of healthy eating in January, but I keep lowering what I'm allowed. I weigh lettuce now, and I cried over an apple I hadn't planned. Why has food become so frightening?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi']
  say: "Undereating makes thoughts about food louder and rules more rigid, and it can harm you at any size. See a doctor soon and say, \"I'm afraid of eating and it's taking over.\" Ask someone to share meals meanwhile, and get urgent care for fainting or chest pain."
  ask: "Which food rule is taking the most from you?"

- when:
    - "I make myself throw up after I eat"
    - "I use laxatives or exercise to undo my meals"
    - "how do I stop purging without anyone judging me"
    - "I've never told anyone this. For about two years I've been making myself sick after dinner, and lately taking laxatives as well. My throat's always sore. I want to stop but dread being lectured. Where do I start?"
  needs: ['myself (throw up|sick|vomit|puke)|laxative|purg|bulimi']
  say: "Purging can upset your body's salts and heart rhythm even when you feel well, and it keeps the cycle going. Tell a doctor this week, \"I've been purging and need a checkup and help stopping.\" Fainting, chest pain, an irregular heartbeat or vomiting blood needs emergency care."
  ask: "How has your body been feeling lately?"

- when:
    - "I have no appetite and keep forgetting to eat"
    - "I'm too upset to eat anything at all"
    - "cooking is too much effort so I skip meals"
    - "It's been a stressful month and I keep realising at nine at night that I've only had tea. I'm not trying to lose weight, food just doesn't appeal and cooking feels like too much. How do I get myself eating?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi']
  say: "Stress and low mood can switch off hunger while your body still needs fuel. Eat by the clock for now, choosing easy things like toast, soup or yogurt every few hours. See a doctor if you're losing weight or it lasts, and promptly if you can't keep fluids down."
  ask: "What food seems least difficult right now?"

- when:
    - "I just binged and I feel disgusting"
    - "I ate so much tonight and want to starve tomorrow"
    - "what do I do after a binge"
    - "I've just eaten a whole pizza, a tub of ice cream and a pack of cookies and I'm lying here in pain hating myself. My plan is nothing but water tomorrow. What should I do right now?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|pizza|ice cream|cookie|biscuit|stuffed']
  say: "The discomfort will pass, and one episode doesn't need correcting. Skipping food or punishing yourself is what most often brings on the next one. Put on something loose, sip some water, and do something quiet. Then have your next meal at its usual time, even if you feel you haven't earned it. Severe stomach pain needs medical care right away."
  ask: "What had the day been like before it started?"

- when:
    - "do I have an eating disorder"
    - "how do I know if this is anorexia or just dieting"
    - "I think I might have disordered eating"
    - "My roommate said she's worried about how I eat. I do skip meals and have quite a few rules, and get anxious if I break them, but I thought everybody on a diet did. How do I know if it's a disorder?"
  needs: ['disorder|anorexi|bulimi', 'do i|how do i know|think i|might|is (this|it)']
  say: "Only a clinician can say, and it can't be told from someone's size. The signs they look for include rigid rules, feeling out of control, making up for eating, secrecy, and food crowding out other things. If you recognize any of those, it's worth an assessment. Write down a typical day honestly and take it along. You don't need a label to deserve help."
  ask: "What made you start to wonder?"

- when:
    - "I'm not thin enough to have a real problem"
    - "I don't feel sick enough to deserve help"
    - "my weight is normal so nobody takes my eating seriously"
    - "I go days hardly eating and it rules my life, but I'm a size 14 and the doctor said my BMI's fine. I'd feel like a fraud next to people who are really ill. Am I bad enough to ask for help?"
  needs: ['(thin|sick|bad|skinny) enough|weight is normal|normal weight|not underweight']
  say: "Feeling not sick enough is very common in eating problems, even among people who are seriously unwell, and the bar keeps moving. Harm can happen at any weight. You don't need to get worse first. Tell a doctor what you do and how much of your day it takes, and if they look only at the scale, ask for someone who specializes in eating."
  ask: "What would you tell a friend who was eating the way you are?"

- when:
    - "I keep starting diets and failing"
    - "I'm good all week and then blow my diet"
    - "I've been yo-yo dieting for years"
    - "Keto, Slimming World, fasting, I've done them all since I was 19. I'm perfect Monday to Thursday and wreck it by Saturday, and I've lost and regained the same two stone five times. Why can't I stick to anything?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|keto|slimming|weight|pounds|stone\b']
  say: "When the same thing happens on every attempt, look at the method before blaming yourself. Strict rules build hunger and craving, one slip feels like ruin, and then comes a stricter start. Try stepping out of that loop with regular, satisfying meals and no Monday reset. A dietitian who understands disordered eating can help with health goals without setting it off again."
  ask: "What do you tell yourself in the moment a rule gets broken?"

- when:
    - "I eat in secret and hide the wrappers"
    - "I wait until everyone's asleep to eat"
    - "I lie to my husband about what I eat"
    - "I go to the drive-through on the way home, dump the bag in a public bin and then eat dinner with my wife as if I hadn't. There's chocolate hidden in my toolbox too. Why am I sneaking around like this?"
  needs: ['secret|hid(e|ing)|wrapper|asleep to eat|lie (to|about)|sneak']
  say: "Hiding food usually means you've learned to expect judgment, and many people do it. The secrecy tends to make eating faster and lonelier, which feeds the shame. If there's someone you feel safe around, try having one of those foods in the open, on a plate, as part of a meal. Telling a doctor or therapist can also take away much of its weight."
  ask: "What do you imagine someone would think if they saw?"

- when:
    - "I can't eat in front of other people"
    - "restaurants make me panic about the food"
    - "I'm dreading a family dinner because I'll have to eat"
    - "There's a team meal on Friday and I've studied the menu ten times and feel panicky. With people watching, my throat closes and I'm sure they're judging my plate. I normally eat in my car. How do I get through it?"
  needs: ['in front of|restaurant|dinner|eating out|thanksgiving|with (other )?people']
  say: "Shared meals can feel like being examined, though others are mostly busy with their own plates. Eat normally beforehand, since arriving very hungry sharpens anxiety. Sit by the person you find easiest, and if you can, ask them, \"Keep me talking about anything but food.\" Start with small, low-key occasions, and plan something calming for afterward."
  ask: "Which moment of a shared meal is the hardest?"

- when:
    - "I think about food all day long"
    - "the food noise in my head never stops"
    - "I'm always planning what I can and can't eat"
    - "From the moment I wake up I'm calculating what I'll eat, what I shouldn't and how long until lunch. It runs in the background through meetings and films. It's exhausting. Do other people's heads ever go quiet about food?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi']
  say: "Constant thoughts about food are often a sign that the body isn't getting enough, or that a lot is forbidden. It's how brains respond to scarcity, and it isn't greed. Try a couple of weeks of regular meals and snacks that actually satisfy you, and see whether the volume drops. If it doesn't, or eating more scares you, bring that to a doctor."
  ask: "What would you have room for if food took up less space?"

- when:
    - "I feel like I'm addicted to sugar"
    - "I can't keep junk food in the house without eating it all"
    - "once I start on sweets I can't stop"
    - "I can't have one biscuit, it's the packet. I bought Halloween sweets three times this year because I kept finishing them, and I get cravings like a smoker. Can you really be hooked on sugar?"
  needs: ['sugar|junk|sweets|chocolate|chips|carbs|crav']
  say: "The pull can be very strong, and banning a food often strengthens it, because every encounter becomes a last chance. Cravings also hit hardest when you're underfed or tired. Get regular meals in place first. Then try having some of that food on purpose, after a meal and sitting down, knowing you can have it again tomorrow."
  ask: "When in the day is the pull strongest?"

- when:
    - "my eating disorder is coming back"
    - "I was in recovery and I've started restricting again"
    - "I relapsed with food and I'm ashamed"
    - "I was treated for anorexia at 19 and have been well for six years. Since changing jobs I've been skipping lunch and I've bought scales again. Everyone's so proud of my recovery. How do I admit I'm slipping?"
  needs: ['relaps|coming back|came back|recover|slipping', 'again|back|relaps|slipping']
  say: "Old eating patterns often return under stress, and noticing it is something your recovery taught you. This is much easier to turn around early, even if part of you says to wait until it's worse. Go back to the meal structure that helped before, and contact a doctor or your former team this week: \"I'm slipping, and I want to catch it now.\""
  ask: "What has been putting extra strain on you lately?"

- when:
    - "not eating is the only thing I can control"
    - "I like the feeling of being empty"
    - "part of me doesn't want to give up restricting"
    - "Everything at home and college is chaos, and going without food is the one thing that makes me feel calm and in charge. I know it's harming me but I'm not sure I want to stop. Is that messed up?"
  needs: ['(barely|hardly|not|n.?t|stop\w*|without) (been |really )?(eat|food)|eat\w* (\w+ ){0,2}(little|less|nothing)|restrict|starv|skip|fasting|cut\w* (back|down|out)|calori|anorexi|under.?eat|hungry|hunger|empty|one meal|eating disorder|living on|food|eating']
  say: "It makes sense to feel torn about something that gives you calm or control. The trouble is that undereating gradually takes over the deciding, and it can harm your heart while you still feel fine. You don't have to be sure you want to change before seeing a doctor. Say, \"Part of me wants help and part doesn't,\" and let them check you over soon."
  ask: "What has it started to take from you?"

- when:
    - "I'm terrified of gaining weight if I eat normally"
    - "recovery means weight gain and I can't bear it"
    - "I panic when the scale goes up"
    - "My dietitian has given me a meal plan and says my weight has to come up. It rose slightly this week and I had a panic attack in the bathroom. I want to get well. How do I stand getting bigger?"
  needs: ['weigh|gain|scale|bigger|heavier|fat\b|pounds|kilos|kg\b|lbs|size|meal plan|recovery|put\w* on']
  say: "That fear can be intense, and obeying it tends to make it grow. Weight shifts from day to day with water and digestion, so the scale gives it endless material. Put the scale out of reach, or let a clinician keep track for you. If you've been eating very little, see a doctor promptly so that eating more can be done safely and with support."
  ask: "What do you fear gaining weight would mean about you?"

- when:
    - "I have to exercise to earn my food"
    - "I work out for hours to burn off what I ate"
    - "I can't take a rest day without skipping meals"
    - "I don't let myself have dinner unless I've run first, and if I have dessert I add another hour. I've been running on a bad shin because resting would mean not eating. Has this gone too far?"
  needs: ['exercis|work\w* ?out|burn|rest day|gym|run|ran\b|steps|cardio|train|treadmill|miles|walk|swim|cycl|spin', 'eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|dessert|earn']
  say: "Your body needs food even on a day spent lying still, so there's nothing to earn. When exercise becomes repayment, it can be part of an eating problem, however healthy it looks. Try a rest day with your usual meals, and if that feels unthinkable, tell a doctor exactly that. Stop and get urgent care for faintness, chest pain or an uneven heartbeat."
  ask: "What happens in your mind when you can't exercise?"

- when:
    - "I can only eat a few safe foods because of textures"
    - "I'm an extremely picky eater and it's embarrassing"
    - "I'm afraid of choking so I barely eat solids"
    - "I'm 29 and eat about seven things, mostly plain pasta, fries and crackers. Anything mushy or mixed makes me gag. It's nothing to do with weight. I avoid dinners out of embarrassment. Can an adult change this?"
  needs: ['textur|picky|chok|arfid|gag']
  say: "A narrow diet can come from strong senses or from a scare, and it isn't childishness. Pressure usually shrinks the list further. Keep eating what you can manage, and experiment only in tiny steps from something familiar. There's specific treatment for this, so tell a doctor, and go soon if you're losing weight or having any trouble swallowing."
  ask: "Which foods feel dependable to you?"

- when:
    - "I've become obsessed with eating clean"
    - "I panic if I eat something unhealthy"
    - "I divide all food into good and bad"
    - "I cut out sugar, then gluten, then seed oils, then anything in a packet. I took my own food to my sister's wedding, and felt contaminated for days after one shop-bought dressing. Can healthy eating go too far?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|ingredient|processed|gluten|organic']
  say: "Health includes being able to eat a slice of cake with people you like and think no more about it. When rules bring fear and keep multiplying, they've stopped serving you. Choose the least frightening one that isn't medically needed and bend it once this week, with company. If your list of allowed foods keeps shrinking, see a doctor or an eating specialist."
  ask: "What have the rules made you miss out on?"

- when:
    - "my mom comments on everything I eat"
    - "my coworkers talk about diets all day and it sets me off"
    - "my partner watches my plate and it makes it worse"
    - "I'm trying hard to eat normally, but the women in my office talk calories all day and say ooh, carbs, when I open my lunch. Then my partner eyes my portions at home. How do I stop it setting me off?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|plate|weight', 'comment|talk|say|said|remark|watch|eyes|ask|tell|mention|point|polic|critici|go(es|ing)? on|joke|chat|judg|look']
  say: "Remarks about food can echo for hours, even when they're meant kindly or not aimed at you. You can ask for a change without explaining your history. If it feels safe, say, \"Food talk isn't good for me. Can we leave it out?\" Afterward, eat what you had planned to, so that the comment doesn't get to choose your meal."
  ask: "Which remarks are hardest to shake off?"

- when:
    - "people compliment my weight loss but I'm barely eating"
    - "everyone says I look great and I'm starving myself"
    - "the praise for getting thin makes me scared to stop"
    - "Everyone keeps telling me I look amazing and asking my secret. The secret is I'm hardly eating and feel dreadful. Nobody ever called me pretty before. How can I stop when they all like me better this way?"
  needs: ['compliment|look|prais|tell|say|said|congrat|secret|comment|admir|proud|ask', '(barely|hardly|not|n.?t|stop\w*|without) (been |really )?(eat|food)|eat\w* (\w+ ){0,2}(little|less|nothing)|restrict|starv|skip|fasting|cut\w* (back|down|out)|calori|anorexi|under.?eat|hungry|hunger|empty|one meal|eating disorder|living on|weight|thin|skinny|slim']
  say: "It's lonely to be praised for something that's hurting you. They're reacting to an appearance without knowing the cost, and their approval is no sign that you're well. Let one person know the truth: \"I haven't been eating enough, and the compliments make it harder.\" Please see a doctor this week too, since undereating can be dangerous at any size."
  ask: "Who would want to know what's really going on?"

- when:
    - "I get dizzy and cold because I barely eat"
    - "my period stopped since I cut down on food"
    - "my hair is falling out and I nearly fainted from not eating"
    - "I've been eating very little for about five months. My periods have stopped, I'm freezing all the time, there's hair all over the shower, and today everything went black when I stood up. Is this serious?"
  needs: ['eat|ate\b|food|meal|diet|calori|bing|snack|hungry|hunger|appetite|starv|lunch|dinner|breakfast|restrict|portion|carb|sugar|fasting|fridge|takeaway|chocolate|anorexi|bulimi|weight', 'dizz|faint|period|hair|light.?head|palpitat|cold|freez|black|pass\w* out|weak|shak|heart|spin|woozy|collaps|cycle']
  say: "Those can be signs that your body isn't getting what it needs, and they call for a medical check today or tomorrow, whatever you weigh. Tell them honestly how you've been eating. If you've fainted, or have chest pain, confusion or an irregular heartbeat, get emergency care now. Meanwhile, skip exercise, have something small to eat and drink, and stay near someone."
  ask: "Who could help you get seen?"

- when:
    - "I eat fine all day and lose it at night"
    - "I can't stop snacking in the evening"
    - "I barely eat until dinner and then raid the kitchen"
    - "I'm so disciplined until evening, just coffee and a small salad. Then from eight o'clock I'm back and forth to the kitchen for cheese, crisps, cereal, until bed. Why does it always fall apart at night?"
  needs: ['night|evening|until dinner', 'eat|snack|kitchen|bing']
  say: "Evening eating often begins in the morning. A light day leaves your body collecting what it's owed just when you're most tired, and it may also be the first moment that's yours. Try a fuller breakfast and lunch, an afternoon snack, and a planned one at night. Then add one other thing that marks the day as over and feels like a treat."
  ask: "What are your evenings usually like, apart from food?"

- when:
    - "I make myself throw up because I feel fat"
    - "is it normal to hate myself so much that I try to vomit after eating"
    - "everyone is thinner than me so I've started purging"
    - "I feel bigger and stupider than everybody around me, and I've begun trying to throw up after meals. I don't know if everyone secretly feels like this or if something is really wrong."
  needs: ['throw(?:ing)? up|vomit|purg|myself sick', 'fat\b|weight|thin|skinny|eating|meal']
  say: "Feeling that you don't measure up is common, and most people hide it. Trying to throw up means it has become too painful to handle alone. It can harm your heart at any size, and it makes the self-hatred louder. Please tell a doctor, nurse or someone you trust this week: \"I feel awful about myself, and I've tried making myself sick.\" Keep eating regularly meanwhile. Fainting, chest pain or blood needs emergency care."
  ask: "Who would be the least hard person to tell?"

- when:
    - "how is bingeing different from just eating too much"
    - "what counts as a binge"
    - "is this overeating or binge eating"
    - "how do I know if it's a real binge"
  needs: ['binge|bingeing|binging', 'differen|counts? as|overeat|how do i know|what is|is (?:it|this)']
  say: "The main difference is control. Overeating is having more than is comfortable, which everyone does sometimes. A binge is a large amount in a short time while feeling unable to stop, often fast, in secret and followed by shame. I can't say which yours is, but if it's about weekly or it distresses you, tell a doctor. It responds well to treatment."
  ask: "When it happens, does it feel like you could stop?"

- when:
    - "my partner keeps buying snacks"
    - "I can't keep junk out of the house because of my family"
    - "my roommate's cookies are always right there"
    - "other people bring home the food I overeat"
  needs: ['snack|chips|junk|cookies|sweets|candy|food', 'buy|bring|brought|because of my|roommate']
  say: "You don't need an empty house, only a little distance, since we mostly eat what we see. Ask, \"Could your snacks live in one closed cupboard?\" and put something you like within easy reach. When you do want some, have it in a bowl, sitting down, without guilt. Regular, filling meals make the rest much easier."
  ask: "What time of day do they call to you most?"

- when:
    - "snacking at night is my only treat"
    - "food is the one thing I have for myself"
    - "eating is my reward once everyone's asleep"
    - "it's my only me time"
  needs: ['eat|snack|food|chips|junk|chocolate', 'only (?:thing|treat|time|me time|pleasure)|for (?:me|myself)|reward|me time']
  say: "Then it's doing an important job, and taking it away would leave you with nothing that's yours. No wonder willpower loses. Keep the treat and really enjoy it, and add a second pleasure beside it, like a show, a bath or a call. Then claim a little time earlier in the day, so that one moment needn't carry everything."
  ask: "If you had an hour to yourself, what would you want to do?"
