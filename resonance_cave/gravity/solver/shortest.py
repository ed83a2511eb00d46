"""The shortest win, by one wave search after another.

Earth starts loose, as in `anywin`, so that walks which dig different cells share one world. That
allows too much, so the length found is a lower bound. If the win is a real one, it is a shortest.
If not, the cells that it misused become firm, and the search starts again.

In a cave full of earth even that is too much to hold. Once some win is known, the search asks
instead for a win within a limit, which lets it forget most of the cave (see `horizon`), and raises
the limit until it finds one.
"""

from collections.abc import Generator

from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.horizon import Horizon
from resonance_cave.gravity.solver.masks import Mask, down, up
from resonance_cave.gravity.solver.outlook import LazyOutlooks, Outlooks
from resonance_cave.gravity.solver.terms import Meter, Search
from resonance_cave.gravity.solver.tour import ToursByArea
from resonance_cave.gravity.solver.waves import Retraced, WaveSearch, retrace
from resonance_cave.gravity.solver.worlds import Worlds

_MUCH_EARTH = 48  # cells
_MUCH_WORK = 100_000
_MENDING_MOVES = 4  # how much longer than a false win a real one beside it may be
_MENDING_WORK = 300_000


def is_full_of_earth(board: Bitboard) -> bool:
    """The searches for such caves know of one chamber only, so it must be the last."""
    return board.earth.bit_count() >= _MUCH_EARTH and not board.links


def shortest_win(board: Bitboard, meter: Meter, outlooks: Outlooks) -> Search:
    tours, firm = ToursByArea(board, meter), 0
    is_earthy = is_full_of_earth(board)
    while True:
        meter.passing_memory = 0
        search = WaveSearch(Worlds(board, meter, outlooks, tours, firm), meter)
        for _ in search.run():
            meter.at_least = max(meter.at_least, search.bound)
            if is_earthy and meter.best and meter.work > _MUCH_WORK:
                return (yield from _LimitedSearches(board, meter, firm).shortest_win())
            yield
        if search.won is None:
            return None
        found = retrace(board, search.won)
        meter.at_least = len(found.moves)
        if not found.misused:
            return found.moves
        firm |= found.misused


class _LimitedSearches:
    """Closes the gap between the meter's `at_least` and its `best`, from both sides."""

    def __init__(self, board: Bitboard, meter: Meter, firm: Mask) -> None:
        self._board = board
        self._meter = meter
        self._memory = meter.memory
        # With the earth round it loose, every rock could be moved about in passing, for nothing.
        rocks, props = board.rocks(board.layout), board.props(board.layout)
        self._firm = firm | board.beside(rocks) | ((down(props) | up(props)) & ~rocks)

    def shortest_win(self) -> Search:
        meter, stride, last_cost = self._meter, 1, 0
        while meter.best and meter.at_least < len(meter.best):
            began, limit = meter.work, min(meter.at_least + stride, len(meter.best)) - 1
            found = yield from self._search(self._board.open, self._firm, limit)
            cost = meter.work - began
            if found is None:
                meter.at_least = limit + 1
                # Each search repeats the last, so it should be worth a good deal more.
                stride, last_cost = stride + 1 if cost < last_cost * 5 // 4 else 1, cost
            else:
                meter.at_least = len(found.moves)
                yield from self._mend(found, meter.work + max(cost, _MENDING_WORK))
        return meter.best

    def _mend(self, first: Retraced, until: int) -> Generator[None, None, None]:
        """Look for a real win close by. It is cheap, and so is what it learns about the earth."""
        board, zone, firm, limit = self._board, first.cells, self._firm, len(first.moves)
        found: Retraced | None = first
        while limit <= len(first.moves) + _MENDING_MOVES and self._meter.work < until:
            if found is None:
                limit += 1
            elif not found.misused:
                self._meter.offer(found.moves)
                return
            else:
                zone |= board.square(found.misused, 2) & board.open
                firm |= found.misused
                self._firm = firm if limit == len(first.moves) else self._firm
            found = yield from self._search(zone, firm, limit, until)

    def _search(
        self, zone: Mask, firm: Mask, limit: int, until: int | None = None
    ) -> Generator[None, None, Retraced | None]:
        """A shortest win within `zone` and `limit`, unless the work reaches `until` first."""
        board, meter = self._board, self._meter
        meter.memory, meter.passing_memory = self._memory, 0
        tours = ToursByArea(board, meter)
        worlds = Worlds(board, meter, LazyOutlooks.of_start(board, meter, zone), tours, firm)
        search = WaveSearch(worlds, meter, Horizon(meter, tours, firm, limit))
        for _ in search.run():
            if until and meter.work > until:
                return None
            yield
        return retrace(board, search.won) if search.won else None
