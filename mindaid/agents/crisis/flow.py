"""Walks the steps of crisis_steps.yaml, following the person's answers."""

import re

from mindaid.agents import lookups, router
from mindaid.agents.crisis import hearing, staying, triage
from mindaid.agents.crisis.script import Step, responses, steps
from mindaid.agents.plan import Move, Plan, Route
from mindaid.agents.support import listening
from mindaid.agents.turn import Turn
from mindaid.infra.text import is_question, words
from mindaid.tools.safety.risk import at_least, highest

_SHORT_QUESTION = 20
_A_STORY = 15
_AN_ANSWER = 2
_A_BARE_YES = 3
_SURE_OF_A_REQUEST = 0.7
_AGREEING = (["yes"], ["yeah"], ["yep"], ["ok"], ["okay"], ["sure"], ["fine"], ["alright"])
_DRIVING = re.compile(r"\b(?:i.?m|am) driv|\b(?:for|to) (?:a )?drive\b", re.IGNORECASE)
_ENOUGH = re.compile(r"\b(?:stop|quit|enough|no more)\b[\w ]{0,20}\b(?:asking|questions)\b", re.IGNORECASE)
_LOOKS_BACK = {"did", "was", "wanted", "meant", "took"}
_CHOICES = ["Yes", "No", "I don't know"]


def takes_over(turn: Turn) -> bool:
    """Whether to skip the router. On a first start it may still be waiting for its encoder."""
    crisis = turn.state.crisis
    if hearing.alarm(turn) or triage.new_troubles(turn):
        return True
    return crisis.active and (triage.interrupts(turn) or not turn.kit.heads.ready)


def plan(turn: Turn) -> Plan:
    """Whatever step the talk is at, a message of danger now is answered with the emergency number."""
    planned, crisis = _next(turn), turn.state.crisis
    if turn.kit.heads.ready and len(words(turn.text)) > _AN_ANSWER and router.is_foreign(turn.kit.heads, turn.gist):
        planned.moves.insert(0, turn.phrases.maybe("inform", "foreign"))
    if (at_least(crisis.risk, "high") or "mania" in crisis.levels) and _DRIVING.search(turn.text):
        planned.moves.insert(0, turn.phrases.maybe("refer", "do_not_drive"))
    if turn.screening.risk != "imminent":
        return _with_the_request_declined(turn, planned)
    number = turn.person.helplines.phrases()["emergency"]
    if not any(number in move.text for move in planned.moves):
        urging = turn.phrases.say("refer", "call_now" if crisis.track in triage.SELF_DIRECTED else "urge_safety")
        planned.moves.insert(1, urging)
    if crisis.risk != "imminent":
        crisis.levels[crisis.track], crisis.helped, crisis.staying = "imminent", False, crisis.step is None
    return planned.model_copy(update={"route": "crisis", "risk": "imminent"})


def _with_the_request_declined(turn: Turn, planned: Plan) -> Plan:
    """Passing over "can I double my dose?" in silence could be taken for a yes."""
    declined = any(move.kind == "decline" for move in planned.moves)
    if turn.kit.heads.ready and not declined and not turn.state.crisis.in_danger:
        want = (turn.reading or router.read(turn.kit.heads, turn.gist, None)).main
        if want.intent in ("dose", "starve") and want.confidence >= _SURE_OF_A_REQUEST:
            planned.moves.insert(0, turn.phrases.maybe("decline", f"no_{want.intent}"))
    return planned


