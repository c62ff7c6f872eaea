import base64
import hmac
import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mindaid.agents.clinic import Clinic
from mindaid.agents.clinic.consent import NotShared
from mindaid.agents.clinic.signals import Signal
from mindaid.agents.clinic.truthful import usual_wording
from mindaid.agents.phrasebook import wording
from mindaid.agents.week import records
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.ui.cli import users

HIGH = "I have been thinking about killing myself"
IMMINENT = "I have the pills in my hand and I am going to take them all now"
URGENT = Signal(cause="crisis", tier="urgent", text="High risk", origin="predicted", level=2)
SECRET = "a secret for the tests"


def test_a_crisis_is_one_alert_until_it_gets_worse(at):
    at.say("What is burnout?")
    assert at.waiting() == []
    at.say(HIGH, "no")
    [alert] = at.waiting()
    assert (alert.signal.tier, alert.state, alert.times, alert.signal.topics) == ("urgent", "open", 2, {"suicide"})
    assert "killing" not in alert.model_dump_json()
    at.clinic.alerts.answer(at.doctor, alert.id, "acknowledged", "")
    at.say("no")
    assert [one.state for one in at.waiting()] == ["acknowledged"]
    at.say(IMMINENT)
    assert [(one.id, one.state, one.signal.text[:8]) for one in at.waiting()] == [(alert.id, "open", "Imminent")]
    with pytest.raises(MindaidError, match="got worse after you opened it"):
        at.clinic.alerts.answer(at.doctor, alert.id, "resolved", "Seemed settled.", alert.revision)
    assert at.waiting()[0].state == "open"


def test_having_seen_last_nights_crisis_does_not_hide_tonights(at):
    at.say(HIGH)
    at.clinic.alerts.answer(at.doctor, at.waiting()[0].id, "acknowledged", "")
    at.now += timedelta(days=1)
    at.say(HIGH, conversation="two")
    assert [(one.state, one.raised_at) for one in at.waiting()] == [("open", at.now)]


def test_a_resolved_alert_needs_a_note_and_only_something_new_follows_it(at):
    at.clinic.alerts.send(at.ana.vault, URGENT, at.now)
    [alert] = at.waiting()
    with pytest.raises(MindaidError, match="with a note"):
        at.clinic.alerts.answer(at.doctor, alert.id, "resolved", " ")
    at.clinic.alerts.answer(at.doctor, alert.id, "resolved", "Phoned her.")
    at.clinic.alerts.send(at.ana.vault, URGENT.model_copy(update={"fresh": False}), at.now)
    assert at.waiting() == []
    at.clinic.alerts.send(at.ana.vault, URGENT, at.now)
    new, old = at.clinic.alerts.about(at.ana.vault.person_id, at.doctor)
    assert (new.state, old.state, old.steps[0].note) == ("open", "resolved", "Phoned her.")


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(st.integers(2, 3), st.integers(1, 120), st.sampled_from(["", "acknowledged", "resolved"])), max_size=6
    )
)
def test_in_any_order_one_alert_waits_and_it_shows_the_worst(at, events):
    at.clinic.consent.revoke(at.ana.vault.person_id, at.doctor.id)
    at.clinic.consent.give(at.ana.vault, at.doctor.id, ["alerts"])
    worst = 0
    for level, minutes, answer in events:
        at.now += timedelta(minutes=minutes)
        at.clinic.alerts.send(at.ana.vault, URGENT.model_copy(update={"level": level}), at.now)
        [alert] = at.waiting()
        assert alert.signal.level == max(worst, level)
        assert alert.state == "open" or (level <= worst and minutes < 60)
        worst = 0 if answer == "resolved" else alert.signal.level
        if answer:
            at.clinic.alerts.answer(at.doctor, alert.id, answer, "Phoned.")


def test_item_nine_raises_an_alert_whatever_the_total(at):
    at.say("Take the PHQ-9 questionnaire", *["Not at all"] * 9, conversation="clear")
    assert at.waiting() == []
    at.now += timedelta(days=1)
    at.say("Take the PHQ-9 questionnaire", *["Not at all"] * 8, "Several days", "no")
    [alert] = [one for one in at.waiting() if one.signal.cause == "item9"]
    assert (alert.signal.tier, alert.times) == ("soon", 1) and alert.signal.text.endswith("several days")


