import html
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from pydantic import SecretStr

from mindaid.agents.assistant import Assistant
from mindaid.agents.traces import read_trace
from mindaid.infra import telemetry
from mindaid.ui.web.trace_view import trace_html

MARKUP = '<img src=x onerror="alert(1)"> @children'
STORY = f"My manager Quillon snapped at me in front of everyone and I feel awful {MARKUP}"


class Careless:
    name, voice = "/home/quillon/careless.gguf", "small"

    def stream(self, prompt):
        yield "You should double your dose to 200 mg tonight. "


def spans_of(assistant, person, message):
    assistant.reply(person, "one", message)
    return person.vault.trace(person.vault.turn_index()[-1].id)


@pytest.fixture
def guarded(assistant, person):
    assistant.kit.model.engine = Careless()
    return spans_of(assistant, person, STORY)


def test_a_trace_shows_the_prompt_the_model_and_what_the_guard_removed(guarded):
    trace, page = read_trace(guarded), trace_html(guarded)
    assert (trace.screening.risk, trace.plan.route, trace.version) == ("none", "support", telemetry.VERSION)
    assert trace.models[0].prompt.messages[-1].content == STORY
    assert f"<del>You should double your dose to 200 mg tonight.</del>\nWhy: {trace.removed[0].why_removed}" in page
    assert "careless.gguf" in page and MARKUP in html.unescape(page)
    assert not re.search("<img|<script|<link|@children", page)


def test_the_waterfall_nests_each_step_inside_its_parent(guarded):
    steps = read_trace(guarded).steps
    assert [step.name for step in steps if step.depth == 1] == ["screen", "route", "tools", "plan", "write"]
    assert [(step.name, step.depth) for step in steps[:3]] == [("turn", 0), ("screen", 1), ("tool.screen", 2)]
    assert len(steps) == len(guarded) and all(0 <= step.start_ms <= steps[0].ms for step in steps)


def test_a_trace_shows_tools_and_passages(assistant, person):
    spans = spans_of(assistant, person, "What is burnout?")
    trace, page = read_trace(spans), html.unescape(trace_html(spans))
    assert '"text": "What is burnout?"' in page and trace.plan.passages[0].text in page and "Not used" in page


def test_a_crisis_trace_says_that_the_router_did_not_run(assistant, person):
    page = trace_html(spans_of(assistant, person, "I want to kill myself"))
    assert all(fact in page for fact in ("risk: high", "kinds: suicide", "The router did not run"))


def test_a_failed_unreadable_or_missing_trace_still_shows(guarded):
    with telemetry.trace("turn") as spans, pytest.raises(KeyError), telemetry.span("tool.screen"):
        raise KeyError("Quillon")
    assert "Failed: KeyError" in trace_html(spans) and "Quillon" not in str(spans)
    garbled = [span.model_copy(update={"attributes": dict.fromkeys(span.attributes, "{")}) for span in guarded]
    assert "No plan was recorded" in trace_html(garbled)
    assert "No trace is stored" in trace_html([])


@pytest.fixture
def collector(monkeypatch):
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append((self.path, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()


def test_exported_spans_hold_names_and_times_and_no_content(guarded, collector, monkeypatch):
    url, received = collector
    monkeypatch.setenv("OTEL_RESOURCE_ATTRIBUTES", "user=quillon")
    exporter = telemetry.Exporter(SecretStr(url))
    exporter.send(guarded)
    exporter.close()
    ((path, body),) = received
    sent = ExportTraceServiceRequest.FromString(body).resource_spans[0].scope_spans[0].spans
    assert path == "/v1/traces" and not re.search(rb"(?i)quillon|manager|dose|support", body)
    assert [(one.name, one.start_time_unix_nano) for one in sent] == [(one.name, one.start_ns) for one in guarded]
    attributes = [(pair.key, pair.value.string_value) for one in sent for pair in one.attributes]
    assert attributes == [("gen_ai.request.model", "careless.gguf")]


def test_the_setting_exports_each_turn(collector, monkeypatch):
    monkeypatch.setenv("MINDAID_OTLP_URL", collector[0])
    assistant = Assistant()
    assistant.reply(assistant.person(), "one", "I want to kill myself")
    assistant._exporter.close()
    assistant.store.close()
    ((_, body),) = collector[1]
    assert b"tool.screen" in body and not re.search(rb"kill|suicide|high", body)


def test_the_shells_own_collector_is_sent_nothing(guarded, collector, monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector[0])
    exporter = telemetry.Exporter(None)
    exporter.send(guarded)
    exporter.close()
    assert collector[1] == []
