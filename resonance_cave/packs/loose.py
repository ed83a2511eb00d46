"""Levels that came alone. They lie in the player's levels folder."""

from pathlib import Path

from resonance_cave.gravity.model import Level
from resonance_cave.packs.ledger import Ledger, digest
from resonance_cave.packs.library import LOCK_PATIENCE
from resonance_cave.packs.names import safe_name
from resonance_cave.packs.summary import Summary, summarise
from resonance_cave.packs.update import Added
from resonance_cave.storage import disk
from resonance_cave.storage.naming import is_free, numbered
from resonance_cave.tiled import MapError, load_level, provide_tileset
from resonance_cave.tiled.writer import map_text, relative_path


def keep_level(level: Level, folder: Path, name: str) -> Added:
    """Write a copy that needs none of the designer's other files. Raises OSError.

    It replaces only an untouched copy of the same cave, with its id, or its name and title.
    """
    level = level.for_players()
    text = map_text(level, relative_path(provide_tileset(folder, level), folder)).encode("utf-8")
    file = f"{safe_name(name)}.tmx"
    summary, paths = summarise(level, file), numbered(folder / file)
    with disk.locked(folder / ".lock", LOCK_PATIENCE):
        ledger = Ledger.of(folder)
        path = _earlier_copy(summary, folder, ledger)
        path = path or next(path for path in paths if is_free(path) or _holds(path, level))
        if _holds(path, level):
            return Added(path, None, unchanged=1)
        added = Added(path, None, updated=1) if path.exists() else Added(path, None, added=1)
        disk.replace(path, text, durable=True)
        # It is remembered by the name that it came with, which its next version will have too.
        ledger.levels[path.name] = summary._replace(file=path.name)
        ledger.digests[path.name] = digest(text)
        ledger.write(folder)
    return added


def _earlier_copy(new: Summary, folder: Path, ledger: Ledger) -> Path | None:
    for old in ledger.levels.values():
        is_same = (old.fingerprint, old.name) == (new.fingerprint, new.name)
        if is_same and (new.id or old.title == new.title) and ledger.is_untouched(folder, old.file):
            return folder / old.file
    return None


def _holds(path: Path, level: Level) -> bool:
    try:
        return load_level(path) == level
    except MapError:
        return False
