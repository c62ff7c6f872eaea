"""The clinic's work that no reply and no page waits for."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from mindaid.agents.clinic import Clinic, signals
from mindaid.agents.turn import Turn

_PAUSES_S = (0, 1, 5)
_ROUND_S, _WEEKS_ROUND_S = 2, 30
# Weekly reports made back to back would slow everyone's replies.
_BETWEEN_PEOPLE_S = 0.1


class Watch:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        # Python lets this finish its work before the process ends.
        self._sender = ThreadPoolExecutor(1, "alerts")
        self._unsent: deque[Callable[[], None]] = deque()

    def notice(self, turn: Turn) -> None:
        """Returns at once. The conversation moves on, so what it says of a crisis is read now."""
        self._sender.submit(self._send, turn, signals.of_crisis(turn))

    def wait(self) -> None:
        """Until every turn so far has been dealt with."""
        self._sender.submit(lambda: None).result()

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
            self.wait()

    def _send(self, turn: Turn, crisis: signals.Signal | None) -> None:
        def send(signal: signals.Signal | None) -> None:
            if signal:
                self._clinic.alerts.send(turn.person.vault, signal, turn.now)

        self._keep_trying(lambda: send(crisis))
        if turn.plan.route in ("crisis", "scale"):
            self._keep_trying(lambda: send(signals.of_questionnaire(turn)))

    def _keep_trying(self, job: Callable[[], None]) -> None:
        for pause_s in _PAUSES_S:
            time.sleep(pause_s)
            if _succeeds(job):
                return
        self._unsent.append(job)


def _succeeds(job: Callable[[], None]) -> bool:
    try:
        job()
    except Exception as error:  # Its message could quote a person.
        logging.getLogger("mindaid").error("Alerts are held up by a fault (%s).", type(error).__name__)
        return False
    return True
