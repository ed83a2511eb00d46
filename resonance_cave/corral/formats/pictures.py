"""Marks and answers as rows of characters: `#` is rock, `+` a dot, and `.` anything else."""

from collections.abc import Sequence

from resonance_cave.corral.formats.errors import Cause, FormatError
from resonance_cave.corral.model import NO_MARKS, Mark, Marks, Puzzle

_SIGNS = {Mark.ROCK: "#", Mark.CAVE: "+", Mark.CLEAR: "."}


def mark_rows(puzzle: Puzzle, marks: Marks) -> list[str]:
    return [
        "".join(_SIGNS[marks.at((x, y))] for x in range(puzzle.width)) for y in range(puzzle.height)
    ]


def read_marks(puzzle: Puzzle, rows: Sequence[Sequence[str]]) -> Marks:
    for y in range(puzzle.height):
        row = rows[y] if y < len(rows) else ()
        if len(row) != puzzle.width or not set(row) <= set(_SIGNS.values()):
            raise FormatError(Cause.BAD_MARKS, {"row": y + 1, "width": puzzle.width})
    marks = NO_MARKS
    for mark, sign in _SIGNS.items():
        marks = marks.painted(puzzle, ((x, y) for x, y in puzzle.cells if rows[y][x] == sign), mark)
    return marks
