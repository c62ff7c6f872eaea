"""Reads essays, with any labels, from a folder, a table, JSON Lines, text or Word files."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, JsonValue

from mindaid.infra.errors import MindaidError
from mindaid.infra.files import read_text
from mindaid.infra.json_lines import read_lines
from mindaid.infra.tables import Table, is_missing, parse_numbers, read_table
from mindaid.infra.text import join_words, words

MOST_BYTES = 50 * 10**6
_DOCUMENTS = (".txt", ".text", ".md", ".markdown", ".docx")
_TABLES = (".csv", ".tsv", ".gz", ".xlsx", ".parquet")
_LINES = (".jsonl", ".ndjson", ".json")
_TEXT_COLUMNS = ("text", "essay", "essay_text", "entry", "sentence", "message", "content", "body")
_ID_COLUMNS = ("id", "essay_id", "participant_id", "participant", "record_id")
_LABEL_COLUMNS = ("labels", "label", "tags", "top_label")
_TICKS = {"1": True, "1.0": True, "true": True, "yes": True, "0": False, "0.0": False, "false": False, "no": False}
# A column with no telling name is taken for the essays only if no other comes near it in length.
_CLEARLY_LONGEST = 3


class Essay(BaseModel, frozen=True, extra="allow", coerce_numbers_to_str=True):
    """One line of the JSON Lines that every command here reads and writes."""

    id: str | None = None
    text: str
    # People's labels. None means that nobody has labelled it, and an empty list that no label applies.
    labels: list[str] | str | None = None
    evidence: dict[str, list[str]] = {}
    # Where several people voted, each label's share.
    votes: dict[str, Annotated[float, Field(ge=0, le=1)]] = {}
    # A language model's labels, and its reason for each verdict.
    model_labels: list[str] | None = None
    reasons: dict[str, str] = {}

    @property
    def given(self) -> list[str] | None:
        return _split_labels(self.labels) if isinstance(self.labels, str) else self.labels


def read_essays(path: Path, text_column: str | None = None, label_column: str | None = None) -> list[Essay]:
    """Everything is read first, so that a bad file never leaves half a result. Every essay has an id."""
    if not path.exists():
        raise MindaidError(f"{path} does not exist. Check the path and try again.")
    if not path.is_dir():
        return list(_read_file(path, "", text_column, label_column))
    names = [file.relative_to(path) for file in sorted(path.rglob("*")) if _is_readable(file)]
    # Word keeps a lock file beside an open document.
    names = [name for name in names if not any(part.startswith((".", "~$", "__MACOSX")) for part in name.parts)]
    if not names:
        raise MindaidError(f"{path} holds no essays. Add .txt, .md, .docx, .csv, .xlsx or .jsonl files.")
    return [essay for name in names for essay in _read_file(path / name, name.as_posix(), text_column, label_column)]


def unread(path: Path) -> list[Path]:
    """The files in a folder that `read_essays` passes over because of their kind."""
    return [file for file in sorted(path.rglob("[!.]*")) if file.is_file() and not _is_readable(file)]


def _is_readable(file: Path) -> bool:
    return file.suffix.lower() in (*_DOCUMENTS, *_TABLES, *_LINES) and file.is_file()


def _read_file(path: Path, name: str, text_column: str | None, label_column: str | None) -> Iterator[Essay]:
    suffix, prefix = path.suffix.lower(), f"{name}:" if name else ""
    if suffix in _DOCUMENTS:
        yield Essay(id=name or path.name, text=_read_document(path))
    elif suffix in _TABLES:
        yield from _from_table(read_table(path), prefix, text_column, label_column)
    elif suffix in _LINES or not suffix:
        for number, essay in enumerate(read_lines(path, Essay), 1):
            labels = _field(path, essay, label_column) if label_column else _own_labels(path, essay)
            yield essay.model_copy(update={"id": essay.id or f"{prefix}{number}", "labels": labels})
    else:
        raise MindaidError(f"{path.name} is not a kind of file that is read. Save it as .txt, .docx, .csv or .jsonl.")


def _own_labels(path: Path, essay: Essay) -> list[str] | None:
    return _field(path, essay, "label") if essay.labels is None else essay.given


def _field(path: Path, essay: Essay, name: str) -> list[str] | None:
    value: JsonValue = essay.model_dump().get(name)
    if isinstance(value, dict):
        raise MindaidError(f'{path.name}: "{name}" should be a label or a list of labels.')
    return None if value is None else list(map(str, value)) if isinstance(value, list) else _split_labels(str(value))


def _read_document(path: Path) -> str:
    too_big = MindaidError(f"{path.name} holds more than {MOST_BYTES // 10**6} MB. Split it into smaller files.")
    if path.stat().st_size > MOST_BYTES:
        raise too_big
    if path.suffix.lower() != ".docx":
        return read_text(path)
    import docx

    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        body = docx.Document(str(path)).element.body if unpacked <= MOST_BYTES else None
    except Exception:  # The zip, XML and package layers each have errors of their own.
        raise MindaidError(f"{path.name} is damaged or has a password. Save it again as a plain .docx.") from None
    if body is None:
        raise too_big
    # python-docx's own `paragraphs` leaves out tables, form fields and tracked insertions.
    runs = (
        paragraph.xpath("./w:r | ./*[not(self::w:del or self::w:moveFrom)]//w:r") for paragraph in body.xpath(".//w:p")
    )
    return "\n".join("".join(run.text for run in its_runs) for its_runs in runs)


def _from_table(table: Table, prefix: str, text_column: str | None, label_column: str | None) -> Iterator[Essay]:
    if not table.rows:
        raise MindaidError(f"{table.name} has a header and no essays. Export it again with its rows.")
    texts = table.column(_named(table, text_column) if text_column else _text_column(table)).cells
    ids = table.column(name).cells if (name := _first_of(table, _ID_COLUMNS)) else [""] * len(texts)
    labels = _labels(table, label_column)
    votes = _votes(table, {label for row in labels for label in row or ()})
    for row, line in enumerate(table.lines):
        shares = {label: share for label, column in votes.items() if (share := column[row]) is not None}
        yield Essay(id=ids[row] or f"{prefix}{line}", text=texts[row], labels=labels[row], votes=shares)


def _votes(table: Table, labels: set[str]) -> dict[str, list[float | None]]:
    """Only where every label also heads a column of numbers from 0 to 1."""
    with suppress(MindaidError):
        columns = {label: parse_numbers(table.column(label)) for label in labels}
        if all(0 <= (share or 0) <= 1 for column in columns.values() for share in column):
            return columns
    return {}


def as_name(heading: str) -> str:
    return "_".join(words(heading))


def _first_of(table: Table, names: tuple[str, ...]) -> str | None:
    return next((heading for name in names for heading in table.header if as_name(heading) == name), None)


def _named(table: Table, name: str) -> str:
    if found := _first_of(table, (as_name(name),)):
        return found
    raise MindaidError(f'{table.name} has no column "{name}". It has {join_words(table.header[:12])}.')


def _text_column(table: Table) -> str:
    if named := _first_of(table, _TEXT_COLUMNS):
        return named
    spaces = {name: sum(cell.count(" ") for cell in table.column(name).cells) for name in table.header}
    longest, *others = sorted(spaces, key=lambda name: -spaces[name])
    if spaces[longest] > _CLEARLY_LONGEST * (spaces[others[0]] if others else 0) and others:
        return longest
    raise MindaidError(
        f'It is not clear which column of {table.name} holds the essays. Head it "text", or pass --text.'
    )


def _labels(table: Table, label_column: str | None) -> list[list[str]] | list[None]:
    """From one column of names, or else from a column of ones and zeros for each label."""
    if name := _named(table, label_column) if label_column else _first_of(table, _LABEL_COLUMNS):
        return [_split_labels(cell) for cell in table.column(name).cells]
    columns = {name: [cell.lower() for cell in table.column(name).cells] for name in table.header}
    ticked = {name: cells for name, cells in columns.items() if any(cells) and set(cells) <= {*_TICKS, ""}}
    if not ticked:
        return [None] * len(table.rows)
    return [[name for name, cells in ticked.items() if _TICKS.get(cells[row])] for row in range(len(table.rows))]


def _split_labels(cell: str) -> list[str]:
    """A comma parts only labels without spaces, since "Health, Fatigue, or Physical Pain" is one."""
    cell = cell.strip("[] ")
    spaced = any(" " in part.strip() for part in cell.split(","))
    parts = (part.strip("'\" ") for part in re.split(r"[;|\n]" if spaced else r"[;|\n,]", cell))
    return [part for part in parts if not is_missing(part)]
