"""The `mindaid` command. Commands import what they need when they run, so that `--help` is instant."""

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
    treatment,
    upkeep,
    users,
    week,
)
from mindaid.ui.cli.output import tell

app = typer.Typer(
    help="Mental-health first aid on your own computer. With no command, opens the app.",
    add_completion=False,
    # A traceback with local variables would print what the person wrote.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(app_commands.open_app)
for group in (app_commands, chat, data, week, personal, tagging, evaluate, upkeep, clinic):
    app.add_typer(group.app)
app.add_typer(scales.app, name="scales")
app.add_typer(treatment.app, name="treatment")
app.add_typer(tagging.research, name="sdmh")
app.add_typer(users.app, name="users")
app.add_typer(knowledge.app, name="knowledge")
app.add_typer(personal.memory, name="memory")
evaluate.checks.add_typer(simulations.app)
app.add_typer(evaluate.checks, name="eval")
app.add_typer(edge.app, name="edge")


def main() -> None:
    try:
        status = app(standalone_mode=False) or 0
    except typer.Abort:
        status = 130
    except (MindaidError, OSError) as error:
        tell(f"mindaid: {' '.join(str(error).split())}")
        status = 1
    except typer.TyperException as error:
        tell(f"mindaid: {error.format_message().rstrip('.')}. See `mindaid --help`.")
        status = 2
    if any(thread.name == "prepare" for thread in threading.enumerate()):
        # Shutting Python down under a thread that is inside llama.cpp can crash. Its work is safe to abandon.
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)
