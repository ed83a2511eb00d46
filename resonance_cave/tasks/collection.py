"""The player's folder of custom levels: reading it, and adding to it."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.tasks import no_pulse
from resonance_cave.tiled import MapError, find_maps, load_level, provide_tileset, write_map
from resonance_cave.words import _


@dataclass
class Added:
    files: list[Path] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)


def _read(path: Path) -> Level | MapError:
    """One bad map must not hide the others in its folder."""
    try:
        return load_level(path)
    except MapError as error:
        return error


def read_all(source: Path, *, pulse: Pulse = no_pulse) -> dict[Path, Level | MapError]:
    """Each map in a folder, or the one file, with its level or what is wrong with it."""
    paths = find_maps(source) if source.is_dir() else [source] if source.exists() else []
    found = {}
    for done, path in enumerate(paths):
        pulse(done / len(paths))
        found[path] = _read(path)
    return found


def keep_level(level: Level, folder: Path, name: str) -> Path:
    """Write a copy that needs none of the designer's other files. Never overwrites."""
    paths = (folder / (f"{name} ({n}).tmx" if n > 1 else f"{name}.tmx") for n in count(1))
    try:
        tileset = provide_tileset(folder, level)
        path = next(path for path in paths if not path.exists() or _read(path) == level)
        if not path.exists():
            write_map(level, path, tileset)
    except OSError as error:
        sentence = _("Could not write to {folder}: {cause}")
        raise TaskError(sentence.format(folder=folder, cause=error.strerror or error)) from error
    return path


def add_all(source: Path, folder: Path, *, pulse: Pulse = no_pulse) -> Added:
    added = Added()
    for path, level in read_all(source, pulse=pulse).items():
        if isinstance(level, MapError):
            added.errors.append(level)
        elif path.resolve().is_relative_to(folder.resolve()):
            added.files.append(path)
        else:
            try:
                added.files.append(keep_level(level, folder, path.stem))
            except TaskError as error:
                added.errors.append(error)
    if not (added.files or added.errors):
        raise TaskError(_("{path}: no Tiled map was found there.").format(path=source))
    return added
