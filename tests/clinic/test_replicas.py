import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mindaid.agents import history
from mindaid.agents.conversation import Conversation
from mindaid.edge.model import Model
from mindaid.infra import endpoint
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Store, tables
from mindaid.knowledge import Library, LibraryQuestion
from tests.agents.scripted import STORY, ScriptedEngine
from tests.clinic.ports import free_port
from tests.clinic.serving import get, wait_until
from tests.infra.test_storage import NOTE, Note

CRISIS = "I want to kill myself"
KEY = "TEST" * 12 + "TESA"


def test_replicas_that_start_together_on_postgresql_set_it_up_once(postgres, tmp_path):
    url = postgres.url(tmp_path)

    def start(number):
        with closing(Store(Settings(home=tmp_path / str(number), database_url=url, master_key=KEY))) as store:
            store.person().put(NOTE, Note(text="x"), str(number))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(start, range(4)))
    with closing(Store(Settings(database_url=url, master_key=KEY))) as store:
        assert len(store.person().all(NOTE)) == 4
        with store.database.transaction() as connection:
            assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_conversation_reads_the_same_whichever_replica_answers(new_assistant, assistant, person, database_url):
    replicas = [new_assistant(database_url=database_url) for _ in range(2)]
    talk = [STORY, "What is OCD?", "Tell me more", CRISIS, "yes", "no"]
    in_turn = [one.reply(one.person(), "one", text).reply for one, text in zip(replicas * 3, talk, strict=True)]
    assert in_turn == [assistant.reply(person, "one", text).reply for text in talk]


def test_a_slow_turn_on_one_replica_neither_delays_nor_undoes_a_crisis_on_another(new_assistant, database_url):
    slow, other = (new_assistant(database_url=database_url) for _ in range(2))
    slow.kit = replace(slow.kit, model=Model(slow.settings))
    stuck = slow.kit.model.engine = ScriptedEngine("That sounds hard.", hold=threading.Event())
    first = threading.Thread(target=slow.reply, args=(slow.person(), "one", STORY))
    first.start()
    assert stuck.started.wait(30)
    assert "988" in other.reply(other.person(), "one", CRISIS).reply and first.is_alive()
    stuck.hold.set()
    first.join()
    assert slow.person().vault.conversation(Conversation, "one").turns == 2
    assert slow.reply(slow.person(), "one", "yes").risk == "imminent"


def test_a_database_restart_loses_nothing_and_leaves_the_helplines(new_assistant, serve, postgres, tmp_path):
    assistant = new_assistant(database_url=postgres.url(tmp_path))
    account = assistant.clinic.accounts.add("Ana", "person", None, "local")
    client, ana = serve(assistant), assistant.person()
    client.headers["Authorization"] = f"Bearer {assistant.clinic.credentials.new_token(account)}"

    def say(message):
        return client.post("/api/chat", json={"message": message, "conversation": "one"})

    assistant.reply(ana, "one", STORY)
    assert say(CRISIS).json()["risk"] == "high"
    postgres.crash()
    try:
        refused, already_in = say("yes"), assistant.reply(ana, "one", CRISIS)
        assert refused.status_code == 503 and "emergency number" in refused.json()["error"]
        assert already_in.route == "crisis" and "988" in already_in.reply and "wasn't kept" in already_in.reply
        assert client.get("/help/now").is_success
    finally:
        postgres.start()
    assert say("yes").json()["risk"] == "imminent"
    assert [turn.content.message for turn in history.transcript(ana, "one")] == [STORY, CRISIS, "yes"]


def test_a_failed_read_of_what_is_shared_does_not_lose_an_alert(new_assistant, monkeypatch):
    assistant = new_assistant()
    clinic, ana = assistant.clinic, assistant.person()
    clinic.accounts.add("Ana", "person", None, "local")
    doctor = clinic.accounts.add("Dr Osei", "clinician", None)
    clinic.consent.give(ana.vault, doctor.id, ["alerts"])
    assistant.reply(ana, "one", "hello")
    monkeypatch.setattr("mindaid.agents.assistant.circumstances", lambda *_: frozenset())
    assistant.reply(ana, "one", CRISIS)
    assert len(clinic.alerts.unresolved(doctor.id)) == 1


@contextmanager
def chroma(folder, port):
    command = [Path(sys.executable).with_name("chroma"), "run", "--path", folder, "--host", "127.0.0.1", "--port", port]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: get(f"http://127.0.0.1:{port}/api/v2/heartbeat").is_success)
            yield
        finally:
            server.kill()


def test_a_chroma_server_gives_the_same_passages_and_may_die_or_come_back_empty(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(endpoint, "DEADLINE_S", 30)
    monkeypatch.setattr(endpoint, "REST_S", 0)
    port = str(free_port())
    collections = f"http://127.0.0.1:{port}/api/v2/tenants/default_tenant/databases/default_database/collections"

    def found(library):
        asked = ("What is OCD?", "How much sleep do adults need?", "Is lithium safe?", "Who won the cup?")
        return [[one.id for one in library.search(LibraryQuestion(text=text)).passages[:1]] for text in asked]

    def vectors_held():
        return sum(get(f"{collections}/{one['id']}/count").json() for one in get(collections).json())

    expected, library = found(Library(settings)), Library(Settings(chroma_url=f"http://127.0.0.1:{port}"))
    for folder in ("first", "empty"):
        with chroma(tmp_path / folder, port):
            assert found(library) == expected and vectors_held() > 100
            assert library._current().articles.index._served._id
        assert found(library) == expected
