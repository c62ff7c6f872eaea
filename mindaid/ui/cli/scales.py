"""`mindaid scales`: score a study's questionnaires, simulate one from another, and measure the simulator."""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.errors import require_extra
from mindaid.infra.files import new_file
from mindaid.ui.cli.opening import open_model
from mindaid.ui.cli.output import JsonFlag, printable, show, tell

if TYPE_CHECKING:
    from mindaid.tools.scales import Scale
    from mindaid.tools.scales.simulator.method import Simulated
    from mindaid.tools.scales.study import Layout, Sheet, Simulation

app = typer.Typer(help="Score a study's questionnaires, and simulate one from another.")


class Method(StrEnum):
    psychometric = "psychometric"
    language = "language"


File = Annotated[Path, typer.Argument(help="A CSV file or workbook with a row for each set of answers.")]
Given = Annotated[
    list[str], typer.Option(metavar="SCALE", help="What was answered: a name or a .yaml file. Repeatable.")
]
Target = Annotated[str, typer.Option(metavar="SCALE", help="What to simulate.")]
Calibrate = Annotated[Path | None, typer.Option(metavar="FILE", help="Rows from your study that have both scales.")]
Demographics = Annotated[str, typer.Option(metavar="A,B", help="Columns to use as well, such as age,gender.")]
MethodOption = Annotated[Method, typer.Option(help="language uses the model in MINDAID_MODEL.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same draws.")]
Columns = Annotated[
    list[str] | None, typer.Option(metavar="SCALE=COLUMNS", help="A prefix, 3-11, FIRST..LAST, or a list. Repeatable.")
]
CodedFrom = Annotated[
    list[str] | None, typer.Option(metavar="[SCALE=]N", help="The file's number for the first answer: 0 or 1.")
]
Missing = Annotated[str, typer.Option(metavar="A,B", help="Codes that mean no answer, such as 7,9.")]
Reversed = Annotated[
    list[str] | None, typer.Option(metavar="SCALE", help="Its reversed items are stored already reversed.")
]


@app.command("list")
def list_scales(as_json: JsonFlag = False) -> None:
    """List the scales, yours included."""
    scales, lines = list(_catalog().values()), []
    for one in scales:
        span = f"{one.least}-{one.most}" if one.has_total else ""
        lines.append(f"{one.id:12}{one.title or one.name:42}{span:8}{'' if one.can_be_asked else 'scoring only'}")
    show(scales, "\n".join(map(str.rstrip, lines)), as_json)


@app.command()
def score(
    file: File,
    scale: Annotated[list[str] | None, typer.Option(help="Left out, every scale that the header names.")] = None,
    output: Annotated[Path | None, typer.Option(help="Write the table, with scores added, to a new file.")] = None,
    columns: Columns = None,
    coded_from: CodedFrom = None,
    missing: Missing = "",
    reversed_already: Reversed = None,
    as_json: JsonFlag = False,
) -> None:
    """Score each row. With --json, a line for each row and scale."""
    from mindaid.tools.scales.study import Sheet
    from mindaid.tools.scales.study.export import scored_rows

    named = _scales(scale or [])
    sheet = Sheet.read(file, _layout(columns, coded_from, missing, reversed_already, named))
    scales = named or sheet.scales(_catalog().values())
    scores = [sheet.score(one) for one in scales]
    _tell_notes(sheet)
    for one, its_scores in zip(scales, scores, strict=True):
        if at_risk := sum(each.risk_item == "endorsed" for each in its_scores):
            tell(f"Rows that report thoughts of death or self-harm ({one.name} item {one.risk_item}): {at_risk:,}.")
    if output:
        scored_rows(sheet, scales).write(new_file(output))
        return show({"path": output}, f"Wrote {output}.", as_json)
    for line, row in zip(sheet.table.lines, zip(*scores, strict=True), strict=True):
        if as_json:
            print("\n".join(json.dumps({"row": line, **one.model_dump()}) for one in row))
        else:
            print(printable(f"row {line}: " + "; ".join(f"{s.name} {one}" for s, one in zip(scales, row, strict=True))))
    return None


@app.command()
def simulate(
    file: File,
    given: Given,
    target: Target,
    calibrate: Calibrate = None,
    draws: Annotated[
        int | None, typer.Option(min=0, max=1000, help="Draws a row. Left out: 5, or with --fill the best guess alone.")
    ] = None,
    fill: Annotated[Path | None, typer.Option(help="Write the table, gaps filled and marked, to a new file.")] = None,
    demographics: Demographics = "",
    method: MethodOption = Method.psychometric,
    seed: Seed = 0,
    columns: Columns = None,
    coded_from: CodedFrom = None,
    missing: Missing = "",
    reversed_already: Reversed = None,
    as_json: JsonFlag = False,
) -> None:
    """Simulate the target for each row: a best guess, a 90% interval, and draws that keep the real spread."""
    layout = _layout(columns, coded_from, missing, reversed_already, _scales([*given, target]))
    sheet, simulation = _open(file, layout, given, target, calibrate, demographics, method, seed)
    if fill:
        simulation.fill(sheet, draws or 0).write(new_file(fill))
        _tell_notes(sheet, simulation.calibration)
        return show({"path": fill}, f"Wrote {fill}. Its _origin columns mark every simulated cell.", as_json)
    simulated = simulation.simulate(sheet, (5 if as_json else 0) if draws is None else draws)
    _tell_notes(sheet, simulation.calibration)
    if left_out := int((~simulated.made).sum()):
        tell(f"Rows not simulated, for want of answers to go on or a valid reply from the model: {left_out:,}.")
    sys.stdout.writelines(f"{line}\n" for line in _lines(sheet, simulated, as_json))
    return None


