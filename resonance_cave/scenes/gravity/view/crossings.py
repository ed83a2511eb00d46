"""What passes through the stone between chambers: a push's ripple, and the miner's lamp.

Each is a function of time and of where its two ends now are on the screen.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from resonance_cave.gravity.model import Cell
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.miner import Pose, draw_miner
from resonance_cave.shell.theme import BLACK, GOLD, WHITE, Colour, mix
from resonance_cave.shell.vector import Point, glow

RIPPLE_SECONDS = 0.8
# Of a ripple's life: when its front arrives, and how long each bead of it shines.
_FRONT, _WAKE = 0.4, 0.6
_MOST_BEADS = 70
_LAMP: Colour = (235, 165, 70)
_TRAIL = 22


class Ripple(NamedTuple):
    start: Cell
    end: Cell
    colour: Colour
    begins: float


class Mote(NamedTuple):
    image: Surface
    rect: Rect
    blend: int = 0


def _bead(place: Vector2, size: float, colour: Colour, starry: bool = False) -> Mote:
    image = signs.speck(max(2, round(size)), colour, starry)
    return Mote(image, image.get_rect(center=place))


def _light(place: Vector2, size: int, colour: Colour, strength: float) -> Mote:
    """In few steps of strength, so that their pictures can be kept."""
    image = glow(size, mix(BLACK, colour, round(strength * 6) / 6))
    return Mote(image, image.get_rect(center=place), pygame.BLEND_RGB_ADD)


def ripple(
    start: Point, end: Point, colour: Colour, share: float, cell: int, arrives: bool
) -> Iterator[Mote]:
    """A front that lights the stone, and a wave behind it. Unless it `arrives`, it dies away."""
    origin, line = Vector2(start), Vector2(end) - start
    aside, cells = line.rotate(90) / max(1, line.length()), line.length() / cell

    def strength(way: float) -> float:
        return 1 if arrives else min(1, 2.2 * (1 - way) + 0.15)

    front = min(1, share / _FRONT)
    fading = min(1, (1 - share) / (1 - _FRONT))
    yield _light(origin + line * front, cell * 3, colour, 0.7 * fading * max(0.6, strength(front)))
    count = min(_MOST_BEADS, round(cells * 8))
    for way in (i / count for i in range(1, count)):
        if 0 < (age := (share - way * _FRONT) / _WAKE) < 1:
            sway = math.sin(way * cells * 4.5 - share * 22) * math.sin(math.pi * way) ** 0.5
            place = origin + line * way + aside * cell * 0.24 * sway * (1 - age / 2)
            size = cell * 0.15 * (1 - age * age) * strength(way)
            yield _bead(place, size, mix(colour, WHITE, 0.75 if age < 0.15 else 0.3))
    if share > _FRONT:
        spread = round((share - _FRONT) / (1 - _FRONT) * 10) / 10
        radius, opacity = round(cell * (0.3 + 0.7 * spread)), (1 - spread) * (1 if arrives else 0.4)
        ring = signs.ring(radius, cell // 18, colour, opacity)
        yield Mote(ring, ring.get_rect(center=end))


def thread(start: Point, end: Point, colour: Colour, cell: int) -> Iterator[Mote]:
    """A ripple that keeps still, for Reduced motion."""
    count = min(_MOST_BEADS, round(3 * math.dist(start, end) / cell))
    for i in range(2, count - 1):
        yield _bead(Vector2(start).lerp(end, i / count), cell * 0.1, mix(colour, WHITE, 0.3))


def lamp(
    start: Point, end: Point, share: float, cell: int, caves: Sequence[Rect], floor: int
) -> Iterator[Mote]:
    """The miner and his light wind under the two `caves`, no deeper than `floor`."""
    floor = min(floor, max(cave.bottom for cave in caves) + cell * 2 // 3)
    dip = max(0, floor - (start[1] + end[1]) / 2)

    def at(way: float) -> Vector2:
        arc = math.sin(math.pi * way)
        down = dip * min(1, 1.2 * arc**0.7) + 0.14 * cell * arc * math.sin(way * 19)
        return Vector2(start).lerp(end, way * way * (3 - 2 * way)) + Vector2(0, down)

    strength = min(1, 0.4 + 5 * share)
    yield _light(at(share), cell * 5, _LAMP, 0.85 * strength)
    for i in range(_TRAIL, 0, -1):
        if (way := share - i * 0.018) > 0:
            size = cell * (0.3 if i % 4 == 0 else 0.13) * (1 - i / (_TRAIL + 4))
            yield _bead(at(way), size * min(1, 8 * (1 - share)), GOLD, i % 4 == 0)
    yield _light(at(share), cell * 2, GOLD, 0.6 * strength)
    # Behind a cave only his light shows, or he would seem to fly through it.
    here = at(share)
    depth = min(here.distance_to(Rect(here, (0, 0)).clamp(cave).topleft) for cave in caves)
    pose = (Pose.STRIDE, Pose.PASS)[int(share * 11) % 2]
    miner = draw_miner(cell * 2 // 3, pose, end[0] < start[0])
    yield Mote(signs.faded(miner, min(1, 3 * depth / cell)), miner.get_rect(center=here))
