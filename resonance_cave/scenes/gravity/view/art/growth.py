"""What grows in each region. It stays small and dim, so that none is taken for a game piece."""

import random
from collections.abc import Callable
from functools import partial

from pygame import Surface

from resonance_cave.chapters import Growth
from resonance_cave.shell.vector import cached, fill, moved, oval, stroke, svg

VARIANTS = 6

_Drawing = Callable[[random.Random, int], str]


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


def _moss(dice: random.Random, variant: int) -> str:
    x = dice.uniform(26, 66)
    body = _blades(dice, x)
    if variant % 3 == 0:
        body += _toadstool(x + 8, 17) + _toadstool(x + 19, 11)
    elif variant % 3 == 1:
        body += oval(x + 17, 98, 6, 5, "#39436b") + oval(x - 15, 99, 4, 4, "#2d3658")
    return body


def _drips(dice: random.Random, variant: int, dark: str = "#2c3557", lit: str = "#3d4972") -> str:
    x, body = dice.uniform(22, 44), ""
    for _ in range(2 + variant % 2):
        length, half = dice.uniform(13, 30), dice.uniform(5, 8)
        body += fill(f"M{x - half} -2 Q{x - 2} 8 {x} {length} Q{x + 2} 8 {x + half} -2Z", dark)
        body += fill(f"M{x - half} -2 Q{x - 2} 8 {x} {length} V-2Z", lit)
        x += dice.uniform(11, 17)
    return body


