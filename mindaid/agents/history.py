"""A person's past conversations, and everything else stored about them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, JsonValue

from mindaid.agents.clinic import Clinic
from mindaid.agents.conversation import Conversation
from mindaid.agents.crisis.check_back import CHECK_BACK
from mindaid.agents.determinants import NOTE
from mindaid.agents.person import Person
from mindaid.agents.reply import Exchange
from mindaid.agents.support.memory import MEMORY
from mindaid.infra.storage import Stored
from mindaid.infra.telemetry import SpanRecord

Id = Annotated[str, Field(min_length=1, max_length=64)]


class PastConversation(BaseModel, frozen=True):
    id: str
    title: str
    last_at: datetime
    turns: int


@dataclass(frozen=True)
class ExportedTurn:
    id: str
    at: datetime
    content: Exchange
    # The first exports have neither of these, and no `state`.
    guard_action: Literal["none", "replaced"] = "none"
    trace: list[SpanRecord] = field(default_factory=list)


class ExportedConversation(PastConversation, frozen=True):
    id: Id
    exchanges: list[ExportedTurn]
    state: Conversation | None = None


class Export(BaseModel, frozen=True):
    format: int = 1
    conversations: list[ExportedConversation]
    records: dict[str, list[JsonValue]]
    # On a shared install, their links and alerts. Consent is given to one clinic, so these are never restored.
    sharing: dict[str, list[JsonValue]] = {}


def conversations(person: Person, limit: int | None = None) -> list[PastConversation]:
    """Most recent first."""
    return [
        PastConversation(id=old.id, title=old.content.title, last_at=old.at, turns=old.content.turns)
        for old in person.vault.conversations(Conversation, limit)
    ]


def transcript(person: Person, conversation_id: str) -> list[Stored[Exchange]]:
    return person.vault.turns(Exchange, conversation_id)


def delete_conversation(person: Person, conversation_id: str) -> None:
    """What was remembered from it goes too, or the next greeting could give it away."""
    for memory in person.vault.all(MEMORY):
        if memory.content.conversation_id == conversation_id:
            person.vault.delete(MEMORY, memory.id)
    person.vault.delete(CHECK_BACK, conversation_id)
    person.vault.delete(NOTE, conversation_id)
    person.vault.delete_conversation(conversation_id)


def export(person: Person, clinic: Clinic | None = None) -> Export:
    vault = person.vault
    replaced = {turn.id for turn in vault.turn_index() if turn.plain.guard_action == "replaced"}

    def whole(turn: Stored[Exchange]) -> ExportedTurn:
        action: Literal["none", "replaced"] = "replaced" if turn.id in replaced else "none"
        return ExportedTurn(turn.id, turn.at, turn.content, action, vault.trace(turn.id))

    exported = [
        ExportedConversation(
            id=old.id,
            title=old.content.title,
            last_at=old.at,
            turns=old.content.turns,
            exchanges=list(map(whole, transcript(person, old.id))),
            state=old.content,
        )
        for old in vault.conversations(Conversation)
    ]
    sharing = _sharing(clinic, vault.person_id) if clinic else {}
    return Export(conversations=exported, records=vault.every_record(), sharing=sharing)


def _sharing(clinic: Clinic, person_id: str) -> dict[str, list[JsonValue]]:
    """A clinician's notes on an alert are the clinician's own."""
    links, alerts = clinic.consent.of_person(person_id), clinic.alerts.sent_by(person_id)
    clinicians = clinic.accounts.by_id({*(one.clinician_id for one in links), *(one.clinician_id for one in alerts)})
    return {
        "clinicians": [{"id": account.id, "name": account.name} for account in clinicians.values()],
        "links": [link.model_dump(mode="json") for link in links],
        "alerts": [alert.model_dump(mode="json", exclude={"steps"}) for alert in alerts],
    }
