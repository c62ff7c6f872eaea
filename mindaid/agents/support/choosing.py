"""Chooses the piece of written advice for a turn, or none when nothing fits."""

import numpy as np

from mindaid.agents.support.advice_bank import Fit, Piece, Told, pieces
from mindaid.agents.support.topics import GENERAL
from mindaid.agents.turn import Turn
from mindaid.infra.text import is_question, sentences, words

# Below this, a piece is too often for some other problem, and a broad one serves better.
_FITS = 0.47
_FITS_UNASKED = 0.53
_FITS_AFTER_ASSAULT = 0.3
_LIKE_THE_TOPIC = 0.58
_ALWAYS_SUITS = (GENERAL, "abuse", "past_trauma", "worried_about_someone")
_SAYS_SOMETHING = 4
# Topics whose advice is about the person's own mind, and never sends them to talk things over with someone.
_AFTER_ABUSE = {
    *("past_trauma", "nightmares", "numbness", "anger", "starting_therapy", "panic", "cant_sleep"),
    *("low_mood", "worry", "worthlessness", "self_criticism", "sexuality_gender", "trouble_with_therapist"),
}


def best_fit(turn: Turn, topic: str, about_the_story: bool = False) -> Fit | None:
    """The unsaid piece that best answers this message, if one does."""
    fits = turn.kit.advice.fits(_told(turn, topic, about_the_story))
    bar = _FITS if about_the_story or is_question(turn.text) else _FITS_UNASKED
    # After an assault there is no other help to give, and the pieces that may be said are all meant for it.
    bar = _FITS_AFTER_ASSAULT if turn.state.listening.told_of_assault else bar
    return next((fit for fit in fits if fit.chance >= bar and _may_say(turn, topic, fit.piece)), None)


def broad_piece(turn: Turn, topic: str) -> Piece | None:
    """The next unsaid piece that suits anyone with this topic, unless the story is too unlike the topic."""
    story = _story(turn)
    suitable = {piece.say: piece for piece in pieces() if piece.broad and piece.topic == topic and piece.suits(story)}
    if topic not in _ALWAYS_SUITS and not _is_like(turn, topic):
        return None
    return suitable.get(turn.phrases.first_unsaid(list(suitable)))


def _is_like(turn: Turn, topic: str) -> bool:
    """The topic head has to pick something, even for a story that no topic covers."""
    nearness = turn.kit.advice.nearness_of_broad(topic, _told(turn, topic, about_the_story=True))
    return nearness + turn.state.listening.topics.get(topic, 0.0) / 4 >= _LIKE_THE_TOPIC


def _story(turn: Turn) -> str:
    return " ".join([*turn.state.recent, turn.gist]).replace("’", "'")


def _told(turn: Turn, topic: str, about_the_story: bool) -> Told:
    vector = turn.kit.heads.vector
    telling = [text for text in [*turn.state.recent, turn.gist] if len(words(text)) > _SAYS_SOMETHING] or [turn.gist]
    # A bare "what should I do?" is about the fullest thing that they said.
    fullest = max(telling, key=len)
    latest = fullest if about_the_story or (telling[-1] != turn.gist and is_question(turn.gist)) else turn.gist
    # In a long message the story drowns the question, which is what the piece has to answer.
    asked = " ".join(sentence for sentence in sentences(latest) if sentence.endswith("?")) or latest
    blend = 2 * vector(latest) + vector(asked)
    return Told(
        story=_story(turn),
        latest_vector=blend / np.linalg.norm(blend),
        story_vector=vector(" ".join(dict.fromkeys([fullest, *telling[-2:]]))),
        topics={topic: 1.0} if topic == "abuse" else turn.state.listening.topics,
    )


def _may_say(turn: Turn, topic: str, piece: Piece) -> bool:
    """ "Try meeting one on one" must never be said about someone who abused them."""
    if turn.phrases.was_said(piece.say):
        return False
    if topic == "abuse" or "friend" in turn.state.crisis.handled:
        return piece.topic == topic
    return piece.topic in _AFTER_ABUSE if turn.state.listening.told_of_assault else piece.topic != "abuse"
