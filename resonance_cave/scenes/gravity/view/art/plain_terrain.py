"""The cave in high contrast: pale stone, black tunnels and hatched earth, all in whole squares."""

from collections.abc import Set
from functools import cached_property

from pygame import Rect, Surface

from resonance_cave.chapters import Region
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.scenes.gravity.view.art.terrain import Terrain, bounds_of
from resonance_cave.shell import style
from resonance_cave.shell.theme import BLACK, Colour, hex_of
from resonance_cave.shell.vector import cached, fill, stroke, svg

STONE: Colour = (184, 194, 218)
EARTH: Colour = (240, 150, 40)
RULE: Colour = (92, 92, 104)
_FRAME = 0.2  # cells


@cached(8)
def _tile(size: int, is_earth: bool) -> Surface:
    tile = Surface((size, size), 0, 32)
    if is_earth:
        hatch = "".join(f"M{x} 110L{x + 120} -10" for x in range(-110, 111, 25))
        tile.blit(svg(fill("M0 0H100V100H0Z", "#000000") + stroke(hatch, hex_of(EARTH), 7), size))
    line = max(1, size // 40)
    for edge in ((0, 0, size, line), (0, 0, line, size)):
        tile.fill(RULE, edge)
    return tile


class PlainTerrain(Terrain):
    """The stone ends in a frame round the cave, so that the words beyond it lie on black."""

    @cached_property
    def _bounds(self) -> Rect:
        return bounds_of(self._open)

    def paint(self, size: int, part: Rect, earth: Set[Cell]) -> Surface:
        picture = Surface(part.size, 0, 32)
        picture.fill(BLACK)
        if self._open:
            rim = 2 * max(2, round(size * _FRAME))
            frame = Rect([side * size for side in self._bounds]).inflate(rim, rim)
            picture.fill(STONE, frame.clip(part).move(-part.x, -part.y))
        for y in range(part.top // size, part.bottom // size + 1):
            for x in range(part.left // size, part.right // size + 1):
                if (x, y) in self._open:
                    corner = x * size - part.x, y * size - part.y
                    picture.blit(_tile(size, (x, y) in earth), corner)
        return picture


def terrain_for(level: Level, region: Region, only: Set[Cell] | None = None) -> Terrain:
    """In the look that the player has chosen."""
    return (PlainTerrain if style.is_plain() else Terrain)(level, region, only)
