"""Plans a supportive reply: reflect, then ask, inform, offer or refer, as the conversation calls for."""

from mindaid.agents.drafting import FULL_VOICES
from mindaid.agents.plan import Move, Plan, Tone
from mindaid.agents.support import choosing, stakes
from mindaid.agents.support.advice_bank import Fit, Piece
from mindaid.agents.support.topics import GENERAL, UNTROUBLED, Topic, topics
from mindaid.agents.turn import Turn
from mindaid.edge.classifier import best
from mindaid.infra.text import is_question, words

# Below this, a topic's own lines are too likely to assume something that was never said.
_CLEAR = 0.65
_BEYOND_DOUBT = 0.85
_ENOUGH_TO_GO_ON = 0.4
# Belief is often split between near topics, and then either one's advice beats the most general.
WORTH_BROAD_ADVICE = 0.3
_WORTH_UNASKED_ADVICE = 0.5
_ADVICE_IN_A_ROW = 3
_A_BEGINNING = 16
_A_REMARK = 30
_FADE = 0.92
_A_STORY = 40
_OFFER_TURNS = (6, 7, 11)
_REFER_FROM = 4
# From here up, a written piece is more often right for the person than the model's own advice.
_LIKELY_FIT = 0.72
_ASKED_BEFORE = 0.72
_NOTHING_TO_REFLECT = 8
_FEW_WORDS = 12
_HEARD: dict[Tone, str] = {"warm": "heard", "even": "heard_evenly", "glad": "heard_good"}


def follow_topic(turn: Turn) -> None:
    """Adds this message to the running sense of the topic. A bare answer changes nothing."""
    listening = turn.state.listening
    stakes.note_the_subject(turn)
    scores = turn.kit.heads.scores("topic", turn.gist)
    if stakes.SOMEONE_ELSES_ASSAULT.search(turn.text) and not listening.told_of_assault:
        scores["worried_about_someone"] += scores.pop("abuse") + scores.pop("past_trauma")
    elif scores["abuse"] < _CLEAR and not stakes.may_be_abuse(turn):
        scores["abuse"] = 0.0
    # "I feel guilty about it" is a detail of the story so far, so a message counts by how much it clearly tells.
    told = min(1.0, len(words(turn.text)) / _A_STORY) * max(scores[name] for name in scores if name != GENERAL) ** 2
    weight = told / (told + _FADE * listening.told) if told else 0.0
    listening.told = told + _FADE * listening.told
    belief = {
        name: (1 - weight) * listening.topics.get(name, 0.0) + weight * score
        for name, score in scores.items()
        if name != GENERAL
    }
    listening.topics = dict(sorted(belief.items(), key=lambda item: -item[1])[:4])


def topic_name(turn: Turn, at_least: float = _ENOUGH_TO_GO_ON) -> str:
    # Advice for an ordinary quarrel can be dangerous where there is abuse.
    if "abuse" in turn.state.crisis.handled:
        return "abuse"
    if "friend" in turn.state.crisis.handled:
        return "worried_about_someone"
    if turn.state.listening.told_of_assault:
        return "past_trauma"
    name, weight = best(turn.state.listening.topics or {GENERAL: 1.0})
    return name if weight >= at_least and name in topics() else GENERAL


def topic(turn: Turn) -> Topic:
    return topics()[topic_name(turn)]


def clear_topic(turn: Turn) -> str | None:
    """The topic, when both this message and the story so far leave little doubt of it."""
    name, confidence = best(turn.kit.heads.scores("topic", turn.gist))
    so_far = topic_name(turn)
    return so_far if so_far == "abuse" or (confidence >= _CLEAR and name == so_far != GENERAL) else None


def has_clear_topic(turn: Turn) -> bool:
    return turn.kit.heads.ready and clear_topic(turn) not in (None, *UNTROUBLED)


def acknowledgement(turn: Turn) -> str:
    if not has_clear_topic(turn):
        return ""
    return fittest(turn, topics()[clear_topic(turn) or GENERAL].acknowledge)


def fittest(turn: Turn, texts: list[str]) -> str:
    """The unsaid line nearest in meaning to the message."""
    return turn.phrases.first_unsaid(sorted(texts, key=lambda text: -turn.kit.heads.similarity(turn.gist, text)))


