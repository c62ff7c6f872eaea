"""Answers a request for practical help."""

from mindaid.agents.plan import Move, Plan
from mindaid.agents.support import choosing, listening, memory, stakes
from mindaid.agents.support.topics import GENERAL
from mindaid.agents.turn import Turn
from mindaid.infra.text import sentences, words

_STORY_WORDS = 8
_NOTHING_YET = Move(kind="reflect", text="", by_model=True)


def advise(turn: Turn) -> Plan:
    state = turn.state.listening
    state.venting = False
    moves: list[Move] = []
    if turn.intent == "tried":
        stakes.note_the_subject(turn)
        moves.append(turn.phrases.say("acknowledge", "already_tried"))
    elif turn.intent != "ideas":
        listening.follow_topic(turn)
        tells_more = len(words(turn.text)) > _STORY_WORDS and len(sentences(turn.text)) > 1
        if not state.turns and len(words(turn.text)) <= _STORY_WORDS and listening.topic_name(turn) == GENERAL:
            return Plan(moves=[turn.phrases.say("ask", "need_to_know_more")])
        if tells_more or not state.turns:
            moves.append(listening.opening(turn))
        state.turns += 1

    first_time, state.advised = not state.advised, True
    fit = choosing.best_fit(turn, listening.topic_name(turn), about_the_story=turn.intent != "advice")
    helped = memory.what_helped(turn) if first_time else None
    # After a bare yes to "would you like some ideas?", the model has no words of theirs to answer.
    if stakes.model_may_advise(turn) and not (turn.intent == "ideas" and fit):
        *tips, question = listening.advice_by_model(turn, fit)
        heard = moves[0].model_copy(update={"kind": "reflect", "by_model": True}) if moves else _NOTHING_YET
        return Plan(moves=[heard, *tips, *filter(None, [helped]), question])
    piece = fit.piece if fit else None
    if piece is None and (name := listening.topic_name(turn, listening.WORTH_BROAD_ADVICE)) != GENERAL:
        piece = choosing.broad_piece(turn, name)
    if piece is None and (admission := turn.phrases.maybe("inform", "no_advice")).text:
        turn.state.offer = "exercise_problem"
        moves += [admission, turn.phrases.say("offer", "offer_exercise_problem")]
        return Plan(moves=moves, choices=["Yes", "Not now"])
    piece = piece or choosing.broad_piece(turn, GENERAL)
    if piece is None:
        moves += filter(None, [turn.phrases.say("inform", "out_of_ideas"), listening.referral(turn)])
        return Plan(moves=[*moves, listening.question(turn)])
    advice, question = listening.offering(turn, piece)
    return Plan(moves=[*moves, advice, *filter(None, [helped]), question])
