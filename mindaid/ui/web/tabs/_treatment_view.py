"""The Treatment tab and the printed sheet as HTML."""

from collections.abc import Sequence
from datetime import date, datetime, time
from functools import cache
from pathlib import Path

from mindaid.agents.person import Person
from mindaid.agents.treatment import describing, records, sheet
from mindaid.agents.treatment.records import Treatment
from mindaid.agents.treatment.standing import Course, Status
from mindaid.tools.scales import shipped
from mindaid.tools.treatment import Prediction
from mindaid.tools.treatment.prediction import percent
from mindaid.tools.treatment.sensing import Effect
from mindaid.ui.web.markup import day_name, escaped, item, item_list, notice, origin_tag
from mindaid.ui.web.tabs._questionnaires_chart import score_chart

_TAKE = '<p><button type="button" class="button small" data-open-tab="questionnaires">Take the PHQ-9</button></p>'
_SHEET_NOTE = "Recorded by the person in mindaid, a self-help program. A score cannot show what caused a change."


@cache
def style() -> str:
    return f"<style>{Path(__file__).with_name('_treatment.css').read_text(encoding='utf-8')}</style>"


def course_html(person: Person, course: Course, today: date, is_on: bool) -> str:
    """With the tool switched off, a treatment can only be deleted."""
    treatment = course.treatment
    delete = _form(
        "delete", _button("Delete", treatment.name), "Delete this and its side effects for good?", id=treatment.id
    )
    title = f'<div class="title-row"><h3>{escaped(describing.titled(treatment.name))}</h3>{delete}</div>'
    if not is_on:
        return f'<section class="card">{title}</section>'
    figure, *meaning = describing.in_full(describing.phrasebook(person), course, today)
    urgent = " ".join(move.text for move in meaning if course.advice and move.kind == "refer")
    rest = " ".join(move.text for move in meaning if not (course.advice and move.kind == "refer"))
    due = course.progress is not None and course.progress.due and not treatment.stopped
    parts = [
        title,
        notice(urgent, problem=course.advice == "contact_today") if urgent else "",
        f"<p>{escaped(figure.text)}</p>{_chart(course)}<p>{escaped(rest)}</p>{_TAKE * due}",
        _side_effects(treatment),
        _changes(treatment, today),
    ]
    return f'<section class="card">{"".join(parts)}</section>'


def add_form(is_first: bool) -> str:
    name = f'type="text" name="name" required maxlength="{records.NAME_LIMIT}" placeholder="sertraline, or CBT"'
    kinds = '<option value="">Work it out from the name</option><option>medicine</option><option>therapy</option>'
    fields = (
        f'<label>Name<input {name} spellcheck="false"></label>'
        f'<label>Kind<select name="kind">{kinds}</select></label>{_start_fields(None)}'
    )
    form = _form("add", f'{fields}<button class="button main">Add treatment</button>', key="new")
    return f'<details class="card"{" open" * is_first}><summary>Add a treatment</summary>{form}</details>'


def sheet_html(status: Status, today: date) -> str:
    sections: list[str] = []
    for part in sheet.parts(status, today):
        lines = "".join(f"<li>{escaped(line)}</li>" for line in part.lines)
        chart = _chart(status.courses[0]) if status.courses and not sections else ""
        sections.append(f"<h2>{escaped(part.title)}</h2><ul>{lines}</ul>{chart}")
    return f'<div style="overflow-wrap:anywhere">{"".join(sections)}</div><p class="quiet">{_SHEET_NOTE}</p>'


def prediction_html(prediction: Prediction) -> str:
    # What moved it is charted below.
    details = prediction.model_copy(update={"moved_by": None}).details
    parts = [
        f"<h3>What the clinician sees {origin_tag(prediction.origin)}</h3>",
        f"<p><strong>{escaped(prediction.summary)}</strong></p><p>{escaped(' '.join(details))}</p>",
    ]
    if moved := prediction.moved_by:
        parts.append(f"<p>The scores alone give {percent(moved.scores_alone)}.</p>")
        largest = max(abs(one.effect) for one in (*moved.groups, *moved.features, *moved.days)) or 1
        for title, effects in {"group": moved.groups, "feature": moved.features, "day": moved.days}.items():
            summary = f"<summary>What moved it, by {title}, in percentage points</summary>"
            parts.append(f"<details{' open' * (title == 'feature')}>{summary}{_effects(effects, largest)}</details>")
    return f'<section class="card">{"".join(parts)}<p class="quiet">{escaped(prediction.label)}</p></section>'