def question(turn: Turn, by_model: bool = False) -> Move:
    listening = turn.state.listening
    # A small model asks for details, which nobody should be asked for after an assault.
    by_model = by_model and not listening.told_of_assault
    # Anything but a few opening words has already answered the first question, "what happened?".
    skipped = 1 if len(words(turn.text)) > _FEW_WORDS or turn.state.turns else 0
    general = topics()[GENERAL].ask[skipped:]
    if skipped:
        general = sorted(general, key=lambda text: -turn.kit.heads.similarity(turn.gist, text))
    # A topic's question can mistake whose trouble it is, which jars most after a reply that had understood.
    sure_enough = _BEYOND_DOUBT if by_model and stakes.model_may_advise(turn) else _ENOUGH_TO_GO_ON
    name = "good_news" if tone(turn) == "glad" else topic_name(turn, sure_enough)
    for text in [*(topics()[name].ask[skipped:] if name != GENERAL else []), *general]:
        if _is_new(turn, text):
            return Move(kind="ask", text=text, by_model=by_model)
    return turn.phrases.maybe("ask", "go_on").model_copy(update={"by_model": by_model})


def _is_new(turn: Turn, asking: str) -> bool:
    asked = turn.state.listening.questions
    return not turn.phrases.was_said(asking) and turn.kit.heads.nearest(asking, asked) < _ASKED_BEFORE


def back_to_the_topic(turn: Turn) -> Move:
    if turn.kit.heads.ready and topic_name(turn) not in (GENERAL, *UNTROUBLED):
        return question(turn)
    return turn.phrases.say("ask", "back_to_it")


def opening(turn: Turn) -> Move:
    """Shows that the message was heard, in the model's words or else in written ones."""
    if stakes.tells_of_assault(turn.text) and (believed := turn.phrases.maybe("acknowledge", "assault_heard")).text:
        return believed
    name = "past_trauma" if turn.state.listening.told_of_assault else clear_topic(turn)
    written = fittest(turn, topics()[name].acknowledge) if name else ""
    plain = turn.phrases.maybe("reflect", _HEARD[tone(turn)])
    # A small model can only echo a first message of a few words.
    too_little = bool(written) and turn.state.listening.turns <= 1 and len(words(turn.text)) <= _NOTHING_TO_REFLECT
    engine = turn.kit.model.engine
    too_little = too_little and (engine is None or engine.voice not in FULL_VOICES)
    # And its misreadings hurt most after an assault.
    by_model = not (too_little or turn.state.listening.told_of_assault)
    return Move(kind="reflect", text=written or plain.text, by_model=by_model)


def _has_a_good_voice(turn: Turn) -> bool:
    engine = turn.kit.model.engine
    return engine is not None and engine.voice != "small"


def tone(turn: Turn) -> Tone:
    if turn.state.crisis.active:
        return "warm"
    scores = turn.kit.heads.scores("topic", turn.gist)
    good, ordinary = (scores[name] for name in UNTROUBLED)
    # In a story of trouble, "she said it was fine" is a detail of that trouble.
    in_trouble = topic_name(turn, WORTH_BROAD_ADVICE) not in (GENERAL, *UNTROUBLED)
    if turn.intent == "good_news" or (not in_trouble and good >= _ENOUGH_TO_GO_ON):
        return "glad"
    return "even" if not in_trouble and good + ordinary + scores[GENERAL] >= _ENOUGH_TO_GO_ON else "warm"


def listen(turn: Turn) -> Plan:
    follow_topic(turn)
    listening = turn.state.listening
    listening.turns += 1
    heard = opening(turn)
    count, manner = listening.turns, tone(turn)
    troubled = manner == "warm" and topic_name(turn) not in UNTROUBLED

    if listening.venting:
        onward = question(turn, heard.by_model) if count % 3 == 0 else turn.phrases.maybe("acknowledge", "go_on")
        return Plan(moves=[heard, onward], tone=manner)
    asks, by_model = is_question(turn.text), stakes.model_may_advise(turn) and heard.by_model
    # A model that advises needs no topic, so anything told at length may be a trouble.
    has_a_story = asks or bool(listening.advised_on) or len(words(turn.text)) > _A_REMARK
    may_be_troubled = troubled or (by_model and manner != "glad" and has_a_story)
    wanted = may_be_troubled and (asks or _has_room_for_advice(turn))
    fit = choosing.best_fit(turn, topic_name(turn)) if wanted else None
    if fit and not by_model:
        # A piece that answers a short remark shows that it was heard, and better than a small model's echo.
        is_remark = count > 1 and len(words(turn.text)) <= _A_REMARK and heard.kind == "reflect"
        return Plan(moves=[*([] if is_remark else [heard]), *offering(turn, fit.piece)])
    time_to_offer = count in (_OFFER_TURNS[1:] if by_model else _OFFER_TURNS)
    if troubled and time_to_offer and not asks and (offered := offer(turn)):
        return Plan(moves=[heard, offered], choices=["Yes", "Not now"])
    if wanted and by_model:
        return Plan(moves=[heard, *advice_by_model(turn, fit)])
    # Questions alone leave people with nothing, so no two replies running are only that.
    name = topic_name(turn, WORTH_BROAD_ADVICE if asks else _WORTH_UNASKED_ADVICE)
    owed = name != GENERAL and (asks or turn.state.turns - 1 not in listening.advised_on)
    if wanted and owed and (piece := choosing.broad_piece(turn, name)):
        return Plan(moves=[heard, *offering(turn, piece)])
    referred = referral(turn) if troubled and count >= _REFER_FROM and topic_name(turn, _CLEAR) != GENERAL else None
    return Plan(moves=[heard, *filter(None, [referred]), question(turn, heard.by_model)], tone=manner)


