"""Training a language model, and measuring what came of it."""

from pathlib import Path
from typing import Annotated

import typer

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.ui.cli.output import JsonFlag, show, tell

app = typer.Typer()


@app.command()
def train(
    folder: Annotated[Path, typer.Argument(help="Where the run is kept. Name it again to go on with it.")],
    teacher: Annotated[str | None, typer.Option(help="A litellm name. The cases are sent to it.")] = None,
    general: Annotated[Path | None, typer.Option(help="General text: a file or a folder.")] = None,
    domain: Annotated[Path | None, typer.Option(help="Mental-health text. By default, the library.")] = None,
    cases: Annotated[Path | None, typer.Option(help="Labelled weeks. By default, made-up ones.")] = None,
    preset: Annotated[str, typer.Option(help="small, or 7b for MindGuard's settings.")] = "small",
    base: Annotated[str | None, typer.Option(help="A Hugging Face repository or a folder of weights.")] = None,
    recipe: Annotated[Path | None, typer.Option(help="A YAML file of changes to the preset.")] = None,
    mmlu: Annotated[Path | None, typer.Option(help="MMLU's files, to check for forgetting.")] = None,
    converter: Annotated[Path | None, typer.Option(help="llama.cpp's convert_hf_to_gguf.py, if not SmolLM2.")] = None,
    ablate: Annotated[bool, typer.Option("--ablate", help="Also train with parts of the method left out.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Specialize a model as MindGuard does: pretrain, distill, add counterfactuals, fine-tune, quantize, evaluate."""
    require_extra("train", "torch", "transformers", "peft", "trl")
    from mindaid.evals import edge_chain
    from mindaid.evals.edge_recipe import build_recipe
    from mindaid.infra.settings import load_settings

    chosen = build_recipe(
        preset, recipe, base=base, teacher=teacher, general=general, domain=domain, cases=cases, mmlu=mmlu
    )
    trained = edge_chain.train(chosen, folder, ablate, converter, load_settings(), tell)
    lines = [f"On {trained.test_cases} held-out {'synthetic ' * trained.synthetic}weeks:"]
    for name, model in trained.models.items():
        honest, *hidden = model.outcome.items()
        concealed = ", ".join(f"{scores.recall:.2f} ({kind})" for kind, scores in hidden)
        knowledge = "" if model.mmlu is None else f"; MMLU {model.mmlu:.1%}"
        lines.append(f"{name}: F1 {honest[1].f1:.2f}; recall {honest[1].recall:.2f}, {concealed}{knowledge}")
    show(trained, "\n".join([*lines, f"Wrote {trained.models['full'].path}"]), as_json)


@app.command()
def train_voice(
    examples: Annotated[Path, typer.Option(help="The checkout's folder of written examples.")] = Path("training"),
    output: Annotated[Path | None, typer.Option(help="Where to write it. By default, over the shipped one.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Retrain the adapter for MINDAID_MODEL. An interrupted run goes on where it stopped."""
    require_extra("train", "torch", "transformers", "peft")
    from mindaid.agents.fit_voice import fit_voice
    from mindaid.infra.settings import load_settings

    def report(step: int, steps: int, loss: float) -> None:
        tell(f"step {step} of {steps}, loss {loss:.2f}")

    path = fit_voice(load_settings(), examples, output, report)
    show({"path": path}, f"Wrote {path}", as_json)


@app.command()
def refine_format(
    rounds: Annotated[int, typer.Option(min=1, max=100, help="How often the model may rewrite it.")] = 30,
    as_json: JsonFlag = False,
) -> None:
    """Have MINDAID_MODEL refine how a week of behaviour is written, scored by tokens and perplexity."""
    from mindaid.evals.edge_format import refine_on_device
    from mindaid.infra.settings import load_settings
    from mindaid.ui.cli.opening import show_progress

    found = refine_on_device(load_settings(), rounds, show_progress)
    lines = [f"{trial.tokens:4} tokens, perplexity {trial.perplexity:5.2f}: {trial.format}" for trial in found.trials]
    lines.append(f"Best, for a recipe: format: {found.winner.format.model_dump_json()}")
    show(found, "\n".join(lines), as_json)


@app.command()
def compare_voices(
    messages: Annotated[Path, typer.Argument(help='JSON Lines, each with a "text".')],
    folder: Annotated[Path, typer.Argument(help="A new folder, for pairs.txt and key.json.")],
    against: Annotated[str, typer.Option(help="Run without an adapter.")] = "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    as_json: JsonFlag = False,
) -> None:
    """Write MINDAID_MODEL's opening replies and a stock model's as unlabelled pairs, for a blind reader."""
    from mindaid.evals.edge_voice import compare
    from mindaid.infra.settings import load_settings
    from mindaid.ui.cli.opening import show_progress

    settings = load_settings()
    if settings.model.lower() == "none":
        raise MindaidError("This needs a language model. Unset MINDAID_MODEL, or set it to one.")
    found = compare(settings, against, messages, folder, show_progress)
    lines = (
        f"{name}: the guard dropped {voice.dropped} of {voice.sentences} sentences; {voice.cpu_s} s of CPU a reply"
        for name, voice in found.items()
    )
    show(found, "\n".join([*lines, f"Give the reader {folder / 'pairs.txt'} and keep key.json from them."]), as_json)
