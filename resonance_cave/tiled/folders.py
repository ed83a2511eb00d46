"""The maps in a folder."""

import os
import re
from pathlib import Path

from resonance_cave.tiled.documents import decode
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import read_bytes

# Tilesets and other programs use .json and .xml too, so those files have to look like maps.
_MAP_SIGNS = {".json": re.compile(r'"(layers|tilesets)"\s*:'), ".xml": re.compile(r"<map\s")}
MAP_SUFFIXES = (".tmx", ".tmj", *_MAP_SIGNS)


def find_maps(folder: str | Path) -> list[Path]:
    """Every map in `folder` and beneath it, readable or not, with 2 before 10. Skips dot files.

    A folder that may not be entered is listed itself, so that reading it says why.
    """
    found: list[Path] = []

    def note_refusal(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            found.append(Path(error.filename))

    for parent, folders, names in os.walk(folder, onerror=note_refusal):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += filter(_is_map, paths)
    return sorted(found, key=lambda path: ([_natural(part) for part in path.parts], path))


def _is_map(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in _MAP_SIGNS:
        return suffix in MAP_SUFFIXES
    try:
        return bool(_MAP_SIGNS[suffix].search(decode(read_bytes(path))))
    except Refusal as refusal:
        return refusal.problem.code == "cannot_open"


def _natural(name: str) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())
