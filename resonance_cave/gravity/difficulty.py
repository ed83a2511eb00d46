"""How much a player must see to win a level. Walking counts for nothing.

docs/endless.md explains the measure and shows where the campaign falls on it.
"""

from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.gravity.checks import Mechanic, needed_mechanics
from resonance_cave.gravity.events import Dug, Fell, Pushed
from resonance_cave.gravity.model import Cell, Level, Move, Status
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.story import Beat, rock_paths

MOST_TRAPS = 6
_MOST_PREPARATIONS = 3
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
    traps: int  # moves just off the shortest win that leave the figure alive, and no win

    @property
    def points(self) -> int:
        return 2 * (self.turns + self.preparations + self.needs) + self.traps


def grade(level: Level, story: list[Beat], prober: Prober) -> Grade:
    """`story` tells a shortest win."""
    return Grade(
        count_turns(story),
        count_preparations(story),
        count_needs(level, prober),
        count_traps(level, story, prober),
    )


def count_turns(story: list[Beat]) -> int:
    shoves = 0
    held: tuple[Cell, Move] | None = None  # the last rock pushed, wherever it is now
    for _, move, _, events in story:
        if isinstance(push := events[0], Pushed):
            shoves += held != (push.rock.cell, move)
            held = push.end, move
        for event in events:
            if held and isinstance(event, Fell) and event.rock.cell == held[0]:
                held = event.end, held[1]
    return max(shoves - 1, 0)


def count_preparations(story: list[Beat]) -> int:
    dug = {beat.events[0].cell for beat in story if isinstance(beat.events[0], Dug)}
    cleared = dug & rock_paths(story)
    stretches = sum((x - 1, y) not in cleared and (x, y - 1) not in cleared for x, y in cleared)
    return min(stretches, _MOST_PREPARATIONS)


def count_needs(level: Level, prober: Prober) -> int:
    return sum(need not in _USUAL_NEEDS for need in needed_mechanics(level, prober))


def count_traps(level: Level, story: list[Beat], prober: Prober) -> int:
    """A push counts once for each cell and direction, and a dig once for each cell."""
    traps: set[tuple[Cell, int]] = set()
    for state, right_move, _, _ in story:
        rocks = {rock.cell for rock in state.rocks}
        for move in (Move.LEFT, Move.RIGHT, Move.DIG_LEFT, Move.DIG_RIGHT):
            x, y = cell = move.beyond(state.player)
            trap = cell, 0 if move.digs else move.dx
            moves_a_rock = ((x, y - 1) if move.digs else cell) in rocks
            if not moves_a_rock or move is right_move or trap in traps:
                continue
            after, _ = step(level, state, move)
            if after is state or after.status is not Status.PLAYING:
                continue
            if prober.impossible(level, after):
                traps.add(trap)
                if len(traps) == MOST_TRAPS:
                    return MOST_TRAPS
    return len(traps)
