"""A folder of maps, as the self-contained files of a pack."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from resonance_cave import chapters, resources
from resonance_cave.chapters import Chapter, ChapterError
from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.packs import description, identity
from resonance_cave.packs.names import safe_name
from resonance_cave.packs.summary import Summary, summarise
from resonance_cave.packs.zips import DEEPEST, too_deep
from resonance_cave.tiled import MapError, find_maps, load_level
from resonance_cave.tiled.writer import map_text
from resonance_cave.words import _

MOST_LEVELS = 500


@dataclass
class Source:
    """`files` maps paths within the pack to their bytes. `errors` is by such a path too."""

    folder: Path
    name: str
    chapter: Chapter
    id: str = ""
    levels: list[Summary] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    errors: dict[str, Exception] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @property
    def caves(self) -> set[str]:
        return {level.fingerprint for level in self.levels}

    def tileset_for(self, file: str) -> str:
        return "../" * file.count("/") + resources.TILESET.name

    def identify(self, pack_id: str) -> None:
        self.id, self.files[identity.FILE_NAME] = pack_id, identity.id_text(pack_id)


def read_source(
    folder: Path,
    name: str,
    pulse: Pulse,
    vet: Callable[[Path, Level], Level | None] = lambda _path, level: level,
) -> Source:
    """One map is in memory at a time. The copies are the players': they have no claims and no win.

    `vet` may change a level, pass it over by giving None, or refuse it by raising TaskError.
    Raises TaskError or MapError if the folder as a whole is no pack.
    """
    maps = find_maps(folder)
    if not maps:
        raise TaskError(_("{0}: There is no map in this folder.").format(name))
    if len(maps) > MOST_LEVELS:
        raise TaskError(_("{0}: A pack holds at most {1} maps.").format(name, MOST_LEVELS))
    described = description.description_files(folder, maps)
    # A download may be unpacked into a folder that holds the pack's own, and a README.
    top = next((d for d in described if all(path.is_relative_to(d.parent) for path in maps)), None)
    if top and top.parent != folder:
        folder, name = top.parent, top.parent.name
    if any(len(path.relative_to(folder).parent.parts) > DEEPEST for path in maps):
        raise TaskError(f"{folder}: {too_deep()}")
    try:
        chapter, warnings = description.describe(top, safe_name(name))
        maps = chapters.in_order(chapter, folder, maps)
    except ChapterError as error:
        raise TaskError(str(error)) from None
    ignored = _("{0}: It is ignored, since it is not in the pack's top folder.")
    warnings += [ignored.format(path) for path in described if path != top]
    source = Source(folder, safe_name(name), chapter, warnings=warnings)
    if pack_id := identity.read_id(folder):
        source.identify(pack_id)
    taken: dict[str, str] = {}
    for done, path in enumerate(maps):
        pulse(done / len(maps))
        file = "/".join(map(safe_name, path.relative_to(folder).parts))
        try:
            if (vetted := vet(path, load_level(path))) is None:
                continue
            level, copy = vetted.for_players(), str(PurePosixPath(file).with_suffix(".tmx"))
            if (other := taken.setdefault(copy.casefold(), file)) is not file:
                sentence = _('{map}: It has the same name as "{other}". Rename one of them.')
                raise TaskError(sentence.format(map=path, other=other))
        except (MapError, TaskError) as error:
            source.errors[file] = error
        else:
            source.levels.append(summarise(level, copy))
            source.files[copy] = map_text(level, source.tileset_for(copy)).encode("utf-8")
    if top:
        source.files[description.FILE_NAME] = top.read_bytes()
    for ours in (resources.TILESET, resources.TILESET.with_suffix(".png")):
        source.files[ours.name] = ours.read_bytes()
    return source
