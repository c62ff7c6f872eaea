"""Reads check-in answers out of ordinary words: "pretty low", "about 6 hours", "mood 2, slept 5h"."""

import re
from functools import cache
from itertools import pairwise

from mindaid.agents.phrasebook import wording
from mindaid.agents.week.records import LIMITS

_NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_NUMBER = r"(?<![\d.:])(\d{1,3}(?:\.\d+)?)(?!\d)"
_RANGE = re.compile(rf"{_NUMBER} ?(?:-|–|to|or) ?{_NUMBER}")
_OUT_OF = re.compile(rf"{_NUMBER} ?(?:/|out of) ?(5|10|100)\b")
_NOT_A_RATING = r"(?! ?(?:h\b|hrs?|hours?|min|meals?|am\b|pm\b|days?|weeks?|months?|years?|kids|times|:|%|\.?\d))"
_HOURS = re.compile(rf"{_NUMBER} ?(?:hours?|hrs?|h|:)(?![a-z])(?: ?(?:and )?(\d\d?)(?![\d.]| ?meal))?")
_MINUTES = re.compile(rf"{_NUMBER} ?(?:minutes?|mins?)\b")
_CLOCK = r"(\d\d?)(?::(\d\d))? ?(am|pm)?"
_CLOCKS = re.compile(rf"\b{_CLOCK} ?(?:-|–|to|till?|until) ?{_CLOCK}")
_CLAUSE_BREAK = re.compile(r"[,;!?\n]|\.(?!\d)|\b(?:but|though)\b")
_NAMES = {
    "mood": r"mood",
    "stress": r"stress(?: levels?)?",
    "energy": r"energy(?: levels?)?",
    "sleep_minutes": r"sleep|slept",
    "meals": r"meals?|ate|eaten",
}
_NAME = re.compile("|".join(rf"\b(?P<{name}>{pattern})\b" for name, pattern in _NAMES.items()))
_BEFORE_A_NAME = re.compile(r"\b(?:\d[\d.]* ?(?:hours?|hrs?|h)?(?: of)?|(?:very |really )?(?:low|high|good|bad)|no) $")
_NEGATED = re.compile(r"\b(?:not|never|hardly|isnt|wasnt|dont|didnt|havent)\b(?: \w+){0,2} $")
_STRONGLY = re.compile(r"\b(?:very|really|so|extremely|super|incredibly|totally|completely) $")
_MILDLY = re.compile(r"\b(?:a bit|a little|slightly|kind of|kinda|somewhat) $")
_MEALS = ("breakfast", "brunch", "lunch", "dinner|supper")


def read(text: str, asked: str | None = None) -> dict[str, float]:
    """The answers that the text names, and an answer to the question that was asked. Nothing is guessed."""
    found: dict[str, float] = {}
    unnamed = []
    for name, piece in _pieces(_plain(text)):
        if name is None:
            unnamed.append(piece)
        elif (value := _value(name, piece, name == asked)) is not None:
            found.setdefault(name, value)
    if asked in LIMITS and asked not in found and (value := _value(asked, ", ".join(unnamed), True)) is not None:
        found[asked] = value
    return {name: value for name, value in found.items() if LIMITS[name][0] <= value <= LIMITS[name][1]}


def says(text: str, kind: str) -> bool:
    """Whether the whole text is one of the phrases listed under `kind` in week_answers.yaml."""
    return bool(re.fullmatch(rf"(?:\W*(?:{'|'.join(wording('week_answers')[kind])})\b)+\W*", _plain(text)))


def mentions(text: str, kind: str, even_if_negated: bool = False) -> bool:
    found = re.finditer(rf"\b(?:{'|'.join(wording('week_answers')[kind])})\b", plain := _plain(text))
    return any(even_if_negated or not _NEGATED.search(plain[: match.start()]) for match in found)


def _plain(text: str) -> str:
    text = re.sub(r"['’]", "", " ".join(text[:600].lower().split()))
    text = (
        re.sub(r"\b(?:a )?couple(?: of)?\b", "2", text).replace("half an hour", "30 min").replace("an hour", "1 hour")
    )
    for number, word in enumerate(_NUMBER_WORDS):
        text = re.sub(rf"(?<!\bno )(?<!this )(?<!that )\b{word}\b(?! of )", str(number), text)
    return re.sub(r"(\d+)( hours?)? and a half", r"\1.5\2", re.sub(r"(?<=\d),(?=5\b)", ".", text))


