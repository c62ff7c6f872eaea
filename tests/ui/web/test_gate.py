import http.client
import logging
import socket
from urllib.parse import urlsplit

import httpx
import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from mindaid.agents.assistant import Assistant
from mindaid.infra.errors import MindaidError
from mindaid.ui.web.listening import listen
from mindaid.ui.web.uploads import UPLOAD_LIMIT, make_upload_folder
from tests.ui.web.driving import uploads_left

PRIVATE = "my private words"
GRADIO_PATHS = [
    "/config",
    "/theme.css",
    "/assets/x.js",
    "/gradio_api/queue/join",
    "/gradio_api/upload",
    "/page/chat.js",
]


@pytest.fixture
def stranger(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def run_handler(client, api_name, data):
    """Calls a Gradio handler as the page does, and returns everything that comes back."""
    handler = next(one for one in client.get("/config").json()["dependencies"] if one["api_name"] == api_name)
    event = {"data": data, "fn_index": handler["id"], "session_hash": "test"}
    client.post("/gradio_api/queue/join", json=event).raise_for_status()
    return client.get("/gradio_api/queue/data?session_hash=test").text


def upload(client, content=PRIVATE):
    return client.post("/gradio_api/upload", files={"files": ("notes.txt", content)}).json()[0]


def as_file(path):
    return {"path": path, "meta": {"_type": "gradio.FileData"}}


def test_every_route_but_the_helplines_needs_the_token(server, stranger):
    ours = set(server.config.app.app.openapi()["paths"]) - {"/help/now", "/help/lines"}
    assert {"/", "/api/chat", "/help/plan/print", "/chat/send"} <= ours
    for path in [*ours, *GRADIO_PATHS]:
        for method in ("GET", "POST"):
            assert stranger.request(method, path).status_code == 401, path
            assert stranger.request(method, path, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert stranger.get("/?token=wröng").status_code == 401


def test_the_link_becomes_a_cookie_that_scripts_cannot_read(server, stranger):
    response = stranger.get(server.link)
    assert (response.status_code, response.headers["location"]) == (303, "/")
    assert "HttpOnly" in response.headers["set-cookie"] and "SameSite" in response.headers["set-cookie"]
    assert server.token not in stranger.get("/").raise_for_status().text


def test_someone_without_the_link_still_gets_help(stranger):
    page = stranger.get("/").text
    assert "local emergency number" in page and "findahelpline.com" in page
    assert 'href="tel:988"' in page and 'href="tel:*4141"' in page


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "other.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_foreign_hosts_and_origins_are_refused_even_with_the_token(server, client, header):
    for path in ["/", "/api/days", *GRADIO_PATHS]:
        assert client.get(path, headers=header).status_code == 403
    assert client.get("/api/days", headers={"Origin": server.url}).status_code == 200


def test_responses_are_not_cached_and_allow_only_this_origin(client):
    for path in ("/", "/api/days", "/config", "/help/plan/print", "/missing"):
        headers = client.get(path).headers
        assert headers["cache-control"] == "no-store"
        assert headers["content-security-policy"].startswith("default-src 'self'; script-src 'self'")
        assert "http" not in headers["content-security-policy"].split("nonce-")[0]


def test_gradio_keeps_no_runs_and_sends_no_analytics(client):
    config = client.get("/config").json()
    assert not (config["analytics_enabled"] or config["run_history"] or config["show_error"] or config["footer_links"])
    for path in ("/monitoring", "/gradio_api/runs", "/gradio_api/info", "/gradio_api/deep_link", "/docs"):
        assert client.get(path).status_code == 404


def test_a_global_telemetry_exporter_hears_of_no_request(client, monkeypatch):
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr("opentelemetry.trace._TRACER_PROVIDER", provider)
    for path in ("/", "/config", "/api/days"):
        client.get(path).raise_for_status()
    assert [span.name for span in exporter.get_finished_spans()] == []


def test_an_upload_is_private_cannot_be_fetched_and_is_deleted_once_read(server, client):
    path = upload(client)
    assert path.startswith(str(server.site.uploads)) and server.site.uploads.stat().st_mode & 0o077 == 0
    for route in ("/gradio_api/file=", "/gradio_api/file/", "/gradio_api/proxy="):
        assert client.get(route + path).status_code == 404
        assert client.get(f"{route}{server.url}/api/days").status_code == 404
    assert "notes.txt" in run_handler(client, "_add", [as_file(path)])
    assert not uploads_left(server)


def test_a_handler_neither_fetches_a_link_nor_reads_a_file_that_was_not_uploaded(server, client, export, person):
    assert "does not fetch links" in run_handler(client, "_add", [as_file(f"{server.url}/api/days")])
    assert '"success":false' in run_handler(client, "_add", [as_file(str(export))])
    assert export.exists() and person.days() == []


def test_an_unexpected_error_reaches_neither_the_page_nor_the_log(client, monkeypatch, caplog, capfd):
    def broken(*_):
        raise ValueError(PRIVATE)

    # Libraries that earlier tests used in this process reconfigure logging.
    logger = logging.getLogger("mindaid")
    monkeypatch.setattr(logger, "handlers", [caplog.handler])
    monkeypatch.setattr(logger, "disabled", False)
    caplog.set_level(logging.ERROR, "mindaid")
    monkeypatch.setattr("mindaid.agents.history.export", broken)
    monkeypatch.setattr(Assistant, "reply", broken)
    answers = [
        run_handler(client, "_export", []),
        client.post("/chat/send", json={"message": "hi", "conversation": "one"}).text,
        client.post("/api/chat", json={"message": "hi"}).text,
    ]
    assert all("Something went wrong" in answer for answer in answers)
    assert "Unexpected ValueError" in caplog.text
    assert PRIVATE not in "".join([*answers, caplog.text, *capfd.readouterr()])


@pytest.mark.parametrize("content_type", ["multipart/form-data; boundary=x", "application/json"])
def test_an_oversized_request_is_refused_before_it_is_read(server, content_type):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=10)
    headers = {"Authorization": f"Bearer {server.token}", "Content-Type": content_type}
    connection.request("POST", "/api/import", headers={**headers, "Content-Length": str(UPLOAD_LIMIT + 1)})
    assert connection.getresponse().status == 413
    connection.close()


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "other.example"])
def test_only_loopback_is_listened_on(host, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("A socket was opened."))
    with pytest.raises(MindaidError, match="only on this computer"):
        listen(host, None)


def test_a_busy_port_is_named(server):
    port = urlsplit(server.url).port
    with pytest.raises(MindaidError, match=f"Port {port} is already in use"):
        listen("127.0.0.1", port)


def test_uploads_left_by_a_killed_server_are_cleared(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADIO_TEMP_DIR", "")
    (tmp_path / "uploads-99999999-old").mkdir()
    first, second = make_upload_folder(tmp_path), make_upload_folder(tmp_path)
    assert set(tmp_path.glob("uploads-*")) == {first, second}
