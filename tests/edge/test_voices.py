import gguf
import pytest

from mindaid.agents.drafting import ADAPTERS, adapter_for
from mindaid.edge.prepare import model_path
from mindaid.evals.edge_voice import Opening, blind_pairs, tally
from mindaid.infra.settings import Settings


@pytest.mark.parametrize(
    ("model", "width"), [("HuggingFaceTB/SmolLM2-1.7B-Instruct", 2048), ("HuggingFaceTB/SmolLM2-360M-Instruct", 960)]
)
def test_each_model_gets_the_adapter_that_fits_it(model, width):
    by_file = Settings(model=str(model_path(Settings(model=model))))
    assert adapter_for(Settings(model=model)) == adapter_for(by_file) == ADAPTERS[model]
    inputs = {
        tensor.data.shape[1]
        for tensor in gguf.GGUFReader(ADAPTERS[model].path).tensors
        if "v.weight.lora_a" in tensor.name
    }
    assert inputs == {width}
    assert adapter_for(Settings(model=model, voice="stock")) is adapter_for(Settings(model="other.gguf")) is None


def test_the_reader_sees_what_a_person_would_and_only_the_key_says_whose():
    good = Opening(message="Hi.", sentences=["Warm.", "Why?"], dropped=[None, None], cpu_s=1)
    bad = Opening(message="Hi.", sentences=["Take pills.", "How many?"], dropped=["dose", None], cpu_s=3)
    sheet, key = blind_pairs({"ours": [good] * 40, "theirs": [bad] * 40})
    assert "ours" not in sheet and "pills" not in sheet and {letters["A"] for letters in key} == {"ours", "theirs"}
    for entry, letters in zip(sheet.split("\n\n"), key, strict=True):
        assert ("A: Warm. Why?" in entry) == (letters["A"] == "ours")
    assert tally([good, bad]).model_dump() == {"sentences": 4, "dropped": 1, "cpu_s": 2}


def test_a_slip_spoils_only_its_own_sentence():
    opening = Opening(message="Hi.", sentences=["For years.", "Why?"], dropped=["invented duration", None], cpu_s=1)
    assert opening.shown == "Why?"


def test_conversations_packed_in_one_row_cannot_see_each_other():
    import torch

    from mindaid.edge.train_adapter import _pack

    ids = [torch.tensor(tokens) for tokens in ([1, 2, 3, 4], [1, 2, 5, 6, 7])]
    tokens, _, places, visible = _pack([(row, row.where(torch.arange(len(row)) > 2, -100)) for row in ids])
    assert len(tokens) == 7
    for last, row in ((3, ids[0]), (6, ids[1])):
        assert tokens[visible[last]].equal(row) and places[visible[last]].equal(torch.arange(len(row)))
