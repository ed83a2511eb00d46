"""The baselines of bench_solver.py: breadth-first searches that prune nothing.

Each returns the length of a shortest win, or None if there is no win.
"""

from collections import deque
from collections.abc import Iterator

from resonance_cave.gravity.model import Level, Move, Status
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import ALL_RULES
from resonance_cave.gravity.solver.bitboard import Bitboard

# The miner, the layout, the earth and the crystals: a bare tuple, which is the quickest.
_Position = tuple[int, int, int, int]


def plain_optimum(level: Level) -> int | None:
    """Over `step`: every position in order of distance, each stored once."""
    moves = tuple(Move)
    queue = deque([start(level)])
    seen = set()
    while queue:
        state = queue.popleft()
        for move in moves:
            after, _ = step(level, state, move)
            if after.status is Status.WON:
                return after.moves
            if after is not state and after.status is Status.PLAYING:
                key = (after.player, after.rocks, after.crystals, after.earth)
                if key not in seen:
                    seen.add(key)
                    queue.append(after)
    return None


def lean_optimum(level: Level) -> int | None:
    """The same search on the solver's own bitboards."""
    board = Bitboard(level, start(level), ALL_RULES)
    frontier = [(board.miner, board.layout, board.earth, board.crystals)]
    seen, moves = set(frontier), 0
    while frontier:
        reached, moves = [], moves + 1
        for position in frontier:
            for after in _successors(board, *position):
                if after not in seen:
                    if after[0] == board.exit and not after[3]:
                        return moves
                    seen.add(after)
                    reached.append(after)
        frontier = reached
    return None


def _successors(
    board: Bitboard, miner: int, layout: int, earth: int, crystals: int
) -> Iterator[_Position]:
    left, right = miner >> board.stride, miner << board.stride
    solid = board.walls | earth | layout
    for target in (miner >> 1, miner << 1, left, right):
        if not target & solid:
            end = board.arrival(target, crystals) if board.links else target
            if not end & layout:
                yield end, layout, earth, crystals & ~target
        elif target & earth:
            if not target & board.props(layout):
                yield target, layout, earth ^ target, crystals
                yield miner, layout, earth ^ target, crystals
            elif target in (left, right):
                (landing,) = board.dig(layout, earth, 0, target)
                yield miner, landing.layout, landing.earth, crystals
        elif target & layout and target in (left, right):
            for landing in board.push(layout, earth, 0, miner, target):
                wins = target == board.exit and not crystals & ~target
                if board.links and (end := board.arrival(target, crystals)) != target:
                    if not end & landing.layout:
                        yield end, landing.layout, earth, crystals
                elif wins or not landing.entered & target:
                    yield target, landing.layout, earth, crystals & ~target
