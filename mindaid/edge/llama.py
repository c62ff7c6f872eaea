"""llama.cpp in this process, for any GGUF file."""

import codecs
import ctypes
import json
import re
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

import llama_cpp
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter
from llama_cpp.llama_grammar import LlamaGrammar

from mindaid.edge.engine import Adapter, EngineError, Message, Prompt, Voice
from mindaid.infra.errors import MindaidError

CONTEXT_TOKENS = 2048
_LARGE_PARAMETERS = 3e9
# Past this wait, written text serves the person better than a place in the queue.
_WAIT_S = 8.0
_SLOT = re.compile(r"\ue000(\d+)\ue001")

# llama.cpp would write its notes to stderr even when asked to be quiet. Its failures reach us as exceptions.
_silence = llama_cpp.llama_log_callback(lambda level, text, user_data: None)
llama_cpp.llama_log_set(_silence, ctypes.c_void_p())


class LlamaEngine:
    """Keeps the last prompt's state, so that only the tokens after the shared beginning are read."""

    def __init__(
        self, path: Path, threads: int, name: str, context_tokens: int = CONTEXT_TOKENS, adapter: Adapter | None = None
    ) -> None:
        try:
            # Without mmap the weights are in memory once, not both mapped and repacked for this CPU.
            self._llama = llama_cpp.Llama(
                str(path),
                n_ctx=context_tokens,
                n_batch=256,
                n_threads=threads,
                n_threads_batch=threads,
                use_mmap=False,
                lora_path=str(adapter.path) if adapter else None,
                verbose=False,
            )
        except ValueError as error:
            raise MindaidError(f"{path} is not a usable GGUF model. Delete it, or check MINDAID_MODEL.") from error
        self.name = name
        large = llama_cpp.llama_model_n_params(self._llama.model) >= _LARGE_PARAMETERS
        self.voice: Voice = adapter.voice if adapter else "large" if large else "small"
        self._vocabulary = llama_cpp.llama_model_get_vocab(self._llama.model)
        self._lock = threading.Lock()
        self._formatter = Jinja2ChatFormatter(
            template=self._llama.metadata.get("tokenizer.chat_template", CHATML_CHAT_TEMPLATE),
            bos_token=self._special_text(self._llama.token_bos()),
            eos_token=self._special_text(self._llama.token_eos()),
        )

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        tokens = self.tokens(prompt)
        if len(tokens) + prompt.max_tokens > self._llama.n_ctx():
            raise EngineError("the prompt is longer than the model's context")
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")  # A token can end inside a character.
        with self._turn_at_the_model():
            self._llama.set_seed(prompt.seed)
            grammar = _grammar(prompt.pattern) if prompt.pattern else None
            generated = self._llama.generate(tokens, temp=prompt.temperature, min_p=0.1, grammar=grammar)
            for _, token in zip(range(prompt.max_tokens), generated, strict=False):
                if llama_cpp.llama_vocab_is_eog(self._vocabulary, token):
                    return
                yield decoder.decode(self._llama.detokenize([token]))

    def warm(self, prompt: Prompt) -> None:
        with self._turn_at_the_model():
            next(self._llama.generate(self.tokens(prompt)))

    def tokens(self, prompt: Prompt) -> list[int]:
        """Only the template may hold control tokens: `<|im_end|>` typed by a person stays text."""
        messages = prompt.messages
        try:
            layout = self._layout(messages)
        except ValueError:  # Some templates, such as Gemma 2's, refuse a system message.
            system, first, *rest = messages
            messages = [Message(role="user", content=f"{system.content}\n\n{first.content}"), *rest]
            layout = self._layout(messages)
        tokens: list[int] = []
        for place, part in enumerate(_SLOT.split(layout)):
            is_template = place % 2 == 0
            tokens += self._tokenize(part if is_template else messages[int(part)].content, special=is_template)
        return tokens

    def _layout(self, messages: list[Message]) -> str:
        slots = [{"role": message.role, "content": f"\ue000{index}\ue001"} for index, message in enumerate(messages)]
        return self._formatter(messages=slots, enable_thinking=False).prompt  # type: ignore[arg-type]

    def _tokenize(self, text: str, special: bool) -> list[int]:
        return self._llama.tokenize(text.encode(), add_bos=False, special=special)

    def _special_text(self, token: int) -> str:
        return self._llama.detokenize([token], special=True).decode() if token >= 0 else ""

    @contextmanager
    def _turn_at_the_model(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=_WAIT_S):
            raise EngineError("the model is busy")
        try:
            yield
        except RuntimeError as error:
            self._llama.reset()  # type: ignore[no-untyped-call]
            raise EngineError("llama.cpp failed to decode") from error
        finally:
            self._lock.release()


def quantise_file(source: Path, target: Path) -> None:
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    if llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.pointer(options)):
        raise MindaidError(f"llama.cpp could not quantize {source}. Check the free disk space and the converter.")


def _grammar(pattern: list[str]) -> LlamaGrammar:
    places = (f"({' | '.join(map(json.dumps, allowed))})" for allowed in pattern)
    return LlamaGrammar.from_string("root ::= " + ' "," '.join(places), verbose=False)
