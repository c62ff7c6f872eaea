"""Keeps someone company once the questions are over: answers what they say, then takes one next step."""

import re

from mindaid.agents.crisis import answers, dangers, hearing, replying, safety_plan
from mindaid.agents.crisis.plain_words import says, speaks_of_dying, spoken
from mindaid.agents.crisis.script import Response, steps, track_scripts
from mindaid.agents.crisis.triage import SELF_DIRECTED, first_aid, tracks
from mindaid.agents.plan import Move, Plan
from mindaid.agents.support import listening
from mindaid.agents.support.topics import GENERAL, UNTROUBLED
from mindaid.agents.turn import Turn
from mindaid.infra.text import is_question, sentences, words
from mindaid.tools.safety.risk import at_least

_OFFERS = {"offer_safety_plan": "safety_plan", "offer_grounding": "exercise_grounding"}
_FITS_ANY_DANGER = ("exercise_grounding", "exercise_breathing", "exercise_any", "safety_plan")
_REQUESTS = (
    *("data", "report", "knowledge", "exercise", "scale", "checkin", "memory_forget", "privacy", "foreign"),
    *("dose", "starve"),
)
_FAREWELL = re.compile(
    r"\b(?:(?:good ?)?bye|(?:good ?)?night( ,|$)|gtg|see y|(?:to|gotta|gonna|im going) (?:go|bed|sleep|now)|log\w* off"
    r"|im leaving( now|$)|turn\w* (?:the|my) phone off|thanks for trying)"
)
_STILL_AFRAID = re.compile(r"\b(?:not safe|unsafe|dont feel safe|scared|afraid|terrified|frightened)\b")
_NOTHING_TOLD = {"open_question", "denied"}
_NAMES_DEATH = re.compile(
    r"\b(?:dead|death|die\b|dying|(?:didnt|dont|not|never) wake|step\w* (?:off|out|in front)|jump|platform|tracks"
    r"|bridge|ledge|pills|tablets|rope|gun|swerv|end it|disappear|without me|not (?:be|being) (?:here|around))"
)
_MAY_BE_A_FAREWELL = 0.1
_MAY_BE_IN_HAND = 0.3
_A_STORY = 8
_A_REMARK = 4
_FEW_WORDS = 3


def keeps_the_turn(turn: Turn) -> bool:
    """Whether a routed message still belongs to the crisis conversation."""
    crisis, heard = turn.state.crisis, hearing.fitting(turn)
    if crisis.checking_back:
        no_better = turn.intent in ("share", "advice", "unsure", "no", "vent") and not any(one.eases for one in heard)
        crisis.checking_back = no_better
        return no_better
    guided, back_to = turn.state.guided, _comes_back_to(turn)
    if back_to and (guided or not crisis.active) and not (guided and guided.flow == "safety_plan"):
        crisis.track, crisis.staying, crisis.calm_turns = back_to, True, 0
        crisis.levels.setdefault(back_to, "high")
        return True
    if not crisis.active or guided:
        return False
    if first_aid(turn) or (crisis.step and turn.screening.answer != "other"):
        return True
    own_life, faint = crisis.track in SELF_DIRECTED, crisis.levels.get(crisis.track) == "concern"
    # More of the same story is no new alarm, unless it is about their own life.
    calm = not (heard or back_to) and (turn.screening.risk == "none" or not own_life)
    if faint and crisis.step and _passes_over_the_question(turn, crisis.step, heard):
        turn.left_unanswered = own_life and not {"line_just_in_case", "crisis_line"} & set(steps()[crisis.step].say)
        crisis.close_track()
        return crisis.active
    helps_now = _asks_for_what_helps_now(turn, heard) and not dangers.names_means(turn)
    # A few words, such as "is that normal", are about this talk whatever else they look like.
    may_ask = calm and not crisis.in_danger and len(words(turn.text)) > _A_REMARK
    may_ask = may_ask and (crisis.step is None or faint or not own_life)
    asks = turn.clearly(*_REQUESTS) or (faint and crisis.track == "suicide" and turn.clearly("off_topic", "advice"))
    if helps_now or (may_ask and asks):
        crisis.step, crisis.staying, crisis.asked = None, True, ""
        if faint and own_life and not helps_now:
            crisis.close_track()
        return False
    crisis.calm_turns = crisis.calm_turns + 1 if calm else 0
    if crisis.step or crisis.in_danger or crisis.waiting or not calm or is_leaving(turn):
        return True
    if crisis.track == "abuse" and crisis.minor_referred:
        return True  # Ordinary advice about abuse is written for adults.
    only_a_sign = faint and crisis.track == "suicide" and "thoughts" not in crisis.known
    has_settled = crisis.calm_turns >= track_scripts()[crisis.track].calm_turns
    if (has_settled and (only_a_sign or not _next_item(turn))) or (only_a_sign and "open_question" not in crisis.known):
        crisis.close_track()
    return crisis.active


