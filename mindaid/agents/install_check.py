"""Finds what is wrong with an install, without downloading anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.edge import encoder, hub
from mindaid.edge.model import Model
from mindaid.edge.prepare import model_path, names_a_file
from mindaid.infra.endpoint import Endpoint
from mindaid.infra.errors import MindaidError, Unavailable
from mindaid.infra.settings import Settings
from mindaid.infra.storage import Store
from mindaid.tools.safety import reader
from mindaid.tools.safety.risk import ScreenRequest
from mindaid.tools.safety.screen import WEIGHTS, screen

_PREPARE = "It is fetched on the first start, or now with `mindaid edge prepare`."


class InstallReport(BaseModel):
    version: str
    home: Path
    cache: Path
    model: str
    model_path: Path | None = None
    problems: list[str] = []
    notes: list[str] = []


def examine(settings: Settings) -> InstallReport:
    report = InstallReport(version=version("mindaid"), home=settings.home, cache=settings.cache, model=settings.model)

    @contextmanager
    def checking(part: str) -> Iterator[None]:
        try:
            yield
        except MindaidError as error:
            report.problems.append(str(error))
        except Exception as error:  # Finding what is broken is this command's whole job.
            report.problems.append(f"{part} does not work ({error}). Reinstall mindaid.")

    with checking("Storage"):
        person = Person(Store(settings).person(), settings)
        if not person.helplines.lines:
            report.notes.append("No local helplines are known. Choose a listed country in the app or MINDAID_COUNTRY.")
    with checking("The crisis screen"):
        screen(ScreenRequest(text="hello"))
        if (joined := reader.place(WEIGHTS, settings.cache)).is_file():
            reader.open_reader(WEIGHTS, joined)
        else:
            report.notes.append(f"The crisis screen's reader is not here yet, so it misses more. {_PREPARE}")
    if not hub.is_fetched(encoder.REPOSITORY, encoder.NETWORK):
        report.notes.append(f"The encoder is not here yet. {_PREPARE}")

    for name, url in (settings.services or {}).items():
        with checking(f"The {name} service"):
            _check_service(name, Endpoint(name, url, settings.service_token))

    status = Model(settings).status
    if "model" in (settings.services or {}):
        report.notes.append("The model is whichever its service runs.")
    elif status.remote_notice:
        report.notes.append(status.remote_notice)
    elif status.kind == "local" and not (model_path(settings).is_file() or names_a_file(settings.model)):
        report.notes.append(f"The model is not here yet. {_PREPARE}")
    elif status.kind == "local":
        with checking("llama.cpp"):
            from mindaid.edge.llama import LlamaEngine

            LlamaEngine(model_path(settings), settings.threads, settings.model)
            report.model_path = model_path(settings)
    return report


def _check_service(name: str, service: Endpoint) -> None:
    try:
        service.call("/ready")
        service.call(f"/{name}", b"")
    except Unavailable as error:
        # An empty request is found wanting only by a service of that name, and only once it has taken the token.
        if str(error) != "status 422":
            fix = "Check it, MINDAID_SERVICES and MINDAID_SERVICE_TOKEN"
            raise MindaidError(f"The {name} service is not ready ({error}). {fix}.") from None
