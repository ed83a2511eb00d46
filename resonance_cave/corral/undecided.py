"""What an unfinished puzzle leaves open: the squares on which its answers differ, and the numbers
that a square could take. The cheapest proofs come first.
"""

from collections.abc import Iterator

from resonance_cave.corral import clauses
from resonance_cave.corral.board import Bits, State, each_bit
from resonance_cave.corral.counting import SummedNumber
from resonance_cave.corral.model import NO_MARKS, QUESTION, Cell, Cells, Marks, Pulse, Puzzle
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.rules import is_answer, sight
from resonance_cave.corral.search import DEAD_ENDS, Solution, has_answer, is_hopeless


class Undecided:
    """`cells` only shrinks, and holds every such square however soon `narrow` is stopped."""

    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self._puzzle, self._answer = puzzle, solution.answers[0]
        self._logic = Logic.of(puzzle, SummedNumber)
        self._board = board = self._logic.board
        start = board.state(puzzle, NO_MARKS)
        self._fixed = self._logic.settle(start, start)
        self._free = board.bits(solution.differences)

    @property
    def cells(self) -> Cells:
        return self._board.cells(self._board.unknown(self._fixed))

    @property
    def forced(self) -> Marks:
        marks = self._board.marks(self._fixed)
        return Marks(marks.rock, marks.cave.difference(self._puzzle.clues))

    @property
    def in_doubt(self) -> Bits:
        return self._board.unknown(self._fixed) & ~self._free

    def narrow(self, pulse: Pulse) -> None:
        self._follow_suppositions(pulse)
        for square in each_bit(self.in_doubt):
            pulse()
            if is_answer(self._puzzle, self._answer ^ self._board.cells(square)):
                self._free |= square
        for square in each_bit(self.in_doubt):
            if square & self.in_doubt:
                self._search(square, pulse)

    def _otherwise(self, square: Bits) -> State:
        """What the first answer does not have there."""
        is_rock = self._board.cell(square) in self._answer
        return square if is_rock else self._board.as_rock(square)

    def _fix(self, square: Bits) -> None:
        self._fixed = self._logic.settle(self._fixed, self._board.opposite(self._otherwise(square)))

    def _follow_suppositions(self, pulse: Pulse) -> None:
        before = None
        while self._fixed != before:
            before = self._fixed
            for square in each_bit(self.in_doubt):
                pulse()
                if self._board.is_broken(self._logic.settle(self._fixed, self._otherwise(square))):
                    self._fix(square)

    def _search(self, square: Bits, pulse: Pulse) -> None:
        supposed = self._board.marks(self._fixed | self._otherwise(square))
        if is_hopeless(self._puzzle, supposed, pulse):
            self._fix(square)
            self._follow_suppositions(pulse)
            return
        for another in clauses.find_answers(self._puzzle, supposed, 1, DEAD_ENDS, pulse)[0]:
            self._free |= self._board.bits(another ^ self._answer)


def numbers_for(puzzle: Puzzle, cell: Cell, pulse: Pulse) -> Iterator[tuple[int, bool | None]]:
    """Each number that `cell` has room for, and whether an answer is left; None if not known."""

    def with_clue(clue: int) -> Puzzle:
        return Puzzle.of(puzzle.width, puzzle.height, {**puzzle.clues, cell: clue})

    logic = Logic.of(asked := with_clue(QUESTION), SummedNumber)
    start = logic.board.state(asked, NO_MARKS)
    if not logic.board.is_broken(state := logic.settle(start, start)):
        view = sight(asked, logic.board.marks(state), cell)
        for number in range(view.least, view.most + 1):
            yield number, has_answer(with_clue(number), pulse)
