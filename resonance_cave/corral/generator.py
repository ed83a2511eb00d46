"""Making puzzles: carve a cave, write in its most telling numbers, rub out those not needed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from resonance_cave.corral import clauses
from resonance_cave.corral.board import Board, State
from resonance_cave.corral.caves import carve
from resonance_cave.corral.counting import Number
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.explain import Toolkit, is_easier
from resonance_cave.corral.minimal import minimal
from resonance_cave.corral.model import NO_MARKS, Cells, Difficulty, Pulse, Puzzle, no_pulse
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.setting import Clue, Setter, numbers_of

_MOST_ATTEMPTS = 600
_SQUARES_TO_TRY = 30_000  # A small grid is cheap and often too easy, so it gets more attempts.
_DEAD_ENDS = 5_000_000


class NoPuzzle(Exception):
    """No puzzle of this size and difficulty turned up within the budget."""


@dataclass(frozen=True, slots=True)
class Generated:
    puzzle: Puzzle
    answer: Cells
    difficulty: Difficulty
    seed: int


def generate(
    width: int,
    height: int,
    difficulty: Difficulty,
    seed: int,
    symmetric: bool = False,
    *,
    pulse: Pulse = no_pulse,
) -> Generated:
    """The same arguments give the same puzzle everywhere. Raises NoPuzzle.

    A `symmetric` puzzle has numbers in the same squares after a half turn.
    """
    Puzzle.of(width, height, {})  # Refuses a size that is not allowed.
    board = Board(width, height)
    toolkit = replace(Toolkit.of(difficulty), supposes=False)  # No puzzle of ours needs a guess.
    dice = Dice(f"{width}x{height} {difficulty} {seed}")
    progress = _Progress(pulse)
    setter = Setter(board, toolkit.number, symmetric, dice)
    for _ in range(min(_MOST_ATTEMPTS, _SQUARES_TO_TRY // (width * height))):
        draft = setter.fill(carve(board, dice, pulse), progress.writing)
        if draft is None:
            continue
        numbers = numbers_of(_needed(board, draft.clues, toolkit, progress))
        puzzle = Puzzle.of(width, height, {number.cell: number.others + 1 for number in numbers})
        if not is_easier(puzzle, difficulty, pulse):
            rock = board.cells(board.inside ^ draft.cave)
            # This search only vetoes, so clingo's version cannot change what a seed gives.
            if clauses.find_answers(puzzle, NO_MARKS, 2, _DEAD_ENDS, pulse) != ([rock], True):
                break
            return Generated(puzzle, rock, difficulty, seed)
    raise NoPuzzle


class _Progress:
    """Never goes back, although a stage may be gone through again."""

    def __init__(self, pulse: Pulse) -> None:
        self.pulse = pulse
        self._reached = 0.0

    def writing(self, share: float) -> None:
        self._reach(0.3 * share)

    def rubbing_out(self, share: float) -> None:
        self._reach(0.3 + 0.6 * share)

    def _reach(self, progress: float) -> None:
        self._reached = max(self._reached, progress)
        self.pulse(self._reached)


def _needed(
    board: Board, clues: Sequence[Clue], toolkit: Toolkit, progress: _Progress
) -> list[Clue]:
    def learn(known: tuple[list[Number], State], more: Sequence[int]) -> tuple[list[Number], State]:
        if len(more) == 1:  # The list is worked through from its end.
            progress.rubbing_out(1 - more[0] / len(clues))
        numbers = known[0] + numbers_of(clues[index] for index in more)
        news = sum(clues[index].squares for index in more)
        return numbers, toolkit.settle(Logic(board, numbers), known[1], news, progress.pulse)

    start: tuple[list[Number], State] = [], board.empty
    kept = minimal(range(len(clues)), start, learn, lambda known: not board.unknown(known[1]))
    return [clues[index] for index in kept]
