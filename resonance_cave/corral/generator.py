"""Making puzzles: carve a cave, number all of it, and rub out every number that is not needed."""

from collections.abc import Sequence
from dataclasses import dataclass

from resonance_cave.corral import clauses
from resonance_cave.corral.board import Board, State
from resonance_cave.corral.caves import carve
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.explain import TOOLKITS, Toolkit, grade
from resonance_cave.corral.minimal import minimal
from resonance_cave.corral.model import (
    NO_MARKS,
    Cell,
    Cells,
    Difficulty,
    Marks,
    Pulse,
    Puzzle,
    in_reading_order,
    no_pulse,
)
from resonance_cave.corral.propagation import Logic, Number
from resonance_cave.corral.rules import Sight, sight

_CHAIN_ROUNDS = 4  # Keeps each "What if" short enough to follow by eye.
_SQUARES_TO_TRY = 30_000  # A small grid is cheap and often too easy, so it gets more attempts.
_DEAD_ENDS = 5_000_000
_NUMBERING_SHARE = 0.9


class NoPuzzle(Exception):
    """No puzzle of this size and difficulty turned up within the budget."""


@dataclass(frozen=True, slots=True)
class Generated:
    puzzle: Puzzle
    answer: Cells
    difficulty: Difficulty
    seed: int


def generate(
    width: int, height: int, difficulty: Difficulty, seed: int, *, pulse: Pulse = no_pulse
) -> Generated:
    """The same arguments give the same puzzle everywhere. Raises NoPuzzle."""
    blank = Puzzle.of(width, height, {})
    board = Board(width, height)
    dice = Dice(f"{width}x{height} {difficulty} {seed}")
    for _ in range(_SQUARES_TO_TRY // (width * height)):
        rock = board.cells(board.inside ^ carve(board, dice, pulse))
        sights = _by_promise(blank, rock, dice)
        clues = _needed_clues(board, sights, TOOLKITS[difficulty], pulse)
        puzzle = Puzzle.of(width, height, clues)
        if grade(puzzle, pulse=pulse) is difficulty:
            # This search only vetoes, so clingo's version cannot change what a seed gives.
            if clauses.find_answers(puzzle, NO_MARKS, 2, _DEAD_ENDS, pulse) != ([rock], True):
                break
            return Generated(puzzle, rock, difficulty, seed)
    raise NoPuzzle


def _by_promise(blank: Puzzle, rock: Cells, dice: Dice) -> list[Sight]:
    """What each cave square sees, with the squares likeliest to make telling clues first."""
    cave = in_reading_order(set(blank.cells) - rock)
    filled = Puzzle.of(blank.width, blank.height, dict.fromkeys(cave, 0))
    marks = Marks(rock)
    sights = [sight(filled, marks, cell) for cell in cave]
    return sorted(sights, key=lambda view: dice.below(100))


def _needed_clues(
    board: Board, sights: list[Sight], toolkit: Toolkit, pulse: Pulse
) -> dict[Cell, int]:
    numbers = [toolkit.number(board, view.cell, view.least) for view in sights]
    decided = len(sights)

    def learn(known: tuple[list[Number], State], more: Sequence[int]) -> tuple[list[Number], State]:
        nonlocal decided
        decided = min(decided, more[-1] + 1) if len(more) == 1 else decided
        pulse(_NUMBERING_SHARE * (1 - decided / len(sights)))
        written = known[0] + [numbers[index] for index in more]
        news = board.bits(sights[index].cell for index in more)
        return written, toolkit.settle(Logic(board, written), known[1], news, pulse, _CHAIN_ROUNDS)

    start: tuple[list[Number], State] = [], board.empty
    kept = minimal(range(len(sights)), start, learn, lambda known: not board.unknown(known[1]))
    return {sights[index].cell: sights[index].least for index in kept}
