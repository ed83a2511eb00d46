"""The mountain in section: each region's stone, lamplight where it is open, and the sky above."""

from collections.abc import Mapping, Set

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import Chapter, Region
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.gravity.view.art.landmarks import landmark
from resonance_cave.scenes.gravity.view.art.terrain import Terrain
from resonance_cave.shell.theme import Colour
from resonance_cave.shell.vector import cached, fill, glow, gradient, oval, path_of, stroke, svg

_LAMPLIGHT: Colour = (62, 40, 12)
_LANTERN: Colour = (255, 178, 70)
# The skyline, in cells from the summit. It runs on past any window's edge.
_RIDGE = (
    *((-60, 16), (-30, 12), (-21, 9.5), (-17.5, 6.4), (-15.6, 4), (-9.6, 4), (-8, 3.7)),
    *((-5.5, 2.6), (-3.5, 2.3), (0, 0.5), (2.2, 1.9), (4, 1.6), (7.5, 3.8), (10.5, 3.5)),
    *((14, 5.4), (17.5, 6.2), (21, 9.8), (31, 12), (60, 16)),
)
_SNOW = "M-3.5 2.3L0 .5L2.2 1.9L4 1.6L5.7 2.7L4 2.5L3 3.3L1.6 2.6L.4 3.5L-.8 2.5L-2 3.1L-2.6 2.5Z"
_SKY_ROWS = 16
_COARSE = Region(slab=150)  # Cells are small here, so slabs are larger than in a cave.


class Mountain(Terrain):
    """`strata` gives each region's first row. A lantern shines once its cell is `lit`."""

    def __init__(
        self,
        cave: Set[Cell],
        size: tuple[int, int],
        strata: dict[int, Region],
        lanterns: Set[Cell],
        sights: Mapping[Chapter, Rect],
    ) -> None:
        cells = frozenset((x, y) for x in range(size[0]) for y in range(size[1]))
        nothing: frozenset[Cell] = frozenset()
        super().__init__(Level(*size, cells - cave, nothing, (), nothing, (0, 0), (0, 0)), _COARSE)
        self._summit, self._lanterns = size[0] / 2, lanterns
        self._sights = sights
        self.lit: set[Cell] = set()
        self._strata = sorted(strata.items(), reverse=True)

    def paint(self, size: int, part: Rect, earth: Set[Cell]) -> Surface:
        picture = super().paint(size, part, earth)
        if part.top < _SKY_ROWS * size:
            sky = _sky(size, max(abs(part.left), part.right) // size // 20 * 20 + 20)
            picture.blit(sky, (self._summit * size - sky.width / 2 - part.x, -part.y))
        for chapter, cells in self._sights.items():
            site = Rect([side * size for side in cells])
            if chapter.region.landmark and part.colliderect(site):
                image = landmark(chapter.region.landmark, site.height)
                foot = site.centerx - part.x, site.bottom - part.y
                picture.blit(image, image.get_rect(midbottom=foot))
        return picture

    def _paint_relics(self, layer: Surface, size: int, patch: Rect) -> None:
        """At this scale they would be specks among the numbers."""

    def _region_at(self, cell: Cell) -> Region:
        depth = cell[1] + 1.6 * chance(cell[0] // 3, 0, 74)
        return next((region for top, region in self._strata if depth >= top), self._strata[-1][1])

    def _paint_tunnels(self, picture: Surface, size: int, part: Rect, cells: list[Cell]) -> None:
        super()._paint_tunnels(picture, size, part, cells)
        light = Surface(part.size, 0, 32)
        squares = [
            Rect(x * size - part.x, y * size - part.y, size, size)
            for x, y in self.lit.intersection(cells)
        ]
        for square in squares:
            light.fill(_LAMPLIGHT, square.inflate(size // 3, size // 3).clip(light.get_rect()))
        for x, y in self.lit & self._lanterns:
            lantern = glow(5 * size, _LANTERN)
            centre = (x + 0.5) * size - part.x, (y - 0.2) * size - part.y
            light.blit(lantern, lantern.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
        picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)


@cached(2)
def _sky(size: int, reach: int) -> Surface:
    """`reach` cells to each side of the summit, and clear where the mountain is."""
    ridge = path_of(_RIDGE)
    body = gradient("s", (0, 0), (0, 11), "#1b2550", "#3d4a8a", "#b4789a", "#f0b080")
    body += fill(f"{ridge}V-1H-60Z", "url(#s)")
    for i in range(70):
        x, y = 80 * chance(i, 1, 75) - 40, 4 * chance(i, 2, 75)
        if y < abs(x) * 0.24 - 0.3:
            body += oval(x, y, 0.05, 0.05, "#ffffff", 0.9 - y / 5)
    body += oval(13, 1.7, 1.3, 1.3, "#fff4d8", 0.12) + oval(13, 1.7, 0.7, 0.7, "#fff4d8")
    body += fill(_SNOW, "#dfe6fa") + stroke(ridge, "#c4d2f2", 0.11)
    return svg(body, (2 * reach * size, _SKY_ROWS * size), f"{-reach} 0 {2 * reach} {_SKY_ROWS}")
