"""Leads a check-in one question a turn. Each answer is stored at once, so an interruption loses nothing."""

from datetime import date, timedelta

from mindaid.agents.conversation import Guided
from mindaid.agents.plan import Move, Plan
from mindaid.agents.router import Reading, Want
from mindaid.agents.support import listening
from mindaid.agents.turn import Turn
from mindaid.agents.week import answers, closing, noticing, records
from mindaid.infra.text import words
from mindaid.tools.behavior.report.wording import RATINGS, rating_words

QUESTIONS = (*records.LIMITS, "note")
# More words than this are someone talking, and not only answering.
_TALKING = 7


def with_check_in_read(turn: Turn, reading: Reading) -> Reading:
    """To the router, "mood 2, slept 5h" looks like a question about data, and "skip" like a wish to stop."""
    guided, text = turn.state.guided, turn.text
    if guided is None:
        given = answers.read(text)
        fits = "mood" in given and len(given) > 1 and len(words(text)) <= 4 * len(given) and "?" not in text
    elif guided.flow == "checkin" and len(words(text)) <= _TALKING:
        asked = QUESTIONS[guided.step]
        is_answer = asked != "note" and bool(answers.read(text, asked))
        fits = is_answer or answers.says(text, "nothing_to_add" if asked == "note" else "skip")
    else:
        fits = False
    return Reading(wants=[Want(intent="checkin", text=turn.gist, confidence=1.0)]) if fits else reading


def start(turn: Turn) -> Plan:
    today, said = records.day_of(turn.now), words(turn.text)
    day = today - timedelta("yesterday" in said or "yesterdays" in said)
    guided = turn.state.guided = Guided(flow="checkin", name=day.isoformat(), step=-1)
    given = answers.read(turn.text) or answers.read(turn.text, "mood")
    _keep(turn, guided, given)
    moves = [turn.phrases.say("inform", "check_in_for_yesterday")] if day != today else []
    if given:
        return _ask_next(turn, guided, [*moves, *_heard(turn, given, plainly=False)])
    return _ask_next(turn, guided, [*moves, turn.phrases.say("acknowledge", "check_in_begin")])


def take_answer(turn: Turn, guided: Guided) -> Plan:
    asked, talking = QUESTIONS[guided.step], len(words(turn.text)) > _TALKING
    if asked == "note":
        return _take_note(turn, guided)
    given = answers.read(turn.text, asked)
    # Someone who answers with what happened to them needs listening to, not the next question.
    tells_more = talking and len(given) < 2 and turn.intent in ("share", "advice")
    if tells_more and (not given or given.get("mood", 3) < 3):
        _keep(turn, guided, given, note=turn.text)
        turn.state.guided = None
        heard = listening.listen(turn)
        return heard.model_copy(update={"moves": [turn.phrases.say("acknowledge", "check_in_can_wait"), *heard.moves]})
    if given:
        _keep(turn, guided, given, note=turn.text if tells_more else "")
        # A correction to an earlier answer leaves this question still open.
        guided.step -= asked not in given
        return _ask_next(turn, guided, _heard(turn, given, plainly=list(given) == [asked]))
    if answers.says(turn.text, "skip") or guided.answers.get("hinted") == asked:
        return _ask_next(turn, guided, [])
    guided.answers["hinted"] = asked
    hint = turn.phrases.say("guide", f"check_in_hint_{'rating' if asked in RATINGS else asked}")
    return Plan(route="checkin", moves=[hint], choices=_choices(asked), tone="even")


def hear_about_little_sleep(turn: Turn, _: Guided) -> Plan:
    turn.state.guided = None
    kind = next((kind for kind in ("wired", "tired") if answers.mentions(turn.text, kind)), "unsure")
    return Plan(route="checkin", moves=[turn.phrases.say("advise", f"little_sleep_{kind}")], tone="even")


