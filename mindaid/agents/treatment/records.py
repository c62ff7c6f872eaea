"""Keeps a person's treatments, their side effects, and the HAM-D totals that a clinician enters."""

from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.agents.questionnaires import results
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Kind, new_id
from mindaid.tools.scales import ScoreRequest, score, shipped
from mindaid.tools.treatment.prediction import check_total

TreatmentKind = Literal["medicine", "therapy"]
NAME_LIMIT, EFFECT_LIMIT = 80, 300
_MOST_TREATMENTS, _MOST_EFFECTS = 100, 200
_EARLIEST, _FURTHEST_AHEAD = date(1950, 1, 1), timedelta(60)


class SideEffect(BaseModel, frozen=True):
    text: str
    on: date


class Treatment(BaseModel, frozen=True):
    id: str
    name: str
    kind: TreatmentKind = "medicine"
    # None where the person has not said.
    started: date | None = None
    # A total from before they had mindaid, as they remember it.
    phq9_at_start: int | None = None
    side_effects: list[SideEffect] = []
    stopped: date | None = None
    # The stop was planned with whoever prescribed it.
    stop_agreed: bool = False


TREATMENT = Kind("treatment", Treatment)


def treatments(person: Person) -> list[Treatment]:
    """Those that go on come first, and among them the latest to start."""
    kept = reversed([stored.content for stored in person.vault.all(TREATMENT)])
    return sorted(kept, key=lambda one: (one.stopped or date.max, one.started or date.min), reverse=True)


def find(person: Person, name_or_id: str = "") -> Treatment:
    """With no name, the only one that goes on."""
    kept, wanted = treatments(person), name_or_id.strip().lower()
    found = [one for one in kept if wanted in (one.id, one.name.lower())][:1] if wanted else kept
    found = [one for one in found if not one.stopped] or found
    if len(found) != 1:
        listed = ", ".join(dict.fromkeys(one.name for one in kept))
        raise MindaidError(f"Name one of your treatments: {listed}." if kept else "No treatment is recorded. Add one.")
    return found[0]


def add(
    person: Person,
    name: str,
    started: date | None,
    today: date,
    kind: TreatmentKind = "medicine",
    phq9_at_start: int | None = None,
) -> Treatment:
    """Adding one that goes on already corrects it."""
    name, kept = _tidy(name, NAME_LIMIT, "treatment's name"), treatments(person)
    if started and not _EARLIEST <= started <= today + _FURTHEST_AHEAD:
        raise MindaidError(f"{started} cannot be the start. Give a day in the past or in the next two months.")
    if phq9_at_start is not None:
        check_total("phq9", phq9_at_start)
    same = next((one for one in kept if one.name.lower() == name.lower() and not one.stopped), None)
    if same is None and len(kept) >= _MOST_TREATMENTS:
        raise MindaidError(f"There are {_MOST_TREATMENTS} treatments already. Delete an old one first.")
    given = {"started": started, "phq9_at_start": phq9_at_start, "kind": kind}
    changes = {field: value for field, value in given.items() if value is not None}
    return _keep(person, same or Treatment(id=new_id(), name=name), **changes)


def rename(person: Person, treatment: Treatment, name: str) -> Treatment:
    return _keep(person, treatment, name=_tidy(name, NAME_LIMIT, "treatment's name"))


def add_side_effect(person: Person, treatment: Treatment, text: str, today: date) -> Treatment:
    effect = SideEffect(text=_tidy(text, EFFECT_LIMIT, "side effect"), on=today)
    if effect in treatment.side_effects:
        return treatment
    if len(treatment.side_effects) >= _MOST_EFFECTS:
        raise MindaidError(f"There are {_MOST_EFFECTS} side effects noted already. Delete an old one first.")
    return _keep(person, treatment, side_effects=[*treatment.side_effects, effect])


def delete_side_effect(person: Person, treatment: Treatment, effect: SideEffect) -> Treatment:
    return _keep(person, treatment, side_effects=[one for one in treatment.side_effects if one != effect])


def stop(person: Person, treatment: Treatment, on: date, today: date, agreed: bool) -> Treatment:
    if not min(treatment.started or _EARLIEST, today) <= on <= today:
        raise MindaidError(f"{on} cannot be the day it stopped. Give a day from its start up to today.")
    return _keep(person, treatment, stopped=on, stop_agreed=agreed)


def resume(person: Person, treatment: Treatment) -> Treatment:
    """For a stop that was recorded by mistake."""
    return _keep(person, treatment, stopped=None, stop_agreed=False)


def delete(person: Person, treatment: Treatment) -> None:
    person.vault.delete(TREATMENT, treatment.id)


def record_hamd(person: Person, total: int, on: date, today: date) -> None:
    """It joins the person's questionnaire results. A second total for one day corrects the first."""
    check_total("hamd17", total)
    if not _EARLIEST <= on <= today:
        raise MindaidError(f"{on} cannot be the day of the interview. Give today or an earlier day.")
    rated = score(ScoreRequest(scale=shipped()["hamd17"], items=[total]))
    taken_at = datetime.combine(on, time(), ZoneInfo(person.timezone))
    person.vault.put(results.RESULT, results.ScaleResult(**rated.model_dump(), taken_at=taken_at), f"hamd17-{on}")


def _keep(person: Person, treatment: Treatment, **changes: object) -> Treatment:
    changed = treatment.model_copy(update=changes)
    person.vault.put(TREATMENT, changed, changed.id)
    return changed


def _tidy(text: str, limit: int, what: str) -> str:
    text = " ".join(text.encode(errors="replace").decode().split())
    if not 0 < len(text) <= limit:
        raise MindaidError(f"Write the {what} in 1 to {limit} characters.")
    return text
