"""One press of the pencil, which may be dragged over many squares."""

from collections.abc import Hashable

from resonance_cave.corral.model import Cell, Cells, Mark, Marks, Puzzle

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
    """Until `held_by` is let go, it turns the squares that were like its first as it turned that.

    `turn` is 1 or -1 round the cycle, or 0 to rub out any mark. From a number it dots the clear
    squares. It never changes those that are `locked`.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        marks: Marks,
        cell: Cell,
        turn: int,
        held_by: Hashable,
        locked: Cells = frozenset(),
    ) -> None:
        self._puzzle, self.marks, self.held_by = puzzle, marks, held_by
        self.first = self._last = cell
        self.dragged = False
        was = marks.at(cell)
        self._open = {c for c in puzzle.cells if not turn or marks.at(c) is was} - locked
        if not turn:
            self.mark = Mark.CLEAR
        elif cell in puzzle.clues:
            self.mark = Mark.CAVE
        else:
            self.mark = _CYCLE[(_CYCLE.index(was) + turn) % len(_CYCLE)]

    def reach(self, cell: Cell) -> bool:
        """True if that changed any square."""
        before, cells = self.marks, self._open.intersection(_line(self._last, cell))
        self.marks, self._last = before.painted(self._puzzle, cells, self.mark), cell
        self.dragged |= cell != self.first
        return self.marks != before
