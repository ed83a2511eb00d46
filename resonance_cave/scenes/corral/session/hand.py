"""The puzzle in hand, which outlives its screen and, under Save progress, the game."""

from collections.abc import Callable
from dataclasses import replace

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, Marks, Position
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.game import Game
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _
from resonance_cave.words import corral as words

KEPT_AS = "corral"


def caption(position: Position) -> str:
    return words.sheet_caption(position.puzzle, position.difficulty, None)


class Hand:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.position: Position | None = None
        self.history: History[Marks] = History(NO_MARKS)
        if kept := game.store.kept(KEPT_AS):
            try:
                self.take(formats.read(kept))
            except formats.FormatError as error:
                game.toasts.add(words.describe_error(error))

    def take(self, position: Position) -> None:
        self.position, self.history = position, History(position.marks)

    def keep(self) -> None:
        """Call when the history has moved."""
        if self.position:
            self.position = replace(self.position, marks=self.history.now)
            self._game.store.keep(KEPT_AS, formats.write_saved(self.position))

    def put_down(self) -> None:
        self.position = None
        self._game.store.keep(KEPT_AS, None)

    def ask_to_give_up(self, then: Callable[[], object]) -> None:
        """`then` comes at once if no work would be lost."""
        if self.position is None or self.position.marks == NO_MARKS:
            then()
            return
        body = _("Your marks on the unfinished puzzle ({caption}) will be lost.")
        body = body.format(caption=caption(self.position))
        choices = (
            Choice(_("Start the new one"), then, name="start"),
            Choice(_("Keep the old one"), name="keep"),
        )
        self._game.push(Dialog(self._game, _("Start another puzzle?"), body, choices, width=430))
