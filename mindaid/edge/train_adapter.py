"""Fine-tunes a LoRA adapter on conversations and saves it for llama.cpp. Needs the `train` extra."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

from mindaid.edge.engine import Message

_RANK = 8
_ALPHA = 16
# The lower layers read and the upper ones phrase, so leaving the lower ones alone saves time and costs little.
_SHARE_OF_LAYERS = 0.6
# Without q and k there is nothing to permute into llama.cpp's order.
_MODULES = ["v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
_CONVERSATIONS_A_STEP = 2
_NOT_LEARNED = -100


class Recipe(NamedTuple):
    learning_rate: float
    # The share of what was learned that is applied.
    strength: float = 1.0


def train_adapter(
    base: Path,
    conversations: Sequence[Sequence[Message]],
    output: Path,
    checkpoint: Path,
    progress: Callable[[int, int, float], None],
    recipe: Recipe,
) -> None:
    """`base` is the 4-bit GGUF, so that the adapter is fitted to the very weights it will run on.

    An interrupted run goes on from `checkpoint`.
    """
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(base.parent, gguf_file=base.name)
    network: Any = AutoModelForCausalLM.from_pretrained(base.parent, gguf_file=base.name, dtype=torch.bfloat16)
    layers = network.config.num_hidden_layers
    upper = list(range(round(layers * (1 - _SHARE_OF_LAYERS)), layers))
    config = LoraConfig(r=_RANK, lora_alpha=_ALPHA, target_modules=_MODULES, layers_to_transform=upper)
    adapted = get_peft_model(network, config)
    learned = {name: weight for name, weight in adapted.named_parameters() if weight.requires_grad}

    order = [_encode(tokenizer, conversation) for conversation in conversations]
    random.Random(0).shuffle(order)
    steps = len(order) // _CONVERSATIONS_A_STEP
    optimizer = torch.optim.AdamW(learned.values(), betas=(0.9, 0.98), weight_decay=0.01)
    for step in range(_resume(checkpoint, learned), steps):
        optimizer.param_groups[0]["lr"] = recipe.learning_rate * min((step + 1) / 10, 1.05 - step / steps, 1)
        tokens, targets, places, visible = _pack(order[step * _CONVERSATIONS_A_STEP :][:_CONVERSATIONS_A_STEP])
        with torch.autocast("cpu", torch.bfloat16):
            states = network.model(tokens[None], visible[None, None], places[None], use_cache=False).last_hidden_state
            wanted = targets[1:] != _NOT_LEARNED
            logits = network.lm_head(states[0, :-1][wanted])
            loss = torch.nn.functional.cross_entropy(logits.float(), targets[1:][wanted])
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(learned.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step % 20 == 19:
            save_file({**learned, "step": torch.tensor(step + 1)}, checkpoint)
        progress(step + 1, steps, loss.item())
    _save_for_llama(get_peft_model_state_dict(adapted), layers, recipe.strength, output)
    checkpoint.unlink(missing_ok=True)


def _encode(tokenizer: Any, conversation: Sequence[Message]) -> tuple[torch.Tensor, torch.Tensor]:
    """SmolLM2's chat layout, cut into pieces as the engine cuts it. Only the replies are learned."""
    tokens: list[int] = []
    targets: list[int] = []
    for message in conversation:
        for piece, is_reply in (
            (f"<|im_start|>{message.role}\n", False),
            (message.content, True),
            ("<|im_end|>\n", False),
        ):
            ids = tokenizer.encode(piece, add_special_tokens=False)
            tokens += ids
            targets += ids if is_reply and message.role == "assistant" else [_NOT_LEARNED] * len(ids)
    return torch.tensor(tokens), torch.tensor(targets)


def _pack(examples: Sequence[tuple[torch.Tensor, torch.Tensor]]) -> tuple[torch.Tensor, ...]:
    """One row in which the conversations share their common beginning and cannot see each other.

    Returns the tokens, the targets, each token's place in its own conversation, and what each token may see.
    """
    first, first_targets = examples[0]
    # The token that predicts a reply's first word has to be the conversation's own.
    shared = int((first_targets != _NOT_LEARNED).nonzero()[0]) - 1
    while not all(ids[:shared].equal(first[:shared]) for ids, _ in examples):
        shared -= 1
    parts = [(first[:shared], first_targets[:shared]), *((ids[shared:], aims[shared:]) for ids, aims in examples)]
    owner = torch.cat([torch.full((len(ids),), number) for number, (ids, _) in enumerate(parts)])
    places = torch.cat([torch.arange(shared), *(torch.arange(shared, len(ids)) for ids, _ in examples)])
    visible = ((owner[:, None] == owner) | (owner == 0)).tril()
    return torch.cat([ids for ids, _ in parts]), torch.cat([aims for _, aims in parts]), places, visible


def _resume(checkpoint: Path, learned: dict[str, torch.nn.Parameter]) -> int:
    if not checkpoint.is_file():
        return 0
    saved = load_file(checkpoint)
    for name, weight in learned.items():
        weight.data.copy_(saved[name])
    return int(saved["step"])


def _save_for_llama(weights: dict[str, torch.Tensor], layers: int, strength: float, output: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    writer = gguf.GGUFWriter(output, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, _ALPHA * strength)
    for name, weight in weights.items():
        module, half, _ = name.removeprefix("base_model.model.").rsplit(".", 2)
        writer.add_tensor(f"{names.get_name(module)}.weight.{half.lower()}", weight.half().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
