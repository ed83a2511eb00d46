"""The command line. Each command is a module with `configure(parser)` and `run(args) -> int`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from resonance_cave import __version__
from resonance_cave.cli import output
from resonance_cave.storage import chosen_language
from resonance_cave.words import N_, _, languages

# Only the module that is asked for is imported, so the window opens sooner.
COMMANDS = {
    "play": N_("playtest one level, reloading it whenever it is saved"),
    "replay": N_("apply moves to a level and print the outcome"),
    "show": N_("print levels, or draw them as the game would"),
    "solve": N_("find a shortest solution, or prove that there is none"),
    "check": N_("report errors, warnings, solvability and par"),
    "review": N_("find the move that made a level impossible"),
    "generate": N_("write a proved cave as a Tiled map"),
    "new": N_("write a Tiled project for designing levels"),
    "pack": N_("prove a folder of levels, and write it as one zip"),
    "add": N_("add maps, folders or zips to the custom levels"),
    "list": N_("list the custom levels, with their best scores"),
    "corral": N_("solve, generate and print pencil puzzles"),
}


_LOCAL_ENCODING = "--local-encoding"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It may repeat a file's name."""
        super().error(output.printable(message))


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="resonance-cave",
        description=_(
            "With no command, opens the game. Given only maps, folders, zips or "
            "puzzles, opens the game with those."
        ),
    )
    parser.add_argument("--version", action="version", version=f"resonance-cave {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help=_("prove this installation, with no screen")
    )
    parser.add_argument(
        _LOCAL_ENCODING, action="store_true", help=_("print in the system's encoding, not UTF-8")
    )
    parser.add_argument(
        "--speech", action="store_true", help=_("speak, even with no screen reader")
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=_(summary), description=_(summary))
        if name in arguments[:1]:
            import_module(f"{__name__}.{name}").configure(command)
    return parser


def _files_among(arguments: Sequence[str]) -> list[Path]:
    """What a desktop passes for files dragged onto the program. A misspelt command is not one."""
    if not arguments or arguments[0] in COMMANDS or not all(map(os.path.exists, arguments)):
        return []
    return [Path(os.path.abspath(argument)) for argument in arguments]


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    output.prepare_streams(_LOCAL_ENCODING in arguments)
    arguments = [argument for argument in arguments if argument != _LOCAL_ENCODING]
    languages.use(chosen_language())
    vars(argparse)["_"] = _  # It would look for its own words in the system's catalogues.
    if arguments[:1] == ["--json"]:
        arguments = [*arguments[1:], "--json"]
    files = _files_among([argument for argument in arguments if argument != "--speech"])
    args = _parser(arguments).parse_args(
        [] if files else arguments, argparse.Namespace(files=files, speech="--speech" in arguments)
    )
    module = "self_test" if args.self_test else args.command or "game"
    try:
        return int(import_module(f"{__name__}.{module}").run(args))
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except BrokenPipeError:
        output.discard_output()
        return output.FINE
    except Exception as error:
        from resonance_cave.cli.crash import report_crash

        return report_crash(error, f"arguments: {list(arguments)}")
