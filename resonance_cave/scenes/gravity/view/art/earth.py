"""What earth is made of."""

import math
import random

import pygame
from pygame import Rect, Surface

from resonance_cave.scenes.art.chance import chance, pick
from resonance_cave.shell.theme import Colour
from resonance_cave.shell.vector import cached, moved, oval, svg

_EARTH: Colour = (146, 94, 55)
_STRATA: tuple[Colour, ...] = (_EARTH, (153, 100, 58), (139, 88, 52), (149, 94, 53), (134, 85, 52))
_GRAIN_VARIANTS = 12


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
