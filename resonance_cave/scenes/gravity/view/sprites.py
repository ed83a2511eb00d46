"""The pygame sprites of a cave. Each is a function of time, so any instant can be drawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import pygame
from pygame import Rect, Surface

from resonance_cave.scenes.gravity.view.art.miner import STILL, Pose, draw_miner
from resonance_cave.shell.vector import Point

Ease = Callable[[float], float]


class Layer(IntEnum):
    LIGHT = 0
    FIXTURE = 1
    MINER = 2
    ROCK = 3
    MARK = 4
    SIGN = 5
    EFFECT = 6


def glide(share: float) -> float:
    return share * (1.5 - 0.5 * share)


def accelerate(share: float) -> float:
    return share * share


def buoy(share: float) -> float:
    """Slow to start, and soon at a steady pace."""
    return share * share * (2 - share)


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def there_and_back(share: float) -> float:
    return math.sin(share * math.pi)


@dataclass
class Leg:
    """One stretch of a piece's motion."""

    begins: float
    ends: float
    start: Point
    end: Point
    ease: Ease

    def share_at(self, now: float) -> float:
        if now >= self.ends:
            return 1
        return 0 if now <= self.begins else (now - self.begins) / (self.ends - self.begins)

    def at(self, now: float) -> Point:
        share = self.ease(self.share_at(now))
        (x0, y0), (x1, y1) = self.start, self.end
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


class Piece(pygame.sprite.Sprite):
    """A picture centred on a place in cells. `rect` is in world pixels."""

    # Plain slots in place of Sprite's properties: a huge level reads thousands a frame.
    __slots__ = ("image", "rect")
    image: Surface
    rect: Rect

    def __init__(self, image: Surface, place: Point, cell: int, layer: Layer) -> None:
        super().__init__()
        self.layer = layer
        self.blend = pygame.BLEND_RGB_ADD if layer is Layer.LIGHT else 0
        self.cell = cell
        self.place = place
        self.anchor = place  # Says which chamber it is drawn with.
        self.legs: list[Leg] = []
        self.image = image
        self._centre_on(place)

    def place_at(self, now: float) -> Point:
        return next((leg.at(now) for leg in reversed(self.legs) if leg.begins <= now), self.place)

    def halt(self, now: float) -> None:
        """Forget the motion still to come, so that a new one starts from where the piece is."""
        self.place, self.legs = self.place_at(now), []

    def travel(self, end: Point, begins: float, ends: float, ease: Ease = glide) -> None:
        self.legs.append(Leg(begins, ends, self.place_at(math.inf), end, ease))

    def show(self, now: float) -> bool:
        """Set `image` and `rect` for this instant. True while there is more to come."""
        self._centre_on(self.place_at(now))
        if self.legs and now >= self.legs[-1].ends:
            self.halt(now)
        return bool(self.legs)

    def _centre_on(self, place: Point) -> None:
        centre = round((place[0] + 0.5) * self.cell), round((place[1] + 0.5) * self.cell)
        self.rect = self.image.get_rect(center=centre)


class Miner(Piece):
    def __init__(self, place: Point, cell: int) -> None:
        super().__init__(draw_miner(cell), place, cell, Layer.MINER)
        self.facing_left = False
        self.resting_pose, self.mien = Pose.STAND, STILL
        self._pose, self._until = Pose.STAND, 0.0

    def act(self, pose: Pose, until: float) -> None:
        self._pose, self._until = pose, until

    def show(self, now: float) -> bool:
        pose = self._pose if now < self._until else self.resting_pose
        self.image = draw_miner(self.cell, pose, self.facing_left, self.mien)
        return super().show(now) or now < self._until


class Effect(Piece):
    """Lives for a while; `frame` gives its picture and place for each share of its life."""

    def __init__(
        self, frame: Callable[[float], tuple[Surface, Point]], begins: float, life: float, cell: int
    ) -> None:
        super().__init__(*frame(0), cell, Layer.EFFECT)
        self._frame, self._begins, self._life = frame, begins, life

    def show(self, now: float) -> bool:
        share = max(0.0, now - self._begins) / self._life
        if share >= 1:
            self.kill()
            return False
        self.image, place = self._frame(share)
        self._centre_on(place)
        return True
