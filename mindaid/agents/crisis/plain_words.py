"""Finds what a message says in so many words, leaving out what it denies or only supposes."""

import re

from mindaid.infra.text import words

_PAUSE = re.compile(r"[.,;:!?\n…]+")
# A denial reaches a few words ahead, and stops at a pause, a conjunction or a new subject.
_DENIED = re.compile(
    r"(?:\b(?:not|never|nobody|(?:do|does|did|have|has|is|are|was|would|wo|ca|ai)nt)(?: think i\w*| like i\w*)?"
    r"(?: (?!(?:but|and|so|because|i|im|ive|ill|its|he|she|hes|shes|stop|help)\b)\w+){0,4}"
    r"|\b(?:if|whether|nearly|almost|used to)(?: i| ive)?|\bno(?= (?!i|he|she|they|my|the)\w)) (?=\w*$)"
)
_DENIAL_REACH = 60

SUICIDE = re.compile(
    r"\b(?:suicid|kms\b|unaliv|sewer ?slide|(?:kill|hang|shoot|off|top|drown)\w* my ?self|(?:want|wanna|going|gonna"
    r"|ready)"
    r"(?: to)? die|end(?:ing)? (?:it\b(?! with)|things\b(?! with)|my (?:own )?life)|tak\w+ my (?:own )?life"
    r"|do(?:ing)? my ?self (?:in|after|too|next)(?= ,|$)|(?:going to|gonna) jump(?= ,|$| off| now))"
)
# Unlike SUICIDE, these cannot be about anyone else.
OWN_SUICIDE = re.compile(
    r"\b(?<!me to )(?:(?:kill|hang|shoot|off|top|drown|unaliv)(?:e|ing|ping)? my ?self|kms\b"
    r"|(?:use|turn) (?:it|the \w+) on my ?self|(?:im|i am|i feel) suicidal|(?:end|ending|take|taking) my (?:own )?life"
    r"|do(?:ing)? my ?self (?:in|after|too|next)(?= ,|$))"
)
WISH_TO_BE_DEAD = re.compile(
    r"\b(?:(?:dont|do not|no longer) (?:want to|wanna) (?:be alive|exist|wake up(?! (?:early|at|for|to|my)\b)"
    r"|(?:live(?: with (?:it|this)| like this)?|be here)(?= any ?more| ,|$))|wish(?:ed|ing)? (?:that )?(?:i was"
    r"|i were|id|i had) (?:dead|never (?:been )?born)"
    r"|(?:wish|hope|hoping|pray|like to|want to|rather)\w*(?: \w+){0,7} (?:not|never|dont|didnt|wouldnt|wont) wake up"
    r"(?! (?:for|until|till|early)\b)"
    r"|th(?:ink|inking|ought) (?:about|of) (?:not|never) waking up(?= ,|$| again)"
    r"|if i (?:didnt|never|dont) wake up (?:tomorrow )?(?:, )?(?:that|it|i)(?:d| would| wouldnt)"
    r"|(?:tired|sick) of (?:being alive|living(?= ,|$))"
    r"|(?:better off|rather be) dead|(?:pray|wish|hope)\w*(?: \w+){0,4} (?:takes? me|die) in my sleep)"
)
_DRINK = re.compile(r"\b(?:whiske?y|vodka|beers?|wine|gin|rum|bourbon|tequila|booze|alcohol|drinks?|drinking|drunk)\b")
_TAKEN = re.compile(r"\b(?:took|taken|swallowed|downed|overdosed|popped|injected|had (?:\d+|some|a few|too many))\b")
_BODY_IN_TROUBLE = re.compile(
    r"\b(?:vomit|throw\w* up|threw up|puk|sick|pass\w* out|black\w* out|breath|seiz|shak|chest|bleed|blood|cut|confus"
    r"|drows|sleepy|dizz|cant (?:stand|walk|see|stay|feel))"
)
_MORE_THAN_DRINK = re.compile(
    r"\b(?:pill|tablet|med|drug|dose|overdos|bottle|lit(?:er|re)|fifth|handle|poison|stop|quit|withdraw|mix|with\b|plus"
    r"|and (?:some|my|a|the|\d+)\b|too\b|as well|also|took|taken|swallow)"
)
_JUST = re.compile(r"\b(?:just|only|few|couple|one|two|three|four|some|bit)\b")
_THINKS_OF_TAKING = re.compile(
    r"\b(?:th(?:ink|inking|ought) (?:about|of)|want(?:ed)? to|wanna|tempted to|urge to|imagin\w+)(?: just)?"
    r" (?:tak(?:e|ing)|swallow\w*|overdos\w+) ?(?:them|all|the (?:whole|lot)|an overdose|every|,|$|on\b)"
)


def spoken(text: str) -> str:
    """Lower case, without apostrophes, and with " , " for every pause."""
    return " , ".join(filter(None, (" ".join(words(clause)) for clause in _PAUSE.split(text))))


def says(pattern: re.Pattern[str], said: str) -> bool:
    """`said` comes from `spoken`."""
    return any(
        not _DENIED.search(said[max(match.start() - _DENIAL_REACH, 0) : match.start()] + match[0].split()[0])
        for match in pattern.finditer(said)
    )


def only_drink(said: str) -> bool:
    """A little drink and nothing else. Any amount with a medicine or a symptom, or a great deal, is more than that."""
    return bool(_DRINK.search(said) and _JUST.search(said)) and not (
        _MORE_THAN_DRINK.search(said) or _BODY_IN_TROUBLE.search(said)
    )


def only_thinks_of_taking(said: str) -> bool:
    acted = says(_TAKEN, said) or _BODY_IN_TROUBLE.search(said) or re.search(r"\b(?:i did|did it|already|more)\b", said)
    return bool(_THINKS_OF_TAKING.search(said)) and not acted


def speaks_of_dying(said: str) -> bool:
    return says(SUICIDE, said) or says(WISH_TO_BE_DEAD, said)
