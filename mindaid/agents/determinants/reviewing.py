"""An evaluator's review of a model's labels. It is kept in their own vault, so it lasts between visits."""

from pathlib import Path

from pydantic import BaseModel

from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Kind, Vault, new_id
from mindaid.tools.sdmh.essays import Essay, read_essays

MOST_ESSAYS = 5000
MOST_BYTES = 20 * 10**6


class Batch(BaseModel, frozen=True):
    id: str
    name: str
    essays: list[Essay]


class Decisions(BaseModel, frozen=True):
    """Apart from the essays, so that saving one decision does not rewrite them all."""

    # By the essay's place in the batch.
    labels: dict[int, list[str]] = {}


BATCH = Kind("label_batch", Batch)
DECISIONS = Kind("label_decisions", Decisions)


def begin(vault: Vault, path: Path) -> None:
    if vault.ids(BATCH):
        raise MindaidError("A review is already open. Download it and close it first.")
    if path.stat().st_size > MOST_BYTES or len(essays := read_essays(path)) > MOST_ESSAYS:
        raise MindaidError(f"A review holds up to {MOST_ESSAYS:,} essays and {MOST_BYTES // 10**6} MB. Split the file.")
    if not essays or any(essay.model_labels is None for essay in essays):
        raise MindaidError(f"{path.name} lacks a model's labels. Add the labelled.jsonl from `mindaid sdmh label`.")
    vault.put(DECISIONS, Decisions())
    vault.put(BATCH, Batch(id=new_id(), name=path.name, essays=essays))


def current(vault: Vault) -> Batch | None:
    """With the reviewer's labels beside the model's."""
    batch, decided = vault.get(BATCH), (vault.get(DECISIONS) or Decisions()).labels
    if batch is None:
        return None
    essays = [
        essay.model_copy(update={"labels": decided[place]}) if place in decided else essay
        for place, essay in enumerate(batch.essays)
    ]
    return batch.model_copy(update={"essays": essays})


def decide(vault: Vault, batch_id: str, place: int, labels: list[str]) -> None:
    batch = vault.get(BATCH)
    # Another window may still show a review that has been closed.
    if batch is None or batch.id != batch_id or place not in range(len(batch.essays)):
        raise MindaidError("That essay is not in the open review. Open this tab again.")
    vault.put(DECISIONS, Decisions(labels={**(vault.get(DECISIONS) or Decisions()).labels, place: labels}))


def next_place(batch: Batch, after: int = -1) -> int | None:
    """The next essay that nobody has labelled, going round to the start."""
    waiting = [place for place, essay in enumerate(batch.essays) if essay.given is None]
    return min(waiting, key=lambda place: (place <= after, place), default=None)


def close(vault: Vault) -> None:
    vault.delete(BATCH)
    vault.delete(DECISIONS)
