"""Tells a pinch from a tap.

SDL reports the first finger as a mouse. Its press is held back for a moment, since it would mark a
square or move the miner before the second finger had landed.
"""

from math import dist

import pygame
from pygame.event import Event

# It has `steps`, closer being positive. One with none says that a pinch has begun.
PINCH = pygame.event.custom_type()

_WAIT_FOR_A_SECOND_FINGER = 0.15
_SPREAD_A_STEP = 1.3
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)


class Fingers:
    def __init__(self) -> None:
        self._places: dict[int, tuple[float, float]] = {}
        self._held_back: list[Event] = []
        self._wait = self._spread = 0.0
        self._is_pointing = self._is_pinching = False

    def read(self, event: Event) -> list[Event]:
        """The events to act on in place of this one."""
        if event.type in _MOUSE and getattr(event, "touch", False):
            return self._as_a_mouse(event)
        if event.type == pygame.FINGERUP:
            self._places.pop(event.finger_id, None)
            self._spread = 0.0
        elif event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            self._places[event.finger_id] = event.x, event.y
            if len(self._places) == 2:
                return self._pinch()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._places, self._held_back = {}, []
        return [event]

    def after(self, seconds: float) -> list[Event]:
        self._wait -= seconds
        return self._let_through() if self._wait <= 0 else []

    def _as_a_mouse(self, event: Event) -> list[Event]:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._is_pointing, self._is_pinching = True, False
            self._wait = _WAIT_FOR_A_SECOND_FINGER
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_pointing, self._wait = False, 0.0
        if not self._is_pinching or event.type == pygame.MOUSEBUTTONUP:
            self._held_back.append(event)
        return self.after(0)

    def _let_through(self) -> list[Event]:
        events, self._held_back = self._held_back, []
        return events

    def _pinch(self) -> list[Event]:
        events, spread = [], dist(*self._places.values())
        if self._is_pointing and not self._is_pinching:
            self._is_pinching, self._held_back = True, []
            events.append(Event(PINCH, steps=0))
        before = self._spread or spread
        steps = (spread > before * _SPREAD_A_STEP) - (spread < before / _SPREAD_A_STEP)
        self._spread = spread if steps else before
        return [*events, Event(PINCH, steps=steps)] if steps else events