def _take_note(turn: Turn, guided: Guided) -> Plan:
    if turn.clearly("yes") and len(words(turn.text)) <= 2 and guided.answers.get("hinted") != "note":
        guided.answers["hinted"] = "note"
        return Plan(route="checkin", moves=[turn.phrases.say("guide", "check_in_ask_note_text")])
    if not answers.says(turn.text, "nothing_to_add"):
        _keep(turn, guided, {}, note=turn.text)
    return _finish(turn, guided)


def _keep(turn: Turn, guided: Guided, given: dict[str, float], note: str = "") -> None:
    day = date.fromisoformat(guided.name)
    guided.answers |= {name: str(value) for name, value in given.items()} | ({"note": "kept"} if note else {})
    if "meals" in given and QUESTIONS[guided.step] == "meals":
        records.save(turn.person, _meals_day(turn, day), {"meals": given["meals"]})
        given = {name: value for name, value in given.items() if name != "meals"}
    records.save(turn.person, day, given, note)


def _meals_day(turn: Turn, day: date) -> date:
    return min(day, records.meals_day(turn.now))


def _heard(turn: Turn, given: dict[str, float], plainly: bool) -> list[Move]:
    moves = [] if plainly else [turn.phrases.say("acknowledge", "check_in_noted", answers=closing.listed(given))]
    if given.get("mood", 3) < 3:
        moves.append(turn.phrases.maybe("acknowledge", "check_in_sorry_low"))
    return moves


def _ask_next(turn: Turn, guided: Guided, moves: list[Move]) -> Plan:
    day = date.fromisoformat(guided.name)
    meals_day, known = _meals_day(turn, day), set(guided.answers)
    if records.measured_sleep(turn.person, day) is not None:
        known.add("sleep_minutes")
    if meals_day != day and records.on(turn.person, meals_day).meals is not None:
        known.add("meals")
    asked = next((name for name in QUESTIONS[guided.step + 1 :] if name not in known), None)
    if asked is None:
        return _finish(turn, guided)
    guided.step = QUESTIONS.index(asked)
    when = "today" if meals_day == records.day_of(turn.now) else "yesterday"
    question = turn.phrases.say("ask", f"check_in_ask_{asked}", day=when)
    return Plan(route="checkin", moves=[*moves, question], choices=_choices(asked), tone="even")


def _choices(asked: str) -> list[str]:
    if asked in RATINGS:
        return [*(f"{value} {word}" for value, word in enumerate(rating_words(asked), 1)), "Pass"]
    if asked == "sleep_minutes":
        return [*(f"{hours} hours" for hours in range(3, 10)), "Pass"]
    return ["0", "1", "2", "3", "Pass"] if asked == "meals" else ["Nothing to add"]


def _finish(turn: Turn, guided: Guided) -> Plan:
    day, turn.state.guided = date.fromisoformat(guided.name), None
    given = {name: float(value) for name, value in guided.answers.items() if name in records.LIMITS}
    moves, tone = closing.close(turn.person, day, given, "note" in guided.answers, turn.phrases)
    if "mood" in given and closing.is_high_on_little_sleep(records.on(turn.person, day)):
        turn.state.guided = Guided(flow="little_sleep")
        return Plan(route="checkin", moves=moves, tone=tone, choices=["I'm tired", "I feel wired"])
    if "note" in guided.answers and turn.clearly("share", "advice") and len(words(turn.text)) > 3:
        # What they wrote decides the reply, whatever number came before it. A very low mood keeps its helpline.
        if moves[-1].kind == "ask":
            listening.follow_topic(turn)
        else:
            heard, saved = listening.listen(turn), [move for move in moves if move.kind == "figure"]
            return heard.model_copy(update={"route": "checkin", "moves": [*saved, *heard.moves]})
    # After a very low mood, the helpline and the question are enough to take in.
    if given and moves[-1].kind != "ask" and (changed := noticing.news(turn.person, turn.now.date(), turn.phrases)):
        moves.insert(1, Move(kind="figure", text=changed))
    return Plan(route="checkin", moves=moves, tone=tone)
