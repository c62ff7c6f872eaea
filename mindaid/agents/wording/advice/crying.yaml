# Model-written. docs/conversation.md describes the fields.
- when:
    - "I cry all the time over the smallest things"
    - "why do I keep bursting into tears for no reason"
    - "I can't stop crying lately, what should I do"
  broad: true
  say: "Tears come more easily when you're already carrying a lot, so the small trigger is rarely the whole cause. When they pass, drink some water and write down what has been weighing on you this month. If it's most days for two weeks, talk with a doctor. Crying itself does you no harm, and it's no sign of weakness."
  ask: "What have you been carrying lately that hasn't had much room?"

- when:
    - "I'm crying right now and can't stop"
    - "I've been sobbing and I can't calm down"
    - "I just broke down in tears"
  broad: true
  say: "You don't have to stop or explain it yet. Crying comes in waves, and they ease on their own more readily when you aren't fighting them. Lean against something solid, wrap up warm, and let each breath out be a little longer. When there's a gap, take a sip of water and put something cool on your face."
  ask: "What was happening just before the tears came?"

- when:
    - "is it normal to cry this much"
    - "why am I so tearful these days"
    - "I keep crying and I don't understand it"
  broad: true
  say: "People vary a great deal in how much they cry, so the useful comparison is with your own usual. Tears can stand for tiredness, anger, fear or loneliness as well as sadness. Next time, try finishing the sentence, \"If these tears could talk, they'd say,\" and write whatever comes. A few of those often show a theme."
  ask: "What thoughts tend to come along with the tears?"

- when:
    - "I keep crying and I need some comfort"
    - "I've been in tears a lot and haven't told anybody"
    - "I wish someone knew how much I cry"
  broad: true
  say: "Tears tend to bring more relief when someone kind is nearby, and you needn't have a reason ready to ask for that. You might send, \"I've been crying a lot and could use a friendly voice. You don't need to fix anything.\" If speaking feels like too much, ask them to tell you about their day while you listen."
  ask: "Who has been gentle with you when you've been upset before?"

- when:
    - "when is crying a sign of something more serious"
    - "should I see someone about all this crying"
    - "the crying is getting in the way of my life"
  broad: true
  say: "It's worth seeing a doctor or therapist if you're crying most days for a couple of weeks, if it's disrupting your life, or if your sleep, appetite or interest in things has changed too. Mood, hormones and medicines can all play a part, and there's help for each. If you cry at the appointment, that's fine; it helps them understand."
  ask: "What else has felt different since the crying began?"

- when:
    - "I want to cry but the tears won't come"
    - "I haven't been able to cry in years"
    - "is something wrong with me if I can't cry"
    - "I haven't shed a tear in about eight years, not even at my grandad's funeral. I get the lump in my throat and really want the release, then it just shuts off. Am I broken somehow?"
  needs: ['cr(y|ie)|tear|sob|weep|wept|well(ed|ing|s)? up|bawl|blub|br(oke|eak\w*) down|chok\w+ up|waterworks|misty']
  say: "Tears are only one way of feeling something, and their absence doesn't mean you don't care. Trying to force them usually tightens things further. Give yourself ten private minutes with music or a blank page, starting from \"What hurts is,\" and accept whatever comes. Dry-eyed sadness is still real sadness."
  ask: "What do you feel you would be crying about?"

- when:
    - "how do I stop myself from crying at work"
    - "I tear up whenever I have a serious conversation"
    - "I'm embarrassed that I cry in front of people"
    - "Whenever my manager gives me feedback, even mild stuff, my eyes fill and my voice goes. I'm 34 and want to be seen as professional. My review is Thursday. Is there a way to hold tears back?"
  needs: ['{work}|conversation|in front of|public|meeting']
  say: "Tears can come from frustration or pressure as well as sadness, and fighting them adds more pressure. Breathe out slowly, sip water and look at something neutral. If they come anyway, say, \"This happens when something matters to me, so give me a moment and I'll continue.\""
  ask: "What kind of moment most often brings the tears up?"

- when:
    - "I cry myself to sleep every night"
    - "I hold it together all day and sob in bed"
    - "the tears start as soon as I lie down"
    - "Nobody would guess, because I'm cheerful all day at the salon. But for two months now, as soon as the lamp's off I sob into the pillow until I pass out. Why does it all come at night?"
  needs: ['to sleep|night|in bed|lie down']
  say: "Bedtime is often the first moment with nothing to hold you together, so everything postponed arrives at once. Try giving it an earlier slot: fifteen minutes in the evening to write or talk about what hurts. Then take a calm voice or story to bed with you. If most nights are going this way, let someone know; it's a lot to carry unseen."
  ask: "Where does your mind go once the lights are off?"

- when:
    - "I cry when I'm angry and nobody takes me seriously"
    - "I burst into tears in every argument"
    - "I can't stand up for myself without crying"
    - "I tried to challenge my landlord about the deposit and I was furious, but what came out was tears, and he went all patronising. It happens in every confrontation. Why do I weep when I'm actually mad?"
  needs: ['angry|argu|stand up|confront|frustrat|fight']
  say: "Tears can be how a body lets out anger, and they don't make your point any less true. Write your main sentence beforehand so you can find it again. If it's safe to keep talking, say, \"I'm crying because this matters, and I still mean what I'm saying.\" You can also pause and finish later, or put it in writing."
  ask: "What is the point that gets lost once the tears start?"

