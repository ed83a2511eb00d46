"""Checks a win that the caller already has, so that a search may start from it."""

from collections.abc import Iterable

from resonance_cave.gravity.model import Level, Move, State, Status
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.masks import Spot
from resonance_cave.gravity.solver.terms import Forbid, Moves, Restrictions


def checked_win(
    level: Level,
    state: State,
    moves: Iterable[Move],
    restrictions: Restrictions,
    forbid: Forbid | None,
) -> Moves | None:
    """The moves that count, if they win. As in `replay`, the invalid ones are skipped."""
    board, counted, stands = Bitboard(level, state, restrictions), [], []
    state = restrictions.applied_to(state)
    for move in moves:
        after, events = step(level, state, move)
        if after is state:
            continue
        if forbid and forbid(state, move, after, events):
            return None
        counted.append(move)
        stands.append(board.mask([state.player]))
        state = after
    is_a_win = state.status is Status.WON and _allowed(board, stands, counted)
    return tuple(counted) if is_a_win else None


def _allowed(board: Bitboard, stands: list[Spot], moves: list[Move]) -> bool:
    """Whether valid moves keep to the restrictions, which only the board knows."""
    layout, earth = board.layout, board.earth
    for number, (miner, move) in enumerate(zip(stands, moves, strict=True), 1):
        target = board.beyond(miner, move)
        if move.digs:
            landings = board.dig(layout, earth, 0, target) if board.may_dig else []
        elif target & layout:
            landings = board.push(layout, earth, 0, miner, target, lit=number == len(moves))
        else:
            earth &= ~target
            continue
        if not landings:
            return False
        layout, earth = landings[0].layout, landings[0].earth
    return True
