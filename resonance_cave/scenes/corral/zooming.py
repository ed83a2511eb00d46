"""A screen whose board can be zoomed and panned, when its squares are small."""

from collections.abc import Collection

import pygame
from pygame import Surface
from pygame.event import Event

from resonance_cave.corral.model import Cell
from resonance_cave.scenes.corral.screen import GridPage
from resonance_cave.scenes.corral.view.diagram import Sign
from resonance_cave.scenes.corral.view.lens import Lens
from resonance_cave.scenes.corral.view.slides import Slide
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.screen import Page
from resonance_cave.shell.actions import Pointer, Touch

_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1),
}


class ZoomPage(GridPage):
    lens: Lens

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._level = 0
        self._pointer = (0, 0)
        self._held_bar: int | None = None

    def resize(self) -> None:
        super().resize()
        self.lens = Lens(self.puzzle, self.board, self.stage, self.ui)
        self.zoom_to(self._level)

    def zoom_to(self, level: int, about: tuple[int, int] | None = None) -> None:
        """Round the cursor, unless a place is given."""
        self.lens.zoom(level, about or self.board.square(self.cursor).center)
        self._level, self.board, self._held_bar = self.lens.level, self.lens.board, None
        if about is None:
            self.lens.reveal({self.cursor})
        self.game.damage(self.stage)

    def zoom_round(self) -> None:
        """For a single button: closer and closer, and then the whole board again."""
        self.zoom_to((self._level + 1) % (self.lens.closest + 1))

    def reveal(self, cells: Collection[Cell]) -> None:
        before = self.board.rect.copy()
        self.lens.reveal(cells)
        if self.board.rect != before:
            self.game.damage(self.stage)

    def reveal_slide(self, slide: Slide) -> None:
        """All of it if that fits; otherwise, what it is about comes before what it rests on."""
        self.reveal({cell for layer in slide.diagram.layers for cell in layer.cells})
        for sign in (Sign.SUBJECT, Sign.SETTLED, Sign.WRONG_MARK):
            self.reveal(slide.diagram.cells(sign))

    def cell_under(self, place: tuple[int, int]) -> Cell | None:
        return super().cell_under(place) if self.lens.window.collidepoint(place) else None

    def intercept_key(self, event: Event) -> bool:
        """A key that the player has bound to something else keeps that meaning."""
        if event.key not in _ZOOM_KEYS or self.game.keymap.bound_to(event.key, event.scancode):
            return False
        self.zoom_to(self._level + _ZOOM_KEYS[event.key])
        return True

    def scroll(self, notches: int) -> None:
        if self.stage.collidepoint(self._pointer):
            self.zoom_to(self._level + (1 if notches < 0 else -1), self._pointer)

    def pinch(self, steps: int, about: tuple[int, int]) -> None:
        super().pinch(steps, about)
        self.zoom_to(self._level + steps, about)

    def pans(self, pointer: Pointer) -> bool:
        """Offer it every pointer first. True if a scroll bar or the middle button took it."""
        (x, y), self._pointer = self._pointer, pointer.place
        if pointer.touch is Touch.DOWN:
            self._take_bar(pointer.place)
            return self._held_bar is not None
        way, moved = self._held_bar, (pointer.place[0] - x, pointer.place[1] - y)
        if way is not None:
            self.lens.slide(way, moved[way])
            self._held_bar = None if pointer.touch is Touch.UP else way
        elif pointer.touch is Touch.MOVE and pygame.mouse.get_pressed()[1]:
            self.lens.pan(*moved)
        else:
            return False
        self.game.damage(self.stage)
        return True

    def _take_bar(self, place: tuple[int, int]) -> None:
        bars, slack = self.lens.bars().items(), self.ui.px(8)
        under = (way for way, bar in bars if bar.inflate(slack, slack).collidepoint(place))
        way = self._held_bar = next(under, None)
        if way is not None and not self.lens.thumb(way).inflate(slack, slack).collidepoint(place):
            self.lens.slide(way, place[way] - self.lens.thumb(way).center[way])
            self.game.damage(self.stage)

    def resume(self) -> None:
        super().resume()
        self._held_bar = None

    def paint_background(self, surface: Surface) -> None:
        Page.paint_background(self, surface)
        self.lens.paint(surface)
