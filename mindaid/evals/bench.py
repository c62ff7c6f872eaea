"""Every batch job that `mindaid bench` times."""

from collections.abc import Callable, Iterator

from mindaid.edge.prepare import Progress
from mindaid.evals import bench_batch, bench_console, bench_records, bench_tagger, bench_treatment
from mindaid.evals.bench_batch import Job

PARTS: dict[str, Callable[[], Iterator[Job]]] = {
    "import": bench_batch.import_jobs,
    "screen": bench_batch.screen_jobs,
    "tag": bench_tagger.tagger_jobs,
    "treatment": bench_treatment.jobs,
    "records": bench_records.bench_records,
    "console": bench_console.bench_console,
}


def time_jobs(only: str | None, progress: Progress) -> Iterator[Job]:
    for name, jobs in PARTS.items():
        if only in (None, "batch", name):
            progress(f"Timing: {name}")
            yield from jobs()