def _has_room_for_advice(turn: Turn) -> bool:
    """Listening comes first, and keeps its share of the turns."""
    listening, now = turn.state.listening, turn.state.turns
    only_began = listening.turns == 1 and len(words(turn.text)) <= _A_BEGINNING
    return not only_began and listening.advised_on != list(range(now - _ADVICE_IN_A_ROW, now))


def offering(turn: Turn, piece: Piece) -> tuple[Move, Move]:
    """The piece, and the question to end on."""
    _note_advice(turn)
    closing = Move(kind="ask", text=piece.ask) if _is_new(turn, piece.ask) else question(turn)
    return Move(kind="advise", text=piece.say), closing


def advice_by_model(turn: Turn, fit: Fit | None) -> list[Move]:
    """The model's own advice, or its first thought and then a piece that is likely to fit.

    A large model is given that piece as a note, to put in its own words.
    """
    engine, piece = turn.kit.model.engine, fit.piece if fit and fit.chance >= _LIKELY_FIT else None
    takes_notes = engine is not None and engine.voice == "large"
    if piece and not takes_notes:
        return [Move(kind="advise", text="", by_model=True), *offering(turn, piece)]
    _note_advice(turn)
    # Someone who asks is owed something, even if the model then fails. As a note, a broad piece would mislead it.
    if not takes_notes and is_question(turn.text):
        piece = choosing.broad_piece(turn, topic_name(turn, _BEYOND_DOUBT))
    return [Move(kind="advise", text=piece.say if piece else "", by_model=True), question(turn, by_model=True)]


def _note_advice(turn: Turn) -> None:
    listening = turn.state.listening
    listening.advised_on = [*listening.advised_on, turn.state.turns][-_ADVICE_IN_A_ROW:]


def offer(turn: Turn) -> Move | None:
    """Ideas first, then an exercise. Nothing that was declined is offered again."""
    state, exercise = turn.state, topic(turn).exercise if topic_name(turn) != GENERAL else None
    wanted = [*([] if state.listening.advised_on else ["ideas"]), *([f"exercise_{exercise}"] if exercise else [])]
    for intent in wanted:
        if intent not in state.declined and (move := turn.phrases.maybe("offer", f"offer_{intent}")).text:
            state.offer = intent
            return move
    return None


def referral(turn: Turn) -> Move | None:
    listening, text = turn.state.listening, topic(turn).refer
    if listening.referred or not text:
        return None
    listening.referred = True
    return Move(kind="refer", text=text)


def carry_on(turn: Turn) -> Plan:
    """For "yes", "hm" or "I don't know": there is nothing to reflect, so it makes the next step easy."""
    state, phrases = turn.state, turn.phrases
    if not state.listening.turns:
        return Plan(moves=[phrases.maybe("acknowledge", "no_hurry"), phrases.say("ask", "invite")])
    heard = phrases.maybe("acknowledge", "not_knowing" if turn.intent == "unsure" else "heard_little")
    # Two short answers running mean that questions are not helping.
    if state.last_intent in ("yes", "no", "ack", "unsure") and not state.listening.venting:
        informed = Move(kind="inform", text=phrases.first_unsaid(topic(turn).inform))
        if offered := offer(turn):
            return Plan(moves=[informed, offered], choices=["Yes", "Not now"])
        return Plan(moves=[informed, phrases.maybe("acknowledge", "no_hurry")])
    by_model = _has_a_good_voice(turn) and bool(state.listening.thread) and not state.listening.told_of_assault
    return Plan(moves=[Move(kind="reflect", text=heard.text, by_model=by_model), question(turn, by_model)])


def just_listen(turn: Turn) -> Plan:
    follow_topic(turn)
    turn.state.listening.venting = True
    return Plan(moves=[turn.phrases.say("acknowledge", "will_just_listen")])


def take_complaint(turn: Turn) -> Plan:
    turn.state.offer = "ideas"
    moves = [turn.phrases.say("acknowledge", "sorry_missed"), turn.phrases.say("ask", "which_way")]
    return Plan(moves=moves, choices=["I'd like some ideas", "I just want to vent"])
