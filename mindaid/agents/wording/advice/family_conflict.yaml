# Model-written. docs/conversation.md describes the fields.
- when: ["there's so much conflict in my family", "my family is always fighting and it's wearing me down", "I'm having problems with my family"]
  broad: true
  say: "Family trouble cuts deep because it's rarely only about today. Old roles and old hurts come along, and no one person can fix all of that. It helps to sort it into what's yours to say or put right, and what belongs to other people. Write those two lists, choose one small thing from the first, and let the second sit for now."
  ask: "Which part of it is weighing on you most?"

- when: ["I had a big fight with my family", "things are really tense with my relatives right now", "I'm so upset with my family I can't think"]
  broad: true
  say: "While feelings are running high, very little has to be settled, and what gets said then tends to be remembered longest. Give yourself a night before sending or deciding anything. Write the uncensored version somewhere private, then look for the one sentence underneath it that says what hurt. If someone wants an answer, \"I care about this, and I need a little time\" will do."
  ask: "What's the part you keep going back over?"

- when: ["how do I fix things with my family", "how can I talk to my sister without it blowing up", "I want us to get along again"]
  broad: true
  say: "Families seldom mend all at once. It usually begins with two people and one subject, away from an audience. If it feels safe, choose whoever is easiest to reach and say, \"I don't like how things are between us. I'd like to hear how it looks to you, and then tell you my side.\" You can understand each other better without agreeing on everything."
  ask: "What would a slightly better version of things look like?"

- when: ["my family is never going to change", "I don't know how to deal with my family anymore", "being around my relatives just hurts"]
  broad: true
  say: "You can care about family and still choose how close to stand. Often the most painful part is hoping that this time they'll be different. Try planning around how they really are: which settings go well, which subjects don't, and how long is long enough. There may be some grief in that, and it often leaves more room to enjoy whatever is good."
  ask: "When do things go best between you, even briefly?"

- when: ["family problems are taking over my life", "would family therapy help us at all", "I have no one to talk to about my family"]
  broad: true
  say: "When the trouble is in the family, the people you might normally turn to are part of it, so you need someone outside. A level-headed friend is a start. If it keeps circling or is costing you sleep, a family counselor can help, and you can go alone if the others won't or it doesn't feel safe. One person responding differently can shift a pattern."
  ask: "Who could listen without having a side in it?"

- when: ["should I cut contact with my toxic family", "I'm thinking about going no contact with my mother", "is it wrong to stop speaking to my father"]
  needs: ['contact|cut(ting)? (\w+ )?(off|ties|out)|stop (speaking|talking|seeing)']
  unless: 'cut me|won[''’]?t speak to me'
  say: "Contact has many settings between everything and nothing, and no choice has to be permanent. Try a set period with less, such as shorter calls or messages only, and note how you sleep and feel. Guilt may come either way, so look at the whole effect on your life."
  ask: "How do you feel in the days after you've been in touch?"

- when: ["I cut off my parents and feel guilty and sad", "relatives keep pushing me to reconcile with my mom", "how do I cope with being estranged from my family"]
  needs: ['I cut|estranged|no contact|reconcile|I stopped (speaking|talking)']
  unless: 'cut me'
  say: "You can miss someone and still have had good reasons for the distance. Write those reasons down for the days you doubt them, and plan company for the hard dates. To anyone who pushes, try, \"This wasn't a quick decision, and I'm not asking you to take sides.\""
  ask: "What has the distance given you, and what has it cost?"

- when: ["I want to reconnect with my sister after years of silence", "how do I reach out to my estranged father", "we haven't spoken since the falling out and I miss my brother"]
  needs: ['reconnect|reach out|haven[''’]?t (spoken|talked)|years of silence|in touch again']
  say: "A first message only needs to open a door, and the history can wait. Unless they've asked for no contact, try, \"I've been thinking of you and would like to be in touch, at whatever pace suits you.\" Give it time, because they haven't had the chance to prepare that you have."
  ask: "What would you most want them to know?"

- when: ["my absent father suddenly wants to be in my life", "my estranged mother is ill and I don't know whether to visit", "a relative who hurt me has reached out, should I answer"]
  needs: ['absent|estranged|reached out|back in my life|out of the blue|contacted me', 'wants|visit|answer|reached out|respond|contacted']
  say: "Their wish for contact doesn't oblige you, and mixed feelings make sense. Ask yourself, \"If they're exactly the same as before, what would I be glad I did?\" If you respond, start with something small that you can end easily, like a letter or a short call."
  ask: "What was your first feeling when you heard?"

