"""A person's own treatment: recording it, how it is going, and the sheet for their prescriber."""

from datetime import UTC, date, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli import treatment_research
from mindaid.ui.cli.opening import open_assistant, open_person
from mindaid.ui.cli.output import JsonFlag, show, show_receipt
from mindaid.ui.cli.week import read_date

if TYPE_CHECKING:
    from mindaid.agents.person import Person

app = typer.Typer(help="Follow a treatment, and estimate the chance of response.")
app.add_typer(treatment_research.app)


class Kind(StrEnum):
    medicine = "medicine"
    therapy = "therapy"


Name = Annotated[str, typer.Argument(help="Left out, the only treatment that goes on.")]
Day = Annotated[str | None, typer.Option("--date", metavar="DATE", help="By default, today.")]


@app.command()
def add(
    name: str,
    started: Annotated[str, typer.Option(metavar="DATE", help="The first day.")],
    kind: Annotated[Kind | None, typer.Option(help="By default, the name decides.")] = None,
    phq9: Annotated[int | None, typer.Option(help="Your PHQ-9 total at the start, if it was taken elsewhere.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Record a treatment. Adding it again corrects it."""
    from mindaid.agents.treatment import forms

    assistant = open_assistant()
    show_receipt(
        forms.add(assistant, assistant.person(), name, read_date(started), kind.value if kind else None, phq9), as_json
    )


@app.command("side-effect")
def side_effect(
    text: Annotated[str, typer.Argument(help="In your own words.")], name: Name = "", as_json: JsonFlag = False
) -> None:
    """Note a side effect for your prescriber."""
    from mindaid.agents.treatment import forms

    assistant = open_assistant()
    show_receipt(forms.add_side_effect(assistant, assistant.person(), name, text), as_json)


@app.command()
def stopped(
    name: Name = "",
    day: Day = None,
    agreed: Annotated[bool, typer.Option("--agreed", help="It was planned with your prescriber.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Record that a treatment has stopped."""
    from mindaid.agents.treatment import forms

    assistant = open_assistant()
    show_receipt(forms.stop(assistant, assistant.person(), name, read_date(day) if day else None, agreed), as_json)


@app.command()
def delete(name: str, as_json: JsonFlag = False) -> None:
    """Delete a treatment and its side effects."""
    from mindaid.agents.treatment import records

    person = open_person()
    records.delete(person, treatment := records.find(person, name))
    show({"deleted": treatment.id}, f"Deleted {treatment.name}.", as_json)


@app.command()
def status(as_json: JsonFlag = False) -> None:
    """Show how your PHQ-9 has moved since each treatment began."""
    from mindaid.agents.treatment import describing, standing

    person, today = _person_today()
    found = standing.status(person, today)
    said = [describing.in_full(describing.phrasebook(person), course, today) for course in found.courses]
    text = "\n\n".join("\n".join(move.text for move in moves if move.text) for moves in said)
    show({"courses": found.courses}, text or "No treatment is recorded. See `mindaid treatment add --help`.", as_json)


@app.command()
def sheet(as_json: JsonFlag = False) -> None:
    """Print a sheet to bring to your prescriber."""
    from mindaid.agents import treatment
    from mindaid.agents.treatment.sheet import as_text, parts

    person, today = _person_today()
    if not (found := treatment.status(person, today)).courses:
        raise MindaidError("No treatment is recorded. Run `mindaid treatment add` first.")
    show([part._asdict() for part in parts(found, today)], as_text(found, today), as_json)


def _person_today() -> tuple["Person", date]:
    from mindaid.infra.switches import require_on

    person = open_person()
    require_on(person.settings, "treatment")
    return person, person.local(datetime.now(UTC)).date()
