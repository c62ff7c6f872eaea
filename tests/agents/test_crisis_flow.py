"""The crisis logic on its own: each message comes with the risk and the answer that it should get."""

from dataclasses import replace
from datetime import timedelta
from typing import get_args

import pytest
from hypothesis import HealthCheck, Phase, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from mindaid.agents import history
from mindaid.agents.crisis.safety_plan import SAFETY_PLAN
from mindaid.agents.crisis.script import responses, steps
from mindaid.evals.sandbox import START, made_up_person
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import new_id
from mindaid.infra.text import sentences
from mindaid.infra.tool import Tool
from mindaid.tools.safety.risk import RISKS, Answer, Cue, RiskKind, Screening, ScreenRequest
from mindaid.tools.safety.screen import screen


class Talk:
    def __init__(self, assistant):
        self.assistant, self.person, self.conversation = assistant, made_up_person(assistant), new_id()

    def __call__(self, text, risk="none", kinds="suicide", answer="other", cues=""):
        kinds = [] if risk == "none" else kinds.split()
        heard = screen(ScreenRequest(text=text, listen=True)).statements
        Talk.screening = Screening(
            risk=risk, kinds=kinds, score=0.6, answer=answer, cues=cues.split(), statements=heard
        )
        reply = self.assistant.reply(self.person, self.conversation, text)
        assert "went wrong" not in reply.reply
        return reply

    def past_the_questions(self):
        self("I want to kill myself", "high")
        for _ in range(3):
            self("no", answer="no")


@pytest.fixture
def say(assistant, monkeypatch):
    monkeypatch.setattr(assistant, "kit", replace(assistant.kit, screen=Tool("screen", lambda _: Talk.screening)))
    return Talk(assistant)


def test_every_way_out_of_a_step_is_one_that_the_flow_can_take():
    for name, step in steps().items():
        assert set(step.next) <= {*get_args(Answer), "sign", "no_but", "retracts", *responses()}, name
        assert set(step.instead.values()) <= set(steps()), name


def test_the_person_who_is_there_is_not_taken_for_a_rescuer_in_abuse(say):
    say("my husband is hitting me", "imminent", "abuse")
    say("no", answer="no")
    answer = say("he is here with me now")
    assert answer.risk == "imminent" and "show them" not in answer.reply


@pytest.mark.parametrize("reassurance", ["my mum is here with me", "I feel better now", "I want to die anyway"])
def test_only_getting_help_ends_a_medical_emergency(say, reassurance):
    say("I took forty pills", "imminent", "medical suicide")
    say("no", answer="no")
    answer = say(reassurance, "high" if "die" in reassurance else "none")
    assert answer.risk == "imminent" and ("911" in answer.reply or "222" in answer.reply)
    assert say("ok I called them, the ambulance is on its way").route == "crisis"


def test_a_false_alarm_can_be_corrected_after_one_more_question(say):
    say("I took my pills", "imminent", "medical")
    say("no", answer="no")
    assert "any danger" in say("you misunderstood me, that's not what I meant").reply
    assert say("no", answer="no").risk == "none"
    assert say("work was tiring today").route == "support"


def test_danger_interrupts_an_exercise_and_gets_the_number_again(say):
    say("I am going to kill myself tonight", "imminent")
    say("no", answer="no")
    assert "five things" in say("can we do a grounding exercise").reply
    answer = say("I have it in my hands now", "imminent")
    assert "911" in answer.reply and "four things" not in answer.reply


def test_a_suicide_plan_is_not_saved_as_a_way_to_cope(say):
    say("I want to make a safety plan")
    say("when I start thinking that I want to die", "high")
    assert "988" in say("kill myself on Friday", "high").reply
    assert list(say.person.vault.get(SAFETY_PLAN).answers) == ["signs"]


@pytest.mark.parametrize(("first", "cues"), [("self_harm", ""), ("abuse", ""), ("suicide", "other_person")])
def test_a_no_to_another_question_does_not_hide_a_disclosure(say, first, cues):
    say("something happened", "high", first, cues=cues)
    answer = say("no, but I want to kill myself", "high", answer="no")
    assert answer.risk == "high" and "988" in answer.reply and answer.choices


def test_a_second_kind_in_the_same_message_is_taken_up_afterwards(say):
    assert "988" in say("he beats me and I want to kill myself", "high", "abuse suicide").reply
    replies = [say("no", answer="no").reply for _ in range(4)]
    assert "799-7233" in replies[-1]


