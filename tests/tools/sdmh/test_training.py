from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from mindaid.evals.sdmh import essays_file
from mindaid.infra.errors import MindaidError
from mindaid.infra.text import words
from mindaid.tools.sdmh import study
from mindaid.tools.sdmh.annotated import Example, read_annotated
from mindaid.tools.sdmh.essays import Essay
from mindaid.tools.sdmh.tagger import TOKENIZER, WEIGHTS, Card, Tagger
from mindaid.tools.sdmh.taxonomy import load_taxonomy
from mindaid.tools.sdmh.training.fit import export
from mindaid.tools.sdmh.training.items import to_item
from mindaid.tools.sdmh.training.network import Network
from mindaid.tools.sdmh.training.recipe import Recipe, make_recipe
from mindaid.tools.sdmh.training.shipped import written_sources
from mindaid.tools.sdmh.windows import Packer

TRAINING = Path(__file__).parents[3] / "training"
SIGNS = {"pain": "My back aches.", "debt": "The bills are overdue."}


def tiny_encoder(folder, kind="bert"):
    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    torch.manual_seed(0)
    AutoModel.from_config(AutoConfig.for_model(kind, vocab_size=30522, **sizes)).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_file=str(WEIGHTS / TOKENIZER)).save_pretrained(folder)
    return str(folder)


def essays(count):
    random = Random(0)
    for number in range(count):
        labels = [label for label in SIGNS if random.random() < 0.4]
        text = " ".join([f"Day {number} began with rain and a slow walk into the town.", *map(SIGNS.get, labels)])
        yield Essay(id=str(number), text=text, labels=labels)


def test_a_study_trains_exports_and_gets_the_three_tests(tmp_path):
    recipe = Recipe(encoder=tiny_encoder(tmp_path / "encoder"), epochs=3, learning_rate=0.003)
    every = [*essays(70), Essay(id="short", text="Ouch.", labels=["pain"])]
    examples = study.labelled(every, "")
    report = study.train(every, recipe, tmp_path / "out", by_people=examples[:10], rewritten=examples[10:])
    assert report.tests["P1"].macro_f1 > 0.9
    # P2's essays leave the training set, and P3 keeps only what was held out.
    assert [test.essays for test in report.tests.values()] == [18, 10, 18]
    assert report.trained_on + report.too_short == 43
    assert study.evaluate(Tagger(tmp_path / "out"), examples[:10]) == report.tests["P2"]


@pytest.mark.parametrize(("kind", "head"), [("albert", "mtcnn"), ("roberta", "flat")])
def test_the_exported_network_agrees_with_torch_at_another_shape(tmp_path, kind, head):
    network = Network(tiny_encoder(tmp_path / "encoder", kind), head, 2).eval()
    tagger = export(network, Card(labels=list(SIGNS), encoder=kind, head=head), [], tmp_path)
    said = ["A longer first sentence, with more words in it.", *SIGNS.values(), "Yes."]
    inputs = network.packer.pack([[network.packer.tokens(sentence) for sentence in said]])
    exact = network(*map(torch.from_numpy, inputs.values()))[0].amax(0).detach().numpy()
    padded = tagger.read([" ".join(said), "A much longer text beside it. " * 12])[0]
    assert padded.logits == pytest.approx(exact, abs=0.02)


def test_a_sentence_has_a_target_only_where_its_source_can_tell():
    packer = Packer(Tokenizer.from_file(str(WEIGHTS / TOKENIZER)))
    example = Example("", "It rained. My back aches.", frozenset({"pain"}), {"pain": ["back aches"]}, unknown={"debt"})
    item = to_item(example, ["pain", "debt", "violence"], packer)
    np.testing.assert_equal(item.by_sentence, [[np.nan, np.nan, 0], [1, np.nan, 0]])


def test_copies_of_an_essay_and_one_writers_essays_stay_on_one_side():
    examples = [Example(str(n // 2), f"Text {n % 50}", frozenset()) for n in range(100)]
    rest, held = study.split(examples, 0.3, seed=1)
    assert len(held) == 32
    assert not {one.text for one in rest} & {one.text for one in held}
    assert not {one.id for one in rest} & {one.id for one in held}


def test_written_examples_use_known_labels_and_hold_no_checked_essay():
    written = [example for source in written_sources(TRAINING) for example in source.examples]
    assert {label for example in written for label in example.labels} == set(load_taxonomy().labels)
    checked = read_annotated([essays_file("dev"), essays_file("test")])
    assert not {tuple(words(one.text)) for one in written} & {tuple(words(one.text)) for one in checked}


def test_bad_training_input_names_the_fix(tmp_path):
    with pytest.raises(MindaidError, match="--labels"):
        study.train([Essay(id="1", text="No label.")], Recipe(), tmp_path)
    with pytest.raises(MindaidError, match="enough for 20"):
        study.train(list(essays(10)), Recipe(), tmp_path)
    with pytest.raises(MindaidError, match=r"up to 0\.5"):
        make_recipe(["pain=0.9"])
