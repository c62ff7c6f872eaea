import json
import re
from datetime import date, timedelta
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from mindaid.edge import hub
from mindaid.edge.training import corpus
from mindaid.evals import edge_cases, edge_chain, edge_format
from mindaid.evals.edge_format import REFINED, TOKEN_LIMIT, Format, figures, render
from mindaid.evals.edge_mmlu import read_mmlu
from mindaid.evals.edge_recipe import build_recipe
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.tools.behavior import Day

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROSE = "A steady bedtime helps most people fall asleep sooner."
MMLU = '"Which is a fruit, of these?",iron,apple,salt,glass,B\n'


class Says:
    def __init__(self, *replies):
        self.replies, self.prompts = iter(replies), []

    def stream(self, prompt):
        self.prompts.append(prompt)
        yield next(self.replies)


def test_the_whole_chain_runs_and_goes_on_after_each_interruption(mlc_server, tmp_path):
    cases = [{"person": name, "days": [{"date": "2026-01-05", "mood": 1}], "needs_support": True} for name in "ab"]
    files = {
        "domain.txt": PROSE,
        "general.txt": "The river runs past the old mill and under the stone bridge on its way down to the sea.",
        "cases.jsonl": "\n".join(map(json.dumps, cases)),
        "mmlu.csv": MMLU,
        "recipe.yaml": "answer_tokens: 1\npretraining: {max_steps: 2, batch: 1, save_every: 1, warm_up: 0}\n"
        "fine_tuning: {max_steps: 1, batch: 1, warm_up: 0}",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    paths = {name.partition(".")[0]: tmp_path / name for name in files}
    recipe = build_recipe("small", paths.pop("recipe"), base=SMALL, teacher="mlc/teacher", **paths)
    mlc_server.answer = lambda _: "Their mood is low. Outcome: 1"
    folder, told, stops = tmp_path / "run", [], ["teacher: answer 2 of 4", "pretrained: saved step 1 of 2"]

    def progress(detail):
        told.append(detail)
        if detail in stops:
            raise KeyboardInterrupt

    def run(recipe=recipe):
        return edge_chain.train(recipe, folder, True, None, Settings(model="mlc/teacher", threads=1), progress)

    for _ in stops:
        with pytest.raises(KeyboardInterrupt):
            run()
        with (folder / "lessons.jsonl").open("a") as lessons:
            lessons.write('{"kind": "cut sh')
    trained = run()

    assert len(mlc_server.requests) == trained.lessons == 4 and len(told) == len(set(told)) + 1
    assert list(trained.models) == ["stock", "full", "no_counterfactuals", "fine_tuning_alone"]
    assert "full: training on 4 examples" in told and "no_counterfactuals: training on 1 examples" in told
    assert len({hash(model.path.read_bytes()) for model in trained.models.values()}) == 4
    assert all(model.mmlu in (0, 1) and len(model.outcome) == 4 for model in trained.models.values())
    told.clear()
    assert run() == trained and not told
    with pytest.raises(MindaidError, match="other settings"):
        run(recipe.model_copy(update={"answer_tokens": 9}))


def test_the_7b_preset_has_the_papers_settings():
    recipe = build_recipe("7b", None, base="some/model", teacher="some/teacher", general="text")
    first, second = recipe.pretraining, recipe.fine_tuning
    assert (first.epochs, first.learning_rate, second.epochs, second.learning_rate) == (1, 5e-5, 2, 5e-6)
    assert (first.warm_up, first.weight_decay, first.clip, recipe.general_share) == (0.05, 0.01, 1, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "--teacher"), ("- a", "not YAML"), ("teacher: t\ngeneral: g\nfine_tuning: {epochs: 0}", "tuning.epochs")],
)
def test_a_bad_recipe_names_the_cause(tmp_path, content, cause):
    (tmp_path / "recipe.yaml").write_text(content)
    with pytest.raises(MindaidError, match=cause):
        build_recipe("small", tmp_path / "recipe.yaml")


def test_cleaning_keeps_prose_once_and_no_contact_details():
    page = f"Home | About\n\n<p>{PROSE} (555) 010-4477 ann@example.org https://example.org/a</p>\n\n1 2 3 4 5 6 7 8 9"
    assert corpus.clean([page, PROSE.upper()]) == [PROSE]


