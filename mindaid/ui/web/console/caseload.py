"""The clinician's caseload, one page for each person, and the same alerts for programs."""

from datetime import date, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

from mindaid.agents.clinic.alerts import NOTE_LIMIT, Alert
from mindaid.agents.clinic.caseload import Case
from mindaid.agents.clinic.consent import SHARES, NotShared
from mindaid.agents.summary import summarise
from mindaid.agents.treatment import record_hamd
from mindaid.infra.errors import MindaidError
from mindaid.tools.scales import shipped
from mindaid.ui.web.console.frame import ago, button, form, go_to, hidden, moment, page, tag, text_area, text_field
from mindaid.ui.web.markup import escaped, heading, item_list, notice, origin_tag
from mindaid.ui.web.site import account_of, clinic_of, person_of
from mindaid.ui.web.summary_view import summary_html

_RESOLVED_SHOWN = 20
# The one button that needs no note.
_ACKNOWLEDGE = '<button class="button main" name="state" value="acknowledged" formnovalidate>Acknowledge</button>'

router = APIRouter()


class Answer(BaseModel, frozen=True):
    state: Literal["acknowledged", "resolved"]
    note: str = ""
    # The alert's own, as it was read.
    revision: int | None = None


def _alert_line(alert: Alert, now: datetime) -> str:
    signal, state = alert.signal, "not acknowledged" if alert.state == "open" else alert.state
    style = "" if alert.state == "resolved" else {"urgent": "urgent", "soon": "warn"}.get(signal.tier, "")
    topics = f": {', '.join(sorted(signal.topics))}" if signal.topics else ""
    facts = [f"Raised {ago(now - alert.raised_at)}", state]
    facts += [f"{alert.times} merged, the last {ago(now - alert.last_at)}"] * (alert.times > 1)
    facts += ["overdue, and " + ("passed to the cover" if alert.covering_id else "nobody covers")] * alert.overdue
    return (
        f"<p>{tag(signal.tier.capitalize(), style)} {escaped(signal.text + topics)} {origin_tag(signal.origin)}</p>"
        f'<p class="quiet">{" · ".join(facts)}</p>'
    )


def _heard(case: Case) -> str:
    if not case.shares:
        return "You are covering"
    return tag(case.last_heard, "warn") if case.is_silent else case.last_heard.capitalize()


def _row(case: Case, now: datetime) -> str:
    unalerted = "No open alert" if "alerts" in case.shares else "Alerts are not shared"
    alerts = "".join(_alert_line(alert, now) for alert in case.alerts) or f'<p class="quiet">{unalerted}</p>'
    figures = [
        f"{one.scale}: {one.total} ({one.on.day} {one.on:%b %Y}) {origin_tag(one.origin)}" for one in case.scores
    ]
    figures += [f"This week needs support {origin_tag('predicted')}"] * bool(case.needs_support)
    known = "".join(f'<p class="quiet">{figure}</p>' for figure in figures)
    return (
        f'<li><div><p><a href="/console/people/{case.id}">{escaped(case.name)}</a></p>'
        f'<p class="quiet">{_heard(case)}</p></div><div>{alerts}</div><div>{known}</div></li>'
    )


@router.get("/console")
def show_caseload(request: Request) -> Response:
    clinic, clinician = clinic_of(request), account_of(request)
    cases, now = clinic.caseload.of(clinician), clinic.accounts.clock()
    waiting = sum(alert.state == "open" for case in cases for alert in case.alerts)
    lead = (
        f"People: {len(cases)}. Alerts not acknowledged: {waiting}. Silent: {sum(case.is_silent for case in cases)}. "
        f"As of {moment(person_of(request).local(now))}, most urgent first."
    )
    cover = clinic.accounts.get(clinician.covering_id)
    lacking = ["stated your hours"] * (not clinician.hours) + ["named a cover"] * (cover is None or cover.disabled)
    unset = f'<p class="notice">You have not {" or ".join(lacking)}. <a href="/account">Do it now</a>.</p>'
    listed = item_list((_row(case, now) for case in cases), "Nobody has linked to you yet. They do that under Sharing.")
    title = '<div class="title-row"><h1>Caseload</h1><a class="button small" href="/console">Refresh</a></div>'
    body = f'{title}<p class="lead">{lead}</p>{unset * bool(lacking)}{listed.replace("items", "items cases", 1)}'
    return page(request, body, width="wide")


