"""Finds the table in a file as people and spreadsheets save it."""

import csv
import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO

from mindaid.infra.errors import MindaidError
from mindaid.infra.tables.numbers import shown_decimal_mark
from mindaid.infra.tables.table import Table
from mindaid.infra.tables.typed import parquet_rows, workbook_rows

MAX_BYTES = 200 * 10**6
MAX_CELLS = 30 * 10**6
_SAMPLE_ROWS = 60
# In order of preference, since commas also turn up inside numbers and dates.
_DELIMITERS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]")
_GZIP = b"\x1f\x8b"
Row = tuple[int, list[str]]


def read_table(path: Path) -> Table:
    """Read CSV or TSV (also gzipped), Parquet, or a workbook's fullest sheet. The content decides which."""
    try:
        with path.open("rb") as stream:
            return parse_table(path.name, stream)
    except FileNotFoundError:
        raise MindaidError(f"{path} does not exist. Check the path and try again.") from None
    except OSError as error:
        raise MindaidError(f"{path.name} could not be read ({error.strerror}). Name a CSV file or workbook.") from None


def parse_table(name: str, stream: IO[bytes], keep: Callable[[str], bool] | None = None, spill: bool = False) -> Table:
    """`keep` picks columns by name, to save memory. `spill` drops cells past the last column instead of stopping."""
    content = _content(name, stream)
    if content.startswith(b"PK\x03\x04"):
        return _table(name, enumerate(workbook_rows(name, content, MAX_BYTES, MAX_CELLS), 1), ".", keep, spill)
    if content.startswith(b"PAR1"):
        return _table(name, enumerate(parquet_rows(name, content, MAX_CELLS), 1), ".", keep, spill)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MindaidError(f'{name} is not UTF-8 text. Save it as "CSV UTF-8" or as an .xlsx workbook.') from None
    if "\0" in text:
        raise MindaidError(f'{name} is not plain text. Save it as "CSV UTF-8" or as an .xlsx workbook.')
    return _table(name, delimited_rows(name, text), "", keep, spill)


def delimited_rows(name: str, text: str) -> Iterator[Row]:
    """Each row with its line's number, whichever separator the text uses."""
    return _text_rows(name, *_delimited(text))


def peek_header(head: bytes) -> list[str]:
    """The column names in the first bytes of a text table, for telling formats apart. Empty if it is no table."""
    try:
        if head.startswith(_GZIP):
            head = zlib.decompressobj(wbits=31).decompress(head, 1 << 19)
        rows = _sample(*_delimited(head.decode("utf-8-sig", errors="replace")))
    except zlib.error:
        return []
    return [cell.strip() for cell in rows[_header_place(rows)]] if rows else []


def _content(name: str, stream: IO[bytes]) -> bytes:
    content = stream.read(MAX_BYTES + 1)
    if content.startswith(_GZIP) and len(content) <= MAX_BYTES:
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise MindaidError(f"{name} is damaged or incomplete. Copy it again.") from None
    if len(content) > MAX_BYTES:
        raise MindaidError(f"{name} holds more than {MAX_BYTES // 10**6} MB. Split it into smaller files.")
    return content


def _delimited(text: str) -> tuple[str, str]:
    if stated := _SEP_LINE.match(text):
        return text[stated.end() :], stated[1]
    start = text[: 1 << 19]
    return text, max(_DELIMITERS, key=lambda delimiter: _fit(_sample(start, delimiter)) if delimiter in start else 0.1)


def _sample(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return list(islice((row for row in rows if _filled(row)), _SAMPLE_ROWS))
    except csv.Error:
        return []


def _fit(rows: list[list[str]]) -> float:
    """How many rows agree with the header's width."""
    rows = rows[_header_place(rows) :]
    if not rows or len(rows[0]) < 2:
        return 0
    return sum(1 if len(row) == len(rows[0]) else 0.6 * (len(row) > 1) for row in rows) + 1 - 1 / len(rows[0])


def _filled(row: list[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def _header_place(rows: list[list[str]]) -> int:
    """Titles and notes above the header fill fewer cells than it does."""
    widths = [_filled(row) for row in rows]
    widest = max(widths, default=0)
    for place, row in enumerate(rows):
        first = next(cell.strip() for cell in row if cell.strip())
        is_note = widths[place] <= 2 and widths[place] <= widest > 1 and first.endswith(":")
        if is_note or first.startswith("# ") or 2 * widths[place] <= widest:
            continue
        fuller = (
            later for later, width in zip(rows[place:20], widths[place:], strict=False) if width > 1.3 * widths[place]
        )
        if not row[0].strip() or not any(_names_only(later) for later in fuller):
            return place
    return 0


def _names_only(row: list[str]) -> bool:
    return all(_WORD.match(cell.strip()) for cell in row if cell.strip())


def _text_rows(name: str, text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            # A quote that is never closed swallows the rest of the file into one cell.
            if reader.line_num > line and row[-1].endswith(("\n", "\r")) and text.endswith(row[-1]):
                raise csv.Error
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise MindaidError(f"{name}, row {line}: a quotation mark is never closed. Close or remove it.") from None


def _table(
    name: str, numbered: Iterable[Row], decimal_mark: str, keep: Callable[[str], bool] | None, spill: bool
) -> Table:
    stripped = ((line, list(map(str.strip, row))) for line, row in numbered)
    filled = ((line, row) for line, row in stripped if any(row))
    start = list(islice(filled, _SAMPLE_ROWS))
    if not start:
        raise MindaidError(f"{name} is empty. Save it again with a header row and data.")
    place = _header_place([row for _, row in start])
    header, rows, lines = start[place][1], [], []
    width = len(header)
    wanted = [index for index, title in enumerate(header) if keep is None or keep(title)]
    for line, row in chain(start[place + 1 :], filled):
        if len(row) != width:
            if any(row[width:]) and not spill:
                raise MindaidError(
                    f"{name}, row {line}: {len(row)} cells under {width} column names. "
                    "Put quotes around any value that holds the separator, or name every column."
                )
            row = row[:width] + [""] * (width - len(row))
        # Files that were joined end to end repeat their header.
        if row != header:
            rows.append([row[index] for index in wanted] if keep else row)
            lines.append(line)
        if len(rows) * len(wanted) > MAX_CELLS:
            raise MindaidError(f"{name} holds more than {MAX_CELLS:,} cells. Split it into smaller files.")
    header = [header[index] for index in wanted]
    kept = [index for index, title in enumerate(header) if title or any(row[index] for row in rows)]
    if len(kept) < len(header):
        header, rows = [header[index] for index in kept], [[row[index] for index in kept] for row in rows]
    cells = islice(chain.from_iterable(rows), 20_000)
    return Table(name, _distinct(header), rows, lines, decimal_mark or shown_decimal_mark(cells))


def _distinct(header: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for place, title in enumerate(header, 1):
        name = " ".join(title.split()) or f"column {place}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names
