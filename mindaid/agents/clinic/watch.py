"""Stores a turn's alerts with it, and does the clinic's work that no reply and no page waits for."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy import Connection

from mindaid.agents.clinic import Clinic, signals
from mindaid.agents.turn import Turn

_ROUND_S, _WEEKS_ROUND_S = 2, 30
# Weekly reports made back to back would slow everyone's replies.
_BETWEEN_PEOPLE_S = 0.1


class Watch:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._unsent: deque[Callable[[], None]] = deque()

    @contextmanager
    def alerting(self, turn: Turn) -> Iterator[Callable[[Connection], None]]:
        """Yields what to call inside the turn's own transaction, so that no kill can come between it and its alerts.

        A fault in an alert never costs the turn. Any alert that was not committed is tried again.
        """
        alerts, vault, owed = self._clinic.alerts, turn.person.vault, self._signals(turn)
        stored: list[signals.Signal] = []

        def store_one(connection: Connection, signal: signals.Signal) -> None:
            with connection.begin_nested():
                alerts.send_within(connection, vault, signal, turn.now)

        def store(connection: Connection) -> None:
            stored.extend(signal for signal in owed if _succeeds(partial(store_one, connection, signal)))

        try:
            yield store
        except Exception:
            stored.clear()
            raise
        finally:
            self._unsent.extend(partial(alerts.send, vault, one, turn.now) for one in owed if one not in stored)

    def send_unsent(self) -> None:
        """One more try for each alert that could not be stored. However long the database is down, none is dropped."""
        for _ in range(len(self._unsent)):
            if not _succeeds(job := self._unsent.popleft()):
                self._unsent.append(job)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Each job has a thread, so that neither a slow receiver nor 500 weekly reports can hold up an escalation."""
        stopped, clinic = threading.Event(), self._clinic

        def repeat(job: Callable[[], None], pause_s: float) -> None:
            while not stopped.is_set():
                _succeeds(job)
                stopped.wait(pause_s)

        jobs = (clinic.alerts.escalate, _ROUND_S), (clinic.webhook.deliver, _ROUND_S), (self.send_unsent, _ROUND_S)
        for job in (*jobs, (lambda: clinic.caseload.refresh(_BETWEEN_PEOPLE_S), _WEEKS_ROUND_S)):
            threading.Thread(target=repeat, args=job, name="watch", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()
            _succeeds(self.send_unsent)

    def _signals(self, turn: Turn) -> list[signals.Signal]:
        found = [signals.of_crisis(turn)]

        def read_and_send() -> None:
            if signal := signals.of_questionnaire(turn):
                self._clinic.alerts.send(turn.person.vault, signal, turn.now)

        # The answers are read back from the database, which may just have gone down.
        if turn.plan.route in ("crisis", "scale") and not _succeeds(
            lambda: found.append(signals.of_questionnaire(turn))
        ):
            self._unsent.append(read_and_send)
        return [signal for signal in found if signal]


def _succeeds(job: Callable[[], None]) -> bool:
    try:
        job()
    except Exception as error:  # Its message could quote a person.
        logging.getLogger("mindaid").error("Alerts are held up by a fault (%s).", type(error).__name__)
        return False
    return True
