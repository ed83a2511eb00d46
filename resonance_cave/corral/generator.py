"""Making puzzles: carve a cave, write in its most telling numbers, rub out those not needed."""

from collections.abc import Sequence
from dataclasses import dataclass

from resonance_cave.corral import clauses
from resonance_cave.corral.board import Bits, Board, State
from resonance_cave.corral.caves import carve
from resonance_cave.corral.counting import Number, Rays
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.explain import TOOLKITS, Toolkit, grade
from resonance_cave.corral.minimal import minimal
from resonance_cave.corral.model import (
    NO_MARKS,
    QUESTION,
    Cell,
    Cells,
    Difficulty,
    Marks,
    Pulse,
    Puzzle,
    no_pulse,
)
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.rules import sight

_CHAIN_ROUNDS = 3  # Keeps each "What if" short enough to follow by eye.
_NUMBERS_COMPARED = 24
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


@dataclass(frozen=True, slots=True)
class _Clue:
    """A number that could be written in. `reach` is what it sees, and the rock that stops it."""

    cell: Cell
    count: int
    reach: Bits
    number: Number


def generate(
    width: int, height: int, difficulty: Difficulty, seed: int, *, pulse: Pulse = no_pulse
) -> Generated:
    """The same arguments give the same puzzle everywhere. Raises NoPuzzle."""
    blank = Puzzle.of(width, height, {})
    board = Board(width, height)
    rays = Rays(board)
    toolkit = TOOLKITS[difficulty]
    dice = Dice(f"{width}x{height} {difficulty} {seed}")
    progress = _Progress(pulse)
    for _ in range(min(_MOST_ATTEMPTS, _SQUARES_TO_TRY // (width * height))):
        rock = board.cells(board.inside ^ carve(board, dice, pulse))
        clues = _telling(board, _all_clues(rays, blank, rock, toolkit), dice, progress)
        clues = _needed(board, clues, toolkit, progress)
        puzzle = Puzzle.of(width, height, {clue.cell: clue.count for clue in clues})
        if grade(puzzle, pulse=pulse) is difficulty:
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


def _all_clues(rays: Rays, blank: Puzzle, rock: Cells, toolkit: Toolkit) -> list[_Clue]:
    cave = [cell for cell in blank.cells if cell not in rock]
    filled = Puzzle.of(blank.width, blank.height, dict.fromkeys(cave, QUESTION))
    clues = []
    for cell in cave:
        view = sight(filled, Marks(rock), cell)
        number = toolkit.number(rays, cell, view.least)
        clues.append(_Clue(cell, view.least, rays.board.bits(view.seen | view.stops), number))
    return clues


def _telling(board: Board, spare: list[_Clue], dice: Dice, progress: _Progress) -> list[_Clue]:
    """Write in, from each handful of numbers, the one that settles most, until the grid is full."""
    written: list[_Clue] = []
    state = board.empty
    while unknown := board.unknown(state):
        progress.writing(1 - unknown.bit_count() / board.inside.bit_count())
        numbers = [clue.number for clue in written]
        useful = [index for index, clue in enumerate(spare) if clue.reach & unknown]
        outcomes = {
            index: Logic(board, [*numbers, spare[index].number]).settle(
                state, board.bit(spare[index].cell), use_necks=False
            )
            for index in dice.shuffled(useful or range(len(spare)))[:_NUMBERS_COMPARED]
        }
        best, state = max(outcomes.items(), key=lambda outcome: outcome[1].bit_count())
        written.append(spare.pop(best))
        state = Logic(board, [*numbers, written[-1].number]).settle(state, 0)
    return written


def _needed(board: Board, clues: list[_Clue], toolkit: Toolkit, progress: _Progress) -> list[_Clue]:
    def learn(known: tuple[list[Number], State], more: Sequence[int]) -> tuple[list[Number], State]:
        if len(more) == 1:  # The list is worked through from its end.
            progress.rubbing_out(1 - more[0] / len(clues))
        numbers = known[0] + [clues[index].number for index in more]
        news = board.bits(clues[index].cell for index in more)
        logic = Logic(board, numbers)
        return numbers, toolkit.settle(logic, known[1], news, progress.pulse, _CHAIN_ROUNDS)

    start: tuple[list[Number], State] = [], board.empty
    kept = minimal(range(len(clues)), start, learn, lambda known: not board.unknown(known[1]))
    return [clues[index] for index in kept]
