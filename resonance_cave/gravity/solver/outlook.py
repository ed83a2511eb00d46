"""A generous estimate of all that can still happen from a position.

Rocks and miner are let spread over every cell that they might ever reach, without getting in
each other's way again. What even this cannot reach is out of reach for good: a crystal there
makes the position dead, and earth that no rock comes near may as well be tunnel. The estimate
never grows as play goes on, which the shortest search relies on.

Each chamber still to come has a miner of its own here, and they all work at once.
"""

from collections.abc import Callable
from typing import NamedTuple, Self

from resonance_cave.gravity.solver.bitboard import Bitboard, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot, beneath, down, overhead, spots, up
from resonance_cave.gravity.solver.terms import Meter

_PATIENCE = 300  # layouts


class Outlook(NamedTuple):
    area: Mask  # where the miner might ever stand
    roam: Mask  # where a rock might ever be, if it can move at all


class Outlooks:
    """Works out each outlook once, for a miner who keeps within `zone`."""

    def __init__(self, board: Bitboard, meter: Meter, zone: Mask) -> None:
        self._board = board
        self._meter = meter
        self._zone = zone
        self._regions: dict[Layout, list[Mask]] = {}
        self._known: dict[tuple[Layout, Mask, Mask], Outlook] = {}

    def region(self, layout: Layout, miner: Spot) -> Mask:
        """Where the miner can walk and dig without moving a rock."""
        regions = self._regions.setdefault(layout, [])
        for region in regions:
            if region & miner:
                return region
        board = self._board
        regions.append(board.flood(miner, self._zone & ~(layout | board.props(layout))))
        self._meter.work += 3 * board.effort
        self._meter.memory += 150 + board.mask_bytes + board.layout_bytes
        return regions[-1]

    def of(self, layout: Layout, earth: Mask, region: Mask) -> Outlook:
        """Earth within the miner's `region` makes no difference."""
        board = self._board
        outlook = self._known.get(key := (layout, region, earth & ~region))
        if outlook is None:
            spread = _Spread(board, layout, earth, region, self._zone)
            outlook = self._known[key] = Outlook(spread.area, spread.roam & ~spread.stuck)
            self._meter.work += board.effort * spread.work
            self._meter.memory += 250 + 3 * board.mask_bytes
        return outlook


class LazyOutlooks(Outlooks):
    """An outlook costs more than it saves in a small search, so the first one serves for a while.

    It holds for every later position too, only less tightly.
    """

    def __init__(self, board: Bitboard, meter: Meter, first: Outlook) -> None:
        super().__init__(board, meter, first.area)
        self._first = first

    @classmethod
    def of_start(cls, board: Bitboard, meter: Meter, zone: Mask) -> Self:
        outlooks = Outlooks(board, meter, zone)
        region = outlooks.region(board.layout, board.miner)
        return cls(board, meter, outlooks.of(board.layout, board.earth, region))

    def of(self, layout: Layout, earth: Mask, region: Mask) -> Outlook:
        return self._first if len(self._regions) < _PATIENCE else super().of(layout, earth, region)


class _Reach:
    """Where one partner might be, or any of the lone rocks of one kind."""

    __slots__ = ("cells", "gripped", "mirrored", "path")

    def __init__(self, cells: Mask, pumice: Mask, mirrored: Mask, ungripped: Mask) -> None:
        self.cells = cells
        self.path = overhead if cells & pumice else beneath
        self.mirrored = bool(cells & mirrored)
        self.gripped = not cells & ungripped


