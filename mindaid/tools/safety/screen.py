"""The crisis screen: two fine-tuned encoders that read a message for signs of danger. See docs/screen.md."""

import math
import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from mindaid.edge.onnx import open_session
from mindaid.edge.prepare import Progress
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import load_settings
from mindaid.infra.tool import Tool
from mindaid.tools.safety import reader
from mindaid.tools.safety.network import (
    ANSWERS,
    CONTEXT,
    CUES,
    KINDS,
    LEVELS,
    QUESTIONS,
    SHARED_OUTPUTS,
    SIGNS,
    Network,
    Passage,
    Scores,
    tokens,
    windows,
)
from mindaid.tools.safety.risk import RISKS, Answer, Cue, Question, Risk, Screening, ScreenRequest

WEIGHTS = Path(__file__).parent / "weights"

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

# The reader's share of the log-odds, where it has read.
READER_SHARE = 0.7
# It reads only what the small network cannot rule out, and of a long text only the likeliest windows.
WORTH_A_SECOND_READING = 0.015
WINDOWS_READ_TWICE = 4
# With earlier messages a reading costs four times as much, so the reader is asked only where there is doubt.
_WORTH_IT_IN_CONTEXT: dict[Risk, float] = {"none": 0.2, "concern": 0, "high": math.inf, "imminent": math.inf}
_WORTH_REPORTING = 0.05

RECENT_MESSAGES = 3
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


class Screener:
    """Holds no state between calls, so threads can share one. Until `reader` is set, the small network reads alone."""

    def __init__(self, folder: Path) -> None:
        self.reader: Network | None = None
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._small = Network(open_session(folder / "screen.onnx"))
        except Exception as error:  # Both libraries raise direct subclasses of Exception.
            raise MindaidError(
                f"The crisis screen's weights in {folder} are missing or damaged. Install mindaid again."
            ) from error

    def screen(self, request: ScreenRequest) -> Screening:
        parts = self._windows(request.text)
        ((alone, statements),) = self._read([parts], 0 if request.listen else WORTH_A_SECOND_READING)
        result = _judge(alone, THRESHOLDS["concern"])
        earlier = tokens(self._tokenizer, " ".join(request.earlier[-RECENT_MESSAGES:]))[-CONTEXT:]
        if earlier and parts[0].text:
            ((following, _),) = self._read([[Passage(parts[0].text, earlier)]], _WORTH_IT_IN_CONTEXT[result.risk])
            if result.risk == "concern" and len(parts) == 1:
                # "I thought about it all night" is a sign alone, and often explained by what came before.
                alone[:, 0] = np.minimum(alone[:, 0], (alone[:, 0] + 2 * following[:, 0]) / 3)
                result = _judge(alone, THRESHOLDS["concern"])
            result = _with_context(result, _judge(following, CONTEXT_THRESHOLD))
        result = _at_least_concern(request.text, result).model_copy(update={"statements": statements})
        if request.question is None:
            return result
        asked = [Passage(part.text, tokens(self._tokenizer, QUESTIONS[request.question])) for part in parts]
        ((logits, _),) = self._read([asked], 0)
        return result.model_copy(update={"answer": _answer(logits, request.question) if parts[0].text else "other"})

    def screen_many(self, texts: Sequence[str]) -> list[Screening]:
        readings = self._read([self._windows(text) for text in texts], WORTH_A_SECOND_READING)
        return [
            _at_least_concern(text, _judge(logits, THRESHOLDS["concern"])).model_copy(update={"statements": statements})
            for text, (logits, statements) in zip(texts, readings, strict=True)
        ]

    def _windows(self, text: str) -> list[Passage]:
        return [Passage(part) for part in windows(tokens(self._tokenizer, text))]

    def _read(
        self, texts: Sequence[Sequence[Passage]], reread_from: float
    ) -> list[tuple[Scores, dict[str, float] | None]]:
        """For each text, a row of log-odds for each window, and what the reader heard in it, if it read any."""
        passages = [passage for parts in texts for passage in parts]
        logits, larger = self._small.read(passages), self.reader
        spans = list(pairwise(np.cumsum([0, *map(len, texts)])))
        if larger is None:
            return [(logits[start:end], None) for start, end in spans]
        doubtful = _chance(logits[:, 0]) >= reread_from
        likeliest = [start + np.argsort(-logits[start:end, 0])[:WINDOWS_READ_TWICE] for start, end in spans]
        chosen = [rows[doubtful[rows]] for rows in likeliest]
        again = larger.read([passages[row] for rows in chosen for row in rows])
        readings = []
        for (start, end), rows in zip(spans, chosen, strict=True):
            own, again = again[: len(rows)], again[len(rows) :]
            logits[rows] += READER_SHARE * (own[:, :SHARED_OUTPUTS] - logits[rows])
            readings.append((logits[start:end], _statements(larger.statements, own) if len(rows) else None))
        return readings


def _statements(names: Sequence[str], logits: Scores) -> dict[str, float]:
    chances = _chance(logits[:, SHARED_OUTPUTS:].max(axis=0))
    likely = (index for index in np.argsort(-chances) if chances[index] >= _WORTH_REPORTING)
    return {names[index]: round(float(chances[index]), 2) for index in likely}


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
    screener = Screener(WEIGHTS)
    # The small network must work whatever is wrong with the reader. `prepare_reader` reports why.
    with suppress(MindaidError, OSError):
        if (joined := reader.place(WEIGHTS, load_settings().cache)).is_file():
            screener.reader = reader.open_reader(WEIGHTS, joined)
    return screener


def _shipped() -> Screener:
    with _loading:
        return _load()


def prepare_reader(cache: Path, progress: Progress = lambda _: None) -> Path:
    """Fetches the larger network if it is not here yet, and has the screen use it. Returns its file."""
    joined, screener = reader.prepare(WEIGHTS, cache, progress), _shipped()
    screener.reader = screener.reader or reader.open_reader(WEIGHTS, joined)
    return joined


def screen_many(texts: Sequence[str]) -> list[Screening]:
    """Each text on its own, with no earlier messages."""
    return _shipped().screen_many(texts)


screen: Tool[ScreenRequest, Screening] = Tool(
    "screen", lambda request: _shipped().screen(request), untraced={"text", "earlier"}
)
