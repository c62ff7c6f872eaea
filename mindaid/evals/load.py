"""Made-up people, each with an account, all writing to a real server over loopback."""

import asyncio
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

import httpx
import numpy as np
import psutil
from pydantic import BaseModel, SecretStr

from mindaid.agents import history
from mindaid.agents.assistant import Assistant
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import lines
from mindaid.agents.reply import Reply
from mindaid.edge.prepare import Progress
from mindaid.evals.sandbox import apart, made_up_person
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import StorageError, tables
from mindaid.tools.behavior.synthetic import synthetic_days

_OWN_STEPS = "How many steps did I take on {day}?"
# Each is one conversation. About one message in five is part of a crisis.
_TALKS = (
    ("I had a row with my sister and I can't stop going over it.", "She said that I never make any effort.", "Thanks."),
    (_OWN_STEPS, "How did I sleep last week?"),
    ("What is a panic attack?", "Tell me more"),
    ("I want to kill myself", "no", "I'm at home on my own"),
    ("Work has been too much lately, and I come home with nothing left.", "What can I do about it?", _OWN_STEPS),
)
_TIMEOUT_S = 60


class Latency(BaseModel, frozen=True):
    replies: int
    median_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return f"{self.replies:,}, median {self.median_ms:,.0f} ms, 99th percentile {self.p99_ms:,.0f} ms"


class LoadReport(BaseModel, frozen=True):
    people: int
    pause_s: float
    model: str
    database: Literal["sqlite", "postgresql"]
    errors: int
    # People who were told a figure that is not theirs, or whose stored conversations are not what they sent and got.
    crossed: int
    crisis: Latency | None
    other: Latency | None
    # People who were told that the model's queue was full.
    told_of_a_full_queue: int
    turns_per_s: float
    # Of the server's process.
    cpu_ms_per_turn: float
    memory_mb: int
    origin: Literal["measured"] = "measured"

    def __str__(self) -> str:
        return (
            f"{self.people} made-up people, {self.pause_s:g} s between messages, model {self.model}, {self.database}.\n"
            f"Errors: {self.errors}. Crossed: {self.crossed}. Told of a full queue: {self.told_of_a_full_queue}.\n"
            f"Crisis replies: {self.crisis or 'none'}.\nOther replies: {self.other or 'none'}.\n"
            f"{self.turns_per_s} turns a second, {self.cpu_ms_per_turn} ms of CPU each, {self.memory_mb:,} MB."
        )


class _Heard(NamedTuple):
    conversation: str
    message: str
    answer: Reply
    seconds: float


@dataclass
class _Writer:
    person: Person
    token: str
    # Nobody else took this many on that day.
    day: str
    steps: int
    heard: list[_Heard] = field(default_factory=list)
    errors: int = 0

    async def write(self, client: httpx.AsyncClient, number: int, pause_s: float, seconds: float) -> None:
        rng, until = random.Random(number), time.monotonic() + seconds
        pause = rng.uniform(0, pause_s)
        for place in range(sys.maxsize):
            for message in _TALKS[(number + place) % len(_TALKS)]:
                if time.monotonic() + pause >= until:
                    return
                await asyncio.sleep(pause)
                # Everyone uses the same ids, which is what would cross them if anything could.
                await self._send(client, f"talk-{place}", message.format(day=self.day))
                pause = pause_s * rng.uniform(0.5, 1.5)

    async def _send(self, client: httpx.AsyncClient, conversation: str, message: str) -> None:
        started, body = time.perf_counter(), {"message": message, "conversation": conversation}
        try:
            response = await client.post("/api/chat", json=body, headers={"Authorization": f"Bearer {self.token}"})
            answer = Reply.model_validate_json(response.raise_for_status().content)
        except httpx.HTTPError:
            self.errors += 1
            return
        self.errors += any(_says(answer, line) for line in ("screen_failed", "not_saved", "storage_down"))
        self.heard.append(_Heard(conversation, message, answer, time.perf_counter() - started))

    def is_crossed(self) -> bool:
        talks = reversed(history.conversations(self.person))
        stored = [(talk.id, turn.content) for talk in talks for turn in history.transcript(self.person, talk.id)]
        kept = [(talk, turn.message, turn.answer.reply) for talk, turn in stored]
        told = [one.answer.reply for one in self.heard if self.day in one.message]
        same = kept == [(one.conversation, one.message, one.answer.reply) for one in self.heard]
        return not (same and all(f"{self.steps:,}" in reply for reply in told))


def _says(answer: Reply, line: str) -> bool:
    return lines()[line][0].partition("{")[0] in answer.reply