class _Spread:
    """Lets the miner's area and the rocks' cells grow by turns, until neither does.

    A rock is *stuck* until something might move it. So long, it and its prop are as good as wall.
    """

    def __init__(
        self, board: Bitboard, layout: Layout, earth: Mask, region: Mask, zone: Mask
    ) -> None:
        self._board = board
        self._zone = zone
        self._rocks = self.stuck = self.roam = rocks = board.rocks(layout)
        self._pumice = pumice = board.pumice(layout)
        ungripped = board.ungripped(layout)
        marks = pumice, board.mirrored(layout), ungripped
        runes = board.runes(layout)
        lone = rocks ^ sum(runes)
        kinds = [part & half for part in (pumice, ~pumice) for half in (ungripped, ~ungripped)]
        self._lone = [_Reach(lone & kind, *marks) for kind in kinds if lone & kind]
        self._groups = [[_Reach(spot, *marks) for spot in spots(rune)] for rune in runes]
        self._reaches = sum(self._groups, self._lone)
        self._space = board.open & ~(rocks | board.props(layout))
        self.area, self._starts = region, 0
        if region & board.early:
            self._starts = sum([link.onward for link in board.links_ahead(region)])
            self._widen_area()
        self.work = 10
        while self._grow(earth):
            pass

    def _grow(self, earth: Mask) -> bool:
        board, area = self._board, self.area
        self.work += 3 + 2 * len(self._reaches)
        room = self._space & ~(earth & ~area)
        before = [reach.cells for reach in self._reaches]
        moved = self._push(room) | (self._undermined() if board.may_dig else 0)
        for reach in self._reaches:
            reach.cells |= reach.path(reach.cells, room)
            self.roam |= reach.cells
        if moved & self.stuck:
            self._free(moved)
            return True
        return before != [reach.cells for reach in self._reaches]

    def _push(self, room: Mask) -> Mask:
        """Make every push that might be made. Returns the cells that rocks might leave by one."""
        board = self._board
        free_left, free_right = board.right(room), board.left(room)
        held_left, held_right = board.left(self.area), board.right(self.area)
        moved = 0
        for reach in self._lone:
            if reach.gripped:
                to_left = reach.cells & free_left & held_left
                to_right = reach.cells & free_right & held_right
                reach.cells |= board.left(to_left) | board.right(to_right)
                moved |= to_left | to_right
        leftward = _Way(board.left, free_left, held_left if board.resonates_left else 0)
        rightward = _Way(board.right, free_right, held_right if board.resonates_right else 0)
        for group in self._groups:
            moved |= _push_partners(group, leftward, rightward)
            moved |= _push_partners(group, rightward, leftward)
        return moved

    def _undermined(self) -> Mask:
        """The cells of rocks whose props might be dug."""
        return self._held_by(self._board.beside(self.area) & self._board.open & ~self._rocks)

    def _held_by(self, props: Mask) -> Mask:
        return (up(props) & ~self._pumice) | (down(props) & self._pumice)

    def _free(self, moved: Mask) -> None:
        """The rocks that they hold come free too, in a stack or a raft."""
        stuck = self.stuck
        while moved := moved & stuck:
            stuck ^= moved
            moved = self._held_by(moved)
        props = down(stuck & ~self._pumice) | up(stuck & self._pumice)
        self.stuck, self._space = stuck, self._board.open & ~(stuck | props)
        self._widen_area()

    def _widen_area(self) -> None:
        floor = self._space & self._zone
        self.area = self._board.flood(self.area | (self._starts & floor), floor)


class _Way(NamedTuple):
    """Left or right."""

    shift: Callable[[Mask], Mask]
    free: Mask  # cells that might have room ahead
    held: Mask  # cells that might have the miner behind


def _push_partners(group: list[_Reach], plain: _Way, mirrored: _Way) -> Mask:
    """Move partners one way, if each might have room and one might be gripped."""
    grips = []
    for reach in group:
        way = mirrored if reach.mirrored else plain
        if not (free := reach.cells & way.free):
            return 0
        if reach.gripped and free & way.held:
            grips.append(reach)
    moved = 0
    for reach in group if grips else ():
        way = mirrored if reach.mirrored else plain
        leaving = reach.cells & way.free
        if grips == [reach]:
            leaving &= way.held
        reach.cells |= way.shift(leaving)
        moved |= leaving
    return moved
