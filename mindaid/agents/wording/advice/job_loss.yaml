# Model-written. docs/conversation.md describes the fields.
- when:
    - "I'm out of work and it's really hard"
    - "I don't have a job and I feel awful"
    - "my job situation has knocked me flat"
  broad: true
  say: "A job holds up more than income. It supplies routine, company and an easy answer to who you are, so being without one, or facing that, can shake you more than you'd expect. It helps to take these separately. Work out which you're most afraid of doing without, and look after that one first, since some can be rebuilt before any employer says yes."
  ask: "Which part of this is weighing on you most?"

- when:
    - "I don't know what to do about being out of work"
    - "I need a job and don't know where to start"
    - "I'm overwhelmed about finding work"
  broad: true
  say: "Finding work is too big to be a task for one day, and treating it as one makes every day feel like a failure. Choose something you can finish, like checking what support you qualify for or writing to one person. Do it early, then get outside. Once it's done, you've done today's part and are allowed to rest."
  ask: "What is the most pressing thing in the next week?"

- when:
    - "I feel so alone with this job situation"
    - "I haven't talked to anyone about being out of work"
    - "I don't know who to turn to about work"
  broad: true
  say: "Trouble with work makes many people go quiet just when others could be most useful. Think of two people, one who's good for comfort and one who knows your line of work. Tell each what you're after: \"I could use some company,\" or, \"If you hear of anything, please think of me.\" Plenty of them will have been here too."
  ask: "Who would you find it easiest to tell how this really feels?"

- when:
    - "I'm scared about my future without a job"
    - "I don't know if I'll get back on my feet"
    - "what if I never find work"
  broad: true
  say: "Nobody can tell you how long this will take, and not knowing easily turns into \"never.\" Many working lives have a break in them that later takes one sentence to explain. Plan in stages: what you'll aim for first, the date you'll widen the search, and what you'd do as a stopgap. Having a fallback takes some of the weight off each attempt."
  ask: "What would you want from your next job, given a choice?"

- when:
    - "being unemployed is making me depressed"
    - "I'm not coping with having no work"
    - "I need help getting through this job situation"
  broad: true
  say: "There are two kinds of help worth having here. An employment service or library can often help with applications and benefits for free. And if you're losing sleep, withdrawing or feeling hopeless most days, see a doctor or a low-cost counselor without waiting for a job to fix it. Looking for work is much easier with some of your strength back."
  ask: "How have you been sleeping and eating through this?"

- when:
    - "I just lost my job and don't know what to do"
    - "I got laid off and I'm in shock"
    - "I was fired and I feel so humiliated"
    - "I got pulled into a ten minute video call this morning and by the end my laptop was locked. Position eliminated. I'm still sitting at the kitchen table in my work shirt. What am I supposed to do now?"
  needs: ['laid|lay.?off|fired|let (me )?go|redundan|sack|terminat|dismiss|eliminat|unemploy|jobless|out of (work|a job)|los\w+ (my|the|a|that) (\w+ )?(job|position|role)|cuts?\b|downsiz|restructur|severance|canned|axed|closed|shut down|no longer (needed|have)|not renew|got rid']
  say: "Losing a job takes routine, company and identity along with pay, so it can hit like grief. Keep the first week to essentials. Read anything carefully before signing, check benefits and health coverage promptly, and tell one person, \"I lost my job and I'm not ready for advice yet.\""
  ask: "How did you find out?"

- when:
    - "I keep applying for jobs and hearing nothing back"
    - "the job search is destroying all my confidence"
    - "I've been unemployed for months and I'm losing hope"
    - "My spreadsheet says 214 applications since March. I've had two phone screens and the rest is silence. I used to think I was good at what I do and now I doubt I'm good at anything. How do I keep going?"
  needs: ['appl(y|ie|ic)|job (search|hunt)|resume|hearing nothing|unemployed for|looking for (work|a job)']
  say: "Hiring gives very little feedback, and silence is easy to mistake for a verdict on you. Limit searching to set hours, and keep something in your week where you feel useful. Swap a few applications for one message asking, \"Could I have fifteen minutes of your advice?\""
  ask: "How far do your applications usually get?"

- when:
    - "I'm ashamed to tell people I'm out of work"
    - "what do I say when they ask what I do"
    - "I feel like nobody without my career to point to"
    - "I have a neighborhood barbecue on Saturday and I'm thinking of faking a cold, because someone's bound to ask how's work. I was a project manager until June. Now I don't know what I am. What do I tell people?"
  needs: ['asham|embarrass|what I do|tell people|nobody without']
  say: "Being out of work is a common experience, and people usually take their cue from how you mention it. Prepare one line, such as, \"I'm between jobs and looking at what's next.\" Then move to something you care about, since staying in contact helps both mood and prospects."
  ask: "Whose reaction are you most uneasy about?"

