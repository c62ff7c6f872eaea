"""Writes merged weights and MLC-LLM's packaging files, for people who build an Android, iOS or web app."""

import json
import shutil
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  # Teaches NumPy bfloat16, which safetensors then finds by name.
import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from mindaid.edge import convert
from mindaid.edge.engine import Prompt
from mindaid.edge.prepare import new_folder
from mindaid.infra.errors import MindaidError

_QUANTIZATION = "q4f16_1"
_SIZES = {"context_window_size": 2048, "prefill_chunk_size": 128}
# Four bits a weight, and a 16-bit scale for each 32.
_BYTES_A_WEIGHT = 4.5 / 8
_WORKING_BYTES = 200_000_000
_NOTICE = """\
These are model weights, for people who build apps. They are not mindaid. They have no crisis screen, no helplines
and no guard, and they will answer someone who is in danger as if nothing were wrong. Do not put them in front of a
person without safeguards of your own.

1. Install MLC-LLM, then run `sh convert.sh` here.
2. Android or iOS: run `mlc_llm package` in android/ or ios/, with MLC_LLM_SOURCE_DIR set.
3. WebLLM: run `sh convert.sh web`, host dist/, and put its address in web/app-config.json.

Begin each conversation with the messages in prompt.json, and stop a reply at its first question mark.
mindaid's authors have not run these steps.
"""


def export(weights: Path, adapter: Path | None, name: str, prefix: Prompt, template: str | None, target: Path) -> None:
    """`template` is MLC's name for the chat layout, which is known only for SmolLM2."""
    config_file, shards = weights / "config.json", sorted(weights.glob("*.safetensors"))
    if not (config_file.is_file() and shards):
        raise MindaidError(f"{weights} has no config.json and safetensors weights. Name a folder of merged weights.")
    if template is None and not convert.is_smollm2(config_file):
        raise MindaidError("This is not a SmolLM2 model. Pass MLC's name for its chat layout as --template.")
    with new_folder(target) as folder:
        shutil.copytree(weights, folder / "weights", ignore=shutil.ignore_patterns("*.safetensors", ".*"))
        config = json.loads(config_file.read_bytes())
        # MLC reads only the older field, and without it would silently assume another value.
        config |= {key: value for key, value in config.get("rope_parameters", {}).items() if key == "rope_theta"}
        _write_json(folder / "weights" / "config.json", config)
        for shard in shards:
            _merge(shard, adapter, config["num_hidden_layers"], folder / "weights" / shard.name)

        model_id, memory = f"{name}-{_QUANTIZATION}-MLC", _memory(config, shards)
        entry = {"model": f"../dist/{model_id}", "model_id": model_id, "estimated_vram_bytes": memory}
        for place, device in (("android", "android"), ("ios", "iphone")):
            package = {"device": device, "model_list": [{**entry, "bundle_weight": True, "overrides": _SIZES}]}
            _write_json(folder / place / "mlc-package-config.json", package)
        record = {
            "model": f"https://YOUR-HOST/{model_id}/resolve/main/",
            "model_id": model_id,
            "model_lib": f"https://YOUR-HOST/{model_id}-webgpu.wasm",
            "required_features": ["shader-f16"],
        }
        _write_json(folder / "web" / "app-config.json", {"model_list": [record]})
        _write_json(folder / "prompt.json", [message.model_dump() for message in prefix.messages])
        (folder / "convert.sh").write_text(_commands(model_id, template or "chatml"), encoding="utf-8")
        (folder / "README.txt").write_text(_NOTICE, encoding="utf-8")


def _merge(shard: Path, adapter: Path | None, layers: int, target: Path) -> None:
    """Adapters leave q and k alone, so nothing has to be put back from llama.cpp's order."""
    if adapter is None:
        shutil.copyfile(shard, target)
        return
    reader, names = gguf.GGUFReader(adapter), gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    halves = {tensor.name: tensor.data.astype(np.float32) for tensor in reader.tensors}
    alpha, tensors = reader.fields[gguf.Keys.Adapter.LORA_ALPHA].contents(), load_file(shard)
    for name, weight in tensors.items():
        known_as = names.get_name(name, try_suffixes=(".weight",))
        if (down := halves.get(f"{known_as}.lora_a")) is not None:
            change = alpha / len(down) * halves[f"{known_as}.lora_b"] @ down
            tensors[name] = (weight.astype(np.float32) + change).astype(weight.dtype)
    save_file(tensors, target, metadata={"format": "pt"})


def _memory(config: dict[str, int], shards: list[Path]) -> int:
    count = 0
    for shard in shards:
        with safe_open(shard, "np") as tensors:
            count += sum(int(np.prod(tensors.get_slice(name).get_shape())) for name in tensors.keys())  # noqa: SIM118
    heads = config["num_attention_heads"]
    width = config["hidden_size"] // heads * config.get("num_key_value_heads", heads)
    # A key and a value of two bytes each, for every layer and token.
    remembered = 4 * width * config["num_hidden_layers"] * _SIZES["context_window_size"]
    return round(count * _BYTES_A_WEIGHT + remembered + _WORKING_BYTES)


def _commands(model_id: str, template: str) -> str:
    sizes = " ".join(f"--{name.replace('_', '-')} {size}" for name, size in _SIZES.items())
    return f"""\
#!/bin/sh
set -e
cd "$(dirname "$0")"
mlc_llm convert_weight weights --quantization {_QUANTIZATION} -o dist/{model_id}
mlc_llm gen_config weights --quantization {_QUANTIZATION} --conv-template {template} {sizes} -o dist/{model_id}
if [ "$1" = web ]; then
  mlc_llm compile dist/{model_id}/mlc-chat-config.json --device webgpu -o dist/{model_id}-webgpu.wasm
fi
"""


def _write_json(path: Path, content: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
