"""A clinician's people, most urgent first. What is slow to work out is kept ready, one standing a person."""

import logging
import time
from datetime import date, datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import delete, func, insert, select

from mindaid.agents.clinic import signals
from mindaid.agents.clinic.alerts import Alert, Alerts
from mindaid.agents.clinic.consent import Consent, Share
from mindaid.agents.person import Person
from mindaid.agents.questionnaires import progress, results
from mindaid.agents.silence import data_until, describe_silence, silent_days
from mindaid.agents.week import reports
from mindaid.infra.accounts.directory import Account, Accounts
from mindaid.infra.origin import Origin
from mindaid.infra.settings import Settings
from mindaid.infra.storage.tables import links, people, standings, turns

# A week can turn bad with no new data, as its better days drop out of it.
_STALE_AFTER = timedelta(hours=6)
_LISTED_SCALES = ("phq9", "gad7")
_PLACE = "standing"


class LatestScore(BaseModel, frozen=True):
    scale: str
    total: int
    on: date
    origin: Origin


class Standing(BaseModel, frozen=True):
    data_until: datetime | None = None
    scores: list[LatestScore] = []
    needs_support: bool | None = None


class Case(BaseModel, frozen=True):
    id: str
    name: str
    # Empty for someone who is listed only because their clinician's alert is being covered.
    shares: frozenset[Share] = frozenset()
    alerts: list[Alert]
    # None when there has never been any data, or when that is not shared.
    silent_days: int | None = None
    scores: list[LatestScore] = []
    needs_support: bool | None = None

    @property
    def is_silent(self) -> bool:
        return bool(self.shares and describe_silence(self.silent_days))

    @property
    def last_heard(self) -> str:
        if not self.shares:
            return ""
        lately = f"data in the last {self.silent_days + 1} days" if self.silent_days else "data in the last day"
        return describe_silence(self.silent_days) or lately


class Caseload:
    def __init__(self, accounts: Accounts, consent: Consent, alerts: Alerts, settings: Settings) -> None:
        self._accounts, self._consent, self._alerts, self._settings = accounts, consent, alerts, settings
        self._store, self._transaction = accounts.store, accounts.store.database.transaction

    def of(self, clinician: Account) -> list[Case]:
        shares = {link.person_id: link.shares for link in self._consent.of_clinician(clinician.id)}
        waiting: dict[str, list[Alert]] = {}
        for alert in self._alerts.unresolved(clinician.id):
            waiting.setdefault(alert.person_id, []).append(alert)
        for covered in waiting.keys() - shares.keys():
            self._consent.note_look(clinician, covered, "alerts")
        cases = self.cases({**dict.fromkeys(waiting, frozenset()), **shares}, waiting)
        alerted = sorted((case for case in cases if case.alerts), key=lambda case: case.alerts[0].urgency)
        return alerted + sorted((case for case in cases if not case.alerts), key=_without_an_alert)

    def cases(self, shares: dict[str, frozenset[Share]], alerts: dict[str, list[Alert]]) -> list[Case]:
        """Each with no more than its shares allow."""
        last_turn = select(func.max(turns.c.created_at)).where(turns.c.person_id == people.c.id).scalar_subquery()
        query = select(people.c.id, last_turn, standings.c.content).outerjoin(standings).where(people.c.id.in_(shares))
        with self._transaction() as connection:
            rows = {person_id: rest for person_id, *rest in connection.execute(query)}
        vaults, now, cases = self._store.existing(rows), self._accounts.clock(), []
        for account in self._accounts.by_id(vaults).values():
            talked_at, sealed = rows[account.id]
            standing = vaults[account.id].read(Standing, sealed, _PLACE) if sealed else Standing()
            shared = shares[account.id]
            summary = standing if "summaries" in shared else Standing()
            cases.append(
                Case(
                    id=account.id,
                    name=account.name,
                    shares=shared,
                    alerts=alerts.get(account.id, []),
                    silent_days=silent_days(standing.data_until, talked_at, now) if shared else None,
                    scores=summary.scores,
                    needs_support=summary.needs_support,
                )
            )
        return cases

    def refresh(self, pause_s: float = 0) -> None:
        """Brings stale standings up to date, and raises the alert for a week that needs support."""
        now = self._accounts.clock()
        old = standings.c.checked_at <= (now - _STALE_AFTER).timestamp()
        stale = (
            select(people.c.id, people.c.changes)
            .outerjoin(standings)
            .where(people.c.id.in_(select(links.c.person_id)))
            .where(standings.c.changes.is_distinct_from(people.c.changes) | old)
        )
        with self._transaction() as connection:
            changes = {row.id: row.changes for row in connection.execute(stale)}
        for person_id, vault in self._store.existing(changes).items():
            time.sleep(pause_s)
            try:
                content = vault.seal(self._assess(Person(vault, self._settings), now), _PLACE)
                row = {"changes": changes[person_id], "checked_at": now.timestamp(), "content": content}
                with self._transaction() as connection:
                    connection.execute(delete(standings).where(standings.c.person_id == person_id))
                    connection.execute(insert(standings).values(person_id=person_id, **row))
            except Exception as error:  # One person's damaged record must not hide everyone else's week.
                logging.getLogger("mindaid").error("A week could not be assessed (%s).", type(error).__name__)

    def _assess(self, person: Person, now: datetime) -> Standing:
        now = person.local(now)
        scores = [
            LatestScore(
                scale=progress.scales()[result.scale].name,
                total=result.total or 0,
                on=person.local(result.taken_at).date(),
                origin=result.origin,
            )
            for scale in _LISTED_SCALES
            for result in results.scored(person, scale)[-1:]
        ]
        needs_support = None
        if "report" not in self._settings.tools_off:
            report = reports.report_for(person, now.date(), now.date())
            needs_support = report.outcome.needs_support
            if (signal := signals.of_week(report)) and not self._told_already(person, report.outcome.reason, now):
                self._alerts.send(person.vault, signal, now)
        return Standing(data_until=data_until(person, person.days(), now), scores=scores, needs_support=needs_support)

    def _told_already(self, person: Person, reason: str, now: datetime) -> bool:
        """A week that needs support only because of a crisis adds nothing to that crisis's own alert."""
        sent = self._alerts.sent_by(person.vault.person_id) if reason == "crisis" else []
        standing = (alert for alert in sent if alert.signal.cause != "week" and alert.state != "withdrawn")
        return any(now - alert.last_at < timedelta(days=8) for alert in standing)


def _without_an_alert(case: Case) -> tuple[bool, bool, int]:
    return not case.needs_support, not case.is_silent, -(case.silent_days or 0) * case.is_silent
