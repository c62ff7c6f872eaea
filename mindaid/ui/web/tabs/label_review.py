"""For researchers: accept or correct a language model's labels, one essay at a time."""

from pathlib import Path

import gradio as gr
from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from mindaid.agents.determinants import reviewing
from mindaid.infra.errors import MindaidError
from mindaid.infra.switches import require_on
from mindaid.tools.sdmh.essays import Essay
from mindaid.tools.sdmh.hlia.labelling import as_lines, reviewed_agreement
from mindaid.tools.sdmh.taxonomy import Taxonomy, load_taxonomy
from mindaid.ui.web.downloads import one_time_link
from mindaid.ui.web.markup import escaped, heading, notice, table
from mindaid.ui.web.site import person_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.uploads import receiving_upload
from mindaid.ui.web.widgets import html_area

router = APIRouter(prefix="/labels")

_LEAD = "Read each essay with the model's reasons, then accept its labels or correct them. Both versions are kept."
_UPLOAD = (
    '<div class="card"><label for="labels-file">Labelled essays</label><p>Add the <code>labelled.jsonl</code> that '
    "<code>mindaid sdmh label</code> wrote. It stays with your own data, encrypted, until you close the review.</p>"
    '<input id="labels-file" type="file" accept=".jsonl"></div>'
)
_CLOSING = "Close this review? Its essays and your labels are deleted from mindaid, so download them first."


class Decision(BaseModel, frozen=True, extra="forbid"):
    batch: str
    place: int
    labels: list[str]


@router.get("/view")
def view(request: Request, place: int | None = None, after: int = -1) -> HTMLResponse:
    """The essay at `place`, or else the next that is waiting."""
    person = person_of(request)
    require_on(person.settings, "sdmh")
    if (batch := reviewing.current(person.vault)) is None:
        return HTMLResponse(_UPLOAD)
    place = place if place in range(len(batch.essays)) else reviewing.next_place(batch, after)
    taxonomy = load_taxonomy(person.settings.taxonomy)
    done = notice("Every essay has been reviewed.") + f'<div class="buttons">{_go("Look through them", 0)}</div>'
    return HTMLResponse((done if place is None else _form(batch, place, taxonomy)) + _progress(batch, taxonomy))


@router.post("/begin")
async def begin(request: Request) -> None:
    person = person_of(request)
    require_on(person.settings, "sdmh")
    async with receiving_upload(request) as (path, _):
        await run_in_threadpool(reviewing.begin, person.vault, path)


@router.post("/decide")
def decide(request: Request, decision: Decision) -> None:
    reviewing.decide(person_of(request).vault, decision.batch, decision.place, decision.labels)


@router.post("/download")
def download(request: Request) -> str:
    if (batch := reviewing.current(person_of(request).vault)) is None:
        raise MindaidError("No review is open. Add a file of labelled essays first.")
    return one_time_link(request, "reviewed.jsonl", as_lines(batch.essays).encode())


@router.post("/close")
def close(request: Request) -> None:
    reviewing.close(person_of(request).vault)


def _go(label: str, place: int) -> str:
    return f'<button type="button" class="button small" data-place="{place}">{label}</button>'


def _form(batch: reviewing.Batch, place: int, taxonomy: Taxonomy) -> str:
    essay, last = batch.essays[place], len(batch.essays) - 1
    proposed = essay.model_labels or []
    names = dict.fromkeys([*proposed, *(essay.given or []), *taxonomy.labels])
    choices = "".join(_choice(essay, name, taxonomy) for name in names)
    moving = _go("Previous", place - 1) * (place > 0) + _go("Next", place + 1) * (place < last)
    return (
        f'<form class="card" data-batch="{batch.id}" data-at="{place}"><div class="title-row">'
        f'<h3>Essay {place + 1:,} of {last + 1:,} <span class="quiet">{escaped(essay.id)}</span></h3>'
        f'<div class="buttons">{moving}</div></div><div class="pair"><div class="reading">'
        f'<p class="plain" tabindex="0">{escaped(essay.text)}</p>'
        f'<button class="button main">{"Accept" if essay.given is None else "Keep"} these labels</button></div>'
        f'<fieldset aria-label="Labels">{choices}</fieldset></div></form>'
    )


def _choice(essay: Essay, name: str, taxonomy: Taxonomy) -> str:
    proposed = name in (essay.model_labels or [])
    ticked = proposed if essay.given is None else name in essay.given
    meaning = taxonomy.labels[name].definition if name in taxonomy.labels else ""
    mark = ' <span class="tag">the model says yes</span>' * proposed
    return (
        f'<label title="{escaped(meaning)}"><input type="checkbox" name="label" value="{escaped(name)}"'
        f"{' checked' * ticked}><span>{escaped(taxonomy.title(name))}{mark}"
        f'<span class="quiet plain">{escaped(essay.reasons.get(name, ""))}</span></span></label>'
    )


def _progress(batch: reviewing.Batch, taxonomy: Taxonomy) -> str:
    buttons = (
        '<div class="buttons"><button type="button" class="button small" data-post="download">Download</button>'
        f'<button type="button" class="button small" data-post="close" data-confirm="{_CLOSING}">Close</button></div>'
    )
    title = f'<div class="title-row progress"><h3>{escaped(batch.name)}</h3>{buttons}</div>'
    if (found := reviewed_agreement(batch.essays)) is None:
        return f"{title}<p>Nothing has been reviewed yet.</p>"
    rows = [
        [taxonomy.title(name), one.essays, f"{one.f1:.2f}", "" if one.kappa is None else f"{one.kappa:.2f}"]
        for name, one in found.labels.items()
    ]
    said = f"Reviewed: {found.essays:,} of {len(batch.essays):,}. The model's labels stood for {found.identical:.0%}."
    return f"{title}<p>{said}</p>" + table(["Label", "Given by you", "The model's F1", "Kappa"], rows) * bool(rows)


def build(tab: gr.Tab) -> None:
    style, script = (Path(__file__).with_name(f"_label_review.{kind}").read_text("utf-8") for kind in ("css", "js"))
    areas = '<div id="labels-said"></div><div id="labels-view" tabindex="-1"></div>'
    html_area(f"<style>{style}</style>{heading('Review labels', _LEAD)}{areas}", script)


TAB = Tab("Label review", 82, build, main=False, router=router, roles=("evaluator",))