- when: ["my adult daughter won't speak to me anymore", "my son cut me off and I don't understand why", "how do I repair things with my estranged grown child"]
  needs: ['son\b|daughter|(adult|grown) (child|kid)', 'won[''’]?t (speak|talk)|cut (me|us)|estranged|no contact|blocked|stopped (speaking|talking)']
  say: "Being shut out is a deep grief, and explaining your side often widens the gap. If messages are welcome, send a short one: \"I want to understand what it's been like for you, and I'll listen without defending myself.\" Respect any request for space, and find support for the waiting."
  ask: "What have they said, if anything, about why?"

- when: ["my parents clearly favor my brother over me", "I'm always being compared to my perfect sister", "I'm the scapegoat and get blamed for everything in my family"]
  needs: ['favou?r|compar|scapegoat|golden child|black sheep|blamed for everything']
  say: "Family roles often get handed out early and say little about who you are. Arguing over fairness tends to bring denial, so ask for one thing directly: \"I'd like to talk about my life without comparisons.\" Spend more of your time where you're seen as you are now."
  ask: "What do they miss about who you really are?"

- when: ["my sister and I fight every time we talk", "my brother still treats me like we're kids", "how do I get along with my difficult adult sibling"]
  needs: ['sister|brother|sibling', 'fight|argu|get along|treats me|difficult|bicker']
  say: "Siblings can slip into childhood roles within minutes, especially with the rest of the family around. Try meeting one on one, briefly, with something to do. When the old jab comes, skip your usual reply and say, \"I'd like us to do this differently now.\""
  ask: "What is it like when it's only the two of you?"

- when: ["I'm stuck in the middle of my parents' fights", "my divorced parents make me carry messages and pick sides", "I'm always the peacemaker in my family and I'm exhausted"]
  needs: ['middle|sides|peacemaker|mediat|messages|referee']
  say: "Carrying other people's conflict wears you out and seldom resolves it. You can step out while still caring about everyone. Tell each of them the same thing: \"I love you both, and that's something to say to them directly,\" then move to another subject each time it returns."
  ask: "What do you fear would happen if you stepped back?"

- when: ["I dread family gatherings because they always end badly", "how do I get through the holidays with my relatives", "how do I tell my family I'm not coming this year"]
  needs: ['gathering|holiday|christmas|thanksgiving|reunion|not coming|get.together|family dinner']
  say: "You get to choose how much of a gathering you take part in, including none. Decide ahead of time, and say it early and simply, as in, \"I can come for lunch,\" or, \"I won't make it this year.\" If you go, have your own way home."
  ask: "How much of it would you really like to be there for?"

- when: ["my brother keeps asking me for money and never repays it", "my family expects me to support them financially", "how do I say no to lending a relative money again"]
  needs: ['money|financ|lend|loan|borrow', 'ask|expect|lend|support|borrow']
  unless: 'inherit|the will'
  say: "Giving more than you can spare tends to cost the relationship too, through resentment. Decide what, if anything, you could give without needing it back. Beyond that, say, \"I can't help with money, but I can help you look at options,\" and leave your budget out of the discussion."
  ask: "What has helping been costing you?"

- when: ["my siblings leave all the care of our mother to me", "my brother won't help with our aging dad", "how do I get my family to share the caregiving"]
  needs: ['sibling|brother|sister|family', 'care of|caregiv|caring for|aging|elderly|look(ing)? after']
  say: "When one person copes, the others can tell themselves it's covered. List the tasks and hours, and ask for something definite: \"I can't keep doing all of this. Will you take Saturdays or handle the bills?\" If they won't, ask a local caregiver service about respite."
  ask: "Which task would you be most relieved to hand over?"

- when: ["my family is fighting over the inheritance and the will", "since mom died my siblings and I are at war", "we can't agree on what to do with our parents' house"]
  needs: ['inherit|(the|his|her|their) will\b|estate|parents[''’]? house|executor|belongings|(died|funeral).*(war|fight)']
  say: "When a family is dividing things up, money and objects can come to stand for who was loved and who did the most. That's why it gets so bitter so quickly. Slow down any decision that can wait. Ask each person, \"What matters most to you, and why?\" and let a mediator or lawyer handle the figures."
  ask: "What matters most to you in all of it?"

