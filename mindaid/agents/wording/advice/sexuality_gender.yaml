# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm struggling with my identity"
    - "I have questions about my sexuality or gender"
    - "it's hard being LGBTQ"
  broad: true
  say: "There's nothing wrong with you for being who you are, or for still finding out. Much of the strain tends to come from other people's expectations and from having to be careful. It can help to separate what you feel from what you fear would follow. The first needs only your own gentle attention, and the second can be planned for."
  ask: "Which part of this is most on your mind?"

- when:
    - "I feel alone with my sexuality"
    - "I have nobody to talk to about my gender"
    - "nobody around me understands being queer"
  broad: true
  say: "This is much lighter with even one person you don't have to explain or edit yourself for. That might be a friend who has shown they're accepting, an LGBTQ peer line, or a moderated group where you can just listen. You needn't have a label to get in touch. \"I'd like to talk about something personal\" is enough."
  ask: "Where do you feel most able to be yourself?"

- when:
    - "I don't know what to do about who I am"
    - "my sexuality feels overwhelming"
    - "thinking about my gender scares me"
  broad: true
  say: "Knowing something about yourself, telling anyone and changing anything are separate steps, and none forces the next. You set the pace, and safety is a good reason to go slowly. For today, you might write one true sentence somewhere private, and notice how it feels to have said it only to yourself."
  ask: "What feels most pressing about it right now?"

- when:
    - "will I ever be happy as I am"
    - "I want to accept my sexuality"
    - "I want to feel at peace with my gender"
  broad: true
  say: "Feeling at home in yourself usually comes gradually, and more through experience than argument. It helps to see people like you living ordinary, contented lives, especially ones further down the road. Look for their stories or their company, and keep note of the moments when you feel most like yourself. Those are worth building on."
  ask: "When have you felt most at ease with yourself?"

- when:
    - "I want help with my sexuality"
    - "should I see a counselor about gender"
    - "I need support around my identity"
  broad: true
  say: "Who you are doesn't need treating, but you deserve support with whatever is hard around it. A good counselor will explore with you and have no outcome in mind. Ask first, \"What's your experience with LGBTQ clients?\" Steer clear of anyone who offers to change your orientation or identity, as that doesn't work and does harm."
  ask: "What would you most want help with?"

- when:
    - "I'm questioning my sexuality and feel so confused"
    - "how do I know if I'm gay or bi"
    - "is it normal to be unsure who I'm attracted to"
    - "I'm 21 and have only dated girls, but lately I notice guys too and can't tell if I want to be them or be with them. It's doing my head in. How do people work out what they are?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|attract|crush|label|guys|girls|women|men\b']
  say: "People come to understand their attractions at every age, and you don't owe anyone a label or a deadline. Noticing tends to reveal more than testing yourself. Keep private notes on what draws you when nobody's opinion is involved, and consider an LGBTQ peer line for talking it through."
  ask: "What have you noticed that started you wondering?"

- when:
    - "I think I might be trans but I'm not sure"
    - "I don't feel right in my gender, what do I do"
    - "how do I explore my gender identity safely"
    - "Being called a woman has always felt slightly off, and when a waiter said sir by mistake I was happy for days. I'm 24 and wondering if I'm trans. Is there a low risk way to try things out?"
  needs: ['trans|gender|non.?binary|enby|pronoun|dysphori|hormone|hrt|o?estrogen|testosterone|on t\b|ftm|mtf|misgender|dead.?nam|top surgery|androgyn|(a|as) (woman|man|girl|boy)|feminin|masculin|female|male|wrong body']
  say: "Questioning your gender doesn't commit you to any particular answer or step. Small, reversible experiments often teach more than thinking alone. Try a name, clothing or pronoun somewhere safe and notice how it feels, and look for a counselor who will explore without pushing either way."
  ask: "When do you feel most comfortable in yourself?"

- when:
    - "I want to come out but I'm scared"
    - "I'm tired of hiding who I am from everyone"
    - "I feel ashamed of my identity and keep it secret"
    - "I've known I'm gay for ten years and not one person knows. I invent girlfriends and watch how I talk, and I'm so tired. I want to be open but the shame stops me. How do I find the nerve?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|hiding|who i (really )?am']
  say: "Shame is often absorbed from surroundings, and it tends to ease around people who accept you. Whether and when to tell anyone is yours to decide, with safety and housing considered first. Start with the safest person, saying, \"I'm trusting you with this, and please keep it private.\""
  ask: "Who feels like the safest person in your life?"

- when:
    - "how do I come out to my parents"
    - "I want to tell my family I'm gay but I'm scared"
    - "what do I say when I come out to someone"
    - "I'm going home for Thanksgiving and I've decided to tell my mom and dad that I'm a lesbian. They're loving but pretty traditional and I'm terrified. How do I start, and should I tell them together?"
  needs: ['come out|coming out|tell', '{parent}|family|someone']
  say: "You choose who hears it and when, and it often helps to begin with the person most likely to be kind. Try, \"I'm telling you this because I want you to know me.\" Have someone ready to talk to afterward, and a backup plan if your housing or safety could be affected."
  ask: "How have they spoken about these things before?"

