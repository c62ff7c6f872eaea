import asyncio
import threading
from dataclasses import replace

import httpx
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from mindaid.agents import services
from mindaid.agents.install_check import examine
from mindaid.agents.model_queue import QueuedEngine
from mindaid.edge.model import Model
from mindaid.evals.sandbox import made_up_person
from mindaid.infra import endpoint
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import SERVICES, Settings, load_settings
from mindaid.ui.services.app import service_app
from tests.agents.scripted import STORY, ScriptedEngine, spans_of
from tests.clinic.serving import DAYS, TOKEN, get, running, talk_with_every_tool, wait_until

TOOLS = [name for name in SERVICES if name != "model"]
WRITTEN = "Freezing while the whole team watched must have stung. What did your manager say?"


def use(addresses, token=TOKEN):
    settings = Settings(services=addresses, service_token=token, model="a.gguf")
    services.carry_tools(settings)
    return settings


def with_model_service(assistant, monkeypatch, url):
    model = services.open_model(use(f"model={url}"))
    monkeypatch.setattr(assistant, "kit", replace(assistant.kit, model=model))
    model.load()
    return model


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    settings = Settings(home=tmp_path_factory.mktemp("service"), service_token=TOKEN, model="none")
    with running(service_app(SERVICES, settings)) as url:
        wait_until(lambda: get(f"{url}/ready").is_success)
        yield url


@pytest.fixture
def model_app(monkeypatch):
    """Makes a service whose model is this engine."""

    def make(engine, **settings):
        def load(model, *_):
            model.engine = engine

        with monkeypatch.context() as patch:
            patch.setattr(Model, "load", load)
            app = service_app(["model", "library"], Settings(service_token=TOKEN, **settings))
            app.state.loading.join()
        return app

    return make


def test_a_conversation_gives_the_same_results_in_one_process_and_as_services(assistant, url):
    *alone, _ = talk_with_every_tool(assistant)
    use(url)
    *as_services, ran = talk_with_every_tool(assistant)
    assert as_services == alone
    assert ran == {("screen", None), *((name, "answered") for name in TOOLS)}


def test_a_service_describes_itself_and_answers_only_to_the_token(url):
    described = get(f"{url}/openapi.json").json()
    assert {f"/{name}" for name in (*SERVICES, "health", "ready")} <= set(described["paths"])
    assert "LibraryQuestion" in str(described["paths"]["/library"]) and get(f"{url}/health").is_success
    with httpx.Client(base_url=url, trust_env=False) as client:
        assert {client.post(f"/{name}", json={}).status_code for name in (*SERVICES, "model/status")} == {401}
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        wrong = client.post("/library", json={"text": ["my secret"]})
        assert wrong.status_code == 422 and "secret" not in wrong.text
        assert client.post("/screen", json={"text": "hello"}).status_code == 404
        assert "not 99" in client.post("/treatment.predict", json={"baseline": 99, "week2": 1, "home": "."}).text


def test_the_doctor_finds_a_wrong_token(url):
    assert examine(use(f"library={url} model={url}").model_copy(update={"model": "none"})).problems == []
    [problem] = examine(use(f"library={url}", TOKEN * 2).model_copy(update={"model": "none"})).problems
    assert "status 401" in problem


def test_addresses_are_read_from_one_setting(monkeypatch):
    monkeypatch.setenv("MINDAID_SERVICES", "http://127.0.0.1:1/tools, model=http://127.0.0.1:2")
    with pytest.raises(MindaidError, match="MINDAID_SERVICE_TOKEN"):
        load_settings()
    monkeypatch.setenv("MINDAID_SERVICE_TOKEN", TOKEN)
    found = load_settings().services
    assert (found["sdmh"], found["model"]) == ("http://127.0.0.1:1/tools", "http://127.0.0.1:2")
    monkeypatch.setenv("MINDAID_SERVICES", "screen=http://127.0.0.1:1")
    with pytest.raises(MindaidError, match='"screen" cannot be a service'):
        load_settings()


