"""Reads a JSON Lines file of texts."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, JsonValue, ValidationError

from mindaid.infra.errors import MindaidError

SIZE_LIMIT = 500 * 2**20


class TextLine(BaseModel, frozen=True):
    text: str
    label: JsonValue = None


Line = TypeVar("Line", bound=BaseModel)


def read_texts(path: Path) -> list[TextLine]:
    return read_lines(path, TextLine)


def read_lines(path: Path, as_type: type[Line]) -> list[Line]:
    """The whole file is checked first, so that a bad line never leaves half a result."""
    if path.stat().st_size > SIZE_LIMIT:
        raise MindaidError(f"{path.name} is over {SIZE_LIMIT >> 20} MB. Split it into smaller files.")
    try:
        content = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise MindaidError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from None
    found = []
    for number, line in enumerate(content.split("\n"), 1):
        try:
            found += [as_type.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            cause = _cause(error)
            raise MindaidError(f'{path.name}, line {number}: {cause}. Each line should be {{"text": "..."}}.') from None
    if not found:
        raise MindaidError(f'{path.name} is empty. Each line should be {{"text": "..."}}.')
    return found


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return "it is not valid JSON"
    field = first["loc"][0] if first["loc"] else "text"
    return 'it has no "text" string' if field == "text" else f'its "{field}" has the wrong form'
