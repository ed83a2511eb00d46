"""Locking and atomic replacement, the same on every system."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSE = 0.005
_SHARING_PATIENCE = 0.25
_HELD = {errno.EACCES, errno.EAGAIN, errno.EDEADLK, 0}  # Wine reports a held lock as error 0.

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, *, held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, *, held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


def _retry(action: Callable[[], T], patience: float) -> T:
    """Repeat `action` for as long as another program is in its way."""
    deadline = time.monotonic() + patience
    while True:
        try:
            return action()
        except OSError as error:
            if error.errno not in _HELD or time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE)


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses a file that a virus scanner or another copy has open for a moment."""
    return _retry(action, _SHARING_PATIENCE if sys.platform == "win32" else 0)


@contextmanager
def locked(path: Path, patience: float) -> Iterator[None]:
    """Keep other copies of the game out. The system frees the lock if its holder is killed."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        try:
            _retry(lambda: _set_lock(descriptor, held=True), patience)
        except OSError as error:
            # Some network folders have no locks, and saving unlocked beats not saving.
            if error.errno in _HELD:
                raise
        yield
    finally:
        with suppress(OSError):
            _set_lock(descriptor, held=False)
        os.close(descriptor)


def replace(path: Path, content: bytes, *, durable: bool) -> None:
    """Leave `path` wholly old or wholly new; if `durable`, even across a power cut."""
    _replace_by(path.with_name(f"{path.name}.tmp"), path, content, durable)


def save_as(path: Path, content: bytes) -> None:
    """As `replace`, for a file that a user named: its link, mode and neighbours are kept."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
        path.write_bytes(content)
        return
    path, mode = Path(os.path.realpath(path)), None
    if path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
        if is_read_only(path):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    try:
        _replace_by(path.with_name(f".{os.urandom(6).hex()}.tmp"), path, content, True, mode)
    except OSError as error:
        error.filename = str(path)
        raise


def is_read_only(path: Path) -> bool:
    """Its mode says so even to an administrator."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def _replace_by(
    draft: Path, path: Path, content: bytes, durable: bool, mode: int | None = None
) -> None:
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # A memory stick has no modes.
                draft.chmod(mode)
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