def _ferns(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(34, 66), ""
    for angle in (-52, -16, 22, 56)[variant % 2 :]:
        length, green = dice.uniform(20, 29), dice.choice(("#4c8a3c", "#3a7034", "#64a044"))
        leaves = "".join(
            f"M{-span} {-y - 3}L0 {-y}L{span} {-y - 3}"
            for y in range(7, int(length), 5)
            if (span := (length - y) / 4 + 1)
        )
        frond = stroke(f"M0 0V{-length}{leaves}", green, 1.9)
        body += moved(frond, f"translate({x} 101) rotate({angle})")
    return body


def _vines(dice: random.Random, variant: int, stem: str, leaf: str) -> str:
    x, body = dice.uniform(18, 36), ""
    for _ in range(2 + variant % 2):
        length = dice.uniform(16, 34)
        body += stroke(f"M{x} -2q5 {length / 3} 0 {length / 2}t0 {length / 2}", stem, 1.7)
        for i, y in enumerate(range(8, int(length) + 2, 8)):
            body += oval(x + (3 if i % 2 else -3), y, 3.2, 2.1, leaf)
        x += dice.uniform(15, 24)
    return body


def _shards(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(24, 52), ""
    for i in range(3 + variant % 2):
        tall, half = dice.uniform(11, 27), dice.uniform(2.5, 4.2)
        shard = fill(f"M{-half} 3V{5 - tall}L{half} {-tall}V3Z", "#3f7488")
        shard += stroke(f"M{-half} 0V{5 - tall}L{half} {-tall}", "#a4d4e4", 1.1, 0.8)
        body += moved(shard, f"translate({x + 8 * i} 100) rotate({12 * i - 16})")
    return body


def _reeds(dice: random.Random, variant: int) -> str:
    """Always in threes."""
    x, body = dice.uniform(24, 58), ""
    for i in range(3):
        top = 100 - (12, 25, 18)[(i + variant) % 3]
        body += stroke(f"M{x + 9 * i} 102V{top}", "#237a66", 2)
        body += oval(x + 9 * i, top, 7, 7, "#6cf0c0", 0.1) + oval(
            x + 9 * i, top, 2.6, 3.6, "#62c8a0"
        )
    return body


def _pipes(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(22, 52), ""
    for i in range(3):
        length = (14, 21, 28)[i if variant % 2 else 2 - i]
        body += fill(f"M{x + 9 * i} -2h7V{length}h-7Z", "#174a42")
        body += fill(f"M{x + 9 * i} -2h2.5V{length}h-2.5Z", "#2a7466")
        body += oval(x + 9 * i + 3.5, length, 3.5, 1.6, "#07201c")
    return body


def _embers(dice: random.Random, variant: int) -> str:
    x = dice.uniform(30, 70)
    body = "".join(oval(x, 100, reach, reach * 0.8, "#ff5a1e", 0.06) for reach in (28, 21, 14))
    body += fill(f"M{x - 15} 102L{x - 5} 88H{x + 5}L{x + 15} 102Z", "#35323a")
    body += oval(x, 88, 5, 1.8, "#f07030")
    for _ in range(2 + variant % 3):
        body += oval(x + dice.uniform(-9, 9), dice.uniform(66, 83), 1.2, 1.2, "#ff9a4a", 0.8)
    return body


def _blossom(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(24, 52), ""
    for _ in range(2 + variant % 2):
        top = 100 - dice.uniform(10, 23)
        body += stroke(f"M{x - 2} 102Q{x + 2} {top + 8} {x} {top}", "#7a3a5e", 1.8)
        petals = (moved(oval(0, -3.2, 2, 3, "#c8608e"), f"rotate({72 * i})") for i in range(5))
        body += moved("".join(petals) + oval(0, 0, 1.5, 1.5, "#f4cc78"), f"translate({x} {top})")
        x += dice.uniform(11, 16)
    return body


def _harebells(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(22, 46), ""
    for _ in range(2 + variant % 2):
        top = 100 - dice.uniform(17, 28)
        body += stroke(f"M{x} 102V{top + 5}q1 -7 7 -4", "#58428a", 1.6)
        body += fill(f"M{x + 2} {top + 10}q2 -3 2 -6q3 -6 6 0q0 3 2 6Z", "#a888dc")
        x += dice.uniform(13, 18)
    return body


def _chimes(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(22, 44), ""
    for _ in range(3 + variant % 2):
        length = dice.uniform(6, 18)
        body += stroke(f"M{x} -2V{length}", "#58428a", 1) + stroke(
            f"M{x} {length}v11", "#8c7448", 3
        )
        x += dice.uniform(8, 12)
    return body


def _feelers(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(34, 66), ""
    for i in range(-2, 2 + variant % 2):
        tip, top = x + 7 * i, 100 - dice.uniform(12, 25)
        body += stroke(f"M{x + i} 102Q{x - i} {top + 6} {tip} {top}", "#2c3c8c", 1.7)
        body += oval(tip, top, 1.5, 1.5, "#a8bcff")
    return body


def _glow_worms(dice: random.Random, variant: int) -> str:
    x, body = dice.uniform(14, 30), ""
    for _ in range(4 + variant % 2):
        length = dice.uniform(12, 40)
        body += stroke(f"M{x} -2V{length}", "#2c3c8c", 0.9) + oval(x, length, 4, 4, "#6c8cff", 0.15)
        body += oval(x, length, 1.3, 1.6, "#c4d4ff") + oval(x, length * 0.6, 0.9, 1, "#8ca4f0")
        x += dice.uniform(9, 15)
    return body


def _hung(draw: _Drawing) -> _Drawing:
    return lambda dice, variant: moved(draw(dice, variant), "rotate(180 50 50)")


_FLOOR_AND_CEILING: dict[Growth, tuple[_Drawing, _Drawing]] = {
    Growth.MOSS: (_moss, _drips),
    Growth.FERNS: (_ferns, partial(_vines, stem="#35522c", leaf="#4a7c38")),
    Growth.SHARDS: (_shards, _hung(_shards)),
    Growth.REEDS: (_reeds, _pipes),
    Growth.EMBERS: (_embers, partial(_drips, dark="#26242a", lit="#403c44")),
    Growth.BLOSSOM: (_blossom, partial(_vines, stem="#5e2446", leaf="#b08440")),
    Growth.HAREBELLS: (_harebells, _chimes),
    Growth.GLOW_WORMS: (_feelers, _glow_worms),
}


@cached(VARIANTS * len(Growth))
def on_floor(size: int, kind: Growth, variant: int) -> Surface:
    return svg(_FLOOR_AND_CEILING[kind][0](random.Random(variant), variant), size)


@cached(VARIANTS * len(Growth))
def on_ceiling(size: int, kind: Growth, variant: int) -> Surface:
    return svg(_FLOOR_AND_CEILING[kind][1](random.Random(variant + VARIANTS), variant), size)
