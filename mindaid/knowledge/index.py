"""A Chroma index in the cache: built once, shared between processes, and built again if it is damaged."""

import hashlib
import shutil
import time
import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from safetensors.numpy import load, save

from mindaid.edge.encoder import Vectors, shared_encoder
from mindaid.infra.errors import MindaidError, Unavailable
from mindaid.knowledge.chroma_server import ServedCollection

Arrays = dict[str, Vectors]
_COLLECTION = "passages"
_BATCH = 2000
# Chroma saves this many slots however few are used, and an unused one holds whatever was in memory before.
_SLOTS = 100
_KEEP_UNUSED_SECONDS = 30 * 24 * 3600
_server: ContextVar[str | None] = ContextVar("chroma_server", default=None)


@contextmanager
def on_server(url: str | None) -> Iterator[None]:
    """Indexes made in this block are kept on that Chroma server."""
    token = _server.set(url)
    try:
        yield
    finally:
        _server.reset(token)


def stamp(content: Iterable[str]) -> str:
    return hashlib.sha256("\0".join([shared_encoder().digest, *content]).encode()).hexdigest()[:24]


class Index:
    """`compute` gives the vectors to search, as "passages", and any other arrays worth keeping with them.

    Chroma is given row numbers and vectors only, because it keeps deleted text on disk.
    """

    def __init__(self, folder: Path, compute: Callable[[], Arrays]) -> None:
        self._folder = folder
        self._served: ServedCollection | None = None
        self._clients = ExitStack()
        # Chroma would otherwise hold a replaced index in memory until the process ends.
        weakref.finalize(self, self._clients.close)
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.parent / "lock"):
                self.arrays = self._saved_arrays() or self._start_afresh(compute)
                self._padding = max(_SLOTS - len(self.arrays["passages"]), 0)
                if url := _server.get():
                    self._served = ServedCollection(url, f"mindaid-{folder.name}", self.arrays["passages"])
                    self.nearest(self.arrays["passages"][0], 1)  # Fills it, so that no question waits for that.
                elif not self._connect():
                    self._fill()
                folder.touch()
                self._drop_unused()
        except OSError as error:
            raise MindaidError(
                f"Could not write the library's index in {folder.parent} ({error.strerror}). "
                "Free some disk space, or set MINDAID_CACHE to a folder you can write to."
            ) from error

    def nearest(self, vector: Vectors, count: int) -> dict[int, float]:
        """Row and cosine, nearest first."""
        if self._served:
            try:
                return self._served.nearest(vector, count)
            except Unavailable:
                cosines = np.einsum("pd,d->p", self.arrays["passages"], vector)
                return {int(row): float(cosines[row]) for row in np.argsort(-cosines)[:count]}
        found = self._collection.query(vector[None], n_results=count + self._padding, include=["distances"])
        rows = zip(map(int, found["ids"][0]), found["distances"][0], strict=True)
        return dict([(row, 1 - distance) for row, distance in rows if row < len(self.arrays["passages"])][:count])

    def close(self) -> None:
        self._clients.close()

    def _saved_arrays(self) -> Arrays | None:
        with suppress(FileNotFoundError):
            saved = (self._folder / "arrays.safetensors").read_bytes()
            if hashlib.sha256(saved).digest() == (self._folder / "arrays.sha256").read_bytes():
                return load(saved)
        return None

    def _start_afresh(self, compute: Callable[[], Arrays]) -> Arrays:
        arrays = {name: np.ascontiguousarray(array) for name, array in compute().items()}
        saved = save(arrays)
        self._folder.mkdir(exist_ok=True)
        (self._folder / "arrays.safetensors").write_bytes(saved)
        (self._folder / "arrays.sha256").write_bytes(hashlib.sha256(saved).digest())
        return arrays

    def _connect(self) -> bool:
        vectors = self.arrays["passages"]
        try:
            name, digest = (self._folder / "complete").read_text(encoding="ascii").split()
            # Checked before Chroma reads them, because a damaged graph can crash the process.
            if _graph_digest(self._folder / name) != digest:
                return False
            client = self._clients.enter_context(_client(self._folder / name))
            self._collection = client.get_collection(_COLLECTION, embedding_function=None)
            return bool(self._collection.count() == len(vectors) + self._padding and self.nearest(vectors[0], 1))
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # A damaged database can surface as a Rust panic, which is not an Exception.
            return False

    def _fill(self) -> None:
        self.close()
        (self._folder / "complete").unlink(missing_ok=True)
        for broken in self._folder.glob("chroma-*"):
            shutil.rmtree(broken, ignore_errors=True)
        # A new name each time, because Chroma remembers a path for the life of the process.
        name = f"chroma-{time.time_ns()}"
        client = self._clients.enter_context(_client(self._folder / name))
        # Saving the graph after every batch means that opening it later never rewrites it.
        self._collection = client.create_collection(
            _COLLECTION, embedding_function=None, configuration={"hnsw": {"space": "cosine", "sync_threshold": 2}}
        )
        passages = self.arrays["passages"]
        noise = np.random.default_rng(0).standard_normal((self._padding, passages.shape[1]), np.float32)
        vectors = np.concatenate([passages, noise])
        for rows in np.array_split(np.arange(len(vectors)), len(vectors) // _BATCH + 1):
            self._collection.add(ids=list(map(str, rows)), embeddings=vectors[rows])
        (self._folder / "complete").write_text(f"{name} {_graph_digest(self._folder / name)}", encoding="ascii")

    def _drop_unused(self) -> None:
        """Another installed version may share the cache, so its index is left for a while."""
        for other in self._folder.parent.iterdir():
            if other.is_dir() and time.time() - other.stat().st_mtime > _KEEP_UNUSED_SECONDS:
                shutil.rmtree(other, ignore_errors=True)


def _graph_digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*/*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _client(folder: Path) -> Any:
    import chromadb
    from chromadb.config import Settings

    # Spelled out, so that neither a .env file nor CHROMA_API_IMPL can point the client at a server.
    options: dict[str, Any] = {
        "_env_file": None,
        "chroma_api_impl": "chromadb.api.rust.RustBindingsAPI",
        "anonymized_telemetry": False,
        "chroma_otel_granularity": None,
        "chroma_otel_collection_endpoint": "",
    }
    return chromadb.PersistentClient(folder, Settings(**options))
