"""The files that maps are sent in, which people then give in place of a map."""

from pathlib import Path

_OTHERS = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".tbz2", ".xz", ".txz", ".zst")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_archive(path: Path) -> bool:
    return is_zip(path) or path.suffix.lower() in _OTHERS
