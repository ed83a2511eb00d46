"""`pack FOLDER OUT.zip`: a folder of proved levels, as one file to send."""

import argparse
import os
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.jobs import TaskError
from resonance_cave.tasks import collection
from resonance_cave.words import _, ngettext


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=_("a folder of Tiled maps"))
    parser.add_argument(
        "out",
        nargs="?",
        type=output.path_ending(".zip"),
        metavar="OUT.zip",
        help=_("default: beside the folder"),
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    out = args.out or Path(f"{os.path.abspath(args.folder)}.zip")
    try:
        with waiting.pulse_showing(_("proving"), args.folder.name) as pulse:
            packed = collection.pack(args.folder, out, pulse=pulse)
    except collection.FaultyPack as error:
        return output.refuse(args, f"{error}\n" + _("Nothing was written."), output.FAULTY)
    except TaskError as error:
        return output.refuse(args, str(error))
    wrote = ngettext(
        "Wrote {file}, with {count} level.", "Wrote {file}, with {count} levels.", packed.levels
    )
    lines = [_("{0}: Its shortest win was not proved.").format(path) for path in packed.unproved]
    lines += packed.warnings
    record = packed._asdict() | {"file": str(out), "unproved": [*map(str, packed.unproved)]}
    output.emit(args, record, "\n".join([*lines, wrote.format(file=out, count=packed.levels)]))
    return output.FINE
