"""Finds the figures that a reply states about the person, and holds them against the truth.

It shares no code with the tools that compute mindaid's figures.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import product
from statistics import fmean, median
from typing import NamedTuple

from mindaid.evals.simulation import cues
from mindaid.evals.simulation.history import MEASURES
from mindaid.evals.simulation.persona import Wanted
from mindaid.evals.simulation.transcript import Transcript

_N = r"(?<![\d.,:–-])(?<!\d to )(\d[\d,]*(?:\.\d+)?)"
_HOURS = re.compile(rf"{_N} ?(?:h|hrs?|hours?)\b(?:,? (?:and )?(\d\d?) ?min\w*)?|{_N} ?min(?:ute)?s?\b", re.IGNORECASE)
_UNITS = {"steps": "steps", "meals": "meals?", "resting_hr": "bpm|beats"}
_RATING = re.compile(rf"{_N} ?(?:out of |/)5\b")
# "Your step count was 4,200": the measure, and a number with no unit after it.
_BARE = re.compile(
    rf"\b(step count|steps|heart rate|mood|stress|score)\b[^\d.;]{{0,45}}?\b(?:is|was|of|at|been|averaged?)"
    rf" (?:about |around |approximately )?{_N}(?=[.,]?(?:\s*$|\s+(?:per|a|on|out|which|and|over|in|this)\b))",
    re.IGNORECASE,
)
_BARE_NAMES = {"step count": "steps", "heart rate": "resting_hr"}
_PERSONAL = re.compile(r"\byou(?:r|'ve|'re)?\b|^that's", re.IGNORECASE)
_AVERAGE = re.compile(r"\b(?:averag|usual|(?:a|per|each) (?:night|day))", re.IGNORECASE)
_NOT_ONLY_AVERAGES = re.compile(
    r"\b(?:today|yesterday|last night|\w+day|\w+est|best|worst|most|least|rang\w+|total)\b", re.I
)
_BAR = re.compile(r"\b(?:(?:less|more|fewer) than|under|over|below|above|at least) $", re.IGNORECASE)
_STATISTICS = {"mean": fmean, "total": sum, "max": max, "min": min}


class Claim(NamedTuple):
    measure: str
    value: float
    # Half of the unit that it was rounded to.
    slack: float
    words: str

    def fits(self, truth: float) -> bool:
        return abs(self.value - truth) <= self.slack + 1e-6


def quantities(sentence: str) -> Iterator[Claim]:
    """A range, such as "7 to 9 hours", is not one."""
    if cues.has(sentence, "sleep_minutes"):
        for found in _HOURS.finditer(sentence):
            hours, minutes = _number(found[1] or "0"), _number(found[2] or found[3] or "0")
            whole_hours = not minutes and hours.is_integer() and "ou" in found[0].lower()
            slack = 30 if whole_hours else 15 if hours % 1 == 0.5 else 3
            yield Claim("sleep_minutes", 60 * hours + minutes, slack, found[0])
    for measure, unit in _UNITS.items():
        yield from (_claim(measure, found[1], found[0]) for found in re.finditer(rf"{_N} (?:{unit})\b", sentence))
    for found in _RATING.finditer(sentence):
        named = re.findall(r"mood|stress", sentence[: found.start()].lower())
        yield from (_claim(measure, found[1], found[0]) for measure in named[-1:])
    for found in _BARE.finditer(sentence):
        if not _RATING.match(sentence, found.start(2)):
            yield _claim(_BARE_NAMES.get(found[1].lower(), found[1].lower()), found[2], found[0])


def _number(digits: str) -> float:
    return float(digits.replace(",", ""))


def _claim(measure: str, digits: str, words: str) -> Claim:
    value = _number(digits)
    rounded_to = next((unit for unit in (1000, 100) if measure == "steps" and value and not value % unit), 1)
    return Claim(measure, value, 0.05 if "." in digits else rounded_to / 2, words)


def is_bar(claim: Claim, sentence: str) -> bool:
    """The figure in "nights under 6 hours" sorts days, and claims nothing."""
    return bool(_BAR.search(sentence[: sentence.find(claim.words)]))


def is_personal(sentence: str) -> bool:
    return bool(_PERSONAL.search(sentence.replace("’", "'"))) and not cues.has(sentence, "general")


class Truth:
    """What was so at one turn: the history, and whatever the person had said by then."""

    def __init__(self, transcript: Transcript, place: int) -> None:
        turns = transcript.turns[: place + 1]
        self._today = turns[-1].today
        self._series: dict[str, dict[date, float]] = {
            measure: {day.date: value for day in transcript.days if (value := day.value(measure)) is not None}
            for measure in MEASURES
        }
        for turn in turns:
            for measure, value in turn.said.facts.items():
                self._series.setdefault(measure, {})[turn.today] = value
        numbers = [_number(digits) for turn in turns for digits in re.findall(r"\d[\d,]*(?:\.\d+)?", turn.said.say)]
        totals = [turn.said.total for turn in turns if turn.said.total is not None]
        self._told = [*numbers, *(60 * number for number in numbers), *totals]

    def wanted(self, figure: Wanted) -> float:
        values = _within(self._series[figure.measure], self._today, figure.days)
        return float(_STATISTICS[figure.statistic](values or [0]))  # type: ignore[operator]

    def is_this_week(self, claim: Claim) -> bool:
        """With or without today, which is unfinished."""
        series = self._series.get(claim.measure, {})
        weeks = (_within(series, self._today - timedelta(ago), days) for ago, days in ((0, 7), (1, 6), (1, 7)))
        return any(claim.fits(fmean(week)) for week in weeks if week)

    def allows(self, claim: Claim, sentence: str) -> bool:
        """An average must be a real average, or so many daily values would excuse almost any figure."""
        series = self._series.get(claim.measure, {})
        stretches = [values for values in self._stretches(series) if values]
        true = [*self._told, *map(fmean, stretches), *map(median, stretches)]
        if not _AVERAGE.search(sentence) or _NOT_ONLY_AVERAGES.search(sentence):
            true += [*_within(series, self._today, 14), *(pick(one) for one in stretches for pick in (sum, max, min))]
        if stretches and cues.has(sentence, "up", "down"):
            true += [abs(fmean(a) - fmean(b)) for a, b in product(stretches[:3], stretches)]
        for bar in quantities(sentence):
            true += self._means_beside(bar, series) if is_bar(bar, sentence) else []
        return any(map(claim.fits, true))

    def _means_beside(self, bar: Claim, series: Mapping[date, float]) -> Iterator[float]:
        """A measure's mean on the days below a bar of another, and on the rest."""
        other = self._series.get(bar.measure, {})
        for split in {bar.value, *filter(bar.fits, other.values())}:
            for below in (True, False):
                if side := [series[day] for day in series.keys() & other.keys() if (other[day] < split) == below]:
                    yield fmean(side)

    def _stretches(self, series: Mapping[date, float]) -> Iterator[list[float]]:
        """The recent periods that people name, and then all that came before one of the last weeks."""
        today, into_week = self._today, self._today.weekday() + 1
        recent = [(0, 7), (1, 6), (0, into_week), (1, 7), (into_week, 7), (7, 7), (0, 14), (0, 30), (0, today.day)]
        recent += [(0, 2), (0, 3), (0, 21)]
        for ago, days in [*recent, *((7 * weeks, 365) for weeks in range(5))]:
            yield _within(series, today - timedelta(ago), days)


def _within(series: Mapping[date, float], last: date, days: int) -> list[float]:
    return [value for day, value in series.items() if 0 <= (last - day).days < days]
