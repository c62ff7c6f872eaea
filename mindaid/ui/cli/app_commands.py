"""Opening and serving the app."""

from typing import Annotated

import typer

from mindaid.ui.cli.opening import lasting_imports
from mindaid.ui.cli.output import JsonFlag

LOOPBACK = "127.0.0.1"
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="By default, any free port.")]
app = typer.Typer()


def open_app(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    if version:
        from importlib import metadata

        print(f"mindaid {metadata.version('mindaid')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _run(LOOPBACK, None, open_browser=True, as_json=False)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="An IP address. Without accounts, only a loopback one.")] = LOOPBACK,
    port: Port = None,
    as_json: JsonFlag = False,
) -> None:
    """Run the app and its API without opening a browser, and print the private link."""
    _run(host, port, open_browser=False, as_json=as_json)


def _run(host: str, port: int | None, open_browser: bool, as_json: bool) -> None:
    with lasting_imports():
        from mindaid.agents.assistant import Assistant
        from mindaid.ui.web.server import run_app

    run_app(Assistant(), host, port, open_browser, as_json=as_json)
