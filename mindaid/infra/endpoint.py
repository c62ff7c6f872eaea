"""Calls another of the install's servers, within a deadline, and leaves one that has failed alone for a while."""

import logging
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import httpx
from pydantic import SecretStr

from mindaid.infra import telemetry
from mindaid.infra.errors import Unavailable

DEADLINE_S = 2.0
REST_S = 15.0
# The server is well, and would answer another request.
_ABOUT_THE_REQUEST = (400, 404, 413, 422)
_cannot_wait: ContextVar[Callable[[], bool]] = ContextVar("cannot_wait", default=lambda: False)


@contextmanager
def no_calls_while(cannot_wait: Callable[[], bool]) -> Iterator[None]:
    token = _cannot_wait.set(cannot_wait)
    try:
        yield
    finally:
        _cannot_wait.reset(token)


@cache
def _client() -> httpx.Client:
    # No proxy variables, since requests hold health data. A connection is dropped before a server would close it.
    limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
    return httpx.Client(trust_env=False, verify=ssl.create_default_context(), limits=limits)


class Endpoint:
    def __init__(self, name: str, url: str, token: SecretStr | None = None) -> None:
        self._name, self._url = name, url.rstrip("/")
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token.get_secret_value()}"
        self._rests_until, self._cause = 0.0, ""

    def call(self, path: str, body: bytes | None = None, deadline_s: float | None = None) -> str:
        """A POST, or with no body a GET."""
        return "".join(self.stream(path, body, deadline_s or DEADLINE_S))

    def stream(self, path: str, body: bytes | None, deadline_s: float) -> Iterator[str]:
        if _cannot_wait.get()():
            raise Unavailable("a crisis reply waits for no service")
        if (started := time.monotonic()) < self._rests_until:
            raise Unavailable(self._cause)
        method, headers = "GET" if body is None else "POST", self._headers | telemetry.trace_headers()
        timeout = httpx.Timeout(deadline_s, connect=DEADLINE_S)
        try:
            with _client().stream(method, self._url + path, content=body, headers=headers, timeout=timeout) as response:
                if response.status_code in _ABOUT_THE_REQUEST:
                    raise Unavailable(f"status {response.status_code}")
                if not response.is_success:
                    raise self._failed(f"status {response.status_code}")
                for text in response.iter_text():
                    # httpx times each read, and not the whole answer.
                    if time.monotonic() - started > deadline_s:
                        raise self._failed("ReadTimeout")
                    yield text
        except httpx.HTTPError as error:
            raise self._failed(type(error).__name__) from None

    def _failed(self, cause: str) -> Unavailable:
        logging.getLogger("mindaid").warning("The %s service failed (%s), and will be tried again.", self._name, cause)
        self._rests_until, self._cause = time.monotonic() + REST_S, cause
        return Unavailable(cause)
