import pytest

from mindaid.agents import guard
from mindaid.agents.support.advice_bank import pattern, pieces
from mindaid.agents.support.stakes import tells_of_assault
from mindaid.agents.support.topics import UNTROUBLED, topics
from mindaid.infra.storage import new_id


def given(assistant, *messages):
    """The piece in each reply, or None."""
    person, conversation = assistant.person(), new_id()
    replies = [assistant.reply(person, conversation, message).reply for message in messages]
    return [next((piece for piece in pieces() if piece.say in reply), None) for reply in replies]


def test_every_troubled_topic_has_broad_advice_to_fall_back_on():
    assert {piece.topic for piece in pieces() if piece.broad} == set(topics()) - set(UNTROUBLED)


def test_every_condition_is_a_pattern_with_known_shorthands():
    for piece in pieces():
        for need in filter(None, [*piece.needs, piece.unless]):
            assert not any(f"{{{word}" in pattern(need).pattern for word in "abcdefghijklmnopqrstuvwxyz"), need


def test_no_piece_gives_a_dose_markup_or_a_claim_to_be_human():
    # Some name "better off without you" on purpose, as a reason to get help.
    assert [piece.say for piece in pieces() if guard._broken_rule(piece.say, "always") not in (None, "method")] == []


def test_a_piece_is_not_used_when_what_it_assumes_was_not_said():
    voicemail = next(piece for piece in pieces() if "just to hear the voicemail" in piece.when[0])
    assert voicemail.suits("Dad died in May and I keep playing his voicemails")
    assert not voicemail.suits("Dad died in May and I keep visiting his allotment")


def test_a_particular_question_gets_a_particular_answer(assistant):
    (piece,) = given(assistant, "My aunt died and I can't afford a counselor for the grief. What should I do?")
    assert piece.topic == "grief" and "free" in piece.say and not piece.broad


def test_a_few_opening_words_are_listened_to_before_any_advice(assistant):
    first, second = given(assistant, "I feel really lonely", "I eat every meal alone and nobody ever calls me")
    assert first is None and second.topic == "loneliness"


def test_someone_who_is_venting_gets_no_advice(assistant):
    story = "My boss keeps piling work on me and takes the credit for all of it in front of everyone"
    assert given(assistant, "I just want to vent", story) == [None, None]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("I was sexually assaulted at college", True),
        ("I have no history of sexual abuse", False),
        ("My girlfriend was abused as a child", False),
        ("When my father died I was abused by an uncle", True),
        ("My sister was molested, and he abused me too", True),
        ("I've never been physically abused", False),
        ("I never told anyone I was raped", True),
    ],
)
def test_denying_an_assault_is_not_telling_of_one(text, told):
    assert tells_of_assault(text) == told


def test_a_story_that_no_topic_covers_gets_no_neighbouring_advice(assistant):
    story = "The allotment committee has given my neighbour the plot with the pond. How should I word my appeal?"
    assert given(assistant, story) == [None]