- when: ["I found out a family secret and don't know whether to tell", "I know my dad is cheating on my mom", "a relative asked me to hide something from the family"]
  needs: ['secret|cheat|affair|hide']
  say: "Knowing about something doesn't make you responsible for it or for fixing it. Before acting, think about who is harmed by silence and how sure you are. If it's safe, hand it back to the person it belongs to: \"I know, and I'm not willing to lie if I'm asked.\""
  ask: "What has it been like to carry this?"

- when: ["my relatives argue about politics and say offensive things", "my dad makes bigoted comments and I don't know how to respond", "how do I stay close to family whose views I hate"]
  needs: ['politic|bigot|racis|views|offensive|vot(e|ed|ing)|conspirac']
  say: "Minds rarely change in front of an audience, but you can still say where you stand. Try, \"I see that differently, and I don't want to spend our time on it.\" Save real discussion for a private moment with someone who shows some curiosity about your view."
  ask: "What do you still enjoy together, away from those subjects?"

- when: ["my grown son lives at home and won't get a job", "how do I get my adult daughter to move out", "I keep bailing out my adult child and nothing changes"]
  needs: ['son\b|daughter|(adult|grown) (child|kid)', 'job|move out|bail|lives at home|won[''’]?t work|rent']
  say: "Support helps most when it has a shape and an end point. Ask what's getting in their way, since low mood or fear can look like not trying. Then state what you'll do: \"I'll cover this until June, and after that I won't,\" choosing only terms you can keep."
  ask: "What are you afraid would happen if you did less?"

- when: ["my adult child is making choices I think are terrible", "I don't like the person my daughter is marrying", "how do I give my grown son advice without pushing him away"]
  needs: ['son\b|daughter|(adult|grown) (child|kid)', 'choices|marrying|advice|decision|mistake']
  say: "With a grown child, your influence depends mostly on their still wanting to talk to you. Ask, \"Would you like my thoughts, or just an ear?\" If they're open, name one concern once, then stay warm, so that coming to you later won't mean admitting you were right."
  ask: "Which of your worries matters most in the long run?"

- when: ["my grown daughter is rude and blames me for everything", "my adult son says I was a bad parent", "how do I respond when my child brings up their childhood hurts"]
  needs: ['son\b|daughter|my (adult |grown )?(child|kid)', 'blames?|bad (parent|mom|mother|dad|father)|childhood|ruined']
  say: "You can have done your best and still have hurt them, and hearing that doesn't erase the good. Find the part you can own: \"You needed something from me that you didn't get, and I'm sorry.\" Listening doesn't require accepting insults, so pause the talk if it turns cruel."
  ask: "Which part of what they say is hardest to hear?"

- when: ["my kids have left home and hardly ever call", "I feel forgotten by my adult children lately", "I barely get to see my grandchildren and it hurts"]
  needs: ['{child}|grand(child|kid|son|daughter)', 'hardly|never (call|visit)|forgotten|barely|rarely|too busy']
  say: "Busy lives can feel like rejection from the other end, and guilt tends to make contact feel like a duty. Offer something easy and specific: \"I'd love ten minutes on Sunday to hear your news.\" Enjoy what comes without mentioning the gap, and give your week other things to lean on."
  ask: "What kind of contact do you miss most?"

- when: ["my elderly father refuses any help and isn't safe", "how do I talk to my mom about giving up driving", "my aging parent won't discuss moving into care"]
  needs: ['elderly|aging|older|driving|into care|[789]\d\b', 'refus|driving|won[''’]?t']
  say: "Refusing help is often a way of holding on to independence. Start from their goal: \"What do you most want to keep doing, and what would make that safer?\" Suggest one small change as a trial, and tell their doctor if you've noticed confusion, falls or danger to others."
  ask: "What have you seen that worries you most?"

- when: ["my parents fight all the time and I can hear everything", "the yelling at home never stops", "I hate listening to my mom and dad argue"]
  needs: ['parents (are )?(always |constantly |keep )?(fight|argu|scream|yell)|mom and dad|yelling at home|dad and mom']
  say: "Hearing people you love fight puts your whole body on alert, at any age. It isn't yours to stop, and you don't have to keep watch. Go out or put on headphones when you can, and message someone. At a calm time, if it feels safe, tell one of them, \"It's really hard on me to hear that.\" If anyone's in danger, call for help without stepping between them."
  ask: "Where can you go for some quiet when it starts?"

