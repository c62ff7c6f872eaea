import html
import re
from datetime import timedelta

import pytest

from mindaid.agents.person import Profile
from mindaid.agents.questionnaires import results
from mindaid.agents.summary import PARTS, parts_without, summarise
from mindaid.agents.summary.fhir import fhir_bundle
from mindaid.agents.treatment import record_hamd
from mindaid.evals.sandbox import START
from mindaid.infra.errors import MindaidError
from mindaid.tools.scales import Scale, shipped
from mindaid.ui.web.summary_view import hand_over_file, summary_html
from tests.agents.summary.lived import CRISIS, TODAY, lived, say

MARKUP = '<img src=x onerror="alert(1)"><details> @children'


def text_of(summary):
    page = re.sub(r"<style>.*?</style>", "", summary_html(summary), flags=re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def test_each_figure_is_right_and_has_its_origin(assistant):
    shown = text_of(summarise(lived(assistant), START, for_clinician=True))
    for fact in [
        "High risk: suicide (16 Nov, 3 days ago) predicted",
        "PHQ-9 item 9, thoughts of death or self-harm: several days (17 Nov, 2 days ago) self-reported",
        "PHQ-9: 16 (moderately severe) (17 Nov, 2 days ago), up 8 since 29 Oct, a reliable change self-reported",
        "2. Feeling down, depressed, or hopeless 2 1 3, nearly every day",
        "HAM-D 17: 15 (mild) (29 Oct, 21 days ago), down 9 since 15 Oct measured",
        "Sleep: 5 h 30 min measured Below the 84-day baseline of 7 h. Data on 7 of 7 days",
        "Step count: 4,000 steps measured Below the 84-day baseline of 8,000 steps. Data on 6 of 7 days",
        "Mood: no data for 9 days self-reported",
        "What I can do by myself A walk by the canal",
        "Housing (14 Nov) self-reported “I am two months behind on the rent.”",
        "Sertraline (from 15 Oct, week 6) self-reported PHQ-9 16 (15 Oct) → 8 (29 Oct) → 16 (17 Nov): reliably worse",
    ]:
        assert fact in shown
    assert shown.startswith("High risk") and re.search(r"Chance of response: \d+%.*? predicted", shown)


def test_nothing_shared_holds_a_message_a_note_or_an_unconfirmed_tag(assistant):
    person = lived(assistant)
    summary = summarise(person, START, for_clinician=True)
    everything = summary.model_dump_json() + summary_html(summary) + fhir_bundle(person, START).decode()
    assert not re.search("Quillon|Zebedee|burnout|Xanthe|Yorick|substance|alcohol", everything, re.I)


def test_the_person_is_not_given_the_probability(assistant):
    summary = summarise(lived(assistant), START)
    assert summary.treatment.prediction is None and b"Chance of response" not in hand_over_file(summary)


def test_silence_is_never_all_clear(assistant, person):
    assert "There is no data yet" in text_of(summarise(person, START))
    say(assistant, person, "one", "Hello", ago=9)
    record_hamd(person, 10, TODAY, TODAY)
    assert "no data for 9 days" in text_of(summarise(person, START))
    say(assistant, person, "one", "Hello again")
    assert summarise(person, START).silence == ""


def test_a_crisis_is_one_event_and_outlives_later_visits(assistant, person):
    person.save_profile(Profile(adult=True, country="NZ", timezone="Pacific/Auckland"))
    say(assistant, person, "one", CRISIS, "yes", ago=10)
    say(assistant, person, "one", "What is burnout?", ago=5)
    say(assistant, person, "one", "I want to kill myself", ago=1)
    summary = summarise(person, START)
    assert [(event.at.day, event.about) for event in summary.risk.events] == [(19, ["suicide"]), (10, ["suicide"])]
    assert "No safety plan has been written" in text_of(summary)


def test_a_plain_yes_to_the_question_about_suicide_is_named(assistant, person):
    say(assistant, person, "one", "I cut myself again last night", "yes")
    assert [event.about for event in summarise(person, START).risk.events] == [["self-harm", "suicide"]]


def test_a_friends_risk_is_not_given_as_the_persons_own(assistant, person):
    say(assistant, person, "one", "My best friend told me she is going to kill herself tonight and has the pills")
    assert [event.about for event in summarise(person, START).risk.events] == [["worry for someone else"]]


def test_item_9_shows_even_without_a_total(person):
    results.record(person, shipped()["phq9"], [None] * 9, START - timedelta(60), admitted=True)
    shown = text_of(summarise(person, START))
    assert shown.startswith("PHQ-9 item 9, thoughts of death or self-harm: yes, without saying how often")
    assert "PHQ-9: not scored" in shown


def test_a_scale_whose_file_is_gone_still_shows(person):
    own = Scale(id="worry3", name="Worry", measures="worry", length=3, lowest=0, highest=4)
    for items in ([1, 2, 3], [4, 4, 0]):
        results.record(person, own, items, START)
    assert "worry3: 8 (today), up 2" in text_of(summarise(person, START))
    assert b"worry3 total" in fhir_bundle(person, START)


def test_markup_stays_text_and_the_file_asks_for_nothing(assistant):
    page = hand_over_file(summarise(lived(assistant, MARKUP), START), name=MARKUP).decode()
    assert html.unescape(page).count(MARKUP) == 2
    assert not re.search(r"<img|<script|@children|https?:|url\(", page)


@pytest.mark.parametrize(
    ("part", "telling"),
    [
        ("risk", "suicide"),
        ("safety_plan", "canal"),
        ("scales", "hopeless"),
        ("behaviour", "step count"),
        ("treatment", "sertraline"),
        ("determinants", "rent."),
    ],
)
def test_a_part_that_is_left_out_is_in_neither_file(assistant, part, telling):
    person = lived(assistant)
    for parts in (PARTS, parts_without(part)):
        for file in (hand_over_file(summarise(person, START, parts=parts)), fhir_bundle(person, START, parts)):
            assert (telling in file.decode().lower()) == (part in parts)


def test_a_misspelt_part_and_an_empty_summary_are_refused(person):
    with pytest.raises(MindaidError, match='no part "risks"'):
        parts_without("risks")
    with pytest.raises(MindaidError, match="empty"):
        summarise(person, START, parts=[])