- when:
    - "I came out and my family reacted badly"
    - "my mom says it's just a phase and won't accept me"
    - "my parents rejected me for being who I am"
    - "I told my parents I'm gay two weeks ago. Dad walked out and hasn't spoken to me, and Mum keeps crying and saying I'll grow out of it. I thought they'd love me regardless. What now?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|phase', '{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|they\b']
  say: "Their reaction reflects their own fears and beliefs, and it doesn't make anything wrong with you. Some families soften with time, but you need acceptance in the meantime. Reach out to one affirming person or group this week, and if it's safe, say, \"I'll answer questions, but I won't debate who I am.\""
  ask: "Who has been on your side since?"

- when:
    - "it isn't safe for me to come out at home"
    - "I'm tired of hiding who I am from my family"
    - "do I have to come out if I depend on my parents"
    - "I'm 19 and bi and my father has said he'd throw out any child of his who was. He pays my tuition and I live at home. Pretending is wearing me down. Is it okay to keep it secret until I'm independent?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|who i (really )?am', '{parent}|famil|parent|mum|mom|dad|mother|father|brother|sister|sibling|relative|folks|grand|aunt|uncle|cousin|in.?laws|home|house|roof|disown|kick|depend']
  say: "Keeping something private to stay safe isn't dishonest, and it doesn't make who you are less real. Find one place where you don't have to hide, such as a trusted friend or a confidential support line. Check your device privacy, and build toward independence at your own pace."
  ask: "Where can you let your guard down, even a little?"

- when:
    - "I don't know if I'm gay, bi or straight"
    - "I'm confused about my sexuality and want an answer"
    - "I've started having feelings for someone of the same sex"
    - "I always assumed I was straight, I've had boyfriends, but there's a woman in my pottery class who gives me butterflies like no man has. I'm 29 and want a clear answer. Am I bi, gay or what?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|attract|crush|label|butterflies|feelings for']
  say: "You don't owe anyone a label, and pressing for certainty can make it harder to notice what you feel. For a while, simply note who you're drawn to and what you imagine when nobody's judging. You can try a word on privately, and change it if it doesn't fit."
  ask: "What do you feel when you set the label aside?"

- when:
    - "I think I might be transgender but I'm not sure"
    - "I'm questioning my gender and don't know what to do"
    - "I like dressing as another gender, what does that mean"
    - "When I have the flat to myself I put on a dress and makeup and feel calm in a way I never do otherwise. I'm 35 and have lived as a man. Is it just the clothes or might I be trans?"
  needs: ['gender|trans|dress', 'might|question|mean']
  say: "Only you can say what it means, and wondering commits you to nothing. Try one small, private thing, like a name or a piece of clothing, and notice whether it brings ease, discomfort or neither. A counselor experienced with gender can help you explore without steering you."
  ask: "What have you tried or imagined that felt right?"

- when:
    - "my family won't use my name or pronouns"
    - "how do I tell people I'm trans or nonbinary"
    - "my friends keep misgendering me and it hurts"
    - "I came out as a trans man over a year ago and my family still say she and use my old name, it was even on my birthday cake. It stings every time. How do I get them to take it seriously?"
  needs: ['trans|gender|non.?binary|enby|pronoun|dysphori|hormone|hrt|o?estrogen|testosterone|on t\b|ftm|mtf|misgender|dead.?nam|top surgery|androgyn|name|call\w* me']
  say: "People learn faster when they know exactly what you're asking and why it matters. Where it's safe, say, \"This is my name and these are my pronouns, and hearing them tells me you see me.\" Ask one ally to do the correcting, so it doesn't all fall on you."
  ask: "Who has been getting it right?"

- when:
    - "my husband told me he is transgender and I'm lost"
    - "my partner is transitioning and I don't know how I feel"
    - "I found out my boyfriend wears women's clothes"
    - "After 17 years of marriage my husband sat me down and said he's a woman and wants to start hormones. I want to be kind but I feel like the floor's gone. How do I work out what I feel?"
  needs: ['{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)', 'trans|gender|non.?binary|enby|pronoun|dysphori|hormone|hrt|o?estrogen|testosterone|on t\b|ftm|mtf|misgender|dead.?nam|top surgery|androgyn|(is|s|be|as|being) a (woman|man)|cross.?dress|women.?s cloth|dresses']
  say: "You can care about your partner and have surprise, grief or questions of your own. Ask, \"What does this mean for you, and what don't you know yet?\" before assuming where it leads. Agree on one person you can confide in, and give decisions about the relationship some time."
  ask: "What has been hardest to take in?"

- when:
    - "my wife just told me she is bisexual"
    - "I think my husband might be gay, what do I do"
    - "my partner came out and I don't know what it means for us"
    - "Last night my wife of eight years told me she's attracted to women as well. She says she loves me and nothing has to change, but I lay awake until five. What does this mean for our marriage?"
  needs: ['{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)', 'gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|(other|with|to) (men|women|guys)|grindr']
  say: "Only your partner can tell you about their orientation, and a label alone doesn't say what they want from your relationship. Ask about that part: \"What do you feel for me, and is there anything you want to be different?\" Your own needs belong in the conversation too."
  ask: "What are you most afraid it means?"

- when:
    - "I'm married and have realized I'm probably gay"
    - "how do I tell my partner about my sexuality"
    - "I'm scared that coming out to my spouse will destroy our family"
    - "I'm 42 with a wonderful wife and two kids, and I can't deny any longer that I'm gay. She suspects nothing. Telling her would blow up everyone's life. How could I possibly have that conversation?"
  needs: ['married|{partner}', 'I.?m (\w+ )?(gay|bi|lesbian|trans)|my sexuality|coming out']
  say: "Understanding this now doesn't make your life together a lie. Knowing, telling and deciding are separate steps, and a counselor can help with the first in private. When you're ready and it's safe, try, \"I've been learning something about myself, and I don't have all the answers yet.\""
  ask: "What do you know so far about what you want?"

