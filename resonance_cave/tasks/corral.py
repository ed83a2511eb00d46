"""The pencil game's searches, bound to the clock."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from resonance_cave.corral.blame import clashing_numbers
from resonance_cave.corral.exercises import Exercise, fresh_exercise
from resonance_cave.corral.explain import explain, grade, grade_so_far
from resonance_cave.corral.generator import NoPuzzle, generate
from resonance_cave.corral.model import (
    NO_MARKS,
    Cell,
    Cells,
    Difficulty,
    Marks,
    Position,
    Puzzle,
)
from resonance_cave.corral.search import Solution, Verdict, solve
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.undecided import Undecided, numbers_for
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.tasks import no_pulse
from resonance_cave.words import _
from resonance_cave.words import corral as words

SEARCH_SECONDS = 30.0
Kind = tuple[int, int, Difficulty]  # width, height, difficulty

_CLASH_SECONDS = 1.0  # For a grid of up to _USUAL_SQUARES; a larger one gets more.
_PATIENCE = 5  # Whoever asks for the steps will wait this much longer for a smaller clash.
_USUAL_SQUARES = 15 * 15

# The side and difficulty of the puzzle of the day, from Monday.
_WEEK = (
    (7, Difficulty.EASY),
    (10, Difficulty.EASY),
    (7, Difficulty.MEDIUM),
    (10, Difficulty.MEDIUM),
    (8, Difficulty.HARD),
    (10, Difficulty.HARD),
    (12, Difficulty.MEDIUM),
)


class _OutOfTime(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Study:
    """All that the solver has to say of a puzzle. `seconds` is the time taken by the verdict."""

    puzzle: Puzzle
    solution: Solution
    seconds: float
    clash: Cells = frozenset()
    steps: tuple[Step, ...] = ()
    difficulty: Difficulty | None = None


def study(
    puzzle: Puzzle,
    with_steps: bool = True,
    seconds: float = SEARCH_SECONDS,
    *,
    pulse: Pulse = no_pulse,
) -> Study:
    """The verdict, unknown after `seconds`; the clash if there is no answer; steps and a grade."""
    began = time.perf_counter()
    solution = _solve(puzzle, seconds, pulse)
    result = Study(puzzle, solution, time.perf_counter() - began)
    if solution.verdict is Verdict.NONE:
        patience = (_PATIENCE if with_steps else 1) * max(1, len(puzzle.cells) / _USUAL_SQUARES)
        return replace(result, clash=_clash(puzzle, _CLASH_SECONDS * patience, pulse)[0])
    if not with_steps:
        return result
    steps = tuple(explain(puzzle, solution, pulse=pulse))
    is_unique = solution.verdict is Verdict.UNIQUE
    return replace(
        result, steps=steps, difficulty=grade(puzzle, pulse=pulse) if is_unique else None
    )


def vet(puzzle: Puzzle, *, pulse: Pulse = no_pulse) -> Study:
    """The verdict and the grade, without the steps."""
    found = study(puzzle, with_steps=False, pulse=pulse)
    if found.solution.verdict is not Verdict.UNIQUE:
        return found
    return replace(found, difficulty=grade(puzzle, pulse=pulse))


@dataclass(frozen=True, slots=True)
class Survey:
    """What a setter wants to know. Unless it is `exact`, a longer look may tell more."""

    puzzle: Puzzle
    verdict: Verdict
    clash: Cells = frozenset()
    undecided: Cells = frozenset()
    exact: bool = True
    forced: Marks = NO_MARKS
    difficulty: Difficulty | None = None  # of finding what is forced


def survey(puzzle: Puzzle, seconds: float, *, pulse: Pulse = no_pulse) -> Survey:
    """The verdict, and then `seconds` for the clash, or for the squares on which answers differ."""
    solution = _solve(puzzle, SEARCH_SECONDS, pulse)
    if solution.verdict is Verdict.UNKNOWN:
        return Survey(puzzle, Verdict.UNKNOWN)
    if solution.verdict is Verdict.NONE:
        clash, is_least = _clash(puzzle, seconds, pulse)
        return Survey(puzzle, Verdict.NONE, clash, exact=is_least)
    found = Survey(puzzle, solution.verdict, forced=Marks.of_answer(puzzle, solution.answers[0]))
    if solution.verdict is Verdict.MULTIPLE:
        undecided = Undecided(puzzle, solution)
        with suppress(_OutOfTime):
            undecided.narrow(_limited(pulse, seconds, time.perf_counter))
        exact = not undecided.in_doubt
        found = replace(found, undecided=undecided.cells, forced=undecided.forced, exact=exact)
    return replace(found, difficulty=grade_so_far(puzzle, found.forced, pulse))


@dataclass(frozen=True, slots=True)
class Fits:
    """Numbers that leave an answer in one square. Unless it is `exact`, there may be more."""

    numbers: tuple[int, ...]
    exact: bool


def fits(puzzle: Puzzle, cell: Cell, seconds: float, *, pulse: Pulse = no_pulse) -> Fits:
    found: dict[int, bool | None] = {}
    try:
        found.update(numbers_for(puzzle, cell, _limited(pulse, seconds, time.perf_counter)))
        exact = None not in found.values()
    except _OutOfTime:
        exact = False
    return Fits(tuple(number for number, does in found.items() if does), exact)


def make_puzzle(
    kind: Kind, seed: int, symmetric: bool = False, *, pulse: Pulse = no_pulse
) -> Position:
    try:
        return Position(generate(*kind, seed, symmetric, pulse=pulse).puzzle, difficulty=kind[2])
    except NoPuzzle:
        raise TaskError(words.no_puzzle(*kind)) from None


def daily_kind(day: date) -> Kind:
    side, difficulty = _WEEK[day.weekday()]
    return side, side, difficulty


def make_daily(day: date, *, pulse: Pulse = no_pulse) -> Position:
    """Its seed is its date, as 20261225."""
    return make_puzzle(daily_kind(day), int(f"{day:%Y%m%d}"), symmetric=True, pulse=pulse)


def make_exercise(technique: Technique, seed: int, *, pulse: Pulse = no_pulse) -> Exercise:
    try:
        return fresh_exercise(technique, seed, pulse=pulse)
    except NoPuzzle:
        raise TaskError(_("No position for this technique turned up. Please try again.")) from None


def _solve(puzzle: Puzzle, seconds: float, pulse: Pulse) -> Solution:
    try:
        return solve(puzzle, pulse=_limited(pulse, seconds, time.perf_counter))
    except _OutOfTime:
        return Solution(Verdict.UNKNOWN)


def _clash(puzzle: Puzzle, seconds: float, pulse: Pulse) -> tuple[Cells, bool]:
    """The smallest clash found, and whether that was in time. It is CPU time, which load spares."""
    clashes: list[Cells] = []
    try:
        hurried = _limited(pulse, seconds, time.process_time)
        return clashing_numbers(puzzle, found=clashes.append, pulse=hurried), True
    except _OutOfTime:
        return min(clashes, key=len, default=frozenset()), False


def _limited(pulse: Pulse, seconds: float, clock: Callable[[], float]) -> Pulse:
    deadline = clock() + seconds

    def limited(progress: float | None = None, /) -> None:
        pulse(progress)
        if clock() > deadline:
            raise _OutOfTime

    return limited
