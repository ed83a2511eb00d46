"""`add PATH...`: maps, folders and zips, as if dropped on the window."""

import argparse
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.jobs import TaskError
from resonance_cave.storage import folders
from resonance_cave.tasks import collection
from resonance_cave.words import _, packs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help=_("a Tiled map, or a folder or zip of them"),
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    return max(_add(args, path) for path in args.paths)


def _add(args: argparse.Namespace, path: Path) -> int:
    try:
        with waiting.pulse_showing(_("adding"), path.name) as pulse:
            added = collection.add(path, folders(), pulse=pulse)
    except TaskError as error:
        return output.refuse(args, str(error))
    counts, left_out = (added.added, added.updated, added.unchanged), [*map(str, added.errors)]
    record = {
        "pack": added.pack,
        "added": added.added,
        "updated": added.updated,
        "unchanged": added.unchanged,
        "set_aside": added.set_aside,
        "left_out": left_out,
    }
    lines = [packs.tally(added.pack or path.name, *counts, added.set_aside), *left_out]
    output.emit(args, record, "\n".join(lines))
    return output.FAULTY if left_out else output.FINE
