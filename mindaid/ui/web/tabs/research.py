"""For researchers: score a study's table, fill its gaps, and measure the simulator on it."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import gradio as gr

from mindaid.infra.errors import MindaidError
from mindaid.infra.switches import require_on
from mindaid.infra.tables import Table, read_table
from mindaid.tools.scales.catalog import catalog, find_scale, own_folder
from mindaid.tools.scales.simulator.metrics import COLUMNS
from mindaid.tools.scales.study import Layout, Sheet, Simulation
from mindaid.tools.scales.study.export import Rows, scored_rows
from mindaid.ui.web.downloads import one_time_link
from mindaid.ui.web.markup import escaped, heading, notice, origin_tag, table
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.tabs._research_plots import plots
from mindaid.ui.web.uploads import reading_upload
from mindaid.ui.web.widgets import download_starter, html_area

CALIBRATION_ROWS, REPEATS, PREVIEW_ROWS = 30, 20, 8
# The chat shares the model, and it takes seconds a row.
MOST_ROWS_FOR_THE_MODEL = 20
_KEPT_S = 3600
_SHIPPED, _CALIBRATED, _LANGUAGE = "Psychometric", "Psychometric, calibrated on this table", "Language model"
_LEAD = (
    "Score a study's questionnaires, or simulate one from another. Add a CSV file or workbook with a row for each set "
    "of answers. It is held in memory for an hour at most, and never joins your own results."
)
_SHOW_THE_RESULT = "() => { setTimeout(() => document.getElementById('study-actions').scrollIntoView(), 100) }"
_KEY = (
    "e_agg and e_item are the errors in totals and in items, as a share of the highest score. M1, M2 and M3 are "
    "Spearman correlations: given with real, given with simulated, and real with simulated. KS is the distance between "
    "the two distributions. A best guess should beat the constant. Draws should have M2 near M1, and a small KS."
)


@dataclass(frozen=True)
class _Upload:
    person_id: str
    table: Table


@dataclass(frozen=True)
class _Form:
    upload: _Upload | None
    given: list[str]
    target: str
    method: str
    draws: float | None
    demographics: str
    columns: str
    coded_from: str
    missing: str
    reversed_already: list[str]

    def sheet(self, request: gr.Request) -> Sheet:
        # Gradio finds its state by a value that the browser sends, so whose it is has to be checked.
        if self.upload is None or self.upload.person_id != person_of(request).vault.person_id:
            raise MindaidError("There is no table to work on. Add one first.")
        columns, starts = (filter(str.strip, text.splitlines()) for text in (self.columns, self.coded_from))
        layout = Layout.parse(columns, starts, self.missing, self.reversed_already)
        layout.check_names(list(catalog(own_folder()).values()))
        return Sheet(self.upload.table, layout)

    def simulation(self, request: gr.Request, sheet: Sheet, calibration: Sheet | None) -> Simulation:
        require_on(site_of(request).assistant.settings, "simulate")
        engine = site_of(request).assistant.kit.model.engine if self.method == _LANGUAGE else None
        if self.method == _LANGUAGE and engine is None:
            raise MindaidError("No language model is ready. Choose the psychometric method, or set MINDAID_MODEL.")
        if engine and len(sheet.table.rows) > MOST_ROWS_FOR_THE_MODEL:
            raise MindaidError(f"The page gives the model up to {MOST_ROWS_FOR_THE_MODEL} rows. Use `mindaid scales`.")
        given, target = [find_scale(name, own_folder()) for name in self.given], find_scale(self.target, own_folder())
        facts = [name.strip() for name in self.demographics.split(",") if name.strip()]
        return Simulation(given, target, calibration, facts, engine)


def _add(uploaded: str | None, request: gr.Request) -> tuple[None, _Upload | None, str, str]:
    try:
        with reading_upload(request, uploaded) as path:
            sheet = Sheet(read := read_table(path))
    except MindaidError as error:
        return None, None, notice(error, problem=True), ""
    summary = f"{read.name}: {len(sheet.table.rows):,} rows and {len(read.header):,} columns."
    return None, _Upload(person_of(request).vault.person_id, read), notice(summary), ""


def _score(form: _Form, request: gr.Request) -> tuple[str, str]:
    sheet = form.sheet(request)
    scales = sheet.scales(catalog(own_folder()).values())
    scores = [sheet.score(scale) for scale in scales]
    preview = table(
        ["Row", *(scale.name for scale in scales)], islice(zip(sheet.table.lines, *scores, strict=True), PREVIEW_ROWS)
    )
    at_risk = sum(one.risk_item == "endorsed" for its_scores in scores for one in its_scores)
    warning = notice(f"Rows that report thoughts of death or self-harm: {at_risk:,}.", problem=True) if at_risk else ""
    link = _download(request, "scored.csv", scored_rows(sheet, scales))
    return f"<h3>The first rows of scored.csv</h3>{warning}{preview}{_notes(sheet)}", link


def _fill(form: _Form, request: gr.Request) -> tuple[str, str]:
    sheet = form.sheet(request)
    simulation = form.simulation(request, sheet, sheet if form.method == _CALIBRATED else None)
    draws = int(form.draws or 0)
    link = _download(request, "filled.csv", simulation.fill(sheet, draws))
    copies = f"{draws} copies of your table, numbered in its draw column" if draws else "your table with best guesses"
    said = f"filled.csv holds {copies}. Its _origin columns mark every simulated cell. None of them rules out risk."
    return f"<h3>Gaps filled {origin_tag('simulated')}</h3>{notice(said)}{_notes(sheet)}", link


def _evaluate(form: _Form, request: gr.Request) -> tuple[str, str]:
    sheet = form.sheet(request)
    simulation = form.simulation(request, sheet, None)
    found = simulation.evaluate(
        sheet, calibration_rows=CALIBRATION_ROWS * (form.method == _CALIBRATED), repeats=REPEATS
    )
    measures = zip(COLUMNS, *(metrics.cells() for metrics in found.compared.values()), strict=True)
    title = f"{simulation.target.name} from {' and '.join(scale.name for scale in simulation.given)}"
    return (
        f"<h3>{escaped(title)} {origin_tag('simulated')}</h3><p>{escaped(found.summary)}</p>"
        f'{table(["Measure", *found.compared], measures)}<p class="quiet" style="margin:12px 0">{_KEY}</p>'
        f"{plots(simulation.target, found.totals)}{_notes(sheet)}"
    ), ""


def _download(request: gr.Request, name: str, rows: Rows) -> str:
    with tempfile.TemporaryDirectory(dir=site_of(request).uploads) as folder:
        rows.write(Path(folder, name))
        return one_time_link(request, name, Path(folder, name).read_bytes())


def _notes(sheet: Sheet) -> str:
    return f'<p class="plain quiet" style="margin-top:12px">{escaped(chr(10).join(sheet.notes))}</p>'


def _handler(job: Callable[[_Form, gr.Request], tuple[str, str]]) -> Callable[..., tuple[str, str]]:
    def run(request: gr.Request, *values: Any) -> tuple[str, str]:
        try:
            return job(_Form(*values), request)
        except MindaidError as error:
            return notice(error, problem=True), ""

    return run


def build(tab: gr.Tab) -> None:
    scales = catalog(own_folder()).values()
    every = [(scale.name, scale.id) for scale in scales]
    html_area(heading("Questionnaires in a study", _LEAD))
    file, added = gr.File(label="Study table", height=150, elem_id="study-file"), html_area()
    fields: list[Any] = [gr.State(time_to_live=_KEPT_S)]
    with gr.Row():
        fields.append(gr.Dropdown(every, value=["phq9"], multiselect=True, label="Given"))
        fields.append(
            gr.Dropdown([(one.name, one.id) for one in scales if one.has_total], value="gad7", label="Target")
        )
    fields.append(gr.Radio([_SHIPPED, _CALIBRATED, _LANGUAGE], value=_SHIPPED, label="Method"))
    with gr.Accordion("More options", open=False):
        fields += [
            gr.Number(
                0, label="Draws (--draws)", info="0 fills with best guesses.", precision=0, minimum=0, maximum=100
            ),
            gr.Textbox("", label="Demographics (--demographics)", placeholder="age, gender"),
            gr.Textbox("", label="Columns (--columns)", info="A scale a line.", placeholder="phq9=3-11", lines=2),
            gr.Textbox("", label="First answer's number (--coded-from)", placeholder="phq9=1", lines=2),
            gr.Textbox("", label="Codes for no answer (--missing)", placeholder="7, 9"),
            gr.Dropdown(
                [(scale.name, scale.id) for scale in scales if scale.reversed],
                value=[],
                multiselect=True,
                label="Stored already reversed (--reversed-already)",
            ),
        ]
    with gr.Row(elem_id="study-actions"):
        buttons = {gr.Button("Score"): _score, gr.Button("Fill the gaps"): _fill, gr.Button("Evaluate"): _evaluate}
    result, download = html_area(), download_starter()
    file.upload(_add, file, [file, fields[0], added, result], show_progress_on=file)
    for button, job in buttons.items():
        done = button.click(_handler(job), fields, [result, download], show_progress_on=result)
        done.success(None, js=_SHOW_THE_RESULT)


TAB = Tab("Research", 80, build, main=False, roles=("evaluator",))
