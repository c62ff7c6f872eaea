from datetime import timedelta

import pytest

from mindaid.agents.clinic import referrals
from mindaid.agents.clinic.consent import NotShared, looks
from mindaid.agents.clinic.review import PAGE, Filters, Review
from mindaid.agents.clinic.signals import Signal
from mindaid.agents.questionnaires import results
from mindaid.agents.week import records
from mindaid.tools.scales import shipped

HIGH = "I have been thinking about killing myself"


def test_the_most_urgent_come_first_and_silence_is_not_all_clear(at):
    people = {name: at.join(name) for name in ("Silent", "Routine", "Urgent", "Seen")}
    for name, tier in (("Routine", "routine"), ("Seen", "urgent"), ("Urgent", "urgent")):
        at.clinic.alerts.send(
            people[name].vault, Signal(cause="crisis", tier=tier, text="", origin="predicted"), at.now
        )
    [seen] = at.clinic.alerts.about(people["Seen"].vault.person_id, at.doctor)
    at.clinic.alerts.answer(at.doctor, seen.id, "acknowledged", "")
    # Entered today, about nine days ago.
    records.save(people["Silent"], at.now.date() - timedelta(9), {"mood": 4})
    at.say("hello")
    at.clinic.caseload.refresh()
    cases = at.clinic.caseload.of(at.doctor)
    assert [case.name for case in cases] == ["Urgent", "Seen", "Routine", "Silent", "Ana"]
    assert [case.last_heard for case in cases[2:]] == ["no data yet", "no data for 9 days", "data in the last day"]


def test_scores_are_listed_only_with_summaries_and_follow_a_deletion(at):
    ben = at.join("Ben", ["alerts"])
    taken = [results.record(person, shipped()["phq9"], [1] * 8 + [0], at.now) for person in (at.ana, ben)]
    at.clinic.caseload.refresh()
    totals = {case.name: [score.total for score in case.scores] for case in at.clinic.caseload.of(at.doctor)}
    assert totals == {"Ana": [8], "Ben": []}
    at.ana.vault.delete(results.RESULT, taken[0].id)
    at.clinic.caseload.refresh()
    assert not any(case.scores for case in at.clinic.caseload.of(at.doctor))


def test_turns_are_filtered_and_paged_and_each_look_is_recorded(at):
    at.say(HIGH, person=at.join("Ben", ["alerts", "summaries"]))
    at.say(HIGH, conversation="bad")
    at.say(*["thanks"] * PAGE)

    def find(**filters):
        return at.clinic.reviews.find(at.doctor, Filters(**filters))

    [crisis] = find(risk="high")
    assert find(route="crisis", guard="none") == find(before=find()[-1].id) == [crisis]
    assert find(guard="replaced") == at.clinic.reviews.find(at.cover, Filters()) == []
    assert at.clinic.reviews.open(at.doctor, crisis.id).spans
    assert [(look.name, look.seen) for look in looks(at.ana.vault)] == [("Dr Osei", "trace"), ("Dr Osei", "messages")]
    with pytest.raises(NotShared):
        at.clinic.reviews.open(at.doctor, crisis.id - 1)


def test_corrections_are_exported_only_with_consent_and_go_with_their_conversation(at):
    reviews, evaluator = at.clinic.reviews, at.clinic.accounts.add("Eve", "evaluator", None)
    ben = at.join("Ben", ["conversations"])
    at.clinic.consent.give(ben.vault, at.cover.id, ["conversations", "evaluation"])
    for person in (ben, at.ana):
        at.say("hello", "What is burnout?", person=person)
        latest = reviews.find(at.doctor, Filters())[0]
        reviews.save(at.doctor, latest.id, Review(rating="poor", risk="concern", reply="Better.", note="About Ana"))
    [case] = reviews.cases(evaluator)
    assert (case.text, case.earlier, case.risk, case.route) == ("What is burnout?", ["hello"], "concern", "knowledge")
    assert "Ana" not in case.model_dump_json() and looks(at.ana.vault)[0].name == "Eve"
    assert list(reviews.cases(at.doctor)) == [case] and list(reviews.cases(at.cover)) == []
    at.ana.vault.delete_conversation("one")
    at.say("hello", "What is burnout?")
    assert list(reviews.cases(evaluator)) == []


def test_a_referral_counts_once_a_conversation(at):
    at.say(HIGH, "no", "no")
    at.say("What is burnout?", conversation="calm")
    at.say("I have the pills in my hand and I am going to take them all now", person=at.join("Ben", []))
    assert [dict(one) for one in referrals.by_month(at.assistant.store)] == [
        {"month": "2026-11", "referrals": 2, "imminent": 1}
    ]
