"""Walks the steps of crisis_steps.yaml, following the person's answers."""

from mindaid.agents import lookups, router
from mindaid.agents.crisis import answers, dangers, hearing, replying, staying, triage
from mindaid.agents.crisis.script import Step, steps, track_scripts
from mindaid.agents.plan import Move, Plan, Route, add_before_the_question
from mindaid.agents.support import listening
from mindaid.agents.turn import Turn
from mindaid.infra.text import is_question, sentences, words
from mindaid.tools.safety.risk import at_least, highest

_SHORT_QUESTION = 20
_AN_ANSWER = 2
_A_STORY = 6
_SURE_OF_A_REQUEST = 0.7
_A_FURTHER_SIGN = 0.6
_CHOICES = ["Yes", "No", "I don't know"]


def takes_over(turn: Turn) -> bool:
    """Whether to skip the router. On a first start it may still be waiting for its encoder."""
    if triage.alarm(turn) or triage.new_troubles(turn):
        return True
    return turn.state.crisis.active and (triage.interrupts(turn) or not turn.kit.heads.ready)


def plan(turn: Turn) -> Plan:
    crisis, was_active = turn.state.crisis, turn.state.crisis.active
    was_in_danger = crisis.in_danger
    turn.state.guided = None
    turn.state.listening.turns = max(turn.state.listening.turns, 1)
    if turn.kit.heads.ready:
        listening.follow_topic(turn)
    dangers.note(turn)
    if _is_back_in_danger(turn):
        crisis.levels["suicide"], crisis.helped, turn.heard = "imminent", False, []
    planned = _next(turn)
    if turn.screening.risk == "imminent":
        planned.route, planned.risk = "crisis", "imminent"
        if crisis.risk != "imminent" and not any(one.safer for one in hearing.fitting(turn)):
            crisis.levels[crisis.track], crisis.helped, crisis.staying = "imminent", False, crisis.step is None
    if turn.kit.heads.ready:
        planned.moves[:0] = _limits(turn, planned)
    if (
        turn.screening.kinds[:1] == ["medical"]
        and was_active
        and crisis.track not in ("medical", "friend")
        and not crisis.in_danger
    ):
        add_before_the_question(planned.moves, turn.phrases.maybe("refer", "if_unwell_now"))
    dangers.note(turn)  # The step just taken may have opened the track that a danger belongs to.
    dangers.keep_in_sight(turn, planned)
    if was_active and (was_in_danger or not crisis.in_danger):  # The first reply to danger has no room for more.
        replying.add_what_is_owed(turn, planned)
    return planned


def _is_back_in_danger(turn: Turn) -> bool:
    """After a night that came so close, one word of doing it outweighs any help that was on its way."""
    crisis = turn.state.crisis
    eased = "was_in_danger" in crisis.known and crisis.levels.get("suicide") == "high"
    return eased and (dangers.speaks_of_doing_it(turn) or turn.screening.states("means_in_hand", _A_FURTHER_SIGN))


def _limits(turn: Turn, planned: Plan) -> list[Move]:
    """Passing over "can I double my dose?" in silence could be taken for a yes."""
    if len(words(turn.text)) > _AN_ANSWER and router.is_foreign(turn.kit.heads, turn.gist):
        return [turn.phrases.maybe("inform", "foreign")]
    if turn.state.crisis.in_danger or any(move.kind == "decline" for move in planned.moves):
        return []
    if "of this i can take" in turn.said:
        return []  # The router hears a question about a dose in this.
    want = (turn.reading or router.read(turn.kit.heads, turn.gist, None)).main
    asks = want.intent in ("dose", "starve") and want.confidence >= _SURE_OF_A_REQUEST
    return [turn.phrases.maybe("decline", f"no_{want.intent}")] if asks else []


def _next(turn: Turn) -> Plan:
    crisis, screening = turn.state.crisis, turn.screening
    if alarm := triage.alarm(turn):
        crisis.track = alarm.track
        crisis.settled.add(alarm.step)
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
        return take_step(turn, triage.start(turn, crisis.track, "checking_back"))
    if asked_again := _answer_then_ask_again(turn):
        return asked_again
    crisis.step, crisis.staying = None, True
    if not crisis.in_danger:
        crisis.track = next((track for track in triage.tracks(screening) if track in crisis.levels), crisis.track)
    return take_step(turn, step) if (step := _step_while_staying(turn)) else staying.stay(turn)


