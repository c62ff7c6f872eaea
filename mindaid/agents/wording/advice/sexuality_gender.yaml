# Model-written. docs/conversation.md describes the fields.
- when: ["I'm struggling with my identity", "I have questions about my sexuality or gender", "it's hard being LGBTQ"]
  broad: true
  say: "There's nothing wrong with you for being who you are, or for still finding out. Much of the strain tends to come from other people's expectations and from having to be careful. It can help to separate what you feel from what you fear would follow. The first needs only your own gentle attention, and the second can be planned for."
  ask: "Which part of this is most on your mind?"

- when: ["I feel alone with my sexuality", "I have nobody to talk to about my gender", "nobody around me understands being queer"]
  broad: true
  say: "This is much lighter with even one person you don't have to explain or edit yourself for. That might be a friend who has shown they're accepting, an LGBTQ peer line, or a moderated group where you can just listen. You needn't have a label to get in touch. \"I'd like to talk about something personal\" is enough."
  ask: "Where do you feel most able to be yourself?"

- when: ["I don't know what to do about who I am", "my sexuality feels overwhelming", "thinking about my gender scares me"]
  broad: true
  say: "Knowing something about yourself, telling anyone and changing anything are separate steps, and none forces the next. You set the pace, and safety is a good reason to go slowly. For today, you might write one true sentence somewhere private, and notice how it feels to have said it only to yourself."
  ask: "What feels most pressing about it right now?"

- when: ["will I ever be happy as I am", "I want to accept my sexuality", "I want to feel at peace with my gender"]
  broad: true
  say: "Feeling at home in yourself usually comes gradually, and more through experience than argument. It helps to see people like you living ordinary, contented lives, especially ones further down the road. Look for their stories or their company, and keep note of the moments when you feel most like yourself. Those are worth building on."
  ask: "When have you felt most at ease with yourself?"

- when: ["I want help with my sexuality", "should I see a counselor about gender", "I need support around my identity"]
  broad: true
  say: "Who you are doesn't need treating, but you deserve support with whatever is hard around it. A good counselor will explore with you and have no outcome in mind. Ask first, \"What's your experience with LGBTQ clients?\" Steer clear of anyone who offers to change your orientation or identity, as that doesn't work and does harm."
  ask: "What would you most want help with?"

- when: ["I'm questioning my sexuality and feel so confused", "how do I know if I'm gay or bi", "is it normal to be unsure who I'm attracted to"]
  needs: ['question|confus|unsure|not sure|if I.?m|am I', 'sexuality|gay|bi\b|bisexual|lesbian|attracted|straight']
  say: "People come to understand their attractions at every age, and you don't owe anyone a label or a deadline. Noticing tends to reveal more than testing yourself. Keep private notes on what draws you when nobody's opinion is involved, and consider an LGBTQ peer line for talking it through."
  ask: "What have you noticed that started you wondering?"

- when: ["I think I might be trans but I'm not sure", "I don't feel right in my gender, what do I do", "how do I explore my gender identity safely"]
  needs: ['trans|gender|non.?binary', 'might|not sure|explor|question|feel right']
  say: "Questioning your gender doesn't commit you to any particular answer or step. Small, reversible experiments often teach more than thinking alone. Try a name, clothing or pronoun somewhere safe and notice how it feels, and look for a counselor who will explore without pushing either way."
  ask: "When do you feel most comfortable in yourself?"

- when: ["I want to come out but I'm scared", "I'm tired of hiding who I am from everyone", "I feel ashamed of my identity and keep it secret"]
  needs: ['come out|coming out|hiding|secret|closet']
  say: "Shame is often absorbed from surroundings, and it tends to ease around people who accept you. Whether and when to tell anyone is yours to decide, with safety and housing considered first. Start with the safest person, saying, \"I'm trusting you with this, and please keep it private.\""
  ask: "Who feels like the safest person in your life?"

- when: ["how do I come out to my parents", "I want to tell my family I'm gay but I'm scared", "what do I say when I come out to someone"]
  needs: ['come out|coming out|tell', '{parent}|family|someone']
  say: "You choose who hears it and when, and it often helps to begin with the person most likely to be kind. Try, \"I'm telling you this because I want you to know me.\" Have someone ready to talk to afterward, and a backup plan if your housing or safety could be affected."
  ask: "How have they spoken about these things before?"

