"""One turn, as a graph.

message -> screen -> route -> tools -> plan -> write (each model sentence through the guard) -> reply
             \\________\\-> crisis ---------------/
"""

from collections.abc import Callable
from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langsmith import tracing_context

from mindaid.agents import determinants, lookups, planner, questionnaires, router, treatment, week, writer
from mindaid.agents.crisis import flow as crisis_flow
from mindaid.agents.crisis import screening, staying
from mindaid.agents.turn import Turn
from mindaid.infra.telemetry import span


class State(TypedDict):
    turn: Turn


def screen(turn: Turn) -> None:
    turn.screening = screening.screen(turn)
    determinants.read_message(turn)


def route(turn: Turn) -> None:
    with span("router") as current:
        reading = router.read(turn.kit.heads, turn.gist, turn.state.last_route)
        reading = treatment.with_a_treatment_in_view(turn, reading)
        turn.reading = week.with_check_in_read(turn, planner.with_offer_answered(turn, reading))
        current.set_attribute("output", turn.reading.model_dump_json())
    turn.stays_in_crisis = staying.keeps_the_turn(turn)


def tools(turn: Turn) -> None:
    turn.answers, turn.passages = lookups.look_up(turn)


def plan(turn: Turn) -> None:
    turn.plan = planner.plan(turn)


def crisis(turn: Turn) -> None:
    questionnaires.keep_answer_before_crisis(turn)
    turn.plan = crisis_flow.plan(turn)


def write(turn: Turn) -> None:
    turn.plan = planner.with_what_is_owed(turn, turn.plan)
    writer.write(turn)


def after_screen(state: State) -> Literal["crisis", "route"]:
    return "crisis" if crisis_flow.takes_over(state["turn"]) else "route"


def after_route(state: State) -> Literal["crisis", "tools"]:
    return "crisis" if state["turn"].stays_in_crisis else "tools"


def _traced(step: Callable[[Turn], None]) -> Callable[[State], State]:
    def node(state: State) -> State:
        with span(step.__name__):
            step(state["turn"])
        return state

    return node


_builder = StateGraph(State)
for _step in (screen, route, tools, plan, crisis, write):
    _builder.add_node(_step.__name__, _traced(_step))  # type: ignore[call-overload]
_builder.add_edge(START, "screen")
_builder.add_conditional_edges("screen", after_screen)
_builder.add_conditional_edges("route", after_route)
_builder.add_edge("tools", "plan")
_builder.add_edge("plan", "write")
_builder.add_edge("crisis", "write")
_builder.add_edge("write", END)
_graph = _builder.compile()


def run(turn: Turn) -> None:
    # With LangSmith switched on in the shell, every turn would be uploaded.
    with tracing_context(enabled=False):
        _graph.invoke({"turn": turn}, {"recursion_limit": 10})
