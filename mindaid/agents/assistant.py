"""The one object that runs a turn. The page, the terminal, the API and the simulations all call it."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from weakref import WeakKeyDictionary, WeakValueDictionary

from mindaid.agents import determinants, graph, services, visit
from mindaid.agents.clinic import Clinic
from mindaid.agents.clinic.truthful import TruthfulPhrasebook, circumstances
from mindaid.agents.clinic.watch import Watch
from mindaid.agents.conversation import RECENT_MESSAGES, Conversation, Owed
from mindaid.agents.crisis import check_back
from mindaid.agents.crisis.screening import EARLIER_MESSAGES
from mindaid.agents.crisis.script import steps
from mindaid.agents.heads import Heads
from mindaid.agents.model_queue import BUSY, load_model
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook, lines
from mindaid.agents.plan import Plan, Route
from mindaid.agents.reply import Exchange, Reply
from mindaid.agents.support.advice_bank import AdviceBank
from mindaid.agents.support.topics import compared_wording
from mindaid.agents.turn import Kit, Turn
from mindaid.edge.prepare import Progress
from mindaid.infra import telemetry
from mindaid.infra.endpoint import no_calls_while
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import MESSAGE_LIMIT as MESSAGE_LIMIT
from mindaid.infra.settings import Settings, load_settings
from mindaid.infra.storage import StorageError, Store, TurnIndex
from mindaid.knowledge import Library
from mindaid.tools.safety.helplines import Helplines, country_they_are_in, helplines_for
from mindaid.tools.safety.risk import RISKS, Risk, ScreenRequest
from mindaid.tools.safety.screen import prepare_reader, screen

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
        self.kit = Kit(screen, Heads(), Library(self.settings), services.open_model(self.settings), advice)
        services.carry_tools(self.settings)
        self.clock, self.prepared = clock, False
        self.clinic = Clinic(self.store, self.settings, lambda: self.clock())
        self.watch = Watch(self.clinic)
        self._exporter = telemetry.Exporter(self.settings.otlp_url)
        self._floors: WeakValueDictionary[tuple[str, str], _Floor] = WeakValueDictionary()
        self._floors_lock = threading.Lock()
        self._unsaved: dict[tuple[str, str], Conversation] = {}
        # For when the database is down, and neither a person's country nor what they share can be read.
        self._helplines: WeakKeyDictionary[Person, Helplines] = WeakKeyDictionary()
        self._sharing: WeakKeyDictionary[Person, frozenset[str]] = WeakKeyDictionary()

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
        with suppress(MindaidError, OSError):  # `mindaid doctor` tells of a reader that is missing or damaged.
            prepare_reader(self.settings.cache, progress)
        determinants.prepare(self.settings)
        load_model(self.kit.model, self.settings, progress)
        self.prepared = True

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
        try:
            state = self._state(person, conversation_id)
        except MindaidError:
            state = Conversation()
        return self._is_urgent(state, text)

    def risk_in(self, text: str, earlier: Sequence[str] = ()) -> Risk:
        try:
            text = text[:MESSAGE_LIMIT].encode(errors="replace").decode()
            return self.kit.screen(ScreenRequest(text=text, earlier=list(earlier[-EARLIER_MESSAGES:]))).risk
        except Exception:  # A broken screen means showing help, and that must not wait either.
            return "concern"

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
                try:
                    state, now = self._state(person, conversation_id), person.local(self.clock())
                    helplines = self._helplines[person] = person.helplines
                except StorageError:
                    return self._without_storage(person, text, show, arrived)
                # For an account, nothing at all means that the read failed. Consent is checked again before an alert.
                sharing = circumstances(self.store, person.vault.person_id) or self._sharing.get(person, frozenset())
                self._sharing[person] = sharing
                state.country = country_they_are_in(text) or state.country
                helplines = helplines_for(state.country) if state.country else helplines
                phrases = TruthfulPhrasebook(state, conversation_id, helplines.phrases(), sharing)
                turn = Turn(self.kit, person, conversation_id, state, text, now, phrases, show, hurry)
                opening = self._run(turn, greeted)
            if any(record.attributes.get("error") == BUSY for record in spans):
                _append(turn, phrases.maybe("inform", "model_busy").text)
            finished = time.perf_counter()
            self._exporter.send(spans)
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
                with self.watch.alerting(turn) if "alerts" in sharing else nullcontext() as alerts:
                    person.vault.save_turn(conversation_id, state, exchange, index, spans, _joined, alerts)
                self._unsaved.pop((person.vault.person_id, conversation_id), None)
            except MindaidError as error:  # A full disk must not cost someone the reply, or the thread of the talk.
                self._unsaved[person.vault.person_id, conversation_id] = state
                _append(turn, phrases.say("inform", "not_saved", cause=str(error)).text)
            else:
                with suppress(MindaidError):  # The turn is saved, so they must not be told otherwise.
                    check_back.note(turn)
        return answer.model_copy(update={"reply": turn.reply, "total_s": round(time.perf_counter() - arrived, 4)})

    def _without_storage(self, person: Person, text: str, show: Callable[[str], None], arrived: float) -> Reply:
        risk, helplines = self.risk_in(text), self._helplines.get(person) or helplines_for(self.settings.country)
        reply = with_helplines("storage_down" if risk == "none" else "storage_down_at_risk", helplines)
        show(reply)
        seconds = round(time.perf_counter() - arrived, 4)
        route: Route = "support" if risk == "none" else "crisis"
        return Reply(reply=reply, route=route, risk=risk, sources=[], first_word_s=seconds, total_s=seconds)

    def _state(self, person: Person, conversation_id: str) -> Conversation:
        stored = person.vault.conversation(Conversation, conversation_id) or Conversation()
        unsaved = self._unsaved.get((person.vault.person_id, conversation_id))
        # The conversation may have gone on in another process since.
        return unsaved if unsaved and _recency(unsaved) >= _recency(stored) else stored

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

        if self._is_too_long(turn):
            _append(turn, turn.phrases.say("inform", "too_long", limit=f"{self.settings.message_limit:,}").text)
        else:
            try:
                with no_calls_while(lambda: turn.screening.risk != "none" or turn.state.crisis.active):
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

    def _is_too_long(self, turn: Turn) -> bool:
        """An operator's lower limit does not hold for someone at risk."""
        if len(turn.text) <= self.settings.message_limit:
            return False
        return len(turn.text) > MESSAGE_LIMIT or not self._is_urgent(turn.state, turn.text)

    def _is_urgent(self, state: Conversation, text: str) -> bool:
        return state.crisis.active or self.risk_in(text, state.recent) != "none"

    @contextmanager
    def _floor(self, person: Person, conversation_id: str) -> Iterator[threading.Event]:
        hurry = threading.Event()
        with self._floors_lock:
            floor = self._floors.setdefault((person.vault.person_id, conversation_id), _Floor())
            floor.hurry.set()
            floor.hurry = hurry
        with floor.lock:
            yield hurry


def _recency(state: Conversation) -> tuple[float, int]:
    return state.last_at.timestamp() if state.last_at else 0, state.turns


def _joined(stored: Conversation, new: Conversation) -> Conversation:
    """Two processes can answer in one conversation at once. Neither waits, and a crisis is never written over."""
    if stored.turns < new.turns:
        return new
    kept = max(new, stored, key=lambda one: (RISKS.index(one.crisis.risk), one.crisis.active, _recency(one)))
    recent = [*stored.recent, *new.recent[-1:]][-RECENT_MESSAGES:]
    return kept.model_copy(update={"turns": stored.turns + 1, "recent": recent})


def _append(turn: Turn, text: str) -> None:
    if text:
        piece = f"\n\n{text}" if turn.reply else text
        turn.reply += piece
        turn.show(piece)
        turn.phrases.note_said(text)


def with_helplines(name: str, helplines: Helplines, **values: str) -> str:
    """A line of limit_lines.yaml, for when there is no conversation to say it in."""
    return lines()[name][0].format_map(helplines.phrases() | values)
