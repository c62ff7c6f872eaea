"""The tagger's baseline: bart-large-mnli, asked of each essay whether it entails each label."""

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from mindaid.edge.hub import fetch
from mindaid.infra.errors import require_extra

MODEL = "facebook/bart-large-mnli"
HYPOTHESES = {
    "social_isolation": "I am lonely.",
    "transition_of_care": "My medical care is changing.",
    "barriers_to_care": "I cannot get health care.",
    "financial_instability": "I have money or job problems.",
    "housing_instability": "I lack stable housing.",
    "food_insecurity": "I cannot afford food.",
    "violence": "I have experienced violence or abuse.",
    "legal_problems": "I have legal problems.",
    "substance_misuse": "I abuse alcohol or drugs.",
    "psychiatric_symptoms": "I have a mental illness.",
    "pain": "I have physical pain.",
    "disability": "I have a disability.",
    "suicide_outcome": "I am suicidal.",
}


class ZeroShot:
    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        require_extra("train", "torch", "transformers")
        import torch
        from tokenizers import Tokenizer
        from transformers import AutoModelForSequenceClassification

        fetch(MODEL, "config.json")
        folder = fetch(MODEL, "model.safetensors").parent
        # Half precision is the quicker only where the processor has instructions for it.
        precision = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
        tokenizer = Tokenizer.from_file(str(fetch(MODEL, "tokenizer.json")))
        tokenizer.enable_truncation(1024, strategy="only_first")
        tokenizer.enable_padding(pad_id=1)
        return tokenizer, AutoModelForSequenceClassification.from_pretrained(folder, dtype=precision).eval()

    def scores(self, text: str) -> list[float]:
        """Entailment against contradiction for each label, as transformers' multi-label pipeline does it."""
        tokenizer, model = self._loaded
        import torch

        ids = torch.tensor([pair.ids for pair in tokenizer.encode_batch([(text, one) for one in HYPOTHESES.values()])])
        with torch.inference_mode():
            logits = model(input_ids=ids, attention_mask=(ids != 1).long(), use_cache=False).logits.float()
        return [round(float(score), 4) for score in logits[:, [0, 2]].softmax(1)[:, 1]]

    def cached_scores(self, texts: Sequence[str], cache: Path) -> list[list[float]]:
        """Saved after each text, since each takes seconds."""
        known: dict[str, list[float]] = json.loads(cache.read_text(encoding="utf-8")) if cache.exists() else {}
        keys = [hashlib.sha256(json.dumps([text, HYPOTHESES]).encode()).hexdigest()[:24] for text in texts]
        cache.parent.mkdir(parents=True, exist_ok=True)
        for key, text in zip(keys, texts, strict=True):
            if key not in known:
                known[key] = self.scores(text)
                cache.with_suffix(".part").write_text(json.dumps(known), encoding="utf-8")
                cache.with_suffix(".part").replace(cache)
        return [known[key] for key in keys]
