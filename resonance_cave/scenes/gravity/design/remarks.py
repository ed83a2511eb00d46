"""What the designer's panel says, the most pressing first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from resonance_cave.gravity.model import Cell
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.scenes.gravity.design.examination import Examination
from resonance_cave.shell import theme
from resonance_cave.shell.theme import Colour
from resonance_cave.words import _
from resonance_cave.words.gravity import checks as words
from resonance_cave.words.gravity.claims import proofs
from resonance_cave.words.gravity.depth import depth_sentence

SEVERITY_SIGNS = {
    Severity.ERROR: ("cross", theme.BAD),
    Severity.WARNING: ("exclaim", theme.GOLD),
    Severity.NOTE: ("question", theme.MUTED),
}


class Remark(NamedTuple):
    words: str
    symbol: str
    colour: Colour
    cell: Cell | None = None


def remarks(
    problems: Sequence[Problem], examination: Examination, retry_key: str
) -> Iterator[Remark]:
    report = examination.report
    if failure := examination.error:
        said = _("{failure} {key} tries again.").format(failure=failure, key=retry_key)
        yield Remark(said, "exclaim", theme.BAD)
    elif report:
        result = report.inspection.result
        sign = ("tick", theme.GOOD) if result.solved else SEVERITY_SIGNS[Severity.WARNING]
        sign = SEVERITY_SIGNS[Severity.ERROR] if result.impossible else sign
        yield Remark(words.verdict_sentence(result), *sign)
    elif examination.is_busy:
        yield Remark(_("Solving…"), "clock", theme.GOLD)
    yield from _problem_remarks(problems, Severity.ERROR, Severity.WARNING)
    if report and report.inspection.result.solved:
        for sentence, cell in proofs(report.claims):
            yield _placed(sentence, "tick", theme.GOOD, cell)
    if report and report.measures:
        sentence = depth_sentence(report.measures.depth, report.measures.is_linked)
        yield Remark(sentence, "map", theme.CRYSTAL)
    elif report and examination.is_busy:
        yield Remark(_("Measuring…"), "clock", theme.GOLD)
    yield from _problem_remarks(problems, Severity.NOTE)
    if report:
        inspection = report.inspection
        cells = {words.appraisal_sentence(found): found.cell for found in inspection.elements}
        for sentence in words.insight_sentences(inspection):
            yield Remark(sentence, "dot", theme.CRYSTAL, cells.get(sentence))
        for sentence, place in words.measure_remarks(report.measures):
            yield _placed(sentence, "pick" if place else "eye", theme.MUTED, place)


def _problem_remarks(problems: Sequence[Problem], *severities: Severity) -> Iterator[Remark]:
    for severity in severities:
        for problem in problems:
            if problem.severity is severity:
                yield _placed(words.describe(problem), *SEVERITY_SIGNS[severity], problem.cell)


def _placed(sentence: str, symbol: str, colour: Colour, cell: Cell | None) -> Remark:
    return Remark(f"[{cell[0]}, {cell[1]}] {sentence}" if cell else sentence, symbol, colour, cell)
