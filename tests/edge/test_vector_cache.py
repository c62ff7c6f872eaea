import numpy as np

from mindaid.edge import vector_cache
from mindaid.edge.encoder import shared_encoder
from mindaid.edge.vector_cache import cached_vectors


def test_shipped_vectors_are_used_only_for_the_very_same_texts(tmp_path, monkeypatch):
    shipped, cache, texts = tmp_path / "shipped", tmp_path / "cache", ["I can't sleep", "My boss shouts"]
    monkeypatch.setattr(vector_cache, "SHIPPED", shipped)
    built = cached_vectors(texts, shipped)
    assert np.allclose(built, shared_encoder().encode(texts), atol=2e-4)
    assert np.array_equal(cached_vectors(texts, cache), built) and not cache.exists()
    edited = cached_vectors(["I can't eat", "My boss shouts"], cache)
    assert not np.allclose(edited[0], built[0], atol=0.01) and len(list(cache.iterdir())) == 1
