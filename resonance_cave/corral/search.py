"""Counting a puzzle's answers: by backtracking, and past a few guesses by `clauses`."""

from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.corral import clauses
from resonance_cave.corral.board import Bits, State
from resonance_cave.corral.counting import Number
from resonance_cave.corral.model import NO_MARKS, Cells, Marks, Pulse, Puzzle, no_pulse
from resonance_cave.corral.propagation import Logic

DEAD_ENDS = 300_000
_GUESSES = 200  # Past this, the search that learns is quicker despite its slow start.
_TRIAL_DEAD_ENDS = 3_000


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


def is_hopeless(puzzle: Puzzle, marks: Marks, pulse: Pulse) -> bool:
    """True only on proof, within a small budget, that no answer has these marks."""
    return _find(puzzle, marks, 1, _TRIAL_DEAD_ENDS, pulse) == ([], True)


def has_answer(puzzle: Puzzle, pulse: Pulse) -> bool | None:
    """None if the search gives up."""
    answers, finished = _find(puzzle, NO_MARKS, 1, DEAD_ENDS, pulse)
    return bool(answers) if finished else None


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
