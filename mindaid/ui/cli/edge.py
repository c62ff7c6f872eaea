"""Preparing, rebuilding and shipping the models."""

from pathlib import Path
from typing import Annotated

import typer

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.ui.cli import edge_training
from mindaid.ui.cli.output import JsonFlag, show, tell

app = typer.Typer(help="Prepare, train, bundle and export the on-device models.")
app.add_typer(edge_training.app)
NewFolder = Annotated[Path, typer.Argument(help="A folder that does not exist yet.")]
Examples = Annotated[Path, typer.Option(help="The checkout's folder of written examples.")]


@app.command()
def prepare(as_json: JsonFlag = False) -> None:
    """Fetch and convert everything now, so that mindaid works with the network off."""
    from mindaid.edge import prepare as preparing
    from mindaid.edge.model import model_kind
    from mindaid.infra.settings import load_settings
    from mindaid.knowledge import Library
    from mindaid.tools.safety.screen import prepare_reader
    from mindaid.ui.cli.opening import show_progress

    settings = load_settings()
    Library(settings).open()
    prepare_reader(settings.cache, show_progress)
    path = preparing.prepare(settings, show_progress) if model_kind(settings) == "local" else None
    show({"model_path": path}, f"Ready. Model: {path or settings.model}", as_json)


@app.command()
def train_heads(
    examples: Examples = Path("training"),
    only: Annotated[str | None, typer.Option(help="intent, topic, language or guard.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Refit the router and the other small heads."""
    require_extra("train", "sklearn")
    from mindaid.agents.fit_heads import fit_heads

    counts = fit_heads(examples, only=only)
    if not counts:
        raise MindaidError(f'There is no head "{only}". See `mindaid edge train-heads --help`.')
    show(counts, "\n".join(f"{name}: fitted on {count} examples" for name, count in counts.items()), as_json)


@app.command()
def encode_wording(as_json: JsonFlag = False) -> None:
    """Rebuild the shipped vectors of the topics and the advice, so that no first start has to."""
    import shutil

    from mindaid.agents.support.advice_bank import AdviceBank
    from mindaid.agents.support.topics import compared_wording
    from mindaid.edge.encoder import shared_encoder
    from mindaid.edge.vector_cache import SHIPPED, cached_vectors

    shared_encoder()  # If it cannot be had, the old vectors stay.
    shutil.rmtree(SHIPPED, ignore_errors=True)
    cached_vectors(compared_wording(), SHIPPED)
    AdviceBank(SHIPPED).open()
    show({"path": SHIPPED}, f"Wrote {SHIPPED}", as_json)


@app.command()
def train_search(as_json: JsonFlag = False) -> None:
    """Refit how the library chooses a passage, after large changes to its articles."""
    require_extra("train", "sklearn")
    from mindaid.knowledge.fit import fit

    fitted = fit()
    show(fitted, str(fitted), as_json)


@app.command()
def train_screen(
    public_data: Annotated[Path, typer.Argument(help="The folder of public data sets; see docs/screen.md.")],
    examples: Examples = Path("training"),
    as_json: JsonFlag = False,
) -> None:
    """Retrain the crisis screen, replacing the shipped weights."""
    from mindaid.tools.safety.screen import WEIGHTS
    from mindaid.tools.safety.training import train

    train(public_data, examples, WEIGHTS)
    show({"path": WEIGHTS}, f"Wrote {WEIGHTS}", as_json)


@app.command()
def bundle(
    folder: NewFolder,
    cpu: Annotated[str | None, typer.Option(help="x86-64-v3 (the default on x86), x86-64-v2 or armv8-a.")] = None,
    checkout: Annotated[Path, typer.Option(help="mindaid's source.")] = Path(),
    as_json: JsonFlag = False,
) -> None:
    """Make one folder, with MINDAID_MODEL, that runs on a Linux computer with no network and no compiler."""
    from mindaid.edge.bundle.folder import make_bundle
    from mindaid.infra.settings import load_settings
    from mindaid.knowledge import Library
    from mindaid.tools.safety.screen import prepare_reader

    settings = load_settings()
    Library(settings).open()
    cpu = make_bundle(settings, checkout, cpu, folder, tell, prepare_reader(settings.cache, tell))
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    text = f"Wrote {folder} ({size / 1e9:.1f} GB) for {cpu}. Copy it over, then run `python3 start.py` in it."
    show({"path": folder, "cpu": cpu, "bytes": size}, text, as_json)


@app.command()
def export(
    folder: NewFolder,
    weights: Annotated[Path | None, typer.Option(help="Merged weights from `edge train`, not MINDAID_MODEL.")] = None,
    template: Annotated[str | None, typer.Option(help="MLC's name for the chat layout, if not SmolLM2's.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write merged weights and MLC-LLM's packaging for Android, iOS and WebLLM. They have no crisis screen or guard."""
    from mindaid.agents.export_voice import export_voice
    from mindaid.infra.settings import load_settings

    export_voice(load_settings(), weights, template, folder)
    text = f"Wrote {folder}. Read README.txt first: weights alone have no crisis screen and no guard."
    show({"path": folder}, text, as_json)
