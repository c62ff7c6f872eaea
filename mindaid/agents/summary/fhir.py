"""A summary as a FHIR R4 collection bundle, with LOINC codes and every day of the person's data."""

import re
import uuid
from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

from pydantic_core import to_json

from mindaid.agents.person import Person
from mindaid.agents.questionnaires.results import ScaleResult
from mindaid.agents.summary import PARTS, PersonSummary, summarise
from mindaid.agents.summary.scales import ScaleTrend
from mindaid.agents.treatment.records import Treatment
from mindaid.infra.origin import Origin
from mindaid.tools.behavior import MEASURES, Day

Element = dict[str, object]
LOINC, ORIGIN = "http://loinc.org", "urn:mindaid:origin"
_UCUM, _CATEGORY = "http://unitsofmeasure.org", "http://terminology.hl7.org/CodeSystem/observation-category"
_ITEMS = {
    f"{scale}.{number}": code
    for scale, codes in {
        "phq9": ("44250-9", "44255-8", "44259-0", "44254-1", "44251-7", "44258-2", "44252-5", "44253-3", "44260-8"),
        "gad7": ("69725-0", "68509-9", "69733-4", "69734-2", "69735-9", "69689-8", "69736-7"),
    }.items()
    for number, code in enumerate(codes, 1)
}
# From "not at all" to "nearly every day".
_HOW_OFTEN = dict(enumerate(("LA6568-5", "LA6569-3", "LA6570-1", "LA6571-9")))
_BLANKS = re.compile(r"[\s\x00-\x1f]+")


class _Coded(NamedTuple):
    category: str
    loinc: str | None
    ucum: str


_DAILY = {
    "sleep_minutes": _Coded("activity", "93832-4", "min"),
    "steps": _Coded("activity", "41950-7", "/d"),
    "resting_hr": _Coded("vital-signs", "40443-4", "/min"),
    **dict.fromkeys(("mood", "stress", "energy"), _Coded("survey", None, "{score}")),
}


def fhir_bundle(person: Person, now: datetime, parts: Collection[str] = PARTS, name: str = "") -> bytes:
    summary, bundle = summarise(person, now, parts=parts), _Bundle(name)
    for trend in summary.scales or []:
        bundle.add_scale(trend)
    for day in person.days() if "behaviour" in parts else []:
        bundle.add_day(day)
    for course in summary.treatment.courses if summary.treatment else []:
        bundle.add_treatment(course.treatment)
    bundle.add_risk_and_circumstances(summary)
    whole = {"resourceType": "Bundle", "type": "collection", "timestamp": summary.at, "entry": bundle.entries}
    return to_json(_tidied(whole), indent=1)


