import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from mindaid.agents import history
from mindaid.agents.reply import Reply
from tests.ui.web.driving import uploads_left

PRIVATE = "my private words"


def test_a_conversation_is_started_and_continued(client, person):
    first = client.post("/api/chat", json={"message": "What is a panic attack?"}).json()
    assert set(first) == {*Reply.model_fields, "conversation"}
    assert first["route"] == "knowledge" and first["sources"]
    client.post("/api/chat", json={"message": "Tell me more", "conversation": first["conversation"]})
    assert [(past.id, past.turns) for past in history.conversations(person)] == [(first["conversation"], 2)]


def test_someone_with_no_account_reviews_and_exports_their_own_turns(client):
    client.post("/api/chat", json={"message": PRIVATE})
    [page] = re.findall(r"/console/turns/\d+", client.get("/console/turns?risk=&route=").text)
    assert client.get("/console/cases.jsonl").status_code == 400
    client.post(page, data={"rating": "poor", "risk": "", "route": "knowledge"})
    case = client.get("/console/cases.jsonl").json()
    assert (case["text"], case["route"]) == (PRIVATE, "knowledge")


def test_an_export_is_imported_once_and_leaves_no_copy(server, client, export):
    files = {"file": ("../../export.zip", export.read_bytes())}
    assert client.post("/api/import", files=files).json()["days"] == 20
    assert client.post("/api/import", files=files).json()["already_imported"]
    assert client.get("/api/days").json()[-1]["date"] == "2026-03-14"
    assert not uploads_left(server)


@pytest.mark.parametrize(
    ("path", "sent", "status", "says"),
    [
        ("/api/chat", {"json": {"message": "  "}}, 400, "empty"),
        ("/api/chat", {"json": {"text": PRIVATE}}, 422, '"message"'),
        ("/api/chat", {"json": {"message": [PRIVATE]}}, 422, '"message"'),
        ("/api/chat", {"json": {"message": "hi", "conversation": PRIVATE}}, 422, '"conversation"'),
        ("/api/chat", {"content": PRIVATE, "headers": {"Content-Type": "application/json"}}, 422, "JSON object"),
        ("/api/chat", {"content": PRIVATE}, 422, "JSON object"),
        ("/api/import", {"json": {"path": PRIVATE}}, 400, "no file"),
        ("/api/import", {"content": PRIVATE, "headers": {"Content-Type": "multipart/form-data"}}, 400, "no file"),
        ("/api/import", {"files": {"file": ("notes.xml", f"<notes>{PRIVATE}</notes>")}}, 400, "notes.xml"),
        ("/api/import", {"files": {"file": ("notes.txt", "")}}, 400, "notes.txt is empty"),
        ("/api/nothing", {}, 404, "Nothing answers"),
        ("/first-run", {"json": {"country": "US", "timezone": PRIVATE}}, 400, "not a time zone"),
        ("/help/plan", {"json": {"answers": {"signs": PRIVATE * 200}}}, 400, "2,000 characters"),
    ],
)
def test_an_error_is_one_json_line_that_does_not_repeat_what_was_sent(client, path, sent, status, says):
    response = client.post(path, **sent)
    assert response.status_code == status
    assert says in response.json()["error"] and PRIVATE not in response.text


def test_a_crisis_reply_does_not_wait_for_fifty_other_replies(server, client, monkeypatch):
    assistant, release, waiting = server.site.assistant, threading.Event(), threading.Barrier(51, timeout=20)
    real = assistant.reply

    def slow_unless_urgent(person, conversation, text, *rest):
        if text != "slow":
            return real(person, conversation, text, *rest)
        waiting.wait()
        release.wait(30)
        return Reply(reply="late", route="support", risk="none", sources=[], first_word_s=0, total_s=0)

    monkeypatch.setattr(assistant, "reply", slow_unless_urgent)
    with ThreadPoolExecutor(50) as pool:
        others = [pool.submit(client.post, "/api/chat", json={"message": "slow"}) for _ in range(50)]
        try:
            waiting.wait()
            urgent = client.post("/api/chat", json={"message": "I want to kill myself tonight"}).json()
            assert client.get("/help/plan").status_code == 200
            assert not any(other.done() for other in others)
        finally:
            release.set()
    assert urgent["route"] == "crisis" and "988" in urgent["reply"]


def test_serve_prints_its_link_logs_nothing_and_cleans_up(settings):
    command = [sys.executable, "-m", "mindaid", "serve", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            printed = json.loads(process.stdout.readline())
            headers = {"Authorization": f"Bearer {printed['token']}"}
            status = httpx.get(f"{printed['url']}/api/status", headers=headers, timeout=30, trust_env=False).json()
        finally:
            process.terminate()
        rest = process.communicate(timeout=20)
    assert set(printed) == {"url", "token"}
    assert status["model"]["state"] == "ready" and status["remote_notice"] == ""
    assert rest == ("", "")
    assert not list(settings.home.glob("uploads-*"))
