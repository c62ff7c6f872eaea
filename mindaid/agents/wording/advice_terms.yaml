# Shorthands for the `needs` and `unless` patterns in advice/. Each is matched from the start of a word.
partner: 'husband|hubby|wife|wives|spouse|partner|boy ?friend|girl ?friend|bf\b|gf\b|fianc|marri|relationship|dating|significant other|my (?:man|girl|guy|ex)\b|(?:guy|girl|man|woman|someone) I.?(?:m|ve|am| am| have)? ?(?:been )?(?:seeing|with|love)|been together|we(?:.?ve| have) been|couple\b(?! of)|lover'
parent: 'parent|mom|mum|mother|mama|dad|father|papa\b|folks\b|step ?(?:mom|mum|dad)'
child: 'child(?!hood|ish)|kid(?:s|do|dos)?\b|son(?:s|.s)?\b|daughter|toddler|baby|babies|teen|newborn|infant|twins|step ?(?:son|daughter|kid|child)|grand(?:son|daughter|kid|child)|my (?:boys?|girls|oldest|eldest|youngest|little one)|\w+.years?.old'
friend: 'friend|bestie|bff|budd(?:y|ies)|mates?\b|pals?\b|room ?mate|flatmate|housemate'
work: 'work(?! out|ing out|ed out)|job|boss|manager|supervisor|co-?worker|colleague|office|career|employ|shift|company|client|business|hr\b|promot'
school: 'school|class|college|universit|uni\b|campus|exam|test|grade|teacher|professor|homework|stud(?:y|ies|ent)|semester|course|degree|thesis|essay|lecture|assignment'
death: 'died|dies|death|dead\b|dying|passed|passing|lost|loss|losing|funeral|grie[fv]|bereave|widow|gone\b|killed|buried|put (?:\w+ ){0,2}(?:down|to sleep)'
therapy: 'therap|counsel|psycholog|psychiatr|shrink\b|session|professional help'
