"""Social determinants in what a person writes: the journal, its tags, and the chat's sdmh route."""

from mindaid.agents.determinants.naming import read_message, with_burden_named
from mindaid.agents.determinants.notes import NOTE, Confirmed, confirmed
from mindaid.agents.determinants.tagging import prepare

__all__ = ["NOTE", "Confirmed", "confirmed", "prepare", "read_message", "with_burden_named"]
