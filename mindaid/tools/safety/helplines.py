"""Emergency and crisis numbers by country."""

import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from mindaid.infra.datafiles import read_yaml
from mindaid.infra.text import join_words

LineKind = Literal["emergency", "crisis", "abuse", "youth", "poison"]
DIRECTORY = "findahelpline.com"
_OTHER_NAMES = {
    **dict.fromkeys(("uk", "britain", "england", "scotland", "wales", "northern ireland"), "GB"),
    **dict.fromkeys(("the us", "usa", "america", "the states"), "US"),
    "holland": "NL",
}
_WHERE = r"\b(?:(?:i['’]?m|i am|we['’]?re|we are) (?:currently |living )?in|i live in|number (?:for|in)) (?:the )?"


class Helpline(BaseModel, frozen=True, extra="forbid"):
    kind: LineKind
    name: str
    number: str
    how: Literal["call", "text", "call or text"]
    always_open: bool = False
    # For a line that serves another language or region than the one before it.
    always_named: bool = False
    keyword: str | None = None
    first_source: str = "Wikipedia"
    confirmed_by: str | None = None
    confirmed_on: date | None = None

    @property
    def instruction(self) -> str:
        return f"text {self.keyword} to {self.number}" if self.keyword else f"{self.how} {self.number}"

    def __str__(self) -> str:
        return f"{self.name} ({self.instruction}{', any hour' if self.always_open else ''})"


class Helplines(BaseModel, frozen=True):
    """One country's lines. Each phrase fits inside a sentence, and has a safe form where no number is known."""

    name: str = ""
    lines: list[Helpline] = []

    def of(self, kind: LineKind) -> list[Helpline]:
        return [line for line in self.lines if line.kind == kind and line.confirmed_by and line.confirmed_on]

    def phrases(self) -> dict[str, str]:
        crisis = self._named("crisis") or f"a crisis line ({DIRECTORY} lists them by country)"
        if self.of("crisis") and not any(line.always_open for line in self.of("crisis")):
            crisis += f", or {self._emergency()} if nobody answers"
        by_text = [line.model_copy(update={"how": "text"}) for line in self.of("crisis") if "text" in line.how]
        return {
            "emergency": self._emergency(),
            "crisis_line": crisis,
            "text_line": str(by_text[0]) if by_text else f"a chat or text service ({DIRECTORY} lists them by country)",
            "abuse_line": self._named("abuse") or f"a domestic abuse line ({DIRECTORY} lists them by country)",
            "youth_line": join_words([*filter(None, [self._named("youth")]), crisis], "or"),
            "poison_line": self._named("poison") or "your local poison center",
        }

    def _named(self, kind: LineKind) -> str:
        """The main line, and the next one too unless the first is known to be always open."""
        lines = self.of(kind)
        count = 1 if lines and lines[0].always_open else 2
        return join_words([str(line) for place, line in enumerate(lines) if place < count or line.always_named], "or")

    def _emergency(self) -> str:
        lines = self.of("emergency")
        if len(lines) == 1:
            return lines[0].number
        labelled = [f"{line.number} for {line.name.lower()}" for line in lines]
        return join_words(labelled, "or") or "your local emergency number"


@cache
def countries() -> dict[str, Helplines]:
    return TypeAdapter(dict[str, Helplines]).validate_python(read_yaml(Path(__file__).with_suffix(".yaml")))


def helplines_for(country: str | None) -> Helplines:
    return countries().get(country or "", Helplines())


def country_they_are_in(text: str) -> str | None:
    """The code of the last listed country that the text puts its writer in."""
    codes = {country.name.lower(): code for code, country in countries().items()} | _OTHER_NAMES
    named = re.findall(rf"{_WHERE}({'|'.join(codes)})\b(?! (?:next|in \w+ (?:days|weeks|months)))", text.lower())
    return codes[named[-1]] if named else None
