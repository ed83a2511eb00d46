"""Boulders, resonance rocks and the exit."""

import math

from pygame import Surface

from resonance_cave.scenes.art.chance import chance
from resonance_cave.scenes.art.crystal import gem
from resonance_cave.shell.theme import BLACK, WHITE, Colour, hex_of, mix
from resonance_cave.shell.vector import cached, fill, gradient, moved, oval, path_of, stroke, svg

ROCK_VARIANTS = 4

# After Okabe and Ito's colour-blind-safe set, brightened to glow on dark stone.
RUNE_COLOURS: dict[str, Colour] = {
    "a": (96, 190, 255),
    "b": (255, 150, 48),
    "c": (48, 214, 150),
    "d": (255, 138, 196),
    "e": (248, 234, 84),
    "f": (164, 136, 255),
}
# A stroke of no length is a dot.
_RUNES = {
    "a": "M-18 -6A18 16 0 0 0 18 -6M-7 10L-13 20M7 10L13 20M0 -14v.1",
    "b": "M-16 18V-8L0 2V-19L17 -9M12 14v.1",
    "c": "M-19 17H2A17 17 0 1 0 -15 -3M2 0v.1",
    "d": "M-20 -17Q0 -7 20 -17M-13 -13V7M0 -11V20M13 -13V-2",
    "e": "M0 -11L14 0L0 11L-14 0ZM0 -11L-13 -20M0 11L13 20",
    "f": "M-14 -19Q0 -10 -11 0Q-21 10 -8 19M-11 0H17M11 -14v.1M11 14v.1",
}
_INK = "#0a0b16"


def _boulder_outline(variant: int) -> list[tuple[float, float]]:
    points = []
    for i in range(11):
        angle = math.tau * (i + 0.5 * chance(i, variant, 41)) / 11
        # Squarer than a ball, since these rocks stack and never roll.
        reach = 44 + 4.5 * abs(math.sin(2 * angle)) + 2.5 * chance(i, variant, 42)
        points.append((50 + reach * math.cos(angle), min(96.0, 53 + reach * math.sin(angle))))
    return points


def _boulder(variant: int, light: str, middle: str, dark: str) -> str:
    outer = _boulder_outline(variant)
    face = [(47 + (x - 50) * 0.68, 48 + (y - 53) * 0.66) for x, y in outer]
    outline = path_of(outer) + "Z"
    body = gradient("r", (25, 5), (70, 100), light, middle, dark)
    body += stroke(outline, _INK, 5) + fill(outline, "url(#r)")
    for i in range(len(outer)):
        facet = path_of([outer[i - 1], outer[i], face[i], face[i - 1]]) + "Z"
        toward_light = -((outer[i][0] - 50) * 0.5 + (outer[i][1] - 53)) / 50
        shade = toward_light * 0.26 + (chance(i, variant, 43) - 0.5) * 0.14
        body += fill(facet, "#ffffff" if shade > 0 else _INK, abs(shade))
    return body + stroke(path_of(face[5:10]), "#ffffff", 1.4, 0.35)


def rune_glyph(rune: str) -> str:
    colour, path = RUNE_COLOURS[rune], _RUNES[rune]
    halo = "".join(stroke(path, hex_of(colour), width, 0.13) for width in (22, 16, 11))
    core = stroke(path, hex_of(colour), 7.5) + stroke(path, hex_of(mix(colour, WHITE, 0.75)), 3.2)
    return moved(halo + core, "translate(49 51)")


@cached(48)
def rock(size: int, rune: str = "", variant: int = 0) -> Surface:
    if not rune:
        crack = ("M58 30l-7 11l6 7l-4 9", "M30 52l11 3l5 9", "M38 32l5 10l-6 8", "M62 44l-9 7l1 10")
        body = _boulder(variant, "#d9d3c9", "#a09a98", "#63606f")
        body += stroke(crack[variant], "#4d4a57", 1.8, 0.6)
        for i in range(5):
            x, y = 26 + 44 * chance(i, variant, 44), 28 + 42 * chance(i, variant, 45)
            body += oval(x, y, 2.2, 1.6, "#4d4a57", 0.28)
        return svg(body, size)
    colour = RUNE_COLOURS[rune]
    tones = (
        mix(colour, (52, 54, 78), 0.62),
        mix(colour, (22, 22, 42), 0.8),
        mix(colour, BLACK, 0.87),
    )
    body = _boulder(variant, *map(hex_of, tones))
    edge = [(50 + (x - 50) * 0.97, 53 + (y - 53) * 0.97) for x, y in _boulder_outline(variant)]
    return svg(
        body + stroke(path_of(edge) + "Z", hex_of(colour), 2.4, 0.9) + rune_glyph(rune), size
    )


def _arch(lit: bool) -> str:
    doorway = "M25 99V46A25 27 0 0 1 75 46V99Z"
    frame = "M11 99V46A39 41 0 0 1 89 46V99Z"
    stones = ("#f0d29a", "#a8825a") if lit else ("#8c93b3", "#4d5578")
    inside = ("#fffbe6", "#ffdf85", "#ffac45") if lit else ("#03040a", "#090b18", "#161a30")
    joints = "M11 80H25M11 60H25M75 80H89M75 60H89M12 40L25 43M88 40L75 43M22 18L33 27M78 18L67 27"
    body = gradient("s", (0, 5), (0, 99), *stones) + gradient("d", (0, 20), (0, 99), *inside)
    body += stroke(frame, _INK, 4) + fill(frame, "url(#s)") + stroke(joints, _INK, 1.8, 0.55)
    body += fill(doorway, "url(#d)") + stroke(doorway, "#7a4a1e" if lit else _INK, 2)
    for i in range(3):
        tread = f"M{26 + i * 6} {99 - i * 8}v-7h{48 - i * 12}v7Z"
        body += fill(tread, "#d98a35" if lit else "#39436b", 0.8 - i * 0.22)
    keystone = "M41 3H59L56 22H44Z"
    body += fill(keystone, stones[0]) + stroke(keystone, _INK, 1.8, 0.7)
    return body + fill("M50 6l4 6l-4 7l-4-7Z", "#5ff2ea" if lit else "#252c4a")


@cached(8)
def exit_arch(size: int, lit: bool) -> Surface:
    return svg(_arch(lit), size)


@cached(8)
def covered_mark(size: int, is_exit: bool) -> Surface:
    """The badge on a rock that hides a crystal or the exit."""
    if is_exit:
        badge = oval(50, 50, 50, 50, _INK) + oval(50, 50, 46, 46, "#ffd98a")
        badge += moved(_arch(False), "translate(18 14) scale(.64)")
    else:
        badge = oval(50, 50, 50, 50, "#78f0e8") + oval(50, 50, 44, 44, _INK)
        badge += moved(gem(), "translate(4 4) scale(.92)")
    return svg(moved(badge, "translate(52 52) scale(.48)"), size)
