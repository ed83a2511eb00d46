"""The file that puzz.link saves: a heading, the type, rows, columns, the clues, then the marks."""

import re

from resonance_cave.corral.formats.address import NAMES
from resonance_cave.corral.formats.errors import Cause, FormatError, checked_number, checked_size
from resonance_cave.corral.formats.pictures import read_marks
from resonance_cave.corral.model import QUESTION, Position, Puzzle

HEADING = re.compile(r"(?:^|[?&`]|v:/)[ \t]*pzprv3(?:\.[0-9]+)?[ \t]*(?:[\n/]|$)", re.I | re.M)
_VARIANT = re.compile(r"(?:^|[?&/])[ \t]*(v:[^\s/&]*)[ \t]*(?:$|[/&])", re.M)
_END_OF_LINK = re.compile(r"""[`>)\]"'*|&=]""")


def read_every_pzprv3(text: str) -> list[Position]:
    """The puzzle under each heading, whether in a file or in an address."""
    parts = HEADING.split(text)[1:]
    if parts and (variant := _VARIANT.search(text)):
        raise FormatError(Cause.VARIANT, {"text": variant[1]})
    return [read_pzprv3(_without_sentence(part)) for part in parts]


def _without_sentence(text: str) -> str:
    """In an address every row ends with a slash, and what follows the last is not a row."""
    if "/" not in text.partition("\n")[0]:
        return text
    return re.sub(r"/(?:[.,!?]?\s+[^\W\d_][^/]*|[.,!?]\s*)$", "/", _END_OF_LINK.split(text)[0])


def read_pzprv3(text: str) -> Position:
    """`text` is what follows the heading."""
    rows = [row for line in re.split(r"[\n/]", text) if (row := line.replace("_", " ").split())]
    name = " ".join(rows[0]).lower() if rows else NAMES[0]
    if name not in NAMES:
        raise FormatError(Cause.OTHER_TYPE, {"text": name})
    sides = [" ".join(row) for row in rows[1:3]]
    if len(sides) < 2 or not all(re.fullmatch("[0-9]{1,9}", side) for side in sides):
        raise FormatError(Cause.NO_SIZE)
    width, height = checked_size(int(sides[1]), int(sides[0]))
    clue_rows, mark_rows = rows[3 : 3 + height], rows[3 + height :]
    if len(clue_rows) < height:
        raise FormatError(Cause.CUT_SHORT, {"found": len(clue_rows), "height": height})
    squares = []
    for y, row in enumerate(clue_rows):
        if len(row) != width:
            raise FormatError(Cause.RAGGED, {"row": y + 1, "found": len(row), "width": width})
        squares += [_square(field, x, y) for x, field in enumerate(row)]
    puzzle = Puzzle(width, height, tuple(squares))
    # Under its other names the puzzle is drawn as a loop, and notes may follow the clues.
    if name == NAMES[0] and mark_rows and ":" not in mark_rows[0][0]:
        return Position(puzzle, read_marks(puzzle, mark_rows))
    return Position(puzzle)


def _square(field: str, x: int, y: int) -> int | None:
    if field == ".":
        return None
    if field in ("-", "?"):
        return QUESTION
    if re.fullmatch("[0-9]+", field):
        return checked_number(field, x, y)
    raise FormatError(Cause.BAD_SQUARE, {"text": field, "row": y + 1, "column": x + 1})
