"""Every tool that can be a service. The crisis screen is not among them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_type_hints

from pydantic import BaseModel, ValidationError

from mindaid.infra import tool
from mindaid.infra.endpoint import Endpoint
from mindaid.infra.errors import Unavailable
from mindaid.infra.settings import Settings
from mindaid.knowledge import Library
from mindaid.tools.behavior import ask_data
from mindaid.tools.behavior.report import weekly_report
from mindaid.tools.behavior.report.shifts import weekly_shifts
from mindaid.tools.scales.estimate import estimate
from mindaid.tools.scales.scoring import score
from mindaid.tools.sdmh.tagger import tagging_tool
from mindaid.tools.sdmh.tags import Tagging, TagRequest
from mindaid.tools.sdmh.taxonomy import load_taxonomy
from mindaid.tools.treatment.prediction import Prediction, PredictionRequest, predict
from mindaid.tools.treatment.progress import read_progress


@dataclass(frozen=True)
class Served:
    function: Callable[[Any], BaseModel]
    # Loads whatever the first call would wait for.
    prepare: Callable[[], object] = lambda: None

    @property
    def types(self) -> tuple[type[BaseModel], type[BaseModel]]:
        request, response = get_type_hints(self.function).values()
        return request, response


def tools(settings: Settings) -> dict[str, Served]:
    library = Library(settings)

    def tag(request: TagRequest) -> Tagging:
        return tagging_tool(load_taxonomy(settings.taxonomy).tagger).function(request)

    def predict_here(request: PredictionRequest) -> Prediction:
        """A caller never chooses which of this machine's folders is read."""
        return predict.function(request.model_copy(update={"home": settings.home}))

    plain: list[tool.Tool[Any, Any]] = [ask_data, weekly_report, weekly_shifts, score, estimate, read_progress]
    return {one.name: Served(one.function) for one in plain} | {
        predict.name: Served(predict_here),
        "sdmh": Served(tag, lambda: tag(TagRequest(text="hello"))),
        library.search.name: Served(library.search.function, library.open),
    }


def carry_tools(settings: Settings) -> None:
    """From now on, this process sends each tool that has an address to its service."""
    if addresses := settings.services:
        for name, served in tools(settings).items():
            if name in addresses:
                endpoint = Endpoint(name, addresses[name], settings.service_token)
                tool.carriers[name] = partial(_call, endpoint, name, served.types[1])


def _call(endpoint: Endpoint, name: str, response: type[BaseModel], request: BaseModel) -> BaseModel:
    try:
        return response.model_validate_json(endpoint.call(f"/{name}", request.model_dump_json().encode()))
    except ValidationError:
        raise Unavailable("its answer was not understood") from None