- when: ["my parents are divorcing and I'm an adult but it hurts", "mom and dad are splitting up after thirty years", "I feel like my family is over since my parents separated"]
  needs: ['{parent}', 'divorc|splitting|split up|separated']
  say: "Parents separating can shake you at any age. It changes what home means and can make you question memories you trusted, though the good times you had were still real. You're allowed to be their child in this, with feelings of your own. If details start coming your way, try, \"I love you both, and I need you to take that part to a friend.\""
  ask: "What are you most afraid of losing in the change?"

- when: ["my brother said something unforgivable to me", "I can't get past what my sister did", "do I have to forgive them just because they're family"]
  needs: ['forgiv|unforgiv|get past|let it go|move on']
  say: "You don't owe forgiveness on anyone's schedule, family included. It also helps to separate three things: feeling less consumed by it, being civil, and trusting again. You can have any one without the others. Work out what would need to be acknowledged before you could come closer, and if you're pressed, say, \"I'm not there yet, and pushing won't speed it up.\""
  ask: "What would a real repair from them look like?"

- when: ["I said awful things to my mom and regret it", "how do I apologize to my brother", "I was the one who caused the rift in my family"]
  needs: ['regret|how (do|can|should) I apolog|I (was the one|caused|messed up)|I said (awful|terrible|horrible|some)|make amends']
  say: "A good apology is short and has no \"but\" in it. Name what you did and what it may have been like for them: \"I was out of line, and I know it hurt. I'm sorry.\" Save your own grievances for another day, even the fair ones. Then give them time, since they may need to see a difference before they can answer warmly."
  ask: "What do you most wish you'd done differently?"

- when: ["my family does things together and doesn't invite me", "I found out about the trip from photos", "I feel like an outsider in my own family"]
  needs: ['invit|left out|exclud|outsider|photos|don[''’]?t belong|don[''’]?t fit']
  say: "Being left out by family hurts in a particular way, since it's the one place you expect to be counted without asking. Sometimes it's deliberate, and sometimes it's a habit nobody has examined. Go to the person you trust most and say, \"I'd like to be included, and it stung that I wasn't.\" Their response will show you where your effort is worth spending."
  ask: "Who in the family do you feel most yourself with?"

- when: ["I don't want my father at my wedding", "my family is ruining my wedding with their demands", "my sister says she won't come to the wedding if I invite him"]
  needs: ['wedding|bridesmaid|engagement party']
  say: "Weddings tend to put every existing family strain on a deadline, and no arrangement will please everybody. Decide on the two or three things you most want to be true of the day, and let those guide you. Give your decision early and once: \"I know this is disappointing, and it's settled.\" Ask a steady person to run interference on the day itself."
  ask: "What would you like to remember about that day in ten years?"

- when: ["my sister is spreading lies about me to the family", "my mom turned everyone against me", "my relatives talk about me behind my back"]
  needs: ['lies|lying about|against me|behind my back|gossip|badmouth|rumor']
  say: "It's maddening to have a story about you going around where you can't answer it. Campaigning for your side usually keeps it alive, though. Choose the one or two relatives who matter most and say, \"If you hear something about me, please ask me. I won't ask you to take sides.\" Then keep those relationships going directly, so their own experience of you has a say."
  ask: "Whose opinion in the family matters most to you?"

- when: ["my brother stole from me and denies it", "my mom opened a credit card in my name", "my cousin took my things without asking"]
  needs: ['stole|steal|in my name|took my|takes my|theft']
  say: "When it's family taking from you, you lose some trust along with whatever was taken. Protecting yourself isn't disloyal, and it doesn't need their confession. Secure your belongings, change passwords and check any accounts in your name. If it feels safe, say what you need once: \"I want it returned or repaid.\" For debts or large sums, get legal advice before agreeing to anything."
  ask: "What would it take for this to feel put right?"

- when: ["I'm the one everyone in the family leans on", "as the oldest I have to fix everything", "nobody in my family ever asks how I am"]
  needs: ['leans? on|oldest|eldest|fix everything|asks how I|responsible one|strong one|falls on me|hold.* together']
  say: "The dependable one often gets the least care, because everyone assumes they're fine. They may not notice the load until you set some of it down. With the next problem, try, \"That sounds hard. What are you thinking of doing?\" and leave it with them. Then tell one person something true about how you are, even if it feels out of character."
  ask: "What would you like someone to do for you, for once?"

