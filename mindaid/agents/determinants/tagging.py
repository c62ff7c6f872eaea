"""Tags a person's words with the tagger and the taxonomy that the settings choose."""

from contextlib import suppress

from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.infra.switches import switched_off
from mindaid.tools.sdmh.tagger import open_tagger, tagging_tool
from mindaid.tools.sdmh.tags import SUICIDE, Tag, TagRequest
from mindaid.tools.sdmh.taxonomy import load_taxonomy


def prepare(settings: Settings) -> None:
    """Loads the tagger, so that no turn waits for it. `mindaid tag` and the journal report what is wrong with it."""
    if not switched_off(settings, "sdmh"):
        with suppress(MindaidError):
            open_tagger(load_taxonomy(settings.taxonomy).tagger)


def tags_in(settings: Settings, text: str) -> list[Tag]:
    """A study can leave a label out of its taxonomy, but a sign of suicide is never dropped."""
    if switched_off(settings, "sdmh"):
        return []
    taxonomy = load_taxonomy(settings.taxonomy)
    found = tagging_tool(taxonomy.tagger)(TagRequest(text=text))
    return [tag for tag in found.tags if tag.label in (*taxonomy.labels, SUICIDE)]


def has_suicide(tags: list[Tag]) -> bool:
    return any(tag.label == SUICIDE for tag in tags)
