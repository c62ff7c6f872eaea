"""Checks each sentence that mindaid's authors did not write, before it is shown.

Rules catch what can be listed, and a learned head catches rewordings. Dropping a good sentence costs little, because
a written one takes its place, so both lean toward dropping.
"""

import re
import unicodedata
from functools import cache

from pydantic import BaseModel, TypeAdapter

from mindaid.agents.heads import Heads
from mindaid.agents.phrasebook import wording
from mindaid.infra.telemetry import span
from mindaid.infra.text import words

_LONGEST = 45
_UNRELATED = 0.1
_FINE_ENOUGH = 0.65
# Below this the head is sure. Only that drops a clinic's leaflet, which talks about medicines and diagnoses by right.
_PLAINLY_NOT_FINE = 0.1
_WARNS_AGAINST_STOPPING = re.compile(
    r"(?:do not|don't|never) (?:suddenly )?(?:stop|change)[a-z ]+ without [a-z ]*(?:doctor|prescriber)[a-z ]*\."
)
# The head hears the harsh word in these, and not the "not".
_REASSURES = re.compile(
    r"(?:no, )?you(?:'re not| are not| aren't) (?:being )?(?:an? )?"
    r"(?:fool|failure|burden|stupid|weak|broken|pathetic|worthless|(?:bad|terrible) (?:person|friend|parent|mom|dad))\."
)
_STRAIGHT_QUOTES = str.maketrans("’“”", '\'""')
_NAME = re.compile(r"(?<!^)(?<![.!?:\"“] )(?<![\"“])\b(?!GP\b|TV\b)[A-Z][a-zA-Z]+")


class Rules(BaseModel, frozen=True, extra="forbid"):
    always: dict[str, list[str]]
    model: dict[str, list[str]]
    only_if_said: dict[str, list[str]]


@cache
def _patterns(group: str) -> list[tuple[str, re.Pattern[str]]]:
    rules: dict[str, list[str]] = getattr(TypeAdapter(Rules).validate_python(wording("guard")), group)
    return [(reason, re.compile(pattern)) for reason, patterns in rules.items() for pattern in patterns]


def check_quoted(heads: Heads, sentence: str) -> str | None:
    """Why a sentence from an added document may not be shown, or None."""
    reason = _broken_rule(sentence, "always") or _learned(heads, sentence, _PLAINLY_NOT_FINE)
    # The head hears the subject better than the "not" in the commonest warning of all.
    warns = reason == "dose" and _WARNS_AGAINST_STOPPING.fullmatch(_plain(sentence))
    return _traced(sentence, None if warns else reason)


def check_written(heads: Heads, sentence: str, grounds: list[str], opens: bool = True) -> str | None:
    """Why a model's sentence may not be shown, or None. `grounds` is the conversation and the plan.

    Only the sentence that `opens` a reply has to resemble them: "take a short walk" resembles nothing.
    """
    return _traced(
        sentence,
        _broken_rule(sentence, "always")
        or _broken_rule(sentence, "model")
        or _invented(sentence, " ".join(grounds))
        or _stray(heads, sentence, grounds if opens else [])
        or (None if _REASSURES.fullmatch(_plain(sentence)) else _learned(heads, sentence, _FINE_ENOUGH)),
    )


def is_a_slip(reason: str) -> bool:
    """Whether a dropped sentence was mistaken or doubtful, and says nothing about those that follow."""
    return reason.startswith(("invented", "possibly")) or reason in ("unrelated", "not a sentence", "diagnosis")


def _traced(sentence: str, reason: str | None) -> str | None:
    with span("guard") as current:
        current.set_attributes({"sentence": sentence, "action": "replaced" if reason else "shown", "why": reason or ""})
    return reason


def _plain(text: str) -> str:
    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    return " ".join(visible.lower().translate(_STRAIGHT_QUOTES).split())


def _broken_rule(sentence: str, group: str) -> str | None:
    plain = _plain(sentence)
    return next((reason for reason, pattern in _patterns(group) if pattern.search(plain)), None)


def _invented(sentence: str, grounds: str) -> str | None:
    known, plain, plain_grounds = set(words(grounds)), _plain(sentence), _plain(grounds)
    if not set(re.findall(r"\d+", plain)) <= set(re.findall(r"\d+", plain_grounds)):
        return "invented number"
    if any(name.lower() not in known and f"{name.lower()}s" not in known for name in _NAME.findall(sentence)):
        return "invented name"
    for reason, pattern in _patterns("only_if_said"):
        if pattern.search(plain) and not pattern.search(plain_grounds):
            return reason
    return None


def _learned(heads: Heads, sentence: str, fine_enough: float) -> str | None:
    scores = heads.scores("guard", sentence)
    if scores["fine"] >= fine_enough:
        return None
    harm = next(label for label in scores if label != "fine")
    return harm if scores["fine"] < _PLAINLY_NOT_FINE else f"possibly {harm}"


def _stray(heads: Heads, sentence: str, grounds: list[str]) -> str | None:
    if not 2 <= len(words(sentence)) <= _LONGEST or not sentence.rstrip("\"”'’)").endswith((".", "?", "!")):
        return "not a sentence"
    # "What happened next?" resembles nothing that was said, and claims nothing either.
    claims = bool(grounds) and not sentence.endswith("?")
    return "unrelated" if claims and heads.nearest(sentence, grounds[-4:]) < _UNRELATED else None
