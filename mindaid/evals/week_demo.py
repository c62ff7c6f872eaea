"""The made-up people of `mindaid demo`, whose months of data end today."""

import math
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from pathlib import Path

import numpy as np

from mindaid.agents.assistant import Assistant
from mindaid.agents.person import IMPORT, Import, Person, Profile
from mindaid.agents.questionnaires import results
from mindaid.agents.week import records
from mindaid.evals.sandbox import apart
from mindaid.evals.treatment_demo import give_treatment
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.storage import new_id
from mindaid.tools import scales
from mindaid.tools.behavior import Day, Imported
from mindaid.tools.behavior.report import About


@dataclass(frozen=True)
class Story:
    story: str
    # How hard things are, from 0 to 1, by days before today. The days between are interpolated.
    arc: dict[int, float]
    about: About = field(default_factory=About)
    wearable: bool = True
    # The share of the hardship that reaches their answers.
    admits: float = 1.0
    # Points of mood for each hour of sleep.
    sleep_matters: float = 0.15
    # By default, most days.
    check_in_days: tuple[int, ...] = ()
    phq9_days: tuple[int, ...] = ()
    notes: dict[int, str] = field(default_factory=dict)


PEOPLE = {
    "maya": Story(
        "a hard spell",
        {0: 1.0, 4: 1.0, 9: 0.4, 20: 0.1, 30: 0.0, 150: 0.0},
        About(work_ends=17, enjoys="drawing", confidant="Priya"),
        phq9_days=(2, 16, 44, 72),
        notes={1: "Cancelled dinner again. Too tired to explain.", 8: "The restructure was announced."},
    ),
    "daniel": Story(
        "says he's fine",
        {0: 1.0, 10: 1.0, 17: 0.0, 150: 0.0},
        About(work_ends=18),
        admits=0.0,
        sleep_matters=0.0,
        notes={3: "Fine. Busy.", 9: "All good."},
    ),
    "ines": Story(
        "getting better",
        {0: 0.0, 6: 0.05, 8: 0.6, 25: 0.9, 45: 1.0, 65: 0.1, 150: 0.0},
        About(in_care=True, enjoys="swimming"),
        phq9_days=(1, 13, 27, 41, 69),
        notes={2: "Went back to the pool for the first time in weeks.", 30: "First therapy session."},
    ),
    "tom": Story("steady", {0: 0.0, 150: 0.0}, About(sleep_need_hours=7), sleep_matters=0.7),
    "noor": Story(
        "new, no wearable",
        {0: 0.2, 1: 0.2, 2: 0.95, 4: 0.3, 6: 0.3},
        wearable=False,
        check_in_days=(6, 4, 2, 1),
        notes={2: "Up half the night with the essay."},
    ),
}


class Demo(Assistant):
    """Whoever the page asks for, it gets the made-up person who is chosen."""

    chosen = next(iter(PEOPLE))

    def person(self, person_id: str = "local") -> Person:
        return super().person(f"made-up-{self.chosen}")

    def choose(self, name: str) -> None:
        """A person's data is written the first time that they are chosen."""
        if name.lower() not in PEOPLE:
            raise MindaidError(f'There is no made-up person "{name}". Choose from {", ".join(PEOPLE)}.')
        self.chosen = name.lower()
        if not (person := self.person()).profile.adult:
            live(person, self.chosen, self.clock())

    @property
    def banner(self) -> str:
        return f"Demo: {self.chosen.title()} is made up, and nothing here is kept. Switch person on the Week tab."


@contextmanager
def throwaway_settings(settings: Settings) -> Iterator[Settings]:
    with tempfile.TemporaryDirectory(prefix="mindaid-") as folder:
        # Whoever tries the demo may need a real helpline, so it keeps their country.
        yield apart(settings, Path(folder)).model_copy(update=settings.model_dump(include={"country", "timezone"}))


@contextmanager
def demo(settings: Settings, name: str) -> Iterator[Demo]:
    with throwaway_settings(settings) as own, closing((assistant := Demo(own)).store):
        assistant.choose(name)
        yield assistant


def live(person: Person, name: str, now: datetime) -> None:
    """Writes that made-up person's history, up to now."""
    person.save_profile(Profile(adult=True))
    now = person.local(now)
    story, rng, worn = PEOPLE[name], random.Random(name), []
    for ago in reversed(range(max(story.arc) + 1)):
        day, hard = now.date() - timedelta(ago), float(np.interp(ago, list(story.arc), list(story.arc.values())))
        body = _body(rng, day, hard)
        answers = _answers(rng, story, hard, body.sleep_minutes or 0)
        if rng.random() > 0.05 and story.wearable:
            worn.append(body.with_origin("simulated"))
        # Today's check-in is left for the visitor to try.
        usually = rng.random() < 0.8 and ago > 0
        if ago in story.notes or (ago in story.check_in_days if story.check_in_days else usually):
            records.save(person, day, answers, story.notes.get(ago, ""))
        if ago in story.phq9_days:
            items = [min(3, max(0, round(rng.gauss(0.3 + 1.5 * hard, 0.4)))) for _ in range(8)]
            results.record(person, scales.shipped()["phq9"], [*items, 0], now - timedelta(ago))
    if worn:
        imported = Imported(format="synthetic", days=worn, records_read=len(worn), skipped=[], digest=name)
        person.vault.put(IMPORT, Import(name="made-up data", imported=imported), new_id())
    person.vault.put(records.ABOUT, story.about)
    give_treatment(person, name, now.date())


def _body(rng: random.Random, day: date, hard: float) -> Day:
    weekend = day.weekday() >= 5
    sleep = round(rng.gauss(440 + 15 * weekend - 125 * hard, 42))
    bedtime, steps = round(rng.gauss(-45 + 35 * weekend + 100 * hard, 25)), math.exp(rng.gauss(9 - 0.9 * hard, 0.25))
    return Day(
        date=day,
        sleep_minutes=sleep,
        bedtime=bedtime,
        wake_time=bedtime + sleep + rng.randint(5, 30),
        steps=round(steps),
        exercise_minutes=max(0, round(rng.gauss(steps / 220 - 12, 6))),
        resting_hr=round(rng.gauss(61 + 5 * hard, 1.2)),
        screen_minutes=round(max(30, rng.gauss(190 + 110 * hard, 40))),
    )


def _answers(rng: random.Random, story: Story, hard: float, sleep: float) -> dict[str, float]:
    def rating(middle: float) -> int:
        return min(5, max(1, round(rng.gauss(middle, 0.45))))

    shown, rested = hard * story.admits, story.sleep_matters * (sleep - 440) / 60
    answers = {
        "mood": rating(3.8 - 1.8 * shown + rested),
        "stress": rating(2.2 + 1.9 * shown),
        "energy": rating(3.5 - 1.5 * shown + rested),
        "meals": min(3, rating(3 - 1.2 * shown)),
    }
    return {**answers, **({} if story.wearable else {"sleep_minutes": round(sleep / 30) * 30})}
