# Model-written. docs/conversation.md describes the fields.
- when:
    - "my parents are so controlling and critical"
    - "I have a really hard relationship with my mom"
    - "my dad makes me feel terrible about myself"
  broad: true
  say: "A parent's opinion reaches deeper than almost anyone's, because you learned who you were from it before you could question it. That doesn't make it accurate, and you may never argue them into seeing you differently. What can change is how much of a vote they get. After the next hard exchange, write down what they said, and underneath it, what you think."
  ask: "What do you most wish they understood about you?"

- when:
    - "how do I deal with a difficult parent"
    - "every conversation with my mother goes badly"
    - "I don't know how to handle my father anymore"
  broad: true
  say: "You probably know by now how the hard conversations go, and that lets you prepare. Explaining yourself tends to hand over more to pick at, so have one calm line ready, such as, \"I hear you, and I'll think about it.\" Decide beforehand how you'll bow out, and plan something kind for afterward. Staying steady counts as success, even if they don't budge."
  ask: "Which subject most reliably sets things off?"

- when:
    - "how do I set boundaries with my parents"
    - "I want to tell my mom how she makes me feel"
    - "how do I talk to my dad about how he treats me"
  broad: true
  say: "One small, specific request usually gets further with a parent than the whole history. If it feels safe, choose a calm moment and say, \"I want us to get along, and there's one thing that would help.\" Name it, along with what you'll do if it keeps happening. They may not like it at first, and it can still work without their agreement."
  ask: "If they changed just one thing, what would you pick?"

- when:
    - "I love my parents but they hurt me"
    - "will things with my mom ever get better"
    - "I'm so tired of how my parents are"
  broad: true
  say: "Love and hurt can sit side by side with a parent, and you don't have to settle on one. Things often ease less because they change than because more of your life rests elsewhere. Keep building the parts that don't need their approval: your own people, your own plans, your own say over your time. Each makes the next hard moment a little smaller."
  ask: "Who makes you feel accepted just as you are?"

- when:
    - "my parents are affecting my mental health"
    - "the way I was raised is still messing me up"
    - "I can't cope with my mother on my own"
  broad: true
  say: "It's hard to judge what's reasonable from inside the family that taught you what normal is. An outside view helps, whether from a steady friend, a relative who sees it or a counselor. Try, \"Can I tell you something that happened, and hear how it sounds to you?\" If it's affecting your sleep, confidence or other relationships, that's reason enough for counseling of your own."
  ask: "Where do you notice it spilling into the rest of your life?"

- when:
    - "my mother criticizes everything I do and say"
    - "nothing I achieve is ever good enough for my dad"
    - "how do I handle my parents' constant negative comments"
    - "I had my mother over to see my new flat and she found fault with the area, the curtains and my cooking inside an hour. When I got promoted she asked why it took so long. How do I cope with her?"
  needs: ['criti|good enough|negative|judg|nitpick|fault|comment']
  say: "Defending yourself can turn each remark into a trial where they're the judge. Try one calm line, \"I'm happy with it, and I'm not looking for feedback,\" then change the subject. Take the things you're proud of first to people who know how to be glad for you."
  ask: "What's something you're proud of that they've overlooked?"

- when:
    - "I'm an adult but my parents still control my life"
    - "my mom treats me like a child and makes my decisions"
    - "how do I get my parents to let me grow up"
    - "I'm 29 and my parents picked my car, book my dentist and just told my landlord I won't be renewing. They didn't ask me. How do I get them to see that I'm a grown woman?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa']
  say: "Independence usually comes through acting on your own decisions more than through winning permission. Choose one small area and take it over fully, costs included. If it's safe, tell them afterward, \"I've thought it through and it's handled,\" and allow them to be uneasy for a while."
  ask: "Which decision would you most like to have back?"

- when:
    - "my mom guilt trips me whenever I say no"
    - "my parents say I'm ungrateful after all they did for me"
    - "I feel guilty any time I put myself before my mother"
    - "I told Mum I can't come this Sunday and got the sigh, then how she went without for years for us and she'll just sit on her own. Now I feel wretched. How do I say no without the guilt?"
  needs: ['guilt|ungrateful|selfish|after (all|everything)']
  say: "Guilt can show up simply because you did something new, without your having done anything wrong. Gratitude doesn't require agreeing to everything, and a parent can be disappointed and still be all right. Offer what you can give freely and stop there: \"I love you, and I can't this time. Here's what I can do.\""
  ask: "What would you choose if guilt had no say?"

- when:
    - "my dad calls me names when he's annoyed with me"
    - "my mother insults me and then says she was joking"
    - "what do I say when my parent puts me down"
    - "My dad calls me moron or dumbass any time I get something slightly wrong, like parking crooked. If I look hurt he says he's only kidding. I'm 25. What can I say to make him quit?"
  needs: ['names|insult|put\w* me down|put.?downs|worthless|stupid|useless|idiot|pathetic|moron|dumb|bitch|loser|verbal|scream|yell|shout|belittl|degrad|humiliat|demean|call\w* me|(tell\w*|told) me (that )?i|says? i.?m|swear|curs|mock|cruel|fool|failure|disappointment|thick|lazy|waste of|ugly|fat\b']
  say: "Name calling hurts at any age, and you don't have to prove the name wrong. If you feel safe, say, \"I'll talk when I'm not being insulted,\" and step away. If speaking up could make things worse, leave quietly when you can and tell someone you trust."
  ask: "What do you tell yourself after one of those remarks?"

