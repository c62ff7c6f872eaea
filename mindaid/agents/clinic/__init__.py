"""What a person chooses to share with a clinician, and what the clinician can then see and do."""

from collections.abc import Callable
from datetime import datetime

from mindaid.agents.clinic.alerts import Alerts
from mindaid.agents.clinic.caseload import Caseload
from mindaid.agents.clinic.consent import Consent
from mindaid.agents.clinic.review import Reviews
from mindaid.agents.clinic.webhook import Webhook
from mindaid.infra.accounts.credentials import Credentials
from mindaid.infra.accounts.directory import Accounts
from mindaid.infra.accounts.invitations import Invitations
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Store


class Clinic:
    """All its state is in the database, so several servers can share one."""

    def __init__(self, store: Store, settings: Settings, clock: Callable[[], datetime]) -> None:
        self.accounts = Accounts(store, clock)
        self.credentials = Credentials(self.accounts)
        self.invitations = Invitations(self.accounts)
        self.consent = Consent(self.accounts, settings)
        self.webhook = Webhook(store, settings, clock)
        self.alerts = Alerts(self.accounts, self.consent, self.webhook, settings)
        self.caseload = Caseload(self.accounts, self.consent, self.alerts, settings)
        self.reviews = Reviews(self.accounts, self.consent)
