"""Where each level's chamber lies in the mountain, and the tunnels between them, in cells.

Chapters lie one beneath another, and wind down in rows. It is all worked out from the chapters'
data, so a new chapter needs no drawing.
"""

import math
from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from resonance_cave.chapters import Chapter
from resonance_cave.gravity.model import Cell
from resonance_cave.scenes.art.chance import pick
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.locks import Stop

WIDTH = 36
_SKY = 8  # rows above the first chamber
_SURFACE = 4  # the row where the first shaft meets the sky
_MOST_IN_A_ROW = 6
_MARGIN, _CHAMBER = 4, (3, 2)
_ROW, _SIDE_ROW, _HEADING = 5, 4, 3
_GROTTO, _NOOK = (14, 7), (10, 6)  # where a landmark stands: of a chapter, and of side caves
_DOMES = ((0, 1), (1, 2), (1,), (0, 1, 2))


class Plan:
    def __init__(self, stops: Sequence[Stop[Entry]]) -> None:
        self._by_key = {stop.key: stop for stop in stops}
        self._chapters = {c: [*found] for c, found in groupby(stops, lambda stop: stop.chapter)}
        self.chambers: dict[Stop[Entry], Rect] = {}
        self.tops: dict[Chapter, int] = {}
        self.headings: dict[Chapter, int] = {}
        self.sights: dict[Chapter, Rect] = {}  # the landmarks
        self._grottoes: set[Cell] = set()
        self.height = _SKY - _HEADING
        for chapter, own in self._chapters.items():
            if not chapter.beside:
                self._lay_chapter(chapter, own)
        self.hollows = {stop: _hollow(chamber) for stop, chamber in self.chambers.items()}
        rooms = {cell for hollow in self.hollows.values() for cell in hollow}
        # Each leads to its stop.
        self.tunnels = {
            stop: [cell for cell in _through(self._bends(stop)) if cell not in rooms]
            for stop in self.chambers
        }
        self.cave = rooms.union(*self.tunnels.values())
        for chapter, own in self._chapters.items():
            if chapter.beside and chapter.region.landmark and own[0] in self.chambers:
                self._lay_nook(chapter, self.chambers[own[0]])
        self.cave |= self._grottoes

    def _lay_grotto(self, chapter: Chapter, site: Rect) -> None:
        self.sights[chapter] = site
        for y in range(site.top, site.bottom):
            inset = max(0, site.height // 2 - (y - site.top))
            self._grottoes.update((x, y) for x in range(site.left + inset, site.right - inset))

    def _lay_nook(self, chapter: Chapter, first: Rect) -> None:
        """Level with the first side cave, if there is room."""
        for x in range((WIDTH - _NOOK[0]) // 2 - 4, _MARGIN, -1):
            site = Rect((x, first.top - 1), _NOOK)
            if not any(map(site.inflate(2, 2).collidepoint, self.cave)):
                self._lay_grotto(chapter, site)
                return

    def _gate(self, stop: Stop[Entry]) -> Stop[Entry] | None:
        """The level that its tunnel comes from: the deepest one that it waits for."""
        chapter = stop.chapter
        if stop.index < len(chapter.beside):
            return self._by_key[chapter.beside[stop.index]]
        if stop.index:
            return self._chapters[chapter][stop.index - 1]
        gates = [self._by_key[key] for key in chapter.after]
        for other, own in self._chapters.items():
            gates += own[: chapter.cleared.get(other.name, 0)][-1:]
        return max(gates, key=list(self._by_key.values()).index, default=None)

    def _lay_chapter(self, chapter: Chapter, stops: list[Stop[Entry]]) -> None:
        self.tops[chapter] = self.height
        if chapter.region.landmark and len(self.tops) == 1:
            # The first stands in the open air, over the shaft.
            self.sights[chapter] = Rect(_MARGIN - 2, 0, 7, _SURFACE)
        elif chapter.region.landmark:
            self._lay_grotto(chapter, Rect(((WIDTH - _GROTTO[0]) // 2, self.height + 1), _GROTTO))
            self.height += _GROTTO[1] + 2
        self.headings[chapter] = self.height
        self.height += _HEADING
        gate = self._gate(stops[0])
        leftward = gate in self.chambers and gate is not None and self.chambers[gate].x > WIDTH // 2
        across = math.ceil(len(stops) / math.ceil(len(stops) / _MOST_IN_A_ROW))
        pitch = (WIDTH - 2 * _MARGIN - _CHAMBER[0]) / max(1, across - 1)
        for first in range(0, len(stops), across):
            row = stops[first : first + across]
            for column, stop in enumerate(row):
                x = _MARGIN + round(pitch * (across - 1 - column if leftward else column))
                self.chambers[stop] = Rect((x, self.height + column % 2), _CHAMBER)
            had_side_caves = any(stop.chapter.beside for stop in self.chambers)
            if self._lay_side_caves(row):
                # The first row of them is deeper, to hold their landmark.
                self.height += _SIDE_ROW if had_side_caves else _NOOK[1] + 1
            self.height += _ROW
            leftward = not leftward

    def _lay_side_caves(self, row: list[Stop[Entry]]) -> bool:
        """Each hangs beneath its host, toward the middle. True if there are any."""
        before = len(self.chambers)
        for stop in self._by_key.values():
            if stop.chapter.beside and (host := self._gate(stop)) in row and host:
                x = self.chambers[host].x
                x += 1 if x < WIDTH // 2 else -1
                self.chambers[stop] = Rect((x, self.height + _ROW), _CHAMBER)
        return len(self.chambers) > before

    def _bends(self, stop: Stop[Entry]) -> list[Cell]:
        """The corners of its tunnel."""
        x, y = end = self.chambers[stop].center
        gate = self._gate(stop)
        if gate is None or gate not in self.chambers:
            if self.tops[stop.chapter] == min(self.tops.values()):
                return [(x, _SURFACE), end]
            return [(x, y - _ROW), end]
        from_x, from_y = start = self.chambers[gate].center
        if stop.index == 0 and not stop.chapter.beside:
            # A new region is reached by a shaft down the side, past the rows between.
            side = 1 if x < WIDTH // 2 else WIDTH - 2
            # It leaves from the end of the gate's row, so as to break into no other chamber.
            row = (room.center for room in self.chambers.values() if abs(room.centery - from_y) < 2)
            start = min(row, key=lambda middle: abs(middle[0] - side))
            return [start, (side, start[1]), (side, y), end]
        if abs(y - from_y) > 1:
            return [start, (from_x, y - 2), (x, y - 2), end]
        middle = (from_x + x) // 2
        return [start, (middle, from_y), (middle, y), end]


def _through(bends: list[Cell]) -> list[Cell]:
    cells = bends[:1]
    for to_x, to_y in bends[1:]:
        while (here := cells[-1]) != (to_x, to_y):
            x, y = here
            cells.append((x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)))
    return cells


def _hollow(chamber: Rect) -> list[Cell]:
    """Its middle comes first."""
    dome = _DOMES[pick(len(_DOMES), *chamber.topleft, 73)]
    room = [
        (x, y) for x in range(chamber.x, chamber.right) for y in range(chamber.y, chamber.bottom)
    ]
    room.sort(key=lambda cell: cell != chamber.center)
    return room + [(chamber.x + x, chamber.y - 1) for x in dome]