- when:
    - "I'm scared I'm going to be laid off soon"
    - "there are rumors of cuts and I can't relax"
    - "I worry constantly that my job will disappear"
    - "There's a hiring freeze, consultants are walking round, and my manager cancelled our one to one. Nothing's been announced but I check my login still works every morning. I've got a new mortgage. How do I function with this hanging over me?"
  needs: ['{work}|job|work|boss|manager|office|compan|employ|career|role\b|position|shift|colleague|co.?worker|team|nine to five', 'laid|lay.?off|fired|let go|rumou?r|cut|los(e|ing)|restructur|redundan|freeze|merg|reorg|downsiz|secur|insecur|replac|automat|next|acqui|bought|clos|budget|chopping|announc|disappear']
  say: "Job insecurity is draining because you can neither relax nor act, so take the part that's yours. Spend one evening updating your resume, listing essential costs and contacting a former colleague. After that, step back from the rumors and revisit the plan only when there's real news."
  ask: "What have you actually been told so far?"

- when:
    - "I got fired and I feel like a failure"
    - "they let me go for poor performance"
    - "I was sacked and it was my own fault"
    - "I was dismissed on Friday after failing my improvement plan. I can't even say it was unfair, I missed targets and made sloppy errors. I've never been let go before. How do I stop feeling like a total loser?"
  needs: ['laid|lay.?off|fired|let (me )?go|redundan|sack|terminat|dismiss|eliminat|unemploy|jobless|out of (work|a job)|los\w+ (my|the|a|that) (\w+ )?(job|position|role)|cuts?\b|downsiz|restructur|severance|canned|axed|closed|shut down|no longer (needed|have)|not renew|got rid|performance|probation|pip\b']
  say: "Being fired says that one job went wrong, and it can't sum up your ability. Usually there's a mix of things you did, things they did and plain fit. When the sting eases, write a line for each. Take one lesson from your share, and ask someone who has liked working with you, \"What would you say I'm good at?\""
  ask: "What did you do well there that this has pushed out of view?"

- when:
    - "I gave that company years and they just dropped me"
    - "I was fired unfairly and I'm furious"
    - "why did they pick me after all I did"
    - "Nineteen years I gave that firm, weekends, missed school plays, the lot. They walked me out with a cardboard box and kept the lad I trained. I'm so angry I can't sleep. How could they do that to me?"
  needs: ['unfair|furious|angry|betray|dropped|after all|loyal|wrongful|bitter']
  say: "When you've given real effort and it seems to count for nothing, anger makes sense. Their decision doesn't undo the work you did. Write everything you'd like to say, and keep it unsent and offline. If you think rules were broken, put together a timeline and get employment advice promptly, before signing anything if you can, since deadlines may be short."
  ask: "What do you wish they had acknowledged?"

- when:
    - "I haven't told my wife I lost my job"
    - "how do I tell my parents I got fired"
    - "I still pretend to go to work every morning"
    - "I was let go three weeks ago and my wife has no idea. I put on a tie, leave at 7:30 and sit in the library. Payday is next week and nothing will come in. How do I tell her now?"
  needs: ['haven''?t told|how (do I|to) tell|pretend|hiding|doesn''?t know|don''?t know yet']
  say: "Keeping it to yourself means carrying both the loss and the secret, and telling seldom gets easier with time. You don't need a plan first. If it feels safe, pick a quiet moment and say, \"I've lost my job, and I've found it hard to tell you.\" Their first reaction may be mostly surprise or fear, so give them time for a second."
  ask: "What are you afraid they'll think?"

- when:
    - "I got to the final interview and was rejected"
    - "I didn't get the job I really wanted"
    - "another rejection email came today"
    - "Four rounds, a presentation, they even showed me where I'd sit. Today I got the email saying they went with the other candidate. It was my dream role and I'd let myself picture it. How do I pick myself up?"
  needs: ['interview|job|role|position|candidate|appli|offer|recruit|hiring|round|internship|post\b']
  say: "A no hurts most when you'd started to picture the life that came with the job. Give yourself a day off from searching. These decisions often turn on things you couldn't see, like an inside candidate. If you spoke with someone there, ask, \"Is there one thing that would have made me a stronger fit?\" and keep more than one possibility going."
  ask: "What had you been hoping that job would change?"

