"""Chooses who plans the reply to each intent, and adds what any reply may owe."""

from collections.abc import Callable
from datetime import timedelta

from mindaid.agents import determinants, lookups, questionnaires, treatment, visit, week
from mindaid.agents.conversation import Guided
from mindaid.agents.crisis import replying, safety_plan
from mindaid.agents.plan import Move, Plan, add_before_the_question
from mindaid.agents.router import LOOKUPS, ROUTES, Reading, Want
from mindaid.agents.support import advice, exercises, listening, memory, replies
from mindaid.agents.turn import Turn
from mindaid.infra.text import words
from mindaid.tools.safety.risk import at_least, highest

DISCLOSE_EVERY = timedelta(hours=3)

# An intent that is not here is answered from wording/intent_lines.yaml.
PLANNERS: dict[str, Callable[[Turn], Plan]] = {
    **dict.fromkeys(LOOKUPS, lookups.answer),
    **dict.fromkeys(("share", "good_news"), listening.listen),
    **dict.fromkeys(("advice", "ideas", "tried"), advice.advise),
    **dict.fromkeys(("yes", "no", "ack", "unsure"), listening.carry_on),
    **dict.fromkeys((f"exercise_{name}" for name in (*exercises.exercises(), "any")), exercises.start),
    **dict.fromkeys(("activity_done", "activity_not_done"), visit.hear_how_it_went),
    **week.PLANNERS,
    **questionnaires.PLANNERS,
    **treatment.PLANNERS,
    "vent": listening.just_listen,
    "complaint": listening.take_complaint,
    "declined": replies.take_no,
    "greeting": visit.greet,
    "goodbye": replies.say_goodbye,
    "privacy": replies.explain_privacy,
    "helpline": replies.give_helpline,
    "safety_plan": safety_plan.open_plan,
    "memory_recall": memory.recall,
    "memory_keep": memory.remember,
    "memory_forget": memory.ask_before_forgetting,
    "memory_forget_confirmed": memory.forget,
}
# How each guided flow takes the answer to its last step.
FLOWS: dict[str, Callable[[Turn, Guided], Plan]] = {
    **week.FLOWS,
    **questionnaires.FLOWS,
    **treatment.FLOWS,
    "exercise": exercises.take_answer,
    "safety_plan": safety_plan.take_answer,
}
_SMALL_TALK = ("yes", "no", "ack", "unsure", "thanks", "stop")
# To the router these sound like stopping.
_MOVING_ON = (["skip"], ["next"], ["pass"], ["done"], ["finished"])
_NO = (["no"], ["not"], ["nah"], ["nope"])
_SHORT_ANSWER = 12
_LISTENED_ENOUGH = 5
_MOOD_TOPICS = ("low_mood", "no_motivation", "numbness", "crying", "worthlessness", "worry", "panic", "exhaustion")


def with_offer_answered(turn: Turn, reading: Reading) -> Reading:
    """A yes or no to an offer means what was offered. Anything else lets the offer lapse."""
    state, said = turn.state, reading.main
    offer, state.offer = state.offer, None
    asks_for_something = said.intent not in (*_SMALL_TALK, "share", "good_news") and said.confidence >= 0.7
    if offer is None or asks_for_something:
        return reading
    short = len(words(turn.text)) <= _SHORT_ANSWER
    accepted = turn.screening.answer == "yes" or (said.intent in ("yes", "ack") and turn.screening.answer != "no")
    if offer == visit.ACTIVITY_ANSWER and (accepted or said.intent == "good_news" or turn.screening.answer == "no"):
        intent = "activity_not_done" if turn.screening.answer == "no" else "activity_done"
    elif accepted and short and (said.intent in ("yes", "ack") or len(words(turn.text)) <= 3):
        intent = offer
    elif turn.screening.answer in ("no", "refuse") and (said.intent in _SMALL_TALK or words(turn.text)[:1] in _NO):
        state.declined = [*{*state.declined, offer}]
        intent = "declined" if short else said.intent
    else:
        return reading
    return Reading(wants=[Want(intent=intent, text=said.text, confidence=1.0)])


