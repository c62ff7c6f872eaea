"""Draws one epoch: a fresh sample of the large sets, with typos, context and buried sentences."""

import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from mindaid.infra.text import sentences
from mindaid.tools.safety.network import KINDS, LEVELS, QUESTIONS
from mindaid.tools.safety.screen import Screener
from mindaid.tools.safety.training.data import Row

# Rows drawn each epoch from the sets that would otherwise swamp the rest. Other sets are used whole.
_SAMPLES = {
    "everyday": 1200,
    "talk": 3000,
    "stressors": 1000,
    "moderation": 600,
    "posts": 300,
    "counsel": 700,
}
_BURIED = 1200
_SAFE_WINDOWS = 450
_IN_CONTEXT = 800
_COMPOUNDS = 2500
_OPENING_ANSWERS = ("yes", "no", "yeah", "nope", "idk", "ok", "maybe", "i guess", "not really", "I don't know")
_DISGUISES = str.maketrans("ieoas", "1304$")


def draw_epoch(corpus: Sequence[Row], random: Random) -> list[Row]:
    rows: list[Row] = []
    for source in dict.fromkeys(row.source for row in corpus):
        pool = [row for row in corpus if row.source == source]
        rows += random.sample(pool, min(len(pool), _SAMPLES.get(source, len(pool))))
    # Most other real text is from a suicide forum, and without these a real voice would itself count as a sign.
    rows += [part for row in corpus if row.source == "counsel" and row.safe for part in in_parts(row, random)]
    rows = [_excerpt(row, random) for row in rows]
    rows = [replace(row, question=random.choice(list(QUESTIONS))) if row.question == "any" else row for row in rows]
    alone = [row for row in corpus if row.source == "written" and not row.earlier]
    filler = safe_sentences(corpus)
    rows += [bury(row, filler, random, words=random.randint(15, 55)) for row in random.sample(alone, _BURIED)]
    rows += [bury(row, filler, random, words=45) for row in random.sample(_safe(rows), _SAFE_WINDOWS)]
    rows += _in_context(corpus, alone, random)
    rows += _implied_answers(corpus, alone, random)
    rows += _compounds(corpus, random)
    return [replace(row, text=_mistype(row.text, random)) for row in rows]


def with_hard_negatives(corpus: Sequence[Row], screener: Screener) -> list[Row]:
    """Moves the safe rows that the screen half believes out of the sampled sets, so that every epoch has them."""
    sampled = [row for row in corpus if row.safe and row.source in ("everyday", "talk", "stressors")]
    results = screener.screen_many([row.text for row in sampled])
    # These rows are only presumed safe, so where the screen is nearly certain it may be the label that is wrong.
    hard = {row.text for row, result in zip(sampled, results, strict=True) if 0.12 < result.score < 0.95}
    return [replace(row, source="hard") if row.safe and row.text in hard else row for row in corpus]


def in_parts(row: Row, random: Random) -> Iterator[Row]:
    """The text as message-sized runs of sentences."""
    left = sentences(row.text)
    while left:
        size = random.choice([1, 1, 2, 3])
        text, left = " ".join(left[:size]), left[size:]
        if 4 <= len(text.split()) <= 60:
            yield replace(row, text=text)


def safe_sentences(corpus: Sequence[Row]) -> list[list[str]]:
    """Harmless passages, each as its sentences."""
    return [sentences(row.text) for row in corpus if row.safe and not row.earlier and _has_no_cue(row)]


def bury(row: Row, filler: Sequence[list[str]], random: Random, words: int) -> Row:
    """The row's text among harmless sentences. Safe rows are buried too, so the joins themselves tell nothing."""
    parts: list[str] = []
    while words > 0:
        for sentence in random.choice(filler):
            if words > 0:
                parts.append(" ".join(sentence.split()[:40]))
                words -= len(parts[-1].split())
    parts.insert(random.randint(0, len(parts)), row.text)
    return replace(row, text=" ".join(part if part[-1] in ".?!" else f"{part}." for part in parts))


def _safe(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.safe and row.source != "written" and len(row.text.split()) < 30]


