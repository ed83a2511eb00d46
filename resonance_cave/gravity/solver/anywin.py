"""Any win, or the proof that there is none, from one fall or push to the next.

Walks are free here, so the figure is a whole region, and it takes every crystal in it. Earth
that it could have dug is left undecided, or *loose*: the figure walks through it, and a rock may
either rest on it or pass. That merges the countless ways of digging into one position, and it
allows too much, so "no win" is a proof. A win is only a plan: `walks.carry_out` turns it into
moves, or names loose cells that it used both ways. Those become *firm*, dug only by a move of
their own, and the search starts again.
"""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from resonance_cave.gravity.solver.board import Board, Landing, Layout, Mask, Spot, spots
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter, Search
from resonance_cave.gravity.solver.walks import Stage, carry_out

# Ranks are in steps between a change and the nearest thing that is still out of reach.
_CRYSTAL_RANK = 12
_REPEAT_RANK = 8
_NEAR = 2  # cells each way that count as the surroundings of a change


def any_win(board: Board, meter: Meter, outlooks: Outlooks) -> Search:
    firm = 0
    while True:
        planner = _Planner(board, meter, outlooks, firm)
        try:
            plan = yield from planner.plan()
        finally:
            meter.memory -= planner.memory
        if plan is None:
            return None
        outcome = yield from carry_out(board, meter, plan)
        if isinstance(outcome, tuple):
            return outcome
        firm |= outcome


class _Planner:
    """Best first: few crystals left, and a change near what is out of reach.

    A change that was tried before with the same rocks around it waits, a little longer each
    time. Otherwise far-off rocks, in all their combinations, would crowd out the ones that count.
    """

    def __init__(self, board: Board, meter: Meter, outlooks: Outlooks, firm: Mask) -> None:
        self._board = board
        self._meter = meter
        self._outlooks = outlooks
        self._firm = firm
        self._seen: dict[tuple[Layout, Mask, Mask], Mask] = {}
        self._tried: dict[tuple[int, Mask, Mask], int] = {}
        # Rank, last in first out, stage, its depth, its targets, and whether they have waited.
        self._queue: list[tuple[int, int, Stage, int, Mask, bool]] = []
        self._queued = 0
        side = 2 * _NEAR + 1
        self._window = sum((1 << side) - 1 << column * board.stride for column in range(side))
        self.memory = 0

    def plan(self) -> Generator[None, None, Stage | None]:
        """The last stage of a plan that wins."""
        board, meter = self._board, self._meter
        won = self._arrive(None, 0, board.player, 0, (board.layout, board.earth, 0))
        while self._queue and not won:
            rank, _, stage, depth, targets, waited = heappop(self._queue)
            for target in spots(targets):
                meter.work += 4 * board.effort
                if not waited and (repeats := self._repeats(stage, target)):
                    self._enqueue(rank + _REPEAT_RANK * repeats, stage, depth, target, True)
                    continue
                for stand, landing in self._changes(stage, target):
                    if won := self._arrive(stage, depth + 1, stand, target, landing):
                        return won
                    if meter.work >= meter.pause:
                        yield
            if meter.work >= meter.pause:
                yield
        return won

    def _repeats(self, stage: Stage, target: Spot) -> int:
        board, index = self._board, target.bit_length() - 1
        corner = index - _NEAR * board.stride - _NEAR
        rocks = stage.layout & board.open
        nearby = (rocks >> corner if corner > 0 else rocks << -corner) & self._window
        repeats = self._tried.get(key := (index, nearby, stage.crystals), 0)
        self._tried[key] = repeats + 1
        return repeats

    def _changes(self, stage: Stage, target: Spot) -> Iterator[tuple[Spot, Landing]]:
        """Every way to push or dig `target`: where the figure stands, and how the rocks land."""
        board, layout, earth = self._board, stage.layout, stage.earth
        loose = board.earth & ~(self._firm | earth)
        stands = (target << board.stride | target >> board.stride) & stage.region
        if target & layout:
            for stand in spots(stands):
                for landing in board.push(layout, earth, loose & ~stand, target, stand < target):
                    yield stand, landing
        elif target >> 1 & layout:
            for landing in board.settle(layout, earth ^ target, loose, 0):
                for stand in spots(stands):
                    yield stand, landing
        else:
            stands = board.around(target) & stage.region
            yield stands & -stands, (layout, earth ^ target, 0)

    def _arrive(
        self, before: Stage | None, depth: int, stand: Spot, target: Spot, landing: Landing
    ) -> Stage | None:
        """Queue the changes of a new position, or return it if it wins."""
        board, meter, stride = self._board, self._meter, self._board.stride
        meter.work += 10 * board.effort
        layout, earth, entered = landing
        player = target if before and target & before.layout else stand
        crystals = (before.crystals if before else board.crystals) & ~player
        supports = earth & ~before.earth if before else 0
        if player == board.exit and not crystals:
            return Stage(before, stand, target, entered, supports, layout, earth, 0, player)
        if entered & player:
            return None

        rocks = layout & board.open
        region = board.flood(player, board.open & ~(rocks | earth & (self._firm | rocks << 1)))
        earth &= ~region
        crystals &= ~region
        regions = self._seen.get(key := (layout, earth, crystals), 0)
        if regions & player:
            return None
        stage = Stage(before, stand, target, entered, supports, layout, earth, crystals, region)
        wanted = crystals or board.exit & ~region
        if not wanted:
            return stage
        self._seen[key] = regions | region
        self._store(350 + 7 * board.mask_bytes + board.layout_bytes)
        if (crystals | board.exit) & ~self._outlooks.of(layout, earth, player).area:
            return None

        beside = region << stride | region >> stride
        targets = beside & rocks | board.around(region) & earth & ~(rocks << 1)
        if board.may_dig:
            targets |= beside & earth
        rank = _CRYSTAL_RANK * crystals.bit_count() + depth
        while targets:
            wanted |= wanted << 1 | wanted >> 1 | wanted << stride | wanted >> stride
            rank += 1
            meter.work += board.effort
            if near := targets & wanted:
                targets ^= near
                self._enqueue(rank, stage, depth, near, False)
        return None

    def _enqueue(self, rank: int, stage: Stage, depth: int, targets: Mask, waited: bool) -> None:
        self._queued += 1
        heappush(self._queue, (rank, -self._queued, stage, depth, targets, waited))
        self._store(170 + self._board.mask_bytes)

    def _store(self, size: int) -> None:
        self.memory += size
        self._meter.memory += size
