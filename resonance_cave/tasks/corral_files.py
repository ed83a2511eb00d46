"""Pencil puzzles from files, and onto sheets for printing."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from resonance_cave.corral import formats, svg
from resonance_cave.corral.model import Position, Puzzle
from resonance_cave.corral.search import Verdict
from resonance_cave.corral.sheets import Entry, Paper
from resonance_cave.jobs import Pulse, TaskError
from resonance_cave.storage import disk
from resonance_cave.storage.naming import first_free
from resonance_cave.tasks import no_pulse
from resonance_cave.tasks.corral import Kind, make_puzzle, vet
from resonance_cave.words import _
from resonance_cave.words import corral as words
from resonance_cave.words.system import cause_of

MOST_ON_A_SHEET, MOST_IN_A_PDF = 12, 200
# The smallest grids have few puzzles, so a sheet of them meets repeats.
_TRIES_A_PUZZLE = 5


class FaultyPuzzles(TaskError):
    """Their answers were asked for, and cannot be printed."""


class Printout(NamedTuple):
    folder: Path
    with_answers: bool
    paper: Paper | None  # None for an SVG, which fits either


def read_bytes(path: Path) -> bytes:
    """No more of a file than it takes to see that it is too long."""
    try:
        if path.is_dir():
            raise TaskError(_("{name}: This is a folder, not a puzzle.").format(name=path))
        with path.open("rb") as file:
            return file.read(formats.MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise TaskError(_("{name}: There is no such file.").format(name=path)) from error
    except (OSError, ValueError) as error:
        sentence = _("{name}: The file cannot be read ({cause}).")
        raise TaskError(sentence.format(name=path, cause=cause_of(error))) from error


def read_file(path: Path) -> Position:
    """A failure names the file and the cause."""
    try:
        return formats.read(read_bytes(path))
    except formats.FormatError as error:
        raise TaskError(f"{path.name}: {words.describe_error(error)}") from error


def write_sheet(
    path: Path,
    puzzles: Sequence[Puzzle],
    with_answers: bool = False,
    title: str | None = None,
    paper: Paper = Paper.A4,
    *,
    pulse: Pulse = no_pulse,
) -> list[str]:
    """Save a PDF or an SVG, as `path` ends. Returns a sentence for each faulty puzzle in it."""
    is_pdf = path.name.lower().endswith(".pdf")
    if not 1 <= len(puzzles) <= (most := MOST_IN_A_PDF if is_pdf else MOST_ON_A_SHEET):
        sentence = _("A sheet holds from 1 to {most} puzzles, not {count}.")
        raise TaskError(sentence.format(most=most, count=len(puzzles)))
    entries, faults = [], []
    for index, puzzle in enumerate(puzzles, 1):
        pulse((index - 1) / len(puzzles))
        study = vet(puzzle, pulse=pulse)
        if fault := _fault(study.solution.verdict, with_answers):
            faults.append(fault.format(index=index, address=formats.write_address(puzzle)))
            if with_answers:
                continue
        caption = words.sheet_caption(puzzle, study.difficulty, index if len(puzzles) > 1 else None)
        entries.append(Entry(puzzle, caption, study.solution.answers[0] if with_answers else None))
    if faults and with_answers:
        raise FaultyPuzzles("\n".join([*faults, _("Nothing was written.")]))
    if is_pdf:
        # It loads pygame, which the other commands do without.
        from resonance_cave.tasks import pdf

        content = pdf.document(entries, words.sheet_wording(title), paper)
    else:
        content = svg.sheet(entries, words.sheet_wording(title)).encode("utf-8")
    try:
        disk.save_as(path, content)
    except (OSError, ValueError) as error:
        sentence = _("{name}: The file cannot be written ({cause}).")
        raise TaskError(sentence.format(name=path, cause=cause_of(error))) from error
    return faults


def _fault(verdict: Verdict, needs_an_answer: bool) -> str | None:
    faults = {
        Verdict.NONE: _("Puzzle {index} has no answer: {address}"),
        Verdict.MULTIPLE: _("Puzzle {index} has several answers: {address}"),
    }
    if needs_an_answer:
        faults[Verdict.UNKNOWN] = _("Puzzle {index} has no single answer to print.")
    return faults.get(verdict)


def print_new_puzzles(
    order: Printout, kind: Kind, symmetric: bool, seed: int, wanted: int, *, pulse: Pulse = no_pulse
) -> Path:
    puzzles: list[Puzzle] = []

    def overall(progress: float | None = None, /) -> None:
        pulse(min(1.0, (len(puzzles) + (progress or 0)) / wanted))

    for attempt in range(wanted * _TRIES_A_PUZZLE):
        puzzle = make_puzzle(kind, seed + attempt, symmetric, pulse=overall).puzzle
        if puzzle not in puzzles:
            puzzles.append(puzzle)
        if len(puzzles) == wanted:
            break
    return print_puzzles(order, puzzles, pulse=overall)


def print_puzzles(order: Printout, puzzles: Sequence[Puzzle], *, pulse: Pulse = no_pulse) -> Path:
    """Under a name that no file has yet."""
    folder, ending = order.folder, "pdf" if order.paper else "svg"
    stem = f"cave-{puzzles[0].width}x{puzzles[0].height}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        sentence = _("{name}: The folder cannot be used ({cause}).")
        raise TaskError(sentence.format(name=folder, cause=cause_of(error))) from error
    path = first_free(folder / f"{stem}-{number}.{ending}" for number in count(1))
    write_sheet(path, puzzles, order.with_answers, None, order.paper or Paper.A4, pulse=pulse)
    return path
