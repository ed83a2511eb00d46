"""Levels, positions and moves. Cells are (x, y) from 0 at the top left."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

Cell = tuple[int, int]

RUNES = "abcdef"
MAX_SIDE = 128

_OPPOSITE_LETTERS = str.maketrans("udlrUDLR", "durlDURL")


class Move(Enum):
    """A step or push (lower case), or a dig in place (upper case)."""

    UP = "u"
    DOWN = "d"
    LEFT = "l"
    RIGHT = "r"
    DIG_UP = "U"
    DIG_DOWN = "D"
    DIG_LEFT = "L"
    DIG_RIGHT = "R"

    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.digs = letter.isupper()
        self.dx, self.dy = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}[letter.lower()]

    def beyond(self, cell: Cell) -> Cell:
        """The neighbour of `cell` in this move's direction."""
        return cell[0] + self.dx, cell[1] + self.dy

    @property
    def opposite(self) -> "Move":
        return Move(self.letter.translate(_OPPOSITE_LETTERS))


STEPS = (Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT)


class Rock(NamedTuple):
    x: int
    y: int
    rune: str = ""

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Level:
    """A cave as it was painted: `rocks` is sorted, and may still float.

    `mirrored` holds the cells of the mirrored rocks, and `rising` those of the pumice.
    """

    width: int
    height: int
    walls: frozenset[Cell]
    earth: frozenset[Cell]
    rocks: tuple[Rock, ...]
    crystals: frozenset[Cell]
    exit: Cell
    player: Cell
    title: str = ""
    goal: str = ""
    tutorial: str = ""
    hints: tuple[str, ...] = ()
    par: int | None = None
    id: str = ""
    mirrored: frozenset[Cell] = frozenset()
    rising: frozenset[Cell] = frozenset()

    def is_wall(self, cell: Cell) -> bool:
        return cell in self.walls or not (0 <= cell[0] < self.width and 0 <= cell[1] < self.height)


@dataclass(frozen=True, slots=True)
class State:
    """Everything that a move can change. `rocks` is sorted, so equal positions compare equal.

    `mirrored` and `rising` hold the cells where those rocks are now.
    """

    player: Cell
    rocks: tuple[Rock, ...]
    crystals: frozenset[Cell]
    earth: frozenset[Cell]
    moves: int = 0
    status: Status = Status.PLAYING
    mirrored: frozenset[Cell] = frozenset()
    rising: frozenset[Cell] = frozenset()

    @property
    def exit_lit(self) -> bool:
        return not self.crystals
