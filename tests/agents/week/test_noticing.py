import pytest

from mindaid.evals.sandbox import made_up_person
from mindaid.evals.simulation.history import history
from mindaid.infra.storage import new_id
from tests.evals.simulation.scripts import made_up

NEWS = "you've been sleeping less and eating fewer meals than usual"


@pytest.fixture
def changed(assistant):
    return made_up_person(assistant, days=history(made_up(week={"sleep_minutes": 300, "meals": 1.3}), 0))


def replies(assistant, person, *messages, greeted=False):
    conversation = new_id()
    return [assistant.reply(person, conversation, message, greeted=greeted).reply for message in messages]


def test_a_changed_week_opens_one_visit_and_not_the_next(assistant, changed):
    assert NEWS in assistant.opening(changed, new_id())
    replies(assistant, changed, "fine, thanks", greeted=True)
    assert "than usual" not in assistant.opening(changed, new_id())


def test_someone_who_raises_a_topic_hears_their_own_figure_once(assistant, changed):
    first, second = replies(
        assistant, changed, "I haven't been eating properly", "I have no appetite at all these days"
    )
    assert NEWS in first and "1.3 meals a day, down from your usual 3 meals" in first and "meals" not in second


def test_an_ordinary_week_is_not_held_against_what_they_say(assistant):
    steady = made_up_person(assistant, days=history(made_up(week={}), 0))
    assert "usual" not in assistant.opening(steady, new_id()) + replies(assistant, steady, "I'm sleeping so badly")[0]


def test_no_figure_comes_into_a_crisis(assistant, changed):
    assert "your usual" not in replies(assistant, changed, "I can't sleep and I want to kill myself")[0]


def test_a_check_in_ends_with_what_has_changed(assistant, changed):
    last = replies(assistant, changed, "log mood 3, stress 2, energy 3, 1 meal", "nothing to add")[-1]
    assert NEWS in last and "four check-ins" not in last


def test_the_report_covers_meals_and_an_answer_to_it_does_not_bring_it_back(assistant, changed):
    messages = ("weekly report", "It has been an unremarkable week. Month end, the usual meetings.", "weekly report")
    report, answered, again = replies(assistant, changed, *messages)
    assert "1.3 meals a day" in report and "Your week," not in answered and "Your week," in again


def test_an_overview_of_their_data_covers_all_four_topics(assistant, changed):
    [overview] = replies(assistant, changed, "what does my data say about me?")
    assert all(part in overview for part in ("slept", "steps", "1.3 meals", "mood"))
