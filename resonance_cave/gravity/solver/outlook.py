"""A generous estimate of all that can still happen from a position.

Rocks and figure are let spread over every cell that they might ever reach, without getting in
each other's way again. What even this cannot reach is out of reach for good: a crystal there
makes the position dead, and earth that no rock comes near may as well be tunnel. The estimate
never grows as play goes on, which the shortest search relies on.
"""

from typing import NamedTuple

from resonance_cave.gravity.solver.board import Board, Layout, Mask, Spot
from resonance_cave.gravity.solver.terms import Meter


class Outlook(NamedTuple):
    area: Mask  # where the figure might ever stand
    roam: Mask  # where a rock might ever be


class _Pair:
    """Where each partner might be, and whether it may be gripped."""

    __slots__ = ("first", "grip_first", "grip_second", "second")

    def __init__(self, pair: Mask, ungripped: Mask) -> None:
        self.first = pair & -pair
        self.second = pair ^ self.first
        self.grip_first = not self.first & ungripped
        self.grip_second = not self.second & ungripped

    def movers(self, free: Mask, held: Mask) -> tuple[Mask, Mask]:
        """The cells that each can leave, given those with room ahead and the figure behind."""
        first, second = self.first & free, self.second & free
        if not (first and second):
            return 0, 0
        by_first = first & held if self.grip_first else 0
        by_second = second & held if self.grip_second else 0
        return first if by_second else by_first, second if by_first else by_second


class Outlooks:
    """Works out each outlook once. Earth that the figure can already reach makes no difference."""

    def __init__(self, board: Board, meter: Meter) -> None:
        self._board = board
        self._meter = meter
        self._origins: dict[Layout, list[Mask]] = {}
        self._known: dict[tuple[Layout, Mask, Mask], Outlook] = {}

    def of(self, layout: Layout, earth: Mask, player: Spot) -> Outlook:
        board = self._board
        origins = self._origins.setdefault(layout, [])
        for origin in origins:
            if origin & player:
                break
        else:
            rocks = layout & board.open
            origins.append(origin := board.flood(player, board.open & ~(rocks | rocks << 1)))
        outlook = self._known.get(key := (layout, origin, earth & ~origin))
        if outlook is None:
            outlook = self._known[key] = self._spread(layout, earth, origin)
            self._meter.memory += 400 + 4 * board.mask_bytes + board.layout_bytes
        return outlook

    def _spread(self, layout: Layout, earth: Mask, area: Mask) -> Outlook:
        board, stride = self._board, self._board.stride
        roam = stuck = rocks = layout & board.open
        ungripped = layout >> board.size & board.open
        pairs = [_Pair(pair, ungripped) for pair in board.pairs(layout)]
        single = rocks ^ sum(pair.first | pair.second for pair in pairs)
        pushable, unpushable = single & ~ungripped, single & ungripped
        space = board.open & ~(stuck | stuck << 1)  # under a stuck rock it stays solid
        work, growing = 10, True
        while growing:
            work += 3 + 4 * len(pairs)
            room = space & ~(earth & ~area)
            from_left, from_right = area << stride, area >> stride
            room_left, room_right = room << stride, room >> stride

            right, left = pushable & from_left & room_right, pushable & from_right & room_left
            moved = right | left
            spread = _fall(pushable | right << stride | left >> stride, room)
            growing, pushable = spread != pushable, spread
            if unpushable:
                unpushable = _fall(unpushable, room)
            roam = pushable | unpushable
            for pair in pairs:
                first, second = pair.first, pair.second
                if board.pairs_go_right:
                    one, other = pair.movers(room_right, from_left)
                    moved |= one | other
                    first, second = first | one << stride, second | other << stride
                if board.pairs_go_left:
                    one, other = pair.movers(room_left, from_right)
                    moved |= one | other
                    first, second = first | one >> stride, second | other >> stride
                first, second = _fall(first, room), _fall(second, room)
                if first != pair.first or second != pair.second:
                    growing, pair.first, pair.second = True, first, second
                roam |= first | second

            if board.may_dig:
                moved |= ((from_left | from_right) & board.open & ~rocks) >> 1
            if moved := moved & stuck:
                while moved:  # the rocks stacked on it come loose too
                    stuck ^= moved
                    moved = moved >> 1 & stuck
                space = board.open & ~(stuck | stuck << 1)
                area, growing = board.flood(area, space), True
        self._meter.work += board.effort * work
        return Outlook(area, roam)


def _fall(cells: Mask, room: Mask) -> Mask:
    """`cells`, and all the room straight beneath them."""
    below = cells << 1 & room
    return cells | below | (room + below ^ room) & room
