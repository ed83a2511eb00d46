"""What stone and the back of a tunnel are made of."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from resonance_cave.scenes.art.chance import chance, pick
from resonance_cave.shell.theme import BLACK, WHITE, Colour, Metrics, mix
from resonance_cave.shell.vector import Point, cached

_SLAB_HEIGHT = 0.62  # of its width


def _joint(column: int, row: int) -> Point:
    """A corner of the slabs: a honeycomb, shaken."""
    zigzag = 0.13 if (column + row) % 2 else -0.13
    x = column / 2 + (chance(column, row, 11) - 0.5) * 0.42
    y = row + zigzag + (chance(column, row, 12) - 0.5) * 0.56
    return x, y * _SLAB_HEIGHT


@lru_cache(2048)
def _slab(column: int, row: int) -> tuple[Point, tuple[Point, ...]]:
    """The middle and the chipped outline of one slab, clockwise from its top left."""
    corners = [_joint(column + i, row) for i in (0, 1, 2)]
    corners += [_joint(column + i, row + 1) for i in (2, 1, 0)]
    middle_x, middle_y = sum(x for x, _ in corners) / 6, sum(y for _, y in corners) / 6
    outline = []
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        for share in (0.14, 0.86):
            x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            outline.append((middle_x + (x - middle_x) * 0.965, middle_y + (y - middle_y) * 0.94))
    return (middle_x, middle_y), tuple(outline)


def paint_slabs(
    layer: Surface, region: Rect, width: float, colour_at: Callable[[float, float], Colour | None]
) -> None:
    """Cover `layer`, which shows `region` of the world, with slabs `width` pixels wide."""
    height = width * _SLAB_HEIGHT
    line = max(1, round(width / 60))
    reach = region.inflate(width * 1.5, height * 2)
    for row in range(int(region.top // height) - 1, int(region.bottom // height) + 2):
        first = int(region.left // width) * 2 - 4 + row % 2
        for column in range(first, int(region.right // width) * 2 + 3, 2):
            (middle_x, middle_y), outline = _slab(column, row)
            middle = middle_x * width, middle_y * width
            colour = colour_at(*middle) if reach.collidepoint(middle) else None
            if colour is None:
                continue
            colour = mix(colour, BLACK, 0.2 * chance(column, row, 13))
            points = [
                (round(x * width) - region.x, round(y * width) - region.y) for x, y in outline
            ]
            pygame.draw.polygon(layer, colour, points)
            underside = mix(colour, BLACK, 0.09)
            pygame.draw.polygon(layer, underside, points[5 + pick(2, column, row, 14) : 11])
            lit = mix(colour, WHITE, colour[2] / 1100)
            pygame.draw.aalines(layer, underside, False, points[3:])
            pygame.draw.lines(layer, lit, False, [points[-1], *points[:4]], line)
            pygame.draw.aalines(layer, lit, False, [points[-1], *points[:4]])


@cached(1)
def stone_wall(ui: Metrics) -> Surface:
    """Dark stone, lit a little from above; in high contrast, black."""
    size = ui.size

    def colour_at(x: float, y: float) -> Colour:
        distance = ((x / size[0] - 0.5) ** 2 + (y / size[1] - 0.25) ** 2) ** 0.5
        return mix((33, 39, 64), (16, 19, 33), min(1.0, distance * 1.7))

    wall = Surface(size, 0, 32)
    if not ui.high_contrast:
        wall.fill((13, 15, 28))
        paint_slabs(wall, wall.get_rect(), ui.px(72), colour_at)
    return wall
