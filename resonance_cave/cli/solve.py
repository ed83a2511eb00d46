"""`solve LEVEL...`: a shortest solution, or the proof that there is none."""

import argparse
import time
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.cli.show import refuse_map
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.solver import Progress, Result
from resonance_cave.tasks import gravity as tasks
from resonance_cave.tiled import MapError, load_level
from resonance_cave.words import _
from resonance_cave.words.gravity.checks import progress_sentence, verdict_sentence
from resonance_cave.words.gravity.limits import limit_name


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("levels", nargs="+", type=Path, metavar="LEVEL", help=_("a Tiled map"))
    waiting.add_seconds_flag(
        parser,
        _(
            "search each level for at most this long "
            "(default: {0:g}, or {1:g} once there is a solution)"
        ).format(tasks.SECONDS_TO_FIND, tasks.SECONDS_TO_IMPROVE),
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    return max(_solve(args, path) for path in args.levels)


def solution_record(result: Result, interrupted: bool = False) -> dict[str, object]:
    solution = None if result.moves is None else format_moves(result.moves)
    return {
        "verdict": result.verdict,
        "solution": solution,
        "at_least": None if result.impossible else result.at_least,
        "limit": limit_name(result.limit, interrupted),
    }


def _solve(args: argparse.Namespace, path: Path) -> int:
    try:
        level = load_level(path)
    except MapError as error:
        return refuse_map(args, error)
    with waiting.polite_interrupt() as interrupt, waiting.status_line(path.name) as show:

        def watch(progress: Progress) -> bool:
            show(progress_sentence(progress))
            return interrupt.is_set()

        began = time.perf_counter()
        result = tasks.solve_level(level, args.seconds, watch=watch)
        seconds = time.perf_counter() - began

    record = solution_record(result, interrupt.is_set())
    record |= {"seconds": round(seconds, 6), "file": str(path)}
    lines = [
        f"{path}: {verdict_sentence(result, interrupt.is_set())}",
        format_moves(result.moves or ()),
    ]
    output.emit(args, record, "\n".join(filter(None, lines)))
    if interrupt.is_set():
        raise KeyboardInterrupt
    return output.FAULTY if result.impossible else output.FINE
