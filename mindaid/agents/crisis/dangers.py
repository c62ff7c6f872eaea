"""Remembers the particular danger that was told, so that a reply is protective even if its message is misread."""

import re

from mindaid.agents.crisis import hearing, replying, triage
from mindaid.agents.crisis.plain_words import says
from mindaid.agents.crisis.script import Danger, dangers, responses
from mindaid.agents.phrasebook import lines
from mindaid.agents.plan import Move, Plan, add_before_the_question
from mindaid.agents.turn import Turn
from mindaid.tools.safety.risk import at_least

_PUT_AWAY = "put_away"
_DOING_IT = re.compile(
    r"\b(?:(?:want to|wanna|going to|gonna|about to|might|need to|ready to)(?: just)? (?:do it|use it|do more|cut|burn"
    r"|jump|go through with)|(?:did|done|doing) it again|picking (?:it|them) up|its time(?= ,|$))\b"
)
_REFUSES_THE_CALL = re.compile(
    r"\b(?:(?:not|wont|never)(?: going to| gonna)? (?:call|ring|phon|dial)\w* (?:\d+|any\w+|them|(?:the |an )?(?:cops"
    r"|police|ambulance))|(?:im not|i wont) (?:call|ring)\w*(?= ,|$)"
    r"|(?:no|dont want(?: an| the)?) (?:ambulance|911|999))"
)


def _in_view(turn: Turn) -> dict[str, Danger]:
    crisis = turn.state.crisis
    here = {*crisis.levels} or {*crisis.handled}
    return {name: one for name, one in dangers().items() if here & one.tracks}


def _named(turn: Turn) -> list[str]:
    return [name for name, one in _in_view(turn).items() if one.words and says(one.words, turn.said)]


def names_means(turn: Turn) -> bool:
    return bool(_named(turn)) or any(one.movable and one.told_by & set(turn.heard) for one in _in_view(turn).values())


def comes_up(turn: Turn) -> bool:
    """Whether the message speaks of means, or of doing it."""
    return names_means(turn) or speaks_of_doing_it(turn)


def speaks_of_doing_it(turn: Turn) -> bool:
    return says(_DOING_IT, turn.said)


def note(turn: Turn) -> None:
    crisis = turn.state.crisis
    told, named = {*turn.heard, *crisis.done, *crisis.known}, _named(turn)
    crisis.known |= {f"danger {name}" for name, one in _in_view(turn).items() if name in named or one.told_by & told}
    if any(_PUT_AWAY in responses()[name].learns for name in turn.heard):
        crisis.known.add(_PUT_AWAY)
    elif comes_up(turn):
        crisis.known.discard(_PUT_AWAY)
    if _REFUSES_THE_CALL.search(turn.said):
        crisis.known.add(replying.REFUSED)
        crisis.settled |= {"urge_someone", "reasons_now", "urge_distance"}


def standing(turn: Turn) -> Danger | None:
    crisis = turn.state.crisis
    if not at_least(crisis.risk, "high"):
        return None
    if crisis.track == "friend":
        return triage.first_aid(turn)
    put_away = _PUT_AWAY in crisis.known
    told = (one for name, one in _in_view(turn).items() if f"danger {name}" in crisis.known and not one.only_answers)
    return next((one for one in told if not (one.movable and put_away)), None)


def reminder(turn: Turn) -> Move | None:
    """Short of danger now it is not repeated unprompted, so that the talk can move on to a safety plan and care."""
    if not (danger := standing(turn)):
        return None
    must = turn.state.crisis.in_danger or not danger.movable or comes_up(turn)
    move = (turn.phrases.say if must else turn.phrases.maybe)("refer", danger.remind)
    return move if move.text else None


def keep_in_sight(turn: Turn, planned: Plan) -> None:
    """A message can be recognised wrongly, so in danger, or when means come up, every reply has the protective act."""
    danger, crisis = standing(turn), turn.state.crisis
    child_in_harm = crisis.minor_referred and crisis.track == "abuse"
    if not danger or not (crisis.in_danger or child_in_harm or danger.only_answers or comes_up(turn)):
        return
    reply = " ".join(move.text for move in planned.moves)
    reminded = any(text.partition("{")[0] in reply for text in lines()[danger.remind])
    if reminded or danger.covered.search(reply) or not (move := reminder(turn)):
        return
    if crisis.step is None and not any(one.kind == "question" for one in hearing.fitting(turn)):
        planned.moves.insert(0, move)
    else:
        add_before_the_question(planned.moves, move)
