"""What Cave Puzzle's screens share: a wait for the worker, the clipboard, and showing a board."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from pygame import Rect, Surface

from resonance_cave.corral import formats
from resonance_cave.corral.model import Position, Puzzle
from resonance_cave.jobs import Job, TaskError
from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.corral.pencil import Pencil
from resonance_cave.scenes.corral.reader import Reader
from resonance_cave.scenes.corral.zoom import Zoom
from resonance_cave.scenes.game import Game, Place
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.waiting import explain_failure, wait_for
from resonance_cave.shell import clipboard
from resonance_cave.shell.actions import Action, Press
from resonance_cave.words import _
from resonance_cave.words import corral as words

_T = TypeVar("_T")

# Most jobs end sooner than this, and a box that came and went would only flicker.
_QUIET_SECONDS = 0.3


class QuietWait:
    """A screen's wait for one job. It shows a box only if the job is slow."""

    def __init__(self, screen: Page) -> None:
        self._screen = screen
        self._awaited: tuple[Job[Any], Callable[[], None]] | None = None
        self._waited = 0.0

    @property
    def busy(self) -> bool:
        return self._awaited is not None

    def begin(self, heading: str, job: Job[_T], then: Callable[[_T], object], failure: str) -> None:
        self.cancel()
        self._awaited = job, partial(wait_for, self._screen.game, heading, job, then, failure)
        self._waited = 0.0

    def cancel(self) -> None:
        if self._awaited:
            self._awaited[0].cancel()
        self._awaited = None

    def tick(self, seconds: float) -> None:
        if self._awaited is None:
            return
        job, hand_over = self._awaited
        self._waited += seconds
        if self._screen.game.scene is not self._screen:
            self.cancel()
        elif job.done or self._waited > _QUIET_SECONDS:
            self._awaited = None
            hand_over()


class PuzzlePage(Page):
    """A puzzle may be pasted or dropped on any of these, and copied from one that has a `board`."""

    music = "pencil"
    board: ScreenBoard | None = None
    reader: Reader | None = None
    # All of these hear of a pinch or an interruption. Other input is each screen's to offer.
    parts: tuple[Pencil | Zoom, ...] = ()

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.wait = QuietWait(self)

    def tick(self, seconds: float) -> None:
        self.wait.tick(seconds)

    def resume(self) -> None:
        # Whatever was asked for before another screen opened is no longer wanted.
        self.wait.cancel()
        self.regain_focus()

    def regain_focus(self) -> None:
        # A button may have been let go over another window or screen.
        for part in self.parts:
            part.let_go()

    def pinch(self, steps: int, about: tuple[int, int]) -> None:
        super().pinch(steps, about)
        for part in self.parts:
            part.pinch(steps, about)

    def leave(self) -> None:
        self.wait.cancel()

    # Puzzles in and out.

    def press(self, press: Press) -> None:
        if press.action is Action.PASTE:
            self.paste()
        elif press.action is Action.COPY and self.board:
            copy_address(self.game, self.board.puzzle())
        else:
            super().press(press)

    def paste(self) -> None:
        self.bring(_pasted)

    def bring(self, read: Callable[[], Position]) -> None:
        """Take in a puzzle from outside. `read` may raise TaskError."""
        try:
            position = read()
        except TaskError as error:
            self.refuse(error)
        else:
            self.receive(position)

    def receive(self, position: Position) -> None:
        cast(PuzzlePage, self.game.open(Place.PUZZLE_SOLVER)).receive(position)

    def refuse(self, error: TaskError) -> None:
        explain_failure(self.game, _("That cannot be read"), error)

    # Showing the board.

    def refresh(self) -> None:
        super().refresh()
        if self.board:
            self.board.stale = True
        if self.reader:
            self.reader.follow()

    def spoken_cursor(self) -> str:
        return self.reader.square() if self.reader and not self.focus else ""

    def before_drawing(self, ahead: float) -> None:
        if self.board:
            self.board.redraw()

    def paint_background(self, surface: Surface) -> None:
        super().paint_background(surface)
        if self.board and self.board.visible:
            self.board.lens.paint(surface)

    def toast_room(self) -> Rect:
        if self.board:
            return self.board.panel.move_to(height=self.board.panel.height // 2)
        return super().toast_room()

    def situation(self) -> str:
        if self.board:
            return formats.write_saved(Position(self.board.puzzle(), self.board.diagram().marks))
        return ""


def _pasted() -> Position:
    """Raises TaskError."""
    text = clipboard.paste()
    if not text.strip():
        raise TaskError(words.empty_clipboard())
    try:
        return formats.read(text)
    except formats.FormatError as error:
        raise TaskError(words.describe_error(error)) from error


def copy_address(game: Game, puzzle: Puzzle) -> None:
    if clipboard.copy(formats.write_address(puzzle)):
        game.toasts.add(_("Copied as a puzz.link address."))
    else:
        game.toasts.add(_("The clipboard would not take the address."))
