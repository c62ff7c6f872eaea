"""A persona's eight weeks of made-up daily data."""

import random
from datetime import timedelta

from mindaid.evals.sandbox import START
from mindaid.evals.simulation.persona import TOPICS, Indicator, Persona
from mindaid.tools.behavior import Day

MEASURES = (*TOPICS, "resting_hr")
_WEEKS = 8
_NOISE = {"steps": 0.16, "sleep_minutes": 0.06}
_RANGES = {"mood": (1, 5), "stress": (1, 5), "meals": (0, 10), "steps": (0, 100_000), "sleep_minutes": (0, 1200)}


def history(persona: Persona, seed: int) -> list[Day]:
    """Each week's average stays near the persona's level, so the truth holds for every seed."""
    if persona.week is None:
        return []
    rng, days = random.Random(f"{persona.id}/{seed}"), []
    pulse = rng.gauss(63, 4)
    for weeks_ago in reversed(range(_WEEKS)):
        values = {measure: _week(rng, measure, persona.level(measure, not weeks_ago)) for measure in TOPICS}
        for place in range(7):
            row = {measure: week[place] for measure, week in values.items()}
            day = START.date() - timedelta(7 * weeks_ago + 6 - place)
            days.append(Day.model_validate({"date": day, "resting_hr": round(rng.gauss(pulse, 1.5)), **row}))
    return days


def _week(rng: random.Random, measure: Indicator, level: float) -> list[int]:
    if measure in _NOISE:
        level *= rng.uniform(0.97, 1.03)  # A round average could be guessed.
        noise = [rng.gauss(0, _NOISE[measure] * level) for _ in range(7)]
        values = [round(level + one - sum(noise) / 7) for one in noise]
    else:
        whole, extra = divmod(round(level * 7), 7)
        values = rng.sample([whole + (place < extra) for place in range(7)], 7)
    least, most = _RANGES[measure]
    return [min(most, max(least, value)) for value in values]
