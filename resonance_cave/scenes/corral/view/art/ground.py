"""The sandy floor, and the stone that joins into one mass with the wall round the grid."""

from collections.abc import Set
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from resonance_cave.corral.model import Cell
from resonance_cave.scenes.art import edges
from resonance_cave.scenes.art.chance import chance, pick
from resonance_cave.scenes.art.slabs import paint_slabs
from resonance_cave.shell.theme import EDGE, WHITE, Colour, mix
from resonance_cave.shell.vector import cached, clear_surface, oval, panel, svg

SAND: Colour = (243, 233, 210)
_DARK_SAND: Colour = (234, 220, 190)
_RULE: Colour = (190, 170, 134)
_SLAB: Colour = (76, 89, 132)
_CRACK: Colour = (40, 47, 76)
_WALL_SHADE: Colour = (196, 196, 204)
_SMALLEST_SLAB = 34
_GRAINS = 6
# Neater than the gravity game's stone, so that squares stay easy to count.
_DRESSED = replace(edges.STONE, swell=-1.0, roundness=17, roughness=1.5, shadow=0.05)
_APART: dict[edges.Quarters, tuple[edges.Quarters, ...]] = {
    (True, False, True, False): ((True, False, False, False), (False, False, True, False)),
    (False, True, False, True): ((False, True, False, False), (False, False, False, True)),
}


def margin_for(size: int) -> int:
    return max(size // 3, min(size // 2, 8))


@cached(_GRAINS * 3)
def _grain(size: int, variant: int) -> Surface:
    specks = (
        oval(100 * chance(i, variant, 1), 100 * chance(i, variant, 2), 0.9, 0.9, "#8a6a3a", 0.13)
        for i in range(26)
    )
    return svg("".join(specks), size)


class Ground:
    """The textures for a grid of squares `size` pixels wide, with a margin of wall."""

    def __init__(self, columns: int, rows: int, size: int) -> None:
        self._columns, self._rows, self.size = columns, rows, size
        margin = margin_for(size)
        self.grid = Rect(margin, margin, columns * size, rows * size)
        self.area = self.grid.inflate(2 * margin, 2 * margin)
        self._floor, self._stone = self._make_floor(), self._make_stone()

    def square(self, cell: Cell) -> Rect:
        size = self.size
        return Rect(self.grid.x + cell[0] * size, self.grid.y + cell[1] * size, size, size)

    def paint_floor(self, picture: Surface, region: Rect) -> None:
        picture.fill((0, 0, 0, 0), region)
        inside = region.clip(self.grid.inflate(self.size // 12, self.size // 12))
        picture.blit(self._floor, inside, inside)

    def paint_stone(self, picture: Surface, corner: Cell, rock: Set[Cell]) -> None:
        """Paint the tile that is centred on the top left corner of a square."""
        x, y = corner
        a, b, c, d = (
            cell in rock or not (0 <= cell[0] < self._columns and 0 <= cell[1] < self._rows)
            for cell in ((x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y))
        )
        tile = self.square(corner).move(-(self.size // 2), -(self.size // 2))
        if a and b and c and d:
            picture.blit(self._stone, tile.clip(self.area), tile.clip(self.area))
        elif a or b or c or d:
            # Rock that touches only at a corner is not joined, and must not look it.
            for solid in _APART.get((a, b, c, d), ((a, b, c, d),)):
                look = (self.size, _DRESSED, solid, pick(edges.VARIANTS, x, y, 35))
                piece = clear_surface(tile.size)
                piece.blit(self._stone, (-tile.x, -tile.y))
                piece.blit(edges.stencil(*look), special_flags=pygame.BLEND_RGBA_MULT)
                piece.blit(edges.trim(*look))
                picture.blit(piece, tile)

    def _make_floor(self) -> Surface:
        floor = Surface(self.area.size, 0, 32)
        floor.fill(_DARK_SAND)
        for y in range(self._rows):
            for x in range(self._columns):
                floor.fill(mix(SAND, _DARK_SAND, 0.55 * chance(x, y, 51)), self.square((x, y)))
                floor.blit(_grain(self.size, pick(_GRAINS, x, y, 52)), self.square((x, y)))
        self._rule(floor, _RULE)
        return floor

    def _make_stone(self) -> Surface:
        stone = clear_surface(self.area.size)
        stone.fill(_CRACK)
        paint_slabs(stone, self.area, max(_SMALLEST_SLAB, self.size * 0.9), lambda x, y: _SLAB)
        # The wall round the grid is a shade darker than the player's rock.
        margin, line = self.grid.x, max(1, self.size // 30)
        face = self.area.inflate(-2 * line, -2 * line)
        shade = clear_surface(self.area.size)
        shade.blit(panel(face.size, _WALL_SHADE, _WALL_SHADE, margin - line), face)
        shade.fill(WHITE, self.grid)
        self._rule(shade, (190, 190, 200))
        stone.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
        framed = panel(self.area.size, EDGE, EDGE, margin).copy()
        framed.blit(stone)
        return framed

    def _rule(self, surface: Surface, colour: Colour) -> None:
        grid, width = self.grid, max(1, self.size // 44)
        for x in range(grid.left + self.size, grid.right, self.size):
            surface.fill(colour, (x - width // 2, grid.y, width, grid.height))
        for y in range(grid.top + self.size, grid.bottom, self.size):
            surface.fill(colour, (grid.x, y - width // 2, grid.width, width))
