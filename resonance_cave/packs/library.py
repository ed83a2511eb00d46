"""The player's packs, a folder each. A pack is replaced whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from itertools import count
from pathlib import Path

from resonance_cave.jobs import TaskError
from resonance_cave.packs.installed import Pack, read_pack
from resonance_cave.packs.likeness import Likeness, likeliest
from resonance_cave.packs.source import Source
from resonance_cave.packs.update import Added, draft_update
from resonance_cave.storage import Folders, disk
from resonance_cave.storage.naming import first_free, numbered
from resonance_cave.words import _, packs

_NEW, _OLD = ".new-", ".old-"
LOCK_PATIENCE = 30.0


class InDoubt(Enum):
    """What to do with a pack that may or may not be a version of an installed one."""

    KEEP_BOTH = auto()
    UPDATE = auto()
    ASK = auto()


class Doubt(TaskError):
    """Nothing was added. Its text describes the two packs."""


def read_packs(where: Folders) -> list[Pack]:
    """Raises OSError."""
    if not os.path.lexists(where.packs):
        return []
    if any(where.packs.glob(f"{_OLD}*")):
        with _locked(where.packs):
            pass  # Taking the lock undoes an update that stopped half way.
    return sorted(_installed(where), key=lambda pack: pack.chapter.title.casefold())


def _installed(where: Folders) -> list[Pack]:
    paths = sorted(path for path in where.packs.iterdir() if not path.name.startswith("."))
    return [read_pack(path, where) for path in paths if path.is_dir()]


def install(source: Source, where: Folders, in_doubt: InDoubt) -> Added:
    """Add the pack, or update the one of which it is a version. Raises Doubt or OSError."""
    library = where.packs
    library.mkdir(parents=True, exist_ok=True)
    with _locked(library):
        likeness, pack = likeliest(source, _installed(where))
        resembles = ""
        if pack and likeness is Likeness.DOUBTFUL:
            if in_doubt is InDoubt.ASK:
                raise Doubt(_describe_doubt(source, pack))
            if in_doubt is InDoubt.KEEP_BOTH:
                resembles, pack = pack.chapter.title, None
        if pack is None or likeness is Likeness.STRANGER:
            pack = read_pack(_free_folder(library, source.name), where)
        folder = pack.folder
        draft, retired = (library / f"{prefix}{folder.name}" for prefix in (_NEW, _OLD))
        added = draft_update(source, pack, draft)
        if folder.exists():
            disk.patiently(lambda: folder.rename(retired))
        disk.patiently(lambda: draft.rename(folder))
    added.resembles = resembles
    return added


def _describe_doubt(source: Source, pack: Pack) -> str:
    new, old = (packs.credit(each.title, each.author) for each in (source.chapter, pack.chapter))
    sentence = _(
        "{new} has levels in common with your pack {old}. Levels in the new one: {new_count}. "
        "In yours: {old_count}. Your scores and your own maps are kept either way."
    )
    counts = {"new_count": len(source.levels), "old_count": len(pack.levels)}
    return sentence.format(new=new, old=old, **counts)


def _free_folder(library: Path, name: str) -> Path:
    """Free in any letter case, since the library may move to a system that ignores it."""
    taken = {path.name.casefold() for path in library.iterdir()}
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return library / next(name for name in names if name.casefold() not in taken)


def bring_back(removed: Path, folder: Path) -> Path:
    """Put a map that an update took out into its pack again, as the player's. Raises OSError."""
    with _locked(folder.parent):
        target = first_free(numbered(folder / removed.name))
        return disk.patiently(lambda: removed.rename(target))


def remove_pack(folder: Path) -> None:
    """It vanishes at once, even if some file in it is slow to go. Raises OSError."""
    with _locked(folder.parent):
        disk.patiently(lambda: folder.rename(folder.with_name(f"{_NEW}{folder.name}")))


@contextmanager
def _locked(library: Path) -> Iterator[None]:
    with disk.locked(library / ".lock", LOCK_PATIENCE):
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
