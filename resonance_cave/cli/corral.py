"""`corral solve`, `corral generate` and `corral print`: the pencil game for scripts."""

import argparse
import os
import re
import secrets
import sys
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.corral import formats
from resonance_cave.corral.model import (
    MAX_SIDE,
    MIN_SIDE,
    Cells,
    Difficulty,
    Marks,
    Puzzle,
    clue_label,
    in_reading_order,
    is_allowed_size,
)
from resonance_cave.corral.search import Verdict
from resonance_cave.corral.sheets import Paper
from resonance_cave.corral.steps import Step
from resonance_cave.jobs import TaskError
from resonance_cave.tasks import corral as tasks
from resonance_cave.tasks import corral_files
from resonance_cave.tasks.corral import Study
from resonance_cave.words import N_, _
from resonance_cave.words import corral as words
from resonance_cave.words.languages import usual_paper

_PUZZLE_HELP = N_("a puzz.link address, a file, or - for standard input")
# A path may have numbered folders too, so one that ends like a file's name is not an address.
_LOOKS_LIKE_ADDRESS = re.compile(
    r"\?|://|\n|%2f|%3f|\[\[|^\W*pzprv3"
    r"|(^|[\s`*_<(\[\"'|])[\w=&]+/(v:[^/]*/)?\d+/\d+(?!.*\.(txt|csv|tsv|md|url)$)(/|\W*$)",
    re.I,
)
_SHOWN_LENGTH = 60
_SEEDS = 1_000_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    solving = actions.add_parser(
        "solve", help=_("find the answer, and prove that it is the only one")
    )
    solving.add_argument("puzzles", nargs="+", metavar="PUZZLE", help=_(_PUZZLE_HELP))
    solving.add_argument("--steps", action="store_true", help=_("explain every deduction"))
    waiting.add_seconds_flag(
        solving,
        _("give up on a verdict after this long (default: {0:g})").format(tasks.SEARCH_SECONDS),
    )
    solving.set_defaults(seconds=tasks.SEARCH_SECONDS)

    making = actions.add_parser("generate", help=_("make puzzles, and print their addresses"))
    making.add_argument(
        "--size", type=_size, default=(10, 10), metavar="WxH", help=_("default: 10x10")
    )
    output.add_choice_flag(making, "--difficulty", Difficulty.MEDIUM, _("default: %(default)s"))
    making.add_argument("--seed", type=int, metavar="N", help=_("default: a random one"))
    making.add_argument(
        "--count",
        type=_count,
        default=1,
        metavar="K",
        help=_("make K, from seeds N, N+1 and so on"),
    )
    making.add_argument(
        "--symmetric", action="store_true", help=_("lay the numbers out the same after a half turn")
    )

    printing = actions.add_parser("print", help=_("write puzzles for printing, as PDF or SVG"))
    printing.add_argument("puzzles", nargs="+", metavar="PUZZLE", help=_(_PUZZLE_HELP))
    printing.add_argument(
        "-o", "--out", type=output.path_ending(".pdf", ".svg"), required=True, metavar="OUT.pdf"
    )
    output.add_choice_flag(
        printing, "--paper", Paper(usual_paper()), _("of a PDF (default: %(default)s)")
    )
    printing.add_argument("--answers", action="store_true", help=_("add the answers"))
    printing.add_argument("--title", help=_("the heading of the page"))

    output.add_json_flag(parser)
    for action in (solving, making, printing):
        # Without a default of its own, the flag also counts when it comes before the action.
        action.add_argument(
            "--json",
            action="store_true",
            default=argparse.SUPPRESS,
            help=_("print one JSON object a line"),
        )


def run(args: argparse.Namespace) -> int:
    if args.action == "solve":
        return max([_solve(args, source) for source in args.puzzles])
    return _generate(args) if args.action == "generate" else _print(args)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", text)
    if not match:
        raise argparse.ArgumentTypeError(_("give the width and height, such as 10x10"))
    size = int(match[1]), int(match[2] or match[1])
    if not is_allowed_size(*size):
        raise argparse.ArgumentTypeError(
            _("each side must be from {0} to {1}").format(MIN_SIDE, MAX_SIDE)
        )
    return size


def _count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(_("give a whole number from 1 up"))
    return int(text)


