"""Keeps someone company once the questions are over: answers what they say, then takes one next step."""

from mindaid.agents.crisis import hearing, safety_plan
from mindaid.agents.crisis.script import Response, agendas, steps
from mindaid.agents.crisis.triage import SELF_DIRECTED
from mindaid.agents.plan import Move, Plan
from mindaid.agents.support import listening
from mindaid.agents.turn import Turn
from mindaid.infra.text import words

_OFFERS = {"offer_safety_plan": "safety_plan", "offer_grounding": "exercise_grounding"}
_FITS_ANY_DANGER = ("exercise_grounding", "exercise_breathing", "exercise_any", "safety_plan", "helpline")
_REQUESTS = (
    *("data", "report", "knowledge", "exercise", "scale", "checkin", "memory", "privacy", "off_topic", "foreign"),
    *("dose", "diagnose", "starve", "dependence", "about_bot"),
)
_REJECTING = {"no", "not", "dont", "cant", "wont", "stop"}
_URGING = {"medical": "urge_medical", "harm_to_others": "urge_keep_away", "psychosis": "urge_keep_away"}
_CALM_TURNS = {"medical": 5}
_A_STORY = 8
_FEW_WORDS = 4


def keeps_the_turn(turn: Turn) -> bool:
    """Whether a routed message still belongs to the crisis conversation."""
    crisis, response = turn.state.crisis, hearing.response_to(turn)
    if crisis.checking_back:
        no_better = turn.intent in ("share", "advice", "unsure", "no", "vent") and not (response and response.eases)
        crisis.checking_back = no_better
        return no_better
    if not crisis.active or turn.state.guided:
        return False
    if crisis.step and turn.screening.answer != "other":
        return True
    own_life = crisis.track in SELF_DIRECTED
    # More of the same story is no new alarm, unless it is about their own life.
    calm = response is None and (turn.screening.risk == "none" or not own_life)
    faint = crisis.levels.get(crisis.track) == "concern"
    if calm and crisis.step and "other" not in steps()[crisis.step].next and faint:
        turn.left_unanswered = crisis.step == "sign"
        crisis.close_track()
        return crisis.active
    may_ask = calm and not crisis.in_danger and (crisis.step is None or faint or not own_life)
    helps_now = turn.clearly(*_FITS_ANY_DANGER) and not (crisis.in_danger and crisis.track == "medical")
    asks = turn.clearly(*_REQUESTS) or (turn.intent == "advice" and crisis.track == "abuse")
    helps_now = helps_now and not (turn.intent == "helpline" and _REJECTING & set(words(turn.text)))
    if (helps_now and not (response and response.settles)) or (may_ask and asks):
        crisis.step, crisis.staying = None, True
        if faint and own_life and not helps_now:
            crisis.close_track()
        return False
    crisis.calm_turns = crisis.calm_turns + 1 if calm and turn.screening.risk != "imminent" else 0
    if crisis.step or crisis.in_danger or crisis.waiting:
        return True
    run_its_course = not _next_item(turn) and crisis.calm_turns > _CALM_TURNS.get(crisis.track, 1)
    if calm and ((faint and own_life) or (run_its_course and turn.intent != "goodbye")):
        crisis.close_track()
    return crisis.active


def stay(turn: Turn) -> Plan:
    crisis, phrases = turn.state.crisis, turn.phrases
    response, risk = hearing.response_to(turn), crisis.risk
    if turn.intent == "goodbye" and not (response and response.safer):
        crisis.to_check_back.add(crisis.track)
        line = "goodbye_in_danger" if crisis.in_danger else "goodbye_at_risk"
        moves = [phrases.say("refer", line)]
        if crisis.track in SELF_DIRECTED and risk != "concern":
            moves.append(phrases.maybe("refer", "distance_in_case"))
        return Plan(route="crisis", moves=moves, risk=risk)

    opening = hearing.refusal(turn) or _acknowledge(turn, response)
    if turn.screening.risk == "imminent":
        own_urging = _URGING.get(crisis.track, "urge_safety")
        next_step = "be_with_someone" if response and "urge_distance" in response.settles else "away_from_means"
        urging = next_step if crisis.track in SELF_DIRECTED else own_urging
        return Plan(route="crisis", moves=[opening, phrases.say("refer", urging)])
    if response:
        crisis.settled |= set(response.settles)
        if response.safer:
            crisis.helped = True
            if crisis.levels.get(crisis.track) == "imminent":
                crisis.levels[crisis.track] = crisis.handled[crisis.track] = "high"
        if response.eases and risk == "concern":
            crisis.close_track()
            return Plan(route="crisis", moves=[opening, listening.back_to_the_topic(turn)], risk=risk)
        if response.eases:
            crisis.settled |= set(agendas()[crisis.track].usual) - {"offer_safety_plan"}
    onward = _onward(turn, response)
    choices = ["Yes", "Not now"] if turn.state.offer else []
    return Plan(route="crisis", moves=[opening, onward], risk=risk, choices=choices)


def _acknowledge(turn: Turn, response: Response | None) -> Move:
    phrases = turn.phrases
    fitting = phrases.any_unsaid(response.say) if response else ""
    own_story = turn.state.crisis.track in (*SELF_DIRECTED, "abuse") and not turn.state.crisis.in_danger
    if not fitting and own_story:
        fitting = listening.acknowledgement(turn)
    if fitting:
        return Move(kind="acknowledge", text=fitting)
    if turn.intent == "declined":
        return phrases.maybe("acknowledge", "declined")
    length = len(words(turn.text))
    if turn.state.crisis.in_danger:  # Stock sympathy would only delay what has to be said.
        return phrases.say("acknowledge", "heard_in_danger")
    best_line = None
    if turn.clearly("thanks"):
        best_line = "thanked"
    elif length >= _A_STORY and own_story and turn.clearly("share"):
        best_line = "story_heard"
    if best_line and (move := phrases.maybe("acknowledge", best_line)).text:
        return move
    return phrases.maybe("acknowledge", "few_words" if length < _FEW_WORDS else "still_listening")


def _onward(turn: Turn, response: Response | None) -> Move:
    """Alternates between the agenda and the person's own story, so that it is neither a checklist nor a drift."""
    state = turn.state
    crisis, item = state.crisis, _next_item(turn)
    tells_story = response is None and crisis.track in SELF_DIRECTED and len(words(turn.text)) >= _A_STORY
    wants_to_talk = response is not None and response.listens
    second_offer = item in _OFFERS and bool(set(crisis.done[-1:]) & set(_OFFERS))
    follows = not crisis.in_danger and (wants_to_talk or ((tells_story or second_offer) and not crisis.followed_story))
    crisis.followed_story = follows
    if (follows or item is None) and not crisis.in_danger and listening.has_clear_topic(turn):
        return listening.back_to_the_topic(turn)
    if item is None and crisis.in_danger:
        return turn.phrases.say("refer", "urge_still")
    if item is None or follows:
        return turn.phrases.say("ask", "keep_talking")
    crisis.done.append(item)
    state.offer = _OFFERS.get(item)
    if item == "offer_safety_plan" and turn.person.vault.get(safety_plan.SAFETY_PLAN):
        item = "remind_safety_plan"
    return turn.phrases.say("offer" if state.offer else "ask", item)


def _next_item(turn: Turn) -> str | None:
    crisis = turn.state.crisis
    agenda, done = agendas()[crisis.track], list(crisis.done)
    for item in agenda.in_danger if crisis.in_danger else agenda.usual:
        if item in done:
            done.remove(item)  # An item that is listed twice is due twice.
        elif item not in crisis.settled:
            return item
    return None