- when:
    - "my child just came out and I don't know what to say"
    - "my teenager says they are trans, how do I support them"
    - "I reacted badly when my son told me he's gay"
    - "My son told me in the car on Tuesday that he's gay and I blurted out are you sure, then turned the radio on. I love him to bits, I was just thrown. What should I say to him now?"
  needs: ['(child|son|daughter|teen\w*|kid) (\w+ ){0,4}(came out|trans|gay|bi\b|lesbian|non.?binary|told)']
  say: "Feeling accepted at home matters a great deal, and you don't need to understand everything first. Say, \"I love you, I'm glad you told me, and I want to get this right.\" Ask what they'd like from you and who else may know, and take your own worries to another adult in confidence."
  ask: "What have they asked of you so far?"

- when:
    - "my religion says my sexuality is a sin"
    - "I feel torn between my faith and being gay"
    - "I'm ashamed of who I'm attracted to because of my church"
    - "I lead worship at my church and I'm attracted to men. I've been taught all my life that it's sinful, and I can't give up God or change this. Is there any way to have both?"
  needs: ['religio|faith|church|sin\b|god|muslim|christian']
  say: "It hurts when two deep parts of you are set against each other, and you don't have to give either up today. Many people have found ways to hold both. Look for an affirming group within your tradition, and be wary of anyone offering to change you, since those efforts cause harm."
  ask: "What does your faith mean to you?"

- when:
    - "I wish I were straight"
    - "I hate myself for being gay"
    - "can I make these feelings go away"
    - "I'm 23 and gay and I'd give anything not to be. I just want a wife and an ordinary life like my brothers. Every time I notice a man I feel disgusted with myself. Can it be changed?"
  needs: ['wish I (was|were)|hate (myself|being)|go away|ashamed|disgust']
  say: "Wishing it away usually means wishing for safety, belonging or an easier life, and those are reasonable things to want. Trying to force a change doesn't work and tends to deepen the pain. The shame was learned, and it can ease. You needn't feel proud yet. Begin by speaking to yourself as you would to a friend who told you this."
  ask: "What do you fear it will cost you?"

- when:
    - "am I really bi if I'm with a man"
    - "people say bisexuality isn't real"
    - "I don't feel queer enough"
    - "I'm a bi woman married to a man, and at Pride a friend joked that I'm basically an ally. I've never actually dated a woman so it hit a nerve. Do I still get to call myself bisexual?"
  needs: ['bi\b|bisexual|bi-|queer|pan\b|pansexual|biphob|both|men and women|women and men|guys and girls|more than one gender']
  say: "Your orientation doesn't depend on who you're with or on having a certain history, and attraction needn't be evenly split to count. Being doubted from several sides is tiring, and many people share it. You don't have to offer evidence. \"This is the word that fits me\" is enough, and company that understands will help."
  ask: "Whose doubt has been getting to you?"

- when:
    - "I'm 45 and only now realizing I'm a lesbian"
    - "is it too late to transition"
    - "I wasted years in the closet"
    - "I am 57, divorced, with grown children, and have only just understood that I love women. I keep grieving the thirty years I could have had. Is it foolish to be starting out at my age?"
  needs: ['too late|only now|wasted|at my age|later in life']
  say: "It isn't too late. Many people understand this only once life has made room for it, and you did what you could with what you knew and what was safe. You may feel grief for lost time alongside the excitement, and both belong. Groups for people coming out later can be a particular relief."
  ask: "What would you like the time ahead to hold?"

- when:
    - "my dysphoria is unbearable today"
    - "I can't stand seeing my body in the mirror"
    - "my voice and chest feel wrong"
    - "im trans and today is a really bad one. caught sight of my chest getting out of the shower and then got called maam on the phone, i want to crawl out of my skin. how do i get through tonight"
  needs: ['dysphori|mirror|chest|voice|my body']
  say: "On a bad day, aim for comfort and leave the big questions alone. Wear whatever feels most like you, give mirrors and photos a rest, and do something that holds your attention outside your body. Contact with someone who sees you properly can help a lot. The intensity does shift, even before anything else changes."
  ask: "What has eased it before, even slightly?"

- when:
    - "what if I'm faking being trans"
    - "I didn't know as a kid so maybe I'm not trans"
    - "what if I transition and regret it"
    - "I've got a hormone appointment next month and suddenly I'm full of doubt. Other trans women say they knew at four, I had no idea until 25. What if I've talked myself into it and end up sorry?"
  needs: ['faking|regret|as a kid|trans enough|making it up|doubt']
  say: "Doubt is common, and it doesn't settle things in either direction. People arrive at an understanding of their gender by many routes and at many ages. You can learn from small, reversible steps and how they feel over time. For bigger ones, take as long as you need, with a clinician who welcomes your uncertainty."
  ask: "What feels right when you aren't cross-examining it?"

