"""Each questionnaire's totals over time, with the answers behind them."""

from collections import defaultdict
from datetime import tzinfo

from pydantic import BaseModel

from mindaid.agents.person import Person
from mindaid.agents.questionnaires import progress, results
from mindaid.agents.questionnaires.results import ScaleResult
from mindaid.tools.scales import Change, Scale, change

_FIRST = ("phq9", "gad7", "hamd17")


class ScaleTrend(BaseModel, frozen=True):
    scale: Scale
    # Oldest first, in the person's time zone.
    results: list[ScaleResult]

    @property
    def scored(self) -> list[ScaleResult]:
        return [result for result in self.results if result.total is not None]

    @property
    def last_change(self) -> Change | None:
        """From the total before it to the latest result's."""
        totals = [result.total for result in self.results if result.total is not None]
        return change(self.scale, *totals[-2:]) if len(totals) > 1 and self.results[-1].total is not None else None

    @property
    def endorsed(self) -> list[ScaleResult]:
        """Those with a yes to the item about death or self-harm."""
        return [result for result in self.results if result.risk_item == "endorsed"]

    def answer(self, result: ScaleResult, number: int) -> str:
        given = result.items[number - 1]
        if given is None:
            admitted = number == self.scale.risk_item and result.risk_item == "endorsed"
            return "yes, without saying how often" if admitted else "skipped"
        place = given - self.scale.lowest
        return self.scale.options[place].lower() if 0 <= place < len(self.scale.options) else str(given)


def scale_trends(person: Person, zone: tzinfo | None) -> list[ScaleTrend]:
    by_scale: dict[str, list[ScaleResult]] = defaultdict(list)
    for stored in results.answered(person):
        by_scale[stored.content.scale].append(
            stored.content.model_copy(update={"taken_at": stored.at.astimezone(zone)})
        )
    known = progress.scales()
    order = [*(name for name in _FIRST if name in by_scale), *sorted(by_scale.keys() - _FIRST)]
    return [trend for name in order for trend in _trends(known.get(name), by_scale[name])]


def _trends(scale: Scale | None, taken: list[ScaleResult]) -> list[ScaleTrend]:
    """Someone's own scale file may have been edited since, or left on another machine. Its answers still count."""
    by_length: dict[int, list[ScaleResult]] = defaultdict(list)
    for result in taken:
        by_length[len(result.items)].append(result)
    return [
        ScaleTrend(scale=scale if scale and scale.length == length else _outline(same), results=same)
        for length, same in by_length.items()
    ]


def _outline(taken: list[ScaleResult]) -> Scale:
    name, highest = taken[0].scale, max(answer or 1 for result in taken for answer in result.items)
    return Scale.model_construct(id=name, name=name, measures="", length=len(taken[0].items), lowest=0, highest=highest)
