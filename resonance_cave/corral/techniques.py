"""The table of techniques, and how each finds its deductions one at a time, with reasons."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from resonance_cave.corral import patterns, propagation
from resonance_cave.corral.board import Bits, State, each_bit
from resonance_cave.corral.model import Cells, Difficulty, Marks, Puzzle
from resonance_cave.corral.patterns import Finding, Pattern
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.rules import Arm, Broken, Fault, Sight, faults, sight
from resonance_cave.corral.steps import Step, Technique, Way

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


def _about(
    view: Sight,
    technique: Technique,
    basis: Cells,
    arm: Arm | None = None,
    *,
    rock: Cells = frozenset(),
    cave: Cells = frozenset(),
) -> Step:
    return Step(technique, rock, cave, basis, view, arm, numbers=frozenset([view.cell]))


def _seen_enough(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        if view.least == view.number:
            caps = frozenset(arm.room[arm.seen] for arm in view.arms if len(arm.lengths) > 1)
            yield _about(view, Technique.SEEN_ENOUGH, view.seen, rock=caps)


def _must_see(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        slack = view.most - view.number
        open_arms = [arm for arm in view.arms if len(arm.room) - slack > arm.seen]
        if slack == 0 and len(open_arms) > 1:
            cave = frozenset().union(*(_unmarked(arm, len(arm.room)) for arm in open_arms))
            basis = view.room - cave | view.stops
            yield _about(view, Technique.MUST_SEE, basis, cave=cave)
            continue
        for arm in open_arms:
            cave = _unmarked(arm, len(arm.room) - slack)
            basis = (view.room | view.stops) - {*arm.room, arm.stop}
            yield _about(view, Technique.MUST_SEE, basis, arm, cave=cave)


def _too_many(now: Situation) -> Iterator[Step]:
    for view in now.sights:
        for arm in view.arms:
            if len(arm.lengths) > 1 and view.least + arm.lengths[1] - arm.seen > view.number:
                rock = frozenset([arm.room[arm.seen]])
                basis = view.seen.union(arm.room[: arm.lengths[1]]) - rock
                yield _about(view, Technique.TOO_MANY, basis, arm, rock=rock)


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
                yield _about(view, Technique.ARM_LENGTHS, basis, arm, rock=rock, cave=cave)


def _pattern(technique: Technique, now: Situation) -> Iterator[Step]:
    """Those with the fewest ways to check come first. A step is all cave or all rock."""
    findings = PATTERNS[technique](now.logic, now.state)
    for finding in sorted(findings, key=lambda finding: len(finding.ruled_out)):
        for layer in (now.board.layer, ~now.board.layer):
            if finding.forced & layer:
                yield _with_reasons(
                    now, now.settling(technique, finding.forced & layer, 0), finding
                )


def _with_reasons(now: Situation, step: Step, finding: Finding) -> Step:
    numbers = [number for number in (finding.number, finding.other) if number is not None]
    view, *others = views = [sight(now.puzzle, now.marks, number.cell) for number in numbers]
    step = replace(step, sight=view, partner=others[0] if others else None)
    ways = []
    for lengths, squares in finding.ruled_out:
        tried = now.board.marks(squares & ~now.state)
        ways.append(Way(lengths, tried, _harm(now, step, tried)))
    basis = frozenset().union(
        *(each.seen | each.stops for each in views),
        *(way.fault.cells | way.fault.causes for way in ways),
    )
    return replace(
        step,
        basis=basis - now.board.cells(now.board.unknown(now.state)),
        numbers=frozenset(each.cell for each in views),
        ways=tuple(ways),
    )


def _harm(now: Situation, step: Step, tried: Marks) -> Fault:
    """The rule that a way breaks, as the rules themselves tell it."""
    found = faults(now.puzzle, Marks(now.marks.rock | tried.rock, now.marks.cave | tried.cave))
    if step.partner:
        return next(f for f in found if f.sight and f.sight.cell == step.partner.cell)
    return next(fault for fault in found if fault.broken in TECHNIQUES[step.technique].breaks)


@dataclass(frozen=True, slots=True)
class Method:
    """A technique's record. Its words are in `words.corral.techniques`, a layer above.

    `grade` is the least difficulty that may need it. `lesson` is a position that teaches it, as
    rows parted by spaces: `#` and `+` are rock and a dot that are marked already, and `x` and `.`
    are rock and cave that are not.

    A `pattern` serves hints, grades and the generator alike; `breaks` are the rules that its
    failing ways break. The basic techniques have `steps` instead, for hints only, since the
    search needs them far faster: `propagation` applies them to a whole grid at once.
    """

    grade: Difficulty | None
    lesson: str
    steps: Callable[[Situation], Iterator[Step]] | None = None
    pattern: Pattern | None = None
    breaks: tuple[Broken, ...] = ()


# Easiest first, which is the order in which a hint tries them.
TECHNIQUES = {
    Technique.SEEN_ENOUGH: Method(Difficulty.EASY, "2#4xx +.+.5 #x.xx 558+. xxx2x", _seen_enough),
    Technique.CORNER: Method(Difficulty.EASY, "..4x2 x8.6. 2.x.x x.x.3 x5xx.", _corner),
    Technique.MUST_SEE: Method(Difficulty.EASY, "x#x3x #2#.3 x5... x#.xx 4+..x", _must_see),
    Technique.TOO_MANY: Method(Difficulty.EASY, "xx.2x .x4xx .x.3. 6+6x. 4xxx3", _too_many),
    Technique.ONE_CAVE: Method(
        Difficulty.EASY, "2#2#x +.+57 #x#x+ .x..5 4+4xx", partial(_connection, Technique.ONE_CAVE)
    ),
    Technique.ROCK_TO_THE_EDGE: Method(
        Difficulty.EASY,
        "4xx.x .x+4. .x4#2 ...xx xx.2x",
        partial(_connection, Technique.ROCK_TO_THE_EDGE),
    ),
    Technique.NO_CHECKERBOARD: Method(
        Difficulty.EASY, "x7+.4 x+#2x .+##x .7+.x 3xx.2", _no_checkerboard
    ),
    Technique.ARM_LENGTHS: Method(Difficulty.MEDIUM, ".xxx3 +x.x. +x5.5 8+++x .3#3x", _arm_lengths),
    Technique.SHARED_LINE: Method(
        Difficulty.HARD, "4xx3xx .xx.x5 .x.4x. ...xx. xx7... xx4xx5", pattern=patterns.shared_line
    ),
    Technique.NUMBER_AND_CHECKERBOARD: Method(
        Difficulty.HARD,
        ".xx5.. 3.x+5x x5.6+x xx.x.2 .4.xxx 6++++x",
        pattern=patterns.number_and_checkerboard,
        breaks=(Broken.CHECKERBOARD,),
    ),
    Technique.CROSSING_NUMBERS: Method(
        Difficulty.HARD,
        ".4+x.2 x..47x xx+x+x .3+#+. x#+#x2 3.8xx#",
        pattern=patterns.crossing_numbers,
    ),
    Technique.NUMBER_AND_SHAPE: Method(
        Difficulty.HARD,
        ".#7++x +6+### 7+9+6x #5+#.. 3+.#x2 x##xxx",
        pattern=patterns.number_and_shape,
        breaks=(Broken.SPLIT_CAVE, Broken.TRAPPED_ROCK),
    ),
    Technique.WHAT_IF: Method(Difficulty.HARD, "2xx.7. ..xx+x x3x.+3 7++++x .xx.6# .x.5xx"),
    Technique.SEARCH: Method(grade=None, lesson=""),
}
PATTERNS = {name: method.pattern for name, method in TECHNIQUES.items() if method.pattern}
DIRECT = {
    name: method.steps or partial(_pattern, name)
    for name, method in TECHNIQUES.items()
    if method.steps or method.pattern
}


def direct_steps(now: Situation) -> Iterator[Step]:
    """Every deduction that needs no supposing, easiest first."""
    for find in DIRECT.values():
        yield from find(now)
