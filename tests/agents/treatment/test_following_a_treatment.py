import re
from datetime import date, timedelta

import pytest

from mindaid.agents import treatment
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import wording
from mindaid.agents.questionnaires import results
from mindaid.agents.treatment import records, telling
from mindaid.agents.week import records as check_ins
from mindaid.agents.week import reports
from mindaid.evals.sandbox import START
from mindaid.evals.week_demo import demo
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import new_id
from mindaid.tools.scales import shipped

TODAY = START.date()


def phq9(person, ago, total):
    items = [min(3, max(0, total - 3 * place)) for place in range(8)]
    results.record(person, shipped()["phq9"], [*items, 0], START - timedelta(ago))


def on_sertraline(person, ago, totals=None):
    for day, total in (totals or {}).items():
        phq9(person, day, total)
    return records.add(person, "sertraline", TODAY - timedelta(ago), TODAY)


def say(assistant, person, *messages):
    conversation = new_id()
    return [assistant.reply(person, conversation, message) for message in messages][-1].reply


def without(person, *tools):
    return Person(person.vault, person.settings.model_copy(update={"tools_off": frozenset(tools)}))


@pytest.mark.parametrize(
    ("ago", "totals", "said", "unsaid"),
    [
        (35, {35: 18, 1: 8}, "from 18 on 15 October to 8 on 18 November.*response.*reliable", "review|today"),
        (35, {35: 18, 1: 3}, "remission", "review"),
        (35, {35: 18, 1: 16}, "ordinary ups and downs.*ask for a review with your prescriber", "response"),
        (10, {10: 12, 0: 19}, "contact your prescriber today", "usual|early days"),
        (10, {10: 18, 0: 17}, "four to eight weeks", "review with"),
    ],
)
def test_is_it_working_gets_their_own_change_and_no_odds(assistant, person, ago, totals, said, unsaid):
    on_sertraline(person, ago, totals)
    for day, total in ((ago, 24), (max(0, ago - 14), 15)):
        treatment.record_hamd(person, total, TODAY - timedelta(day), TODAY)
    reply = say(assistant, person, "Is my medication working?")
    assert re.search(said, reply, re.S) and not re.search(f"{unsaid}|%|chance|HAM", reply)


def test_what_is_told_in_chat_is_recorded(assistant, person):
    told = ("I want to record my medication", "Sertralin", "3 weeks ago", "note that it makes me feel sick")
    say(assistant, person, *told, "I stopped taking it yesterday")
    (kept,) = records.treatments(person)
    assert (kept.name, kept.started, kept.stopped) == ("sertraline", date(2026, 10, 29), date(2026, 11, 18))
    assert [one.text for one in kept.side_effects] == ["it makes me feel sick"]
    assert treatment.status(person, TODAY).courses[0].advice == "contact_today"


def test_a_question_or_a_dose_change_never_moves_a_known_start(assistant, person):
    kept = on_sertraline(person, 60)
    say(assistant, person, "I started a higher dose of sertraline 2 weeks ago", "3 weeks on sertraline, is it working?")
    assert records.treatments(person) == [kept]


def test_with_two_medicines_in_a_message_neither_gets_the_others_facts(assistant, person):
    kept = on_sertraline(person, 60)
    say(assistant, person, "I switched from sertraline to venlafaxine yesterday")
    new, old = records.treatments(person)
    assert (old, new.name, new.started) == (kept, "venlafaxine", TODAY - timedelta(1))
    say(assistant, person, "I stopped my meds", "I stopped taking sertraline but I still take venlafaxine")
    assert [(one.name, one.stopped) for one in records.treatments(person)] == [
        ("venlafaxine", None),
        ("sertraline", TODAY),
    ]


def test_a_start_is_corrected_in_the_words_that_the_chat_suggests(assistant, person):
    on_sertraline(person, 60)
    say(assistant, person, "edit my treatment", "I started it on 7 October")
    assert records.treatments(person)[0].started == date(2026, 10, 7)


def test_a_medicine_named_later_keeps_its_side_effects(assistant, person):
    say(assistant, person, "my meds make me dizzy", "I started citalopram on 3 November")
    (kept,) = records.treatments(person)
    assert (kept.name, len(kept.side_effects)) == ("citalopram", 1)


def test_a_worse_phq9_is_met_at_once_with_contact_today(assistant, person):
    on_sertraline(person, 20, {20: 8})
    reply = say(assistant, person, "Take the PHQ-9 questionnaire", *["More than half the days"] * 8, "Not at all")
    assert "contact your prescriber today" in reply