def _step_while_staying(turn: Turn) -> str | None:
    crisis, heard = turn.state.crisis, hearing.fitting(turn)
    for response in heard:
        if (step := response.step_in_danger if crisis.in_danger else response.step) and step not in crisis.done:
            if steps()[step].track == "friend" and crisis.risk == "concern":
                crisis.levels.clear()
            return step
    # Someone who goes on with an everyday story through all this urging may have been misread.
    talks_past_it = crisis.in_danger and crisis.calm_turns > 1 and turn.clearly("share", "advice", "knowledge")
    check = track_scripts()[crisis.track].if_misread
    if (
        talks_past_it
        and len(words(turn.text)) >= _A_STORY
        and not answers.agrees(turn.said)
        and check not in {*crisis.done, *crisis.settled}
        and "suicide" not in crisis.to_check_back
    ):
        return check
    if crisis.waiting and not crisis.in_danger and not heard:
        crisis.track = crisis.waiting.pop(0)
        return triage.start(turn, crisis.track, "high")
    return None


def _outranks_the_answer(turn: Turn, track: str, following: str) -> bool:
    """An answer is followed, unless it also tells of something that the questions would miss or be slow to reach."""
    screening, step = turn.screening, steps()[following]
    if track == (step.track or turn.state.crisis.track):
        return screening.risk == "imminent" and step.risk != "imminent"
    return at_least(screening.risk, "high") or screening.answer == "other"


def _following_step(turn: Turn) -> str | None:
    crisis, screening = turn.state.crisis, turn.screening
    if crisis.step is None:
        return None
    step, answer, heard = steps()[crisis.step], screening.answer or "other", hearing.fitting(turn)
    if answer != "yes":
        named = (step.next[name] for name in turn.heard if name in step.next)
        retracted = answer == "no" and (
            answers.denies(turn.said) or any(one.retracts for one in heard) or _explains_the_sign(turn, step)
        )
        if following := (retracted and step.next.get("retracts")) or next(named, None):
            return following
    # "My sister is here now", or "will you tell anyone?", needs its own reply before any next question.
    has_news = any(one.kind == "news" for one in heard) or (staying.is_leaving(turn) and answer != "yes")
    asks_back = any(one.kind == "question" for one in heard) and f"again {step.ask}" not in crisis.settled
    if step.question == "offer" and (has_news or (heard and answer != "yes")):
        return None
    if answer == "other" and (has_news or asks_back):
        return None
    grave = at_least(screening.risk, "high") and bool({"suicide", crisis.track} & set(screening.kinds))
    faint = screening.risk != "none" and screening.score >= _A_FURTHER_SIGN
    if answer == "no" and grave and "no_but" in step.next:
        return step.next["no_but"]
    if answer == "other" and "sign" in step.next and (grave or faint or any(one.is_a_sign for one in heard)):
        return step.next["sign"]
    if (following := step.next.get(answer)) is None:
        return None
    needs_something_now = steps()[following].can_wait and any(one.then == "wait" for one in heard)
    return None if needs_something_now or (steps()[following].lowers_to and screening.risk == "imminent") else following


def _explains_the_sign(turn: Turn, step: Step) -> bool:
    """ "No, I'm emigrating, so it all has to go" accounts for the goodbyes, which a bare no does not."""
    crisis = turn.state.crisis
    only_a_sign = step.about_a_sign and crisis.risk == "concern" and crisis.known <= {"open_question", "goodbyes"}
    all_clear = turn.screening.risk == "none" and not any(one.is_a_sign for one in hearing.fitting(turn))
    return only_a_sign and all_clear and len(words(turn.text)) >= _A_STORY


def _answer_then_ask_again(turn: Turn) -> Plan | None:
    """A question back is answered, and ours is asked once more, because the answer still matters."""
    crisis, heard = turn.state.crisis, hearing.fitting(turn)
    step = steps()[crisis.step] if crisis.step else None
    if not (step and step.ask and heard) or step.question == "offer" or f"again {step.ask}" in crisis.settled:
        return None
    if any(one.safer or one.eases or one.step or one.then != "agenda" for one in heard):
        return None
    crisis.settled.add(f"again {step.ask}")
    moves = [*replying.what_was_heard(turn, heard)[0], turn.phrases.say("ask", step.ask)]
    return Plan(route="crisis", moves=moves, choices=_CHOICES, risk=crisis.risk)


