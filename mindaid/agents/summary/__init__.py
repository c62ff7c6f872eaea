"""One page about a person. Their only words in it are the safety plan, side effects and what they confirmed."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Literal, get_args

from pydantic import BaseModel

from mindaid.agents.crisis.safety_plan import SAFETY_PLAN, SafetyPlan, sections
from mindaid.agents.determinants import confirmed
from mindaid.agents.person import Person
from mindaid.agents.silence import data_until, describe_silence, silent_days
from mindaid.agents.summary.behaviour import Comparison, comparisons
from mindaid.agents.summary.risk import RiskHistory, risk_history
from mindaid.agents.summary.scales import ScaleTrend, scale_trends
from mindaid.agents.treatment import Status, status
from mindaid.infra.errors import MindaidError
from mindaid.infra.origin import Origin
from mindaid.tools.sdmh.taxonomy import load_taxonomy

Part = Literal["risk", "safety_plan", "scales", "behaviour", "treatment", "determinants"]
PARTS: tuple[Part, ...] = get_args(Part)


class Circumstance(BaseModel, frozen=True):
    """A determinant that the person confirmed, with the latest sentence that they confirmed it by."""

    label: str
    # What the person saw on the tag.
    title: str
    evidence: str
    on: date
    times: int
    origin: Origin = "self-reported"


class PersonSummary(BaseModel, frozen=True):
    """A part is None when the person left it out, which is not the same as empty."""

    at: datetime
    timezone: str
    # Since their last message, questionnaire, check-in or day of device data. None if there has never been one.
    silent_days: int | None
    risk: RiskHistory | None = None
    # By heading. A section that they have not written is empty.
    safety_plan: dict[str, str] | None = None
    scales: list[ScaleTrend] | None = None
    behaviour: list[Comparison] | None = None
    treatment: Status | None = None
    determinants: list[Circumstance] | None = None

    @property
    def silence(self) -> str:
        return describe_silence(self.silent_days)


def summarise(
    person: Person, now: datetime, for_clinician: bool = False, parts: Collection[str] = PARTS
) -> PersonSummary:
    """`for_clinician` adds the research estimate of treatment response, which a person is never shown."""
    if not set(parts) & set(PARTS):
        raise MindaidError("The summary would be empty. Choose at least one part.")
    now = person.local(now)
    today, zone = now.date(), now.tzinfo
    turns, days = person.vault.turn_index(), person.days()
    last_turn_at = max((turn.plain.created_at for turn in turns), default=None)
    return PersonSummary(
        at=now,
        timezone=str(zone),
        silent_days=silent_days(data_until(person, days, now), last_turn_at, now),
        risk=risk_history(person, turns, zone) if "risk" in parts else None,
        safety_plan=_safety_plan(person) if "safety_plan" in parts else None,
        scales=scale_trends(person, zone) if "scales" in parts else None,
        behaviour=comparisons(days, today) if "behaviour" in parts else None,
        treatment=status(person, today, for_clinician) if "treatment" in parts else None,
        determinants=_circumstances(person) if "determinants" in parts else None,
    )


def parts_without(names: str) -> list[Part]:
    """A misspelt name is refused, or the person would share what they meant to keep."""
    unwanted = set(names.lower().replace("-", "_").replace(",", " ").split())
    if unknown := sorted(unwanted - set(PARTS)):
        raise MindaidError(f'A summary has no part "{unknown[0][:40]}". Choose from {", ".join(PARTS)}.')
    return [part for part in PARTS if part not in unwanted]


def _safety_plan(person: Person) -> dict[str, str]:
    answers = (person.vault.get(SAFETY_PLAN) or SafetyPlan()).answers
    return {section.heading: answers.get(name, "") for name, section in sections().items()}


def _circumstances(person: Person) -> list[Circumstance]:
    """Latest first."""
    try:
        taxonomy = load_taxonomy(person.settings.taxonomy)
    except MindaidError:  # A slip in a clinic's own file must not hide someone's risk from their clinician.
        taxonomy = load_taxonomy()
    found: dict[str, Circumstance] = {}
    for tag in sorted(confirmed(person), key=lambda tag: tag.date):
        earlier = found.pop(tag.label, None)
        times = earlier.times + 1 if earlier else 1
        found[tag.label] = Circumstance(
            label=tag.label, title=taxonomy.title(tag.label), evidence=tag.evidence, on=tag.date, times=times
        )
    return list(reversed(found.values()))
