"""Everything that one turn works with."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from mindaid.agents.conversation import Conversation, Owed
from mindaid.agents.crisis.plain_words import spoken
from mindaid.agents.heads import Heads
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Plan
from mindaid.agents.router import Reading
from mindaid.agents.support.advice_bank import AdviceBank
from mindaid.edge.model import Model
from mindaid.infra.tool import Tool
from mindaid.knowledge import Library, Passage
from mindaid.tools.behavior import DataAnswer
from mindaid.tools.safety.risk import Screening, ScreenRequest
from mindaid.tools.sdmh.tags import Tag

_HEAD_CHARACTERS = 200
_TAIL_CHARACTERS = 450


def gist(text: str) -> str:
    """A long message's opening and ending, where people say what it is about and what they want."""
    text = " ".join(text.split())
    if len(text) <= _HEAD_CHARACTERS + _TAIL_CHARACTERS:
        return text
    return f"{text[:_HEAD_CHARACTERS].rpartition(' ')[0]} ... {text[-_TAIL_CHARACTERS:].partition(' ')[2]}"


@dataclass(frozen=True)
class Kit:
    """The models and tools that all turns share."""

    screen: Tool[ScreenRequest, Screening]
    heads: Heads
    library: Library
    model: Model
    advice: AdviceBank
    # Until this is set, searching the library could mean waiting for its index to be built.
    library_open: threading.Event = field(default_factory=threading.Event)


@dataclass
class Turn:
    kit: Kit
    person: Person
    conversation_id: str
    state: Conversation
    text: str
    now: datetime
    phrases: Phrasebook
    show: Callable[[str], None]
    # Set when a newer message arrives, which must not wait for this turn's model.
    hurry: threading.Event
    # What a new visit owes the person, if the page has not already said it.
    owed: Owed | None = None

    # Filled in by the graph, in this order.
    screening: Screening = field(default_factory=lambda: Screening(risk="none", score=0.0))
    # The entries of crisis_responses.yaml that the message says.
    heard: list[str] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    reading: Reading | None = None
    stays_in_crisis: bool = False
    answers: list[DataAnswer] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    plan: Plan = field(default_factory=lambda: Plan(moves=[]))
    reply: str = ""
    first_word_at: float | None = None
    # They passed over the question about a faint sign, and have not yet been given the helpline.
    left_unanswered: bool = False
    guard_replaced: bool = False

    @cached_property
    def gist(self) -> str:
        return gist(self.text)

    @cached_property
    def said(self) -> str:
        """The whole message, as the crisis conversation's patterns read it."""
        return spoken(self.text)

    @property
    def intent(self) -> str:
        return self.reading.main.intent if self.reading else ""

    def clearly(self, *intents: str) -> bool:
        """Whether the message is one of these, surely enough to break off what was going on."""
        return self.reading is not None and self.intent.startswith(intents) and self.reading.main.confidence >= 0.7
