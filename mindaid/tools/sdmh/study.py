"""Trains a tagger on a study's essays, and gives it the paper's three tests."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from pydantic import BaseModel

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.infra.text import words
from mindaid.tools.sdmh.annotated import Example
from mindaid.tools.sdmh.essays import Essay, as_name
from mindaid.tools.sdmh.metrics import Agreement, compare
from mindaid.tools.sdmh.tagger import Card, Tagger
from mindaid.tools.sdmh.tags import SHORTEST_ESSAY
from mindaid.tools.sdmh.training.recipe import Recipe, Source

HELD_OUT = 0.3
FEWEST_ESSAYS = 20
MOST_LABELS = 100
# Where more than this share is too short for an essay, the texts are sentences, and none is left out.
_A_SET_OF_SENTENCES = 0.2
_CALIBRATION_SHARE = 0.1
_MOST_FOR_CALIBRATION = 300
_FEWEST_FOR_CALIBRATION = 20
_REPORT = "report.json"


class Report(BaseModel, frozen=True):
    recipe: Recipe
    trained_on: int
    # With fewer than 20 essays to spare for it, scores are left as the network gives them.
    calibrated_on: int
    too_short: int
    # Essays whose labels are a language model's, because nobody has reviewed them.
    model_labelled: int
    # P1: the held-out 30%. P2: essays labelled without a model. P3: essays that a model rewrote.
    tests: dict[str, Agreement]
    # A frozen MiniLM with logistic regression, on P1's split.
    baseline: Agreement


def labelled(essays: Sequence[Essay], source: str) -> list[Example]:
    """People's labels where there are any, and otherwise the model's. Label names get one spelling."""
    examples = []
    for essay in essays:
        labels = essay.model_labels if essay.given is None else essay.given
        if labels is None:
            raise MindaidError(f'{source}: essay {essay.id} has no labels. Give it "labels", or pass --labels COLUMN.')
        evidence = {as_name(label): quotes for label, quotes in essay.evidence.items() if label in labels}
        votes = {as_name(label): share for label, share in essay.votes.items()}
        names = frozenset(filter(None, map(as_name, labels)))
        examples.append(Example(essay.id or "", essay.text, names, evidence, votes=votes))
    return examples


def evaluate(tagger: Tagger, examples: Sequence[Example], only: Sequence[str] | None = None) -> Agreement:
    found = tagger.tag([example.text for example in examples])
    given = [{tag.label for tag in one.tags} & set(only or tagger.card.labels) for one in found]
    return compare([example.labels for example in examples], given)


def split(examples: Sequence[Example], share: float, seed: int) -> tuple[list[Example], list[Example]]:
    """The rest, and that share. Essays with the same text or the same id stay on one side."""
    # A second text under one id is the same writer, and goes where the first went.
    first_text = {example.id: _key(example) for example in reversed(examples)}
    groups = sorted(set(first_text.values()))
    chosen = set(Random(seed).sample(groups, round(len(groups) * share)))
    held = {_key(example) for example in examples if first_text[example.id] in chosen}
    return [one for one in examples if _key(one) not in held], [one for one in examples if _key(one) in held]


def _key(example: Example) -> str:
    return " ".join(words(example.text))


def train(
    essays: Sequence[Essay],
    recipe: Recipe,
    output: Path,
    *,
    by_people: Sequence[Example] = (),
    rewritten: Sequence[Example] = (),
    shortest: int | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Report:
    """Writes the tagger and report.json to `output`."""
    apart = {_key(example) for example in by_people}
    examples = [example for example in labelled(essays, "The training set") if _key(example) not in apart]
    labels = sorted({label for example in examples for label in example.labels})
    rest, held_out = split(examples, HELD_OUT, recipe.seed)
    if shortest is None:
        short = sum(len(example.text) < SHORTEST_ESSAY for example in examples)
        shortest = 0 if short > _A_SET_OF_SENTENCES * len(examples) else SHORTEST_ESSAY
    usable = [example for example in rest if len(example.text.strip()) >= shortest and words(example.text)]
    _check(usable, held_out, labels, recipe, shortest)
    # A rewritten essay is no test if the network has learned its original.
    seen = {example.id for example in rest}
    tests = {"P1": held_out, "P2": by_people, "P3": [example for example in rewritten if example.id not in seen]}
    if rewritten and not tests["P3"]:
        raise MindaidError("Every rewritten essay has the id of one that is trained on. Rewrite the whole set.")
    spared = min(len(usable) * _CALIBRATION_SHARE, _MOST_FOR_CALIBRATION)
    fitted, calibration = split(usable, spared / len(usable) * (spared >= _FEWEST_FOR_CALIBRATION), recipe.seed)

    require_extra("train", "torch", "transformers", "onnx", "sklearn")
    from mindaid.tools.sdmh.training.baseline import frozen_baseline
    from mindaid.tools.sdmh.training.fit import export, fit

    output.mkdir(parents=True, exist_ok=True)
    exclusive = len(labels) > 1 and all(len(example.labels) == 1 for example in examples)
    card = Card(labels=labels, encoder=recipe.encoder, head=recipe.head, exclusive=exclusive)
    tagger = export(fit(recipe, labels, [Source(fitted)], progress), card, calibration, output)
    report = Report(
        recipe=recipe,
        trained_on=len(fitted),
        calibrated_on=len(calibration),
        too_short=len(rest) - len(usable),
        model_labelled=sum(essay.given is None for essay in essays),
        tests={name: evaluate(tagger, its_essays) for name, its_essays in tests.items() if its_essays},
        baseline=compare([example.labels for example in held_out], frozen_baseline(card, usable, held_out)),
    )
    (output / _REPORT).write_text(report.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return report


def _check(usable: list[Example], held_out: list[Example], labels: list[str], recipe: Recipe, shortest: int) -> None:
    if len(usable) < FEWEST_ESSAYS or not held_out:
        raise MindaidError(
            f"After the split, {len(usable)} essays of {shortest} characters or more are left to train on. "
            f"Give enough for {FEWEST_ESSAYS}, or lower --shortest."
        )
    if not 0 < len(labels) <= MOST_LABELS:
        raise MindaidError(f"The essays have {len(labels):,} labels, not 1 to {MOST_LABELS}. Check --labels COLUMN.")
    if unknown := sorted(set(recipe.lambdas) - set(labels)):
        raise MindaidError(f'--lambda names "{unknown[0]}", which no essay has. Check its spelling.')
