import json
import re
from pathlib import Path

import pytest

import mindaid
from mindaid.agents import history, restoring
from mindaid.agents.assistant import Assistant
from mindaid.agents.crisis.safety_plan import SAFETY_PLAN, SafetyPlan
from mindaid.agents.determinants import NOTE
from mindaid.agents.determinants.notes import Note
from mindaid.agents.person import Person
from mindaid.agents.restoring import restore
from mindaid.agents.summary import summarise
from mindaid.evals.sandbox import START
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Store
from tests.agents.summary.lived import TODAY, lived, say


@pytest.fixture
def elsewhere(settings):
    """On another machine, with another master key."""
    store = Store(settings)
    yield Person(store.person(), settings)
    store.close()


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "export.json").write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return tmp_path / "export.json"

    return save


def exported(person):
    """Without what only one database or one process decides: the ids of turns, and the order of a set."""
    whole = history.export(person).model_dump(mode="json")
    for talk in whole["conversations"]:
        talk["exchanges"] = [turn | {"id": ""} for turn in talk["exchanges"]]
        talk["state"]["crisis"] |= {
            name: sorted(talk["state"]["crisis"][name]) for name in ("settled", "to_check_back")
        }
    return whole


def test_everything_arrives_and_a_second_restore_changes_nothing(assistant, elsewhere, saved):
    person = lived(assistant)
    file = saved(history.export(person).model_dump_json())
    assert restore(elsewhere, file).turns == 3
    assert "nothing changed" in str(restore(elsewhere, file))
    assert exported(elsewhere) == exported(person)
    assert all(turn["trace"] for talk in exported(elsewhere)["conversations"] for turn in talk["exchanges"])
    assert summarise(elsewhere, START, True) == summarise(person, START, True)


def test_an_export_without_traces_or_state_restores_and_the_talk_goes_on(assistant, person, saved):
    old = exported(lived(assistant))
    del old["sharing"]
    for talk in old["conversations"]:
        del talk["state"]
        talk["exchanges"] = [{key: turn[key] for key in ("id", "at", "content")} for turn in talk["exchanges"]]
    restore(person, saved("\ufeff" + json.dumps(old, indent=1).replace("\n", "\r\n")))
    assert [event.risk for event in summarise(person, START).risk.events] == ["high"]
    assert "Zebedee" in say(assistant, person, "first", "What do you remember about me?")[0].reply
    assert history.conversations(person)[0].turns == 3


def test_a_later_export_adds_only_what_is_new_and_overwrites_nothing(assistant, person, saved):
    first = lived(assistant)
    restore(person, saved(exported(first)))
    say(assistant, first, "first", "ok", "ok", ago=1)
    say(assistant, person, "first", "Thanks")
    person.vault.put(SAFETY_PLAN, SafetyPlan(answers={"coping": "Swimming"}))
    restored = restore(person, saved(exported(first)))
    assert (restored.turns, restored.kept_here["safety_plan"]) == (2, 1) and "safety plan (1)" in str(restored)
    assert sorted(turn.content.message for turn in history.transcript(person, "first")[2:]) == ["Thanks", "ok", "ok"]
    assert person.vault.get(SAFETY_PLAN).answers == {"coping": "Swimming"}


def test_a_kind_from_a_later_version_is_kept(elsewhere, saved):
    records = {"dream": [{"id": "one", "at": "2026-01-01T00:00:00+00:00", "content": {"about": ["flying"]}}]}
    restore(elsewhere, saved({"format": 1, "conversations": [], "records": records}))
    assert exported(elsewhere)["records"] == records


def test_no_file_can_add_to_the_record_of_who_looked(elsewhere, saved):
    look = {"name": "Dr Who", "role": "clinician", "seen": "summary", "at": "2026-01-01T00:00:00Z"}
    records = {"look": [{"id": "one", "at": look["at"], "content": look}]}
    assert restore(elsewhere, saved({"format": 1, "conversations": [], "records": records})).records == 0