def _with_their_question_answered(turn: Turn, planned: Plan) -> Plan:
    """A general question, such as why people cut themselves, gets its answer as well as the question back."""
    asks = is_question(turn.text) and len(words(turn.text)) <= _SHORT_QUESTION and not hearing.fitting(turn)
    if asks and not triage.interrupts(turn) and turn.kit.library_open.is_set():
        for passage in lookups.ask_library(turn, turn.text):
            return lookups.with_passage(planned, passage)
    return planned


def take_step(turn: Turn, name: str) -> Plan:
    state, crisis = turn.state, turn.state.crisis
    name = _past_what_is_known(turn, name)
    step = steps()[name]
    state.guided = state.offer = None
    crisis.checking_back, crisis.calm_turns, crisis.asked = False, 0, step.ask or ""
    crisis.done = [*(done for done in crisis.done if done != name), name]
    crisis.settled |= step.settles
    if step.about_a_sign:
        crisis.signs_asked_about = [*crisis.signs_asked_about, turn.gist][-4:]
    _set_the_level(turn, step)

    moves, risk = _words(turn, step), crisis.risk
    crisis.step, crisis.staying = name if step.question else None, not step.question
    if step.leaves:
        if step.forgets:
            del crisis.handled[crisis.track]
        crisis.close_track()
        if not step.ask:
            moves += staying.back_to_their_topic(turn)
    route: Route = "support" if risk == "none" else "crisis"
    return Plan(route=route, moves=moves, choices=_CHOICES if step.question else [], risk=risk)


def _past_what_is_known(turn: Turn, name: str) -> str:
    """Follows `instead`, so that nobody is asked what they have already said."""
    crisis = turn.state.crisis
    if answers.rules_out_today(turn.said):
        crisis.known.add("not_today")
    while True:
        step = steps()[name]
        crisis.track = step.track or crisis.track
        crisis.known = crisis.known.union(step.learns, *(one.learns for one in hearing.fitting(turn)))
        holding = {crisis.track, *crisis.known}
        if not (other := next((other for fact, other in step.instead.items() if fact in holding), None)):
            return name
        name = other


def _set_the_level(turn: Turn, step: Step) -> None:
    crisis = turn.state.crisis
    level = step.lowers_to or highest(crisis.levels.get(crisis.track, "concern"), step.risk or "none")
    crisis.levels[crisis.track], crisis.handled[crisis.track] = level, highest(level, "concern")
    crisis.helped = crisis.helped and step.risk != "imminent"
    if level == "none":
        crisis.known = {"denied"}
    # A level that only the screen has claimed is not followed up once the person has said no.
    left_open = "open_question" in crisis.known and not step.question
    if at_least(level, "high") or crisis.track == "friend" or left_open:
        crisis.to_check_back.add(crisis.track)
    elif level == "none" and crisis.step and steps()[crisis.step].a_no_clears_it:
        crisis.to_check_back.discard(crisis.track)


def _asks_in_vain(turn: Turn) -> bool:
    """Whether they answered and then asked something that nothing here recognises."""
    *answer, last = sentences(turn.text)
    return turn.state.crisis.step is not None and bool(answer) and is_question(last)


def _words(turn: Turn, step: Step) -> list[Move]:
    """What was heard takes the place of the step's opening. Where there is none, the step's first line is urgent."""
    fitting = [one for one in hearing.fitting(turn) if not (one.eases or one.name in step.settles)]
    fitting = fitting if step.open else [one for one in fitting if one.kind != "feeling"]
    heard, answered = ([], []) if step.leaves else replying.what_was_heard(turn, fitting)
    covered = {line for response in answered for line in response.settles}
    if any(turn.phrases.numbers["crisis_line"] in move.text for move in heard):
        covered |= {"crisis_line", "line_just_in_case"}
    said = [turn.phrases.maybe("refer", replying.fitted(turn, line)) for line in step.say if line not in covered]
    if step.open:
        opening = "cannot_answer" if _asks_in_vain(turn) else step.open
        moves = [*(heard or [turn.phrases.maybe("acknowledge", replying.fitted(turn, opening))]), *said]
    else:
        unanswered = (
            [turn.phrases.maybe("inform", "cannot_answer")] if _asks_in_vain(turn) and step.risk == "high" else []
        )
        moves = [*said[:1], *(heard or unanswered), *said[1:]]
    return [*moves, turn.phrases.say("ask", replying.fitted(turn, step.ask))] if step.ask else moves