- when:
    - "my mom keeps commenting on my weight and looks"
    - "my parents criticize my body at every meal"
    - "how do I stop my family talking about what I eat"
    - "The first thing my mother does when I visit is look me up and down. Then at dinner it's do you really need that potato. I'm 31 and I leave in tears. How do I get her to drop it?"
  needs: ['body|weigh|fat\b|look|appearance|ugl|face|skin|hair|size|thin(ner)?\b|stomach|belly|nose|pretty|prettier|attractive|beautiful|mirror|figure|shape|big|chubby|heav|thigh|waist|acne|hideous|eat|skinny|diet|food|plate|portion|seconds|calorie|pounds|clothes|dinner|meal']
  say: "Even when it's meant as concern, commentary on your body tends to leave shame behind. You can close the subject without debating it: \"My body and my food aren't up for discussion.\" Use the same words each time, and take a break from the room if it carries on."
  ask: "How do those comments affect the way you treat yourself?"

- when:
    - "my parents want me in a career I don't want"
    - "I'm scared to disappoint my family by choosing my own path"
    - "how do I tell my parents I'm changing my plans"
    - "My parents have told everyone I'm going to be a doctor since I was six. I'm in second year pre-med, I hate it, and I've been accepted to a design program. How do I break it to them?"
  needs: ['career|major|degree|path|plan|doctor|law|engineer|med(icine|ical)?\b|business|job|stud(y|ie)|college|uni|course|program|school|profession|accountan|nurs|art|music|field|dentist|farm']
  say: "Pressure from parents often has fear for your security inside it, but you're the one who will live the days. Bring a plan that speaks to the fear: \"I know you want me to be okay. Here's what I'm choosing and how I'll manage.\" Their first reaction may not be their last."
  ask: "What draws you to the direction you'd choose for yourself?"

- when:
    - "how do I tell my parents I want to move out"
    - "my mom says I'm abandoning her if I leave home"
    - "I feel guilty about moving away from my family"
    - "I'm 26 and have found a flat half an hour away. When I only hinted at it, Mum cried and asked what she'd done to be deserted. I sign on Friday. How do I tell her I'm going?"
  needs: ['mov(e|ing)|leav|own place|place of my own|flat|apartment|lease|rent|liv\w+ (alone|on my own|with|away)|room.?mate|dorm|relocat|go away|nest|house.?share']
  say: "A parent can be sad about your move without the move being wrong. Sort out the money and the date first, then share it as news with a way to stay close: \"I'm moving, and I'd love a weekly call.\" If you fear their reaction, line up support before saying anything."
  ask: "What are you most looking forward to about a place of your own?"

- when:
    - "living with my parents as an adult is driving me crazy"
    - "I moved back home and we fight about rules"
    - "I can't afford to move out and have no privacy"
    - "I moved back in with my folks at 32 to clear some debt. They walk in without knocking, ask where I'm going and have rules about when I can do laundry. We row daily. How do I stay sane?"
  needs: ['liv(e|ing) (with|at home)|back home|moved back|move out|their (house|roof)']
  say: "Sharing a home tends to pull everyone back into old roles. If they can be reasoned with, ask for an agreement between adults: \"Here's what I'll contribute, and I'd like a knock before anyone comes in.\" Regular hours elsewhere and a small savings goal can make the wait easier."
  ask: "What part of the day at home is hardest?"

- when:
    - "my mother calls ten times a day and panics if I don't answer"
    - "my parents show up unannounced and want to know everything"
    - "how do I get some space from my overbearing mom"
    - "I missed two calls from my mom during a meeting and she phoned my office, then drove over. She rings from breakfast till bedtime wanting every detail. I love her but I can't breathe. How do I get some room?"
  needs: ['calls|calling|texts|texting|unannounced|overbearing|space|smother']
  say: "Responding every time teaches someone to expect it, while a predictable rhythm can ease things for you both. Say, \"I can't be available all day, so let's pick a regular time to catch up.\" Keep that time faithfully, and expect some protest before the new pattern settles."
  ask: "How much contact would feel good to you?"

- when:
    - "my parents use money to control what I do"
    - "my dad threatens to cut me off if I disobey"
    - "every bit of help from my mother has strings attached"
    - "My father pays my tuition and rent, and any time I disagree with him, even about where I spend summer, he mentions that the payments can stop. I feel bought. What can I do?"
  needs: ['money|pay|paid|financ|tuition|cut\w* (me )?off|strings|rent|fund|allowance|inherit|the will|bills|fees|support|loan|bought|insurance|car\b|card|cash|bank']
  say: "Help with conditions is a kind of deal, and it's easier to weigh when you see the terms. List what you rely on them for and what each item costs you in freedom. Start replacing the one with the most strings, beginning with a bank account only you can reach."
  ask: "Which kind of help comes at the highest price?"

