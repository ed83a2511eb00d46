"""What every command shares: exit codes, and output for a person or for a script."""

import argparse
import io
import locale
import os
import sys
from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path

from resonance_cave.words import _

FINE = 0
FAULTY = 1
UNREADABLE = 2
INTERRUPTED = 130


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a line"))


def add_choice_flag(
    parser: argparse.ArgumentParser, flag: str, default: StrEnum, explanation: str
) -> None:
    """It takes any value of its default's kind, in either case."""
    values = [member.value for member in type(default)]
    parser.add_argument(
        flag, type=str.lower, choices=values, default=default.value, help=explanation
    )


def path_ending(*suffixes: str) -> Callable[[str], Path]:
    """An argument's type, for a file that is to be written."""

    def path(text: str) -> Path:
        if not text.lower().endswith(suffixes):
            raise argparse.ArgumentTypeError(
                _("the name must end in {0}").format(" / ".join(suffixes))
            )
        return Path(text)

    return path


def prepare_streams(local_encoding: bool = False) -> None:
    """Windows pipes default to cp1252, and a windowed executable has no streams at all."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            encoding = locale.getencoding() if local_encoding else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def discard_output() -> None:
    """The reader has gone; keep Python from complaining when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def printable(text: str) -> str:
    """A level's text must not be able to steer the terminal."""
    return "".join(
        "\ufffd" if (c < " " and c not in "\n\t") or "\x7f" <= c <= "\x9f" else c for c in text
    )


def emit(args: argparse.Namespace, record: Mapping[str, object], text: str) -> None:
    """Print one result: `record` under --json, otherwise `text`."""
    import json

    print(json.dumps(record) if args.json else printable(text), flush=True)


def refuse(args: argparse.Namespace, message: str, code: int = UNREADABLE) -> int:
    """Report an input that cannot be used, and return the exit code for it."""
    if getattr(args, "json", False):
        emit(args, {"error": message}, message)
    else:
        print(printable(message), file=sys.stderr)
    return code
