"""The kept texts by name, and how two versions of one become one.

Results, such as best times, only ever get better. Work in hand, such as a puzzle, is the latest.
"""

import json
from collections.abc import Callable

LAST_LEVEL = "last-level"
ANNOUNCED = "announced"  # the places that the player has been told of, one key a line
ARRIVED = "arrived"  # the chapters whose arrival has been shown, one a line
CHAMBERS_SEEN = "chambers-seen"  # lines of a linked level's key, and how many chambers
CAVE = "cave-"  # then a difficulty or a day
PUZZLE, PUZZLE_WORK = "corral", "corral-jottings"
DEALT = "corral-day"  # the day of the puzzle in hand
DAY_SOLVED = "corral-day/"
LESSON = "corral-lesson/"
HAS_WON = "corral-won"
TIMES = "corral-times"
DRAFT = "corral-draft"

# These describe one puzzle, so no copy of the game writes one without the others.
TOGETHER = (PUZZLE, PUZZLE_WORK, DEALT)

Times = dict[tuple[int, int, str], int]


def read_times(text: str | None) -> Times:
    """Whole seconds by width, height and difficulty, with the latest to be set coming last."""
    try:
        rows = json.loads(text or "[]")
        return {(int(w), int(h), str(grade)): int(seconds) for w, h, grade, seconds in rows}
    except (ValueError, TypeError, OverflowError, RecursionError):
        return {}


def write_times(times: Times) -> str:
    return json.dumps([(*kind, seconds) for kind, seconds in times.items()])


def _faster_times(stored: str, ours: str) -> str:
    times = read_times(stored)
    for kind, seconds in read_times(ours).items():
        if kind not in times or seconds < times[kind]:
            times.pop(kind, None)
            times[kind] = seconds
    return write_times(times)


def _all_lines(stored: str, ours: str) -> str:
    return "\n".join(dict.fromkeys([*stored.splitlines(), *ours.splitlines()]))


def _better_badge(stored: str, ours: str) -> str:
    return stored if stored == "star" else ours


def _first(stored: str, _ours: str) -> str:
    return stored


# By the start of the name. A day's cave is a result, since its par makes the day's star.
_RESULTS: dict[str, Callable[[str, str], str]] = {
    TIMES: _faster_times,
    ANNOUNCED: _all_lines,
    ARRIVED: _all_lines,
    CHAMBERS_SEEN: _all_lines,
    DAY_SOLVED: _better_badge,
    LESSON: _first,
    HAS_WON: _first,
    f"{CAVE}20": _first,
}


def is_result(name: str) -> bool:
    return name.startswith(tuple(_RESULTS))


def merged(name: str, stored: str | None, ours: str | None, known: str | None) -> str | None:
    """`known` is what this copy of the game last read or wrote, and None is no text.

    >>> merged("corral-day/2027-01-01", "star", "tick", known=None)
    'star'
    >>> merged("corral", "their puzzle", None, known="our puzzle")
    'their puzzle'
    """
    if stored is None or stored == known:
        return ours
    if ours is None:  # We put down what we had, not what another copy has.
        return stored
    better = next((rule for start, rule in _RESULTS.items() if name.startswith(start)), None)
    return better(stored, ours) if better else ours
