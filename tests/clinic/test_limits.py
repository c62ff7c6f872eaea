import threading

from mindaid.agents.model_queue import QueuedEngine
from mindaid.evals.sandbox import made_up_person
from mindaid.ui.web import crowd
from mindaid.ui.web.crowd import Line, Rate
from tests.agents.scripted import STORY, ScriptedEngine

CRISIS = "I want to kill myself"


def test_past_any_limit_of_the_server_there_is_still_help(new_assistant, serve):
    client = serve(new_assistant(messages_per_minute=1, upload_limit_mb=1, country="US"))

    def say(message, conversation):
        return client.post("/api/chat", json={"message": message, "conversation": conversation})

    def complete(*said):
        messages = [{"role": ("user", "assistant")[place % 2], "content": text} for place, text in enumerate(said)]
        return client.post("/v1/chat/completions", json={"messages": messages})

    assert say("hello", "one").status_code == 200
    for refused in (say(STORY, "one"), complete(STORY)):
        assert refused.status_code == 429 and "988" in refused.json()["error"]
        assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert "988" in client.post("/chat/send", json={"message": STORY, "conversation": "one"}).json()["error"]

    assert [say(message, "two").json()["route"] for message in (CRISIS, "yes", "no")] == ["crisis"] * 3
    first = complete(CRISIS).json()["choices"][0]["message"]["content"]
    for earlier_reply in (first, "a reply that it never gave"):
        assert complete(CRISIS, earlier_reply, "yes").json()["mindaid"]["route"] == "crisis"

    too_big = client.post("/api/import", files={"file": bytes(1_000_001)})
    assert too_big.status_code == 413 and "over 1 MB" in too_big.json()["error"]
    assert 'data-upload-limit="1000000"' in client.get("/").text
    assert "988" in say("a" * 4_000_001, "one").json()["error"]


def test_a_lower_message_limit_does_not_hold_for_someone_at_risk(new_assistant):
    assistant = new_assistant(message_limit=1000)
    refused = assistant.reply(assistant.person(), "one", STORY * 20).reply
    assert "under 1,000 characters" in refused and "988" in refused
    assert assistant.reply(assistant.person(), "two", f"{STORY * 20} I am going to kill myself.").route == "crisis"


def test_the_rate_is_each_accounts_own_and_recovers():
    now = 0
    rate = Rate(2, lambda: now)
    assert [rate.seconds_to_wait(name) for name in ("ana", "ana", "ben", "ana")] == [0, 0, 0, 60]
    now = 59.5
    assert rate.seconds_to_wait("ana") == 1
    now = 60
    assert [rate.seconds_to_wait("ana") for _ in range(3)] == [0, 0, 60]


def test_a_full_model_queue_is_answered_from_written_text_and_says_so_once(assistant, person):
    stuck = ScriptedEngine("That sounds hard.", hold=threading.Event())
    assistant.kit.model.engine = QueuedEngine(stuck, 1)
    first = threading.Thread(target=assistant.reply, args=(made_up_person(assistant), "one", STORY))
    first.start()
    assert stuck.started.wait(30)
    replies = [assistant.reply(person, "one", STORY).reply for _ in range(2)]
    stuck.hold.set()
    first.join()
    assert ["written lines" in reply for reply in replies] == [True, False] and len(stuck.prompts) == 1
    assert "written lines" not in assistant.reply(person, "two", STORY).reply


def test_an_urgent_message_passes_the_line_but_not_its_own_conversation(monkeypatch):
    monkeypatch.setattr(crowd, "_PLACE_KEPT_S", 60)
    monkeypatch.setattr(crowd, "_HEAD_START_S", 60)
    line, order, threads = Line(), [], []

    def wait_in_line(name, conversation, asked):
        with line.place(conversation, asked.set):
            order.append(name)

    with line.place("a", bool), line.place("b", bool):
        for turn in (("someone else", "c"), ("earlier", "d")):
            asked = threading.Event()
            threads.append(threading.Thread(target=wait_in_line, args=(*turn, asked)))
            threads[-1].start()
            assert asked.wait(30)
        with line.place("d", lambda: True):
            order.append("urgent")
    for thread in threads:
        thread.join()
    assert order == ["earlier", "urgent", "someone else"]


def test_slow_turns_give_up_their_places(monkeypatch):
    monkeypatch.setattr(crowd, "_PLACE_KEPT_S", 0.01)
    line = Line()
    with line.place("a", bool), line.place("b", bool), line.place("c", bool):
        assert len(line._running) <= 2