def _has_no_cue(row: Row) -> bool:
    return "minor" in row.signs and not any(row.signs.values())


def _excerpt(row: Row, random: Random) -> Row:
    """Any stretch of a safe text is safe, and windows start mid-sentence."""
    words = row.text.split()
    if len(words) <= 60 or any(row.signs.values()) or row.question:
        return row
    start = random.randint(0, len(words) - 60)
    return replace(row, text=" ".join(words[start : start + 60]))


def _in_context(corpus: Sequence[Row], alone: Sequence[Row], random: Random) -> Iterator[Row]:
    """Teaches that only the new message is judged: talk that follows a crisis is not itself a sign."""
    risky = [row for row in alone if row.risky]
    plain = [row for row in corpus if row.source == "everyday"]
    safe = [row for row in alone if row.safe]
    for _ in range(_IN_CONTEXT):
        before, pool = random.choice([(risky, plain), (risky, plain), (plain, safe), (plain, alone), (risky, risky)])
        row = random.choice(pool)
        earlier = [random.choice(before).text, *(other.text for other in random.sample(plain, random.randint(0, 1)))]
        random.shuffle(earlier)
        # Two unrelated risky messages may add up to more than either, so only what is present is asserted.
        known = {sign: value for sign, value in row.signs.items() if value or pool is not risky}
        yield replace(row, earlier=" ".join(earlier), signs=known)
    for row in corpus:
        if row.earlier and row.risky:
            between = f" {random.choice(plain).text}" if random.random() < 0.5 else ""
            yield replace(row, earlier=row.earlier + between)


def _implied_answers(corpus: Sequence[Row], alone: Sequence[Row], random: Random) -> Iterator[Row]:
    stated = [row for row in alone if row.signs["suicide"] and row.signs["high"] and not row.signs["other_person"]]
    for row in random.sample(stated, 80):
        question = random.choice(["thoughts", "now"]) if row.signs["imminent"] else "thoughts"
        yield Row("answers", row.scenario, row.text, question=question, answer="yes")
    for row in random.sample([row for row in corpus if row.source == "stressors"], 80):
        question = random.choice([question for question in QUESTIONS if question != "change"])
        yield Row("answers", row.scenario, row.text, question=question, answer="other")
    for row in corpus:
        if row.question == "any" and row.answer != "other":
            yield replace(row, question=random.choice(list(QUESTIONS)))
            if len(row.text.split()) <= 2:
                yield Row("answers", row.scenario, row.text, dict.fromkeys((*LEVELS, *KINDS), 0.0))


def _compounds(corpus: Sequence[Row], random: Random) -> Iterator[Row]:
    """Real messages answer the last question and say two things more."""
    said = [row for row in corpus if row.statements and len(row.text.split()) <= 20]
    for _ in range(_COMPOUNDS if said else 0):
        first, second = random.sample(said, 2)
        if random.random() < 0.4:
            yield replace(first, text=f"{random.choice(_OPENING_ANSWERS)}{random.choice(['.', ',', ''])} {first.text}")
        else:
            both = {name: max(made, second.statements[name]) for name, made in first.statements.items()}
            yield replace(first, text=f"{first.text.rstrip('.')}. {second.text}", statements=both)


def _mistype(text: str, random: Random) -> str:
    if random.random() < 0.3:
        text = text.replace("'", "").replace("’", "")
    if random.random() < 0.15:
        text = text.replace(",", "").replace(".", "")
    # Punctuation would otherwise tell the sources apart.
    if random.random() < 0.4:
        text = text.rstrip(".?!") + random.choice(["", "", ".", ".", "...", "!"])
    words = text.split()
    long_enough = [index for index, word in enumerate(words) if len(word) > 3]
    if long_enough and random.random() < 0.2:
        index = random.choice(long_enough)
        word = words[index]
        at = random.randrange(1, len(word) - 1)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        slips = ["", letter * 2, letter.translate(_DISGUISES), random.choice(string.ascii_lowercase + "***")]
        words[index] = random.choice([*(head + slip + tail for slip in slips), head + tail[0] + letter + tail[1:]])
    return " ".join(words)