- when:
    - "I have an interview tomorrow and I'm terrified"
    - "I always freeze in job interviews"
    - "my nerves ruin every interview"
    - "I've got a panel interview at ten tomorrow and I badly need this job. At the last one my mind emptied on the first question and my voice wobbled the whole way through. How do I stop that happening again?"
  needs: ['interview|panel|hiring manager|recruiter|assessment cent|phone screen|(final|second) round']
  say: "You can be nervous and still interview well, and interviewers expect some of it. Scripts tend to vanish under pressure, while stories stay. Prepare three true ones, about a problem you solved, a person you helped and a mistake you learned from, and tell them aloud. If you blank, say, \"Let me think about that for a second,\" and take it."
  ask: "Which question are you most hoping they won't ask?"

- when:
    - "how do I explain the gap in my resume"
    - "what do I say in interviews about being fired"
    - "they'll ask why I left my last job"
    - "I was terminated from my last position fourteen months ago and haven't worked since. Now I finally have an interview and they're obviously going to ask about it. How do I answer honestly without sinking my chances?"
  needs: ['interview|resum|résumé|cv\b|employer|recruit|application|applying|hiring|cover letter|gap']
  say: "Keep it true, short and pointed forward, since interviewers mostly want to know that you're ready now. One sentence on what happened, one on what you took from it, and then, \"What interests me about this role is...\" You don't owe private details. Practice aloud until you can stop without adding an apology, because the calm tone does much of the work."
  ask: "What part of it feels hardest to say out loud?"

- when:
    - "I sleep until noon since I lost my job"
    - "my days have no structure now"
    - "I just sit around all day with nothing to get up for"
    - "Since the warehouse closed I go to bed at four and get up after lunch. I don't get dressed and half the time couldn't tell you what day it is. I used to be up at five. How do I get some routine back?"
  needs: ['noon|structure|routine|all day|get up|out of bed|blur']
  say: "Without somewhere to be, most people's days slide, so this isn't a character flaw. Put back three fixed points: a time to get up, a reason to go outside and a time when job matters end. Add one weekly commitment where somebody expects you. It's far easier to show up for another person than for a schedule you made yourself."
  ask: "Which part of the day is hardest to fill?"

- when:
    - "I'm supposed to be the provider and I'm not earning"
    - "I hate living off my girlfriend"
    - "I feel like I'm failing my family without a paycheck"
    - "I've been out of work five months and my wife has taken extra shifts to cover us. Yesterday I had to ask her for gas money. I was raised that a man supports his family. How do I look her in the eye?"
  needs: ['laid|lay.?off|fired|let (me )?go|redundan|sack|terminat|dismiss|eliminat|unemploy|jobless|out of (work|a job)|los\w+ (my|the|a|that) (\w+ )?(job|position|role)|cuts?\b|downsiz|restructur|severance|canned|axed|closed|shut down|no longer (needed|have)|not renew|got rid|provid|breadwinner|earn|income|living off|depend|support|paying|pays|not working|paycheck|contribut']
  say: "Not earning can feel like not giving, but income is only one of the things people rely on you for. Often it's the silence and withdrawal that they find hardest. Try saying, \"I'm finding this difficult, and I don't want to shut you out.\" Then go over the numbers together at a set time, and agree on what else you can take on."
  ask: "What have they actually said about it?"

- when:
    - "I'm too old for anyone to hire me"
    - "who will take me on at 58"
    - "I lost my job in my fifties and they only want young people"
    - "I was made redundant at 59 after a career in purchasing. The interviewers are my children's age and I see their faces drop when I walk in. I can't afford to retire. Is anybody going to want me?"
  needs: ['too old|my age|ageis|fifties|sixties|at [56]\d|young(er)? people']
  say: "Age bias in hiring is real, so slow responses needn't mean you have less to offer. It tends to be strongest where you're only a document and weakest where people know your work. Put more of your time into former colleagues and smaller employers, lead with recent results, and consider contract work as a way to be seen in action."
  ask: "Who has seen your work and would vouch for it?"

- when:
    - "I can't make myself apply anymore"
    - "I open the job sites and just close them"
    - "I've stopped looking because what's the use"
    - "I haven't sent an application in six weeks. I load up Indeed, read one ad, feel sick and shut the laptop. After so many rejections it seems pointless, but my savings are going. How do I make myself start again?"
  needs: ['appl(y|i)|job|resum|cv\b|indeed|linkedin|cover letter|listing|posting|search|vacanc|hunt']
  say: "When each application feels like volunteering to be judged, avoiding them is understandable. Take a few days off on purpose, which rests you more than guilty avoidance does. Then come back very small, with twenty minutes, one listing and someone nearby if possible. Count what you sent as the result, because that's the only part you control."
  ask: "At what point in an application do you usually stop?"

