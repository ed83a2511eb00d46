"""A level as the player meets it: its name, its saved scores, and what comes after it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from resonance_cave.chapters import HOME, Region
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import fingerprint
from resonance_cave.shell.scene import Scene
from resonance_cave.storage import Score, Store, cave_key


class Scored(Protocol):
    """All that it takes to look a level up in the saved progress."""

    @property
    def key(self) -> str: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def par(self) -> int | None: ...
    @property
    def earlier(self) -> tuple[str, ...]:
        """The fingerprints that a custom level had before, the latest first."""

    def score(self, store: Store) -> Score | None:
        """The best run of this cave or, failing that, of an earlier form of it."""
        keys = self.key, *map(cave_key, self.earlier)
        return next(filter(None, (store.score(key, self.fingerprint) for key in keys)), None)

    def best(self, store: Store) -> Score | None:
        """The best run of the cave as it is now, the only one to compare with its par."""
        score = self.score(store)
        return score if score and score.fingerprint == self.fingerprint else None

    def at_par(self, store: Store) -> bool:
        best = self.best(store)
        return best is not None and self.par is not None and best.moves <= self.par


@dataclass(frozen=True)
class Listed(Scored):
    """A level whose cave has not been loaded."""

    key: str = ""
    fingerprint: str = ""
    par: int | None = None
    earlier: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entry(Scored):
    level: Level
    # Names its scores and its attempt in the saved progress.
    key: str = ""
    title: str = ""
    caption: Callable[[], str] = str
    # Replaces the scene that it is given with whatever follows a win.
    onward: Callable[[Scene], None] | None = None
    # Tells, once, what a win has opened.
    news: Callable[[], list[str]] = list
    region: Region = HOME
    # Gives a text of the level as it is shown. A designer's words stay as they are written.
    say: Callable[[str], str] = str
    earlier: tuple[str, ...] = ()
    # Its later chambers are dark until the miner arrives.
    veiled: bool = False

    @property
    def heading(self) -> str:
        return self.say(self.title)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.level)

    @property
    def par(self) -> int | None:
        return self.level.par


def custom_entry(level: Level, title: str) -> Entry:
    """Its score and its attempt belong to its cave, so no new name or place can part them."""
    return Entry(level, cave_key(fingerprint(level)), title)
