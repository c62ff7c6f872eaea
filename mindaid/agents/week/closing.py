"""What a finished check-in says, in chat, on the form and in the terminal."""

from collections.abc import Mapping
from datetime import date

from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Move, Tone
from mindaid.agents.week import records, reports
from mindaid.infra.text import join_words
from mindaid.tools.behavior import MEASURES, Day
from mindaid.tools.behavior.report.draft import VERY_SHORT_NIGHT
from mindaid.tools.behavior.report.wording import counted, rating_word


def listed(answers: Mapping[str, float]) -> str:
    def said(name: str, value: float) -> str:
        if name == "sleep_minutes":
            return f"{MEASURES[name].format(value)} of sleep" if value else "no sleep"
        if name == "meals":
            return counted(value, "meal") if value else "no meals"
        return f"mood {rating_word(name, value)}" if name == "mood" else f"{name} {rating_word(name, value)}"

    return join_words([said(name, answers[name]) for name in records.LIMITS if name in answers])


def is_high_on_little_sleep(day: Day) -> bool:
    return (day.mood or 0) >= 4 and day.sleep_minutes is not None and day.sleep_minutes < VERY_SHORT_NIGHT


def close(
    person: Person, day: date, answers: Mapping[str, float], has_note: bool, phrases: Phrasebook
) -> tuple[list[Move], Tone]:
    if not (answers or has_note):
        return [phrases.say("acknowledge", "check_in_nothing")], "even"
    moves = [phrases.say("figure", "check_in_saved", answers=listed(answers))] if answers else []
    if has_note:
        moves.append(phrases.say("acknowledge", "check_in_saved_note"))
    mood, stressed = answers.get("mood", 3), answers.get("stress", 1) >= 4

    if mood <= 1.5:
        low = [phrases.say("acknowledge", "check_in_very_low"), phrases.say("ask", "check_in_ask_very_low")]
        return [*moves, *low], "warm"
    if "mood" in answers and is_high_on_little_sleep(records.on(person, day)):
        noticed = [phrases.say("acknowledge", "check_in_little_sleep"), phrases.say("ask", "check_in_ask_little_sleep")]
        return [*moves, *noticed], "even"
    tone: Tone = "warm" if mood < 3 or stressed else "glad" if mood >= 4 else "even"
    name = "low" if mood < 3 else "stressed" if stressed else tone
    moves.append(phrases.say("acknowledge", f"check_in_{name}"))
    if reports.first_is_waiting(person, day):
        moves.append(phrases.maybe("inform", "check_in_report_ready"))
    elif len(records.rated_days(person)) == 1 and sum(one.mood is not None for one in person.days()) <= 1:
        moves.append(phrases.maybe("inform", "check_in_report_coming"))
    return moves, tone
