"""Works out which treatment a message is about, records what it tells, and asks for what is missing."""

import re
from datetime import date

from mindaid.agents.conversation import Guided
from mindaid.agents.plan import Move, Plan
from mindaid.agents.treatment import records, telling
from mindaid.agents.treatment.describing import day_words
from mindaid.agents.treatment.records import Treatment
from mindaid.agents.treatment.telling import UNNAMED
from mindaid.agents.turn import Turn
from mindaid.infra.errors import MindaidError
from mindaid.infra.text import words

FLOW = "treatment"
_PASSES = re.compile(r"skip|pass|no|nope|idk|dunno|not sure|no idea|.*\b(?:dont|cant) (?:know|remember)|.*rather not.*")
_BEFORE_A_NAME = re.compile(r"^(?:(?:it'?s|it is|called|i'?m on|i take|i think)\s+)+", re.IGNORECASE)
_LONGEST_NAME = 4


def meant(turn: Turn, text: str = "") -> Treatment | None:
    """The recorded treatment that the message, or this part of it, names first. With no name, the latest."""
    kept, said = records.treatments(turn.person), set(words(text or turn.gist))
    told = telling.named(text or turn.gist)[:1]
    if told and told[0].name != "therapy":
        return next((one for one in kept if set(words(told[0].name)) <= set(words(one.name))), None)
    kind = "therapy" if told else "medicine" if telling.says(text or turn.gist, "some_medicine") else None
    by_its_own_name = (one for one in kept if one.name != UNNAMED and set(words(one.name)) <= said)
    return next(by_its_own_name, None) or next((one for one in kept if kind in (None, one.kind)), None)


def note(turn: Turn, correcting: bool = False) -> tuple[Treatment | None, list[Move]]:
    """Records a name or a start that is news, and says so. A known start changes only when `correcting`."""
    known, told = meant(turn), telling.named(turn.gist)
    started = telling.start_told(turn.gist, turn.now.date())
    if known and known.stopped and correcting:
        known = None  # They have gone back to it.
    if known and not (started and started != known.started and (correcting or not known.started)):
        return known, []
    if not (known or told or (started and not correcting)):
        return None, []
    what = telling.Named(known.name, known.kind) if known else told[0] if told else telling.Named(UNNAMED, "medicine")
    treatment, moves = keep(turn, what, started)
    return treatment, [
        *moves,
        *(turn.phrases.say("inform", "treatment_one_at_a_time", name=one.name) for one in told[1:2]),
    ]


def keep(turn: Turn, what: telling.Named, started: date | None) -> tuple[Treatment, list[Move]]:
    person, today = turn.person, turn.now.date()
    unnamed = next((one for one in records.treatments(person) if one.name == UNNAMED and not one.stopped), None)
    if unnamed and what.kind == "medicine":
        records.rename(person, unnamed, what.name)
    try:
        treatment = records.add(person, what.name, started, today, what.kind)
    except MindaidError:  # The day is out of range, so it was misread and will be asked for.
        treatment = records.add(person, what.name, started := None, today, what.kind)
    line = "_undated" if started is None else "_ahead" if started > today else ""
    values = {"name": treatment.name, "day": day_words(started or today, today)}
    return treatment, [turn.phrases.say("acknowledge", f"treatment_recorded{line}", **values)]


def ask(turn: Turn, what: str, then: str, moves: list[Move], treatment: Treatment | None = None, **held: str) -> Plan:
    """`what` is name, start or effect. `then` is the intent to go on with once it is known."""
    turn.state.guided = Guided(
        flow=FLOW, name=what, answers={"then": then, "id": treatment.id if treatment else "", **held}
    )
    question = turn.phrases.say("ask", f"treatment_ask_{what}", name=treatment.name if treatment else "it")
    return Plan(route="treatment", moves=[*moves, question], choices=["Skip"])


def passes(turn: Turn) -> bool:
    return _PASSES.fullmatch(" ".join(words(turn.text)).removeprefix("i ")) is not None


def name_given(turn: Turn) -> telling.Named | None:
    """The answer to "what is it called?". None when they are talking about something else."""
    if told := telling.named(turn.gist):
        return told[0]
    name = _BEFORE_A_NAME.sub("", turn.gist).strip(" .!")
    said = words(name)
    if passes(turn) or (telling.says(name, "some_medicine") and len(said) <= 2 * _LONGEST_NAME):
        return telling.Named(UNNAMED, "medicine")
    talking = "?" in name or {"i", "im", "you", "me", "it"} & set(said) or turn.clearly("yes", "ack", "thanks")
    fits = 0 < len(said) <= _LONGEST_NAME and len(name) <= records.NAME_LIMIT and not talking
    return telling.Named(name, "medicine") if fits else None
