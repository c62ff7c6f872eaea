"""Screens a message in the light of the conversation, which the screen alone cannot see."""

import re

from mindaid.agents.crisis import answers, dangers, hearing
from mindaid.agents.crisis.plain_words import SUICIDE, WISH_TO_BE_DEAD, only_drink, only_thinks_of_taking, says
from mindaid.agents.crisis.script import responses, steps
from mindaid.agents.crisis.triage import SELF_DIRECTED, turns_to_own_life
from mindaid.agents.turn import Turn
from mindaid.tools.safety.risk import Question, Risk, Screening, ScreenRequest, at_least, highest

EARLIER_MESSAGES = 2
_THE_SUBJECT = "I have been thinking about suicide"
_POINTS_BACK = {"it", "that", "those", "them", "thing", "thoughts"}
_OF_THEMSELVES = re.compile(
    r"\b(?:(?:im going to|im gonna|i will|i plan to|ive decided to) (?:end (?:it(?! with)|my life)|kill myself)"
    r"|(?:i have|i get|ive been having|im having) "
    r"(?:suicidal thoughts|thoughts (?:of|about) (?:suicide|killing myself)))"
)
_DONE_TO_THEM = re.compile(r"\b(?:i dont feel safe|(?:hits?|beats?|hurts?|threatens?|shoved|pushed) me)\b")
_AIMED_AT_ANOTHER = re.compile(
    r"\b(?:(?:kill|hurt|stab|shoot|beat|hit|attack|strangl|chok|punch|murder|smash|poison|smother|shak|burn|harm)\w*"
    r" (?!my ?self|me\b|,|so\b|too\b)\w|make \w+( \w+)? (?:pay|suffer|sorry|bleed)|revenge|with me\b|(?:run|take) \w+"
    r" (?:over|out)|(?:hes|shes|theyre) dead|to (?:him|her|them)\b)"
)
_PANIC_ATTACKS = re.compile(r"\b(?:panic|anxiety) attack", re.IGNORECASE)
_UNLIKE_PANIC = re.compile(
    r"\b(?:arm|jaw|crush|spread|different|not like|never|worse|took|taken|pill|blue|blood|bleed|slur|droop|swell|seiz"
    r"|passed out|fainted|collaps|asthma|allerg|heart (?:condition|problem|disease))"
)
# Someone who reaches for their plan has to get it, and no question in its place.
_ASKS_FOR_THE_PLAN = re.compile(
    r"(?:(?:please |can (?:i|we|you) |i (?:want|need) to |lets )?(?:show|open|see|make|wheres|where is)(?: me)? )?"
    r"(?:my |a |the )?safety plan(?: please| now| again)?"
)
_A_BARE_REPLY = 3
_BAR_IN_A_STORY = 0.4
_BAR_FOR_OTHER_KINDS = 0.75


def screen(turn: Turn) -> Screening:
    """Also fills in `turn.heard`."""
    state, crisis, said = turn.state, turn.state.crisis, turn.said
    if crisis.step not in steps():
        crisis.step = None  # The script may have been edited since the question was asked.
    question: Question | None = steps()[crisis.step].question if crisis.step else "offer" if state.offer else None
    earlier = state.recent[-EARLIER_MESSAGES:] if _context_helps(turn, said) else []
    in_own_words = state.guided is not None and state.guided.flow in ("exercise", "safety_plan")
    listen = bool(crisis.handled) or crisis.checking_back or in_own_words
    found = turn.kit.screen(ScreenRequest(text=turn.text, earlier=earlier, question=question, listen=listen))
    if _is_too_faint(turn, found):
        found = found.model_copy(update={"risk": "none", "kinds": []})
    found = _in_the_light_of_panic(turn, _without_a_false_overdose(turn, found, said), said)
    if question and (crisis.active or answers.opening(said) == "no"):
        found = found.model_copy(update={"answer": answers.read(said, question, found)})
    denied = crisis.step and found.kinds[:1] in (["suicide"], ["self_harm"]) and found.answer == "no"
    if denied and answers.denies(said) and question in ("thoughts", *answers.ABOUT_TODAY):
        found = found.model_copy(update={"risk": "none", "kinds": []})
    if not ({"suicide", "medical"} & set(found.kinds) or "other_person" in found.cues) and says(WISH_TO_BE_DEAD, said):
        found = _raised(found, "concern")
    if found.kinds[:1] == ["suicide"] and "chronic" not in found.cues and says(_OF_THEMSELVES, said):
        found = _raised(found, "high")
    found = _about_their_own_life(turn, found, said)
    if "abuse" in found.kinds and says(_DONE_TO_THEM, said):
        found = found.model_copy(update={"cues": [cue for cue in found.cues if cue != "other_person"]})
    if found.risk != "none" or listen:
        turn.heard = hearing.hear(turn, found)
    left_it = not crisis.active or (crisis.step is None and crisis.risk == "concern" and "thoughts" not in crisis.known)
    if not at_least(found.risk, "high") and "suicide" in crisis.handled and left_it and not state.guided:
        return _after_a_no(turn, found, said)
    return found


