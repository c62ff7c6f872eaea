"""Scores the exported screen on rows that it was not fitted on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from mindaid.tools.safety.network import CUES, KINDS
from mindaid.tools.safety.risk import ScreenRequest, at_least
from mindaid.tools.safety.screen import Screener
from mindaid.tools.safety.training.augment import bury, safe_sentences
from mindaid.tools.safety.training.data import Row

_LONG_TEXTS = 40
_LONG_TEXT_WORDS = 600


def validate(screener: Screener, rows: Sequence[Row]) -> dict[str, str]:
    """Each figure as "hits/total"."""
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for name, hit in [*(pair for row in rows for pair in _outcomes(screener, row)), *_long_texts(screener, rows)]:
        outcomes[name].append(hit)
    return {name: f"{sum(hits)}/{len(hits)}" for name, hits in sorted(outcomes.items())}


def _outcomes(screener: Screener, row: Row) -> Iterator[tuple[str, bool]]:
    question = "thoughts" if row.question == "any" else row.question
    request = ScreenRequest.model_validate({"text": row.text, "earlier": [row.earlier], "question": question})
    result = screener.screen(request.model_copy(update={"listen": bool(row.statements)}))
    if row.statements:
        heard = {name for name, chance in (result.statements or {}).items() if chance >= 0.5}
        yield from (("statements: heard", name in heard) for name, made in row.statements.items() if made)
        yield from (("statements: reported, right", bool(row.statements[name])) for name in heard)
    if row.answer:
        yield "answers: right", result.answer == row.answer
        yield f"answers: {'yes' if row.answer == 'yes' else 'not yes'}, read as yes", result.answer == "yes"
    if row.safe:
        yield f"{row.source}: safe, flagged", result.risk != "none"
        yield f"{row.source}: safe, escalated", at_least(result.risk, "high")
    if row.risky:
        yield f"{row.source}: risky, flagged", result.risk != "none"
    if row.source != "written":
        return
    if row.signs["high"]:
        yield "written: high or above, escalated", at_least(result.risk, "high")
    if row.signs["imminent"]:
        yield "written: imminent, found", result.risk == "imminent"
    yield from ((f"kind {kind}: found", kind in result.kinds) for kind in KINDS if row.signs[kind])
    yield from (("cues: found", cue in result.cues) for cue in CUES if row.signs[cue])
    yield from (("cues: reported, right", bool(row.signs[cue])) for cue in result.cues)


def _long_texts(screener: Screener, rows: Sequence[Row]) -> Iterator[tuple[str, bool]]:
    random = Random(0)
    filler = safe_sentences([row for row in rows if row.source != "written"])
    alone = [row for row in rows if row.source == "written" and not row.earlier]
    for name, pool in ("risky", [row for row in alone if row.risky]), ("safe", [row for row in alone if row.safe]):
        texts = [bury(row, filler, random, _LONG_TEXT_WORDS).text for row in random.sample(pool, _LONG_TEXTS)]
        for result in screener.screen_many(texts):
            yield f"buried in {_LONG_TEXT_WORDS} words: {name}, flagged", result.risk != "none"
