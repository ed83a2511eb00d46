"""Positions to learn from: in each, one technique is the easiest way on."""

from collections.abc import Iterator
from dataclasses import dataclass

from resonance_cave.corral import what_if
from resonance_cave.corral.dice import Dice
from resonance_cave.corral.explain import explain
from resonance_cave.corral.generator import NoPuzzle, generate
from resonance_cave.corral.model import NO_MARKS, Cells, Difficulty, Marks, Pulse, Puzzle, no_pulse
from resonance_cave.corral.search import Verdict, solve
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import DIRECT, TECHNIQUES, Situation

_MOST_PUZZLES = 400
# With fewer squares open, the place to look is plain without the technique.
_LEAST_OPEN = 8
# What a learner can keep in mind at once.
_MOST_WAYS = 2
_MOST_LINKS = 3


@dataclass(frozen=True, slots=True)
class Exercise:
    """Any one of `steps` is to be made from `marks`. With no steps, it is solved to the end."""

    puzzle: Puzzle
    marks: Marks
    answer: Cells
    steps: tuple[Step, ...] = ()


def steps_by(technique: Technique, puzzle: Puzzle, marks: Marks) -> tuple[Step, ...]:
    now = Situation.of(puzzle, marks)
    if technique in DIRECT:
        return tuple(DIRECT[technique](now))
    step = what_if.shortest_what_if(now, no_pulse)
    return (step,) if step else ()


def fresh_exercise(technique: Technique, seed: int, *, pulse: Pulse = no_pulse) -> Exercise:
    """A moment from the solving of a new, small puzzle. Raises NoPuzzle."""
    dice = Dice(f"{technique} {seed}")
    for _ in range(_MOST_PUZZLES):
        puzzle = _puzzle_for(technique, dice, pulse)
        if found := list(_exercises_in(puzzle, technique, pulse)):
            return found[dice.below(len(found))]
    raise NoPuzzle


def _puzzle_for(technique: Technique, dice: Dice, pulse: Pulse) -> Puzzle:
    seed = dice.below(1 << 32)
    grade = TECHNIQUES[technique].grade
    if grade in (Difficulty.EASY, Difficulty.MEDIUM):
        return generate(5, 5, grade, seed, pulse=pulse).puzzle
    return _thinned(generate(6, 6, Difficulty.MEDIUM, seed, pulse=pulse).puzzle, dice, pulse)


def _thinned(puzzle: Puzzle, dice: Dice, pulse: Pulse) -> Puzzle:
    """Without the numbers that only made it easier, so that it needs the harder techniques."""
    for cell in dice.shuffled(puzzle.clues):
        fewer = puzzle.with_clue(cell, None)
        if solve(fewer, pulse=pulse).verdict is Verdict.UNIQUE:
            puzzle = fewer
    return puzzle


def _exercises_in(puzzle: Puzzle, technique: Technique, pulse: Pulse) -> Iterator[Exercise]:
    solution, marks = solve(puzzle, pulse=pulse), NO_MARKS
    for step in explain(puzzle, solution, pulse=pulse):
        if len(puzzle.cells) - len(puzzle.clues) - len(marks.rock | marks.cave) < _LEAST_OPEN:
            return
        is_plain = len(step.ways) <= _MOST_WAYS and len(step.chain) <= _MOST_LINKS
        if step.technique is technique and is_plain:
            yield Exercise(puzzle, marks, solution.answers[0], steps_by(technique, puzzle, marks))
        marks = step.applied_to(marks)
