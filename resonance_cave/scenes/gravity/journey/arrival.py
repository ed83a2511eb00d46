"""The opening, and the first sight of each region: a few seconds, which any key skips."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from resonance_cave.chapters import Chapter
from resonance_cave.gravity.model import RUNES
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.journey.chimes import Chimes
from resonance_cave.scenes.gravity.view.art import night, vista
from resonance_cave.scenes.gravity.view.art.miner import Pose, draw_miner
from resonance_cave.scenes.screen import Screen
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Pointer, Press, Touch
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.theme import Colour, Metrics, cut_bottom, cut_top, mix
from resonance_cave.shell.vector import glow
from resonance_cave.shell.widgets import Label, Picture, Widget
from resonance_cave.words import _

_SECONDS = 5
_WALKING_SECONDS, _FADING_SECONDS = 2.6, 0.9
_FRAMES_A_SECOND = 30


@dataclass
class _Lamplight(Widget):
    def draw(self, surface: Surface, ui: Metrics) -> None:
        light = glow(self.rect.width, (104, 78, 36))
        surface.blit(light, self.rect, special_flags=pygame.BLEND_RGB_ADD)


@dataclass
class _Ripple(Widget):
    colour: Colour

    def draw(self, surface: Surface, ui: Metrics) -> None:
        radius = self.rect.width // 2
        pygame.draw.aacircle(surface, self.colour, self.rect.center, radius, max(1, ui.px(2)))


class _Interlude(Screen):
    """`onward` makes the scene that takes its place."""

    _picture: Surface

    def __init__(self, game: Game, chapter: Chapter, onward: Callable[[], Scene]) -> None:
        super().__init__(game)
        self._chapter, self._onward, self.music = chapter, onward, chapter.region.music
        self._chimes = Chimes(game.audio)
        self._age = 0.0

    def line(self) -> str:
        """What is written under the region's name."""
        raise NotImplementedError

    def spoken_name(self) -> str:
        return f"{_(self._chapter.title)}. {self.line()}"

    def tick(self, seconds: float) -> None:
        self._chimes.tick(seconds)
        before, self._age = self._age, self._age + seconds
        # Speech takes as long as it takes, so a listener goes on by a key.
        if self._age > _SECONDS and not self.game.speech.is_on:
            self.back()
        elif int(before * _FRAMES_A_SECOND) != int(self._age * _FRAMES_A_SECOND):
            self.refresh()

    def intercept_key(self, event: Event) -> bool:
        """A key with a meaning comes to `press`, unless the window or speech takes it."""
        if self.game.keymap.action_of(event.key, event.scancode, event.mod):
            return False
        self.back()
        return True

    def press(self, press: Press) -> None:
        self.back()

    def point(self, pointer: Pointer) -> bool:
        if pointer.touch is Touch.DOWN:
            self.back()
        return True

    def back(self) -> None:
        self.game.replace(self, self._onward())

    def introduction(self) -> list[str]:
        return self.spoken_keys()

    def spoken_text(self) -> list[str]:
        """Its name holds the rest."""
        return self.spoken_keys()

    def spoken_keys(self) -> list[str]:
        return [_("Press any key")]

    def paint_background(self, surface: Surface) -> None:
        surface.blit(self._picture)

    def _share(self, begins: float, lasts: float) -> float:
        """How far a movement has got. With reduced motion, each is over from the start."""
        if self.game.settings.reduced_motion:
            return 1
        return max(0, min(1, (self._age - begins) / lasts))

    def _miner(self, size: int, start: float, end: float, floor: float) -> list[Widget]:
        walked = self._share(0, _WALKING_SECONDS)
        pose = Pose.STAND if walked == 1 else (Pose.STRIDE, Pose.PASS)[int(self._age * 7) % 2]
        image = draw_miner(size, pose)
        box = image.get_rect(midbottom=(start + (end - start) * walked, floor))
        return [_Lamplight(box.inflate(2 * size, 2 * size)), Picture(box, image)]

    def _words(self, floor: int) -> list[Widget]:
        """They lie in the ground, beneath `floor`."""
        ui, region = self.ui, self._chapter.region
        room = Rect(0, floor, ui.size[0], ui.size[1] - floor).inflate(-ui.px(40), -ui.px(12))
        prompt = cut_bottom(room, ui.font(18))
        room.inflate_ip(0, min(0, ui.font(86) - room.height))
        title = cut_top(room, room.height * 2 // 3)
        widgets: list[Widget] = [Label(prompt, _("Press any key"), 13, theme.MUTED, align="right")]
        if share := self._share(0.3, _FADING_SECONDS):
            ink = mix(region.stones[0][0], region.light, share)
            widgets.append(Label(title, _(self._chapter.title), 42, ink, bold=True, align="centre"))
        if share := self._share(1, _FADING_SECONDS):
            ink = mix(region.stones[0][0], theme.TEXT, share)
            widgets.append(Label(room, self.line(), 18, ink, align="centre"))
        return widgets


class Opening(_Interlude):
    """The first region's arrival, seen from outside."""

    def __init__(self, game: Game, chapter: Chapter, onward: Callable[[], Scene]) -> None:
        super().__init__(game, chapter, onward)
        self._chimes.ring(["rune_a", "rune_d", "rune_a"], 1.2, after=0.3)

    def resize(self) -> None:
        self._picture = night.night(self.ui.size)

    def line(self) -> str:
        return _("Deep in the mountain, something is ringing.")

    def build(self) -> list[Widget]:
        width, height = self.ui.size
        scale = height / night.HEIGHT
        floor, shaft = round(night.GROUND * scale), width / 2 + night.SHAFT * scale
        ripples: list[Widget] = []
        for begins in (0.3, 1.5, 2.7):
            if 0 < (share := self._share(begins, 1.5)) < 1:
                side = round(scale * (40 + 300 * share))
                box = Rect(0, 0, side, side).move_to(center=(shaft, floor - 20 * scale))
                ripples.append(_Ripple(box, mix((150, 214, 255), (44, 52, 92), share)))
        miner = self._miner(round(56 * scale), shaft - 440 * scale, shaft - 170 * scale, floor + 2)
        return [*ripples, *miner, *self._words(floor)]


class Arrival(_Interlude):
    def __init__(self, game: Game, chapter: Chapter, onward: Callable[[], Scene]) -> None:
        super().__init__(game, chapter, onward)
        # Each region is greeted by a phrase of its own.
        first, second, last = (RUNES[(chapter.place + step) % len(RUNES)] for step in (0, 2, 3))
        self._chimes.ring([f"rune_{first}", f"rune_{second}", f"chord_{last}"], 0.35, after=0.3)

    def resize(self) -> None:
        self._picture = vista.vista(self.ui.size, self._chapter.region)

    def line(self) -> str:
        return _(self._chapter.description)

    def build(self) -> list[Widget]:
        size = self.ui.size
        cell, floor = vista.cell_of(size), vista.floor_of(size)
        stop = size[0] / 2 - 5.4 * cell
        return [
            *self._miner(cell * 5 // 4, stop - 4 * cell, stop, floor),
            *self._words(floor + cell // 3),
        ]
