"""What these pages share: the header, and the parts of a form. The gate refuses a form sent from another origin."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse

from mindaid.ui.web.access import Audience
from mindaid.ui.web.markup import document, escaped, notice, static_text
from mindaid.ui.web.site import site_of

SIGN_OUT = '<form method="post" action="/sign-out"><button>Sign out</button></form>'
# The first is where that role starts.
_PAGES: dict[Audience, dict[str, str]] = {
    "person": {"/": "Chat", "/sharing": "Sharing"},
    "clinician": {"/console": "Caseload", "/console/turns": "Traces", "/invite": "Invite"},
    "evaluator": {"/": "Research", "/console/turns": "Traces"},
    "admin": {"/admin": "Admin", "/invite": "Invite"},
}


def home_of(roles: frozenset[Audience]) -> str:
    return next((next(iter(pages)) for role, pages in _PAGES.items() if role in roles), "/")


def pages_for(request: Request) -> dict[str, str]:
    if not request.state.person_id:
        return {}
    if not site_of(request).shared:
        return {"/": "Chat", "/console/turns": "Traces"}
    return {**_PAGES[request.state.account.role], "/account": "Account"}


def page(request: Request, body: str, status: int = 200, width: str = "") -> HTMLResponse:
    links = "".join(
        f'<a href="{path}"{" aria-current=page" * (path == request.scope["path"])}>{title}</a>'
        for path, title in pages_for(request).items()
    )
    nav = f'<nav aria-label="Sections">{links}{SIGN_OUT * site_of(request).shared}</nav>' if links else ""
    banner = f'<p class="banner">{escaped(text)}</p>' if (text := site_of(request).banner) else ""
    header = (
        f'<header class="own no-print" id="top"><div class="bar"><a class="brand" href="/">{static_text("icon.svg")}'
        f'mindaid</a><a class="button help" href="/help/now">Get help</a>{nav}</div>{banner}</header>'
    )
    return HTMLResponse(document(f'{header}<main class="own {width}" id="main">{body}</main>', "console.css"), status)


def problem_page(request: Request, status: int, line: str) -> HTMLResponse:
    back = "<p>Nothing was changed. Your browser's Back button returns to the form.</p>" * (request.method == "POST")
    return page(request, f"<h1>That didn't work</h1>{notice(line, problem=True)}{back}", status)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def form(action: str, content: str, style: str = "") -> str:
    return f'<form method="post" action="{escaped(action)}" class="{style}">{content}</form>'


def button(label: str, style: str = "main", about: str = "", **sends: str) -> str:
    """`about` tells a screen reader which row it is."""
    pair = "".join(f' name="{name}" value="{escaped(value)}"' for name, value in sends.items())
    named = f' aria-label="{escaped(label)}: {escaped(about)}"' if about else ""
    return f'<button class="button {style}"{pair}{named}>{escaped(label)}</button>'


def hidden(name: str, value: str) -> str:
    return f'<input type="hidden" name="{name}" value="{escaped(value)}">'


def _field(label: str, hint: str, control: str) -> str:
    about = f'<span class="quiet"> {escaped(hint)}</span>' if hint else ""
    return f'<label class="field">{escaped(label)}{about}{control}</label>'


def text_field(label: str, name: str, value: str = "", hint: str = "", type: str = "text", **attributes: object) -> str:
    more = "".join(f' {key}="{escaped(given)}"' for key, given in {"autocomplete": "off", **attributes}.items())
    return _field(label, hint, f'<input type="{type}" name="{name}" value="{escaped(value)}" spellcheck="false"{more}>')


def text_area(label: str, name: str, limit: int, value: str = "", hint: str = "", required: bool = False) -> str:
    rules = f'maxlength="{limit}" spellcheck="false"' + " required" * required
    area = f'<textarea name="{name}" rows="2" {rules}>{escaped(value)}</textarea>'
    return _field(label, hint, area)


def choice(label: str, name: str, options: Mapping[str, str], chosen: str | None = None, hint: str = "") -> str:
    listed = "".join(
        f'<option value="{escaped(value)}"{" selected" * (value == chosen)}>{escaped(text)}</option>'
        for value, text in options.items()
    )
    return _field(label, hint, f'<select name="{name}">{listed}</select>')


def tick(label: str, name: str, value: str, ticked: bool, hint: str = "", type: str = "checkbox") -> str:
    state = " checked" * ticked + " required" * (type == "radio")
    return (
        f'<label class="tick"><input type="{type}" name="{name}" value="{escaped(value)}"{state}>'
        f'<span>{escaped(label)}<span class="quiet">{escaped(hint)}</span></span></label>'
    )


def tag(text: str, style: str = "") -> str:
    return f'<span class="tag {style}">{escaped(text)}</span>'


def shown_once(about: str, secret: str) -> str:
    return f'<p class="notice" role="status">{escaped(about)}<code class="recovery-code">{escaped(secret)}</code></p>'


def moment(at: datetime) -> str:
    return f"{at.day} {at:%b %Y, %H:%M %Z}"


def ago(elapsed: timedelta) -> str:
    minutes = int(elapsed.total_seconds() // 60)
    if minutes < 120:
        return f"{minutes} min ago" if minutes > 0 else "just now"
    return f"{minutes // 60} hours ago" if elapsed.days < 2 else f"{elapsed.days} days ago"
