"""The scale simulator in the conversation. It gives a range, offers the real questionnaire, and stores no score."""

import re

from mindaid.agents.plan import Move, Plan
from mindaid.agents.questionnaires import explaining, naming, progress, results
from mindaid.agents.questionnaires.naming import Mention
from mindaid.agents.questionnaires.offering import LATELY, YES_OR_NO, about, offer_first_due, offer_now
from mindaid.agents.turn import Turn
from mindaid.infra.switches import switched_off
from mindaid.infra.text import join_words
from mindaid.tools.scales import Scale
from mindaid.tools.scales.estimate import EstimateRequest, Known, can_estimate, estimate

# Words that come before the scale that is known, or after it, as in "PHQ-9 to GAD-7".
_BEFORE_THE_SOURCE = re.compile(
    r"\b(?:from|given|based on|going by|using|use|with|off|if|did|took|taken|convert|translate|map|equivalent of)"
    r"(?:\W+(?:my|the|a|an|last|latest|most|recent|earlier|previous|only|result|score|of))*\W*$",
    re.IGNORECASE,
)
_AFTER_THE_SOURCE = re.compile(r"\W*(?:score\W*)?(?:(?:in|on)?to\b(?! guess)|(?<=>))", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w/.-])(?<!out of )\d{1,3}\b(?!\.\d| ?(?:days?|weeks?|months?|years?|questions?|items?))")
_GOES_WITH = {"phq9": "gad7", "gad7": "phq9", "phq4": "phq9", "pss10": "gad7", "pss4": "gad7"}


def answer(turn: Turn) -> Plan:
    scales, phrases = progress.scales(), turn.phrases
    if said := switched_off(turn.person.settings, "simulate"):
        wanted = next((one for one in naming.named(turn.text, scales) if one.can_be_asked), None)
        return _reply(turn, [Move(kind="decline", text=said)], wanted)
    found = naming.mentions(turn.text, scales)
    stated = _stated_total(turn.text, found)
    sources = [stated.scale] if stated else [one.scale for one in found if _is_source(turn.text, one)]
    recent = {
        stored.content.scale: stored.content
        for stored in results.answered(turn.person)
        if turn.now - stored.at < LATELY and stored.content.total is not None and stored.content.scale in scales
    }
    target = next((one.scale for one in found if one.scale not in sources), None)
    if target is None:
        target = scales[_GOES_WITH.get(sources[0].id if sources else next(reversed(recent), ""), "gad7")]
    if lacking := [scale for scale in (target, *sources) if not can_estimate(scale)]:
        return _reply(turn, [phrases.say("inform", "simulate_cannot", **about(lacking[0]))], None)
    if stated and not stated.scale.least <= (stated.total or 0) <= stated.scale.most:
        span = {"least": str(stated.scale.least), "most": str(stated.scale.most)}
        return _reply(turn, [phrases.say("inform", "simulate_out_of_range", **about(stated.scale), **span)], None)

    usable = {name: one for name, one in recent.items() if name != target.id and can_estimate(scales[name])}
    used = [usable[scale.id] for scale in sources if scale.id in usable] or list(usable.values())
    if stated:
        given, basis = [stated], f"a {stated.scale.name} of {stated.total}"
    elif used:
        given = [Known(scale=scales[one.scale], items=one.items) for one in used]
        days = [explaining.day_words(turn.person, one.taken_at, turn.now) for one in used]
        basis = join_words([f"your {known.scale.name} answers {day}" for known, day in zip(given, days, strict=True)])
    else:
        return _reply(turn, [phrases.say("inform", "simulate_nothing_to_go_on", **about(target))], target)
    likely = estimate(EstimateRequest(given=given, target=target))
    values = {"basis": basis, "low": str(likely.low), "high": str(likely.high), "most": str(target.most)}
    moves = [
        phrases.say("figure", "simulate_range", **about(target), **values),
        phrases.say("inform", "simulate_limits"),
    ]
    return _reply(turn, moves, target)


def _reply(turn: Turn, moves: list[Move], target: Scale | None) -> Plan:
    if target and target.can_be_asked:
        moves.append(offer_now(turn, target, "scale_offer_real"))
    elif target and (instead := offer_first_due(turn, [target.alternative or "phq4"], "simulate_offer_instead")):
        moves.append(instead)
    return Plan(route="simulate", moves=moves, tone="even", choices=YES_OR_NO if turn.state.offer else [])


def _is_source(text: str, mention: Mention) -> bool:
    return bool(_BEFORE_THE_SOURCE.search(text[: mention.start]) or _AFTER_THE_SOURCE.match(text, mention.end))


def _stated_total(text: str, found: list[Mention]) -> Known | None:
    """A number belongs to the scale that "on the" leads to, and otherwise to the last one named before it."""
    for number in _NUMBER.finditer(text):
        if any(one.start <= number.start() < one.end for one in found):
            continue
        before = [one for one in found if one.end <= number.start()]
        after = [one for one in found if one.start >= number.end()]
        leads_on = after and re.fullmatch(
            r"(?:/\d+| out of \d+)? (?:on|in|for) (?:the |my )?", text[number.end() : after[0].start]
        )
        if owner := after[0] if leads_on else before[-1] if before else None:
            return Known(scale=owner.scale, total=int(number[0]))
    return None
