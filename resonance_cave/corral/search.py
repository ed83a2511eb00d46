"""Counting a puzzle's answers, and finding what is to blame when there is none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.corral import clauses, what_if
from resonance_cave.corral.board import Bits, State
from resonance_cave.corral.counting import Number
from resonance_cave.corral.minimal import Item, minimal
from resonance_cave.corral.model import (
    NO_MARKS,
    Cell,
    Cells,
    Marks,
    Pulse,
    Puzzle,
    in_reading_order,
    no_pulse,
)
from resonance_cave.corral.propagation import Logic

DEAD_ENDS = 300_000
_GUESSES = 200  # Past this, the search that learns is quicker despite its slow start.
_TRIAL_DEAD_ENDS = 3_000
_SHORT_CHAIN = 3


class Verdict(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """Each answer is its set of rock squares. An unknown verdict may still have found one."""

    verdict: Verdict
    answers: tuple[Cells, ...] = ()

    @property
    def differences(self) -> Cells:
        """Where two answers disagree."""
        return self.answers[0] ^ self.answers[1] if len(self.answers) > 1 else frozenset()


def solve(puzzle: Puzzle, *, dead_ends: int = DEAD_ENDS, pulse: Pulse = no_pulse) -> Solution:
    """Find no answer, the only one, or two; or give up after `dead_ends`."""
    answers, finished = _find(puzzle, NO_MARKS, 2, dead_ends, pulse)
    verdict = (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[len(answers)]
    return Solution(verdict if finished else Verdict.UNKNOWN, tuple(answers))


def clashing_numbers(
    puzzle: Puzzle, *, found: Callable[[Cells], None] | None = None, pulse: Pulse = no_pulse
) -> Cells:
    """Of a puzzle with no answer, a few clues that have none even with the rest rubbed out.

    `found` hears of each smaller clash on the way, for a caller that may stop the work early.
    """
    smallest = frozenset(puzzle.clues)

    def clash(cells: Sequence[Cell]) -> bool:
        nonlocal smallest
        some = Puzzle.of(puzzle.width, puzzle.height, {cell: puzzle.clues[cell] for cell in cells})
        if not _is_hopeless(some, NO_MARKS, pulse):
            return False
        if len(cells) < len(smallest):
            smallest = frozenset(cells)
            if found:
                found(smallest)
        return True

    # Near where the techniques first break down, few numbers are needed to show it.
    x, y = _trouble_spot(puzzle, pulse)
    nearest = sorted(puzzle.clues, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
    return frozenset(_to_blame(nearest, clash))


def _trouble_spot(puzzle: Puzzle, pulse: Pulse) -> Cell:
    logic = Logic.of(puzzle)
    board = logic.board
    start = board.state(puzzle, NO_MARKS)
    state = logic.settle(start, start)
    if not board.is_broken(state):
        state = what_if.settle(logic, state, pulse, _SHORT_CHAIN)
    torn = state & state >> board.depth
    return board.cell(torn) if torn else (0, 0)


def wrong_marks(
    puzzle: Puzzle, marks: Marks, solution: Solution, *, pulse: Pulse = no_pulse
) -> Cells:
    """The marks that the only answer lacks. With several answers, a few that fit none together."""
    if solution.verdict is Verdict.UNIQUE:
        (rock,) = solution.answers
        return marks.rock - rock | marks.cave & rock

    def hopeless(cells: Sequence[Cell]) -> bool:
        some = Marks(marks.rock.intersection(cells), marks.cave.intersection(cells))
        return _is_hopeless(puzzle, some, pulse)

    cells = in_reading_order(marks.rock | marks.cave)
    return frozenset(_to_blame(cells, hopeless) if solution.answers and hopeless(cells) else ())


def _to_blame(items: list[Item], fails: Callable[[Sequence[Item]], bool]) -> list[Item]:
    """An item is dropped only on proof, so the result fails even if some trials gave up."""
    nothing: list[Item] = []
    return minimal(items, nothing, lambda kept, more: [*kept, *more], fails)


def _is_hopeless(puzzle: Puzzle, marks: Marks, pulse: Pulse) -> bool:
    return _find(puzzle, marks, 1, _TRIAL_DEAD_ENDS, pulse) == ([], True)


def _find(
    puzzle: Puzzle, marks: Marks, wanted: int, dead_ends: int, pulse: Pulse
) -> tuple[list[Cells], bool]:
    answers, finished = _backtrack(puzzle, marks, wanted, pulse)
    if finished:
        return answers, True
    return clauses.find_answers(puzzle, marks, wanted, dead_ends, pulse)


def _backtrack(puzzle: Puzzle, marks: Marks, wanted: int, pulse: Pulse) -> tuple[list[Cells], bool]:
    logic = Logic.of(puzzle)
    board = logic.board
    start = board.state(puzzle, marks)
    trouble = [1] * len(logic.numbers)
    answers: list[Cells] = []
    stack = [(start, start)]
    for _ in range(_GUESSES):
        pulse()
        state, guess = stack.pop()
        state = logic.settle(state, guess)
        if board.is_broken(state):
            for index, (mask, number) in enumerate(logic.numbers):
                if mask & guess or state & number.broken:
                    trouble[index] += 1
        elif unknown := board.unknown(state):
            square = _best_guess(logic.numbers, trouble, state, unknown)
            stack += (state, square), (state, board.as_rock(square))
        elif state & board.layer:
            answers.append(board.cells(state >> board.depth))
        if not stack or len(answers) == wanted:
            return answers, True
    return answers, False


def _best_guess(
    numbers: list[tuple[State, Number]], trouble: list[int], state: State, unknown: Bits
) -> Bits:
    """The next square in view of numbers that have few choices and have met many dead ends."""
    scores: dict[Bits, float] = {}
    for (mask, number), dead_ends in zip(numbers, trouble, strict=True):
        if mask & unknown:
            choices, squares = 1, []
            for ray, shift in number.arms:
                lengths, _, has_choice = ray[state >> shift & ray.mask]
                if has_choice:
                    choices += len(lengths) - 1
                    squares.append((ray.squares[lengths[0]] << shift, lengths[-1] - lengths[0]))
            for square, at_stake in squares:
                scores[square] = scores.get(square, 0) + dead_ends * at_stake / choices
    return max(scores, key=scores.__getitem__, default=unknown & -unknown)
