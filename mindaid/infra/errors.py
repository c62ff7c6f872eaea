"""Errors that a person can act on."""

import sys
from importlib.util import find_spec


class MindaidError(Exception):
    """One line that names the cause and the fix. Every interface shows it as it is."""


class Unavailable(Exception):
    """Another of the install's servers gave no answer. The message names the cause, and nothing that was sent."""


def require_extra(extra: str, *modules: str) -> None:
    """Stop with the install command if an optional dependency is missing."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        # A bare `pip` is seldom that of the environment which start.py made.
        install = f'{sys.executable} -m pip install ".[{extra}]"'
        raise MindaidError(f"This needs {', '.join(missing)}. In the checkout, run: {install}")
