"""What is stored beside the saved puzzle: its crossed-out numbers, its trial and its time.

They are a text of their own, so the saved puzzle stays one that every version can open.
"""

import json
from dataclasses import dataclass
from typing import Any

from resonance_cave.corral import formats
from resonance_cave.corral.formats.pictures import read_marks
from resonance_cave.corral.model import Cells, Position, Puzzle
from resonance_cave.scenes.corral.session.sheet import Sheet

_LONGEST_SECONDS = 10**9


@dataclass(frozen=True)
class SavedWork:
    """`unaided` holds while the time may still count as a best."""

    sheet: Sheet
    seconds: float = 0.0
    unaided: bool = False


def write_work(puzzle: Puzzle, work: SavedWork) -> str:
    record: dict[str, object] = {
        "puzzle": formats.write_address(puzzle),
        "crossed": sorted(work.sheet.crossed),
        "seconds": round(work.seconds, 1),
        "unaided": work.unaided,
    }
    if checkpoint := work.sheet.checkpoint:
        rows = formats.mark_rows(puzzle, checkpoint.marks)
        record["checkpoint"] = {"marks": rows, "crossed": sorted(checkpoint.crossed)}
    return json.dumps(record)


def read_work(position: Position, text: str | None) -> SavedWork:
    """Work that is missing, damaged or of another puzzle costs the player no mark."""
    try:
        return _read(position, json.loads(text or ""))
    except (ValueError, TypeError, LookupError, RecursionError):
        return SavedWork(Sheet(position.marks))


def _read(position: Position, record: Any) -> SavedWork:
    puzzle, seconds = position.puzzle, record["seconds"]
    if record["puzzle"] != formats.write_address(puzzle) or not 0 <= seconds < _LONGEST_SECONDS:
        raise ValueError("not the work of this puzzle")
    checkpoint = None
    if trial := record.get("checkpoint"):
        checkpoint = Sheet(read_marks(puzzle, trial["marks"]), _numbers(puzzle, trial["crossed"]))
    sheet = Sheet(crossed=_numbers(puzzle, record["crossed"]), checkpoint=checkpoint)
    return SavedWork(sheet.with_marks(position.marks), seconds, record["unaided"] is True)


def _numbers(puzzle: Puzzle, cells: list[list[int]]) -> Cells:
    return frozenset(cell for cell in puzzle.clues if list(cell) in cells)
