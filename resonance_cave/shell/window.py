"""The real window: sharp on HiDPI, resizable, and able to go full screen."""

import os
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from resonance_cave import resources
from resonance_cave.shell import placement, sdl
from resonance_cave.storage import Settings
from resonance_cave.words import _

_LEAST_DRAWN = (400, 300)
_SLOWEST_HERTZ, _FASTEST_HERTZ = 60, 240


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def _tell_sdl() -> None:
    # Windows then measures in points, as macOS does, and keeps the apparent size between monitors.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "resonance-cave"


def _opening_place(size: tuple[int, int] | None, settings: Settings) -> Rect:
    areas = sdl.work_areas()
    if size:
        return Rect((0, 0), size).move_to(center=areas[0].center)
    if settings.window_place:
        return placement.on_screen(Rect(settings.window_place), areas)
    return placement.first_place(areas[0])


class Window:
    """Opens at `size` if one is given, and otherwise as `settings` remember it."""

    def __init__(
        self, size: tuple[int, int] | None = None, settings: Settings | None = None
    ) -> None:
        _tell_sdl()
        settings = settings or Settings()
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
            place = _opening_place(size, settings)
            self._window = pygame.Window(
                "Resonance Cave", place.size, place.topleft, resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplayError(f"{no_display} ({error})") from error
        if settings.window_place:
            # X11 put the frame there, not the inside, so each launch would be a title bar lower.
            self._window.position = place.topleft
        if settings.maximised:
            self._window.maximize()
        self._place, self._maximised = place, settings.maximised
        self.hertz, self._least = _SLOWEST_HERTZ, (0, 0)
        self.suit_monitor()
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

    @property
    def waits_for_vsync(self) -> bool:
        return os.environ.get("SDL_RENDER_VSYNC") == "1" and sdl.has_renderer(self._window)

    def suit_monitor(self) -> None:
        """Take the least size and the frame rate from the monitor that the window is now on."""
        monitor = sdl.monitor_of(self._window)
        # There may be no monitor at all while one is being swapped for another.
        with suppress(pygame.error, IndexError):
            least = placement.least_size(sdl.work_areas()[monitor])
            if least != self._least:
                self._window.minimum_size = self._least = least
            hertz = pygame.display.get_desktop_refresh_rates()[monitor]
            self.hertz = max(_SLOWEST_HERTZ, min(_FASTEST_HERTZ, hertz))

    def come_on_screen(self) -> None:
        """For when a monitor has gone, and the desktop has left the window where it was."""
        place, areas = self._rect(), sdl.work_areas()
        if areas and place.collidelist(areas) == -1 and not self._fullscreen:
            place = placement.on_screen(place, areas)
            self._window.position, self._window.size = place.topleft, place.size

    def to_remember(self) -> dict[str, object]:
        """As settings. Maximised or full screen, the place is the one that it will go back to."""
        flags = sdl.flags_of(self._window)
        if not (self.is_fullscreen() or flags & sdl.MINIMISED):
            self._maximised = bool(flags & sdl.MAXIMISED)
            if not self._maximised:
                self._place = self._rect()
        return {"window_place": tuple(self._place), "maximised": self._maximised}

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

    def is_fullscreen(self) -> bool:
        """On macOS the green button may have changed it since we last set it."""
        actual = sdl.cocoa_is_fullscreen(self._window)
        return self._fullscreen if actual is None else actual

    def set_fullscreen(self, fullscreen: bool) -> None:
        # macOS may refuse in the middle of its own transition. The setting then follows it.
        with suppress(pygame.error):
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

    def _rect(self) -> Rect:
        return Rect(self._window.position, self._window.size)
