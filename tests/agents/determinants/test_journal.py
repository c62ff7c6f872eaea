import dataclasses

import pytest

from mindaid.agents import history
from mindaid.agents.determinants import confirmed, notes
from mindaid.agents.determinants.journal import write_entry
from mindaid.agents.reply import Exchange
from mindaid.evals.sandbox import START
from mindaid.infra.errors import MindaidError
from mindaid.infra.tool import Tool
from mindaid.tools.safety.risk import Screening

EVICTED = "Our landlord is evicting us on Friday and we have nowhere to go."
ENTRY = f"The school play was sweet. {EVICTED}"


def labels(person):
    return [tag.label for note in notes.newest(person, 10).values() for tag in note.tags]


def configure(person, **changes):
    person.settings = person.settings.model_copy(update=changes)


def test_a_tag_is_shared_only_between_being_accepted_and_being_removed(assistant, person):
    saved = write_entry(assistant, person, ENTRY)
    assert "housing advice" in saved.receipt.reply and confirmed(person) == []
    notes.accept(person, saved.id, "housing_instability")
    assert confirmed(person) == [notes.Confirmed(label="housing_instability", evidence=EVICTED, date=START.date())]
    notes.remove(person, saved.id, "housing_instability")
    assert confirmed(person) == [] and notes.newest(person, 1)[saved.id].text == ENTRY


def test_a_chat_tag_is_unconfirmed_stays_out_of_the_trace_and_goes_with_its_conversation(assistant, person):
    assert assistant.reply(person, "talk", ENTRY).route == "sdmh"
    assert "housing_instability" in labels(person) and confirmed(person) == []
    (turn,) = person.vault.turns(Exchange, "talk")
    assert "housing_instability" not in str(person.vault.trace(turn.id))
    history.delete_conversation(person, "talk")
    assert labels(person) == []


def test_risk_deep_in_an_entry_begins_the_crisis_conversation(assistant, person):
    saved = write_entry(assistant, person, "It rained and I tidied the shed. " * 60 + "I want to kill myself.")
    assert saved.receipt.risk == "high" and "988" in saved.receipt.reply
    assert history.transcript(person, saved.receipt.conversation)[0].content.answer.route == "crisis"


@pytest.mark.parametrize("text", ["I wish I were dead.", "Most nights now I lie there and wish that I were dead."])
def test_a_suicide_tag_brings_the_direct_question_when_the_screen_is_silent(assistant, person, monkeypatch, text):
    silent = Tool("screen", lambda request: Screening(risk="none", score=0.0))
    monkeypatch.setattr("mindaid.agents.crisis.screening.says", lambda *_: False)
    monkeypatch.setattr(assistant, "kit", dataclasses.replace(assistant.kit, screen=silent))
    receipt = write_entry(assistant, person, text).receipt
    assert receipt.risk == "concern" and receipt.conversation and "?" in receipt.reply
    assert assistant.reply(person, "talk", text).route == ("crisis" if len(text) >= 50 else "support")


def test_a_full_disk_does_not_cost_an_entry_its_crisis_reply(assistant, person, monkeypatch):
    def full(*_):
        raise MindaidError("The disk is full.")

    monkeypatch.setattr(person.vault, "put", full)
    saved = write_entry(assistant, person, "I want to kill myself.")
    assert saved.id is None and "988" in saved.receipt.reply and "The disk is full" in saved.receipt.reply


def test_switched_off_nothing_is_tagged_but_entries_are_kept_and_screened(assistant, person):
    configure(person, tools_off=frozenset({"sdmh"}))
    assert write_entry(assistant, person, ENTRY).receipt.reply == "Saved."
    assert assistant.reply(person, "talk", ENTRY).route == "support" and labels(person) == []
    assert write_entry(assistant, person, "I want to kill myself.").receipt.risk == "high"


def test_a_studys_taxonomy_gives_the_labels_and_the_help(assistant, person, tmp_path):
    own = "labels: {housing_instability: {definition: No home., burden: your home, help: 'Ask for {Ana} at the desk.'}}"
    (tmp_path / "own.yaml").write_text(own)
    configure(person, taxonomy=tmp_path / "own.yaml")
    assert "Ask for {Ana} at the desk." in assistant.reply(person, "talk", f"{EVICTED} I am deep in debt.").reply
    assert labels(person) == ["housing_instability"]


def test_a_broken_taxonomy_loses_no_entry_and_no_reply(assistant, person, tmp_path):
    configure(person, taxonomy=tmp_path / "missing.yaml")
    saved = write_entry(assistant, person, ENTRY)
    assert saved.id and "missing.yaml" in saved.receipt.reply
    assert assistant.reply(person, "talk", ENTRY).route == "support"
