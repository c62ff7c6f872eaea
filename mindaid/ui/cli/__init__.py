"""The `mindaid` command. Commands import what they need when they run, so that `--help` is instant."""

import io
import os
import sys
import threading

import typer

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli import (
    app_commands,
    chat,
    clinic,
    data,
    edge,
    evaluate,
    knowledge,
    personal,
    scales,
    simulations,
    tagging,
    tagging_research,
    treatment,
    upkeep,
    users,
    week,
)
from mindaid.ui.cli.listing import Commands
from mindaid.ui.cli.output import tell

app = typer.Typer(
    help="Mental-health first aid on your own computer. With no command, opens the app.",
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    add_completion=False,
    # A traceback with local variables would print what the person wrote.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(app_commands.open_app)
for group in (app_commands, chat, data, week, personal, tagging, evaluate, upkeep, clinic):
    app.add_typer(group.app)
evaluate.checks.add_typer(simulations.app)
for name, group_app in {
    "journal": tagging.journal,
    "treatment": treatment.app,
    "knowledge": knowledge.app,
    "memory": personal.memory,
    "users": users.app,
    "backup": clinic.backup,
    "eval": evaluate.checks,
    "sdmh": tagging_research.research,
    "scales": scales.app,
    "week-model": week.model,
    "edge": edge.app,
}.items():
    app.add_typer(group_app, name=name, cls=Commands)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A reply must not be lost to a terminal that lacks one character.
    try:
        status = app(standalone_mode=False) or 0
    except typer.Abort:
        status = 130
    except (MindaidError, OSError) as error:
        tell(f"mindaid: {' '.join(_cause(error).split())}")
        status = 1
    except typer.TyperException as error:
        tell(f"mindaid: {_misuse(error)}")
        status = 2
    if any(thread.name == "prepare" for thread in threading.enumerate()):
        # Shutting Python down under a thread that is inside llama.cpp can crash. Its work is safe to abandon.
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror}. Check the path and try again."
    return str(error)


def _misuse(error: typer.TyperException) -> str:
    """Points to the help of the command that was misused, which is where its options are."""
    message = error.format_message().replace("Value error, ", "").rstrip(".")
    context = getattr(error, "ctx", None)
    words = context.command_path.removeprefix(context.find_root().command_path) if context else ""
    return f"{message}{'' if message.endswith('?') else '.'} See `mindaid{words} --help`."
