"""Importing, listing and exporting daily data."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.errors import MindaidError
from mindaid.infra.files import new_file
from mindaid.ui.cli.opening import open_person
from mindaid.ui.cli.output import JsonFlag, show

if TYPE_CHECKING:
    from mindaid.tools.behavior import Day

app = typer.Typer()
_SHOWN_FIRST = ("steps", "sleep_minutes", "resting_hr", "exercise_minutes", "mood", "screen_minutes", "calls")
_MOST_SHOWN = 6


@app.command("import")
def import_export(
    path: Annotated[Path, typer.Argument(help="A health app's export or a daily table: a file, a folder or a zip.")],
    cohort: Annotated[
        bool, typer.Option("--cohort", help="A study: keep its people apart, and apart from you.")
    ] = False,
    participant: Annotated[str | None, typer.Option(metavar="ID", help="Read only this person.")] = None,
    timezone: Annotated[str | None, typer.Option(metavar="ZONE", help="The data's zone, if it is not yours.")] = None,
    timezones: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --cohort: a table of participant and timezone.")
    ] = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read 3/4/26, if the file does not show.")
    ] = None,
    mood: Annotated[
        list[str] | None, typer.Option(metavar="NAME=1..5", help="Rate a mood of your own naming. Can be repeated.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Add a health export or a diary. Importing the same data again changes nothing."""
    if timezones and not cohort:
        raise MindaidError("--timezones is for a study. Add --cohort, or use --timezone ZONE.")
    moods = dict(map(_rated_mood, mood or []))
    person = open_person()
    with _progress_bar() as report:
        if cohort:
            from mindaid.tools.behavior import read_cohort

            # A study's days must not depend on where this computer is, so the host's zone is no fallback.
            zone = timezone or (None if timezones else person.profile.timezone)
            read = read_cohort(
                path, zone, report, timezones=timezones, participant=participant, day_first=day_first, moods=moods
            )
            result = person.add_cohort(path.name, read)
        else:
            result = person.import_export(
                path, report, timezone=timezone, participant=participant, day_first=day_first, moods=moods
            )
    show(result, result.summary, as_json)


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Reading", total=1.0)
        yield lambda done: progress.update(task, completed=done)


def _rated_mood(text: str) -> tuple[str, float]:
    name, _, rating = text.rpartition("=")
    try:
        return name, float(rating if name else "")
    except ValueError:
        raise MindaidError(f'--mood "{text}" needs a name and a rating. Write it like --mood "drained=2".') from None


@app.command()
def imports(
    undo: Annotated[str | None, typer.Option(metavar="ID", help="Remove this import and its days.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List what has been imported, or undo an import."""
    person = open_person()
    if undo:
        person.undo_import(undo)
    entries = person.imports()
    listed = "\n".join(
        f"{entry.id}  {entry.name}  {entry.format}, {entry.days:,} day{'s' * (entry.days != 1)}"
        + (f" of a cohort of {entry.participants:,}" if entry.participants else "")
        for entry in entries
    )
    show(entries, listed or "Nothing has been imported.", as_json)


@app.command()
def days(
    cohort: Annotated[bool, typer.Option("--cohort", help="The imported study's days, not your own.")] = False,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a .csv or .parquet file, and a dictionary beside it.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show or export the daily table. With --json, every measure, and null where one is missing."""
    from mindaid.tools.behavior import export_cohort, export_days

    person = open_person()
    participants = person.cohort() if cohort else []
    rows = (
        [(who.id, day) for who in participants for day in who.days] if cohort else [("", day) for day in person.days()]
    )
    nothing = f"There is no data yet. Add some with `mindaid import PATH{' --cohort' if cohort else ''}`."
    if not output:
        show([_as_json(who, day) for who, day in rows] if as_json else None, _as_text(rows) or nothing, as_json)
        return
    if not rows:
        raise MindaidError(nothing)
    new_file(output)
    dictionary = export_cohort(output, participants) if cohort else export_days(output, [day for _, day in rows])
    text = f"Wrote {len(rows):,} days to {output}, and what its columns mean to {dictionary}. They are not encrypted."
    show({"output": output, "dictionary": dictionary, "days": len(rows)}, text, as_json)


def _as_json(participant: str, day: "Day") -> dict[str, object]:
    from mindaid.tools.behavior import MEASURES

    origins = {name: day.origin(name) for name in MEASURES if day.value(name) is not None}
    return ({"participant": participant} if participant else {}) | day.model_dump() | {"origins": origins}


def _as_text(rows: Sequence[tuple[str, "Day"]]) -> str:
    from mindaid.tools.behavior import MEASURES

    if not rows:
        return ""
    held = [
        name
        for name in dict.fromkeys([*_SHOWN_FIRST, *MEASURES])
        if any(day.value(name) is not None for _, day in rows)
    ]
    columns, width = held[:_MOST_SHOWN], max(len(who) + 2 if who else 0 for who, _ in rows)
    lines = [f"{'':{width}}date      " + "".join(f"  {name:>8}" for name in columns)]
    for who, day in rows:
        cells = (f"  {_cell(day, name):>{max(8, len(name))}}" for name in columns)
        lines.append(f"{who:{width}}{day.date}{''.join(cells)}")
    if any("*" in line[width:] for line in lines):
        lines.append("* self-reported or made up, not measured")
    return "\n".join(lines)


def _cell(day: "Day", name: str) -> str:
    from mindaid.tools.behavior import MEASURES

    value = day.value(name)
    if value is None:
        return "- "
    return f"{value:.{MEASURES[name].decimals}f}{' ' if day.origin(name) == 'measured' else '*'}"
