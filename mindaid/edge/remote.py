"""Any model that litellm can reach: Ollama, vLLM, llama-server, `mlc_llm serve` or a hosted service."""

import os
from collections.abc import Generator

import litellm
from litellm.exceptions import BadRequestError

from mindaid.edge.engine import EXPORTED_NAMES, EngineError, Prompt, Voice
from mindaid.infra.errors import MindaidError

_TIMEOUT_S = 20
_MLC = "mlc"
_MLC_URL = "http://127.0.0.1:8000"

litellm.suppress_debug_info = True  # It would print to stdout, which `--json` owns.
litellm.turn_off_message_logging = True
litellm.disable_hf_tokenizer_download = True


def is_provider(name: str) -> bool:
    return name == _MLC or name in litellm.provider_list


class LitellmEngine:
    def __init__(self, name: str, url: str | None) -> None:
        self.name = name
        self.voice: Voice = "large"
        self._route = {"model": name, "api_base": url}
        provider, _, served = name.partition("/")
        if provider == _MLC:
            self.voice = next((voice for voice, mark in EXPORTED_NAMES.items() if mark in served), "large")
            # MLC speaks OpenAI's protocol. With no address and key of its own, litellm would use OpenAI's.
            self._route = {
                "model": f"openai/{served or _MLC}",
                "api_base": (url or _MLC_URL).rstrip("/").removesuffix("/v1") + "/v1",
                "api_key": os.environ.get("MLC_API_KEY") or "none",
            }
        try:
            litellm.get_llm_provider(str(self._route["model"]), api_base=self._route["api_base"])
        except BadRequestError:
            raise MindaidError(
                f'MINDAID_MODEL: "{name}" is not a GGUF file, a Hugging Face repository, a litellm name or "none".'
            ) from None

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        try:
            chunks = litellm.completion(
                **self._route,
                messages=[message.model_dump() for message in prompt.messages],
                max_tokens=prompt.max_tokens,
                temperature=prompt.temperature,
                stream=True,
                timeout=_TIMEOUT_S,
                max_retries=0,
                drop_params=True,
            )
            for chunk in chunks:
                if chunk.choices and (text := chunk.choices[0].delta.content):
                    yield text
        except Exception as error:  # Every provider has errors of its own, and their text can quote the prompt.
            raise EngineError(f"{self.name} did not answer ({type(error).__name__})") from None

    def warm(self, prompt: Prompt) -> None:
        """Nothing is sent anywhere until the person writes."""
