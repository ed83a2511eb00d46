"""What storage has to tell the player. `words.storage` makes the sentences."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    RESTORED = auto()  # A damaged file was set aside, and its backup used.
    DAMAGED = auto()  # A damaged file was set aside, and there was no good backup.
    NEWER_VERSION = auto()
    CANNOT_READ = auto()
    CANNOT_WRITE = auto()
    DISK_FULL = auto()
    CANNOT_DELETE = auto()
    SAVED_AGAIN = auto()  # A write that had failed has now gone through.
    TURNED_OFF_ELSEWHERE = auto()


class Notice(NamedTuple):
    code: Trouble
    path: Path
    detail: str = ""  # The system's reason, or the name that a damaged file was given.
