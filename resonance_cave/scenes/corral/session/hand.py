"""The puzzle in hand, which outlives its screen and, under Save progress, the game."""

from collections.abc import Callable
from dataclasses import replace

from resonance_cave.corral import formats
from resonance_cave.corral.model import NO_MARKS, Position
from resonance_cave.scenes.corral.session.history import History
from resonance_cave.scenes.corral.session.saved_work import SavedWork, read_work, write_work
from resonance_cave.scenes.corral.session.sheet import Sheet
from resonance_cave.scenes.corral.session.timing import Stopwatch, record_time
from resonance_cave.scenes.game import Game
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.storage import kept
from resonance_cave.words import _
from resonance_cave.words import corral as words


def caption(position: Position) -> str:
    return words.sheet_caption(position.puzzle, position.difficulty, None)


class PuzzleInHand:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.position: Position | None = None
        self._open(SavedWork(Sheet()))
        if saved := game.store.kept(kept.PUZZLE):
            try:
                self.position = formats.read(saved)
                self._open(read_work(self.position, game.store.kept(kept.PUZZLE_WORK)))
            except formats.FormatError as error:
                game.toasts.add(words.describe_error(error))

    def _open(self, work: SavedWork) -> None:
        self.history = History(work.sheet)
        self.stopwatch, self.unaided = Stopwatch(work.seconds), work.unaided

    def take(self, position: Position, unaided: bool = True) -> None:
        self.position = position
        self._open(SavedWork(Sheet(position.marks), unaided=unaided and position.marks == NO_MARKS))

    def keep(self) -> None:
        """Call when the history or the time has moved."""
        if self.position:
            sheet, store = self.history.now, self._game.store
            if sheet.marks != self.position.marks:
                self.position = replace(self.position, marks=sheet.marks)
            work = SavedWork(sheet, self.stopwatch.seconds, self.unaided)
            store.keep(kept.PUZZLE, formats.write_saved(self.position))
            store.keep(kept.PUZZLE_WORK, write_work(self.position.puzzle, work))

    def record_time(self) -> bool:
        """Call on a win. True if its time counts, and is a new best."""
        position, game = self.position, self._game
        if not (position and position.difficulty and self.unaided and game.settings.corral_timer):
            return False
        kind = position.puzzle.width, position.puzzle.height, position.difficulty
        return record_time(game.store, kind, int(self.stopwatch.seconds))

    def put_down(self) -> None:
        self.position = None
        self._game.store.keep(kept.PUZZLE, None)
        self._game.store.keep(kept.PUZZLE_WORK, None)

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
