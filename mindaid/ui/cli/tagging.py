"""Tagging essays, and the journal."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.files import new_file
from mindaid.ui.cli.opening import open_assistant, open_person
from mindaid.ui.cli.output import JsonFlag, receipt_text, show, tell
from mindaid.ui.cli.tagging_research import EssaysPath, TaggerFolder, TextColumn, chosen_tagger, essays_in

if TYPE_CHECKING:
    from mindaid.tools.sdmh.tags import Tag

app = typer.Typer()
journal = typer.Typer(help="Write in your journal, and accept or remove its tags.")

EntryId = Annotated[str, typer.Argument(metavar="ID", help="From `mindaid journal list`.")]
_AT_A_TIME = 64


@app.command()
def tag(
    path: EssaysPath,
    text: TextColumn = None,
    tagger: TaggerFolder = None,
    output: Annotated[Path | None, typer.Option(help="Also write a .csv or .parquet table, a row a text.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Tag the social determinants in each essay, with a score and the sentence that supports it."""
    from mindaid.infra.tables import write_table

    chosen, labels = chosen_tagger(tagger)
    if output:
        new_file(output)
    essays, rows = essays_in(path, text), []
    for start in range(0, len(essays), _AT_A_TIME):
        some = essays[start : start + _AT_A_TIME]
        for essay, found in zip(some, chosen.tag([essay.text for essay in some]), strict=True):
            tags = {one.label: one for one in found.tags if one.label in labels}
            said = "".join(f"\n{_line(one)}" for one in tags.values()) or " no tags"
            show({"id": essay.id, "tags": list(tags.values()), "origin": found.origin}, f"{essay.id}:{said}", as_json)
            cells = ((tags[label].score, tags[label].evidence) if label in tags else (None, None) for label in labels)
            rows.append([essay.id, found.origin, ";".join(tags), *(cell for pair in cells for cell in pair)])
    if output:
        columns = [f"{label}_{part}" for label in labels for part in ("score", "evidence")]
        write_table(output, ["id", "origin", "tags", *columns], rows)
        tell(f"Wrote {output}")


def _line(one: "Tag", state: str = "predicted") -> str:
    return f'  {one.label} ({one.score:.2f}, {state}): "{" ".join(one.evidence.split())}"'


@journal.command()
def write(
    text: Annotated[str | None, typer.Argument(help="The entry. Leave it out to read it from standard input.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Save an entry. Its tags are unconfirmed until you accept them."""
    import sys

    from mindaid.agents.determinants.journal import write_entry

    assistant = open_assistant()
    saved = write_entry(assistant, assistant.person(), sys.stdin.read() if text is None else text)
    lines = [saved.receipt.reply, *(_line(one, "unconfirmed") for one in saved.tags)]
    if saved.receipt.conversation:
        lines = [receipt_text(saved.receipt)]
    elif saved.tags:
        lines.append(f"To keep a tag: mindaid journal accept {saved.id} {saved.tags[0].label}")
    show({"id": saved.id, "tags": saved.tags, **saved.receipt.model_dump()}, "\n\n".join(lines), as_json)


@journal.command("list")
def list_entries(limit: Annotated[int, typer.Option(min=1)] = 20, as_json: JsonFlag = False) -> None:
    """List your newest entries, and the tags from your conversations."""
    from mindaid.agents.determinants import notes

    newest, lines = notes.newest(open_person(), limit), []
    for note_id, note in newest.items():
        lines.append(f"{note.date}  {note_id}\n{note.text or 'From a conversation.'}")
        lines += [_line(one, "confirmed" if one.confirmed else "unconfirmed") for one in note.tags]
    listed = [{"id": note_id, **note.model_dump()} for note_id, note in newest.items()]
    show(listed, "\n".join(lines) or "The journal is empty. Add to it with `mindaid journal write`.", as_json)


@journal.command()
def accept(entry: EntryId, label: str, as_json: JsonFlag = False) -> None:
    """Confirm a tag. Only confirmed tags can be shared with a clinician."""
    from mindaid.agents.determinants import notes

    notes.accept(open_person(), entry, label)
    show({"id": entry, "accepted": label}, "Accepted.", as_json)


@journal.command()
def remove(
    entry: EntryId,
    label: Annotated[str | None, typer.Argument(help="Leave it out to delete the whole entry.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Remove a tag, or delete an entry."""
    from mindaid.agents.determinants import notes

    if label is None:
        notes.delete(open_person(), entry)
    else:
        notes.remove(open_person(), entry, label)
    show({"id": entry, "removed": label or "entry"}, "Removed.", as_json)
