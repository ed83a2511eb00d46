"""The heart of the mountain: one great crystal, with the six runes round it."""

import math

import pygame
from pygame import Surface

from resonance_cave.gravity.model import RUNES
from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.gravity.view.art.daylight import GROUND, HEIGHT, WIDTH
from resonance_cave.scenes.gravity.view.art.landmarks import halo
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS, Look, draw_rock
from resonance_cave.shell.theme import BLACK, mix
from resonance_cave.shell.vector import fill, glow, gradient, moved, path_of, stroke, svg

_MIDDLE = (440, 128)
_OUTLINE = ((0, -34), (26, -60), (58, -56), (76, -22), (60, 22), (0, 78))
_FACETS = ("#ffe0ec", "#ffb0cc", "#f878a8", "#d84c88", "#a82c6c")


def _crystal() -> str:
    body = ""
    for side in (-1, 1):
        rim = [(side * x, y) for x, y in _OUTLINE]
        table = [(x * 0.5, y * 0.5 - 4) for x, y in rim]
        body += stroke(path_of(rim), "#3a0a26", 7)
        for i, colour in enumerate(_FACETS):
            facet = path_of([rim[i], rim[i + 1], table[i + 1], table[i]]) + "Z"
            body += fill(facet, colour) + fill(facet, "#5a0c3c", 0.22 * (side > 0))
        body += fill(path_of(table) + "Z", "#ff9cc0" if side < 0 else "#f880b0")
    body += fill("M-44 -50q2 13 15 15q-13 2-15 15q-2-13-15-15q13-2 15-15Z", "#ffffff")
    return moved(body, "translate({} {})".format(*_MIDDLE))


def _geode() -> str:
    """Spikes of crystal that point inward, from the roof and the walls."""
    body = ""
    for depth, (dark, lit) in enumerate((("#3a1232", "#581c48"), ("#200a1c", "#3e1434"))):
        for i in range(44):
            angle = math.pi * (i + chance(i, depth, 81)) / 36 - 0.36
            x, y = 350 + 385 * math.cos(angle), 190 - 215 * math.sin(angle)
            length = (84 - 30 * depth) * (0.55 + 0.6 * chance(i, depth, 82))
            spike = fill(f"M-17 -40V{length - 22}L0 {length}L17 {length - 22}V-40Z", dark)
            spike += fill(f"M-17 -40V{length - 22}L0 {length}V-40Z", lit)
            body += moved(spike, f"translate({x} {y}) rotate({90 - math.degrees(angle)})")
    return body


def _rift() -> str:
    """The way on: a crack in the floor, with the light of the Abyss in it."""
    crack = f"M236 {GROUND - 1}l22 8l-5 7l17 6l-4 7l16 11h8l-7 -13l7 -8l-6 -7l26 -11Z"
    light = halo(GROUND + 6, 96, "#5878ff", 0.85, 273)
    rays = "".join(
        fill(f"M{x} {GROUND}l{lean} -{tall}L{x + 14} {GROUND}Z", "#b8c8ff", 0.3)
        for x, lean, tall in ((246, -10, 84), (266, 6, 130), (286, 24, 92))
    )
    return light + rays + stroke(crack, "#0a1450", 5) + fill(crack, "#c4d4ff")


def heart(width: int) -> Surface:
    scale = width / WIDTH
    size, view = (width, round(HEIGHT * scale)), f"0 0 {WIDTH} {HEIGHT}"
    body = gradient("air", (0, 0), (0, HEIGHT), "#150813", "#2c0e26")
    body += fill(f"M0 0H{WIDTH}V{HEIGHT}H0Z", "url(#air)") + _geode()
    body += fill(f"M0 {GROUND}H{WIDTH}V{HEIGHT}H0Z", "#3c1430")
    picture = svg(
        body + stroke(f"M0 {GROUND + 1}H{WIDTH}", "#ffc4dc", 3, 0.7) + _rift(), size, view
    )

    def shine(image: Surface, x: float, y: float, blend: int = 0) -> None:
        picture.blit(image, image.get_rect(center=(x * scale, y * scale)), special_flags=blend)

    shine(glow(round(520 * scale), (220, 90, 120)), *_MIDDLE, pygame.BLEND_RGB_ADD)
    picture.blit(svg(_crystal(), size, view))
    for i, rune in enumerate(RUNES):
        side, row = (-1, 1)[i % 2], i // 2
        x, y = _MIDDLE[0] + side * (120, 136, 84)[row], (62, 138, 212)[row]
        light = glow(round(110 * scale), mix(BLACK, RUNE_COLOURS[rune], 0.6))
        shine(light, x, y, pygame.BLEND_RGB_ADD)
        look = Look(rune, mirrored=i % 2 == 1, rising=row == 0, in_chord=row == 1)
        shine(draw_rock(round(50 * scale), look, i % 4), x, y)
    return picture
