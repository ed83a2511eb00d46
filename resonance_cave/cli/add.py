"""`add PATH...`: maps, folders and zips, as if dropped on the window."""

import argparse
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.jobs import TaskError
from resonance_cave.packs.installed import REMOVED
from resonance_cave.packs.library import InDoubt
from resonance_cave.packs.update import Added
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
    parser.add_argument(
        "--update",
        action="store_true",
        help=_("where a pack only resembles one of yours, update that one"),
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    return max(_add(args, path) for path in args.paths)


def _add(args: argparse.Namespace, path: Path) -> int:
    in_doubt = InDoubt.UPDATE if args.update else InDoubt.KEEP_BOTH
    try:
        with waiting.pulse_showing(_("adding"), path.name) as pulse:
            added = collection.add(path, folders(), in_doubt, pulse=pulse)
    except TaskError as error:
        return output.refuse(args, str(error))
    left_out = [*map(str, added.errors)]
    record = {
        "pack": added.pack,
        "added": added.added,
        "updated": added.updated,
        "unchanged": added.unchanged,
        "removed": len(added.removed),
        "resembles": added.resembles or None,
        "set_aside": added.set_aside,
        "left_out": left_out,
        "warnings": added.warnings,
    }
    output.emit(args, record, "\n".join([*_sentences(added, path), *added.warnings, *left_out]))
    return output.FAULTY if left_out else output.FINE


def _sentences(added: Added, path: Path) -> list[str]:
    lines = [packs.tally(added.title or path.name, added.added, added.updated, added.unchanged)]
    if added.removed:
        place = _("The maps are kept in {0}, and under Earlier maps in the game.")
        lines += [packs.removed(added.removed), place.format(added.where / REMOVED)]
    if added.resembles:
        sentence = _("It has levels in common with your pack “{0}”. Both are kept.")
        lines.append(sentence.format(added.resembles))
    return lines + packs.set_aside(added.set_aside)
