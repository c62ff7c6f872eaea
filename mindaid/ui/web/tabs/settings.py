"""Country and time zone, reminders, the recovery code, a summary to hand over, export, restore and erase."""

from typing import Any

import gradio as gr
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from mindaid.agents import history, restoring
from mindaid.agents.summary import PARTS, Part, parts_without, summarise
from mindaid.agents.summary.fhir import fhir_bundle
from mindaid.agents.support.reminders import TITLE, reminder_calendar
from mindaid.infra.errors import MindaidError
from mindaid.ui.web.downloads import one_time_link
from mindaid.ui.web.first_run import recovery_code
from mindaid.ui.web.markup import heading, notice, printable_page
from mindaid.ui.web.places import ELSEWHERE, country_names, save_place, zone_countries
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.summary_view import TITLE as SUMMARY_TITLE
from mindaid.ui.web.summary_view import hand_over_file, paper_html
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.uploads import reading_upload
from mindaid.ui.web.widgets import confirm_done, download_starter, html_area

_ERASE_WORD = "erase"
_ERASES_THE_ACCOUNT = "Your account goes too, with everything that you share. Your clinicians will no longer see you."
_PART_NAMES: dict[Part, str] = {
    "risk": "Times of risk in conversations",
    "safety_plan": "Safety plan",
    "scales": "Questionnaires, with every answer",
    "behaviour": "Sleep, activity and mood",
    "treatment": "Treatment, with PHQ-9 totals",
    "determinants": "Life circumstances you confirmed, with your sentence",
}
_OPEN_SUMMARY = f"""(parts) => {{
  window.open("/settings/summary?without=" + {list(PARTS)}.filter((part) => !parts.includes(part)), "_blank");
}}"""

router = APIRouter(prefix="/settings")


def _show_place(request: gr.Request) -> tuple[dict[str, Any], dict[str, Any]]:
    person, settings = person_of(request), site_of(request).assistant.settings

    def field(value: str, fixed: str | None, variable: str) -> dict[str, Any]:
        return gr.update(value=value, interactive=not fixed, info=f"Set by {variable}." if fixed else None)

    return (
        field(person.profile.country or ELSEWHERE, settings.country, "MINDAID_COUNTRY"),
        field(person.timezone, settings.timezone, "MINDAID_TIMEZONE"),
    )


def _fit_the_install(request: gr.Request) -> tuple[dict[str, Any], str]:
    """A shared install's recovery code is its operator's, and erasing there removes more."""
    shared = site_of(request).shared
    return gr.update(visible=not shared), notice(_ERASES_THE_ACCOUNT) if shared else ""


def _save_place(country: str | None, timezone: str | None, request: gr.Request) -> None:
    save_place(person_of(request), None if country == ELSEWHERE else country, timezone or "")
    confirm_done("Saved.")


def _reminder(at: str, days: int | None, request: gr.Request) -> str:
    now = person_of(request).local(site_of(request).assistant.clock())
    return one_time_link(request, "reminder.ics", reminder_calendar(now, at, days or 0))


def _export(request: gr.Request) -> str:
    everything = history.export(person_of(request), site_of(request).assistant.clinic).model_dump_json(indent=1)
    return one_time_link(request, "mindaid-export.json", everything.encode())


def _restore(uploaded: str | None, request: gr.Request) -> str:
    try:
        with reading_upload(request, uploaded) as path:
            return notice(restoring.restore(person_of(request), path))
    except MindaidError as error:
        return notice(error, problem=True)


@router.get("/summary")
def printable_summary(request: Request, without: str = "") -> HTMLResponse:
    """It takes no name, because its address stays in the browser's history."""
    summary = summarise(person_of(request), site_of(request).assistant.clock(), parts=parts_without(without))
    return HTMLResponse(printable_page(SUMMARY_TITLE, paper_html(summary)))


def _summary_file(parts: list[str] | None, name: str | None, request: gr.Request) -> str:
    summary = summarise(person_of(request), site_of(request).assistant.clock(), parts=parts or [])
    return one_time_link(request, "mindaid-summary.html", hand_over_file(summary, name or ""))


