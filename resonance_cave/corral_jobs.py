"""The pencil game's work that needs a clock or a file, for the command line and the worker."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from resonance_cave.corral import formats, svg
from resonance_cave.corral.blame import clashing_numbers
from resonance_cave.corral.explain import explain, grade
from resonance_cave.corral.model import Cells, Difficulty, Position, Pulse, Puzzle, no_pulse
from resonance_cave.corral.search import Solution, Verdict, solve
from resonance_cave.corral.steps import Step
from resonance_cave.words import _
from resonance_cave.words import corral as words

SEARCH_SECONDS = 30.0
MOST_ON_A_SHEET = 12
_CLASH_SECONDS = 1.0  # For a grid of up to _USUAL_SQUARES; a larger one gets more.
_PATIENCE = 5  # Whoever asks for the steps will wait this much longer for a smaller clash.
_USUAL_SQUARES = 15 * 15


class Refusal(Exception):
    """Its text is a whole message for a person."""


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
    try:
        solution = solve(puzzle, pulse=_limited(pulse, seconds, time.perf_counter))
    except _OutOfTime:
        solution = Solution(Verdict.UNKNOWN)
    result = Study(puzzle, solution, time.perf_counter() - began)
    if solution.verdict is Verdict.NONE:
        return replace(result, clash=_clash(puzzle, _PATIENCE if with_steps else 1, pulse))
    if not with_steps:
        return result
    steps = tuple(explain(puzzle, solution, pulse=pulse))
    is_unique = solution.verdict is Verdict.UNIQUE
    return replace(
        result, steps=steps, difficulty=grade(puzzle, pulse=pulse) if is_unique else None
    )


def _clash(puzzle: Puzzle, patience: int, pulse: Pulse) -> Cells:
    """The smallest clash found in the time, which is CPU time so that load does not worsen it."""
    seconds = _CLASH_SECONDS * patience * max(1, len(puzzle.cells) / _USUAL_SQUARES)
    clashes: list[Cells] = []
    with suppress(_OutOfTime):
        hurried = _limited(pulse, seconds, time.process_time)
        clashes.append(clashing_numbers(puzzle, found=clashes.append, pulse=hurried))
    return min(clashes, key=len, default=frozenset())


def _limited(pulse: Pulse, seconds: float, clock: Callable[[], float]) -> Pulse:
    deadline = clock() + seconds

    def limited(progress: float | None = None, /) -> None:
        pulse(progress)
        if clock() > deadline:
            raise _OutOfTime

    return limited


def read_bytes(path: Path) -> bytes:
    """No more of a file than it takes to see that it is too long. Raises Refusal."""
    try:
        if path.is_dir():
            raise Refusal(_("{name}: This is a folder, not a puzzle.").format(name=path))
        with path.open("rb") as file:
            return file.read(formats.MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise Refusal(_("{name}: There is no such file.").format(name=path)) from error
    except (OSError, ValueError) as error:
        sentence = _("{name}: The file cannot be read ({cause}).")
        raise Refusal(sentence.format(name=path, cause=_cause(error))) from error


def read_file(path: Path) -> Position:
    """Raises Refusal, whose message names the file and the cause."""
    try:
        return formats.read(read_bytes(path))
    except formats.FormatError as error:
        raise Refusal(f"{path.name}: {words.describe_error(error)}") from error


def write_sheet(
    path: Path,
    puzzles: Sequence[Puzzle],
    with_answers: bool = False,
    title: str | None = None,
    *,
    pulse: Pulse = no_pulse,
) -> Path:
    """Save a page for printing, replacing any file at `path`. Raises Refusal."""
    if not 1 <= len(puzzles) <= MOST_ON_A_SHEET:
        sentence = _("A sheet holds from 1 to {most} puzzles, not {count}.")
        raise Refusal(sentence.format(most=MOST_ON_A_SHEET, count=len(puzzles)))
    entries = []
    for index, puzzle in enumerate(puzzles, 1):
        pulse((index - 1) / len(puzzles))
        solution = study(puzzle, with_steps=False, pulse=pulse).solution
        is_unique = solution.verdict is Verdict.UNIQUE
        if with_answers and not is_unique:
            sentence = _("Puzzle {index} has no single answer to print.")
            raise Refusal(sentence.format(index=index))
        difficulty = grade(puzzle, pulse=pulse) if is_unique else None
        caption = words.sheet_caption(puzzle, difficulty, index if len(puzzles) > 1 else None)
        entries.append(svg.Entry(puzzle, caption, solution.answers[0] if with_answers else None))
    try:
        path.write_bytes(svg.sheet(entries, words.sheet_wording(title)).encode("utf-8"))
    except (OSError, ValueError) as error:
        sentence = _("{name}: The file cannot be written ({cause}).")
        raise Refusal(sentence.format(name=path, cause=_cause(error))) from error
    return path


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
