"""What a conversation remembers between turns. Every list is bounded, so turn 100 costs what turn 5 does."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from mindaid.agents.plan import Move, Route
from mindaid.edge.engine import Message
from mindaid.tools.behavior import Query
from mindaid.tools.safety.risk import RISKS, Risk, highest

RECENT_MESSAGES = 8
SENTENCES_REMEMBERED = 600


class Crisis(BaseModel):
    # Every trouble that is still open, by track, and the one that is being talked about.
    levels: dict[str, Risk] = {}
    track: str = "suicide"
    # Further troubles that came in the same message as a more urgent one.
    waiting: list[str] = []
    # The step whose question is waiting for an answer.
    step: str | None = None
    staying: bool = False
    # They have reached someone, or the emergency services.
    helped: bool = False
    # The level last responded to, by track, so that only something new starts the questions again.
    handled: dict[str, Risk] = {}
    signs_asked_about: list[str] = []
    # Steps and agenda items that have been taken, and those that have become pointless.
    done: list[str] = []
    settled: set[str] = set()
    # What they have told us, such as "plan" or "means", so that it is not asked about.
    known: set[str] = set()
    # The line that the last reply ended on, which says what a bare "no" or "my sister" means.
    asked: str = ""
    calm_turns: int = 0
    followed_story: bool = False
    to_check_back: set[str] = set()
    checking_back: bool = False
    minor_referred: bool = False
    limits_stated: bool = False

    @property
    def active(self) -> bool:
        return self.staying or self.step is not None

    @property
    def risk(self) -> Risk:
        return highest("none", *self.levels.values())

    @property
    def in_danger(self) -> bool:
        return self.risk == "imminent" or (self.track == "medical" and self.track in self.levels and not self.helped)

    def close_track(self) -> None:
        """Goes back to the most serious trouble that is left, if there is one."""
        self.levels.pop(self.track, None)
        self.step, self.staying, self.calm_turns = None, bool(self.levels), 0
        self.track = max(self.levels, key=lambda track: RISKS.index(self.levels[track]), default="suicide")


class Listening(BaseModel):
    # How strongly recent messages point to each topic.
    topics: dict[str, float] = {}
    # How much story those beliefs rest on.
    told: float = 0.0
    acknowledged: list[str] = []
    turns: int = 0
    told_of_assault: bool = False
    # Its subject is one that the model may not advise on.
    delicate: bool = False
    venting: bool = False
    referred: bool = False
    advised: bool = False
    # The latest turns on which advice was given.
    advised_on: list[int] = []
    # What the model has been shown. It grows before it is cut, so that the model's cache of it stays valid.
    thread: list[Message] = []
    questions: list[str] = []
    reflections: list[str] = []


class Guided(BaseModel):
    """Something that is led a step at a time, such as an exercise or the safety plan."""

    flow: str
    name: str = ""
    step: int = 0
    answers: dict[str, str] = {}


class Owed(BaseModel, frozen=True):
    """A question that the last visit left for this one."""

    question: Move
    about: Literal["own_safety", "crisis", "plan", "topic"]
    memory_id: str | None = None


class Conversation(BaseModel):
    title: str = ""
    turns: int = 0
    last_at: datetime | None = None
    disclosed_at: datetime | None = None
    last_route: Route | None = None
    last_intent: str = ""
    # Where they have said that they are, which outranks their settings in this conversation.
    country: str | None = None
    recent: list[str] = []
    # Fingerprints of the sentences said in this conversation, and in those before it.
    said: list[int] = []
    said_earlier: list[int] = []
    # The intent that a yes would accept, and those that got a no.
    offer: str | None = None
    declined: list[str] = []
    guided: Guided | None = None
    crisis: Crisis = Crisis()
    listening: Listening = Listening()
    data_query: Query | None = None
    article: str | None = None
    passages_shown: list[str] = []
