"""Signs laid over the board: brackets, arrows, flashes, sparks and ripples."""

import pygame
from pygame import Surface

from resonance_cave.gravity.model import Move
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Colour, hex_of
from resonance_cave.shell.vector import cached, clear_surface, fill, moved, oval, panel, stroke, svg

_INK = hex_of(theme.NIGHT)
_CORNERS = "M5 26V5H26M74 5H95V26M95 74V95H74M26 95H5V74"
_TURNS = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


@cached(16)
def brackets(size: int, colour: Colour) -> Surface:
    return svg(stroke(_CORNERS, _INK, 10, 0.8) + stroke(_CORNERS, hex_of(colour), 5.5), size)


@cached(4)
def frame(size: tuple[int, int], colour: Colour, line: int) -> Surface:
    width, height = size
    box = f'x="{line}" y="{line}" width="{width - 2 * line}" height="{height - 2 * line}"'
    outline = f'fill="none" rx="{height / 4}" stroke="{hex_of(colour)}" stroke-width="{line}"'
    return svg(f"<rect {box} {outline}/>", size, f"0 0 {width} {height}")


@cached(4)
def obstacle(size: int) -> Surface:
    square, cross = "M5 5H95V95H5Z", "M34 34L66 66M66 34L34 66"
    body = fill(square, hex_of(theme.BAD), 0.5) + stroke(square, hex_of(theme.BAD), 6)
    return svg(body + stroke(cross, _INK, 15, 0.6) + stroke(cross, "#ffffff", 9), size)


@cached(24)
def badge(size: int, symbol: str, colour: Colour) -> Surface:
    disc = svg(oval(50, 50, 50, 50, _INK) + oval(50, 50, 44, 44, hex_of(colour)), size)
    image = icon(symbol, size * 62 // 100, theme.NIGHT)
    disc.blit(image, image.get_rect(center=disc.get_rect().center))
    return disc


@cached(24)
def arrow(size: int, move: Move, colour: Colour) -> Surface:
    shape = "M14 37H50V16L90 50L50 84V63H14Z"
    body = stroke(shape, _INK, 14) + stroke(shape, hex_of(colour), 4) + fill(shape, hex_of(colour))
    return svg(moved(body, f"rotate({_TURNS[move.dx, move.dy]} 50 50)"), size)


@cached(160)
def speck(size: int, colour: Colour, starry: bool = False) -> Surface:
    star = "M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z"
    return svg(fill(star, hex_of(colour)) if starry else oval(50, 50, 48, 48, hex_of(colour)), size)


@cached(96)
def ring(radius: int, width: int, colour: Colour, opacity: float) -> Surface:
    image = clear_surface((2 * radius + 4, 2 * radius + 4))
    pygame.draw.aacircle(image, colour, (radius + 2, radius + 2), radius, max(1, width))
    image.set_alpha(round(255 * opacity))
    return image


@cached(16)
def chamber_tag(height: int, number: int, has_miner: bool, key: str) -> Surface:
    """`key` is the one that would bring the chamber close."""
    ink, size = theme.GOLD if has_miner else theme.TEXT, height * 2 // 3
    parts = [icon("helmet", size, ink)] if has_miner else []
    parts.append(text.render(str(number), size, ink, bold=True))
    if key:
        parts += (icon("dot", size // 2, theme.FAINT), icon("eye", size, theme.MUTED))
        parts.append(text.render(key, size * 6 // 7, theme.GOLD, (height * 3, height), True))
    gap, x = height // 5, height * 2 // 5
    width = sum(part.width + gap for part in parts) - gap + 2 * x
    tag = panel((width, height), theme.PANEL, theme.EDGE, height // 2 - 1).copy()
    for part in parts:
        x += tag.blit(part, part.get_rect(midleft=(x, height // 2))).width + gap
    return tag


def faded(image: Surface, opacity: float) -> Surface:
    copy = image.copy()
    copy.set_alpha(round(255 * opacity))
    return copy
