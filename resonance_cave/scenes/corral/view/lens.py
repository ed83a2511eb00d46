"""A board that may be drawn larger than its stage, with a scroll bar for each way it can move."""

from collections.abc import Collection

from pygame import Rect, Surface, Vector2, transform

from resonance_cave.corral.model import Cell, Puzzle
from resonance_cave.scenes.corral.view.grid import GridView
from resonance_cave.shell import theme
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.vector import cached, clear_surface, panel

_SQUARES = (26, 38)
# A size that is hardly larger than the whole board's is not worth a step.
_LEAST_GAIN = 1.2
_SHADOW, _SHADOW_ALPHA = 16, 170
_BAR, _BAR_GAP = 12, 4
ACROSS, DOWN = 0, 1


@cached(8)
def _shadow(length: int, depth: int, degrees: int) -> Surface:
    """For a window's top edge, turned anticlockwise for the others."""
    shadow = clear_surface((length, depth))
    for y in range(depth):
        shadow.fill((*theme.NIGHT, round(_SHADOW_ALPHA * (1 - y / depth) ** 2)), (0, y, length, 1))
    return transform.rotate(shadow, degrees)


class Lens:
    """Level 0 is `whole`. `window` is the part of the screen in which `grid` shows."""

    def __init__(self, puzzle: Puzzle, whole: GridView, stage: Rect, ui: Metrics) -> None:
        self._puzzle, self._stage, self._ui = puzzle, stage, ui
        least = whole.square((0, 0)).width
        self._sizes = [least, *(ui.px(s) for s in _SQUARES if ui.px(s) >= least * _LEAST_GAIN)]
        self._grids = {0: whole}
        self.level, self.grid, self.window = 0, whole, whole.rect.copy()

    @property
    def closest(self) -> int:
        return len(self._sizes) - 1

    def zoom(self, level: int, about: tuple[int, int]) -> None:
        """What lies at `about` stays there, as far as the board's edges allow."""
        level = max(0, min(self.closest, level))
        scale = self._sizes[level] / self._sizes[self.level]
        offset = (Vector2(about) - self.grid.square((0, 0)).topleft) * scale
        if level not in self._grids:
            self._grids[level] = GridView(self._puzzle, self._sizes[level])
        self.level, self.grid = level, self._grids[level]
        gutter = self._ui.px(_BAR + _BAR_GAP) if level else 0
        room = Rect(self._stage.topleft, (self._stage.w - gutter, self._stage.h - gutter))
        self.window = self.grid.rect.move_to(center=room.center).clip(room)
        dx, dy = Vector2(about) - offset - self.grid.square((0, 0)).topleft
        self.pan(round(dx), round(dy))

    def pan(self, dx: int, dy: int) -> None:
        grid, window = self.grid.rect, self.window
        grid.x = max(window.right - grid.width, min(window.x, grid.x + dx))
        grid.y = max(window.bottom - grid.height, min(window.y, grid.y + dy))

    def reveal(self, cells: Collection[Cell]) -> None:
        """Move no further than it takes to show `cells` and a little round them."""
        if not cells:
            return
        first, *others = map(self.grid.square, cells)
        wanted = first.unionall(others).inflate(4 * first.width, 4 * first.height)
        place = wanted.clamp(self.window)
        self.pan(place.x - wanted.x, place.y - wanted.y)

    def nearest_in_view(self, place: tuple[int, int]) -> tuple[int, int]:
        return Rect(place, (1, 1)).clamp(self.window).topleft

    # The scroll bars.

    def bars(self) -> dict[int, Rect]:
        window, thick, gap = self.window, self._ui.px(_BAR), self._ui.px(_BAR_GAP)
        bars = {
            ACROSS: Rect(window.x, window.bottom + gap, window.width, thick),
            DOWN: Rect(window.right + gap, window.y, thick, window.height),
        }
        return {way: bar for way, bar in bars.items() if self._share(way) < 1}

    def thumb(self, way: int) -> Rect:
        thumb, hidden = self.bars()[way], self.window[way] - self.grid.rect[way]
        thumb[way] += round(hidden * self._share(way))
        thumb[way + 2] = round(thumb[way + 2] * self._share(way))
        return thumb

    def slide(self, way: int, pixels: int) -> None:
        """Move a bar's thumb by that much."""
        distance = -round(pixels / self._share(way))
        self.pan(*((distance, 0) if way == ACROSS else (0, distance)))

    def _share(self, way: int) -> float:
        return self.window.size[way] / self.grid.rect.size[way]

    def paint(self, surface: Surface) -> None:
        part = self.window.move(-self.grid.rect.x, -self.grid.rect.y)
        surface.blit(self.grid.picture, self.window, part)
        self._paint_shadows(surface)
        grip = theme.mix(theme.EDGE, theme.MUTED, 0.45)
        for way, bar in self.bars().items():
            thumb, radius = self.thumb(way), min(bar.size) // 2
            surface.blit(panel(bar.size, theme.NIGHT, theme.RAISED, radius), bar)
            surface.blit(panel(thumb.size, grip, grip, radius), thumb)

    def _paint_shadows(self, surface: Surface) -> None:
        """The board slides under a shadow, so that a cut is not taken for the grid's edge."""
        window, depth = self.window, self._ui.px(_SHADOW)
        for turns, side in enumerate(("midtop", "midleft", "midbottom", "midright")):
            way = ACROSS if turns % 2 else DOWN
            edge = getattr(window, side)
            if edge[way] != getattr(self.grid.rect, side)[way]:
                shadow = _shadow(window.size[1 - way], depth, 90 * turns)
                surface.blit(shadow, shadow.get_rect(**{side: edge}))