class _Bundle:
    def __init__(self, name: str) -> None:
        self.entries: list[Element] = []
        self._patient = self._add("Patient", None, name=[{"text": name}])

    def add_scale(self, trend: ScaleTrend) -> None:
        scale = trend.scale
        # A licence to give a questionnaire is no licence to pass its wording on.
        wording = scale.items if scale.rights == "free" and scale.items else [""] * scale.length
        items: list[Element] = [
            {"linkId": item, "text": text, "code": [_loinc(_ITEMS.get(item))]}
            | {"type": "choice" if item in _ITEMS else "integer"}
            for item, text in zip(scale.item_ids, wording, strict=True)
        ]
        form = None
        if scale.length > 1:
            form, panel = _new_url(), [_loinc(scale.loinc.get("panel"))]
            about = {"url": form, "status": "active", "title": scale.name, "copyright": scale.credit}
            self._add("Questionnaire", None, code=panel, item=items, **about)
        for result in trend.results:
            source = self._add_answers(trend, result, form) if form else None
            self._add_totals(trend, result, source)

    def add_day(self, day: Day) -> None:
        for name, coded in _DAILY.items():
            if (value := day.value(name)) is not None:
                measure = MEASURES[name]
                quantity = {"value": value, "unit": measure.unit, "system": _UCUM, "code": coded.ucum}
                code = _concept(measure.label, coded.loinc)
                self._observe(coded.category, code, day.date, day.origin(name), valueQuantity=quantity)

    def add_treatment(self, taken: Treatment) -> None:
        period, named = {"start": taken.started, "end": taken.stopped}, {"text": taken.name}
        notes = [{"text": f"Side effect on {effect.on}: {effect.text}"} for effect in taken.side_effects]
        if taken.kind == "medicine":
            kind, going = "MedicationStatement", "active"
            fields = {"medicationCodeableConcept": named, "effectivePeriod": period}
        else:
            kind, going, fields = "Procedure", "in-progress", {"code": named, "performedPeriod": period}
        status = "stopped" if taken.stopped else going
        self._add(kind, "self-reported", status=status, subject=self._patient, note=notes, **fields)

    def add_risk_and_circumstances(self, summary: PersonSummary) -> None:
        for event in summary.risk.events if summary.risk else []:
            self._add(
                "RiskAssessment",
                event.origin,
                status="preliminary",
                subject=self._patient,
                occurrenceDateTime=event.at,
                method={"text": "Automatic screen of a conversation, not reviewed by a clinician"},
                prediction=[{"outcome": {"text": ", ".join(event.about)}, "qualitativeRisk": {"text": event.risk}}],
            )
        if steps := [{"text": f"{heading}: {text}"} for heading, text in (summary.safety_plan or {}).items() if text]:
            plan = {"status": "active", "intent": "plan", "title": "Safety plan"}
            self._add("CarePlan", "self-reported", subject=self._patient, note=steps, **plan)
        for one in summary.determinants or []:
            self._observe("social-history", _concept(one.title, None), one.on, one.origin, valueString=one.evidence)

    def _add_answers(self, trend: ScaleTrend, result: ScaleResult, form: str) -> Element:
        items = []
        for number, (item, given) in enumerate(zip(trend.scale.item_ids, result.items, strict=True), 1):
            coding = _answer(trend, result, number)
            items.append({"linkId": item, "answer": [{"valueCoding": coding} if coding else {"valueInteger": given}]})
        sitting = {"questionnaire": form, "status": "completed", "authored": result.taken_at, "item": items}
        return self._add("QuestionnaireResponse", result.origin, subject=self._patient, **sitting)

    def _add_totals(self, trend: ScaleTrend, result: ScaleResult, source: Element | None) -> None:
        scale, found = trend.scale, list[tuple[Element, Element]]()
        if result.total is not None:
            total = {
                "valueQuantity": _points(result.total),
                "interpretation": [{"text": result.band}],
                "note": [{"text": "Prorated for skipped items." * result.prorated}],
            }
            found.append((_concept(f"{scale.name} total", scale.loinc.get("total")), dict(total)))
        for name, points in result.subscales.items():
            if points is not None:
                found.append((_concept(f"{scale.name} {name}", None), {"valueQuantity": _points(points)}))
        # On its own too, because a receiving system that files only observations must not lose it.
        if (number := scale.risk_item) and result.risk_item in ("endorsed", "denied"):
            code = _concept(f"{scale.name} item {number}", _ITEMS.get(scale.item_ids[number - 1]))
            answer = {"coding": [_answer(trend, result, number)], "text": trend.answer(result, number)}
            found.append((code, {"valueCodeableConcept": answer}))
        for code, value in found:
            self._observe("survey", code, result.taken_at, result.origin, derivedFrom=[source], **value)

    def _observe(self, category: str, code: Element, at: date, origin: Origin, /, **fields: object) -> None:
        filed = {"status": "final", "category": [{"coding": [{"system": _CATEGORY, "code": category}]}]}
        self._add("Observation", origin, **filed, code=code, subject=self._patient, effectiveDateTime=at, **fields)

    def _add(self, kind: str, origin: Origin | None, /, **fields: object) -> Element:
        """Returns a reference to the resource."""
        url = str(fields.get("url") or _new_url())
        meta = {"tag": [{"system": ORIGIN, "code": origin}]} if origin else None
        resource = {"resourceType": kind, "id": url.removeprefix("urn:uuid:"), "meta": meta, **fields}
        self.entries.append({"fullUrl": url, "resource": resource})
        return {"reference": url}


def _new_url() -> str:
    return uuid.uuid4().urn


def _loinc(code: str | None) -> Element | None:
    return {"system": LOINC, "code": code} if code else None


def _concept(text: str, loinc: str | None) -> Element:
    return {"coding": [_loinc(loinc)], "text": text}


def _points(total: int) -> Element:
    return {"value": total, "unit": "points", "system": _UCUM, "code": "{score}"}


def _answer(trend: ScaleTrend, result: ScaleResult, number: int) -> Element | None:
    given = result.items[number - 1]
    if given is None or given not in _HOW_OFTEN or trend.scale.item_ids[number - 1] not in _ITEMS:
        return None
    return {"system": LOINC, "code": _HOW_OFTEN[given], "display": trend.answer(result, number).capitalize()}


def _tidied(value: object) -> object:
    """FHIR allows no null, nothing empty and no control character."""
    if isinstance(value, dict):
        return {key: kept for key, one in value.items() if (kept := _tidied(one)) is not None} or None
    if isinstance(value, list):
        return [kept for one in value if (kept := _tidied(one)) is not None] or None
    if isinstance(value, str):
        return _BLANKS.sub(" ", value.encode(errors="replace").decode()).strip() or None
    return value