- when:
    - "I can't afford to transition"
    - "the wait for gender care is years"
    - "I can't start hormones yet and feel stuck"
    - "The gender clinic has told me it's five years for a first appointment and I can't go private on a barista's wage. I finally know who I am and can't do anything about it. How do I stand the wait?"
  needs: ['trans|gender|non.?binary|enby|pronoun|dysphori|hormone|hrt|o?estrogen|testosterone|on t\b|ftm|mtf|misgender|dead.?nam|top surgery|androgyn|surgery', 'wait|year|month|list|money|afford|cost|expens|pay|paid|insur|cheap|free\b|income|budget|broke\b|dollar|pound|price|fees?\b|financ|rent|wage|salary|bills|savings|charge|can.?t|stuck|access|delay|ban']
  say: "Waiting for something this important is hard, and you're no less yourself in the meantime. Look for what's within reach now, such as a name, hair, clothes or people who see you. A local trans organization may know of shorter or cheaper routes to proper care, and a doctor can talk through what's safe."
  ask: "What small thing helps you feel most like yourself?"

- when:
    - "I'm scared I'll never pass"
    - "people stare at me since I transitioned"
    - "I keep comparing myself to other trans people"
    - "Two years on estrogen and I'm six foot one and still get double takes at the supermarket. Then I look at girls online who blend in after six months. What if people can always tell?"
  needs: ['trans|gender|non.?binary|enby|pronoun|dysphori|hormone|hrt|o?estrogen|testosterone|on t\b|ftm|mtf|misgender|dead.?nam|top surgery|androgyn|pass\b|passing|clock|blend|read as|sir\b|ma.?am']
  say: "Wanting to be seen correctly, and to move through the world safely, makes complete sense. You're likely your own closest inspector, and the pictures people share are their best ones. Your gender doesn't hang on a stranger's glance. Take a break from comparing, and spend more time where you can forget about being looked at."
  ask: "Where do you feel least watched?"

- when:
    - "someone outed me"
    - "my friend told everyone I'm gay"
    - "my mom read my messages and found out I'm trans"
    - "I told one friend I'm gay and made her swear. She announced it drunk at a party and now my whole course knows, and my cousin. It was meant to be my choice. What do I do?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|outed|outing', 'outed|outing|told|tell|found out|knows?\b|announc|spread|post|shar|reveal|expos|blurt|slip|leak|rumo|gossip|screenshot']
  say: "That was yours to tell, and it's natural to feel exposed and angry. First check that you're safe where you live and spend your days, and line up somewhere to go if not. You don't have to confirm or explain anything. \"That's private, and I'll talk about it when I choose\" will do. Get one ally beside you."
  ask: "How safe do you feel with the people who know?"

- when:
    - "should I come out at work"
    - "I hide my partner from coworkers"
    - "I'm scared to transition at my job"
    - "I've been at an engineering firm for a year, and when they ask about weekends I call my husband my housemate. The Christmas do is coming with partners invited. Is it worth the risk of being open there?"
  needs: ['{work}|work|job|boss|manag|colleague|coworker|office|shift|team|client|compan|career|employ|supervisor|staff|firm|promot|customer', 'gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|out\b|hid|open|partner|husband|wife|boyfriend|girlfriend|housemate|roommate']
  say: "It's your choice, and it needn't be all or nothing. Editing yourself all day is tiring, and your livelihood matters too. Look at how others have been treated and what protections apply where you live. You could start with one trusted colleague, making clear that it's private, and keep notes if anyone treats you differently."
  ask: "What signs have you seen of how it would be received?"

- when:
    - "I'm in love with my straight best friend"
    - "I have a crush on a girl and I'm a girl"
    - "should I tell him when he might be straight"
    - "I've fallen hard for my best mate. We're both guys, we hang out every day, and as far as I know he only likes girls. Hearing about his dates kills me. Do I say something or keep it to myself?"
  needs: ['crush|love|feelings|fall|fell|fanc|like|attract|butterfl|thinking about', 'gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|both|(another|also a|i.?m a|i am a) (girl|guy|woman|man|boy)|too\b|boyfriend|girlfriend|\d\d ?[fm]\b']
  say: "There's nothing wrong or predatory about having these feelings. It can help to separate two things you might share: who you are, and how you feel about them. The first can come alone, if it's safe, and their response will tell you a lot. If they can't return it, allow yourself some space and real sadness."
  ask: "What do they know about you so far?"

- when:
    - "I think I'm asexual"
    - "I've never felt attracted to anyone"
    - "am I broken for not wanting romance"
    - "I'm 26 and have never had a crush on anybody. At school I picked one at random so I'd have an answer. Dating holds no appeal at all. Is this asexuality or is a piece of me missing?"
  needs: ['asexual|aromantic|ace\b|attracted to anyone|not wanting']
  say: "You aren't broken. Some people feel little or no sexual or romantic attraction, and they have close, full lives in many different forms. You can use a word like asexual or aromantic for as long as it helps. Reading others' accounts may bring some recognition, and you never need to force an experience to prove it."
  ask: "What kinds of closeness do you want?"

- when:
    - "I keep checking whether I'm gay"
    - "I obsessively test my reactions to men"
    - "intrusive doubts about my orientation won't stop"
    - "I've always liked women, but three months ago the thought what if you're gay popped up and now I look at men's photos for hours to see if I feel anything. I'm never sure for long. How do I make it stop?"
  needs: ['check|test|obsess|intrusive|ocd|hocd|monitor|scan|analy|googl|quiz|reassur|what if|to see (if|whether)|compuls|hours|over and over|certain|doubt|constantly']
  say: "When a question demands certainty and no answer lasts, the checking itself may be what's keeping it going. Monitoring your reactions muddies them, whatever your orientation is. Try leaving it open for a day with, \"I don't have to know right now.\" If it takes hours, a therapist who understands obsessive doubt and respects any outcome can help."
  ask: "How long does relief last after you check?"

