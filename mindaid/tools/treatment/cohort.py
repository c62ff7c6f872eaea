"""A cohort as arrays: each case's scores, outcome and first weeks of daily features."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from mindaid.infra.errors import MindaidError
from mindaid.tools.behavior import Day, Participant
from mindaid.tools.scales import shipped
from mindaid.tools.treatment.features import FEATURES, FEWEST_DAYS, WINDOW_DAYS, Floats, days_with_data, window
from mindaid.tools.treatment.outcomes import Outcome, Outcomes
from mindaid.tools.treatment.scores import LEAST_BASELINE, Population, ScaleId

LONGEST_DAYS = 28
FOLDS = 10


@dataclass(frozen=True)
class Cases:
    # Whom each case is about. One person's cases always share a fold.
    people: list[str]
    # Case by (baseline, week 2).
    scores: Floats
    responded: Floats
    # Case by day by feature, with NaN where missing.
    values: Floats
    features: list[str]

    def only(self, features: Iterable[str] | None = None, days: int = WINDOW_DAYS) -> "Cases":
        """The first days, and of the features those that anyone has in them."""
        wanted, held = set(self.features if features is None else features), ~np.isnan(self.values[:, :days])
        kept = [place for place, name in enumerate(self.features) if name in wanted and held[..., place].any()]
        return replace(self, values=self.values[:, :days, kept], features=[self.features[place] for place in kept])


@dataclass(frozen=True)
class Study:
    cases: Cases
    final: Floats
    population: Population
    # Who was left out and why, and what was assumed.
    notes: list[str] = field(default_factory=list)


def assemble(outcomes: Outcomes, participants: Sequence[Participant]) -> Study:
    """With no participants at all, it is a study of the scores alone."""
    tables = {one.id: one.days for one in participants}
    if tables and not any(row.participant in tables for row in outcomes.rows):
        raise MindaidError(f'No participant in the scores is in the daily data, whose ids are like "{min(tables)}".')
    simulated = any("simulated" in day.origins.values() for days in tables.values() for day in days)
    kept: list[tuple[Outcome, Floats]] = []
    left_out: Counter[str] = Counter()
    for row in outcomes.rows:
        values = _first_weeks(row, tables.get(row.participant, []), simulated)
        if reason := _reason_to_leave_out(row, outcomes.scale, values if tables else None):
            left_out[reason] += 1
        else:
            kept.append((row, values))
    notes = [f"Left out {count:,} {reason}." for reason, count in left_out.most_common()]
    totals = np.array([[row.baseline, row.week2, row.final] for row, _ in kept], dtype=float).reshape(-1, 3)
    responded = (2 * totals[:, 2] <= totals[:, 0]).astype(float)
    if min(responders := int(responded.sum()), len(kept) - responders) < FOLDS:
        raise MindaidError(
            f"Ten folds need {FOLDS} responders and {FOLDS} others, and there are {responders} and "
            f"{len(kept) - responders}. Add more people. {' '.join(notes)}".strip()
        )
    if tables and outcomes.rows[0].start is None:
        notes.append('There is no "start" column, so each person\'s first day of data was taken as the start.')
    people = [row.participant for row, _ in kept]
    cases = Cases(people, totals[:, :2], responded, np.stack([values for _, values in kept]), FEATURES)
    return Study(cases.only(days=LONGEST_DAYS), totals[:, 2], _population(outcomes, totals, simulated), notes)


def _first_weeks(row: Outcome, days: list[Day], simulated: bool) -> Floats:
    start = row.start or min((day.date for day in days), default=None)
    if start is None:
        return np.full((LONGEST_DAYS, len(FEATURES)), np.nan)
    return window(days, start, LONGEST_DAYS, FEATURES, simulated)


def _reason_to_leave_out(row: Outcome, scale: ScaleId, values: Floats | None) -> str | None:
    if row.baseline is None or row.week2 is None:
        return "without a baseline or a week-2 score"
    if row.final is None:
        return "without a final score, so the results describe those who stayed"
    if row.baseline < LEAST_BASELINE[scale]:
        return f"with a baseline under {LEAST_BASELINE[scale]}"
    if values is not None and days_with_data(values[:WINDOW_DAYS]) < FEWEST_DAYS:
        return f"with data on fewer than {FEWEST_DAYS} of the first {WINDOW_DAYS} days"
    return None


def _population(outcomes: Outcomes, totals: Floats, simulated: bool) -> Population:
    who = "made-up people. It scores only made-up data" if simulated else "people from this install's own cohort"
    lowest, highest = totals.min(axis=0), totals.max(axis=0)
    return Population(
        scale=outcomes.scale,
        description=f"Fitted on the {shipped()[outcomes.scale].name} scores of {len(totals):,} {who}.",
        people=len(totals),
        outcome_week=outcomes.week,
        baselines=(lowest[0], highest[0]),
        week2_scores=(lowest[1], highest[1]),
        simulated=simulated,
    )
