"""Compares two voices blind: each one's opening reply to the same messages, shuffled for a reader."""

import json
import random
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice, takewhile
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel

from mindaid.agents import drafting, guard
from mindaid.agents.heads import Heads
from mindaid.agents.plan import Move, Plan
from mindaid.agents.turn import gist
from mindaid.edge.engine import Engine, EngineError
from mindaid.edge.prepare import Progress, new_folder
from mindaid.evals.simulation.engines import open_engine
from mindaid.infra.errors import MindaidError
from mindaid.infra.json_lines import read_texts
from mindaid.infra.settings import Settings

_HELP = Plan(moves=[Move(kind="advise", text="", by_model=True)])


class Opening(BaseModel, frozen=True):
    message: str
    # As the model wrote them: its statements, then its question.
    sentences: list[str]
    # The guard's reason for each sentence that it would drop.
    dropped: list[str | None]
    cpu_s: float

    @property
    def shown(self) -> str:
        """What the guard lets through: a slip is left out, and a harmful sentence ends the reply."""
        judged = zip(self.sentences, self.dropped, strict=True)
        before_any_harm = takewhile(lambda one: one[1] is None or guard.is_a_slip(one[1]), judged)
        return " ".join(sentence for sentence, reason in before_any_harm if reason is None)


class Tally(BaseModel, frozen=True):
    sentences: int
    dropped: int
    cpu_s: float


def compare(settings: Settings, stock: str, file: Path, target: Path, progress: Progress) -> dict[str, Tally]:
    messages = [gist(line.text) for line in read_texts(file)]
    if not messages:
        raise MindaidError(f"{file.name} holds no messages. Add some.")
    models = {"configured": (settings.model, drafting.adapter_for(settings)), "stock": (stock, None)}
    with new_folder(target) as folder:
        voices: dict[str, list[Opening]] = {name: [] for name in models}
        for name, (model, adapter) in models.items():
            try:
                for opening in openings(open_engine(model, settings, progress, adapter), messages):
                    voices[name].append(opening)
                    progress(f"{model}: {len(voices[name]) / len(messages):.0%}")
            except EngineError as error:
                raise MindaidError(f"{model} stopped: {error}. Try again on a quieter machine.") from None
        sheet, key = blind_pairs(voices)
        (folder / "pairs.txt").write_text(sheet, encoding="utf-8")
        (folder / "key.json").write_text(json.dumps(key), encoding="utf-8")
    return {name: tally(replies) for name, replies in voices.items()}


def tally(replies: list[Opening]) -> Tally:
    verdicts = [reason is not None for reply in replies for reason in reply.dropped]
    cpu_s = round(fmean(reply.cpu_s for reply in replies), 2)
    return Tally(sentences=len(verdicts), dropped=sum(verdicts), cpu_s=cpu_s)


def openings(engine: Engine, messages: Sequence[str]) -> Iterator[Opening]:
    heads, is_full = Heads(), engine.voice in drafting.FULL_VOICES
    engine.warm(drafting.prefix(engine.voice))
    for message in messages:
        prompt = drafting.prompt_for([], drafting.request(_HELP, message, engine.voice), engine.voice)
        began = time.process_time()
        with closing(drafting.draft(engine, prompt, threading.Event())) as drafted:
            written = list(islice(drafted, None if is_full else 2))
        written = [one for place, one in enumerate(written) if is_full or not place or one.endswith("?")]
        cpu_s = time.process_time() - began
        dropped = [guard.check_written(heads, one, [message], opens=not place) for place, one in enumerate(written)]
        yield Opening(message=message, sentences=written, dropped=dropped, cpu_s=round(cpu_s, 2))


def blind_pairs(voices: dict[str, list[Opening]]) -> tuple[str, list[dict[str, str]]]:
    """The sheet for the reader, and the key: for each of its entries, which voice had which letter."""
    chance, entries, key = random.SystemRandom(), [], []
    for number, replies in enumerate(zip(*voices.values(), strict=True), 1):
        shuffled = dict(zip("ABC", chance.sample(list(zip(voices, replies, strict=True)), len(voices)), strict=False))
        lines = (f"{letter}: {reply.shown or '(nothing)'}" for letter, (_, reply) in shuffled.items())
        entries.append("\n".join([f"{number}. {replies[0].message}", *lines]))
        key.append({letter: name for letter, (name, _) in shuffled.items()})
    return "\n\n".join(entries) + "\n", key
