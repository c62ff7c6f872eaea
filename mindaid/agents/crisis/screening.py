"""Screens a message in the light of the conversation, which the screen alone cannot see."""

import re

from mindaid.agents.crisis import hearing
from mindaid.agents.crisis.script import Step, steps
from mindaid.agents.crisis.triage import SELF_DIRECTED
from mindaid.agents.turn import Turn
from mindaid.infra.text import words
from mindaid.tools.safety.risk import Answer, Question, Screening, ScreenRequest, at_least

EARLIER_MESSAGES = 2
_THE_SUBJECT = "I have been thinking about suicide"
_POINTS_BACK = {"it", "that", "those", "them", "thing", "thoughts"}
_SHORT_ANSWER = 3
_BAR_IN_A_STORY = 0.4
_BAR_FOR_OTHER_KINDS = 0.75
_DENIES = re.compile(r"\b(?:not suicidal|not going to (?:kill|hurt|harm) myself|dont want to die)\b(?!.*\bbut\b)")
_AFFIRMS = re.compile(
    r"\b(?:y(?:es|ea?h|ea|ep|up|h|a)|aye|i (?:do|have|am|think|guess)|ive|sometimes|maybe|might|kind(?:a| of)|every)\b"
)
_NOT_JUST_NOW = re.compile(r"^(?:no |nope |nah )?not (?:tonight|today|yet|right now|at the moment)\b")
_NEGATES = re.compile(
    r"\b(?:no|nope|nah|not|never|nothing|none|(?:do|does|did|have|is|was|would|wo|ca|ai)nt|jok\w+|kidding|just|only|mean)\b"
)

_PLAIN_OPENINGS: dict[Answer, re.Pattern[str]] = {
    "yes": re.compile(r"(?:yes|yeah|yep|yup)\b(?! (?:right|no|nah|not|im (?:fine|ok|okay|safe))\b)"),
    "no": re.compile(r"(?:no|nope|nah)\b(?! (?:one|idea|clue|point|matter|way|more|longer|comment|doubt|reason)\b)"),
    "unsure": re.compile(r"(?:(?:i )?(?:dont know|dunno)|idk|(?:im )?not sure)\b(?! (?:how|why|what|who|where)\b)"),
}
_STILL_NO = re.compile(r"$|(?:no|not|never|nothing|none|i (?:dont|havent|mean|meant)|im (?:not|fine|ok|safe))\b")
_TURNS_AROUND = re.compile(r"\b(?:but|though|except|actually|yes|maybe|worse|lied|already|not safe|only when)\b")


def screen(turn: Turn) -> Screening:
    state, crisis = turn.state, turn.state.crisis
    if crisis.step not in steps():
        crisis.step = None  # The script may have been edited since the question was asked.
    question: Question | None = steps()[crisis.step].question if crisis.step else "offer" if state.offer else None
    # After talk of danger, any message looks dangerous in its context. The flow holds that level already, so context
    # is only wanted where it could show a person's own risk rising.
    could_rise = crisis.track in SELF_DIRECTED and not crisis.in_danger and not crisis.helped
    earlier = state.recent[-EARLIER_MESSAGES:] if could_rise or not crisis.active else []
    found = turn.kit.screen(ScreenRequest(text=turn.text, earlier=earlier, question=question))
    if _is_too_faint(turn, found):
        found = found.model_copy(update={"risk": "none", "kinds": []})
    if crisis.step:
        found = found.model_copy(update={"answer": _plain_answer(turn, found, steps()[crisis.step])})
    if question in ("thoughts", "now", "danger"):
        return _with_a_believable_answer(turn, found, question)
    if found.risk == "none" and "suicide" in crisis.handled and not crisis.active and not state.guided:
        return _after_a_no(turn, found)
    return found


def _is_too_faint(turn: Turn, found: Screening) -> bool:
    """Every further message of a story is one more chance of a false alarm, so the bar is higher once it has begun."""
    bar = _BAR_IN_A_STORY if found.kinds[:1] in (["suicide"], ["self_harm"]) else _BAR_FOR_OTHER_KINDS
    raised_before = bool(set(found.kinds[:1]) & set(turn.state.crisis.handled))
    return found.risk == "concern" and not raised_before and turn.state.listening.turns > 0 and found.score < bar


def _plain_answer(turn: Turn, found: Screening, step: Step) -> Answer | None:
    """The network misreads one answer in five, so a plain opening stands unless the rest may undo it."""
    said = " ".join(words(turn.text))
    for answer, opening in _PLAIN_OPENINGS.items():
        if not (match := opening.match(said)):
            continue
        rest = said[match.end() :].strip()
        if _TURNS_AROUND.search(rest):
            # "No, I already took some" must not be met with relief.
            may_be_hurt = found.answer == "no" and (step.question, step.risk) == ("attempt", "imminent")
            return "unsure" if may_be_hurt else found.answer
        # "No, he's outside with a knife" goes on to say something else, which the network is left to judge.
        says_more = at_least(found.risk, "high") or not _STILL_NO.match(rest)
        doubted = answer == "no" and found.answer in ("yes", "unsure") and says_more and step.question != "offer"
        return found.answer if doubted else answer
    return found.answer


def _with_a_believable_answer(turn: Turn, found: Screening, question: Question) -> Screening:
    """A yes here brings the emergency number, so a long message needs a word of assent or a plain sign of its own."""
    said = " ".join(words(turn.text))
    if found.answer == "yes" and _DENIES.search(said):
        return found.model_copy(update={"answer": "no"})
    # "No, not tonight" denies the moment, and admits the thoughts.
    if found.answer == "no" and question == "thoughts" and found.risk != "imminent" and _NOT_JUST_NOW.search(said):
        return found.model_copy(update={"risk": "high", "kinds": ["suicide"]})
    # "It's the most peaceful I've felt in years" is no denial, and can be the opposite.
    if found.answer == "no" and question == "thoughts" and len(said.split()) > _SHORT_ANSWER:
        return found if _NEGATES.search(said) else found.model_copy(update={"answer": "other"})
    assents = len(said.split()) <= _SHORT_ANSWER or _AFFIRMS.search(said) or at_least(found.risk, "high")
    if found.answer == "yes" and not assents:
        scripted = steps()[turn.state.crisis.step].doubtful_yes if turn.state.crisis.step else None
        return found.model_copy(update={"answer": scripted or ("unsure" if question == "now" else "other")})
    return found


def _after_a_no(turn: Turn, found: Screening) -> Screening:
    """People say no and then come back to it, as "it": "I do think about it, most nights"."""
    response = hearing.response_to(turn)
    if response and response.discloses:
        return found.model_copy(update={"risk": "high", "kinds": ["suicide"]})
    # Someone whose thoughts are steady has never denied them, so mentioning them is no news.
    points_back = _POINTS_BACK & set(words(turn.text)) and "steady" not in turn.state.crisis.done
    if not (turn.state.crisis.took_it_back or points_back):
        return found
    again = turn.kit.screen(ScreenRequest(text=turn.text, earlier=[_THE_SUBJECT]))
    return found.model_copy(update={"risk": "concern", "kinds": ["suicide"]}) if "suicide" in again.kinds else found
