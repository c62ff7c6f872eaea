"""The determinants route."""

from collections.abc import Callable

from mindaid.agents.conversation import Guided
from mindaid.agents.determinants.notes import NOTE, Confirmed, confirmed
from mindaid.agents.plan import Plan
from mindaid.agents.turn import Turn

__all__ = ["NOTE", "Confirmed", "confirmed", "read_message", "with_burden_named"]

PLANNERS: dict[str, Callable[[Turn], Plan]] = {}
FLOWS: dict[str, Callable[[Turn, Guided], Plan]] = {}


def read_message(turn: Turn) -> None:
    return


def with_burden_named(turn: Turn, planned: Plan) -> Plan:
    return planned
