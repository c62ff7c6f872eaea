"""The one interface through which tools are called: pydantic in, pydantic out, traced."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pydantic import BaseModel

from mindaid.infra.telemetry import span

Request = TypeVar("Request", bound=BaseModel)
Response = TypeVar("Response", bound=BaseModel)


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
            response = self.function(request)
            current.set_attribute("input", request.model_dump_json(exclude=self.untraced))
            if self.traces_output:
                current.set_attribute("output", response.model_dump_json())
        return response
