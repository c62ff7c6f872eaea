"""In the chat: tags a long message, and names a practical burden beside the supportive reply."""

from contextlib import suppress

from mindaid.agents.determinants import notes
from mindaid.agents.determinants.tagging import has_suicide, tags_in
from mindaid.agents.person import Person
from mindaid.agents.phrasebook import Phrasebook
from mindaid.agents.plan import Move, Plan
from mindaid.agents.turn import Turn
from mindaid.infra.errors import MindaidError
from mindaid.infra.text import is_question, join_words
from mindaid.tools.sdmh.tags import SHORTEST_ESSAY, SUICIDE, Tag
from mindaid.tools.sdmh.taxonomy import Determinant, load_taxonomy

# The id of a conversation that a journal entry began starts with this.
FROM_THE_JOURNAL = "journal-"
# A tag can be removed quietly, but a wrong guess said aloud derails the conversation.
_SURE_ENOUGH_TO_SAY = 0.7
_MOST_NAMED = 3
_TELLING = ("share", "advice", "vent")


def read_message(turn: Turn) -> None:
    """Runs after the screen. A crisis reply never waits for the tagger, and no reply fails because of it."""
    crisis = turn.state.crisis
    is_an_entry = turn.conversation_id.startswith(FROM_THE_JOURNAL) and not turn.state.turns
    if turn.screening.risk != "none" or crisis.active or turn.state.guided:
        return
    if len(turn.text) >= SHORTEST_ESSAY or is_an_entry:
        with suppress(MindaidError):
            turn.tags = tags_in(turn.person.settings, turn.text)
    if has_suicide(turn.tags) and "suicide" not in crisis.handled:
        turn.screening = turn.screening.model_copy(update={"risk": "concern", "kinds": ["suicide"], "cues": []})


def with_burden_named(turn: Turn, planned: Plan) -> Plan:
    tags = [tag for tag in turn.tags if tag.label != SUICIDE]
    if not tags or turn.intent not in _TELLING:
        return planned
    with suppress(MindaidError):  # Saving the turn reports a full disk.
        notes.add_tags(turn.person, turn.conversation_id, tags, turn.now.date())
    burdens = _unsaid_burdens(turn, tags)
    # A passage from the library already points to help, and someone who is venting has asked for none.
    if not burdens or planned.passages or turn.state.listening.venting:
        return planned
    opening = [move for move in planned.moves if move.kind in ("acknowledge", "reflect")]
    closing = [move for move in planned.moves if move.kind in ("advise", "ask", "offer")]
    # Advice as well would be too much to take in, unless they asked. Its question would make no sense without it.
    if [move.kind for move in closing] == ["advise", "ask"] and not is_question(turn.text):
        closing = [turn.phrases.maybe("ask", "burden_ask")]
    pointers = [*_named(turn.phrases, turn.person, burdens), turn.phrases.maybe("inform", "tags_noted")]
    questions = [burden.question for burden in burdens if burden.question]
    moves = [*opening, *closing[:-1], *pointers, *closing[-1:]]
    return planned.model_copy(update={"route": "sdmh", "moves": moves, "choices": planned.choices or questions})


def _unsaid_burdens(turn: Turn, tags: list[Tag]) -> list[Determinant]:
    known = load_taxonomy(turn.person.settings.taxonomy).labels
    sure = {
        tag.label for tag in tags if tag.score >= _SURE_ENOUGH_TO_SAY and known[tag.label].is_shown_by(tag.evidence)
    }
    burdens = _practical(turn.person, sure)
    return [burden for burden in burdens if not turn.phrases.was_said(burden.help)][:_MOST_NAMED]


def _practical(person: Person, labels: set[str]) -> list[Determinant]:
    known = load_taxonomy(person.settings.taxonomy).labels
    return [one for label, one in known.items() if label in labels and one.burden and one.help]


def _named(phrases: Phrasebook, person: Person, burdens: list[Determinant]) -> list[Move]:
    """Only the first burden gets its local detail, or the reply would be a directory."""
    naming = phrases.say("refer", "burden_named", burdens=join_words([burden.burden for burden in burdens]))
    pointers = [help_for(person, burdens[0]), *(burden.help for burden in burdens[1:])]
    return [naming, *(Move(kind="refer", text=text) for text in pointers)]


def help_for(person: Person, determinant: Determinant) -> str:
    return f"{determinant.help} {determinant.local_help.get(person.profile.country or '', '')}".strip()


def entry_reply(phrases: Phrasebook, person: Person, tags: list[Tag]) -> list[Move]:
    """What the journal says of an entry that has tags. Each tag shows its own help beneath it."""
    if burdens := _practical(person, {tag.label for tag in tags}):
        return _named(phrases, person, burdens[:_MOST_NAMED])
    return [phrases.say("acknowledge", "entry_heavy")]
