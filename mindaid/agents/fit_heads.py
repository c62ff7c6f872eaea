"""Rebuilds the heads from the written examples. Needs the `train` extra."""

import random
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from mindaid import knowledge
from mindaid.agents.heads import WEIGHTS, HeadName
from mindaid.agents.support.advice_bank import pieces
from mindaid.agents.support.topics import UNTROUBLED
from mindaid.agents.support.topics import topics as known_topics
from mindaid.edge.encoder import shared_encoder
from mindaid.edge.fit_classifier import Labelled, fit_classifier
from mindaid.infra.datafiles import read_examples
from mindaid.infra.errors import MindaidError
from mindaid.infra.text import is_question, sentences, words

_PERSONAL = {"i", "im", "ive", "my", "me", "myself"}
_ANOTHER_INTENT = re.compile(r"\b(?:tried|vent|advice|thanks?|already)\b", re.IGNORECASE)
_LIBRARY = Path(knowledge.__file__).parent
# These go to the library, which then says that it has nothing.
_HEALTH_QUESTIONS = (
    "physical illness",
    "pregnancy and bodies",
    "conditions without an article",
    "treatments without an article",
    "statistics",
)
_CONTEXTS = ("", "support", "behavior", "knowledge", "treatment")
# A topic is a matter of meaning, while an intent often turns on a small word.
_TERM_WEIGHTS: dict[HeadName, float] = {"intent": 1.0, "topic": 0.5, "language": 1.0, "guard": 1.0}


def training_sets(folder: Path) -> dict[HeadName, list[Labelled]]:
    def read(pattern: str) -> list[Labelled]:
        examples = [
            Labelled(example.text, example.header[0], "".join(example.header[1:]).removeprefix("after "))
            for example in read_examples(folder.glob(pattern))
        ]
        if not examples:
            raise MindaidError(f"There are no examples at {folder / pattern}. Pass the checkout's training folder.")
        return examples

    def relabel(examples: list[Labelled], label: str) -> list[Labelled]:
        return [Labelled(example.text, label) for example in examples]

    intents, topics, crisis = read("intents/*.txt"), read("topics/*.txt"), read("statements/*.txt")
    # The topics' messages and the library's questions bring vocabulary that the intents' own examples lack.
    statements = [example for example in topics if example.label not in UNTROUBLED and not is_question(example.text)]
    asked = [Labelled(text, "") for text in _library_questions() if not _PERSONAL & set(words(text))]
    outside = read_examples([_LIBRARY / "outside.txt"])
    unanswered = [Labelled(example.text, "") for example in outside if example.header[0] in _HEALTH_QUESTIONS]
    talk = [example for example in read("talk/*.txt") if len(words(example.text)) > 3 and not is_question(example.text)]
    routed = intents + relabel(statements[::2], "share") + relabel(asked + unanswered, "knowledge")
    routed += [Labelled(example.text, "share", "support") for example in talk]
    voice = read("voice/*.txt")
    routed += _in_a_story(voice)
    replies = [example.text.partition("] ")[2] for example in voice if example.text.startswith("[")]
    written = [text for topic in known_topics().values() for text in topic.acknowledge]
    situations = [Labelled(text, piece.topic) for piece in pieces() for text in piece.when[-2:]]
    chance = random.Random(0)
    # A message that means the same anywhere is shown after any route, so that context only decides the unclear ones.
    in_context = [example._replace(context=example.context or chance.choice(_CONTEXTS)) for example in routed]
    return {
        "intent": in_context,
        "topic": topics
        + situations
        + relabel([example for example in intents if example.label in ("yes", "no", "ack")], "general"),
        "language": read("languages.txt") + relabel(intents[::2] + crisis[::10] + asked[::4] + talk[::3], "english"),
        "guard": read("guard.txt")
        + [Labelled(text, "fine") for reply in replies + written for text in sentences(reply)],
    }


def _in_a_story(voice: list[Labelled]) -> Iterator[Labelled]:
    """The people's side of the voice's conversations, where a pointed question is still about their own life."""
    for _, lines in groupby(voice, key=lambda line: line.label):
        for place, text in enumerate(line.text[2:] for line in lines if line.text.startswith("> ")):
            if len(words(text)) > 4 and not _ANOTHER_INTENT.search(text):
                yield Labelled(text, "advice" if is_question(text) else "share", "support" if place else "")


def _library_questions() -> list[str]:
    articles = sorted((_LIBRARY / "articles").glob("*.md"))
    lines = (line for article in articles for line in article.read_text(encoding="utf-8").splitlines())
    return [line[2:] for line in lines if line.startswith("? ") and is_question(line[2:])]


def fit_heads(folder: Path, output: Path = WEIGHTS, only: str | None = None) -> dict[HeadName, int]:
    """Returns how many examples each head was fitted on."""
    encoder = shared_encoder()
    output.mkdir(parents=True, exist_ok=True)
    sets = {name: examples for name, examples in training_sets(folder).items() if only in (None, name)}
    for name, examples in sets.items():
        vectors = encoder.encode([example.text for example in examples])
        fit_classifier(examples, vectors, _TERM_WEIGHTS[name]).save(output / f"{name}.safetensors", encoder.digest)
    return {name: len(examples) for name, examples in sets.items()}