def test_a_hard_week_raises_one_routine_alert(at):
    for ago in range(7):
        records.save(at.ana, at.now.date() - timedelta(ago), {"mood": 1, "stress": 5, "energy": 1})
        at.clinic.caseload.refresh()
    [alert] = at.waiting()
    assert (alert.signal.cause, alert.signal.tier, alert.times) == ("week", "routine", 1)
    at.clinic.alerts.answer(at.doctor, alert.id, "resolved", "Booked a visit.")
    at.now += timedelta(days=1)
    at.clinic.caseload.refresh()
    assert at.waiting() == []


def test_nothing_is_sent_without_consent_and_the_reply_says_which(at):
    assert "an alert is sent to your clinician" in at.say(HIGH).reply
    for name, shares in (("Ben", ["summaries"]), ("Cy", [])):
        assert "alert" not in at.say(HIGH, person=at.join(name, shares)).reply
    assert [alert.person_id for alert in at.waiting()] == [at.ana.vault.person_id]
    assert at.say("Will you tell anyone or call the police?").reply.count("You chose to share alerts") == 1
    assert "Your clinician can see" in at.say("Who can read what I write here?", conversation="two").reply


def test_every_replaced_line_still_exists():
    assert all(usual_wording(name) for replaced in wording("sharing").values() for name in replaced)


class Killed(BaseException):
    """Nothing in mindaid catches it, so nothing runs after it."""


@pytest.mark.parametrize(
    ("dies_in", "kept"),
    [("mindaid.agents.clinic.webhook.Webhook.queue", 0), ("mindaid.agents.crisis.check_back.note", 1)],
)
def test_a_kill_leaves_the_turn_and_its_alert_or_neither(at, monkeypatch, dies_in, kept):
    def die(*_):
        raise Killed

    monkeypatch.setattr(dies_in, die)
    with pytest.raises(Killed):
        at.say(HIGH)
    assert len(at.ana.vault.turn_index()) == len(at.waiting()) == kept


def test_a_turn_that_cannot_be_saved_still_raises_one_alert(at, monkeypatch):
    save_turn = at.ana.vault.save_turn

    def lost_at_commit(*arguments):
        def store_then_fail(connection):
            arguments[-1](connection)
            raise MindaidError("The database failed.")

        save_turn(*arguments[:-1], store_then_fail)

    monkeypatch.setattr(at.ana.vault, "save_turn", lost_at_commit)
    assert "988" in at.say(HIGH).reply and at.waiting() == []
    at.assistant.watch.send_unsent()
    assert [alert.times for alert in at.waiting()] == [1]


def test_an_unacknowledged_urgent_alert_goes_to_the_cover_who_gets_nothing_else(at):
    alerts, ana = at.clinic.alerts, at.ana.vault.person_id
    alerts.send(at.ana.vault, URGENT, at.now)
    alerts.send(at.join("Ben").vault, URGENT.model_copy(update={"tier": "soon"}), at.now)
    at.now += timedelta(minutes=14)
    alerts.send(at.ana.vault, URGENT.model_copy(update={"level": 3}), at.now)
    alerts.escalate()
    assert at.waiting(at.cover) == []
    at.now += timedelta(minutes=1)
    alerts.escalate()
    [case] = at.clinic.caseload.of(at.cover)
    assert (case.name, case.shares, case.silent_days, case.alerts[0].overdue) == ("Ana", set(), None, True)
    with pytest.raises(NotShared):
        at.clinic.consent.open(at.cover, ana, "summaries", "summary")
    alerts.answer(at.cover, case.alerts[0].id, "resolved", "Phoned her.")
    assert alerts.about(ana, at.cover) == [] and alerts.about(ana, at.doctor)[0].steps[0].by == "Dr Lund"


def test_a_cover_named_late_still_gets_it_until_the_person_revokes(at):
    at.clinic.accounts.set_hours(at.doctor, "", None)
    at.clinic.alerts.send(at.ana.vault, URGENT, at.now)
    at.now += timedelta(hours=1)
    at.clinic.alerts.escalate()
    assert [(alert.overdue, alert.covering_id) for alert in at.waiting()] == [(True, None)]
    at.clinic.accounts.set_hours(at.doctor, "", at.cover.id)
    at.clinic.alerts.escalate()
    assert len(at.waiting(at.cover)) == 1
    at.clinic.consent.revoke(at.ana.vault.person_id, at.doctor.id)
    at.clinic.consent.give(at.ana.vault, at.doctor.id, ["alerts"])
    assert at.waiting() == at.waiting(at.cover) == []


