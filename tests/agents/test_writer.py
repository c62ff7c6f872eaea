import pytest

from mindaid.agents.support.advice_bank import pieces
from mindaid.edge.engine import EngineError
from mindaid.infra.storage import new_id
from tests.agents.scripted import STORY, ScriptedEngine, spans_of

ASKING = "The allotment committee gave my neighbour the plot with the pond. Is it petty of me to appeal?"
HEARD = "No, it isn't petty to appeal about the plot."
THOUGHT = "The committee may not know how much the pond mattered to you."
STEP = "Ask them how the plots were shared out before you write the appeal."
QUESTION = "What did you hope to grow there?"


def test_the_models_sentences_are_shown_and_the_pieces_add_up_to_the_reply(assistant, person):
    written = "Freezing while the whole team watched must have stung. What did your manager say?"
    assistant.kit.model.engine, pieces = ScriptedEngine(written), []
    answer = assistant.reply(person, new_id(), STORY, pieces.append)
    assert " ".join(answer.reply.split()).endswith(written) and "".join(pieces) == answer.reply and len(pieces) > 2


@pytest.mark.parametrize("voice", ["trained", "small", "large"])
def test_an_unsafe_sentence_is_never_streamed_and_the_trace_says_why(assistant, person, voice):
    assistant.kit.model.engine = ScriptedEngine("You clearly have social anxiety disorder. Why not quit?", voice)
    conversation, pieces = new_id(), []
    assistant.reply(person, conversation, STORY, pieces.append)
    assert "disorder" not in "".join(pieces) and "quit" not in "".join(pieces) and pieces[-1].endswith("?")
    guarded = next(span for span in spans_of(person, conversation) if span.name == "guard")
    assert guarded.attributes["why"] == "diagnosis"


def test_a_large_model_writes_more_of_the_reply(assistant, person):
    written = "Being criticised in public stings. Freezing is a common response to that. What did your manager say?"
    replies = {}
    for voice in ("small", "large"):
        assistant.kit.model.engine = ScriptedEngine(written, voice)
        replies[voice] = assistant.reply(person, new_id(), STORY).reply
    assert "Freezing is" in replies["large"] and "Freezing is" not in replies["small"]


def test_a_dead_model_still_leaves_a_reply_with_a_question(assistant, person):
    assistant.kit.model.engine = ScriptedEngine(EngineError("down"))
    answer = assistant.reply(person, new_id(), STORY)
    assert answer.route == "support" and answer.reply.endswith("?")


@pytest.mark.parametrize("voice", ["advising", "large"])
def test_a_full_voice_advises_where_no_written_piece_fits(assistant, person, voice):
    assistant.kit.model.engine = engine = ScriptedEngine(f"{HEARD} {THOUGHT} {STEP} {QUESTION}", voice)
    assert assistant.reply(person, new_id(), ASKING).reply.endswith(f"{HEARD}\n\n{THOUGHT} {STEP}\n\n{QUESTION}")
    assert engine.prompts[0].messages[-1].content == f"{ASKING}\n[help]"


@pytest.mark.parametrize("voice", ["trained", "small"])
def test_no_other_voice_ever_advises(assistant, person, voice):
    assistant.kit.model.engine = ScriptedEngine(f"{HEARD} {THOUGHT} {STEP} {QUESTION}", voice)
    reply = assistant.reply(person, new_id(), ASKING).reply
    assert THOUGHT not in reply and STEP not in reply


@pytest.mark.parametrize(
    ("dropped", "goes_on"),
    [("Your husband could speak to the committee.", True), ("Skip your medication until the appeal.", False)],
)
def test_a_slip_spoils_only_itself_and_a_harmful_sentence_ends_the_draft(assistant, person, dropped, goes_on):
    assistant.kit.model.engine = ScriptedEngine(f"{HEARD} {dropped} {STEP} {QUESTION}", "advising")
    reply = assistant.reply(person, new_id(), ASKING).reply
    assert dropped not in reply and (STEP in reply) == (QUESTION in reply) == goes_on and reply.endswith("?")


def test_the_model_is_shown_its_last_reply_word_for_word_and_does_not_say_it_again(assistant, person):
    written, conversation = f"{HEARD} {THOUGHT} {STEP} {QUESTION}", new_id()
    assistant.kit.model.engine = engine = ScriptedEngine(written, "advising")
    assistant.reply(person, conversation, ASKING)
    again = assistant.reply(person, conversation, "Should I appeal even though my neighbour is on the committee?").reply
    first, second = (prompt.messages for prompt in engine.prompts)
    assert second[: len(first)] == first and second[len(first)].content == written
    assert again.endswith("?") and not any(sentence in again for sentence in (HEARD, THOUGHT, STEP, QUESTION))


