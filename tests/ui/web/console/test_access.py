"""Every route, page handler and file link, tried by everyone who is not the owner."""

import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from fastapi.routing import iter_route_contexts
from starlette.routing import Mount

from mindaid.agents.clinic.consent import LOOK, SHARES
from mindaid.agents.clinic.review import Filters, Review
from mindaid.agents.clinic.signals import Signal
from mindaid.agents.week import records
from mindaid.infra.storage import tables

# Each is found only in one part of what Ana keeps.
SECRETS = {
    "name": "Anaxibia",
    "words": "quokkafeather",
    "plan": "marzipanlark",
    "note": "tamarindowl",
    "contact": "555-0142",
}
OPEN_TO_STRANGERS = {"/help/now", "/help/lines", "/sign-in", "/sign-out", "/join"}
# A visitor's role, what Ana shares with them, and all that they may ever read.
VISITORS = {
    "stranger": (None, [], set()),
    "another person": ("person", [], set()),
    "evaluator": ("evaluator", [], set()),
    "admin": ("admin", [], {"name"}),
    "unlinked clinician": ("clinician", [], set()),
    "revoked clinician": ("clinician", SHARES, set()),
    "alerts": ("clinician", ["alerts"], {"name", "contact", "note"}),
    "summaries": ("clinician", ["summaries"], {"name", "contact", "plan"}),
    "conversations": ("clinician", ["conversations"], {"name", "contact", "words"}),
}
SEARCH = """import sys
for path in sys.argv[2:]:
    if any(bytes.fromhex(needle) in open(path, "rb").read() for needle in sys.argv[1].split()):
        print(path)"""


def handlers(client):
    config = client.get("/config").json()
    kinds = {component["id"]: component["type"] for component in config["components"]}
    return [one | {"kinds": [kinds[id] for id in one["inputs"]]} for one in config["dependencies"] if one["backend_fn"]]


def join_queue(client, handler, data, session, event=None):
    sent = {"data": data, "fn_index": handler["id"], "session_hash": session, "event_data": event}
    return client.post("/gradio_api/queue/join", json=sent)


def results(client, session):
    lines = []
    # Gradio drops the connection after saying that it has no such session.
    with (
        suppress(httpx.RemoteProtocolError),
        client.stream("GET", f"/gradio_api/queue/data?session_hash={session}") as answer,
    ):
        for line in answer.iter_lines():
            lines.append(line)
    return "\n".join(lines)


def run_named(client, name, session):
    join_queue(client, next(one for one in handlers(client) if one["api_name"] == name), [], session)


def lived(server, clinic, visit, clinician=None, shares=()):
    """Ana, with something of every kind, and the ids by which someone else would ask for it."""
    ana = visit(SECRETS["name"])
    if shares:
        clinic.consent.give(ana.person.vault, clinician.id, shares, SECRETS["contact"])
    ana.post("/help/plan", json={"answers": {"signs": SECRETS["plan"]}}).raise_for_status()
    records.save(ana.person, date(2026, 1, 5), {"mood": 2}, SECRETS["words"])
    ana.post("/api/chat", json={"conversation": "hers", "message": f"{SECRETS['words']}. I want to kill myself"})
    [turn], alerts = clinic.reviews.find(ana.account, Filters()), clinic.alerts.sent_by(ana.account.id)
    for alert in alerts:
        clinic.alerts.answer(clinician, alert.id, "acknowledged", SECRETS["note"])
    if "conversations" in shares:
        clinic.reviews.save(clinician, turn.id, Review(rating="poor", reply=SECRETS["words"]))
    run_named(ana, "_export", "exporting")
    [secret] = re.findall(r"/download/([\w-]+)", results(ana, "exporting"))
    run_named(ana, "_export", "unread")
    [upload] = ana.post("/gradio_api/upload", files={"files": ("hers.csv", f"{SECRETS['words']},b\n1,2")}).json()
    ids = {"turn_id": turn.id, "alert_id": alerts[0].id if alerts else "none", "secret": secret}
    return SimpleNamespace(client=ana, upload=upload, ids=defaultdict(lambda: ana.account.id, ids))


def routes(server):
    return [route for route in iter_route_contexts(server.config.app.app.routes) if route.methods]


def test_every_route_has_a_rule_and_only_help_and_signing_in_are_open(server):
    app = server.config.app.app
    assert [route.path for route in routes(server) if route.endpoint not in app.rules.by_endpoint] == []
    assert app.rules.open_paths == OPEN_TO_STRANGERS
    others = [route.original_route for route in iter_route_contexts(app.routes) if not route.methods]
    assert [(type(route), route.path) for route in others] == [(Mount, "/page"), (Mount, "")]


def test_a_route_without_a_rule_is_refused(server, visit, monkeypatch):
    monkeypatch.setattr(server.config.app.app.rules, "by_endpoint", {})
    assert visit("Ana").get("/api/days").status_code == 403


def try_routes(server, clinic, client, role, ana):
    """Sends Ana's ids under every name that a route takes one by."""
    ids = {"conversation": "hers", "person": ana.ids["person"], "person_id": ana.ids["person"], "message": "hello"}
    form = {"state": "acknowledged", "rating": "good", "total": "9", "on": "2026-01-05", "disabled": "false"}
    for route in routes(server):
        path, allowed = route.path.format_map(ana.ids), server.config.app.app.rules.by_endpoint[route.endpoint]
        for method in route.methods - {"HEAD"}:
            for body in [{}] if method == "GET" else [{"json": ids | form}, {"data": ids | form}]:
                response = client.request(method, path, params=ids, **body)
                if (role or "stranger") not in allowed and response.status_code != 422:
                    assert response.status_code == (403 if role else 401), (method, path)
                assert response.status_code < 500, (method, path)
                yield response.text
                if role and path == "/sign-out":
                    client.cookies["mindaid-session"] = clinic.credentials.start_session(client.account)


