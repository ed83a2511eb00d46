"""The mountain on the screen: its scale, the camera, and light that runs down a new tunnel."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field
from functools import cached_property

from pygame import Rect, Surface

from resonance_cave.gravity.model import STEPS, Cell
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.locks import Stop
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.miner import draw_miner
from resonance_cave.scenes.gravity.view.art.mountain import Mountain
from resonance_cave.scenes.gravity.view.backdrop import Backdrop
from resonance_cave.scenes.gravity.view.mountain_plan import WIDTH, Plan
from resonance_cave.shell import text, theme
from resonance_cave.shell.icons import icon
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.vector import panel
from resonance_cave.shell.widgets import Button

_FEWEST_ROWS = 22
_CATCHING_UP = 14  # how fast the camera closes on its goal, a second
_SECONDS_A_CELL = 0.025
_NO_EARTH: frozenset[Cell] = frozenset()


@dataclass
class Chamber(Button):
    """A level's place on the map. `icon` is its badge."""

    locked: bool = False
    occupied: bool = False
    describe: Callable[[], str] = field(default=str, compare=False)

    def spoken(self) -> str:
        return self.describe()

    def draw(self, surface: Surface, ui: Metrics) -> None:
        cell = self.rect.height // 3
        room = self.rect.inflate(-cell, -cell)
        if self.lit:
            frame = self.rect.inflate(-ui.px(2), -ui.px(2))
            surface.blit(signs.frame(frame.size, theme.GOLD, ui.px(3)), frame)
        if self.occupied:
            miner = draw_miner(cell * 9 // 5)
            surface.blit(miner, miner.get_rect(midbottom=(room.x + cell * 3 // 4, room.bottom)))
            theme.cut_left(room, cell * 5 // 4)
        ink = theme.FAINT if self.locked else theme.WHITE
        number = text.render(self.label, cell * 11 // 10, ink, bold=True)
        place = number.get_rect(center=room.center)
        if not self.locked:
            shadow = text.render(self.label, cell * 11 // 10, (52, 28, 6), bold=True)
            surface.blit(shadow, place.move(0, max(1, cell // 14)))
        surface.blit(number, place)
        corner = self.rect.right - cell * 2 // 3, self.rect.y + cell * 2 // 3
        if self.locked:
            disc = panel((cell, cell), theme.NIGHT, theme.NIGHT, cell // 2)
            marks = [disc, icon("lock", cell * 3 // 4, theme.FAINT)]
        else:
            colour = theme.GOLD if self.icon == "star" else theme.GOOD
            marks = [signs.badge(cell * 5 // 4, self.icon, colour)] if self.icon else []
        surface.blits([(mark, mark.get_rect(center=corner)) for mark in marks])


class MountainView:
    """`viewport` begins at the top left corner of the window."""

    def __init__(
        self, game: Game, plan: Plan, viewport: Rect, lit: Set[Stop[Entry]], first: Stop[Entry]
    ) -> None:
        self._game, self._plan, self._viewport = game, plan, viewport
        self.cell = max(2, min(viewport.width // WIDTH, viewport.height // _FEWEST_ROWS))
        self._left = viewport.centerx - WIDTH * self.cell // 2
        self._top = self._goal = 0.0
        self.look_at(first)
        self._top = self._goal
        strata = {top: chapter.region for chapter, top in plan.tops.items()}
        lanterns = {hollow[0] for hollow in plan.hollows.values()}
        self._mountain = Mountain(plan.cave, (WIDTH, plan.height), strata, lanterns, plan.sights)
        self._mountain.lit.update(cell for stop in lit for cell in self._way_to(stop))
        self._to_light: list[Cell] = []
        self._until_next_light = 0.0

    @cached_property
    def _backdrop(self) -> Backdrop:
        """Painted when first seen, since Play passes through the map without showing it."""
        return Backdrop(self._mountain, self.cell, self._in_view(), _NO_EARTH)

    def place_of(self, cells: Rect) -> Rect:
        return Rect([side * self.cell for side in cells]).move(self._left, -round(self._top))

    def light(self, stop: Stop[Entry]) -> None:
        self._to_light += self._way_to(stop)

    def look_at(self, stop: Stop[Entry]) -> None:
        """Bring it to the middle of the view, or near."""
        middle = (self._plan.chambers[stop].centery + 0.5) * self.cell - self._viewport.height / 2
        slack = self._viewport.height / 8
        self.scroll_by(min(max(self._goal, middle - slack), middle + slack) - self._goal)

    def scroll_by(self, pixels: float) -> None:
        deepest = (self._plan.height + 1) * self.cell - self._viewport.height
        self._goal = max(0, min(self._goal + pixels, deepest))

    def tick(self, seconds: float) -> bool:
        """True if the camera moved."""
        at_once = self._game.settings.reduced_motion
        self._until_next_light -= seconds
        while self._to_light and (at_once or self._until_next_light <= 0):
            self._until_next_light = _SECONDS_A_CELL
            self._mountain.lit.add(cell := self._to_light.pop(0))
            changed = self._backdrop.set_earth(
                _NO_EARTH, {cell, *(way.beyond(cell) for way in STEPS)}
            )
            self._game.damage(changed.move(self._left, -round(self._top)))
        gap = self._goal - self._top
        if not gap:
            return False
        self._top += gap if at_once or abs(gap) < 1 else gap * min(1.0, seconds * _CATCHING_UP)
        self._backdrop.look_at(self._in_view())
        self._game.damage(self._viewport)
        return True

    def paint(self, surface: Surface) -> None:
        self._backdrop.draw(surface, (self._left, -round(self._top)))

    def _in_view(self) -> Rect:
        return self._viewport.move(-self._left, round(self._top))

    def _way_to(self, stop: Stop[Entry]) -> list[Cell]:
        return self._plan.tunnels[stop] + self._plan.hollows[stop]
