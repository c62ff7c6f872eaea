# Model-written. docs/conversation.md describes the fields.
- when: ["I have a bad relationship with food", "my eating feels messed up and I don't know how to fix it", "I struggle with food every single day"]
  broad: true
  say: "Trouble with eating is rarely about willpower. Food gets tangled up with stress, rules and how you feel about yourself, and an irregularly fed body makes all of those louder. The usual first step, whichever way the trouble runs, is rhythm: something to eat every three or four hours, whatever happened earlier. If that feels impossible or frightening, it's a good reason to see a doctor."
  ask: "What does an ordinary day of eating look like for you?"

- when: ["today was a really bad day with food", "I feel awful about my eating right now", "I don't know what to do about eating today"]
  broad: true
  say: "Whatever has happened with food today, you don't have to make up for it or solve it all now. The next ordinary meal or snack is the only step. Keep it simple, sit down for it, and line up something gentle for the half hour after, like a show or a call. You need and deserve food on the hard days too."
  ask: "Which time of day is hardest around food?"

- when: ["I've never told anyone about my eating problems", "I want to talk to someone about my eating", "I'm dealing with food issues all alone"]
  broad: true
  say: "Eating struggles thrive on privacy, and telling one person often loosens them a little. You don't need a label or the details. Choose someone who doesn't talk much about diets, pick a time away from meals, and try, \"Food has become hard for me. I don't need advice, but I don't want to be alone with it.\""
  ask: "What would you want that person to do, or not do?"

- when: ["why is eating so complicated for me", "I want to understand my problems with food", "I just want to eat like a normal person"]
  broad: true
  say: "An eating pattern that hurts usually also helps with something, such as soothing, numbing or feeling in control, which is why it's hard to just drop. For a few days, note the time, the situation and the feeling around difficult moments, leaving out calories and weights. Once you can see what job it's doing, you can start finding other help with that job."
  ask: "What tends to be going on in your life when eating gets harder?"

- when: ["should I get help for my eating", "is my eating bad enough to see someone", "where do I start getting support with food"]
  broad: true
  say: "If food is taking up a lot of your mind or causing you distress, that's enough to ask for help, at any size. Starting earlier tends to make it easier. Tell a doctor, \"I'm struggling with eating, and I'd like a checkup and someone who specializes in this.\" Fainting, chest pain or an irregular heartbeat needs urgent care."
  ask: "How is this affecting the rest of your life?"

- when: ["I binge at night and feel out of control", "how do I stop binge eating once and for all", "I eat until I feel sick and then hate myself"]
  needs: ['bing|out of control|until i (feel|am|.?m) sick|overeat|can.?t stop eating']
  say: "Binges are often fed by going without, so making up for one tends to set up the next. Eat your next meal as usual, and aim for something every three or four hours. If it keeps happening, tell a doctor, \"I sometimes feel out of control with food.\""
  ask: "What have you usually eaten in the hours before it happens?"

- when: ["I eat whenever I'm stressed, bored or sad", "food is my only comfort, how do I change that", "how can I get a handle on emotional eating"]
  needs: ['stress|bored|comfort|emotional|sad', 'eat|food']
  unless: 'can.?t eat|appetite'
  say: "Eating for comfort is common, and it's mainly a problem when it's the only comfort available. First make sure you're eating enough through the day. When the urge comes, name the feeling and try five minutes of something else that answers it, with food still allowed afterward."
  ask: "Which feeling most often sends you toward food?"

- when: ["I'm scared to eat and keep cutting back more", "I feel guilty after every single thing I eat", "counting calories has taken over my whole life"]
  needs: ['scared to eat|afraid (to eat|of eating|of food)|cutting back|restrict|guilty after|calorie|starv']
  say: "Undereating makes thoughts about food louder and rules more rigid, and it can harm you at any size. See a doctor soon and say, \"I'm afraid of eating and it's taking over.\" Ask someone to share meals meanwhile, and get urgent care for fainting or chest pain."
  ask: "Which food rule is taking the most from you?"

- when: ["I make myself throw up after I eat", "I use laxatives or exercise to undo my meals", "how do I stop purging without anyone judging me"]
  needs: ['myself (throw up|sick|vomit|puke)|laxative|purg|bulimi']
  say: "Purging can upset your body's salts and heart rhythm even when you feel well, and it keeps the cycle going. Tell a doctor this week, \"I've been purging and need a checkup and help stopping.\" Fainting, chest pain, an irregular heartbeat or vomiting blood needs emergency care."
  ask: "How has your body been feeling lately?"

- when: ["I have no appetite and keep forgetting to eat", "I'm too upset to eat anything at all", "cooking is too much effort so I skip meals"]
  needs: ['appetite|forget\w* to eat|too \w+ to eat|skip meals|not hungry|can.?t eat']
  say: "Stress and low mood can switch off hunger while your body still needs fuel. Eat by the clock for now, choosing easy things like toast, soup or yogurt every few hours. See a doctor if you're losing weight or it lasts, and promptly if you can't keep fluids down."
  ask: "What food seems least difficult right now?"

