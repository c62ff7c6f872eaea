"""Real questions to counsellors, with labels that are kept apart from their text."""

from collections.abc import Iterator
from pathlib import Path

from mindaid.infra.tables import read_table
from mindaid.infra.text import sentences
from mindaid.tools.sdmh.annotated import Example

FILE = Path("safety", "counselchat", "20200325_counsel_chat.csv.gz")


def read_counselchat(public_data: Path, labels: Path) -> Iterator[Example]:
    """Each line of `labels` has a question's number, a tab, and `label` or `label:sentence` with commas between.

    The title is sentence 0.
    """
    table = read_table(public_data / FILE)
    columns = (table.column(name).cells for name in ("questionID", "questionTitle", "questionText"))
    questions = {number: (title, text) for number, title, text in zip(*columns, strict=True)}
    for line in labels.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        number, _, marks = line.partition("\t")
        title, text = questions[number]
        numbered = [title, *sentences(text)]
        evidence: dict[str, list[str]] = {}
        for label, _, place in (mark.partition(":") for mark in marks.split(",") if mark not in ("", "-")):
            evidence.setdefault(label, []).extend(numbered[int(place) : int(place) + 1] if place else [])
        yield Example(f"counselchat-{number}", f"{title}\n{text}", frozenset(evidence), evidence)
