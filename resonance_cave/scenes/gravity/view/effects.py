"""Short-lived sprites: crumbs, dust, sparkles, ripples and flashes."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence

import pygame
from pygame import Surface

from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.sprites import Effect
from resonance_cave.shell.theme import WHITE, Colour, mix
from resonance_cave.shell.vector import Point

_SOIL: tuple[Colour, ...] = ((190, 130, 78), (146, 94, 55), (224, 170, 104))
_DUST: tuple[Colour, ...] = ((150, 150, 172), (112, 116, 144))
_CHALK: Colour = (236, 228, 206)
FLASH_SECONDS = 0.7
VANISH_SECONDS = 0.24
_RING_STEPS = 12  # Few enough that their pictures can be kept.


class Effects:
    """Makes the effects of a board whose cells are `cell` pixels wide."""

    def __init__(self, cell: int) -> None:
        self._cell = cell
        self._dice = random.Random(0)

    def crumbs(self, place: Point, now: float) -> Iterator[Effect]:
        for i in range(8):
            start = place[0] + self._spread(0.35), place[1] + self._spread(0.35)
            throw = self._spread(0.3), -self._dice.uniform(0.1, 0.5)
            yield self._speck(start, throw, 0.8, 0.17, _SOIL[i % 3], now, 0.3)

    def dust(self, place: Point, now: float) -> Iterator[Effect]:
        for i in range(6):
            side = 1 if i % 2 else -1
            start = place[0] + side * 0.3, place[1] + 0.42
            throw = side * self._dice.uniform(0.15, 0.55), -self._dice.uniform(0.05, 0.4)
            yield self._speck(start, throw, 0.1, 0.22, _DUST[i // 3], now, 0.34)

    def grit(self, place: Point, now: float) -> Iterator[Effect]:
        """What pumice knocks off the ceiling."""
        for i in range(6):
            side = 1 if i % 2 else -1
            start = place[0] + side * 0.3, place[1] - 0.44
            throw = side * self._dice.uniform(0.1, 0.4), 0.0
            yield self._speck(start, throw, self._dice.uniform(0.3, 0.8), 0.14, _CHALK, now, 0.45)

    def sparkles(self, place: Point, colour: Colour, reach: float, now: float) -> Iterator[Effect]:
        count = round(9 * reach)
        for i in range(count):
            angle, far = math.tau * i / count, reach * self._dice.uniform(0.55, 1)
            throw = far * math.cos(angle), far * math.sin(angle)
            tint = WHITE if i % 3 == 0 else colour
            yield self._speck(place, throw, 0.15, 0.36, tint, now, 0.3 + 0.2 * reach, starry=True)

    def ring(self, place: Point, colour: Colour, reach: float, now: float) -> Effect:
        def frame(share: float) -> tuple[Surface, Point]:
            share = int(share * _RING_STEPS) / _RING_STEPS
            radius = self._cell * (0.45 + (reach - 0.45) * share * (2 - share))
            return signs.ring(round(radius), self._cell // 18, colour, 1 - share), place

        return Effect(frame, now, 0.26 + 0.12 * reach, self._cell)

    def resonance(
        self,
        places: Sequence[Point],
        pairs: Iterable[tuple[Point, Point]],
        colour: Colour,
        now: float,
    ) -> Iterator[Effect]:
        """A ring round each partner, and a ripple between each pair: a line, or a triangle."""
        for start, end in pairs:
            yield from self._ripple(start, end, colour, now)
        for place in places:
            yield self.ring(place, colour, 0.8, now)

    def _ripple(self, start: Point, end: Point, colour: Colour, now: float) -> Iterator[Effect]:
        """A wave of beads that runs from one partner to the other."""
        distance = math.dist(start, end)
        along_x, along_y = (end[0] - start[0]) / distance, (end[1] - start[1]) / distance
        count = min(18, round(distance * 2.5))
        for i in range(1, count):
            way = i / count

            def frame(share: float, way: float = way) -> tuple[Surface, Point]:
                swell = math.sin(math.pi * max(0.0, min(1.0, share * 1.5 - way * 0.5)))
                sway = 0.16 * math.sin(way * distance * 3 - share * 9)
                x = start[0] + along_x * distance * way - along_y * sway
                y = start[1] + along_y * distance * way + along_x * sway
                return signs.speck(self._sized(0.15 * swell), mix(colour, WHITE, 0.35)), (x, y)

            yield Effect(frame, now, 0.4, self._cell)

    def vanishing(self, image: Surface, place: Point, now: float) -> Effect:
        """The miner, going up the steps of the exit."""

        def frame(share: float) -> tuple[Surface, Point]:
            smaller = pygame.transform.smoothscale_by(image, 1 - 0.6 * share)
            return signs.faded(smaller, 1 - share * share), (place[0], place[1] + 0.05 * share)

        return Effect(frame, now, VANISH_SECONDS, self._cell)

    def flash(self, place: Point, now: float) -> Effect:
        def frame(share: float) -> tuple[Surface, Point]:
            return signs.faded(signs.obstacle(self._cell), min(1.0, 2 - 2 * share)), place

        return Effect(frame, now, FLASH_SECONDS, self._cell)

    def _spread(self, reach: float) -> float:
        return self._dice.uniform(-reach, reach)

    def _sized(self, cells: float) -> int:
        """In steps of two pixels, so that few pictures are needed."""
        return max(1, round(self._cell * cells / 2) * 2)

    def _speck(
        self,
        start: Point,
        throw: Point,
        drop: float,
        size: float,
        colour: Colour,
        now: float,
        life: float,
        starry: bool = False,
    ) -> Effect:
        def frame(share: float) -> tuple[Surface, Point]:
            out = share * (2 - share)
            place = start[0] + throw[0] * out, start[1] + throw[1] * out + drop * share * share
            return signs.speck(self._sized(size * (1 - share)), colour, starry), place

        return Effect(frame, now, life, self._cell)
