"""The harder techniques, which weigh the ways of filling one number against its surroundings.

A *way* gives each of a number's four arms a length, so that they make its total. A pattern rules
some ways out at sight, with nothing followed up, and settles what all the others agree on. Hints,
grades and the generator all use the findings that are made here.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from operator import and_, or_
from typing import NamedTuple

from resonance_cave.corral.board import Board, State, each_bit
from resonance_cave.corral.counting import Number, Ways
from resonance_cave.corral.model import Direction, Pulse
from resonance_cave.corral.propagation import Logic, checkerboards, cut_off

# What a person can be asked to check: a number's ways, and how many of them one step rules out.
MOST_WAYS = 12
MOST_RULED_OUT = 3

_HEADINGS = [direction.value for direction in Direction]


class Finding(NamedTuple):
    """What `number` forces, because of an `other` number, or once some ways are `ruled_out`."""

    forced: State
    number: Number
    other: Number | None = None
    ruled_out: Ways = ()


class _Choice(NamedTuple):
    """A number's `ways`, the squares that they differ in, and those that most of them agree on."""

    number: Number
    ways: Ways
    at_stake: State
    nearly_agreed: State


def shared_line(logic: Logic, state: State) -> Iterator[Finding]:
    """Two numbers that see each other must agree on the length of their line."""
    numbers = {number.cell: number for number in _unfinished(logic, state)}
    for (x, y), number in numbers.items():
        for arm, lengths in enumerate(number.lengths(state)):
            dx, dy = _HEADINGS[arm]
            for distance in range(1, lengths[0] + 1):
                other = numbers.get((x + dx * distance, y + dy * distance))
                if other is not None:
                    own, theirs = number.lines(state, arm % 2), other.lines(state, arm % 2)
                    agreed = _agreed(own[length] for length in own if length in theirs)
                    if forced := agreed & ~state:
                        yield Finding(forced, number, other)


def crossing_numbers(logic: Logic, state: State) -> Iterator[Finding]:
    others = _unfinished(logic, state)
    for choice in _choices(logic, state):
        for other in others:
            if other.mask & choice.at_stake and other is not choice.number:
                yield from _weigh(choice, state, partial(_spoils, other), other)


def _number_and(
    rule: Callable[[Board, State], State], logic: Logic, state: State
) -> Iterator[Finding]:
    """A way fails if, with it in place, `rule` forces a square to be what it is not."""
    board = logic.board
    for choice in _choices(logic, state):
        yield from _weigh(choice, state, lambda tried: rule(board, tried) & board.opposite(tried))


Pattern = Callable[[Logic, State], Iterator[Finding]]
number_and_checkerboard: Pattern = partial(_number_and, checkerboards)
number_and_shape: Pattern = partial(_number_and, cut_off)


def settle(patterns: Sequence[Pattern], logic: Logic, state: State, pulse: Pulse) -> State:
    """All that `patterns` add to a settled state."""
    while logic.board.unknown(state) and not logic.board.is_broken(state):
        pulse()
        found = (reduce(or_, (f.forced for f in find(logic, state)), 0) for find in patterns)
        if not (news := next(filter(None, found), 0)):
            break
        state = logic.settle(state, news)
    return state


def _unfinished(logic: Logic, state: State) -> list[Number]:
    unknown = logic.board.unknown(state)
    return [number for mask, number in logic.numbers if mask & unknown]


def _choices(logic: Logic, state: State) -> Iterator[_Choice]:
    """The numbers that have a choice of ways, and few enough to go through."""
    for number in _unfinished(logic, state):
        if len(ways := number.ways(state, MOST_WAYS)) > 1:
            at_stake, nearly_agreed = _tally(ways)
            if nearly_agreed:
                yield _Choice(number, ways, at_stake, nearly_agreed)


@lru_cache(maxsize=1024)
def _tally(ways: Ways) -> tuple[State, State]:
    """The squares that some ways lack, and those of them that only a few ways lack."""
    taken = reduce(or_, (squares for _, squares in ways))
    lacked = [taken] + [0] * (MOST_RULED_OUT + 1)  # By at least no way, one way, two...
    for _, squares in ways:
        for count in range(MOST_RULED_OUT, -1, -1):
            lacked[count + 1] |= lacked[count] & ~squares
    return lacked[1], lacked[1] ^ lacked[-1]


def _spoils(number: Number, state: State) -> bool:
    return number[state & number.mask] == number.broken


def _agreed(ways: Iterable[State]) -> State:
    return max(0, reduce(and_, ways, -1))


def _weigh(
    choice: _Choice, state: State, fails: Callable[[State], int], other: Number | None = None
) -> Iterator[Finding]:
    """What the ways that do not fail agree on, grouped by the ways that say otherwise."""
    agreed = choice.nearly_agreed & ~state
    for _, squares in choice.ways:
        # A way that has all that is agreed so far changes nothing, and need not be tried.
        if agreed & ~squares and not fails(state | squares):
            agreed &= squares
            if not agreed:
                return
    groups: dict[Ways, State] = {}
    for square in each_bit(agreed):
        against = tuple(way for way in choice.ways if not way[1] & square)
        groups[against] = groups.get(against, 0) | square
    for against, forced in groups.items():
        yield Finding(forced, choice.number, other, against)
