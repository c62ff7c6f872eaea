"""The paper's four feature groups, read from the daily table."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mindaid.tools.behavior import DETAILS, MEASURES, Day
from mindaid.tools.behavior.details import APP_CATEGORIES

Floats = NDArray[np.float64]
WINDOW_DAYS, FEWEST_DAYS = 14, 10
# One wild day, such as a ten-hour call, must not swamp the rest.
LARGEST_Z = 5.0


def _details(*prefixes: str) -> list[str]:
    return [name for name in DETAILS if name.startswith(prefixes)]


# The three totals `calls`, `call_minutes` and `sleep_minutes` are not the paper's. Many sources give nothing finer.
GROUPS = {
    "calls": ["calls", "call_minutes", *_details("calls_")],
    "screen": ["unlocks", "screen_minutes", *_details("screen_")],
    "apps": [*(f"{category}_app_minutes" for category in APP_CATEGORIES), *_details("apps_")],
    "sleep and steps": [
        *("sleep_minutes", "light_minutes", "deep_minutes", "bedtime", "wake_time", "steps"),
        *_details("sleep_", "steps_"),
    ],
}
FEATURES = [name for names in GROUPS.values() for name in names]


class Series(NamedTuple):
    """What GRU-D reads. Each ends in the axes day and feature."""

    # The latest observed value, and NaN before there is one.
    last: Floats
    mask: Floats
    # Days since the last observation before this day.
    gap: Floats


def label(feature: str) -> str:
    return DETAILS[feature].meaning if feature in DETAILS else MEASURES[feature].label.capitalize()


def window(days: Iterable[Day], start: date, length: int, features: Sequence[str], simulated: bool = False) -> Floats:
    """Day by feature, with NaN where missing. It holds made-up values or real ones, and never both."""
    values = np.full((length, len(features)), np.nan)
    for day in days:
        if 0 <= (place := (day.date - start).days) < length:
            if simulated or day.origins:
                values[place] = [
                    day.value(name) if (day.origin(name) == "simulated") == simulated else None for name in features
                ]
            else:
                values[place] = list(map(day.value, features))
    return values


def days_with_data(values: Floats) -> NDArray[np.int64]:
    counts: NDArray[np.int64] = (~np.isnan(values)).any(axis=-1).sum(axis=-1)
    return counts


def series(values: Floats) -> Series:
    observed = ~np.isnan(values)
    last, gap = values.copy(), np.zeros_like(values)
    for day in range(1, values.shape[-2]):
        last[..., day, :] = np.where(observed[..., day, :], values[..., day, :], last[..., day - 1, :])
        gap[..., day, :] = 1 + np.where(observed[..., day - 1, :], 0, gap[..., day - 1, :])
    return Series(last, observed.astype(float), gap)


def mean_and_spread(values: Floats, axis: int | tuple[int, ...]) -> tuple[Floats, Floats]:
    """Of what was observed, and NaN where nothing was."""
    observed = np.ma.masked_invalid(values)
    return observed.mean(axis).filled(np.nan), observed.std(axis).filled(np.nan)
