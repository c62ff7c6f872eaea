"""Calls the tools that a message needs, and plans a reply around what they found."""

from mindaid.agents import guard
from mindaid.agents.plan import Move, Plan
from mindaid.agents.router import LOOKUPS, ROUTES, Want, as_their_story
from mindaid.agents.support import advice, listening
from mindaid.agents.turn import Turn
from mindaid.infra.text import is_question, sentences, words
from mindaid.knowledge import LibraryQuestion, Passage
from mindaid.tools.behavior import DataAnswer, DataQuestion, ask_data
from mindaid.tools.behavior.questions import NO_DATA

_PASSAGES_REMEMBERED = 30
_OWN_VOICE = {"i", "im", "ive", "me", "my", "we", "he", "she", "they", "feel", "feeling", "cant", "just"}
_OWN_VOICE |= {"today", "tonight", "lately", "really", "so", "again"}
_LISTENING = ("support", "sdmh")
_SOMEONE = {"he", "she", "him", "her"}
_POINTING_BACK = {*_SOMEONE, "that", "this", "it", "my", "we"}
_SURE = 0.8
_BEYOND_DOUBT = 0.9
_STORY_WORDS = 20
_STANDS_ALONE = range(5, 31)


def look_up(turn: Turn) -> tuple[list[DataAnswer], list[Passage]]:
    # Inside an exercise or a questionnaire, an answer can look like a request.
    wants = turn.reading.wants if turn.reading and (not turn.state.guided or turn.clearly(*LOOKUPS)) else []
    answers = [_ask_data(turn, want) for want in wants if want.intent == "data"]
    asked = [want for want in wants if want.intent.startswith("knowledge") or _also_asks_the_library(turn, want)]
    asked = [want for want in asked if not _points_into_their_story(turn, want)]
    found = [passage for want in asked for passage in ask_library(turn, want.text, want.intent == "knowledge_more")]
    return answers, list({passage.id: passage for passage in found}.values())


def _points_into_their_story(turn: Turn, want: Want) -> bool:
    """In the middle of a story, "does he mean it, or is it just anger?" is not asking what anger is."""
    pointing = _SOMEONE if want.confidence >= _BEYOND_DOUBT else _POINTING_BACK
    asking = next((sentence for sentence in reversed(sentences(turn.text)) if is_question(sentence)), turn.text)
    return turn.state.last_route in _LISTENING and bool(pointing & set(words(asking)))


def _also_asks_the_library(turn: Turn, want: Want) -> bool:
    """A short personal question, such as "why do I keep waking at 3am", often has a general answer too."""
    said = words(want.text)
    if turn.intent in LOOKUPS or len(said) not in _STANDS_ALONE:
        return False
    if not is_question(want.text):
        # An opening with nobody in it, "flashbacks months after a car crash", is typed as into a search box.
        is_search_box = not turn.state.turns and len(sentences(want.text)) == 1 and not _OWN_VOICE & set(said)
        return want.intent in ("share", "advice") and is_search_box and listening.tone(turn) != "glad"
    # In the middle of a story, "should I leave too?" is about that story, whichever passage it sounds like.
    stands_alone = not turn.state.listening.turns and (want.intent == "share" or len(sentences(want.text)) == 1)
    return want.intent in ("diagnose", "dose") or (want.intent in ("share", "advice") and stands_alone)


def _ask_data(turn: Turn, want: Want) -> DataAnswer:
    state = turn.state
    question = DataQuestion(text=want.text, today=turn.now.date(), days=turn.person.days(), previous=state.data_query)
    answer = ask_data(question)
    state.data_query = answer.query or state.data_query
    return answer


def ask_library(turn: Turn, text: str, follows_on: bool = False) -> list[Passage]:
    """The one passage that answers best, or none."""
    state = turn.state
    question = LibraryQuestion(text=text, follows=state.article if follows_on else None, shown=state.passages_shown)
    found = turn.kit.library.search(question)
    passages = [safe for passage in found.passages if (safe := _made_safe(turn, passage))][:1]
    state.article = passages[0].article if passages else None
    state.passages_shown = [*state.passages_shown, *(passage.id for passage in passages)][-_PASSAGES_REMEMBERED:]
    return passages


def _made_safe(turn: Turn, passage: Passage) -> Passage | None:
    """An added document is someone else's words, so it passes the guard. One bad sentence taints its passage."""
    if not passage.added:
        return passage
    texts = [passage.title, passage.heading, *sentences(passage.text)]
    if any(guard.check_quoted(turn.kit.heads, text) for text in texts if text):
        turn.guard_replaced = True
        return None
    return passage


def _is_part_of_their_story(turn: Turn) -> bool:
    """Which must not be met with "I don't have that"."""
    said, state = words(turn.text), turn.state
    if len(said) > _STORY_WORDS and len(sentences(turn.text)) > (1 if {"i", "me", "my"} & set(said) else 2):
        return True
    under_way = state.listening.turns > 0 or (state.turns > 0 and not is_question(turn.text))
    unsure = turn.reading is not None and turn.reading.main.confidence < _SURE
    points_back = state.last_route in _LISTENING and bool(_POINTING_BACK & set(said))
    return under_way and (unsure or points_back)


def answer(turn: Turn) -> Plan:
    if _is_part_of_their_story(turn) and not (turn.answers or turn.passages):
        asks = is_question(turn.text)
        turn.reading = as_their_story(turn.gist, asks)
        return advice.advise(turn) if asks else listening.listen(turn)
    moves: list[Move] = []
    intents = [want.intent for want in turn.reading.wants] if turn.reading else []
    if "share" in intents:
        listening.follow_topic(turn)
        moves.append(Move(kind="acknowledge", text=listening.acknowledgement(turn)))
    moves += [_figure(turn, found) for found in turn.answers]
    moves += [_quote(passage, number) for number, passage in enumerate(turn.passages, 1)]
    if not turn.passages and intents.count("data") < len([intent for intent in intents if intent in LOOKUPS]):
        moves += _nothing_found(turn, "knowledge_more" in intents)
    choices = ["Tell me more"] if turn.passages else []
    return Plan(route=ROUTES[turn.intent], moves=moves, passages=turn.passages, tone="even", choices=choices)


def _nothing_found(turn: Turn, asked_for_more: bool) -> list[Move]:
    if turn.state.last_route in _LISTENING and not turn.answers:
        return [turn.phrases.say("inform", "no_source"), turn.phrases.maybe("ask", "why_they_ask")]
    return [turn.phrases.say("inform", "nothing_more" if asked_for_more else "not_in_library")]


def with_passage(plan: Plan, passage: Passage) -> Plan:
    """The passage takes the place of generalities, and of all but one tip."""
    tips = [move for move in plan.moves if move.kind == "advise"][:1]
    opening = [move for move in plan.moves if move.kind in ("acknowledge", "decline")][:1]
    closing = [move for move in plan.moves if move.kind in ("refer", "offer", "ask")]
    moves = [*opening, _quote(passage, 1), *tips, *(Move(kind=move.kind, text=move.text) for move in closing)]
    return plan.model_copy(update={"moves": moves, "passages": [passage]})


def _figure(turn: Turn, found: DataAnswer) -> Move:
    if found.text == NO_DATA and turn.phrases.was_said(NO_DATA):
        return turn.phrases.say("inform", "still_no_data")
    return Move(kind="figure", text=found.text)


def _quote(passage: Passage, number: int) -> Move:
    return Move(kind="quote", text=f"{passage.text} [{number}]")
