"""Puts the gate, the routes and the page together, and serves them."""

import asyncio
import secrets
import shutil
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import uvicorn
from fastapi import APIRouter, Depends, FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from mindaid.agents.assistant import Assistant
from mindaid.infra.accounts.roles import ROLES
from mindaid.ui.cli.opening import lasting_imports, show_progress
from mindaid.ui.cli.output import show, tell
from mindaid.ui.web import api, completions, downloads, first_run, help, shell
from mindaid.ui.web.access import ANYONE, LOCAL, Audience, Rules
from mindaid.ui.web.console import account, admin, caseload, invite, review, sharing, sign_in
from mindaid.ui.web.doors import LaunchLink, SignIn
from mindaid.ui.web.failures import NO_TELEMETRY
from mindaid.ui.web.gate import Gate
from mindaid.ui.web.listening import listen
from mindaid.ui.web.markup import STATIC
from mindaid.ui.web.site import Site
from mindaid.ui.web.uploads import make_upload_folder

# What Get help, signing in and the first-run step need besides "/". Every other request waits for the tabs.
_EARLY = ("/page/", "/help/", "/first-run", "/sign-in", "/join")
# Every route's rule, apart from those of the tabs. Whose data a role then reaches is for `person_of` and `Consent`.
_ROUTES: list[tuple[APIRouter, tuple[Audience, ...]]] = [
    (help.open_router, ANYONE),
    (shell.router, ROLES),
    (help.router, ("person", "evaluator")),
    (first_run.router, ("person",)),
    (downloads.router, ("person", "evaluator")),
    (api.router, ("person", "evaluator")),
    (completions.router, ("person", "evaluator")),
    (review.router, ("clinician", "evaluator")),
]
_WITH_ACCOUNTS: list[tuple[APIRouter, tuple[Audience, ...]]] = [
    (sign_in.router, ANYONE),
    (account.router, ROLES),
    (account.clinician_router, ("clinician",)),
    (sharing.router, ("person",)),
    (caseload.router, ("clinician",)),
    (invite.router, ("clinician", "admin")),
    (admin.router, ("admin",)),
]


class _App(FastAPI):
    """Answers for the shell at once, and for the rest after `add_tabs`, which takes seconds to import Gradio."""

    def __init__(self, shared: bool) -> None:
        self.rules, self._shared = Rules(), shared
        super().__init__(openapi_url=None, telemetry=NO_TELEMETRY, dependencies=[Depends(self.rules.enforce)])
        self.state.ready = asyncio.Event()
        api.answer_errors(self)
        for router, audience in _ROUTES + _WITH_ACCOUNTS * shared:
            self._add(router, audience)
        self.mount("/page", StaticFiles(directory=STATIC))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] != "/" and not scope["path"].startswith(_EARLY):
            await self.state.ready.wait()
        await super().__call__(scope, receive, send)

    def add_tabs(self) -> None:
        with lasting_imports():
            from mindaid.ui.web.page import mount_pages
            from mindaid.ui.web.tabs import find_tabs

            tabs = find_tabs()
        for tab in tabs.values():
            if tab.router:
                self._add(tab.router, tab.roles)
        self.state.pages = mount_pages(self, tabs, [frozenset({role}) for role in LOCAL] if self._shared else [LOCAL])

    def _add(self, router: APIRouter, audience: tuple[Audience, ...]) -> None:
        self.rules.allow(router, audience)
        self.include_router(router)


class AppServer(uvicorn.Server):
    def __init__(self, assistant: Assistant, host: str, port: int | None, banner: str = "") -> None:
        shared = assistant.clinic.accounts.in_use()
        self._listener = listen(host, port, shared)
        address, port = self._listener.getsockname()[:2]
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        name = f"[{address}]" if ":" in address else address
        self.url, self.token = f"http://{name}:{port}", None if shared else secrets.token_urlsafe(32)
        self.site = Site(assistant, make_upload_folder(assistant.settings.home), banner, shared)
        # Browsers leave port 80 out of the Host header.
        hosts = {f"{known}:{port}".removesuffix(":80"): "http" for known in (name, "localhost")}
        if shared and (public := assistant.settings.public_url):
            hosts[urlsplit(public).netloc] = urlsplit(public).scheme
        self._app, self._running = _App(shared), AsyncExitStack()
        door = LaunchLink(self.token, f"mindaid-{port}") if self.token else SignIn(assistant.clinic.credentials)
        gate = Gate(self._app, self.site, door, hosts, self._app.rules.open_paths)
        # The access log would hold the token, and the times at which someone needed to talk.
        super().__init__(
            uvicorn.Config(
                gate,
                access_log=False,
                log_level="critical",
                ws="none",
                lifespan="off",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=1,
            )
        )

    @property
    def link(self) -> str:
        return f"{self.url}/?token={self.token}" if self.token else self.site.assistant.settings.public_url or self.url

    def serve_until_stopped(
        self, on_ready: Callable[[], None], on_listening: Callable[[], None] = lambda: None
    ) -> None:
        """`on_listening` runs once the shell answers, and `on_ready` once everything does."""
        self._on_ready, self._on_listening = on_ready, on_listening
        asyncio.run(self.serve([self._listener]))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_listening()
        await asyncio.to_thread(self._app.add_tabs)
        # Gradio starts its queue in the app's lifespan, so that has to begin after it is mounted.
        await self._running.enter_async_context(self._app.router.lifespan_context(self._app))
        self._app.state.ready.set()
        self._on_ready()

    async def _serve(self, sockets: list[socket.socket] | None = None) -> None:
        # Inside uvicorn's signal handling, which ends the process as soon as this returns.
        async with self._running:
            self._running.callback(shutil.rmtree, self.site.uploads, ignore_errors=True)
            if self.site.shared:
                self._running.enter_context(self.site.assistant.watch.running())
            await super()._serve(sockets)


def run_app(
    assistant: Assistant, host: str, port: int | None, open_browser: bool, banner: str = "", as_json: bool = False
) -> None:
    """Serves until interrupted. `banner` stays at the top of every tab."""
    server = AppServer(assistant, host, port, banner)

    def announce() -> None:
        where = "Sign in to mindaid here" if server.site.shared else "mindaid is at this private link"
        show({"url": server.url, "token": server.token}, f"{where}. Ctrl-C stops it.\n\n    {server.link}\n", as_json)
        if server.site.shared and not (as_json or banner) and not server.link.startswith("https:"):
            tell("For other computers, put a TLS proxy in front and set MINDAID_PUBLIC_URL to its https address.")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.link,), daemon=True).start()

    def on_ready() -> None:
        # A script takes the line to mean that the API answers. A person should have Get help as soon as it works.
        if as_json:
            announce()
        assistant.prepare_in_background(show_progress)

    server.serve_until_stopped(on_ready, (lambda: None) if as_json else announce)
