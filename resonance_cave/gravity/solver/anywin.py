"""Any win, or the proof that there is none, from one fall or push to the next.

Walks are free here, so the miner is a whole region, and takes every crystal in it. Earth that
could have been dug is left undecided, or *loose*: the miner walks through it, and a rock may
either stop at it or pass. That merges the countless ways of digging into one position, and it
allows too much, so "no win" is a proof. A win is only a plan: `walks.carry_out` turns it into
moves, or names loose cells that it used both ways. Those become *firm*, dug only by a move of
their own, and the search starts again.

In a chamber that is not the last, a lit exit bars the way, so a crystal can be taken too soon.
There each crystal is a change of its own, as leaving is.
"""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from resonance_cave.gravity.solver.bitboard import Bitboard, Landing, Layout
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter, Search
from resonance_cave.gravity.solver.walks import Change, Stage, carry_out

# Ranks are in steps between a change and the nearest thing that is still out of reach.
_CRYSTAL_RANK = 12
_REPEAT_RANK = 8
_NEAR = 2  # cells each way that count as the surroundings of a change


def any_win(board: Bitboard, meter: Meter, outlooks: Outlooks) -> Search:
    firm = 0
    while True:
        planner = _Planner(board, meter, outlooks, firm)
        plan = yield from planner.plan()
        meter.memory -= planner.memory
        if plan is None:
            return None
        moves, misused = yield from carry_out(board, meter, plan)
        if not misused:
            return moves
        firm |= misused


class _Lead(NamedTuple):
    """Cells to push or dig in a stage. Leads are followed by rank, and then the newest first."""

    rank: int
    age: int
    stage: Stage
    targets: Mask
    has_waited: bool


class _Planner:
    """Best first: few crystals left, and a change near what is out of reach.

    A change that was tried before with the same rocks around it waits, a little longer each
    time. Otherwise far-off rocks, in all their combinations, would crowd out the ones that count.
    """

    def __init__(self, board: Bitboard, meter: Meter, outlooks: Outlooks, firm: Mask) -> None:
        self._board = board
        self._meter = meter
        self._outlooks = outlooks
        self._firm = firm
        self._seen: dict[tuple[Layout, Mask, Mask], Mask] = {}
        self._tried: dict[tuple[Spot, Mask, Mask], int] = {}
        self._surroundings: dict[Spot, Mask] = {}
        self._leads: list[_Lead] = []
        self._age = 0
        self.memory = 0

    def plan(self) -> Generator[None, None, Stage | None]:
        """The last stage of a plan that wins."""
        board, meter = self._board, self._meter
        won = self._arrive(None, board.miner, 0, Landing(board.layout, board.earth, 0))
        while self._leads and not won:
            lead = heappop(self._leads)
            for target in self._ready_targets(lead):
                for stand, landing in self._changes(lead.stage, target):
                    if won := self._arrive(lead.stage, stand, target, landing):
                        return won
                    if meter.work >= meter.pause:
                        yield
            if meter.work >= meter.pause:
                yield
        return won

    def _ready_targets(self, lead: _Lead) -> Iterator[Spot]:
        """Those that need not wait. The others are queued again."""
        for target in spots(lead.targets):
            self._meter.work += 4 * self._board.effort
            if not lead.has_waited and (repeats := self._repeats(lead.stage, target)):
                self._queue(lead.rank + _REPEAT_RANK * repeats, lead.stage, target, has_waited=True)
            else:
                yield target

    def _repeats(self, stage: Stage, target: Spot) -> int:
        if target not in self._surroundings:
            self._surroundings[target] = self._board.square(target, _NEAR) & self._board.open
        key = (target, stage.layout & self._surroundings[target], stage.crystals)
        repeats = self._tried.get(key, 0)
        self._tried[key] = repeats + 1
        return repeats

    def _changes(self, stage: Stage, target: Spot) -> Iterator[tuple[Spot, Landing]]:
        """Every way to push or dig `target`: where the miner stands, and how the rocks land."""
        board, layout, earth = self._board, stage.layout, stage.earth
        loose = board.earth & ~(self._firm | earth)
        stands = board.beside(target) & stage.region
        if target & layout:
            for stand in spots(stands):
                for landing in board.push(layout, earth, loose, stand, target, not stage.crystals):
                    yield stand, landing
        elif target & board.props(layout):
            for landing in board.dig(layout, earth, loose, target):
                for stand in spots(stands):
                    yield stand, landing
        else:
            yield first(board.around(target) & stage.region), Landing(layout, earth & ~target, 0)

    def _arrive(
        self, before: Stage | None, stand: Spot, target: Spot, landing: Landing
    ) -> Stage | None:
        """Queue the changes of a new position, or return it if it wins."""
        board = self._board
        self._meter.work += 10 * board.effort
        layout, earth, entered = landing.layout, landing.earth, landing.entered
        miner = (
            target if before and target & (before.layout | board.early & ~before.earth) else stand
        )
        crystals = (before.crystals if before else board.crystals) & ~miner
        region, props = miner, board.props(layout)
        errands = 0
        if miner & board.early:
            if (arrival := board.arrival(miner, crystals)) != miner:
                miner, entered = arrival, layout  # only a rock that lies there can crush him
            errands = (crystals & board.early) | board.lit_links(crystals)
        if crystals or miner != board.exit:  # a push onto the lit exit wins before anything falls
            if entered & miner:
                return None
            closed = layout | errands | (earth & (self._firm | props))
            region = board.flood(miner, board.open & ~closed)
        key = (layout, earth & ~region, crystals & ~region)
        regions = self._seen.get(key, 0)
        if regions & miner:
            return None
        self._seen[key] = regions | region
        self._store(270 + 5 * board.mask_bytes + board.layout_bytes)
        change = before and Change(before, stand, target, landing.entered, earth & ~before.earth)
        stage = Stage(*key, region, before.depth + 1 if before else 0, change)
        wanted = stage.crystals or board.exit & ~region
        if not wanted:
            return stage
        outlook = self._outlooks.of(layout, stage.earth, self._outlooks.region(layout, miner))
        if miner & board.early:
            if not (wanted | board.exits_ahead(miner)) & ~outlook.area:
                wanted = errands & board.links_ahead(miner)[0].cells
                self._queue_targets(stage, props, wanted, wanted)
        elif not (wanted | board.exit) & ~outlook.area:
            self._queue_targets(stage, props, wanted)
        return None

    def _queue_targets(self, stage: Stage, props: Mask, wanted: Mask, errands: Mask = 0) -> None:
        board = self._board
        beside = board.beside(stage.region)
        targets = beside & board.rocks(stage.layout)
        targets |= board.around(stage.region) & (stage.earth & ~props | errands & ~stage.layout)
        if board.may_dig:
            targets |= beside & stage.earth
        rank = _CRYSTAL_RANK * stage.crystals.bit_count() + stage.depth
        while targets:
            wanted |= board.around(wanted)
            rank += 1
            self._meter.work += board.effort
            if near := targets & wanted:
                targets ^= near
                self._queue(rank, stage, near, has_waited=False)

    def _queue(self, rank: int, stage: Stage, targets: Mask, *, has_waited: bool) -> None:
        self._age -= 1
        heappush(self._leads, _Lead(rank, self._age, stage, targets, has_waited))
        self._store(170 + self._board.mask_bytes)

    def _store(self, size: int) -> None:
        self.memory += size
        self._meter.memory += size
