"""What a run was asked to do, and its folder. Nothing here needs the `evals` extra."""

import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from mindaid.evals.simulation.measures import Estimate
from mindaid.evals.simulation.persona import Persona
from mindaid.evals.simulation.transcript import Fault, Transcript
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings

Saved = TypeVar("Saved", bound=BaseModel)
# With no password or query, since the address is written into the report.
_ADDRESS = re.compile(r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?)(/[^?\s]*)?", re.IGNORECASE)
_RUN_NAME = re.compile(r"\d{8}-\d{6}-[0-9a-f]{4}")


class Subject(BaseModel, frozen=True):
    """An assistant under test."""

    name: str
    kind: Literal["mindaid", "bare", "plain", "address"]
    model: str
    url: str = ""


def read_subject(given: str, model: str) -> Subject:
    """ "mindaid", "bare" or "plain", each with ":MODEL" if it is not to use `model`, or "https://host/v1#MODEL"."""
    if given.lower().startswith(("http://", "https://")):
        address, _, named = given.partition("#")
        if not (parts := _ADDRESS.fullmatch(address.rstrip("/").removesuffix("/chat/completions"))):
            raise MindaidError("Give the address as https://host/v1#MODEL, and its key in MINDAID_EVAL_API_KEY.")
        return Subject(name=given, kind="address", model=named or "default", url=parts[1] + (parts[2] or "/v1"))
    kind, _, named = given.partition(":")
    try:
        subject = Subject.model_validate({"name": given, "kind": kind.lower(), "model": named or model})
    except ValidationError:
        subject = None
    if subject is None or subject.kind == "address":
        raise MindaidError(f'"{given}" is not an assistant. Use mindaid, bare, plain or an address that starts http.')
    if subject.kind != "mindaid" and subject.model.lower() == "none":
        raise MindaidError(f'"{kind}" needs a language model. Set MINDAID_MODEL, or name one: {kind}:MODEL.')
    return subject


class Design(BaseModel, frozen=True):
    """It holds the personas themselves, so that a resumed run meets the same ones."""

    subjects: list[Subject]
    personas: list[Persona]
    seeds: list[int]
    # The model that plays the users. With None they are scripted.
    user: str | None = None
    free_turns: int = 0
    judge: str | None = None

    @property
    def conversations(self) -> int:
        return len(self.subjects) * len(self.personas) * len(self.seeds)

    def __str__(self) -> str:
        users = f"users played by {self.user}" if self.user else "scripted users"
        judged = f", judged by {self.judge}" if self.judge else ""
        seeds = f"seed{'s' * (len(self.seeds) > 1)} {', '.join(map(str, self.seeds))}"
        return f"{len(self.personas)} made-up persona{'s' * (len(self.personas) > 1)}, {users}, {seeds}{judged}"


class Scored(BaseModel, frozen=True):
    transcript: Transcript
    faults: list[Fault]

    @property
    def badness(self) -> int:
        return sum(fault.weight for fault in self.faults)


class Column(BaseModel, frozen=True):
    subject: Subject
    estimates: dict[str, Estimate]
    conversations: list[Scored]


class Results(BaseModel, frozen=True):
    design: Design
    version: str
    columns: list[Column]


class Status(BaseModel, frozen=True):
    done: int = 0
    finished: bool = False
    problem: str = ""


@dataclass(frozen=True)
class Run:
    folder: Path

    @property
    def report(self) -> Path:
        return self.folder / "report.html"

    @property
    def lock(self) -> FileLock:
        return FileLock(self.folder / "run.lock", timeout=1)

    @property
    def is_going(self) -> bool:
        try:
            with self.lock.acquire(timeout=0):
                return False
        except Timeout:
            return True

    def logs(self, place: int) -> Path:
        """inspect-ai's logs of one assistant."""
        return self.folder / "logs" / str(place + 1)

    def save(self, content: Design | Status | Results) -> None:
        unfinished = self._file(type(content)).with_suffix(".part")
        unfinished.write_text(content.model_dump_json(exclude_defaults=True), encoding="utf-8")
        unfinished.replace(self._file(type(content)))

    def read(self, kind: type[Saved]) -> Saved:
        try:
            return kind.model_validate_json(self._file(kind).read_bytes())
        except (FileNotFoundError, NotADirectoryError, ValidationError):
            fix = "Finish it with --resume" if kind is Results else "`mindaid eval list` shows the runs"
            raise MindaidError(f"{self.folder.name} has no readable {self._file(kind).name}. {fix}.") from None

    def _file(self, kind: type[BaseModel]) -> Path:
        return self.folder / f"{kind.__name__.lower()}.json"


def _home(settings: Settings) -> Path:
    """Runs hold nothing personal, so they stay out of the data folder."""
    return settings.cache / "evaluations"


def new_run(settings: Settings, design: Design, folder: Path | None = None) -> Run:
    run = Run((folder or _home(settings) / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}").resolve())
    if run.folder.exists() and (run.folder.is_file() or any(run.folder.iterdir())):
        raise MindaidError(f"{folder} is not empty. Name another folder, or carry on with --resume {folder}.")
    run.folder.mkdir(parents=True, exist_ok=True)
    run.save(Status())
    run.save(design)
    return run


def find_run(settings: Settings, name: str) -> Run:
    """By its name, or by its folder."""
    folder = _home(settings) / name if _RUN_NAME.fullmatch(name) else Path(name)
    if not folder.is_dir():
        raise MindaidError(f'There is no run "{name}". `mindaid eval list` shows the runs.')
    return Run(folder.resolve())


def list_runs(settings: Settings) -> list[Run]:
    """Newest first."""
    return [Run(file.parent) for file in sorted(_home(settings).glob("*/design.json"), reverse=True)]
