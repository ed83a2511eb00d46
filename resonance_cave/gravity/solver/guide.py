"""An estimate of the moves left, for the beam: a tour on which a rock blocks until it first moves.

The plain tour walks through rocks, so it cannot see that the rock on the exit has a partner to be
freed on the way. This one heeds a few *obstacles*: rocks, and the earth that keeps them from being
pushed. Its *chores* are the crystals and obstacles that are still in place. A rock is forgotten
once it has moved, and some ways to move it are left out, so the estimate proves nothing.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import NamedTuple

from resonance_cave.gravity.solver.bitboard import Bitboard, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots
from resonance_cave.gravity.solver.terms import Meter

NO_WAY = 10_000  # moves

_FREE_CRYSTALS = 9  # so many may be taken in any order
_OVERTAKING = 4  # of more, only the next so many of the given order


class Chores(NamedTuple):
    crystals: Mask
    rocks: Mask
    earth: Mask


class Chart(NamedTuple):
    """Item n of `rings` holds the cells from which the chores take at most `least` + n moves."""

    least: int
    rings: list[Mask]

    def moves_from(self, spot: Spot) -> int:
        ring = bisect_left(self.rings, 1, key=spot.__and__)
        return self.least + ring if ring < len(self.rings) else NO_WAY


class _Shove(NamedTuple):
    """A way to move `rocks` for the first time: one move from `stand`, once `earth` is dug."""

    stand: Spot
    end: Spot
    rocks: Mask
    earth: Mask


class _Deed(NamedTuple):
    """What leaves fewer chores: `moves` from one of `stands`, which end on `end`."""

    stands: Mask
    moves: int
    end: Spot
    left: Chores


class Guide:
    """Heeds `rocks` where they first stand. `order` lists the crystals as some win took them."""

    def __init__(self, board: Bitboard, meter: Meter, rocks: Mask, order: list[Spot]) -> None:
        self._board = board
        self._meter = meter
        self._order = order
        self._shoves = [shove for rock in spots(rocks) for shove in _shoves(board, rock)]
        self.rocks = rocks
        self.memory = 0
        self.charts: dict[Chores, Chart] = {}
        self._obstacles: dict[Mask, tuple[list[_Shove], Mask, Mask]] = {}

    def chores(self, layout: Layout, earth: Mask, crystals: Mask) -> Chores:
        rocks = layout & self.rocks
        return Chores(crystals, rocks, earth & self._obstacles_of(rocks)[1])

    def chart(self, chores: Chores) -> Generator[None, None, Chart]:
        """Works it out if it is new, after those of all the chores that it can leave."""
        charts, meter = self.charts, self._meter
        stack = [(chores, list(self._deeds(chores)))]
        while chores not in charts:
            top, deeds = stack[-1]
            if wanted := next((deed.left for deed in deeds if deed.left not in charts), None):
                stack.append((wanted, list(self._deeds(wanted))))
                continue
            charts[top] = self._draw(top, deeds)
            stack.pop()
            if meter.work >= meter.pause:
                yield
        return charts[chores]

    def route(self, spot: Spot, chores: Chores) -> Iterator[Spot]:
        """The cells of a shortest tour, which must have been charted and must exist."""
        while moves := (chart := self.charts[chores]).moves_from(spot):
            for deed in self._deeds(chores):
                if deed.stands & spot and self._moves_by(deed) == moves:
                    spot, chores = deed.end, deed.left
                    break
            else:
                spot = first(self._board.around(spot) & chart.rings[moves - chart.least - 1])
            yield spot

    def _obstacles_of(self, rocks: Mask) -> tuple[list[_Shove], Mask, Mask]:
        """The ways to move `rocks`, the earth that hinders those, and where the miner can walk."""
        if rocks not in self._obstacles:
            board, earth = self._board, 0
            shoves = [shove for shove in self._shoves if not shove.rocks & ~rocks]
            for shove in shoves:
                earth |= shove.earth
            props = board.props(board.only(board.layout, rocks))
            self._obstacles[rocks] = shoves, earth, board.open & ~(rocks | props)
        return self._obstacles[rocks]

    def _deeds(self, chores: Chores) -> Iterator[_Deed]:
        crystals, rocks, earth = chores
        shoves, _, floor = self._obstacles_of(rocks)
        for spot in spots(self._next_crystals(crystals) & floor):
            yield _Deed(spot, 0, spot, Chores(crystals ^ spot, rocks, earth))
        for spot in spots(earth & floor):
            dug = Chores(crystals, rocks, earth ^ spot)
            yield _Deed(spot, 0, spot, dug)
            for stand in spots(self._board.around(spot) & floor):
                yield _Deed(stand, 1, stand, dug)
        for shove in shoves:
            if shove.stand & floor and not shove.earth & earth:
                left = self.chores(rocks ^ shove.rocks, earth, crystals)
                yield _Deed(shove.stand, 1, shove.end, left)

    def _next_crystals(self, crystals: Mask) -> Mask:
        if len(self._order) <= _FREE_CRYSTALS or not crystals:
            return crystals
        due = next(index for index, spot in enumerate(self._order) if spot & crystals)
        return crystals & sum(self._order[due : due + _OVERTAKING])

    def _moves_by(self, deed: _Deed) -> int:
        return deed.moves + self.charts[deed.left].moves_from(deed.end)

    def _draw(self, chores: Chores, deeds: list[_Deed]) -> Chart:
        """Spread backwards from each deed, starting later the more moves it leaves."""
        board, floor = self._board, self._obstacles_of(chores.rocks)[2]
        starts: defaultdict[int, Mask] = defaultdict(int)
        if not chores.crystals and board.exit & floor:
            starts[0] = board.exit
        for deed in deeds:
            if (moves := self._moves_by(deed)) < NO_WAY:
                starts[moves] |= deed.stands
        least, rings, near = min(starts, default=0), list[Mask](), 0
        while True:
            grown = ((near | board.around(near)) & floor) | starts.pop(least + len(rings), 0)
            if grown == near and not any(stands & ~near for stands in starts.values()):
                break
            rings.append(near := grown)
        self._meter.work += board.effort * (10 + 4 * len(deeds) + len(rings) // 2)
        size = 350 + (3 + len(rings)) * board.mask_bytes
        self.memory += size
        self._meter.memory += size
        return Chart(least, rings)


def _shoves(board: Bitboard, rock: Spot) -> Iterator[_Shove]:
    """Digging its prop from the side, and pushing it, as if only walls could be in the way."""
    prop = board.props(board.only(board.layout, rock))
    if board.may_dig and prop & board.earth:
        for stand in spots(board.beside(prop) & board.open):
            yield _Shove(stand, stand, rock, 0)
    group = group_of(board, rock)
    layout = board.only(board.layout, group)
    for stand in spots(board.beside(rock) & board.open):
        for landing in board.push(layout, board.earth & ~board.beside(group), 0, stand, rock):
            ahead = landing.entered & board.beside(group)
            yield _Shove(stand, rock, group, ahead & board.earth)


def group_of(board: Bitboard, rock: Spot) -> Mask:
    """A rock of the first position, with its partners."""
    return next((rune for rune in board.runes(board.layout) if rune & rock), rock)


def choose_guide(
    board: Bitboard, meter: Meter, order: list[Spot], most_charts: int
) -> Generator[None, None, Guide]:
    """Heed one rock after another that the tour walks through, while the charts stay few."""
    guide, tried = Guide(board, meter, 0, order), 0
    position = board.layout, board.earth, board.crystals
    yield from guide.chart(guide.chores(*position))
    while blamed := _blame(board, guide, tried):
        tried |= blamed
        wiser = Guide(board, meter, guide.rocks | blamed, order)
        chores = wiser.chores(*position)
        for _ in wiser.chart(chores):
            if len(wiser.charts) > most_charts:
                return guide
            yield
        if wiser.charts[chores].moves_from(board.miner) < NO_WAY:
            guide = wiser
        meter.memory = guide.memory
    return guide


def _blame(board: Bitboard, guide: Guide, tried: Mask) -> Mask:
    """The next rock in the tour's way, with its partners: one on a goal first, then a coupled."""
    chores = guide.chores(board.layout, board.earth, board.crystals)
    if guide.charts[chores].moves_from(board.miner) >= NO_WAY:
        return 0
    walked = sum(set(guide.route(board.miner, chores)))
    hit = sum(
        rock
        for rock in spots(board.rocks(board.layout) & ~tried)
        if walked & (rock | board.props(board.only(board.layout, rock)))
    )
    coupled = sum(board.runes(board.layout))
    worst = hit & board.exit or hit & board.crystals or hit & coupled or hit
    return worst and group_of(board, first(worst))