def test_links_and_alerts_are_exported_without_the_clinicians_note(assistant, settings):
    own = Assistant(settings)
    own.kit, clinic = assistant.kit, own.clinic
    doctor, ana = clinic.accounts.add("Dr Osei", "clinician", None), clinic.accounts.add("Ana", "person", None)
    clinic.consent.give(own.person(ana.id).vault, doctor.id, ["alerts"])
    own.reply(own.person(ana.id), "one", "I want to kill myself")
    clinic.alerts.answer(doctor, clinic.alerts.sent_by(ana.id)[0].id, "resolved", "Rang her brother")
    sharing = history.export(own.person(ana.id), clinic).sharing
    own.store.close()
    assert (sharing["clinicians"][0]["name"], sharing["links"][0]["shares"]) == ("Dr Osei", ["alerts"])
    assert sharing["alerts"][0]["state"] == "resolved" and "brother" not in str(sharing)


def test_every_stored_kind_is_checked():
    source = "".join(file.read_text("utf-8") for file in Path(mindaid.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'\bKind\("(\w+)"', source)) == set(restoring.KNOWN)


def test_a_damaged_file_is_refused_with_its_cause_and_changes_nothing(assistant, elsewhere, saved):
    good = json.dumps(exported(lived(assistant)))
    for content, cause in [
        ("", "not whole JSON"),
        (good[:-40], "not whole JSON"),
        ("[" * 100_000, "not whole JSON"),
        ('{"resourceType": "Bundle"}', "not an export"),
        ("[]", "not an export"),
        (good.replace('"format": 1', '"format": 2'), "newer mindaid"),
        (good.replace('"id": "second"', '"id": "first"'), "same id"),
        (good.replace('"risk": "high"', '"risk": "huge"'), r"conversations\.0\.exchanges\.0"),
        (good.replace('"timezone": "UTC"', '"timezone": "Mars/Base"'), "records.profile.0.*not a time zone"),
        (good.replace('"steps": 4000', '"steps": "many"'), r"records.import.0: imported\.days\.\d+\.steps"),
        (good.replace('"sleep_minutes": 330.0', '"sleep_minutes": "NaN"'), "out of range"),
        (good.replace("[2, 3, 3, 2, 1, 2, 1, 1, 1]", "[2, 3, 3, 2, 1, 2, 1, 1, 7]"), "item 9 is 7"),
        (good.replace('"taken_at": "2026-11-17T19:00:00Z"', '"taken_at": "2026-11-17T19:00:00"'), "no time zone"),
    ]:
        with pytest.raises(MindaidError, match=f"^Nothing was restored from export.json, because .*{cause}"):
            restore(elsewhere, saved(content))
    assert exported(elsewhere)["conversations"] == [] and exported(elsewhere)["records"] == {}


def test_a_missing_binary_or_oversized_file_is_refused(elsewhere, tmp_path):
    with pytest.raises(MindaidError, match="There is no file"):
        restore(elsewhere, tmp_path)
    (tmp_path / "big").write_bytes(b"PK\xff\xfe")
    with pytest.raises(MindaidError, match="not UTF-8"):
        restore(elsewhere, tmp_path / "big")
    with (tmp_path / "big").open("wb") as file:
        file.truncate(restoring.SIZE_LIMIT + 1)
    with pytest.raises(MindaidError, match="over 500 MB"):
        restore(elsewhere, tmp_path / "big")


def test_a_failure_at_the_last_write_leaves_nothing(assistant, settings, saved):
    store = Store(settings)
    with store.database.transaction() as connection:
        connection.exec_driver_sql("CREATE TRIGGER fill BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'full'); END")
    person = Person(store.person(), settings)
    with pytest.raises(MindaidError, match="full"):
        restore(person, saved(exported(lived(assistant))))
    assert (history.conversations(person), person.vault.turn_index()) == ([], [])


def test_deleting_a_conversation_deletes_the_tags_that_quote_it(assistant, person):
    say(assistant, person, "one", "Hello")
    person.vault.put(NOTE, Note(date=TODAY), "one")
    history.delete_conversation(person, "one")
    assert person.vault.ids(NOTE) == []
