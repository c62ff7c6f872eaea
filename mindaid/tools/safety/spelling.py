"""Folds the ways of writing a text that look the same to a reader."""

import re
import unicodedata
from functools import lru_cache

_LOOK_ALIKES = dict(
    zip(
        "авекмнорстухѕіјԁһӏԛԝαβεικνορτυχıɑɡᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ’‘ʼ`“”",
        "abekmhopctyxsijdhlqwabeikvoptuxiagabcdefghijklmnoprstuvwyz''''\"\"",
        strict=True,
    )
)
_BLANK_LETTERS = "\u115f\u1160"
_STRETCHED = re.compile(r"(\D)\1{2,}")


def normalise(text: str) -> str:
    """One spelling for text that looks the same to a reader."""
    folded = unicodedata.normalize("NFKD", text).casefold()
    return " ".join(_STRETCHED.sub(r"\1\1", "".join(map(_plain, _STRETCHED.sub(r"\1\1", folded)))).split())


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category[0] in "CM" or character in _BLANK_LETTERS:
        return ""
    if category in ("So", "Sk") and character not in _LOOK_ALIKES:
        # The vocabulary has no emoji, and one unknown character would blank out the word that it touches.
        return f" {unicodedata.name(character, '').lower()} "
    return _LOOK_ALIKES.get(character, character)
