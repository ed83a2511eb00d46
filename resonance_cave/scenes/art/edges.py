"""The outlines of stone and earth.

An edge tile is centred on a corner of the grid, so four cells meet in it. Its outline enters
and leaves at the middles of its sides, where it joins the next tile's whatever their variants.
"""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface

from resonance_cave.scenes.art.chance import chance
from resonance_cave.shell.vector import Point, cached, fill, moved, path_of, stroke, svg

# Which of the four cells are solid, clockwise from the top left.
Quarters = tuple[bool, bool, bool, bool]
VARIANTS = 3

_VIEW = "-50 -50 100 100"
_EVERYTHING = "M-99 -99H99V99H-99Z"


@dataclass(frozen=True)
class Material:
    swell: float
    roundness: float
    roughness: float
    facets: int
    # Strokes along the outline: colour, width, opacity, and how far down they are shifted.
    rim: tuple[tuple[str, float, float, float], ...]
    shadow: float


STONE = Material(
    swell=1.0,
    roundness=26,
    roughness=3.6,
    facets=7,
    rim=(
        ("#a9b8dc", 52, 0.07, 3),
        ("#a9b8dc", 36, 0.09, 3),
        ("#10142a", 21, 0.35, 2),
        ("#c4d2f2", 17, 0.36, 1.5),
        ("#141830", 8, 0.45, -5),
        ("#c4d2f2", 6, 0.62, 4),
        ("#e4ecff", 2, 0.8, 2.6),
        ("#090a15", 3, 1, 0),
    ),
    shadow=0.13,
)
EARTH = Material(
    swell=-2.5,
    roundness=24,
    roughness=2.4,
    facets=15,
    rim=(
        ("#3c1f12", 24, 0.16, -6),
        ("#3c1f12", 12, 0.3, -4),
        ("#e5ab68", 12, 0.35, 7),
        ("#f0bd7c", 5, 0.85, 3.6),
        ("#2c170e", 3, 1, 0),
    ),
    shadow=0.08,
)


def _roughened(points: list[Point], material: Material, seed: int) -> list[Point]:
    last = len(points) - 1
    return [
        (
            x + material.roughness * (2 * chance(i, seed, 1) - 1) * (0 < i < last),
            y + material.roughness * (2 * chance(i, seed, 2) - 1) * (0 < i < last),
        )
        for i, (x, y) in enumerate(points)
    ]


def _bend(material: Material, swell: float, seed: int) -> list[Point]:
    """An outline round the top left quarter."""
    radius = material.roundness * (0.8 + 0.5 * chance(seed, 3))
    centre, count = swell - radius, material.facets // 2 + 1
    angles = [math.pi / 2 * i / count for i in range(count + 1)]
    arc = [(centre + radius * math.cos(a), centre + radius * math.sin(a)) for a in angles]
    rough = _roughened([(swell, -42), *arc, (-42, swell)], material, seed)
    return [(swell, -99), *rough, (-99, swell)]


def _straight(material: Material, seed: int) -> list[Point]:
    """An outline under the top half."""
    line = [(42 - 84 * i / material.facets, material.swell) for i in range(material.facets + 1)]
    return [(99, material.swell), *_roughened(line, material, seed), (-99, material.swell)]


def _turned(points: list[Point], turns: int) -> str:
    for _ in range(turns):
        points = [(-y, x) for x, y in points]
    return path_of(points)


def _shape(material: Material, solid: Quarters, variant: int) -> tuple[str, str]:
    """The paths of the solid area and of its outline."""
    seed = variant * 16 + sum(bit << i for i, bit in enumerate(solid))
    half = next((i for i in range(4) if solid[i] and solid[(i + 1) % 4]), None)
    if sum(solid) == 1:
        line, turns = _bend(material, material.swell, seed), solid.index(True)
        return _turned([*line, (-99, -99)], turns) + "Z", _turned(line, turns)
    if sum(solid) == 2 and half is not None:
        line = _straight(material, seed)
        return _turned([*line, (-99, -99), (99, -99)], half) + "Z", _turned(line, half)
    # Solid cells that touch at a corner join up, since nothing can pass between them.
    line = _bend(material, -material.swell, seed)
    hollows = [i for i in range(4) if not solid[i]]
    area = _EVERYTHING + "".join(_turned([*line, (-99, -99)], i) + "Z" for i in hollows)
    return area, "".join(_turned(line, i) for i in hollows)


@cached(128)
def stencil(size: int, material: Material, solid: Quarters, variant: int) -> Surface:
    """White where solid and clear elsewhere, to multiply a texture by."""
    return svg(fill(_shape(material, solid, variant)[0], "#ffffff"), size, _VIEW)


@cached(128)
def trim(size: int, material: Material, solid: Quarters, variant: int) -> Surface:
    """The lit rim inside the outline, and the shadow that it casts outside."""
    _, line = _shape(material, solid, variant)
    strokes = "".join(
        moved(stroke(line, colour, width, opacity), f"translate(0 {drop})")
        for colour, width, opacity, drop in material.rim
    )
    rim = svg(strokes, size, _VIEW)
    inside = stencil(size, material, solid, variant)
    rim.blit(inside, special_flags=pygame.BLEND_RGBA_MULT)
    shade = "".join(stroke(line, "#000000", width, material.shadow) for width in (44, 32, 22, 14))
    # Drawn small and enlarged, which is quicker and also blurs it.
    tile = svg(moved(shade, "translate(0 4)"), min(size, 24), _VIEW)
    tile = pygame.transform.smoothscale(tile, (size, size))
    tile.blit(inside, special_flags=pygame.BLEND_RGBA_SUB)
    tile.blit(rim)
    return tile
