"""A board that takes the pencil as the play screen does, but keeps the marks it came with."""

from collections.abc import Hashable

from resonance_cave.corral.model import Cell, Mark, Marks, Puzzle
from resonance_cave.scenes.corral.lessons.attempt import Attempt
from resonance_cave.scenes.corral.screen import GridPage
from resonance_cave.scenes.corral.session.stroke import Stroke
from resonance_cave.scenes.corral.view.diagram import Layer, Sign
from resonance_cave.shell.actions import DIRECTIONS, Action, Pointer, Press, Touch

_TURNS = {Action.CONFIRM: 1, Action.DIG: -1, Action.ERASE: 0}


class MarkingPage(GridPage):
    attempt: Attempt
    _stroke: Stroke | None = None
    _over_board = False

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.exercise.puzzle

    @property
    def marks(self) -> Marks:
        return self._stroke.marks if self._stroke else self.attempt.marks

    @property
    def on_board(self) -> bool:
        return self._over_board or not self.pointing

    def write(self, marks: Marks) -> None:
        """Take the marks of a finished stroke."""
        raise NotImplementedError

    def cursor_layer(self) -> Layer:
        sign = Sign.HOVER if self.pointing else Sign.CURSOR
        return Layer(sign, {self.cursor} if self.on_board else set())

    def press(self, press: Press) -> None:
        action = press.action
        if self.attempt.done:
            super().press(press)
        elif action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            self._move_to((self.cursor[0] + dx, self.cursor[1] + dy))
        elif self._stroke:
            return
        elif action in _TURNS:
            self._begin_stroke(_TURNS[action] * (-1 if press.shift else 1), action)
        else:
            self.command(press)

    def command(self, press: Press) -> None:
        """A press that is not for the pencil."""
        super().press(press)

    def release(self, action: Action) -> None:
        if self._stroke and self._stroke.held_by is action:
            self._end_stroke()

    def point(self, pointer: Pointer) -> bool:
        cell, button = self.board.cell_at(pointer.place), ("mouse", pointer.secondary)
        self._over_board = self.puzzle.contains(cell)
        if self._stroke is None:
            self._move_to(cell)
            if self._over_board and pointer.touch is Touch.DOWN and not self.attempt.done:
                self._begin_stroke(-1 if pointer.secondary else 1, button)
            return super().point(pointer)
        if not isinstance(self._stroke.held_by, Action):
            self._move_to(cell)
            if pointer.touch is Touch.UP and self._stroke.held_by == button:
                self._end_stroke()
        return True

    def regain_focus(self) -> None:
        self._end_stroke()

    def resume(self) -> None:
        super().resume()
        self._end_stroke()

    def _begin_stroke(self, turn: int, held_by: Hashable) -> None:
        given = self.attempt.given
        if self.cursor in given:
            self.game.audio.play("blocked")
        else:
            self._stroke = Stroke(self.puzzle, self.marks, self.cursor, turn, held_by, given)
            self._move_to(self.cursor)

    def _move_to(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cursor = cell
            if self._stroke and self._stroke.reach(cell):
                self.game.audio.play("unmark" if self._stroke.mark is Mark.CLEAR else "mark")

    def _end_stroke(self) -> None:
        if self._stroke:
            marks, self._stroke = self._stroke.marks, None
            self.write(marks)
