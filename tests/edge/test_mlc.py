import json
import subprocess

import gguf
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from mindaid.agents import drafting
from mindaid.agents.export_voice import export_voice
from mindaid.edge.engine import EngineError, Message, Prompt
from mindaid.edge.mlc_export import export
from mindaid.edge.model import Model
from mindaid.edge.remote import LitellmEngine
from mindaid.evals.sandbox import made_up_person
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings

DOWN = "model.layers.0.mlp.down_proj.weight"
HELLO = Prompt(messages=[Message(role="user", content="a private matter")])


def test_a_conversation_runs_through_mlc_and_its_sentences_are_guarded(mlc_server, assistant):
    model = Model(Settings(model="mlc/mindaid-voice-q4f16_1-MLC"))
    model.load()
    assistant.kit.model.engine = model.engine

    def reply_when_it_writes(sentence):
        mlc_server.answer = lambda _: sentence
        said = "My sister has not spoken to me since the wedding and I keep checking my phone for her."
        return assistant.reply(made_up_person(assistant), "c", said).reply

    assert "Missing your sister must ache." in reply_when_it_writes("Missing your sister must ache.")
    assert "mg" not in reply_when_it_writes("Take 50 mg for your sister.")
    assert mlc_server.requests[0]["messages"][0] == drafting.prefix("trained").messages[0].model_dump()


@pytest.mark.parametrize("ending", ["", "/", "/v1"])
def test_mlc_never_gets_the_key_for_openai(mlc_server, monkeypatch, ending):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    mlc_server.answer = lambda _: "Hello there."
    assert "".join(LitellmEngine("mlc/any", mlc_server.url + ending).stream(HELLO)) == "Hello there. "
    assert mlc_server.requests[0]["key"] == "Bearer none"


def test_a_refusal_does_not_quote_the_message(mlc_server):
    mlc_server.answer = lambda _: None
    with pytest.raises(EngineError, match="did not answer") as raised:
        list(LitellmEngine("mlc/any", mlc_server.url).stream(HELLO))
    assert "private" not in str(raised.value)


@pytest.fixture
def weights(tmp_path):
    (folder := tmp_path / "tiny").mkdir()
    config = {"model_type": "llama", "vocab_size": 49152, "hidden_size": 4, "num_attention_heads": 2}
    config |= {"num_hidden_layers": 1, "rope_parameters": {"rope_theta": 1e5}}
    (folder / "config.json").write_text(json.dumps(config))
    save_file({DOWN: np.ones((4, 6), np.float32), "model.norm.weight": np.ones(4)}, folder / "model.safetensors")
    return folder


def test_the_adapter_is_merged_at_its_scale_and_mlc_can_read_the_configuration(weights, tmp_path):
    down, up = np.arange(12, dtype=np.float16).reshape(2, 6), np.arange(8, dtype=np.float16).reshape(4, 2)
    writer = gguf.GGUFWriter(tmp_path / "adapter.gguf", "llama")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, 6)
    writer.add_tensor("blk.0.ffn_down.weight.lora_a", down)
    writer.add_tensor("blk.0.ffn_down.weight.lora_b", up)
    for step in (writer.write_header_to_file, writer.write_kv_data_to_file, writer.write_tensors_to_file, writer.close):
        step()
    export(weights, tmp_path / "adapter.gguf", "voice", HELLO, None, out := tmp_path / "out")

    merged = load_file(out / "weights" / "model.safetensors")
    assert np.array_equal(merged[DOWN], 1 + 3 * up @ down) and merged["model.norm.weight"].sum() == 4
    assert json.loads((out / "weights" / "config.json").read_text())["rope_theta"] == 1e5
    for place, device in (("android", "android"), ("ios", "iphone")):
        package = json.loads((out / place / "mlc-package-config.json").read_text())
        (entry,) = package["model_list"]
        # MLC refuses a local model unless its weights are bundled.
        assert package["device"] == device and entry["bundle_weight"] is True and entry["estimated_vram_bytes"] > 0
        assert f"-o {entry['model'].removeprefix('../')}\n" in (out / "convert.sh").read_text()
    assert subprocess.call(["sh", "-n", out / "convert.sh"]) == 0
    assert "no crisis screen" in (out / "README.txt").read_text()


def test_an_export_overwrites_nothing_and_names_what_it_lacks(weights, tmp_path, settings):
    with pytest.raises(MindaidError, match="already exists"):
        export_voice(settings, weights, None, weights)
    with pytest.raises(MindaidError, match="--weights"):
        export_voice(settings, None, None, tmp_path / "out")
    (weights / "config.json").write_text('{"model_type": "qwen2"}')
    with pytest.raises(MindaidError, match="--template"):
        export_voice(settings, weights, None, tmp_path / "out")
    assert not (tmp_path / "out").exists()
