"""The maps in a folder."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from resonance_cave.decoding import text_of
from resonance_cave.tiled.archives import is_archive
from resonance_cave.tiled.errors import Refusal, UnreadableMap
from resonance_cave.tiled.files import read_bytes
from resonance_cave.tiled.limits import MAX_FOLDER_DEPTH

# Tilesets and other programs use .json and .xml too, so those files have to look like maps.
_MAP_SIGNS = {".json": re.compile(r'"(layers|tilesets)"\s*:'), ".xml": re.compile(r"<map\s")}
MAP_SUFFIXES = (".tmx", ".tmj", *_MAP_SIGNS)


def find_maps(folder: str | Path) -> list[Path]:
    """Every map in `folder` and beneath it, readable or not, with 2 before 10. Skips dot files.

    A folder that may not be entered is listed itself, so that reading it says why.
    Raises UnreadableMap if folders are nested too deeply.
    """
    return _find(Path(folder), _is_map)


def find_archives(folder: Path) -> list[Path]:
    """As `find_maps`, for zips and their like."""
    return [path for path in _find(folder, is_archive) if is_archive(path)]


def _find(folder: Path, is_wanted: Callable[[Path], bool]) -> list[Path]:
    found: list[Path] = []

    def note_refusal(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            found.append(Path(error.filename))

    for parent, folders, names in os.walk(folder, onerror=note_refusal):
        if len(Path(parent).parts) - len(folder.parts) > MAX_FOLDER_DEPTH:
            raise UnreadableMap(folder, (Refusal("folders_too_deep", MAX_FOLDER_DEPTH).problem,))
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += filter(is_wanted, paths)
    return sorted(found, key=lambda path: ([_natural(part) for part in path.parts], path))


def _is_map(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in _MAP_SIGNS:
        return suffix in MAP_SUFFIXES
    try:
        return bool(_MAP_SIGNS[suffix].search(text_of(read_bytes(path))))
    except Refusal as refusal:
        return refusal.problem.code == "cannot_open"


def _natural(name: str) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())
