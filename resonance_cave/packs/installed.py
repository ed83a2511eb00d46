"""Reading a pack in the player's library, where its author's maps lie beside the player's own."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from resonance_cave.chapters import Chapter, ChapterError, in_order
from resonance_cave.packs.description import describe, description_file
from resonance_cave.packs.identity import read_id
from resonance_cave.packs.ledger import Ledger
from resonance_cave.packs.summary import Summary, pair_up, read_summary
from resonance_cave.storage import Folders, stored_scores
from resonance_cave.tiled import find_maps

# In a pack's folder: the maps that updates took out.
REMOVED = ".removed"


@dataclass(frozen=True)
class Pack:
    """`ledger` is the pack as it came, `levels` as it is, and `own` what the player changed."""

    folder: Path
    chapter: Chapter
    id: str
    ledger: Ledger
    levels: list[Summary]
    own: frozenset[str]
    removed: list[Path]

    @cached_property
    def titles(self) -> dict[str, str]:
        """By file. A copy that has its original's title goes by its file's name."""
        seen: Counter[str] = Counter()
        titles = {}
        for level in self.levels:
            titles[level.file] = level.stem if seen[level.title] else level.title
            seen[level.title] += 1
        return titles


def read_pack(folder: Path, where: Folders) -> Pack:
    """Only maps that have changed since they were added are loaded."""
    chapter, maps, ledger = Chapter(folder.name, folder.name), find_maps(folder), Ledger.of(folder)
    with suppress(ChapterError):  # The player may have removed a level that the order names.
        chapter, _warnings = describe(description_file(folder), folder.name)
        chapter = replace(chapter, after=(), cleared={}, beside=())
        maps = in_order(chapter, folder, maps)
    files = [path.relative_to(folder).as_posix() for path in maps]
    own = {
        file: read_summary(folder, file)
        for file in files
        if not (file in ledger.levels and ledger.is_untouched(folder, file))
    }
    if ledger.format == 1:
        _recall_earlier_caves(ledger, folder.name, [*own.values()], where)
    # The player may have edited or renamed any of those that are not where they were put.
    untouched = {*files} - own.keys()
    missing = [level for level in ledger.levels.values() if level.file not in untouched]
    origins = pair_up(missing, [*own.values()])
    own |= {file: own[file].following(origin) for file, origin in origins.items()}
    places = {file: place for place, file in enumerate(ledger.levels)}
    files.sort(key=lambda file: places.get(file, len(places)))
    levels = [own.get(file) or ledger.levels[file] for file in files]
    removed = find_maps(folder / REMOVED)
    return Pack(folder, chapter, read_id(folder), ledger, levels, frozenset(own), removed)


def _recall_earlier_caves(ledger: Ledger, name: str, own: list[Summary], where: Folders) -> None:
    """Release 1.1.0 filed a score under its level's name, which renumbering gave to another."""
    scores = stored_scores(where)
    filed = {file: scores.get(f"pack/{name}/{lv.name}", {}) for file, lv in ledger.levels.items()}
    homes = {level.fingerprint: level.file for level in (*own, *ledger.levels.values())}
    is_renumbered = any(homes.get(cave, file) != file for file in filed for cave in filed[file])
    for file, level in ledger.levels.items():
        if level.id or not is_renumbered:
            earlier = tuple(cave for cave in reversed(filed[file]) if cave not in homes)
            ledger.levels[file] = level._replace(earlier=earlier)
