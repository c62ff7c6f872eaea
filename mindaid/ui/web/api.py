"""The HTTP API, and the errors of every route."""

import errno

from fastapi import APIRouter, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Json, ValidationError
from starlette.exceptions import HTTPException

from mindaid.agents.clinic.consent import NotShared
from mindaid.agents.person import ImportResult
from mindaid.agents.reply import Reply
from mindaid.edge.model import ModelStatus
from mindaid.infra.accounts.passwords import TooManyAttempts
from mindaid.infra.errors import MindaidError
from mindaid.infra.storage import StorageError, new_id
from mindaid.tools.behavior import Day, NeedsAnswer
from mindaid.ui.web.console.frame import problem_page
from mindaid.ui.web.crowd import TooFast
from mindaid.ui.web.failures import UNEXPECTED
from mindaid.ui.web.gate import refusal, wants_page
from mindaid.ui.web.site import person_of, site_of
from mindaid.ui.web.turns import Message, run_turn
from mindaid.ui.web.uploads import receiving_upload

router = APIRouter(prefix="/api")
EXPECTED = (MindaidError, RequestValidationError, HTTPException)


class ChatReply(Reply, frozen=True):
    conversation: str


class ImportAnswers(BaseModel, frozen=True):
    day_first: bool | None = None
    participant: str | None = None
    moods: Json[dict[str, float]] | None = None
    ask_moods: bool = False


class Status(BaseModel, frozen=True):
    model: ModelStatus
    remote_notice: str
    # Whether loading is over: of the screen, the library and the model.
    prepared: bool


@router.post("/chat")
async def chat(request: Request, sent: Message) -> ChatReply:
    conversation = sent.conversation or new_id()
    events = run_turn(request, conversation, sent.message, greeted=False)
    [reply] = [event async for event in events if isinstance(event, Reply)]
    return ChatReply(**dict(reply), conversation=conversation)


@router.get("/days")
def days(request: Request) -> list[Day]:
    return person_of(request).days()


@router.post("/import")
async def import_export(request: Request) -> ImportResult:
    progress, person_id = site_of(request).import_progress, request.state.person_id

    def report(share: float) -> None:
        progress[person_id] = share

    async with receiving_upload(request) as (path, fields):
        answers = dict(_import_answers(fields))
        try:
            return await run_in_threadpool(lambda: person_of(request).import_export(path, report, **answers))
        finally:
            progress.pop(person_id, None)


def _import_answers(fields: dict[str, str]) -> ImportAnswers:
    try:
        return ImportAnswers.model_validate({name: value for name, value in fields.items() if value})
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(422, f'"{first["loc"][0]}": {first["msg"]}.') from None


@router.get("/status")
async def status(request: Request) -> Status:
    assistant = site_of(request).assistant
    model = assistant.kit.model.status
    return Status(model=model, remote_notice=model.remote_notice, prepared=assistant.prepared)


def answer_errors(app: FastAPI) -> None:
    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, _error_response)


async def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, NeedsAnswer):
        # Its own message names the command's options, which are of no use here.
        asked = error.question
        line = f'{asked.text} Send the file again with the field "{asked.field}".'
        return JSONResponse({"error": line, "question": asked.model_dump()}, 400)
    if isinstance(error, TooFast):
        return JSONResponse({"error": str(error)}, 429, {"Retry-After": str(error.seconds)})
    status, line = status_and_line(error)
    return problem_page(request, status, line) if wants_page(request) else refusal(status, line)


def status_and_line(error: Exception) -> tuple[int, str]:
    if isinstance(error, MindaidError):
        return {NotShared: 404, TooManyAttempts: 429, StorageError: 503}.get(type(error), 400), str(error)
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return 507, "The disk that mindaid uses is full, so nothing was stored. Free some space, and try again."
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if not isinstance(error, RequestValidationError):
        return 500, UNEXPECTED
    # FastAPI's own answer repeats what was sent.
    first = error.errors()[0]
    if len(first["loc"]) < 2 or first["type"] == "json_invalid":
        return 422, "The body is not a JSON object. Send one, with Content-Type: application/json."
    return 422, f'"{first["loc"][1]}": {first["msg"]}.'