- when:
    - "my boyfriend gets annoyed when I cry"
    - "my mom says I cry to manipulate people"
    - "they tell me I'm too sensitive whenever I tear up"
    - "When I get upset my boyfriend groans and says here come the waterworks. My mum always said I turned it on for attention too. I'm not doing it at anyone. Is it wrong of me to cry?"
  needs: ['cr(y|ie)|tear|sob|weep|wept|well(ed|ing|s)? up|bawl|blub|br(oke|eak\w*) down|chok\w+ up|waterworks|misty', 'he\b|she\b|him\b|his\b|her\b|they|them|{partner}|ex\b|someone|somebody|person|guy|girl|man\b|woman|{parent}|parent|mum|mom|mother|dad|father|folks|family|step.?(m[ou]m|dad)|mam\b|mama|papa|people|family|friend|told']
  say: "Crying isn't something most people can switch on or off, and being criticized for it adds a second hurt. Some people get sharp because tears make them feel helpless or blamed. If it feels safe, say at a calm time, \"When I cry, I just need a minute and some kindness.\" If you're mocked or punished for it, tell someone you trust."
  ask: "What usually happens after they react that way?"

- when:
    - "I feel weak and pathetic for crying"
    - "I was taught that men don't cry"
    - "I hate myself for being such a crybaby"
    - "I'm a 48 year old man and I've wept three times this month. My father would have called that being a sissy, and part of me agrees. I'm disgusted with myself afterwards. Does it make me weak?"
  needs: ['weak|pathetic|men don|crybaby|hate (myself|that i)|ashamed']
  say: "Crying is a body's response to strain, and strong people have the same tear ducts as everyone else. The shame is usually learned, often from someone who couldn't handle feelings themselves. Next time, notice the insult that follows the tears and swap it for a plain fact: \"This is a lot, and I'm feeling it.\""
  ask: "How were tears treated when you were growing up?"

- when:
    - "I broke down in front of my boss and I'm mortified"
    - "I cried in class and everyone saw"
    - "how do I face people after crying in front of them"
    - "Today in a team meeting I was asked a simple question and burst into proper heaving sobs in front of my boss and eight others. I had to leave the room. How do I show my face tomorrow?"
  needs: ['cr(y|ie)|tear|sob|weep|wept|well(ed|ing|s)? up|bawl|blub|br(oke|eak\w*) down|chok\w+ up|waterworks|misty|meltdown|fell apart|lost it', 'front|saw|seen|see\b|watch|every(one|body)|people|public|{work}|boss|manag|supervis|colleague|co.?worker|team|office|desk|job|work|shift|staff|hr\b|employ|company|meeting|department|director|owner|client|ward\b|class|teacher|friends|others|room|party|star(e|ing)|strangers|mortif|embarrass']
  say: "Most people who see someone cry feel concern, and then get on with their day. It will loom larger for you than for them. You don't owe a big apology or the backstory. If you'd like to close it off, say, \"That was a hard day. Thanks for understanding,\" and move to something ordinary. They'll usually follow your lead."
  ask: "What are you afraid they made of it?"

- when:
    - "I cry in the car so nobody sees"
    - "I hide in the bathroom to cry"
    - "I only cry in the shower where my family can't hear"
    - "I've got a spot at the back of the supermarket car park where I go to cry, then fix my makeup and drive home. Otherwise it's with the shower running. My family have no clue. Is hiding it bad for me?"
  needs: ['car\b|bathroom|shower|hide|secret|nobody sees']
  say: "Finding a private place to cry and then walking back out composed takes a lot of effort. Privacy is fine, but if you always come out looking okay, no one gets the chance to lighten the load. You could tell one person without having to show them: \"I've been crying when I'm alone. Things are harder than I've let on.\""
  ask: "What makes it feel important that nobody sees?"

- when:
    - "I feel drained and worse after I cry"
    - "crying gives me a headache and no relief"
    - "I'm exhausted from all the crying"
    - "Everyone says a good cry helps, but I end up with a pounding head and swollen eyes, wiped out for the day and just as sad. It's happening a lot lately. Why don't I get any relief?"
  needs: ['drained|worse|headache|exhaust|relief|puffy|swollen']
  say: "Crying doesn't always bring relief, especially when the cause is still there or you've been criticizing yourself through it. It's also hard physical work. Look after yourself as you would after being ill: water, a little food, a cool cloth on your eyes and something undemanding. Leave any problem solving until you've rested."
  ask: "What would feel comforting in the next half hour?"

- when:
    - "my kids saw me crying and I feel awful"
    - "is it bad to cry in front of my daughter"
    - "my son asked why I'm always crying"
    - "My five year old found me crying on the kitchen floor and brought me his teddy. Then he asked why Mummy's sad so much. I feel terrible that he saw. Have I harmed him?"
  needs: ['{child}', 'saw|see|in front|asked|caught']
  say: "Seeing a parent cry isn't harmful in itself, and it can show a child that feelings come and pass. What helps is a simple explanation so they don't invent one: \"I was feeling sad. It's not because of you, and you don't have to fix it.\" Then do something ordinary together. If it's happening often, find another adult to lean on."
  ask: "How did your child seem afterward?"

- when:
    - "commercials and songs make me cry now"
    - "I tear up whenever someone is nice to me"
    - "I cry when anyone asks if I'm okay"
    - "Lately anything sets me off. A dog food advert did it yesterday, and today the postman asked how I was doing and I welled up. I was never like this. Why am I suddenly so leaky?"
  needs: ['cr(y|ie)|tear|sob|weep|wept|well(ed|ing|s)? up|bawl|blub|br(oke|eak\w*) down|chok\w+ up|waterworks|misty|emotional|lump']
  say: "Tenderness often gets through where hardship doesn't. You brace against the hard things, and then something gentle arrives and the bracing lets go. It may just be how you're made. If it's new, take it as a hint that you need more comfort than you've been getting, and give a true answer the next time someone asks how you are."
  ask: "What is it about those moments that touches you?"
