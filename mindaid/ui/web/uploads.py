"""Uploads land in a private folder, and are deleted as soon as they have been read."""

import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path, PureWindowsPath

import fastapi
import psutil
from python_multipart import create_form_parser
from python_multipart.multipart import Field, File

from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import UPLOAD_LIMIT_MB, Settings
from mindaid.ui.web.site import AnyRequest, site_of

# The most on any install.
UPLOAD_LIMIT = UPLOAD_LIMIT_MB * 10**6
SOURCES = "Apple Health, Fitbit, Google Fit, Oura, Daylio or your own spreadsheet"
_NO_FILE = 'The request holds no file. Send one as multipart/form-data, in the field "file".'


def upload_limit(settings: Settings) -> int:
    return settings.upload_limit_mb * 10**6


def too_big(settings: Settings) -> str:
    megabytes = settings.upload_limit_mb
    limit = f"{megabytes / 1000:g} GB" if megabytes >= 1000 else f"{megabytes} MB"
    return (
        f"That file is over {limit}. Zip it if it is not a zip, or export only your health data. "
        "In a terminal, `mindaid import PATH` takes larger files."
    )


def make_upload_folder(home: Path) -> Path:
    """Also clears what a killed server left behind."""
    for old in home.glob("uploads-*"):
        owner = old.name.split("-")[1]
        if owner.isdigit() and not psutil.pid_exists(int(owner)):
            shutil.rmtree(old, ignore_errors=True)
    folder = tempfile.mkdtemp(prefix=f"uploads-{os.getpid()}-", dir=home)
    # Gradio has no other way to be told, so one process runs one server at a time.
    os.environ["GRADIO_TEMP_DIR"] = folder
    return Path(folder)


@contextmanager
def reading_upload(request: AnyRequest, uploaded: str | None) -> Iterator[Path]:
    """The file from a `gr.File`, which is deleted afterwards whatever happens."""
    path = Path(uploaded or "").resolve()
    if not (path.is_relative_to(site_of(request).uploads) and path.is_file()):
        raise MindaidError("There is no file to read. Choose it again.")
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)
        # Gradio names the folder by the content's hash, and another upload may share it.
        if path.parent != site_of(request).uploads:
            with suppress(OSError):
                path.parent.rmdir()


@asynccontextmanager
async def receiving_upload(request: fastapi.Request) -> AsyncIterator[tuple[Path, dict[str, str]]]:
    """The same for a route, with the form's fields. FastAPI's own uploads would use the shared temporary folder."""
    with tempfile.TemporaryDirectory(dir=site_of(request).uploads) as folder:
        files: list[File] = []
        fields: list[Field] = []
        config = {"UPLOAD_DIR": folder, "UPLOAD_DELETE_TMP": False, "MAX_MEMORY_FILE_SIZE": 0}
        content_type = request.headers.get("content-type", "")
        if not content_type.startswith("multipart/form-data"):
            raise MindaidError(_NO_FILE)
        try:
            headers = {"Content-Type": content_type.encode("latin-1")}
            parser = create_form_parser(headers, fields.append, files.append, config)
            async for chunk in request.stream():
                parser.write(chunk)
            parser.finalize()
        except ValueError:
            raise MindaidError(_NO_FILE) from None
        if len(files) != 1:
            raise MindaidError("The request holds several files. Send one at a time." if files else _NO_FILE)
        yield _under_its_own_name(files[0]), {_text(field.field_name): _text(field.value) for field in fields}


def _text(sent: bytes | None) -> str:
    return (sent or b"").decode(errors="replace")


def _under_its_own_name(file: File) -> Path:
    """Errors and the list of imports name the file, so it needs the name that the person knows."""
    if file.in_memory:
        file.flush_to_disk()
    file.close()
    stored = Path(os.fsdecode(file.actual_file_name or b""))
    name = PureWindowsPath(_text(file.file_name)).name
    return stored.rename(stored.with_name("".join(filter(str.isprintable, name))[-60:].strip(". ") or "export"))