- when:
    - "my parents keep asking if I've found a job yet"
    - "my husband thinks I'm not trying hard enough"
    - "everyone keeps sending me listings and advice"
    - "Every night my mom calls and opens with any news? My dad forwards vacancies I'm not remotely qualified for and says to walk in and shake hands. I'm applying constantly. How do I get them off my back?"
  needs: ['keeps? (asking|sending)|not trying|nag|any news|lazy|pressur']
  say: "Even well-meant questions can make you report the same disappointment again and again, and most of a search is invisible to onlookers. Offer a trade: \"I'll give you an update once a week, and sooner if there's news. In between, it would help to talk about other things.\" Giving them one specific way to help can ease their worry too."
  ask: "What kind of support would you want from them?"

- when:
    - "I miss my old coworkers and nobody has reached out"
    - "that job was my whole identity"
    - "I loved my job and can't believe it's gone"
    - "I worked at that school for fourteen years until the cuts and thought those people were my family. Two months on, not one has texted. I still wake up thinking about my classroom. Who am I without that place?"
  needs: ['laid|lay.?off|fired|let (me )?go|redundan|sack|terminat|dismiss|eliminat|unemploy|jobless|out of (work|a job)|los\w+ (my|the|a|that) (\w+ )?(job|position|role)|cuts?\b|downsiz|restructur|severance|canned|axed|closed|shut down|no longer (needed|have)|not renew|got rid|left|old (job|team|co|work)|former|worked|that (job|place)|used to work']
  say: "You can grieve a job, especially one where you felt useful and known. The skill and care you brought to it left with you. People who stay behind often go quiet from awkwardness, so it may fall to you to write, \"I miss working with you. Coffee sometime?\" Some of those ties can outlast the place that made them."
  ask: "What do you miss most about an ordinary day there?"

- when:
    - "should I take a job that's beneath my experience"
    - "I got an offer but it's a big pay cut"
    - "I'm working retail with a degree and feel like a loser"
    - "I was a senior engineer and after eight months of searching my only offer is help desk at about half my old pay. We need the money but it feels like admitting defeat. Do I accept or hold out?"
  needs: ['offer|tak(e|ing)|took|accept|pay cut|beneath|overqualif|step (down|back)|lower|half|junior|entry|minimum wage|survival|retail|warehouse']
  say: "Taking work to steady yourself is a sound decision, and it doesn't set your level for good. What matters is whether it covers enough and leaves you some energy to keep looking. Think of it as a bridge, with a review date a few months out, and keep one thread to the work you want, such as a contact or a small project."
  ask: "What would this job make possible for now?"

- when:
    - "is depression ruining my interviews"
    - "I freeze in interviews and the rejections are crushing me"
    - "job hunting is making me feel worthless"
    - "I've been turned down again and again, and now I go blank whenever I'm interviewed. My mood is sinking, I feel like I'm failing the people who depend on me, and I dread sending another application."
  needs: ['interview|job (?:search|hunt)|application', 'depress|worthless|self.worth|crush|mood|humiliat']
  say: "It may well be playing a part. Low mood slows recall and hides your strengths from you, and each rejection deepens it, so this is a loop more than a measure of your ability. Treat getting help for your mood as part of the search, and book a doctor's visit. For interviews, write three short stories of things you did well and rehearse them aloud, so you aren't relying on confidence. Any work or effort you're keeping up meanwhile counts."
  ask: "What goes through your mind when you're asked about yourself?"

- when:
    - "I was medically discharged and it was my whole dream"
    - "an injury ended the only career I ever wanted"
    - "I got dropped from the program I'd worked my life for and I hate myself"
    - "I had to leave the career I'd always dreamed of because of something I couldn't control. I feel ashamed, as though I've let everyone down, and I don't know who I am without it."
  needs: ['military|army|navy|career|dream|program|forces', 'discharg|separated from|dropped|ended|had to leave|kicked out|washed out']
  say: "This is grief, for a future and for who you were going to be, and it often disguises itself as shame. Being unable to continue says nothing about your commitment. Write down what drew you to it, such as service, belonging or challenge, because those are still yours and have other homes. Tell one person, \"This hit me harder than I've let on.\" If it has turned into lasting self-hatred, see a counselor or doctor, and look for others who've had the same ending."
  ask: "What did that path mean to you?"
