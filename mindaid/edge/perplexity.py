"""How long a text is to a model, and how surprising."""

from pathlib import Path

import numpy as np
from llama_cpp import Llama

from mindaid.edge.llama import CONTEXT_TOKENS


class Reader:
    def __init__(self, path: Path, threads: int) -> None:
        self._llama = Llama(
            str(path), n_ctx=CONTEXT_TOKENS, n_threads=threads, n_threads_batch=threads, logits_all=True, verbose=False
        )

    def surprise(self, text: str) -> list[float]:
        """Each token's negative log probability."""
        llama = self._llama
        tokens = llama.tokenize(text.encode(), add_bos=False)
        llama.reset()  # type: ignore[no-untyped-call]
        llama.eval([*llama.tokenize(b"\n"), *tokens])
        logits = llama.scores[llama.n_tokens - len(tokens) - 1 : llama.n_tokens - 1]
        chances = Llama.logits_to_logprobs(logits)[np.arange(len(tokens)), tokens]
        return [-float(chance) for chance in chances]