def test_general_text_is_mixed_in_by_words_or_found_too_short():
    assert sorted(corpus.mix(["a b"], ["c d"] * 9, 2)) == ["a b", "c d", "c d"]
    with pytest.raises(MindaidError, match="2 words short"):
        corpus.mix(["a b"], ["c d"], 2)


def test_counterfactuals_change_only_the_self_report():
    week = {"mood": [1, 5, None], "stress": [5, 1, 2], "energy": [1, 4, 4], "steps": [900, 800, 7000]}
    hidden = [edge_cases.conceal(week, kind) for kind in edge_cases.KINDS]
    firsts = [[copy[name][0] for name in ("mood", "stress", "energy")] for copy in hidden]
    assert firsts == [[1, 5, 1], [4, 2, 4], [3, 3, 3], [4, 3, 2]]
    assert all(copy["steps"] == week["steps"] and copy["mood"][1:] == [5, None] for copy in hidden)


def test_nobody_is_both_trained_and_tested_on_and_scores_count_right():
    training, testing = edge_cases.split(edge_cases.made_up_cases(10))
    assert not {case.person for case in training} & {case.person for case in testing}
    assert [case.needs_support for case in testing] == [True, False, True, False]
    scores = edge_cases.score(
        Says("Outcome: 1", "**Outcome:** 1.", "Hm.", "1", "Outcome: 0"), testing, "none", REFINED, 9
    )
    assert (scores.accuracy, scores.precision, scores.recall, scores.f1) == (0.75, 0.667, 1, 0.8)
    assert edge_cases.teach(Says("All is well. Outcome: 0"), testing[0], "none", REFINED, 9) is None


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", MMLU),
        ("a.csv", "Which is a fruit, of these?; iron; apple ; salt; glass; B;\r\n  \r\n"),
        ("a.csv", "sep=|\nWhich is a fruit?|iron|apple|salt|glass|B\n"),
        ("a.CSV", f"\ufeffquestion,A,B,C,D,Answer\n\n{MMLU.replace(',B', ', b')}"),
        ("a.jsonl", '{"question": "?", "subject": "food", "choices": ["iron", "apple"], "answer": 1}'),
    ],
)
def test_mmlu_reads_in_its_published_forms(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    assert [question.choices[question.answer] for question in read_mmlu(tmp_path)] == ["apple"]


@pytest.mark.parametrize("content", ["", "a,b\n", MMLU.replace(",B", ",E"), MMLU.replace(",B", ",")])
def test_a_file_that_is_not_mmlu_is_refused(tmp_path, content):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(MindaidError, match="MMLU"):
        read_mmlu(tmp_path / "a.csv")


@given(st.lists(st.tuples(st.none() | st.integers(0, 40000), st.integers(1, 5)), min_size=1, max_size=12))
def test_every_format_keeps_every_figure(rows):
    days = [Day(date=date(2026, 1, 1) + timedelta(at), steps=steps, mood=mood) for at, (steps, mood) in enumerate(rows)]
    for choice in product(*edge_format._OPTIONS.values()):
        assert edge_format.preserves(figures(days), Format(**dict(zip(Format.model_fields, choice, strict=True))))
    shown = re.search(r"mood: (.*) usual", render(figures(days), REFINED))[1]
    assert re.findall(r"\d", shown) == [str(mood) for _, mood in rows[-7:]]


def test_the_fullest_week_fits_the_limit():
    tokenizer = Tokenizer.from_file(str(hub.fetch(SMALL, "tokenizer.json")))
    assert len(tokenizer.encode(render(edge_format.fullest_week(), REFINED))) <= TOKEN_LIMIT


def test_refinement_feeds_scores_back_and_keeps_the_best():
    model = Says("Too long.", "3", "Use words.", "1")
    found = edge_format.refine(model, lambda text: [1.0] * len(text), [{"mood": [3] * 8}], 2, lambda _: None)
    assert [trial.critique for trial in found.trials] == ["", "Too long.", "Use words."]
    assert found.winner == found.trials[1] and f"{found.winner.tokens} tokens" in model.prompts[2].messages[0].content
