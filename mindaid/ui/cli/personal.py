"""A person's control over what is stored about them."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli.opening import open_person
from mindaid.ui.cli.output import JsonFlag, show, write_private

app = typer.Typer()
memory = typer.Typer(help="See, correct and delete what mindaid remembers.")


@memory.command("list")
def list_memories(as_json: JsonFlag = False) -> None:
    """Show everything that is remembered."""
    from mindaid.agents.support.memory import MEMORY

    kept = open_person().vault.all(MEMORY)
    rows = [{"id": one.id, "at": one.at, "kind": one.content.kind, "text": one.content.text} for one in kept]
    show(rows, "\n".join(f"{one.id}  {one.content}" for one in kept) or "Nothing is remembered.", as_json)


@memory.command("correct")
def correct_memory(memory_id: str, text: str, as_json: JsonFlag = False) -> None:
    """Replace a memory's text."""
    from mindaid.agents.support.memory import correct

    correct(open_person().vault, memory_id, text)
    show({"corrected": memory_id}, "Corrected.", as_json)


@memory.command("delete")
def delete_memory(memory_id: str, as_json: JsonFlag = False) -> None:
    """Forget one memory."""
    from mindaid.agents.support.memory import delete

    delete(open_person().vault, memory_id)
    show({"deleted": memory_id}, "Deleted.", as_json)


@app.command()
def remind(
    at: Annotated[str, typer.Option(help="The time of day.")] = "20:00",
    days: Annotated[int, typer.Option(help="How many days to repeat.")] = 14,
    output: Annotated[Path, typer.Option(help="The calendar file to write.")] = Path("reminder.ics"),
    as_json: JsonFlag = False,
) -> None:
    """Write a daily reminder for your calendar. It does not mention mental health."""
    from datetime import UTC, datetime

    from mindaid.agents.support.reminders import reminder_calendar

    write_private(output, reminder_calendar(open_person().local(datetime.now(UTC)), at, days))
    show({"path": output}, f"Wrote {output}. Open it to add the reminder to your calendar.", as_json)


@app.command()
def export(
    output: Annotated[Path | None, typer.Argument(help="The file to write. mindaid-export.json by default.")] = None,
    form: Annotated[
        Literal["everything", "summary", "fhir"],
        typer.Option("--format", help="Everything as JSON, a summary to print or hand over, or a FHIR R4 bundle."),
    ] = "everything",
    name: Annotated[str, typer.Option(help="Your name, to put on a summary or a bundle.")] = "",
    without: Annotated[
        str, typer.Option(help="Parts of those to leave out: risk,safety_plan,scales,behaviour,treatment,determinants.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Write everything stored about you to one file, or a summary for a clinician. Neither is encrypted."""
    from datetime import UTC, datetime

    from mindaid.agents import history
    from mindaid.agents.summary import parts_without, summarise
    from mindaid.agents.summary.fhir import fhir_bundle

    if form == "everything" and (name or without):
        raise MindaidError("--name and --without are for a summary. Add --format summary or --format fhir.")
    person, now, parts = open_person(), datetime.now(UTC), parts_without(without)
    if form == "summary":
        from mindaid.ui.web.summary_view import hand_over_file

        usual, content = "mindaid-summary.html", hand_over_file(summarise(person, now, parts=parts), name)
    elif form == "fhir":
        usual, content = "mindaid-fhir.json", fhir_bundle(person, now, parts, name)
    else:
        usual, content = "mindaid-export.json", history.export(person).model_dump_json(indent=1).encode()
    output = output or Path(usual)
    write_private(output, content)
    show({"path": output}, f"Wrote {output}. It is not encrypted, so keep it somewhere private.", as_json)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="The JSON file that `mindaid export` wrote.")], as_json: JsonFlag = False
) -> None:
    """Add an export's conversations and records to your data here. Nothing is overwritten or added twice."""
    from mindaid.agents import restoring

    restored = restoring.restore(open_person(), file)
    show(restored, str(restored), as_json)


@app.command()
def erase(
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False, as_json: JsonFlag = False
) -> None:
    """Erase everything stored about you, for good."""
    from mindaid.infra.settings import load_settings
    from mindaid.infra.storage import Store

    if not yes:
        if not sys.stdin.isatty():
            raise MindaidError("Erasing cannot be undone. Pass --yes to confirm.")
        typer.confirm("Erase all your conversations, memories and health data for good?", abort=True, err=True)
    Store(load_settings()).erase()
    show({"erased": True}, "Erased.", as_json)


@app.command()
def recover(
    show_code: Annotated[bool, typer.Option("--show-code", help="Print the code, if it has never been shown.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Restore a lost master key. Asks for the recovery code, or reads it from standard input."""
    from mindaid.infra.settings import load_settings
    from mindaid.infra.storage import Store, restore_master_key

    if show_code:
        code = Store(load_settings()).take_recovery_code()
        if code is None:
            raise MindaidError("The recovery code has been shown already, and is shown only once.")
        return show({"recovery_code": code}, code, as_json)
    typed = typer.prompt("Recovery code", hide_input=True, err=True) if sys.stdin.isatty() else sys.stdin.readline()
    restore_master_key(load_settings(), typed)
    return show({"recovered": True}, "The key is restored, and your data opens again.", as_json)
