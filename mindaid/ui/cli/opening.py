"""What several commands do first."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mindaid.infra.errors import MindaidError
from mindaid.ui.cli.output import tell

if TYPE_CHECKING:
    from mindaid.agents.assistant import Assistant
    from mindaid.agents.person import Person
    from mindaid.edge.engine import Engine
    from mindaid.infra.settings import Settings
    from mindaid.infra.storage import Store


@contextmanager
def lasting_imports() -> Iterator[None]:
    """Python's imports make objects that live for good. Searching them for garbage slows the start and the exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def open_person() -> "Person":
    with lasting_imports():
        from mindaid.agents.person import Person
        from mindaid.infra.settings import load_settings
        from mindaid.infra.storage import Store

    settings = load_settings()
    store = Store(settings)
    offer_recovery_code(store)
    return Person(store.person(), settings)


def open_assistant() -> "Assistant":
    with lasting_imports():
        from mindaid.agents.assistant import Assistant

    assistant = Assistant()
    offer_recovery_code(assistant.store)
    return assistant


def open_model(settings: "Settings", sent: str) -> "Engine":
    """MINDAID_MODEL, for a job that cannot do without it. `sent` is what a remote one would be given."""
    from mindaid.edge.model import Model

    model = Model(settings)
    if model.status.kind == "remote":
        tell(f"{sent} are sent to whoever runs {model.status.name}.")
    model.load(progress=show_progress)
    if model.engine is None:
        raise MindaidError(model.status.detail or "This needs a language model. Set MINDAID_MODEL to one.")
    return model.engine


def ready_the_screen() -> None:
    """For a command that screens a file. Without its reader the screen still works, and misses more."""
    from mindaid.infra.settings import load_settings
    from mindaid.tools.safety.screen import prepare_reader

    cache = load_settings().cache
    try:
        prepare_reader(cache, show_progress)
    except (MindaidError, OSError) as error:
        tell(f"mindaid: {error} Until then the screen's small network reads alone.")


def offer_recovery_code(store: "Store") -> None:
    """Only to a person at a terminal. In a log it would be both leaked and lost."""
    if sys.stderr.isatty() and (code := store.take_recovery_code()):
        tell(f"Your data is encrypted. If this computer loses its key, this recovery code restores it:\n\n    {code}\n")
        tell("Keep it somewhere safe. It is shown only once.\n")


def show_progress(detail: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{detail}", end="" if detail.endswith("%") else "\n", file=sys.stderr, flush=True)
