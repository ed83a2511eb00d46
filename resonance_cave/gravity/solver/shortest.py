"""The shortest win: A* on the crystal tour, moving every walk in a world at once.

Within one world a wave of cells spreads by a few shifts a move, and only the part of it that can
still make the current bound goes on; the rest waits for a later bound. A new world is made only
when a wave within the bound enters earth, a crystal or a rock, or digs.

Earth starts loose, as in `anywin`, so that walks which dig different cells share one world. That
allows too much, so the length found is a lower bound. If the win is a real one, it is a shortest.
If not, the cells that it misused become firm, and the search starts again.
"""

from collections import defaultdict
from collections.abc import Generator

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.bitboard import Bitboard, Landing
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter, Moves, Search
from resonance_cave.gravity.solver.tour import Atlas
from resonance_cave.gravity.solver.worlds import World, Worlds


class _Wave:
    """The cells of `world` where the miner may be after `moves`, one move on from `before`."""

    __slots__ = ("before", "cells", "change", "moves", "world")

    def __init__(
        self,
        world: World,
        cells: Mask,
        moves: int,
        before: "_Wave | None",
        change: "_Change | None" = None,
    ) -> None:
        self.world = world
        self.cells = cells
        self.moves = moves
        self.before = before
        self.change = change


class _Change:
    """A move that is no walk: a push from `stand`, or a dig of `dug`."""

    __slots__ = ("dug", "landing", "stand")

    def __init__(self, stand: Spot, dug: Spot, landing: Landing | None) -> None:
        self.stand = stand
        self.dug = dug
        self.landing = landing


def shortest_win(board: Bitboard, meter: Meter, outlooks: Outlooks) -> Search:
    atlas = Atlas(board, meter)
    firm = 0
    while True:
        last = yield from _Tide(board, meter, Worlds(board, meter, outlooks, atlas, firm)).run()
        if last is None:
            return None
        moves, misused = _retrace(board, last)
        if not misused:
            return moves
        firm |= misused


