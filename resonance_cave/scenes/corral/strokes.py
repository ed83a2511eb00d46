"""A board on which mouse, keys and pad make strokes: in a puzzle, and in a lesson."""

from collections.abc import Hashable

from resonance_cave.corral.model import Cell, Cells, Mark, Marks
from resonance_cave.scenes.corral.screen import GridPage
from resonance_cave.scenes.corral.session.stroke import Stroke
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.shell.actions import DIRECTIONS, Action, Pointer, Press, Touch

# Which way each key turns a square through clear, rock and dot.
_TURNS = {Action.CONFIRM: 1, Action.DIG: -1, Action.ERASE: 0}


class StrokePage(GridPage):
    _stroke: Stroke | None = None
    _over_board = False

    # What each board has of its own.

    @property
    def marks(self) -> Marks:
        """With those of a stroke that is not over."""
        raise NotImplementedError

    @property
    def locked(self) -> Cells:
        raise NotImplementedError

    @property
    def is_solved(self) -> bool:
        raise NotImplementedError

    def _keep_stroke(self, stroke: Stroke) -> None:
        raise NotImplementedError

    def _marks_moved(self) -> None:
        """A stroke that is not over has changed a square."""

    def _dragged_over(self, place: tuple[int, int]) -> Cell:
        return self.board.cell_at(place)

    # The cursor.

    @property
    def on_board(self) -> bool:
        return self._over_board or not self.pointing

    def with_cursor(self, diagram: Diagram) -> Diagram:
        sign = Sign.HOVER if self.pointing else Sign.CURSOR
        return diagram.under(Layer(sign, {self.cursor})) if self.on_board else diagram

    # Input.

    def draws(self, press: Press) -> bool:
        """True if the pencil took it, as it does everything during a stroke."""
        if press.action in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[press.action])
        elif press.action in _TURNS and not self._stroke:
            self._begin_stroke(_TURNS[press.action] * (-1 if press.shift else 1), press.action)
        return press.action in DIRECTIONS or self._stroke is not None

    def release(self, action: Action) -> None:
        if self._stroke and self._stroke.held_by is action:
            self._end_stroke()

    def point(self, pointer: Pointer) -> bool:
        if self.is_solved:
            return super().point(pointer)
        cell, button = self.cell_under(pointer.place), ("mouse", pointer.secondary)
        self._over_board = cell is not None
        if self._stroke is None:
            if cell:
                self.cursor = cell
                if pointer.touch is Touch.DOWN:
                    self._begin_stroke(-1 if pointer.secondary else 1, button)
            return super().point(pointer)
        if not isinstance(self._stroke.held_by, Action):
            self._drag_to(self._dragged_over(pointer.place))
            if pointer.touch is Touch.UP and self._stroke.held_by == button:
                self._end_stroke()
        return True

    def pinch(self, steps: int, about: tuple[int, int]) -> None:
        self._stroke = None
        super().pinch(steps, about)

    def regain_focus(self) -> None:
        # The button may have been let go over another window.
        self._end_stroke()

    def resume(self) -> None:
        super().resume()
        self._end_stroke()

    # Strokes.

    def _move_cursor(self, dx: int, dy: int) -> None:
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        if self._stroke is None:
            self.cursor = cell[0] % self.puzzle.width, cell[1] % self.puzzle.height
        elif self.puzzle.contains(cell):
            self._drag_to(cell)

    def _begin_stroke(self, turn: int, held_by: Hashable) -> None:
        if self.cursor in self.locked:
            self.game.audio.play("blocked")
        self._stroke = Stroke(self.puzzle, self.marks, self.cursor, turn, held_by, self.locked)
        self._drag_to(self.cursor)

    def _drag_to(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cursor = cell
        if self._stroke and self._stroke.reach(cell):
            self._marks_moved()
            self.game.audio.play("unmark" if self._stroke.mark is Mark.CLEAR else "mark")

    def _end_stroke(self) -> None:
        if self._stroke:
            stroke, self._stroke = self._stroke, None
            self._keep_stroke(stroke)
