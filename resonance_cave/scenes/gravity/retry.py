"""A screen that, at a level's start, offers to go back to any moment of the earlier attempt."""

from resonance_cave.gravity.model import Move, State
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.controls import SteeredScreen
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.moments import MomentChip, moment_strip, room_for
from resonance_cave.shell.actions import Action, Pointer, Press, Touch
from resonance_cave.shell.widgets import Widget
from resonance_cave.words import _

_REPLAY_SECONDS = 1.0
_SLOWEST_REPLAY = 12  # moves a second


class RetryScreen(SteeredScreen):
    def __init__(self, game: Game, entry: Entry, run: Run) -> None:
        super().__init__(game, entry, run)
        self._moment: int | None = None  # the one on the board, in place of the run
        self._hovering = False  # It is there only because the pointer is.
        self._hidden_after = 0  # moments that lie past the strip's right end
        self._replay: list[Move] = []
        self._moves_a_second = self._moves_due = 0.0

    @property
    def offers_moments(self) -> bool:
        return not (self.run.moves or self._replay) and bool(self.run.trail.moments)

    @property
    def shown_state(self) -> State:
        return (
            self.run.state if self._moment is None else self.run.trail.moments[self._moment].state
        )

    def resize(self) -> None:
        self._moment = None
        super().resize()

    def stand_down(self) -> None:
        super().stand_down()
        self._look_at(None)

    def browse(self, press: Press) -> bool:
        """True if the press was for the strip. Any other puts the run back on the board."""
        self._replay_moves(len(self._replay))
        last, action = len(self.run.trail.moments) - 1, press.action
        steps = {Action.LEFT: -1, Action.RIGHT: 1, Action.NEXT: 1 if press.shift else -1}
        if self._moment is None:
            if not (self.offers_moments and action in (Action.CONFIRM, Action.NEXT)):
                return False
            self._look_at(last)
        elif self._hovering and action not in (Action.CONFIRM, Action.NEXT):
            self._look_at(None)
            return False
        elif action is Action.CONFIRM:
            self._go_to(self._moment)
        elif action in steps:
            self._look_at(max(0, min(last, self._moment + steps[action])))
        else:
            self._look_at(None)
            return action is Action.BACK
        self._hovering = False
        return True

    def point(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.DOWN:
            self._replay_moves(len(self._replay))
        chips = (widget for widget in self.widgets if isinstance(widget, MomentChip))
        self._look_at(next((c.index for c in chips if c.rect.collidepoint(pointer.place)), None))
        self._hovering = True
        return super().point(pointer)

    def scroll(self, notches: int) -> None:
        self._hidden_after = max(0, self._hidden_after - 4 * notches)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._replay:
            whole, self._moves_due = divmod(self._moves_due + seconds * self._moves_a_second, 1)
            self._replay_moves(int(whole))
            self.refresh()

    def moments(self) -> list[Widget]:
        moments, box = self.run.trail.moments, self.hud.message_box
        room = room_for(self.ui, box)
        first = max(0, len(moments) - self._hidden_after - room)
        if self._moment is not None:
            first = max(min(first, self._moment), self._moment - room + 1)
        self._hidden_after = max(0, len(moments) - first - room)
        key = self.game.key_label(Action.CONFIRM)
        if self._moment is None:
            caption = (
                _("Last attempt:\npoint at a move")
                if self.pointing
                else _("Last attempt:\n{key} to look back")
            )
        else:
            caption = (
                _("Move {move}:\nclick to go there")
                if self.pointing
                else _("Move {move}:\n{key} to go there")
            )
        caption = caption.format(key=key, move=self.shown_state.moves)
        return moment_strip(self.ui, box, moments, self._moment, first, caption, self._go_to)

    def _look_at(self, moment: int | None) -> None:
        if moment != self._moment:
            self._moment = moment
            self.board.jump_to(self.shown_state)

    def _go_to(self, moment: int) -> None:
        self.stand_down()
        self._replay = self.run.trail.moves_to(self.run.trail.moments[moment])
        self._moves_a_second = max(_SLOWEST_REPLAY, len(self._replay) / _REPLAY_SECONDS)
        self._moves_due = 1.0
        if self.game.settings.reduced_motion:
            self._replay_moves(len(self._replay))

    def _replay_moves(self, count: int) -> None:
        """Only the last is heard."""
        for _move in range(min(count, len(self._replay))):
            move = self._replay.pop(0)
            self.board.mute(bool(self._replay))
            self.make(move)
