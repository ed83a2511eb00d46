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
from resonance_cave.storage.naming import first_free, is_free, numbered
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
            pass  # Taking the lock undoes an update that stopped half way.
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
        if leftover.is_symlink():  # rmtree leaves it, and the next draft would go through it.
            leftover.unlink()
        else:
            shutil.rmtree(leftover, ignore_errors=True)


def _draft(source: Source, folder: Path, draft: Path) -> Added:
    """Write the pack as it is to be: the new files, and all that is the player's own."""
    old = Ledger.of(folder)
    new = Ledger(
        {file: digest(data) for file, data in source.files.items()},
        {level.file: level for level in source.levels},
    )
    added = _tally(source, folder, old, new)
    for file, data in source.files.items():
        _write(draft / file, data, durable=folder.exists())
    broken = {PurePosixPath(file).with_suffix(".tmx").as_posix() for file in source.errors}
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        file = path.relative_to(folder).as_posix()
        if file in broken and file in old.levels and file not in new.levels:
            # A map that arrived broken leaves its last good version in place.
            new.levels[file], new.digests[file] = old.levels[file], old.digests.get(file, "")
        elif old.is_untouched(folder, file) or new.digests.get(file) == digest(path.read_bytes()):
            continue
        target = draft / file
        if target.exists() and new.digests.get(file) != old.digests.get(file):
            target = _name_for_an_edit(target, path.parent)
            added.set_aside.append(target.name)
        _write(target, path.read_bytes(), durable=True)
    new.write(draft)
    return added


def _tally(source: Source, folder: Path, old: Ledger, new: Ledger) -> Added:
    added = Added(folder, folder.name, errors=[*source.errors.values()])
    before = {level.name: level for level in old.levels.values() if (folder / level.file).exists()}
    for level in source.levels:
        if level.name not in before:
            added.added += 1
        elif old.digests.get(before[level.name].file) == new.digests[level.file]:
            added.unchanged += 1
        else:
            added.updated += 1
    return added


def _write(path: Path, content: bytes, *, durable: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.replace(path, content, durable=durable)


def _name_for_an_edit(target: Path, old_folder: Path) -> Path:
    """Free in the old folder too, whose earlier edits may be still to copy."""
    stem = _("{name} (my edit)").format(name=target.stem)
    paths = numbered(target.with_stem(stem), "{stem} {number}")
    return first_free(path for path in paths if is_free(old_folder / path.name))
