"""A person's journal entries and tags. A tag is only a guess until they accept it."""

import datetime

from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import Kind
from mindaid.tools.sdmh.tags import Tag


class KeptTag(Tag, frozen=True):
    date: datetime.date
    confirmed: bool = False


class Note(BaseModel, frozen=True):
    """A journal entry, or with no text the tags from one conversation, under that conversation's id."""

    date: datetime.date
    text: str = ""
    tags: list[KeptTag] = []


class Confirmed(BaseModel, frozen=True):
    label: str
    evidence: str
    date: datetime.date


NOTE = Kind("journal", Note)


def confirmed(person: Person) -> list[Confirmed]:
    """The tags that the person has accepted, oldest first. No other tag may be shared."""
    return [
        Confirmed(label=tag.label, evidence=tag.evidence, date=tag.date)
        for note in person.vault.all(NOTE)
        for tag in note.content.tags
        if tag.confirmed
    ]


def newest(person: Person, count: int, skipped: int = 0) -> dict[str, Note]:
    """By id, newest first. Only those asked for are decrypted."""
    ids = person.vault.ids(NOTE)[::-1][skipped : skipped + count]
    return {note_id: note for note_id in ids if (note := person.vault.get(NOTE, note_id))}


def add_tags(person: Person, conversation_id: str, tags: list[Tag], today: datetime.date) -> None:
    """A conversation keeps one tag a label, with the first thing that was said of it."""
    note = person.vault.get(NOTE, conversation_id) or Note(date=today)
    known = {tag.label for tag in note.tags}
    if new := [KeptTag(**tag.model_dump(), date=today) for tag in tags if tag.label not in known]:
        person.vault.put(NOTE, note.model_copy(update={"tags": [*note.tags, *new]}), conversation_id)


def accept(person: Person, note_id: str, label: str) -> None:
    note = _with_tag(person, note_id, label)
    tags = [tag.model_copy(update={"confirmed": True}) if tag.label == label else tag for tag in note.tags]
    person.vault.put(NOTE, note.model_copy(update={"tags": tags}), note_id)


def remove(person: Person, note_id: str, label: str) -> None:
    note = _with_tag(person, note_id, label)
    tags = [tag for tag in note.tags if tag.label != label]
    if tags or note.text:
        person.vault.put(NOTE, note.model_copy(update={"tags": tags}), note_id)
    else:
        person.vault.delete(NOTE, note_id)


def delete(person: Person, note_id: str) -> None:
    _find(person, note_id)
    person.vault.delete(NOTE, note_id)


def _find(person: Person, note_id: str) -> Note:
    if note := person.vault.get(NOTE, note_id):
        return note
    raise MindaidError("That entry is not in the journal. The Journal tab and `mindaid journal list` show what is.")


def _with_tag(person: Person, note_id: str, label: str) -> Note:
    note = _find(person, note_id)
    if all(tag.label != label for tag in note.tags):
        raise MindaidError(f'That entry has no tag "{label[:40]}". Open the journal again to see its tags.')
    return note
