"""Measures the shipped tagger on held-out essays and real questions, beside its baselines."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from mindaid.evals.held_out import FOLDER
from mindaid.evals.sdmh_zero_shot import HYPOTHESES, ZeroShot
from mindaid.tools.sdmh.annotated import Example, read_annotated
from mindaid.tools.sdmh.counselchat import read_counselchat
from mindaid.tools.sdmh.metrics import Agreement, compare
from mindaid.tools.sdmh.study import evaluate
from mindaid.tools.sdmh.tagger import Tagger

Split = Literal["dev", "test"]
_BARS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.97, 0.98, 0.99)


def essays_file(split: Split) -> Path:
    return FOLDER / f"sdmh.{split}.txt"


def check(
    split: Split, taggers: Mapping[str, Tagger], public_data: Path | None, zero_shot_cache: Path | None
) -> dict[str, dict[str, Agreement]]:
    """By set, then by method. The questions need the public data, and the zero-shot model a file for its scores."""
    sets = {"synthetic essays": list(read_annotated([essays_file(split)]))}
    if public_data:
        sets["counselchat"] = list(read_counselchat(public_data, FOLDER / "sdmh.counselchat.tsv"))
    return {
        name: {
            **{method: evaluate(tagger, examples) for method, tagger in taggers.items()},
            **dict(_zero_shot(examples, zero_shot_cache) if zero_shot_cache else ()),
        }
        for name, examples in sets.items()
    }


def _zero_shot(examples: Sequence[Example], cache: Path) -> Iterator[tuple[str, Agreement]]:
    """At the usual bar, and at the bar that suits these very essays best, which flatters it."""
    scores = ZeroShot().cached_scores([example.text for example in examples], cache)

    def at(bar: float) -> Agreement:
        tagged = [[label for label, score in zip(HYPOTHESES, row, strict=True) if score >= bar] for row in scores]
        return compare([example.labels for example in examples], tagged)

    best = max(_BARS, key=lambda bar: at(bar).macro_f1 or 0.0)
    yield "zero-shot", at(0.5)
    yield f"zero-shot, best bar ({best})", at(best)
