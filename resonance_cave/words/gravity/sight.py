"""What a player can know of a position, in words: the names of its cells, and where they lie."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from resonance_cave.gravity.model import Cell, Level, Move, Rock, State
from resonance_cave.gravity.rules import is_lit
from resonance_cave.words import _, pgettext


def rock_name(rock: Rock) -> str:
    """
    >>> rock_name(Rock(0, 0, "a", mirrored=True))
    'Moon mirror'
    """
    if not rock.rune:
        return pgettext("a cell", "Pumice") if rock.rising else pgettext("a cell", "Rock")
    name = {
        "a": pgettext("a rune", "Moon"),
        "b": pgettext("a rune", "Peak"),
        "c": pgettext("a rune", "Shell"),
        "d": pgettext("a rune", "Rain"),
        "e": pgettext("a rune", "Seed"),
        "f": pgettext("a rune", "Wave"),
    }[rock.rune]
    name = _("{rune} mirror").format(rune=name) if rock.mirrored else name
    return _("{rune} pumice").format(rune=name) if rock.rising else name


def offset(origin: Cell, cell: Cell) -> str:
    """
    >>> offset((1, 4), (4, 2))
    '3 right, 2 up'
    """
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    across = _("{cells} right") if dx > 0 else _("{cells} left")
    along = _("{cells} down") if dy > 0 else _("{cells} up")
    parts = (words.format(cells=abs(by)) for words, by in ((across, dx), (along, dy)) if by)
    return ", ".join(parts) or pgettext("a place", "here")


def route_in_runs(moves: Iterable[Move]) -> str:
    """
    >>> route_in_runs([Move.UP, Move.UP, Move.LEFT, Move.UP])
    '2 up, 1 left, 1 up'
    """
    runs = ((move, len([*run])) for move, run in groupby(moves))
    return ", ".join(offset((0, 0), (move.dx * n, move.dy * n)) for move, n in runs)


class Sight(NamedTuple):
    """Only the first `shown` chambers may be spoken of: the others are veiled."""

    level: Level
    state: State
    shown: int

    def chamber_of(self, cell: Cell) -> int:
        """A cell that is in none counts as the miner's."""
        chamber = self.level.chamber_at(cell)
        return self.state.chamber if chamber is None else chamber

    def sees(self, cell: Cell) -> bool:
        return self.chamber_of(cell) < self.shown

    def origin(self, chamber: int) -> Cell:
        """Places are counted from the miner or, where he is not, from the chamber's start."""
        return self.state.player if chamber == self.state.chamber else self.level.starts[chamber]

    def bounds(self, chamber: int) -> tuple[range, range]:
        """Its columns and its rows."""
        xs, ys = zip(*self.level.chambers[chamber].cells, strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def rock_at(self, cell: Cell) -> Rock | None:
        return next((rock for rock in self.state.rocks if rock.cell == cell), None)

    def place(self, cell: Cell, chamber: int | None = None) -> str:
        """A wall belongs to no chamber, so it must be told which to be counted from."""
        chamber = self.chamber_of(cell) if chamber is None else chamber
        if chamber == self.state.chamber:
            return offset(self.state.player, cell)
        if cell == self.origin(chamber):
            return _("at the start of chamber {number}").format(number=chamber + 1)
        words = _("{place} from the start of chamber {number}")
        return words.format(place=offset(self.origin(chamber), cell), number=chamber + 1)

    def name(self, cell: Cell, chamber: int | None = None) -> str:
        """From within one chamber, the cells of the others are so much wall."""
        chamber = self.chamber_of(cell) if chamber is None else chamber
        if cell not in self.level.chambers[chamber].cells:
            return pgettext("a cell", "Wall")
        if cell in self.state.earth:
            return pgettext("a cell", "Earth")
        rock, floor = self.rock_at(cell), self._floor(cell, chamber)
        if not rock and cell == self.state.player == self.level.exits[chamber]:
            lit = is_lit(self.level, self.state, chamber)
            return _("You at the lit exit") if lit else _("You at the dark exit")
        top = rock_name(rock) if rock else ""
        top = top or (pgettext("a cell", "You") if cell == self.state.player else "")
        if top and floor:
            return _("{thing} covering: {other}").format(thing=top, other=floor)
        return top or floor or pgettext("a cell", "Empty")

    def thing(self, cell: Cell) -> str:
        return f"{self.name(cell)}, {self.place(cell)}."

    def _floor(self, cell: Cell, chamber: int) -> str:
        """What a rock or the miner may share a cell with."""
        if cell in self.state.crystals:
            return pgettext("a cell", "Crystal")
        if cell == self.level.exits[chamber]:
            return _("Lit exit") if is_lit(self.level, self.state, chamber) else _("Dark exit")
        is_start = chamber > self.state.chamber and cell == self.level.starts[chamber]
        return _("Your arrival") if is_start else ""
