"""A screen on which the miner is steered: by keys, by pad, by the buttons or by a click."""

from collections.abc import Iterator
from functools import lru_cache

from resonance_cave.gravity.model import STEPS, Cell, Move, Status
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.walking import may_repeat, walk_to
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Pointer, Press, Touch
from resonance_cave.words import _

_LETTERS = {Action.UP: "u", Action.DOWN: "d", Action.LEFT: "l", Action.RIGHT: "r"}
# Asked again with every twitch of the mouse.
_walk_to = lru_cache(1)(walk_to)


class SteeredScreen(CaveScreen):
    def __init__(self, game: Game, entry: Entry, run: Run) -> None:
        super().__init__(game, entry, run)
        self.armed = False
        self._route: list[Move] = []
        self._pointed_at: Cell | None = None

    @property
    def playing(self) -> bool:
        return self.run.state.status is Status.PLAYING

    def stand_down(self) -> None:
        """Forget the raised pick, the clicked walk and the held key."""
        self.armed, self._route = False, []
        self.game.held.stop_repeating()

    def press(self, press: Press) -> None:
        self._route = []
        if press.action in _LETTERS:
            self._steer(_LETTERS[press.action], press)
        elif press.action is Action.DIG:
            self.armed = not self.armed
        elif press.action is Action.RETRACE and (move := self.run.next_retraced):
            # Holding the key stops short of the move that ended the last attempt.
            after, _ = step(self.run.level, self.run.state, move)
            if not (press.repeat and after.status is Status.LOST):
                self.armed = False
                self.make(move)

    def point(self, pointer: Pointer) -> bool:
        taken = super().point(pointer)
        cell = self._pointed_at = None if taken else self.board.cell_at(pointer.place)
        if taken or pointer.touch is not Touch.DOWN:
            return True
        if cell is None or not self.playing:
            return False
        toward = self._step_to(cell)
        digging, self.armed, self._route = self.armed or pointer.secondary, False, []
        if toward:
            self.make(Move(toward.letter.upper()) if digging else toward)
        elif not digging:
            self._walk(cell)
        return True

    def _walk(self, cell: Cell) -> None:
        if (route := _walk_to(self.run.level, self.run.state, cell)) is not None:
            self._route = list(route)
        elif not self.run.level.is_wall(cell):
            self.board.flash(cell)
            self.game.audio.play("blocked")
            self.game.toasts.add(_("There is no open way there. Click beside you to dig or push."))

    def pointer_markers(self) -> Iterator[Marker]:
        """What a click would do, and the partners of the rock under the pointer."""
        cell, state, size = self._pointed_at, self.run.state, self.board.cell
        if cell is None or not self.pointing or self._route or self.run.level.is_wall(cell):
            return
        yield from markers.kin(state, cell, size)
        if toward := self._step_to(cell):
            if step(self.run.level, state, toward)[0] is not state:
                yield from markers.a_move(state.player, toward, size, theme.MUTED)
        else:
            yield from markers.route(
                state.player, _walk_to(self.run.level, state, cell) or (), size
            )

    def _step_to(self, cell: Cell) -> Move | None:
        return next((move for move in STEPS if move.beyond(self.run.state.player) == cell), None)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._route and not self.board.busy and self.game.scene is self:
            self.make(self._route.pop(0))
            self.refresh()

    def _steer(self, letter: str, press: Press) -> None:
        move = Move(letter.upper() if self.armed or press.shift else letter)
        if press.repeat and not may_repeat(self.run.level, self.run.state, move):
            self.game.held.stop_repeating()
            return
        if move.digs:
            self.stand_down()
        self.make(move)