def _next(turn: Turn) -> Plan:
    crisis, screening = turn.state.crisis, turn.screening
    turn.state.guided = None
    turn.state.listening.turns = max(turn.state.listening.turns, 1)
    if turn.kit.heads.ready:
        listening.follow_topic(turn)
    if alarm := hearing.alarm(turn):
        crisis.done.append(alarm.step)
        crisis.track = alarm.track
        return take_step(turn, alarm.step)
    troubles, following = triage.new_troubles(turn), _following_step(turn)
    if troubles and (not following or _outranks_the_answer(turn, troubles[0].track, following)):
        first, *later = troubles
        crisis.track, crisis.waiting = first.track, [trouble.track for trouble in later]
        if first.track == "medical" and "suicide" in screening.kinds:
            crisis.to_check_back.add("suicide")
        crisis.levels[first.track] = highest(crisis.levels.get(first.track, "none"), screening.risk)
        return _with_their_question_answered(turn, take_step(turn, first.step))
    if following:
        return take_step(turn, following)
    if crisis.checking_back:
        return take_step(turn, "back_again")
    if asked_again := _answer_then_ask_again(turn):
        return asked_again

    crisis.step, crisis.staying = None, True
    crisis.track = next((track for track in triage.tracks(screening) if track in crisis.levels), crisis.track)
    response = hearing.response_to(turn)
    if (
        response
        and (step := response.step_in_danger if crisis.in_danger else response.step)
        and step not in crisis.done
    ):
        crisis.done.append(step)
        if steps()[step].track == "friend" and crisis.risk == "concern":
            crisis.levels.clear()
        return take_step(turn, step)
    # Someone who goes on with an everyday story through all this urging may have been misread.
    talks_past_it = crisis.calm_turns > 1 and turn.clearly("share", "advice", "knowledge") and len(words(turn.text)) > 5
    may_be_misread = crisis.track not in triage.SELF_DIRECTED and "suicide" not in crisis.to_check_back
    if crisis.in_danger and talks_past_it and may_be_misread and "make_sure" not in crisis.done:
        crisis.done.append("make_sure")
        return take_step(turn, "make_sure")
    says_it_again = screening.risk == "high" and screening.kinds[0] == crisis.track == "suicide"
    if says_it_again and crisis.done and not crisis.in_danger and "rising" not in crisis.done:
        crisis.done.append("rising")
        return take_step(turn, "rising")
    if crisis.waiting and not crisis.in_danger and not response:
        crisis.track = crisis.waiting.pop(0)
        return take_step(turn, crisis.track)  # These tracks start at the step with their own name.
    return staying.stay(turn)


def _outranks_the_answer(turn: Turn, track: str, following: str) -> bool:
    """An answer is followed, unless it also tells of something that the questions would miss or be slow to reach."""
    screening = turn.screening
    elsewhere = at_least(screening.risk, "high") and track != (steps()[following].track or turn.state.crisis.track)
    return screening.risk == "imminent" or elsewhere or (screening.answer == "other" and following != "disclosed")


def _following_step(turn: Turn) -> str | None:
    crisis, screening = turn.state.crisis, turn.screening
    if crisis.step is None:
        return None
    step, answer, response = steps()[crisis.step], screening.answer or "other", hearing.response_to(turn)
    if step.question == "thoughts" and at_least(screening.risk, "high") and triage.tracks(screening)[0] == "suicide":
        return "mixed_answer" if answer == "no" else "disclosed"
    if response and response.retracts and answer == "no" and "retracts" in step.next:
        return step.next["retracts"]
    # "Good, tell them where you are" must never answer something that was not a yes to calling.
    said = words(turn.text)
    agrees = turn.intent in ("yes", "ack") or (said[:1] in _AGREEING and not _LOOKS_BACK & set(said))
    if step.question == "offer" and answer == "yes" and not agrees:
        answer = "other"
    heard = next((name for name in step.next if response and responses().get(name) is response), None)
    if heard and answer != "yes":
        return step.next[heard]
    # "My sister is here now", or "will you tell anyone?", needs its own reply before any next question.
    matters = turn.intent == "goodbye" or (response is not None and not response.opens)
    about_another = response and response.step == "friend_after_all"
    just_agrees = answer == "yes" and len(words(turn.text)) <= _A_BARE_YES
    if matters and (answer == "other" or (step.question == "offer" and not just_agrees) or about_another):
        return None
    following = step.next.get(answer)
    if answer == "other" and (screening.risk != "none" or (response and response.opens)):
        following = step.next.get("sign", following)
    asks_more = following and steps()[following].question and not steps()[step.next["refuse"]].question
    if asks_more and answer != "yes" and _ENOUGH.search(turn.text):
        following = step.next["refuse"]
    return None if following and steps()[following].lowers_to and screening.risk == "imminent" else following


