"""A collection on a Chroma server. Chroma's own client has no deadline, so this speaks its HTTP API."""

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from mindaid.edge.encoder import Vectors
from mindaid.infra.endpoint import Endpoint
from mindaid.infra.errors import Unavailable

_COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections"
_BATCH = 200


class _Named(BaseModel):
    id: str


class _Found(BaseModel):
    ids: list[list[int]]
    distances: list[list[float]]


class ServedCollection:
    """Its name stands for its content, so any number of replicas can fill it at once."""

    def __init__(self, url: str, name: str, vectors: Vectors) -> None:
        self._server, self._name, self._vectors = Endpoint("Chroma", url + _COLLECTIONS), name, vectors
        self._id: str | None = None

    def nearest(self, vector: Vectors, count: int) -> dict[int, float]:
        asked = {"query_embeddings": [vector.tolist()], "n_results": count, "include": ["distances"]}
        try:
            self._id = self._id or self._fill()
            found = _Found.model_validate_json(self._server.call(f"/{self._id}/query", to_json(asked)))
        except (Unavailable, ValidationError):
            self._id = None  # The server may come back empty.
            raise Unavailable("Chroma gave no answer") from None
        return {row: 1 - distance for row, distance in zip(found.ids[0], found.distances[0], strict=True)}

    def _fill(self) -> str:
        wanted = {"name": self._name, "get_or_create": True, "configuration": {"hnsw": {"space": "cosine"}}}
        collection = _Named.model_validate_json(self._server.call("", to_json(wanted))).id
        if self._server.call(f"/{collection}/count") != str(len(self._vectors)):
            for start in range(0, len(self._vectors), _BATCH):
                part = self._vectors[start : start + _BATCH]
                rows = {"ids": [str(start + row) for row in range(len(part))], "embeddings": part.tolist()}
                self._server.call(f"/{collection}/upsert", to_json(rows))
        return collection
