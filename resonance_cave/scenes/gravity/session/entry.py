"""A level as the player meets it: its name, its saved scores, and what comes after it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from resonance_cave.chapters import HOME, Region
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import format_cells, picture
from resonance_cave.shell.scene import Scene
from resonance_cave.storage import Score, Store


@dataclass(frozen=True)
class Entry:
    level: Level
    # Names its scores and its attempt in the saved progress.
    key: str
    title: str
    caption: str = ""
    # Replaces the scene that it is given with whatever follows a win.
    onward: Callable[[Scene], None] | None = None
    # Tells, once, what a win has opened.
    news: Callable[[], list[str]] = list
    region: Region = HOME

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the cave, but not with its words."""
        level = self.level
        lines = picture(level)
        if level.mirrored or level.rising:
            lines += [format_cells(level.mirrored), format_cells(level.rising)]
        return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]

    def score(self, store: Store) -> Score | None:
        """The best run of this cave or, failing that, of an earlier form of it."""
        return store.score(self.key, self.fingerprint)

    def best(self, store: Store) -> Score | None:
        """The best run of the cave as it is now, the only one to compare with its par."""
        score = self.score(store)
        return score if score and score.fingerprint == self.fingerprint else None

    def at_par(self, store: Store) -> bool:
        best = self.best(store)
        return best is not None and self.level.par is not None and best.moves <= self.level.par
