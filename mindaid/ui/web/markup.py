"""Building HTML. Anything that came from a person, a file or a model goes through `escaped`."""

import html
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from pathlib import Path

STATIC = Path(__file__).with_name("static")


def escaped(value: object) -> str:
    """Safe between tags and inside a quoted attribute. Line breaks show in an element of class "plain"."""
    # Gradio's HTML component takes "@children" as a place to split its content.
    return html.escape(str(value)).replace("@", "&#64;")


def heading(title: str, lead: str = "", level: int = 2) -> str:
    return f"<h{level}>{escaped(title)}</h{level}>" + (f'<p class="lead">{escaped(lead)}</p>' if lead else "")


def notice(text: object, problem: bool = False) -> str:
    """A result, or with `problem` a MindaidError, shown in place."""
    kind, role = ("notice problem", "alert") if problem else ("notice", "status")
    return f'<p class="plain {kind}" role="{role}">{escaped(text)}</p>'


def origin_tag(origin: str) -> str:
    return f'<span class="tag">{escaped(origin)}</span>'


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f'<th scope="col">{escaped(column)}</th>' for column in columns)
    body = "".join(f"<tr>{''.join(f'<td>{escaped(cell)}</td>' for cell in row)}</tr>" for row in rows)
    return f'<div class="table"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def action_button(label: str, action: str, item_id: str, about: str, confirm: str = "") -> str:
    """For a `widgets.action_area()`. `about` tells a screen reader which row it is, and `confirm` asks first."""
    asks = f' data-confirm="{escaped(confirm)}"' if confirm else ""
    return (
        f'<button type="button" class="button small" data-action="{escaped(action)}" data-id="{escaped(item_id)}"'
        f' aria-label="{escaped(label)}: {escaped(about)}"{asks}>{escaped(label)}</button>'
    )


def item(title: str, detail: str, buttons: str = "") -> str:
    return (
        f'<li><div class="grow"><p class="plain">{escaped(title)}</p><p class="quiet">{escaped(detail)}</p></div>'
        f'<div class="buttons">{buttons}</div></li>'
    )


def item_list(items: Iterable[str], if_empty: str) -> str:
    listed = "".join(items)
    return f'<ul class="items">{listed}</ul>' if listed else f'<p class="empty">{escaped(if_empty)}</p>'


@cache
def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def document(body: str, *styles: str) -> str:
    """A page that needs no other request. Its title stays in the browser's history, so it says nothing personal."""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>mindaid</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">'
        f"<style>{''.join(map(static_text, ('base.css', *styles)))}</style></head><body>{body}</body></html>"
    )


def plain_page(body: str) -> str:
    return document(f'<main class="own sheet">{body}</main>')


def printable_page(title: str, body: str) -> str:
    """`body` is HTML. Return it from a route as an HTMLResponse, and link to that with target="_blank"."""
    button = '<button type="button" class="button main no-print" id="print">Print</button>'
    script = '<script src="/page/print.js"></script>'
    return plain_page(f'<div class="title-row"><h1>{escaped(title)}</h1>{button}</div>{body}{script}')
