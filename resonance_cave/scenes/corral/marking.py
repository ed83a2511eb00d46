"""The board of a puzzle in hand: strokes, crosses and trials, with undo and zoom."""

from resonance_cave.corral.model import Cell, Cells, Mark, Marks
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.stroke import Stroke
from resonance_cave.scenes.corral.strokes import StrokePage
from resonance_cave.scenes.corral.view.diagram import Diagram, Layer, Sign
from resonance_cave.scenes.corral.zooming import ZoomPage
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import Pointer, Press


class MarkingPage(StrokePage, ZoomPage):
    def __init__(self, game: Game, history: History[Sheet]) -> None:
        super().__init__(game)
        self.history = history

    @property
    def sheet(self) -> Sheet:
        return self.history.now.with_marks(self._stroke.marks) if self._stroke else self.history.now

    @property
    def marks(self) -> Marks:
        return self.sheet.marks

    @property
    def locked(self) -> Cells:
        return self.sheet.locked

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
        return self.with_cursor(diagram)

    def draws(self, press: Press) -> bool:
        if taken := super().draws(press):
            self.reveal({self.cursor})
        return taken

    def scroll(self, notches: int) -> None:
        if not self._stroke:
            super().scroll(notches)

    def point(self, pointer: Pointer) -> bool:
        return (self._stroke is None and self.pans(pointer)) or super().point(pointer)

    def _dragged_over(self, place: tuple[int, int]) -> Cell:
        # A drag must not mark what has been scrolled out of sight.
        return self.board.cell_at(self.lens.nearest_in_view(place) if self.lens.level else place)

    def _keep_stroke(self, stroke: Stroke) -> None:
        sheet = self.history.now.with_marks(stroke.marks)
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
