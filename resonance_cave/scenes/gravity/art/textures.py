"""What stone, earth and the back of a tunnel are made of."""

import math
import random
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from resonance_cave.scenes.gravity.art.chance import chance, pick
from resonance_cave.shell.theme import BLACK, WHITE, Colour, mix
from resonance_cave.shell.vector import Point, cached, moved, oval, svg

_SLAB_HEIGHT = 0.62  # of its width
_EARTH: Colour = (146, 94, 55)
_STRATA: tuple[Colour, ...] = (_EARTH, (153, 100, 58), (139, 88, 52), (149, 94, 53), (134, 85, 52))
_GRAIN_VARIANTS = 12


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


@cached(_GRAIN_VARIANTS * 2)
def _grain(size: int, variant: int) -> Surface:
    dice = random.Random(variant)
    body = ""
    for _ in range(110):
        radius = dice.uniform(0.6, 1.6)
        colour = dice.choice(("#f3c488", "#4a2814", "#5d3319"))
        body += oval(dice.uniform(2, 98), dice.uniform(2, 98), radius, radius, colour, 0.4)
    for _ in range(variant % 3 + 1):
        radius = dice.uniform(2.5, 5)
        pebble = oval(0, 1.4, radius, radius * 0.7, "#4a2814", 0.6)
        pebble += oval(0, 0, radius, radius * 0.7, dice.choice(("#c79763", "#b07c4b", "#7a5138")))
        place = f"translate({dice.uniform(8, 92)} {dice.uniform(8, 92)})"
        body += moved(pebble, f"{place} rotate({dice.uniform(-30, 30)})")
    return svg(body, size)


def paint_earth(layer: Surface, region: Rect, size: int) -> None:
    """Wavy strata under a scatter of grit."""
    layer.fill(_EARTH)
    thickness, pace = size * 0.42, max(2, size // 5)
    xs = range(region.left // pace * pace, region.right + pace, pace)
    for band in range(int(region.top // thickness) - 2, int(region.bottom // thickness) + 2):
        phase = chance(band, 0, 21) * math.tau
        crest = []
        for x in xs:
            wave = 0.3 * math.sin(x / size * 1.7 + phase) + 0.1 * math.sin(x / size * 4.3 - phase)
            crest.append((x - region.x, round((band + wave) * thickness) - region.y))
        floor = round((band + 2) * thickness) - region.y
        colour = _STRATA[pick(len(_STRATA), band, 0, 22)]
        pygame.draw.polygon(layer, colour, [*crest, (crest[-1][0], floor), (crest[0][0], floor)])
    for y in range(region.top // size, region.bottom // size + 1):
        for x in range(region.left // size, region.right // size + 1):
            grain = _grain(size, pick(_GRAIN_VARIANTS, x, y, 23))
            layer.blit(grain, (x * size - region.x, y * size - region.y))
