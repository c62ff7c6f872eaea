"""Times the batch jobs on synthetic input, at a usual size and at ten times it."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from pydantic import BaseModel

from mindaid.evals.held_out import FOLDER
from mindaid.evals.sandbox import START
from mindaid.infra.json_lines import read_texts
from mindaid.tools.behavior import read_export
from mindaid.tools.behavior.synthetic import synthetic_days, write_apple_export
from mindaid.tools.safety.screen import screen_many

_PEER_IMPORTER = "healthkit-to-sqlite"


class Job(BaseModel, frozen=True):
    name: str
    seconds: float
    peer: str | None = None
    peer_seconds: float | None = None

    def __str__(self) -> str:
        ratio = f", {self.peer_seconds / self.seconds:.1f}x as fast as {self.peer}" if self.peer_seconds else ""
        return f"{self.name}: {self.seconds:.2f} s{ratio}"


def import_jobs() -> Iterator[Job]:
    with tempfile.TemporaryDirectory(prefix="mindaid-") as folder:
        yield from _imports(Path(folder))


def _seconds(job: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    job(*arguments)
    return round(time.perf_counter() - started, 3)


def _imports(folder: Path) -> Iterator[Job]:
    """The peer is timed when it is on PATH."""
    peer = shutil.which(_PEER_IMPORTER)
    for days in (365, 3650):
        export = folder / f"{days}.xml"
        write_apple_export(synthetic_days(2, START.date(), days), export)
        command = [peer, "--xml", "--silent", export, export.with_suffix(".db")]
        yield Job(
            name=f"Import Apple Health, {export.stat().st_size / 1e6:.0f} MB",
            seconds=_seconds(read_export, export, "UTC"),
            peer=peer and _PEER_IMPORTER,
            peer_seconds=_seconds(subprocess.check_output, command) if peer else None,
        )


def screen_jobs() -> Iterator[Job]:
    texts = [line.text for line in read_texts(FOLDER / "screen.dev.jsonl")]
    screen_many(texts[:1])
    for copies in (1, 10):
        many = [f"{text} {'.' * copy}" for copy in range(copies) for text in texts]
        yield Job(name=f"Screen {len(many):,} messages", seconds=_seconds(screen_many, many))
