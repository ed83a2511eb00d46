"""Hints, worked solutions and grades, all from the same techniques in the same order."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from resonance_cave.corral import patterns, what_if
from resonance_cave.corral.blame import wrong_marks
from resonance_cave.corral.board import State
from resonance_cave.corral.counting import Number, SummedNumber
from resonance_cave.corral.model import (
    NO_MARKS,
    Cells,
    Difficulty,
    Marks,
    Pulse,
    Puzzle,
    in_reading_order,
    no_pulse,
)
from resonance_cave.corral.patterns import Pattern
from resonance_cave.corral.propagation import Logic
from resonance_cave.corral.rules import Fault, faults, is_answer
from resonance_cave.corral.search import Solution, Verdict, solve
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import PATTERNS, TECHNIQUES, Situation, direct_steps


@dataclass(frozen=True, slots=True)
class Toolkit:
    """The techniques that a difficulty allows."""

    number: type[Number]
    patterns: tuple[Pattern, ...]
    supposes: bool

    @classmethod
    def of(cls, difficulty: Difficulty) -> "Toolkit":
        allowed = [
            name for name, method in TECHNIQUES.items() if method.grade in _up_to(difficulty)
        ]
        return cls(
            SummedNumber if Technique.ARM_LENGTHS in allowed else Number,
            tuple(PATTERNS[name] for name in allowed if name in PATTERNS),
            Technique.WHAT_IF in allowed,
        )

    def settle(self, logic: Logic, state: State, news: State, pulse: Pulse) -> State:
        pulse()
        state = logic.settle(state, news)
        while True:
            if self.patterns:
                state = patterns.settle(self.patterns, logic, state, pulse)
            if not self.supposes or logic.board.is_broken(state):
                return state
            before, state = state, what_if.settle(logic, state, pulse)
            if state == before:
                return state


def _up_to(difficulty: Difficulty) -> list[Difficulty]:
    return list(Difficulty)[: list(Difficulty).index(difficulty) + 1]


class Advice(StrEnum):
    WRONG_MARK = "wrong mark"
    CLASHING_MARKS = "clashing marks"  # Of a puzzle with several answers, none has all of these.
    STEP = "step"
    SOLVED = "solved"
    FREE_CHOICE = "free choice"
    NO_ANSWER = "no answer"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Hint:
    """Either `wrong` marks to rub out, with the `fault` they cause if it shows, or a `step`."""

    advice: Advice
    step: Step | None = None
    wrong: Cells = frozenset()
    fault: Fault | None = None
    other_wrong: int = 0

    @property
    def can_be_applied(self) -> bool:
        return bool(self.step or self.wrong)

    def applied_to(self, marks: Marks) -> Marks:
        if self.step:
            return self.step.applied_to(marks)
        return Marks(marks.rock - self.wrong, marks.cave - self.wrong)


def hint(
    puzzle: Puzzle, marks: Marks, solution: Solution | None = None, *, pulse: Pulse = no_pulse
) -> Hint:
    """A wrong mark if there is one, and otherwise the easiest deduction from `marks`."""
    if is_answer(puzzle, marks.rock):
        return Hint(Advice.SOLVED)
    solution = solution or solve(puzzle, pulse=pulse)
    if solution.verdict is Verdict.NONE:
        return Hint(Advice.NO_ANSWER)
    wrong = wrong_marks(puzzle, marks, solution, pulse=pulse)
    if len(wrong) > 1 and solution.verdict is not Verdict.UNIQUE:
        return Hint(Advice.CLASHING_MARKS, wrong=wrong)
    if wrong:
        return _wrong_mark(puzzle, marks, wrong)
    if not any(faults(puzzle, marks)):
        step = _next_step(Situation.of(puzzle, marks), solution, pulse)
        if step:
            return Hint(Advice.STEP, step)
    return Hint(Advice.FREE_CHOICE if solution.verdict is Verdict.MULTIPLE else Advice.UNKNOWN)


def explain(puzzle: Puzzle, solution: Solution, *, pulse: Pulse = no_pulse) -> Iterator[Step]:
    """Every step from the empty grid: to the last square if the answer is unique."""
    now = Situation.of(puzzle, NO_MARKS)
    while solution.answers and (step := _next_step(now, solution, pulse)):
        yield step
        now = now.after(step)
        pulse(1 - now.board.unknown(now.state).bit_count() / len(puzzle.cells))


def grade(puzzle: Puzzle, *, pulse: Pulse = no_pulse) -> Difficulty | None:
    """The least difficulty whose techniques fill the grid, or None if none does."""
    return _least(puzzle, list(Difficulty), pulse)


def grade_so_far(puzzle: Puzzle, forced: Marks, pulse: Pulse) -> Difficulty:
    """The least difficulty whose techniques give all these marks; the hardest, if none below."""
    *easier, hardest = Difficulty
    for difficulty in easier:
        toolkit = Toolkit.of(difficulty)
        logic = Logic.of(puzzle, toolkit.number)
        start = logic.board.state(puzzle, NO_MARKS)
        if not logic.board.state(puzzle, forced) & ~toolkit.settle(logic, start, start, pulse):
            return difficulty
    return hardest


def is_easier(puzzle: Puzzle, difficulty: Difficulty, pulse: Pulse) -> bool:
    """Whether the techniques of a lower difficulty fill the grid."""
    one_lower = _up_to(difficulty)[-2:-1]
    return _least(puzzle, one_lower, pulse) is not None


def _least(puzzle: Puzzle, difficulties: list[Difficulty], pulse: Pulse) -> Difficulty | None:
    for difficulty in difficulties:
        toolkit = Toolkit.of(difficulty)
        logic = Logic.of(puzzle, toolkit.number)
        start = logic.board.state(puzzle, NO_MARKS)
        state = toolkit.settle(logic, start, start, pulse)
        if logic.board.is_broken(state):
            break
        if not logic.board.unknown(state):
            return difficulty
    return None


def _wrong_mark(puzzle: Puzzle, marks: Marks, wrong: Cells) -> Hint:
    """Prefer a mark whose harm can be shown."""
    shown = None
    pointed = wrong
    for fault in faults(puzzle, marks):
        if involved := wrong & (fault.cells | fault.causes):
            shown, pointed = fault, involved
            break
    first = frozenset(in_reading_order(pointed)[:1])
    return Hint(Advice.WRONG_MARK, wrong=first, fault=shown, other_wrong=len(wrong) - 1)


def _next_step(now: Situation, solution: Solution, pulse: Pulse) -> Step | None:
    unknown = now.board.unknown(now.state)
    step = next(direct_steps(now), None) or what_if.shortest_what_if(now, pulse)
    if step or not unknown or solution.verdict is not Verdict.UNIQUE:
        return step
    square = unknown & -unknown
    is_rock = now.board.cell(square) in solution.answers[0]
    return now.settling(Technique.SEARCH, now.board.as_rock(square) if is_rock else square, 0)
