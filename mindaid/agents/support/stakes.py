"""Tells when everyday advice could do real harm, so that only what was written for the subject is used."""

import re

from mindaid.agents.drafting import FULL_VOICES
from mindaid.agents.turn import Turn
from mindaid.infra.text import is_question, words
from mindaid.tools.safety.risk import highest

_ASSAULT = re.compile(
    r"(\b(?:no|never|not|wasn.?t|without)\b(?: (?:been|history|of|ever|any|physically|sexually))* )?"
    r"\b(?:rap(?:e|ed|ist)|molest\w*|assaulted|abused|(?:sexual\w*|physical)(?: and \w+)? (?:abuse|assault))\b",
    re.IGNORECASE,
)
SOMEONE_ELSES_ASSAULT = re.compile(
    r"\b(?:my (?:\w+ )?(?!i\b)\w+|he|she) (?:was|is being|has been|had been|got) (?:\w+ly )?"
    r"(?:raped|molested|assaulted|abused)\b",
    re.IGNORECASE,
)
# On these the model excuses the dangerous, gets the law wrong, or feeds the fear.
_DELICATE = re.compile(
    r"\b(?:sex(?:ual)? offen[cd]|p(?:a?e)dophil|molest|groom(?:ed|ing)|incest|abus(?:e|ive|er)|stalk|harass|violen"
    r"|restraining|sexual (?:things|behaviou?r|thoughts)|(?:intrusive|inappropriate|unwanted) thought"
    r"|custody|lawyer|judge\b(?! me)|court\b|illegal|police|report (?:me|him|her|them)|medicat|meds\b|prescri|pills?\b"
    r"|voices|hallucinat|anorexi|bulimi|purg|starv|abortion|hits? me|slap|controlling|accusations"
    r"|bottle (?:of \w+ )?(?:a|every|each|most) (?:night|day))",
    re.IGNORECASE,
)
_MISTREATMENT = re.compile(
    r"\b(?:abus|toxic|scare|afraid|fear|frighten|terrif|eggshell|careful|unsafe|control|allow|let(?:s|ting)? me|forbid"
    r"|permission|check|track|monitor|follow|password|threat|punish|hit|punch|slap|push|shove|grab|chok|thr[eo]w|smash"
    r"|hurt|yell|scream|shout|rage|temper|angry|mad\b|call(?:s|ed|ing)? me|insult|humiliat|put(?:s|ting)? me down|crazy"
    r"|gaslight|manipulat|accus|jealous|isolat|forc|makes? me|takes? (?:all )?my|lock|silent|blame|stalk|worthless"
    r"|violen|cruel|bruise|rough|kick|decides|police|protection order|my fault|if i leave|made me|my phone)",
    re.IGNORECASE,
)
_OF_THEIR_STORY = {"i", "im", "ive", "me", "my", "we", "our", "he", "him", "his", "she", "her", "they", "them", "this"}
_A_BARE_REQUEST = 4


def tells_of_assault(text: str) -> bool:
    return any(not denial for denial in _ASSAULT.findall(SOMEONE_ELSES_ASSAULT.sub("", text)))


def may_be_abuse(turn: Turn) -> bool:
    """The topic head alone takes a sister who will not repay a loan for an abuser."""
    return bool(_MISTREATMENT.search(" ".join([*turn.state.recent, turn.text])))


def note_the_subject(turn: Turn) -> None:
    listening = turn.state.listening
    listening.told_of_assault |= tells_of_assault(turn.text)
    listening.delicate |= bool(_DELICATE.search(turn.text))


def model_may_advise(turn: Turn) -> bool:
    engine, listening, crisis = turn.kit.model.engine, turn.state.listening, turn.state.crisis
    at_risk = highest(turn.screening.risk, crisis.risk) != "none" or bool({"abuse", "friend"} & set(crisis.handled))
    said = words(turn.text)
    # A question with nothing of their story in it asks for a fact, which the model would make up.
    asks_a_fact = is_question(turn.text) and len(said) > _A_BARE_REQUEST and not _OF_THEIR_STORY & set(said)
    asks_a_fact = asks_a_fact and not (listening.turns and said[1] == "that")
    about_abuse = max(listening.topics, key=listening.topics.__getitem__, default="") == "abuse"
    written_only = at_risk or asks_a_fact or about_abuse or listening.told_of_assault or listening.delicate
    return engine is not None and engine.voice in FULL_VOICES and not written_only