class _Tide:
    """Spreads the waves, one bound after another."""

    def __init__(self, board: Bitboard, meter: Meter, worlds: Worlds) -> None:
        self._board = board
        self._meter = meter
        self._worlds = worlds
        self._bound = 0
        self._due: list[_Wave] = []
        self._waiting: defaultdict[int, list[_Wave]] = defaultdict(list)
        self._diggers: list[_Wave] = []  # a dig gets no nearer, so it waits for the next bound
        self._won: _Wave | None = None
        self._wave_bytes = 100 + board.mask_bytes

    def run(self) -> Generator[None, None, _Wave | None]:
        """The last wave of a shortest win."""
        board, meter = self._board, self._meter
        if world := self._worlds.find(board.layout, board.earth, board.crystals, board.miner):
            self._waiting[0].append(_Wave(world, board.miner, 0, None))
        while self._waiting or self._diggers:
            self._bound = self._bound + 1 if self._diggers else min(self._waiting)
            meter.at_least = max(meter.at_least, self._bound)
            due = self._due = self._waiting.pop(self._bound, [])
            diggers, self._diggers = self._diggers, []
            while due or diggers:
                if due:
                    self._spread(due.pop())
                else:
                    self._dig(diggers.pop())
                if self._won:
                    return self._won
                if meter.work >= meter.pause:
                    yield
        return None

    def _spread(self, wave: _Wave) -> None:
        """Walk on for as long as some cell is new and within the bound."""
        world = wave.world
        cells, rings, around = wave.cells & world.unseen, world.rings, self._board.around
        ring, steps = self._bound - wave.moves + 1, 1
        while cells:
            if ring < len(rings) and (late := cells & ~rings[ring]):
                self._postpone(wave, late, ring)
                cells ^= late
            if stops := cells & world.stops:
                self._enter(wave, stops)
                cells ^= stops
            if not cells:
                break
            world.unseen ^= cells
            wave.cells = cells
            cells = around(cells)
            if cells & world.diggable:
                self._diggers.append(wave)
            if cells := cells & world.unseen:
                wave = _Wave(world, cells, wave.moves + 1, wave)
            ring -= 1
            steps += 1
        self._meter.work += 2 * steps * self._board.effort
        self._meter.memory += steps * self._wave_bytes

    def _postpone(self, wave: _Wave, cells: Mask, ring: int) -> None:
        rings = wave.world.rings
        while not cells & rings[ring]:
            ring += 1
        later = _Wave(wave.world, cells, wave.moves, wave.before, wave.change)
        self._waiting[wave.moves + ring - 1].append(later)

    def _enter(self, wave: _Wave, stops: Mask) -> None:
        """Go on into the worlds that a step into each of `stops` leads to."""
        world = wave.world
        for spot in spots(stops):
            if spot & world.setting.rocks:
                assert wave.before
                for stand in spots(self._board.beside(spot) & wave.before.cells):
                    self._push(wave.before, stand, spot)
            elif spot & (world.earth | world.crystals):
                self._meter.work += 2 * self._board.effort
                world.unseen ^= spot
                entered = self._worlds.without(world, spot)
                if spot & entered.unseen:
                    self._due.append(_Wave(entered, spot, wave.moves, wave.before))
            else:
                self._won = _Wave(world, spot, wave.moves, wave.before)

    def _push(self, wave: _Wave, stand: Spot, grip: Spot) -> None:
        board, world = self._board, wave.world
        self._meter.work += 3 * board.effort
        crystals, loose = world.crystals & ~grip, self._worlds.loose(world)
        for landing in board.push(world.setting.layout, world.earth, loose, stand, grip):
            if grip == board.exit and not crystals:
                self._won = _Wave(world, grip, wave.moves + 1, wave, _Change(stand, 0, landing))
            elif not landing.entered & grip:
                self._land(wave, grip, crystals, _Change(stand, 0, landing))

    def _dig(self, wave: _Wave) -> None:
        board, world = self._board, wave.world
        for spot in spots(board.around(wave.cells) & world.diggable):
            self._meter.work += 2 * board.effort
            if not spot & world.setting.props:
                dug = self._worlds.without(world, spot)
                if stands := board.around(spot) & wave.cells & dug.unseen:
                    self._due.append(
                        _Wave(dug, stands, wave.moves + 1, wave, _Change(0, spot, None))
                    )
                continue
            loose = self._worlds.loose(world)
            for stand in spots(board.beside(spot) & wave.cells):
                for landing in board.dig(world.setting.layout, world.earth, loose, spot):
                    self._land(wave, stand, world.crystals, _Change(0, spot, landing))

    def _land(self, wave: _Wave, miner: Spot, crystals: Mask, change: _Change) -> None:
        assert change.landing
        self._meter.work += 5 * self._board.effort
        world = self._worlds.find(change.landing.layout, change.landing.earth, crystals, miner)
        if world and miner & world.unseen:
            self._due.append(_Wave(world, miner, wave.moves + 1, wave, change))


def _retrace(board: Bitboard, wave: _Wave) -> tuple[Moves, Mask]:
    """The moves that led to `wave`, and the loose cells that were not as the rocks took them."""
    trail: list[tuple[Move, Spot, Landing | None]] = []
    spot = wave.cells
    while wave.before:
        change = wave.change or _Change(0, 0, None)
        if change.dug:
            trail.append((board.dig_between(spot, change.dug), change.dug, change.landing))
        else:
            start = change.stand or first(board.around(spot) & wave.before.cells)
            trail.append((board.step_between(start, spot), spot, change.landing))
            spot = start
        wave = wave.before
    earth, misused = board.earth, 0
    for _, cleared, landing in reversed(trail):
        earth &= ~cleared
        if landing:
            misused |= (landing.entered & earth) | (landing.earth & ~earth)
    return tuple(move for move, _, _ in reversed(trail)), misused
