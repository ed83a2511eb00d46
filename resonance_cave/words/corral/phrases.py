"""What fills the gaps in the pencil game's sentences: figures and labels, never grammar."""

from collections.abc import Iterable
from itertools import groupby

from resonance_cave.corral.model import Cell, clue_label, in_reading_order
from resonance_cave.corral.rules import Sight
from resonance_cave.words import _

_MOST_PLACES = 4


def place(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[1] + 1, column=cell[0] + 1)


def at(cells: Iterable[Cell], places: bool) -> str:
    """A bracket to follow a noun. Without `places`, the squares are taken to be lit on a board."""
    if not places:
        return ""
    names = [place(cell) for cell in in_reading_order(cells)]
    shown = names if len(names) <= _MOST_PLACES else [names[0], "…", names[-1]]
    return f" ({'; '.join(shown)})"


def number(view: Sight, places: bool) -> str:
    return clue_label(view.number) + at([view.cell], places)


def one_of(values: Iterable[int]) -> str:
    """Such as "0, 2 or 4 to 7"."""
    items: list[str] = []
    for _offset, group in groupby(enumerate(sorted(values)), key=lambda pair: pair[1] - pair[0]):
        run = [value for _index, value in group]
        span = _("{first} to {last}").format(first=run[0], last=run[-1])
        items += [span] if len(run) > 3 else map(str, run)
    *some, last = items
    return _("{some} or {last}").format(some=", ".join(some), last=last) if some else last


def sentences(*whole: str) -> str:
    return " ".join(filter(None, whole))