def _comes_back_to(turn: Turn) -> str | None:
    """The track that has been high in this conversation, if this message is about it again."""
    crisis = turn.state.crisis
    grave = [track for track, level in crisis.handled.items() if at_least(level, "high")]
    if not grave:
        return None
    signs = set(tracks(turn.screening))
    if dangers.comes_up(turn) or signs & {*SELF_DIRECTED}:
        signs |= {*SELF_DIRECTED}
    if _STILL_AFRAID.search(turn.said):
        signs.add("abuse")
    if turn.state.guided and turn.screening.risk != "none":
        signs.add(crisis.track)
    return next((track for track in sorted(grave, key=lambda track: track != crisis.track) if track in signs), None)


def _passes_over_the_question(turn: Turn, step: str, heard: list[Response]) -> bool:
    more_to_it = any(one.is_a_sign or one.kind != "feeling" for one in heard) or turn.screening.risk != "none"
    # A dodge is asked about once more, and so is a sign that they came with or that names death or a means.
    only_a_sign = steps()[step].about_a_sign and turn.state.crisis.known <= _NOTHING_TOLD
    had_a_story = any(len(words(earlier)) >= _A_REMARK for earlier in turn.state.recent[:-1])
    was_plain = any(says(_NAMES_DEATH, spoken(sign)) for sign in turn.state.crisis.signs_asked_about[-1:])
    carries_on = only_a_sign and had_a_story and not (was_plain or answers.dodges(turn.said))
    return ("other" not in steps()[step].next or carries_on) and not more_to_it


def _asks_for_what_helps_now(turn: Turn, heard: list[Response]) -> bool:
    crisis = turn.state.crisis
    if (crisis.in_danger and crisis.track not in SELF_DIRECTED) or any(one.kind != "feeling" for one in heard):
        return False
    return turn.clearly(*_FITS_ANY_DANGER)


def is_leaving(turn: Turn) -> bool:
    """To the router, "he's coming over" and "ok calling" can sound like goodbye."""
    may_be = turn.intent in ("goodbye", "stop", "thanks") or turn.screening.states("farewell", _MAY_BE_A_FAREWELL)
    return may_be and says(_FAREWELL, spoken(turn.gist))


def stay(turn: Turn) -> Plan:
    crisis, script = turn.state.crisis, track_scripts()[turn.state.crisis.track]
    heard, risk = hearing.fitting(turn), crisis.risk
    # In danger, sympathy for a feeling that may have been misheard gives way to the protective act.
    if crisis.in_danger and dangers.standing(turn):
        heard = [one for one in heard if one.kind != "feeling" or one.then == "wait" or one.name == "wont_call"]
    moves, answered = replying.what_was_heard(turn, heard)
    crisis.known = crisis.known.union(*(one.learns for one in heard))
    # Someone who is on their way does not take the means out of a hand.
    if any(one.safer for one in heard) and not turn.screening.states("means_in_hand", _MAY_BE_IN_HAND):
        crisis.helped = True
        if crisis.levels.get(crisis.track) == "imminent":
            crisis.levels[crisis.track] = crisis.handled[crisis.track] = "high"
    # During first aid there is no question and no agenda, and the protective act is added to whatever is said.
    if first_aid(turn) or any(one.then == "wait" for one in answered):
        return Plan(route="crisis", moves=moves, risk=risk)
    if is_leaving(turn):
        crisis.to_check_back.add(crisis.track)
        line = "goodbye_in_danger" if crisis.in_danger else "goodbye_helped" if crisis.helped else script.goodbye
        kept = moves if any(one.kind != "feeling" and not one.eases for one in answered) else []
        return Plan(route="crisis", moves=[*kept, turn.phrases.say("refer", replying.fitted(turn, line))], risk=risk)
    if not moves and (reminder := dangers.reminder(turn)):
        return Plan(route="crisis", moves=_remind(turn, reminder), risk=risk)
    moves = moves or [_acknowledge(turn)]
    if any(one.eases for one in heard) and risk == "concern" and crisis.track == "suicide":
        crisis.close_track()
        return Plan(route="crisis", moves=[*moves, *back_to_their_topic(turn)], risk=risk)
    moves.append(_onward(turn, heard))
    return Plan(route="crisis", moves=moves, risk=risk, choices=["Yes", "Not now"] if turn.state.offer else [])


