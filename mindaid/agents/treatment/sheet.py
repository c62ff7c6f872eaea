"""The sheet that a person brings to their prescriber. It holds what they recorded, and never a probability."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from mindaid.agents.treatment.describing import day_words, elapsed, moved, titled
from mindaid.agents.treatment.standing import Course, Status
from mindaid.tools.scales import shipped
from mindaid.tools.treatment import Progress

TITLE = "My treatment"
_SCORES_LISTED, _ENDED_LISTED = 8, 3
_QUESTIONS = [
    "Whether this is the progress to expect by now",
    "What to watch for, and whom to contact if I feel worse",
    "When to review this next",
]


class Part(NamedTuple):
    title: str
    lines: list[str]


def parts(status: Status, today: date) -> list[Part]:
    going_on = sum(not course.treatment.stopped for course in status.courses)
    courses = status.courses[: going_on + _ENDED_LISTED]
    has_effects = any(course.treatment.side_effects for course in courses)
    questions = [*["What can be done about the side effects"] * has_effects, *_QUESTIONS]
    return [*(Part(titled(one.treatment.name), facts(one, today)) for one in courses), Part("To ask about", questions)]


def as_text(status: Status, today: date) -> str:
    written = ("\n".join([part.title, *(f"- {line}" for line in part.lines)]) for part in parts(status, today))
    return "\n\n".join([f"{TITLE}, {today.day} {today:%B %Y}", *written])


def facts(course: Course, today: date) -> list[str]:
    treatment, lines = course.treatment, []
    if (started := treatment.started) is None:
        lines.append("Start date not recorded.")
    elif started > today:
        lines.append(f"Starts on {day_words(started, today)}.")
    else:
        ago = "" if treatment.stopped or started == today else f", {elapsed((today - started).days)} ago"
        lines.append(f"Started on {day_words(started, today)}{ago}.")
    if treatment.stopped:
        how = "as agreed" if treatment.stop_agreed else "not as part of an agreed plan"
        lines.append(f"Stopped on {day_words(treatment.stopped, today)}, {how}.")
    if course.progress:
        lines += _scores(course.progress, today)
    if course.advice == "ask_for_review":
        lines.append("No clear gain after four weeks or more, so a review is asked for.")
    effects = [f"Side effect, noted on {day_words(one.on, today)}: “{one.text}”" for one in treatment.side_effects]
    return [*lines, *(effects or ["No side effects noted."])]


def _scores(progress: Progress, today: date) -> Iterator[str]:
    if not progress.scores:
        yield "No PHQ-9 from this time."
        return
    first, *later = progress.scores
    shown = [first, *later[1 - _SCORES_LISTED :]]
    yield f"PHQ-9 (self-reported): {', '.join(f'{one.total} on {day_words(one.on, today)}' for one in shown)}."
    if progress.points is not None:
        least = shipped()["phq9"].reliable_change
        reached = {
            f"Reliable change ({least} points)": progress.reliable,
            "Response (down by half)": progress.response,
            "Remission (under 5)": progress.remission,
        }
        since = "the first score, which came after the start" if progress.late_start else "the start"
        marks = " ".join(f"{name}: {'yes' if holds else 'no'}." for name, holds in reached.items())
        yield f"Since {since}: {moved(progress.points)}. {marks}"
    if lowest := progress.rose_from:
        yield f"Reliably worse since {day_words(lowest.on, today)}, when it was {lowest.total}."
    for score in shown:
        if score.risk_item:
            yield f"Thoughts of death or self-harm were reported on {day_words(score.on, today)} (item 9)."
