"""Choosing numbers that pin a cave down, kept apart as a setter would keep them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from resonance_cave.corral.board import Bits, Board, State, each_bit
from resonance_cave.corral.caves import nudged
from resonance_cave.corral.counting import Number, Rays
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.propagation import Logic

_CLUES_COMPARED = 24
_PAIRS_COMPARED = 12
_PATIENCE = 6  # Nudges that fail in a row before two numbers may touch.
_GIVE_UP = 40


@dataclass(frozen=True, slots=True, eq=False)
class Clue:
    """A number that could be written in, and in a symmetric layout the one a half turn away.

    `reach` is what they see, and the rock that stops them.
    """

    squares: Bits
    reach: Bits
    numbers: tuple[Number, ...]


@dataclass(frozen=True, slots=True)
class Draft:
    """A cave, the clues written so far, and the `state` that they settle."""

    cave: Bits
    clues: tuple[Clue, ...]
    state: State

    @property
    def layout(self) -> Bits:
        return sum(clue.squares for clue in self.clues)


def numbers_of(clues: Iterable[Clue]) -> list[Number]:
    return [number for clue in clues for number in clue.numbers]


class Setter:
    def __init__(self, board: Board, kind: type[Number], symmetric: bool, dice: Dice) -> None:
        self.board, self.kind, self.symmetric, self.dice = board, kind, symmetric, dice
        self._rays = Rays(board)
        self._numbers: dict[tuple[Bits, int], Number] = {}  # Each remembers what it has worked out.
        squares = list(each_bit(board.inside))
        self._turned = dict(zip(squares, squares[::-1] if symmetric else squares, strict=True))
        self._places = [one | other for one, other in self._turned.items() if one <= other]

    def fill(self, cave: Bits, report: Callable[[float], None]) -> Draft | None:
        """Write in clues until the grid is full. `report` hears the share that is settled.

        A symmetric layout has few squares to choose from, so when no good one is left, the cave
        is nudged to suit the numbers.
        """
        board = self.board
        draft = Draft(cave, (), board.empty)
        spare = self._spare(draft)
        failures = 0
        while unknown := board.unknown(draft.state):
            report(1 - unknown.bit_count() / board.inside.bit_count())
            if handful := self._handful(draft, spare, not self.symmetric or failures >= _PATIENCE):
                draft, failures = self._with_best(draft, handful), 0
                spare.remove(draft.clues[-1])
            elif better := self._nudged(draft):
                failures = 0 if board.unknown(better.state) != unknown else failures + 1
                draft, spare = better, self._spare(better)
            else:
                failures += 1
            if failures >= _GIVE_UP:
                return None
        return draft

    def _spare(self, draft: Draft) -> list[Clue]:
        free = draft.cave & ~draft.layout
        return [self._clue(draft.cave, place) for place in self._places if place & free == place]

    def _clue(self, cave: Bits, place: Bits) -> Clue:
        reach, numbers = 0, []
        for square in each_bit(place):
            seen, stops = self._sight(cave, square)
            reach |= seen | stops
            key = square, seen.bit_count()
            if key not in self._numbers:
                self._numbers[key] = self.kind(self._rays, self.board.cell(square), key[1])
            numbers.append(self._numbers[key])
        return Clue(place, reach, tuple(numbers))

    def _sight(self, cave: Bits, square: Bits) -> tuple[Bits, Bits]:
        seen = stops = 0
        for stride in (1, self.board.stride):
            line, longer = 0, square
            while line != longer & cave:
                line = longer & cave
                longer = line | line << stride | line >> stride
            seen, stops = seen | line, stops | longer ^ line
        return seen, stops

    def _handful(self, draft: Draft, spare: list[Clue], may_touch: bool) -> list[Clue]:
        board, layout = self.board, draft.layout
        unknown, crowded = board.unknown(draft.state), board.beside(layout)
        useful = [clue for clue in spare if clue.reach & unknown]
        apart = [clue for clue in useful if not clue.squares & crowded]
        choice = apart or (useful if may_touch else [])
        return self.dice.shuffled(choice)[: _PAIRS_COMPARED if self.symmetric else _CLUES_COMPARED]

    def _with_best(self, draft: Draft, handful: list[Clue]) -> Draft:
        """The draft with the clue that settles most."""
        numbers = numbers_of(draft.clues)

        def outcome(clue: Clue) -> tuple[Clue, State]:
            logic = Logic(self.board, [*numbers, *clue.numbers])
            return clue, logic.settle(draft.state, clue.squares, use_necks=False)

        best, state = max(map(outcome, handful), key=lambda pair: pair[1].bit_count())
        state = Logic(self.board, [*numbers, *best.numbers]).settle(state, 0)
        return Draft(draft.cave, (*draft.clues, best), state)

    def _nudged(self, draft: Draft) -> Draft | None:
        """The same layout on a cave that is changed where it is unclear, unless that is worse."""
        board, layout = self.board, draft.layout
        unknown = board.unknown(draft.state)
        square = self.dice.shuffled(each_bit(unknown))[0]
        near = board.around(square) & board.inside | self._turned[square] & ~draft.cave
        cave = nudged(board, draft.cave, near & ~layout, self.dice)
        if cave == draft.cave:
            return None
        clues = tuple(self._clue(cave, clue.squares) for clue in draft.clues)
        state = Logic(board, numbers_of(clues)).settle(board.empty, layout)
        is_worse = board.unknown(state).bit_count() > unknown.bit_count()
        return None if is_worse else Draft(cave, clues, state)