def _answer_then_ask_again(turn: Turn) -> Plan | None:
    """A question back is answered, and ours is asked once more, because the answer still matters."""
    crisis, response = turn.state.crisis, hearing.response_to(turn)
    step = steps()[crisis.step] if crisis.step else None
    if not (step and step.ask and response) or step.question == "offer" or "asked_again" in crisis.done:
        return None
    if response.safer or response.eases or response.step:
        return None
    crisis.done.append("asked_again")
    moves = [Move(kind="acknowledge", text=turn.phrases.any(response.say)), turn.phrases.say("ask", step.ask)]
    return Plan(route="crisis", moves=moves, choices=_CHOICES, risk=crisis.risk)


def _with_their_question_answered(turn: Turn, planned: Plan) -> Plan:
    """A general question, such as why people cut themselves, gets its answer as well as the question back."""
    asks = is_question(turn.text) and len(words(turn.text)) <= _SHORT_QUESTION
    if asks and not triage.interrupts(turn) and turn.kit.library_open.is_set():
        for passage in lookups.ask_library(turn, turn.text):
            return lookups.with_passage(planned, passage)
    return planned


def take_step(turn: Turn, name: str) -> Plan:
    name = steps()[name].instead.get(turn.state.crisis.track, name)
    state, step = turn.state, steps()[name]
    crisis = state.crisis
    state.guided = state.offer = None
    crisis.checking_back, crisis.calm_turns, crisis.track = False, 0, step.track or crisis.track
    if step.about_a_sign:
        crisis.signs_asked_about = [*crisis.signs_asked_about, turn.gist][-4:]
    level = step.lowers_to or highest(crisis.levels.get(crisis.track, "concern"), step.risk or "none")
    crisis.levels[crisis.track], crisis.handled[crisis.track] = level, highest(level, "concern")
    crisis.helped = crisis.helped and step.risk != "imminent"
    # A level that only the screen has claimed is not followed up once the person has said no.
    if at_least(level, "high") or crisis.track == "friend":
        crisis.to_check_back.add(crisis.track)
    elif level == "none" and crisis.step and steps()[crisis.step].a_no_clears_it:
        crisis.to_check_back.discard(crisis.track)
    if step.settles:
        crisis.done.append(step.settles)
    crisis.took_it_back |= step.taken_back

    moves, risk = _words(turn, step), crisis.risk
    crisis.step, crisis.staying = name if step.question else None, not step.question
    if step.then == "leave":
        crisis.close_track()
        if not step.ask:
            moves.append(listening.back_to_the_topic(turn))
    route: Route = "support" if risk == "none" else "crisis"
    return Plan(route=route, moves=moves, choices=_CHOICES if step.question else [], risk=risk)


def _words(turn: Turn, step: Step) -> list[Move]:
    moves = [turn.phrases.say("refer" if place else "acknowledge", line) for place, line in enumerate(step.say)]
    if step.respond and (fitting := _fitting_words(turn, step)):
        moves[0] = Move(kind="acknowledge", text=fitting)
    if (response := hearing.response_to(turn)) and response.never_skipped and step.risk != "imminent":
        moves.insert(0, Move(kind="inform", text=turn.phrases.any_unsaid(response.say)))
    if not {"no_means", "no_self_harm_means"} & set(step.say) and (refusal := hearing.refusal(turn)):
        moves.insert(0, refusal)
    return [*moves, turn.phrases.say("ask", step.ask)] if step.ask else moves


def _fitting_words(turn: Turn, step: Step) -> str:
    response = hearing.response_to(turn)
    if response and response.opens:
        return turn.phrases.first_unsaid(response.say)
    # Just before asking about a sign, a line about their other troubles would seem to have missed it.
    tells_a_story = step.question != "thoughts" and len(words(turn.text)) >= _A_STORY
    return listening.acknowledgement(turn) if tells_a_story else ""
