"""Turns a plan of pushes and digs into moves, by filling in the walks between them."""

from collections.abc import Generator
from typing import NamedTuple, Optional

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.board import Board, Layout, Mask, Spot
from resonance_cave.gravity.solver.terms import Meter, Moves


class Stage(NamedTuple):
    """A position of a plan, and the push or dig from `stand` into `target` that led to it."""

    before: Optional["Stage"]
    stand: Spot
    target: Spot
    entered: Mask  # cells that rocks moved through, so they must have been dug
    supports: Mask  # loose cells that rocks landed on, so they must not
    layout: Layout
    earth: Mask
    crystals: Mask
    region: Mask


class _Walker:
    def __init__(self, board: Board, meter: Meter) -> None:
        self._board = board
        self._meter = meter
        self.spot = board.player
        self.earth = board.earth
        self.crystals = board.crystals
        self.moves: list[Move] = []

    def route(self, goals: Mask, floor: Mask) -> list[Spot] | None:
        """The cells of a shortest way to the nearest of `goals`."""
        board = self._board
        rings, floor = [self.spot], floor & ~self.spot
        while not rings[-1] & goals:
            self._meter.work += board.effort
            ring = board.around(rings[-1]) & floor
            if not ring:
                return None
            floor ^= ring
            rings.append(ring)
        route = []
        for ring in reversed(rings[1:]):
            choices = ring & goals
            route.append(spot := choices & -choices)
            goals = board.around(spot)
        return route[::-1]

    def enter(self, spot: Spot) -> None:
        self.moves.append(self._board.move_between(self.spot, spot))
        self.spot = spot
        self.earth &= ~spot
        self.crystals &= ~spot

    def dig(self, spot: Spot) -> None:
        self.moves.append(self._board.move_between(self.spot, spot, dig=True))
        self.earth &= ~spot


def carry_out(board: Board, meter: Meter, last: Stage) -> Generator[None, None, Moves | Mask]:
    """The moves of the plan that ends in `last`, or the loose cells on which it fails."""
    # Backwards: what each stage must leave alone, and what it is the last chance to dig.
    legs: list[tuple[Stage, Stage | None, Mask, Mask]] = []
    stage: Stage | None = last
    following, keep, clear = None, 0, 0
    while stage is not None:
        legs.append((stage, following, keep, clear & stage.region))
        clear = clear & ~stage.region & ~stage.target | stage.entered & ~stage.target
        keep |= stage.supports
        following, stage = stage, stage.before

    walker = _Walker(board, meter)
    for stage, following, keep, clear in reversed(legs):
        end = following.stand if following else board.exit
        while True:
            if meter.work >= meter.pause:
                yield
            errands = walker.crystals & stage.region | walker.earth & clear
            route = walker.route(errands or end, stage.region & ~(keep & walker.earth))
            if route is None:
                return sum(walker.route(errands or end, stage.region) or ()) & keep & walker.earth
            for spot in route:
                walker.enter(spot)
            if not errands:
                break
        if following:
            if spoilt := following.supports & ~walker.earth:
                return spoilt
            if following.target & stage.layout or not following.target >> 1 & stage.layout:
                walker.enter(following.target)
            else:
                walker.dig(following.target)
    return tuple(walker.moves)
