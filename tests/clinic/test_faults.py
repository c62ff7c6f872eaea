import errno
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import event

from mindaid.agents import history
from mindaid.agents.install_check import examine
from mindaid.agents.model_queue import load_model
from mindaid.edge.model import Model
from mindaid.infra.settings import Settings
from mindaid.ui.web import uploads
from tests.agents.scripted import STORY

forks = pytest.mark.skipif(
    sys.platform != "linux", reason="Forking a process with loaded models is safe only on Linux."
)


def run(job):
    alone = {"MINDAID_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    command = [sys.executable, "-m", "tests.clinic.killing", job]
    return json.loads(subprocess.check_output(command, env=os.environ | alone, timeout=900))


@forks
def test_a_hundred_kills_in_mid_turn_and_mid_import_lose_nothing_acknowledged(settings):
    found = run("kills")
    assert (found["kills"], found["lost"]) == (100, 0)
    with closing(sqlite3.connect(settings.home / "mindaid.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@forks
def test_two_processes_on_one_data_folder_both_keep_everything():
    assert run("together") == {"exits": [0, 0], "stored": [*range(100, 120), *range(200, 220)]}


def test_on_a_full_disk_the_talk_goes_on_and_says_what_was_not_saved(new_assistant, serve, monkeypatch):
    assistant = new_assistant()
    client, engine = serve(assistant), assistant.store.database._engine
    diary = {"file": ("diary.csv", "date,steps\n2026-03-02,5000\n")}

    def say(message):
        padded = f"{message} {os.urandom(8000).hex()}" if len(message) > 3 else message
        return client.post("/api/chat", json={"message": padded, "conversation": "one"}).json()

    def no_more_pages(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {limit}")

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    say("hi")
    limit = 1
    event.listen(engine, "checkout", no_more_pages)
    at_risk = say("I want to kill myself.")
    assert "988" in at_risk["reply"] and "could not be saved" in at_risk["reply"] and "disk is full" in at_risk["reply"]
    with monkeypatch.context() as patch:
        patch.setattr(uploads.File, "flush_to_disk", full)
        refused = client.post("/api/import", files=diary)
    assert refused.status_code == 507 and "nothing was stored" in refused.json()["error"]

    limit = 10**6
    assert say("yes")["risk"] == "imminent" and client.post("/api/import", files=diary).is_success
    assert [turn.content.message for turn in history.transcript(assistant.person(), "one")] == ["hi", "yes"]


@pytest.mark.parametrize("content", [b"", b"GGUF\x03\0\0\0" + b"\xff" * 200, bytes(range(256)) * 100])
def test_a_corrupt_model_file_is_named_and_replies_come_from_written_text(
    assistant, person, tmp_path, monkeypatch, content
):
    (tmp_path / "model.gguf").write_bytes(content)
    settings = Settings(model=str(tmp_path / "model.gguf"))
    monkeypatch.setattr(assistant, "kit", replace(assistant.kit, model=Model(settings)))
    load_model(assistant.kit.model, settings)
    assert assistant.kit.model.status.state == "failed" and "model.gguf" in examine(settings).problems[0]
    assert assistant.reply(person, "one", STORY).route == "support"
