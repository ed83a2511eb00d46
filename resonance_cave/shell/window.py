"""The real window: sharp on HiDPI, resizable, and able to go full screen."""

import os

import pygame
from pygame import Surface

from resonance_cave import resources
from resonance_cave.shell.theme import MIN_WINDOW
from resonance_cave.words import _

_LEAST_DRAWN = (400, 300)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def _first_size() -> tuple[int, int]:
    """16:9, and about three quarters of the desktop."""
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    height = int(min(desktop_height * 0.8, desktop_width * 0.85 * 9 / 16)) // 18 * 18
    return max(MIN_WINDOW[0], height * 16 // 9), max(MIN_WINDOW[1], height)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "resonance-cave"
        no_display = _(
            "Resonance Cave found no display to open its window on. Start it from a desktop; "
            "commands such as solve and check work without one."
        )
        try:
            pygame.display.init()
            # With no display SDL quietly picks a driver that shows nothing.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError(no_display)
            self._window = pygame.Window(
                "Resonance Cave", size or _first_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplayError(f"{no_display} ({error})") from error
        self._window.minimum_size = MIN_WINDOW
        self._fullscreen = False
        self._canvas: Surface | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        """A window manager may ignore the minimum size. Then this is larger, and is squeezed in."""
        real = self._window.get_surface()
        size = max(real.width, _LEAST_DRAWN[0]), max(real.height, _LEAST_DRAWN[1])
        if size == real.size:
            self._canvas = None
        elif self._canvas is None or self._canvas.size != size:
            self._canvas = Surface(size, 0, 32)
        return self._canvas or real

    def flip(self) -> None:
        if self._canvas:
            real = self._window.get_surface()
            real.blit(pygame.transform.smoothscale(self._canvas, real.size))
        self._window.flip()

    def show_icon(self) -> None:
        image = pygame.image.load(resources.ASSETS / "icon.png")
        self._window.set_icon(pygame.transform.smoothscale(image, (128, 128)))

    def come_forward(self, is_minimised: bool) -> None:
        if is_minimised:
            self._window.restore()
        self._window.focus()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def to_pixels(self, place: tuple[int, int]) -> tuple[int, int]:
        """The mouse is reported in points, of which a HiDPI screen has fewer than pixels."""
        pixels, points = self.surface.get_size(), self._window.size
        return place[0] * pixels[0] // points[0], place[1] * pixels[1] // points[1]

    def close(self) -> None:
        self._window.destroy()
