"""Reads a clinic's table of scores: a row for each participant."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from mindaid.infra.errors import MindaidError
from mindaid.infra.tables import Column, Table, parse_dates, parse_numbers, read_table
from mindaid.tools.behavior.importers.files import column_key
from mindaid.tools.behavior.importers.sheet import PARTICIPANT_COLUMNS
from mindaid.tools.scales import shipped
from mindaid.tools.treatment.scores import ScaleId

MOST_PEOPLE = 5_000
_SCALE_NAMES: dict[ScaleId, str] = {"hamd17": r"(?:hamd|hdrs|hrsd|hamilton)(?:17)?", "phq9": r"phq9?"}
_START = ("start", "startdate", "started", "treatmentstart", "treatmentstartdate", "baselinedate")
_WEEK = re.compile(r"(?:week|wk|w)?(\d{1,2})")
_FINAL = ("final", "outcome", "end", "endpoint")


@dataclass(frozen=True)
class Outcome:
    participant: str
    # None where the table has no column for it.
    start: date | None
    baseline: float | None
    week2: float | None
    final: float | None


@dataclass(frozen=True)
class Outcomes:
    scale: ScaleId
    # The week of the final score, where its column's name says.
    week: int | None
    rows: list[Outcome]


def read_outcomes(path: Path, scale: ScaleId | None = None, day_first: bool | None = None) -> Outcomes:
    table = read_table(path)
    if len(table.rows) > MOST_PEOPLE:
        raise MindaidError(f"{table.name} has more than {MOST_PEOPLE:,} rows. Train on a sample of them.")
    scale = scale or _scale_named(table)
    who, visits = _column(table, (*PARTICIPANT_COLUMNS, "id")), _visits(table, scale)
    weeks = [int(name) for name in visits if name.isdigit() and int(name) > 2]
    final = "final" if "final" in visits else str(max(weeks, default="final"))
    needed = {"participant": who, "baseline": visits.get("0"), "week2": visits.get("2"), "week12": visits.get(final)}
    if lacking := [name for name, column in needed.items() if column is None]:
        raise MindaidError(
            f'{table.name} has no "{lacking[0]}" column for the {shipped()[scale].name}. '
            "It needs participant, start, baseline, week2, and a last score such as week12 or final."
        )
    assert who is not None
    _check_names(who)
    start = _column(table, _START)
    starts = parse_dates(start, day_first) if start else [None] * len(table.rows)
    totals = [_totals(visits[name], scale) for name in ("0", "2", final)]
    if start and (undated := [row for row, day in enumerate(starts) if day is None and totals[0][row] is not None]):
        raise start.error(start.cells[undated[0]], "is no start date. Fill it in, or remove the row.")
    rows = [Outcome(*row) for row in zip(who.cells, starts, *totals, strict=True)]
    return Outcomes(scale, int(final) if final.isdigit() else None, rows)


def _scale_named(table: Table) -> ScaleId:
    keys = list(map(column_key, table.header))
    named = [scale for scale, name in _SCALE_NAMES.items() if any(re.search(name, key) for key in keys)]
    if len(named) != 1:
        raise MindaidError(f"{table.name} does not show which scale to use. Pass --scale hamd17 or --scale phq9.")
    return named[0]


def _visits(table: Table, scale: ScaleId) -> dict[str, Column]:
    """By week, or "final". "HAM-D week 2", "week2_hamd" and "w2" are all week "2"."""
    found: dict[str, Column] = {}
    for name in table.header:
        key = re.sub(rf"{_SCALE_NAMES[scale]}|score|total", "", column_key(re.sub(r" \(\d+\)$", "", name)))
        week = _WEEK.fullmatch("0" if key in ("baseline", "base", "bl") else key)
        visit = str(int(week[1])) if week else "final" if key in _FINAL else None
        if visit in found:
            raise MindaidError(f'{table.name} has both "{found[visit].name}" and "{name}". Keep one of them.')
        if visit:
            found[visit] = table.column(name)
    return found


def _column(table: Table, keys: tuple[str, ...]) -> Column | None:
    names = {column_key(name): name for name in table.header}
    return next((table.column(names[key]) for key in keys if key in names), None)


def _check_names(who: Column) -> None:
    seen = set()
    for name in who.cells:
        if not name or name in seen:
            raise who.error(name, "has two rows. Keep one." if name else "names no participant. Fill it in.")
        seen.add(name)


def _totals(column: Column, scale_id: ScaleId) -> list[float | None]:
    scale, totals = shipped()[scale_id], parse_numbers(column)
    for cell, total in zip(column.cells, totals, strict=True):
        if total is not None and not scale.least <= total <= scale.most:
            raise column.error(
                cell, f"is not a {scale.name} total. Use {scale.least} to {scale.most}, or leave it empty."
            )
    return totals
