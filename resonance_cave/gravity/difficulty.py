"""How much a player must see to win a level. Walking counts for nothing.

docs/endless.md explains the measure and shows where the campaign falls on it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from resonance_cave.gravity.checks import Mechanic, needed_mechanics
from resonance_cave.gravity.events import Dug
from resonance_cave.gravity.model import STEPS, Cell, Level, Move, State, Status
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import is_lit, step
from resonance_cave.gravity.story import Beat, grips, rock_paths

MOST_PREPARATIONS = 2
MOST_TRAPS = 6
TEMPTING_WALK = 2
_USUAL_NEEDS = (Mechanic.PUSH, Mechanic.RESONANCE_PUSH)


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Grade:
    turns: int  # changes of grip or direction in the shortest win
    preparations: int  # stretches of earth that it removes for a rock to enter
    needs: int  # mechanics that no win can do without, besides pushing
    traps: int  # moves beside the shortest win that leave the miner alive, and no win

    @property
    def points(self) -> int:
        return 2 * (self.turns + self.preparations + self.needs) + self.traps


def grade(level: Level, story: list[Beat], prober: Prober) -> Grade:
    """`story` tells a shortest win."""
    return Grade(
        count_turns(story),
        count_preparations(story),
        count_needs(level, story, prober),
        count_traps(level, story, prober),
    )


def count_turns(story: list[Beat]) -> int:
    return sum(push != next_push for push, next_push in pairwise(grips(story)))


def count_preparations(story: list[Beat]) -> int:
    dug = {beat.events[0].cell for beat in story if isinstance(beat.events[0], Dug)}
    cleared = dug & rock_paths(story)
    stretches = sum((x - 1, y) not in cleared and (x, y - 1) not in cleared for x, y in cleared)
    return min(stretches, MOST_PREPARATIONS)


def count_needs(level: Level, story: list[Beat], prober: Prober) -> int:
    return len(needed_mechanics(level, story, prober, besides=_USUAL_NEEDS))


def count_traps(level: Level, story: list[Beat], prober: Prober) -> int:
    """A push counts once for each cell and direction, and a dig once for each cell."""
    traps: set[tuple[Cell, int]] = set()
    tried = set()
    for beat in story:
        for state, move in _temptations(level, beat.before):
            trap = move.beyond(state.player), 0 if move.digs else move.dx
            attempt = state.rocks, state.player, move
            if trap in traps or attempt in tried:
                continue
            tried.add(attempt)
            after, _ = step(level, state, move)
            if after is state or after.status is not Status.PLAYING:
                continue
            if prober.impossible(level, after):
                traps.add(trap)
                if len(traps) == MOST_TRAPS:
                    return MOST_TRAPS
    return len(traps)


def _temptations(level: Level, state: State) -> Iterator[tuple[State, Move]]:
    """Each try at pushing a rock, or digging what holds it, within a short open walk."""
    rocks = {rock.cell for rock in state.rocks}
    near, closed = {state.player}, rocks | state.earth
    if level.linked and is_lit(level, state, state.chamber):
        closed.add(level.exits[state.chamber])
    for _ in range(TEMPTING_WALK):
        beside = {move.beyond(cell) for cell in near for move in STEPS} - closed
        near |= {cell for cell in beside if not level.is_wall(cell)}
    for rock in state.rocks:
        x, y = rock.cell
        prop = y - 1 if rock.rising else y + 1
        for push, dig in ((Move.LEFT, Move.DIG_LEFT), (Move.RIGHT, Move.DIG_RIGHT)):
            for move, stand in ((push, (x - push.dx, y)), (dig, (x - push.dx, prop))):
                if stand in near:
                    yield replace(state, player=stand), move
