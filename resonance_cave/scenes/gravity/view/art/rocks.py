"""Rocks. Each element changes a different part, so that all combinations read, even in grey:

pumice is a pale, bubbly body; a mirror has an arrowhead on each flank; a chord has three beads.
"""

import math
from typing import NamedTuple

from pygame import Surface

from resonance_cave.scenes.art.chance import chance
from resonance_cave.shell import style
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


_PORES = ((30, 27, 7), (56, 19, 5), (73, 36, 7.5), (24, 53, 5.5), (69, 62, 6), (42, 70, 6.5))
_MIDDLE_PORES = ((48, 42, 8), (55, 57, 3.5), (37, 55, 3), (62, 30, 2.6))


class Look(NamedTuple):
    rune: str = ""
    mirrored: bool = False
    rising: bool = False
    in_chord: bool = False


@cached(96)
def draw_rock(size: int, look: Look, variant: int = 0) -> Surface:
    if style.is_plain():
        body = _flat(look)
    elif look.rising:
        body = _pumice(look.rune, variant)
    else:
        body = _resonant(look.rune, variant) if look.rune else _plain(variant)
    if look.mirrored:
        body = moved(body, "translate(50 0) scale(.74 1) translate(-50 0)")
    # Pumice lies against the ceiling, where the others lie on the floor.
    middle = 45 if look.rising else 52
    signs = _glyph(look) if look.rune else ""
    if look.mirrored:
        signs += _arrowheads(look)
    if look.in_chord:
        signs += _beads(look)
    return svg(body + moved(signs, f"translate(50 {middle})"), size)


@cached(24)
def rune_sign(size: int, rune: str, colour: Colour) -> Surface:
    return svg(stroke(_RUNES[rune], hex_of(colour), 7.5), size, "-26 -26 52 52")


@cached(4)
def updraught(size: int) -> Surface:
    """Under a raft: the air that it hangs on."""
    body = ""
    for row, (reach, opacity) in enumerate(((30, 0.85), (21, 0.55), (12, 0.3))):
        body += stroke(f"M{50 - reach} {row * 13}q{reach} 18 {2 * reach} 0", "#e8f3ff", 5, opacity)
    return svg(moved(body, "translate(0 44)"), size)


def _flat(look: Look) -> str:
    """In high contrast: a rock has eight straight sides, and pumice is a cloud."""
    colour = hex_of(RUNE_COLOURS.get(look.rune, WHITE))
    if not look.rising:
        outline = "M30 8H70L93 31V72L70 95H30L7 72V31Z"
        return stroke(outline, "#000000", 8) + fill(outline, colour)
    turns = (math.tau * i / 8 for i in range(8))
    lumps = [(50 + 30 * math.cos(turn), 47 + 30 * math.sin(turn)) for turn in turns]
    body = "".join(oval(x, y, 15, 15, colour) for x, y in lumps) + oval(50, 47, 32, 32, colour)
    pores = () if look.rune else ((37, 37), (63, 40), (48, 61))
    return body + "".join(oval(x, y, 7.5, 7.5, "#000000") for x, y in pores)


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


def _plain(variant: int) -> str:
    crack = ("M58 30l-7 11l6 7l-4 9", "M30 52l11 3l5 9", "M38 32l5 10l-6 8", "M62 44l-9 7l1 10")
    body = _boulder(variant, "#d9d3c9", "#a09a98", "#63606f")
    body += stroke(crack[variant], "#4d4a57", 1.8, 0.6)
    for i in range(5):
        x, y = 26 + 44 * chance(i, variant, 44), 28 + 42 * chance(i, variant, 45)
        body += oval(x, y, 2.2, 1.6, "#4d4a57", 0.28)
    return body


