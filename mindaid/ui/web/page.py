"""The Gradio part of the page: the tabs, with Gradio's risky defaults turned off."""

from typing import Any, NamedTuple

import gradio as gr
from fastapi import FastAPI, HTTPException
from starlette.types import Receive, Scope, Send

from mindaid.ui.web.access import NOT_FOR_THIS_ROLE, Audience
from mindaid.ui.web.apart import check_files, kept_apart
from mindaid.ui.web.failures import NO_TELEMETRY, explain
from mindaid.ui.web.markup import escaped
from mindaid.ui.web.tabs import Tab
from mindaid.ui.web.theme import theme
from mindaid.ui.web.uploads import UPLOAD_LIMIT

# Any number but 40 gives Gradio threads of its own, so slow handlers cannot starve the other routes.
HANDLER_THREADS = 64
# Gradio's other routes stay closed. They serve cached files, fetch URLs, and show runs and settings.
_OPEN_PATHS = ("/config", "/theme.css", "/gradio_api/cancel", "/gradio_api/upload", "/gradio_api/upload_progress")
_OPEN_PREFIXES = (
    "/assets/",
    "/static/",
    "/svelte/",
    "/gradio_api/heartbeat/",
    "/gradio_api/queue/join",
    "/gradio_api/queue/data",
    "/gradio_api/run/",
)


class _Page(gr.Blocks):
    async def process_api(self, block_fn: Any, inputs: list[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Runs every handler of every tab."""
        try:
            check_files(inputs, kwargs["request"])
            return await super().process_api(block_fn, inputs, *args, **kwargs)
        except gr.Error as error:
            error.print_exception = False  # Gradio's own errors quote the value that they refused.
            raise
        except Exception as error:
            raise gr.Error(escaped(explain(error)), duration=15, print_exception=False) from None


def _build(tabs: dict[str, Tab]) -> gr.Blocks:
    page = _Page(title="mindaid", analytics_enabled=False, fill_width=True)
    with page:
        with gr.Tabs(elem_id="tabs") as shown:
            if "chat" not in tabs:
                gr.Tab("")  # The other tabs fill when they are selected, which Gradio's first never is.
            for name, tab in tabs.items():
                with gr.Tab(tab.title, id=name, elem_id=f"tab-{name}") as container:
                    tab.build(container)
        # The header has its own row of tabs, which wraps on a phone and keeps Get help beside it.
        relay = "mindaid.connectTabs(() => trigger('select'))"
        gr.HTML(js_on_load=relay, elem_classes="unseen").select(
            None, outputs=shown, js="() => ({__type__: 'update', selected: mindaid.currentTab()})"
        )
    page.max_threads = HANDLER_THREADS
    page.queue(default_concurrency_limit=None, api_open=False)
    return page


class RolePage(NamedTuple):
    tabs: dict[str, Tab]
    # Gradio's app without the filter, for the shell to read.
    gradio: Any


def mount_pages(
    app: FastAPI, tabs: dict[str, Tab], audiences: list[frozenset[Audience]]
) -> dict[frozenset[Audience], RolePage]:
    """Mounts Gradio behind every other route. Each audience has an app of its own, with no handler of any other's."""
    pages = {}
    for roles in audiences:
        theirs = {name: tab for name, tab in tabs.items() if roles.intersection(tab.roles)}
        pages[roles] = RolePage(theirs, _gradio_app(app, _build(theirs)))

    async def only_open_routes(scope: Scope, receive: Receive, send: Send) -> None:
        if not (scope["path"] in _OPEN_PATHS or scope["path"].startswith(_OPEN_PREFIXES)):
            raise HTTPException(404, "Nothing answers this method at this address. Check both against docs/api.md.")
        if (page := pages.get(scope["state"]["roles"])) is None:
            raise HTTPException(403, NOT_FOR_THIS_ROLE)
        await kept_apart(page.gradio, scope, receive, send)

    app.mount("", only_open_routes)
    return pages


def _gradio_app(app: FastAPI, page: gr.Blocks) -> Any:
    """Mounting ties its queue to the app's lifespan. The mount itself is taken off again."""
    gr.mount_gradio_app(
        app,
        page,
        "",
        app_kwargs={"telemetry": NO_TELEMETRY},
        theme=theme(),
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        show_error=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
        max_file_size=UPLOAD_LIMIT,
    )
    mount: Any = app.routes.pop()
    return mount.app
