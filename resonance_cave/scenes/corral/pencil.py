"""The part of a screen that turns mouse, keys and pad into strokes: in a puzzle or a lesson."""

from collections.abc import Callable, Hashable
from typing import Protocol

from resonance_cave.corral.model import Cell, Cells, Mark, Marks, Puzzle
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import DIRECTIONS, Action, Device, Pointer, Press, Touch
from resonance_cave.words import _

_CYCLE = (Mark.CLEAR, Mark.ROCK, Mark.CAVE)
# Which way each action turns a square round that cycle.
_TURNS = {Action.TURN: 1, Action.TURN_BACK: -1, Action.ERASE: 0}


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


class Markable(Protocol):
    """What the pencil needs of its screen."""

    @property
    def marks(self) -> Marks: ...
    @property
    def locked(self) -> Cells: ...
    def keep_stroke(self, stroke: Stroke) -> None: ...


class Pencil:
    """`on_mark` is called whenever a stroke that is not yet over changes a square."""

    def __init__(
        self,
        game: Game,
        board: ScreenBoard,
        screen: Markable,
        on_mark: Callable[[], None] = lambda: None,
    ) -> None:
        self._game, self._board, self._screen, self._on_mark = game, board, screen, on_mark
        self.stroke: Stroke | None = None
        self._over_board = False

    @property
    def on_board(self) -> bool:
        return self._over_board or self._game.device is not Device.MOUSE

    def with_cursor(self, diagram: Diagram) -> Diagram:
        sign = Sign.HOVER if self._game.device is Device.MOUSE else Sign.CURSOR
        return diagram.under(Layer(sign, {self._board.cursor})) if self.on_board else diagram

    def press(self, press: Press) -> bool:
        """True if the pencil took it, as it does everything during a stroke."""
        if press.action in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[press.action])
        elif press.action in _TURNS and not self.stroke:
            self._begin(_TURNS[press.action] * (-1 if press.shift else 1), press.action)
        elif not self.stroke:
            return False
        self._board.reveal({self._board.cursor})
        return True

    def release(self, action: Action) -> None:
        if self.stroke and self.stroke.held_by is action:
            self.let_go()

    def point(self, pointer: Pointer) -> bool:
        """True if a stroke that was under way took it."""
        cell, button = self._board.cell_under(pointer.place), ("mouse", pointer.secondary)
        self._over_board = cell is not None
        if self.stroke is None:
            if cell:
                self._board.cursor = cell
                if pointer.touch is Touch.DOWN:
                    self._begin(-1 if pointer.secondary else 1, button)
            return False
        if not isinstance(self.stroke.held_by, Action):
            # A drag must not mark what has been scrolled out of sight.
            lens = self._board.lens
            place = lens.nearest_in_view(pointer.place) if lens.level else pointer.place
            self._drag_to(lens.grid.cell_at(place))
            if pointer.touch is Touch.UP and self.stroke.held_by == button:
                self.let_go()
        return True

    def let_go(self) -> None:
        """End the stroke, and keep its marks."""
        if self.stroke:
            stroke, self.stroke = self.stroke, None
            self._screen.keep_stroke(stroke)

    def pinch(self, steps: int, about: tuple[int, int]) -> None:
        """Its first finger began a stroke that was not meant."""
        self.stroke = None

    def _move_cursor(self, dx: int, dy: int) -> None:
        (x, y), puzzle = self._board.cursor, self._board.puzzle()
        if self.stroke is None:
            self._board.cursor = (x + dx) % puzzle.width, (y + dy) % puzzle.height
        elif puzzle.contains((x + dx, y + dy)):
            self._drag_to((x + dx, y + dy))

    def _begin(self, turn: int, held_by: Hashable) -> None:
        cursor, marks, locked = self._board.cursor, self._screen.marks, self._screen.locked
        if cursor in locked:
            self._game.audio.play("blocked")
            self._game.speech.tell(lambda: _("This mark is locked."))
        self.stroke = Stroke(self._board.puzzle(), marks, cursor, turn, held_by, locked)
        self._drag_to(cursor)

    def _drag_to(self, cell: Cell) -> None:
        if self._board.puzzle().contains(cell):
            self._board.cursor = cell
        if self.stroke and self.stroke.reach(cell):
            self._on_mark()
            self._game.audio.play("unmark" if self.stroke.mark is Mark.CLEAR else "mark")
