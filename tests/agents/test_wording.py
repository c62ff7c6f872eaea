"""The data files are edited without Python, so these tests are what catches a slip in them."""

import re
from collections import Counter
from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from mindaid.agents import guard
from mindaid.agents.crisis.script import alarms, dangers, responses, steps, track_scripts
from mindaid.agents.phrasebook import WORDING, lines, wording
from mindaid.agents.planner import PLANNERS
from mindaid.agents.support.exercises import exercises
from mindaid.agents.support.reminders import reminder_calendar
from mindaid.agents.support.topics import topics
from mindaid.infra.errors import MindaidError
from mindaid.infra.text import sentences
from mindaid.tools.safety import reader
from mindaid.tools.safety.helplines import Helpline, Helplines, countries, country_they_are_in, helplines_for
from mindaid.tools.safety.screen import WEIGHTS, prepare_reader


def _all_words(response):
    return [*response.say, *(text for texts in response.elsewhere.values() for text in texts)]


def test_every_crisis_step_leads_somewhere_and_has_its_lines():
    for name, step in steps().items():
        assert {*step.say, *filter(None, [step.open, step.ask])} <= set(lines()), name
        assert set(step.next.values()) <= set(steps()), name
        assert bool(step.question) == ({"yes", "no", "unsure", "refuse"} <= set(step.next)), name
    learned = {fact for one in (*steps().values(), *responses().values()) for fact in one.learns}
    assert {fact for step in steps().values() for fact in step.instead} <= {*learned, *track_scripts()}
    learned |= {f"danger {name}" for name in dangers()}
    for alarm in alarms():
        assert alarm.step in steps() and alarm.track in track_scripts()
        assert alarm.after | alarm.unless <= {*track_scripts(), *learned, "anything", "in_danger", "screened"}
    for track in track_scripts().values():
        assert {*track.usual, *track.in_danger, *track.owed, track.urge, track.talk, track.goodbye} <= set(lines())
        assert {start.step for start in track.starts} <= set(steps()) and not track.starts[-1].when
    for name, response in responses().items():
        assert {response.step, response.step_in_danger} <= {*steps(), None}, name
        assert set(response.follows) <= set(lines()), name


def test_every_danger_can_be_told_and_has_its_reminder():
    learned = {fact for one in (*steps().values(), *responses().values()) for fact in one.learns}
    for name, danger in dangers().items():
        assert danger.remind in lines() and danger.tracks <= set(track_scripts()), name
        assert (danger.told_by or danger.words) and danger.told_by <= {*learned, *steps(), *responses()}, name


def test_every_version_for_a_child_or_a_refusal_stands_in_for_a_line():
    assert {re.sub("_(for_a_child|if_refused)$", "", name) for name in wording("crisis_lines")} <= set(lines())


def test_no_sentence_is_in_two_crisis_lines():
    """A line is left out once any of its sentences has been said."""
    variants = [lines()[name] for name in wording("crisis_lines")] + [one.say for one in responses().values()]
    used = Counter(one for texts in variants for one in {one for text in texts for one in sentences(text)})
    assert [sentence for sentence, count in used.items() if count > 1] == []


def test_no_line_name_is_used_twice():
    assert sum(len(wording(file.stem)) for file in WORDING.glob("*lines.yaml")) == len(lines())


def test_every_label_that_a_head_can_give_has_words(assistant):
    def labels(head):
        return set(assistant.kit.heads.scores(head, "hello"))

    assert labels("intent") <= {*PLANNERS, *lines()}
    assert labels("topic") == set(topics())
    assert {topic.exercise for topic in topics().values()} <= {*exercises(), None}


def test_the_reader_hears_only_what_has_a_reply_and_every_reply_can_be_heard(settings):
    heard = set(reader.open_reader(WEIGHTS, prepare_reader(settings.cache)).statements)
    emergencies = {alarm.statement for alarm in alarms() if alarm.statement}
    assert emergencies | {name for name, one in responses().items() if not one.words} <= heard
    assert heard <= {*responses(), *emergencies}


def test_crisis_lines_hold_no_number_of_their_own_and_break_no_rule():
    texts = [text for name in wording("crisis_lines") for text in lines()[name]]
    for text in texts + [text for response in responses().values() for text in _all_words(response)]:
        assert not re.search(r"\d", text) and text.format_map(Helplines().phrases())
        assert not re.search(r"promise me|someone is watching|has been (alerted|notified)", text)
        assert guard._broken_rule(text, "always") in (None, "method"), text  # Its questions name suicide on purpose.


def test_at_least_25_countries_have_a_confirmed_emergency_number_and_crisis_line():
    assert len(countries()) >= 25
    assert all(country.of("emergency") and country.of("crisis") for country in countries().values())


def test_an_unconfirmed_number_is_not_shown():
    unconfirmed = Helplines(lines=[Helpline(kind="crisis", name="Rumor", number="555", how="call")])
    assert unconfirmed.phrases() == helplines_for("ZZ").phrases() and "555" not in str(unconfirmed.phrases())


def test_a_country_with_two_languages_names_both_lines():
    assert all(number in helplines_for("BE").phrases()["crisis_line"] for number in ("1813", "0800 32 123"))


def test_a_reminder_starts_at_the_next_such_hour_and_says_nothing_of_health():
    content = reminder_calendar(datetime(2026, 3, 7, 21, 0, tzinfo=UTC), "8pm", 7)
    (event,) = Calendar.from_ical(content).walk("VEVENT")
    assert (event["dtstart"].dt, event["rrule"]["COUNT"]) == (datetime(2026, 3, 8, 20, 0), [7])
    assert not re.search(rb"(?i)mindaid|mental|mood", content)
    with pytest.raises(MindaidError, match="25:00"):
        reminder_calendar(datetime.now(UTC), "25:00", 7)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("i am not in usa, i am in germany", "DE"),
        ("What is the number for New Zealand?", "NZ"),
        ("I’m in the UK", "GB"),
        ("I live in Northern Ireland", "GB"),
        ("my sister is in France", None),
        ("I'm in Indiana", None),
        ("I'm in Spain next week", None),
        ("I'm not in Canada", None),
    ],
)
def test_only_where_the_writer_is_changes_the_numbers(text, code):
    assert country_they_are_in(text) == code
