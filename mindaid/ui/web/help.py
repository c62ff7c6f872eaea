"""Get help: who to call, and the safety plan. It arrives with the page, and opens even if the server has stopped."""

import re
from contextlib import suppress
from functools import cache
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from mindaid.agents.crisis.safety_plan import ANSWER_LIMIT, SAFETY_PLAN, SafetyPlan, sections
from mindaid.agents.person import Person
from mindaid.infra.errors import MindaidError
from mindaid.tools.safety.helplines import DIRECTORY, Helpline, Helplines, LineKind, countries, helplines_for
from mindaid.ui.web.markup import escaped, plain_page, printable_page
from mindaid.ui.web.places import country_options
from mindaid.ui.web.site import person_of, site_of

_OTHER_KINDS: dict[LineKind, str] = {
    "abuse": "If someone is hurting you",
    "youth": "For children and young people",
    "poison": "Poisoning or overdose",
}
_DIRECTORY_LINK = f'<a href="https://{DIRECTORY}" target="_blank" rel="noopener noreferrer">{DIRECTORY}</a>'
_ANY_EMERGENCY = (
    '<p class="notice problem">If you or someone else is in danger, call your local emergency number now, '
    "or go to the nearest hospital. If you can, ask someone to stay with you.</p>"
)
_ANY_CRISIS = f"<p>{_DIRECTORY_LINK} lists crisis lines by country, to call, text or chat with.</p>"

router = APIRouter(prefix="/help")
# Needs no account and no database.
open_router = APIRouter(prefix="/help")


def _line(line: Helpline) -> str:
    dialled, links = re.sub(r"[^\d+*]", "", line.number), []
    style = "button help" if line.kind == "emergency" else "button"
    if "call" in line.how:
        links.append(f'<a class="{style}" href="tel:{dialled}">Call {escaped(line.number)}</a>')
    if "text" in line.how:
        body, label = (f"?&amp;body={quote(line.keyword)}", f"Text {line.keyword} to") if line.keyword else ("", "Text")
        links.append(f'<a class="{style}" href="sms:{dialled}{body}">{escaped(label)} {escaped(line.number)}</a>')
    hours = '<p class="quiet">Open at any hour</p>' if line.always_open else ""
    about = f'<div class="grow"><p>{escaped(line.name)}</p>{hours}</div>'
    return f'<li>{about}<div class="buttons">{"".join(links)}</div></li>'


def _listed(helplines: Helplines, kind: LineKind) -> str:
    lines = helplines.of(kind)
    return f'<ul class="items">{"".join(map(_line, lines))}</ul>' if lines else ""


def _urgent_lines(helplines: Helplines) -> str:
    return (
        f"<h3>In danger right now</h3>{_listed(helplines, 'emergency') or _ANY_EMERGENCY}"
        f"<h3>Talk to a person</h3>{_listed(helplines, 'crisis') or _ANY_CRISIS}"
    )


def _other_lines(helplines: Helplines, *kinds: LineKind) -> str:
    return "".join(f"<h3>{_OTHER_KINDS[kind]}</h3>{_listed(helplines, kind)}" for kind in kinds if helplines.of(kind))


def _all_lines(helplines: Helplines) -> str:
    others = _other_lines(helplines, *_OTHER_KINDS)
    more = f"<details><summary>Other kinds of help</summary>{others}</details>" if others else ""
    return _urgent_lines(helplines) + more


def young_lines(helplines: Helplines) -> str:
    return _other_lines(helplines, "youth") + _urgent_lines(helplines)


@cache
def _by_country() -> str:
    listed = "".join(
        f"<details><summary>{escaped(lines.name)}</summary>{_urgent_lines(lines)}</details>"
        for lines in sorted(countries().values(), key=lambda lines: lines.name)
    )
    return f"<h2>Numbers by country</h2>{listed}"


def help_now(country: str | None) -> str:
    """For someone whom mindaid does not know."""
    if country in countries():
        return (
            f"<h2>If you need help now, in {escaped(countries()[country].name)}</h2>{_all_lines(countries()[country])}"
        )
    return f"<h2>If you need help now</h2>{_ANY_EMERGENCY}{_ANY_CRISIS}"


def locked_page() -> str:
    """For someone without the launch link, who may still need help now."""
    return plain_page(
        "<h1>This page is private</h1><p>Open the link that mindaid printed when it started, or run "
        "<code>mindaid</code> again. The link changes each time.</p>"
        f"{help_now(None)}{_by_country()}"
    )


def trouble_page(cause: str) -> str:
    return plain_page(f"<h1>mindaid has a problem</h1><p>{escaped(cause)}</p>{help_now(None)}{_by_country()}")