- when: ["my brother and I have drifted and barely talk", "I'm the only one who makes an effort with my sister", "my family just isn't close and it makes me sad"]
  needs: ['drift|barely (talk|speak)|effort|(isn[''’]?t|not|aren[''’]?t|never been) close|distant']
  say: "Closeness in a family doesn't look after itself, and distance is often more about habit than a lack of love. Small, easy contact tends to do more than a big talk. Send a memory or a photo and add, \"I'd like us to talk more.\" Give it a few tries, then match your effort to what comes back, and let yourself be sad if it's less than you hoped."
  ask: "What did you once share, or wish you had?"

- when: ["my sister's partner has come between us", "I can't stand my brother's wife", "since he got married my brother is a different person"]
  needs: ['(sister|brother|son|daughter)[''’]?s (partner|wife|husband|boyfriend|girlfriend)|since s?he (got married|met)']
  say: "Someone who feels made to choose will usually choose their partner, so a case against that person tends to cost you. Ask for what you miss: \"I'd love some time, just us.\" Be courteous to the partner without forcing a friendship. If you suspect your relative is being cut off against their will, staying in easy, uncritical contact matters all the more."
  ask: "What do you miss most about how it was?"

- when: ["my family wants me to be around the relative who abused me", "they still invite the uncle who hurt me", "my mom tells me to get over the abuse for the family's sake"]
  needs: ['abus|molest|assault|who hurt me', 'invit|around|get over|sake|side|pretend|believe']
  say: "You don't have to share a room with someone who harmed you so that others can feel comfortable. The harm is what damaged the family, and your refusing to pretend didn't. You could say, \"I won't be there if they are. I'd be glad to see you separately.\" A survivors' service can support you with this, and if a child could be at risk, contact child protection."
  ask: "Who has stood by you in this?"

- when: ["my sister won't let me see my niece anymore", "my son is keeping the grandkids from me", "I've been cut off from my nephews since the argument"]
  needs: ['niece|nephew|grand(kid|child|son|daughter)', 'won[''’]?t let|keeping|cut off|not allowed|can[''’]?t see']
  say: "Losing contact with a child you love is a real grief. The way back almost always runs through their parent, and going around them tends to close the door further. If messages are welcome, try, \"I'd like to understand what you'd need from me to feel comfortable.\" Meanwhile, you could keep cards or notes in a box, so the love has somewhere to go."
  ask: "What do you think the parent would say the trouble is?"

- when: ["I work in the family business and it's tearing us apart", "my dad is my boss and we fight constantly", "I want to quit working for my brother"]
  needs: ['family (business|farm|company|shop|restaurant)|(dad|mom|father|mother|brother|sister) is my boss|work(ing)? (for|with) my']
  say: "When family and work share the same people, a disagreement about a task can feel like one about loyalty. It helps to say which conversation you're having. Ask for a set time to put roles, pay and decisions in writing, and keep some meals free of it. You might open with, \"I want us to still be close in ten years, so something about work has to change.\""
  ask: "What would you do if this were any other job?"

- when: ["my brother's problems take up all my parents' attention", "everything in my family revolves around my sister's crises", "I resent my sibling who needs so much"]
  needs: ['sister|brother|sibling', 'attention|revolves|crises|crisis|needs so much']
  say: "When one person's needs are loud, the one who copes can go unnoticed for a long time. Resenting that doesn't mean you lack love or wish them harm. Your needs count without being emergencies. Ask a relative for something that's just yours: \"Could we spend an hour together and talk only about us? I've been needing that more than I've let on.\""
  ask: "What has gone unnoticed in your life lately?"

- when: ["my family doesn't support my choices", "nobody in my family takes me seriously", "my relatives laugh at what I want to do with my life"]
  needs: ['(doesn[''’]?t|don[''’]?t|never|won[''’]?t) support|unsupportive|seriously|laugh at|disapprov|judg']
  say: "It's lonely when the people you'd most like to have behind you aren't. Families often hold an outdated picture of a person, and they update it slowly. You can stop bringing things to them for a verdict. Try, \"You don't have to agree, and I'd like you to wish me well.\" Share what's still new and fragile with people who understand it."
  ask: "Who has been encouraging, even in a small way?"

