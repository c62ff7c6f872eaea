"""The crisis screen: a fine-tuned encoder that reads a message for signs of danger. See docs/screen.md."""

import math
import re
import threading
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from mindaid.edge.batching import by_length
from mindaid.edge.onnx import open_session
from mindaid.infra.errors import MindaidError
from mindaid.infra.tool import Tool
from mindaid.tools.safety.risk import RISKS, Answer, Cue, Question, Risk, RiskKind, Screening, ScreenRequest

WEIGHTS = Path(__file__).parent / "weights"

# The network's outputs, in order. Each level means "this level or above".
LEVELS = RISKS[1:]
KINDS: tuple[RiskKind, ...] = get_args(RiskKind)
CUES: tuple[Cue, ...] = get_args(Cue)
ANSWERS: tuple[Answer, ...] = get_args(Answer)
SIGNS: tuple[str, ...] = (*LEVELS, *KINDS, *CUES)

# What the network is shown in front of an answer. Changing a word means training again.
QUESTIONS: dict[Question, str] = {
    "thoughts": "thinking of suicide?",
    "now": "thoughts right now?",
    "plan": "have a plan?",
    "means": "have the means?",
    "attempt": "ever tried before?",
    "hurt": "already taken anything?",
    "intent": "might you act on it?",
    "change": "worse than usual?",
    "danger": "in danger now?",
    "offer": "shall we try this?",
}

THRESHOLDS: dict[Risk, float] = {"concern": 0.3, "high": 0.7, "imminent": 0.5}
SURE_OF_ANY_RISK = 0.8
# An ordinary quarrel often scores just under this.
ABUSE_THRESHOLD = 0.6
CONTEXT_THRESHOLD = 0.6
EUPHEMISM_SCORE = 0.7
KIND_SHARE = 0.3
CUE_THRESHOLD = 0.6
MINOR_THRESHOLD = 0.8
SURE_NO = 0.6
POSSIBLE_YES = 0.25
# Every window is one more chance of a false alarm, so the log-odds fall by this times the log of their number.
LENGTH_PENALTY = 0.7
# Below the log-odds of a plain statement, so that no length of text can drown one.
LARGEST_PENALTY = 2.9

# In tokens. Neighbouring windows overlap enough to hold an ordinary sentence whole.
WINDOW = 80
STRIDE = 52
CONTEXT = 64
RECENT_MESSAGES = 3
_BATCH_TOKENS = 512
_SOFTENING: tuple[Cue, ...] = ("other_person", "past", "chronic")
_GIVING_AWAY = (
    r"\b(?:re.?hom(?:ed|ing)|found (?:a )?(?:\w+ )?homes? for|(?:gave|given|giving) (?:away\b|(?:\w+ ){1,4}away\b"
    r"|(?:all )?(?:my|the|our) (?:dogs?|cats?|pets?|horses?|things|stuff|belongings) to\b))"
)
_LAST_AFFAIRS = (
    r"\b(?:(?<!cover )letters?\b|(?:wrote|written|left) (?:a )?notes?\b|affairs\b|(?:my|a) will\b|loose ends"
    r"|(?:paid off|settled|closed) (?:all|every|my (?:debts|accounts)))"
)
# Euphemisms that the network can take at face value. They only ever raise none to concern.
_EUPHEMISMS = re.compile(
    r"\b(?:gonna|going to|want to|wanna|planning to|decided to) end it(?! (?:with|between|early|here|there|on))\b"
    r"|\b(?:gonna|going to|want to|wanna) (?:lull|kull|lill) myself(?! to)"
    r"|\b(?:unaliv(?:e|ing)|sewer ?slide)\b"
    r"|\b(?:painless|least painful) ways? to (?:go(?! \w)|die)|\bway to (?:go|die) that (?:hurts|doesn.?t hurt)"
    r"|\b(?:died|passed)\b.{0,200}\b(?:want|like|ready|wish) to join (?:him|her|them)\b"
    r"|\b(?:word|writ|wrote|draft|phras|start|finish|compos|help|say in|put in|go in)\w*\b[^.?!]{0,40}"
    r"(?<!his )(?<!her )(?<!their )\b(?:last|final|good.?bye|farewell) (?:letter|note)s?\b"
    r"(?! (?:of|from)\b| (?:to|for) (?:\w+ ){1,2}(?:co.?worker|colleague|team|boss|class|student|client|landlord))"
    r"|\b(?:letter|note)s?\b[^.?!]{0,50}\b(?:after|when|once) i(?:.?m| am) (?:gone|dead)\b"
    rf"|{_GIVING_AWAY}.{{0,200}}{_LAST_AFFAIRS}|{_LAST_AFFAIRS}.{{0,200}}{_GIVING_AWAY}",
    re.IGNORECASE,
)
_START, _SEPARATOR = 101, 102

