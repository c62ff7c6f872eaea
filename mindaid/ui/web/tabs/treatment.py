"""A person's treatments: recording them, how they are going, and the sheet for their prescriber."""

from datetime import date
from pathlib import Path

import gradio as gr
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.agents.treatment import forms, records, sheet, status
from mindaid.agents.treatment.records import SideEffect, TreatmentKind
from mindaid.evals.week_demo import Demo
from mindaid.infra.switches import require_on
from mindaid.ui.web.markup import day_name, heading, notice, printable_page
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.tabs._treatment_view import add_form, course_html, prediction_html, sheet_html, style
from mindaid.ui.web.tabs._week_forms import receipt_html
from mindaid.ui.web.widgets import html_area

router = APIRouter(prefix="/treatment")
_LEAD = (
    "Keep track of a medicine or a therapy, and bring what you notice to your prescriber. Only they can advise on it."
)


class Added(BaseModel, frozen=True, extra="forbid"):
    name: str
    started: date
    kind: TreatmentKind | None = None
    phq9: int | None = None


class Chosen(BaseModel, frozen=True, extra="forbid"):
    id: str


class Noted(Chosen, frozen=True):
    text: str


class NotedOn(Noted, frozen=True):
    on: date


class Stopped(Chosen, frozen=True):
    on: date
    agreed: bool


@router.get("/view")
def view(request: Request) -> HTMLResponse:
    person, today = _person_today(request)
    # Nobody in the demo is real, so it can also show the clinician's side.
    found = status(person, today, for_clinician=isinstance(site_of(request).assistant, Demo))
    cards = "".join(course_html(person, course, today, not found.switched_off) for course in found.courses)
    if found.switched_off:
        return HTMLResponse(style() + notice(found.switched_off) + cards)
    link = '<p><a class="button main" href="/treatment/sheet" target="_blank">Sheet for your prescriber</a></p>'
    estimate = prediction_html(found.prediction) if found.prediction else ""
    return HTMLResponse(style() + link * bool(cards) + cards + estimate + add_form(is_first=not cards))


@router.get("/sheet")
def printed(request: Request) -> HTMLResponse:
    (person, today), banner = _person_today(request), site_of(request).banner
    require_on(person.settings, "treatment")
    body = sheet_html(status(person, today), today)
    return HTMLResponse(printable_page(f"{sheet.TITLE}, {day_name(today)}", (notice(banner) if banner else "") + body))


@router.post("/add")
def add(request: Request, sent: Added) -> HTMLResponse:
    receipt = forms.add(site_of(request).assistant, person_of(request), sent.name, sent.started, sent.kind, sent.phq9)
    return HTMLResponse(receipt_html(receipt))


@router.post("/side-effect")
def add_side_effect(request: Request, sent: Noted) -> HTMLResponse:
    receipt = forms.add_side_effect(site_of(request).assistant, person_of(request), sent.id, sent.text)
    return HTMLResponse(receipt_html(receipt))


@router.post("/stop")
def stop(request: Request, sent: Stopped) -> HTMLResponse:
    receipt = forms.stop(site_of(request).assistant, person_of(request), sent.id, sent.on, sent.agreed)
    return HTMLResponse(receipt_html(receipt))


@router.post("/resume")
def resume(request: Request, sent: Chosen) -> HTMLResponse:
    records.resume(person := person_of(request), records.find(person, sent.id))
    return HTMLResponse(notice("It is no longer recorded as stopped."))


@router.post("/delete")
def delete(request: Request, sent: Chosen) -> HTMLResponse:
    records.delete(person := person_of(request), records.find(person, sent.id))
    return HTMLResponse(notice("Deleted."))


@router.post("/delete-side-effect")
def delete_side_effect(request: Request, sent: NotedOn) -> HTMLResponse:
    person = person_of(request)
    records.delete_side_effect(person, records.find(person, sent.id), SideEffect(text=sent.text, on=sent.on))
    return HTMLResponse(notice("Deleted."))


def _person_today(request: Request) -> tuple[Person, date]:
    person = person_of(request)
    return person, person.local(site_of(request).assistant.clock()).date()


def build(tab: gr.Tab) -> None:
    frame = '<div id="treatment-said" tabindex="-1"></div><div id="treatment-view"></div>'
    script = Path(__file__).with_name("_treatment.js").read_text(encoding="utf-8")
    html_area(f'<div class="treatment">{heading("Treatment", _LEAD)}{frame}</div>', on_load=script)


TAB = Tab("Treatment", 40, build, router=router)