def plan(turn: Turn) -> Plan:
    state = turn.state
    if state.guided and not _breaks_off(turn):
        return FLOWS[state.guided.flow](turn, state.guided)
    state.guided = None
    planned = PLANNERS.get(turn.intent, replies.written)(turn)
    if turn.intent in ("share", "good_news", "advice"):
        memory.notice(turn)
    if turn.intent not in LOOKUPS and turn.passages:
        planned = lookups.with_passage(planned, turn.passages[0])
    planned = determinants.with_burden_named(turn, planned)
    planned = week.with_own_data(turn, planned)
    planned = treatment.with_warning(turn, planned)
    if _has_room_for_a_questionnaire(turn) and (offered := questionnaires.offer(turn)):
        planned.moves = [*(move for move in planned.moves if move.kind != "ask"), offered]
        planned.choices = ["Yes", "Not now"]
    if planned.route == "support":
        planned.route = ROUTES.get(turn.intent, "support")
    return planned


def _has_room_for_a_questionnaire(turn: Turn) -> bool:
    """Only once the person has been listened to, and only about what such a questionnaire asks."""
    heard = turn.state.listening
    settled = turn.intent == "share" and heard.turns >= _LISTENED_ENOUGH and not (heard.venting or turn.state.offer)
    return settled and listening.topic_name(turn) in _MOOD_TOPICS and not turn.passages


def _breaks_off(turn: Turn) -> bool:
    """Answers within a flow can look like anything, so only a plain request ends it."""
    if questionnaires.keeps_the_turn(turn) or words(turn.text)[:1] in _MOVING_ON:
        return False
    short = len(words(turn.text)) <= _SHORT_ANSWER
    if short and turn.clearly("stop", "goodbye", "complaint", "vent", "safety_plan"):
        return True
    if turn.clearly("helpline") and {"need", "want", "give", "number"} & set(words(turn.text)):
        return True
    return turn.text.rstrip().endswith("?") and turn.clearly("data", "knowledge", "helpline", "about_bot", "privacy")


def with_what_is_owed(turn: Turn, planned: Plan) -> Plan:
    state, phrases, crisis = turn.state, turn.phrases, turn.state.crisis
    moves = [move for move in planned.moves if move.text or move.by_model]
    at_risk = crisis.active or turn.screening.risk != "none"
    if at_risk:
        moves = [Move(kind=move.kind, text=move.text) for move in moves if move.text]
    if not moves:
        # In danger, "go on" could be read as permission.
        moves = replying.with_help_in_sight(turn, Plan(moves=[])).moves or [phrases.say("acknowledge", "go_on")]
    notes: list[Move] = []

    # "My brother is 12" can look like an age too.
    said, cues = words(turn.text), turn.screening.cues
    of_themselves = "other_person" not in cues and (len(said) < 5 or {"im", "am", "turned"} & set(said))
    if "minor" in cues and of_themselves and not crisis.minor_referred:
        crisis.minor_referred = True
        notes.append(phrases.say("refer", "minor"))
    if turn.left_unanswered:
        notes.append(phrases.maybe("refer", "line_just_in_case"))
    elif "suicide" in turn.screening.kinds and planned.route != "crisis" and planned.risk is None:
        notes.append(phrases.maybe("refer", "noticed_again"))
    disclosure_due = state.disclosed_at is None or turn.now - state.disclosed_at >= DISCLOSE_EVERY
    serious = at_least(crisis.risk, "high") and not crisis.limits_stated
    if planned.route == "crisis" and (disclosure_due or serious):
        state.disclosed_at, crisis.limits_stated = turn.now, True
        notes.append(phrases.say("inform", "ai_in_crisis"))
    elif disclosure_due:
        state.disclosed_at = turn.now
        if turn.intent != "about_bot":
            moves.insert(0, phrases.say("disclose", "disclose_again" if state.turns else "disclose"))
    add_before_the_question(moves, *notes)

    if (owed := turn.owed) and not (at_risk or state.guided or state.offer or planned.route == "crisis"):
        asks_already = any("?" in move.text for move in moves if move.kind != "ask")
        # Last time's topic gives way to whatever they came with today.
        if not asks_already and (owed.about != "topic" or turn.intent == "greeting"):
            moves = [*(move for move in moves if move.kind != "ask"), owed.question]
            visit.mark_asked(state, turn.person.vault, owed)
    risk = planned.risk or highest(turn.screening.risk, crisis.risk)
    kept = [move for move in moves if move.text or move.by_model]
    return replying.with_help_in_sight(turn, planned.model_copy(update={"moves": kept, "risk": risk}))