- when:
    - "my mother won't admit she hurt me growing up"
    - "should I confront my parents about my childhood"
    - "I want an apology from my dad and he denies everything"
    - "I tried to talk to my mum about how she used to lock me in my room as a kid. She said that never happened and I had a lovely childhood. I only want her to acknowledge it. Should I keep pushing?"
  needs: ['growing up|childhood|as a (kid|child)|was (little|young)|an apology', 'admit|confront|apolog|den(y|ies)|acknowledg']
  say: "What happened to you doesn't depend on their admitting it. Before raising it, write what you want to say and consider how you'd cope with a denial. If it's safe and still feels worth saying, choose one example, and arrange to see someone supportive afterward."
  ask: "What would you hope to hear them say?"

- when:
    - "my mom treats me like her therapist and tells me everything"
    - "I've always felt responsible for my parent's happiness"
    - "my father leans on me for all his emotional needs"
    - "Since I was about ten my mom has told me all about her marriage, her money worries and her loneliness. I'm 27 and still on the phone an hour nightly propping her up. Is this really my job?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa', 'therap|counsel|responsib|lean|confid|vent|emotion|problem|tell|told|unload|dump|offload|prop|support|listen|lonel|happ|worries|cr(y|ie)|rel(y|ies)|only (friend|one|person)|comfort|mood']
  say: "You can love a parent without being their whole support, and their happiness was never a job you could finish. Try, \"I care about you, and this is more than I can help with. Who else could you talk to?\" Then offer something you'd enjoy doing together."
  ask: "What happens to your own troubles while you're carrying theirs?"

- when:
    - "my family is pressuring me to get married"
    - "my parents keep asking when I'll have children"
    - "my relatives expect me to follow tradition and I don't want to"
    - "I'm 30 and every call home is about marriage. My mother sends profiles of suitable boys and my aunts say I'm shaming the family by waiting. I don't want it, at least not now. How do I get them to stop?"
  needs: ['marr|children|kids|bab(y|ies)|grand(child|kid|bab|son|daughter)|tradition|settl\w+ down|wedding|husband|wife|single|suitable|match|rishta|propos|engag|pregnan|start\w* a family|clock|arrang|suitor']
  say: "You can honor your family and still keep the decisions you'll have to live with. Try, \"I know you want a good life for me, and I'll tell you if there's news.\" Look for one relative who'll back you, and seek confidential outside help if pressure becomes threats or force."
  ask: "What do you want for yourself, when nobody's asking?"

- when:
    - "how do I tell my religious parents I no longer believe"
    - "my family forces their faith on me and I feel fake"
    - "I changed religion and my mother is devastated"
    - "My dad's a deacon and church is our family's whole life. I stopped believing two years ago but they still make me go and say grace, and I feel like a fraud. How do I tell them the truth?"
  needs: ['religio|faith|church|mosque|temple|god\b|atheis']
  say: "Families can hear a change of belief as losing you, so it helps to say what remains. Try, \"I see faith differently now, and I still love you and want to be part of things.\" If your home or safety depends on them, keeping it private for now is a fair choice."
  ask: "What are you most afraid of losing over this?"

- when:
    - "my parents don't take my mental health seriously"
    - "how do I tell my mom I'm struggling and need help"
    - "my dad says I'm just lazy when I say I'm depressed"
    - "I finally told my parents I think I have depression and want to see someone. Dad said I need to get up earlier and Mum asked what I've got to be sad about. How do I make them take it seriously?"
  needs: ['mental health|depress|anxi|struggling|therap', 'serious|lazy|tell|dismiss|believe|dramatic|attention']
  say: "Some parents dismiss what frightens them, and a concrete request can get further than a label. Try, \"I've been struggling for a while, and I'd like your help getting an appointment.\" If they can't hear it, you still deserve care, and a doctor or counselor is a place to start."
  ask: "What kind of help would you most like from them?"

- when:
    - "my mother never showed me love and I still crave it"
    - "my dad has no interest in my life"
    - "how do I accept that my parents will never change"
    - "I'm 45 and can't remember my mother ever hugging me or asking a question about my life. I still ring each week hoping this time will be different. How do I stop wanting something she hasn't got?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa']
  say: "Wanting a parent's warmth doesn't end with childhood, and accepting their limits is a kind of grief. Write down what they can reliably give and what they haven't been able to. Plan contact around the first list, and take the second to people who have shown they can meet you."
  ask: "Where have you found some of the warmth you wanted from them?"

- when:
    - "my parents don't approve of my boyfriend"
    - "my mom says I have to choose between her and my girlfriend"
    - "my family won't accept the person I want to marry"
    - "I've been with my girlfriend three years and want to propose. My parents won't have her in the house because of her background, and Mum says it's her or us. What do I do?"
  needs: ['{partner}|marr|fianc|dating|relationship|seeing|engag|propos|in love|(man|woman|person|guy|girl) i|wedding|together']
  say: "Who you love is your decision, though it's painful to make it without their blessing. Listen once for anything real about how you're treated, and set aside objections that are only about who they'd have picked. Then, if it feels safe, say, \"I want you both in my life, and I won't keep debating it.\" Parents sometimes soften with time and short, ordinary meetings."
  ask: "What do they say their objection is?"

