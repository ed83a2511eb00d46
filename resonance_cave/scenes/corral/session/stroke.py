"""One press of the pencil, which may be dragged over many squares."""

from collections.abc import Hashable

from resonance_cave.corral.model import Cell, Mark, Marks, Puzzle

_CYCLE = (Mark.CLEAR, Mark.ROCK, Mark.CAVE)


def _line(start: Cell, end: Cell) -> list[Cell]:
    """A quick drag is reported in jumps, and must leave no gaps."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(1, abs(dx), abs(dy))
    return [
        (start[0] + round(dx * i / steps), start[1] + round(dy * i / steps))
        for i in range(steps + 1)
    ]


class Stroke:
    """It paints what its first square turns into, until `held_by` is let go.

    `turn` is 1 or -1 round the cycle, or 0 to rub out. From a number it dots all but rock.
    """

    def __init__(
        self, puzzle: Puzzle, marks: Marks, cell: Cell, turn: int, held_by: Hashable
    ) -> None:
        self._puzzle, self.marks, self.held_by, self._last = puzzle, marks, held_by, cell
        self._spared: frozenset[Cell] = frozenset()
        if not turn:
            self.mark = Mark.CLEAR
        elif cell in puzzle.clues:
            self.mark, self._spared = Mark.CAVE, marks.rock
        else:
            self.mark = _CYCLE[(_CYCLE.index(marks.at(cell)) + turn) % len(_CYCLE)]

    def reach(self, cell: Cell) -> bool:
        """True if that changed any square."""
        before, cells = self.marks, set(_line(self._last, cell)) - self._spared
        self.marks, self._last = before.painted(self._puzzle, cells, self.mark), cell
        return self.marks != before
