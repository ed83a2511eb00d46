"""A screen on which the miner is steered: by keys, by pad, by the buttons or by a click."""

from resonance_cave.gravity.model import STEPS, Move, Status
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.walking import may_repeat, walk_to
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.shell.actions import Action, Pointer, Press, Touch
from resonance_cave.words import _

_LETTERS = {Action.UP: "u", Action.DOWN: "d", Action.LEFT: "l", Action.RIGHT: "r"}


class SteeredScreen(CaveScreen):
    def __init__(self, game: Game, entry: Entry, run: Run) -> None:
        super().__init__(game, entry, run)
        self.armed = False
        self._route: list[Move] = []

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
        if super().point(pointer) or pointer.touch is not Touch.DOWN:
            return True
        cell, state = self.board.cell_at(pointer.place), self.run.state
        if cell is None or not self.playing:
            return False
        toward = next((move for move in STEPS if move.beyond(state.player) == cell), None)
        digging, self.armed, self._route = self.armed or pointer.secondary, False, []
        if digging:
            if toward:
                self.make(Move(toward.letter.upper()))
        elif (route := walk_to(self.run.level, state, cell)) is not None:
            self._route = route
        elif not self.run.level.is_wall(cell):
            self.board.flash(cell)
            self.game.audio.play("blocked")
            self.game.toasts.add(
                _("A click walks through open tunnel. Use the arrows to dig or push.")
            )
        return True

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