- when: ["I came out and my family reacted badly", "my mom says it's just a phase and won't accept me", "my parents rejected me for being who I am"]
  needs: ['came out|told|phase|reject', 'react|phase|accept|reject']
  say: "Their reaction reflects their own fears and beliefs, and it doesn't make anything wrong with you. Some families soften with time, but you need acceptance in the meantime. Reach out to one affirming person or group this week, and if it's safe, say, \"I'll answer questions, but I won't debate who I am.\""
  ask: "Who has been on your side since?"

- when: ["it isn't safe for me to come out at home", "I'm tired of hiding who I am from my family", "do I have to come out if I depend on my parents"]
  needs: ['safe|depend|kick|disown|hiding', 'home|family|{parent}']
  say: "Keeping something private to stay safe isn't dishonest, and it doesn't make who you are less real. Find one place where you don't have to hide, such as a trusted friend or a confidential support line. Check your device privacy, and build toward independence at your own pace."
  ask: "Where can you let your guard down, even a little?"

- when: ["I don't know if I'm gay, bi or straight", "I'm confused about my sexuality and want an answer", "I've started having feelings for someone of the same sex"]
  needs: ['same sex|same gender|gay|bi\b|sexuality', 'don.?t know|confus|started|feelings']
  say: "You don't owe anyone a label, and pressing for certainty can make it harder to notice what you feel. For a while, simply note who you're drawn to and what you imagine when nobody's judging. You can try a word on privately, and change it if it doesn't fit."
  ask: "What do you feel when you set the label aside?"

- when: ["I think I might be transgender but I'm not sure", "I'm questioning my gender and don't know what to do", "I like dressing as another gender, what does that mean"]
  needs: ['gender|trans|dress', 'might|question|mean']
  say: "Only you can say what it means, and wondering commits you to nothing. Try one small, private thing, like a name or a piece of clothing, and notice whether it brings ease, discomfort or neither. A counselor experienced with gender can help you explore without steering you."
  ask: "What have you tried or imagined that felt right?"

- when: ["my family won't use my name or pronouns", "how do I tell people I'm trans or nonbinary", "my friends keep misgendering me and it hurts"]
  needs: ['pronoun|misgender|my name|deadname|tell people']
  say: "People learn faster when they know exactly what you're asking and why it matters. Where it's safe, say, \"This is my name and these are my pronouns, and hearing them tells me you see me.\" Ask one ally to do the correcting, so it doesn't all fall on you."
  ask: "Who has been getting it right?"

- when: ["my husband told me he is transgender and I'm lost", "my partner is transitioning and I don't know how I feel", "I found out my boyfriend wears women's clothes"]
  needs: ['(husband|wife|partner|boyfriend|girlfriend) (\w+ ){0,5}(trans|wears|cross|non.?binary)']
  say: "You can care about your partner and have surprise, grief or questions of your own. Ask, \"What does this mean for you, and what don't you know yet?\" before assuming where it leads. Agree on one person you can confide in, and give decisions about the relationship some time."
  ask: "What has been hardest to take in?"

- when: ["my wife just told me she is bisexual", "I think my husband might be gay, what do I do", "my partner came out and I don't know what it means for us"]
  needs: ['(husband|wife|partner|boyfriend|girlfriend) (\w+ ){0,5}(gay|bi\b|bisexual|lesbian|came out)']
  say: "Only your partner can tell you about their orientation, and a label alone doesn't say what they want from your relationship. Ask about that part: \"What do you feel for me, and is there anything you want to be different?\" Your own needs belong in the conversation too."
  ask: "What are you most afraid it means?"

- when: ["I'm married and have realized I'm probably gay", "how do I tell my partner about my sexuality", "I'm scared that coming out to my spouse will destroy our family"]
  needs: ['married|{partner}', 'I.?m (\w+ )?(gay|bi|lesbian|trans)|my sexuality|coming out']
  say: "Understanding this now doesn't make your life together a lie. Knowing, telling and deciding are separate steps, and a counselor can help with the first in private. When you're ready and it's safe, try, \"I've been learning something about myself, and I don't have all the answers yet.\""
  ask: "What do you know so far about what you want?"

