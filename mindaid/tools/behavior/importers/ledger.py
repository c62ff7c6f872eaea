"""Collects daily values for each participant, leaving out those that cannot be true."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from statistics import fmean
from typing import Any

from mindaid.infra.origin import Origin
from mindaid.tools.behavior.days import Day
from mindaid.tools.behavior.details import DETAILS
from mindaid.tools.behavior.importers.format import BAD_DATE, BAD_VALUE, Reading
from mindaid.tools.behavior.measures import MEASURES

COUNTS = frozenset({"steps", "flights", "meals", "calls", "unlocks"})
# A device left in a drawer reports zero, which says nothing about the person.
ZERO_IS_MISSING = frozenset(
    {"steps", "distance_km", "active_energy_kcal", "sleep_minutes", "in_bed_minutes", "resting_hr", "hrv_ms"}
    | {"weight_kg", "dietary_energy_kcal"}
)
# The day on which the clocks go back has 1,500 minutes.
RANGES: dict[str, tuple[float, float]] = dict.fromkeys(MEASURES, (0, 1500)) | {
    "steps": (0, 200_000),
    "distance_km": (0, 300),
    "flights": (0, 3000),
    "active_energy_kcal": (0, 20_000),
    "dietary_energy_kcal": (0, 30_000),
    "water_ml": (0, 20_000),
    "caffeine_mg": (0, 5000),
    "resting_hr": (20, 250),
    "hrv_ms": (1, 1000),
    "weight_kg": (10, 700),
    "bedtime": (-1440, 1440),
    "wake_time": (-1440, 1440),
    "meals": (0, 20),
    "unlocks": (0, 5000),
    **dict.fromkeys(("mood", "stress", "energy"), (1, 5)),
}
YEARS = range(1990, 2100)
_LARGEST_DETAIL = 1e9


class Ledger:
    def __init__(self) -> None:
        self.records_read = 0
        self.skipped: Counter[str] = Counter()
        self.notes: list[str] = []
        self._values: dict[tuple[str, date], dict[str, list[float]]] = defaultdict(dict)
        self._origins: dict[tuple[str, date], dict[str, Origin]] = defaultdict(dict)

    def put(
        self, person: str, day: date | None, values: Mapping[str, float | None], origin: Origin | None = None
    ) -> None:
        """Several readings of a level are averaged. Any other value replaces the one before it."""
        if day is None or day.year not in YEARS:
            self.skipped[BAD_DATE] += any(value is not None for value in values.values())
            return
        held = self._values[person, day]
        for name, value in values.items():
            # Someone who says that they did not sleep at all means it.
            if value is None or (value == 0 and name in ZERO_IS_MISSING and not _sleepless(name, origin)):
                continue
            if not _is_possible(name, value):
                self.skipped[BAD_VALUE] += 1
            elif name in DETAILS:
                # It goes with the measure that it was worked out from.
                if _is_possible(measure := DETAILS[name].measure, values.get(measure)):
                    held[name] = [value]
            else:
                held[name] = [*held.get(name, []), value] if MEASURES[name].kind == "level" else [value]
                if origin and origin != MEASURES[name].origin:
                    self._origins[person, day][name] = origin
                elif (person, day) in self._origins:
                    self._origins[person, day].pop(name, None)

    def has(self, person: str, day: date, name: str) -> bool:
        return name in self._values.get((person, day), ())

    def reading(self) -> Reading:
        people: dict[str, list[Day]] = defaultdict(list)
        for (person, day), held in sorted(self._values.items()):
            values: dict[str, Any] = {
                name: round(fmean(each), None if name in COUNTS else 2)
                for name, each in held.items()
                if name in MEASURES
            }
            details = {name: round(held[name][0], 4) for name in sorted(held) if name in DETAILS}
            if held:
                origins = self._origins.get((person, day), {})
                people[person].append(Day(date=day, details=details, origins=origins, **values))
        return Reading(dict(people), self.records_read, self.skipped, tuple(self.notes))


def _is_possible(name: str, value: float | None) -> bool:
    least, most = RANGES.get(name, (-_LARGEST_DETAIL, _LARGEST_DETAIL))
    return value is None or least <= value <= most


def _sleepless(name: str, origin: Origin | None) -> bool:
    return name == "sleep_minutes" and origin == "self-reported"


def scaled(value: float | None, factor: float) -> float | None:
    return None if value is None else value * factor


def total(*values: float | None) -> float | None:
    """None only if every part is missing."""
    held = [value for value in values if value is not None]
    return sum(held) if held else None
