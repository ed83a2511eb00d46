"""What a board shows: a puzzle, its marks, and signs laid over some squares."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from resonance_cave.corral.model import NO_MARKS, Cell, Cells, Direction, Marks, Puzzle
from resonance_cave.corral.rules import Count, Fault, Judgement, Sight


class Sign(IntEnum):
    """In the order they are drawn."""

    LAMPLIGHT = auto()
    IN_VIEW = auto()
    UNDECIDED = auto()
    TRIAL_ROCK = auto()
    TRIAL_CAVE = auto()
    BASIS = auto()
    FAULT = auto()
    DIFFERENCE = auto()
    ROOM_BEAM = auto()
    SEEN_BEAM = auto()
    SETTLED = auto()
    NEW_ROCK = auto()
    NEW_CAVE = auto()
    SUPPOSED_ROCK = auto()
    SUPPOSED_CAVE = auto()
    WRONG_MARK = auto()
    CRYSTAL = auto()
    SPARKLE = auto()
    SUBJECT = auto()
    RIGHT_NUMBER = auto()
    WRONG_NUMBER = auto()
    CROSSED = auto()
    HOVER = auto()
    CURSOR = auto()


class Layer(NamedTuple):
    """`detail` is a beam's direction, a supposed mark's place in its chain, or a brightness."""

    sign: Sign
    cells: Set[Cell]
    detail: int = 0


@dataclass(frozen=True)
class Diagram:
    puzzle: Puzzle
    marks: Marks = NO_MARKS
    layers: tuple[Layer, ...] = ()

    def under(self, *layers: Layer) -> "Diagram":
        return replace(self, layers=self.layers + layers)

    def trying(self, cells: Cells) -> "Diagram":
        """The same, with the marks on `cells` drawn as those of a trial."""
        rock, cave = self.marks.rock, self.marks.cave
        tried = Layer(Sign.TRIAL_ROCK, rock & cells), Layer(Sign.TRIAL_CAVE, cave & cells)
        return replace(self, marks=Marks(rock - cells, cave - cells)).under(*tried)

    def cells(self, sign: Sign) -> set[Cell]:
        return {cell for layer in self.layers if layer.sign is sign for cell in layer.cells}


def sight_layers(view: Sight) -> Iterator[Layer]:
    yield Layer(Sign.SUBJECT, {view.cell})
    yield Layer(Sign.IN_VIEW, view.seen)
    for arm in view.arms:
        upright = arm.direction in (Direction.UP, Direction.DOWN)
        yield Layer(Sign.SEEN_BEAM, set(arm.room[: arm.seen]), upright)
        yield Layer(Sign.ROOM_BEAM, set(arm.room[arm.seen :]), upright)


def fault_layers(fault: Fault) -> Iterator[Layer]:
    if fault.sight:
        yield Layer(Sign.WRONG_NUMBER, fault.cells)
        too_many = fault.sight.least > fault.sight.number
        yield Layer(Sign.FAULT, fault.sight.seen if too_many else fault.sight.room)
    else:
        yield Layer(Sign.FAULT, fault.cells)


def judgement_layers(judgement: Judgement) -> Iterator[Layer]:
    for sign, wanted in ((Sign.RIGHT_NUMBER, Count.RIGHT), (Sign.WRONG_NUMBER, Count.WRONG)):
        yield Layer(sign, {cell for cell, count in judgement.numbers.items() if count is wanted})
    yield Layer(Sign.FAULT, {cell for f in judgement.faults if not f.sight for cell in f.cells})


def answer_diagram(puzzle: Puzzle, rock: frozenset[Cell]) -> Diagram:
    return Diagram(puzzle, Marks(rock), (Layer(Sign.LAMPLIGHT, set(puzzle.cells) - rock),))