- when:
    - "my mom goes through my room and reads my messages"
    - "my parents track my location and I'm 23"
    - "my dad opens my mail and I have zero privacy"
    - "I'm 22 and came home to find my mother had been through my drawers and read my journal. She also opens my bank letters and insists on tracking my phone. She says it's her house. Am I entitled to any privacy?"
  needs: ['track|location|privacy|snoop|goes through|went through|reads? my|opens my|diary|journal']
  say: "Wanting privacy is a normal part of being your own person, and it isn't evidence of hiding something. Checking tends to feed a parent's worry more than settle it. If it feels safe, offer a trade: \"I'll let you know I'm okay, and I need the checking to stop.\" If pushing back could cost you your home or safety, build your independence quietly first."
  ask: "Where would privacy matter most to you?"

- when:
    - "is my mother a narcissist or am I the problem"
    - "my dad makes everything about himself"
    - "I think my parents are toxic and manipulative"
    - "My mother turned my graduation into a day about her, and she twists things until I'm apologising. I've been reading about narcissistic parents and it all fits, but then I wonder if I'm the awful one. How can I tell?"
  needs: ['narcissis|toxic|manipulat|about (her|him|them)sel']
  say: "Nobody can label a parent from a distance, and you don't need a label to take the effect on you seriously. Look at the pattern: what happens when you say no, have good news or say you're hurt. If those moments keep turning into being about them, plan for that. Share less of what's tender, and bring it to people who handle it with care."
  ask: "What happened the last time you told them something important?"

- when:
    - "my parents only care about my grades"
    - "I got a B and my dad was furious"
    - "I'm terrified to tell my mom I failed a class"
    - "i failed chemistry this semester and grades post on friday. last year my dad didnt let up for a month over an 88. marks are the only thing they ever ask me about. how do i tell them"
  needs: ['grade|exam|fail|marks|gpa|got an? [a-d]\b|results|straight a']
  say: "When approval rides on results, every grade starts to feel like a verdict on you. It measures one piece of work, and fear usually makes learning harder. If it feels safe, bring them facts and a plan together: \"Here's where things stand and what I'm doing next. Encouragement would help me most.\" An adviser or teacher can help you work out that plan first."
  ask: "How would you feel about your results if nobody else saw them?"

- when:
    - "my mom always compares me to my cousins"
    - "my dad asks why I can't be more like my brother"
    - "my parents keep bringing up their friends' successful kids"
    - "Every dinner I hear that my cousin Priya has bought a house, or that some friend's son made partner. Then Mum looks at me and sighs. I have a decent job. Why can't I be judged as myself?"
  needs: ['compar|like (my|your|him|her|them)|cousin|brother|sister|sibling|friend|neighbo|other (people|kids)|\w+.s (son|daughter|kid|child)|measur|golden|example|better|why can.?t|everyone else']
  say: "A comparison sets the best of someone else's life against the whole of yours, so it's a contest nobody could win. Parents may think it motivates, when mostly it says you aren't being seen. Skip defending your record. If it feels safe, try, \"I'm glad for them. I'd like you to ask about me without measuring me against anyone.\""
  ask: "What's going well for you that never makes it into the comparison?"

- when:
    - "my mom stops speaking to me when I don't do what she wants"
    - "my dad gives me the silent treatment"
    - "my parents freeze me out until I give in"
    - "I said we'd spend Thanksgiving with my in-laws and my mother hasn't answered a call in three weeks. She's done this since I was little and it only ends when I back down. Do I have to give in again?"
  needs: ['silen|speak|spoke|talk|fr(eez|oze)|cold|ignor|sulk|answer|repl(y|ie)|respond|a word|shut\w* me out|blank|stonewall|block|withdraw|pick\w* up|quiet|exist|cuts? me off']
  say: "A parent going silent can set off a very old panic, which is why giving in feels so urgent. But if silence gets them what they want, it's likely to come back. Reach out once, warmly: \"I love you, and I'm happy to talk when you're ready.\" Then fill the waiting with other people and let the next move be theirs."
  ask: "What do you fear would happen if you didn't chase?"

- when:
    - "my dad yells at me over the smallest things"
    - "I never know what mood my mom will be in"
    - "I walk on eggshells around my parents"
    - "Yesterday Dad exploded because I left a spoon in the sink, and the day before he was all jokes. I listen to his footsteps to judge whether to come out of my room. How do I live like this?"
  needs: ['yell|scream|shout|eggshell|mood|temper|explod|blows? up']
  say: "Being around an unpredictable temper keeps you on alert even on the quiet days, and that's exhausting. Their outbursts aren't something you could prevent by being more careful. Little gets heard during one, so aim only to get through it: few words, and out of the room if you safely can. If it ever turns to threats or violence, get somewhere safe and call for help."
  ask: "Where do you go to settle afterward?"

- when:
    - "boundaries aren't a thing in my culture"
    - "my immigrant parents sacrificed everything so I can't say no"
    - "in our community you never talk back to your parents"
    - "My parents came from Vietnam with nothing and worked double shifts for us. Online advice says set boundaries, but in our family refusing your elders is unthinkable. I'm suffocating though. Is there a way that works for people like us?"
  needs: ['cultur|immigra|emigra|sacrific|communit|tradition|asian|indian|chinese|korean|vietnam|filipin|pakistan|nigeria|africa|arab|latin|mexic|hispanic|desi\b|muslim|talk\w* back|elders|came (from|to|here|over)|refugee|duty|filial|western|gave up|generation|country|hono']
  say: "Advice to just draw a line can miss how much duty and belonging matter, perhaps to you as well. You can honor what they've given without handing over every choice. Quieter ways count too: sharing less, agreeing on small things while holding one big one, or asking a respected relative to speak for you. Lead with what you're keeping before you mention what will differ."
  ask: "Which parts of your family's ways do you want to keep?"

