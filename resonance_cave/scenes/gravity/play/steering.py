"""Steering the miner: by keys, by pad, by the buttons or by a click."""

from collections.abc import Iterator
from functools import lru_cache

from resonance_cave.gravity.model import STEPS, Cell, Move, Status
from resonance_cave.gravity.rules import step
from resonance_cave.gravity.walking import may_repeat, walk_near, walk_to
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Pointer, Press, Touch
from resonance_cave.words import _
from resonance_cave.words.gravity.sight import route_in_runs

_LETTERS = {Action.UP: "u", Action.DOWN: "d", Action.LEFT: "l", Action.RIGHT: "r"}
# Asked again with every twitch of the mouse.
_walk_to = lru_cache(1)(walk_to)


class Steering:
    """`armed` is the raised pick: the next direction digs."""

    def __init__(self, screen: CaveScreen) -> None:
        self._screen, self._game = screen, screen.game
        self.armed = False
        self._route: list[Move] = []
        self._pointed_at: Cell | None = None

    def stand_down(self) -> None:
        """Forget the raised pick, the clicked walk and the held key."""
        self.armed, self._route = False, []
        self._game.held.stop_repeating()

    def press(self, press: Press) -> None:
        run, self._route = self._screen.run, []
        if press.action in _LETTERS:
            self._steer(_LETTERS[press.action], press)
        elif press.action is Action.DIG:
            self.armed = not self.armed
            self._game.speech.say("" if self.armed else _("Not digging."))
        elif press.action is Action.RETRACE and (move := run.next_retraced):
            # Holding the key stops short of the move that ended the last attempt.
            after, _events = step(run.level, run.state, move)
            if not (press.repeat and after.status is Status.LOST):
                self.armed = False
                self._screen.voice.names_moves = True
                self._screen.make(move)
                self._screen.voice.names_moves = False
        elif press.action is Action.RETRACE and not press.repeat:
            self._game.speech.say(_("Nothing to retrace from here."))

    def point(self, pointer: Pointer | None) -> None:
        """With None, the pointer is on a button."""
        cell = self._pointed_at = self._screen.board.cell_at(pointer.place) if pointer else None
        if not (pointer and cell and pointer.touch is Touch.DOWN and self._screen.run.playing):
            return
        toward = self._step_to(cell)
        digging, self.armed, self._route = self.armed or pointer.secondary, False, []
        if toward:
            self._screen.make(Move(toward.letter.upper()) if digging else toward)
        elif not digging:
            self.walk(cell)

    def walk(self, cell: Cell) -> None:
        run = self._screen.run
        if (route := _walk_to(run.level, run.state, cell)) is not None:
            self._route = list(route)
        elif not run.level.is_wall(cell):
            self._screen.board.flash(cell)
            self._game.audio.play("blocked")
            self._game.toasts.add(_("There is no open way there. Click beside you to dig or push."))

    def walk_up_to(self, cell: Cell) -> None:
        """Earth cannot be put back, so a way through it is only told."""
        level, state, say = self._screen.run.level, self._screen.run.state, self._game.speech.say
        if (route := walk_near(level, state, cell)) is not None:
            self.armed, self._route = False, route
            words = _("Walking {place}.") if route else _("You are there already.")
            say(words.format(place=route_in_runs(route)))
            return
        self._game.audio.play("blocked")
        if self._screen.sight().chamber_of(cell) != state.chamber:
            say(_("That is in another chamber."))
        elif route := walk_near(level, state, cell, through_earth=True):
            words = _("Earth is in the way. You could dig through: {route}.")
            say(words.format(route=route_in_runs(route)))
        else:
            say(_("There is no way there without moving a rock."))

    def tick(self) -> None:
        if self._route and not self._screen.board.busy and self._game.scene is self._screen:
            self._screen.voice.is_passing = len(self._route) > 1
            self._screen.make(self._route.pop(0))
            self._screen.voice.is_passing = False
            self._screen.refresh()

    def markers(self) -> Iterator[Marker]:
        """What a click would do, and the partners of the rock under the pointer."""
        level, state = self._screen.run.level, self._screen.run.state
        cell, size = self._pointed_at, self._screen.board.cell
        if cell is None or not self._screen.pointing or self._route or level.is_wall(cell):
            return
        yield from markers.kin(state, cell, size)
        if not (toward := self._step_to(cell)):
            yield from markers.route(state.player, _walk_to(level, state, cell) or (), size)
        elif step(level, state, toward)[0] is not state:
            yield from markers.a_move(state.player, toward, size, theme.MUTED)

    def _step_to(self, cell: Cell) -> Move | None:
        miner = self._screen.run.state.player
        return next((move for move in STEPS if move.beyond(miner) == cell), None)

    def _steer(self, letter: str, press: Press) -> None:
        run, move = self._screen.run, Move(letter.upper() if self.armed or press.shift else letter)
        if press.repeat and not may_repeat(run.level, run.state, move):
            self._game.held.stop_repeating()
            return
        if move.digs:
            self.stand_down()
        self._screen.make(move)
