"""Turns a plan into words: written text as it is, and the model's sentences once the guard has passed them."""

import time
from contextlib import ExitStack, closing

from mindaid.agents.model_part import ModelPart
from mindaid.agents.plan import Move, MoveKind, Plan
from mindaid.agents.support import stakes
from mindaid.agents.turn import Turn
from mindaid.edge.engine import Message
from mindaid.infra.telemetry import span
from mindaid.infra.text import sentences

_OWN_PARAGRAPH: tuple[MoveKind, ...] = ("disclose", "figure", "quote", "guide", "advise")
_LONG_PARAGRAPH = 220
_THREAD_MESSAGES = 12
_STATEMENTS_REMEMBERED = 24
_ADVICE_SENTENCES = 4
_A_WHOLE_REPLY = 3


class _Page:
    """The reply so far."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.shown: list[Move] = []

    def add(self, kind: MoveKind, text: str, by_model: bool = False) -> None:
        turn = self._turn
        if not text:
            return
        if self.shown:
            long = len(turn.reply.rpartition("\n\n")[2]) > _LONG_PARAGRAPH
            apart = long or kind in _OWN_PARAGRAPH or self.shown[-1].kind in _OWN_PARAGRAPH
            runs_on = by_model and self.shown[-1].by_model and self.shown[-1].kind == kind
            piece = f"\n\n{text}" if apart and not runs_on else f" {text}"
        else:
            piece = text
        if kind != "disclose" and turn.first_word_at is None:
            turn.first_word_at = time.perf_counter()
        turn.reply += piece
        turn.show(piece)
        turn.phrases.note_said(text)
        self.shown.append(Move(kind=kind, text=text, by_model=by_model))

    @property
    def sentences_by_model(self) -> int:
        return sum(move.by_model for move in self.shown)

    def texts(self, *kinds: MoveKind) -> list[str]:
        return [move.text for move in self.shown if move.kind in kinds]


def write(turn: Turn) -> None:
    page, engine = _Page(turn), turn.kit.model.engine
    with span("words") as current, ExitStack() as opened:
        current.set_attribute("plan", turn.plan.model_dump_json())
        # The model's other sentences follow from its reflection, so a plan without one is all written.
        speaks = engine is not None and _wants(turn.plan, "reflect")
        model = opened.enter_context(closing(ModelPart(turn, engine))) if engine and speaks else None
        for move in turn.plan.moves:
            if model and move.by_model and _show_models_words(turn, page, model, move.kind):
                continue
            # After a whole reply in the model's words, a stock question shows only that nobody was listening.
            if not (move.kind == "ask" and move.by_model and page.sentences_by_model >= _A_WHOLE_REPLY):
                page.add(move.kind, move.text)
    if turn.first_word_at is None:
        page.add("acknowledge", turn.phrases.say("acknowledge", "go_on").text)
    _remember(turn, page, model)


def _wants(plan: Plan, kind: MoveKind) -> bool:
    return any(move.kind == kind and move.by_model for move in plan.moves)


def _show_models_words(turn: Turn, page: _Page, model: ModelPart, kind: MoveKind) -> bool:
    """Whether any was good enough to show."""
    before = len(page.shown)
    if kind == "ask":
        page.add(kind, model.question(), by_model=True)
    else:
        for sentence in model.statements(_room_for(turn, kind)):
            page.add(kind, sentence, by_model=True)
    return len(page.shown) > before


def _room_for(turn: Turn, kind: MoveKind) -> int:
    """How many statements the model may make. It says less where a written piece follows."""
    advice = [move for move in turn.plan.moves if move.kind == "advise"]
    if kind == "advise":
        return _ADVICE_SENTENCES if len(advice) == 1 else 1
    return 2 if stakes.model_may_advise(turn) and not advice else 1


def _remember(turn: Turn, page: _Page, model: ModelPart | None) -> None:
    listening = turn.state.listening
    asked = page.texts("ask")[-1:]
    listening.questions = [*listening.questions, *asked][-8:]
    stated = [sentence for text in page.texts("reflect", "advise") for sentence in sentences(text)]
    listening.reflections = [*listening.reflections, *stated][-_STATEMENTS_REMEMBERED:]
    # Nothing said in a crisis is ever shown to a model.
    if stated and turn.plan.risk == "none":
        request = model.request if model else Message(role="user", content=turn.gist)
        kept = stated[: 1 + _ADVICE_SENTENCES] if model and model.is_full else stated[:1]
        thread = listening.thread
        # The first exchange holds the story, and keeping it keeps the model's cache of it.
        thread = thread if len(thread) < _THREAD_MESSAGES else [*thread[:2], *thread[-2:]]
        listening.thread = [*thread, request, Message(role="assistant", content=" ".join([*kept, *asked]))]