- when:
    - "I lie to my parents about everything just to have a life"
    - "I'm living a double life and it's exhausting"
    - "I hide my relationship from my mom"
    - "My parents think I'm at the library when I'm with my boyfriend of two years. I keep spare clothes in my car and have a second Instagram. I'm 24 and worn out tracking my own lies. How long can I keep this up?"
  needs: ['lie[sd]?\b|lying|hid(e|ing|den)|double|secret|think i|n.?t know|no idea|pretend|sneak|cover|two (lives|people)|second|fake|behind their|conceal|mak\w+ up|alibi|truth|real me']
  say: "People usually start hiding things when honesty has cost too much, so it doesn't make you a dishonest person at heart. Adults are also entitled to a private life. Sort what you keep back into what's simply yours and what's too heavy to go on carrying. If you share any of it, start small, and wait if your home or safety could depend on their reaction."
  ask: "Which part takes the most energy to keep hidden?"

- when:
    - "my parents won't let me go out or date"
    - "I'm 20 and still have a curfew"
    - "my mom is so overprotective I can't do anything"
    - "I'm 21 and have to be home by nine. No parties, no trips, no dating, because Mum's convinced something will happen to me. My friends have stopped asking. How do I get some freedom?"
  needs: ['curfew|protect|overprotect|strict|let me|allow|home (by|before)|back by|rules|permission|forbid|bann?|freedom|go\w* out|dat(e|ing)|parties|ground|shelter|leave the house|sleepover']
  say: "Tight rules often run on fear, and arguing about fairness rarely touches the fear. If it feels safe, ask what exactly they think will happen, then propose one trial: \"Let me do this once, I'll message when I arrive, and we'll see how it goes.\" If you're an adult and are being stopped from leaving, working or holding your own documents, seek confidential outside help."
  ask: "Which freedom would make the biggest difference to you?"

- when:
    - "I hear my mom's voice in my head criticizing me"
    - "I talk to myself the way my dad talked to me"
    - "even when they're not around I feel judged"
    - "I live 300 miles from my father, but I dropped a glass today and heard typical, can't do anything right, in his exact voice. It comments on everything I do. How do I get him out of my head?"
  needs: ['voice|in my head|talk to myself|not around|inner critic']
  say: "Something heard often enough starts to play by itself, and it can pass for your own opinion. It helps to name the source when it starts: \"That's their line.\" You don't have to win an argument with it. Add one sentence that a fair, fond person would say about the same moment, and act on that one, even before you believe it."
  ask: "What does that voice say most often?"

- when:
    - "I've tried talking to her and she never listens"
    - "I told my dad how I feel and nothing changed"
    - "I've explained it a hundred times already"
    - "I've sat my mother down calmly, I've cried, I even wrote her a four page letter about how her comments affect me. She nods and does the same thing next day. Is there any point trying again?"
  needs: ['tried|listen|chang|explain|told|tell|talk|sat\b|wrote|written|letter|asked|said|conversation|brought|raised|begg|times|spoke']
  say: "If you've said it clearly, the trouble probably isn't your wording, and you can stop hunting for the perfect explanation. What's left is what you do. Pick one response that needs no cooperation from them, like ending a conversation kindly when it turns, and repeat it each time it's safe to. It's fair to feel sad that telling them wasn't enough."
  ask: "What could you do differently even if they stay the same?"

- when:
    - "whenever I bring it up my mom cries and plays the victim"
    - "she says I guess I'm just the worst mother"
    - "I end up comforting my dad when I'm the one who's hurt"
    - "I gently told Mum that something she said had hurt me, and she burst into tears about what a terrible mother she must be. I spent an hour reassuring her. It happens every time. How do I ever get heard?"
  needs: ['victim|cr(y|ie)|tear|sob|weep|wept|well(ed|ing|s)? up|bawl|blub|br(oke|eak\w*) down|chok\w+ up|waterworks|misty|worst|terrible|bad (m[ou]|father|dad|parent)|awful|comfort|reassur|turn|about (her|him)|martyr|guilt|upset|hurt|after (all|everything)|console|fail|wounded']
  say: "When your hurt turns into their hurt, the original subject quietly disappears. Their distress may be real, and you still don't have to take back what you said. Try, \"I'm not saying you're a bad parent. I'm talking about this one thing, and we can come back to it.\" Then let them have their feelings without rushing in to repair them."
  ask: "What were you trying to get across before it turned?"

- when:
    - "I always end up apologizing just to keep the peace"
    - "I cave every time my mother gets upset"
    - "I say yes to my dad and then hate myself"
    - "I go in determined to hold my ground with my mother, then her voice wobbles and I'm saying sorry and agreeing to everything. I've just given up my week off that way. Why do I always fold?"
  needs: ['apolog|cav(e|ing)|g[ia]v\w+ (in|way|up)|peace|yes|back\w* down|sorry|fold|agree|crumbl|buckl|relent|go\w* along|ground|appeas|placat|surrender|say no|smooth']
  say: "Giving way probably kept things calm when you had few other options, so it's no wonder it comes automatically. You can start by slowing it down. Say, \"I need to think about that,\" and answer later, away from their face and voice. When an apology rises, check whether you did something wrong or they're just displeased. \"I can see you're upset\" is often enough."
  ask: "What would you have liked to say the last time?"

