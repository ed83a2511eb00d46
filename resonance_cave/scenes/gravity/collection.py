"""The player's folder of custom levels: reading it, and adding to it. Both run in the worker."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from resonance_cave.gravity.model import Level
from resonance_cave.searches import Pulse
from resonance_cave.tiled import MapError, find_maps, load_level, provide_tileset, write_map
from resonance_cave.words import _


@dataclass
class Added:
    files: list[Path] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def _read(path: Path) -> Level | str:
    try:
        return load_level(path)
    except MapError as error:
        return str(error)


def read_all(source: Path, *, pulse: Pulse) -> dict[Path, Level | str]:
    """Each map in a folder, or the one file, with its level or what is wrong with it."""
    paths = find_maps(source) if source.is_dir() else [source] if source.exists() else []
    found = {}
    for done, path in enumerate(paths):
        pulse(done / len(paths))
        found[path] = _read(path)
    return found


def keep_level(level: Level, folder: Path, name: str) -> Path:
    """Write a copy that needs none of the designer's other files. Never overwrites."""
    tileset = provide_tileset(folder)
    paths = (folder / (f"{name} ({n}).tmx" if n > 1 else f"{name}.tmx") for n in count(1))
    path = next(path for path in paths if not path.exists() or _read(path) == level)
    if not path.exists():
        write_map(level, path, tileset)
    return path


def add_all(source: Path, folder: Path, *, pulse: Pulse) -> Added:
    added = Added()
    for path, level in read_all(source, pulse=pulse).items():
        if isinstance(level, str):
            added.refusals.append(level)
        elif path.resolve().is_relative_to(folder.resolve()):
            added.files.append(path)
        else:
            try:
                added.files.append(keep_level(level, folder, path.stem))
            except OSError as error:
                added.refusals.append(cannot_write(folder, error))
    if not (added.files or added.refusals):
        added.refusals.append(_("{path}: no Tiled map was found there.").format(path=source))
    return added


def cannot_write(folder: Path, error: OSError) -> str:
    return _("Could not write to {folder}: {cause}").format(
        folder=folder, cause=error.strerror or error
    )
