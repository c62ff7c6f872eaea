"""The two ways in: the launch link on a person's own computer, and an account on a shared install."""

import asyncio
import secrets
from dataclasses import dataclass
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from mindaid.infra.accounts.credentials import Credentials
from mindaid.infra.accounts.directory import Account
from mindaid.infra.storage.store import LOCAL_PERSON
from mindaid.ui.web.access import LOCAL, STRANGER, Audience
from mindaid.ui.web.console.sign_in import cookie_name, sign_in_page
from mindaid.ui.web.help import locked_page


class Visitor(NamedTuple):
    person_id: str | None = None
    roles: frozenset[Audience] = STRANGER
    account: Account | None = None


def _bearer(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None


@dataclass(frozen=True)
class LaunchLink:
    token: str
    # Browsers share cookies between ports, so each server names its own.
    cookie: str
    refusal = "The token is missing or wrong. Open the link that mindaid printed, or send Authorization: Bearer TOKEN."

    async def identify(self, request: Request) -> Visitor:
        bearer = _bearer(request)
        offered = request.cookies.get(self.cookie, "") if bearer is None else bearer
        return Visitor(LOCAL_PERSON, LOCAL) if self._is_token(offered) else Visitor()

    def launch(self, request: Request) -> Response | None:
        """Trades the link's token for a cookie, and takes it out of the address bar."""
        if request.scope["path"] != "/" or not self._is_token(request.query_params.get("token", "")):
            return None
        response = RedirectResponse("/", 303)
        # Strict would lose the cookie when the link is clicked in a terminal that is itself a web page.
        response.set_cookie(self.cookie, self.token, httponly=True, samesite="lax")
        return response

    def page_for_stranger(self, request: Request) -> Response:
        return HTMLResponse(locked_page(), 401)

    def _is_token(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(), self.token.encode())


@dataclass(frozen=True)
class SignIn:
    credentials: Credentials
    refusal = "You are not signed in, or your session has ended. Sign in, or send Authorization: Bearer TOKEN."

    async def identify(self, request: Request) -> Visitor:
        bearer = _bearer(request)
        if not (secret := request.cookies.get(cookie_name(request)) if bearer is None else bearer):
            return Visitor()
        # Not on the routes' threads, which slow imports could use up.
        account = await asyncio.to_thread(self.credentials.holder, secret, "session" if bearer is None else "token")
        return Visitor(account.id, frozenset({account.role}), account) if account else Visitor()

    def launch(self, request: Request) -> None:
        """There is no link that lets anyone in."""

    def page_for_stranger(self, request: Request) -> Response:
        return sign_in_page(request, 401, then=request.scope["path"] if request.method == "GET" else "")
