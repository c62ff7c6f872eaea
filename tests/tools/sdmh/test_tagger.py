import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mindaid.evals.sdmh import essays_file
from mindaid.infra.errors import MindaidError
from mindaid.tools.sdmh.annotated import read_annotated
from mindaid.tools.sdmh.study import evaluate
from mindaid.tools.sdmh.tagger import NETWORK, WEIGHTS, Tagger, open_tagger
from mindaid.tools.sdmh.taxonomy import load_taxonomy

EVICTED = "Our landlord is evicting us on Friday and we have nowhere to go."
QUIET = (
    "I walked to the market and bought some tulips. The bus was late, so I read a chapter of my book. "
    "In the evening my sister came over and we watched a film about penguins. "
)


def tags(text):
    return {tag.label: tag for tag in open_tagger().tag([text])[0].tags}


def test_the_shipped_tagger_has_the_gate_and_every_label_of_the_taxonomy():
    card = open_tagger().card
    assert (card.head, set(card.labels)) == ("mtcnn", set(load_taxonomy().labels))
    assert len(card.labels) == 13 and (WEIGHTS / NETWORK).stat().st_size < 40e6


def test_it_keeps_its_accuracy_on_the_development_essays():
    assert evaluate(open_tagger(), list(read_annotated([essays_file("dev")]))).macro_f1 >= 0.9


@pytest.mark.parametrize(
    "text",
    [
        "I've never had to worry about rent.",
        "Good news, I paid off the last of my debt and I start a new job on Monday!",
        "My neighbour was arrested last week and his wife is very upset.",
        "This spreadsheet is killing me.",
        "",
        " ... 123 \U0001f600",
    ],
)
def test_denial_good_news_and_other_peoples_troubles_get_no_tag(text):
    assert tags(text) == {}


@pytest.mark.parametrize("before", [0, 15, 30])
def test_one_sentence_is_found_anywhere_in_a_long_essay_and_is_its_evidence(before):
    found = tags(f"{QUIET * before}{EVICTED} {QUIET * (30 - before)}")
    assert found["housing_instability"].evidence == EVICTED
    assert set(found) <= {"housing_instability", "financial_instability"}


def test_evidence_stays_short_without_full_stops():
    text = f"{QUIET * 4}{EVICTED} {QUIET * 4}".replace(".", "").lower()
    evidence = tags(text)["housing_instability"].evidence
    assert evidence in text and len(evidence.split()) <= 44


def test_a_score_does_not_depend_on_the_other_texts():
    alone, together = open_tagger().tag([EVICTED])[0], open_tagger().tag([QUIET, EVICTED, "", "Hi"])[1]
    assert together.tags[0].score == pytest.approx(alone.tags[0].score, abs=0.005)


@settings(max_examples=20)
@given(st.text(st.characters(), max_size=200))
def test_any_text_can_be_tagged_and_evidence_is_part_of_it(noise):
    text = f"{EVICTED} {noise}\ud83d"
    assert all(tag.evidence in text and 0.5 <= tag.score <= 1 for tag in tags(text).values())


def test_a_folder_that_is_no_tagger_names_the_fix(tmp_path):
    with pytest.raises(MindaidError, match="sdmh train"):
        Tagger(tmp_path)
