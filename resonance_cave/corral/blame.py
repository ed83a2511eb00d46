"""Finding the few numbers, or the marks, that leave a puzzle with no answer."""

from collections.abc import Callable, Sequence

from resonance_cave.corral import what_if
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
from resonance_cave.corral.search import Solution, Verdict, is_hopeless

_SHORT_CHAIN = 3


def clashing_numbers(
    puzzle: Puzzle, *, found: Callable[[Cells], None] | None = None, pulse: Pulse = no_pulse
) -> Cells:
    """Of a puzzle with no answer, a few clues that have none even with the rest rubbed out.

    `found` hears of larger clashes on the way, for a caller that may stop the work early.
    """

    def clash(cells: Sequence[Cell]) -> bool:
        hopeless = is_hopeless(_only(puzzle, cells), NO_MARKS, pulse)
        if hopeless and found:
            found(frozenset(cells))
        return hopeless

    cells = list(puzzle.clues)
    # If the techniques can show it, the numbers nearest to where they break down are enough.
    if spot := _trouble_spot(puzzle, pulse):
        cells.sort(key=lambda cell: (cell[0] - spot[0]) ** 2 + (cell[1] - spot[1]) ** 2)
        count = 1
        while count < len(cells) and not _trouble_spot(_only(puzzle, cells[:count]), pulse):
            count += (count + 1) // 2
        del cells[count:]
        if found:
            found(frozenset(cells))
    return frozenset(_to_blame(cells, clash))


def _only(puzzle: Puzzle, cells: Sequence[Cell]) -> Puzzle:
    return Puzzle.of(puzzle.width, puzzle.height, {cell: puzzle.clues[cell] for cell in cells})


def _trouble_spot(puzzle: Puzzle, pulse: Pulse) -> Cell | None:
    logic = Logic.of(puzzle)
    board = logic.board
    start = board.state(puzzle, NO_MARKS)
    state = logic.settle(start, start)
    if not board.is_broken(state):
        state = what_if.settle(logic, state, pulse, _SHORT_CHAIN)
    torn = state & state >> board.depth
    return board.cell(torn) if torn else None


def wrong_marks(
    puzzle: Puzzle, marks: Marks, solution: Solution, *, pulse: Pulse = no_pulse
) -> Cells:
    """The marks that the only answer lacks. With several answers, a few that fit none together."""
    if solution.verdict is Verdict.UNIQUE:
        (rock,) = solution.answers
        return marks.rock - rock | marks.cave & rock

    def hopeless(cells: Sequence[Cell]) -> bool:
        some = Marks(marks.rock.intersection(cells), marks.cave.intersection(cells))
        return is_hopeless(puzzle, some, pulse)

    cells = in_reading_order(marks.rock | marks.cave)
    return frozenset(_to_blame(cells, hopeless) if solution.answers and hopeless(cells) else ())


def _to_blame(items: list[Item], fails: Callable[[Sequence[Item]], bool]) -> list[Item]:
    """An item is dropped only on proof, so the result fails even if some trials gave up."""
    nothing: list[Item] = []
    return minimal(items, nothing, lambda kept, more: [*kept, *more], fails)
