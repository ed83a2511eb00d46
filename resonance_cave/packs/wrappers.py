"""A pack as it arrives: perhaps in a zip, in a folder with a README, or in a zip in a zip."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.packs import zips
from resonance_cave.packs.description import description_file
from resonance_cave.packs.source import Source, read_source
from resonance_cave.tiled import MapError, find_maps
from resonance_cave.tiled.archives import is_zip
from resonance_cave.tiled.folders import find_archives
from resonance_cave.words import _

_MOST_ZIPS = 3  # one inside another
_DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)$")
_NOTE = re.compile(r"readme|licen[cs]e|.*\.(txt|md|rtf|pdf|html?|nfo|url)", re.IGNORECASE)


def unwrap(path: Path, pulse: Pulse, zips_left: int = _MOST_ZIPS) -> Source:
    """`path` is a folder or a zip. Raises TaskError, MapError or OSError."""
    if os.path.isdir(path):
        return _read_folder(path, Path(os.path.abspath(path)).name, pulse, zips_left)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, name = Path(scratch), _DOWNLOADED_AGAIN.sub("", path.stem)
        zips.unpack(path, folder)
        while inner := _only_folder_in(folder):
            folder, name = inner, inner.name

        def as_in_the_zip(message: object) -> str:
            return str(message).replace(scratch, str(path))

        try:
            source = _read_folder(folder, name, pulse, zips_left - 1)
        except (TaskError, MapError) as error:
            raise TaskError(as_in_the_zip(error)) from None
    source.errors = {file: TaskError(as_in_the_zip(why)) for file, why in source.errors.items()}
    source.warnings = [*map(as_in_the_zip, source.warnings)]
    return source


def _only_folder_in(folder: Path) -> Path | None:
    found = [path for path in folder.iterdir() if path.is_dir() or not _NOTE.fullmatch(path.name)]
    is_wrapper = len(found) == 1 and found[0].is_dir() and not description_file(folder)
    return found[0] if is_wrapper else None


def _read_folder(folder: Path, name: str, pulse: Pulse, zips_left: int) -> Source:
    archives = [] if find_maps(folder) else find_archives(folder)
    if not archives:
        return read_source(folder, name, pulse)
    if len(archives) == 1 and is_zip(archives[0]) and zips_left:
        return unwrap(archives[0], pulse, zips_left)
    sentence = _('{0}: It holds no map, but archives such as "{1}". Unpack them, and add each.')
    raise TaskError(sentence.format(folder, archives[0].name))
