"""Puts a course of treatment into plain words, for the chat, the page and the terminal alike."""

from datetime import date

from mindaid.agents.conversation import Conversation
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Move
from mindaid.agents.treatment import telling
from mindaid.agents.treatment.records import Treatment
from mindaid.agents.treatment.standing import Course, status
from mindaid.tools.behavior.report.wording import counted
from mindaid.tools.scales import shipped
from mindaid.tools.treatment import Progress
from mindaid.tools.treatment.progress import REVIEW_FROM_DAY

_STAGES = {56: "settled", REVIEW_FROM_DAY: "by_now", 14: "early"}


def phrasebook(person: Person) -> Phrasebook:
    """For outside a conversation."""
    return Phrasebook(Conversation(), "treatment", person.helplines.phrases())


def who(treatment: Treatment | None) -> str:
    return "therapist" if treatment and treatment.kind == "therapy" else "prescriber"


def titled(name: str) -> str:
    return name[:1].upper() + name[1:]


def day_words(day: date, today: date) -> str:
    return f"{day.day} {day:%B}" + (f" {day.year}" if day.year != today.year else "")


def elapsed(days: int) -> str:
    if days < 14:
        return counted(days, "day")
    return counted(days // 7, "week") if days < 120 else counted(round(days / 30.4), "month")


def moved(points: int) -> str:
    return f"{'up' if points > 0 else 'down'} {counted(abs(points), 'point')}" if points else "no change"


def figure(phrases: Phrasebook, course: Course, today: date, as_told: bool = False) -> Move:
    """How far along it is, and what the PHQ-9 has done."""
    treatment, progress = course.treatment, course.progress
    day = treatment.stopped or treatment.started
    if day is None:
        return phrases.say("figure", "treatment_undated", name=treatment.name)
    days = (today - day).days
    stage = "_ended" if treatment.stopped else "_ahead" if days < 0 else "" if days else "_today"
    values = {"name": treatment.name, "day": day_words(day, today), "elapsed": elapsed(days)}
    said = phrases.say("figure", f"treatment_stage{stage}", **values).text
    return Move(kind="figure", text=f"{said} {change(phrases, progress, today, as_told)}" if progress else said)


def change(phrases: Phrasebook, progress: Progress, today: date, as_told: bool = False) -> str:
    """`as_told` is for scores from a message, whose days are not known."""
    values = {"least": str(shipped()["phq9"].reliable_change), "moved": moved(progress.points or 0)}
    marked = {
        "first": progress.scores[:1],
        "latest": progress.scores[-1:],
        "lowest": filter(None, [progress.rose_from]),
    }
    for name, scores in marked.items():
        for score in scores:
            values |= {name: str(score.total), f"{name}_day": day_words(score.on, today)}
    names: list[str] = [progress.verdict]
    if progress.points is not None:
        both = progress.verdict == "remission" and progress.response
        names = [
            "moved_as_told" if as_told else "moved",
            "rose_again" if progress.rose_from else "remission_and_response" if both else progress.verdict,
        ]
        if progress.verdict in ("response", "remission"):
            names.append("reliable" if progress.reliable else "not_reliable")
        names += ["late_start"] * progress.late_start
    return " ".join(phrases.say("figure", f"treatment_{name}", **values).text for name in names)


def usual(phrases: Phrasebook, treatment: Treatment | None, today: date) -> Move:
    if treatment and treatment.stopped:
        return Move(kind="inform", text="")
    if treatment and treatment.kind == "therapy":
        return phrases.say("inform", "treatment_usual_therapy")
    if treatment and not telling.may_be_an_antidepressant(treatment.name):
        return phrases.say("inform", "treatment_usual_other")
    if treatment is None or treatment.started is None:
        return phrases.say("inform", "treatment_usual")
    stage = next((name for day, name in _STAGES.items() if (today - treatment.started).days >= day), "first_weeks")
    return phrases.say("inform", f"treatment_usual_{stage}")


def advice(phrases: Phrasebook, course: Course) -> list[Move]:
    """What their record calls for, if anything."""
    whom, progress = who(course.treatment), course.progress
    if course.sudden_stop:
        return [phrases.say("refer", "treatment_sudden_stop")]
    if progress and course.advice == "contact_today":
        return contact_today(phrases, progress, whom)
    return [phrases.say("refer", "treatment_ask_for_review", who=whom)] if course.advice else []


def contact_today(phrases: Phrasebook, progress: Progress, whom: str) -> list[Move]:
    line = "treatment_contact_today" if progress.verdict == "worse" else "treatment_contact_about_risk"
    return [phrases.say("refer", line, who=whom), phrases.maybe("refer", "treatment_if_unsafe")]


def safety_net(phrases: Phrasebook, course: Course) -> Move:
    """For when their record calls for nothing: what would."""
    progress, whom = course.progress, who(course.treatment)
    if course.treatment.stopped:
        return phrases.maybe("refer", "treatment_stop_agreed", who=whom)
    if progress and progress.verdict in ("improved", "response", "remission"):
        return phrases.maybe("refer", "treatment_safety_net_well", who=whom)
    late = progress is not None and progress.days >= REVIEW_FROM_DAY
    return phrases.say("refer", "treatment_safety_net_later" if late else "treatment_safety_net", who=whom)


def about_effect(phrases: Phrasebook, treatment: Treatment, effect: str) -> Move:
    if telling.says(effect, "serious") and treatment.kind == "medicine":
        return phrases.say("refer", "treatment_contact_about_effect")
    if telling.says(effect, "worse"):
        return phrases.say("refer", "treatment_contact_today", who=who(treatment))
    return phrases.maybe("refer", "treatment_effect_advice", who=who(treatment))


def meaning(phrases: Phrasebook, course: Course, today: date) -> list[Move]:
    """What is usual has no place beside something that cannot wait."""
    called_for = advice(phrases, course)
    if course.advice == "contact_today":
        return called_for
    return [usual(phrases, course.treatment, today), *(called_for or [safety_net(phrases, course)])]


def in_full(phrases: Phrasebook, course: Course, today: date) -> list[Move]:
    return [figure(phrases, course, today), *meaning(phrases, course, today)]


def after_a_score(person: Person, phrases: Phrasebook, today: date) -> list[Move]:
    """What a PHQ-9 that has just been taken means for a treatment, where it calls for something."""
    for course in status(person, today).courses:
        if course.advice and course.progress and course.progress.points is not None and not course.sudden_stop:
            return [figure(phrases, course, today), *advice(phrases, course)[:1]]
    return []
