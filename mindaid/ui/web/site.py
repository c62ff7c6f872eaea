"""What one running server holds, and who is behind a request."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import fastapi

from mindaid.agents.assistant import Assistant
from mindaid.agents.clinic import Clinic
from mindaid.agents.person import Person
from mindaid.infra.accounts.directory import Account
from mindaid.ui.web.crowd import Line, Rate

if TYPE_CHECKING:
    import gradio as gr

AnyRequest: TypeAlias = "gr.Request | fastapi.Request"
_PEOPLE_KEPT = 1000


class Download(NamedTuple):
    person_id: str
    name: str
    content: bytes


class OpenConversation(NamedTuple):
    id: str
    since: datetime


@dataclass
class Site:
    assistant: Assistant
    uploads: Path
    banner: str = ""
    # Whether people sign in.
    shared: bool = False
    # By the secret in their link.
    downloads: dict[str, Download] = field(default_factory=dict)
    # By person. Kept here so that the browser stores nothing.
    open_conversations: dict[str, OpenConversation] = field(default_factory=dict)
    # By person, the share of a running import that has been read.
    import_progress: dict[str, float] = field(default_factory=dict)
    # Each path that Gradio gave an upload, with who sent it.
    uploaded: set[tuple[str, str]] = field(default_factory=set)
    # A Person keeps its merged daily table, which is slow to rebuild.
    people: dict[str, Person] = field(default_factory=dict)
    line: Line = field(default_factory=Line)
    rate: Rate = field(init=False)

    def __post_init__(self) -> None:
        self.rate = Rate(self.assistant.settings.messages_per_minute)

    def erase(self, person: Person) -> None:
        person_id = person.vault.person_id
        self.assistant.store.erase(person_id)
        self.people.pop(person_id, None)
        self.open_conversations.pop(person_id, None)
        for secret, download in list(self.downloads.items()):
            if download.person_id == person_id:
                self.downloads.pop(secret, None)
        for owner, path in list(self.uploaded):
            if owner == person_id:
                self.uploaded.discard((owner, path))
                Path(path).unlink(missing_ok=True)


def site_of(request: AnyRequest) -> Site:
    site: Site = request.state.site
    return site


def clinic_of(request: AnyRequest) -> Clinic:
    return site_of(request).assistant.clinic


def account_of(request: AnyRequest) -> Account:
    """Someone on their own computer has none, and acts as a person."""
    account: Account | None = request.state.account
    return account or Account(id=person_of(request).vault.person_id, name="You", role="person")


def person_of(request: AnyRequest, reopen: bool = False) -> Person:
    """The only way for a handler to get a person. The gate named them, never anything that the page sent."""
    site, person_id = site_of(request), request.state.person_id
    person = site.people.get(person_id)
    if person is None or reopen:
        person = site.people[person_id] = site.assistant.person(person_id)
        for earliest in list(site.people)[:-_PEOPLE_KEPT]:
            site.people.pop(earliest, None)
    return person
