"""Finding and reading the files of one map, within one budget."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element

from resonance_cave.tiled import documents
from resonance_cave.tiled.archives import is_archive, is_zip
from resonance_cave.tiled.errors import Refusal
from resonance_cave.tiled.limits import MAX_BYTES, MAX_FILES, MAX_PARTS, MEGABYTE
from resonance_cave.words.system import cause_of

_LONGEST_PATH = 4096


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Never opens a pipe or a device, which could block or have no end."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            _check_listable(path)
        if not stat.S_ISREG(status.st_mode):
            raise Refusal("not_a_file")
        if status.st_size > limit:
            raise Refusal("file_too_large", MAX_BYTES // MEGABYTE)
        with path.open("rb") as file:
            return file.read(status.st_size)
    except (FileNotFoundError, ValueError):
        raise Refusal("no_such_file") from None
    except OSError as error:
        raise Refusal("cannot_open", cause_of(error)) from None


def _check_listable(folder: Path) -> None:
    try:
        os.scandir(folder).close()
    except OSError as error:
        raise Refusal("cannot_enter", cause_of(error)) from None


def absolute(path: Path) -> Path:
    """As Tiled does it: `..` is removed without following links."""
    return Path(os.path.normpath(path.absolute()))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Say that a refusal is about `path`, a tileset or a template, and not the map itself."""
    try:
        yield
    except Refusal as refusal:
        problem = refusal.problem
        raise Refusal("in_other_file", str(path), problem.code, *problem.details) from None


class Files:
    def __init__(self, map_path: Path) -> None:
        self._sources = {map_path: None}
        self._sought: dict[str, Path] = {}
        self._references = 0
        self._bytes_left = MAX_BYTES
        self._parts_left = MAX_PARTS

    @property
    def sources(self) -> tuple[Path, ...]:
        """The map, then every file that was looked for, found or not."""
        return tuple(self._sources)

    def load(self, path: Path, tag: str) -> Element:
        """The root of a file that must be a `map`, a `tileset` or a `template`."""
        self._sources[path] = None
        if is_archive(path) and os.path.isfile(path):
            raise Refusal("zip" if is_zip(path) else "other_archive")
        data = read_bytes(path, self._bytes_left)
        self._bytes_left -= len(data)
        self._parts_left -= documents.count_parts(data)
        if self._parts_left < 0:
            raise Refusal("too_many_parts", MAX_PARTS)
        root = documents.parse(data)
        if root.tag != tag:
            raise Refusal(f"not_a_{tag}")
        return root

    def find(self, reference: str, referrer: Path) -> Path | None:
        """The file that `referrer` means, even if it was saved on another system."""
        self._references += 1
        if self._references > MAX_FILES:
            raise Refusal("too_many_files", MAX_FILES)
        if "\0" in reference or len(reference) > _LONGEST_PATH:
            return None
        written, reference = reference, reference.replace("\\", "/")
        referrer = absolute(referrer)
        wanted = absolute(referrer.parent / reference)
        # Windows would sign in to whichever server a stranger's map names.
        if wanted.drive.startswith("\\\\") and wanted.drive != referrer.drive:
            return None
        beside_original = absolute(Path(os.path.realpath(referrer)).parent / reference)
        found = _in_any_spelling(wanted) or _in_any_spelling(beside_original)
        if found is None:
            self._sources[wanted], self._sought[written] = None, wanted
        return found

    def refusal_for(self, reference: str, missing: str) -> Refusal:
        """Why `find` found nothing: the file may be there, in a folder that is closed to us."""
        try:
            self._sought[reference].stat()
        except PermissionError as error:
            return Refusal("in_other_file", reference, "cannot_open", cause_of(error))
        except (KeyError, ValueError, OSError):
            pass
        return Refusal(missing, reference)


def _in_any_spelling(path: Path) -> Path | None:
    """Windows and macOS ignore letter case, and macOS stores accents apart from their letters."""
    if os.path.exists(path):
        return path
    from unicodedata import normalize

    found = Path(path.anchor)
    for part in path.parts[1:]:
        if not os.path.exists(found / part):
            plain = normalize("NFC", part).casefold()
            try:
                names = sorted(os.listdir(found))  # noqa: PTH208
            except OSError:
                return None
            matches = [name for name in names if normalize("NFC", name).casefold() == plain]
            if not matches:
                return None
            part = matches[0]
        found /= part
    return found
