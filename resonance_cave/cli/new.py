"""`new FOLDER`: a Tiled project that plays and checks its maps."""

import argparse
from pathlib import Path

from resonance_cave.cli import output
from resonance_cave.storage import Store
from resonance_cave.tasks.projects import write_project
from resonance_cave.tiled.project import PROJECT
from resonance_cave.words import _
from resonance_cave.words.system import cause_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help=_("made if need be; its files are left alone")
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    try:
        written, kept = write_project(args.folder, Store())
    except FileExistsError as error:
        return output.refuse(args, _("{0}: It is a file, not a folder.").format(error.filename))
    except OSError as error:
        message = _("{0}: The project cannot be written: {1}.")
        return output.refuse(args, message.format(error.filename or args.folder, cause_of(error)))
    project = args.folder / PROJECT
    lines = [_("Wrote {0}").format(path) for path in written]
    lines += [_("Kept {0}, which exists already").format(path) for path in kept]
    lines += [
        _(
            "To paint with {0} in a map that you already have, use Map > Add External Tileset."
        ).format(path)
        for path in written
        if path.suffix == ".tsx" and path.parent != args.folder
    ]
    lines += [
        "",
        _("Open {0} in Tiled.").format(project),
        _("F5 plays the open map. F6 checks it, and answers in Tiled's Console."),
        _(
            "Click Enable Extensions to have each save checked, "
            "and for New cave and Pack this folder."
        ),
    ]
    record = {"project": str(project), "written": [*map(str, written)], "kept": [*map(str, kept)]}
    output.emit(args, record, "\n".join(lines))
    return output.FINE
