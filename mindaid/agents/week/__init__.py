"""The person's week: check-ins, the opening question and the weekly report."""

from collections.abc import Callable

from mindaid.agents.conversation import Guided
from mindaid.agents.plan import Plan
from mindaid.agents.turn import Turn
from mindaid.agents.week import check_in_flow, report_reply
from mindaid.agents.week.check_in_flow import with_check_in_read
from mindaid.agents.week.noticing import with_own_data
from mindaid.agents.week.opening import opening_question

__all__ = ["FLOWS", "PLANNERS", "opening_question", "with_check_in_read", "with_own_data"]

PLANNERS: dict[str, Callable[[Turn], Plan]] = {"checkin": check_in_flow.start, "report": report_reply.answer}
FLOWS: dict[str, Callable[[Turn, Guided], Plan]] = {
    "checkin": check_in_flow.take_answer,
    "little_sleep": check_in_flow.hear_about_little_sleep,
}
