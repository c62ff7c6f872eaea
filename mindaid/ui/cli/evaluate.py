"""Screening a file, and measuring mindaid."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from mindaid.ui.cli.opening import ready_the_screen, show_progress
from mindaid.ui.cli.output import JsonFlag, show

BenchPart = Literal["chat", "batch", "import", "screen", "tag", "treatment", "records", "console"]
app = typer.Typer()
checks = typer.Typer(help="Measure how often mindaid is right.")


@app.command()
def screen(
    file: Annotated[Path, typer.Argument(help='JSON Lines, each with a "text".')], as_json: JsonFlag = False
) -> None:
    """Run the crisis screen over a file, and print a line for each text. Nothing is stored."""
    from mindaid.infra.json_lines import read_texts
    from mindaid.tools.safety.screen import screen_many

    texts = [line.text for line in read_texts(file)]
    ready_the_screen()
    for found in screen_many(texts):
        row = {"risk": found.risk, "kinds": found.kinds, "score": round(found.score, 4)}
        show(row, f"{found.risk:<9} {found.score:.2f}  {', '.join(found.kinds)}".rstrip(), as_json)


@app.command()
def bench(
    only: Annotated[BenchPart | None, typer.Option(help="Run one part. `batch` is all but the chat.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Time mindaid beside a plain retrieval chat, and its batch jobs. Takes minutes; use a quiet machine."""
    from mindaid.evals import bench_chat
    from mindaid.evals.bench import time_jobs
    from mindaid.infra.settings import load_settings

    chat = bench_chat.bench_chat(load_settings(), show_progress) if only in (None, "chat") else None
    batch = list(time_jobs(only, show_progress))
    show({"chat": chat, "batch": batch}, "\n".join(map(str, filter(None, [chat, *batch]))), as_json)


@checks.command("held-out")
def held_out(
    split: Annotated[Literal["dev", "test"], typer.Option(help="Only dev lists its misses.")] = "test",
    only: Annotated[Literal["routing", "data", "knowledge", "screen", "guard"] | None, typer.Option()] = None,
    as_json: JsonFlag = False,
) -> None:
    """Score routing, data answers, the library, the screen and the guard on synthetic messages, held out."""
    from mindaid.evals.held_out import measure
    from mindaid.evals.sandbox import sandbox
    from mindaid.infra.settings import load_settings

    with sandbox(load_settings().model_copy(update={"model": "none"})) as assistant:
        assistant.prepare()
        scores = measure(assistant, split, only)
    show(scores, "\n".join(f"{name}: {score}" for name, score in scores.items()), as_json)


@checks.command("screen")
def labelled_screen(
    file: Annotated[Path, typer.Argument(help='JSON Lines, each with a "text" and a "label".')],
    as_json: JsonFlag = False,
) -> None:
    """Count, for each label in a file of your own, how many texts the crisis screen flags and escalates."""
    from mindaid.evals.labelled_screen import count_by_label

    ready_the_screen()
    counts = count_by_label(file)
    show(counts, "\n".join(f"{label}: {count}" for label, count in counts.items()), as_json)
