"""Puts a result into plain words, for the chat and the page alike."""

from collections.abc import Iterator
from datetime import datetime

from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Move, Plan
from mindaid.agents.questionnaires import results
from mindaid.agents.questionnaires.offering import YES_OR_NO, about, offer_first_due
from mindaid.agents.questionnaires.results import ScaleResult
from mindaid.agents.turn import Turn
from mindaid.tools.scales import Scale, change

_GOES_WITH = {"phq9": ["gad7"], "gad7": ["phq9"]}


def tell(turn: Turn, scale: Scale, result: ScaleResult) -> Plan:
    moves = explain(turn.person, turn.phrases, scale, result, turn.now)
    follow_ups = [part.follow_up for name, part in scale.subscales.items() if _is_raised(scale, result, name)]
    due = [*_GOES_WITH.get(scale.id, []), *(name for name in follow_ups if name in _GOES_WITH)]
    # After anything but a clear no to the question about risk, the next thing is talk and not another form.
    settled = result.risk_item in (None, "denied") and not turn.state.crisis.active
    if settled and result.total is not None and (offered := offer_first_due(turn, due, "offer_scale_next")):
        return Plan(route="scale", moves=[*moves, offered], choices=YES_OR_NO)
    question = "scale_ask_instead" if result.total is None else "scale_ask_how_it_fits"
    return Plan(route="scale", moves=[*moves, turn.phrases.say("ask", question)])


def explain(person: Person, phrases: Phrasebook, scale: Scale, result: ScaleResult, now: datetime) -> list[Move]:
    from mindaid.agents.treatment.describing import after_a_score  # That package imports this one.

    figures = " ".join(_figures(person, phrases, scale, result, now))
    moves = [Move(kind="figure", text=figures), *_meaning(phrases, scale, result)]
    if scale.id == "phq9" and result.total is not None:
        moves += after_a_score(person, phrases, person.local(now).date())
    return moves


def day_words(person: Person, moment: datetime, now: datetime) -> str:
    day, today = person.local(moment).date(), person.local(now).date()
    if day == today:
        return "earlier today"
    return f"on {day.day} {day:%B}" + (f" {day.year}" if day.year != today.year else "")


def comparison(phrases: Phrasebook, scale: Scale, before: int, after: int, when: str) -> str:
    moved = change(scale, before, after)
    if moved.points == 0:
        return phrases.say("figure", "scale_same", when=when).text
    points = f"{abs(moved.points)} point{'s' * (abs(moved.points) != 1)} {'higher' if moved.points > 0 else 'lower'}"
    line = {None: "scale_moved", True: "scale_moved_reliably", False: "scale_moved_a_little"}[moved.reliable]
    return phrases.say(
        "figure", line, points=points, before=str(before), when=when, least=str(scale.reliable_change)
    ).text


def _figures(person: Person, phrases: Phrasebook, scale: Scale, result: ScaleResult, now: datetime) -> Iterator[str]:
    parts = ", ".join(f"{name} {total}" for name, total in result.subscales.items() if total is not None)
    if result.total is None:
        if scale.has_total or not parts:
            yield phrases.say("figure", "scale_no_total", **about(scale)).text
    else:
        line = "scale_score_in_band" if result.band else "scale_score"
        values = {"total": str(result.total), "most": str(scale.most), "band": result.band or ""}
        yield phrases.say("figure", line, **about(scale), **values).text
    if parts:
        yield phrases.say("figure", "scale_parts", parts=parts).text
    if result.prorated:
        yield phrases.say("figure", "scale_prorated").text
    earlier = [one for one in results.scored(person, scale.id) if one.taken_at <= result.taken_at and one != result]
    if earlier and (before := earlier[-1].total) is not None and result.total is not None:
        yield comparison(phrases, scale, before, result.total, day_words(person, earlier[-1].taken_at, now))


def _meaning(phrases: Phrasebook, scale: Scale, result: ScaleResult) -> Iterator[Move]:
    if result.total is not None:
        yield phrases.say("inform", "scale_not_a_diagnosis")
        if line := _advice(scale, result, result.total):
            yield phrases.say("refer", line)
    if result.risk_item in ("endorsed", "unanswered"):
        yield phrases.say("guide", f"scale_risk_{result.risk_item}")


def _advice(scale: Scale, result: ScaleResult, total: int) -> str | None:
    if scale.cutoff is None:
        return None
    if total >= scale.cutoff:
        return "scale_advice_raised" if result.band == scale.band(scale.cutoff) else "scale_advice_high"
    # A low total must not sound like reassurance next to thoughts of suicide.
    if result.risk_item in ("endorsed", "unanswered"):
        return None
    if any(_is_raised(scale, result, name) for name in scale.subscales):
        return "scale_advice_part_raised"
    return "scale_advice_low" if result.band == next(iter(scale.bands), None) else "scale_advice_mild"


def _is_raised(scale: Scale, result: ScaleResult, subscale: str) -> bool:
    total, cutoff = result.subscales.get(subscale), scale.subscales[subscale].cutoff
    return total is not None and cutoff is not None and total >= cutoff
