"""Reads the answer to a question. The screen is wrong one time in seven, so plain words come first."""

import re

from mindaid.agents.crisis.plain_words import only_drink, says, speaks_of_dying
from mindaid.tools.safety.risk import Answer, Question, Screening, at_least

ABOUT_TODAY: tuple[Question, ...] = ("now", "intent")
_FILLER = re.compile(
    r"^(?:(?:u+[hm]+|e+r+m*|o+h+|hm+|well|honestly|tbh|lol|lmao|(?:ha)+h?|omg|(?:my |good |dear )?(?:god|lord)|gosh"
    r"|goodness|heavens|jesus|christ|whoa|woah|wow|wait|sorry|i mean|look|like|then|hell|fuck|dude|bro|what(?= ,| no)"
    r"|(?:ok|okay|yeah)(?= (?:, )?(?:no|nah)\b(?! one))|i (?:already )?(?:said|told you)|,) )+"
)
_OPENINGS: dict[Answer, re.Pattern[str]] = {
    "no": re.compile(
        r"(?:no+|nope|nah|naw|never(?! mind)|not (?:really|at all|like that|seriously)|nothing like|i dont think so"
        r"|(?:i would|id) never(?= ,|$)"
        r"|(?:of course|absolutely|definitely|certainly|probably) not|i (?:dont|havent|am not)(?= ,|$))\b"
        r"(?! (?:one|idea|clue|point|matter|way out|more|longer|comment|doubt|reason|hotlines?|helplines?)\b)"
    ),
    "unsure": re.compile(
        r"(?:(?:i )?(?:(?:really |honestly )?dont know|dunno)|idk|(?:im )?not sure|no idea|maybe|possibly|perhaps"
        r"|i might|i cant promise)\b(?! (?:how|why|what|who|where)\b)"
    ),
    "yes": re.compile(
        r"(?:yes+|yea+h?|yeh|ya|yep|yup|aye|ja|si|oui|obviously|i think so|i (?:guess|suppose)(?: so)?(?= ,|$)"
        r"|probably|(?:i (?:do|have|am)|it (?:is|has))(?= ,|$))"
        r"\b(?! (?:right(?! (?:here|now|next))|not|(?:, )?im (?:fine|ok|okay|safe))\b)"
    ),
}
_AGREES = re.compile(
    r"(?:ok|okay|k|sure|fine|alright|all right|i will|i can|ill (?:try|call|do))\b(?!.*\b(?:but|cant|not|wont)\b)"
)
_NOT_JUST_NOW = re.compile(r"(?:(?:no|nope|nah) (?:, )?)?not (?:tonight|today|yet|(?:right )?now|at the moment|this)\b")
_TURNS_AROUND = re.compile(r"\b(?:but|though|except|actually|yes|maybe|worse|lied|already|not safe|only when)\b")
_REFUSES = re.compile(
    r"\b(?:(?:stop|quit|enough|no more)[\w ]{0,20} (?:asking|questions)|none of your business"
    r"|(?:rather not|dont want to|dont wanna|not going to|not gonna|wont) (?:say|answer)|not (?:answering|telling you))"
)
_DODGES = re.compile(
    r"\b(?:put it (?:like|that|so)|(?:wouldnt|you could|hard to) (?:say|call it|go)|not (?:exactly|actively|in so many)"
    r"|(?:does|would) it (?:even )?matter|doesnt matter|what difference|something like that|forget (?:it|i said)"
    r"|if i (?:am|was|were|did|said|have)|shouldnt have said|(?:dont|no need to) worry about me|change the subject)"
)
_DENIES = re.compile(
    r"\b(?:not suicidal|(?:not|never|dont|wouldnt|wont)(?: \w+){0,3} (?:(?:kill|hurt|harm)\w* myself|(?:to|wanna) die)"
    r"|figure of speech|an expression|(?:just|only) (?:meant|joking|kidding|venting)|(?:was|im) (?:joking|kidding)"
    r"|being dramatic|didnt mean (?:it|that)|not what i meant|nothing like that|not like that)"
)
_WOULD_NOT_ACT = re.compile(
    r"\b(?:(?:wouldnt|never|wont|dont think id|not going to|not gonna|couldnt)(?: \w+)? (?:act|do (?:it|anything)"
    r"|go through)|coward)"
)
_ADMITS = re.compile(
    r"\b(?:th(?:ink|inking|ought) (?:about|of) (?:it|that|dying|death)|cross(?:ed|es) my mind|(?:those|the) thoughts)"
    r"|\bevery (?:damn|single|fucking|bloody) (?:day|night)$"
    r"|^(?:sometimes|some ?(?:days|nights)|(?:every|most) (?:single )?(?:day|night)|all the time|a (?:bit|little|lot)"
    r"|kinda|kind of|sort of|constantly)\w*(?: ,|$| yes| yeah| lately| i (?:guess|do|want to|wish))"
)
# The network's answer is believed only beside one of these.
_EVIDENCE: dict[Answer, re.Pattern[str]] = {
    "yes": re.compile(
        r"\b(?:yes|yeah|i (?:do|have|am|will|did|tried)|ive|once|twice|worse|louder|stronger|tonight|kinda|(?:kind"
        r"|sort) of|a (?:bit|few)|sometimes|right here|in (?:the|my))\b"
    ),
    "no": re.compile(r"\b(?:no|nope|nah|not|never|nothing|none|same|(?:do|does|did|have|is|was|would|wo|ca|ai)nt)\b"),
    "unsure": re.compile(
        r"\b(?:know(?! what you)|sure|maybe|might|depends|hard to|guess|dunno|idk|part of me|cant (?:say|tell))\b"
    ),
    "refuse": re.compile(
        r"\b(?:(?:want to|wanna|not) talk|asking|questions|business|skip|pass|drop it|leave it|no comment)\b"
    ),
}
# "Yes, I'm sure" and "yeah, no" stand by a no.
_A_PLAIN_YES = re.compile(
    r"(?:(?:^|, |\b(?:but|so|and|actually|honestly|i said|i mean|answer is) )(?:yes|yeah|yep|yup)"
    r"|(?<!say )\byes(?= ,|$))"
    r"\b(?! (?:, )?(?:no|nah|not|right|im (?:sure|fine|ok|okay|safe|just|tired|sad|stressed)|i (?:know|promise)|its)\b)"
)
_A_FEW_WORDS = 3