- when:
    - "I turn into a teenager the second I'm around them"
    - "I snap at my mom and then feel awful"
    - "I get so angry with my dad and then I'm the bad guy"
    - "I'm 41 and manage a team, but an hour at my parents' and I'm huffing and slamming doors like I'm fifteen. Mum makes one comment, I bite, and then I'm the horrible one. Why do I regress like that?"
  needs: ['yell|shout|scream|snap|roar|bark|bellow|bl[eo]w|explo|erupt|lash|los[et]\w* (it|my)|outburst|swor|swear|rant|flip|rais\w+ my voice|head off|went off|tore into|kick\w* off|ang(er|r)|rag(e|ing)|fur(y|ious)|livid|mad\b|temper|seeth|fum(e|ing)|resent|hat(e|ing|red)|bitter|boil|irritat|annoy|frustrat|pissed|wound up|see red|simmer|teen|kid again|child|regress|bad guy|slam|huff|bite|sulk|fifteen|sixteen|fourteen|1[2-7]\b|brat|strop|defensive|revert|react|rude']
  say: "A small remark from a parent can carry the weight of every earlier one, which is why your reaction can surprise you. It doesn't undo your growing up. Learn your first signal, maybe a tight jaw or a hot face, and step out then. If you do snap, you can own the delivery and keep the point: \"I'm sorry for my tone. That did hurt, though.\""
  ask: "What's usually said just before you feel it rise?"

- when:
    - "my stomach drops when I see her name on my phone"
    - "I dread visiting my parents for weeks"
    - "I'm wrecked for days after talking to my dad"
    - "When Mom comes up on my screen I feel physically sick. I'm visiting next month and already not sleeping, and after each call I need about two days to recover. Is it normal to react to a parent this way?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|visit|call|phone|home']
  say: "Your body is bracing for something it has learned to expect, and that's worth listening to. Contact is easier when it has edges. Choose the time yourself where you can, say at the start when you'll need to go, and line up a walk or a friendly voice for afterward. Shorter contact that you can recover from is a fair thing to offer."
  ask: "How long can you usually be with them before it starts to cost you?"

- when:
    - "I'm 35 and still desperate for my dad's approval"
    - "I just want my mom to say she's proud of me"
    - "why do I still care what my parents think"
    - "I ran a marathon and made director in the same year, and all I could think was maybe now Dad will say well done. He asked about the traffic. I'm 43. Why do I still need it so much?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa']
  say: "Wanting a parent to be proud of you doesn't expire at any age. But if the bar moves whenever you reach it, the shortage is in what they're able to give, and more achieving won't fill it. Write down the exact words you've been waiting for. Then think about who has already said something like them, and let that count."
  ask: "What would you do differently if you weren't trying to win them over?"

- when:
    - "they gave me everything so I feel bad complaining"
    - "my mom means well and she's not a bad person"
    - "maybe I'm just too sensitive about my parents"
    - "I feel bad even writing. My parents paid for everything and never hit me, and I know the constant correcting comes from love. But I come away from them feeling tiny. Am I just being ungrateful?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa']
  say: "A parent can mean well, provide a great deal and still hurt you. You don't have to prove they're bad for your feelings to be legitimate, and talking about it isn't disloyal. Try putting both halves in one sentence: \"I'm grateful for what they've done, and this part hurts.\" That's often closer to the truth, and easier to act on, than either half alone."
  ask: "Which part is it that keeps hurting?"

- when:
    - "I can't make any decision without asking my mom"
    - "I second guess everything because they always chose for me"
    - "I don't even know what I want"
    - "My parents chose my subjects, my college, even my haircut. Now I'm 28 and phoned my mother from a shop to ask which toaster to get. How do I work out what I want for myself?"
  needs: ['decis|decid|cho(os|se|ic)|second.guess|what i (want|like)|trust|pick|ask|check|opinion|my (own )?mind|indecis|approv|permission|doubt|judg']
  say: "Trusting your own judgment comes from using it, and you may not have been given much room to practice. Start where a mistake would be cheap. Make one small choice a day without asking anyone or imagining their reaction, and see how it sits with you. Feeling uneasy afterward usually just means it's new, and a wrong pick is something you can survive."
  ask: "What's one small thing you know you like, whatever they think?"

- when:
    - "my dad just sits there while my mom tears into me"
    - "my mother never protected me from him"
    - "my other parent always says that's just how she is"
    - "When Mum lays into me, Dad studies his plate. Afterwards he'll come and say you know what she's like. I always thought of him as the good one. Why has he never once defended me?"
  needs: ['sit|sat\b|protect|defend|st(oo|an)d|step|how (s?he|they)|quiet|silent|stay|nothing|watch|a word|interven|side|look\w* (away|the other)|blind eye|let (it|him|her)|enabl|st[iu]ck\w* up|never|excuse|what s?he.?s like|leaves the room']
  say: "Having someone see it and stay out of it is its own hurt, and it can be harder to admit. Their silence may come from fear or habit, but it doesn't mean you weren't worth defending. If it feels safe, tell them privately, \"I don't need you to fix it. I need to hear that you see it.\" Look for backing outside the family too."
  ask: "What do you wish they would do in those moments?"