- when: ["I just binged and I feel disgusting", "I ate so much tonight and want to starve tomorrow", "what do I do after a binge"]
  needs: ['binged|ate (so|too|way)|after a binge|overate']
  say: "The discomfort will pass, and one episode doesn't need correcting. Skipping food or punishing yourself is what most often brings on the next one. Put on something loose, sip some water, and do something quiet. Then have your next meal at its usual time, even if you feel you haven't earned it. Severe stomach pain needs medical care right away."
  ask: "What had the day been like before it started?"

- when: ["do I have an eating disorder", "how do I know if this is anorexia or just dieting", "I think I might have disordered eating"]
  needs: ['disorder|anorexi|bulimi', 'do i|how do i know|think i|might|is (this|it)']
  say: "Only a clinician can say, and it can't be told from someone's size. The signs they look for include rigid rules, feeling out of control, making up for eating, secrecy, and food crowding out other things. If you recognize any of those, it's worth an assessment. Write down a typical day honestly and take it along. You don't need a label to deserve help."
  ask: "What made you start to wonder?"

- when: ["I'm not thin enough to have a real problem", "I don't feel sick enough to deserve help", "my weight is normal so nobody takes my eating seriously"]
  needs: ['(thin|sick|bad|skinny) enough|weight is normal|normal weight|not underweight']
  say: "Feeling not sick enough is very common in eating problems, even among people who are seriously unwell, and the bar keeps moving. Harm can happen at any weight. You don't need to get worse first. Tell a doctor what you do and how much of your day it takes, and if they look only at the scale, ask for someone who specializes in eating."
  ask: "What would you tell a friend who was eating the way you are?"

- when: ["I keep starting diets and failing", "I'm good all week and then blow my diet", "I've been yo-yo dieting for years"]
  needs: ['diet']
  say: "When the same thing happens on every attempt, look at the method before blaming yourself. Strict rules build hunger and craving, one slip feels like ruin, and then comes a stricter start. Try stepping out of that loop with regular, satisfying meals and no Monday reset. A dietitian who understands disordered eating can help with health goals without setting it off again."
  ask: "What do you tell yourself in the moment a rule gets broken?"

- when: ["I eat in secret and hide the wrappers", "I wait until everyone's asleep to eat", "I lie to my husband about what I eat"]
  needs: ['secret|hid(e|ing)|wrapper|asleep to eat|lie (to|about)|sneak']
  say: "Hiding food usually means you've learned to expect judgment, and many people do it. The secrecy tends to make eating faster and lonelier, which feeds the shame. If there's someone you feel safe around, try having one of those foods in the open, on a plate, as part of a meal. Telling a doctor or therapist can also take away much of its weight."
  ask: "What do you imagine someone would think if they saw?"

- when: ["I can't eat in front of other people", "restaurants make me panic about the food", "I'm dreading a family dinner because I'll have to eat"]
  needs: ['in front of|restaurant|dinner|eating out|thanksgiving|with (other )?people']
  say: "Shared meals can feel like being examined, though others are mostly busy with their own plates. Eat normally beforehand, since arriving very hungry sharpens anxiety. Sit by the person you find easiest, and if you can, ask them, \"Keep me talking about anything but food.\" Start with small, low-key occasions, and plan something calming for afterward."
  ask: "Which moment of a shared meal is the hardest?"

- when: ["I think about food all day long", "the food noise in my head never stops", "I'm always planning what I can and can't eat"]
  needs: ['think\w* about food|food noise|planning what|obsess']
  say: "Constant thoughts about food are often a sign that the body isn't getting enough, or that a lot is forbidden. It's how brains respond to scarcity, and it isn't greed. Try a couple of weeks of regular meals and snacks that actually satisfy you, and see whether the volume drops. If it doesn't, or eating more scares you, bring that to a doctor."
  ask: "What would you have room for if food took up less space?"

- when: ["I feel like I'm addicted to sugar", "I can't keep junk food in the house without eating it all", "once I start on sweets I can't stop"]
  needs: ['sugar|junk|sweets|chocolate|chips|carbs|crav']
  say: "The pull can be very strong, and banning a food often strengthens it, because every encounter becomes a last chance. Cravings also hit hardest when you're underfed or tired. Get regular meals in place first. Then try having some of that food on purpose, after a meal and sitting down, knowing you can have it again tomorrow."
  ask: "When in the day is the pull strongest?"

- when: ["my eating disorder is coming back", "I was in recovery and I've started restricting again", "I relapsed with food and I'm ashamed"]
  needs: ['relaps|coming back|came back|recover|slipping', 'again|back|relaps|slipping']
  say: "Old eating patterns often return under stress, and noticing it is something your recovery taught you. This is much easier to turn around early, even if part of you says to wait until it's worse. Go back to the meal structure that helped before, and contact a doctor or your former team this week: \"I'm slipping, and I want to catch it now.\""
  ask: "What has been putting extra strain on you lately?"

