"""Recognises the things that people say in a crisis, as listed in crisis_responses.yaml."""

import re
from typing import get_args

from mindaid.agents.crisis import answers, triage
from mindaid.agents.crisis.plain_words import says, spoken
from mindaid.agents.crisis.script import Response, responses
from mindaid.agents.turn import Turn
from mindaid.tools.safety.risk import Screening, at_least

_SURE, _SURE_OF_A_SIGN = 0.5, 0.4
# Believing wrongly that someone is safe, or has a plan, costs more than missing it.
_SURE_OF_A_CHANGE = 0.7
_CHANGES_THE_QUESTIONS = {"attempt", "today", "discharged", "put_away", "alone"}
_BORNE_OUT = 0.05
_BEYOND_DOUBT = 0.9
_A_SHORT_REPLY = 6
_A_BARE_ANSWER = 3
_NAMES_SOMETHING = re.compile(
    r"^(?:(?:maybe|probably|just|only|i guess|idk|theres|,) )*(?:my|our)\b"
    r"(?!.*\b(?:(?:ca|wo|do|does|is)nt|not|would|will|is|are|was|died)\b)"
)
_FOR_ADULTS = re.compile(r"\{abuse_line\}|[Aa]dvocate|[Ss]helter|With (?:a child|children)")
# These are about a threat to life, which must be answered even in an adult's words.
_FOR_ANY_AGE = ("was_strangled", "threatened_with_death", "is_being_hurt", "hints_at_abuse", "a_child_is_being_hurt")
_BY_URGENCY = get_args(Response.model_fields["kind"].annotation)


def hear(turn: Turn, screening: Screening) -> list[str]:
    """Everything that the message says, whichever track it turns out to be on. Called once a turn."""
    said, crisis, chances = spoken(turn.gist), turn.state.crisis, screening.statements
    here = {crisis.track, *crisis.levels, *crisis.waiting, *triage.tracks(screening)}
    plain = [
        name
        for name, one in responses().items()
        if one.words and says(one.words, said) and (one.is_for(here) or here & set(one.elsewhere))
        if _is_borne_out(one, screening)
    ]
    learned = [name for name, chance in (chances or {}).items() if name in responses() and chance >= _bar(name)]
    reply = "named" if _NAMES_SOMETHING.match(said) else "yes" if answers.agrees(said) else answers.opening(said)
    expected = [name for name, one in responses().items() if reply and one.follows.get(crisis.asked) == reply]
    is_an_answer = reply in ("yes", "no", "unsure") and len(said.split()) <= _A_BARE_ANSWER
    # "My sister" can be someone to call or a reason to live, and only the question says which.
    if len(said.split()) <= _A_SHORT_REPLY and (expected or is_an_answer):
        found = plain or expected
    else:
        found = [*learned, *plain] or expected
    return sorted(dict.fromkeys(found), key=lambda name: _urgency(responses()[name]))


def _urgency(response: Response) -> tuple[int, bool]:
    return _BY_URGENCY.index(response.kind), response.kind == "feeling" and "goodbyes" not in response.learns


def _is_borne_out(response: Response, screening: Screening) -> bool:
    """ "I stopped my tablets" has the words of having pills. A sign, a question or a warning costs too much to miss."""
    only_warns = response.kind == "fact" and "means" not in response.learns
    stands_alone = response.discloses or response.is_a_sign or response.kind == "question" or only_warns
    return stands_alone or screening.statements is None or screening.states(response.name, _BORNE_OUT)


def _bar(name: str) -> float:
    response = responses()[name]
    if response.safer or response.eases or response.discloses or response.learns & _CHANGES_THE_QUESTIONS:
        return _SURE_OF_A_CHANGE
    if response.is_a_sign or "means" in response.learns:
        return _SURE_OF_A_SIGN
    # Sympathy for a loss that never happened is worse than none.
    return _SURE_OF_A_CHANGE if response.kind == "feeling" else _SURE


def fitting(turn: Turn) -> list[Response]:
    """What was heard that fits the present track, most urgent first."""
    crisis, found = turn.state.crisis, []
    track, also_open = crisis.track, {*crisis.levels, *crisis.waiting}
    facts = crisis.known | {"country"} if turn.state.country else crisis.known
    for response in (responses()[name] for name in turn.heard):
        if _is_contradicted(turn, response):
            continue
        known = (fact for fact in response.elsewhere if fact in facts)
        if (case := next(known, track)) in response.elsewhere:
            # Someone being there does not end an overdose, but help that has been reached counts on any track.
            keeps = {
                "say": response.elsewhere[case],
                "step": None,
                "safer": response.safer and response.tracks == "all",
            }
            found.append(response.model_copy(update=keeps))
        elif response.is_for({track, *also_open} if response.kind == "fact" else {track}):
            found.append(response)
    return found


def _is_contradicted(turn: Turn, response: Response) -> bool:
    crisis = turn.state.crisis
    if (urgent := triage.first_aid(turn)) and response.name not in urgent.only_answers:
        return True
    # Whoever is in the next room may be the person they fear, or might hurt.
    keeps_apart = {"harm_to_others", "abuse"} & set(crisis.levels) or "psychosis_armed" in crisis.done
    if keeps_apart and response.name == "someone_is_near":
        return True
    if crisis.minor_referred and any(map(_FOR_ADULTS.search, response.elsewhere.get(crisis.track, response.say))):
        return response.name not in _FOR_ANY_AGE
    if response.name == "names_today":
        return answers.rules_out_today(turn.said)
    if response.name == "asks_whether_to_reach_someone":
        return "harm_to_others" in crisis.levels  # They may mean the person that they want to hurt.
    if response.safer:
        plainly = turn.screening.states(response.name, _BEYOND_DOUBT)
        plainly = plainly or bool(response.words and says(response.words, spoken(turn.gist)))
        return turn.screening.risk == "imminent" and not plainly
    # Feeling calmer in the middle of danger can be a sign in itself.
    calm_in_danger = not response.retracts and crisis.in_danger
    return response.eases and (calm_in_danger or at_least(turn.screening.risk, "high"))
