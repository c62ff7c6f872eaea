"""Where a person's treatments stand: for the person, and with the research estimate for their clinician."""

from datetime import date

from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.agents.questionnaires import results
from mindaid.agents.treatment import records, telling
from mindaid.agents.treatment.records import Treatment
from mindaid.infra.errors import MindaidError
from mindaid.infra.switches import switched_off
from mindaid.tools.treatment import (
    DatedScore,
    Prediction,
    PredictionRequest,
    Progress,
    ProgressRequest,
    predict,
    read_progress,
)
from mindaid.tools.treatment.progress import Advice, nearest
from mindaid.tools.treatment.scores import ScaleId

# Counted from the start of treatment. The models were fitted on visits at days 0 and 14.
_BASELINE_DAYS, _WEEK_2_DAYS = range(-14, 4), range(10, 19)
_A_STOP_IS_RECENT_DAYS = 28


class Course(BaseModel, frozen=True):
    treatment: Treatment
    # None without a start date. For a treatment that has ended, as it stood then.
    progress: Progress | None
    # It was stopped lately, and not by a plan made with the prescriber.
    sudden_stop: bool
    advice: Advice | None


class Status(BaseModel, frozen=True):
    # Those that go on come first.
    courses: list[Course]
    hamd: list[DatedScore] = []
    # For a clinician only, and about the first course.
    prediction: Prediction | None = None
    # Set when the operator has switched the tool off. No course then has any progress.
    switched_off: str = ""


def status(person: Person, today: date, for_clinician: bool = False) -> Status:
    off, kept = switched_off(person.settings, "treatment"), records.treatments(person)
    phq9 = scores(person, "phq9") if kept and not off else None
    found = Status(courses=[course_of(one, phq9, today) for one in kept], switched_off=off)
    if not for_clinician:
        return found
    try:
        prediction = _prediction(person, kept[0]) if kept and not off else None
    except MindaidError as error:  # A damaged model must not hide someone's risk and alerts from their clinician.
        prediction = Prediction(abstained=str(error))
    return found.model_copy(update={"hamd": scores(person, "hamd17"), "prediction": prediction})


def course_of(treatment: Treatment, phq9: list[DatedScore] | None, today: date) -> Course:
    stopped, progress = treatment.stopped, None
    if treatment.started and phq9 is not None:
        request = ProgressRequest(
            started=treatment.started, today=stopped or today, scores=_with_the_start(treatment, phq9)
        )
        progress = read_progress(request)
    lately = stopped is not None and (today - stopped).days <= _A_STOP_IS_RECENT_DAYS
    sudden = lately and treatment.kind == "medicine" and not treatment.stop_agreed
    advice: Advice | None = "contact_today" if sudden else progress.advice if progress and not stopped else None
    return Course(treatment=treatment, progress=progress, sudden_stop=sudden, advice=advice)


def _with_the_start(treatment: Treatment, phq9: list[DatedScore]) -> list[DatedScore]:
    """With the total that they gave for the start, unless they took the PHQ-9 here that day."""
    if treatment.started is None or treatment.phq9_at_start is None or any(one.on == treatment.started for one in phq9):
        return phq9
    return sorted([DatedScore(on=treatment.started, total=treatment.phq9_at_start), *phq9], key=lambda one: one.on)


def scores(person: Person, scale: ScaleId) -> list[DatedScore]:
    return [
        DatedScore(
            on=person.local(result.taken_at).date(),
            total=result.total or 0,
            risk_item=result.risk_item == "endorsed",
            origin=result.origin,
        )
        for result in results.scored(person, scale)
    ]


def _prediction(person: Person, treatment: Treatment) -> Prediction:
    """From the HAM-D, or else from the PHQ-9 where a clinic has trained a model of it."""
    start, found = treatment.started, []
    if start is None or treatment.stopped:
        return Prediction(abstained="It needs a treatment that goes on and has a start date.")
    scales: dict[ScaleId, list[DatedScore]] = {
        "hamd17": scores(person, "hamd17"),
        "phq9": _with_the_start(treatment, scores(person, "phq9")),
    }
    for scale, taken in scales.items():
        baseline, week2 = nearest(taken, start, _BASELINE_DAYS, 0), nearest(taken, start, _WEEK_2_DAYS, 14)
        if baseline and week2:
            totals, home = {"baseline": baseline.total, "week2": week2.total}, person.settings.home
            found.append(predict(PredictionRequest(scale=scale, start=start, days=person.days(), home=home, **totals)))
    needs = "It needs a HAM-D from 14 days before to 3 days after the start, and another from 10 to 18 days after it."
    usable = [one for one in found if one.probability is not None] or [one for one in found if one.scale == "hamd17"]
    if treatment.kind == "therapy" or not telling.may_be_an_antidepressant(treatment.name):
        usable = [one for one in usable if (one.scale, one.model) != ("hamd17", "scores")]
        needs = f"The installed model comes from a trial of an antidepressant. {treatment.name} is not listed as one."
    return usable[0] if usable else Prediction(abstained=needs)
