"""Smooth shapes at any size, through SDL's SVG rasteriser. None of it needs a window."""

import io
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ParamSpec, cast

import pygame
from pygame import Surface

from resonance_cave.shell.theme import BLACK, WHITE, Colour, hex_of, mix

Point = tuple[float, float]
_P = ParamSpec("_P")

_cache_clearers: list[Callable[[], None]] = []


def cached(limit: int) -> Callable[[Callable[_P, Surface]], Callable[_P, Surface]]:
    """Keep a function's pictures until the window's size changes. Never draw on one."""

    def decorate(draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
        remembering = lru_cache(limit)(draw)
        _cache_clearers.append(remembering.cache_clear)
        return cast(Callable[_P, Surface], remembering)

    return decorate


def forget_pictures() -> None:
    for clear in _cache_clearers:
        clear()


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def svg(body: str, size: int | tuple[int, int], view: str = "0 0 100 100") -> Surface:
    """Rasterise SVG elements. Filters, masks, clips, text and <use> are not supported."""
    width, height = (size, size) if isinstance(size, int) else size
    width, height = max(1, width), max(1, height)
    document = f'<svg width="{width}" height="{height}" viewBox="{view}">{body}</svg>'
    # Copied into the usual channel order, which blits several times faster.
    surface = clear_surface((width, height))
    surface.blit(pygame.image.load(io.BytesIO(document.encode()), "art.svg"))
    return surface


def path_of(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def fill(path: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{paint}" opacity="{opacity}" fill-rule="evenodd"/>'


def stroke(path: str, paint: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def oval(x: float, y: float, rx: float, ry: float, paint: str, opacity: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{paint}" opacity="{opacity}"/>'


def moved(body: str, transform: str) -> str:
    return f'<g transform="{transform}">{body}</g>'


def gradient(name: str, start: Point, end: Point, *colours: str) -> str:
    """A linear gradient, to be used as the paint `url(#name)`."""
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1)}" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" '
        f'y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient>'
    )


@cached(64)
def glow(size: int, colour: Colour) -> Surface:
    """A soft round light on black, to be added with BLEND_RGB_ADD."""
    small = Surface((96, 96), 0, 32)
    for radius in range(47, 0, -1):
        share = (1 - radius / 47) ** 1.8
        pygame.draw.circle(small, mix(BLACK, colour, share), (48, 48), radius)
    return pygame.transform.smoothscale(small, (size, size))


@cached(64)
def panel(
    size: tuple[int, int], colour: Colour, edge: Colour, radius: int, line: float = 1.0
) -> Surface:
    """A rounded plate, lit a little from above."""
    width, height = max(1, size[0]), max(1, size[1])
    # Only the two ends are rasterised; the middle is one column, stretched.
    narrow = min(width, 2 * radius + 4)
    top, bottom = hex_of(mix(colour, WHITE, 0.04)), hex_of(mix(colour, BLACK, 0.12))
    ends = svg(
        gradient("g", (0, 0), (0, height), top, bottom)
        + f'<rect x="{line / 2}" y="{line / 2}" width="{narrow - line}" height="{height - line}" '
        f'rx="{radius}" fill="url(#g)" stroke="{hex_of(edge)}" stroke-width="{line}"/>',
        (narrow, height),
        f"0 0 {narrow} {height}",
    )
    half = narrow // 2
    plate = clear_surface((width, height))
    plate.blit(ends, (0, 0), (0, 0, half, height))
    middle = pygame.transform.scale(ends.subsurface(half, 0, 1, height), (width - narrow, height))
    plate.blit(middle, (half, 0))
    plate.blit(ends, (width - narrow + half, 0), (half, 0, narrow - half, height))
    return plate


def darken(surface: Surface, brightness: float) -> None:
    """Dim what is inside the surface's clip."""
    surface.fill(mix(BLACK, WHITE, brightness), special_flags=pygame.BLEND_RGB_MULT)
