"""The rules, and what they say of a grid that may be only partly marked.

1. Every square is cave or rock.                            6 . . . .
2. The cave is one area, joined side to side.               . # 2 # .
3. Every rock square reaches the edge through rock.         # # # # 3
4. A number is cave, and counts the cave squares that it sees along its row and column, itself
   included, up to rock or the edge.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.corral.model import (
    QUESTION,
    Cell,
    Cells,
    Direction,
    Marks,
    Puzzle,
    in_reading_order,
)


@dataclass(frozen=True, slots=True)
class Arm:
    """A line of sight. `room` runs up to rock or the edge; its first `seen` squares are cave."""

    direction: Direction
    room: tuple[Cell, ...]
    seen: int
    lengths: tuple[int, ...]  # Where the view could still end, shortest first.
    stop: Cell | None  # The rock that ends the room, or None at the edge.


@dataclass(frozen=True, slots=True)
class Sight:
    """What a number sees. `least` and `most` count the number's own square."""

    cell: Cell
    number: int
    arms: tuple[Arm, ...]

    @property
    def least(self) -> int:
        return 1 + sum(arm.seen for arm in self.arms)

    @property
    def most(self) -> int:
        return 1 + sum(len(arm.room) for arm in self.arms)

    @property
    def seen(self) -> Cells:
        return frozenset([self.cell]).union(*(arm.room[: arm.seen] for arm in self.arms))

    @property
    def room(self) -> Cells:
        return frozenset([self.cell]).union(*(arm.room for arm in self.arms))

    @property
    def stops(self) -> Cells:
        return frozenset(arm.stop for arm in self.arms if arm.stop)

    def totals(self, without: Arm | None = None) -> set[int]:
        """Every sum that the arms' lengths can make."""
        totals = {0}
        for arm in self.arms:
            if arm is not without:
                totals = {total + length for total in totals for length in arm.lengths}
        return totals

    def line_lengths(self, toward: Cell) -> set[int]:
        """How long its line through `toward` can be, given what it can see across that line."""
        up, right, down, left = (arm.lengths for arm in self.arms)
        column = {1 + a + b for a in up for b in down}
        row = {1 + a + b for a in left for b in right}
        along, across = (row, column) if toward[1] == self.cell[1] else (column, row)
        return {length for length in along if self.number + 1 - length in across}


class Broken(StrEnum):
    SEES_TOO_MANY = "sees too many"
    SEES_TOO_FEW = "sees too few"
    SPLIT_CAVE = "split cave"
    TRAPPED_ROCK = "trapped rock"
    NO_CAVE = "no cave"
    CHECKERBOARD = "checkerboard"
    NO_SUM = "no sum"


@dataclass(frozen=True, slots=True)
class Fault:
    """A rule that no further marks can mend.

    `cells` is what to point at: the number, the stray part of the cave, the trapped rock or the
    2 x 2 block. `causes` are the squares that do it; a mark among the two sets must be wrong.
    """

    broken: Broken
    cells: Cells
    causes: Cells = frozenset()
    sight: Sight | None = None


class Count(StrEnum):
    OPEN = "open"
    RIGHT = "right"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True)
class Judgement:
    won: bool
    full: bool
    numbers: Mapping[Cell, Count]
    faults: tuple[Fault, ...]

    def cells(self, broken: Broken) -> Cells:
        return frozenset(c for fault in self.faults if fault.broken is broken for c in fault.cells)


def sight(puzzle: Puzzle, marks: Marks, cell: Cell) -> Sight:
    """The lines of sight of the clue at `cell`."""

    def is_cave(square: Cell) -> bool:
        return square in marks.cave or square in puzzle.clues

    arms = []
    for direction in Direction:
        dx, dy = direction.value
        room = []
        ahead = cell[0] + dx, cell[1] + dy
        while puzzle.contains(ahead) and ahead not in marks.rock:
            room.append(ahead)
            ahead = ahead[0] + dx, ahead[1] + dy
        lengths = (*(i for i, square in enumerate(room) if not is_cave(square)), len(room))
        stop = ahead if puzzle.contains(ahead) else None
        arms.append(Arm(direction, tuple(room), lengths[0], lengths, stop))
    return Sight(cell, puzzle.clues[cell], tuple(arms))


