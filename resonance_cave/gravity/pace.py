"""How tight a level is: how much of its win moves rocks, and whether all its earth has a part."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from resonance_cave.gravity.events import Collected, RockMoved
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.story import Beat


class Pace(NamedTuple):
    moves: int
    rock_moves: int
    longest_walk: int  # moves in a row that neither move a rock nor take a crystal

    @property
    def share(self) -> float:
        return self.rock_moves / max(1, self.moves)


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
