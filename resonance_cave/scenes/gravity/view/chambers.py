"""A linked level on the screen: one chamber near, and the others farther off in the same stone.

The whole level is played on two stages, one of each size, and a chamber is drawn from whichever
suits it. So nothing is built, and no motion is lost, when another chamber comes close.
"""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from resonance_cave.chapters import Region
from resonance_cave.gravity.events import Arrived, Blocked, Event, Pushed
from resonance_cave.gravity.model import Cell, Level, Move, State
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.view import crossings, markers
from resonance_cave.scenes.gravity.view.animator import Animator
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.art.plain_terrain import terrain_for
from resonance_cave.scenes.gravity.view.art.rocks import RUNE_COLOURS
from resonance_cave.scenes.gravity.view.crossings import RIPPLE_SECONDS, Mote, Ripple
from resonance_cave.scenes.gravity.view.cutout import MARGIN, Cutout
from resonance_cave.scenes.gravity.view.life import Life
from resonance_cave.scenes.gravity.view.row import Row, Spot
from resonance_cave.scenes.gravity.view.shares import Shares
from resonance_cave.scenes.gravity.view.sprites import Leg, smooth
from resonance_cave.scenes.gravity.view.stage import Marker, Stage
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.vector import Point

_GLIDE_SECONDS = 0.32


class _Scale:
    """The whole level, live, at one size of cell."""

    def __init__(self, game: Game, level: Level, state: State, cell: int, now: float) -> None:
        self.stage = Stage(level, state, cell)
        self.animator = Animator(game, self.stage, apart=True)
        self.animator.now = now
        self.life = Life(self.stage)


