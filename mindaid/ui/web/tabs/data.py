"""Adding a health export, seeing the latest days, and undoing an import."""

from collections.abc import Sequence
from datetime import timedelta

import gradio as gr
from fastapi import APIRouter, Request

from mindaid.agents.person import IMPORT, Person
from mindaid.tools.behavior import MEASURES, Day, Measure
from mindaid.tools.behavior.days import series
from mindaid.ui.web.markup import action_button, day_name, escaped, heading, item, item_list, origin_tag
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.uploads import SOURCES
from mindaid.ui.web.widgets import action_area, action_of, confirm_done, html_area

RECENT_DAYS = 7
_LEAD = "Add an export, then ask about it in the chat. No export? Check-ins give mindaid data too."
# Every file type can be chosen, since the content decides the format.
_CHOOSER = f"""
<label id="export-file" class="empty">Drop a file here, or choose one<input type="file" class="unseen" multiple></label>
<p class="quiet">From {SOURCES}: a zip, XML, JSON, CSV, Excel or Parquet file.
  On an iPhone, open Health, tap your picture, then Export All Health Data. For Fitbit and Google Fit, use Google
  Takeout. Only daily figures are kept, and the uploaded copy is deleted once read.</p>
<div id="import-results"></div>"""

router = APIRouter(prefix="/data")


def _bars(days: Sequence[Day], measure: Measure) -> str:
    values = series(days, measure.name)
    if not values:
        return ""
    week = [max(values) - timedelta(ago) for ago in reversed(range(RECENT_DAYS))]
    origins = {day.date: day.origin(measure.name) for day in days if day.date in week and day.date in values}
    tags = " ".join(map(origin_tag, sorted(set(origins.values()))))
    figures = {day: measure.format(values[day]) for day in origins}
    if len(set(origins.values())) > 1:
        figures = {day: f"{figure}, {origins[day]}" for day, figure in figures.items()}
    longest = max(values.get(day, 0) for day in week) or 1
    rows = "".join(
        f'<tr><th scope="row">{day:%a} {day.day}</th>'
        f'<td class="track"><span style="width:{values.get(day, 0) / longest:.0%}"></span></td>'
        f"<td>{escaped(figures.get(day, 'no data'))}</td></tr>"
        for day in week
    )
    return (
        f'<section class="card"><h3>{escaped(measure.label.capitalize())} {tags}</h3>'
        f'<p class="quiet">{RECENT_DAYS} days to {day_name(week[-1])}</p><table class="bars">{rows}</table></section>'
    )


def _overview(person: Person) -> str:
    imports = []
    for stored in reversed(person.vault.all(IMPORT)):
        name = stored.content.name
        undo = action_button("Undo", "undo", stored.id, name, "Remove this import and its days?")
        added = day_name(person.local(stored.at))
        imports.append(item(name, f"Added {added}. {stored.content.imported.summary()}", undo))
    charts = "".join(_bars(person.days(), MEASURES[name]) for name in ("sleep_minutes", "steps"))
    return f'<div class="pair">{charts}</div><h3>Imports</h3>{item_list(imports, "Nothing has been added yet.")}'


def _show(request: gr.Request) -> str:
    return _overview(person_of(request))


def _undo(event: gr.EventData, request: gr.Request) -> str:
    person_of(request).undo_import(action_of(event).id)
    confirm_done("That import and its days were removed.")
    return _show(request)


@router.get("/progress")
async def progress(request: Request) -> float:
    """The share that has been read of the person's import, or 0 if none is running."""
    return site_of(request).import_progress.get(request.state.person_id, 0)


def build(tab: gr.Tab) -> None:
    html_area(heading("Your sleep, activity and mood", _LEAD))
    chooser = html_area(_CHOOSER, on_load="mindaid.startImports(() => trigger('upload'))")
    overview = action_area()
    gr.on([tab.select, chooser.upload], _show, outputs=overview, show_progress="hidden")
    undone = overview.click(_undo, outputs=overview, show_progress="hidden")
    undone.success(None, js="() => { mindaid.clearImportResults() }")


TAB = Tab("Data", 50, build, router=router)
