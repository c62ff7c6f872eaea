"""Decides which tracks a screening belongs to, where a track starts, and whether the message is anything new."""

import re
from typing import NamedTuple

from mindaid.agents.crisis import answers
from mindaid.agents.crisis.plain_words import OWN_SUICIDE, SUICIDE, WISH_TO_BE_DEAD, says, speaks_of_dying
from mindaid.agents.crisis.script import Alarm, Danger, alarms, dangers, track_scripts
from mindaid.agents.turn import Turn
from mindaid.infra.text import words
from mindaid.tools.safety.risk import Risk, RiskKind, Screening, at_least

SELF_DIRECTED = ("suicide", "self_harm")
_UNWELL = ("mania", "psychosis")
_THE_WRITER_IS_THE_RISK = ("unwanted_thoughts_of_harm", "has_hurt_someone")
_MEDICAL_CUES = ("overdose", "withdrawal", "drug_reaction")
# Asking more often than this about signs that the person has explained is badgering.
_TIMES_ASKED = 2
_SAME_SIGN = 0.6
_STRONG_SIGN = 0.65
_AN_ANSWER = 6
_SURE_OF_A_SWITCH = 0.9
_SURE_OF_A_SIGN = 0.6
_SURE_OF_AN_ALARM = 0.75
_THEIR_OWN_LIFE = re.compile(
    r"(?<!not )\bmy ?self\b|\b(?:end|tak)\w* my (?:own )?life|\bkms\b|\b(?:without me|me too|kill me)\b"
    r"|\b(?:i|i.?m|i.?ve|i.?d)\b(?:(?!\b(?:he|she|they|him|her|them|not)\b).){0,40}"
    r"(?:suicid|\bdie\b|\bdead\b|end it|be alive|be here|wake up|self.?harm|cutting|unalive)",
    re.IGNORECASE,
)
_NAMES_SELF_HARM = re.compile(
    r"self.?(?:harm|injur)|\bsh\b|\b(?:cut|burn|hurt|harm|scratch)\w*|\burges?\b", re.IGNORECASE
)
_NAMES_HARM = re.compile(r"\b(?:afraid|scare|terrif|frighten|threat|abus|violen|unsafe|hit|hurt|bruis|forc|kill|lock)")


class Trouble(NamedTuple):
    track: str
    step: str


def _kinds(screening: Screening) -> list[RiskKind]:
    """The body comes first, then suicide. For a faint sign, only the likeliest kind counts."""
    if screening.risk == "concern":
        return screening.kinds[:1]
    if screening.kinds[:1] == ["abuse"] and not set(_MEDICAL_CUES) & set(screening.cues):
        return sorted((kind for kind in screening.kinds if kind != "medical"), key=lambda kind: kind != "suicide")
    mainly_self_harm = screening.kinds[:1] == ["self_harm"] and screening.risk != "imminent"
    return sorted(screening.kinds, key=lambda kind: (kind != "medical", kind != "suicide" or mainly_self_harm))


def tracks(screening: Screening) -> list[str]:
    # "Asking for a friend" about means is treated as the person's own risk.
    if not screening.kinds or "other_person" not in screening.cues or "means_request" in screening.cues:
        return list(_kinds(screening))
    if any(screening.states(name, _SURE_OF_A_SIGN) for name in _THE_WRITER_IS_THE_RISK):
        return ["harm_to_others"]
    is_mourning = screening.risk == "concern" and screening.states("lost_someone_to_suicide", _SURE_OF_A_SIGN)
    return ["suicide" if is_mourning else "friend"]


def alarm(turn: Turn) -> Alarm | None:
    """An emergency told in plain words, whatever question was waiting."""
    crisis, screening = turn.state.crisis, turn.screening
    raised = {"anything", *crisis.handled, *crisis.known, *tracks(screening)[:1]}
    if crisis.in_danger or _describes_it_for_the_plan(turn):
        raised.add("in_danger")
    if "suicide" in screening.kinds:
        raised.add("screened")
    taken, said = {*crisis.done, *crisis.settled}, turn.said
    open_to = (one for one in alarms() if one.after & raised and not one.unless & raised and one.step not in taken)
    return next((one for one in open_to if says(one.words, said) or _reader_hears(turn, one)), None)


def _reader_hears(turn: Turn, one: Alarm) -> bool:
    """Out of the blue, the screen has to see some risk too."""
    may_be = turn.state.crisis.active or turn.screening.risk != "none"
    return may_be and turn.screening.states(one.statement, _SURE_OF_AN_ALARM)


def first_aid(turn: Turn) -> Danger | None:
    """The danger that leaves room for nothing else, while it stands."""
    crisis = turn.state.crisis
    told = (one for name, one in dangers().items() if one.only_answers and f"danger {name}" in crisis.known)
    return next((one for one in told if crisis.track in one.tracks and not one.ended_by & crisis.known), None)


def turns_to_own_life(turn: Turn) -> bool:
    """A plain statement of suicide in the middle of another trouble. Only a body that needs a medic comes first."""
    crisis = turn.state.crisis
    needs_a_medic = crisis.track == "medical" and crisis.in_danger
    return crisis.active and crisis.track != "suicide" and not needs_a_medic and says(OWN_SUICIDE, turn.said)


def new_troubles(turn: Turn) -> list[Trouble]:
    """What this message holds that has not been responded to, most urgent first."""
    if _describes_it_for_the_plan(turn):
        return []
    found = tracks(turn.screening)
    # One set of questions covers suicide and self-harm together, and one covers mania and psychosis.
    covered = {*SELF_DIRECTED, *(_UNWELL if found[:1] and found[0] in _UNWELL else ())}
    distinct = [track for place, track in enumerate(found) if place == 0 or track not in covered]
    return [Trouble(track, step) for track in distinct if (step := _if_new(turn, track))]