class ChambersView:
    """Only the first `shown` chambers can be seen, and any that the miner then reaches."""

    def __init__(
        self, game: Game, level: Level, state: State, viewport: Rect, region: Region, shown: int
    ) -> None:
        self._game, self._level, self._viewport, self._state = game, level, viewport, state
        self._shares = Shares(level)
        self._row = Row(self._shares.bounds, viewport, game.ui)
        self.cell, self.near, self.shown = self._row.near, state.chamber, shown
        self._mountain = terrain_for(level, region, only=set()).paint(
            self.cell, game.ui.area, set()
        )
        self._cutouts = {
            (index, cell): Cutout(terrain_for(level, region, only=cells), cells, cell, state.earth)
            for index, cells in enumerate(self._shares.cells)
            for cell in (self._row.near, self._row.far)
        }
        self._spots = self._from = self._to = self._row.spots(self.near, shown)
        self._glide: Leg | None = None
        self._ripples: list[Ripple] = []
        self._motes: list[Mote] = []
        self._set_stages(state, 0)

    @property
    def busy(self) -> bool:
        return self._animator.busy

    @property
    def travelling(self) -> bool:
        return self._animator.travelling

    def jump_to(self, state: State) -> None:
        self._set_stages(state, self._animator.now)
        self._take(state)
        self._ripples = []
        self._glide_to(state.chamber)
        self._game.damage()

    def play(self, move: Move, events: Sequence[Event], after: State) -> None:
        for scale in self._scales.values():
            scale.animator.play(move, events, after)
        self._take(after)
        self._send_ripples(move, events)
        if any(isinstance(event, Arrived) for event in events):
            self._glide_to(after.chamber, self._animator.passage)
        else:
            self.look_at(after.chamber)

    def look_at(self, chamber: int) -> None:
        if chamber != self.near:
            self._glide_to(chamber)

    def hurry(self) -> None:
        for scale in self._scales.values():
            scale.animator.hurry()

    def flash(self, cell: Cell) -> None:
        for scale in self._scales.values():
            scale.animator.flash(cell)

    def raise_pick(self, raised: bool) -> None:
        for scale in self._scales.values():
            scale.stage.raise_pick(raised, self._state)

    def set_markers(self, markers: list[Marker]) -> None:
        near, far = (scale.stage for scale in self._scales.values())
        if markers != near.markers:
            near.set_markers(markers)
            shrunk = (
                pygame.transform.smoothscale_by(m.image, far.cell / near.cell) for m in markers
            )
            far.set_markers([m._replace(image=i) for m, i in zip(markers, shrunk, strict=True)])

    def chamber_at(self, pixel: tuple[int, int]) -> int | None:
        """With the stone round it, and its tag."""
        for index, spot in enumerate(self._spots[: self.shown]):
            box = spot.box_of(self._shares.bounds[index]).inflate(spot.cell, spot.cell)
            if box.union(self._tag(index).rect).clip(self._viewport).collidepoint(pixel):
                return index
        return None

    def cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        if (index := self.chamber_at(pixel)) is None:
            return None
        x, y, size, _ = self._spots[index]
        cell = int((pixel[0] - x) // size), int((pixel[1] - y) // size)
        return cell if cell in self._shares.cells[index] else None

    def pixel_of(self, place: Point) -> tuple[int, int]:
        x, y = self._spots[self._shares.owner_of(place)].pixel_of(place)
        return round(x), round(y)

    def tick(self, seconds: float) -> None:
        for scale in self._scales.values():
            scale.animator.tick(seconds)

    def live(self, seconds: float) -> None:
        game, cells = self._game, Rect(0, 0, self._level.width, self._level.height)
        for scale in self._scales.values():
            if game.focused and game.visible and not game.settings.reduced_motion:
                scale.life.tick(seconds, self._state, cells, self.busy)
            else:
                scale.life.rest()

    def mute(self, muted: bool) -> None:
        self._animator.muted = muted

    def before_drawing(self, ahead: float) -> None:
        now = self._animator.now + ahead * self._animator.speed
        share = smooth(self._glide.share_at(now)) if self._glide else 1
        spots = [old.toward(new, share) for old, new in zip(self._from, self._to, strict=True)]
        if spots != self._spots:
            self._spots = spots
            self._game.damage()
        for cell, scale in self._scales.items():
            for rect in scale.stage.show(now):
                self._damage(rect, cell)
        self._ripples = [each for each in self._ripples if now < each.begins + RIPPLE_SECONDS]
        motes = [*self._tags(), *self._crossing(now)]
        if motes != self._motes:
            for mote in (*self._motes, *motes):
                if mote not in motes or mote not in self._motes:
                    self._game.damage(mote.rect)
            self._motes = motes

    def paint(self, surface: Surface) -> None:
        surface.blit(self._mountain)
        # The near chamber's rim is the widest, so the others lie over it.
        for index, spot in sorted(enumerate(self._spots), key=lambda each: -each[1].cell):
            if spot.opacity and self._reach(index).colliderect(surface.get_clip()):
                self._paint_chamber(surface, index, spot)
        for image, rect, blend in self._motes:
            surface.blit(image, rect, special_flags=blend)

    def _set_stages(self, state: State, now: float) -> None:
        self._scales = {
            cell: _Scale(self._game, self._level, state, cell, now)
            for cell in (self._row.near, self._row.far)
        }
        self._animator = self._scales[self._row.near].animator
        self._scales[self._row.far].animator.muted = True

    def _take(self, state: State) -> None:
        self._state, self.shown = state, max(self.shown, state.chamber + 1)
        for (_index, cell), cutout in self._cutouts.items():
            self._damage(cutout.set_earth(state.earth), cell)

    def _glide_to(self, chamber: int, timing: Leg | None = None) -> None:
        self.near, now = chamber, self._animator.now
        self._from, self._to = self._spots, self._row.spots(chamber, self.shown)
        seconds = 0 if self._game.settings.reduced_motion else _GLIDE_SECONDS
        self._glide = timing or Leg(now, now + seconds, (0, 0), (1, 0), smooth)

    def _send_ripples(self, move: Move, events: Sequence[Event]) -> None:
        """To each partner in another chamber, or to whatever stops one there."""
        now, owner_of = self._animator.now, self._shares.owner_of
        if isinstance(first := events[0], Pushed):
            start, colour = first.end, RUNE_COLOURS.get(first.rock.rune, theme.TEXT)
            ends = [event.end for event in events if isinstance(event, Pushed)]
        elif isinstance(first, Blocked) and first.rocks:
            start, colour = first.rocks[0].cell, theme.BAD
            ends = list(markers.stopped(self._state, move, first))
        else:
            return
        self._ripples += (
            Ripple(start, end, colour, now) for end in ends if owner_of(end) != owner_of(start)
        )

    def _crossing(self, now: float) -> Iterator[Mote]:
        for start, end, colour, begins in self._ripples:
            arrives = self._shares.owner_of(end) < self.shown
            there = self.pixel_of(end) if arrives else self._in_the_dark(end)
            if self._game.settings.reduced_motion:
                yield from crossings.thread(self.pixel_of(start), there, colour, self.cell)
            else:
                share = max(0, now - begins) / RIPPLE_SECONDS
                yield from crossings.ripple(
                    self.pixel_of(start), there, colour, share, self.cell, arrives
                )
        if (way := self._animator.passage) and way.begins < now < way.ends:
            caves = [self._box(self._shares.owner_of(place)) for place in (way.start, way.end)]
            ends = self.pixel_of(way.start), self.pixel_of(way.end)
            floor = self._viewport.bottom - self.cell // 4
            yield from crossings.lamp(*ends, way.share_at(now), self.cell, caves, floor)

    def _in_the_dark(self, cell: Cell) -> tuple[int, int]:
        """As far toward an unseen cell as the screen allows."""
        room = self._viewport.inflate(-self.cell, -self.cell)
        return Rect(self.pixel_of(cell), (0, 0)).clamp(room).topleft

    def _tags(self) -> list[Mote]:
        shown = [index for index, spot in enumerate(self._spots) if spot.opacity == 1]
        return [self._tag(index) for index in shown] if len(shown) > 1 else []

    def _tag(self, index: int) -> Mote:
        """A chamber's number, with the miner's helmet, and the key if it would bring it close."""
        ui, is_next = self._game.ui, index == (self.near + 1) % self.shown
        key = self._game.key_label(Action.LOOK) if is_next else ""
        image = signs.chamber_tag(ui.px(22), index + 1, index == self._state.chamber, key)
        box = self._box(index)
        return Mote(image, image.get_rect(midbottom=(box.centerx, box.top - ui.px(9))))

    def _box(self, index: int) -> Rect:
        return self._spots[index].box_of(self._shares.bounds[index])

    def _reach(self, index: int) -> Rect:
        return self._spots[index].box_of(self._shares.bounds[index].inflate(2 * MARGIN, 2 * MARGIN))

    def _damage(self, world: Rect, cell: int) -> None:
        for index, spot in enumerate(self._spots):
            if spot.opacity and spot.cell == cell:
                self._game.damage(world.move(spot.x, spot.y).clip(self._reach(index)))

    def _paint_chamber(self, surface: Surface, index: int, spot: Spot) -> None:
        cell = self._row.far if spot.cell <= self._row.far else self._row.near
        cutout, stage, reach = (
            self._cutouts[index, cell],
            self._scales[cell].stage,
            self._reach(index),
        )

        def is_here(place: Point) -> bool:
            return self._shares.owner_of(place) == index

        if spot.cell == cell and spot.opacity == 1:
            clip = surface.get_clip()
            surface.set_clip(clip.clip(reach))
            surface.blit(cutout.picture, reach)
            stage.draw(surface, (reach.x - cutout.part.x, reach.y - cutout.part.y), is_here)
            surface.set_clip(clip)
            return
        picture = cutout.picture.copy()
        stage.draw(picture, (-cutout.part.x, -cutout.part.y), is_here)
        # The outermost half cell is clear, and scaling is most of a gliding frame's cost.
        picture = picture.subsurface(picture.get_rect().inflate(-cell, -cell))
        box = reach.inflate(-spot.cell, -spot.cell)
        picture = pygame.transform.smoothscale(picture, box.size)
        picture.set_alpha(round(255 * spot.opacity**3))
        surface.blit(picture, box)
