"""Plays a run back: the player's best, or the solver's."""

from collections.abc import Callable

from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.gravity.view.strip import Message
from resonance_cave.shell.actions import Action
from resonance_cave.shell.widgets import Button, Widget
from resonance_cave.words import _, pgettext

_BETWEEN_MOVES = 0.12
_BEFORE_THE_FIRST = 0.6


class Playback(CaveScreen):
    def __init__(
        self,
        game: Game,
        entry: Entry,
        moves: str,
        name: str,
        markers: Callable[[int], list[Marker]] = lambda _size: [],
    ) -> None:
        """`markers` is given the size of a cell."""
        self._markers = markers
        letters = "".join(letter for letter in moves if letter in "udlrUDLR")
        super().__init__(game, entry, Run(entry.level, earlier=letters))
        self._name = name
        self._paused = False
        self.voice.names_moves = True
        self._wait = _BEFORE_THE_FIRST

    def refresh(self) -> None:
        super().refresh()
        self.board.set_markers([*self._markers(self.board.cell), *self.cursor.markers()])

    def spoken_name(self) -> str:
        return f"{self._name}: {super().spoken_name()}"

    def spoken_messages(self) -> list[str]:
        return [*super().spoken_messages(), "" if self.run.next_retraced else _("The run is over.")]

    def spoken_focus(self) -> str:
        """That button's one word would be taken for the state, which is its opposite."""
        if self.focus != "pause":
            return super().spoken_focus()
        words = _("Paused. {key} plays on.") if self._paused else _("Playing. {key} pauses.")
        return words.format(key=self.game.key_label(Action.CONFIRM))

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        # A listener hears each move out before the next is made.
        if self._paused or self.board.busy or self.game.speech.is_speaking:
            return
        self._wait -= seconds * self.game.settings.animation_speed / 100
        if self._wait <= 0 and self.run.next_retraced:
            self._advance()
            self.refresh()

    def build(self) -> list[Widget]:
        progress = _("{name}: move {move} of {count}").format(
            name=self._name, move=self.run.state.moves, count=len(self.run.trail.letters)
        )
        pause, forward, again, back = self.hud.button_row(4)
        more = self.run.next_retraced is not None
        label, symbol = (
            (pgettext("a recording", "Play"), "play") if self._paused else (_("Pause"), "pause")
        )
        return [
            *self.hud.heading(self.entry, self.run.state),
            *self.hud.strip(Message(progress, "play", said="")),
            Button(pause, label, self._toggle, symbol, name="pause", enabled=more),
            Button(forward, _("Step"), self._step, "retrace", name="step", enabled=more),
            Button(again, _("Again"), self._again, "restart", name="again"),
            Button(back, _("Back"), self.back, "left", name="back"),
        ]

    def _advance(self) -> None:
        self._wait = _BETWEEN_MOVES
        if move := self.run.next_retraced:
            self.make(move)

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _step(self) -> None:
        self._paused = True
        self._advance()

    def _again(self) -> None:
        self.run.restart()
        self.board.jump_to(self.run.state)
        self.game.speech.say(_("Back at the start."))
        self._paused, self._wait = False, _BEFORE_THE_FIRST


def watch_best(game: Game, entry: Entry) -> None:
    if best := entry.best(game.store):
        game.push(Playback(game, entry, best.solution, _("Your best run")))
