"""The part of a screen that shows the puzzle: where it lies, the cursor, and what is in view."""

from collections.abc import Callable, Collection

from pygame import Rect

from resonance_cave.corral.model import Cell, Puzzle
from resonance_cave.scenes.corral.view.diagram import Diagram, Sign
from resonance_cave.scenes.corral.view.grid import GridView, square_size
from resonance_cave.scenes.corral.view.lens import Lens
from resonance_cave.scenes.corral.view.slides import Slide
from resonance_cave.scenes.game import Game

_LARGEST_SQUARE = 104


class ScreenBoard:
    """It asks its screen for the `puzzle`, and at most once a frame for the `diagram` to show."""

    lens: Lens
    # The room that the grid lies in, and the room beside it for words and buttons.
    stage: Rect
    panel: Rect

    def __init__(
        self, game: Game, puzzle: Callable[[], Puzzle], diagram: Callable[[], Diagram]
    ) -> None:
        self._game, self.puzzle, self.diagram = game, puzzle, diagram
        self.cursor: Cell = (0, 0)
        self.visible = self.stale = True

    def lay_out(self, fixed_panel: bool) -> None:
        """A fixed panel stays at the window's side, instead of drawing up to the grid."""
        ui, px, puzzle = self._game.ui, self._game.ui.px, self.puzzle()
        area = ui.area.inflate(-px(20), -px(20))
        width = max(px(256), min(ui.font(300), area.width - area.height - px(24)))
        room = (area.width - width - px(14), area.height)
        grid = GridView(puzzle, square_size(puzzle, room, px(_LARGEST_SQUARE)))
        needed = room[0] if fixed_panel else max(min(room), grid.rect.width)
        spare = room[0] - needed
        stage = Rect(area.x + spare * 2 // 5, area.y, needed, area.height)
        grid.rect.center = stage.center
        panel = Rect(0, 0, width, min(px(680), area.height - px(4)))
        panel.midleft = stage.right + px(12) + spare // 8, area.centery
        self.place(grid, stage, panel)

    def place(self, grid: GridView, stage: Rect, panel: Rect) -> None:
        self.lens = Lens(self.puzzle(), grid, stage, self._game.ui)
        self.stage, self.panel = stage, panel
        self._game.damage()

    def square(self, cell: Cell) -> Rect:
        return self.lens.grid.square(cell)

    def cell_under(self, place: tuple[int, int]) -> Cell | None:
        cell = self.lens.grid.cell_at(place)
        return (
            cell if self.puzzle().contains(cell) and self.lens.window.collidepoint(place) else None
        )

    def reveal(self, cells: Collection[Cell]) -> None:
        before = self.lens.grid.rect.copy()
        self.lens.reveal(cells)
        if self.lens.grid.rect != before:
            self._game.damage(self.stage)

    def reveal_slide(self, slide: Slide) -> None:
        """All of it if that fits; otherwise, what it is about comes before what it rests on."""
        self.reveal({cell for layer in slide.diagram.layers for cell in layer.cells})
        for sign in (Sign.SUBJECT, Sign.SETTLED, Sign.WRONG_MARK):
            self.reveal(slide.diagram.cells(sign))

    def redraw(self) -> None:
        if self.stale:
            self.stale = False
            for region in self.lens.grid.show(self.diagram()):
                self._game.damage(region)
