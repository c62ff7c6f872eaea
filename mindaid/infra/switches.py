"""An operator can switch off each tool that infers a mental state, since some places forbid them."""

from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import OptionalTool, Settings

_NAMES: dict[OptionalTool, str] = {
    "treatment": "Following a treatment and estimating its effect",
    "sdmh": "Noticing social burdens in what people write",
    "report": "Judging from a week's data how someone is",
    "simulate": "Estimating one questionnaire from another",
}


def switched_off(settings: Settings, tool: OptionalTool) -> str:
    """What to tell a person if the tool is off. Empty while it is on."""
    return f"{_NAMES[tool]} is switched off on this install." if tool in settings.tools_off else ""


def require_on(settings: Settings, tool: OptionalTool) -> None:
    if said := switched_off(settings, tool):
        raise MindaidError(f'{said} Whoever runs it can take "{tool}" out of MINDAID_TOOLS_OFF.')