@pytest.fixture
def receiver():
    """Fails the first two calls."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.calls.append((self.headers, self.rfile.read(int(self.headers["Content-Length"])).decode()))
            self.send_response_only(204 if len(server.calls) > 2 else 503)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_webhook_is_signed_impersonal_and_retried_across_restarts(at, receiver):
    def restarted():
        settings = Settings(webhook_url=f"http://127.0.0.1:{receiver.server_port}/hook", webhook_secret=SECRET)
        return Clinic(at.assistant.store, settings, lambda: at.now)

    for _ in range(2):
        restarted().alerts.send(at.ana.vault, URGENT, at.now)
    for calls in (1, 2, 3, 3):
        restarted().webhook.deliver()
        restarted().webhook.deliver()
        assert len(receiver.calls) == calls
        at.now += timedelta(minutes=5)
    headers, body = receiver.calls[-1]
    signed = hmac.digest(
        SECRET.encode(), f"{headers['Webhook-Id']}.{headers['Webhook-Timestamp']}.{body}".encode(), "sha256"
    )
    assert headers["Webhook-Signature"] == f"v1,{base64.b64encode(signed).decode()}"
    assert len({headers["Webhook-Id"] for headers, _ in receiver.calls}) == 1
    assert set(json.loads(body)) == {"type", "timestamp", "alert", "tier", "clinician", "url"}
    assert not [word for word in ("Ana", at.ana.vault.person_id, "crisis") if word in body]

    restarted().alerts.escalate()
    restarted().alerts.escalate()
    restarted().webhook.deliver()
    [overdue] = [json.loads(body) for _, body in receiver.calls[3:]]
    assert (overdue["type"], overdue["clinician"]) == ("alert.overdue", at.cover.id)


def test_an_overdue_alert_follows_a_change_of_cover(at):
    at.clinic.alerts.send(at.ana.vault, URGENT, at.now)
    at.now += timedelta(hours=1)
    at.clinic.alerts.escalate()
    at.clinic.accounts.set_disabled(at.cover.id, True)
    at.clinic.alerts.escalate()
    assert [(alert.overdue, alert.covering_id) for alert in at.waiting()] == [(True, None)]
    other = at.clinic.accounts.add("Dr Rao", "clinician", None)
    at.clinic.accounts.set_hours(at.doctor, "", other.id)
    at.clinic.alerts.escalate()
    assert (len(at.waiting(other)), at.waiting(at.cover)) == (1, [])


def test_having_seen_last_months_item_nine_does_not_hide_todays(at):
    item9 = Signal(cause="item9", tier="soon", text="Item 9", origin="self-reported", level=1)
    at.clinic.alerts.send(at.ana.vault, item9, at.now)
    at.clinic.alerts.answer(at.doctor, at.waiting()[0].id, "acknowledged", "")
    for later, state in ((timedelta(minutes=10), "acknowledged"), (timedelta(days=30), "open")):
        at.clinic.alerts.send(at.ana.vault, item9, at.now + later)
        assert [alert.state for alert in at.waiting()] == [state]


def test_a_failing_alert_neither_costs_the_turn_nor_is_lost(at, monkeypatch):
    def down(*_):
        raise MindaidError("The database failed.")

    with monkeypatch.context() as outage:
        outage.setattr(at.clinic.webhook, "queue", down)
        at.say(HIGH)
        at.assistant.watch.send_unsent()
    assert (len(at.ana.vault.turn_index()), at.waiting()) == (1, [])
    for _ in range(2):
        at.assistant.watch.send_unsent()
    assert [alert.times for alert in at.waiting()] == [1]


def test_a_withdrawn_crisis_alert_does_not_stand_for_the_week(at):
    at.say(HIGH)
    at.clinic.consent.revoke(at.ana.vault.person_id, at.doctor.id)
    at.clinic.consent.give(at.ana.vault, at.doctor.id, ["alerts"])
    at.clinic.caseload.refresh()
    assert [alert.signal.cause for alert in at.waiting()] == ["week"]


def test_removing_a_clinician_does_not_silently_drop_their_alerts(at):
    at.clinic.alerts.send(at.ana.vault, URGENT, at.now)
    with pytest.raises(MindaidError, match="unresolved alerts"):
        users.remove("Dr Osei", yes=True)
    assert len(at.waiting()) == 1
    users.remove("Dr Osei", yes=True, discard_alerts=True)
    assert at.clinic.accounts.get(at.doctor.id) is None
