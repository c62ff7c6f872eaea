"""Times the tagger on synthetic essays, beside zero-shot bart-large-mnli."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

from mindaid.edge.hub import is_fetched
from mindaid.evals.bench_batch import Job
from mindaid.evals.sdmh import essays_file
from mindaid.evals.sdmh_zero_shot import MODEL, ZeroShot
from mindaid.tools.sdmh.annotated import read_annotated
from mindaid.tools.sdmh.tagger import open_tagger

_SHOWN_TO_THE_PEER = 5
_LONG_MESSAGE_WORDS = 150


def tagger_jobs() -> Iterator[Job]:
    """In CPU time, after loading. The peer is timed once it has been downloaded, on one thread like the tagger."""
    tagger, texts = open_tagger(), [essay.text for essay in read_annotated([essays_file("dev")])]
    few, words = texts[:_SHOWN_TO_THE_PEER], " ".join(texts).split() * 10
    tagger.tag(few[:1])
    peer_seconds = _zero_shot_seconds(few) if is_fetched(MODEL, "model.safetensors") and find_spec("torch") else None
    yield Job(
        name=f"Tag {len(few)} essays",
        seconds=_seconds(lambda: tagger.tag(few)),
        peer=f"zero-shot {MODEL}" if peer_seconds else None,
        peer_seconds=peer_seconds,
    )
    for times in (1, 10):
        many = (texts * times)[: 100 * times]
        yield Job(name=f"Tag {len(many):,} essays", seconds=_seconds(partial(tagger.tag, many)))
    for count in (_LONG_MESSAGE_WORDS, 10 * _LONG_MESSAGE_WORDS):
        text = " ".join(words[:count])
        yield Job(name=f"Tag one text of {count:,} words", seconds=_seconds(partial(tagger.tag, [text])))


def _zero_shot_seconds(texts: list[str]) -> float:
    import torch

    torch.set_num_threads(1)
    peer = ZeroShot()
    peer.scores("Hello.")
    return _seconds(lambda: [peer.scores(text) for text in texts])


def _seconds(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return round(time.process_time() - started, 3)
