"""The pencil game for the ear: squares, lines and marks, with the word that varies first."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from resonance_cave.corral.model import (
    QUESTION,
    Cell,
    Direction,
    Mark,
    Marks,
    Puzzle,
    in_reading_order,
)
from resonance_cave.corral.rules import Arm, Fault, sight
from resonance_cave.corral.steps import Step
from resonance_cave.words import _, ngettext, pgettext
from resonance_cave.words.corral import phrases as say
from resonance_cave.words.corral.faults import describe_fault
from resonance_cave.words.corral.steps import describe_step

_MOST_ROWS = 5


def mark_name(mark: Mark) -> str:
    return {
        Mark.ROCK: pgettext("square", "rock"),
        Mark.CAVE: pgettext("square", "cave"),
        Mark.CLEAR: pgettext("square", "blank"),
    }[mark]


def clue_name(clue: int) -> str:
    """A reader may pass over a lone question mark."""
    return _("question mark") if clue == QUESTION else str(clue)


def sentence(*parts: str) -> str:
    whole = ", ".join(filter(None, parts))
    return f"{whole[:1].upper()}{whole[1:]}."


def content(puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
    """Such as "rock", or "5, sees 3, room for 7"."""
    if cell not in puzzle.clues:
        return mark_name(marks.at(cell))
    view = sight(puzzle, marks, cell)
    if view.least == view.most == view.number:
        words = _("{number}, complete")
    else:
        words = _("{number}, sees {seen}, room for {room}")
    return words.format(number=clue_name(view.number), seen=view.least, room=view.most)


def places(cells: Iterable[Cell]) -> str:
    """
    >>> places({(0, 0), (1, 0), (3, 2)})
    'row 1, columns 1, 2; row 3, column 4'
    """
    rows = [list(row) for _y, row in groupby(in_reading_order(cells), lambda cell: cell[1])]
    named = [
        _("row {row}, columns {columns}").format(
            row=row[0][1] + 1, columns=", ".join(str(x + 1) for x, _y in row)
        )
        if len(row) > 1
        else say.place(row[0])
        for row in rows[:_MOST_ROWS]
    ]
    if count := sum(map(len, rows[_MOST_ROWS:])):
        more = ngettext("and {count} more square", "and {count} more squares", count)
        named.append(more.format(count=count))
    return "; ".join(named)


def numbers(puzzle: Puzzle, cells: Iterable[Cell]) -> str:
    one = _("the {number} at {place}")
    return "; ".join(
        one.format(number=clue_name(puzzle.clues[cell]), place=say.place(cell))
        for cell in in_reading_order(cells)
    )


def patch(cells: Iterable[Cell]) -> str:
    """Of a rectangle of squares."""
    (left, top), *_between, (right, bottom) = in_reading_order(cells)
    words = _("rows {top} to {bottom}, columns {left} to {right}")
    return words.format(top=top + 1, bottom=bottom + 1, left=left + 1, right=right + 1)


def _listed(what: str, squares: str) -> str:
    return sentence(_("{what}: {squares}").format(what=what, squares=squares))


def marked(marks: Marks, cells: Iterable[Cell]) -> str:
    """Such as "Rock: row 1, column 2. Cave: row 3, columns 1, 2."."""
    groups = {mark: [cell for cell in cells if marks.at(cell) is mark] for mark in Mark}
    return say.sentences(*(_listed(mark_name(m), places(c)) for m, c in groups.items() if c))


def _clue_in_a_line(clue: int) -> str:
    return clue_name(clue) if clue == QUESTION else _("number {number}").format(number=clue)


def _runs(puzzle: Puzzle, marks: Marks, cells: Sequence[Cell]) -> list[str]:
    runs = []
    for kind, group in groupby(
        cells, lambda cell: None if cell in puzzle.clues else marks.at(cell)
    ):
        run = list(group)
        if kind is None:
            runs += [_clue_in_a_line(puzzle.clues[cell]) for cell in run]
        else:
            several = _("{count} {mark}").format(count=len(run), mark=mark_name(kind))
            runs.append(several if len(run) > 1 else mark_name(kind))
    return runs


def row(puzzle: Puzzle, marks: Marks, y: int) -> str:
    runs = _runs(puzzle, marks, [(x, y) for x in range(puzzle.width)])
    return _listed(_("row {row}").format(row=y + 1), ", ".join(runs))


def column(puzzle: Puzzle, marks: Marks, x: int) -> str:
    runs = _runs(puzzle, marks, [(x, y) for y in range(puzzle.height)])
    return _listed(_("column {column}").format(column=x + 1), ", ".join(runs))


def rows(puzzle: Puzzle, marks: Marks) -> str:
    return say.sentences(*(row(puzzle, marks, y) for y in range(puzzle.height)))


def size(puzzle: Puzzle) -> str:
    return _("A grid {width} wide and {height} high.").format(
        width=puzzle.width, height=puzzle.height
    )


def toward(puzzle: Puzzle, marks: Marks, cell: Cell, direction: Direction) -> str:
    """All that lies that way; and from a number, first what that arm gives it."""
    (x, y), (dx, dy) = cell, direction.value
    line = ((x + dx * step, y + dy * step) for step in range(1, max(puzzle.width, puzzle.height)))
    runs = sentence(*_runs(puzzle, marks, list(filter(puzzle.contains, line))), _("edge"))
    arms = sight(puzzle, marks, cell).arms if cell in puzzle.clues else ()
    return say.sentences(*(_arm(arm) for arm in arms if arm.direction is direction), runs)


def _arm(arm: Arm) -> str:
    return _("Sees {seen} this way, room for {room}.").format(seen=arm.seen, room=len(arm.room))


def fault(broken: Fault) -> str:
    where = "" if broken.sight else sentence(places(broken.cells))
    return say.sentences(describe_fault(broken, places=True), where)


def step(made: Step) -> str:
    return say.sentences(describe_step(made, places=True), settled(made))


def settled(made: Step) -> str:
    """Empty if the step's own words have named each square."""
    names = say.at(made.settled, True)
    if "…" not in names and names in describe_step(made, places=True):
        return ""
    return marked(Marks(made.rock, made.cave), made.settled)
