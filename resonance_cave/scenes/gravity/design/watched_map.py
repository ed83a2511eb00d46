"""A designer's map, read again whenever it or its tileset is saved."""

from collections.abc import Iterable
from pathlib import Path

from resonance_cave.gravity.checks import kept_win
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.tiled import UnreadableMap, read_map
from resonance_cave.tiled.limits import MAX_TEXT
from resonance_cave.tiled.painting import NOWHERE
from resonance_cave.tiled.rewriting import write_win

_NOTHING_YET = Level(8, 5, frozenset(), frozenset(), (), frozenset(), NOWHERE, NOWHERE)

_Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    return {path: _stamp(path) for path in paths}


class WatchedMap:
    """`level` is what is painted, faults and all. A half-written file leaves it as it was."""

    def __init__(self, path: Path) -> None:
        self.path, self.level = path, _NOTHING_YET
        self.problems: tuple[Problem, ...] = ()
        self._seen: dict[Path, _Stamp] = {}
        self.read()

    @property
    def is_faulty(self) -> bool:
        return any(problem.severity is Severity.ERROR for problem in self.problems)

    @property
    def has_changed(self) -> bool:
        return _stamps(self._seen) != self._seen

    def keep_win(self, moves: str) -> bool:
        """Write it into the map, unless that has one as short. Raises UnreadableMap."""
        kept = kept_win(self.level)
        if self.has_changed or len(moves) > MAX_TEXT or (kept and len(kept) <= len(moves)):
            return False
        write_win(self.path, moves)
        self.read()
        return True

    def read(self) -> None:
        # Stamped before reading, so that a save which lands meanwhile is not missed.
        before = _stamps([self.path, *self._seen])
        try:
            reading = read_map(self.path)
            self.level, self.problems, sources = reading.sketch, reading.problems, reading.sources
        except UnreadableMap as error:
            self.problems, sources = error.problems, error.sources
        self._seen = {path: before.get(path, _stamp(path)) for path in (self.path, *sources)}
