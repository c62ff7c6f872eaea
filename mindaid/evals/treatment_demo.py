"""The treatments of the demo's made-up people, and a GRU-D trained on a synthetic cohort, which scores only them."""

from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from mindaid.agents.person import Person
from mindaid.agents.treatment import records
from mindaid.tools.treatment.installed import Installed
from mindaid.tools.treatment.sensing import SensingModel

WEIGHTS = Path(__file__).with_name("treatment_demo.safetensors")
# What the demo's people have. Fewer units keep the file small.
_FEATURES, _UNITS, _PEOPLE = ("screen_minutes", "sleep_minutes", "bedtime", "wake_time", "steps"), 16, 400


class Story(NamedTuple):
    """Each number that is not a total counts days before today."""

    name: str
    started: int
    hamd: dict[int, int]
    side_effects: dict[int, str]


_STORIES = {
    "maya": Story("citalopram", 16, {16: 16, 2: 19}, {13: "Headaches", 5: "Waking at 4 am"}),
    "ines": Story("sertraline", 41, {41: 23, 27: 17, 1: 6}, {38: "Nausea in the mornings", 24: "Vivid dreams"}),
}


def give_treatment(person: Person, name: str, today: date) -> None:
    if not (story := _STORIES.get(name)):
        return
    Installed(person.settings.home).keep_sensing(SensingModel.load(WEIGHTS))
    treatment = records.add(person, story.name, today - timedelta(story.started), today)
    for ago, text in story.side_effects.items():
        treatment = records.add_side_effect(person, treatment, text, today - timedelta(ago))
    for ago, total in story.hamd.items():
        records.record_hamd(person, total, today - timedelta(ago), today)


def rebuild_weights() -> None:
    """Needs the `train` extra."""
    import tempfile

    from mindaid.tools.treatment.adoption import adopt
    from mindaid.tools.treatment.cohort import assemble
    from mindaid.tools.treatment.synthetic import synthetic_cohort
    from mindaid.tools.treatment.training import Recipe

    study = assemble(*synthetic_cohort(_PEOPLE, features=_FEATURES))
    with tempfile.TemporaryDirectory(prefix="mindaid-") as folder:
        (saved,) = adopt(study, Installed(Path(folder)), Recipe(units=_UNITS)).saved
        WEIGHTS.write_bytes(saved.read_bytes())