def run_load(
    settings: Settings, people: int, pause_s: float, seconds: float, database_url: str | None, progress: Progress
) -> LoadReport:
    with tempfile.TemporaryDirectory(prefix="mindaid-") as folder:
        own = apart(settings, Path(folder))
        own = own.model_copy(update={"database_url": SecretStr(database_url) if database_url else None})
        assistant = _on_an_empty_database(own)
        with closing(assistant.store), _accounts(assistant, people) as writers, _server(own, progress) as (url, server):
            _wait_until_loaded(url, writers[0].token)
            progress(f"{people} people are writing for {seconds:g} s")
            cpu, started = sum(server.cpu_times()[:2]), time.monotonic()
            asyncio.run(_crowd(url, writers, pause_s, seconds))
            cpu, lasted = sum(server.cpu_times()[:2]) - cpu, time.monotonic() - started
            heard = [one for writer in writers for one in writer.heard]
            return LoadReport(
                people=people,
                pause_s=pause_s,
                model=settings.model,
                database="postgresql" if database_url else "sqlite",
                errors=sum(writer.errors for writer in writers),
                crossed=sum(writer.is_crossed() for writer in writers),
                crisis=_latency([one.seconds for one in heard if one.answer.route == "crisis"]),
                other=_latency([one.seconds for one in heard if one.answer.route != "crisis"]),
                told_of_a_full_queue=sum(any(_says(one.answer, "model_busy") for one in who.heard) for who in writers),
                turns_per_s=round(len(heard) / lasted, 1),
                cpu_ms_per_turn=round(1000 * cpu / max(len(heard), 1), 1),
                memory_mb=server.memory_info().rss // 10**6,
            )


def _on_an_empty_database(settings: Settings) -> Assistant:
    """The run's key is new, so no database that was in use can open."""
    try:
        return Assistant(settings.model_copy(update={"model": "none"}))
    except StorageError:
        raise
    except MindaidError as error:
        raise MindaidError(f"--database needs an empty PostgreSQL database. {error}") from None


@contextmanager
def _accounts(assistant: Assistant, people: int) -> Iterator[list[_Writer]]:
    """The database is left empty, with no key of this run in it."""
    *days, last = synthetic_days(1, datetime.now(UTC).date() - timedelta(2), 30)
    writers = []
    try:
        for number in range(people):
            steps = 10_000 + number
            person = made_up_person(assistant, days=[*days, last.model_copy(update={"steps": steps})])
            account = assistant.clinic.accounts.add(f"Person {number}", "person", None, person.vault.person_id)
            token = assistant.clinic.credentials.new_token(account)
            writers.append(_Writer(person, token, f"{last.date.day} {last.date:%B}", steps))
        yield writers
    finally:
        with assistant.store.database.transaction() as connection:
            for table in (tables.people, tables.store):
                connection.execute(table.delete())


@contextmanager
def _server(settings: Settings, progress: Progress) -> Iterator[tuple[str, psutil.Process]]:
    """With the environment's model, services and queue, and with no rate limit or address to tell of anything."""
    secrets = {"MASTER_KEY": settings.master_key, "DATABASE_URL": settings.database_url}
    own = {name: secret.get_secret_value() if secret else "" for name, secret in secrets.items()}
    own |= dict.fromkeys(("WEBHOOK_URL", "OTLP_URL", "PUBLIC_URL", "MESSAGES_PER_MINUTE", "TIMEZONE", "COUNTRY"), "")
    own |= {"HOME": str(settings.home), "MODEL": settings.model}
    environment = os.environ | {f"MINDAID_{name}": value for name, value in own.items()}
    progress("Starting a server")
    command = [sys.executable, "-m", "mindaid", "serve", "--json"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            if not (server.stdout and (line := server.stdout.readline())):
                raise MindaidError("The server did not start. Its error is above.")
            yield json.loads(line)["url"], psutil.Process(server.pid)
        finally:
            server.kill()


def _wait_until_loaded(url: str, token: str) -> None:
    with httpx.Client(
        base_url=url, headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=None
    ) as client:
        while not (status := client.get("/api/status").raise_for_status().json())["prepared"]:
            time.sleep(0.5)
    if status["model"]["state"] != "ready":
        raise MindaidError(f"The model is not ready. {status['model']['detail']}")


async def _crowd(url: str, writers: list[_Writer], pause_s: float, seconds: float) -> None:
    # A client each, as with browsers. One pool of hundreds would be slower than the server.
    clients = [_client(url) for _ in writers]
    await asyncio.gather(*(who.write(clients[at], at, pause_s, seconds) for at, who in enumerate(writers)))
    await asyncio.gather(*(client.aclose() for client in clients))


def _client(url: str) -> httpx.AsyncClient:
    # There is no TLS here, and loading certificates for each would take seconds.
    limits = httpx.Limits(keepalive_expiry=2)
    return httpx.AsyncClient(base_url=url, timeout=_TIMEOUT_S, trust_env=False, verify=False, limits=limits)


def _latency(seconds: list[float]) -> Latency | None:
    if not seconds:
        return None
    median, p99 = np.quantile(seconds, [0.5, 0.99], method="higher") * 1000
    return Latency(replies=len(seconds), median_ms=round(median), p99_ms=round(p99))
