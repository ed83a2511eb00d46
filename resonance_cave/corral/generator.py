"""Making puzzles: carve a cave, write in its most telling numbers, rub out those not needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from resonance_cave.corral import clauses
from resonance_cave.corral.board import Bits, Board, State, each_bit
from resonance_cave.corral.caves import carve, nudged
from resonance_cave.corral.counting import Number, Rays
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.explain import TOOLKITS, Toolkit, grade
from resonance_cave.corral.minimal import minimal
from resonance_cave.corral.model import (
    NO_MARKS,
    Cells,
    Difficulty,
    Pulse,
    Puzzle,
    no_pulse,
)
from resonance_cave.corral.propagation import Logic

_NUMBERS_COMPARED = 24
_MOST_ATTEMPTS = 600
_MOST_NUDGES = 60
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
    """A number that could be written in, with its opposite if the layout is symmetric.

    `reach` is what they see, and the rock that stops them.
    """

    squares: Bits
    reach: Bits
    numbers: tuple[Number, ...]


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
    toolkit = replace(TOOLKITS[difficulty], supposes=False)
    dice = Dice(f"{width}x{height} {difficulty} {seed}")
    progress = _Progress(pulse)
    setter = _Setter(Rays(board), toolkit, symmetric, dice, progress)
    for _ in range(min(_MOST_ATTEMPTS, _SQUARES_TO_TRY // (width * height))):
        cave, clues = setter.fill(carve(board, dice, pulse))
        if not clues:
            continue
        numbers = _numbers(_needed(board, clues, toolkit, progress))
        puzzle = Puzzle.of(width, height, {number.cell: number.others + 1 for number in numbers})
        if grade(puzzle, pulse=pulse) is difficulty:
            rock = board.cells(board.inside ^ cave)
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


class _Setter:
    """Chooses numbers that are enough to fill the grid, and keeps them apart where it can."""

    def __init__(
        self, rays: Rays, toolkit: Toolkit, symmetric: bool, dice: Dice, progress: _Progress
    ) -> None:
        self.rays, self.board, self.toolkit = rays, rays.board, toolkit
        self.symmetric, self.dice, self.progress = symmetric, dice, progress

    def fill(self, cave: Bits) -> tuple[Bits, list[_Clue]]:
        """A cave and its clues, or no clues if it could not be pinned down.

        A symmetric layout cannot use every square, so the cave is nudged where it stays unclear.
        """
        for _ in range(_MOST_NUDGES):
            self.progress.pulse()
            spare = self._clues(cave)
            unclear = self._unclear(spare) if self.symmetric else 0
            if not unclear:
                return cave, self._telling(spare)
            cave = nudged(self.board, cave, unclear | self._turned(unclear) & ~cave, self.dice)
        return cave, []

    def _turned(self, squares: Bits) -> Bits:
        board = self.board
        last = board.index((0, 0)) + board.index((board.width - 1, board.height - 1))
        return sum(1 << last + 1 - square.bit_length() for square in each_bit(squares))

    def _clues(self, cave: Bits) -> list[_Clue]:
        clues = []
        for square in each_bit(cave):
            twin = self._turned(square) if self.symmetric else square
            if twin & cave and twin >= square:
                reach, numbers = 0, []
                for each in each_bit(square | twin):
                    seen, stops = self._sight(cave, each)
                    reach |= seen | stops
                    cell = self.board.cell(each)
                    numbers.append(self.toolkit.number(self.rays, cell, seen.bit_count()))
                clues.append(_Clue(square | twin, reach, tuple(numbers)))
        return clues

    def _sight(self, cave: Bits, square: Bits) -> tuple[Bits, Bits]:
        seen = stops = 0
        for stride in (1, self.board.stride):
            line, longer = 0, square
            while line != longer & cave:
                line = longer & cave
                longer = line | line << stride | line >> stride
            seen, stops = seen | line, stops | longer ^ line
        return seen, stops

    def _unclear(self, clues: list[_Clue]) -> Bits:
        written = sum(clue.squares for clue in clues)
        state = Logic(self.board, _numbers(clues)).settle(self.board.empty, written)
        return self.board.unknown(state)

    def _telling(self, spare: list[_Clue]) -> list[_Clue]:
        """Write in the clue of each handful that settles most, until the grid is full."""
        board = self.board
        written: list[_Clue] = []
        state, crowded = board.empty, 0
        while unknown := board.unknown(state):
            self.progress.writing(1 - unknown.bit_count() / board.inside.bit_count())
            numbers = _numbers(written)
            outcomes = {
                index: Logic(board, [*numbers, *spare[index].numbers]).settle(
                    state, spare[index].squares, use_necks=False
                )
                for index in self._handful(spare, unknown, crowded)
            }
            best, state = max(outcomes.items(), key=lambda outcome: outcome[1].bit_count())
            crowded |= board.beside(spare[best].squares)
            written.append(spare.pop(best))
            state = Logic(board, _numbers(written)).settle(state, 0)
        return written

    def _handful(self, spare: list[_Clue], unknown: Bits, crowded: Bits) -> list[int]:
        useful = [index for index, clue in enumerate(spare) if clue.reach & unknown]
        apart = [index for index in useful if not spare[index].squares & crowded]
        return self.dice.shuffled(apart or useful or range(len(spare)))[:_NUMBERS_COMPARED]


def _numbers(clues: Iterable[_Clue]) -> list[Number]:
    return [number for clue in clues for number in clue.numbers]


def _needed(board: Board, clues: list[_Clue], toolkit: Toolkit, progress: _Progress) -> list[_Clue]:
    def learn(known: tuple[list[Number], State], more: Sequence[int]) -> tuple[list[Number], State]:
        if len(more) == 1:  # The list is worked through from its end.
            progress.rubbing_out(1 - more[0] / len(clues))
        numbers = known[0] + _numbers(clues[index] for index in more)
        news = sum(clues[index].squares for index in more)
        return numbers, toolkit.settle(Logic(board, numbers), known[1], news, progress.pulse)

    start: tuple[list[Number], State] = [], board.empty
    kept = minimal(range(len(clues)), start, learn, lambda known: not board.unknown(known[1]))
    return [clues[index] for index in kept]
