"""Training and testing taggers, and labelling essays with a language model."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli.opening import open_model, show_progress
from mindaid.ui.cli.output import JsonFlag, show, tell

if TYPE_CHECKING:
    from mindaid.infra.settings import Settings
    from mindaid.tools.sdmh.essays import Essay
    from mindaid.tools.sdmh.hlia.labelling import Project
    from mindaid.tools.sdmh.metrics import Agreement
    from mindaid.tools.sdmh.tagger import Tagger

research = typer.Typer(help="Train and test a tagger, and label essays with a language model.")

EssaysPath = Annotated[Path, typer.Argument(metavar="FILE", help="A folder, CSV, workbook, JSON Lines, text or Word.")]
TextColumn = Annotated[str | None, typer.Option(metavar="COLUMN", help="The column that holds the essays.")]
LabelColumn = Annotated[str | None, typer.Option(metavar="COLUMN", help="The column that holds people's labels.")]
TaggerFolder = Annotated[Path | None, typer.Option(metavar="FOLDER", help="A tagger from `mindaid sdmh train`.")]
ProjectFolder = Annotated[Path, typer.Option(metavar="FOLDER", help="Where the work is saved as it goes.")]
HeadOption = Annotated[Literal["mtcnn", "flat"], typer.Option(help="The gate and its heads, or one flat layer.")]
_PROJECT = Path("labelling")


def _settings() -> "Settings":
    from mindaid.infra.settings import load_settings
    from mindaid.infra.switches import require_on

    require_on(settings := load_settings(), "sdmh")
    return settings


def chosen_tagger(folder: Path | None) -> tuple["Tagger", list[str]]:
    """A named tagger gives all its labels. Otherwise the taxonomy chooses both."""
    from mindaid.tools.sdmh.tagger import WEIGHTS, Tagger
    from mindaid.tools.sdmh.taxonomy import load_taxonomy

    settings = _settings()
    taxonomy = load_taxonomy(settings.taxonomy)
    tagger = Tagger(folder or taxonomy.tagger or WEIGHTS, settings.threads)
    if folder is None:
        taxonomy.check_known_to(tagger.card.labels)
    return tagger, tagger.card.labels if folder else list(taxonomy.labels)


def essays_in(path: Path, text: str | None, labels: str | None = None) -> list["Essay"]:
    from mindaid.tools.sdmh.essays import read_essays, unread

    essays = read_essays(path, text, labels)
    if passed_over := unread(path):
        tell(f"Files of another kind were not read: {len(passed_over):,}, starting with {passed_over[0].name}.")
    return essays


@research.command()
def train(
    path: EssaysPath,
    output: Annotated[Path, typer.Option(metavar="FOLDER", help="A new folder for the tagger.")] = Path("tagger"),
    encoder: Annotated[str | None, typer.Option(help="bert, albert, roberta, or any repository or folder.")] = None,
    head: HeadOption = "mtcnn",
    epochs: Annotated[int | None, typer.Option(min=1, max=1000)] = None,
    weights: Annotated[
        list[str] | None, typer.Option("--lambda", metavar="LABEL=0.2", help="A head's weight in the loss, up to 0.5.")
    ] = None,
    learning_rate: Annotated[float | None, typer.Option(min=1e-7, max=0.01)] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
    shortest: Annotated[int | None, typer.Option(min=0, help="Fewest characters to train on. 50 for essays.")] = None,
    by_people: Annotated[Path | None, typer.Option(help="P2: essays labelled without a model.")] = None,
    rewritten: Annotated[Path | None, typer.Option(help="P3: essays from `mindaid sdmh rewrite`.")] = None,
    text: TextColumn = None,
    labels: LabelColumn = None,
    as_json: JsonFlag = False,
) -> None:
    """Fine-tune an encoder on 70% of your labelled essays, export it, and test it on the rest (P1)."""
    from mindaid.tools.sdmh import study
    from mindaid.tools.sdmh.annotated import Example
    from mindaid.tools.sdmh.training.recipe import make_recipe

    def examples(file: Path | None) -> list[Example]:
        return study.labelled(essays_in(file, text, labels), file.name) if file else []

    _settings()
    if output.exists() and (output.is_file() or any(output.iterdir())):
        raise MindaidError(f"{output} already exists. Move it, or pass --output with a new folder.")
    recipe = make_recipe(
        weights or [], encoder=encoder, head=head, epochs=epochs, learning_rate=learning_rate, seed=seed
    )
    essays, p2, p3 = essays_in(path, text, labels), examples(by_people), examples(rewritten)
    report = study.train(essays, recipe, output, by_people=p2, rewritten=p3, shortest=shortest, progress=tell)
    lines = [
        f"Trained on {report.trained_on:,} essays and calibrated on {report.calibrated_on:,}. "
        f"Too short to train on: {report.too_short:,}. Labelled only by a model: {report.model_labelled:,}.",
        _table({**report.tests, "P1, frozen MiniLM": report.baseline}),
        f"Use it with: mindaid tag FILE --tagger {output}",
    ]
    show({"path": output, **report.model_dump()}, "\n\n".join(lines), as_json)


@research.command()
def evaluate(
    path: EssaysPath,
    tagger: TaggerFolder = None,
    text: TextColumn = None,
    labels: LabelColumn = None,
    as_json: JsonFlag = False,
) -> None:
    """Score a tagger against the labels in a file."""
    from mindaid.tools.sdmh import study

    chosen, known = chosen_tagger(tagger)
    examples = study.labelled(essays_in(path, text, labels), path.name)
    if unknown := sorted({label for example in examples for label in example.labels} - set(known)):
        raise MindaidError(f'The tagger has no label "{unknown[0][:40]}". Correct it, or pass --tagger or --labels.')
    found = study.evaluate(chosen, examples, known)
    show(found, _table({"tagger": found}), as_json)


@research.command()
def search(
    path: EssaysPath,
    project: ProjectFolder = _PROJECT,
    text: TextColumn = None,
    labels: LabelColumn = None,
    as_json: JsonFlag = False,
) -> None:
    """Find a prompt strategy with which MINDAID_MODEL agrees with people's labels."""
    from mindaid.tools.sdmh.hlia.labelling import BAR

    seeds = essays_in(path, text, labels)
    found = _project(project).search(seeds)
    lines = [
        f"{trial.strategy:<12} {'plain' if trial.partial_correlation is None else 'partial'} correlation "
        f"{trial.measure:.2f}, macro-F1 {_figure(trial.agreement.macro_f1)}"
        for trial in found.trials
    ]
    ending = f"{found.best} passed {BAR}. Next: `mindaid sdmh label`." if found.passed else f"No strategy passed {BAR}."
    show(found, "\n".join([*lines, ending]), as_json)


