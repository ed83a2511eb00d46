"""Other people's levels: listing them, adding to them, and making a pack to send."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.packs import identity, installed, ledger, library, loose, zips
from resonance_cave.packs.installed import Pack
from resonance_cave.packs.library import InDoubt
from resonance_cave.packs.source import Source, read_source
from resonance_cave.packs.update import Added
from resonance_cave.packs.wrappers import unwrap
from resonance_cave.storage import Folders, disk
from resonance_cave.tasks import no_pulse
from resonance_cave.tasks.packing import Vetting
from resonance_cave.tiled import MapError, find_maps, load_level
from resonance_cave.tiled.archives import is_zip
from resonance_cave.tiled.folders import find_archives
from resonance_cave.words import _
from resonance_cave.words.system import cause_of


class Collection(NamedTuple):
    packs: list[Pack]
    loose: list[Path]
    archives: list[Path]  # put among the loose levels by hand


class Packed(NamedTuple):
    file: Path
    pack: str
    levels: int
    unproved: list[Path]  # maps whose optimum was not found
    warnings: list[str]


class FaultyPack(TaskError):
    """Its text names each level that stands in the way."""


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except MapError as error:
        raise TaskError(str(error)) from None
    except OSError as error:
        raise TaskError(f"{error.filename or path}: {cause_of(error)}.") from error


def list_collection(where: Folders, *, pulse: Pulse = no_pulse) -> Collection:
    """No loose map is loaded: a page at a time is enough."""
    with _naming(where.packs):
        packs = library.read_packs(where)
        return Collection(packs, find_maps(where.levels), find_archives(where.levels))


def read_pack(folder: Path, where: Folders, *, pulse: Pulse = no_pulse) -> Pack:
    with _naming(folder):
        return installed.read_pack(folder, where)


def read_level(path: Path, *, pulse: Pulse = no_pulse) -> Level:
    with _naming(path):
        return load_level(path)


def add_level(level: Level, name: str, where: Folders, *, pulse: Pulse = no_pulse) -> Added:
    with _naming(where.levels):
        return loose.keep_level(level, where.levels, name)


def add(
    path: Path, where: Folders, in_doubt: InDoubt = InDoubt.KEEP_BOTH, *, pulse: Pulse = no_pulse
) -> Added:
    """A map becomes a loose level, and a folder or a zip a pack. Raises Doubt only if asked to."""
    with _naming(path):
        if os.path.isdir(path) and _is_installed(path, where):
            pack = installed.read_pack(where.packs / path.resolve().name, where)
            return Added(
                pack.folder, pack.folder.name, pack.chapter.title, unchanged=len(pack.levels)
            )
        if os.path.isdir(path) or is_zip(path):
            source = unwrap(path, pulse)
        else:
            level = load_level(path)
            if path.resolve().is_relative_to(where.levels.resolve()):
                return Added(path, None, unchanged=1)
            return add_level(level, path.stem, where)
        if not source.levels:
            raise TaskError("\n".join(map(str, source.errors.values())))
        return library.install(source, where, in_doubt)


def _is_installed(folder: Path, where: Folders) -> bool:
    return folder.resolve().parent == where.packs.resolve()


def remove(path: Path, *, pulse: Pulse = no_pulse) -> Path:
    """A pack's folder, or one map."""
    with _naming(path):
        if path.is_dir():
            library.remove_pack(path)
        else:
            path.unlink(missing_ok=True)
    return path


def bring_back(removed: Path, folder: Path) -> Path:
    with _naming(removed):
        return library.bring_back(removed, folder)


def pack(folder: Path, out: Path, *, pulse: Pulse = no_pulse) -> Packed:
    """Prove every map, and write them with their pars as one zip, or else nothing."""
    was_received = os.path.exists(folder / ledger.FILE_NAME)
    vetting = Vetting(pulse, was_received)
    with _naming(folder):
        os.scandir(folder).close()
        source = read_source(folder, Path(os.path.abspath(folder)).name, pulse, vetting.vet)
    if source.errors:
        raise FaultyPack("\n".join(map(str, source.errors.values())))
    if not source.levels:
        sentence = _("{0}: Its only map is the untouched starter. Make a cave of your own first.")
        raise FaultyPack(sentence.format(folder))
    # A pack in the library is not the player's to name: its author's next version must find it.
    if not source.id and not os.path.exists(source.folder / ledger.FILE_NAME):
        _give_an_id(source)
    with _naming(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        files = {f"{source.name}/{file}": data for file, data in source.files.items()}
        disk.save_as(out, zips.zipped(files, out))
    warnings = source.warnings + vetting.warnings
    return Packed(out, source.name, len(source.levels), vetting.unproved, warnings)


def _give_an_id(source: Source) -> None:
    """A folder that cannot keep it gives a pack with none, which is known by its words."""
    traits = (source.chapter.title, source.chapter.author, *sorted(source.caves))
    pack_id = identity.first_id(traits)
    with suppress(OSError):
        disk.save_as(source.folder / identity.FILE_NAME, identity.id_text(pack_id))
        source.identify(pack_id)
