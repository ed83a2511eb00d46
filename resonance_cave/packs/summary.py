"""A level without its cave, and which level of one list is which of another."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import fingerprint
from resonance_cave.tiled import MapError, load_level


class Summary(NamedTuple):
    file: str
    name: str  # "id:" and its id, or else its file's name
    title: str  # or else its file's name
    fingerprint: str  # empty if the map cannot be read
    par: int | None
    earlier: tuple[str, ...] = ()  # the fingerprints that it had before, the latest first

    @property
    def id(self) -> str:
        return self.name[3:] if self.name.startswith("id:") else ""

    @property
    def stem(self) -> str:
        return PurePosixPath(self.file).stem

    def following(self, before: "Summary") -> "Summary":
        """This level, as a later form of `before`."""
        forms = dict.fromkeys((before.fingerprint, *before.earlier))
        return self._replace(earlier=tuple(f for f in forms if f and f != self.fingerprint))


def summarise(level: Level, file: str) -> Summary:
    path = PurePosixPath(file)
    name = f"id:{level.id}" if level.id else str(path.with_suffix(""))
    return Summary(file, name, level.title or path.stem, fingerprint(level), level.par)


def read_summary(folder: Path, file: str) -> Summary:
    try:
        return summarise(load_level(folder / file), file)
    except MapError:
        return Summary(file, file, file, "", None)


def pair_up(before: Sequence[Summary], after: Sequence[Summary]) -> dict[str, Summary]:
    """For each file of `after` that is one of the levels `before`, that level.

    The surest signs come first: the same cave, the same id, the same title, the same file.
    """
    pairs: dict[str, Summary] = {}

    def match(sign: Callable[[Summary], Hashable], *, despite_ids: bool = False) -> None:
        taken = {old.file for old in pairs.values()}
        free = {sign(old): old for old in reversed(before) if old.file not in taken}
        for new in after:
            if new.file in pairs or not sign(new) or not (old := free.get(sign(new))):
                continue
            if despite_ids or not (old.id and new.id and old.id != new.id):
                pairs[new.file] = free.pop(sign(new))

    match(lambda level: (level.fingerprint, level.file), despite_ids=True)
    match(lambda level: (level.fingerprint, level.title), despite_ids=True)
    match(lambda level: level.fingerprint, despite_ids=True)
    is_renumbered = any(file != old.file for file, old in pairs.items())
    # A copied map has its original's id, so an id alone comes last.
    match(lambda level: level.id and (level.id, level.title, level.file))
    match(lambda level: level.id and (level.id, level.title))
    match(lambda level: level.id and (level.id, level.file))
    match(lambda level: level.id)
    match(lambda level: level.title != level.stem and (level.title, level.file))
    match(lambda level: level.title != level.stem and level.title)
    if not is_renumbered:
        match(lambda level: (level.title, level.file))
    return pairs
