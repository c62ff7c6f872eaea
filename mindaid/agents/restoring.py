"""Adds what an export holds to a person's data: all of it or none, never twice, and overwriting nothing."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue, RootModel, ValidationError

from mindaid.agents import history
from mindaid.agents.clinic.consent import LOOK
from mindaid.agents.conversation import RECENT_MESSAGES, Conversation
from mindaid.agents.crisis.check_back import CHECK_BACK
from mindaid.agents.crisis.safety_plan import SAFETY_PLAN
from mindaid.agents.determinants import NOTE
from mindaid.agents.determinants.reviewing import BATCH, DECISIONS
from mindaid.agents.history import ExportedConversation, ExportedTurn, Id
from mindaid.agents.person import CHECK_IN, COHORT_IMPORT, IMPORT, PROFILE, Person, Profile
from mindaid.agents.questionnaires.progress import PROGRESS, scales
from mindaid.agents.questionnaires.results import RESULT, ScaleResult
from mindaid.agents.support.memory import MEMORY
from mindaid.agents.treatment.records import TREATMENT
from mindaid.agents.week.records import ABOUT
from mindaid.agents.week.reports import SEEN
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import canonical_country, canonical_timezone
from mindaid.infra.storage import Kind, TurnIndex, WholeConversation, WholeRecord
from mindaid.infra.text import join_words
from mindaid.tools.behavior.report.wording import counted
from mindaid.tools.scales.scoring import checked

SIZE_LIMIT = 500 * 10**6
_LARGEST_NUMBER, _YEARS = 1e20, range(1900, 2200)
_GIST_CHARACTERS = 650
_KINDS: tuple[Kind[Any], ...] = (
    *(PROFILE, ABOUT, IMPORT, COHORT_IMPORT, CHECK_IN, SEEN, RESULT, PROGRESS),
    *(MEMORY, SAFETY_PLAN, CHECK_BACK, NOTE, TREATMENT, LOOK, BATCH, DECISIONS),
)
# A record of any other kind comes from a later mindaid, and is kept as it is.
KNOWN: dict[str, type[BaseModel]] = {kind.name: kind.type for kind in _KINDS}


class _Record(BaseModel, frozen=True):
    id: Id
    at: datetime
    content: dict[str, JsonValue]


class _File(BaseModel, frozen=True):
    format: Literal[1]
    conversations: list[ExportedConversation]
    records: dict[Annotated[str, Field(pattern=r"^[a-z0-9_]{1,32}$")], list[_Record]]


class Restored(BaseModel, frozen=True):
    conversations: int
    turns: int
    records: int
    # By kind, the records that are both here and in the file, and differ. The ones here were kept.
    kept_here: dict[str, int]

    def __str__(self) -> str:
        turns = f"{counted(self.turns, 'message')} in {counted(self.conversations, 'conversation')}"
        text = f"Restored {turns}, and {counted(self.records, 'other record')}."
        text = text if self.conversations or self.records else "The file holds nothing new, so nothing changed."
        differing = join_words([f"{kind.replace('_', ' ')} ({count})" for kind, count in self.kept_here.items()])
        return (
            f"{text} Where the file differs from what was here, what was here is kept: {differing}."
            if differing
            else text
        )


def restore(person: Person, path: Path) -> Restored:
    file, vault = _read(path), person.vault
    turns_before = len(vault.turn_index())
    last_used = {old.id: old for old in vault.conversations(Conversation)}
    talks = []
    for talk in reversed(file.conversations):
        here = last_used.get(talk.id)
        turns = [(turn.content, _index(turn), turn.trace) for turn in _missing(person, talk, here is not None)]
        if here is None or turns:
            at, state = (here.at, here.content) if here and here.at > talk.last_at else (talk.last_at, _state(talk))
            talks.append(WholeConversation(talk.id, at.timestamp(), state, list(turns)))

    records, kept_here, stored = [], Counter[str](), vault.every_record()
    # Who looked at what is each server's own record, which no file may add to.
    for kind in sorted(file.records.keys() - {LOOK.name}):
        contents = {one.id: one.content for one in map(_Record.model_validate, stored.get(kind, []))}
        for record in file.records[kind]:
            if record.id not in contents:
                records.append(WholeRecord(kind, record.id, record.at.timestamp(), RootModel(record.content)))
            elif contents[record.id] != record.content:
                kept_here[kind] += 1
    vault.add_all(talks, records, turns_before)
    added = sum(len(talk.turns) for talk in talks)
    return Restored(conversations=len(talks), turns=added, records=len(records), kept_here=kept_here)


def _missing(person: Person, talk: ExportedConversation, is_here: bool) -> list[ExportedTurn]:
    """A turn's id is only good in one database, so it is known by its time and its message."""
    here = (
        Counter((turn.at, turn.content.message) for turn in history.transcript(person, talk.id))
        if is_here
        else Counter()
    )
    missing = []
    for turn in talk.exchanges:
        here[turn.at, turn.content.message] -= 1
        missing += [turn] if here[turn.at, turn.content.message] < 0 else []
    return missing