@app.command()
def evaluate(
    file: File,
    given: Given,
    target: Target,
    calibrate: Calibrate = None,
    calibration_rows: Annotated[int, typer.Option(min=0, help="Calibrate on this many, and measure on the rest.")] = 0,
    repeats: Annotated[int, typer.Option(min=1, help="How many choices of those rows to average over.")] = 100,
    draws: Annotated[int, typer.Option(min=0, max=1000, help="Draws a row.")] = 5,
    demographics: Demographics = "",
    method: MethodOption = Method.psychometric,
    seed: Seed = 0,
    columns: Columns = None,
    coded_from: CodedFrom = None,
    missing: Missing = "",
    reversed_already: Reversed = None,
    as_json: JsonFlag = False,
) -> None:
    """Compare simulated with real answers, on rows that have both scales."""
    layout = _layout(columns, coded_from, missing, reversed_already, _scales([*given, target]))
    sheet, simulation = _open(file, layout, given, target, calibrate, demographics, method, seed)
    found = simulation.evaluate(sheet, draws, calibration_rows, repeats)
    _tell_notes(sheet, simulation.calibration)
    show(found.model_dump(exclude={"totals"}), str(found), as_json)


@app.command()
def replicate(
    folder: Annotated[Path, typer.Argument(help="Holds deprest_cat, studentlife and sesame_gpt4.")],
    splits: Annotated[int, typer.Option(min=0, help="70/30 splits for B1-B4. 0 leaves those out.")] = 100,
    repeats: Annotated[int, typer.Option(min=1, help="Choices of the 30 calibration rows.")] = 100,
    as_json: JsonFlag = False,
) -> None:
    """Repeat the SeSaMe paper's tables and experiments, beside GPT-4's saved outputs and a constant."""
    if splits:
        require_extra("train", "sklearn", "xgboost")
    from mindaid.evals.sesame import replicate

    found = replicate(folder, splits, repeats)
    show(found, str(found), as_json)


@app.command()
def fit(
    folder: Annotated[Path, typer.Argument(help="Holds malaysia, bangladesh and nhanes.")], as_json: JsonFlag = False
) -> None:
    """Rebuild the simulator's shipped parameters."""
    from mindaid.tools.scales.simulator.fit import fit_parameters
    from mindaid.tools.scales.simulator.parameters import FILE
    from mindaid.tools.scales.study.fitting_sets import read_fitting_sets

    parameters = fit_parameters(read_fitting_sets(folder))
    FILE.write_text(f"{parameters.model_dump_json()}\n", encoding="utf-8")
    show(parameters.fitted_on, f"Fitted on {sum(parameters.fitted_on.values()):,} people. Wrote {FILE}.", as_json)


def _catalog() -> "dict[str, Scale]":
    from mindaid.tools.scales.catalog import catalog, own_folder

    return catalog(own_folder())


def _scales(names: list[str]) -> "list[Scale]":
    from mindaid.tools.scales.catalog import find_scale, own_folder

    return [find_scale(name.strip(), own_folder()) for listed in names for name in listed.split(",")]


def _layout(
    columns: list[str] | None,
    coded_from: list[str] | None,
    missing: str,
    turned: list[str] | None,
    named: "list[Scale]",
) -> "Layout":
    from mindaid.tools.scales.study import Layout

    layout = Layout.parse(columns or [], coded_from or [], missing, turned or [])
    layout.check_names([*named, *_catalog().values()])
    return layout


def _open(
    file: Path,
    layout: "Layout",
    given: list[str],
    target: str,
    calibrate: Path | None,
    demographics: str,
    method: Method,
    seed: int,
) -> "tuple[Sheet, Simulation]":
    from mindaid.infra.settings import load_settings
    from mindaid.infra.switches import require_on
    from mindaid.tools.scales.study import Sheet, Simulation

    require_on(settings := load_settings(), "simulate")
    sheet, calibration = Sheet.read(file, layout), Sheet.read(calibrate, layout) if calibrate else None
    facts = [name.strip() for name in demographics.split(",") if name.strip()]
    engine = open_model(settings, "Each row's answers") if method == Method.language else None
    return sheet, Simulation(_scales(given), _scales([target])[0], calibration, facts, engine, seed)


def _lines(sheet: "Sheet", simulated: "Simulated", as_json: bool) -> Iterator[str]:
    items, totals = simulated.items.tolist(), simulated.totals(simulated.items).tolist()
    intervals, name = simulated.interval.tolist(), printable(simulated.target.name)
    for row, line in enumerate(sheet.table.lines):
        made, draws = simulated.made[row], simulated.draws[:, row].tolist()
        if as_json:
            found = {"items": items[row], "total": totals[row], "interval": intervals[row], "draws": draws}
            empty = {"items": None, "total": None, "interval": None, "draws": list[int]()}
            yield json.dumps(
                {"row": line, "scale": simulated.target.id, "origin": "simulated", **(found if made else empty)}
            )
        elif made:
            drawn = f", draws {draws}" if draws else ""
            low, high = intervals[row]
            yield f"row {line}: simulated {name} {totals[row]} ({low}-{high}), items {items[row]}{drawn}"
        else:
            yield f"row {line}: not simulated"


def _tell_notes(*sheets: "Sheet | None") -> None:
    """Once each, since a study is often its own calibration."""
    for note in dict.fromkeys(f"{sheet.table.name}: {note}" for sheet in sheets if sheet for note in sheet.notes):
        tell(note)
