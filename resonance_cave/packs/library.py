"""The player's packs, a folder each. A pack is replaced whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from resonance_cave.chapters import Chapter, ChapterError, in_order
from resonance_cave.packs.ledger import Ledger, digest
from resonance_cave.packs.source import Source, Summary, describe, summarise
from resonance_cave.storage import disk
from resonance_cave.storage.naming import first_free, numbered
from resonance_cave.tiled import MapError, find_maps, load_level
from resonance_cave.words import _

_NEW, _OLD = ".new-", ".old-"
_LOCK_PATIENCE = 30.0


@dataclass
class Added:
    """`where` is the pack's folder, or the loose level's file."""

    where: Path
    pack: str | None
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    set_aside: list[str] = field(default_factory=list)  # the player's edits, by their new names
    errors: list[Exception] = field(default_factory=list)


class Pack(NamedTuple):
    folder: Path
    chapter: Chapter
    levels: list[Summary]


def read_packs(library: Path) -> list[Pack]:
    """Raises OSError."""
    if not os.path.lexists(library):
        return []
    if any(library.glob(f"{_OLD}*")):
        with _locked(library):
            pass
    folders = (
        path for path in library.iterdir() if path.is_dir() and not path.name.startswith(".")
    )
    return sorted(map(read_pack, folders), key=lambda pack: pack.chapter.title.casefold())


def read_pack(folder: Path) -> Pack:
    """Only maps that have changed since they were added are loaded."""
    chapter, maps, ledger = Chapter(folder.name, folder.name), find_maps(folder), Ledger.of(folder)
    with suppress(ChapterError):  # The player may have removed a level that the order names.
        chapter = replace(describe(folder), after=(), cleared={}, beside=())
        maps = in_order(chapter, folder, maps)
    places = {file: place for place, file in enumerate(ledger.levels)}
    files = [path.relative_to(folder).as_posix() for path in maps]
    files.sort(key=lambda file: places.get(file, len(places)))
    return Pack(folder, chapter, [_summary(folder, file, ledger) for file in files])


def _summary(folder: Path, file: str, ledger: Ledger) -> Summary:
    if file in ledger.levels and ledger.is_untouched(folder, file):
        return ledger.levels[file]
    try:
        return summarise(load_level(folder / file), file)
    except MapError:
        return Summary(file, file, file, "", None)


def install(source: Source, library: Path) -> Added:
    """Add the pack, or update the one of its name. Raises OSError."""
    library.mkdir(parents=True, exist_ok=True)
    with _locked(library):
        namesakes = (p for p in library.iterdir() if p.name.casefold() == source.name.casefold())
        folder = next(namesakes, library / source.name)
        draft, retired = (library / f"{prefix}{folder.name}" for prefix in (_NEW, _OLD))
        added = _draft(source, folder, draft)
        if folder.exists():
            disk.patiently(lambda: folder.rename(retired))
        disk.patiently(lambda: draft.rename(folder))
    return added


def remove_pack(folder: Path) -> None:
    """It vanishes at once, even if some file in it is slow to go. Raises OSError."""
    with _locked(folder.parent):
        disk.patiently(lambda: folder.rename(folder.with_name(f"{_NEW}{folder.name}")))


@contextmanager
def _locked(library: Path) -> Iterator[None]:
    with disk.locked(library / ".lock", _LOCK_PATIENCE):
        _tidy(library)
        try:
            yield
        finally:
            _tidy(library)


def _tidy(library: Path) -> None:
    """Undo an update that stopped half way, and clear away the rest."""
    for retired in library.glob(f"{_OLD}*"):
        if not (folder := library / retired.name.removeprefix(_OLD)).exists():
            retired.rename(folder)
    for leftover in (*library.glob(f"{_OLD}*"), *library.glob(f"{_NEW}*")):
        shutil.rmtree(leftover, ignore_errors=True)


def _draft(source: Source, folder: Path, draft: Path) -> Added:
    """Write the pack as it is to be: the new files, and all that is the player's own."""
    old, added = Ledger.of(folder), Added(folder, folder.name, errors=[*source.errors.values()])
    new = Ledger({file: digest(data) for file, data in source.files.items()})
    new.levels = {level.file: level for level in source.levels}
    before = {level.name: level for level in old.levels.values() if (folder / level.file).exists()}
    for level in source.levels:
        if level.name not in before:
            added.added += 1
        elif old.digests.get(before[level.name].file) == new.digests[level.file]:
            added.unchanged += 1
        else:
            added.updated += 1
    for file, data in source.files.items():
        (draft / file).parent.mkdir(parents=True, exist_ok=True)
        disk.replace(draft / file, data, durable=folder.exists())
    failed = {PurePosixPath(file).with_suffix(".tmx").as_posix() for file in source.errors}
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        file = path.relative_to(folder).as_posix()
        if file in failed & old.levels.keys() - new.levels.keys():
            # A map that arrived broken leaves its last good version in place.
            new.levels[file], new.digests[file] = old.levels[file], old.digests.get(file, "")
        elif old.is_untouched(folder, file) or new.digests.get(file) == digest(path.read_bytes()):
            continue
        target = draft / file
        if target.exists() and new.digests.get(file) != old.digests.get(file):
            added.set_aside.append((target := _name_for_an_edit(target)).name)
        target.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(target, path.read_bytes(), durable=True)
    new.write(draft)
    return added


def _name_for_an_edit(path: Path) -> Path:
    stem = _("{name} (my edit)").format(name=path.stem)
    return first_free(numbered(path.with_stem(stem), "{stem} {number}"))
