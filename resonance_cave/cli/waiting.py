"""What the commands that search share: a time limit, a line of progress, and Ctrl+C."""

import argparse
import math
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from resonance_cave.jobs import Pulse
from resonance_cave.words import _

_FIRST_SHOWN_AFTER = 0.3
_REDRAWN_EVERY = 0.1


def add_seconds_flag(parser: argparse.ArgumentParser, explanation: str) -> None:
    parser.add_argument("--seconds", type=_seconds, metavar="N", help=explanation)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(_("give a number above 0"))
    return seconds


@contextmanager
def status_line(subject: str) -> Iterator[Callable[[str], None]]:
    """Yields a function that shows how far a search is, on a terminal only. The line is wiped."""
    began = time.monotonic()
    due = began + _FIRST_SHOWN_AFTER if sys.stderr.isatty() else math.inf
    subject = "".join(filter(str.isprintable, subject))
    shown = 0

    def draw(line: str, end: str = "") -> None:
        nonlocal shown
        print("\r" + line.ljust(shown), end=end, file=sys.stderr, flush=True)
        shown = len(line)

    def show(status: str) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + _REDRAWN_EVERY
            line = f"{now - began:.1f} s  {status}  {subject}"
            draw(line[: shutil.get_terminal_size().columns - 1])

    try:
        yield show
    finally:
        if shown:
            shown += len("^C")
            draw("", end="\r")


@contextmanager
def pulse_showing(status: str, subject: str) -> Iterator[Pulse]:
    """A status line for a task that has nothing to tell but that it is at work."""
    with status_line(subject) as show:
        yield lambda _share=None: show(status)


@contextmanager
def polite_interrupt() -> Iterator[threading.Event]:
    """Ctrl+C only sets the event, so that a search can answer with what it has."""
    asked = threading.Event()
    before = signal.signal(signal.SIGINT, lambda _number, _frame: asked.set())
    try:
        yield asked
    finally:
        signal.signal(signal.SIGINT, before)