def _answers(person: Person) -> dict[str, str]:
    return (person.vault.get(SAFETY_PLAN) or SafetyPlan()).answers


def _plan_sections(answers: dict[str, str], with_blanks: bool = False) -> str:
    shown = "".join(
        f'<dt>{escaped(section.heading)}</dt><dd class="plain">{escaped(answers.get(name, ""))}</dd>'
        for name, section in sections().items()
        if with_blanks or name in answers
    )
    return f'<dl class="plan">{shown}</dl>'


def _plan(person: Person) -> str:
    try:
        answers = _answers(person)
    except MindaidError as error:  # A damaged plan must not take the numbers with it.
        return f'<p class="notice problem">{escaped(error)}</p>'
    fields = "".join(
        f'<label for="plan-{name}">{escaped(section.heading)}</label>'
        f'<p class="quiet" id="plan-{name}-hint">{escaped(section.question)}</p>'
        f'<textarea id="plan-{name}" name="{name}" rows="2" maxlength="{ANSWER_LIMIT}" spellcheck="false"'
        f' aria-describedby="plan-{name}-hint">{escaped(answers.get(name, ""))}</textarea>'
        for name, section in sections().items()
    )
    empty = "<p>A few lines in your own words, to read when things are at their worst. Any part can stay blank.</p>"
    return f"""
<div id="plan-read">{_plan_sections(answers) if answers else empty}
  <div class="buttons">
    <button type="button" class="button" id="plan-edit">{"Edit my plan" if answers else "Write my plan"}</button>
    <a class="button" href="/help/plan/print" target="_blank">{"Print" if answers else "Print a blank one"}</a>
  </div>
</div>
<form id="plan-form" autocomplete="off" hidden>{fields}
  <p class="notice problem" role="alert" hidden></p>
  <div class="buttons"><button class="button main">Save my plan</button>
  <button type="reset" class="button">Cancel</button></div>
</form>"""


def help_dialog(person: Person) -> str:
    return f"""
<dialog class="own" id="help" aria-labelledby="help-title">
  <div class="title-row">
    <h2 id="help-title" tabindex="-1" autofocus>Get help</h2>
    <div class="buttons"><button type="button" class="button small" id="to-plan">Safety plan</button>
    <button type="button" class="button small" id="help-close">Close</button></div>
  </div>
  <p class="lead">mindaid is an AI. Nobody is watching this chat, and it can't call anyone for you.</p>
  <div id="help-lines">{_all_lines(person.helplines)}</div>
  <p class="inline"><label for="help-country">Numbers for</label>
    <select id="help-country" autocomplete="off">{country_options(person.profile.country)}</select></p>
  <h2 id="plan-title" tabindex="-1">My safety plan</h2>
  <div id="plan">{_plan(person)}</div>
</dialog>"""


@open_router.get("/now")
def help_page(request: Request) -> HTMLResponse:
    """Get help, from the pages that have no dialog for it."""
    country, plan = site_of(request).assistant.settings.country, ""
    if request.state.person_id:
        with suppress(MindaidError):
            country, answers = person_of(request).profile.country, _answers(person_of(request))
            plan = f"<h2>My safety plan</h2>{_plan_sections(answers)}" if answers else ""
    title = '<div class="title-row"><h1>Get help</h1><a class="button small" href="/">Back</a></div>'
    return HTMLResponse(plain_page(f"{title}{help_now(country)}{plan}{_by_country()}"))


@open_router.get("/lines")
def lines(country: str = "", young: bool = False) -> HTMLResponse:
    helplines = helplines_for(country)
    return HTMLResponse(young_lines(helplines) if young else _all_lines(helplines))


@router.get("/plan")
def read_plan(request: Request) -> HTMLResponse:
    return HTMLResponse(_plan(person_of(request)))


@router.post("/plan")
def save_plan(request: Request, plan: SafetyPlan) -> HTMLResponse:
    typed = {name: plan.answers.get(name, "").encode(errors="replace").decode().strip() for name in sections()}
    if any(len(answer) > ANSWER_LIMIT for answer in typed.values()):
        raise MindaidError(f"Each part of the plan holds up to {ANSWER_LIMIT:,} characters. Shorten the longest.")
    person = person_of(request)
    person.vault.put(SAFETY_PLAN, SafetyPlan(answers={name: answer for name, answer in typed.items() if answer}))
    return HTMLResponse(_plan(person))


@router.get("/plan/print")
def print_plan(request: Request) -> HTMLResponse:
    person = person_of(request)
    body = _plan_sections(_answers(person), with_blanks=True) + _urgent_lines(person.helplines)
    return HTMLResponse(printable_page("My safety plan", body))
