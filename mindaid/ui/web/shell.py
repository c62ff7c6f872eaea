"""The header, Get help and the first-run step. They are plain HTML, sent and working before Gradio has loaded."""

import re
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

import httpx
from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse, Response, StreamingResponse
from starlette.types import ASGIApp

from mindaid.ui.web import first_run
from mindaid.ui.web.console.frame import SIGN_OUT, home_of, pages_for
from mindaid.ui.web.help import help_dialog
from mindaid.ui.web.markup import escaped
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.uploads import too_big, upload_limit

if TYPE_CHECKING:
    from mindaid.ui.web.tabs import Tab

_START = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mindaid</title><link rel="icon" href="/page/icon.svg">
<link rel="stylesheet" href="/page/base.css"><link rel="stylesheet" href="/page/shell.css">
<link rel="stylesheet" href="/page/chat.css"><link rel="stylesheet" href="/page/gradio.css"></head><body>"""
_SCRIPTS = "".join(
    f'<script src="/page/{name}.js"></script>' for name in ("shell", "help", "first_run", "imports", "chat")
)
_GRADIO_EXTRAS = re.compile(r'<meta\s[^>]*>|<link rel="manifest"[^>]*>')

router = APIRouter()


@router.get("/")
async def home(request: Request) -> Response:
    """One response in two parts. The browser shows the first while the server may still be starting."""
    if (start := home_of(request.state.roles)) != "/":
        return RedirectResponse(start, 303)
    shell = await run_in_threadpool(_shell, request)

    async def parts() -> AsyncIterator[str]:
        yield _START + shell
        await request.app.state.ready.wait()
        yield await _tabs(request)

    return StreamingResponse(parts(), media_type="text/html")


async def _tabs(request: Request) -> str:
    tabs, gradio = request.app.state.pages[request.state.roles]
    page = await _gradio_page(gradio, str(request.base_url))
    page = _GRADIO_EXTRAS.sub("", page).replace("<script", f'<script nonce="{request.state.nonce}"')
    head = page.partition("<head>")[2].rpartition("</head>")[0]
    body = page[page.rindex("<gradio-app") : page.rindex("</body>")]
    return (
        f'<div id="gradio-head" hidden>{head}</div>'
        f'<template id="tab-buttons">{_tab_buttons(request, tabs)}</template>'
        f'<script src="/page/tabs.js"></script>{body}</div></body></html>'
    )


async def _gradio_page(gradio: ASGIApp, base_url: str) -> str:
    """A call inside this process, not a connection."""
    async with httpx.AsyncClient(transport=httpx.ASGITransport(gradio), base_url=base_url) as client:
        return (await client.get("/", headers={"Accept-Encoding": "identity"})).raise_for_status().text


def _shell(request: Request) -> str:
    # Opened afresh, so that a reload is enough after `mindaid erase` in a terminal.
    site, person = site_of(request), person_of(request, reopen=True)
    notices = filter(None, [site.banner, site.assistant.kit.model.status.remote_notice])
    banners = "".join(f'<p class="banner">{escaped(text)}</p>' for text in notices)
    welcomed = person.profile.adult or "person" not in request.state.roles
    hidden, settings = "" if welcomed else " hidden", site.assistant.settings
    return f"""
<header class="own" id="top">
  <div class="bar">
    <h1 class="brand"><img src="/page/icon.svg" alt="">mindaid</h1>
    <button type="button" class="button help" id="get-help" aria-haspopup="dialog" data-help>Get help</button>
    <nav aria-label="Sections" id="sections"{hidden}></nav>
  </div>{banners}
</header>
{help_dialog(person)}
{"" if welcomed else first_run.step(site, person, "erased" in request.query_params)}
<p class="unseen" id="announcer" role="status" aria-live="polite"></p>
{_SCRIPTS}<div id="app" data-upload-limit="{upload_limit(settings)}" data-too-big="{escaped(too_big(settings))}"
{" data-shared" * site.shared}{hidden}>
<div class="own sheet" id="starting"><p>The chat will be here in a moment. Get help works now.</p></div>"""


def _tab_buttons(request: Request, tabs: dict[str, "Tab"]) -> str:
    # An evaluator has only a few, none of them in a person's main row.
    in_row = [name for name, tab in tabs.items() if tab.main] or list(tabs)
    own = [name for name, tab in tabs.items() if name not in in_row and "person" in tab.roles]
    research = [name for name in tabs if name not in (*in_row, *own)]

    def buttons(names: list[str]) -> str:
        button = '<button type="button" data-open-tab="{}">{}</button>'
        return "".join(button.format(name, escaped(tabs[name].title)) for name in names)

    links = "".join(f'<a href="{path}">{title}</a>' for path, title in pages_for(request).items() if path != "/")
    menu = buttons(own) + '<p class="quiet">For researchers</p>' * bool(research) + buttons(research)
    menu += links + SIGN_OUT * site_of(request).shared
    return f'{buttons(in_row)}<details id="more"><summary>More</summary><div class="menu">{menu}</div></details>'
