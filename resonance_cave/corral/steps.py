"""A deduction, as codes and cells. `words.corral` makes its sentences."""

from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.corral.model import Cells, Marks
from resonance_cave.corral.rules import Arm, Fault, Sight


class Technique(StrEnum):
    """The names in JSON and in saved progress. `techniques.TECHNIQUES` has the record of each."""

    SEEN_ENOUGH = "seen enough"
    CORNER = "corner"
    MUST_SEE = "must see"
    TOO_MANY = "too many"
    ONE_CAVE = "one cave"
    ROCK_TO_THE_EDGE = "rock to the edge"
    NO_CHECKERBOARD = "no checkerboard"
    ARM_LENGTHS = "arm lengths"
    SHARED_LINE = "shared line"
    NUMBER_AND_CHECKERBOARD = "number and checkerboard"
    CROSSING_NUMBERS = "crossing numbers"
    NUMBER_AND_SHAPE = "number and shape"
    WHAT_IF = "what if"
    SEARCH = "search"  # Not reasoning: a square read off the only answer when nothing else works.


@dataclass(frozen=True, slots=True)
class Way:
    """A way of filling a number that is ruled out: the `marks` it would add, and their `fault`."""

    lengths: tuple[int, ...]  # Up, right, down and left.
    marks: Marks
    fault: Fault


@dataclass(frozen=True, slots=True)
class Step:
    """`rock` and `cave` are the squares it settles, and `basis` the squares it rests on.

    A step about a number has its `sight` as it was before the step, and `arm` if it is about one
    direction. A "What if" supposes the opposite of what it settles, and follows `chain` to `fault`.

    `numbers` are the squares of all the numbers whose counts it uses. The harder techniques may
    have a second number as `partner`, and the `ways` of filling the first that they rule out.
    """

    technique: Technique
    rock: Cells = frozenset()
    cave: Cells = frozenset()
    basis: Cells = frozenset()
    sight: Sight | None = None
    arm: Arm | None = None
    chain: tuple["Step", ...] = ()
    fault: Fault | None = None
    numbers: Cells = frozenset()
    partner: Sight | None = None
    ways: tuple[Way, ...] = ()

    @property
    def settled(self) -> Cells:
        return self.rock | self.cave

    @property
    def supposed(self) -> Marks:
        """What a "What if" assumes."""
        return Marks(rock=self.cave, cave=self.rock)

    def applied_to(self, marks: Marks) -> Marks:
        return Marks(marks.rock | self.rock, marks.cave | self.cave)
