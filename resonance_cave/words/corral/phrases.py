"""The names and lists from which the pencil game's sentences are built."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from resonance_cave.corral.model import Cell, Direction, clue_label
from resonance_cave.corral.rules import Sight
from resonance_cave.words import _, ngettext


def squares(count: int) -> str:
    return ngettext("{count} square", "{count} squares", count).format(count=count)


def place(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[1] + 1, column=cell[0] + 1)


def square(cell: Cell, places: bool) -> str:
    """Without `places`, the square is taken to be lit up on a board."""
    return _("the square at {place}").format(place=place(cell)) if places else _("this square")


def number(view: Sight, places: bool) -> str:
    name = _("the {clue} at {place}") if places else _("the {clue}")
    return name.format(clue=clue_label(view.number), place=place(view.cell))


def side(direction: Direction) -> str:
    return {
        Direction.UP: _("above it"),
        Direction.RIGHT: _("to its right"),
        Direction.DOWN: _("below it"),
        Direction.LEFT: _("to its left"),
    }[direction]


def way(direction: Direction) -> str:
    return {
        Direction.UP: _("up"),
        Direction.RIGHT: _("right"),
        Direction.DOWN: _("down"),
        Direction.LEFT: _("left"),
    }[direction]


def toward(direction: Direction) -> str:
    return {
        Direction.UP: _("upward"),
        Direction.RIGHT: _("to the right"),
        Direction.DOWN: _("downward"),
        Direction.LEFT: _("to the left"),
    }[direction]


def all_of(items: Sequence[str]) -> str:
    return _listed(items, _("{some} and {last}"))


def one_of(values: Iterable[int]) -> str:
    """Such as "0, 2 or 4 to 7"."""
    items: list[str] = []
    for _offset, group in groupby(enumerate(sorted(values)), key=lambda pair: pair[1] - pair[0]):
        run = [value for _index, value in group]
        span = _("{first} to {last}").format(first=run[0], last=run[-1])
        items += [span] if len(run) > 3 else map(str, run)
    return _listed(items, _("{some} or {last}"))


def _listed(items: Sequence[str], pattern: str) -> str:
    *some, last = items
    return pattern.format(some=", ".join(some), last=last) if some else last


def sentences(*parts: str) -> str:
    """A phrase may fall at the start of a sentence, so the capital comes last."""
    return " ".join(part[0].upper() + part[1:] for part in parts if part)