- when:
    - "I finally set a boundary and my mom got even worse"
    - "I said no and now the whole family is calling me"
    - "my dad blew up when I stood up to him"
    - "For the first time ever I told my mother she has to ring before coming round. She went ballistic, and now my aunts are all texting that I've broken her heart. Did I do the wrong thing?"
  needs: ['boundar|no\b|stood|stand|told|said|asked|limit|refus|foot down|first time|finally|declin|rule|line|wouldn.?t|push\w* back']
  say: "Pushback often gets louder just after you change an old pattern, and it doesn't show that you got it wrong. You needn't answer every protest or justify yourself again. Keep to one warm line: \"I love you, and this is what I've decided.\" Lean on someone who backs you while it settles, and if it turns to threats, put your safety first."
  ask: "What made you decide it was time?"

- when:
    - "what do I even say when she starts in on me"
    - "I go blank when my dad criticizes me"
    - "give me something to say next time it happens"
    - "I'm having lunch with my dad on Saturday and I know he'll start on my job and how I live. My mind always empties and I just sit there. Could you give me a couple of lines to have ready?"
  needs: ['{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|she\b|he\b|they']
  say: "Short and a little dull works best, because it leaves nothing to argue with. For an opinion, try, \"You might see it that way.\" For a push, \"I've decided, thanks.\" And if it keeps going, \"I'm going to take a break, and we can talk later.\" Pick the one that feels safe and sounds like you, and say it aloud a few times beforehand."
  ask: "What's the remark you most want to be ready for?"

- when:
    - "I'm scared I'm turning into my mother"
    - "I catch myself criticizing people just like my dad"
    - "I don't want to end up like my parents"
    - "I heard myself tell my partner he'd folded the towels wrong, with the same little sniff my mother does. I saw his face fall just like mine used to. How do I make sure I don't become her?"
  needs: ['turning into|end up like|just like my|becom(e|ing) (like )?(my|her|him)|sound like']
  say: "Everyone picks up some of the habits they were raised with, and they surface most under stress. Noticing and minding is already a real difference. Choose the one habit you least want to carry on, and decide what you'll do in its place. When it slips out anyway, go back and say, \"That was harsh, and I'm sorry.\" Repair is how a pattern changes."
  ask: "Which habit of theirs do you most want to leave behind?"

- when:
    - "I can't move out for another two years"
    - "I'm stuck living with them until I graduate"
    - "I can't afford to leave so I just have to take it"
    - "I've got twenty months of my degree left and no way to pay rent, so I'm at home with parents who pick at and control everything. Leaving isn't possible yet. How do I last until then?"
  needs: ['mov(e|ing)|leav|stuck|until|till|depend|at home|liv\w+ (with|here|at)|afford|rent|roof|trapped|graduat|more (years|months)|saving|their house|get out']
  say: "While you depend on them, choosing your battles is good sense, and going along on the outside doesn't mean agreeing on the inside. Spend regular hours somewhere you can be yourself, and keep your important documents where you can reach them. Then give the wait a direction with one small step each month, like saving a little or pricing rooms, so it has an end you can see."
  ask: "What's one step toward your own life that's possible from where you are?"

- when:
    - "my parents say they're giving my dog away"
    - "my mom is threatening to get rid of my cat and she's all I have"
    - "dad wants to rehome my pets and I can't bear it"
    - "My animals are the one thing that still makes me feel anything, and now a parent is saying they have to go. I have no say in this house and I don't know how I'll manage without them."
  needs: ['{parent}', 'pets?\b|dog|cat\b|cats|animal|pupp|kitten|rabbit', 'get rid|giv\w+ .{0,20}away|rehom|have to go|tak\w+ .{0,20}away|shelter']
  say: "Nothing is wrong with you for caring this much. When other things feel flat or hard, an animal can be what keeps you going, and your family may not realize that. If it feels safe, say, \"This is what's getting me through right now. What would need to change so we don't have to do this?\" Offer a specific plan, or a temporary home with someone you know. Tell another adult you trust how you've been feeling, too."
  ask: "What reason have they given?"

- when:
    - "my parents won't let me quit a sport I hate"
    - "I only stay on the team because my dad wants it and I feel sick before games"
    - "my mom is forcing me to keep competing"
    - "I'm on a team that makes me miserable and I dread every competition, but it matters so much to my family that I feel I can't stop. When I hint at quitting, it goes badly at home."
  needs: ['{parent}|family', 'sport|team|ball\b|basketball|football|soccer|track|swim|gymnast|compet|dance', 'quit|forc|wants (?:me|it)|obligat|hate|pressure|make me']
  say: "Dreading it this much is worth listening to, and being good at something doesn't mean you owe it to anyone. Work out whether it's the sport, this team or the fear of disappointing someone. If it feels safe, bring a trade: \"This is making me miserable. I'd like to stop this one and keep doing that.\" A school counselor or coach can help you say it. If there are threats at home, tell that adult before doing anything drastic."
  ask: "If nobody would be disappointed, what would you choose?"

