"""What Cave Puzzle's screens share: waiting for the worker, and a board with a panel beside it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from pygame import Rect, Surface

from resonance_cave.corral.formats import write_saved
from resonance_cave.corral.model import Cell, Position, Puzzle
from resonance_cave.jobs import Job, TaskError
from resonance_cave.scenes.corral import exchange
from resonance_cave.scenes.corral.view.diagram import Diagram
from resonance_cave.scenes.corral.view.grid import GridView, square_size
from resonance_cave.scenes.game import Game, Place
from resonance_cave.scenes.screen import Page
from resonance_cave.scenes.waiting import explain_failure, wait_for
from resonance_cave.shell.actions import Action, Press
from resonance_cave.words import _

_T = TypeVar("_T")

# Most jobs end sooner than this, and a box that came and went would only flicker.
_QUIET_SECONDS = 0.3
_LARGEST_SQUARE = 104


class PuzzlePage(Page):
    """A puzzle may be pasted or dropped on any of these."""

    music = "pencil"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._awaited: tuple[Job[Any], Callable[[], None]] | None = None
        self._waited = 0.0

    @property
    def waiting(self) -> bool:
        return self._awaited is not None

    def wait(self, heading: str, job: Job[_T], then: Callable[[_T], object], failure: str) -> None:
        self.stop_waiting()
        self._awaited = job, partial(wait_for, self.game, heading, job, then, failure)
        self._waited = 0.0

    def stop_waiting(self) -> None:
        if self._awaited:
            self._awaited[0].cancel()
        self._awaited = None

    def tick(self, seconds: float) -> None:
        if self._awaited is None:
            return
        job, hand_over = self._awaited
        self._waited += seconds
        if self.game.scene is not self:
            self.stop_waiting()
        elif job.done or self._waited > _QUIET_SECONDS:
            self._awaited = None
            hand_over()

    def resume(self) -> None:
        # Whatever was asked for before another screen opened is no longer wanted.
        self.stop_waiting()

    def leave(self) -> None:
        self.stop_waiting()

    def press(self, press: Press) -> None:
        if press.action is Action.PASTE:
            self.paste()
        else:
            super().press(press)

    def paste(self) -> None:
        self.bring(exchange.pasted)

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


class GridPage(PuzzlePage):
    # The panel stays at the window's side, instead of drawing up to the board.
    fixed_panel = False
    board: GridView
    # The room that the board is centred in, and the panel beside it.
    stage: Rect
    panel: Rect

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cursor: Cell = (0, 0)
        self._stale = True

    @property
    def puzzle(self) -> Puzzle:
        raise NotImplementedError

    def diagram(self) -> Diagram:
        """What the board is to show. Asked at most once a frame."""
        raise NotImplementedError

    def resize(self) -> None:
        px = self.ui.px
        area = self.ui.area.inflate(-px(20), -px(20))
        width = max(px(256), min(self.ui.font(300), area.width - area.height - px(24)))
        room = (area.width - width - px(14), area.height)
        self.board = GridView(self.puzzle, square_size(self.puzzle, room, px(_LARGEST_SQUARE)))
        needed = room[0] if self.fixed_panel else max(min(room), self.board.rect.width)
        self.stage = Rect(area.topleft, (needed, area.height))
        spare = room[0] - self.stage.width
        self.stage.x += spare * 2 // 5
        self.board.rect.center = self.stage.center
        self.panel = Rect(0, 0, width, min(px(680), area.height - px(4)))
        self.panel.midleft = self.stage.right + px(12) + spare // 8, area.centery
        self.game.damage()

    def toast_room(self) -> Rect:
        return self.panel.move_to(height=self.panel.height // 2)

    def refresh(self) -> None:
        super().refresh()
        self._stale = True

    def cell_under(self, place: tuple[int, int]) -> Cell | None:
        cell = self.board.cell_at(place)
        return cell if self.puzzle.contains(cell) else None

    def before_drawing(self, ahead: float) -> None:
        if self._stale:
            self._stale = False
            for region in self.board.show(self.diagram()):
                self.game.damage(region)

    def paint_background(self, surface: Surface) -> None:
        super().paint_background(surface)
        surface.blit(self.board.picture, self.board.rect)

    def press(self, press: Press) -> None:
        if press.action is Action.COPY:
            exchange.copy_address(self.game, self.puzzle)
        else:
            super().press(press)

    def situation(self) -> str:
        return write_saved(Position(self.puzzle, self.diagram().marks))
