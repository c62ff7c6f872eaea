"""Each module here whose name has no leading underscore is one tab, and exposes `TAB`.

A handler takes `request: gr.Request` and gets its person from `site.person_of(request)`. It raises MindaidError to
show an error. `build` runs once for each role, so it puts nothing personal in a component: it fills them from
`tab.select(...)`, which fires each time the tab is opened.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

import gradio as gr
from fastapi import APIRouter

from mindaid.infra.accounts.roles import Role


@dataclass(frozen=True)
class Tab:
    title: str
    order: int
    build: Callable[[gr.Tab], None]
    # In the main row, or else under "More".
    main: bool = True
    # The tab's own routes, such as a printable page. They are behind the gate like any other.
    router: APIRouter | None = None
    # Who gets the tab, its handlers and its routes. With no accounts, the one user is both person and evaluator.
    roles: tuple[Role, ...] = ("person",)


def find_tabs() -> dict[str, Tab]:
    """By module name, in order. `<button data-open-tab="NAME">` anywhere on the page opens one."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]
    tabs: dict[str, Tab] = {name: importlib.import_module(f"{__name__}.{name}").TAB for name in names}
    return dict(sorted(tabs.items(), key=lambda named: named[1].order))