@research.command()
def label(
    path: EssaysPath,
    project: ProjectFolder = _PROJECT,
    strategy: Annotated[
        Literal["names", "definitions", "keywords", "examples", "reasons"] | None,
        typer.Option(help="By default, the one that passed the search."),
    ] = None,
    text: TextColumn = None,
    as_json: JsonFlag = False,
) -> None:
    """Label essays with MINDAID_MODEL, with its reasons. An interrupted run goes on where it stopped."""
    essays, opened = essays_in(path, text), _project(project)
    written = opened.label(essays, strategy or opened.passed_strategy())
    said = f"Wrote {written}. Add it to the app's Label review tab to accept or correct its labels."
    show({"path": written, "essays": len(essays)}, said, as_json)


@research.command()
def rewrite(
    path: EssaysPath,
    project: ProjectFolder = _PROJECT,
    text: TextColumn = None,
    labels: LabelColumn = None,
    as_json: JsonFlag = False,
) -> None:
    """Have MINDAID_MODEL put labelled essays in other words, for the P3 test."""
    essays = essays_in(path, text, labels)
    written = _project(project).rewrite(essays)
    show({"path": written, "essays": len(essays)}, f"Wrote {written}. Pass it to `train --rewritten`.", as_json)


@research.command()
def agreement(path: EssaysPath, as_json: JsonFlag = False) -> None:
    """Compare the model's labels with the reviewer's, in a file from the Label review tab."""
    from mindaid.tools.sdmh.hlia.labelling import reviewed_agreement

    found = reviewed_agreement(essays_in(path, None))
    if found is None:
        raise MindaidError(f"No essay in {path.name} has both kinds of label. Review some in the Label review tab.")
    kappas = "\n".join(f"{name:<24}{_figure(score.kappa)}" for name, score in found.labels.items())
    show(found, f"{_table({'model': found})}\n\nCohen's kappa\n{kappas}", as_json)


