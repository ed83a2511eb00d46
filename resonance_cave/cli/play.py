"""`play LEVEL`: playtest one map."""

import argparse
import os
from pathlib import Path

from resonance_cave.cli import output
from resonance_cave.cli.show import refuse_map
from resonance_cave.storage import folders, playtests
from resonance_cave.tiled import MapError, load_level
from resonance_cave.words import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL", help=_("a Tiled map"))


def run(args: argparse.Namespace) -> int:
    try:
        load_level(args.level)
    except MapError as error:
        code = refuse_map(args, error)
        # A file that is there may be mended and saved again, so the window opens for it.
        if not os.path.isfile(args.level):
            return code

    with playtests.handing_over(folders().data, args.level) as handed:
        if handed:
            print(
                output.printable(_("The playtest that is open now shows {0}.").format(args.level))
            )
            return output.FINE

        from resonance_cave.cli.game import open_window
        from resonance_cave.scenes.gravity.design.playtest import Playtest

        return open_window(args, lambda game: Playtest(game, args.level))
