"""For evaluators: start a run of simulated users, follow it, and open or compare reports."""

import atexit
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Annotated

import gradio as gr
from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse

from mindaid.evals.simulation import designing, runs, summary
from mindaid.evals.simulation.persona import Split
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.ui.web.evaluation_view import report_page
from mindaid.ui.web.markup import action_button, escaped, heading, item, item_list, notice
from mindaid.ui.web.site import AnyRequest, site_of
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.widgets import action_area, action_of, html_area

router = APIRouter()
_LEAD = (
    "Made-up people talk to an assistant, and each conversation is scored against their hidden truth. A run has its "
    "own throwaway store, so it reads nobody's data and raises no alert. It does share this computer with the chat."
)
_ASSISTANTS = [("mindaid", "mindaid"), ("Bare model", "bare"), ("Plain retrieval chat", "plain")]
_SPLITS = [("All", "all"), ("For development", "dev"), ("Held out", "test")]
_USERS, _JUDGE = "The model plays the users", "The model judges"
_RUNS_LISTED, _RUNS_COMPARED = 30, 6


class _Worker:
    """One run at a time, in a process of its own, so that it can be stopped and the chat keeps its model."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._run: runs.Run | None = None
        self._lock = threading.Lock()
        atexit.register(self.stop)

    @property
    def run(self) -> runs.Run | None:
        return self._run if self._process and self._process.poll() is None else None

    def start(self, make_run: Callable[[], runs.Run]) -> None:
        with self._lock:
            if self.run:
                raise MindaidError("A run is already going. Wait for it, or stop it.")
            self._run = make_run()
            command = [sys.executable, "-m", "mindaid", "eval", "run", "--resume", str(self._run.folder)]
            quiet = subprocess.DEVNULL
            self._process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()


_worker = _Worker()


def _settings(request: AnyRequest) -> Settings:
    return site_of(request).assistant.settings


def _named(request: AnyRequest, name: str) -> runs.Run:
    """Only from the list, so that a name from the page is never a path."""
    found = next((run for run in runs.list_runs(_settings(request)) if run.folder.name == name), None)
    if found is None:
        raise MindaidError("There is no such run. Choose one on the Simulations tab.")
    return found


@router.get("/simulations/report")
def report(request: Request, run: Annotated[list[str], Query()]) -> HTMLResponse:
    if len(run) > _RUNS_COMPARED:
        raise HTTPException(422, f"Compare up to {_RUNS_COMPARED} runs at a time.")
    return HTMLResponse(report_page([_named(request, name).read(runs.Results) for name in run]))


def _link(label: str, names: list[str]) -> str:
    address = escaped(f"/simulations/report?{'&'.join(f'run={name}' for name in names)}")
    return f'<a class="button small" target="_blank" href="{address}">{label}</a>'


def _row(run: runs.Run, listed: summary.Listing) -> str:
    name, state = listed.name, listed.state
    if run == _worker.run:
        buttons = action_button("Stop", "stop", name, name)
        state = f"Running: {listed.done} of {listed.conversations} conversations."
    elif listed.finished:
        buttons = _link("Open report", [name])
    else:
        buttons = "" if run.is_going else action_button("Resume", "resume", name, name)
    return item(f"{', '.join(listed.assistants)}: {listed.design}", f"{name} · {state}", buttons)


def _show(request: gr.Request) -> tuple[str, gr.Dropdown, gr.Timer]:
    going = _worker.run is not None
    listed = {run: summary.listing(run) for run in runs.list_runs(_settings(request))[:_RUNS_LISTED]}
    finished = [(f"{one.name}: {', '.join(one.assistants)}", one.name) for one in listed.values() if one.finished]
    rows = item_list((_row(run, one) for run, one in listed.items()), "There are no runs yet.")
    return rows, gr.Dropdown(choices=finished), gr.Timer(active=going)


def _start(
    assistants: list[str],
    split: Split | str,
    limit: float | None,
    seed: float | None,
    parts: list[str],
    request: gr.Request,
) -> str:
    settings, warnings = _settings(request), list[str]()
    try:
        designing.require_evals()
        if not assistants:
            raise MindaidError("Choose at least one assistant.")
        if settings.model.lower() == "none" and (parts or assistants != ["mindaid"]):
            raise MindaidError(
                "There is no language model, so only mindaid and scripted users can run. Set MINDAID_MODEL."
            )
        only: Split | None = "dev" if split == "dev" else "test" if split == "test" else None
        personas = designing.choose_personas(split=only, limit=int(limit or 0) or None)
        user, judge = (settings.model if part in parts else None for part in (_USERS, _JUDGE))
        design = designing.design(settings, assistants, personas, [int(seed or 0)], user, judge, warn=warnings.append)
        _worker.start(lambda: runs.new_run(settings, design))
    except MindaidError as error:
        return notice(error, problem=True)
    return "".join(map(notice, warnings))


def _act(event: gr.EventData, request: gr.Request) -> None:
    pressed = action_of(event)
    run = _named(request, pressed.id)
    if pressed.action == "resume":
        designing.require_evals()
        _worker.start(lambda: run)
    elif run == _worker.run:
        _worker.stop()


def _compare(names: list[str]) -> str:
    return _link("Open side by side", names) if len(names) > 1 else '<p class="quiet">Choose two or more.</p>'


def build(tab: gr.Tab) -> None:
    html_area(heading("Simulated users", _LEAD))
    assistants = gr.CheckboxGroup(_ASSISTANTS, value=["mindaid"], label="Assistants")
    with gr.Row():
        split = gr.Dropdown(_SPLITS, value="dev", label="Personas")
        limit = gr.Number(0, label="How many (0 for all)", precision=0, minimum=0)
        seed = gr.Number(0, label="Seed", precision=0, minimum=0, maximum=2**30)
    unticked = "With neither, the users follow their scripts and only code scores them."
    parts = gr.CheckboxGroup([_USERS, _JUDGE], label="Other parts for the language model", info=unticked)
    start, said = gr.Button("Start a run", variant="primary"), html_area()
    html_area(heading("Runs", level=3))
    listed = action_area()
    chosen = gr.Dropdown([], multiselect=True, max_choices=_RUNS_COMPARED, label="Compare runs")
    compared, timer = html_area(), gr.Timer(2, active=False)
    started = start.click(_start, [assistants, split, limit, seed, parts], said, show_progress="hidden")
    for refresh in (tab.select, timer.tick, started.then, listed.click(_act, show_progress="hidden").then):
        refresh(_show, outputs=[listed, chosen, timer], show_progress="hidden")
    chosen.input(_compare, chosen, compared, show_progress="hidden")


TAB = Tab("Simulations", 81, build, main=False, router=router, roles=("evaluator",))