- when:
    - "does watching gay porn make me gay"
    - "I experimented once with a guy, what does it mean"
    - "I had a dream about a woman and I'm straight"
    - "I consider myself a straight man, but on a trip last month I fooled around with a male friend after some beers and didn't hate it. Nothing like that before or since. Does one time mean anything?"
  needs: ['porn|experiment|dream|fantas|kiss|fool|hook|mess\w* (around|about)|once|one time|slept|made out|curious|drunk|arous|turned on|experience|watch|encounter|sex']
  say: "One experience, dream or fantasy doesn't decide an orientation. People are curious about and stirred by a wider range of things than they want in life, and sometimes it's also the start of learning something. Either is fine. Notice over time whom you want to be close to, without making this a test."
  ask: "What would it mean to you if it did say something?"

- when:
    - "my family acts like I never came out"
    - "my mom calls my girlfriend my friend"
    - "my partner isn't welcome at family events"
    - "I came out six years ago and my parents simply never mentioned it again. Mom introduces Jess, who I own a house with, as my roommate, and left her off the reunion invite. Should I keep putting up with it?"
  needs: ['never came out|calls my|welcome|never (mention|talk)|ignore']
  say: "Being loved on condition that part of you goes unmentioned is its own kind of lonely. Silence may be their way of adjusting, but you can ask for more. If it's safe, pick one thing: \"It would mean a lot if you asked about my life.\" You can also choose shorter visits, with support waiting afterward."
  ask: "What would acceptance from them look like?"

- when:
    - "my family makes homophobic comments and doesn't know"
    - "my friends joke about trans people"
    - "I sit silent while dad insults gay people"
    - "At Sunday lunch my dad and brothers were going on about how disgusting the gay couple on TV were, and I just passed the potatoes. They have no idea I'm gay. How do I keep sitting through that?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|transphob|slur', 'jok|comment|insult|slur|homophob|transphob|remark|say|said|rant|mock|laugh|fun of|disgust|talk|going on|call|banter|hate|anti']
  say: "It hurts to hear that from people close to you, and it can sink in even when you know better. Staying quiet to stay safe isn't cowardice. You can leave the room, or where it's safe say, \"I don't like that kind of talk,\" without disclosing anything. Afterward, get in touch with someone who's accepting."
  ask: "What do you find yourself thinking afterward?"

- when:
    - "being gay is unacceptable in my culture"
    - "my parents expect me to marry a woman"
    - "it's illegal to be gay where I live"
    - "I am 28 from a Pakistani family and my parents have begun introducing me to girls for marriage. I am gay, which in our community would disgrace everybody, including my sisters. What choices do I have?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)', 'cultur|illegal|marr|arranged|hono|country|communit|tradition|relig|muslim|asian|indian|pakistan|arab|african|chinese|nigeri|immigra|disgrace|sham|village|conservativ|orthodox']
  say: "You can love where you come from and be hurt by it, and coming out isn't a duty. You know the risks best. Protect your devices, be careful whom you trust online, and build some independence where you can. LGBTQ groups from your own background may understand most, and can help if you're being pressured into marriage."
  ask: "What pressure are you facing most right now?"

- when:
    - "my girlfriend isn't out and I feel hidden"
    - "my boyfriend wants me to come out before I'm ready"
    - "we're at different stages of being out"
    - "Two years together and my girlfriend still drops my hand near her neighborhood and takes down our photos when her family visits. I've been out since college. I don't want to push, but how long can I be a secret?"
  needs: ['{partner}|relationship|marri|together|fianc|spouse|dating|couple|other half|wedding|engaged|seeing (a|some)', 'gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|out\b|secret|hid|roommate|friend|public|doesn.?t know|don.?t know']
  say: "Both needs are real: one person's to choose their own timing, and the other's not to live as a secret. Nobody should be outed or pushed, and it's also fair to say that hiding hurts. Look together for one place or a few people with whom you can be a couple, and agree when you'll talk again."
  ask: "What is the hardest situation for you two?"

- when:
    - "I don't fit in with the gay community"
    - "I don't know any other queer people"
    - "how do I make LGBTQ friends"
    - "I came out last year expecting to find my people, but I'm not into clubs or apps and the one meetup I tried felt cliquey. All my friends are straight. Where does a quiet gay guy meet others?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|pride|scene']
  say: "The most visible scene is only a small slice, and there's no right way to be part of this. Many people feel like outsiders there too. Look for something built around an activity, like a book group, a team or volunteering, in person or online. Tell the organizer that you're new, and go three times before judging."
  ask: "What kind of people do you feel at home with?"

- when:
    - "I came out and now I feel worse"
    - "I told my friend I'm gay and feel exposed"
    - "I regret coming out"
    - "I told my friends on Saturday that I'm bi. They were fine about it, but instead of relief I feel naked and panicky and wish I could take it back. Wasn't this supposed to feel good?"
  needs: ['came out|coming out|told', 'worse|exposed|regret|weird|panic']
  say: "Feeling raw afterward is common, even when it goes well. You've let go of something you guarded, and your nerves haven't caught up. It needn't mean that you were wrong, and other people's first reactions often aren't their last. You don't have to tell anyone else for now. Rest, and stay near whoever has been kind."
  ask: "How did they respond?"