def _alert_card(request: Request, alert: Alert, now: datetime) -> str:
    steps = "".join(
        f'<p class="quiet plain">{step.state.capitalize()} by {escaped(step.by)}, '
        f"{moment(person_of(request).local(step.at))}{': ' * bool(step.note)}{escaped(step.note)}</p>"
        for step in alert.steps
    )
    acknowledge = _ACKNOWLEDGE if alert.state == "open" else button("Add the note", state="acknowledged")
    fields = text_area("Note", "note", NOTE_LIMIT, hint='Needed to resolve. The person sees only "seen"', required=True)
    fields += hidden("revision", str(alert.revision))
    fields += f'<div class="buttons">{acknowledge}{button("Resolve", "", state="resolved")}</div>'
    answer = form(f"/console/alerts/{alert.id}", fields) if alert.state != "resolved" else ""
    style = "urgent" * (alert.state == "open" and alert.signal.tier == "urgent")
    return f'<section class="card alert {style}">{_alert_line(alert, now)}{steps}{answer}</section>'


def _alerts(request: Request, case: Case, now: datetime) -> str:
    resolved = [alert for alert in case.alerts if alert.state == "resolved"]
    cards = "".join(_alert_card(request, alert, now) for alert in case.alerts if alert.state != "resolved")
    latest = sorted(resolved, key=lambda alert: alert.raised_at, reverse=True)[:_RESOLVED_SHOWN]
    past = "".join(_alert_card(request, alert, now) for alert in latest)
    return cards + (f"<details><summary>Resolved alerts: {len(resolved)}</summary>{past}</details>" if past else "")


def _summary(request: Request, person_id: str) -> str:
    clinic = clinic_of(request)
    person = clinic.consent.open(account_of(request), person_id, "summaries", "summary")
    try:
        summary = summarise(person, clinic.accounts.clock(), for_clinician=True)
    except MindaidError as error:  # Their alerts are answered on this page, so it has to open.
        return notice(f"Their summary cannot be shown. {error}", problem=True)
    today, scale = summary.at.date().isoformat(), shipped()["hamd17"]
    fields = text_field("Total", "total", type="number", min=scale.least, max=scale.most, required="")
    fields += text_field("Day of the interview", "on", today, type="date", max=today, required="")
    entry = form(f"/console/people/{person_id}/hamd", fields + button("Save HAM-D"), "fields entry")
    lead = "It joins the person's own record. A second total for the same day corrects the first."
    return f"<h2>Summary</h2>{summary_html(summary)}{heading('Enter a HAM-D 17', lead)}{entry}"


@router.get("/console/people/{person_id}")
def show_person(request: Request, person_id: str, saved: bool = False) -> Response:
    clinic, clinician = clinic_of(request), account_of(request)
    link, alerts = clinic.consent.link(person_id, clinician.id), clinic.alerts.about(person_id, clinician)
    # A cover gets the contact that was given to the clinician whom they cover.
    given = link or next((clinic.consent.link(person_id, alert.clinician_id) for alert in alerts), None)
    if given is None:
        raise NotShared
    [case] = clinic.caseload.cases({person_id: link.shares if link else frozenset()}, {person_id: alerts})
    shares = ", ".join(share for share in SHARES if share in case.shares)
    facts = [_heard(case), f"Shares {shares}" * bool(shares), f"Reach: {escaped(given.contact)}" * bool(given.contact)]
    messages = f'<a class="button small" href="/console/turns?person={case.id}">Messages and traces</a>'
    parts = [
        f'<div class="title-row"><h1>{escaped(case.name)}</h1>{messages * ("conversations" in case.shares)}</div>',
        f'<p class="lead">{" · ".join(filter(None, facts))}</p>',
        notice("The HAM-D total is saved.") if saved else "",
        _alerts(request, case, clinic.accounts.clock()),
        _summary(request, person_id) if "summaries" in case.shares else notice("Their summary is not shared with you."),
    ]
    return page(request, "".join(parts), width="wide")


@router.post("/console/people/{person_id}/hamd")
def enter_hamd(
    request: Request, person_id: str, total: Annotated[int, Form()], on: Annotated[date, Form()]
) -> Response:
    clinic = clinic_of(request)
    person = clinic.consent.open(account_of(request), person_id, "summaries", "summary")
    record_hamd(person, total, on, person.local(clinic.accounts.clock()).date())
    clinic.consent.note_look(account_of(request), person_id, "hamd")
    return go_to(f"/console/people/{person_id}?saved=true")


@router.post("/console/alerts/{alert_id}")
def answer_on_the_page(request: Request, alert_id: str, answer: Annotated[Answer, Form()]) -> Response:
    alert = answer_alert(request, alert_id, answer)
    return go_to("/console" if alert.state == "resolved" else f"/console/people/{alert.person_id}")


@router.get("/api/caseload")
def caseload(request: Request) -> list[Case]:
    return clinic_of(request).caseload.of(account_of(request))


@router.post("/api/alerts/{alert_id}")
def answer_alert(request: Request, alert_id: str, answer: Answer) -> Alert:
    return clinic_of(request).alerts.answer(account_of(request), alert_id, **dict(answer))
