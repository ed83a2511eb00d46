"""`pack FOLDER OUT.zip`: a folder of proved levels, as one file to send."""

import argparse
import os
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.jobs import TaskError
from resonance_cave.tasks import collection
from resonance_cave.words import _
from resonance_cave.words.packs import packed_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=_("a folder of Tiled maps"))
    parser.add_argument(
        "out",
        nargs="?",
        type=output.path_ending(".zip"),
        metavar="OUT.zip",
        help=_("default: beside the folder"),
    )
    parser.add_argument(
        "--window", action="store_true", help=_("show the progress and the outcome in a window")
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    out = args.out or Path(f"{os.path.abspath(args.folder)}.zip")
    if args.window:
        from resonance_cave.cli.game import open_window
        from resonance_cave.scenes.gravity.design.packing import Packing

        return open_window(args, lambda game: Packing(game, args.folder, out))
    try:
        packed = _pack(args.folder, out)
    except collection.FaultyPack as error:
        return output.refuse(args, f"{error}\n" + _("Nothing was written."), output.FAULTY)
    except TaskError as error:
        return output.refuse(args, str(error))
    lines = packed_lines(out, packed.levels, packed.unproved, packed.warnings)
    record = packed._asdict() | {"file": str(out), "unproved": [*map(str, packed.unproved)]}
    output.emit(args, record, "\n".join(lines))
    return output.FINE


def _pack(folder: Path, out: Path) -> collection.Packed:
    done = 0.0
    with waiting.status_line(folder.name) as show:

        def pulse(share: float | None = None, /) -> None:
            nonlocal done
            done = share or done
            show(_("proving") + f" {done:.0%}")

        return collection.pack(folder, out, pulse=pulse)