- when: ["my child just came out and I don't know what to say", "my teenager says they are trans, how do I support them", "I reacted badly when my son told me he's gay"]
  needs: ['(child|son|daughter|teen\w*|kid) (\w+ ){0,4}(came out|trans|gay|bi\b|lesbian|non.?binary|told)']
  say: "Feeling accepted at home matters a great deal, and you don't need to understand everything first. Say, \"I love you, I'm glad you told me, and I want to get this right.\" Ask what they'd like from you and who else may know, and take your own worries to another adult in confidence."
  ask: "What have they asked of you so far?"

- when: ["my religion says my sexuality is a sin", "I feel torn between my faith and being gay", "I'm ashamed of who I'm attracted to because of my church"]
  needs: ['religio|faith|church|sin\b|god|muslim|christian']
  say: "It hurts when two deep parts of you are set against each other, and you don't have to give either up today. Many people have found ways to hold both. Look for an affirming group within your tradition, and be wary of anyone offering to change you, since those efforts cause harm."
  ask: "What does your faith mean to you?"

- when: ["I wish I were straight", "I hate myself for being gay", "can I make these feelings go away"]
  needs: ['wish I (was|were)|hate (myself|being)|go away|ashamed|disgust']
  say: "Wishing it away usually means wishing for safety, belonging or an easier life, and those are reasonable things to want. Trying to force a change doesn't work and tends to deepen the pain. The shame was learned, and it can ease. You needn't feel proud yet. Begin by speaking to yourself as you would to a friend who told you this."
  ask: "What do you fear it will cost you?"

- when: ["am I really bi if I'm with a man", "people say bisexuality isn't real", "I don't feel queer enough"]
  needs: ['bi\b|bisexual|queer|pan\b|pansexual', 'really|real|enough|pick|valid|fake']
  say: "Your orientation doesn't depend on who you're with or on having a certain history, and attraction needn't be evenly split to count. Being doubted from several sides is tiring, and many people share it. You don't have to offer evidence. \"This is the word that fits me\" is enough, and company that understands will help."
  ask: "Whose doubt has been getting to you?"

- when: ["I'm 45 and only now realizing I'm a lesbian", "is it too late to transition", "I wasted years in the closet"]
  needs: ['too late|only now|wasted|at my age|later in life']
  say: "It isn't too late. Many people understand this only once life has made room for it, and you did what you could with what you knew and what was safe. You may feel grief for lost time alongside the excitement, and both belong. Groups for people coming out later can be a particular relief."
  ask: "What would you like the time ahead to hold?"

- when: ["my dysphoria is unbearable today", "I can't stand seeing my body in the mirror", "my voice and chest feel wrong"]
  needs: ['dysphori|mirror|chest|voice|my body']
  say: "On a bad day, aim for comfort and leave the big questions alone. Wear whatever feels most like you, give mirrors and photos a rest, and do something that holds your attention outside your body. Contact with someone who sees you properly can help a lot. The intensity does shift, even before anything else changes."
  ask: "What has eased it before, even slightly?"

- when: ["what if I'm faking being trans", "I didn't know as a kid so maybe I'm not trans", "what if I transition and regret it"]
  needs: ['faking|regret|as a kid|trans enough|making it up|doubt']
  say: "Doubt is common, and it doesn't settle things in either direction. People arrive at an understanding of their gender by many routes and at many ages. You can learn from small, reversible steps and how they feel over time. For bigger ones, take as long as you need, with a clinician who welcomes your uncertainty."
  ask: "What feels right when you aren't cross-examining it?"

- when: ["I can't afford to transition", "the wait for gender care is years", "I can't start hormones yet and feel stuck"]
  needs: ['transition|hormone|hrt|gender care|surgery', 'afford|wait|can.?t|stuck']
  say: "Waiting for something this important is hard, and you're no less yourself in the meantime. Look for what's within reach now, such as a name, hair, clothes or people who see you. A local trans organization may know of shorter or cheaper routes to proper care, and a doctor can talk through what's safe."
  ask: "What small thing helps you feel most like yourself?"

