"""Keeps a busy server fair. Neither the rate limit nor the line ever holds up a message that shows risk."""

import math
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mindaid.infra.errors import MindaidError

_MINUTE_S = 60
# Python runs one thread at a time, so more turns at once would only make each slower, a crisis reply among them.
_AT_ONCE = 2
# A turn that takes longer is waiting for a model or a service, and gives up its place.
_PLACE_KEPT_S = 0.5
_HEAD_START_S = 0.1


class TooFast(MindaidError):
    def __init__(self, line: str, seconds: int) -> None:
        super().__init__(line)
        self.seconds = seconds


class Rate:
    """Counts each account's messages over the last minute."""

    def __init__(self, per_minute: int | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._clock = per_minute, clock
        # Whoever has been quiet longest is first.
        self._sent: OrderedDict[str, deque[float]] = OrderedDict()
        self._lock = threading.Lock()

    def seconds_to_wait(self, account: str) -> int:
        """Zero counts the message. One that is refused does not count."""
        if self._most is None:
            return 0
        with self._lock:
            now = self._clock()
            while self._sent and next(iter(self._sent.values()))[-1] <= now - _MINUTE_S:
                self._sent.popitem(last=False)
            times = self._sent.setdefault(account, deque(maxlen=self._most))
            if len(times) == self._most and times[0] > now - _MINUTE_S:
                return math.ceil(times[0] + _MINUTE_S - now)
            times.append(now)
            self._sent.move_to_end(account)
        return 0


@dataclass(eq=False)
class _Ticket:
    conversation: Hashable
    called: threading.Event = field(default_factory=threading.Event)
    done: threading.Event = field(default_factory=threading.Event)


class Line:
    """Ordinary turns run a few at a time, in the order in which they came."""

    def __init__(self) -> None:
        self._waiting: list[_Ticket] = []
        self._running: dict[_Ticket, float] = {}
        self._lock = threading.Lock()

    @contextmanager
    def place(self, conversation: Hashable, is_urgent: Callable[[], bool]) -> Iterator[None]:
        """`is_urgent` is asked only when there would be a wait."""
        ticket = _Ticket(conversation)
        with self._lock:
            self._waiting.append(ticket)
        try:
            self._call_next()
            if not ticket.called.is_set() and is_urgent():
                self._jump(ticket)
            while not ticket.called.wait(_PLACE_KEPT_S):
                self._call_next()
            yield
        finally:
            ticket.done.set()
            with self._lock:
                self._running.pop(ticket, None)
                if ticket in self._waiting:  # `is_urgent` raised.
                    self._waiting.remove(ticket)
            self._call_next()

    def _jump(self, urgent: _Ticket) -> None:
        """Its conversation's earlier messages go first, or one would be read as the answer to a question on safety."""
        with self._lock:
            upto = self._waiting.index(urgent) + 1 if urgent in self._waiting else 0
            own = [ticket for ticket in self._waiting[:upto] if ticket.conversation == urgent.conversation]
            self._waiting = [ticket for ticket in self._waiting if ticket not in own]
        for ticket in own:
            ticket.called.set()
            if ticket is not urgent:
                ticket.done.wait(_HEAD_START_S)

    def _call_next(self) -> None:
        with self._lock:
            now = time.monotonic()
            self._running = {ticket: since for ticket, since in self._running.items() if now - since < _PLACE_KEPT_S}
            while self._waiting and len(self._running) < _AT_ONCE:
                ticket = self._waiting.pop(0)
                self._running[ticket] = now
                ticket.called.set()
