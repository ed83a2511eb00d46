"""Levels, positions and moves. Cells are (x, y) from 0 at the top left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

Cell = tuple[int, int]

RUNES = "abcdef"
MAX_SIDE = 128
MAX_CHAMBERS = 3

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
    """Rocks of one rune are partners. Only a rock with a rune may be mirrored."""

    x: int
    y: int
    rune: str = ""
    mirrored: bool = False
    rising: bool = False  # pumice

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    def at(self, cell: Cell) -> "Rock":
        """The same rock in another cell."""
        return Rock._make(cell + self[2:])

    def without_rune(self) -> "Rock":
        """Pumice stays pumice, but a rock with no partner has nothing to mirror."""
        return self._replace(rune="", mirrored=False)


def mirrored_cells(rocks: Iterable[Rock]) -> list[Cell]:
    return [rock.cell for rock in rocks if rock.mirrored]


def rising_cells(rocks: Iterable[Rock]) -> list[Cell]:
    return [rock.cell for rock in rocks if rock.rising]


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class ClaimKind(StrEnum):
    MUST_MOVE = "must_move"  # the rock that starts here leaves its cell
    MUST_FILL = "must_fill"  # some rock is at rest here after some move
    MUST_DIG = "must_dig"  # this earth is removed


class Claim(NamedTuple):
    """What the designer says that every win does."""

    kind: ClaimKind
    cell: Cell


class Chamber(NamedTuple):
    """A space with one miner and one exit. `cells` has its earth and rocks too, but no wall."""

    start: Cell
    exit: Cell
    cells: frozenset[Cell]


@dataclass(frozen=True, slots=True)
class Level:
    """A cave as it was painted: `rocks` is sorted, and may still float.

    `claims` and `win` are the designer's own. `win` is the letters of one that they played,
    perhaps in an earlier form of the cave.

    `linked` is empty unless there are several chambers. Then `player` is the first one's start,
    and `exit` is the last one's, which wins.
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
    claims: tuple[Claim, ...] = ()
    win: str = ""
    linked: tuple[Chamber, ...] = ()

    @property
    def chambers(self) -> tuple[Chamber, ...]:
        """In the order of play. An ordinary level is one chamber, with every cell but its walls."""
        return self.linked or (
            Chamber(self.player, self.exit, _open_cells(self.width, self.height, self.walls)),
        )

    @property
    def starts(self) -> list[Cell]:
        return [chamber.start for chamber in self.linked] or [self.player]

    @property
    def exits(self) -> list[Cell]:
        return [chamber.exit for chamber in self.linked] or [self.exit]

    def chamber_at(self, cell: Cell) -> int | None:
        """The index of the chamber that holds `cell`, if one does."""
        return next((n for n, chamber in enumerate(self.chambers) if cell in chamber.cells), None)

    def for_players(self) -> "Level":
        """Without what would give its idea away."""
        return replace(self, claims=(), win="")

    def is_wall(self, cell: Cell) -> bool:
        return cell in self.walls or not (0 <= cell[0] < self.width and 0 <= cell[1] < self.height)


@lru_cache(maxsize=8)
def _open_cells(width: int, height: int, walls: frozenset[Cell]) -> frozenset[Cell]:
    return frozenset(product(range(width), range(height))) - walls


@dataclass(frozen=True, slots=True)
class State:
    """Everything that a move can change. `rocks` is sorted, so equal positions compare equal."""

    player: Cell
    rocks: tuple[Rock, ...]
    crystals: frozenset[Cell]
    earth: frozenset[Cell]
    moves: int = 0
    status: Status = Status.PLAYING
    chamber: int = 0  # the miner's, as an index into `Level.chambers`

    @property
    def exit_lit(self) -> bool:
        """Whether every crystal is taken. For one chamber of several, see `rules.is_lit`."""
        return not self.crystals
