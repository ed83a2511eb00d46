"""The ground in high contrast, as in print: white squares, and black ones for rock."""

from collections.abc import Set

from pygame import Surface

from resonance_cave.corral.model import Cell
from resonance_cave.scenes.corral.view.art.ground import Ground
from resonance_cave.shell.theme import BLACK, WHITE, Colour
from resonance_cave.shell.vector import clear_surface

# It shows on white and on black alike.
RULE: Colour = (118, 118, 118)


class PlainGround(Ground):
    def paint_stone(self, picture: Surface, corner: Cell, rock: Set[Cell]) -> None:
        x, y = corner
        tile = self.square(corner).move(-(self.size // 2), -(self.size // 2))
        for cell in ((x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)):
            if cell in rock or not self.grid.contains(self.square(cell)):
                quarter = self.square(cell).clip(tile).clip(self.area)
                picture.blit(self._stone, quarter, quarter)

    def _make_floor(self) -> Surface:
        floor = Surface(self.area.size, 0, 32)
        floor.fill(WHITE)
        self._rule(floor, RULE)
        return floor

    def _make_stone(self) -> Surface:
        """The wall is black like the rock that joins it, inside a white line."""
        stone, line = clear_surface(self.area.size), max(1, self.size // 24)
        stone.fill(WHITE)
        stone.fill(BLACK, self.area.inflate(-2 * line, -2 * line))
        stone.fill(RULE, self.grid.inflate(2, 2))
        stone.fill(BLACK, self.grid)
        self._rule(stone, RULE)
        return stone
