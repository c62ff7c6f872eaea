"""Signing in and out, and accepting an invitation. Each of these pages has the helplines, whatever went wrong."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from mindaid.infra.accounts.credentials import session_lifetime
from mindaid.infra.accounts.directory import NAME_LIMIT, Account
from mindaid.infra.accounts.passwords import LONGEST, SHORTEST, TooManyAttempts
from mindaid.infra.errors import MindaidError
from mindaid.ui.web.console.frame import button, form, go_to, hidden, home_of, page, text_field
from mindaid.ui.web.help import help_now
from mindaid.ui.web.markup import heading, notice
from mindaid.ui.web.site import clinic_of, site_of

Typed = Annotated[str, Form()]
_OWN_PAGE = re.compile(r"/(?:console|sharing|account)(?:/[\w-]+)*")
# A hash takes 64 MB and most of a core. However many are waiting, no other request waits behind them.
_hashing = ThreadPoolExecutor(2, "passwords")

router = APIRouter()


def cookie_name(request: Request) -> str:
    # With the prefix, a browser takes the cookie from this host alone, and only over TLS.
    return "__Host-mindaid-session" if request.scope["scheme"] == "https" else "mindaid-session"


def new_password_field(label: str) -> str:
    hint, sizes = f"{SHORTEST} characters or more", {"minlength": SHORTEST, "maxlength": LONGEST}
    return text_field(label, "password", "", hint, "password", autocomplete="new-password", required="", **sizes)


def address_of(request: Request) -> str:
    """Behind a proxy, the address that the proxy itself added last."""
    forwarded = request.headers.getlist("x-forwarded-for") if request.scope["scheme"] == "https" else []
    return forwarded[-1].rpartition(",")[2].strip() if forwarded else request.client.host if request.client else ""


async def with_new_session(request: Request, check: Callable[[], Account], then: str = "") -> Response:
    """`check` is the slow work on a password, and raises if the visitor may not come in."""
    credentials, cookie = clinic_of(request).credentials, cookie_name(request)

    def work() -> Response:
        account = check()
        credentials.end_session(request.cookies.get(cookie, ""))
        response = go_to(then or home_of(frozenset({account.role})))
        # Staff are also signed out by closing the browser.
        lasts = int(session_lifetime(account).whole.total_seconds()) if account.role == "person" else None
        secure = request.scope["scheme"] == "https"
        response.set_cookie(cookie, credentials.start_session(account), lasts, secure=secure, httponly=True)
        return response

    return await asyncio.get_running_loop().run_in_executor(_hashing, work)


def _page(request: Request, top: str, problem: str, content: str, status: int) -> Response:
    lines = help_now(site_of(request).assistant.settings.country)
    said = notice(problem, problem=True) if problem else ""
    more = '<p><a href="/help/now">Numbers by country</a></p>'
    return page(request, f"{top}{said}{content}{lines}{more}", status, "narrow")


def sign_in_page(request: Request, status: int = 200, problem: str = "", name: str = "", then: str = "") -> Response:
    fields = (
        text_field("Name", "name", name, autocomplete="username", required="", autocapitalize="none")
        + text_field("Password", "password", type="password", autocomplete="current-password", required="")
        + hidden("then", then if _OWN_PAGE.fullmatch(then) else "")
    )
    forgotten = '<p class="quiet">No account, or forgot your password? Ask whoever runs this mindaid for a link.</p>'
    content = form("/sign-in", fields + button("Sign in")) + forgotten
    return _page(request, heading("Sign in", level=1), problem, content, status)


@router.get("/sign-in")
async def show_sign_in(request: Request) -> Response:
    return sign_in_page(request)


@router.post("/sign-in")
async def sign_in(request: Request, name: Typed = "", password: Typed = "", then: Typed = "") -> Response:
    def check() -> Account:
        return clinic_of(request).accounts.check_password(name, password, address_of(request))

    try:
        return await with_new_session(request, check, then if _OWN_PAGE.fullmatch(then) else "")
    except MindaidError as error:
        return sign_in_page(request, 429 if isinstance(error, TooManyAttempts) else 401, str(error), name, then)


@router.post("/sign-out")
def sign_out(request: Request) -> Response:
    clinic_of(request).credentials.end_session(request.cookies.get(cookie_name(request), ""))
    response = go_to("/sign-in")
    response.delete_cookie(cookie_name(request), secure=request.scope["scheme"] == "https")
    return response


def _join_page(request: Request, code: str, problem: str = "", name: str = "") -> Response:
    try:
        role, account = clinic_of(request).invitations.find(code)
    except MindaidError as error:
        return sign_in_page(request, 404, str(error))
    if account:
        top, fields = heading("Choose a new password", f"For {account.name}.", 1), new_password_field("Password")
    else:
        top = heading("Welcome to mindaid", "Choose how you will sign in." if role == "person" else f"Role: {role}.", 1)
        hint = "A clinician sees it only if you link to them" if role == "person" else "Others will see it"
        fields = text_field("Name", "name", name, hint, autocomplete="username", required="", maxlength=NAME_LIMIT)
        fields += new_password_field("Password")
    content = form("/join", fields + hidden("code", code) + button("Save and sign in"))
    return _page(request, top, problem, content, 400 if problem else 200)


@router.get("/join")
def show_join(request: Request, code: str = "") -> Response:
    return _join_page(request, code)


@router.post("/join")
async def join(request: Request, code: Typed = "", name: Typed = "", password: Typed = "") -> Response:
    try:
        return await with_new_session(request, lambda: clinic_of(request).invitations.accept(code, name, password))
    except MindaidError as error:
        return await asyncio.to_thread(_join_page, request, code, str(error), name)