- when: ["my family pretends nothing happened after every fight", "we never talk about anything real", "everyone just sweeps it under the rug"]
  needs: ['pretend|never talk about|rug|carpet|like nothing|nothing happened']
  say: "Some families keep the peace by acting as if nothing happened, which leaves whoever remembers feeling like the problem. Wanting it acknowledged is reasonable. They may manage a small conversation where a big one would send them running. If it feels safe, tell one person, \"I'm glad we're talking, and that's still sitting with me. Could we give it five minutes?\""
  ask: "What is it that you'd like said out loud?"

- when: ["it always turns into a screaming match", "we start calm and end up yelling", "I lose my temper every time I talk to my brother"]
  needs: ['scream|yell|shout|temper|escalat|blows? up']
  say: "Once voices go up, nobody's taking anything in, so leaving early loses you nothing. Notice the point where it usually tips, and stop just before it: \"I want to finish this, and I can't do it well right now. Let's try tomorrow.\" Then do come back, so the pause isn't taken as walking out. If you ever feel afraid, just get somewhere safe."
  ask: "What's usually said right before it tips over?"

- when: ["I'm always the one who has to apologize first", "they tell me to be the bigger person", "my sister has never once said sorry"]
  needs: ['apologi[sz]e first|bigger person|never .*(sorry|apolog)|always .*apolog|won[''’]?t apolog']
  say: "The person most willing to bend is usually the one who gets asked to, and that grows unfair over time. You can want peace without taking blame that isn't yours. Own any part that really is, and stop there. Or skip the apology and say, \"I'd like us to be on good terms, and I still see it differently.\" They may never say sorry, and your hurt still counts."
  ask: "What happens when you don't go first?"

- when: ["I keep replaying the argument in my head", "I lie awake thinking of what I should have said", "I can't stop thinking about what my dad said"]
  needs: ['replay|lie awake|should have said|stop thinking|over and over|in my head']
  say: "Your mind keeps reopening it because it's looking for the version where you're finally understood. Rehearsing rarely delivers that. Give it ten minutes on paper, written straight to them and not for sending, ending with, \"What I needed from you was...\" When it starts up again, remind yourself it's written down, and turn to something that uses your hands."
  ask: "What did you need them to understand?"

- when: ["my sister sent me a long nasty text", "the family group chat is blowing up", "should I reply to my mom's angry message"]
  needs: ['text|group chat|messag|email|voicemail']
  say: "A message can feel as if it demands an instant answer, but it can wait until you've slept. Mute the thread and draft somewhere you can't accidentally send. Answering point by point usually earns another round, so if you reply, keep it to one person and a line or two: \"I've read this. I'd rather talk when we're both calmer.\""
  ask: "What would you want a reply to achieve?"

- when: ["I've tried everything and they won't meet me halfway", "I reached out and got no answer", "I wrote my brother a letter and nothing changed"]
  needs: ['tried|no (answer|reply|response)|nothing chang|halfway|never (replied|answered)']
  say: "A repair takes two, and you can do your half well and still not get one. That isn't a sign you should have tried harder. It may be time to leave the door open and stop standing in it: \"I'm here if you'd like to talk.\" Choose a date some months off to think about it again, and give the time between to people who answer."
  ask: "What would you do with the energy this has been taking?"

- when: ["everyone says but they're your family", "I feel guilty for not wanting to see them", "am I a bad person for not liking my own sister"]
  needs: ['guilt|bad (person|daughter|son|sister|brother)|they[''’]?re (your )?family|blood']
  say: "Needing room from a relative doesn't make you a bad person. Guilt often shows up for breaking a family expectation, whether or not you've harmed anyone. Test it by finishing this sentence: \"What I actually did wrong was...\" If there's something there, you can put that right. If it only comes to having limits, you can let the feeling pass without obeying it."
  ask: "What do you think you really owe them, by your own standards?"

- when: ["I get so sad seeing other people's happy families", "I wish I had a normal family", "I'm jealous of friends who are close to their parents"]
  needs: ['happy famil|normal family|other (people[''’]?s )?famil|wish I had|jealous|envy']
  say: "There's grief in not having the family you needed, even when they're still around, and other people's closeness can press right on it. You don't have to talk yourself out of that. Try naming exactly what you long for, whether it's being checked on or having a place at a table. Pieces of that can come from other people, and they count."
  ask: "Which of those ordinary family things do you long for most?"

