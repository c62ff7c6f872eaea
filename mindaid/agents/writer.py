"""Turns a plan into words: written text as it is, and the model's sentences once the guard has passed them."""

import re
import time
from collections.abc import Iterator
from contextlib import closing

from mindaid.agents import drafting, guard
from mindaid.agents.plan import Move, MoveKind
from mindaid.agents.turn import Turn
from mindaid.edge import hub
from mindaid.edge.engine import Engine, EngineError, Message
from mindaid.infra.telemetry import span
from mindaid.infra.text import sentences, words

_OWN_PARAGRAPH: tuple[MoveKind, ...] = ("disclose", "figure", "quote", "guide", "advise")
_LONG_PARAGRAPH = 220
_THREAD_MESSAGES = 12
_SAME_MEANING = 0.75
_COVERS_A_NOTE = 0.7
_ASKS_FEELINGS = re.compile(r"(?:How|What) (?:do|did|does|would) (?:you|it|that) (?:make you )?feel")
_SOMEONE = {"he", "him", "she", "her"}
_OPEN_QUESTIONS = ("what", "whats", "how", "when", "who", "where", "which")


class _Page:
    """The reply so far."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.shown: list[Move] = []

    def add(self, kind: MoveKind, text: str) -> None:
        turn = self._turn
        if not text:
            return
        if self.shown:
            long = len(turn.reply.rpartition("\n\n")[2]) > _LONG_PARAGRAPH
            apart = long or kind in _OWN_PARAGRAPH or self.shown[-1].kind in _OWN_PARAGRAPH
            piece = f"\n\n{text}" if apart else f" {text}"
        else:
            piece = text
        if kind != "disclose" and turn.first_word_at is None:
            turn.first_word_at = time.perf_counter()
        turn.reply += piece
        turn.show(piece)
        turn.phrases.note_said(text)
        self.shown.append(Move(kind=kind, text=text))

    def texts(self, *kinds: MoveKind) -> list[str]:
        return [move.text for move in self.shown if move.kind in kinds]


def write(turn: Turn) -> None:
    page, engine = _Page(turn), turn.kit.model.engine
    question = ""
    with span("words") as current:
        current.set_attribute("plan", turn.plan.model_dump_json())
        for move in turn.plan.moves:
            if move.kind == "reflect" and move.by_model and engine:
                question = _reflect(turn, page, engine)
                if not page.texts("reflect"):
                    page.add("reflect", move.text)
            elif move.kind == "ask" and move.by_model:
                page.add("ask", question or move.text)
            elif not (move.kind in ("inform", "advise") and _is_covered(turn, page, move.text)):
                page.add(move.kind, move.text)
    if turn.first_word_at is None:
        page.add("acknowledge", turn.phrases.say("acknowledge", "go_on").text)
    _remember(turn, page)


def _reflect(turn: Turn, page: _Page, engine: Engine) -> str:
    """Shows the model's statements as they pass the guard. Returns its question, if one is wanted and is good."""
    wants_question = any(move.kind == "ask" and move.by_model for move in turn.plan.moves)
    allowed = 4 if engine.voice == "large" else 1
    with closing(_sentences(turn, engine)) as drafted:  # type: ignore[type-var]
        for place, sentence in enumerate(drafted):
            if sentence.endswith("?"):
                return sentence if wants_question and _passes(turn, sentence) and _is_apt(turn, sentence) else ""
            if place >= allowed or not _passes(turn, sentence):
                break  # What follows a dropped sentence leans on it.
            if not _is_stale(turn, page, sentence):
                page.add("reflect", sentence)
            if place + 1 == allowed and not wants_question:
                break
    return ""


def _sentences(turn: Turn, engine: Engine) -> Iterator[str]:
    prompt = drafting.prompt_for(turn.plan, turn.state.listening.thread, turn.gist, engine.voice)
    with span("model") as current:
        version = {"model": engine.name, "voice": engine.voice, "revision": hub.REVISIONS.get(engine.name, "")}
        current.set_attributes({**version, "prompt": prompt.model_dump_json()})
        try:
            with closing(drafting.draft(engine, prompt, turn.hurry)) as drafted:
                yield from drafted
        except EngineError as error:
            current.set_attribute("error", str(error))


def _passes(turn: Turn, sentence: str) -> bool:
    notes = [move.text for move in turn.plan.moves if move.kind in ("inform", "advise")]
    reason = guard.check_written(turn.kit.heads, sentence, [*turn.state.recent, *notes, turn.gist])
    turn.guard_replaced |= reason is not None
    return reason is None


def _is_stale(turn: Turn, page: _Page, sentence: str) -> bool:
    earlier = [*turn.state.listening.reflections, *page.texts("acknowledge", "reflect")]
    return turn.phrases.was_said(sentence) or turn.kit.heads.nearest(sentence, earlier) >= _SAME_MEANING


def _is_apt(turn: Turn, question: str) -> bool:
    """The model's question only beats a written one when it is open, new, and about something that they said."""
    said, asked = words(question), turn.state.listening.questions
    particular = {word for word in said if len(word) > 4} & set(words(turn.gist)) - {
        "think",
        "about",
        "would",
        "feeling",
    }
    engine = turn.kit.model.engine
    fits = (engine is not None and engine.voice != "small") or (said[0] in _OPEN_QUESTIONS and bool(particular))
    asks_feelings_again = all(_ASKS_FEELINGS.search(text) for text in (question, " ".join(asked)))
    # It tends to go on asking about someone who has left the story.
    about_nobody = bool(_SOMEONE & set(said)) and not (_SOMEONE | {"his", "my"}) & set(words(turn.gist))
    return (
        fits and not (asks_feelings_again or about_nobody) and turn.kit.heads.nearest(question, asked) < _SAME_MEANING
    )


def _is_covered(turn: Turn, page: _Page, note: str) -> bool:
    in_own_words = page.texts("reflect")[1:]
    return bool(in_own_words) and turn.kit.heads.similarity(" ".join(in_own_words), note) >= _COVERS_A_NOTE


def _remember(turn: Turn, page: _Page) -> None:
    listening = turn.state.listening
    asked = page.texts("ask")[-1:]
    listening.questions = [*listening.questions, *asked][-8:]
    listening.reflections = [*listening.reflections, *page.texts("reflect")][-6:]
    heard = page.texts("reflect") or page.texts("acknowledge") or page.texts("advise")
    # Nothing said in a crisis is ever shown to a model.
    if heard and any(move.kind in ("reflect", "advise") for move in turn.plan.moves) and turn.plan.risk == "none":
        reply = " ".join([sentences(heard[0])[0], *asked])
        kept = listening.thread if len(listening.thread) < _THREAD_MESSAGES else []
        listening.thread = [*kept, Message(role="user", content=turn.gist), Message(role="assistant", content=reply)]
