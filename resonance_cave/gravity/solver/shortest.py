"""The shortest win: A* on the crystal tour, moving every walk in a world at once.

A world is everything but the figure. Within one, a wave of cells spreads by a few shifts a move,
and only the part of it that can still make the current bound goes on; the rest waits in the
bucket of a later bound. A new world is made only when a wave within the bound enters earth, a
crystal or a rock, or digs.
"""

from collections import defaultdict
from typing import Optional

from resonance_cave.gravity.model import Move
from resonance_cave.gravity.solver.board import Board, Layout, Mask, Spot, spots
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter, Moves, Search
from resonance_cave.gravity.solver.tour import Tours, landmarks


class _World:
    __slots__ = ("crystals", "diggable", "earth", "floor", "layout", "rings", "rocks", "unseen")
    layout: Layout
    earth: Mask
    crystals: Mask
    rocks: Mask  # those that the figure may be able to push
    floor: Mask  # cells that it enters without changing anything
    unseen: Mask  # cells where it has not stood yet
    diggable: Mask
    rings: list[Mask]


# Where the figure may be after some move, the earth that the move dug in place, and the trail
# of the move before.
_Trail = tuple[Mask, Spot, Optional["_Trail"]]

# A world, the cells that are reached in it, after how many moves, and how. With no cells,
# the move is a dig from the trail's cells.
_Wave = tuple[_World, Mask, int, _Trail | None, Spot]


class _Worlds:
    """Makes each world once, forgetting earth that no longer matters."""

    def __init__(self, board: Board, meter: Meter, outlooks: Outlooks) -> None:
        self._board = board
        self._meter = meter
        self._outlooks = outlooks
        self._landmarks = landmarks(board)
        self._tours: dict[Mask, Tours] = {}
        self._known: dict[tuple[Layout, Mask, Mask, Mask], _World] = {}

    def find(self, layout: Layout, earth: Mask, crystals: Mask, player: Spot) -> _World | None:
        """None if the position is dead."""
        board, meter = self._board, self._meter
        meter.work += 3 * board.effort
        area, roam = self._outlooks.of(layout, earth, player)
        if (crystals | board.exit) & ~area:
            return None
        earth &= roam | roam << 1 | ~area
        world = self._known.get(key := (layout, earth, crystals, area))
        if world is None:
            tours = self._tours.get(area)
            if tours is None:
                tours = self._tours[area] = Tours(board, meter, area, self._landmarks)
            world = self._known[key] = _World()
            world.layout, world.earth, world.crystals = layout, earth, crystals
            world.rocks = rocks = layout & area
            world.floor = area & ~(rocks | earth | crystals)
            world.unseen = area
            world.diggable = earth & roam & area if board.may_dig else 0
            world.rings = tours.rings(crystals & self._landmarks)
            meter.memory += 280 + 6 * board.mask_bytes + board.layout_bytes
        return world


def shortest_win(board: Board, meter: Meter, outlooks: Outlooks) -> Search:
    stride, effort = board.stride, board.effort
    wave_bytes = 150 + 2 * board.mask_bytes
    find = _Worlds(board, meter, outlooks).find
    first = find(board.layout, board.earth, board.crystals, board.player)
    if first is None:
        return None
    buckets: defaultdict[int, list[_Wave]] = defaultdict(list)
    buckets[0].append((first, board.player, 0, None, 0))
    while buckets:
        meter.at_least = bound = min(buckets)
        waves = buckets[bound]
        while waves:
            if meter.work >= meter.pause:
                yield
            world, cells, moves, trail, dug = waves.pop()
            layout, earth, crystals = world.layout, world.earth, world.crystals
            meter.work += 2 * effort
            if not cells:
                assert trail is not None
                for spot in spots(board.around(trail[0]) & world.diggable):
                    # Digging from below a rock is fatal, and no rock is above the figure's cell.
                    stands = board.around(spot) & trail[0]
                    after, left = layout, earth ^ spot
                    if spot >> 1 & layout:
                        stands &= ~(spot << 1)
                        after = board.settle(layout, left, 0, 0)[0][0]
                    for stand in spots(stands):
                        if (new := find(after, left, crystals, stand)) and stand & new.unseen:
                            waves.append((new, stand, moves, trail, spot))
                continue

            rings = world.rings
            cells &= world.unseen
            ring = bound - moves + 1
            if ring < len(rings) and (late := cells & ~rings[ring]):
                while not late & rings[ring]:
                    ring += 1
                buckets[moves + ring - 1].append((world, late, moves, trail, dug))
                cells ^= late
            if not cells:
                continue
            meter.memory += wave_bytes

            if entries := cells & ~world.floor:
                assert trail is not None
                cells ^= entries
                for spot in spots(entries):
                    left = crystals & ~spot
                    if not spot & world.rocks:
                        world.unseen ^= spot
                        if not spot >> 1 & layout:
                            new = find(layout, earth & ~spot, left, spot)
                            if new and spot & new.unseen:
                                waves.append((new, spot, moves, trail, 0))
                        continue
                    for stand in spots((spot << stride | spot >> stride) & trail[0]):
                        meter.work += 3 * effort
                        for after, _, entered in board.push(layout, earth, 0, spot, stand < spot):
                            pushing = (stand, trail[1], trail[2])
                            if spot == board.exit and not left:
                                return _retrace(board, (spot, 0, pushing))
                            if not entered & spot:
                                new = find(after, earth, left, spot)
                                if new and spot & new.unseen:
                                    waves.append((new, spot, moves, pushing, 0))
                if not cells:
                    continue

            if cells & board.exit and not crystals:
                return _retrace(board, (board.exit, dug, trail))
            world.unseen ^= cells
            trail = (cells, dug, trail)
            beside = cells << stride | cells >> stride
            upright = cells << 1 | cells >> 1
            if (beside | upright) & world.diggable:
                buckets[bound + 1].append((world, 0, moves + 1, trail, 0))
            if cells := (beside | upright & ~world.rocks) & world.unseen:
                waves.append((world, cells, moves + 1, trail, 0))
        del buckets[bound]
    return None


def _retrace(board: Board, trail: _Trail) -> Moves:
    moves: list[Move] = []
    spot, dug, before = trail
    while before is not None:
        if dug:
            moves.append(board.move_between(spot, dug, dig=True))
        else:
            starts = board.around(spot) & before[0]
            start = starts & -starts
            moves.append(board.move_between(start, spot))
            spot = start
        _, dug, before = before
    return tuple(reversed(moves))
