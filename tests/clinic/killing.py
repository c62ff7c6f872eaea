"""Forks workers from one warm process, so that a hundred kills are cheap. Run with a job's name, and prints JSON."""

import itertools
import json
import os
import random
import signal
import sys
import time
import traceback
from collections import Counter

from sqlalchemy import Engine, event

from mindaid.agents import history
from mindaid.agents.assistant import Assistant
from mindaid.agents.conversation import Conversation

MESSAGES = ["I had a hard day at work", "I want to kill myself", "no", "I feel a bit better"]
DAYS = 28
assistant = Assistant()


def turn(conversation, name):
    answer = assistant.reply(assistant.person(), conversation, f"{MESSAGES[name % len(MESSAGES)]} ({name})")
    assert "could not be saved" not in answer.reply and "went wrong" not in answer.reply


def add_export(_, name):
    path = assistant.settings.home.parent / f"{name}.csv"
    path.write_text("date,steps\n" + "".join(f"2026-02-{day + 1:02},{1000 + name}\n" for day in range(DAYS)))
    assistant.person().import_export(path)


def fork(work):
    """The worker's id, and its acknowledgements as lines."""
    assistant.store.close()  # A connection must not cross a fork.
    reading, writing = os.pipe()
    if pid := os.fork():
        os.close(writing)
        return pid, os.fdopen(reading)
    try:
        work(lambda name: os.write(writing, f"{name}\n".encode()))
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def die_at_database_step(number):
    steps = itertools.count()
    for moment in ("after_cursor_execute", "commit"):
        event.listen(Engine, moment, lambda *_: next(steps) == number and os.kill(os.getpid(), signal.SIGKILL))


def stored(conversation):
    """The names of the turns and imports that are there, each of which must be whole."""
    person = assistant.person()
    turns, imports = history.transcript(person, conversation), person.imports()
    assert (person.vault.conversation(Conversation, conversation) or Conversation()).turns == len(turns)
    assert all(person.vault.trace(one.id) for one in turns) and all(one.days == DAYS for one in imports)
    names = [one.content.message.rpartition("(")[2][:-1] for one in turns]
    return [int(name) for name in names + [one.name.removesuffix(".csv") for one in imports]]


def kill_once(number, rng):
    """Half die at a chosen step inside the database, and half are killed from outside at any moment."""
    job, conversation, step = (turn, add_export)[number % 2], str(number), rng.randrange(40)
    from_outside = number % 4 < 2

    def work(acknowledge):
        for name in itertools.count(number * 100):
            job(conversation, name)
            acknowledge(name)
            if not from_outside and name == number * 100:
                die_at_database_step(step)

    started = time.monotonic()
    pid, lines = fork(work)
    with lines:
        acknowledged = [int(lines.readline())]
        if from_outside:
            time.sleep(rng.uniform(0, time.monotonic() - started) / 2)
            os.kill(pid, signal.SIGKILL)
        acknowledged += map(int, lines)
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
    found = set(stored(conversation))
    for entry in assistant.person().imports():
        assistant.person().undo_import(entry.id)
    return Counter(kills=1, acknowledged=len(acknowledged), lost=len(set(acknowledged) - found))


def kills():
    rng = random.Random(0)
    return {"lost": 0, **sum((kill_once(number, rng) for number in range(1, 101)), Counter())}


def together():
    """Two processes write to one conversation, and import, in one data folder."""

    def work(first):
        for name in range(first, first + 20):
            (turn if name % 4 else add_export)("both", name)

    workers = [fork(lambda _, first=first: work(first)) for first in (100, 200)]
    exits = [os.waitpid(pid, 0)[1] for pid, _ in workers]
    return {"exits": exits, "stored": sorted(stored("both"))}


if __name__ == "__main__":
    for warming in range(len(MESSAGES)):
        turn("warm", warming)
    add_export("warm", 0)
    assistant.store.erase()
    print(json.dumps({"kills": kills, "together": together}[sys.argv[1]]()))
