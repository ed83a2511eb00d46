"""The sprites of one position, and which parts of the world they have changed."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from resonance_cave.gravity.elements import CHORD_SIZE, hanging_rafts
from resonance_cave.gravity.model import Cell, Level, Move, Rock, State, Status
from resonance_cave.gravity.rules import is_lit
from resonance_cave.scenes.art.chance import pick
from resonance_cave.scenes.art.crystal import crystal
from resonance_cave.scenes.gravity.view.art import things
from resonance_cave.scenes.gravity.view.art.miner import Mien, Pose
from resonance_cave.scenes.gravity.view.art.rocks import (
    ROCK_VARIANTS,
    RUNE_COLOURS,
    Look,
    draw_rock,
    updraught,
)
from resonance_cave.scenes.gravity.view.sprites import Layer, Miner, Piece
from resonance_cave.shell import style
from resonance_cave.shell.theme import BLACK, Colour, mix
from resonance_cave.shell.vector import Point, glow

_LAMP: Colour = (104, 78, 36)
_DAYLIGHT: Colour = (190, 130, 50)
_CRYSTAL_LIGHT: Colour = (24, 104, 112)


class Marker(NamedTuple):
    """A picture over a place. With a colour, it is pointed to when it is off the screen."""

    image: Surface
    place: Point
    pointer: Colour | None = None
    # For one on the wall between two chambers: a cell of the chamber that it belongs to.
    anchor: Cell | None = None


def look_of(state: State, rock: Rock) -> Look:
    kin = sum(other.rune == rock.rune for other in state.rocks) if rock.rune else 0
    return Look(rock.rune, rock.mirrored, rock.rising, kin == CHORD_SIZE)


class Stage:
    def __init__(self, level: Level, state: State, cell: int) -> None:
        self.level, self.cell = level, cell
        self._all: pygame.sprite.LayeredUpdates[Piece] = pygame.sprite.LayeredUpdates()
        self._awake: pygame.sprite.Group[Piece] = pygame.sprite.Group()
        self._woken: set[Piece] = set()  # Since the last `show`: their pictures may be new.
        self._lights: dict[Piece, Piece] = {}
        self._light_colours: dict[Piece, Colour] = {}
        self._changed: list[Rect] = []
        # Listed once by `show`, since a frame draws many small parts and searches them for each.
        self._boxes: dict[Piece, Rect] = {}
        self._marks: list[Piece] = []
        self.markers: list[Marker] = []
        self._marker_pieces: list[Piece] = []

        # A faulty map may have no miner or no exit.
        self._exits = {
            place: self.put(things.exit_arch(cell, False), place, Layer.FIXTURE)
            for place in level.exits
            if min(place) >= 0
        }
        for chamber, place in enumerate(self._exits):
            if is_lit(level, state, chamber):
                self.light_exit(place)
        self._starts = {
            place: self.put(things.start_mark(cell), place, Layer.FIXTURE)
            for place in level.starts[state.chamber + 1 :]
        }
        self.crystals = {
            place: self.put(crystal(cell), place, Layer.FIXTURE) for place in state.crystals
        }
        for piece in self.crystals.values():
            self._add_light(piece, _CRYSTAL_LIGHT, 2.2)
        self.rocks: dict[Cell, Piece] = {}
        for rock in state.rocks:
            image = draw_rock(cell, look_of(state, rock), pick(ROCK_VARIANTS, *rock.cell))
            piece = self.rocks[rock.cell] = self.put(image, rock.cell, Layer.ROCK)
            if rock.rune:
                self._add_light(piece, mix(BLACK, RUNE_COLOURS[rock.rune], 0.5), 2.2)
        self.miner = Miner(state.player, cell)
        if min(state.player) >= 0:
            self.bring_on(self.miner, state.player)
        self.find_footing(state)
        if state.status is Status.LOST:
            self.squash_miner()
        elif state.status is Status.WON:
            self.miner.resting_pose = Pose.CHEER
        self.mark_resting(state, 0)
        self.show(0)

    @property
    def awake(self) -> list[Piece]:
        return self._awake.sprites()

    def add(self, piece: Piece) -> None:
        self._all.add(piece)
        self._changed.append(piece.rect)
        self.wake(piece)

    def put(self, image: Surface, place: tuple[float, float], layer: Layer) -> Piece:
        piece = Piece(image, place, self.cell, layer)
        self.add(piece)
        return piece

    def remove(self, piece: Piece) -> None:
        piece.kill()
        self._changed.append(piece.rect)
        if light := self._lights.pop(piece, None):
            self.remove(light)

    def wake(self, piece: Piece) -> None:
        """Only pieces that are awake are brought up to date."""
        if piece.alive():
            self._awake.add(piece)
            self._woken.add(piece)

    def bring_on(self, miner: Miner, place: Cell) -> None:
        """He takes the place of the mark at his start."""
        if mark := self._starts.pop(place, None):
            self.remove(mark)
        self.add(miner)
        self._add_light(miner, _LAMP, 3.2)

    def raise_pick(self, raised: bool, state: State) -> None:
        pose = Pose.READY if raised else Pose.STAND
        if state.status is Status.PLAYING and self.miner.resting_pose is not pose:
            self.miner.resting_pose = pose
            self.wake(self.miner)

    def find_footing(self, state: State) -> None:
        """With nothing beneath, the miner hangs on a rope."""
        under = Move.DOWN.beyond(state.player)
        solid = self.level.is_wall(under) or under in state.earth or under in self.rocks
        self.miner.mien = Mien(roped=not solid)
        self.wake(self.miner)

    def shine(self, piece: Piece, strength: float) -> None:
        """Make a piece's light weaker or stronger than its usual 1."""
        if light := self._lights.get(piece):
            colour = mix(BLACK, self._light_colours[piece], strength)
            if (image := glow(light.rect.width, colour)) is not light.image:
                light.image = image
                self._changed.append(light.rect)

    def light_exit(self, place: Cell) -> None:
        self._exits[place].image = things.exit_arch(self.cell, True)
        self._add_light(self._exits[place], _DAYLIGHT, 3.6)

    def squash_miner(self) -> None:
        """In front of the rock, or there would be nothing to see."""
        self.miner.resting_pose = Pose.SQUASHED
        self.miner.act(Pose.SQUASHED, 0)
        self._all.change_layer(self.miner, Layer.MARK)
        self.wake(self.miner)

    def mark_resting(self, state: State, now: float) -> None:
        """Badge each rock that covers a crystal, exit or start, and put air under each raft."""

        def has_arrived(place: Cell) -> bool:
            return place in self.rocks and math.dist(self.rocks[place].place_at(now), place) < 0.3

        for mark in self._marks:
            self.remove(mark)
        self._marks = [
            self.put(things.covered_mark(self.cell, place in self._exits), place, Layer.MARK)
            for place in filter(has_arrived, (*self.crystals, *self._exits))
        ]
        self._marks += [
            self.put(things.covered_start(self.cell), place, Layer.MARK)
            for place in filter(has_arrived, self._starts)
        ]
        self._marks += [
            self.put(updraught(self.cell), (x, y + 0.5), Layer.FIXTURE)
            for x, y in hanging_rafts(self.level, state)
            if has_arrived((x, y)) and has_arrived((x, y - 1))
        ]

    def set_markers(self, markers: list[Marker]) -> None:
        if markers != self.markers:
            for piece in self._marker_pieces:
                self.remove(piece)
            self.markers = markers
            self._marker_pieces = [self.put(m.image, m.place, Layer.SIGN) for m in markers]
            for piece, marker in zip(self._marker_pieces, markers, strict=True):
                piece.anchor = marker.anchor or marker.place

    def show(self, now: float) -> list[Rect]:
        """Bring the sprites to this instant; returns the world rectangles to draw again."""
        woken, self._woken = self._woken, set()
        for piece in self.awake:
            before, image = piece.rect, piece.image
            if not piece.show(now):
                self._awake.remove(piece)
            elif piece.rect == before and piece.image is image and piece not in woken:
                continue
            self._changed.append(before.union(piece.rect))
            if (light := self._lights.get(piece)) and light.rect.center != piece.rect.center:
                before, light.rect = light.rect, light.rect.move_to(center=piece.rect.center)
                self._changed.append(before.union(light.rect))
        changed, self._changed = self._changed, []
        if changed:
            self._boxes = {piece: piece.rect for piece in self._all}
        return changed

    def draw(
        self, surface: Surface, origin: tuple[int, int], only: Callable[[Point], bool] | None = None
    ) -> None:
        """`only` chooses pieces by their anchors."""
        wanted = surface.get_clip().move(-origin[0], -origin[1])
        for piece, box in wanted.collidedictall(self._boxes, values=True):
            if only is None or only(piece.anchor):
                surface.blit(piece.image, box.move(origin), special_flags=piece.blend)

    def _add_light(self, piece: Piece, colour: Colour, cells: float) -> None:
        if style.is_plain():
            return
        light = Piece(glow(round(self.cell * cells), colour), piece.place, self.cell, Layer.LIGHT)
        self._all.add(light)
        self._changed.append(light.rect)
        self._lights[piece], self._light_colours[piece] = light, colour