def _read(source: str, *, many: bool = False) -> list[Puzzle]:
    name = source
    data: str | bytes
    if source == "-":
        name = _("standard input")
        data = sys.stdin.buffer.read(formats.MAX_BYTES + 1) if sys.stdin else b""
    # os.path.exists, unlike Path.exists, does not raise for an address too long to be a name.
    elif not source or (_LOOKS_LIKE_ADDRESS.search(source) and not os.path.exists(source)):
        name = " ".join(source.split())
        name = name if len(name) <= _SHOWN_LENGTH else name[:_SHOWN_LENGTH] + "…"
        data = source
    else:
        data = corral_files.read_bytes(Path(source))
    try:
        positions = formats.read_all(data) if many else [formats.read(data)]
    except formats.FormatError as error:
        raise TaskError(f"{name or repr(name)}: {words.describe_error(error)}") from error
    return [position.puzzle for position in positions]


def _solve(args: argparse.Namespace, source: str) -> int:
    try:
        (puzzle,) = _read(source)
    except TaskError as error:
        return output.refuse(args, str(error))
    study = tasks.study(puzzle, args.steps, args.seconds)
    answers = [formats.mark_rows(puzzle, Marks(rock)) for rock in study.solution.answers]
    record: dict[str, object] = {
        "verdict": study.solution.verdict,
        "solution": answers[0] if answers else None,
        "seconds": round(study.seconds, 6),
        "url": formats.write_address(puzzle),
        "other_solution": answers[1] if len(answers) > 1 else None,
        "clash": in_reading_order(study.clash),
    }
    if args.steps:
        record["steps"] = [_step_record(step) for step in study.steps]
        record["difficulty"] = study.difficulty
    output.emit(args, record, _report(study) + ("\n" if len(args.puzzles) > 1 else ""))
    is_faulty = study.solution.verdict in (Verdict.NONE, Verdict.MULTIPLE)
    return output.FAULTY if is_faulty else output.FINE


def _step_record(step: Step) -> dict[str, object]:
    record: dict[str, object] = {
        "technique": step.technique,
        "rock": in_reading_order(step.rock),
        "cave": in_reading_order(step.cave),
        "text": words.describe_step(step, places=True),
        "basis": in_reading_order(step.basis),
        "numbers": in_reading_order(step.numbers),
    }
    if step.ways:
        record["ways"] = [way.lengths for way in step.ways]
    if step.chain:
        record["chain"] = [_step_record(link) for link in step.chain]
    return record


def _report(study: Study) -> str:
    lines = []
    for index, step in enumerate(study.steps, 1):
        name = words.technique_words(step.technique).name
        lines.append(f"{index:3}. {name}: {words.describe_step(step, places=True)}")
        lines += (f"       - {words.describe_step(link, places=True)}" for link in step.chain)
    lines.append(words.describe_verdict(study.puzzle, study.solution, study.clash, places=True))
    for rock in study.solution.answers:
        lines += ["", *_picture(study.puzzle, rock)]
    return "\n".join(lines)


def _picture(puzzle: Puzzle, rock: Cells) -> list[str]:
    signs = {cell: clue_label(clue) for cell, clue in puzzle.clues.items()}
    signs |= dict.fromkeys(rock, "#")
    wide = max(map(len, signs.values()), default=1)
    return [
        " ".join(signs.get((x, y), ".").rjust(wide) for x in range(puzzle.width))
        for y in range(puzzle.height)
    ]


def _generate(args: argparse.Namespace) -> int:
    width, height = args.size
    difficulty = Difficulty(args.difficulty)
    first = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    for seed in range(first, first + args.count):
        try:
            made = tasks.make_puzzle((width, height, difficulty), seed, args.symmetric)
        except TaskError as error:
            return output.refuse(args, str(error), output.FAULTY)
        url = formats.write_address(made.puzzle)
        output.emit(args, {"url": url, "difficulty": difficulty, "seed": seed}, url)
    return output.FINE


def _print(args: argparse.Namespace) -> int:
    try:
        puzzles = [puzzle for source in args.puzzles for puzzle in _read(source, many=True)]
        paper = Paper(args.paper)
        faults = corral_files.write_sheet(args.out, puzzles, args.answers, args.title, paper)
    except corral_files.FaultyPuzzles as error:
        return output.refuse(args, str(error), output.FAULTY)
    except TaskError as error:
        return output.refuse(args, str(error))
    record = {"file": str(args.out), "puzzles": len(puzzles), "faults": faults}
    output.emit(args, record, "\n".join([*faults, _("Wrote {name}.").format(name=args.out)]))
    return output.FAULTY if faults else output.FINE
