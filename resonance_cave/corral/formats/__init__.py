"""Puzzles as text. `read` tells the formats apart, and raises only FormatError.

>>> write_address(read("6....\\n..2..\\n....3").puzzle)
'https://puzz.link/p?cave/5/3/6l2l3'
"""

import re
import unicodedata

from resonance_cave.corral.formats import pzprv3, saved, wrapping
from resonance_cave.corral.formats.address import (
    find_addresses,
    is_linked,
    read_address,
    write_address,
)
from resonance_cave.corral.formats.errors import Cause, FormatError
from resonance_cave.corral.formats.pictures import mark_rows
from resonance_cave.corral.formats.saved import write_saved
from resonance_cave.corral.formats.typed import read_typed
from resonance_cave.corral.model import Position, Puzzle
from resonance_cave.decoding import text_of

__all__ = [
    "MAX_BYTES",
    "Cause",
    "FormatError",
    "mark_rows",
    "read",
    "read_all",
    "write_address",
    "write_saved",
]

MAX_BYTES = 256 * 1024

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"))
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def read(source: str | bytes) -> Position:
    """The one puzzle in an address, a pzprv3 file, a typed grid or a saved game."""
    positions = read_all(source)
    if len(positions) > 1:
        raise FormatError(Cause.SEVERAL, {"found": len(positions)})
    return positions[0]


def read_all(source: str | bytes) -> list[Position]:
    """As `read`, but a list of addresses gives a puzzle for each."""
    if len(source) > MAX_BYTES:
        raise FormatError(Cause.TOO_LONG)
    text = _tidied(source if isinstance(source, str) else text_of(source))
    if not text.strip():
        raise FormatError(Cause.EMPTY)
    if _CONTROL.search(text):
        raise FormatError(Cause.NOT_TEXT)
    text = wrapping.unquoted(text)
    if text.lstrip().startswith(saved.HEADING):
        return [saved.read_saved(text.lstrip().removeprefix(saved.HEADING))]
    unescaped = wrapping.unescaped(text)
    if not (pzprv3.HEADING.search(unescaped) or is_linked(unescaped)):
        try:  # A slash in a grid's title, as in "Cave/Bag" or "Monday/10/12", makes no address.
            return [Position(read_typed(text))]
        except FormatError as error:
            if error.cause is not Cause.NOT_A_PUZZLE:
                raise
    positions = pzprv3.read_every_pzprv3(unescaped) or [
        Position(read_address(*address)) for address in find_addresses(unescaped)
    ]
    return list(dict.fromkeys(positions)) or [Position(_read_grid(text))]


def _read_grid(text: str) -> Puzzle:
    try:
        return read_typed(text)
    except FormatError as error:
        if error.cause is Cause.NOT_A_PUZZLE and re.search(r"://|www\.|penpa-edit", text):
            raise FormatError(Cause.PENPA if "penpa" in text.lower() else Cause.WEB_PAGE) from None
        raise


def _tidied(text: str) -> str:
    """Plain line ends, spaces and digits; a word processor's "…" is three dots again."""
    text = unicodedata.normalize("NFKC", text.rstrip("\0")).translate(_INVISIBLE)
    return "\n".join(text.splitlines())
