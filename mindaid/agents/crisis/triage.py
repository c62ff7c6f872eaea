"""Decides which tracks a screening belongs to, where a track starts, and whether the message is anything new."""

import re
from typing import NamedTuple

from mindaid.agents.crisis import hearing
from mindaid.agents.turn import Turn
from mindaid.infra.text import words
from mindaid.tools.safety.risk import Risk, RiskKind, Screening, at_least

SELF_DIRECTED = ("suicide", "self_harm")
_MEDICAL_CUES = ("overdose", "withdrawal", "drug_reaction")
_FOR_ANOTHER: dict[RiskKind, str] = {
    "medical": "medical_for_another",
    "abuse": "friend_abused",
    "harm_to_others": "friend_violent",
    "mania": "friend_unwell",
    "psychosis": "friend_unwell",
}
_IN_DANGER = {
    "suicide": "imminent",
    "self_harm": "self_harm_now",
    "abuse": "abuse_danger",
    "harm_to_others": "violence_now",
    "mania": "psychosis_danger",
    "psychosis": "psychosis_danger",
}
# Asking more often than this about signs that the person has explained is badgering.
_TIMES_ASKED = 2
_SAME_SIGN = 0.6
_STRONG_SIGN = 0.65
_AN_ANSWER = 6
_SURE_OF_A_SWITCH = 0.9
_SURE_OF_A_SIGN = 0.6
# This only chooses between two questions: asking "are you thinking of suicide?" of someone who just said so is deaf.
_SAID_OUTRIGHT = re.compile(
    r"suicid|\bkms\b|unalive|sewerslide|\b(?:kill|hang|shoot|off|top)\w* my ?self|\b(?:die|dead|overdos\w+)\b"
    r"|\b(?:end|tak)\w* (?:it|things|my (?:own )?life)\b|\b(?:be alive|to live)\b",
    re.IGNORECASE,
)
_THEIR_OWN_LIFE = re.compile(
    r"(?<!not )\bmy ?self\b|\b(?:end|tak)\w* my (?:own )?life|\bkms\b|\b(?:without me|me too|kill me)\b"
    r"|\b(?:i|i.?m|i.?ve|i.?d)\b(?:(?!\b(?:he|she|they|him|her|them|not)\b).){0,40}"
    r"(?:suicid|\bdie\b|\bdead\b|end it|be alive|be here|wake up|self.?harm|cutting|unalive)",
    re.IGNORECASE,
)
_NAMES_SELF_HARM = re.compile(
    r"self.?(?:harm|injur)|\bsh\b|\b(?:cut|burn|hurt|harm|scratch)\w*|\burges?\b", re.IGNORECASE
)


class Start(NamedTuple):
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
    if screening.kinds and "other_person" in screening.cues and "means_request" not in screening.cues:
        return ["friend"]
    return list(_kinds(screening))


def new_troubles(turn: Turn) -> list[Start]:
    """What this message holds that has not been responded to, most urgent first."""
    if _describes_it_for_the_plan(turn):
        return []
    found = tracks(turn.screening)
    # One set of questions covers suicide and self-harm together.
    distinct = [track for place, track in enumerate(found) if place == 0 or track not in SELF_DIRECTED]
    return [Start(track, step) for track in distinct if (step := _if_new(turn, track))]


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
    handled, chronic = crisis.handled.get(track, "none"), "chronic" in screening.cues
    rises = not at_least(handled, screening.risk)
    # These troubles are asked about once. After that, only danger now is news.
    if track in ("abuse", "mania", "psychosis", "friend") and handled != "none" and screening.risk != "imminent":
        return None
    if crisis.active:
        if crisis.track == "medical" and crisis.in_danger:
            return None
        if track == "self_harm" and at_least(crisis.levels.get("suicide", "none"), screening.risk):
            return None
        # "Maybe my brother" can look like a new trouble only because of what came before it.
        faint = screening.risk == "concern" and (len(words(turn.text)) <= _AN_ANSWER or crisis.risk == "imminent")
        if not rises or faint or not _is_believable_switch(turn, track):
            return None
    if track == "harm_to_others" and handled != "none" and not crisis.active and screening.risk != "imminent":
        return track if "violence_next" not in crisis.done else None
    if rises:
        got_worse = track == "suicide" and chronic and handled != "none" and screening.risk == "high"
        return "worse" if got_worse else _start(turn, track)
    if interrupts(turn):
        return _start(turn, track)
    return "sign_again" if track == "suicide" and not chronic and _is_new_sign(turn) else None


def _is_believable_switch(turn: Turn, track: str) -> bool:
    """Mid-crisis, "he's coming" can look like a threat, and treating a victim as an attacker does real harm."""
    screening, crisis = turn.screening, turn.state.crisis
    if track in crisis.levels:
        return True
    if track == "medical":
        return crisis.track != "abuse" or bool(set(_MEDICAL_CUES) & set(screening.cues))
    if track in SELF_DIRECTED:
        # In these, "she could die" or "I'll make it stop" is more of the same story.
        if crisis.track in ("friend", "harm_to_others", "psychosis"):
            return bool(_THEIR_OWN_LIFE.search(turn.text))
        outright = _SAID_OUTRIGHT.search(turn.text) or _NAMES_SELF_HARM.search(turn.text)
        sure = screening.score >= _SURE_OF_A_SIGN and crisis.track not in ("medical", "mania")
        return bool(outright) or crisis.track in SELF_DIRECTED or sure
    return not crisis.in_danger and screening.score >= _SURE_OF_A_SWITCH and len(words(turn.text)) > _AN_ANSWER


def _is_new_sign(turn: Turn) -> bool:
    asked, heads = turn.state.crisis.signs_asked_about, turn.kit.heads
    return len(asked) < _TIMES_ASKED + turn.state.crisis.took_it_back and not (
        heads.ready and heads.nearest(turn.gist, asked) >= _SAME_SIGN
    )


def _is_known(turn: Turn) -> bool:
    return at_least(turn.state.crisis.handled.get("suicide", "none"), "high")


def _start(turn: Turn, track: str) -> str:
    screening = turn.screening
    risk, cues = screening.risk, screening.cues
    if track == "friend":
        return _FOR_ANOTHER.get(_kinds(screening)[0], "friend_in_danger" if risk == "imminent" else "friend")
    if track == "medical":
        return next((cue for cue in _MEDICAL_CUES if cue in cues), "medical_sign" if risk == "concern" else "medical")
    if risk == "imminent":
        unspoken = track == "suicide" and not (_SAID_OUTRIGHT.search(turn.text) or _is_known(turn))
        return "imminent_sign" if unspoken else _IN_DANGER[track]
    if track == "self_harm":
        if "means_request" in cues:
            return "self_harm_means"
        return track if risk == "high" else "self_harm_urge" if _NAMES_SELF_HARM.search(turn.text) else "self_harm_sign"
    if track != "suicide":
        return "violence_sign" if (track, risk) == ("harm_to_others", "concern") else track
    if "means_request" in cues:
        return "asked_for_means"
    if "chronic" in cues and "suicide" not in turn.state.crisis.handled:
        return "long_standing"
    if (response := hearing.response_to(turn)) and response.discloses and "suicide" in turn.state.crisis.handled:
        return response.step or "disclosed"
    if risk == "high":
        return "stated" if _SAID_OUTRIGHT.search(turn.text) else "grave_sign"
    return "strong_sign" if screening.score >= _STRONG_SIGN else "sign"
