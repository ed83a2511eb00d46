"""The way through a surveyed cave: where its exit belongs, and how the miner walks there."""

from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from resonance_cave.gravity.measures import Pace
from resonance_cave.gravity.model import Cell
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.masks import Mask, Spot, first, spots, up
from resonance_cave.gravity.survey import Act, Position, Survey, rings_from

_EXIT_WALK = 2  # a new exit goes about this far from the last act


class Ending(NamedTuple):
    exit: Spot
    route: list[Act]
    positions: list[Position]  # before each act, and after the last
    turns: int

    @property
    def rock_paths(self) -> Mask:
        return reduce(or_, [act.landing.entered for act in self.route])

    def exit_cell(self, board: Bitboard) -> Cell:
        column, row = divmod(self.exit.bit_length() - 1, board.stride)
        return column - 1, row


class Walking(NamedTuple):
    walks: list[int]  # the runs of moves that neither move a rock nor take a crystal
    pace: Pace
    trodden: list[Mask]  # in each position on the way

    @property
    def cells(self) -> Mask:
        return reduce(or_, self.trodden)


def best_ending(survey: Survey) -> Ending | None:
    """The place for the exit that takes the most turns to reach with every crystal."""
    board = survey.board
    taken = board.layout | board.earth | board.crystals | board.around(board.miner) | board.miner
    places = board.open & up(board.walls) & ~taken
    best, best_rank = None, (0, 0)
    for position in survey.positions:
        if position.crystals or not (fresh := position.region & places):
            continue
        places ^= fresh
        route = position.route()
        rank = _count_turns(board, route), len(route)
        if rank > best_rank:
            best, best_rank = (fresh, route, position), rank
    if best is None:
        return None
    fresh, route, last = best
    rings = rings_from(route[-1].miner, last.region, board.stride)
    found = [(abs(walk - _EXIT_WALK), ring & fresh) for walk, ring in enumerate(rings)]
    place = board.exit & fresh or first(min(choice for choice in found if choice[1])[1])
    return Ending(place, route, [*(act.before for act in route), last], best_rank[0])


def _count_turns(board: Bitboard, route: list[Act]) -> int:
    """A push in the same direction, from the column where the last one ended, is no turn."""
    columns = [
        (act.stand.bit_length() // board.stride, act.target.bit_length() // board.stride)
        for act in route
        if act.pushes
    ]
    return sum(
        (stand, target) != (pushed, 2 * pushed - stood)
        for (stood, pushed), (stand, target) in pairwise(columns)
    )


def bystanders(board: Bitboard, ending: Ending) -> Mask:
    """Rocks that never move, and earth that neither holds a rock nor calls for a detour."""
    rocks, earth = board.rocks(board.layout), board.earth & ~board.props(board.layout)
    miner = board.miner
    goals = [act.stand for act in ending.route[1:]] + [ending.exit]
    for act, goal in zip(ending.route, goals, strict=True):
        rocks &= act.landing.layout
        earth &= ~(act.landing.earth & board.props(act.landing.layout))
        if act.target & earth:
            floor = board.open & ~(act.landing.layout | act.landing.earth)
            if _detour(board, floor, miner, act.target, goal):
                earth ^= act.target
        miner = act.miner
    return rocks | earth


def _legs(board: Bitboard, ending: Ending) -> list[list[Mask]]:
    """The stops in each position. A crystal is taken where it makes the least detour."""
    route = ending.route
    starts = [board.miner] + [act.miner for act in route]
    ends = [act.stand for act in route] + [ending.exit]
    legs = [[start, end] for start, end in zip(starts, ends, strict=True)]
    for crystal in spots(board.crystals):
        _, index, stop = min(
            (_detour(board, position.region, leg[stop - 1], crystal, leg[stop]), index, stop)
            for index, (leg, position) in enumerate(zip(legs, ending.positions, strict=True))
            if crystal & position.region
            for stop in range(1, len(leg))
        )
        legs[index].insert(stop, crystal)
    return legs


def walking(board: Bitboard, ending: Ending) -> Walking:
    route, legs = ending.route, _legs(board, ending)
    walks, moves, trodden = [0], len(route), []
    for leg, position, act in zip(legs, ending.positions, [*route, None], strict=True):
        trodden.append(0)
        for stop, (start, end) in enumerate(pairwise(leg), 2):
            path = _path(board, position.region, start, end)
            steps = path.bit_count() - 1
            moves += steps
            trodden[-1] |= path
            walks[-1] += steps
            if stop < len(leg):  # the last step took a crystal
                walks[-1:] = max(0, walks[-1] - 1), 0
        if act and act.moves_a_rock:
            walks.append(0)
        elif act:
            walks[-1] += 1
    rock_moves = sum(act.moves_a_rock for act in route)
    return Walking(walks, Pace(moves, rock_moves, max(walks)), trodden)


def _path(board: Bitboard, floor: Mask, start: Mask, end: Spot) -> Mask:
    """The cells of a shortest walk, with both its ends."""
    path = end
    for ring in reversed(_rings_short_of(board, floor, start, end)):
        end = first(ring & board.around(end))
        path |= end
    return path


def _rings_short_of(board: Bitboard, floor: Mask, ring: Mask, end: Spot) -> list[Mask]:
    rings = []
    while ring and not ring & end:
        rings.append(ring)
        floor &= ~ring
        ring = board.around(ring) & floor
    return rings


def _detour(board: Bitboard, floor: Mask, start: Mask, via: Spot, end: Spot) -> int:
    there, on, straight = (
        len(_rings_short_of(board, floor, *walk))
        for walk in ((start, via), (via, end), (start, end))
    )
    return there + on - straight
