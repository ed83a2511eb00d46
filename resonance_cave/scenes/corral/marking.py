"""The pencil: a board on which mouse, keys and pad make marks, crosses and trials, with undo."""

from collections.abc import Hashable

from resonance_cave.corral.model import Cell, Mark, Marks
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.stroke import Stroke
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.scenes.corral.zooming import ZoomPage
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import DIRECTIONS, Action, Pointer, Press, Touch

# Which way each key turns a square through clear, rock and dot.
_TURNS = {Action.CONFIRM: 1, Action.DIG: -1, Action.ERASE: 0}


class MarkingPage(ZoomPage):
    def __init__(self, game: Game, history: History[Sheet]) -> None:
        super().__init__(game)
        self.history = history
        self._stroke: Stroke | None = None
        self._over_board = False

    @property
    def sheet(self) -> Sheet:
        return self.history.now.with_marks(self._stroke.marks) if self._stroke else self.history.now

    @property
    def marks(self) -> Marks:
        return self.sheet.marks

    @property
    def finished(self) -> bool:
        """The pencil has been put down."""
        raise NotImplementedError

    def _marks_moved(self) -> None:
        """A stroke that is not over has changed a square."""

    def _take_stock(self) -> None:
        """The history has moved."""

    def restart(self) -> None:
        """During a trial, only from its checkpoint."""
        self._write(self.sheet.checkpoint or Sheet(), "unmark")

    def toggle_trial(self) -> None:
        sheet = self.sheet
        self._write(sheet.keep_trial() if sheet.checkpoint else sheet.begin_trial(), "menu_select")

    def pencilled(self, diagram: Diagram) -> Diagram:
        """`diagram` with the trial, the crosses and the cursor."""
        diagram = diagram.trying(self.sheet.on_trial).under(Layer(Sign.CROSSED, self.sheet.crossed))
        if not self.pointing:
            return diagram.under(Layer(Sign.CURSOR, {self.cursor}))
        return diagram.under(Layer(Sign.HOVER, {self.cursor})) if self._over_board else diagram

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

    def scroll(self, notches: int) -> None:
        if not self._stroke:
            super().scroll(notches)

    def point(self, pointer: Pointer) -> bool:
        if self._stroke is None and self.pans(pointer):
            return True
        if self.finished:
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
            # A drag must not mark what has been scrolled out of sight.
            place = self.lens.nearest_in_view(pointer.place) if self.lens.level else pointer.place
            self._drag_to(self.board.cell_at(place))
            if pointer.touch is Touch.UP and self._stroke.held_by == button:
                self._end_stroke()
        return True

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
        self.reveal({self.cursor})

    def _begin_stroke(self, turn: int, held_by: Hashable) -> None:
        locked = self.sheet.locked
        if isinstance(held_by, Action):
            self.reveal({self.cursor})
        if self.cursor in locked:
            self.game.audio.play("blocked")
        self._stroke = Stroke(self.puzzle, self.marks, self.cursor, turn, held_by, locked)
        self._drag_to(self.cursor)

    def _drag_to(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cursor = cell
        if self._stroke and self._stroke.reach(cell):
            self._marks_moved()
            self.game.audio.play("unmark" if self._stroke.mark is Mark.CLEAR else "mark")

    def _end_stroke(self) -> None:
        if self._stroke is None:
            return
        stroke, sheet, self._stroke = self._stroke, self.sheet, None
        if stroke.first in self.puzzle.clues and not stroke.dragged:
            crossed = stroke.mark is not Mark.CLEAR and stroke.first not in sheet.crossed
            self._write(sheet.with_cross(stroke.first, crossed), "mark" if crossed else "unmark")
        else:
            self._write(sheet, "")

    def _write(self, sheet: Sheet, sound: str) -> None:
        if sheet != self.history.now:
            self.history.add(sheet)
            self.game.audio.play(sound)
            self._take_stock()

    def _undo(self) -> None:
        if self.history.can_undo:
            self.history.undo()
            self.game.audio.play("unmark")
            self._take_stock()

    def _redo(self) -> None:
        if self.history.can_redo:
            self.history.redo()
            self.game.audio.play("mark")
            self._take_stock()
