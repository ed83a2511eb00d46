"""`check PATH...`: everything that is wrong with levels, and what a designer cannot see."""

import argparse
import os
from pathlib import Path

from resonance_cave.chapters import ChapterError, in_order
from resonance_cave.cli import output, waiting
from resonance_cave.cli.show import refuse_map
from resonance_cave.cli.solve import solution_record
from resonance_cave.gravity.checks import Inspection, par_from
from resonance_cave.gravity.claims import Judgement
from resonance_cave.gravity.depth import Depth
from resonance_cave.gravity.measures import Measures
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.gravity.solver import Result, Verdict
from resonance_cave.packs import description
from resonance_cave.tasks import gravity as tasks
from resonance_cave.tiled import MapError, Reading, find_maps, read_map, write_par
from resonance_cave.words import _
from resonance_cave.words.gravity.checks import (
    describe,
    insight_sentences,
    measure_remarks,
    severity_name,
    verdict_sentence,
)
from resonance_cave.words.gravity.claims import proofs
from resonance_cave.words.gravity.depth import depth_sentence
from resonance_cave.words.gravity.limits import limit_name

_NOT_SEARCHED = tasks.Report(Inspection(Result(Verdict.UNKNOWN), complete=False))
_MENDED_BY_A_NEW_PAR = ("wrong_par", "bad_par", "par_beaten", "par_too_low", "par_unproved")
_PACK_FILE = "pack_file"  # Its one detail is a whole sentence.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help=_("a Tiled map, or a folder of them")
    )
    parser.add_argument(
        "--write-par",
        action="store_true",
        help=_(
            "store the optimum in each map; if it is not proved, the best win of a map that you won"
        ),
    )
    waiting.add_seconds_flag(
        parser,
        _(
            "search each level for at most this long "
            "(default: {0:g}, of which {1:g} for the optimum)"
        ).format(tasks.SECONDS_TO_FIND, tasks.SECONDS_TO_IMPROVE),
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    return max(_check_path(args, path) for path in args.paths)


def _check_path(args: argparse.Namespace, path: Path) -> int:
    if not os.path.isdir(path):
        return _check_map(args, path, {}, [])
    try:
        maps = find_maps(path)
    except MapError as error:
        return refuse_map(args, error)
    if not maps:
        return output.refuse(args, _("{0}: There is no map in this folder.").format(path))
    ids: dict[str, Path] = {}
    files = description.description_files(path, maps)
    untold = [problem for file in files for problem in _description_problems(file, maps)]
    return max(_check_map(args, found, ids, untold) for found in maps)


def _description_problems(file: Path, maps: list[Path]) -> list[Problem]:
    folder = file.parent
    try:
        chapter, warnings = description.describe(file, folder.name)
        in_order(chapter, folder, [path for path in maps if path.is_relative_to(folder)])
    except ChapterError as error:
        return [Problem(Severity.ERROR, _PACK_FILE, None, (str(error),))]
    return [Problem(Severity.WARNING, _PACK_FILE, None, (warning,)) for warning in warnings]


def _check_map(
    args: argparse.Namespace, path: Path, ids: dict[str, Path], untold: list[Problem]
) -> int:
    """`ids` holds those of the folder's maps so far.

    `untold` holds the folder's own problems, which the first map that can be read takes out.
    """
    try:
        reading = read_map(path)
    except MapError as error:
        return refuse_map(args, error)
    inspection, measures, claims = _inspect(args, path, reading)
    result = inspection.result
    problems = [*reading.problems, *inspection.problems, *untold]
    untold.clear()
    if reading.sketch.id and (first := ids.setdefault(reading.sketch.id, path)) != path:
        problems.append(Problem(Severity.WARNING, "same_id", None, (reading.sketch.id, str(first))))

    par, remarks, code = reading.sketch.par, [], output.FINE
    new_par = par_from(reading.level, result) if args.write_par and reading.level else None
    if args.write_par and new_par is None:
        remarks.append(_("The par was left alone, since no optimum was proved."))
    elif new_par and par != new_par:
        try:
            write_par(path, new_par)
        except MapError as error:
            problems += error.problems
            code = output.UNREADABLE
        else:
            par = new_par
            problems = [found for found in problems if found.code not in _MENDED_BY_A_NEW_PAR]
            remarks.append(_("The par is now {0}.").format(par))
    problems.sort(key=lambda problem: list(Severity).index(problem.severity))

    record = {
        "file": str(path),
        **solution_record(result),
        "problems": [_problem_record(problem) for problem in problems],
        "par": par,
        "par_written": par != reading.sketch.par,
        "needs": inspection.needs,
        "coupling_matters": inspection.coupling_matters,
        "link_matters": inspection.link_matters,
        "idle_rocks": inspection.idle_rocks,
        "elements": [appraisal._asdict() for appraisal in inspection.elements],
        "complete": inspection.complete,
        "limit": limit_name(inspection.limit),
        "origin": reading.origin,
        "claims": [_claim_record(judged) for judged in claims],
        "measures": measures and _measures_record(measures),
    }
    verdict = verdict_sentence(result) if reading.level else _("Not a level yet.")
    lines = [format_moves(result.moves or ()), *map(_problem_text, problems)]
    lines += _claims_text(claims) if result.solved else []
    lines += [*insight_sentences(inspection), *_measures_text(measures), *remarks]
    output.emit(args, record, "\n  ".join([f"{path}: {verdict}", *filter(None, lines)]))
    faulty = any(problem.severity is Severity.ERROR for problem in problems)
    return max(code, output.FAULTY if faulty else output.FINE)


def _inspect(args: argparse.Namespace, path: Path, reading: Reading) -> tasks.Report:
    if reading.level is None:
        return _NOT_SEARCHED._replace(claims=tuple(map(Judgement, reading.sketch.claims)))
    with waiting.pulse_showing(_("checking"), path.name) as pulse:
        return tasks.inspect_level(reading.level, args.seconds, pulse=pulse)


def _claim_record(judged: Judgement) -> dict[str, object]:
    win = None if judged.win is None else format_moves(judged.win)
    return {**judged.claim._asdict(), "verdict": judged.verdict, "win": win}


def _claims_text(claims: tuple[Judgement, ...]) -> list[str]:
    shortcut = _("The shortcut past [{0}, {1}]: {2}")
    lines = [shortcut.format(*claim.cell, format_moves(win)) for claim, _v, win in claims if win]
    return lines + [f"[{x}, {y}] {sentence}" for sentence, (x, y) in proofs(claims)]


def _measures_record(measures: Measures) -> dict[str, object]:
    return {
        "rock_share": round(measures.pace.share, 3),
        "longest_walk": measures.pace.longest_walk,
        "points": measures.points,
        "scenery": measures.scenery,
        "complete": measures.complete,
        **(measures.depth._asdict() if measures.depth else dict.fromkeys(Depth._fields)),
    }


def _measures_text(measures: Measures | None) -> list[str]:
    lines = [depth_sentence(measures.depth, measures.is_linked)] if measures else []
    lines += [words for words, cell in measure_remarks(measures) if cell is None]
    if measures and measures.scenery:
        cells = " ".join(f"[{x}, {y}]" for x, y in measures.scenery)
        lines.append(_("Earth that is only scenery: {0}").format(cells))
    return lines


def _message(problem: Problem) -> str:
    return str(problem.details[0]) if problem.code == _PACK_FILE else describe(problem)


def _problem_record(problem: Problem) -> dict[str, object]:
    return {
        "severity": problem.severity,
        "message": _message(problem),
        "cell": problem.cell,
        "code": problem.code,
    }


def _problem_text(problem: Problem) -> str:
    place = "" if problem.cell is None else " [{}, {}]".format(*problem.cell)
    return f"{severity_name(problem.severity)}{place}: {_message(problem)}"
