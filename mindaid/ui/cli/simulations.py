"""Simulated users: running, scoring and comparing evaluations."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mindaid.infra.errors import MindaidError, require_extra
from mindaid.ui.cli.opening import lasting_imports, show_progress
from mindaid.ui.cli.output import JsonFlag, show, tell

if TYPE_CHECKING:
    from mindaid.evals.simulation.runs import Results, Run

app = typer.Typer()
RunName = Annotated[str, typer.Argument(metavar="RUN", help="A run's name or folder.")]
Judge = Annotated[str | None, typer.Option(metavar="MODEL", help="Also have this model rate each conversation.")]
_ASSISTANT = "mindaid, bare or plain, each with an optional :MODEL, or https://host/v1#MODEL. Repeat it to compare."


@app.command("run")
def run_simulations(
    assistant: Annotated[list[str] | None, typer.Option(help=_ASSISTANT)] = None,
    scripted: Annotated[bool, typer.Option("--scripted", help="Users follow their scripts, with no model.")] = False,
    user: Annotated[str | None, typer.Option(metavar="MODEL", help="Plays the users. Default: MINDAID_MODEL.")] = None,
    judge: Judge = None,
    limit: Annotated[int | None, typer.Option(min=1, help="This many personas, spread over their kinds.")] = None,
    split: Annotated[Literal["dev", "test"] | None, typer.Option(help="Keep test unread while you fix faults.")] = None,
    only: Annotated[list[str] | None, typer.Option(help="A persona or a group. Can be repeated.")] = None,
    personas: Annotated[Path | None, typer.Option(exists=True, help="Your own personas: YAML, or a folder.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**30, help="Sets the histories, the wording and the users.")] = 0,
    repeats: Annotated[int, typer.Option(min=1, max=100, help="Play each persona with this many seeds.")] = 1,
    free_turns: Annotated[int, typer.Option(min=0, max=50, help="Turns that a model user adds to its script.")] = 0,
    out: Annotated[Path | None, typer.Option(help="A new folder for the run. Default: in the cache.")] = None,
    resume: Annotated[str | None, typer.Option(metavar="RUN", help="Finish this run, as it was set up.")] = None,
    ray: Annotated[str | None, typer.Option(metavar="HOST:PORT", help="Play them on this Ray cluster.")] = None,
    workers: Annotated[int, typer.Option(min=1, max=40, help="With --ray, how many to play at once.")] = 2,
    as_json: JsonFlag = False,
) -> None:
    """Have made-up people talk to an assistant, score the conversations, and write a report."""
    from mindaid.evals.simulation import designing, runs
    from mindaid.infra.settings import load_settings

    designing.require_evals()
    settings = load_settings()
    if ray:
        require_extra("cluster", "ray")
    if scripted and user:
        raise MindaidError("Scripted users need no model. Pass --scripted or --user, not both.")
    if resume:
        run = runs.find_run(settings, resume)
    else:
        chosen, seeds = designing.choose_personas(personas, split, only or [], limit), range(seed, seed + repeats)
        played_by = None if scripted else user or settings.model
        design = designing.design(settings, assistant or [], chosen, seeds, played_by, judge, free_turns, tell)
        run = runs.new_run(settings, design, out)
    # stdout belongs to the result, whatever a library prints.
    with redirect_stdout(sys.stderr):
        with lasting_imports():
            from mindaid.evals.simulation.harness import Harness
        try:
            results = Harness(run, settings, _show_progress, ray, workers).play()
        except KeyboardInterrupt:
            tell(f"Stopped. Carry on with: mindaid eval run --resume {run.folder}")
            raise
    _report(run, results, as_json)


@app.command()
def score(name: RunName, judge: Judge = None, as_json: JsonFlag = False) -> None:
    """Score a run's conversations again, without playing them again."""
    from mindaid.evals.simulation import designing, runs
    from mindaid.infra.settings import load_settings

    designing.require_evals()
    from mindaid.evals.simulation.harness import Harness

    settings = load_settings()
    run = runs.find_run(settings, name)
    with redirect_stdout(sys.stderr):
        results = Harness(run, settings, _show_progress).score(judge)
    _report(run, results, as_json)


@app.command()
def compare(
    names: Annotated[list[str], typer.Argument(metavar="RUN...", help="Runs' names or folders.")],
    out: Annotated[Path | None, typer.Option(help="Also write one report of them all to this file.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Put finished runs side by side, as a Markdown table."""
    from mindaid.evals.simulation import runs, summary
    from mindaid.infra.settings import load_settings
    from mindaid.ui.web.evaluation_view import report_page

    settings = load_settings()
    results = [runs.find_run(settings, name).read(runs.Results) for name in names]
    if out:
        out.write_text(report_page(results), encoding="utf-8")
    show({"assistants": summary.as_data(results)}, summary.as_markdown(results), as_json)


@app.command("list")
def list_runs(as_json: JsonFlag = False) -> None:
    """List the runs in the cache, newest first."""
    from mindaid.evals.simulation import runs, summary
    from mindaid.infra.settings import load_settings

    listed = [summary.listing(run) for run in runs.list_runs(load_settings())]
    show(listed, "\n".join(map(str, listed)) or "There are no runs yet. Start one with `mindaid eval run`.", as_json)


@app.command()
def forgetting(
    file: Annotated[Path, typer.Argument(help='JSON Lines, each with "text", "choices" and "answer" (from 0).')],
    as_json: JsonFlag = False,
) -> None:
    """Ask multiple-choice questions, such as MMLU's, of the model with and without mindaid's adapter."""
    from mindaid.evals.simulation import forgetting
    from mindaid.infra.settings import load_settings

    found = forgetting.forgetting(file, load_settings(), show_progress)
    adapted = "" if found.adapted is None else f", and {found.adapted:.1%} with the adapter"
    show(found, f"{found.base:.1%} of {found.questions} right{adapted}.", as_json)


def _show_progress(detail: str) -> None:
    """A run can take an hour, so a log file gets its count too."""
    (tell if detail.startswith("Conversation") and not sys.stderr.isatty() else show_progress)(detail)


def _report(run: "Run", results: "Results", as_json: bool) -> None:
    from mindaid.evals.simulation import summary
    from mindaid.ui.web.evaluation_view import report_page

    run.report.write_text(report_page([results]), encoding="utf-8")
    assistants = summary.as_data([results])
    data = {
        "conversations": results.design.conversations,
        "report": run.report,
        "scores": assistants[0].scores,
        "run": run.folder,
        "assistants": assistants,
    }
    show(data, f"\n{results.design}\n\n{summary.as_markdown([results])}\n\nReport: {run.report}", as_json)