def _index(turn: ExportedTurn) -> TurnIndex:
    return TurnIndex(turn.at.timestamp(), turn.content.answer.route, turn.content.answer.risk, turn.guard_action)


def _state(talk: ExportedConversation) -> Conversation:
    recent = [turn.content.message[-_GIST_CHARACTERS:] for turn in talk.exchanges[-RECENT_MESSAGES:]]
    return talk.state or Conversation(title=talk.title, turns=talk.turns, last_at=talk.last_at, recent=recent)


def _read(path: Path) -> _File:
    if not path.is_file():
        raise MindaidError(f"There is no file at {path}. Name the file that `mindaid export` wrote.")
    if path.stat().st_size > SIZE_LIMIT:
        raise _refusal(path, f"it is over {SIZE_LIMIT // 10**6} MB", "Copy the data folder and run `mindaid recover`.")
    try:
        file = _File.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise _refusal(path, "it is not UTF-8 text", "Unzip it if it is a zip, or save it as UTF-8.") from None
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("format",) and isinstance(first["input"], int) and first["input"] > 1:
            raise _refusal(path, "it comes from a newer mindaid", "Upgrade mindaid.") from None
        if (first["type"], first["loc"]) in (("model_type", ()), ("missing", ("format",))):
            raise _refusal(path, "it is not an export of everything", "A summary or a FHIR file will not do.") from None
        raise _refusal(path, _cause(error)) from None

    place = "conversations"
    try:
        _check_distinct([talk.id for talk in file.conversations])
        _check_values([talk.model_dump() for talk in file.conversations])
        for kind, listed in file.records.items():
            place = f"records.{kind}"
            _check_distinct([record.id for record in listed])
            for number, record in enumerate(listed):
                place = f"records.{kind}.{number}"
                _check_record(kind, record)
    except (ValueError, MindaidError) as error:
        cause = _cause(error) if isinstance(error, ValidationError) else str(error).rstrip(".")
        raise _refusal(path, f"{place}: {cause}") from None
    return file


def _refusal(path: Path, cause: str, fix: str = "Export it again, and copy the whole file.") -> MindaidError:
    return MindaidError(f"Nothing was restored from {path.name}, because {cause}. {fix}".replace("\n", " "))


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"it is not whole JSON ({first['msg'].removeprefix('Invalid JSON: ')})"
    return f"{'.'.join(map(str, first['loc']))[:120]} is wrong ({first['msg']})"


def _check_record(kind: str, record: _Record) -> None:
    """A record that cannot be read back would break every page that shows its kind."""
    _check_values(record.model_dump())
    if kind not in KNOWN:
        return
    content = KNOWN[kind].model_validate_json(RootModel(record.content).model_dump_json())
    _check_values(content.model_dump())
    if isinstance(content, Profile):
        if content.timezone and canonical_timezone(content.timezone) != content.timezone:
            raise ValueError("the time zone is misspelt")
        canonical_country(content.country or "US")
    elif isinstance(content, ScaleResult) and (scale := scales().get(content.scale)):
        checked(scale, content.items)
    elif isinstance(content, ScaleResult) and not content.items:
        raise ValueError("the questionnaire has no answers")


def _check_distinct(ids: list[str]) -> None:
    if len(set(ids)) < len(ids):
        raise ValueError("two of them have the same id")


def _check_values(value: object) -> None:
    if isinstance(value, dict | list | tuple):
        for inside in value.values() if isinstance(value, dict) else value:
            _check_values(inside)
    elif isinstance(value, datetime) and (value.tzinfo is None or value.year not in _YEARS):
        raise ValueError(f"the time {value.isoformat()} has no time zone or is out of range")
    elif isinstance(value, int | float) and not abs(value) < _LARGEST_NUMBER:
        raise ValueError("a number is out of range")
