"""An HTTP app around some of the typed functions. It stores nothing, and logs nothing that it is sent."""

import logging
import secrets
import threading
from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel
from starlette.types import ASGIApp, Receive, Scope, Send

from mindaid.agents import services
from mindaid.agents.services.catalog import Served
from mindaid.infra import telemetry
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import SERVICES, Settings
from mindaid.ui.services.model import ModelService
from mindaid.ui.web.api import EXPECTED, status_and_line
from mindaid.ui.web.failures import NO_TELEMETRY, explain
from mindaid.ui.web.gate import refusal

# Ten years of days with every detail come to a few megabytes.
BODY_LIMIT = 32 * 10**6


class Health(BaseModel, frozen=True):
    version: str = telemetry.VERSION
    services: dict[str, Literal["loading", "ready", "failed"]]


def service_app(names: Collection[str], settings: Settings) -> FastAPI:
    """Answers at once, and loads in the background."""
    if unknown := [name for name in names if name not in SERVICES]:
        raise MindaidError(f'There is no service "{unknown[0]}". Choose from {", ".join(SERVICES)}.')
    if not settings.service_token:
        raise MindaidError("A service needs a token. Set MINDAID_SERVICE_TOKEN to 16 random characters or more.")
    app = FastAPI(
        title="mindaid services", version=telemetry.VERSION, docs_url=None, redoc_url=None, telemetry=NO_TELEMETRY
    )
    health = app.state.health = Health(services=dict.fromkeys(names, "loading"))
    exporter = app.state.exporter = telemetry.Exporter(settings.otlp_url, "mindaid-services")
    calls, tools = APIRouter(dependencies=[Depends(HTTPBearer())]), services.tools(settings)
    loaders: dict[str, Callable[[], object]] = {}
    for name in health.services:
        if name in tools:
            loaders[name] = tools[name].prepare
            calls.post(f"/{name}", name=name, response_model=tools[name].types[1])(
                _handler(name, tools[name], health, exporter)
            )
        else:
            model = ModelService(settings, exporter)
            loaders[name] = model.prepare
            calls.include_router(model.router)
    app.include_router(calls)

    @app.get("/health")
    async def is_alive() -> Health:
        return health

    @app.get("/ready", responses={503: {"model": Health}})
    async def is_ready(response: Response) -> Health:
        response.status_code = 200 if set(health.services.values()) == {"ready"} else 503
        return health

    for kind in EXPECTED:
        app.add_exception_handler(kind, _error_response)
    app.add_middleware(_guarded, token=settings.service_token.get_secret_value())
    app.state.loading = threading.Thread(target=_load, args=(loaders, health), name="prepare", daemon=True)
    app.state.loading.start()
    return app


def _handler(name: str, served: Served, health: Health, exporter: telemetry.Exporter) -> Callable[..., Response]:
    def handle(request: Request, sent: BaseModel) -> Response:
        if health.services[name] != "ready":
            return refusal(503, f"The {name} service is not ready. See /ready.")
        with exporter.continuing(f"service.{name}", request.headers):
            return Response(served.function(sent).model_dump_json(), media_type="application/json")

    handle.__annotations__["sent"] = served.types[0]
    return handle


def _load(loaders: dict[str, Callable[[], object]], health: Health) -> None:
    for name, load in loaders.items():
        try:
            load()
        except Exception as error:
            logging.getLogger("mindaid").error("The %s service could not start. %s", name, explain(error))
            health.services[name] = "failed"
        else:
            health.services[name] = "ready"


async def _error_response(request: Request, error: Exception) -> JSONResponse:
    return refusal(*status_and_line(error))


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    return partial(_guard, app, f"Bearer {token}".encode())


async def _guard(app: ASGIApp, authorization: bytes, scope: Scope, receive: Receive, send: Send) -> None:
    """Before FastAPI, which would read the whole body first, and let a server log an exception's message."""
    answer = app
    if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
        headers = Request(scope).headers
        if not secrets.compare_digest(headers.get("authorization", "").encode(), authorization):
            answer = refusal(401, "The token is missing or wrong. Send Authorization: Bearer MINDAID_SERVICE_TOKEN.")
        elif "transfer-encoding" in headers or int(headers.get("content-length", 0)) > BODY_LIMIT:
            answer = refusal(413, f"Send at most {BODY_LIMIT // 10**6} MB, with a Content-Length header.")
    try:
        await answer(scope, receive, send)
    except Exception as error:
        await refusal(500, explain(error))(scope, receive, send)
