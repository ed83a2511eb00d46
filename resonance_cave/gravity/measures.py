"""How tight a level is: how much of its win moves rocks, and whether all its earth has a part."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from resonance_cave.gravity.depth import Depth, depth_of
from resonance_cave.gravity.difficulty import grade
from resonance_cave.gravity.events import Collected, RockMoved
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import Moves
from resonance_cave.gravity.story import Beat, tell

# The campaign on the scale of `difficulty.py`. A test grades the levels, and holds this to them.
CAMPAIGN_POINTS = (0, 2, 6, 1, 4, 6, 4, 8, 7, 6, 20, 20, 24, 24, 29, 28, 24, 29)


class Pace(NamedTuple):
    moves: int
    rock_moves: int
    longest_walk: int  # moves in a row that neither move a rock nor take a crystal

    @property
    def share(self) -> float:
        return self.rock_moves / max(1, self.moves)


class Measures(NamedTuple):
    """`points` and `scenery` hold only what was proved; with `complete`, that is all there is."""

    pace: Pace
    points: int
    scenery: tuple[Cell, ...]
    complete: bool
    depth: Depth | None = None  # None past its budget
    is_linked: bool = False

    @property
    def campaign_peer(self) -> int:
        """The number of the campaign level that is nearest in difficulty."""
        gaps = [abs(points - self.points) for points in CAMPAIGN_POINTS]
        return gaps.index(min(gaps)) + 1


def measure(level: Level, shortest: Moves, prober: Prober) -> Measures:
    story = tell(level, start(level), shortest)
    points = grade(level, story, prober).points
    idle_earth = tuple(scenery(level, len(shortest), prober))
    depth = depth_of(level, prober.watch)
    return Measures(pace_of(story), points, idle_earth, prober.complete, depth, bool(level.linked))


def moves_a_rock(beat: Beat) -> bool:
    return any(isinstance(event, RockMoved) for event in beat.events)


def walks(story: list[Beat]) -> list[int]:
    """The length of each run of moves that neither move a rock nor take a crystal."""
    eventful = (any(isinstance(e, RockMoved | Collected) for e in beat.events) for beat in story)
    return [len(list(run)) for happens, run in groupby(eventful) if not happens]


def pace_of(story: list[Beat]) -> Pace:
    return Pace(len(story), sum(map(moves_a_rock, story)), max(walks(story), default=0))


def scenery(level: Level, optimum: int, prober: Prober) -> Iterator[Cell]:
    """Each cell of earth that could be tunnel, with the same optimum."""
    for cell in sorted(level.earth):
        if prober.has_optimum(replace(level, earth=level.earth - {cell}), optimum):
            yield cell
