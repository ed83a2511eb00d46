"""A* on the crystal tour, moving every walk in a world at once.

Within one world a wave of cells spreads by a few shifts a move, and only the part of it that can
still make the current bound goes on; the rest waits for a later bound. A new world is made only
when a wave within the bound enters earth, a crystal or a rock, digs, or leaves a chamber.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.bitboard import Bitboard, Landing
from resonance_cave.gravity.solver.horizon import Horizon
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots
from resonance_cave.gravity.solver.terms import Meter, Moves
from resonance_cave.gravity.solver.worlds import World, Worlds


@dataclass(slots=True)
class PushOrDig:
    """A move that is no walk: a push from `stand`, a dig of `dug`, or a way out by `left`."""

    stand: Spot
    dug: Spot
    landing: Landing | None  # if rocks moved
    left: Spot = 0


@dataclass(slots=True, eq=False)
class Wave:
    """The cells of `world` where the miner may be after `moves`, one move on from `before`."""

    world: World
    cells: Mask
    moves: int
    before: "Wave | None"
    act: PushOrDig | None = None


class Retraced(NamedTuple):
    """Moves that win, unless they `misused` some loose cells: had them both ways."""

    moves: Moves
    misused: Mask
    cells: Mask  # all that the miner entered or dug


_WALK = PushOrDig(0, 0, None)


class WaveSearch:
    """One search. No win is shorter than `bound`, and `won` is the last wave of a shortest."""

    def __init__(self, worlds: Worlds, meter: Meter, horizon: Horizon | None = None) -> None:
        self._board = worlds.board
        self._meter = meter
        self._horizon = horizon
        self.bound = 0
        self.won: Wave | None = None
        self._due: list[Wave] = []
        self._waiting: defaultdict[int, list[Wave]] = defaultdict(list)
        self._diggers: list[Wave] = []  # a dig gets no nearer, so it waits for the next bound
        board = self._board
        self._wave_work = 2 * board.effort
        self._wave_bytes = 70 + 2 * board.mask_bytes // 3
        if world := worlds.find(board.layout, board.earth, board.crystals, board.miner):
            self._waiting[0].append(Wave(world, board.miner, 0, None))

    def run(self) -> Iterator[None]:
        """Take one bound after another, pausing when the meter says so."""
        meter = self._meter
        while self._waiting or self._diggers:
            self.bound = self.bound + 1 if self._diggers else min(self._waiting)
            if self._horizon and self.bound > self._horizon.limit:
                return
            due = self._due = self._waiting.pop(self.bound, [])
            diggers, self._diggers = self._diggers, []
            while due or diggers:
                if due:
                    self._spread(due.pop())
                else:
                    self._dig(diggers.pop())
                if self.won:
                    return
                if meter.work >= meter.pause:
                    yield

    def _spread(self, wave: Wave) -> None:
        """Walk on for as long as some cell is new and within the bound."""
        world = wave.world
        cells, rings, stride = wave.cells & world.unseen, world.rings, self._board.stride
        ring, steps, outermost = self.bound - wave.moves + 1, 1, len(rings) - 1
        while cells:
            if ring <= outermost and (late := cells & ~rings[ring]):
                cells ^= late
                self._postpone(wave, late, ring)
            if stops := cells & world.stops:
                self._enter(wave, stops)
                cells ^= stops
            if not cells:
                break
            world.unseen ^= cells
            wave.cells = cells
            # `around`, written out: calling it here costs a twentieth of the whole search.
            cells = (cells << 1) | (cells >> 1) | (cells << stride) | (cells >> stride)
            if cells & world.diggable:
                self._diggers.append(wave)
            if cells := cells & world.unseen:
                wave = Wave(world, cells, wave.moves + 1, wave)
            ring -= 1
            steps += 1
        meter = self._meter
        meter.work += steps * self._wave_work
        meter.passing_memory += steps * self._wave_bytes

    def _postpone(self, wave: Wave, cells: Mask, ring: int) -> None:
        rings = wave.world.rings
        while not cells & rings[ring]:
            ring += 1
        self._waiting[wave.moves + ring - 1].append(
            Wave(wave.world, cells, wave.moves, wave.before, wave.act)
        )

    def _enter(self, wave: Wave, stops: Mask) -> None:
        """Go on into the worlds that a step into each of `stops` leads to."""
        world = wave.world
        for spot in spots(stops):
            if spot & world.arrangement.rocks:
                assert wave.before
                for stand in spots(self._board.beside(spot) & wave.before.cells):
                    self._push(wave.before, stand, spot)
            elif spot & (world.earth | world.crystals):
                self._take(wave, spot)
            elif spot & self._board.early:
                assert wave.before
                world.unseen ^= spot
                self._leave(wave.before, world, PushOrDig(0, 0, None, spot))
            else:
                self.won = Wave(world, spot, wave.moves, wave.before)

    def _take(self, wave: Wave, spot: Spot) -> None:
        self._meter.work += 2 * self._board.effort
        wave.world.unseen ^= spot
        world = wave.world.without(spot)
        if spot & world.unseen:
            self._arrive(Wave(world, spot, wave.moves, wave.before))

    def _push(self, wave: Wave, stand: Spot, grip: Spot) -> None:
        world, maker = wave.world, wave.world.arrangement.maker
        self._meter.work += 3 * self._board.effort
        crystals = world.crystals & ~grip
        for landing in world.push(stand, grip):
            if grip == self._board.exit and not crystals:
                self.won = Wave(world, grip, wave.moves + 1, wave, PushOrDig(stand, 0, landing))
            elif grip & self._board.early and grip & self._board.lit_links(crystals):
                self._leave(wave, world, PushOrDig(stand, 0, landing, grip))
            elif not landing.entered & grip:
                after = maker.find(landing.layout, landing.earth, crystals, grip)
                if after and grip & after.unseen:
                    push = PushOrDig(stand, 0, landing)
                    self._arrive(Wave(after, grip, wave.moves + 1, wave, push))

    def _leave(self, before: Wave, world: World, act: PushOrDig) -> None:
        """No rock can crush him on the way out, but one may lie where he arrives."""
        rest = act.landing or Landing(world.arrangement.layout, world.earth, 0)
        start = self._board.arrival(act.left, world.crystals)
        if not start & rest.layout:
            after = world.arrangement.maker.find(rest.layout, rest.earth, world.crystals, start)
            if after and start & after.unseen:
                self._due.append(Wave(after, start, before.moves + 1, before, act))

    def _arrive(self, wave: Wave) -> None:
        """In a new world, on one cell. Each crystal is a chance to forget what lies behind."""
        if self._horizon and wave.before and wave.cells & wave.before.world.crystals:
            narrowed = self._horizon.narrow(wave.world, wave.cells, wave.moves)
            if narrowed is None:
                return
            wave.world = narrowed
        self._due.append(wave)

    def _dig(self, wave: Wave) -> None:
        board, world = self._board, wave.world
        for spot in spots(board.around(wave.cells) & world.diggable):
            self._meter.work += 2 * board.effort
            if spot & world.arrangement.props:
                self._undermine(wave, spot)
                continue
            after = world.without(spot)
            if stands := board.around(spot) & wave.cells & after.unseen:
                dig = PushOrDig(0, spot, None)
                self._due.append(Wave(after, stands, wave.moves + 1, wave, dig))

    def _undermine(self, wave: Wave, prop: Spot) -> None:
        world, maker = wave.world, wave.world.arrangement.maker
        for stand in spots(self._board.beside(prop) & wave.cells):
            for landing in world.undermine(prop):
                after = maker.find(landing.layout, landing.earth, world.crystals, stand)
                if after and stand & after.unseen:
                    dig = PushOrDig(0, prop, landing)
                    self._due.append(Wave(after, stand, wave.moves + 1, wave, dig))


def retrace(board: Bitboard, wave: Wave) -> Retraced:
    """From the last wave of a win, which is one cell."""
    moves: list[Move] = []
    effects: list[tuple[Spot, Landing | None]] = []
    spot = wave.cells
    while wave.before:
        act = wave.act or _WALK
        spot = act.left or spot
        effects.append((act.dug or spot, act.landing))
        if act.dug:
            moves.append(board.dig_between(spot, act.dug))
        else:
            start = act.stand or first(board.around(spot) & wave.before.cells)
            moves.append(board.step_between(start, spot))
            spot = start
        wave = wave.before

    cleared, misused = board.miner, 0
    for cell, landing in reversed(effects):
        cleared |= cell
        if landing:
            misused |= (landing.entered & board.earth & ~cleared) | (landing.earth & cleared)
    return Retraced(tuple(reversed(moves)), misused, cleared)