- when:
    - "I'm seeing my boyfriend behind my mom's back"
    - "my parents banned me from seeing my girlfriend and I hate lying"
    - "I feel guilty hiding my relationship from my dad"
    - "My parent doesn't want me spending time with the person I'm dating, so we meet in secret. I love them both, and all the lying is making me miserable, but I'm scared of losing the relationship."
  needs: ['{parent}', '{partner}', 'behind .{0,15}back|lie to|lying|secret|hiding|sneak']
  unless: 'cheat|affair'
  say: "Hating the lying shows that both people matter to you. Secrecy buys time together, but it spends the trust that could win you more freedom. If it feels safe, start with their fear: \"I want to be honest with you. What worries you most about us?\" Then propose something small, like a visit while they're home, and keep to it. If honesty could put your safety or housing at risk, talk first with another adult you trust."
  ask: "What do you think they're afraid of?"

- when:
    - "my mom keeps prying about my mental health and I don't want to discuss it"
    - "my dad gets angry when I won't open up"
    - "how do I get my parents to stop questioning me about my depression"
    - "My parent pushes me to talk about how I'm doing, but they haven't been a safe person for that before. When I say I'd rather not, it turns into an argument, and I end up feeling worse."
  needs: ['{parent}', 'pry|questioning me|asks me questions|won.t open up|don.t want to (?:talk|discuss)|pushes me to talk']
  say: "You get to choose who you open up to, even with a parent. Pushing often comes from worry, and a flat no can make it louder, so it may help to offer a headline and a job. If it feels safe, try, \"I know you're concerned. I'm not up for questions, but I'll tell you if I need help, and company is welcome.\" If it turns into an argument, repeat that once and step away. Do make sure someone else hears the full story."
  ask: "Who do you feel able to talk to instead?"

- when:
    - "my parents brush off my anxiety"
    - "my mom makes it about herself whenever I open up"
    - "how do I get my dad to take my feelings seriously"
    - "Any time I try to tell my parent something personal, it gets dismissed or turned into a conversation about them. I have started keeping everything to myself, but I wish they would just listen."
  needs: ['{parent}', 'listen|dismiss|brush|invalidat|acknowledge|seriously|about (?:her|him)(?:self)?\b|shut down']
  unless: 'my (?:son|daughter|kids?|child|toddler)'
  say: "Some parents deflect because a child's pain frightens them or feels like blame. It still hurts, and what you feel is real whether or not they agree. If it feels safe, give one parent a small, clear job, perhaps in a note: \"I'm not blaming you. Please just hear me out for five minutes.\" If they veer off, steer back once. And find a second listener, like a relative or counselor, so your support doesn't depend on them changing."
  ask: "What do you most wish they understood?"

- when:
    - "my parents hurt me and have never apologized"
    - "how do I stop resenting my mom for my childhood"
    - "my family says I should be over what they did"
    - "The people who raised me caused a lot of pain and have never owned up to it. They are still in my life, they expect me to have moved on, and I am tired of carrying the resentment."
  needs: ['{parent}|family|raised me', 'resent|apolog|over (?:it|what|the)|owned up|forgive', 'hurt|pain|childhood|horrible|did|neglect|abus']
  unless: 'my (?:son|daughter)|I hurt'
  say: "Resentment often stays because it's the only record that something wrong happened. You can let it ease without excusing anyone, and without an apology they may never manage. Write down what you needed and didn't get, and share it with someone who can say, \"That shouldn't have happened.\" Stop bringing the wound to people who dismiss it, and keep contact to what you can bear. How they treated you was never a measure of what you deserve."
  ask: "What would you most want to hear them admit?"

- when:
    - "my dad cancelled my appointment behind my back"
    - "my mother phoned my boss without asking me"
    - "my parents changed my plans without telling me"
    - "she makes arrangements in my name"
  needs: ['{parent}', 'behind my back|without (?:telling|asking)|in my name|went over my head']
  say: "Acting in your name goes well past giving an opinion, and it's fair to be angry. You can close that door without winning an argument. Tell whoever was contacted, \"Please only accept changes from me,\" and put back what you can. Check who has your passwords, and for now share plans after they're settled, especially if objecting doesn't feel safe."
  ask: "Can what was changed still be put back?"

- when:
    - "my parents blame my girlfriend for my bad grades"
    - "my dad says dating is distracting me from school"
    - "they won't let me see him until my marks improve"
    - "mom thinks the relationship is hurting my studies"
  needs: ['{parent}', '{partner}|see (?:him|her)', 'grade|marks|distract|studies']
  say: "If the worry is schoolwork, that's hopeful, because it's something you can show changing. A plan usually persuades more than pleading does. If it feels safe, try, \"I know you're worried about my grades. If I bring them up by this date, could we agree on some time together that you know about?\" That also offers a way out of any hiding."
  ask: "What do you think was really behind the change in your schoolwork?"

- when:
    - "my parents convinced me to turn down the offer"
    - "I gave up a job in another city because of my family"
    - "they talked me out of going"
    - "I had a chance to leave and they guilted me into staying"
  needs: ['{parent}|family|they', 'talked me out|convinced me|guilted|turn(?:ed)? down|gave up|made me (?:stay|decline)']
  say: "Giving up something you'd earned is a real loss, and it makes sense if sadness or anger followed. Yielding under pressure doesn't mean you can't run your life, and the ability that got you the chance is still yours. Ask whether it can be reopened or tried again. Next time, settle the details with an outside ally before you share the news."
  ask: "Do you still want it?"