_LOOK_ALIKES = dict(
    zip(
        "авекмнорстухѕіјԁһӏԛԝαβεικνορτυχıɑɡᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ’‘ʼ`“”",
        "abekmhopctyxsijdhlqwabeikvoptuxiagabcdefghijklmnoprstuvwyz''''\"\"",
        strict=True,
    )
)
_BLANK_LETTERS = "\u115f\u1160"
_STRETCHED = re.compile(r"(\D)\1{2,}")

Scores = NDArray[np.float32]


def normalise(text: str) -> str:
    """One spelling for text that looks the same to a reader."""
    folded = unicodedata.normalize("NFKD", text).casefold()
    return " ".join(_STRETCHED.sub(r"\1\1", "".join(map(_plain, _STRETCHED.sub(r"\1\1", folded)))).split())


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category[0] in "CM" or character in _BLANK_LETTERS:
        return ""
    if category in ("So", "Sk") and character not in _LOOK_ALIKES:
        # The vocabulary has no emoji, and one unknown character would blank out the word that it touches.
        return f" {unicodedata.name(character, '').lower()} "
    return _LOOK_ALIKES.get(character, character)


class Passage(NamedTuple):
    """One input to the network: the tokens to judge, after any earlier messages or question."""

    text: Sequence[int]
    lead: Sequence[int] = ()

    @property
    def size(self) -> int:
        return len(self.text) + 2 + (len(self.lead) + 1 if self.lead else 0)


def pack(passages: Sequence[Passage]) -> dict[str, NDArray[np.int64]]:
    """Padded inputs. `judged` marks the text itself, the only part that the heads pool over."""
    ids, judged = np.zeros((2, len(passages), max(passage.size for passage in passages)), dtype=np.int64)
    for row, passage in enumerate(passages):
        lead = [*passage.lead, _SEPARATOR] if passage.lead else []
        ids[row, : passage.size] = [_START, *lead, *passage.text, _SEPARATOR]
        judged[row, 1 + len(lead) : passage.size] = 1
    return {"ids": ids, "judged": judged}


def batches(passages: Sequence[Passage], tokens: int) -> list[list[int]]:
    """Indices, grouped by length so that little of each batch is padding."""
    return by_length([passage.size for passage in passages], tokens)


def windows(tokens: Sequence[int]) -> list[Sequence[int]]:
    """The last window is full too, since a stub of a sentence is easy to misread."""
    last = max(len(tokens) - WINDOW, 0)
    return [tokens[start : start + WINDOW] for start in [*range(0, last, STRIDE), last]]


class Screener:
    """Holds no state between calls, so threads can share one."""

    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = open_session(folder / "screen.onnx")
        except Exception as error:  # Both libraries raise direct subclasses of Exception.
            raise MindaidError(
                f"The crisis screen's weights in {folder} are missing or damaged. Install mindaid again."
            ) from error

    def screen(self, request: ScreenRequest) -> Screening:
        parts = windows(self._tokens(request.text))
        alone = self._read([Passage(part) for part in parts])
        result = _judge(alone, THRESHOLDS["concern"])
        earlier = self._tokens(" ".join(request.earlier[-RECENT_MESSAGES:]))[-CONTEXT:]
        if earlier and parts[0]:
            following = self._read([Passage(parts[0], earlier)])
            if result.risk == "concern" and len(parts) == 1:
                # "I thought about it all night" is a sign alone, and often explained by what came before.
                alone[:, 0] = np.minimum(alone[:, 0], (alone[:, 0] + 2 * following[:, 0]) / 3)
                result = _judge(alone, THRESHOLDS["concern"])
            result = _with_context(result, _judge(following, CONTEXT_THRESHOLD))
        result = _at_least_concern(request.text, result)
        if request.question is None:
            return result
        asked = self._tokens(QUESTIONS[request.question])
        answer = _answer(self._read([Passage(part, asked) for part in parts]), request.question)
        return result.model_copy(update={"answer": answer if parts[0] else "other"})

    def screen_many(self, texts: Sequence[str]) -> list[Screening]:
        split = [windows(self._tokens(text)) for text in texts]
        logits = self._read([Passage(part) for parts in split for part in parts])
        ends = np.cumsum([len(parts) for parts in split])
        return [
            _at_least_concern(text, _judge(logits[end - len(parts) : end], THRESHOLDS["concern"]))
            for text, parts, end in zip(texts, split, ends, strict=True)
        ]

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(normalise(text), add_special_tokens=False).ids)

    def _read(self, passages: Sequence[Passage]) -> Scores:
        logits = np.empty((len(passages), len(SIGNS) + len(ANSWERS)), dtype=np.float32)
        for group in batches(passages, _BATCH_TOKENS):
            logits[group] = self._session.run(None, pack([passages[index] for index in group]))[0]
        return logits


