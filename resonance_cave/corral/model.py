"""Puzzles and pencil marks. Cells are (x, y) from 0 at the top left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property
from typing import Protocol

Cell = tuple[int, int]
Cells = frozenset[Cell]

MIN_SIDE = 3
MAX_SIDE = 30
MAX_NUMBER = 255  # The most that an address can spell in two hex digits.
QUESTION = -1  # The clue `?`: cave, with an unknown count.


class Pulse(Protocol):
    """Called often by long work, with its progress from 0 to 1. Raise from it to stop the work."""

    def __call__(self, progress: float | None = None, /) -> None: ...


def no_pulse(progress: float | None = None, /) -> None:
    """For callers that neither watch nor cancel."""


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Direction(Enum):
    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)


class Mark(StrEnum):
    CLEAR = "clear"
    ROCK = "rock"
    CAVE = "cave"


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (cell[1], cell[0]))


def clue_label(clue: int) -> str:
    return "?" if clue == QUESTION else str(clue)


def is_allowed_size(width: int, height: int) -> bool:
    return MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE


@dataclass(frozen=True)
class Puzzle:
    """`squares` runs row by row, and holds a number, QUESTION, or None for a blank."""

    width: int
    height: int
    squares: tuple[int | None, ...]

    def __post_init__(self) -> None:
        if not is_allowed_size(self.width, self.height):
            raise ValueError(f"a side must be from {MIN_SIDE} to {MAX_SIDE} squares")
        if len(self.squares) != self.width * self.height:
            raise ValueError("the squares do not fill the grid")
        if not all(clue is None or QUESTION <= clue <= MAX_NUMBER for clue in self.squares):
            raise ValueError(f"a number must be from 0 to {MAX_NUMBER}")

    @classmethod
    def of(cls, width: int, height: int, clues: Mapping[Cell, int | None]) -> "Puzzle":
        """Clues that lie outside the grid are left out, so this also resizes."""
        squares = (clues.get((x, y)) for y in range(height) for x in range(width))
        return cls(width, height, tuple(squares))

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple((x, y) for y in range(self.height) for x in range(self.width))

    @cached_property
    def clues(self) -> Mapping[Cell, int]:
        """In reading order."""
        pairs = zip(self.cells, self.squares, strict=True)
        return {cell: clue for cell, clue in pairs if clue is not None}

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def with_clue(self, cell: Cell, clue: int | None) -> "Puzzle":
        return Puzzle.of(self.width, self.height, {**self.clues, cell: clue})


@dataclass(frozen=True, slots=True)
class Marks:
    """What has been pencilled in. A number is cave already, and carries no mark."""

    rock: Cells = frozenset()
    cave: Cells = frozenset()

    def at(self, cell: Cell) -> Mark:
        return Mark.ROCK if cell in self.rock else Mark.CAVE if cell in self.cave else Mark.CLEAR

    def painted(self, puzzle: Puzzle, cells: Iterable[Cell], mark: Mark) -> "Marks":
        """These marks with `mark` on `cells`, skipping numbers and cells outside the grid."""
        blanks = {cell for cell in cells if puzzle.contains(cell) and cell not in puzzle.clues}
        return Marks(
            self.rock | blanks if mark is Mark.ROCK else self.rock - blanks,
            self.cave | blanks if mark is Mark.CAVE else self.cave - blanks,
        )

    @classmethod
    def of_answer(cls, puzzle: Puzzle, rock: Cells) -> "Marks":
        """A full grid. An answer is given everywhere as its set of rock squares."""
        return cls(rock, frozenset(puzzle.cells) - rock - set(puzzle.clues))


NO_MARKS = Marks()


@dataclass(frozen=True, slots=True)
class Position:
    """A puzzle in hand."""

    puzzle: Puzzle
    marks: Marks = NO_MARKS
    difficulty: Difficulty | None = None
