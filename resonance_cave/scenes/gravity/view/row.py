"""Where a linked level's chambers lie on the screen: in the order of play, with one near."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.vector import Point

_LARGEST, _READABLE, _TAG = 88, 23, 26  # in layout units
_FAR, _GAP, _RIM = 0.56, 1.25, 0.45  # in near cells
_SMALLEST_CELL = 8
# A column is chosen only where its cells would be this much larger than a row's.
_PLAINLY_BETTER = 1.2


class Spot(NamedTuple):
    """Where the map's top left corner would be, a cell's size there, and how much shows."""

    x: float
    y: float
    cell: float
    opacity: float = 1

    def pixel_of(self, place: Point) -> Point:
        return self.x + (place[0] + 0.5) * self.cell, self.y + (place[1] + 0.5) * self.cell

    def box_of(self, cells: Rect) -> Rect:
        corner = round(self.x + cells.x * self.cell), round(self.y + cells.y * self.cell)
        return Rect(corner, (round(cells.width * self.cell), round(cells.height * self.cell)))

    def toward(self, other: "Spot", share: float) -> "Spot":
        if share >= 1:
            return other
        return Spot(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


class Row:
    """`bounds` has each chamber's cells. Wide, low chambers stand in a column instead."""

    def __init__(self, bounds: Sequence[Rect], viewport: Rect, ui: Metrics) -> None:
        self._bounds, tag = bounds, ui.px(_TAG)
        self._room = Rect(viewport.x, viewport.y + tag, viewport.width, viewport.height - tag)
        self._axis = int(self._fit(1) > _PLAINLY_BETTER * self._fit(0))
        self.near = max(_SMALLEST_CELL, min(int(self._fit(self._axis)), ui.px(_LARGEST)))
        self.far = round(self.near * _FAR)
        self.is_readable = self.near >= ui.px(_READABLE)

    def spots(self, near: int, shown: int) -> list[Spot]:
        """The first `shown` are centred, and the others lie unseen beyond them."""
        axis, gap = self._axis, round(self.near * _GAP)
        cells = [self.near if index == near else self.far for index in range(len(self._bounds))]
        lengths = [box.size[axis] * cell for box, cell in zip(self._bounds, cells, strict=True)]
        along = self._room.center[axis] - (sum(lengths[:shown]) + gap * (shown - 1)) // 2
        spots = []
        for index, (box, cell) in enumerate(zip(self._bounds, cells, strict=True)):
            across = self._room.center[1 - axis] - box.size[1 - axis] * cell // 2
            x, y = (across, along) if axis else (along, across)
            spots.append(Spot(x - box.x * cell, y - box.y * cell, cell, int(index < shown)))
            along += lengths[index] + gap
        return spots

    def _fit(self, axis: int) -> float:
        lengths = [box.size[axis] for box in self._bounds]
        along = max(lengths) * (1 - _FAR) + sum(lengths) * _FAR + _GAP * (len(lengths) - 1)
        across = max(box.size[1 - axis] for box in self._bounds)
        room = self._room.size
        return min(room[axis] / (along + 2 * _RIM), room[1 - axis] / (across + 1.4 * _RIM))
