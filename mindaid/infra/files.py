"""Reading a person's text file, and refusing to write over one."""

from pathlib import Path

from mindaid.infra.errors import MindaidError


def read_text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    # UTF-16 with no byte-order mark decodes, with a NUL beside each letter.
    if "\0" in text:
        raise MindaidError(f"{path.name} is not UTF-8 text. Save it as UTF-8.")
    return text


def new_file(path: Path) -> Path:
    """Call it before the work, so that a bad name is found out at once."""
    if path.exists():
        raise MindaidError(f"{path} already exists. Move it, or name another file.")
    if not path.parent.is_dir():
        raise MindaidError(f"There is no folder {path.parent}. Make it, or name another file.")
    return path