def _fhir_file(parts: list[str] | None, name: str | None, request: gr.Request) -> str:
    bundle = fhir_bundle(person_of(request), site_of(request).assistant.clock(), parts or [], name or "")
    return one_time_link(request, "mindaid-fhir.json", bundle)


def _recovery_code(request: gr.Request) -> str:
    return f'<p class="notice" role="status">{recovery_code(site_of(request))}</p>'


def _erase(typed: str, request: gr.Request) -> None:
    if typed.strip().lower() != _ERASE_WORD:
        raise MindaidError(f'Nothing was erased. To confirm, type "{_ERASE_WORD}" in the box first.')
    site_of(request).erase(person_of(request))


def _section(title: str, lead: str) -> None:
    html_area(heading(title, lead, level=3))


def _button(label: str, stop: bool = False) -> gr.Button:
    return gr.Button(label, variant="stop" if stop else "secondary", elem_classes="fit")


def build(tab: gr.Tab) -> None:
    html_area(heading("Settings"))
    download = download_starter()

    _section("Where you are", "Your country chooses the helplines, and your time zone says when a day begins.")
    with gr.Row():
        countries = [(ELSEWHERE, ELSEWHERE), *((name, code) for code, name in country_names().items())]
        country = gr.Dropdown(countries, label="Country", interactive=True, min_width=240)
        # The list holds one name for each zone, and a zone set elsewhere may go by another.
        timezone = gr.Dropdown(list(zone_countries()), label="Time zone", allow_custom_value=True, min_width=240)
    tab.select(_show_place, outputs=[country, timezone], show_progress="hidden")
    saved = _button("Save").click(_save_place, [country, timezone])
    saved.success(None, country, js="(country) => { mindaid.showLinesFor(country) }")

    _section("A daily reminder", f'A file for your own calendar. The entry says only "{TITLE}".')
    with gr.Row():
        at = gr.Textbox("20:00", label="Time of day", max_lines=1)
        days = gr.Number(14, label="Days to repeat", precision=0)
    _button("Download the reminder").click(_reminder, [at, days], download, show_progress="hidden")

    with gr.Column() as recovery:
        _section(
            "Recovery code", "It restores your data if this computer loses its key. Have a pen ready: it shows once."
        )
        show_code = _button("Show my recovery code")
        show_code.click(
            _recovery_code, outputs=html_area(), show_progress="hidden", js="() => mindaid.hideRecoveryOffer()"
        )

    _section(SUMMARY_TITLE, "One page to print or hand over, without your conversations. The files are not encrypted.")
    parts = gr.CheckboxGroup([(_PART_NAMES[part], part) for part in PARTS], value=list(PARTS), label="What to include")
    name = gr.Textbox(label="Your name, if you want it in the file", max_lines=1, max_length=200)
    with gr.Row():
        _button("View and print").click(None, parts, js=_OPEN_SUMMARY)
        _button("Download as a file").click(_summary_file, [parts, name], download, show_progress="hidden")
        _button("Download as FHIR").click(_fhir_file, [parts, name], download, show_progress="hidden")

    _section(
        "Take your data",
        "Everything stored about you, in one file. It is not encrypted, so keep it private. Restoring it on another "
        "computer adds to what is there, and overwrites nothing.",
    )
    with gr.Row():
        _button("Export everything").click(_export, outputs=download, show_progress="hidden")
        chosen = gr.UploadButton("Restore from an export", elem_classes="fit")
    chosen.upload(_restore, chosen, html_area(), show_progress="minimal")

    _section("Erase", "Removes everything about you, from conversations to health data. This cannot be undone.")
    tab.select(_fit_the_install, outputs=[recovery, html_area()], show_progress="hidden")
    typed = gr.Textbox(label=f'Type "{_ERASE_WORD}" to confirm', max_lines=1)
    erased = _button("Erase everything", stop=True).click(_erase, typed)
    erased.success(None, js="() => { location.replace('/?erased') }")


TAB = Tab("Settings", 90, build, main=False, router=router)