- when: ["not eating is the only thing I can control", "I like the feeling of being empty", "part of me doesn't want to give up restricting"]
  needs: ['can control|in control|being empty|give up|part of me', 'not eating|restrict|empty|starv|hungry']
  say: "It makes sense to feel torn about something that gives you calm or control. The trouble is that undereating gradually takes over the deciding, and it can harm your heart while you still feel fine. You don't have to be sure you want to change before seeing a doctor. Say, \"Part of me wants help and part doesn't,\" and let them check you over soon."
  ask: "What has it started to take from you?"

- when: ["I'm terrified of gaining weight if I eat normally", "recovery means weight gain and I can't bear it", "I panic when the scale goes up"]
  needs: ['gain|scale', 'terrif|scared|afraid|panic|bear|fear']
  say: "That fear can be intense, and obeying it tends to make it grow. Weight shifts from day to day with water and digestion, so the scale gives it endless material. Put the scale out of reach, or let a clinician keep track for you. If you've been eating very little, see a doctor promptly so that eating more can be done safely and with support."
  ask: "What do you fear gaining weight would mean about you?"

- when: ["I have to exercise to earn my food", "I work out for hours to burn off what I ate", "I can't take a rest day without skipping meals"]
  needs: ['exercis|work(ing)? out|burn|rest day|gym|running', 'earn|burn|skip|make up|compensat|guilt']
  say: "Your body needs food even on a day spent lying still, so there's nothing to earn. When exercise becomes repayment, it can be part of an eating problem, however healthy it looks. Try a rest day with your usual meals, and if that feels unthinkable, tell a doctor exactly that. Stop and get urgent care for faintness, chest pain or an uneven heartbeat."
  ask: "What happens in your mind when you can't exercise?"

- when: ["I can only eat a few safe foods because of textures", "I'm an extremely picky eater and it's embarrassing", "I'm afraid of choking so I barely eat solids"]
  needs: ['textur|picky|chok|arfid|gag']
  say: "A narrow diet can come from strong senses or from a scare, and it isn't childishness. Pressure usually shrinks the list further. Keep eating what you can manage, and experiment only in tiny steps from something familiar. There's specific treatment for this, so tell a doctor, and go soon if you're losing weight or having any trouble swallowing."
  ask: "Which foods feel dependable to you?"

- when: ["I've become obsessed with eating clean", "I panic if I eat something unhealthy", "I divide all food into good and bad"]
  needs: ['clean|unhealthy|good and bad|bad foods?|processed|pure']
  say: "Health includes being able to eat a slice of cake with people you like and think no more about it. When rules bring fear and keep multiplying, they've stopped serving you. Choose the least frightening one that isn't medically needed and bend it once this week, with company. If your list of allowed foods keeps shrinking, see a doctor or an eating specialist."
  ask: "What have the rules made you miss out on?"

- when: ["my mom comments on everything I eat", "my coworkers talk about diets all day and it sets me off", "my partner watches my plate and it makes it worse"]
  needs: ['comment|talk about diet|diet talk|watch\w* (my|what|me)|polic']
  say: "Remarks about food can echo for hours, even when they're meant kindly or not aimed at you. You can ask for a change without explaining your history. If it feels safe, say, \"Food talk isn't good for me. Can we leave it out?\" Afterward, eat what you had planned to, so that the comment doesn't get to choose your meal."
  ask: "Which remarks are hardest to shake off?"

- when: ["people compliment my weight loss but I'm barely eating", "everyone says I look great and I'm starving myself", "the praise for getting thin makes me scared to stop"]
  needs: ['compliment|look great|praise', 'weight|starv|thin|barely eat']
  say: "It's lonely to be praised for something that's hurting you. They're reacting to an appearance without knowing the cost, and their approval is no sign that you're well. Let one person know the truth: \"I haven't been eating enough, and the compliments make it harder.\" Please see a doctor this week too, since undereating can be dangerous at any size."
  ask: "Who would want to know what's really going on?"

- when: ["I get dizzy and cold because I barely eat", "my period stopped since I cut down on food", "my hair is falling out and I nearly fainted from not eating"]
  needs: ['dizz|faint|period stopped|lost my period|hair is falling|lightheaded|palpitation']
  say: "Those can be signs that your body isn't getting what it needs, and they call for a medical check today or tomorrow, whatever you weigh. Tell them honestly how you've been eating. If you've fainted, or have chest pain, confusion or an irregular heartbeat, get emergency care now. Meanwhile, skip exercise, have something small to eat and drink, and stay near someone."
  ask: "Who could help you get seen?"

- when: ["I eat fine all day and lose it at night", "I can't stop snacking in the evening", "I barely eat until dinner and then raid the kitchen"]
  needs: ['night|evening|until dinner', 'eat|snack|kitchen|bing']
  say: "Evening eating often begins in the morning. A light day leaves your body collecting what it's owed just when you're most tired, and it may also be the first moment that's yours. Try a fuller breakfast and lunch, an afternoon snack, and a planned one at night. Then add one other thing that marks the day as over and feels like a treat."
  ask: "What are your evenings usually like, apart from food?"
