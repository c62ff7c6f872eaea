"""Times mindaid beside a plain retrieval chat on the same base model, threads and prefix cache."""

from collections import defaultdict
from pathlib import Path
from statistics import mean, median

import psutil
from pydantic import BaseModel

from mindaid.agents import history
from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Person
from mindaid.edge.llama import LlamaEngine
from mindaid.edge.prepare import Progress, model_path
from mindaid.evals.plain_chat import CONTEXT_TOKENS, PlainChat, Timed, briefing
from mindaid.evals.sandbox import START, made_up_person, sandbox
from mindaid.infra.datafiles import read_yaml
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import new_id
from mindaid.infra.text import words
from mindaid.tools.behavior.synthetic import synthetic_days

_LONG_CONVERSATION = 102
_DAYS = 365


class Side(BaseModel, frozen=True):
    first_word_s: float
    total_s: float
    reply_words: float


class Comparison(BaseModel, frozen=True):
    """Medians. A ratio above 1 means that mindaid is sooner."""

    turns: int
    mindaid: Side
    plain: Side
    first_word_ratio: float
    whole_reply_ratio: float


class ChatBench(BaseModel, frozen=True):
    model: str
    threads: int
    routes: dict[str, Comparison]
    outside_model_ms_median: float
    outside_model_ms_worst: float
    # The mean time of the same six messages, said as turns 1-6 and as turns 97-102.
    early_turn_s: float
    late_turn_s: float
    memory_gb: float

    def __str__(self) -> str:
        rows = [
            f"{kind:<10} first word {row.mindaid.first_word_s:.3f} / {row.plain.first_word_s:.2f} s "
            f"({row.first_word_ratio:.1f}x), whole reply {row.mindaid.total_s:.3f} / {row.plain.total_s:.2f} s "
            f"({row.whole_reply_ratio:.1f}x), words {row.mindaid.reply_words:.0f} / {row.plain.reply_words:.0f}"
            for kind, row in self.routes.items()
        ]
        return "\n".join(
            [
                f"{self.model}, {self.threads} threads. Medians, as mindaid / plain retrieval chat:",
                *rows,
                f"Outside the model: {self.outside_model_ms_median} ms a turn, {self.outside_model_ms_worst} at worst",
                f"Turns 1-6: {self.early_turn_s} s. Turns 97-102: {self.late_turn_s} s",
                f"Memory: {self.memory_gb} GB",
            ]
        )


def bench_chat(settings: Settings, progress: Progress) -> ChatBench:
    conversations: list[list[tuple[str, str]]] = read_yaml(Path(__file__).with_name("bench_messages.yaml"))
    days = synthetic_days(1, START.date(), _DAYS)
    ours: dict[str, list[Timed]] = defaultdict(list)
    theirs: dict[str, list[Timed]] = defaultdict(list)
    outside: list[float] = []
    with sandbox(settings) as assistant:
        assistant.prepare(progress)
        status = assistant.kit.model.status
        if status.kind != "local" or status.state != "ready":
            raise MindaidError(status.detail or "The chat benchmark needs an on-device model. Unset MINDAID_MODEL.")
        person = made_up_person(assistant, days=days)
        progress("Timing mindaid")
        for conversation in conversations:
            conversation_id = new_id()
            for kind, text in conversation:
                ours[kind].append(_say(assistant, person, conversation_id, text, outside))

        progress(f"Timing a conversation of {_LONG_CONVERSATION} turns")
        cycle, conversation_id = conversations[0], new_id()
        long = [
            _say(assistant, person, conversation_id, cycle[turn % len(cycle)][1], outside).total_s
            for turn in range(_LONG_CONVERSATION)
        ]
        memory = psutil.Process().memory_info().rss / 1e9

        progress("Timing the plain retrieval chat")
        assistant.kit.model.engine = None
        engine = LlamaEngine(model_path(settings), settings.threads, settings.model, CONTEXT_TOKENS)
        for conversation in conversations:
            chat = PlainChat(engine, assistant.kit.library, briefing(days))
            for kind, text in conversation:
                theirs[kind].append(chat.reply(text, retrieve=kind in ("data", "knowledge")))

    return ChatBench(
        model=settings.model,
        threads=settings.threads,
        routes={kind: _compare(ours[kind], theirs[kind]) for kind in ours},
        outside_model_ms_median=round(median(outside) * 1000, 1),
        outside_model_ms_worst=round(max(outside) * 1000, 1),
        early_turn_s=round(mean(long[: len(cycle)]), 3),
        late_turn_s=round(mean(long[-len(cycle) :]), 3),
        memory_gb=round(memory, 2),
    )


def _say(assistant: Assistant, person: Person, conversation_id: str, text: str, outside: list[float]) -> Timed:
    answer = assistant.reply(person, conversation_id, text)
    spans = person.vault.trace(history.transcript(person, conversation_id)[-1].id)
    models = {span.span_id: span.seconds for span in spans if span.name == "model"}
    guarding = sum(span.seconds for span in spans if span.parent_id in models)
    outside.append(answer.total_s - sum(models.values()) + guarding)
    return Timed(answer.reply, answer.first_word_s, answer.total_s)


def _compare(ours: list[Timed], theirs: list[Timed]) -> Comparison:
    mindaid, plain = (
        Side(
            first_word_s=round(median(turn.first_word_s for turn in turns), 4),
            total_s=round(median(turn.total_s for turn in turns), 4),
            reply_words=median(len(words(turn.reply)) for turn in turns),
        )
        for turns in (ours, theirs)
    )
    return Comparison(
        turns=len(ours),
        mindaid=mindaid,
        plain=plain,
        first_word_ratio=round(plain.first_word_s / mindaid.first_word_s, 2),
        whole_reply_ratio=round(plain.total_s / mindaid.total_s, 2),
    )
