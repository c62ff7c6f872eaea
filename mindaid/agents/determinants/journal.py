"""Saves a journal entry with its tags. The whole entry is screened for risk, as a message is."""

from datetime import date

from pydantic import BaseModel

from mindaid.agents.assistant import MESSAGE_LIMIT, Assistant
from mindaid.agents.conversation import Conversation
from mindaid.agents.determinants import naming
from mindaid.agents.determinants.notes import NOTE, KeptTag, Note
from mindaid.agents.determinants.tagging import has_suicide, tags_in
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.week.forms import Receipt
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import new_id
from mindaid.tools.sdmh.tags import Tag

_ID_LENGTH = 12


class Saved(BaseModel, frozen=True):
    # None if the entry could not be kept.
    id: str | None
    receipt: Receipt
    tags: list[Tag]


def write_entry(assistant: Assistant, person: Person, text: str) -> Saved:
    text = text.encode(errors="replace").decode().strip()  # JSON can carry half of an emoji.
    if not text:
        raise MindaidError("The entry is empty. Write something first.")
    if len(text) > MESSAGE_LIMIT:
        help_line = person.helplines.phrases()["crisis_line"]
        raise MindaidError(f"An entry holds {MESSAGE_LIMIT:,} characters. Save it in parts. In a crisis, {help_line}.")
    entry_id, today = new_id()[:_ID_LENGTH], person.local(assistant.clock()).date()
    phrases = Phrasebook(Conversation(), entry_id, person.helplines.phrases())
    try:
        tags, trouble = tags_in(person.settings, text), ""
    except MindaidError as error:
        tags, trouble = [], f"It has no tags. {error}"

    # Before saving, so that a full disk cannot stand between an entry and its reply.
    conversation = naming.FROM_THE_JOURNAL + entry_id
    is_urgent = has_suicide(tags) or assistant.is_urgent(person, conversation, text)
    answer = assistant.reply(person, conversation, text) if is_urgent else None
    urgent = answer and Receipt(reply=answer.reply, risk=answer.risk, conversation=conversation)
    try:
        person.vault.put(NOTE, _note(text, tags, today), entry_id)
    except MindaidError as error:
        if urgent is None:
            raise
        unsaved = urgent.model_copy(update={"reply": f"{urgent.reply}\n\nThe entry was not saved. {error}"})
        return Saved(id=None, receipt=unsaved, tags=[])
    said = ["Saved.", trouble, *(move.text for move in (naming.entry_reply(phrases, person, tags) if tags else []))]
    return Saved(id=entry_id, receipt=urgent or Receipt(reply=" ".join(filter(None, said))), tags=tags)


def _note(text: str, tags: list[Tag], today: date) -> Note:
    return Note(date=today, text=text, tags=[KeptTag(**tag.model_dump(), date=today) for tag in tags])
