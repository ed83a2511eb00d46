"""A designer's folder, and what a player's game makes of it."""

import zipfile
from dataclasses import replace
from pathlib import Path

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.storage import folders
from resonance_cave.tasks import collection
from resonance_cave.tiled import provide_tileset, write_map

SLIPS = Path(__file__).parents[1] / "data" / "pack-slips"


def paint(folder, name, steps=1, **texts):
    """A corridor with a par of `steps`."""
    folder.mkdir(parents=True, exist_ok=True)
    level = replace(parse_picture([f"@{':' * (steps - 1)}X"]), **texts)
    write_map(level, folder / f"{name}.tmx", provide_tileset(folder))
    return folder / f"{name}.tmx"


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def add(path):
    return collection.add(path, folders())


def counts(added):
    return added.added, added.updated, added.unchanged


def listed():
    packs = collection.list_collection(folders()).packs
    return {pack.folder.name: [level.file for level in pack.levels] for pack in packs}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
