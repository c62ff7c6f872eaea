"""Check-ins, the weekly report, the demo, and rebuilding the report's model."""

from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.ui.cli.app_commands import LOOPBACK, Port
from mindaid.ui.cli.opening import lasting_imports, open_assistant, open_person
from mindaid.ui.cli.output import JsonFlag, show, show_receipt, tell

if TYPE_CHECKING:
    from mindaid.evals.week_lifesnaps import Comparison
    from mindaid.tools.behavior.report import Report

app = typer.Typer()
model = typer.Typer(help="Refit and measure the model behind the weekly report.")

Rating = Annotated[float | None, typer.Option(help="From 1 (very low) to 5.")]


@app.command()
def report(
    week: Annotated[str | None, typer.Option(metavar="DATE", help="Any day of a Monday-to-Sunday week.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the weekly report: the last seven days, or else the latest week with data."""
    from mindaid.agents.week import reports

    person = open_person()
    today = person.local(datetime.now(UTC)).date()
    written = reports.report_for(person, today, reports.week_holding(read_date(week), today) if week else None)
    reports.mark_seen(person, today)
    show(written, _as_text(written), as_json)


@app.command()
def checkin(
    mood: Rating = None,
    stress: Rating = None,
    energy: Rating = None,
    sleep: Annotated[float | None, typer.Option(help="Hours, last night.")] = None,
    meals: Annotated[int | None, typer.Option(help="Today's, or before 6 pm, yesterday's.")] = None,
    note: Annotated[str, typer.Option(help="Anything, in your own words.")] = "",
    day: Annotated[str | None, typer.Option("--date", metavar="DATE", help="For an earlier day.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Record how today is. Give as many answers as you like."""
    from mindaid.agents.week import forms

    given = {"mood": mood, "stress": stress, "energy": energy, "sleep_minutes": sleep and sleep * 60, "meals": meals}
    answers = {name: value for name, value in given.items() if value is not None}
    if not (answers or note.strip()):
        raise MindaidError('Give at least one answer, such as --mood 3, or say "check in" in `mindaid chat`.')
    assistant = open_assistant()
    receipt = forms.check_in(assistant, assistant.person(), answers, note, read_date(day) if day else None)
    show_receipt(receipt, as_json)


@app.command()
def checkins(
    delete: Annotated[str | None, typer.Option(metavar="DATE", help="Remove that day's check-in.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List your check-ins, or delete one."""
    from mindaid.agents.week import closing, records

    person = open_person()
    if delete:
        records.delete(person, read_date(delete))
    kept = records.check_ins(person)
    rows = [{"date": one.day.date, **records.answers_of(one), "note": one.note} for one in kept]
    lines = [f"{one.day.date}  {closing.listed(records.answers_of(one))}  {one.note}".rstrip() for one in kept]
    show(rows, "\n".join(lines) or "There are no check-ins yet.", as_json)


@app.command()
def demo(
    person: Annotated[str, typer.Option(help="Who to start as: maya, daniel, ines, tom or noor.")] = "maya",
    clinic: Annotated[bool, typer.Option("--clinic", help="Give them accounts, and a clinician's console.")] = False,
    port: Port = None,
    browser: Annotated[bool, typer.Option(help="Open a browser. --json never does.")] = True,
    as_json: JsonFlag = False,
) -> None:
    """Try the app on made-up people, in a folder that is thrown away. Your own data is not touched."""
    import secrets
    import signal

    with lasting_imports():
        from mindaid.evals import clinic_demo, week_demo
        from mindaid.infra.settings import load_settings
        from mindaid.ui.web.server import run_app

    # Being terminated would otherwise skip the removal of the folder.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    settings, browser = load_settings(), browser and not as_json
    if clinic:
        with clinic_demo.clinic_demo(settings, password := secrets.token_hex(8)) as shared:
            tell(f"Sign in as {clinic_demo.CLINICIAN}, or as Maya for her side, with the password {password}\n")
            run_app(shared, LOOPBACK, port, browser, clinic_demo.BANNER, as_json)
    else:
        with week_demo.demo(settings, person) as assistant:
            run_app(assistant, LOOPBACK, port, browser, assistant.banner, as_json)


@model.command()
def fit(
    lifesnaps: Annotated[Path, typer.Argument(help="The LifeSnaps folder.")],
    output: Annotated[Path | None, typer.Option(help="By default, the shipped parameters.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Refit how strain moves from week to week."""
    require_extra("train", "scipy")
    from mindaid.evals import week_lifesnaps
    from mindaid.tools.behavior.report.parameters import SHIPPED, shipped

    parameters = week_lifesnaps.fit(week_lifesnaps.read(lifesnaps), shipped())
    (output or SHIPPED).write_text(f"{parameters.model_dump_json(indent=1)}\n", encoding="utf-8")
    show(parameters.fitted, f"Wrote {output or SHIPPED}: {parameters.fitted}", as_json)


@model.command()
def evaluate(
    lifesnaps: Annotated[Path | None, typer.Argument(help="The LifeSnaps folder, if you have it.")] = None,
    people: Annotated[int, typer.Option(min=5, help="How many made-up people.")] = 200,
    as_json: JsonFlag = False,
) -> None:
    """Measure the report on people who conceal, on noise, and on LifeSnaps."""
    from mindaid.evals import week_lifesnaps, week_synthetic
    from mindaid.tools.behavior.report.parameters import shipped

    real, lines = None, []
    if lifesnaps:
        require_extra("train", "scipy")
        real = week_lifesnaps.evaluate(week_lifesnaps.read(lifesnaps), shipped())
        lines += [*_compared("Next score", real.next_score), *_compared("Deteriorations", real.deteriorations)]
        lines.append(
            f"Of {real.calm_weeks} calm weeks, {real.calm_weeks_flagged:.1%} were flagged "
            f"and {real.calm_weeks_asked:.1%} asked about."
        )
    made_up = week_synthetic.evaluate(shipped(), people)
    lines.append(f"Concealment, {people} made-up people")
    lines += [f"  {kind:22}{found}" for kind, found in made_up.concealment.items()]
    lines.append(f"Patterns claimed in noise, {made_up.noise_reports} reports each")
    lines += [f"  {kind:22}{rate:.1%}" for kind, rate in made_up.false_patterns.items()]
    show({"lifesnaps": real, "synthetic": made_up}, "\n".join(lines), as_json)


def _compared(title: str, comparison: "Comparison") -> list[str]:
    heading = f"{title}: {comparison.high} high of {comparison.cases}, from {comparison.people} people"
    return [heading, *(f"  {name:24}{result}" for name, result in comparison.predictors.items())]


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MindaidError(f'"{text}" is not a date. Write it as 2026-03-14.') from None


def _as_text(written: "Report") -> str:
    numbers = {name: number for number, name in enumerate(written.figures, 1)}
    parts = [f"Your week, {written.period}\n{written.headline}"]
    for section in written.sections:
        said = (f"  {one.text} {''.join(f'[{numbers[name]}]' for name in one.figures)}" for one in section.statements)
        parts.append("\n".join([section.title, *map(str.rstrip, said)]))
    if written.sections:
        listed = (
            f"  [{numbers[name]}] {figure.label}: {figure.text} ({', '.join(figure.origins)})"
            for name, figure in written.figures.items()
        )
        parts += ["\n".join(["Figures", *listed]), written.caveat]
    return "\n\n".join(filter(None, [*parts, written.question]))