def judge(puzzle: Puzzle, marks: Marks) -> Judgement:
    """A grid is won once its rock is an answer, however many dots are missing."""
    full = len(marks.rock | marks.cave | set(puzzle.clues)) == len(puzzle.cells)
    won = is_answer(puzzle, marks.rock)
    if won:
        return Judgement(True, full, dict.fromkeys(puzzle.clues, Count.RIGHT), ())
    sights = [sight(puzzle, marks, cell) for cell in puzzle.clues]
    found = [*_miscounts(sights), *_splits(puzzle, marks), *_traps(puzzle, marks)]
    if not full:  # In a full grid, a checkerboard is already a split or a trap.
        found += _checkerboards(puzzle, marks)
    return Judgement(False, full, {view.cell: _count(view) for view in sights}, tuple(found))


def is_answer(puzzle: Puzzle, rock: Cells) -> bool:
    return rock.isdisjoint(puzzle.clues) and not any(faults(puzzle, Marks.of_answer(puzzle, rock)))


def faults(puzzle: Puzzle, marks: Marks) -> Iterator[Fault]:
    """Everything that the marks already break, plainest first."""
    sights = [sight(puzzle, marks, cell) for cell in puzzle.clues]
    yield from _miscounts(sights)
    yield from _checkerboards(puzzle, marks)
    yield from _splits(puzzle, marks)
    yield from _traps(puzzle, marks)
    for view in sights:
        if view.least < view.number < view.most and view.number - 1 not in view.totals():
            yield Fault(Broken.NO_SUM, frozenset([view.cell]), view.room | view.stops, view)


def _count(view: Sight) -> Count:
    if view.number != QUESTION and not view.least <= view.number <= view.most:
        return Count.WRONG
    return Count.RIGHT if view.least == view.most else Count.OPEN


def _miscounts(sights: Iterable[Sight]) -> Iterator[Fault]:
    for view in sights:
        if _count(view) is Count.WRONG:
            if view.least > view.number:
                yield Fault(Broken.SEES_TOO_MANY, frozenset([view.cell]), view.seen, view)
            else:
                yield Fault(Broken.SEES_TOO_FEW, frozenset([view.cell]), view.stops, view)


def _checkerboards(puzzle: Puzzle, marks: Marks) -> Iterator[Fault]:
    cave = marks.cave.union(puzzle.clues)
    for x, y in in_reading_order(marks.rock):
        for side in (x - 1, x + 1):
            if (side, y + 1) in marks.rock and (side, y) in cave and (x, y + 1) in cave:
                block = frozenset([(x, y), (side, y), (x, y + 1), (side, y + 1)])
                yield Fault(Broken.CHECKERBOARD, block)


def _splits(puzzle: Puzzle, marks: Marks) -> Iterator[Fault]:
    cave = marks.cave.union(puzzle.clues)
    areas = _areas(set(puzzle.cells) - marks.rock)
    if not areas:
        yield Fault(Broken.NO_CAVE, marks.rock)
    for area in sorted((area for area in areas if area & cave), key=len, reverse=True)[1:]:
        yield Fault(Broken.SPLIT_CAVE, area & cave, _beside(area) & marks.rock)


def _traps(puzzle: Puzzle, marks: Marks) -> Iterator[Fault]:
    for area in _areas(set(puzzle.cells) - marks.cave - set(puzzle.clues)):
        if area & marks.rock and all(map(puzzle.contains, walls := _beside(area))):
            yield Fault(Broken.TRAPPED_ROCK, area & marks.rock, walls)


def _neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def _beside(area: Cells) -> Cells:
    return frozenset(near for cell in area for near in _neighbours(cell)) - area


def _areas(cells: set[Cell]) -> list[Cells]:
    areas = []
    left = set(cells)
    for start in in_reading_order(cells):
        if start in left:
            left.remove(start)
            area = [start]
            for cell in area:
                joined = left.intersection(_neighbours(cell))
                left -= joined
                area += joined
            areas.append(frozenset(area))
    return areas
