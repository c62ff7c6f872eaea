"""Every request passes here first, Gradio's included."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mindaid.agents.assistant import with_helplines
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.tools.safety.helplines import helplines_for
from mindaid.ui.web.doors import LaunchLink, SignIn, Visitor
from mindaid.ui.web.failures import explain
from mindaid.ui.web.help import trouble_page
from mindaid.ui.web.site import Site
from mindaid.ui.web.uploads import too_big, upload_limit

BODY_LIMIT = 4 * 10**6
_STRANGER_BODY_LIMIT = 16_000
_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


def content_policy(nonce: str) -> str:
    # Gradio compiles its templates in the browser and styles inline. Inline scripts still need the nonce.
    return (
        f"default-src 'self'; script-src 'self' 'unsafe-eval' 'nonce-{nonce}'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    )


@dataclass
class Gate:
    app: ASGIApp
    site: Site
    door: LaunchLink | SignIn
    # Every "name:port" that this server goes by, with the scheme that a browser uses for it.
    hosts: Mapping[str, str]
    open_paths: Collection[str | None]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        nonce = secrets.token_urlsafe(16)
        # Behind a proxy that ends TLS, the public URL says what the browser used. A header could lie.
        scope["scheme"] = self.hosts.get(Request(scope).headers.get("host", "").lower(), "http")
        scope["state"] = {**scope.get("state", {}), "site": self.site, "nonce": nonce, **Visitor()._asdict()}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({**_HEADERS, "Content-Security-Policy": content_policy(nonce)})
                # Gradio's own scripts are large, named by their hash and the same for everyone.
                reusable = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "private, max-age=86400" if reusable else "no-store"
                if scope["scheme"] == "https":
                    headers["Strict-Transport-Security"] = "max-age=31536000"
                if message["status"] == 401:
                    headers["WWW-Authenticate"] = "Bearer"
            await send(message)

        try:
            await (await self._answer(Request(scope)) or self.app)(scope, receive, send_with_headers)
        except Exception as error:  # The app has answered already, and uvicorn would log the exception's message.
            explain(error)

    async def _answer(self, request: Request) -> Response | None:
        """None lets the request through, with its state saying who is behind it."""
        if early := self._refuse_foreign(request) or self.door.launch(request):
            return early
        is_open = request.scope["path"] in self.open_paths
        try:
            request.scope["state"].update((await self.door.identify(request))._asdict())
        except MindaidError as error:  # The database is down, and the helplines do not need it.
            if not is_open:
                if wants_page(request):
                    return HTMLResponse(trouble_page(str(error)), 503)
                return refusal(503, with_help(str(error), self.site.assistant.settings))
        if request.state.person_id or is_open:
            return _refuse_oversized(request, self.site.assistant.settings)
        return self.door.page_for_stranger(request) if wants_page(request) else refusal(401, self.door.refusal)

    def _refuse_foreign(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        if host not in self.hosts:
            fix = "Use the address that mindaid printed" + ", or set MINDAID_PUBLIC_URL" * self.site.shared
            return refusal(403, f"The Host header does not name this server. {fix}.")
        own = f"{self.hosts[host]}://{host}"
        if request.headers.get("origin", own) != own:
            return refusal(403, "Requests from another origin are refused. Use mindaid's own page.")
        return None


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message}, status)


def wants_page(request: Request) -> bool:
    return request.scope["path"] == "/" or "text/html" in request.headers.get("accept", "")


def with_help(line: str, settings: Settings) -> str:
    """For the refusal of something that was not read, and so could have been a call for help."""
    return f"{line} {with_helplines('help_regardless', helplines_for(settings.country))}"


def _refuse_oversized(request: Request, settings: Settings) -> Response | None:
    if "transfer-encoding" in request.headers:
        return refusal(411, "The request does not state its size. Send a Content-Length header.")
    size = int(request.headers.get("content-length", 0))
    if size > _STRANGER_BODY_LIMIT and not request.state.person_id:
        return refusal(413, "The request is too long for a sign-in. Shorten it.")
    if request.headers.get("content-type", "").startswith("multipart/form-data"):
        return refusal(413, too_big(settings)) if size > upload_limit(settings) else None
    too_long = f"The request is over {BODY_LIMIT // 10**6} MB. Shorten it, or send a file as multipart/form-data."
    return refusal(413, with_help(too_long, settings)) if size > BODY_LIMIT else None
