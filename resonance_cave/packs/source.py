"""A folder of maps, as the self-contained files of a pack."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from resonance_cave import chapters, resources
from resonance_cave.chapters import Chapter, ChapterError
from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.packs import identity
from resonance_cave.packs.names import safe_name
from resonance_cave.packs.summary import Summary, summarise
from resonance_cave.tiled import MapError, find_maps, load_level
from resonance_cave.tiled.writer import map_text
from resonance_cave.words import _

FILE_NAME = "pack.toml"
MOST_LEVELS = 500


@dataclass
class Source:
    """`files` maps paths within the pack to their bytes. `errors` is by such a path too."""

    name: str
    chapter: Chapter
    id: str = ""
    levels: list[Summary] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    errors: dict[str, Exception] = field(default_factory=dict)

    @property
    def caves(self) -> set[str]:
        return {level.fingerprint for level in self.levels}

    def tileset_for(self, file: str) -> str:
        return "../" * file.count("/") + resources.TILESET.name

    def identify(self, pack_id: str) -> None:
        self.id, self.files[identity.FILE_NAME] = pack_id, identity.id_text(pack_id)


def description_file(folder: Path) -> Path | None:
    paths = (folder / name for name in (FILE_NAME, chapters.FILE_NAME))
    return next(filter(os.path.exists, paths), None)


def describe(folder: Path, name: str) -> Chapter:
    """`name` is its title, unless it has one. Raises ChapterError."""
    path = description_file(folder)
    return chapters.read_chapter(path, name) if path else Chapter(name, name)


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
        source = Source(safe_name(name), describe(folder, safe_name(name)))
        maps = chapters.in_order(source.chapter, folder, maps)
    except ChapterError as error:
        raise TaskError(str(error)) from None
    if pack_id := identity.read_id(folder):
        source.identify(pack_id)
    taken: dict[str, str] = {}
    for done, path in enumerate(maps):
        pulse(done / len(maps))
        file = "/".join(map(safe_name, path.relative_to(folder).parts))
        try:
            level, copy = vet(path, load_level(path)), str(PurePosixPath(file).with_suffix(".tmx"))
            if (other := taken.setdefault(copy.casefold(), file)) is not file:
                sentence = _('{map}: It has the same name as "{other}". Rename one of them.')
                raise TaskError(sentence.format(map=path, other=other))
        except (MapError, TaskError) as error:
            source.errors[file] = error
        else:
            source.levels.append(summarise(level, copy))
            source.files[copy] = map_text(level, source.tileset_for(copy)).encode("utf-8")
    if description := description_file(folder):
        source.files[FILE_NAME] = description.read_bytes()
    for ours in (resources.TILESET, resources.TILESET.with_suffix(".png")):
        source.files[ours.name] = ours.read_bytes()
    return source
