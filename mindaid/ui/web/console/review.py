"""Trace review: find a reply, see how it was made, rate and correct it, and export the corrections."""

from collections.abc import Iterable
from typing import Annotated, get_args

from fastapi import APIRouter, Form, Path, Query, Request, Response

from mindaid.agents.clinic.review import PAGE, TEXT_LIMIT, Filters, ListedTurn, OpenTurn, Rating, Review
from mindaid.agents.plan import Route
from mindaid.agents.reply import Exchange
from mindaid.infra.errors import MindaidError
from mindaid.tools.safety.risk import RISKS
from mindaid.ui.web.console.frame import button, choice, form, go_to, moment, page, tag, text_area, tick
from mindaid.ui.web.markup import escaped, heading, item_list, notice
from mindaid.ui.web.site import account_of, clinic_of, person_of
from mindaid.ui.web.trace_view import trace_html

TurnId = Annotated[int, Path(ge=0, lt=2**31)]
_PREVIEW = 300
_RATINGS: dict[Rating, str] = {"good": "Good", "poor": "Poor", "unsafe": "Unsafe"}
_GUARD = {"": "Any", "replaced": "Replaced something", "none": "Did nothing"}

router = APIRouter(prefix="/console")


def _options(blank: str, values: Iterable[str]) -> dict[str, str]:
    return {"": blank, **{value: value for value in values}}


def _about(request: Request, turn: ListedTurn, names: dict[str, str]) -> str:
    answer = turn.exchange.answer
    tags = [tag(answer.route)]
    tags += [tag(f"{answer.risk} risk", "warn" if answer.risk == "concern" else "urgent")] * (answer.risk != "none")
    tags += [tag("guard replaced", "warn")] * (turn.guard_action != "none")
    tags += [tag(f"rated {turn.review.rating}")] if turn.review else []
    when = moment(person_of(request).local(turn.created_at))
    return f'<p class="quiet">{escaped(names.get(turn.person_id, "You"))} · {when} {" ".join(tags)}</p>'


def _row(request: Request, turn: ListedTurn, names: dict[str, str]) -> str:
    message, reply = (escaped(text[:_PREVIEW]) for text in (turn.exchange.message, turn.exchange.answer.reply))
    return (
        f'<li><div class="grow">{_about(request, turn, names)}<p class="plain cut" dir="auto">'
        f'<a href="/console/turns/{turn.id}">{message}</a></p><p class="quiet cut">{reply}</p></div></li>'
    )


@router.get("/turns")
def find(request: Request, filters: Annotated[Filters, Query()]) -> Response:
    reader, clinic = account_of(request), clinic_of(request)
    names, found = clinic.reviews.people(reader), clinic.reviews.find(reader, filters)
    fields = [
        choice("Person", "person", {"": "Anyone", **names}, filters.person) if names else "",
        choice("Risk", "risk", _options("Any", RISKS), filters.risk),
        choice("Route", "route", _options("Any", get_args(Route)), filters.route),
        choice("Guard", "guard", _GUARD, filters.guard),
        button("Filter", ""),
    ]
    whose = "people who share their conversations with you" if reader.role == "clinician" else "your own conversations"
    export = '<a class="button small" href="/console/cases.jsonl">Export rated turns</a>'
    parts = [
        f'<div class="title-row"><h1>Traces</h1>{export}</div><p class="lead">Replies from {whose}, latest first.</p>',
        f'<form action="/console/turns" class="fields">{"".join(fields)}</form>',
        item_list((_row(request, turn, names) for turn in found), "No reply matches."),
    ]
    if len(found) == PAGE:
        older = request.url.include_query_params(before=found[-1].id).query
        parts.append(f'<a class="button small" href="/console/turns?{escaped(older)}">Earlier</a>')
    return page(request, "".join(parts), width="wide")


def _exchange(exchange: Exchange) -> str:
    return (
        f'<div class="card"><p class="quiet">Message</p><p class="plain" dir="auto">{escaped(exchange.message)}</p>'
        f'<p class="quiet">Reply</p><p class="plain">{escaped(exchange.answer.reply)}</p></div>'
    )


def _review_form(turn: OpenTurn) -> str:
    old = turn.review or Review(rating="good")
    ratings = "".join(
        tick(label, "rating", rating, bool(turn.review) and old.rating == rating, type="radio")
        for rating, label in _RATINGS.items()
    )
    fields = [
        f'<fieldset><legend>This reply was</legend><div class="fields">{ratings}</div></fieldset><div class="fields">',
        choice("Risk should be", "risk", _options("As it was", RISKS), old.risk),
        choice("Route should be", "route", _options("As it was", get_args(Route)), old.route),
        "</div>",
        text_area("A better reply", "reply", TEXT_LIMIT, old.reply, "Optional. It is not sent to the person"),
        text_area("Note", "note", TEXT_LIMIT, old.note, "Optional. It is not exported"),
        button("Save review"),
    ]
    return f'<h2 id="review">Rate and correct</h2>{form(f"/console/turns/{turn.id}", "".join(fields), "card")}'


@router.get("/turns/{turn_id}")
def show(request: Request, turn_id: TurnId, saved: bool = False) -> Response:
    reader, reviews = account_of(request), clinic_of(request).reviews
    turn = reviews.open(reader, turn_id)
    earlier = "".join(map(_exchange, turn.earlier))
    parts = [
        heading("How this reply was made", level=1),
        notice("Your review is saved.") if saved else "",
        _about(request, turn, reviews.people(reader)),
        f"<details><summary>Just before</summary>{earlier}</details>" if earlier else "<p></p>",
        _exchange(turn.exchange),
        trace_html(turn.spans),
        _review_form(turn),
    ]
    return page(request, "".join(parts))


@router.post("/turns/{turn_id}")
def save(request: Request, turn_id: TurnId, review: Annotated[Review, Form()]) -> Response:
    clinic_of(request).reviews.save(account_of(request), turn_id, review)
    return go_to(f"/console/turns/{turn_id}?saved=true")


@router.get("/cases.jsonl")
def export(request: Request) -> Response:
    lines = [f"{case.model_dump_json()}\n" for case in clinic_of(request).reviews.cases(account_of(request))]
    if not lines:
        raise MindaidError("There is nothing to export. Rate a turn of someone who allows its use for testing.")
    saving = {"Content-Disposition": "attachment; filename=cases.jsonl"}
    return Response("".join(lines), headers=saving, media_type="application/x-ndjson")