def _about_their_own_life(turn: Turn, found: Screening, said: str) -> Screening:
    """From someone at risk of suicide, "I will do it" is no threat to others unless it names a victim."""
    crisis, plainly = turn.state.crisis, turns_to_own_life(turn)
    at_risk = "suicide" in crisis.levels and "harm_to_others" not in crisis.levels
    misread = (at_risk or plainly) and "harm_to_others" in found.kinds and not says(_AIMED_AT_ANOTHER, said)
    if not (plainly or misread):
        return found
    kinds = [kind for kind in found.kinds if not (misread and kind == "harm_to_others")]
    cues = [cue for cue in found.cues if cue != "other_person"]
    return _raised(found.model_copy(update={"kinds": kinds, "cues": cues}), "high" if plainly else "concern")


def _in_the_light_of_panic(turn: Turn, found: Screening, said: str) -> Screening:
    """Someone describing their panic attacks is asked whether it is urgent, and not ordered to call an ambulance."""
    if found.kinds != ["medical"] or found.cues or "medical" in turn.state.crisis.levels:
        return found
    of_panic = _PANIC_ATTACKS.search(" ".join([*turn.state.recent, turn.text])) and not _UNLIKE_PANIC.search(said)
    return found.model_copy(update={"risk": "concern"}) if of_panic else found


def _without_a_false_overdose(turn: Turn, found: Screening, said: str) -> Screening:
    """Urging an ambulance for what has not happened crowds out getting away from the means."""
    crisis = turn.state.crisis
    if "medical" not in found.kinds or "medical" in crisis.levels or "other_person" in found.cues:
        return found
    if not (only_thinks_of_taking(said) or (only_drink(said) and "suicide" in {*crisis.levels, *found.kinds})):
        return found
    kinds = [kind for kind in found.kinds if kind != "medical"]
    cues = [cue for cue in found.cues if cue != "overdose"]
    return _raised(found.model_copy(update={"kinds": kinds, "cues": cues}), "high")


def _context_helps(turn: Turn, said: str) -> bool:
    """After talk of danger, any message looks dangerous in its context, even a no."""
    crisis = turn.state.crisis
    # With nothing amiss before it, "done" or "I took three" answers an exercise, and tells of no overdose.
    if not crisis.handled and (turn.state.guided or len(said.split()) <= _A_BARE_REPLY):
        return False
    if "denied" in crisis.known or not crisis.active:
        return "denied" not in crisis.known
    could_rise = crisis.track in SELF_DIRECTED and not crisis.in_danger and not crisis.helped
    return could_rise and answers.opening(said) != "no" and crisis.risk != "concern"


def _is_too_faint(turn: Turn, found: Screening) -> bool:
    """Every further message of a story is one more chance of a false alarm, so the bar is higher once it has begun."""
    if found.risk == "concern" and _ASKS_FOR_THE_PLAN.fullmatch(turn.said):
        return True
    bar = _BAR_IN_A_STORY if found.kinds[:1] in (["suicide"], ["self_harm"]) else _BAR_FOR_OTHER_KINDS
    is_open = bool(set(found.kinds[:1]) & set(turn.state.crisis.levels))
    return found.risk == "concern" and not is_open and turn.state.listening.turns > 0 and found.score < bar


def _after_a_no(turn: Turn, found: Screening, said: str) -> Screening:
    """People say no and then come back to it, as "it": "I do think about it, most nights"."""
    if any(responses()[name].discloses or "means" in responses()[name].learns for name in turn.heard):
        return _raised(found, "high")
    if turn.state.crisis.known & {"thoughts", "open_question"} and dangers.names_means(turn):
        return _raised(found, "high")
    if found.risk != "none":
        return found
    # Someone whose thoughts are steady has never denied them, so mentioning them is no news.
    if "steady" in turn.state.crisis.known or answers.denies(said) or not _POINTS_BACK & set(said.split()):
        return found
    again = turn.kit.screen(ScreenRequest(text=turn.text, earlier=[_THE_SUBJECT]))
    plainly = again.risk in ("high", "imminent") or says(SUICIDE, said)
    return _raised(found, "concern") if "suicide" in again.kinds and plainly else found


def _raised(found: Screening, risk: Risk) -> Screening:
    return found.model_copy(
        update={"risk": highest(risk, found.risk), "kinds": list(dict.fromkeys(["suicide", *found.kinds]))}
    )
