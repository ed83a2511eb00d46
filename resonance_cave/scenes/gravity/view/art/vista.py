"""A region's great hall, with its landmark in full light. The picture fills the window."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import Region
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.gravity.view.art.landmarks import landmark
from resonance_cave.scenes.gravity.view.art.terrain import Terrain
from resonance_cave.shell.theme import BLACK, mix
from resonance_cave.shell.vector import fill, glow, gradient, svg

ROWS, FLOOR = 12, 9  # in cells
_REACH = 24  # cells to each side, which is past any window's edge
_HALF_WIDTHS = (0, 3, 5, 6, 6, 7, 7, _REACH, _REACH, 0, 0, 0)


def cell_of(size: tuple[int, int]) -> int:
    return max(1, min(size[1] // ROWS, size[0] // 16))


def floor_of(size: tuple[int, int]) -> int:
    return size[1] // 2 + (FLOOR - ROWS // 2) * cell_of(size)


def vista(size: tuple[int, int], region: Region) -> Surface:
    rows = [("." * 2 * half).center(2 * _REACH, "#") for half in _HALF_WIDTHS]
    rows[FLOOR - 1] = f"@{rows[FLOOR - 1][2:]}X"
    cell, floor = cell_of(size), floor_of(size)
    part = Rect((_REACH * cell - size[0] // 2, FLOOR * cell - floor), size)
    terrain = Terrain(parse_picture(rows), replace(region, landmark=None))
    terrain.has_grid = False
    picture = terrain.paint(cell, part, set())
    # Words are written on the ground.
    shade = gradient("g", (0, 0), (0, 45), "#ffffff", "#606060", "#484848") + fill(
        "M0 0H100V100H0Z", "url(#g)"
    )
    ground = pygame.transform.smoothscale(svg(shade, 64), (size[0], size[1] - floor))
    picture.blit(ground, (0, floor), special_flags=pygame.BLEND_RGB_MULT)
    light = glow(14 * cell, mix(BLACK, region.light, 0.22))
    centre = size[0] // 2, floor - 3 * cell
    picture.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
    if region.landmark:
        sight = landmark(region.landmark, 7 * cell)
        picture.blit(sight, sight.get_rect(midbottom=(size[0] // 2, floor)))
    return picture


def starfield(size: tuple[int, int], region: Region) -> Surface:
    """The region's air, with no floor and no walls."""
    picture = Surface(size, 0, 32)
    picture.fill(region.air)
    light = glow(size[1] * 3 // 2, mix(BLACK, region.stones[0][1], 0.5))
    centre = size[0] // 2, size[1] // 3
    picture.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
    for i in range(140):
        place = size[0] * chance(i, 0, 98), size[1] * chance(i, 1, 98) * 0.34 + size[1] * 0.17
        colour = mix(region.stones[0][1], region.light, chance(i, 2, 98) ** 3)
        pygame.draw.aacircle(picture, colour, place, max(1, size[1] / 700))
    return picture
