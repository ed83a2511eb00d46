"""The time spent on a puzzle, and the best for each size and difficulty."""

from time import monotonic

from resonance_cave.corral.model import Difficulty
from resonance_cave.storage import Store, kept
from resonance_cave.tasks.corral import Kind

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
    grades = {grade.value: grade for grade in Difficulty}
    times = kept.read_times(store.kept(kept.TIMES)).items()
    return {(w, h, grades[grade]): seconds for (w, h, grade), seconds in times if grade in grades}


def record_time(store: Store, kind: Kind, seconds: int) -> bool:
    """True if it is a new best."""
    bests = kept.read_times(store.kept(kept.TIMES))
    before = bests.pop(kind, None)  # Taken out, so that a new best comes last.
    if before is not None and before <= seconds:
        return False
    bests[kind] = seconds
    store.keep(kept.TIMES, kept.write_times(bests))
    return True