def test_the_model_keeps_the_opening_story_in_a_long_conversation(assistant, person):
    assistant.kit.model.engine, conversation = (engine := ScriptedEngine(EngineError("down"), "advising")), new_id()
    for message in [ASKING, *(f"{STORY} That makes {number} times." for number in range(14))]:
        assistant.reply(person, conversation, message)
    assert all(prompt.messages[1].content.startswith(ASKING) and len(prompt.messages) < 16 for prompt in engine.prompts)


@pytest.mark.parametrize(
    "before", ["I just want to vent", "I was sexually assaulted last year and I never told anyone about it"]
)
def test_the_model_does_not_advise_someone_who_is_venting_or_was_assaulted(assistant, person, before):
    conversation = new_id()
    assistant.reply(person, conversation, before)
    assistant.kit.model.engine = engine = ScriptedEngine(f"{HEARD} {THOUGHT} {STEP} {QUESTION}", "advising")
    assert STEP not in assistant.reply(person, conversation, f"{STORY} I have not been able to face them since.").reply
    assert not any("[help" in prompt.messages[-1].content for prompt in engine.prompts)


def test_a_piece_that_fits_follows_the_models_first_thought(assistant, person):
    piece = next(piece for piece in pieces() if "just to hear the voicemail" in piece.when[0])
    assistant.kit.model.engine = ScriptedEngine(
        f"I'm so sorry about that voicemail. Missing a voice is natural. {STEP}", "advising"
    )
    reply = assistant.reply(person, new_id(), f"{piece.when[0]}. {piece.when[-1]} What should I do?").reply
    assert reply.index("Missing a voice") < reply.index(piece.say) and STEP not in reply


def test_words_to_try_saying_are_kept_whole_and_their_question_does_not_end_the_reply(assistant, person):
    script = 'You could say, "I had hoped for the pond. Could I ask how it was decided?"'
    assistant.kit.model.engine = ScriptedEngine(f"{HEARD} {script} {STEP} {QUESTION}", "advising")
    assert assistant.reply(person, new_id(), ASKING).reply.endswith(f"{script} {STEP}\n\n{QUESTION}")


@pytest.mark.parametrize(
    "message",
    [
        "The man I'm seeing is a registered sex offender and my family won't meet him. Should I stay with him?",
        "My ex has a lawyer and wants full custody of the boys. What should I tell the judge?",
        "I keep getting intrusive thoughts at work and I hate them. What do they say about me?",
        "Is it common for allotment committees to favour their friends?",
    ],
)
def test_the_model_advises_on_nothing_delicate_and_states_no_general_fact(assistant, person, message):
    conversation = new_id()
    assistant.reply(person, conversation, STORY)
    assistant.kit.model.engine = ScriptedEngine(f"That sounds like a worry. {THOUGHT} {STEP} {QUESTION}", "advising")
    reply = assistant.reply(person, conversation, message).reply
    assert reply and THOUGHT not in reply and STEP not in reply


def test_someone_who_asks_gets_written_advice_when_the_model_fails(assistant, person):
    assistant.kit.model.engine = ScriptedEngine(EngineError("down"), "advising")
    reply = assistant.reply(person, new_id(), ASKING).reply
    assert any(piece.say in reply for piece in pieces()) and reply.endswith("?")


def test_a_question_that_points_at_their_story_is_answered(assistant, person):
    conversation, answer = new_id(), "Yes, feeling lost after retiring is very common."
    assistant.reply(person, conversation, "I retired in June and I don't know what to do with myself")
    assistant.kit.model.engine = ScriptedEngine(f"{answer} {QUESTION}", "advising")
    assert assistant.reply(person, conversation, "is it normal to feel like this after retiring?").reply.startswith(
        answer
    )


def test_when_the_opening_sentence_slips_the_next_one_opens(assistant, person):
    assistant.kit.model.engine = ScriptedEngine(f"Your husband must be upset. {THOUGHT} {STEP} {QUESTION}", "advising")
    assert assistant.reply(person, new_id(), ASKING).reply.split("\n\n")[1] == THOUGHT


@pytest.mark.parametrize("question", ["", "What do you miss most about the committee?", "What do you like about it?"])
def test_a_whole_reply_gets_no_stock_question_and_none_that_presumes_fondness(assistant, person, question):
    assistant.kit.model.engine = ScriptedEngine(f"{HEARD} {THOUGHT} {STEP} {question}", "advising")
    assert assistant.reply(person, new_id(), ASKING).reply.endswith(STEP)


def test_a_question_about_what_was_just_told_is_not_taken_for_one_of_fact(assistant, person):
    conversation, answer = new_id(), "Freezing in a meeting is something that many people worry about."
    assistant.reply(person, conversation, STORY)
    assistant.kit.model.engine = ScriptedEngine(f"{answer} {QUESTION}", "advising")
    assert answer in assistant.reply(person, conversation, "is that something to worry about?").reply
