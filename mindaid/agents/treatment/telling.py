"""Reads what a message says about a treatment: which one, since when, and whether it has been stopped."""

import re
from datetime import date, timedelta
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from mindaid.agents.phrasebook import wording
from mindaid.agents.treatment.records import TreatmentKind
from mindaid.infra.text import sentences, words
from mindaid.tools.behavior.questions.periods import mark_dates, take_periods
from mindaid.tools.behavior.questions.query import Unclear
from mindaid.tools.behavior.questions.spelling import normalise
from mindaid.tools.behavior.questions.timeline import Timeline

# What a medicine is called until they name it.
UNNAMED = "medication"
_CLAUSE_BREAK = re.compile(r",\s(?!\d{4})|;|\s(?:and|but|because|so)\s(?!a half)", re.IGNORECASE)
_START = re.compile(
    r"\b(?:start\w*|beg[aiu]n\w*|taking|prescribed|switched|first (?:dose|day|session)"
    r"|(?:been|went|im|am|now|me|put|back) on|been (?:doing|having|in|going)"
    r"|(?:days?|weeks?|months?|years?|\d) (?:on|into|of|in))\b"
)
_DOSE_CHANGE = re.compile(r"\b(?:upped|raised|increased?|lowered|reduced|doubled|(?:new|higher|lower) dose)\b")
_COUNTS = {"a": 1, "an": 1, "couple": 2, "few": 3}
_DAYS_IN = {"day": 1, "week": 7, "wk": 7, "fortnight": 14, "month": 30.4, "year": 365.25, "yr": 365.25}
_LENGTH = re.compile(rf"\b(\d{{1,3}}(?:\.\d)?|{'|'.join(_COUNTS)})(?: of)? ?({'|'.join(_DAYS_IN)})s?\b( and a half)?")
_NUMBERED = re.compile(r"\b(day|week|month) (\d{1,2})\b")
_AMOUNT = re.compile(r"\b\d+(?:\.\d+)? ?(?:mg|milligrams?|mcg)\b|\b(?:once|twice|\d+ times?) (?:a|per) \w+")
_SOMEONE_CLOSE = re.compile(
    r"\b(?:my|our|a) (?:\w+ )?(?:mum|mom|mother|dad|father|son|daughter|sister|brother"
    r"|wife|husband|partner|boyfriend|girlfriend|friend|child|kid|dog|cat|roommate|gran\w*)s?\b"
)
_SOMEONE_ELSE = re.compile(rf"\b(?:he|she|hes|shes|his|their)\b|{_SOMEONE_CLOSE.pattern}")
_TAKES = re.compile(
    r"(?:(?:has|have|is|was|been|just|recently|got|seems|feels|much|getting|put) )*"
    r"(?:start|beg[au]n|stop|quit|tak|on\b|c[ao]me off|r[au]n out|prescribed|worse)"
)
_THEMSELVES = re.compile(r"\b(?:i|im|ive|me|my|myself)\b")
_NOT_SO = re.compile(r"\b(?:if|should|can|could|would|never|havent|not|nearly|almost|to)(?: i| ive| have| just)* $")
# "I haven't taken my tablets yet" is a late dose, and "I don't take any medication" is no stop either.
_NO_STOP = re.compile(
    r"\b(?:yet|today|this morning|before|ever)$|\b(?:dont take|not taking) (?!my|the|it|them)(?!.*more)"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_A_SCORE = re.compile(rf"phq ?9|out of 27|(?:day|week) \d+|\d+(?:st|nd|rd|th)\b|\d+ {_MONTH}|{_MONTH} \d+")
_OF_TREATMENT = re.compile(r"\b(?:side effect|dos(?:e|age)|\d ?mg|prescri|treatment|therap|drug|pill|since starting)")
_LONGEST_DAYS = 70 * 365
_LOOKS_MISSPELLED, _LONG_WORD = 0.84, 7


class Named(NamedTuple):
    name: str
    kind: TreatmentKind


def says(text: str, what: str) -> bool:
    """`what` is a pattern in treatments.yaml."""
    return _pattern(what).search(_plain(text)) is not None


def named(text: str) -> list[Named]:
    """In the order of the message. One that is being left behind, as in "switched from", comes last."""
    known, plain = wording("treatments"), _plain(text)
    plain = re.sub(r"\b((?:from|off|instead of|stopped|quit) \w+)(.*)", r"\2 \1", plain, count=1)
    medicines = (match for word in plain.split() for match in _nearest_medicine(word))
    therapy = [Named(name, "therapy") for name in known["therapies"] if f" {name.lower()} " in f" {plain} "][:1]
    return [*(Named(name, "medicine") for name in dict.fromkeys(medicines)), *therapy]


def start_told(text: str, today: date) -> date | None:
    """Of the first treatment named. In "sick for two days since starting it", two days is something else."""
    about = named(text)[:1]
    for clause in (normalise(clause) for clause in _clauses(text) if named(clause)[:1] in ([], about)):
        if (cue := _START.search(clause)) and not _DOSE_CHANGE.search(clause):
            follows_on = re.search(r"\b(?:since|after) (?:i )?$", clause[: cue.start()])
            if day := day_told(clause[cue.start() :] if follows_on else clause, today):
                return day
    return None


def day_told(text: str, today: date) -> date | None:
    """A day, or a length of time counted back from today."""
    text = _AMOUNT.sub(" ", normalise(text))
    if length := _LENGTH.search(text):
        count = (_COUNTS.get(length[1]) or float(length[1])) + 0.5 * bool(length[3])
        ahead = re.search(r"\b(?:start|starting|begin) .*\bin $", text[: length.start()])
        days = round(count * _DAYS_IN[length[2]])
        return today + timedelta(days if ahead else -days) if days <= _LONGEST_DAYS else None
    if numbered := _NUMBERED.search(text):
        return today - timedelta(round(max(0, int(numbered[2]) - 1) * _DAYS_IN[numbered[1]]))
    if re.search(r"\b(?:tomorrow|tonight|this (?:morning|evening))\b", text):
        return today + timedelta("tomorrow" in text)
    timeline = Timeline(today, today, today, nightly=False, many_days=True)
    text = re.sub(r"\b(?:since|from)\b", "", text)
    try:
        _, periods = take_periods(mark_dates(text, timeline), timeline, comparing=False, trending=False)
    except Unclear:
        return None
    # "I start on Monday" is about a Monday to come, and these periods all look back.
    if not periods or periods[0].length > 31 or re.search(r"\b(?:next|will|ill|i start|im starting)\b", text):
        return None
    return min(today, periods[0].start + timedelta(periods[0].length // 2))


def stop_told(text: str, about_medicine: bool = False) -> str | None:
    """The clause in which they say that they have lately stopped a medicine of their own."""
    if not says(text, "stop"):  # Every message passes here, and looking for names is the slow part.
        return None
    about_medicine |= _names_a_medicine(text)
    for clause in _clauses(text):
        plain = _plain(clause)
        for stop in _pattern("stop").finditer(plain):
            before, after = plain[: stop.start()], " ".join(plain[stop.end() :].split()[:4])
            its_object = re.sub(r"^(?:taking |all |of |any |my |the |those |these |on )*", "", after).split()[:2]
            points_back = about_medicine and re.match(
                r"taking (?:it|them)|them\b|it\b|taking$|$|suddenly|cold turkey", after
            )
            theirs = not (_NOT_SO.search(before) or _SOMEONE_ELSE.search(before) or says(clause, "long_ago"))
            lapse = re.match(r"have|did|not|dont", stop[0]) and _NO_STOP.search(plain)
            if theirs and not lapse and (points_back or _names_a_medicine(" ".join(its_object))):
                return clause
    return None


def tells_of_a_sudden_stop(text: str, about_medicine: bool) -> bool:
    """`about_medicine` says that the talk so far has been, so that "it" is one."""
    if stop_told(text, about_medicine):
        return not stop_was_agreed(text)
    not_now = says(text, "long_ago") or says(text, "wont_stop")
    return _is_of_themselves(text) and says(text, "abrupt") and _names_a_medicine(text) and not not_now


def is_someone_elses(text: str) -> bool:
    """Every treatment mentioned is one that someone close to them takes."""
    mentions = [_plain(clause) for clause in _clauses(text) if _names_a_treatment(clause)]
    return bool(mentions) and all(map(_someone_close_takes_it, mentions)) and not stop_told(text, about_medicine=True)


def was_only_worse_before(text: str) -> bool:
    rest, found = _pattern("was_worse").subn("", _plain(text))
    return bool(found) and not says(rest, "worse")


def tells_of_a_serious_effect(text: str) -> bool:
    return says(text, "serious") and not _SOMEONE_ELSE.search(_plain(text))


def stop_was_agreed(text: str) -> bool:
    unknown_to_them = re.search(r"\b(?:without|against|(?:havent|didnt|not|never|doesnt) \w+)\b", _plain(text))
    return says(text, "agreed") and not (unknown_to_them or says(text, "abrupt"))


def tells_of_worsening(text: str) -> bool:
    """On a medicine of their own, and not as a general question."""
    for sentence in sentences(text):
        general = re.match(r"(?:can|could|will|would|do|does|what if|if)\b", _plain(sentence))
        worse = says(sentence, "worse") and not was_only_worse_before(sentence)
        if worse and not general and _is_of_themselves(sentence) and _names_a_medicine(sentence):
            return True
    return False


def scores_told(text: str) -> tuple[int, int] | None:
    """The earlier and the later, as in "my PHQ-9 went from 18 to 9". None unless there are just two numbers."""
    plain = _plain(text)
    rest = _NOT_A_SCORE.sub(" ", _LENGTH.sub(" ", _AMOUNT.sub(" ", plain)))
    found = list(re.finditer(r"\d+", rest))
    if "phq" not in plain or len(found) != 2 or max(totals := [int(one[0]) for one in found]) > 27:
        return None
    # "It's 8 now, down from 19", but not "it was 19 and on Monday it was 8".
    before, between = (
        set(part.split()) for part in (rest[: found[0].start()], rest[found[0].end() : found[1].start()])
    )
    latest_first = "from" in between or ("was" in between and {"is", "now", "today"} & before and "was" not in before)
    return (totals[1], totals[0]) if latest_first else (totals[0], totals[1])


def may_be_an_antidepressant(name: str) -> bool:
    """By its name, or because it has been given none, as in "my meds"."""
    told = named(name)[:1]
    return told[0].name in wording("treatments")["antidepressants"] if told else name == UNNAMED


def speaks_of_treatment(text: str) -> bool:
    return _names_a_treatment(text) or bool(_OF_TREATMENT.search(_plain(text)))


def _someone_close_takes_it(clause: str) -> bool:
    """As in "my son started prozac" or "my wife's tablets", and not "my wife blames the tablets"."""
    if not (who := _SOMEONE_CLOSE.search(clause)):
        return False
    before, after = clause[: who.start()], clause[who.end() :].strip()
    takes = _TAKES.match(after) or _names_a_treatment(after.partition(" ")[0])
    return bool(takes) and not (_names_a_treatment(before) or _THEMSELVES.search(after))


def _names_a_treatment(text: str) -> bool:
    return says(text, "some_medicine") or bool(named(text))


def _is_of_themselves(text: str) -> bool:
    return bool(_THEMSELVES.search(plain := _plain(text))) and not _SOMEONE_ELSE.search(plain)


def _names_a_medicine(text: str) -> bool:
    return says(text, "some_medicine") or any(one.kind == "medicine" for one in named(text))


def _nearest_medicine(word: str) -> list[str]:
    known = [*wording("treatments")["antidepressants"], *wording("treatments")["other_medicines"]]
    if word in known or len(word) < _LONG_WORD:
        return [word] * (word in known)
    return get_close_matches(word, known, 1, _LOOKS_MISSPELLED)


def _clauses(text: str) -> list[str]:
    return [clause for sentence in sentences(text) for clause in _CLAUSE_BREAK.split(sentence)]


def _plain(text: str) -> str:
    return " ".join(words(text))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    # YAML puts a space where it joins two lines.
    return re.compile(rf"\b(?:{wording('treatments')[name].replace(' |', '|')})\b")
