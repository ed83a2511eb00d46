"""Our own text for a puzzle in hand. The difficulty is `-` for a puzzle that was brought in.

resonance-cave corral 1
https://puzz.link/p?cave/5/3/6l2l3
easy
.+...
.#.#.
.....
"""

import re

from resonance_cave.corral.formats.address import find_addresses, read_address, write_address
from resonance_cave.corral.formats.errors import Cause, FormatError
from resonance_cave.corral.formats.pictures import mark_rows, read_marks
from resonance_cave.corral.model import Difficulty, Position

HEADING = "resonance-cave corral"
_VERSION = 1
_UNGRADED = "-"


def write_saved(position: Position) -> str:
    lines = [
        f"{HEADING} {_VERSION}",
        write_address(position.puzzle),
        position.difficulty or _UNGRADED,
        *mark_rows(position.puzzle, position.marks),
    ]
    return "\n".join(lines) + "\n"


def read_saved(text: str) -> Position:
    """`text` is what follows the heading."""
    words = text.split()
    if words and re.fullmatch("[0-9]{1,9}", words[0]) and int(words[0]) > _VERSION:
        raise FormatError(Cause.NEWER_SAVE)
    try:
        version, link, difficulty, *rows = words
        (address,) = find_addresses(link)
        puzzle = read_address(*address)
        graded = None if difficulty == _UNGRADED else Difficulty(difficulty)
        position = Position(puzzle, read_marks(puzzle, rows), graded)
    except ValueError as error:
        raise FormatError(Cause.DAMAGED_SAVE) from error
    if version != str(_VERSION) or len(rows) != puzzle.height:
        raise FormatError(Cause.DAMAGED_SAVE)
    return position
