"""Writing a zip that is the same each time, and unpacking a stranger's within limits."""

import io
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from resonance_cave import decoding
from resonance_cave.jobs import TaskError
from resonance_cave.packs.names import safe_name
from resonance_cave.words import _

MOST_FILES = 2000
MOST_MEGABYTES = 64
DEEPEST = 16  # folders, beneath the pack's own
_UNICODE_PATH = 0x7075
_MOST_INDEX_BYTES = 600 * MOST_FILES
_NAME_IS_UTF_8, _ENCRYPTED = 0x800, 0x1
_END_RECORD, _ZIP64_END_RECORD, _ZIP64_LOCATOR = b"PK\x05\x06", b"PK\x06\x06", b"PK\x06\x07"
_ABSOLUTE = re.compile(r"[/\\].|[A-Za-z]:[/\\]")
_LITTER = re.compile(r"__MACOSX|\..*|Thumbs\.db|desktop\.ini", re.IGNORECASE)


def too_deep() -> str:
    return _("Folders are nested too deeply. The limit is {0}.").format(DEEPEST)


def zipped(files: Mapping[str, bytes], path: Path) -> bytes:
    """Undated and not compressed, so that neither the day nor the system's zlib changes a byte.

    Raises TaskError, which names `path`, for a zip that `unpack` would refuse.
    """
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, files[name])
    try:
        _check_index_size(buffer)
        with zipfile.ZipFile(buffer) as written:
            _wanted(written.infolist())
    except _Refused as refusal:
        raise TaskError(f"{path}: {refusal}") from None
    return buffer.getvalue()


def unpack(path: Path, folder: Path) -> None:
    """Writes only plain files, and only beneath `folder`. Raises TaskError or OSError."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # A pipe would never end.
            raise zipfile.BadZipFile
        with path.open("rb") as file:
            _check_index_size(file)
            with zipfile.ZipFile(file) as archive:
                for member, parts in _wanted(archive.infolist()):
                    target = folder.joinpath(*parts)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    # Asking for the declared size keeps a lying member from unpacking further.
                    with archive.open(member) as source, target.open("xb") as copy:
                        copy.write(source.read(member.file_size + 1))
    except _Refused as refusal:
        raise TaskError(f"{path}: {refusal}") from None
    except (FileExistsError, NotADirectoryError) as error:
        sentence = _('{zip}: It holds "{name}" twice.')
        raise TaskError(sentence.format(zip=path, name=Path(error.filename).name)) from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        NotImplementedError,
        struct.error,
    ):
        raise TaskError(_("{zip}: It is damaged, or is not a zip.").format(zip=path)) from None


class _Refused(Exception):
    pass


def _too_many() -> _Refused:
    return _Refused(_("It holds more than {count} files.").format(count=MOST_FILES))


def _check_index_size(file: BinaryIO) -> None:
    """zipfile would read a million entries before we could count them."""
    file.seek(max(0, file.seek(0, io.SEEK_END) - 66_000))
    tail = file.read()
    if (end := tail.rfind(_END_RECORD)) >= 0:
        (size,) = struct.unpack_from("<I", tail, end + 12)
        wide = tail.rfind(_ZIP64_END_RECORD, 0, end)
        if wide >= 0 and tail[end - 20 :].startswith(_ZIP64_LOCATOR):
            (size,) = struct.unpack_from("<Q", tail, wide + 40)
        if size > _MOST_INDEX_BYTES:
            raise _too_many()


def _wanted(members: list[zipfile.ZipInfo]) -> list[tuple[zipfile.ZipInfo, list[str]]]:
    """Each file that is not a system's litter, with the parts of its safe path."""
    if len(members) > MOST_FILES:
        raise _too_many()
    if sum(member.file_size for member in members) > MOST_MEGABYTES * 2**20:
        raise _Refused(_("It unpacks to more than {size} MB.").format(size=MOST_MEGABYTES))
    wanted = []
    for member, name in zip(members, _names(members), strict=True):
        parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if ".." in parts or _ABSOLUTE.match(name) or is_link:
            raise _Refused(
                _('"{name}" is a link, or leads outside the pack.').format(name=name[:200])
            )
        if name.endswith(("/", "\\")) or not parts or any(map(_LITTER.fullmatch, parts)):
            continue
        if len(parts[1:-1]) > DEEPEST:
            raise _Refused(too_deep())
        if member.flag_bits & _ENCRYPTED:
            raise _Refused(_("It needs a password."))
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Refused(_("It is compressed in an unusual way. Unpack it, and add the folder."))
        wanted.append((member, [*map(safe_name, parts)]))
    return wanted


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    stated = {member: _stated_name(member) for member in members}
    old = {member: _name_bytes(member) for member in members if not stated[member]}
    parts = {part for name in old.values() for part in name.split(b"/") if not part.isascii()}
    sample = b"\n".join(sorted(parts))
    encoding = decoding.encoding_of(sample, decoding.ZIP_NAMES) if sample else "ascii"
    return [stated[member] or old[member].decode(encoding, "replace") for member in members]


def _name_bytes(member: zipfile.ZipInfo) -> bytes:
    """zipfile took a name of no stated encoding for code page 437, which loses nothing."""
    return member.orig_filename.encode("cp437")


def _stated_name(member: zipfile.ZipInfo) -> str:
    """The name, if the zip gives it in UTF-8: by a flag, or in a Unicode Path field."""
    if member.flag_bits & _NAME_IS_UTF_8:
        return member.filename
    # A program that renames a file and does not know the field leaves it with a stale checksum.
    heading, extra, at = struct.pack("<BI", 1, zlib.crc32(_name_bytes(member))), member.extra, 0
    while at + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, at)
        at += 4 + size
        if kind == _UNICODE_PATH and (field := extra[at - size : at]).startswith(heading):
            return field.removeprefix(heading).decode("utf-8", "replace")
    return ""