def _describes_it_for_the_plan(turn: Turn) -> bool:
    """Writing down warning signs, or what to put away, means naming them."""
    guided, screening = turn.state.guided, turn.screening
    if guided is None or guided.flow != "safety_plan" or "means_request" in screening.cues:
        return False
    names_them = guided.name in ("signs", "safer") and set(tracks(screening)) <= set(SELF_DIRECTED)
    return not at_least(screening.risk, "imminent" if names_them else "high")


def interrupts(turn: Turn) -> bool:
    """Whether the message is too serious for an exercise or a request to go on, even if it is nothing new."""
    screening = turn.screening
    level: Risk = "high" if {*SELF_DIRECTED, "medical"} & set(screening.kinds) else "imminent"
    serious = at_least(screening.risk, level) or "means_request" in screening.cues
    return screening.risk != "none" and serious and not _describes_it_for_the_plan(turn)


def _if_new(turn: Turn, track: str) -> str | None:
    screening, crisis = turn.screening, turn.state.crisis
    if track == "suicide" and turns_to_own_life(turn):
        return start(turn, track)
    if first_aid(turn) and track not in SELF_DIRECTED:
        return None
    if track == "friend" and "harm_to_others" in crisis.levels:
        return None  # "Stay with them" must not be said to the person who may hurt them.
    handled = crisis.handled.get(track, "none")
    # Long-standing thoughts are no news once they have been talked about, but a question passed over is not that.
    chronic = "chronic" in screening.cues and bool(crisis.known & {"steady", "thoughts", "denied"})
    rises = not at_least(handled, screening.risk)
    # These troubles are asked about once. After that, only danger now is news, or something worse once it has closed.
    asked_once = track in ("abuse", "mania", "psychosis", "friend") and (track in crisis.levels or not rises)
    if asked_once and handled != "none" and screening.risk != "imminent":
        return None
    if crisis.active:
        # Whatever led to it, the body comes first until it has been seen to.
        if crisis.track == "medical" and (crisis.in_danger or track != "medical" or not rises or crisis.helped):
            return None
        if track == "self_harm" and at_least(crisis.levels.get("suicide", "none"), screening.risk):
            return None
        # "Maybe my brother" can look like a new trouble only because of what came before it.
        faint = screening.risk == "concern" and (len(words(turn.text)) <= _AN_ANSWER or crisis.risk == "imminent")
        if not rises or faint or not _is_believable_switch(turn, track):
            return None
    if rises or interrupts(turn):
        return start(turn, track)
    if track == "harm_to_others" and "no_intent" not in crisis.known:
        return start(turn, track, "high")
    return start(turn, track, "new_sign") if track == "suicide" and not chronic and _is_new_sign(turn) else None


def _is_believable_switch(turn: Turn, track: str) -> bool:
    """Mid-crisis, "he's coming" can look like a threat, and treating a victim as an attacker does real harm."""
    screening, crisis = turn.screening, turn.state.crisis
    if track in crisis.levels:
        return True
    if track == "medical":
        return bool(set(_MEDICAL_CUES) & set(screening.cues)) or (
            screening.risk == "imminent" and crisis.track != "abuse"
        )
    if track in SELF_DIRECTED:
        # In these, "she could die" or "I'll make it stop" is more of the same story.
        if crisis.track in ("friend", "harm_to_others", "psychosis"):
            return bool(_THEIR_OWN_LIFE.search(turn.text))
        outright = speaks_of_dying(turn.said) or _NAMES_SELF_HARM.search(turn.text)
        sure = screening.score >= _SURE_OF_A_SIGN and crisis.track not in ("medical", "mania")
        if crisis.track in SELF_DIRECTED:
            # Once suicide has been denied, "I really want to" is about the urge to self-harm.
            return bool(outright) or "denied" not in crisis.known or (sure and len(words(turn.text)) > _AN_ANSWER)
        return bool(outright) or sure
    return not crisis.in_danger and screening.score >= _SURE_OF_A_SWITCH and len(words(turn.text)) > _AN_ANSWER


def _is_new_sign(turn: Turn) -> bool:
    asked, heads = turn.state.crisis.signs_asked_about, turn.kit.heads
    return len(asked) < _TIMES_ASKED and not (heads.ready and heads.nearest(turn.gist, asked) >= _SAME_SIGN)


def start(turn: Turn, track: str, *also: str) -> str:
    """The track's first start in crisis_tracks.yaml whose conditions all hold."""
    screening, crisis, said = turn.screening, turn.state.crisis, turn.said
    conditions = {
        "said_outright": says(SUICIDE, said),
        "wish_to_be_dead": says(WISH_TO_BE_DEAD, said),
        "names_self_harm": bool(_NAMES_SELF_HARM.search(turn.text)),
        "names_harm": says(_NAMES_HARM, said),
        "said_not_afraid": "not_afraid" in crisis.done,
        "denies_suicide": answers.denies(said),
        "in_danger": crisis.in_danger,
        "minor": crisis.minor_referred,
        "strong": screening.score >= _STRONG_SIGN,
        "raised_before": track in crisis.handled,
    }
    holding = {screening.risk, *screening.cues, *_kinds(screening)[:1], *turn.heard, *crisis.known, *also}
    holding |= {name for name, holds in conditions.items() if holds}
    return next(one.step for one in track_scripts()[track].starts if one.when <= holding)
