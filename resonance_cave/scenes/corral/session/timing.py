"""The time spent on a puzzle, and the best for each size and difficulty."""

import json
from time import monotonic

from resonance_cave.corral.model import Difficulty
from resonance_cave.storage import Store
from resonance_cave.tasks.corral import Kind

KEPT_AS = "corral-times"
# A longer wait between two steps means that the computer slept.
_LONGEST_GAP = 2.0


class Stopwatch:
    """It reads the real clock, since the loop drops steps while it dozes."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._last: float | None = None

    def run(self) -> None:
        """Call at every step for which the puzzle is in sight."""
        now = monotonic()
        if self._last is not None and now - self._last < _LONGEST_GAP:
            self.seconds += now - self._last
        self._last = now

    def pause(self) -> None:
        self._last = None


def clock_face(seconds: float) -> str:
    """
    >>> clock_face(65.9), clock_face(3725)
    ('1:05', '1:02:05')
    """
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def best_times(store: Store) -> dict[Kind, int]:
    """In whole seconds, with the latest to be set coming last."""
    try:
        rows = json.loads(store.kept(KEPT_AS) or "[]")
        return {(int(w), int(h), Difficulty(grade)): int(seconds) for w, h, grade, seconds in rows}
    except (ValueError, TypeError, OverflowError, RecursionError):
        return {}


def record_time(store: Store, kind: Kind, seconds: int) -> bool:
    """True if it is a new best."""
    bests = best_times(store)
    before = bests.pop(kind, None)  # Taken out, so that a new best comes last.
    if before is not None and before <= seconds:
        return False
    bests[kind] = seconds
    store.keep(KEPT_AS, json.dumps([(*each, time) for each, time in bests.items()]))
    return True
