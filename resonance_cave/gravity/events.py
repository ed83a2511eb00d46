"""What a move did, in the order that it happened."""

from collections.abc import Sequence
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
    """`rock` is where it stood. The gripped rock comes first, then its partners."""

    rock: Rock
    end: Cell


@dataclass(frozen=True, slots=True)
class Fell:
    """`rock` is where the fall began. In a column, the lowest rock comes first."""

    rock: Rock
    end: Cell


@dataclass(frozen=True, slots=True)
class Rose:
    """`rock` is where the pumice began to rise. It comes after every fall, the highest first."""

    rock: Rock
    end: Cell


@dataclass(frozen=True, slots=True)
class Blocked:
    """An invalid move: every cell in the way, and the rocks that would have moved.

    A cell that two rocks aim at is in the way too.
    """

    obstacles: tuple[Cell, ...]
    rocks: tuple[Rock, ...] = ()


@dataclass(frozen=True, slots=True)
class Collected:
    cell: Cell


@dataclass(frozen=True, slots=True)
class ExitLit:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Left:
    """The miner is gone through this exit, before any rock falls or rises."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Arrived:
    """At the next chamber's start, once rocks have settled. If one lies there, he is crushed."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Crushed:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Won:
    cell: Cell


RockMoved = Pushed | Fell | Rose
Event = Walked | Dug | RockMoved | Blocked | Collected | ExitLit | Left | Arrived | Crushed | Won


def cells_entered(event: RockMoved) -> list[Cell]:
    """The cells that a rock moved into, in order.

    >>> cells_entered(Rose(Rock(4, 3), (4, 1)))
    [(4, 2), (4, 1)]
    """
    x, end = event.end
    dy = 1 if end > event.rock.y else -1
    return [(x, y) for y in range(event.rock.y + dy, end, dy)] + [event.end]


def fatal_drift(events: Sequence[Event]) -> Fell | Rose | None:
    """The fall or rise that crushed the miner in this move, if one did."""
    if not (events and isinstance(crush := events[-1], Crushed)):
        return None
    if Arrived(crush.cell) in events:  # The rock was there first.
        return None
    drifts = (event for event in events if isinstance(event, Fell | Rose))
    return next(drift for drift in drifts if crush.cell in cells_entered(drift))
