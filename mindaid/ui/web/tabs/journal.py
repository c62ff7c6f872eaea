"""Writing in a journal, and accepting or removing the tags that mindaid suggests."""

from pathlib import Path
from typing import Annotated, Literal

import gradio as gr
from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from mindaid.agents.determinants import naming, notes
from mindaid.agents.determinants.journal import write_entry
from mindaid.agents.person import Person
from mindaid.infra.errors import MindaidError
from mindaid.infra.switches import switched_off
from mindaid.tools.sdmh.taxonomy import Taxonomy, load_taxonomy
from mindaid.ui.web.markup import action_button, day_name, escaped, heading
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.tabs._week_forms import receipt_html
from mindaid.ui.web.widgets import html_area

router = APIRouter(prefix="/journal")

_A_PAGE = 20
_FOLDED_AFTER = 600
_LEAD = "Write whatever is on your mind. If something seems to be weighing on you, it gets a tag and a pointer to help."
_ABOUT_TAGS = "A tag is only a guess until you accept it, and a guess is never shared."
_FORM = (
    '<form class="card"><label for="journal-text">Today</label>'
    '<textarea id="journal-text" name="text" required autocomplete="off" spellcheck="false"></textarea>'
    '<p class="notice problem" role="alert" hidden></p><button class="button main">Save entry</button></form>'
)


class Entry(BaseModel, frozen=True, extra="forbid"):
    text: str


class Change(BaseModel, frozen=True, extra="forbid"):
    action: Literal["accept", "remove", "delete"]
    # The entry's id, and for a tag a slash and its label.
    id: str


@router.get("/view")
def view(request: Request, page: Annotated[int, Query(ge=0)] = 0) -> HTMLResponse:
    person = person_of(request)
    try:
        taxonomy, said = load_taxonomy(person.settings.taxonomy), switched_off(person.settings, "sdmh") or _ABOUT_TAGS
    except MindaidError as error:  # Their entries must still open.
        taxonomy, said = load_taxonomy(), str(error)
    listed = list(notes.newest(person, _A_PAGE + 1, page * _A_PAGE).items())
    cards = "".join(_card(person, taxonomy, note_id, note) for note_id, note in listed[:_A_PAGE])
    turning = _turn_to("Newer", page - 1) * (page > 0) + _turn_to("Older", page + 1) * (len(listed) > _A_PAGE)
    empty = '<p class="empty">Nothing here yet.</p>'
    return HTMLResponse(f'<p class="quiet">{escaped(said)}</p>{cards or empty}<div class="buttons">{turning}</div>')


@router.post("/write")
def write(request: Request, entry: Entry) -> HTMLResponse:
    saved = write_entry(site_of(request).assistant, person_of(request), entry.text)
    # The page keeps the text of an entry that could not be saved.
    return HTMLResponse(receipt_html(saved.receipt), status_code=201 if saved.id else 200)


@router.post("/change")
def change(request: Request, pressed: Change) -> None:
    person, (note_id, _, label) = person_of(request), pressed.id.partition("/")
    if pressed.action == "delete":
        notes.delete(person, note_id)
    else:
        (notes.accept if pressed.action == "accept" else notes.remove)(person, note_id, label)


def _turn_to(label: str, page: int) -> str:
    return f'<button type="button" class="button small" data-page="{page}">{label}</button>'


def _card(person: Person, taxonomy: Taxonomy, note_id: str, note: notes.Note) -> str:
    day = day_name(note.date)
    warning = "Delete this entry and its tags? If it began a conversation, that stays in History."
    button = action_button("Delete", "delete", note_id, f"the entry of {day}", warning) if note.text else ""
    text = f'<p class="plain">{escaped(note.text)}</p>' if note.text else ""
    if len(note.text) > _FOLDED_AFTER:
        text = f"<details><summary>{escaped(note.text[:120].rpartition(' ')[0])} …</summary>{text}</details>"
    tags = "".join(_tag(person, taxonomy, note_id, tag) for tag in note.tags)
    listed = f'<ul class="items">{tags}</ul>' if tags else ""
    title = day if note.text else f"From a conversation on {day}"
    return f'<article class="card"><div class="title-row"><h3>{title}</h3>{button}</div>{text}{listed}</article>'


def _tag(person: Person, taxonomy: Taxonomy, note_id: str, tag: notes.KeptTag) -> str:
    title, address = taxonomy.title(tag.label), f"{note_id}/{tag.label}"
    state = "accepted by you" if tag.confirmed else f"predicted, {min(tag.score, 0.99):.0%}, unconfirmed"
    pointer = naming.help_for(person, taxonomy.labels[tag.label]) if tag.label in taxonomy.labels else ""
    accept = "" if tag.confirmed else action_button("Accept", "accept", address, title)
    return (
        f'<li><div class="grow"><p><strong>{escaped(title)}</strong> <span class="tag">{state}</span></p>'
        f'<p class="plain"><q>{escaped(tag.evidence)}</q></p><p class="quiet">{escaped(pointer)}</p></div>'
        f'<div class="buttons">{accept}{action_button("Remove", "remove", address, title)}</div></li>'
    )


def build(tab: gr.Tab) -> None:
    style, script = (Path(__file__).with_name(f"_journal.{kind}").read_text(encoding="utf-8") for kind in ("css", "js"))
    areas = '<div id="journal-said" tabindex="-1"></div><div id="journal-view" tabindex="-1"></div>'
    html_area(f'<style>{style}</style><div class="journal">{heading("Journal", _LEAD)}{_FORM}{areas}</div>', script)


TAB = Tab("Journal", 25, build, router=router)
