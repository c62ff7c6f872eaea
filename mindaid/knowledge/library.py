"""The library's face. Nothing heavy is imported or built until it is needed."""

from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from mindaid.infra.settings import Settings
from mindaid.infra.tool import Tool
from mindaid.knowledge.passages import Document, LibraryAnswer, LibraryQuestion, Passage

if TYPE_CHECKING:
    from mindaid.knowledge.search import Search
    from mindaid.knowledge.shelf import Shelf


class Library:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = Lock()
        self._opened: Search | None = None
        self.search: Tool[LibraryQuestion, LibraryAnswer] = Tool("library", self._answer)

    def open(self) -> None:
        """Loads the index, building it the first time."""
        self._current()

    def nearest(self, text: str, count: int) -> list[Passage]:
        """Plain vector search, which never abstains."""
        return self._current().nearest(text, count)

    def add(self, path: Path) -> list[Document]:
        """Adds a file, or every file in a folder. A document with the same name is replaced."""
        added = self._shelf().add(Path(path))
        self.open()  # Indexed now, so that the next question does not wait for it.
        return added

    def remove(self, name: str) -> Document:
        removed = self._shelf().remove(name)
        self.open()
        return removed

    def documents(self) -> list[Document]:
        return self._shelf().documents()

    def _answer(self, question: LibraryQuestion) -> LibraryAnswer:
        return LibraryAnswer(passages=self._current().answer(question))

    def _shelf(self) -> "Shelf":
        from mindaid.knowledge.shelf import Shelf

        return Shelf(self._settings.home / "library")

    def _current(self) -> "Search":
        from mindaid.knowledge.added import AddedDocuments
        from mindaid.knowledge.builtin import Articles
        from mindaid.knowledge.index import on_server
        from mindaid.knowledge.search import Search

        cache, shelf = self._settings.cache / "library", self._shelf()
        with self._lock, on_server(self._settings.chroma_url):
            if self._opened is None or self._opened.added.version != shelf.version():
                articles = self._opened.articles if self._opened else Articles(cache / "articles")
                added = AddedDocuments(shelf, cache / "added", self._settings.home, articles.examples.rarity)
                self._opened = Search(articles, added)
            return self._opened
