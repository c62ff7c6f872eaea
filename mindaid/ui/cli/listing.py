"""How `--help` lists commands: whole first sentences, under a heading for each kind of user."""

from itertools import groupby
from typing import Any

from typer.core import TyperGroup

_HEADINGS = {
    "Talking": ("demo", "serve", "chat", "checkin", "checkins", "journal", "treatment", "knowledge", "remind"),
    "Your data": ("import", "imports", "days", "report", "memory", "export", "restore", "erase", "recover", "doctor"),
    "For a clinic": ("users", "backup", "service", "load"),
    "For evaluation and research": ("eval", "screen", "tag", "sdmh", "scales", "week-model", "edge", "bench"),
}
_WHOLE_SENTENCE = 200


# typer keeps the types of its context and formatter private.
class Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A group that is named alone lists what it has."""
        return super().parse_args(ctx, args or ["--help"] * bool(ctx.parent))

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        headings = {} if ctx.parent else {name: heading for heading, names in _HEADINGS.items() for name in names}
        for heading, names in groupby({**headings, **self.commands}, lambda name: headings.get(name, "Commands")):
            with formatter.section(heading):
                formatter.write_dl([(name, self.commands[name].get_short_help_str(_WHOLE_SENTENCE)) for name in names])