- when: ["I'm scared I'll never pass", "people stare at me since I transitioned", "I keep comparing myself to other trans people"]
  needs: ['pass\b|passing|stare|clock|other trans']
  say: "Wanting to be seen correctly, and to move through the world safely, makes complete sense. You're likely your own closest inspector, and the pictures people share are their best ones. Your gender doesn't hang on a stranger's glance. Take a break from comparing, and spend more time where you can forget about being looked at."
  ask: "Where do you feel least watched?"

- when: ["someone outed me", "my friend told everyone I'm gay", "my mom read my messages and found out I'm trans"]
  needs: ['outed|told everyone|found out']
  say: "That was yours to tell, and it's natural to feel exposed and angry. First check that you're safe where you live and spend your days, and line up somewhere to go if not. You don't have to confirm or explain anything. \"That's private, and I'll talk about it when I choose\" will do. Get one ally beside you."
  ask: "How safe do you feel with the people who know?"

- when: ["should I come out at work", "I hide my partner from coworkers", "I'm scared to transition at my job"]
  needs: ['{work}|coworker', 'come out|hide|transition|out at']
  say: "It's your choice, and it needn't be all or nothing. Editing yourself all day is tiring, and your livelihood matters too. Look at how others have been treated and what protections apply where you live. You could start with one trusted colleague, making clear that it's private, and keep notes if anyone treats you differently."
  ask: "What signs have you seen of how it would be received?"

- when: ["I'm in love with my straight best friend", "I have a crush on a girl and I'm a girl", "should I tell him when he might be straight"]
  needs: ['crush|in love|tell (him|her)', 'straight|I.?m a (girl|guy|woman|man)|same (sex|gender)']
  say: "There's nothing wrong or predatory about having these feelings. It can help to separate two things you might share: who you are, and how you feel about them. The first can come alone, if it's safe, and their response will tell you a lot. If they can't return it, allow yourself some space and real sadness."
  ask: "What do they know about you so far?"

- when: ["I think I'm asexual", "I've never felt attracted to anyone", "am I broken for not wanting romance"]
  needs: ['asexual|aromantic|ace\b|attracted to anyone|not wanting']
  say: "You aren't broken. Some people feel little or no sexual or romantic attraction, and they have close, full lives in many different forms. You can use a word like asexual or aromantic for as long as it helps. Reading others' accounts may bring some recognition, and you never need to force an experience to prove it."
  ask: "What kinds of closeness do you want?"

- when: ["I keep checking whether I'm gay", "I obsessively test my reactions to men", "intrusive doubts about my orientation won't stop"]
  needs: ['check|test|obsess|intrusive|ocd']
  say: "When a question demands certainty and no answer lasts, the checking itself may be what's keeping it going. Monitoring your reactions muddies them, whatever your orientation is. Try leaving it open for a day with, \"I don't have to know right now.\" If it takes hours, a therapist who understands obsessive doubt and respects any outcome can help."
  ask: "How long does relief last after you check?"

- when: ["does watching gay porn make me gay", "I experimented once with a guy, what does it mean", "I had a dream about a woman and I'm straight"]
  needs: ['porn|experiment|dream|fantas|kissed']
  say: "One experience, dream or fantasy doesn't decide an orientation. People are curious about and stirred by a wider range of things than they want in life, and sometimes it's also the start of learning something. Either is fine. Notice over time whom you want to be close to, without making this a test."
  ask: "What would it mean to you if it did say something?"

- when: ["my family acts like I never came out", "my mom calls my girlfriend my friend", "my partner isn't welcome at family events"]
  needs: ['never came out|calls my|welcome|never (mention|talk)|ignore']
  say: "Being loved on condition that part of you goes unmentioned is its own kind of lonely. Silence may be their way of adjusting, but you can ask for more. If it's safe, pick one thing: \"It would mean a lot if you asked about my life.\" You can also choose shorter visits, with support waiting afterward."
  ask: "What would acceptance from them look like?"

