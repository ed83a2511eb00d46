"""The waves of the shortest search, and the way back along them to the moves of a win."""

from dataclasses import dataclass
from typing import NamedTuple

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.bitboard import Bitboard, Landing
from resonance_cave.gravity.solver.masks import Mask, Spot, first
from resonance_cave.gravity.solver.terms import Moves
from resonance_cave.gravity.solver.worlds import World


@dataclass(slots=True)
class Deed:
    """A move that is no walk: a push from `stand`, or a dig of `dug`."""

    stand: Spot
    dug: Spot
    landing: Landing | None  # if rocks moved


@dataclass(slots=True, eq=False)
class Wave:
    """The cells of `world` where the miner may be after `moves`, one move on from `before`."""

    world: World
    cells: Mask
    moves: int
    before: "Wave | None"
    deed: Deed | None = None


class Trail(NamedTuple):
    """Moves that win, unless they `misused` some loose cells: had them both ways."""

    moves: Moves
    misused: Mask
    cells: Mask  # all that the miner entered or dug


_WALK = Deed(0, 0, None)


def retrace(board: Bitboard, wave: Wave) -> Trail:
    """From the last wave of a win, which is one cell."""
    moves: list[Move] = []
    effects: list[tuple[Spot, Landing | None]] = []
    spot = wave.cells
    while wave.before:
        deed = wave.deed or _WALK
        effects.append((deed.dug or spot, deed.landing))
        if deed.dug:
            moves.append(board.dig_between(spot, deed.dug))
        else:
            start = deed.stand or first(board.around(spot) & wave.before.cells)
            moves.append(board.step_between(start, spot))
            spot = start
        wave = wave.before

    cleared, misused = board.miner, 0
    for cell, landing in reversed(effects):
        cleared |= cell
        if landing:
            misused |= (landing.entered & board.earth & ~cleared) | (landing.earth & cleared)
    return Trail(tuple(reversed(moves)), misused, cleared)
