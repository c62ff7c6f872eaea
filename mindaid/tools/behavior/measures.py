"""The one table of measures: label, unit, origin, formatting and the words people use."""

import math
from dataclasses import dataclass
from typing import Literal

from mindaid.infra.origin import Origin

KM_PER_MILE = 1.609344
KG_PER_POUND = 0.45359237


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    unit: str
    # A regular expression over lower-case text. Earlier rows win, so "deep sleep" comes before "sleep".
    words: str
    # An amount adds up over a day, a level is a reading, and a clock is minutes from the day's midnight.
    kind: Literal["amount", "level", "clock"] = "amount"
    nightly: bool = False
    better: Literal["higher", "lower"] | None = "higher"
    decimals: int = 0
    # The usual origin. Day.origin() knows the exceptions, such as sleep typed into a diary.
    origin: Origin = "measured"

    def format(self, value: float, imperial: bool = False) -> str:
        if self.kind == "clock":
            hours, minutes = divmod(_nearest(value) % 1440, 60)
            return f"{hours % 12 or 12}:{minutes:02} {'am' if hours < 12 else 'pm'}"
        return self.format_size(value, imperial)

    def format_size(self, value: float, imperial: bool = False) -> str:
        """A quantity or a difference. Two clock times differ by a duration."""
        if self.unit == "min":
            hours, minutes = divmod(_nearest(value), 60)
            if not hours:
                return f"{minutes} min"
            return f"{hours:,} h {minutes} min" if minutes else f"{hours:,} h"
        unit = self.unit
        if imperial and unit in ("km", "kg"):
            value, unit = (value / KM_PER_MILE, "miles") if unit == "km" else (value / KG_PER_POUND, "lb")
        scale = 10**self.decimals
        number = f"{_nearest(value * scale) / scale:,.{self.decimals}f}".removesuffix(".0")
        return f"{number} {unit.removesuffix('s') if number == '1' and unit != 'ms' else unit}"


def _nearest(value: float) -> int:
    # People round halves up, and Python's round() does not.
    return math.floor(value + 0.5 + 1e-9)


def _rating(name: str, words: str, better: Literal["higher", "lower"]) -> Measure:
    return Measure(name, name, "out of 5", words, kind="level", better=better, decimals=1, origin="self-reported")


def _app_time(category: str, words: str) -> Measure:
    return Measure(f"{category}_app_minutes", f"time in {category} apps", "min", words, better=None)


_TABLE = (
    Measure("deep_minutes", "deep sleep", "min", r"deep(?:ly)?(?: sleep)?|slow wave(?: sleep)?", nightly=True),
    Measure("rem_minutes", "REM sleep", "min", r"rem(?: sleep)?|dream sleep", nightly=True),
    Measure("light_minutes", "light sleep", "min", r"(?:light|core) sleep|core", nightly=True, better=None),
    Measure(
        "bedtime",
        "bedtime",
        "min",
        r"bed ?times?|(?:go|goes|going|gone|went|get|getting|got) to bed|(?:go|going|gone|went) to sleep"
        r"|(?:fall|falling|fell|fallen) asleep|(?:nod|nodded|drift|drifted|doze|dozed) off|turn(?:ed)? in|lights out"
        r"|(?:stay|stayed|staying) up|(?:in bed|asleep)(?= (?:by|before|after|past) (?:midnight|\d))"
        r"|(?<=i )up(?= (?:past|after))"
        r"|(?<=time did i )(?:get to )?sleep|(?:(?<=latest )|(?<=earliest ))night",
        kind="clock",
        nightly=True,
        better="lower",
    ),
    Measure(
        "wake_time",
        "wake time",
        "min",
        r"(?:wake|waking|woke|woken) ?(?:up)?(?: times?)?|(?:get|getting|got) (?:up|out of bed)"
        r"|(?:(?<=latest )|(?<=earliest ))morning",
        kind="clock",
        nightly=True,
        better=None,
    ),
    Measure("in_bed_minutes", "time in bed", "min", r"in bed", nightly=True, better=None),
    Measure("sleep_minutes", "sleep", "min", r"sleep(?:s|ing)?|slept|asleep|shut ?eye|kip|zz+s?", nightly=True),
    Measure("hrv_ms", "heart rate variability", "ms", r"hrv|(?:heart ?rate )?variability", kind="level", decimals=1),
    Measure(
        "resting_hr",
        "resting heart rate",
        "bpm",
        r"(?:resting )?(?:heart ?rates?|heart ?beats?|pulse|hr|bpm)|rhr|resting heart|heart",
        kind="level",
        better="lower",
        decimals=1,
    ),
    Measure("flights", "stair climbing", "flights", r"flights?(?: of stairs)?|floors|stairs"),
    Measure(
        "distance_km", "distance", "km", r"distance|(?<=how )far(?! back)|f[au]rthest|km|miles?|mileage", decimals=1
    ),
    Measure("steps", "step count", "steps", r"steps?(?: counts?)?"),
    Measure(
        "dietary_energy_kcal",
        "food energy",
        "kcal",
        r"(?:calorie|food|energy) intake|dietary(?: energy| calories)?|eat|ate|eaten|eating|food",
        better=None,
        origin="self-reported",
    ),
    Measure("active_energy_kcal", "active energy", "kcal", r"active (?:energy|calories)|burn(?:ed|t|ing)?|move ring"),
    Measure(
        "exercise_minutes",
        "exercise",
        "min",
        r"exercis(?:e|ed|es|ing)|work(?:ed|ing)? out|workouts?|active minutes",
    ),
    Measure("daylight_minutes", "time in daylight", "min", r"daylight|sunlight|outdoors|outside"),
    Measure("water_ml", "water", "ml", r"water|hydration", origin="self-reported"),
    Measure("caffeine_mg", "caffeine", "mg", r"caffeine", better=None, origin="self-reported"),
    Measure(
        "weight_kg",
        "weight",
        "kg",
        r"weight|weigh(?:ed|s|ing)?|body mass(?! index)|heaviest|lightest",
        kind="level",
        better=None,
        decimals=1,
    ),
    _rating("mood", r"moods?", "higher"),
    _rating("stress", r"stress(?: levels?)?", "lower"),
    _rating("energy", r"energy levels?", "higher"),
    Measure("meals", "meal count", "meals", r"meals?", better=None, decimals=1, origin="self-reported"),
    Measure("call_minutes", "time on calls", "min", r"call (?:time|minutes)|(?:time|long) on calls", better=None),
    Measure("calls", "call count", "calls", r"(?:phone )?calls", better=None),
    _app_time("social", r"social (?:media|apps?)"),
    _app_time("content", r"(?:content|news|reading) apps?"),
    _app_time("shopping", r"shopping apps?"),
    _app_time("entertainment", r"(?:entertainment|video|gaming) apps?"),
    Measure("unlocks", "unlock count", "unlocks", r"unlock(?:s|ed)?|pick ?ups", better=None),
    Measure("screen_minutes", "screen time", "min", r"screen ?time|phone (?:use|usage|time)", better=None),
)
MEASURES = {measure.name: measure for measure in _TABLE}


def rescale(value: float, lowest: float, highest: float) -> float:
    """A rating on a source's own scale, placed on 1 to 5 so that the ends meet."""
    return round(1 + 4 * (value - lowest) / (highest - lowest), 2)
