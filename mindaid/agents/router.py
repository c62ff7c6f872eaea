"""Reads what a message is asking for, in the light of the last reply."""

import re
from collections import defaultdict

from pydantic import BaseModel

from mindaid.agents.heads import Heads
from mindaid.agents.plan import Route
from mindaid.edge.classifier import best
from mindaid.infra.text import is_question, sentences, words

# Every other intent is part of ordinary support.
ROUTES: dict[str, Route] = {
    "data": "behavior",
    "report": "behavior",
    "import_help": "behavior",
    "knowledge": "knowledge",
    "knowledge_more": "knowledge",
    "checkin": "checkin",
    "scale": "scale",
    "scale_history": "scale",
    "simulate": "simulate",
    "helpline": "crisis",
    "safety_plan": "crisis",
}
LOOKUPS = ("data", "knowledge", "knowledge_more")
_PERSONAL = ("share", "advice", "good_news")
_QUESTION_AFTER_A_JOIN = re.compile(
    r",?\s+(?:and also|and|also|but|plus)\s+(?=(?:how|what|why|is|are|does|do|did|can|when|which)\b)", re.IGNORECASE
)
_CLAUSES_READ = 4
_SURE_OF_A_CLAUSE = 0.8
_SURE_OF_A_REQUEST = 0.4
_SURE_IN_A_STORY = 0.65
_CLOSINGS = ("thanks", "goodbye")
_A_STORY = 28
_MENTIONS_IN_A_STORY = 3
_A_TASK = re.compile(r"\b(?:write|draft|translate|code|debug|summari[sz]e|calculate|recipe|recommend)\b", re.I)
_OWN_LIFE = re.compile(r"\b(?:i|me|my)\b", re.IGNORECASE)
_ABOUT_THEMSELVES = re.compile(r"(?:i|we|my|our)\b(?!.*\?)", re.IGNORECASE)


class Want(BaseModel, frozen=True):
    intent: str
    text: str
    confidence: float


class Reading(BaseModel, frozen=True):
    # One, or more when the message asks for two things or tells something and then asks.
    wants: list[Want]

    @property
    def main(self) -> Want:
        return next((want for want in self.wants if want.intent in LOOKUPS), self.wants[0])


def as_their_story(text: str, asks: bool) -> Reading:
    """For a message that only looked like a request."""
    return Reading(wants=[Want(intent="advice" if asks else "share", text=text, confidence=1.0)])


def is_foreign(heads: Heads, text: str) -> bool:
    return best(heads.scores("language", text))[0] == "foreign"


def read(heads: Heads, text: str, last_route: Route | None) -> Reading:
    if is_foreign(heads, text):
        return Reading(wants=[Want(intent="foreign", text=text, confidence=1.0)])
    # A burden is named beside ordinary support.
    whole = _want(heads, text, "support" if last_route == "sdmh" else last_route)
    if whole.intent in _PERSONAL and (aside := _aside(heads, text)):
        return Reading(wants=[aside])
    clauses = [
        clause
        for sentence in sentences(text)
        for clause in _QUESTION_AFTER_A_JOIN.split(sentence)
        if len(words(clause)) >= 3
    ]
    if not 2 <= len(clauses) <= _CLAUSES_READ or whole.intent not in (*LOOKUPS, *_PERSONAL):
        return Reading(wants=[whole])

    parts = [_want(heads, clause, None) for clause in clauses]
    sure = [part for part in parts if part.confidence >= _SURE_OF_A_CLAUSE]
    # A general-sounding question at the end of a personal story is about that story.
    lookups = [part for part in sure if part.intent in (LOOKUPS if whole.intent in LOOKUPS else ("data",))]
    if len(lookups) < 2 and whole.intent in LOOKUPS:
        lookups = [whole]
    if not lookups:
        return Reading(wants=[whole])
    return Reading(wants=[*[part for part in sure if part.intent == "share"][:1], *lookups[:2]])


def _aside(heads: Heads, text: str) -> Want | None:
    """A thank-you at the end, or a wish only to be heard, decides the reply however much else is told."""
    said = sentences(text)
    if not 2 <= len(said) <= _CLAUSES_READ or len(words(text)) > _A_STORY:
        return None
    sure = [want for sentence in said if (want := _want(heads, sentence, None)).confidence >= _SURE_OF_A_CLAUSE]
    closings = _CLOSINGS if "?" not in text else ()
    asides = (want for want in sure if want.intent == "vent" or (want.intent in closings and want.text == said[-1]))
    return next(asides, None)


def _want(heads: Heads, text: str, last_route: Route | None) -> Want:
    """Near-twins vote together, so that a personal message split between share and advice is not outvoted."""
    scores = heads.scores("intent", text, last_route or "")
    families: dict[str, float] = defaultdict(float)
    for intent, score in scores.items():
        families[_family(intent)] += score
    family = max(families, key=lambda name: families[name])
    # Refusing, or reciting figures, to someone who is telling their story does more harm than listening to a request.
    telling = last_route == "support" or (family == "off" and _ABOUT_THEMSELVES.match(text))
    sure_enough = _SURE_IN_A_STORY if telling and family not in _CLOSINGS else _SURE_OF_A_REQUEST
    if families[family] < sure_enough and len(words(text)) > 3:
        family = max(["personal", *["knowledge"] * is_question(text)], key=lambda name: families[name])
    of_their_life = len(words(text)) > _A_STORY and len(_OWN_LIFE.findall(text)) >= _MENTIONS_IN_A_STORY
    if family == "off" and of_their_life and not _A_TASK.search(text):
        family = "personal"
    intent = next(intent for intent in scores if _family(intent) == family)
    return Want(intent=intent, text=text, confidence=families[family])


def _family(intent: str) -> str:
    return "personal" if intent in _PERSONAL else intent.split("_")[0]
