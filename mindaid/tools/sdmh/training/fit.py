"""The training loop, and the calibration of what it exports."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional

from mindaid.edge.batching import by_length
from mindaid.tools.sdmh.annotated import Example
from mindaid.tools.sdmh.metrics import as_matrix
from mindaid.tools.sdmh.tagger import CARD, Card, Tagger
from mindaid.tools.sdmh.training.items import Item, Targets, any_of, shuffled_together, to_item
from mindaid.tools.sdmh.training.network import Network
from mindaid.tools.sdmh.training.recipe import GATE_WEIGHT, LARGEST_LAMBDA, Recipe, Source
from mindaid.tools.sdmh.windows import windows

Progress = Callable[[str], None]
_BATCH_TOKENS = 768
# A small study still needs enough steps for heads that start from nothing.
_FEWEST_STEPS_AN_EPOCH = 40
_RATE_AT_384 = 2e-4
_HEAD_RATE = 3e-3
_LAYER_DECAY = 0.92
_FROZEN_SHARE = 0.25
_WARM_UP = 0.06
_SMOOTHING = 0.002
_LAYER = re.compile(r"\blayers?\.(\d+)\.")
# How far one label's calibration may stray from the others', as the variance of its offset.
_OFFSET_VARIANCE = 0.25


def fit(recipe: Recipe, labels: Sequence[str], sources: Sequence[Source], progress: Progress) -> Network:
    random = Random(recipe.seed)
    torch.manual_seed(recipe.seed)
    network = Network(recipe.encoder, recipe.head, len(labels)).train()
    pools = [[to_item(example, labels, network.packer) for example in source.examples] for source in sources]
    lambdas = [recipe.lambdas.get(label, LARGEST_LAMBDA) for label in labels]
    weights = torch.tensor([GATE_WEIGHT] * network.gated + lambdas)
    optimiser = _optimiser(network, recipe.learning_rate)
    peaks = [group["lr"] for group in optimiser.param_groups]
    for epoch in range(recipe.epochs):
        items = _draw(sources, pools, random)
        sizes = [item.size for item in items]
        groups = by_length(sizes, min(_BATCH_TOKENS, sum(sizes) // _FEWEST_STEPS_AN_EPOCH))
        random.shuffle(groups)
        total = 0.0
        for step, group in enumerate(groups):
            done = (epoch + (step + 0.5) / len(groups)) / recipe.epochs
            for settings, peak in zip(optimiser.param_groups, peaks, strict=True):
                settings["lr"] = peak * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            loss = _loss(network, [items[index] for index in group], weights)
            torch.autograd.backward(loss * len(groups) / len(items))
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        progress(f"Epoch {epoch + 1} of {recipe.epochs}: {sum(sizes):,} tokens, loss {total / len(items):.3f}")
    return network.eval()


def _draw(sources: Sequence[Source], pools: Sequence[list[Item]], random: Random) -> list[Item]:
    whole: list[Item] = []
    short: list[Item] = []
    for source, pool in zip(sources, pools, strict=True):
        drawn = random.sample(pool, round(len(pool) * source.share))
        (short if source.joinable else whole).extend(item for item in drawn if item.size)
    return [*whole, *shuffled_together(short, random)]


def _optimiser(network: Network, rate: float | None) -> torch.optim.Optimizer:
    """Lower layers learn more slowly and the lowest not at all, which keeps more of what the encoder knew."""
    config = network.encoder.config
    rate = rate or _RATE_AT_384 * min(1.0, 384 / config.hidden_size) ** 2
    by_rate: dict[float, list[Tensor]] = {_HEAD_RATE: [*network.salience.parameters(), *network.heads.parameters()]}
    for name, parameter in network.encoder.named_parameters():
        # ALBERT's one shared layer has no number, and counts as the top.
        layer = int(numbered[1]) + 1 if (numbered := _LAYER.search(name)) else config.num_hidden_layers
        if name.startswith("embeddings") or layer <= _FROZEN_SHARE * config.num_hidden_layers:
            parameter.requires_grad_(False)
        else:
            by_rate.setdefault(rate * _LAYER_DECAY ** (config.num_hidden_layers - layer), []).append(parameter)
    groups = [{"params": parameters, "lr": its_rate} for its_rate, parameters in by_rate.items()]
    return torch.optim.AdamW(groups, weight_decay=0.01, fused=True)


def _loss(network: Network, items: Sequence[Item], weights: Tensor) -> Tensor:
    """Summed over texts. A text is judged by its strongest sentence, and each sentence by its own target if known."""
    batch = [window for item in items for window in windows(item.sentences)]
    inputs = {name: torch.from_numpy(array) for name, array in network.packer.pack(batch).items()}
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        padded = network.outputs(**inputs)
    by_sentence = torch.cat([rows[: len(window)] for rows, window in zip(padded, batch, strict=True)])
    whole = torch.stack(list(map(_strongest, items, torch.split(by_sentence, [len(one.sentences) for one in items]))))
    targets: Targets = np.concatenate([*(item.by_sentence for item in items), [item.whole for item in items]])
    if network.gated:
        targets = np.column_stack([any_of(targets, axis=1), targets])
    wanted = torch.from_numpy(targets)
    return functional.binary_cross_entropy_with_logits(
        torch.cat([by_sentence, whole]),
        wanted.nan_to_num().clamp(_SMOOTHING, 1 - _SMOOTHING),
        weights * ~wanted.isnan(),
        reduction="sum",
    )


def _strongest(item: Item, by_sentence: Tensor) -> Tensor:
    """With no evidence to go by, every sentence shares the gradient, or a wrong first guess would never be left."""
    if not (np.isnan(item.by_sentence).all() and item.whole.any()):
        return by_sentence.amax(0)
    smooth = by_sentence.logsumexp(0)
    return smooth + (by_sentence.amax(0) - smooth).detach()


def export(network: Network, card: Card, calibration: Sequence[Example], folder: Path) -> Tagger:
    """Calibrated on the exported network, since that is the one that will run."""
    network.export(folder)
    _write(card, folder)
    return calibrate(folder, calibration)


def calibrate(folder: Path, examples: Sequence[Example]) -> Tagger:
    """Platt scaling: one slope, and for each label an offset that is drawn towards the common one."""
    tagger = Tagger(folder)
    labels = tagger.card.labels
    truth = as_matrix([example.labels for example in examples], labels).ravel()
    if truth.any() and not truth.all():
        logits = np.concatenate([reading.logits for reading in tagger.read([example.text for example in examples])])
        # Where each text gets its likeliest label, an offset would change the answer and not only its score.
        own = np.eye(len(labels)) * (not tagger.card.exclusive)
        features = np.column_stack([logits, np.tile(own, (len(examples), 1))])
        fitted = LogisticRegression(C=_OFFSET_VARIANCE, max_iter=1000).fit(features, truth)
        slope, *offsets = fitted.coef_[0]
        shifted = {
            label: round(offset + fitted.intercept_[0], 4) for label, offset in zip(labels, offsets, strict=True)
        }
        tagger.card = Card.model_validate({**tagger.card.model_dump(), "slope": round(slope, 4), "offsets": shifted})
        _write(tagger.card, folder)
    return tagger


def _write(card: Card, folder: Path) -> None:
    (folder / CARD).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