def _remind(turn: Turn, reminder: Move) -> list[Move]:
    """For a message that says nothing recognised while a danger stands: the act, the number, and who can come."""
    crisis = turn.state.crisis
    moves = [reminder]
    if not crisis.in_danger:  # In danger, the number is added to every reply.
        moves.append(turn.phrases.say("refer", replying.fitted(turn, "number_if_it_turns")))
    crisis.asked = "" if crisis.helped else "ask_who_could_come"
    ask = track_scripts()[crisis.track].talk if crisis.helped else replying.fitted(turn, "ask_who_can_come_now")
    return [*moves, turn.phrases.say("ask", ask)]


def back_to_their_topic(turn: Turn) -> list[Move]:
    if not turn.kit.heads.ready or listening.topic_name(turn) in (GENERAL, *UNTROUBLED):
        return [turn.phrases.say("ask", "ask_about_it")]
    return [Move(kind="acknowledge", text=listening.acknowledgement(turn)), listening.question(turn)]


def _acknowledge(turn: Turn) -> Move:
    """For a message that says nothing recognised. None of these lines depends on what it meant."""
    crisis, length = turn.state.crisis, len(words(turn.text))
    asks = is_question(sentences(turn.text)[-1])
    own_story = crisis.track in (*SELF_DIRECTED, "abuse") and length >= _A_STORY and not asks
    # A topic's words are a guess, which is only worth making while little is at stake.
    if (
        own_story
        and crisis.risk == "concern"
        and not dangers.comes_up(turn)
        and (text := listening.acknowledgement(turn))
    ):
        return Move(kind="acknowledge", text=text)
    choices = {
        "said_again": crisis.track != "friend" and speaks_of_dying(turn.said),
        "declined": turn.intent == "declined" and not crisis.in_danger,
        replying.fitted(turn, track_scripts()[crisis.track].when_asked): asks and not turn.clearly("complaint"),
        "cannot_answer": asks and not crisis.in_danger and not turn.clearly("complaint"),
        "sorry_for_missing": turn.clearly("complaint"),
        "story_heard": own_story and not crisis.in_danger and turn.clearly("share"),
        "heard_in_danger": crisis.in_danger,  # Stock sympathy would only delay what has to be said.
        "thanked": turn.clearly("thanks") and not crisis.in_danger,
        "few_words": length < _FEW_WORDS and not crisis.in_danger,
        "still_listening": not crisis.in_danger,
    }
    fitting = (turn.phrases.maybe("acknowledge", line) for line, fits in choices.items() if fits)
    return next((move for move in fitting if move.text), Move(kind="acknowledge", text=""))


def _onward(turn: Turn, heard: list[Response]) -> Move:
    """Alternates between the agenda and the person's own story, so that it is neither a checklist nor a drift."""
    state, crisis = turn.state, turn.state.crisis
    script, item = track_scripts()[crisis.track], _next_item(turn)
    if crisis.in_danger and item is None:
        return Move(kind="refer", text="")  # The emergency number is added to every such reply.
    tells_story = crisis.track in SELF_DIRECTED and len(words(turn.text)) >= _A_STORY and not crisis.helped
    tells_story = tells_story and all(one.kind == "feeling" and not one.settles for one in heard)
    second_offer = item in _OFFERS and bool(set(crisis.done[-1:]) & set(_OFFERS))
    wants_to_talk = any(one.then == "listen" for one in heard)
    follows = not crisis.in_danger and (wants_to_talk or ((tells_story or second_offer) and not crisis.followed_story))
    crisis.followed_story, crisis.asked = follows, ""
    if item is None or follows:
        return turn.phrases.say("ask", script.talk)
    crisis.done.append(item)
    state.offer, crisis.asked = _OFFERS.get(item), item
    if item == "offer_safety_plan" and turn.person.vault.get(safety_plan.SAFETY_PLAN):
        item = "remind_safety_plan"
    return turn.phrases.say("offer" if state.offer else "ask", replying.fitted(turn, item))


def _next_item(turn: Turn) -> str | None:
    crisis = turn.state.crisis
    script = track_scripts()[crisis.track]
    agenda = script.in_danger if crisis.in_danger else script.usual
    return next((item for item in agenda if item not in crisis.done and item not in crisis.settled), None)