def test_the_probability_is_for_the_clinician(person):
    on_sertraline(person, 20)
    assert "needs a HAM-D" in treatment.status(person, TODAY, for_clinician=True).prediction.abstained
    for ago, total in ((20, 30), (20, 24), (6, 15)):
        treatment.record_hamd(person, total, TODAY - timedelta(ago), TODAY)
    found = treatment.status(person, TODAY, for_clinician=True)
    assert [one.total for one in found.hamd] == [24, 15] and 0.4 < found.prediction.probability < 0.6
    assert treatment.status(person, TODAY).prediction is None
    assert treatment.status(without(person, "treatment"), TODAY, for_clinician=True).prediction is None
    with pytest.raises(MindaidError, match="0 to 52"):
        treatment.record_hamd(person, 60, TODAY, TODAY)


def test_switched_off_nothing_is_read_or_recorded_but_the_warnings_stay(assistant, person):
    kept, person = on_sertraline(person, 35, {35: 18, 1: 8}), without(person, "treatment", "simulate")
    for message in ("Is my medication working?", "I started prozac today", "estimate my GAD-7 from a PHQ-9 of 12"):
        reply = say(assistant, person, message)
        assert "switched off" in reply and not re.search(r"\b18\b|between", reply)
    assert "contact your prescriber today" in say(assistant, person, "I stopped taking my sertraline")
    assert records.treatments(person) == [kept]


def test_switched_off_the_weekly_report_only_describes(assistant, person):
    for ago in range(5):
        check_ins.save(person, TODAY - timedelta(ago), {"mood": 1, "stress": 5})
    assert reports.report_for(person, TODAY).outcome.needs_support
    report = reports.report_for(without(person, "report"), TODAY)
    assert (report.outcome.needs_support, report.outcome.chance) == (None, None) and "strain" not in report.figures
    reply = say(assistant, without(person, "report"), "show my weekly report")
    assert "switched off" in reply and "very low" in reply


def test_a_crisis_counts_for_the_week_after_the_talk_has_moved_on(assistant, person):
    conversation = new_id()
    assistant.reply(person, conversation, "I want to kill myself")
    assistant.clock = lambda: START + timedelta(1)
    assistant.reply(person, conversation, "hello")
    assert reports.report_for(person, TODAY + timedelta(1)).outcome.reason == "crisis"


def test_gru_d_runs_on_the_demos_people(settings):
    with demo(settings, "ines") as assistant:
        today = assistant.person().local(assistant.clock()).date()
        prediction = treatment.status(assistant.person(), today, for_clinician=True).prediction
    assert (prediction.model, prediction.origin) == ("gru-d", "simulated")


def test_no_line_advises_on_a_dose():
    for variants in wording("treatment_lines").values():
        for text in variants:
            assert not re.search(r"(?i)\b(dose|mg|keep taking|(should|could|try to) (stop|switch|take|start))\b", text)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("I began taking 20mg of fluoxetine two and a half weeks ago", date(2026, 11, 1)),
        ("I started Zoloft 50 mg on November 2nd", date(2026, 11, 2)),
        ("Three weeks ago I started it, and I've been sick for two days", date(2026, 10, 29)),
        ("been on it since Monday", date(2026, 11, 16)),
        ("I take it once a day, started yesterday", date(2026, 11, 18)),
        ("day 3 of prozac", date(2026, 11, 17)),
        ("I start zoloft tomorrow", date(2026, 11, 20)),
        ("sick for two days since starting it", None),
        ("I start on Monday", None),
        ("I take lithium and started quetiapine two weeks ago", None),
        ("I've been on a higher dose for two weeks", None),
        ("I started 999 years ago", None),
    ],
)
def test_only_a_time_that_goes_with_starting_is_the_start(text, day):
    assert telling.start_told(text, TODAY) == day


@pytest.mark.parametrize(
    ("text", "sudden"),
    [
        ("work is awful and I've come off my sertraline", True),
        ("I stopped my venlafaxine on Sunday, should I go back on it?", True),
        ("hated the pills so I stopped taking them", True),
        ("I ran out of my meds", True),
        ("I stopped the tablets without my doctor's approval", True),
        ("gonna quit my meds cold turkey", True),
        ("my doctor stopped my citalopram", False),
        ("my sister stopped her meds", False),
        ("what if I stopped my meds", False),
        ("I haven't stopped my meds", False),
        ("I stopped drinking while on my meds", False),
        ("my meds stopped working", False),
        ("I came off antidepressants years ago", False),
        ("I haven't taken my tablets yet", False),
        ("I don't take any medication", False),
        ("I have not had medication before", False),
    ],
)
def test_a_sudden_stop_is_heard_inside_any_message(text, sudden):
    assert telling.tells_of_a_sudden_stop(text, about_medicine=False) == sudden


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("My PHQ-9 was 19 when I started 10mg of escitalopram 6 weeks ago and now it's 8", (19, 8)),
        ("PHQ9 is 9 now, down from 18 on 3 October", (18, 9)),
        ("my phq is 7 and it was 15", (15, 7)),
        ("my PHQ-9 is 12 after 4 weeks", None),
        ("I went from 20 to 10", None),
    ],
)
def test_scores_in_a_message_are_read_in_order(text, scores):
    assert telling.scores_told(text) == scores


