"""A generous estimate of all that can still happen, given only where the rocks lie.

Rocks and figure are let spread over every cell that they might ever reach, without getting in
each other's way again. What even this cannot reach is out of reach for good: a crystal there
makes the position dead, and earth that no rock comes near may as well be tunnel.
"""

from typing import NamedTuple

from resonance_cave.gravity.solver.board import Board, Layout, Mask, Spot
from resonance_cave.gravity.solver.terms import Meter


class Outlook(NamedTuple):
    area: Mask  # where the figure might ever stand
    roam: Mask  # where a rock might ever be
    origin: Mask  # the figure's cells for which this holds


class Outlooks:
    """The outlook of each layout, worked out once."""

    def __init__(self, board: Board, meter: Meter) -> None:
        self._board = board
        self._meter = meter
        self._known: dict[Layout, list[Outlook]] = {}

    def of(self, layout: Layout, player: Spot) -> Outlook:
        known = self._known.setdefault(layout, [])
        for outlook in known:
            if outlook.origin & player:
                return outlook
        known.append(outlook := self._spread(layout, player))
        self._meter.memory += 250 + 3 * self._board.mask_bytes + self._board.layout_bytes
        return outlook

    def _spread(self, layout: Layout, player: Spot) -> Outlook:
        board = self._board
        stride, open_cells = board.stride, board.open
        stuck = rocks = layout & open_cells
        ungripped = layout >> board.size & open_cells
        plain = rocks & ~ungripped
        pairs = []
        for pair in board.pairs(layout):
            first = pair & -pair
            pairs.append(
                [first, pair ^ first, not first & ungripped, not pair & ~first & ungripped]
            )
            plain &= ~pair
        # Rocks that nothing can push still fall.
        idle = rocks & ~plain & ~sum(first | second for first, second, _, _ in pairs)

        space = open_cells & ~(stuck | stuck << 1)
        origin = area = board.flood(player, space)
        roam, rounds = rocks, 0
        while True:
            rounds += 1
            from_left, from_right = area << stride, area >> stride
            room_left, room_right = space << stride, space >> stride
            go_right, go_left = from_left & room_right, from_right & room_left
            freed = plain & (go_right | go_left)
            grew = (plain & go_right) << stride | (plain & go_left) >> stride
            grew = (grew | plain << 1 & space) & ~plain
            plain |= grew
            plain |= (space + (plain & space) ^ space) & space
            idle |= idle << 1 & space
            reached = plain | idle
            for pair_roam in pairs:
                first, second, grip_first, grip_second = pair_roam
                new_first, new_second = first | first << 1 & space, second | second << 1 & space
                if board.pairs_go_right:
                    one, other = first & room_right, second & room_right
                    if one and other:
                        by_one = one & from_left if grip_first else 0
                        by_other = other & from_left if grip_second else 0
                        one, other = one if by_other else by_one, other if by_one else by_other
                        new_first |= one << stride
                        new_second |= other << stride
                        freed |= one & first & rocks | other & second & rocks
                if board.pairs_go_left:
                    one, other = first & room_left, second & room_left
                    if one and other:
                        by_one = one & from_right if grip_first else 0
                        by_other = other & from_right if grip_second else 0
                        one, other = one if by_other else by_one, other if by_one else by_other
                        new_first |= one >> stride
                        new_second |= other >> stride
                        freed |= one & first & rocks | other & second & rocks
                if new_first != first or new_second != second:
                    grew = 1
                    pair_roam[0] = new_first | (space + (new_first & space) ^ space) & space
                    pair_roam[1] = new_second | (space + (new_second & space) ^ space) & space
                reached |= pair_roam[0] | pair_roam[1]

            if stuck:
                if board.may_dig:
                    freed |= ((from_left | from_right) & open_cells & ~rocks) >> 1
                freed &= stuck
                if freed:
                    while freed:
                        stuck ^= freed
                        freed = freed >> 1 & stuck
                    space = open_cells & ~(stuck | stuck << 1)
                    area = board.flood(area, space)
                    grew = 1
            if not grew and reached == roam:
                self._meter.work += board.effort * (8 + rounds * (2 + 2 * len(pairs)))
                return Outlook(area, roam, origin)
            roam = reached
