"""Checking the install."""

import typer

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli.output import JsonFlag, show

app = typer.Typer()


@app.command()
def doctor(as_json: JsonFlag = False) -> None:
    """Say where things are kept, and what is wrong with the install."""
    from mindaid.agents.install_check import examine
    from mindaid.infra.settings import load_settings

    report = examine(load_settings())
    facts = [
        f"{name}: {value}"
        for name, value in report.model_dump(exclude={"problems", "notes"}, exclude_none=True).items()
    ]
    show(report, "\n".join([*facts, "", *report.notes, *(report.problems or ["No problems found."])]), as_json)
    if report.problems:
        raise MindaidError(report.problems[0])
