"""One versioned JSON file and its backup, shared safely with other copies of the game."""

import errno
import json
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from resonance_cave.storage import disk
from resonance_cave.storage.naming import first_free
from resonance_cave.storage.notices import Notice, Trouble

Content = dict[str, Any]

FORMAT = 1
_LOCK_PATIENCE = 2.0
_RETRY_PATIENCE = 0.02  # Retries come every second, and must not freeze the window each time.
_PARTS_AT_A_TIME = 500
_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}


class _NewerFormat(Exception):
    pass


def _reason(error: OSError) -> str:
    return error.strerror or type(error).__name__


def _revision(content: Content) -> int:
    """How many times the file has been written."""
    revision = content.get("revision")
    return revision if type(revision) is int else 0


def _as_text(content: Content) -> bytes:
    """Made in small parts, between which the thread that draws may run."""
    parts = []
    for done, part in enumerate(json.JSONEncoder(indent=1).iterencode(content)):
        parts.append(part)
        if done % _PARTS_AT_A_TIME == 0:
            time.sleep(0)
    return "".join(parts).encode("ascii") + b"\n"


def mended(content: Any, backup: Any) -> Any:
    """Damage that is still valid JSON shows only beside the backup.

    This is `content`, with what the backup has under a name that was changed in `content`.

    A name that is merely missing was removed on purpose, by the game or by hand.

    >>> mended({"scoses": 1}, {"scores": 1}), mended({}, {"volume": 1})
    ({'scores': 1, 'scoses': 1}, {})
    """
    if not (isinstance(content, dict) and isinstance(backup, dict)) or content == backup:
        return content
    restored = {name: mended(value, backup.get(name)) for name, value in content.items()}
    return backup | restored if content.keys() - backup.keys() else restored


class Document:
    """Never raises for disk trouble, but tells `notify`, once until the trouble passes.

    `validate` raises ValueError for content that counts as damage. `reconcile` adds to content
    whatever its backup holds that must never be lost. Content that is handed out is never changed.
    """

    def __init__(
        self,
        path: Path,
        notify: Callable[[Notice], None],
        validate: Callable[[Content], object] | None = None,
        reconcile: Callable[[Content, Content], Content] = lambda content, _backup: content,
    ) -> None:
        self.path = path
        self._backup = path.with_name(f"{path.name}.bak")
        self._notify = notify
        self._validate, self._reconcile = validate, reconcile
        # The bytes last read or written, and what they hold, so that they are not parsed again.
        self._known: tuple[bytes | None, Content] = None, {}
        self._trouble: Trouble | None = None

    @property
    def last_written(self) -> Content:
        """After an update: the very content that the next one gets, if the file stays as it is."""
        return self._known[1]

    def peek(self) -> Content:
        """The best content there is, with no repair and no notice."""
        try:
            return self._best(lenient=True)[0]
        except _NewerFormat:
            return {}

    def load(self) -> Content:
        """As `peek`, but damage is repaired and trouble is told."""
        try:
            content, damaged = self._best()
        except _NewerFormat:
            self._report(Trouble.NEWER_VERSION)
        except OSError as error:
            self._report(Trouble.CANNOT_READ, _reason(error))
        else:
            if self.path not in damaged:
                return content
            self.update(lambda content: content)
        return self.peek()

    def update(self, change: Callable[[Content], Content]) -> bool:
        """Apply `change` to what is on disk now. False means that it must be tried again."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                self._write(change(self._recover()))
        except _NewerFormat:
            self._report(Trouble.NEWER_VERSION)
            return False
        except OSError as error:
            full = error.errno in _NO_ROOM
            self._report(Trouble.DISK_FULL if full else Trouble.CANNOT_WRITE, _reason(error))
            return False
        if self._trouble is not None:
            self._trouble = None
            self._notify(Notice(Trouble.SAVED_AGAIN, self.path))
        return True

    def files(self) -> list[Path]:
        """The file with its backup, drafts and set-aside copies."""
        try:
            found = self.path.parent.glob(f"{self.path.name}*")
            return sorted(path for path in found if path.suffix != ".lock")
        except OSError:
            return []

    def delete(self) -> None:
        if not self.files():
            return
        try:
            with self._lock():
                for path in self.files():
                    disk.patiently(path.unlink)
        except OSError as error:
            self._notify(Notice(Trouble.CANNOT_DELETE, self.path, _reason(error)))
        else:
            self._trouble = None

    def _lock(self) -> AbstractContextManager[None]:
        patience = _LOCK_PATIENCE if self._trouble is None else _RETRY_PATIENCE
        return disk.locked(self.path.with_name(f"{self.path.name}.lock"), patience)

    def _report(self, code: Trouble, detail: str = "") -> None:
        if code is not self._trouble:
            self._trouble = code
            self._notify(Notice(code, self.path, detail))

    def _read(self, path: Path) -> Content:
        data = disk.patiently(path.read_bytes)
        if data == self._known[0]:
            return self._known[1]
        try:
            # Given bytes, json also takes the byte-order marks and UTF-16 that Notepad writes.
            content = json.loads(data)
        except RecursionError as error:
            raise ValueError("nested too deeply") from error
        if not isinstance(content, dict) or type(content.get("format")) is not int:
            raise ValueError("no format version")
        if content["format"] > FORMAT:
            raise _NewerFormat
        if self._validate:
            self._validate(content)
        self._known = data, content
        return content

    def _best(self, lenient: bool = False) -> tuple[Content, list[Path]]:
        """All that the file and its backup hold between them, and which of them is damaged."""
        good: list[Content] = []
        damaged = []
        for path in (self.path, self._backup):
            try:
                good.append(self._read(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except ValueError:
                damaged += [] if good else [path]
            except _NewerFormat:
                if not (good and lenient):
                    raise
            except OSError:
                # What cannot be read may hold scores, so it must not be written over.
                if not (good or lenient):
                    raise
        if len(good) < 2 or good[0] is good[1]:
            return next(iter(good), {}), damaged
        content, backup = good
        # A kill between the two writes leaves the backup behind, and that is no damage.
        is_backup_behind = _revision(backup) < _revision(content)
        whole = self._reconcile(content if is_backup_behind else mended(content, backup), backup)
        return whole, [] if whole == content else [self.path]

    def _recover(self) -> Content:
        """The best content, with damaged files moved out of the way. Needs the lock."""
        content, damaged = self._best()
        if names := [self._set_aside(path).name for path in damaged]:
            trouble = Trouble.RESTORED if content else Trouble.DAMAGED
            self._notify(Notice(trouble, self.path, names[0]))
        return content

    def _set_aside(self, path: Path) -> Path:
        free = first_free(path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        return disk.patiently(lambda: path.rename(free))

    def _write(self, content: Content) -> None:
        content = {"format": FORMAT} | content | {"revision": _revision(content) + 1}
        text = _as_text(content)
        disk.replace(self.path, text, durable=True)
        self._known = text, content
        # The backup is a copy of this version, not of the one before, so damage costs no score.
        with suppress(OSError):
            disk.replace(self._backup, text, durable=False)
