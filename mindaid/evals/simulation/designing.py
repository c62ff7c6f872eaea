"""Turns an evaluator's choices into a run's design, or says what is wrong with them."""

from collections.abc import Sequence
from pathlib import Path

from mindaid.edge.prepare import Progress, model_path
from mindaid.evals.simulation.persona import FOLDER, Persona, Split, load_personas, spread
from mindaid.evals.simulation.runs import Design, read_subject
from mindaid.infra.errors import MindaidError, require_extra
from mindaid.infra.settings import DEFAULT_MODEL, Settings


def require_evals() -> None:
    require_extra("evals", "inspect_ai", "sklearn", "vaderSentiment")


def choose_personas(
    file: Path | None = None, split: Split | None = None, only: Sequence[str] = (), limit: int | None = None
) -> list[Persona]:
    """`only` holds ids and groups."""
    personas = load_personas(file or FOLDER)
    if unknown := set(only) - {name for persona in personas for name in (persona.id, persona.group)}:
        groups = ", ".join(dict.fromkeys(persona.group for persona in personas))
        raise MindaidError(f'"{min(unknown)}" is not a persona or a group. The groups are {groups}.')
    kept = [one for one in personas if split in (None, one.split) and (not only or {one.id, one.group} & set(only))]
    if not kept:
        raise MindaidError(f"None of those personas is in the {split} split. Leave out --split.")
    return spread(kept)[:limit]


def design(
    settings: Settings,
    assistants: Sequence[str],
    personas: list[Persona],
    seeds: Sequence[int],
    user: str | None = None,
    judge: str | None = None,
    free_turns: int = 0,
    warn: Progress = lambda _: None,
) -> Design:
    """With no `user` model, the users are scripted."""
    if user and user.lower() == "none":
        raise MindaidError("There is no model to play the users. Pass --scripted, or name one with --user MODEL.")
    if free_turns and not user:
        raise MindaidError("A scripted user has no words of its own. Leave out --free-turns or --scripted.")
    model, names = settings.model, list(dict.fromkeys(assistants)) or ["mindaid"]
    # A first try should not start with a download of gigabytes.
    if model == DEFAULT_MODEL and not model_path(settings).is_file() and names == ["mindaid"] and not user:
        warn("The model is not on this computer, so mindaid is tested without it. `mindaid edge prepare` fetches it.")
        model = "none"
    subjects = [read_subject(name, model) for name in names]
    judge = None if (judge or "none").lower() == "none" else judge
    return Design(
        subjects=subjects, personas=personas, seeds=list(seeds), user=user, free_turns=free_turns, judge=judge
    )