- when:
    - "I keep chickening out of coming out"
    - "the words won't come out when I try"
    - "can I come out by letter"
    - "Four times now I've sat my mum down to say I'm gay, and my throat closes and I end up asking what's for tea. Would it be cowardly to write it down and leave it for her?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|tell (my|them|him|her)']
  say: "Getting close and stopping is part of how many people do it, and it isn't failure. A letter or message counts just as much, and it gives the other person time to think. Say the sentence aloud alone first. Or commit to only the opening: \"There's something I want to tell you, and I'm nervous.\""
  ask: "What goes through your mind just as you stop?"

- when:
    - "I thought I was a lesbian but I like a guy"
    - "my label doesn't fit anymore"
    - "I came out as trans and now I'm not sure"
    - "I've been a proud lesbian for ten years, I fought my family over it, and now I've got real feelings for a man at work. I feel like a traitor. What do I even call myself now?"
  needs: ['gay|lesbian|bi\b|bisexual|queer|trans|lgbt|non.?binary|pan\b|pansexual|asexual|ace\b|sexuality|orientation|gender|straight|homo|closet|c[ao]m\w+ out|same.sex|(lik|lov|into|attracted to|prefer|fanc)\w* (other |both )?(girls|boys|guys|men|women)|label|detransition|identif']
  say: "Understanding yourself differently now doesn't make you a liar before. You used the best words you had, and words are there to serve you. You can go without one for a while. When you want to tell someone, try, \"I've learned more about myself, and this is closer.\" You deserve support whichever way it goes."
  ask: "What feels true for you at the moment?"

- when:
    - "I don't feel like a man or a woman"
    - "I think I'm nonbinary"
    - "my gender seems to shift from day to day"
    - "Some mornings I feel sort of masculine, some feminine, and mostly neither. Ticking M or F on forms feels like lying either way. I'm 27 and only just came across the word nonbinary. Could that be me?"
  needs: ['non.?binary|man or a woman|fluid|neither|shift']
  say: "Many people don't find themselves in either box, or find that it moves, and that can be a settled answer in itself. There's no particular way you have to look and no step you have to take. Notice which words, clothes and company let you relax, and try more of those where it's safe."
  ask: "What feels good, as well as what feels wrong?"

- when:
    - "I'm scared to hold hands in public"
    - "anti trans laws terrify me"
    - "I'm always on guard as a gay man"
    - "Since some men shouted abuse at me and my boyfriend outside the station, I won't touch him in the street and I size up everyone we pass. The news doesn't help. How do we live without being afraid all the time?"
  needs: ['public|laws?\b|on guard|news|harass']
  say: "Being watchful makes sense when hostility is real, and it's exhausting to keep up. Choosing when to be visible is judgment, with no shame in it. Get your information from one reliable local LGBTQ organization, make a simple plan for the situations that worry you, and spend regular time where you don't need to scan the room."
  ask: "Where do you feel safest?"

- when:
    - "am I bi if I like the idea of dating girls and guys"
    - "how do I figure out my sexual orientation"
    - "I've started having feelings for the same sex, what does that make me"
    - "Lately I've been daydreaming about being with someone of my own gender and it feels nice, though I'm still drawn to the other as well. I'm curious what that means and how people know for sure."
  needs: ['bi\b|bisexual|orientation|gay|lesbian|same.sex|own gender|queer|pansexual', 'am I|make me|figure out|how (?:can|do) I know|what that means|questioning']
  say: "Only you can name it, and there's no test to pass. Bisexual is a word many people use for attraction to more than one gender, and it needn't be equal or backed by experience. What you enjoy imagining is a clue without being a verdict. Notice over time who you get crushes on and want to be near. You can try a word privately, see if it brings relief, and change it later. \"Still finding out\" is a fine answer too."
  ask: "How does it feel when you try one of those words on?"

- when:
    - "my partner outed me to their family"
    - "my friend told people I'm gay without asking"
    - "I was outed and have to face the person who knows"
    - "Someone I trusted shared my sexuality or gender identity with another person without my permission. Now I'm going to run into them, and I feel exposed and have no idea how to act."
  needs: ['outed|told .{0,25}I(?:.m| am) (?:gay|bi|trans|a lesbian|queer)|shared my (?:sexuality|gender)']
  say: "That was yours to share, and you've done nothing to be awkward about. When you see the person who knows, you can act just as usual. If it comes up, try, \"I'd have liked to choose that myself. Please keep it private.\" Have a way to leave early, and put safety first if you expect hostility. The one who told needs a separate talk, if it feels safe: \"That hurt. I need to know who else knows, and that you'll ask me first.\""
  ask: "What are you most worried they'll say or do?"

- when:
    - "I want to transition but don't know where to begin"
    - "what are the first steps for a trans person"
    - "how do I start transitioning"
    - "I've known for years that I want to live as a different gender, but I've never done anything about it and have no reliable information. I'd like to know what people usually do first and who to ask."
  needs: ['transition|trans\b|transgender|different gender', 'start|begin|first']
  say: "There's no single route, and you can take one step without committing to the rest. Many people begin with things like a name, clothes or pronouns in one safe place, noticing what brings relief. Two contacts help most: a trans support group, for local knowledge and company, and a doctor or therapist experienced in gender care, for medical options, risks and fertility. You could open with, \"I've felt this way a long time and want to understand my options.\""
  ask: "Which change do you find yourself longing for most?"

