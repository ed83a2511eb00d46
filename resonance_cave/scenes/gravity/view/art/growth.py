"""Moss, toadstools and drips. They stay small and dim, so that none is taken for a game piece."""

import random

from pygame import Surface

from resonance_cave.shell.vector import cached, fill, oval, stroke, svg

VARIANTS = 6


def _blades(dice: random.Random, x: float) -> str:
    return "".join(
        stroke(
            f"M{x + i * 3} 102 q{i * 0.6} -7 {i * 2.6} -{dice.uniform(11, 19) - abs(i) * 2}",
            dice.choice(("#2f6f73", "#3b8a82", "#275a66")),
            2.2,
        )
        for i in range(-2, 3)
    )


def _toadstool(x: float, height: float) -> str:
    top, cap = 100 - height, height * 0.45
    return (
        oval(x, top, cap * 2.2, cap * 2, "#8f7bff", 0.07)
        + stroke(f"M{x - 1} 102 Q{x + 1} {top + 5} {x} {top}", "#8d93bd", 2.2)
        + fill(f"M{x - cap} {top + 1} q{cap} -{cap * 1.9} {cap * 2} 0Z", "#7868cf")
        + oval(x - cap * 0.25, top - cap * 0.35, 1.2, 0.9, "#d9d2ff")
    )


@cached(VARIANTS * 2)
def on_floor(size: int, variant: int) -> Surface:
    dice = random.Random(variant)
    x = dice.uniform(26, 66)
    body = _blades(dice, x)
    if variant % 3 == 0:
        body += _toadstool(x + 8, 17) + _toadstool(x + 19, 11)
    elif variant % 3 == 1:
        body += oval(x + 17, 98, 6, 5, "#39436b") + oval(x - 15, 99, 4, 4, "#2d3658")
    return svg(body, size)


@cached(VARIANTS * 2)
def on_ceiling(size: int, variant: int) -> Surface:
    dice = random.Random(variant + VARIANTS)
    x, body = dice.uniform(22, 44), ""
    for _ in range(2 + variant % 2):
        length, half = dice.uniform(13, 30), dice.uniform(5, 8)
        body += fill(f"M{x - half} -2 Q{x - 2} 8 {x} {length} Q{x + 2} 8 {x + half} -2Z", "#2c3557")
        body += fill(f"M{x - half} -2 Q{x - 2} 8 {x} {length} V-2Z", "#3d4972")
        x += dice.uniform(11, 17)
    return svg(body, size)
