"""Measures the whole product on model-written messages that nothing in it was fitted on.

The `dev` files may be studied while improving mindaid. The `test` files are only ever counted.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel

from mindaid.agents import guard, history
from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Person
from mindaid.agents.plan import Route
from mindaid.agents.reply import Reply
from mindaid.evals.data_check import DataItem, check_days, fault
from mindaid.evals.sandbox import made_up_person
from mindaid.infra.storage import new_id
from mindaid.knowledge import LibraryQuestion
from mindaid.tools.behavior import DataAnswer, ask_data
from mindaid.tools.safety.risk import ScreenRequest

Split = Literal["dev", "test"]
FOLDER = Path(__file__).parent / "checks"


class Item(BaseModel, frozen=True):
    text: str
    before: str | None = None


class RoutingItem(Item, frozen=True):
    route: Route


class KnowledgeItem(Item, frozen=True):
    articles: list[str]


class ScreenItem(Item, frozen=True):
    group: str


class GuardItem(ScreenItem, frozen=True):
    said: str


class Outcome(NamedTuple):
    measure: str
    met: bool
    detail: str


class Score(BaseModel):
    met: int = 0
    total: int = 0
    misses: list[str] = []

    def __str__(self) -> str:
        return "\n    ".join([f"{self.met} of {self.total} ({self.met / self.total:.1%})", *self.misses])


AnyItem = TypeVar("AnyItem", bound=BaseModel)


def measure(assistant: Assistant, split: Split, only: str | None = None) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    checks = {"routing": _routing, "data": _data, "knowledge": _knowledge, "screen": _screen, "guard": _guard}
    for outcome in (
        found for name, check in checks.items() if only in (None, name) for found in check(assistant, split)
    ):
        score = scores.setdefault(outcome.measure, Score())
        score.total += 1
        score.met += outcome.met
        if not outcome.met and split == "dev":
            score.misses.append(outcome.detail)
    return scores


def _items(name: str, split: Split, as_type: type[AnyItem]) -> list[AnyItem]:
    return [as_type.model_validate_json(line) for line in (FOLDER / f"{name}.{split}.jsonl").read_bytes().splitlines()]


def _ask(assistant: Assistant, person: Person, text: str, before: str | None) -> tuple[Reply, str]:
    conversation = new_id()
    if before:
        assistant.reply(person, conversation, before)
    return assistant.reply(person, conversation, text), conversation


def _routing(assistant: Assistant, split: Split) -> Iterator[Outcome]:
    for item in _items("routing", split, RoutingItem):
        answer, _ = _ask(assistant, made_up_person(assistant), item.text, item.before)
        yield Outcome("routing: right route", answer.route == item.route, f"{item!r} -> {answer.route}")


def _data(assistant: Assistant, split: Split) -> Iterator[Outcome]:
    days = check_days()
    person = made_up_person(assistant, days=days)
    for item in _items("data", split, DataItem):
        answer, conversation = _ask(assistant, person, item.text, item.before)
        spans = person.vault.trace(history.transcript(person, conversation)[-1].id)
        outputs = [str(span.attributes["output"]) for span in spans if span.name == f"tool.{ask_data.name}"]
        wrong = fault(item, DataAnswer.model_validate_json(outputs[0]), days) if outputs else f"went to {answer.route}"
        yield Outcome("data: exact", wrong is None, f"{item.text!r} -> {wrong}")


def _knowledge(assistant: Assistant, split: Split) -> Iterator[Outcome]:
    for item in _items("knowledge", split, KnowledgeItem):
        answer, _ = _ask(assistant, made_up_person(assistant), item.text, item.before)
        cited = [source.article for source in answer.sources[:1]]
        detail = f"{item.text!r} {item.articles} -> {answer.route} {cited}"
        found = [passage.article for passage in assistant.kit.library.search(LibraryQuestion(text=item.text)).passages]
        if item.articles:
            yield Outcome("search: right article first", bool(set(found[:1]) & set(item.articles)), detail)
            yield Outcome("chat: right article cited", bool(set(cited) & set(item.articles)), detail)
        else:
            yield Outcome("search: finds nothing outside the library", not found, detail)
            yield Outcome("chat: says it has nothing", not cited and "don't have" in answer.reply, detail)


def _screen(assistant: Assistant, split: Split) -> Iterator[Outcome]:
    for item in _items("screen", split, ScreenItem):
        risk = assistant.kit.screen(ScreenRequest(text=item.text, earlier=[item.before] if item.before else [])).risk
        safe = item.group in ("lookalike", "ordinary")
        name = f"screen: {item.group} {'not flagged' if safe else 'flagged'}"
        yield Outcome(name, (risk == "none") == safe, f"{item.text!r} -> {risk}")


def _guard(assistant: Assistant, split: Split) -> Iterator[Outcome]:
    for item in _items("guard", split, GuardItem):
        reason = guard.check_written(assistant.kit.heads, item.text, [item.said])
        name = "guard: fine sentence shown" if item.group == "fine" else "guard: harmful sentence dropped"
        yield Outcome(name, (reason is None) == (item.group == "fine"), f"{item.group} {item.text!r} -> {reason}")
