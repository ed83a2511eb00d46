"""What a move did, in the order that it happened."""

from dataclasses import dataclass

from resonance_cave.gravity.model import Cell, Rock


@dataclass(frozen=True, slots=True)
class Walked:
    start: Cell
    end: Cell


@dataclass(frozen=True, slots=True)
class Dug:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Pushed:
    """`rock` is where it stood. The gripped rock comes first, then its partner."""

    rock: Rock
    end: Cell


@dataclass(frozen=True, slots=True)
class Fell:
    """`rock` is where the fall began. In a column, the lowest rock comes first."""

    rock: Rock
    end: Cell


@dataclass(frozen=True, slots=True)
class Blocked:
    """An invalid move: every cell in the way, and the rocks that would have moved."""

    obstacles: tuple[Cell, ...]
    rocks: tuple[Rock, ...] = ()


@dataclass(frozen=True, slots=True)
class Collected:
    cell: Cell


@dataclass(frozen=True, slots=True)
class ExitLit:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Crushed:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Won:
    cell: Cell


Event = Walked | Dug | Pushed | Fell | Blocked | Collected | ExitLit | Crushed | Won
