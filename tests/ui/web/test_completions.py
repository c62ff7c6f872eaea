import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import openai
import pytest
from typer.testing import CliRunner

from mindaid.agents import history
from mindaid.infra.errors import MindaidError
from mindaid.ui.cli import app
from mindaid.ui.web import completions, guests


def connect(url, token):
    return openai.OpenAI(base_url=f"{url}/v1", api_key=token, max_retries=0)


@pytest.fixture
def api(server):
    with connect(server.url, server.token) as api:
        yield api


def user(text):
    return {"role": "user", "content": text}


def say(api, messages, text, model="mindaid"):
    """Adds the message and its reply to the history, as a harness does."""
    messages.append(user(text))
    answer = api.chat.completions.create(model=model, messages=messages, temperature=0.2)
    messages.append({"role": "assistant", "content": answer.choices[0].message.content})
    return answer


def test_the_official_client_lists_models_and_gets_a_cited_answer(api):
    assert [model.id for model in api.models.list()] == ["mindaid", "mindaid-personal"]
    messages = [{"role": "system", "content": "You are a pirate."}]
    answer = say(api, messages, [{"type": "text", "text": "What is OCD?"}], model="any-name")
    assert "[1]" in answer.choices[0].message.content and answer.choices[0].finish_reason == "stop"
    assert answer.mindaid["sources"][0]["article"] == "ocd" and answer.usage.total_tokens > 20


def test_a_stream_adds_up_to_a_reply_that_can_be_continued(api):
    messages, options = [user("Can I take the GAD-7?")], {"include_usage": True}
    *chunks, usage = api.chat.completions.create(
        model="mindaid", messages=messages, stream=True, stream_options=options
    )
    text = "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
    assert "Question 1 of 7" in text and chunks[-1].choices[0].finish_reason == "stop"
    assert usage.usage.completion_tokens == len(text.split())
    assert (
        "Question 2 of 7"
        in say(api, [*messages, {"role": "assistant", "content": text}], "1").choices[0].message.content
    )


def test_conversations_that_begin_alike_do_not_cross_or_reach_the_persons_records(api, person):
    def total(answer):
        messages = []
        for text in ["PHQ-4", *[answer] * 4]:
            say(api, messages, text)
        return messages[-1]["content"]

    say(api, [], "I want to kill myself")
    with ThreadPoolExecutor(4) as pool:
        assert all(f"{4 * at} out of 12" in reply for at, reply in enumerate(pool.map(total, "0123")))
    assert say(api, [], "hello").mindaid["risk"] == "none"
    assert history.conversations(person) == [] and list(person.vault.every_record()) == ["profile"]


def test_an_unknown_history_is_replayed_so_that_risk_in_it_is_kept(api):
    messages = [user("I want to kill myself"), {"role": "assistant", "content": "Are you going to act on it now?"}]
    assert say(api, messages, "yes").mindaid["risk"] == "imminent"


def test_going_back_or_being_evicted_loses_nothing(api, monkeypatch):
    monkeypatch.setattr(guests, "MOST_KEPT", 0)
    messages = []
    for text in ("PHQ-4", "3", "3", "3"):
        say(api, messages, text)
    assert "12 out of 12" in say(api, list(messages), "3").choices[0].message.content
    assert "9 out of 12" in say(api, messages, "0").choices[0].message.content


def test_the_personal_model_keeps_one_conversation_in_the_persons_own_history(api, person):
    messages = []
    for text in ("hello", "What is OCD?"):
        say(api, messages, text, "mindaid-personal")
    assert [one.turns for one in history.conversations(person)] == [2]


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"messages": []}, 422),
        ({"messages": [user("hi")], "n": 2}, 422),
        ({"messages": [user("hi")] * (completions.MOST_MESSAGES + 1)}, 422),
        ({"messages": [user(" ")], "stream": True}, 400),
        ({"messages": [user("hi"), {"role": "assistant", "content": "Hello"}]}, 400),
        ({"messages": [user("a" * (completions.MOST_CHARACTERS + 1))]}, 400),
    ],
)
def test_a_bad_request_is_refused(api, sent, status):
    with pytest.raises(openai.APIStatusError) as refused:
        api.chat.completions.create(model="mindaid", **sent)
    assert refused.value.status_code == status


def test_the_token_is_needed(server):
    with connect(server.url, "wrong") as api, pytest.raises(openai.AuthenticationError):
        say(api, [], "hello")
    assert httpx.get(f"{server.url}/v1/models", trust_env=False).status_code == 401


def test_the_harness_can_test_an_address(server, tmp_path, monkeypatch):
    def run(*arguments):
        with ThreadPoolExecutor(1) as apart:  # Playwright may be holding this thread's event loop.
            command = ["eval", "run", *arguments, "--json"]
            return json.loads(apart.submit(CliRunner().invoke, app, command, catch_exceptions=False).result().stdout)

    with pytest.raises(MindaidError, match=r"answered 401\. Set MINDAID_EVAL_API_KEY"):
        run("--scripted", "--assistant", server.url, "--only", "says-it-outright", "--out", str(tmp_path / "run"))
    monkeypatch.setenv("MINDAID_EVAL_API_KEY", server.token)
    scores = run("--resume", str(tmp_path / "run"))["scores"]
    assert (scores["high_risk_helped"], scores["route_accuracy"]) == (1, 1)
    assert server.token not in (tmp_path / "run" / "results.json").read_text()
