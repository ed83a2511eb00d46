"""The painted terrain behind the sprites, kept for as much of the world as is in view."""

from collections.abc import Set

from pygame import Rect, Surface

from resonance_cave.gravity.model import Cell
from resonance_cave.scenes.gravity.view.art.terrain import Terrain, around

# Painting goes by bands, so that no scratch picture is as large as the window.
_BAND = 6


class Backdrop:
    def __init__(self, terrain: Terrain, cell: int, view: Rect, earth: Set[Cell]) -> None:
        """`view` is in world pixels."""
        self._terrain, self._cell, self._earth = terrain, cell, earth
        size = (view.width // cell + 2) * cell, (view.height // cell + 2) * cell
        self._held = Rect(self._corner_for(view), size)
        self._picture = Surface(size, 0, 32)
        self._paint(self._held)

    def look_at(self, view: Rect) -> None:
        """Scroll by whole cells, painting only those that come into view."""
        before, self._held = self._held, self._held.move_to(topleft=self._corner_for(view))
        held, kept = self._held, before.clip(self._held)
        if held == before:
            return
        if not kept:
            self._paint(held)
            return
        self._picture.scroll(before.x - held.x, before.y - held.y)
        self._paint(Rect(held.x, held.y, held.width, kept.top - held.top))
        self._paint(Rect(held.x, kept.bottom, held.width, held.bottom - kept.bottom))
        self._paint(Rect(held.x, kept.y, kept.left - held.left, kept.height))
        self._paint(Rect(kept.right, kept.y, held.right - kept.right, kept.height))

    def set_earth(self, earth: Set[Cell], changed: Set[Cell]) -> Rect:
        """Returns the part of the world that now looks different."""
        self._earth = earth
        part = around(changed, self._cell).inflate(2, 2).clip(self._held)
        self._paint(part)
        return part

    def draw(self, surface: Surface, origin: tuple[int, int]) -> None:
        surface.blit(self._picture, self._held.move(origin))

    def _corner_for(self, view: Rect) -> tuple[int, int]:
        return view.x // self._cell * self._cell, view.y // self._cell * self._cell

    def _paint(self, part: Rect) -> None:
        if not part:
            return
        for top in range(part.top, part.bottom, _BAND * self._cell):
            band = Rect(part.x, top, part.width, _BAND * self._cell).clip(part)
            picture = self._terrain.paint(self._cell, band, self._earth)
            self._picture.blit(picture, band.move(-self._held.x, -self._held.y))
