"""Where puzzles go on a printed page. Lengths are millimetres, from the top left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from resonance_cave.corral.model import Cells, Puzzle

MARGIN, HEADER, GAP = 14, 24, 8
_CAPTION = 6
_LARGEST_SQUARE = 14
_ANSWER_SCALE = 0.7


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


@dataclass(frozen=True, slots=True)
class Entry:
    puzzle: Puzzle
    caption: str = ""
    answer: Cells | None = None


@dataclass(frozen=True, slots=True)
class Wording:
    title: str
    rules: tuple[str, ...]
    answers: str


class Line(NamedTuple):
    """`y` is the baseline."""

    x: float
    y: float
    size: float
    text: str
    bold: bool = False


class Grid(NamedTuple):
    puzzle: Puzzle
    rock: Cells
    left: float
    top: float
    square: float
    caption: Line


class Area(NamedTuple):
    """The part of a page for grids."""

    page_width: float
    top: float
    bottom: float


def heading(title: str, rules: Sequence[str]) -> list[Line]:
    lines = (Line(MARGIN, MARGIN + 11 + 4.2 * row, 3, rule) for row, rule in enumerate(rules))
    return [Line(MARGIN, MARGIN + 5, 7, title, bold=True), *lines]


def arrange(entries: Sequence[Entry], area: Area, with_answers: bool) -> list[Grid]:
    """Lay the grids out in the number of columns that makes their squares largest."""
    scale = _ANSWER_SCALE if with_answers else 1
    gap, caption = GAP * scale / (2 if with_answers else 1), _CAPTION * scale
    across, down = area.page_width - 2 * MARGIN, area.bottom - area.top

    def box(columns: int) -> tuple[float, float]:
        return (across + gap) / columns, (down + gap) / ceil(len(entries) / columns)

    def side(puzzle: Puzzle, columns: int) -> float:
        width, height = box(columns)
        fitting = min((width - gap) / puzzle.width, (height - gap - caption) / puzzle.height)
        return min(fitting, _LARGEST_SQUARE * scale)

    columns = max(range(1, len(entries) + 1), key=lambda n: min(side(e.puzzle, n) for e in entries))
    width, height = box(columns)
    grids = []
    for index, entry in enumerate(entries):
        square = side(entry.puzzle, columns)
        x = MARGIN + index % columns * width + (width - gap - square * entry.puzzle.width) / 2
        y = area.top + index // columns * height + caption
        size = min(3.4 * scale, 1.6 * (width - gap) / max(1, len(entry.caption)))
        rock = entry.answer if with_answers and entry.answer else frozenset()
        words = Line(x, y - 2 * scale, size, entry.caption)
        grids.append(Grid(entry.puzzle, rock, x, y, square, words))
    return grids


def pages(entries: Sequence[Entry], area: Area, with_answers: bool) -> Iterator[list[Grid]]:
    """As many on each as leave a square room for a pencil or, in an answer, for its number."""
    most, smallest = (12, 4) if with_answers else (6, 8)
    while entries:
        for count in range(min(most, len(entries)), 0, -1):
            grids = arrange(entries[:count], area, with_answers)
            if min(grid.square for grid in grids) >= smallest:
                break
        yield grids
        entries = entries[count:]
