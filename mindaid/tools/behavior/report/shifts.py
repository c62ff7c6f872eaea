"""What was different this week from the person's own usual, in activity, nutrition, rest and mental health."""

from pydantic import BaseModel

from mindaid.infra.tool import Tool
from mindaid.tools.behavior.report import evidence, figures
from mindaid.tools.behavior.report.parameters import shipped
from mindaid.tools.behavior.report.request import ReportRequest
from mindaid.tools.behavior.report.wording import amount, line

_RATINGS = ("mood", "stress")
MEASURES_WATCHED = ("sleep_minutes", "steps", "meals", *_RATINGS)
_RATING_SHIFT = 0.8


class Shift(BaseModel, frozen=True):
    measure: str
    # "sleeping less", which follows "you've been".
    phrase: str
    # A whole sentence, with the week's figure and the usual one.
    sentence: str


class Shifts(BaseModel, frozen=True):
    found: list[Shift]


def _find(request: ReportRequest) -> Shifts:
    parameters = shipped()
    changes = evidence.weeks(request, parameters)[-1].changes
    standing_out = {change.measure for change in changes if change.stands_out(parameters.signals[change.measure])}
    found = []
    for measure in MEASURES_WATCHED:
        week, usual = figures.of_week(request, measure), figures.usual(request, measure)
        if week is None or usual is None:
            continue
        days = len(evidence.ending(evidence.daily(request, measure), request.last_day))
        rated_apart = days >= evidence.LEAST_WEEK_DAYS and abs(week.value - usual) >= _RATING_SHIFT
        if rated_apart if measure in _RATINGS else measure in standing_out:
            fell = week.value < usual
            opening = line(f"{measure}_rated" if measure in _RATINGS else measure, amount=week.text)
            sentence = line("below_usual" if fell else "above_usual", opening=opening, usual=amount(measure, usual))
            phrase = line(f"{'less' if fell else 'more'}_{measure}")
            found.append(Shift(measure=measure, phrase=phrase, sentence=sentence))
    return Shifts(found=found)


weekly_shifts = Tool("weekly_shifts", _find, untraced={"days"})
