"""A person's treatment: recording it, how it is going, and the sheet for their prescriber."""

from collections.abc import Callable

from mindaid.agents.conversation import Guided
from mindaid.agents.plan import Plan
from mindaid.agents.treatment import asking, replies
from mindaid.agents.treatment.records import record_hamd
from mindaid.agents.treatment.replies import (
    unless_someone_elses,
    unless_switched_off,
    with_a_treatment_in_view,
    with_warning,
)
from mindaid.agents.treatment.standing import Status, status
from mindaid.agents.turn import Turn

__all__ = ["FLOWS", "PLANNERS", "Status", "record_hamd", "status", "with_a_treatment_in_view", "with_warning"]

_OWN: dict[str, Callable[[Turn], Plan]] = {
    "treatment_record": unless_switched_off(replies.record),
    "treatment_progress": unless_switched_off(replies.progress),
    "treatment_effects": unless_switched_off(replies.side_effect),
    "treatment_sheet": unless_switched_off(replies.show_sheet),
    "treatment_edit": replies.edit,
    # These two infer nothing, and their warnings are never switched off.
    "treatment_worse": replies.worse,
    "treatment_stopped": replies.stopped,
}
PLANNERS = {intent: unless_someone_elses(planner) for intent, planner in _OWN.items()}
FLOWS: dict[str, Callable[[Turn, Guided], Plan]] = {asking.FLOW: replies.take_answer}