@research.command()
def check(
    split: Literal["dev", "test"] = "test",
    public_data: Annotated[Path | None, typer.Option(help="Adds real questions; see docs/tagger.md.")] = None,
    beside: Annotated[list[Path] | None, typer.Option(metavar="FOLDER", help="Another tagger to compare.")] = None,
    zero_shot: Annotated[bool, typer.Option(help="Adds bart-large-mnli: 1.6 GB, and seconds an essay.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Measure the shipped tagger on the held-out essays."""
    from mindaid.evals import sdmh
    from mindaid.tools.sdmh.tagger import open_tagger

    cache = _settings().cache / "sdmh" / "zero_shot.json"
    taggers = {"shipped": open_tagger(), **{folder.name: open_tagger(folder) for folder in beside or []}}
    found = sdmh.check(split, taggers, public_data, cache if zero_shot else None)
    show(found, "\n\n".join(f"{name}\n{_table(methods)}" for name, methods in found.items()), as_json)


@research.command()
def rebuild(
    public_data: Annotated[Path, typer.Argument(help="The folder of public data sets; see docs/tagger.md.")],
    examples: Annotated[Path, typer.Option(help="The checkout's folder of written examples.")] = Path("training"),
    head: HeadOption = "mtcnn",
    output: Annotated[Path | None, typer.Option(help="Where to write it. By default, over the shipped one.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Retrain the tagger that ships with mindaid."""
    from mindaid.evals.sdmh import essays_file
    from mindaid.tools.sdmh.tagger import WEIGHTS
    from mindaid.tools.sdmh.training import shipped

    shipped.rebuild(public_data, examples, essays_file("dev"), output or WEIGHTS, head, tell)
    show({"path": output or WEIGHTS}, f"Wrote {output or WEIGHTS}", as_json)


def _project(folder: Path) -> "Project":
    from mindaid.tools.sdmh.hlia.labelling import Project
    from mindaid.tools.sdmh.taxonomy import load_taxonomy

    settings = _settings()
    taxonomy = load_taxonomy(settings.taxonomy)
    return Project(folder, open_model(settings, "The essays"), taxonomy, show_progress)


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _table(results: dict[str, "Agreement"]) -> str:
    """A column for each result, with the F1 of each label that occurs."""
    found = list(results.values())
    names = sorted({name for one in found for name, score in one.labels.items() if score.essays})
    rows = {
        "": list(results),
        "Essays": [f"{one.essays:,}" for one in found],
        "Macro-F1": [_figure(one.macro_f1) for one in found],
        "Exactly the same labels": [_figure(one.identical) for one in found],
        "Tagged, with no label": [_figure(one.false_tagged) for one in found],
        **{name: [_figure(one.labels[name].f1 if name in one.labels else None) for one in found] for name in names},
    }
    first, widths = max(map(len, rows)), [max(len(title), 6) + 2 for title in results]
    return "\n".join(name.ljust(first) + "".join(map(str.rjust, cells, widths)) for name, cells in rows.items())
