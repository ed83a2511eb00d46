"""One playtest window at a time: a second `play` hands its map to the first."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from resonance_cave.storage import disk

_LOCK, _REQUEST = "playtest.lock", "playtest.request"
_PATIENCE, _PAUSE = 10.0, 0.05


@contextmanager
def handing_over(folder: Path, level: Path) -> Iterator[bool]:
    """True if an open playtest has taken `level`. Otherwise this process is the open one."""
    with ExitStack() as holding:
        try:
            handed = _hand_over(folder, level, holding)
        except OSError:  # Where nothing can be written, each playtest has its own window.
            handed = False
        yield handed


def _hand_over(folder: Path, level: Path, holding: ExitStack) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    request, deadline, asked = folder / _REQUEST, time.monotonic() + _PATIENCE, False
    while time.monotonic() < deadline:
        if asked and not request.exists():
            return True
        with suppress(OSError):  # The other window may close while we wait.
            holding.enter_context(disk.locked(folder / _LOCK, 0))
            break
        if not asked:
            disk.replace(request, os.fsencode(level.absolute()), durable=False)
            asked = True
        time.sleep(_PAUSE)
    request.unlink(missing_ok=True)
    return False


def take_request(folder: Path) -> Path | None:
    with suppress(OSError):
        level = (folder / _REQUEST).read_bytes()
        (folder / _REQUEST).unlink()
        return Path(os.fsdecode(level))
    return None
