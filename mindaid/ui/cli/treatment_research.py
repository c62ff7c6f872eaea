"""For a clinician or researcher: the chance of response, and training and measuring the models behind it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.infra.files import new_file
from mindaid.ui.cli.opening import open_person
from mindaid.ui.cli.output import JsonFlag, show, tell, write_private

if TYPE_CHECKING:
    from mindaid.evals.treatment_study import Evaluation
    from mindaid.infra.settings import Settings
    from mindaid.tools.treatment import Prediction
    from mindaid.tools.treatment.cohort import Study
    from mindaid.tools.treatment.scores import ScoreModel

app = typer.Typer()


class Scale(StrEnum):
    hamd17 = "hamd17"
    phq9 = "phq9"


Days = Annotated[
    Path | None, typer.Option(help="Daily data, as `mindaid import` reads it. Left out, what was imported.")
]
ScaleOption = Annotated[Scale | None, typer.Option(help="Needed if the columns' names do not show it.")]
DayFirst = Annotated[bool | None, typer.Option("--day-first/--month-first", help="How to read 3/4/26.")]
Epochs = Annotated[int, typer.Option(min=1, max=1000, help="The most. Training stops early.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1)]
_SCORES_HELP = "A row for each person: participant, start, baseline, week2, and a last score such as week12."


@app.command()
def predict(
    baseline: Annotated[float, typer.Option(help="The total at the start of treatment.")],
    week2: Annotated[float, typer.Option(help="The total two weeks later.")],
    scale: Scale = Scale.hamd17,
    start: Annotated[str | None, typer.Option(metavar="DATE", help="The first day, to use daily data too.")] = None,
    days: Days = None,
    participant: Annotated[str | None, typer.Option(metavar="ID", help="Whose days, in a cohort.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """A research estimate of the chance that the score will halve. For a clinician."""
    from mindaid.tools import treatment
    from mindaid.tools.behavior import read_export
    from mindaid.ui.cli.week import read_date

    settings = _settings()
    if (days or participant) and not start:
        raise MindaidError("Daily data counts from the first day of treatment. Add --start DATE.")
    if days:
        imported = read_export(days, settings.timezone or "UTC", participant=participant)
        tell(imported.summary())
        table = imported.days
    elif participant:
        table = next((one.days for one in open_person().cohort() if one.id == participant), [])
        if not table:
            raise MindaidError(f'No participant "{participant}" has been imported. Pass their data with --days.')
    else:
        table = open_person().days() if start else []
    request = treatment.PredictionRequest(
        scale=scale.value,
        baseline=baseline,
        week2=week2,
        start=read_date(start) if start else None,
        days=table,
        home=settings.home,
    )
    found = treatment.predict(request)
    show(found, _as_text(found), as_json)


@app.command()
def train(
    scores: Annotated[Path, typer.Argument(help=_SCORES_HELP)],
    days: Days = None,
    scale: ScaleOption = None,
    day_first: DayFirst = None,
    epochs: Epochs = 60,
    seed: Seed = 0,
    as_json: JsonFlag = False,
) -> None:
    """Train GRU-D on your own cohort. It is installed only if cross-validation shows it to be better."""
    settings = _settings(for_training=True)
    study = _study(settings, scores, days, scale, day_first)
    from mindaid.tools.treatment.adoption import adopt
    from mindaid.tools.treatment.installed import Installed
    from mindaid.tools.treatment.training import Recipe

    with _progress_bar("Training") as report:
        adoption = adopt(study, Installed(settings.home), Recipe(epochs=epochs, seed=seed), report)
    show(adoption, str(adoption), as_json)


@app.command()
def evaluate(
    scores: Annotated[
        Path | None, typer.Argument(help=f"{_SCORES_HELP} Or the public trial, or LifeSnaps' folder.")
    ] = None,
    days: Days = None,
    output: Annotated[
        Path | None, typer.Option(help="The report, a new .html file. By default, in this folder.")
    ] = None,
    scale: ScaleOption = None,
    day_first: DayFirst = None,
    epochs: Epochs = 60,
    seed: Seed = 0,
    as_json: JsonFlag = False,
) -> None:
    """Compare GRU-D with every baseline, and run the three studies. With no file, show the installed model's card."""
    if scores is None:
        from mindaid.tools.treatment.scores import trial_model

        _settings()
        return _show_card(trial_model(), as_json)
    settings = _settings(for_training=True)
    require_extra("train", "plotly")
    path = output or next(
        free for number in range(1, 10**6) if not (free := Path(f"treatment-report-{number}.html")).exists()
    )
    new_file(path)
    found = _evaluation(settings, scores, days, scale, day_first, epochs, seed)
    from mindaid.evals.treatment_report import report_html

    write_private(path, report_html(found).encode())
    return show({**found.model_dump(), "report": path.resolve()}, f"{found}\nThe report is in {path}.", as_json)


