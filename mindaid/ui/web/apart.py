"""Keeps accounts apart inside Gradio, which trusts whatever session hash or file path a browser sends."""

import json
from collections.abc import Iterator
from urllib.parse import urlencode

from fastapi import HTTPException, Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mindaid.infra.errors import MindaidError
from mindaid.ui.web.site import AnyRequest, site_of

_CHOSEN_BY_THE_BROWSER = ("session_hash", "upload_id")
_HEARTBEAT, _UPLOAD = "/gradio_api/heartbeat/", "/gradio_api/upload"


async def kept_apart(gradio: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Puts the caller's id before each key that the browser chose, so that no key can name another's session."""
    request = Request(scope, receive)
    own = f"{request.state.person_id}-"
    query = [
        (name, own * (name in _CHOSEN_BY_THE_BROWSER) + value) for name, value in request.query_params.multi_items()
    ]
    path = scope["path"].replace(_HEARTBEAT, _HEARTBEAT + own, 1)
    scope = {**scope, "path": path, "query_string": urlencode(query).encode()}
    if path == _UPLOAD:
        send = _noting_uploads(request, send)
    elif request.method == "POST":
        event = await _event(request)
        body = json.dumps({**event, "session_hash": f"{own}{event.get('session_hash')}"}).encode()
        MutableHeaders(scope=scope)["content-length"] = str(len(body))
        receive = _replaying(body, receive)
    await gradio(scope, receive, send)


def check_files(inputs: object, request: AnyRequest) -> None:
    """All uploads share one folder, and Gradio would hand a handler any file in it."""
    for path in _paths(inputs):
        if "://" in path:
            raise MindaidError("mindaid does not fetch links. Upload the file itself.")
        if (request.state.person_id, path) not in site_of(request).uploaded:
            raise MindaidError("There is no file to read. Choose it again.")


def _paths(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from [str(value["path"])] if "path" in value else []
        value = list(value.values())
    for inner in value if isinstance(value, list) else []:
        yield from _paths(inner)


async def _event(request: Request) -> dict[str, object]:
    try:
        event = await request.json() if request.headers.get("content-type", "").startswith("application/json") else None
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict):
        raise HTTPException(422, "The body is not a JSON object. Reload the page.")
    return event


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _noting_uploads(request: Request, send: Send) -> Send:
    stored, body = False, bytearray()
    # The answer is read here, so it must not be compressed.
    request.scope["headers"][:] = [header for header in request.scope["headers"] if header[0] != b"accept-encoding"]

    async def note(message: Message) -> None:
        nonlocal stored
        if message["type"] == "http.response.start":
            stored = message["status"] == 200
        elif stored:
            body.extend(message["body"])
            if not message.get("more_body"):
                site_of(request).uploaded.update((request.state.person_id, path) for path in json.loads(body))
        await send(message)

    return note
