# What the chat recognises in a message about treatment. A name that is not here can still be given when asked for.
antidepressants: [
  sertraline, zoloft, lustral, fluoxetine, prozac, citalopram, celexa, cipramil, escitalopram, lexapro, cipralex,
  paroxetine, paxil, seroxat, fluvoxamine, luvox, venlafaxine, effexor, desvenlafaxine, pristiq, duloxetine, cymbalta,
  levomilnacipran, fetzima, bupropion, wellbutrin, auvelity, mirtazapine, remeron, trazodone, vortioxetine, trintellix,
  brintellix, vilazodone, viibryd, agomelatine, valdoxan, reboxetine, amitriptyline, nortriptyline, imipramine,
  clomipramine, anafranil, doxepin, dosulepin, lofepramine, phenelzine, nardil, tranylcypromine, moclobemide,
  selegiline,
]
other_medicines: [
  esketamine, spravato, ketamine, zuranolone, lithium, lamotrigine, lamictal, valproate, depakote,
  carbamazepine, quetiapine, seroquel, aripiprazole, abilify, olanzapine, zyprexa, risperidone, risperdal, lurasidone,
  latuda, brexpiprazole, rexulti, cariprazine, vraylar, clozapine, buspirone, buspar, pregabalin, lyrica, gabapentin,
  propranolol, hydroxyzine, diazepam, valium, lorazepam, ativan, clonazepam, klonopin, alprazolam, xanax, zopiclone,
  zolpidem, ambien, methylphenidate, ritalin, concerta, lisdexamfetamine, vyvanse, elvanse, adderall, atomoxetine,
]
therapies: [CBT, DBT, EMDR, IPT, TMS, rTMS, ECT, behavioural activation, behavioral activation, light therapy,
  group therapy, psychotherapy, counselling, counseling, therapy]

# These are regular expressions, over lower-case words with no apostrophes. A space before a | is dropped.
some_medicine: >-
  medications?|medicines?|meds|pills|tablets|anti ?depress\w+|ssris?|snris?|prescription|antipsychotics?|mood stabili\w+
stop: >-
  (?:stopped|quit|ditched|binned|flushed|dropped(?!.* (?:floor|ground|sink))|gave up|given up|threw (?:out|away)|thrown (?:out|away)|discontinued
  |(?:came|come|went|gone|been|im|am|myself) off(?: of)?|(?:ran|run|im|am|been) out of|been without
  |(?:havent|have not|didnt|did not|not) (?:been )?(?:taken|take|taking|had)|no longer tak\w+|dont take
  |been (?:skipping|missing))
wont_stop: (?:wont|will not|would never|wouldnt|not going to|not gonna) (?:(?:just|ever) )?(?:stop|quit|go|come)
abrupt: cold turkey|(?:stop|quit)\w* (?:\w+ ){0,4}(?:suddenly|abruptly|all at once|overnight)
# Mentioning a doctor is not enough, because a match withholds the warning about a sudden stop.
agreed: >-
  (?:doctor|dr|gp|psychiatrist|psych|prescriber|nurse)s? (?:(?:and i|has|have|had) )?(?:agreed|stopped(?! \w+ing)|took me off|told me to (?:stop|come off)
  |said to stop)|(?:on|with|under|following) (?:(?:my|a|the) )?(?:doctor|dr|gp|psychiatrist|prescriber|nurse)s?
  (?:advice|plan|help|supervision|guidance|approval)|(?:agreed|planned|tapered)(?: it| this| that| off)? with my
  (?:doctor|dr|gp|psychiatrist|prescriber)|as agreed
long_ago: years? ago|months ago|last year|in (?:19|20)\d\d|in the (?:spring|summer|autumn|fall|winter)|used to|back then
worse: >-
  (?<!not )(?<!no )(?<!nor )(?<!not any )(?<!better or )(?<!not getting )(?<!isnt getting )worse(?:n\w+)?|more (?:depressed|anxious|agitated|hopeless)|downhill
was_worse: >-
  (?:was|felt|used to (?:be|feel)) (?:(?:so|much|far|a lot|way) )*worse
  before(?=$| (?:i|my|the|it|start\w+|but|and)\b)
no_effects: >-
  (?:no|not had any|(?:havent|dont|didnt) (?:had|have|noticed?|got|get) any) side ?effects?(?: so far| yet
  | at all| really| (?:from|on|with) (?:(?:my|the) )?\w+)*$
no_gain: >-
  (?:no|not|any|dont feel|dont feel any|not feeling|not feeling any) (?:better|different|difference|change|improvement|effect|benefit)
  |(?:not|isnt|arent|hasnt|havent|doesnt|dont|stopped) (?:\w+ ){0,3}(?:work|help|doing any|done any|kick)\w*|nothing(?! but| bad| wrong| to complain)|(?:just|still|exactly) the same
  |feel the same|still (?:\w+ ){0,2}(?:low|sad|depressed|awful|bad|terrible|down)
# A side effect that should not wait for the next appointment.
serious: >-
  rash|hives|blister\w*|swell\w*|swollen|faint\w*|passed out|black\w* out|seizures?|fits|fever|stiff\w*|twitch\w*|confus\w+|agitat\w+
  |restless\w*|cant sit still|akathisia|palpitations?|(?:racing|irregular|pounding) heart\w*|heart (?:\w+ )?(?:rac|pound|skip)\w+|chest
  |bleed\w*|blood|bruis\w+|yellow\w*|vision|hallucinat\w+|manic|pregnant|cant (?:pee|breathe|swallow|keep)|throat|tongue|(?:short|out) of breath|breathing|erection (?:that|wont)
