"""The direct techniques, each finding its deductions one at a time, with their reasons."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from resonance_cave.corral import propagation
from resonance_cave.corral.board import Bits, State, each_bit
from resonance_cave.corral.model import Cells, Marks, Puzzle
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.rules import Arm, Sight, sight
from resonance_cave.corral.steps import Step, Technique

_SMALL_NUMBER = 4


class Situation:
    """A puzzle and marks that break no rule, with what the techniques share."""

    def __init__(self, puzzle: Puzzle, logic: Logic, marks: Marks, state: State) -> None:
        self.puzzle, self.logic, self.board = puzzle, logic, logic.board
        self.marks, self.state = marks, state

    @classmethod
    def of(cls, puzzle: Puzzle, marks: Marks) -> "Situation":
        logic = Logic.of(puzzle)
        return cls(puzzle, logic, marks, logic.board.state(puzzle, marks))

    def bits(self, step: Step) -> State:
        return self.board.bits(step.cave) | self.board.as_rock(self.board.bits(step.rock))

    def after(self, step: Step) -> "Situation":
        marks = step.applied_to(self.marks)
        return Situation(self.puzzle, self.logic, marks, self.state | self.bits(step))

    @cached_property
    def sights(self) -> list[Sight]:
        """Only of the numbers that have something to say."""
        state = self.state
        return [
            sight(self.puzzle, self.marks, number.cell)
            for mask, number in self.logic.numbers
            if number[state & mask] & ~state
        ]

    @cached_property
    def cut_off(self) -> State:
        return propagation.cut_off(self.board, self.state)

    @cached_property
    def necks(self) -> list[tuple[State, Bits]]:
        return list(propagation.necks(self.board, self.state))

    def settling(self, technique: Technique, forced: State, basis: Bits) -> Step:
        marks = self.board.marks(forced)
        return Step(technique, marks.rock, marks.cave, self.board.cells(basis))


def _unmarked(arm: Arm, length: int) -> Cells:
    """The squares that must be dotted for the arm to be this long."""
    return frozenset(arm.room[end] for end in arm.lengths if end < length)


def _seen_enough(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        if view.least == view.number:
            caps = frozenset(arm.room[arm.seen] for arm in view.arms if len(arm.lengths) > 1)
            yield Step(Technique.SEEN_ENOUGH, rock=caps, basis=view.seen, sight=view)


def _must_see(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        slack = view.most - view.number
        open_arms = [arm for arm in view.arms if len(arm.room) - slack > arm.seen]
        if slack == 0 and len(open_arms) > 1:
            cave = frozenset().union(*(_unmarked(arm, len(arm.room)) for arm in open_arms))
            basis = view.room - cave | view.stops
            yield Step(Technique.MUST_SEE, cave=cave, basis=basis, sight=view)
            continue
        for arm in open_arms:
            cave = _unmarked(arm, len(arm.room) - slack)
            basis = (view.room | view.stops) - {*arm.room, arm.stop}
            yield Step(Technique.MUST_SEE, cave=cave, basis=basis, sight=view, arm=arm)


def _too_many(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        for arm in view.arms:
            if len(arm.lengths) > 1 and view.least + arm.lengths[1] - arm.seen > view.number:
                rock = frozenset([arm.room[arm.seen]])
                basis = view.seen.union(arm.room[: arm.lengths[1]]) - rock
                yield Step(Technique.TOO_MANY, rock=rock, basis=basis, sight=view, arm=arm)


def _corner(now: Situation) -> Iterator[Step]:
    corners = {(x, y) for x in (0, now.puzzle.width - 1) for y in (0, now.puzzle.height - 1)}
    for step in (*_must_see(now), *_too_many(now)):
        if step.sight and step.sight.cell in corners and step.sight.number <= _SMALL_NUMBER:
            yield replace(step, technique=Technique.CORNER)


def _connection(technique: Technique, now: Situation) -> Iterator[Step]:
    """One cave and Rock to the edge are one idea, applied to the two layers of a state."""
    board = now.board
    layer = board.layer if technique is Technique.ONE_CAVE else board.as_rock(board.layer)
    walls = board.opposite(now.state)
    stranded = board.opposite(now.cut_off) & layer
    while stranded:
        pocket = board.flood(stranded & -stranded, stranded)
        stranded ^= pocket
        yield now.settling(technique, board.opposite(pocket), board.beside(pocket) & walls)
    necks = []
    for square, lost in now.necks:
        if square & layer:
            if technique is Technique.ONE_CAVE:
                lost = _smaller_side(now, square, lost)
            necks.append((square, lost & now.state | board.beside(lost) & walls))
    for square, basis in sorted(necks, key=lambda neck: neck[1].bit_count()):
        yield now.settling(technique, square, basis)


def _smaller_side(now: Situation, neck: Bits, side: Bits) -> Bits:
    other = now.board.inside & ~(now.state >> now.board.depth | side | neck)
    return min(side, other, key=int.bit_count)


def _no_checkerboard(now: Situation) -> Iterator[Step]:
    board, state = now.board, now.state
    for square in each_bit(propagation.checkerboards(board, state) & ~state):
        for side in (square << 1, square >> 1):
            for level, diagonal in (
                (square << board.stride, side << board.stride),
                (square >> board.stride, side >> board.stride),
            ):
                if state & side and state & level and board.opposite(state) & diagonal:
                    yield now.settling(Technique.NO_CHECKERBOARD, square, side | level | diagonal)


def fitting_lengths(view: Sight, arm: Arm) -> list[int]:
    """The lengths of `arm` with which the other arms can make up the number."""
    rest = view.totals(without=arm)
    return [length for length in arm.lengths if view.number - 1 - length in rest]


def _arm_lengths(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        for arm in view.arms:
            shortest, *longer = fitting_lengths(view, arm)
            cave = _unmarked(arm, shortest)
            rock = frozenset(() if longer else arm.room[shortest : shortest + 1])
            if cave or rock:
                basis = (view.room | view.stops) - cave - rock
                yield Step(Technique.ARM_LENGTHS, rock, cave, basis, view, arm)


DIRECT: dict[Technique, Callable[[Situation], Iterator[Step]]] = {
    Technique.SEEN_ENOUGH: _seen_enough,
    Technique.CORNER: _corner,
    Technique.MUST_SEE: _must_see,
    Technique.TOO_MANY: _too_many,
    Technique.ONE_CAVE: partial(_connection, Technique.ONE_CAVE),
    Technique.ROCK_TO_THE_EDGE: partial(_connection, Technique.ROCK_TO_THE_EDGE),
    Technique.NO_CHECKERBOARD: _no_checkerboard,
    Technique.ARM_LENGTHS: _arm_lengths,
}


def direct_steps(now: Situation) -> Iterator[Step]:
    """Every deduction that needs no supposing, easiest first."""
    for find in DIRECT.values():
        yield from find(now)
