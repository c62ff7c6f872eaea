"""Plans each reply about treatment. None of them advises on a dose, and none gives a probability."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from mindaid.agents.conversation import Guided
from mindaid.agents.plan import Move, Plan
from mindaid.agents.questionnaires.offering import YES_OR_NO, offer_first_due
from mindaid.agents.questionnaires.taking import hand_back
from mindaid.agents.router import Reading, as_their_story
from mindaid.agents.treatment import asking, describing, records, sheet, standing, telling
from mindaid.agents.treatment.describing import who
from mindaid.agents.treatment.records import Treatment
from mindaid.agents.turn import Turn
from mindaid.infra.switches import switched_off
from mindaid.infra.text import is_question, words
from mindaid.tools.treatment import DatedScore, ProgressRequest, read_progress
from mindaid.tools.treatment.progress import REVIEW_FROM_DAY

_ASKS_FOR_ODDS = re.compile(r"\b(?:chances?|odds|probabilit\w+|likel\w+|percent\w*|predict\w*)\b", re.IGNORECASE)
_ASKS_TO_NOTE = re.compile(
    r"^(?:(?:please|can you|could you|can i|i want to|i'?d like to|i need to|i have|i'?m having)\s+)*+"
    r"(?=note|log|record|add|report|track|write|put|make|an? |some|new|side)"
    r"(?:(?:note|log|record|add|report|track|write down|put down|make a note)\b(?: down| that| of)?)?"
    r"(?:(?:an?|another|some|my|new|\s)*side[ -]?effects?\b(?: of| please| to add)?)?[\s:,.?-]*",
    re.IGNORECASE,
)
_SCORES_BEFORE_A_RECORD = timedelta(90)
_SHORT_ANSWER = 8


def record(turn: Turn) -> Plan:
    treatment, moves = asking.note(turn, correcting=True)
    if treatment is None:
        started = telling.start_told(turn.gist, turn.now.date())
        return asking.ask(turn, "name", "record", [], started=started.isoformat() if started else "")
    return _once_dated(turn, treatment, "record", moves)


def progress(turn: Turn) -> Plan:
    (treatment, noted), phrases = asking.note(turn), turn.phrases
    no_gain = "yes" * telling.says(turn.gist, "no_gain")
    moves = [phrases.maybe("acknowledge", "treatment_sorry_no_gain")] * bool(no_gain)
    moves += [phrases.say("inform", "treatment_no_odds")] * bool(_ASKS_FOR_ODDS.search(turn.gist))
    if treatment and (treatment.started or treatment.stopped):
        return _how_it_is_going(turn, treatment, moves, bool(no_gain), bool(noted))
    moves += _without_a_start(turn, treatment)
    return asking.ask(turn, "start" if treatment else "name", "progress", moves, treatment, no_gain=no_gain)


def side_effect(turn: Turn) -> Plan:
    treatment, moves = asking.note(turn)
    if telling.says(turn.gist, "no_effects") and not telling.says(turn.gist, "serious"):
        return Plan(route="treatment", moves=[turn.phrases.say("acknowledge", "treatment_no_effects"), *moves])
    told = _ASKS_TO_NOTE.sub("", turn.gist, count=1)
    treatment = treatment or asking.keep(turn, telling.Named(telling.UNNAMED, "medicine"), None)[0]
    if not set(words(told)) - {"my", "the", "for", "from", "of", *words(treatment.name)}:
        return asking.ask(turn, "effect", "effect", moves, treatment)
    return _noting_an_effect(turn, treatment, told, moves)


def worse(turn: Turn) -> Plan:
    if telling.was_only_worse_before(turn.gist):
        return unless_switched_off(progress)(turn)
    treatment, phrases = None if _is_off(turn) else asking.meant(turn), turn.phrases
    in_therapy = not treatment and [one.kind for one in telling.named(turn.gist)] == ["therapy"]
    moves = [
        phrases.maybe("acknowledge", "treatment_sorry_worse"),
        phrases.say("refer", "treatment_contact_today", who="therapist" if in_therapy else who(treatment)),
        phrases.maybe("refer", "treatment_if_unsafe"),
        phrases.say("ask", "treatment_ask_what_is_worse"),
    ]
    return Plan(route="treatment", moves=moves)


def stopped(turn: Turn) -> Plan:
    phrases, today, clause = turn.phrases, turn.now.date(), telling.stop_told(turn.gist, about_medicine=True) or ""
    about = clause if telling.named(clause) else turn.gist
    treatment, told = None if _is_off(turn) else asking.meant(turn, about), telling.named(about)
    kinds = [treatment.kind] if treatment else [one.kind for one in told]
    in_therapy = kinds == ["therapy"] and not telling.says(turn.gist, "some_medicine")
    agreed, moves = telling.stop_was_agreed(turn.gist), [phrases.maybe("acknowledge", "treatment_glad_told")]
    if agreed or in_therapy:
        moves.append(phrases.say("refer", "treatment_stop_agreed", who="therapist" if in_therapy else "prescriber"))
    elif clause or telling.says(turn.gist, "abrupt"):
        moves.append(phrases.say("refer", "treatment_sudden_stop"))
    else:  # The router's word is enough for a warning with an "if", and not for changing their record.
        unsure = [phrases.say("refer", "treatment_if_stopped"), phrases.say("ask", "treatment_ask_how_they_are")]
        return Plan(route="treatment", moves=[*moves, *unsure])
    going_on = [one for one in records.treatments(turn.person) if not one.stopped]
    if treatment and not treatment.stopped and len(told or going_on) == 1:
        day = telling.day_told(clause or turn.gist, today) or today
        records.stop(turn.person, treatment, min(today, max(day, treatment.started or day)), today, agreed)
        moves.append(phrases.say("acknowledge", "treatment_stop_noted", name=treatment.name))
    return Plan(route="treatment", moves=[*moves, phrases.say("ask", "treatment_ask_since_stop")])


def show_sheet(turn: Turn) -> Plan:
    treatment, moves = asking.note(turn)
    if treatment is None and not records.treatments(turn.person):
        return asking.ask(turn, "name", "sheet", [turn.phrases.say("inform", "treatment_sheet_needs")])
    return _the_sheet(turn, treatment, moves)


def edit(turn: Turn) -> Plan:
    if telling.start_told(turn.gist, turn.now.date()) and not _is_off(turn):
        return record(turn)
    return Plan(route="treatment", moves=[turn.phrases.say("inform", "treatment_edit")], tone="even")


def take_answer(turn: Turn, guided: Guided) -> Plan:
    held, today, turn.state.guided = guided.answers, turn.now.date(), None
    treatment = turn.person.vault.get(records.TREATMENT, held["id"])
    other_request = turn.clearly("dose", "scale", "exercise", "checkin", "treatment_stopped", "treatment_worse")
    if _is_off(turn) or (other_request and len(words(turn.text)) > 3) or (guided.name != "name" and not treatment):
        return hand_back(turn)
    if treatment is None:
        if (given := asking.name_given(turn)) is None:
            return hand_back(turn)
        started = date.fromisoformat(held["started"]) if held.get("started") else telling.day_told(turn.gist, today)
        treatment, moves = asking.keep(turn, given, started)
        return _once_dated(turn, treatment, held["then"], moves, held.get("no_gain", ""))
    if guided.name == "effect":
        return hand_back(turn) if asking.passes(turn) else _noting_an_effect(turn, treatment, turn.gist, [])
    moves = []
    if started := telling.day_told(turn.gist, today):
        treatment, moves = asking.keep(turn, telling.Named(treatment.name, treatment.kind), started)
    elif not asking.passes(turn):
        if guided.step or "?" in turn.text or len(words(turn.text)) > _SHORT_ANSWER:
            return hand_back(turn)
        turn.state.guided = guided.model_copy(update={"step": 1})
        return Plan(route="treatment", moves=[turn.phrases.say("guide", "treatment_ask_start_again")], choices=["Skip"])
    return _go_on(turn, treatment, held["then"], moves, held.get("no_gain", ""))


def unless_switched_off(planner: Callable[[Turn], Plan]) -> Callable[[Turn], Plan]:
    def plan(turn: Turn) -> Plan:
        if not (said := _is_off(turn)):
            return planner(turn)
        moves = [Move(kind="decline", text=said), turn.phrases.say("refer", "treatment_switched_off")]
        return Plan(moves=moves, tone="even")

    return plan


def unless_someone_elses(planner: Callable[[Turn], Plan]) -> Callable[[Turn], Plan]:
    def plan(turn: Turn) -> Plan:
        if not telling.is_someone_elses(turn.gist):
            return planner(turn)
        moves = [
            turn.phrases.say("inform", "treatment_someone_elses"),
            turn.phrases.say("refer", "treatment_someone_elses_warning"),
            turn.phrases.say("ask", "treatment_ask_how_they_seem"),
        ]
        return Plan(moves=moves)

    return plan


def with_a_treatment_in_view(turn: Turn, reading: Reading) -> Reading:
    """A headache is no side effect, and must not be recorded as one, when nobody has mentioned a treatment."""
    if reading.main.intent not in ("treatment_effects", "treatment_worse") or turn.state.last_route == "treatment":
        return reading
    if telling.speaks_of_treatment(" ".join([*turn.state.recent, turn.gist])) or records.treatments(turn.person):
        return reading
    return as_their_story(turn.gist, is_question(turn.text))


def with_warning(turn: Turn, planned: Plan) -> Plan:
    """Whatever else a message is about, a sudden stop or worsening on a medicine gets its one instruction."""
    if planned.route == "crisis" or turn.intent in ("treatment_stopped", "treatment_worse"):
        return planned
    if telling.tells_of_a_sudden_stop(turn.gist, about_medicine=turn.state.last_route == "treatment"):
        warning = turn.phrases.say("refer", "treatment_sudden_stop")
    elif telling.tells_of_worsening(turn.gist):
        warning = turn.phrases.say("refer", "treatment_contact_today", who="prescriber")
    elif _adds_a_serious_effect(turn, planned):
        warning = turn.phrases.say("refer", "treatment_contact_about_effect")
    else:
        return planned
    # A line that says the same, or says it only with an "if", gives way.
    moves = [move for move in planned.moves if move.kind != "refer" or "prescriber today" not in move.text]
    moves.insert(bool(moves and moves[0].kind in ("reflect", "acknowledge")), warning)
    return planned.model_copy(update={"moves": moves})


def _adds_a_serious_effect(turn: Turn, planned: Plan) -> bool:
    """As in "also I fainted", which names no medicine, just after a side effect."""
    follows_on = turn.state.last_intent == "treatment_effects" and planned.route != "treatment"
    return follows_on and telling.tells_of_a_serious_effect(turn.gist)


def _is_off(turn: Turn) -> str:
    return switched_off(turn.person.settings, "treatment")


def _once_dated(turn: Turn, treatment: Treatment, then: str, moves: list[Move], no_gain: str = "") -> Plan:
    if treatment.started is None:
        return asking.ask(turn, "start", then, moves, treatment, no_gain=no_gain)
    return _go_on(turn, treatment, then, moves, no_gain)


def _go_on(turn: Turn, treatment: Treatment, then: str, noted: list[Move], no_gain: str) -> Plan:
    if then == "sheet":
        return _the_sheet(turn, treatment, noted)
    course, phrases = _course(turn, treatment), turn.phrases
    has_news = course.advice or (course.progress and (course.progress.points is not None or not noted))
    if then == "progress" or has_news:
        return _how_it_is_going(turn, treatment, [], bool(no_gain), bool(noted))
    moves = [
        *noted,
        *describing.meaning(phrases, course, turn.now.date()),
        phrases.maybe("inform", "treatment_what_next"),
    ]
    if offered := offer_first_due(turn, ["phq9"], "treatment_offer_first_score"):
        return Plan(route="treatment", moves=[*moves, offered], choices=YES_OR_NO)
    return Plan(route="treatment", moves=[*moves, phrases.say("ask", "treatment_how_is_it", who=who(treatment))])


def _how_it_is_going(turn: Turn, treatment: Treatment, opening: list[Move], no_gain: bool, noted: bool) -> Plan:
    phrases, today, told = turn.phrases, turn.now.date(), _scores_told(turn, treatment.started)
    if told:
        course = standing.course_of(treatment.model_copy(update={"phq9_at_start": None}), told, today)
    else:
        course = _course(turn, treatment)
    found = course.progress
    # Their own word that nothing has changed counts, with or without scores.
    if no_gain and found and found.days >= REVIEW_FROM_DAY and not (course.advice or treatment.stopped):
        course = course.model_copy(update={"advice": "ask_for_review"})
    moves = [*opening, *[phrases.say("acknowledge", "treatment_noted")] * noted]
    moves += [describing.figure(phrases, course, today, bool(told)), *describing.meaning(phrases, course, today)]
    line = "treatment_offer_new_score" if found and found.scores else "treatment_offer_first_score"
    if course.advice != "contact_today" and not told and (offered := offer_first_due(turn, ["phq9"], line)):
        moves += [phrases.maybe("inform", "treatment_sheet_is_there", who=who(treatment)), offered]
        return Plan(route="treatment", moves=moves, choices=YES_OR_NO)
    return _offering_the_sheet(turn, treatment, moves)


def _without_a_start(turn: Turn, treatment: Treatment | None) -> list[Move]:
    """From the scores in the message, or else from those of the last three months."""
    phrases, today, told = turn.phrases, turn.now.date(), _scores_told(turn, None)
    scores = told or [one for one in standing.scores(turn.person, "phq9") if today - one.on <= _SCORES_BEFORE_A_RECORD]
    found = read_progress(ProgressRequest(started=scores[0].on if scores else today, today=today, scores=scores))
    if found.points is None:
        figure = phrases.say("inform", "treatment_none")
    else:
        figure = Move(kind="figure", text=describing.change(phrases, found, today, bool(told)))
    if found.advice == "contact_today":
        return [figure, *describing.contact_today(phrases, found, who(treatment))]
    usual = describing.usual(phrases, treatment, today)
    return [figure, usual, phrases.say("refer", "treatment_safety_net", who=who(treatment))]


def _scores_told(turn: Turn, started: date | None) -> list[DatedScore]:
    """They are read as from the start and from today, and are not stored."""
    today = turn.now.date()
    days = (min(started or today, today - timedelta(1)), today)
    return [
        DatedScore(on=day, total=total) for day, total in zip(days, telling.scores_told(turn.gist) or (), strict=False)
    ]


def _noting_an_effect(turn: Turn, treatment: Treatment, told: str, moves: list[Move]) -> Plan:
    phrases, whom = turn.phrases, who(treatment)
    text = told if len(told) <= records.EFFECT_LIMIT else f"{told[: records.EFFECT_LIMIT - 1]}…"
    records.add_side_effect(turn.person, treatment, text, turn.now.date())
    moves = [
        phrases.say("acknowledge", "treatment_effect_noted", who=whom),
        describing.about_effect(phrases, treatment, told),
        *moves,
    ]
    return Plan(route="treatment", moves=[*moves, phrases.maybe("ask", "treatment_ask_how_much")])


def _offering_the_sheet(turn: Turn, treatment: Treatment, moves: list[Move]) -> Plan:
    offered = turn.phrases.maybe("offer", "treatment_offer_sheet", who=who(treatment))
    if "treatment_sheet" in turn.state.declined or not offered.text:
        return Plan(
            route="treatment", moves=[*moves, turn.phrases.say("ask", "treatment_how_is_it", who=who(treatment))]
        )
    turn.state.offer = "treatment_sheet"
    return Plan(route="treatment", moves=[*moves, offered], choices=YES_OR_NO)


def _the_sheet(turn: Turn, treatment: Treatment | None, moves: list[Move]) -> Plan:
    today, phrases = turn.now.date(), turn.phrases
    found = standing.status(turn.person, today)
    urgent = [one for one in found.courses if one.advice == "contact_today"]
    moves += [
        phrases.say("inform", "treatment_sheet_here", who=who(treatment)),
        Move(kind="figure", text=sheet.as_text(found, today)),
        phrases.maybe("inform", "treatment_sheet_print"),
        *(describing.advice(phrases, urgent[0]) if urgent else []),
    ]
    return Plan(route="treatment", moves=moves, tone="even")


def _course(turn: Turn, treatment: Treatment) -> standing.Course:
    return next(
        one for one in standing.status(turn.person, turn.now.date()).courses if one.treatment.id == treatment.id
    )
