"""One chamber's terrain, in a rim of stone that fades into the mountain behind it."""

import math
from collections.abc import Set

import pygame
from pygame import Rect, Surface

from resonance_cave.gravity.model import Cell
from resonance_cave.scenes.gravity.view.art.terrain import Terrain, around, bounds_of
from resonance_cave.shell import style
from resonance_cave.shell.vector import cached, clear_surface

MARGIN = 2  # cells
# How far from the open the stone is whole, and where it has gone, in cells.
_WHOLE, _GONE = 0.55, 1.45
_GRAIN = 4  # the mask's pixels to a cell


@cached(1)
def _halo() -> Surface:
    side = (2 * MARGIN + 1) * _GRAIN
    halo = clear_surface((side, side))
    for x in range(side):
        for y in range(side):
            away = math.hypot(*(max(0, abs(at + 0.5 - side / 2) / _GRAIN - 0.5) for at in (x, y)))
            share = max(0.0, min(1.0, (_GONE - away) / (_GONE - _WHOLE)))
            halo.set_at((x, y), (255, 255, 255, round(255 * share * share * (3 - 2 * share))))
    return halo


def _mask(cells: Set[Cell], bounds: Rect, size: tuple[int, int]) -> Surface:
    mask = clear_surface((bounds.width * _GRAIN, bounds.height * _GRAIN))
    mask.fill((255, 255, 255, 0))
    for x, y in cells:
        corner = (x - MARGIN - bounds.x) * _GRAIN, (y - MARGIN - bounds.y) * _GRAIN
        mask.blit(_halo(), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(mask, size)


def _square_mask(size: tuple[int, int], cell: int) -> Surface:
    """In high contrast nothing fades: it ends just outside the chamber's frame."""
    mask, cut = clear_surface(size), 2 * MARGIN * cell - cell // 2
    mask.fill((255, 255, 255, 255), mask.get_rect().inflate(-cut, -cut))
    return mask


class Cutout:
    """`part` is where `picture` lies, in world pixels."""

    def __init__(self, terrain: Terrain, cells: Set[Cell], cell: int, earth: Set[Cell]) -> None:
        self._terrain, self._cells, self._cell, self._earth = terrain, cells, cell, earth
        bounds = bounds_of(cells).inflate(2 * MARGIN, 2 * MARGIN)
        self.part = Rect([side * cell for side in bounds])
        size = self.part.size
        self._mask = _square_mask(size, cell) if style.is_plain() else _mask(cells, bounds, size)
        self.picture = clear_surface(self.part.size)
        self._paint(self.part)

    def set_earth(self, earth: Set[Cell]) -> Rect:
        """Returns the part of the world that now looks different."""
        changed, self._earth = (earth ^ self._earth) & self._cells, earth
        if not changed:
            return Rect()
        part = around(changed, self._cell).inflate(2, 2)
        self._paint(part)
        return part

    def _paint(self, part: Rect) -> None:
        box = part.move(-self.part.x, -self.part.y)
        self.picture.blit(self._terrain.paint(self._cell, part, self._earth), box)
        self.picture.blit(self._mask, box, box, pygame.BLEND_RGBA_MULT)