@app.command()
def synthesize(
    folder: Annotated[Path, typer.Argument(help="A new folder, for scores.csv and days.csv.")],
    people: Annotated[int, typer.Option(min=30, max=5000)] = 175,
    informative: Annotated[float, typer.Option(min=0, max=3, help="How much the gaps tell. At 0, nothing.")] = 1.0,
    seed: Seed = 0,
    as_json: JsonFlag = False,
) -> None:
    """Write a made-up cohort to try training on. A model trained on it never scores a real person."""
    from mindaid.tools.treatment.synthetic import synthetic_cohort, write_cohort

    if folder.exists() and any(folder.iterdir()):
        raise MindaidError(f"{folder} is not empty. Name a new folder.")
    scores, days = write_cohort(folder, *synthetic_cohort(people, seed, informative))
    show({"scores": scores, "days": days}, f"Now run: mindaid treatment train {scores} --days {days}", as_json)


@app.command()
def reset(as_json: JsonFlag = False) -> None:
    """Remove the models that were trained here, and go back to the installed one."""
    from mindaid.infra.settings import load_settings
    from mindaid.tools.treatment.installed import Installed

    removed = Installed(load_settings().home).remove_all()
    show({"removed": removed}, "\n".join(f"Removed {path}" for path in removed) or "Nothing was trained here.", as_json)


@app.command()
def rebuild(trial: Annotated[Path, typer.Argument(help="antidepressant_data.csv")], as_json: JsonFlag = False) -> None:
    """Refit the shipped models: the trial's, and the demo's."""
    _settings(for_training=True)
    from mindaid.evals import treatment_demo, treatment_trial
    from mindaid.tools.treatment.scores import TRIAL

    model = treatment_trial.fit(trial)
    TRIAL.write_text(f"{model.model_dump_json()}\n", encoding="utf-8")
    treatment_demo.rebuild_weights()
    _show_card(model, as_json)


def _settings(for_training: bool = False) -> "Settings":
    from mindaid.infra.settings import load_settings
    from mindaid.infra.switches import require_on

    require_on(settings := load_settings(), "treatment")
    if for_training:
        require_extra("train", "torch", "sklearn", "scipy")
    return settings


@contextmanager
def _progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(doing, total=1.0)
        yield lambda done: progress.update(task, completed=done)


def _study(
    settings: "Settings", scores: Path, days: Path | None, scale: Scale | None, day_first: bool | None
) -> "Study":
    from mindaid.tools.behavior import read_cohort
    from mindaid.tools.treatment.cohort import assemble
    from mindaid.tools.treatment.outcomes import read_outcomes

    outcomes = read_outcomes(scores, scale.value if scale else None, day_first)
    if days is None:
        return assemble(outcomes, open_person().cohort())
    with _progress_bar("Reading") as report:
        cohort = read_cohort(days, settings.timezone, report, day_first=day_first)
    study = assemble(outcomes, cohort.participants)
    study.notes.extend(cohort.notes)
    return study


def _evaluation(
    settings: "Settings",
    scores: Path,
    days: Path | None,
    scale: Scale | None,
    day_first: bool | None,
    epochs: int,
    seed: int,
) -> "Evaluation":
    from mindaid.evals import treatment_lifesnaps, treatment_study, treatment_trial
    from mindaid.infra.tables import read_table
    from mindaid.tools.treatment.training import Recipe

    recipe = Recipe(epochs=epochs, seed=seed)
    if scores.is_dir():
        with _progress_bar("Evaluating") as report:
            return treatment_lifesnaps.evaluate(scores, recipe, report)
    if treatment_trial.is_the_trial(read_table(scores)):
        return treatment_trial.evaluate(scores)
    study = _study(settings, scores, days, scale, day_first)
    with _progress_bar("Evaluating") as report:
        return treatment_study.evaluate(study, recipe, report)


def _show_card(model: "ScoreModel", as_json: bool) -> None:
    results = (f"  {name:41}{result}" for name, result in model.card.items())
    lines = [model.population.description, "Response at week 6, in ten-fold cross-validation:", *results]
    show({"population": model.population, "models": model.card}, "\n".join(lines), as_json)


def _as_text(found: "Prediction") -> str:
    lines = [found.summary, *found.details]
    if moved := found.moved_by:
        lines += ["By feature group:", *(f"  {100 * one.effect:+5.1f}  {one}" for one in moved.groups)]
    return "\n".join([*lines, f"{found.label} ({found.origin})"])
