"""Fetches model files from Hugging Face once. A file that is already here never touches the network."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mindaid.infra.errors import MindaidError

REVISIONS = {
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "HuggingFaceTB/SmolLM3-3B": "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "facebook/bart-large-mnli": "d7645e127eaf1aefc7862fd59a17a5aa8558b8ce",
}
# Pinned repositories are known, so one that is already in the cache works with the network off.
_USUAL_FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
_UNUSUAL_FILES = {
    "HuggingFaceTB/SmolLM3-3B": [
        *("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja"),
        *("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors", "model.safetensors.index.json"),
    ]
}


def fetch(repository: str, filename: str) -> Path:
    """The file's place in the user's Hugging Face cache. A download shows progress and is safe to interrupt."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = REVISIONS.get(repository)
    with _explained(repository):
        cached = try_to_load_from_cache(repository, filename, revision=revision)
        return Path(cached if isinstance(cached, str) else hf_hub_download(repository, filename, revision=revision))


def fetch_weights(repository: str) -> Path:
    """The folder of a model's safetensors, configuration and tokenizer. A folder on this machine is used as it is."""
    if (folder := Path(repository).expanduser()).is_dir():
        return folder
    for name in list_files(repository):
        if re.fullmatch(r"model[^/]*\.safetensors|[^/]+\.(json|jinja|model)|merges\.txt", name):
            fetch(repository, name)
    return fetch(repository, "config.json").parent


def is_fetched(repository: str, filename: str) -> bool:
    from huggingface_hub import try_to_load_from_cache

    return isinstance(try_to_load_from_cache(repository, filename, revision=REVISIONS.get(repository)), str)


def list_files(repository: str) -> list[str]:
    from huggingface_hub import list_repo_files

    if repository in REVISIONS:
        return _UNUSUAL_FILES.get(repository, _USUAL_FILES)
    with _explained(repository):
        return list_repo_files(repository)


@contextmanager
def _explained(repository: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The hub raises OSError, ValueError and its HTTP client's own errors.
        raise MindaidError(
            f"Could not download {repository} from Hugging Face ({type(error).__name__}). "
            "Check the name, the connection and free disk space, then start again."
        ) from error
