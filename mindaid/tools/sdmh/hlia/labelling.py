"""Searches for a prompt strategy, then labels or rewrites essays. Each goes on where an earlier run stopped."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from mindaid.edge.engine import Engine
from mindaid.infra.errors import MindaidError
from mindaid.tools.sdmh.essays import Essay, as_name
from mindaid.tools.sdmh.hlia.asking import STRATEGIES, Annotator, rewritten
from mindaid.tools.sdmh.metrics import Agreement, compare, correlation, partial_correlation
from mindaid.tools.sdmh.taxonomy import Taxonomy

BAR = 0.8
FEWEST_SEEDS = 20
_LABELLED, _REWRITTEN, _ANSWERS, _SEARCH = "labelled.jsonl", "rewritten.jsonl", "answers.jsonl", "search.json"


class Trial(BaseModel, frozen=True):
    strategy: str
    # On "any determinant", controlling for the labels. None where they leave nothing to explain.
    partial_correlation: float | None
    # The same with no control, which stands in when there is no partial one.
    correlation: float
    agreement: Agreement

    @property
    def measure(self) -> float:
        return self.correlation if self.partial_correlation is None else self.partial_correlation


class Search(BaseModel, frozen=True):
    model: str
    trials: list[Trial]
    best: str
    passed: bool


class _Answer(BaseModel, frozen=True):
    # A hash of everything that the answer depends on.
    key: str = ""
    labels: list[str] = []
    reasons: dict[str, str] = {}
    text: str = ""


class Project:
    """A folder that holds one study's work. It holds essays, so only its owner can open it."""

    def __init__(self, folder: Path, engine: Engine, taxonomy: Taxonomy, progress: Callable[[str], None]) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder, self._engine, self._taxonomy, self._progress = folder, engine, taxonomy, progress

    def search(self, seeds: Sequence[Essay]) -> Search:
        """Tries each strategy on essays that people labelled, and stops at the first that passes the bar."""
        people = [people_labels(essay, self._taxonomy) for essay in seeds]
        if len(seeds) < FEWEST_SEEDS or all(people) or not any(people):
            raise MindaidError(f"The search needs {FEWEST_SEEDS} essays or more, some with a label and some with none.")
        trials: list[Trial] = []
        for strategy in STRATEGIES:
            model = [answer.labels for answer in self._answers(seeds, strategy)]
            trials.append(
                Trial(
                    strategy=strategy,
                    partial_correlation=partial_correlation(people, model, list(self._taxonomy.labels)),
                    correlation=correlation(people, model),
                    agreement=compare(people, model),
                )
            )
            if trials[-1].measure > BAR:
                break
        best = max(trials, key=lambda trial: trial.measure)
        found = Search(model=self._engine.name, trials=trials, best=best.strategy, passed=best.measure > BAR)
        self._write(_SEARCH, found.model_dump_json(indent=2))
        return found

    def passed_strategy(self) -> str:
        try:
            found = Search.model_validate_json((self._folder / _SEARCH).read_bytes())
        except (FileNotFoundError, ValidationError):
            raise MindaidError(
                f"{self._folder} has no search. Run `mindaid sdmh search`, or pass --strategy."
            ) from None
        if found.model != self._engine.name:
            raise MindaidError(f"The search was made with {found.model}. Run it again with this model.")
        if not found.passed:
            raise MindaidError(f"No strategy passed {BAR}. Try a larger model, or pass --strategy {found.best}.")
        return found.best

    def label(self, essays: Sequence[Essay], strategy: str) -> Path:
        """Any labels that people gave are kept beside the model's."""
        by = {"model": self._engine.name, "strategy": strategy}
        lines = [
            essay.model_copy(update={"model_labels": answer.labels, "reasons": answer.reasons, **by})
            for essay, answer in zip(essays, self._answers(essays, strategy), strict=True)
        ]
        return self._write(_LABELLED, as_lines(lines))

    def rewrite(self, essays: Sequence[Essay]) -> Path:
        """Each keeps its id and labels. Its evidence quoted the old words, so that goes."""
        answers = self._resumed(essays, "rewriting", None, lambda text: _Answer(text=rewritten(self._engine, text)))
        lines = [
            essay.model_copy(update={"text": answer.text, "evidence": {}, "rewritten_by": self._engine.name})
            for essay, answer in zip(essays, answers, strict=True)
        ]
        return self._write(_REWRITTEN, as_lines(lines))

    def _answers(self, essays: Sequence[Essay], strategy: str) -> list[_Answer]:
        annotator = Annotator(self._engine, self._taxonomy, strategy)
        # Help and titles can be reworded without asking the model again.
        told = {"definition", "excludes", "keywords", "example", "counterexample"}
        guidance = self._taxonomy.model_dump_json(include={"labels": {"__all__": told}})
        return self._resumed(essays, strategy, guidance, lambda text: _labels(annotator, text))

    def _resumed(
        self, essays: Sequence[Essay], job: str, guidance: str | None, answer: Callable[[str], _Answer]
    ) -> list[_Answer]:
        """Each answer is saved as it comes, and is not asked for again."""
        path, setup = self._folder / _ANSWERS, [self._engine.name, job, guidance]
        keys = [hashlib.sha256(json.dumps([setup, essay.text]).encode()).hexdigest() for essay in essays]
        try:
            with FileLock(path.with_suffix(".lock"), timeout=0), open(path, "a+b", opener=_private) as file:
                file.seek(0)
                saved = file.read()
                # An interrupted run can leave half a line.
                saved = saved[: saved.rfind(b"\n") + 1]
                file.truncate(len(saved))
                known = {one.key: one for one in map(_Answer.model_validate_json, saved.splitlines())}
                for done, (key, essay) in enumerate(zip(keys, essays, strict=True), 1):
                    if key not in known:
                        known[key] = answer(essay.text).model_copy(update={"key": key})
                        file.write(known[key].model_dump_json().encode() + b"\n")
                        file.flush()
                    self._progress(f"{job}: {done:,} of {len(essays):,} essays, {done / len(essays):.0%}")
        except Timeout:
            raise MindaidError(f"Another run is using {self._folder}. Wait for it, or name another folder.") from None
        except ValidationError:
            raise MindaidError(f"{path} is damaged. Delete it, and the model is asked again.") from None
        return [known[key] for key in keys]

    def _write(self, name: str, content: str) -> Path:
        draft = self._folder / f"{name}.part"
        draft.touch(mode=0o600)
        draft.write_text(content, encoding="utf-8")
        return draft.replace(self._folder / name)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _labels(annotator: Annotator, text: str) -> _Answer:
    verdicts = annotator.verdicts(text)
    return _Answer(
        labels=[label for label, verdict in verdicts.items() if verdict.applies],
        reasons={label: verdict.reason for label, verdict in verdicts.items() if verdict.reason},
    )


def people_labels(essay: Essay, taxonomy: Taxonomy) -> list[str]:
    if essay.given is None:
        raise MindaidError(f'Essay {essay.id} has no labels from people. Give it "labels", or pass --labels COLUMN.')
    labels = [as_name(label) for label in essay.given]
    if unknown := [label for label in labels if label not in taxonomy.labels]:
        raise MindaidError(
            f'Essay {essay.id}: "{unknown[0][:40]}" is not in the taxonomy. Correct it, or add it there.'
        )
    return labels


def as_lines(essays: Sequence[Essay]) -> str:
    return "".join(f"{essay.model_dump_json(exclude_defaults=True)}\n" for essay in essays)


def reviewed_agreement(essays: Sequence[Essay]) -> Agreement | None:
    """The model's labels against people's, over the essays that have both."""
    both = [(one.given, one.model_labels) for one in essays if one.given is not None and one.model_labels is not None]
    return compare([list(map(as_name, theirs)) for theirs, _ in both], [its for _, its in both]) if both else None
