"""A made-up cohort with informative missingness: those who are not getting better stop wearing and charging things."""

from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from mindaid.infra.tables import write_table
from mindaid.tools.behavior import DETAILS, MEASURES, Day, Participant, export_cohort
from mindaid.tools.behavior.details import STAGE_SHARES
from mindaid.tools.behavior.importers.ledger import COUNTS
from mindaid.tools.treatment.cohort import LONGEST_DAYS
from mindaid.tools.treatment.features import FEATURES, GROUPS, Floats
from mindaid.tools.treatment.outcomes import Outcome, Outcomes
from mindaid.tools.treatment.scores import sigmoid

_FIRST_START = date(2026, 1, 5)
# A usual value and its spread, by feature or else by the ending of its name.
_USUAL = {
    **{"sleep_minutes": (410, 55), "light_minutes": (215, 30), "deep_minutes": (60, 14), "steps": (6000, 2300)},
    **{"bedtime": (0, 50), "wake_time": (440, 50), "screen_minutes": (250, 60), "unlocks": (60, 18)},
    **{"calls": (6, 2), "first_use": (450, 60), "last_use": (1290, 35), "max_5min": (420, 90)},
    **{"time_mean": (840, 120), "entropy": (0.8, 0.25), "share": (0.25, 0.07), "count": (8, 3), "": (25, 8)},
}
# In spreads, for each standard deviation of recovery, by the end of week 2.
_FOLLOWS_RECOVERY = {"steps": 0.4, "sleep_minutes": 0.3, "bedtime": -0.3, "screen_minutes": -0.3, "calls": 0.2}
_STORED = [name for name in FEATURES if name not in STAGE_SHARES]


def synthetic_cohort(
    people: int = 175, seed: int = 0, informative: float = 1.0, features: Sequence[str] = _STORED
) -> tuple[Outcomes, list[Participant]]:
    """Every value's origin is "simulated". With `informative` at 0, the gaps say nothing about the outcome."""
    rng, rows, participants = np.random.default_rng(seed), [], []
    usual = np.array([next(pair for end, pair in _USUAL.items() if name.endswith(end)) for name in features])
    follows = np.array([_FOLLOWS_RECOVERY.get(name, 0) for name in features])
    group = [next(place for place, names in enumerate(GROUPS.values()) if name in names) for name in features]
    for number in range(1, people + 1):
        name, start, recovery = f"p{number:03}", _FIRST_START + timedelta(int(rng.integers(180))), rng.normal()
        baseline = round(float(np.clip(rng.normal(22, 4.5), 10, 38)))
        week2, final = (
            round(baseline * float(np.clip(1 - usually - pull * recovery + rng.normal(0, noise), 0, 1.3)))
            for usually, pull, noise in ((0.2, 0.07, 0.15), (0.47, 0.25, 0.08))
        )
        so_far = np.minimum(np.arange(1, LONGEST_DAYS + 1) / 14, 1.5)[:, None]
        z_scores = rng.normal(0, 0.6, len(features)) + rng.normal(0, 0.8, (LONGEST_DAYS, len(features)))
        values = usual[:, 0] + usual[:, 1] * (z_scores + recovery * so_far * follows).clip(-2.4, 2.4)
        # A sensor is on or off for the day, so a group's features go missing together.
        lapses = sigmoid(np.array(-1 - 1.3 * informative * recovery + rng.normal(0, 0.3)))
        values[(rng.random((LONGEST_DAYS, len(GROUPS))) < lapses)[:, group]] = np.nan
        rows.append(Outcome(name, start, baseline, week2, final))
        days = [_day(start + timedelta(place), features, row) for place, row in enumerate(values)]
        participants.append(Participant(id=name, days=[day for day in days if day.origins]))
    return Outcomes("hamd17", 12, rows), participants


def write_cohort(folder: Path, outcomes: Outcomes, participants: Sequence[Participant]) -> tuple[Path, Path]:
    """The two tables that `mindaid treatment train` reads: the scores, and the days."""
    folder.mkdir(parents=True, exist_ok=True)
    rows = [(row.participant, row.start, row.baseline, row.week2, row.final) for row in outcomes.rows]
    write_table(folder / "scores.csv", ["participant", "start", "hamd_baseline", "hamd_week2", "hamd_week12"], rows)
    export_cohort(folder / "days.csv", participants)
    return folder / "scores.csv", folder / "days.csv"


def _day(day: date, features: Sequence[str], values: Floats) -> Day:
    held = {name: value for name, value in zip(features, values.round(2).tolist(), strict=True) if value == value}
    measures = {name: round(value) if name in COUNTS else value for name, value in held.items() if name in MEASURES}
    details = {name: value for name, value in held.items() if name in DETAILS}
    origins = dict.fromkeys([*measures, *(DETAILS[name].measure for name in details)], "simulated")
    return Day.model_validate({"date": day, **measures, "details": details, "origins": origins})
