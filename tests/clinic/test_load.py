from mindaid.evals import load
from mindaid.evals.sandbox import made_up_person
from tests.clinic.serving import DAYS


def test_a_crowd_on_a_real_server_gets_no_error_and_nobody_elses_conversation(settings):
    report = load.run_load(settings, people=10, pause_s=0, seconds=3, database_url=None, progress=print)
    assert (report.errors, report.crossed) == (0, 0) and report.crisis.replies >= 2 and report.other.replies >= 8
    assert not settings.home.exists()


def test_someone_elses_figure_or_a_missing_turn_counts_as_crossed(assistant):
    person, day = made_up_person(assistant, days=DAYS), DAYS[-3]
    message = f"How many steps did I take on {day.date.day} November?"
    heard = [load._Heard("one", message, assistant.reply(person, "one", message), 0)]

    def is_crossed(steps, heard):
        return load._Writer(person, "", f"{day.date.day} November", steps, heard).is_crossed()

    assert [is_crossed(day.steps, heard), is_crossed(day.steps + 1, heard), is_crossed(day.steps, heard * 2)] == [
        False,
        True,
        True,
    ]
