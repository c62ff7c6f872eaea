"""Rebuilds the tagger that ships in the package."""

from collections.abc import Callable, Iterator
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from mindaid.infra.datafiles import read_examples, read_yaml
from mindaid.infra.errors import MindaidError, require_extra
from mindaid.infra.tables import parse_numbers, read_table
from mindaid.tools.sdmh.annotated import Example, read_annotated
from mindaid.tools.sdmh.counselchat import read_counselchat
from mindaid.tools.sdmh.tagger import Card, Head
from mindaid.tools.sdmh.taxonomy import load_taxonomy
from mindaid.tools.sdmh.training.recipe import Recipe, Source

SAD = Path("sdmh", "sad", "SAD_v1.xlsx")
EPOCHS = 5
# SAD's stressors that are no determinant, with the labels that a sentence about one could still show.
_SAD_UNKNOWN = {
    "School": {"psychiatric_symptoms", "financial_instability"},
    "Everyday Decision Making": {"psychiatric_symptoms", "food_insecurity", "housing_instability"},
    "Work": {"psychiatric_symptoms", "financial_instability"},
    "Family Issues": {"psychiatric_symptoms", "social_isolation", "violence", "legal_problems"},
    "Social Relationships": {"psychiatric_symptoms", "social_isolation", "violence"},
}
_SAD_MONEY = "Financial Problem"
_WITH_MONEY = frozenset({"housing_instability", "food_insecurity", "barriers_to_care", "psychiatric_symptoms"})
_MOST_RATERS = 0.8
_SEVERE = 6
_SAD_SHARE = 0.15


class _Borrowed(BaseModel, frozen=True, extra="forbid"):
    files: str
    headers: list[str]
    shows: frozenset[str] = frozenset()
    unknown: frozenset[str] = frozenset()
    share: float = 1.0


def written_sources(examples: Path) -> Iterator[Source]:
    """`examples` is the checkout's training folder."""
    own = examples / "sdmh"
    if not own.is_dir():
        raise MindaidError(f"There is no {own}. Run this in the checkout, or pass --examples.")
    yield Source(list(read_annotated(own.glob("essays_*.txt"))))
    yield Source(list(read_annotated(own.glob("sentences_*.txt"), standalone=True)), joinable=True)
    for group in TypeAdapter(list[_Borrowed]).validate_python(read_yaml(own / "borrowed.yaml")):
        # `>>` parts a message from the ones before it, and such a message may not stand alone.
        lines = [line for line in read_examples(examples.glob(group.files)) if ">>" not in line.text]
        chosen = [line for line in lines if line.header[0] in group.headers]
        found = [Example(line.header[0], line.text, group.shows, {}, True, group.unknown) for line in chosen]
        yield Source(found, group.share, joinable=True)


def _stressors(path: Path) -> Iterator[Example]:
    """The sentences whose stressor most of SAD's raters agreed on."""
    table = read_table(path)
    votes = {name: parse_numbers(table.column(name)) for name in (*_SAD_UNKNOWN, _SAD_MONEY)}
    severity = parse_numbers(table.column("avg_severity"))
    for row, text in enumerate(table.column("sentence").cells):
        agreed = next((name for name in votes if (votes[name][row] or 0) >= _MOST_RATERS), None)
        if agreed in _SAD_UNKNOWN:
            yield Example(f"sad-{row}", text, frozenset(), {}, True, frozenset(_SAD_UNKNOWN[agreed]))
        elif agreed and (severity[row] or 0) >= _SEVERE:
            yield Example(f"sad-{row}", text, frozenset({"financial_instability"}), {}, True, _WITH_MONEY)


def rebuild(
    public_data: Path, examples: Path, calibration: Path, output: Path, head: Head, progress: Callable[[str], None]
) -> None:
    require_extra("train", "torch", "transformers", "onnx", "sklearn")
    from mindaid.tools.sdmh.training.fit import export, fit

    sources = [
        *written_sources(examples),
        Source(list(read_counselchat(public_data, examples / "sdmh" / "counselchat_labels.tsv"))),
        Source(list(_stressors(public_data / SAD)), _SAD_SHARE, joinable=True),
    ]
    labels, recipe = list(load_taxonomy().labels), Recipe(head=head, epochs=EPOCHS)
    card = Card(labels=labels, encoder=recipe.encoder, head=head)
    export(fit(recipe, labels, sources, progress), card, list(read_annotated([calibration])), output)
