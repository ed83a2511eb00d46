"""Paints any part of a cave's stone, earth and tunnels. Parts painted apart fit together."""

import math
import zlib
from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import HOME, Region
from resonance_cave.gravity.model import Cell, Level
from resonance_cave.scenes.art import edges
from resonance_cave.scenes.art.chance import chance, pick
from resonance_cave.scenes.art.slabs import paint_slabs
from resonance_cave.scenes.gravity.view.art import growth, scenery
from resonance_cave.scenes.gravity.view.art.earth import paint_earth
from resonance_cave.scenes.gravity.view.art.landmarks import landmark
from resonance_cave.scenes.gravity.view.art.relics import relic
from resonance_cave.shell.theme import BLACK, WHITE, Colour, hex_of, mix
from resonance_cave.shell.vector import cached, clear_surface

# A level's id picks its kind of stone. With this, neighbours in the campaign mostly differ.
_STONE_SALT = 5121
_CRACK: Colour = (13, 15, 28)
# How much light reaches stone that lies 0, 1, 2 ... cells from the open.
_LIGHT = (1.25, 0.62, 0.24, 0.07)


@cached(4)
def _grid_lines(size: int) -> Surface:
    lines = clear_surface((size, size))
    width = max(1, size // 64)
    lines.fill((205, 215, 255, 24), (0, 0, size, width))
    lines.fill((205, 215, 255, 24), (0, 0, width, size))
    return lines


def open_cells(level: Level) -> set[Cell]:
    return {(x, y) for x in range(level.width) for y in range(level.height)} - level.walls


def open_bounds(level: Level) -> Rect:
    """The cells that are not wall."""
    return bounds_of(open_cells(level))


def bounds_of(cells: Set[Cell]) -> Rect:
    xs, ys = [x for x, _ in cells] or [0], [y for _, y in cells] or [0]
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@lru_cache(16)
def _stone_edge(light: Colour) -> edges.Material:
    """The rim takes the colour of the region's light."""
    tints = {
        "#a9b8dc": mix(light, BLACK, 0.12),
        "#c4d2f2": light,
        "#e4ecff": mix(light, WHITE, 0.55),
    }
    rim = tuple(
        (hex_of(tints[colour]) if colour in tints else colour, width, opacity, drop)
        for colour, width, opacity, drop in edges.STONE.rim
    )
    return replace(edges.STONE, rim=rim)


class Terrain:
    """A `part` is in world pixels: cell (x, y) begins at (x * size, y * size)."""

    has_grid = True

    def __init__(self, level: Level, region: Region = HOME, only: Set[Cell] | None = None) -> None:
        """With `only`, every other cell is stone."""
        self._region = region
        self._open = open_cells(level) if only is None else set(only)
        self._bare = self._open - level.earth - level.crystals - {*level.exits, *level.starts[1:]}
        self._air = self._open - level.earth
        self._kind = zlib.crc32(level.id.encode(errors="replace"), _STONE_SALT)
        self._light: dict[Cell, float] = {}
        ring = self._open
        for light in _LIGHT:
            self._light |= dict.fromkeys(ring, light)
            ring = {
                beside
                for x, y in ring
                for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
                if beside not in self._light
            }

    def paint(self, size: int, part: Rect, earth: Set[Cell]) -> Surface:
        # Smoothed lines differ where they are cut off, so a margin is painted and dropped.
        wanted, part = part, part.inflate(4, 4)
        picture = Surface(part.size, 0, 32)
        near = list(_cells_in(part.inflate(size, size), size))
        cells = [cell for cell in near if cell in self._open]
        self._paint_tunnels(picture, size, part, cells)

        if patch := around(earth & set(cells), size).clip(part):
            layer = clear_surface(patch.size)
            paint_earth(layer, patch, size)
            _cut(
                layer,
                size,
                patch,
                lambda _at: edges.EARTH,
                lambda four: self._earth_in(four, earth),
            )
            picture.blit(layer, (patch.x - part.x, patch.y - part.y))
        for x, y in cells if self.has_grid else ():
            picture.blit(_grid_lines(size), (x * size - part.x, y * size - part.y))

        if patch := around(set(near) - self._open, size).clip(part):
            picture.blit(self._stone_layer(size, patch), (patch.x - part.x, patch.y - part.y))
        return picture.subsurface((2, 2), wanted.size)

    def _region_at(self, cell: Cell) -> Region:
        return self._region

    def _paint_tunnels(self, picture: Surface, size: int, part: Rect, cells: list[Cell]) -> None:
        # Darker round a landmark, so that a tunnel with one in it is still plainly not stone.
        gloom = 0.6 if self._region.landmark else 0

        def back_wall(x: float, y: float) -> Colour | None:
            cell = int(x // size), int(y // size)
            if self._light.get(cell, 0) < _LIGHT[2]:
                return None
            region = self._region_at(cell)
            return mix(mix(region.air, region.stones[0][1], 0.09), BLACK, gloom)

        for y in range(part.top // size, part.bottom // size + 1):
            row = Rect(0, y * size - part.y, part.width, size).clip(picture.get_rect())
            picture.fill(mix(self._region_at((0, y)).air, BLACK, gloom), row)
        paint_slabs(picture, part, size * 1.7, back_wall)
        self._paint_landmark(picture, size, part)
        for x, y in cells:
            if (x, y) not in self._bare:
                continue
            corner, kind = (x * size - part.x, y * size - part.y), self._region_at((x, y)).growth
            if (x, y + 1) not in self._open and chance(x, y, 31) < 0.45:
                picture.blit(growth.on_floor(size, kind, pick(growth.VARIANTS, x, y, 32)), corner)
            if (x, y - 1) not in self._open and chance(x, y, 33) < 0.5:
                picture.blit(growth.on_ceiling(size, kind, pick(growth.VARIANTS, x, y, 34)), corner)

    @cached_property
    def _landmark_site(self) -> Rect:
        return scenery.landmark_site(self._air, bounds_of(self._open))

    def _paint_landmark(self, picture: Surface, size: int, part: Rect) -> None:
        """Far off behind the cave, so that everything in play is drawn over it."""
        region = self._region
        if region.landmark and self._open:
            site = Rect([side * size for side in self._landmark_site]).move(-part.x, -part.y)
            image = landmark(region.landmark, site.height, region.clarity)
            picture.blit(image, image.get_rect(midbottom=site.midbottom))

    @cached_property
    def _exposed(self) -> set[Cell]:
        """The open cells, and the stone that touches them."""
        return {(x + i, y + j) for x, y in self._open for i in (-1, 0, 1) for j in (-1, 0, 1)}

    def _paint_relics(self, layer: Surface, size: int, patch: Rect) -> None:
        cells = Rect([side // size for side in patch]).inflate(2, 2)
        for (x, y), variant in scenery.relic_sites(cells, self._exposed, self._kind % 997):
            if kind := self._region_at((x, y)).landmark:
                layer.blit(relic(size, kind, variant), (x * size - patch.x, y * size - patch.y))

    def _stone_layer(self, size: int, patch: Rect) -> Surface:
        layer = clear_surface(patch.size)
        layer.fill(_CRACK)
        for cell in _cells_in(patch, size):
            if (light := self._light.get(cell)) and (
                veins := self._region_at(cell).veins
            ) != _CRACK:
                glint = min(1.0, light * (0.35 + 1.3 * chance(*cell, 36) ** 2))
                square = _square(cell, size).move(-patch.x, -patch.y).clip(layer.get_rect())
                layer.fill(mix(_CRACK, veins, glint), square)
        width = size * self._region.slab / 100
        paint_slabs(layer, patch, width, lambda x, y: self._stone(x / size, y / size))
        self._paint_relics(layer, size, patch)
        _cut(layer, size, patch, lambda at: _stone_edge(self._region_at(at).light), self._stone_in)
        return layer

    def _stone(self, x: float, y: float) -> Colour:
        left, top = math.floor(x - 0.5), math.floor(y - 0.5)
        across, down, light = x - 0.5 - left, y - 0.5 - top, self._light.get
        upper = light((left, top), 0) * (1 - across) + light((left + 1, top), 0) * across
        lower = light((left, top + 1), 0) * (1 - across) + light((left + 1, top + 1), 0) * across
        stones = self._region_at((left, top)).stones
        return mix(*stones[self._kind % len(stones)], min(1.0, upper * (1 - down) + lower * down))

    def _stone_in(self, four: list[Cell]) -> list[bool]:
        return [cell not in self._open for cell in four]

    def _earth_in(self, four: list[Cell], earth: Set[Cell]) -> list[bool]:
        """Earth runs on under the stone beside it, so that no gap shows between them."""
        if earth.isdisjoint(four):
            return [False] * 4
        return [cell in earth or cell not in self._open for cell in four]


def _square(cell: Cell, size: int) -> Rect:
    return Rect(cell[0] * size, cell[1] * size, size, size)


def around(cells: Set[Cell], size: int) -> Rect:
    """The part of the world that these cells' edge tiles cover."""
    squares = [_square(cell, size).inflate(size, size) for cell in cells]
    return squares[0].unionall(squares) if squares else Rect()


def _cells_in(part: Rect, size: int) -> Iterator[Cell]:
    for y in range(part.top // size, (part.bottom - 1) // size + 1):
        for x in range(part.left // size, (part.right - 1) // size + 1):
            yield x, y


def _cut(
    layer: Surface,
    size: int,
    part: Rect,
    material_at: Callable[[Cell], edges.Material],
    solid_in: Callable[[list[Cell]], list[bool]],
) -> None:
    """Trim a texture to the solid cells, and give it its rim."""
    half = size // 2
    for x, y in _cells_in(part.move(half, half), size):
        a, b, c, d = solid_in([(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)])
        tile = _square((x, y), size).move(-half - part.x, -half - part.y)
        if not (a or b or c or d):
            layer.fill((0, 0, 0, 0), tile.clip(layer.get_rect()))
        elif not (a and b and c and d):
            look = (size, material_at((x, y)), (a, b, c, d), pick(edges.VARIANTS, x, y, 35))
            layer.blit(edges.stencil(*look), tile, special_flags=pygame.BLEND_RGBA_MULT)
            layer.blit(edges.trim(*look), tile)
