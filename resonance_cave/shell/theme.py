"""The palette, and the measures that make a layout fit any window."""

from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
NIGHT: Colour = (11, 13, 24)
PANEL: Colour = (24, 28, 48)
RAISED: Colour = (41, 48, 77)
EDGE: Colour = (74, 85, 126)
TEXT: Colour = (240, 238, 232)
MUTED: Colour = (164, 174, 204)
FAINT: Colour = (144, 153, 184)
GOLD: Colour = (255, 197, 92)
CRYSTAL: Colour = (120, 240, 232)
GOOD: Colour = (112, 220, 150)
BAD: Colour = (255, 106, 96)

MIN_WINDOW = (800, 600)
TEXT_SIZES = (100, 115, 130, 150, 175, 200)
# Every layout has room for text this much larger than usual, even in the smallest window.
_ROOMY = 1.3


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


@dataclass(frozen=True)
class Metrics:
    """Layouts are written in units; the window is always at least 800 x 600 of them."""

    size: tuple[int, int]
    text_scale: float = 1.0
    zoom: float = 1.0  # It enlarges the units, and so the text and its boxes alike.
    high_contrast: bool = False

    @classmethod
    def chosen(cls, size: tuple[int, int], text_size: int, high_contrast: bool) -> "Metrics":
        """Very large text takes the room that the board was given, and then the spare width."""
        usual = cls(size)
        scale = min(text_size, usual.largest_text) / 100
        zoom = max(1.0, min(scale / _ROOMY, usual._fit / usual.unit))
        return cls(size, scale / zoom, zoom, high_contrast)

    @property
    def largest_text(self) -> int:
        """The largest of `TEXT_SIZES` that this window has room for."""
        room = 100 * _ROOMY * self.size[0] * self.zoom / (MIN_WINDOW[0] * self.unit)
        # Text gives a little, so a near miss will do.
        return max(size for size in TEXT_SIZES if size <= room * 1.03)

    @property
    def text_excess(self) -> float:
        """How many times larger the text is than the layouts allow for."""
        return max(1.0, self.text_scale / _ROOMY)

    @property
    def _fit(self) -> float:
        return min(self.size[0] / MIN_WINDOW[0], self.size[1] / MIN_WINDOW[1])

    @property
    def area(self) -> Rect:
        return Rect((0, 0), self.size)

    @cached_property
    def unit(self) -> float:
        # A larger window gives some of its room to the board instead of the buttons.
        return min(self._fit, max(1.0, self._fit * 0.88)) * self.zoom

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def font(self, units: float) -> int:
        return self.px(units * self.text_scale)

    def wide(self, units: float) -> int:
        """As `px`, for the width of a box that grows with very large text."""
        return self.px(units * self.text_excess)

    def centred(self, width: float, height: float) -> Rect:
        return Rect(0, 0, self.px(width), self.px(height)).move_to(center=self.area.center)

    def page(self, max_width: float = 1040) -> Rect:
        """The window less its margins, no wider than `max_width` units."""
        page = self.area.inflate(-self.px(40), -self.px(32))
        return page.inflate(min(0, self.wide(max_width) - page.width), 0)


def columns(area: Rect, count: int, gap: int) -> list[Rect]:
    width = (area.width - gap * (count - 1)) // count
    return [Rect(area.x + i * (width + gap), area.y, width, area.height) for i in range(count)]


def rows(area: Rect, count: int, gap: int) -> list[Rect]:
    height = (area.height - gap * (count - 1)) // count
    return [Rect(area.x, area.y + i * (height + gap), area.width, height) for i in range(count)]


def cut_top(area: Rect, height: int, gap: int = 0) -> Rect:
    """Take a strip off the top of `area`, which shrinks by the strip and `gap`."""
    strip = Rect(area.x, area.y, area.width, height)
    area.update(area.x, area.y + height + gap, area.width, area.height - height - gap)
    return strip


def cut_bottom(area: Rect, height: int, gap: int = 0) -> Rect:
    strip = Rect(area.x, area.bottom - height, area.width, height)
    area.height -= height + gap
    return strip


def cut_left(area: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(area.x, area.y, width, area.height)
    area.update(area.x + width + gap, area.y, area.width - width - gap, area.height)
    return strip


def cut_right(area: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(area.right - width, area.y, width, area.height)
    area.width -= width + gap
    return strip
