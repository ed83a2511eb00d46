"""Proving what a designer says of every win, by searching for a win that does without it.

>>> from resonance_cave.gravity.notation import format_moves, parse_picture
>>> level = parse_picture(["@..X", ".O.#"])
>>> (judged,) = judge_claims(replace(level, claims=(Claim(ClaimKind.MUST_MOVE, (1, 1)),)))
>>> print(judged.verdict, format_moves(judged.win))
broken rrr
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from resonance_cave.gravity.events import Dug, Event, RockMoved
from resonance_cave.gravity.model import Cell, Claim, ClaimKind, Level, Move, Rock, State, Status
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import (
    ALL_RULES,
    Budget,
    Moves,
    Restrictions,
    Result,
    Watch,
    solve,
)

__all__ = [
    "Claim",
    "ClaimKind",
    "ClaimVerdict",
    "Judgement",
    "breaks",
    "claim_problems",
    "is_misplaced",
    "judge_claims",
]

_USUAL_BUDGET = Budget()
_TO_SHORTEN = Budget(work=200_000)


class ClaimVerdict(StrEnum):
    PROVED = "proved"
    BROKEN = "broken"
    UNKNOWN = "unknown"


class Judgement(NamedTuple):
    """`win` wins without what is claimed. A claim on the wrong kind of cell stays unknown."""

    claim: Claim
    verdict: ClaimVerdict = ClaimVerdict.UNKNOWN
    win: Moves | None = None


def judge_claims(
    level: Level,
    budget: Budget = _USUAL_BUDGET,
    watch: Watch | None = None,
    *,
    wins: Iterable[Moves] = (),
    shorten: bool = True,
) -> tuple[Judgement, ...]:
    """Each claim has the whole budget. In a level with no win, every claim holds.

    `wins` are tried before any search. `shorten` spends a little more on a win that is
    worth watching.
    """
    wins = sorted(wins, key=len)
    return tuple(_judge(level, claim, budget, watch, wins, shorten) for claim in level.claims)


def is_misplaced(level: Level, claim: Claim) -> bool:
    if claim.kind is ClaimKind.MUST_MOVE:
        return _rock_from(level, claim.cell) is None
    if claim.kind is ClaimKind.MUST_DIG:
        return claim.cell not in level.earth
    return level.is_wall(claim.cell)


def breaks(level: Level, claim: Claim, moves: Moves) -> bool:
    """Whether `moves` win without what is claimed."""
    state, cell = start(level), _watched_cell(level, claim)
    for move in moves:
        before, (state, events) = state, step(level, state, move)
        if state is not before and _fulfils(claim.kind, cell, state, events):
            return False
    return state.status is Status.WON


def claim_problems(level: Level, judgements: Iterable[Judgement]) -> Iterator[Problem]:
    for claim, verdict, win in judgements:
        if is_misplaced(level, claim):
            yield Problem(Severity.ERROR, f"misplaced_{claim.kind}", claim.cell)
        elif win:
            yield Problem(Severity.ERROR, f"broken_{claim.kind}", claim.cell, (len(win),))
        elif verdict is ClaimVerdict.UNKNOWN:
            yield Problem(Severity.WARNING, "claim_undecided", claim.cell)


class _Question(NamedTuple):
    """Is there a win of `level` that begins with `opening`, which leads to `state`?"""

    level: Level
    restrictions: Restrictions = ALL_RULES
    opening: Moves = ()
    state: State | None = None

    def ask(self, budget: Budget, watch: Watch | None, *, shortest: bool) -> Result:
        level, rules, opening, state = self
        result = solve(
            level, state, shortest=shortest, restrictions=rules, budget=budget, watch=watch
        )
        return result if result.moves is None else replace(result, moves=opening + result.moves)


def _judge(
    level: Level,
    claim: Claim,
    budget: Budget,
    watch: Watch | None,
    wins: list[Moves],
    shorten: bool,
) -> Judgement:
    if is_misplaced(level, claim):
        return Judgement(claim)
    found = [win for win in wins if breaks(level, claim, win)]
    is_proved = True
    for question in _questions(level, claim):
        if not found:
            result = question.ask(budget, watch, shortest=False)
            if result.moves and not breaks(level, claim, result.moves):
                # The restriction spares the winning move, and that is the one that filled the cell.
                result = _plain_search(level, claim, budget, watch)
            is_proved &= result.impossible
            found += filter(None, [result.moves])
        if found and shorten:
            shorter = question.ask(_TO_SHORTEN, watch, shortest=True).moves
            found += [shorter] if shorter and breaks(level, claim, shorter) else []
    if found:
        return Judgement(claim, ClaimVerdict.BROKEN, min(found, key=len))
    return Judgement(claim, ClaimVerdict.PROVED if is_proved else ClaimVerdict.UNKNOWN)


def _questions(level: Level, claim: Claim) -> Iterator[_Question]:
    """Between them, they allow every win that breaks the claim."""
    cell, state = _watched_cell(level, claim), start(level)
    rock = next((rock for rock in state.rocks if rock.cell == cell), None)
    if claim.kind is ClaimKind.MUST_DIG:
        yield _Question(_never_dug(level, cell))
    elif claim.kind is ClaimKind.MUST_MOVE:
        # Pumice may outlast its lid, if a rock drops into the gap.
        kept = level if rock and rock.rising else _never_dug(level, Move.DOWN.beyond(cell))
        yield _Question(kept, Restrictions(unmoved=(cell,)))
    elif rock is None:
        yield _Question(level, Restrictions(unfilled=(cell,)))
    else:  # Only the very first move can be in time to clear the cell.
        for move in Move:
            after, _ = step(level, state, move)
            if not _holds_a_rock(after, cell):
                yield _Question(level, Restrictions(unfilled=(cell,)), (move,), after)


def _never_dug(level: Level, cell: Cell) -> Level:
    """Earth that stays is as good as wall, which the solver can see much farther with."""
    if cell not in level.earth:
        return level
    return replace(level, earth=level.earth - {cell}, walls=level.walls | {cell})


def _plain_search(level: Level, claim: Claim, budget: Budget, watch: Watch | None) -> Result:
    cell = _watched_cell(level, claim)
    return solve(
        level,
        forbid=lambda _before, _move, after, events: _fulfils(claim.kind, cell, after, events),
        budget=budget,
        watch=watch,
    )


def _fulfils(kind: ClaimKind, cell: Cell, after: State, events: tuple[Event, ...]) -> bool:
    if kind is ClaimKind.MUST_MOVE:
        return any(isinstance(event, RockMoved) and event.rock.cell == cell for event in events)
    return Dug(cell) in events if kind is ClaimKind.MUST_DIG else _holds_a_rock(after, cell)


def _holds_a_rock(state: State, cell: Cell) -> bool:
    return any(rock.cell == cell for rock in state.rocks)


def _watched_cell(level: Level, claim: Claim) -> Cell:
    rock = _rock_from(level, claim.cell) if claim.kind is ClaimKind.MUST_MOVE else None
    return rock.cell if rock else claim.cell


def _rock_from(level: Level, cell: Cell) -> Rock | None:
    """The rock that is painted in `cell` or settles there, as it lies before the first move."""
    settled = start(level).rocks
    # Rocks keep their order within a column, so the sorted lists match one to one.
    rocks = {rock.cell: rock for rock in settled}
    rocks |= {painted.cell: rock for painted, rock in zip(level.rocks, settled, strict=True)}
    return rocks.get(cell)
