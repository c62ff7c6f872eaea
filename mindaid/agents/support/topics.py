"""What mindaid has to say about each kind of situation."""

from functools import cache

from pydantic import BaseModel

from mindaid.agents.phrasebook import WORDING
from mindaid.infra.datafiles import read_yaml

GENERAL = "general"
UNTROUBLED = ("good_news", "ordinary_day")


class Topic(BaseModel, frozen=True, extra="forbid"):
    about: str
    acknowledge: list[str]
    ask: list[str]
    inform: list[str]
    refer: str | None
    exercise: str | None


@cache
def topics() -> dict[str, Topic]:
    files = sorted((WORDING / "topics").glob("*.yaml"))
    return {name: Topic.model_validate(topic) for file in files for name, topic in read_yaml(file).items()}


def compared_wording() -> list[str]:
    """Every line of a topic that a message is ever compared with."""
    return [text for one in topics().values() for text in (*one.acknowledge, *one.ask, *one.inform)]
