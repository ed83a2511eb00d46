"""Adds scrolling up into whole, even steps.

A wheel sends one event a notch. A trackpad sends dozens of fractions for one flick, and goes on
sending them after the fingers have left it.
"""

from math import copysign

_SECONDS_A_STEP = 0.09
_MOST_OWED = 3.0
_FORGOTTEN_AFTER = 0.5


class Wheel:
    def __init__(self) -> None:
        self._owed = 0.0
        self._since_step = self._since_turn = _FORGOTTEN_AFTER

    def turn(self, across: float, down: float) -> int:
        """The steps to take at once, which are a wheel's. A trackpad's come from `steps_after`."""
        if abs(down) <= abs(across):
            return 0  # Nothing scrolls sideways, and a sideways swipe always strays a little.
        if self._since_turn >= _FORGOTTEN_AFTER or down * self._owed < 0:
            self.stop()
        self._since_turn = 0.0
        if down == int(down) and not self._owed:
            return int(down)
        self._owed = max(-_MOST_OWED, min(_MOST_OWED, self._owed + down))
        return 0

    def steps_after(self, seconds: float) -> int:
        self._since_step += seconds
        self._since_turn += seconds
        if abs(round(self._owed, 3)) < 1 or self._since_step < _SECONDS_A_STEP:
            return 0
        step = int(copysign(1, self._owed))
        self._owed = round(self._owed - step, 3)
        self._since_step = 0.0
        return step

    def stop(self) -> None:
        self._owed = 0.0