def _effects(effects: Sequence[Effect], largest: float) -> str:
    rows = []
    for one in effects:
        width, colour = 50 * abs(one.effect) / largest, "accent" if one.effect > 0 else "warm"
        bar = f"width:{width:.0f}%;margin-left:{50 - width * (one.effect < 0):.0f}%;background:var(--{colour})"
        cells = f'<td class="track"><span style="{bar}"></span></td><td>{100 * one.effect:+.1f}</td>'
        rows.append(f'<tr><th scope="row">{escaped(one)}</th>{cells}</tr>')
    return f'<table class="effects">{"".join(rows)}</table>'


def _chart(course: Course) -> str:
    scores = course.progress.scores if course.progress else []
    points = [(datetime.combine(score.on, time()), score.total) for score in scores]
    return score_chart(shipped()["phq9"], points) if len(points) > 1 else ""


def _side_effects(treatment: Treatment) -> str:
    rows = []
    for one in treatment.side_effects:
        held = {"id": treatment.id, "text": one.text, "on": one.on.isoformat()}
        delete = _form("delete-side-effect", _button("Delete", one.text), "Delete this note for good?", **held)
        rows.append(item(one.text, day_name(one.on), delete))
    field = (
        f'<input type="text" name="text" required maxlength="{records.EFFECT_LIMIT}" spellcheck="false" '
        f'aria-label="A side effect of {escaped(treatment.name)}" placeholder="What have you noticed?">'
    )
    fields = f'<div class="one-line">{field}<button class="button">Add side effect</button></div>'
    form = _form("side-effect", fields, key=treatment.id, id=treatment.id)
    return f"<h4>Side effects</h4>{item_list(rows, '') if rows else ''}{form}"


def _changes(treatment: Treatment, today: date) -> str:
    if treatment.stopped:
        undo = _form("resume", _button("It has not stopped", treatment.name), id=treatment.id)
        return f"<details><summary>Correct this</summary>{undo}</details>"
    save = f'{_start_fields(treatment)}<button class="button">Save</button>'
    correct = _form("add", save, key=treatment.id, name=treatment.name, kind=treatment.kind)
    answers = '<option value="false">No</option><option value="true">Yes</option>'
    fields = (
        f'<label>Last day<input type="date" name="on" required value="{today}" max="{today}"></label>'
        f"<label>Was this planned with your {describing.who(treatment)}?"
        f'<select name="agreed">{answers}</select></label>'
        '<button class="button">Record the stop</button>'
    )
    stop = _form("stop", fields, key=treatment.id, id=treatment.id)
    return (
        f"<details{' open' * (treatment.started is None)}><summary>Correct the start</summary>{correct}</details>"
        f"<details><summary>I have stopped this</summary>{stop}</details>"
    )


def _start_fields(treatment: Treatment | None) -> str:
    started = treatment.started or "" if treatment else ""
    total = "" if treatment is None or treatment.phq9_at_start is None else treatment.phq9_at_start
    return (
        f'<label>First day<input type="date" name="started" required value="{started}"></label>'
        "<label>PHQ-9 total at the start, if it was taken elsewhere"
        f'<input type="number" name="phq9" min="0" max="27" value="{total}"></label>'
    )


def _button(label: str, about: str) -> str:
    return f'<button class="button small" aria-label="{label}: {escaped(about)}">{label}</button>'


def _form(action: str, fields: str, ask: str = "", key: str = "", **held: str) -> str:
    """`ask` is confirmed first. A form with a `key` keeps what was typed when the tab is drawn again."""
    hidden = "".join(f'<input type="hidden" name="{name}" value="{escaped(value)}">' for name, value in held.items())
    options = (f' data-ask="{ask}"' if ask else "") + (f' data-key="{action}-{escaped(key)}"' if key else "")
    problem = '<p class="notice problem" role="alert" hidden></p>'
    return f'<form data-post="/treatment/{action}"{options} autocomplete="off">{hidden}{fields}{problem}</form>'