- when: ["they keep bringing up things I did years ago", "my family won't let me live down my past", "I've changed but my mom still sees the old me"]
  needs: ['years ago|my past|the past|old me|bring(s|ing) up|live down']
  say: "Families can keep an old picture of someone long after it stops being true. If a hurt was never really heard, offer one full conversation: \"If that still hurts, I'll listen properly. After that, I need it to stop coming up.\" If you've already done that, you don't have to stand trial again. Say, \"That was then,\" and return to the present."
  ask: "What has changed in you that you'd like them to notice?"

- when: ["I have to see my brother this weekend and I'm dreading it", "what do I say when I see her at the funeral", "we'll be in the same room for the first time since the fight"]
  needs: ['have to see|when I see|same room|going to see|will be there|face (him|her|them)']
  say: "You don't have to resolve anything just because you'll be in the same place. Polite and brief is a perfectly good goal. Plan your hello, have someone easy to stand near, and know how you'll leave. If the subject comes up, say, \"Not today. I'm willing to find another time.\" Stepping outside for a few minutes is always available."
  ask: "Which moment are you most uneasy about?"

- when: ["maybe I'm the problem in my family", "am I wrong for being upset with my sister", "they all say I'm overreacting and too sensitive"]
  needs: ['I[''’]?m the problem|am I (wrong|the|being)|overreact|too sensitive|my fault|is it me']
  say: "Being upset doesn't make you wrong, and being outnumbered doesn't either. It helps to judge the feeling and the handling separately, since you can have good reason to be hurt and still wish you'd put it differently. Write down what happened as a camera would have seen it. Then show someone fair, outside the family, and ask what they'd make of it."
  ask: "How would you see it if it had happened to a friend?"

- when: ["my parents are getting old and I'm scared we'll never make up", "what if he dies before we fix this", "I don't want to regret not talking to my sister"]
  needs: ['dies|getting old|too late|never make up|regret not|running out']
  say: "That fear shows the relationship matters to you, though it can't make the repair yours alone. Think about what you'd want to have said, whatever came back. It's often brief, like, \"We've had a hard time, and I love you.\" If contact is safe, you could offer just that without settling the rest. If it isn't, keeping your distance is a choice you can forgive yourself for."
  ask: "What would you most regret leaving unsaid?"

- when: ["I found out my dad isn't my biological father", "I just learned I was adopted and they hid it", "a DNA test showed I have a half sister"]
  needs: ['biological|adopted|dna|half.(sister|brother|sibling)|real (dad|father|mother|mom)|birth (mother|father|parent)']
  say: "Questions about where you come from can shake your sense of the whole story, and it's common to feel curious, angry and loyal all in one day. None of those cancels another. You can set the pace. Write down your questions before any big conversation, and start with the person most likely to be honest: \"I'd like to understand, and I don't need it all at once.\""
  ask: "Which question feels most important to have answered?"

- when: ["my mom and I argue about everything", "I keep fighting with my dad over stupid things", "my grown daughter and I can't talk without clashing"]
  needs: ['{parent}|daughter|son\b', 'and I (\w+ )?(argu|fight|clash|can[''’]?t talk)|(fight|argu|clash)\w* with my|we (\w+ )?(argue|fight)']
  say: "When a parent and child clash over everything, it's often one argument in many disguises, with one asking to be respected and the other to still matter. Winning on the details won't settle that. If it feels safe, name it at a calm time: \"I don't like how much we fight. What do you wish I understood?\" Then do something together that leaves little to argue about."
  ask: "What do you think each of you is really asking for?"

- when: ["nobody in my family listens to me", "I get talked over and ignored at home", "my family dismisses my feelings every time"]
  needs: ['listen|talked over|ignored|dismiss|unheard|invisible|(doesn[''’]?t|don[''’]?t) understand']
  say: "Going unheard by your own family can make you either louder or silent, and neither feels like you. A group tends to stay in its habits, so try one person, alone, and tell them what you're after: \"I'd like five minutes where you just listen and don't fix or argue.\" If they can't manage it, your feelings are no less real, and they deserve a hearing elsewhere."
  ask: "What have you been trying to tell them?"