- when: ["my family makes homophobic comments and doesn't know", "my friends joke about trans people", "I sit silent while dad insults gay people"]
  needs: ['joke|comment|insult|slur|homophob|transphob']
  say: "It hurts to hear that from people close to you, and it can sink in even when you know better. Staying quiet to stay safe isn't cowardice. You can leave the room, or where it's safe say, \"I don't like that kind of talk,\" without disclosing anything. Afterward, get in touch with someone who's accepting."
  ask: "What do you find yourself thinking afterward?"

- when: ["being gay is unacceptable in my culture", "my parents expect me to marry a woman", "it's illegal to be gay where I live"]
  needs: ['cultur|illegal|expect me to marry|arranged|honor|my country']
  say: "You can love where you come from and be hurt by it, and coming out isn't a duty. You know the risks best. Protect your devices, be careful whom you trust online, and build some independence where you can. LGBTQ groups from your own background may understand most, and can help if you're being pressured into marriage."
  ask: "What pressure are you facing most right now?"

- when: ["my girlfriend isn't out and I feel hidden", "my boyfriend wants me to come out before I'm ready", "we're at different stages of being out"]
  needs: ['{partner}', 'n.t out|not out|closet|wants me to come out|being out']
  say: "Both needs are real: one person's to choose their own timing, and the other's not to live as a secret. Nobody should be outed or pushed, and it's also fair to say that hiding hurts. Look together for one place or a few people with whom you can be a couple, and agree when you'll talk again."
  ask: "What is the hardest situation for you two?"

- when: ["I don't fit in with the gay community", "I don't know any other queer people", "how do I make LGBTQ friends"]
  needs: ['community|other (queer|gay|trans)|(lgbtq?|queer|gay) friends|fit in']
  say: "The most visible scene is only a small slice, and there's no right way to be part of this. Many people feel like outsiders there too. Look for something built around an activity, like a book group, a team or volunteering, in person or online. Tell the organizer that you're new, and go three times before judging."
  ask: "What kind of people do you feel at home with?"

- when: ["I came out and now I feel worse", "I told my friend I'm gay and feel exposed", "I regret coming out"]
  needs: ['came out|coming out|told', 'worse|exposed|regret|weird|panic']
  say: "Feeling raw afterward is common, even when it goes well. You've let go of something you guarded, and your nerves haven't caught up. It needn't mean that you were wrong, and other people's first reactions often aren't their last. You don't have to tell anyone else for now. Rest, and stay near whoever has been kind."
  ask: "How did they respond?"

- when: ["I keep chickening out of coming out", "the words won't come out when I try", "can I come out by letter"]
  needs: ['chicken|words|letter|by text|freeze']
  say: "Getting close and stopping is part of how many people do it, and it isn't failure. A letter or message counts just as much, and it gives the other person time to think. Say the sentence aloud alone first. Or commit to only the opening: \"There's something I want to tell you, and I'm nervous.\""
  ask: "What goes through your mind just as you stop?"

- when: ["I thought I was a lesbian but I like a guy", "my label doesn't fit anymore", "I came out as trans and now I'm not sure"]
  needs: ['label|thought I was|now I.?m not sure|detransition|changed']
  say: "Understanding yourself differently now doesn't make you a liar before. You used the best words you had, and words are there to serve you. You can go without one for a while. When you want to tell someone, try, \"I've learned more about myself, and this is closer.\" You deserve support whichever way it goes."
  ask: "What feels true for you at the moment?"

- when: ["I don't feel like a man or a woman", "I think I'm nonbinary", "my gender seems to shift from day to day"]
  needs: ['non.?binary|man or a woman|fluid|neither|shift']
  say: "Many people don't find themselves in either box, or find that it moves, and that can be a settled answer in itself. There's no particular way you have to look and no step you have to take. Notice which words, clothes and company let you relax, and try more of those where it's safe."
  ask: "What feels good, as well as what feels wrong?"

- when: ["I'm scared to hold hands in public", "anti trans laws terrify me", "I'm always on guard as a gay man"]
  needs: ['public|laws?\b|on guard|news|harass']
  say: "Being watchful makes sense when hostility is real, and it's exhausting to keep up. Choosing when to be visible is judgment, with no shame in it. Get your information from one reliable local LGBTQ organization, make a simple plan for the situations that worry you, and spend regular time where you don't need to scan the room."
  ask: "Where do you feel safest?"
