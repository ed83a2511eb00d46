"""The part of a screen that zooms and pans its board, when the squares are small."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from resonance_cave.scenes.corral.board import ScreenBoard
from resonance_cave.scenes.game import Game
from resonance_cave.shell.actions import Action, Pointer, Touch

_ZOOM_ACTIONS = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1),
}


class Zoom:
    """`after` is called after each zoom, for a screen that has more to keep in view."""

    def __init__(
        self, game: Game, board: ScreenBoard, after: Callable[[], None] = lambda: None
    ) -> None:
        self._game, self._board, self._after = game, board, after
        self.level = 0
        self._pointer = (0, 0)
        self._held_bar: int | None = None

    def by(self, steps: int, about: tuple[int, int] | None = None) -> None:
        """Round the cursor, unless a place is given. Closer is positive."""
        board = self._board
        board.lens.zoom(self.level + steps, about or board.square(board.cursor).center)
        self.level, self._held_bar = board.lens.level, None
        if about is None:
            board.reveal({board.cursor})
        self._game.damage(board.stage)
        self._after()

    def restore(self) -> None:
        """Call when the board has been laid out afresh."""
        self.by(0)

    def cycle(self) -> None:
        """For a single button: closer and closer, and then the whole board again."""
        self.by(1 if self.level < self._board.lens.closest else -self.level)

    def intercept_key(self, event: Event) -> bool:
        """A key that the player has bound to something else keeps that meaning."""
        action = self._game.keymap.bound_to(event.key, event.scancode)
        if steps := _ZOOM_ACTIONS.get(action) if action else _ZOOM_KEYS.get(event.key):
            self.by(steps)
        return bool(steps)

    def scroll(self, notches: int) -> None:
        if self._board.stage.collidepoint(self._pointer):
            self.by(1 if notches < 0 else -1, self._pointer)

    def pinch(self, steps: int, about: tuple[int, int]) -> None:
        self.by(steps, about)

    def point(self, pointer: Pointer) -> bool:
        """True if a scroll bar or the middle button took it."""
        (x, y), self._pointer = self._pointer, pointer.place
        if pointer.touch is Touch.DOWN:
            self._take_bar(pointer.place)
            return self._held_bar is not None
        way, moved = self._held_bar, (pointer.place[0] - x, pointer.place[1] - y)
        if way is not None:
            self._board.lens.slide(way, moved[way])
            self._held_bar = None if pointer.touch is Touch.UP else way
        elif pointer.touch is Touch.MOVE and pygame.mouse.get_pressed()[1]:
            self._board.lens.pan(*moved)
        else:
            return False
        self._game.damage(self._board.stage)
        return True

    def _take_bar(self, place: tuple[int, int]) -> None:
        lens, slack = self._board.lens, self._game.ui.px(8)
        bars = lens.bars().items()
        under = (way for way, bar in bars if bar.inflate(slack, slack).collidepoint(place))
        way = self._held_bar = next(under, None)
        if way is not None and not lens.thumb(way).inflate(slack, slack).collidepoint(place):
            lens.slide(way, place[way] - lens.thumb(way).center[way])
            self._game.damage(self._board.stage)

    def let_go(self) -> None:
        self._held_bar = None
