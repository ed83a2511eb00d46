"""What is wrong with a level, as a code and a cell. `words.problems` makes the sentence."""

from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.gravity.model import Cell


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    code: str
    cell: Cell | None = None
    details: tuple[str | int, ...] = ()
