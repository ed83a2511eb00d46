"""A diagram on the screen. Only the squares that differ from the last diagram are painted again."""

from collections import defaultdict

from pygame import Rect, Surface

from resonance_cave.corral.model import Cell, Puzzle
from resonance_cave.scenes.corral.view.art import signs
from resonance_cave.scenes.corral.view.art.ground import Ground, margin_for
from resonance_cave.scenes.corral.view.art.plain_ground import PlainGround
from resonance_cave.scenes.corral.view.diagram import Diagram, Sign
from resonance_cave.shell import style
from resonance_cave.shell.vector import clear_surface

_Signs = dict[Cell, list[tuple[Sign, int]]]

# Past this share of the squares, one pass over the whole board is quicker.
_PATCHING_LIMIT = 0.25


def square_size(puzzle: Puzzle, room: tuple[int, int], largest: int = 10_000) -> int:
    size = min(largest, room[0] // puzzle.width, room[1] // puzzle.height)
    while size > 2 and (
        size * puzzle.width + 2 * margin_for(size) > room[0]
        or size * puzzle.height + 2 * margin_for(size) > room[1]
    ):
        size -= 1
    return max(2, size)


def picture_of(diagram: Diagram, room: tuple[int, int], largest: int = 10_000) -> Surface:
    board = GridView(diagram.puzzle, square_size(diagram.puzzle, room, largest))
    board.show(diagram)
    return board.picture


def _signs_by_cell(diagram: Diagram) -> _Signs:
    found: _Signs = defaultdict(list)
    for sign, cells, detail in sorted(diagram.layers, key=lambda layer: layer.sign):
        for x, y in cells:
            if sign in signs.REGIONS:
                ends = ((x + dx, y + dy) not in cells for dx, dy in signs.SIDES)
                detail = sum(end << side for side, end in enumerate(ends))
            found[x, y].append((sign, detail))
    return dict(found)


class GridView:
    """It shows any diagram as large as `puzzle`. Move `rect` to place it."""

    def __init__(self, puzzle: Puzzle, size: int) -> None:
        self._ground = (PlainGround if style.is_plain() else Ground)(
            puzzle.width, puzzle.height, size
        )
        self.rect = self._ground.area.copy()
        self.picture = clear_surface(self.rect.size)
        self._diagram: Diagram | None = None
        self._signs: _Signs = {}

    def square(self, cell: Cell) -> Rect:
        return self._ground.square(cell).move(self.rect.topleft)

    def cell_at(self, place: tuple[int, int]) -> Cell:
        """It may lie outside the grid."""
        first = self.square((0, 0))
        return (place[0] - first.x) // first.width, (place[1] - first.y) // first.height

    def show(self, diagram: Diagram) -> list[Rect]:
        """Returns the parts of the screen that now look different."""
        if diagram == self._diagram:
            return []
        now = _signs_by_cell(diagram)
        regions = self._changes(diagram, now)
        self._diagram, self._signs = diagram, now
        for region in regions:
            self._paint(diagram, region)
        return [region.move(self.rect.topleft) for region in regions]

    def _changes(self, diagram: Diagram, now: _Signs) -> list[Rect]:
        ground, before, was = self._ground, self._diagram, self._signs
        if before is None:
            return [ground.area]
        rock = before.marks.rock ^ diagram.marks.rock
        flat = {cell for cell in was.keys() | now.keys() if was.get(cell) != now.get(cell)}
        flat |= before.marks.cave ^ diagram.marks.cave
        if before.puzzle is not diagram.puzzle:
            flat |= {cell for cell, _ in before.puzzle.clues.items() ^ diagram.puzzle.clues.items()}
        if 4 * len(rock) + len(flat) > max(24, _PATCHING_LIMIT * len(diagram.puzzle.cells)):
            return [ground.area]
        # Rock changes the outline of its neighbours, as far as their middles.
        reach = ground.size + 2
        return [
            *(ground.square(cell).inflate(reach, reach).clip(ground.area) for cell in rock),
            *(ground.square(cell) for cell in flat - rock),
        ]

    def _paint(self, diagram: Diagram, region: Rect) -> None:
        ground, picture, size = self._ground, self.picture, self._ground.size
        picture.set_clip(region)
        ground.paint_floor(picture, region)
        cells = [cell for cell in self._cells_in(region) if diagram.puzzle.contains(cell)]
        for cell in cells:
            for sign, detail in self._signs.get(cell, ()):
                if sign in signs.ON_THE_FLOOR:
                    picture.blit(signs.sign_picture(sign, detail, size), ground.square(cell))
        for corner in self._cells_in(region.move(size // 2, size // 2)):
            ground.paint_stone(picture, corner, diagram.marks.rock)
        for cell in cells:
            square = ground.square(cell)
            picture.blits([(image, square) for image in self._on_top(diagram, cell)], False)
        picture.set_clip(None)

    def _on_top(self, diagram: Diagram, cell: Cell) -> list[Surface]:
        size, clue = self._ground.size, diagram.puzzle.clues.get(cell)
        below, above, badge, crossed = [], [], None, False
        for sign, detail in self._signs.get(cell, ()):
            is_beam = sign in (Sign.SEEN_BEAM, Sign.ROOM_BEAM)
            if signs.is_badge(sign):
                badge = sign
            elif sign is Sign.CROSSED:
                crossed = True
            elif sign >= Sign.HOVER:
                above.append(signs.sign_picture(sign, detail, size))
            elif sign not in signs.ON_THE_FLOOR and not (is_beam and clue is not None):
                below.append(signs.sign_picture(sign, detail, size))
        if clue is not None:
            below.append((signs.crossed_number if crossed else signs.number)(clue, size, badge))
        elif cell in diagram.marks.cave:
            below.append(signs.dot(size))
        return below + above

    def _cells_in(self, region: Rect) -> list[Cell]:
        size = self._ground.size
        region = region.move(-self._ground.grid.x, -self._ground.grid.y)
        columns = range(region.left // size, (region.right - 1) // size + 1)
        rows = range(region.top // size, (region.bottom - 1) // size + 1)
        return [(x, y) for y in rows for x in columns]
