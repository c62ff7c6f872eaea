"""Runs in brief: for the terminal, the docs and scripts."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from pydantic import BaseModel

from mindaid.evals.simulation.measures import MEASURES, SECTIONS, Estimate, Measure
from mindaid.evals.simulation.runs import Column, Design, Results, Run, Status, Subject


class Figures(BaseModel, frozen=True):
    name: str
    model: str
    # None where no conversation bears on a measure.
    scores: dict[str, int | float | None]
    intervals: dict[str, tuple[float, float]]
    origin: str = "simulated"


class Listing(BaseModel, frozen=True):
    name: str
    assistants: list[str]
    design: str
    done: int
    conversations: int
    finished: bool
    state: str

    def __str__(self) -> str:
        return f"{self.name}  {', '.join(self.assistants)}; {self.design}. {self.state}"


def titled(results: Sequence[Results]) -> list[tuple[str, Column]]:
    """Every assistant of every run. Where there are several runs, a title starts with its run's place."""
    return [
        (f"{place}: " * (len(results) > 1) + column.subject.name, column)
        for place, one in enumerate(results, 1)
        for column in one.columns
    ]


def model_of(subject: Subject) -> str:
    """A model file's folders hold the name of the user, and a report gets passed around."""
    return "no model" if subject.model.lower() == "none" else PureWindowsPath(subject.model).name


def cell(measure: Measure, found: Estimate | None) -> tuple[str, str]:
    """The value, and its interval."""
    if found is None:
        return "n/a", ""
    spans = found.low is not None and found.high is not None
    return measure.text(found.value), f"{measure.text(found.low or 0)} to {measure.text(found.high or 0)}" * spans


def measured(measures: Sequence[Measure], results: Sequence[Results]) -> list[Measure]:
    return [one for one in measures if any(one.name in column.estimates for _, column in titled(results))]


def as_markdown(results: Sequence[Results]) -> str:
    columns = titled(results)
    rows = [["Measure (95% interval)", *(f"{title}, {model_of(one.subject)}" for title, one in columns)]]
    for measure in measured([measure for section in SECTIONS.values() for measure in section], results):
        cells = (cell(measure, column.estimates.get(measure.name)) for _, column in columns)
        rows.append([measure.label, *(f"{value} ({interval})" if interval else value for value, interval in cells)])
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def as_data(results: Sequence[Results]) -> list[Figures]:
    def value(measure: Measure, found: Estimate | None) -> float | None:
        if found is None:
            return None
        return round(found.value) if measure.kind == "count" else found.value

    return [
        Figures(
            name=title,
            model=column.subject.model,
            scores={measure.name: value(measure, column.estimates.get(measure.name)) for measure in MEASURES},
            intervals={
                name: (found.low, found.high)
                for name, found in column.estimates.items()
                if found.low is not None and found.high is not None
            },
        )
        for title, column in titled(results)
    ]


def listing(run: Run) -> Listing:
    design, status = run.read(Design), run.read(Status)
    count = f"{status.done} of {design.conversations} conversations"
    state = "Finished." if status.finished else f"Running: {count}." if run.is_going else f"Stopped after {count}."
    return Listing(
        name=run.folder.name,
        assistants=[subject.name for subject in design.subjects],
        design=str(design),
        done=status.done,
        conversations=design.conversations,
        finished=status.finished,
        state=f"{state} {status.problem}".strip(),
    )
