"""The one place that knows every screen. Each is imported when wanted, so launch stays quick."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from resonance_cave.scenes.game import Game, Place
from resonance_cave.scenes.screen import Screen
from resonance_cave.scenes.title import Title
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.scene import Scene

_S = TypeVar("_S", bound=Screen)
_TICKS_TO_SETTLE = round(2 / STEP)  # the title has faded in, and the sound has started


class WholeGame(Game):
    _chores: Iterator[None] = iter(())  # a step each tick

    def start_extras(self) -> None:
        super().start_extras()
        # A designer's playtest has no title, and so no way to the endless caves.
        if any(isinstance(scene, Title) for scene in self.scenes):
            self._chores = self._make_a_hard_cave()

    def tick(self) -> None:
        super().tick()
        next(self._chores, None)

    def _make_a_hard_cave(self) -> Iterator[None]:
        """It takes too long to begin only when the player looks for it."""
        for _ in range(_TICKS_TO_SETTLE):
            yield
        from resonance_cave.scenes.gravity.session.generated import GeneratedCaves

        yield from self.shared(GeneratedCaves).head_start()

    def open(self, place: Place) -> Scene:
        match place:
            case Place.TITLE:
                self._turn_to(Title)
            case Place.LEVEL_IN_HAND | Place.LEVEL_MAP:
                from resonance_cave.scenes.gravity.journey.level_map import LevelMap

                level_map = self._turn_to(LevelMap)
                if place is Place.LEVEL_IN_HAND:
                    level_map.carry_on()
            case Place.ENDLESS:
                from resonance_cave.scenes.gravity.library.endless import EndlessPage

                self._turn_to(EndlessPage)
            case Place.CUSTOM_LEVELS:
                from resonance_cave.scenes.gravity.library.custom import CustomLevels

                self._turn_to(CustomLevels)
            case Place.GUIDE:
                from resonance_cave.scenes.gravity.play.guide import open_guide

                open_guide(self)
            case Place.CAVE_PUZZLE:
                from resonance_cave.scenes.corral.home import Home

                self._turn_to(Home)
            case Place.PUZZLE_SOLVER:
                from resonance_cave.scenes.corral.solver.screen import Solver

                self._turn_to(Solver)
            case Place.SETTINGS:
                from resonance_cave.scenes.settings.page import SettingsPage

                self._turn_to(SettingsPage)
        return self.scene

    def drop(self, path: Path) -> None:
        """Take a dropped file to the game that it belongs to."""
        from resonance_cave.scenes.corral.home import Home
        from resonance_cave.scenes.corral.screen import PuzzlePage
        from resonance_cave.scenes.gravity.library.custom import CustomLevels
        from resonance_cave.tasks.corral_files import read_file
        from resonance_cave.tiled import MAP_SUFFIXES
        from resonance_cave.tiled.archives import is_archive

        is_map = os.path.isdir(path) or path.suffix.lower() in MAP_SUFFIXES or is_archive(path)
        if is_map or isinstance(self.scene, CustomLevels):
            self._turn_to(CustomLevels).add(path)
        else:
            page = self._back_to(PuzzlePage) or self._turn_to(Home)
            page.bring(partial(read_file, path))

    def _turn_to(self, kind: type[_S]) -> _S:
        screen = self._back_to(kind)
        if screen is None:
            self.push(screen := kind(self))
        return screen

    def _back_to(self, kind: type[_S]) -> _S | None:
        screen = next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)
        if screen and screen is not self.scene:
            self.pop_to(screen)
        return screen
