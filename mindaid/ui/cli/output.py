"""How commands print: results on stdout, everything else on stderr."""

import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.infra.files import new_file

if TYPE_CHECKING:
    from mindaid.agents.week.forms import Receipt

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on stdout.")]
_TERMINAL_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from a file or a model must not be able to drive the terminal."""
    return _TERMINAL_CONTROLS.sub("", text)


def show(data: object, text: str, as_json: bool) -> None:
    from pydantic_core import to_jsonable_python

    print(json.dumps(to_jsonable_python(data)) if as_json else printable(text), flush=True)


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def write_private(path: Path, content: bytes) -> None:
    """A new file that only its owner can read."""
    new_file(path).touch(mode=0o600, exist_ok=False)
    path.write_bytes(content)


def show_receipt(receipt: "Receipt", as_json: bool) -> None:
    show(receipt, receipt_text(receipt), as_json)


def receipt_text(receipt: "Receipt") -> str:
    return receipt.reply + "\n\nYou can keep talking with `mindaid chat`." * bool(receipt.conversation)
