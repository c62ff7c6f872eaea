"""The one object that runs a turn. The page, the terminal, the API and the simulations all call it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from mindaid.agents import determinants, drafting, graph, visit
from mindaid.agents.clinic import Clinic
from mindaid.agents.clinic.truthful import TruthfulPhrasebook, circumstances
from mindaid.agents.clinic.watch import Watch
from mindaid.agents.conversation import RECENT_MESSAGES, Conversation, Owed
from mindaid.agents.crisis import check_back
from mindaid.agents.crisis.screening import EARLIER_MESSAGES
from mindaid.agents.crisis.script import steps
from mindaid.agents.heads import Heads
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook, lines
from mindaid.agents.plan import Plan
from mindaid.agents.reply import Exchange, Reply
from mindaid.agents.support.advice_bank import AdviceBank
from mindaid.agents.support.topics import compared_wording
from mindaid.agents.turn import Kit, Turn
from mindaid.edge.model import Model
from mindaid.edge.prepare import Progress
from mindaid.infra import telemetry
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings, load_settings
from mindaid.infra.storage import Store, TurnIndex
from mindaid.knowledge import Library
from mindaid.tools.safety.risk import ScreenRequest
from mindaid.tools.safety.screen import screen

MESSAGE_LIMIT = 200_000
_TITLE_LENGTH = 60


@dataclass
class _Floor:
    """One turn at a time in a conversation. A waiting message tells the turn ahead of it to drop the model."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    hurry: threading.Event = field(default_factory=threading.Event)


