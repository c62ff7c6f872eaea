"""Reads a JSON Lines file of texts."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, JsonValue, ValidationError

from mindaid.infra.errors import MindaidError
from mindaid.infra.files import read_text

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
    needed = ", ".join(f'"{name}": ...' for name, field in as_type.model_fields.items() if field.is_required())
    found, fix = [], f"Each line should be {{{needed}}}."
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            found += [as_type.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise MindaidError(f"{path.name}, line {number}: {_cause(error)}. {fix}") from None
    if not found:
        raise MindaidError(f"{path.name} is empty. {fix}")
    return found


def _cause(error: ValidationError) -> str:
    """Never pydantic's own message, which can quote the line."""
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return "it is not valid JSON"
    if not first["loc"]:
        return "it is not an object" if first["type"] == "model_type" else "its fields do not fit together"
    field = first["loc"][0]
    is_absent = first["type"] == "missing" and len(first["loc"]) == 1
    return f'it has no "{field}"' if is_absent else f'its "{field}" has the wrong form'
