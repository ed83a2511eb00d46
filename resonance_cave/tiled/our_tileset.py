"""A copy of the game's tileset in someone's folder. What they have changed is never replaced."""

import hashlib
from itertools import count
from pathlib import Path

from resonance_cave import resources
from resonance_cave.gravity.model import Level
from resonance_cave.storage import disk
from resonance_cave.storage.naming import is_free
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.files import Files, read_bytes
from resonance_cave.tiled.tilesets import read_tileset
from resonance_cave.tiled.writer import highest_tile

_IMAGE = resources.TILESET.with_suffix(".png")
# cave.tsx and cave.png as they were released in 1.0.0, and in 1.1.0.
_EARLIER = {"f3aefb0ac55d33d5", "eaef28e0fa604b34", "ada7df8b423d9600", "4c2f0a04bb7029ac"}


def provide_tileset(folder: Path, level: Level | None = None) -> Path:
    """A tileset with the game's tile numbers in `folder`, copied there if need be.

    An untouched copy from an earlier release is brought up to date. A designer's own version
    serves if it has the tiles of `level`, or with no level, all of them. Otherwise ours goes in a
    folder of its own. It keeps its file name either way, since a map that is mailed alone falls
    back on that. Raises OSError.
    """
    folder.mkdir(parents=True, exist_ok=True)
    homes = (folder / f"tiles-{number}" if number else folder for number in count())
    home = next(home for home in homes if _can_hold_our_tileset(home, level))
    tileset, image = home / resources.TILESET.name, home / _IMAGE.name
    ours = resources.TILESET.read_bytes()
    if is_outdated(tileset):
        # The picture first: the old tileset works with the new one, but not the other way round.
        disk.replace(image, _IMAGE.read_bytes(), durable=True)
        disk.replace(tileset, ours, durable=True)
    create(tileset, ours)
    if tileset.read_bytes() == ours:
        create(image, _IMAGE.read_bytes())
    return tileset


def is_outdated(tileset: Path) -> bool:
    """It and its picture are just as an earlier release wrote them."""
    image = tileset.with_name(_IMAGE.name)
    if tileset.is_symlink() or image.is_symlink():
        return False
    is_our_image = not image.exists() or digest(image) in {*_EARLIER, digest(_IMAGE)}
    return is_our_image and digest(tileset) in _EARLIER


def digest(path: Path) -> str:
    try:
        return hashlib.sha256(read_bytes(path)).hexdigest()[:16]
    except Refusal:
        return ""


def create(path: Path, content: bytes) -> bool:
    """Write a file unless there is one. True if it was written."""
    if not is_free(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.save_as(path, content)
    return True


def _can_hold_our_tileset(folder: Path, level: Level | None) -> bool:
    tileset, image = folder / resources.TILESET.name, folder / _IMAGE.name
    if not is_free(tileset):
        return is_outdated(tileset) or _means_the_same(tileset, level)
    if not is_free(image):
        return digest(image) == digest(_IMAGE)
    return folder.is_dir() or is_free(folder)


def _means_the_same(path: Path, level: Level | None) -> bool:
    """A designer may have redrawn our tiles, or added more."""
    try:
        ours, theirs = (
            read_tileset(Files(file).load(file, "tileset")) for file in (resources.TILESET, path)
        )
        ids = range(highest_tile(level)) if level else ours.described
        pairs = [(ours.tile(id), theirs.tile(id)) for id in ids]
    except Refusal:
        return False
    return all(a and b and a.meaning == b.meaning for a, b in pairs)
