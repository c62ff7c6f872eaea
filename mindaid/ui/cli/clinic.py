"""Running mindaid for many people."""

from pathlib import Path
from typing import Annotated

import typer

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli.app_commands import LOOPBACK, Port
from mindaid.ui.cli.opening import lasting_imports
from mindaid.ui.cli.output import JsonFlag, show, tell

app = typer.Typer()
backup = typer.Typer(help="Back up a whole install, restore it, or move it to PostgreSQL.")


@backup.command()
def create(file: Annotated[Path, typer.Argument(help="A new file.")], as_json: JsonFlag = False) -> None:
    """Write everyone's data, still encrypted, to one file. The app can keep running."""
    from mindaid.infra.settings import load_settings
    from mindaid.infra.storage.backup import back_up

    copied = back_up(load_settings(), file)
    show(copied, f"Wrote {file} ({copied}). Only the master key opens it, so keep the recovery code apart.", as_json)


@backup.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], as_json: JsonFlag = False) -> None:
    """Fill an empty install from a backup. Stop the app first."""
    from mindaid.infra.settings import load_settings
    from mindaid.infra.storage.backup import restore

    copied = restore(load_settings(), file)
    show(copied, f"Restored {file} ({copied}). `mindaid doctor` checks that the master key is here.", as_json)


@backup.command()
def move(as_json: JsonFlag = False) -> None:
    """Copy the data folder's SQLite database to the empty one at MINDAID_DATABASE_URL. Stop the app first."""
    from mindaid.infra.settings import load_settings
    from mindaid.infra.storage.backup import move

    settings = load_settings()
    copied = move(settings)
    after = f"Once the app works, delete {settings.home / 'mindaid.db'}, since erasing someone will not reach it."
    show(copied, f"Copied the database ({copied}). {after}", as_json)


@app.command()
def load(
    people: Annotated[int, typer.Option(min=1, max=900, help="How many write at once.")] = 200,
    pause: Annotated[float, typer.Option(min=0, help="Mean seconds from a reply to their next message.")] = 10,
    seconds: Annotated[float, typer.Option(min=1, help="How long they write for.")] = 45,
    database: Annotated[str | None, typer.Option(help="An empty PostgreSQL database. By default, SQLite.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Have made-up people all write to a throwaway server, and time its replies."""
    with lasting_imports():
        from mindaid.evals.load import run_load
        from mindaid.infra.settings import load_settings

    report = run_load(load_settings(), people, pause, seconds, database, tell)
    show(report, str(report), as_json)
    if report.errors or report.crossed:
        raise MindaidError(f"There were {report.errors} errors, and {report.crossed} people's conversations differ.")


@app.command()
def service(
    names: Annotated[list[str] | None, typer.Argument(help="Such as library or model. By default, all.")] = None,
    host: Annotated[str, typer.Option(help="An IP address.")] = LOOPBACK,
    port: Port = None,
    as_json: JsonFlag = False,
) -> None:
    """Run tools, retrieval or the model as an HTTP service, for MINDAID_SERVICES to name."""
    with lasting_imports():
        import uvicorn

        from mindaid.infra.settings import SERVICES, load_settings
        from mindaid.ui.services.app import service_app
        from mindaid.ui.web.listening import listen

    served = service_app(names or SERVICES, load_settings())
    listener = listen(host, port, has_accounts=True)
    address, port = listener.getsockname()[:2]
    url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
    show({"url": url, "services": names or SERVICES}, f"Serving at {url}. Ctrl-C stops it.", as_json)
    config = uvicorn.Config(served, access_log=False, log_level="critical", ws="none", timeout_graceful_shutdown=5)
    uvicorn.Server(config).run([listener])