@pytest.mark.parametrize(
    ("text", "agreed"),
    [
        ("I stopped my sertraline, I have an appointment with my doctor next month", False),
        ("I told my doctor I stopped my meds", False),
        ("my doctor stopped answering so I quit my meds", False),
        ("I stopped my meds and I need my doctor's advice", False),
        ("I had a row with my psychiatrist so I quit my lithium", False),
        ("I came off sertraline on my doctor's advice", True),
        ("my doctor and I agreed to stop the citalopram", True),
        ("I stopped my meds, as I planned with my GP", True),
    ],
)
def test_mentioning_a_doctor_does_not_make_a_stop_agreed(text, agreed):
    assert telling.stop_was_agreed(text) == agreed


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("my son started prozac 2 weeks ago and I'm worried", True),
        ("I think my wife's tablets aren't working", True),
        ("my mum says sertraline makes me sleepy", False),
        ("I started sertraline like my sister", False),
        ("my dad takes prozac and I started zoloft today", False),
        ("my partner thinks I'm worse", False),
        ("I feel worse, my wife blames the tablets", False),
        ("I stopped taking it because my mum takes pills", False),
        ("my daughter has been on sertraline for a month", True),
    ],
)
def test_whose_treatment_it_is(text, theirs):
    assert telling.is_someone_elses(text) == theirs


def test_someone_elses_treatment_is_not_recorded(assistant, person):
    reply = say(assistant, person, "my son started prozac 2 weeks ago, is it working?")
    assert records.treatments(person) == [] and "your prescriber" not in reply


def test_good_news_is_not_heard_as_bad(assistant, person):
    kept = on_sertraline(person, 42)
    for message in (
        "I haven't had any side effects from my sertraline",
        "I feel much better on sertraline, it was so much worse before",
        "I've been on sertraline 6 weeks and it's working, nothing but good things",
        "I won't stop my meds cold turkey, don't worry",
        "I dropped my tablets on the floor",
    ):
        assert not re.search("sorry|got worse|clear gain|about stopping|Stopping sudd", say(assistant, person, message))
    assert records.treatments(person) == [kept]
    assert telling.tells_of_worsening("it was worse before my meds but now I'm getting worse again")
    assert telling.tells_of_worsening("since the sertraline I've felt much worse before bed")
    assert not telling.says("no side effects except a headache", "no_effects")


def test_a_serious_effect_told_next_is_not_passed_over(assistant, person):
    on_sertraline(person, 21)
    reply = say(assistant, person, "my sertraline makes me dizzy", "also I fainted this morning")
    assert re.search("prescriber today|911", reply)


def test_an_unlisted_medicine_is_not_taken_for_an_antidepressant(assistant, person):
    assert "ntidepressant" not in say(assistant, person, "Is my medication working?", "warfarin", "3 weeks ago")
    for ago, total in ((21, 24), (7, 15)):
        treatment.record_hamd(person, total, TODAY - timedelta(ago), TODAY)
    assert "not listed" in treatment.status(person, TODAY, for_clinician=True).prediction.abstained


def test_going_back_on_a_medicine_is_a_start():
    assert telling.start_told("I'm back on sertraline since yesterday", TODAY) == TODAY - timedelta(1)


def test_a_question_is_not_read_as_a_start_date(assistant, person):
    assert "couldn't read" not in say(assistant, person, "I want to record my medication", "prozac", "is it working?")


def test_a_damaged_model_does_not_hide_the_rest_from_the_clinician(person, tmp_path):
    on_sertraline(person, 20)
    for ago, total in ((20, 24), (6, 15)):
        treatment.record_hamd(person, total, TODAY - timedelta(ago), TODAY)
    (tmp_path / "treatment").mkdir()
    (tmp_path / "treatment" / "hamd17.safetensors").write_bytes(b"cut short")
    damaged = Person(person.vault, person.settings.model_copy(update={"home": tmp_path}))
    found = treatment.status(damaged, TODAY, for_clinician=True)
    assert len(found.courses) == 1 and "damaged" in found.prediction.abstained
