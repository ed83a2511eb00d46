"""The running game: the shell's loop, plus the workers and the saving that screens share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum, auto
from threading import Thread
from typing import TypeVar, cast

from resonance_cave.jobs import Worker
from resonance_cave.shell.loop import STEP, Loop
from resonance_cave.shell.scene import Scene
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.words import storage as storage_words

_T = TypeVar("_T")
_TICKS_BETWEEN_SAVES = round(1 / STEP)


class Place(StrEnum):
    """A screen that can be opened without importing it."""

    TITLE = auto()
    LEVEL_IN_HAND = auto()
    LEVEL_MAP = auto()
    ENDLESS = auto()
    CUSTOM_LEVELS = auto()
    GUIDE = auto()
    CAVE_PUZZLE = auto()
    PUZZLE_SOLVER = auto()
    SETTINGS = auto()


class Game(Loop, ABC):
    def __init__(self, window: Window, store: Store) -> None:
        super().__init__(window, store)
        store.may_wait = False
        # The player waits for the first. The others work ahead, and must delay nothing.
        self.worker = Worker()
        self.background_worker = Worker(background=True)
        self.cave_worker = Worker(background=True)
        self._workers = (self.worker, self.background_worker, self.cave_worker)
        self._shared: dict[object, object] = {}
        self._ticks = 0

    def shared(self, kind: Callable[["Game"], _T]) -> _T:
        """The one `kind(game)` that lasts as long as the game, made when it is first wanted."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        return cast(_T, self._shared[kind])

    def start_extras(self) -> None:
        super().start_extras()
        # Off the frame, since a project may lie on a disk that is slow to wake.
        Thread(target=self._mend_projects, daemon=True).start()

    def _mend_projects(self) -> None:
        from resonance_cave.tasks import projects

        projects.mend_all(self.settings.projects, self.store.where.documents)

    def tick(self) -> None:
        for worker in self._workers:
            worker.poll()
        super().tick()
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0:
            self.store.flush_soon()
        for notice in self.store.take_notices():
            self.toasts.add_notice(storage_words.describe(notice))

    @abstractmethod
    def open(self, place: Place) -> Scene:
        """Go back to that screen if it is open already. `routes.py` knows them all."""

    def situation(self) -> str:
        return "\n".join(filter(None, (scene.situation() for scene in self.scenes)))

    def close(self) -> None:
        try:
            super().close()
        finally:
            for worker in self._workers:
                worker.close()
