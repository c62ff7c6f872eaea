"""`mindaid knowledge`: search the library and manage a clinic's own documents."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindaid.ui.cli.output import JsonFlag, show

if TYPE_CHECKING:
    from mindaid.knowledge import Document, Library, Passage

app = typer.Typer(help="Search the library, and add your own documents to it.")


@app.command()
def add(
    path: Annotated[Path, typer.Argument(help="A PDF, Markdown or text file, or a folder of them.")],
    as_json: JsonFlag = False,
) -> None:
    """Add documents. One with the same file name is replaced."""
    added = _library().add(path)
    show(added, "\n".join(f"Added {_describe(document)}" for document in added), as_json)


@app.command()
def search(question: Annotated[list[str], typer.Argument(help="What to look up.")], as_json: JsonFlag = False) -> None:
    """Show the passages that answer a question, with their sources."""
    from mindaid.knowledge import LibraryQuestion

    passages = _library().search(LibraryQuestion(text=" ".join(question))).passages
    show(passages, "\n\n".join(map(_quote, passages)) or "The library has nothing on that.", as_json)


@app.command("list")
def list_documents(as_json: JsonFlag = False) -> None:
    """List the documents that have been added."""
    documents = _library().documents()
    show(documents, "\n".join(map(_describe, documents)) or "No documents have been added.", as_json)


@app.command()
def remove(
    name: Annotated[str, typer.Argument(help="A name from `mindaid knowledge list`.")], as_json: JsonFlag = False
) -> None:
    """Remove an added document. The original file is left alone."""
    removed = _library().remove(name)
    show(removed, f"Removed {_describe(removed)}", as_json)


def _library() -> "Library":
    from mindaid.infra.settings import load_settings
    from mindaid.knowledge import Library

    return Library(load_settings())


def _describe(document: "Document") -> str:
    return f'{document.name}: "{document.title}", {document.passages} passage{"s" * (document.passages != 1)}'


def _quote(passage: "Passage") -> str:
    sources = [" ".join(filter(None, [f"  {each.publisher}:", each.title, each.url])) for each in passage.sources]
    return "\n".join([" - ".join(filter(None, [passage.title, passage.heading])), passage.text, *sources])