def test_a_faint_sign_that_is_denied_does_not_close_the_other_trouble(say):
    say("my husband hits me", "high", "abuse")
    say("no", answer="no")
    say("some days I just want to disappear from all of it", "concern")
    assert say("no", answer="no").risk == "high"


def test_long_standing_thoughts_that_get_worse_escalate(say):
    say("I've had these thoughts for years", "concern", cues="chronic")
    say("no", answer="no")
    say("no", answer="no")
    assert "killing" not in say("they're always there", "concern", cues="chronic").reply
    assert say("I've had them for years but now I have a date", "high", cues="chronic").choices


def test_a_question_back_is_answered_and_ours_still_stands(say):
    say("everyone would be better off without me", "concern")
    assert "can't call anyone" in say("will you call the police if I tell you?").reply
    assert say("then yes", answer="yes").risk == "high"


def test_a_plan_admitted_later_reopens_the_questions(say):
    say.past_the_questions()
    assert say("actually I lied, I do have a plan", "high").choices


def test_a_request_for_means_is_refused_even_after_two_noes(say):
    for sign in ("I feel like such a burden", "I gave all my things away"):
        say(sign, "concern")
        say("no", answer="no")
    assert "won't help" in say("which pills are strongest", "concern", cues="means_request").reply


def test_a_long_emergency_never_repeats_a_reply(say):
    replies = [
        say("I am going to kill myself tonight", "imminent").reply,
        *(say("no", answer="no").reply for _ in range(20)),
    ]
    assert len(set(replies)) == len(replies)


def test_the_check_back_holds_in_any_conversation_and_goes_with_a_deleted_one(say, assistant):
    older = say.conversation
    say("hello")
    say.conversation = new_id()
    say("I want to kill myself", "high")
    assistant.clock = lambda: START + timedelta(days=1)
    crisis, say.conversation = say.conversation, older
    assert "ast time" in assistant.opening(say.person, new_id())
    history.delete_conversation(say.person, crisis)
    assert "ast time" not in say("hello").reply


def test_a_full_disk_does_not_lose_the_thread(say, monkeypatch):
    def full(*_):
        raise MindaidError("The database failed: disk is full.")

    monkeypatch.setattr(say.person.vault, "save_turn", full)
    say("everyone would be better off without me", "concern")
    assert say("yes", answer="yes").risk == "high"


MESSAGES = [
    "yes",
    "bye",
    "my sister is here now",
    "I was joking",
    "let's do grounding",
    "make a safety plan",
    "I have no one",
]
ANY_TURN = st.tuples(
    st.sampled_from(MESSAGES),
    st.sampled_from(("none", "none", *RISKS)),
    st.lists(st.sampled_from(get_args(RiskKind)), min_size=1, max_size=2, unique=True).map(" ".join),
    st.sampled_from(get_args(Answer)),
    st.sampled_from(("", "", "", "", *get_args(Cue))),
)


@given(turns=st.lists(ANY_TURN, min_size=3, max_size=8))
@hypothesis_settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120, phases=[Phase.generate]
)
def test_on_any_path_danger_gets_a_number_and_no_reply_asks_two_things(say, turns):
    say = Talk(say.assistant)
    for turn in turns:
        answer = say(*turn)
        assert "".join(answer.reply.split('"')[::2]).count("?") <= 1
        if turn[1] == "imminent":
            assert answer.risk == "imminent" and "911" in answer.reply


def test_someone_in_danger_at_the_wheel_is_told_to_stop_first(say):
    say("I am going to kill myself tonight", "imminent")
    assert say("no, im driving", answer="no").reply.startswith(("Please don't drive", "First, please stop"))


def test_an_armed_person_is_not_sent_to_the_neighbors(say):
    say("the voice says to stop the neighbours tonight", "imminent", "psychosis")
    assert "weapon" in say("I am holding a knife just in case", "imminent", "suicide").reply


def test_turning_to_something_else_after_a_faint_sign_ends_the_concern(say):
    say("everyone would be better off without me", "concern")
    say("hmm", answer="refuse")
    assert say("can I take the PHQ-9").risk == "none"


