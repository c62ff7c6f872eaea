"""The treatment route."""

from collections.abc import Callable

from mindaid.agents.conversation import Guided
from mindaid.agents.plan import Plan
from mindaid.agents.treatment.records import record_hamd
from mindaid.agents.treatment.standing import Status, status
from mindaid.agents.turn import Turn

__all__ = ["FLOWS", "PLANNERS", "Status", "record_hamd", "status", "with_warning"]

PLANNERS: dict[str, Callable[[Turn], Plan]] = {}
FLOWS: dict[str, Callable[[Turn, Guided], Plan]] = {}


def with_warning(turn: Turn, planned: Plan) -> Plan:
    return planned