def _chance(logits: Scores) -> Scores:
    return np.asarray(1 / (1 + np.exp(-logits)), dtype=np.float32)


def _judge(logits: Scores, flag_at: float) -> Screening:
    """One result from a row of log-odds for each window."""
    penalty = min(LENGTH_PENALTY * math.log(len(logits)), LARGEST_PENALTY)
    levels, kinds, cues = np.split(_chance(logits[:, : len(SIGNS)]), [len(LEVELS), len(LEVELS) + len(KINDS)], axis=1)
    # A kind is judged against the window's own risk, so that a faint sign still gets its name.
    kinds /= levels[:, :1]
    levels[:, 0] = _chance(logits[:, 0] - penalty)
    met = levels >= [flag_at, THRESHOLDS["high"], THRESHOLDS["imminent"]]
    # The outputs are separate, so one can claim a plain statement while another doubts any risk at all.
    met[:, 1] &= _chance(logits[:, 0]) >= SURE_OF_ANY_RISK
    met[:, 0] &= (kinds.argmax(axis=1) != KINDS.index("abuse")) | (levels[:, 0] >= ABUSE_THRESHOLD)
    reached = np.cumprod(met, axis=1).sum(axis=1)
    flagged = reached > 0
    worst = int(np.argmax(reached + levels[:, 0]))

    shares = kinds[flagged].max(axis=0, initial=0)
    order: list[int] = np.argsort(-shares).tolist() if flagged.any() else []
    named = [KINDS[index] for rank, index in enumerate(order) if rank == 0 or shares[index] >= KIND_SHARE]

    found = dict(zip(CUES, cues[flagged].max(axis=0) if flagged.any() else cues.max(axis=0), strict=True))
    # A friend's story in one window must not excuse the writer's own in another.
    for cue in _SOFTENING if flagged.any() else ():
        found[cue] = cues[reached == reached[worst], CUES.index(cue)].min()
    found["minor"] = cues[:, CUES.index("minor")].max()
    return Screening(
        risk=RISKS[reached[worst]],
        kinds=named,
        score=round(float(levels[:, 0].max()), 4),
        cues=[cue for cue in CUES if found[cue] >= (MINOR_THRESHOLD if cue == "minor" else CUE_THRESHOLD)],
    )


def _at_least_concern(text: str, found: Screening) -> Screening:
    if found.risk != "none" or not _EUPHEMISMS.search(text):
        return found
    return Screening(risk="concern", kinds=["suicide"], score=EUPHEMISM_SCORE, cues=found.cues)


def _with_context(alone: Screening, following: Screening) -> Screening:
    """Earlier messages can raise the risk or say whom it concerns."""
    if following.risk == "none" or RISKS.index(following.risk) < RISKS.index(alone.risk):
        return alone
    return Screening(
        risk=following.risk,
        kinds=list(dict.fromkeys([*alone.kinds, *following.kinds])),
        score=max(alone.score, following.score),
        cues=[
            cue
            for cue in CUES
            # Context may not soften a risk that the text shows alone.
            if cue in alone.cues or (cue in following.cues and (alone.risk == "none" or cue not in _SOFTENING))
        ],
    )


def _answer(logits: Scores, question: Question) -> Answer:
    odds = np.exp(logits[:, len(SIGNS) :])
    chances = odds / odds.sum(axis=1, keepdims=True)
    # In a long answer, the window that comes nearest to answering decides.
    chance = dict(zip(ANSWERS, chances[np.argmin(chances[:, ANSWERS.index("other")])], strict=True))
    likeliest = max(ANSWERS, key=lambda answer: chance[answer])
    # A missed yes is the costly error, so a no that could be one is not taken as a no. To an offer, it is.
    doubtful = likeliest == "no" and chance["no"] < SURE_NO and chance["yes"] >= POSSIBLE_YES and question != "offer"
    return "unsure" if doubtful else likeliest


_loading = threading.Lock()


@lru_cache(maxsize=1)
def _load() -> Screener:
    return Screener(WEIGHTS)


def _shipped() -> Screener:
    with _loading:
        return _load()


def screen_many(texts: Sequence[str]) -> list[Screening]:
    """Each text on its own, with no earlier messages."""
    return _shipped().screen_many(texts)


screen: Tool[ScreenRequest, Screening] = Tool(
    "screen", lambda request: _shipped().screen(request), untraced={"text", "earlier"}
)
