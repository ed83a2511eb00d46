"""A cave on the screen: its place and scale, the camera, and what must be drawn again."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import Region
from resonance_cave.gravity.events import Blocked, Dug, Event, Pushed
from resonance_cave.gravity.model import Cell, Level, Move, State
from resonance_cave.scenes.art.slabs import stone_wall
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.view.animator import Animator
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.plain_terrain import terrain_for
from resonance_cave.scenes.gravity.view.art.rocks import (
    RUNE_COLOURS,
)
from resonance_cave.scenes.gravity.view.art.terrain import open_bounds
from resonance_cave.scenes.gravity.view.backdrop import Backdrop
from resonance_cave.scenes.gravity.view.life import Life
from resonance_cave.scenes.gravity.view.stage import Marker, Stage
from resonance_cave.shell import theme
from resonance_cave.shell.theme import Colour
from resonance_cave.shell.vector import Point

# Cell sizes in layout units. A cave that would be smaller than readable scrolls instead.
_LARGEST, _READABLE, _SCROLLING = 88, 23, 38
_RIM = 0.6
_POINTING_SECONDS = 1.5


class CaveView:
    def __init__(
        self, game: Game, level: Level, state: State, viewport: Rect, region: Region
    ) -> None:
        self._game, self._level, self._viewport = game, level, viewport
        cells, ui = open_bounds(level), game.ui
        fit = min(
            viewport.width / (cells.width + 2 * _RIM), viewport.height / (cells.height + _RIM)
        )
        self.scrolls = fit < ui.px(_READABLE)
        self.cell = ui.px(_SCROLLING) if self.scrolls else min(int(fit), ui.px(_LARGEST))
        # A cave that fits lies in stone that fills the window.
        self._canvas = viewport if self.scrolls else ui.area
        margin = round(self.cell * _RIM)
        self._world = Rect([side * self.cell for side in cells]).inflate(margin, margin)
        self._view = viewport.move_to(center=self._world.center)
        # How many chambers there are to look at in turn.
        self.shown = len(level.starts) if self.scrolls else 1
        self._take(state)
        # What to point to for a moment, until when; and what is being pointed to now.
        self._passing: list[tuple[float, Point, Colour]] = []
        self.pointers: list[tuple[Point, Colour]] = []
        self._set_stage(state)
        self._backdrop = Backdrop(
            terrain_for(level, region), self.cell, self._in_view(), state.earth
        )

    @property
    def busy(self) -> bool:
        return self._animator.busy

    @property
    def travelling(self) -> bool:
        return self._animator.travelling

    def jump_to(self, state: State) -> None:
        """Show another position at once."""
        if changed := state.earth ^ self._state.earth:
            self._backdrop.set_earth(state.earth, changed)
        self._take(state)
        self._set_stage(state)
        self._backdrop.look_at(self._in_view())
        self._game.damage()

    def play(self, move: Move, events: Sequence[Event], after: State) -> None:
        self._take(after)
        self._animator.play(move, events, after)
        until = self._animator.now + _POINTING_SECONDS
        pushes = [event for event in events if isinstance(event, Pushed)]
        if partners := pushes[1:]:
            self._passing = [(until, push.end, RUNE_COLOURS[push.rock.rune]) for push in partners]
        for event in events:
            if isinstance(event, Dug):
                self._damage(self._backdrop.set_earth(after.earth, {event.cell}))
            elif isinstance(event, Blocked) and event.rocks:
                self._passing = [(until, cell, theme.BAD) for cell in event.obstacles]

    def look_at(self, chamber: int) -> None:
        self.near = chamber

    def chamber_at(self, pixel: tuple[int, int]) -> int | None:
        cell = self.cell_at(pixel)
        return self._level.chamber_at(cell) if cell and self.shown > 1 else None

    def hurry(self) -> None:
        self._animator.hurry()

    def flash(self, cell: Cell) -> None:
        self._animator.flash(cell)

    def raise_pick(self, raised: bool) -> None:
        self._stage.raise_pick(raised, self._state)

    def set_markers(self, markers: list[Marker]) -> None:
        self._stage.set_markers(markers)

    def cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        if not self._viewport.collidepoint(pixel):
            return None
        x, y = self._origin
        return (pixel[0] - x) // self.cell, (pixel[1] - y) // self.cell

    def pixel_of(self, place: Point) -> tuple[int, int]:
        x, y = self._origin
        return x + round((place[0] + 0.5) * self.cell), y + round((place[1] + 0.5) * self.cell)

    def tick(self, seconds: float) -> None:
        self._animator.tick(seconds)

    def live(self, seconds: float) -> None:
        game = self._game
        if game.focused and game.visible and not game.settings.reduced_motion:
            view, cell = self._viewport.move(-self._origin[0], -self._origin[1]), self.cell
            cells = Rect(view.x // cell, view.y // cell, view.w // cell + 2, view.h // cell + 2)
            self._life.tick(seconds, self._state, cells, self.busy)
        else:
            self._life.rest()

    def mute(self, muted: bool) -> None:
        self._animator.muted = muted

    def before_drawing(self, ahead: float) -> None:
        changed = self._stage.show(self._animator.now + ahead * self._animator.speed)
        if self.scrolls:
            view, pointers = self._view.copy(), self.pointers
            self._follow_miner()
            self.pointers = self._off_screen()
            if view != self._view or pointers != self.pointers:
                self._backdrop.look_at(self._in_view())
                self._game.damage(self._canvas)
        origin = self._origin
        for rect in changed:
            self._game.damage(rect.move(origin).clip(self._canvas))

    def paint(self, surface: Surface) -> None:
        clip = surface.get_clip()
        if not self._canvas.contains(clip):
            wall, canvas = stone_wall(self._game.ui), self._canvas
            for band in (
                Rect(0, 0, wall.width, canvas.top),
                Rect(0, canvas.bottom, wall.width, wall.height),
                Rect(canvas.right, canvas.top, wall.width, canvas.height),
            ):
                surface.blit(wall, band, band)
            surface.set_clip(clip.clip(self._canvas))
        self._backdrop.draw(surface, self._origin)
        self._stage.draw(surface, self._origin)
        for place, colour in self.pointers:
            self._paint_pointer(surface, place, colour)
        surface.set_clip(clip)

    @property
    def _origin(self) -> tuple[int, int]:
        """Where the world's top left corner is on the screen."""
        return self._viewport.x - self._view.x, self._viewport.y - self._view.y

    def _in_view(self) -> Rect:
        return self._canvas.move(-self._origin[0], -self._origin[1])

    def _damage(self, world: Rect) -> None:
        self._game.damage(world.move(self._origin).clip(self._canvas))

    def _take(self, state: State) -> None:
        self._state: State = state
        self.near, chamber = state.chamber, self._level.chambers[state.chamber]
        crystals = state.crystals & chamber.cells
        nearest = min(crystals, key=lambda at: math.dist(at, state.player), default=chamber.exit)
        self._goal = nearest, theme.CRYSTAL if crystals else theme.GOLD

    def _set_stage(self, state: State) -> None:
        self._stage = Stage(self._level, state, self.cell)
        self._animator = Animator(self._game, self._stage)
        self._life = Life(self._stage)
        self._passing = []
        if self.scrolls:
            self._view.center = self._stage.miner.rect.center
            self._follow_miner()

    def _follow_miner(self) -> None:
        """Keep the miner in the middle third of the view, and the view inside the cave."""
        middle = self._view.scale_by(1 / 3)
        miner = self._stage.miner.rect
        if self.near != self._state.chamber:
            miner = miner.move_to(center=self._in_world(self._level.starts[self.near]))
        elif self.travelling and (passage := self._animator.passage):
            miner = miner.move_to(center=self._in_world(passage.at(self._animator.now)))
        held = miner.clamp(middle)
        self._view.move_ip(miner.x - held.x, miner.y - held.y)
        self._view.clamp_ip(self._world)

    def _in_world(self, place: Point) -> Point:
        return (place[0] + 0.5) * self.cell, (place[1] + 0.5) * self.cell

    def _off_screen(self) -> list[tuple[Point, Colour]]:
        wanted = [
            (marker.place, marker.pointer) for marker in self._stage.markers if marker.pointer
        ]
        wanted += [
            (at, colour) for until, at, colour in self._passing if self._animator.now < until
        ]
        wanted.append(self._goal)
        return [(at, c) for at, c in wanted if not self._viewport.collidepoint(self.pixel_of(at))]

    def _paint_pointer(self, surface: Surface, place: Point, colour: Colour) -> None:
        size = self.cell * 5 // 4
        inside = self._viewport.inflate(-size * 3 // 2, -size * 3 // 2)
        start, target = self._viewport.center, self.pixel_of(place)
        _, edge = inside.clipline(start, target) or (start, start)
        angle = math.degrees(math.atan2(start[1] - target[1], target[0] - start[0]))
        image = pygame.transform.rotozoom(signs.arrow(size, Move.RIGHT, colour), angle, 1)
        surface.blit(image, image.get_rect(center=edge))
