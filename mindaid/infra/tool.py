"""The one interface through which tools are called: pydantic in, pydantic out, traced."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from opentelemetry.trace import Span
from pydantic import BaseModel

from mindaid.infra.errors import Unavailable
from mindaid.infra.telemetry import span

Request = TypeVar("Request", bound=BaseModel)
Response = TypeVar("Response", bound=BaseModel)
# By tool name, what carries a call to its service. Tools belong to the whole process, and so does this.
carriers: dict[str, Callable[[Any], Any]] = {}


@dataclass(frozen=True)
class Tool(Generic[Request, Response]):
    """Both sides are plain JSON, so a call can be carried to another process unchanged."""

    name: str
    function: Callable[[Request], Response]
    # Request fields that are stored elsewhere and too bulky to copy into every trace.
    untraced: set[str] = field(default_factory=set)
    # False where the result is a guess about the person that only they may see.
    traces_output: bool = True

    def __call__(self, request: Request) -> Response:
        with span(f"tool.{self.name}") as current:
            response = self._run(request, current)
            current.set_attribute("input", request.model_dump_json(exclude=self.untraced))
            if self.traces_output:
                current.set_attribute("output", response.model_dump_json())
        return response

    def _run(self, request: Request, current: Span) -> Response:
        """Every process has the function, so a service that fails costs only time."""
        if carry := carriers.get(self.name):
            try:
                response: Response = carry(request)
            except Unavailable as error:
                current.set_attribute("service", f"not used: {error}")
            else:
                current.set_attribute("service", "answered")
                return response
        return self.function(request)