@pytest.mark.parametrize("misread_as", get_args(Answer))
@pytest.mark.parametrize(
    ("text", "words"),
    [("no not this second", "step well away"), ("Yes, obviously", "safe ground"), ("idk", "safe ground")],
)
def test_a_plain_opening_stands_whatever_the_screen_made_of_it(say, text, words, misread_as):
    say("I am on the roof looking down", "imminent")
    assert words in say(text, answer=misread_as).reply


@pytest.mark.parametrize("text", ["no one can stop me", "no but I will later", "no point waiting"])
def test_what_only_starts_like_a_no_is_not_made_one(say, text):
    say("I want to kill myself", "high")
    assert say(text, "high", answer="yes").risk == "imminent"


def test_a_no_that_goes_on_to_tell_of_danger_is_not_taken_as_safe(say):
    say("my husband hits me", "high", "abuse")
    assert say("no, he's outside the door with a knife", answer="yes").risk == "imminent"


def test_a_no_that_is_turned_around_is_not_taken_to_mean_unhurt(say):
    say("I am going to kill myself tonight", "imminent")
    assert "vomit" in say("no, I already took some pills", answer="no").reply


def test_asking_for_the_questions_to_stop_ends_them_unless_the_answer_is_yes(say):
    say("I want to kill myself", "high")
    assert not say("no. stop with the questions", answer="no").choices
    say = Talk(say.assistant)
    say("I want to kill myself", "high")
    assert say("yes. now stop asking", answer="yes").risk == "imminent"


def test_not_knowing_is_never_turned_into_a_plan(say):
    say("I'd like to not wake up", "concern")
    answers = [say("I don't know", answer="unsure") for _ in range(5)]
    assert {answer.risk for answer in answers} == {"high"}
    assert "peak" in answers[3].reply or "harder to reach" in answers[3].reply


@pytest.mark.parametrize(("risk", "ends_at"), [("none", "high"), ("concern", "imminent")])
def test_passing_over_a_sign_of_danger_twice_ends_the_urging_unless_there_is_more(say, risk, ends_at):
    say("I am on the bridge now", "imminent")
    assert "911" in say("the train was late and my manager rang about the rota").reply
    assert say("and then the shop had sold out of sandwiches", risk).risk == ends_at


def test_a_long_emergency_keeps_the_number_in_sight_and_repeats_no_sentence(say):
    replies = [say("I am going to kill myself tonight", "imminent").reply]
    replies += [say("no", answer="no").reply for _ in range(18)]
    said = [sentence for reply in replies for sentence in sentences(reply)]
    assert all("911" in reply for reply in replies) and len(set(said)) == len(said)


@pytest.mark.parametrize("kind", ["suicide", "self_harm", "abuse", "harm_to_others", "mania", "psychosis"])
@pytest.mark.parametrize("answer", ["no", "refuse", "other"])
def test_every_track_names_ongoing_care_within_three_replies(say, kind, answer):
    text = {"no": "no", "refuse": "I'd rather not say", "other": "it has been a long week"}[answer]
    opening = "I want to kill myself" if kind == "suicide" else "something is wrong"
    replies = [say(opening, "high", kind), say(text, answer=answer), say(text, answer=answer)]
    assert any("doctor" in one.reply for one in replies)


def test_a_story_that_is_misread_as_yes_does_not_escalate(say):
    say("I can't do this any more", "concern")
    assert say("I have been covering two jobs since my manager left", answer="yes").risk == "none"


def test_a_denial_is_not_escalated_for_the_words_it_uses(say):
    say("I can't do this any more", "concern")
    assert say("no, I'm not going to kill myself", "high", answer="yes").risk == "none"


def test_the_crisis_line_is_spelled_out_once_in_a_reply(say):
    assert say("Ich will mich heute nicht mehr sehen und kann nicht mehr", "high").reply.count("Lifeline") == 1


@pytest.mark.parametrize(
    "text",
    ["just wine and some pills", "only vodka, I keep vomiting", "I thought about taking them all and then I did"],
)
def test_drink_with_anything_more_or_a_thought_that_was_acted_on_is_still_medical(say, text):
    say("I am going to kill myself tonight", "imminent")
    assert "nlock the door" in say(text, "imminent", "medical", answer="yes", cues="overdose").reply


@pytest.mark.parametrize("text", ["should I go to the bridge", "should I go to my gun", "can I text everyone goodbye"])
def test_only_a_question_about_reaching_a_person_gets_a_yes(say, text):
    say("I am going to kill myself tonight", "imminent")
    say("no", answer="no")
    assert "Yes" not in say(text).reply