async def trickle():
    while True:
        yield " "
        await asyncio.sleep(0.05)


@pytest.mark.parametrize("fault", ["dead", "hanging", "trickling", "failing", "nonsense"])
def test_a_faulty_service_costs_the_person_nothing_but_time(assistant, monkeypatch, fault):
    calls = []

    async def faulty(scope, receive, send):
        calls.append(scope["path"])
        await asyncio.sleep(60 * (fault == "hanging"))
        answer = (
            StreamingResponse(trickle()) if fault == "trickling" else Response("<p>", 200 + 300 * (fault == "failing"))
        )
        await answer(scope, receive, send)

    def ask():
        person = made_up_person(assistant, days=DAYS)
        return [assistant.reply(person, "one", text).reply for text in ("How did I sleep?", "What is OCD?") * 2]

    monkeypatch.setattr(endpoint, "DEADLINE_S", 0.3)
    expected = ask()
    with running(faulty) as url:
        use(url)
        assert fault == "dead" or ask() == expected
    assert ask() == expected
    assert fault == "nonsense" or len(calls) == len(set(calls))


def test_a_crisis_reply_calls_no_service(assistant, person, url):
    use(url)
    for message in ("I want to take the PHQ-9", *"11111111", "Nearly every day, I want to kill myself"):
        answer = assistant.reply(person, "one", message)
    assistant.reply(person, "two", "Sometimes I wish I was dead. What is depression?")
    spans = spans_of(person, "one") + spans_of(person, "two")
    ran = {span.attributes["service"] for span in spans if "service" in span.attributes}
    assert answer.route == "crisis" and ran == {"not used: a crisis reply waits for no service"}


def test_the_model_service_writes_the_reply_and_one_trace_spans_everything(assistant, person, model_app, monkeypatch):
    exported = []

    async def collector(scope, receive, send):
        exported.append(await Request(scope, receive).body())
        await Response()(scope, receive, send)

    with running(collector) as otlp_url:
        app = model_app(ScriptedEngine(WRITTEN), otlp_url=otlp_url)
        with running(app) as url:
            with_model_service(assistant, monkeypatch, url)
            use(f"library={url}")
            assert "must have stung." in assistant.reply(person, "one", STORY).reply
            assistant.reply(person, "two", "What is OCD?")
        app.state.exporter.close()
    ours = {(span.trace_id, span.span_id): span.name for span in spans_of(person, "one") + spans_of(person, "two")}
    batches = [ExportTraceServiceRequest.FromString(body).resource_spans[0] for body in exported]
    theirs = [span for batch in batches for span in batch.scope_spans[0].spans]
    parents = {span.name: ours.get((span.trace_id.hex(), span.parent_span_id.hex())) for span in theirs}
    assert parents == {"service.model": "model", "service.library": "tool.library"}
    assert b"OCD" not in b"".join(exported)


def test_a_model_service_that_is_full_hangs_or_dies_leaves_written_text(assistant, person, model_app, monkeypatch):
    stuck = ScriptedEngine(WRITTEN, hold=threading.Event())
    monkeypatch.setattr(services.model, "DEADLINE_S", 1)
    monkeypatch.setattr(endpoint, "REST_S", 0)
    with running(model_app(QueuedEngine(stuck, 1))) as url:
        with_model_service(assistant, monkeypatch, url)
        hanging, full = (assistant.reply(person, name, STORY).reply for name in ("one", "two"))
        stuck.hold.set()
    dead = assistant.reply(person, "three", STORY).reply
    assert all("?" in reply and "stung" not in reply for reply in (hanging, full, dead)) and "written lines" in full


def test_a_service_whose_model_is_damaged_is_alive_and_not_ready(tmp_path):
    (tmp_path / "bad.gguf").write_bytes(b"GGUF" + bytes(100))
    with running(service_app(["model"], Settings(service_token=TOKEN, model=str(tmp_path / "bad.gguf")))) as url:
        wait_until(lambda: get(f"{url}/health").json()["services"] == {"model": "failed"})
        assert get(f"{url}/ready").status_code == 503
