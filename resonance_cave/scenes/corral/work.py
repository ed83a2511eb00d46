"""What the screens ask of the worker. A result that is text says why the work was not done."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from resonance_cave import corral_jobs
from resonance_cave.corral.explain import grade
from resonance_cave.corral.generator import NoPuzzle, generate
from resonance_cave.corral.model import Difficulty, Position, Pulse, Puzzle
from resonance_cave.corral.search import Verdict
from resonance_cave.words import _
from resonance_cave.words import corral as words

Kind = tuple[int, int, Difficulty]

# The smallest grids have few puzzles, so a sheet of them meets repeats.
_TRIES_A_PUZZLE = 5


def make_puzzle(kind: Kind, seed: int, *, pulse: Pulse) -> Position | str:
    try:
        return Position(generate(*kind, seed, pulse=pulse).puzzle, difficulty=kind[2])
    except NoPuzzle:
        return words.no_puzzle(*kind)


def vet(puzzle: Puzzle, *, pulse: Pulse) -> corral_jobs.Study:
    """The verdict and the grade, without the steps."""
    study = corral_jobs.study(puzzle, with_steps=False, pulse=pulse)
    if study.solution.verdict is not Verdict.UNIQUE:
        return study
    return replace(study, difficulty=grade(puzzle, pulse=pulse))


def print_new_puzzles(
    folder: Path, kind: Kind, seed: int, wanted: int, with_answers: bool, *, pulse: Pulse
) -> Path | str:
    puzzles: list[Puzzle] = []

    def overall(progress: float | None = None, /) -> None:
        pulse(min(1.0, (len(puzzles) + (progress or 0)) / wanted))

    for attempt in range(wanted * _TRIES_A_PUZZLE):
        made = make_puzzle(kind, seed + attempt, pulse=overall)
        if isinstance(made, str):
            return made
        if made.puzzle not in puzzles:
            puzzles.append(made.puzzle)
        if len(puzzles) == wanted:
            break
    return print_puzzles(folder, puzzles, with_answers, pulse=overall)


def print_puzzles(
    folder: Path, puzzles: Sequence[Puzzle], with_answers: bool, *, pulse: Pulse
) -> Path | str:
    """Under a name that no file has yet."""
    stem = f"cave-{puzzles[0].width}x{puzzles[0].height}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(p for n in count(1) if not (p := folder / f"{stem}-{n}.svg").exists())
        return corral_jobs.write_sheet(path, puzzles, with_answers, pulse=pulse)
    except OSError as error:
        sentence = _("{name}: The folder cannot be used ({cause}).")
        return sentence.format(name=folder, cause=error.strerror)
    except corral_jobs.Refusal as refusal:
        return str(refusal)
