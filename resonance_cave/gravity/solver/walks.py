"""Turns a plan of pushes and digs into moves, by filling in the walks between them."""

from collections.abc import Generator
from typing import NamedTuple

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.bitboard import Bitboard, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot, first
from resonance_cave.gravity.solver.terms import Meter, Moves


class Change(NamedTuple):
    """A push, dig or step from `stand` into `target`."""

    before: "Stage"
    stand: Spot
    target: Spot
    entered: Mask  # cells that rocks moved through, so they must have been dug
    ledges: Mask  # loose cells that stopped a rock, so they must not


class Stage(NamedTuple):
    """A position of a plan, in which the miner has the run of `region`."""

    layout: Layout
    earth: Mask
    crystals: Mask
    region: Mask
    depth: int
    change: Change | None  # the one that led here


class Trial(NamedTuple):
    """The moves of a plan. They win unless it `misused` some loose cells: had them both ways."""

    moves: Moves
    misused: Mask


class _Leg(NamedTuple):
    """The walk within one stage."""

    region: Mask
    keep: Mask  # earth that it must leave alone
    clear: Mask  # earth that it is the last chance to dig
    change: Change | None  # what it ends with; the last leg ends on the exit


def carry_out(board: Bitboard, meter: Meter, last: Stage) -> Generator[None, None, Trial]:
    """Try the plan that ends in `last`."""
    walker = _Walker(board, meter)
    for leg in _legs(last):
        misused = yield from walker.walk(leg)
        if leg.change and not misused:
            misused = leg.change.ledges & ~walker.earth
            walker.make(leg.change)
        if misused:
            return Trial((), misused)
    return Trial(tuple(walker.moves), 0)


def _legs(stage: Stage) -> list[_Leg]:
    """Worked out backwards, since each serves the changes after it."""
    legs = [_Leg(stage.region, 0, 0, None)]
    keep = clear = 0
    while change := stage.change:
        keep |= change.ledges
        clear = ((clear & ~stage.region) | change.entered) & ~change.target
        stage = change.before
        legs.append(_Leg(stage.region, keep, clear & stage.region, change))
    return legs[::-1]


class _Walker:
    def __init__(self, board: Bitboard, meter: Meter) -> None:
        self._board = board
        self._meter = meter
        self._spot = board.miner
        self._crystals = board.crystals
        self.earth = board.earth
        self.moves: list[Move] = []

    def walk(self, leg: _Leg) -> Generator[None, None, Mask]:
        """Run the leg's errands and go to its end. Returns the kept earth that bars the way."""
        end = leg.change.stand if leg.change else self._board.exit
        while True:
            if self._meter.work >= self._meter.pause:
                yield
            errands = (self._crystals & leg.region) | (self.earth & leg.clear)
            kept = leg.keep & self.earth
            route = self._route(errands or end, leg.region & ~kept)
            if route is None:
                return sum(self._route(errands or end, leg.region) or ()) & kept
            for spot in route:
                self._enter(spot)
            if not errands:
                return 0

    def make(self, change: Change) -> None:
        layout, target = change.before.layout, change.target
        if target & self._board.props(layout) & ~layout:
            self.moves.append(self._board.dig_between(self._spot, target))
            self.earth &= ~target
        else:
            self._enter(target)
            self._spot = self._board.arrival(target, self._crystals)

    def _route(self, goals: Mask, floor: Mask) -> list[Spot] | None:
        """The cells of a shortest way to the nearest of `goals`."""
        board = self._board
        rings, floor = [self._spot], floor & ~self._spot
        while not rings[-1] & goals:
            self._meter.work += board.effort
            ring = board.around(rings[-1]) & floor
            if not ring:
                return None
            floor ^= ring
            rings.append(ring)
        route = []
        for ring in reversed(rings[1:]):
            route.append(spot := first(ring & goals))
            goals = board.around(spot)
        return route[::-1]

    def _enter(self, spot: Spot) -> None:
        self.moves.append(self._board.step_between(self._spot, spot))
        self._spot = spot
        self.earth &= ~spot
        self._crystals &= ~spot
