"""Finds a shortest win, or proves that there is none, within a budget.

What this package exports is stable: see "What stays stable" in docs/command-line.md.

>>> from resonance_cave.gravity.notation import parse_picture
>>> level = parse_picture(["@O.X", "##.#"])
>>> format_moves(solve(level).moves)
'rrr'
>>> solve(level, restrictions=Restrictions(no_push=True)).verdict
<Verdict.IMPOSSIBLE: 'impossible'>
"""

from collections.abc import Iterable
from dataclasses import replace

from resonance_cave.gravity.model import Level, Move, Rock, State, Status
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.rules import replay, start, step
from resonance_cave.gravity.solver.anywin import any_win
from resonance_cave.gravity.solver.beam import better_win
from resonance_cave.gravity.solver.bitboard import Bitboard
from resonance_cave.gravity.solver.known import checked_win
from resonance_cave.gravity.solver.outlook import LazyOutlooks
from resonance_cave.gravity.solver.shortest import is_full_of_earth, shortest_win
from resonance_cave.gravity.solver.stepwise import stepwise_win
from resonance_cave.gravity.solver.terms import (
    ALL_RULES,
    Budget,
    Forbid,
    Limit,
    Meter,
    Moves,
    Progress,
    Restrictions,
    Result,
    Search,
    Verdict,
    Watch,
)

__all__ = [
    "ALL_RULES",
    "Budget",
    "Forbid",
    "Level",
    "Limit",
    "Move",
    "Moves",
    "Progress",
    "Restrictions",
    "Result",
    "Rock",
    "State",
    "Status",
    "Verdict",
    "Watch",
    "format_moves",
    "replay",
    "solve",
]

_TURN = 2000  # the work that one search does before the next has its turn
_HEAD_START = 10_000  # enough for the shortest search to settle most small caves alone
_BEAM_START = 400_000  # a proof that comes sooner is not held up by the beam
_USUAL_BUDGET = Budget()


def solve(
    level: Level,
    state: State | None = None,
    *,
    shortest: bool = True,
    restrictions: Restrictions = ALL_RULES,
    forbid: Forbid | None = None,
    known: Iterable[Move] | None = None,
    budget: Budget = _USUAL_BUDGET,
    watch: Watch | None = None,
) -> Result:
    """Search from `state`, or from the start.

    With `shortest` off, any win will do, which is much quicker. `forbid` rules out single moves,
    at the price of a plain breadth-first search. When the budget ends or `watch` says stop, the
    verdict is `solvable` with the best win so far, or `unknown`.

    `known` is a win to start from: the answer is never longer. It is ignored unless it wins from
    `state`, under the restrictions.
    """
    state = state or start(level)
    if state.status is not Status.PLAYING:
        won = state.status is Status.WON
        return Result(Verdict.OPTIMAL, ()) if won else Result(Verdict.IMPOSSIBLE)

    meter = Meter()
    if known:
        meter.best = checked_win(level, state, known, restrictions, forbid)
        if meter.best and not shortest:
            return Result(Verdict.SOLVABLE, meter.best)
    exact: Search | None
    beam = None
    if forbid:
        exact, quick = stepwise_win(level, state, restrictions, forbid, meter), None
    else:
        board = Bitboard(level, state, restrictions)
        outlooks = LazyOutlooks.of_start(board, meter, board.open)
        exact = shortest_win(board, meter, outlooks) if shortest else None
        quick = any_win(board, meter, outlooks)
        if shortest and is_full_of_earth(board):
            beam = better_win(board, meter, budget.memory)
    result = _take_turns(quick, exact, beam, meter, budget, watch)
    if result.moves:
        _confirm(level, restrictions.applied_to(state), result.moves)
    return result


def _take_turns(
    quick: Search | None,
    exact: Search | None,
    beam: Search | None,
    meter: Meter,
    budget: Budget,
    watch: Watch | None,
) -> Result:
    """`quick` finds any win, and `exact` a shortest one. Either may prove that there is none.

    `beam` joins them once there is a win to improve on.
    """
    searches = [search for search in (exact, quick) if search]
    limit = None
    while searches and not limit:
        search = searches.pop(0)
        meter.pause = meter.work + _TURN
        try:
            next(search)
            searches.insert(0 if meter.work < _HEAD_START else len(searches), search)
        except StopIteration as end:
            if end.value is None:
                return Result(Verdict.IMPOSSIBLE, None, meter.work)
            meter.offer(end.value)
        best = meter.best
        if best is not None and len(best) <= meter.at_least:
            return Result(Verdict.OPTIMAL, best, meter.work, len(best))
        if beam and best and meter.work > _BEAM_START:
            searches, beam = [*searches, beam], None
        progress = Progress(meter.work, meter.at_least, None if best is None else len(best))
        limit = Limit.STOPPED if watch and watch(progress) else meter.limit_passed(budget)
    verdict = Verdict.UNKNOWN if meter.best is None else Verdict.SOLVABLE
    return Result(verdict, meter.best, meter.work, meter.at_least, limit if searches else None)


def _confirm(level: Level, state: State, moves: Moves) -> None:
    """The fast searches have their own copy of the rules, so `step` has the last word on a win."""
    end = replace(state, crystals=state.crystals - {state.player})
    for move in moves:
        end, _ = step(level, end, move)
    if end.status is not Status.WON or end.moves != state.moves + len(moves):
        raise AssertionError(f"the solver's moves do not win: {format_moves(moves)}")
