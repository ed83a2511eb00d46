"""A folder of maps, as the self-contained files of a pack."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from resonance_cave import chapters, resources
from resonance_cave.chapters import Chapter, ChapterError
from resonance_cave.gravity.model import Level
from resonance_cave.gravity.notation import fingerprint
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.packs.names import safe_name
from resonance_cave.tiled import MapError, find_maps, load_level
from resonance_cave.tiled.writer import map_text
from resonance_cave.words import _

FILE_NAME = "pack.toml"
MOST_LEVELS = 500


class Summary(NamedTuple):
    """A level without its cave. Its scores follow `name`: its id, or else its file's name."""

    file: str
    name: str
    title: str
    fingerprint: str
    par: int | None


@dataclass
class Source:
    """`files` maps paths within the pack to their bytes. `errors` is by such a path too."""

    name: str
    levels: list[Summary] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    errors: dict[str, Exception] = field(default_factory=dict)


def summarise(level: Level, file: str) -> Summary:
    path = PurePosixPath(file)
    name = f"id:{level.id}" if level.id else str(path.with_suffix(""))
    return Summary(file, name, level.title or path.stem, fingerprint(level), level.par)


def description_file(folder: Path) -> Path | None:
    paths = (folder / name for name in (FILE_NAME, chapters.FILE_NAME))
    return next(filter(os.path.exists, paths), None)


def describe(folder: Path) -> Chapter:
    """Raises ChapterError."""
    path = description_file(folder)
    return chapters.read_chapter(path) if path else Chapter(folder.name, folder.name)


def read_source(
    folder: Path,
    name: str,
    pulse: Pulse,
    vet: Callable[[Path, Level], Level] = lambda _path, level: level,
) -> Source:
    """One map is in memory at a time. `vet` may change a level, or raise TaskError to leave it out.

    Raises TaskError if the folder as a whole is no pack.
    """
    maps = find_maps(folder)
    if not maps:
        raise TaskError(_("{0}: There is no map in this folder.").format(name))
    if len(maps) > MOST_LEVELS:
        raise TaskError(_("{0}: A pack holds at most {1} maps.").format(name, MOST_LEVELS))
    try:
        maps = chapters.in_order(describe(folder), folder, maps)
    except ChapterError as error:
        raise TaskError(str(error)) from None
    source = Source(safe_name(name))
    for done, path in enumerate(maps):
        pulse(done / len(maps))
        file = "/".join(map(safe_name, path.relative_to(folder).parts))
        try:
            level = vet(path, load_level(path))
            _take(source, path, level, str(PurePosixPath(file).with_suffix(".tmx")))
        except (MapError, TaskError) as error:
            source.errors[file] = error
    if description := description_file(folder):
        source.files[FILE_NAME] = description.read_bytes()
    for ours in (resources.TILESET, resources.TILESET.with_suffix(".png")):
        source.files[ours.name] = ours.read_bytes()
    return source


def _take(source: Source, path: Path, level: Level, file: str) -> None:
    summary = summarise(level, file)
    for other in source.levels:
        if other.name == summary.name or other.file.casefold() == file.casefold():
            sentence = _('{map}: It has the same id or name as "{other}". Change one of them.')
            raise TaskError(sentence.format(map=path, other=other.file))
    tileset = "../" * file.count("/") + resources.TILESET.name
    source.levels.append(summary)
    source.files[file] = map_text(level, tileset).encode("utf-8")
