"""What a search is asked, what it may spend, and what it answers."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from enum import StrEnum

from resonance_cave.gravity.events import Event
from resonance_cave.gravity.model import Cell, Move, State

Moves = tuple[Move, ...]


class Verdict(StrEnum):
    OPTIMAL = "optimal"
    SOLVABLE = "solvable"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Limit(StrEnum):
    """What ended a search before it had its answer."""

    WORK = "work"
    MEMORY = "memory"
    STOPPED = "stopped"  # by the watch


@dataclass(frozen=True, slots=True)
class Restrictions:
    """Rules taken away, to prove that a level needs them.

    `unpushed` holds runes whose rocks may not be pushed. `ungripped` holds the cells of rocks,
    in the position searched from, that the miner may never push wherever they go; their partners
    still move them. `resonance_only` is the one direction in which the miner may push a
    resonance rock, whichever way its partners then go. `unmoved` holds the cells of rocks that
    may not move at all. In those of `unfilled`, no rock may come to rest before the winning move.
    """

    no_push: bool = False
    no_dig: bool = False
    no_resonance_push: bool = False
    uncoupled: bool = False
    unpushed: str = ""
    ungripped: tuple[Cell, ...] = ()
    resonance_only: Move | None = None
    unmoved: tuple[Cell, ...] = ()
    unfilled: tuple[Cell, ...] = ()

    def applied_to(self, state: State) -> State:
        """The position as `step` should see it: uncoupled, it has no runes and so no mirrors."""
        if not self.uncoupled:
            return state
        return replace(state, rocks=tuple(rock.without_rune() for rock in state.rocks))


ALL_RULES = Restrictions()


@dataclass(frozen=True, slots=True)
class Budget:
    """`work` is counted, not timed, so it ends a search at the same point on every machine.

    A unit is roughly a microsecond. `memory` is in bytes, estimated from what is stored;
    the default keeps the process under 1 GB.
    """

    work: int | None = 30_000_000
    memory: int = 750_000_000


@dataclass(frozen=True, slots=True)
class Progress:
    """No win is shorter than `at_least`; `best` is the length of the best one so far."""

    work: int
    at_least: int
    best: int | None


@dataclass(frozen=True, slots=True)
class Result:
    """`moves` is the best win found, and none is shorter than `at_least`.

    `limit` is what made the search give up; it is None when the question was answered.
    """

    verdict: Verdict
    moves: Moves | None = None
    work: int = 0
    at_least: int = 0
    limit: Limit | None = None

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def solved(self) -> bool:
        return self.moves is not None

    @property
    def impossible(self) -> bool:
        return self.verdict is Verdict.IMPOSSIBLE


# Called every few milliseconds. True stops the search, which answers with what it has.
Watch = Callable[[Progress], bool]

# Given (before, move, after, events) of a valid move; true forbids that move.
Forbid = Callable[[State, Move, State, tuple[Event, ...]], bool]

# A search yields whenever its meter reaches `pause`, and returns a win, or None if there is none.
Search = Generator[None, None, Moves | None]


class Meter:
    """What the searches of one question have spent and learnt."""

    __slots__ = ("at_least", "best", "memory", "passing_memory", "pause", "work")

    def __init__(self) -> None:
        self.work = self.memory = self.pause = self.at_least = 0
        self.passing_memory = 0  # what the shortest search lets go when it starts again
        self.best: Moves | None = None

    def offer(self, win: Moves) -> None:
        if self.best is None or len(win) <= len(self.best):
            self.best = win

    def limit_passed(self, budget: Budget) -> Limit | None:
        if self.memory + self.passing_memory > budget.memory:
            return Limit.MEMORY
        return Limit.WORK if budget.work is not None and self.work > budget.work else None