def _pieces(text: str) -> list[tuple[str | None, str]]:
    """Each clause, cut again wherever it names another thing. "Low energy" and "2 meals" put the answer first."""
    pieces: list[tuple[str | None, str]] = []
    for clause in _CLAUSE_BREAK.split(text):
        names, starts = list(_NAME.finditer(clause)), [0]
        for before, match in pairwise(names):
            between = clause[before.end() : match.start()]
            leads = _BEFORE_A_NAME.search(between)
            answered = leads and _value(str(before.lastgroup), clause[starts[-1] : before.end() + leads.start()], False)
            starts.append(before.end() + leads.start() if leads and answered is not None else match.start())
        ends = [*starts[1:], len(clause)]
        labels = [match.lastgroup for match in names] or [None]
        pieces += [(name, clause[start:end]) for name, start, end in zip(labels, starts, ends, strict=True)]
    return pieces


def _value(name: str, text: str, asked: bool) -> float | None:
    if name == "sleep_minutes":
        return _sleep(text, asked)
    return _meals(text, asked) if name == "meals" else _rating(name, text)


def _middles(text: str) -> str:
    return _RANGE.sub(lambda match: str((float(match[1]) + float(match[2])) / 2), text)


def _rating(name: str, text: str) -> float | None:
    text = _middles(text)
    if match := _OUT_OF.search(text):
        value, top = float(match[1]), int(match[2])
        return value if top == 5 else round(1 + 4 * max(0, value * 10 / top - 1) / 9, 1)
    if match := re.search(rf"(?<!-){_NUMBER}{_NOT_A_RATING}", text):
        return float(match[1])
    pattern, values = _words(name)
    if not (match := pattern.search(text)):
        return None
    value, before = values[match[0]], text[: match.start()]
    # "Not bad" is middling, "not great" is low, and "not stressed" is calm.
    if _NEGATED.search(before):
        return 3 if value < 3 else 2
    if _STRONGLY.search(before):
        return {2: 1, 4: 5}.get(int(value), value)
    return 3 if name == "stress" and value == 4 and _MILDLY.search(before) else value


@cache
def _words(name: str) -> tuple[re.Pattern[str], dict[str, float]]:
    values = {word: float(value) for value, words in wording("week_answers")[name].items() for word in words}
    return re.compile(rf"\b(?:{'|'.join(sorted(values, key=len, reverse=True))})\b"), values


def _sleep(text: str, asked: bool) -> float | None:
    if match := _CLOCKS.search(text.replace("midnight", "12am")):
        first, last = (int(match[at]) % 12 * 60 + int(match[at + 1] or 0) for at in (1, 4))
        # "11 to 7" is a night, and "5 to 6" is a guess at its length.
        if match[3] or match[6] or "from" in text or int(match[4]) < int(match[1]):
            return (last - first + 720 * bool(match[3] and match[6] and match[3] != match[6])) % (
                1440 if match[3] and match[6] else 720
            )
    # A time of waking is not a length of sleep.
    text = re.sub(rf"\b(?:at|till?|until|since|by) {_CLOCK}", "", _middles(text))
    if match := _HOURS.search(text):
        return round(float(match[1]) * 60 + int(match[2] or 0))
    if match := _MINUTES.search(text):
        return float(match[1])
    if match := re.search(rf"(?<!-){_NUMBER}{_NOT_A_RATING}(?! ?(?:/|out of))", _OUT_OF.sub("", text)):
        return round(float(match[1]) * 60)
    return 0 if mentions(text, "no_sleep") or (asked and says(text, "none")) else None


def _meals(text: str, asked: bool) -> float | None:
    if match := re.search(rf"(?<!-){_NUMBER}(?! ?(?:am|pm|:|h\b|hours?))", _middles(text)):
        return int(float(match[1]))
    named = [meal for meal in _MEALS if re.search(meal, text)]
    missed = [meal for meal in named if re.search(rf"\b(?:skipped|missed|no|didnt \w+) (?:\w+ and )?(?:{meal})", text)]
    if named:
        return len(named) - len(missed) or max(0, 3 - len(missed))
    return 0 if mentions(text, "no_meals") or (asked and says(text, "none")) else None
