"""What is left of a large cave when only so many moves remain.

With few moves to spare, the miner cannot stray far from the shortest tours of the crystals. What
cannot be touched from that corridor, and no moving rock can reach, may as well be wall. Positions
that differ only in what was left behind then become one, so the choices in one part of a cave no
longer multiply those in the next.
"""

from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.masks import Mask, Spot
from resonance_cave.gravity.solver.outlook import LazyOutlooks, Outlook, Outlooks
from resonance_cave.gravity.solver.terms import Meter
from resonance_cave.gravity.solver.tour import ToursByArea
from resonance_cave.gravity.solver.worlds import World, Worlds


class Horizon:
    """Narrows worlds to what matters for a win of at most `limit` moves."""

    def __init__(self, meter: Meter, tours: ToursByArea, firm: Mask, limit: int) -> None:
        self._meter = meter
        self._tours = tours
        self._firm = firm
        self.limit = limit
        self._outlooks: dict[tuple[Mask, Mask], Outlooks] = {}
        self._narrowed: dict[tuple[Mask, Mask], Worlds] = {}

    def narrow(self, world: World, miner: Spot, moves: int) -> World | None:
        """A world with the same wins within the limit, for a miner who has made `moves`."""
        arrangement, left = world.arrangement, self.limit - moves
        board, layout = arrangement.maker.board, arrangement.layout
        walked = arrangement.tours.corridor(miner, world.crystals, left)
        dug = board.around(arrangement.tours.corridor(miner, world.crystals, left - 1))
        if not walked:
            return None
        outlooks = self._outlooks_within(board, (walked | dug) & arrangement.area)
        area, roam = outlooks.of(layout, world.earth, outlooks.region(layout, miner))
        if (world.crystals | board.exit) & ~area:
            return None
        # A partner that cannot move still holds back the others.
        cells = area | roam | sum(rune for rune in board.runes(layout) if rune & roam)
        worlds = self._worlds_within(board, cells, area)
        return worlds.find(board.only(layout, cells), world.earth & cells, world.crystals, miner)

    def _outlooks_within(self, board: Bitboard, zone: Mask) -> Outlooks:
        if (board.open, zone) not in self._outlooks:
            self._outlooks[board.open, zone] = Outlooks(board, self._meter, zone)
        return self._outlooks[board.open, zone]

    def _worlds_within(self, board: Bitboard, cells: Mask, area: Mask) -> Worlds:
        if (cells, area) not in self._narrowed:
            board = board.narrowed(cells)
            outlooks = LazyOutlooks(board, self._meter, Outlook(area, cells))
            self._narrowed[cells, area] = Worlds(
                board, self._meter, outlooks, self._tours, self._firm
            )
        return self._narrowed[cells, area]
