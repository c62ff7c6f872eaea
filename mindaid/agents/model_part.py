"""The model's part of one reply. It is read only as far as each move needs, and every sentence passes the guard."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice

from mindaid.agents import drafting, guard
from mindaid.agents.support import stakes
from mindaid.agents.turn import Turn
from mindaid.edge import hub
from mindaid.edge.engine import Engine, EngineError
from mindaid.infra.telemetry import span
from mindaid.infra.text import words

_SAME_MEANING = 0.75
_SPARE_SENTENCES = 2
_ASKS_FEELINGS = re.compile(r"(?:How|What) (?:do|did|does|would) (?:you|it|that) (?:make you )?feel")
_LEANS_BACK = re.compile(r"(?:This|Then|Also|However|But)\b")
_SOMEONE = {"he", "him", "she", "her"}
_OPEN_QUESTIONS = ("what", "whats", "how", "when", "who", "where", "which")
# It asks what they miss about a breakup, and what they enjoyed about a panic attack.
_ASKS_FONDNESS = re.compile(r"\byou (?:miss|enjoy|(?:like|love) (?:most )?about)\b")
_FOND_OR_BEREFT = {"miss", "enjoy", "enjoyed", "love", "died", "death", "passed", "funeral", "moved"}
_SAYS_LITTLE = {"think", "about", "would", "feeling"}


class ModelPart:
    def __init__(self, turn: Turn, engine: Engine) -> None:
        self._turn, self._engine = turn, engine
        self.request = drafting.request(turn.plan, turn.gist, engine.voice)
        self._sentences = self._draft()
        self._question, self._opens, self._left_one_out = "", True, False
        self._earlier = list(turn.state.listening.reflections)

    @property
    def is_full(self) -> bool:
        return self._engine.voice in drafting.FULL_VOICES

    def statements(self, most: int) -> Iterator[str]:
        """Its next statements, leaving out any that has been said before."""
        # What makes up for a slip may be advice.
        shown, spare = 0, _SPARE_SENTENCES if stakes.model_may_advise(self._turn) else 0
        for sentence in islice(self._sentences, most + spare):
            if sentence.endswith("?"):
                self._question = sentence
                return self.close()
            reason = self._fault(sentence)
            # What follows a harmful sentence is likely to be in the same vein. A slip spoils only itself.
            if reason and not (self.is_full and guard.is_a_slip(reason)):
                return self.close()
            is_shown = not (reason or (self._left_one_out and _LEANS_BACK.match(sentence)) or self._is_stale(sentence))
            self._left_one_out = not is_shown
            if is_shown:
                self._earlier.append(sentence)
                yield sentence
                if (shown := shown + 1) == most:
                    return

    def question(self) -> str:
        """Its question, if that comes soon and is good."""
        coming = islice(self._sentences, 1 + self.is_full)
        question = self._question or next((sentence for sentence in coming if sentence.endswith("?")), "")
        return question if question and not self._fault(question) and self._is_apt(question) else ""

    def close(self) -> None:
        self._sentences.close()

    def _draft(self) -> Generator[str, None, None]:
        engine = self._engine
        prompt = drafting.prompt_for(self._turn.state.listening.thread, self.request, engine.voice)
        with span("model") as current:
            version = {"model": engine.name, "voice": engine.voice, "revision": hub.REVISIONS.get(engine.name, "")}
            current.set_attributes({**version, "prompt": prompt.model_dump_json()})
            try:
                with closing(drafting.draft(engine, prompt, self._turn.hurry)) as drafted:
                    yield from drafted
            except EngineError as error:
                current.set_attribute("error", str(error))

    def _fault(self, sentence: str) -> str | None:
        turn = self._turn
        reason = guard.check_written(turn.kit.heads, sentence, [*turn.state.recent, self.request.content], self._opens)
        self._opens = False
        turn.guard_replaced |= reason is not None
        return reason

    def _is_stale(self, sentence: str) -> bool:
        turn = self._turn
        return turn.phrases.was_said(sentence) or turn.kit.heads.nearest(sentence, self._earlier) >= _SAME_MEANING

    def _is_apt(self, question: str) -> bool:
        """The model's question only beats a written one when it is open, new, and about something that they said."""
        turn = self._turn
        said, told, asked = words(question), set(words(turn.gist)), turn.state.listening.questions
        particular = {word for word in said if len(word) > 4} & told - _SAYS_LITTLE
        fits = self._engine.voice != "small" or (said[0] in _OPEN_QUESTIONS and bool(particular))
        asks_feelings_again = all(_ASKS_FEELINGS.search(text) for text in (question, " ".join(asked)))
        # A model that only listens tends to go on asking about someone who has left the story.
        about_nobody = not self.is_full and bool(_SOMEONE & set(said)) and not (_SOMEONE | {"his", "my"}) & told
        is_new = turn.kit.heads.nearest(question, asked) < _SAME_MEANING
        presumes = bool(_ASKS_FONDNESS.search(question)) and not _FOND_OR_BEREFT & told and turn.plan.tone != "glad"
        return fits and is_new and not (asks_feelings_again or about_nobody or presumes)
