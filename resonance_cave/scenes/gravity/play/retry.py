"""The strip that, at a level's start, offers to go back to any moment of the earlier attempt."""

from collections.abc import Callable, Sequence

from pygame import Rect

from resonance_cave.gravity.model import Move, State
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.view.moments import (
    MomentChip,
    moment_name,
    moment_strip,
    room_for,
)
from resonance_cave.shell.actions import Action, Pointer, Press, Touch
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _

_REPLAY_SECONDS = 1.0
_SLOWEST_REPLAY = 12  # moves a second


class RetryStrip:
    def __init__(self, screen: CaveScreen, before_replay: Callable[[], None]) -> None:
        self._screen, self._before_replay = screen, before_replay
        self._moment: int | None = None  # the one on the board, in place of the run
        self._hovering = False  # It is there only because the pointer is.
        self._hidden_after = 0  # moments that lie past the strip's right end
        self._replay: list[Move] = []
        self._moves_a_second = self._moves_due = 0.0

    @property
    def is_offered(self) -> bool:
        run = self._screen.run
        return not (run.moves or self._replay) and bool(run.trail.moments)

    @property
    def is_open(self) -> bool:
        return self._moment is not None

    @property
    def shown_state(self) -> State:
        run = self._screen.run
        return run.state if self._moment is None else run.trail.moments[self._moment].state

    def look_at(self, moment: int | None) -> None:
        """With None, the run is back on the board."""
        if moment != self._moment:
            self._moment = moment
            self._screen.board.jump_to(self.shown_state)
            self._screen.cursor.come_home()

    def press(self, press: Press) -> bool:
        """True if the press was for the strip. Any other puts the run back on the board."""
        self._replay_moves(len(self._replay))
        last, action = len(self._screen.run.trail.moments) - 1, press.action
        arrivals, before = self._screen.run.trail.arrivals, self._moment
        steps = {Action.LEFT: -1, Action.RIGHT: 1, Action.NEXT: 1 if press.shift else -1}
        if self._screen.game.speech.is_on:  # By ear it is a list, like any other.
            steps |= {Action.UP: -1, Action.DOWN: 1}
        if self._moment is None:
            if not (self.is_offered and action in (Action.CONFIRM, Action.NEXT)):
                return False
            self.look_at(max(arrivals, default=last))
            self._screen.game.speech.say(_("Left and right choose a moment."))
        elif self._hovering and action not in (Action.CONFIRM, Action.NEXT):
            self.look_at(None)
            return False
        elif action is Action.CONFIRM:
            self._go_to(self._moment)
        elif action is Action.UP and arrivals:
            self.look_at(max((n for n in arrivals if n < self._moment), default=self._moment))
        elif action is Action.DOWN and arrivals:
            self.look_at(min((n for n in arrivals if n > self._moment), default=self._moment))
        elif action in steps:
            self.look_at(max(0, min(last, self._moment + steps[action])))
        else:
            self.look_at(None)
            self._screen.game.speech.say(_("Back at the start.") if action is Action.BACK else "")
            return action is Action.BACK
        if self._moment == before and not press.repeat:
            self._screen.game.speech.tell(self.spoken)
        self._hovering = False
        return True

    def point(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._replay_moves(len(self._replay))
        chips = (widget for widget in self._screen.widgets if isinstance(widget, MomentChip))
        self.look_at(next((c.index for c in chips if c.rect.collidepoint(pointer.place)), None))
        self._hovering = True

    def scroll(self, notches: int) -> None:
        self._hidden_after = max(0, self._hidden_after - 4 * notches)

    def tick(self, seconds: float) -> None:
        if self._replay:
            whole, self._moves_due = divmod(self._moves_due + seconds * self._moves_a_second, 1)
            self._replay_moves(int(whole))
            self._screen.refresh()

    def widgets(self, box: Rect) -> list[Widget]:
        ui, moments = self._screen.ui, self._screen.run.trail.moments
        room = room_for(ui, box, moments)
        first = max(0, len(moments) - self._hidden_after - room)
        if self._moment is not None:
            first = max(min(first, self._moment), self._moment - room + 1)
        self._hidden_after = max(0, len(moments) - first - room)
        return moment_strip(ui, box, moments, self._moment, first, self._caption(), self._go_to)

    def spoken(self) -> str:
        if self._moment is None:
            words = _("{confirm} goes through your earlier attempt, and {retrace} retraces it.")
            return words.format_map(self._screen.game.control_names()) if self.is_offered else ""
        moments = self._screen.run.trail.moments
        return _("{moment}, {number} of {count}. {key} goes there.").format(
            moment=moment_name(moments[self._moment]),
            number=self._moment + 1,
            count=len(moments),
            key=self._screen.game.key_label(Action.CONFIRM),
        )

    def spoken_keys(self) -> str:
        if self._moment is None:
            return self.spoken()
        words = _(
            "Left and right go through your last attempt, {confirm} goes there, and {back} returns."
        )
        chambers = _("Up and down go from chamber to chamber.")
        words = f"{words} {chambers}" if self._screen.run.trail.arrivals else words
        return words.format(**self._screen.game.control_names())

    def _caption(self) -> str:
        if self._screen.pointing:
            resting, looking = (
                _("Last attempt:\npoint at a move"),
                _("Move {move}:\nclick to go there"),
            )
        else:
            resting, looking = (
                _("Last attempt:\n{key} to look back"),
                _("Move {move}:\n{key} to go there"),
            )
        words, key = resting if self._moment is None else looking, Action.CONFIRM
        return words.format(key=self._screen.game.key_label(key), move=self.shown_state.moves)

    def _go_to(self, moment: int) -> None:
        trail = self._screen.run.trail
        self.replay(trail.moves_to(trail.moments[moment]))

    def replay(self, moves: Sequence[Move]) -> None:
        """Make these moves again, quickly."""
        self._before_replay()
        self._replay = list(moves)
        self._moves_a_second = max(_SLOWEST_REPLAY, len(self._replay) / _REPLAY_SECONDS)
        self._moves_due = 1.0
        if self._screen.game.settings.reduced_motion:
            self._replay_moves(len(self._replay))

    def _replay_moves(self, count: int) -> None:
        """Only the last is heard."""
        for _move in range(min(count, len(self._replay))):
            move = self._replay.pop(0)
            self._screen.board.mute(bool(self._replay))
            self._screen.voice.muted = bool(self._replay)
            self._screen.make(move)
            if not self._replay:
                words = _("Replayed up to move {move}.")
                self._screen.game.speech.say(words.format(move=self._screen.run.state.moves))