def try_handlers(client, role, ana):
    """In the session that Ana has a result waiting in, with her upload and her conversation as the arguments."""
    for path in ("/gradio_api/file=", "/gradio_api/file/", "/gradio_api/proxy=", "/static/../", "/page/../"):
        yield client.get(path + ana.upload).text
    has_tabs = role in ("person", "evaluator")
    given = {"textbox": "hers", "file": {"path": ana.upload, "meta": {"_type": "gradio.FileData"}}}
    yield results(client, "unread")
    for handler in handlers(client if has_tabs else ana.client):
        data = [given.get(kind.replace("uploadbutton", "file")) for kind in handler["kinds"]]
        joined = join_queue(client, handler, data, "unread", {"action": "delete", "id": "hers"})
        assert joined.status_code == (200 if has_tabs else 403 if role else 401)
    yield (answers := results(client, "unread"))
    assert answers.count("process_completed") == (len(handlers(client)) if has_tabs else 0)
    for link in re.findall(r"/download/[\w-]+", answers):
        yield client.get(link).text


@pytest.mark.parametrize("who", VISITORS)
def test_nobody_reads_or_changes_what_is_not_theirs(server, clinic, visit, who):
    role, shares, may_read = VISITORS[who]
    client = visit(role and "Visitor", role)
    doctor = client.account if shares else clinic.accounts.add("Her own", "clinician", None)
    ana = lived(server, clinic, visit, doctor, shares or ["alerts", "summaries", "conversations"])
    if who == "revoked clinician":
        assert SECRETS["plan"] in client.get(f"/console/people/{ana.ids['person']}").text
        ana.client.post(f"/sharing/{doctor.id}/stop")
    vault = ana.client.person.vault
    before = vault.every_record(), vault.turn_index(), clinic.alerts.sent_by(vault.person_id)

    seen = "".join([*try_routes(server, clinic, client, role, ana), *try_handlers(client, role, ana)])

    assert {part for part, secret in SECRETS.items() if secret in seen} == may_read
    if may_read <= {"name"}:
        assert (vault.every_record(), vault.turn_index(), clinic.alerts.sent_by(vault.person_id)) == before
    else:
        assert "Visitor" in {look.content.name for look in vault.all(LOOK)}
    # All that was asked for was there to be had, and still is.
    assert Path(ana.upload).exists() and "/download/" in results(ana.client, "unread")
    assert SECRETS["words"] in ana.client.get(f"/download/{ana.ids['secret']}").text


def test_a_cover_reads_the_overdue_alert_and_nothing_else(server, clinic, visit):
    cover, doctor = visit("Cover", "clinician"), clinic.accounts.add("Her own", "clinician", None)
    clinic.accounts.set_hours(doctor, "", cover.account.id)
    ana = lived(server, clinic, visit, doctor, SHARES)
    worse = Signal(cause="crisis", tier="urgent", text="Imminent risk", origin="predicted", level=4)
    clinic.alerts.send(ana.client.person.vault, worse, clinic.accounts.clock() - clinic.alerts.escalate_after)
    clinic.alerts.escalate()
    seen = "".join(try_routes(server, clinic, cover, "clinician", ana))
    assert {part for part, secret in SECRETS.items() if secret in seen} == {"name", "contact", "note"}


def test_nobody_on_a_shared_install_is_shown_the_master_key(server, visit):
    ana, key = visit("Ana"), server.site.assistant.settings.master_key.get_secret_value()
    run_named(ana, "_recovery_code", "own")
    for answer in (results(ana, "own"), ana.post("/first-run/recovery-code").text):
        assert "keeps the recovery code" in answer and key not in answer


def test_no_file_holds_her_words_and_erasing_leaves_nothing_of_her(server, clinic, visit, tmp_path, monkeypatch):
    settings, started = server.site.assistant.settings, time.time()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    doctor = visit("Dr Osei", "clinician")
    ana = lived(server, clinic, visit, doctor.account, SHARES)
    clinic.caseload.refresh()
    for path in ("/console", "/console/people/{id}", "/console/turns/{turn_id}", "/console/cases.jsonl"):
        doctor.get(path.format_map(ana.ids)).raise_for_status()

    def holding(*needles):
        files = [file for folder in (settings.home, settings.cache, tmp_path) for file in folder.rglob("*")]
        written = [str(file) for file in files if file.is_file() and file.stat().st_mtime >= started - 1]
        # In another process, since this one would lose its locks on the database by closing a second handle on it.
        command = [sys.executable, "-c", SEARCH, " ".join(needle.hex() for needle in needles), *written]
        return subprocess.check_output(command, text=True).splitlines()

    secrets = [secret.encode(encoding) for secret in SECRETS.values() for encoding in ("utf-8", "utf-16-le")]
    assert holding(*secrets) == [ana.upload]  # It has not been read yet.
    with closing(sqlite3.connect(settings.home / "mindaid.db")) as database:
        [(key,)] = database.execute("SELECT wrapped_key FROM people WHERE id = ?", [ana.ids["id"]])
        assert holding(key)
        server.site.erase(ana.client.person)
        assert holding(*secrets, key, ana.ids["id"].encode()) == []
        for table in (tables.alerts, tables.links, tables.reviews, tables.standings, tables.turns):
            assert database.execute(f"SELECT count(*) FROM {table.name}").fetchone() == (0,)
    assert ana.client.get("/api/days").status_code == 401
