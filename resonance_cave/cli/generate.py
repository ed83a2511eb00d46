"""`generate OUT.tmx`: a proved cave, as a map to refine in Tiled."""

import argparse
import random
from dataclasses import replace
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.cli.show import level_record, level_text
from resonance_cave.gravity.codes import encode
from resonance_cave.gravity.difficulty import Difficulty
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.generator import stamp
from resonance_cave.tasks import gravity as tasks
from resonance_cave.tiled import MapError, load_level, provide_tileset, write_map
from resonance_cave.tiled.writer import map_text, relative_path
from resonance_cave.words import _
from resonance_cave.words.gravity.caves import with_words
from resonance_cave.words.system import cause_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "out", type=output.path_ending(".tmx"), metavar="OUT.tmx", help=_("the map to write")
    )
    output.add_choice_flag(parser, "--difficulty", Difficulty.MEDIUM, _("default: %(default)s"))
    parser.add_argument(
        "--seed", type=int, metavar="N", help=_("a seed always gives the same cave (default: any)")
    )
    parser.add_argument(
        "--with",
        dest="elements",
        action="append",
        default=[],
        type=str.lower,
        choices=[element.value for element in Element],
        help=_("an element that the cave must need; may be repeated"),
    )
    parser.add_argument("--force", action="store_true", help=_("replace a file that exists"))
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    path: Path = args.out
    seed = random.randrange(10**9) if args.seed is None else args.seed
    elements = tuple(element for element in Element if element in args.elements)
    try:
        if not args.force and _holds_work(path):
            message = _(
                "{0}: It exists, and may hold your work. Choose another name, or add --force."
            )
            return output.refuse(args, message.format(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        with waiting.pulse_showing(_("shaping a cave"), path.name) as pulse:
            cave = tasks.make_cave(Difficulty(args.difficulty), seed, elements, pulse=pulse)
        write_map(cave, path, provide_tileset(path.parent, cave))
    except OSError as error:
        message = _("{0}: The map cannot be written: {1}.")
        return output.refuse(args, message.format(path, cause_of(error)))
    record = level_record(cave) | {
        "file": str(path),
        "difficulty": args.difficulty,
        "seed": seed,
        "elements": list(elements),
        "code": encode(cave),
    }
    wrote = _("Wrote {0}, from seed {1}.").format(path, seed)
    output.emit(args, record, f"{level_text(cave, path)}\n{wrote}")
    return output.FINE


def _holds_work(path: Path) -> bool:
    """An empty file loses nothing by being replaced, nor does a cave just as we wrote it."""
    if not path.exists() or not path.stat().st_size:
        return False
    try:
        cave = load_level(path)
    except MapError:
        return True
    if not cave.id.endswith(stamp(cave)):
        return True
    as_made = with_words(replace(cave, tutorial="", hints=()))
    tileset = relative_path(provide_tileset(path.parent, cave), path.parent)
    return path.read_bytes() != map_text(as_made, tileset).encode("utf-8")