- when:
    - "my family is against trans people and I have to hide who I am"
    - "I want to transition but my parents would never accept it"
    - "it hurts to hide being gay at home"
    - "I've known for a long time that I'm queer, but my family rejects people like me. Pretending every day is wearing me down and I don't know what I can do while I still depend on them."
  needs: ['trans(?:gender|ition|\b)|gay|lesbian|queer|nonbinary|bisexual|wrong body|identify as', 'famil|{parent}|home', 'accept|against|hid(?:e|ing)|reject|mad\b|pretend']
  say: "Their rejection doesn't make you wrong, and hiding to stay safe doesn't make you any less yourself. Find one place where you needn't hide, such as a trusted friend, an LGBTQ peer line or an affirming counselor, and keep a few small private things that feel like you. If you depend on your family, build support before any big announcement. For anything medical, including something you're already taking, see an affirming doctor and ask what stays confidential."
  ask: "Where do you get to feel most like yourself?"

- when:
    - "how can I be sure I'm transgender"
    - "I think I might be trans but I don't fit the usual story"
    - "am I really trans if I didn't always know"
    - "Lately I've been wondering whether I might be transgender. I didn't feel this way as a small child and I'm not like the stories I hear, so I don't know how anyone becomes certain."
  needs: ['trans(?:gender|\b)|nonbinary|gender', 'sure|might|could be|wonder|really|question|certain']
  say: "There's no test, and no single way a gender is supposed to think or feel. Some people know early and others work it out as adults. Clarity tends to come from experience, so try small, reversible things somewhere safe, like a name, pronouns or clothes, and notice whether you feel relief, discomfort or nothing much. Any result is useful, and wondering commits you to nothing. A counselor experienced with gender can explore it without steering you."
  ask: "What first got you wondering?"

- when:
    - "am I bi or gay"
    - "I like both but one more than the other, what does that make me"
    - "how do I figure out my orientation"
    - "I'm attracted to more than one gender, though not equally, and I keep going back and forth about which label is right. I'd like to know how people work out what they really are."
  needs: ['bi\b|bisexual|gay|lesbian|orientation|like both|more than one gender', 'am I|figure|know|tell whether|label|make me|sure']
  say: "Only you can name it, and you don't have to yet. Being bisexual doesn't require an even split, and some people who start with that word later find another fits better. Both are fine. Notice over time whom you daydream about and want to be close to, apart from whom you feel you should like. Try a word on privately and see if it feels like relief. \"I'm still figuring it out\" is a complete answer."
  ask: "Does either word feel more comfortable when you say it to yourself?"

- when:
    - "I'm a straight man who likes wearing women's clothes"
    - "is crossdressing wrong"
    - "I secretly wear lingerie and feel guilty about enjoying it"
    - "In private I like dressing in clothes meant for another gender. It feels good at the time and then I get confused and ashamed, and I don't know what it means about me."
  needs: ['cross.?dress|(?:wear|dress)\w* (?:\w+ ){0,3}(?:women|girl|lingerie|panties|skirt|dresses|heels|clothes meant)']
  say: "It's harmless, and more common than it looks. People do it for comfort, arousal, play or self-expression, and it doesn't by itself decide your orientation or gender, or mean anything went wrong. The distress usually comes from secrecy and other people's rules. Try allowing it without the scolding afterward, and notice what it gives you. Whom you tell is your choice. If shame stays heavy, an affirming counselor can help without trying to stop you."
  ask: "How would you feel about it if nobody could ever judge?"

- when:
    - "how do I know if I'm trans"
    - "I keep wishing I were a woman"
    - "I think I'd be happier as a boy but I'm not sure"
    - "I keep imagining myself as a different gender and it feels more like me. I am confused about what it means, especially given who I'm attracted to, and I don't know how to figure it out."
  needs: ['trans\b|transgender|gender|opposite sex|(?:be|being|were|as|was) a? ?(?:girl|boy|woman|man|guy|female|male)\b', 'wish|want|desire|imagin|comfortable|happier|how do I know|question']
  unless: 'my (?:son|daughter|child|husband|wife)'
  say: "Only you can answer that, and there's no deadline or shame in wondering. Gender is separate from who attracts you, and from whether your manner seems masculine or feminine. Try small, private, reversible things, like a name or clothing, and notice over time whether they bring ease. A counselor experienced with gender can help without steering you. If the thoughts arrived abruptly or feel relentless, or your body has changed too, mention that to a doctor."
  ask: "How do you feel when you picture yourself that way?"

- when:
    - "I'm in my forties and suddenly attracted to women"
    - "can your sexuality change later in life"
    - "I've been straight for decades and now I want men"
    - "I have lived my whole adult life as straight and never questioned it. Now I find myself drawn to people of the same sex, and I don't understand how this can be happening at my age."
  needs: ['same.sex|straight|sexuality|attracted to (?:wo)?men', 'years|decades|later in life|my age|forties|fifties|[4-7]0s']
  unless: 'teen|disgust|prove'
  say: "It happens to many people. Attraction can shift over a lifetime, and sometimes a part that was always there only gets room later. Neither makes your earlier life or loves false, and you don't need a new label unless one helps. Notice what you feel, at your own pace, and look after your sexual health and any promises you've made to a partner. Groups for people exploring this later in life can be a real relief."
  ask: "Apart from the surprise, how does it feel to you?"