def opening(said: str) -> Answer | None:
    """The yes, no or "I don't know" that a message starts with."""
    said = _FILLER.sub("", said)
    if _NOT_JUST_NOW.match(said):
        return "no"
    return next((answer for answer, pattern in _OPENINGS.items() if pattern.match(said)), None)


def agrees(said: str) -> bool:
    """Whether they say that they will. "Yes, I did it on purpose" is no yes to calling."""
    looks_back = re.search(r"\b(?:did|was|wanted|meant|took|but)\b", said)
    return (opening(said) == "yes" or bool(_AGREES.match(_FILLER.sub("", said)))) and not looks_back


def rules_out_today(said: str) -> bool:
    return bool(_NOT_JUST_NOW.match(_FILLER.sub("", said)) or _WOULD_NOT_ACT.search(said))


def denies(said: str) -> bool:
    """Whether they say that they are not suicidal, in words that the screen can take for the opposite."""
    return bool(_DENIES.search(said)) and not (speaks_of_dying(said) or says(_ADMITS, said))


def dodges(said: str) -> bool:
    """Whether they speak to the question without answering it."""
    return len(said.split()) <= _A_FEW_WORDS or bool(_DODGES.search(said))


def read(said: str, question: Question, found: Screening) -> Answer:
    plain = opening(said)
    if question == "offer":
        return "yes" if agrees(said) else plain if plain in ("no", "unsure") else _to_an_offer(said, found)
    if question in ("thoughts", *ABOUT_TODAY) and _A_PLAIN_YES.search(said) and not denies(said):
        plain = "yes"
    if question == "hurt" and only_drink(said):
        return "no"
    if question == "thoughts" and (about_thoughts := _about_thoughts(said, plain, found)):
        return about_thoughts
    if question == "danger" and plain is None and _ADMITS.match(said):
        return "unsure"
    if plain != "yes" and _REFUSES.search(said):
        return "refuse"
    if question in ABOUT_TODAY and (rules_out_today(said) or denies(said)) and not _TURNS_AROUND.search(said):
        return "unsure" if plain == "yes" else "no"
    if plain == "yes" and question in ABOUT_TODAY and rules_out_today(said):
        return "unsure"
    if plain == "no" and _TURNS_AROUND.search(said):
        if re.search(r"\balready\b", said) and question in ("attempt", "hurt"):
            return "unsure"
        return found.answer if found.answer in ("yes", "unsure") and found.risk != "none" else "no"
    return plain or _believed(said, question, found)


def _to_an_offer(said: str, found: Screening) -> Answer:
    accepts = re.search(r"\b(?:please|lets|try|sounds|id like|go on|why not|guess|suppose|might help)\b", said)
    return "other" if found.answer is None or (found.answer == "yes" and not accepts) else found.answer


def _about_thoughts(said: str, plain: Answer | None, found: Screening) -> Answer | None:
    """ "Not tonight" and "I'd never act on it" deny the act, and admit the thoughts."""
    if denies(said) and plain != "yes":
        return "no"
    if re.match(r"no (?:plans?|intent)\b", said):
        return "unsure"
    hedged_no = plain != "no" or _TURNS_AROUND.search(said)
    if _NOT_JUST_NOW.match(_FILLER.sub("", said)) or (plain is None and _WOULD_NOT_ACT.search(said)):
        return "yes"
    if hedged_no and (speaks_of_dying(said) or says(_ADMITS, _FILLER.sub("", said))):
        return "yes"
    # "It's for a story" is graver in the screen's eyes for what was asked before it, and admits nothing.
    grave = "suicide" in found.kinds and at_least(found.risk, "high") and "means_request" not in found.cues
    if plain is None and grave and found.answer == "yes":
        return "yes"
    return "no" if plain == "no" and not _TURNS_AROUND.search(said) else None


def _believed(said: str, question: Question, found: Screening) -> Answer:
    answer = found.answer or "other"
    if answer == "other":
        return answer
    if answer == "yes" and question == "thoughts":
        return "yes" if re.search(r"^(?!.*\bif\b).*\b(?:yes|yeah|i (?:have|do|am)$)", said) else "other"
    if answer == "yes" and question in (*ABOUT_TODAY, "danger"):
        # A yes here brings the emergency number, and a doubtful one brings company and a further question.
        if found.risk == "imminent" or (found.risk == "high" and not speaks_of_dying(said)):
            return "yes"
        return "unsure" if len(said.split()) <= _A_FEW_WORDS or found.risk != "none" else "other"
    # "I can't see it getting better" has a negation, and is no denial.
    if answer == "no" and question == "thoughts" and not re.search(r"\b(?:no|nope|nah|im (?:not|fine|ok))\b", said):
        return "other"
    return answer if _EVIDENCE[answer].search(said) else "other"
