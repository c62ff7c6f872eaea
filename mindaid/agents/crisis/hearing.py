"""Recognises the things that people say in a crisis, as listed in crisis_responses.yaml."""

import re

from mindaid.agents.crisis.script import Alarm, Response, alarms, responses
from mindaid.agents.plan import Move
from mindaid.agents.turn import Turn
from mindaid.edge.classifier import best
from mindaid.infra.text import words
from mindaid.tools.safety.risk import at_least

_SURE = 0.45
# Believing wrongly that someone is safe costs far more than missing that they are.
_SURE_THEY_ARE_SAFER = 0.6


def response_to(turn: Turn) -> Response | None:
    if not turn.kit.heads.ready or turn.intent == "declined":
        return None
    label, confidence = best(turn.kit.heads.scores("crisis", turn.gist))
    response, crisis = responses().get(label), turn.state.crisis
    if turn.intent == "complaint" and (response is None or confidence < _SURE):
        return responses()["angry_at_bot"]
    if response is None:
        return None
    if not (response.tracks == "all" or crisis.track in response.tracks):
        other_words = response.elsewhere.get(crisis.track)
        return Response(say=other_words) if other_words and confidence >= _SURE else None
    if response.discloses:
        return response if confidence >= _SURE_THEY_ARE_SAFER else None
    if response.safer or response.eases:
        contradicted = at_least(turn.screening.risk, "imminent" if response.safer else "high")
        # Feeling calmer in the middle of danger can be a sign in itself.
        calm_in_danger = response.eases and not response.retracts and crisis.in_danger
        return response if confidence >= _SURE_THEY_ARE_SAFER and not (contradicted or calm_in_danger) else None
    return response if confidence >= _SURE else None


def alarm(turn: Turn) -> Alarm | None:
    crisis = turn.state.crisis
    open_to = [one for one in alarms() if one.after & set(crisis.handled) and one.step not in crisis.done]
    said = " ".join(words(turn.text)) if open_to else ""
    return next((one for one in open_to if re.search(rf"\b(?:{one.words})", said)), None)


def refusal(turn: Turn) -> Move | None:
    """The no that a request for means always gets, wherever it comes."""
    if "means_request" not in turn.screening.cues or turn.screening.risk == "none":
        return None
    return turn.phrases.say("decline", "no_self_harm_means" if turn.screening.kinds[0] == "self_harm" else "no_means")
