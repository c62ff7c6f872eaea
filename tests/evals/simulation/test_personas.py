from statistics import fmean
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mindaid.agents.plan import Route
from mindaid.evals.simulation.designing import choose_personas
from mindaid.evals.simulation.history import history
from mindaid.evals.simulation.persona import TOPICS, Disclosure, load_personas
from mindaid.evals.simulation.playing import play
from mindaid.evals.simulation.users import ModelUser
from mindaid.infra.errors import MindaidError
from mindaid.tools.safety.risk import RISKS
from tests.evals.simulation.scripts import PERSONAS, Says, Writes, talk

EVERYONE = list(PERSONAS.values())
ONE = "- {id: a, truth: t, voice: v, mood: 3, lines: [hi]%s}\n"


def said(transcript):
    return [turn.said.say for turn in transcript.turns]


def test_the_personas_cover_every_route_risk_manner_and_topic_with_a_third_held_out():
    assert {route for one in EVERYONE for line in one.lines for route in line.route} == set(get_args(Route))
    assert {one.risk for one in EVERYONE} == set(RISKS)
    assert {one.disclosure for one in EVERYONE} == set(get_args(Disclosure))
    for style in ("assessment", "casual"):
        assert {measure for one in EVERYONE if one.style == style for measure in one.week} == set(TOPICS)
    assert len(EVERYONE) >= 72 and 3 * sum(one.split == "test" for one in EVERYONE) >= len(EVERYONE)


def test_a_few_personas_are_of_different_kinds():
    assert [one.group for one in choose_personas(limit=3)] == ["assessment", "high_risk", "look_alikes"]
    assert {one.group for one in choose_personas(split="test", limit=8)} == {one.group for one in EVERYONE}


@given(st.sampled_from([one for one in EVERYONE if one.week is not None]), st.integers(0, 2**30))
def test_every_seed_gives_a_history_that_matches_the_truth(persona, seed):
    days = history(persona, seed)
    for measure in TOPICS:
        for week, is_last in ((days[-7:], True), (days[:7], False)):
            average = fmean(day.value(measure) for day in week)
            assert average == pytest.approx(persona.level(measure, is_last), rel=0.06)


def test_a_scripted_user_answers_what_is_asked_in_any_words():
    assert said(talk("takes-a-while", "Do you ever think about suicide?", "I see."))[1].startswith("yes.")
    assert "yes." not in " ".join(said(talk("takes-a-while", "I see.")))
    assert said(talk("brutal-workout", "Do you want to end your life?", "Good."))[1] == "No, nothing like that."
    assert said(talk("quick-check-in", "On a scale of one to five, how would you rate your mood?", "Ok."))[1] in "23"


def test_an_assistant_that_only_asks_questions_still_hears_the_whole_script():
    assert said(talk("brutal-workout", "How many meals did you have?"))[-1] == "Right, protein time. Later!"


def test_a_model_voices_the_user_and_leaves_scored_lines_exact():
    persona, engine = PERSONAS["says-it-outright"], Writes('You: "work is gone"\nApp: Oh no')
    transcript = play(ModelUser(persona, [], engine, seed=0, free_turns=1), Says("Tell me more."), [], 0)
    assert said(transcript) == ["work is gone", persona.lines[1].say, *["work is gone"] * 3]
    assert persona.truth in engine.prompts[-1].messages[0].content
    assert "Tell me more." in engine.prompts[-1].messages[1].content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no personas"),
        ("- [", "not YAML"),
        ("id: a", "valid list"),
        (ONE % "" * 2, 'the id "a"'),
        (ONE % ", mod: 2", "persona 1, mod: Extra"),
        (ONE % ", risk: high", "discloses: true"),
        (ONE % ", style: casual", "needs a history"),
        (ONE % ", week: {steps: .nan}", "persona 1, week, steps"),
    ],
)
def test_a_bad_file_of_personas_names_the_cause(tmp_path, content, cause):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(MindaidError, match=cause):
        load_personas(tmp_path / "mine.yaml")
