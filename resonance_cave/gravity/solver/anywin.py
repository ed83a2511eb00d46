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

from resonance_cave.gravity.solver.board import Board, Layout, Mask, Spot, spots
from resonance_cave.gravity.solver.outlook import Outlooks
from resonance_cave.gravity.solver.terms import Meter, Search
from resonance_cave.gravity.solver.walks import Stage, carry_out

# A crystal is worth this many steps towards the next one.
_CRYSTAL_WORTH = 12


def any_win(board: Board, meter: Meter, outlooks: Outlooks) -> Search:
    firm = 0
    while True:
        plan = yield from _plan(board, meter, outlooks, firm)
        if plan is None:
            return None
        outcome = yield from carry_out(board, meter, plan)
        if isinstance(outcome, tuple):
            return outcome
        firm |= outcome


def _plan(
    board: Board, meter: Meter, outlooks: Outlooks, firm: Mask
) -> Generator[None, None, Stage | None]:
    """Best first: the fewest crystals left, then the change nearest to what is out of reach."""
    effort, stride = board.effort, board.stride
    undecided = board.earth & ~firm
    stage_bytes = 400 + 7 * board.mask_bytes + board.layout_bytes
    seen: dict[tuple[Layout, Mask, Mask], Mask] = {}
    queue: list[tuple[int, int, Stage, Mask, int]] = []
    count = 0

    # Each arrival: the stage before, the figure's cell, the cell acted on, and the landing.
    arrivals: Iterator[tuple[Stage | None, Spot, Spot, Layout, Mask, Mask]]
    arrivals = iter([(None, board.player, 0, board.layout, board.earth, 0)])
    depth = 0
    while True:
        for before, stand, target, layout, earth, entered in arrivals:
            if meter.work >= meter.pause:
                yield
            meter.work += 8 * effort
            pushed = before is not None and target & before.layout
            player = target if pushed else stand
            crystals = (before.crystals if before else board.crystals) & ~player
            supports = earth & ~before.earth if before else 0
            if player == board.exit and not crystals:
                return Stage(before, stand, target, entered, supports, layout, earth, 0, player)
            if entered & player:
                continue
            rocks = layout & board.open
            region = board.flood(player, board.open & ~(rocks | earth & (firm | rocks << 1)))
            earth &= ~region
            crystals &= ~region
            wanted = crystals or board.exit & ~region
            if not wanted:
                return Stage(before, stand, target, entered, supports, layout, earth, 0, region)
            regions = seen.get(key := (layout, earth, crystals), 0)
            if regions & player:
                continue
            seen[key] = regions | region
            meter.memory += stage_bytes
            if (crystals | board.exit) & ~outlooks.of(layout, player).area:
                continue
            stage = Stage(before, stand, target, entered, supports, layout, earth, crystals, region)
            beside = region << stride | region >> stride
            targets = beside & rocks | board.around(region) & earth & ~(rocks << 1)
            if board.may_dig:
                targets |= beside & earth
            rank = _CRYSTAL_WORTH * crystals.bit_count() + depth
            while targets:
                wanted |= board.around(wanted)
                rank += 1
                meter.work += effort
                if near := targets & wanted:
                    targets ^= near
                    count -= 1
                    heappush(queue, (rank, count, stage, near, depth + 1))
                    meter.memory += 150 + board.mask_bytes
        if not queue:
            return None
        _, _, stage, targets, depth = heappop(queue)
        arrivals = _changes(board, stage, targets, undecided & ~stage.earth)


def _changes(
    board: Board, stage: Stage, targets: Mask, loose: Mask
) -> Iterator[tuple[Stage, Spot, Spot, Layout, Mask, Mask]]:
    """Every outcome of pushing or digging one of `targets`."""
    layout, earth, stride = stage.layout, stage.earth, board.stride
    for target in spots(targets):
        stands = (target << stride | target >> stride) & stage.region
        if target & layout:
            for stand in spots(stands):
                for landing in board.push(layout, earth, loose & ~stand, target, stand < target):
                    yield stage, stand, target, *landing
        elif target >> 1 & layout:
            for landing in board.settle(layout, earth ^ target, loose, 0):
                for stand in spots(stands):
                    yield stage, stand, target, *landing
        else:
            stands = board.around(target) & stage.region
            yield stage, stands & -stands, target, layout, earth ^ target, 0