def _resonant(rune: str, variant: int) -> str:
    colour = RUNE_COLOURS[rune]
    tones = (
        mix(colour, (52, 54, 78), 0.62),
        mix(colour, (22, 22, 42), 0.8),
        mix(colour, BLACK, 0.87),
    )
    edge = [(50 + (x - 50) * 0.97, 53 + (y - 53) * 0.97) for x, y in _boulder_outline(variant)]
    rim = stroke(path_of(edge) + "Z", hex_of(colour), 2.4, 0.9)
    return _boulder(variant, *map(hex_of, tones)) + rim


def _pumice(rune: str, variant: int) -> str:
    dents = []
    for i in range(11):
        angle = math.tau * (i + 0.3 * chance(i, variant, 46)) / 11
        reach = 40.5 + 4 * abs(math.sin(2 * angle))
        dents.append((50 + reach * math.cos(angle), 45 + 0.95 * reach * math.sin(angle)))
    lumps = "".join(f"A17 17 0 0 1 {x:.1f} {y:.1f}" for x, y in dents)
    outline = path_of(dents[-1:]) + lumps + "Z"
    tint = RUNE_COLOURS[rune] if rune else (222, 205, 170)
    tones = (mix(tint, WHITE, share) for share in (0.94, 0.72, 0.3))
    body = gradient("p", (40, 8), (58, 92), *map(hex_of, tones))
    body += stroke(outline, _INK, 5) + fill(outline, "url(#p)")
    hollow = hex_of(mix(tint, (40, 30, 36), 0.45 if rune else 0.68))
    for i, (across, down, radius) in enumerate(_PORES if rune else _PORES + _MIDDLE_PORES):
        # A rune needs the middle, so its pores are smaller and farther out.
        spread, radius = (1.17, radius * 0.62) if rune else (1, radius)
        x = 50 + (across - 50) * spread + 5 * chance(i, variant, 47) - 2.5
        y = 45 + (down - 45) * spread
        body += oval(x, y + 1.4, radius, radius * 0.86, "#ffffff")
        body += oval(x, y, radius, radius * 0.86, hollow)
    bubbles = ((30, 94, 3.2), (52, 97, 2), (71, 94, 2.6))
    return body + "".join(oval(x, y, radius, radius, "#f3f0e4", 0.75) for x, y, radius in bubbles)


def _glyph(look: Look) -> str:
    colour, path = RUNE_COLOURS[look.rune], _RUNES[look.rune]
    if style.is_plain():
        glyph = stroke(path, "#000000", 9)
    elif look.rising:
        # Light is lost on a pale stone, so there the rune is burnt in.
        glyph = stroke(path, hex_of(colour), 13) + stroke(
            path, hex_of(mix(colour, BLACK, 0.8)), 7.5
        )
    else:
        glyph = "".join(stroke(path, hex_of(colour), width, 0.13) for width in (22, 16, 11))
        glyph += stroke(path, hex_of(colour), 7.5)
        glyph += stroke(path, hex_of(mix(colour, WHITE, 0.75)), 3.2)
    return moved(glyph, f"scale({0.84 if look.mirrored or look.in_chord else 1})")


def _inks(look: Look) -> tuple[str, str]:
    """The fill and the outline of a sign: bright on a dark stone, and dark on a pale one."""
    if style.is_plain():
        return "#ffffff", "#000000"
    if look.rising:
        return hex_of(mix(RUNE_COLOURS[look.rune], BLACK, 0.82)), "#ffffff"
    return "#ffffff", _INK


def _arrowheads(look: Look) -> str:
    ink, edge = _inks(look)
    head = "M26 -22L47 0L26 22Z"
    right = stroke(head, edge, 6) + fill(head, ink)
    right += fill("M26 0H47L26 22Z", hex_of(RUNE_COLOURS[look.rune]), 0.3)
    return right + moved(right, "scale(-1 1)")


def _beads(look: Look) -> str:
    ink, edge = _inks(look)
    colour = hex_of(RUNE_COLOURS[look.rune])
    return "".join(
        oval(x, y, 13, 13, edge) + oval(x, y, 10.5, 10.5, colour) + oval(x, y, 8.5, 8.5, ink)
        for x, y in ((0, -32), (-22, 33), (22, 33))
    )
