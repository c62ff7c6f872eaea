"""Tells another system that an alert is waiting, and nothing of whom or what it is about."""

import base64
import hmac
import json
import logging
import ssl
from collections.abc import Callable
from datetime import datetime
from typing import Literal

import httpx
from sqlalchemy import Connection, delete, func, insert, select, update

from mindaid.infra.settings import Settings
from mindaid.infra.storage import Store, new_id
from mindaid.infra.storage.tables import outbox

_TIMEOUT_S, _FIRST_WAIT_S, _LONGEST_WAIT_S = 5, 15, 300


class Webhook:
    def __init__(self, store: Store, settings: Settings, clock: Callable[[], datetime]) -> None:
        self._transaction, self._clock = store.database.transaction, clock
        self._url = settings.webhook_url.get_secret_value() if settings.webhook_url else None
        self._secret = settings.webhook_secret.get_secret_value().encode() if settings.webhook_secret else b""
        self._console = f"{settings.public_url or ''}/console"

    def queue(
        self, connection: Connection, event: Literal["alert.raised", "alert.overdue"], alert_id: str, tier: str, to: str
    ) -> None:
        """In the alert's own transaction, so that neither is stored without the other."""
        if self._url:
            now = self._clock()
            body = {"type": event, "timestamp": now.isoformat(), "alert": alert_id, "tier": tier, "clinician": to}
            row = {"id": new_id(), "alert_id": alert_id, "body": json.dumps({**body, "url": self._console})}
            connection.execute(insert(outbox).values(attempts=0, due_at=now.timestamp(), **row))

    def undelivered(self) -> int:
        with self._transaction() as connection:
            return connection.scalar(select(func.count()).select_from(outbox)) or 0

    def deliver(self) -> None:
        """Tries each call that is due. One that fails stays, however often that happens."""
        with self._transaction() as connection:
            due = select(outbox).where(outbox.c.due_at <= self._clock().timestamp())
            rows = connection.execute(due.order_by(outbox.c.attempts, outbox.c.due_at)).all()
        if not (rows and self._url):
            return
        with httpx.Client(timeout=_TIMEOUT_S, trust_env=False, verify=ssl.create_default_context()) as client:
            for row in rows:
                if self._claim(row.id, row.attempts) and self._post(client, self._url, row.id, row.body):
                    with self._transaction() as connection:
                        connection.execute(delete(outbox).where(outbox.c.id == row.id))

    def _claim(self, call_id: str, attempts: int) -> bool:
        """Books the next try before this one, so that a crash loses nothing and two replicas do not both call."""
        next_at = self._clock().timestamp() + min(_FIRST_WAIT_S * 2 ** min(attempts, 10), _LONGEST_WAIT_S)
        same = update(outbox).where(outbox.c.id == call_id, outbox.c.attempts == attempts)
        with self._transaction() as connection:
            return bool(connection.execute(same.values(attempts=attempts + 1, due_at=next_at)).rowcount)

    def _post(self, client: httpx.Client, url: str, call_id: str, body: str) -> bool:
        sent_at = str(int(self._clock().timestamp()))
        signature = hmac.digest(self._secret, f"{call_id}.{sent_at}.{body}".encode(), "sha256")
        headers = {
            "Content-Type": "application/json",
            "Webhook-Id": call_id,
            "Webhook-Timestamp": sent_at,
            "Webhook-Signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        try:
            with client.stream("POST", url, content=body, headers=headers) as response:
                if response.is_success:
                    return True
                cause = f"status {response.status_code}"
        except httpx.HTTPError as error:
            cause = type(error).__name__  # Its message could hold the address, which is often a secret.
        logging.getLogger("mindaid").warning("The webhook failed (%s), and will be tried again.", cause)
        return False
