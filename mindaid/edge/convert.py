"""Converts a SmolLM2 or SmolLM3 checkpoint to a 4-bit GGUF, one tensor at a time, without torch."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import ml_dtypes  # noqa: F401  # Teaches NumPy bfloat16, which safetensors then finds by name.
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from mindaid.infra.errors import MindaidError

_CONFIG_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")
_TEMPLATE_FILE = "chat_template.jinja"
_ROWS_AT_ONCE = 256


class _Family(NamedTuple):
    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str


# By model type and vocabulary size. With the wrong pre-tokenizer, another family would run but write badly.
_SMOLLM2 = ("llama", 49152)
_FAMILIES = {
    _SMOLLM2: _Family(gguf.MODEL_ARCH.LLAMA, "smollm"),
    ("smollm3", 128256): _Family(gguf.MODEL_ARCH.SMOLLM3, "llama-bpe"),
}


def _kind(config_file: Path) -> tuple[str, int]:
    config = json.loads(config_file.read_bytes())
    return config.get("model_type"), config.get("vocab_size")


def is_convertible(config_file: Path) -> bool:
    return _kind(config_file) in _FAMILIES


def is_smollm2(config_file: Path) -> bool:
    return _kind(config_file) == _SMOLLM2


def check_convertible(config_file: Path, name: str) -> None:
    if not is_convertible(config_file):
        raise MindaidError(
            f"{name} is not a SmolLM2 or SmolLM3 model, the only families mindaid converts. "
            "Set MINDAID_MODEL to a GGUF file or a GGUF repository of it."
        )


def convert(folder: Path, target: Path, progress: Callable[[float], None]) -> None:
    config, tokenizer, tokenizer_config = (json.loads((folder / name).read_bytes()) for name in _CONFIG_FILES)
    family = _FAMILIES[_kind(folder / "config.json")]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[family.architecture])
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, tokenizer, family.pre_tokenizer)
    template_file = folder / _TEMPLATE_FILE
    template = template_file.read_text("utf-8") if template_file.is_file() else tokenizer_config.get("chat_template")
    if template:
        writer.add_chat_template(template)

    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    tensors = []
    for shard in sorted(folder.glob("model*.safetensors")):
        with safe_open(shard, "np") as weights:
            for name in weights.keys():  # noqa: SIM118  # Not a dict.
                shape = weights.get_slice(name).get_shape()
                kind = _storage_type(name, shape)
                size = int(np.prod(gguf.quant_shape_to_byte_shape(shape, kind)))
                gguf_name = names.get_name(name, try_suffixes=(".weight",))
                writer.add_tensor_info(str(gguf_name), shape, np.dtype(np.float32), size, kind)
                tensors.append((shard, name, kind))

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for done, (shard, name, kind) in enumerate(tensors, 1):
        # Opened anew each time, or the mapped pages of the whole checkpoint would pile up in memory.
        with safe_open(shard, "np") as weights:
            tensor = _in_llama_order(name, weights.get_tensor(name), config)
        blocks = (tensor[row : row + _ROWS_AT_ONCE] for row in range(0, len(tensor), _ROWS_AT_ONCE))
        writer.write_tensor_data(np.concatenate([gguf.quantize(block.astype(np.float32), kind) for block in blocks]))
        progress(done / len(tensors))
    writer.close()


def _storage_type(name: str, shape: list[int]) -> gguf.GGMLQuantizationType:
    if len(shape) == 1:
        return gguf.GGMLQuantizationType.F32
    # The embedding doubles as the output layer, where 4 bits cost the most.
    if "embed_tokens" in name or "lm_head" in name:
        return gguf.GGMLQuantizationType.Q8_0
    return gguf.GGMLQuantizationType.Q4_0


def _in_llama_order(name: str, tensor: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    """Hugging Face keeps the rotary halves of each head apart; llama.cpp interleaves them."""
    heads = {"q_proj": "num_attention_heads", "k_proj": "num_key_value_heads"}.get(name.split(".")[-2])
    if heads is None:
        return tensor
    return tensor.reshape(config[heads], 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(
    writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any], pre_tokenizer: str
) -> None:
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