class Assistant:
    def __init__(
        self, settings: Settings | None = None, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.settings = settings or load_settings()
        self.store = Store(self.settings)
        advice = AdviceBank(self.settings.cache / "wording")
        self.kit = Kit(screen, Heads(), Library(self.settings), Model(self.settings), advice)
        self.clock = clock
        self.clinic = Clinic(self.store, self.settings, lambda: self.clock())
        self.watch = Watch(self.clinic)
        self._exporter = telemetry.Exporter(self.settings.otlp_url)
        self._floors: WeakValueDictionary[tuple[str, str], _Floor] = WeakValueDictionary()
        self._floors_lock = threading.Lock()
        self._unsaved: dict[tuple[str, str], Conversation] = {}

    def person(self, person_id: str = "local") -> Person:
        return Person(self.store.person(person_id), self.settings)

    def prepare(self, progress: Progress = lambda _: None) -> None:
        """Loads everything, most urgent first. Replies work meanwhile, from written text."""
        lines(), steps()
        # Whatever fails here is tried again by the turn that needs it, which then tells the person why.
        with suppress(Exception):
            self.kit.screen(ScreenRequest(text="hello"))
        with suppress(MindaidError, OSError):
            self.kit.heads.load()
            self.kit.library.open()
            self.kit.library_open.set()
            self.kit.heads.learn_wording(compared_wording(), self.settings.cache / "wording")
            self.kit.advice.open()
        determinants.prepare(self.settings)
        adapter = drafting.adapter_for(self.settings)
        self.kit.model.load(drafting.prefix("trained" if adapter else "small"), progress, adapter)

    def prepare_in_background(self, progress: Progress = lambda _: None) -> threading.Thread:
        thread = threading.Thread(target=self.prepare, args=(progress,), name="prepare", daemon=True)
        thread.start()
        return thread

    def opening(self, person: Person, conversation_id: str) -> str:
        """What to show before the first message. Pass `greeted=True` with that message. Nothing is stored yet."""
        state = Conversation()
        return self._greet(person, state, Phrasebook(state, conversation_id, person.helplines.phrases()))[0]

    def is_urgent(self, person: Person, conversation_id: str, text: str) -> bool:
        """Whether this message would be answered by the crisis conversation, which needs no model."""
        state = self._state(person, conversation_id)
        try:
            request = ScreenRequest(text=text[:MESSAGE_LIMIT], earlier=state.recent[-EARLIER_MESSAGES:])
            return state.crisis.active or self.kit.screen(request).risk != "none"
        except Exception:  # A broken screen means showing help, and that must not wait either.
            return True

    def reply(
        self,
        person: Person,
        conversation_id: str,
        text: str,
        show: Callable[[str], None] = lambda _: None,
        greeted: bool = False,
    ) -> Reply:
        """Answers one message, passing each piece of the reply to `show` as soon as it is safe to read."""
        arrived = time.perf_counter()
        text = text.encode(errors="replace").decode().strip()  # JSON can carry half of an emoji.
        if not text:
            raise MindaidError("The message is empty. Write something first.")
        with self._floor(person, conversation_id) as hurry:
            with telemetry.trace("turn") as spans:
                state = self._state(person, conversation_id)
                sharing = circumstances(self.store, person.vault.person_id)
                phrases = TruthfulPhrasebook(state, conversation_id, person.helplines.phrases(), sharing)
                now = person.local(self.clock())
                turn = Turn(self.kit, person, conversation_id, state, text, now, phrases, show, hurry)
                opening = self._run(turn, greeted)
            finished = time.perf_counter()
            self._exporter.send(spans)
            if "alerts" in sharing:
                with suppress(Exception):  # Nothing about an alert may cost the person their reply.
                    self.watch.notice(turn)
            answer = Reply(
                reply=turn.reply,
                route=turn.plan.route,
                risk=turn.plan.risk or "none",
                sources=turn.plan.passages,
                first_word_s=round((turn.first_word_at or finished) - arrived, 4),
                total_s=round(finished - arrived, 4),
                choices=turn.plan.choices,
            )
            index = TurnIndex(now.timestamp(), answer.route, answer.risk, "replaced" if turn.guard_replaced else "none")
            try:
                exchange = Exchange(message=text[:MESSAGE_LIMIT], answer=answer, opening=opening)
                person.vault.save_turn(conversation_id, state, exchange, index, spans)
                self._unsaved.pop((person.vault.person_id, conversation_id), None)
                check_back.note(turn)
            except MindaidError as error:  # A full disk must not cost someone the reply, or the thread of the talk.
                self._unsaved[person.vault.person_id, conversation_id] = state
                _append(turn, phrases.say("inform", "not_saved", cause=str(error)).text)
        return answer.model_copy(update={"reply": turn.reply, "total_s": round(time.perf_counter() - arrived, 4)})

    def _state(self, person: Person, conversation_id: str) -> Conversation:
        unsaved = self._unsaved.get((person.vault.person_id, conversation_id))
        return unsaved or person.vault.conversation(Conversation, conversation_id) or Conversation()

    def _greet(self, person: Person, state: Conversation, phrases: Phrasebook) -> tuple[str, Owed | None]:
        owed = visit.begin(state, person.vault, self.clock(), phrases)
        moves = [owed.question] if owed else visit.welcome(person, state, person.local(self.clock()), phrases)
        return " ".join(move.text for move in [phrases.say("disclose", "disclose"), *moves]), owed

    def _run(self, turn: Turn, greeted: bool) -> str:
        """Returns the opening that the page showed before this message, if it did."""
        state, vault, opening = turn.state, turn.person.vault, ""
        # Trouble with what was stored earlier must not stand between someone and a reply. Saving will report it.
        with suppress(MindaidError):
            if greeted and not state.turns:
                opening, owed = self._greet(turn.person, state, turn.phrases)
                turn.phrases.note_said(opening)
                state.disclosed_at = turn.now
                visit.mark_asked(state, vault, owed)
            elif visit.is_new_visit(state, turn.now):
                turn.owed = visit.begin(state, vault, turn.now, turn.phrases)

        if len(turn.text) > MESSAGE_LIMIT:
            _append(turn, turn.phrases.say("inform", "too_long", limit=f"{MESSAGE_LIMIT:,}").text)
        else:
            try:
                graph.run(turn)
            except Exception as error:  # Whatever broke, the person still gets a way to help.
                cause = str(error) if isinstance(error, MindaidError) else f"({type(error).__name__})"
                turn.plan = Plan(route="crisis", moves=[], risk=turn.screening.risk)
                _append(turn, f"{turn.phrases.say('refer', 'screen_failed').text} {cause}")
        state.title = state.title or turn.gist[:_TITLE_LENGTH]
        state.turns, state.last_at = state.turns + 1, turn.now
        state.last_route, state.last_intent = turn.plan.route, turn.intent
        state.recent = [*state.recent, turn.gist][-RECENT_MESSAGES:]
        return opening

    @contextmanager
    def _floor(self, person: Person, conversation_id: str) -> Iterator[threading.Event]:
        hurry = threading.Event()
        with self._floors_lock:
            floor = self._floors.setdefault((person.vault.person_id, conversation_id), _Floor())
            floor.hurry.set()
            floor.hurry = hurry
        with floor.lock:
            yield hurry


def _append(turn: Turn, text: str) -> None:
    piece = f"\n\n{text}" if turn.reply else text
    turn.reply += piece
    turn.show(piece)
