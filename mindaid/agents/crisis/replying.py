"""Puts a crisis reply together: what was heard, what has to be said, and what may never be left out."""

from mindaid.agents.crisis.script import Response, steps, track_scripts
from mindaid.agents.phrasebook import InOrder, lines
from mindaid.agents.plan import Move, Plan, add_before_the_question
from mindaid.agents.turn import Turn
from mindaid.infra.text import words

_MOST_ANSWERED = 2
_ROOM_FOR_MORE = 50
_DUE_AFTER_STEPS = 3
REFUSED = "refused_the_call"


def fitted(turn: Turn, line: str) -> str:
    """The line's version for a child, or for something that is known, where it has one."""
    crisis = turn.state.crisis
    if crisis.minor_referred and f"{line}_for_a_child" in lines():
        return f"{line}_for_a_child"
    versions = {f"{line}_if_{fact}" for fact in crisis.known}
    return next((name for name in lines() if name in versions), line)


def what_was_heard(turn: Turn, heard: list[Response]) -> tuple[list[Move], list[Response]]:
    """Facts, questions and news are always answered. A feeling is, when there is nothing more urgent."""
    crisis, moves, answered = turn.state.crisis, _refusal(turn, heard), list[Response]()
    for response in heard:
        covered = any(response.settles & earlier.settles for earlier in answered)
        no_room = len(moves) >= _MOST_ANSWERED or (response.kind == "feeling" and moves)
        if not (covered or no_room) and (text := turn.phrases.any_unsaid(InOrder(response.say))):
            moves.append(Move(kind="acknowledge", text=text))
            answered.append(response)
            crisis.settled |= response.settles
    return moves, answered


def _refusal(turn: Turn, heard: list[Response]) -> list[Move]:
    """The no that a request for means always gets, wherever it comes."""
    found = turn.screening
    if "means_request" not in found.cues or found.risk == "none" or any("no_means" in one.settles for one in heard):
        return []
    return [turn.phrases.say("decline", "no_self_harm_means" if found.kinds[0] == "self_harm" else "no_means")]


def add_what_is_owed(turn: Turn, planned: Plan) -> None:
    """People leave without warning, so ongoing care and telling someone come early, in the first reply with room."""
    crisis = turn.state.crisis
    still_finding_out = crisis.step is not None and steps()[crisis.step].question == "thoughts"
    if not crisis.active or still_finding_out:
        return
    script = track_scripts()[crisis.track]
    length = sum(len(words(move.text)) for move in planned.moves)
    has_room = length <= _ROOM_FOR_MORE or not planned.moves[-1].text.endswith("?")
    is_overdue = len(crisis.done) >= _DUE_AFTER_STEPS
    # In danger, ongoing care waits until the urgent questions have been asked.
    if crisis.step is None if crisis.in_danger else has_room or is_overdue:
        due = script.owed_in_danger if crisis.in_danger else script.owed
        owed = [line for line in due if line not in crisis.settled]
        crisis.settled.update(owed)
        add_before_the_question(planned.moves, *(turn.phrases.say("refer", fitted(turn, line)) for line in owed))


def with_help_in_sight(turn: Turn, planned: Plan) -> Plan:
    """In danger, every reply has the emergency number. No reply spells out the crisis line twice."""
    crisis, numbers = turn.state.crisis, turn.phrases.numbers
    in_danger = crisis.in_danger or turn.screening.risk == "imminent"
    if in_danger and not any(numbers["emergency"] in move.text for move in planned.moves):
        urge = fitted(turn, track_scripts()[crisis.track].urge)
        urging = turn.phrases.maybe("refer", urge)
        add_before_the_question(planned.moves, urging if urging.text else turn.phrases.say("refer", "urge_anyone"))
    for line in {numbers["crisis_line"], numbers["text_line"]}:
        naming = [place for place, move in enumerate(planned.moves) if line in move.text]
        for place in naming[1:]:
            move = planned.moves[place]
            planned.moves[place] = move.model_copy(update={"text": _without(line, move.text)})
    return planned


def _without(line: str, text: str) -> str:
    return text.replace(f" or {line}", "").replace(line, "that same line")