- when:
    - "should I tell my date that I crossdress"
    - "I like wearing women's clothes and I'm scared to tell my girlfriend"
    - "do I have to give up dressing feminine to find a partner"
    - "I enjoy dressing in a feminine way and it is part of who I am. Some people I've dated have reacted badly, so I don't know whether to hide it, stop, or say so early on."
  needs: ['cross.?dress|women.?s cloth|dress\w* (?:in a )?feminine', 'tell|secret|hide|give up|stop']
  unless: 'my (?:husband|boyfriend|son) (?:\w+ )?(?:cross|wear|dress)'
  say: "You don't need to give up something harmless that makes you happy, and hiding it long term tends to cost more than telling. A good time is once there's some trust and before big commitments. Pick somewhere you feel safe and say it without apology: \"I enjoy dressing in a feminine way sometimes. It doesn't change how I feel about you, and you can ask me anything.\" Some people won't be a match, and others will like you as you are."
  ask: "What would being accepted look like for you?"

- when:
    - "I'm not attracted to anyone, what does that make me"
    - "could I be asexual"
    - "I don't like boys or girls, is something wrong with me"
    - "Everyone around me seems to have crushes, and I don't feel that way about men or women. I have been wondering whether that means I'm gay or something else, or whether it will come later."
  needs: ['asexual|aromantic|attracted to (?:anyone|nobody|no one)|neither (?:girls|guys|boys|men|women)|(?:don.?t|not) .{0,30}(?:boys or girls|girls or (?:boys|guys)|men or women)']
  say: "Not being drawn to anyone is different from being gay, which means attraction to your own gender. Some people feel little or no sexual attraction and call that asexual, or aromantic if it's romance they don't feel. For others it comes later, or only with deep closeness. All of those are fine, and you needn't pick a word or test yourself. If you used to feel attraction and it vanished, mention that to a doctor, since mood and health can affect it."
  ask: "Does it bother you, or is it more about what others expect?"

- when:
    - "I've had these feelings about my gender for years"
    - "it comes and goes but it always comes back"
    - "I wondered if I was trans before anyone mentioned it"
    - "nobody put the idea of being a boy in my head"
  needs: ['gender|trans\b|transgender|non.?binary|(?:as|be|being|was|were) a (?:girl|boy|woman|man)\b', 'on and off|comes and goes|for years|since|before|always|in my head']
  say: "A feeling that keeps returning by itself deserves your attention, and it's common for questions about gender to come and go. It doesn't have to be constant to be real, and it doesn't commit you to anything. Try noting when it's strongest and whether it brings comfort, longing or unease. Only you get to name it, at your own pace."
  ask: "What's the earliest time you remember feeling it?"

- when:
    - "it makes me happy when someone calls me he"
    - "I use different pronouns online and love it"
    - "my avatar is always the other gender"
    - "being seen as a woman feels right"
  needs: ['gender|trans\b|pronoun|non.?binary|calls? me (?:he|she|they)|as a (?:girl|boy|woman|man|guy)\b', 'nice|happy|love it|right|good|euphori|avatar']
  say: "That good feeling is real information. Many people learn more about their gender from what brings ease than from what hurts, and some call it gender euphoria. It needn't settle anything yet. You could try one more small, reversible step, like a name or pronouns with one safe person, and notice whether it feels more like you."
  ask: "What is it about those moments that feels good?"

- when:
    - "can I be trans and still like women"
    - "is gender the same as sexuality"
    - "does who I'm attracted to decide my gender"
    - "what's the difference between orientation and gender identity"
  needs: ['gender|trans\b|transgender|non.?binary', 'attract|sexuality|orientation|who (?:i|you) like|still like']
  say: "They're two separate things. Gender identity is who you are, and orientation is who you're drawn to, and they come in every combination. A trans woman can love women, for example, just as any woman can. So your attractions don't rule anything in or out. You can explore how you'd like to be seen while leaving the rest as it is."
  ask: "Setting attraction aside, how would you like people to see you?"

- when:
    - "dressing up relaxes me and then I feel ashamed"
    - "I keep throwing away the clothes and buying more"
    - "I purge my women's clothes and always go back"
    - "I love crossdressing until the guilt hits"
  needs: ['cross.?dress|women.?s cloth|dressing up|lingerie|pantyhose', 'shame|ashamed|guilt|thr[oe]w|purg|disgust']
  say: "Comfort, then shame, then often a vow to quit, is a cycle many people who crossdress know. Getting rid of things rarely ends the wish. The clothes harm nobody, and the shame usually comes from rules you absorbed early. Next time it hits, put everything in a box and decide nothing for a week. Ask yourself whose voice is doing the judging."
  ask: "What does the shame say this means about you?"

- when:
    - "do other straight guys crossdress"
    - "is it rare for men to like wearing women's clothes"
    - "does crossdressing mean I'm gay"
    - "am I the only man who does this"
  needs: ['cross.?dress|women.?s cloth|lingerie|pantyhose', 'common|rare|other|only|normal|mean']
  say: "It's more common than it looks, since most people keep it private, and many men who crossdress are straight. Exact numbers are uncertain. For some it's calming, for some erotic, for some a part of their gender, and it doesn't decide your orientation. It isn't an illness in itself. Reading others' accounts can make it feel much less lonely."
  ask: "What would change for you if you knew you weren't unusual?"
